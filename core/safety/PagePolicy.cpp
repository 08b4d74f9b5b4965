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

    if (isAnyOf<PageHover>(effect))
        return {};
    // The desktop's rules need only the tree around the element.
    Target scene{.view = {.tree = target.page.scene}, .consequential = target.consequential};
    if (const auto* filling = std::get_if<PageFill>(&effect))
        return target.page.tab.dialog ? Verdict{RiskTier::Preview}
                                      : policy.judge(TypeText{filling->text}, scene);
    if (isAnyOf<PageEnter>(effect))
        return judgeEnter(policy, scene, target.page.reached);
    for (const QString& handle : target.page.reached) {
        scene.handle = handle;
        if (Verdict verdict = policy.judge(Operate(), scene); verdict.tier != RiskTier::Auto)
            return verdict;
    }
    return {isAnyOf<PageChoose>(effect) ? RiskTier::Preview : RiskTier::Auto};
}

} // namespace clawd
