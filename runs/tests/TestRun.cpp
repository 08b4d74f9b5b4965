#include "runs/tests/TestRun.h"

#include "core/base/Text.h"
#include "core/guides/FlowLoader.h"
#include "core/guides/files/FlowFile.h"

#include <QDirIterator>
#include <QSet>
#include <atomic>

namespace clawd {
namespace {

Result<Recording> loadTest(const QString& file, const GuideStore& guides) {
    TRY_SET(const Recording flow, readFlowFile(file));
    return FlowLoader(guides).load(flow, {});
}

QStringList flowFilesIn(const QString& folder) {
    QStringList files;
    for (QDirIterator found(folder, {"*.yaml", "*.yml"}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();)
        files << QDir::cleanPath(found.next());
    return files;
}

CaseStatus statusOfTest(const Attempt& attempt, bool hasFailedBefore) {
    if (attempt.failure || attempt.isContradicted || attempt.hasCleanupFailed)
        return CaseStatus::Failed;
    if (attempt.ending == action::Stop::Ending::Skipped)
        return CaseStatus::Skipped;
    if (hasFailedBefore)
        return CaseStatus::Flaky;
    return attempt.healed ? CaseStatus::Healed : CaseStatus::Passed;
}

JournalEntry attemptTest(const FlowTest& test, const TestOptions& options, RunWorker& worker,
                         Progress& progress) {
    JournalEntry entry{.id = test.file, .title = test.name(), .inputs = {{"file", test.file}}};
    const auto began = Clock::now();
    for (;;) {
        const Attempt attempt =
            test.flow ? worker.perform({&*test.flow, Order::Part::Steps, test.parameters, true, true}, {})
                      : Attempt::failed(test.flow.error());
        worker.endDesktop();
        if (attempt.failure == ErrorCode::Stopped)
            progress.stop({ErrorCode::Stopped, attempt.message});
        entry.state.status = statusOfTest(attempt, !entry.earlier.isEmpty());
        entry.state.isVerified = attempt.verified;
        entry.message = attempt.message;
        entry.outputs = attempt.outputs;
        entry.steps = options.pictures.keep(attempt.steps, options.keepsAllPictures ||
                                                               entry.state.status == CaseStatus::Failed);
        entry.milliseconds = millisSince(began);
        if (entry.state.status != CaseStatus::Failed || !test.flow || entry.earlier.size() >= options.retries ||
            progress.stopReason())
            return entry;
        entry.earlier << QJsonObject{{"message", entry.message}, {"steps", entry.steps}};
    }
}

} // namespace

QString FlowTest::name() const {
    return flow ? flow->name : QFileInfo(file).completeBaseName();
}

Result<QList<FlowTest>> findTests(const QStringList& paths, const GuideStore& guides) {
    QMap<QString, QString> files; // As they were given, by their canonical paths.
    QSet<QString> named;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (!info.exists())
            return Error{ErrorCode::NotFound, QString("There is no file or folder %1.").arg(oneLine(path))};
        named << info.canonicalFilePath();
        for (const QString& file : info.isDir() ? flowFilesIn(path) : QStringList{QDir::cleanPath(path)})
            files[QFileInfo(file).canonicalFilePath()] = file;
    }
    QList<FlowTest> tests;
    QSet<QString> called;
    for (const QString& file : std::as_const(files)) {
        tests << FlowTest{file, loadTest(file, guides)};
        for (const auto& callee : tests.last().flow.valueOr({}).called)
            called << QFileInfo(callee->file).canonicalFilePath();
    }
    called -= named;
    tests.removeIf(
        [&](const FlowTest& test) { return called.contains(QFileInfo(test.file).canonicalFilePath()); });
    if (tests.isEmpty())
        return Error{ErrorCode::NotFound, QString("There is no flow in %1.").arg(oneLine(paths.join(", "))),
                     "A test is a file that ends in .yaml."};
    return tests;
}

void runTests(const QList<FlowTest>& tests, const TestOptions& options, const MakeWorker& makeWorker,
              Journal& journal, Progress& progress) {
    progress.begin({{CaseStatus::Pending, tests.size()}}, tests.size());
    std::atomic<qsizetype> next = 0;
    onEachWorker(options.jobs, makeWorker, [&](RunWorker& worker) {
        for (qsizetype index = next++; index < tests.size() && !progress.stopReason(); index = next++) {
            const JournalEntry entry = attemptTest(tests[index], options, worker, progress);
            if (const Status kept = journal.add(entry, true); !kept)
                progress.stop(kept.error());
            progress.advance(CaseStatus::Pending, entry.state.status,
                             QString("%1 %2 (%3 s)%4")
                                 .arg(nameOf(entry.state.status).leftJustified(7), oneLine(entry.title),
                                      QString::number(double(entry.milliseconds) / 1000, 'f', 1),
                                      entry.message.isEmpty() ? QString() : '\n' + entry.message)
                                 .replace('\n', "\n        "));
        }
    });
}

} // namespace clawd
