#pragma once

#include <QString>

namespace clawd {

// Whether a field still has the content that was typed. An application may add separators, padding or a unit,
// and change the letter case. It may not drop, change or add content.
bool keepsContent(const QString& typed, const QString& held);

} // namespace clawd
