#include "core/agent/TaskLearning.h"

#include "core/agent/TaskWords.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace clawd {

namespace {

// Rather than chosen, which is always among what the screen shows.
bool isTyped(const Recording& recording, const QString& parameter) {
    return std::ranges::any_of(recording.steps, [&](const Step& step) {
        return step.parameter() == parameter && !step.is<action::Select, action::Check>();
    });
}

bool dependsOnScreen(const QString& text, const QString& task, const QString& seen) {
    const QStringList given = wordsOf(task);
    const auto isNewNumber = [&](const QString& word) {
        return word.front().isDigit() && word.back().isDigit() && !given.contains(word);
    };
    // What was read may be typed again in another order.
    const auto wasRead = [&](const QString& line) {
        return !task.contains(line.trimmed(), Qt::CaseInsensitive) && seen.contains(oneLine(line.trimmed()));
    };
    return !task.contains(text.trimmed(), Qt::CaseInsensitive) &&
           (std::ranges::any_of(text.split(QRegularExpression("[\n\t]")), wasRead) ||
            std::ranges::any_of(wordsOf(text), isNewNumber));
}

} // namespace

Result<Recording> recordingLearnedFrom(const QString& task, const TaskTrace& trace, const QString& seen) {
    const auto refuse = [](const QString& reason) { return Error{ErrorCode::Unsupported, reason}; };
    Recording learned = trace.recording;
    if (learned.steps.isEmpty() || std::ranges::any_of(learned.steps, &Step::is<action::Unknown>))
        return refuse("one of its steps cannot be replayed");
    learned.task = patternOf(task, trace.texts);
    if (asksOrChooses(learned.task))
        return refuse("the task depends on what is on the screen");
    for (const Parameter& parameter : std::as_const(learned.parameters)) {
        const QString text = trace.texts[parameter.name];
        if (parameter.secret && !learned.task.contains('{' + parameter.name + '}'))
            return refuse("it typed what may be a secret");
        if (isTyped(learned, parameter.name) && dependsOnScreen(text, task, seen))
            return refuse("it typed what it had read or worked out");
    }
    // With another text in the task, a step that has this one for its target would still go there.
    for (Step step : std::as_const(learned.steps)) {
        QStringList fixed;
        for (const Template* text : step.templates())
            if (text->isLiteral())
                fixed << text->text();
        if (const auto* script = step.as<action::Script>())
            fixed << script->source;
        if (step.target && !step.takesText())
            fixed << step.target->name << step.target->row;
        for (const Parameter& parameter : std::as_const(learned.parameters))
            if (!parameter.secret && !parameter.fallback.isEmpty() &&
                fixed.join(' ').contains(parameter.fallback))
                learned.task.replace('{' + parameter.name + '}', '"' + parameter.fallback + '"');
    }
    // Nobody asked for pictures to be kept.
    learned.forEachStep([](Step& step) { step.thumbnail.clear(); });
    static const QRegularExpression unfit(R"([/\\\p{Cc}])");
    learned.name = leftWhole(QString(learned.task).replace(unfit, " ").simplified(), 90).trimmed();
    learned.description = "Learned by the agent.";
    return learned;
}

TaskTrace afterReplayed(const TaskMatch& match, int count, const TaskTrace& trace) {
    TaskTrace whole{match.guide, match.recording, {}, trace.passwords};
    Recording& recording = whole.recording;
    recording.steps.resize(count);
    recording.removeUnusedParameters();
    for (Parameter& parameter : recording.parameters) {
        whole.texts[parameter.name] = match.parameters.value(parameter.name, parameter.fallback);
        parameter.fallback = parameter.secret ? QString() : whole.texts[parameter.name];
    }
    const Recording added = recording.adopt(trace.recording);
    recording.steps += added.steps;
    recording.handlers += added.handlers;
    for (qsizetype index = 0; index < added.parameters.size(); ++index)
        whole.texts[added.parameters[index].name] = trace.texts[trace.recording.parameters[index].name];
    return whole;
}

} // namespace clawd
