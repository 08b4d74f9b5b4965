#include "recorder/flow/RunningFlow.h"

#include "core/model/WebAddress.h"

namespace clawd {

RunningFlow::RunningFlow(const Recording& flow, Variables inputs)
    : recording(flow), stepCount(int(flow.allSteps().size())), variables(std::move(inputs)),
      binder(flow.windows) {
    if (!flow.app.isEmpty() || !flow.site.isEmpty())
        enterPlaceOf({.app = flow.app, .site = flow.site});
    else
        area.enter(flow.windows.value(0, flow.home));
}

void RunningFlow::enterPlaceOf(const Step& step) {
    if (!step.isWritten())
        area.enter(recording.windows.at(step.window - 1));
    else if (!step.site.isEmpty())
        area.enterPage(step.site.contains("://") ? siteOf(step.site) : step.site.toLower());
    else if (!step.app.isEmpty())
        area.enterApp(step.app);
    else if (const auto* going = step.as<action::Navigate>())
        area.enterPage(siteOf(parseWebAddress(going->address.text()).valueOr({}).toString()));
    else if (step.is<action::Tab>())
        area.enterPage({});
    if (const auto* focus = step.as<action::Focus>(); focus && step.isWritten()) {
        area = {};
        area.enterApp(focus->window.text());
    }
}

void RunningFlow::assign(const Step& step, const Value& value) {
    const QString& name = *step.variable();
    m_assigned[name] = value;
    // In format 1, a reading may have the name of a parameter and leave that as it is.
    if (step.isWritten() || !recording.parameter(name))
        variables.set(name, value);
}

QMap<QString, Value> RunningFlow::outputs() const {
    QMap<QString, Value> found;
    for (const QString& name : recording.outputNames()) {
        if (m_assigned.contains(name))
            found[name] = m_assigned[name];
        else if (const Value* value = variables.find(name); value && recording.outputs)
            found[name] = *value;
    }
    return found;
}

} // namespace clawd
