#pragma once

#include "server/bridge/PreparedCommand.h"

namespace clawd {

// One thing that the bridge does, with every name that it goes by.
struct BridgeCommand {
    QStringList paths;
    QStringList listedTools;
    QStringList otherTools;
    Result<PreparedCommand> (*prepare)(const BridgeCall&);
    QString description;
    QList<Param> params; // For the schema; `prepare` takes other spellings too.
    bool needsToken = false;

    static const BridgeCommand* atPath(const QString& path);
    static Result<const BridgeCommand*> named(const QString& tool);
};

// Each with its name, description and inputSchema.
QJsonArray bridgeTools();

} // namespace clawd
