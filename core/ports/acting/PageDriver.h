#pragma once

#include "core/base/Context.h"
#include "core/model/PageEffect.h"
#include "core/model/Report.h"

namespace clawd {

// Every way to change a browser. Only `PageSurface` holds it. Each action returns with its verified result.
class PageDriver {
public:
    virtual ~PageDriver() = default;

    // In the current tab; starts our browser if none is attached. Returns when the page has loaded.
    virtual Result<Report> navigate(const QUrl& url, const Context& context) = 0;
    virtual Result<Report> activate(const QString& tab, const Context& context) = 0;

    // One try. Scrolls to the element and moves the pointer onto it, and succeeds only if it is visible, still,
    // enabled and uncovered. `option` is for PageUse::Choose.
    virtual Result<PageTarget> reveal(const Tab& tab, const PageElement& element, PageUse use,
                                      const QString& option, const Context& context) = 0;
    // Takes the focus from the field that has it, as a click on this button is about to. False if none had it.
    virtual Result<bool> leaveFieldFor(const PageTarget& button, const Context& context) = 0;
    // These hold their input back if anything but the target would get it.
    virtual Result<Report> click(const PageTarget& target, const PageClick& how, const Context& context) = 0;
    virtual Result<Report> fill(const PageTarget& target, const PageFill& how, const Context& context) = 0;
    virtual Result<Report> press(const PageTarget& target, const KeyChord& chord, const Context& context) = 0;
    virtual Result<Report> drag(const PageTarget& target, const PageDrag& how, const Context& context) = 0;
    virtual Result<Report> selectText(const PageTarget& target, const PageSelectText& which,
                                      const Context& context) = 0;
    virtual Result<Report> choose(const PageTarget& target, const PageChoose& choice,
                                  const Context& context) = 0;

    virtual Result<Report> scroll(const Tab& tab, const PageScroll& how, const Context& context) = 0;

    // Both fail unless `tab.dialog` is the one that is open.
    virtual Result<Report> answer(const Tab& tab, bool yes, const Context& context) = 0;
    virtual Status setReply(const Tab& tab, const QString& text) = 0;

    // The script's result, if the engine saw it through without a side effect. Otherwise nothing has happened.
    virtual Result<std::optional<QString>> runIfHarmless(const Tab& tab, const QString& source,
                                                         const Context& context) = 0;
    virtual Result<Report> run(const Tab& tab, const QString& source, const Context& context) = 0;
};

} // namespace clawd
