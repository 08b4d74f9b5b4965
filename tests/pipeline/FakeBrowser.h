#pragma once

#include "core/ports/acting/PageDriver.h"
#include "core/ports/reading/PageReader.h"

#include <list>

namespace clawd::test {

struct FakeElement : PageElement {
    std::function<void()> onPress;
    QString frameUrl; // Empty in the page itself.
    bool isCovered = false;
    Rows rows;
    std::function<void()> onInput;
    std::function<void()> onLeave; // When it loses the focus.
};

// A browser with one tab, in memory. Tests judge by `received`.
class FakeBrowser : public PageReader, public PageDriver {
public:
    FakeElement& add(Role role, const QString& name, const QString& selector = {});
    void openDialog(PageDialog::Kind kind, const QString& message);

    Tab current{"tab", "Shop", "https://shop.example/cart"};
    std::list<FakeElement> elements;
    // Such as "click Save", "fill Name=Ada" and "answer yes", in order.
    QStringList received;
    bool isSilent = false; // A click is confirmed only if it changes a text at once.

private:
    Result<Tab> connect(std::optional<quint16>, const Context&) override { return current; }
    Result<qint64> processId(const Context&) override { return 900; }
    Result<QList<Tab>> tabs(const Context&) override { return QList{current}; }
    Result<Tab> tab(const QString&, const Context&) override { return current; }
    Result<QList<PageElement>> controls(const QString& tab, const Context& context) override;
    Result<QList<PageLine>> snapshot(const QString&, const QString&, const Context&) override {
        return QList<PageLine>();
    }
    Result<QList<PageElement>> find(const QString& tab, const PageQuery& query, PageUse use,
                                    const Context& context) override;
    Result<QList<PageElement>> withHandle(const QString& tab, const QString& handle,
                                          const Context& context) override;
    Result<std::optional<QString>> text(const QString& tab, const QString& selector,
                                        const Context& context) override;
    Result<ShownContent> content(const QString& tab, const Context& context) override;
    Result<QString> fullText(const QString& tab, const QString& handle, const Context& context) override;
    Result<Rows> rows(const QString&, const QString& handle, const Context&) override {
        return elementOf(handle)->rows;
    }
    Result<std::pair<QSize, double>> viewport(const QString&, const Context&) override {
        return std::pair(QSize(600, 400), 1.0);
    }
    Result<bool> holdsPassword(const QString& tab, const Context& context) override;
    Result<QImage> picture(const QString&, const Context&) override { return QImage(); }

    Result<Report> navigate(const QUrl& url, const Context& context) override;
    Result<Report> activate(const QString& tab, const Context&) override {
        return noteInput("activate " + tab);
    }
    Result<PageTarget> reveal(const Tab& tab, const PageElement& element, PageUse use, const QString& option,
                              const Context& context) override;
    Result<bool> leaveFieldFor(const PageTarget& button, const Context& context) override;
    Result<Report> click(const PageTarget& target, const PageClick& how, const Context& context) override;
    Result<Report> fill(const PageTarget& target, const PageFill& how, const Context& context) override;
    Result<Report> press(const PageTarget& target, const KeyChord& chord, const Context&) override {
        return noteInput(chord.key.toLower() + ' ' + target.element.name);
    }
    Result<Report> drag(const PageTarget& target, const PageDrag&, const Context&) override {
        return noteInput("drag " + target.element.name);
    }
    Result<Report> selectText(const PageTarget&, const PageSelectText& which, const Context&) override {
        return noteInput("select " + which.words);
    }
    Result<Report> choose(const PageTarget&, const PageChoose& choice, const Context&) override {
        return noteInput("choose " + choice.option);
    }
    Result<Report> scroll(const Tab&, const PageScroll&, const Context&) override {
        return noteInput("scroll");
    }
    Result<Report> answer(const Tab& tab, bool yes, const Context& context) override;
    Status setReply(const Tab& tab, const QString& text) override;
    // Only "document.title" is harmless.
    Result<std::optional<QString>> runIfHarmless(const Tab& tab, const QString& source,
                                                 const Context& context) override;
    Result<Report> run(const Tab&, const QString& source, const Context&) override {
        return noteInput("run " + source);
    }

    Result<QList<PageElement>> all(const std::function<bool(const PageElement&)>& filter) const;
    FakeElement* elementOf(const QString& handle);
    Report noteInput(const QString& input, const PageElement& element = {});

    int m_lastNumber = 0;
};

} // namespace clawd::test
