#pragma once

#include "app/ui/recordings/RecordingController.h"

namespace clawd {

// What the fields of a dialog about the open job need.
struct FieldContext {
    // `dialog` is out of the way while the person points.
    static FieldContext of(const Session& session, RecordingController& controller, QWidget& dialog);

    QStringList names; // Its parameters and variables, and the outputs of the jobs that it calls.
    std::function<void(const std::function<Status(const PickedElement&)>&)> point;
};

// Null if no guide has one of that name. The open job's own guide comes first.
std::optional<Recording> jobCalled(const QString& name, const Session& session);
// Makes a parameter of each name that the recording uses and `known` lacks. Gives those names.
QStringList addMissingParameters(Recording& recording, const QStringList& known);

} // namespace clawd
