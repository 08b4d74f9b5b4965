#pragma once

#include "core/model/Finding.h"
#include "core/ports/platform/Console.h"
#include "core/ports/platform/Desktop.h"
#include "core/ports/platform/PrivateDesktop.h"
#include "core/ports/reading/SecretStore.h"
#include "core/ports/reading/SystemConventions.h"
#include "core/ports/showing/Notifications.h"

#include <QProcessEnvironment>
#include <QSize>

namespace clawd {

// Everything that differs between operating systems. Only `app/host` and `app/cli` use it; the rest gets the
// ports that it hands out.
class Platform {
public:
    // Defined by the platform's folder, which core/backends/Platform.cmake picks.
    static Platform& current();
    virtual ~Platform() = default;

    // This process.

    // Call it first in `main`.
    virtual void prepareProcess() = 0;
    // Call it before the QApplication is made. Our windows go to the user's desktop, or to the served one if
    // that is private and the user has none.
    virtual void prepareWindows(const DesktopAddress& served) = 0;
    // If our windows lose their desktop, Qt ends the process without running destructors. While the result
    // lives, `cleanUp` is called just before that, on the GUI thread.
    virtual Subscription onWindowsLost(std::function<void()> cleanUp) = 0;
    virtual EndRequests& endRequests() = 0;
    virtual Terminal& terminal() = 0;

    struct SocketName {
        QString name;
        Subscription reservation;
    };
    // A name for a QLocalServer that no other user can take.
    virtual SocketName reserveSocketName() = 0;

    // Finding desktops.

    // The desktop that this process's windows are on.
    virtual DesktopAddress ownDesktop() const = 0;
    // The desktop that runs inside this one for older applications, or else the same desktop.
    virtual DesktopAddress nestedDesktopOf(const DesktopAddress& desktop) const = 0;
    // The default name of the desktop's host. It is equal for all addresses of one desktop.
    virtual QString hostNameFor(const DesktopAddress& desktop) const = 0;
    // The environment variables that a program must inherit to find the user's desktop.
    virtual QStringList sessionVariables() const = 0;
    // For a program that is to have this folder as its home, and still find the user's desktop.
    virtual void giveHome(QProcessEnvironment& environment, const QString& folder) const = 0;

    // Using them.

    virtual Result<std::unique_ptr<Desktop>> openDesktop(const DesktopAddress& desktop) = 0;
    // Call it on a thread that lives as long as the desktop should.
    virtual Result<std::unique_ptr<PrivateDesktop>> startPrivateDesktop(QSize size,
                                                                        const DesktopProfile& profile) = 0;
    // Hears the chord whichever window has the focus, for as long as the result lives. The functions are called
    // on another thread, and `released` may be empty.
    virtual Result<Subscription> watchKey(const DesktopAddress& desktop, const KeyChord& chord,
                                          std::function<void()> pressed, std::function<void()> released) = 0;
    // Whether the user must admit a program before it can use this desktop.
    virtual bool needsAdmission(const DesktopAddress& desktop) const = 0;
    // Installs what the user's desktop needs to admit this program.
    virtual Status requestAdmission() = 0;

    virtual const SystemConventions& conventions() const = 0;
    virtual std::unique_ptr<Notifications> makeNotifications() = 0;
    virtual SecretStore& secrets() = 0;

    // For `doctor`.

    // A running host passes its `ownAdmission`, since a desktop may admit a new connection and still refuse an
    // older one.
    virtual QList<Finding> checkDesktop(const DesktopAddress& desktop, const KeyChord& stopKey,
                                        const Status& ownAdmission) = 0;
    virtual Status canStartPrivateDesktop() const = 0;
};

} // namespace clawd
