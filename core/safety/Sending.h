#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/SystemConventions.h"
#include "core/safety/Target.h"

// What an effect is made of, as input. Only the gate sends it.
namespace clawd {

// The same effect, at a fixed point: a menu that is opened again may be made of new objects.
Effect byPlace(Effect effect, const Target& target);

// The keys that go before a text, so that it replaces what is there.
QList<KeyChord> keysBefore(const TypeText& typing, const Target& target, const SystemConventions& conventions);

Status sendInput(const ActionPorts& actionPorts, const Effect& effect, const Target& target,
                 const Observer& observer, const Context& context);

} // namespace clawd
