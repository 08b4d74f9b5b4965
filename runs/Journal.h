#pragma once

#include "core/base/FileLock.h"

#include <QDateTime>
#include <QFile>
#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <mutex>

namespace clawd {

// Of a row or a test. The last three are for tests only.
enum class CaseStatus { Pending, Done, Skipped, Rejected, Failed, Uncertain, Passed, Healed, Flaky };
QString nameOf(CaseStatus status);

// What is needed of each entry without reading it again.
struct CaseState {
    CaseStatus status = CaseStatus::Pending;
    int line = 0;         // 0 without an entry, and -1 once the row has left the sheet.
    quint64 content = 0;  // A hash of all that the row holds,
    quint64 likeness = 0; // and of its values alone, however they are spelt.
    bool isVerified = false;
    bool isSettled = false; // Its status is what a person has said.

    bool mayHaveBeenEntered() const { return status == CaseStatus::Done || status == CaseStatus::Uncertain; }
    bool canBeSettled() const {
        return status == CaseStatus::Uncertain || status == CaseStatus::Rejected ||
               (status == CaseStatus::Done && !isVerified);
    }
};

// What has become of a row or a test. It holds no secret.
struct JournalEntry {
    QString id;
    CaseState state;
    QString title;

    QString message;
    qint64 milliseconds = 0;
    QJsonObject inputs;
    QJsonObject outputs;
    QJsonArray steps;
    QJsonArray earlier; // The attempts that failed before this one, each with its message and steps.
    QDateTime time;     // When it was added.
    QString source;     // Where another scheduler has this row, in that scheduler's own words.

    static JournalEntry fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

// A file of JSON lines that only grows, in which a row's last entry counts. One process has it open at a time.
// Safe to use from any thread.
class Journal {
public:
    // That of the run with these results.
    static QString pathFor(const QString& results) { return results + ".journal"; }
    // A new one is written only once there is something to add.
    static Result<std::unique_ptr<Journal>> open(const QString& path);
    // Only to read one that another process may be writing. It need not exist yet.
    static Result<std::unique_ptr<Journal>> follow(const QString& path);
    // Takes in what has been added since.
    Status refresh();

    // What the run was started with; empty for a new journal.
    QJsonObject settings() const;
    Status setSettings(const QJsonObject& settings);

    // Sets its memory aside now, so that none is added as the run goes on.
    void reserve(const QString& id);
    CaseState stateOf(const QString& id) const;
    QHash<QString, CaseState> states() const;
    // Pending if there is none.
    Result<JournalEntry> read(const QString& id) const;

    // Unless `mayBeLost`, it is on the disk when this returns.
    Status add(const JournalEntry& entry, bool mayBeLost = false);

    // Those that may be lost are on the disk too when this returns.
    Status sync();
    // If it is set, an entry is added only once this has succeeded. Set it before any thread adds one.
    std::function<Status(const JournalEntry&)> beforeAdding;

    // What a person has found in the application: the row is done, is to be skipped, or is pending again.
    Status settle(const QString& id, CaseStatus status);

    static constexpr int formatVersion = 1;

private:
    struct Place {
        CaseState state;
        qint64 offset = -1;
    };

    Journal() = default;
    Status append(const QJsonObject& line, bool mayBeLost);

    std::unique_ptr<FileLock> m_lock;
    mutable std::mutex m_mutex;
    mutable QFile m_file;
    qint64 m_end = 0; // Of the last whole line.
    int m_linesRead = 0;
    QJsonObject m_settings;
    QHash<QString, Place> m_places;
};

} // namespace clawd
