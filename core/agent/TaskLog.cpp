#include "core/agent/TaskLog.h"

#include "core/base/Files.h"

#include <QDir>
#include <QUuid>

namespace clawd {

namespace {

QJsonArray linesIn(const QString& path) {
    QJsonArray lines;
    for (const QByteArray& line : readFile(path).valueOr({}).split('\n'))
        if (const auto json = parseJsonObject(line, path))
            lines << *json;
    return lines;
}

} // namespace

QStringList TaskLog::newestFirst() const {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.jsonl"}, QDir::Files, QDir::Name | QDir::Reversed))
        paths << file.filePath();
    return paths;
}

Status TaskLog::add(const TaskState& task) const {
    qsizetype count = 1;
    for (const QString& path : newestFirst())
        if (++count > mostKept || QFileInfo(path).lastModified().daysTo(task.ended) > 30)
            QFile::remove(path);
    QByteArray content;
    for (const QJsonValue line : task.logLines())
        content += compactJson(line.toObject()) + '\n';
    return writePrivateFile(QString("%1/%2_%3.jsonl")
                                .arg(m_folder, task.began.toString("yyyy-MM-dd'T'HH-mm-ss-zzz"),
                                     QUuid::createUuid().toString(QUuid::Id128).left(4)),
                            content);
}

QJsonArray TaskLog::summaries() const {
    QJsonArray found;
    for (const QString& path : newestFirst().mid(0, 50))
        if (const QJsonArray lines = linesIn(path); !lines.isEmpty() && lines.last()["_type"] == "task_summary")
            found << lines.last();
    return found;
}

QJsonArray TaskLog::latest() const {
    const QStringList paths = newestFirst();
    return paths.isEmpty() ? QJsonArray() : linesIn(paths.first());
}

} // namespace clawd
