#include "core/backends/wayland/kwin/KWinScript.h"

#include "core/base/Files.h"

namespace clawd {

namespace {

const DBusCall::Recipient scripting{"org.kde.KWin", "/Scripting", "org.kde.kwin.Scripting"};
constexpr const char* scriptInterface = "org.clawdcursor.Script";

} // namespace

Result<std::unique_ptr<KWinScript>> KWinScript::load(const QByteArray& sessionBus, const QString& shortcut) {
    std::unique_ptr<KWinScript> script(new KWinScript);
    script->m_sessionBus = sessionBus;
    script->m_shortcut = shortcut.toUtf8();
    TRY_SET(script->m_bus, BusClient::open(sessionBus));
    TRY_SET(script->m_kwin, script->m_bus->ownerOf(scripting.service));
    TRY_SET(const QByteArray source, readFile(":/kwin/script.js"));
    const QByteArray given = compactJson({{"host", QString(script->m_bus->ownName())}, {"shortcut", shortcut}});
    if (!script->m_file.open() || script->m_file.write("const given = " + given + ";\n" + source) < 0 ||
        !script->m_file.flush())
        return Error{ErrorCode::Unsupported,
                     QString("Cannot write KWin's script: %1.").arg(script->m_file.errorString())};
    if (!shortcut.isEmpty())
        TRY(script->m_bus->subscribe(QByteArray("interface='") + scriptInterface + '\''));
    TRY(script->start());
    return script;
}

Status KWinScript::start() {
    unload(*m_bus);
    const QByteArray path = QFile::encodeName(m_file.fileName());
    m_name = path + '-' + QByteArray::number(++m_starts);
    TRY(m_bus->ask(DBusCall::call(scripting, "loadScript", {path, m_name})));
    // Scripts' own addresses are numbered by how many are loaded, and so collide. This starts all that wait.
    TRY(m_bus->ask(DBusCall::call(scripting, "start")));
    TRY(awaitAnswer());
    return {};
}

void KWinScript::unload(BusClient& bus) const {
    if (!m_name.isEmpty())
        (void)bus.ask(DBusCall::call(scripting, "unloadScript", {m_name}));
}

KWinScript::~KWinScript() {
    const auto bus = BusClient::open(m_sessionBus);
    if (!bus)
        return;
    unload(**bus);
    if (!m_shortcut.isEmpty())
        (*bus)->send(DBusCall::signal(scriptInterface, "Left", {m_shortcut}));
}

Result<QJsonObject> KWinScript::awaitAnswer() {
    for (const auto deadline = Clock::now() + 5s; Clock::now() < deadline && m_bus->isConnected();) {
        const DBusCall letter = m_bus->next(50ms);
        if (!letter.is("Next") || letter.sender() != m_kwin)
            continue;
        m_waiting = letter;
        m_heardAt = Clock::now();
        TRY_SET(QJsonObject answer,
                parseJsonObject(letter.arguments().value(0).toByteArray(), "KWin's answer"));
        if (answer.contains("error"))
            return Error{ErrorCode::Unsupported,
                         "Our script failed in this KWin: " + answer["error"].toString()};
        return answer;
    }
    return Error{ErrorCode::NotResponding, "KWin is not responding."};
}

Result<QJsonObject> KWinScript::order(const QJsonObject& order) {
    m_bus->send(std::exchange(m_waiting, {}).reply({compactJson(order)}));
    return awaitAnswer();
}

// KWin gives a key to the script that asked last, and to none once that has gone. So hosts tell each other.
bool KWinScript::awaitPress(bool hearsOthers) {
    while (m_bus->isConnected()) {
        const DBusCall letter = m_bus->next(-1ms);
        const auto isNews = [&](const char* news) {
            return letter.is(news) && letter.arguments().value(0).toByteArray() == m_shortcut;
        };
        if (letter.is("Pressed") && letter.sender() == m_kwin) {
            m_bus->send(letter.reply());
            if (!hearsOthers)
                return true;
            m_bus->send(DBusCall::signal(scriptInterface, "Heard", {m_shortcut}));
        } else if (hearsOthers && isNews("Heard")) {
            return true;
        } else if (isNews("Left")) {
            (void)start();
        }
    }
    return false;
}

} // namespace clawd
