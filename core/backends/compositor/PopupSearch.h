#pragma once

#include "core/base/Context.h"
#include "core/model/Frame.h"

#include <QList>
#include <functional>
#include <optional>

namespace clawd {

// Finds the outline of a popup of about the guessed size in the frame. Of equally clear outlines it takes the
// one nearest to the guess. The guess may include a shadow. `scale` is the pixels for one unit of the
// application, and `taken` holds the places of other popups.
std::optional<ScreenRect> findOutline(const Frame& frame, const ScreenRect& guess, double scale,
                                      const QList<ScreenRect>& taken);

// Remembers where one popup is. Its application reports it before it is drawn, and a search at that moment may
// find the outline of a control below it instead.
class PopupPlace {
public:
    using Search = std::function<std::optional<ScreenRect>()>;

    std::optional<ScreenRect> find(const ScreenRect& guess, double scale, const Search& search);

private:
    ScreenRect m_guess;
    std::optional<ScreenRect> m_found;
    Clock::time_point m_began;
    Clock::time_point m_next;
};

} // namespace clawd
