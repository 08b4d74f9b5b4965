#include "recorder/capture/ParameterNames.h"

#include "core/base/Text.h"
#include "recorder/identity/RecordedText.h"

#include <QRegularExpression>

#include <span>

namespace clawd {

QString labelForParameter(const QString& label, const Step& step, const Recording& recording) {
    constexpr qsizetype mostWords = 4;
    static const QRegularExpression remark(
        R"((?<=\S)\s*[(\[][^()]*[)\]]|[.:?] .*| (field|entry|input|edit|box)\z)");
    static const QRegularExpression className(R"(\A([A-Z][a-z]+){3,}\z)");
    const Fingerprint target = step.target.value_or(Fingerprint());
    const RecordedWindow window = recording.windows.value(step.window - 1);
    // The title of a dialog may quote what it is about.
    const QString title =
        window.dialog ? window.title.section(QRegularExpression(R"( ["“'–—-])"), 0, 0) : QString();
    // A long name is a tooltip's.
    const bool prefersRow = target.row.endsWith(':') && (label.isEmpty() || wordsOf(label).size() > mostWords);
    for (QString text : {target.column, prefersRow ? target.row : label, title})
        if (hasLetters(text.remove(remark)) && text != "null" && !text.contains(className))
            return wordsOf(text).mid(0, mostWords).join(' ');
    return {};
}

void addChoiceParameters(Recording& recording) {
    for (qsizetype index = 0; index < recording.steps.size(); ++index) {
        const Step step = recording.steps[index];
        if (step.action != Action::Select || step.usesParameter() || step.text.isEmpty())
            continue;
        const QString label = labelForParameter(step.target->name, step, recording);
        const QString unnamed = step.target->role == Role::ComboBox ? "choice" : "number";
        const QString name = recording.addParameter(label.isEmpty() ? unnamed : label, step.text, false);
        recording.steps[index].parameter = name;
        recording.steps[index].text.clear();
        for (Step& later : std::span(recording.steps).subspan(index))
            for (QStringList* texts : {&later.expect.texts, &later.expect.also.appeared})
                for (QString& text : *texts)
                    if (later.expect.kind != Consequence::Kind::Value || texts != &later.expect.texts)
                        text = withPlaceholders(text, {{name, step.text}});
    }
}

} // namespace clawd
