#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/guides/ActionKeys.h"
#include "core/guides/SourcePlace.h"
#include "core/guides/files/FlowFile.h"
#include "core/guides/files/Yaml.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace clawd {
namespace {

// "Click", "CLICK" and "for each" are what people type.
QString usualKey(const QString& key) {
    static const QStringList ofSeveralWords{"for_each",  "already_done", "look_up",
                                            "mayDiffer", "mayRepeat",    "formatVersion"};
    for (const QString& known : ofSeveralWords)
        if (wordsOf(known).join("") == wordsOf(key).join(""))
            return known;
    return key == key.toUpper() ? key.toLower() : key.front().toLower() + key.sliced(1);
}

QJsonValue withUsualKeys(const QJsonValue& json) {
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : json.toArray())
            items << withUsualKeys(item);
        return items;
    }
    QJsonObject object = json.toObject();
    if (!object.contains(linesKey))
        return json;
    for (const QString& key : object.keys()) {
        if (key == linesKey)
            continue;
        // The keys of "with" are the names of parameters.
        if (usualKey(key) != "with")
            object[key] = withUsualKeys(object.value(key));
        if (!object.contains(usualKey(key)))
            renameKey(object, key, usualKey(key));
    }
    return object;
}

QJsonValue withoutLines(const QJsonValue& json) {
    QJsonObject object = json.toObject();
    object.remove(linesKey);
    return json.isObject() ? object : json;
}

bool variesByValues(const QJsonValue& target) {
    const QJsonObject parts =
        target.isObject() ? withoutLines(target).toObject() : QJsonObject{{"name", target}};
    return parts.contains("matching") || std::any_of(parts.begin(), parts.end(), [](const QJsonValue& text) {
               return !Template::parse(text.toString()).isLiteral();
           });
}

void addMissingKeys(QJsonObject& object, const QJsonObject& more) {
    for (const QString& key : more.keys())
        if (!object.contains(key))
            object[key] = more[key];
}

// Turns steps into the shape that a guide gives them.
class StepImport {
public:
    StepImport(QString file, QJsonObject recorded) : m_file(std::move(file)), m_recorded(std::move(recorded)) {}

    Status convertBlocks(QJsonObject& owner) const {
        for (const QString& key : blockKeys) {
            if (!owner.value(key).isArray())
                continue;
            const SourcePlace place = SourcePlace{{}, m_file, lineOf(owner)}.ofKey(owner, key);
            QJsonArray steps;
            for (const QJsonValue given : owner.value(key).toArray()) {
                TRY_SET(const QJsonObject step, convert(given, place.ofItem(given, steps.size())));
                steps << step;
            }
            owner[key] = steps;
        }
        return {};
    }

private:
    Result<QJsonObject> convert(const QJsonValue& given, const SourcePlace& place) const {
        TRY(place.mustBe(given.isObject(), "a step, such as \"click: Save\", with a space after the colon"));
        QJsonObject step = given.toObject();
        if (!step.contains("action")) {
            TRY(takeActionFromKey(step, {"the step", m_file, place.line}));
            addRecorded(step);
        }
        TRY(convertBlocks(step));
        return step;
    }

    static Status takeActionFromKey(QJsonObject& step, const SourcePlace& place) {
        static const QList<Action> actions = keys::blankActions();
        static const QStringList names = actionNames();
        QStringList given = withoutLines(step).toObject().keys();
        const auto lineOfKey = [&](const QString& key) { return place.ofKey(step, key).line; };
        const QString first = given.isEmpty() ? QString() : std::ranges::min(given, {}, lineOfKey);
        given.removeIf([](const QString& key) { return !names.contains(key); });
        if (given.isEmpty())
            return place.error(
                "has no action",
                QString("Nearest to %1: %2.").arg(quoted(first), nearest(first, names, 3).join(", ")));
        if (given.size() > 1)
            return place.error(QString("has the actions %1").arg(given.join(" and ")),
                               "Begin each step with a dash.");
        const QString name = given.first();
        const QJsonValue operand = step.value(name);
        QString mainKey = keys::namesOf(actions[names.indexOf(name)]).mainKey;
        if (name == "for_each" && operand.isArray())
            mainKey = "items";
        if (step.contains(mainKey))
            return place.ofKey(step, mainKey)
                .error(QString("is given twice, since it follows \"%1\" too").arg(name));
        step["action"] = name;
        renameKey(step, name, mainKey);

        if (name == "repeat" && operand.isObject()) {
            step.remove(mainKey);
            QJsonObject lines = step.value(linesKey).toObject();
            addMissingKeys(lines, operand[linesKey].toObject());
            addMissingKeys(step, operand.toObject());
            step[linesKey] = lines;
        } else if (name == "read" && operand == "clipboard") {
            renameKey(step, mainKey, "as");
        } else if (operand == "" && (name == "stop" || name == "minimize")) {
            renameKey(step, mainKey, "action");
            step["action"] = name;
        }
        if (const QJsonValue expected = step.value("expect"); step.contains("expect"))
            step["expect"] =
                QJsonObject{{"condition", expected},
                            {linesKey, QJsonObject{{"condition", step.value(linesKey)["expect"]}}}};
        return {};
    }

    // What was recorded holds only while the step still names the same element, or names it by a value.
    void addRecorded(QJsonObject& step) const {
        QJsonObject recorded = m_recorded[step.value("id").toString()].toObject();
        if (recorded["action"] != step.value("action"))
            return;
        const QJsonObject shown = recorded.take("shown").toObject();
        QJsonObject merged = step;
        for (const QString& key : shown.keys()) {
            if (withoutLines(step.value(key)) == shown[key]) {
                renameKey(merged, key, "action");
                merged["action"] = step.value("action");
            } else if (key != "target" || !variesByValues(step.value(key))) {
                return;
            }
        }
        if (recorded.contains("window"))
            renameKey(merged, "target", "find");
        QJsonObject expected = merged.value("expect").toObject();
        addMissingKeys(expected, recorded.value("expect").toObject());
        addMissingKeys(merged, recorded);
        if (!expected.isEmpty())
            merged["expect"] = expected;
        step = merged;
    }

    const QString m_file;
    const QJsonObject m_recorded;
};

QString takeKey(QJsonObject& object, const QString& key) {
    QJsonObject lines = object.value(linesKey).toObject();
    lines.remove(key);
    object[linesKey] = lines;
    return object.take(key).toString();
}

// JSON spells a character beyond the first 65,536 as two escapes, and YAML as one.
QByteArray withJoinedEscapes(const QByteArray& json) {
    static const QRegularExpression escapes(
        R"(\\\\|\\u([dD][89abAB][[:xdigit:]]{2})\\u([dD][c-fC-F][[:xdigit:]]{2}))");
    QByteArray joined;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : escapes.globalMatch(QString::fromLatin1(json))) {
        if (match.captured(1).isEmpty())
            continue;
        const QString pair = QString(QChar(match.captured(1).toUShort(nullptr, 16))) +
                             QChar(match.captured(2).toUShort(nullptr, 16));
        joined += json.sliced(end, match.capturedStart() - end) + pair.toUtf8();
        end = match.capturedEnd();
    }
    return joined + json.sliced(end);
}

} // namespace

bool hasFlowSuffix(const QString& name) {
    return QStringList{"yaml", "yml", "json"}.contains(QFileInfo(name).suffix().toLower());
}

Result<Recording> parseFlow(const QByteArray& content, const QString& file) {
    const bool isJson = file.endsWith(".json", Qt::CaseInsensitive);
    TRY_SET(const QJsonValue document,
            readYaml(isJson ? withJoinedEscapes(content) : content, file, recordedKey));
    const SourcePlace place{"the file", file};
    TRY(place.mustBe(document.isObject(), "a flow, which has its list of steps under \"steps:\""));
    QJsonObject json = withUsualKeys(document).toObject();
    if (json.contains("recordings"))
        return place.error("is a guide, not one flow",
                           "Install it with `clawdcursor guides install`, and name a recording.");
    const QJsonValue recorded = json.value(recordedKey);
    takeKey(json, recordedKey);
    const QString givenName = takeKey(json, "name").simplified();
    // A recording that was copied out of a guide keeps its format, and so its literal texts.
    if (!json.contains("formatVersion") && !json.contains("windows"))
        json["formatVersion"] = Recording::newestFormat;

    const StepImport steps(file, recorded["steps"].toObject());
    TRY(steps.convertBlocks(json));
    QJsonArray handlers = json.value("handlers").toArray();
    for (QJsonValueRef handler : handlers) {
        QJsonObject converted = handler.toObject();
        TRY(steps.convertBlocks(converted));
        handler = converted;
    }
    QJsonArray parameters = json.value("parameters").toArray();
    for (QJsonValueRef parameter : parameters) {
        QJsonObject whole = parameter.toObject();
        addMissingKeys(whole, recorded["parameters"][whole.value("name").toString()].toObject());
        if (parameter.isObject())
            parameter = whole;
    }
    for (const auto& [key, list] : {std::pair("handlers", handlers), {"parameters", parameters}})
        if (!list.isEmpty())
            json[key] = list;
    addMissingKeys(json, recorded["flow"].toObject());

    TRY_SET(
        Recording flow,
        Recording::fromJson(givenName.isEmpty() ? QFileInfo(file).completeBaseName() : givenName, json, file));
    if (flow.steps.isEmpty())
        return place.error("has no steps");
    // Recorded steps know their windows, so the application only says which guide the flow belongs in.
    flow.home = {.process = flow.app, .site = flow.site};
    if (!flow.windows.isEmpty() && !recorded["startsInApp"].toBool())
        flow.app = flow.site = QString();
    const QJsonObject pictures = recorded["pictures"].toObject();
    for (const QString& name : flow.imagesInUse())
        if (pictures.contains(name))
            flow.images[name] = QByteArray::fromBase64(pictures[name].toString().toLatin1());
    return flow;
}

Result<Recording> readFlowFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile())
        return Error{ErrorCode::NotFound, QString("There is no file %1.").arg(oneLine(path))};
    if (info.size() > YamlLimits::largestFile)
        return Error{
            ErrorCode::InvalidArgument,
            QString("%1 is larger than %2 MiB.").arg(oneLine(path)).arg(YamlLimits::largestFile >> 20)};
    TRY_SET(const QByteArray content, readFile(path));
    return parseFlow(content, path);
}

} // namespace clawd
