// The kinds of field that a step's form has. StepFields.cpp says which ones each action has.
#include "app/ui/editor/StepForm.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace clawd {
namespace {

// A recorded target shows as its name and role.
TargetQuery shownTargetOf(const Step& step) {
    TargetQuery query = step.query.value_or(TargetQuery());
    if (!step.target)
        return query;
    query.role = step.target->role;
    if (query.name.isEmpty() && query.matching.isEmpty())
        query.name = Template::literal(step.target->name);
    return query;
}

// It is then found by its description alone, in the application that it was recorded in.
void forgetRecordedTarget(Step& step, const Recording& recording) {
    const RecordedWindow window = recording.windows.value(step.window - 1);
    if (window.isPage())
        step.site = window.site;
    else if (!step.isWritten() && window.process != recording.windows.first().process)
        step.app = GuideStore::appOf(window.process, window.appClass);
    step.window = 0;
    step.target.reset();
    step.hoverTarget.reset();
    step.points.clear();
    step.selects.clear();
    step.thumbnail.clear();
    step.expect = {.condition = step.expect.condition};
    if (auto* drag = step.as<action::Drag>())
        *drag = {.to = drag->to};
}

} // namespace

StepForm::StepForm(Step step, const Session& session, FieldContext context, QFormLayout& form)
    : m_step(std::move(step)), m_session(session), m_context(std::move(context)), m_form(&form) {
    std::visit([this](auto& action) { addFields(action); }, m_step.action);
    addSharedFields();
}

Result<Step> StepForm::read(Recording& recording) {
    for (const auto& reader : std::as_const(m_readers))
        TRY(reader());
    Step step = m_step;
    TRY(applyTarget(step, recording));
    TRY(recording.checkStorable(step));
    return step;
}

Status StepForm::applyTarget(Step& step, Recording& recording) const {
    if (!m_target)
        return {};
    const TargetQuery query = m_target->value();
    const auto* drag = step.as<action::Drag>();
    const auto* read = step.as<action::Read>();
    // A fingerprint can heal, but describes neither a way nor a whole list.
    const bool mayBeRecorded = !drag && (!read || read->what <= action::Read::What::Value);
    if (m_target->picked() && mayBeRecorded)
        return m_target->picked()->retarget(step, recording);
    const bool hasNewDrop = drag && drag->to && !step.isWritten();
    if (query == m_firstTarget && !hasNewDrop && (!read || read->what != action::Read::What::Clipboard))
        return {};

    TargetQuery byValue{.name = query.name, .role = m_firstTarget.role, .row = query.row};
    if (step.target && !hasNewDrop && query == byValue &&
        (!query.name.isLiteral() || query.name == m_firstTarget.name)) {
        // The recorded element's list is searched for this run's value.
        byValue.role.reset();
        if (query.name.isLiteral())
            byValue.name = {};
        step.query = byValue == TargetQuery() ? std::nullopt : std::optional(byValue);
        return {};
    }
    forgetRecordedTarget(step, recording);
    const bool hasNone = query == TargetQuery() || (read && read->what == action::Read::What::Clipboard);
    step.query = hasNone ? std::nullopt : std::optional(query);
    return {};
}

Status StepForm::checkFilled(const QString& caption, bool isFilled, Need need) {
    return isFilled || need == Need::Optional
               ? Status()
               : Error{ErrorCode::InvalidArgument, tr("Fill in “%1”.").arg(caption)};
}

void StepForm::addRow(const QString& caption, QWidget* field, std::function<Status()> reader) {
    // So that tests can tell the fields apart in any language.
    field->setObjectName(QString("field%1").arg(m_readers.size() + 1));
    m_form->addRow(caption, field);
    m_readers << std::move(reader);
}

void StepForm::addTarget(Need need) {
    m_target = new TargetField(tr("Target"), shownTargetOf(m_step), m_context);
    m_firstTarget = m_target->value();
    addRow(need == Need::Required ? tr("Target") : tr("Target, if any"), m_target, [this, need]() -> Status {
        if (need == Need::Optional || m_step.target || m_target->value() != TargetQuery())
            return {};
        return Error{ErrorCode::InvalidArgument, tr("The step needs a target. Type its name, or pick it.")};
    });
}

TemplateField* StepForm::addText(const QString& caption, Template& text, Need need, TemplateField::Size size) {
    auto* field = new TemplateField(caption, text.source(), m_context.names, size);
    addRow(caption, field, [field, &text, caption, need] {
        text = field->value(text.syntax());
        return checkFilled(caption, !text.isEmpty(), need);
    });
    return field;
}

void StepForm::addTexts(const QString& caption, QList<Template>& texts) {
    QStringList lines;
    for (const Template& text : std::as_const(texts))
        lines << text.source();
    auto* field = new TemplateField(caption, lines.join('\n'), m_context.names, TemplateField::Size::Lines);
    field->setPlaceholderText(tr("One on each line"));
    addRow(caption, field, [field, &texts, before = field->source()] {
        if (field->source() != before)
            texts = field->lines();
        return Status();
    });
}

void StepForm::addName(const QString& caption, QString& name, Need need) {
    auto* field = new QLineEdit(name);
    field->setPlaceholderText(tr("A name, such as order_number"));
    addRow(caption, field, [field, &name, caption, need, before = name] {
        const QString typed = field->text().remove('{').remove('}').trimmed();
        name = typed.isEmpty() || typed == before ? typed : parameterNameFor(typed);
        return checkFilled(caption, !name.isEmpty(), need);
    });
}

void StepForm::addNumber(const QString& caption, int& number, int least, int most) {
    auto* field = new QSpinBox;
    field->setRange(least, most);
    field->setValue(number);
    addRow(caption, field, [field, &number] {
        number = field->value();
        return Status();
    });
}

void StepForm::addMillis(const QString& caption, Millis& time) {
    auto* field = new QSpinBox;
    field->setRange(0, std::max(10'000, int(time.count())));
    field->setSingleStep(100);
    field->setSuffix(tr(" ms"));
    field->setValue(int(time.count()));
    addRow(caption, field, [field, &time] {
        time = Millis(field->value());
        return Status();
    });
}

void StepForm::addKey(const QString& caption, KeyChord& key, Need need) {
    auto* field = new QLineEdit(key == KeyChord() ? QString() : key.text());
    field->setPlaceholderText(need == Need::Required ? tr("Such as Enter, Tab or ctrl+s")
                                                     : tr("Such as ctrl or shift"));
    addRow(caption, field, [field, &key, caption, need]() -> Status {
        const QString typed = field->text().trimmed();
        TRY(checkFilled(caption, !typed.isEmpty(), need));
        TRY_SET(key, typed.isEmpty() ? KeyChord() : KeyChord::parse(typed));
        return {};
    });
}

void StepForm::addSwitch(const QString& caption, bool& isOn) {
    auto* field = new QCheckBox(caption);
    field->setChecked(isOn);
    addRow({}, field, [field, &isOn] {
        isOn = field->isChecked();
        return Status();
    });
}

void StepForm::addCondition(const QString& caption, Condition& condition, Need need) {
    auto* field = new ConditionField(caption, condition, m_context, need == Need::Optional);
    addRow(caption, field, [field, &condition]() -> Status {
        TRY_SET(condition, field->value());
        return {};
    });
}

} // namespace clawd
