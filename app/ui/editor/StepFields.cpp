// The fields that each action has in a step's form.
#include "app/ui/editor/StepForm.h"

#include "core/base/Translation.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QToolButton>

namespace clawd {

template <typename Enum>
void StepForm::addChoice(const QString& caption, Enum& chosen, const QStringList& choices) {
    auto* field = new QComboBox;
    field->addItems(choices);
    field->setCurrentIndex(int(chosen));
    addRow(caption, field, [field, &chosen] {
        chosen = Enum(field->currentIndex());
        return Status();
    });
}

void StepForm::addFields(action::Unknown& unknown) {
    m_form->addRow(new Label(translated(unknown.cause), Tone::Warning, Label::Fit::Wrap));
    addTarget(Need::Required);
    m_readers << [this] {
        m_step.action = action::Click();
        return Status();
    };
}

void StepForm::addFields(action::Launch& launch) {
    addText(tr("Application"), launch.application, Need::Required)
        ->setPlaceholderText(tr("Its name in the menu, or its command"));
    addTexts(tr("Files or arguments"), launch.arguments);
}

void StepForm::addFields(action::Focus& focus) {
    if (m_step.isWritten())
        addText(tr("Window"), focus.window, Need::Required)
            ->setPlaceholderText(tr("An application, or a part of a title"));
}

void StepForm::addFields(action::Click& click) {
    addTarget(Need::Required);
    addChoice(tr("Button"), click.button, {tr("Left"), tr("Right")});
    addNumber(tr("Clicks"), click.count, 1, 3);
    addKey(tr("While holding"), click.held, Need::Optional);
    addMillis(tr("Keep the button down for"), click.hold);
}

void StepForm::addFields(action::Hover& /*hover*/) {
    addTarget(Need::Required);
}

void StepForm::addFields(action::Scroll& scroll) {
    addTarget(Need::Required);
    addChoice(tr("Direction"), scroll.direction, {tr("Up"), tr("Down"), tr("Left"), tr("Right")});
    addNumber(tr("Notches"), scroll.notches, 1, 1000);
}

void StepForm::addFields(action::Drag& drag) {
    addTarget(Need::Required);
    const TargetQuery recorded{Template::literal(drag.dropTarget.value_or(Fingerprint()).name)};
    auto* field = new TargetField(tr("Drop it on"), drag.to.value_or(recorded), m_context);
    addRow(tr("Drop it on"), field, [this, field, &drag, recorded] {
        const bool isAsRecorded =
            field->value() == recorded && m_target->value() == m_firstTarget && !m_step.isWritten();
        drag.to = isAsRecorded ? std::nullopt : std::optional(field->value());
        return checkFilled(tr("Drop it on"), isAsRecorded || drag.to != TargetQuery(), Need::Required);
    });
}

void StepForm::addFields(action::Fill& fill) {
    addTarget(Need::Required);
    addText(tr("Text"), fill.text, Need::Optional);
}

void StepForm::addFields(action::Type& type) {
    addText(tr("Text"), type.text, Need::Required, TemplateField::Size::Lines);
    addTarget(Need::Optional);
    addMillis(tr("Pause after each key"), type.delay);
}

void StepForm::addFields(action::Press& press) {
    addKey(tr("Key"), press.key, Need::Required);
    addNumber(tr("Times"), press.count, 1, 1000);
    addTarget(Need::Optional);
}

void StepForm::addFields(action::Select& select) {
    addTarget(Need::Required);
    addText(tr("Choice"), select.choice, Need::Required);
}

void StepForm::addFields(action::Check& check) {
    addTarget(Need::Required);
    if (check.state.isEmpty())
        check = action::Check::to(true);
    addText(tr("Checked"), check.state, Need::Required)
        ->setToolTip(tr("true, false, or a value that is one of them"));
}

void StepForm::addFields(action::Copy& copy) {
    addText(tr("Text"), copy.text, Need::Required);
}

void StepForm::addFields(action::Assert& check) {
    addCondition(tr("Wait until"), check.condition, Need::Required);
}

void StepForm::addFields(action::Read& read) {
    addTarget(Need::Optional);
    addName(tr("Keep it as"), read.into, Need::Required);
    addChoice(tr("What to read"), read.what,
              {tr("Its text"), tr("Its value"), tr("Its state"), tr("A whole list"), tr("A whole table"),
               tr("The clipboard")});
}

void StepForm::addFields(action::Navigate& going) {
    addText(tr("Address"), going.address, Need::Required);
}

void StepForm::addFields(action::Tab& tab) {
    addText(tr("Tab"), tab.address, Need::Required)->setPlaceholderText(tr("A part of its title or address"));
}

void StepForm::addFields(action::Script& script) {
    auto* field = new QPlainTextEdit(script.source);
    field->setTabChangesFocus(true);
    addRow(tr("JavaScript"), field, [field, &script] {
        script.source = field->toPlainText();
        return checkFilled(tr("JavaScript"), !script.source.isEmpty(), Need::Required);
    });
}

void StepForm::addFields(action::Set& set) {
    addName(tr("Variable"), set.name, Need::Required);
    addText(tr("Value"), set.value, Need::Optional);
    addText(tr("Keep only what matches"), set.matching, Need::Optional)
        ->setPlaceholderText(tr("A regular expression, such as Order (\\d+)"));
}

void StepForm::addFields(action::If& branch) {
    addCondition(tr("If"), branch.condition, Need::Required);
}

void StepForm::addFields(action::Repeat& loop) {
    constexpr int usualMostRounds = 100;
    loop.most = loop.most > 0 ? loop.most : usualMostRounds;
    addText(tr("So many times"), loop.times, Need::Optional);
    addCondition(tr("Or until"), loop.until, Need::Optional);
    addNumber(tr("But at most"), loop.most, 1, Recording::mostRounds);
    addName(tr("Count the rounds as"), loop.counter, Need::Optional);
    m_readers << [&loop]() -> Status {
        if (loop.times.isEmpty() == loop.until.isEmpty())
            return Error{ErrorCode::InvalidArgument, tr("Give either a number of times or a condition.")};
        loop.most = loop.until.isEmpty() ? 0 : loop.most;
        return {};
    };
}

void StepForm::addFields(action::ForEach& loop) {
    addText(tr("Go through the list"), loop.over, Need::Optional)
        ->setPlaceholderText(tr("A list or a table that was read"));
    addTexts(tr("Or through these"), loop.items);
    addName(tr("Call each item"), loop.item, Need::Required);
    m_readers << [&loop]() -> Status {
        if (loop.over.isEmpty() == loop.items.isEmpty())
            return Error{ErrorCode::InvalidArgument, tr("Give either a list or the items.")};
        if (loop.over.isLiteral() && !loop.over.isEmpty())
            loop.over = Template::ofName(loop.over.text());
        return {};
    };
}

void StepForm::addFields(action::Call& call) {
    auto* jobs = new QComboBox;
    QStringList names{call.flow};
    for (const GuideFile& file : m_session.library.files())
        names += file.guide ? file.guide->recordingNames() : QStringList();
    names.removeAll(m_session.editor.recording().name);
    names.removeDuplicates();
    jobs->addItems(names);
    auto* inputs = new QWidget;
    auto* form = new QFormLayout(inputs);
    form->setContentsMargins({});
    const auto showInputs = [this, jobs, form, given = call.inputs] {
        while (form->rowCount() > 0)
            form->removeRow(0);
        const Recording callee = jobCalled(jobs->currentText(), m_session).value_or(Recording());
        for (const Parameter& parameter : callee.parameters) {
            auto* field =
                new TemplateField(parameter.name, given.value(parameter.name).source(), m_context.names);
            field->setObjectName(parameter.name);
            field->setPlaceholderText(parameter.fallback);
            form->addRow(new Label(parameter.name), field);
        }
    };
    QObject::connect(jobs, &QComboBox::currentIndexChanged, inputs, showInputs);
    showInputs();
    addRow(tr("Job"), jobs, [jobs, &call] {
        call.flow = jobs->currentText();
        return checkFilled(tr("Job"), !call.flow.isEmpty(), Need::Required);
    });
    addRow({}, inputs, [form, &call] {
        call.inputs.clear();
        for (int row = 0; row < form->rowCount(); ++row)
            if (const auto* field =
                    dynamic_cast<TemplateField*>(form->itemAt(row, QFormLayout::FieldRole)->widget());
                !field->source().isEmpty())
                call.inputs[field->objectName()] = field->value();
        return Status();
    });
}

void StepForm::addFields(action::Ask& ask) {
    addText(tr("Question"), ask.question, Need::Required);
    addName(tr("Keep the answer as"), ask.into, Need::Optional);
    addSwitch(tr("The answer is a secret"), ask.isSecret);
    addCondition(tr("Or wait until"), ask.until, Need::Optional);
}

void StepForm::addFields(action::Stop& stop) {
    addChoice(tr("End the job as"), stop.ending, {tr("Done"), tr("Skipped"), tr("Rejected")});
    addText(tr("Reason"), stop.reason, Need::Optional);
}

void StepForm::addSharedFields() {
    if (m_step.is<action::Set, action::Stop, action::Call, action::ForEach, action::Unknown>())
        return;
    auto* more = new QWidget;
    auto* toggle = makeDisclosure(tr("More options"), more);
    m_form->addRow(toggle);
    m_form->addRow(more);
    m_form = new QFormLayout(more);
    m_form->setContentsMargins({});

    auto* timeout = new QDoubleSpinBox;
    timeout->setRange(0, 24 * 3600);
    timeout->setDecimals(1);
    timeout->setSuffix(tr(" s"));
    timeout->setSpecialValueText(tr("The usual time"));
    timeout->setValue(double(m_step.timeout.value_or(0ms).count()) / 1000);
    addRow(tr("Wait up to"), timeout, [this, timeout, before = timeout->value()] {
        if (timeout->value() != before)
            m_step.timeout =
                timeout->value() > 0 ? std::optional(Millis(qRound64(timeout->value() * 1000))) : std::nullopt;
        return Status();
    });
    if (m_step.isWritten()) {
        auto* app = new QLineEdit(m_step.app);
        app->setPlaceholderText(tr("That of the step before"));
        addRow(tr("In the application"), app, [this, app] {
            m_step.app = app->text().trimmed();
            return Status();
        });
    }
    if (!m_step.blocks().isEmpty() || m_step.onlyReads() || m_step.is<action::Ask>())
        return;
    addCondition(m_step.expect.isChange() ? tr("What else must follow") : tr("What must follow"),
                 m_step.expect.condition, Need::Optional);
    addSwitch(tr("It is risky, so the approval of a run lists it"), m_step.isRisky);
    toggle->setChecked(m_step.timeout || m_step.isRisky || !m_step.app.isEmpty() ||
                       !m_step.expect.condition.isEmpty());
}

} // namespace clawd
