#include "app/inspect/Inspector.h"

#include "app/inspect/InspectorReads.h"
#include "core/base/Mailbox.h"

#include <algorithm>

namespace clawd {
namespace {

// A change of the front window shows without a noticeable delay.
constexpr Millis listInterval = 150ms;
// Ten live pictures a second are enough to follow a task.
constexpr Millis frameInterval = 100ms;
// Events come in bursts, and one read serves them all.
constexpr Millis eventBurstDelay = 10ms;
// Toolkits do not announce everything; scrolling is often silent.
constexpr Millis rereadInterval = 2s;

bool isSameEntry(const Window& a, const Window& b) {
    return a.id == b.id && a.title == b.title && a.minimized == b.minimized;
}

} // namespace

Inspector::Inspector(const UiServices& uiServices, Inspection& inspection)
    : m_uiServices(uiServices), m_inspection(inspection) {
    m_onTreeEvent = [this, mailbox = Mailbox(this), posted = m_eventPosted] {
        if (!posted->exchange(true))
            mailbox.post([this] {
                *m_eventPosted = false;
                treeIsStale();
            });
    };
    m_listTimer.callOnTimeout(this, [this] { listWindows(); });
    m_treeTimer.setSingleShot(true);
    m_treeTimer.callOnTimeout(this, [this] { readTree(); });
    m_pixelTimer.callOnTimeout(this, [this] {
        if (m_mode == Mode::Present && !m_pictureWorker.isBusy())
            takePicture();
    });
}

Inspector::~Inspector() {
    stopReading();
    releaseWindow();
}

void Inspector::setActive(bool active) {
    if (std::exchange(m_active, active) == active)
        return;
    if (active) {
        m_listTimer.start(listInterval);
        return listWindows();
    }
    m_listTimer.stop();
    m_listWorker.cancel();
    stopReading();
    releaseWindow();
    m_target.reset();
    m_inspection.restart({});
    setMode(Mode::Present);
}

void Inspector::setLivePixels(bool live) {
    if (std::exchange(m_livePixels, live) != live)
        live ? m_pixelTimer.start(frameInterval) : m_pixelTimer.stop();
}

void Inspector::stopReading() {
    m_treeTimer.stop();
    for (Worker* worker : {&m_treeReader, &m_pictureWorker, &m_textReader})
        worker->cancel();
}

void Inspector::releaseWindow() {
    m_treeReader.post([&uiServices = m_uiServices] { uiServices.probe.stopFollowing(); });
    m_pictureWorker.post([&uiServices = m_uiServices] { (void)uiServices.camera.hold({}); });
}

void Inspector::setMode(Mode mode) {
    m_mode = mode;
    if (mode != Mode::Past)
        m_past.reset();
    modeChanged();
}

void Inspector::choose(WindowId window) {
    m_chosen = window;
    m_picked.reset();
    m_target.reset();
    windowsChanged();
    returnToPresent();
}

void Inspector::pick(WindowId window, ScreenPoint point) {
    if (m_chosen != window || m_mode != Mode::Present)
        choose(window);
    const Scene& scene = m_inspection.scene();
    if (scene.view.window.id == window && scene.readMs)
        m_inspection.selectAt(point);
    else
        m_picked = point;
}

void Inspector::returnToPresent() {
    if (m_mode != Mode::Present) {
        stopReading();
        m_target.reset();
        m_inspection.setPicture({});
        m_inspection.setReading({});
        setMode(Mode::Present);
    }
    m_listWorker.cancel();
    listWindows();
}

void Inspector::refresh() {
    if (m_mode != Mode::Present)
        return returnToPresent();
    readTree();
    takePicture();
}

void Inspector::listWindows() {
    if (m_active && !m_listWorker.isBusy())
        m_listWorker.run(
            [&uiServices = m_uiServices](const Context&) { return inspectorReads::windows(uiServices); },
            [this](const Result<WindowList>& list) { takeWindows(list); });
}

void Inspector::takeWindows(const Result<WindowList>& list) {
    const WindowList all = list.valueOr({});
    QList<Window> others = all.all;
    others.removeIf([&](const Window& window) { return !window.isApplication() && window.id != m_chosen; });
    const bool chosenHasClosed = m_chosen != 0 && !all.find(m_chosen);
    if (chosenHasClosed)
        m_chosen = 0;
    if (!std::ranges::equal(std::exchange(m_windows, others), others, isSameEntry) || chosenHasClosed)
        windowsChanged();

    // When consent is withdrawn, what was read with it leaves the screen too.
    if (!list) {
        const auto& shown = m_inspection.scene().problem;
        if (shown && shown->code == list.error().code && m_inspection.scene().view.window.id == 0)
            return;
        stopReading();
        releaseWindow();
        m_target.reset();
        m_inspection.restart({.problem = list.error()});
        return setMode(Mode::Present);
    }
    if (m_mode != Mode::Present)
        return;
    const auto front = std::ranges::find(others, false, &Window::minimized);
    const Window* frontmost = front == others.end() ? nullptr : &*front;
    const Window* wanted = m_chosen != 0 ? all.find(m_chosen) : frontmost;
    QList<ScreenRect> outline;
    for (const Window& part : wanted ? all.popupsOf(*wanted) << *wanted : QList<Window>())
        outline << (part.minimized ? ScreenRect() : part.bounds);
    const bool reshaped = std::exchange(m_outline, outline) != outline;
    if (m_target != (wanted ? wanted->id : 0))
        retarget(wanted);
    else if (reshaped)
        treeIsStale();
    if (Scene scene = m_inspection.scene(); wanted && scene.covers != inspectorReads::coversOf(all, *wanted)) {
        scene.covers = inspectorReads::coversOf(all, *wanted);
        m_inspection.setScene(std::move(scene));
    }
}

void Inspector::retarget(const Window* window) {
    stopReading();
    m_target = window ? window->id : 0;
    if (!window) {
        releaseWindow();
        return m_inspection.restart({.problem = Error{ErrorCode::NotFound, "No window is open."}});
    }
    if (m_inspection.scene().view.window.id != window->id)
        m_inspection.restart({.view = {*window}});
    refresh();
}

void Inspector::treeIsStale() {
    m_treeStale = true;
    // Rest as long as the last read took, so that reads use at most half of the application's time.
    const Millis rest(m_inspection.scene().readMs.value_or(0) - millisSince(m_treeReadAt));
    const Millis delay = std::max(eventBurstDelay, rest);
    if (m_treeTimer.isActive() && m_treeTimer.remainingTimeAsDuration() > delay)
        m_treeTimer.start(delay);
}

void Inspector::readTree() {
    if (m_target.value_or(0) == 0)
        return;
    m_treeTimer.stop();
    m_treeStale = false;
    const auto read = [&uiServices = m_uiServices, window = m_inspection.scene().view.window,
                       changed = m_onTreeEvent](const Context& context) -> Result<Scene> {
        TRY(uiServices.permission.mayRead());
        // Without events the tree is still read every few seconds.
        (void)uiServices.probe.follow(window.pid, changed, context);
        return inspectorReads::scene(uiServices, window.id, context);
    };
    m_treeReader.run(read, [this](const Result<Scene>& scene) { takeScene(scene); });
}

void Inspector::takeScene(Result<Scene> scene) {
    m_treeReadAt = Clock::now();
    m_treeTimer.start(std::max(rereadInterval, Millis(scene ? 10 * scene->readMs.value_or(0) : 0)));
    if (!scene)
        return;
    if (scene->problem) {
        scene->view.tree = m_inspection.scene().view.tree;
        scene->readMs = 0;
        m_treeTimer.start(rereadInterval / 4);
    }
    m_inspection.setScene(std::move(*scene));
    if (const auto point = std::exchange(m_picked, std::nullopt))
        m_inspection.selectAt(*point);
    if (m_treeStale)
        treeIsStale();
    readText();
}

void Inspector::takePicture() {
    if (m_target.value_or(0) == 0)
        return;
    m_pictureWorker.run(
        [&uiServices = m_uiServices, id = *m_target](const Context& context) {
            return inspectorReads::picture(uiServices, id, context);
        },
        [this](const Picture& picture) {
            m_inspection.setPicture(picture);
            m_textStale = true;
            readText();
        });
}

// Text is compared with the tree, so it waits for both.
void Inspector::readText() {
    const Scene& scene = m_inspection.scene();
    const Picture& picture = m_inspection.picture();
    if (!m_textStale || !scene.readMs || m_textReader.isBusy())
        return;
    m_textStale = false;
    if (picture.frame.image.isNull())
        return m_inspection.setReading({{}, true, picture.problem});
    m_textReader.run(
        [&uiServices = m_uiServices, frame = picture.frame, tree = scene.view.tree](const Context& context) {
            return inspectorReads::text(uiServices, frame, tree, context);
        },
        [this, then = scene.view.window.bounds](OcrResult reading) {
            // The window may have moved meanwhile.
            const ScreenRect now = m_inspection.scene().view.window.bounds;
            for (OcrLine& line : reading.lines)
                line.shift(now.x - then.x, now.y - then.y);
            m_inspection.setReading(std::move(reading));
            readText();
        });
}

void Inspector::freeze(bool atPointer) {
    struct FrozenState {
        inspectorReads::PointerTarget pointed;
        Picture picture;
        Scene scene;
    };
    const auto look = [&uiServices = m_uiServices, atPointer, shown = m_inspection.scene().view.window.id](
                          const Context& context) -> Result<FrozenState> {
        const auto pointed =
            atPointer ? inspectorReads::pointer(uiServices).valueOr({}) : inspectorReads::PointerTarget();
        const WindowId id = pointed.window != 0 ? pointed.window : shown;
        const Picture picture = inspectorReads::picture(uiServices, id, context);
        TRY_SET(const Scene scene, inspectorReads::scene(uiServices, id, context));
        return FrozenState{pointed, picture, scene};
    };
    stopReading();
    m_target.reset();
    m_mode = Mode::Frozen;
    // The mode is announced only after the capture, since it tells the person that an open menu may close now.
    m_pictureWorker.run(look, [this](const Result<FrozenState>& last) {
        if (!last)
            return returnToPresent();
        if (last->scene.view.window.id != m_inspection.scene().view.window.id)
            m_inspection.restart(last->scene);
        else
            m_inspection.setScene(last->scene);
        m_inspection.setReading({});
        m_inspection.setPicture(last->picture);
        if (last->pointed.window != 0)
            m_inspection.selectAt(last->pointed.point);
        m_textStale = true;
        readText();
        releaseWindow();
        setMode(Mode::Frozen);
    });
}

void Inspector::showPast(std::shared_ptr<const TargetObservation> observation, bool after) {
    stopReading();
    releaseWindow();
    m_target.reset();
    m_mode = Mode::Past;
    m_past = std::move(observation);
    m_after = after;
    Picture picture{after ? m_past->after : m_past->before};
    if (picture.frame.image.isNull())
        picture.problem = Error{ErrorCode::Disabled, "No picture was kept."};
    m_inspection.restart({.view = m_past->view, .layout = m_past->layout, .click = m_past->click, .readMs = 0});
    m_inspection.setPicture(picture);
    m_inspection.selectNode(m_past->handle);
    m_textStale = true;
    readText();
    setMode(Mode::Past);
}

} // namespace clawd
