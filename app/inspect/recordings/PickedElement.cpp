#include "app/inspect/recordings/PickedElement.h"

#include "app/inspect/recordings/StepTexts.h"
#include "core/base/Text.h"

namespace clawd {
namespace {

const Window& surfaceIn(const View& view, ScreenPoint point) {
    const auto popup =
        std::ranges::find_if(view.popups, [&](const Window& other) { return other.bounds.contains(point); });
    return popup == view.popups.end() ? view.window : *popup;
}

// A recording cannot tell two documents of one application apart, so the step keeps its window if that fits.
int windowNumberFor(const Window& window, int earlier, Recording& recording) {
    Recording single{.windows = {recording.windows.value(earlier - 1)}};
    return earlier != 0 && numberOf(window, single) == 1 ? earlier : numberOf(window, recording);
}

} // namespace

Result<PickedElement> PickedElement::onDesktop(const UiServices& uiServices,
                                               const inspectorReads::PointerTarget& pointed,
                                               const Context& context) {
    TRY_SET(const Scene scene, inspectorReads::scene(uiServices, pointed.window, context));
    if (scene.problem)
        return *scene.problem;
    const Window& surface = surfaceIn(scene.view, pointed.point);
    if (!surface.bounds.contains(pointed.point))
        return Error{ErrorCode::NotFound, tr("Point at something inside the window.")};
    TRY_SET(const Frame frame, uiServices.observer.capture(surface.bounds));
    const Node* node = elementAt(scene.view, surface.id, pointed.point);
    return inView(uiServices, scene.view, frame, node ? node->handle : QString(), pointed.point, context);
}

PickedElement PickedElement::inView(const UiServices& uiServices, const View& view, const Frame& frame,
                                    const QString& handle, ScreenPoint point, const Context& context) {
    PickedElement found;
    found.m_window = view.window;
    found.m_point = point;
    if (const Node* node = handle.isEmpty() ? nullptr : view.tree.withHandle(handle)) {
        found.m_node = *node;
        found.m_asTarget = describeElement(view, *node, frame);
        found.m_asValue = describeForReading(view, *node, frame);
    } else {
        found.m_asTarget = found.m_asValue =
            describePixels(uiServices.observer, view.window, surfaceIn(view, point), frame, point, context);
    }
    return found;
}

Status PickedElement::retarget(Step& step, Recording& recording) const {
    const Fingerprint& fingerprint = m_asTarget.fingerprint;
    if (step.takesText() && m_node && !m_node->takesText() && m_node->role != Role::Terminal)
        return Error{ErrorCode::InvalidArgument, tr("%1 takes no text.").arg(fingerprint.label())};
    if (step.is<action::Check>() && (!m_node || !isInteractive(m_node->role) || m_node->takesText()))
        return Error{ErrorCode::InvalidArgument, tr("%1 cannot be checked.").arg(fingerprint.label())};
    if (Recording unchanged = recording; step.is<action::Read>())
        TRY(read(unchanged));
    if (step.is<action::Unknown>())
        step = {.action = action::Click(), .window = step.window, .id = step.id};

    (step.is<action::Read>() ? m_asValue : m_asTarget).applyTo(step, recording);
    step.query.reset();
    step.window = windowNumberFor(m_window, step.window, recording);
    if (step.is<action::Click>()) {
        step.points.clear();
        if (m_node ? !isInteractive(m_node->role) && !m_node->hasOwnWords()
                   : fingerprint.has(LocatorKind::Place))
            step.points << QPoint(m_point.x - m_asTarget.bounds.x, m_point.y - m_asTarget.bounds.y);
    }
    return {};
}

Result<TargetQuery> PickedElement::query() const {
    const Fingerprint& print = m_asTarget.fingerprint;
    if (m_node && m_node->role == Role::Terminal)
        return Error{ErrorCode::InvalidArgument, tr("That may hold a secret, which a guide must not keep.")};
    if (print.has(LocatorKind::Column))
        return TargetQuery{.row = Template::literal(print.row), .column = Template::literal(print.column)};
    // The later lines of a message tend to be about one case.
    TargetQuery query{Template::literal(print.role == Role::Text ? print.name.section('\n', 0, 0) : print.name),
                      print.role};
    if (print.has(LocatorKind::Row))
        query.row = Template::literal(print.row);
    if (print.has(LocatorKind::Heading))
        query.within = Template::literal(print.above.value(0));
    if (query == TargetQuery())
        return Error{ErrorCode::NotFound, tr("There is no text where you pointed.")};
    return query;
}

Result<Step> PickedElement::check(Recording& recording) const {
    if (m_node && (m_node->holdsSecret() || m_node->role == Role::Terminal))
        return Error{ErrorCode::InvalidArgument, tr("That may hold a secret, which a guide must not keep.")};
    const QString content = m_node ? m_node->value.value_or("").trimmed() : QString();
    const QString shown = content.isEmpty() ? m_asTarget.fingerprint.name : content.section('\n', 0, 0);
    if (shown.trimmed().isEmpty())
        return Error{ErrorCode::NotFound, tr("There is no text where you pointed.")};
    // A check matches whole words, so a long text is cut between two.
    const QString start = leftWhole(shown, 200);
    const QString text = start == shown || !start.contains(' ') ? start : start.section(' ', 0, -2);
    return Step{.action = action::Assert{Condition::visible(Template::literal(text))},
                .window = numberOf(m_window, recording),
                .thumbnail = recording.addImage(m_asTarget.thumbnail)};
}

Result<Step> PickedElement::read(Recording& recording) const {
    if (m_node && m_node->holdsSecret())
        return Error{ErrorCode::InvalidArgument, tr("That may hold a secret, which a guide must not keep.")};
    if (!m_node && !m_asValue.fingerprint.has(LocatorKind::Field))
        return Error{ErrorCode::NotFound,
                     tr("Without an accessibility tree, only a labelled field can be read.")};
    Step step{.action = action::Read(), .window = numberOf(m_window, recording)};
    m_asValue.applyTo(step, recording);
    const QString& label = m_asValue.fingerprint.name;
    const QString name = label.isEmpty() ? "value" : leftWhole(parameterNameFor(label), 32);
    *step.variable() = recording.freeName(isPlaceholderName(name) ? name : "value");
    if (recording.outputs)
        *recording.outputs << *step.variable();
    return step;
}

} // namespace clawd
