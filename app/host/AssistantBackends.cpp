#include "app/host/AssistantBackends.h"

#include "app/host/ModelSetup.h"
#include "app/inspect/Preferences.h"
#include "core/backends/background/RuntimeAssistantPort.h"
#include "core/backends/background/RuntimeLink.h"
#include "core/backends/llm/Transcription.h"
#include "core/backends/speech/ProcessMicrophone.h"
#include "core/base/Files.h"

#include <QRegularExpression>

namespace clawd {

namespace {

// The server gets only a key that was stored or set for exactly its address.
Result<QString> transcribeWithPreferences(SecretStore& keyring, const QByteArray& wav, const Context& context) {
    TRY_SET(Preferences preferences, Preferences::load());
    Account account{"for transcription",
                    preferences.transcriptionUrl.remove(QRegularExpression("/+$")),
                    {},
                    preferences.transcriptionModel,
                    {},
                    "the keyring"};
    account.key = keyring.read(keyringNameFor(account.baseUrl), context).valueOr({});
    QStringList problems;
    for (const Account& found : foundAccounts(QProcessEnvironment::systemEnvironment(), problems))
        if (account.key.isEmpty() && found.baseUrl == account.baseUrl)
            std::tie(account.key, account.origin) = std::tie(found.key, found.origin);
    const auto text = transcribe(account, wav, context);
    return text ? text : Error{text.error().code, text.error().message};
}

} // namespace

AssistantBackends::AssistantBackends(const Parts& parts, std::shared_ptr<WindowCamera> camera,
                                     const ModelChoice& flags)
    : m_camera(std::move(camera)), m_desktop(parts.services, *m_camera, parts.feedback.board()),
      m_runtime(std::make_unique<RuntimeAssistantPort>()), m_runtimeTools(*m_runtime, parts.services.gate),
      m_runtimeAgent({parts.services,
                      m_runtimeTools.registry(),
                      parts.model,
                      parts.settings,
                      parts.approvals,
                      parts.permission,
                      {},
                      true},
                     dataPath("task-logs")),
      m_microphone(std::make_unique<ProcessMicrophone>()), m_services{parts.agent,
                                                                      m_runtimeAgent,
                                                                      parts.model,
                                                                      m_desktop,
                                                                      *m_runtime,
                                                                      parts.feedback.voice(),
                                                                      *m_microphone,
                                                                      ModelSetup::providerNames(),
                                                                      flags != ModelChoice()} {
    m_services.listModels = &ModelSetup::modelsOf;
    m_services.saveModel = std::bind_front(&ModelSetup::replaceWith, ModelSetup(parts.settings, {}));
    m_services.saveKey = [&keyring = parts.keyring](const QString& url, const QString& key,
                                                    const Context& context) {
        return keyring.write(keyringNameFor(url), key, context);
    };
    m_services.transcribe = std::bind_front(transcribeWithPreferences, std::ref(parts.keyring));
    m_services.findRuntime = []() -> Result<QString> {
        TRY_SET(const RuntimeLink link, RuntimeLink::find());
        return link.address();
    };
}

} // namespace clawd
