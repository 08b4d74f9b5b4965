#pragma once

#include <QString>

namespace clawd {

// Whether a message says that something failed or was refused. "No errors" and "0 failed" do not.
bool reportsError(const QString& message);

} // namespace clawd
