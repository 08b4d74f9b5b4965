#include "app/inspect/Locators.h"

#include "core/guides/files/PythonText.h"
#include "core/guides/files/WrittenForm.h"
#include "core/locate/Matching.h"
#include "core/safety/Target.h"
#include "recorder/identity/ElementDescription.h"

#include <QJsonArray>

namespace clawd {
namespace {

using FindBy = LocatorChoice::Kind;

bool fitsAnArgument(const QString& text) {
    constexpr qsizetype longest = 1000;
    return !text.isEmpty() && text.size() <= longest && !text.contains(QChar::Null) &&
           QStringView(text).isValidUtf16();
}

LocatorChoice byId(const Scene& scene, const Node& node, const QString& id) {
    const bool generated = ElementIds::isGenerated(id);
    QJsonObject arguments{{"automationId", id}};
    if (!generated)
        arguments["processId"] = scene.view.window.pid;
    LocatorChoice choice{generated ? FindBy::SessionId : FindBy::OwnId, id};
    choice.click = {"smart_click", arguments};
    if (node.takesText() || node.role == Role::Terminal)
        choice.type = {"smart_type", arguments};
    return choice;
}

LocatorChoice byName(const Scene& scene, const Node& node, std::optional<Role> role) {
    const Snapshot& tree = scene.view.tree;
    const QString name = node.name.simplified();
    const QList<const Node*> itself{&node};
    const auto found = matchName(tree, name, role, Purpose::Click);
    // Tools look in the application's front window first, which may have an element of the same name.
    LocatorChoice choice{role ? FindBy::RoleAndName : FindBy::Name, role ? roleName(*role) + ' ' + name : name,
                         int(found.size()), found == itself && scene.isFront};
    const qint64 pid = scene.view.window.pid;
    if (role) {
        choice.click = {"invoke_element",
                        {{"name", name}, {"controlType", roleName(*role)}, {"processId", pid}}};
        return choice;
    }
    choice.click = {"smart_click", {{"target", name}, {"processId", pid}}};
    if (node.takesText() && matchName(tree, name, {}, Purpose::Type) == itself)
        choice.type = {"smart_type", choice.click.arguments};
    return choice;
}

LocatorChoice byOcr(const Scene& scene, const OcrResult& reading, const OcrLine& line) {
    ScreenText all;
    for (const OcrLine& other : reading.lines)
        all << other.words;
    // Tools match the tree before they try OCR.
    const qsizetype inTree = matchName(scene.view.tree, line.text, {}, Purpose::Click).size();
    const int matches = int(matchText(all, line.text).size() + inTree);
    LocatorChoice choice{FindBy::OcrText, line.text, matches, matches == 1 && inTree == 0 && scene.isFront};
    choice.click = {"smart_click", {{"target", line.text}, {"processId", scene.view.window.pid}}};
    // Without a tree, a field is found by the label beside it.
    if (scene.view.noTree)
        choice.type = {"smart_type", choice.click.arguments};
    return choice;
}

// The window is raised first: whoever runs this has another one in front.
LocatorChoice byPosition(const Scene& scene, const ScreenRect& bounds) {
    const ImagePoint point = scene.layout.toImage(bounds.centre());
    const ToolCall focus = focusCall(scene.view.window);
    const QJsonArray steps{
        QJsonObject{{"tool", focus.tool}, {"args", focus.arguments}},
        QJsonObject{{"tool", "mouse_click"}, {"args", QJsonObject{{"x", point.x}, {"y", point.y}}}}};
    return {.text = QString("%1, %2").arg(qRound(point.x)).arg(qRound(point.y)),
            .click = {"batch", {{"steps", steps}}}};
}

std::optional<TargetQuery> queryFor(const View& view, const Node& node) {
    const auto ofItsRole =
        view.tree.all([&](const Node& other) { return other.role == node.role && !other.visible.isEmpty(); });
    if (node.name.isEmpty())
        return ofItsRole.size() == 1 ? std::optional(TargetQuery{.role = node.role}) : std::nullopt;
    return writtenTargetOf({.target = describeElement(view, node, {}).fingerprint});
}

} // namespace

ToolCall focusCall(const Window& window) {
    QJsonObject arguments{{"processId", window.pid}};
    if (fitsAnArgument(window.title))
        arguments["title"] = window.title;
    return {"focus_window", arguments};
}

QList<LocatorChoice> locatorsFor(const Scene& scene, const OcrResult& reading, const Node* node,
                                 const OcrLine* line, ElementIds& ids) {
    QList<LocatorChoice> choices;
    if (node && !Target::isOcr(*node)) {
        if (fitsAnArgument(node->name.simplified()))
            choices << byName(scene, *node, std::nullopt) << byName(scene, *node, node->role);
        const LocatorChoice id = byId(scene, *node, ids.idOf(scene.view, *node));
        choices.insert(id.kind == FindBy::OwnId ? 0 : choices.size(), id);
    }
    if (line && line->onlyInPixels && fitsAnArgument(line->text))
        choices << byOcr(scene, reading, *line);
    const ScreenRect lineBounds = line ? line->bounds : ScreenRect();
    if (const ScreenRect bounds = node ? node->visible : lineBounds; !bounds.isEmpty())
        choices << byPosition(scene, bounds);

    std::optional<TargetQuery> query =
        node && !Target::isOcr(*node) ? queryFor(scene.view, *node) : std::nullopt;
    for (const LocatorChoice& choice : std::as_const(choices))
        if (!query && choice.kind == FindBy::OcrText && choice.reliable)
            query = {Template::literal(choice.text)};
    for (LocatorChoice& choice : choices)
        choice.python =
            query ? QString("desktop.app(%1).get(%2)")
                        .arg(pythonString(scene.view.window.process), PythonNames().locatorArguments(*query))
                  : QString();
    return choices;
}

} // namespace clawd
