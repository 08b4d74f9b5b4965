#include "server/Token.h"

#include "core/base/FileLock.h"
#include "core/base/Files.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTextStream>

namespace clawd::token {
namespace {

// The holder only reads or writes one small file. After this time we go on without the lock.
constexpr Millis tokenLockTimeout = 2s;

Result<QByteArray> stored() {
    TRY_SET(const QByteArray content, readFile(dataPath("token")));
    QByteArray secret = QTextStream(content).readAll().trimmed().toUtf8();
    if (secret.size() < 16)
        return Error{ErrorCode::InvalidArgument, QString("%1 does not hold a token.").arg(dataPath("token")),
                     "Run `clawdcursor token --rotate`."};
    return secret;
}

} // namespace

Result<QByteArray> current() {
    // Two hosts that start together must not each make their own.
    const auto lock = FileLock::take(dataPath("token.lock"), tokenLockTimeout);
    auto secret = stored();
    return secret || secret.error().code != ErrorCode::NotFound ? secret : rotate();
}

Result<QByteArray> rotate() {
    std::array<quint32, 8> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    QByteArray secret = QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random).toHex();
    TRY(writePrivateFile(dataPath("token"), secret));
    return secret;
}

bool authorizes(const QByteArray& authorizationHeader) {
    const QByteArrayList parts = authorizationHeader.simplified().split(' ');
    const auto secret = stored();
    // Digests are compared, so the time taken says nothing about the token.
    const auto digest = [](const QByteArray& text) {
        return QCryptographicHash::hash(text, QCryptographicHash::Sha256);
    };
    return secret && parts.size() == 2 && parts[0].toLower() == "bearer" && digest(parts[1]) == digest(*secret);
}

} // namespace clawd::token
