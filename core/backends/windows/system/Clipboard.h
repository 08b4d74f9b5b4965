#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/ClipboardReader.h"

namespace clawd::win {

class Clipboard : public ClipboardReader, public ClipboardWriter {
public:
    Result<QString> text(const Context& context) override;
    quint64 generation() override;
    Status setText(const QString& text) override;
};

} // namespace clawd::win
