#include "core/base/Files.h"
#include "core/guides/Guide.h"
#include "core/guides/Sentences.h"
#include "tests/fuzz/Checks.h"

namespace clawd::fuzz {

void checkGuide(const QByteArray& input) {
    const auto guide = Guide::fromJson(parseJsonObject(input, {}).valueOr({}));
    if (!guide)
        return;
    guide->text();

    for (const QString& name : guide->recordingNames()) {
        const auto recording = guide->recording(name);
        insist(bool(recording), "Each recording of a guide that opens, opens");
        for (const ListedStep& listed : recording->allSteps())
            sentenceOf(*listed.step, *recording);
        const auto again = Recording::fromJson(name, recording->toJson());
        insist(bool(again), "A recording that was saved opens");
        insist(again->toJson() == recording->toJson() && again->digest() == recording->digest(),
               "A second save changes nothing");
    }

    Guide merged = *guide;
    merged.merge(*guide);
    insist(merged.recordingNames() == guide->recordingNames(), "Importing a guide twice adds no recording");
    Guide blank = Guide::forApp("blank");
    blank.merge(*guide);
    insist(Guide::fromJson(merged.json()) && Guide::fromJson(blank.json()), "A merged guide opens");
    for (const QString& name : guide->recordingNames()) {
        const QJsonValue wanted = guide->json()["recordings"][name];
        const QJsonObject kept = blank.json()["recordings"].toObject();
        insist(std::find(kept.begin(), kept.end(), wanted) != kept.end(), "An import loses no recording");
    }
}

} // namespace clawd::fuzz
