#include "core/backends/input_method/IBus.h"

#include "core/backends/dbus/BusConnection.h"
#include "core/base/Files.h"

#include <QDir>

namespace clawd {
namespace {

// An engine lists its modes as soon as it has the focus, unless it has none.
constexpr Millis modeListTimeout = 500ms;

const ObjectRef ibusDaemon{"org.freedesktop.IBus", "/org/freedesktop/IBus"};
constexpr const char* ibusInterface = "org.freedesktop.IBus";
// Engines with such a name stand for a plain keyboard layout. Whichever it is, keys pass as they come.
const QByteArray layoutEnginePrefix = "xkb:";
const QByteArray plainEngine = "xkb:us::eng";

// IBus has a bus of its own, whose address it writes to a file named after the machine and the display.
QStringList ibusAddresses(const QProcessEnvironment& environment) {
    if (environment.contains("IBUS_ADDRESS"))
        return {environment.value("IBUS_ADDRESS")};
    const QDir folder(environment.value("XDG_CONFIG_HOME", environment.value("HOME") + "/.config") +
                      "/ibus/bus");
    const QStringList names{"*-unix-" + environment.value("WAYLAND_DISPLAY"),
                            "*-unix-" + environment.value("DISPLAY").section(':', -1).section('.', 0, 0)};
    QStringList addresses;
    for (const QFileInfo& file : folder.entryInfoList(names, QDir::Files, QDir::Time))
        for (const QString& line : QString::fromUtf8(readFile(file.filePath()).valueOr({})).split('\n'))
            if (line.startsWith("IBUS_ADDRESS="))
                addresses << line.section('=', 1);
    return addresses;
}

std::unique_ptr<BusConnection> connectToIBus(const QProcessEnvironment& environment, const Context& context) {
    for (const QString& address : ibusAddresses(environment)) {
        // Other kinds of address can reach the network, or start a program.
        if (!address.startsWith("unix:") || address.contains(';'))
            continue;
        if (auto bus = BusConnection::open(address.toUtf8(), BusConnection::Peer::SessionBus, context))
            return std::move(*bus);
    }
    return nullptr;
}

// An entry in an engine's menu that can be ticked, such as Hangul or Katakana.
struct EngineMode {
    QByteArray key;
    bool isRadio = false;
    bool isOn = false;
    bool operator==(const EngineMode&) const = default;
};

// IBus writes an object as a structure of its type, its attachments and then its fields.
QList<BusValue> fieldsOf(const BusValue& object) {
    return object.unboxed().items().mid(2);
}

QList<EngineMode> modesIn(const BusValue& propertyList) {
    enum Field { Key = 0, Type = 1, State = 7, Children = 8 };
    enum Type { Toggle = 1, Radio = 2 };
    QList<EngineMode> modes;
    for (const BusValue& property : fieldsOf(propertyList).value(0).items()) {
        const QList<BusValue> fields = fieldsOf(property);
        if (const int type = fields.value(Type).integer(); type == Toggle || type == Radio)
            modes << EngineMode{fields.value(Key).bytes(), type == Radio, fields.value(State).integer() == 1};
        modes << modesIn(fields.value(Children));
    }
    return modes;
}

// IBus cannot pause an engine, only replace it, and the engine that comes back has forgotten its modes. It
// tells and takes those only through the input context that has the focus, so we use one of our own. The
// application's gets the focus back with its next key.
class EngineSuspension {
public:
    EngineSuspension(std::unique_ptr<BusConnection> bus, QByteArray engine)
        : m_bus(std::move(bus)), m_engine(std::move(engine)) {}
    ~EngineSuspension() { (void)resume(); }

    Status begin() {
        TRY_SET(const BusMessage created, m_bus->ask(ibusDaemon, ibusInterface, "CreateInputContext",
                                                     {"clawdcursor"}, applicationTimeout));
        m_inputContext = {ibusDaemon.service, created.argument(0).bytes()};
        constexpr quint32 focusAndProperties = 8 | 16;
        TRY(tell("SetCapabilities", {focusAndProperties}));
        TRY(tell("FocusIn"));
        m_modes = awaitModes();
        TRY(setEngine(plainEngine));
        return tell("FocusOut");
    }

private:
    Status resume() {
        TRY(tell("FocusIn"));
        m_bus->drainAndCheckOpen();
        TRY(setEngine(m_engine));
        const QList<EngineMode> fresh = m_modes.isEmpty() ? m_modes : awaitModes();
        for (const EngineMode& mode : std::as_const(m_modes))
            if (fresh.contains({mode.key, mode.isRadio, !mode.isOn}) && (mode.isOn || !mode.isRadio))
                TRY(tell("PropertyActivate", {mode.key, quint32(mode.isOn)}));
        return tell("FocusOut");
    }

    Status tell(const char* method, const std::vector<BusArgument>& arguments = {}) {
        TRY(m_bus->ask(m_inputContext, "org.freedesktop.IBus.InputContext", method, arguments,
                       applicationTimeout));
        return {};
    }

    Status setEngine(const QByteArray& name) {
        TRY(m_bus->ask(ibusDaemon, ibusInterface, "SetGlobalEngine", {name}));
        return {};
    }

    QList<EngineMode> awaitModes() {
        while (const auto message = m_bus->nextMessage(modeListTimeout))
            if (message->is("RegisterProperties") && !fieldsOf(*message).value(0).items().isEmpty())
                return modesIn(*message);
        return {};
    }

    const std::unique_ptr<BusConnection> m_bus;
    const QByteArray m_engine;
    ObjectRef m_inputContext;
    QList<EngineMode> m_modes;
};

} // namespace

Result<Subscription> suspendIBus(const QProcessEnvironment& environment, const Context& context) {
    auto bus = connectToIBus(environment, context);
    if (!bus)
        return Subscription();
    TRY_SET(const BusMessage description, bus->ask(ibusDaemon, DBUS_INTERFACE_PROPERTIES, "Get",
                                                   {ibusInterface, "GlobalEngine"}, applicationTimeout));
    const QByteArray engine = fieldsOf(description).value(0).bytes();
    if (engine.isEmpty() || engine.startsWith(layoutEnginePrefix))
        return Subscription();
    const auto suspension = std::make_shared<EngineSuspension>(std::move(bus), engine);
    TRY(suspension->begin());
    return Subscription(suspension);
}

} // namespace clawd
