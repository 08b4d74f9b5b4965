#include "app/cli/CommandLine.h"

#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "core/base/Text.h"

#include "app/cli/ModelCommands.h"
#include <QRegularExpression>

namespace clawd {
namespace {

struct Command {
    QString name;
    QString operands;
    QString summary;
    QList<QCommandLineOption> flags;
    Result<int> (*run)(const Invocation&);
};

QList<Command> commands() {
    const QCommandLineOption port("port", "The REST port (default 3847; with --virtual a free one).", "N");
    const QCommandLineOption isVirtual("virtual", "Work on a private desktop: --virtual or --virtual=WxH.",
                                       "WxH");
    const QCommandLineOption accept("accept", "Give consent to desktop control.");
    const QCommandLineOption json("json", "Print JSON.");
    QCommandLineOption onDemand("on-demand");
    onDemand.setFlags(QCommandLineOption::HiddenFromHelp);
    const QList<QCommandLineOption> hosting =
        QList<QCommandLineOption>{
            port,
            {"bridge-port", "The bridge's port (default 32123, or a free one if that is taken).", "N"},
            isVirtual,
            {"approvals", "What POST /confirm may approve: tasks (default), api or dialog.", "MODE"},
            accept,
            onDemand} +
        modelOptions();
    QCommandLineOption debug("debug");
    debug.setFlags(QCommandLineOption::HiddenFromHelp);
    const QCommandLineOption hostPort("port", "The host that listens on this port.", "N");
    return {{"serve", "", "Serve the tools over REST, and to mcp and call.", hosting, runServe},
            {"start", "", "As serve, after trying the agent's model.", hosting + QList{debug}, runStart},
            {"task",
             "TEXT",
             "Give the agent a task.",
             {hostPort,
              {"wait", "Show its steps, and end with its result."},
              {"partial", "Stop rather than use screenshots."}},
             runTask},
            {"mcp",
             "",
             "Speak MCP on standard input and output.",
             {isVirtual, {"groups", "Only tools of these categories, separated by commas.", "LIST"}},
             runMcp},
            {"call", "TOOL [name=value...]", "Call one tool and print its reply.", {json}, runCall},
            {"record",
             "NAME",
             "Record what you do, until the Stop key or Ctrl+C.",
             {{"app", "The guide to save it in (default: the application used most).", "APP"},
              {"plain", "Store text typed in terminals and the like; none of it is a secret."}},
             runRecord},
            {"replay",
             "NAME",
             "Run a recording.",
             {{"set", "A parameter's text. May be repeated.", "name=value"},
              {"app", "Its guide, if several have that name.", "APP"},
              {"from", "The first step.", "N"},
              {"show", "Point at each step, and wait for you to do it."},
              {"remember", "Keep the secrets that you give in the keyring."},
              {"accept-repairs", "Save what was healed, if the replay succeeds."},
              {"pictures", "Write each step's before and after into this folder.", "FOLDER"},
              json},
             runReplay},
            {"guides",
             "[list | show APP | install FILE | export APP FILE | remove APP]",
             "Manage the app guides.",
             {},
             runGuides},
            {"doctor", "", "Check what this desktop can do, with a fix for each problem.",
             QList<QCommandLineOption>{json,
                                       {"no-save", "Only try the model that the other options name."},
                                       {"reset", "Forget the saved provider."}} +
                 modelOptions(),
             runDoctor},
            {"consent",
             "",
             "Give, withdraw or show consent to desktop control.",
             {accept, {"revoke", "Withdraw it."}, {"status", "Show it."}},
             runConsent},
            {"token", "", "Print the REST token.", {{"rotate", "Replace it first."}}, runToken},
            {"approve", "", "Answer the waiting approval at a terminal.", {}, runApprove},
            {"rules",
             "[list | add APP CONTROL | remove APP CONTROL]",
             "Manage what is approved for good.",
             {},
             runRules},
            {"pause", "", "Stop what runs, and refuse actions until resume.", {}, runPause},
            {"resume", "", "Allow actions again.", {}, runResume},
            {"stop", "", "End the host.", {hostPort}, runStop}};
}

QString overview() {
    QStringList lines{"Usage: clawdcursor [COMMAND] [options]", "",
                      "Eyes and hands on a real desktop, for scripts and AI agents.",
                      "Without a command it opens the window, and takes the options of serve.", ""};
    for (const Command& command : commands())
        lines << "  " + command.name.leftJustified(10) + command.summary;
    return (lines << ""
                  << "`clawdcursor COMMAND --help` lists a command's options.")
        .join('\n');
}

int refuseUsage(const QString& message) {
    printError("clawdcursor: " + message);
    return 2;
}

} // namespace

int runCommandLine(int argc, char** argv) {
    QStringList arguments;
    // QCommandLineParser has no optional values.
    for (int index = 1; index < argc; ++index)
        arguments << (qstrcmp(argv[index], "--virtual") == 0 ? "--virtual=1920x1080"
                                                             : QString::fromUtf8(argv[index]));
    QString name = arguments.value(0);
    if (name == "--version" || name == "-V") {
        printLine(QCoreApplication::applicationVersion());
        return 0;
    }
    if (name == "help" || name == "--help" || name == "-h") {
        printLine(overview());
        return 0;
    }
    const bool opensWindow = arguments.isEmpty() || name.startsWith('-');
    if (opensWindow)
        arguments.prepend(name = "serve");
    const QList<Command> all = commands();
    const auto command = std::ranges::find(all, name, &Command::name);
    if (command == all.end())
        return refuseUsage(QString("there is no command %1.\n\n%2").arg(quoted(name), overview()));

    // The host makes its own application object, once it knows which display its dialogs go to.
    int ownCount = 1;
    const auto application =
        (name == "serve" || name == "start") && !arguments.contains("--help") && !arguments.contains("-h")
            ? nullptr
            : std::make_unique<QCoreApplication>(ownCount, argv);
    QCommandLineParser flags;
    flags.setApplicationDescription(command->summary);
    flags.addOptions(command->flags);
    flags.addOptions({{"desktop", "Which host (default: this display's, else the only one).", "NAME"},
                      {{"h", "help"}, "Show this help."}});
    if (!flags.parse(arguments))
        return refuseUsage(QString("%1 See `clawdcursor %2 --help`.").arg(flags.errorText(), name));
    if (flags.isSet("help")) {
        printLine(QString("Usage: clawdcursor %1 [options] %2\n%3")
                      .arg(name, command->operands, flags.helpText().section('\n', 1).trimmed()));
        return 0;
    }
    if (command->operands.isEmpty() && !flags.positionalArguments().isEmpty())
        return refuseUsage(
            QString("%1 takes no argument %2.").arg(name, quoted(flags.positionalArguments().first())));
    static const QRegularExpression safeName(R"(\A[A-Za-z0-9][A-Za-z0-9_-]{0,39}\z)");
    if (flags.isSet("desktop") && !safeName.match(flags.value("desktop")).hasMatch())
        return refuseUsage("--desktop takes up to 40 letters, digits, hyphens and underscores.");

    const Result<int> exitCode =
        (opensWindow ? runWindow : command->run)({flags, flags.positionalArguments(), argv[0]});
    if (exitCode)
        return *exitCode;
    printError("clawdcursor: " + exitCode.error().sentence());
    return 1;
}

} // namespace clawd
