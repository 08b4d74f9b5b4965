#include "app/ui/editor/JobDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace clawd {

JobDialog::JobDialog(Session& session, RecordingController& controller, QWidget& parent)
    : FormDialog(parent, tr("Settings of “%1”").arg(session.editor.recording().name), tr("Apply")),
      m_context(FieldContext::of(session, controller, *this)) {
    setObjectName("jobDialog");
    setFormWidth(720);
    const Recording& job = session.editor.recording();
    const QLineEdit* description = addField("jobDescription", tr("Description"), job.description);
    const QLineEdit* app = addField("jobApp", tr("Application"), job.app.isEmpty() ? job.site : job.app);
    form().setRowVisible(form().rowCount() - 1, job.windows.isEmpty() && job.site.isEmpty());
    m_changes << [description, app](Recording& edited) {
        edited.description = description->text().trimmed();
        if (edited.site.isEmpty())
            edited.app = app->text().trimmed();
        return Status();
    };

    addHeading(tr("Parameters"),
               tr("The values that can differ each time. To add one, write its {name} in a step."));
    for (const Parameter& parameter : job.parameters)
        addParameter(parameter);
    addOutputs(job);
    if (!job.handlers.isEmpty())
        addHeading(tr("Handlers"), tr("Their steps run whenever their condition holds."));
    for (qsizetype index = 0; index < job.handlers.size(); ++index)
        addHandler(index, job.handlers[index]);
    addHeading(tr("Uncertain rows"), tr("If a run cannot tell whether a row was entered, it does the job's "
                                        "look-up steps and goes by this condition."));
    auto* done = new ConditionField(tr("It was entered if"), job.alreadyDone, m_context, true);
    form().addRow(tr("It was entered if"), done);
    m_changes << [done](Recording& edited) -> Status {
        TRY_SET(edited.alreadyDone, done->value());
        return {};
    };

    submit = [this, &editor = session.editor, digest = job.digest()] {
        conclude(editor.editWhole([&](Recording& edited) -> Status {
            if (edited.digest() != digest)
                return Error{ErrorCode::Busy,
                             tr("The job has changed meanwhile. Cancel, and open its settings again.")};
            for (const auto& change : m_changes + m_renames)
                TRY(change(edited));
            addMissingParameters(edited, m_context.names);
            return {};
        }));
    };
    session.editor.opened.add(this, [this] { reject(); });
}

void JobDialog::addHeading(const QString& text, const QString& note) {
    auto* heading = new Label(text);
    heading->makeHeading();
    heading->setContentsMargins(0, 8, 0, 0);
    form().addRow(heading);
    addNote(note);
}

void JobDialog::addParameter(const Parameter& parameter) {
    QLineEdit* name = makeField("name_" + parameter.name, parameter.name, {});
    name->setAccessibleName(tr("Name"));
    name->setFixedWidth(20 * fontMetrics().averageCharWidth());
    auto* type = new QComboBox;
    type->setObjectName("type_" + parameter.name);
    type->setAccessibleName(tr("Type of %1").arg(parameter.name));
    // As in ValueType, and then the secret.
    type->addItems({tr("Text"), tr("Whole number"), tr("Number"), tr("Yes or no"), tr("Date"), tr("Choice"),
                    tr("File"), tr("Secret")});
    const int secret = type->count() - 1;
    type->setCurrentIndex(parameter.secret ? secret : int(parameter.type));
    QLineEdit* fallback = makeField("default_" + parameter.name, {}, tr("Usual value"));
    fallback->setMaxLength(std::numeric_limits<int>::max());
    fallback->setText(parameter.fallback);
    fallback->setAccessibleName(tr("Usual value of %1").arg(parameter.name));
    QLineEdit* choices =
        makeField("choices_" + parameter.name, parameter.choices.join("; "), tr("Choices, with ; between"));
    choices->setAccessibleName(choices->placeholderText());
    auto* required = new QCheckBox(tr("Must be given"));
    required->setObjectName("required_" + parameter.name);
    required->setChecked(parameter.isRequired);
    form().addRow(name, makeRow({type, fallback, choices, required}, {}));

    const auto showType = [=] {
        choices->setVisible(type->currentIndex() == int(ValueType::Choice));
        required->setEnabled(type->currentIndex() != secret);
        fallback->setEnabled(type->currentIndex() != secret && !required->isChecked());
    };
    connect(type, &QComboBox::currentIndexChanged, this, showType);
    connect(required, &QCheckBox::toggled, this, showType);
    showType();
    m_changes << [=, former = parameter.name](Recording& edited) -> Status {
        Parameter& own = *std::ranges::find(edited.parameters, former, &Parameter::name);
        own.secret = type->currentIndex() == secret;
        own.type = own.secret ? ValueType::Text : ValueType(type->currentIndex());
        own.isRequired = !own.secret && required->isChecked();
        own.fallback = fallback->isEnabled() ? fallback->text() : QString();
        if (own.type != ValueType::Choice || choices->isModified())
            own.choices.clear();
        for (const QString& choice : choices->text().split(';'))
            if (own.type == ValueType::Choice && choices->isModified() && !choice.trimmed().isEmpty())
                own.choices << choice.trimmed();
        if (own.type == ValueType::Choice && own.choices.isEmpty())
            return Error{ErrorCode::InvalidArgument, tr("Give the choices of “%1”.").arg(former)};
        if (const auto value = checkedValue(own.fallback, own.type, own.choices);
            !value && !own.fallback.isEmpty() && own.type != ValueType::File)
            return Error{ErrorCode::InvalidArgument,
                         tr("The usual value of “%1” does not fit its type.").arg(former)};
        return {};
    };
    m_renames << [name, former = parameter.name](Recording& edited) {
        return name->text() == former ? Status() : edited.rename(former, parameterNameFor(name->text()));
    };
}

void JobDialog::addOutputs(const Recording& job) {
    QStringList variables = m_context.names;
    variables.removeIf([&](const QString& name) { return job.parameter(name); });
    if (!variables.isEmpty())
        addHeading(tr("Outputs"),
                   tr("The variables that the job gives back, and that a run adds to its results."));
    for (const QString& name : std::as_const(variables)) {
        auto* box = new QCheckBox(name);
        box->setChecked(job.outputNames().contains(name));
        form().addRow(box);
        m_changes << [box, name](Recording& edited) {
            if (QStringList names = edited.outputNames(); names.contains(name) != box->isChecked()) {
                if (names.removeAll(name) == 0)
                    names << name;
                edited.outputs = names;
            }
            return Status();
        };
    }
}

void JobDialog::addHandler(qsizetype index, const Handler& handler) {
    auto* when = new ConditionField(tr("Whenever"), handler.when, m_context);
    auto* times = new QSpinBox;
    times->setRange(0, Recording::mostRounds);
    times->setSpecialValueText(tr("Any number of times"));
    times->setValue(handler.times);
    form().addRow(tr("Whenever"), when);
    form().addRow(tr("At most"), times);
    m_changes << [when, times, index](Recording& edited) -> Status {
        TRY_SET(edited.handlers[index].when, when->value());
        edited.handlers[index].times = times->value();
        return {};
    };
}

} // namespace clawd
