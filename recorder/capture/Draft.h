#pragma once

#include "core/guides/Recording.h"

namespace clawd {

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

    // The recording with no trace of any secret. The `unsure` parameters that are in `plain` keep their text.
    Recording withoutSecrets(const QStringList& plain = {}) const;
    // The last step as a sentence, without secrets. Empty if there is no step.
    QString lastSentence() const;
};

} // namespace clawd
