#include "runs/Journal.h"

#include "core/base/Files.h"
#include "core/base/Native.h"

#include <QJsonDocument>

namespace clawd {
namespace {

const QStringList statusNames{"pending",   "done",   "skipped", "rejected", "failed",
                              "uncertain", "passed", "healed",  "flaky"};

CaseState stateIn(const QJsonObject& json) {
    return {CaseStatus(std::max<qsizetype>(statusNames.indexOf(json["status"].toString()), 0)),
            json["line"].toInt(),
            json["content"].toString().toULongLong(nullptr, 16),
            json["likeness"].toString().toULongLong(nullptr, 16),
            json["verified"].toBool(),
            json["settled"].toBool()};
}

} // namespace

QString nameOf(CaseStatus status) {
    return statusNames.at(int(status));
}

JournalEntry JournalEntry::fromJson(const QJsonObject& json) {
    return {json["id"].toString(),          stateIn(json),
            json["title"].toString(),       json["message"].toString(),
            json["durationMs"].toInteger(), json["inputs"].toObject(),
            json["outputs"].toObject(),     json["steps"].toArray(),
            json["earlier"].toArray(),      QDateTime::fromString(json["time"].toString(), Qt::ISODate),
            json["source"].toString()};
}

QJsonObject JournalEntry::toJson() const {
    QJsonObject json{{"id", id},
                     {"status", nameOf(state.status)},
                     {"line", state.line},
                     {"content", QString::number(state.content, 16)},
                     {"likeness", QString::number(state.likeness, 16)},
                     {"title", title},
                     {"verified", state.isVerified},
                     {"settled", state.isSettled},
                     {"message", message},
                     {"durationMs", milliseconds},
                     {"inputs", inputs},
                     {"outputs", outputs},
                     {"steps", steps},
                     {"earlier", earlier}};
    if (!source.isEmpty())
        json["source"] = source;
    return json;
}

Result<std::unique_ptr<Journal>> Journal::open(const QString& path) {
    std::unique_ptr<Journal> journal(new Journal);
    auto lock = FileLock::take(path + ".lock");
    if (!lock && lock.error().code == ErrorCode::Busy)
        return Error{ErrorCode::Busy, QString("Another run is using %1.").arg(path),
                     "Wait for it, or stop it."};
    TRY_SET(journal->m_lock, std::move(lock));
    journal->m_file.setFileName(path);
    TRY(journal->refresh());
    return journal;
}

Result<std::unique_ptr<Journal>> Journal::follow(const QString& path) {
    std::unique_ptr<Journal> journal(new Journal);
    journal->m_file.setFileName(path);
    TRY(journal->refresh());
    return journal;
}

Status Journal::refresh() {
    const std::scoped_lock lock(m_mutex);
    if (!m_file.exists())
        return {};
    // Opened anew, since its buffer may hold a cut line that the writer has replaced.
    m_file.close();
    if (!m_file.open(QIODevice::ReadOnly) || !m_file.seek(m_end))
        return Error{ErrorCode::Unsupported,
                     QString("Cannot read %1: %2.").arg(m_file.fileName(), m_file.errorString())};
    // A last line without its end was cut short, and nothing was done on the strength of it.
    for (QByteArray line; (line = m_file.readLine()).endsWith('\n'); m_end += line.size(), ++m_linesRead) {
        const QJsonObject json = QJsonDocument::fromJson(line).object();
        if (json["formatVersion"].toInt() > formatVersion)
            return Error{ErrorCode::Unsupported,
                         QString("%1 was written by a newer clawdcursor.").arg(m_file.fileName()),
                         "Update clawdcursor to go on with this run."};
        if (json.contains("formatVersion"))
            m_settings = json["run"].toObject();
        else if (statusNames.contains(json["status"].toString()))
            m_places[json["id"].toString()] = {stateIn(json), m_end};
        else
            return Error{
                ErrorCode::InvalidArgument,
                QString("Line %2 of %1 is damaged, so a row may have been entered that it no longer names.")
                    .arg(m_file.fileName(), QString::number(m_linesRead + 1)),
                "Check the application, and delete that line."};
    }
    return {};
}

Status Journal::append(const QJsonObject& line, bool mayBeLost) {
    if (!m_file.isWritable()) {
        m_file.close();
        (void)m_file.open(QIODevice::ReadWrite, QFile::ReadOwner | QFile::WriteOwner);
    }
    const QByteArray bytes = compactJson(line) + '\n';
    if (!m_file.isOpen() || (m_file.size() != m_end && !m_file.resize(m_end)) || !m_file.seek(m_end) ||
        m_file.write(bytes) != bytes.size() || !m_file.flush() || (!mayBeLost && !native::syncToDisk(m_file)))
        return Error{ErrorCode::Unsupported,
                     QString("Cannot write %1: %2.").arg(m_file.fileName(), m_file.errorString())};
    m_end += bytes.size();
    return {};
}

QJsonObject Journal::settings() const {
    const std::scoped_lock lock(m_mutex);
    return m_settings;
}

Status Journal::setSettings(const QJsonObject& settings) {
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_settings, settings) == settings)
        return {};
    return append({{"formatVersion", formatVersion}, {"run", settings}}, false);
}

void Journal::reserve(const QString& id) {
    const std::scoped_lock lock(m_mutex);
    m_places.insert(id, m_places.value(id));
}

CaseState Journal::stateOf(const QString& id) const {
    const std::scoped_lock lock(m_mutex);
    return m_places.value(id).state;
}

QHash<QString, CaseState> Journal::states() const {
    const std::scoped_lock lock(m_mutex);
    QHash<QString, CaseState> all;
    for (const auto& [id, place] : m_places.asKeyValueRange())
        if (place.offset >= 0)
            all[id] = place.state;
    return all;
}

Result<JournalEntry> Journal::read(const QString& id) const {
    const std::scoped_lock lock(m_mutex);
    const Place place = m_places.value(id);
    if (place.offset < 0)
        return JournalEntry{id};
    m_file.seek(place.offset);
    TRY_SET(const QJsonObject json, parseJsonObject(m_file.readLine(), m_file.fileName()));
    return JournalEntry::fromJson(json);
}

Status Journal::settle(const QString& id, CaseStatus status) {
    TRY_SET(JournalEntry entry, read(id));
    entry.state.status = status;
    entry.state.isSettled = true;
    entry.message = "The user asked for it to be entered again.";
    if (status != CaseStatus::Pending)
        entry.message = status == CaseStatus::Done ? "The user settled it as done." : "The user left it out.";
    return add(entry);
}

Status Journal::sync() {
    const std::scoped_lock lock(m_mutex);
    return !m_file.isWritable() || native::syncToDisk(m_file)
               ? Status()
               : Error{ErrorCode::Unsupported,
                       QString("Cannot write %1: %2.").arg(m_file.fileName(), m_file.errorString())};
}

Status Journal::add(const JournalEntry& entry, bool mayBeLost) {
    TRY(beforeAdding ? beforeAdding(entry) : Status());
    const std::scoped_lock lock(m_mutex);
    const qint64 offset = m_end;
    QJsonObject line = entry.toJson();
    line["time"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    TRY(append(line, mayBeLost));
    m_places[entry.id] = {entry.state, offset};
    return {};
}

} // namespace clawd
