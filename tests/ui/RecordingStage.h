#pragma once

#include "Stage.h"

#include "app/inspect/recordings/StepModel.h"
#include "app/ui/recordings/RunBar.h"
#include "core/base/Files.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QTextEdit>
#include <QTreeView>
#include <QWindow>

namespace clawd::test {

class Recordings : public Stage {
protected:
    static void SetUpTestSuite() { shareKeyring(); }

    static QWidget& bar() {
        const QWidgetList all = QApplication::topLevelWidgets();
        return **std::ranges::find(all, "runBar", &QWidget::objectName);
    }
    const GuideStore& store() const { return session().uiServices.recorderServices.tools.guides; }
    Recording saved() const { return store().recording("job", {}).valueOr({}).recording; }

    // Until the file and the pane both have these steps. A > stands for each level of nesting.
    testing::AssertionResult hasSteps(const QString& wanted) const {
        QStringList stored;
        QStringList listed;
        const bool agree = soon([&] {
            stored = listed = {};
            const Recording recording = saved();
            const QList<ListedStep> rows = recording.allSteps();
            for (const bool isSetup : {true, false})
                for (int row = 0; row < rows.size(); ++row)
                    if (isSetup == (StepMoves::outerBlockOf(rows, row) == ListedStep::Block::Setup))
                        stored << StepModel::lineFor(rows[row], recording);
            listed = column(StepModel::SentenceColumn);
            return stored.join("; ").replace(QString(2, QChar(0x2003)), ">") == wanted && listed == stored;
        });
        return testing::AssertionResult(agree)
               << "stored: " << stored.join("; ") << "\nlisted: " << listed.join("; ");
    }

    QStringList column(StepModel::Column which) const {
        const QAbstractItemModel* model = find<QTreeView>("steps").model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells << model->index(row, which).data().toString();
        return cells;
    }

    testing::AssertionResult says(const QString& banner, const QString& part) const {
        const auto text = [&] {
            const QWidget& found = find(banner);
            return found.isVisible() ? found.findChild<QLabel*>()->text() : QString();
        };
        soon([&] { return text().contains(part); });
        return holds(text(), part);
    }

    ScreenPoint placeOf(const QString& name, Role role) const {
        const bool wasInEditor = find("steps").isVisible();
        session().viewWanted(MainView::Inspect);
        const auto back = qScopeGuard([&] {
            if (wasInEditor)
                session().viewWanted(MainView::Jobs);
        });
        const Node* found = nullptr;
        const auto isIt = [&](const Node& other) { return other.name == name && other.role == role; };
        require(soon([&] { return (found = inspection().scene().view.tree.first(isIt)); }),
                "There is no " + name);
        return found->visible.centre();
    }

    void clickAt(ScreenPoint place) {
        movePointer(place);
        finish({"xdotool", "sleep", "0.15", "click", "1", "sleep", "0.3"});
    }

    void pointAt(const QString& command, ScreenPoint place) {
        press(command);
        require(soon([] { return bar().isVisible(); }), "Nothing asks to point");
        clickAt(place);
        require(soon([] { return !bar().isVisible(); }), "The pointing did not end");
    }

    void awaitDialog(const QString& name) const {
        require(soon([&] {
                    return QApplication::activeWindow() && QApplication::activeWindow()->objectName() == name;
                }),
                "There is no dialog " + name);
    }

    void confirm() {
        QPointer dialog = find("confirm").window();
        press("confirm");
        require(soon([&] { return !dialog; }), "The dialog stays open");
    }

    void enter(const QString& field, const QString& text) {
        auto& line = find<QLineEdit>(field);
        line.clear();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }

    void recordFromWindow(const std::function<void()>& job) {
        const QPoint place = window->pos();
        press("record");
        require(soon([] { return bar().isVisible(); }), "There is no bar");
        EXPECT_FALSE(window->isVisible());
        EXPECT_EQ(bar().findChild<QLabel*>("barHeading")->text(), "Recording");
        job();
        clickForReal(*bar().findChild<QPushButton*>("stop"));
        awaitDialog("saveRecording");
        EXPECT_FALSE(bar().isVisible());
        EXPECT_TRUE(soon([&] { return window->pos() == place; }));
    }

    // Stores and opens a recording that fills in the name and clicks these buttons of the inspected form.
    void openJob(
        const QStringList& buttons, const std::function<void(Recording&)>& age = [](Recording&) {}) {
        const View& view = inspection().scene().view;
        Recording job{"job"};
        for (const QString& name : QStringList{"Full name"} + buttons) {
            Step step{.action = job.steps.isEmpty() ? Action(action::Fill()) : action::Click(),
                      .window = numberOf(view.window, job)};
            const Node* target =
                view.tree.first([&](const Node& one) { return one.name == name && isInteractive(one.role); });
            describeElement(view, *target, inspection().picture().frame).applyTo(step, job);
            if (step.takesText())
                *step.input() = Template::ofName(job.addParameter(name, "Ada", false));
            job.steps << step;
        }
        age(job);
        require(store().save("form", job), "Cannot save the job");
        session().viewWanted(MainView::Jobs);
        clickRow("jobs", "job");
        require(soon([&] { return find("steps").isVisible(); }), "The steps do not show");
    }

    void replayAsRecorded() {
        // A window that is still coming back from the last replay would take the focus from the dialog.
        require(soon([this] { return window->windowHandle()->isExposed(); }), "The window did not come back");
        press("replay");
        awaitDialog("parameters");
        confirm();
    }

    void chooseFile(const QString& command, const QString& path) {
        press(command);
        const QPointer dialog = window->findChild<QFileDialog*>();
        // Typing would open a list of completions, which takes the Enter key.
        find<QLineEdit>("fileNameEdit").setText(path);
        static_cast<QDialog*>(dialog)->accept();
        require(soon([&] { return !dialog; }), "The file was not taken");
    }

    static QStringList filesHolding(const QByteArray& text) {
        QStringList found;
        for (QDirIterator files(desktop->home(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            if (readFile(files.next()).valueOr({}).contains(text))
                found << files.filePath();
        return found;
    }
};

} // namespace clawd::test
