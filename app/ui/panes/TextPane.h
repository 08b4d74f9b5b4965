#pragma once

#include "app/inspect/TextModel.h"
#include "app/ui/kit/Notices.h"

class QCheckBox;

namespace clawd {

// What OCR read in the picture.
class TextPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TextPane)

public:
    explicit TextPane(Inspection& inspection);

    QLineEdit* searchField() const { return m_search; }

private:
    void showLines();
    void showSelection();

    Inspection& m_inspection;
    TextModel m_model;
    QLineEdit* m_search = makeSearchField(tr("Search text"));
    QCheckBox* m_onlyMissing;
    QTreeView* m_list = makeList(tr("Text read by OCR"));
    ContentOrReason* m_content;
    Label* m_count = new Label({}, Tone::Quiet, Label::Fit::Elide);
};

} // namespace clawd
