#include "core/backends/x11/XInputWatcher.h"

#include "core/backends/x11/XKeyDecoder.h"

#include <xcb/record.h>
#include <xcb/xtest.h>

namespace clawd {
namespace {

// One RECORD context. The connection that receives its data can do nothing else, so a second one controls it.
class InputRecording {
public:
    InputRecording(std::unique_ptr<XConnection> control, std::unique_ptr<XConnection> data,
                   std::shared_ptr<const std::atomic<uint32_t>> ownClient,
                   std::function<void(const InputEvent&)> onEvent)
        : m_control(std::move(control)), m_data(std::move(data)), m_ownClient(std::move(ownClient)),
          m_onEvent(std::move(onEvent)) {}

    // The server first reports the input that it still has, and then ends the data, and with it the thread.
    ~InputRecording() {
        const auto controlGuard = m_control->guardAgainstHang();
        const auto dataGuard = m_data->guardAgainstHang();
        xcb_record_disable_context(m_control->raw(), m_context);
        m_control->sync();
        if (m_thread.joinable())
            m_thread.join();
    }
    Q_DISABLE_COPY_MOVE(InputRecording)

    // Only this is guarded. The listening thread waits out a frozen server, so a recording goes on after it.
    Status start() {
        const auto controlGuard = m_control->guardAgainstHang();
        const auto dataGuard = m_data->guardAgainstHang();
        const bool canRecord = m_control->extension(xcb_record_id).present;
        TRY(m_control->alive());
        if (!canRecord)
            return Error{ErrorCode::Unsupported, "The X server lacks RECORD, so input cannot be watched.",
                         "Switch that extension on."};
        m_keys.emplace(*m_control);

        const uint8_t xtest = m_control->extension(xcb_test_id).major_opcode;
        xcb_record_range_t range{};
        range.core_requests = {XCB_CHANGE_KEYBOARD_MAPPING, XCB_CHANGE_KEYBOARD_MAPPING};
        range.ext_requests = {{xtest, xtest}, {XCB_TEST_FAKE_INPUT, XCB_TEST_FAKE_INPUT}};
        range.device_events = {XCB_KEY_PRESS, XCB_MOTION_NOTIFY};
        const xcb_record_client_spec_t clients = XCB_RECORD_CS_ALL_CLIENTS;
        xcb_record_create_context(m_control->raw(), m_context, 0, 1, 1, &clients, &range);
        m_control->sync();

        m_cookie = xcb_record_enable_context(m_data->raw(), m_context);
        const auto opening = m_data->await(xcb_record_enable_context_reply, m_cookie);
        TRY(m_data->alive());
        if (!opening)
            return Error{ErrorCode::Unsupported, "The X server refused to report input."};
        m_serverTime = opening->server_time;
        m_ownTime = Clock::now();
        m_thread = std::jthread([this] { listen(); });
        return {};
    }

private:
    enum Category : uint8_t { FromServer = 0, FromClient = 1, EndOfData = 5 };

    void listen() {
        while (const auto reply = m_data->await(xcb_record_enable_context_reply, m_cookie)) {
            if (reply->category == EndOfData)
                return;
            QByteArrayView rest(xcb_record_enable_context_data(reply.get()),
                                xcb_record_enable_context_data_length(reply.get()));
            while (reply->category == FromServer && rest.size() >= eventSize) {
                handleEvent(*reinterpret_cast<const xcb_key_press_event_t*>(rest.data()));
                rest = rest.sliced(eventSize);
            }
            while (reply->category == FromClient && !reply->client_swapped && rest.size() >= 8) {
                const qsizetype size =
                    reinterpret_cast<const xcb_test_fake_input_request_t*>(rest.data())->length * 4;
                if (size < 8 || size > rest.size())
                    break;
                handleRequest(rest.first(size), reply->xid_base);
                rest = rest.sliced(size);
            }
        }
    }

    void handleRequest(QByteArrayView request, uint32_t client) {
        if (const auto* mapping =
                reinterpret_cast<const xcb_change_keyboard_mapping_request_t*>(request.data());
            mapping->major_opcode == XCB_CHANGE_KEYBOARD_MAPPING) {
            if (mapping->keycode_count == 1)
                m_keys->noteBorrowed(mapping->first_keycode, {reinterpret_cast<const Keysym*>(mapping + 1),
                                                              reinterpret_cast<const Keysym*>(request.end())});
            return;
        }
        const auto* fake = reinterpret_cast<const xcb_test_fake_input_request_t*>(request.data());
        m_expectedOwnEvent =
            client == *m_ownClient ? std::pair(fake->type, fake->detail) : std::pair<uint8_t, uint8_t>();
    }

    // Converts the server's time to ours. The offset between them is taken from the event that arrived fastest.
    Clock::time_point timeOf(xcb_timestamp_t time) {
        m_ownTime = std::min(m_ownTime + Millis(int32_t(time - m_serverTime)), Clock::now());
        m_serverTime = time;
        return m_ownTime;
    }

    void handleEvent(const xcb_key_press_event_t& raw) {
        const uint8_t type = raw.response_type & 0x7f;
        if (m_expectedOwnEvent == std::pair(type, raw.detail)) {
            m_expectedOwnEvent = {};
            if (type == XCB_MOTION_NOTIFY)
                m_pointer = {raw.root_x, raw.root_y};
            return;
        }
        InputEvent event{.time = timeOf(raw.time), .chord = {modifiersIn(raw.state)}};
        if (type == XCB_MOTION_NOTIFY)
            m_pointer = {raw.root_x, raw.root_y};
        // Only motion is sure to carry the pointer's place.
        if (!m_pointer)
            if (const auto asked = m_control->await(xcb_query_pointer_reply,
                                                    xcb_query_pointer(m_control->raw(), m_control->root())))
                m_pointer = {asked->root_x, asked->root_y};
        event.point = m_pointer.value_or(ScreenPoint());

        const bool isWheel = raw.detail >= 4 && raw.detail <= 7;
        if (type == XCB_KEY_PRESS && m_keys->decode(raw.detail, raw.state, event)) {
            event.kind = InputEvent::Kind::Key;
        } else if (type == XCB_BUTTON_PRESS && isWheel) {
            event.kind = InputEvent::Kind::Wheel;
            event.wheel = std::array{QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)}[raw.detail - 4];
        } else if ((type == XCB_BUTTON_PRESS || type == XCB_BUTTON_RELEASE) && !isWheel) {
            event.kind = type == XCB_BUTTON_PRESS ? InputEvent::Kind::Down : InputEvent::Kind::Up;
            event.button = buttonNumbered(raw.detail);
        } else if (type != XCB_MOTION_NOTIFY) {
            return;
        }
        m_onEvent(event);
    }

    static constexpr qsizetype eventSize = 32;

    const std::unique_ptr<XConnection> m_control;
    const std::unique_ptr<XConnection> m_data;
    const std::shared_ptr<const std::atomic<uint32_t>> m_ownClient;
    const std::function<void(const InputEvent&)> m_onEvent;
    std::optional<XKeyDecoder> m_keys;
    const xcb_record_context_t m_context = xcb_generate_id(m_control->raw());
    xcb_record_enable_context_cookie_t m_cookie{};
    xcb_timestamp_t m_serverTime = 0;
    Clock::time_point m_ownTime;
    std::pair<uint8_t, uint8_t>
        m_expectedOwnEvent; // The type and detail of the event that we have just asked for.
    std::optional<ScreenPoint> m_pointer;
    std::jthread m_thread;
};

} // namespace

Result<Subscription> XInputWatcher::watch(std::function<void(const InputEvent&)> onEvent) {
    TRY_SET(auto control, XConnection::open(m_display));
    TRY_SET(auto data, XConnection::open(m_display));
    const auto recording =
        std::make_shared<InputRecording>(std::move(control), std::move(data), m_ownClient, std::move(onEvent));
    TRY(recording->start());
    return Subscription(recording);
}

} // namespace clawd
