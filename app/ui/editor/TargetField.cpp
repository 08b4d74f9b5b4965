#include "app/ui/editor/TargetField.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace clawd {

TargetField::TargetField(const QString& caption, const TargetQuery& query, const FieldContext& context)
    : m_name(new TemplateField(caption, {}, context.names)), m_role(new QComboBox), m_more(new QToolButton),
      m_selector(new QLineEdit) {
    m_name->setObjectName("targetName");
    m_name->setPlaceholderText(tr("Its label or text"));
    setFocusProxy(m_name);
    auto* pick = new QPushButton(iconOf(Glyph::Pick), tr("Pick"));
    pick->setObjectName("pickTarget");
    pick->setToolTip(tr("Point at it on the desktop"));
    pick->setAutoDefault(false);
    connect(pick, &QPushButton::clicked, this, [this, point = context.point] {
        point([self = QPointer(this)](const PickedElement& element) {
            return self ? self->take(element) : Status();
        });
    });
    m_more->setText(tr("More"));
    m_more->setToolTip(tr("Tell it from others by its role, row or column"));
    m_more->setCheckable(true);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_name, pick, m_more}, {}));

    auto* details = new QWidget;
    auto* form = new QFormLayout(details);
    form->setContentsMargins(0, 6, 0, 0);
    m_role->addItem(tr("Any"));
    m_role->addItems(allRoleNames());
    form->addRow(tr("Role"), m_role);
    const auto add = [&](const QString& label) {
        auto* field = new TemplateField(label, {}, context.names);
        form->addRow(label, field);
        return field;
    };
    m_row = add(tr("In the row with"));
    m_column = add(tr("In the column"));
    m_within = add(tr("Inside"));
    m_matching = add(tr("Matches the pattern"));
    m_matching->setPlaceholderText(tr("A regular expression, such as Order (\\d+)"));
    form->addRow(tr("CSS selector"), m_selector);
    column->addWidget(details);
    details->hide();
    connect(m_more, &QToolButton::toggled, details, &QWidget::setVisible);
    setValue(query);
}

TargetQuery TargetField::value() const {
    return {m_name->value(),   m_role->currentIndex() > 0 ? roleNamed(m_role->currentText()) : std::nullopt,
            m_row->value(),    m_column->value(),
            m_within->value(), m_matching->value(Template::Syntax::Pattern),
            m_selector->text()};
}

void TargetField::setValue(const TargetQuery& query) {
    m_name->setSource(query.name.source());
    m_role->setCurrentIndex(query.role ? m_role->findText(roleName(*query.role)) : 0);
    m_row->setSource(query.row.source());
    m_column->setSource(query.column.source());
    m_within->setSource(query.within.source());
    m_matching->setSource(query.matching.source());
    m_selector->setText(query.selector);
    if (query != TargetQuery{query.name, query.name.isEmpty() ? std::nullopt : query.role})
        m_more->setChecked(true);
}

Status TargetField::take(const PickedElement& element) {
    TRY_SET(const TargetQuery query, element.query());
    setValue(query);
    m_picked = element;
    m_pickedAs = value();
    return {};
}

} // namespace clawd
