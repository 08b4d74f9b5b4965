#pragma once

#include "core/tools/Tools.h"
#include "recorder/replay/ReplayDriver.h"

namespace clawd {

// Replays steps in the browser's pages.
class PageReplayDriver : public ReplayDriver {
public:
    PageReplayDriver(const ToolServices& services, const ParameterValues& values)
        : m_services(services), m_values(values) {}

    Status begin(Step& step, RunningFlow& flow, Millis timeout, const Context& context) override;
    Result<StepMatch> find(Millis waited, const Context& context) override;
    Result<StepAttempt> perform(const Context& context) override;
    bool mayRetry(const Error& error) const override;
    ShownContent content(const Context& context) override;
    std::optional<Node> control(const QString& handle, const Context& context) const override;
    void noteFocus(const Context& context) override;
    void restoreFocus(const Context& context) override;
    bool canSee(Consequence::Kind kind) const override;
    ConsequenceCheck checkConsequence(const Context& context) override;
    QImage pictureBefore(const Context& context) const override;
    QRectF targetIn(const QImage& before) const override;
    QImage pictureAfter(const Context& context) const override;

private:
    // For a written step, whatever is open on the flow's site.
    RecordedWindow recordedPage() const;
    QString address() const;
    Status checkIsRecordedPage() const;
    // Whether a title or a question is the recorded one, which may hold what was typed.
    bool readsAs(const QString& text, QString recorded) const;
    Result<StepMatch> findTab(Millis waited, const Context& context);
    Result<StepMatch> findNamedTab(const Context& context);
    bool isRowOfThisRun(const PageElement& element) const;
    Result<StepMatch> findElement(const Context& context);
    Result<StepMatch> findByQuery(const Context& context);

    Result<StepAttempt> press(const action::Press& pressing, const Context& context);
    Result<StepAttempt> send(const PageEffect& effect, const Context& context);
    Result<StepAttempt> noteResult(const EffectResult& result, const Context& context);
    Result<StepAttempt> navigate(const Context& context);
    Result<StepAttempt> fill(const QString& text, const Context& context);
    Result<StepAttempt> setChecked(const Context& context);

    Result<StepAttempt> read(const Context& context) const;

    const ToolServices& m_services;

    const ParameterValues& m_values;

    QSet<QString> m_visitedTabs;

    Step* m_step = nullptr;
    RunningFlow* m_flow = nullptr;
    Millis m_timeout = 0ms;
    bool m_isByQuery = false;
    bool m_hasActed = false;
    Tab m_tab; // The current one, before the step acted.
    // What the last search found.
    PageElementRef m_target;
    QString m_foundTab;                 // For a Tab step; empty if its address must be opened instead.
    std::optional<PageElement> m_focus; // The field that had the focus before a handler, for keys that follow.
    Report m_report;
    QStringList m_textsBefore; // Of the page, when the step acted.
    // Those that the last input brought up. They were closed at once, and count as texts of the page.
    QStringList m_alerts;
    ShownContent m_lastContent;
};

} // namespace clawd
