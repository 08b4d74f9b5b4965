#include "core/tools/Snapshots.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/model/ReadingOrder.h"

#include <QDir>
#include <QRegularExpression>

namespace clawd {
namespace {

constexpr qsizetype mostSnapshotLines = 2000;

QString snapshotLineOf(const Node& node) {
    const bool hasValue =
        node.value && !node.value->isEmpty() && node.value != node.name && !node.holdsSecret();
    if (node.role == Role::ScrollBar || node.role == Role::Separator ||
        (node.name.isEmpty() && !hasValue && !isInteractive(node.role)))
        return {};
    QStringList words{roleName(node.role)};
    if (!node.name.isEmpty())
        words << quoted(node.name, 1000);
    if (hasValue)
        words << "=" << quoted(*node.value, 1000);
    if (node.role == Role::Edit && !node.is(State::Editable) && !node.is(State::Disabled))
        words << "readonly";
    return (words +
            stateNames(node.states & (State::Checked | State::Mixed | State::Expanded | State::Disabled)))
        .join(' ');
}

} // namespace

QStringList snapshotLines(const Node& top, const Snapshot& tree) {
    const QString own = snapshotLineOf(top);
    QStringList lines = own.isEmpty() ? QStringList() : QStringList{own};
    for (const Node* child : childrenInReadingOrder(top, tree))
        for (const QString& line : snapshotLines(*child, tree))
            lines << (own.isEmpty() ? line : "  " + line);
    return lines;
}

QStringList snapshotLines(const QString& text, const QList<Node>& controls) {
    QStringList lines;
    for (const QString& line : text.split('\n'))
        if (!line.trimmed().isEmpty())
            lines << quoted(line.simplified(), 1000);
    for (const Node& control : controls)
        lines << snapshotLineOf(control);
    lines.removeAll(QString());
    return lines;
}

QStringList differenceBetween(const QStringList& before, const QStringList& now) {
    // The length of the longest sequence that two tails have in common.
    const qsizetype width = now.size() + 1;
    QList<int> common((before.size() + 1) * width);
    for (qsizetype old = before.size() - 1; old >= 0; --old)
        for (qsizetype fresh = now.size() - 1; fresh >= 0; --fresh)
            common[old * width + fresh] =
                before[old] == now[fresh]
                    ? common[(old + 1) * width + fresh + 1] + 1
                    : std::max(common[(old + 1) * width + fresh], common[old * width + fresh + 1]);
    QStringList all;
    for (qsizetype old = 0, fresh = 0; old < before.size() || fresh < now.size();) {
        if (old < before.size() && fresh < now.size() && before[old] == now[fresh]) {
            all << "  " + before[old++];
            ++fresh;
        } else if (fresh == now.size() || (old < before.size() && common[(old + 1) * width + fresh] >=
                                                                      common[old * width + fresh + 1])) {
            all << "- " + before[old++];
        } else {
            all << "+ " + now[fresh++];
        }
    }
    QStringList shown;
    const auto isChange = [&](qsizetype index) { return !all.value(index, " ").startsWith(' '); };
    for (qsizetype index = 0; index < all.size(); ++index)
        if (isChange(index - 1) || isChange(index) || isChange(index + 1))
            shown << all[index];
    return shown;
}

Result<QString> differenceFromSnapshot(const QString& folder, const QString& name, const QStringList& lines,
                                       bool updates) {
    constexpr qsizetype mostShownLines = 60;
    static const QRegularExpression plainName(R"(\A[\p{L}\p{N}][\p{L}\p{N} _.-]{0,79}\z)");
    if (!name.contains(plainName))
        return Error{ErrorCode::InvalidArgument, QString("%1 cannot name a snapshot.").arg(quoted(name)),
                     "Use letters, digits, spaces and hyphens."};
    const QString path = QString("%1/%2.txt").arg(folder, name);
    const auto stored = readFile(path);
    if (!stored && !updates)
        return Error{ErrorCode::InvalidArgument, stored.error().message,
                     "`clawdcursor test --update` writes it."};
    QStringList before = QString::fromUtf8(stored.valueOr({})).remove('\r').split('\n', Qt::SkipEmptyParts);
    if (std::max(before.size(), lines.size()) > mostSnapshotLines)
        return Error{ErrorCode::InvalidArgument,
                     QString("A snapshot has up to %1 lines.").arg(mostSnapshotLines),
                     "Give it a smaller target."};
    if (stored && before == lines)
        return QString();
    if (updates) {
        QDir().mkpath(folder);
        TRY(writeFile(path, (lines.join('\n') + '\n').toUtf8()));
        return QString();
    }
    return QString("It differs from %1:\n%2\n")
        .arg(oneLine(path), differenceBetween(before, lines).mid(0, mostShownLines).join('\n'));
}

} // namespace clawd
