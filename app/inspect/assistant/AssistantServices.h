#pragma once

#include "core/agent/Agent.h"
#include "core/agent/assistant/DesktopAssistantPort.h"
#include "core/ports/reading/Microphone.h"
#include "core/ports/showing/Voice.h"

namespace clawd {

// What the assistant's pane and its settings need of the host, which outlives them.
struct AssistantServices {
    Agent& agent;
    Agent& runtimeAgent;
    LanguageModel& model;
    DesktopAssistantPort& desktop;
    AssistantPort& runtime;
    Voice& voice;
    Microphone& microphone;

    QStringList providers;
    bool flagsChooseModel = false;

    // These may wait, so they are for workers.
    std::function<Result<QStringList>(const ModelChoice&, const Context&)> listModels;
    std::function<Status(const ModelChoice&, const Context&)> saveModel;
    std::function<Status(const QString& url, const QString& key, const Context&)> saveKey;
    std::function<Result<QString>(const QByteArray& wav, const Context&)> transcribe;
    std::function<Result<QString>()> findRuntime; // Its address.
};

} // namespace clawd
