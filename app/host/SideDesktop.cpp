#include "app/host/SideDesktop.h"

#include "app/host/Host.h"
#include "core/backends/private_desktop/PrivateDesktop.h"

#include <condition_variable>

namespace clawd {

SideDesktop::SideDesktop(const HostRecord& beside, ModelWish model, std::function<void(const Status&)> started)
    : m_record{.name = beside.name + "-private", .approvals = beside.approvals, .virtualSize = "1280x800"},
      m_model(std::move(model)) {
    m_keeper = std::jthread(
        [this, started = std::move(started), mailbox = Mailbox(this)](const std::stop_token& stop) {
            const auto desktop = PrivateDesktop::start({1280, 800});
            if (!desktop)
                return mailbox.post([started, error = desktop.error()] { started(error); });
            mailbox.post([this, started, environment = (*desktop)->environment(),
                          own = (*desktop)->variables().keys()] { started(serve(environment, own)); });
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait(lock, stop, [] { return false; });
        });
}

SideDesktop::~SideDesktop() = default;

Status SideDesktop::serve(const QProcessEnvironment& environment, const QStringList& ownVariables) {
    TRY_SET(m_claim, HostRecord::claim(m_record.name));
    if (!m_claim)
        return Error{ErrorCode::Busy, QString("Another host holds the name %1.").arg(m_record.name)};
    m_record.display = environment.value("DISPLAY");
    for (const QString& name : ownVariables)
        m_record.variables[name] = environment.value(name);
    TRY_SET(auto backends, Backends::load(environment));
    auto host = std::make_unique<Host>(m_record, std::move(backends), m_model);
    TRY(host->start({Backends::ownDisplay(), m_record.display}, false));
    m_host = std::move(host);
    return {};
}

} // namespace clawd
