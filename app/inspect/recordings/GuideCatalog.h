#pragma once

#include "app/inspect/Notifier.h"
#include "app/inspect/Worker.h"
#include "core/guides/GuideStore.h"

#include <QTimer>

namespace clawd {

// The guides as they are on disk, whoever changes them. Lives on the GUI thread.
class GuideCatalog : public QObject {
public:
    explicit GuideCatalog(const GuideStore& store);

    const QList<GuideFile>& files() const { return m_files; }
    // Nothing is read while the window is closed.
    void setActive(bool active);

    // Each gives `done` the key of the guide, once `files` shows the outcome.
    using Done = std::function<void(const Result<QString>&)>;
    void install(const QString& path, const Done& done);
    void add(const Recording& flow,
             const Done& done); // To the guide of its `app`, unless that has one of its name.
    void exportTo(const QString& key, const QString& path, const Done& done);
    // The whole guide if `recording` is empty.
    void remove(const QString& key, const QString& recording, const Done& done);
    void rename(const QString& key, const QString& from, const QString& to, const Done& done);
    // Replaces what `notesOf` gave as `before`, unless that has changed since.
    void rewrite(const QString& key, const QJsonObject& before, const QByteArray& json, const Done& done);
    // All but the recordings, which have an editor of their own.
    static QJsonObject notesOf(const Guide& guide);

    Notifier<> changed;
    // With the guide's key, and the recording's former and new name.
    Notifier<QString, QString, QString> renamed;

private:
    void change(const std::function<Result<QString>()>& work, const Done& done);
    void setFiles(const QList<GuideFile>& files);

    const GuideStore& m_store;
    QList<GuideFile> m_files;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace clawd
