#pragma once

#include "core/backends/llm/Account.h"

namespace clawd {

// With the server's root as its base URL.
Account atOllamasRoot(Account account);

struct OllamaModel {
    QStringList capabilities;  // Empty if the server is too old to say.
    qint64 longestContext = 0; // In tokens; 0 if it does not say.

    // Why it cannot take this prompt, if it cannot.
    Status checkSuits(const QString& name, const Prompt& prompt) const;
    // The context to ask for. A prompt that would not fit the longest is `rejected`.
    Result<qint64> contextFor(const Prompt& prompt) const;
};

// `not_found` if the server has no such model, or is not Ollama's.
Result<OllamaModel> describeOllamaModel(const Account& account, const QString& name, const Context& context);

} // namespace clawd
