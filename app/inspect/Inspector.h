#pragma once

#include "app/inspect/Inspection.h"
#include "app/inspect/UiServices.h"
#include "app/inspect/Worker.h"

#include <QTimer>

#include <atomic>

namespace clawd {

// Keeps an inspection up to date with the desktop. Lives on the GUI thread; every read runs on a worker.
class Inspector : public QObject {
public:
    Inspector(const UiServices& uiServices, Inspection& inspection);
    ~Inspector() override;

    enum class Mode { Present, Frozen, Past };
    Mode mode() const { return m_mode; }
    // Other applications' windows, topmost first.
    const QList<Window>& windows() const { return m_windows; }
    // 0 while it follows the frontmost window.
    WindowId chosen() const { return m_chosen; }

    // Nothing is read or kept while the window is closed.
    void setActive(bool active);
    void setLivePixels(bool live);
    void choose(WindowId window);
    // Chooses the window, and selects what is at the point once its tree is there.
    void pick(WindowId window, ScreenPoint point);
    // Reads the tree again and takes one picture.
    void refresh();

    // Reads once more and stops updating. With `atPointer`, it reads the window and selects the element under
    // the pointer.
    void freeze(bool atPointer);
    void showPast(std::shared_ptr<const TargetObservation> observation, bool after);
    // Null unless a past action is shown.
    const std::shared_ptr<const TargetObservation>& past() const { return m_past; }
    bool showsAfter() const { return m_after; }
    void returnToPresent();

    Notifier<> windowsChanged;
    Notifier<> modeChanged;

private:
    void listWindows();
    void takeWindows(const Result<WindowList>& list);
    void retarget(const Window* window);
    void treeIsStale();
    void readTree();
    void takeScene(Result<Scene> scene);
    void takePicture();
    void readText();
    void setMode(Mode mode);
    void stopReading();
    void releaseWindow();

    const UiServices& m_uiServices;
    Inspection& m_inspection;
    Mode m_mode = Mode::Present;
    std::shared_ptr<const TargetObservation> m_past;
    bool m_after = false;
    bool m_active = false;
    bool m_livePixels = false;
    QList<Window> m_windows;
    WindowId m_chosen = 0;
    std::optional<WindowId> m_target; // Empty until windows are next listed; 0 if there is none.
    QList<ScreenRect> m_outline;      // Its and its menus' bounds. Moves cause no tree event.
    std::optional<ScreenPoint> m_picked;
    bool m_treeStale = false;
    Clock::time_point m_treeReadAt;
    bool m_textStale = false;
    std::function<void()> m_onTreeEvent;
    const std::shared_ptr<std::atomic<bool>> m_eventPosted = std::make_shared<std::atomic<bool>>(false);
    QTimer m_listTimer;
    QTimer m_treeTimer;
    QTimer m_pixelTimer;
    Worker m_listWorker;
    Worker m_treeReader;
    Worker m_pictureWorker;
    Worker m_textReader;
};

} // namespace clawd
