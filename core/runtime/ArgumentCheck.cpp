#include "core/runtime/ArgumentCheck.h"

#include "core/base/Text.h"

#include <QJsonDocument>

#include <cmath>

namespace clawd {
namespace {

Error mustBe(const Param& param, const QString& expected) {
    return {ErrorCode::InvalidArgument, QString("The argument \"%1\" must be %2.").arg(param.name, expected)};
}

// JSON can spell half a surrogate pair, and a NUL would cut a program's argument short.
bool isSoundText(const QString& text) {
    return QStringView(text).isValidUtf16() && !text.contains(QChar::Null);
}

Result<QJsonValue> asNumber(const Param& param, const QJsonValue& value) {
    bool isNumber = value.isDouble();
    const double number = value.isString() ? value.toString().trimmed().toDouble(&isNumber) : value.toDouble();
    if (!isNumber || !std::isfinite(number))
        return mustBe(param, "a number");
    if (param.type == ParamType::Integer && number != std::floor(number))
        return mustBe(param, "a whole number");
    if (number < param.minimum.value_or(number))
        return mustBe(param, QString("at least %1").arg(*param.minimum, 0, 'g', 12));
    if (number > param.maximum.value_or(number))
        return mustBe(param, QString("at most %1").arg(*param.maximum, 0, 'g', 12));
    return QJsonValue(number);
}

Result<QJsonValue> asString(const Param& param, const QJsonValue& value) {
    if (!value.isString() && !value.isDouble())
        return mustBe(param, "a string");
    const QString text = value.toVariant().toString();
    if (text.size() > param.longest)
        return mustBe(param, QString("at most %1 characters long").arg(param.longest));
    if (!isSoundText(text))
        return mustBe(param, "valid Unicode without NUL characters");
    if (param.choices.isEmpty())
        return QJsonValue(text);
    for (const QString& choice : param.choices)
        if (choice.compare(text.trimmed(), Qt::CaseInsensitive) == 0)
            return QJsonValue(choice);
    return mustBe(param, "one of " + param.choices.join(", "));
}

Result<QJsonValue> asList(const Param& param, const QJsonValue& value) {
    const QJsonDocument parsed =
        value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument::fromJson(value.toString().toUtf8());
    const bool ofStrings = param.type == ParamType::Strings;
    const QJsonArray items = parsed.array();
    const auto fits = [&](const QJsonValue& item) {
        return ofStrings ? item.isString() && isSoundText(item.toString()) : item.isObject();
    };
    if (!parsed.isArray() || !std::all_of(items.begin(), items.end(), fits))
        return mustBe(param, ofStrings ? "a JSON array of strings" : "a JSON array of objects");
    if (items.size() > param.longest)
        return mustBe(param, QString("at most %1 items long").arg(param.longest));
    return QJsonValue(items);
}

Result<QJsonValue> asObject(const Param& param, const QJsonValue& value) {
    const QJsonDocument parsed =
        value.isObject() ? QJsonDocument(value.toObject()) : QJsonDocument::fromJson(value.toString().toUtf8());
    if (!parsed.isObject())
        return mustBe(param, "a JSON object");
    QJsonObject strings;
    for (const QString& key : parsed.object().keys()) {
        if (parsed[key].isBool()) {
            strings[key] = parsed[key].toVariant().toString();
        } else if (!parsed[key].isNull()) {
            TRY_SET(strings[key], asString({.name = param.name + '.' + oneLine(leftWhole(key, 100)),
                                            .longest = param.longest},
                                           parsed[key]));
        }
    }
    return QJsonValue(strings);
}

Result<QJsonValue> converted(const Param& param, const QJsonValue& value) {
    switch (param.type) {
    case ParamType::Number:
    case ParamType::Integer:
        return asNumber(param, value);
    case ParamType::String:
        return asString(param, value);
    case ParamType::Strings:
    case ParamType::Objects:
        return asList(param, value);
    case ParamType::Object:
        return asObject(param, value);
    case ParamType::Boolean:
        break;
    }
    const QString word = value.toVariant().toString().trimmed().toLower();
    if (word != "true" && word != "false")
        return mustBe(param, "true or false");
    return QJsonValue(word == "true");
}

QJsonObject schemaOf(const Param& param) {
    // Whole numbers are published as numbers, as clients of the original tools expect.
    static const QStringList typeNames{"string", "number", "number", "boolean", "array", "array", "object"};
    QJsonObject schema{{"type", typeNames[int(param.type)]}, {"description", param.description}};
    if (!param.choices.isEmpty())
        schema["enum"] = QJsonArray::fromStringList(param.choices);
    if (param.minimum)
        schema["minimum"] = *param.minimum;
    if (param.maximum)
        schema["maximum"] = *param.maximum;
    if (!param.fallback.isUndefined())
        schema["default"] = param.fallback;
    if (param.type == ParamType::Strings || param.type == ParamType::Objects) {
        schema["items"] = param.type == ParamType::Strings ? QJsonObject{{"type", "string"}} : param.itemSchema;
        schema["maxItems"] = param.longest;
    }
    return schema;
}

} // namespace

Result<Arguments> checkArguments(const QList<Param>& params, const QJsonObject& given) {
    QStringList names;
    for (const Param& param : params)
        names << param.name;
    for (const QString& key : given.keys()) {
        const auto isIt = [&](const Param& param) {
            return param.name == key || (!key.isEmpty() && param.alias == key);
        };
        if (std::ranges::none_of(params, isIt))
            return Error{ErrorCode::InvalidArgument, QString("Unknown argument %1.").arg(quoted(key)),
                         names.isEmpty() ? QString("This tool takes none.")
                                         : QString("This tool takes: %1.").arg(names.join(", "))};
    }
    const auto isAbsent = [](const QJsonValue& value) { return value.isNull() || value.isUndefined(); };
    Arguments checked;
    for (const Param& param : params) {
        const QJsonValue value = isAbsent(given[param.name]) ? given[param.alias] : given[param.name];
        if (!isAbsent(value)) {
            TRY_SET(checked[param.name], converted(param, value));
        } else if (param.required) {
            return Error{ErrorCode::InvalidArgument,
                         QString("The argument \"%1\" is missing.").arg(param.name)};
        } else if (!param.fallback.isUndefined()) {
            checked[param.name] = param.fallback;
        }
    }
    return checked;
}

Param formatParam() {
    return {.name = "format",
            .description = "Any tool takes it. compact is far shorter.",
            .choices = {"full", "compact"}};
}

Result<Arguments> checkCall(const ToolSpec& tool, const QJsonObject& given) {
    const bool addsFormat =
        given.contains("format") && std::ranges::count(tool.params, "format", &Param::name) == 0;
    return checkArguments(addsFormat ? tool.params + QList{formatParam()} : tool.params, given);
}

QJsonObject compactSchemaOf(const QList<Param>& params) {
    QJsonObject properties;
    QJsonArray required;
    for (const Param& param : params) {
        if (param.name == "format" && param.choices == formatParam().choices)
            continue;
        QJsonObject schema = schemaOf(param);
        for (const char* key : {"minimum", "maximum", "maxItems", "default"})
            schema.remove(QLatin1String(key));
        if (param.isCommon)
            schema.remove("description");
        properties[param.name] = schema;
        if (param.required)
            required << param.name;
    }
    QJsonObject schema{{"type", "object"}, {"properties", properties}};
    if (!required.isEmpty())
        schema["required"] = required;
    return schema;
}

QJsonObject jsonSchemaOf(const QList<Param>& params) {
    QJsonObject properties;
    QJsonArray required;
    for (const Param& param : params) {
        properties[param.name] = schemaOf(param);
        // A client that validates would refuse the other spelling if this one were required.
        if (param.publishAlias)
            properties[param.alias] =
                schemaOf({.type = param.type, .description = QString("The same as %1.").arg(param.name)});
        else if (param.required)
            required << param.name;
    }
    QJsonObject schema{{"type", "object"}, {"properties", properties}};
    if (!required.isEmpty())
        schema["required"] = required;
    return schema;
}

} // namespace clawd
