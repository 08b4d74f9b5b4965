#pragma once

#include "app/inspect/recordings/RunMonitor.h"
#include "app/ui/kit/Controls.h"
#include "app/ui/recordings/FormDialog.h"

#include <QCoreApplication>
#include <QPointer>

class QHBoxLayout;
class QPushButton;

namespace clawd {

struct UiServices;

// Shows above all windows, on every workspace, for as long as something is recorded, replayed or shown. It
// never takes the focus, moves out of a step's way, and can be dragged.
class RunBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunBar)

public:
    // It avoids the steps' targets only if it is `onSameDesktop` as they are.
    RunBar(RunMonitor& runs, bool onSameDesktop);

    void addRecordingButtons(const UiServices& uiServices);

    // The area that the bar covers, which is empty once it is hidden.
    Notifier<ScreenRect> placed;

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    void showState();
    void showQuestion(const FlowQuestion& question);
    void askForValue(const FlowQuestion& question);
    void fitAndShow(bool isWide);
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
    QPushButton* m_decline;
    QPushButton* m_continue;
    QPushButton* m_stop;
    QHBoxLayout* m_row = nullptr;
    QString m_pointingProblem;
    QPointer<FormDialog> m_valueDialog;
    int m_askedSerial = 0;
    QPoint m_dragOffset;
};

} // namespace clawd
