#include "app/ui/recordings/RecordingButtons.h"

#include "app/ui/kit/Controls.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace clawd {

RecordingButtons::RecordingButtons(UiServices uiServices)
    : m_uiServices(std::move(uiServices)), m_recorder(m_uiServices.recorderServices.recorder) {
    setLayout(makeRow({}, {}));
    layout()->setSpacing(0);
    m_pause = addButton("pauseRecording", Glyph::Pause, tr("Pause"),
                        [this] { m_recorder.setPaused(!m_recorder.state().isPaused); });
    m_undo =
        addButton("undoStep", Glyph::Undo, tr("Undo the last step"), [this] { m_recorder.undoLastStep(); });
    // Nothing on a private desktop can be pointed at from here.
    if (m_uiServices.onOwnDisplay)
        m_pointing = {
            addButton("pointAtCheck", Glyph::Good, tr("Add check"),
                      [this] { point(tr("Click the text that must be visible."), &PickedElement::check); }),
            addButton("pointAtReading", Glyph::Add, tr("Add reading"),
                      [this] { point(tr("Click the value to read."), &PickedElement::read); })};
    m_uiServices.runs.changed.add(this, [this] { showState(); });
    showState();
}

QAction* RecordingButtons::addButton(const char* name, Glyph glyph, const QString& text,
                                     const std::function<void()>& perform) {
    auto* action = new QAction(iconOf(glyph), text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, [this, perform] {
        failed({});
        perform();
    });
    QToolButton* button = makeToolButton(action, Qt::ToolButtonIconOnly);
    button->setObjectName(name);
    layout()->addWidget(button);
    return action;
}

void RecordingButtons::showState() {
    const Recorder::State& state = m_uiServices.runs.recorder();
    const bool records = state.phase == Recorder::Phase::Recording;
    setVisible(records);
    if (!records) {
        m_picker.setPicking(false);
        failed({});
    }
    m_pause->setIcon(state.isPaused ? iconOf(Glyph::Record, Tone::Bad) : iconOf(Glyph::Pause));
    m_pause->setText(state.isPaused ? tr("Resume") : tr("Pause"));
    for (QAction* action : QList{m_pause} + m_pointing)
        action->setEnabled(!m_wasPaused);
    m_undo->setEnabled(!m_wasPaused && !state.lastStep.isEmpty());
}

void RecordingButtons::point(const QString& prompt, Make make) {
    // The click that picks is no step.
    m_wasPaused = m_recorder.state().isPaused;
    m_recorder.setPaused(true);
    m_uiServices.runs.prompt(prompt);
    m_picker.pickOnce([this, make](const inspectorReads::PointerTarget& pointed) {
        if (pointed.window == 0)
            return endPointing();
        m_worker.run(
            [this, pointed](const Context& context) {
                return PickedElement::onDesktop(m_uiServices, pointed, context);
            },
            [this, make](const Result<PickedElement>& picked) { addStep(picked, make); });
    });
}

void RecordingButtons::addStep(const Result<PickedElement>& picked, Make make) {
    Recording trial;
    if (const Result<Step> step = picked ? ((*picked).*make)(trial) : picked.error())
        m_recorder.addStep(picked->window(), std::bind_front(make, *picked), picked->text());
    else
        failed(step.error().sentence());
    endPointing();
}

void RecordingButtons::endPointing() {
    m_recorder.setPaused(std::exchange(m_wasPaused, std::nullopt).value_or(false));
    m_uiServices.runs.prompt({});
}

} // namespace clawd
