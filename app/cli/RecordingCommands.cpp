// record, replay and guides.
#include "app/cli/Command.h"
#include "app/cli/HostClient.h"
#include "app/cli/RunOnWorker.h"
#include "app/cli/Terminal.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/guides/KeptSecrets.h"
#include "core/ports/platform/Platform.h"

#include <QDir>
#include <QJsonArray>

namespace clawd {
namespace {

// Calls the host's tools, including those that only the command line may use.
class CommandLineToolClient {
public:
    CommandLineToolClient(HostRecord host, QString command)
        : m_host(std::move(host)), m_command(std::move(command)) {}

    // Starts a host if none is running.
    static Result<CommandLineToolClient> connect(const Invocation& invocation, const QString& command) {
        TRY(offerConsent());
        TRY_SET(const HostRecord host, ensureHost(invocation.desktop()));
        return CommandLineToolClient(host, command);
    }

    // The reply, even if the tool failed.
    Result<QJsonObject> call(const QString& tool, const QJsonObject& arguments = {},
                             const std::function<bool()>& isInterrupted = {}) const {
        return HostClient().ask(
            m_host, {{"command", "call"}, {"as", m_command}, {"tool", tool}, {"arguments", arguments}},
            isInterrupted);
    }

    Result<QJsonObject> callOrFail(const QString& tool, const QJsonObject& arguments = {},
                                   const std::function<bool()>& isInterrupted = {}) const {
        TRY_SET(QJsonObject reply, call(tool, arguments, isInterrupted));
        if (reply.value("isError").toBool())
            return Error{ErrorCode::InvalidArgument, reply["text"].toString()};
        return reply;
    }

private:
    HostRecord m_host;
    QString m_command;
};

Result<QString> recordingNameOf(const Invocation& invocation) {
    if (invocation.words.size() != 1)
        return Error{ErrorCode::InvalidArgument, "Give the recording's name, in quotes if it has spaces."};
    TRY(GuideStore::checkRecordingName(invocation.words.first()));
    return invocation.words.first();
}

Result<QJsonObject> replayArguments(const Invocation& invocation) {
    TRY_SET(const QString name, recordingNameOf(invocation));
    QJsonObject parameters;
    for (const QString& setting : invocation.flags.values("set")) {
        if (!setting.contains('='))
            return Error{ErrorCode::InvalidArgument, "--set takes name=value."};
        parameters[setting.section('=', 0, 0)] = setting.section('=', 1);
    }
    QJsonObject arguments{
        {"name", name}, {"parameters", parameters}, {"pictures", invocation.flags.isSet("pictures")}};
    if (invocation.flags.isSet("show"))
        arguments["mode"] = "show";
    if (invocation.flags.isSet("strict"))
        arguments["strict"] = true;
    for (const char* flag : {"app", "from"})
        if (invocation.flags.isSet(flag))
            arguments[flag] = invocation.flags.value(flag);
    return arguments;
}

Status writePictures(const QJsonArray& steps, const QString& folder) {
    for (const QJsonValue step : steps)
        for (const char* side : {"before", "after"})
            if (QFile file(QString("%1/%2-%3.jpg").arg(folder, QString::number(step["number"].toInt()), side));
                !step[side].toString().isEmpty() &&
                (!QDir().mkpath(folder) || !file.open(QIODevice::WriteOnly) ||
                 file.write(QByteArray::fromBase64(step[side].toString().toLatin1())) < 0 || !file.flush()))
                return Error{ErrorCode::Unsupported,
                             QString("Cannot write %1: %2.").arg(file.fileName(), file.errorString())};
    return {};
}

QJsonObject guideEntry(const GuideFile& file) {
    QJsonObject entry{{"app", file.key}, {"builtIn", file.builtIn}};
    if (file.guide)
        entry["recordings"] = QJsonArray::fromStringList(file.guide->recordingNames());
    else
        entry["error"] = file.guide.error().message;
    return entry;
}

Status recordUntilInterrupted(const CommandLineToolClient& tools) {
    EndRequests& endRequests = Platform::current().endRequests();
    endRequests.catchRequests(EndRequests::Kinds::Interrupts);
    const auto isInterrupted = std::bind_front(&EndRequests::hasArrived, &endRequests);
    const auto recorded = tools.callOrFail("record", {}, isInterrupted);
    const bool wasInterrupted = isInterrupted();
    endRequests.stopCatching();
    if (!wasInterrupted)
        TRY(recorded);
    return {};
}

Result<QJsonObject> reviewAndSave(const CommandLineToolClient& tools, const QString& name,
                                  const Invocation& invocation) {
    TRY_SET(const QJsonObject review, tools.callOrFail("review_recording"));
    QJsonArray plain;
    for (const QJsonValue typed : review["data"]["unsure"].toArray())
        // It may be a password, so it is not shown.
        if (invocation.flags.isSet("plain") ||
            (isInteractive() && askYesOrNo(QString("{%1}, %2 characters, was typed where a password cannot be "
                                                   "told from other text. Store it as plain text?")
                                               .arg(typed["name"].toString())
                                               .arg(typed["length"].toInt()))))
            plain << typed["name"];
    return tools.callOrFail("save_recording",
                            {{"name", name}, {"app", invocation.flags.value("app")}, {"plain", plain}});
}

Result<QJsonObject> recordAndSave(const Invocation& invocation) {
    TRY_SET(const QString name, recordingNameOf(invocation));
    TRY_SET(const CommandLineToolClient tools, CommandLineToolClient::connect(invocation, "record"));
    if (invocation.flags.isSet("draft"))
        TRY(tools.callOrFail("find_draft"));
    else
        TRY(recordUntilInterrupted(tools));
    return reviewAndSave(tools, name, invocation);
}

Result<QJsonObject> discardDraft(const Invocation& invocation) {
    if (!invocation.words.isEmpty() || invocation.flags.isSet("draft"))
        return Error{ErrorCode::InvalidArgument, "--discard-draft takes neither a name nor --draft."};
    TRY_SET(const CommandLineToolClient tools, CommandLineToolClient::connect(invocation, "record"));
    return tools.callOrFail("discard_draft");
}

Status removeGuide(GuideStore& store, const QString& app) {
    KeptSecrets secrets(store, Platform::current().secrets());
    TRY(store.remove(app));
    runOnWorker([&] {
        if (const Status removed = secrets.removeUnused({}); !removed)
            printError("Any secrets kept for removed recordings stay in the keyring until a host can use it. " +
                       removed.error().message);
    });
    return {};
}

} // namespace

Result<int> runRecord(const Invocation& invocation) {
    const auto reply =
        invocation.flags.isSet("discard-draft") ? discardDraft(invocation) : recordAndSave(invocation);
    if (!reply && reply.error().code == ErrorCode::NotResponding)
        return Error{ErrorCode::NotResponding, reply.error().message,
                     "Any steps are kept as a draft, which `clawdcursor record NAME --draft` saves."};
    TRY(reply);
    invocation.wantsJson() ? printJson(*reply) : printLine(reply->value("text").toString());
    return 0;
}

Result<int> runReplay(const Invocation& invocation) {
    TRY_SET(QJsonObject arguments, replayArguments(invocation));
    TRY_SET(const CommandLineToolClient tools, CommandLineToolClient::connect(invocation, "replay"));
    if (isInteractive() && !invocation.flags.isSet("show")) {
        TRY_SET(const QJsonObject needs, tools.callOrFail("missing_secrets", arguments));
        QJsonObject parameters = arguments["parameters"].toObject();
        for (const QJsonValue name : needs["data"]["missing"].toArray())
            parameters[name.toString()] = askSecret(oneLine(name.toString()) + ':');
        arguments["parameters"] = parameters;
    }
    if (invocation.flags.isSet("remember")) {
        TRY_SET(const QJsonObject kept, tools.callOrFail("keep_secrets", arguments));
        printError(kept["text"].toString());
    }

    TRY_SET(const QJsonObject reply, tools.call("replay", arguments));
    invocation.wantsJson() ? printJson(reply) : printLine(reply["text"].toString());
    const QJsonArray steps = reply["data"]["steps"].toArray();
    TRY(writePictures(steps, invocation.flags.value("pictures")));
    if (reply["isError"].toBool())
        return 1;
    const bool healed = std::any_of(steps.begin(), steps.end(),
                                    [](const QJsonValue& step) { return step["status"] == "healed"; });
    if (healed && (invocation.flags.isSet("accept-repairs") ||
                   (isInteractive() && askYesOrNo("Save these repairs in the guide?")))) {
        TRY_SET(const QJsonObject accepted, tools.callOrFail("accept_repairs", arguments));
        printError(accepted["text"].toString());
    }
    return 0;
}

Result<int> runGuides(const Invocation& invocation) {
    GuideStore store(dataPath("guides"));
    const QStringList& words = invocation.words;
    const auto is = [&](const QString& verb, qsizetype operands) {
        return words.value(0, "list") == verb && words.mid(1).size() == operands;
    };
    const auto report = [&](const QString& text, const QJsonObject& json) {
        invocation.wantsJson() ? printJson(json) : printLine(text);
    };
    if (is("list", 0) && invocation.wantsJson()) {
        QJsonArray entries;
        for (const GuideFile& file : store.all())
            entries << guideEntry(file);
        printJson(entries);
    } else if (is("list", 0)) {
        for (const GuideFile& file : store.all())
            printLine(file.summary());
    } else if (is("show", 1)) {
        TRY_SET(const GuideFile file, store.find(words[1]));
        report(file.guide->text(), file.guide->json());
    } else if (is("install", 1)) {
        TRY_SET(const QString key, store.install(words[1]));
        TRY_SET(const GuideFile file, store.find(key));
        report("Installed " + file.summary(), guideEntry(file));
    } else if (is("export", 2)) {
        TRY(store.exportTo(words[1], words[2]));
        report(QString("Wrote %1.").arg(words[2]), {{"wrote", words[2]}});
    } else if (is("remove", 1)) {
        TRY(removeGuide(store, words[1]));
        report(QString("Removed the guide %1.").arg(words[1]), {{"removed", words[1]}});
    } else {
        return Error{ErrorCode::InvalidArgument,
                     "guides takes: list, show APP, install FILE, export APP FILE or remove APP."};
    }
    return 0;
}

} // namespace clawd
