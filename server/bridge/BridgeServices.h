#pragma once

#include "core/ports/reading/WindowCamera.h"
#include "core/ports/showing/MarkBoard.h"
#include "core/ports/showing/Notifications.h"
#include "core/ports/showing/Voice.h"
#include "server/Services.h"

namespace clawd {

// What the bridge needs of the host, besides what every protocol does.
struct BridgeServices {
    const Observer& observer;
    WindowCamera& camera; // For the bridge alone.
    MarkBoard& board;
    Voice& voice;
    Notifications& notifications;
    QString screenshotFolder; // The bridge empties it when it starts and ends.
    std::function<bool()> countsFromBottom;
};

} // namespace clawd
