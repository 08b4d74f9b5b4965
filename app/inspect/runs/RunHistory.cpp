#include "app/inspect/runs/RunHistory.h"

#include "core/base/Files.h"

#include <QDir>
#include <QUuid>

namespace clawd {

RunHistory::RunHistory(const UiServices& uiServices)
    : m_uiServices(uiServices), m_processes(uiServices.program) {
    for (const QString& id : QDir(dataPath("runs")).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (const auto json = parseJsonObject(readFile(dataPath("runs/" + id + "/run.json")).valueOr({}), {}))
            m_runs << SheetRun::fromJson(id, *json);
    std::ranges::sort(m_runs, std::greater(), &SheetRun::time);
    m_processes.onChange = std::bind_front(&RunHistory::follow, this);
}

const SheetRun* RunHistory::withId(const QString& id) const {
    const auto found = std::ranges::find(m_runs, id, &SheetRun::id);
    return found == m_runs.end() ? nullptr : &*found;
}

const SheetRun* RunHistory::latestOf(const QString& guide, const QString& job) const {
    const auto found =
        std::ranges::find_if(m_runs, [&](const SheetRun& run) { return run.guide == guide && run.job == job; });
    return found == m_runs.end() ? nullptr : &*found;
}

const SheetRun* RunHistory::withJobAndSheetOf(const SheetRun& other) const {
    const auto found = std::ranges::find_if(m_runs, [&](const SheetRun& run) {
        return run.guide == other.guide && run.job == other.job && run.sheetPath == other.sheetPath;
    });
    return found == m_runs.end() ? nullptr : &*found;
}

std::optional<qint64> RunHistory::secondsLeft() const {
    const QJsonValue seconds = m_state["progress"]["secondsLeft"];
    return seconds.isDouble() ? std::optional(seconds.toInteger()) : std::nullopt;
}

Status RunHistory::store(const SheetRun& run) {
    TRY(makePrivateFolder(dataPath("runs")));
    TRY(makePrivateFolder(run.folder()));
    TRY(writePrivateFile(run.folder() + "/run.json", compactJson(run.toJson())));
    m_runs.removeIf([&](const SheetRun& other) { return other.id == run.id; });
    m_runs << run;
    std::ranges::sort(m_runs, std::greater(), &SheetRun::time);
    return {};
}

Status RunHistory::start(SheetRun& run, const Start& how) {
    if (!m_runningId.isEmpty())
        return Error{ErrorCode::Busy, tr("Another run is under way. Wait for it, or stop it.")};
    TRY(m_uiServices.permission.mayAct());
    run.time = QDateTime::currentDateTimeUtc();
    run.message.clear();
    if (run.id.isEmpty())
        run.id = run.time.toString("yyyyMMdd-hhmmss-") + QUuid::createUuid().toString(QUuid::Id128).left(6);
    TRY(store(run));
    QStringList words = QStringList{"run", "--desktop=" + m_uiServices.permission.desktop()} + run.arguments();
    if (how.limit > 0)
        words << QString("--limit=%1").arg(how.limit);
    if (how.takesPictures)
        words << "--report=" + run.reportFolder();
    TRY_SET(m_state, m_processes.start(words + QStringList{"--", run.job}, how.secrets));
    m_runningId = run.id;
    removeOldest();
    changed();
    return {};
}

void RunHistory::stop() {
    m_processes.stop({});
    m_state["state"] = "stopping";
    changed();
}

void RunHistory::follow(const QJsonObject& state) {
    m_state = state;
    SheetRun run = *withId(m_runningId);
    if (const QJsonValue counts = state["progress"]["counts"]; counts.isObject())
        run.counts = SheetRun::fromJson({}, {{"counts", counts}}).counts;
    if (state["state"] != "ended") {
        std::ranges::find(m_runs, run.id, &SheetRun::id)->counts = run.counts;
        return changed();
    }

    const QJsonValue result = state["result"];
    run.message = result.isObject()
                      ? result["stopped"].toString(result["text"].toString())
                      : tr("The run has ended unexpectedly. Run it again to go on where it stopped.");
    const auto has = [&](CaseStatus status) { return run.counts.value(status) > 0; };
    run.needsLook = has(CaseStatus::Failed) || has(CaseStatus::Uncertain) || has(CaseStatus::Rejected) ||
                    result["unverified"].toInt() > 0;
    m_runningId.clear();
    m_state = {};
    if (const Status stored = store(run); !stored)
        qWarning("%s", qPrintable(stored.error().message));
    if (has(CaseStatus::Failed))
        m_uiServices.runs.lastResults().note(run.guide, run.job, LastResults::Kind::Failed);
    else if (run.needsLook)
        m_uiServices.runs.lastResults().note(run.guide, run.job, LastResults::Kind::NeedsLook);
    else if (has(CaseStatus::Done))
        m_uiServices.runs.lastResults().note(run.guide, run.job, LastResults::Kind::Worked);
    changed();
}

void RunHistory::setCounts(const QString& id, const QMap<CaseStatus, qsizetype>& counts, bool needsLook) {
    if (!withId(id) || id == m_runningId ||
        (withId(id)->counts == counts && withId(id)->needsLook == needsLook))
        return;
    SheetRun run = *withId(id);
    run.counts = counts;
    run.needsLook = needsLook;
    if (store(run))
        changed();
}

// Otherwise the same sheet would begin a new run, and its rows would be entered again.
void RunHistory::renameJob(const QString& guide, const QString& from, const QString& to) {
    for (SheetRun run : QList(m_runs)) {
        if (run.guide != guide || std::exchange(run.job, to) != from)
            continue;
        if (const Status stored = store(run); !stored)
            qWarning("%s", qPrintable(stored.error().message));
    }
    changed();
}

Status RunHistory::remove(const QString& id) {
    if (!withId(id) || id == m_runningId)
        return {};
    const QString folder = withId(id)->folder();
    if (!QDir(folder).removeRecursively())
        return Error{ErrorCode::Unsupported, tr("Not all of %1 could be deleted.").arg(folder)};
    m_runs.removeIf([&](const SheetRun& run) { return run.id == id; });
    changed();
    return {};
}

void RunHistory::removeOldest() {
    for (const SheetRun& run : m_runs.mid(mostKept))
        if (run.counts.value(CaseStatus::Uncertain) == 0)
            (void)remove(run.id);
}

} // namespace clawd
