#pragma once

#include "core/base/Context.h"

#include <QThreadPool>

namespace clawd {

// Runs one piece of work at a time off the GUI thread. Newer work stops older work and drops its result.
// Declare it after whatever its work uses: it waits for that work when it is destroyed.
class Worker : public QObject {
public:
    Worker() { m_thread.setMaxThreadCount(1); }
    ~Worker() override {
        cancel();
        m_thread.waitForDone();
    }

    // `work` takes a Context on the worker's thread; `done` takes its result on this one.
    template <typename Work, typename Done>
    void run(const Work& work, const Done& done) {
        cancel();
        m_busy = true;
        m_thread.start([this, work, done, generation = m_generation, stop = m_stop.get_token()] {
            if (stop.stop_requested())
                return;
            const auto deliver = [this, done, generation, result = work(Context{.stop = stop})] {
                if (generation != m_generation)
                    return;
                m_busy = false;
                done(result);
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    // Work that has no result and is never dropped.
    void post(std::function<void()> work) { m_thread.start(std::move(work)); }

    void cancel() {
        ++m_generation;
        m_busy = false;
        std::exchange(m_stop, {}).request_stop();
    }

    bool isBusy() const { return m_busy; }

private:
    QThreadPool m_thread;
    std::stop_source m_stop;
    quint64 m_generation = 0;
    bool m_busy = false;
};

} // namespace clawd
