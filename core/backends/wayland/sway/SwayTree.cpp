#include "core/backends/wayland/sway/SwayTree.h"

#include <QJsonArray>

namespace clawd {

namespace {

QRect swayRect(const QJsonValue& rect) {
    return {rect["x"].toInt(), rect["y"].toInt(), rect["width"].toInt(), rect["height"].toInt()};
}

struct SwayWalk {
    enum Level { Tiled, Floating, Fullscreen };
    CompositorScene scene;
    std::array<QList<Window>, 3> levels; // Each from the bottom up.
    bool anyHasFocus = false;

    void add(const QJsonValue& node, Level level) {
        anyHasFocus |= node["focused"].toBool();
        if (node["fullscreen_mode"].toInt() != 0 && node["type"] != "workspace")
            level = Fullscreen;
        for (const QJsonValue child : node["nodes"].toArray())
            add(child, level);
        for (const QJsonValue child : node["floating_nodes"].toArray())
            add(child, std::max(level, Floating));
        if (!node["shell"].isString())
            return;
        const QRect outer = swayRect(node["rect"]);
        const ScreenRect content = ScreenRect::from(swayRect(node["window_rect"]).translated(outer.topLeft()));
        const Window window{
            .id = WindowId(node["id"].toInteger()),
            .pid = node["pid"].toInteger(),
            .appClass = node["app_id"].toString(node["window_properties"]["class"].toString()),
            .title = node["name"].toString(),
            .bounds = content,
            .surface = content,
            .frame = ScreenRect::from(outer.adjusted(0, -swayRect(node["deco_rect"]).height(), 0, 0)),
            .minimized = !node["visible"].toBool()};
        levels[level] << window;
        if (node["focused"].toBool())
            scene.windows.focused = window.id;
        if (node["shell"] == "xwayland")
            scene.onXWayland << window.id;
    }
};

} // namespace

CompositorScene sceneOfSwayTree(const QJsonObject& root, const QList<Monitor>& monitors) {
    SwayWalk walk{{monitors}};
    walk.add(root, SwayWalk::Tiled);
    QList<Window>& all = walk.scene.windows.all;
    for (const QList<Window>& level : walk.levels)
        all << level;
    std::ranges::reverse(all);
    // A launcher or a lock screen is in no tree, and shows only in that nothing else has the focus.
    if (!walk.anyHasFocus)
        walk.scene.coverWithShell("sway", "A launcher or lock screen");
    return walk.scene;
}

} // namespace clawd
