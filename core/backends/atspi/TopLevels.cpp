#include "core/backends/atspi/TopLevels.h"

namespace clawd {
namespace {

void readProperties(BusConnection& connection, TopLevel& window) {
    connection.call(window.object, atspi::accessible, "GetState", {},
                    [&](const BusValue& state) { window.flags = atspi::Flags::from(state); });
    connection.get(window.object, atspi::accessible, "Name",
                   [&](const BusValue& name) { window.name = name.text(); });
    connection.call(window.object, atspi::component, "GetExtents", {coordinatesFor(window.toolkit)},
                    [&](const BusValue& extents) { window.extents = extents.rect(); });
    // Swing gives no place for a window, but does for the pane that fills it.
    if (window.toolkit == Toolkit::Swing)
        connection.call(window.object, atspi::accessible, "GetChildAtIndex", {0}, [&](const BusValue& pane) {
            connection.call(pane.object(), atspi::component, "GetExtents", {atspi::screenCoordinates},
                            [&](const BusValue& extents) { window.extents = extents.rect(); });
        });
}

} // namespace

Result<QList<TopLevel>> readTopLevels(BusConnection& connection, const QList<ObjectRef>& roots,
                                      const QList<ObjectRef>& extra, const Context& context, Millis timeout) {
    std::deque<TopLevel> windows;
    for (const ObjectRef& root : roots) {
        const auto toolkit = std::make_shared<QStringList>();
        for (const char* property : {"ToolkitName", "Version"})
            connection.get(root, atspi::application, property,
                           [toolkit](const BusValue& text) { *toolkit << text.text(); });
        // Chromium takes this question as the sign that someone wants its pages' trees.
        connection.call(root, atspi::accessible, "GetAttributes", {}, {});
        connection.call(root, atspi::accessible, "GetChildren", {}, [&, toolkit, root](const BusValue& reply) {
            QList<ObjectRef> objects;
            for (const BusValue& child : reply.items())
                objects << child.object();
            for (const ObjectRef& object : extra)
                if (object.service == root.service && !objects.contains(object))
                    objects << object;
            for (const ObjectRef& object : objects)
                readProperties(connection,
                               windows.emplace_back(TopLevel{
                                   object, atspi::toolkitNamed(toolkit->value(0), toolkit->value(1))}));
        });
    }
    TRY(connection.finish(context, timeout));
    // GTK 4.8 never sets Showing on a dialog.
    std::erase_if(windows, [](const TopLevel& window) {
        return !window.flags.has(window.toolkit == Toolkit::Gtk4 ? atspi::Flag::Visible : atspi::Flag::Showing);
    });
    return QList<TopLevel>(windows.begin(), windows.end());
}

const TopLevel* matchTopLevel(const QList<TopLevel>& candidates, const Window& window) {
    constexpr double worstFit = 40;
    const TopLevel* best = nullptr;
    double bestCost = 0;
    bool tied = false;
    for (const TopLevel& candidate : candidates) {
        // GTK 4 keeps a popup in its window's tree, and gives no place that could tell it from anything else.
        if (window.kind == WindowKind::Popup && candidate.toolkit == Toolkit::Gtk4)
            continue;
        const Placement placement = Placement::fit(candidate.extents, window);
        const bool sameTitle = !window.title.isEmpty() && candidate.name == window.title;
        // A popup has no title, and an odd scale would let any window of its shape pass for it.
        if (!sameTitle && placement.sizeError > (window.kind == WindowKind::Popup ? 20 : worstFit) &&
            (placement.sizeError > worstFit || placement.offset.manhattanLength() > worstFit))
            continue;
        const double distance =
            candidate.toolkit == Toolkit::Gtk4 || window.scale ? 0 : placement.offset.manhattanLength();
        // A dialog may have its owner's title, and another name in the tree.
        const bool isMisfit =
            placement.sizeError > worstFit || (window.kind == WindowKind::Dialog && distance > 2 * worstFit);
        const double titleCost = sameTitle ? 0 : 1000;
        const double cost = (isMisfit ? titleCost + 1500 : titleCost) + placement.sizeError + distance / 10 +
                            (candidate.flags.has(atspi::Flag::Active) == window.focused ? 0 : 0.5);
        tied = (best && cost == bestCost) || (tied && cost > bestCost);
        if (!best || cost < bestCost) {
            best = &candidate;
            bestCost = cost;
        }
    }
    // If two candidates fit equally well, give none: the wrong window's tree would lead to wrong clicks.
    return tied ? nullptr : best;
}

} // namespace clawd
