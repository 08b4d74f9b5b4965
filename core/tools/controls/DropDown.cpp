#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/tools/controls/Controls.h"

namespace clawd {
namespace {

// For a combo box to open its list, and to show what was chosen.
constexpr Millis choiceTimeout = 1500ms;
constexpr int narrowestArrow = 8;

class DropDown {
public:
    DropDown(ElementActions& actions, const LocatedElement& box, const QString& choice)
        : m_actions(actions), m_box(box), m_choice(choice) {}

    Result<Report> choose() {
        TRY_SET(m_box, m_actions.scrolledIntoView(m_box));
        if (!isOpen(m_box))
            TRY(open());
        TRY_SET(const std::optional<LocatedElement> item, findChoice());
        if (!item) {
            TRY(close());
            if (fieldWithin(m_box))
                return m_actions.fill(m_box, m_choice, true, true);
            const QStringList others = nearest(m_choice, m_seen, 5);
            return Error{ErrorCode::NotFound,
                         QString("%1 has no choice %2.").arg(m_box.node()->label(), quoted(m_choice)),
                         others.isEmpty() ? QString()
                                          : QString("Nearest: %1.").arg(oneLine(others.join(", ")))};
        }
        // A menu scrolls by half a row for each notch of the wheel.
        const bool isFarInMenu =
            item->node() && item->node()->role == Role::MenuItem && !isInView(*item->node());
        TRY_SET(Report report,
                isFarInMenu || hasNoSurePlace(*item) ? chooseByKeys(*item) : m_actions.click(*item));
        TRY_SET(const bool isChosen, OutcomeVerifier::awaitExpected([this] { return showsChoice(); },
                                                                    choiceTimeout, m_actions.context()));
        if (!isChosen) {
            report.addDoubt(QString("%1 is not seen to hold %2.").arg(m_box.node()->label(), quoted(m_choice)));
            return report;
        }
        m_actions.noteChoice(m_box);
        report.confirmed = true;
        return report;
    }

private:
    // A click in the field of an editable one would only put the caret there.
    Result<Report> open() {
        const Node* field = fieldWithin(m_box);
        if (!field)
            return m_actions.click(m_box);
        const ScreenRect& box = m_box.node()->visible;
        const int left = field->bounds.x - box.x;
        const int right = box.right() - field->bounds.right();
        if (std::max(left, right) < narrowestArrow) {
            TRY(m_actions.focus(m_box.at(*field)));
            return m_actions.perform(PressKey{{Modifier::Alt, "Down"}});
        }
        const int x = left > right ? box.x + left / 2 : box.right() - right / 2;
        return m_actions.perform(Click{.point = {x, box.centre().y}, .window = m_box.node()->window});
    }

    Status close() {
        if (const View now = viewNow(); listAreaIn(now))
            TRY(m_actions.perform(PressKey{{{}, "Escape"}}));
        return {};
    }

    // The combo box itself may lie in a popup, which is then no list.
    View viewNow(TreeScope reach = TreeScope::Showing) const {
        View view = m_actions.viewOf(m_box.view.window.id, reach).valueOr({});
        view.popups.removeIf([this](const Window& popup) { return popup.id == m_box.node()->window; });
        return view;
    }

    // A list may be drawn in a popup, or anywhere in the window, where only its being new tells it from others.
    QList<const Node*> choicesIn(const View& view) const {
        const Node* box = view.tree.withHandle(m_box.node()->handle);
        return view.tree.all([&](const Node& node) {
            if ((node.role != Role::MenuItem && !isItem(node.role)) || node.name.isEmpty())
                return false;
            if (!view.popups.isEmpty() && node.window != view.window.id && node.window != m_box.node()->window)
                return true;
            if (box && view.tree.isWithin(node, *box))
                return true;
            // Swing draws the list inside the window, as a menu. So does Gecko on Wayland, without expanding
            // the box.
            if (const Node* menu =
                    view.tree.closest(node, [](const Node& outer) { return outer.role == Role::Menu; });
                menu && node.position >= 0)
                return isOpen(m_box) || (box && box->is(State::Expanded)) ||
                       (!menu->visible.isEmpty() && !m_box.view.tree.withHandle(menu->handle));
            return view.popups.isEmpty() && !node.visible.isEmpty() &&
                   (view.tree.isInOpenMenu(node) || isOpen(m_box) || !m_box.view.tree.withHandle(node.handle));
        });
    }

    std::optional<ListArea> listAreaIn(const View& view) const {
        if (!view.popups.isEmpty())
            return ListArea{view.window.id, view.popups.first().id, view.popups.first().bounds};
        ScreenRect area;
        for (const Node* item : choicesIn(view))
            area = area.united(item->visible);
        return area.isEmpty() ? std::nullopt : std::optional(ListArea{view.window.id, view.window.id, area});
    }

    std::optional<LocatedElement> lookIn(const View& view) {
        QList<const Node*> found = choicesIn(view);
        for (const Node* item : std::as_const(found))
            m_seen << item->name;
        found.removeIf([&](const Node* item) { return spokenForm(item->name) != spokenForm(m_choice); });
        narrow(found, [&](const Node* item) { return item->name == m_choice; });
        narrow(found, [](const Node* item) { return !item->visible.isEmpty(); });
        if (!found.isEmpty())
            return LocatedElement{view}.at(*found.first());
        if (view.popups.isEmpty() || view.blindParts().isEmpty())
            return std::nullopt;
        const Window& popup = view.popups.first();
        const ScreenText text =
            m_actions.services().observer.readText(popup.bounds, m_actions.context()).valueOr({});
        for (const TextLine& line : text)
            m_seen << line.text();
        for (const TextMatch& match : matchText(text, m_choice))
            if (match.wholeLine)
                return LocatedElement{view, -1, match, popup.id};
        return std::nullopt;
    }

    Result<std::optional<LocatedElement>> findChoice() {
        std::optional<LocatedElement> item;
        std::optional<ListArea> list;
        const auto isShown = [&] {
            const View view = viewNow();
            list = listAreaIn(view);
            item = list ? lookIn(view) : std::nullopt;
            return item.has_value();
        };
        // A list that has rows has been filled.
        TRY(OutcomeVerifier::awaitExpected([&] { return isShown() || m_seen.size() > 1; }, choiceTimeout,
                                           m_actions.context()));
        if (item || !list)
            return item;
        const ListArea area = *list;
        if (item = lookIn(viewNow(TreeScope::Offscreen)); item && item->node() && item->node()->position >= 0)
            return item;
        // The last row in view may lie under an arrow that scrolls.
        const auto isClear = [&] {
            if (!isShown())
                return false;
            const ScreenRect row = item->node() ? item->node()->bounds : item->text.bounds;
            return area.bounds.grown(-row.height).contains({area.bounds.centre().x, row.centre().y});
        };
        bool wasShown = false;
        TRY(scrollUntil(m_actions, area, m_choice,
                        [&] { return isClear() || std::exchange(wasShown, item.has_value()); }));
        return isShown() ? item : std::nullopt;
    }

    // Chromium does not say where the rows of a list are once it has scrolled, as it may have on opening.
    bool hasNoSurePlace(const LocatedElement& item) const {
        if (!item.node() || !m_box.view.tree.isInDocument(*m_box.node()))
            return false;
        const View whole = viewNow(TreeScope::Offscreen);
        const auto isOutOfView = [](const Node* row) { return !isInView(*row); };
        // From right to left, it puts them beside the list.
        const bool isMisplaced = !whole.popups.isEmpty() && item.node()->window == whole.window.id;
        return isOutOfView(item.node()) || isMisplaced ||
               (!whole.popups.isEmpty() && std::ranges::any_of(choicesIn(whole), isOutOfView));
    }
    Result<Report> chooseByKeys(const LocatedElement& item) {
        const QList<const Node*> shown = choicesIn(viewNow());
        const int page = std::max(int(shown.size()), 1);
        const auto highlighted = [&] {
            const View view = viewNow(TreeScope::Offscreen);
            QList<const Node*> rows = choicesIn(view);
            rows.removeIf(
                [](const Node* row) { return !row->is(State::Selected) && !row->is(State::Focused); });
            narrow(rows, [](const Node* row) { return row->is(State::Focused); });
            return rows.isEmpty() ? -1 : rows.first()->position;
        };
        for (int row = highlighted(); row != item.node()->position;) {
            const int distance = item.node()->position - row;
            const bool byPages = std::abs(distance) > page;
            const QString key = QString(byPages ? "Page" : "") + (distance > 0 ? "Down" : "Up");
            TRY(m_actions.perform(PressKey{{{}, key}, std::abs(distance) / (byPages ? page : 1)},
                                  OutcomeWait::None));
            const auto hasMovedAndStopped = [&, from = row] {
                const int last = std::exchange(row, highlighted());
                return row == last && row != from;
            };
            TRY_SET(const bool moved,
                    OutcomeVerifier::awaitExpected(hasMovedAndStopped, choiceTimeout, m_actions.context()));
            // A row that is disabled is passed over.
            if (!moved || std::abs(item.node()->position - row) >= std::abs(distance)) {
                TRY(close());
                return Error{ErrorCode::Disabled,
                             QString("%1 could not be reached with the keyboard.").arg(item.node()->label())};
            }
        }
        return m_actions.perform(PressKey{{{}, "Enter"}});
    }

    bool showsChoice() {
        const View view = viewNow();
        const Node* box = view.tree.withHandle(m_box.node()->handle);
        if (!box || !view.popups.isEmpty() || (box->is(State::Expanded) && listAreaIn(view)))
            return false;
        // Some toolkits give the choice as the name, or as a label inside.
        QStringList texts{box->value.value_or(box->name)};
        for (const Node* inner : box->value ? QList<const Node*>() : view.tree.descendantsOf(*box))
            texts << inner->name;
        const auto isChoice = [&](const QString& text) { return hasWords(text, m_choice); };
        return std::ranges::any_of(texts, isChoice) ||
               isChoice(shownChoiceOf(m_actions, LocatedElement{view}.at(*box)));
    }

    ElementActions& m_actions;
    LocatedElement m_box;
    const QString m_choice;
    QStringList m_seen; // The choices so far.
};

} // namespace

const Node* fieldWithin(const LocatedElement& control) {
    for (const Node* inner : control.view.tree.descendantsOf(*control.node()))
        if (inner->takesText() && (inner->role == Role::Edit || inner->role == Role::Spinner))
            return inner;
    return nullptr;
}

QString shownChoiceOf(ElementActions& actions, const LocatedElement& comboBox) {
    const Node& box = *comboBox.node();
    if (!box.value.value_or("").isEmpty() || box.takesText() || fieldWithin(comboBox) || box.visible.isEmpty())
        return box.value.value_or("");
    // OCR may take the arrow for a letter.
    const ScreenText text = actions.services().observer.readText(box.visible, actions.context()).valueOr({});
    const auto widest =
        std::ranges::max_element(text, {}, [](const TextLine& line) { return line.bounds().width; });
    return widest == text.end() ? QString() : widest->text();
}

Result<Report> choose(ElementActions& actions, const LocatedElement& comboBox, const QString& choice) {
    return DropDown(actions, comboBox, choice).choose();
}

} // namespace clawd
