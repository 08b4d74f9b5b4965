#pragma once

#include "core/backends/compositor/Compositor.h"
#include "tests/support/TestDesktop.h"

namespace clawd::test {

// Tests that run on each compositor.
class Wayland : public testing::TestWithParam<const char*> {
protected:
    DesktopOptions options(int scale = 1) const {
        return {.size = {1280 * scale, 800 * scale}, .compositor = GetParam(), .scale = double(scale)};
    }
};

// The middle of an element, in desktop pixels, once it stands still.
QPoint placeOf(TestDesktop& desktop, const QString& name);

// A person's mouse and keyboard, at a person's pace.
class Hand {
public:
    explicit Hand(const TestDesktop& desktop);

    void moveTo(QPoint place);
    void click(QPoint place, InputEvent::Button button = InputEvent::Button::Left);
    void press(const QList<Keycode>& keys);
    Seat& seat() { return m_compositor->seat(); }
    QString compositorVersion() { return m_compositor->version(); }

private:
    std::unique_ptr<Compositor> m_compositor;
};

} // namespace clawd::test
