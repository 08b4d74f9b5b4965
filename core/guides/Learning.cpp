#include "core/guides/Learning.h"

#include "core/base/Text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace clawd {
namespace {

constexpr qsizetype mostWorkflows = 20;

QString workflowKey(const QString& task) {
    static const QRegularExpression other(R"([^a-z0-9\s])");
    const QString key = task.toLower().remove(other).simplified().replace(' ', '_').left(40);
    // A task in another script has no such letters.
    return key.isEmpty() ? parameterNameFor(task) : key;
}

QString stepText(const QString& action, const QString& description) {
    const auto beginningWith = [](const QString& verb, const QString& rest) {
        return rest.startsWith(verb, Qt::CaseInsensitive) ? rest : verb + ' ' + rest;
    };
    if (action == "key")
        return beginningWith("Press", description.section(": ", -1));
    if (action == "click" || action == "drag" || action == "scroll")
        return beginningWith(action.front().toUpper() + action.sliced(1), description);
    // What was typed may be a secret.
    if (action == "type")
        return "Type text";
    if (action == "a11y_click" && description.count('"') >= 2)
        return QString("Click \"%1\"").arg(description.section('"', 1, 1));
    return QStringList{"done", "done_rejected", "blocked", "parse_error"}.contains(action) ? QString()
                                                                                           : description;
}

// JSON objects have no order, so the order of learning is a list beside them.
void addWorkflow(QJsonObject& guide, const QString& key, const QString& text) {
    QJsonObject workflows = guide["learnedWorkflows"].toObject();
    QStringList order = guide.value("learnedOrder").toVariant().toStringList();
    order.removeIf([&](const QString& name) { return !workflows.contains(name); });
    for (const QString& name : workflows.keys())
        if (!order.contains(name))
            order.prepend(name);
    order.removeAll(key);
    order << key;
    workflows[key] = text;
    while (order.size() > mostWorkflows)
        workflows.remove(order.takeFirst());
    guide["learnedWorkflows"] = workflows;
    guide["learnedOrder"] = QJsonArray::fromStringList(order);
}

} // namespace

Status learn(const GuideStore& store, const QJsonObject& request) {
    const QString app = request["processName"].toString().trimmed();
    const QString task = request["task"].toString().trimmed();
    QStringList steps;
    for (const QJsonValue action : request["actions"].toArray())
        steps << stepText(action["action"].toString(), action["description"].toString().trimmed());
    steps.removeAll(QString());
    if (!steps.isEmpty() && task.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The argument \"task\" is needed to name the actions."};
    if (steps.isEmpty() && request["shortcuts"].toObject().isEmpty() && request["tips"].toArray().isEmpty())
        return Error{ErrorCode::InvalidArgument, "There is nothing to learn.",
                     "Give a task with its actions, or shortcuts, or tips."};

    const bool isNew = !store.find(app);
    const auto add = [&](Guide& guide) -> Status {
        QJsonObject json = guide.json();
        if (!steps.isEmpty())
            addWorkflow(json, workflowKey(task), steps.join(". "));
        if (isNew && !steps.isEmpty())
            json["tips"] = QJsonArray{"First learned from the task " + quoted(task)};
        TRY_SET(guide, Guide::fromJson(json));
        QJsonObject additions{{"app", json["app"]}};
        for (const char* key : {"shortcuts", "tips"})
            if (request.contains(key))
                additions[key] = request[key];
        TRY_SET(const Guide more, Guide::fromJson(additions));
        guide.merge(more);
        return {};
    };
    TRY(store.update(app, add));
    return {};
}

} // namespace clawd
