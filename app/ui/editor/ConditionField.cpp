#include "app/ui/editor/ConditionField.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace clawd {

ConditionField::ConditionField(const QString& caption, Condition condition, FieldContext context,
                               bool mayBeEmpty)
    : m_context(std::move(context)), m_kind(new QComboBox), m_not(new QCheckBox(tr("The opposite"))) {
    using enum Condition::Kind;
    while (condition.kind == Not) {
        m_not->toggle();
        condition = Condition(condition.parts.first());
    }
    const QList<std::pair<Condition::Kind, QString>> kinds{{None, tr("Nothing")},
                                                           {Visible, tr("Something is visible")},
                                                           {Absent, tr("Something is absent")},
                                                           {Shows, tr("An element shows a text")},
                                                           {Checked, tr("A box is checked")},
                                                           {Enabled, tr("An element is enabled")},
                                                           {Selected, tr("An item is selected")},
                                                           {Focused, tr("An element has the focus")},
                                                           {Window, tr("A window is open")},
                                                           {Running, tr("An application is running")},
                                                           {Equals, tr("A value equals another")},
                                                           {Contains, tr("A value contains another")},
                                                           {Matches, tr("A value matches a pattern")},
                                                           {Less, tr("A value is less than another")},
                                                           {Greater, tr("A value is greater than another")},
                                                           {All, tr("All of several conditions hold")},
                                                           {Any, tr("One of several conditions holds")},
                                                           {Snapshot, tr("An element is as in a snapshot")}};
    // A snapshot is a file beside a flow's, so a job can only keep one that it has.
    for (const auto& [one, text] : kinds)
        if ((one != None || mayBeEmpty) && (one != Snapshot || condition.kind == Snapshot))
            m_kind->addItem(text, int(one));
    m_kind->setCurrentIndex(std::max(m_kind->findData(int(condition.kind)), 0));
    m_kind->setMaxVisibleItems(m_kind->count());
    m_kind->setObjectName("conditionKind");
    m_kind->setAccessibleName(caption);
    m_not->setObjectName("conditionNot");
    setFocusProxy(m_kind);
    m_target = new TargetField(tr("Element"), condition.target, m_context);
    m_first = new TemplateField(tr("Value"), condition.texts.value(0).source(), m_context.names);
    m_first->setObjectName("conditionFirst");
    m_second = new TemplateField(tr("Other value"), condition.texts.value(1).source(), m_context.names);
    m_second->setObjectName("conditionSecond");

    m_partsColumn = makeColumn(m_partsBox);
    m_partsColumn->setContentsMargins(16, 0, 0, 0);
    m_partsColumn->setSpacing(8);
    auto* add = new QPushButton(iconOf(Glyph::Add), tr("Add a condition"));
    add->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, [this] { addPart({}); });
    m_partsColumn->addWidget(add, 0, Qt::AlignLeft);
    for (const Condition& part : std::as_const(condition.parts))
        addPart(part);

    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(6);
    column->addLayout(makeRow({m_kind, m_not, nullptr}, {}));
    for (QWidget* part : QList<QWidget*>{m_target, m_first, m_second, m_partsBox})
        column->addWidget(part);
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { showKind(); });
    showKind();
}

Condition::Kind ConditionField::kind() const {
    return Condition::Kind(m_kind->currentData().toInt());
}

void ConditionField::showKind() {
    using enum Condition::Kind;
    const Condition shape{kind()};
    const bool hasParts = kind() == All || kind() == Any;
    m_not->setVisible(kind() != None);
    m_target->setVisible(shape.hasTarget());
    m_first->setVisible(shape.hasTargetAndText() || shape.compares() || kind() == Window || kind() == Running);
    m_second->setVisible(shape.compares());
    m_partsBox->setVisible(hasParts);
    const QMap<Condition::Kind, QString> hints{
        {Window, tr("A part of its title")}, {Running, tr("Its name")}, {Shows, tr("Its whole text")}};
    m_first->setPlaceholderText(hints.value(kind(), tr("A value, such as a {parameter}")));
    m_second->setPlaceholderText(kind() == Matches ? tr("A regular expression") : tr("The other value"));
    while (hasParts && m_parts.size() < 2 && m_partsBox->isVisible())
        addPart({});
}

void ConditionField::addPart(const Condition& part) {
    auto* field = new ConditionField(tr("Condition"), part, m_context);
    auto* remove = new QAction(iconOf(Glyph::Trash), tr("Remove this condition"), field);
    auto* line = new QWidget;
    QHBoxLayout* row = makeRow({field}, {});
    row->addWidget(makeToolButton(remove, Qt::ToolButtonIconOnly), 0, Qt::AlignTop);
    line->setLayout(row);
    connect(remove, &QAction::triggered, this, [this, field, line] {
        m_parts.removeAll(field);
        line->deleteLater();
    });
    m_partsColumn->insertWidget(m_partsColumn->count() - 1, line);
    m_parts << field;
}

Result<Condition> ConditionField::value() const {
    using enum Condition::Kind;
    Condition condition{kind()};
    if (condition.isEmpty())
        return condition;
    if (condition.hasTarget())
        condition.target = m_target->value();
    if (!m_first->isHidden())
        condition.texts << m_first->value();
    if (condition.compares())
        condition.texts << m_second->value(kind() == Matches ? Template::Syntax::Pattern
                                                             : Template::Syntax::Text);
    for (const ConditionField* part : m_partsBox->isHidden() ? QList<ConditionField*>() : m_parts) {
        TRY_SET(condition.parts.emplace_back(), part->value());
    }
    if (condition.hasTarget() && kind() != Snapshot && condition.target == TargetQuery())
        return Error{ErrorCode::InvalidArgument,
                     tr("The condition needs an element. Type its name, or pick it.")};
    if (!condition.hasTarget() && condition.texts.value(0).isEmpty() && condition.parts.isEmpty())
        return Error{ErrorCode::InvalidArgument, tr("The condition is not complete. Fill in its fields.")};
    return m_not->isChecked() ? Condition{.kind = Not, .parts = {condition}} : condition;
}

} // namespace clawd
