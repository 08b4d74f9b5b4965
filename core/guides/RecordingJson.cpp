// A recording as a guide stores it. Each type lists its keys once, for reading and for writing.
#include "core/base/Text.h"
#include "core/guides/Recording.h"

#include <QJsonArray>

namespace clawd {
namespace {

QStringList spellings(Action) {
    return {"launch", "focus",  "click", "fill", "type",     "press",    "select", "check",  "scroll",
            "drag",   "assert", "read",  "copy", "minimize", "navigate", "tab",    "script", "unknown"};
}

QStringList spellings(LocatorKind) {
    return {"id",    "name", "role",  "within", "row",   "heading",
            "order", "text", "field", "image",  "place", "column"};
}

QStringList spellings(Consequence::Kind) {
    return {"none", "opens", "closes", "menu", "shows", "title", "value", "clipboard", "still"};
}

QStringList spellings(MouseButton) {
    return {"left", "right"};
}

QStringList spellings(Direction) {
    return {"up", "down", "left", "right"};
}

QStringList spellings(Role) {
    return allRoleNames();
}

void listKeys(RecordedWindow& window, auto&& key) {
    key("process", window.process);
    key("class", window.appClass);
    key("title", window.title);
    key("dialog", window.dialog);
    key("site", window.site);
    key("pinned", window.pinned);
}

void listKeys(Fingerprint& target, auto&& key) {
    key("role", target.role);
    key("name", target.name);
    key("id", target.id);
    key("locators", target.locators);
    key("inMenu", target.inMenu);
    key("ancestors", target.ancestors);
    key("row", target.row);
    key("column", target.column);
    key("above", target.above);
    key("neighbours", target.neighbours);
    key("lookalikes", target.lookalikes);
    key("order", target.order);
    key("twins", target.twins);
    key("place", target.place);
    key("unit", target.unit);
    key("image", target.image);
    key("host", target.host);
    key("site", target.site);
    key("selector", target.selector);
    key("frame", target.frame);
}

void listKeys(SideEffects& effects, auto&& key) {
    key("appeared", effects.appeared);
    key("gone", effects.gone);
    key("listed", effects.listed);
    key("kept", effects.kept);
    key("disabled", effects.disabled);
    key("changesList", effects.changesList);
    key("changesField", effects.changesField);
    key("quiet", effects.isQuiet);
    key("keepsStatus", effects.keepsStatus);
    key("endsApplication", effects.endsApplication);
}

void listKeys(Consequence& consequence, auto&& key) {
    key("kind", consequence.kind);
    key("texts", consequence.texts);
    key("errors", consequence.errors);
    key("also", consequence.also);
}

void listKeys(Step& step, auto&& key) {
    key("action", step.action);
    key("window", step.window);
    key("target", step.target);
    key("parameter", step.parameter);
    key("text", step.text);
    key("arguments", step.arguments);
    key("key", step.key);
    key("button", step.button);
    key("count", step.count);
    key("checked", step.checked);
    key("direction", step.direction);
    key("pixels", step.pixels);
    key("points", step.points);
    key("dropTarget", step.dropTarget);
    key("dropWindow", step.dropWindow);
    key("hoverTarget", step.hoverTarget);
    key("expect", step.expect);
    key("mayDiffer", step.mayDiffer);
    key("becomes", step.becomes);
    key("selects", step.selects);
    key("mayRepeat", step.mayRepeat);
    key("thumbnail", step.thumbnail);
}

void listKeys(Parameter& parameter, auto&& key) {
    key("name", parameter.name);
    key("default", parameter.fallback);
    key("secret", parameter.secret);
}

void listKeys(Recording& recording, auto&& key) {
    key("description", recording.description);
    key("task", recording.task);
    key("windows", recording.windows);
    key("parameters", recording.parameters);
    key("steps", recording.steps);
}

template <typename T>
concept Keyed = requires(T value) {
    value.stored;
};

// Points and rectangles are texts, so that each takes one line of the file.
struct Codec {
    static QJsonValue write(const QString& text) { return text; }
    static QJsonValue write(bool flag) { return flag; }
    static QJsonValue write(int number) { return number; }
    static QJsonValue write(const KeyChord& chord) { return chord.text(); }
    static QJsonValue write(QPoint point) { return QString("%1,%2").arg(point.x()).arg(point.y()); }
    static QJsonValue write(const QRect& rect) {
        return QString("%1,%2,%3,%4").arg(rect.x()).arg(rect.y()).arg(rect.width()).arg(rect.height());
    }
    template <typename T>
    static QJsonValue write(const std::optional<T>& value) {
        return value ? write(*value) : QJsonValue();
    }
    template <typename T>
    static QJsonValue write(const QList<T>& items) {
        QJsonArray array;
        for (const T& item : items)
            array << write(item);
        return array;
    }
    template <typename T>
    static QJsonValue write(T value) {
        if constexpr (Keyed<T>) {
            QJsonObject json = value.stored;
            listKeys(value, [&](const char* key, const auto& member) { json[key] = write(member); });
            T blank;
            listKeys(blank, [&](const char* key, const auto& usual) {
                if (json[key] == write(usual) && qstrcmp(key, "action") != 0)
                    json.remove(key);
            });
            return json;
        } else {
            return spellings(value).at(int(value));
        }
    }

    static Status mustBe(bool holds, const QString& path, const QString& expected) {
        return holds ? Status()
                     : Error{ErrorCode::InvalidArgument, QString("%1 must be %2.").arg(path, expected)};
    }
    static Status read(const QJsonValue& json, QString& text, const QString& path) {
        text = json.toVariant().toString();
        return mustBe(json.isString() || json.isDouble(), path, "a string");
    }
    static Status read(const QJsonValue& json, bool& flag, const QString& path) {
        flag = json.toBool();
        return mustBe(json.isBool(), path, "true or false");
    }
    static Status read(const QJsonValue& json, int& number, const QString& path) {
        number = json.toInt(-1);
        return mustBe(number >= 0 && number <= 100'000, path, "a whole number up to 100000");
    }
    static Status read(const QJsonValue& json, KeyChord& chord, const QString& path) {
        const auto parsed = KeyChord::parse(json.toString());
        chord = parsed.valueOr({});
        return mustBe(bool(parsed), path, "a key such as ctrl+s");
    }
    static Result<QList<int>> numbers(const QJsonValue& json, const QString& path, const QString& shape) {
        QList<int> found;
        for (const QString& part : json.toString().split(',')) {
            bool isNumber = false;
            found << part.toShort(&isNumber);
            TRY(mustBe(isNumber, path, shape));
        }
        TRY(mustBe(found.size() == shape.count(',') + 1, path, shape));
        return found;
    }
    static Status read(const QJsonValue& json, QPoint& point, const QString& path) {
        TRY_SET(const QList<int> parts, numbers(json, path, "\"x,y\""));
        point = {parts[0], parts[1]};
        return {};
    }
    static Status read(const QJsonValue& json, QRect& rect, const QString& path) {
        TRY_SET(const QList<int> parts, numbers(json, path, "\"x,y,width,height\""));
        rect = {parts[0], parts[1], parts[2], parts[3]};
        return {};
    }
    template <typename T>
    static Status read(const QJsonValue& json, std::optional<T>& value, const QString& path) {
        return read(json, value.emplace(), path);
    }
    template <typename T>
    static Status read(const QJsonValue& json, QList<T>& items, const QString& path) {
        const QJsonArray array = json.toArray();
        TRY(mustBe(json.isArray() && array.size() <= Recording::mostSteps, path,
                   QString("a list of at most %1").arg(Recording::mostSteps)));
        for (qsizetype index = 0; index < array.size(); ++index)
            TRY(read(array[index], items.emplace_back(), QString("%1 #%2").arg(path).arg(index + 1)));
        return {};
    }
    template <typename T>
    static Status read(const QJsonValue& json, T& value, const QString& path) {
        if constexpr (Keyed<T>) {
            value.stored = json.toObject();
            Status first = mustBe(json.isObject(), path, "an object");
            const QStringList given = value.stored.keys();
            listKeys(value, [&](const QString& key, auto& member) {
                if (first && !given.contains(key))
                    first = mustBe(!given.contains(key, Qt::CaseInsensitive), path,
                                   QString("spelt with \"%1\", in those letters").arg(key));
                else if (first && !json[key].isNull())
                    first = read(json[key], member, path + " > " + key);
            });
            return first;
        } else {
            const QStringList names = spellings(value);
            const auto found = std::ranges::find_if(names, [&](const QString& name) {
                return name.compare(json.toString().trimmed(), Qt::CaseInsensitive) == 0;
            });
            TRY(mustBe(found != names.end(), path, "one of " + names.join(", ")));
            value = T(found - names.begin());
            return {};
        }
    }
};

Status checkStep(const Step& step, const Recording& recording, const QString& path) {
    using enum Action;
    const auto is = [&](std::initializer_list<Action> actions) { return QList(actions).contains(step.action); };
    const auto needs = [&](bool lacking, const QString& what) -> Status {
        return lacking ? Error{ErrorCode::InvalidArgument, QString("%1 needs %2.").arg(path, what)} : Status();
    };
    const auto isWindow = [&](int number) { return number >= 1 && number <= recording.windows.size(); };
    TRY(needs(!step.stored.contains("action"), "an action"));
    TRY(needs(!isWindow(step.window) && (step.window != 0 || !is({Launch, Copy, Unknown})),
              "the number of one of the recording's windows"));
    TRY(needs(step.dropTarget && !isWindow(step.dropWindow), "the number of its dropWindow"));
    TRY(needs(is({Click, Fill, Select, Check, Scroll, Drag, Read}) && !step.target, "a target"));
    TRY(needs(step.usesParameter() && !recording.parameter(step.parameter),
              "one of the recording's parameters"));
    TRY(needs(is({Read}) && step.parameter.isEmpty(), "a parameter to name its value"));
    const bool inPage = recording.isInPage(step);
    TRY(needs(is({Navigate, Tab, Script}) && !inPage, "a window with a site and no process"));
    // A page's option may have an empty value.
    TRY(needs((is({Launch, Assert, Navigate, Script}) || (is({Select}) && !inPage && !step.usesParameter())) &&
                  step.text.isEmpty(),
              "a text"));
    TRY(needs(is({Press}) && step.key == KeyChord(), "a key"));
    TRY(needs(is({Drag}) && step.points.size() < 2, "two points or more"));
    TRY(needs(step.count < 1 || step.count > (is({Click}) ? 3 : 1000),
              "a count from 1 to 1000, or to 3 for a click"));
    return {};
}

} // namespace

QString nameOf(Action action) {
    return Codec::write(action).toString();
}

QString nameOf(LocatorKind kind) {
    return Codec::write(kind).toString();
}

Result<Recording> Recording::fromJson(const QString& name, const QJsonObject& json) {
    const QString path = "The recording " + quoted(name);
    Recording recording{name};
    TRY(Codec::read(json, recording, path));
    for (qsizetype index = 0; index < recording.steps.size(); ++index)
        TRY(checkStep(recording.steps[index], recording, QString("%1 > steps #%2").arg(path).arg(index + 1)));
    TRY(Codec::mustBe(std::ranges::all_of(recording.imagesInUse(), isImageName), path + " > each image's name",
                      "16 hexadecimal digits and .png"));
    return recording;
}

Status Recording::checkStorable(const Step& step) const {
    Step readBack;
    TRY(Codec::read(Codec::write(step), readBack, "The step"));
    return checkStep(readBack, *this, "The step");
}

QJsonObject Recording::toJson() const {
    Recording kept = *this;
    kept.parameters.removeIf([this](const Parameter& one) { return !uses(one); });
    for (Parameter& one : kept.parameters)
        if (one.secret)
            one.fallback.clear();
    return Codec::write(kept).toObject();
}

} // namespace clawd
