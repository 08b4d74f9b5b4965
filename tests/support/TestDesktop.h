#pragma once

#include "tests/support/HttpClient.h"
#include "tests/support/Program.h"

#include <QSize>
#include <QTemporaryDir>

namespace clawd {
class XvfbDesktop;
class WindowSystem;
struct Window;
} // namespace clawd

namespace clawd::test {

// The program under test; CLAWD_PROGRAM names another build, such as one with sanitizers.
QString programPath();

struct DesktopOptions {
    QSize size{1920, 1080};
    QStringList flags; // For `serve`.
    bool startHost = true;
    QString compositor;     // gnome, sway or kwin, in place of X11.
    double scale = 1;       // The compositor's.
    bool admitsHost = true; // As `doctor --fix` does.
    int monitors = 1;       // The compositor's.
    QString layout = "us";  // Likewise.
    bool hasXWayland = true;
};

// A private desktop with a throwaway HOME and a real host on it.
class TestDesktop {
public:
    explicit TestDesktop(const DesktopOptions& options = {});
    ~TestDesktop();

    void startHost(const QStringList& flags = {"--accept"});
    // Fails the test unless the host ends cleanly, as under sanitizers it may not.
    void stopHost();
    Program& host() { return *m_host; }
    QSize size() const { return m_size; }
    quint16 port() const { return m_port; }

    QString home(const QString& relative = {}) const { return m_home.filePath(relative); }
    QByteArray read(const QString& relative) const;
    void write(const QString& relative, const QByteArray& content) const;
    QProcessEnvironment environment;

    // With the token.
    QByteArray requestBytes(const QByteArray& method, const QByteArray& path,
                            const QByteArray& body = {}) const;
    Reply get(const QByteArray& path) const { return Request(m_port, requestBytes("GET", path)).reply(); }
    Reply post(const QByteArray& path, const QJsonObject& body = {}) const;
    Request begin(const QString& tool, const QJsonObject& arguments = {}) const;
    Reply call(const QString& tool, const QJsonObject& arguments = {}) const {
        return begin(tool, arguments).reply();
    }
    Reply click(const QString& target) const { return call("smart_click", {{"target", target}}); }
    Reply press(const QString& key) const { return call("key_press", {{"key", key}}); }
    Reply type(const QString& text) const { return call("type_text", {{"text", text}}); }

    // These last as long as the desktop.
    Program& start(const QStringList& command);
    Program& cli(const QStringList& arguments) { return start(QStringList{programPath()} + arguments); }
    // Runs to a successful end, and gives the output.
    QString run(const QStringList& command);
    // A fixture, such as {"form/form.py", "gtk3"}, once its window has the focus.
    Program& fixture(const QStringList& scriptAndArguments);
    Program& form(const QString& toolkit) { return fixture({"form/form.py", toolkit}); }
    Program& oddity(const QString& scene) { return fixture({"oddities.py", scene}); }

    // The menu entry of a user who keeps the browser off the network.
    void installQuietBrowser() const;
    // The settings of a user who has turned the tip of the day off.
    void installOfficeWithoutTips() const;
    // Through open_app.
    void openInBrowser(const QString& relative) const;

    // The desktop through backends of the test's own, whose input counts as a person's.
    WindowSystem& system() const;
    bool offersPictures() const;
    // At once, and with no gate.
    void clickAt(QPoint point);
    void tapKey(const QString& chord);

    QString activeWindow();
    void moveActiveWindow(int x, int y);
    // On a compositor, with the keys that a person would use.
    void moveActiveWindowToSecondMonitor();
    // Splits the screen down the middle.
    void useTwoMonitors();
    void startCompositor();
    // An unlocked gnome-keyring.
    Program& startKeyring();
    bool hasKeyring();

    // Waits until an approval is asked for and its dialog has the focus.
    QJsonValue pendingApproval() const;
    // Where a control of the approval dialog is, in desktop pixels, once it is enabled.
    QPoint dialogControl(const QString& name) const;
    // Likewise for the bar that shows during a recording, a replay or a lesson. A label will do too.
    QPoint barControl(const QString& name) const;
    // Likewise for the main window.
    QPoint windowControl(const QString& name) const;
    bool windowShows(const QString& name) const;
    // With the real pointer, as a person would.
    void clickInDialog(const QString& name);

private:
    void startWayland(const DesktopOptions& options);
    std::optional<QPoint> findOwnControl(const std::function<bool(const Window&)>& isIt, const QString& name,
                                         bool mayBeLabel) const;
    QPoint ownControl(const std::function<bool(const Window&)>& isIt, const QString& name,
                      bool mayBeLabel) const;

    QTemporaryDir m_home;
    QSize m_size;
    std::unique_ptr<XvfbDesktop> m_desktop;
    std::unique_ptr<Program> m_compositor;
    mutable std::unique_ptr<WindowSystem> m_system;
    std::unique_ptr<Program> m_host;
    std::vector<std::unique_ptr<Program>> m_programs;
    quint16 m_port = 0;
};

// KWin 6 takes screenshots only on a machine with a graphics device.
#define SKIP_WITHOUT_PICTURES(desktop)                                                                         \
    if (!(desktop).offersPictures())                                                                           \
    GTEST_SKIP() << "This compositor takes no screenshots here."

} // namespace clawd::test
