// record and guides.
#include "app/cli/Command.h"
#include "app/cli/CommandLineToolClient.h"
#include "app/cli/HostClient.h"
#include "app/cli/RunOnWorker.h"
#include "app/cli/Terminal.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/guides/KeptSecrets.h"
#include "core/guides/files/FlowInstall.h"
#include "core/ports/platform/Platform.h"

#include <QDir>
#include <QJsonArray>

namespace clawd {
namespace {

Result<QString> recordingNameOf(const Invocation& invocation) {
    if (invocation.words.size() != 1)
        return Error{ErrorCode::InvalidArgument, "Give the recording's name, in quotes if it has spaces."};
    TRY(GuideStore::checkRecordingName(invocation.words.first()));
    return invocation.words.first();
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
    QJsonArray keptDialogs;
    for (const QJsonValue title : review["data"]["dialogs"].toArray())
        if (invocation.flags.isSet("keep-dialogs") ||
            (isInteractive() &&
             !askYesOrNo(QString("The dialog %1 came by itself. Answer it only when it shows, with a handler?")
                             .arg(quoted(title.toString())))))
            keptDialogs << title;
    QJsonObject choices{
        {"name", name}, {"app", invocation.flags.value("app")}, {"plain", plain}, {"keptDialogs", keptDialogs}};
    if (invocation.flags.isSet("after"))
        choices["after"] = invocation.flags.value("after").toInt();
    return tools.callOrFail("save_recording", choices);
}

// Before the person has done the job for nothing.
Status checkPlaceToInsert(const QString& name, const Invocation& invocation) {
    TRY_SET(StoredRecording stored,
            GuideStore(dataPath("guides")).recording(name, invocation.flags.value("app")));
    bool isNumber = false;
    const int after = invocation.flags.value("after").toInt(&isNumber);
    if (!isNumber)
        return Error{ErrorCode::InvalidArgument, "--after takes the number of a step, or 0 for the start."};
    return stored.recording.insert({}, after);
}

Result<QJsonObject> recordAndSave(const Invocation& invocation) {
    TRY_SET(const QString name, recordingNameOf(invocation));
    if (invocation.flags.isSet("after"))
        TRY(checkPlaceToInsert(name, invocation));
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
        TRY_SET(const QString key, installGuideOrFlow(store, words[1]));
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
