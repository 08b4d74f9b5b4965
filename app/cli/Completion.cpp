#include "app/cli/Completion.h"

#include "app/cli/CommandTable.h"
#include "app/cli/HostClient.h"
#include "app/cli/McpConfig.h"
#include "app/host/ModelSetup.h"
#include "core/base/Files.h"
#include "core/guides/GuideStore.h"

#include <QJsonArray>

namespace clawd {
namespace {

QJsonArray toolsOfAnyHost() {
    const QList<HostRecord> hosts = HostRecord::allRunning();
    return hosts.isEmpty()
               ? QJsonArray()
               : HostClient().ask(hosts.first(), {{"command", "tools"}}).valueOr({})["tools"].toArray();
}

QJsonObject argumentsOfTool(const QString& name) {
    for (const QJsonValue tool : toolsOfAnyHost())
        if (tool["name"] == name)
            return tool["parameters"]["properties"].toObject();
    return {};
}

QStringList wordsForPlaceholder(const QString& placeholder) {
    QStringList words;
    if (placeholder == "TOOL")
        for (const QJsonValue tool : toolsOfAnyHost())
            words << tool["name"].toString();
    if (placeholder != "APP" && placeholder != "RECORDING")
        return words;
    for (const GuideFile& file : GuideStore(dataPath("guides")).all()) {
        if (placeholder == "APP")
            words << file.key;
        else if (file.guide)
            words << file.guide->recordingNames();
    }
    return words;
}

QStringList valuesOfFlag(const QCommandLineOption& flag) {
    const QString name = flag.names().last();
    if (name == "approvals")
        return {"tasks", "api", "dialog"};
    if (name == "print-config")
        return mcpClientNames();
    if (name == "provider")
        return ModelSetup::providerNames() << "none";
    QStringList values = wordsForPlaceholder(flag.valueName());
    if (name == "desktop")
        for (const HostRecord& host : HostRecord::allRunning())
            values << host.name;
    if (name == "groups")
        for (const QJsonValue tool : toolsOfAnyHost())
            values << tool["category"].toString();
    return values;
}

QStringList nextOperands(const Command& command, const QStringList& given) {
    QStringList words;
    if (command.name == "call" && !given.isEmpty()) {
        for (const QString& name : argumentsOfTool(given.first()).keys())
            if (!given.contains(name))
                words << name + '=';
        return words;
    }
    for (const QString& form : QString(command.operands).remove('[').remove(']').split('|')) {
        const QStringList parts = form.split(' ', Qt::SkipEmptyParts);
        const QString next = parts.value(given.size());
        if (!next.isEmpty() && (given.isEmpty() || given.first() == parts.first()))
            words << (next.isLower() ? QStringList{next} : wordsForPlaceholder(next));
    }
    return words;
}

QStringList candidatesAfter(const Command& command, const QStringList& before, bool wantsFlag) {
    const QList<QCommandLineOption> flags = shownFlags(command.flags + commonFlags());
    QStringList operands;
    const QCommandLineOption* awaitingValue = nullptr;
    bool assigning = false;
    for (const QString& word : before) {
        const auto flag =
            std::ranges::find(flags, word, [](const auto& one) { return "--" + one.names().last(); });
        if (std::exchange(assigning, word == "=") || assigning)
            awaitingValue = assigning ? awaitingValue : nullptr;
        else if (flag != flags.end())
            awaitingValue = flag->valueName().isEmpty() ? nullptr : &*flag;
        else if (!std::exchange(awaitingValue, nullptr))
            operands << word;
    }
    if (wantsFlag) {
        QStringList names;
        for (const QCommandLineOption& flag : flags)
            names << "--" + flag.names().last();
        return names;
    }
    if (awaitingValue)
        return valuesOfFlag(*awaitingValue);
    if (assigning) {
        const QJsonValue schema = argumentsOfTool(operands.value(0)).value(operands.value(operands.size() - 1));
        return schema["type"] == "boolean" ? QStringList{"true", "false"}
                                           : schema["enum"].toVariant().toStringList();
    }
    return nextOperands(command, operands);
}

} // namespace

QStringList completionsOf(QStringList words) {
    if (words.isEmpty() || words.last() == "=")
        words << "";
    const QString begun = words.takeLast().remove('\\');
    // Options without a command are those of the window.
    if (words.value(0, begun).startsWith('-'))
        words.prepend("serve");
    QStringList found;
    for (const Command& command : commands())
        if (words.isEmpty() || words == QStringList{"help"})
            found << command.name;
        else if (words.first() == command.name)
            found = candidatesAfter(command, words.mid(1), begun.startsWith('-'));
    found.removeIf([&](const QString& word) { return !word.startsWith(begun); });
    found.removeDuplicates();
    return found;
}

} // namespace clawd
