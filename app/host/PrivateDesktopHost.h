#pragma once

#include "app/host/HostRecord.h"
#include "core/base/Mailbox.h"
#include "core/ports/reading/LanguageModel.h"

#include <QObject>

#include <thread>

namespace clawd {

class Host;

// The private desktop that Computer Use chooses. It has a host of its own in this process, with its own gate
// and agent, whose approvals open on the person's desktop. Lives on the GUI thread.
class PrivateDesktopHost : public QObject {
public:
    // Returns at once. On the GUI thread, it later calls `started` once it serves, and `failed` if it cannot
    // start or its desktop is lost. `failed` must not destroy it directly.
    PrivateDesktopHost(const HostRecord& mainHost, ModelChoice model, std::function<void()> started,
                       std::function<void(const Error&)> failed);
    ~PrivateDesktopHost() override;

    // Null until it has started.
    Host* host() const { return m_host.get(); }

private:
    void runDesktop(const std::stop_token& stop);
    void serve(const DesktopAddress& desktop);
    Status startHost();

    HostRecord m_record;
    const ModelChoice m_model;
    const std::function<void()> m_started;
    const std::function<void(const Error&)> m_failed;
    const Mailbox m_mailbox{this};
    std::unique_ptr<FileLock> m_claim;
    std::jthread m_desktopThread; // The desktop's programs end with the thread that started them.
    std::unique_ptr<Host> m_host;
};

} // namespace clawd
