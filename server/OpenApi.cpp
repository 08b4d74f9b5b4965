#include "server/OpenApi.h"

#include "core/base/Files.h"
#include "core/runtime/ArgumentCheck.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace clawd {
namespace {

QJsonObject operationOf(const ToolSpec& tool) {
    const auto shared = [](const QString& name) {
        return QJsonObject{{"$ref", "#/components/responses/" + name}};
    };
    QJsonObject schema = jsonSchemaOf(tool.params);
    QJsonObject properties = schema["properties"].toObject();
    // A generated client would otherwise send a process id as a fraction.
    for (const Param& param : tool.params)
        if (QJsonObject property = properties[param.name].toObject(); param.type == ParamType::Integer) {
            property["type"] = "integer";
            properties[param.name] = property;
        }
    schema["properties"] = properties;
    const QJsonObject content{{"application/json", QJsonObject{{"schema", schema}}}};
    return {{"operationId", tool.name},
            {"tags", QJsonArray{tool.category}},
            {"description", tool.description},
            {"requestBody", QJsonObject{{"required", schema.contains("required")}, {"content", content}}},
            {"responses", QJsonObject{{"200", shared("ToolReply")},
                                      {"400", shared("ToolFailure")},
                                      {"default", shared("Refusal")}}}};
}

} // namespace

QJsonObject openApiOf(const ToolRegistry& registry, const QString& address) {
    QJsonObject document = QJsonDocument::fromJson(readFile(":/routes.json").valueOr({})).object();
    QJsonObject info = document["info"].toObject();
    info["version"] = QCoreApplication::applicationVersion();
    QJsonObject paths = document["paths"].toObject();
    for (const ToolSpec& tool : registry.all())
        paths["/execute/" + tool.name] = QJsonObject{{"post", operationOf(tool)}};
    document["info"] = info;
    document["paths"] = paths;
    document["servers"] = QJsonArray{QJsonObject{{"url", address}}};
    return document;
}

} // namespace clawd
