#include "core/safety/Policy.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/safety/Neighbours.h"
#include "core/safety/PagePolicy.h"
#include "core/safety/Surroundings.h"

#include <QCoreApplication>

namespace clawd {
namespace {

// A long link or row is a title that happens to hold a risky word. Short plain text may be a page's own button.
qsizetype mostWordsOfRiskyLabel(Role role) {
    if (role == Role::Hyperlink)
        return 6;
    return isCommand(role) ? 100 : 3;
}

bool isRow(const Node& node) {
    return node.role == Role::ListItem || node.role == Role::TreeItem || node.role == Role::DataItem;
}

// These hold or choose something; their labels say nothing about what a click does.
bool onlyHoldsState(const Node& node) {
    return node.is(State::Editable) || node.is(State::Toggles) || node.role == Role::HeaderItem ||
           (isInteractive(node.role) && !isCommand(node.role) && !isRow(node));
}

} // namespace

QString tierName(RiskTier tier) {
    return QStringList{"auto", "preview", "confirm", "blocked"}.at(int(tier));
}

Policy Policy::from(const Settings& settings, const SystemConventions& conventions) {
    return {RiskWords(settings.riskWords),
            {QCoreApplication::applicationFilePath(), dataPath(), settings.stopKey},
            conventions};
}

Verdict Policy::judge(const Effect& effect, const Target& target) const {
    const auto operating = [&](const Operate& operation) {
        const bool presses = operation.verb == Operate::Verb::Invoke || operation.verb == Operate::Verb::Expand;
        if (const Node* node = target.node(); presses && node)
            return judgeAny(QList{node} + target.view.tree.all([&](const Node& drawn) {
                return node->name.isEmpty() && Target::isOcr(drawn) &&
                       node->visible.contains(drawn.bounds.centre());
            }),
                            target);
        return Verdict{operation.verb == Operate::Verb::SetNumber ? RiskTier::Preview : RiskTier::Auto};
    };
    return std::visit(Overloaded{[&](const Click& click) { return judgeClick(click, target); },
                                 [&](const Drag& drag) { return judgeDrag(drag, target); },
                                 [&](const TypeText& typing) { return judgeText(typing, target); },
                                 [&](const PressKey& press) { return judgeKey(press.chord, target); },
                                 [&](const Launch& launch) { return judgeLaunch(launch.application); },
                                 [&](const PageEffect& inPage) { return judgeInPage(*this, inPage, target); },
                                 operating, [](const WriteClipboard&) { return Verdict{RiskTier::Preview}; },
                                 [](const WatchInput&) {
                                     return Verdict{RiskTier::Confirm,
                                                    "A recording sees every key and click until it is stopped.",
                                                    "start_recording"};
                                 },
                                 [](const Hover&) { return Verdict(); },
                                 [](const Scroll&) { return Verdict(); },
                                 [](const FocusWindow&) { return Verdict(); },
                                 [](const MinimizeWindow&) { return Verdict(); }},
                      effect);
}

QString Policy::riskOfControl(const Node& node, const QString& label) const {
    const auto isWord = [](const QString& word) { return !word.front().isDigit(); };
    if (std::ranges::count_if(wordsOf(label), isWord) > mostWordsOfRiskyLabel(node.role))
        return {};
    const QString risk = m_words.riskOfLabel(label);
    // "Buy milk" and "remove.py" are rows to select; "Delete account" is a row to press.
    if (isRow(node) && !m_words.isNothingButRisk(label) && (risk != "delete" || label.contains('.')))
        return {};
    // A link or a row with a price is a product to look at.
    return risk.isEmpty() && node.role == Role::Button && RiskWords::namesPrice(label) ? "pay" : risk;
}

Verdict Policy::judgeControl(const Node& node, const Target& target) const {
    if (onlyHoldsState(node))
        return {};
    const QString label = node.name.isEmpty() ? node.ownId : node.name;
    const QString risk = riskOfControl(node, label);
    const QString question = node.role == Role::Button ? questionAround(node, target) : QString();
    const Stakes stakes = m_words.stakesOf(question);
    if (!risk.isEmpty() && (Target::isOcr(node) || !isCaption(node, target.view.tree)))
        return {RiskTier::Confirm,
                QString("%1 looks like a control that will %2.").arg(node.label(), risk),
                label,
                risk,
                node.visible,
                risk == stakes.risk || stakes.onlyWarns,
                false,
                question};
    if (!stakes.risk.isEmpty() && RiskWords::agreesTo(label, question))
        return {RiskTier::Confirm,
                QString("%1 says yes to %2.").arg(node.label(), quoted(question)),
                label + ": " + question,
                stakes.risk,
                node.visible,
                true,
                stakes.onlyWarns,
                question};
    if (const Node* option = RiskWords::agreesTo(label, question) && !question.isEmpty()
                                 ? riskyOptionBeside(node, target)
                                 : nullptr)
        return {RiskTier::Confirm, QString("%1 says yes to %2.").arg(node.label(), quoted(option->name)),
                label + ": " + option->name, m_words.riskOfLabel(option->name), node.visible};
    if (stakes.noLosesWork && RiskWords::isNegative(label))
        return {RiskTier::Confirm,
                QString("Answering %2 with %1 loses work.").arg(node.label(), quoted(question)),
                label + ": " + question,
                "delete",
                node.visible,
                true};
    return {};
}

const Node* Policy::riskyOptionBeside(const Node& button, const Target& target) const {
    for (const Node* option : target.view.tree.descendantsOf(*dialogAround(button, target)))
        if (option->role == Role::CheckBox && option->is(State::Checked) &&
            !m_words.riskOfLabel(option->name).isEmpty())
            return option;
    return nullptr;
}

Verdict Policy::judgeAny(const QList<const Node*>& nodes, const Target& target) const {
    for (const Node* node : nodes)
        if (Verdict verdict = judgeControl(*node, target); verdict.tier != RiskTier::Auto)
            return verdict;
    return {};
}

QList<const Node*> Policy::riskyControls(const Target& target) const {
    return target.view.tree.all([&](const Node& node) {
        return isCommand(node.role) && !node.is(State::Disabled) &&
               judgeControl(node, target).tier != RiskTier::Auto;
    });
}

Verdict Policy::judgeClick(const Click& click, const Target& target) const {
    const bool inPopup =
        target.hitWindow != target.view.window.id || target.view.window.kind == WindowKind::Popup;
    const Node* hit = target.node();
    // A run dialog's buttons and history run things too, and a terminal's menus paste.
    if (target.commands == CommandInput::Yes || isTerminal(target)) {
        const bool onControl = hit && !Target::isOcr(*hit) && isInteractive(hit->role) &&
                               hit->role != Role::Terminal && hit->role != Role::Menu &&
                               hit->role != Role::TabItem && hit->role != Role::Edit;
        // The middle button pastes.
        if (inPopup || click.button == MouseButton::Middle ||
            (onControl && target.commands == CommandInput::Yes))
            return {RiskTier::Confirm, "In a terminal or run dialog this may run a command.", "terminal input"};
    }
    // Any button chooses a menu's item; elsewhere the right one only opens a menu.
    if (click.button == MouseButton::Right && !inPopup && !(hit && hit->role == Role::MenuItem))
        return {};

    // Which of several overlapping controls is on top cannot be known, so each counts.
    const auto under = target.view.tree.at(target.point, target.hitWindow);
    QList<const Node*> pressed;
    for (const Node* node : under)
        if (isCommand(node->role))
            pressed << node;
    if (hit && (pressed.isEmpty() || hit->role != Role::Text))
        pressed << hit;
    return judgeAny(pressed, target);
}

Verdict Policy::judgeDrag(const Drag& drag, const Target& target) const {
    if (RiskWords::isTrash(target.dropLabel))
        return {RiskTier::Confirm, QString("Dropping on %1 deletes.").arg(quoted(target.dropLabel)),
                target.dropLabel, "delete"};
    const Node* start = target.node();
    // The button goes up on an item that does not exist until it has gone down.
    const bool inMenu = !target.view.popups.isEmpty() ||
                        (start && (start->role == Role::Menu || start->role == Role::MenuItem ||
                                   start->role == Role::ComboBox));
    if (inMenu)
        return {RiskTier::Confirm, "A drag through a menu chooses whichever item it ends on.",
                "drag through a menu"};
    const bool isClick = start && start->visible.contains(drag.to);
    return isClick || (start && isCommand(start->role)) ? judgeClick({}, target) : Verdict();
}

} // namespace clawd
