#include "app/cli/HostClient.h"
#include "app/cli/Terminal.h"
#include "app/host/Checkup.h"

#include "app/cli/ModelCommands.h"
#include "app/host/Backends.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace clawd {

Result<int> runDoctor(const Invocation& invocation) {
    if (!invocation.desktop().isEmpty())
        TRY(runningHost(invocation.desktop()));
    if (invocation.flags.isSet("fix"))
        TRY(Backends::admitSelf());
    TRY_SET(const auto host, chooseHost(invocation.desktop()));
    TRY_SET(const QList<Finding> models, setUpModels(invocation.flags));
    bool healthy = true;
    QJsonArray checks;
    QStringList lines;
    for (const Finding& finding : checkUp(host) + models) {
        healthy &= finding.ok || !finding.essential;
        QJsonObject check{{"name", finding.name}, {"ok", finding.ok}, {"detail", finding.detail}};
        lines << QString(finding.ok          ? "ok"
                         : finding.essential ? "PROBLEM"
                                             : "note")
                         .leftJustified(9) +
                     finding.name.leftJustified(17) + finding.detail;
        if (!finding.fix.isEmpty()) {
            check["fix"] = finding.fix;
            lines << QString(26, ' ') + finding.fix;
        }
        checks << check;
    }
    printLine(invocation.flags.isSet("json")
                  ? QString::fromUtf8(QJsonDocument({{"ok", healthy}, {"checks", checks}}).toJson()).trimmed()
                  : lines.join('\n'));
    return healthy ? 0 : 1;
}

} // namespace clawd
