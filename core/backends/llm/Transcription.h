#pragma once

#include "core/backends/llm/Account.h"

namespace clawd {

// Speech to text through OpenAI's /audio/transcriptions, with the account's text model.
Result<QString> transcribe(const Account& account, const QByteArray& wav, const Context& context);

} // namespace clawd
