#include "core/tools/ReadChanges.h"

#include "core/base/Text.h"

#include <QRegularExpression>
#include <QSet>

namespace clawd {

QStringList changedLines(const QStringList& before, const QStringList& after) {
    constexpr qsizetype mostGone = 8;
    static const QRegularExpression id(R"(" (e[0-9]+|id:\S+))");
    QStringList lines;
    QSet<QString> changedIds;
    for (const QString& line : textsNotIn(after, before)) {
        lines << "+ " + line.trimmed();
        changedIds << id.match(line).captured(1);
    }
    changedIds.remove({});
    QStringList gone = textsNotIn(before, after);
    gone.removeIf([&](const QString& line) { return changedIds.contains(id.match(line).captured(1)); });
    for (const QString& line : gone.mid(0, mostGone))
        lines << "- " + line.trimmed();
    if (gone.size() > mostGone)
        lines << QString("- and %1 more lines").arg(gone.size() - mostGone);
    return lines;
}

std::optional<QStringList> LastReads::changesIn(const QString& view, const QStringList& lines,
                                                const Context& context) {
    const std::scoped_lock lock(m_mutex);
    const auto* last = m_byCaller.object(context.caller.id);
    auto changes =
        last && last->first == view ? std::optional(changedLines(last->second, lines)) : std::nullopt;
    if (changes && changes->isEmpty())
        *changes << "(nothing has changed)";
    m_byCaller.insert(context.caller.id, new std::pair(view, lines));
    return changes;
}

} // namespace clawd
