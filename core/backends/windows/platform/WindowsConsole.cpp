#include "core/backends/windows/platform/WindowsConsole.h"

#include "core/backends/windows/native/MessageThread.h"
#include "core/backends/windows/native/Processes.h"
#include "core/base/Mailbox.h"

#include <QWinEventNotifier>

#include <fcntl.h>
#include <io.h>

namespace clawd::win {
namespace {

// Windows ends the process when a handler returns from a request other than Ctrl+C, or after 5 seconds.
constexpr Millis cleanUpTime = 4500ms;

std::atomic<bool> isCatching = false;

HANDLE endRequestEvent() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

void requestEnd() {
    if (!isCatching)
        TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    SetEvent(endRequestEvent());
}

BOOL WINAPI onConsoleRequest(DWORD request) {
    requestEnd();
    if (request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT)
        std::this_thread::sleep_for(cleanUpTime);
    return TRUE;
}

LRESULT CALLBACK onWindowMessage(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message != WM_CLOSE && !(message == WM_ENDSESSION && first))
        return DefWindowProcW(window, message, first, second);
    requestEnd();
    if (message == WM_ENDSESSION)
        std::this_thread::sleep_for(cleanUpTime);
    return 0;
}

Result<Subscription> makeHiddenWindow() {
    const WNDCLASSW type{.lpfnWndProc = onWindowMessage, .lpszClassName = L"clawdcursor end requests"};
    RegisterClassW(&type);
    return Subscription(
        CreateWindowW(type.lpszClassName, nullptr, 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr),
        DestroyWindow);
}

} // namespace

void ConsoleEndRequests::catchRequests(Kinds /*kinds*/) {
    if (!isCatching.exchange(true))
        SetConsoleCtrlHandler(onConsoleRequest, TRUE);
    if (!m_window)
        m_window = runMessageThread(makeHiddenWindow).valueOr(nullptr);
}

void ConsoleEndRequests::stopCatching() {
    if (isCatching.exchange(false))
        SetConsoleCtrlHandler(onConsoleRequest, FALSE);
}

void ConsoleEndRequests::raise() {
    SetEvent(endRequestEvent());
}

bool ConsoleEndRequests::hasArrived() const {
    return WaitForSingleObject(endRequestEvent(), 0) == WAIT_OBJECT_0;
}

void ConsoleEndRequests::onArrival(QObject* owner, std::function<void()> handler) {
    auto* notifier = new QWinEventNotifier(endRequestEvent(), owner);
    QObject::connect(notifier, &QWinEventNotifier::activated, owner, [notifier, handler = std::move(handler)] {
        notifier->setEnabled(false);
        handler();
    });
}

void ConsoleEndRequests::followParent() {
    const int parent = qEnvironmentVariableIntValue(parentVariable);
    if (parent == 0)
        return;
    qunsetenv(parentVariable);
    std::thread([process = owned(OpenProcess(SYNCHRONIZE, FALSE, parent))] {
        WaitForSingleObject(process.get(), INFINITE);
        requestEnd();
    }).detach();
}

bool ConsoleTerminal::isInteractive() const {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) &&
           GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) && GetConsoleWindow() != nullptr;
}

void ConsoleTerminal::discardTypedInput() {
    FlushConsoleInputBuffer(GetStdHandle(STD_INPUT_HANDLE));
}

Subscription ConsoleTerminal::hideTyping() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD shown = 0;
    GetConsoleMode(input, &shown);
    SetConsoleMode(input, shown & ~ENABLE_ECHO_INPUT);
    return {this, [input, shown](void*) {
                SetConsoleMode(input, shown);
                // The line end was hidden too.
                std::fputc('\n', stderr);
            }};
}

// Windows cannot tell when a pipe has input, so a thread waits for it.
void ConsoleTerminal::onInput(QObject* owner, std::function<void(const QByteArray&)> handler) {
    std::thread([mailbox = Mailbox(owner), handler = std::move(handler)] {
        for (DWORD count = 1; count > 0;) {
            QByteArray bytes(64 * 1024, Qt::Uninitialized);
            if (!ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes.data(), DWORD(bytes.size()), &count, nullptr))
                count = 0;
            mailbox.post(std::bind_front(handler, bytes.first(count)));
        }
    }).detach();
}

void prepareStandardStreams() {
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // Without a console, Qt would send its messages to a debugger.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        std::fputs((message + '\n').toUtf8().constData(), stderr);
    });
    // A host that inherited its client's pipe would keep that open after the client has ended.
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        SetHandleInformation(GetStdHandle(stream), HANDLE_FLAG_INHERIT, 0);
    // The console is the shell's too, which gets its code pages back.
    static const UINT input = GetConsoleCP();
    static const UINT output = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    });
}

} // namespace clawd::win
