#pragma once

#include "app/ui/editor/FieldContext.h"
#include "app/ui/editor/TemplateField.h"

class QComboBox;

namespace clawd {

// An element: pointed at, or described by its name, its role and what is around it.
class TargetField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TargetField)

public:
    TargetField(const QString& caption, const TargetQuery& query, const FieldContext& context);

    TargetQuery value() const;
    // What the person has pointed at, unless they have changed its description since.
    const PickedElement* picked() const { return m_picked && value() == m_pickedAs ? &*m_picked : nullptr; }

private:
    void setValue(const TargetQuery& query);
    Status take(const PickedElement& element);

    TemplateField* m_name;
    QComboBox* m_role;
    QToolButton* m_more;
    TemplateField* m_row;
    TemplateField* m_column;
    TemplateField* m_within;
    TemplateField* m_matching;
    QLineEdit* m_selector;
    std::optional<PickedElement> m_picked;
    TargetQuery m_pickedAs;
};

} // namespace clawd
