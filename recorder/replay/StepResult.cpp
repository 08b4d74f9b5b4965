#include "recorder/replay/StepResult.h"

namespace clawd {

QString nameOf(StepResult::Status status) {
    return QStringList{"exact", "healed", "failed", "skipped", "done", "helped"}.at(int(status));
}

QString lineOf(const StepResult& result) {
    QString detail;
    if (result.error)
        detail = ": " + result.error->sentence();
    else if (!result.healing.isEmpty())
        detail = ": " + result.healing;
    if (result.isUnverified() || result.status == StepResult::Status::Skipped)
        detail += " (" + result.evidence + ')';
    return QString("%1/%2 %3 %4%5")
        .arg(QString::number(result.number), QString::number(result.total),
             nameOf(result.status).leftJustified(6), QString(2 * result.depth, ' ') + result.sentence, detail);
}

} // namespace clawd
