#pragma once

#include "core/ports/reading/LanguageModel.h"

#include <QJsonArray>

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
Dialect responsesDialect();
// Its path is from the server's root.
Dialect ollamaDialect();

// As Chat Completions and Ollama both list them.
QJsonArray functionToolsOf(const Prompt& prompt);
// Its arguments may be an object, or the text of one.
ModelCall modelCallOf(const QString& id, const QJsonValue& function);

} // namespace clawd
