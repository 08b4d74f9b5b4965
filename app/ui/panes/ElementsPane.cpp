#include "app/ui/panes/ElementsPane.h"

#include "app/ui/kit/Theme.h"
#include "app/ui/panes/EmptyReasons.h"

#include <QApplication>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeView>

#include <algorithm>

namespace clawd {
namespace {

constexpr int nameRoom = 150;
constexpr int valueRoom = 120;

int depthOf(const Snapshot& tree) {
    QList<int> depths;
    for (const Node& node : tree.nodes)
        depths << depths.value(node.parent) + 1;
    return depths.isEmpty() ? 0 : std::ranges::max(depths);
}

// The role in one colour and the name in another; roles that can be operated stand out.
class ElementDelegate : public QStyledItemDelegate {
public:
    using NodeOf = std::function<const Node*(const QModelIndex&)>;
    ElementDelegate(NodeOf nodeOf, QObject* parent)
        : QStyledItemDelegate(parent), m_nodeOf(std::move(nodeOf)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& given, const QModelIndex& index) const override {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        const QString text = std::exchange(option.text, {});
        QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        QRect room = option.rect.adjusted(index.column() == ElementModel::ValueColumn ? 7 : 3, 0, -3, 0);
        const auto write = [&](const QString& part, Tone tone) {
            painter->setPen(option.state & QStyle::State_Selected ? option.palette.highlightedText().color()
                                                                  : colourOf(tone));
            painter->drawText(room, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(part, Qt::ElideRight, room.width()));
            room.setLeft(room.left() + option.fontMetrics.horizontalAdvance(part) + 6);
        };
        const Node& node = *m_nodeOf(index);
        painter->save();
        if (index.column() == ElementModel::ValueColumn) {
            write(text, node.value && !node.value->isEmpty() ? Tone::Plain : Tone::Quiet);
        } else {
            write(text.section(' ', 0, 0), isInteractive(node.role) ? Tone::Accent : Tone::Quiet);
            write(text.section(' ', 1),
                  isInteractive(node.role) && node.is(State::Disabled) ? Tone::Quiet : Tone::Plain);
        }
        painter->restore();
    }

private:
    NodeOf m_nodeOf;
};

} // namespace

ElementsPane::ElementsPane(Inspection& inspection)
    : m_inspection(inspection), m_interactive(new QCheckBox(tr("Interactive only"))),
      m_content(new ContentOrReason(m_tree)) {
    m_tree->setObjectName("elements");
    m_search->setObjectName("elementFilter");
    m_interactive->setObjectName("interactiveOnly");
    m_tree->setModel(&m_filter);
    m_tree->setRootIsDecorated(true);
    // The view would jump to its current row whenever the model moves that.
    m_tree->setAutoScroll(false);
    m_tree->setIndentation(12);
    m_tree->setItemDelegate(new ElementDelegate(
        [this](const QModelIndex& row) { return m_model.nodeOf(m_filter.mapToSource(row)); }, this));
    m_tree->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->header()->setSectionResizeMode(QHeaderView::Fixed);
    m_tree->header()->resizeSection(ElementModel::ValueColumn, valueRoom);
    setFocusProxy(m_tree);

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_search, m_interactive}));
    column->addWidget(m_warning);
    column->addWidget(m_content, 1);
    column->addLayout(makeRow({m_count}, {8, 4, 8, 4}));

    connect(m_search, &QLineEdit::textChanged, this, [this] { narrow(); });
    connect(m_interactive, &QCheckBox::toggled, this, [this] { narrow(); });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        const Snapshot& tree = m_inspection.scene().view.tree;
        if (const Node* first = tree.first([this](const Node& node) { return m_filter.matches(node); }))
            m_inspection.selectNode(first->handle);
        m_tree->setFocus();
    });
    connect(&m_filter, &QAbstractItemModel::rowsInserted, this, [this] { m_grew = true; });
    connect(m_tree, &QTreeView::collapsed, this, [this](const QModelIndex& row) {
        if (!m_updating)
            m_folded << handleAt(row);
    });
    connect(m_tree, &QTreeView::expanded, this, [this](const QModelIndex& row) {
        if (!m_updating)
            m_folded.remove(handleAt(row));
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_updating && !selected.isEmpty())
                    m_inspection.selectNode(handleAt(selected.first().topLeft()));
            });
    inspection.sceneChanged.add(this, [this] { showScene(); });
    inspection.selectionChanged.add(this, [this] { showSelection(true); });
    showScene();
}

QModelIndex ElementsPane::rowOf(const QString& handle) const {
    return m_filter.mapFromSource(m_model.indexOf(handle));
}

QString ElementsPane::handleAt(const QModelIndex& row) const {
    const Node* node = m_model.nodeOf(m_filter.mapToSource(row));
    return node ? node->handle : QString();
}

void ElementsPane::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

// A deep tree scrolls sideways instead of losing its names.
void ElementsPane::fitColumns() {
    const int spare = width() - valueRoom - m_tree->verticalScrollBar()->sizeHint().width();
    m_tree->header()->resizeSection(ElementModel::ElementColumn,
                                    std::max(spare, m_depth * m_tree->indentation() + nameRoom));
}

void ElementsPane::showScene() {
    const Scene& scene = m_inspection.scene();
    const QString top = handleAt(m_tree->indexAt({0, 0}));
    {
        const QScopedValueRollback updating(m_updating, true);

        m_model.show(scene.view.tree);
        if (std::exchange(m_grew, false))
            unfoldAllButFolded();
        m_depth = depthOf(scene.view.tree);
        fitColumns();
        showSelection(false);
    }
    if (const QModelIndex row = rowOf(top); row.isValid() && handleAt(m_tree->indexAt({0, 0})) != top) {
        const int sideways = m_tree->horizontalScrollBar()->value();
        m_tree->scrollTo(row, QAbstractItemView::PositionAtTop);
        m_tree->horizontalScrollBar()->setValue(sideways);
    }
    QString warning;
    if (scene.problem)
        warning = tr("The application is not responding. This tree may be out of date.");
    else if (scene.view.tree.partial)
        warning = tr("The window has more elements than one read takes.");
    m_warning->say(scene.view.tree.nodes.isEmpty() ? QString() : warning);
    showCount();
}

void ElementsPane::narrow() {
    {
        const QScopedValueRollback updating(m_updating, true);
        m_filter.narrow(m_search->text(), m_interactive->isChecked());
        unfoldAllButFolded();
    }
    showSelection(true);
    showCount();
}

void ElementsPane::unfoldAllButFolded() {
    m_tree->expandAll();
    // A search shows its matches wherever they are.
    if (m_search->text().isEmpty())
        for (const QString& handle : std::as_const(m_folded))
            m_tree->collapse(rowOf(handle));
}

void ElementsPane::showSelection(bool reveal) {
    const Node* node = m_inspection.selectedNode();
    const QModelIndex row = node ? rowOf(node->handle) : QModelIndex();

    if (reveal && row.isValid()) {
        m_tree->scrollTo(row);
        QScrollBar* sideways = m_tree->horizontalScrollBar();
        sideways->setValue(sideways->value() + m_tree->visualRect(row).left() + nameRoom + valueRoom / 2 -
                           m_tree->viewport()->width());
    }
    const QScopedValueRollback updating(m_updating, true);
    if (!row.isValid())
        m_tree->clearSelection();
    else if (!m_tree->selectionModel()->isSelected(row))
        m_tree->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect |
                                                           QItemSelectionModel::Rows);
}

void ElementsPane::showCount() {
    const Snapshot& tree = m_inspection.scene().view.tree;
    const qsizetype matching = tree.all([this](const Node& node) { return m_filter.matches(node); }).size();
    auto reason = EmptyReasons::forTree(m_inspection);
    const QString count = matching == tree.nodes.size()
                              ? tr("Elements: %1").arg(matching)
                              : tr("Elements: %1 of %2").arg(matching).arg(tree.nodes.size());
    m_count->setText(reason ? QString() : count);
    if (!reason && matching == 0)
        reason = {Glyph::Search, tr("No element matches"),
                  tr("The filter looks at roles, names, values and ids.")};
    m_content->explain(reason);
}

} // namespace clawd
