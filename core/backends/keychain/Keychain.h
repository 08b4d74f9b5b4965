#pragma once

#include "core/ports/reading/SecretStore.h"

namespace clawd {

// The keyring through QtKeychain, whose jobs run on the main thread's event loop.
class Keychain : public SecretStore {
public:
    explicit Keychain(std::function<void()> beforeEachUse) : m_beforeEachUse(std::move(beforeEachUse)) {}

    Result<QString> read(const QString& key, const Context& context) override;
    Status write(const QString& key, const QString& secret, const Context& context) override;
    Status remove(const QString& key, const Context& context) override;

private:
    const std::function<void()> m_beforeEachUse;
};

} // namespace clawd
