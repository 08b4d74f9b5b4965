#include "recorder/capture/StepBuffer.h"

#include "core/guides/GuideStore.h"
#include "core/guides/Sites.h"
#include "recorder/capture/ParameterNames.h"
#include "recorder/identity/ElementDescription.h"

#include <QDir>

namespace clawd {
namespace {

QString mostUsedApp(const Recording& recording) {
    QMap<QString, int> scores;
    QString best;
    for (const Step& step : recording.steps) {
        const RecordedWindow window = recording.windows.value(step.window - 1);
        const QString app =
            window.site.isEmpty() ? GuideStore::appOf(window.process, window.appClass) : appOfSite(window.site);
        if (app.isEmpty())
            continue;
        // A dialog counts for little, because it may have a window class of its own.
        scores[app] += window.dialog ? 1 : 100;
        if (scores.value(app) > scores.value(best))
            best = app;
    }
    return best;
}

} // namespace

int StepBuffer::numberOf(const Window& window) {
    int& number = m_windowNumbers[window.id];
    if (number == 0 ||
        (window.kind == WindowKind::Dialog && draft.recording.windows[number - 1].title != window.title)) {
        draft.recording.windows << describeWindow(window);
        number = int(draft.recording.windows.size());
    }
    return number;
}

StepBuffer::Entry StepBuffer::entry(const Action& action, const GestureContext& context,
                                    const SampledElement& element) {
    Entry made{{.action = action, .window = numberOf(context.window)}};
    if (element) {
        // The picture is from before the gesture, since the tree sample may be later and show what was typed.
        const Frame& frame =
            context.gesture.screen.frame.image.isNull() && element.treeSample == context.before()
                ? element.treeSample->frame
                : context.gesture.screen.frame;
        describeElement(element.treeSample->view, *element.node, frame).applyTo(made.step, draft.recording);
        made.handle = element.node->handle;
        made.byColumn = describedByColumn(*made.step.target, element.treeSample->view, *element.node);
    }
    return made;
}

void StepBuffer::dropWhile(const std::function<bool(const Entry&)>& isNeedless) {
    while (!entries.isEmpty() && isNeedless(entries.last()))
        entries.removeLast();
}

void StepBuffer::addTyped(Entry entry, const QString& label, const QString& text, Secrecy secrecy) {
    // addParameter goes by the steps to see which names are free.
    draft.recording = toDraft().recording;
    // The title of a file dialog, such as "Open", does not name what is typed in it.
    const bool isPath = secrecy == Secrecy::Plain && (QDir::isAbsolutePath(text) || text.startsWith("~/"));
    const QString name = draft.recording.addParameter(
        labelForParameter(label.isEmpty() && isPath ? "file" : label, entry.step, draft.recording),
        secrecy == Secrecy::Password ? QString() : text, secrecy != Secrecy::Plain);
    draft.unsure.removeAll(name);
    if (secrecy == Secrecy::Unsure)
        draft.unsure << name;
    if (secrecy == Secrecy::Password)
        draft.passwords << text;
    m_typed[name] = text;
    *entry.step.input() = Template::ofName(name);
    entries << entry;
}

void StepBuffer::addUnknown(const GestureContext& context, const QString& cause) {
    entries << Entry{{action::Unknown{cause}, numberOf(context.window)}};
}

void StepBuffer::addPointedStep(const Window& window, const std::function<Result<Step>(Recording&)>& make,
                                const QString& value) {
    const int number = numberOf(window);
    // A reading's name must differ from those of the steps so far.
    draft.recording = toDraft().recording;
    if (auto step = make(draft.recording)) {
        step->window = number;
        entries << Entry{.step = *step, .facts = {.value = value}};
    }
}

void StepBuffer::undo() {
    if (entries.isEmpty())
        return;
    const bool wasInMenu = entries.takeLast().step.target.value_or(Fingerprint()).inMenu;
    dropWhile(
        [&](const Entry& entry) { return wasInMenu && entry.step.expect.kind == Consequence::Kind::Menu; });
}

void StepBuffer::addNote(const QString& note) {
    if (!draft.notes.contains(note))
        draft.notes << note;
}

void StepBuffer::makeStorable() {
    constexpr qsizetype limit = Recording::mostSteps;
    QList<RecordedWindow>& windows = draft.recording.windows;
    if (entries.size() > limit || windows.size() > limit) {
        entries.resize(std::min(entries.size(), limit));
        windows.resize(std::min(windows.size(), limit));
        draft.isFull = true;
        addNote(
            QString("The recording ended at its limit of %1 steps, and what was done after that was left out. "
                    "Record the rest under another name.")
                .arg(limit));
    }
    // The last entry is always checked, since a gesture may have changed it and added none.
    for (qsizetype back = 0; last(back) && (back == 0 || !last(back)->wasChecked); ++back) {
        Entry& one = *last(back);
        if (const Status storable = draft.recording.checkStorable(one.step); !storable)
            one = {{action::Unknown{"What was done here could not be stored. " + storable.error().message},
                    one.step.window <= windows.size() ? one.step.window : 0}};
        one.wasChecked = true;
    }
}

QMap<QString, QString> StepBuffer::typed() const {
    QMap<QString, QString> inUse;
    for (const Entry& one : entries)
        if (!one.step.parameter().isEmpty())
            inUse[one.step.parameter()] = m_typed[one.step.parameter()];
    return inUse;
}

Draft StepBuffer::toDraft() const {
    Draft whole = draft;
    whole.recording.steps.clear();
    for (const Entry& one : entries) {
        whole.recording.steps << one.step;
        whole.facts << one.facts;
    }
    whole.app = mostUsedApp(whole.recording);
    whole.texts = typed();
    whole.unsure.removeIf([&](const QString& name) { return !whole.texts.contains(name); });
    return whole;
}

} // namespace clawd
