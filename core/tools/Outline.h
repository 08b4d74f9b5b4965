#pragma once

#include "core/tools/Tools.h"

namespace clawd {

// A line of a reply, and the elements that it stands for.
struct OutlineLine {
    QString text;
    QJsonArray elements;
};

struct OutlineStyle {
    bool isCompact = false;
    bool hasBounds = true;
    bool foldsToolbars = true; // If it is compact.

    // As the caller wants it. A compact one has bounds if the argument `bounds` asks for them.
    static OutlineStyle of(const Context& context, const Arguments& arguments = {}) {
        return {context.caller.wantsCompact, !context.caller.wantsCompact || arguments["bounds"].toBool()};
    }
};

// Writes a view's elements for a model to read: what shows and means something, tables as rows.
class Outline {
public:
    Outline(const View& view, const ScreenLayout& layout, ElementIds& ids, OutlineStyle style = {})
        : m_view(view), m_layout(layout), m_ids(ids), m_style(style) {}

    QList<OutlineLine> tree() const;
    QList<OutlineLine> subtree(const Node& root) const;
    OutlineLine line(const Node& node, int depth = 0) const;
    QJsonObject json(const Node& node) const;

private:
    void addChildren(const Node& parent, const Node* listedAncestor, int depth,
                     QList<OutlineLine>& lines) const;
    void addNode(const Node& node, const Node* listedAncestor, int depth, QList<OutlineLine>& lines) const;
    void addRow(const QList<const Node*>& cells, int depth, QList<OutlineLine>& lines) const;
    bool deservesLine(const Node& node, const Node* listedAncestor) const;
    bool addFolded(const Node& node, int depth, QList<OutlineLine>& lines) const;
    ImageRect boundsOf(const Node& node) const;
    QString start(const QString& role, int depth) const;
    QString idAndPlace(const QString& id, const Node& node) const;

    const View& m_view;
    const ScreenLayout& m_layout;
    ElementIds& m_ids;
    const OutlineStyle m_style;
};

// Of a compact outline: neighbours of one role share a line.
QList<OutlineLine> withRunsJoined(const QList<OutlineLine>& lines);
QList<OutlineLine> linesOf(const QStringList& texts);
QStringList textsOf(const QList<OutlineLine>& lines);
// Compact lines have the middle of the text, where it would be clicked.
QList<OutlineLine> ocrLines(const ScreenText& text, const ScreenLayout& layout, OutlineStyle style);

// As many of the lines as fit the budget, from the caller's cursor on, with `data.elements` and `data.next`.
Result<ToolReply> pageOf(const QList<OutlineLine>& lines, const Arguments& arguments,
                         const QStringList& ending = {});

} // namespace clawd
