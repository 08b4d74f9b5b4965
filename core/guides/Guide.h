#pragma once

#include "core/guides/Recording.h"

namespace clawd {

struct GuideShortcut {
    QString name; // Such as "new_tab".
    QString keys; // As the guide gives them for this system, which may be a hint and no chord.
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
    // Replaces the recording of that name. For edits.
    void setRecording(const Recording& recording);
    // For a new recording. One that has the name already is kept as `earlierNameFor` it, which is returned.
    QString addRecording(const Recording& recording);
    // "NAME (earlier)", numbered if that is taken too. Empty if the guide has no recording NAME.
    QString earlierNameFor(const QString& name) const;
    void removeRecording(const QString& name);

    // Adds the other guide's content, which wins a conflict. A different recording of the same name gets a
    // number.
    void merge(const Guide& other);
    // A summary for people and models.
    QString text() const;

    // The oldest format that can hold it.
    int formatVersion() const;

private:
    explicit Guide(QJsonObject json) : m_json(std::move(json)) {}
    void keepWarningsAgainst(const Guide& other);
    void importRecording(const QString& name, const QJsonValue& json);
    // Undefined if there is no such recording.
    QJsonValue recordingJson(const QString& name) const;
    void setRecordingJson(const QString& name, const QJsonValue& json);
    // The name as the guide spells it.
    QString storedName(const QString& recordingName) const;

    QJsonObject m_json;
};

} // namespace clawd
