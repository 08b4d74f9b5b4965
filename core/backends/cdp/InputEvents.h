#pragma once

#include "core/backends/cdp/CdpPage.h"
#include "core/model/KeyChord.h"

// Mouse and key events, as the protocol spells them.
namespace clawd {

struct PageMouse {
    std::optional<MouseButton> button; // The one that is pressed, released or held.
    int clickCount = 0;
    Modifiers held;
};
CdpSocket::PendingReply postMouse(const CdpPage& page, const QString& type, QPointF point,
                                  const PageMouse& mouse = {});

// Down and up go out together, so that no stop can come between them.
CdpSocket::PendingReply postKey(const CdpPage& page, QJsonObject key);
// As on a US keyboard.
QJsonObject keyEventOf(const KeyChord& chord);
QJsonObject keyTyping(QChar character);

} // namespace clawd
