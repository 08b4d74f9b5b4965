#include "core/guides/Sentences.h"

#include "core/base/Text.h"
#include "core/model/WebAddress.h"

namespace clawd {
namespace {

QString shownText(const Template& text, const Variables* values, qsizetype limit = 200) {
    return quoted(values ? values->show(text) : text.text(), limit);
}

// The sentence for each action.
class StepSentence {
public:
    StepSentence(const Step& step, const Recording& recording, const Variables* values)
        : m_step(step), m_recording(recording), m_values(values) {}

    QString operator()(const action::Unknown& unknown) const { return "Stop: " + oneLine(unknown.cause); }
    QString operator()(const action::Launch& launch) const {
        QStringList words{plain(launch.application)};
        for (const Template& argument : launch.arguments)
            words << plain(argument);
        return "Open " + oneLine(words.join(' '));
    }
    QString operator()(const action::Focus& focus) const {
        return "Switch to " + (m_step.isWritten() ? text(focus.window) : window());
    }
    QString operator()(const action::Minimize&) const { return "Minimize " + window(); }
    QString operator()(const action::Click& click) const {
        const QString verb = click.button == MouseButton::Right
                                 ? "Right-click"
                                 : QStringList{"Click", "Double-click"}.value(click.count - 1, "Triple-click");
        return verb + ' ' + target() + (click.held.modifiers ? " with " + click.held.text() : QString());
    }
    QString operator()(const action::Hover&) const { return "Rest the pointer on " + target(); }
    QString operator()(const action::Scroll& scroll) const {
        return QString("Scroll %1 %2%3")
            .arg(target(), QStringList{"up", "down", "left", "right"}.at(int(scroll.direction)),
                 scroll.pixels > 0 ? QString(" by %1 pixels").arg(scroll.pixels) : times(scroll.notches));
    }
    QString operator()(const action::Drag& drag) const {
        if (!drag.dropTarget && !drag.to)
            return "Drag in " + target();
        return QString("Drag %1 to %2")
            .arg(target(), drag.to ? labelOf(*drag.to, m_values) : drag.dropTarget->label());
    }
    QString operator()(const action::Fill& fill) const {
        return QString("Fill %1 with %2").arg(target(), text(fill.text));
    }
    QString operator()(const action::Type& type) const {
        return QString("Type %1 into %2").arg(text(type.text), hasTarget() ? target() : window());
    }
    QString operator()(const action::Press& press) const {
        return "Press " + press.key.text() + times(press.count) + (hasTarget() ? " in " + target() : QString());
    }
    QString operator()(const action::Select& select) const {
        return QString("Set %1 to %2").arg(target(), text(select.choice));
    }
    QString operator()(const action::Check& check) const {
        const std::optional<bool> checked = truthIn(plain(check.state));
        if (!checked)
            return QString("Set %1 to %2").arg(target(), text(check.state));
        return (*checked ? "Check " : "Uncheck ") + target() + placeholderOf(check.state);
    }
    QString operator()(const action::Copy& copy) const {
        return QString("Put %1 on the clipboard").arg(text(copy.text));
    }
    QString operator()(const action::Assert& check) const {
        return "See that " + sentenceOf(check.condition, m_values);
    }
    QString operator()(const action::Read& read) const {
        const QString what =
            QStringList{"%1", "%1", "the state of %1", "the list %1", "the table %1", "the clipboard%1"}.at(
                int(read.what));
        return QString("Read %1 as {%2}").arg(what.arg(target()), oneLine(read.into));
    }
    QString operator()(const action::Navigate& going) const {
        return "Go to " + shownAddress(plain(going.address));
    }
    QString operator()(const action::Tab& tab) const {
        return "Switch to " + (m_step.isWritten() ? "the tab " + text(tab.address) : window());
    }
    QString operator()(const action::Script& script) const {
        return QString("Run the script %1 in %2").arg(quoted(script.source), window());
    }
    QString operator()(const action::Set& set) const {
        const QString part =
            set.matching.isEmpty() ? QString() : "what matches " + quoted(set.matching.text()) + " in ";
        return QString("Set {%1} to %2%3").arg(oneLine(set.name), part, text(set.value));
    }
    QString operator()(const action::If& branch) const {
        return "If " + sentenceOf(branch.condition, m_values);
    }
    QString operator()(const action::Repeat& loop) const {
        if (loop.until.isEmpty())
            return QString("Repeat %1 times").arg(oneLine(plain(loop.times)));
        return QString("Repeat until %1, at most %2 times")
            .arg(sentenceOf(loop.until), QString::number(loop.most));
    }
    QString operator()(const action::ForEach& loop) const {
        return QString("For each {%1} of %2")
            .arg(oneLine(loop.item),
                 loop.items.isEmpty() ? oneLine(loop.over.text()) : QString("%1 items").arg(loop.items.size()));
    }
    QString operator()(const action::Call& call) const { return "Run " + quoted(call.flow); }
    QString operator()(const action::Ask& ask) const {
        return "Ask " + shownText(ask.question, m_values) +
               (ask.into.isEmpty() ? QString() : " for {" + oneLine(ask.into) + '}');
    }
    QString operator()(const action::Stop& stop) const {
        return "Stop as " + nameOf(stop.ending) +
               (stop.reason.isEmpty() ? QString() : ": " + shownText(stop.reason, m_values));
    }

private:
    static QString times(int count) { return count > 1 ? QString(" %1 times").arg(count) : QString(); }
    static QString placeholderOf(const Template& given) {
        return given.soleName().isEmpty() ? QString() : " {" + oneLine(given.soleName()) + '}';
    }

    // With this run's values, or else the recorded ones.
    QString plain(const Template& given) const {
        if (m_values)
            return m_values->show(given);
        const Parameter* parameter = m_recording.parameter(given.soleName());
        return parameter && !parameter->secret && !parameter->isRequired ? parameter->fallback : given.text();
    }

    QString text(const Template& given) const {
        const QString name = given.soleName();
        const Parameter* parameter = m_recording.parameter(name);
        const Value* value = m_values ? m_values->find(name) : nullptr;
        if (!name.isEmpty() && (value ? value->isSecret : parameter && parameter->secret))
            return "the secret" + placeholderOf(given);
        if (name.isEmpty())
            return quoted(plain(given));
        return plain(given) == given.text() ? placeholderOf(given).trimmed()
                                            : quoted(plain(given), 60) + placeholderOf(given);
    }

    bool hasTarget() const { return m_step.target || m_step.query; }

    QString target() const {
        if (!m_step.query)
            return m_step.target ? m_step.target->label() : QString();
        if (m_step.isWritten() || !m_step.target)
            return labelOf(*m_step.query, m_values);
        const TargetQuery& query = *m_step.query;
        const QString role = m_step.target->role ? roleName(*m_step.target->role) + ' ' : QString();
        const QString row = query.row.isEmpty() ? QString() : " in the row " + text(query.row);
        if (const QStringList names = query.matching.names(); names.size() == 1)
            return QString("the %1that holds %2")
                       .arg(role.isEmpty() ? "text " : role, text(Template::ofName(names.first()))) +
                   row;
        return (query.name.isEmpty() ? m_step.target->label() : role + text(query.name)) + row;
    }

    QString window() const {
        return m_step.isWritten() ? "the window" : m_recording.windows.value(m_step.window - 1).label();
    }

    const Step& m_step;
    const Recording& m_recording;
    const Variables* const m_values;
};

QString sentenceOfMain(const Consequence& consequence) {
    const QString first = quoted(consequence.texts.value(0));
    switch (consequence.kind) {
    case Consequence::Kind::Opens:
        return QString("a window %1 opens").arg(first);
    case Consequence::Kind::Closes:
        return "the window closes";
    case Consequence::Kind::Menu:
        return "a menu opens";
    case Consequence::Kind::Shows:
        return first + " appears";
    case Consequence::Kind::Title:
        return "the title changes";
    case Consequence::Kind::Value:
        return (consequence.texts.value(0) == roleName(Role::Edit) ? "the text"
                                                                   : oneLine(consequence.texts.value(0))) +
               " changes";
    case Consequence::Kind::Clipboard:
        return "the clipboard changes";
    case Consequence::Kind::Still:
    case Consequence::Kind::None:
        break;
    }
    return {};
}

QString sentenceOf(const SideEffects& effects) {
    if (!effects.listed.isEmpty())
        return oneLine(effects.listed.first()) + " appears in a list";
    if (!effects.appeared.isEmpty())
        return quoted(effects.appeared.first()) + " appears";
    if (!effects.gone.isEmpty())
        return quoted(effects.gone.first()) + " goes away";
    if (!effects.disabled.isEmpty())
        return oneLine(effects.disabled) + " becomes disabled";
    if (effects.changesList)
        return "a list changes";
    return effects.changesField ? "a field changes" : "";
}

} // namespace

QString labelOf(const TargetQuery& query, const Variables* values) {
    QStringList parts;
    if (query.role)
        parts << roleName(*query.role);
    if (!query.selector.isEmpty())
        parts << oneLine(query.selector);
    if (!query.name.isEmpty())
        parts << shownText(query.name, values);
    if (parts.isEmpty())
        parts << (query.matching.isEmpty() ? "the cell" : "a text");
    for (const auto& [words, text] : {std::pair("matching ", &query.matching),
                                      {"under ", &query.column},
                                      {"in the row ", &query.row},
                                      {"in ", &query.within}})
        if (!text->isEmpty())
            parts << words + shownText(*text, values);
    return parts.join(' ');
}

QString sentenceOf(const Step& step, const Recording& recording, const Variables* values) {
    return std::visit(StepSentence(step, recording, values), step.action);
}

QString sentenceOf(const Condition& condition, const Variables* values) {
    static const QStringList patterns{"",
                                      "%1 is visible",
                                      "%1 is absent",
                                      "%1 is checked",
                                      "%1 is enabled",
                                      "%1 is selected",
                                      "%1 has the focus",
                                      "%1 shows %2",
                                      "%1 is as in the snapshot %2",
                                      "a window %1 is open",
                                      "%1 is running",
                                      "%1 equals %2",
                                      "%1 contains %2",
                                      "%1 matches %2",
                                      "%1 is less than %2",
                                      "%1 is greater than %2",
                                      " and ",
                                      " or ",
                                      "it is not so that %1"};
    const QString& pattern = patterns.at(int(condition.kind));
    if (condition.hasTargetAndText())
        return pattern.arg(condition.target == TargetQuery() ? "the window" : labelOf(condition.target, values),
                           shownText(condition.texts.first(), values));
    if (condition.hasTarget())
        return pattern.arg(labelOf(condition.target, values));
    if (condition.compares())
        return pattern.arg(shownText(condition.texts[0], values, 60),
                           shownText(condition.texts[1], values, 60));
    if (!condition.texts.isEmpty())
        return pattern.arg(shownText(condition.texts.first(), values));
    QStringList parts;
    for (const Condition& part : condition.parts)
        parts << QString(part.parts.size() > 1 ? "(%1)" : "%1").arg(sentenceOf(part, values));
    return condition.kind == Condition::Kind::Not ? pattern.arg(parts.first()) : parts.join(pattern);
}

QString sentenceOf(const Consequence& consequence) {
    QStringList parts{sentenceOfMain(consequence), sentenceOf(consequence.also),
                      sentenceOf(consequence.condition)};
    parts.removeAll(QString());
    return parts.join(" and ");
}

QString headingOf(const ListedStep& listed) {
    if (listed.position() > 0)
        return {};
    if (listed.handler)
        return "Whenever " + sentenceOf(listed.handler->when);
    return QStringList{"", "", "Otherwise", "", "Setup", "Cleanup", "Look-up"}.value(int(listed.block));
}

QString weaknessOf(const ListedStep& listed) {
    const Step& step = *listed.step;
    if (step.goesByPlace())
        return "it goes by a place alone. Pick a target that has a name, or use keys";
    if (step.target && step.target->has(LocatorKind::Order))
        return "only its position tells its target from others like it. Pick one that has a name of its own";
    if (const QString key = step.pressedKey().key;
        (key == "Up" || key == "Down") && step.target && step.target->role == Role::ComboBox)
        return "it chooses by position. Record it again, and click the choice";
    const qsizetype next = listed.position() + 1;
    if (step.lacksEvidence(next == listed.siblings->size()) &&
        !listed.siblings->value(next).is<action::Assert>())
        return "nothing was seen to follow it, so a replay cannot confirm it. Add a check after it";
    return {};
}

QStringList weaknessesOf(const Recording& recording) {
    QStringList lines;
    int number = 0;
    for (const ListedStep& listed : recording.allSteps()) {
        ++number;
        if (const QString weakness = weaknessOf(listed); !weakness.isEmpty())
            lines << QString("Step %1 is weak: %2.").arg(number).arg(weakness);
    }
    return lines;
}

} // namespace clawd
