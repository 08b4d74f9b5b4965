#pragma once

#include "core/ports/reading/TreeProbe.h"

#include <memory>

namespace clawd {

// Listens to one application's AT-SPI events. Only the fact of an event is passed on, never its content.
class AtspiProbe : public TreeProbe {
public:
    // `announcedAddress` gives the accessibility bus that the display names, if any.
    AtspiProbe(const QString& sessionBus, std::function<QString()> announcedAddress);
    ~AtspiProbe() override;

    Status follow(qint64 pid, std::function<void()> changed, const Context& context) override;
    void stopFollowing() override;
    Result<QStringList> actionsOf(const Node& node, const Context& context) override;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace clawd
