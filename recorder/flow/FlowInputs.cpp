#include "recorder/flow/FlowInputs.h"

#include "core/base/Text.h"
#include "core/guides/FlowCheck.h"
#include "core/tools/ElementActions.h"

namespace clawd {
namespace {

Result<ParameterValues> byParameterNames(const Recording& flow, const ParameterValues& given) {
    QStringList names;
    for (const Parameter& parameter : flow.parameters)
        names << parameter.name;
    ParameterValues values;
    for (const QString& key : given.keys()) {
        const auto alike = std::ranges::find(names, parameterNameFor(key), parameterNameFor);
        if (!names.contains(key) && alike == names.end())
            return Error{ErrorCode::InvalidArgument,
                         QString("%1 has no parameter %2.").arg(quoted(flow.name), quoted(key)),
                         names.isEmpty() ? "It takes none."
                                         : QString("It takes: %1.").arg(oneLine(names.join(", ")))};
        values[names.contains(key) ? key : *alike] = given[key];
    }
    return values;
}

QString defaultOf(const Parameter& parameter, const Recording& flow) {
    QString text = parameter.fallback;
    if (parameter.type != ValueType::File || text.isEmpty())
        return text;
    if (text.startsWith("~/"))
        return QDir::homePath() + text.sliced(1);
    return flow.file.isEmpty() ? text : QDir::cleanPath(QFileInfo(flow.file).dir().absoluteFilePath(text));
}

Result<QString> checkedFor(const Parameter& parameter, const QString& text, const Recording& flow) {
    const bool isLeftEmpty = text.isEmpty() && !parameter.isRequired && parameter.fallback.isEmpty();
    auto value = parameter.secret || isLeftEmpty ? text : checkedValue(text, parameter.type, parameter.choices);
    if (value)
        return value;
    return Error{ErrorCode::InvalidArgument,
                 QString("For the parameter %1 of %2, %3.")
                     .arg(quoted(parameter.name), quoted(flow.name), value.error().message)};
}

Status checkSecretsOfCalls(const Recording& flow, SecretStore& secrets, QSet<const Recording*>& checked,
                           const Context& context) {
    for (const ListedStep& listed : flow.allSteps()) {
        const auto* call = listed.step->as<action::Call>();
        if (!call)
            continue;
        const Recording& callee = *flow.called[call->flow];
        for (const Parameter& parameter : callee.parameters)
            if (parameter.secret && !call->inputs.contains(parameter.name) &&
                !secrets.read(callee.secretKey(parameter.name), context))
                return Error{
                    ErrorCode::InvalidArgument,
                    prefixFor(flow, *listed.step) +
                        QString("%1 needs the secret %2.").arg(quoted(callee.name), quoted(parameter.name)),
                    "Pass it a secret parameter under \"with\", or keep it with `clawdcursor replay "
                    "--remember`."};
        if (checked.contains(&callee))
            continue;
        checked << &callee;
        TRY(checkSecretsOfCalls(callee, secrets, checked, context));
    }
    return {};
}

} // namespace

Result<FlowInputs> inputsOf(const Recording& flow, const Recording& part, const ParameterValues& given,
                            SecretStore& secrets, const Context& context, const QStringList& checked) {
    TRY_SET(const ParameterValues texts, byParameterNames(flow, given));
    const QSet<QString> needed = part.namesUsed();
    FlowInputs inputs;
    QStringList lacking;
    for (const Parameter& parameter : flow.parameters) {
        if (inputs.values.find(parameter.name))
            continue;
        if (texts.contains(parameter.name) || (!parameter.secret && !parameter.isRequired)) {
            const QString raw = texts.value(parameter.name, defaultOf(parameter, flow));
            TRY_SET(const QString text,
                    checked.contains(parameter.name) ? raw : checkedFor(parameter, raw, flow));
            inputs.values.set(parameter.name, {.text = text, .isSecret = parameter.secret});
        } else if (needed.contains(parameter.name) && !parameter.secret) {
            lacking << parameter.name;
        } else if (needed.contains(parameter.name)) {
            const auto kept = secrets.read(flow.secretKey(parameter.name), context);
            TRY(context.check());
            (kept ? inputs.kept : inputs.missing) << parameter.name;
            if (kept)
                inputs.values.set(parameter.name, {.text = *kept, .isSecret = true});
        }
    }
    if (!lacking.isEmpty())
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 needs a value for: %2.").arg(quoted(flow.name), oneLine(lacking.join(", "))),
                     "Give each as a parameter, such as with --set name=value."};
    TRY(checkTypedValues(part, inputs.values));
    return inputs;
}

Status checkSecretsOfCalls(const Recording& flow, SecretStore& secrets, const Context& context) {
    QSet<const Recording*> checked;
    return checkSecretsOfCalls(flow, secrets, checked, context);
}

Result<Recording> partOf(const Recording& flow, int from, int to) {
    using Block = ListedStep::Block;
    const QList<ListedStep> all = flow.allSteps();
    if (from < 1 || from > all.size() || to > all.size() || (to > 0 && from > to))
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 has %2 steps, so it cannot run from step %3.")
                         .arg(quoted(flow.name), QString::number(all.size()), QString::number(from))};
    Recording part = flow;
    if (from == 1 && to == 0)
        return part;
    part.setup.clear();
    part.outputs.reset();
    part.lookUp.clear();
    part.alreadyDone = {};
    ListedStep place = all[from - 1];
    part.steps = place.siblings->mid(place.position());
    for (; to == 0 && place.parent >= 0; place = all[place.parent]) {
        if (place.block == Block::Loop)
            return Error{ErrorCode::InvalidArgument,
                         QString("Step %1 is inside a loop, so a replay cannot begin there.").arg(from),
                         QString("Begin at step %1.").arg(place.parent + 1)};
        part.steps += all[place.parent].siblings->mid(all[place.parent].position() + 1);
    }
    part.steps.removeIf([to](const Step& step) { return to > 0 && step.number > to; });
    if (to > 0 || place.block != Block::Steps)
        part.cleanup.clear();
    if (place.block == Block::Handler)
        part.handlers.clear();
    return part;
}

Status checkTypedValues(const Recording& part, Variables& values) {
    for (const ListedStep& listed : part.allSteps()) {
        const Step& step = *listed.step;
        const Value* known = values.find(step.parameter());
        if (!known)
            continue;
        Value value = *known;
        TRY_SET(value.text, typableText(value.text));
        values.set(step.parameter(), value);
        if (step.is<action::Fill>() && !step.isWritten() && !part.isInPage(step) &&
            (value.text.contains('\n') || value.text.contains('\t')))
            return Error{ErrorCode::InvalidArgument,
                         QString("The parameter %1 fills one line, so it cannot hold a newline or a tab.")
                             .arg(quoted(step.parameter())),
                         "Remove them from its value."};
    }
    return {};
}

} // namespace clawd
