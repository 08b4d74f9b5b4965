#include "recorder/replay/WindowBinder.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "recorder/identity/NameSimilarity.h"

namespace clawd {

namespace {

// On Wayland an application may go by its desktop entry, such as org.xfce.mousepad, or only by its program.
bool hasItsClass(const Window& window, const RecordedWindow& recorded) {
    const QString now = window.appClass.toLower();
    const QString then = recorded.appClass.toLower();
    if (then.isEmpty() || now == then)
        return true;
    const QString program = window.process.toLower();
    if (now != program && then != program)
        return false;
    const QString other = now == program ? then : now;
    const bool namesProgram =
        other.count('.') >= 2 && QString(other).remove('.').endsWith(QString(program).remove('-'));
    return namesProgram || (!other.isEmpty() && isSameButForNumbers(window.title, recorded.title));
}

// A window with the recorded label may be open and still not do. Listing it would explain nothing.
Error missingWindowError(const RecordedWindow& recorded, const WindowList& windows, const QStringList& labels) {
    const auto namesake = std::ranges::find_if(windows.all, [&](const Window& window) {
        return window.isApplication() && window.title == recorded.title &&
               window.process.compare(recorded.process, Qt::CaseInsensitive) == 0;
    });
    if (namesake == windows.all.end())
        return {ErrorCode::NotFound,
                labels.isEmpty() ? QString("The window %1 is not open, nor is any other.").arg(recorded.label())
                                 : QString("The window %1 is not open. Open windows: %2.")
                                       .arg(recorded.label(), labels.mid(0, 8).join(", ")),
                recorded.dialog ? "Check the step that should have opened it." : "Open it, and replay again."};
    const QString advice = "If it is the right window, record the step again.";
    if (!hasItsClass(*namesake, recorded))
        return {ErrorCode::NotFound,
                QString("The window %1 is open, but its class is %2, and was %3 in the recording.")
                    .arg(recorded.label(), quoted(namesake->appClass), quoted(recorded.appClass)),
                advice};
    if ((namesake->kind == WindowKind::Dialog) != recorded.dialog)
        return {ErrorCode::NotFound,
                QString(recorded.dialog
                            ? "The window %1 is open, but it was a dialog in the recording and is not one now."
                            : "The window %1 is open, but it is a dialog now and was not one in the recording.")
                    .arg(recorded.label()),
                advice};
    return {ErrorCode::NotFound,
            QString("The recording needs another window %1 besides the one that it has used.")
                .arg(recorded.label()),
            "Open it, and replay again."};
}

} // namespace

QList<Window> WindowBinder::candidates(int number, const WindowList& windows) const {
    const RecordedWindow recorded = m_recorded.value(number - 1);
    QList<Window> found = windows.all;
    found.removeIf([&](const Window& window) {
        const bool isOfItsApp = window.isApplication() &&
                                window.process.compare(recorded.process, Qt::CaseInsensitive) == 0 &&
                                hasItsClass(window, recorded);
        // A dialog that is opened twice may come back as the same window.
        return !isOfItsApp || (window.kind == WindowKind::Dialog) != recorded.dialog ||
               (!recorded.dialog && m_bound.key(window.id) != 0);
    });
    return found;
}

bool WindowBinder::needsStart(int number, const WindowList& windows) const {
    return !m_recorded.value(number - 1).dialog && !m_bound.contains(number) &&
           candidates(number, windows).isEmpty();
}

Result<Window> WindowBinder::find(int number, const WindowList& windows) {
    const RecordedWindow recorded = m_recorded.value(number - 1);
    if (const Window* known = windows.find(m_bound.value(number)))
        return *known;
    if (m_bound.contains(number) && !recorded.dialog)
        return Error{ErrorCode::NotFound, QString("The window %1 has closed.").arg(recorded.label()),
                     "Open it, and replay again."};

    QList<Window> found = candidates(number, windows);
    const auto hasItsTitle = [&](const Window& window) {
        return isSameButForNumbers(window.title, recorded.title);
    };
    const auto isOurDoing = [&](const Window& window) { return m_opened.contains(window.id); };
    // A document may be another one each time. A dialog with another title asks another question.
    if (recorded.dialog)
        found.removeIf([&](const Window& window) {
            return !hasItsTitle(window) && !isRewording(recorded.title, window.title, false) &&
                   !isOurDoing(window);
        });
    narrow(found, isOurDoing);
    narrow(found, [&](const Window& window) {
        return std::ranges::any_of(m_bound, [&](WindowId id) { return window.owner == id; });
    });
    narrow(found, [&](const Window& window) { return isSameName(window.title, recorded.title); });
    narrow(found, hasItsTitle);
    narrow(found, &Window::focused);

    QStringList labels;
    for (const Window& window : found.isEmpty() ? windows.all : found)
        if (window.isApplication())
            labels << window.label();
    if (found.isEmpty())
        return missingWindowError(recorded, windows, labels);
    if (found.size() > 1)
        return Error{
            ErrorCode::Ambiguous,
            QString("Several windows could be %1: %2.").arg(recorded.label(), labels.mid(0, 8).join(", ")),
            "Bring the one you mean to the front."};
    m_bound[number] = found.first().id;
    return found.first();
}

void WindowBinder::forgetClosed(const WindowList& windows) {
    m_opened.removeIf([&](WindowId id) { return !windows.find(id); });
    m_bound.removeIf([&](QHash<int, WindowId>::iterator bound) { return !windows.find(*bound); });
    m_used.removeIf([&](int number) { return !m_bound.contains(number); });
    m_wasStarted.clear();
}

} // namespace clawd
