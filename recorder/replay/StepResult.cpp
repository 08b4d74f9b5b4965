#include "recorder/replay/StepResult.h"

namespace clawd {

QString nameOf(StepResult::Status status) {
    return QStringList{"exact", "healed", "failed"}.at(int(status));
}

QString lineOf(const StepResult& result, qsizetype total) {
    QString detail;
    if (result.error)
        detail = ": " + result.error->sentence();
    else if (!result.healing.isEmpty())
        detail = ": " + result.healing;
    if (result.isUnverified())
        detail += " (" + result.evidence + ')';
    return QString("%1/%2 %3 %4%5")
        .arg(QString::number(result.number), QString::number(total), nameOf(result.status).leftJustified(6),
             result.sentence, detail);
}

} // namespace clawd
