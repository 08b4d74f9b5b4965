#include "recorder/replay/DesktopStepActions.h"

#include "core/base/Text.h"
#include "core/model/Tables.h"
#include "core/tools/controls/Controls.h"
#include "core/verify/ValueMatch.h"
#include "recorder/identity/ElementSurroundings.h"
#include "recorder/identity/PlacePicture.h"
#include "recorder/replay/ReadValue.h"

namespace clawd {
namespace {

Result<StepAttempt> outcomeOf(const Result<Report>& report) {
    TRY(report);
    return StepAttempt::of(*report);
}

} // namespace

Result<StepAttempt> DesktopStepActions::send(const Effect& effect) {
    return outcomeOf(m_actions.perform(effect));
}

Result<StepAttempt> DesktopStepActions::sendMainEffect(const Effect& effect, const Step& step) {
    const bool hasConsequence = step.expect.kind != Consequence::Kind::None || step.expect.isChange();
    return outcomeOf(m_actions.perform(effect, hasConsequence ? OutcomeWait::None : OutcomeWait::UntilSeen));
}

Result<StepAttempt> DesktopStepActions::perform(const Step& step, const View& view,
                                                const std::optional<FingerprintMatch>& target,
                                                const std::optional<FingerprintMatch>& drop) {
    const Node* node = target ? target->element.node() : nullptr;
    if (node && node->is(State::Disabled) && isInteractive(node->role) && !step.is<action::Read>() &&
        !step.is<action::Check>())
        return Error{ErrorCode::Disabled, QString("%1 is disabled.").arg(node->label()),
                     "Check whether the application needs something else first."};
    using Attempt = Result<StepAttempt>;
    return std::visit(
        Overloaded{
            [&](const action::Launch& opening) { return launch(opening); },
            [&](const action::Focus&) { return send(FocusWindow{view.window.id}); },
            [&](const action::Minimize&) { return send(MinimizeWindow{view.window.id}); },
            [&](const action::Copy& copy) { return send(WriteClipboard{copy.text.text()}); },
            [&](const action::Click&) { return click(step, *target); },
            [&](const action::Hover&) -> Attempt {
                TRY(m_actions.hover(target->element));
                return StepAttempt{.confirmed = true, .evidence = "the pointer is on it"};
            },
            [&](const action::Fill& fill) { return type(step, fill.text.text(), target); },
            [&](const action::Type& typing) {
                return typing.delay > 0ms ? typeSlowly(typing, target) : type(step, typing.text.text(), target);
            },
            [&](const action::Press&) -> Attempt {
                TRY_SET(StepAttempt attempt, press(step, target));
                if (step.pressedKey().isPaste() && !step.isWritten() && !step.mayDiffer)
                    TRY(checkPasted(step, view.window.id));
                return attempt;
            },
            [&](const action::Select& choosing) { return select(step, choosing.choice.text(), *target); },
            [&](const action::Check&) { return check(step, *target); },
            [&](const action::Scroll&) { return scroll(step, *target); },
            [&](const action::Drag&) { return drag(step, *target, drop); },
            [&](const action::Read&) { return read(step, *target); },
            [&](const auto&) -> Attempt {
                return Error{ErrorCode::InvalidArgument,
                             QString("This %1 step can be done only in a page.").arg(nameOf(step.action)),
                             "Give the step a \"site\"."};
            }},
        step.action);
}

Result<StepAttempt> DesktopStepActions::launch(const action::Launch& launch) {
    QStringList arguments;
    for (const Template& argument : launch.arguments)
        arguments << argument.text();
    TRY_SET(const Application application,
            m_services.observer.readPorts().apps.resolve(launch.application.text(), arguments));
    TRY_SET(const Report report, m_actions.perform(Launch{application}));
    m_opened = report.window.id;
    return StepAttempt::of(report);
}

Result<StepAttempt> DesktopStepActions::scroll(const Step& step, const FingerprintMatch& target) {
    const action::Scroll& turn = *step.as<action::Scroll>();
    if (target.element.node() && step.points.isEmpty())
        return outcomeOf(m_actions.scroll(target.element, turn.direction, turn.notches));
    return send(Scroll{step.points.isEmpty() ? target.bounds.centre()
                                             : target.pointAt(step.points.first(), *step.target),
                       turn.direction, turn.notches});
}

Result<FingerprintMatch> DesktopStepActions::scrollIntoView(const FingerprintMatch& target) {
    FingerprintMatch shown = target;
    if (target.element.node()) {
        TRY_SET(shown.element, m_actions.scrolledIntoView(target.element));
        shown.bounds = shown.element.node()->bounds;
    }
    return shown;
}

// A step that was recorded at a place within something larger is refused if another control is there now.
Result<ScreenPoint> DesktopStepActions::recordedPoint(const FingerprintMatch& target, const Fingerprint& print,
                                                      QPoint recorded) const {
    ScreenPoint point = target.pointAt(recorded, print);
    const Node* node = target.element.node();
    // Past the end of a text, a click puts the caret at that end.
    if (node && node->takesText())
        point = {std::min(point.x, node->visible.right() - 20), std::min(point.y, node->visible.bottom() - 4)};
    const Node* hit = elementAt(target.element.view, target.hitWindow, point);
    const bool isBeside = node && isItem(node->role);
    if (!(node ? node->visible : target.bounds).contains(point) && !isBeside)
        return Error{ErrorCode::NotFound,
                     QString("%1 no longer reaches the recorded place.").arg(print.label()),
                     "If the application has changed, pick the step's target again."};
    if (hit && isItem(hit->role) && hit->name.isEmpty())
        hit = nullptr;
    if (hit && hit != node && (isInteractive(hit->role) || isBeside))
        return Error{ErrorCode::Covered, QString("%1 is now at the recorded place.").arg(hit->label()),
                     "If the application has changed, pick the step's target again."};
    // Without a tree, a window of another size may have anything there.
    const Window& window = target.element.view.window;
    if (print.has(LocatorKind::Place) && target.element.view.noTree &&
        target.bounds.toQRect().size() != print.place.size() &&
        m_services.observer.readPorts().apps.takesCommands(window) != CommandInput::Yes)
        return Error{ErrorCode::NotFound,
                     QString("The step has only a place to go by, and %1 is no longer %2 by %3 pixels.")
                         .arg(window.label())
                         .arg(print.place.width())
                         .arg(print.place.height()),
                     "Give it that size again, or pick a target that has a name."};
    TRY(checkPlacePicture(target, point));
    return point;
}

Status DesktopStepActions::checkPlacePicture(const FingerprintMatch& target, ScreenPoint point) const {
    if (target.placePicture.isNull())
        return {};
    TRY_SET(const WindowList windows, m_services.windows());
    TRY_SET(const Frame frame, m_services.observer.capture(target.visibleBounds()));
    if (isSamePlace(target.placePicture, pictureOfPlace(frame, point, target.scale, target.visibleBounds(),
                                                        windows.cursorArtifact.area)))
        return {};
    return Error{
        ErrorCode::NotFound,
        "The step has only a place to go by, and something else is drawn there than when it was recorded.",
        "If that does not matter, say so in the step."};
}

Result<StepAttempt> DesktopStepActions::click(const Step& step, const FingerprintMatch& found) {
    TRY_SET(const FingerprintMatch target, scrollIntoView(found));
    const action::Click& how = *step.as<action::Click>();
    Click click{.point = target.bounds.centre(),
                .button = how.button,
                .count = how.count,
                .window = target.hitWindow,
                .held = how.held.modifiers,
                .hold = how.hold};
    if (!step.points.isEmpty()) {
        TRY_SET(click.point, recordedPoint(target, *step.target, step.points.first()));
    } else if (target.element.node()) {
        click.element = target.element.ref();
    }
    const Node* node = target.element.node();
    TRY_SET(const StepAttempt outcome, sendMainEffect(click, step));
    // A click on the field that has the focus, or on the tab that is shown, has nothing to change.
    const bool wasSo = node && step.isLeftClick() && how.count == 1 &&
                       ((node->takesText() && node->is(State::Focused) && !step.expect.isChange()) ||
                        (node->role == Role::TabItem && node->is(State::Selected)) ||
                        (step.isWritten() && step.isPlainClick() && isItem(node->role) &&
                         node->is(State::Selected) && !outcome.confirmed));
    return wasSo ? StepAttempt::alreadySo() : outcome;
}

Result<StepAttempt> DesktopStepActions::drag(const Step& step, const FingerprintMatch& found,
                                             const std::optional<FingerprintMatch>& drop) {
    TRY_SET(const FingerprintMatch target, scrollIntoView(found));
    Drag drag{.window = target.hitWindow};
    const auto& dropTarget = step.as<action::Drag>()->dropTarget;
    if (step.as<action::Drag>()->to) {
        drag.from = target.visibleBounds().centre();
        drag.to = drop->visibleBounds().centre();
        return drop->visibleBounds().isEmpty()
                   ? Error{ErrorCode::Covered, "The place to drop it is out of view.",
                           "Make the window larger, or scroll before this step."}
                   : sendMainEffect(drag, step);
    }
    const bool isArea = !target.element.node() || !isItem(target.element.node()->role);
    TRY_SET(drag.from, drop && !isArea ? Result<ScreenPoint>(target.bounds.centre())
                                       : recordedPoint(target, *step.target, step.points.first()));
    if (drop) {
        drag.to = drop->pointAt(step.points.last(), *dropTarget);
        if (!drop->bounds.contains(drag.to))
            drag.to = drop->bounds.centre();
        TRY_SET(const WindowId under, m_services.observer.readPorts().windows.windowAt(drag.to));
        if (under != drop->hitWindow ||
            (drop->element.node() && !drop->element.node()->visible.contains(drag.to)))
            return Error{ErrorCode::Covered, QString("%1 is covered or out of view.").arg(dropTarget->label()),
                         "Make the window larger, or scroll before this step."};
        return sendMainEffect(drag, step);
    }
    for (const QPoint corner : step.points.mid(1))
        drag.via << target.pointAt(corner, *step.target);
    drag.to = drag.via.takeLast();
    return sendMainEffect(drag, step);
}

Result<StepAttempt> DesktopStepActions::readBack(const LocatedElement& element, const Snapshot::Filter& holds,
                                                 const QString& wanted) const {
    Result<LocatedElement> now = element;
    const auto isSettled = [&] {
        now = m_actions.refreshed(element, TreeScope::AsDrawn);
        return now ? holds(*now->node()) : now.error().code == ErrorCode::NotFound;
    };
    TRY_SET(const bool settled, OutcomeVerifier::awaitExpected(isSettled, m_timeout, m_context));
    // An element that went away with its menu or dialog cannot be read, so the step is unverified.
    if (settled && !now)
        return StepAttempt();
    if (settled)
        return StepAttempt{.confirmed = true,
                           .evidence = QString("%1 is %2").arg(element.node()->label(), wanted)};

    QString instead = "its window does not answer";
    if (now) {
        const Node& node = *now->node();
        instead = node.value && !node.holdsSecret() && wanted.startsWith('"')
                      ? QString("it is %1").arg(quoted(*node.value))
                      : "it is not";
    }
    return Error{
        ErrorCode::Timeout, QString("%1 should be %2, but %3.").arg(element.node()->label(), wanted, instead),
        "The application may have refused or undone it. Look at the application before you repeat the step."};
}

Result<StepAttempt> DesktopStepActions::type(const Step& step, const QString& text,
                                             const std::optional<FingerprintMatch>& target) {
    if (!target)
        return text.isEmpty() ? StepAttempt::alreadySo() : send(TypeText{text});
    const Node* node = target->element.node();
    if (step.isWritten() && step.is<action::Fill>()) {
        if (node && node->role == Role::DataItem)
            return outcomeOf(setCell(m_actions, target->element, text));
        if ((!node || !node->is(State::Multiline)) && (text.contains('\n') || text.contains('\t')))
            return Error{ErrorCode::InvalidArgument,
                         "The field holds one line, so its text cannot have a newline or a tab.",
                         "Remove them from its value."};
    }
    // A written step has found the field's label, and a recorded one its box.
    if (!node && step.isWritten())
        return outcomeOf(m_actions.fill(target->element, text, step.is<action::Fill>()));
    if (!node) {
        TRY(send(Click{.point = target->bounds.centre(), .window = target->hitWindow}));
        return send(TypeText{text, step.is<action::Fill>()});
    }

    TRY_SET(const Report report, m_actions.fill(target->element, text, step.is<action::Fill>()));
    if (report.confirmed || !node->takesText() || node->role == Role::DataItem)
        return StepAttempt::of(report);
    // A password cannot be read back. An editor indents and closes brackets, so it only has to change.
    const bool isPassword = node->is(State::Password);
    const auto hasTakenText = [&](const Node& now) {
        if (isPassword)
            return now.length == text.toUcs4().size();
        return now.length != node->length || now.value != node->value || text.isEmpty() || step.mayDiffer;
    };
    TRY(readBack(target->element, hasTakenText, "holding the text"));
    if (isPassword && step.is<action::Fill>())
        return StepAttempt{.confirmed = true, .evidence = "the field holds as many characters as were typed"};
    return StepAttempt{.confirmed = step.mayDiffer,
                       .evidence = "the field does not hold exactly what was typed"};
}

Result<StepAttempt> DesktopStepActions::typeSlowly(const action::Type& typing,
                                                   const std::optional<FingerprintMatch>& target) {
    if (target && target->element.node())
        TRY(m_actions.focus(target->element));
    else if (target)
        TRY(send(Click{.point = target->bounds.centre(), .window = target->hitWindow}));
    StepAttempt whole{.confirmed = true, .isReadBack = true};
    for (const char32_t character : typing.text.text().toUcs4()) {
        TRY_SET(const StepAttempt one, send(TypeText{QString::fromUcs4(&character, 1)}));
        whole = {.confirmed = whole.confirmed && one.confirmed,
                 .evidence = one.evidence,
                 .isReadBack = whole.isReadBack && one.isReadBack};
        TRY(m_context.pause(typing.delay));
    }
    return whole;
}

Result<StepAttempt> DesktopStepActions::press(const Step& step, const std::optional<FingerprintMatch>& target) {
    if (target && target->element.node())
        TRY(m_actions.focus(target->element));
    StepAttempt effect;
    for (int time = 0; time < step.as<action::Press>()->count; ++time) {
        TRY_SET(effect,
                target ? send(PressKey{step.pressedKey()}) : sendMainEffect(PressKey{step.pressedKey()}, step));
    }
    return effect;
}

// A field of one line may cut or filter what is pasted, as it may what is typed.
Status DesktopStepActions::checkPasted(const Step& step, WindowId window) const {
    const QString pasted = m_services.observer.readPorts().clipboard.text(m_context).valueOr({}).simplified();
    QString label;
    const auto isKept = [&] {
        const View view = m_actions.viewOf(window).valueOr({});
        const Node* field = view.tree.focused();
        if (!field || field->role != Role::Edit || field->is(State::Multiline) || field->is(State::Password) ||
            !field->value)
            return true;
        label = field->label();
        const QString held = m_services.observer.readPorts().trees.fullText(*field, m_context).valueOr({});
        // A field for tags passes its text on at once, as it did in the recording.
        if (held.isEmpty() && step.expect.kind != Consequence::Kind::Value)
            return true;
        return held.simplified().contains(pasted, Qt::CaseInsensitive) || keepsContent(pasted, held);
    };
    constexpr Millis longestPaste = 2s;
    TRY_SET(const bool kept,
            OutcomeVerifier::awaitExpected(isKept, std::min(m_timeout, longestPaste), m_context));
    if (kept)
        return {};
    return Error{ErrorCode::Rejected,
                 QString("%1 does not hold all that was pasted, so nothing was submitted.").arg(label),
                 "Check the copied text, or let the step accept a changed value, with \"mayDiffer\"."};
}

Result<StepAttempt> DesktopStepActions::check(const Step& step, const FingerprintMatch& target) {
    const bool checked = step.as<action::Check>()->isChecked();
    const Node* node = target.element.node();
    if (!node)
        return Error{
            ErrorCode::Unsupported,
            QString("Without an accessibility tree, the state of %1 cannot be read.").arg(step.target->label()),
            "`clawdcursor doctor` checks whether accessibility is on."};
    if (isItem(node->role))
        return outcomeOf(setItemChecked(m_actions, target.element, checked));
    const bool isBox =
        node->role == Role::CheckBox || node->role == Role::RadioButton || node->is(State::Toggles);
    // Pressing an ordinary button to see whether it stays down could do anything.
    if (step.isWritten() && !isBox && !node->is(State::Checked))
        return Error{ErrorCode::InvalidArgument, QString("%1 is not a check box.").arg(node->label()),
                     "Use a click step."};
    const auto isRight = [&](const Node& now) { return isBoxSetTo(now, checked); };
    if (isRight(*node)) {
        // The click would have closed its menus.
        for (qsizetype open = step.target->inMenu ? target.element.view.popups.size() : 0; open > 0; --open)
            if (!m_services.windows().valueOr({}).popupsOf(target.element.view.window).isEmpty())
                TRY(send(PressKey{{{}, "Escape"}}));
        m_actions.noteChoice(target.element);
        return StepAttempt::alreadySo();
    }
    TRY_SET(const Report report, setBox(m_actions, target.element, checked));
    TRY_SET(const StepAttempt state, readBack(target.element, isRight, checked ? "checked" : "unchecked"));
    m_actions.noteChoice(target.element);
    return state.confirmed ? state : StepAttempt::of(report);
}

Result<StepAttempt> DesktopStepActions::select(const Step& step, const QString& choice,
                                               const FingerprintMatch& target) {
    const Node* node = target.element.node();
    if (!node)
        return Error{ErrorCode::Unsupported,
                     QString("Without an accessibility tree, %1 cannot be set.").arg(step.target->label()),
                     "`clawdcursor doctor` checks whether accessibility is on."};
    if (step.isWritten() && node->role != Role::ComboBox && node->role != Role::Slider &&
        node->role != Role::Spinner)
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 is not a drop-down, slider or spin box.").arg(node->label()),
                     "Click an item, or fill a field."};
    bool isNumber = false;
    const double number = choice.toDouble(&isNumber);
    const bool isChoice = node->role == Role::ComboBox;
    const auto isSet = [&](const Node& now) {
        const QString value = now.value.value_or("");
        return isChoice || !isNumber
                   ? spokenForm(value) == spokenForm(choice)
                   : !value.isEmpty() && std::abs(value.toDouble() - number) <= std::abs(number) / 1e4;
    };
    if (!isChoice && !isNumber && node->role != Role::Spinner)
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 takes a number, not %2.").arg(node->label(), quoted(choice))};
    if (isSet(*node)) {
        m_actions.noteChoice(target.element);
        return StepAttempt::alreadySo();
    }
    TRY_SET(const Report report,
            isChoice ? choose(m_actions, target.element, choice) : setValue(m_actions, target.element, choice));
    if (node->value.value_or("").isEmpty() || (isChoice && report.confirmed))
        return StepAttempt::of(report);
    TRY_SET(StepAttempt state, readBack(target.element, isSet, quoted(choice)));
    m_actions.noteChoice(target.element);
    return state;
}

Result<StepAttempt> DesktopStepActions::read(const Step& step, const FingerprintMatch& target) const {
    using What = action::Read::What;
    const What what = step.as<action::Read>()->what;
    const Node* node = target.element.node();
    ElementActions actions = m_actions;
    if (what == What::Text || what == What::Value) {
        TRY_SET(const QString text, textOf(target));
        return attemptThatRead(step, text, node ? node->name : text);
    }
    if (!node)
        return Error{ErrorCode::Unsupported, "Without an accessibility tree, only a text can be read.",
                     "`clawdcursor doctor` checks whether accessibility is on."};
    if (what == What::State)
        return StepAttempt{.confirmed = true,
                           .value = stateValueOf(*tickBoxOf(*node, target.element.view.tree))};
    TRY_SET(const Rows rows, rowsOf(actions, target.element));
    return attemptThatRead(step, rows);
}

Result<QString> DesktopStepActions::textOf(const FingerprintMatch& target) const {
    const Node* node = target.element.node();
    if (node) {
        ElementActions actions = m_actions;
        TRY_SET(const QString value, valueOf(actions, target.element));
        return value.isEmpty() && !node->value && !node->takesText() && node->role != Role::ComboBox
                   ? node->name
                   : value;
    }
    QStringList lines;
    TRY_SET(const ScreenText text, m_services.observer.readText(target.bounds.grown(2), m_context));
    for (const TextLine& line : text)
        lines << line.text();
    return lines.join('\n');
}

} // namespace clawd
