#pragma once

#include "core/ports/reading/LanguageModel.h"
#include "core/ports/reading/SecretStore.h"

#include <QProcessEnvironment>

namespace clawd {

// A provider's address, and the key that may go there.
struct Account {
    QString provider;
    QString baseUrl; // Without a slash at its end.
    QString key;
    QString textModel; // Empty for the default.
    QString visionModel;
    QString origin; // Where the key came from.
};

struct AccountSources {
    ModelChoice flags;
    ModelChoice settings;
    QProcessEnvironment environment;
    SecretStore& keyring;
};

// The account that the flags, the settings or the variables ask for, else the first with a key, else Ollama.
Result<Account> chooseAccount(const AccountSources& sources, const Context& context);
// The accounts in OpenClaw's files and in the providers' own variables.
QList<Account> foundAccounts(const QProcessEnvironment& environment, QStringList& problems);

// The keyring holds a key for an address, so that no change to the settings can send it elsewhere.
QString keyringNameFor(const QString& baseUrl);

} // namespace clawd
