#include "core/tools/Outline.h"

#include "core/base/Text.h"
#include "core/model/ReadingOrder.h"
#include "core/model/Tables.h"
#include "core/tools/Common.h"

#include <QRegularExpression>

namespace clawd {
namespace {

constexpr qsizetype budget = 12'000;
constexpr int deepestIndent = 20;
constexpr qsizetype mostUnfoldedButtons = 12;

bool isCell(const Node& node) {
    return node.role == Role::DataItem || node.role == Role::HeaderItem;
}

QString stateWords(const Node& node) {
    const States listed = State::Focused | State::Selected | State::Checked | State::Mixed | State::Expanded |
                          State::Collapsed | State::Password | State::Modal | State::Offscreen;
    QStringList words = stateNames(node.states & listed);
    if (node.role == Role::Edit && !node.is(State::Editable) && !node.is(State::Disabled))
        words << "readonly";
    if (node.is(State::Disabled) && isInteractive(node.role))
        words << "DISABLED";
    return words.isEmpty() ? QString() : ' ' + words.join(' ');
}

} // namespace

ImageRect Outline::boundsOf(const Node& node) const {
    // The middle of what is reported must be on the element, so it is the part that shows.
    const ScreenRect shown = m_layout.onScreen(node.visible);
    if (shown.isEmpty())
        return m_layout.toImage(node.bounds);
    const bool isWhollyOnScreens = node.visible.intersected(m_layout.extent()) == node.visible;
    return m_layout.toImage(isWhollyOnScreens ? node.visible : shown);
}

// A line without a role has only its indent.
QString Outline::start(const QString& role, int depth) const {
    const QString indent(
        m_style.isCompact ? std::clamp(depth - 1, 0, deepestIndent) : 2 * std::min(depth, deepestIndent), ' ');
    return role.isEmpty() ? indent
                          : indent + QString(m_style.isCompact ? "%1 " : "[ControlType.%1] ").arg(role);
}

QString Outline::idAndPlace(const QString& id, const Node& node) const {
    const ImageRect bounds = boundsOf(node);
    QString text = m_style.isCompact ? ElementIds::inBrief(id) : " id:" + id;
    if (m_style.hasBounds)
        text += QString(" @%1 %2").arg(pointText({bounds.x, bounds.y}), sizeText(bounds));
    return text;
}

QJsonObject Outline::json(const Node& node) const {
    QJsonObject element{{"id", m_ids.idOf(m_view, node)},
                        {"role", roleName(node.role)},
                        {"name", leftWhole(node.name, 2000)},
                        {"states", QJsonArray::fromStringList(stateNames(node.states))},
                        {"bounds", boundsJson(boundsOf(node))}};
    if (node.value)
        element["value"] = *node.value;
    return element;
}

OutlineLine Outline::line(const Node& node, int depth) const {
    const QJsonObject element = json(node);
    const bool needsId = !m_style.isCompact || node.role != Role::Text;
    QString text = start(roleName(node.role), depth) + quoted(node.name, node.role == Role::Text ? 500 : 150) +
                   idAndPlace(needsId ? element["id"].toString() : QString(), node);
    const qsizetype valueLimit = node.is(State::Multiline) || node.role == Role::Terminal ? 1000 : 100;
    if (node.value && !node.value->isEmpty()) {
        text += " value=" +
                quoted(node.role == Role::Terminal ? node.value->trimmed().right(valueLimit) : *node.value,
                       valueLimit);
        if (node.length > valueLimit)
            text += QString(" (of %1 characters)").arg(node.length);
    }
    return {text + stateWords(node), {element}};
}

// `listedAncestor` is the nearest ancestor that has a line.
bool Outline::deservesLine(const Node& node, const Node* listedAncestor) const {
    const Snapshot& tree = m_view.tree;
    if (node.visible.isEmpty() || node.role == Role::Separator || node.role == Role::ScrollBar)
        return false;
    if (node.parent < 0)
        return node.window == m_view.window.id;
    const bool repeats = listedAncestor && (node.name.isEmpty() || listedAncestor->name.contains(node.name) ||
                                            listedAncestor->value == node.name);
    const bool isPartOfControl = listedAncestor && isInteractive(listedAncestor->role) &&
                                 listedAncestor->role != Role::TabItem && listedAncestor->role != Role::Menu;
    if (m_style.isCompact && listedAncestor && listedAncestor->role == Role::ComboBox && node.takesText() &&
        node.value == listedAncestor->value && !node.is(State::Focused))
        return false;
    if (isInteractive(node.role) && node.role != Role::Menu)
        return !(isPartOfControl && repeats && !node.takesText() &&
                 (listedAncestor->role == Role::ComboBox || node.role == listedAncestor->role));
    if (node.role == Role::Table || node.role == Role::Dialog || node.role == Role::Document ||
        node.role == Role::Menu || node.role == Role::ProgressBar || node.takesText())
        return true;
    if (isPartOfControl && node.role == Role::Image)
        return false;
    if (repeats && (isPartOfControl || node.name.isEmpty() || listedAncestor->name == node.name))
        return false;
    // A label that names a field is already on that field's line.
    const auto isNamedByIt = [&](const Node& other) {
        return other.name == node.name && isInteractive(other.role) && !isCommand(other.role) && !isCell(other);
    };
    return !node.name.isEmpty() &&
           (node.role != Role::Text || node.name.size() > 60 || !tree.first(isNamedByIt));
}

QList<OutlineLine> Outline::tree() const {
    QList<OutlineLine> lines;
    for (const Node& node : m_view.tree.nodes)
        if (node.parent < 0)
            addNode(node, nullptr, 1, lines);
    return lines;
}

void Outline::addNode(const Node& node, const Node* listedAncestor, int depth,
                      QList<OutlineLine>& lines) const {
    if (addFolded(node, depth, lines))
        return;
    if (!deservesLine(node, listedAncestor))
        return addChildren(node, listedAncestor, depth, lines);
    lines << line(node, depth);
    addChildren(node, &node, depth + 1, lines);
}

// A long toolbar keeps only what holds a value or a state.
bool Outline::addFolded(const Node& node, int depth, QList<OutlineLine>& lines) const {
    if (!m_style.isCompact || !m_style.foldsToolbars || node.role != Role::ToolBar)
        return false;
    QList<const Node*> kept;
    qsizetype folded = 0;
    for (const Node* inner : m_view.tree.descendantsOf(node)) {
        const bool isInKept = !kept.isEmpty() && m_view.tree.isWithin(*inner, *kept.last());
        if (inner->visible.isEmpty() || !isInteractive(inner->role) || isInKept)
            continue;
        if (isCommand(inner->role) && !inner->is(State::Checked) && !inner->is(State::Focused))
            ++folded;
        else
            kept << inner;
    }
    if (folded <= mostUnfoldedButtons)
        return false;
    lines << line(node, depth);
    lines.last().text += QString(" (%1 buttons folded)").arg(folded);
    for (const Node* inner : std::as_const(kept))
        addNode(*inner, &node, depth + 1, lines);
    return true;
}

QList<OutlineLine> Outline::subtree(const Node& root) const {
    QList<OutlineLine> lines{line(root, 1)};
    addChildren(root, &root, 2, lines);
    return lines;
}

void Outline::addChildren(const Node& parent, const Node* listedAncestor, int depth,
                          QList<OutlineLine>& lines) const {
    QList<const Node*> cells;
    for (const Node* child : childrenInReadingOrder(parent, m_view.tree)) {
        if (isCell(*child) && !isCell(parent) && !child->visible.isEmpty())
            cells << child;
        else if (!isCell(*child) || isCell(parent))
            addNode(*child, listedAncestor, depth, lines);
    }
    if (cells.isEmpty())
        return;

    if (isSheetCell(*cells.first()))
        lines << OutlineLine{start({}, depth) + QString("(cells %1 to %2 are in view; empty ones are left out)")
                                                    .arg(cells.first()->name, cells.last()->name)};
    QList<const Node*> row;
    for (const Node* cell : cells) {
        if (!row.isEmpty() && parent.role != Role::Row && cell->bounds.y > row.first()->bounds.centre().y)
            addRow(std::exchange(row, {}), depth, lines);
        row << cell;
    }
    addRow(row, depth, lines);
}

void Outline::addRow(const QList<const Node*>& cells, int depth, QList<OutlineLine>& lines) const {
    QStringList texts;
    QJsonArray elements;
    Node whole{.role = Role::Row};
    for (const Node* cell : cells) {
        const QString content = cell->value.value_or(cell->name);
        if (isSheetCell(*cell) && content.isEmpty() && !cell->is(State::Focused))
            continue;
        texts << (isSheetCell(*cell) ? cell->name + '=' : QString()) + quoted(content, 100) +
                     (cell->is(State::Checked) ? " checked" : "") +
                     (m_style.isCompact && cell->is(State::Focused) ? " focused" : "");
        elements << json(*cell);
        whole.visible = whole.visible.united(cell->visible);
        whole.states |= cell->states & (State::Selected | State::Focused | State::Expanded | State::Collapsed);
    }
    if (texts.isEmpty())
        return;
    whole.states.setFlag(State::Focused, whole.is(State::Focused) && !m_style.isCompact);
    // A sheet's cells are reached by their names.
    const bool isBare = !m_style.hasBounds && isSheetCell(*cells.first());
    const QString role = cells.last()->role == Role::HeaderItem ? "Header" : "Row";
    lines << OutlineLine{isBare ? start({}, depth) + texts.join(' ')
                                : start(role, depth) + texts.join(" | ") +
                                      idAndPlace(elements.first().toObject().value("id").toString(), whole) +
                                      stateWords(whole),
                         elements};
    for (const Node* cell : cells)
        for (const Node* inner : m_view.tree.descendantsOf(*cell))
            if (isInteractive(inner->role) && !isCell(*inner) && !inner->visible.isEmpty())
                lines << line(*inner, depth + 1);
}

QList<OutlineLine> withRunsJoined(const QList<OutlineLine>& lines) {
    constexpr qsizetype longestRun = 400;
    static const QRegularExpression joinable(
        R"re(\A([-+ ]*(?:Button|Menu|MenuItem|TabItem|ListItem|TreeItem|RadioButton|CheckBox|Hyperlink|Text) )")re");
    const auto depthOf = [](const QString& text) { return text.size() - text.trimmed().size(); };
    QList<OutlineLine> joined;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const OutlineLine& line = lines[index];
        const QString start = joinable.match(line.text).captured(1);
        const bool hasChildren = depthOf(lines.value(index + 1).text) > depthOf(line.text);
        if (start.isEmpty() || hasChildren || joined.isEmpty() || !joined.last().text.startsWith(start) ||
            joined.last().text.size() > longestRun) {
            joined << line;
            continue;
        }
        joined.last().text += ", " + line.text.sliced(start.size());
        for (const QJsonValue element : line.elements)
            joined.last().elements << element;
    }
    return joined;
}

QList<OutlineLine> linesOf(const QStringList& texts) {
    QList<OutlineLine> lines;
    for (const QString& text : texts)
        lines << OutlineLine{text};
    return lines;
}

QStringList textsOf(const QList<OutlineLine>& lines) {
    QStringList texts;
    for (const OutlineLine& line : lines)
        texts << line.text;
    return texts;
}

QList<OutlineLine> ocrLines(const ScreenText& text, const ScreenLayout& layout, OutlineStyle style) {
    QList<OutlineLine> lines;
    for (const TextLine& line : text) {
        const ImageRect bounds = layout.toImage(line.bounds());
        const QString place = style.hasBounds ? pointText({bounds.x, bounds.y}) + ' ' + sizeText(bounds)
                                              : pointText(layout.toImage(line.bounds().centre()));
        if (!line.words.isEmpty())
            lines << OutlineLine{quoted(line.text(), 500) + " @" + place};
    }
    return lines;
}

Result<ToolReply> pageOf(const QList<OutlineLine>& lines, const Arguments& arguments,
                         const QStringList& ending) {
    TRY_SET(const qsizetype start, startOfPage(arguments, lines.size()));
    constexpr qsizetype noticeRoom = 120;
    qsizetype room = budget - ending.join('\n').size() - noticeRoom;
    QStringList texts;
    QJsonArray elements;
    qsizetype next = start;
    for (; next < lines.size() && (next == start || lines[next].text.size() < room); ++next) {
        texts << leftWhole(lines[next].text, room);
        room -= texts.last().size() + 1;
        for (const QJsonValue element : lines[next].elements)
            elements << element;
    }
    QJsonObject data{{"elements", elements}};
    if (next < lines.size()) {
        texts << QString("... (truncated) at %1 characters; for the other %2 lines pass cursor=\"%3\"")
                     .arg(budget)
                     .arg(lines.size() - next)
                     .arg(next);
        data["next"] = QString::number(next);
    }
    ToolReply reply((texts + ending).join('\n'));
    reply.data = data;
    return reply;
}

} // namespace clawd
