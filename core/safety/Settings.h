#pragma once

#include "core/base/Context.h"
#include "core/model/KeyChord.h"

#include <QJsonObject>
#include <QMap>

#include "core/ports/reading/LanguageModel.h"
#include <mutex>

namespace clawd {

// A Confirm-tier action that the user has allowed for good.
struct Rule {
    QString app;
    QString control;

    bool matches(const Rule& other) const;
};

// A recording that the user offers to clients as a tool of its own.
struct OfferedFlow {
    QString tool;
    QString app; // The key of its guide.
    QString recording;

    bool is(const QString& guide, const QString& name) const {
        return app == guide && recording.compare(name, Qt::CaseInsensitive) == 0;
    }
};

// What one task of the agent may use.
struct Budget {
    int steps = 50;
    Millis time = 5min;
    qint64 tokens = 500'000;
};

struct Settings {
    Millis approvalTimeout = 50s; // Below the minute after which MCP clients give up on a call.
    KeyChord stopKey{Modifier::Ctrl | Modifier::Alt | Modifier::Shift, "s"};
    QStringList ocrLanguages{"eng"};
    QMap<QString, QStringList> riskWords; // The user's additions, by "send", "delete" and "pay".
    QList<Rule> rules;
    ModelChoice model;
    Budget budget;
    QList<OfferedFlow> offeredFlows;
    bool browserPipe = false; // The browser that we start opens no port.

    static Result<Settings> fromJson(const QJsonObject& json);
};

// settings.json. It is read anew on each use, so that edits by hand and by other hosts take effect at
// once. A file that cannot be read is never overwritten, and keys that we do not know survive a save.
class SettingsFile {
public:
    explicit SettingsFile(QString path) : m_path(std::move(path)) {}

    Result<Settings> load() const;
    Status addRule(const Rule& rule) const;
    Status removeRule(const Rule& rule) const;
    Status update(const std::function<Status(QJsonObject&)>& change) const;

    static constexpr int formatVersion = 1;

private:
    Result<QJsonObject> readJson() const;

    QString m_path;
};

} // namespace clawd
