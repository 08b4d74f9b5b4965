#pragma once

#include "core/base/Context.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>
#include <QUrl>

#include <atomic>
#include <future>
#include <map>
#include <memory>
#include <mutex>

class QLocalSocket;
class QWebSocket;

namespace clawd {

// A browser's WebSocket, or else our end of its pipe, which can be opened only once.
struct CdpAddress {
    QUrl url;
    qintptr pipe = -1;

    bool isPipe() const { return url.isEmpty(); }
    bool operator==(const CdpAddress&) const = default;
};

// The wire to one browser. It has a thread of its own, so that the browser is answered between calls too.
class CdpSocket {
public:
    struct Reply {
        std::atomic<bool> arrived = false;
        QJsonObject message; // Read it only once it has arrived.
        std::promise<void> arriving;
        const std::future<void> arrival = arriving.get_future();
    };
    using PendingReply = std::shared_ptr<Reply>;
    // Called on the socket's thread.
    using Listener = std::function<void(const QString& session, const QString& event, const QJsonObject&)>;

    explicit CdpSocket(Listener listener);
    ~CdpSocket();

    // Both give `not_found` for a refusal, and `not_responding` for silence.
    Result<QJsonDocument> fetch(const QUrl& url, const Context& context);
    Status open(const CdpAddress& address, const Context& context);

    bool isOpen() const { return m_state == Phase::Open; }
    // From any thread. An empty session is the browser itself.
    PendingReply send(const QString& session, const QString& method, const QJsonObject& parameters = {});

private:
    enum class Phase { Connecting, Open, Closed };
    void openPipe(qintptr descriptor);
    void receive(const QByteArray& json);

    const Listener m_listener;
    QThread m_thread;
    QWebSocket* m_socket;
    QLocalSocket* m_pipe = nullptr; // In place of the WebSocket.
    std::atomic<Phase> m_state = Phase::Connecting;
    std::mutex m_mutex;
    int m_lastId = 0;
    std::map<int, std::weak_ptr<Reply>> m_awaited;
};

// How long a browser or a page may keep silent.
constexpr Millis longestPageSilence = 8s;
constexpr Millis longestBrowserStart = 60s;

} // namespace clawd
