#pragma once

#include "core/ports/acting/AssistantPort.h"

namespace clawd {

// The frontmost window of a Background Computer Use runtime. Places are pixels of the runtime's own picture.
class RuntimeAssistantPort : public RemoteAssistantPort {
public:
    Result<AssistantSnapshot> look(Pictures pictures, const Context& context) override;
    Result<MarkedTarget> find(const AssistantSnapshot& snapshot, const Mark& mark,
                              const Context& context) override;
    Status point(const MarkedTarget& marked, bool mayRaise, const Context& context) override;
    Status type(const MarkedTarget& marked, const QString& text, const Context& context) override;
    Status send(const Input& input, const MarkedTarget& marked, const Context& context) override;
};

} // namespace clawd
