#include "app/ui/panes/ConsolePane.h"

#include "app/inspect/Locators.h"
#include "app/ui/panes/ArgumentForm.h"
#include "app/ui/panes/CopyButton.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>
#include <QSplitter>

namespace clawd {

ConsolePane::ConsolePane(Session& session)
    : m_session(session), m_tool(new QComboBox),
      m_focusFirst(new QCheckBox(tr("Focus the inspected window first"))), m_run(new QPushButton),
      m_scroller(new QScrollArea), m_runner(session.uiServices.dispatcher) {
    QStringList names = session.uiServices.registry.names();
    names.sort();
    m_tool->addItems(names);
    m_tool->setCurrentText("find_element");
    m_tool->setAccessibleName(tr("Tool"));
    m_tool->setObjectName("consoleTool");
    m_run->setObjectName("run");
    m_focusFirst->setChecked(true);
    m_focusFirst->setToolTip(tr("Tools work on the active window, and that would be this one."));
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setWidgetResizable(true);
    auto* copy = new CopyButton(session.uiServices);
    copy->offer("%1", [this] { return call(); });
    setFocusProxy(m_tool);

    auto* request = new QWidget;
    QVBoxLayout* column = makeColumn(request);
    column->addLayout(makeRow({m_tool, m_focusFirst, nullptr, copy, m_run}, {10, 6, 10, 4}));
    column->addWidget(m_scroller, 1);
    auto* halves = new QSplitter;
    halves->setHandleWidth(1);
    halves->setChildrenCollapsible(false);
    halves->addWidget(request);
    halves->addWidget(m_reply);
    halves->setSizes({5000, 5000});
    makeColumn(this)->addWidget(halves);

    connect(m_tool, &QComboBox::currentIndexChanged, this, [this] { showForm(); });
    connect(m_run, &QPushButton::clicked, this, [this] { runOrCancel(); });
    const auto reset = [this] {
        m_reply->explain({Glyph::Run, tr("Run a tool to see its reply"),
                          tr("It is checked, approved and logged like any other call.")});
    };
    session.host.changed.add(this, [this, reset] {
        if (!m_session.host.facts().consent)
            reset();
    });
    reset();
    showForm();
    showRunButton();
}

void ConsolePane::showForm() {
    const ToolSpec tool = m_session.uiServices.registry.find(m_tool->currentText()).valueOr({});
    m_form = new ArgumentForm(tool, [this] {
        if (!m_runner.isBusy())
            runOrCancel();
    });
    m_scroller->setWidget(m_form);
    QWidget* previous = m_focusFirst;
    for (QWidget* field : m_form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (field->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(previous, field), field);
}

ToolCall ConsolePane::call() const {
    return {m_tool->currentText(), m_form->arguments()};
}

void ConsolePane::showRunButton() {
    m_run->setText(m_runner.isBusy() ? tr("Cancel") : tr("Run"));
    m_run->setIcon(iconOf(m_runner.isBusy() ? Glyph::Stop : Glyph::Run));
}

void ConsolePane::runOrCancel() {
    if (m_runner.isBusy())
        return m_runner.cancel();
    QList<ToolCall> calls{call()};
    const Window& target = m_session.inspection.scene().view.window;
    const bool reads =
        m_session.uiServices.registry.find(calls.first().tool).valueOr({}).kind == ToolSpec::Kind::Reads;
    // Focusing is an action and fails during a pause, which must not block a reading tool.
    if (m_focusFirst->isChecked() && target.id != 0 && !(reads && m_session.host.facts().paused))
        calls.prepend(focusCall(target));
    m_reply->explain({Glyph::Clock, tr("Running…")});
    m_runner.run(calls, [this](const ToolReply& reply) {
        m_reply->showReply(reply);
        showRunButton();
    });
    showRunButton();
}

} // namespace clawd
