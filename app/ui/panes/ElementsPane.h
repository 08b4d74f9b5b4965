#pragma once

#include "app/inspect/ElementModel.h"
#include "app/inspect/Inspection.h"
#include "app/ui/kit/Notices.h"

#include <QSet>

class QCheckBox;

namespace clawd {

// The accessibility tree. Updates keep what is folded, where it is scrolled to and what is selected.
class ElementsPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ElementsPane)

public:
    explicit ElementsPane(Inspection& inspection);

    QLineEdit* searchField() const { return m_search; }

private:
    void resizeEvent(QResizeEvent* event) override;

    void showScene();
    void fitColumns();
    void narrow();
    void unfoldAllButFolded();
    void showSelection(bool reveal);
    void showCount();
    QModelIndex rowOf(const QString& handle) const;
    QString handleAt(const QModelIndex& row) const;

    Inspection& m_inspection;
    ElementModel m_model;
    ElementFilter m_filter{m_model};
    QLineEdit* m_search = makeSearchField(tr("Filter elements"));
    QCheckBox* m_interactive;
    QTreeView* m_tree = makeList(tr("Elements"));
    ContentOrReason* m_content;
    Banner* m_warning = new Banner(Glyph::Warning, Tone::Warning);
    Label* m_count = new Label({}, Tone::Quiet, Label::Fit::Elide);
    QSet<QString> m_folded;
    int m_depth = 0;
    bool m_grew = false;
    bool m_updating = false; // While set, the view's signals do not come from the person.
};

} // namespace clawd
