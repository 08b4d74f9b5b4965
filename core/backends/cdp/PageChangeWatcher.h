#pragma once

#include "core/backends/cdp/CdpBrowser.h"
#include "core/model/Report.h"
#include "core/verify/OutcomeVerifier.h"

namespace clawd {

// Observes one tab after one action, for the verifier, and closes the alerts that it brings up.
class PageChangeWatcher {
public:
    // For a page that an action loads. After it the reply says that the page is still loading.
    static constexpr Millis usualLoadTimeout = 10s;

    PageChangeWatcher(CdpBrowser& browser, CdpPage& page);
    ~PageChangeWatcher();
    PageChangeWatcher(const PageChangeWatcher&) = delete;
    PageChangeWatcher& operator=(const PageChangeWatcher&) = delete;

    // Also compares the text and the controls of this frame and of the main one. Call it before acting.
    Status watchContent(const PageFrame& frame);
    // Only the requests, for an input that is read back. They may start up to `delay` after it.
    void followRequests(const PageFrame& frame, Millis delay = 300ms);
    // Waits for the page to have taken the input. A dialog, a navigation or the tab's end is a way of taking
    // it.
    Status awaitTaken(const CdpSocket::PendingReply& input);
    // Whether the page that was acted on is gone, going or held by a dialog.
    bool isInterrupted() const;

    // Returns at the first change, or after `timeout` without one. If a page is on its way, when it is there.
    Result<Report> awaitReport(Millis timeout = OutcomeVerifier::usualTimeout,
                               Millis longestLoad = usualLoadTimeout);
    // Empty if the page has none, or has not loaded in time.
    Result<QString> titleOnceLoaded(Millis limit);

private:
    bool sawEvent() const;
    bool waitsForAnswer() const;
    QStringList openedTabs() const;
    Observation observe();
    Result<QStringList> awaitLoad(Millis limit);
    Result<QStringList> describeOpenedTabs(int asked);

    CdpBrowser& m_browser;
    CdpPage& m_page;
    QStringList m_earlierTabs;
    QList<PageFrame> m_frames;
    QString m_loadFailure;
    QString m_title; // As the loaded page gave it, which is before the browser knows it.
    Millis m_requestDelay = 0ms;
    qsizetype m_earlierFailures = 0; // Of its requests.
    std::optional<QSet<QString>> m_earlierRequests;
    Clock::time_point m_lastWaitedForAnswer;
};

} // namespace clawd
