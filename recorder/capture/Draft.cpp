#include "recorder/capture/Draft.h"

#include "core/guides/Sentences.h"
#include "recorder/capture/Commits.h"
#include "recorder/capture/DialogHandlers.h"
#include "recorder/capture/FollowedValues.h"
#include "recorder/capture/ParameterNames.h"
#include "recorder/capture/StartingState.h"

namespace clawd {
namespace {

// Finds secrets in recorded texts, since applications echo what is typed in titles and labels.
class SecretFilter {
public:
    explicit SecretFilter(const QStringList& secrets)
        : m_secrets(secrets.join('\n').split('\n', Qt::SkipEmptyParts)) {}

    bool reveals(const QString& text) const {
        // A shorter secret occurs inside other words by chance, so it counts only as a whole word.
        constexpr qsizetype shortestDistinctive = 5;
        if (m_secrets.isEmpty())
            return false;
        // A form may put a secret into an address.
        const QString decoded =
            QString::fromUtf8(QByteArray::fromPercentEncoding(text.toUtf8().replace('+', ' ')));
        return std::ranges::any_of(m_secrets, [&](const QString& secret) {
            if (secret.size() < shortestDistinctive)
                return secret.size() > 1 && text.split(' ').contains(secret.trimmed());
            return text.contains(secret.trimmed(), Qt::CaseInsensitive) ||
                   decoded.contains(secret.trimmed(), Qt::CaseInsensitive);
        });
    }

    // Removes secrets from what is around the target. False if the target's own name reveals one.
    bool clean(Fingerprint& target) const {
        for (QStringList* texts : {&target.ancestors, &target.above, &target.neighbours, &target.lookalikes})
            texts->removeIf([this](const QString& text) { return reveals(text); });
        if (reveals(target.row))
            target.row.clear();
        // A field or a menu may happen to be labelled with the word that someone chose for a password.
        return !reveals(target.name) || target.role == Role::Edit || target.role == Role::Menu;
    }

private:
    QStringList m_secrets;
};

SecretFilter filterFor(const Draft& draft, const QStringList& plain) {
    QStringList secrets = draft.passwords;
    for (const Parameter& parameter : draft.recording.parameters)
        if (parameter.secret && !(plain.contains(parameter.name) && draft.unsure.contains(parameter.name)))
            secrets << parameter.fallback;
    return SecretFilter(secrets);
}

// The texts that a step has of its own: a choice, an address, a script or what is checked.
QString ownTextsOf(Step step) {
    QStringList texts{step.is<action::Script>() ? step.as<action::Script>()->source : QString()};
    for (const Template* text : step.templates())
        if (text->isLiteral() && !step.is<action::Check, action::Launch>())
            texts << text->text();
    return texts.join('\n');
}

QHash<int, QString> safeDialogTexts(const Draft& draft, const SecretFilter& filter) {
    QHash<int, QString> texts = draft.dialogTexts;
    texts.removeIf([&](QHash<int, QString>::iterator text) { return filter.reveals(*text); });
    return texts;
}

} // namespace

Recording Draft::withoutSecrets(const QStringList& plain) const {
    Recording safe = recording;
    for (Parameter& parameter : safe.parameters) {
        if (plain.contains(parameter.name) && unsure.contains(parameter.name))
            parameter.secret = false;
        if (parameter.secret)
            parameter.fallback.clear();
    }
    safe.removeUnusedParameters();
    const SecretFilter filter = filterFor(*this, plain);
    for (RecordedWindow& window : safe.windows)
        if (filter.reveals(window.title))
            window.title.clear();
    for (Step& step : safe.steps) {
        if (std::ranges::any_of(step.expect.texts, [&](const QString& text) { return filter.reveals(text); }))
            step.expect = {};
        for (QStringList* texts : {&step.expect.errors, &step.expect.also.appeared, &step.expect.also.gone})
            texts->removeIf([&](const QString& text) { return filter.reveals(text); });
        if (filter.reveals(step.expect.also.disabled))
            step.expect.also.disabled.clear();
        if (filter.reveals(step.selects.join('\n')))
            step.selects.clear();
        if (auto* fill = step.as<action::Fill>(); fill && filter.reveals(fill->becomes))
            fill->becomes.clear();
        if (step.hoverTarget && !filter.clean(*step.hoverTarget))
            step.hoverTarget.reset();
        auto* drag = step.as<action::Drag>();
        if ((step.target && !filter.clean(*step.target)) ||
            (drag && drag->dropTarget && !filter.clean(*drag->dropTarget)) || filter.reveals(ownTextsOf(step)))
            step = {action::Unknown{"This step's target showed a secret, so it was not kept."}, step.window};
    }
    safe.images.clear();
    for (const QString& name : safe.imagesInUse())
        safe.images[name] = recording.images[name];
    return safe;
}

QStringList Draft::incidentalDialogs() const {
    const Recording safe = withoutSecrets();
    QStringList titles;
    for (const DialogSpan& span : incidentalDialogsOf(safe, safeDialogTexts(*this, filterFor(*this, {}))))
        titles << span.title;
    titles.removeDuplicates();
    return titles;
}

Recording Draft::toFlow(const QStringList& plain, const QStringList& keptDialogs, bool isWhole) const {
    Recording flow = withoutSecrets(plain);
    const SecretFilter filter = filterFor(*this, plain);
    flow.numberSteps();
    FactsById byId;
    for (qsizetype index = 0; index < facts.size(); ++index) {
        StepFacts& known = byId[flow.steps[index].id] = facts[index];
        if (known.list && filter.reveals(*known.list))
            known.list->clear();
    }

    makeHandlers(flow, safeDialogTexts(*this, filter), keptDialogs);
    followTypedTexts(flow, byId);
    generalizeChecks(flow);
    addVariables(flow, byId);
    addChoiceParameters(flow, byId);
    markCommits(flow);
    dropMessagesBeforeSubmitting(flow);
    QHash<int, action::Launch> safeStarts = starts;
    safeStarts.removeIf([&](QHash<int, action::Launch>::iterator start) {
        return !isWhole || std::ranges::any_of(start->arguments, [&](const Template& argument) {
            return filter.reveals(argument.text());
        });
    });
    addSetup(flow, safeStarts);
    flow.forEachStep([](Step& step) { step.id.clear(); });
    flow.numberSteps();
    return flow;
}

QString Draft::lastSentence() const {
    if (recording.steps.isEmpty())
        return {};
    // Filtering only this step keeps the cost of a gesture low in a long recording.
    Draft tail = *this;
    tail.recording.steps = {recording.steps.last()};
    const Recording safe = tail.withoutSecrets();
    return sentenceOf(safe.steps.first(), safe);
}

} // namespace clawd
