#include "app/cli/ModelCommands.h"

#include "app/cli/RunOnWorker.h"
#include "app/cli/Terminal.h"
#include "app/host/ModelSetup.h"
#include "core/base/Files.h"

#include <QTextStream>

namespace clawd {

QList<QCommandLineOption> modelOptions() {
    return {{"provider", "One of " + ModelSetup::providerNames().join(", ") + "; or none.", "NAME"},
            {"base-url", "The address of any server with OpenAI's API, up to /v1.", "URL"},
            {"api-key", "The key; - reads it from the terminal or standard input.", "KEY"},
            {"model", "The model for text and pictures.", "NAME"},
            {"text-model", "The model for text.", "NAME"},
            {"vision-model", "The model for pictures.", "NAME"}};
}

ModelChoice modelChoiceOf(const QCommandLineParser& flags) {
    const auto model = [&](const char* flag) { return flags.value(flags.isSet(flag) ? flag : "model"); };
    QString key = flags.value("api-key");
    if (key == "-")
        key = isInteractive() ? askSecret("API key:") : QTextStream(stdin).readLine();
    return {flags.value("provider"), flags.value("base-url"), model("text-model"), model("vision-model"), key};
}

Result<QList<Finding>> setUpModels(const QCommandLineParser& flags) {
    const SettingsFile settings(dataPath("settings.json"));
    const ModelChoice choice = modelChoiceOf(flags);
    const ModelSetup setup(settings, choice);
    if (flags.isSet("reset"))
        TRY(setup.forget());
    QList<Finding> findings;
    runOnWorker([&] {
        findings = setup.diagnose({});
        if (choice == ModelChoice() || flags.isSet("no-save") || !findings.first().ok)
            return;
        findings << Finding::of("model saved", setup.save({}),
                                "The settings have the provider, and the keyring any key.");
    });
    findings.first().essential = choice != ModelChoice();
    return findings;
}

Status checkModelAtStart(const ModelChoice& choice) {
    const SettingsFile settings(dataPath("settings.json"));
    Status usable;
    runOnWorker([&] { usable = ModelSetup(settings, choice).check({}); });
    if (!usable && usable.error().code != ErrorCode::Denied && usable.error().code != ErrorCode::Blocked &&
        usable.error().code != ErrorCode::Ambiguous) {
        printError(usable.error().sentence() + "\nWithout a model, only recorded and plain tasks run.");
        return {};
    }
    return usable;
}

} // namespace clawd
