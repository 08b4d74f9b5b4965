// status and tools.
#include "app/cli/Help.h"
#include "app/cli/HostClient.h"
#include "app/cli/Terminal.h"
#include "core/base/Text.h"

#include <QJsonArray>

namespace clawd {
namespace {

QString stateInWords(const QJsonObject& host) {
    if (host.contains("pending"))
        return "waiting for approval: " + oneLine(host["pending"]["description"].toString());
    return host["paused"].toBool() ? "paused" : host["status"].toString();
}

QString toolInWords(const QJsonValue& tool) {
    const QJsonObject properties = tool["parameters"]["properties"].toObject();
    QList<std::pair<QString, QString>> required;
    QList<std::pair<QString, QString>> optional;
    for (const QString& name : properties.keys()) {
        const QJsonValue schema = properties[name];
        const QString values = schema["enum"].isArray() ? schema["enum"].toVariant().toStringList().join('|')
                                                        : schema["type"].toString().toUpper();
        QString meaning = schema["description"].toString();
        if (!schema["default"].isUndefined())
            meaning += QString(" Default: %1.").arg(schema["default"].toVariant().toString());
        if (tool["parameters"]["required"].toArray().contains(name))
            required.emplace_back(name + '=' + values, meaning);
        else
            optional.emplace_back('[' + name + '=' + values + ']', meaning);
    }
    const QString heading = columns({{tool["name"].toString(), tool["description"].toString()}});
    return properties.isEmpty() ? heading : heading + "\n\n" + columns(required + optional);
}

} // namespace

Result<int> runStatus(const Invocation& invocation) {
    QList<HostRecord> hosts = HostRecord::allRunning();
    const bool mayStart = invocation.flags.isSet("start");
    if (hosts.isEmpty() || !invocation.desktop().isEmpty() || mayStart) {
        TRY_SET(const HostRecord only,
                mayStart ? ensureHost(invocation.desktop()) : runningHost(invocation.desktop()));
        hosts = {only};
    }
    QJsonArray entries;
    for (const HostRecord& host : hosts) {
        QJsonObject entry =
            HostClient().ask(host, {{"command", "status"}}).valueOr({{"status", "not_responding"}});
        entry["name"] = host.name;
        entry["pid"] = host.pid;
        entry["address"] = host.address();
        entry["bridge"] = host.bridgeAddress();
        entry["display"] = host.desktop.name;
        entry["virtual"] = host.desktop.isPrivate;
        entries << entry;
        if (!invocation.wantsJson())
            printLine(QString("%1: %2, bridge %3, display %4, %5")
                          .arg(host.name, host.address(), host.bridgeAddress(), host.desktop.name,
                               stateInWords(entry)));
    }
    if (invocation.wantsJson())
        printJson(entries);
    return 0;
}

Result<int> runTools(const Invocation& invocation) {
    if (invocation.words.size() > 1)
        return Error{ErrorCode::InvalidArgument, "Name one tool, or none for the list."};
    TRY_SET(const HostRecord host, ensureHost(invocation.desktop()));
    TRY_SET(const QJsonObject reply, HostClient().ask(host, {{"command", "tools"}}));
    QStringList names;
    QList<std::pair<QString, QString>> rows;
    for (const QJsonValue tool : reply["tools"].toArray()) {
        names << tool["name"].toString();
        rows.emplace_back(names.last(), tool["description"].toString().section(
                                            ". ", 0, 0, QString::SectionIncludeTrailingSep));
        if (invocation.words.contains(names.last())) {
            invocation.wantsJson() ? printJson(tool) : printLine(toolInWords(tool));
            return 0;
        }
    }
    if (!invocation.words.isEmpty())
        return Error{
            ErrorCode::NotFound, QString("There is no tool %1.").arg(quoted(invocation.words.first())),
            QString("The nearest are: %1.").arg(nearest(invocation.words.first(), names, 3).join(", "))};
    invocation.wantsJson() ? printJson(reply["tools"]) : printLine(columns(rows));
    return 0;
}

} // namespace clawd
