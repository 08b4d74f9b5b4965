#pragma once

#include "app/host/Host.h"
#include "app/ui/MainWindow.h"
#include "tests/support/TestDesktop.h"

#include <QTest>
#include <QTreeView>

namespace clawd::test {

// As `eventually`, with our own event loop running.
inline bool soon(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 40'000);
}

// A host and its window in this process, on the private desktop that all these tests share.
class Stage : public testing::Test {
public:
    static inline TestDesktop* desktop = nullptr;

protected:
    // One for all tests, like the desktop.
    static void shareKeyring();
    void SetUp() override;
    void TearDown() override;

    // The window lies to the right of where fixtures are put.
    void openWindow(MainView view = MainView::Inspect);
    void closeHost();
    // Starts a fixture, opens the window, and waits for the tree and the text.
    Program& inspect(const QStringList& scriptAndArguments);
    Program& inspectForm() { return inspect({"fixtures/form/form.py", "gtk3"}); }
    Program& inspectExhibit() { return inspect({"fixtures/exhibit.py"}); }
    Program& startFixture(const QStringList& scriptAndArguments);
    Program& start(const QStringList& command);
    // Runs to its end while the window stays alive, and gives the output.
    QString finish(const QStringList& command);

    template <typename Widget = QWidget>
    Widget& find(const QString& name) const {
        auto* found = window->findChild<Widget*>(name);
        require(found, "There is no " + name);
        return *found;
    }
    Session& session() const { return window->session(); }
    Inspection& inspection() const { return session().inspection; }
    const Node* node(const QString& name) const;
    QString textOf(const QString& label) const;

    // The first row with a cell of exactly this text.
    QModelIndex row(const QString& list, const QString& text) const;
    QString selectedText(const QString& list) const;
    void clickRow(const QString& list, const QString& text);
    // Or chooses the menu item of that name.
    void press(const QString& button);
    void showPane(const QString& title);

    // With the X server's own keyboard and pointer. QTest's keys have no scan code, which shortcuts need on
    // X11.
    void typeInto(const QString& field, const QString& text);
    void pressKeys(const QString& chord);
    void movePointer(ScreenPoint point);
    void clickForReal(QWidget& widget);
    // In the approval dialog, once it offers a button that begins so.
    void answerForReal(const QString& answer);

    std::unique_ptr<Host> host;
    MainWindow* window = nullptr;

private:
    std::vector<std::unique_ptr<Program>> m_programs;
};

} // namespace clawd::test
