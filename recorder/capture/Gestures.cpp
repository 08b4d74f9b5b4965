#include "recorder/capture/Gestures.h"

#include <QLineF>

namespace clawd {
namespace {

constexpr int tremor = 6; // How far a hand moves within a click.
constexpr Millis doubleClickTime = 400ms;

QPointF asPoint(ScreenPoint point) {
    return {qreal(point.x), qreal(point.y)};
}

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double share =
        along.isNull()
            ? 0
            : std::clamp(QPointF::dotProduct(point - from, along) / QPointF::dotProduct(along, along), 0.0,
                         1.0);
    return QLineF(point, from + share * along).length();
}

bool isNear(ScreenPoint a, ScreenPoint b, int reach) {
    return std::abs(a.x - b.x) <= reach && std::abs(a.y - b.y) <= reach;
}

WindowId surfaceIdAt(const ScreenSample& moment, ScreenPoint point) {
    const Window* surface = moment.surfaceAt(point);
    return surface ? surface->id : 0;
}

Gesture startedBy(Gesture::Kind kind, const InputEvent& event, const ScreenSample& moment) {
    const bool byKey = event.kind == InputEvent::Kind::Key;
    return {.kind = kind,
            .began = event.time,
            .ended = event.time,
            .moment = moment,
            .path = {event.point},
            .button = event.button,
            .chord = event.chord,
            .text = event.text,
            .window = byKey ? moment.windows.focused : surfaceIdAt(moment, event.point)};
}

} // namespace

QList<ScreenPoint> cornersOf(const QList<ScreenPoint>& path, double tolerance) {
    if (path.size() < 3)
        return path;
    const auto stray = [&](ScreenPoint point) {
        return distanceToSegment(asPoint(point), asPoint(path.first()), asPoint(path.last()));
    };
    const qsizetype farthest = std::ranges::max_element(path, {}, stray) - path.begin();
    if (stray(path[farthest]) <= tolerance)
        return {path.first(), path.last()};
    return cornersOf(path.first(farthest + 1), tolerance) +
           cornersOf(path.sliced(farthest), tolerance).sliced(1);
}

Gesture* Gestures::continued(Gesture::Kind kind, WindowId window) {
    return !list.empty() && list.back().kind == kind && list.back().window == window && !list.back().effect
               ? &list.back()
               : nullptr;
}

void Gestures::add(const InputEvent& event, const ScreenSample& moment) {
    switch (event.kind) {
    case InputEvent::Kind::Move:
        if (m_held && m_held->path.size() < 20'000)
            m_held->path << event.point;
        break;
    case InputEvent::Kind::Down:
        if (!m_held)
            m_held = startedBy(Gesture::Kind::Click, event, moment);
        break;
    case InputEvent::Kind::Up:
        return release(event, moment);
    case InputEvent::Kind::Wheel:
        return turnWheel(event, moment);
    case InputEvent::Kind::Key:
        return pressKey(event, moment);
    }
}

void Gestures::release(const InputEvent& event, const ScreenSample& moment) {
    if (!m_held || m_held->button != event.button)
        return;
    Gesture gesture = *std::exchange(m_held, std::nullopt);
    const ScreenPoint start = gesture.path.first();
    const bool moved =
        std::ranges::any_of(gesture.path, [&](ScreenPoint point) { return !isNear(point, start, tremor); });
    const Window* end = moment.surfaceAt(event.point);
    if (moved && end && end->kind == WindowKind::Popup && moment.windows.keyboardGrabbed &&
        end->id != gesture.window && end->bounds.height > 40) {
        // Pressing on a menu and letting go on its item is two clicks.
        gesture.path = {start};
        list.push_back(gesture);
        list.push_back(startedBy(Gesture::Kind::Click, event, moment));
        list.back().button = InputEvent::Button::Left;
        return;
    }
    gesture.ended = event.time;
    gesture.path = moved ? cornersOf(gesture.path + QList{event.point}, tremor / 2.0) : QList{start};
    if (moved)
        gesture.kind = Gesture::Kind::Drag;
    Gesture* last = moved ? nullptr : continued(Gesture::Kind::Click, gesture.window);
    if (last && last->count < 3 && last->button == gesture.button && last->chord == gesture.chord &&
        gesture.began - last->ended < doubleClickTime && isNear(last->path.first(), start, tremor)) {
        ++last->count;
        last->ended = gesture.ended;
    } else {
        list.push_back(gesture);
    }
}

void Gestures::turnWheel(const InputEvent& event, const ScreenSample& moment) {
    Gesture gesture = startedBy(Gesture::Kind::Scroll, event, moment);
    gesture.direction = event.wheel.y() < 0   ? Direction::Up
                        : event.wheel.y() > 0 ? Direction::Down
                        : event.wheel.x() < 0 ? Direction::Left
                                              : Direction::Right;
    Gesture* last = continued(Gesture::Kind::Scroll, gesture.window);
    if (last && last->direction == gesture.direction && last->chord == gesture.chord && last->count < 1000 &&
        isNear(last->path.first(), event.point, 60)) {
        ++last->count;
        last->ended = event.time;
    } else {
        list.push_back(gesture);
    }
}

void Gestures::pressKey(const InputEvent& event, const ScreenSample& moment) {
    Gesture* typing = continued(Gesture::Kind::Typing, moment.windows.focused);
    Gesture* pressing = continued(Gesture::Kind::Key, moment.windows.focused);
    if (typing && !event.text.isEmpty()) {
        typing->text += event.text;
    } else if (typing && event.chord == KeyChord{{}, "Backspace"} && !typing->text.isEmpty()) {
        typing->text.chop(typing->text.back().isLowSurrogate() ? 2 : 1);
    } else if (pressing && pressing->chord == event.chord && pressing->count < 1000 &&
               event.chord.key != "Enter") {
        ++pressing->count;
    } else {
        list.push_back(
            startedBy(event.text.isEmpty() ? Gesture::Kind::Key : Gesture::Kind::Typing, event, moment));
    }
    list.back().ended = event.time;
}

} // namespace clawd
