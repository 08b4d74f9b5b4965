#pragma once

#include "core/backends/cdp/CdpSocket.h"
#include "core/backends/cdp/PageRequests.h"
#include "core/model/Page.h"

namespace clawd {

// What the browser's events have told of one tab. Its id is also that of its main frame.
struct TabState {
    QString id;
    QString session;
    QString opener;
    QStringList frameSessions; // Frames of other sites live in other processes.
    std::optional<PageDialog> dialog;
    bool crashed = false;
    bool navigating = false;         // Until the next document is there, the page gets none of our messages.
    QHash<QString, QString> scripts; // For each frame that has our script, the object id of its entry function.
    PageRequests requests;

    // These count only while an action is watched.
    bool watched = false;
    QStringList navigatedFrames;
    int windowsAsked = 0;
    QJsonObject dragged; // What a drag and drop that we have intercepted carries.
    QStringList alerts;  // The texts of those that were closed.
    QStringList notes;   // Alerts, downloads and file choosers, as lines of `changes`.
};

// One attached browser, with a session for each of its tabs and frames.
class CdpLink {
public:
    static Result<std::shared_ptr<CdpLink>> open(const CdpAddress& address, const Context& context);
    // The address of the browser whose debugging port this is.
    static Result<CdpAddress> discover(quint16 port, const Context& context);

    const CdpAddress& address() const { return m_address; }
    CdpSocket& socket() { return m_socket; }

    // Waits for a reply. While there is none, `obstacle` may end the wait with an error.
    Result<QJsonObject> await(const CdpSocket::PendingReply& ticket, Millis limit,
                              const std::function<Status()>& obstacle, const Context& context);
    // A command to the browser itself.
    Result<QJsonObject> ask(const QString& method, const QJsonObject& parameters, const Context& context);

    // In the order they were opened, without the browser's own pages.
    Result<QList<Tab>> tabs(const Context& context);
    Result<Tab> tab(const QString& id, const Context& context);
    // The id of the tab that was shown last; empty if there is none.
    Result<QString> frontTab(const Context& context);

    QList<TabState> states() const;
    std::optional<TabState> state(const QString& id) const;
    void change(const QString& id, const std::function<void(TabState&)>& edit);

    // A frame that did not answer is passed over until it has, so that a hung advertisement slows one call
    // only.
    void markSilent(const QString& session, const CdpSocket::PendingReply& unanswered);
    bool isSilent(const QString& session);

private:
    explicit CdpLink(CdpAddress address);
    Result<QString> visibleTab(const Context& context);
    void onEvent(const QString& session, const QString& event, const QJsonObject& parameters);
    void onAttached(TabState* parent, const QJsonObject& parameters);
    void onTabEvent(TabState& tab, const QString& session, const QString& event, const QJsonObject& parameters);

    const CdpAddress m_address;
    mutable std::mutex m_mutex;
    QList<TabState> m_tabs;
    QHash<QString, CdpSocket::PendingReply> m_silent;
    quint64 m_lastDialog = 0;
    CdpSocket m_socket; // Last, so that its thread ends before the rest does.
};

Error browserGone();
Error tabGone();

} // namespace clawd
