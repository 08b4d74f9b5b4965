#include "Stage.h"

#include "app/ui/ApprovalDialog.h"
#include "core/base/Files.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>

namespace clawd::test {

void Stage::shareKeyring() {
    static std::once_flag started;
    std::call_once(started, [] { desktop->startKeyring(); });
}

void Stage::SetUp() {
    QDir(dataPath()).removeRecursively();
    require(Permission::setConsent(true), "Cannot give consent");
}

void Stage::TearDown() {
    closeHost();
    m_programs.clear();
}

void Stage::closeHost() {
    window = nullptr;
    host.reset();
}

void Stage::openWindow(MainView view) {
    const DesktopAddress own = Platform::current().ownDesktop();
    auto backends = Backends::load(own);
    require(backends, "Cannot open the desktop");
    host = std::make_unique<Host>(
        HostRecord{.name = HostRecord::ownDesktopName(), .desktop = own, .approvals = "tasks"},
        std::move(*backends));
    require(host->start(false), "The host did not start");
    window = &host->showWindow();
    window->move(620, 40);
    session().viewWanted(view);
    require(soon([this] { return window->geometry().x() > 600 && QApplication::activeWindow(); }),
            "The window did not open");
}

Program& Stage::start(const QStringList& command) {
    return *m_programs.emplace_back(std::make_unique<Program>(command, desktop->environment));
}

QString Stage::finish(const QStringList& command) {
    Program& program = start(command);
    require(soon([&] { return !program.isRunning(); }), command.join(' ') + " did not end");
    return program.output() + program.errors();
}

Program& Stage::startFixture(const QStringList& scriptAndArguments) {
    Program& program = start(QStringList{"/usr/bin/python3", "-B", testFile(scriptAndArguments.first())} +
                             scriptAndArguments.mid(1));
    require(program.reaches("ready", "1", 60s), "The fixture did not start: " + program.errors());
    // A move is lost while the window manager is still taking the window in.
    const auto isAside = [&] {
        const QString place =
            finish({"xdotool", "getactivewindow", "getwindowpid", "getwindowgeometry", "--shell"});
        const bool isIt = place.startsWith(QString("%1\n").arg(program.pid()));
        if (isIt && place.section("X=", 1).section('\n', 0, 0).toInt() < 40)
            return true;
        finish({"xdotool", "search", "--all", "--sync", "--onlyvisible", "--pid",
                QString::number(program.pid()), "--name", ".", "windowmove", "20", "60", "windowactivate"});
        return false;
    };
    require(soon(isAside), "The fixture did not move aside");
    return program;
}

Program& Stage::inspect(const QStringList& scriptAndArguments) {
    Program& program = startFixture(scriptAndArguments);
    openWindow();
    require(soon([&] {
                return inspection().scene().view.window.pid == program.pid() && inspection().reading().done;
            }),
            "The fixture was not read");
    return program;
}

const Node* Stage::node(const QString& name) const {
    return inspection().scene().view.tree.first([&](const Node& other) { return other.name == name; });
}

QString Stage::textOf(const QString& label) const {
    return find<QLabel>(label).text();
}

QModelIndex Stage::row(const QString& list, const QString& text) const {
    const QAbstractItemModel* model = find<QTreeView>(list).model();
    for (int column = 0; column < model->columnCount(); ++column)
        if (const auto found = model->match(model->index(0, column), Qt::DisplayRole, text, 1,
                                            Qt::MatchExactly | Qt::MatchRecursive);
            !found.isEmpty())
            return found.first().siblingAtColumn(0);
    return {};
}

QString Stage::selectedText(const QString& list) const {
    return find<QTreeView>(list).selectionModel()->selectedRows().value(0).data().toString();
}

void Stage::clickRow(const QString& list, const QString& text) {
    require(soon([&] { return row(list, text).isValid(); }), "There is no row " + text);
    auto& view = find<QTreeView>(list);
    view.scrollTo(row(list, text));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(row(list, text)).center());
}

void Stage::press(const QString& button) {
    if (auto* item = window->findChild<QAction*>(button);
        item && !window->findChild<QAbstractButton*>(button)) {
        require(soon([item] { return item->isEnabled(); }), button + " cannot be chosen");
        return item->trigger();
    }
    const auto usable = [&] {
        const auto* found = window->findChild<QAbstractButton*>(button);
        return found && found->isVisible() && found->isEnabled();
    };
    require(soon(usable), button + " cannot be pressed");
    auto& found = find<QAbstractButton>(button);
    QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2});
}

void Stage::showPane(const QString& title) {
    for (QAction* action : window->findChildren<QAction*>())
        if (action->text() == title && !action->shortcut().isEmpty())
            return action->trigger();
    require(false, "There is no pane " + title);
}

void Stage::typeInto(const QString& field, const QString& text) {
    window->activateWindow();
    require(soon([this] { return window->isActiveWindow(); }), "The window did not get the focus");
    auto& line = find<QLineEdit>(field);
    line.setFocus();
    finish({"xdotool", "type", text});
    require(soon([&] { return line.text() == text; }), "The text did not arrive in " + field);
}

void Stage::pressKeys(const QString& chord) {
    finish({"xdotool", "key", chord});
}

void Stage::movePointer(ScreenPoint point) {
    finish({"xdotool", "mousemove", QString::number(point.x), QString::number(point.y)});
}

void Stage::clickForReal(QWidget& widget) {
    const QPoint middle = widget.mapToGlobal(widget.rect().center());
    finish({"xdotool", "mousemove", QString::number(middle.x()), QString::number(middle.y()), "click", "1"});
}

void Stage::answerForReal(const QString& answer) {
    QAbstractButton* button = nullptr;
    const auto isOffered = [&] {
        const auto* dialog = dynamic_cast<ApprovalDialog*>(QApplication::activeWindow());
        for (QAbstractButton* other :
             dialog ? dialog->findChildren<QAbstractButton*>() : QList<QAbstractButton*>())
            if (other->text().startsWith(answer) && other->isEnabled())
                button = other;
        return button != nullptr;
    };
    require(soon(isOffered), "No dialog offers " + answer);
    const QPointer choice = button->isCheckable() ? button : nullptr;
    clickForReal(*button);
    require(soon([&] { return !choice || choice->isChecked(); }), answer + " was not chosen");
}

} // namespace clawd::test
