#include "recorder/capture/FollowedValues.h"

#include "core/base/Text.h"
#include "recorder/identity/RecordedText.h"

namespace clawd {
namespace {

using Kind = Consequence::Kind;

// Enter or a button may start the search, and its results may be scrolled.
constexpr qsizetype mostStepsToResult = 3;

// Null unless the step types a parameter that is no secret.
const Parameter* plainParameterOf(const Step& step, const Recording& recording) {
    const Parameter* parameter =
        step.is<action::Fill, action::Type>() ? recording.parameter(step.parameter()) : nullptr;
    return parameter && !parameter->secret && parameter->fallback.trimmed().size() >= 2 &&
                   !parameter->fallback.contains('\n')
               ? parameter
               : nullptr;
}

bool mayBeResult(const Fingerprint& target, bool followsTyping) {
    if (!target.role)
        return target.has(LocatorKind::Text);
    // A list of suggestions may be a menu, but one that a click has opened is a menu of commands.
    return isItem(*target.role) || target.role == Role::Hyperlink || target.role == Role::Text ||
           (target.role == Role::MenuItem && followsTyping);
}

// `hasListChanged`: what the window lists is not what it was before the typing.
std::optional<TargetQuery> queryFollowing(const Fingerprint& target, const Parameter& typed, bool followsTyping,
                                          bool hasListChanged) {
    const QString& text = typed.fallback;
    const Template value = Template::ofName(typed.name);
    // A quantity may be a row's number by chance.
    constexpr qsizetype shortestReference = 4;
    if (!isPlaceholderName(typed.name) ||
        (!hasListChanged && !hasLetters(text) && text.size() < shortestReference))
        return std::nullopt;
    if (mayBeResult(target, followsTyping) && target.name == text)
        return TargetQuery{value};
    if (target.row == text && !target.row.endsWith(':'))
        return TargetQuery{.row = value};
    if (!mayBeResult(target, followsTyping) || !hasListChanged ||
        !target.name.contains(text, Qt::CaseInsensitive))
        return std::nullopt;
    // Whoever typed whole words does not mean Annabel by Ann.
    QString pattern = hasWords(target.name, text) ? R"((?i)(?<!\w)%1(?!\w))" : "(?i)%1";
    // A search that finds nothing may offer to create what was typed, in quotes.
    if (static const QRegularExpression quote("[\"”“»]"); !target.name.contains(quote))
        pattern += "(?![\"”“»])";
    return TargetQuery{.matching = Template::parse(pattern.arg(value.source()), Template::Syntax::Pattern)};
}

// What followed the click named the item, and will name another.
void forgetItem(Step& click) {
    const auto namesIt = [&](const QString& text) {
        return text.contains('{') || hasWords(text, click.target->name);
    };
    if (!std::ranges::any_of(click.expect.texts, namesIt))
        return;
    if (click.expect.kind == Kind::Title)
        click.expect = {Kind::Title};
    else if (click.expect.kind == Kind::Shows)
        click.expect = {};
}

// Unlike QRegularExpression::escape, it leaves spaces readable.
QString escapedForPattern(QString text) {
    static const QRegularExpression special(R"(([\\^$.|?*+()\[\]{}]))");
    return text.replace(special, R"(\\1)");
}

// A pattern whose group is the value, in a message that holds it once. Empty if it does not.
QString patternAround(const QString& message, const QString& value) {
    static const QRegularExpression varies(R"(\{[\w-]+\}|\d+)");
    const QStringList sides = message.split(
        QRegularExpression(QString(R"((?<![\w{-])%1(?![\w}-]))").arg(QRegularExpression::escape(value))));
    if (sides.size() != 2 || !hasLetters(sides.join(' ')))
        return {};
    QStringList patterns;
    for (const QString& side : sides) {
        QStringList pieces = side.split(varies);
        for (QString& piece : pieces)
            piece = escapedForPattern(piece);
        patterns << pieces.join(".+");
    }
    return '^' + patterns.join(R"((\S+))") + '$';
}

// The step that gives a typed text, which is added if a message showed it. Its index, or -1.
qsizetype sourceOf(const QString& text, Recording& recording, qsizetype typing, const FactsById& facts) {
    const bool looksGenerated = text.size() >= 3 && !text.contains(' ') &&
                                std::ranges::any_of(text, [](QChar character) { return character.isDigit(); });
    for (qsizetype index = typing - 1; index >= 0; --index) {
        const Step step = recording.steps[index];
        if (step.is<action::Read>() && facts[step.id].value.trimmed() == text)
            return index;
        // A message that repeats what was typed before has a placeholder there.
        for (const QString& message : (step.expect.kind == Kind::Shows ? step.expect.texts : QStringList()) +
                                          step.expect.also.appeared) {
            const QString pattern = looksGenerated ? patternAround(message, text) : QString();
            if (pattern.isEmpty())
                continue;
            recording.steps.insert(
                index + 1,
                {.action = action::Read{recording.freeName("shown")},
                 .query = TargetQuery{.matching = Template::literal(pattern, Template::Syntax::Pattern)}});
            return index + 1;
        }
    }
    return -1;
}

} // namespace

void followTypedTexts(Recording& recording, const FactsById& facts) {
    QList<Step>& steps = recording.steps;
    for (qsizetype typing = 0; typing < steps.size(); ++typing) {
        const Parameter* typed = plainParameterOf(steps[typing], recording);
        const size_t listing = facts[steps[typing].id].listing;
        for (qsizetype index = typing + 1; typed && index < steps.size() && index <= typing + mostStepsToResult;
             ++index) {
            Step& step = steps[index];
            if (step.input())
                break;
            if (!step.is<action::Click, action::Check>() || step.query || !step.points.isEmpty())
                continue;
            const size_t later = facts[step.id].listing;
            const bool hasListChanged = step.target->inMenu || (listing != 0 && later != 0 && listing != later);
            Fingerprint target = *step.target;
            if (const QString& title = facts[step.id].rowTitle; !title.isEmpty())
                target.row = title;
            step.query = queryFollowing(target, *typed, index == typing + 1, hasListChanged);
            if (step.query && !step.query->matching.isEmpty())
                forgetItem(step);
        }
    }
}

void addVariables(Recording& recording, const FactsById& given) {
    QList<Step>& steps = recording.steps;
    FactsById facts = given;
    const QStringList pointedAt = recording.outputNames();
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (steps[index].expect.kind != Kind::Clipboard || facts[steps[index].id].value.isEmpty())
            continue;
        const Step reading{.action = action::Read{recording.freeName("copied"), action::Read::What::Clipboard},
                           .id = steps[index].id + " copied"};
        facts[reading.id] = facts.value(steps[index].id);
        steps.insert(index + 1, reading);
        // It may be a password, so it is no output.
        recording.outputs = pointedAt;
    }

    for (qsizetype index = 0; index < steps.size(); ++index) {
        const Parameter* typed = plainParameterOf(steps[index], recording);
        const QString parameter = typed ? typed->name : QString();
        const qsizetype count = steps.size();
        const QString text = typed ? typed->fallback.trimmed() : QString();
        const qsizetype source = typed ? sourceOf(text, recording, index, facts) : -1;
        if (source < 0)
            continue;
        index += steps.size() - count;
        QString variable = *steps[source].variable();
        recording.parameters.removeIf([&](const Parameter& one) { return one.name == parameter; });
        // The field that it is typed into says best what it is.
        if (steps[source].isWritten() && steps.size() > count && isPlaceholderName(parameter))
            variable = *steps[source].variable() = parameter;
        for (Step& step : steps)
            step.rename(parameter, variable);
        if (steps.size() > count) {
            steps[source].id = "read " + variable;
            facts[steps[source].id].value = text;
        }
    }
}

void generalizeChecks(Recording& recording) {
    ParameterValues typed = recordedValuesOf(recording);
    typed.removeIf([](ParameterValues::iterator value) { return !isPlaceholderName(value.key()); });
    for (Step& step : recording.steps) {
        auto* check = step.as<action::Assert>();
        if (!check || check->condition.target.name.text().contains('{'))
            continue;
        const Template text = Template::parse(withPlaceholders(check->condition.target.name.text(), typed));
        check->condition.target.name = text;
        if (!hasFreeNumber(text.text()) || !hasLetters(text.text()))
            continue;
        static const QRegularExpression number(R"([1-9]\d*)");
        QString pattern;
        for (const Template::Part& part : text.parts())
            pattern += part.name.isEmpty() ? escapedForPattern(part.text).replace(number, R"([1-9]\d*)")
                                           : part.placeholder();
        check->condition.target = {.matching = Template::parse(pattern, Template::Syntax::Pattern)};
    }
}

} // namespace clawd
