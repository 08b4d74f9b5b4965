#pragma once

#include <Qt>

namespace clawd {

// What a colour is to say. Models give it under `toneRole`, and the theme picks the colour.
enum class Tone { Plain, Quiet, Accent, Good, Warning, Bad };
inline constexpr int toneRole = Qt::UserRole;

} // namespace clawd
