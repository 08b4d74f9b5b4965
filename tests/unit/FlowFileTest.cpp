#include "core/guides/files/FlowFile.h"
#include "core/base/Files.h"
#include "core/guides/Guide.h"
#include "tests/support/Checks.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QRandomGenerator>

namespace clawd::test {
namespace {

// Makes flows with every action, and with texts that YAML would like to read as something else.
class FlowMaker {
public:
    explicit FlowMaker(quint32 seed) : m_random(seed) {}

    Recording flow() {
        Recording made{.name = "job",
                       .description = text(),
                       .app = chance() ? "shop" : "",
                       .windows = {{"shop", "Shop", text()}}};
        made.parameters = {
            {"a", text()}, {.name = "b", .type = ValueType::Integer, .isRequired = true}, {"key", {}, true}};
        made.parameters[0].stored = {{"mine", 1}};
        made.stored = {{"mine", QJsonArray{true, "true", 1.5, QJsonValue()}}};
        made.steps = block(0);
        if (chance())
            made.setup = made.cleanup = block(1);
        if (chance())
            made.handlers << Handler{condition(0), block(1), m_random.bounded(3)};
        made.numberSteps();
        return made;
    }

private:
    bool chance() { return m_random.bounded(2) == 0; }
    QString text() {
        static const QStringList texts{
            "No",    "007",    "1.10",      "null", "~",          "a: b", "# c",
            " d ",   "{a}",    "{{",        "- e",  "*f",         "!g",   "'\"",
            "Zoë 😀", "h\ni\t", "clipboard", "[j]",  "2027-03-04", "\\d",  "\x7f\u0085\u2028"};
        return texts[m_random.bounded(texts.size())];
    }
    Template any() {
        return chance() ? Template::literal(text()) : Template::parse(chance() ? "{a}" : "x {b} {{");
    }
    TargetQuery query() {
        return chance() ? TargetQuery{any()}
                        : TargetQuery{any(), Role::Button,
                                      any(), {},
                                      any(), Template::parse(R"(\d{2}{a})", Template::Syntax::Pattern)};
    }

    Condition condition(int depth) {
        Condition made{Condition::Kind(
            m_random.bounded(1, int(depth < 2 ? Condition::Kind::Not : Condition::Kind::Greater) + 1))};
        if (made.hasTargetAndText())
            made = {made.kind, query(), {any()}};
        else if (made.hasTarget())
            made.target = query();
        else if (made.compares())
            made.texts = {any(), made.kind == Condition::Kind::Matches
                                     ? Template::parse("^{a}", Template::Syntax::Pattern)
                                     : any()};
        else if (made.kind < Condition::Kind::All)
            made.texts = {any()};
        else
            made.parts = QList{condition(depth + 1), condition(depth + 1)}.first(
                made.kind == Condition::Kind::Not ? 1 : 2);
        return made;
    }

    Step targeted() {
        using namespace action;
        const QList<Action> actions{action::Click{MouseButton::Right, 2, {Modifier::Ctrl}},
                                    action::Hover(),
                                    Fill{any()},
                                    Select{any()},
                                    Check::to(chance()),
                                    Check{Template::ofName("a")},
                                    action::Scroll{Direction::Up, 3},
                                    Read{"c", Read::What(m_random.bounded(5))}};
        Step made{actions[m_random.bounded(actions.size())]};
        if (chance()) {
            made.query = query();
            return made;
        }
        made.window = 1;
        made.target = Fingerprint{.role = Role::Edit,
                                  .name = chance() ? text() : "",
                                  .locators = {chance() ? LocatorKind::Row : LocatorKind::Name},
                                  .row = text(),
                                  .stored = {{"mine", 2}}};
        made.expect = {Consequence::Kind::Shows, {text()}};
        made.stored = {{"mine", "No"}};
        if (chance())
            made.query = query();
        return made;
    }

    Step step(int depth) {
        using namespace action;
        if (chance())
            return targeted();
        if (depth < 2 && chance()) {
            const QList<Action> nesting{
                If{condition(0), block(depth + 1), chance() ? block(depth + 1) : QList<Step>()},
                Repeat{Template::literal("3"), {}, 0, "n", block(depth + 1)},
                Repeat{{}, condition(0), 5, {}, block(depth + 1)},
                ForEach{Template::ofName("a"), {}, "d", block(depth + 1)},
                ForEach{{}, {any(), any()}, "d", block(depth + 1)}};
            return {nesting[m_random.bounded(nesting.size())]};
        }
        const QList<Step> others{{Unknown{text()}},
                                 {action::Launch{any(), {any(), any()}}},
                                 {Focus{any()}},
                                 {Focus(), 1},
                                 {Minimize()},
                                 {Minimize(), 1},
                                 {Type{any()}},
                                 {Type{Template::ofName("key")}, 1},
                                 {Press{{Modifier::Ctrl, "s"}, 2}},
                                 {Copy{any()}},
                                 {Assert{condition(0)}},
                                 {Read{"c", Read::What::Clipboard}},
                                 {action::Navigate{any()}},
                                 {action::Tab{any()}},
                                 {Script{text()}},
                                 {Set{"e", any()}},
                                 {Call{text(), {{"Who", any()}}}},
                                 {Ask{any(), "f", true}},
                                 {Stop{Stop::Ending(m_random.bounded(3)), any()}},
                                 {.action = action::Drag{.to = query()}, .query = query()}};
        return others[m_random.bounded(others.size())];
    }

    QList<Step> block(int depth) {
        QList<Step> steps;
        for (int count = m_random.bounded(1, 4); count > 0; --count) {
            steps << step(depth);
            steps.last().isCommit = chance();
            if (m_random.bounded(4) == 0) {
                steps.last().timeout = Millis(m_random.bounded(3000));
                steps.last().expect.condition = condition(1);
            }
        }
        return steps;
    }

    QRandomGenerator m_random;
};

QString problemOf(const QByteArray& yaml) {
    const auto flow = parseFlow(yaml, "flow.yaml");
    return flow ? "It was read" : flow.error().sentence();
}

QList<Recording> releasedRecordings() {
    QList<Recording> all;
    for (const char* name : {"form.json", "form.py.json", "site.json"}) {
        const auto guide = Guide::fromJson(
            *parseJsonObject(*readFile(testFile("releases/pins/0435a5d/data/guides/") + name), name));
        for (const QString& recording : guide->recordingNames())
            all << *guide->recording(recording);
    }
    return all;
}

} // namespace

TEST(FlowFiles, AnyFlowComesBackFromYamlAndFromAGuide) {
    for (quint32 seed = 0; seed < 300; ++seed) {
        const Recording flow = FlowMaker(seed).flow();
        const QByteArray yaml = flowYaml(flow);
        const auto read = parseFlow(yaml, "flow.yaml");
        ASSERT_TRUE(read) << read.error().sentence() << '\n' << yaml.constData();
        ASSERT_EQ(compactJson(read->toJson()), compactJson(flow.toJson())) << yaml.constData();
        const auto stored = Recording::fromJson("job", flow.toJson());
        ASSERT_TRUE(stored) << stored.error().sentence();
        ASSERT_EQ(flowYaml(*stored), yaml);
    }
}

TEST(FlowFiles, AReleasedRecordingStaysInFormat1ThroughAnExport) {
    for (const Recording& recording : releasedRecordings()) {
        QJsonObject json = recording.stored;
        const auto read = parseFlow(flowYaml(recording), "flow.yaml");
        ASSERT_TRUE(read) << read.error().sentence();
        EXPECT_EQ(read->toJson(), json);
        // Kept secrets and approvals go by this.
        const QByteArray hashed = compactJson({{"windows", json.take("windows")},
                                               {"parameters", json.take("parameters")},
                                               {"steps", json.take("steps")}});
        EXPECT_EQ(read->wholeDigest(),
                  QCryptographicHash::hash(hashed, QCryptographicHash::Sha256).toHex().left(32));
    }
}

TEST(FlowFiles, AnEditedTargetKeepsWhatWasRecordedOnlyAsATemplate) {
    const Recording recording{
        .name = "job",
        .windows = {{"shop"}},
        .steps = {{action::Click(), 1, Fingerprint{Role::ListItem, "Ada", {}, {LocatorKind::Name}}}}};
    const auto edited = [&](const QByteArray& target) {
        return parseFlow(flowYaml(recording).replace("click: Ada", "click: " + target), "flow.yaml")
            ->steps.first();
    };
    EXPECT_EQ(edited("'{who}'").target->role, Role::ListItem);
    EXPECT_EQ(edited("'{who}'").query->name.soleName(), "who");
    EXPECT_TRUE(edited("Bo").isWritten());
    EXPECT_EQ(edited("Bo").query->name.text(), "Bo");
}

TEST(FlowFiles, ValuesStayAsTheyWereTyped) {
    for (const QByteArray text : {"No", "007", "1.10", "null", "~", "1e3", "0x1F", "2027-03-04", "on"})
        EXPECT_EQ(parseFlow("steps: [type: " + text + ']', "flow.yaml")->steps[0].input()->text(), text);
    EXPECT_EQ(parseFlow(R"({"steps": [{"type": "\ud83d\ude00\\ud83d\/"}, {"type": 1.10}]})", "flow.json")
                  ->steps[0]
                  .input()
                  ->text(),
              "😀\\ud83d/");
}

TEST(FlowFiles, AFileAsPeopleWriteItReadsAsACleanOne) {
    const QJsonObject clean =
        parseFlow(
            "steps:\n- for_each: [a]\n  as: x\n  steps:\n  - {fill: Name, text: '{x}', mayDiffer: true}\n",
            "flow.yaml")
            ->toJson();
    const auto typed = parseFlow("\xEF\xBB\xBF---\r\n# Mine\r\n\r\nSteps:\r\n- For each: [a]\r\n  AS: x\r\n  "
                                 "steps:\r\n  - Fill: Name\r\n    text: {x}\r\n    may_differ: Yes\r\n",
                                 "flow.YML");
    ASSERT_TRUE(typed) << typed.error().sentence();
    EXPECT_EQ(typed->toJson(), clean);
}

TEST(FlowFiles, AMistakeIsNamedWithItsLine) {
    const QList<std::pair<QByteArray, QString>> mistakes{
        {"  - clik: Save", "line 3: the step has no action. Nearest to \"clik\": click"},
        {"  - click: Save\n    optinal: true", "line 4: \"optinal\" is not known here. Nearest: optional"},
        {"  - click: Save\n    press: Enter", "line 3: the step has the actions click and press"},
        {"  - fill: Name", "line 3: the step needs a text"},
        {"  - read: Total", "line 3: the step needs \"into\""},
        {"  - press: ctrl+nokey", "line 3: \"press\" must be a key"},
        {"  - click: {name: Save, rol: Button}", "line 3: \"rol\" is not known here"},
        {"  - read: {matching: '(a'}\n    into: a", "line 3: \"matching\" is wrong"},
        {"  - if: Saved\n    then: [press: a]", "line 3: \"if\" must be one condition"},
        {"  - repeat: {until: {visible: a}}\n    steps: [press: a]", "line 3: the step needs \"max\""},
        {"  - assert: a\n    timeout: 5", "line 4: \"timeout\" must be a time with its unit"},
        {"  - type: {a} and {b}", "line 3: did not find expected key"},
        {"\t- click: Save", "line 3: found"},
        {"  - type: caf\xe9\n", "line 3: "},
        {"steps: []", "line 3: the key \"steps\" is given twice"},
        {"paramters: []", "line 3: \"paramters\" is not known here. Nearest: parameters"}};
    for (const auto& [lines, cause] : mistakes)
        EXPECT_TRUE(holds(problemOf("steps:\n  - press: a\n" + lines), "flow.yaml, " + cause));
}

TEST(FlowFiles, WhatIsTooDeepOrMultipliedByAliasesIsRefused) {
    EXPECT_TRUE(holds(problemOf("steps: " + QByteArray(100'000, '[')), "64 levels"));
    QByteArray nested = "press: a";
    QByteArray laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 20; ++level) {
        nested = "{repeat: 1, steps: [" + nested + "]}";
        laughs += QString("a%1: &a%1 [%2x]\n")
                      .arg(level)
                      .arg(QString("*a%1, ").arg(level - 1).repeated(9))
                      .toLatin1();
    }
    EXPECT_TRUE(holds(problemOf("steps: [" + nested + ']'), "16 levels"));
    EXPECT_TRUE(holds(problemOf(laughs), "aliases"));
    EXPECT_TRUE(
        holds(problemOf("steps: [&a {press: a}" + QByteArray(", *a").repeated(201) + ']'), "200 aliases"));
}

} // namespace clawd::test
