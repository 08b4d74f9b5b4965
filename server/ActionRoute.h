#pragma once

#include "core/runtime/Tool.h"

namespace clawd {

// POST /action is an older spelling of six tools, and is translated into a call of one of them.
struct ActionCall {
    QString tool;
    QJsonObject arguments;
    QJsonObject echo;

    QJsonObject answer(const ToolReply& reply) const;
};

Result<ActionCall> translateAction(const QJsonObject& body);

} // namespace clawd
