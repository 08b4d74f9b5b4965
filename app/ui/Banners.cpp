#include "app/ui/Banners.h"

#include "app/ui/Picker.h"
#include "core/base/Translation.h"

#include <QPushButton>

namespace clawd {

Banners::Banners(Session& session, const Commands& commands, Picker& picker)
    : m_session(session), m_picker(picker) {
    QVBoxLayout* column = makeColumn(this);
    for (Banner* banner : {m_problem, m_consent, m_paused, m_picking, m_frozen, m_past})
        column->addWidget(banner);

    Inspector& inspector = session.inspector;
    m_problem->addButton(tr("Dismiss"), [this] { m_problem->say({}); });
    m_consent->addButton(commands.setup->text(), [&commands] { commands.setup->trigger(); });
    // Placed away from Stop, so that a double click on Stop cannot resume.
    m_paused->addButton(commands.resume->text(), [&commands] { commands.resume->trigger(); })
        ->setObjectName("resume");
    m_frozen->addButton(tr("Unfreeze"), [&inspector] { inspector.returnToPresent(); });
    m_before = m_past->addButton(tr("Before"), [&inspector] { inspector.showPast(inspector.past(), false); });
    m_after = m_past->addButton(tr("After"), [&inspector] { inspector.showPast(inspector.past(), true); });
    m_after->setObjectName("after");
    for (QPushButton* button : {m_before, m_after})
        button->setCheckable(true);
    m_past->addButton(tr("Back to the present"), [&inspector] { inspector.returnToPresent(); })
        ->setObjectName("present");

    session.host.failed.add(this, [this](const QString& text) { reportProblem(translated(text)); });
    for (Notifier<>* change : {&session.host.changed, &inspector.modeChanged, &picker.changed})
        change->add(this, [this] { showState(); });
    showState();
}

void Banners::showState() {
    const auto sayIf = [](bool holds, Banner* banner, const QString& text) {
        banner->say(holds ? text : QString());
    };
    const HostState::Facts& facts = m_session.host.facts();
    const Inspector& inspector = m_session.inspector;
    sayIf(!facts.consent, m_consent, tr("You have not allowed clawdcursor to see and control this desktop."));
    sayIf(facts.paused, m_paused, tr("All actions are paused. Reading still works."));
    sayIf(m_picker.isPicking(), m_picking, tr("Point at an element and click to keep it. Esc ends picking."));
    sayIf(inspector.mode() == Inspector::Mode::Frozen, m_frozen,
          tr("Frozen: the panes keep this moment, whatever the application does."));
    sayIf(inspector.mode() == Inspector::Mode::Past, m_past,
          tr("A past action: the panes show what it saw and hit in “%1”.")
              .arg(m_session.inspection.scene().view.window.title.simplified().left(80)));
    m_before->setChecked(!inspector.showsAfter());
    m_after->setChecked(inspector.showsAfter());
    m_after->setEnabled(inspector.past() && !inspector.past()->after.image.isNull());
}

} // namespace clawd
