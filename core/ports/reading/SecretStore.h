#pragma once

#include "core/base/Context.h"

namespace clawd {

// The user's keyring. Safe to call from any thread but the main one. Without a keyring every call is
// `unsupported`: nothing is ever kept in a file instead.
class SecretStore {
public:
    virtual ~SecretStore() = default;

    // `not_found` if there is none under that key.
    virtual Result<QString> read(const QString& key, const Context& context) = 0;
    virtual Status write(const QString& key, const QString& secret, const Context& context) = 0;
    // Succeeds too if there is none under that key.
    virtual Status remove(const QString& key, const Context& context) = 0;
};

} // namespace clawd
