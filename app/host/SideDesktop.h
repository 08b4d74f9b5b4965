#pragma once

#include "app/host/HostRecord.h"
#include "core/ports/reading/LanguageModel.h"

#include <QObject>
#include <QProcessEnvironment>

#include <thread>

namespace clawd {

class Host;

// The private desktop that Computer Use chooses. It has a host of its own in this process, with its own gate
// and agent, whose approvals open on the person's display. Lives on the GUI thread.
class SideDesktop : public QObject {
public:
    // Returns at once. `started` is called on this thread.
    SideDesktop(const HostRecord& beside, ModelWish model, std::function<void(const Status&)> started);
    ~SideDesktop() override;

    // Null until it has started.
    Host* host() const { return m_host.get(); }

private:
    Status serve(const QProcessEnvironment& environment, const QStringList& ownVariables);

    HostRecord m_record;
    const ModelWish m_model;
    std::unique_ptr<FileLock> m_claim;
    std::jthread m_keeper; // The desktop's programs end with the thread that started them.
    std::unique_ptr<Host> m_host;
};

} // namespace clawd
