#pragma once

#include "core/model/Snapshot.h"
#include "core/model/Window.h"
#include "tests/support/TestDesktop.h"

namespace clawd::test {

// Someone at the desktop, with eyes of their own and xdotool for hands.
class Person {
public:
    explicit Person(TestDesktop& desktop);
    ~Person();

    // Runs `clawdcursor record` around the job, and gives what that printed.
    QString record(const QString& name, const std::function<void()>& job, const QStringList& flags = {});

    // These wait until the active window, or a menu of it, shows such a thing.
    QRect see(const Snapshot::Filter& isIt, const QString& what);
    QRect see(const QString& name, std::optional<Role> role = {});
    // The middle of these words, by OCR, for what is in no tree.
    QPoint read(const QString& text);
    Window seeWindow(const QString& titlePart);
    void awaitClosed(const QString& titlePart);

    void click(const QString& name, std::optional<Role> role = {}) { click(see(name, role).center()); }
    // `how` is what xdotool's click takes.
    void click(QPoint point, const QStringList& how = {"1"});
    void hover(QPoint point);
    void drag(const QList<QPoint>& corners);
    void type(const QString& text) { act({"type", "--delay", "40", "--", text}); }
    void press(const QString& keys) { act({"key", keys}); }
    // Any xdotool commands, and then the moment that a hand needs between two things.
    void act(const QStringList& commands);

    WindowList windows();

private:
    struct Eyes;
    TestDesktop& m_desktop;
    std::unique_ptr<Eyes> m_eyes;
};

} // namespace clawd::test
