#include "core/guides/Guide.h"

#include "core/base/Native.h"
#include "core/base/Text.h"
#include "core/guides/Sentences.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace clawd {
namespace {

const QStringList listKeyNames{"processNames", "domainHints", "tips", "consequential"};
const QStringList mapKeyNames{"shortcuts", "workflows", "learnedWorkflows", "layout", "recordings"};

Error badKey(const QString& key, const QString& expected) {
    return {ErrorCode::InvalidArgument, QString("%1 must be %2.").arg(quoted(key), expected)};
}

Status checkKey(const QString& key, const QJsonValue& value) {
    const QString letters = wordsOf(key).join(QString());
    for (const QString& known : listKeyNames + mapKeyNames + QStringList{"app", "formatVersion"})
        if (known != key && letters == known.toLower())
            return badKey(key, "spelt " + quoted(known));
    if (value.isNull())
        return {};
    const QJsonArray items = value.toArray();
    if (listKeyNames.contains(key) &&
        (!value.isArray() ||
         !std::all_of(items.begin(), items.end(), [](const QJsonValue& item) { return item.isString(); })))
        return badKey(key, "a list of strings");
    if (!mapKeyNames.contains(key))
        return {};
    if (!value.isObject())
        return badKey(key, "an object");
    for (const QString& name : value.toObject().keys()) {
        const QJsonValue entry = value[name];
        if (!entry.isObject() && (key == "recordings" || !entry.isString()))
            return badKey(key + " > " + name, key == "recordings" ? "an object" : "a string or an object");
        if (key == "recordings")
            TRY(Recording::fromJson(name, entry.toObject()));
    }
    return {};
}

// "Ctrl+L or F6 (address bar)" has a chord; a sequence such as "g i" has none.
std::optional<KeyChord> chordIn(const QString& keys) {
    static const QRegularExpression remark(R"(\s+(\(|or\s).*)");
    auto chord = KeyChord::parse(QString(keys).remove(remark).trimmed());
    if (!chord || chord->key.isEmpty())
        return std::nullopt;
    // Guides write keys as they are printed on the keyboard.
    if (chord->isCharacter())
        chord->key = chord->key.toLower();
    return *chord;
}

QString workflowText(const QJsonValue& workflow) {
    if (workflow.isString())
        return workflow.toString();
    QStringList steps;
    for (const QJsonValue step : workflow["steps"].toArray()) {
        static const QHash<QString, std::pair<QString, QString>> wordings{
            {"pressKey", {"Press %1", "key"}},
            {"typeAtFocus", {"Type the %1", "field"}},
            {"wait", {"Wait %1 ms", "ms"}},
            {"verify", {"Check: %1", "name"}}};
        const auto [pattern, key] = wordings.value(step["type"].toString(), {"%1", "type"});
        steps << step.toString(pattern.arg(step[key].toVariant().toString())) +
                     (step["note"].isString() ? " (" + step["note"].toString() + ')' : QString());
    }
    return (workflow["name"].isString() ? workflow["name"].toString() + ": " : QString()) + steps.join(". ");
}

// Shortens the name so that the result is not too long for a recording.
QString withSuffix(const QString& name, const QString& suffix) {
    return leftWhole(name, Recording::longestName - suffix.size()).trimmed() + suffix;
}

} // namespace

Result<Guide> Guide::fromJson(const QJsonObject& json) {
    if (json["formatVersion"].toVariant().toDouble() > Recording::newestFormat)
        return Error{ErrorCode::Unsupported,
                     QString("It has format version %1, of a newer clawdcursor; this one reads up to %2.")
                         .arg(json["formatVersion"].toVariant().toString())
                         .arg(Recording::newestFormat)};
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        TRY(checkKey(entry.key(), *entry));
    if (json["app"].toString().trimmed().isEmpty())
        return badKey("app", "the application's name");
    return Guide(json);
}

Guide Guide::forApp(const QString& app) {
    return Guide({{"app", app}, {"processNames", QJsonArray{app}}, {"shortcuts", QJsonObject()}});
}

int Guide::formatVersion() const {
    int format = 1;
    for (const QJsonValue recording : m_json["recordings"].toObject())
        format = std::max(format, recording["formatVersion"].toInt());
    return format;
}

QString Guide::title() const {
    return m_json["name"].toString(m_json["app"].toString());
}

QStringList Guide::list(const QString& key) const {
    return m_json[key].toVariant().toStringList();
}

QList<GuideShortcut> Guide::shortcuts() const {
    QList<GuideShortcut> found;
    const QStringList risky = list("consequential");
    const QJsonObject all = m_json["shortcuts"].toObject();
    for (const QString& name : all.keys()) {
        const QJsonValue entry = all[name];
        const QString keys = entry.toString(entry[native::systemName()].toString(entry["default"].toString()));
        if (!keys.isEmpty())
            found << GuideShortcut{name, keys, chordIn(keys), risky.contains(name, Qt::CaseInsensitive)};
    }
    return found;
}

QList<std::pair<QString, QString>> Guide::notes(const QString& key) const {
    QList<std::pair<QString, QString>> found;
    const QJsonObject all = m_json[key].toObject();
    for (const QString& name : all.keys())
        found.append({name, workflowText(all[name])});
    return found;
}

QStringList Guide::recordingNames() const {
    return m_json["recordings"].toObject().keys();
}

QString Guide::storedName(const QString& recordingName) const {
    const QStringList names = recordingNames();
    const auto found = std::ranges::find(names, spokenForm(recordingName), spokenForm);
    return found == names.end() || names.contains(recordingName) ? recordingName : *found;
}

QJsonValue Guide::recordingJson(const QString& name) const {
    return m_json["recordings"][storedName(name)];
}

void Guide::setRecordingJson(const QString& name, const QJsonValue& json) {
    QJsonObject recordings = m_json.value("recordings").toObject();
    recordings.remove(storedName(name));
    recordings.insert(name, json);
    m_json["recordings"] = recordings;
}

Result<Recording> Guide::recording(const QString& name) const {
    const QJsonValue json = recordingJson(name);
    if (!json.isObject())
        return Error{ErrorCode::NotFound,
                     QString("The guide for %1 has no recording %2.").arg(quoted(title()), quoted(name))};
    return Recording::fromJson(storedName(name), json.toObject());
}

void Guide::setRecording(const Recording& recording) {
    setRecordingJson(recording.name, recording.toJson());
}

void Guide::removeRecording(const QString& name) {
    setRecordingJson(name, QJsonValue::Undefined);
}

QString Guide::earlierNameFor(const QString& name) const {
    if (!recordingJson(name).isObject())
        return {};
    QString earlier = withSuffix(storedName(name), " (earlier)");
    for (int number = 2; recordingJson(earlier).isObject(); ++number)
        earlier = withSuffix(storedName(name), QString(" (earlier %1)").arg(number));
    return earlier;
}

QString Guide::addRecording(const Recording& recording) {
    QString earlierName = earlierNameFor(recording.name);
    if (!earlierName.isEmpty()) {
        QJsonObject former = recordingJson(recording.name).toObject();
        // Otherwise the task that the agent learned it from would match two recordings.
        former.remove("task");
        former.remove("wordings");
        setRecordingJson(earlierName, former);
    }
    setRecording(recording);
    return earlierName;
}

void Guide::importRecording(const QString& name, const QJsonValue& json) {
    QString free = name;
    for (int number = 2; recordingJson(free).isObject() && recordingJson(free) != json; ++number)
        free = withSuffix(name, QString(" %1").arg(number));
    setRecordingJson(storedName(free), json);
}

// If the other guide gives a consequential shortcut new keys, the old keys must go on needing approval.
void Guide::keepWarningsAgainst(const Guide& other) {
    QJsonObject own = m_json.value("shortcuts").toObject();
    const QJsonObject theirs = other.m_json["shortcuts"].toObject();
    for (const GuideShortcut& shortcut : shortcuts()) {
        const QJsonValue keys = own.value(shortcut.name);
        if (!shortcut.consequential || !theirs.contains(shortcut.name) || theirs[shortcut.name] == keys)
            continue;
        QString free = shortcut.name;
        while (theirs.contains(free) || (own.contains(free) && own.value(free) != keys))
            free += " (earlier)";
        own[free] = keys;
        m_json["shortcuts"] = own;
        if (const QStringList risky = list("consequential"); !risky.contains(free))
            m_json["consequential"] = QJsonArray::fromStringList(risky + QStringList{free});
    }
}

void Guide::merge(const Guide& other) {
    keepWarningsAgainst(other);
    for (const QString& key : other.m_json.keys()) {
        const QJsonObject theirs = other.m_json[key].toObject();
        if (listKeyNames.contains(key)) {
            QStringList both = list(key) + other.list(key);
            both.removeDuplicates();
            m_json[key] = QJsonArray::fromStringList(both);
        } else if (key == "recordings") {
            for (const QString& name : theirs.keys())
                importRecording(name, theirs[name]);
        } else if (mapKeyNames.contains(key)) {
            QJsonObject both = m_json[key].toObject();
            for (const QString& name : theirs.keys())
                both[name] = theirs[name];
            m_json[key] = both;
        } else {
            m_json[key] = other.m_json[key];
        }
    }
}

QString Guide::text() const {
    QStringList lines{"Guide: " + oneLine(title())};
    const auto section = [&](const QString& heading, const QStringList& entries) {
        if (!entries.isEmpty())
            lines << heading;
        for (const QString& entry : entries)
            lines << "- " + oneLine(entry);
    };
    QStringList entries;
    for (const QString& name : recordingNames()) {
        const Recording one = recording(name).valueOr({});
        QStringList parts{QString("%1 steps").arg(one.steps.size())};
        for (const Parameter& parameter : one.parameters)
            if (parameter.secret || parameter.isRequired)
                parts << parameter.name + (parameter.secret ? " (secret)" : " (required)");
            else
                parts << parameter.name + '=' + quoted(parameter.fallback, 60);
        entries << QString("%1 (%2) %3").arg(quoted(name), parts.join(", "), one.description).trimmed();
    }
    section("Recordings, for replay:", std::exchange(entries, {}));
    for (const GuideShortcut& shortcut : shortcuts())
        entries << shortcut.name + ": " + shortcut.keys + (shortcut.consequential ? " (needs approval)" : "");
    section("Shortcuts:", std::exchange(entries, {}));
    for (const auto& [key, heading] :
         {std::pair("workflows", "Workflows:"), std::pair("learnedWorkflows", "Learned workflows:"),
          std::pair("layout", "Layout:")}) {
        for (const auto& [name, note] : notes(key))
            entries << name + ": " + note;
        section(heading, std::exchange(entries, {}));
    }
    section("Tips:", list("tips"));
    return lines.join('\n');
}

} // namespace clawd
