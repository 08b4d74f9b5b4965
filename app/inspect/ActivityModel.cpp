#include "app/inspect/ActivityModel.h"

#include "core/base/Text.h"

#include <QDateTime>

#include <algorithm>

namespace clawd {
namespace {

qint64 weightOf(const CallRecord& record) {
    qint64 bytes = record.reply ? record.reply->jpeg.size() + 2 * record.reply->text.size() : 0;
    if (const auto& seen = record.observation) {
        bytes += seen->before.image.sizeInBytes() + seen->after.image.sizeInBytes();
        for (const Node& node : seen->view.tree.nodes)
            bytes += qint64(sizeof node) +
                     2 * (node.handle.size() + node.name.size() + (node.value ? node.value->size() : 0));
    }
    return bytes;
}

} // namespace

void ActivityModel::take(const CallRecord& record) {
    m_bytes += weightOf(record);
    const auto known = std::ranges::find(m_records, record.id, &CallRecord::id);
    if (record.id != 0 && known != m_records.end()) {
        const int row = int(known - m_records.begin());
        m_bytes -= weightOf(std::exchange(*known, record));
        Q_EMIT dataChanged(index(row, 0), index(row, ColumnCount - 1));
    } else {
        beginInsertRows({}, rowCount(), rowCount());
        m_records << record;
        endInsertRows();
    }
    if (m_records.size() > mostRows) {
        beginRemoveRows({}, 0, 0);
        m_bytes -= weightOf(m_records.takeFirst());
        endRemoveRows();
    }
    shrinkTo(budget);
}

void ActivityModel::shrinkTo(qint64 bytes) {
    for (int row = 0; m_bytes > bytes && row < m_records.size(); ++row) {
        CallRecord& record = m_records[row];
        if (weightOf(record) == 0)
            continue;
        m_bytes -= weightOf(record);
        record.observation.reset();
        record.reply.reset();
        Q_EMIT dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
}

void ActivityModel::clear() {
    beginResetModel();
    m_records.clear();
    m_bytes = 0;
    endResetModel();
}

QList<QPoint> ActivityModel::recentClicks(WindowId window) const {
    constexpr qsizetype shown = 8;
    QList<QPoint> clicks;
    for (auto record = m_records.rbegin(); record != m_records.rend() && clicks.size() < shown; ++record) {
        const auto& seen = record->observation;
        if (seen && seen->click && seen->view.window.id == window && record->reply && !record->reply->failure)
            clicks.prepend(
                {seen->click->x - seen->view.window.bounds.x, seen->click->y - seen->view.window.bounds.y});
    }
    return clicks;
}

QString ActivityModel::callText(const CallRecord& record) {
    QStringList words{record.facts["tool"].toString()};
    const QJsonObject arguments = record.facts["arguments"].toObject();
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument)
        if (argument.key() != "timeout" && argument.key() != "processId")
            words << argument.key() + '=' +
                         (argument->isString() ? quoted(argument->toString(), 60)
                                               : argument->toVariant().toString());
    return words.join(' ');
}

std::pair<QString, Tone> ActivityModel::tierOf(const CallRecord& record) {
    const QString tier = record.facts["tier"].toString();
    if (!record.facts.contains("result"))
        return {{}, Tone::Quiet};
    if (tier == "blocked")
        return {tr("Blocked"), Tone::Bad};
    if (tier == "confirm")
        return {tr("Confirm"), Tone::Warning};
    return {tier == "preview" ? tr("Preview") : tr("Auto"), Tone::Quiet};
}

// Error codes keep the spelling that callers see.
std::pair<QString, Tone> ActivityModel::verdictOf(const CallRecord& record) {
    const QString result = record.facts["result"].toString();
    if (result.isEmpty())
        return {tr("running…"), Tone::Accent};
    if (result == "ok")
        return {tr("done"), Tone::Plain};
    if (result == "confirmed")
        return {tr("confirmed"), Tone::Good};
    if (result == "unverified")
        return {tr("unverified"), Tone::Warning};
    return {result, Tone::Bad};
}

std::pair<QString, Tone> ActivityModel::cell(const CallRecord& record, int column) {
    const QJsonObject& facts = record.facts;
    switch (column) {
    case TimeColumn:
        return {QDateTime::fromMSecsSinceEpoch(facts["timestamp"].toInteger()).toString("HH:mm:ss"),
                Tone::Quiet};
    case CallerColumn:
        return {oneLine(facts["caller"].toString()), Tone::Plain};
    case CallColumn:
        return {callText(record), Tone::Plain};
    case TierColumn:
        return tierOf(record);
    case VerdictColumn:
        return verdictOf(record);
    case DurationColumn:
        return {facts.contains("durationMs") ? tr("%1 ms").arg(facts["durationMs"].toInteger()) : QString(),
                Tone::Quiet};
    default:
        const ToolReply reply = record.reply.value_or(ToolReply());
        return {leftWhole(reply.failure ? reply.text : reply.changes.join("; "), 300).simplified(),
                Tone::Plain};
    }
}

int ActivityModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_records.size());
}

int ActivityModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ActivityModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole && index.column() == DurationColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (!index.isValid() || (role != Qt::DisplayRole && role != toneRole))
        return {};
    const auto [text, tone] = cell(m_records[index.row()], index.column());
    return role == toneRole ? QVariant(int(tone)) : QVariant(text);
}

QVariant ActivityModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"),    tr("Caller"),   tr("Call"),   tr("Tier"),
                       tr("Verdict"), tr("Duration"), tr("Changes")}
        .value(section);
}

} // namespace clawd
