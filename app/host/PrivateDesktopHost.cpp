#include "app/host/PrivateDesktopHost.h"

#include "app/host/Host.h"

#include <condition_variable>

namespace clawd {

PrivateDesktopHost::PrivateDesktopHost(const HostRecord& mainHost, ModelChoice model,
                                       std::function<void()> started, std::function<void(const Error&)> failed)
    : m_record{.name = mainHost.name + "-private", .approvals = mainHost.approvals, .virtualSize = "1280x800"},
      m_model(std::move(model)), m_started(std::move(started)), m_failed(std::move(failed)),
      m_desktopThread([this](const std::stop_token& stop) { runDesktop(stop); }) {}

PrivateDesktopHost::~PrivateDesktopHost() = default;

void PrivateDesktopHost::runDesktop(const std::stop_token& stop) {
    const auto started = Platform::current().startPrivateDesktop({1280, 800}, {});
    if (!started)
        return m_mailbox.post(std::bind_front(m_failed, started.error()));
    PrivateDesktop& desktop = **started;
    desktop.onFailure([this](const Error& error) { m_mailbox.post(std::bind_front(m_failed, error)); });
    m_mailbox.post(std::bind_front(&PrivateDesktopHost::serve, this, desktop.address()));
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
}

void PrivateDesktopHost::serve(const DesktopAddress& desktop) {
    m_record.desktop = desktop;
    if (const Status serving = startHost(); !serving)
        return m_failed(serving.error());
    m_started();
}

Status PrivateDesktopHost::startHost() {
    TRY_SET(m_claim, HostRecord::claim(m_record.name));
    if (!m_claim)
        return Error{ErrorCode::Busy, QString("Another host holds the name %1.").arg(m_record.name)};
    TRY_SET(auto backends, Backends::load(m_record.desktop));
    auto host = std::make_unique<Host>(m_record, std::move(backends), m_model);
    TRY(host->start(false));
    m_host = std::move(host);
    return {};
}

} // namespace clawd
