#include "app/host/HostRecord.h"

#include "core/base/Files.h"
#include "core/base/Native.h"
#include "core/ports/platform/Platform.h"

#include <QDir>
#include <QLocalSocket>

namespace clawd {
namespace {

// A local socket connects at once, unless its backlog is full.
constexpr Millis connectTimeout = 1s;

QString recordPath(const QString& name, const QString& dataFolder = dataPath()) {
    return dataFolder + "/hosts/" + name + ".json";
}

// A host that was built without REST has no port.
QString addressOf(quint16 port) {
    return port == 0 ? QString("no port") : QString("http://127.0.0.1:%1").arg(port);
}

} // namespace

Status HostRecord::write() const {
    return writePrivateFile(recordPath(name), compactJson({{"pid", pid},
                                                           {"socket", socket},
                                                           {"port", port},
                                                           {"bridgePort", bridgePort},
                                                           {"display", desktop.name},
                                                           {"approvals", approvals},
                                                           {"virtual", virtualSize},
                                                           {"ofRun", isOfRun},
                                                           {"variables", desktop.variables}}));
}

void HostRecord::remove() const {
    QFile::remove(recordPath(name));
}

QString HostRecord::address() const {
    return addressOf(port);
}

QString HostRecord::bridgeAddress() const {
    return addressOf(bridgePort);
}

std::optional<HostRecord> HostRecord::running(const QString& name, const QString& dataFolder) {
    const QJsonObject json =
        parseJsonObject(readFile(recordPath(name, dataFolder)).valueOr({}), {}).valueOr({});
    const HostRecord record{
        name,
        json["pid"].toInteger(),
        json["socket"].toString(),
        json["port"].toInt(),
        {json["display"].toString(), json["variables"].toObject(), !json["virtual"].toString().isEmpty()},
        json["approvals"].toString(),
        json["virtual"].toString(),
        json["bridgePort"].toInt(),
        false,
        json["ofRun"].toBool()};
    // A host that was killed leaves its record behind, and another user could then take its socket's name.
    if (record.socket.isEmpty() ||
        !native::isSocketOfOwner(record.socket, QFileInfo(recordPath(name, dataFolder))))
        return std::nullopt;
    QLocalSocket probe;
    probe.connectToServer(record.socket);
    return probe.waitForConnected(int(connectTimeout.count())) ? std::optional(record) : std::nullopt;
}

QList<HostRecord> HostRecord::allRunning() {
    QList<HostRecord> records;
    for (const QFileInfo& file : QDir(dataPath("hosts")).entryInfoList({"*.json"}, QDir::Files))
        if (const auto record = running(file.completeBaseName()))
            records << *record;
    return records;
}

Result<std::unique_ptr<FileLock>> HostRecord::claim(const QString& name) {
    TRY(makePrivateFolder(dataPath()));
    auto lock = FileLock::take(claimPath(name));
    if (!lock && lock.error().code == ErrorCode::Busy)
        return std::unique_ptr<FileLock>();
    return lock;
}

QString HostRecord::claimPath(const QString& name) {
    return dataPath("hosts/" + name + ".lock");
}

QString HostRecord::ownDesktopName() {
    return Platform::current().hostNameFor(Platform::current().ownDesktop());
}

} // namespace clawd
