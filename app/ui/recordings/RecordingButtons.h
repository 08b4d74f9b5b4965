#pragma once

#include "app/inspect/recordings/PickedElement.h"
#include "app/ui/Picker.h"
#include "app/ui/kit/Icons.h"

#include <QAction>
#include <QWidget>

namespace clawd {

// The part of the bar with which the person pauses a recording, takes a step back, or points at something to
// check or to read.
class RecordingButtons : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RecordingButtons)

public:
    explicit RecordingButtons(UiServices uiServices);

    // Why the last thing that was pointed at made no step. Empty once that no longer matters.
    Notifier<QString> failed;

private:
    using Make = Result<Step> (PickedElement::*)(Recording&) const;
    QAction* addButton(const char* name, Glyph glyph, const QString& text,
                       const std::function<void()>& perform);
    void showState();
    void point(const QString& prompt, Make make);
    void addStep(const Result<PickedElement>& picked, Make make);
    void endPointing();

    const UiServices m_uiServices;
    Recorder& m_recorder;
    Picker m_picker{m_uiServices, *this};
    QAction* m_pause;
    QAction* m_undo;
    QList<QAction*> m_pointing;
    std::optional<bool> m_wasPaused; // Set while the person points.
    Worker m_worker;
};

} // namespace clawd
