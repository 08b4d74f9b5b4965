#pragma once

#include "core/base/Context.h"
#include "core/model/Page.h"
#include "core/model/ShownContent.h"

#include <QImage>

namespace clawd {

// Reads one browser's pages, through their frames and open shadow roots. Tabs go by their ids.
class PageReader {
public:
    virtual ~PageReader() = default;

    // Makes the browser's front tab the current one. Without a port: the browser that is attached, else the
    // one that we started, else the one on the default port.
    virtual Result<Tab> connect(std::optional<quint16> port, const Context& context) = 0;
    // Of the browser that is attached.
    virtual Result<qint64> processId(const Context& context) = 0;
    // In the order they were opened. Connects if need be.
    virtual Result<QList<Tab>> tabs(const Context& context) = 0;
    // The current tab for an empty id. When that has closed this fails once, and another becomes current.
    virtual Result<Tab> tab(const QString& id, const Context& context) = 0;

    // Whatever can be operated and is drawn, scrolled away or not.
    virtual Result<QList<PageElement>> controls(const QString& tab, const Context& context) = 0;
    // The whole page with its frames, or one element of it. Dialogs and open lists come first.
    virtual Result<QList<PageLine>> snapshot(const QString& tab, const QString& handle,
                                             const Context& context) = 0;
    // Every match, ranked, hidden ones too.
    virtual Result<QList<PageElement>> find(const QString& tab, const PageQuery& query, PageUse use,
                                            const Context& context) = 0;
    // Empty once it has left the page.
    virtual Result<QList<PageElement>> withHandle(const QString& tab, const QString& handle,
                                                  const Context& context) = 0;
    // Of the first match, if there is one; for "body", the frames' text follows. Without a selector it is that
    // of the body, but for what is transparent.
    virtual Result<std::optional<QString>> text(const QString& tab, const QString& selector,
                                                const Context& context) = 0;
    // Of the page and its frames, without dialogs: `Tab` has the one that is open.
    virtual Result<ShownContent> content(const QString& tab, const Context& context) = 0;
    // A field's whole content, or the text of another element. Empty for a password.
    virtual Result<QString> fullText(const QString& tab, const QString& handle, const Context& context) = 0;
    // Of a list or a table, or of the one that the element is the caption or the heading of.
    virtual Result<Rows> rows(const QString& tab, const QString& handle, const Context& context) = 0;
    // In the pixels of the screen, and with how many of those one CSS pixel has.
    virtual Result<std::pair<QSize, double>> viewport(const QString& tab, const Context& context) = 0;
    virtual Result<bool> holdsPassword(const QString& tab, const Context& context) = 0;
    // The viewport, in CSS pixels.
    virtual Result<QImage> picture(const QString& tab, const Context& context) = 0;
};

} // namespace clawd
