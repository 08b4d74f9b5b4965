#pragma once

#include <QCoreApplication>

#include <functional>
#include <thread>

namespace clawd {

// Does the work on another thread while this one runs the event loop, which the keyring needs in order to
// answer.
inline void runOnWorker(const std::function<void()>& work) {
    const std::jthread worker([&] {
        work();
        QMetaObject::invokeMethod(
            QCoreApplication::instance(), [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    });
    QCoreApplication::exec();
}

} // namespace clawd
