#pragma once

#include "core/backends/x11/XConnection.h"
#include "core/base/Context.h"

#include <atomic>
#include <map>

namespace clawd {

// The CLIPBOARD selection. QClipboard cannot serve: it belongs to the GUI thread, and to the display that
// our dialogs are on, which for a private desktop is another one.
class XClipboard {
public:
    // `generation` is increased each time anything is copied.
    XClipboard(XConnection& x, std::atomic<quint64>& generation);

    Result<QString> text(const Context& context);

    Status setText(const QString& text);

private:
    Result<std::optional<QByteArray>> fetch(const char* format, const Context& context);

    // On the listening thread.
    void handle(const xcb_generic_event_t& event);
    void serve(const xcb_selection_request_event_t& request);
    void sendNextPart(const xcb_property_notify_event_t& taken);
    void receivePart();

    XConnection& m_x;
    std::atomic<quint64>& m_generation;
    std::mutex m_fetchMutex;

    std::mutex m_mutex;
    QByteArray m_offered;
    struct Outgoing {
        xcb_atom_t type;
        QByteArray rest;
    };
    std::map<std::pair<xcb_window_t, xcb_atom_t>, Outgoing> m_outgoing;
    enum class Incoming { Requested, InParts, Complete, Refused, TooLarge };
    Incoming m_incoming = Incoming::Complete;
    QByteArray m_received;
};

} // namespace clawd
