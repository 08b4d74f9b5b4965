#pragma once

#include <QJsonObject>

namespace clawd {

struct ToolCall {
    QString tool;
    QJsonObject arguments;
};

// One line for a POSIX shell. No character of an argument is special in it, and the token is not in it.
QString asCurlLine(const ToolCall& call, int port);
// `desktop` may be empty.
QString asCallLine(const ToolCall& call, const QString& desktop);

} // namespace clawd
