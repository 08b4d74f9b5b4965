#pragma once

#include "core/base/Context.h"
#include "core/model/Page.h"

#include <variant>

namespace clawd {

// The element that an effect is for. The gate finds it, and finds it again after any wait.
struct PageTarget {
    PageQuery query;
    Millis timeout = 5s;
    // If set, it does the finding instead of the query, as PageLocator::locate would.
    std::function<Result<PageElement>(const Tab&, bool mayGuess)> find;
    // If set, the effect fails unless this accepts what was found.
    std::function<Status(const PageAim&)> check;
};

struct Navigate {
    QUrl url;
};

struct SwitchTab {
    QString id;
};

struct PageClick {
    PageTarget target;
};

// Replaces a field's content. In a field of one line, a newline at the end is the Enter key.
struct PageFill {
    PageTarget target;
    QString text;
};

// In the field that has the focus.
struct PageEnter {
    PageTarget target;
};

struct PageChoose {
    PageTarget target;
    QString option; // Its value or its text.
};

struct PageScroll {
    int pixels = 0; // Downwards.
};

struct RunScript {
    QString source;
};

// Everything that changes the browser. Only the page gate performs these.
using PageEffect =
    std::variant<Navigate, SwitchTab, PageClick, PageFill, PageEnter, PageChoose, PageScroll, RunScript>;

} // namespace clawd
