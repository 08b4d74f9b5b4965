#pragma once

#include "app/inspect/recordings/RunMonitor.h"
#include "app/ui/kit/Controls.h"

#include <QCoreApplication>

class QPushButton;

namespace clawd {

// Shows above all windows, on every workspace, for as long as something is recorded, replayed or shown. It
// never takes the focus, moves out of a step's way, and can be dragged.
class RunBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunBar)

public:
    // It avoids the steps' targets only if it is `onSameDesktop` as they are.
    RunBar(RunMonitor& runs, bool onSameDesktop);

    // The area that the bar covers, which is empty once it is hidden.
    Notifier<ScreenRect> placed;

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    void showState();
    void display(Glyph glyph, Tone tone, const QString& heading, const QString& detail);
    QList<QPoint> candidatePositions() const;
    ScreenRect areaAt(QPoint place) const;
    void avoid(const StepGeometry& stepGeometry);

    RunMonitor& m_runs;
    Tone m_tone = Tone::Plain;
    IconView* m_icon = new IconView({}, 18);
    Label* m_heading = new Label;
    Label* m_detail = new Label({}, Tone::Plain, Label::Fit::Elide);
    Label* m_problem = new Label({}, Tone::Warning, Label::Fit::Wrap);
    QPushButton* m_skip;
    QPushButton* m_help;
    QPushButton* m_stop;
    QPoint m_dragOffset;
};

} // namespace clawd
