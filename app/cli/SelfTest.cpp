#include "app/cli/SelfTest.h"

#include "app/cli/CommandLineToolClient.h"
#include "core/base/Files.h"
#include "core/base/Native.h"
#include "core/guides/GuideStore.h"
#include "core/ports/platform/Platform.h"
#include "core/safety/Permission.h"
#include "core/safety/Settings.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <future>

namespace clawd {
namespace {

constexpr Millis windowTimeout = 20s;
constexpr Millis effectTimeout = 5s;
// A recording is made for a person, who leaves this long between two actions.
constexpr Millis timeBetweenActions = 600ms;

const QString guideName = "clawdcursor-self-test";
const QString field = "Company";
const QString button = "Add contact";

// An error's own message may quote another window's title, so only its code is kept.
Error withoutScreenText(const QString& what, const QString& code) {
    return {ErrorCode::Unsupported, QString("%1 failed with %2.").arg(what, code)};
}

class SelfTest {
public:
    SelfTest(const HostRecord& host, Desktop& desktop) : m_host(host), m_desktop(desktop) {}
    ~SelfTest() {
        if (m_sample.terminate)
            m_sample.terminate();
    }
    Q_DISABLE_COPY_MOVE(SelfTest)

    Status open() {
        const auto started =
            m_desktop.launcher().launch({.command = {native::programBesideUs("clawd-sample"), contactsFile()}});
        if (!started)
            return Error{ErrorCode::NotFound,
                         "clawd-sample, which belongs beside this program, does not start."};
        m_sample = *started;
        TRY(await([this] { return sampleWindow().id != 0; }, "The window was not found.", windowTimeout));
        TRY(callOnSample("focus_window"));
        return {};
    }

    Status read() {
        TRY(callOnSample("wait_for", {{"target", button}}));
        return checkLabels("read_screen");
    }

    Status recognize() { return checkLabels("ocr_read_screen"); }

    Status click() {
        TRY(callOnSample("smart_click", {{"target", button}}));
        TRY(callOnSample("wait_for", {{"target", "Error: the company is missing"},
                                      {"timeout", int(effectTimeout.count())}}));
        return {};
    }

    Status type() {
        const QString text = "Zoë & Sons {7} Ω";
        TRY(callOnSample("smart_type", {{"target", field}, {"text", text}}));
        TRY(callOnSample("smart_click", {{"target", button}}));
        return awaitStored(text);
    }

    Status record() {
        std::atomic<bool> hasBegun = false;
        std::atomic<bool> isOver = false;
        CommandLineToolClient recorder(m_host, "doctor");
        recorder.onProgress = [&](const QString& progress) {
            hasBegun = hasBegun || progress.startsWith("Recording.");
        };
        auto recording = std::async(std::launch::async,
                                    [&] { return recorder.call("record", {}, [&] { return isOver.load(); }); });
        Status done = await([&] { return hasBegun.load(); }, "The recording did not begin.", windowTimeout);
        if (done)
            done = enterAsPerson("Ada");
        isOver = true;
        recording.wait();
        // A recording that did not begin may be the user's own.
        if (!hasBegun)
            return done;
        const auto saved = call("save_recording", {{"name", guideName}, {"app", guideName}});
        TRY(done);
        TRY(saved);
        // Anything else is the user's own input, which must not be replayed.
        for (const QJsonValue step : saved->value("data")["steps"].toArray())
            if (const QString said = step["description"].toString();
                !said.contains(field) && !said.contains(button))
                return Error{ErrorCode::Rejected,
                             "A step was recorded wrongly, or the mouse or keyboard was used."};
        return {};
    }

    Status replay() {
        TRY(call("replay",
                 {{"name", guideName}, {"app", guideName}, {"parameters", QJsonObject{{"company", "Grace"}}}}));
        return awaitStored("Grace");
    }

    QList<Finding> tryInterfaces() {
        QList<Finding> findings;
        for (const TreeProbe::Trial& trial : m_desktop.probe().tryInterfaces(sampleWindow(), field, button))
            findings << Finding::of(trial.name, trial.outcome, trial.success);
        return findings;
    }

private:
    QString contactsFile() const { return m_folder.filePath("contacts.txt"); }

    Window sampleWindow() const {
        for (const Window& window : m_desktop.ports().windows.windows().valueOr({}).all)
            if (window.pid == m_sample.pid && window.isApplication())
                return window;
        return {};
    }

    static Status await(const std::function<bool()>& condition, const QString& otherwise, Millis timeout) {
        TRY_SET(const bool holds, Context().waitUntil(condition, timeout, 20ms));
        return holds ? Status() : Error{ErrorCode::Timeout, otherwise};
    }

    Status awaitStored(const QString& company) const {
        return await(
            [&] {
                return ('\n' + readFile(contactsFile()).valueOr({})).contains('\n' + company.toUtf8() + ',');
            },
            "The window did not get the text as it was typed.", effectTimeout);
    }

    Result<QJsonObject> call(const QString& tool, const QJsonObject& arguments) const {
        CommandLineToolClient client(m_host, "doctor");
        client.onProgress = [](const QString&) {};
        auto reply = client.call(tool, arguments);
        if (!reply)
            return withoutScreenText(tool, wireName(reply.error().code));
        if (reply->value("isError").toBool())
            return withoutScreenText(tool, reply->value("code").toString());
        return reply;
    }

    Result<QJsonObject> callOnSample(const QString& tool, QJsonObject arguments = {}) const {
        arguments["processId"] = m_sample.pid;
        return call(tool, arguments);
    }

    Status checkLabels(const QString& tool) const {
        TRY_SET(const QJsonObject reply, callOnSample(tool));
        return reply.value("text").toString().contains(field)
                   ? Status()
                   : Error{ErrorCode::NotFound, QString("%1 missed the window's labels.").arg(tool)};
    }

    // Through a connection of this process, whose input the host takes for a person's.
    Status enterAsPerson(const QString& company) const {
        const auto send = [&](const QString& name) -> Status {
            const Desktop::Ports ports = m_desktop.ports();
            const Window window = sampleWindow();
            const auto started = Clock::now();
            TRY_SET(const Snapshot tree, ports.trees.read(window, {}, TreeScope::Showing, {}));
            // The recorder reads the window too, which takes long on a slow system.
            const Millis pause = timeBetweenActions + 2 * std::chrono::ceil<Millis>(Clock::now() - started);
            TRY(Context().pause(pause));
            const Node* node =
                tree.first([&](const Node& one) { return one.name == name && isInteractive(one.role); });
            TRY(node ? ports.input.click({node->bounds.centre()}, window.id, {})
                     : Error{ErrorCode::NotFound, name});
            TRY(Context().pause(pause));
            return name == field ? ports.input.type(company, window, {}, {}) : Status();
        };
        for (const QString& name : {field, button})
            if (const Status sent = send(name); !sent)
                return withoutScreenText("The input to record", wireName(sent.error().code));
        return awaitStored(company);
    }

    const HostRecord m_host;
    Desktop& m_desktop;
    const QTemporaryDir m_folder;
    Launcher::Process m_sample;
};

QList<Finding> describeSystem(const HostRecord& host) {
    QList<Finding> findings{
        {"program", true,
         QString("clawdcursor %1 with Qt %2, on %3")
             .arg(QCoreApplication::applicationVersion(), qVersion(), QSysInfo::prettyProductName())}};
    for (const Finding& finding : Platform::current().checkDesktop(host.desktop, Settings().stopKey, {}))
        if ((finding.name == "display" && finding.ok) || finding.name == "version")
            findings << Finding{finding.name, finding.ok, finding.detail, {}, false};
    return findings;
}

} // namespace

Result<QList<Finding>> runSelfTest(const Invocation& invocation) {
    TRY(offerConsent());
    TRY_SET(const HostRecord host, ensureHost(invocation.desktop()));
    TRY(Permission(host.name).mayAct());
    TRY_SET(const auto desktop, Platform::current().openDesktop(host.desktop));
    TRY(desktop->admission());
    printError("A small window opens for about 15 seconds. Leave the mouse and the keyboard alone.");
    const auto removeGuide = qScopeGuard([] { (void)GuideStore(dataPath("guides")).remove(guideName); });

    struct Check {
        QString name;
        Status (SelfTest::*run)();
        QString success;
        QString needs;
    };
    const QList<Check> checks{{"window", &SelfTest::open, "found and raised"},
                              {"reading", &SelfTest::read, "its tree has its labels", "window"},
                              {"ocr", &SelfTest::recognize, "its picture has its labels", "window"},
                              {"clicking", &SelfTest::click, "its button answered", "window"},
                              {"typing", &SelfTest::type, "it stored the text exactly", "clicking"},
                              {"recording", &SelfTest::record, "a text and a click were saved", "reading"},
                              {"replay", &SelfTest::replay, "it stored another text", "recording"}};
    QList<Finding> findings = describeSystem(host);
    SelfTest test(host, *desktop);
    QStringList passed{QString()};
    for (const Check& check : checks) {
        findings << (passed.contains(check.needs)
                         ? Finding::of(check.name, (test.*check.run)(), check.success)
                         : Finding{check.name, false,
                                   QString("Not tried, since it needs %1.").arg(check.needs)});
        if (findings.last().ok)
            passed << check.name;
    }
    if (passed.contains("window"))
        findings += test.tryInterfaces();
    return findings;
}

} // namespace clawd
