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

    QString operator()(const action::Unknown& unknown) const {
        return QString("Stop: %1").arg(oneLine(unknown.cause));
    }
    QString operator()(const action::Launch& launch) const {
        QStringList words{plain(launch.application)};
        for (const Template& argument : launch.arguments)
            words << plain(argument);
        return QString("Open %1").arg(oneLine(words.join(' ')));
    }
    QString operator()(const action::Focus& focus) const {
        return QString("Switch to %1").arg(m_step.isWritten() ? text(focus.window) : window());
    }
    QString operator()(const action::Minimize&) const { return QString("Minimize %1").arg(window()); }
    QString operator()(const action::Click& click) const {
        if (click.hold > 0ms)
            return QString("Press and hold %1").arg(target());
        const QString pattern =
            click.button == MouseButton::Right
                ? "Right-click %1"
                : QStringList{"Click %1", "Double-click %1"}.value(click.count - 1, "Triple-click %1");
        return pattern.arg(click.held.modifiers ? QString("%1 with %2").arg(target(), click.held.text())
                                                : target());
    }
    QString operator()(const action::Hover&) const { return QString("Rest the pointer on %1").arg(target()); }
    QString operator()(const action::Scroll& scroll) const {
        const QString once = QStringList{"Scroll %1 up", "Scroll %1 down", "Scroll %1 left", "Scroll %1 right"}
                                 .at(int(scroll.direction))
                                 .arg(target());
        return scroll.pixels > 0 ? QString("%1 by %2 pixels").arg(once, QString::number(scroll.pixels))
                                 : repeated(once, scroll.notches);
    }
    QString operator()(const action::Drag& drag) const {
        if (!drag.dropTarget && !drag.to)
            return QString("Drag in %1").arg(target());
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
        const QString pressing = repeated(QString("Press %1").arg(press.key.text()), press.count);
        return hasTarget() ? QString("%1 in %2").arg(pressing, target()) : pressing;
    }
    QString operator()(const action::Select& select) const {
        return QString("Set %1 to %2").arg(target(), text(select.choice));
    }
    QString operator()(const action::Check& check) const {
        const std::optional<bool> checked = truthIn(plain(check.state));
        if (!checked)
            return QString("Set %1 to %2").arg(target(), text(check.state));
        return QString(*checked ? "Check %1" : "Uncheck %1").arg(target() + placeholderOf(check.state));
    }
    QString operator()(const action::Copy& copy) const {
        return QString("Put %1 on the clipboard").arg(text(copy.text));
    }
    QString operator()(const action::Assert& check) const {
        return QString("See that %1").arg(sentenceOf(check.condition, m_values));
    }
    QString operator()(const action::Read& read) const {
        const QString what = read.what == action::Read::What::Clipboard
                                 ? "the clipboard"
                                 : QStringList{"%1", "%1", "the state of %1", "the list %1", "the table %1"}
                                       .at(int(read.what))
                                       .arg(target());
        return QString("Read %1 as {%2}").arg(what, oneLine(read.into));
    }
    QString operator()(const action::Navigate& going) const {
        return QString("Go to %1").arg(shownAddress(plain(going.address)));
    }
    QString operator()(const action::Tab& tab) const {
        return m_step.isWritten() ? QString("Switch to the tab %1").arg(text(tab.address))
                                  : QString("Switch to %1").arg(window());
    }
    QString operator()(const action::Script& script) const {
        return QString("Run the script %1 in %2").arg(quoted(script.source), window());
    }
    QString operator()(const action::Set& set) const {
        if (set.matching.isEmpty())
            return QString("Set {%1} to %2").arg(oneLine(set.name), text(set.value));
        return QString("Set {%1} to what matches %2 in %3")
            .arg(oneLine(set.name), quoted(set.matching.text()), text(set.value));
    }
    QString operator()(const action::If& branch) const {
        return QString("If %1").arg(sentenceOf(branch.condition, m_values));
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
    QString operator()(const action::Call& call) const { return QString("Run %1").arg(quoted(call.flow)); }
    QString operator()(const action::Ask& ask) const {
        const QString question = shownText(ask.question, m_values);
        return ask.into.isEmpty() ? QString("Ask %1").arg(question)
                                  : QString("Ask %1 for {%2}").arg(question, oneLine(ask.into));
    }
    QString operator()(const action::Stop& stop) const {
        if (stop.reason.isEmpty())
            return QString("Stop as %1").arg(nameOf(stop.ending));
        return QString("Stop as %1: %2").arg(nameOf(stop.ending), shownText(stop.reason, m_values));
    }

private:
    static QString repeated(const QString& once, int count) {
        return count > 1 ? QString("%1 %2 times").arg(once, QString::number(count)) : once;
    }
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
            return QString("the secret {%1}").arg(oneLine(name));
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
        QString label = query.name.isEmpty() ? m_step.target->label() : role + text(query.name);
        if (const QStringList names = query.matching.names(); names.size() == 1) {
            const QString held = text(Template::ofName(names.first()));
            label = role.isEmpty() ? QString("the text that holds %1").arg(held)
                                   : QString("the %1 that holds %2").arg(role.trimmed(), held);
        }
        return query.row.isEmpty() ? label : QString("%1 in the row %2").arg(label, text(query.row));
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
        return QString("%1 appears").arg(first);
    case Consequence::Kind::Title:
        return "the title changes";
    case Consequence::Kind::Value:
        return consequence.texts.value(0) == roleName(Role::Edit)
                   ? "the text changes"
                   : QString("%1 changes").arg(oneLine(consequence.texts.value(0)));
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
        return QString("%1 appears in a list").arg(oneLine(effects.listed.first()));
    if (!effects.appeared.isEmpty())
        return QString("%1 appears").arg(quoted(effects.appeared.first()));
    if (!effects.gone.isEmpty())
        return QString("%1 goes away").arg(quoted(effects.gone.first()));
    if (!effects.disabled.isEmpty())
        return QString("%1 becomes disabled").arg(oneLine(effects.disabled));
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
    QString label = parts.join(' ');
    for (const auto& [pattern, text] : {std::pair("%1 matching %2", &query.matching),
                                        {"%1 under %2", &query.column},
                                        {"%1 in the row %2", &query.row},
                                        {"%1 in %2", &query.within}})
        if (!text->isEmpty())
            label = QString(pattern).arg(label, shownText(*text, values));
    return label;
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
    if (condition.kind == Condition::Kind::Not && condition.parts.first().kind == Condition::Kind::Running)
        return QString("%1 is not running").arg(shownText(condition.parts.first().texts.first(), values));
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
        return QString("Whenever %1").arg(sentenceOf(listed.handler->when));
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
    const Step following = listed.siblings->value(next);
    const bool isChecked =
        following.is<action::Assert>() || (following.is<action::Read>() && following.isWritten() &&
                                           following.query && !following.query->matching.isEmpty());
    if (step.lacksEvidence(next == listed.siblings->size()) && !isChecked)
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
