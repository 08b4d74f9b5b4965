#include "recorder/identity/ElementSurroundings.h"

#include "core/base/Text.h"
#include "core/model/Naming.h"
#include "core/model/Tables.h"
#include "recorder/identity/NameSimilarity.h"

namespace clawd {
namespace {

constexpr qsizetype longestName = 80;

qint64 gapBetween(const ScreenRect& a, const ScreenRect& b) {
    const qint64 across = std::max({0, a.x - b.right(), b.x - a.right()});
    const qint64 down = std::max({0, a.y - b.bottom(), b.y - a.bottom()});
    return across * across + down * down;
}

} // namespace

QString ElementSurroundings::nameOf(const Node& node) {
    return node.role == Role::Document ? QString() : node.name;
}

bool ElementSurroundings::isInMenu(const Node& node) const {
    return node.window != m_view.window.id;
}

QList<const Node*> ElementSurroundings::peers(Role role, bool inMenu) const {
    const auto scrolls = [](const Node& around) {
        return !around.visible.isEmpty() &&
               QList{Role::Pane, Role::Table, Role::Tree, Role::List, Role::Document}.contains(around.role);
    };
    // While a page's modal dialog is open, nothing else takes input.
    const Node* modal = m_tree.first([](const Node& node) {
        return node.role == Role::Dialog && node.is(State::Modal) && node.parent >= 0 &&
               !node.visible.isEmpty();
    });
    return m_tree.all([&](const Node& node) {
        const Node* parent = m_tree.parentOf(node);
        const bool repeatsParent =
            parent && parent->role == role && !node.name.isEmpty() && parent->name == node.name;
        return node.role == role && parent && !repeatsParent && isInMenu(node) == inMenu &&
               (!node.visible.isEmpty() ||
                (role != Role::MenuItem && role != Role::Menu && m_tree.closest(node, scrolls))) &&
               (!modal || !m_tree.isInDocument(node) || m_tree.isWithin(node, *modal));
    });
}

bool ElementSurroundings::echoesTitle(const QString& name) const {
    const QString title = wordsOf(m_view.window.title).join(' ');
    const QString words = wordsOf(name).join(' ');
    return title.contains(words) || (!title.isEmpty() && words.contains(title));
}

bool ElementSurroundings::isLabel(const Node& node) const {
    const auto isControl = [](const Node& around) {
        return isCommand(around.role) || around.role == Role::ComboBox || around.role == Role::CheckBox ||
               around.role == Role::RadioButton || around.takesText();
    };
    if ((node.role != Role::Text && node.role != Role::DataItem && node.role != Role::HeaderItem) ||
        node.name.size() > longestName || node.bounds.isEmpty())
        return false;
    const Node* parent = m_tree.parentOf(node);
    return std::ranges::any_of(node.name, [](QChar character) { return character.isLetterOrNumber(); }) &&
           parent && !isControl(*parent);
}

const Node& ElementSurroundings::outer(const Node& node, int levels) const {
    const Node* parent = m_tree.parentOf(node);
    return levels == 0 || !parent ? node : outer(*parent, levels - 1);
}

QStringList ElementSurroundings::ancestors(const Node& node) const {
    static const QList<Role> landmarks{Role::ToolBar, Role::MenuBar, Role::Document, Role::Dialog,
                                       Role::StatusBar};
    QStringList labels;
    QStringList names{node.name};
    for (const Node* around = m_tree.parentOf(node); around && around->parent >= 0;
         around = m_tree.parentOf(*around)) {
        const QString name = nameOf(*around);
        if (!name.isEmpty() && !isItem(around->role) && around->role != Role::Tab && !names.contains(name) &&
            (isInMenu(node) || !echoesTitle(name))) {
            labels << around->label();
            names << name;
        } else if (landmarks.contains(around->role)) {
            labels << roleName(around->role);
        }
    }
    labels.removeDuplicates();
    return labels;
}

ElementSurroundings::Row ElementSurroundings::row(const Node& node) const {
    if (isInMenu(node) && node.role == Role::MenuItem)
        return {};
    const Node* marked = m_tree.closest(outer(node, 1), [](const Node& around) {
        return around.role == Role::Row || around.role == Role::ListItem;
    });
    const Node* list = isItem(node.role) ? listAround(node, m_tree) : nullptr;
    // From right to left, a table's first column is its rightmost.
    const QList<const Node*> cells =
        node.role == Role::DataItem ? cellsInRowOf(node, m_tree) : QList<const Node*>();
    const bool isMirrored = cells.size() > 1 && cells.first()->bounds.x > cells.last()->bounds.x;
    const auto comesBefore = [&](const Node& one, const Node& other) {
        return isMirrored ? one.bounds.x > other.bounds.x : one.bounds.x < other.bounds.x;
    };
    const Node* before = nullptr;
    const Node* after = nullptr;
    for (const Node* other : m_tree.descendantsOf(marked ? *marked : outer(node, 2))) {
        const int middle = other->bounds.centre().y;
        if ((!marked && (middle < node.bounds.y || middle >= node.bounds.bottom())) ||
            other->name == node.name || m_tree.isWithin(*other, node) || m_tree.isWithin(node, *other) ||
            !(isLabel(*other) || (marked && other->role == Role::Hyperlink)) ||
            (other->role == Role::HeaderItem && !hasLetters(other->name)) ||
            (list && !m_tree.isWithin(*other, *list)))
            continue;
        const Node*& nearest = comesBefore(*other, node) ? before : after;
        if (!nearest || comesBefore(*other, *nearest))
            nearest = other;
    }
    const Node* label = before ? before : after;
    if (!label)
        return {};
    // A header bar shows the document's name between its buttons.
    const bool isInHeader =
        node.bounds.y - m_view.window.bounds.y < node.bounds.height / 2 + 4 && echoesTitle(label->name);
    const bool isNamedByContent = node.role == Role::DataItem && !node.name.isEmpty() && !isSheetCell(node);
    return {label->name, marked && !isItem(node.role), before && isCommand(node.role) && !isInHeader,
            before && isNamedByContent};
}

bool ElementSurroundings::hasRowHeader(const Node& node, const QString& text) const {
    return m_tree.first([&](const Node& header) {
        return header.role == Role::HeaderItem && header.name == text &&
               header.bounds.contains({header.bounds.x, node.bounds.centre().y});
    });
}

QStringList ElementSurroundings::textsAbove(const Node& node) const {
    const int left = std::min(node.bounds.x, outer(node, 2).bounds.x);
    auto labels = m_tree.all([&](const Node& other) {
        return other.role == Role::Text && other.window == node.window &&
               other.bounds.bottom() <= node.bounds.y + 2 && other.bounds.x < node.bounds.right() &&
               other.bounds.right() > left && isLabel(other);
    });
    std::ranges::stable_sort(
        labels, {}, [](const Node* label) { return std::pair(-label->bounds.centre().y, label->bounds.x); });
    QStringList names;
    for (const Node* label : labels.mid(0, 8))
        names << label->name;
    names.removeDuplicates();
    const auto heading = std::ranges::find_if(names, [&](const QString& name) {
        return m_tree
                   .all([&](const Node& other) {
                       return other.role == Role::Text && other.name == name && isLabel(other) &&
                              outer(other, 1).name != name;
                   })
                   .size() <= 1;
    });
    if (heading == names.end())
        return {};
    std::rotate(names.begin(), heading, heading + 1);
    return names.mid(0, 6);
}

QStringList ElementSurroundings::neighbours(const Node& node, qsizetype count) const {
    const bool inDocument = m_tree.isInDocument(outer(node, 1));
    auto others = m_tree.all([&](const Node& other) {
        return other.window == node.window && !other.name.isEmpty() && other.name != node.name &&
               other.name.size() <= longestName && !other.bounds.isEmpty() && !isItem(other.role) &&
               (isInteractive(other.role) || other.role == Role::Text) && !m_tree.isWithin(other, node) &&
               !m_tree.isWithin(node, other) && m_tree.isInDocument(other) == inDocument;
    });
    std::ranges::stable_sort(others, {},
                             [&](const Node* other) { return gapBetween(node.bounds, other->bounds); });
    QStringList names;
    for (const Node* other : others)
        if (names.size() < count && !names.contains(other->name))
            names << other->name;
    return names;
}

bool ElementSurroundings::shows(const QString& name) const {
    return m_tree.first([&](const Node& node) { return node.name == name; }) ||
           m_tree.first([&](const Node& node) {
               return std::abs(node.name.size() - name.size()) < 8 && isSameButForNumbers(node.name, name);
           });
}

int ElementSurroundings::unit() const {
    QList<int> heights;
    for (const Node& node : m_tree.nodes)
        if (!node.name.isEmpty() && !node.visible.isEmpty() && !isInMenu(node) &&
            (isCommand(node.role) || node.role == Role::Menu))
            heights << node.bounds.height;
    std::ranges::sort(heights);
    return heights.value(heights.size() / 2);
}

const Node* listAtPlaceOf(const Fingerprint& target, const View& view) {
    if (target.role ? !isItem(*target.role) : !target.has(LocatorKind::Text))
        return nullptr;
    const QPoint middle = target.place.center() + QPoint(view.window.bounds.x, view.window.bounds.y);
    const auto under = view.tree.at({middle.x(), middle.y()}, view.window.id);
    const auto scrolls = [&](const Node& outer) {
        return QList{Role::List, Role::Table, Role::Tree, Role::Pane}.contains(outer.role) &&
               !isSheetCell(*under.first());
    };
    return under.isEmpty() ? nullptr : view.tree.closest(*under.first(), scrolls);
}

QString titleOfList(const Node& list, const Snapshot& tree) {
    constexpr qsizetype mostWords = 3;
    const QString title = list.name.isEmpty() ? labelAbove(tree, list) : list.name;
    const bool hasDigits = std::ranges::any_of(title, [](QChar character) { return character.isDigit(); });
    return hasDigits || wordsOf(title).size() > mostWords ? QString() : title;
}

} // namespace clawd
