#pragma once

#include "runs/rows/RowPlan.h"

#include <QDateTime>

namespace clawd {

// A job that the window runs over a sheet: what the person has chosen, and how far it has come. It holds no
// secret.
struct SheetRun {
    QString id; // Its folder's name. Empty until it is first started.
    QString guide;
    QString job;
    QString sheetPath;
    QMap<QString, QString> columns; // These two go by parameter.
    QMap<QString, QString> fixed;
    // The values of `run`'s flags: sheet, encoding, key, dates, decimal, enter-dates and enter-decimal.
    QMap<QString, QString> flags;
    bool isPrivate = false;
    bool allowsHealing = false;

    QDateTime time; // Of its last start.
    QMap<CaseStatus, qsizetype> counts;
    bool needsLook = false; // One of its rows does.
    QString message;        // Why it last stopped early, in English.

    static SheetRun fromJson(const QString& id, const QJsonObject& json);
    QJsonObject toJson() const;

    QString folder() const;
    QString resultsPath() const { return folder() + "/results.csv"; }
    QString reportFolder() const { return folder() + "/report"; }
    Result<RowSource> source() const;
    // For `clawdcursor run`, without the job's name.
    QStringList arguments() const;
};

// It is rejected, failed or uncertain, or done without anyone having seen it work.
bool needsLook(const CaseState& row);

} // namespace clawd
