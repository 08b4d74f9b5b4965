#include "recorder/DraftStore.h"

#include "core/base/Files.h"

#include <QDir>
#include <QJsonArray>

namespace clawd {
namespace {

// Of the guide, and of its recording.
const QString draftName = "draft";

} // namespace

DraftStore::~DraftStore() {
    writeWaiting();
}

Result<Draft> DraftStore::load() {
    const std::scoped_lock lock(m_fileMutex);
    if (!QDir(m_folder).exists(draftName + ".json"))
        return Error{ErrorCode::NotFound, "There is no unsaved recording."};
    const auto file = m_guides.find(draftName);
    const auto stored = m_guides.recording(draftName, draftName);
    if (!file || !stored)
        return moveAside(file ? stored.error() : file.error());
    return Draft{.recording = stored->recording,
                 .app = file->guide->json()["draftApp"].toString(),
                 .notes = file->guide->list("draftNotes")};
}

Error DraftStore::moveAside(const Error& damage) const {
    QString aside = m_folder + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = QString("%1.damaged-%2").arg(m_folder).arg(number);
    const bool moved = QDir().rename(m_folder, aside);
    return {
        ErrorCode::InvalidArgument, "A recording that was not saved cannot be recovered. " + damage.message,
        QString(
            "Its files are in %1: delete them, or mend draft.json and give it to `clawdcursor guides install`.")
            .arg(moved ? aside : m_folder)};
}

void DraftStore::saveInBackground(const Draft& draft) {
    const std::scoped_lock lock(m_waitingMutex);
    m_waiting = draft;
    m_writer.request();
}

void DraftStore::remove() {
    saveInBackground({});
    writeWaiting();
}

// A write takes longer as the recording grows. Resting in proportion holds it to a fifth of one processor.
void DraftStore::writeAndRest(const Context& context) {
    const auto began = Clock::now();
    writeWaiting();
    (void)context.pause(Millis(4 * millisSince(began)));
}

void DraftStore::writeWaiting() {
    const std::scoped_lock fileLock(m_fileMutex);
    std::unique_lock waitingLock(m_waitingMutex);
    const std::optional<Draft> draft = std::exchange(m_waiting, std::nullopt);
    waitingLock.unlock();
    if (!draft)
        return;
    const Status written = write(*draft);
    if (!written && !m_hasWarned)
        qWarning("The recording will be lost if the host ends before it is saved. %s",
                 qPrintable(written.error().sentence()));
    m_hasWarned = !written;
}

Status DraftStore::write(const Draft& draft) const {
    if (draft.recording.steps.isEmpty()) {
        QDir(m_folder).removeRecursively();
        return {};
    }
    Recording recording = draft.withoutSecrets();
    recording.name = draftName;
    QStringList notes = draft.notes;
    if (!draft.unsure.isEmpty())
        notes << "Text that may have been a password was not kept when the host ended, so it is a secret "
                 "parameter.";
    const auto replace = [&](Guide& guide) -> Status {
        TRY_SET(guide, Guide::fromJson({{"app", draftName},
                                        {"draftApp", draft.app},
                                        {"draftNotes", QJsonArray::fromStringList(notes)}}));
        guide.setRecording(recording);
        return {};
    };
    TRY(makePrivateFolder(QFileInfo(m_folder).path()));
    TRY(m_guides.update(draftName, replace, recording.images));
    return {};
}

} // namespace clawd
