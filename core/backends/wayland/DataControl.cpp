#include "core/backends/wayland/DataControl.h"

#include <QScopeGuard>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace clawd {

namespace {

const QByteArrayList textTypes{"text/plain;charset=utf-8", "UTF8_STRING", "text/plain"};
// By this, Klipper and its like leave an entry out of their history.
const QByteArray secretHint = "x-kde-passwordManagerHint";

QMap<QByteArray, QByteArray> contentOf(const QString& text) {
    QMap<QByteArray, QByteArray> content;
    for (const QByteArray& type : textTypes)
        content.insert(type, text.toUtf8());
    return content;
}

// On a thread of its own, since the reader may be slow, or may be us.
void pour(int descriptor, const QByteArray& bytes) {
    std::thread([descriptor, bytes] {
        sigset_t brokenPipe;
        sigemptyset(&brokenPipe);
        sigaddset(&brokenPipe, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        pollfd pipe{descriptor, POLLOUT};
        for (ssize_t done = 0, count = 0; count >= 0 && done < bytes.size() && poll(&pipe, 1, 5000) > 0;
             done += count)
            count = write(descriptor, bytes.constData() + done, bytes.size() - done);
        close(descriptor);
    }).detach();
}

} // namespace

DataControl::DataControl(WaylandLink& link) : m_link(link) {
    static const zwlr_data_control_offer_v1_listener offerListener{
        [](void* self, zwlr_data_control_offer_v1* offer, const char* type) {
            static_cast<DataControl*>(self)->m_types[offer] << type;
        }};
    static const zwlr_data_control_device_v1_listener listener{
        [](void* self, zwlr_data_control_device_v1*, zwlr_data_control_offer_v1* offer) {
            zwlr_data_control_offer_v1_add_listener(offer, &offerListener, self);
        },
        [](void* self, zwlr_data_control_device_v1*, zwlr_data_control_offer_v1* offer) {
            static_cast<DataControl*>(self)->take(offer);
        },
        unheard,
        // The primary selection is none of our business.
        [](void* self, zwlr_data_control_device_v1*, zwlr_data_control_offer_v1* offer) {
            static_cast<DataControl*>(self)->forget(offer);
        }};
    const auto lock = link.lock();
    m_manager = link.bind<zwlr_data_control_manager_v1>(zwlr_data_control_manager_v1_interface, 2,
                                                        "ext_data_control_manager_v1");
    if (!m_manager)
        return;
    m_device.reset(zwlr_data_control_manager_v1_get_data_device(m_manager, link.seat()));
    zwlr_data_control_device_v1_add_listener(m_device.get(), &listener, this);
}

DataControl::~DataControl() {
    const auto lock = m_link.lock();
    take(nullptr);

    m_source.reset();
    m_device.reset();
}

Status DataControl::available() const {
    if (!m_device)
        return Error{ErrorCode::Unsupported,
                     "The compositor has no data control, so the clipboard is out of reach."};
    return {};
}

void DataControl::forget(zwlr_data_control_offer_v1* offer) {
    m_types.remove(offer);
    if (offer)
        zwlr_data_control_offer_v1_destroy(offer);
}

void DataControl::take(zwlr_data_control_offer_v1* offer) {
    forget(std::exchange(m_offer, offer));
    m_generation += offer && !m_isLent ? 1 : 0;
}

quint64 DataControl::generation() {
    auto lock = m_link.lock();
    (void)m_link.sync(lock);
    return m_generation;
}

QByteArrayList DataControl::typesIn() {
    auto lock = m_link.lock();
    (void)m_link.sync(lock);
    return m_types.value(m_offer);
}

Result<QByteArray> DataControl::fetch(const QByteArray& type, const Context& context) {
    auto lock = m_link.lock();
    std::array<int, 2> ends{};
    if (!m_offer || pipe2(ends.data(), O_CLOEXEC) != 0)
        return QByteArray();
    zwlr_data_control_offer_v1_receive(m_offer, type.constData(), ends[1]);
    (void)m_link.sync(lock);
    lock.unlock();
    close(ends[1]);
    auto bytes = drainPipe(ends[0], 64 << 20, context);
    TRY(context.check());
    if (!bytes)
        return Error{bytes.error().code, "The clipboard cannot be read. " + bytes.error().message};
    return bytes;
}

Result<QString> DataControl::text(const Context& context) {
    TRY(available());
    const QByteArrayList offered = typesIn();
    const auto type = std::ranges::find_first_of(textTypes, offered);
    TRY_SET(const QByteArray bytes, type == textTypes.end() ? QByteArray() : fetch(*type, context));
    return QString::fromUtf8(bytes);
}

Status DataControl::put(const Content& content) {
    static const zwlr_data_control_source_v1_listener listener{
        [](void* self, zwlr_data_control_source_v1*, const char* type, int descriptor) {
            const Source& source = *static_cast<Source*>(self);
            source.owner.m_fetches += textTypes.contains(type) ? 1 : 0;
            pour(descriptor, source.content.value(type));
        },
        unheard};
    TRY(available());
    auto lock = m_link.lock();
    std::unique_ptr<Source> source;
    if (!content.isEmpty()) {
        source = std::make_unique<Source>(Source{
            *this,
            content,
            {zwlr_data_control_manager_v1_create_data_source(m_manager), zwlr_data_control_source_v1_destroy}});
        zwlr_data_control_source_v1_add_listener(source->proxy.get(), &listener, source.get());
        for (const QByteArray& type : content.keys())
            zwlr_data_control_source_v1_offer(source->proxy.get(), type.constData());
    }
    zwlr_data_control_device_v1_set_selection(m_device.get(), source ? source->proxy.get() : nullptr);
    m_source = std::move(source);
    return m_link.sync(lock);
}

Status DataControl::setText(const QString& text) {
    return put(contentOf(text));
}

Status DataControl::offer(const QString& text, const std::function<Status()>& paste, const Context& context) {
    Content before;
    for (const QByteArray& type : typesIn()) {
        if (type.contains('/') || type == secretHint || textTypes.contains(type)) {
            TRY_SET(before[type], fetch(type, context));
        }
    }
    const auto setLent = [this](bool lent) {
        const auto lock = m_link.lock();
        m_isLent = lent;
        m_fetches = 0;
    };
    setLent(true);
    const auto restore = qScopeGuard([&] {
        (void)put(before);
        setLent(false);
    });
    Content lent = contentOf(text);
    lent.insert(secretHint, "secret");
    TRY(put(lent));
    // XWayland learns of a new clipboard a moment later.
    TRY(context.pause(50ms));
    setLent(true);
    TRY(paste());
    auto lock = m_link.lock();
    if (!m_link.await(
            lock, [this] { return m_fetches > 0; }, 2s))
        return Error{
            ErrorCode::Unsupported,
            "The keyboard layout lacks a character of that text, and the application did not paste it.",
            "Switch to a layout that has it."};
    // Chromium reads more than once, and would paste what was put back in between.
    for (int round = 0, seen = 0; round < 10 && seen != m_fetches; ++round) {
        seen = m_fetches;
        (void)m_link.await(
            lock, [&] { return m_fetches > seen; }, 150ms);
    }
    return context.check();
}

} // namespace clawd
