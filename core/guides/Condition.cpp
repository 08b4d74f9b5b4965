#include "core/guides/Condition.h"

#include <algorithm>

namespace clawd {

bool Condition::looksAtElements() const {
    return hasTarget() || std::ranges::any_of(parts, &Condition::looksAtElements);
}

bool Condition::looksAtScreen() const {
    return hasTarget() || kind == Kind::Window || kind == Kind::Running ||
           std::ranges::any_of(parts, &Condition::looksAtScreen);
}

QList<Template*> Condition::templates() {
    QList<Template*> all = hasTarget() ? target.templates() : QList<Template*>();
    for (Template& text : texts)
        all << &text;
    for (Condition& part : parts)
        all += part.templates();
    return all;
}

} // namespace clawd
