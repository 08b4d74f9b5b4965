#pragma once

#include "server/bridge/BridgeCommand.h"

namespace clawd {

inline const QString bridgeName = "OpenClicky External Control Bridge";

struct BridgeReply {
    int status = 200;
    QJsonObject body;

    static BridgeReply of(const Result<QJsonObject>& outcome);
    static BridgeReply refusal(int status, const QString& message);
    static BridgeReply tokenNeeded();
    bool ok() const { return body["ok"].toBool(); }
};

// One POST to the bridge, as a plain command, a tool call, a batch or JSON-RPC. Runs on a worker.
struct BridgeJob {
    const Services& host;
    const BridgeServices& bridge;
    ScreenshotFiles& files;
    bool hasToken;
    Context context;
    // Told of each request that was carried out, with or without success.
    std::function<void(QJsonObject event)> executed;

    BridgeReply command(const BridgeCommand& command, const QJsonObject& body) const;
    BridgeReply toolCall(const QJsonObject& body) const;
    BridgeReply toolCalls(const QJsonObject& body) const;
    BridgeReply jsonRpc(const QJsonObject& message) const;

private:
    Result<PreparedCommand> prepare(const BridgeCommand& command, const QJsonObject& fields) const;
};

} // namespace clawd
