#include "app/ui/jobs/WelcomePage.h"

#include "app/ui/kit/Controls.h"

#include <QPushButton>

namespace clawd {

WelcomePage::WelcomePage(const Commands& commands) {
    setObjectName("welcome");
    auto* heading =
        new Label(tr("Do a job once. clawdcursor does it from then on."), Tone::Plain, Label::Fit::Wrap);
    heading->makeHeading(1.7);
    auto* detail = new Label(tr("It repeats your clicks and keys in any application, once or for each row of a "
                                "sheet, and checks that they worked."),
                             Tone::Quiet, Label::Fit::Wrap);
    const QList cards{
        makeCard(commands.record, "welcomeRecord", tr("Record a job"),
                 tr("Open your application first. This window then steps aside while you do the job, until you "
                    "press Stop.")),
        makeCard(commands.trySample, "welcomeSample", tr("Try a sample"),
                 tr("A small address book, a job that fills it in, and a sheet of five rows. It touches "
                    "nothing of yours.")),
        makeCard(commands.connectClient, "welcomeConnect", tr("Connect an AI client"),
                 tr("Let an AI client see this desktop and run your jobs. Risky actions wait for you."))};
    setFocusProxy(cards.first()->findChild<QPushButton*>());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 16, 24, 16);
    column->addStretch(2);
    for (Label* label : {heading, detail}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
    QHBoxLayout* row = makeRow({nullptr}, {0, 24, 0, 0});
    row->setSpacing(16);
    for (QWidget* card : cards)
        row->addWidget(card, 100);
    row->addStretch(1);
    column->addLayout(row);
    column->addStretch(3);
}

QWidget* WelcomePage::makeCard(QAction* action, const char* name, const QString& title, const QString& text) {
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    card->setMaximumWidth(300);
    auto* heading = new Label(title, Tone::Plain, Label::Fit::Wrap);
    heading->makeHeading(1.15);
    auto* words = new Label(text, Tone::Quiet, Label::Fit::Wrap);
    words->setAlignment(Qt::AlignTop);
    QPushButton* button = makePushButton(action);
    button->setObjectName(name);
    button->setAccessibleDescription(text);
    button->setMinimumHeight(32);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(20, 20, 20, 20);
    column->setSpacing(10);
    column->addWidget(new IconView(action->icon(), 32));
    column->addWidget(heading);
    column->addWidget(words, 1);
    column->addSpacing(6);
    column->addWidget(button);
    return card;
}

} // namespace clawd
