#include "app/cli/HostClient.h"
#include "app/cli/ModelCommands.h"
#include "app/cli/SelfTest.h"
#include "app/cli/Terminal.h"
#include "app/host/Diagnostics.h"
#include "core/ports/platform/Platform.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace clawd {
namespace {

QString severityOf(const Finding& finding) {
    if (finding.ok)
        return "ok";
    return finding.essential ? "PROBLEM" : "note";
}

Result<QList<Finding>> checkEverything(const Invocation& invocation) {
    TRY_SET(const auto host, chooseHost(invocation.desktop()));
    TRY_SET(const QList<Finding> models, setUpModels(invocation.flags));
    return diagnose(host) + models;
}

} // namespace

Result<int> runDoctor(const Invocation& invocation) {
    if (!invocation.desktop().isEmpty())
        TRY(runningHost(invocation.desktop()));
    if (invocation.flags.isSet("fix"))
        TRY(Platform::current().requestAdmission());
    TRY_SET(const QList<Finding> findings,
            invocation.flags.isSet("self-test") ? runSelfTest(invocation) : checkEverything(invocation));
    bool healthy = true;
    QJsonArray checks;
    QStringList lines;
    for (const Finding& finding : findings) {
        healthy &= finding.ok || !finding.essential;
        QJsonObject check{{"name", finding.name}, {"ok", finding.ok}, {"detail", finding.detail}};
        lines << severityOf(finding).leftJustified(9) + finding.name.leftJustified(17) + finding.detail;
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
