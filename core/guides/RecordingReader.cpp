#include "core/base/Text.h"
#include "core/guides/ActionKeys.h"
#include "core/guides/StepCheck.h"

#include <QJsonArray>

namespace clawd {
namespace {

template <typename T>
QStringList keysOf() {
    T blank;
    QStringList names;
    keys::listKeys(blank, [&](const char* key, auto&&...) { names << key; });
    return names;
}

Status refuseOtherKeys(const QJsonObject& object, const QStringList& given, const QStringList& known,
                       const SourcePlace& place) {
    for (const QString& key : given)
        if (!key.isEmpty() && key != linesKey && !known.contains(key))
            return place.ofKey(object, key)
                .error("is not known here", QString("Nearest: %1.").arg(nearest(key, known, 3).join(", ")));
    return {};
}

// A guide keeps unknown keys. In a flow file they are typing errors, unless they come from what was recorded.
Status refuseOtherWrittenKeys(const QJsonObject& object, const QStringList& known, const SourcePlace& place) {
    return refuseOtherKeys(object, object[linesKey].toObject().keys(), known, place);
}

class RecordingReader {
public:
    RecordingReader(const Recording& recording, int format) : m_recording(recording), m_format(format) {}

    // Takes the keys of newer formats out of `json`, which is then what `stored` must keep.
    template <typename T>
    Status readKeys(QJsonObject& json, T& value, const SourcePlace& place) {
        Status first;
        const QStringList given = json.keys();
        keys::listKeys(value, [&](const QString& key, auto& member, int since = 1) {
            if (!first || since > m_format)
                return;
            if (!given.contains(key))
                first = place.mustBe(!given.contains(key, Qt::CaseInsensitive),
                                     QString("spelt with \"%1\", in those letters").arg(key));
            else if (!json.value(key).isNull())
                first = read(json.value(key), member, place.ofKey(json, key));
            if (since > 1)
                json.remove(key);
        });
        return first;
    }

    template <typename T>
    Status read(const QJsonValue& json, T& value, const SourcePlace& place) {
        if constexpr (std::is_enum_v<T>) {
            const QStringList names = keys::spellings(value);
            const QString given = json.toString().trimmed().remove("ControlType.");
            const auto found = std::ranges::find_if(
                names, [&](const QString& name) { return name.compare(given, Qt::CaseInsensitive) == 0; });
            TRY(place.mustBe(found != names.end(), "one of " + names.join(", ")));
            value = T(found - names.begin());
            return {};
        } else {
            TRY(place.mustBe(json.isObject(), "an object"));
            QJsonObject object = json.toObject();
            if constexpr (requires { value.line; })
                value.line = lineOf(object);
            if constexpr (requires { value.stored; }) {
                TRY(object.contains(linesKey) ? refuseOtherWrittenKeys(object, keysOf<T>(), place) : Status());
                TRY(readKeys(object, value, place));
                object.remove(linesKey);
                value.stored = object;
                return {};
            } else {
                TRY(refuseOtherKeys(object, object.keys(), keysOf<T>(), place));
                return readKeys(object, value, place);
            }
        }
    }

    Status read(const QJsonValue& json, Step& step, SourcePlace place) {
        TRY(place.mustBe(json.isObject(), "an object"));
        QJsonObject object = json.toObject();
        if (!place.file.isEmpty())
            place.path = "the step";
        TRY(readAction(object, step.action, place));
        step.line = lineOf(object);
        if (m_format > 1)
            useLongKeys(object, step);
        TRY(object.contains(linesKey) ? refuseOtherWrittenKeys(object, keysOfAction(nameOf(step.action)), place)
                                      : Status());
        TRY(readKeys(object, step, place));
        TRY(nested(place, [&] {
            return std::visit([&](auto& action) { return readKeys(object, action, place); }, step.action);
        }));
        TRY(readShorterKeys(object, step, place));
        object.remove(linesKey);
        // A copy of all the steps inside it would be of no use.
        for (const char* key : {"then", "else", "steps"})
            if (!step.blocks().isEmpty())
                object.remove(key);
        step.stored = object;
        return checkStep(step, m_recording, m_format, place);
    }

private:
    Status readAction(const QJsonObject& object, Action& action, const SourcePlace& place) const {
        if (!object.contains("action"))
            return place.error("needs an action");
        static const QList<Action> blanks = keys::blankActions();
        static const QStringList names = actionNames();
        const qsizetype index = names.indexOf(object["action"].toString().trimmed().toLower());
        TRY(place.ofKey(object, "action").mustBe(index >= 0, "one of " + names.join(", ")));
        action = blanks[index];
        if (m_format == 1 && !keys::isInFormat1(action))
            return place.error("has an action of format 2", "Give the recording the key \"formatVersion\": 2.");
        return {};
    }

    static void useLongKeys(QJsonObject& object, const Step& step) {
        if (object.value("window").toVariant().toInt() == 0)
            renameKey(object, "target", "find");
        if (step.is<action::Select>())
            renameKey(object, "value", "text");
        if (step.is<action::Read>())
            renameKey(object, "into", "parameter");
        if (step.is<action::Assert>() && object.value("condition").isString())
            renameKey(object, "condition", "text");
    }

    Status readShorterKeys(const QJsonObject& object, Step& step, const SourcePlace& place) {
        if (step.input()) {
            QString parameter;
            if (object["parameter"].isString() || object["parameter"].isDouble())
                TRY(read(object["parameter"], parameter, place));
            if (!parameter.isEmpty() || (m_format == 1 && step.takesText()))
                *step.input() = Template::ofName(parameter);
            else if (step.takesText() && !object.contains("text"))
                return place.error("needs a text");
        }
        if (auto* check = step.as<action::Assert>();
            check && check->condition.isEmpty() && object.contains("text")) {
            Template text;
            TRY(read(object["text"], text, place.ofKey(object, "text")));
            check->condition = text.isEmpty() ? Condition() : Condition::visible(text);
        }
        if (auto* check = step.as<action::Check>(); check && check->state.isEmpty())
            *check = action::Check::to(m_format > 1);
        if (auto* loop = step.as<action::ForEach>(); loop && loop->over.isLiteral())
            loop->over = Template::ofName(loop->over.text());
        return {};
    }

    Status nested(const SourcePlace& place, const std::function<Status()>& readInside) {
        if (m_depth > Recording::deepestNesting)
            return place.error(QString("lies more than %1 levels deep").arg(Recording::deepestNesting));
        ++m_depth;
        Status inside = readInside();
        --m_depth;
        return inside;
    }

    static Status read(const QJsonValue& json, QString& text, const SourcePlace& place) {
        text = json.toVariant().toString();
        return place.mustBe(json.isString() || json.isDouble(), place.file.isEmpty() ? "a string" : "a text");
    }
    // A flow file has only texts.
    static Status read(const QJsonValue& json, bool& flag, const SourcePlace& place) {
        const auto written = place.file.isEmpty() ? std::nullopt : truthIn(json.toString());
        flag = json.toBool(written.value_or(false));
        return place.mustBe(json.isBool() || written, "true or false");
    }
    static Status read(const QJsonValue& json, int& number, const SourcePlace& place) {
        bool isWritten = false;
        const int written = place.file.isEmpty() ? 0 : json.toString().toInt(&isWritten);
        number = json.toInt(isWritten ? written : -1);
        return place.mustBe(number >= 0 && number <= 100'000, "a whole number up to 100000");
    }
    static Status read(const QJsonValue& json, Millis& time, const SourcePlace& place) {
        static const QRegularExpression shape(R"(\A(\d{1,8}(?:\.\d+)?) *(ms|s|min|m|)\z)");
        const QRegularExpressionMatch match = shape.match(json.toVariant().toString().trimmed().toLower());
        const QString unit = match.captured(2);
        const int factor = QHash<QString, int>{{"s", 1000}, {"m", 60'000}, {"min", 60'000}}.value(unit, 1);
        time = Millis(qRound64(match.captured(1).toDouble() * factor));
        // Tools take milliseconds, and a person who writes 5 means seconds.
        const bool isAmbiguous = unit.isEmpty() && time > 0ms && time <= 300ms;
        return place.mustBe(match.hasMatch() && !isAmbiguous && time <= 24h,
                            "a time with its unit, such as 5s or 500ms, up to a day");
    }
    static Status read(const QJsonValue& json, KeyChord& chord, const SourcePlace& place) {
        const auto parsed = KeyChord::parse(json.toString());
        chord = parsed.valueOr({});
        return place.mustBe(bool(parsed), "a key such as ctrl+s");
    }
    static Result<QList<int>> numbers(const QJsonValue& json, const SourcePlace& place, const QString& shape) {
        QList<int> found;
        for (const QString& part : json.toString().split(',')) {
            bool isNumber = false;
            found << part.toShort(&isNumber);
            TRY(place.mustBe(isNumber, shape));
        }
        TRY(place.mustBe(found.size() == shape.count(',') + 1, shape));
        return found;
    }
    static Status read(const QJsonValue& json, QPoint& point, const SourcePlace& place) {
        TRY_SET(const QList<int> parts, numbers(json, place, "\"x,y\""));
        point = {parts[0], parts[1]};
        return {};
    }
    static Status read(const QJsonValue& json, QRect& rect, const SourcePlace& place) {
        TRY_SET(const QList<int> parts, numbers(json, place, "\"x,y,width,height\""));
        rect = {parts[0], parts[1], parts[2], parts[3]};
        return {};
    }
    Status read(const QJsonValue& json, Template& text, const SourcePlace& place) {
        QString source;
        TRY(read(json.isBool() ? json.toVariant().toString() : json, source, place));
        text = m_format == 1 ? Template::literal(source) : Template::parse(source, text.syntax());
        return text.syntax() == Template::Syntax::Pattern ? checkPattern(text, place) : Status();
    }
    Status read(const QJsonValue& json, TargetQuery& query, const SourcePlace& place) {
        TRY(json.isObject() ? read<TargetQuery>(json, query, place) : read(json, query.name, place));
        return place.mustBe(query != TargetQuery(), "a name, or have a name, role, row, column or matching");
    }
    Status read(const QJsonValue& json, Parameter& parameter, const SourcePlace& place) {
        if (m_format == 1)
            return read<Parameter>(json, parameter, place);
        QJsonObject object = json.isString() ? QJsonObject{{"name", json}} : json.toObject();
        if (object.value("type").toString().compare("secret", Qt::CaseInsensitive) == 0) {
            object.remove("type");
            object["secret"] = true;
        }
        TRY(read<Parameter>(object, parameter, place));
        parameter.isRequired = !parameter.secret && !object.contains("default");
        if (!parameter.choices.isEmpty())
            parameter.type = ValueType::Choice;
        if (parameter.secret && !parameter.fallback.isEmpty())
            return place.error("is a secret, and so cannot have a default");
        return parameter.name.isEmpty() ? place.error("needs a name") : Status();
    }
    Status read(const QJsonValue& json, Handler& handler, const SourcePlace& place) {
        TRY(read<Handler>(json, handler, place));
        return handler.when.isEmpty() || handler.steps.isEmpty() ? place.error("needs \"when\" and steps")
                                                                 : Status();
    }
    Status read(const QJsonValue& json, Condition& condition, const SourcePlace& place) {
        const QJsonObject object = json.toObject();
        const QStringList kinds = keys::spellings(condition.kind).sliced(1);
        QStringList given = object.keys();
        given.removeAll(linesKey);
        TRY(refuseOtherKeys(object, given, kinds, place));
        TRY(place.mustBe(given.size() == 1 && kinds.contains(given.first()),
                         "one condition, such as {visible: Saved}; \"all\" and \"any\" join several"));
        condition.kind = Condition::Kind(kinds.indexOf(given.first()) + 1);
        return nested(place, [&] {
            return readOperand(object[given.first()], condition, place.ofKey(object, given.first()));
        });
    }
    Status readOperand(const QJsonValue& json, Condition& condition, const SourcePlace& place) {
        using enum Condition::Kind;
        if (condition.kind == Snapshot && json.isString())
            return read(json, condition.texts.emplace_back(), place);
        if (condition.hasTargetAndText()) {
            TRY(place.mustBe(json.toArray().size() == 2,
                             "a list of a target and a text, such as [Total, \"42\"]"));
            TRY(read(json[1], condition.texts.emplace_back(), place));
            return read(json[0], condition.target, place);
        }
        if (condition.hasTarget())
            return read(json, condition.target, place);
        if (condition.kind == Not)
            return read(json, condition.parts.emplace_back(), place);
        if (condition.kind == All || condition.kind == Any) {
            TRY(read(json, condition.parts, place));
            return place.mustBe(!condition.parts.isEmpty(), "a list of conditions");
        }
        if (!condition.compares()) {
            TRY(read(json, condition.texts.emplace_back(), place));
            return place.mustBe(!condition.texts.first().isEmpty(), "a text");
        }
        TRY(place.mustBe(json.toArray().size() == 2, "a list of two texts"));
        condition.texts = {Template(), Template(condition.kind == Matches ? Template::Syntax::Pattern
                                                                          : Template::Syntax::Text)};
        TRY(read(json[0], condition.texts[0], place));
        return read(json[1], condition.texts[1], place);
    }
    Status read(const QJsonValue& json, QMap<QString, Template>& texts, const SourcePlace& place) {
        TRY(place.mustBe(json.isObject(), "names with their values"));
        const QJsonObject object = json.toObject();
        for (const QString& name : object.keys())
            if (name != linesKey)
                TRY(read(object[name], texts[name], place.ofKey(object, name)));
        return {};
    }
    template <typename T>
    Status read(const QJsonValue& json, std::optional<T>& value, const SourcePlace& place) {
        return read(json, value.emplace(), place);
    }
    template <typename T>
    Status read(const QJsonValue& json, QList<T>& items, const SourcePlace& place) {
        const QJsonArray array = json.toArray();
        const bool isLeftEmpty = !place.file.isEmpty() && json == "";
        TRY(place.mustBe(isLeftEmpty || (json.isArray() && array.size() <= Recording::mostSteps),
                         QString("a list of at most %1").arg(Recording::mostSteps)));
        for (qsizetype index = 0; index < array.size(); ++index)
            TRY(read(array[index], items.emplace_back(), place.ofItem(array[index], index)));
        return {};
    }

    const Recording& m_recording;
    const int m_format;
    int m_depth = 0;
};

} // namespace

QStringList actionNames() {
    QStringList names;
    for (const Action& action : keys::blankActions())
        names << nameOf(action);
    return names;
}

QStringList keysOfAction(const QString& name) {
    for (const Action& action : keys::blankActions()) {
        if (nameOf(action) != name)
            continue;
        QStringList names =
            std::visit([](const auto& one) { return keysOf<std::decay_t<decltype(one)>>(); }, action);
        if (Step{action}.input())
            names << "parameter";
        if (isAnyOf<action::Assert>(action))
            names << "text";
        return QStringList{"action"} + names + keysOf<Step>();
    }
    return {};
}

Result<Recording> Recording::fromJson(const QString& name, const QJsonObject& json, const QString& file) {
    const SourcePlace place{file.isEmpty() ? "The recording " + quoted(name) : "the flow", file, lineOf(json)};
    QJsonObject rest = json;
    const int format = json.contains("formatVersion") ? rest.take("formatVersion").toVariant().toInt() : 1;
    TRY(place.ofKey(json, "formatVersion")
            .mustBe(format >= 1 && format <= newestFormat, "1 or 2; a newer clawdcursor may read it"));
    QJsonObject lines = rest.value(linesKey).toObject();
    lines.remove("formatVersion");
    if (rest.contains(linesKey))
        rest[linesKey] = lines;

    Recording recording{.name = name, .file = file};
    TRY(RecordingReader(recording, format).read(rest, recording, place));
    if (recording.allSteps().size() > mostSteps)
        return place.error(QString("has more than %1 steps").arg(mostSteps));
    TRY(place.ofKey({}, "each image's name")
            .mustBe(std::ranges::all_of(recording.imagesInUse(), isImageName),
                    "16 hexadecimal digits and .png"));
    recording.numberSteps();
    return recording;
}

Status Recording::checkStorable(const Step& step) const {
    const QJsonObject json = Recording{.parameters = parameters, .steps = {step}}.toJson();
    Step readBack;
    return RecordingReader(*this, json["formatVersion"].toInt(1))
        .read(json["steps"][0], readBack, {"The step"});
}

} // namespace clawd
