#pragma once

#include "FakeBrowser.h"
#include "FakeClock.h"
#include "FakeDesktop.h"
#include "core/agent/assistant/RuntimeTools.h"
#include "core/runtime/Dispatcher.h"
#include "recorder/replay/Replayer.h"
#include "tests/support/Checks.h"

#include <QTemporaryDir>

namespace clawd::test {

// A runtime that shows one window, and notes what it is sent.
class FakeRuntime : public RemoteAssistantPort {
public:
    int inputCount = 0;

private:
    Result<AssistantSnapshot> look(Pictures pictures, const Context& context) override;
    Result<MarkedTarget> find(const AssistantSnapshot&, const Mark&, const Context&) override {
        return MarkedTarget();
    }
    Status point(const MarkedTarget&, bool, const Context&) override { return {}; }
    Status type(const MarkedTarget&, const QString&, const Context&) override { return {}; }
    Status send(const Input& input, const MarkedTarget& marked, const Context& context) override;
};

class FakeKeyring : public SecretStore {
    Result<QString> read(const QString& key, const Context& context) override;
    Status write(const QString& key, const QString& secret, const Context& context) override;
    Status remove(const QString& key, const Context& context) override;

    QHash<QString, QString> m_secrets;
};

// The home is a new folder while this lives.
class TemporaryHome {
public:
    TemporaryHome() { qputenv(m_variable, m_folder.path().toLocal8Bit()); }
    ~TemporaryHome() { qputenv(m_variable, m_former); }

private:
    const char* const m_variable = qEnvironmentVariableIsSet("USERPROFILE") ? "USERPROFILE" : "HOME";
    const QByteArray m_former = qgetenv(m_variable);
    const QTemporaryDir m_folder;
};

// The real dispatcher, tools, gate, verifier and replayer, over fake surfaces and a fake clock.
class FakeHost : public testing::Test {
protected:
    FakeHost();

    ToolReply call(const QString& tool, const QJsonObject& arguments = {});
    ToolReply click(const QString& name) { return call("smart_click", {{"target", name}}); }
    ToolReply callRuntime(const QString& tool, const QJsonObject& arguments = {});
    // Of a new job, which `stopSource` stops.
    Context newContext();

    // The person gives this answer to every request, after the delay and once `meanwhile` has run.
    void answerWith(Answer answer, const std::function<void()>& meanwhile = {}, Millis delay = 1s);

    TemporaryHome home;
    FakeClock clock;
    FakeDesktop desktop;
    FakeBrowser browser;
    FakeRuntime runtime;
    FakeKeyring keyring;
    QList<ApprovalRequest> requests; // All that were made.
    std::stop_source stopSource;
    Caller caller{"test", "the test"};

    Permission permission{"fake"};
    const SettingsFile settings;
    Approvals approvals;
    const Observer observer{desktop.readPorts(), [] { return QStringList{"eng"}; }};
    ElementIds ids;
    const Locator locator{observer, ids};
    Gate gate{permission, settings, observer.readPorts().conventions, approvals};
    DesktopSurface desktopSurface{observer, ids, desktop.actionPorts()};
    PageLocator pageLocator{browser, ids};
    PageSurface pageSurface{pageLocator, browser};
    RuntimeTools runtimeTools{runtime, gate};
    const GuideStore guides;
    ActivityLog log;
    ToolRegistry registry;
    Dispatcher dispatcher{registry, permission, gate, log};
    const ToolServices services{observer,   ids,    locator, gate,        desktopSurface,
                                dispatcher, guides, browser, pageLocator, pageSurface};
    Replayer replayer{services, keyring};

private:
    std::function<void(const QString& id)> m_person;
    quint64 m_lastJob = 1000;
};

inline testing::AssertionResult failsWith(const ToolReply& reply, ErrorCode code) {
    return testing::AssertionResult(reply.failure == code) << reply.resultWord() << ": " << reply.fullText();
}

inline testing::AssertionResult endsAs(const ToolReply& reply, const QString& resultWord) {
    return testing::AssertionResult(reply.resultWord() == resultWord)
           << reply.resultWord() << ": " << reply.fullText();
}

} // namespace clawd::test
