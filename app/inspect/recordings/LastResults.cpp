#include "app/inspect/recordings/LastResults.h"

#include "core/base/Files.h"
#include "recorder/replay/Replayer.h"

namespace clawd {
namespace {

const QStringList lastResultNames{"worked", "needs a look", "failed"};

QJsonObject storedLastResults() {
    return parseJsonObject(readFile(dataPath("last-results.json")).valueOr({}), {})
        .valueOr({})
        .value("jobs")
        .toObject();
}

} // namespace

std::optional<LastResults::Entry> LastResults::of(const QString& guide, const QString& job) const {
    const QJsonValue entry = m_jobs.value(guide + '/' + job);
    const qsizetype kind = lastResultNames.indexOf(entry["result"].toString());
    if (kind < 0)
        return std::nullopt;
    return Entry{Kind(kind), QDateTime::fromString(entry["time"].toString(), Qt::ISODate)};
}

void LastResults::note(const QString& guide, const QString& job, Kind kind) {
    const QJsonObject entry{{"result", lastResultNames.at(int(kind))},
                            {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    m_worker.post([entry, key = guide + '/' + job] {
        QJsonObject jobs = storedLastResults();
        jobs[key] = entry;
        if (const Status saved = writePrivateFile(dataPath("last-results.json"),
                                                  compactJson({{"formatVersion", 1}, {"jobs", jobs}}));
            !saved)
            qWarning("%s", qPrintable(saved.error().message));
    });
    reload();
}

void LastResults::note(const ReplayState& replay) {
    const ReplayRequest& request = replay.request;
    if (replay.running != 0 || request.guide.isEmpty() || request.only || request.from != 1 ||
        request.to != 0 || request.stopsBefore != 0)
        return;
    const bool isSound = replay.isConfirmed() &&
                         std::ranges::count(replay.steps, StepResult::Status::Healed, &StepResult::status) == 0;
    if (replay.failure())
        note(request.guide, request.recording.name, Kind::Failed);
    else
        note(request.guide, request.recording.name, isSound ? Kind::Worked : Kind::NeedsLook);
}

void LastResults::reload() {
    m_worker.run([](const Context&) { return storedLastResults(); },
                 [this](const QJsonObject& jobs) {
                     if (std::exchange(m_jobs, jobs) != jobs)
                         changed();
                 });
}

} // namespace clawd
