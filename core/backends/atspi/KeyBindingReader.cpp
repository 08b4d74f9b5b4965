#include "core/backends/atspi/KeyBindingReader.h"

#include "core/backends/atspi/ElementCalls.h"
#include "core/backends/atspi/Protocol.h"

namespace clawd {
namespace {

void askBinding(BusConnection& link, const ObjectRef& object,
                std::function<void(const QList<KeyChord>&)> found) {
    link.call(object, atspi::action, "GetKeyBinding", {0}, [found = std::move(found)](const BusValue& reply) {
        found(atspi::parseKeyBinding(reply.text()));
    });
}

bool isMnemonic(const KeyChord& chord) {
    return chord.isCharacter() && (!chord.modifiers || chord.modifiers == Modifier::Alt);
}

void askAccelerators(BusConnection& link, const ObjectRef& menu, int depth, QList<KeyBinding>& bindings) {
    constexpr int deepestMenu = 10;
    link.call(menu, atspi::accessible, "GetChildren", {}, [&, depth](const BusValue& reply) {
        for (const BusValue& child : reply.items()) {
            const ObjectRef item = child.object();
            if (depth < deepestMenu)
                askAccelerators(link, item, depth + 1, bindings);
            askBinding(link, item, [&, item](const QList<KeyChord>& chords) {
                for (const KeyChord& chord : chords)
                    if (!isMnemonic(chord))
                        link.get(item, atspi::accessible, "Name", [&bindings, chord](const BusValue& name) {
                            bindings << KeyBinding{name.text().trimmed(), chord};
                        });
            });
        }
    });
}

} // namespace

Result<QList<KeyBinding>> KeyBindingReader::read(BusConnection& link, const QList<const Node*>& nodes,
                                                 const Context& context) {
    QList<KeyBinding> bindings;
    for (const Node* node : nodes) {
        if (node->role == Role::MenuBar) {
            TRY_SET(const auto accelerators, readMenuBar(link, node->handle, context));
            bindings += accelerators;
        }
    }
    for (const Node* node : nodes)
        if (node->role != Role::MenuBar)
            askBinding(link, objectOf(node->handle), [&bindings, node](const QList<KeyChord>& chords) {
                for (const KeyChord& chord : chords)
                    bindings << KeyBinding{node->name, chord};
            });
    TRY(link.finish(context));
    return bindings;
}

Result<QList<KeyBinding>> KeyBindingReader::readMenuBar(BusConnection& link, const QString& handle,
                                                        const Context& context) {
    const std::scoped_lock lock(m_mutex);
    if (const Remembered* known = m_menuBars.object(handle); known && Clock::now() - known->when < 60s)
        return known->bindings;
    QList<KeyBinding> bindings;
    askAccelerators(link, objectOf(handle), 0, bindings);
    TRY(link.finish(context));
    m_menuBars.insert(handle, new Remembered{bindings, Clock::now()});
    return bindings;
}

} // namespace clawd
