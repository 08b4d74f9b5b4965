#include "app/cli/HostProcess.h"

#include "app/cli/Terminal.h"
#include "app/host/Host.h"
#include "app/ui/kit/Icons.h"
#include "app/ui/kit/Language.h"
#include "app/ui/kit/Theme.h"
#include "core/base/Files.h"

#include <QApplication>
#include <QRegularExpression>

namespace clawd {
namespace {

class HostProcess {
public:
    HostProcess(const HostLaunch& launch, std::unique_ptr<FileLock> claim)
        : m_launch(launch), m_claim(std::move(claim)) {}

    Result<int> run() {
        m_platform.endRequests().catchRequests(EndRequests::Kinds::InterruptsAndHangUp);
        if (m_launch.privateSize) {
            TRY_SET(m_privateDesktop, m_platform.startPrivateDesktop(*m_launch.privateSize, m_launch.profile));
        }
        HostRecord record = m_launch.record;
        record.desktop = m_privateDesktop ? m_privateDesktop->address() : m_platform.ownDesktop();
        TRY_SET(auto backends, Backends::load(record.desktop));
        startApplication(record.desktop);

        m_host = std::make_unique<Host>(record, std::move(backends), m_launch.model);
        m_host->setStopListener([this] { m_platform.endRequests().raise(); });
        TRY(m_host->start(m_launch.onDemand));
        announce();
        if (m_launch.opensWindow) {
            m_host->endWithWindow();
            m_host->showWindow();
        }
        const Subscription lossWatch = m_platform.onWindowsLost([this] { exitAfterLosingWindows(); });
        const int exitCode = QApplication::exec();
        // However the end came about, a frozen private desktop must not hold up the cleaning.
        const bool wasAskedToEnd = m_platform.endRequests().hasArrived();
        m_platform.endRequests().raise();
        if (const Status desktop = privateDesktopStatus(); !desktop && !wasAskedToEnd) {
            m_host->logFailure(desktop.error());
            return desktop.error();
        }
        return exitCode;
    }

private:
    void startApplication(const DesktopAddress& served) {
        m_platform.prepareWindows(served);
        m_application = std::make_unique<QApplication>(m_argumentCount, &m_program);
        QApplication::setQuitOnLastWindowClosed(false);
        QApplication::setWindowIcon(productIcon().pixmap(128));
        installLanguage(m_launch.preferences.language);
        applyTheme(m_launch.preferences.theme);
        const auto quit = [] { QCoreApplication::exit(); };
        m_platform.endRequests().onArrival(m_application.get(), quit);
        if (m_launch.endsWithInput)
            m_platform.terminal().onInput(m_application.get(), [this](const QByteArray& input) {
                if (input.isEmpty())
                    m_platform.endRequests().raise();
            });
        if (m_privateDesktop)
            m_privateDesktop->onFailure(
                [quit, mailbox = Mailbox(m_application.get())](const Error&) { mailbox.post(quit); });
    }

    void announce() const {
        const HostRecord& record = m_host->record();
        printLine(QString("clawdcursor %1 serves the desktop \"%2\" on %3")
                      .arg(QCoreApplication::applicationVersion(), record.name, record.address()));
        printLine("Bridge: " + record.bridgeAddress());
        printLine("Token: " + dataPath("token"));
        if (m_privateDesktop)
            printLine("Private desktop: " + m_privateDesktop->howToJoin());
        if (const Status allowed = Permission(record.name).mayAct(); !allowed)
            printError(allowed.error().sentence());
    }

    Status privateDesktopStatus() const { return m_privateDesktop ? m_privateDesktop->status() : Status(); }

    // Called from inside Qt's event loop, which cannot be returned to once the host is gone.
    [[noreturn]] void exitAfterLosingWindows() {
        const Status desktop = privateDesktopStatus();
        const Error cause =
            desktop ? Error{ErrorCode::NotResponding, "The host's desktop has ended.", "Start the host again."}
                    : desktop.error();
        const bool wasAskedToEnd = m_platform.endRequests().hasArrived();
        m_host->logFailure(cause);
        m_host.reset();
        m_privateDesktop.reset();
        printFailure(cause.sentence());
        m_claim.reset();
        std::_Exit(wasAskedToEnd ? 0 : 1);
    }

    Platform& m_platform = Platform::current();
    const HostLaunch& m_launch;
    int m_argumentCount = 1;
    char* m_program = m_launch.program;
    // These end in the reverse order.
    std::unique_ptr<FileLock> m_claim;
    std::unique_ptr<PrivateDesktop> m_privateDesktop;
    std::unique_ptr<QApplication> m_application;
    std::unique_ptr<Host> m_host;
};

} // namespace

Result<int> runHostProcess(const HostLaunch& launch, std::unique_ptr<FileLock> claim) {
    return HostProcess(launch, std::move(claim)).run();
}

std::optional<QSize> parseSize(const QString& text) {
    static const QRegularExpression shape(R"(\A([0-9]{3,4})[xX]([0-9]{3,4})\z)");
    const auto match = shape.match(text.trimmed());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return size == size.expandedTo({320, 240}).boundedTo({8192, 8192}) ? std::optional(size) : std::nullopt;
}

} // namespace clawd
