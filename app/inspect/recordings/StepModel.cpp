#include "app/inspect/recordings/StepModel.h"

#include "recorder/show/Instructions.h"

#include <QIcon>

namespace clawd {
namespace {

QVariant thumbnailIcon(QImage picture) {
    if (picture.isNull())
        return {};
    if (picture.height() > StepModel::pictureSize.height())
        picture = picture.scaledToHeight(StepModel::pictureSize.height(), Qt::SmoothTransformation);
    // A style would tint it in the selected row.
    QIcon icon;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
        icon.addPixmap(QPixmap::fromImage(picture.copy(picture.rect() & QRect({}, StepModel::pictureSize))),
                       mode);
    return icon;
}

} // namespace

StepModel::StepModel(RecordingEditor& editor) : m_editor(editor) {
    editor.changed.add(this, [this] { follow(); });
    follow();
}

// Without a reset, so that the list stays where it was scrolled to.
void StepModel::follow() {
    const int rows = int(m_editor.recording().steps.size());
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (rows > 0)
        Q_EMIT dataChanged(index(0, 0), index(rows - 1, ColumnCount - 1));
}

QString StepModel::sentenceFor(const Step& step, const Recording& recording) {
    if (step.action == Action::Unknown)
        return tr("Not recorded: %1").arg(step.text.simplified());
    ParameterValues values;
    if (const Parameter* parameter = recording.parameter(step.parameter))
        values[parameter->name] = parameter->fallback;
    return Instructions::forStep(step, recording, values);
}

QString StepModel::verdictOf(const StepResult& result) {
    if (result.isUnverified() && result.status == StepResult::Status::Exact)
        return tr("unverified");
    return QStringList{tr("exact"), tr("healed"), tr("failed")}.at(int(result.status));
}

Tone StepModel::toneOf(const StepResult& result) {
    if (result.isUnverified())
        return Tone::Warning;
    return std::array{Tone::Good, Tone::Warning, Tone::Bad}.at(size_t(result.status));
}

int StepModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

int StepModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant StepModel::data(const QModelIndex& index, int role) const {
    const Recording& recording = m_editor.recording();
    if (!index.isValid() || index.row() >= recording.steps.size())
        return {};
    const Step& step = recording.steps[index.row()];
    const StepResult* result = m_editor.resultAt(index.row());
    const int column = index.column();
    if (role == toneRole && column == SentenceColumn)
        return int(step.action == Action::Unknown ? Tone::Warning : Tone::Plain);
    if (role == toneRole)
        return int(column == ResultColumn && result ? toneOf(*result) : Tone::Quiet);
    if (role == Qt::TextAlignmentRole && (column == NumberColumn || column == TimeColumn))
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::SizeHintRole && column == PictureColumn)
        return pictureSize + QSize(12, 6);
    if (role == Qt::DecorationRole && column == PictureColumn)
        return thumbnailIcon(recording.image(step.thumbnail));
    if (role != Qt::DisplayRole)
        return {};
    if (column == NumberColumn)
        return index.row() + 1;
    if (column == SentenceColumn)
        return sentenceFor(step, recording);
    if (column == ResultColumn && result)
        return verdictOf(*result);
    return column == TimeColumn && result ? tr("%1 ms").arg(result->milliseconds) : QVariant();
}

QVariant StepModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole && section == TimeColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{{}, tr("Target"), tr("Step"), tr("Result"), tr("Time")}.value(section);
}

} // namespace clawd
