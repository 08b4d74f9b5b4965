#include "core/backends/keychain/Keychain.h"

#include <QCoreApplication>

#include <future>
#include <qt6keychain/keychain.h>

namespace clawd {
namespace {

constexpr const char* serviceName = "clawdcursor";
// A locked keyring asks the user for its password.
constexpr Millis unlockTimeout = 60s;

Result<QString> outcomeOf(QKeychain::Job* job) {
    if (job->error() == QKeychain::EntryNotFound)
        return Error{ErrorCode::NotFound, "The keyring does not hold it."};
    if (job->error() != QKeychain::NoError)
        return Error{ErrorCode::Unsupported, QString("The keyring cannot be used: %1.").arg(job->errorString()),
                     "Install and unlock one, such as gnome-keyring."};
    const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
    return reading ? reading->textData() : QString();
}

// `makeJob` is called on the main thread, perhaps after this function has given up waiting.
Result<QString> runJob(const QString& key, const std::function<QKeychain::Job*()>& makeJob,
                       const Context& context) {
    const auto promise = std::make_shared<std::promise<Result<QString>>>();
    auto outcome = promise->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
        QKeychain::Job* job = makeJob();
        job->setKey(key);
        QObject::connect(job, &QKeychain::Job::finished,
                         [promise](QKeychain::Job* done) { promise->set_value(outcomeOf(done)); });
        job->start();
    });
    const auto hasEnded = [&] { return outcome.wait_for(Millis::zero()) == std::future_status::ready; };
    TRY_SET(const bool ended, context.waitUntil(hasEnded, unlockTimeout));
    if (!ended)
        return Error{ErrorCode::Timeout, "The keyring did not answer.", "Unlock it."};
    return outcome.get();
}

} // namespace

Result<QString> Keychain::read(const QString& key, const Context& context) {
    m_beforeEachUse();
    return runJob(
        key, [] { return new QKeychain::ReadPasswordJob(serviceName); }, context);
}

Status Keychain::write(const QString& key, const QString& secret, const Context& context) {
    m_beforeEachUse();
    const auto makeJob = [secret] {
        auto* job = new QKeychain::WritePasswordJob(serviceName);
        job->setTextData(secret);
        return job;
    };
    TRY(runJob(key, makeJob, context));
    return {};
}

Status Keychain::remove(const QString& key, const Context& context) {
    // libsecret reports success and deletes nothing while the keyring is locked. Reading asks to unlock it.
    const auto kept = read(key, context);
    if (!kept && kept.error().code == ErrorCode::NotFound)
        return {};
    TRY(kept);
    TRY(runJob(
        key, [] { return new QKeychain::DeletePasswordJob(serviceName); }, context));
    return {};
}

} // namespace clawd
