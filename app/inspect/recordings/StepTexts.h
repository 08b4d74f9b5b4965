#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// The name of the step's parameter, or of the variable that it sets. Empty if it has neither.
QString valueNameOf(const Step& step);
Status renameValue(Step& step, Recording& recording, const QString& name);
// The text that a step types by default, chooses or looks for; none if it has none, or a secret.
std::optional<QString> stepText(const Step& step, const Recording& recording);
Status setStepText(Step& step, Recording& recording, const QString& text);

} // namespace clawd
