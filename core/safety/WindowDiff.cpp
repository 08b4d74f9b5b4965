#include "core/safety/WindowDiff.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace clawd {
namespace {

using Weight = Change::Weight;

Weight proofIf(bool related) {
    return related ? Weight::Proof : Weight::Incidental;
}

Change textChange(const QString& line, const QString& key, const QString& from, const QString& to) {
    // Numbers, and the dots and strokes of a spinner.
    static const QRegularExpression ticking(
        R"([0-9.,…·|/\\\s\x{2500}-\x{259f}\x{25d0}-\x{25ff}\x{2800}-\x{28ff}-]+)");
    static const QRegularExpression timeOfDay(R"(\b[0-9]{1,2}:[0-9]{2}\b)");
    if (QString(from).remove(ticking) != QString(to).remove(ticking))
        return {.line = line, .newTexts = {to}};
    return {line, to.contains(timeOfDay) ? Weight::Incidental : Weight::Doubtful, key, from, to, {to}};
}

// What the application says there, as opposed to the labels of its controls and to the user's data.
QStringList textsOf(const QList<const Node*>& nodes, const Snapshot& tree) {
    QStringList texts;
    for (const Node* node : nodes)
        if (Target::isOcr(*node) || tree.isPlainText(*node))
            texts << node->name;
    return texts;
}

QString summaryOf(QList<const Node*> nodes, const IdOf& idOf = {}) {
    // A control's label says nothing new.
    QSet<QString> controls;
    for (const Node* node : std::as_const(nodes))
        if (idOf && isInteractive(node->role))
            controls << node->name;
    nodes.removeIf([&](const Node* node) { return node->role == Role::Text && controls.contains(node->name); });
    // With ids, a whole menu is listed, which spares the caller a read.
    const qsizetype listed = idOf ? 30 : 4;
    QStringList labels;
    std::optional<Role> lastRole;
    for (const Node* node : nodes.first(std::min(nodes.size(), listed))) {
        const bool isLikeLast = idOf && std::exchange(lastRole, node->role) == node->role;
        labels << (Target::isOcr(*node) || isLikeLast ? quoted(node->name, 80) : node->label());
        if (idOf)
            labels.last() += idOf(*node) + (node->is(State::Disabled)  ? " DISABLED"
                                            : node->is(State::Checked) ? " checked"
                                                                       : "");
    }
    return nodes.size() > listed
               ? QString("%1 and %2 more").arg(labels.join(", "), QString::number(nodes.size() - listed))
               : labels.join(", ");
}

class WindowComparison {
public:
    WindowComparison(const Effect& effect, const Target& before, const Target& after,
                     const ReadDialog& readDialog, const IdOf& idOf)
        : m_effect(effect), m_before(before), m_after(after), m_readDialog(readDialog), m_idOf(idOf),
          m_window(before.view.window),
          m_byPointer(std::holds_alternative<Click>(effect) || std::holds_alternative<Operate>(effect)),
          m_menuClosed(after.view.popups.size() < before.view.popups.size()) {}

    QList<Change> run() {
        compareWindows();
        if (m_after.view.window.id == m_window.id && !m_before.view.tree.nodes.isEmpty() &&
            !m_after.view.tree.nodes.isEmpty()) {
            compareElements();
            compareFocus();
            if (m_before.view.noTree && m_after.view.noTree)
                comparePixelText();
        }
        return m_changes;
    }

private:
    QString labelOf(const Node& node) const { return m_idOf ? node.label() + m_idOf(node) : node.label(); }

    void compareWindows() {
        const auto isRelated = [&](const Window& window) {
            // What is done to the bare desktop can only open something.
            return window.pid == m_window.pid || (m_window.id == 0 && !m_before.windows.find(window.id));
        };
        const auto isOfInterest = [](const Window& window) {
            return window.isApplication() || (window.kind == WindowKind::Popup && !window.ours);
        };
        for (const Window& window : m_after.windows.all) {
            const Window* old = m_before.windows.find(window.id);
            if (!isOfInterest(window) || (old && !isRelated(window)))
                continue;
            if (!old)
                m_changes << openingOf(window, isRelated(window));
            else if (old->title != window.title)
                m_changes << textChange(QString("title: %1").arg(quoted(window.title)),
                                        QString::number(window.id), old->title, window.title);
            // A dialog that closes is hidden first, which looks the same.
            else if (!old->minimized && window.minimized && window.kind == WindowKind::Dialog)
                m_changes << Change{QString("window closed: %1").arg(window.label())};
            else if (old->minimized != window.minimized)
                m_changes << Change{QString(window.minimized ? "window minimized: %1" : "window restored: %1")
                                        .arg(window.label())};
            else if (old->bounds != window.bounds && window.kind != WindowKind::Popup)
                m_changes << Change{QString("window moved or resized: %1").arg(window.label())};
        }
        // A menu closes under a dead item too; Escape has no other purpose.
        const auto* press = std::get_if<PressKey>(&m_effect);
        const bool meantToClose = (press && press->chord.key != "Enter" && press->chord.key != "Space" &&
                                   !press->chord.isCharacter()) ||
                                  (m_byPointer && m_before.hitWindow == m_window.id);
        for (const Window& old : m_before.windows.all)
            if (isOfInterest(old) && !m_after.windows.find(old.id))
                m_changes << (old.kind == WindowKind::Popup
                                  ? Change{"menu closed", proofIf(meantToClose && isRelated(old))}
                                  : Change{QString("window closed: %1").arg(old.label()),
                                           proofIf(isRelated(old))});
        const Window* was = m_before.windows.active();
        const Window* now = m_after.windows.active();
        if (now && (!was || was->id != now->id))
            m_changes << Change{QString("active window: %1").arg(now->label()), proofIf(press != nullptr)};
    }

    Change openingOf(const Window& window, bool isRelated) const {
        if (window.kind == WindowKind::Popup)
            return {"menu opened", proofIf(isRelated && !isTooltip(window.id))};
        Change change{QString("window opened: %1").arg(window.label()), proofIf(isRelated)};
        if (isRelated && window.kind == WindowKind::Dialog)
            change.newTexts = m_readDialog(window) << window.title;
        if (m_idOf && change.newTexts.size() > 1)
            change.line += ": " + quoted(change.newTexts.mid(0, change.newTexts.size() - 1).join(' '), 300);
        return change;
    }

    // Some toolkits show a tooltip in the same kind of window as a menu.
    bool isTooltip(WindowId popup) const {
        const auto inside = m_after.view.tree.all([&](const Node& node) { return node.window == popup; });
        return popup != m_window.id && !inside.isEmpty() && !m_after.windows.keyboardGrabbed &&
               std::ranges::none_of(inside, isInteractive, &Node::role);
    }

    bool isReported(const Node& node) const {
        return !Target::isOcr(node) && node.parent >= 0 && !node.visible.isEmpty() &&
               node.role != Role::ScrollBar && (!node.name.isEmpty() || isInteractive(node.role));
    }

    void compareElements() {
        QHash<QString, const Node*> earlier;
        for (const Node& node : m_before.view.tree.nodes)
            earlier.insert(node.handle, &node);
        QList<const Node*> appeared;
        bool moved = false;
        for (const Node& node : m_after.view.tree.nodes) {
            const Node* old = earlier.take(node.handle);
            if (old && !Target::isOcr(node) && node.parent >= 0) {
                compareElement(*old, node);
                moved |= old->bounds != node.bounds && m_after.view.window.bounds == m_window.bounds;
            } else if (!old && isReported(node)) {
                appeared << &node;
            }
        }
        auto gone = m_before.view.tree.all([&](const Node& node) {
            return earlier.contains(node.handle) && isReported(node) && node.window == m_window.id &&
                   node.role != Role::MenuItem && node.role != Role::Menu;
        });
        // Pages change a text by replacing its node.
        for (const Node* old : QList(gone)) {
            const auto twin = std::ranges::find_if(appeared, [&](const Node* node) {
                return node->role == old->role && node->bounds.y == old->bounds.y &&
                       !node->visible.intersected(old->visible).isEmpty();
            });
            if (twin == appeared.end())
                continue;
            const Node* parent = m_after.view.tree.parentOf(**twin);
            if ((*twin)->name != old->name)
                m_changes << textChange(QString("%1 now reads %2").arg(old->label(), quoted((*twin)->name, 80)),
                                        parent->handle, old->name, (*twin)->name);
            appeared.erase(twin);
            gone.removeOne(old);
        }
        if (!appeared.isEmpty())
            m_changes << Change{.line = QString("appeared: %1").arg(summaryOf(appeared, m_idOf)),
                                .weight = proofIf(!isTooltip(appeared.first()->window)),
                                .newTexts = textsOf(appeared, m_after.view.tree)};
        if (!gone.isEmpty())
            m_changes << Change{QString("gone: %1").arg(summaryOf(gone))};
        if (moved && !std::holds_alternative<Click>(m_effect) && !std::holds_alternative<TypeText>(m_effect))
            m_changes << Change{"content moved"};
    }

    void compareElement(const Node& old, const Node& node) {
        const bool isPassive =
            !isInteractive(node.role) && node.handle != m_before.handle && node.role != Role::ScrollBar;
        const auto add = [&](const QString& line, const QString& from, const QString& to) {
            Change change = isPassive ? textChange(line, node.handle, from, to) : Change{line};
            // A read-only field may report an error, and so may a button's own label.
            const bool speaks = m_after.view.tree.isPlainText(node) || node.role == Role::Button ||
                                (node.role == Role::Edit && !node.is(State::Editable));
            change.newTexts = speaks ? textsNotIn(to.split('\n'), from.split('\n')) : QStringList();
            m_changes << change;
        };
        // A browser adds its memory use to a tab's name, at any time. A new title is reported by itself.
        const bool isBrowsersTab = node.role == Role::TabItem && !m_after.view.tree.site.isEmpty() &&
                                   !m_after.view.tree.isInDocument(node);
        if (old.name != node.name && !isBrowsersTab)
            add(QString("%1 now reads %2").arg(old.label(), quoted(node.name, 80)), old.name, node.name);
        if (node.is(State::Password) && old.length != node.length)
            m_changes << Change{QString("%1 changed").arg(node.label())};
        else if (node.value && (old.value != node.value || old.length != node.length))
            add(QString("%1 value: %2").arg(labelOf(node), quoted(*node.value, 100)), old.value.value_or(""),
                *node.value);
        else if (old.is(State::Focused) && node.is(State::Focused) && old.selectedLength != node.selectedLength)
            m_changes << Change{
                QString("%1 has %2 characters selected").arg(node.label()).arg(node.selectedLength)};
        // Gecko takes the caret from a field that is about to lose the focus.
        else if (old.is(State::Focused) && node.is(State::Focused) && old.caret != node.caret &&
                 node.caret >= 0)
            m_changes << Change{QString("%1 has its caret at %2").arg(node.label()).arg(node.caret)};

        const States reported =
            State::Disabled | State::Selected | State::Checked | State::Mixed | State::Expanded;
        const States flipped = (old.states ^ node.states) & reported;
        if (!flipped || !isReported(node))
            return;
        QStringList words = stateNames(flipped & node.states);
        for (const QString& name : stateNames(flipped & old.states))
            words << (name == "disabled" ? "enabled" : "not " + name);
        const bool isMenuHighlight = node.role == Role::Menu || node.role == Role::MenuItem;
        if (!(isMenuHighlight && m_menuClosed))
            m_changes << Change{QString("%1 is now %2").arg(labelOf(node), words.join(", "))};
    }

    void compareFocus() {
        const auto highlighted = [](const Snapshot& tree) {
            const Node* item = tree.first(
                [](const Node& node) { return node.role == Role::MenuItem && node.is(State::Focused); });
            return item ? item : tree.focused();
        };
        const Node* old = highlighted(m_before.view.tree);
        const Node* now = highlighted(m_after.view.tree);
        if (!now || (old && old->handle == now->handle))
            return;
        // A dead button takes the focus like any other.
        const auto* operation = std::get_if<Operate>(&m_effect);
        const bool isField = now->takesText() || now->role == Role::DataItem;
        // A click on an inactive window gives the focus back to whichever field had it.
        const bool wasIntended = !m_byPointer ||
                                 (isField && (m_window.focused || now->visible.contains(m_before.point))) ||
                                 (operation && operation->verb == Operate::Verb::Focus);
        m_changes << Change{QString("focus: %1").arg(labelOf(*now)), proofIf(wasIntended && !m_menuClosed)};
    }

    // Hover and a blinking caret change pixels, so only words count.
    void comparePixelText() {
        const auto linesOnlyIn = [this](const Target& one, const Target& other) {
            QStringList rest;
            for (const Node& node : other.view.tree.nodes)
                rest << wordsOf(node.name).join(QString());
            return one.view.tree.all([&](const Node& node) {
                const QString letters = wordsOf(node.name).join(QString());
                return Target::isOcr(node) && node.window == one.view.window.id && !letters.isEmpty() &&
                       !rest.removeOne(letters) &&
                       node.bounds.intersected(m_before.windows.cursorArtifact.area).isEmpty() &&
                       node.bounds.intersected(m_after.windows.cursorArtifact.area).isEmpty();
            });
        };
        // A menu or another window over the text changes what is seen, not what is there.
        if (m_before.windows.all.size() != m_after.windows.all.size() ||
            m_before.windows.focused != m_after.windows.focused)
            return;
        const auto gone = linesOnlyIn(m_before, m_after);
        const auto appeared = linesOnlyIn(m_after, m_before);
        if (appeared.size() == 1 && gone.size() == 1)
            m_changes << textChange(QString("text (OCR): %1").arg(summaryOf(appeared)),
                                    QString("%1 %2").arg(m_window.id).arg(gone[0]->bounds.y / 16),
                                    gone[0]->name, appeared[0]->name);
        else if (!appeared.isEmpty())
            m_changes << Change{.line = QString("text (OCR): %1").arg(summaryOf(appeared)),
                                .newTexts = textsOf(appeared, m_after.view.tree)};
        else if (!gone.isEmpty())
            m_changes << Change{QString("text gone (OCR): %1").arg(summaryOf(gone))};
    }

    const Effect& m_effect;
    const Target& m_before;
    const Target& m_after;
    const ReadDialog& m_readDialog;
    const IdOf& m_idOf;
    const Window& m_window;
    const bool m_byPointer;
    const bool m_menuClosed;
    QList<Change> m_changes;
};

} // namespace

QList<Change> diffWindow(const Effect& effect, const Target& before, const Target& after,
                         const ReadDialog& readDialog, const IdOf& idOf) {
    return WindowComparison(effect, before, after, readDialog, idOf).run();
}

} // namespace clawd
