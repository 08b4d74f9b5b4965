#include "core/base/Result.h"

#include <array>

namespace clawd {

QString wireName(ErrorCode code) {
    static constexpr std::array names{"invalid_argument", "not_found",   "ambiguous",      "disabled",
                                      "covered",          "focus_lost",  "not_responding", "timeout",
                                      "blocked",          "denied",      "busy",           "stopped",
                                      "no_consent",       "unsupported", "rejected"};
    static_assert(names.size() == size_t(ErrorCode::Rejected) + 1);
    return names.at(size_t(code));
}

} // namespace clawd
