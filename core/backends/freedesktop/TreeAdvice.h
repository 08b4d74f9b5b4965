#pragma once

#include <QString>

namespace clawd {

// Why the process has no accessibility tree and how to get one, going by the toolkit that it has loaded.
QString treeAdviceFor(qint64 pid);

} // namespace clawd
