#pragma once

#include "app/host/UserFeedback.h"
#include "app/inspect/assistant/AssistantServices.h"
#include "core/agent/assistant/DesktopAssistantPort.h"
#include "core/agent/assistant/RuntimeTools.h"
#include "core/ports/reading/SecretStore.h"

namespace clawd {

// The assistant's backends, wired together.
class AssistantBackends {
public:
    struct Parts {
        const ToolServices& services;
        Agent& agent;
        LanguageModel& model;
        UserFeedback& feedback;
        const SettingsFile& settings;
        SecretStore& keyring;
        Approvals& approvals;
        const Permission& permission;
    };
    AssistantBackends(const Parts& parts, std::shared_ptr<WindowCamera> camera, const ModelChoice& flags);

    const AssistantServices& services() const { return m_services; }

private:
    const std::shared_ptr<WindowCamera> m_camera;
    DesktopAssistantPort m_desktop;
    const std::unique_ptr<RemoteAssistantPort> m_runtime;
    RuntimeTools m_runtimeTools;
    Agent m_runtimeAgent;
    const std::unique_ptr<Microphone> m_microphone;
    AssistantServices m_services;
};

} // namespace clawd
