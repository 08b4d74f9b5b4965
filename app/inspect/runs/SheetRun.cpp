#include "app/inspect/runs/SheetRun.h"

#include "core/base/Files.h"

namespace clawd {
namespace {

QMap<QString, QString> textsIn(const QJsonValue& json) {
    QMap<QString, QString> texts;
    for (const QString& name : json.toObject().keys())
        texts[name] = json[name].toString();
    return texts;
}

QJsonObject jsonOfTexts(const QMap<QString, QString>& texts) {
    QJsonObject json;
    for (const auto& [name, text] : texts.asKeyValueRange())
        json[name] = text;
    return json;
}

} // namespace

SheetRun SheetRun::fromJson(const QString& id, const QJsonObject& json) {
    SheetRun run{id,
                 json["guide"].toString(),
                 json["job"].toString(),
                 json["sheet"].toString(),
                 textsIn(json["columns"]),
                 textsIn(json["fixed"]),
                 textsIn(json["flags"]),
                 json["private"].toBool(),
                 json["allowHealing"].toBool(),
                 QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs),
                 {},
                 json["needsLook"].toBool(),
                 json["message"].toString()};
    for (int status = 0; status <= int(CaseStatus::Uncertain); ++status)
        if (const qint64 count = json["counts"][nameOf(CaseStatus(status))].toInteger(); count > 0)
            run.counts[CaseStatus(status)] = count;
    return run;
}

QJsonObject SheetRun::toJson() const {
    QJsonObject byName;
    for (const auto& [status, count] : counts.asKeyValueRange())
        byName[nameOf(status)] = count;
    return {{"formatVersion", 1},
            {"guide", guide},
            {"job", job},
            {"sheet", sheetPath},
            {"columns", jsonOfTexts(columns)},
            {"fixed", jsonOfTexts(fixed)},
            {"flags", jsonOfTexts(flags)},
            {"private", isPrivate},
            {"allowHealing", allowsHealing},
            {"time", time.toString(Qt::ISODateWithMs)},
            {"counts", byName},
            {"needsLook", needsLook},
            {"message", message}};
}

bool needsLook(const CaseState& row) {
    using enum CaseStatus;
    return row.status == Done ? !row.isVerified && !row.isSettled
                              : row.status != Pending && row.status != Skipped;
}

QString SheetRun::folder() const {
    return dataPath("runs/" + id);
}

Result<RowSource> SheetRun::source() const {
    TRY_SET(const Spellings spellings, Spellings::fromFlags(flags));
    return RowSource{sheetPath, flags["sheet"], flags["encoding"], flags["key"], columns, spellings, fixed};
}

QStringList SheetRun::arguments() const {
    // Mending the job between a first row and the rest is the usual way to work here.
    QStringList words{"--app=" + guide, "--rows=" + sheetPath, "--out=" + resultsPath(), "--flow-changed"};
    for (const auto& [name, column] : columns.asKeyValueRange())
        words << QString("--map=%1=%2").arg(name, column);
    for (const auto& [name, value] : fixed.asKeyValueRange())
        words << QString("--set=%1=%2").arg(name, value);
    for (const auto& [flag, value] : flags.asKeyValueRange())
        if (!value.isEmpty())
            words << QString("--%1=%2").arg(flag, value);
    if (isPrivate)
        words << "--jobs=1";
    if (allowsHealing)
        words << "--allow-healing";
    return words;
}

} // namespace clawd
