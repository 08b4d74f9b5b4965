#pragma once

#include "core/base/Context.h"
#include "core/model/Frame.h"

#include <QList>
#include <functional>
#include <optional>

namespace clawd {

// Where the outline of a popup of about that size is drawn, within the frame; the nearest of equally clear
// ones. The guess may count a shadow, and `scale` is the pixels for one unit of the application. Other popups
// have `taken` their places.
std::optional<ScreenRect> findOutline(const Frame& frame, const ScreenRect& guess, double scale,
                                      const QList<ScreenRect>& taken);

// Remembers where one popup is. Its application tells of it before it is drawn, and a search then may find an
// outline among the controls below it.
class PopupPlace {
public:
    using Look = std::function<std::optional<ScreenRect>()>;

    std::optional<ScreenRect> find(const ScreenRect& guess, double scale, const Look& look);

private:
    ScreenRect m_guess;
    std::optional<ScreenRect> m_found;
    Clock::time_point m_began;
    Clock::time_point m_next;
};

} // namespace clawd
