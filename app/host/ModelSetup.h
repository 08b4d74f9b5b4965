#pragma once

#include "app/host/Checkup.h"
#include "core/ports/reading/LanguageModel.h"
#include "core/safety/Settings.h"

namespace clawd {

struct Account;

// Which model is used: chosen, tried and saved. These wait for the network and the keyring, so not on the main
// thread.
class ModelSetup {
public:
    ModelSetup(const SettingsFile& settings, ModelWish flags)
        : m_settings(settings), m_flags(std::move(flags)) {}

    std::unique_ptr<LanguageModel> makeModel() const;
    // The chosen provider answers, and takes its key.
    Status check(const Context& context) const;
    // The chosen provider first, then each other one that has a key.
    QList<Finding> checkUp(const Context& context) const;

    // Makes the flags the setting. The key goes to the keyring, or nowhere.
    Status save(const Context& context) const;
    Status forget() const;

    // For choices that were typed into the window. An address gets only the key that was typed or kept for it.
    static Result<QStringList> modelsOf(const ModelWish& typed, const Context& context);
    Status replaceWith(const ModelWish& typed, const Context& context) const;

    static QStringList providerNames();

private:
    Result<Account> account(const Context& context) const;

    const SettingsFile& m_settings;
    const ModelWish m_flags;
};

} // namespace clawd
