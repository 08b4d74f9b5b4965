#include "recorder/capture/Manuscript.h"

#include "core/guides/GuideStore.h"
#include "core/guides/Sites.h"
#include "recorder/identity/Describing.h"

namespace clawd {

int Manuscript::numberOf(const Window& window) {
    int& number = m_numbers[window.id];
    if (number == 0 ||
        (window.kind == WindowKind::Dialog && draft.recording.windows[number - 1].title != window.title)) {
        draft.recording.windows << describeWindow(window);
        number = int(draft.recording.windows.size());
    }
    return number;
}

Manuscript::Entry Manuscript::entry(Action action, const Episode& episode, const Seen& element) {
    Entry made{{.action = action, .window = numberOf(episode.window)}};
    if (element) {
        // Typing is described from a glance that may show it, so its picture comes from before.
        const Frame& frame = episode.gesture.moment.frame.image.isNull() && element.glance == episode.before()
                                 ? element.glance->frame
                                 : episode.gesture.moment.frame;
        describeElement(element.glance->view, *element.node, frame).applyTo(made.step, draft.recording);
        made.handle = element.node->handle;
    }
    return made;
}

void Manuscript::dropWhile(const std::function<bool(const Entry&)>& isNeedless) {
    while (!entries.isEmpty() && isNeedless(entries.last()))
        entries.removeLast();
}

void Manuscript::addTyped(Entry entry, const QString& label, const QString& text, Secrecy secrecy) {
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

QMap<QString, QString> Manuscript::typed() const {
    QMap<QString, QString> inUse;
    for (const Entry& one : entries)
        if (one.step.takesText())
            inUse[one.step.parameter] = m_typed[one.step.parameter];
    return inUse;
}

Draft Manuscript::finished() const {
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
