#include "Person.h"
#include "core/base/Files.h"
#include "tests/support/Refusals.h"

namespace clawd::test {

// An order is recorded once, and replayed against a real form that then refuses or changes it in a seeded way.
// Each replay prints a line, from which scripts/refusals makes the table in docs/recording.md.
namespace {

struct Series {
    QString toolkit; // As refusing.py takes it.
    RecordedAnswer answer = RecordedAnswer::English;
    QList<quint32> seeds;
};

void PrintTo(const Series& series, std::ostream* out) {
    *out << series.toolkit;
}

class Refusals : public testing::TestWithParam<Series> {
protected:
    void open() {
        writeBehaviour({});
        const QStringList command{"form/refusing.py", GetParam().toolkit, desktop.home("behaviour.json")};
        if (!isPage()) {
            form = &desktop.fixture(command);
            return;
        }
        form = &desktop.start(QStringList{"/usr/bin/python3", "-B", testFile("fixtures/" + command[0])} +
                              command.mid(1));
        require(eventually([this] { return !form->values("port").isEmpty(); }), form->errors());
        desktop.installQuietBrowser();
        const Reply opened =
            desktop.call("navigate_browser", {{"url", "http://127.0.0.1:" + form->values("port").first()}});
        require(opened.ok(), opened.text());
    }

    void behave(const QJsonObject& behaviour) {
        writeBehaviour(behaviour);
        require(bool(form->reaches("trial", QString::number(m_trial))), form->errors());
        const auto isReset = [this] {
            const QString title = desktop.call("get_active_window")["data"]["title"].toString();
            return title.startsWith("Orders") && !desktop.call("smart_read").text().contains("OK");
        };
        require(isPage() || eventually(isReset), "The form did not start afresh");
    }

    void enterOrder() {
        for (const auto& [field, text] : {std::pair("Customer", "Zoe Quartz"), {"Amount", "19.95"}}) {
            const Reply typed = desktop.call(isPage() ? "cdp_type" : "smart_type",
                                             {{isPage() ? "label" : "target", field}, {"text", text}});
            require(typed.ok(), typed.text());
        }
        const Reply saved = isPage() ? desktop.call("cdp_click", {{"text", "Save"}}) : desktop.click("Save");
        require(saved.ok() && eventually([this] { return !form->values("stored").isEmpty(); }), saved.text());
        // A person would see the answer before ending the recording.
        const auto isAnswered = [this] { return desktop.call("smart_read").text().contains(" 41 "); };
        require(isPage() || GetParam().answer == RecordedAnswer::Silence || eventually(isAnswered),
                "The form gave no answer");
    }

    static bool isPage() { return GetParam().toolkit == "page"; }

    TestDesktop desktop{{.size = {1280, 800}}};
    Program* form = nullptr;

private:
    void writeBehaviour(QJsonObject behaviour) {
        behaviour["trial"] = ++m_trial;
        require(writeFile(desktop.home("behaviour.json"), compactJson(behaviour)), "writing the behaviour");
    }

    int m_trial = 0;
};

TEST_P(Refusals, NoneIsConfirmed) {
    const Series& series = GetParam();
    open();
    behave(behaviourWhenRecorded(series.answer));
    std::cout << Person(desktop).record("order", [this] { enterOrder(); }, {"--plain"});

    for (const quint32 seed : series.seeds) {
        const RefusalTrial trial = refusalTrial(series.answer, seed);
        behave(trial.behaviour);
        const qsizetype storedBefore = form->values("stored").size();
        const QJsonObject parameters{{"customer", trial.customer}, {"amount", trial.amount}};
        const Reply reply = desktop.call(
            "replay",
            {{"name", "order"}, {"parameters", parameters}, {"timeout", trial.works ? 10'000 : 2000}});
        // The form prints in order, so all that the replay made it store comes before this.
        behave({});
        const QString verdict =
            judgeRefusalTrial(trial, reply.confirmed(), form->values("stored").mid(storedBefore),
                              !form->values("answered").isEmpty());
        std::cout << "trial " << series.toolkit << ' ' << trial.kind << ' ' << verdict << '\n' << std::flush;
        EXPECT_EQ(verdict, "pass") << trial.kind << ", seed " << seed << ": " << reply.text();
    }
}

std::vector<Series> everySeries() {
    constexpr quint32 trialsOfSeries = 36;
    std::vector<Series> all;
    quint32 seed = qEnvironmentVariableIntValue("CLAWD_SEED") * 1000;
    const auto add = [&](const QString& toolkit, RecordedAnswer answer) {
        all.push_back({toolkit, answer});
        while (all.back().seeds.size() < trialsOfSeries)
            all.back().seeds << seed++;
    };
    using enum RecordedAnswer;
    for (const char* toolkit : {"gtk", "qt", "page"}) {
        add(toolkit, toolkit == QString("qt") ? German : English);
        add(toolkit, Silence);
    }
    add("page", German);
    add("web", English);
    add("tk", English);
    return all;
}

std::string seriesName(const testing::TestParamInfo<Series>& info) {
    return info.param.toolkit.toStdString() + std::to_string(info.index);
}

INSTANTIATE_TEST_SUITE_P(Quick, Refusals,
                         testing::Values(Series{"gtk", RecordedAnswer::Silence, {0, 4, 9, 15}},
                                         Series{"qt", RecordedAnswer::German, {3, 8, 14, 15}},
                                         Series{"page", RecordedAnswer::English, {2, 5, 11, 15}},
                                         Series{"tk", RecordedAnswer::English, {0, 14, 15}}),
                         seriesName);
INSTANTIATE_TEST_SUITE_P(Full, Refusals, testing::ValuesIn(everySeries()), seriesName);

} // namespace

} // namespace clawd::test
