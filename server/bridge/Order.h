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
    BridgeSpace space;
};

// A command whose fields have been checked, and which has not yet done anything. It gives the reply's fields.
using Order = std::function<Result<QJsonObject>(const Context&)>;

namespace orders {

Result<Order> cursor(const BridgeCall& call);
Result<Order> cursors(const BridgeCall& call);
Result<Order> caption(const BridgeCall& call);
Result<Order> scribble(const BridgeCall& call);
Result<Order> highlight(const BridgeCall& call);
Result<Order> tags(const BridgeCall& call);
Result<Order> clear(const BridgeCall& call);

Result<Order> screenshot(const BridgeCall& call);

Result<Order> click(const BridgeCall& call);
Result<Order> speak(const BridgeCall& call);
Result<Order> notify(const BridgeCall& call);

} // namespace orders
} // namespace clawd
