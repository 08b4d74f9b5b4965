#include "core/base/Native.h"
#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "core/tools/Shortcuts.h"

namespace clawd {
namespace {

// With those of the guide that the caller names, or else of the active window's.
QList<Shortcut> shortcutsFor(const ToolServices& services, const Arguments& arguments, const Context& context) {
    const WindowList windows = services.windows().valueOr({});
    const auto file = arguments.contains("context") || !windows.active()
                          ? services.guides.find(arguments["context"].toString())
                          : services.guideFor(*windows.active(), context);
    return file ? shortcutsWith(*file->guide) : builtInShortcuts();
}

Result<ToolReply> listShortcuts(const ToolServices& services, const Arguments& arguments,
                                const Context& context) {
    QJsonArray listed;
    for (const Shortcut& shortcut : shortcutsFor(services, arguments, context)) {
        if (shortcut.category != arguments["category"].toString(shortcut.category) ||
            !shortcut.appliesTo(arguments["context"].toString()))
            continue;
        QJsonObject entry{{"id", shortcut.id()},
                          {"category", shortcut.category},
                          {"description", shortcut.description},
                          {"intent", shortcut.intent},
                          {"key", shortcut.key}};
        if (!shortcut.context.isEmpty())
            entry["context"] = QJsonArray::fromStringList(shortcut.context);
        listed << entry;
    }
    ToolReply reply = jsonReply({{"platform", native::systemName()},
                                 {"count", listed.size()},
                                 {"shortcuts", listed},
                                 {"hint", "Give an intent to shortcuts_execute."}});
    if (listed.isEmpty())
        reply.text = "No shortcuts found. Those of one site or application need its name as context.";
    return reply;
}

Result<ToolReply> executeShortcut(const ToolServices& services, const Arguments& arguments,
                                  const Context& context) {
    TRY_SET(const WindowList windows, services.windows());
    const QString intent = arguments["intent"].toString();
    const QString surroundings =
        arguments["context"].toString(windows.active() ? windows.active()->label() : QString());
    const QList<Shortcut> shortcuts = shortcutsFor(services, arguments, context);
    const auto matches = matchIntent(intent, surroundings, shortcuts);
    if (matches.size() != 1) {
        QStringList known;
        for (const Shortcut& shortcut : shortcuts)
            if (shortcut.appliesTo(surroundings))
                known << shortcut.intent;
        return Error{
            matches.isEmpty() ? ErrorCode::NotFound : ErrorCode::Ambiguous,
            QString("%1 shortcut matches %2.").arg(matches.isEmpty() ? "No" : "More than one", quoted(intent)),
            QString("Nearest: %1.").arg(nearest(intent, known, 10).join(", "))};
    }
    const Shortcut& shortcut = *matches.first().shortcut;
    TRY_SET(const KeyChord chord, KeyChord::parse(shortcut.key));
    TRY_SET(const Report report, services.perform(PressKey{chord}, context));
    ToolReply reply = jsonReply({{"executed", shortcut.key},
                                 {"intent", shortcut.intent},
                                 {"matched", shortcut.intent},
                                 {"matchType", matches.first().exact ? "exact" : "fuzzy"},
                                 {"description", shortcut.description},
                                 {"window", labelOrUnknown(report.window)},
                                 {"outcome", report.confirmed ? "confirmed" : "unverified"},
                                 {"changes", QJsonArray::fromStringList(report.changes)}});
    reply.confirmed = report.confirmed;
    reply.changes = report.changes;
    return reply;
}

} // namespace

void addShortcutTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    registry.add(
        {"shortcuts_list",
         "keyboard",
         Reads,
         "Lists the intents that shortcuts_execute knows, with their keys, those of the app's guide too.",
         {{.name = "category",
           .description = "Only this kind.",
           .choices = {"navigation", "browser", "editing", "social", "window", "file", "view", "quick", "app"}},
          {"context", ParamType::String, "A site or application, such as reddit, to add its own shortcuts."}},
         bound(listShortcuts, services)});
    registry.add({"shortcuts_execute",
                  "keyboard",
                  Acts,
                  "Presses the usual key for an intent in the active window.",
                  {{.name = "intent",
                    .description = "Such as \"save as\" or \"new tab\".",
                    .required = true,
                    .longest = 200},
                   {"context", ParamType::String,
                    "A site or application. Default: the active window's process and title."}},
                  bound(executeShortcut, services)});
}

} // namespace clawd
