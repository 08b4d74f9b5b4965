#pragma once

#include "server/bridge/BridgeServices.h"
#include "server/bridge/Payload.h"

namespace clawd {

class ScreenshotFiles;

// What a command is prepared with. All that it refers to outlives the command.
struct BridgeCall {
    const Services& host;
    const BridgeServices& bridge;
    ScreenshotFiles& files;
    Payload payload;
    BridgeCoordinates space;
};

// A command whose fields have been checked, and which has not yet done anything. It gives the reply's fields.
using PreparedCommand = std::function<Result<QJsonObject>(const Context&)>;

namespace prepare {

Result<PreparedCommand> cursor(const BridgeCall& call);
Result<PreparedCommand> cursors(const BridgeCall& call);
Result<PreparedCommand> caption(const BridgeCall& call);
Result<PreparedCommand> scribble(const BridgeCall& call);
Result<PreparedCommand> highlight(const BridgeCall& call);
Result<PreparedCommand> tags(const BridgeCall& call);
Result<PreparedCommand> clear(const BridgeCall& call);

Result<PreparedCommand> screenshot(const BridgeCall& call);

Result<PreparedCommand> click(const BridgeCall& call);
Result<PreparedCommand> speak(const BridgeCall& call);
Result<PreparedCommand> notify(const BridgeCall& call);

} // namespace prepare
} // namespace clawd
