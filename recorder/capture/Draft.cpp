#include "recorder/capture/Draft.h"

#include "core/guides/Sentences.h"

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

} // namespace

Recording Draft::withoutSecrets(const QStringList& plain) const {
    Recording safe = recording;
    QStringList secrets = passwords;
    for (Parameter& parameter : safe.parameters) {
        if (plain.contains(parameter.name) && unsure.contains(parameter.name))
            parameter.secret = false;
        if (parameter.secret)
            secrets << std::exchange(parameter.fallback, {});
    }
    safe.parameters.removeIf([&](const Parameter& parameter) { return !safe.uses(parameter); });
    const SecretFilter filter(secrets);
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
        if (filter.reveals(step.becomes))
            step.becomes.clear();
        if (step.hoverTarget && !filter.clean(*step.hoverTarget))
            step.hoverTarget.reset();
        if ((step.target && !filter.clean(*step.target)) ||
            (step.dropTarget && !filter.clean(*step.dropTarget)) ||
            ((step.action == Action::Select || safe.isInPage(step)) && filter.reveals(step.text)))
            step = {.window = step.window, .text = "This step's target showed a secret, so it was not kept."};
    }
    safe.images.clear();
    for (const QString& name : safe.imagesInUse())
        safe.images[name] = recording.images[name];
    return safe;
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
