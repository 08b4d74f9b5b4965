#include "core/safety/PagePolicy.h"

namespace clawd {
namespace {

Verdict judgeAddress(const Policy& policy, const QUrl& url) {
    const Application viewer{.extraArguments = {url.toLocalFile()}, .listed = true, .opensFiles = true};
    if (!url.isLocalFile() || policy.judge(Launch{viewer}, {}).tier == RiskTier::Auto)
        return {};
    return {RiskTier::Confirm, "It is a program, or one of clawdcursor's own files.", url.toLocalFile()};
}

Verdict judgeScript(const PageTarget& page) {
    if (page.holdsPassword)
        return {RiskTier::Confirm, "The page holds a password, which a script can read.",
                "scripts beside a password"};
    return {RiskTier::Confirm, "The script may change something, and can do whatever you can on this site.",
            "scripts"};
}

// A scene has no places, so the page's script marks the buttons beside the field as reached.
Verdict judgeEnter(const Policy& policy, const Target& scene, const QStringList& beside) {
    const Snapshot& tree = scene.view.tree;
    Verdict verdict = policy.judge(PressKey{{{}, "Enter"}}, scene);
    const Node* field = tree.first([](const Node& node) { return node.role == Role::Edit; });
    for (const QString& handle : beside)
        if (const Node* button = tree.withHandle(handle); field && button && verdict.tier == RiskTier::Auto)
            verdict = policy.judgeEnterBeside(*field, *button);
    return verdict;
}

} // namespace

Verdict judgeInPage(const Policy& policy, const PageEffect& effect, const Target& target) {
    if (const auto* navigation = std::get_if<Navigate>(&effect))
        return judgeAddress(policy, navigation->url);
    if (isAnyOf<RunScript>(effect))
        return judgeScript(target.page);

    if (isAnyOf<PageHover, PageSelectText>(effect))
        return {};
    // The desktop's rules need only the tree around the element.
    Target scene{.view = {.tree = target.page.scene}, .consequential = target.consequential};
    if (const auto* filling = std::get_if<PageFill>(&effect))
        return target.page.tab.dialog ? Verdict{RiskTier::Preview}
                                      : policy.judge(TypeText{filling->text}, scene);
    if (isAnyOf<PageEnter>(effect))
        return judgeEnter(policy, scene, target.page.reached);
    if (const auto* press = std::get_if<PagePress>(&effect)) {
        const bool isInField = target.page.element.states.testFlag(State::Editable);
        if (isInField && press->chord.key == "Enter" && press->chord.isPlain())
            return judgeEnter(policy, scene, target.page.reached);
        Verdict verdict = policy.judge(PressKey{press->chord}, scene);
        if (verdict.tier >= RiskTier::Confirm || isInField ||
            (press->chord.key != "Enter" && press->chord.key != "Space"))
            return verdict;
    }
    if (const auto* drag = std::get_if<PageDrag>(&effect); drag && drag->onto) {
        scene.dropLabel = drag->onto->name;
        if (Verdict verdict = policy.judge(Drag(), scene); verdict.tier != RiskTier::Auto)
            return verdict;
    }
    // The right button only opens a menu.
    if (const auto* click = std::get_if<PageClick>(&effect);
        click && click->button == MouseButton::Right && target.page.element.role != Role::MenuItem)
        return {};
    for (const QString& handle : target.page.reached) {
        scene.handle = handle;
        if (Verdict verdict = policy.judge(Operate(), scene); verdict.tier != RiskTier::Auto)
            return verdict;
    }
    return {isAnyOf<PageChoose>(effect) ? RiskTier::Preview : RiskTier::Auto};
}

} // namespace clawd
