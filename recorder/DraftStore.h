#pragma once

#include "core/base/BackgroundJob.h"
#include "core/guides/GuideStore.h"
#include "recorder/capture/Draft.h"

namespace clawd {

// Keeps one draft on disk, without its secrets, so that it outlives the host. The folder holds it as a guide
// with one recording. Safe to use from any thread.
class DraftStore {
public:
    explicit DraftStore(const QString& folder) : m_folder(folder), m_guides(folder) {}
    // Writes what is still waiting.
    ~DraftStore();

    // `not_found` if there is none. A damaged one is moved aside, and the error says where to.
    Result<Draft> load();
    // Returns at once. Only the latest of several drafts is written. A draft without steps removes the file.
    void saveInBackground(const Draft& draft);
    void remove();

private:
    void writeAndRest(const Context& context);
    void writeWaiting();
    Status write(const Draft& draft) const;
    Error moveAside(const Error& damage) const;

    const QString m_folder;
    const GuideStore m_guides;
    std::mutex m_fileMutex; // Taken before m_waitingMutex.
    bool m_hasWarned = false;
    std::mutex m_waitingMutex;
    std::optional<Draft> m_waiting;
    BackgroundJob m_writer{[this](const Context& context) { writeAndRest(context); }};
};

} // namespace clawd
