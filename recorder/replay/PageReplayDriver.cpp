#include "recorder/replay/PageReplayDriver.h"

#include "core/base/Text.h"
#include "core/locate/Matching.h"
#include "core/model/WebAddress.h"
#include "recorder/identity/NameSimilarity.h"
#include "recorder/identity/PageIdentity.h"

namespace clawd {
namespace {

bool isPossibleInPage(const Step& step) {
    using enum Action;
    if (step.action == Press)
        return step.target && step.key == KeyChord{{}, "Enter"};
    return !QList{Launch, Focus, Drag, Copy, Minimize}.contains(step.action);
}

PageUse useOf(const Step& step) {
    if (step.action == Action::Select)
        return PageUse::Choose;
    const bool isField = step.takesText() || step.action == Action::Press;
    return isField ? PageUse::Fill : PageUse::Click;
}

} // namespace

Status PageReplayDriver::begin(const Step& step, const Context& context) {
    m_step = &step;
    m_hasActed = false;
    m_tab = {};
    m_report = {};
    if (!isPossibleInPage(step))
        return Error{ErrorCode::Unsupported,
                     QString("This %1 step cannot be done in a page.").arg(nameOf(step.action))};
    if (step.action == Action::Navigate)
        return {};
    if (step.action != Action::Tab) {
        TRY_SET(m_tab, m_services.pages.tab({}, context));
        return {};
    }
    m_tab = m_services.pages.tab({}, context).valueOr({});
    if (step.text.isEmpty())
        TRY(m_services.pages.processId(context));
    return {};
}

Result<StepMatch> PageReplayDriver::find(Millis waited, const Context& context) {
    if (m_step->action == Action::Navigate)
        return StepMatch();
    if (m_step->action == Action::Tab)
        return findTab(waited, context);

    TRY_SET(m_tab, m_services.pages.tab(m_tab.id, context));
    TRY(checkIsRecordedPage());
    if (recordedPage().dialog) {
        const QString name =
            m_step->takesText() || !m_step->target ? m_tab.dialog->message : m_step->target->name;
        m_target = {.query = {PageQuery::By::Name, name}, .timeout = 0ms, .dialog = m_tab.dialog->serial};
        return StepMatch{.hasOtherSubject = m_tab.dialog->message != recordedPage().title};
    }
    if (m_tab.dialog && m_tab.dialog->kind == PageDialog::Kind::Alert) {
        TRY_SET(const Report dismissed, m_services.perform(DismissAlert(), context));
        m_tab = dismissed.tab;
        TRY(checkIsRecordedPage());
    }
    if (m_step->target && m_step->action != Action::Scroll)
        return findElement(context);
    m_target = {.query = {.text = ":focus"}, .timeout = 0ms, .site = recordedPage().site};
    return StepMatch();
}

Status PageReplayDriver::checkIsRecordedPage() const {
    const RecordedWindow& page = recordedPage();
    if (page.dialog && !m_tab.dialog)
        return Error{ErrorCode::NotFound, QString("The page does not ask %1.").arg(quoted(page.title))};
    if (page.dialog && !readsAs(m_tab.dialog->message, page.title))
        return Error{ErrorCode::NotFound, QString("The page asked %1 then, and shows the %2 now.")
                                              .arg(quoted(page.title), m_tab.dialog->label())};
    if (const QString site = siteOf(page.dialog ? m_tab.dialog->url : m_tab.url); site != page.site)
        return Error{ErrorCode::NotFound, QString("The step was recorded on %1, and the page is of %2.")
                                              .arg(oneLine(page.site), oneLine(site))};
    return {};
}

bool PageReplayDriver::readsAs(const QString& text, QString recorded) const {
    if (isSameButForNumbers(text, recorded))
        return true;
    for (const Parameter& parameter : m_recording.parameters)
        if (!parameter.secret && !parameter.fallback.isEmpty())
            recorded.replace(parameter.fallback, m_values.value(parameter.name));
    return isSameButForNumbers(text, recorded);
}

Result<StepMatch> PageReplayDriver::findTab(Millis waited, const Context& context) {
    m_foundTab.clear();
    const bool mayOpen = !m_step->text.isEmpty();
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
        return Error{ErrorCode::NotFound, QString("No tab shows %1.").arg(recordedPage().label())};
    m_foundTab = ofSite.first().id;
    return StepMatch{QString("the site's only other tab, %1, was used").arg(quoted(ofSite.first().title, 80))};
}

Result<StepMatch> PageReplayDriver::findElement(const Context& context) {
    if (m_tab.dialog)
        return behindDialog(*m_tab.dialog);
    const Fingerprint& print = *m_step->target;
    const PageIdentity identity(m_services.pages, m_tab.id, useOf(*m_step), context);
    TRY_SET(const PageIdentity::Match found,
            m_step->action == Action::Read ? identity.recognizeForReading(print) : identity.recognize(print));
    // A row that this run's values have brought up, as a search does, is the right one.
    const auto isInRow = [&](const QString& value) { return hasWords(found.element.around, value); };
    if (const QString& title = found.element.rowTitle; useOf(*m_step) == PageUse::Click && !title.isEmpty() &&
                                                       !print.row.isEmpty() && !hasWords(print.row, title) &&
                                                       hasWords(found.element.around, title) &&
                                                       std::ranges::none_of(m_values, isInRow))
        return Error{ErrorCode::NotFound, QString("%1 is there, but its row is %2, not %3.")
                                              .arg(print.label(), quoted(title, 80), quoted(print.row, 80))};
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

Result<StepAttempt> PageReplayDriver::perform(const QString& text, const Context& context) {
    const Step& step = *m_step;
    m_textsBefore = m_lastContent.texts;
    switch (step.action) {
    case Action::Navigate:
        return navigate(context);
    case Action::Tab:
        return m_foundTab.isEmpty() ? navigate(context) : send(SwitchTab{m_foundTab}, context);
    case Action::Script:
        return noteResult(m_services.runScript(step.text, context), context);
    case Action::Scroll:
        return send(PageScroll{step.direction == Direction::Up ? -step.pixels : step.pixels}, context);
    case Action::Fill:
    case Action::Type:
        return fill(text, context);
    case Action::Select:
        return send(PageChoose{m_target, text}, context);
    case Action::Press:
        return send(PageEnter{m_target}, context);
    case Action::Check:
        return setChecked(context);
    case Action::Assert:
        return assertShown(context);
    case Action::Read:
        return read(context);
    default:
        return send(PageClick{m_target}, context);
    }
}

Result<StepAttempt> PageReplayDriver::send(const PageEffect& effect, const Context& context) {
    return noteResult(m_services.perform(effect, context), context);
}

Result<StepAttempt> PageReplayDriver::noteResult(const EffectResult& result, const Context& context) {
    // A script that was tried as a read has run, though not through the gate.
    m_hasActed |= !result.mayRetry() || m_step->action == Action::Script;
    TRY(result);
    m_report = *result;
    m_alerts = m_report.alerts;
    m_visitedTabs << m_report.tab.id;
    // The browser has come forward, as steps on the desktop must know.
    (void)m_services.windowsSeenBy(context);
    if (m_report.contradicted)
        return StepAttempt{.confirmed = m_step->mayDiffer,
                           .evidence = "the field does not hold exactly what was typed"};
    return StepAttempt::of(m_report);
}

Result<StepAttempt> PageReplayDriver::navigate(const Context& context) {
    TRY_SET(const QUrl url, parseWebAddress(m_step->text));
    auto outcome = send(Navigate{url}, context);
    if (outcome || outcome.error().code != ErrorCode::Covered ||
        m_step->expect.kind != Consequence::Kind::Opens)
        return outcome;
    // The page asks before it is left, as it did when recorded, and the next step answers.
    TRY_SET(m_report.tab, m_services.pages.tab({}, context));
    return StepAttempt();
}

Result<StepAttempt> PageReplayDriver::fill(const QString& text, const Context& context) {
    const bool replace = m_step->action == Action::Fill;
    // A final newline would be the Enter key, which is a step of its own.
    if (replace && m_target.element && !m_target.element->states.testFlag(State::Multiline) &&
        text.contains('\n'))
        return Error{ErrorCode::InvalidArgument,
                     QString("The parameter %1 fills one line, so it cannot hold a newline.")
                         .arg(quoted(m_step->parameter))};
    return send(PageFill{m_target, text, replace}, context);
}

Result<StepAttempt> PageReplayDriver::setChecked(const Context& context) {
    if (m_target.element && m_target.element->states.testFlag(State::Checked) == m_step->checked)
        return StepAttempt::alreadySo();
    TRY_SET(StepAttempt outcome, send(PageClick{m_target}, context));
    // A click may also take the box away, as in a list of things to do.
    const auto hasChanged = [&] {
        const auto now = m_services.pages.withHandle(m_tab.id, m_report.element.handle, context).valueOr({});
        return now.isEmpty() || now.first().states.testFlag(State::Checked) == m_step->checked;
    };
    TRY_SET(const bool changed, OutcomeVerifier::awaitExpected(hasChanged, m_timeout, context));
    if (!changed)
        return Error{ErrorCode::Timeout,
                     QString("%1 was clicked, and did not change.").arg(m_report.element.label())};
    return outcome;
}

Result<StepAttempt> PageReplayDriver::assertShown(const Context& context) const {
    // As a tree, so that the text is matched as it is in a window.
    Snapshot shown{{Node{.role = Role::Document}}};
    if (m_tab.dialog) {
        shown.nodes << Node{.role = Role::Text, .name = m_tab.dialog->message, .parent = 0};
    } else {
        TRY_SET(const auto text, m_services.pages.text(m_tab.id, "body", context));
        for (const QString& line : text.value_or("").split('\n'))
            shown.nodes << Node{.role = Role::Text, .name = line, .parent = 0};
        TRY_SET(const QList<PageElement> controls, m_services.pages.controls(m_tab.id, context));
        for (const PageElement& control : controls)
            shown.nodes << Node{
                .role = control.role, .name = control.name, .value = control.value, .parent = 0};
    }
    if (matchName(shown, m_step->text, {}, Purpose::Read).isEmpty())
        return Error{ErrorCode::NotFound, QString("The page does not show %1.").arg(quoted(m_step->text))};
    return StepAttempt{true};
}

Result<StepAttempt> PageReplayDriver::read(const Context& context) const {
    if (!m_target.element)
        return StepAttempt{.confirmed = true, .value = m_tab.dialog->message};
    const PageElement& element = *m_target.element;
    if (element.states.testFlag(State::Password))
        return Error{ErrorCode::Blocked,
                     QString("%1 is a password field, which is never read.").arg(element.label())};
    if (element.role == Role::CheckBox || element.role == Role::RadioButton)
        return StepAttempt{.confirmed = true,
                           .value = element.states.testFlag(State::Checked) ? "true" : "false"};
    TRY_SET(const QString text, m_services.pages.fullText(m_tab.id, element.handle, context));
    return StepAttempt{.confirmed = true, .value = text};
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
        return {Finding::Holds, "the page shows the " + now.dialog->label()};
    return {Finding::Absent, "the page is " + quoted(now.title)};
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

QImage PageReplayDriver::pictureAfter(const Context& context) const {
    if (m_report.tab.id.isEmpty())
        return pictureBefore(context);
    return m_services.pages.picture(m_report.tab.id, context).valueOr({});
}

} // namespace clawd
