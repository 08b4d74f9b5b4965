#include "recorder/capture/GestureGrouper.h"

#include <QLineF>

namespace clawd {
namespace {

constexpr int clickTolerance = 6;   // How far a hand moves within a click.
constexpr int scrollTolerance = 60; // How far it moves within one scroll.
constexpr int mostRepeats = 1000;   // The highest count that a step can have.
constexpr qsizetype mostPathPoints = 20'000;

QPointF asPoint(ScreenPoint point) {
    return {qreal(point.x), qreal(point.y)};
}

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    if (along.isNull())
        return QLineF(point, from).length();
    const double share =
        std::clamp(QPointF::dotProduct(point - from, along) / QPointF::dotProduct(along, along), 0.0, 1.0);
    return QLineF(point, from + share * along).length();
}

bool isNear(ScreenPoint a, ScreenPoint b, int reach) {
    return std::abs(a.x - b.x) <= reach && std::abs(a.y - b.y) <= reach;
}

WindowId surfaceIdAt(const ScreenSample& screen, ScreenPoint point) {
    const Window* hitWindow = screen.hitWindowAt(point);
    return hitWindow ? hitWindow->id : 0;
}

Direction directionOf(QPoint wheel) {
    if (wheel.y() != 0)
        return wheel.y() < 0 ? Direction::Up : Direction::Down;
    return wheel.x() < 0 ? Direction::Left : Direction::Right;
}

Gesture startedBy(Gesture::Kind kind, const InputEvent& event, const ScreenSample& screen) {
    const bool byKey = event.kind == InputEvent::Kind::Key;
    return {.kind = kind,
            .began = event.time,
            .ended = event.time,
            .screen = screen,
            .path = {event.point},
            .button = event.button,
            .chord = event.chord,
            .text = event.text,
            .window = byKey ? screen.windows.focused : surfaceIdAt(screen, event.point)};
}

} // namespace

QList<ScreenPoint> cornersOf(const QList<ScreenPoint>& path, double tolerance) {
    if (path.size() < 3)
        return path;
    const auto distanceFromLine = [&](ScreenPoint point) {
        return distanceToSegment(asPoint(point), asPoint(path.first()), asPoint(path.last()));
    };
    const qsizetype farthest = std::ranges::max_element(path, {}, distanceFromLine) - path.begin();
    if (distanceFromLine(path[farthest]) <= tolerance)
        return {path.first(), path.last()};
    return cornersOf(path.first(farthest + 1), tolerance) +
           cornersOf(path.sliced(farthest), tolerance).sliced(1);
}

Gesture* GestureGrouper::lastIfContinuedBy(Gesture::Kind kind, WindowId window) {
    if (gestures.empty())
        return nullptr;
    Gesture& last = gestures.back();
    return last.kind == kind && last.window == window && !last.effect ? &last : nullptr;
}

void GestureGrouper::add(const InputEvent& event, const ScreenSample& screen) {
    switch (event.kind) {
    case InputEvent::Kind::Move:
        if (m_pressed && m_pressed->path.size() < mostPathPoints)
            m_pressed->path << event.point;
        break;
    case InputEvent::Kind::Down:
        if (!m_pressed)
            m_pressed = startedBy(Gesture::Kind::Click, event, screen);
        break;
    case InputEvent::Kind::Up:
        return release(event, screen);
    case InputEvent::Kind::Wheel:
        return turnWheel(event, screen);
    case InputEvent::Kind::Key:
        return pressKey(event, screen);
    }
}

void GestureGrouper::release(const InputEvent& event, const ScreenSample& screen) {
    if (!m_pressed || m_pressed->button != event.button)
        return;
    Gesture gesture = *std::exchange(m_pressed, std::nullopt);
    const ScreenPoint start = gesture.path.first();
    const bool moved = std::ranges::any_of(
        gesture.path, [&](ScreenPoint point) { return !isNear(point, start, clickTolerance); });
    const Window* end = screen.hitWindowAt(event.point);
    if (moved && end && end->kind == WindowKind::Popup && screen.windows.keyboardGrabbed &&
        end->id != gesture.window && end->bounds.height > 40) {
        // Pressing on a menu and letting go on its item is two clicks.
        gesture.path = {start};
        gestures.push_back(gesture);
        gestures.push_back(startedBy(Gesture::Kind::Click, event, screen));
        gestures.back().button = InputEvent::Button::Left;
        return;
    }
    gesture.ended = event.time;
    gesture.path = moved ? cornersOf(gesture.path + QList{event.point}, clickTolerance / 2.0) : QList{start};
    if (moved)
        gesture.kind = Gesture::Kind::Drag;
    Gesture* last = moved ? nullptr : lastIfContinuedBy(Gesture::Kind::Click, gesture.window);
    if (last && last->count < 3 && last->button == gesture.button && last->chord == gesture.chord &&
        gesture.began - last->ended < doubleClickTime && isNear(last->path.first(), start, clickTolerance)) {
        ++last->count;
        last->ended = gesture.ended;
    } else {
        gestures.push_back(gesture);
    }
}

void GestureGrouper::turnWheel(const InputEvent& event, const ScreenSample& screen) {
    Gesture gesture = startedBy(Gesture::Kind::Scroll, event, screen);
    gesture.direction = directionOf(event.wheel);
    Gesture* last = lastIfContinuedBy(Gesture::Kind::Scroll, gesture.window);
    if (last && last->direction == gesture.direction && last->chord == gesture.chord &&
        last->count < mostRepeats && isNear(last->path.first(), event.point, scrollTolerance)) {
        ++last->count;
        last->ended = event.time;
    } else {
        gestures.push_back(gesture);
    }
}

void GestureGrouper::pressKey(const InputEvent& event, const ScreenSample& screen) {
    Gesture* typing = lastIfContinuedBy(Gesture::Kind::Typing, screen.windows.focused);
    Gesture* pressing = lastIfContinuedBy(Gesture::Kind::Key, screen.windows.focused);
    if (typing && !event.text.isEmpty()) {
        typing->text += event.text;
    } else if (typing && event.chord == KeyChord{{}, "Backspace"} && !typing->text.isEmpty()) {
        typing->text.chop(typing->text.back().isLowSurrogate() ? 2 : 1);
    } else if (pressing && pressing->chord.text() == event.chord.text() && pressing->count < mostRepeats &&
               event.chord.key != "Enter") {
        ++pressing->count;
    } else {
        gestures.push_back(
            startedBy(event.text.isEmpty() ? Gesture::Kind::Key : Gesture::Kind::Typing, event, screen));
    }
    gestures.back().ended = event.time;
}

} // namespace clawd
