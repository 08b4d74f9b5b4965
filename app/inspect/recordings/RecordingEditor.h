#pragma once

#include "app/inspect/UiServices.h"
#include "app/inspect/recordings/StepMoves.h"

namespace clawd {

// The recording that is open in the window. Every edit is saved at once, and can be undone. Lives on the GUI
// thread.
class RecordingEditor : public QObject {
public:
    explicit RecordingEditor(const UiServices& uiServices);

    bool isOpen() const { return !m_guide.isEmpty(); }
    const QString& guide() const { return m_guide; }
    const Recording& recording() const { return m_current.recording; }
    // One for each row.
    const QList<ListedStep>& rows() const { return m_rows; }
    // What came of a step when it last ran; null if it has not. Rows count from 0.
    const StepResult* resultAt(int row) const;
    bool hasResults() const { return !m_current.results.isEmpty(); }
    // The selected step, or -1.
    int row() const { return m_current.row; }
    const Step* step() const { return row() < 0 ? nullptr : m_rows.at(row()).step; }
    // Why the last edit is in memory only.
    const QString& unsavedBecause() const { return m_unsavedBecause; }
    // Why it cannot run as it is; empty if it can.
    const QString& problem() const { return m_problem; }
    // As the last replay has left them, without secrets.
    const QMap<QString, QString>& values() const { return m_values; }

    void open(const QString& guide, const QString& name);
    // Loads what others have changed in its file. Edits that could not be saved prevent that, unless
    // `dropUnsaved`.
    void reload(bool dropUnsaved);
    void select(int row);
    // Whatever is selected. A change that could not be stored is refused.
    Status editWhole(const std::function<Status(Recording&)>& change);

    // These act on the selected step.
    Status edit(const std::function<Status(Step&, Recording&)>& change);
    // On the next line, which for a branch or a loop is inside it.
    Status insertBelow(const std::function<Result<Step>(Recording&)>& make);
    Status moveTo(const StepDestination& destination);
    void remove();
    // Puts a new recording's steps on the next line.
    Status insertRecording(const Recording& added);
    // The steps of `answer` become a new handler's.
    Status addHandler(const Condition& when, const Recording& answer);
    void acceptRepair();
    void rejectRepair();

    bool canUndo() const { return !m_undoStack.isEmpty(); }
    bool canRedo() const { return !m_redoStack.isEmpty(); }
    void undo() { switchVersion(m_undoStack, m_redoStack); }
    void redo() { switchVersion(m_redoStack, m_undoStack); }
    void save();
    void forgetResults();

    Notifier<> changed;
    Notifier<> opened; // Another recording, or none.
    Notifier<> selectionChanged;
    Notifier<QString> failed;

private:
    struct Version {
        Recording recording;
        QHash<QString, StepResult> results; // By the ids of the steps.
        int row = -1;
    };
    void show(const StoredRecording& stored);
    // Selects the step with that id, if one is given.
    void commit(Version next, const QString& selected = {});
    void setCurrent(Version next);
    void checkFlow();
    void switchVersion(QList<Version>& from, QList<Version>& to);
    void showReplay(const ReplayState& replay);

    const GuideStore& m_store;
    QString m_guide;
    Version m_current;
    QList<ListedStep> m_rows; // They point into that.
    QList<Version> m_undoStack;
    QList<Version> m_redoStack;
    QString m_unsavedBecause;
    QString m_problem;
    QMap<QString, QString> m_values;
    // The digest of what we last read or wrote. Only the worker touches it.
    std::shared_ptr<QString> m_storedDigest;
    bool m_opening = false;
    Worker m_worker;
    Worker m_checker;
};

} // namespace clawd
