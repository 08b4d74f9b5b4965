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

// The guides folder, over the guides that we ship. Safe to use from any thread, and beside other processes.
// A file that cannot be read is never written to.
class GuideStore {
public:
    explicit GuideStore(QString folder) : m_folder(std::move(folder)) {}

    // Broken ones too. Files are read again only when they have changed.
    QList<GuideFile> all() const;
    // By key, process name, display name or domain, in any letter case. A broken guide is an error.
    Result<GuideFile> find(const QString& app) const;
    Result<GuideFile> find(const Window& window) const;
    // With its images. Without `app`, the name must be in one guide only; the user's own come first.
    Result<StoredRecording> recording(const QString& name, const QString& app) const;

    // Changes the application's guide, which is made if there is none. Returns its key.
    using Images = QMap<QString, QByteArray>;
    Result<QString> update(const QString& app, const std::function<Status(Guide&)>& change,
                           const Images& images = {}) const;
    // Replaces a recording of the same name.
    Result<QString> save(const QString& app, const Recording& recording) const;
    // Adds a guide or an export to what we have for that application. Returns its key.
    Result<QString> install(const QString& path) const;
    // One file, with the images inside it.
    Status exportTo(const QString& app, const QString& path) const;
    // A broken one too.
    Status remove(const QString& app) const;

    // What a new guide for the window's application is called.
    static QString appOf(const QString& process, const QString& appClass);
    static Status checkRecordingName(const QString& name);
    static constexpr qint64 largestFile = 32 << 20;

private:
    std::optional<GuideFile> lookUp(const QString& app) const;

    QString m_folder;
    mutable std::mutex m_mutex;
    mutable std::map<QString, std::pair<QString, GuideFile>> m_read; // By path, with the file's stamp.
};

} // namespace clawd
