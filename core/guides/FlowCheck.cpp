#include "core/guides/FlowCheck.h"

#include "core/base/Text.h"
#include "core/guides/SourcePlace.h"

namespace clawd {
namespace {

class FlowChecker {
public:
    explicit FlowChecker(const Recording& flow) : m_flow(flow) {}

    Status check() {
        for (const Parameter& parameter : m_flow.parameters)
            TRY(checkParameter(parameter));
        for (const QList<Step>* block : {&m_flow.setup, &m_flow.steps, &m_flow.cleanup, &m_flow.lookUp})
            TRY(checkBlock(*block));
        for (Handler handler : m_flow.handlers) {
            TRY(checkTemplates(handler.when.templates(), prefixAt(handler.line)));
            TRY(checkBlock(handler.steps));
        }
        Condition alreadyDone = m_flow.alreadyDone;
        TRY(checkTemplates(alreadyDone.templates(), prefixAt(0) + "in already_done, "));
        for (const QString& name : m_flow.outputs.value_or(QStringList()))
            if (!m_known.contains(name) || m_secrets.contains(name))
                return mistake(
                    prefixAt(0),
                    QString("the output %1 is a secret, or no step gives it a value").arg(quoted(name)));
        return {};
    }

private:
    static Error mistake(const QString& prefix, const QString& cause, const QString& hint = {}) {
        return {ErrorCode::InvalidArgument, prefix + cause + '.', hint};
    }

    QString prefixAt(int line) const {
        return m_flow.file.isEmpty() ? quoted(m_flow.name) + ": " : prefixFor(m_flow.file, line);
    }

    Status checkParameter(const Parameter& parameter) {
        // Format 1 allowed this, and went by the first.
        if (m_known.contains(parameter.name) && parameter.line > 0)
            return mistake(prefixAt(parameter.line),
                           QString("there are two parameters %1").arg(quoted(parameter.name)));
        m_known << parameter.name;
        if (parameter.secret)
            m_secrets << parameter.name;
        if (parameter.fallback.isEmpty() || parameter.type == ValueType::File)
            return {};
        const auto value = checkedValue(parameter.fallback, parameter.type, parameter.choices);
        return value ? Status() : mistake(prefixAt(parameter.line), "the default " + value.error().message);
    }

    Status checkTemplates(const QList<Template*>& texts, const QString& prefix,
                          const QList<const Template*>& mayHoldSecrets = {}) const {
        for (const Template* text : texts) {
            for (const Template::Part& part : text->parts()) {
                if (part.name.isEmpty())
                    continue;
                const QString placeholder = oneLine(part.placeholder());
                if (!m_known.contains(part.name)) {
                    const QStringList others = nearest(part.name, m_known.values(), 3);
                    return mistake(prefix,
                                   placeholder + " is no parameter, and no earlier step gives it a value",
                                   (others.isEmpty() ? "" : "Nearest: " + oneLine(others.join(", ")) + ". ") +
                                       "Write {{ for a brace.");
                }
                if (m_secrets.contains(part.name) && (!mayHoldSecrets.contains(text) || !part.field.isEmpty()))
                    return mistake(prefix, placeholder + " is a secret, which may only be typed, or be given "
                                                         "to a secret parameter of a called flow");
            }
        }
        return {};
    }

    Status checkBlock(const QList<Step>& steps) {
        for (Step step : steps) {
            const QString prefix = prefixFor(m_flow, step);
            // The editor stores it so until its steps have been added.
            if (const auto blocks = step.blocks();
                !blocks.isEmpty() && std::ranges::all_of(blocks, &QList<Step>::isEmpty))
                return mistake(prefix, "it has no steps inside it", "Add some, or delete it.");
            QList<const Template*> mayHoldSecrets{step.input()};
            const auto* call = step.as<action::Call>();
            const Recording* callee = call ? m_flow.called.value(call->flow).get() : nullptr;
            if (callee) {
                TRY(checkInputs(*call, *callee, prefix));
                for (const auto& [name, value] : step.as<action::Call>()->inputs.asKeyValueRange())
                    if (callee->parameter(name)->secret)
                        mayHoldSecrets << &value;
            }
            // The condition of a loop may be about what its steps read.
            auto* loop = step.as<action::Repeat>();
            Condition until = loop ? std::exchange(loop->until, {}) : Condition();
            TRY(checkTemplates(step.templates(), prefix, mayHoldSecrets));
            TRY(declare(step, prefix));
            for (const QString& output : callee ? callee->outputNames() : QStringList())
                m_known << output;
            for (const QList<Step>* block : step.blocks())
                TRY(checkBlock(*block));
            TRY(checkTemplates(until.templates(), prefix));
        }
        return {};
    }

    Status declare(const Step& step, const QString& prefix) {
        const QString name = step.variable() ? *step.variable() : QString();
        if (name.isEmpty())
            return {};
        if (step.isWritten() && !isPlaceholderName(name))
            return mistake(prefix, quoted(name) + " cannot name a variable",
                           "Use letters, digits and underscores, without braces.");
        m_known << name;
        if (step.is<action::Ask>() && step.as<action::Ask>()->isSecret)
            m_secrets << name;
        return {};
    }

    static Status checkInputs(const action::Call& call, const Recording& callee, const QString& prefix) {
        QStringList names;
        for (const Parameter& parameter : callee.parameters) {
            names << parameter.name;
            if (parameter.isRequired && !call.inputs.contains(parameter.name))
                return mistake(
                    prefix, QString("%1 needs a value for %2").arg(quoted(callee.name), quoted(parameter.name)),
                    "Give it under \"with\".");
        }
        for (const QString& name : call.inputs.keys()) {
            const Parameter* parameter = callee.parameter(name);
            if (!parameter)
                return mistake(prefix, QString("%1 has no parameter %2").arg(quoted(callee.name), quoted(name)),
                               names.isEmpty() ? "It takes none."
                                               : QString("It takes: %1.").arg(oneLine(names.join(", "))));
            if (!call.inputs[name].isLiteral() || parameter->secret)
                continue;
            if (const auto value = checkedValue(call.inputs[name].text(), parameter->type, parameter->choices);
                !value)
                return mistake(prefix, QString("for %1, %2").arg(quoted(name), value.error().message));
        }
        return {};
    }

    const Recording& m_flow;
    QSet<QString> m_known;
    QSet<QString> m_secrets;
};

} // namespace

Status checkFlow(const Recording& flow) {
    return FlowChecker(flow).check();
}

QString prefixFor(const Recording& flow, const Step& step) {
    if (!flow.file.isEmpty())
        return prefixFor(flow.file, step.line);
    return QString("%1, step %2: ").arg(quoted(flow.name), QString::number(step.number));
}

} // namespace clawd
