#include "runs/Attempt.h"

#include <thread>

namespace clawd {
namespace {

// The number of the first step that is marked, or that calls a flow with such a step; 0 if there is none.
int firstCommitIn(const QList<Step>& steps, const Recording& flow) {
    const Recording part{.steps = steps};
    for (const ListedStep& listed : part.allSteps()) {
        const auto* call = listed.step->as<action::Call>();
        const Recording* callee = call ? flow.called.value(call->flow).get() : nullptr;
        if (listed.step->isCommit ||
            (callee && firstCommitIn(callee->setup + callee->steps + callee->cleanup, *callee) > 0))
            return listed.step->number;
    }
    return 0;
}

} // namespace

Attempt Attempt::fromJson(const QJsonObject& json) {
    return {action::Stop::Ending(json["ending"].toInt()),
            json.contains("failure") ? std::optional(ErrorCode(json["failure"].toInt())) : std::nullopt,
            json["message"].toString(),
            json["verified"].toBool(),
            json["healed"].toBool(),
            json["refusesValue"].toBool(),
            json["isCommitInDoubt"].toBool(),
            json["isContradicted"].toBool(),
            json["hasCleanupFailed"].toBool(),
            json["outputs"].toObject(),
            json["steps"].toArray(),
            json["complaint"].toString()};
}

QJsonObject Attempt::toJson() const {
    QJsonObject json{{"ending", int(ending)},
                     {"message", message},
                     {"verified", verified},
                     {"healed", healed},
                     {"refusesValue", refusesValue},
                     {"isCommitInDoubt", isCommitInDoubt},
                     {"isContradicted", isContradicted},
                     {"hasCleanupFailed", hasCleanupFailed},
                     {"outputs", outputs},
                     {"steps", steps},
                     {"complaint", complaint}};
    if (failure)
        json["failure"] = int(*failure);
    return json;
}

void onEachWorker(int count, const MakeWorker& make, const std::function<void(RunWorker&)>& work) {
    std::vector<std::jthread> others;
    for (int number = 1; number < count; ++number)
        others.emplace_back([&] { work(*make()); });
    work(*make());
}

bool marksCommits(const Recording& flow) {
    return firstCommitIn(flow.steps, flow) > 0;
}

bool setsUpEachRow(const Recording& flow, const QList<Parameter>& ofRows) {
    const QSet<QString> used = Recording{.setup = flow.setup, .cleanup = flow.cleanup}.namesUsed();
    return std::ranges::any_of(ofRows, [&](const Parameter& one) { return used.contains(one.name); });
}

Status checkPlacesOfCommits(const Recording& flow, const QList<Parameter>& ofRows) {
    const QList<Step> repeated = setsUpEachRow(flow, ofRows) ? flow.setup : QList<Step>();
    const int number = firstCommitIn(repeated + flow.cleanup, flow);
    if (number == 0)
        return {};
    return Error{ErrorCode::InvalidArgument,
                 QString("Step %1 is a commit in the setup or the cleanup, where a run cannot keep it to once "
                         "for each row.")
                     .arg(number),
                 "Move it into the flow's steps."};
}

} // namespace clawd
