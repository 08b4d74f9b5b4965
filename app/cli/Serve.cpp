#include "app/cli/HostClient.h"
#include "app/cli/Terminal.h"
#include "app/host/Host.h"
#include "app/inspect/Preferences.h"
#include "app/ui/kit/Icons.h"
#include "app/ui/kit/Language.h"
#include "app/ui/kit/Theme.h"
#include "core/backends/private_desktop/PrivateDesktop.h"
#include "core/base/Files.h"

#include <QApplication>
#include <QRegularExpression>
#include <QSocketNotifier>

#include "app/cli/ModelCommands.h"
#include <csignal>
#include <sys/eventfd.h>

namespace clawd {
namespace {

enum class Face { None, Agent, Window };

std::optional<QSize> parseSize(const QString& text) {
    static const QRegularExpression shape(R"(\A([0-9]{3,4})[xX]([0-9]{3,4})\z)");
    const auto match = shape.match(text.trimmed());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return size == size.expandedTo({320, 240}).boundedTo({8192, 8192}) ? std::optional(size) : std::nullopt;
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
    bool isPort = true;
    wanted.port = flags.isSet("port")            ? flags.value("port").toUShort(&isPort)
                  : wanted.virtualSize.isEmpty() ? preferences.port.value_or(HostRecord::defaultPort)
                                                 : 0;
    if (!isPort)
        return Error{ErrorCode::InvalidArgument, "--port must be a number from 0 to 65535."};
    wanted.needsThatBridgePort = flags.isSet("bridge-port");
    wanted.bridgePort = flags.isSet("bridge-port") ? flags.value("bridge-port").toUShort(&isPort)
                        : wanted.virtualSize.isEmpty()
                            ? preferences.bridgePort.value_or(HostRecord::defaultBridgePort)
                            : 0;
    if (!isPort)
        return Error{ErrorCode::InvalidArgument, "--bridge-port must be a number from 0 to 65535."};
    return wanted;
}

Result<int> deferTo(const HostRecord& running, const HostRecord& wanted, const QCommandLineParser& flags,
                    Face face, const ModelWish& modelWish) {
    printLine(QString("The host %1 is already running on %2").arg(running.name, running.address()));
    if ((flags.isSet("port") && wanted.port != 0 && wanted.port != running.port) ||
        (flags.isSet("bridge-port") && wanted.bridgePort != 0 && wanted.bridgePort != running.bridgePort) ||
        (modelWish != ModelWish()) ||
        ((face != Face::Window || flags.isSet("approvals")) && wanted.approvals != running.approvals) ||
        (flags.isSet("virtual") && wanted.virtualSize != running.virtualSize))
        return Error{ErrorCode::Busy, "It was started with other flags.",
                     QString("End it first: clawdcursor stop --desktop %1").arg(running.name)};
    if (!flags.isSet("on-demand"))
        TRY(HostClient().ask(running, {{"command", face == Face::Window ? "show" : "stay"}}));
    return 0;
}

int endRequests = -1;

// A signal handler may do next to nothing, so it only wakes the event loop.
void catchEndingSignals() {
    endRequests = eventfd(0, EFD_CLOEXEC);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(number, [](int) { eventfd_write(endRequests, 1); }) == SIG_IGN && number == SIGHUP)
            std::signal(number, SIG_IGN);
}

void announce(const HostRecord& record) {
    printLine(QString("clawdcursor %1 serves the desktop \"%2\" on %3")
                  .arg(QCoreApplication::applicationVersion(), record.name, record.address()));
    printLine(QString("Bridge: http://127.0.0.1:%1").arg(record.bridgePort));
    printLine("Token: " + dataPath("token"));
    if (!record.virtualSize.isEmpty())
        printLine(QString("Private desktop: DISPLAY=%1 DBUS_SESSION_BUS_ADDRESS=%2")
                      .arg(record.display, record.variables["DBUS_SESSION_BUS_ADDRESS"].toString()));
    if (const Status allowed = Permission(record.name).mayAct(); !allowed)
        printError(allowed.error().sentence());
}

Result<int> host(HostRecord record, const Invocation& invocation, const Preferences& preferences, Face face,
                 const ModelWish& model) {
    catchEndingSignals();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList displays{Backends::ownDisplay()};
    std::unique_ptr<PrivateDesktop> desktop;
    if (!record.virtualSize.isEmpty()) {
        TRY_SET(desktop, PrivateDesktop::start(*parseSize(record.virtualSize)));
        environment = desktop->environment();
        for (const QString& name : desktop->variables().keys())
            record.variables[name] = environment.value(name);
        // Dialogs and the Stop key are for the person, so they stay on the person's display if there is one.
        if (!Backends::isReachable(displays.first())) {
            displays.clear();
            qunsetenv("WAYLAND_DISPLAY");
            for (const char* name : {"DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"})
                qputenv(name, environment.value(name).toLocal8Bit());
        }
        displays << environment.value("DISPLAY");
    }
    record.display = displays.last();
    // With these, a client that has none of them can check this desktop.
    for (const char* name : {"WAYLAND_DISPLAY", "DISPLAY", "XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP",
                             "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS", "SWAYSOCK"})
        if (Backends::isWayland(record.display) && environment.contains(name))
            record.variables[name] = environment.value(name);
    TRY_SET(auto backends, Backends::load(environment));

    // On Wayland too, since only X11 lets our bar and dialogs place themselves and stay on top.
    qputenv("QT_QPA_PLATFORM", Backends::isReachable(qEnvironmentVariable("DISPLAY")) ? "xcb" : "wayland");
    // If a bus dies while Qt is joining it, Qt waits for a call that was never sent, and libdbus would abort.
    qputenv("DBUS_FATAL_WARNINGS", "0");
    int count = 1;
    char* program = invocation.program;
    const QApplication application(count, &program);
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setWindowIcon(productIcon().pixmap(128));
    installLanguage(preferences.language);
    applyTheme(preferences.theme);
    const QSocketNotifier ending(endRequests, QSocketNotifier::Read);
    QObject::connect(&ending, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });

    Host running(record, std::move(backends), model);
    TRY(running.start(displays, invocation.flags.isSet("on-demand")));
    announce(running.record());
    if (face == Face::Window) {
        running.endWithWindow();
        running.showWindow();
    }
    return QApplication::exec();
}

Result<int> hostOrDefer(const Invocation& invocation, Face face) {
    TRY_SET(const Preferences preferences, Preferences::load());
    TRY_SET(HostRecord wanted, wantedHost(invocation.flags, preferences));
    // The window asks for consent itself.
    if (invocation.flags.isSet("accept"))
        TRY(Permission::setConsent(true));
    else if (face != Face::Window)
        TRY(offerConsent());

    // Hosts are found through sockets, which need an application object; the GUI's comes later.
    int count = 1;
    char* program = invocation.program;
    auto early = std::make_unique<QCoreApplication>(count, &program);
    const ModelWish model = modelWishOf(invocation.flags);
    const bool isReal = wanted.virtualSize.isEmpty();
    const QString displayName = HostRecord::nameForDisplay(Backends::ownDisplay());
    for (const HostRecord& other : isReal ? HostRecord::allRunning() : QList<HostRecord>())
        if (HostRecord::nameForDisplay(other.display) == displayName)
            return deferTo(other, wanted, invocation.flags, face, model);

    // Private desktops without a name are numbered, so each launch gets its own.
    const bool isNumbered = wanted.name.isEmpty() && !isReal;
    if (wanted.name.isEmpty())
        wanted.name = isReal ? displayName : "virtual";
    std::unique_ptr<FileLock> claim;
    for (int number = 2;; ++number) {
        TRY_SET(claim, HostRecord::claim(wanted.name));
        if (claim || !isNumbered)
            break;
        wanted.name = QString("virtual-%1").arg(number);
    }
    if (!claim) {
        std::optional<HostRecord> other;
        TRY(Context().waitUntil([&] { return (other = HostRecord::running(wanted.name)).has_value(); }, 30s,
                                20ms));
        if (!other)
            return Error{ErrorCode::Busy,
                         QString("Another host holds the name %1 but does not answer.").arg(wanted.name)};
        return deferTo(*other, wanted, invocation.flags, face, model);
    }
    if (face == Face::Agent)
        TRY(checkModelAtStart(model));
    early.reset();
    return host(wanted, invocation, preferences, face, model);
}

} // namespace

Result<int> runServe(const Invocation& invocation) {
    return hostOrDefer(invocation, Face::None);
}

Result<int> runStart(const Invocation& invocation) {
    return hostOrDefer(invocation, Face::Agent);
}

Result<int> runWindow(const Invocation& invocation) {
    return hostOrDefer(invocation, Face::Window);
}

} // namespace clawd
