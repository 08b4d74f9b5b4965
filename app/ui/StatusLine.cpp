#include "app/ui/StatusLine.h"

#include <QPainter>

#include <algorithm>

namespace clawd {

StatusLine::StatusLine(Session& session) : m_session(session) {
    const UiServices& uiServices = session.uiServices;
    QString address = uiServices.port == 0 ? QString() : QString("127.0.0.1:%1").arg(uiServices.port);
    if (!uiServices.privateName.isEmpty())
        address = tr("%1, private desktop “%2”").arg(address, uiServices.privateName);
    auto* where = new Label(address, Tone::Quiet);
    where->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_state->setObjectName("hostState");
    setSizeGripEnabled(false);
    for (Label* label : {where, m_clients, m_state, m_tree, m_text}) {
        label->setContentsMargins(6, 1, 10, 1);
        label == m_tree || label == m_text ? addPermanentWidget(label) : addWidget(label);
    }
    session.host.changed.add(this, [this] { showHost(); });
    for (Notifier<>* change :
         {&session.inspection.sceneChanged, &session.inspection.readingChanged, &session.host.checksChanged})
        change->add(this, [this] { showCapabilities(); });
    showHost();
    showCapabilities();
}

void StatusLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, 0, width(), 1, palette().mid());
}

void StatusLine::showHost() {
    const HostState::Facts& facts = m_session.host.facts();
    m_clients->setText(tr("MCP and command-line clients: %1").arg(facts.clients));
    if (!facts.consent)
        m_state->setText(tr("No consent"));
    else if (facts.paused)
        m_state->setText(tr("Paused"));
    else
        m_state->setText(facts.approvalWaiting ? tr("An approval is waiting") : tr("Ready"));
    m_state->setTone(!facts.consent || facts.paused || facts.approvalWaiting ? Tone::Warning : Tone::Good);
}

void StatusLine::showCapabilities() {
    const auto fails = [this](const QString& name) {
        return std::ranges::any_of(m_session.host.checks(),
                                   [&](const Finding& check) { return check.name == name && !check.ok; });
    };
    const auto say = [](Label* label, const QString& text, bool fine) {
        label->setText(text);
        label->setTone(fine ? Tone::Quiet : Tone::Warning);
    };
    const Scene& scene = m_session.inspection.scene();
    if (fails("accessibility"))
        say(m_tree, tr("Tree: unavailable"), false);
    else if (!scene.readMs)
        say(m_tree, {}, true);
    else if (scene.problem)
        say(m_tree, tr("Tree: not responding"), false);
    else
        say(m_tree, scene.view.noTree ? tr("Tree: none") : tr("Tree: OK"), !scene.view.noTree);

    const OcrResult& reading = m_session.inspection.reading();
    if (fails("ocr") || (reading.problem && !m_session.inspection.picture().problem))
        say(m_text, tr("OCR: unavailable"), false);
    else
        say(m_text, m_session.host.checks().isEmpty() ? QString() : tr("OCR: OK"), true);
}

} // namespace clawd
