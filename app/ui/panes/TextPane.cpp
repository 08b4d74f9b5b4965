#include "app/ui/panes/TextPane.h"

#include "app/ui/panes/EmptyReasons.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeView>

#include <algorithm>

namespace clawd {

TextPane::TextPane(Inspection& inspection)
    : m_inspection(inspection), m_onlyMissing(new QCheckBox(tr("Not in tree"))),
      m_content(new ContentOrReason(m_list)) {
    m_list->setObjectName("text");
    m_search->setObjectName("textSearch");
    m_list->setModel(&m_model);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(TextModel::TextColumn, QHeaderView::Stretch);
    setFocusProxy(m_list);

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_search, m_onlyMissing}));
    column->addWidget(m_content, 1);
    column->addLayout(makeRow({m_count}, {8, 4, 8, 4}));

    connect(m_search, &QLineEdit::textChanged, this, [this] { showLines(); });
    connect(m_onlyMissing, &QCheckBox::toggled, this, [this] { showLines(); });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_inspection.selectLine(m_model.lineOf(0));
        m_list->setFocus();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                const int line = selected.isEmpty() ? -1 : m_model.lineOf(selected.first().top());
                if (line >= 0 && line != m_inspection.selectedLineIndex())
                    m_inspection.selectLine(line);
            });
    inspection.readingChanged.add(this, [this] { showLines(); });
    inspection.selectionChanged.add(this, [this] { showSelection(); });
    showLines();
}

void TextPane::showLines() {
    const QList<OcrLine>& lines = m_inspection.reading().lines;
    const int scrolled = m_list->verticalScrollBar()->value();
    m_model.show(lines, m_search->text(), m_onlyMissing->isChecked());
    showSelection();
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);

    auto reason = EmptyReasons::forText(m_inspection);
    m_count->setText(reason ? QString()
                            : tr("Lines: %1. Not in the tree: %2.")
                                  .arg(lines.size())
                                  .arg(std::ranges::count(lines, true, &OcrLine::onlyInPixels)));
    if (!reason && m_model.rowCount() == 0)
        reason = {Glyph::Search, tr("No line matches"), tr("Change the search, or show all lines.")};
    m_content->explain(reason);
}

void TextPane::showSelection() {
    const QModelIndex row = m_model.index(m_model.rowOf(m_inspection.selectedLineIndex()), 0);
    if (row.isValid())
        m_list->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect |
                                                           QItemSelectionModel::Rows);
    else
        m_list->clearSelection();
}

} // namespace clawd
