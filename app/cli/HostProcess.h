#pragma once

#include "app/host/HostRecord.h"
#include "app/inspect/Preferences.h"
#include "core/ports/platform/PrivateDesktop.h"
#include "core/ports/reading/LanguageModel.h"

#include <QSize>

namespace clawd {

struct HostLaunch {
    HostRecord record; // Without its desktop and the facts that only a running host has.
    std::optional<QSize> privateSize;
    DesktopProfile profile;
    Preferences preferences;
    ModelChoice model;
    bool onDemand = false;
    bool endsWithInput = false; // So that it never outlives the program that started it.
    bool opensWindow = false;
    char* program = nullptr;
};

// Such as 1920x1080. Nothing if no private desktop can have that size.
std::optional<QSize> parseSize(const QString& text);

// Makes this process the host, until it is asked to end or its desktop is lost. The claim on the host's name is
// released last.
Result<int> runHostProcess(const HostLaunch& launch, std::unique_ptr<FileLock> claim);

} // namespace clawd
