#include "recorder/replay/WindowBinder.h"

#include "core/base/Lists.h"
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
        return Error{ErrorCode::NotFound, QString("The window %1 has closed.").arg(recorded.label())};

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
        return Error{ErrorCode::NotFound,
                     QString("The window %1 is not open. Open are: %2.")
                         .arg(recorded.label(), labels.isEmpty() ? "none" : labels.mid(0, 8).join(", "))};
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
