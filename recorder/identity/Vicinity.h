#pragma once

#include "core/guides/Recording.h"
#include "core/locate/Observer.h"

namespace clawd {

// What is around an element, worked out alike when it is recorded and when it is looked for.
class Vicinity {
public:
    explicit Vicinity(const View& view) : m_view(view), m_tree(view.tree) {}

    // Those of the role that a fingerprint could mean, whatever their names.
    QList<const Node*> peers(Role role, bool inMenu) const;
    bool isInMenu(const Node& node) const;
    // A document is named after whatever it shows, which is no part of what it is.
    static QString nameOf(const Node& node);

    // Named or telling ones, innermost first, as labels. Names that come from the window's title are left out.
    QStringList ancestors(const Node& node) const;
    struct Row {
        QString text;
        bool isMarked = false;  // The application says that it is a row.
        bool isSubject = false; // It stands before a command, as what the command applies to would.
    };
    Row row(const Node& node) const;
    // The nearest that occurs only once comes first: that is its heading.
    QStringList textsAbove(const Node& node) const;
    QStringList neighbours(const Node& node, qsizetype count) const;
    bool shows(const QString& name) const;
    int unit() const;

private:
    bool isLabel(const Node& node) const;
    bool echoesTitle(const QString& name) const;
    const Node& outer(const Node& node, int levels) const;
    const Node& outer(const Node&& node, int levels) const = delete;

    const View& m_view;
    const Snapshot& m_tree;
};

// A row or cell, which is known by its content alone.
bool isItem(Role role);

} // namespace clawd
