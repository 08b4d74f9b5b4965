#include "core/backends/atspi/AtspiTrees.h"

#include "core/backends/atspi/AtspiWindowHints.h"
#include "core/backends/atspi/ElementCalls.h"
#include "core/backends/atspi/KeyBindingReader.h"
#include "core/backends/atspi/SnapshotBuilder.h"
#include "core/backends/atspi/TopLevels.h"
#include "core/backends/atspi/TreeCaches.h"
#include "core/backends/atspi/UnlistedObjects.h"
#include "core/backends/freedesktop/TreeAdvice.h"
#include "core/model/WebAddress.h"

#include <QCache>

namespace clawd {

namespace {

// A new window is on the screen before it is on the bus. This is how long it gets to appear there.
constexpr Millis newWindowTimeout = 700ms;
// Each look asks the registry and the application, so it is not repeated at once.
constexpr Millis newWindowPollInterval = 20ms;

// One read of a window and its popups.
struct WindowRead {
    const QList<TopLevel>& topLevels;
    const TopLevel& main;
    const Window& window;
    const QList<Window>& popups;
    TreeScope reach;
    const Context& context;
};

} // namespace

struct AtspiTrees::Parts {
    Parts(const QString& sessionBus, std::function<QString()> announcedAddress, WindowReader* screen)
        : bus(sessionBus.toUtf8(), std::move(announcedAddress)), unlisted(bus), caches(bus, screen) {}

    Result<QList<TopLevel>> topLevelsOf(BusConnection& connection, const Window& window,
                                        const Context& context);
    Result<QList<TopLevel>> awaitTopLevels(BusConnection& connection, const Window& window,
                                           const Context& context);
    Result<Snapshot> read(BusConnection& connection, const WindowRead& wanted);
    Result<Snapshot> walk(BusConnection& connection, bool isDirect, const WindowRead& wanted);

    AccessibilityBus bus;
    UnlistedObjects unlisted;
    TreeCaches caches;
    AtspiWindowHints hints{bus, unlisted};
    KeyBindingReader bindings;
    std::mutex mutex;
    // Windows that were already waited for in vain, with the advice for each.
    QCache<std::pair<qint64, WindowId>, QString> windowsWithoutTree{256};
    QByteArrayList multiProcessServices; // Applications whose trees lead into other processes.
};

Result<QList<TopLevel>> AtspiTrees::Parts::topLevelsOf(BusConnection& connection, const Window& window,
                                                       const Context& context) {
    TRY_SET(const QList<ObjectRef> roots, bus.rootsOf(connection, window.pid, context));
    return readTopLevels(connection, roots, unlisted.recentMenus(), context);
}

Result<QList<TopLevel>> AtspiTrees::Parts::awaitTopLevels(BusConnection& connection, const Window& window,
                                                          const Context& context) {
    const std::pair key(window.pid, window.id);
    std::unique_lock lock(mutex);
    const Millis timeout = windowsWithoutTree.contains(key) || window.kind == WindowKind::Popup
                               ? Millis::zero()
                               : newWindowTimeout;
    lock.unlock();

    Result<QList<TopLevel>> found = QList<TopLevel>();
    const auto failedOrListed = [&] {
        found = topLevelsOf(connection, window, context);
        return !found || matchTopLevel(*found, window);
    };
    TRY_SET(const bool ended, context.waitUntil(failedOrListed, timeout, newWindowPollInterval));
    if (ended)
        return found;

    lock.lock();
    if (!windowsWithoutTree.contains(key))
        windowsWithoutTree.insert(key, new QString(treeAdviceFor(window.pid)));
    return Error{ErrorCode::Unsupported, QString("%1 has no accessibility tree.").arg(window.label()),
                 *windowsWithoutTree.object(key) + " smart_read, smart_click and smart_type fall back to OCR."};
}

// An application's own socket does not reach a web view in another process. A tree that turns out to contain
// one is read through the bus, now and from then on.
Result<Snapshot> AtspiTrees::Parts::read(BusConnection& connection, const WindowRead& wanted) {
    const QByteArray& service = wanted.main.object.service;
    std::unique_lock lock(mutex);
    const bool mayGoDirect =
        (wanted.main.toolkit == Toolkit::Other || wanted.main.toolkit == Toolkit::Chromium) &&
        !multiProcessServices.contains(service);
    lock.unlock();
    if (const auto direct = mayGoDirect ? bus.borrowDirect(connection, service, wanted.context) : nullptr) {
        auto snapshot = walk(*direct, true, wanted);
        if (snapshot || snapshot.error().code != ErrorCode::Unsupported)
            return snapshot;
        const std::scoped_lock relock(mutex);
        multiProcessServices = multiProcessServices.mid(multiProcessServices.size() - 255) << service;
    }
    return walk(connection, false, wanted);
}

Result<Snapshot> AtspiTrees::Parts::walk(BusConnection& connection, bool isDirect, const WindowRead& wanted) {
    const auto& [topLevels, main, window, popups, reach, context] = wanted;
    TRY_SET(std::shared_ptr<TreeCache> cache, caches.take(window, main, !popups.isEmpty(), reach, context));
    // The window goes first, so that a menu which is also a top level keeps its place in the window's tree.
    const QList<Window> parts = QList{window} + QList<Window>(popups.rbegin(), popups.rend());
    QList<Element*> roots;
    std::optional<TreeWalk> walk;
    qsizetype elementCount = 0;
    do {
        walk.emplace(connection, main.toolkit, reach, cache ? cache->elements() : ElementsByHandle());
        if (isDirect)
            walk->stayInProcess();
        roots.clear();
        for (const Window& part : parts) {
            const TopLevel* topLevel = matchTopLevel(topLevels, part);
            roots << (topLevel ? walk->start(topLevel->object) : nullptr);
            TRY(connection.finish(context));
            if (isDirect && walk->metOtherProcess())
                return Error{ErrorCode::Unsupported};
        }
        if (roots.first() && window.focused) {
            walk->addCellEditor(roots.first(), unlisted.recentlyFocused(main.object.service));
            TRY(connection.finish(context));
        }
        elementCount = walk->elementCount();
    } while (cache && !cache->keep(walk->takeElements()));

    SnapshotBuilder builder(popups, main.toolkit, reach);
    for (qsizetype index = 0; index < parts.size(); ++index)
        if (const Window& part = parts[index]; roots[index])
            builder.add(*roots[index], part, Placement::fit(matchTopLevel(topLevels, part)->extents, part));
    Snapshot snapshot = builder.take();
    snapshot.partial = walk->wasCut();
    snapshot.outrunsWindows = window.scale && hints.noteMenus(window.id, builder.menus());
    if (cache)
        cache->notePlaces(snapshot);
    // A cache hears the events of one process only.
    if (reach != TreeScope::Offscreen)
        caches.giveBack(window.id, std::move(cache),
                        snapshot.partial || walk->metOtherProcess() ? 0 : elementCount);
    return snapshot;
}

AtspiTrees::AtspiTrees(const QString& sessionBus, std::function<QString()> announcedAddress,
                       WindowReader* screen)
    : m_parts(std::make_unique<Parts>(sessionBus, std::move(announcedAddress), screen)) {}

AtspiTrees::~AtspiTrees() = default;

Status AtspiTrees::switchOnForSession() {
    TRY(available());
    return m_parts->bus.switchOn({});
}

void AtspiTrees::complete(WindowList& windows, bool addsPopups) {
    m_parts->hints.complete(windows, addsPopups);
}

Result<bool> AtspiTrees::ping(const Window& window, const Context& context) {
    return m_parts->hints.ping(window, context);
}

Status AtspiTrees::available() {
    TRY(m_parts->bus.borrow({}));
    return {};
}

Result<Snapshot> AtspiTrees::read(const Window& window, const QList<Window>& popups, TreeScope reach,
                                  const Context& context) {
    const auto withWindowName = [&](Error error) {
        if (error.code == ErrorCode::NotResponding)
            error.message = QString("%1 is not responding.").arg(window.label());
        return error;
    };
    TRY_SET(const auto connection, m_parts->bus.borrow(context));
    m_parts->unlisted.ensureWatching(context);
    const auto topLevels = m_parts->awaitTopLevels(*connection, window, context);
    if (!topLevels)
        return withWindowName(topLevels.error());

    auto read = m_parts->read(*connection,
                              {*topLevels, *matchTopLevel(*topLevels, window), window, popups, reach, context});
    if (!read)
        return withWindowName(read.error());
    Snapshot& snapshot = *read;
    if (snapshot.nodes.isEmpty())
        return Error{ErrorCode::NotFound, QString("%1 has closed.").arg(window.label())};
    snapshot.address = ElementCalls(*connection, context).addressIn(snapshot).valueOr({});
    snapshot.site = snapshot.address.isEmpty() ? QString() : siteOf(snapshot.address);
    TRY(context.check());
    return read;
}

void AtspiTrees::forget(WindowId window, const ScreenRect& area) {
    m_parts->caches.forget(window, area);
}

void AtspiTrees::noteInput() {
    m_parts->caches.noteInput();
}

Result<QString> AtspiTrees::fullText(const Node& node, const Context& context) {
    if (node.is(State::Password))
        return Error{ErrorCode::Blocked, "A password field's content is never read."};
    if (node.is(State::Segmented))
        return node.value.value_or("");
    TRY_SET(const auto connection, m_parts->bus.borrow(context));
    return ElementCalls(*connection, context).text(node);
}

Result<FieldState> AtspiTrees::fieldState(const Node& field, const Context& context) {
    TRY_SET(const auto connection, m_parts->bus.borrow(context));
    return ElementCalls(*connection, context).fieldState(field);
}

Result<QString> AtspiTrees::handleAt(const Snapshot& tree, const Node& near, ScreenPoint point,
                                     const Context& context) {
    TRY_SET(const auto connection, m_parts->bus.borrow(context));
    return ElementCalls(*connection, context).handleAt(tree, near, point);
}

Result<QList<KeyBinding>> AtspiTrees::keyBindings(const QList<const Node*>& nodes, const Context& context) {
    TRY_SET(const auto connection, m_parts->bus.borrow(context));
    return m_parts->bindings.read(*connection, nodes, context);
}

Status AtspiTrees::operate(const Node& node, const Operate& operation, const Context& context) {
    TRY_SET(const auto connection, m_parts->bus.borrow(context));
    return ElementCalls(*connection, context).operate(node, operation);
}

} // namespace clawd
