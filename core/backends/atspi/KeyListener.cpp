#include "core/backends/atspi/KeyListener.h"

#include "core/backends/atspi/AccessibilityBus.h"
#include "core/backends/atspi/Protocol.h"
#include "core/backends/xkb/KeyReader.h"

#include <thread>

namespace clawd {
namespace {

// Keys wait while an application is asked about its text, so a busy one is given up on early.
constexpr Millis questionTimeout = 500ms;

// The registry matches a listener's modifiers exactly, so each combination needs a registration.
Status registerForKeys(BusConnection& bus, quint32 modifiers) {
    const BusContainer allKeys{"a(iisi)", {}};
    constexpr quint32 pressesOnly = 1;
    // Applications neither wait for us nor lose the key, and nothing is grabbed.
    const BusContainer passiveMode{"(bbb)", {false, false, false}};
    TRY(bus.ask({atspi::registry, "/org/a11y/atspi/registry/deviceeventcontroller"},
                "org.a11y.atspi.DeviceEventController", "RegisterKeystrokeListener",
                {BusObjectPath{"/org/clawdcursor/keys"}, allKeys, modifiers, pressesOnly, passiveMode}));
    return {};
}

// Reports keys on a thread of its own for as long as it lives.
class KeySubscription {
public:
    KeySubscription(std::unique_ptr<BusConnection> bus, std::function<void(const InputEvent&)> onEvent)
        : m_bus(std::move(bus)), m_onEvent(std::move(onEvent)),
          m_thread([this](const std::stop_token& stop) { listen(stop); }) {}

private:
    void listen(const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [this] { m_bus->hangUp(); });
        while (const auto message = m_bus->nextMessage()) {
            if (message->is("NotifyEvent")) {
                m_bus->reply(*message, {false});
                handleKey(message->argument(0).items());
            } else if (message->is("TextChanged")) {
                handleTextChange(*message);
            }
        }
    }

    // The fields begin with the kind of event (0 for a press), the keysym, the keycode and the modifiers.
    void handleKey(const QList<BusValue>& fields) {
        InputEvent event{InputEvent::Kind::Key, Clock::now()};
        if (fields.value(0).integer() == 0 &&
            m_reader.read(fields.value(1).integer(), 0, modifiersIn(fields.value(3).integer()), event))
            m_onEvent(event);
    }

    bool isGtk4(const QByteArray& service) {
        if (m_isGtk4.contains(service))
            return m_isGtk4[service];
        QString name;
        QString version;
        const ObjectRef root{service, atspi::rootPath};
        m_bus->get(root, atspi::application, "ToolkitName",
                   [&](const BusValue& reply) { name = reply.text(); });
        m_bus->get(root, atspi::application, "Version", [&](const BusValue& reply) { version = reply.text(); });
        if (!m_bus->finish({}, questionTimeout))
            return false;
        return m_isGtk4[service] = atspi::toolkitNamed(name, version) == Toolkit::Gtk4;
    }

    // A terminal does not count, since its text also changes when it prints.
    bool isFocusedField(const ObjectRef& object) {
        Role role = Role::Group;
        atspi::Flags flags;
        m_bus->call(object, atspi::accessible, "GetRole", {},
                    [&](const BusValue& reply) { role = atspi::roleOf(reply.integer()); });
        m_bus->call(object, atspi::accessible, "GetState", {},
                    [&](const BusValue& reply) { flags = atspi::Flags::from(reply); });
        return m_bus->finish({}, questionTimeout) && role != Role::Terminal && flags.has(atspi::Flag::Focused);
    }

    // The arguments are the kind of change, its offset, its length and the text. Only single characters count
    // as typed.
    void handleTextChange(const BusMessage& signal) {
        const auto time = Clock::now();
        if (signal.argument(2).integer() != 1 || !isGtk4(signal.source().service) ||
            !isFocusedField(signal.source()))
            return;
        const QString change = signal.argument(0).text();
        const QString text = signal.argument(3).text();
        if (change == "insert" && !text.isEmpty())
            m_onEvent({.kind = InputEvent::Kind::Key,
                       .time = time,
                       .chord = KeyChord::typing(text.toUcs4().first()),
                       .text = text == "\n" ? QString() : text});
        else if (change == "delete")
            m_onEvent({.kind = InputEvent::Kind::Key, .time = time, .chord = {{}, "Backspace"}});
    }

    const std::unique_ptr<BusConnection> m_bus;
    const std::function<void(const InputEvent&)> m_onEvent;
    KeyReader m_reader;
    QHash<QByteArray, bool> m_isGtk4;
    std::jthread m_thread;
};

} // namespace

Result<Subscription> KeyListener::watch(std::function<void(const InputEvent&)> onEvent) {
    AccessibilityBus accessibility(m_sessionBus.toUtf8(), [] { return QString(); });
    TRY_SET(auto bus, accessibility.connect({}));
    const auto addListener = [&]() -> Status {
        constexpr quint32 unusedModifier = 32;
        for (quint32 modifiers = 0; modifiers < 256; ++modifiers)
            if (!(modifiers & unusedModifier))
                TRY(registerForKeys(*bus, modifiers));
        return {};
    };
    TRY(accessibility.keepingSetting(addListener, {}));
    bus->subscribe(atspi::objectEvents + QByteArray(",member='TextChanged'"));
    TRY(bus->finish({}));
    return Subscription(std::make_shared<KeySubscription>(std::move(bus), std::move(onEvent)));
}

} // namespace clawd
