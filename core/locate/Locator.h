#pragma once

#include "core/base/Pattern.h"
#include "core/locate/ElementIds.h"
#include "core/locate/Matching.h"
#include "core/model/Effect.h"

namespace clawd {

struct Query {
    QString name;
    QString id; // Wins over the name.
    std::optional<Role> role;
    qint64 pid = 0; // 0 for the process of the window that is active when the search begins.
    Purpose purpose = Purpose::Click;
    bool mustBeEnabled = true;
    bool mayUseOcr = false;
    bool mayBeOffscreen = true;
    QString row;    // A text in the element's row. The name may then be a column's.
    QString within; // The name or label of a container.

    QString column;                 // The header above it.
    std::optional<Pattern> pattern; // Searched in its name or value.
    QString selector;               // In a page only.
    bool mayBeSeveral = false;      // Any of them will do.
    bool mayUseOcrOverTree = true;  // OCR also looks for what a tree lacks, which is slow.
    QSet<WindowId> ignoredWindows;
    // If set, a search does not wait behind a dialog that needs an answer, unless it is this one, which has had
    // one.
    std::optional<WindowId> answeredDialog;

    // The name or id, quoted.
    QString label() const;
};

// An element of the view's tree, or else a piece of text on it.
struct LocatedElement {
    View view;
    int index = -1;
    TextMatch text;
    WindowId textWindow = 0;

    const Node* node() const { return index < 0 ? nullptr : &view.tree.nodes[index]; }
    ElementRef ref() const { return {view.window.id, node()->handle, node()->name, node()->bounds}; }
    // Another element of the same view.
    LocatedElement at(const Node& other) const { return {view, int(&other - view.tree.nodes.constData())}; }
};

// Finds the one element that a caller means, anew each time.
class Locator {
public:
    Locator(const Observer& observer, ElementIds& ids) : m_observer(observer), m_ids(ids) {}

    // Waits while the target is missing or disabled. Several matches are refused, never chosen among.
    Result<LocatedElement> await(Query query, Millis timeout, const Context& context) const;

    // One search. A thorough one also tries what is out of view, and OCR where there is a tree.
    Result<LocatedElement> look(const Query& query, bool thorough, const Context& context) const;

private:
    bool isHeldByQuestion(const Query& query, const Context& context) const;
    Result<LocatedElement> lookById(const Query& query, const WindowList& windows,
                                    const Context& context) const;
    Result<std::optional<LocatedElement>> lookInTree(const Query& query, const View& view) const;
    Result<std::optional<LocatedElement>> lookInPixels(const Query& query, const WindowList& windows,
                                                       const View& view, bool thorough, QStringList& seen,
                                                       const Context& context) const;
    Result<LocatedElement> only(const Query& query, const View& view, const QList<const Node*>& matches) const;

    const Observer& m_observer;
    ElementIds& m_ids;
};

} // namespace clawd
