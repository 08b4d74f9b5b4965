#include "core/base/Text.h"
#include "core/safety/Neighbours.h"
#include "core/safety/Policy.h"
#include "core/safety/Sending.h"
#include "core/safety/Surroundings.h"

// The part of the policy that works out what a key would press.
namespace clawd {
namespace {

bool includesAny(const KeyChord& chord, const QList<KeyChord>& others) {
    return std::ranges::any_of(others, std::bind_front(&KeyChord::includes, &chord));
}

bool isActivationKey(const KeyChord& chord) {
    return chord.key == "Enter" || chord.key == "Space";
}

bool isMnemonicOf(const Node& node, const KeyChord& chord, const Target& target) {
    bool isKnown = false;
    for (const KeyBinding& binding : target.bindings) {
        if (binding.label != node.name || !binding.chord.isCharacter())
            continue;
        if (binding.chord.key.compare(chord.key, Qt::CaseInsensitive) == 0)
            return true;
        isKnown = true;
    }
    // Menus also choose by first letter. Where the toolkit does not tell the mnemonic, any letter may be it.
    if (node.role == Role::MenuItem && node.name.startsWith(chord.key, Qt::CaseInsensitive))
        return true;
    const bool isPage = target.view.tree.isInDocument(node);
    const auto opensMenu = [&](const Node& other) {
        const Node* parent = target.view.tree.parentOf(other);
        return parent && parent->role == Role::MenuBar && other.name.startsWith(chord.key, Qt::CaseInsensitive);
    };
    return !isKnown && !isPage && node.name.contains(chord.key, Qt::CaseInsensitive) &&
           !(chord.has(Modifier::Alt) && node.role != Role::MenuItem && target.view.tree.first(opensMenu));
}

// Whether this character, typed now, may press something or move the focus.
bool actsAsKey(QChar character, const Target& target) {
    const Node* focus = target.view.tree.focused();
    if (character == '\n')
        return !isFocusInText(target) || !focus->is(State::Multiline) ||
               !buttonsBeside(*focus, target.view.tree).isEmpty();
    return character == '\t' || (character == ' ' && !isFocusInText(target));
}

} // namespace

bool Policy::isBlocked(const KeyChord& chord) const {
    return chord.includes(m_own.stopKey) || includesAny(chord, m_conventions.blockedChords);
}

qsizetype Policy::judgeableLength(const QString& text, const Target& target) {
    if (text.isEmpty() || isTerminal(target))
        return text.size();
    if (!openMenuItems(target).isEmpty())
        return text.front().isHighSurrogate() ? 2 : 1;
    // With no tree only Enter shows its result; what the rest may press is judged for all of it at once.
    const auto ends = [&](QChar character) {
        return target.view.noTree ? character == '\n' : actsAsKey(character, target);
    };
    return std::max<qsizetype>(std::ranges::find_if(text, ends) - text.begin(), 1);
}

Verdict Policy::judgeText(const TypeText& typing, const Target& target) const {
    if (isTerminal(target) || isKeyboardHeldByUnseen(target))
        return judgeKey({}, target);
    Target blind = target;
    if (typing.text.contains('\t'))
        blind.lastClickedLabel.reset();
    const QList<uint> characters = typing.text.toUcs4();
    const bool isPlainText = isFocusInText(target) && openMenuItems(target).isEmpty() && typing.text != "\n";
    if (isPlainText)
        return {RiskTier::Preview};
    QList<KeyChord> keys = keysBefore(typing, target, m_conventions);
    for (const char32_t character : QSet<uint>(characters.begin(), characters.end()))
        keys << KeyChord::typing(character);
    for (const KeyChord& key : std::as_const(keys))
        if (Verdict verdict = judgeKey(key, blind); verdict.tier > RiskTier::Preview)
            return verdict;
    return {RiskTier::Preview};
}

Verdict Policy::judgeKey(const KeyChord& chord, const Target& target) const {
    if (isBlocked(chord))
        return {RiskTier::Blocked,
                QString("%1 closes windows, ends the session or is the Stop key.").arg(chord.text())};
    if (isTerminal(target))
        return {RiskTier::Confirm, "What is typed into a terminal or run dialog gets run.", "terminal input"};
    if (isKeyboardHeldByUnseen(target) && chord.key != "Escape")
        return {RiskTier::Confirm,
                "Something that cannot be read holds the keyboard; it may run what is typed.",
                "grabbed keyboard"};
    const QString keyName = "key " + chord.text();
    if (chord.includes({m_conventions.primaryModifier, "Enter"}))
        return {RiskTier::Confirm, "Ctrl+Enter sends in many applications.", keyName, "send"};
    if (includesAny(chord, m_conventions.screenLockChords))
        return {RiskTier::Confirm, "This chord locks the screen.", keyName};
    for (const KeyBinding& binding : target.consequential)
        if (binding.chord == chord &&
            !(chord.isPlain() && (chord.isCharacter() || chord.key == "Delete" || chord.key == "Backspace") &&
              isFocusInText(target)))
            return {RiskTier::Confirm,
                    QString("The application's guide calls %1 (%2) consequential.")
                        .arg(quoted(binding.label), chord.text()),
                    keyName};
    if (chord.key == "Delete" && !isFocusInText(target))
        return {RiskTier::Confirm, "Outside text, the Delete key deletes whatever is selected.", keyName,
                "delete"};
    if (isActivationKey(chord))
        if (Verdict verdict = judgeActivation(chord, target); verdict.tier != RiskTier::Auto)
            return verdict;
    if (Verdict verdict = judgeBinding(chord, target); verdict.tier != RiskTier::Auto)
        return verdict;
    return {chord.isCharacter() && chord.isPlain() ? RiskTier::Preview : RiskTier::Auto};
}

Verdict Policy::judgeActivation(const KeyChord& chord, const Target& target) const {
    const Snapshot& tree = target.view.tree;
    if (auto items = openMenuItems(target); !items.isEmpty()) {
        // OCR cannot see which item is lit.
        items.removeIf([](const Node* item) {
            return !item->is(State::Selected) && !item->is(State::Focused) && !Target::isOcr(*item);
        });
        if (Verdict verdict = judgeAny(items, target);
            verdict.tier != RiskTier::Auto || !target.view.popups.isEmpty())
            return verdict;
    }
    const Node* focus = tree.focused();
    if (!focus) {
        const bool isElsewhere = target.lastClickedLabel &&
                                 m_words.riskOfLabel(*target.lastClickedLabel).isEmpty() &&
                                 !(chord.key == "Enter" && target.view.window.kind == WindowKind::Dialog);
        return isElsewhere ? Verdict() : judgeAny(riskyControls(target), target);
    }
    if (Verdict verdict = judgeControl(*focus, target);
        verdict.tier != RiskTier::Auto || isCommand(focus->role))
        return verdict;
    // Shift+Enter is how a chat starts a new line.
    if (chord.key == "Enter" && focus->takesText() &&
        !(chord.has(Modifier::Shift) && focus->is(State::Multiline)))
        for (const Node* button : buttonsBeside(*focus, tree))
            if (Verdict verdict = judgeEnterBeside(*focus, *button); verdict.tier != RiskTier::Auto)
                return verdict;
    if (chord.key == "Space" || (focus->takesText() && focus->is(State::Multiline)))
        return {};

    // Enter anywhere else presses the default button. In a dialog that marks none, that may be any.
    const auto defaultsIn = [&](const Node& outer) {
        return tree.all(
            [&](const Node& node) { return node.is(State::Default) && tree.isWithin(node, outer); });
    };
    const Node* form = tree.closest(*focus, [&](const Node& outer) { return !defaultsIn(outer).isEmpty(); });
    auto defaults = form ? defaultsIn(*form) : QList<const Node*>();
    if (const Node* dialog = dialogAround(*focus, target); dialog && defaults.isEmpty())
        defaults = tree.all(
            [&](const Node& node) { return node.role == Role::Button && tree.isWithin(node, *dialog); });
    return judgeAny(defaults, target);
}

Verdict Policy::judgeEnterBeside(const Node& field, const Node& button) const {
    const QString label = button.name.isEmpty() ? button.ownId : button.name;
    if (!m_words.sendsMessage(label, field.name))
        return {};
    return {RiskTier::Confirm, QString("Enter beside %1 may send.").arg(button.label()), label, "send",
            button.visible};
}

Verdict Policy::judgeBinding(const KeyChord& chord, const Target& target) const {
    const bool editsText = isFocusInText(target) && (chord.key == "Delete" || chord.key == "Backspace");
    for (const KeyBinding& binding : target.bindings) {
        const QString risk = m_words.riskOfLabel(binding.label);
        if (binding.chord == chord && !risk.isEmpty() && !editsText && !isActivationKey(chord) &&
            !(chord.isCharacter() && chord.isPlain()))
            return {RiskTier::Confirm,
                    QString("%1 is the key for %2.").arg(chord.text(), quoted(binding.label)), binding.label,
                    risk};
    }
    if (!chord.isCharacter() || chord.has(Modifier::Ctrl) || chord.has(Modifier::Super))
        return {};

    // A letter is a mnemonic with Alt, and without it in menus and in dialogs that have no text focus.
    const auto menuItems = openMenuItems(target);
    const bool isTyping = isFocusInText(target) || (target.view.noTree && target.lastClickedLabel);
    auto candidates = riskyControls(target);
    candidates.removeIf([&](const Node* node) {
        const bool reachable = !menuItems.isEmpty()
                                   ? menuItems.contains(node)
                                   : chord.has(Modifier::Alt) || (!isTyping && !target.view.noTree) ||
                                         (!isTyping && target.view.window.kind == WindowKind::Dialog);
        return !reachable || !isMnemonicOf(*node, chord, target);
    });
    // Outside a dialog, a bare letter presses a button only while another button has the focus, as in Qt.
    const Node* focus = target.view.tree.focused();
    if (menuItems.isEmpty() && !chord.has(Modifier::Alt) && target.view.window.kind != WindowKind::Dialog &&
        !(focus && focus->role == Role::Button))
        return {};
    return judgeAny(candidates, target);
}

} // namespace clawd
