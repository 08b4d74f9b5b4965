#include "recorder/capture/ParameterNames.h"

#include "core/base/Text.h"
#include "recorder/identity/RecordedText.h"

#include <QRegularExpression>

#include <span>

namespace clawd {
namespace {

// Texts that followed the step named its value, and will name another.
void usePlaceholderAfter(Recording& recording, qsizetype index, const QString& name) {
    const QString value = recording.parameter(name)->fallback;
    for (Step& later : std::span(recording.steps).subspan(index)) {
        for (QStringList* texts : {&later.expect.texts, &later.expect.also.appeared, &later.expect.also.gone})
            for (QString& text : *texts)
                if (later.expect.kind != Consequence::Kind::Value || texts != &later.expect.texts)
                    text = withPlaceholders(text, {{name, value}});
        std::ranges::replace(later.selects, value, '{' + name + '}');
    }
}

// The name of a parameter that an earlier step has for the same item, or a new one.
QString parameterForItem(Recording& recording, const Step& step, const QString& item, const QString& label) {
    for (const Step& earlier : std::as_const(recording.steps)) {
        const QString name = earlier.query && earlier.target ? earlier.query->name.soleName() : QString();
        if (!name.isEmpty() && earlier.target->name == item && earlier.window == step.window)
            return name;
    }
    return recording.addParameter(
        isPlaceholderName(parameterNameFor(label)) && hasLetters(label) ? label : "item", item, false);
}

// The name of the list or group that it is in, from a label such as `List "Orders"`.
QString containerOf(const Fingerprint& target) {
    return target.ancestors.filter("\"").value(0).section('"', 1, 1);
}

void addItemParameter(Recording& recording, qsizetype index, const QString& list) {
    const Step step = recording.steps[index];
    const Fingerprint& target = *step.target;
    const bool isOption = target.role == Role::RadioButton;
    const QString label = !target.column.isEmpty() ? target.column
                          : list.isEmpty()         ? containerOf(target)
                                                   : list;
    const QString fallback = isOption ? "option" : target.role == Role::TabItem ? "tab" : "item";
    const QString name = parameterForItem(recording, step, target.name,
                                          label.isEmpty() ? fallback : wordsOf(label).mid(0, 4).join(' '));
    recording.steps[index].query = TargetQuery{Template::ofName(name)};
    usePlaceholderAfter(recording, index, name);
}

bool isChosenItem(const Step& step, bool isInList) {
    if (!step.is<action::Click, action::Check, action::Press>() || step.query || !step.target ||
        step.target->name.isEmpty())
        return false;
    const Fingerprint& target = *step.target;
    // A list may leave its rows out of the tree.
    if (!target.role)
        return isInList && target.has(LocatorKind::Text);
    if (step.is<action::Check>())
        return target.role == Role::RadioButton;
    // A sheet's cell is named after its address.
    static const QRegularExpression address(R"(\A[A-Z]{1,3}[0-9]+\z)");
    return (isItem(*target.role) || target.role == Role::TabItem) && !target.name.contains(address) &&
           !target.has(LocatorKind::Order);
}

} // namespace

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

void addChoiceParameters(Recording& recording, const FactsById& facts) {
    for (qsizetype index = 0; index < recording.steps.size(); ++index) {
        const Step step = recording.steps[index];
        if (const std::optional<QString> list = facts.value(step.id).list;
            isChosenItem(step, list.has_value())) {
            addItemParameter(recording, index, list.value_or(""));
        } else if (const auto* check = step.as<action::Check>();
                   check && step.target->role != Role::RadioButton) {
            const QString label = labelForParameter(step.target->name, {}, {});
            const QString name =
                recording.addParameter(label.isEmpty() ? "checked" : label, check->state.text(), false);
            recording.parameters.last().type = ValueType::Boolean;
            recording.steps[index].as<action::Check>()->state = Template::ofName(name);
        } else if (step.is<action::Select>() && step.input()->isLiteral() && !step.input()->isEmpty()) {
            const QString label = labelForParameter(step.target->name, step, recording);
            const QString unnamed = step.target->role == Role::ComboBox ? "choice" : "number";
            const QString name =
                recording.addParameter(label.isEmpty() ? unnamed : label, step.input()->text(), false);
            *recording.steps[index].input() = Template::ofName(name);
            usePlaceholderAfter(recording, index, name);
        }
    }
}

} // namespace clawd
