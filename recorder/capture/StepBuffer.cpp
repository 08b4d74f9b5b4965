#include "recorder/capture/StepBuffer.h"

#include "core/guides/GuideStore.h"
#include "core/guides/Sites.h"
#include "recorder/identity/Describing.h"

namespace clawd {

int StepBuffer::numberOf(const Window& window) {
    int& number = m_numbers[window.id];
    if (number == 0 ||
        (window.kind == WindowKind::Dialog && draft.recording.windows[number - 1].title != window.title)) {
        draft.recording.windows << describeWindow(window);
        number = int(draft.recording.windows.size());
    }
    return number;
}

StepBuffer::Entry StepBuffer::entry(Action action, const GestureContext& gestureContext,
                                    const SampledElement& element) {
    Entry made{{.action = action, .window = numberOf(gestureContext.window)}};
    if (element) {
        // Typing is described from a glance that may show it, so its picture comes from before.
        const Frame& frame =
            gestureContext.gesture.moment.frame.image.isNull() && element.treeSample == gestureContext.before()
                ? element.treeSample->frame
                : gestureContext.gesture.moment.frame;
        describeElement(element.treeSample->view, *element.node, frame).applyTo(made.step, draft.recording);
        made.handle = element.node->handle;
    }
    return made;
}

void StepBuffer::dropWhile(const std::function<bool(const Entry&)>& isNeedless) {
    while (!entries.isEmpty() && isNeedless(entries.last()))
        entries.removeLast();
}

void StepBuffer::addTyped(Entry entry, const QString& label, const QString& text, Secrecy secrecy) {
    // The names of steps that were taken back are free again.
    draft.recording = finished().recording;
    const QString name = draft.recording.addParameter(label, secrecy == Secrecy::Password ? QString() : text,
                                                      secrecy != Secrecy::Plain);
    draft.unsure.removeAll(name);
    if (secrecy == Secrecy::Unsure)
        draft.unsure << name;
    if (secrecy == Secrecy::Password)
        draft.passwords << text;
    m_typed[name] = text;
    entry.step.parameter = name;
    entries << entry;
}

QMap<QString, QString> StepBuffer::typed() const {
    QMap<QString, QString> inUse;
    for (const Entry& one : entries)
        if (one.step.takesText())
            inUse[one.step.parameter] = m_typed[one.step.parameter];
    return inUse;
}

Draft StepBuffer::finished() const {
    Draft whole = draft;
    whole.recording.steps.clear();
    QMap<QString, int> uses;
    QString most;
    for (const Entry& one : entries) {
        whole.recording.steps << one.step;
        const RecordedWindow window = whole.recording.windows.value(one.step.window - 1);
        // A dialog may have a class of its own.
        const QString app =
            window.site.isEmpty() ? GuideStore::appOf(window.process, window.appClass) : appOfSite(window.site);
        if (const int count = uses[app] += window.dialog ? 1 : 100;
            !app.isEmpty() && (most.isEmpty() || count > uses[most]))
            most = app;
    }
    whole.app = most;
    whole.texts = typed();
    whole.unsure.removeIf([&](const QString& name) { return !whole.texts.contains(name); });
    return whole;
}

} // namespace clawd
