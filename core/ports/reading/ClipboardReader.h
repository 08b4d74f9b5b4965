#pragma once

#include "core/base/Context.h"

namespace clawd {

class ClipboardReader {
public:
    virtual ~ClipboardReader() = default;

    // Empty if the clipboard holds no text.
    virtual Result<QString> text(const Context& context) = 0;
    // Grows each time anything is copied.
    virtual quint64 generation() = 0;
};

} // namespace clawd
