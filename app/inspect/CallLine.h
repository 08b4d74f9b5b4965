#pragma once

#include <QJsonObject>

namespace clawd {

struct ToolCall {
    QString tool;
    QJsonObject arguments;
};

// One line for a shell such as bash. Every argument is quoted, and the line does not contain the token.
QString asCurlLine(const ToolCall& call, int port);
// `desktop` may be empty.
QString asCallLine(const ToolCall& call, const QString& desktop);

} // namespace clawd
