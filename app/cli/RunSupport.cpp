#include "app/cli/RunSupport.h"

#include "app/cli/CommandTable.h"
#include "app/cli/HostProcess.h"
#include "core/base/Text.h"
#include "core/ports/platform/Platform.h"
#include "core/safety/Permission.h"

#include <QTextStream>
#include <future>

namespace clawd {
namespace {

constexpr Millis progressRefresh = 100ms;
// A log gets a line this often, where a terminal has a bar.
constexpr Millis loggedProgressInterval = 30s;

QString progressLineOf(const Progress::Counts& counts) {
    constexpr qsizetype width = 20;
    const qsizetype finished = counts.total - std::max(counts.left, counts.byStatus.value(CaseStatus::Pending));
    QString line =
        QString("[%1] %2/%3  %4")
            .arg(
                QString(width * finished / std::max<qsizetype>(counts.total, 1), '#').leftJustified(width, '-'),
                QString::number(finished), QString::number(counts.total), counts.text());
    if (const qint64 seconds = counts.secondsLeft.value_or(0); seconds > 0)
        line += QString::asprintf("  %lld:%02lld:%02lld left", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return line;
}

class ProgressDisplay {
public:
    explicit ProgressDisplay(bool asJson) : m_asJson(asJson) {}

    void show(Progress& progress) {
        const Progress::Counts counts = progress.counts();
        const QString line = counts.total > 0 ? progressLineOf(counts) : QString();
        const QStringList news = progress.takeLines();
        const bool hasChanged = std::exchange(m_line, line) != line;
        if (!hasChanged && news.isEmpty())
            return;
        clear();
        for (const QString& told : news)
            printError(told);
        if (m_asJson) {
            printJson(counts.toJson());
        } else if (m_hasBar) {
            // Without wrapping, so that it stays one line in a narrow terminal.
            QTextStream(stderr) << "\x1b[?7l" << line << "\x1b[?7h";
        } else if (Clock::now() - m_logged > loggedProgressInterval) {
            m_logged = Clock::now();
            printError(line);
        }
    }

    void clear() const {
        if (m_hasBar && !m_asJson)
            QTextStream(stderr) << "\r\x1b[K";
    }

private:
    const bool m_asJson;
    const bool m_hasBar = isInteractive();
    QString m_line;
    Clock::time_point m_logged = Clock::now();
};

} // namespace

Result<int> numberFlag(const Invocation& invocation, const QString& flag, int fallback, int least, int most) {
    bool isNumber = true;
    const int number = invocation.flags.isSet(flag) ? invocation.flags.value(flag).toInt(&isNumber) : fallback;
    if (!isNumber || number < least || number > most)
        return Error{ErrorCode::InvalidArgument,
                     QString("--%1 takes a number from %2 to %3.").arg(flag).arg(least).arg(most)};
    return number;
}

Result<int> jobsOf(const Invocation& invocation) {
    constexpr int mostJobs = 64;
    return numberFlag(invocation, "jobs", 1, 1, mostJobs);
}

Result<HostWorker::Options> workerOptionsOf(const Invocation& invocation, const QString& command,
                                            bool isPrivate) {
    HostWorker::Options options{.command = command, .desktop = invocation.desktop()};
    options.arguments = {{"strict", !invocation.flags.isSet("allow-healing")},
                         {"pictures", invocation.flags.isSet("report")}};
    if (isPrivate) {
        TRY(Platform::current().canStartPrivateDesktop());
        options.privateSize =
            invocation.flags.isSet("size") ? invocation.flags.value("size") : impliedValueOf("--virtual");
        if (!parseSize(options.privateSize))
            return Error{ErrorCode::InvalidArgument, "--size takes a size from 320x240 to 8192x8192."};
    }
    return options;
}

void followProgress(const Invocation& invocation, Progress& progress, const std::function<void()>& work) {
    EndRequests& endRequests = Platform::current().endRequests();
    endRequests.catchRequests(EndRequests::Kinds::InterruptsAndHangUp);
    const Permission permission(nameToPause(invocation.desktop()).valueOr(HostRecord::ownDesktopName()));
    const auto stopIfAsked = [&] {
        if (permission.isPaused())
            progress.stop(
                {ErrorCode::Stopped, "All actions are paused.", "`clawdcursor resume` allows them again."});
        if (endRequests.hasArrived() && !progress.stopReason()) {
            progress.stop({ErrorCode::Stopped, "It was interrupted."});
            progress.tell("Finishing what is under way. Ctrl+C again ends it at once.");
            endRequests.stopCatching();
        }
    };
    stopIfAsked();
    ProgressDisplay display(invocation.flags.isSet("json-progress"));
    for (std::future<void> done = std::async(std::launch::async, work);
         done.wait_for(progressRefresh) != std::future_status::ready;) {
        stopIfAsked();
        display.show(progress);
    }
    display.show(progress);
    display.clear();
}

void printSummary(const Invocation& invocation, const Progress& progress, QJsonObject facts,
                  const QStringList& lines) {
    const Progress::Counts counts = progress.counts();
    const std::optional<Error> stop = progress.stopReason();
    if (stop)
        printFailure(stop->sentence());
    if (!invocation.wantsJson())
        return printLine(
            (QStringList{counts.total == 0 ? "There was nothing to do." : counts.text() + '.'} + lines)
                .join('\n'));
    facts["total"] = counts.total;
    facts["counts"] = counts.toJson().value("counts");
    if (stop)
        facts["stopped"] = stop->sentence();
    printJson(facts);
}

} // namespace clawd
