#pragma once

#include "Stage.h"
#include "core/base/Files.h"
#include "tests/support/ScriptedModel.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>

namespace clawd::test {

// The window with a scripted model behind its assistant.
class AssistantStage : public Stage {
public:
    static void SetUpTestSuite() { shareKeyring(); }

protected:
    void TearDown() override {
        Stage::TearDown();
        for (const auto& [name, value] : m_variables.asKeyValueRange())
            value.isNull() ? qunsetenv(name) : qputenv(name, value);
    }

    // For the host, which is in this process.
    void setVariable(const QByteArray& name, const QString& value) {
        m_variables.insert(name, m_variables.value(name, qgetenv(name)));
        qputenv(name, value.toUtf8());
    }

    void useModel(const QString& provider = "openai") {
        setVariable("AI_PROVIDER", provider);
        setVariable("AI_BASE_URL", model.url());
        setVariable("AI_API_KEY", ScriptedModel::key);
    }

    void setSettings(const QJsonObject& settings) {
        desktop->write(".clawdcursor/settings.json", compactJson(settings));
    }

    // The pane in the main window.
    void send(const QString& text, const QString& button = "ask") {
        showPane("Assistant");
        find<QLineEdit>("question").setText(text);
        press(button);
    }

    void ask(const QString& text, const QJsonObject& turn) {
        model.willSay(compactJson(turn));
        send(text);
        awaitEnd();
    }

    void awaitEnd() {
        require(soon([this] { return !session().conversation.isBusy(); }), "The turn did not end");
    }

    template <typename Widget = QLabel>
    Widget& last(const QString& name) const {
        const auto all = window->findChildren<Widget*>(name);
        require(!all.isEmpty(), "There is no " + name);
        return *all.last();
    }

    void openSettings() {
        find<QAction>("openSettings").trigger();
        require(soon([this] { return window->findChild<QWidget*>("talkKey"); }), "Settings did not load");
    }

    ScriptedModel model;

private:
    QMap<QByteArray, QByteArray> m_variables;
};

} // namespace clawd::test
