#include "app/cli/CommandTable.h"

#include "app/cli/McpConfig.h"
#include "app/cli/ModelCommands.h"

namespace clawd {

QList<Command> commands() {
    const QCommandLineOption port("port", "The REST port (default 3847; with --virtual a free one).", "N");
    const QCommandLineOption isVirtual("virtual", "Work on a private desktop (default 1920x1080).", "WxH");
    const QCommandLineOption accept("accept", "Give consent to desktop control.");
    const QCommandLineOption json("json", "Print the result, or the error, as JSON.");
    const auto hidden = [](const QString& name, const QString& value = {}) {
        QCommandLineOption flag(name, {}, value);
        flag.setFlags(QCommandLineOption::HiddenFromHelp);
        return flag;
    };
    const QList<QCommandLineOption> hosting =
        QList<QCommandLineOption>{
            port,
            {"bridge-port", "The bridge's port (default 32123, or a free one if that is taken).", "N"},
            isVirtual,
            {"approvals", "What POST /confirm may approve: tasks (default), api or dialog.", "MODE"},
            accept,
            hidden("on-demand"),
            hidden("until-input-ends"),
            hidden("of-run", "PROFILE")} +
        modelOptions();
    // Scripts for clawdcursor 0.7.5 pass it. It does nothing.
    const QCommandLineOption debug = hidden("debug");
    const QCommandLineOption hostPort("port", "The host that listens on this port.", "N");
    const QCommandLineOption set("set", "A parameter's text. May be repeated.", "name=value");
    const QCommandLineOption secretFile(
        "secret-file", "A secret from a file. May be repeated. CLAWD_SECRET_NAME gives one too.", "name=FILE");
    const QList<QCommandLineOption> unattended{{"report", "Write an HTML report into this folder.", "FOLDER"},
                                               {"jobs", "Work on so many private desktops at once.", "N"},
                                               {"size", "The size of each (default 1920x1080).", "WxH"},
                                               {"allow-healing", "Go on where a step must be healed."},
                                               set,
                                               secretFile,
                                               json,
                                               hidden("json-progress")};
    return {
        {"serve",
         "",
         "Serve the tools over REST, and to mcp and call.",
         hosting,
         {{"Serve this desktop without the window", "clawdcursor serve"},
          {"Work out of sight, and let a script answer approvals",
           "clawdcursor serve --virtual=1280x720 --approvals api"}},
         runServe},
        {"start",
         "",
         "As serve, after trying the agent's model.",
         hosting + QList{debug},
         {{"Use a local model for this run only",
           "clawdcursor start --base-url http://127.0.0.1:8080/v1 --model NAME"}},
         runStart},
        {"status",
         "",
         "List the running hosts, with their addresses.",
         {json, {"start", "List only the host that other commands would use, and start it if need be."}},
         {{"Find the port of a private desktop", "clawdcursor status --desktop virtual --json"}},
         runStatus},
        {"task",
         "TEXT",
         "Give the agent a task.",
         {hostPort,
          {"wait", "Show its steps, and end with its result."},
          {"partial", "Stop rather than use screenshots."},
          json},
         {{"A task that is spelled out needs no model",
           "clawdcursor task --wait 'Open Notepad and write Hello'"}},
         runTask},
        {"mcp",
         "",
         "Speak MCP on standard input and output.",
         {isVirtual,
          {"compact", "Give a shorter list of tools, and shorter replies."},
          {"groups", "Only tools of these categories, separated by commas.", "LIST"},
          {"print-config",
           "Only print the settings with which a client starts this command: " + mcpClientNames().join(", ") +
               '.',
           "CLIENT"}},
         {{"Print the settings that most clients take", "clawdcursor mcp --print-config"},
          {"Give Codex a private desktop", "clawdcursor mcp --print-config codex --virtual"}},
         runMcp},
        {"tools",
         "[TOOL]",
         "List the tools, or show one's arguments.",
         {json},
         {{"See what smart_type takes", "clawdcursor tools smart_type"}},
         runTools},
        {"call",
         "TOOL [name=value...]",
         "Call one tool and print its reply.",
         {json, {"picture", "Write the reply's picture to this file, as a JPEG.", "FILE"}},
         {{"Open the calculator", "clawdcursor call open_app name=calc"},
          {"Click a button by its name", "clawdcursor call smart_click target=7"},
          {"Give a list as JSON", R"(clawdcursor call open_app name=notepad 'args=["/tmp/list.txt"]')"},
          {"Save a screenshot", "clawdcursor call desktop_screenshot --picture screen.jpg"}},
         runCall},
        {"record",
         "NAME",
         "Record what you do, until the Stop key or Ctrl+C.",
         {{"app", "The guide to save it in (default: the application used most).", "APP"},
          {"plain", "Store text typed in terminals and the like; none of it is a secret."},
          {"after", "Record more into the recording NAME, after this step; 0 is the start.", "STEP"},
          {"keep-dialogs", "Keep as steps the dialogs that came by themselves, rather than as handlers."},
          {"draft", "Record nothing, and save the recording that was left unsaved as NAME."},
          {"discard-draft", "Discard the recording that was left unsaved."},
          json},
         {{"Record into the editor's guide", "clawdcursor record 'save a list' --app mousepad"}},
         runRecord},
        {"replay",
         "RECORDING",
         "Run a recording, or a flow from a YAML or JSON file.",
         {set,
          secretFile,
          {"app", "Its guide, if several have that name.", "APP"},
          {"check", "Only look for mistakes, and run nothing."},
          {"ask-about-dialogs", "Let you answer a dialog that it does not know, and offer that as a handler."},
          {"from", "The first step.", "N"},
          {"show", "Point at each step, and wait for you to do it."},
          {"strict", "Stop before any step that would be healed."},
          {"remember", "Keep the secrets that you give in the keyring."},
          {"accept-repairs", "Save what was healed, if the replay succeeds."},
          {"pictures", "Write each step's before and after into this folder.", "FOLDER"},
          json},
         {{"Replay with another text", "clawdcursor replay 'save a list' --set text=Eggs"},
          {"Be led through it", "clawdcursor replay 'save a list' --show"},
          {"Run a flow from a file", "clawdcursor replay order.yaml --set customer=Ada"}},
         runReplay},
        {"run",
         "RECORDING",
         "Run a recording or a flow for each row of a sheet, at most once.",
         QList<QCommandLineOption>{
             {"rows", "The sheet: CSV, TSV, XLSX or ODS.", "FILE"},
             {"out", "The results: CSV or XLSX. The same file again goes on with that run.", "FILE"},
             {"key", "The column that tells rows apart.", "COLUMN"},
             {"map", "Give a parameter a column of another name. May be repeated.", "PARAMETER=COLUMN"},
             {"sheet", "Which sheet of a workbook.", "NAME"},
             {"encoding", "That of a CSV file (default UTF-8).", "NAME"},
             {"dates", "How 03/04/2027 is read: dmy or mdy.", "ORDER"},
             {"decimal", "The sheet's decimal mark: point or comma.", "MARK"},
             {"enter-dates", "How dates are entered (default yyyy-mm-dd).", "FORMAT"},
             {"enter-decimal", "The decimal mark that is entered: point (default) or comma.", "MARK"},
             {"dry-run", "Only show what would be entered."},
             {"limit", "Try no more than so many rows this time.", "N"},
             {"store-time", "How long the application may take to store a row (default 60).", "SECONDS"},
             {"profile", "What applications use on a private desktop: own, separate or empty.", "KIND"},
             {"flow-changed", "Go on although the flow has changed."},
             {"keep-approval", "Keep your approval for later runs, until the flow changes."},
             {"app", "Its guide, if several have that name.", "APP"},
             hidden("coordinate"),
             hidden("work")} +
             unattended,
         {{"See what would be entered", "clawdcursor run order.yaml --rows orders.xlsx --dry-run"},
          {"Enter the rows on two private desktops",
           "clawdcursor run order.yaml --rows orders.xlsx --out results.csv --jobs 2"}},
         runRun},
        {"settle",
         "FILE",
         "List a run's uncertain rows, or say what became of them.",
         {{"done", "The application has this row, or all. May be repeated.", "LINE"},
          {"again", "It lacks this row, or all, so the next run enters it. May be repeated.", "LINE"},
          {"skip", "The application lacks these rows, and they are to be left out.", "LINE"},
          json},
         {{"List them", "clawdcursor settle results.csv"},
          {"Settle two", "clawdcursor settle results.csv --done 17 --again 40"}},
         runSettle},
        {"test",
         "PATH...",
         "Run flows as tests, each on a new private desktop.",
         QList<QCommandLineOption>{{"junit", "Write the results as JUnit XML.", "FILE"},
                                   {"shard", "Run only the Kth of N parts.", "K/N"},
                                   {"retries", "Try a failed test again, up to so many times.", "N"},
                                   {"update", "Write the snapshots, rather than compare them."},
                                   {"approve-risky", "Approve every step that needs it."},
                                   hidden("report-journal")} +
             unattended,
         {{"Run a folder of tests in CI", "clawdcursor test tests --junit junit.xml --report report"}},
         runTest},
        {"export",
         "RECORDING FILE",
         "Write a recording as a flow in YAML, or as a Python script.",
         {{"app", "Its guide, if several have that name.", "APP"}},
         {{"Export it, to edit it or to keep it in git", "clawdcursor export 'save a list' list.yaml"},
          {"Go on from it in Python", "clawdcursor export 'save a list' save_list.py"}},
         runExport},
        {"answer",
         "[TEXT]",
         "Answer the question of a flow that waits for you.",
         {{"decline", "Give no answer, which stops the flow."}},
         {{"Give the code that it asks for", "clawdcursor answer 481516"}},
         runAnswer},
        {"offer",
         "[RECORDING]",
         "Offer a recording to clients as a tool of its own, or list those that are.",
         {{"app", "Its guide, if several have that name.", "APP"}, {"remove", "Offer it no longer."}, json},
         {{"Let agents do a job in one call", "clawdcursor offer 'save a list'"}},
         runOffer},
        {"guides",
         "[list | show APP | install FILE | export APP FILE | remove APP]",
         "Manage the app guides.",
         {json},
         {{"Read a built-in guide", "clawdcursor guides show galculator"},
          {"Share a guide with its recordings", "clawdcursor guides export mousepad mousepad.json"}},
         runGuides},
        {"doctor",
         "",
         "Check what this desktop can do, with a fix for each problem.",
         QList<QCommandLineOption>{
             json,
             {"fix", "On Wayland, install what GNOME or KDE needs to admit this program."},
             {"self-test", "Try reading, clicking, typing and recording in a small window, for a report that "
                           "can be shared."},
             {"no-save", "Only try the model that the other options name."},
             {"reset", "Forget the saved provider."}} +
             modelOptions(),
         {{"Check everything", "clawdcursor doctor"},
          {"Choose a provider, and keep its key in the keyring",
           "clawdcursor doctor --provider anthropic --api-key -"}},
         runDoctor},
        {"consent",
         "",
         "Give, withdraw or show consent to desktop control.",
         {accept, {"revoke", "Withdraw it."}, {"status", "Show it."}, json},
         {{"Allow the tools", "clawdcursor consent --accept"}},
         runConsent},
        {"token",
         "",
         "Print the REST token.",
         {{"rotate", "Replace it first."}},
         {{"Call a tool over REST",
           R"sh(curl -H "Authorization: Bearer $(clawdcursor token)" -d '{}' 127.0.0.1:3847/execute/get_windows)sh"}},
         runToken},
        {"approve",
         "",
         "Answer the waiting approval at a terminal.",
         {},
         {{"Answer for a private desktop", "clawdcursor approve --desktop virtual"}},
         runApprove},
        {"rules",
         "[list | add APP CONTROL | remove APP CONTROL]",
         "Manage what is approved for good.",
         {json},
         {{"Never ask about one menu item", "clawdcursor rules add thunar 'Move to Trash'"}},
         runRules},
        {"pause",
         "",
         "Stop what runs, and refuse actions until resume.",
         {},
         {{"Do what the Stop key does", "clawdcursor pause"}},
         runPause},
        {"resume", "", "Allow actions again.", {}, {{"Go on after a stop", "clawdcursor resume"}}, runResume},
        {"stop",
         "",
         "End the host.",
         {hostPort},
         {{"End a private desktop and its applications", "clawdcursor stop --desktop virtual"}},
         runStop}};
}

QList<QCommandLineOption> commonFlags() {
    return {{"desktop", "Which host (default: this display's, else the only one).", "NAME"},
            {{"h", "help"}, "Show the command's help."}};
}

QString impliedValueOf(const QString& flag) {
    static const QHash<QString, QString> values{{"--virtual", "1920x1080"}, {"--print-config", "generic"}};
    return values.value(flag);
}

QString spellingOf(const QCommandLineOption& flag) {
    const QString name = "--" + flag.names().last();
    if (flag.valueName().isEmpty())
        return (flag.names().size() > 1 ? '-' + flag.names().first() + ", " : QString()) + name;
    return QString(impliedValueOf(name).isEmpty() ? "%1 %2" : "%1[=%2]").arg(name, flag.valueName());
}

QList<QCommandLineOption> shownFlags(QList<QCommandLineOption> flags) {
    flags.removeIf([](const QCommandLineOption& flag) {
        return flag.flags().testFlag(QCommandLineOption::HiddenFromHelp);
    });
    return flags;
}

} // namespace clawd
