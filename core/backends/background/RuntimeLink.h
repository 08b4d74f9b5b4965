#pragma once

#include "core/base/Context.h"

#include <QJsonObject>
#include <QUrl>

namespace clawd {

// A client for a Background Computer Use runtime.
class RuntimeLink {
public:
    // Finds the runtime by its manifest, which must be the user's own, name a loopback address and say that it
    // is ready.
    static Result<RuntimeLink> find();

    QString address() const { return m_address.toString(); }
    // Never tried again, since input may have been sent.
    Result<QJsonObject> post(const QString& route, const QJsonObject& body, const Context& context) const;

private:
    explicit RuntimeLink(QUrl address) : m_address(std::move(address)) {}

    QUrl m_address;
};

} // namespace clawd
