#pragma once

#include "core/guides/Recording.h"
#include "core/locate/Observer.h"
#include "core/model/ShownContent.h"
#include "recorder/identity/SideEffects.h"

namespace clawd {

// The desktop at one moment, as far as one window's steps care. The tree may be missing.
struct DesktopObservation {
    WindowList windows;
    View view;
    quint64 copies = 0; // The clipboard's generation.
};

// The most telling thing that happened between two states, of those that should happen again on any replay.
Consequence consequenceBetween(const DesktopObservation& before, const DesktopObservation& after,
                               const ParameterValues& typed);

// The same for a page that stayed at its address: the messages that appeared, or that nothing did.
Consequence consequenceBetween(const ShownContent& before, const ShownContent& after,
                               const ParameterValues& typed);

// Whether a recorded consequence has come about.
struct ConsequenceCheck {
    enum class Finding {
        Holds,
        Partly, // One of the recorded texts has appeared, and another is missing.
        Absent,
        AsBefore,  // It is there, but it was before the input too.
        Different, // Something of its kind has happened, which may be as good.
        Unknown,   // The window cannot be read.
    };
    Finding finding = Finding::Unknown;
    QString seen; // What shows that it holds, or what is there instead.
    WindowId opened = 0;
    bool isFinal = false; // Waiting cannot change the answer.

    // It neither shows that the step worked, nor that it failed.
    bool isInconclusive() const {
        return finding == Finding::Partly || finding == Finding::AsBefore || finding == Finding::Different;
    }
};
ConsequenceCheck checkConsequence(const Consequence& expected, const DesktopObservation& before,
                                  const DesktopObservation& now, const ParameterValues& values);
// For the kinds that need only texts, on any surface.
ConsequenceCheck checkShows(const Consequence& expected, const QStringList& before, const QStringList& now,
                            const ParameterValues& values);
ConsequenceCheck checkTitle(const Consequence& expected, const QString& before, const QString& now,
                            const ParameterValues& values);
// Consequences that do not need the tree show in the list of windows, which is far quicker to get.
bool needsTree(const Consequence& expected);

} // namespace clawd
