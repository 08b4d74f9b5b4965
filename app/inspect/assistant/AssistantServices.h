#pragma once

#include "core/agent/Agent.h"
#include "core/agent/assistant/DesktopWorkplace.h"
#include "core/ports/reading/Microphone.h"
#include "core/ports/showing/Voice.h"

namespace clawd {

// What the assistant's pane and its settings need of the host, which outlives them.
struct AssistantServices {
    Agent& agent;
    Agent& runtimeAgent;
    LanguageModel& model;
    DesktopWorkplace& desktop;
    Workplace& runtime;
    Voice& voice;
    Microphone& microphone;

    QStringList providers;
    bool flagsChooseModel = false;

    // These may wait, so they are for workers.
    std::function<Result<QStringList>(const ModelWish&, const Context&)> listModels;
    std::function<Status(const ModelWish&, const Context&)> saveModel;
    std::function<Status(const QString& url, const QString& key, const Context&)> saveKey;
    std::function<Result<QString>(const QByteArray& wav, const Context&)> transcribe;
    std::function<Result<QString>()> findRuntime; // Its address.
};

} // namespace clawd
