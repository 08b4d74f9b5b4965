#include "app/cli/FlowArguments.h"
#include "app/cli/RunSupport.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "runs/report/Report.h"
#include "runs/tests/TestRun.h"

#include <QDir>

namespace clawd {
namespace {

Status keepShard(QList<FlowTest>& tests, const QString& given) {
    const int shard = given.section('/', 0, 0).toInt();
    const int count = given.section('/', 1).toInt();
    if (shard < 1 || shard > count)
        return Error{ErrorCode::InvalidArgument, "--shard takes K/N, such as 2/3 for the second of three."};
    QList<FlowTest> kept;
    for (qsizetype index = shard - 1; index < tests.size(); index += count)
        kept << tests[index];
    tests = kept;
    return {};
}

Result<QList<FlowTest>> testsOf(const Invocation& invocation) {
    if (invocation.words.isEmpty())
        return Error{ErrorCode::InvalidArgument, "Give the flows' files, or folders of them."};
    TRY_SET(QList<FlowTest> tests, findTests(invocation.words, GuideStore(dataPath("guides"))));
    for (const QString& setting : invocation.flags.values("set") + invocation.flags.values("secret-file"))
        if (const QString name = setting.section('=', 0, 0); std::ranges::none_of(
                tests, [&](const FlowTest& test) { return !test.flow || parameterCalled(name, *test.flow); }))
            return Error{ErrorCode::InvalidArgument, QString("No test has a parameter %1.").arg(quoted(name))};
    for (FlowTest& test : tests) {
        TRY_SET(const QJsonObject given, parametersFor(test.flow.valueOr({}), invocation, true));
        for (const QString& name : given.keys())
            test.parameters[name] = given[name].toString();
    }
    TRY(invocation.flags.isSet("shard") ? keepShard(tests, invocation.flags.value("shard")) : Status());
    return tests;
}

// For the pytest plugin, whose file has a line for each test, with its pictures in its steps.
Result<int> reportOnOtherTests(const QString& file, const QString& folder) {
    TRY_SET(const QByteArray content, readFile(file));
    TRY_SET(const ReportFolder report, ReportFolder::open(folder));
    const QByteArrayList lines = content.trimmed().split('\n');
    TRY(report.write("Tests", true, lines.size(), [&](qsizetype index) -> Result<JournalEntry> {
        TRY_SET(const QJsonObject json, parseJsonObject(lines[index], file));
        JournalEntry entry = JournalEntry::fromJson(json);
        entry.steps = report.pictures().keep(entry.steps, true);
        return entry;
    }));
    printLine(report.indexPath());
    return 0;
}

} // namespace

Result<int> runTest(const Invocation& invocation) {
    if (invocation.flags.isSet("report-journal"))
        return reportOnOtherTests(invocation.words.value(0), invocation.flags.value("report"));
    constexpr int mostRetries = 10;
    const QCommandLineParser& flags = invocation.flags;
    TRY_SET(const int jobs, jobsOf(invocation));
    TRY_SET(const int retries, numberFlag(invocation, "retries", 0, 0, mostRetries));
    TRY_SET(const QList<FlowTest> tests, testsOf(invocation));
    const QFileInfo junit(flags.value("junit"));
    if (flags.isSet("junit") && (junit.suffix().toLower() != "xml" || !junit.dir().mkpath(".")))
        return Error{ErrorCode::InvalidArgument,
                     "--junit takes a file that ends in .xml, in a folder that can be made."};
    std::optional<ReportFolder> report;
    PictureFolder pictures{
        flags.isSet("junit") ? junit.absolutePath() + '/' + junit.completeBaseName() + "-pictures" : QString()};
    if (flags.isSet("report")) {
        TRY_SET(report, ReportFolder::open(flags.value("report")));
        pictures = report->pictures();
    }

    Progress progress;
    TRY_SET(HostWorker::Options options, workerOptionsOf(invocation, "test", true));
    options.hasOwnHome = true;
    options.arguments["pictures"] = !pictures.folder.isEmpty();
    options.arguments["otherRisks"] = flags.isSet("approve-risky") ? "approve" : "refuse";
    options.arguments["watchesLong"] = true;
    options.arguments["updateSnapshots"] = flags.isSet("update");
    options.tell = std::bind_front(&Progress::tell, &progress);
    const QTemporaryDir scratch;
    TRY_SET(const auto journal, Journal::open(scratch.filePath("tests.journal")));
    followProgress(invocation, progress, [&] {
        runTests(
            tests, {retries, jobs, pictures, report.has_value()},
            [&] { return std::make_unique<HostWorker>(options); }, *journal, progress);
    });

    QList<JournalEntry> entries;
    QJsonArray listed;
    for (const FlowTest& test : tests) {
        TRY_SET(JournalEntry entry, journal->read(test.file));
        entry.title = test.name();
        entries << entry;
        listed << QJsonObject{{"name", entry.title},
                              {"file", test.file},
                              {"status", nameOf(entry.state.status)},
                              {"verified", entry.state.isVerified},
                              {"message", entry.message}};
    }
    TRY(flags.isSet("junit") ? writeJunit(junit.filePath(), entries, pictures) : Status());
    TRY(report ? report->write("Tests", true, entries.size(), [&](qsizetype index) { return entries[index]; })
               : Status());
    QStringList lines;
    const auto isUnverified = [](const JournalEntry& entry) {
        return entry.state.status == CaseStatus::Passed && !entry.state.isVerified;
    };
    if (const auto count = std::ranges::count_if(entries, isUnverified); count > 0)
        lines << QString("Passed, with a step that was not seen to work: %1.").arg(count);
    if (report)
        lines << "Report: " + report->indexPath();
    printSummary(invocation, progress, {{"tests", listed}}, lines);
    const Progress::Counts counts = progress.counts();
    return counts.byStatus.value(CaseStatus::Failed) + counts.byStatus.value(CaseStatus::Pending) > 0 ? 1 : 0;
}

} // namespace clawd
