#include "core/backends/llm/Account.h"

#include "core/backends/llm/OpenClaw.h"
#include "core/backends/llm/Providers.h"
#include "core/base/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace clawd {

namespace {

const QString howToSetUp = "Run `clawdcursor doctor --provider NAME --api-key -`, or start Ollama.";

QString withoutEndSlash(QString url) {
    return url.remove(QRegularExpression("/+$"));
}

// Anthropic's, Groq's and Ollama's own clients take an address without the API's path, and add that.
QString withApiPath(const QString& provider, const QString& given, bool isAsForOwnClient) {
    QString url = withoutEndSlash(given.trimmed());
    const bool lacksPath = QUrl(url).path().isEmpty() || (isAsForOwnClient && !url.endsWith("/v1"));
    if (url.isEmpty() || !lacksPath || !QStringList{"anthropic", "groq", "ollama"}.contains(provider))
        return url;
    return url + QUrl(providerNamed(provider)->baseUrl).path();
}

QString firstSet(const QStringList& candidates) {
    for (const QString& candidate : candidates)
        if (!candidate.trimmed().isEmpty())
            return candidate.trimmed();
    return {};
}

ModelChoice choiceOf(const QProcessEnvironment& environment) {
    const auto variable = [&](const QString& name) {
        QStringList values;
        for (const char* prefix : {"OPENCLAW_", "OPENCLAW_AI_", "OPENCLAW_AGENT_", "AI_"})
            values << environment.value(prefix + name);
        return firstSet(values);
    };
    return {variable("PROVIDER"), variable("BASE_URL"), firstSet({variable("TEXT_MODEL"), variable("MODEL")}),
            firstSet({variable("VISION_MODEL"), variable("MODEL")}), variable("API_KEY")};
}

bool namesAccount(const ModelChoice& choice) {
    return !choice.provider.isEmpty() || !choice.baseUrl.isEmpty() || !choice.key.isEmpty();
}

Result<QString> providerOf(const ModelChoice& choice) {
    if (!choice.provider.isEmpty())
        return providerNamed(choice.provider) ? providerNamed(choice.provider)->name
                                              : choice.provider.trimmed().toLower();
    if (!choice.baseUrl.isEmpty()) {
        const auto known = std::ranges::find(providers(), withoutEndSlash(choice.baseUrl), &Provider::baseUrl);
        // Taken for any other server, Ollama would drop the start of a long prompt without a word.
        const bool isOllama = QUrl(choice.baseUrl).port() == QUrl(providerNamed("ollama")->baseUrl).port();
        return known != providers().end() ? known->name : isOllama ? "ollama" : "generic";
    }
    if (const Provider* known = providerOfKey(choice.key))
        return known->name;
    return Error{ErrorCode::Ambiguous, "The key does not show whose it is.",
                 "Name its provider with --provider or AI_PROVIDER."};
}

Result<Account> accountFor(const ModelChoice& choice, bool isStored, const QList<Account>& found,
                           SecretStore& keyring, const Context& context) {
    TRY_SET(const QString name, providerOf(choice));
    if (name == "none")
        return Error{ErrorCode::Unsupported, "No model is in use: the provider is \"none\".", howToSetUp};
    const Provider* known = providerNamed(name);
    const auto own = std::ranges::find(found, name, &Account::provider);
    Account account = own != found.end() ? *own : Account{name, known ? known->baseUrl : QString()};
    if (const QString url = withApiPath(name, choice.baseUrl, false); !url.isEmpty() && url != account.baseUrl)
        // An agent could change the settings through an editor that it controls. So an address from the
        // settings never gets a key that was meant for another address.
        account = isStored || choice.provider.isEmpty()
                      ? Account{name, url}
                      : Account{name, url, account.key, {}, {}, account.origin};
    if (account.baseUrl.isEmpty())
        return Error{ErrorCode::InvalidArgument, QString("The provider %1 needs a base URL.").arg(quoted(name)),
                     "Pass --base-url, or a provider that `clawdcursor doctor --help` lists."};
    if (!choice.key.isEmpty())
        return Account{name,
                       account.baseUrl,
                       choice.key.trimmed(),
                       account.textModel,
                       account.visionModel,
                       "--api-key or its variable"};

    const bool needsKey = known && !known->variables.isEmpty();
    const auto kept = isStored ? name != "ollama" : needsKey && account.key.isEmpty();
    const auto key = kept ? keyring.read(keyringNameFor(account.baseUrl), context) : Error{ErrorCode::NotFound};
    TRY(context.check());
    if (key) {
        account.key = *key;
        account.origin = "the keyring";
    }
    if (needsKey && account.key.isEmpty() && account.baseUrl == known->baseUrl)
        return Error{ErrorCode::Unsupported,
                     QString("There is no key for %1. %2").arg(name, key.error().message).trimmed(),
                     QString("Set %1_API_KEY, or run `clawdcursor doctor --provider %2 --api-key -`.")
                         .arg(known->variables.first(), name)};
    return account;
}

} // namespace

QString keyringNameFor(const QString& baseUrl) {
    return "key for " + withoutEndSlash(baseUrl);
}

QList<Account> foundAccounts(const QProcessEnvironment& environment, QStringList& problems) {
    QList<Account> found = openClawAccounts(environment, problems);
    for (const Provider& provider : providers())
        for (const QString& prefix : provider.variables)
            if (const QString key = environment.value(prefix + "_API_KEY").trimmed(); !key.isEmpty())
                found << Account{provider.name,      environment.value(prefix + "_BASE_URL"), key, {}, {},
                                 prefix + "_API_KEY"};
    for (Account& account : found)
        account.baseUrl = account.baseUrl.isEmpty() ? providerNamed(account.provider)->baseUrl
                                                    : withApiPath(account.provider, account.baseUrl, true);
    return found;
}

Result<Account> chooseAccount(const AccountSources& sources, const Context& context) {
    QStringList problems;
    QList<Account> found = foundAccounts(sources.environment, problems);
    const ModelChoice variables = choiceOf(sources.environment);
    const bool isStored = !namesAccount(sources.flags) && namesAccount(sources.settings);
    ModelChoice choice = variables;
    if (namesAccount(sources.flags))
        choice = sources.flags;
    else if (isStored)
        choice = sources.settings;
    // For a provider that is asked for by name, another program's files are the last resort.
    if (!choice.provider.isEmpty()) {
        const auto isOpenClaws = [](const Account& one) { return one.origin.endsWith(".json"); };
        found.removeIf([&](const Account& one) { return isOpenClaws(one) && one.provider == "ollama"; });
        std::ranges::stable_partition(found, std::not_fn(isOpenClaws));
    }
    if (!namesAccount(choice))
        choice.provider = found.isEmpty() ? "ollama" : found.first().provider;
    // AI_API_KEY names no provider, so it is used for the one in the flags, unless its prefix shows that it is
    // another's.
    const Provider* owner = providerOfKey(variables.key);
    if (namesAccount(sources.flags) && choice.key.isEmpty() && variables.provider.isEmpty() &&
        variables.baseUrl.isEmpty() && (!owner || owner == providerNamed(choice.provider)) &&
        choice.provider != "ollama" &&
        std::ranges::find(found, choice.provider, &Account::provider) == found.end())
        choice.key = variables.key;
    TRY_SET(Account account, accountFor(choice, isStored, found, sources.keyring, context));

    // Another provider's model names are of no use.
    const ModelChoice stored = isStored || !namesAccount(sources.settings) ? sources.settings : ModelChoice();
    account.textModel =
        firstSet({sources.flags.textModel, stored.textModel, variables.textModel, account.textModel});
    account.visionModel =
        firstSet({sources.flags.visionModel, stored.visionModel, variables.visionModel, account.visionModel});
    return account;
}

} // namespace clawd
