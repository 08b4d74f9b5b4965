#pragma once

#include <QStringList>

namespace clawd {

// What the last of these words could become. They follow the program's name, split as bash splits them:
// "=" is a word of its own. It never starts a host, so tools are known only while one runs.
QStringList completionsOf(QStringList words);

} // namespace clawd
