#pragma once

#include <QProcessEnvironment>

// The variables by which toolkits decide, as they start, whether to offer an accessibility tree.
namespace clawd {

// For every toolkit, since a command does not tell which one it will use.
void switchTreesOn(QProcessEnvironment& environment, const QString& program);
// GTK 2 does not heed the session's setting.
void switchGtk2TreesOn(QProcessEnvironment& environment);

// The Debian packages that the toolkit needs for a tree, if they are not installed.
QStringList packagesMissingForGtk2();
QStringList packagesMissingForSwing();

} // namespace clawd
