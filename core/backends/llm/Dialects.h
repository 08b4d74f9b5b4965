#pragma once

#include "core/ports/reading/LanguageModel.h"

namespace clawd {

// One way of talking to a model.
struct Dialect {
    QString path;
    QJsonObject (*write)(const Prompt&);
    // Takes in a whole reply, or one event of a stream. True once the reply has said why it ended.
    bool (*read)(const QJsonValue& json, Completion&);
};

Dialect messagesDialect();
Dialect chatCompletionsDialect();

} // namespace clawd
