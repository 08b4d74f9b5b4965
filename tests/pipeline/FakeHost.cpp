#include "FakeHost.h"

#include "core/base/Files.h"
#include "core/tools/BrowserTools.h"

namespace clawd::test {

Result<AssistantSnapshot> FakeRuntime::look(Pictures /*pictures*/, const Context& /*context*/) {
    QImage picture(640, 480, QImage::Format_RGB32);
    picture.fill(Qt::white);
    return AssistantSnapshot{.pictures = {picture},
                             .shots = {SentPicture::of({0, 0, 640, 480})},
                             .front = {.pid = 7, .process = "mail", .title = "Inbox"},
                             .handle = "window"};
}

Status FakeRuntime::send(const Input& /*input*/, const MarkedTarget& /*marked*/, const Context& /*context*/) {
    ++inputCount;
    return {};
}

Result<QString> FakeKeyring::read(const QString& key, const Context& /*context*/) {
    if (!m_secrets.contains(key))
        return Error{ErrorCode::NotFound, "There is no such secret."};
    return m_secrets[key];
}

Status FakeKeyring::write(const QString& key, const QString& secret, const Context& /*context*/) {
    m_secrets[key] = secret;
    return {};
}

Status FakeKeyring::remove(const QString& key, const Context& /*context*/) {
    m_secrets.remove(key);
    return {};
}

FakeHost::FakeHost()
    : settings(dataPath("settings.json")), guides(dataPath("guides")), log(dataPath("activity.jsonl")) {
    require(Permission::setConsent(true), "giving consent");
    addDesktopTools(registry, services);
    addBrowserTools(registry, services);
    approvals.onChange([this] {
        const auto request = approvals.pending();
        if (!request)
            return;
        requests << *request;
        if (m_person)
            m_person(request->id);
    });
}

Context FakeHost::newContext() {
    return {caller, ++m_lastJob, stopSource.get_token()};
}

ToolReply FakeHost::call(const QString& tool, const QJsonObject& arguments) {
    return dispatcher.run(tool, arguments, newContext());
}

ToolReply FakeHost::callRuntime(const QString& tool, const QJsonObject& arguments) {
    return dispatcher.run(*runtimeTools.registry().find(tool), arguments, newContext());
}

void FakeHost::answerWith(Answer answer, const std::function<void()>& meanwhile, Millis delay) {
    m_person = [this, answer, meanwhile, delay](const QString& id) {
        clock.after(delay, [this, answer, meanwhile, id] {
            if (meanwhile)
                meanwhile();
            approvals.answer(id, answer, "the person");
        });
    };
}

} // namespace clawd::test
