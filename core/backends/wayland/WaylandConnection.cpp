#include "core/backends/wayland/WaylandConnection.h"

#include <QFile>
#include <QScopeGuard>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace clawd {

namespace {

// A program that writes nothing to its pipe for this long counts as hung.
constexpr Millis pipeTimeout = 3s;
// How long one wait for the pipe lasts, so that a stop is noticed in between.
constexpr Millis stopCheckInterval = 20ms;

} // namespace

Result<std::unique_ptr<WaylandConnection>> WaylandConnection::open(const QString& socket) {
    wl_display* display = wl_display_connect(QFile::encodeName(socket).constData());
    if (!display)
        return Error{ErrorCode::Unsupported, QString("Cannot reach the Wayland compositor at %1.").arg(socket),
                     "Check WAYLAND_DISPLAY and XDG_RUNTIME_DIR, or add --virtual for a private desktop."};
    std::unique_ptr<WaylandConnection> link(new WaylandConnection(display));
    Lock lock = link->lock();
    TRY(link->sync(lock));
    link->m_seat = link->bind<wl_seat>(wl_seat_interface, 5);
    link->m_memory = link->bind<wl_shm>(wl_shm_interface, 1);
    link->m_outputManager = link->bind<zxdg_output_manager_v1>(zxdg_output_manager_v1_interface, 1);
    if (!link->m_seat || !link->m_memory || !link->m_outputManager)
        return Error{ErrorCode::Unsupported,
                     "The Wayland compositor has no seat, or does not say where its monitors are."};
    for (Output& output : link->m_outputs)
        link->describe(output);
    TRY(link->sync(lock));
    return link;
}

WaylandConnection::WaylandConnection(wl_display* display)
    : m_display(display), m_registry(wl_display_get_registry(display)) {
    static const wl_registry_listener listener{
        [](void* self, wl_registry*, uint32_t name, const char* interface, uint32_t version) {
            static_cast<WaylandConnection*>(self)->addGlobal(name, interface, version);
        },
        [](void* self, wl_registry*, uint32_t name) {
            // It stays bound, since a request may be about to name it.
            for (Output& output : static_cast<WaylandConnection*>(self)->m_outputs)
                if (output.name == name)
                    output.pixels = {};
        }};
    wl_registry_add_listener(m_registry, &listener, this);
    m_reader = std::jthread([this](const std::stop_token& stop) { read(stop); });
}

WaylandConnection::~WaylandConnection() {
    m_reader = {};
    for (void* proxy : std::as_const(m_bound))
        wl_proxy_destroy(static_cast<wl_proxy*>(proxy));
    wl_registry_destroy(m_registry);
    wl_display_disconnect(m_display);
}

void WaylandConnection::read(const std::stop_token& stop) {
    pollfd socket{wl_display_get_fd(m_display), POLLIN};
    const std::stop_callback hangUp(stop, [&] { shutdown(socket.fd, SHUT_RD); });
    for (Lock held = lock(); !m_broken; m_onEvent.notify_all()) {
        if (wl_display_prepare_read(m_display) == 0) {
            wl_display_flush(m_display);
            held.unlock();
            poll(&socket, 1, -1);
            held.lock();
            wl_display_read_events(m_display);
        }
        m_broken = stop.stop_requested() || wl_display_dispatch_pending(m_display) < 0;
    }
}

Status WaylandConnection::await(Lock& lock, const std::function<bool()>& condition, Millis timeout) {
    wl_display_flush(m_display);
    if (!m_onEvent.wait_for(lock, timeout, [&] { return m_broken || condition(); }))
        return Error{ErrorCode::NotResponding, "The compositor is not responding."};
    if (m_broken)
        return Error{ErrorCode::Unsupported, "The compositor has closed the connection.",
                     "Start clawdcursor again."};
    return {};
}

Status WaylandConnection::sync(Lock& lock) {
    bool done = false;
    static const wl_callback_listener listener{
        [](void* flag, wl_callback*, uint32_t) { *static_cast<bool*>(flag) = true; }};
    const Proxy<wl_callback> callback(wl_display_sync(m_display), wl_callback_destroy);
    wl_callback_add_listener(callback.get(), &listener, &done);
    return await(lock, [&] { return done; });
}

void* WaylandConnection::bindAny(const wl_interface& interface, uint32_t version, const char* alias) {
    const char* name = alias && !m_globals.contains(interface.name) ? alias : interface.name;
    if (!m_globals.contains(name))
        return nullptr;
    const auto [number, offered] = m_globals[name];
    version = std::min(version, offered);
    m_bound << wl_proxy_marshal_flags(reinterpret_cast<wl_proxy*>(m_registry), WL_REGISTRY_BIND, &interface,
                                      version, 0, number, name, version, nullptr);
    return m_bound.last();
}

void WaylandConnection::addGlobal(uint32_t name, const char* interface, uint32_t version) {
    if (QByteArrayView(interface) != wl_output_interface.name) {
        if (!m_globals.contains(interface))
            m_globals.insert(interface, {name, version});
        return;
    }
    static const wl_output_listener listener{
        [](void* output, wl_output*, int, int, int, int, int, const char*, const char*, int transform) {
            static_cast<Output*>(output)->transform = transform;
        },
        [](void* output, wl_output*, uint32_t flags, int width, int height, int) {
            if (flags & WL_OUTPUT_MODE_CURRENT)
                static_cast<Output*>(output)->pixels = {width, height};
        },
        ignoreEvent, ignoreEvent};
    Output& output = m_outputs.emplace_back(
        Output{name, static_cast<wl_output*>(wl_registry_bind(m_registry, name, &wl_output_interface, 1))});
    m_bound << output.output;
    wl_output_add_listener(output.output, &listener, &output);
    if (m_outputManager)
        describe(output);
}

void WaylandConnection::describe(Output& output) {
    static const zxdg_output_v1_listener listener{
        [](void* self, zxdg_output_v1*, int x, int y) { static_cast<Output*>(self)->area.moveTo(x, y); },
        [](void* self, zxdg_output_v1*, int width, int height) {
            static_cast<Output*>(self)->area.setSize({width, height});
        },
        ignoreEvent};
    output.logical = zxdg_output_manager_v1_get_xdg_output(m_outputManager, output.output);
    m_bound << output.logical;
    zxdg_output_v1_add_listener(output.logical, &listener, &output);
}

qreal WaylandConnection::Output::density() const {
    return std::max(pixels.width(), pixels.height()) / qreal(std::max(area.width(), area.height()));
}

QList<WaylandConnection::Output> WaylandConnection::outputs() const {
    QList<Output> present(m_outputs.begin(), m_outputs.end());
    present.removeIf([](const Output& output) { return output.area.isEmpty() || output.pixels.isEmpty(); });
    std::ranges::sort(present, {},
                      [](const Output& output) { return std::pair(output.area.x(), output.area.y()); });
    return present;
}

Result<QByteArray> readPipe(int descriptor, qsizetype limit, const Context& context) {
    const auto closing = qScopeGuard([descriptor] { close(descriptor); });
    QByteArray all;
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    for (auto lastData = Clock::now(); Clock::now() - lastData < pipeTimeout;) {
        TRY(context.check());
        if (pollfd waiting{descriptor, POLLIN}; poll(&waiting, 1, stopCheckInterval.count()) <= 0)
            continue;
        const ssize_t count = ::read(descriptor, chunk.data(), chunk.size());
        if (count <= 0)
            return all;
        all.append(chunk.constData(), count);
        if (all.size() > limit)
            return Error{ErrorCode::Unsupported, QString("It is larger than %1 MiB.").arg(limit >> 20)};
        lastData = Clock::now();
    }
    return Error{ErrorCode::NotResponding, "The program that should send it is not responding."};
}

} // namespace clawd
