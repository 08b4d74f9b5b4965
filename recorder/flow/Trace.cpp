#include "recorder/flow/Trace.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"

namespace clawd {
namespace {

constexpr qsizetype mostStepsWithPictures = 200;

} // namespace

StepResult& Trace::begin(const RunningFlow& flow, const Step& step) {
    if (!step.isControl())
        onBegin(flow, step);
    if (size() >= mostStepsWithPictures) {
        StepResult& old = m_results[size() - mostStepsWithPictures];
        old.before = old.after = {};
    }
    m_results.push_back({.number = step.number,
                         .total = flow.stepCount,
                         .id = step.id,
                         .flow = flow.isCalled ? flow.recording.name : QString(),
                         .depth = depth,
                         .isCommit = step.isCommit,
                         .isWritten = step.isWritten(),
                         .status = StepResult::Status::Exact,
                         .sentence = sentenceOf(step, flow.recording, &flow.variables)});
    m_results.back().expected = sentenceOf(step.expect);
    if (!isInHandler)
        m_current = &m_results.back();
    return m_results.back();
}

void Trace::end(StepResult& result, const Status& outcome, Clock::time_point began, const Context& context) {
    if (!outcome) {
        result.error = outcome.error();
        result.status = StepResult::Status::Failed;
    } else if (!result.healing.isEmpty() && result.status == StepResult::Status::Exact) {
        result.status = StepResult::Status::Healed;
    }
    result.milliseconds = millisSince(began);
    // A later check may yet verify a written step.
    StepResult told = withoutSecrets(result);
    told.verified |= told.isWritten;
    context.progress(lineOf(told));
}

void Trace::dropLast(const QStringList& ids) {
    while (!m_results.empty() && ids.contains(m_results.back().id))
        m_results.pop_back();
    m_current = nullptr;
}

void Trace::hideSecret(const QString& name, const QString& secret) {
    // A shorter one occurs in other words by chance.
    if (secret.size() <= 2)
        return;
    for (const QString& form : {secret, quoted(secret, secret.size()).sliced(1).chopped(1)})
        if (const std::pair entry(form, '{' + name + '}'); !m_secrets.contains(entry))
            m_secrets << entry;
}

QString Trace::withoutSecrets(QString text) const {
    for (const auto& [secret, placeholder] : m_secrets)
        text.replace(secret, placeholder);
    return text;
}

StepResult Trace::withoutSecrets(StepResult result) const {
    if (result.newHandler && !result.error) {
        result.status = StepResult::Status::Healed;
        result.healing = QStringList{result.healing, result.newHandler->description}.join(
            result.healing.isEmpty() ? "" : "; ");
    }
    if (m_secrets.isEmpty())
        return result;
    if (result.titleRepair && withoutSecrets(*result.titleRepair) != *result.titleRepair)
        result.titleRepair.reset();
    QList<QString*> texts{&result.sentence, &result.evidence, &result.healing};
    if (result.value)
        texts << &*result.value;
    if (result.error)
        texts << &result.error->message << &result.error->hint;
    for (QString* text : std::as_const(texts))
        *text = withoutSecrets(*text);
    return result;
}

QList<StepResult> Trace::results() const {
    QList<StepResult> all;
    all.reserve(size());
    for (const StepResult& result : m_results)
        all << withoutSecrets(result);
    return all;
}

} // namespace clawd
