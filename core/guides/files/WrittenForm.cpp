#include "core/guides/files/WrittenForm.h"

#include <QRegularExpression>

namespace clawd {
namespace {

const QRegularExpression numbers("[0-9]+");

// A recorded text has placeholders only for parameters. Any other brace is text.
std::optional<Template> templateOf(const QString& recorded, const Recording& recording) {
    const Template text = Template::parse(recorded);
    const bool isSound =
        text.text() == recorded && std::ranges::all_of(text.parts(), [&](const Template::Part& part) {
            const Parameter* parameter = recording.parameter(part.name);
            return part.name.isEmpty() || (parameter && !parameter->secret && part.field.isEmpty());
        });
    return isSound && !text.isEmpty() ? std::optional(text) : std::nullopt;
}

// Its numbers may differ, as in a replay.
Template patternFor(const Template& message) {
    static const QRegularExpression special(R"(([\\^$.|?*+()\[\]{}]))");
    QString source;
    for (const Template::Part& part : message.parts())
        source += part.name.isEmpty() ? QString(part.text).replace(special, R"(\\1)").replace(numbers, R"(\d+)")
                                      : part.placeholder();
    return Template::parse(source, Template::Syntax::Pattern);
}

} // namespace

qsizetype mainWindowsOf(const QString& process, const Recording& recording) {
    return std::ranges::count_if(recording.windows, [&](const RecordedWindow& window) {
        return !window.dialog && window.process == process;
    });
}

std::optional<TargetQuery> writtenTargetOf(const Step& step) {
    if (!step.target)
        return step.query;
    using enum LocatorKind;
    const Fingerprint& print = *step.target;
    const auto hasAny = [&](std::initializer_list<LocatorKind> kinds) {
        return std::ranges::any_of(kinds, [&](LocatorKind kind) { return print.has(kind); });
    };
    // A role alone would also fit the controls that have a name, and few besides documents have none of those.
    const bool isNamed = !print.name.isEmpty() || print.has(Column) || !print.selector.isEmpty() ||
                         print.role == clawd::Role::Document;
    // A written step checks only check boxes.
    const bool isToggle = step.is<action::Check>() && print.role == clawd::Role::Button;
    if (!isNamed || isToggle || hasAny({Heading, Order, Image, Place}) || !step.points.isEmpty() ||
        step.hoverTarget)
        return std::nullopt;
    TargetQuery query{Template::literal(print.name), print.role};
    if (print.has(Column))
        query = {.column = Template::literal(print.column)};
    else if (print.name.isEmpty() && !print.selector.isEmpty())
        query = {.selector = print.selector};
    if (hasAny({Row, Column}))
        query.row = Template::literal(print.row);
    if (print.has(Within)) {
        // An ancestor is recorded as its role, and its name in quotes. A query has no way to give a role.
        static const QRegularExpression plainlyNamed(R"re(\A\w+ "([^\\…]+)"\z)re");
        const auto container = plainlyNamed.match(print.ancestors.value(0));
        if (!container.hasMatch())
            return std::nullopt;
        query.within = Template::literal(container.captured(1));
    }
    const TargetQuery given = step.query.value_or(TargetQuery());
    if (!given.name.isEmpty() || !given.matching.isEmpty())
        query = {.name = given.name, .role = print.role, .within = query.within, .matching = given.matching};
    query.row = given.row.isEmpty() ? query.row : given.row;
    query.column = given.column.isEmpty() ? query.column : given.column;
    return query;
}

Condition writtenConsequenceOf(const Step& step, const Recording& recording) {
    using Kind = Consequence::Kind;
    const RecordedWindow window = recording.windows.value(step.window - 1);
    const bool closesDialog = step.expect.kind == Kind::Closes && window.dialog;
    const auto text = templateOf(closesDialog ? window.title : step.expect.texts.value(0), recording);
    if (!text)
        return {};
    if (step.expect.kind == Kind::Shows && step.isCommit && step.expect.texts.size() == 1)
        return {Condition::Kind::Visible, {.matching = patternFor(*text)}};
    const auto namesAnother = [&](const RecordedWindow& other) {
        return other.title != window.title && (other.title.contains(window.title, Qt::CaseInsensitive) ||
                                               other.process.contains(window.title, Qt::CaseInsensitive));
    };
    if (text->text().contains(numbers) ||
        (closesDialog && std::ranges::any_of(recording.windows, namesAnother)))
        return {};
    const Condition isOpen{Condition::Kind::Window, {}, {*text}};
    if (closesDialog)
        return {.kind = Condition::Kind::Not, .parts = {isOpen}};
    return step.expect.kind == Kind::Opens ? isOpen : Condition();
}

bool isAnswerTo(const Step& next, const Step& commit) {
    if (!commit.isCommit || commit.isOptional || !commit.is<action::Click, action::Press>() ||
        !next.isWritten() || next.isOptional || !next.app.isEmpty() || !next.site.isEmpty() ||
        !next.expect.condition.isEmpty())
        return false;
    if (const auto* read = next.as<action::Read>())
        return next.query && read->what == action::Read::What::Text && !read->mayRepeat;
    const auto* check = next.as<action::Assert>();
    return check && check->condition.kind == Condition::Kind::Visible &&
           check->condition.target.matching.text().contains(R"(\d)");
}

Recording flowOfStep(const Step& step, const Recording& recording, bool turnsToOtherWindow) {
    Recording flow{.name = recording.name, .steps = {step}, .images = recording.images};
    Step& alone = flow.steps.first();
    const auto keepWindow = [&](int& number) {
        RecordedWindow& window = flow.windows.emplace_back(recording.windows.value(number - 1));
        // Unless its title tells it from another, a script acts on whichever document is in front.
        const bool needsTitle = turnsToOtherWindow || step.is<action::Drag>();
        if (!window.dialog && !window.pinned && (!needsTitle || mainWindowsOf(window.process, recording) == 1))
            window.title.clear();
        number = int(flow.windows.size());
    };
    keepWindow(alone.window);
    if (auto* drag = alone.as<action::Drag>(); drag && drag->dropWindow == step.window)
        drag->dropWindow = alone.window;
    else if (drag && drag->dropWindow > 0)
        keepWindow(drag->dropWindow);
    // The script checks what follows.
    alone.expect = {};
    alone.thumbnail.clear();
    alone.isCommit = false;
    for (const QString& name : alone.namesUsed())
        if (!flow.parameter(name))
            flow.parameters << (recording.parameter(name) ? *recording.parameter(name)
                                                          : Parameter{.name = name, .isRequired = true});
    return flow;
}

} // namespace clawd
