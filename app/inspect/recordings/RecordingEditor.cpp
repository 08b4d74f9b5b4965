#include "app/inspect/recordings/RecordingEditor.h"

#include "core/base/Mailbox.h"
#include "core/base/Text.h"
#include "core/guides/FlowLoader.h"

namespace clawd {

RecordingEditor::RecordingEditor(const UiServices& uiServices)
    : m_store(uiServices.recorderServices.tools.guides) {
    uiServices.runs.replayChanged.add(this, [this, &uiServices] { showReplay(uiServices.runs.replay()); });
    if (!uiServices.runs.replay().steps.isEmpty() && uiServices.permission.mayRead())
        showReplay(uiServices.runs.replay());
}

const StepResult* RecordingEditor::resultAt(int row) const {
    if (row < 0 || row >= m_rows.size())
        return nullptr;
    const auto found = m_current.results.constFind(m_rows.at(row).step->id);
    return found == m_current.results.constEnd() ? nullptr : &*found;
}

void RecordingEditor::setCurrent(Version next) {
    m_current = std::move(next);
    m_rows = recording().allSteps();
    m_current.row = std::min(m_current.row, int(m_rows.size()) - 1);
    checkFlow();
}

void RecordingEditor::checkFlow() {
    const auto check = [&store = m_store, flow = recording(), guide = m_guide](const Context&) {
        const Result<Recording> loaded = guide.isEmpty() ? flow : FlowLoader(store).load(flow, guide);
        return loaded ? QString() : loaded.error().sentence();
    };
    m_checker.run(check, [this](const QString& problem) {
        if (std::exchange(m_problem, problem) != problem)
            changed();
    });
}

void RecordingEditor::show(const StoredRecording& stored) {
    const bool isOther = stored.key != m_guide || stored.recording.name != recording().name;
    m_guide = stored.key;
    m_problem.clear();
    m_values.clear();
    setCurrent({stored.recording, {}, 0});
    m_undoStack.clear();
    m_redoStack.clear();
    m_unsavedBecause.clear();
    m_storedDigest = std::make_shared<QString>(stored.recording.digest());
    if (isOther)
        opened();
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
    const auto [siblings, position] = next.recording.placeOf(step()->id);
    TRY(change((*siblings)[position], next.recording));
    next.results.remove(step()->id);
    if (next.recording.digest() != recording().digest())
        commit(std::move(next));
    return {};
}

Status RecordingEditor::editWhole(const std::function<Status(Recording&)>& change) {
    Version next = m_current;
    TRY(change(next.recording));
    const QJsonObject json = next.recording.toJson();
    TRY(Recording::fromJson(next.recording.name, json));
    if (json != recording().toJson())
        commit(std::move(next));
    return {};
}

Status RecordingEditor::insertBelow(const std::function<Result<Step>(Recording&)>& make) {
    Version next = m_current;
    TRY_SET(Step added, make(next.recording));
    added.id = "added";
    TRY(StepMoves::insert(next.recording, {added}, StepMoves::below(m_rows, row())));
    // Numbering gives it an id of its own.
    const auto [siblings, position] = next.recording.placeOf(added.id);
    (*siblings)[position].id.clear();
    next.recording.numberSteps();
    const QString id = siblings->at(position).id;
    commit(std::move(next), id);
    return {};
}

Status RecordingEditor::insertRecording(const Recording& added) {
    Version next = m_current;
    const Recording adopted = next.recording.adopt(added);
    next.recording.handlers += adopted.handlers;
    TRY(StepMoves::insert(next.recording, adopted.steps, StepMoves::below(m_rows, row())));
    commit(std::move(next));
    return {};
}

Status RecordingEditor::addHandler(const Condition& when, const Recording& answer) {
    Version next = m_current;
    next.row = int(m_rows.size());
    const QList<Step> steps = next.recording.adopt(answer).steps;
    next.recording.handlers << Handler{when, steps};
    TRY(Recording::fromJson(next.recording.name, next.recording.toJson()));
    commit(std::move(next));
    return {};
}

Status RecordingEditor::moveTo(const StepDestination& destination) {
    Version next = m_current;
    const QString id = step()->id;
    TRY(StepMoves::move(next.recording, id, destination));
    commit(std::move(next), id);
    return {};
}

void RecordingEditor::remove() {
    Version next = m_current;
    const auto [siblings, position] = next.recording.placeOf(step()->id);
    next.results.remove(siblings->takeAt(position).id);
    next.recording.handlers.removeIf([](const Handler& handler) { return handler.steps.isEmpty(); });
    if (const QSet<QString> lost = recording().variableNames() - next.recording.variableNames();
        next.recording.outputs)
        next.recording.outputs->removeIf([&](const QString& name) { return lost.contains(name); });
    commit(std::move(next));
}

void RecordingEditor::acceptRepair() {
    const StepResult* result = resultAt(row());
    if (!result || !result->hasRepair())
        return;
    Version next = m_current;
    applyRepair(next.recording, *result);
    next.results.remove(result->id);
    commit(std::move(next));
}

void RecordingEditor::rejectRepair() {
    if (resultAt(row())) {
        StepResult& result = m_current.results[step()->id];
        result.repair = result.dropRepair = std::nullopt;
        result.titleRepair.reset();
        result.newHandler.reset();
    }
    changed();
}

void RecordingEditor::commit(Version next, const QString& selected) {
    constexpr qsizetype undoLimit = 200;
    // A parameter's name is free again once its last step has gone.
    next.recording.removeUnusedParameters();
    next.recording.numberSteps();
    if (const auto [siblings, position] = next.recording.placeOf(selected); siblings)
        next.row = siblings->at(position).number - 1;
    m_undoStack << m_current;
    setCurrent(std::move(next));
    if (m_undoStack.size() > undoLimit)
        m_undoStack.removeFirst();
    m_redoStack.clear();
    save();
    changed();
}

void RecordingEditor::switchVersion(QList<Version>& from, QList<Version>& to) {
    to << m_current;
    setCurrent(from.takeLast());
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
    m_current.results.clear();
    m_values.clear();
    for (QList<Version>* versions : {&m_undoStack, &m_redoStack})
        for (Version& version : *versions)
            version.results.clear();
    changed();
}

void RecordingEditor::showReplay(const ReplayState& replay) {
    const ReplayRequest& request = replay.request;
    if (request.guide != m_guide || request.recording.name != recording().name ||
        request.recording.digest() != recording().digest()) {
        // Another caller's replay is worth showing, but not at the cost of the person's undo.
        if (canUndo() || canRedo() || m_opening || request.guide.isEmpty())
            return;
        m_worker.cancel();
        show({request.guide, request.recording});
    }
    if (replay.running == 0)
        m_values = replay.variables;
    for (int row = request.from - 1; row < (request.to > 0 ? request.to : m_rows.size()); ++row)
        m_current.results.remove(m_rows.at(row).step->id);
    // Of a step's rounds in a loop, the worst is shown. A called flow's steps count for the call.
    const auto severityOf = [](const StepResult& result) {
        return result.error ? 3 : result.hasRepair() ? 2 : int(result.isUnverified());
    };
    int row = -1;
    int worst = 1;
    for (StepResult result : replay.steps) {
        row = result.flow.isEmpty() ? result.number - 1 : row;
        if (row < 0 || (!result.flow.isEmpty() && severityOf(result) == 0))
            continue;
        result.id = m_rows.at(row).step->id;
        if (!result.flow.isEmpty()) {
            result.repair = result.dropRepair = std::nullopt;
            result.titleRepair.reset();
        }
        if (!m_current.results.contains(result.id) ||
            severityOf(result) >= severityOf(m_current.results[result.id]))
            m_current.results[result.id] = result;
        if (severityOf(result) > worst && (result.error || replay.running == 0)) {
            worst = severityOf(result);
            m_current.row = row;
        }
    }
    changed();
}

} // namespace clawd
