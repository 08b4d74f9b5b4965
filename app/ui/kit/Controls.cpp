#include "app/ui/kit/Controls.h"

#include "app/ui/kit/Theme.h"

#include <QAction>
#include <QEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>
#include <QTreeView>

namespace clawd {
namespace {

class ToneDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text, colourOf(Tone(index.data(toneRole).toInt())));
    }
};

} // namespace

Label::Label(const QString& text, Tone tone, Fit fit) : m_tone(tone), m_fit(fit) {
    setTextFormat(Qt::PlainText);
    setText(text);
    // Otherwise the text colour would follow the parent's background, and ignore the tone.
    setForegroundRole(QPalette::WindowText);
    setWordWrap(fit == Fit::Wrap);
    if (fit == Fit::Elide)
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTone(tone);
}

void Label::setTone(Tone tone) {
    m_tone = tone;
    if (palette().color(QPalette::Active, QPalette::WindowText) == colourOf(tone))
        return;
    QPalette colours;
    colours.setColor(QPalette::WindowText, colourOf(tone));
    setPalette(colours);
}

void Label::makeHeading(qreal scale) {
    QFont heading = font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * scale);
    setFont(heading);
}

bool Label::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        setTone(m_tone);
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* event) {
    if (m_fit != Fit::Elide)
        return QLabel::paintEvent(event);
    QPainter(this).drawText(
        contentsRect(), int(alignment()),
        fontMetrics().elidedText(text().simplified(), Qt::ElideRight, contentsRect().width()));
}

IconView::IconView(QIcon icon, int side) : m_icon(std::move(icon)) {
    setFixedSize(side, side);
}

void IconView::setIcon(QIcon icon) {
    m_icon = std::move(icon);
    update();
}

void IconView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

QLineEdit* makeSearchField(const QString& name) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->addAction(iconOf(Glyph::Search, Tone::Quiet), QLineEdit::LeadingPosition);
    return field;
}

QLineEdit* makeField(const QString& name, const QString& text, const QString& placeholder) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

QLineEdit* makeKeyField(const QString& name, const QString& placeholder) {
    QLineEdit* field = makeField(name, {}, placeholder);
    field->setEchoMode(QLineEdit::Password);
    return field;
}

void addNote(QFormLayout* form, const QString& text) {
    auto* note = new Label(text, Tone::Quiet, Label::Fit::Wrap);
    note->setAlignment(Qt::AlignTop);
    note->setContentsMargins(0, 0, 0, 8);
    form->addRow(QString(), note);
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setMinimumHeight(26);
    if (action->menu()) {
        button->setPopupMode(QToolButton::InstantPopup);
        // Room for its arrow.
        button->setMinimumWidth(button->sizeHint().width() + 8);
    }
    return button;
}

QPushButton* makePushButton(QAction* action) {
    auto* button = new QPushButton;
    button->setObjectName(action->objectName());
    const auto follow = [button, action] {
        button->setIcon(action->icon());
        button->setText(action->text());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    follow();
    return button;
}

QToolButton* makeDisclosure(const QString& text, QWidget* content) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setCheckable(true);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto follow = [button, content](bool shows) {
        button->setArrowType(shows ? Qt::DownArrow : Qt::RightArrow);
        content->setHidden(!shows);
    };
    QObject::connect(button, &QToolButton::toggled, content, follow);
    follow(false);
    return button;
}

QWidget* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

void askForFile(QWidget& parent, const QString& title, const QString& filter, const QString& name,
                const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(&parent, title, QDir::homePath(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (name.isEmpty()) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(name).suffix());
        dialog->selectFile(name);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, use);
    dialog->show();
}

QPushButton* makeStopButton(const QString& text) {
    auto* stop = new QPushButton(iconOf(Glyph::Stop, QColor(Qt::white)), text);
    stop->setObjectName("stop");
    stop->setStyleSheet(
        "QPushButton { background: #c62828; color: white; font-weight: bold; padding: 4px 16px;"
        " border: 2px solid transparent; border-radius: 4px; }"
        "QPushButton:hover { background: #d83a3a; } QPushButton:pressed { background: #a31f1f; }"
        "QPushButton:disabled { background: #9aa0ab; }"
        "QPushButton:focus { border-color: #ffb3ad; outline: none; }");
    return stop;
}

QTreeView* makeList(const QString& name) {
    auto* list = new QTreeView;
    list->setAccessibleName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setItemDelegate(new ToneDelegate(list));
    list->header()->setSectionsMovable(false);
    return list;
}

QTableView* makeTable(const QString& name) {
    auto* table = new QTableView;
    table->setAccessibleName(name);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setItemDelegate(new ToneDelegate(table));
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setResizeContentsPrecision(30);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return table;
}

QHBoxLayout* makeRow(const QList<QWidget*>& widgets, QMargins margins) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(margins);
    row->setSpacing(8);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget, widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored ? 1 : 0);
        else
            row->addStretch(1);
    }
    return row;
}

QSplitter* makeHalves(QWidget* left, QWidget* right, int leftShare) {
    auto* halves = new QSplitter;
    halves->setHandleWidth(1);
    halves->setChildrenCollapsible(false);
    halves->addWidget(left);
    halves->addWidget(right);
    // Sizes larger than the window count as proportions.
    halves->setSizes({100 * leftShare, 100 * (100 - leftShare)});
    return halves;
}

QVBoxLayout* makeColumn(QWidget* parent) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

} // namespace clawd
