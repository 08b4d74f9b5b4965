#pragma once

#include "app/ui/editor/TargetField.h"

class QCheckBox;
class QVBoxLayout;

namespace clawd {

// Any condition, with the conditions inside it.
class ConditionField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ConditionField)

public:
    ConditionField(const QString& caption, Condition condition, FieldContext context, bool mayBeEmpty = false);

    // Fails if a part of it has been left empty.
    Result<Condition> value() const;

private:
    Condition::Kind kind() const;
    void showKind();
    void addPart(const Condition& part);

    const FieldContext m_context;
    QComboBox* m_kind;
    QCheckBox* m_not;
    TargetField* m_target;
    TemplateField* m_first;
    TemplateField* m_second;
    QWidget* m_partsBox = new QWidget;
    QVBoxLayout* m_partsColumn;
    QList<ConditionField*> m_parts;
};

} // namespace clawd
