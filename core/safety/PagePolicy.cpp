#include "core/safety/PagePolicy.h"

#include "core/model/WebAddress.h"

namespace clawd {

Target pageAsTarget(const PageAim& aim) {
    const QString site = siteOf(aim.frameUrl);
    // Negative, so that it is no real process.
    const qint64 pid = -qint64(qHash(site) >> 2) - 1;
    Target target;
    target.view.window = {.id = qHash(aim.tab.id) | 1, .pid = pid, .process = site, .title = aim.tab.title};
    target.view.tree = aim.scene;
    target.surface = target.view.window.id;
    return target;
}

PageAim aimAtDialog(const Tab& tab, const PageDialog& dialog, const QString& button) {
    PageAim aim{.tab = tab, .frameUrl = dialog.url, .reached = {button}};
    aim.element = {.handle = QString::number(dialog.serial), .role = Role::Button, .name = button};

    QList<Node>& nodes = aim.scene.nodes;
    nodes << Node{.role = Role::Dialog}
          << Node{.role = Role::Text, .name = dialog.message, .parent = 0, .end = 2};
    for (const QString& name : dialog.buttons())
        nodes << Node{
            .handle = name, .role = Role::Button, .name = name, .parent = 0, .end = int(nodes.size()) + 1};
    nodes.first().end = int(nodes.size());
    return aim;
}

Verdict judgeInPage(const Policy& policy, PageUse use, const PageAim& aim, const QString& text,
                    const QList<KeyBinding>& consequential) {
    Target target = pageAsTarget(aim);
    target.consequential = consequential;
    if (use == PageUse::Fill)
        return policy.judge(TypeText{text}, target);
    if (use == PageUse::Enter)
        return policy.judge(PressKey{{{}, "Enter"}}, target);
    for (const QString& handle : aim.reached) {
        target.handle = handle;
        if (Verdict verdict = policy.judge(Operate(), target); verdict.tier != Tier::Auto)
            return verdict;
    }
    return {use == PageUse::Choose ? Tier::Preview : Tier::Auto};
}

Verdict judgeAddress(const Policy& policy, const QUrl& url) {
    const Application viewer{.extraArguments = {url.toLocalFile()}, .listed = true, .opensFiles = true};
    if (!url.isLocalFile() || policy.judge(Launch{viewer}, {}).tier == Tier::Auto)
        return {};
    return {Tier::Confirm, "It is a program, or one of clawdcursor's own files.", url.toLocalFile()};
}

Verdict judgeScript(bool besidePassword) {
    if (besidePassword)
        return {Tier::Confirm, "The page holds a password, which a script can read.",
                "scripts beside a password"};
    return {Tier::Confirm, "The script may change something, and can do whatever you can on this site.",
            "scripts"};
}

QString fingerprintOf(const PageAim& aim) {
    QStringList parts{aim.tab.id, aim.frameUrl, aim.element.handle, aim.subject};
    for (const Node& node : aim.scene.nodes)
        parts << node.name;
    return parts.join('\n');
}

} // namespace clawd
