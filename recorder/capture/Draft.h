#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// What was seen around a step that helps to make a flow of it. It is never stored.
struct StepFacts {
    size_t listing = 0;          // A hash of what its window listed just before it; 0 if that is not known.
    QString value;               // What it read or copied.
    QString rowTitle;            // In a page, where a target's row has all of its words: the first text there.
    std::optional<QString> list; // The label of the list that it acted in, which may have none.
};

using FactsById = QHash<QString, StepFacts>;

// A recording that has not been saved. It may hold secrets, so only `withoutSecrets` is ever written to a file.
struct Draft {
    Recording recording;
    QString app; // The application used most.
    // The parameters that were typed where a password cannot be told from other text. Each is a secret unless
    // the person marks it plain, and has its text as its fallback meanwhile.
    QStringList unsure;
    QStringList passwords;
    QMap<QString, QString> texts; // What was typed for each parameter, secrets included.
    QStringList notes;            // What was done but left out.
    bool isFull = false;          // It has reached the limit of steps.

    // These three are not kept on disk.
    QList<StepFacts> facts;            // For each step.
    QHash<int, QString> dialogTexts;   // By the number of the window, as are
    QHash<int, action::Launch> starts; // the commands that would open a window as it was at first.

    // The titles of the dialogs that came by themselves, and that a handler can answer.
    QStringList incidentalDialogs() const;
    // As it is saved: without secrets, and with its parameters, variables, commits and handlers. With `isWhole`
    // it has a setup too.
    Recording toFlow(const QStringList& plain, const QStringList& keptDialogs, bool isWhole) const;
    // The recording with no trace of any secret. The `unsure` parameters that are in `plain` keep their text.
    Recording withoutSecrets(const QStringList& plain = {}) const;
    // The last step as a sentence, without secrets. Empty if there is no step.
    QString lastSentence() const;
};

} // namespace clawd
