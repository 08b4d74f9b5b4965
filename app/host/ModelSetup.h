#pragma once

#include "core/model/Finding.h"
#include "core/ports/reading/LanguageModel.h"
#include "core/safety/Settings.h"

namespace clawd {

struct Account;

// Chooses, tries and saves the language model. Its functions wait for the network and the keyring, so never
// call them on the main thread.
class ModelSetup {
public:
    ModelSetup(const SettingsFile& settings, ModelChoice flags)
        : m_settings(settings), m_flags(std::move(flags)) {}

    std::unique_ptr<LanguageModel> makeModel() const;
    // Succeeds if the chosen provider answers and accepts its key.
    Status check(const Context& context) const;
    // The chosen provider first, then each other one that has a key.
    QList<Finding> diagnose(const Context& context) const;

    // Stores the flags in the settings. A key is stored only in the keyring.
    Status save(const Context& context) const;
    Status forget() const;

    // For choices that were typed into the window. An address gets only the key that was typed or kept for it.
    static Result<QStringList> modelsOf(const ModelChoice& typed, const Context& context);
    Status replaceWith(const ModelChoice& typed, const Context& context) const;

    static QStringList providerNames();

private:
    Result<Account> account(const Context& context) const;

    const SettingsFile& m_settings;
    const ModelChoice m_flags;
};

} // namespace clawd
