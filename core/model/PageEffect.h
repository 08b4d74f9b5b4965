#pragma once

#include "core/base/Context.h"
#include "core/model/KeyChord.h"
#include "core/model/Page.h"

#include <variant>

namespace clawd {

// The element that an effect is for. The gate resolves it again before it acts.
struct PageElementRef {
    PageQuery query;
    Millis timeout = 5s; // For the element to appear, stop moving, and be uncovered and enabled.
    // If set, this very element is meant and the query is not used.
    std::optional<PageElement> element;
    std::optional<QString> row; // If set, the element's row must read so.
    QString site;               // If set, the frame that holds the element must be of this site.
    quint64 dialog = 0;         // If set, the query names a part of the page's dialog with this serial number.
};

struct Navigate {
    QUrl url;
};

struct SwitchTab {
    QString id;
};

struct PageClick {
    PageElementRef target;
    MouseButton button = MouseButton::Left;
    int count = 1;
    Modifiers held;
};

struct PageHover {
    PageElementRef target;
};
// In a field of one line, a newline at the end is the Enter key.
struct PageFill {
    PageElementRef target;
    QString text;
    bool replace = true; // Otherwise the text goes in at the caret, or at the end of a field without the focus.
    bool mayInsert = false; // All at once, so that the page sees no keys.
};

// In the field that has the focus.
struct PageEnter {
    PageElementRef target;
};

// Any key. The element is given the focus first; the selector ":focus" means whatever has it, or the page.
struct PagePress {
    PageElementRef target;
    KeyChord chord;
};

struct PageDrag {
    PageElementRef target;
    std::optional<PageElement> onto;
    QPointF offset; // From the middle of that, or else from where the drag starts.
};

struct PageSelectText {
    PageElementRef target;
    QString words;
    int occurrence = 0; // From 1. With 0, the words must occur once.
};

struct PageChoose {
    PageElementRef target;
    QString option;           // Its value or its text.
    bool dropsOthers = false; // Where several can be chosen.
};

struct PageScroll {
    int pixels = 0;                    // Downwards.
    std::optional<PageElement> around; // What scrolls around it is meant, and not the largest area.
};

struct RunScript {
    QString source;
    Tab tab; // The script is refused if this tab has gone to another address.
};

// Closes the page's alert, if one is open. An alert offers no choice, so this needs no approval.
struct DismissAlert {};

using PageEffect = std::variant<Navigate, SwitchTab, PageClick, PageHover, PageFill, PageEnter, PagePress,
                                PageDrag, PageSelectText, PageChoose, PageScroll, RunScript, DismissAlert>;

// How an effect uses its element.
inline PageUse useOf(const PageEffect& effect) {
    if (std::holds_alternative<PageFill>(effect) || std::holds_alternative<PageSelectText>(effect))
        return PageUse::Fill;
    if (std::holds_alternative<PageEnter>(effect))
        return PageUse::Enter;
    if (std::holds_alternative<PagePress>(effect))
        return PageUse::Press;
    return std::holds_alternative<PageChoose>(effect) ? PageUse::Choose : PageUse::Click;
}

} // namespace clawd
