#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "core/tools/ElementActions.h"

namespace clawd {
namespace {

Result<ToolReply> smartType(const ToolServices& services, const Arguments& arguments, const Context& context) {
    ElementActions actions(services, context);
    const qsizetype length = arguments["text"].toString().size();
    TRY_SET(const QString text, typableText(arguments["text"].toString()));
    const auto replace =
        arguments.contains("replace") ? std::optional(arguments["replace"].toBool()) : std::nullopt;
    const Query query{.name = arguments["target"].toString(),
                      .id = arguments["automationId"].toString(),
                      .pid = arguments["processId"].toInteger(),
                      .purpose = Purpose::Type,
                      .mayUseOcr = true};
    if (query.name.isEmpty() && query.id.isEmpty()) {
        TRY(actions.enterApplication(query.pid));
        TRY_SET(const Report report, services.perform(TypeText{text, replace.value_or(false)}, context));
        return actionReply(QString("Typed %1 chars in %2").arg(length).arg(labelOrUnknown(report.window)),
                           report);
    }
    TRY_SET(const LocatedElement field, actions.find(query, timeoutOf(arguments)));
    TRY_SET(Report report, actions.fill(field, text, replace));
    if (!field.node())
        report.changes.prepend("The field was found via OCR, by its label.");
    return actionReply(
        QString("Typed %1 chars into %2 in %3").arg(length).arg(query.label(), labelOrUnknown(report.window)),
        report);
}

Result<ToolReply> typeText(const ToolServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const QString text, typableText(arguments["text"].toString()));
    TRY_SET(const Report report, services.perform(TypeText{text}, context));
    return actionReply(QString("Typed %1 chars into %2")
                           .arg(arguments["text"].toString().size())
                           .arg(labelOrUnknown(report.window)),
                       report);
}

Result<ToolReply> keyPress(const ToolServices& services, const Arguments& arguments, const Context& context) {
    const QString key = arguments["key"].toString();
    TRY_SET(const KeyChord chord, KeyChord::parse(key));
    TRY_SET(const Report report, services.perform(PressKey{chord}, context));
    return actionReply(QString("Key pressed: %1 in %2").arg(oneLine(key), labelOrUnknown(report.window)),
                       report);
}

} // namespace

void addKeyboardTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    const Param text{.name = "text",
                     .description = "Any Unicode. A newline is Enter and a tab is Tab.",
                     .required = true,
                     .longest = 100'000,
                     .use = Param::Use::Typed};
    registry.add(
        {"smart_type",
         "keyboard",
         Acts,
         "Finds a field by its label, focuses it, types, and reads the text back. Replaces the content of a "
         "single-line field; elsewhere it inserts at the caret.",
         {text,
          {"target", ParamType::String, "The field's label. Default: whatever has the focus."},
          automationIdParam(),
          processIdParam(),
          {"replace", ParamType::Boolean, "Whether to replace what is there, whatever the kind of field."},
          timeoutParam()},
         bound(smartType, services)});
    registry.add({"type_text",
                  "keyboard",
                  Acts,
                  "Types at the caret of the active window, exactly and on any keyboard layout. The clipboard "
                  "is not used.",
                  {text},
                  bound(typeText, services)});
    registry.add({"key_press",
                  "keyboard",
                  Acts,
                  "Presses one key or chord in the active window.",
                  {{.name = "key",
                    .description = "Such as Enter, Tab, Escape, Down, F5, *, ctrl+s or ctrl+shift+Tab.",
                    .required = true,
                    .longest = 100}},
                  bound(keyPress, services)});
}

} // namespace clawd
