#include "core/guides/Fingerprint.h"

#include "core/base/Text.h"

namespace clawd {

QString RecordedWindow::label() const {
    return QString("[%1] %2").arg(oneLine(isPage() ? site : process), quoted(title));
}

QString Fingerprint::label() const {
    if (has(LocatorKind::Column))
        return QString("the cell %1 of %2").arg(quoted(column, 80), quoted(row, 80));
    if (role == Role::Edit && name.isEmpty())
        return "the text box";
    if (role)
        return name.isEmpty() ? roleName(*role) : roleName(*role) + ' ' + quoted(name, 80);
    if (has(LocatorKind::Field))
        return QString("the field by %1").arg(quoted(name, 80));
    if (!name.isEmpty())
        return quoted(name, 80);
    return has(LocatorKind::Image) ? "a picture" : "a blank place";
}

} // namespace clawd
