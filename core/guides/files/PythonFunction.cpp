#include "core/guides/files/PythonFunction.h"

#include "core/base/Text.h"
#include "core/guides/RecordingKeys.h"
#include "core/guides/Sentences.h"
#include "core/guides/files/FlowFile.h"
#include "core/guides/files/WrittenForm.h"

#include <QDir>
#include <QScopeGuard>

namespace clawd {
namespace {

using Type = PythonNames::Type;
using ConditionKind = Condition::Kind;

// Empty arguments are left out.
QString callText(const QString& function, QStringList arguments) {
    arguments.removeAll(QString());
    return function + '(' + arguments.join(", ") + ')';
}

QString keywordIf(bool isWanted, const QString& keyword, const QString& value) {
    return isWanted ? keyword + '=' + value : QString();
}

QString secondsText(Millis time) {
    return QString::number(double(time.count()) / 1000);
}

QString timeoutArgument(const Step& step) {
    return keywordIf(step.timeout.has_value(), "timeout", secondsText(step.timeout.value_or(0ms)));
}

// Stands for the site of a page that a written step opens.
const QString unknownSite = "?";

class FunctionWriter {
public:
    FunctionWriter(const Recording& flow, PythonModule& module)
        : m_flow(flow), m_module(module), m_names(module.names) {
        for (const Parameter& parameter : flow.parameters) {
            m_names.of(parameter.name);
            if (parameter.type == ValueType::Boolean)
                m_names.setType(parameter.name, Type::Boolean);
            // The application runs in another folder.
            if (parameter.type == ValueType::File)
                m_declarations << QString("    %1 = str(Path(%1).expanduser().absolute())")
                                      .arg(m_names.of(parameter.name));
        }
        const bool namesPlace = !flow.app.isEmpty() || !flow.site.isEmpty();
        m_place = namesPlace ? RecordedWindow{.process = flow.app, .site = flow.site}
                             : flow.windows.value(0, flow.home);
        if (const Step first = (flow.setup + flow.steps).value(0);
            !namesPlace && first.isWritten() && first.is<action::Navigate, action::Tab>())
            m_place = {.site = unknownSite};
    }

    Result<QString> write(const QString& name) {
        // Left behind, a handler would answer later calls with this call's values.
        if (!m_flow.handlers.isEmpty()) {
            add("with desktop.temporary_handlers():");
            ++m_depth;
        }
        for (const Handler& handler : m_flow.handlers)
            TRY(writeHandler(handler));
        const bool hasCleanup = !m_flow.cleanup.isEmpty();
        TRY(hasCleanup ? writeUnder("try:", m_flow.setup + m_flow.steps)
                       : writeSteps(m_flow.setup + m_flow.steps));
        if (hasCleanup)
            TRY(writeUnder("finally:", m_flow.cleanup));
        if (!m_flow.outputNames().isEmpty())
            add(returnText());

        QStringList head{
            QString("def %1(%2) -> %3:")
                .arg(name, signature(), m_flow.outputNames().isEmpty() ? "None" : "dict[str, Any]")};
        if (!m_flow.description.isEmpty())
            head << R"(    "")" + pythonString(m_flow.description) + R"("")";
        return (head + m_declarations + m_lines).join('\n');
    }

private:
    void add(const QString& line) { m_lines << QString(4 * m_depth, ' ') + line; }

    QString signature() {
        QStringList parts{"desktop: Desktop"};
        if (!m_flow.parameters.isEmpty())
            parts << "*";
        for (const Parameter& parameter : m_flow.parameters) {
            const bool isBoolean = parameter.type == ValueType::Boolean;
            QString part = m_names.of(parameter.name) + (isBoolean ? ": bool" : ": str");
            if (!parameter.secret && !parameter.isRequired)
                part += " = " + (isBoolean ? truthText(Template::literal(parameter.fallback))
                                           : pythonString(defaultOf(parameter)));
            parts << part;
        }
        constexpr qsizetype longestLine = 70;
        return parts.join(", ").size() <= longestLine ? parts.join(", ")
                                                      : "\n    " + parts.join(",\n    ") + ",\n";
    }

    QString defaultOf(const Parameter& parameter) const {
        const bool isBesideFlow =
            parameter.type == ValueType::File && !m_flow.file.isEmpty() && !parameter.fallback.startsWith('~');
        return isBesideFlow
                   ? QDir::cleanPath(QFileInfo(m_flow.file).absoluteDir().absoluteFilePath(parameter.fallback))
                   : parameter.fallback;
    }

    QString returnText() {
        QStringList entries;
        for (const QString& name : m_flow.outputNames())
            if (m_assigned.contains(name) || m_flow.parameter(name))
                entries << pythonString(name) + ": " + m_names.of(name);
        return m_flow.outputNames().isEmpty() ? "return" : "return {" + entries.join(", ") + '}';
    }

    // A variable that only a branch sets must exist afterwards.
    QString assigning(const QString& name, Type type = Type::Text) {
        m_names.setType(name, type);
        if (!m_assigned.contains(name) && !m_flow.parameter(name) && m_depth > 1 &&
            m_flow.outputNames().contains(name))
            m_declarations << "    " + m_names.of(name) + ": Any = None";
        m_assigned << name;
        return m_names.of(name) + " = ";
    }

    QString variableOf(const RecordedWindow& place) {
        const QString key = place.isPage()            ? "page"
                            : place.process.isEmpty() ? "app"
                                                      : place.process.section('/', -1);
        if (!m_variables.contains(key))
            m_variables[key] = m_names.reserve(key);
        return m_variables[key];
    }

    // The variable of the application or the page in which the flow is.
    QString scope() {
        const QString variable = variableOf(m_place);
        const QString name = m_place.isPage() ? m_place.site : m_place.process;
        if (!m_declared.contains(variable))
            m_declarations << QString("    %1 = desktop.%2(%3)")
                                  .arg(variable, m_place.isPage() ? "page" : "app",
                                       name.isEmpty() || name == unknownSite ? QString() : pythonString(name));
        else if (m_place.isPage() && m_place.site != m_pageSite)
            add(QString("%1 = desktop.page(%2)").arg(variable, pythonString(m_place.site)));
        m_declared << variable;
        m_pageSite = m_place.isPage() ? m_place.site : m_pageSite;
        return variable;
    }

    // For a step that opens the place where the next ones act.
    void enterNew(const RecordedWindow& place, const QString& opening) {
        m_place = place;
        m_pageSite = place.isPage() ? place.site : m_pageSite;
        if (m_depth == 1)
            m_declared << variableOf(place);
        add(scope() + " = " + opening);
    }

    QString locator(const TargetQuery& query) {
        return callText(scope() + ".get", {m_names.locatorArguments(query)});
    }

    QString truthText(const Template& state) {
        if (state.isLiteral())
            return truthIn(state.text()).value_or(false) ? "True" : "False";
        return m_names.typeOf(state.soleName()) == Type::Boolean ? m_names.of(state.soleName())
                                                                 : m_names.text(state);
    }

    QString input(const Template& text) {
        const bool isSecret = std::ranges::any_of(text.names(), [this](const QString& name) {
            return m_secrets.contains(name) || (m_flow.parameter(name) && m_flow.parameter(name)->secret);
        });
        return m_names.text(text) + (isSecret ? ", secret=True" : "");
    }

    QString holds(const Condition& condition, const QString& timeout = {}) {
        const auto operand = [&](qsizetype index) { return m_names.text(condition.texts.at(index)); };
        const QString kind = keys::spellings(condition.kind).at(int(condition.kind));
        if (condition.kind == ConditionKind::Window)
            return callText(scope() + ".has_window", {operand(0), timeout});
        if (condition.hasTarget() && condition.kind != ConditionKind::Absent && !condition.hasTargetAndText())
            return callText(locator(condition.target) + ".is_" + kind, {timeout});
        if (!timeout.isEmpty())
            return callText(scope() + ".holds", {m_names.conditionData(condition), timeout});
        if (condition.kind == ConditionKind::Equals &&
            m_names.typeOf(condition.texts[0].soleName()) == Type::Boolean &&
            condition.texts[1].source() == "true")
            return m_names.of(condition.texts[0].soleName());
        QStringList parts;
        for (const Condition& part : condition.parts)
            parts << QString(part.parts.size() > 1 ? "(%1)" : "%1").arg(holds(part));
        switch (condition.kind) {
        case ConditionKind::Absent:
            return "not " + locator(condition.target) + ".is_visible()";
        case ConditionKind::Running:
            return callText("desktop.is_running", {operand(0)});
        case ConditionKind::Contains:
            return operand(1) + " in " +
                   (m_names.typeOf(condition.texts[0].soleName()) == Type::List
                        ? m_names.of(condition.texts[0].soleName())
                        : operand(0));
        case ConditionKind::Not:
            return "not " + parts.first();
        case ConditionKind::All:
        case ConditionKind::Any:
            return parts.join(condition.kind == ConditionKind::All ? " and " : " or ");
        default:
            // The host knows how numbers and dates are spelt, and which spaces count.
            return callText(scope() + ".holds", {m_names.conditionData(condition)});
        }
    }

    Status writeCheck(const Condition& given, const QString& timeout) {
        const bool isNegated = given.kind == ConditionKind::Not;
        const Condition& condition = isNegated ? given.parts.first() : given;
        const QString to = isNegated ? ").not_to_" : ").to_";
        if (condition.kind == ConditionKind::Snapshot)
            return Error{ErrorCode::Unsupported, "A snapshot cannot be checked from Python.",
                         "Export the flow as YAML, or remove that check."};
        if (given.kind == ConditionKind::All) {
            for (const Condition& part : given.parts)
                TRY(writeCheck(part, timeout));
        } else if (condition.kind == ConditionKind::Window) {
            add(callText("expect(" + scope() + to + "have_window",
                         {m_names.text(condition.texts[0]), timeout}));
        } else if (condition.kind == ConditionKind::Shows) {
            add(callText("expect(" + locator(condition.target) + to + "have_value",
                         {m_names.text(condition.texts[0]), timeout}));
        } else if (condition.kind == ConditionKind::Absent) {
            add(callText("expect(" + locator(condition.target) + (isNegated ? ").to_" : ").not_to_") +
                             "be_visible",
                         {timeout}));
        } else if (condition.hasTarget()) {
            add(callText("expect(" + locator(condition.target) + to + "be_" +
                             keys::spellings(condition.kind).at(int(condition.kind)),
                         {timeout}));
        } else {
            add(callText("expect(" + scope() + ").to_satisfy", {m_names.conditionData(given), timeout}));
        }
        return {};
    }

    Status writeHandler(const Handler& handler) {
        const Condition& when = handler.when;
        const bool byWindow = when.kind == ConditionKind::Window;
        const bool byTarget = when.kind == ConditionKind::Visible;
        const QString name =
            m_names.reserve("on " + leftWhole((byWindow ? when.texts[0] : when.target.name).text(), 30) +
                            (byWindow || byTarget ? "" : " interruption"));
        const QString trigger = byWindow   ? m_names.text(when.texts[0])
                                : byTarget ? locator(when.target)
                                           : m_names.conditionData(when);
        const RecordedWindow place = m_place;
        m_lines << QString();
        m_isInHandler = true;
        TRY(writeUnder(QString("def %1() -> None:").arg(name), handler.steps));
        m_isInHandler = false;
        m_place = place;
        m_lines << QString();
        add(callText("desktop.add_handler",
                     {trigger, name, keywordIf(handler.times > 0, "times", QString::number(handler.times))}));
        return {};
    }

    Status writeUnder(const QString& heading, const QList<Step>& steps) {
        add(heading);
        ++m_depth;
        if (steps.isEmpty())
            add("pass");
        Status written = writeSteps(steps);
        --m_depth;
        return written;
    }

    Status writeSteps(const QList<Step>& steps) {
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const Step& step = steps[index];
            const Step* next = index + 1 < steps.size() ? &steps[index + 1] : nullptr;
            if (!step.isWritten())
                m_place = m_flow.windows.value(step.window - 1);
            else if (!step.app.isEmpty() || !step.site.isEmpty())
                m_place = {.process = step.app, .site = step.site};
            const bool takesNext = next && isAnswerTo(*next, step);
            TRY(step.isControl() ? writeControl(step)
                                 : writeAction(step, takesNext ? next : nullptr, !next && m_branchDepth == 0));
            index += takesNext ? 1 : 0;
        }
        return {};
    }

    // Turns the commit on the last line into one that waits for a new text. The one that is showing may be the
    // answer to an earlier commit.
    void awaitAnswer(const Step& answer) {
        const QString commit = m_lines.takeLast().trimmed();
        const auto* read = answer.as<action::Read>();
        const QString call = callText(
            locator(read ? *answer.query : answer.as<action::Assert>()->condition.target) + ".text_after",
            {commit.endsWith("()") ? commit.chopped(2) : "lambda: " + commit, timeoutArgument(answer)});
        add(read ? assigning(read->into) + call : call);
    }

    // Only the recording tells which of an application's windows is meant.
    bool turnsToOtherWindow(const Step& step) {
        if (step.isWritten() || m_place.dialog)
            return false;
        const int last = std::exchange(m_mainWindow, step.window);
        return mainWindowsOf(m_place.process, m_flow) > 1 && last != 0 && last != step.window &&
               !m_hasChangedWindow;
    }

    // `answer` is the next step, if that is written as a part of this one.
    Status writeAction(const Step& step, const Step* answer, bool isLast) {
        if (const auto* unknown = step.as<action::Unknown>())
            return Error{
                ErrorCode::Unsupported,
                QString("Step %1 cannot be replayed: %2").arg(QString::number(step.number), unknown->cause),
                "Pick its target or delete the step, in the window's editor."};
        const auto target = writtenTargetOf(step);
        const bool turns = turnsToOtherWindow(step);
        const bool needsRecording =
            turns || (step.target && !target) || (!step.isWritten() && step.is<action::Drag, action::Tab>());
        const bool isConditional = step.isOptional && target && !needsRecording;
        if (isConditional)
            add(QString("if %1:").arg(holds({ConditionKind::Visible, *target}, timeoutArgument(step))));
        m_depth += isConditional ? 1 : 0;
        QList<Condition> checks{step.isOptional && !isConditional ? Condition()
                                                                  : writtenConsequenceOf(step, m_flow),
                                step.expect.condition};
        checks.removeIf(std::mem_fn(&Condition::isEmpty));
        const bool needsWatching =
            step.isCommit && isLast && checks.isEmpty() && step.expect.kind != Consequence::Kind::Opens;
        if (needsRecording)
            writeRecorded(step, turns);
        else if (const auto* check = step.as<action::Assert>())
            TRY(writeCheck(check->condition, timeoutArgument(step)));
        else if (!writeOpening(step))
            add(actionText(step, target, needsWatching));
        const Step firstCheck{.action = action::Assert{checks.value(0)}, .timeout = step.timeout};
        if (answer) {
            awaitAnswer(*answer);
        } else if (isAnswerTo(firstCheck, step)) {
            awaitAnswer(firstCheck);
            checks.removeFirst();
        }
        for (const Condition& check : std::as_const(checks))
            TRY(writeCheck(check, timeoutArgument(step)));
        m_depth -= isConditional ? 1 : 0;
        m_hasChangedWindow =
            step.expect.kind == Consequence::Kind::Opens || step.expect.kind == Consequence::Kind::Closes;
        return {};
    }

    void writeRecorded(const Step& step, bool turnsToOtherWindow) {
        const Recording alone = flowOfStep(step, m_flow, turnsToOtherWindow);
        const QString key = QString("step %1").arg(m_module.recordedSteps.size() + 1);
        QStringList lines;
        for (const QString& line : QString::fromUtf8(flowYaml(alone)).split('\n', Qt::SkipEmptyParts))
            if (!line.startsWith('#'))
                lines << pythonString(line).sliced(1).chopped(1);
        m_module.recordedSteps << QString("    \"%1\": \"\"\"\n%2\n\"\"\",").arg(key, lines.join('\n'));
        QStringList values;
        for (const Parameter& parameter : alone.parameters)
            values << pythonString(parameter.name) + ": " + m_names.text(Template::ofName(parameter.name));
        const QString call = callText(scope() + ".recorded_step",
                                      {QString("RECORDED[\"%1\"]").arg(key),
                                       values.isEmpty() ? QString() : '{' + values.join(", ") + '}'});
        add("# " + pythonString(sentenceOf(step, m_flow)).sliced(1).chopped(1).replace(R"(\")", "\""));
        add(step.variable()
                ? assigning(*step.variable()) + call + ".values[" + pythonString(*step.variable()) + ']'
                : call);
    }

    bool writeOpening(const Step& step) {
        const RecordedWindow anyPage{.site = step.isWritten() ? unknownSite : m_place.site};
        if (const auto* launch = step.as<action::Launch>()) {
            QStringList arguments{m_names.text(launch->application)};
            for (const Template& argument : launch->arguments)
                arguments << m_names.text(argument);
            const QString name = launch->application.isLiteral() ? launch->application.text() : QString();
            enterNew(step.isWritten() ? RecordedWindow{.process = name} : m_place,
                     callText("desktop.launch", arguments));
        } else if (const auto* going = step.as<action::Navigate>()) {
            enterNew(anyPage, callText("desktop.navigate", {m_names.text(going->address, true)}));
        } else if (const auto* tab = step.as<action::Tab>()) {
            enterNew(anyPage, callText("desktop.switch_tab", {m_names.text(tab->address)}));
        } else if (const auto* focus = step.as<action::Focus>(); focus && step.isWritten()) {
            enterNew({.process = focus->window.isLiteral() ? focus->window.text() : QString()},
                     callText("desktop.focus", {m_names.text(focus->window)}));
        } else {
            return false;
        }
        return true;
    }

    QString actionText(const Step& step, const std::optional<TargetQuery>& target, bool needsWatching) {
        const QString commit = keywordIf(needsWatching, "commit", "True");
        const auto call = [&](const QString& method, const QStringList& arguments = {}) {
            return callText((target ? locator(*target) : scope()) + '.' + method,
                            arguments + QStringList{timeoutArgument(step)});
        };
        const auto count = [](int times) { return keywordIf(times != 1, "count", QString::number(times)); };
        const QString mayDiffer = keywordIf(step.mayDiffer, "may_differ", "True");
        return std::visit(
            Overloaded{
                [&](const action::Click& click) {
                    return call("click",
                                {keywordIf(click.button != MouseButton::Left, "button", R"("right")"),
                                 count(click.count),
                                 keywordIf(click.held != KeyChord(), "hold", pythonString(click.held.text())),
                                 keywordIf(click.hold > 0ms, "delay", secondsText(click.hold)), commit});
                },
                [&](const action::Fill& fill) {
                    return call("fill", {input(fill.text), keywordIf(step.mayDiffer || !fill.becomes.isEmpty(),
                                                                     "may_differ", "True")});
                },
                [&](const action::Type& typing) {
                    return call("type",
                                {input(typing.text),
                                 keywordIf(typing.delay > 0ms, "delay", secondsText(typing.delay)), mayDiffer});
                },
                [&](const action::Press& press) {
                    return call("press", {pythonString(press.key.text()), count(press.count), commit});
                },
                [&](const action::Select& select) { return call("select", {m_names.text(select.choice)}); },
                [&](const action::Check& check) {
                    return check.state.isLiteral() ? call(check.isChecked() ? "check" : "uncheck")
                                                   : call("set_checked", {truthText(check.state)});
                },
                [&](const action::Scroll& turn) {
                    return call("scroll",
                                {pythonString(keys::spellings(turn.direction).at(int(turn.direction))),
                                 count(turn.notches)});
                },
                [&](const action::Drag& drag) {
                    return call("drag_to", {locator(drag.to.value_or(TargetQuery()))});
                },
                [&](const action::Copy& copy) { return callText("desktop.copy", {m_names.text(copy.text)}); },
                [&](const action::Script& script) { return call("evaluate", {pythonString(script.source)}); },
                [&](const action::Read& read) {
                    const QList<Type> types{Type::Text, Type::Text,  Type::List,
                                            Type::List, Type::Table, Type::Text};
                    const QString method =
                        QStringList{"text", "value", "states", "items", "table"}.value(int(read.what));
                    const QString reading = method.isEmpty() ? "desktop.clipboard()" : call(method);
                    return assigning(read.into, types.at(int(read.what))) + reading;
                },
                [&](const auto&) { return call(nameOf(step.action)); }},
            step.action);
    }

    Status writeControl(const Step& step) {
        if (const auto* branch = step.as<action::If>()) {
            ++m_branchDepth;
            const auto leave = qScopeGuard([this] { --m_branchDepth; });
            TRY(writeUnder(QString("if %1:").arg(holds(branch->condition, timeoutArgument(step))),
                           branch->then));
            return branch->otherwise.isEmpty() ? Status() : writeUnder("else:", branch->otherwise);
        }
        if (const auto* repeat = step.as<action::Repeat>())
            return writeRepeat(*repeat);
        if (const auto* loop = step.as<action::ForEach>())
            return writeForEach(*loop);
        if (const auto* call = step.as<action::Call>())
            return writeCall(*call);
        if (const auto* stop = step.as<action::Stop>())
            return writeStop(*stop);
        if (const auto* set = step.as<action::Set>())
            writeSet(*set);
        else
            return writeAsk(*step.as<action::Ask>());
        return {};
    }

    void writeSet(const action::Set& set) {
        const QString whole = set.value.soleName();
        const Type type = whole.isEmpty() || !set.matching.isEmpty() ? Type::Text : m_names.typeOf(whole);
        QString value = type == Type::Text ? m_names.text(set.value) : m_names.of(whole);
        if (!set.matching.isEmpty())
            value = callText("first_group", {m_names.text(set.matching), value});
        add(assigning(set.name, type) + value);
    }

    Status writeAsk(const action::Ask& ask) {
        if (!ask.until.isEmpty()) {
            add(callText("print", {m_names.text(ask.question)}));
            return writeCheck(ask.until, "timeout=600");
        }
        if (ask.isSecret)
            m_secrets << ask.into;
        const QString asking = callText(ask.isSecret ? "getpass" : "input",
                                        {m_names.text(Template::parse(ask.question.source() + ' '))});
        add(ask.into.isEmpty() ? asking : assigning(ask.into) + asking);
        return {};
    }

    Status writeRepeat(const action::Repeat& repeat) {
        m_names.setType(repeat.counter, Type::Number);
        const QString counter = repeat.counter.isEmpty() ? "_" : m_names.of(repeat.counter);
        const bool hasEnd = !repeat.until.isEmpty();
        const QString times = hasEnd                     ? QString::number(repeat.most)
                              : repeat.times.isLiteral() ? QString::number(repeat.times.text().toInt())
                                                         : callText("int", {m_names.text(repeat.times)});
        add(QString(repeat.counter.isEmpty() ? "for %1 in range(%2):" : "for %1 in range(1, %2 + 1):")
                .arg(counter, times));
        ++m_depth;
        if (hasEnd) {
            add(QString("if %1:").arg(holds(repeat.until)));
            add("    break");
        }
        TRY(writeSteps(repeat.steps));
        --m_depth;
        const Step lastCheck{.action = action::Assert{repeat.until}};
        if (hasEnd)
            TRY(writeUnder("else:", {lastCheck}));
        return {};
    }

    Status writeForEach(const action::ForEach& loop) {
        QStringList items;
        for (const Template& item : loop.items)
            items << m_names.text(item);
        const Type type = loop.over.soleName().isEmpty() ? Type::Text : m_names.typeOf(loop.over.soleName());
        QString over = '[' + items.join(", ") + ']';
        if (type != Type::Text)
            over = m_names.of(loop.over.soleName()) + (type == Type::Row ? ".values()" : "");
        else if (items.isEmpty())
            over = QString(loop.over.parts().size() > 1 ? "(%1).splitlines()" : "%1.splitlines()")
                       .arg(m_names.text(loop.over));
        m_names.setType(loop.item, type == Type::Table ? Type::Row : Type::Text);
        return writeUnder(QString("for %1 in %2:").arg(m_names.of(loop.item), over), loop.steps);
    }

    Status writeCall(const action::Call& call) {
        const Recording& callee = *m_flow.called[call.flow];
        TRY_SET(const QString function, addPythonFunction(callee, m_module));
        const QStringList identifiers = pythonParametersOf(callee, m_module);
        QStringList arguments{"desktop"};
        for (qsizetype index = 0; index < identifiers.size(); ++index) {
            const Parameter& parameter = callee.parameters[index];
            const Template value = call.inputs.value(parameter.name);
            if (call.inputs.contains(parameter.name))
                arguments << identifiers[index] + '=' +
                                 (parameter.type == ValueType::Boolean ? truthText(value)
                                                                       : m_names.text(value));
            else if (parameter.secret)
                arguments << identifiers[index] + '=' +
                                 callText("getpass", {pythonString(parameter.name + ": ")});
        }
        const QString result = callee.outputNames().isEmpty() ? QString() : m_names.reserve("result");
        add((result.isEmpty() ? QString() : result + " = ") + callText(function, arguments));
        for (const QString& name : callee.outputNames())
            add(assigning(name) + result + '[' + pythonString(name) + ']');
        return {};
    }

    Status writeStop(const action::Stop& stop) {
        using enum action::Stop::Ending;
        if (stop.ending == Done && m_isInHandler)
            return Error{ErrorCode::Unsupported, "A handler in Python cannot end its flow as done.",
                         "Export the flow as YAML, or let the handler stop with skipped."};
        add(stop.ending == Done ? returnText()
                                : callText(stop.ending == Skipped ? "raise Skipped" : "raise Rejected",
                                           {m_names.text(stop.reason)}));
        return {};
    }

    const Recording& m_flow;
    PythonModule& m_module;
    PythonNames m_names;
    QStringList m_declarations;
    QStringList m_lines;
    qsizetype m_depth = 1;
    int m_branchDepth = 0;
    bool m_isInHandler = false;
    QSet<QString> m_assigned;
    QSet<QString> m_secrets;

    RecordedWindow m_place;
    QHash<QString, QString> m_variables; // Of applications, by their names.
    QSet<QString> m_declared;
    QString m_pageSite;
    int m_mainWindow = 0;
    bool m_hasChangedWindow = false; // The last step opened or closed one.
};

void reserveFunctionNames(const Recording& flow, PythonModule& module) {
    if (!module.functionNames.contains(&flow))
        module.functionNames[&flow] = module.names.reserve(flow.name);
    for (const auto& callee : flow.called)
        reserveFunctionNames(*callee, module);
}

} // namespace

Result<QString> addPythonFunction(const Recording& flow, PythonModule& module) {
    // No variable may hide a function.
    reserveFunctionNames(flow, module);
    QString name = module.functionNames[&flow];
    if (std::ranges::none_of(module.functions,
                             [&](const QString& text) { return text.startsWith("def " + name + '('); })) {
        TRY_SET(const QString function, FunctionWriter(flow, module).write(name));
        module.functions << function;
    }
    return name;
}

QStringList pythonParametersOf(const Recording& flow, const PythonModule& module) {
    PythonNames names = module.names;
    QStringList identifiers;
    for (const Parameter& parameter : flow.parameters)
        identifiers << names.of(parameter.name);
    return identifiers;
}

} // namespace clawd
