#include "core/backends/keychain/Keychain.h"

#include <QCoreApplication>

#include <future>
#include <qt6keychain/keychain.h>

namespace clawd {
namespace {

Result<QString> outcomeOf(QKeychain::Job* job) {
    if (job->error() == QKeychain::EntryNotFound)
        return Error{ErrorCode::NotFound, "The keyring does not hold it."};
    if (job->error() != QKeychain::NoError)
        return Error{ErrorCode::Unsupported, QString("The keyring cannot be used: %1.").arg(job->errorString()),
                     "Install and unlock one, such as gnome-keyring."};
    const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
    return reading ? reading->textData() : QString();
}

Result<QString> runJob(const QString& key, const std::optional<QString>& secret, const Context& context) {
    const auto promise = std::make_shared<std::promise<Result<QString>>>();
    auto outcome = promise->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
        QKeychain::Job* job = nullptr;
        if (secret) {
            auto* writing = new QKeychain::WritePasswordJob("clawdcursor");
            writing->setTextData(*secret);
            job = writing;
        } else {
            job = new QKeychain::ReadPasswordJob("clawdcursor");
        }
        job->setKey(key);
        QObject::connect(job, &QKeychain::Job::finished,
                         [promise](QKeychain::Job* done) { promise->set_value(outcomeOf(done)); });
        job->start();
    });
    // A locked keyring asks the user for its password.
    TRY_SET(const bool ended,
            context.waitUntil([&] { return outcome.wait_for(0s) == std::future_status::ready; }, 60s));
    if (!ended)
        return Error{ErrorCode::Timeout, "The keyring did not answer.", "Unlock it."};
    return outcome.get();
}

} // namespace

Result<QString> Keychain::read(const QString& key, const Context& context) {
    m_beforeEachUse();
    return runJob(key, std::nullopt, context);
}

Status Keychain::write(const QString& key, const QString& secret, const Context& context) {
    m_beforeEachUse();
    TRY(runJob(key, secret, context));
    return {};
}

} // namespace clawd
