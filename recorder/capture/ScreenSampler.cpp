#include "recorder/capture/ScreenSampler.h"

namespace clawd {
namespace {

// Listing the windows is cheap, and a menu may be open for only a few times this long.
constexpr Millis windowListInterval = 10ms;
// Pictures are taken at most this often, and less often where taking one is slow.
constexpr Millis shortestFrameInterval = 25ms;
// Trees are read this often even if nothing happens, because a tree may change later than its pixels.
constexpr Millis idleTreeInterval = 300ms;
// The pause between reads of a tree leaves the application time to serve the person.
constexpr Millis shortestTreePause = 5ms;
constexpr Millis longestTreePause = 60ms;
// Long enough to read a large window such as a maximized spreadsheet. After that it is taken to hang.
constexpr Millis treeSampleTimeout = 3s;
// Steps are built some time after their gestures, and need the samples of a window that has closed since.
constexpr Millis closedWindowRetention = 60s;
// Input is reported within moments, so a short history will do. A picture of the screen takes megabytes.
constexpr size_t mostScreenSamples = 300;
constexpr qsizetype mostPictures = 10;

QList<WindowId> idsOf(const WindowList& windows) {
    QList<WindowId> ids;
    for (const Window& window : windows.all)
        if (!window.ours && window.kind != WindowKind::Notice)
            ids << window.id;
    return ids;
}

} // namespace

const Window* ScreenSample::hitWindowAt(ScreenPoint point) const {
    const auto found = std::ranges::find_if(windows.all, [&](const Window& window) {
        return !window.minimized && window.kind != WindowKind::Notice &&
               (window.bounds == window.surface ? window.frame.united(window.bounds) : window.bounds)
                   .contains(point);
    });
    return found == windows.all.end() ? nullptr : &*found;
}

ScreenSampler::ScreenSampler(const Observer& observer, qint64 pid) : m_observer(observer), m_pid(pid) {
    sampleScreen();
    const WindowList windows = screenBefore(Clock::now()).windows;
    if (const Window* active = windows.active(); active && (pid == 0 || active->pid == pid))
        sampleTree(*active);
    m_screenThread = std::jthread([this](const std::stop_token& stop) { sampleScreenUntil(stop); });
    m_treeThread = std::jthread([this](const std::stop_token& stop) { sampleTreesUntil(stop); });
}

void ScreenSampler::requestTreeSample(std::optional<ScreenPoint> pointer) {
    const std::scoped_lock lock(m_mutex);
    if (pointer)
        m_pointer = pointer;
    m_isTreeSampleDue = true;
    m_changed.notify_all();
}

void ScreenSampler::markGesture(Clock::time_point began) {
    const std::scoped_lock lock(m_mutex);
    m_lastGestureBegan = began;
}

void ScreenSampler::sampleScreen() {
    const ReadPorts& readPorts = m_observer.readPorts();
    ScreenSample screen{{}, readPorts.windows.windows().valueOr({}), {}, readPorts.clipboard.generation()};
    screen.time = Clock::now();
    std::unique_lock lock(m_mutex);
    const bool windowsChanged =
        m_screenSamples.empty() || idsOf(m_screenSamples.back().windows) != idsOf(screen.windows);
    if (!m_screenSamples.empty())
        screen.frame = m_screenSamples.back().frame;
    // A long read of a large window must not delay the sample of a menu that has just opened.
    if (windowsChanged)
        std::exchange(m_treeReadStop, {}).request_stop();
    m_screenSamples.push_back(screen);
    lock.unlock();

    bool pixelsChanged = false;
    if (const auto layout = readPorts.windows.layout();
        layout && (windowsChanged || screen.time >= m_nextFrame)) {
        const Frame frame = m_observer.capture(layout->extent()).valueOr({});
        pixelsChanged = frame.image != screen.frame.image;
        m_nextFrame =
            Clock::now() + std::max<Clock::duration>(shortestFrameInterval, 4 * (Clock::now() - screen.time));
        if (pixelsChanged)
            screen = {Clock::now(), screen.windows, frame, screen.copies};
    }
    lock.lock();
    if (pixelsChanged)
        m_screenSamples.push_back(screen);
    const auto pictureCount = [this] {
        QSet<qint64> pictures;
        for (const ScreenSample& one : m_screenSamples)
            pictures << one.frame.image.cacheKey();
        return pictures.size();
    };
    while (m_screenSamples.size() > mostScreenSamples || pictureCount() > mostPictures)
        m_screenSamples.pop_front();
    m_isTreeSampleDue |= windowsChanged || pixelsChanged;
    m_changed.notify_all();
}

void ScreenSampler::sampleScreenUntil(const std::stop_token& stop) {
    const Context context{.stop = stop};
    while (context.pause(windowListInterval))
        sampleScreen();
}

// The window with the focus or an open menu, the one under the pointer, and one that is being waited for.
QList<Window> ScreenSampler::windowsToRead(const WindowList& windows) {
    QList<Window> chosen;
    const auto choose = [&](const Window* window) {
        const Window* host = window ? &windows.hostOf(*window) : nullptr;
        const bool fits = host && host->isApplication() && !host->minimized &&
                          (m_pid == 0 || host->pid == m_pid) &&
                          std::ranges::find(chosen, host->id, &Window::id) == chosen.end();
        if (fits)
            chosen << *host;
        return fits;
    };
    choose(windows.active());
    choose(m_pointer ? m_screenSamples.back().hitWindowAt(*m_pointer) : nullptr);
    choose(windows.find(std::exchange(m_awaitedWindow, 0)));
    return chosen;
}

void ScreenSampler::sampleTreesUntil(const std::stop_token& stop) {
    const std::stop_callback abandon(stop, [this] {
        const std::scoped_lock lock(m_mutex);
        m_treeReadStop.request_stop();
    });
    for (const Context context{.stop = stop}; context.check();) {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, stop, idleTreeInterval, [this] { return m_isTreeSampleDue; });
        m_isTreeSampleDue = false;
        const QList<Window> windows = windowsToRead(m_screenSamples.back().windows);
        lock.unlock();
        const auto began = Clock::now();
        for (const Window& window : windows)
            if (context.check())
                sampleTree(window);
        (void)context.pause(std::clamp(Millis(millisSince(began) / 4), shortestTreePause, longestTreePause));
    }
}

void ScreenSampler::sampleTree(const Window& window) {
    std::unique_lock lock(m_mutex);
    const Context context{.stop = m_treeReadStop.get_token()};
    TreeSample treeSample{Clock::now(), {}, {}, m_screenSamples.back().frame};
    const WindowList windows = m_screenSamples.back().windows;
    lock.unlock();
    if (auto view = m_observer.view(windows, windows.find(window.id) ? *windows.find(window.id) : window,
                                    TreeScope::Showing, context)) {
        treeSample.view = std::move(*view);
        treeSample.ended = Clock::now();
        add(std::move(treeSample));
    }
}

void ScreenSampler::add(TreeSample treeSample) {
    const std::scoped_lock lock(m_mutex);
    TreeSamples& list = m_treeSamples[treeSample.view.window.id];
    const auto place = std::ranges::upper_bound(std::as_const(list), treeSample.ended, {},
                                                [](const auto& one) { return one->ended; });
    list.insert(place, std::make_shared<const TreeSample>(std::move(treeSample)));
    // Between two gestures, only the first samples and the last ones are needed.
    if (list.size() > 5 && list[list.size() - 6]->began > m_lastGestureBegan)
        list.removeAt(list.size() - 4);
    m_changed.notify_all();
}

ScreenSample ScreenSampler::screenBefore(Clock::time_point time) const {
    const std::scoped_lock lock(m_mutex);
    const auto later = std::ranges::upper_bound(m_screenSamples, time, {}, &ScreenSample::time);
    if (later != m_screenSamples.begin())
        return *std::prev(later);
    // The oldest sample is from after that time, so its picture would mislead.
    return {time, later->windows, {}, later->copies};
}

TreeSamples ScreenSampler::treeSamplesOf(WindowId window) const {
    const std::scoped_lock lock(m_mutex);
    return m_treeSamples.value(window);
}

void ScreenSampler::awaitTreeSample(WindowId window, Clock::time_point after) {
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, treeSampleTimeout, [&] {
        const Window* now = m_screenSamples.back().windows.find(window);
        const TreeSamples list = m_treeSamples.value(window);
        if (!now || now->minimized || (!list.isEmpty() && list.last()->began >= after))
            return true;
        m_awaitedWindow = window;
        m_isTreeSampleDue = true;
        return false;
    });
}

void ScreenSampler::forgetBefore(Clock::time_point time) {
    const std::scoped_lock lock(m_mutex);
    for (TreeSamples& list : m_treeSamples)
        while (list.size() > 2 && list[2]->ended < time)
            list.removeFirst();
    m_treeSamples.removeIf([&](QHash<WindowId, TreeSamples>::iterator entry) {
        return !m_screenSamples.back().windows.find(entry.key()) &&
               entry->last()->ended < time - closedWindowRetention;
    });
}

} // namespace clawd
