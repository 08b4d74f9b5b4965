#include "core/backends/wayland/kwin/KWin.h"

#include "core/backends/wayland/WaylandCompositor.h"
#include "core/backends/wayland/kwin/FakeSeat.h"
#include "core/backends/wayland/kwin/KWinScript.h"
#include "core/base/Files.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QProcess>

#include <QRegularExpression>
#include <fcntl.h>
#include <unistd.h>

namespace clawd {

namespace {

const ObjectRef kwinObject{"org.kde.KWin", "/KWin"};
const ObjectRef screenshotObject{"org.kde.KWin", "/org/kde/KWin/ScreenShot2"};

class KWin : public WaylandCompositor {
public:
    KWin(std::unique_ptr<WaylandConnection> connection, QByteArray sessionBus,
         std::unique_ptr<BusConnection> bus)
        : WaylandCompositor(std::move(connection)), m_sessionBus(std::move(sessionBus)), m_bus(std::move(bus)) {
    }

    Traits traits() const override {
        Traits traits{.name = "KWin",
                      .listsPopups = true,
                      .listsXPopups = m_listsXPopups,
                      .shortcomings =
                          {"While it runs, applications see no hovering, and a drag only once it has ended.",
                           "Characters that the keyboard layout lacks are pasted, which fails in a terminal."},
                      .testedVersions = {"5.27", "6.3", "6.7"}};
        if (!m_seat.knowsModifiers())
            traits.shortcomings << "A modifier that you hold changes the keys that a tool sends.";
        return traits;
    }
    QString version() override {
        const auto report = askBus(kwinObject, "org.kde.KWin", "supportInformation");
        static const QRegularExpression line(R"(KWin version: ([0-9.]+))");
        return report ? line.match(report->argument(0).text()).captured(1) : QString();
    }
    Status admission() override { return m_seat.available(); }
    WaylandSeat& seat() override { return m_seat; }

    Status offersPictures() override {
        // KWin 6.7 has the object even where it cannot take any.
        const auto renderer = askBus({"org.kde.KWin", "/Compositor"}, DBUS_INTERFACE_PROPERTIES, "Get",
                                     {"org.kde.kwin.Compositing", "compositingType"});
        if (askBus(screenshotObject, DBUS_INTERFACE_INTROSPECTABLE, "Introspect") &&
            (!renderer || renderer->argument(0).text() != "qpainter"))
            return {};
        return Error{
            ErrorCode::Unsupported,
            "KWin takes screenshots only with its Screenshot effect, which needs OpenGL and is not loaded.",
            "Let KWin composite with OpenGL, and remove screenshotEnabled=false from kwinrc if it is there."};
    }

    Result<CompositorScene> scene() override {
        TRY_SET(const QJsonObject answer, sendCommand("look", 0));
        CompositorScene scene = CompositorScene::fromJson(answer);
        scene.monitors = monitorsOf(link());
        m_listsXPopups = answer["listsXPopups"].toBool();
        if (showsDesktop())
            for (Window& window : scene.windows.all)
                window.minimized |= window.isApplication();
        if (takesAllInput())
            scene.coverWithShell("kwin", "The overview or lock screen");
        return scene;
    }

    Status activate(WindowId window) override {
        TRY(sendCommand("activate", window));
        return {};
    }

    Status minimize(WindowId window) override {
        TRY(sendCommand("minimize", window));
        return {};
    }

    Result<Picture> captureWindow(WindowId id) override {
        TRY_SET(const QJsonObject answer, sendCommand("look", 0));
        for (const QJsonValue window : answer["windows"].toArray()) {
            if (WindowId(window["id"].toInteger()) != id)
                continue;
            TRY_SET(const QImage image, screenshot("CaptureWindow", {window["handle"].toString().toUtf8()}));
            return Picture{image, rectFromJson(window["bounds"])};
        }
        return Error{ErrorCode::NotFound, "The window has closed."};
    }

private:
    Result<QList<Picture>> grab(const QRect& area) override {
        TRY_SET(const QImage image,
                screenshot("CaptureArea", {area.x(), area.y(), quint32(area.width()), quint32(area.height())}));
        return QList{Picture{image, area}};
    }

    // The script is loaded on demand and then left to expire, so an idle host causes no wake-ups.
    Result<QJsonObject> sendCommand(const QString& verb, WindowId window) {
        const std::scoped_lock lock(m_mutex);
        if (!m_script || !m_script->isFresh()) {
            m_script.reset();
            TRY_SET(m_script, KWinScript::load(m_sessionBus));
        }
        return m_script->sendCommand({{"verb", verb}, {"window", qint64(window)}});
    }

    Result<QImage> screenshot(const char* method, std::vector<BusArgument> arguments) {
        TRY(admission());
        TRY_SET(const auto bus, BusConnection::open(m_sessionBus, BusConnection::Peer::SessionBus));
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            return Error{ErrorCode::Unsupported,
                         QString("Cannot make a pipe: %1.").arg(qt_error_string(errno))};
        const BusContainer nativeResolution{"{sv}", {"native-resolution", BusContainer{"v", {true}}}};
        const BusContainer noShadow{"{sv}", {"include-shadow", BusContainer{"v", {false}}}};
        arguments.emplace_back(BusContainer{"a{sv}", {nativeResolution, noShadow}});
        arguments.emplace_back(BusFile{ends[1]});
        const auto reply = bus->ask(screenshotObject, "org.kde.KWin.ScreenShot2", method, arguments);
        close(ends[1]);
        const auto pixels = readPipe(ends[0], 1 << 30, {});
        if (!reply)
            TRY(offersPictures());
        TRY(reply);
        TRY(pixels);
        QHash<QByteArray, int> facts;
        for (const BusValue& entry : reply->argument(0).items())
            facts[entry.first().bytes()] = entry.first().next().unboxed().integer();
        if (pixels->isEmpty() || pixels->size() < qsizetype(facts["stride"]) * facts["height"] ||
            facts["format"] >= QImage::NImageFormats)
            return Error{ErrorCode::Unsupported, "KWin sent only part of the picture."};
        return QImage(reinterpret_cast<const uchar*>(pixels->constData()), facts["width"], facts["height"],
                      facts["stride"], QImage::Format(facts["format"]))
            .copy();
    }

    Result<BusMessage> askBus(const ObjectRef& object, const char* interface, const char* method,
                              const std::vector<BusArgument>& arguments = {}) {
        const std::scoped_lock lock(m_mutex);
        return m_bus->ask(object, interface, method, arguments);
    }

    // During an overview or the lock screen, KWin still names an active window, though that gets no input.
    bool takesAllInput() {
        static const QStringList grabbingEffects{"overview", "windowview", "desktopgrid", "tileseditor"};
        if (const auto effects = askBus({"org.kde.KWin", "/Effects"}, DBUS_INTERFACE_PROPERTIES, "Get",
                                        {"org.kde.kwin.Effects", "activeEffects"}))
            for (const BusValue& effect : effects->argument(0).items())
                if (grabbingEffects.contains(effect.text()))
                    return true;
        const auto locked =
            askBus({"org.kde.KWin", "/ScreenSaver"}, "org.freedesktop.ScreenSaver", "GetActive");
        return locked && locked->argument(0).integer() != 0;
    }

    // Show Desktop hides windows without a sign that a script could read.
    bool showsDesktop() {
        const auto shows =
            askBus(kwinObject, DBUS_INTERFACE_PROPERTIES, "Get", {"org.kde.KWin", "showingDesktop"});
        return shows && shows->argument(0).integer() != 0;
    }

    uint32_t layoutGroup() {
        const auto group = askBus({"org.kde.keyboard", "/Layouts"}, "org.kde.KeyboardLayouts", "getLayout");
        return group ? group->argument(0).integer() : 0;
    }

    const QByteArray m_sessionBus;
    const std::unique_ptr<BusConnection> m_bus;
    FakeSeat m_seat{layerFactory(), clipboard(), [this] { return layoutGroup(); }};
    std::mutex m_mutex;
    std::unique_ptr<KWinScript> m_script;
    std::atomic<bool> m_listsXPopups = false;
};

} // namespace

Result<std::unique_ptr<Compositor>> openKWin(const QProcessEnvironment& environment) {
    TRY_SET(auto link, WaylandConnection::open(waylandSocketOf(environment)));
    const QByteArray address = sessionBusOf(environment).toUtf8();
    TRY_SET(auto bus, BusConnection::open(address, BusConnection::Peer::SessionBus));
    return std::unique_ptr<Compositor>(std::make_unique<KWin>(std::move(link), address, std::move(bus)));
}

// KWin does not tell when a key is let go, so a key that is to be held is pressed once to begin and again to
// end.
Result<Subscription> watchKWinKey(const QProcessEnvironment& environment, const Hotkey& hotkey) {
    TRY_SET(const std::shared_ptr<KWinScript> script,
            KWinScript::load(sessionBusOf(environment).toUtf8(),
                             hotkey.spelled({"Ctrl+", "Alt+", "Shift+", "Meta+"})));
    return Subscription(std::make_shared<std::jthread>([script, hotkey](const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [&] { script->hangUp(); });
        for (bool isHeld = false; script->awaitPress(!hotkey.released); isHeld = !isHeld && hotkey.released)
            (isHeld ? hotkey.released : hotkey.pressed)();
    }));
}

Status admitToKWin(const QProcessEnvironment& environment, const QString& program) {
    // KWin identifies a program by the first word of its Exec line, without unquoting it.
    if (program.contains(QRegularExpression(R"([\s"'\\`$])")))
        return Error{ErrorCode::Unsupported, QString("KWin cannot recognise a program at %1.").arg(program),
                     "Install it to a path without spaces or quotes."};
    const QByteArray tag =
        QCryptographicHash::hash(program.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
    TRY(writePrivateFile(
        dataHomeOf(environment) + "/applications/clawdcursor-kwin-" + tag + ".desktop",
        "[Desktop Entry]\nType=Application\nName=clawdcursor\nNoDisplay=true\nExec=" + program.toUtf8() +
            "\nX-KDE-Wayland-Interfaces=org_kde_kwin_fake_input,org_kde_kwin_keystate\n"
            "X-KDE-DBUS-Restricted-Interfaces=org.kde.KWin.ScreenShot2\n"));
    // KWin would notice the new entry by itself, but only later.
    for (const char* indexer : {"kbuildsycoca6", "kbuildsycoca5"})
        (void)runProgram(environment, indexer, {});
    return {};
}

} // namespace clawd
