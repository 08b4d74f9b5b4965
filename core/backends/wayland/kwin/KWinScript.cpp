#include "core/backends/wayland/kwin/KWinScript.h"

#include "core/base/Files.h"

namespace clawd {

namespace {

// KWin gives up on a script's call after 25 s.
constexpr Millis longestIdle = 20s;
// A script answers within a frame or two, unless KWin has hung.
constexpr Millis answerTimeout = 5s;

const ObjectRef scripting{"org.kde.KWin", "/Scripting"};
constexpr const char* scriptingInterface = "org.kde.kwin.Scripting";
constexpr const char* scriptInterface = "org.clawdcursor.Script";

} // namespace

Result<std::unique_ptr<KWinScript>> KWinScript::load(const QByteArray& sessionBus, const QString& shortcut) {
    std::unique_ptr<KWinScript> script(new KWinScript);
    script->m_sessionBus = sessionBus;
    script->m_shortcut = shortcut.toUtf8();
    TRY_SET(script->m_bus, BusConnection::open(sessionBus, BusConnection::Peer::SessionBus));
    TRY_SET(script->m_kwin, script->m_bus->ownerOf(scripting.service));
    TRY_SET(const QByteArray source, readFile(":/kwin/script.js"));
    const QByteArray given = compactJson({{"host", QString(script->m_bus->name())}, {"shortcut", shortcut}});
    if (!script->m_file.open() || script->m_file.write("const given = " + given + ";\n" + source) < 0 ||
        !script->m_file.flush())
        return Error{ErrorCode::Unsupported,
                     QString("Cannot write KWin's script: %1.").arg(script->m_file.errorString())};
    if (!shortcut.isEmpty())
        script->m_bus->subscribe(QByteArray("interface='") + scriptInterface + '\'');
    TRY(script->start());
    return script;
}

Status KWinScript::start() {
    unload(*m_bus);
    const QByteArray path = QFile::encodeName(m_file.fileName());
    m_name = path + '-' + QByteArray::number(++m_starts);
    TRY(m_bus->ask(scripting, scriptingInterface, "loadScript", {path, m_name}));
    // KWin numbers a script's object path by how many are loaded, so paths collide. This call needs none: it
    // starts every script that is waiting.
    TRY(m_bus->ask(scripting, scriptingInterface, "start"));
    TRY(awaitAnswer());
    return {};
}

void KWinScript::unload(BusConnection& bus) const {
    if (!m_name.isEmpty())
        (void)bus.ask(scripting, scriptingInterface, "unloadScript", {m_name});
}

KWinScript::~KWinScript() {
    const auto bus = BusConnection::open(m_sessionBus, BusConnection::Peer::SessionBus);
    if (!bus)
        return;
    unload(**bus);
    if (!m_shortcut.isEmpty())
        (*bus)->broadcast(scriptInterface, "Left", {m_shortcut});
}

bool KWinScript::isFresh() const {
    return m_pendingCall && Clock::now() - m_lastCallAt < longestIdle;
}

Result<QJsonObject> KWinScript::awaitAnswer() {
    for (const auto start = Clock::now(); Clock::now() - start < answerTimeout;) {
        const auto message = m_bus->nextMessage(answerTimeout);
        if (!message)
            break;
        if (!message->is("Next") || message->source().service != m_kwin)
            continue;
        m_pendingCall = message;
        m_lastCallAt = Clock::now();
        TRY_SET(QJsonObject answer, parseJsonObject(message->argument(0).bytes(), "KWin's answer"));
        if (answer.contains("error"))
            return Error{ErrorCode::Unsupported,
                         "Our script failed in this KWin: " + answer["error"].toString()};
        return answer;
    }
    return Error{ErrorCode::NotResponding, "KWin is not responding."};
}

Result<QJsonObject> KWinScript::sendCommand(const QJsonObject& sendCommand) {
    if (const auto call = std::exchange(m_pendingCall, {}))
        m_bus->reply(*call, {compactJson(sendCommand)});
    return awaitAnswer();
}

// KWin sends a shortcut only to the script that registered it last, and to none once that one has gone. So a
// host relays each press ("Heard"), and announces its end ("Left") so that the others register again.
bool KWinScript::awaitPress(bool acceptsRelayed) {
    while (const auto message = m_bus->nextMessage()) {
        const bool isAboutOurKey = message->argument(0).bytes() == m_shortcut;
        if (message->is("Pressed") && message->source().service == m_kwin) {
            m_bus->reply(*message);
            if (!acceptsRelayed)
                return true;
            m_bus->broadcast(scriptInterface, "Heard", {m_shortcut});
        } else if (acceptsRelayed && isAboutOurKey && message->is("Heard")) {
            return true;
        } else if (isAboutOurKey && message->is("Left")) {
            (void)start();
        }
    }
    return false;
}

} // namespace clawd
