#include "core/guides/StepCheck.h"

namespace clawd {
namespace {

// Each of these gives what the step lacks, or nothing.

QString lackOfPlace(const Step& step, const Recording& recording, int format) {
    using namespace action;
    const auto isWindow = [&](int number) { return number >= 1 && number <= recording.windows.size(); };
    const bool mayBeWritten = format > 1 || step.is<action::Launch, Copy, Unknown>();
    if (!isWindow(step.window) && !(step.isWritten() && mayBeWritten))
        return "the number of one of the recording's windows";
    const auto* drag = step.as<action::Drag>();
    if (drag && drag->dropTarget && !isWindow(drag->dropWindow))
        return "the number of its dropWindow";
    const bool readsClipboard = step.is<Read>() && step.as<Read>()->what == Read::What::Clipboard;
    const bool needsTarget =
        step.is<action::Click, action::Hover, Fill, Select, Check, action::Scroll, action::Drag, Read>() &&
        !readsClipboard;
    if (needsTarget && !step.target && !step.query)
        return "a target";
    if (step.query && (readsClipboard || (!needsTarget && !step.is<Type, Press>())))
        return "no target";
    if (step.is<action::Navigate, action::Tab, Script>() && !step.isWritten() && !recording.isInPage(step))
        return "a window with a site and no process";
    if (drag && step.isWritten() && !drag->to)
        return "\"to\", where it drops";
    if (drag && !step.isWritten() && step.points.size() < 2)
        return "two points or more";
    return {};
}

QString lackOfCount(int count, int most) {
    return count < 1 || count > most ? "a count from 1 to 1000, or to 3 for a click" : "";
}

QString lackOfRounds(const action::Repeat& loop) {
    if (loop.times.isEmpty() == loop.until.isEmpty())
        return "either \"times\" or \"until\"";
    bool isNumber = true;
    int rounds = loop.most;
    if (loop.until.isEmpty())
        rounds = loop.times.isLiteral() ? loop.times.text().toInt(&isNumber) : 1;
    if (!isNumber || rounds < (loop.until.isEmpty() ? 0 : 1) || rounds > Recording::mostRounds)
        return QString("\"%1\", a whole number up to %2")
            .arg(loop.until.isEmpty() ? "times" : "max")
            .arg(Recording::mostRounds);
    return {};
}

QString lackOfAction(const Step& step, bool isInPage) {
    using namespace action;
    const auto unless = [](bool has, const char* what) { return QString(has ? "" : what); };
    const auto text = [&](const auto& given) { return unless(!given.isEmpty(), "a text"); };
    return std::visit(
        Overloaded{[&](const action::Launch& launch) { return text(launch.application); },
                   [&](const Focus& focus) { return step.isWritten() ? text(focus.window) : QString(); },
                   [&](const action::Click& click) {
                       if (click.hold > 0ms && (!step.isPlainClick() || isInPage || click.hold > 10s))
                           return QString(
                               "no \"hold\", which is for one plain click in a window, and up to 10s");
                       return lackOfCount(click.count, 3);
                   },
                   [&](const action::Scroll& scroll) { return lackOfCount(scroll.notches, 1000); },
                   [&](const Press& press) {
                       return press.key == KeyChord() ? "a key" : lackOfCount(press.count, 1000);
                   },
                   // A page's option may have an empty value.
                   [&](const Select& select) { return isInPage ? QString() : text(select.choice); },
                   [&](const Check& check) {
                       return unless(!check.state.isLiteral() || truthIn(check.state.text()),
                                     "\"checked\" to be true or false");
                   },
                   [&](const Assert& check) { return text(check.condition); },
                   [&](const Read& read) {
                       return unless(!read.into.isEmpty(), step.isWritten() ? "\"into\", a name for its value"
                                                                            : "a parameter to name its value");
                   },
                   [&](const action::Navigate& going) { return text(going.address); },
                   [&](const action::Tab& tab) { return step.isWritten() ? text(tab.address) : QString(); },
                   [&](const Script& script) { return text(script.source); },
                   [&](const Set& set) { return unless(!set.name.isEmpty(), "a name"); },
                   [&](const If& branch) { return unless(!branch.condition.isEmpty(), "a condition"); },
                   [&](const Repeat& loop) { return lackOfRounds(loop); },
                   [&](const ForEach& loop) {
                       if (loop.over.isEmpty() == loop.items.isEmpty())
                           return QString("a list to go through");
                       return unless(!loop.item.isEmpty(), "\"as\", a name for each item");
                   },
                   [&](const Call& call) { return unless(!call.flow.isEmpty(), "a flow"); },
                   [&](const Ask& ask) {
                       return !ask.into.isEmpty() && !ask.until.isEmpty() ? "either \"into\" or \"until\""
                                                                          : text(ask.question);
                   },
                   [](const auto&) { return QString(); }},
        step.action);
}

} // namespace

Status checkStep(const Step& step, const Recording& recording, int format, const SourcePlace& place) {
    QString lack = lackOfPlace(step, recording, format);
    const bool needsParameter = format == 1 && (step.takesText() || !step.parameter().isEmpty());
    if (lack.isEmpty() && needsParameter && !recording.parameter(step.parameter()))
        lack = "one of the recording's parameters";
    if (lack.isEmpty())
        lack = lackOfAction(step, recording.isInPage(step));
    return lack.isEmpty() ? Status() : place.error("needs " + lack);
}

Status checkPattern(const Template& text, const SourcePlace& place) {
    QString source;
    for (const Template::Part& part : text.parts())
        source += part.name.isEmpty() ? part.text : "(?:x)";
    const auto pattern = Pattern::compile(source);
    return pattern ? Status() : place.error("is wrong", pattern.error().message);
}

} // namespace clawd
