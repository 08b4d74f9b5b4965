#include "recorder/replay/DesktopStepActions.h"

#include "core/base/Text.h"
#include "core/tools/controls/Controls.h"
#include "recorder/identity/ElementSurroundings.h"
#include "recorder/identity/PlacePicture.h"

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

Result<StepAttempt> DesktopStepActions::perform(const Step& step, const QString& text, const View& view,
                                                const std::optional<FingerprintMatch>& target,
                                                const std::optional<FingerprintMatch>& drop) {
    const Node* node = target ? target->element.node() : nullptr;
    if (node && node->is(State::Disabled) && isInteractive(node->role) && step.action != Action::Read &&
        step.action != Action::Check)
        return Error{ErrorCode::Disabled, QString("%1 is disabled.").arg(node->label())};
    switch (step.action) {
    case Action::Launch: {
        TRY_SET(const Application application,
                m_services.observer.readPorts().apps.resolve(step.text, step.arguments));
        TRY_SET(const Report report, m_actions.perform(Launch{application}));
        m_opened = report.window.id;
        return StepAttempt::of(report);
    }
    case Action::Focus:
        return send(FocusWindow{view.window.id});
    case Action::Minimize:
        return send(MinimizeWindow{view.window.id});
    case Action::Copy:
        return send(WriteClipboard{text});
    case Action::Click:
        return click(step, *target);
    case Action::Fill:
    case Action::Type:
        return type(step, text, target);
    case Action::Press:
        return press(step, target);
    case Action::Select:
        return select(step, text, *target);
    case Action::Check:
        return check(step, *target);
    case Action::Scroll:
        if (node && step.points.isEmpty())
            return outcomeOf(m_actions.scroll(target->element, step.direction, step.count));
        return send(Scroll{step.points.isEmpty() ? target->bounds.centre()
                                                 : target->pointAt(step.points.first(), *step.target),
                           step.direction, step.count});
    case Action::Drag:
        return drag(step, *target, drop);
    case Action::Assert:
        return assertShown(step, view.window);
    case Action::Read:
        return read(*target);
    case Action::Navigate:
    case Action::Tab:
    case Action::Script:
    case Action::Unknown:
        break;
    }
    return Error{ErrorCode::Unsupported, step.text};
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
                     QString("%1 no longer reaches the recorded place.").arg(print.label())};
    if (hit && isItem(hit->role) && hit->name.isEmpty())
        hit = nullptr;
    if (hit && hit != node && (isInteractive(hit->role) || isBeside))
        return Error{ErrorCode::Covered, QString("%1 is now at the recorded place.").arg(hit->label())};
    // Without a tree, a window of another size may have anything there.
    const Window& window = target.element.view.window;
    if (print.has(LocatorKind::Place) && target.element.view.noTree &&
        target.bounds.toQRect().size() != print.place.size() &&
        m_services.observer.readPorts().apps.takesCommands(window) != CommandInput::Yes)
        return Error{ErrorCode::NotFound,
                     QString("The step has only a place to go by, and %1 is no longer %2 by %3 pixels.")
                         .arg(window.label())
                         .arg(print.place.width())
                         .arg(print.place.height())};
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
    Click click{.point = target.bounds.centre(),
                .button = step.button,
                .count = step.count,
                .window = target.hitWindow,
                .held = step.key.modifiers};
    if (!step.points.isEmpty()) {
        TRY_SET(click.point, recordedPoint(target, *step.target, step.points.first()));
    } else if (target.element.node()) {
        click.element = target.element.ref();
    }
    const Node* node = target.element.node();
    TRY_SET(const StepAttempt outcome, sendMainEffect(click, step));
    // A click on the field that has the focus, or on the tab that is shown, has nothing to change.
    const bool wasSo = node && step.button == MouseButton::Left && step.count == 1 &&
                       ((node->takesText() && node->is(State::Focused) && !step.expect.isChange()) ||
                        (node->role == Role::TabItem && node->is(State::Selected)));
    return wasSo ? StepAttempt::alreadySo() : outcome;
}

Result<StepAttempt> DesktopStepActions::drag(const Step& step, const FingerprintMatch& found,
                                             const std::optional<FingerprintMatch>& drop) {
    TRY_SET(const FingerprintMatch target, scrollIntoView(found));
    Drag drag{.window = target.hitWindow};
    const bool isArea = !target.element.node() || !isItem(target.element.node()->role);
    TRY_SET(drag.from, drop && !isArea ? Result<ScreenPoint>(target.bounds.centre())
                                       : recordedPoint(target, *step.target, step.points.first()));
    if (drop) {
        drag.to = drop->pointAt(step.points.last(), *step.dropTarget);
        if (!drop->bounds.contains(drag.to))
            drag.to = drop->bounds.centre();
        TRY_SET(const WindowId under, m_services.observer.readPorts().windows.windowAt(drag.to));
        if (under != drop->hitWindow ||
            (drop->element.node() && !drop->element.node()->visible.contains(drag.to)))
            return Error{ErrorCode::Covered,
                         QString("%1 is covered or out of view.").arg(step.dropTarget->label())};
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
        now = m_actions.refreshed(element, TreeScope::Showing);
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
        instead = node.value && !node.holdsSecret() && wanted.startsWith('"') ? "is " + quoted(*node.value)
                                                                              : "is not";
    }
    return Error{ErrorCode::Timeout,
                 QString("%1 should be %2, but %3.").arg(element.node()->label(), wanted, instead)};
}

Result<StepAttempt> DesktopStepActions::type(const Step& step, const QString& text,
                                             const std::optional<FingerprintMatch>& target) {
    if (!target)
        return text.isEmpty() ? StepAttempt::alreadySo() : send(TypeText{text});
    const Node* node = target->element.node();
    if (!node) {
        TRY(send(Click{.point = target->bounds.centre(), .window = target->hitWindow}));
        return send(TypeText{text, step.action == Action::Fill});
    }

    TRY_SET(const Report report, m_actions.fill(target->element, text, step.action == Action::Fill));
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
    if (isPassword && step.action == Action::Fill)
        return StepAttempt{.confirmed = true, .evidence = "the field holds as many characters as were typed"};
    return StepAttempt{.confirmed = step.mayDiffer,
                       .evidence = "the field does not hold exactly what was typed"};
}

Result<StepAttempt> DesktopStepActions::press(const Step& step, const std::optional<FingerprintMatch>& target) {
    if (target && target->element.node())
        TRY(m_actions.focus(target->element));
    StepAttempt effect;
    for (int time = 0; time < step.count; ++time) {
        TRY_SET(effect, target ? send(PressKey{step.key}) : sendMainEffect(PressKey{step.key}, step));
    }
    return effect;
}

Result<StepAttempt> DesktopStepActions::check(const Step& step, const FingerprintMatch& target) {
    const Node* node = target.element.node();
    if (!node)
        return Error{ErrorCode::Unsupported,
                     QString("Without a tree, the state of %1 cannot be read.").arg(step.target->label())};
    if (isItem(node->role))
        return outcomeOf(setItemChecked(m_actions, target.element, step.checked));
    const auto isRight = [&](const Node& now) { return now.is(State::Checked) == step.checked; };
    if (isRight(*node)) {
        // The click would have closed its menus.
        for (qsizetype open = step.target->inMenu ? target.element.view.popups.size() : 0; open > 0; --open)
            if (!m_services.windows().valueOr({}).popupsOf(target.element.view.window).isEmpty())
                TRY(send(PressKey{{{}, "Escape"}}));
        m_actions.noteChoice(target.element);
        return StepAttempt::alreadySo();
    }
    TRY_SET(const Report report, m_actions.click(target.element));
    TRY_SET(const StepAttempt state, readBack(target.element, isRight, step.checked ? "checked" : "unchecked"));
    m_actions.noteChoice(target.element);
    return state.confirmed ? state : StepAttempt::of(report);
}

Result<StepAttempt> DesktopStepActions::select(const Step& step, const QString& choice,
                                               const FingerprintMatch& target) {
    const Node* node = target.element.node();
    if (!node)
        return Error{ErrorCode::Unsupported,
                     QString("Without a tree, %1 cannot be set.").arg(step.target->label())};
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

Result<StepAttempt> DesktopStepActions::assertShown(const Step& step, const Window& window) const {
    const auto found = m_services.locator.look({.name = step.text,
                                                .pid = window.pid,
                                                .purpose = Purpose::Read,
                                                .mustBeEnabled = false,
                                                .mayUseOcr = true,
                                                .mayBeOffscreen = false},
                                               true, m_context);
    if (!found && found.error().code != ErrorCode::Ambiguous)
        return found.error();
    return StepAttempt{true};
}

Result<StepAttempt> DesktopStepActions::read(const FingerprintMatch& target) const {
    const Node* node = target.element.node();
    QStringList lines;
    if (!node) {
        TRY_SET(const ScreenText text, m_services.observer.readText(target.bounds.grown(2), m_context));
        for (const TextLine& line : text)
            lines << line.text();
    } else {
        ElementActions actions = m_actions;
        TRY_SET(const QString value, valueOf(actions, target.element));
        lines << (value.isEmpty() && !node->value && !node->takesText() && node->role != Role::ComboBox
                      ? node->name
                      : value);
    }
    return StepAttempt{.confirmed = true, .value = lines.join('\n')};
}

} // namespace clawd
