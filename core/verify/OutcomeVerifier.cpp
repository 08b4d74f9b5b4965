#include "core/verify/OutcomeVerifier.h"

#include "core/base/Text.h"
#include "core/verify/ErrorWords.h"

namespace clawd {
namespace {

// Changed digits must stay this long to count as a counter's and not a clock's, which tick every second.
constexpr Millis clockTest = 1200ms;
// A browser takes in keys long after its window has, and reports them in batches this far apart.
constexpr Millis longestGapInWrongText = 2s;
// Where the text cannot be read back, a shorter quiet time will do.
constexpr Millis longestGapInInput = 250ms;
constexpr Millis expectationInterval = 15ms;

QString errorTextIn(const QList<Change>& changes) {
    QStringList texts;
    for (const Change& change : changes)
        texts += change.newTexts;
    texts.removeDuplicates();
    const auto error = std::ranges::find_if(texts, reportsError);
    return error == texts.end() || texts.size() > mostTextsOfAnswer ? QString() : *error;
}

} // namespace

QStringList Outcome::errorLines() const {
    return errorText.isEmpty() ? QStringList() : QStringList{QString("error shown: %1").arg(quoted(errorText))};
}

void OutcomeVerifier::settleDoubts(QList<Change>& changes, DoubtfulChanges& doubts, bool isLastObservation) {
    const DoubtfulChanges earlier = doubts;
    // An animation passes through the text that it had before the input.
    for (const QString& key : earlier.keys())
        if (std::ranges::count(changes, key, &Change::key) == 0)
            m_ticking.insert(key, new bool(true));
    for (Change& change : changes) {
        if (change.weight != Change::Weight::Doubtful)
            continue;
        if (earlier.contains(change.key) && earlier[change.key].to != change.to)
            m_ticking.insert(change.key, new bool(true));
        if (m_ticking.contains(change.key))
            continue;
        const QString* steadyText = m_steady.object(change.key);
        if ((steadyText && *steadyText == change.from) || (isLastObservation && earlier.contains(change.key)))
            change.weight = Change::Weight::Proof;
        else
            doubts.insert(change.key, change);
    }
    changes.removeIf([this](const Change& change) { return m_ticking.contains(change.key); });
}

Result<Outcome> OutcomeVerifier::await(const Observe& observe, const Timing& timing, const Context& context) {
    const auto started = Clock::now();
    auto end = started + timing.timeout;
    DoubtfulChanges doubts;
    Outcome outcome;
    while (true) {
        // An observation that began earlier may have missed what happened in time.
        const bool isLast = Clock::now() >= end;
        TRY_SET(Observation seen, observe());
        const bool hadDoubts = !doubts.isEmpty();
        settleDoubts(seen.changes, doubts, isLast);
        const bool hasProof = std::ranges::count(seen.changes, Change::Weight::Proof, &Change::weight) > 0;
        // While a text is typed, a form may well say that it is not valid yet.
        const QString errorText = seen.isAsExpected ? QString() : errorTextIn(seen.changes);
        const bool hasReacted = seen.isAsExpected.value_or(hasProof);
        outcome = {hasReacted && errorText.isEmpty(), seen.isAsExpected == false, errorText, seen.changes};

        if (timing.timeout == 0ms || seen.isFinal || (hasReacted && (!seen.isIncomplete || isLast)))
            break;
        const auto now = Clock::now();
        if (!hadDoubts && !doubts.isEmpty())
            end = now + clockTest;
        else if (seen.isTakingInput && now < started + timing.longestInput)
            end = std::max(end, now + (outcome.contradicted ? longestGapInWrongText : longestGapInInput));
        else if (isLast)
            break;
        TRY(context.pause(timing.interval));
    }

    for (const Change& change : std::as_const(outcome.changes))
        if (change.weight == Change::Weight::Proof && !change.key.isEmpty())
            m_steady.insert(change.key, new QString(change.to));
    return outcome;
}

Result<bool> OutcomeVerifier::awaitExpected(const std::function<bool()>& isAsExpected, Millis timeout,
                                            const Context& context) {
    const auto observe = [&] { return Observation{.isAsExpected = isAsExpected()}; };
    TRY_SET(const Outcome outcome, OutcomeVerifier().await(observe, {timeout, expectationInterval}, context));
    if (!outcome.confirmed)
        TRY(context.check());
    return outcome.confirmed;
}

} // namespace clawd
