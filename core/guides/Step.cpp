#include "core/guides/Step.h"

#include "core/base/Text.h"
#include "core/guides/ValueTypes.h"

namespace clawd {
namespace {

QList<Template*> templatesOf(Action& given) {
    const auto each = [](auto& texts) {
        QList<Template*> all;
        for (Template& text : texts)
            all << &text;
        return all;
    };
    using List = QList<Template*>;
    return std::visit(
        Overloaded{[&](action::Launch& launch) { return List{&launch.application} + each(launch.arguments); },
                   [](action::Focus& focus) { return List{&focus.window}; },
                   [](action::Drag& drag) { return drag.to ? drag.to->templates() : List(); },
                   [](action::Check& check) { return List{&check.state}; },
                   [](action::Assert& check) { return check.condition.templates(); },
                   [](action::Navigate& going) { return List{&going.address}; },
                   [](action::Tab& tab) { return List{&tab.address}; },
                   [](action::Set& set) {
                       return List{&set.value, &set.matching};
                   },
                   [](action::If& branch) { return branch.condition.templates(); },
                   [](action::Repeat& loop) { return List{&loop.times} + loop.until.templates(); },
                   [&](action::ForEach& loop) { return List{&loop.over} + each(loop.items); },
                   [&](action::Call& call) { return each(call.inputs); },
                   [](action::Ask& ask) { return List{&ask.question} + ask.until.templates(); },
                   [](action::Stop& stop) { return List{&stop.reason}; }, [](auto&) { return List(); }},
        given);
}

// For a step and a constant step alike.
template <typename AnyStep>
auto inputOf(AnyStep& step) -> decltype(&step.template as<action::Fill>()->text) {
    if (auto* fill = step.template as<action::Fill>())
        return &fill->text;
    if (auto* type = step.template as<action::Type>())
        return &type->text;
    if (auto* copy = step.template as<action::Copy>())
        return &copy->text;
    auto* select = step.template as<action::Select>();
    return select ? &select->choice : nullptr;
}

template <typename AnyStep>
auto variableOf(AnyStep& step) -> decltype(&step.template as<action::Read>()->into) {
    if (auto* read = step.template as<action::Read>())
        return &read->into;
    if (auto* set = step.template as<action::Set>())
        return &set->name;
    if (auto* loop = step.template as<action::Repeat>())
        return &loop->counter;
    if (auto* loop = step.template as<action::ForEach>())
        return &loop->item;
    auto* ask = step.template as<action::Ask>();
    return ask ? &ask->into : nullptr;
}

template <typename AnyStep>
auto blocksOf(AnyStep& step) -> QList<decltype(&step.template as<action::If>()->then)> {
    if (auto* branch = step.template as<action::If>())
        return {&branch->then, &branch->otherwise};
    if (auto* loop = step.template as<action::Repeat>())
        return {&loop->steps};
    if (auto* loop = step.template as<action::ForEach>())
        return {&loop->steps};
    return {};
}

} // namespace

bool action::Check::isChecked() const {
    return truthIn(state.text()).value_or(false);
}

Template* Step::input() {
    return inputOf(*this);
}

const Template* Step::input() const {
    return inputOf(*this);
}

QString* Step::variable() {
    return variableOf(*this);
}

const QString* Step::variable() const {
    return variableOf(*this);
}

QList<QList<Step>*> Step::blocks() {
    return blocksOf(*this);
}

QList<const QList<Step>*> Step::blocks() const {
    return blocksOf(*this);
}

bool Step::isPlainClick() const {
    return isLeftClick() && as<action::Click>()->count == 1 && !as<action::Click>()->held.modifiers;
}

QList<Template*> Step::templates() {
    QList<Template*> all = templatesOf(action) + expect.condition.templates();
    if (input())
        all << input();
    return query ? all + query->templates() : all;
}

QStringList Step::namesUsed() const {
    Step copy{.action = action, .query = query, .expect = {.condition = expect.condition}};
    QStringList names;
    for (const Template* text : copy.templates())
        names += text->names();
    return names;
}

void Step::rename(const QString& from, const QString& to) {
    for (Template* text : templates())
        text->rename(from, to);
    if (variable() && *variable() == from)
        *variable() = to;
    const QString before = '{' + from + '}';
    const QString after = '{' + to + '}';
    SideEffects& also = expect.also;
    for (QStringList* list :
         {&expect.texts, &expect.errors, &also.appeared, &also.gone, &also.listed, &also.kept, &selects})
        list->replaceInStrings(before, after);
    if (auto* fill = as<action::Fill>())
        fill->becomes.replace(before, after);
}

Result<Step> Step::filledIn(const Variables& values) const {
    Step filled = *this;
    // A condition is filled in when it is checked, since it may ask about a whole list.
    QList<Template*> texts = filled.is<action::Assert>() ? QList<Template*>() : templatesOf(filled.action);
    if (filled.input())
        texts << filled.input();
    if (filled.query) {
        TRY_SET(filled.query, filledQuery(*query, values));
    }
    const auto use = is<action::Navigate>() ? Variables::Use::Address : Variables::Use::Text;
    for (Template* text : std::as_const(texts)) {
        TRY_SET(const QString whole, values.fill(*text, use));
        *text = Template::literal(whole, text->syntax());
    }
    if (const auto* check = filled.as<action::Check>(); check && !truthIn(check->state.text()))
        return Error{ErrorCode::InvalidArgument,
                     QString("A box is set by true or false, not by %1.").arg(quoted(check->state.text()))};
    for (QString& row : filled.selects)
        if (const Value* value = values.find(Template::parse(row).soleName()))
            row = value->text;
    return filled;
}

bool Step::isControl() const {
    using namespace action;
    return is<Set, If, Repeat, ForEach, Call, Ask, Stop>() ||
           (is<Assert>() && !as<Assert>()->condition.looksAtScreen());
}

bool Step::goesByPlace() const {
    if (!is<action::Click, action::Drag>() || !target)
        return false;
    if (!target->role)
        return target->has(LocatorKind::Place);
    return !points.isEmpty() && !isInteractive(*target->role) &&
           !QList{Role::Terminal, Role::Text, Role::Image, Role::HeaderItem, Role::ScrollBar}.contains(
               *target->role);
}

bool Step::setsValue() const {
    return is<action::Fill, action::Select, action::Check>();
}

bool Step::mayStoreAtOnce() const {
    return setsValue() && (expect.also.isQuiet || expect.also.isEvidence());
}

bool Step::maySubmit() const {
    if (isCommit)
        return true;
    if (const KeyChord key = pressedKey(); is<action::Press>())
        return key.key == "Enter" ||
               (key.isCharacter() && !key.isPlain() && key != KeyChord{Modifier::Ctrl, "a"});
    return is<action::Click>() && target && !target->has(LocatorKind::Field) &&
           (!target->role || clawd::isCommand(*target->role));
}

bool Step::isCommand() const {
    const auto* drag = as<action::Drag>();
    if (maySubmit() || pressedKey().key == "Delete" || (drag && drag->dropTarget))
        return true;
    return isLeftClick() && points.isEmpty() && target && target->role &&
           QList{Role::Text, Role::Group, Role::Image, Role::Custom}.contains(*target->role);
}

bool Step::lacksEvidence(bool isLast) const {
    if (!isCommand() || expect.isChange() || !expect.condition.isEmpty())
        return false;
    // Any change will do for a written step, as for a tool, but more is asked of one that submits.
    if (isWritten())
        return isCommit;
    // Midway, a key or a click on a text may only move the caret, the focus or the selection.
    const bool pressesButton = is<action::Click>() && maySubmit() && target->role;
    return pressesButton || isLast || (maySubmit() && expect.kind == Consequence::Kind::Still);
}

Result<TargetQuery> filledQuery(TargetQuery query, const Variables& values) {
    for (Template* text : query.templates()) {
        // A target without its row or its name would be any element.
        for (const Template::Part& part : text->parts())
            if (!part.name.isEmpty() &&
                values.fill(Template::parse(part.placeholder())).valueOr("?").trimmed().isEmpty())
                return Error{ErrorCode::InvalidArgument,
                             QString("%1 is empty, so it names no element.").arg(oneLine(part.placeholder()))};
        TRY_SET(const QString whole, values.fill(*text));
        *text = Template::literal(whole, text->syntax());
    }
    return query;
}

} // namespace clawd
