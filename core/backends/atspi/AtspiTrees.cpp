#include "core/backends/atspi/AtspiTrees.h"

#include "core/backends/atspi/AtspiWindowHints.h"
#include "core/backends/atspi/ElementCalls.h"
#include "core/backends/atspi/KeyBindingReader.h"
#include "core/backends/atspi/SnapshotBuilder.h"
#include "core/backends/atspi/TopLevels.h"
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

Result<Snapshot> walkWindow(BusConnection& connection, AtspiWindowHints& hints, UnlistedObjects& unlisted,
                            bool isDirect, const QList<TopLevel>& topLevels, const Window& window,
                            const QList<Window>& popups, TreeScope reach, const Context& context) {
    const TopLevel* main = matchTopLevel(topLevels, window);
    TreeWalk walk(connection, main->toolkit, reach);
    if (isDirect)
        walk.restrictTo(main->object.service);
    SnapshotBuilder builder(popups, main->toolkit, reach);
    // The window goes first, so that a menu which is also a top level keeps its place in the window's tree.
    const QList<Window> parts = QList{window} + QList<Window>(popups.rbegin(), popups.rend());
    QList<Element*> roots;
    for (const Window& part : parts) {
        const TopLevel* topLevel = matchTopLevel(topLevels, part);
        roots << (topLevel ? walk.start(topLevel->object) : nullptr);
        TRY(connection.finish(context));
        if (walk.metOtherProcess())
            return Error{ErrorCode::Unsupported};
    }
    if (roots.first() && window.focused) {
        walk.addCellEditor(roots.first(), unlisted.recentlyFocused(main->object.service));
        TRY(connection.finish(context));
    }
    for (qsizetype index = 0; index < parts.size(); ++index)
        if (const Window& part = parts[index]; roots[index])
            builder.add(*roots[index], part, Placement::fit(matchTopLevel(topLevels, part)->extents, part));
    Snapshot snapshot = builder.take();
    snapshot.partial = walk.wasCut();
    snapshot.outrunsWindows = window.scale && hints.noteMenus(window.id, builder.menus());
    return snapshot;
}

} // namespace

struct AtspiTrees::Parts {
    Parts(const QString& sessionBus, std::function<QString()> announcedAddress)
        : bus(sessionBus.toUtf8(), std::move(announcedAddress)), unlisted(bus) {}

    Result<QList<TopLevel>> topLevelsOf(BusConnection& connection, const Window& window,
                                        const Context& context);
    Result<QList<TopLevel>> awaitTopLevels(BusConnection& connection, const Window& window,
                                           const Context& context);
    Result<Snapshot> walk(BusConnection& connection, const QList<TopLevel>& topLevels, const Window& window,
                          const QList<Window>& popups, TreeScope reach, const Context& context);

    AccessibilityBus bus;
    UnlistedObjects unlisted;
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
Result<Snapshot> AtspiTrees::Parts::walk(BusConnection& connection, const QList<TopLevel>& topLevels,
                                         const Window& window, const QList<Window>& popups, TreeScope reach,
                                         const Context& context) {
    const TopLevel* main = matchTopLevel(topLevels, window);
    const QByteArray& service = main->object.service;
    std::unique_lock lock(mutex);
    const bool mayGoDirect = (main->toolkit == Toolkit::Other || main->toolkit == Toolkit::Chromium) &&
                             !multiProcessServices.contains(service);
    lock.unlock();
    if (const auto direct = mayGoDirect ? bus.borrowDirect(connection, service, context) : nullptr) {
        auto read = walkWindow(*direct, hints, unlisted, true, topLevels, window, popups, reach, context);
        if (read || read.error().code != ErrorCode::Unsupported)
            return read;
        const std::scoped_lock relock(mutex);
        multiProcessServices = multiProcessServices.mid(multiProcessServices.size() - 255) << service;
    }
    return walkWindow(connection, hints, unlisted, false, topLevels, window, popups, reach, context);
}

AtspiTrees::AtspiTrees(const QString& sessionBus, std::function<QString()> announcedAddress)
    : m_parts(std::make_unique<Parts>(sessionBus, std::move(announcedAddress))) {}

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

    auto read = m_parts->walk(*connection, *topLevels, window, popups, reach, context);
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
