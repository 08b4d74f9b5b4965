#pragma once

#include "core/model/Finding.h"
#include "core/model/KeyChord.h"

#include <QProcessEnvironment>

namespace clawd {

// Tries each capability of the desktop that programs with this environment run on.
QList<Finding> checkLinuxDesktop(const QProcessEnvironment& environment, const KeyChord& stopKey,
                                 const Status& ownAdmission);

} // namespace clawd
