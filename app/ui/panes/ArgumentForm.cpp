#include "app/ui/panes/ArgumentForm.h"

#include "app/ui/kit/Controls.h"
#include "core/runtime/ArgumentCheck.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace clawd {

ArgumentForm::ArgumentForm(const ToolSpec& tool, std::function<void()> submit) : m_submit(std::move(submit)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(10, 2, 10, 8);
    form->setVerticalSpacing(4);
    form->setHorizontalSpacing(12);
    form->addRow(new Label(tool.description, Tone::Quiet, Label::Fit::Wrap));
    for (const Param& param : tool.params) {
        QWidget* field = makeField(param);
        field->setObjectName("argument:" + param.name);
        field->setAccessibleName(param.name);
        field->setAccessibleDescription(param.description);
        field->setToolTip(Qt::convertFromPlainText(param.description, Qt::WhiteSpaceNormal));
        auto* caption = new Label(param.required ? param.name + " *" : param.name);
        if (param.required)
            caption->makeHeading();
        form->addRow(caption, field);
    }
}

QString ArgumentForm::hintFor(const Param& param) {
    if (param.type == ParamType::Strings)
        return tr("JSON, such as %1").arg(R"(["a", "b"])");
    if (param.type == ParamType::Objects)
        return tr("JSON, such as %1").arg(R"([{"tool": "get_windows", "args": {}}])");
    if (param.type == ParamType::Object)
        return tr("JSON, such as %1").arg(R"({"name": "value"})");
    if (!param.fallback.isUndefined())
        return tr("Default: %1").arg(param.fallback.toVariant().toString());
    return param.choices.isEmpty() && param.type != ParamType::Boolean ? param.description : tr("Not given");
}

QWidget* ArgumentForm::makeField(const Param& param) {
    const QStringList choices = param.type == ParamType::Boolean ? QStringList{"true", "false"} : param.choices;
    if (!choices.isEmpty()) {
        auto* box = new QComboBox;
        if (!param.required)
            box->addItem(hintFor(param));
        for (const QString& choice : choices)
            box->addItem(choice, choice);
        m_fields.append({param, [box] { return box->currentData().toString(); }});
        return box;
    }
    auto* line = new QLineEdit;
    line->setPlaceholderText(hintFor(param));
    line->setMaxLength(1'000'000);
    connect(line, &QLineEdit::returnPressed, this, m_submit);
    m_fields.append({param, [line] { return line->text(); }});
    return line;
}

QJsonObject ArgumentForm::arguments() const {
    QJsonObject given;
    for (const auto& [param, read] : m_fields) {
        if (read().isEmpty())
            continue;
        // With its own type where it has one, so that a copied call reads well.
        const QJsonObject alone{{param.name, read()}};
        given[param.name] = checkArguments({param}, alone).valueOr(alone).value(param.name);
    }
    return given;
}

} // namespace clawd
