#include "core/backends/atspi/KeyListener.h"

#include "core/backends/atspi/Protocol.h"
#include "core/backends/dbus/BusClient.h"
#include "core/backends/xkb/KeyReader.h"

#include <thread>

namespace clawd {

namespace {

// The registry matches a listener's modifiers exactly, so each combination needs a registration.
DBusCall keystrokeRegistration(quint32 modifiers) {
    DBusCall call = DBusCall::call({"org.a11y.atspi.Registry", "/org/a11y/atspi/registry/deviceeventcontroller",
                                    "org.a11y.atspi.DeviceEventController"},
                                   "RegisterKeystrokeListener");
    DBusMessageIter end;
    DBusMessageIter inner;
    dbus_message_iter_init_append(call.raw(), &end);
    const char* path = "/org/clawdcursor/keys";
    dbus_message_iter_append_basic(&end, DBUS_TYPE_OBJECT_PATH, static_cast<const void*>(&path));
    // No list of keys means all of them.
    dbus_message_iter_open_container(&end, DBUS_TYPE_ARRAY, "(iisi)", &inner);
    dbus_message_iter_close_container(&end, &inner);
    const quint32 presses = 1;
    for (const quint32& number : {modifiers, presses})
        dbus_message_iter_append_basic(&end, DBUS_TYPE_UINT32, &number);
    // Applications neither wait for us nor lose the key, and nothing is grabbed.
    const dbus_bool_t no = FALSE;
    dbus_message_iter_open_container(&end, DBUS_TYPE_STRUCT, nullptr, &inner);
    for (int flag = 0; flag < 3; ++flag)
        dbus_message_iter_append_basic(&inner, DBUS_TYPE_BOOLEAN, &no);
    dbus_message_iter_close_container(&end, &inner);
    return call;
}

class Listening {
public:
    Listening(std::unique_ptr<BusClient> bus, std::function<void(const InputEvent&)> heard)
        : m_bus(std::move(bus)), m_heard(std::move(heard)),
          m_thread([this](const std::stop_token& stop) { listen(stop); }) {}

private:
    void listen(const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [this] { m_bus->hangUp(); });
        while (m_bus->isConnected()) {
            const DBusCall letter = m_bus->next(-1ms);
            if (letter.is("NotifyEvent")) {
                m_bus->send(letter.reply({false}));
                hearKey(letter.arguments().value(0).toList());
            } else if (letter.is("TextChanged")) {
                hearText(letter);
            }
        }
    }

    // Kind, symbol, key, modifiers, and more.
    void hearKey(const QVariantList& fields) {
        InputEvent event{InputEvent::Kind::Key, Clock::now()};
        if (fields.value(0).toUInt() == 0 &&
            m_reader.read(fields.value(1).toUInt(), 0, modifiersIn(fields.value(3).toUInt()), event))
            m_heard(event);
    }

    QVariant ask(const DBusCall& call) { return m_bus->ask(call, 500ms).valueOr({}).value(0); }

    bool isGtk4(const QByteArray& service) {
        const auto property = [&](const QByteArray& name) {
            return ask(DBusCall::call({service, atspi::rootPath, DBUS_INTERFACE_PROPERTIES}, "Get",
                                      {QByteArray(atspi::application), name}))
                .toByteArray();
        };
        if (!m_isGtk4.contains(service))
            m_isGtk4[service] =
                property("ToolkitName").toLower() == "gtk" && property("Version").startsWith("4.");
        return m_isGtk4[service];
    }

    // What happened, where, how long it is, and the text.
    void hearText(const DBusCall& signal) {
        const auto time = Clock::now();
        const auto about = [&](const char* method) {
            return ask(DBusCall::call({signal.sender(), dbus_message_get_path(signal.raw()), atspi::accessible},
                                      method));
        };
        // What a terminal prints, and what comes in a piece, was not typed.
        if (!isGtk4(signal.sender()) || signal.arguments().value(2).toInt() != 1 ||
            atspi::roleOf(about("GetRole").toInt()) == Role::Terminal ||
            !atspi::Flags{about("GetState").toList().value(0).toUInt()}.has(atspi::Flag::Focused))
            return;
        const QVariantList change = signal.arguments();
        const QString text = change.value(3).toString();
        if (change.value(0).toString() == "insert" && !text.isEmpty())
            m_heard({.kind = InputEvent::Kind::Key,
                     .time = time,
                     .chord = KeyChord::typing(text.toUcs4().first()),
                     .text = text == "\n" ? QString() : text});
        else if (change.value(0).toString() == "delete")
            m_heard({.kind = InputEvent::Kind::Key, .time = time, .chord = {{}, "Backspace"}});
    }

    const std::unique_ptr<BusClient> m_bus;
    const std::function<void(const InputEvent&)> m_heard;
    KeyReader m_reader;
    QHash<QByteArray, bool> m_isGtk4;
    std::jthread m_thread;
};

} // namespace

Result<Subscription> KeyListener::watch(std::function<void(const InputEvent&)> heard) {
    TRY_SET(const auto session, BusClient::open(m_sessionBus.toUtf8()));
    TRY_SET(const QVariantList address,
            session->ask(DBusCall::call({"org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus"}, "GetAddress")));
    TRY_SET(auto bus, BusClient::open(address.value(0).toByteArray()));
    constexpr quint32 unusedModifier = 32;
    for (quint32 modifiers = 0; modifiers < 256; ++modifiers)
        if (!(modifiers & unusedModifier))
            TRY(bus->ask(keystrokeRegistration(modifiers)));
    TRY(bus->subscribe("interface='org.a11y.atspi.Event.Object',member='TextChanged'"));
    return Subscription(std::make_shared<Listening>(std::move(bus), std::move(heard)));
}

} // namespace clawd
