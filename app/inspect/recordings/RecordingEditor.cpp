#include "app/inspect/recordings/RecordingEditor.h"

#include "core/base/Mailbox.h"
#include "core/base/Text.h"

namespace clawd {

RecordingEditor::RecordingEditor(const UiServices& uiServices)
    : m_store(uiServices.recorderServices.tools.guides) {
    uiServices.runs.replayChanged.add(this, [this, &uiServices] { showReplay(uiServices.runs.replay()); });
    if (!uiServices.runs.replay().steps.isEmpty() && uiServices.permission.mayRead())
        showReplay(uiServices.runs.replay());
}

const StepResult* RecordingEditor::resultAt(int row) const {
    if (row < 0 || row >= m_current.results.size())
        return nullptr;
    const std::optional<StepResult>& result = m_current.results.at(row);
    return result ? &*result : nullptr;
}

void RecordingEditor::show(const StoredRecording& stored) {
    const qsizetype count = stored.recording.steps.size();
    m_guide = stored.key;
    m_current = {stored.recording, QList<std::optional<StepResult>>(count), count > 0 ? 0 : -1};
    m_undoStack.clear();
    m_redoStack.clear();
    m_unsavedBecause.clear();
    m_storedDigest = std::make_shared<QString>(stored.recording.digest());
    changed();
}

void RecordingEditor::open(const QString& guide, const QString& name) {
    if (guide == m_guide && name == recording().name && !m_opening)
        return reload(false);
    m_opening = true;
    m_worker.run([&store = m_store, guide, name](const Context&) { return store.recording(name, guide); },
                 [this](const Result<StoredRecording>& stored) {
                     m_opening = false;
                     if (stored)
                         show(*stored);
                     else
                         failed(stored.error().sentence());
                 });
}

void RecordingEditor::reload(bool dropUnsaved) {
    if (!isOpen() || m_opening || (!dropUnsaved && !m_unsavedBecause.isEmpty()))
        return;
    const auto read = [&store = m_store, guide = m_guide, name = recording().name,
                       storedDigest = m_storedDigest,
                       dropUnsaved](const Context&) -> std::optional<StoredRecording> {
        const auto stored = store.recording(name, guide);
        if (stored && stored->recording.digest() == *storedDigest && !dropUnsaved)
            return std::nullopt;
        return stored.valueOr({});
    };
    m_worker.run(read, [this, dropUnsaved](const std::optional<StoredRecording>& stored) {
        if (stored && (dropUnsaved || m_unsavedBecause.isEmpty()))
            show(*stored);
    });
}

void RecordingEditor::select(int row) {
    if (std::exchange(m_current.row, row) != row)
        selectionChanged();
}

Status RecordingEditor::edit(const std::function<Status(Step&, Recording&)>& change) {
    if (!step())
        return Error{ErrorCode::NotFound, "No step is selected."};
    Version next = m_current;
    TRY(change(next.recording.steps[row()], next.recording));
    next.results[row()].reset();
    if (next.recording.digest() != recording().digest())
        commit(std::move(next));
    return {};
}

Status RecordingEditor::insertAfter(const std::function<Result<Step>(Recording&)>& make) {
    Version next = m_current;
    TRY_SET(const Step added, make(next.recording));
    next.recording.steps.insert(++next.row, added);
    next.results.insert(next.row, std::nullopt);
    commit(std::move(next));
    return {};
}

void RecordingEditor::moveBy(int rows) {
    Version next = m_current;
    next.row += rows;
    next.recording.steps.move(row(), next.row);
    next.results.move(row(), next.row);
    commit(std::move(next));
}

void RecordingEditor::remove() {
    Version next = m_current;
    next.recording.steps.removeAt(row());
    next.results.removeAt(row());
    next.row = std::min(row(), int(next.results.size()) - 1);
    commit(std::move(next));
}

void RecordingEditor::acceptRepair() {
    Version next = m_current;
    std::optional<StepResult>& result = next.results[row()];
    if (!result || !result->hasRepair())
        return;
    applyRepair(next.recording, row() + 1, *result);
    result.reset();
    commit(std::move(next));
}

void RecordingEditor::rejectRepair() {
    if (std::optional<StepResult>& result = m_current.results[row()]) {
        result->repair = result->dropRepair = std::nullopt;
        result->titleRepair.reset();
    }
    changed();
}

void RecordingEditor::commit(Version next) {
    constexpr qsizetype undoLimit = 200;
    // A parameter's name is free again once its last step has gone.
    Recording& edited = next.recording;
    edited.parameters.removeIf([&](const Parameter& parameter) { return !edited.uses(parameter); });
    m_undoStack << std::exchange(m_current, std::move(next));
    if (m_undoStack.size() > undoLimit)
        m_undoStack.removeFirst();
    m_redoStack.clear();
    save();
    changed();
}

void RecordingEditor::switchVersion(QList<Version>& from, QList<Version>& to) {
    to << std::exchange(m_current, from.takeLast());
    save();
    changed();
}

void RecordingEditor::save() {
    m_worker.cancel();
    m_opening = false;
    m_worker.post(
        [this, key = m_guide, edited = recording(), storedDigest = m_storedDigest, mailbox = Mailbox(this)] {
            QString written;
            const auto replace = [&](Guide& guide) -> Status {
                TRY_SET(const Recording saved, guide.recording(edited.name));
                if (saved.digest() != *storedDigest)
                    return Error{ErrorCode::Busy,
                                 QString("Something else has changed %1 meanwhile.").arg(quoted(edited.name))};
                guide.setRecording(edited);
                TRY_SET(const Recording stored, guide.recording(edited.name));
                written = stored.digest();
                return {};
            };
            const auto saved = m_store.update(key, replace, edited.images);
            if (saved)
                *storedDigest = written;
            mailbox.post([this, storedDigest, cause = saved ? QString() : saved.error().sentence()] {
                if (storedDigest != m_storedDigest && !cause.isEmpty())
                    failed(cause);
                if (storedDigest == m_storedDigest && std::exchange(m_unsavedBecause, cause) != cause)
                    changed();
            });
        });
}

void RecordingEditor::forgetResults() {
    m_current.results.fill(std::nullopt);
    for (QList<Version>* versions : {&m_undoStack, &m_redoStack})
        for (Version& version : *versions)
            version.results.fill(std::nullopt);
    changed();
}

void RecordingEditor::showReplay(const ReplayState& replay) {
    const ReplayRequest& request = replay.request;
    if (request.guide != m_guide || request.recording.name != recording().name ||
        request.recording.digest() != recording().digest()) {
        // Another caller's replay is worth showing, but not at the cost of the person's undo.
        if (canUndo() || canRedo() || m_opening)
            return;
        m_worker.cancel();
        show({request.guide, request.recording});
    }
    if (replay.steps.isEmpty())
        for (int row = request.from - 1; row < (request.to > 0 ? request.to : m_current.results.size()); ++row)
            m_current.results[row].reset();
    for (const StepResult& result : replay.steps)
        m_current.results[result.number - 1] = result;

    const auto repaired = std::ranges::find_if(replay.steps, &StepResult::hasRepair);
    if (replay.failure())
        m_current.row = replay.failure()->number - 1;
    else if (replay.running == 0 && repaired != replay.steps.end())
        m_current.row = repaired->number - 1;
    changed();
}

} // namespace clawd
