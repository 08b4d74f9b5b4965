#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/safety/Permission.h"
#include "core/safety/Settings.h"
#include "server/Token.h"

#include <QJsonArray>

// The commands that only read and write the user's files.
namespace clawd {

Result<int> runConsent(const Invocation& invocation) {
    const QCommandLineParser& flags = invocation.flags;
    if (flags.isSet("accept") && flags.isSet("revoke"))
        return Error{ErrorCode::InvalidArgument, "Give --accept or --revoke, not both."};
    if (flags.isSet("accept") || flags.isSet("revoke"))
        TRY(Permission::setConsent(flags.isSet("accept")));
    else if (!flags.isSet("status"))
        TRY(offerConsent());
    if (invocation.wantsJson())
        printJson(QJsonObject{{"consent", Permission::hasConsent()}});
    else
        printLine(Permission::hasConsent()
                      ? "Consent is given: tools may read and control the desktop."
                      : "Consent is not given: tools are refused. `clawdcursor consent --accept` gives it.");
    return 0;
}

Result<int> runToken(const Invocation& invocation) {
    TRY_SET(const QByteArray secret, invocation.flags.isSet("rotate") ? token::rotate() : token::current());
    printLine(QString::fromUtf8(secret));
    return 0;
}

Result<int> runRules(const Invocation& invocation) {
    const SettingsFile file(dataPath("settings.json"));
    const QStringList& words = invocation.words;
    if (words.size() == 3 && (words[0] == "add" || words[0] == "remove"))
        TRY(words[0] == "add" ? file.addRule({words[1], words[2]}) : file.removeRule({words[1], words[2]}));
    else if (!words.isEmpty() && words != QStringList{"list"})
        return Error{ErrorCode::InvalidArgument,
                     "Use: rules list, rules add APP CONTROL, or rules remove APP CONTROL."};
    TRY_SET(const Settings settings, file.load());
    if (invocation.wantsJson()) {
        QJsonArray rules;
        for (const Rule& rule : settings.rules)
            rules << QJsonObject{{"app", rule.app}, {"control", rule.control}};
        printJson(rules);
        return 0;
    }
    for (const Rule& rule : settings.rules)
        printLine(quoted(rule.app) + ' ' + quoted(rule.control, rule.control.size()));
    if (settings.rules.isEmpty())
        printLine("No rules: every risky action asks.");
    return 0;
}

} // namespace clawd
