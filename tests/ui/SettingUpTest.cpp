#include "Stage.h"

#include "app/inspect/recordings/Sample.h"
#include "app/ui/kit/Language.h"
#include "core/base/Files.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>
#include <QTranslator>

namespace clawd::test {

class SettingUp : public Stage {
protected:
    void openSettings() {
        find<QAction>("openSettings").trigger();
        require(soon([this] { return window->findChild<QWidget*>("freezeKey"); }), "Settings did not load");
    }

    QString windowsOf(const Program& program) {
        return finish({"xdotool", "search", "--all", "--onlyvisible", "--pid", QString::number(program.pid()),
                       "--name", "^clawdcursor$"});
    }
};

TEST_F(SettingUp, NothingIsReadBeforeConsentOrKeptAfterIt) {
    ASSERT_TRUE(Permission::setConsent(false));
    startFixture({"fixtures/exhibit.py"});
    openWindow();
    ASSERT_TRUE(soon([&] { return inspection().scene().problem && !session().host.checks().isEmpty(); }));
    EXPECT_EQ(inspection().scene().problem->code, ErrorCode::NoConsent);
    EXPECT_TRUE(session().inspector.windows().isEmpty());
    EXPECT_TRUE(inspection().picture().frame.image.isNull());

    press("consent");
    ASSERT_TRUE(
        soon([&] { return node("Waiting") && inspection().reading().done && session().host.facts().consent; }));
    press("consent");
    EXPECT_TRUE(soon([&] { return !node("Waiting") && inspection().picture().frame.image.isNull(); }));
    EXPECT_FALSE(Permission::hasConsent());
}

TEST_F(SettingUp, SettingsChangeOnlyWhatWasEdited) {
    desktop->write(".clawdcursor/settings.json", R"({"later": 1, "rules": [{"app": "mail", "control": "Send"},
                                                     {"app": "files", "control": "Delete"}]})");
    openWindow();
    openSettings();
    find<QComboBox>("theme").setCurrentText("Dark");
    find<QSpinBox>("port").setValue(4100);
    find<QListWidget>("rules").setCurrentRow(0);
    find<QAbstractButton>("forget").click();
    find<QLineEdit>("stopKey").setText("s");
    press("save");
    EXPECT_TRUE(find("problem").isVisible());

    find<QLineEdit>("stopKey").setText("ctrl+Pause");
    press("save");
    ASSERT_TRUE(soon([] { return QApplication::palette().window().color().lightness() < 128; }));
    EXPECT_EQ(compactJson(parseJsonObject(desktop->read(".clawdcursor/settings.json"), {}).valueOr({})),
              R"({"formatVersion":1,"later":1,"port":4100,"rules":[{"app":"files","control":"Delete"}],)"
              R"("stopKey":"ctrl+Pause","theme":"dark"})");
}

TEST_F(SettingUp, TheLayoutPersistsButLiveDoesNot) {
    openWindow();
    find<QSplitter>("columnSplit").setSizes({500, 400, 300});
    const QList<int> sizes = find<QSplitter>("columnSplit").sizes();
    showPane("Console");
    press("textLayer");
    press("live");
    closeHost();

    openWindow();
    EXPECT_EQ(find<QSplitter>("columnSplit").sizes(), sizes);
    EXPECT_EQ(find<QTabWidget>("callsTabs").currentIndex(), 1);
    EXPECT_TRUE(find<QCheckBox>("textLayer").isChecked());
    EXPECT_FALSE(find<QCheckBox>("live").isChecked());
}

TEST_F(SettingUp, EveryControlHasANameAndAKeyLeadsToEachPane) {
    inspectForm();
    finish({programPath(), "call", "get_windows"});
    pressKeys("ctrl+1");
    pressKeys("End");
    ASSERT_TRUE(soon([&] { return textOf("role") == "Text"; }));
    QSet<QWidget*> reached{QApplication::focusWidget()};
    for (const int pane : {2, 3, 4, 5, 6, 7, 9, 0, 8}) {
        pressKeys(QString("ctrl+%1").arg(pane));
        ASSERT_TRUE(soon([&] { return !reached.contains(QApplication::focusWidget()); })) << pane;
        reached << QApplication::focusWidget();
    }

    openSettings();
    for (const char* command : {"openSetup", "connectClient"})
        find<QAction>(command).trigger();
    const auto job = sample::prepare();
    ASSERT_TRUE(GuideStore(dataPath("guides")).save(job->app, *job));
    clickRow("jobs", job->name);
    press("runOverSheet");
    ASSERT_TRUE(soon([&] { return window->findChild<QWidget*>("column_city"); }));
    // Each dialog takes the place of the one before, which is deleted only later.
    for (QAction* action : window->findChildren<QAction*>(QRegularExpression("^add_|^jobSettings$")))
        action->trigger();
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        const bool isPart = qobject_cast<QComboBox*>(widget->window()->parentWidget()) || widget->focusProxy();
        if (!(widget->focusPolicy() & Qt::TabFocus) || isPart)
            continue;
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
        EXPECT_FALSE(accessible->text(QAccessible::Name).isEmpty())
            << widget->metaObject()->className() << ' ' << widget->objectName();
    }
}

TEST_F(SettingUp, EachLanguageIsBuiltInAndFitsASmallScreen) {
    for (const auto& [language, ready] : {std::pair("de", "Bereit"), {"zh_CN", "就绪"}, {"en", "Ready"}}) {
        installLanguage(language);
        openWindow();
        EXPECT_EQ(textOf("hostState"), ready);
        const QSize least = window->minimumSizeHint();
        EXPECT_EQ(least.boundedTo({1270, 660}), least)
            << language << ' ' << least.width() << 'x' << least.height();
        closeHost();
        qDeleteAll(qApp->findChildren<QTranslator*>());
    }
}

TEST_F(SettingUp, TheProgramOpensItsWindowAndEndsWithIt) {
    Program& program = start({"env", "LANGUAGE=de", "LC_ALL=de_DE.UTF-8", programPath(), "--port", "0"});
    ASSERT_TRUE(soon([&] { return !windowsOf(program).isEmpty(); })) << program.errors();
    EXPECT_FALSE(holds(finish({programPath(), "call", "get_windows"}), "clawdcursor"));
    // By the German menu's mnemonics, which the locale must have brought.
    finish({"xdotool", "windowactivate", "--sync", windowsOf(program).trimmed(), "key", "alt+d", "s"});
    ASSERT_TRUE(soon([&] { return !program.isRunning(); }));
    EXPECT_EQ(program.exitCode(), 0) << program.errors();
}

TEST_F(SettingUp, TheTrayIconLeadsBackToAClosedWindow) {
    Program& tray = start({"/usr/bin/python3", "-B", testFile("ui/tray.py")});
    ASSERT_TRUE(soon([&] { return !tray.values("ready").isEmpty(); })) << tray.errors();
    Program& program = start({programPath(), "--port", "0"});
    ASSERT_TRUE(soon([&] { return !windowsOf(program).isEmpty() && !tray.values("icon").isEmpty(); }));
    const QString icon = tray.values("icon").last();
    const auto windows = [&] {
        QStringList ids = windowsOf(program).split('\n', Qt::SkipEmptyParts);
        ids.removeAll(icon);
        return ids;
    };
    ASSERT_TRUE(soon([&] { return windows().size() == 1; }));
    finish({"xdotool", "windowactivate", "--sync", windows().first(), "key", "ctrl+w"});
    ASSERT_TRUE(soon([&] { return windows().isEmpty(); }));

    finish({"xdotool", "mousemove", "--window", icon, "10", "10", "click", "1"});
    EXPECT_TRUE(soon([&] { return !windows().isEmpty(); }));
    EXPECT_TRUE(program.isRunning()) << program.errors();
}

TEST_F(SettingUp, ASecondLaunchShowsTheWindowOfTheFirst) {
    Program& server = start({programPath(), "serve", "--port", "0", "--approvals", "dialog"});
    ASSERT_TRUE(soon([&] { return server.output().contains("Token:"); }));
    EXPECT_EQ(windowsOf(server), "");

    Program& second = start({programPath()});
    EXPECT_EQ(second.exitCode(), 0) << second.errors();
    ASSERT_TRUE(soon([&] { return !windowsOf(server).isEmpty(); }));
    finish({"xdotool", "windowactivate", "--sync", windowsOf(server).trimmed()});
    // Qt ignores shortcuts until it has taken in that the window is active.
    EXPECT_TRUE(soon([&] {
        finish({"xdotool", "key", "ctrl+w"});
        return windowsOf(server).isEmpty();
    }));
    EXPECT_TRUE(holds(finish({programPath(), "stop"}), "has ended"));
    EXPECT_EQ(server.exitCode(), 0) << server.errors();
}

} // namespace clawd::test
