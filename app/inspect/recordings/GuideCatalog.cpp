#include "app/inspect/recordings/GuideCatalog.h"

#include "core/base/Files.h"
#include "core/base/Mailbox.h"
#include "core/base/Text.h"
#include "core/guides/files/FlowInstall.h"

namespace clawd {
namespace {

// How soon another program's change shows. A look costs little, since the store reads only changed files.
constexpr Millis refreshInterval = 1s;

} // namespace

GuideCatalog::GuideCatalog(const GuideStore& store) : m_store(store) {
    m_timer.callOnTimeout(this, [this] {
        m_timer.setInterval(refreshInterval);
        if (!m_worker.isBusy())
            m_worker.run([this](const Context&) { return m_store.all(); },
                         [this](const QList<GuideFile>& files) { setFiles(files); });
    });
}

void GuideCatalog::setActive(bool active) {
    if (active)
        m_timer.start(0);
    else
        m_timer.stop();
}

void GuideCatalog::setFiles(const QList<GuideFile>& files) {
    const auto isSame = [](const GuideFile& a, const GuideFile& b) {
        return a.path == b.path &&
               (a.guide && b.guide ? a.guide->json() == b.guide->json() : a.summary() == b.summary());
    };
    if (!std::ranges::equal(std::exchange(m_files, files), files, isSame))
        changed();
}

void GuideCatalog::change(const std::function<Result<QString>()>& work, const Done& done) {
    m_worker.post([this, work, done, mailbox = Mailbox(this)] {
        const Result<QString> outcome = work();
        mailbox.post([this, done, outcome, files = m_store.all()] {
            setFiles(files);
            done(outcome);
        });
    });
}

void GuideCatalog::install(const QString& path, const Done& done) {
    change([this, path] { return installGuideOrFlow(m_store, path); }, done);
}

void GuideCatalog::add(const Recording& flow, const Done& done) {
    const auto work = [this, flow]() -> Result<QString> {
        if (const auto existing = m_store.recording(flow.name, flow.app))
            return existing->key;
        TRY_SET(const SaveOutcome saved, m_store.save(flow.app, flow));
        return saved.key;
    };
    change(work, done);
}

void GuideCatalog::exportTo(const QString& key, const QString& path, const Done& done) {
    const auto write = [this, key, path]() -> Result<QString> {
        TRY(m_store.exportTo(key, path));
        return key;
    };
    change(write, done);
}

void GuideCatalog::remove(const QString& key, const QString& recording, const Done& done) {
    const auto drop = [recording](Guide& guide) {
        guide.removeRecording(recording);
        return Status();
    };
    const auto work = [this, key, recording, drop]() -> Result<QString> {
        if (!recording.isEmpty())
            return m_store.update(key, drop);
        TRY(m_store.remove(key));
        return key;
    };
    change(work, done);
}

void GuideCatalog::rename(const QString& key, const QString& from, const QString& to, const Done& done) {
    const auto work = [this, key, from, name = to.simplified()]() -> Result<QString> {
        TRY(GuideStore::checkRecordingName(name));
        TRY_SET(const StoredRecording stored, m_store.recording(from, key));
        const auto move = [&](Guide& guide) -> Status {
            TRY_SET(Recording renamed, guide.recording(from));
            guide.removeRecording(from);
            if (guide.recording(name))
                return Error{ErrorCode::InvalidArgument,
                             QString("There is a recording %1 already.").arg(quoted(name))};
            renamed.name = name;
            guide.setRecording(renamed);
            return {};
        };
        return m_store.update(key, move, stored.recording.images);
    };
    change(work, [this, done, from, to](const Result<QString>& outcome) {
        if (outcome)
            renamed(*outcome, from, to.simplified());
        done(outcome);
    });
}

QJsonObject GuideCatalog::notesOf(const Guide& guide) {
    QJsonObject notes = guide.json();
    notes.remove("recordings");
    notes.remove("formatVersion");
    return notes;
}

void GuideCatalog::rewrite(const QString& key, const QJsonObject& before, const QByteArray& json,
                           const Done& done) {
    const auto replace = [before, json](Guide& guide) -> Status {
        TRY_SET(QJsonObject edited, parseJsonObject(json, "The text"));
        if (edited.contains("recordings"))
            return Error{ErrorCode::InvalidArgument, "Jobs are edited under Jobs, not in this text."};
        if (notesOf(guide) != before)
            return Error{ErrorCode::Busy, "Something else has changed this guide meanwhile.",
                         "Copy your changes, and open it again."};
        edited.insert("recordings", guide.json()["recordings"]);
        TRY_SET(guide, Guide::fromJson(edited));
        return {};
    };
    change([this, key, replace] { return m_store.update(key, replace); }, done);
}

} // namespace clawd
