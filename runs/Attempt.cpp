#include "runs/Attempt.h"

#include <thread>

namespace clawd {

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
            json["steps"].toArray()};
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
                     {"steps", steps}};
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
    const Recording job{.steps = flow.steps};
    return std::ranges::any_of(job.allSteps(), [&](const ListedStep& listed) {
        const auto* call = listed.step->as<action::Call>();
        return listed.step->isCommit || (call && marksCommits(*flow.called[call->flow]));
    });
}

} // namespace clawd
