#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// A recording that has not been saved. It is in memory only, because it may hold secrets.
struct Draft {
    Recording recording;
    QString app; // The one used most.
    // Parameters typed where we could not tell. They are secrets until the person says otherwise; until then
    // their text is their fallback.
    QStringList unsure;
    QStringList passwords;
    QMap<QString, QString> texts; // What was typed for each parameter, the secrets too.

    QStringList notes; // What was done but could not be kept.

    // Ready to be stored: the parameters in `plain` keep their text, and no trace of the other secrets is left.
    Result<Recording> sealed(const QString& name, const QStringList& plain) const;
};

} // namespace clawd
