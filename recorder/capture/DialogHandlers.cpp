#include "recorder/capture/DialogHandlers.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "core/verify/ErrorWords.h"

namespace clawd {
namespace {

using Kind = Consequence::Kind;

// Such as a box that says not to show it again, and a button.
constexpr qsizetype mostStepsToDismiss = 2;

// Its first words, up to one with a digit or a quotation mark, which may differ next time.
QString lastingWordsOf(const QString& text) {
    constexpr qsizetype mostWords = 6;
    static const QRegularExpression varies(R"([\d"“„«'‘/])");
    QStringList words;
    for (const QString& word : text.simplified().split(' ').mid(0, mostWords)) {
        if (word.contains(varies) && wordsOf(word).value(1).size() != 1)
            break;
        words << word;
        if (word.endsWith('.') || word.endsWith('?') || word.endsWith('!'))
            break;
    }
    return words.size() > 1 ? words.join(' ') : QString();
}

bool wasAskedFor(const Recording& recording, qsizetype first) {
    const QString& process = recording.windows.at(recording.steps[first].window - 1).process;
    if (first == 0 || recording.windows.value(recording.steps[first - 1].window - 1).process != process)
        return false;
    const Step& before = recording.steps[first - 1];
    // A dialog that interrupts a click into a field was recorded as following it.
    return before.presses() && !(before.isPlainClick() && before.target->role == Role::Edit);
}

} // namespace

std::optional<Handler> handlerFor(const Recording& recording, const QList<Step>& steps, const QString& text) {
    const RecordedWindow& dialog = recording.windows.at(steps.first().window - 1);
    const QString words = lastingWordsOf(text);
    const bool titleTellsLittle = wordsOf(dialog.title).size() < 2 || hasWords(dialog.appClass, dialog.title);
    if (titleTellsLittle && words.isEmpty() && (dialog.title.isEmpty() || !text.isEmpty()))
        return std::nullopt;
    Condition when{Condition::Kind::All};
    if (!dialog.title.isEmpty())
        when.parts << Condition{Condition::Kind::Window, {}, {Template::literal(dialog.title)}};
    // A tip says something else each time, and a question with another text is another question.
    if (!words.isEmpty() && (titleTellsLittle || text.contains('?')))
        when.parts << Condition::visible(Template::literal(words));
    Handler handler{when.parts.size() == 1 ? when.parts.first() : when, steps};
    // What changed behind the dialog meanwhile is no result of answering it.
    for (Step& step : handler.steps)
        step.expect = {step.expect.kind, step.expect.texts};
    return handler;
}

QList<DialogSpan> incidentalDialogsOf(const Recording& recording, const QHash<int, QString>& texts) {
    const QList<Step>& steps = recording.steps;
    QList<DialogSpan> spans;
    for (qsizetype first = 0, end = 0; first < steps.size(); first = end) {
        const int window = steps[first].window;
        for (end = first + 1;
             end < steps.size() && steps[end].window == window && steps[end - 1].expect.kind != Kind::Closes;)
            ++end;
        const RecordedWindow dialog = recording.windows.value(window - 1);
        const QList<Step> answer = steps.sliced(first, end - first);
        const auto onlyDismisses = [](const Step& step) {
            return step.is<action::Click, action::Check, action::Press, action::Focus>();
        };
        if (!dialog.dialog || dialog.isPage() || end == steps.size() || answer.size() > mostStepsToDismiss ||
            answer.last().expect.kind != Kind::Closes || !std::ranges::all_of(answer, onlyDismisses) ||
            wasAskedFor(recording, first) || reportsError(dialog.title))
            continue;
        if (const auto handler = handlerFor(recording, answer, texts.value(window)))
            spans << DialogSpan{dialog.title, first, *handler};
    }
    return spans;
}

void makeHandlers(Recording& recording, const QHash<int, QString>& texts, const QStringList& kept) {
    const QList<DialogSpan> spans = incidentalDialogsOf(recording, texts);
    QStringList handled;
    for (auto span = spans.rbegin(); span != spans.rend(); ++span) {
        if (kept.contains(span->title))
            continue;
        recording.steps.remove(span->first, span->handler.steps.size());
        if (span->first > 0 && recording.steps[span->first - 1].expect.kind == Kind::Opens)
            recording.steps[span->first - 1].expect = {};
        if (const QString condition = sentenceOf(span->handler.when); !handled.contains(condition)) {
            handled << condition;
            recording.handlers.prepend(span->handler);
        }
    }
}

} // namespace clawd
