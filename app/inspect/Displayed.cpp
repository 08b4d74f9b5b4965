#include "app/inspect/Displayed.h"

#include "core/base/Translation.h"

namespace clawd {

QString displayed(const QString& message) {
    QStringList parts = translated(message).split(R"(\\)");
    for (QString& part : parts)
        part.replace(R"(\n)", " ").replace(R"(\t)", " ").replace(R"(\")", "\"");
    return parts.join('\\').simplified();
}

} // namespace clawd
