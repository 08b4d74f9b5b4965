// The promise of at most once, against a scripted application.
#include "runs/rows/RowRun.h"
#include "FakeClock.h"
#include "core/base/Files.h"
#include "core/guides/files/FlowFile.h"
#include "tests/support/Checks.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QTemporaryDir>

namespace clawd::test {

class RowRuns : public testing::Test {
protected:
    enum class Fault {
        None,
        BeforeCommit,
        BeforeStoring,
        AfterStoring,
        Refusal,
        RefusedValue,
        Dialog,
        LateRefusal,
        EarlyComplaint
    };

    struct ScriptedWorker : RunWorker {
        explicit ScriptedWorker(RowRuns& owner) : test(owner) {}
        void endDesktop() override {}
        bool isPrivate() const override { return test.isPrivate; }
        Attempt perform(const Order& order, const std::function<Status()>& beforeCommit) override {
            using Ending = action::Stop::Ending;
            const std::scoped_lock lock(test.mutex);
            const QString name = order.parameters["name"];
            test.setups += order.setsUp ? 1 : 0;
            if (order.part == Order::Part::LookUp)
                return {test.stored.contains(name) ? Ending::Skipped : Ending::Done};
            const Fault fault = test.faultFor(name);
            Attempt lost = Attempt::failed({ErrorCode::NotResponding, "The host has ended."});
            if (fault == Fault::Dialog)
                return Attempt::failed({ErrorCode::Covered, "A dialog is open."});
            if (fault == Fault::RefusedValue)
                return {.failure = ErrorCode::Rejected, .message = "The field is empty.", .refusesValue = true};
            if (fault == Fault::EarlyComplaint)
                return {
                    .ending = Ending::Rejected, .failure = ErrorCode::Rejected, .complaint = test.complaint};
            if (fault == Fault::BeforeCommit || !beforeCommit() || fault == Fault::BeforeStoring)
                return lost;
            if (fault == Fault::Refusal)
                return {
                    .ending = Ending::Rejected, .failure = ErrorCode::Rejected, .complaint = test.complaint};
            test.stored << name;
            test.onStored();
            if (fault == Fault::LateRefusal)
                return {
                    .ending = Ending::Rejected, .failure = ErrorCode::Rejected, .complaint = test.complaint};
            return fault == Fault::AfterStoring ? lost : Attempt{.verified = true};
        }
        RowRuns& test;
    };

    // Gives the first letter of each row's status.
    QString run(const QByteArray& sheet, int jobs = 1) {
        require(writeFile(folder.filePath("rows.csv"), sheet), "writing the sheet");
        const Recording flow =
            *parseFlow("parameters: [name]\nsteps: [{click: '{name}', commit: true}]\n" + more, "flow.yaml");
        const RowPlan plan = *RowPlan::make(flow, {.path = folder.filePath("rows.csv"), .keyColumn = key});
        const auto journal = Journal::open(journalPath);
        if (!journal)
            return journal.error().message;
        Progress progress;
        std::function<void()> before = onStored;
        const QScopedValueRollback<std::function<void()>> watching(onStored, [&] {
            leftAtEachStore << progress.counts().left;
            before();
        });
        RowRun(flow, plan, **journal, progress, {limit, storeTime})
            .run(jobs, [this] { return std::make_unique<ScriptedWorker>(*this); }, {});
        QString letters;
        for (const PlannedRow& row : plan.rows)
            letters += nameOf((*journal)->stateOf(row.id).status).front();
        return letters;
    }

    QTemporaryDir folder;
    const QString journalPath = folder.filePath("results.csv.journal");
    QByteArray more;
    QString key;
    QString complaint;
    std::function<Fault(const QString&)> faultFor = [](const QString&) { return Fault::None; };
    std::function<void()> onStored = [] {};
    std::mutex mutex;
    QStringList stored;
    int setups = 0;
    int limit = 0;
    Millis storeTime = 0ms;
    bool isPrivate = true;
    QList<qsizetype> leftAtEachStore;
};

TEST_F(RowRuns, EachStatusIsTriedAgainOnlyAsPromised) {
    faultFor = [](const QString& name) { return Fault(name.toInt()); };
    EXPECT_EQ(run("name\n0\n1\n4\n2\n3\n0"), "dfruud");
    EXPECT_EQ(setups, 6);
    faultFor = [](const QString&) { return Fault::None; };
    EXPECT_EQ(run("name\n0\n1\n4\n2\n3\n0"), "ddruud");
    more = "already_done: {visible: '{name}'}";
    EXPECT_EQ(run("name\n0\n1\n4\n2\n3\n0"), "ddrddd");
    EXPECT_EQ(stored, QStringList({"0", "3", "0", "1", "2"}));
}

TEST_F(RowRuns, ALimitLeavesTheOtherRowsForTheNextRun) {
    limit = 2;
    EXPECT_EQ(run("name\na\nb\nc"), "ddp");
    EXPECT_EQ(run("name\na\nb\nc"), "ddd");
    EXPECT_EQ(stored, QStringList({"a", "b", "c"}));
}

TEST_F(RowRuns, ARowThatIsLookedUpAndEnteredAgainIsLeftUntilThen) {
    more = "already_done: {visible: '{name}'}";
    int tries = 0;
    faultFor = [&](const QString&) { return tries++ == 0 ? Fault::BeforeStoring : Fault::None; };
    EXPECT_EQ(run("name\na\nb"), "dd");
    EXPECT_EQ(leftAtEachStore, QList<qsizetype>({2, 1}));
}

TEST_F(RowRuns, ARowThatIsStillOnItsWayIsNotEnteredAgain) {
    FakeClock clock;
    more = "already_done: {visible: '{name}'}";
    storeTime = 60s;
    int tries = 0;
    faultFor = [&](const QString&) { return tries++ < 2 ? Fault::BeforeStoring : Fault::None; };
    clock.after(40s, [this] { stored << "slow"; });
    EXPECT_EQ(run("name\nslow\nlost"), "dd");
    EXPECT_EQ(stored, QStringList({"slow", "lost"}));
}

TEST_F(RowRuns, ARefusalThatNamesTheRowBeforePutsBothInDoubt) {
    faultFor = [](const QString& name) { return name.endsWith('9') ? Fault::LateRefusal : Fault::None; };
    complaint = "Member M8 could not be saved.";
    EXPECT_EQ(run("name\nM7\nM8\nM9\nM10"), "duud");
    complaint = "K9 is too much like K8.";
    EXPECT_EQ(run("name\nK8\nK9"), "dr");
}

TEST_F(RowRuns, ANamelessErrorBeforeACommitIsThisRowsOnlyIfItComesAgain) {
    FakeClock clock;
    storeTime = 60s;
    complaint = "That did not work.";
    int tries = 0;
    faultFor = [&](const QString& name) {
        return name == "bad" || (name == "b" && tries++ == 0) ? Fault::EarlyComplaint : Fault::None;
    };
    EXPECT_EQ(run("name\na\nb\nbad\nc"), "udrd");
    EXPECT_EQ(stored, QStringList({"a", "b", "c"}));
}

TEST_F(RowRuns, ANamelessErrorAfterACommitIsSettledByLookingBothRowsUp) {
    FakeClock clock;
    storeTime = 60s;
    complaint = "That did not work.";
    more = "already_done: {visible: '{name}'}";
    faultFor = [](const QString& name) {
        return name == "b" ? Fault::LateRefusal : name == "bad" ? Fault::Refusal : Fault::None;
    };
    onStored = [&] {
        if (stored.last() == "b")
            stored.removeAll("a");
    };
    EXPECT_EQ(run("name\na\nb\nc\nbad\nd"), "dddrd");
    EXPECT_EQ(stored, QStringList({"b", "c", "d", "a"}));
}

TEST_F(RowRuns, ADialogThatNothingClosesHaltsIt) {
    faultFor = [](const QString& name) { return name == "a" ? Fault::Dialog : Fault::None; };
    isPrivate = false;
    EXPECT_EQ(run("name\na\nb"), "fp");
    isPrivate = true;
    EXPECT_EQ(run("name\na\nb"), "fd");
}

TEST_F(RowRuns, ACommitIsRefusedWhereARunWouldRepeatItOrMakeItTooLate) {
    require(writeFile(folder.filePath("rows.csv"), "name\na"), "writing the sheet");
    const auto isRefused = [&](const QByteArray& blocks) {
        const auto plan =
            RowPlan::make(*parseFlow("parameters: [name]\nsteps: [click: '{name}']\n" + blocks, "flow.yaml"),
                          {.path = folder.filePath("rows.csv")});
        return !plan && plan.error().message.contains("is a commit in the setup or the cleanup");
    };
    EXPECT_FALSE(isRefused("setup: [{click: Sign in, commit: true}]"));
    EXPECT_TRUE(isRefused("setup: [{click: '{name}', commit: true}]"));
    EXPECT_TRUE(isRefused("cleanup: [{if: {visible: a}, then: [{press: ctrl+s, commit: true}]}]"));
}

TEST_F(RowRuns, AJournalCanBeFollowedWhileItIsWritten) {
    const auto follower = Journal::follow(journalPath);
    qsizetype seen = 0;
    onStored = [&] { seen = (*follower)->refresh() ? (*follower)->states().size() : -1; };
    EXPECT_EQ(run("name\na\nb"), "dd");
    EXPECT_EQ(seen, 2);
}

TEST_F(RowRuns, ThreeFailuresHaltItButDoNotKeepTheNextRunFromTheOtherRows) {
    faultFor = [](const QString& name) { return name < "d" ? Fault::BeforeCommit : Fault::None; };
    EXPECT_EQ(run("name\na\nb\nc\nd"), "fffp");
    EXPECT_EQ(run("name\na\nb\nc\nd"), "fffd");
}

TEST_F(RowRuns, AValueIsRejectedOnlyIfItIsRefusedTwice) {
    int tries = 0;
    faultFor = [&](const QString& name) {
        return name == "bad" || tries++ == 0 ? Fault::RefusedValue : Fault::None;
    };
    EXPECT_EQ(run("name\ngood\nbad"), "dr");
}

TEST_F(RowRuns, AnEditedNoteDoesNotEnterARowAgain) {
    EXPECT_EQ(run("name,note\na,x\nb,x"), "dd");
    EXPECT_EQ(run("note,name\nx,c\nseen,b\nx,a\nx,a"), "dudd");
    EXPECT_EQ(stored, QStringList({"a", "b", "c", "a"}));
}

TEST_F(RowRuns, WithAKeyARejectedRowRunsOnceItHasChangedAndADoneOneNever) {
    key = "id";
    faultFor = [](const QString& name) { return name == "bad" ? Fault::Refusal : Fault::None; };
    EXPECT_EQ(run("id,name\n1,a\n2,bad\n,c"), "drr");
    EXPECT_EQ(run("id,name\n1,edited\n2,b"), "dd");
    EXPECT_EQ(stored, QStringList({"a", "b"}));
}

TEST_F(RowRuns, ADamagedJournalStopsTheRun) {
    EXPECT_EQ(run("name\na"), "d");
    ASSERT_TRUE(writeFile(journalPath, "{\n" + *readFile(journalPath)));
    EXPECT_TRUE(holds(run("name\na\nb"), "is damaged"));
    EXPECT_EQ(stored, QStringList{"a"});
}

TEST_F(RowRuns, UnderAnyFaultsAndKillsEachRowIsStoredOnce) {
    more = "already_done: {visible: '{name}'}";
    QStringList names;
    while (names.size() < 30)
        names << QString::number(100 + names.size());
    for (int seed = 0; seed < 10; ++seed) {
        QRandomGenerator random(seed);
        stored.clear();
        QFile::remove(journalPath);
        faultFor = [&](const QString&) {
            return random.bounded(3) == 0 ? Fault(random.bounded(1, 4)) : Fault::None;
        };
        // A kill leaves the journal and the application as they were at that moment, perhaps in the middle of a
        // line.
        std::optional<std::pair<QByteArray, QStringList>> killed;
        onStored = [&] {
            if (!killed && random.bounded(8) == 0)
                killed = {*readFile(journalPath) + "{\"id\":", stored};
        };
        for (int runs = 0;
             run("name\n" + names.join('\n').toUtf8(), 1 + seed % 3) != QString(30, 'd') || killed; ++runs) {
            ASSERT_LT(runs, 100) << seed;
            if (killed) {
                ASSERT_TRUE(writeFile(journalPath, killed->first));
                stored = std::exchange(killed, std::nullopt)->second;
            }
        }
        stored.sort();
        EXPECT_EQ(stored, names) << seed;
    }
}

} // namespace clawd::test
