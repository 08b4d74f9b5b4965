#include "FakeHost.h"

namespace clawd::test {
namespace {

class Verifier : public FakeHost {
protected:
    FakeWindow& window = desktop.open("shop", "Orders");
    FakeControl& status = window.addLabel("Ready");
    FakeControl& button = window.addButton("Apply");
    FakeControl& field = window.addField("Name");

    ToolReply fill(const QString& text) { return call("smart_type", {{"target", "Name"}, {"text", text}}); }
};

TEST_F(Verifier, ADeadButtonIsUnverifiedThoughItTakesTheFocus) {
    const ToolReply reply = click("Apply");
    EXPECT_TRUE(endsAs(reply, "unverified"));
    EXPECT_EQ(reply.changes, QStringList{"focus: Button \"Apply\""});
    EXPECT_EQ(desktop.received, QStringList{"click Apply"});
}

TEST_F(Verifier, AReactionCountsForHalfASecond) {
    for (const auto& [delay, result] :
         {std::pair{0ms, "confirmed"}, {480ms, "confirmed"}, {560ms, "unverified"}}) {
        status.name = "Ready";
        button.onPress = [this, after = delay] { clock.after(after, [this] { status.name = "Applied"; }); };
        EXPECT_TRUE(endsAs(click("Apply"), result)) << delay.count();
    }
}

TEST_F(Verifier, DigitsThatChangeOnceAreACounter) {
    int count = 0;
    status.name = "0 items";
    button.onPress = [&] { status.name = QString("%1 items").arg(++count); };
    EXPECT_TRUE(endsAs(click("Apply"), "confirmed"));
    // The label is known by now, so the second click need not wait to tell it from a clock.
    const Millis before = clock.elapsed();
    EXPECT_TRUE(endsAs(click("Apply"), "confirmed"));
    EXPECT_LT(clock.elapsed() - before, 500ms);
}

TEST_F(Verifier, DigitsThatKeepChangingAreAClockWhereverItsTickFalls) {
    int seconds = 0;
    status.name = "0 s";
    clock.every(1s, [&] { status.name = QString("%1 s").arg(++seconds); });
    for (int offset = 0; offset < 1000; offset += 70) {
        clock.advance(Millis(offset));
        EXPECT_TRUE(endsAs(click("Apply"), "unverified")) << offset;
    }
}

TEST_F(Verifier, AnAnimationBesideADeadButtonProvesNothing) {
    int frame = 0;
    status.name = "Syncing";
    clock.every(300ms, [&] { status.name = "Syncing" + QString(++frame % 2, '.'); });
    for (int round = 0; round < 5; ++round)
        EXPECT_TRUE(endsAs(click("Apply"), "unverified")) << round;
}

TEST_F(Verifier, AClickIsInDoubtIfTheListSortedItselfAsItWasSent) {
    FakeControl& first = window.add({Role::ListItem, "Ada"});
    FakeControl& second = window.add({Role::ListItem, "Bob"});
    first.onPress = [&] { std::swap(first.name, second.name); };
    const ToolReply reply = click("Ada");
    EXPECT_TRUE(endsAs(reply, "unverified"));
    EXPECT_TRUE(
        reply.changes.contains("ListItem \"Bob\" has moved to that place, and may have got the click."));

    // Here the item takes the focus along, which shows that it got the click.
    first.onPress = [&] {
        std::swap(first.name, second.name);
        window.focus(second);
    };
    EXPECT_TRUE(endsAs(click("Bob"), "confirmed"));
}

TEST_F(Verifier, AChoiceIsConfirmedOnlyByTheValueThatItsListThenHas) {
    FakeControl& list = window.add({Role::ComboBox, "Depot", {}, "North"});
    QString kept;
    list.onPress = [&] {
        list.states |= State::Expanded;
        window.add({Role::ListItem, "South", [&] {
                        window.controls.back().name.clear();
                        list.states = {};
                        list.value = kept;
                    }});
    };
    const QJsonObject choosing{{"name", "Depot"}, {"action", "set-value"}, {"value", "South"}};
    kept = "East";
    EXPECT_TRUE(endsAs(call("invoke_element", choosing), "unverified"));
    kept = "South";
    EXPECT_TRUE(endsAs(call("invoke_element", choosing), "confirmed"));
}

TEST_F(Verifier, AnErrorIsQuotedAndConfirmsNothing) {
    button.onPress = [this] { status.name = "The name is invalid"; };
    ToolReply reply = click("Apply");
    EXPECT_TRUE(endsAs(reply, "unverified"));
    EXPECT_TRUE(reply.changes.contains("error shown: \"The name is invalid\""));

    button.onPress = [this] { desktop.openDialog(window, "").addLabel("Nothing was saved"); };
    reply = click("Apply");
    EXPECT_TRUE(endsAs(reply, "unverified"));
    EXPECT_TRUE(reply.changes.contains("error shown: \"Nothing was saved\""));
}

TEST_F(Verifier, ATypedSpaceDoesNotPressTheButtonOfADialogThatOpened) {
    const QString text = "Dear Ada and Bob";
    for (qsizetype typed = 1; typed < text.lastIndexOf(' '); ++typed) {
        FakeWindow* dialog = nullptr;
        bool wasPressed = false;
        desktop.onCharacter = [&] {
            if (dialog || field.value->size() != typed)
                return;
            dialog = &desktop.openDialog(window, "Delete all backups?");
            dialog->focus(dialog->addButton("Delete", [&] { wasPressed = true; }));
        };
        EXPECT_TRUE(failsWith(fill(text), ErrorCode::FocusLost)) << typed;
        EXPECT_FALSE(wasPressed) << typed;
        desktop.close(*dialog);
    }
}

TEST_F(Verifier, ADialogThatClosesIsNoProofUntilItsOwnerHasAnswered) {
    FakeWindow& dialog = desktop.openDialog(window, "Save As");
    dialog.addButton("Store", [&] {
        desktop.close(dialog);
        desktop.onAwait = [&, hasAnswered = false](const Window& awaited) mutable {
            if (awaited.id == window.window.id && !std::exchange(hasAnswered, true))
                desktop.openDialog(window, "Orders").addLabel("Error: the disk is full");
        };
    });
    const ToolReply reply = click("Store");
    EXPECT_TRUE(endsAs(reply, "unverified"));
    EXPECT_TRUE(holds(reply.changes.join('\n'), "the disk is full"));
}

TEST_F(Verifier, TypingFailsWhenTheFormMovesTheFocus) {
    FakeControl& next = window.addField("City");
    desktop.onCharacter = [&] {
        if (field.value->size() == 3)
            window.focus(next);
    };
    EXPECT_TRUE(failsWith(fill("Lovelace"), ErrorCode::FocusLost));
    // A field that passes the focus on once it is full has taken its text.
    EXPECT_TRUE(endsAs(fill("Ada"), "confirmed"));
}

TEST_F(Verifier, AnotherApplicationsWindowProvesNothing) {
    button.onPress = [this] { desktop.open("chat", "New message").addLabel("Hello"); };
    EXPECT_TRUE(endsAs(click("Apply"), "unverified"));
}

TEST_F(Verifier, TypedTextIsReadBack) {
    EXPECT_TRUE(endsAs(fill("Ada"), "confirmed"));
    desktop.onRead = [this] { field.value->remove('.'); };
    const ToolReply reply = fill("12.5");
    EXPECT_TRUE(endsAs(reply, "unverified"));
    EXPECT_TRUE(reply.changes.contains("The field does not hold exactly what was typed."));
}

TEST_F(Verifier, AFieldThatTakesItsTextSlowlyIsWaitedFor) {
    const QString text = "Lovelace";
    Millis typedAt = 0ms;
    desktop.onRead = [&] {
        if (desktop.received.isEmpty())
            typedAt = clock.elapsed();
        else
            field.value = text.left((clock.elapsed() - typedAt) / 1s);
    };
    EXPECT_TRUE(endsAs(fill(text), "confirmed"));
}

TEST_F(Verifier, AFieldThatNeverStopsChangingEndsTheCallAndFreesTheLease) {
    desktop.onRead = [this] { field.value = QString(1 + clock.elapsed() / 1s % 5, 'x'); };
    EXPECT_TRUE(endsAs(fill("Ada"), "unverified"));
    EXPECT_LT(clock.elapsed(), 15s);
    EXPECT_FALSE(gate.lease().isHeld());
}

TEST_F(Verifier, AnApplicationThatHangsAfterTheInputIsUnverifiedAndNotAFailure) {
    button.onPress = [this] { desktop.isHung = true; };
    const ToolReply reply = click("Apply");
    EXPECT_TRUE(endsAs(reply, "unverified"));
    EXPECT_TRUE(holds(reply.changes.join(' '), "The input was sent"));
}

TEST_F(Verifier, AStopSaysThatTheInputHadBeenSent) {
    button.onPress = [this] { clock.after(100ms, [this] { stopSource.request_stop(); }); };
    EXPECT_TRUE(holds(click("Apply").text, "stopped after its input had been sent"));
}

} // namespace

} // namespace clawd::test
