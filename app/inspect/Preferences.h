#pragma once

#include "core/model/KeyChord.h"

#include <QJsonObject>

namespace clawd {

// The keys of settings.json that concern the host and its window, not the gate.
struct Preferences {
    std::optional<int> port;
    std::optional<int> bridgePort;
    QString bridgeOrigin = "top-left";
    QString approvals = "tasks";
    KeyChord freezeKey{Modifier::Ctrl | Modifier::Shift, "F9"};
    QString language; // Empty for the system's.
    QString theme = "system";
    bool actionPictures = true;
    KeyChord askKey{Modifier::Ctrl | Modifier::Alt, "a"};
    KeyChord talkKey{Modifier::Ctrl | Modifier::Alt, "Space"};
    QString assistantPictures = "window";
    bool speakReplies = false;
    QString transcriptionUrl;
    QString transcriptionModel = "whisper-1";
    QString computerUse = "desktop";

    static Result<Preferences> fromJson(const QJsonObject& json);
    // A file that is missing or no JSON gives the defaults; SettingsFile reports that.
    static Result<Preferences> load();
};

} // namespace clawd
