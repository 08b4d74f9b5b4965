#include "app/host/ModelSetup.h"

#include "core/backends/keychain/Keychain.h"
#include "core/backends/llm/Providers.h"
#include "core/backends/llm/RemoteModel.h"
#include "core/base/Text.h"

namespace clawd {

namespace {

Finding findingFor(const QString& name, const Result<Account>& account, const Context& context) {
    const auto models = account ? listModels(*account, context) : account.error();
    // Some servers list nothing, and work all the same with a model that is named.
    if (!models &&
        (!account || account->textModel.isEmpty() || models.error().code != ErrorCode::InvalidArgument))
        return {name, false, models.error().message, models.error().hint, false};
    const QStringList listed = models.valueOr({});
    const QString text =
        account->textModel.isEmpty() ? defaultModel(account->provider, listed, false) : account->textModel;
    const QString vision =
        account->visionModel.isEmpty() ? defaultModel(account->provider, listed, true) : account->visionModel;
    const auto isOffered = [&](const QString& model) { return !models || !listed.filter(model).isEmpty(); };
    const bool isUsable = !text.isEmpty() && isOffered(text) && isOffered(vision);
    const auto orNone = [](const QString& model) { return model.isEmpty() ? "none" : model; };
    return {name, isUsable,
            oneLine(QString("%1 at %2%3. Text: %4. Pictures: %5. It lists: %6.")
                        .arg(account->provider, account->baseUrl,
                             account->key.isEmpty() ? "" : ", with the key from " + account->origin,
                             orNone(text), orNone(vision), orNone(listed.join(", ")))),
            isUsable ? "" : "Choose from those with --text-model and --vision-model.", false};
}

} // namespace

QStringList ModelSetup::providerNames() {
    QStringList names;
    for (const Provider& provider : providers())
        names << provider.name;
    return names;
}

Result<Account> ModelSetup::account(const Context& context) const {
    TRY_SET(const Settings settings, m_settings.load());
    Keychain keyring;
    return chooseAccount({m_flags, settings.model, QProcessEnvironment::systemEnvironment(), keyring}, context);
}

std::unique_ptr<LanguageModel> ModelSetup::makeModel() const {
    return std::make_unique<RemoteModel>(
        [setup = *this](const Context& context) { return setup.account(context); });
}

Status ModelSetup::check(const Context& context) const {
    TRY_SET(const Account chosen, account(context));
    TRY(listModels(chosen, context));
    return {};
}

QList<Finding> ModelSetup::checkUp(const Context& context) const {
    const auto chosen = account(context);
    if (m_flags.provider == "none")
        return {{"model", true, "None is used."}};
    QList<Finding> findings{findingFor("model", chosen, context)};
    QStringList problems;
    // With a choice made in the flags, or none wanted, no other provider hears of us.
    const bool looksAround = chosen && m_flags == ModelWish();
    for (const Account& other : foundAccounts(QProcessEnvironment::systemEnvironment(), problems))
        if (looksAround && (other.baseUrl != chosen->baseUrl || other.key != chosen->key))
            findings << findingFor("other provider", other, context);
    for (const QString& problem : std::as_const(problems))
        findings << Finding{"OpenClaw", false, problem, {}, false};
    return findings;
}

Status ModelSetup::save(const Context& context) const {
    const auto chosen = m_flags.provider == "none" ? Account{"none"} : account(context);
    TRY(chosen);
    // The settings' own address gets a key from nowhere else.
    if (!chosen->key.isEmpty() && (!m_flags.key.isEmpty() || !m_flags.baseUrl.isEmpty()))
        if (const Status kept = Keychain().write(keyringNameFor(chosen->baseUrl), chosen->key, context); !kept)
            return Error{kept.error().code, kept.error().message,
                         "Nothing was saved. Install and unlock a keyring, or give the key in a variable such "
                         "as AI_API_KEY."};
    return m_settings.update([&](QJsonObject& json) {
        QJsonObject model = m_flags.provider.isEmpty() && m_flags.baseUrl.isEmpty() && m_flags.key.isEmpty()
                                ? json["model"].toObject()
                                : QJsonObject{{"provider", chosen->provider}};
        for (const auto& [key, value] :
             {std::pair("baseUrl", m_flags.baseUrl), std::pair("textModel", m_flags.textModel),
              std::pair("visionModel", m_flags.visionModel)})
            if (!value.isEmpty())
                model[key] = value;
        json["model"] = model;
        return Status();
    });
}

Result<QStringList> ModelSetup::modelsOf(const ModelWish& typed, const Context& context) {
    Keychain keyring;
    TRY_SET(const Account chosen,
            chooseAccount({{}, typed, QProcessEnvironment::systemEnvironment(), keyring}, context));
    return listModels(chosen, context);
}

Status ModelSetup::replaceWith(const ModelWish& typed, const Context& context) const {
    if (typed.provider == "generic" && typed.baseUrl.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The model's server needs an address."};
    if (!typed.key.isEmpty())
        TRY(ModelSetup(m_settings, typed).save(context));
    return m_settings.update([&](QJsonObject& json) {
        // A key alone has just told its provider.
        const QString provider =
            typed.key.isEmpty() ? typed.provider : json.value("model")["provider"].toString();
        QJsonObject model;
        for (const auto& [key, value] :
             {std::pair("provider", provider), std::pair("baseUrl", typed.baseUrl),
              std::pair("textModel", typed.textModel), std::pair("visionModel", typed.visionModel)})
            if (!value.isEmpty())
                model[key] = value;
        json["model"] = model;
        return Status();
    });
}

Status ModelSetup::forget() const {
    return m_settings.update([](QJsonObject& json) {
        json.remove("model");
        return Status();
    });
}

} // namespace clawd
