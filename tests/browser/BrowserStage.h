#pragma once

#include "tests/support/TestDesktop.h"

namespace clawd::test {

// A desktop whose host may start Chromium, and a server of pages that prints what they report.
class BrowserStage {
public:
    BrowserStage();

    QString url(const QString& path) const { return QString("http://%1/%2").arg(siteName(), path); }
    QString siteName(const QString& host = "127.0.0.1") const { return host + ':' + QString::number(m_port); }
    // Lets the request for /held through, once there is one.
    void release();
    // The menu's entry for the browser.
    void installBrowser(const QString& command) const;
    // Of the browser that the host started.
    qint64 browserPid() const;

    TestDesktop desktop{{.size = {1280, 900}, .flags = {"--approvals", "api"}}};
    Program& site;

private:
    quint16 m_port = 0;
    qsizetype m_released = 0;
};

// Chromium as a user who keeps it off the network starts it.
QStringList quietChromium();

// Cases that share one browser.
class InBrowser : public testing::Test {
protected:
    static void SetUpTestSuite() { stage = std::make_unique<BrowserStage>(); }
    static void TearDownTestSuite() { stage.reset(); }

    static Reply call(const QString& tool, const QJsonObject& arguments = {}) {
        return stage->desktop.call(tool, arguments);
    }
    static Reply open(const QString& page);
    static Reply click(const QString& text) { return call("cdp_click", {{"text", text}}); }
    static Reply clickAt(const QString& selector) { return call("cdp_click", {{"selector", selector}}); }
    static Reply type(const QString& label, const QString& text) {
        return call("cdp_type", {{"label", label}, {"text", text}});
    }
    static Reply choose(const QString& selector, const QString& value) {
        return call("cdp_select_option", {{"selector", selector}, {"value", value}});
    }
    static Reply evaluate(const QString& script) { return call("cdp_evaluate", {{"javascript", script}}); }
    static QString text() { return call("cdp_read_text").text(); }

    // Makes the call, which must ask; runs `meanwhile` on the question; and answers it.
    static Reply answered(bool yes, const QString& tool, const QJsonObject& arguments,
                          const std::function<void(const QString& question)>& meanwhile = {});

    void SetUp() override { m_earlier = stage->site.output().size(); }
    // What the pages have reported under this name in this case.
    QStringList reported(const QString& name) const;
    testing::AssertionResult reports(const QString& name, const QString& value) const;

    static inline std::unique_ptr<BrowserStage> stage;

private:
    qsizetype m_earlier = 0;
};

} // namespace clawd::test
