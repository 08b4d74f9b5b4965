#include "core/safety/Settings.h"

#include "core/base/FileLock.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace clawd {
namespace {

// Another writer holds the lock only while it saves the file.
constexpr Millis settingsLockTimeout = 2s;

Error badSetting(const QString& key, const QString& expected) {
    return {ErrorCode::InvalidArgument, QString("\"%1\" must be %2.").arg(key, expected)};
}

Result<QStringList> stringList(const QJsonValue& value, const QString& key) {
    QStringList strings;
    for (const QJsonValue item : value.toArray())
        strings << item.toString().trimmed();
    if (!value.isArray() || strings.contains(QString()))
        return badSetting(key, "a list of words");
    return strings;
}

Rule ruleFrom(const QJsonValue& json) {
    return {json["app"].toString(), json["control"].toString()};
}

Result<ModelChoice> modelFrom(const QJsonValue& json) {
    const QStringList keys{"provider", "baseUrl", "textModel", "visionModel"};
    const auto isWrong = [&](const QString& key) {
        return keys.contains(key) ? !json[key].isString() && !json[key].isNull()
                                  : keys.contains(wordsOf(key).join(QString()), Qt::CaseInsensitive) ||
                                        key.endsWith("key", Qt::CaseInsensitive);
    };
    if (!json.isObject() || std::ranges::any_of(json.toObject().keys(), isWrong))
        return badSetting("model", "an object with the texts " + keys.join(", ") + ", and no key");
    return ModelChoice{json["provider"].toString(), json["baseUrl"].toString(), json["textModel"].toString(),
                       json["visionModel"].toString()};
}

Result<Budget> budgetFrom(const QJsonValue& json) {
    const Budget usual;
    const auto number = [&](const char* key, qint64 fallback) {
        return json[key].isUndefined() ? fallback : json[key].toVariant().toLongLong();
    };
    const qint64 steps = number("steps", usual.steps);
    const qint64 seconds = number("seconds", usual.time / 1s);
    const qint64 tokens = number("tokens", usual.tokens);
    if (!json.isObject() || steps < 1 || steps > 1000 || seconds < 1 || seconds > 3600 || tokens < 1)
        return badSetting("taskBudget",
                          "an object with steps up to 1000, seconds up to 3600 and tokens, each above 0");
    return Budget{int(steps), seconds * 1s, tokens};
}

Status readSetting(Settings& settings, const QString& key, const QJsonValue& value) {
    if (key == "formatVersion" && value.toDouble() > SettingsFile::formatVersion)
        return Error{ErrorCode::Unsupported, "It was written by a newer clawdcursor."};
    if (key == "approvalTimeoutSeconds") {
        const double seconds = value.toVariant().toDouble();
        if (!(seconds >= 1 && seconds <= 3600))
            return badSetting(key, "a number from 1 to 3600");
        settings.approvalTimeout = Millis(qint64(seconds * 1000));
    } else if (key == "stopKey") {
        const auto chord = KeyChord::parse(value.toString());
        if (!chord || chord->key.isEmpty())
            return badSetting(key, "a key chord such as ctrl+alt+shift+s");
        settings.stopKey = *chord;
    } else if (key == "ocrLanguages") {
        TRY_SET(settings.ocrLanguages, stringList(value, key));
        for (QString& language : settings.ocrLanguages)
            language = language.toLower();
        if (settings.ocrLanguages.isEmpty())
            return badSetting(key, "a list with at least one language");
    } else if (key == "riskWords") {
        if (!value.isObject())
            return badSetting(key, "an object with the lists send, delete and pay");
        for (const QString& kind : value.toObject().keys()) {
            if (!QStringList{"send", "delete", "pay"}.contains(kind.toLower()))
                return badSetting(key, "an object with the lists send, delete and pay");
            TRY_SET(settings.riskWords[kind.toLower()], stringList(value[kind], key + '.' + kind));
        }
    } else if (key == "browserPipe") {
        if (!value.isBool())
            return badSetting(key, "true or false");
        settings.browserPipe = value.toBool();
    } else if (key == "model") {
        TRY_SET(settings.model, modelFrom(value));
    } else if (key == "taskBudget") {
        TRY_SET(settings.budget, budgetFrom(value));
    } else if (key == "offeredFlows") {
        static const QRegularExpression toolName(R"(\Aflow_[a-z0-9_]{1,59}\z)");
        for (const QJsonValue flow : value.toArray())
            settings.offeredFlows << OfferedFlow{flow["tool"].toString(), flow["app"].toString(),
                                                 flow["recording"].toString()};
        const auto isWrong = [](const OfferedFlow& flow) {
            return !flow.tool.contains(toolName) || flow.app.isEmpty() || flow.recording.isEmpty();
        };
        if (!value.isArray() || std::ranges::any_of(settings.offeredFlows, isWrong))
            return badSetting(key,
                              "a list of objects with an app, a recording and a tool such as flow_add_order");
    } else if (key == "rules") {
        for (const QJsonValue rule : value.toArray())
            settings.rules << ruleFrom(rule);
        const auto isIncomplete = [](const Rule& rule) { return rule.app.isEmpty() || rule.control.isEmpty(); };
        if (!value.isArray() || std::ranges::any_of(settings.rules, isIncomplete))
            return badSetting(key, "a list of objects with an app and a control");
    }
    return {};
}

} // namespace

bool Rule::matches(const Rule& other) const {
    // In a command line, case and dots mean something.
    if (app == "open_app")
        return other.app == app && other.control == control;
    return spokenForm(app) == spokenForm(other.app) && spokenForm(control) == spokenForm(other.control);
}

Result<Settings> Settings::fromJson(const QJsonObject& json) {
    static const QStringList keys{
        "formatVersion", "approvalTimeoutSeconds", "stopKey",    "ocrLanguages", "riskWords", "rules", "model",
        "taskBudget",    "offeredFlows",           "browserPipe"};
    Settings settings;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        // Unknown keys may be a later release's, but one of ours in another letter case is a typing mistake.
        for (const QString& key : keys)
            if (key != entry.key() && wordsOf(entry.key()).join(QString()) == key.toLower())
                return badSetting(entry.key(), QString("spelt \"%1\"").arg(key));
        if (!entry->isNull())
            TRY(readSetting(settings, entry.key(), *entry));
    }
    return settings;
}

Result<QJsonObject> SettingsFile::readJson() const {
    const auto content = readFile(m_path);
    if (!content && content.error().code != ErrorCode::NotFound)
        return content.error();
    if (!content || content->trimmed().isEmpty())
        return QJsonObject();
    TRY_SET(QJsonObject json, parseJsonObject(*content, m_path));
    if (const auto settings = Settings::fromJson(json); !settings)
        return Error{settings.error().code, QString("Cannot use %1: %2").arg(m_path, settings.error().message)};
    return json;
}

Result<Settings> SettingsFile::load() const {
    TRY_SET(const QJsonObject json, readJson());
    return Settings::fromJson(json);
}

Status SettingsFile::update(const std::function<Status(QJsonObject&)>& change) const {
    TRY_SET(const auto lock, FileLock::take(m_path + ".lock", settingsLockTimeout));
    TRY_SET(QJsonObject json, readJson());
    TRY(change(json));
    json["formatVersion"] = formatVersion;
    TRY(Settings::fromJson(json));
    return writePrivateFile(m_path, QJsonDocument(json).toJson());
}

Status SettingsFile::addRule(const Rule& rule) const {
    return update([&](QJsonObject& json) {
        QJsonArray rules = json["rules"].toArray();
        if (std::none_of(rules.cbegin(), rules.cend(),
                         [&](const QJsonValue& other) { return rule.matches(ruleFrom(other)); }))
            rules << QJsonObject{{"app", rule.app}, {"control", rule.control}};
        json["rules"] = rules;
        return Status();
    });
}

Status SettingsFile::removeRule(const Rule& rule) const {
    return update([&](QJsonObject& json) -> Status {
        const QJsonArray rules = json["rules"].toArray();
        QJsonArray kept;
        for (const QJsonValue other : rules)
            if (!rule.matches(ruleFrom(other)))
                kept << other;
        if (kept.size() == rules.size())
            return Error{ErrorCode::NotFound,
                         QString("There is no rule for %1 in %2.").arg(quoted(rule.control), quoted(rule.app))};
        json["rules"] = kept;
        return {};
    });
}

} // namespace clawd
