#include "app/cli/HostClient.h"
#include "app/cli/HostProcess.h"
#include "app/cli/ModelCommands.h"
#include "app/cli/Terminal.h"
#include "core/ports/platform/Platform.h"
#include "core/safety/Permission.h"

#include <QRegularExpression>

// The commands that start a host, unless one is running already.
namespace clawd {
namespace {

// Another process has claimed the host's name and is still starting, perhaps with a private desktop.
constexpr Millis otherHostStartTimeout = 30s;
constexpr Millis otherHostPollInterval = 20ms;

// `serve`, `start`, or no command.
enum class ServeMode { Tools, Agent, Window };

Result<int> portOf(const QCommandLineParser& flags, const QString& flag, int fallback) {
    if (!flags.isSet(flag))
        return fallback;
    bool isPort = false;
    const int port = flags.value(flag).toUShort(&isPort);
    if (!isPort)
        return Error{ErrorCode::InvalidArgument, QString("--%1 must be a number from 0 to 65535.").arg(flag)};
    return port;
}

Result<HostRecord> wantedHost(const QCommandLineParser& flags, const Preferences& preferences) {
    HostRecord wanted{.name = flags.value("desktop"),
                      .approvals = flags.isSet("approvals") ? flags.value("approvals").toLower()
                                                            : preferences.approvals};
    if (!QStringList{"tasks", "api", "dialog"}.contains(wanted.approvals))
        return Error{ErrorCode::InvalidArgument, "--approvals must be tasks, api or dialog."};
    if (flags.isSet("virtual")) {
        const auto size = parseSize(flags.value("virtual"));
        if (!size)
            return Error{ErrorCode::InvalidArgument, "--virtual takes a size from 320x240 to 8192x8192."};
        wanted.virtualSize = QString("%1x%2").arg(size->width()).arg(size->height());
    }
    // A private desktop leaves the usual ports to the real one.
    const bool isPrivate = flags.isSet("virtual");
    TRY_SET(wanted.port,
            portOf(flags, "port", isPrivate ? 0 : preferences.port.value_or(HostRecord::defaultPort)));
    TRY_SET(wanted.bridgePort,
            portOf(flags, "bridge-port",
                   isPrivate ? 0 : preferences.bridgePort.value_or(HostRecord::defaultBridgePort)));
    wanted.isOfRun = flags.isSet("of-run");
    wanted.isBridgePortRequired = flags.isSet("bridge-port");
    return wanted;
}

DesktopProfile profileOf(const QString& kind, const QString& host) {
    return {kind == "own", kind == "separate" ? dataPath("profiles/" + host) : QString()};
}

Result<int> reuseHost(const HostRecord& running, const HostRecord& wanted, const QCommandLineParser& flags,
                      ServeMode mode, const ModelChoice& modelChoice) {
    printLine(QString("The host %1 is already running on %2").arg(running.name, running.address()));
    if ((flags.isSet("port") && wanted.port != 0 && wanted.port != running.port) ||
        (flags.isSet("bridge-port") && wanted.bridgePort != 0 && wanted.bridgePort != running.bridgePort) ||
        (modelChoice != ModelChoice()) ||
        ((mode != ServeMode::Window || flags.isSet("approvals")) && wanted.approvals != running.approvals) ||
        (flags.isSet("virtual") && wanted.virtualSize != running.virtualSize))
        return Error{ErrorCode::Busy, "It was started with other flags.",
                     QString("End it first: clawdcursor stop --desktop %1").arg(running.name)};
    if (!flags.isSet("on-demand"))
        TRY(HostClient().ask(running, {{"command", mode == ServeMode::Window ? "show" : "stay"}}));
    return 0;
}

Result<int> startOrReuseHost(const Invocation& invocation, ServeMode mode) {
    TRY_SET(const Preferences preferences, Preferences::load());
    TRY_SET(HostRecord wanted, wantedHost(invocation.flags, preferences));
    // The window asks for consent itself.
    if (invocation.flags.isSet("accept"))
        TRY(Permission::setConsent(true));
    else if (mode != ServeMode::Window)
        TRY(offerConsent());

    // Hosts are found through sockets, which need an application object; the GUI's comes later.
    int count = 1;
    char* program = invocation.program;
    auto early = std::make_unique<QCoreApplication>(count, &program);
    const ModelChoice model = modelChoiceOf(invocation.flags);
    const bool isReal = wanted.virtualSize.isEmpty();
    const QString ownName = HostRecord::ownDesktopName();
    for (const HostRecord& other : isReal ? HostRecord::allRunning() : QList<HostRecord>())
        if (Platform::current().hostNameFor(other.desktop) == ownName)
            return reuseHost(other, wanted, invocation.flags, mode, model);

    // Private desktops without a name are numbered, so each launch gets its own.
    const bool isNumbered = wanted.name.isEmpty() && !isReal;
    if (wanted.name.isEmpty())
        wanted.name = isReal ? ownName : "virtual";
    std::unique_ptr<FileLock> claim;
    for (int number = 2;; ++number) {
        TRY_SET(claim, HostRecord::claim(wanted.name));
        if (claim || !isNumbered)
            break;
        wanted.name = QString("virtual-%1").arg(number);
    }
    if (!claim) {
        std::optional<HostRecord> other;
        TRY(Context().waitUntil([&] { return (other = HostRecord::running(wanted.name)).has_value(); },
                                otherHostStartTimeout, otherHostPollInterval));
        if (!other)
            return Error{ErrorCode::Busy,
                         QString("Another host holds the name %1 but does not answer.").arg(wanted.name)};
        return reuseHost(*other, wanted, invocation.flags, mode, model);
    }
    if (mode == ServeMode::Agent)
        TRY(checkModelAtStart(model));
    early.reset();
    return runHostProcess({.record = wanted,
                           .privateSize = parseSize(wanted.virtualSize),
                           .profile = profileOf(invocation.flags.value("of-run"), wanted.name),
                           .preferences = preferences,
                           .model = model,
                           .onDemand = invocation.flags.isSet("on-demand"),
                           .endsWithInput = invocation.flags.isSet("until-input-ends"),
                           .opensWindow = mode == ServeMode::Window,
                           .program = invocation.program},
                          std::move(claim));
}

} // namespace

Result<int> runServe(const Invocation& invocation) {
    return startOrReuseHost(invocation, ServeMode::Tools);
}

Result<int> runStart(const Invocation& invocation) {
    return startOrReuseHost(invocation, ServeMode::Agent);
}

Result<int> runWindow(const Invocation& invocation) {
    return startOrReuseHost(invocation, ServeMode::Window);
}

} // namespace clawd
