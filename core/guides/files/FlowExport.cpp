#include "core/guides/ActionKeys.h"
#include "core/guides/files/FlowFile.h"
#include "core/guides/files/Yaml.h"

#include <QJsonArray>

namespace clawd {
namespace {

// A recorded element as a reader would name it.
QJsonValue summaryOf(const Fingerprint& print) {
    const auto text = [](const QString& literal) { return Template::literal(literal).source(); };
    if (print.has(LocatorKind::Column))
        return QJsonObject{{"row", text(print.row)}, {"column", text(print.column)}};
    if (print.name.isEmpty())
        return print.role ? QJsonValue(QJsonObject{{"role", roleName(*print.role)}}) : print.label();
    if (print.has(LocatorKind::Row))
        return QJsonObject{{"name", text(print.name)}, {"row", text(print.row)}};
    return print.name == "clipboard" ? QJsonValue(QJsonObject{{"name", print.name}}) : text(print.name);
}

// Takes the other keys out of `object`, and returns them.
QJsonObject takeAllBut(QJsonObject& object, const QStringList& kept) {
    QJsonObject rest;
    for (const QString& key : object.keys())
        if (!kept.contains(key))
            rest[key] = object.take(key);
    return rest;
}

void moveKey(QJsonObject& object, const QString& from, const QString& to) {
    if (object.contains(from))
        object[to] = object.take(from);
}

class StepExport {
public:
    explicit StepExport(const Recording& recording) : m_recording(recording) {}

    // `json` is how a guide stores these steps.
    void convertBlock(QJsonObject& owner, const QString& key, const QList<Step>& steps) {
        const QJsonArray json = owner.value(key).toArray();
        QJsonArray converted;
        for (const Step& step : steps)
            converted << convert(json[converted.size()].toObject(), step);
        if (!steps.isEmpty())
            owner[key] = converted;
    }

    QJsonObject recorded; // By id.

private:
    QJsonObject convert(QJsonObject json, const Step& step) {
        const keys::ActionName names = keys::namesOf(step.action);
        QJsonObject hidden = takeHidden(json, step);
        QJsonObject shown;
        if (step.target && !step.query && qstrcmp(names.mainKey, "target") == 0)
            shown["target"] = summaryOf(*step.target);
        if (const auto* drag = step.as<action::Drag>(); drag && !step.isWritten())
            shown["to"] = drag->dropTarget ? summaryOf(*drag->dropTarget) : "the end of a line";
        const bool namesWindow = step.is<action::Focus, action::Minimize, action::Tab>() && !step.isWritten();
        if (const RecordedWindow window = m_recording.windows.value(step.window - 1);
            namesWindow && !json.contains("text"))
            shown["text"] = window.isPage() || window.dialog ? window.title : window.process;
        for (const QString& key : shown.keys())
            json[key] = shown[key];
        if (!shown.isEmpty())
            hidden["shown"] = shown;
        if (!hidden.isEmpty()) {
            hidden["action"] = names.name;
            recorded[step.id] = hidden;
        } else if (step.id == QString("s%1").arg(step.number)) {
            json.remove("id");
        }

        const auto blocks = step.blocks();
        for (qsizetype index = 0; index < blocks.size(); ++index)
            convertBlock(json, step.is<action::If>() ? blockKeys[index + 1] : "steps", *blocks[index]);
        useShortKeys(json, step, names);
        return json;
    }

    static QJsonObject takeHidden(QJsonObject& json, const Step& step) {
        QStringList visible = keysOfAction(nameOf(step.action));
        for (const char* key : {"window", "points", "hoverTarget", "expect", "selects", "thumbnail", "becomes",
                                "dropTarget", "dropWindow", "overSelection"})
            visible.removeAll(key);
        if (!step.isWritten())
            visible.removeAll("target");
        if (step.input() && json.contains("parameter"))
            visible.removeAll("text");
        QJsonObject hidden = takeAllBut(json, visible);
        moveKey(json, "find", "target");
        QJsonObject expected = hidden.take("expect").toObject();
        moveKey(expected, "condition", "");
        if (expected.contains(""))
            json["expect"] = expected.take("");
        if (!expected.isEmpty())
            hidden["expect"] = expected;
        return hidden;
    }

    static void useShortKeys(QJsonObject& json, const Step& step, const keys::ActionName& names) {
        json.remove("action");
        if (step.input() && isPlaceholderName(step.parameter())) {
            json.remove("parameter");
            json["text"] = step.input()->source();
        }
        if (step.is<action::Select>())
            moveKey(json, "text", "value");
        if (step.is<action::Assert>())
            moveKey(json, "text", "condition");
        if (step.is<action::Check>() && json.value("checked") == true)
            json.remove("checked");
        if (const auto* read = step.as<action::Read>()) {
            moveKey(json, "parameter", "into");
            if (json.value("target") == "clipboard")
                json["target"] = QJsonObject{{"name", "clipboard"}};
            if (read->what == action::Read::What::Clipboard)
                moveKey(json, "as", "target");
        }
        if (step.is<action::Stop>())
            json["status"] = nameOf(step.as<action::Stop>()->ending);
        if (step.is<action::Repeat>()) {
            QJsonObject rounds = json;
            json = takeAllBut(rounds, {"times", "until", "max"});
            json["times"] = rounds;
        }
        const char* mainKey = json.contains("items") ? "items" : names.mainKey;
        json[names.name] = json.contains(mainKey) ? json.take(mainKey) : "";
    }

    const Recording& m_recording;
};

QStringList keyOrder() {
    return QStringList{"name", "description"} + actionNames() +
           QString("app site parameters outputs setup handlers look_up already_done when role row column in "
                   "matching "
                   "selector target text value "
                   "checked to arguments key button count direction pixels as into with default choices secret "
                   "until max times reason "
                   "delay expect commit risky optional timeout mayDiffer mayRepeat id then else steps cleanup")
               .split(' ');
}

} // namespace

QByteArray flowYaml(const Recording& given) {
    Recording recording = given;
    recording.numberSteps();
    QJsonObject json = recording.toJson(Recording::newestFormat);
    json.remove("formatVersion");
    QJsonObject recorded;

    StepExport steps(recording);
    steps.convertBlock(json, "steps", recording.steps);
    steps.convertBlock(json, "setup", recording.setup);
    steps.convertBlock(json, "cleanup", recording.cleanup);
    steps.convertBlock(json, "look_up", recording.lookUp);
    QJsonArray handlers;
    for (const Handler& handler : std::as_const(recording.handlers)) {
        QJsonObject converted = json.value("handlers")[handlers.size()].toObject();
        steps.convertBlock(converted, "steps", handler.steps);
        handlers << converted;
    }
    QJsonArray parameters;
    QJsonObject ofParameters;
    for (const QJsonValue stored : json.value("parameters").toArray()) {
        QJsonObject parameter = stored.toObject();
        if (const QJsonObject rest = takeAllBut(parameter, {"name", "default", "secret", "type", "choices"});
            !rest.isEmpty())
            ofParameters[parameter.value("name").toString()] = rest;
        parameters << parameter;
    }
    for (const auto& [key, list] : {std::pair("handlers", handlers), {"parameters", parameters}})
        if (!list.isEmpty())
            json[key] = list;
    const QJsonObject ofFlow =
        takeAllBut(json, blockKeys + QStringList{"description", "app", "site", "parameters", "outputs",
                                                 "handlers", "already_done"});

    json["name"] = recording.name;
    if (json.contains("app") || json.contains("site"))
        recorded.insert("startsInApp", recording.windows.isEmpty() ? QJsonValue(QJsonValue::Undefined) : true);
    else if (!recording.home.process.isEmpty())
        json["app"] = recording.home.process;
    else if (!recording.home.site.isEmpty())
        json["site"] = recording.home.site;
    QJsonObject pictures;
    for (const QString& name : recording.imagesInUse())
        if (recording.images.contains(name))
            pictures[name] = QString::fromLatin1(recording.images[name].toBase64());
    for (const auto& [key, part] : {std::pair("flow", ofFlow),
                                    {"parameters", ofParameters},
                                    {"steps", steps.recorded},
                                    {"pictures", pictures}})
        if (!part.isEmpty())
            recorded[key] = part;

    QByteArray yaml = writeYaml(json, keyOrder());
    if (!recorded.isEmpty())
        yaml += "\n# What was seen while recording, by the ids of the steps. There is no need to read or "
                "change it.\n" +
                writeYaml({{recordedKey, recorded}}, {"action", "flow", "parameters", "steps"});
    return yaml;
}

} // namespace clawd
