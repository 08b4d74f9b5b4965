#pragma once

#include "app/ui/kit/Icons.h"

#include <QBoxLayout>
#include <QLabel>

#include <functional>

class QFormLayout;
class QLineEdit;
class QPushButton;
class QSplitter;
class QTableView;
class QToolButton;
class QTreeView;

// The small widgets that every pane is made of.
namespace clawd {

// Shows its text as plain text, never as markup. Its colour follows the theme.
class Label : public QLabel {
public:
    enum class Fit {
        Whole,
        Wrap,
        Elide, // On one line that takes whatever room there is.
    };
    explicit Label(const QString& text = {}, Tone tone = Tone::Plain, Fit fit = Fit::Whole);

    void setTone(Tone tone);
    void makeHeading(qreal scale = 1);

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    Tone m_tone;
    const Fit m_fit;
};

class IconView : public QWidget {
public:
    IconView(QIcon icon, int side);
    void setIcon(QIcon icon);

private:
    void paintEvent(QPaintEvent* event) override;

    QIcon m_icon;
};

QLineEdit* makeSearchField(const QString& name);
QLineEdit* makeField(const QString& name, const QString& text, const QString& placeholder);
// Hides what is typed.
QLineEdit* makeKeyField(const QString& name, const QString& placeholder);
// A remark on the row above.
void addNote(QFormLayout* form, const QString& text);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
// It follows the action's text and whether it is enabled.
QPushButton* makePushButton(QAction* action);
// Shows and hides `content`, which begins hidden.
QToolButton* makeDisclosure(const QString& text, QWidget* content);
// Scrolls the content where it lacks room.
QWidget* makeScrolling(QWidget* content);
// It deletes itself, and is not modal, so that Stop stays in reach. A file that is saved is suggested as
// `name`.
void askForFile(QWidget& parent, const QString& title, const QString& filter, const QString& name,
                const std::function<void(const QString&)>& use);
QPushButton* makeStopButton(const QString& text);
// Rows of one height, whose cells take the colour of their `toneRole`.
QTreeView* makeList(const QString& name);
// Likewise, for more rows than a tree can lay out quickly.
QTableView* makeTable(const QString& name);

// A null widget stands for a stretch.
QHBoxLayout* makeRow(const QList<QWidget*>& widgets, QMargins margins = {8, 6, 8, 6});
// Side by side. `leftShare` is in percent.
QSplitter* makeHalves(QWidget* left, QWidget* right, int leftShare);
// Without margins or spacing.
QVBoxLayout* makeColumn(QWidget* parent);

} // namespace clawd
