#pragma once

#include "core/guides/Guide.h"
#include "core/model/Window.h"

#include <mutex>

namespace clawd {

struct GuideFile {
    QString key; // The file's name without ".json".
    QString path;
    bool builtIn = false; // Shipped with the program, and not changed by the user.
    Result<Guide> guide;  // Or why it cannot be used.

    // One line.
    QString summary() const;
};

struct StoredRecording {
    QString key; // Of its guide.
    Recording recording;
};

struct SaveOutcome {
    QString key;         // Of the guide.
    QString earlierName; // What the recording that had the name is now called. Empty if the name was free.
};

// The user's guides and the built-in ones. Safe to use from any thread, and from several processes at once.
// A file that cannot be read is never written to.
class GuideStore {
public:
    explicit GuideStore(QString folder) : m_folder(std::move(folder)) {}

    // Includes broken guides. Files are read again only when they have changed.
    QList<GuideFile> all() const;
    // By key, process name, display name or domain, in any letter case. A broken guide is an error.
    Result<GuideFile> find(const QString& app) const;
    Result<GuideFile> find(const Window& window) const;
    // With its images. Without `app`, the name must be in one guide only; the user's own come first.
    Result<StoredRecording> recording(const QString& name, const QString& app) const;

    // Changes the application's guide, which is made if there is none. Returns its key.
    using Images = QMap<QString, QByteArray>;
    using Change = std::function<Status(Guide&)>;
    Result<QString> update(const QString& app, const Change& change, const Images& images = {}) const;
    // Adds a new recording; see Guide::addRecording. `prepare` changes the guide first, in the same write.
    Result<SaveOutcome> save(const QString& app, const Recording& recording, const Change& prepare = {}) const;
    // Adds a guide or an export to what we have for that application. Returns its key.
    Result<QString> install(const QString& path) const;
    // One file, with the images inside it.
    Status exportTo(const QString& app, const QString& path) const;
    // Works on a broken guide too.
    Status remove(const QString& app) const;
    // The listener is called after each write or removal, on that thread, with the guide as it was before, if
    // there was one. Set it before other threads use the store.
    using ChangeListener = std::function<void(const std::optional<GuideFile>& former)>;
    void setChangeListener(ChangeListener listener) { m_changeListener = std::move(listener); }

    // What a new guide for the window's application is called.
    static QString appOf(const QString& process, const QString& appClass);
    static Status checkRecordingName(const QString& name);
    static constexpr qint64 largestFile = 32 << 20;

private:
    std::optional<GuideFile> lookUp(const QString& app) const;

    QString m_folder;
    ChangeListener m_changeListener;
    mutable std::mutex m_mutex;
    mutable std::map<QString, std::pair<QString, GuideFile>> m_cache; // By path, with the file's time and size.
};

} // namespace clawd
