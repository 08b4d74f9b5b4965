#include "app/ui/dialogs/SetupDialog.h"

#include "core/base/Translation.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace clawd {

SetupDialog::SetupDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_host(session.host), m_consent(new QPushButton), m_checks(new QScrollArea) {
    setObjectName("setup");
    setWindowTitle(tr("Consent and checks"));
    auto* heading = new Label(tr("Eyes and hands on this desktop"));
    heading->makeHeading(1.3);
    auto* promise =
        new Label(tr("With your consent, programs and AI agents that run as you can read your screen "
                     "and use your mouse, keyboard and clipboard through clawdcursor. Sending, "
                     "deleting, paying and running commands wait for your approval, and %1 stops "
                     "everything.")
                      .arg(session.uiServices.stopKey.text()),
                  Tone::Plain, Label::Fit::Wrap);
    m_consent->setObjectName("consent");
    m_consent->setMinimumHeight(28);
    m_consentText->makeHeading();
    QHBoxLayout* consent = makeRow({m_consentIcon, m_consentText, m_consent}, {});
    consent->setStretch(1, 1);
    m_checks->setWidgetResizable(true);
    m_checks->setAccessibleName(tr("Checks"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* again = buttons->addButton(tr("Check again"), QDialogButtonBox::ActionRole);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(14);
    column->addLayout(makeRow({new IconView(productIcon(), 36), heading, nullptr}, {}));
    column->addWidget(promise);
    column->addLayout(consent);
    column->addWidget(m_checks, 1);
    column->addWidget(buttons);
    resize(620, 450);
    // A stray Enter or Space must not give consent.
    m_consent->setAutoDefault(false);
    m_close = buttons->button(QDialogButtonBox::Close);
    m_close->setObjectName("closeSetup");
    m_close->setFocus();

    connect(m_consent, &QPushButton::clicked, this, [this] {
        m_host.setConsent(!m_host.facts().consent);
        m_close->setFocus();
    });
    connect(again, &QPushButton::clicked, this, [this] { m_host.runChecks(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_host.changed.add(this, [this] { showConsent(); });
    m_host.checksChanged.add(this, [this] { showChecks(); });
    showConsent();
    showChecks();
}

void SetupDialog::showConsent() {
    const bool given = m_host.facts().consent;
    m_consentIcon->setIcon(given ? iconOf(Glyph::Good, Tone::Good) : iconOf(Glyph::Lock, Tone::Warning));
    m_consentText->setText(given ? tr("You have given your consent.")
                                 : tr("Until you allow it, nothing is read or done."));
    m_consent->setText(given ? tr("Withdraw consent") : tr("Allow desktop control"));
    m_close->setText(given ? tr("Continue") : tr("Not now"));
}

QString SetupDialog::titleOf(const Finding& check) {
    const QHash<QString, QString> titles{{"display", tr("Display")},
                                         {"window manager", tr("Window manager")},
                                         {"compositor", tr("Compositor")},
                                         {"screenshots", tr("Screenshots")},
                                         {"limits", tr("Limits")},
                                         {"accessibility", tr("Accessibility")},
                                         {"stop key", tr("Stop key")},
                                         {"ocr", tr("OCR")},
                                         {"settings", tr("Settings")},
                                         {"host", tr("API")},
                                         {"private desktop", tr("Private desktop")}};
    return titles.value(check.name, check.name);
}

void SetupDialog::showChecks() {
    auto* sheet = new QWidget;
    sheet->setBackgroundRole(QPalette::Base);
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(2, 1);
    int row = 0;
    for (const Finding& check : m_host.checks()) {
        // Consent and the pause have their own controls in the window.
        if (check.name == "consent" || check.name == "actions")
            continue;
        const Tone toneIfFailed = check.essential ? Tone::Bad : Tone::Warning;
        const Tone tone = check.ok ? Tone::Good : toneIfFailed;
        auto* detail = new Label((translated(check.detail) + '\n' + translated(check.fix)).trimmed(),
                                 check.ok ? Tone::Quiet : Tone::Plain, Label::Fit::Wrap);
        detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(new IconView(iconOf(check.ok ? Glyph::Good : Glyph::Warning, tone), 16), row, 0,
                        Qt::AlignTop);
        grid->addWidget(new Label(titleOf(check)), row, 1, Qt::AlignTop);
        grid->addWidget(detail, row++, 2);
        if (check.name != "compositor" || check.ok)
            continue;
        if (m_host.hasAdmitted()) {
            detail->setText(tr("It is installed. Start clawdcursor anew; on GNOME, log out and in first."));
            continue;
        }
        auto* install = new QPushButton(tr("Install what it needs"));
        install->setObjectName("admit");
        install->setAutoDefault(false);
        connect(install, &QPushButton::clicked, this, [this] { m_host.admit(); });
        grid->addWidget(install, row++, 2, Qt::AlignLeft);
    }
    if (row == 0)
        grid->addWidget(new Label(tr("Checking…"), Tone::Quiet), row++, 0);
    grid->setRowStretch(row, 1);
    m_checks->setWidget(sheet);
}

} // namespace clawd
