#include "core/model/Page.h"

#include "core/base/Text.h"
#include "core/model/WebAddress.h"

namespace clawd {

QStringList PageDialog::buttons() const {
    if (kind == Kind::Alert)
        return {"OK"};
    return {kind == Kind::Leave ? "Leave" : "OK", "Cancel"};
}

QString PageDialog::label() const {
    return QStringList{"alert", "confirm", "prompt", "confirm"}.at(int(kind)) + ' ' + quoted(message, 500);
}

QString PageDialog::advice() const {
    return QString("Answer it with cdp_click text=\"%1\".").arg(buttons().join("\" or \""));
}

QString Tab::label() const {
    return quoted(title) + " at " + shownAddress(url);
}

} // namespace clawd
