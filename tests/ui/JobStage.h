#pragma once

#include "RecordingStage.h"

#include "app/inspect/recordings/Sample.h"
#include "core/guides/files/FlowFile.h"

#include <QTableView>

namespace clawd::test {

// The window as it opens, with the sample's address book as the application.
class Jobs : public Recordings {
protected:
    // As the job called "job", which is then open.
    void openFlow(const QByteArray& yaml) {
        const auto flow = parseFlow("name: job\napp: clawd-sample\n" + yaml, "job.yaml");
        require(flow, flow ? QString() : flow.error().message);
        require(GuideStore(dataPath("guides")).save(flow->app, *flow), "Cannot save the job");
        openWindow(MainView::Jobs);
        require(soon([&] { return find("steps").isVisible() && session().editor.step(); }),
                "The job did not open");
    }

    // Its place and size, once it shows. A search fails if any window closes while it runs.
    QString geometryOf(const QString& title, const QStringList& first = {}) {
        QString geometry;
        const QStringList search{"xdotool", "search", "--onlyvisible", "--name", '^' + title + '$'};
        require(soon([&] {
                    return (geometry = finish(search + first + QStringList{"getwindowgeometry", "--shell"}))
                        .contains("HEIGHT=");
                }),
                title + " did not open");
        return geometry;
    }

    // To the left, beside our window.
    void moveAside(const QString& title) {
        require(soon([&] {
                    return geometryOf(title, {"windowmove", "20", "60"})
                               .section("X=", 1)
                               .section('\n', 0, 0)
                               .toInt() < 40;
                }),
                title + " did not move aside");
    }

    Program& startAddressBook() {
        require(sample::prepare(), "Cannot prepare the sample");
        Program& book = start(sample::command());
        moveAside("Sample address book");
        return book;
    }

    static QStringList contacts() {
        return QString::fromUtf8(readFile(sample::command().last()).valueOr({}))
            .split('\n', Qt::SkipEmptyParts);
    }

    // The line edit that is that widget, or the first one in it.
    void setField(const QString& name, const QString& text) const {
        QWidget& field = find(name);
        if (auto* lines = field.findChild<QPlainTextEdit*>())
            return lines->setPlainText(text);
        auto* line = qobject_cast<QLineEdit*>(&field);
        (line ? line : field.findChild<QLineEdit*>())->setText(text);
    }

    void choose(const QString& box, const QString& text) const {
        require(soon([&] { return window->findChild<QComboBox*>(box); }), "There is no " + box);
        const int index = find<QComboBox>(box).findText(text, Qt::MatchStartsWith);
        require(index >= 0, box + " lacks " + text);
        find<QComboBox>(box).setCurrentIndex(index);
    }

    // The fields are filled from the first on.
    void addStep(const QString& action, const QStringList& fields) {
        press("add_" + action);
        for (int index = 0; index < fields.size(); ++index)
            if (!fields[index].isEmpty())
                setField(QString("field%1").arg(index + 1), fields[index]);
        confirm();
    }

    testing::AssertionResult hasStatuses(const QString& wanted) const {
        const QAbstractItemModel* model = find<QTableView>("rows").model();
        QStringList cells;
        const bool agree = soon([&] {
            cells.clear();
            for (int line = 0; line < model->rowCount(); ++line)
                cells << model->index(line, 1).data().toString();
            return cells.join(' ') == wanted && !session().openRun.isRunning() &&
                   !session().openRun.isLoading();
        });
        return testing::AssertionResult(agree) << cells.join(' ') << '\n' << session().openRun.run().message;
    }
};

} // namespace clawd::test
