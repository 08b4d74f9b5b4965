#include "runs/host/RiskySteps.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "core/safety/Policy.h"

namespace clawd {
namespace {

// The setup runs first, but its numbers follow those of the steps.
QString lineFor(const QList<ListedStep>& all, const ListedStep& listed, const Recording& flow, bool isCalled) {
    const ListedStep* outer = &listed;
    while (outer->parent >= 0)
        outer = &all[outer->parent];
    const QString number = QString::number(listed.step->number);
    const QString sentence = sentenceOf(*listed.step, flow);
    if (isCalled)
        return QString("Step %1 of %2: %3").arg(number, quoted(flow.name), sentence);
    return outer->block == ListedStep::Block::Setup ? QString("Setup: %1").arg(sentence)
                                                    : QString("Step %1: %2").arg(number, sentence);
}

class RiskFinder {
public:
    RiskFinder(const Variables& sample, const Settings& settings, const ToolServices& services)
        : m_sample(sample), m_settings(settings), m_ports(services.observer.readPorts()),
          m_policy(Policy::from(settings, m_ports.conventions)) {}

    void add(const Recording& flow, bool isCalled) {
        m_seen << &flow;
        QString question;
        const QList<ListedStep> all = flow.allSteps();
        for (const ListedStep& listed : all) {
            const Step& step = *listed.step;
            const QString app =
                flow.windows.value(step.window - 1, {.process = step.app.isEmpty() ? flow.app : step.app})
                    .process;
            if (step.isRisky || isRisky(step, app, question))
                found << RiskyStep{keyOf(flow, step), lineFor(all, listed, flow, isCalled)};
            if (step.expect.kind == Consequence::Kind::Opens || step.expect.kind == Consequence::Kind::Closes)
                question = step.expect.texts.value(1);
        }
        for (const auto& callee : flow.called)
            if (!m_seen.contains(callee.get()))
                add(*callee, true);
    }

    QList<RiskyStep> found;

private:
    bool asks(const Verdict& verdict, const QString& app) const {
        return verdict.tier == RiskTier::Confirm &&
               std::ranges::none_of(m_settings.rules, [&](const Rule& rule) {
                   return rule.matches({app, verdict.control});
               });
    }

    bool isRisky(const Step& step, const QString& app, const QString& question) const {
        if (const auto* launch = step.as<action::Launch>()) {
            const auto filled = [&](const Template& text) { return m_sample.fill(text).valueOr(text.text()); };
            QStringList arguments;
            for (const Template& argument : launch->arguments)
                arguments << filled(argument);
            const auto application = m_ports.apps.resolve(filled(launch->application), arguments);
            return application && asks(m_policy.judge(Launch{*application}, {}), "open_app");
        }
        const std::optional<Role> role =
            step.target ? step.target->role : step.query.value_or(TargetQuery()).role;
        if (step.is<action::Script>() ||
            (role == Role::Terminal && (step.takesText() || step.is<action::Press>())))
            return true;
        if (step.pressedKey().key == "Delete")
            return role != Role::Edit && asks({.tier = RiskTier::Confirm, .control = "key Delete"}, app);
        if (!step.isLeftClick())
            return false;

        const Template name = step.target || !step.query
                                  ? Template::literal(step.target.value_or(Fingerprint()).name)
                              : step.query->name.isEmpty() ? step.query->matching
                                                           : step.query->name;
        QString label;
        for (const Template::Part& part : name.parts())
            label += part.text;
        Target target{.handle = "step"};
        target.view.tree.nodes << Node{
            .handle = target.handle, .role = role.value_or(Role::Button), .name = label, .end = 1};
        const Stakes stakes = RiskWords(m_settings.riskWords).stakesOf(question);
        return asks(m_policy.judge(Operate{.verb = Operate::Verb::Invoke}, target), app) ||
               (!stakes.risk.isEmpty() && RiskWords::agreesTo(label, question)) ||
               (stakes.noLosesWork && RiskWords::isNegative(label));
    }

    const Variables& m_sample;
    const Settings& m_settings;
    const ReadPorts m_ports;
    const Policy m_policy;
    QSet<const Recording*> m_seen;
};

} // namespace

QString keyOf(const Recording& flow, const Step& step) {
    return flow.file + '/' + flow.name + '/' + step.id;
}

QList<RiskyStep> riskyStepsOf(const Recording& flow, const Variables& sample, const Settings& settings,
                              const ToolServices& services) {
    RiskFinder finder(sample, settings, services);
    finder.add(flow, false);
    return finder.found;
}

Rule ruleForRuns(const Recording& flow) {
    return {"run", flow.name + ' ' + flow.wholeDigest()};
}

} // namespace clawd
