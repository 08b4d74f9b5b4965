#include "app/ui/kit/FormGrid.h"

namespace clawd {

void FormGrid::addRow(QWidget* field, const QString& caption, Qt::Alignment captionAlignment) {
    const int row = rowCount();
    if (caption.isEmpty())
        return addWidget(field, row, 0, 1, 2);
    addWidget(m_captions[field] = new Label(caption, Tone::Quiet), row, 0, captionAlignment);
    addWidget(field, row, 1);
}

void FormGrid::setRowVisible(QWidget* field, bool shows) {
    field->setVisible(shows);
    if (m_captions.contains(field))
        m_captions[field]->setVisible(shows);
}

} // namespace clawd
