#include "app/ui/editor/FieldContext.h"

namespace clawd {

FieldContext FieldContext::of(const Session& session, RecordingController& controller, QWidget& dialog) {
    const Recording& job = session.editor.recording();
    QStringList names = job.variableNames().values();
    for (const Parameter& parameter : job.parameters)
        names << parameter.name;
    for (const ListedStep& listed : session.editor.rows())
        if (const auto* call = listed.step->as<action::Call>())
            names += jobCalled(call->flow, session).value_or(Recording()).outputNames();
    names.sort();
    names.removeDuplicates();
    return {names, std::bind_front(&RecordingController::pointFrom, &controller, &dialog)};
}

std::optional<Recording> jobCalled(const QString& name, const Session& session) {
    std::optional<Recording> found;
    for (const GuideFile& file : session.library.files())
        if (const auto job = file.guide ? file.guide->recording(name) : Error();
            job && (!found || file.key == session.editor.guide()))
            found = *job;
    return found;
}

QStringList addMissingParameters(Recording& recording, const QStringList& known) {
    QStringList missing = (recording.namesUsed() - recording.variableNames()).values();
    missing.removeIf([&](const QString& name) { return known.contains(name) || recording.parameter(name); });
    missing.sort();
    for (const QString& name : std::as_const(missing))
        recording.parameters << Parameter{.name = name, .isRequired = true};
    return missing;
}

} // namespace clawd
