#pragma once

#include "core/base/Result.h"

#include <QJsonDocument>

namespace clawd {

// One connection to sway's IPC socket, for one thread.
class SwayIpc {
public:
    enum Type : uint32_t { RunCommand = 0, Subscribe = 2, GetTree = 4, GetVersion = 7, SendTick = 10 };

    static Result<std::unique_ptr<SwayIpc>> open(const QString& socket);
    // These two use a connection of their own.
    static Result<QJsonDocument> askOnce(const QString& socket, Type type, const QByteArray& payload = {});
    static Status run(const QString& socket, const QString& command);
    ~SwayIpc();
    Q_DISABLE_COPY_MOVE(SwayIpc)

    Result<QJsonDocument> ask(Type type, const QByteArray& payload);
    // Waits, with no time limit, for an event that was subscribed to.
    Result<QJsonDocument> nextEvent();
    // From any thread: ends a wait.
    void hangUp() const;

private:
    explicit SwayIpc(int socket) : m_socket(socket) {}
    Result<QJsonDocument> receive() const;

    const int m_socket;
};

} // namespace clawd
