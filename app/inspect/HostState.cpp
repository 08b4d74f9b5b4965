#include "app/inspect/HostState.h"

namespace clawd {
namespace {

HostState::Facts factsOf(const Desk& desk) {
    return {Permission::hasConsent(), desk.permission.isPaused(), desk.approvals.pending().has_value(),
            desk.clientCount()};
}

} // namespace

HostState::HostState(const Desk& desk) : m_desk(desk), m_facts(factsOf(desk)) {
    m_timer.callOnTimeout(this, [this] {
        if (!m_switches.isBusy())
            poll();
    });
    m_timer.start(250ms);
    runChecks();
}

void HostState::poll() {
    m_switches.run([&desk = m_desk](const Context&) { return factsOf(desk); },
                   [this](const Facts& facts) {
                       const Facts before = std::exchange(m_facts, facts);
                       if (before != facts)
                           changed();
                   });
}

// Posted, not run: a Stop must never be dropped for newer work.
void HostState::change(const std::function<Status()>& work) {
    m_switches.post([this, work] {
        if (const Status done = work(); !done)
            QMetaObject::invokeMethod(
                this, [this, done] { failed(done.error().sentence()); }, Qt::QueuedConnection);
    });
    poll();
}

void HostState::setPaused(bool paused) {
    if (paused)
        m_desk.dispatcher.stopAll();
    change([&desk = m_desk, paused] { return desk.setPaused(paused); });
}

void HostState::setConsent(bool given) {
    change([&desk = m_desk, given] {
        Status saved = Permission::setConsent(given);
        if (!given)
            desk.dispatcher.stopAll();
        return saved;
    });
}

void HostState::admit() {
    m_checker.run([&desk = m_desk](const Context&) { return desk.admit(); },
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
    m_checker.run([&desk = m_desk](const Context&) { return desk.checkUp(); },
                  [this](const QList<Finding>& checks) {
                      m_checks = checks;
                      checksChanged();
                  });
}

} // namespace clawd
