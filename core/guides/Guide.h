#pragma once

#include "core/guides/Recording.h"

namespace clawd {

struct GuideShortcut {
    QString name; // Such as "new_tab".
    QString keys; // As the guide gives them for this system, which may be a mere hint.
    std::optional<KeyChord> chord;
    bool consequential = false;
};

// What is known about one application. It keeps the JSON that it was read from, whichever shape that has.
class Guide {
public:
    // The error names the key that is wrong.
    static Result<Guide> fromJson(const QJsonObject& json);
    static Guide forApp(const QString& app);
    const QJsonObject& json() const { return m_json; }

    // The display name.
    QString title() const;
    // "processNames", "domainHints", "tips" or "consequential".
    QStringList list(const QString& key) const;
    QList<GuideShortcut> shortcuts() const;
    // "workflows", "learnedWorkflows" or "layout": each name with its text.
    QList<std::pair<QString, QString>> notes(const QString& key) const;

    QStringList recordingNames() const;
    // In any letter case. It comes without its images; GuideStore adds them.
    Result<Recording> recording(const QString& name) const;
    void setRecording(const Recording& recording);
    void removeRecording(const QString& name);

    // Adds what the other knows. Its word wins, but a recording is never replaced by a different one.
    void merge(const Guide& other);
    // For people and models.
    QString text() const;

    static constexpr int formatVersion = 1;

private:
    explicit Guide(QJsonObject json) : m_json(std::move(json)) {}
    void keepWarningsAgainst(const Guide& other);
    QString storedName(const QString& recordingName) const;

    QJsonObject m_json;
};

} // namespace clawd
