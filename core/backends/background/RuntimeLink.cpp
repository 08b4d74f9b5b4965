#include "core/backends/background/RuntimeLink.h"

#include "core/backends/http/Fetch.h"
#include "core/base/Files.h"
#include "core/base/Native.h"
#include "core/base/Text.h"

#include <QDir>

namespace clawd {

namespace {

// The runtime is on this machine, and its slowest request, a window's tree with a picture, takes a few seconds.
constexpr Millis runtimeTimeout = 8s;

} // namespace

Result<RuntimeLink> RuntimeLink::find() {
    const QFileInfo file(QDir::temp().filePath("background-computer-use/runtime-manifest.json"));
    if (!file.isFile())
        return Error{ErrorCode::NotFound, QString("No runtime is running: %1 is missing.").arg(file.filePath()),
                     "Start one, or choose another place under Computer Use."};
    // Anyone may write to the folder for temporary files, and what is typed would go to their server.
    if (!native::isOwnedByUser(file) || file.permission(QFile::WriteOther))
        return Error{ErrorCode::Blocked, QString("Another user can write %1.").arg(file.filePath())};
    TRY_SET(const QByteArray content, readFile(file.filePath()));
    TRY_SET(const QJsonValue manifest, parseJsonObject(content, file.filePath()));

    const QUrl address(manifest["baseURL"].toString());
    if (address.scheme() != "http" || !address.userInfo().isEmpty() || !isLoopback(address))
        return Error{ErrorCode::Blocked, QString("The runtime's address %1 is not http:// on loopback.")
                                             .arg(quoted(address.toString(QUrl::RemoveUserInfo)))};
    const QString advice = leftWhole(manifest["instructions"]["summary"].toString().simplified(), 300);
    for (const QString& permission : QStringList{"accessibility", "screenRecording"})
        if (!manifest["permissions"][permission]["granted"].toBool())
            return Error{ErrorCode::Unsupported,
                         QString("The runtime lacks the permission %1.").arg(permission), advice};
    if (!manifest["instructions"]["ready"].toBool())
        return Error{ErrorCode::Unsupported, "The runtime is not ready.", advice};
    return RuntimeLink(address);
}

Result<QJsonObject> RuntimeLink::post(const QString& route, const QJsonObject& body,
                                      const Context& context) const {
    QNetworkRequest request(m_address.resolved(QUrl("/v1/" + route)));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setTransferTimeout(int(runtimeTimeout.count()));
    TRY_SET(const FetchedResponse reply, fetch(request, compactJson(body), 64, context));
    if (reply.status == 0 || reply.error == QNetworkReply::OperationCanceledError)
        return Error{ErrorCode::NotResponding,
                     QString("The runtime at %1 does not answer: %2.").arg(address(), reply.errorText),
                     "Start it again."};
    TRY_SET(QJsonObject answer, parseJsonObject(reply.body, "The runtime's answer"));
    if (reply.status != 200 || !answer.value("ok").toBool(true))
        return Error{
            reply.status == 404 ? ErrorCode::NotFound : ErrorCode::Unsupported,
            QString("The runtime refused %1: %2")
                .arg(
                    route,
                    leftWhole(answer.value("message").toString(answer.value("summary").toString()).simplified(),
                              300))};
    return answer;
}

} // namespace clawd
