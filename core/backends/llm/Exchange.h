#pragma once

#include "core/backends/llm/Account.h"

namespace clawd {

// A reasoning model may think for a long time before it sends its first byte.
constexpr Millis modelSilenceLimit = 600s;

// One HTTP request to a provider.
struct ProviderRequest {
    QString path;    // After the base URL.
    QByteArray body; // Empty for a GET.
    QByteArray contentType = "application/json";
    Millis silence = modelSilenceLimit; // How long the provider may send nothing.
    int tries = 4;
    // Gets all of a successful body so far, and whether that is the end. `not_responding` asks for a retry.
    std::function<Status(const QByteArray& body, bool ended)> take;
};

// Blocks the calling thread, and waits and retries as the provider asks. A refused key is `denied`, a prompt
// that is too long `rejected`, and an unknown path or model `not_found`.
Status exchange(const Account& account, const ProviderRequest& request, const Context& context);

} // namespace clawd
