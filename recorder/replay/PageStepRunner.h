#pragma once

#include "recorder/replay/StepRunner.h"

namespace clawd {

// Carries out one step in a web page, through the page gate.
class PageStepRunner {
public:
    // `tabs` are those that the replay has been in so far.
    PageStepRunner(const ToolServices& services, const Recording& recording, const StepRunner::Options& options,
                   QSet<QString>& tabs, const Step& step, StepResult& result, const Context& context)
        : m_services(services), m_recording(recording), m_options(options), m_tabs(tabs), m_step(step),
          m_page(recording.windows.at(step.window - 1)), m_result(result), m_context(context) {}

    Status run();

private:
    Result<PageReport> perform();
    Result<PageReport> navigate();
    Result<PageReport> switchTab();
    Result<QList<Tab>> tabsThatFit(bool mayHeal);
    Result<PageReport> tick();
    Status awaitPage();
    Status checkPage(const Tab& tab) const;
    PageTarget target(PageUse use);
    Status checkAim(const PageAim& aim, PageUse use);
    Status awaitConsequence(const PageReport& report);
    // Whether a title or a question is the recorded one, which may hold what was typed.
    bool readsAs(const QString& text, QString recorded) const;
    void askAnew() const;
    QByteArray picture() const;

    const ToolServices& m_services;
    const Recording& m_recording;
    const StepRunner::Options& m_options;
    QSet<QString>& m_tabs;
    const Step& m_step;
    const RecordedWindow& m_page;
    StepResult& m_result;
    const Context& m_context;
    Tab m_tab; // The current one, as last seen.
};

} // namespace clawd
