#include "app/ui/jobs/ConnectDialog.h"

#include "app/ui/kit/Controls.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace clawd {

ConnectDialog::ConnectDialog(Session& session, QWidget* parent) : QDialog(parent) {
    setObjectName("connectDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Connect an AI client"));
    auto* heading = new Label(windowTitle());
    heading->makeHeading(1.3);
    auto* clients = new QComboBox;
    clients->setObjectName("client");
    clients->setAccessibleName(tr("Client"));
    for (const McpClient& client : mcpClients())
        clients->addItem(client.title.isEmpty() ? tr("Any client that speaks MCP") : client.title);
    auto* where = new Label({}, Tone::Plain, Label::Fit::Wrap);
    auto* settings = new QPlainTextEdit;
    settings->setObjectName("clientSettings");
    settings->setAccessibleName(tr("Settings"));
    settings->setReadOnly(true);
    settings->setTabChangesFocus(true);
    settings->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* state = new Label({}, Tone::Quiet, Label::Fit::Wrap);
    state->setObjectName("clientState");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("Copy"), QDialogButtonBox::ActionRole);
    copy->setObjectName("copySettings");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    for (QWidget* part : QList<QWidget*>{heading, new Label(tr("1. Choose your client.")), clients, where,
                                         settings, state, buttons})
        column->addWidget(part);
    resize(620, 540);

    const auto showClient = [=, launch = session.uiServices.mcpLaunch] {
        const McpClient client = mcpClients().at(clients->currentIndex());
        where->setText(client.title.isEmpty() ? tr("2. Add this to its MCP settings.")
                                              : tr("2. Add this to %1.").arg(client.file));
        settings->setPlainText(client.settings(launch));
        copy->setText(tr("Copy"));
    };
    const auto showState = [state, &host = session.host] {
        const bool isConnected = host.facts().clients > 0;
        state->setText(isConnected ? tr("A client is connected. Ask it what is on your screen.")
                                   : tr("3. Start the client anew. No client is connected yet."));
        state->setTone(isConnected ? Tone::Good : Tone::Plain);
    };
    connect(clients, &QComboBox::currentIndexChanged, this, showClient);
    connect(copy, &QPushButton::clicked, this, [settings, copy] {
        QGuiApplication::clipboard()->setText(settings->toPlainText());
        copy->setText(tr("Copied"));
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    session.host.changed.add(this, showState);
    showClient();
    showState();
}

} // namespace clawd
