#include "core/backends/wayland/DataControl.h"

#include <QScopeGuard>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace clawd {

namespace {

// A program that has asked for the clipboard, and then reads nothing for this long, is given up on.
constexpr Millis readerTimeout = 5s;
// XWayland learns of a new clipboard this much later than Wayland clients do.
constexpr Millis xWaylandClipboardDelay = 50ms;
// An application that has not fetched the text this long after Ctrl+V does not paste with that key.
constexpr Millis pasteTimeout = 2s;
// Chromium fetches more than once, so the old clipboard is put back only after this long without a fetch.
constexpr Millis quietTimeAfterPaste = 150ms;

const QByteArrayList textTypes{"text/plain;charset=utf-8", "UTF8_STRING", "text/plain"};
// Clipboard managers such as Klipper leave an entry with this type out of their history.
const QByteArray secretHint = "x-kde-passwordManagerHint";

QMap<QByteArray, QByteArray> contentOf(const QString& text) {
    QMap<QByteArray, QByteArray> content;
    for (const QByteArray& type : textTypes)
        content.insert(type, text.toUtf8());
    return content;
}

// Writes the bytes and closes the descriptor, on a thread of its own, since the reader may be slow or may be
// us.
void writeInBackground(int descriptor, const QByteArray& bytes) {
    std::thread([descriptor, bytes] {
        sigset_t brokenPipe;
        sigemptyset(&brokenPipe);
        sigaddset(&brokenPipe, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        pollfd pipe{descriptor, POLLOUT};
        for (ssize_t done = 0, count = 0;
             count >= 0 && done < bytes.size() && poll(&pipe, 1, readerTimeout.count()) > 0; done += count)
            count = write(descriptor, bytes.constData() + done, bytes.size() - done);
        close(descriptor);
    }).detach();
}

} // namespace

DataControl::DataControl(WaylandConnection& link) : m_link(link) {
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
        ignoreEvent,
        // The primary selection is not used.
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
    m_generation += offer && !m_isPasting ? 1 : 0;
}

quint64 DataControl::generation() {
    auto lock = m_link.lock();
    (void)m_link.sync(lock);
    return m_generation;
}

QByteArrayList DataControl::offeredTypes() {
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
    auto bytes = readPipe(ends[0], 64 << 20, context);
    TRY(context.check());
    if (!bytes)
        return Error{bytes.error().code, "The clipboard cannot be read. " + bytes.error().message};
    return bytes;
}

Result<QString> DataControl::text(const Context& context) {
    TRY(available());
    const QByteArrayList offered = offeredTypes();
    const auto type = std::ranges::find_first_of(textTypes, offered);
    TRY_SET(const QByteArray bytes, type == textTypes.end() ? QByteArray() : fetch(*type, context));
    return QString::fromUtf8(bytes);
}

Status DataControl::put(const Content& content) {
    static const zwlr_data_control_source_v1_listener listener{
        [](void* self, zwlr_data_control_source_v1*, const char* type, int descriptor) {
            const Source& source = *static_cast<Source*>(self);
            source.owner.m_fetches += textTypes.contains(type) ? 1 : 0;
            writeInBackground(descriptor, source.content.value(type));
        },
        ignoreEvent};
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
    for (const QByteArray& type : offeredTypes()) {
        if (type.contains('/') || type == secretHint || textTypes.contains(type)) {
            TRY_SET(before[type], fetch(type, context));
        }
    }
    const auto setPasting = [this](bool lent) {
        const auto lock = m_link.lock();
        m_isPasting = lent;
        m_fetches = 0;
    };
    setPasting(true);
    const auto restore = qScopeGuard([&] {
        (void)put(before);
        setPasting(false);
    });
    Content lent = contentOf(text);
    lent.insert(secretHint, "secret");
    TRY(put(lent));
    TRY(context.pause(xWaylandClipboardDelay));
    setPasting(true);
    TRY(paste());
    auto lock = m_link.lock();
    if (!m_link.await(
            lock, [this] { return m_fetches > 0; }, pasteTimeout))
        return Error{
            ErrorCode::Unsupported,
            "The keyboard layout lacks a character of that text, and the application did not paste it.",
            "Switch to a layout that has it."};

    for (int round = 0, seen = 0; round < 10 && seen != m_fetches; ++round) {
        seen = m_fetches;
        (void)m_link.await(
            lock, [&] { return m_fetches > seen; }, quietTimeAfterPaste);
    }
    return context.check();
}

} // namespace clawd
