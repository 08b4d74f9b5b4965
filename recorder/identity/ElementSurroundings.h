#pragma once

#include "core/guides/Recording.h"
#include "core/locate/Observer.h"

namespace clawd {

// What is around an element, worked out in the same way for recording and for replay.
class ElementSurroundings {
public:
    explicit ElementSurroundings(const View& view) : m_view(view), m_tree(view.tree) {}

    // The elements of that role that a fingerprint could describe, whatever their names.
    QList<const Node*> peers(Role role, bool inMenu) const;
    bool isInMenu(const Node& node) const;
    // Empty for a document, whose name changes with its content.
    static QString nameOf(const Node& node);

    // The labels of named ancestors and of landmarks such as a tool bar, innermost first. Names that come from
    // the window's title are left out.
    QStringList ancestors(const Node& node) const;
    struct Row {
        QString text;
        bool isMarked = false; // The application says that it is a row.
        bool isSubject =
            false; // The text comes before a command, and so probably names what the command acts on.
        bool namesRecord = false; // The text comes before a cell that is known by its content.
    };
    Row row(const Node& node) const;
    // Whether a header on the element's line has this text. Earlier versions took a row's number for its name.
    bool hasRowHeader(const Node& node, const QString& text) const;
    // The first is the element's heading: the nearest text above it that occurs only once.
    QStringList textsAbove(const Node& node) const;
    QStringList neighbours(const Node& node, qsizetype count) const;
    bool shows(const QString& name) const;
    // The median height of the window's commands, which tells its scale.
    int unit() const;

private:
    bool isLabel(const Node& node) const;
    bool echoesTitle(const QString& name) const;
    const Node& outer(const Node& node, int levels) const;
    const Node& outer(const Node&& node, int levels) const = delete;

    const View& m_view;
    const Snapshot& m_tree;
};

// The list that a row was in, or that OCR read it in. Null for any other target.
const Node* listAtPlaceOf(const Fingerprint& target, const View& view);
// Its name, or the label above it. Empty if that reads like a sentence or a count.
QString titleOfList(const Node& list, const Snapshot& tree);

} // namespace clawd
