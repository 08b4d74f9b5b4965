#pragma once

#include "core/tools/Tools.h"

namespace clawd {

// The windows that callers get to know of, topmost first.
QList<Window> listedWindows(const WindowList& windows);

// By part of the process name, or by the application's name or alias.
bool isOfApp(const Window& window, const QString& name, AppCatalog& apps);

// `[process] "title" pid:N at (x,y) WxH`, or with "(minimized)".
QString windowLine(const Window& window, const ScreenLayout& layout);
QJsonObject windowJson(const Window& window, const ScreenLayout& layout);
QJsonArray windowsJson(const WindowList& windows, const ScreenLayout& layout);

} // namespace clawd
