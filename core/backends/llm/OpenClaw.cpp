#include "core/backends/llm/OpenClaw.h"

#include "core/backends/llm/Providers.h"
#include "core/base/Files.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace clawd {

namespace {

QString firstText(const QJsonValue& entry, const QStringList& keys) {
    for (const QString& key : keys)
        if (!entry[key].toString().trimmed().isEmpty())
            return entry[key].toString().trimmed();
    return {};
}

Account accountOf(const QString& name, const QJsonValue& entry) {
    const QStringList secrets{"apiKey", "api_key",          "key",
                              "token",  "accessToken",      "access_token",
                              "access", "oauthAccessToken", "oauth_access_token",
                              "bearer"};
    const Provider* known = providerNamed(name.section(':', 0, 0));
    Account account{.provider = known ? known->name : name.section(':', 0, 0).toLower(),
                    .baseUrl = firstText(entry, {"baseUrl", "base_url", "endpoint", "url"}),
                    .key = entry.toString(firstText(entry, secrets)).trimmed()};
    if (account.key.isEmpty())
        account.key = firstText(entry["oauth"], secrets);
    for (const QJsonValue model : entry["models"].toArray(entry["availableModels"].toArray())) {
        const QJsonArray input = model["input"].toArray();
        const QString id = model.toString(model["id"].toString());
        if (account.textModel.isEmpty())
            account.textModel = id;
        if (account.visionModel.isEmpty() && (input.contains("image") || input.contains("vision")))
            account.visionModel = id;
    }
    return account;
}

QString expanded(const QString& key, const QJsonValue& own, const QProcessEnvironment& environment) {
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    QString text = key;
    for (const auto& match : variable.globalMatch(key))
        text.replace(match.captured(), own[match.captured(1)].toString(environment.value(match.captured(1))));
    return text;
}

// OpenClaw's files are JSON5: with comments, bare keys, single quotes, and a comma after the last item.
QByteArray asPlainJson(const QByteArray& json5) {
    static const QRegularExpression token(
        R"re("(?:\\.|[^"\\])*+"|'((?:\\.|[^'\\])*+)'|//[^\n]*|/\*.*?\*/|[\p{L}_$][\w$]*|\S)re",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    QStringList tokens;
    for (const auto& match : token.globalMatch(QString::fromUtf8(json5))) {
        QString text = match.captured();
        if (text.startsWith("//") || text.startsWith("/*"))
            continue;
        if (match.hasCaptured(1))
            text = '"' + match.captured(1).replace(R"(\")", "\"").replace(R"(\')", "'").replace('"', R"(\")") +
                   '"';
        if ((text == "}" || text == "]") && tokens.endsWith(","))
            tokens.removeLast();
        if (text == ":" && !tokens.isEmpty() && !tokens.last().startsWith('"'))
            tokens.last() = '"' + tokens.last() + '"';
        tokens << text;
    }
    return tokens.join(QString()).toUtf8();
}

// A later file fills the gaps of an earlier one.
void addAccount(QList<Account>& accounts, const Account& found) {
    const auto earlier = std::ranges::find(accounts, found.provider, &Account::provider);
    if (earlier == accounts.end())
        return accounts.append(found);
    for (const auto field : {&Account::baseUrl, &Account::key, &Account::textModel, &Account::visionModel})
        if (((*earlier).*field).isEmpty())
            (*earlier).*field = found.*field;
}

} // namespace

QList<Account> openClawAccounts(const QProcessEnvironment& environment, QStringList& problems) {
    QList<Account> all;
    for (const char* root : {"/.openclaw/", "/.openclaw-dev/"}) {
        QList<Account> accounts;
        for (const QString file :
             {"agents/main/agent/auth-profiles.json", "agents/main/auth-profiles.json", "openclaw.json",
              "agents/main/openclaw.json", "agents/main/agent/openclaw.json"}) {
            const QString path = environment.value("HOME", environment.value("USERPROFILE")) + root + file;
            const auto content = readFile(path);
            const auto parsed = parseJsonObject(asPlainJson(content.valueOr("{}")), path);
            if (!parsed)
                problems << parsed.error().message;
            const QJsonValue json = parsed.valueOr({});
            for (const QJsonValue& group : {json["profiles"], json["authProfiles"], json["models"]["providers"],
                                            json["providers"], file.contains("auth") ? json : QJsonValue()}) {
                for (const QString& name : group.toObject().keys()) {
                    Account account = accountOf(name, group[name]);
                    account.key = expanded(account.key, json["env"], environment);
                    account.origin = path;
                    addAccount(accounts, account);
                }
            }
        }
        all += accounts;
    }
    all.removeIf([](const Account& one) {
        return one.baseUrl.isEmpty() && (one.key.isEmpty() || !providerNamed(one.provider));
    });
    return all;
}

} // namespace clawd
