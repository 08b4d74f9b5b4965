#include "recorder/capture/ScreenSampler.h"

namespace clawd {
namespace {

QList<WindowId> idsOf(const WindowList& windows) {
    QList<WindowId> ids;
    for (const Window& window : windows.all)
        if (!window.ours && window.kind != WindowKind::Notice)
            ids << window.id;
    return ids;
}

} // namespace

const Window* ScreenSample::surfaceAt(ScreenPoint point) const {
    const auto found = std::ranges::find_if(windows.all, [&](const Window& window) {
        return !window.minimized && window.kind != WindowKind::Notice &&
               (window.bounds == window.surface ? window.frame.united(window.bounds) : window.bounds)
                   .contains(point);
    });
    return found == windows.all.end() ? nullptr : &*found;
}

ScreenSampler::ScreenSampler(const Observer& observer, qint64 pid) : m_observer(observer), m_pid(pid) {
    takeMoment();
    const WindowList windows = momentBefore(Clock::now()).windows;
    if (const Window* active = windows.active(); active && (pid == 0 || active->pid == pid))
        treeSampleAt(*active);
    m_pixels = std::jthread([this](const std::stop_token& stop) { watchPixels(stop); });
    m_trees = std::jthread([this](const std::stop_token& stop) { watchTrees(stop); });
}

void ScreenSampler::stir(std::optional<ScreenPoint> pointer) {
    const std::scoped_lock lock(m_mutex);
    if (pointer)
        m_pointer = pointer;
    m_due = true;
    m_stirred.notify_all();
}

void ScreenSampler::mark(Clock::time_point time) {
    const std::scoped_lock lock(m_mutex);
    m_lastMark = time;
}

void ScreenSampler::takeMoment() {
    const ReadPorts& readPorts = m_observer.readPorts();
    ScreenSample moment{{}, readPorts.windows.windows().valueOr({}), {}, readPorts.clipboard.generation()};
    moment.time = Clock::now();
    std::unique_lock lock(m_mutex);
    const bool windowsChanged = m_moments.empty() || idsOf(m_moments.back().windows) != idsOf(moment.windows);
    if (!m_moments.empty())
        moment.frame = m_moments.back().frame;
    // A long read of a large window must not keep us from the menu that has just opened.
    if (windowsChanged)
        std::exchange(m_reading, {}).request_stop();
    m_moments.push_back(moment);
    lock.unlock();

    bool pixelsChanged = false;
    if (const auto layout = readPorts.windows.layout();
        layout && (windowsChanged || moment.time >= m_nextFrame)) {
        const Frame frame = m_observer.capture(layout->extent()).valueOr({});
        pixelsChanged = frame.image != moment.frame.image;
        m_nextFrame = Clock::now() + std::max<Clock::duration>(25ms, 4 * (Clock::now() - moment.time));
        if (pixelsChanged)
            moment = {Clock::now(), moment.windows, frame, moment.copies};
    }
    lock.lock();
    if (pixelsChanged)
        m_moments.push_back(moment);
    const auto pictureCount = [this] {
        QSet<qint64> pictures;
        for (const ScreenSample& one : m_moments)
            pictures << one.frame.image.cacheKey();
        return pictures.size();
    };
    while (m_moments.size() > 300 || pictureCount() > 10)
        m_moments.pop_front();
    m_due |= windowsChanged || pixelsChanged;
    m_stirred.notify_all();
}

void ScreenSampler::watchPixels(const std::stop_token& stop) {
    const Context context{.stop = stop};
    while (context.pause(10ms))
        takeMoment();
}

// The window with the focus or an open menu, the one under the pointer, and one that was never read.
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
    choose(m_pointer ? m_moments.back().surfaceAt(*m_pointer) : nullptr);
    choose(windows.find(std::exchange(m_wanted, 0)));
    return chosen;
}

void ScreenSampler::watchTrees(const std::stop_token& stop) {
    const std::stop_callback abandon(stop, [this] {
        const std::scoped_lock lock(m_mutex);
        m_reading.request_stop();
    });
    for (const Context context{.stop = stop}; context.check();) {
        std::unique_lock lock(m_mutex);
        // A tree may follow its pixels late.
        m_stirred.wait_for(lock, stop, 300ms, [this] { return m_due; });
        m_due = false;
        const QList<Window> windows = windowsToRead(m_moments.back().windows);
        lock.unlock();
        const auto began = Clock::now();
        for (const Window& window : windows)
            if (context.check())
                treeSampleAt(window);
        // The application needs time for the person too.
        (void)context.pause(std::clamp(Millis(millisSince(began) / 4), 5ms, 60ms));
    }
}

void ScreenSampler::treeSampleAt(const Window& window) {
    std::unique_lock lock(m_mutex);
    const Context context{.stop = m_reading.get_token()};
    TreeSample treeSample{Clock::now(), {}, {}, m_moments.back().frame};
    const WindowList windows = m_moments.back().windows;
    lock.unlock();
    if (auto view = m_observer.view(windows, windows.find(window.id) ? *windows.find(window.id) : window,
                                    Reach::Showing, context)) {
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
    // Between two gestures, only the first glances and the last matter.
    if (list.size() > 5 && list[list.size() - 6]->began > m_lastMark)
        list.removeAt(list.size() - 4);
    m_stirred.notify_all();
}

ScreenSample ScreenSampler::momentBefore(Clock::time_point time) const {
    const std::scoped_lock lock(m_mutex);
    const auto later = std::ranges::upper_bound(m_moments, time, {}, &ScreenSample::time);
    if (later != m_moments.begin())
        return *std::prev(later);
    // Its pixels are of what followed.
    return {time, later->windows, {}, later->copies};
}

TreeSamples ScreenSampler::treeSamplesAt(WindowId window) const {
    const std::scoped_lock lock(m_mutex);
    return m_treeSamples.value(window);
}

void ScreenSampler::awaitTreeSample(WindowId window, Clock::time_point after, Millis timeout) {
    std::unique_lock lock(m_mutex);
    m_stirred.wait_for(lock, timeout, [&] {
        const Window* now = m_moments.back().windows.find(window);
        const TreeSamples list = m_treeSamples.value(window);
        if (!now || now->minimized || (!list.isEmpty() && list.last()->began >= after))
            return true;
        m_wanted = window;
        m_due = true;
        return false;
    });
}

void ScreenSampler::forgetBefore(Clock::time_point time) {
    const std::scoped_lock lock(m_mutex);
    for (TreeSamples& list : m_treeSamples)
        while (list.size() > 2 && list[2]->ended < time)
            list.removeFirst();
    m_treeSamples.removeIf([&](QHash<WindowId, TreeSamples>::iterator entry) {
        return !m_moments.back().windows.find(entry.key()) && entry->last()->ended < time - 60s;
    });
}

} // namespace clawd
