#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "core/tools/ElementActions.h"
#include "core/tools/PageActions.h"

namespace clawd {
namespace {

// The gate has made sure that it is the window which the caller expects.
QString placeOf(const Report& report, const char* preposition, const Context& context) {
    return context.caller.wantsCompact ? QString() : preposition + labelOrUnknown(report.window);
}

Result<ToolReply> smartType(const ToolServices& services, const Arguments& arguments, const Context& context) {
    if (const auto target = pageTargetOf(services, arguments)) {
        TRY_SET(const PageElement field, findInPage(services, *target, context));
        return fillInPage(services,
                          {*target, arguments["text"].toString(),
                           arguments["replace"].toBool(!field.states.testFlag(State::Multiline))},
                          context);
    }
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
        return actionReply(QString("Typed %1 chars").arg(length) + placeOf(report, " in ", context), report);
    }
    TRY_SET(const LocatedElement field, actions.find(query, timeoutOf(arguments)));
    TRY_SET(Report report, actions.fill(field, text, replace));
    if (!field.node())
        report.changes.prepend("The field was found via OCR, by its label.");
    return actionReply(QString("Typed %1 chars into %2").arg(length).arg(query.label()) +
                           placeOf(report, " in ", context),
                       report);
}

Result<ToolReply> typeText(const ToolServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const QString text, typableText(arguments["text"].toString()));
    TRY_SET(const Report report,
            services.perform(TypeText{.text = text, .mayInsert = arguments["insert"].toBool()}, context));
    return actionReply(QString("Typed %1 chars").arg(arguments["text"].toString().size()) +
                           placeOf(report, " into ", context),
                       report);
}

Result<ToolReply> keyPress(const ToolServices& services, const Arguments& arguments, const Context& context) {
    const QString key = arguments["key"].toString();
    TRY_SET(const KeyChord chord, KeyChord::parse(key));
    TRY_SET(const Report report,
            performRepeatedly(services, PressKey{chord}, arguments["count"].toInt(1), context));
    return actionReply("Key pressed: " + oneLine(key) + placeOf(report, " in ", context), report);
}

} // namespace

void addKeyboardTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    const Param text{.name = "text",
                     .description = "Any Unicode. A newline is Enter and a tab is Tab.",
                     .required = true,
                     .longest = 100'000,
                     .use = Param::Use::Typed};
    registry.add({"smart_type",
                  "keyboard",
                  Acts,
                  "Types, and reads the text back. It replaces the content of a one-line field that you name; "
                  "otherwise it types at the caret.",
                  {text,
                   {"target", ParamType::String, "The field's label. Default: whatever has the focus."},
                   automationIdParam(),
                   processIdParam(),
                   {"replace", ParamType::Boolean, "Overrides that."},
                   timeoutParam()},
                  bound(smartType, services)},
                 ToolTrait::UsualOnDesktop);
    registry.add(
        {"type_text",
         "keyboard",
         Acts,
         "Types at the caret of the active window.",
         {text, {"insert", ParamType::Boolean, "Quicker for long lines, but the application sees few keys."}},
         bound(typeText, services)},
        ToolTrait::Redundant);
    registry.add({"key_press",
                  "keyboard",
                  Acts,
                  "Presses a key or chord in the active window.",
                  {{.name = "key",
                    .description = "Such as Enter, Down, F5, * or ctrl+shift+Tab.",
                    .required = true,
                    .longest = 100},
                   countParam()},
                  bound(keyPress, services)},
                 ToolTrait::UsualOnDesktop);
}

} // namespace clawd
