#include "core/base/Files.h"
#include "recorder/DraftStore.h"
#include "recorder/capture/ToolSteps.h"
#include "tests/support/Checks.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace clawd::test {

namespace {

class Drafts : public testing::Test {
protected:
    Step press(const QString& key) { return {action::Press{{{}, key}}, buffer.numberOf(window)}; }
    void add(const Step& step) {
        buffer.entries << StepBuffer::Entry{step};
        buffer.makeStorable();
    }
    void type(const QString& label, const QString& text, StepBuffer::Secrecy secrecy) {
        buffer.addTyped({{.action = action::Type(), .window = buffer.numberOf(window)}}, label, text, secrecy);
    }
    // The actions of the recording as a guide gives it back.
    QStringList storedActions() const {
        Recording recording = buffer.toDraft().withoutSecrets();
        recording.name = "job";
        const GuideStore guides(folder.filePath("guides"));
        const auto saved = guides.save("notes", recording);
        require(saved, saved ? QString() : saved.error().sentence());
        const auto stored = guides.recording("job", "notes");
        QStringList actions;
        for (const Step& step : stored->recording.steps)
            actions << nameOf(step.action);
        return actions;
    }

    const Window window{.id = 1, .process = "notes", .title = "Notes"};
    StepBuffer buffer;
    QTemporaryDir folder;
    const QString draftFolder = folder.filePath("drafts/host");
};

TEST_F(Drafts, AStepThatCannotBeStoredCostsNoOther) {
    add(press("Home"));
    add({action::Select{Template::literal("5")}});
    add(press("NoSuchKey"));
    add(press("End"));
    EXPECT_EQ(storedActions(), QStringList({"press", "unknown", "unknown", "press"}));
}

TEST_F(Drafts, SettingAPanelsSliderIsLeftOutWithANote) {
    add(press("Home"));
    const Gesture setting{.kind = Gesture::Kind::ToolEffect,
                          .effect = Operate{.verb = Operate::Verb::SetNumber}};
    writeToolStep(buffer, {setting, {}, {}, {.id = 2, .process = "panel", .kind = WindowKind::Shell}});
    add(press("End"));
    EXPECT_EQ(storedActions(), QStringList({"press", "press"}));
    EXPECT_TRUE(holds(buffer.toDraft().notes.join(' '), "\"panel\" was left out"));
}

TEST_F(Drafts, StepsPastTheLimitAreCutOffWithANote) {
    buffer.entries.fill({.step = press("Home"), .wasChecked = true}, Recording::mostSteps - 1);
    add(press("End"));
    EXPECT_FALSE(buffer.toDraft().isFull);
    add(press("Escape"));
    const Draft draft = buffer.toDraft();
    EXPECT_TRUE(draft.isFull);
    EXPECT_EQ(draft.recording.steps.size(), Recording::mostSteps);
    EXPECT_EQ(draft.recording.steps.last().pressedKey().key, "End");
    EXPECT_TRUE(holds(draft.notes.join(' '), "limit of 5000 steps"));
}

TEST_F(Drafts, TheLatestOutlivesItsStoreWithItsPicturesAndWithoutSecrets) {
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::red);
    {
        DraftStore store(draftFolder);
        type("Name", "Ada", StepBuffer::Secrecy::Plain);
        buffer.last()->step.thumbnail = buffer.draft.recording.addImage(picture);
        store.saveInBackground(buffer.toDraft());
        type("Password", "canary-1", StepBuffer::Secrecy::Password);
        type("Command", "canary-2", StepBuffer::Secrecy::Unsure);
        buffer.last()->step.expect = {Consequence::Kind::Title, {"Ran canary-2 as canary-1"}};
        store.saveInBackground(buffer.toDraft());
        EXPECT_EQ(buffer.toDraft().lastSentence(), "Type the secret {command} into [notes] \"Notes\"");
    }
    EXPECT_FALSE(readFile(draftFolder + "/draft.json")->contains("canary"));

    DraftStore next(draftFolder);
    const auto draft = next.load();
    ASSERT_TRUE(draft) << draft.error().sentence();
    EXPECT_EQ(draft->app, "notes");
    ASSERT_EQ(draft->recording.steps.size(), 3);
    EXPECT_EQ(draft->recording.parameter("name")->fallback, "Ada");
    EXPECT_EQ(draft->withoutSecrets().image(draft->recording.steps[0].thumbnail), picture);
    EXPECT_TRUE(holds(draft->notes.join(' '), "secret parameter"));
    next.remove();
    EXPECT_FALSE(QFile::exists(draftFolder));
}

TEST_F(Drafts, ADamagedOneIsNamedAndMovedOutOfTheWay) {
    for (const QString aside : {".damaged", ".damaged-2"}) {
        ASSERT_TRUE(writePrivateFile(draftFolder + "/draft.json", "{\"app\": "));
        DraftStore store(draftFolder);
        const auto draft = store.load();
        ASSERT_FALSE(draft);
        EXPECT_TRUE(holds(draft.error().sentence(), "not valid UTF-8 JSON"));
        EXPECT_TRUE(holds(draft.error().sentence(), draftFolder + aside));
        EXPECT_EQ(readFile(draftFolder + aside + "/draft.json").valueOr({}), "{\"app\": ");
        EXPECT_EQ(store.load().error().code, ErrorCode::NotFound);
    }
}

} // namespace

} // namespace clawd::test
