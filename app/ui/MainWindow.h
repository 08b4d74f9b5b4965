#pragma once

#include "app/inspect/Preferences.h"
#include "app/ui/Commands.h"
#include "app/ui/Highlighter.h"
#include "app/ui/Picker.h"
#include "app/ui/Tray.h"
#include "app/ui/assistant/AskWindow.h"
#include "app/ui/recordings/RecordingController.h"

#include <QMainWindow>

class QDialog;
class QStackedWidget;

namespace clawd {

class Banners;
class SettingsDialog;

class MainWindow : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    MainWindow(Session& session, Preferences preferences);
    ~MainWindow() override;

    Session& session() const { return m_session; }
    // Shows it in front, and asks for consent if none was given.
    void present();
    void reportProblem(const QString& text);

    // It was closed, and no tray icon leads back to it.
    Notifier<> dismissed;
    Notifier<> settingsSaved;

private:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    QMenu& makeMenus();
    void addViews(QMenu& viewMenu);
    void followInspector();
    void connectCommands();
    void connectRecordingController();
    void setAway(bool away);
    void openSetup();
    void openSettings();
    void setOpen(bool open);
    void watchFreezeKey();
    void toggleFreeze();

    Session& m_session;
    Preferences m_preferences;
    Commands m_commands;
    Highlighter m_highlighter;
    Picker m_picker;
    RecordingController m_recordingController;
    Tray m_tray;
    AskWindow m_ask{m_session};
    Banners* m_banners;
    QStackedWidget* m_views = nullptr;
    QPointer<QDialog> m_setup;
    QPointer<SettingsDialog> m_settings;
    bool m_open = false;
    bool m_asksForConsent = false;
    std::optional<QPoint> m_place; // Where it was before it was last hidden.
    Subscription m_freezeKey;      // Touched only by the worker below.
    Worker m_keyWorker;
};

} // namespace clawd
