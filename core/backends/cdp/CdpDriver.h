#pragma once

#include "core/backends/cdp/CdpBrowser.h"
#include "core/ports/acting/PageDriver.h"

namespace clawd {

// In four files: tabs and dialogs, input, drags, and scripts.
class CdpDriver : public PageDriver {
public:
    CdpDriver(CdpBrowser& browser, OwnBrowser& own) : m_browser(browser), m_own(own) {}

    Result<Report> navigate(const QUrl& url, const Context& context) override;
    Result<Report> activate(const QString& tab, const Context& context) override;
    Result<Report> answer(const Tab& tab, bool yes, const Context& context) override;
    Status setReply(const Tab& tab, const QString& text) override;

    Result<PageTarget> reveal(const Tab& tab, const PageElement& element, PageUse use, const QString& option,
                              const Context& context) override;
    Result<bool> leaveFieldFor(const PageTarget& button, const Context& context) override;
    Result<Report> click(const PageTarget& target, const PageClick& how, const Context& context) override;
    Result<Report> fill(const PageTarget& target, const PageFill& how, const Context& context) override;
    Result<Report> press(const PageTarget& target, const KeyChord& chord, const Context& context) override;
    Result<Report> drag(const PageTarget& target, const PageDrag& how, const Context& context) override;
    Result<Report> selectText(const PageTarget& target, const PageSelectText& which,
                              const Context& context) override;
    Result<Report> choose(const PageTarget& target, const PageChoose& choice, const Context& context) override;
    Result<Report> scroll(const Tab& tab, const PageScroll& how, const Context& context) override;

    Result<std::optional<QString>> runIfHarmless(const Tab& tab, const QString& source,
                                                 const Context& context) override;
    Result<Report> run(const Tab& tab, const QString& source, const Context& context) override;

private:
    // The port, if it had to be started; 0 for a pipe.
    Result<std::optional<quint16>> ensureBrowser(const Context& context);
    Result<CdpPage> pageToNavigate(const Context& context);
    Result<Report> sendGuarded(const PageTarget& target,
                               const std::function<CdpSocket::PendingReply(CdpPage&)>& input,
                               const Context& context);

    CdpBrowser& m_browser;
    OwnBrowser& m_own;
};

} // namespace clawd
