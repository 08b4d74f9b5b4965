#include "app/host/ModelSetup.h"

#include "core/backends/llm/Providers.h"
#include "core/backends/llm/RemoteModel.h"
#include "core/base/Text.h"
#include "core/ports/platform/Platform.h"

namespace clawd {

namespace {

Finding checkAccount(const QString& name, const Result<Account>& account, const Context& context) {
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

QJsonObject withChoices(QJsonObject model, const ModelChoice& choices) {
    for (const auto& [key, value] :
         {std::pair("baseUrl", choices.baseUrl), std::pair("textModel", choices.textModel),
          std::pair("visionModel", choices.visionModel)})
        if (!value.isEmpty())
            model[key] = value;
    return model;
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
    return chooseAccount(
        {m_flags, settings.model, QProcessEnvironment::systemEnvironment(), Platform::current().secrets()},
        context);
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

QList<Finding> ModelSetup::diagnose(const Context& context) const {
    const auto chosen = account(context);
    if (m_flags.provider == "none")
        return {{"model", true, "None is used."}};
    QList<Finding> findings{checkAccount("model", chosen, context)};
    QStringList problems;
    // Other providers are not contacted if the flags choose one, or if no model is wanted.
    const bool checksOthers = chosen && m_flags == ModelChoice();
    for (const Account& other : foundAccounts(QProcessEnvironment::systemEnvironment(), problems))
        if (checksOthers && (other.baseUrl != chosen->baseUrl || other.key != chosen->key))
            findings << checkAccount("other provider", other, context);
    for (const QString& problem : std::as_const(problems))
        findings << Finding{"OpenClaw", false, problem, {}, false};
    return findings;
}

Status ModelSetup::save(const Context& context) const {
    const auto chosen = m_flags.provider == "none" ? Account{"none"} : account(context);
    TRY(chosen);
    // An address in the settings takes its key only from the keyring, so the key must be stored there.
    if (!chosen->key.isEmpty() && (!m_flags.key.isEmpty() || !m_flags.baseUrl.isEmpty()))
        if (const Status kept =
                Platform::current().secrets().write(keyringNameFor(chosen->baseUrl), chosen->key, context);
            !kept)
            return Error{kept.error().code, kept.error().message,
                         "Nothing was saved. Install and unlock a keyring, or give the key in a variable such "
                         "as AI_API_KEY."};
    return m_settings.update([&](QJsonObject& json) {
        QJsonObject model = m_flags.provider.isEmpty() && m_flags.baseUrl.isEmpty() && m_flags.key.isEmpty()
                                ? json["model"].toObject()
                                : QJsonObject{{"provider", chosen->provider}};
        json["model"] = withChoices(model, m_flags);
        return Status();
    });
}

Result<QStringList> ModelSetup::modelsOf(const ModelChoice& typed, const Context& context) {
    TRY_SET(const Account chosen,
            chooseAccount({{}, typed, QProcessEnvironment::systemEnvironment(), Platform::current().secrets()},
                          context));
    return listModels(chosen, context);
}

Status ModelSetup::replaceWith(const ModelChoice& typed, const Context& context) const {
    if (typed.provider == "generic" && typed.baseUrl.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The model's server needs an address."};
    if (!typed.key.isEmpty())
        TRY(ModelSetup(m_settings, typed).save(context));
    return m_settings.update([&](QJsonObject& json) {
        // If a key was typed, `save` has just stored the provider that it belongs to.
        const QString provider =
            typed.key.isEmpty() ? typed.provider : json.value("model")["provider"].toString();
        json["model"] =
            withChoices(provider.isEmpty() ? QJsonObject() : QJsonObject{{"provider", provider}}, typed);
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
