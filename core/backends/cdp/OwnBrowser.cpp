#include "core/backends/cdp/OwnBrowser.h"

#include "core/base/Files.h"
#include "core/base/Native.h"
#include "core/base/Text.h"

#include <QDir>
#include <QRegularExpression>
#include <QTcpServer>

namespace clawd {
namespace {

constexpr Millis longestIdleStart = 4s;

QString startOfFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(64 << 10)) : QString();
}

bool isPortFree(quint16 port) {
    return QTcpServer().listen(QHostAddress::LocalHost, port);
}

} // namespace

OwnBrowser::OwnBrowser(AppCatalog& apps, Spawn spawn, const QString& privateDesktop,
                       std::function<Result<bool>()> usesPipe)
    : m_apps(apps), m_spawn(std::move(spawn)), m_usesPipe(std::move(usesPipe)),
      m_isPrivate(!privateDesktop.isEmpty()), m_name(m_isPrivate ? privateDesktop : "default"),
      m_log(dataPath("browser/" + m_name + ".log")) {}

std::optional<QUrl> OwnBrowser::lastAddress() const {
    static const QRegularExpression announcement(
        R"(DevTools listening on (ws://(127\.0\.0\.1|\[::1\]):\d+/\S+)\r?\n)");
    const auto found = announcement.match(startOfFile(m_log));
    return found.hasMatch() ? std::optional(QUrl(found.captured(1))) : std::nullopt;
}

Error OwnBrowser::pipeFailure() const {
    const QString said = startOfFile(m_log).simplified().right(400);
    return {ErrorCode::Unsupported,
            QString("The browser did not answer on its pipe. %1")
                .arg(said.isEmpty() ? "It gave no reason." : "It said: " + quoted(said, 400)),
            "If one of its windows is still open from before, close it. A policy or a sandbox may also forbid "
            "--remote-debugging-pipe."};
}

Result<Application> OwnBrowser::installed() const {
    for (const char* name :
         {"chrome", "edge", "google-chrome", "chromium", "chromium-browser", "microsoft-edge"})
        if (auto browser = m_apps.resolve(name, {}))
            return browser;
    return Error{ErrorCode::Unsupported, "None of Chromium, Chrome and Edge is installed.",
                 "On Debian, run: sudo apt install chromium. To use Firefox instead, start it with open_app, "
                 "and use the desktop tools."};
}

QString OwnBrowser::profileFolder(const Application& browser) const {
    // A snap may not open hidden folders, but has one of its own.
    for (const QString& word : browser.command)
        if (word.contains("/snap/bin/"))
            return QDir::home().filePath(
                QString("snap/%1/common/clawdcursor/%2").arg(word.section('/', -1), m_name));
    return dataPath("browser/" + m_name + '/' + browser.command.first().section('/', -1));
}

Result<CdpAddress> OwnBrowser::start(const Context& context) {
    TRY_SET(Application browser, installed());
    const QString profile = profileFolder(browser);
    TRY(writePrivateFile(m_log, {}));
    TRY(makePrivateFolder(profile));
    TRY_SET(browser.takesPipe, m_usesPipe());
    const quint16 port = !m_isPrivate && isPortFree(defaultDebuggingPort) ? defaultDebuggingPort : 0;
    browser.command << "--user-data-dir=" + profile
                    << (browser.takesPipe ? "--remote-debugging-pipe"
                                          : QString("--remote-debugging-port=%1").arg(port))
                    << "--force-renderer-accessibility"
                    << "--no-first-run"
                    << "--no-default-browser-check"
                    << "--hide-crash-restore-bubble"
                    << "--disable-backgrounding-occluded-windows";
    // Nobody is there to unlock a private desktop's keyring, and no page loads until then.
    if (m_isPrivate)
        browser.command << "--password-store=basic";
    // As root it has no sandbox to give up: it refuses to start without this.
    if (native::isRoot())
        browser.command << "--no-sandbox";
    browser.command << "about:blank";
    TRY_SET(const Launcher::Process process, m_spawn(browser, m_log));
    if (browser.takesPipe)
        return CdpAddress{.pipe = process.pipe};

    const auto started = Clock::now();
    auto lastAtWork = started;
    std::optional<QUrl> address;
    const auto isDecided = [&] {
        // A launcher that ends well may have left the browser running.
        const bool failed = process.exitCode().value_or(0) != 0;
        address = lastAddress();
        if (address || failed || startOfFile(m_log).contains("DevTools remote debugging"))
            return true;
        if (process.isBusy())
            lastAtWork = Clock::now();
        return Clock::now() - started > longestIdleStart && Clock::now() - lastAtWork > 1s;
    };
    TRY(context.waitUntil(isDecided, longestBrowserStart, 50ms));
    if (address)
        return CdpAddress{*address};

    const std::optional<int> code = process.exitCode();
    // Left running, it would swallow the next start.
    if (!code)
        process.terminate();
    const QString said = startOfFile(m_log).simplified().right(400);
    return Error{ErrorCode::Unsupported,
                 QString("%1 opened no debugging port%2. %3")
                     .arg(browser.name, code ? QString(" and ended with exit code %1").arg(*code) : QString(),
                          said.isEmpty() ? "It gave no reason." : "It said: " + quoted(said, 400)),
                 code == 0 ? QString("If a window with the profile %1 is open, close it.").arg(profile)
                           : QString("A policy or its launcher may forbid --remote-debugging-port.")};
}

} // namespace clawd
