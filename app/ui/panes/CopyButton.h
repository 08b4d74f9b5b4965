#pragma once

#include "app/inspect/CallLine.h"
#include "app/inspect/UiServices.h"

#include <QCoreApplication>
#include <QPushButton>

namespace clawd {

// A menu that copies calls as command lines, and elements as code.
class CopyButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(CopyButton)

public:
    explicit CopyButton(const UiServices& uiServices);

    // `text` has %1 for the program. The entries are off while `call` gives nothing.
    using CallSource = std::function<std::optional<ToolCall>()>;
    void offer(const QString& text, const CallSource& call);
    // An entry that is off while `source` gives an empty text.
    void offerText(const QString& text, const std::function<QString()>& source);

private:
    const UiServices& m_uiServices;
};

} // namespace clawd
