#pragma once

#include "tests/support/ScriptedModel.h"
#include "tests/support/TestDesktop.h"
#include <QJsonDocument>

namespace clawd::test {

// A desktop whose agent has a scripted model.
struct Tasking {
    explicit Tasking(const QString& provider = "openai", const QStringList& flags = {})
        : desktop({.flags = model.flags(provider) + flags}) {}

    void submit(const QString& task, bool returnPartial = false) const {
        const Reply reply = desktop.post("/task", {{"task", task}, {"returnPartial", returnPartial}});
        require(reply["accepted"].toBool(), QString::fromUtf8(reply.body));
    }
    // Polls until the status is idle.
    QJsonValue result() const {
        Reply status;
        require(eventually([&] { return (status = desktop.get("/status"))["status"] == "idle"; }, 90s),
                "The task did not end");
        return status["lastResult"];
    }
    QJsonValue run(const QString& task, bool returnPartial = false) const {
        submit(task, returnPartial);
        return result();
    }
    QJsonValue lastSummary() const { return QJsonDocument::fromJson(desktop.get("/task-logs").body)[0]; }

    ScriptedModel model;
    TestDesktop desktop;
};

inline QString finishing(bool success = true, const QString& summary = "Done.") {
    return QString(R"({"calls": [["finish", {"success": %1, "summary": "%2"}]]})")
        .arg(success ? "true" : "false", summary);
}

// The answer to "which saved flow is meant", which comes first once the user has any.
inline const QString noFlow = R"({"calls": [["answer", {"flow": 0}]], "needs": ["The saved flows"]},)";

} // namespace clawd::test
