#include "runs/report/PictureFolder.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonObject>

namespace clawd {

QJsonArray PictureFolder::keep(const QJsonArray& steps, bool areWanted) const {
    if (staysInline && areWanted)
        return steps;
    QJsonArray kept;
    for (const QJsonValue given : steps) {
        QJsonObject step = given.toObject();
        for (const char* side : {"before", "after"}) {
            const QByteArray jpeg = QByteArray::fromBase64(step.take(side).toString().toLatin1());
            if (jpeg.isEmpty() || !areWanted || folder.isEmpty() || !QDir().mkpath(folder))
                continue;
            const QString name =
                QCryptographicHash::hash(jpeg, QCryptographicHash::Sha1).toHex().left(20) + ".jpg";
            if (QFile file(QDir(folder).filePath(name));
                file.size() == jpeg.size() ||
                (file.open(QIODevice::WriteOnly) && file.write(jpeg) == jpeg.size()))
                step[side] = name;
        }
        kept << step;
    }
    return kept;
}

} // namespace clawd
