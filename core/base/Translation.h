#pragma once

#include <QString>

namespace clawd {

// Core writes its messages in English, for programs. These put such a text into the person's language where it
// is shown to them.

// `catalogue` is the content of a translations/core_*.ts file, or empty for English.
void setCoreCatalogue(const QByteArray& catalogue);

// What stands in double quotes stays as it is, and so does a sentence that the catalogue lacks. Safe to call
// from any thread.
QString translated(const QString& english);

} // namespace clawd
