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
    // Scripts' own addresses are numbered by how many are loaded, and so collide. This starts all that wait.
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
    return m_waiting && Clock::now() - m_heardAt < longestIdle;
}

Result<QJsonObject> KWinScript::awaitAnswer() {
    for (const auto start = Clock::now(); Clock::now() - start < answerTimeout;) {
        const auto message = m_bus->nextMessage(answerTimeout);
        if (!message)
            break;
        if (!message->is("Next") || message->source().service != m_kwin)
            continue;
        m_waiting = message;
        m_heardAt = Clock::now();
        TRY_SET(QJsonObject answer, parseJsonObject(message->argument(0).bytes(), "KWin's answer"));
        if (answer.contains("error"))
            return Error{ErrorCode::Unsupported,
                         "Our script failed in this KWin: " + answer["error"].toString()};
        return answer;
    }
    return Error{ErrorCode::NotResponding, "KWin is not responding."};
}

Result<QJsonObject> KWinScript::order(const QJsonObject& order) {
    if (const auto call = std::exchange(m_waiting, {}))
        m_bus->reply(*call, {compactJson(order)});
    return awaitAnswer();
}

// KWin gives a key to the script that asked last, and to none once that has gone. So hosts tell each other.
bool KWinScript::awaitPress(bool hearsOthers) {
    while (const auto message = m_bus->nextMessage()) {
        const bool isAboutOurKey = message->argument(0).bytes() == m_shortcut;
        if (message->is("Pressed") && message->source().service == m_kwin) {
            m_bus->reply(*message);
            if (!hearsOthers)
                return true;
            m_bus->broadcast(scriptInterface, "Heard", {m_shortcut});
        } else if (hearsOthers && isAboutOurKey && message->is("Heard")) {
            return true;
        } else if (isAboutOurKey && message->is("Left")) {
            (void)start();
        }
    }
    return false;
}

} // namespace clawd
