#include "core/backends/wayland/sway/Sway.h"

#include "core/backends/wayland/WaylandCompositor.h"
#include "core/backends/wayland/sway/Screencopy.h"
#include "core/backends/wayland/sway/SwayIpc.h"
#include "core/backends/wayland/sway/SwayTree.h"
#include "core/backends/wayland/sway/VirtualSeat.h"
#include <QDir>

namespace clawd {

namespace {

// The socket's name changes with each login, so an MCP client's settings cannot hold it. Without SWAYSOCK it is
// searched for.
QString swaySocketOf(const QProcessEnvironment& environment) {
    const QDir folder(environment.value("XDG_RUNTIME_DIR"));
    const QStringList sockets = folder.entryList({"sway-ipc.*.sock"}, QDir::System);
    return environment.value("SWAYSOCK", sockets.size() == 1 ? folder.filePath(sockets.first()) : "its socket");
}

class Sway : public WaylandCompositor {
public:
    Sway(std::unique_ptr<WaylandConnection> connection, QString socket)
        : WaylandCompositor(std::move(connection)), m_socket(std::move(socket)) {
        const auto lock = link().lock();
        m_screencopy = link().bind<zwlr_screencopy_manager_v1>(zwlr_screencopy_manager_v1_interface, 1);
    }

    Traits traits() const override {
        return {
            .name = "sway",
            .shortcomings = {"While it runs, applications see no hovering, and a drag only once it has ended.",
                             "A covered window has no picture, and panels and launchers are not listed."},
            // True only without a hardware cursor, but sway does not say whether it has one.
            .paintsPointer = true,
            .testedVersions = {"1.7", "1.10"}};
    }
    QString version() override {
        const QJsonDocument answer = SwayIpc::askOnce(m_socket, SwayIpc::GetVersion).valueOr({});
        return answer.isNull() ? QString()
                               : QString("%1.%2").arg(answer["major"].toInt()).arg(answer["minor"].toInt());
    }
    Status admission() override {
        TRY(m_seat.keyboard());
        return {};
    }
    WaylandSeat& seat() override { return m_seat; }
    Result<QPointF> pointer() override { return m_seat.findPointer(); }

    Result<CompositorScene> scene() override {
        TRY_SET(const QJsonDocument tree, SwayIpc::askOnce(m_socket, SwayIpc::GetTree));
        CompositorScene scene = sceneOfSwayTree(tree.object(), monitorsOf(link()));
        scene.pointer = m_seat.lastPoint();
        return scene;
    }

    // The focus also brings a window back from the scratchpad.
    Status activate(WindowId window) override {
        return SwayIpc::run(m_socket, QString("[con_id=%1] focus").arg(window));
    }
    Status minimize(WindowId window) override {
        return SwayIpc::run(m_socket, QString("[con_id=%1] move scratchpad").arg(window));
    }

    Status canCaptureWindows() override {
        return Error{ErrorCode::Unsupported, "sway gives no picture of a window that is covered.",
                     "Bring it to the front first."};
    }
    Result<Picture> captureWindow(WindowId /*window*/) override { return canCaptureWindows().error(); }

private:
    Result<QList<Picture>> grab(const QRect& area) override { return copyScreens(link(), m_screencopy, area); }

    const QString m_socket;
    VirtualSeat m_seat{layerFactory()};
    zwlr_screencopy_manager_v1* m_screencopy = nullptr;
};

} // namespace

Result<std::unique_ptr<Compositor>> openSway(const QProcessEnvironment& environment) {
    TRY(SwayIpc::open(swaySocketOf(environment)));
    TRY_SET(auto link, WaylandConnection::open(waylandSocketOf(environment)));
    return std::unique_ptr<Compositor>(std::make_unique<Sway>(std::move(link), swaySocketOf(environment)));
}

// A binding that does nothing, and that sway reports to whoever subscribes.
Result<Subscription> watchSwayKey(const QProcessEnvironment& environment, const Hotkey& hotkey) {
    const QString socket = swaySocketOf(environment);
    const QString keys = hotkey.spelled({"Ctrl+", "Mod1+", "Shift+", "Mod4+"});
    const QString mark = "nop clawdcursor " + keys;
    const QString flags = "--locked --inhibited";
    const auto bind = [=, wantsRelease = bool(hotkey.released)] {
        return SwayIpc::run(
            socket,
            QString("bindsym --no-warn --no-repeat %1 %2 %3 down").arg(flags, keys, mark) +
                (wantsRelease ? QString("; bindsym --no-warn --release %1 %2 %3 up").arg(flags, keys, mark)
                              : QString()));
    };
    TRY_SET(const std::shared_ptr<SwayIpc> events, SwayIpc::open(socket));
    TRY(events->ask(SwayIpc::Subscribe, R"(["binding", "workspace", "tick"])"));
    TRY(bind());

    return Subscription(std::make_shared<std::jthread>([=](const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [&] { events->hangUp(); });
        while (const auto event = events->nextEvent()) {
            const QString command = (*event)["binding"]["command"].toString();
            if ((*event)["change"] == "reload" || (*event)["payload"] == mark)
                (void)bind();
            else if (command == mark + " down")
                hotkey.pressed();
            else if (command == mark + " up" && hotkey.released)
                hotkey.released();
        }

        (void)SwayIpc::run(socket, QString("unbindsym %1 %2; unbindsym --release %1 %2").arg(flags, keys));
        // Another host may be listening for the same key, and then binds it again.
        (void)SwayIpc::askOnce(socket, SwayIpc::SendTick, mark.toUtf8());
    }));
}

} // namespace clawd
