#include "runs/report/Report.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace clawd {
namespace {

// The page loads the steps of so many rows at a time.
constexpr qsizetype casesPerFile = 100;

// A page that is opened from a file may load scripts, and nothing else that it could read.
QByteArray callOf(const char* function, const QJsonObject& argument) {
    return function + ('(' + compactJson(argument) + ");\n");
}

void addPictureNames(const QJsonArray& steps, QSet<QString>& names) {
    for (const QJsonValue step : steps)
        names << step["before"].toString() << step["after"].toString();
}

} // namespace

Result<ReportFolder> ReportFolder::open(const QString& path) {
    const QDir folder(path);
    if (folder.exists() && !folder.isEmpty() && !(folder.exists("report.js") && folder.exists("steps")))
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 holds other files than a report.").arg(oneLine(path)),
                     "Name a new or an empty folder."};
    if (!folder.mkpath("steps"))
        return Error{ErrorCode::Unsupported, QString("Cannot create the folder %1.").arg(oneLine(path))};
    for (const QString name : {"report.js", "report.css"})
        TRY(writeFile(folder.filePath(name), readFile(":/report/" + name).valueOr({})));
    ReportFolder report;
    report.m_path = folder.absolutePath();
    return report;
}

PictureFolder ReportFolder::pictures() const {
    return {m_path + "/pictures"};
}

QString ReportFolder::indexPath() const {
    return m_path + "/index.html";
}

Status ReportFolder::write(const QString& title, bool isOfTests, qsizetype count,
                           const std::function<Result<JournalEntry>(qsizetype)>& caseAt) const {
    QDir steps(m_path + "/steps");
    for (const QString& name : steps.entryList({"*.js"}, QDir::Files))
        steps.remove(name);
    QJsonArray cases;
    QSet<QString> named;
    for (qsizetype first = 0; first < count; first += casesPerFile) {
        QJsonArray details;
        for (qsizetype index = first; index < std::min(first + casesPerFile, count); ++index) {
            TRY_SET(const JournalEntry entry, caseAt(index));
            cases << QJsonObject{{"line", entry.state.line},
                                 {"title", entry.title},
                                 {"status", nameOf(entry.state.status)},
                                 {"verified", entry.state.isVerified},
                                 {"message", entry.message},
                                 {"durationMs", entry.milliseconds}};
            details << QJsonObject{{"inputs", entry.inputs},
                                   {"outputs", entry.outputs},
                                   {"steps", entry.steps},
                                   {"earlier", entry.earlier}};
            addPictureNames(entry.steps, named);
            for (const QJsonValue attempt : entry.earlier)
                addPictureNames(attempt["steps"].toArray(), named);
        }
        TRY(writeFile(steps.filePath(QString("%1.js").arg(first)),
                      callOf("addDetails", {{"first", first}, {"details", details}})));
    }
    QDir folder(pictures().folder);
    for (const QString& name : folder.entryList({"*.jpg"}, QDir::Files))
        if (!named.contains(name))
            folder.remove(name);
    TRY(writeFile(m_path + "/cases.js",
                  callOf("showReport", {{"title", title},
                                        {"isOfTests", isOfTests},
                                        {"casesPerFile", casesPerFile},
                                        {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                                        {"cases", cases}})));
    return writeFile(indexPath(), readFile(":/report/report.html").valueOr({}));
}

} // namespace clawd
