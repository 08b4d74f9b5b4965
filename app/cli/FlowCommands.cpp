// replay, export and answer.
#include "app/cli/CommandLineToolClient.h"
#include "app/cli/FlowArguments.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/guides/files/FlowFile.h"

#include <QDir>
#include <QJsonArray>

namespace clawd {
namespace {

Result<QJsonObject> replayArguments(const Invocation& invocation, const Recording& flow) {
    TRY_SET(const QJsonObject parameters, parametersFor(flow, invocation));
    QJsonObject arguments =
        flow.file.isEmpty() ? QJsonObject{{"name", invocation.words.first()}} : argumentsNaming(flow);
    arguments["parameters"] = parameters;
    arguments["pictures"] = invocation.flags.isSet("pictures");
    arguments["strict"] = invocation.flags.isSet("strict");
    arguments["askAboutDialogs"] = invocation.flags.isSet("ask-about-dialogs");
    if (invocation.flags.isSet("show"))
        arguments["mode"] = "show";
    for (const char* flag : {"app", "from"})
        if (invocation.flags.isSet(flag))
            arguments[flag] = invocation.flags.value(flag);
    return arguments;
}

Status writePictures(const QJsonArray& steps, const QString& folder) {
    QHash<int, int> rounds;
    for (const QJsonValue step : steps) {
        // A step of a loop or of a called flow has a number that is taken already.
        const int round = ++rounds[step["number"].toInt()];
        const QString name =
            QString::number(step["number"].toInt()) + (round > 1 ? QString(".%1").arg(round) : QString());
        for (const char* side : {"before", "after"})
            if (QFile file(QString("%1/%2-%3.jpg").arg(folder, name, side));
                !step[side].toString().isEmpty() &&
                (!QDir().mkpath(folder) || !file.open(QIODevice::WriteOnly) ||
                 file.write(QByteArray::fromBase64(step[side].toString().toLatin1())) < 0 || !file.flush()))
                return Error{ErrorCode::Unsupported,
                             QString("Cannot write %1: %2.").arg(file.fileName(), file.errorString())};
    }
    return {};
}

void printOutcome(const Invocation& invocation, const QString& text, const QJsonObject& json) {
    invocation.wantsJson() ? printJson(json) : printLine(text);
}

} // namespace

Result<int> runReplay(const Invocation& invocation) {
    if (invocation.words.size() != 1)
        return Error{ErrorCode::InvalidArgument,
                     "Give the recording's name, in quotes if it has spaces, or a flow's file."};
    const QString word = invocation.words.first();
    const auto loaded = loadFlow(word, invocation.flags.value("app"));
    // The host says what is wrong with a recording in a guide, as it does for any other caller.
    if (namesFile(word) || hasFlowSuffix(word) || invocation.flags.isSet("check"))
        TRY(loaded);
    const Recording flow = loaded.valueOr({}).recording;
    if (invocation.flags.isSet("check")) {
        const qsizetype count = flow.allSteps().size();
        printOutcome(invocation,
                     QString("%1 has %2 steps, and no mistake that shows without running it.")
                         .arg(quoted(flow.name), QString::number(count)),
                     {{"name", flow.name}, {"steps", count}});
        return 0;
    }
    TRY_SET(QJsonObject arguments, replayArguments(invocation, flow));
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
    printOutcome(invocation, reply["text"].toString(), reply);
    const QJsonArray steps = reply["data"]["steps"].toArray();
    TRY(writePictures(steps, invocation.flags.value("pictures")));
    if (reply["isError"].toBool())
        return 1;
    const bool healed = std::any_of(steps.begin(), steps.end(),
                                    [](const QJsonValue& step) { return step["status"] == "healed"; });
    if (healed &&
        (invocation.flags.isSet("accept-repairs") ||
         (isInteractive() && flow.file.isEmpty() && askYesOrNo("Save these repairs in the guide?")))) {
        TRY_SET(const QJsonObject accepted, tools.callOrFail("accept_repairs", arguments));
        printError(accepted["text"].toString());
    }
    return 0;
}

Result<int> runExport(const Invocation& invocation) {
    const QString path = invocation.words.value(1);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (invocation.words.size() != 2 || !(path == "-" || QStringList{"yaml", "yml", "py"}.contains(suffix)))
        return Error{ErrorCode::InvalidArgument,
                     "Give the recording's name, and a file that ends in .yaml or .py, or - to print it."};
    TRY_SET(const StoredRecording stored, loadFlow(invocation.words.first(), invocation.flags.value("app")));
    TRY_SET(const QByteArray text, suffix == "py" ? flowPython(stored.recording) : flowYaml(stored.recording));
    if (path == "-") {
        printLine(QString::fromUtf8(text.trimmed()));
        return 0;
    }
    TRY(writeFile(path, text));
    printLine(QString("Wrote %1.").arg(path));
    return 0;
}

Result<int> runAnswer(const Invocation& invocation) {
    TRY_SET(const HostRecord host, runningHost(invocation.desktop()));
    const CommandLineToolClient tools(host, "answer");
    TRY_SET(const QJsonObject pending, tools.callOrFail("pending_question"));
    const QJsonValue question = pending["data"];
    printError(QString(question["isAboutDialog"].toBool() ? "%1 does not know the dialog %2." : "%1 asks: %2")
                   .arg(quoted(question["flow"].toString()), quoted(question["text"].toString(), 1000)));
    QString text = invocation.words.join(' ');
    if (question["wantsValue"].toBool() && invocation.words.isEmpty() && !invocation.flags.isSet("decline")) {
        text = question["secret"].toBool() && isInteractive() ? askSecret("Answer:")
                                                              : QTextStream(stdin).readLine();
        if (text.isNull())
            return Error{ErrorCode::InvalidArgument,
                         "It asks for a text. Give that after the command, or on standard input."};
    }
    TRY_SET(const QJsonObject reply,
            tools.callOrFail("answer_question", {{"serial", question["serial"]},
                                                 {"text", text},
                                                 {"decline", invocation.flags.isSet("decline")}}));
    printLine(reply["text"].toString());
    return 0;
}

} // namespace clawd
