#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/TreeReader.h"
#include "core/ports/reading/WindowReader.h"

namespace clawd {

// The AT-SPI backend's ports, without D-Bus in sight.
class AtspiTrees : public TreeReader, public ElementOperator {
public:
    // `announcedAddress` gives the accessibility bus that the display names, if any. Give a `screen` if its
    // captures take only milliseconds: large windows are then read again only where they have changed.
    AtspiTrees(const QString& sessionBus, std::function<QString()> announcedAddress,
               WindowReader* screen = nullptr);
    ~AtspiTrees() override;

    // For a private desktop only: the setting outlives the session.
    Status switchOnForSession();
    // These two are for Wayland; see AtspiWindowHints.
    void complete(WindowList& windows, bool addsPopups);
    Result<bool> ping(const Window& window, const Context& context);

    Status available() override;
    Result<Snapshot> read(const Window& window, const QList<Window>& popups, TreeScope reach,
                          const Context& context) override;
    void forget(WindowId window, const ScreenRect& area) override;
    void noteInput() override;
    Result<QString> fullText(const Node& node, const Context& context) override;
    Result<FieldState> fieldState(const Node& field, const Context& context) override;
    Result<QString> handleAt(const Snapshot& tree, const Node& near, ScreenPoint point,
                             const Context& context) override;
    Result<QList<KeyBinding>> keyBindings(const QList<const Node*>& nodes, const Context& context) override;
    Status operate(const Node& node, const Operate& operation, const Context& context) override;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace clawd
