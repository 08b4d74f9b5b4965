#pragma once

#include "app/ui/kit/Controls.h"

#include <QGridLayout>

namespace clawd {

// Captions beside their fields, in rows that come and go. Qt 6.4's QFormLayout can lose a row that it has
// hidden and shown again.
class FormGrid : public QGridLayout {
public:
    FormGrid() { setColumnStretch(1, 1); }

    // Without a caption, the field takes the whole row.
    void addRow(QWidget* field, const QString& caption = {}, Qt::Alignment captionAlignment = {});
    void setRowVisible(QWidget* field, bool shows);
    void setCaption(QWidget* field, const QString& caption) { m_captions[field]->setText(caption); }

private:
    QHash<QWidget*, Label*> m_captions;
};

} // namespace clawd
