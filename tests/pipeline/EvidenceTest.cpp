#include "FakeReplay.h"
#include "tests/support/Refusals.h"

// What a replay and a batch may call confirmed.
namespace clawd::test {
namespace {

// The order form of `RefusalTrial`, in a window or in a page.
class OrderForm : public Replaying, public testing::WithParamInterface<bool> {
protected:
    OrderForm() {
        isInPage = GetParam();
        browser.isSilent = true;
        addField("Customer");
        addField("Amount");
        window.addButton("Save", [this] { save(); }).id = "main";
        browser.add(Role::Button, "Save", "#main").onPress = [this] { save(); };
        m_status = isInPage ? &browser.add(Role::Text, "", "#status").name : &window.addLabel("").name;
        desktop.onCharacter = [this] { filterAmount(); };
    }

    void behave(const QJsonObject& behaviour) {
        // What is left of the last trial's answer.
        clock.advance(5s);
        m_behaviour = behaviour;
        if (m_dialog)
            desktop.close(*std::exchange(m_dialog, nullptr));
        browser.current.dialog.reset();
        clear();
        *m_status = behaviour["status"].toString();
        window.window.title = "Orders";
        browser.current.title = "Shop";
        stored.clear();
    }

    ReplayState order(const QString& expectation, const ParameterValues& values = {},
                      const QString& laterSteps = {}) {
        Recording recording = recordingOf(fillOf("Customer") + ',' + fillOf("Amount") + ',' +
                                          clickOn("Save", expectation) + laterSteps);
        recording.parameters = {{"customer", "Ada"}, {"amount", "12.5"}};
        *recording.steps[0].input() = Template::ofName("customer");
        *recording.steps[1].input() = Template::ofName("amount");
        adjust(recording);
        return replay(recording, values);
    }

    static QString showing(const QString& text) {
        return QString(", 'expect': {'kind': 'shows', 'texts': ['%1']}").arg(text);
    }

    QString expectationOf(RecordedAnswer answer) const {
        if (answer != RecordedAnswer::Silence)
            return showing(behaviourWhenRecorded(answer)["label"].toString().replace('#', "41").replace(
                '@', "{customer}"));
        return isInPage ? ", 'expect': {'also': {'changesField': true}}"
                        : R"(, 'expect': {'kind': 'value', 'texts': ['Edit \"Customer\"']})";
    }

    QString readingOfStatus() {
        window.controls.back().id = "status";
        return ", {'action': 'read', WINDOW, 'parameter': 'answer', 'target': {'role': 'Text', 'id': 'status', "
               "'selector': '#status', 'locators': ['id']}}";
    }

    std::function<void(Recording&)> adjust = [](Recording&) {};
    QStringList stored;

private:
    static QString fillOf(const QString& name) {
        return QString("{'action': 'fill', WINDOW, 'parameter': 'name', 'target': {'role': 'Edit', 'name': "
                       "'%1', 'locators': ['name']}}")
            .arg(name);
    }

    void addField(const QString& name) {
        FakeControl& control = window.addField(name);
        FakeElement& element = browser.add(Role::Edit, name);
        control.onLeave = element.onLeave = [this, name] { leave(name); };
        element.onInput = [this] { filterAmount(); };
        m_fields[name] = isInPage ? &*element.value : &*control.value;
    }

    void filterAmount() {
        if (m_behaviour.value("input") == "digits")
            m_fields["Amount"]->remove('.');
    }

    void leave(const QString& name) {
        QString& text = *m_fields[name];
        const QString how = name == "Amount" ? m_behaviour.value("input").toString() : QString();
        if (text.isEmpty())
            return;
        if (name == "Customer" && m_behaviour.contains("complete"))
            text += "abel";
        else if (how == "strip")
            text.remove('.');
        else if (how == "pad")
            text = QString::number(text.toDouble(), 'f', 2);
        else if (how == "clear")
            text.clear();
    }

    void clear() {
        for (QString* text : std::as_const(m_fields))
            text->clear();
    }

    void save() {
        const QString customer = *m_fields["Customer"];
        if (m_behaviour.contains("stores"))
            stored << customer + '|' + *m_fields["Amount"];
        if (m_behaviour.contains("clears"))
            clear();
        ++m_number;
        clock.after(Millis(m_behaviour.value("delay").toInt()), [this, customer] { answer(customer); });
    }

    void answer(const QString& customer) {
        if (m_behaviour.contains("label"))
            *m_status = m_behaviour.value("label")
                            .toString()
                            .replace('#', QString::number(m_number))
                            .replace('@', customer);
        if (m_behaviour.contains("title"))
            window.window.title = browser.current.title = m_behaviour.value("title").toString();
        const QString said = m_behaviour.value("dialog").toString();
        if (!said.isEmpty() && isInPage) {
            browser.openDialog(PageDialog::Kind::Confirm, said);
        } else if (!said.isEmpty()) {
            m_dialog = &desktop.openDialog(window, "");
            m_dialog->addLabel(said);
            m_dialog->addButton("OK");
        }
    }

    QJsonObject m_behaviour;
    QMap<QString, QString*> m_fields;
    QString* m_status = nullptr;
    FakeWindow* m_dialog = nullptr;
    int m_number = 40;
};

INSTANTIATE_TEST_SUITE_P(Evidence, OrderForm, testing::Bool(),
                         [](const auto& info) { return info.param ? "page" : "desktop"; });

TEST_P(OrderForm, SeededRefusalsAreNeverConfirmed) {
    const bool prints = qEnvironmentVariableIsSet("CLAWD_PRINT_TRIALS");
    quint32 seed = qEnvironmentVariableIntValue("CLAWD_SEED") * 1000;
    for (const RecordedAnswer answer :
         {RecordedAnswer::English, RecordedAnswer::German, RecordedAnswer::Silence}) {
        for (int count = 0; count < (prints ? 306 : 36); ++count, ++seed) {
            const RefusalTrial trial = refusalTrial(answer, seed);
            behave(trial.behaviour);
            const ReplayState state =
                order(expectationOf(answer), {{"customer", trial.customer}, {"amount", trial.amount}});
            const bool wasAnswered =
                desktop.received.contains("click OK") || browser.received.contains("answer yes");
            const QString verdict = judgeRefusalTrial(trial, state.isConfirmed(), stored, wasAnswered);
            if (prints)
                std::cout << "trial fakes " << trial.kind << ' ' << verdict << '\n';
            EXPECT_EQ(verdict, "pass") << trial.kind << ", seed " << seed << '\n' << linesOf(state);
        }
    }
}

TEST_P(OrderForm, AnErrorAfterTheLastStepFailsItAndIsQuoted) {
    for (const char* place : {"label", "dialog", "title"}) {
        behave({{place, "Nothing was saved"}, {"delay", 700}});
        const ReplayState state = order(", 'expect': {'kind': 'still'}");
        ASSERT_TRUE(state.failure()) << place;
        EXPECT_EQ(state.failure()->error->code, ErrorCode::Rejected);
        EXPECT_TRUE(holds(linesOf(state), "\"Nothing was saved\""));
    }
}

TEST_P(OrderForm, AnErrorThatTheRecordingSawIsNoSurprise) {
    behave({{"label", "Amount is required"}});
    EXPECT_TRUE(order(showing("Amount is required")).isConfirmed());
}

TEST_P(OrderForm, CountsMayDifferButZeroStaysZero) {
    behave({{"label", "12 imported, 0 failed"}});
    EXPECT_TRUE(order(showing("5 imported, 0 failed")).isConfirmed());
    behave({{"label", "0 imported, 5 failed"}});
    EXPECT_TRUE(order(showing("5 imported, 0 failed")).failure());
}

TEST_P(OrderForm, AMessageThatWasThereBeforeProvesNothingUnlessItWentAway) {
    behave({{"status", "Saved"}});
    const ReplayState state = order(showing("Saved"));
    EXPECT_FALSE(state.failure());
    EXPECT_FALSE(state.isConfirmed());
    EXPECT_TRUE(holds(linesOf(state), "\"Saved\" was there before"));
}

TEST_P(OrderForm, AReadingWaitsForItsOwnNumber) {
    behave({{"status", "Order 40 created"}, {"label", "Order # created"}, {"delay", 1500}});
    EXPECT_EQ(order("", {}, readingOfStatus()).steps.last().value, "Order 41 created");

    behave({{"status", "Order 41 created"}});
    const ReplayState stale = order(showing("Order 7 created"), {}, readingOfStatus());
    EXPECT_TRUE(stale.failure());
    EXPECT_EQ(stale.steps.last().value, std::nullopt);

    adjust = [](Recording& recording) { recording.steps.last().as<action::Read>()->mayRepeat = true; };
    EXPECT_EQ(order("", {}, readingOfStatus()).steps.last().value, "Order 41 created");
}

TEST_P(OrderForm, AStepCanAllowItsFieldToChangeTheText) {
    behave({{"stores", true}, {"label", "Saved"}, {"input", "digits"}});
    EXPECT_TRUE(holds(linesOf(order(showing("Saved"))), "holds \"125\", not \"12.5\""));
    adjust = [](Recording& recording) { recording.steps[1].mayDiffer = true; };
    EXPECT_TRUE(order(showing("Saved")).isConfirmed());
    EXPECT_EQ(stored, QStringList{"Ada|125"});
}

TEST_P(OrderForm, AChangedSecretIsNotQuoted) {
    behave({{"input", "strip"}});
    adjust = [](Recording& recording) { recording.parameters[1].secret = true; };
    const ReplayState state = order("", {{"amount", "4711.42"}});
    EXPECT_TRUE(state.failure());
    for (const StepResult& step : state.steps)
        EXPECT_FALSE((lineOf(step) + step.evidence).contains("4711"));
}

TEST_P(OrderForm, ResultsGiveTheValuesThatWereUsed) {
    behave({{"label", "Saved"}});
    const ReplayState state = order(showing("Saved"), {{"customer", "Grace"}});
    EXPECT_TRUE(holds(state.steps[0].sentence, "\"Grace\""));
    EXPECT_EQ(state.steps[2].evidence, "\"Saved\" appeared");
}

TEST_P(OrderForm, ACheckAfterAStepIsItsEvidence) {
    behave({{"label", "Order # created"}, {"delay", 900}});
    EXPECT_TRUE(order("", {}, ", {'action': 'assert', WINDOW, 'text': 'created'}").isConfirmed());
    behave({{"label", "Nothing was created"}});
    EXPECT_TRUE(order("", {}, ", {'action': 'assert', WINDOW, 'text': 'created'}").failure());
}

TEST_P(OrderForm, ABatchStopsBeforeItSubmitsAChangedValue) {
    const auto step = [](const QString& tool, const QJsonObject& arguments) {
        return QJsonObject{{"tool", tool}, {"args", arguments}};
    };
    const QJsonArray steps{isInPage ? step("cdp_type", {{"label", "Amount"}, {"text", "1234.56"}})
                                    : step("smart_type", {{"target", "Amount"}, {"text", "1234.56"}}),
                           isInPage ? step("cdp_click", {{"text", "Save"}})
                                    : step("smart_click", {{"target", "Save"}})};
    for (const char* how : {"digits", "strip"}) {
        behave({{"stores", true}, {"input", how}});
        EXPECT_TRUE(failsWith(call("batch", {{"steps", steps}}), ErrorCode::Rejected)) << how;
        EXPECT_EQ(stored, QStringList());
    }
    behave({{"stores", true}, {"input", "pad"}});
    EXPECT_FALSE(call("batch", {{"steps", steps}}).failure);
    EXPECT_EQ(stored, QStringList{"|1234.56"});
}

class Titles : public Replaying {
protected:
    Titles() {
        window.addButton("Go", [this] { ++presses; }).id = "main";
    }

    int presses = 0;
};

TEST_F(Titles, AnotherTitleIsHealedAndBothAreReported) {
    window.window.title = "*Orders";
    EXPECT_EQ(replay(clickOn("Go")).steps[0].status, StepResult::Status::Exact);
    window.window.title = "PRODUCTION";
    const StepResult step = replay(clickOn("Go")).steps[0];
    EXPECT_EQ(step.status, StepResult::Status::Healed);
    EXPECT_EQ(step.healing, "the window is \"PRODUCTION\", and was \"Orders\"");
}

TEST_F(Titles, AStrictReplayAndAPinnedWindowStopBeforeTheStep) {
    window.window.title = "Orders 2";
    Recording recording = recordingOf(clickOn("Go"));
    EXPECT_TRUE(replayer.run({.recording = recording, .strict = true}, newContext())->failure());
    recording.windows[0].pinned = true;
    EXPECT_TRUE(replay(recording).failure());
    EXPECT_EQ(presses, 0);
}

TEST_F(Titles, AnErrorInALogPaneIsASurprise) {
    FakeControl& log = window.add({Role::Edit, "Log", {}, "Started"});
    window.addButton("Store", [&] { log.value = "Started\nError: the disk is full"; });
    const ReplayState state = replay(
        "{'action': 'click', WINDOW, 'target': {'role': 'Button', 'name': 'Store', 'locators': ['name']}}");
    EXPECT_TRUE(state.failure());
    EXPECT_TRUE(holds(linesOf(state), "\"Error: the disk is full\" appeared"));
}

TEST_F(Titles, ADialogIsKnownByItsTextToo) {
    QString question;
    FakeWindow* dialog = nullptr;
    window.controls.back().onPress = [&] {
        dialog = &desktop.openDialog(window, "Question");
        dialog->addLabel(question);
    };
    const QString step =
        clickOn("Go", ", 'expect': {'kind': 'opens', 'texts': ['Question', 'Archive 3 orders?']}");
    question = "Archive 12 orders?";
    EXPECT_TRUE(replay(step).isConfirmed());
    desktop.close(*dialog);
    question = "Archive all orders?";
    EXPECT_TRUE(holds(linesOf(replay(step)), "saying \"Archive all orders?\""));
}

TEST_F(Titles, ADialogThatClosesByItselfIsWaitedOut) {
    window.controls.back().onPress = [this] {
        FakeWindow& progress = desktop.openDialog(window, "Working");
        clock.after(4s, [this, &progress] { desktop.close(progress); });
    };
    EXPECT_FALSE(replay(clickOn("Go") + ',' + clickOn("Go")).failure());
}

} // namespace
} // namespace clawd::test
