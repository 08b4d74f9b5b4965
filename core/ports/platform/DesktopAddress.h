#pragma once

#include <QJsonObject>

namespace clawd {

// Says which desktop is meant, also to another process. Only the platform interprets it.
struct DesktopAddress {
    QString name;          // Shown to people. Empty if there is no desktop.
    QJsonObject variables; // The environment variables that a program needs to join the desktop.
    bool isPrivate = false;
};

} // namespace clawd
