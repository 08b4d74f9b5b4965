#pragma once

#include "core/locate/LayoutTracker.h"
#include "core/ports/reading/ReadPorts.h"

namespace clawd {

// One window as it was at one moment.
struct View {
    Window window;
    QList<Window> popups;
    Snapshot tree;
    std::optional<Error> noTree; // Why the tree is missing or says nothing, and how to get one.
    bool settled = false;        // The tree had stood long enough for its places to be final.

    // The windows whose content only OCR can tell.
    QList<Window> blindParts() const;
    // Around the window and its popups.
    ScreenRect bounds() const;
};

// Reads the desktop for callers, leaving our own windows out.
class Observer {
public:
    Observer(const ReadPorts& readPorts, std::function<QStringList()> ocrLanguages)
        : m_readPorts(readPorts), m_ocrLanguages(std::move(ocrLanguages)) {}

    const ReadPorts& readPorts() const { return m_readPorts; }

    // A window without a tree is a view with `noTree`; one that does not answer is an error.
    Result<View> view(const WindowList& windows, const Window& window, TreeScope reach,
                      const Context& context) const;

    struct DialogContent {
        QStringList texts;           // Of a question or a notice; a form has none.
        QString sentences;           // What it says and offers. Empty if it cannot be read.
        bool waitsForAnswer = false; // As far as that shows, it will not close by itself.
    };
    DialogContent readDialog(const WindowList& windows, const Window& dialog, const Context& context) const;

    Result<Frame> capture(const ScreenRect& area) const;
    Result<ScreenText> readText(const ScreenRect& area, const Context& context) const;
    Result<ScreenText> readText(const Frame& frame, const Context& context) const;
    // Only what the window itself shows: nothing from windows that lie over it. With a `labelLength`, only
    // the rows in which a label of that many characters is likely.
    Result<ScreenText> readText(const WindowList& windows, const Window& window, const ScreenRect& area,
                                const Context& context, qsizetype labelLength = 0) const;

private:
    ReadPorts m_readPorts;
    std::function<QStringList()> m_ocrLanguages;
    std::shared_ptr<LayoutTracker> m_layouts = std::make_shared<LayoutTracker>();
};

// The windows to look in, most likely first: those of `pid`, or of the active window's process if it is 0.
Result<QList<Window>> windowsInScope(const WindowList& windows, qint64 pid);

} // namespace clawd
