#pragma once

#include <QString>

namespace clawd {

// Installs our translation and Qt's own for a language such as "de"; for none, the system's. Call it before
// any widget is made.
void installLanguage(const QString& language);

} // namespace clawd
