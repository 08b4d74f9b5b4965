#include "FakeHost.h"

// An approval, and an id, hold only for what was seen.
namespace clawd::test {
namespace {

class ApprovalSubject : public FakeHost {
protected:
    FakeWindow& window = desktop.open("bank", "Payments");
};

TEST_F(ApprovalSubject, ARequestNamesTheFormsValuesAndAChangeVoidsIt) {
    FakeControl& amount = window.addField("Amount");
    amount.value = "12.50";
    window.addField("API key").value = "sk-4711";
    FakeControl& fee = window.addLabel("Fee: $1");
    window.addButton("Pay");

    answerWith(Answer::Once, [&] { amount.value = "9999"; });
    EXPECT_TRUE(failsWith(click("Pay"), ErrorCode::NotFound));
    EXPECT_EQ(requests.last().appliesTo, (QStringList{"Amount: \"12.50\"", "\"Fee: $1\""}));
    answerWith(Answer::Once, [&] { fee.name = "Fee: $100"; });
    EXPECT_TRUE(failsWith(click("Pay"), ErrorCode::NotFound));
    EXPECT_EQ(desktop.received, QStringList());
}

TEST_F(ApprovalSubject, LongValuesTitlesTotalsOrderSlidersAndCellsCountToo) {
    FakeControl& recipients = window.addField("To");
    recipients.value = QString(100, 'a') + "1";
    FakeControl& total = window.addLabel("Total: 20");
    FakeControl& from = window.addLabel("Savings");
    FakeControl& to = window.addLabel("Current");
    FakeControl& days = window.add({Role::Slider, "Days", {}, "90"});
    FakeControl& cell = window.add({Role::DataItem, "100.00"});
    FakeControl& chip = window.addButton("Ann Lee");
    FakeControl& richText = window.add({Role::Edit, "Hello Ann"});
    window.addButton("Send");
    const QList<std::function<void()>> changes{[&] { recipients.value = QString(100, 'a') + "2"; },
                                               [&] { window.window.title = "Production"; },
                                               [&] { total.name = "Total: 95"; },
                                               [&] { std::swap(from.name, to.name); },
                                               [&] { days.value = "0"; },
                                               [&] { chip.name = "All staff"; },
                                               [&] { richText.name += ", goodbye"; },
                                               [&] { cell.name = "9500.00"; }};
    for (const auto& change : changes) {
        answerWith(Answer::Once, change);
        EXPECT_TRUE(failsWith(click("Send"), ErrorCode::NotFound));
    }
    EXPECT_EQ(desktop.received, QStringList());
}

TEST_F(ApprovalSubject, ANameInTheStatusBarIsListedAndMustStayButAHintMayChange) {
    FakeControl& status = window.add({Role::StatusBar, "\"draft.txt\" | 4 bytes"});
    window.addButton("Delete");
    answerWith(Answer::Once, [&] { status.name = "\"thesis.txt\" | 6 bytes"; });
    EXPECT_TRUE(failsWith(click("Delete"), ErrorCode::NotFound));
    EXPECT_EQ(requests.last().appliesTo, QStringList{"Status bar: \"draft.txt\""});
    status.name = "Deletes the selected files";
    answerWith(Answer::Once, [&] { status.name = "Ready"; });
    EXPECT_FALSE(click("Delete").failure);
}

TEST_F(ApprovalSubject, TheTickedRowsAreNamedAndMustStayTicked) {
    FakeControl& first = window.add({Role::DataItem, "", {}, {}, State::Checked, "Alpha"});
    FakeControl& second = window.add({Role::DataItem, "", {}, {}, {}, "Beta"});
    window.addButton("Delete");
    answerWith(Answer::Once, [&] { std::swap(first.states, second.states); });
    EXPECT_TRUE(failsWith(click("Delete"), ErrorCode::NotFound));
    EXPECT_EQ(requests.last().appliesTo, QStringList{"Selected: \"Alpha\""});
}

TEST_F(ApprovalSubject, ATickedOptionIsPartOfADialogsQuestion) {
    FakeWindow& dialog = desktop.openDialog(window, "");
    dialog.addLabel("Archive this customer?");
    FakeControl& option = dialog.add({Role::CheckBox, "Also erase all invoices"});
    dialog.addButton("OK");
    dialog.addButton("Cancel");
    answerWith(Answer::Deny);
    EXPECT_FALSE(click("OK").failure);
    option.states |= State::Checked;
    EXPECT_FALSE(click("Cancel").failure);
    EXPECT_TRUE(failsWith(click("OK"), ErrorCode::Denied));
    EXPECT_EQ(desktop.received, (QStringList{"click OK", "click Cancel"}));
}

TEST_F(ApprovalSubject, AnotherRecipientVoidsItButACountdownOrANoticeDoesNot) {
    FakeControl& payee = window.addLabel("To: Acme, account 4711");
    FakeControl& countdown = window.addLabel("Reserved for 9:59");
    window.addButton("Send");
    for (const char* other :
         {"To: Other, account 4711", "To: Other, account 4712", "On 2027-03-04", "On 2027-08-09"}) {
        answerWith(Answer::Once, [&] { payee.name = other; });
        EXPECT_TRUE(failsWith(click("Send"), ErrorCode::NotFound)) << other;
    }
    answerWith(Answer::Once, [&] {
        countdown.name = "Reserved for 9:41";
        window.addLabel("Draft saved");
    });
    EXPECT_FALSE(click("Send").failure);
    EXPECT_EQ(desktop.received, QStringList{"click Send"});
}

TEST_F(ApprovalSubject, ARequestNamesTheRowAndALabelThatTicksVoidsNothing) {
    window.addButton("Delete").row = "Bob";
    FakeControl& uptime = window.addLabel("Up for 1 s");
    answerWith(Answer::Once, [&] { uptime.name = "Up for 2 s"; });
    EXPECT_FALSE(click("Delete").failure);
    EXPECT_EQ(requests.last().appliesTo, QStringList{"Row: \"Bob\""});
    EXPECT_EQ(desktop.received, QStringList{"click Delete Bob"});
}

TEST_F(ApprovalSubject, AnIdGoesStaleWithItsRow) {
    FakeControl& first = window.addButton("Open");
    first.row = "Bob";
    window.addButton("Open").row = "Eve";
    const WindowList windows = *services.windows();
    const View view = *observer.view(windows, *windows.active(), TreeScope::Showing, {});
    const QJsonObject byId{{"automationId", ids.idOf(view, *view.tree.withHandle(first.handle))},
                           {"timeout", 0}};

    EXPECT_FALSE(call("smart_click", byId).failure);
    first.row = "Zed";
    EXPECT_TRUE(failsWith(call("smart_click", byId), ErrorCode::NotFound));
    EXPECT_EQ(desktop.received, QStringList{"click Open Bob"});
}

} // namespace
} // namespace clawd::test
