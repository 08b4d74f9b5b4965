#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "core/base/Text.h"
#include "runs/Journal.h"

namespace clawd {
namespace {

// "4,7" and "all" name several. Only a line can name a row that is rejected, or done and unverified.
Result<QStringList> idsNamed(const QStringList& given, const QHash<QString, CaseState>& states,
                             bool mayBeOther) {
    QStringList ids;
    for (const QString& word : given.join(',').split(',', Qt::SkipEmptyParts)) {
        const bool isAll = word.trimmed().compare("all", Qt::CaseInsensitive) == 0;
        QStringList found;
        for (const auto& [id, state] : states.asKeyValueRange())
            if (isAll ? state.status == CaseStatus::Uncertain
                      : state.line > 0 && state.line == word.toInt() &&
                            (state.status == CaseStatus::Uncertain || (mayBeOther && state.canBeSettled())))
                found << id;
        if (found.isEmpty() && !isAll)
            return Error{ErrorCode::NotFound,
                         QString("No row at line %1 is uncertain%2.")
                             .arg(oneLine(word), mayBeOther ? ", rejected or unverified" : "")};
        ids += found;
    }
    return ids;
}

} // namespace

Result<int> runSettle(const Invocation& invocation) {
    const QString path = Journal::pathFor(invocation.words.value(0));
    if (invocation.words.size() != 1 || !QFile::exists(path))
        return Error{ErrorCode::NotFound,
                     "Give the file that a run had as its --out. Its journal must be beside it."};
    TRY_SET(const auto journal, Journal::open(path));
    QMap<QString, CaseStatus> answers;
    for (const auto& [flag, status] :
         {std::pair("done", CaseStatus::Done), {"again", CaseStatus::Pending}, {"skip", CaseStatus::Skipped}}) {
        TRY_SET(const QStringList ids,
                idsNamed(invocation.flags.values(flag), journal->states(), status == CaseStatus::Pending));
        for (const QString& id : ids) {
            if (answers.value(id, status) != status)
                return Error{ErrorCode::InvalidArgument,
                             "A row can be only one of --done, --again and --skip."};
            answers[id] = status;
        }
    }
    for (const auto& [id, status] : answers.asKeyValueRange())
        TRY(journal->settle(id, status));

    TRY_SET(const QStringList open, idsNamed({"all"}, journal->states(), false));
    QList<JournalEntry> entries;
    for (const QString& id : open) {
        TRY_SET(entries.emplace_back(), journal->read(id));
    }
    std::ranges::sort(entries, {}, [](const JournalEntry& entry) { return entry.state.line; });
    QJsonArray rows;
    QStringList lines;
    for (const JournalEntry& entry : std::as_const(entries)) {
        rows << QJsonObject{{"line", entry.state.line}, {"values", entry.inputs}, {"message", entry.message}};
        lines << QString("%1: %2\n    %3")
                     .arg(entry.state.line > 0 ? QString("Line %1").arg(entry.state.line)
                                               : "No longer in the sheet",
                          oneLine(entry.title), entry.message);
    }
    lines
        << (rows.isEmpty()
                ? "No row is uncertain."
                : "Say --done LINE for one that the application has, and --again LINE for one that it lacks.");
    if (!answers.isEmpty())
        lines << "Run the same command as before, to go on and to bring the results up to date.";
    invocation.wantsJson() ? printJson(QJsonObject{{"settled", answers.size()}, {"uncertain", rows}})
                           : printLine(lines.join('\n'));
    return 0;
}

} // namespace clawd
