#pragma once

#include "app/inspect/Notifier.h"
#include "app/inspect/UiServices.h"
#include "app/inspect/Worker.h"

#include <QTimer>

namespace clawd {

// Consent and the pause, which other processes can change too, and the results of `doctor`. Lives on the GUI
// thread.
class HostState : public QObject {
public:
    explicit HostState(const UiServices& uiServices);

    struct Facts {
        bool consent = false;
        bool paused = false;
        bool approvalWaiting = false;
        int clients = 0;

        bool operator==(const Facts&) const = default;
    };
    const Facts& facts() const { return m_facts; }
    // Empty while they run.
    const QList<Finding>& checks() const { return m_checks; }

    bool hasAdmitted() const { return m_hasAdmitted; }

    void setPaused(bool paused);
    void setConsent(bool given);
    void runChecks();
    // Installs what the desktop needs to admit us, and checks again.
    void admit();

    Notifier<> changed;
    Notifier<> checksChanged;
    Notifier<QString> failed;

private:
    void poll();
    void change(const std::function<Status()>& work);

    const UiServices& m_uiServices;
    Facts m_facts;
    QList<Finding> m_checks;
    bool m_hasAdmitted = false;
    QTimer m_timer;
    Worker m_stateWorker;
    Worker m_checker;
};

} // namespace clawd
