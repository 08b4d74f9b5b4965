#include "app/ui/panes/AgentViewPane.h"

#include "app/inspect/Locators.h"
#include "app/ui/panes/EmptyReasons.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QShowEvent>
#include <QToolButton>

namespace clawd {

AgentViewPane::AgentViewPane(Session& session)
    : m_session(session), m_tool(new QComboBox), m_onlyWindow(new QCheckBox(tr("Only this window"))),
      m_runner(session.uiServices.dispatcher) {
    m_tool->setObjectName("agentTool");
    m_tool->setAccessibleName(tr("Reading tool"));
    m_tool->addItems({"read_screen", "smart_read", "ocr_read_screen", "desktop_screenshot"});
    m_onlyWindow->setChecked(true);
    auto* again = new QAction(iconOf(Glyph::Refresh), tr("Read again"), this);
    setFocusProxy(m_tool);

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_tool, m_onlyWindow, nullptr, makeToolButton(again)}, {8, 4, 8, 4}));
    column->addWidget(m_covered);
    column->addWidget(m_reply, 1);
    m_covered->addButton(tr("Raise it and read"), [this] { read(true); });

    connect(m_tool, &QComboBox::currentIndexChanged, this, [this] { read(); });
    connect(m_onlyWindow, &QCheckBox::toggled, this, [this] { read(); });
    connect(again, &QAction::triggered, this, [this] { read(); });
    session.inspection.sceneChanged.add(this, [this] {
        const WindowId window = m_session.inspection.scene().view.window.id;
        if (window == 0 || (window != m_window && isVisible()))
            read();
    });
}

void AgentViewPane::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        read();
}

// Without a process the tree tools would read the active window, which is ours.
ToolCall AgentViewPane::call() const {
    ToolCall made{m_tool->currentText()};
    if (m_onlyWindow->isChecked() || !m_onlyWindow->isEnabled())
        made.arguments["processId"] = m_session.inspection.scene().view.window.pid;
    return made;
}

void AgentViewPane::read(bool raiseFirst) {
    m_window = m_session.inspection.scene().view.window.id;
    m_onlyWindow->setEnabled(m_tool->currentText() == "ocr_read_screen" ||
                             m_tool->currentText() == "desktop_screenshot");
    const auto reason = EmptyReasons::forWindow(m_session.inspection);
    m_reply->explain(reason.value_or(EmptyReason{Glyph::Clock, tr("Reading…")}));
    const Scene& scene = m_session.inspection.scene();
    const bool missesSome = !raiseFirst && !scene.covers.isEmpty() && m_tool->currentText() != "read_screen";
    m_covered->say(missesSome
                       ? tr("The window is covered. Tools see only what is on top, and this window as grey.")
                       : QString());
    if (reason)
        return m_runner.cancel();
    m_runner.run(raiseFirst ? QList{focusCall(scene.view.window), call()} : QList{call()},
                 [this](const ToolReply& reply) {
                     if (m_window != 0)
                         m_reply->showReply(reply);
                 });
}

} // namespace clawd
