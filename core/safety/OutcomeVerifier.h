#pragma once

#include "core/safety/Changes.h"

#include <QCache>

namespace clawd {

// What came of an effect.
struct Report {
    bool confirmed = false;
    QStringList changes;
    Window window;     // Where it went; its id is 0 if nowhere in particular.
    ScreenPoint point; // For the pointer's effects.
};

// Watches for the result of an effect. Used under the lease, so by one thread at a time.
class OutcomeVerifier {
public:
    explicit OutcomeVerifier(const Observer& observer) : m_observer(observer) {}

    // Runs `act`, and returns at the first change that it caused, or after half a second without one.
    Result<Report> watch(const Effect& effect, const Target& before, const std::function<Status()>& act,
                         const Context& context, bool looksOnce = false);

private:
    Result<Target> lookAgain(const Target& before, const Context& context) const;
    Status awaitFocusSettled(const Target& before, const Context& context) const;
    // Empty where the field cannot be read back.
    std::optional<bool> holdsTypedText(const TypeText& typing, const QString& textBefore, const Target& before,
                                       const Target& after, const Context& context) const;
    // Settles doubtful changes by what is known of their labels; true if any is still open.
    bool weigh(QList<Change>& changes, QHash<QString, Change>& onTrial, bool trialOver);

    const Observer& m_observer;
    // Labels whose digits were seen to change by themselves, and the last text of those seen not to.
    QCache<QString, bool> m_ticking{1000};
    QCache<QString, QString> m_steady{1000};
};

} // namespace clawd
