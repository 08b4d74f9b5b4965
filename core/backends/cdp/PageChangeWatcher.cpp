#include "core/backends/cdp/PageChangeWatcher.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

constexpr Millis pageObservationInterval = 25ms;
constexpr Millis loadPollInterval = 20ms;
// For the answer to a request that the action caused, and then for the page to show it.
constexpr Millis longestAnswer = 3s;
constexpr Millis timeToShowAnswer = 100ms;
// A new tab has no address or title at first.
constexpr Millis newTabTimeout = 3s;
// One picture or tracker that never arrives must not hold up a page that can be used.
constexpr Millis longestStragglers = 5s;

// As page/watching.js gives them: a subject, and texts from the page.
Change changeFrom(const QJsonValue& json) {
    Change change{json["what"].toString()};
    if (json["name"].isString())
        change.line += ' ' + quoted(json["name"].toString(), 80);
    if (json["text"].isString())
        change.line += ": " + quoted(json["text"].toString(), 120);
    if (json["state"].isString())
        change.line += ": " + json["state"].toString();
    return change;
}

} // namespace

PageChangeWatcher::PageChangeWatcher(CdpBrowser& browser, CdpPage& page) : m_browser(browser), m_page(page) {
    for (const TabState& tab : page.link().states())
        m_earlierTabs << tab.id;
    page.link().change(page.id(), [this](TabState& tab) {
        m_earlierFailures = tab.requests.failures().size();
        tab.watched = true;
        tab.navigating = false;
        tab.navigatedFrames.clear();
        tab.windowsAsked = 0;
        tab.notes.clear();
        tab.alerts.clear();
    });
}

PageChangeWatcher::~PageChangeWatcher() {
    m_page.link().change(m_page.id(), [this](TabState& tab) {
        tab.watched = false;
        if (m_earlierRequests)
            tab.requests.endAction(m_requestDelay);
    });
}

Status PageChangeWatcher::watchContent(const PageFrame& frame) {
    m_frames = {frame};
    if (frame.id != m_page.id())
        m_frames << m_page.mainFrame();
    followRequests(frame);
    for (const PageFrame& watched : std::as_const(m_frames))
        TRY(m_page.call(watched, "startWatching"));
    return {};
}

void PageChangeWatcher::followRequests(const PageFrame& frame, Millis delay) {
    m_requestDelay = delay;
    // No body is kept, since none is ever asked for.
    m_page.link().socket().send(
        frame.session, "Network.enable",
        {{"maxTotalBufferSize", 0}, {"maxResourceBufferSize", 0}, {"maxPostDataSize", 1}});
    m_page.link().change(m_page.id(), [this](TabState& tab) {
        tab.requests.beginAction();
        m_earlierRequests = tab.requests.unanswered();
    });
}

bool PageChangeWatcher::isInterrupted() const {
    const auto tab = m_page.link().state(m_page.id());
    return !tab || !m_page.link().socket().isOpen() || tab->dialog || tab->navigating;
}

Status PageChangeWatcher::awaitTaken(const CdpSocket::PendingReply& input) {
    m_page.giveUpOnNavigation();
    const auto taken = m_page.await(input);
    TRY(m_page.context().check());
    if (taken || isInterrupted() || taken.error().code == ErrorCode::NotFound)
        return {};
    if (m_page.link().state(m_page.id()).value_or(TabState()).crashed)
        return taken.error();
    m_page.post("Runtime.terminateExecution");
    return Error{ErrorCode::NotResponding,
                 "The input was sent, and the script that it started did not return, so that was ended.",
                 "Look at the page before repeating it."};
}

QStringList PageChangeWatcher::openedTabs() const {
    QStringList opened;
    for (const TabState& tab : m_page.link().states())
        if (!m_earlierTabs.contains(tab.id) && tab.opener == m_page.id())
            opened << tab.id;
    return opened;
}

bool PageChangeWatcher::sawEvent() const {
    const TabState tab = m_page.link().state(m_page.id()).value_or(TabState());
    // Other frames, such as advertisements, navigate by themselves.
    const auto isWatched = [&](const QString& id) {
        return id == m_page.id() || std::ranges::count(m_frames, id, &PageFrame::id) > 0;
    };
    return isInterrupted() || !tab.notes.isEmpty() || tab.windowsAsked > 0 || !openedTabs().isEmpty() ||
           std::ranges::any_of(tab.navigatedFrames, isWatched);
}

bool PageChangeWatcher::waitsForAnswer() const {
    const auto tab = m_page.link().state(m_page.id());
    return tab && m_earlierRequests && !m_earlierRequests->contains(tab->requests.unanswered());
}

Observation PageChangeWatcher::observe() {
    Observation seen{.isTakingInput = waitsForAnswer()};
    if (seen.isTakingInput)
        m_lastWaitedForAnswer = Clock::now();
    seen.isIncomplete = Clock::now() < m_lastWaitedForAnswer + timeToShowAnswer;
    QStringList doubtful;
    QStringList newTexts;
    for (const PageFrame& frame : std::as_const(m_frames)) {
        const QJsonValue found =
            isInterrupted() ? QJsonValue() : m_page.call(frame, "changesSoFar").valueOr({});
        for (const QJsonValue change : found["sure"].toArray())
            seen.changes << changeFrom(change);
        for (const QJsonValue change : found["doubtful"].toArray())
            doubtful << changeFrom(change).line;
        // A message that fades in, or follows a check, comes after the change of a class.
        seen.isIncomplete |= found["isVague"].toBool();
        newTexts += found["newTexts"].toVariant().toStringList();
    }
    seen.isFinal = sawEvent();
    // Read last, since an alert that has just come ends the watch.
    const TabState tab = m_page.link().state(m_page.id()).value_or(TabState());
    newTexts += tab.alerts + tab.requests.failures().mid(m_earlierFailures);
    // A page's lines have no identity, so those in which only digits changed are tested as one label.
    if (seen.changes.isEmpty() && !seen.isFinal)
        for (const QString& line : std::as_const(doubtful))
            seen.changes << Change{line, Change::Weight::Doubtful, "digits", {}, doubtful.join('\n')};
    seen.changes << Change{.weight = Change::Weight::Incidental, .newTexts = newTexts};
    return seen;
}

Result<QStringList> PageChangeWatcher::awaitLoad(Millis limit) {
    QJsonObject progress;
    std::optional<Clock::time_point> usableSince;
    const auto isOver = [&] {
        const auto tab = m_page.link().state(m_page.id());
        if (!tab || tab->dialog || tab->crashed || !m_page.link().socket().isOpen())
            return true;
        progress = tab->navigating ? QJsonObject()
                                   : m_page.call(m_page.mainFrame(), "loadProgress").valueOr({}).toObject();
        if (progress["state"] != "interactive")
            usableSince.reset();
        else if (!usableSince)
            usableSince = Clock::now();
        return (progress["state"] == "complete" && !isInterrupted()) ||
               (usableSince && Clock::now() - *usableSince > longestStragglers);
    };
    TRY_SET(const bool over, m_page.context().waitUntil(isOver, limit, loadPollInterval));
    m_title = progress["title"].toString();
    QStringList lines;
    if (progress["failed"].toBool())
        m_loadFailure = "the page could not be loaded";
    if (const int status = progress["status"].toInt(); status >= 400)
        m_loadFailure = QString("HTTP status: %1").arg(status);
    if (!over || progress["state"] == "interactive")
        lines << (usableSince ? "parts of the page are still loading" : "the next page is still loading");
    return lines;
}

Result<QString> PageChangeWatcher::titleOnceLoaded(Millis limit) {
    TRY(awaitLoad(limit));
    return m_title;
}

Result<QStringList> PageChangeWatcher::describeOpenedTabs(int asked) {
    const Context& context = m_page.context();
    QStringList lines;
    const auto haveAddresses = [&] {
        const QStringList opened = openedTabs();
        const QList<Tab> tabs = m_page.link().tabs(context).valueOr({});
        bool known = true;
        lines.clear();
        for (qsizetype index = 0; index < tabs.size(); ++index) {
            if (!opened.contains(tabs[index].id))
                continue;
            known &= !tabs[index].url.isEmpty() && !tabs[index].title.isEmpty();
            lines << QString("tab opened: %1 (cdp_switch_tab target=\"%2\" goes there)")
                         .arg(tabs[index].label(), QString::number(index + 1));
        }
        return known && !lines.isEmpty();
    };
    if (asked > 0 || !openedTabs().isEmpty())
        TRY(context.waitUntil(haveAddresses, newTabTimeout, loadPollInterval));
    return lines;
}

Result<Report> PageChangeWatcher::awaitReport(Millis timeout, Millis longestLoad) {
    const Context& context = m_page.context();
    const auto state = [&] { return m_page.link().state(m_page.id()).value_or(TabState()); };
    m_page.giveUpOnNavigation();
    TRY_SET(const Outcome outcome,
            OutcomeVerifier().await([this] { return observe(); },
                                    {timeout, pageObservationInterval, longestAnswer}, context));
    QStringList changes;
    for (const Change& change : outcome.changes)
        if (change.weight == Change::Weight::Proof)
            changes << change.line;
    QStringList loading;
    if (state().navigating || state().navigatedFrames.contains(m_page.id())) {
        TRY_SET(loading, awaitLoad(longestLoad));
    }
    TRY_SET(const QStringList opened, describeOpenedTabs(state().windowsAsked));

    auto tab = m_page.link().tab(m_page.id(), context);
    if (!tab && tab.error().code != ErrorCode::NotFound)
        return tab.error();
    if (!tab && !m_page.link().socket().isOpen())
        return Error{ErrorCode::NotFound, "The browser closed before the result was seen.", browserGone().hint};
    if (!tab)
        return Report{true, opened + QStringList{"tab closed. " + m_browser.selectNextTab(context)}};
    if (!m_title.isEmpty())
        tab->title = m_title;
    const TabState after = state();
    if (after.navigatedFrames.contains(m_page.id()))
        changes.prepend("navigated: " + tab->label());
    else if (!m_frames.isEmpty() && after.navigatedFrames.contains(m_frames.first().id))
        changes.prepend("the frame navigated");
    changes += loading + after.notes + opened;
    if (tab->dialog)
        changes << QString("dialog opened: %1. %2").arg(tab->dialog->label(), tab->dialog->advice());
    Report report{.confirmed = !changes.isEmpty() && outcome.errorText.isEmpty(),
                  .changes = changes + outcome.errorLines(),
                  .tab = *tab,
                  .alerts = after.alerts};
    if (waitsForAnswer())
        report.changes << "a request of the page is still unanswered";
    report.hasLoadFailed = !m_loadFailure.isEmpty();
    if (report.hasLoadFailed)
        report.addDoubt(m_loadFailure);
    return report;
}

} // namespace clawd
