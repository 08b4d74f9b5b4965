#pragma once

#include "server/bridge/BridgeJob.h"
#include "server/bridge/EventStream.h"
#include "server/bridge/ScreenshotFiles.h"

#include <QThreadPool>

namespace clawd {

// The bridge's routes, and who may use them. Lives on the I/O thread, and has workers of its own.
class Bridge : public QObject {
public:
    Bridge(const Services& host, BridgeServices services, QObject* parent);
    ~Bridge() override;

    // Port 0 takes a free one. Returns the port.
    Result<quint16> listen(quint16 port);

private:
    // An empty result means that the answer comes later.
    using MaybeResponse = std::optional<BridgeReply>;
    MaybeResponse route(const HttpRequest& request, const HttpExchange& exchange);
    MaybeResponse submit(const HttpRequest& request, const HttpExchange& exchange,
                         const std::function<BridgeReply(const BridgeJob&, const QJsonObject&)>& work);
    QJsonObject health() const;

    const Services& m_host;
    const BridgeServices m_services;
    const Mailbox m_mailbox{this};
    ScreenshotFiles m_files;
    EventStream m_events;
    quint16 m_port = 0;
    std::stop_source m_closing;
    std::atomic<int> m_jobs = 0;
    QThreadPool m_workers;
};

} // namespace clawd
