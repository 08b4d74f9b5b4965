#include "core/tools/WindowSearch.h"

#include "core/tools/Common.h"

namespace clawd {

QList<Window> listedWindows(const WindowList& windows) {
    QList<Window> listed = windows.all;
    listed.removeIf([](const Window& window) { return !window.isApplication(); });
    return listed;
}

bool isOfApp(const Window& window, const QString& name, AppCatalog& apps) {
    if (window.process.contains(name, Qt::CaseInsensitive) ||
        window.appClass.compare(name, Qt::CaseInsensitive) == 0)
        return true;
    const QStringList known = apps.windowNames(name);
    return known.contains(window.process.toLower()) || known.contains(window.appClass.toLower());
}

QString windowLine(const Window& window, const ScreenLayout& layout) {
    const ImageRect bounds = layout.toImage(window.bounds);
    const QString place = window.minimized
                              ? "(minimized)"
                              : QString("at (%1) %2").arg(pointText({bounds.x, bounds.y}), sizeText(bounds));
    return QString("%1 pid:%2 %3").arg(window.label(), QString::number(window.pid), place);
}

QJsonObject windowJson(const Window& window, const ScreenLayout& layout) {
    return {{"title", window.title},
            {"processName", window.process},
            {"processId", window.pid},
            {"bounds", boundsJson(layout.toImage(window.bounds))}};
}

QJsonArray windowsJson(const WindowList& windows, const ScreenLayout& layout) {
    QJsonArray list;
    for (const Window& window : listedWindows(windows)) {
        QJsonObject json = windowJson(window, layout);
        json["minimized"] = window.minimized;
        json["active"] = window.focused;
        list << json;
    }
    return list;
}

} // namespace clawd
