#include "app/inspect/HostState.h"

namespace clawd {
namespace {

// Consent and the pause are files that other processes write, so they are polled.
constexpr Millis statePollInterval = 250ms;

HostState::Facts factsOf(const UiServices& uiServices) {
    return {Permission::hasConsent(), uiServices.permission.isPaused(),
            uiServices.approvals.pending().has_value(), uiServices.clientCount()};
}

} // namespace

HostState::HostState(const UiServices& uiServices) : m_uiServices(uiServices), m_facts(factsOf(uiServices)) {
    m_timer.callOnTimeout(this, [this] {
        if (!m_stateWorker.isBusy())
            poll();
    });
    m_timer.start(statePollInterval);
    runChecks();
}

void HostState::poll() {
    m_stateWorker.run([&uiServices = m_uiServices](const Context&) { return factsOf(uiServices); },
                      [this](const Facts& facts) {
                          const Facts before = std::exchange(m_facts, facts);
                          if (before != facts)
                              changed();
                      });
}

// Uses `post`, since `run` would drop a Stop when newer work arrives.
void HostState::change(const std::function<Status()>& work) {
    m_stateWorker.post([this, work] {
        if (const Status done = work(); !done)
            QMetaObject::invokeMethod(
                this, [this, done] { failed(done.error().sentence()); }, Qt::QueuedConnection);
    });
    poll();
}

void HostState::setPaused(bool paused) {
    if (paused)
        m_uiServices.dispatcher.stopAll();
    change([&uiServices = m_uiServices, paused] { return uiServices.setPaused(paused); });
}

void HostState::setConsent(bool given) {
    change([&uiServices = m_uiServices, given] {
        Status saved = Permission::setConsent(given);
        if (!given)
            uiServices.dispatcher.stopAll();
        return saved;
    });
}

void HostState::admit() {
    m_checker.run([&uiServices = m_uiServices](const Context&) { return uiServices.admit(); },
                  [this](const Status& done) {
                      if (!done)
                          failed(done.error().sentence());
                      else
                          m_hasAdmitted = true;
                      runChecks();
                  });
}

void HostState::runChecks() {
    m_checks.clear();
    checksChanged();
    m_checker.run([&uiServices = m_uiServices](const Context&) { return uiServices.diagnose(); },
                  [this](const QList<Finding>& checks) {
                      m_checks = checks;
                      checksChanged();
                  });
}

} // namespace clawd
