#pragma once

#include "core/tools/Tools.h"

namespace clawd {

// A line of a reply, and the elements that it stands for.
struct OutlineLine {
    QString text;
    QJsonArray elements;
};

// Writes a view's elements for a model to read: what shows and means something, tables as rows.
class Outline {
public:
    Outline(const View& view, const ScreenLayout& layout, ElementIds& ids)
        : m_view(view), m_layout(layout), m_ids(ids) {}

    QList<OutlineLine> tree() const;
    OutlineLine line(const Node& node, int depth = 0) const;
    QJsonObject json(const Node& node) const;

private:
    void addChildren(const Node& parent, const Node* listedAncestor, int depth,
                     QList<OutlineLine>& lines) const;
    void addNode(const Node& node, const Node* listedAncestor, int depth, QList<OutlineLine>& lines) const;
    void addRow(const QList<const Node*>& cells, int depth, QList<OutlineLine>& lines) const;
    bool deservesLine(const Node& node, const Node* listedAncestor) const;
    ImageRect boundsOf(const Node& node) const;

    const View& m_view;
    const ScreenLayout& m_layout;
    ElementIds& m_ids;
};

// As many of the lines as fit the budget, from the caller's cursor on, with `data.elements` and `data.next`.
Result<ToolReply> pageOf(const QList<OutlineLine>& lines, const Arguments& arguments,
                         const QStringList& ending = {});

} // namespace clawd
