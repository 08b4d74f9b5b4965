#include "app/ui/recordings/ParametersDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace clawd {

QList<Parameter> ParametersDialog::neededBy(const ReplayRequest& request) {
    Recording part = partOf(request.recording, request.from, request.to).valueOr({});
    part.removeUnusedParameters();
    return part.parameters;
}

ParametersDialog::ParametersDialog(const Replayer& replayer, ReplayRequest request, QStringList missing,
                                   QWidget& parent)
    : FormDialog(parent, tr("Run “%1”").arg(request.recording.name), tr("Run")), m_replayer(replayer),
      m_request(std::move(request)), m_missing(std::move(missing)) {
    setObjectName("parameters");
    const QList<Parameter> needed = neededBy(m_request);
    for (Parameter parameter : needed) {
        parameter.fallback = m_request.parameters.value(parameter.name, parameter.fallback);
        ask(parameter);
    }
    if (std::ranges::any_of(needed, &Parameter::secret)) {
        m_keep = new QCheckBox(tr("Keep the secrets in the keyring, until the job is changed"));
        m_keep->setObjectName("keepSecrets");
        form().addRow(m_keep);
    }
    submit = [this] { check(); };
}

void ParametersDialog::ask(const Parameter& parameter) {
    const QString name = "parameter_" + parameter.name;
    if (parameter.type == ValueType::Boolean) {
        auto* box = new QCheckBox;
        box->setObjectName(name);
        box->setAccessibleName(parameter.name);
        box->setChecked(truthIn(parameter.fallback).value_or(false));
        form().addRow(new Label(parameter.name), box);
        m_texts[parameter.name] = [box] { return QString(box->isChecked() ? "true" : "false"); };
        return;
    }
    if (!parameter.choices.isEmpty()) {
        auto* choices = new QComboBox;
        choices->setObjectName(name);
        choices->setAccessibleName(parameter.name);
        choices->addItems(parameter.choices);
        choices->setCurrentText(parameter.fallback);
        form().addRow(new Label(parameter.name), choices);
        m_texts[parameter.name] = [choices] { return choices->currentText(); };
        return;
    }
    if (parameter.fallback.contains('\n') && !parameter.secret) {
        auto* lines = new QPlainTextEdit(parameter.fallback);
        lines->setObjectName(name);
        lines->setAccessibleName(parameter.name);
        lines->setTabChangesFocus(true);
        lines->setFixedHeight(5 * fontMetrics().height());
        form().addRow(new Label(parameter.name), lines);
        m_texts[parameter.name] = [lines] { return lines->toPlainText(); };
        return;
    }
    QLineEdit* field = addField(name, parameter.name, parameter.secret ? QString() : parameter.fallback);
    if (parameter.secret) {
        field->setEchoMode(QLineEdit::Password);
        field->setPlaceholderText(m_missing.contains(parameter.name) ? tr("Secret")
                                                                     : tr("Kept in the keyring"));
    }
    m_texts[parameter.name] = [field] { return field->text(); };
}

void ParametersDialog::check() {
    m_request.parameters.clear();
    ParameterValues secrets;
    for (const Parameter& parameter : neededBy(m_request)) {
        const QString text = m_texts[parameter.name]();
        if (!parameter.secret || !text.isEmpty())
            m_request.parameters[parameter.name] = text;
        else if (m_missing.contains(parameter.name))
            return reportProblem(tr("The secret “%1” is needed.").arg(parameter.name));
        if (parameter.secret && !text.isEmpty() && m_keep->isChecked())
            secrets[parameter.name] = text;
    }
    const auto prepare = [&replayer = m_replayer, request = m_request,
                          secrets](const Context& context) -> Status {
        TRY(replayer.prepare(request, context));
        for (const QString& name : secrets.keys())
            TRY(replayer.keepSecret(request, name, secrets[name], context));
        return {};
    };
    m_worker.run(prepare, [this](const Status& prepared) { conclude(prepared); });
}

} // namespace clawd
