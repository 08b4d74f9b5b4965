#include "recorder/replay/StepRunner.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "recorder/replay/PageStepRunner.h"
#include "recorder/replay/StepActions.h"

#include <QBuffer>

namespace clawd {
namespace {

// A weaker match is taken only once it has stood this long, so that a slow window is not taken for a changed
// one.
constexpr Millis grace = 1200ms;

bool mayPass(ErrorCode code) {
    return code == ErrorCode::NotFound || code == ErrorCode::Disabled || code == ErrorCode::Covered ||
           code == ErrorCode::Ambiguous || code == ErrorCode::NotResponding || code == ErrorCode::FocusLost ||
           code == ErrorCode::Unsupported;
}

bool onlyReads(const Step& step) {
    return step.action == Action::Assert || step.action == Action::Read;
}

} // namespace

QString nameOf(StepResult::Status status) {
    return QStringList{"exact", "healed", "failed"}.at(int(status));
}

QString lineOf(const StepResult& result, qsizetype total) {
    const QString detail = result.error                ? ": " + result.error->sentence()
                           : !result.healing.isEmpty() ? ": " + result.healing
                           : result.verified           ? QString()
                                                       : " (no effect was seen)";
    return QString("%1/%2 %3 %4%5")
        .arg(QString::number(result.number), QString::number(total), nameOf(result.status).leftJustified(6),
             result.sentence, detail);
}

StepResult StepRunner::run(int number, const Context& context) {
    const auto started = Clock::now();
    const Step& step = m_recording.steps.at(number - 1);
    StepResult result{.number = number, .sentence = sentenceOf(step, m_recording)};
    m_services.gate.actFor(scriptFor(step));
    const Status done = carryOut(step, result, context);
    m_services.gate.actFor({});
    result.status = !done                      ? StepResult::Status::Failed
                    : result.healing.isEmpty() ? StepResult::Status::Exact
                                               : StepResult::Status::Healed;
    if (!done)
        result.error = done.error();
    if (m_options.pictures && !m_recording.isInPage(step)) {
        const WindowList windows = m_services.windows().valueOr({});
        result.after = pictureOf(windows.active() ? *windows.active() : Window());
    }
    result.milliseconds = millisSince(started);
    return result;
}

std::optional<ReplayIdentity> StepRunner::Options::scriptFor(const Step& step) const {
    auto forStep = script;
    if (forStep && step.takesText() && keptSecrets.contains(step.parameter))
        forStep->keptSecret = step.parameter;
    return forStep;
}

std::optional<ReplayIdentity> StepRunner::scriptFor(const Step& step) const {
    auto script = m_options.scriptFor(step);
    // A key's target may first need a click to take the focus, which only the gate watches.
    if (script)
        script->knowsConsequence = step.expect.kind != Consequence::Kind::None &&
                                   (step.action == Action::Click || step.action == Action::Drag ||
                                    (step.action == Action::Press && !step.target));
    return script;
}

Status StepRunner::carryOut(const Step& step, StepResult& result, const Context& context) {
    if (step.action == Action::Unknown)
        return Error{ErrorCode::Unsupported, step.text,
                     "Pick its target or delete the step, in the window's Steps pane."};
    // Once a secret may be on the screen, no more pictures are taken.
    const bool typesSecret = step.takesText() && m_recording.parameter(step.parameter)->secret;
    m_options.pictures &= !typesSecret || !m_recording.isInPage(step);
    if (m_recording.isInPage(step))
        return PageStepRunner(m_services, m_recording, m_options, m_tabs, step, result, context).run();
    if (step.action != Action::Launch && step.window != 0)
        TRY(startApplication(step.window, context));

    // The gate notes a tier just before it sends. Until then a step can be tried again; after that, never.
    bool sent = false;
    Context watching = context;
    watching.note = [&](const QString& key, const QString& value) {
        sent = true;
        context.note(key, value);
    };
    const auto started = Clock::now();
    std::pair<QString, Clock::time_point> standing;
    WindowState before;
    const auto attempt = [&]() -> Result<StepEffect> {
        const auto began = Clock::now();
        TRY_SET(const Aim aimed, aim(step, began - started > 250ms, context));
        before = aimed.sight;
        if (m_options.pictures)
            result.before = pictureOf(before.view.window);
        const Node* field = aimed.target ? aimed.target->element.node() : nullptr;
        m_options.pictures &= !typesSecret || (field && field->is(State::Password));
        result.healing = aimed.target ? aimed.target->healing : QString();
        result.repair = aimed.target ? aimed.target->repair : std::nullopt;
        if (result.healing.isEmpty() && aimed.drop)
            result.healing = aimed.drop->healing;
        if (!result.healing.isEmpty()) {
            // A window that is still filling has not stood at all.
            const QString state = result.healing + QString::number(before.view.tree.nodes.size());
            if (standing.first != state)
                standing = {state, Clock::now()};
            if ((aimed.target && aimed.target->isGuess) || (aimed.drop && aimed.drop->isGuess) ||
                began - standing.second < std::min(grace, m_options.timeout / 2))
                return Error{
                    ErrorCode::NotFound,
                    QString("%1 was not found for certain: %2.").arg(step.target->label(), result.healing)};
            if (auto script = scriptFor(step)) {
                script->isAsRecorded = false;
                m_services.gate.actFor(script);
            }
        }
        return StepActions(m_services, watching, m_options.timeout)
            .perform(step, m_options.values.value(step.parameter), before.view, aimed.target, aimed.drop);
    };
    Result<StepEffect> effect = StepEffect();
    TRY(context.waitUntil([&] { return (effect = attempt()) || sent || !mayPass(effect.error().code); },
                          m_options.timeout, 25ms));
    TRY(effect);

    if (effect->opened != 0)
        m_binder.noteOpened(effect->opened);
    result.value = effect->value;
    result.verified = effect->seen;
    if (step.expect.kind != Consequence::Kind::None && step.expect.kind != Consequence::Kind::Still &&
        !effect->wasAlreadySo) {
        result.verified = false;
        TRY(awaitConsequence(step, before, context));
        result.verified = true;
    }
    return {};
}

Status StepRunner::startApplication(int window, const Context& context) {
    TRY_SET(const WindowList windows, m_services.windows());
    if (!m_binder.needsStart(window, windows) || m_started.contains(window))
        return {};
    m_started << window;
    const RecordedWindow& recorded = m_recording.windows.at(window - 1);
    for (const QString& name : {recorded.appClass, recorded.process}) {
        // A process may be a mere interpreter; only the desktop's menu says how to start an application.
        const auto application = m_services.observer.readPorts().apps.resolve(name, {});
        if (name.isEmpty() || !application || !application->listed)
            continue;
        TRY_SET(const Report report, m_services.gate.perform(Launch{*application}, context));
        m_binder.noteOpened(report.window.id);
        break;
    }
    return {};
}

Result<Window> StepRunner::enterWindow(const Step& step, const Context& context) {
    TRY_SET(const WindowList windows, m_services.windows());
    TRY_SET(Window window, m_binder.find(step.window, windows));
    if (const Window* dialog = windows.blockerOf(window);
        dialog && !onlyReads(step) && step.action != Action::Focus)
        return Error{ErrorCode::Covered,
                     QString("The dialog %1 is in front of %2.").arg(dialog->label(), window.label())};
    if ((!window.focused || window.minimized) && windows.popupsOf(window).isEmpty() &&
        !windows.blockerOf(window))
        TRY(m_services.gate.perform(FocusWindow{window.id}, context));
    return window;
}

Result<StepRunner::Aim> StepRunner::aim(const Step& step, bool thorough, const Context& context) {
    Aim aimed;
    if (step.action == Action::Launch || step.window == 0)
        return aimed;
    TRY_SET(const Window entered, enterWindow(step, context));
    WindowState& sight = aimed.sight;
    TRY_SET(sight.windows, m_services.windows());
    const Window window = sight.windows.find(entered.id) ? *sight.windows.find(entered.id) : entered;
    m_services.gate.focus().expect(context, sight.windows, window);
    sight.copies = m_services.observer.readPorts().clipboard.generation();
    sight.view.window = window;
    if (step.target) {
        const auto found = m_finder.look(*step.target, sight.windows, window, thorough, context);
        if (!found)
            m_options.aims({window.bounds,
                            ScreenRect::from(step.target->place.translated(window.bounds.x, window.bounds.y))});
        TRY_SET(aimed.target, found);
        sight.view = aimed.target->element.view;
    } else if (needsTree(step.expect)) {
        TRY_SET(sight.view, m_services.observer.view(sight.windows, window, Reach::Showing, context));
    }
    if (step.dropTarget) {
        TRY_SET(const Window other, m_binder.find(step.dropWindow, sight.windows));
        TRY_SET(aimed.drop, m_finder.look(*step.dropTarget, sight.windows, other, false, context));
    }
    const auto boundsOf = [](const std::optional<Found>& found) {
        return !found ? ScreenRect() : found->element.node() ? found->element.node()->visible : found->bounds;
    };
    m_options.aims(
        {window.bounds, boundsOf(aimed.target), boundsOf(aimed.drop), aimed.target && !aimed.target->isGuess});
    return aimed;
}

Status StepRunner::awaitConsequence(const Step& step, const WindowState& before, const Context& context) {
    Verification last;
    const auto hasFollowed = [&] {
        WindowState now{
            m_services.windows().valueOr({}), {}, m_services.observer.readPorts().clipboard.generation()};
        if (const Window* window = now.windows.find(before.view.window.id); window && needsTree(step.expect))
            now.view = m_services.observer.view(now.windows, *window, Reach::Showing, context).valueOr({});
        last = verify(step.expect, before, now, m_options.values);
        return last.holds;
    };
    TRY_SET(const bool followed, context.waitUntil(hasFollowed, m_options.timeout, 15ms));
    if (!followed)
        return Error{
            ErrorCode::Timeout,
            QString("It was done, and then %1 when recorded; now %2.").arg(sentenceOf(step.expect), last.seen)};
    if (last.opened != 0)
        m_binder.noteOpened(last.opened);
    return {};
}

QByteArray StepRunner::pictureOf(const Window& window) const {
    const View view{window, m_services.windows().valueOr({}).popupsOf(window)};
    const QImage image = m_services.observer.capture(view.bounds()).valueOr({}).image;
    QBuffer jpeg;
    (image.width() > 1280 ? image.scaledToWidth(1280, Qt::SmoothTransformation) : image)
        .save(&jpeg, "JPEG", 75);
    return jpeg.data();
}

} // namespace clawd
