#include "recorder/replay/PageReplayDriver.h"

#include "core/base/Text.h"
#include "core/locate/Matching.h"
#include "core/model/WebAddress.h"
#include "core/safety/EnteredValues.h"
#include "recorder/identity/NameSimilarity.h"
#include "recorder/identity/PageIdentity.h"
#include "recorder/replay/ReadValue.h"
#include "recorder/replay/StepTargets.h"

namespace clawd {
namespace {

bool isPossibleInPage(const Step& step) {
    if (const auto* click = step.as<action::Click>())
        return click->hold == 0ms;
    return !step.is<action::Launch, action::Focus, action::Drag, action::Copy, action::Minimize>();
}

} // namespace

Status PageReplayDriver::begin(Step& step, RunningFlow& flow, Millis timeout, const Context& context) {
    m_step = &step;
    m_flow = &flow;
    m_timeout = timeout;
    m_isByQuery = step.query && !step.target;
    m_hasActed = false;
    m_tab = {};
    m_report = {};
    if (!isPossibleInPage(step))
        return Error{
            ErrorCode::Unsupported, QString("This %1 step cannot be done in a page.").arg(nameOf(step.action)),
            step.isWritten() ? "To do it in the browser's window, give the step the browser as its \"app\"."
                             : ""};
    if (step.is<action::Navigate>())
        return {};
    if (!step.is<action::Tab>()) {
        TRY_SET(m_tab, m_services.pages.tab({}, context));
        return {};
    }
    m_tab = m_services.pages.tab({}, context).valueOr({});
    if (address().isEmpty() || step.isWritten())
        TRY(m_services.pages.processId(context));
    return {};
}

RecordedWindow PageReplayDriver::recordedPage() const {
    if (!m_step->isWritten())
        return m_flow->recording.windows.at(m_step->window - 1);
    return {.title = m_tab.dialog ? m_tab.dialog->message : m_tab.title,
            .dialog = m_tab.dialog.has_value(),
            .site = m_flow->area.site()};
}

QString PageReplayDriver::address() const {
    const auto* going = m_step->as<action::Navigate>();
    return (going ? going->address : m_step->as<action::Tab>()->address).text();
}

Result<StepMatch> PageReplayDriver::find(Millis waited, const Context& context) {
    if (m_step->is<action::Navigate>())
        return StepMatch();
    if (m_step->is<action::Tab>())
        return m_step->isWritten() ? findNamedTab(context) : findTab(waited, context);
    if (m_isByQuery)
        m_step->target.reset();
    TRY_SET(m_tab, m_services.pages.tab(m_tab.id, context));
    TRY(checkIsRecordedPage());
    // A written step may be meant for an alert that an earlier one has brought up.
    if (m_tab.dialog && m_isByQuery && findByQuery(context))
        return findByQuery(context);
    if (recordedPage().dialog && !m_step->isWritten()) {
        const QString name =
            m_step->takesText() || !m_step->target ? m_tab.dialog->message : m_step->target->name;
        m_target = {.query = {PageQuery::By::Name, name}, .timeout = 0ms, .dialog = m_tab.dialog->serial};
        return StepMatch{.hasOtherSubject = m_tab.dialog->message != recordedPage().title};
    }
    if (m_tab.dialog && m_tab.dialog->kind == PageDialog::Kind::Alert) {
        m_flow->area.alerts << m_tab.dialog->message;
        TRY_SET(const Report dismissed, m_services.perform(DismissAlert(), context));
        m_tab = dismissed.tab;
        TRY(checkIsRecordedPage());
    }
    if (m_isByQuery && !m_step->is<action::Scroll>())
        return findByQuery(context);
    if (m_step->target && !m_step->is<action::Scroll>())
        return findElement(context);
    m_target = {.query = {.text = ":focus"}, .timeout = 0ms, .element = m_focus, .site = recordedPage().site};
    return StepMatch();
}

Result<StepMatch> PageReplayDriver::findByQuery(const Context& context) {
    TRY_SET(const PageElement element, findInPageByQuery(*m_step, m_tab, m_services.pages, context));
    m_step->target = Fingerprint{.role = element.role, .name = element.name};
    m_target = {.timeout = 0ms, .element = element, .site = recordedPage().site};
    if (m_tab.dialog)
        m_target = {
            .query = {PageQuery::By::Name, element.name}, .timeout = 0ms, .dialog = m_tab.dialog->serial};
    else if (!m_step->query->row.isEmpty())
        m_target.row = element.around;
    return StepMatch{.hidesTypedText = element.states.testFlag(State::Password),
                     .dialog = m_tab.dialog ? QString::number(m_tab.dialog->serial) : QString(),
                     .text = textOf(element.asNode()),
                     .isDisabled = element.states.testFlag(State::Disabled)};
}

Result<StepMatch> PageReplayDriver::findNamedTab(const Context& context) {
    TRY_SET(QList<Tab> tabs, m_services.pages.tabs(context));
    tabs.removeIf([this](const Tab& tab) {
        return !(tab.title + '\n' + tab.url).contains(address(), Qt::CaseInsensitive);
    });
    if (tabs.isEmpty())
        return Error{ErrorCode::NotFound,
                     QString("No tab has %1 in its title or its address.").arg(quoted(address())),
                     "Open the page first."};
    m_foundTab = tabs.last().id;
    return StepMatch();
}

Status PageReplayDriver::checkIsRecordedPage() const {
    const RecordedWindow page = recordedPage();
    if (page.dialog && !m_tab.dialog)
        return Error{ErrorCode::NotFound, QString("The page does not ask %1.").arg(quoted(page.title)),
                     "Check the step that should have opened it."};
    if (page.dialog && !readsAs(m_tab.dialog->message, page.title))
        return Error{ErrorCode::NotFound,
                     QString("In the recording the page asked %1, but now it shows the %2.")
                         .arg(quoted(page.title), m_tab.dialog->label()),
                     "Answer it yourself. If the new question is right, record the step again."};
    if (const QString site = siteOf(page.dialog ? m_tab.dialog->url : m_tab.url); site != page.site) {
        if (!m_step->isWritten())
            return Error{ErrorCode::NotFound,
                         QString("The step was recorded on %1, but the page is on %2.")
                             .arg(oneLine(page.site), oneLine(site)),
                         "Check whether the site wants you to log in."};
        if (!page.site.isEmpty() && !m_step->is<action::Assert>())
            return Error{
                ErrorCode::NotFound,
                QString("The flow is on %1, but the page is on %2.").arg(oneLine(page.site), oneLine(site)),
                "If that is right, give the step that \"site\"."};
    }
    return {};
}

bool PageReplayDriver::readsAs(const QString& text, QString recorded) const {
    if (isSameButForNumbers(text, recorded))
        return true;
    for (const Parameter& parameter : m_flow->recording.parameters)
        if (!parameter.secret && !parameter.fallback.isEmpty())
            recorded.replace(parameter.fallback, m_values.value(parameter.name));
    return isSameButForNumbers(text, recorded);
}

Result<StepMatch> PageReplayDriver::findTab(Millis waited, const Context& context) {
    m_foundTab.clear();
    const bool mayOpen = !address().isEmpty();
    // With no browser attached, listing tabs would attach to whatever has the default port.
    if (mayOpen && !m_services.pages.processId(context))
        return StepMatch();

    TRY_SET(QList<Tab> ofSite, m_services.pages.tabs(context));
    ofSite.removeIf([this](const Tab& tab) { return siteOf(tab.url) != recordedPage().site; });
    QList<Tab> titled = ofSite;
    titled.removeIf([this](const Tab& tab) { return !readsAs(tab.title, recordedPage().title); });
    if (!titled.isEmpty()) {
        // Earlier replays leave their tabs behind. Ours are those that this one has been in, and else the
        // newest.
        std::ranges::stable_sort(titled, {}, [&](const Tab& tab) {
            return std::pair((tab.id == m_tab.id) == mayOpen, m_visitedTabs.contains(tab.id));
        });
        m_foundTab = titled.last().id;
    }
    if (!titled.isEmpty() || mayOpen)
        return StepMatch();

    // A tab that is still loading has yet to get its title.
    ofSite.removeIf([this](const Tab& tab) { return tab.id == m_tab.id; });
    if (ofSite.size() != 1 || waited < m_timeout / 4)
        return Error{ErrorCode::NotFound, QString("No tab shows %1.").arg(recordedPage().label()),
                     "Open the page first."};
    m_foundTab = ofSite.first().id;
    return StepMatch{QString("the site's only other tab, %1, was used").arg(quoted(ofSite.first().title, 80))};
}

// A row that this run's values have brought up, as a search does, is the right one. If the recorded row began
// with a value, this one must too, since any row may mention it.
bool PageReplayDriver::isRowOfThisRun(const PageElement& element) const {
    const QString recorded = withPlaceholders(m_step->target->row, recordedValuesOf(m_flow->recording));
    const QString& where = recorded.startsWith('{') ? element.rowTitle : element.around;
    return std::ranges::any_of(m_values, [&](const QString& value) { return hasWords(where, value); });
}

Result<StepMatch> PageReplayDriver::findElement(const Context& context) {
    if (m_tab.dialog)
        return behindDialog(*m_tab.dialog);
    const Fingerprint& print = *m_step->target;
    const PageIdentity identity(m_services.pages, m_tab.id, pageUseOf(*m_step), context);
    TRY_SET(const PageIdentity::Match found,
            m_step->is<action::Read>() ? identity.recognizeForReading(print) : identity.recognize(print));
    if (const QString& title = found.element.rowTitle;
        pageUseOf(*m_step) == PageUse::Click && !title.isEmpty() && !print.row.isEmpty() &&
        !hasWords(print.row, title) && hasWords(found.element.around, title) && !isRowOfThisRun(found.element))
        return Error{ErrorCode::NotFound,
                     QString("%1 is there, but its row is %2, not %3.")
                         .arg(print.label(), quoted(title, 80), quoted(print.row, 80)),
                     "If the application has changed, pick the step's target again."};
    m_target = {.timeout = 0ms,
                .element = found.element,
                .row = found.element.around,
                .site = print.frame.isEmpty() ? recordedPage().site : print.frame};

    StepMatch match{.healing = found.healing, .hasOtherSubject = !isSameName(found.element.around, print.row)};
    if (!found.healing.isEmpty())
        if (const auto repaired = identity.describe(found.element, print.frame))
            match.repair = DescribedTarget{*repaired};
    return match;
}

Result<StepAttempt> PageReplayDriver::perform(const Context& context) {
    m_textsBefore = m_lastContent.texts;
    constexpr int pixelsPerNotch = 100;
    const auto scroll = [&](const action::Scroll& turn) {
        const int pixels =
            turn.pixels == 0 && m_step->isWritten() ? turn.notches * pixelsPerNotch : turn.pixels;
        return send(PageScroll{turn.direction == Direction::Up ? -pixels : pixels}, context);
    };
    return std::visit(
        Overloaded{
            [&](const action::Navigate&) { return navigate(context); },
            [&](const action::Tab&) {
                return m_foundTab.isEmpty() ? navigate(context) : send(SwitchTab{m_foundTab}, context);
            },
            [&](const action::Script& script) {
                return noteResult(m_services.runScript(script.source, context), context);
            },
            scroll, [&](const action::Fill& filling) { return fill(filling.text.text(), context); },
            [&](const action::Type& typing) { return fill(typing.text.text(), context); },
            [&](const action::Select& choosing) {
                return send(PageChoose{m_target, choosing.choice.text()}, context);
            },
            [&](const action::Press& pressing) { return press(pressing, context); },
            [&](const action::Click& click) {
                return send(PageClick{m_target, click.button, click.count, click.held.modifiers}, context);
            },
            [&](const action::Hover&) { return send(PageHover{m_target}, context); },
            [&](const action::Check&) { return setChecked(context); },
            [&](const action::Read&) { return read(context); },
            [&](const auto&) { return send(PageClick{m_target}, context); }},
        m_step->action);
}

Result<StepAttempt> PageReplayDriver::press(const action::Press& pressing, const Context& context) {
    const bool isInField = m_target.element && m_target.element->states.testFlag(State::Editable);
    if (pressing.key == KeyChord{{}, "Enter"} && pressing.count == 1 && isInField)
        return send(PageEnter{m_target}, context);
    Result<StepAttempt> last = send(PagePress{m_target, pressing.key}, context);
    for (int done = 1; last && done < pressing.count; ++done)
        last =
            send(PagePress{{.query = {.text = ":focus"}, .timeout = 0ms, .site = m_target.site}, pressing.key},
                 context);
    return last;
}

Result<StepAttempt> PageReplayDriver::send(const PageEffect& effect, const Context& context) {
    return noteResult(m_services.perform(effect, context), context);
}

Result<StepAttempt> PageReplayDriver::noteResult(const EffectResult& result, const Context& context) {
    // A script that was tried as a read has run, though not through the gate.
    m_hasActed |= !result.mayRetry() || m_step->is<action::Script>();
    TRY(result);
    m_report = *result;
    m_alerts = m_flow->area.alerts = m_report.alerts;
    m_focus.reset();
    if (m_step->isWritten() && m_step->is<action::Tab>())
        m_flow->area.enterPage(siteOf(m_report.tab.url));
    m_visitedTabs << m_report.tab.id;
    // The browser has come forward, as steps on the desktop must know.
    (void)m_services.windowsSeenBy(context);
    if (m_report.contradicted)
        return StepAttempt{.confirmed = m_step->mayDiffer,
                           .evidence = "the field does not hold exactly what was typed"};
    return StepAttempt::of(m_report);
}

Result<StepAttempt> PageReplayDriver::navigate(const Context& context) {
    TRY_SET(const QUrl url, parseWebAddress(address()));
    auto outcome = send(Navigate{url}, context);
    if (outcome || outcome.error().code != ErrorCode::Covered ||
        m_step->expect.kind != Consequence::Kind::Opens)
        return outcome;
    // The page asks before it is left, as it did when recorded, and the next step answers.
    TRY_SET(m_report.tab, m_services.pages.tab({}, context));
    return StepAttempt();
}

Result<StepAttempt> PageReplayDriver::fill(const QString& text, const Context& context) {
    const bool replace = m_step->is<action::Fill>();
    // A final newline would be the Enter key, which is a step of its own.
    if (replace && m_target.element && !m_target.element->states.testFlag(State::Multiline) &&
        text.contains('\n'))
        return Error{
            ErrorCode::InvalidArgument,
            QString("%1 is one line, so its text cannot hold a newline.").arg(m_target.element->label())};
    return send(PageFill{m_target, text, replace}, context);
}

Result<StepAttempt> PageReplayDriver::setChecked(const Context& context) {
    const bool checked = m_step->as<action::Check>()->isChecked();
    if (const Node box = m_target.element.value_or(PageElement()).asNode();
        m_step->isWritten() && !EnteredValues::choiceOf(box) && !box.is(State::Toggles))
        return Error{ErrorCode::InvalidArgument, QString("%1 is not a check box.").arg(box.label()),
                     "Use a click step."};
    if (m_target.element && m_target.element->states.testFlag(State::Checked) == checked)
        return StepAttempt::alreadySo();
    TRY_SET(StepAttempt outcome, send(PageClick{m_target}, context));
    // A click may also take the box away, as in a list of things to do.
    const auto hasChanged = [&] {
        const auto now = m_services.pages.withHandle(m_tab.id, m_report.element.handle, context).valueOr({});
        return now.isEmpty() || now.first().states.testFlag(State::Checked) == checked;
    };
    TRY_SET(const bool changed, OutcomeVerifier::awaitExpected(hasChanged, m_timeout, context));
    if (!changed)
        return Error{ErrorCode::Timeout,
                     QString("%1 was clicked, and did not change.").arg(m_report.element.label()),
                     "The application may have refused or undone it. Look at the application before you repeat "
                     "the step."};
    return outcome;
}

Result<StepAttempt> PageReplayDriver::read(const Context& context) const {
    using What = action::Read::What;
    const What what = m_step->as<action::Read>()->what;
    if (!m_target.element)
        return attemptThatRead(*m_step, m_tab.dialog->message, {});
    const PageElement& element = *m_target.element;
    if (what == What::State)
        return StepAttempt{.confirmed = true, .value = stateValueOf(element.asNode())};
    if (what == What::List || what == What::Table) {
        TRY_SET(const Rows rows, m_services.pages.rows(m_tab.id, element.handle, context));
        return attemptThatRead(*m_step, rows);
    }
    if (element.states.testFlag(State::Password))
        return Error{ErrorCode::Blocked,
                     QString("%1 is a password field, which is never read.").arg(element.label())};
    if (element.role == Role::CheckBox || element.role == Role::RadioButton)
        return StepAttempt{.confirmed = true,
                           .value = Value{element.states.testFlag(State::Checked) ? "true" : "false"}};
    TRY_SET(const QString text, element.handle.isEmpty()
                                    ? element.name
                                    : m_services.pages.fullText(m_tab.id, element.handle, context));
    return attemptThatRead(*m_step, text, element.name);
}

void PageReplayDriver::noteFocus(const Context& context) {
    const QList<PageElement> focused =
        m_services.pages.find(m_tab.id, {.text = ":focus"}, PageUse::Click, context).valueOr({});
    if (focused.size() == 1 && focused.first().states.testFlag(State::Editable))
        m_focus = focused.first();
}

// The keys that follow are given to the field itself.
void PageReplayDriver::restoreFocus(const Context& /*context*/) {
    m_alerts.clear();
}

bool PageReplayDriver::mayRetry(const Error& error) const {
    using enum ErrorCode;
    return !m_hasActed && QList{NotFound, Disabled, Covered, Ambiguous, Timeout}.contains(error.code);
}

std::optional<Node> PageReplayDriver::control(const QString& handle, const Context& context) const {
    const QList<PageElement> found = m_services.pages.withHandle(m_tab.id, handle, context).valueOr({});
    return found.isEmpty() ? std::nullopt : std::optional(found.first().asNode());
}

bool PageReplayDriver::canSee(Consequence::Kind kind) const {
    using enum Consequence::Kind;
    // A step that only reads causes nothing.
    return m_hasActed && (kind == Value || kind == Opens || kind == Title || kind == Shows);
}

ConsequenceCheck PageReplayDriver::checkConsequence(const Context& context) {
    using Finding = ConsequenceCheck::Finding;
    const Consequence& expected = m_step->expect;
    // The gate has read the value back already.
    if (expected.kind == Consequence::Kind::Value)
        return {.finding = m_report.confirmed || m_step->mayDiffer ? Finding::Holds : Finding::Absent,
                .seen = m_report.changes.value(0, "it is gone"),
                .isFinal = true};
    if (expected.kind == Consequence::Kind::Shows) {
        const ShownContent now = content(context);
        if (now.view.isEmpty())
            return {Finding::Unknown, "the page cannot be read"};
        return checkShows(expected, m_textsBefore, now.texts, m_values);
    }
    const Tab now = m_services.pages.tab(m_report.tab.id, context).valueOr(m_report.tab);
    if (expected.kind == Consequence::Kind::Title)
        return checkTitle(expected, m_tab.title.section('?', 0, 0), now.title.section('?', 0, 0), m_values);
    if (now.dialog)
        return {Finding::Holds, QString("the page shows the %1").arg(now.dialog->label())};
    return {Finding::Absent, QString("the page is %1").arg(quoted(now.title))};
}

ShownContent PageReplayDriver::content(const Context& context) {
    const QString id = m_report.tab.id.isEmpty() ? m_tab.id : m_report.tab.id;
    const Tab tab = id.isEmpty() ? Tab() : m_services.pages.tab(id, context).valueOr({});
    if (tab.id.isEmpty())
        return {};
    // The page stands still behind its dialog, and cannot be read.
    if (!tab.dialog)
        m_lastContent = m_services.pages.content(id, context).valueOr({});
    ShownContent content = m_lastContent;
    QStringList alerts = m_alerts;
    if (tab.dialog && tab.dialog->kind == PageDialog::Kind::Alert)
        alerts << tab.dialog->message;
    else if (tab.dialog)
        content.dialogs << ShownContent::Dialog{QString::number(tab.dialog->serial), tab.dialog->message};
    content.texts += alerts;
    content.messages += alerts;
    return content;
}

QImage PageReplayDriver::pictureBefore(const Context& context) const {
    return m_tab.id.isEmpty() ? QImage() : m_services.pages.picture(m_tab.id, context).valueOr({});
}

QRectF PageReplayDriver::targetIn(const QImage& /*before*/) const {
    return m_step->target && m_target.element ? m_target.element->bounds : QRectF();
}

QImage PageReplayDriver::pictureAfter(const Context& context) const {
    if (m_report.tab.id.isEmpty())
        return pictureBefore(context);
    return m_services.pages.picture(m_report.tab.id, context).valueOr({});
}

} // namespace clawd
