#include "core/backends/gnome/GnomeSeat.h"

#include <QJsonArray>

namespace clawd {

namespace {

int numberOf(InputEvent::Button button) {
    if (button == InputEvent::Button::Left)
        return 1;
    return button == InputEvent::Button::Right ? 3 : 2;
}

} // namespace

Status GnomeSeat::moveTo(QPointF point, const CoordinateMap& /*space*/) {
    return m_extension.tell("move", {{"x", point.x()}, {"y", point.y()}});
}

Status GnomeSeat::sendButton(InputEvent::Button button, const QList<bool>& downs) {
    QJsonArray events;
    for (const bool down : downs)
        events.append(down);
    return m_extension.tell("buttons", {{"button", numberOf(button)}, {"downs", events}});
}

Status GnomeSeat::turnWheel(Direction direction, int notches) {
    // Clutter counts its directions in the same order.
    return m_extension.tell("wheel", {{"direction", int(direction)}, {"notches", notches}});
}

Result<Seat::Keyboard> GnomeSeat::keyboard() {
    TRY_SET(const ExtensionClient::Answer answer, m_extension.ask("keyboard"));
    const QJsonObject& facts = answer.facts;
    const std::scoped_lock lock(m_mutex);
    if (const QStringList names{facts["layout"].toString(), facts["variant"].toString(),
                                facts["options"].toString()};
        names != m_layoutNames) {
        TRY_SET(m_layout, KeyboardLayout::named(names[0], names[1], names[2]));
        m_layoutNames = names;
    }
    return Keyboard{m_layout, 0, facts["capsLock"].toBool(), facts["inUse"].toBool(),
                    facts["numLock"].toBool()};
}

Status GnomeSeat::send(const QList<Key>& keys) {
    QJsonArray events;
    for (const Key& key : keys)
        events.append(QJsonArray{key.code - 8, key.down});
    return keys.isEmpty() ? Status() : m_extension.tell("keys", {{"keys", events}});
}

Result<Subscription> GnomeSeat::useLayout(const KeyboardLayout& layout) {
    TRY(m_extension.tell("lend", {{"symbols", QString::fromLatin1(layout.symbols())}}));
    return Subscription(this, [this](void*) { (void)m_extension.tell("lend"); });
}

} // namespace clawd
