#include "recorder/identity/ElementDescription.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/locate/FieldFinder.h"
#include "core/model/Tables.h"
#include "core/model/WebAddress.h"
#include "recorder/identity/ElementRecognition.h"
#include "recorder/identity/ElementSurroundings.h"
#include "recorder/identity/NameSimilarity.h"
#include "recorder/identity/SymbolMatching.h"

#include <QRegularExpression>

namespace clawd {
namespace {

QRect placeIn(const Window& window, const ScreenRect& bounds) {
    // A guide stores 16-bit coordinates, which a long document or list exceeds.
    const auto storable = [](int number) { return std::clamp(number, -32'768, 32'767); };
    return {storable(bounds.x - window.bounds.x), storable(bounds.y - window.bounds.y), storable(bounds.width),
            storable(bounds.height)};
}

QImage thumbnailOf(const Frame& frame, const ScreenRect& bounds) {
    const QImage crop =
        frame
            .cropped({bounds.x - 3, bounds.y - 3, std::min(bounds.width, 8 * std::min(bounds.height, 48)) + 6,
                      std::min(bounds.height, 96) + 6})
            .image;
    return crop.height() > 48 ? crop.scaledToHeight(48, Qt::SmoothTransformation) : crop;
}

// Twins are the elements with the same role and name. Adds each locator that rules some out, until one is left.
void chooseLocators(Fingerprint& fingerprint, const ElementSurroundings& surroundings, const Node& node,
                    QList<const Node*> twins) {
    if (twins.size() == 1)
        fingerprint.locators << (fingerprint.name.isEmpty() ? LocatorKind::Role : LocatorKind::Name);
    for (const LocatorKind kind : {LocatorKind::Within, LocatorKind::Row, LocatorKind::Heading})
        if (twins.size() > 1 && twins.removeIf([&](const Node* twin) {
                return twin != &node && !matchesLocator(kind, fingerprint, surroundings, *twin);
            }) > 0)
            fingerprint.locators << kind;
    if (twins.size() > 1 && !fingerprint.has(LocatorKind::Id)) {
        fingerprint.locators << LocatorKind::Order;
        fingerprint.twins = int(twins.size());
        fingerprint.order = int(inReadingOrder(twins).indexOf(&node)) + 1;
    }
}

// One thing on the screen may be several elements of one role and name, each inside the next.
const Node* outermostOf(const Node& node, const Snapshot& tree) {
    const Node* parent = tree.parentOf(node);
    const bool repeatsParent =
        parent && parent->role == node.role && !node.name.isEmpty() && parent->name == node.name;
    return repeatsParent ? outermostOf(*parent, tree) : &node;
}

DescribedTarget describe(const View& view, const Node& node, const Frame& frame, const QString& name) {
    const ElementSurroundings surroundings(view);
    DescribedTarget described{{.role = node.role,
                               .name = name,
                               .inMenu = surroundings.isInMenu(node),
                               .ancestors = surroundings.ancestors(node),
                               .row = surroundings.row(node).text,
                               .column = node.column,
                               .above = surroundings.textsAbove(node),
                               .neighbours = surroundings.neighbours(node, 6),
                               .place = placeIn(view.window, node.bounds),
                               .unit = surroundings.unit()},
                              node.bounds};
    Fingerprint& fingerprint = described.fingerprint;
    fingerprint.site = view.tree.isInDocument(node) ? view.tree.site : QString();
    fingerprint.host = fingerprint.site.isEmpty() ? QString() : hostOfSite(fingerprint.site);
    if (!node.ownId.isEmpty() &&
        view.tree.all([&](const Node& other) { return other.ownId == node.ownId; }).size() == 1) {
        fingerprint.id = node.ownId;
        fingerprint.locators << LocatorKind::Id;
    }
    auto twins = surroundings.peers(node.role, fingerprint.inMenu);
    twins.removeIf([&](const Node* peer) { return peer == &node || !hasRecordedName(fingerprint, *peer); });
    if (name.isEmpty() && (isCommand(node.role) || node.role == Role::Image)) {
        described.symbol = symbolOf(frame, node.visible);
        if (!described.symbol.isNull()) {
            fingerprint.locators << LocatorKind::Image;
            twins.removeIf([&](const Node* twin) {
                return !isSameSymbol(described.symbol, symbolOf(frame, twin->visible));
            });
        }
    }
    chooseLocators(fingerprint, surroundings, node, twins + QList{&node});

    for (const Node& other : view.tree.nodes)
        if (&other != &node && !name.isEmpty() && !isItem(node.role) &&
            (other.role == node.role || (isCommand(other.role) && isCommand(node.role))) &&
            !view.tree.isWithin(other, node) && areAlike(name, other.name))
            fingerprint.lookalikes << other.name;
    fingerprint.lookalikes.removeDuplicates();
    if (!node.holdsSecret() && (!node.is(State::Multiline) || node.length == 0) &&
        node.role != Role::Terminal && (isInteractive(node.role) || !node.name.isEmpty()) &&
        node.role != Role::Document)
        described.thumbnail = thumbnailOf(frame, node.visible);
    return described;
}

const Node* rowBeside(const Snapshot& tree, const Node& list, ScreenPoint point) {
    const Node* first = nullptr;
    for (const Node* inner : tree.descendantsOf(list))
        if (isItem(inner->role) && !inner->name.isEmpty() && point.y >= inner->visible.y &&
            point.y < inner->visible.bottom() && (!first || inner->bounds.x < first->bounds.x))
            first = inner;
    return first;
}

DescribedTarget describeText(const View& text, const Node& line, const Frame& frame, LocatorKind kind) {
    DescribedTarget described = describeElement(text, line, frame);
    Fingerprint& fingerprint = described.fingerprint;
    fingerprint.role.reset();
    fingerprint.locators.removeOne(LocatorKind::Name);
    fingerprint.locators.prepend(kind);
    // OCR cannot tell a label from typed text, which may be a secret, so only the texts that locators need are
    // kept.
    fingerprint.neighbours.clear();
    fingerprint.above = fingerprint.above.mid(0, fingerprint.has(LocatorKind::Heading) ? 1 : 0);
    if (!fingerprint.has(LocatorKind::Row))
        fingerprint.row.clear();
    return described;
}

} // namespace

void DescribedTarget::applyTo(Step& step, Recording& recording) const {
    step.target = fingerprint;
    step.target->image = recording.addImage(symbol);
    step.thumbnail = recording.addImage(thumbnail);
}

RecordedWindow describeWindow(const Window& window) {
    return {window.process, window.appClass, window.title, window.kind == WindowKind::Dialog};
}

int numberOf(const Window& window, Recording& recording) {
    const RecordedWindow wanted = describeWindow(window);
    const auto found = std::ranges::find_if(recording.windows, [&](const RecordedWindow& one) {
        return one.process == wanted.process && one.appClass == wanted.appClass &&
               one.dialog == wanted.dialog && (!one.dialog || one.title == wanted.title);
    });
    const auto index = int(found - recording.windows.begin());
    if (index == recording.windows.size())
        recording.windows << wanted;
    return index + 1;
}

const Node* elementAt(const View& view, WindowId hitWindow, ScreenPoint point, const Snapshot* earlier) {
    const Snapshot& tree = view.tree;
    auto under = tree.at(point, hitWindow);
    // An open menu or a page's dialog hides whatever is under it.
    const auto floats = [&](const Node* node) {
        return tree.isInOpenMenu(*node) || tree.closest(*node, [](const Node& outer) {
            return outer.role == Role::Dialog && outer.parent >= 0;
        });
    };
    narrow(under, floats);
    // Of two controls in one place, the one that came later lies on top.
    const auto isNewControl = [&](const Node* node) {
        return isInteractive(node->role) && !earlier->withHandle(node->handle);
    };
    if (const auto top = earlier ? std::ranges::find_if(under, isNewControl) : under.end(); top != under.end())
        under.removeIf([&, upper = *top](const Node* node) {
            return !tree.isWithin(*node, *upper) && !tree.isWithin(*upper, *node);
        });
    for (const Node* node : under) {
        const Node* box = tree.closest(*node, [](const Node& outer) { return outer.role == Role::ComboBox; });
        if (box && box->window == hitWindow && !node->takesText() && node->role != Role::MenuItem &&
            node->role != Role::ListItem)
            return box;
        // The list that a menu opens has the menu's role and name too, and is no target.
        const bool isMenuItself = node->role == Role::Menu && node->end > (node - tree.nodes.constData()) + 1 &&
                                  (node + 1)->window == hitWindow;
        const bool isEmptyCell = !node->column.isEmpty() && !node->is(State::Toggles) &&
                                 tree.parentOf(*node)->role != Role::DataItem;
        if (isInteractive(node->role) && !isMenuItself &&
            (!node->name.isEmpty() || !isItem(node->role) || isEmptyCell))
            return outermostOf(*node, tree);
    }
    for (const Node* node : under)
        if ((node->role == Role::Text && !node->name.isEmpty()) || node->role == Role::Image ||
            node->role == Role::HeaderItem)
            return node;
    for (const Node* node : under) {
        // An expander's arrow lies outside its row.
        if (node->role == Role::Table || node->role == Role::Tree || node->role == Role::List)
            return rowBeside(tree, *node, point) ? rowBeside(tree, *node, point) : node;
        if (node->role == Role::Custom || node->role == Role::Document || node->role == Role::Pane ||
            node->role == Role::ScrollBar)
            return node;
    }
    return nullptr;
}

std::optional<Fingerprint> describedByColumn(Fingerprint cell, const View& view, const Node& node) {
    // A number at the start of a row may only count the rows, and a later cell does not name the row.
    const QList<const Node*> cells =
        node.column.isEmpty() ? QList<const Node*>() : cellsInRowOf(node, view.tree);
    const auto first = std::ranges::find(cells, cell.row, &Node::name);
    if (!hasLetters(cell.row) || first == cells.end() || *first > &node)
        return std::nullopt;
    cell.name.clear();
    cell.order = cell.twins = 0;
    cell.locators = {LocatorKind::Column};
    const auto found = recognize(cell, view);
    return found && found->node == &node && found->healing.isEmpty() ? std::optional(cell) : std::nullopt;
}

DescribedTarget describeElement(const View& view, const Node& node, const Frame& frame) {
    const Node& whole = *outermostOf(node, view.tree);
    DescribedTarget described = describe(view, whole, frame, ElementSurroundings::nameOf(whole));
    // A number in a cell says less about it than its row and column do.
    if (!hasLetters(whole.name))
        described.fingerprint =
            describedByColumn(described.fingerprint, view, whole).value_or(described.fingerprint);
    return described;
}

bool canFindAgain(const View& view, const Node& node, const Frame& frame) {
    const DescribedTarget described = describeElement(view, node, frame);
    const auto showsSymbol = [&](const Node& other) {
        return isSameSymbol(described.symbol, symbolOf(frame, other.visible));
    };
    const auto found = recognize(described.fingerprint, view, showsSymbol);
    return found && found->node == outermostOf(node, view.tree) && found->healing.isEmpty();
}

DescribedTarget describeForReading(const View& view, const Node& node, const Frame& frame) {
    if (DescribedTarget cell = node.column.isEmpty() ? DescribedTarget() : describeElement(view, node, frame);
        const auto byColumn = describedByColumn(cell.fingerprint, view, node)) {
        cell.fingerprint = *byColumn;
        return cell;
    }
    return describe(view, node, frame,
                    node.role == Role::Text || node.role == Role::StatusBar
                        ? QString()
                        : ElementSurroundings::nameOf(node));
}

View viewOfText(const Window& window, const Window& hitWindow, const ScreenText& text) {
    View view{window};
    view.tree.nodes << Node{.role = Role::Group,
                            .bounds = hitWindow.bounds,
                            .visible = hitWindow.bounds,
                            .window = hitWindow.id,
                            .end = int(text.size()) + 1};
    for (const TextLine& line : text)
        view.tree.nodes << Node{.role = Role::Text,
                                .name = line.text(),
                                .bounds = line.bounds(),
                                .visible = line.bounds(),
                                .window = hitWindow.id,
                                .parent = 0,
                                .end = int(view.tree.nodes.size()) + 1};
    return view;
}

DescribedTarget describePixels(const Observer& observer, const Window& window, const Window& hitWindow,
                               const Frame& frame, ScreenPoint point, const Context& context, bool mayBeField) {
    const ScreenRect area = hitWindow.bounds.intersected(frame.bounds());
    const Frame own = frame.cropped(area);
    const bool inMenu = hitWindow.id != window.id;
    ScreenText read = own.image.isNull() ? ScreenText() : observer.readText(own, context).valueOr({});
    // OCR reads most icons as a letter or two, so short words need more confidence.
    read.removeIf([](const TextLine& line) {
        const bool isRowOfIcons = line.words.size() > 1 && line.text().size() < 2 * line.words.size();
        return isRowOfIcons || std::ranges::none_of(line.words, [](const TextWord& word) {
                   return word.confidence > (word.text.size() > 2 ? 0.5 : 0.85) &&
                          !wordsOf(word.text).isEmpty();
               });
    });
    const View text = viewOfText(window, hitWindow, read);
    auto lines = text.tree.all([](const Node& node) { return node.parent >= 0; });
    const auto gapTo = [&](const ScreenRect& box) {
        return std::max({0, box.x - point.x, point.x - box.right()}) +
               2 * std::max({0, box.y - point.y, point.y - box.bottom()});
    };
    // Nearest first. In a menu that is the leftmost text of the nearest row, and not the shortcut beside it.
    std::ranges::stable_sort(lines, {}, [&](const Node* line) {
        static const QRegularExpression shortcut(R"(\A(\p{L}+ ?\+|F\d+\z|Del|Ins|Esc)|\A.\z)");
        if (!inMenu)
            return gapTo(line->bounds);
        // A popup may also be a form, with several buttons in a row.
        if (gapTo(line->bounds) <= line->bounds.height / 2 && !line->name.contains(shortcut))
            return -100'000;
        return std::abs(line->bounds.centre().y - point.y) / line->bounds.height * 10'000 + line->bounds.x;
    });

    // Files of one type share their icon, and only its caption tells them apart.
    for (const Node* line : inMenu ? QList<const Node*>() : lines.mid(0, 6))
        if (iconAbove(own, line->bounds).contains(point))
            return describeText(text, *line, frame, LocatorKind::Text);
    // A label beside a box names it better than what happens to be in it.
    for (const Node* label : inMenu ? QList<const Node*>() : lines.mid(0, 6)) {
        const auto box = findFieldByLabel(own, label->bounds);
        // A button has its label in the middle, and a list or an icon view has an item where it was clicked.
        const auto isOwnLabel = [&](const Node* line) {
            const int height = line->bounds.height;
            const bool isItem = box->height > 4 * label->bounds.height && gapTo(line->bounds) <= 3 * height;
            return box->contains(line->bounds.centre()) &&
                   (isItem || std::abs(line->bounds.centre().x - box->centre().x) < height);
        };
        // As in "of 12", which changes with the data.
        static const QRegularExpression count(R"(\A\p{L}{0,3} ?\d+\z)");
        if (mayBeField && !label->name.contains(count) && box && box->contains(point) &&
            std::ranges::none_of(lines, isOwnLabel)) {
            DescribedTarget field = describeText(text, *label, frame, LocatorKind::Field);
            field.bounds = *box;
            field.fingerprint.place = placeIn(window, *box);
            return field;
        }
    }
    auto symbols = symbolsIn(own, area);
    std::ranges::stable_sort(symbols, {}, gapTo);
    const bool isOnSymbol = !symbols.isEmpty() && gapTo(symbols[0]) <= std::min(symbols[0].height, 24) &&
                            std::min(symbols[0].width, symbols[0].height) >= 6;
    // Icons that touch a border make one shape with it, which says nothing about any of them.
    constexpr int largestSymbol = 256;
    const bool isOnIcon = isOnSymbol && std::max(symbols[0].width, symbols[0].height) <= largestSymbol;
    const auto isMeant = [&](const Node& line) {
        const ScreenRect& box = line.bounds;
        if (inMenu)
            return std::abs(box.centre().y - point.y) <= box.height;
        if (!isOnSymbol)
            return gapTo(box) <= 3 * box.height;
        return !symbols[0].intersected(box).isEmpty() &&
               gapTo(box) <= (isOnIcon && line.name.size() > 2 ? 3 : 1) * box.height;
    };
    if (!lines.isEmpty() && isMeant(*lines.first()))
        return describeText(text, *lines.first(), frame, LocatorKind::Text);
    if (isOnIcon) {
        const QImage symbol = own.cropped(symbols[0]).image;
        return {{.locators = {LocatorKind::Image}, .inMenu = inMenu, .place = placeIn(window, symbols[0])},
                symbols[0],
                symbol,
                symbol};
    }
    return {{.locators = {LocatorKind::Place}, .inMenu = inMenu, .place = placeIn(window, hitWindow.bounds)},
            hitWindow.bounds};
}

} // namespace clawd
