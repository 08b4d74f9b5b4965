#pragma once

#include "core/ports/acting/Workplace.h"

namespace clawd {

// The frontmost window of a Background Computer Use runtime. Places are pixels of the runtime's own picture.
class RuntimeWorkplace : public RemoteWorkplace {
public:
    Result<AssistantSnapshot> look(Pictures pictures, const Context& context) override;
    Result<Spot> find(const AssistantSnapshot& snapshot, const Mark& mark, const Context& context) override;
    Status point(const Spot& spot, bool mayRaise, const Context& context) override;
    Status type(const Spot& spot, const QString& text, const Context& context) override;
    Status send(const Input& input, const Spot& spot, const Context& context) override;
};

} // namespace clawd
