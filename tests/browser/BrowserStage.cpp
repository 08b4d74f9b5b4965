#include "BrowserStage.h"

#include <QFile>

namespace clawd::test {

QStringList quietChromium() {
    return {"chromium",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--password-store=basic",
            "--test-type"};
}

BrowserStage::BrowserStage()
    : site(desktop.start({"/usr/bin/python3", "-B", testFile("browser/serve_pages.py")})) {
    require(site.reaches("ready", "1"), "The pages are not served: " + site.errors());
    m_port = site.values("port").first().toUShort();
    installBrowser(quietChromium().join(' '));
}

void BrowserStage::installBrowser(const QString& command) const {
    // Under the name that is looked for first.
    desktop.write(".local/share/applications/chrome.desktop",
                  "[Desktop Entry]\nName=Chromium\nExec=" + command.toUtf8() + " %U\n");
}

void BrowserStage::release() {
    require(eventually([this] { return site.values("held").size() > m_released; }), "Nothing is held");
    ++m_released;
    desktop.run({"curl", "-s", "--noproxy", "*", url("release")});
}

qint64 BrowserStage::browserPid() const {
    const qint64 pid = QFile::symLinkTarget(desktop.home(".clawdcursor/browser/default/chromium/SingletonLock"))
                           .section('-', -1)
                           .toLongLong();
    require(pid > 1, "No browser holds our profile");
    return pid;
}

Reply InBrowser::open(const QString& page) {
    Reply reply = call("navigate_browser", {{"url", stage->url(page)}});
    require(reply.confirmed(), reply.text());
    return reply;
}

Reply InBrowser::answered(bool yes, const QString& tool, const QJsonObject& arguments,
                          const std::function<void(const QString&)>& meanwhile) {
    Request request = stage->desktop.begin(tool, arguments);
    QJsonValue pending;
    eventually(
        [&] { return (pending = stage->desktop.get("/status")["pending"]).isObject() || request.hasAnswer(); },
        60s);
    EXPECT_TRUE(pending.isObject()) << "It did not ask";
    if (pending.isObject()) {
        if (meanwhile)
            meanwhile(pending["description"].toString());
        EXPECT_TRUE(stage->desktop.post("/confirm", {{"approved", yes}}).ok());
    }
    return request.reply();
}

QStringList InBrowser::reported(const QString& name) const {
    QStringList values;
    for (const QString& line : stage->site.output().sliced(m_earlier).split('\n'))
        if (line.startsWith(name + '='))
            values << line.sliced(name.size() + 1);
    return values;
}

testing::AssertionResult InBrowser::reports(const QString& name, const QString& value) const {
    return testing::AssertionResult(eventually([&] { return reported(name).endsWith(value); }))
           << "waiting for " << name << '=' << value << " after: " << reported(name).join(" | ");
}

} // namespace clawd::test
