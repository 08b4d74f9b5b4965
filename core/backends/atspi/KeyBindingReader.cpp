#include "core/backends/atspi/KeyBindingReader.h"

#include "core/backends/atspi/ElementCalls.h"
#include "core/backends/atspi/Protocol.h"

namespace clawd {
namespace {

// A menu bar's shortcuts seldom change, but a person can edit them.
constexpr Millis menuBarCacheLifetime = 60s;

void askBinding(BusConnection& connection, const ObjectRef& object,
                std::function<void(const QList<KeyChord>&)> found) {
    connection.call(
        object, atspi::action, "GetKeyBinding", {0},
        [found = std::move(found)](const BusValue& reply) { found(atspi::parseKeyBinding(reply.text())); });
}

bool isMnemonic(const KeyChord& chord) {
    return chord.isCharacter() && (!chord.modifiers || chord.modifiers == Modifier::Alt);
}

void askAccelerators(BusConnection& connection, const ObjectRef& menu, int depth, QList<KeyBinding>& bindings) {
    constexpr int deepestMenu = 10;
    connection.call(menu, atspi::accessible, "GetChildren", {}, [&, depth](const BusValue& reply) {
        for (const BusValue& child : reply.items()) {
            const ObjectRef item = child.object();
            if (depth < deepestMenu)
                askAccelerators(connection, item, depth + 1, bindings);
            askBinding(connection, item, [&, item](const QList<KeyChord>& chords) {
                for (const KeyChord& chord : chords)
                    if (!isMnemonic(chord))
                        connection.get(item, atspi::accessible, "Name",
                                       [&bindings, chord](const BusValue& name) {
                                           bindings << KeyBinding{name.text().trimmed(), chord};
                                       });
            });
        }
    });
}

} // namespace

Result<QList<KeyBinding>> KeyBindingReader::read(BusConnection& connection, const QList<const Node*>& nodes,
                                                 const Context& context) {
    QList<KeyBinding> bindings;
    for (const Node* node : nodes) {
        if (node->role == Role::MenuBar) {
            TRY_SET(const auto accelerators, readMenuBar(connection, node->handle, context));
            bindings += accelerators;
        }
    }
    for (const Node* node : nodes)
        if (node->role != Role::MenuBar)
            askBinding(connection, objectOf(node->handle), [&bindings, node](const QList<KeyChord>& chords) {
                for (const KeyChord& chord : chords)
                    bindings << KeyBinding{node->name, chord};
            });
    TRY(connection.finish(context));
    return bindings;
}

Result<QList<KeyBinding>> KeyBindingReader::readMenuBar(BusConnection& connection, const QString& handle,
                                                        const Context& context) {
    const std::scoped_lock lock(m_mutex);
    if (const CachedBindings* known = m_menuBars.object(handle);
        known && Clock::now() - known->when < menuBarCacheLifetime)
        return known->bindings;
    QList<KeyBinding> bindings;
    askAccelerators(connection, objectOf(handle), 0, bindings);
    TRY(connection.finish(context));
    m_menuBars.insert(handle, new CachedBindings{bindings, Clock::now()});
    return bindings;
}

} // namespace clawd
