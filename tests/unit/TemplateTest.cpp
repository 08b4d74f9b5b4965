#include "core/base/Pattern.h"
#include "core/guides/ValueTypes.h"
#include "core/guides/Variables.h"
#include "tests/support/Checks.h"

#include <QRandomGenerator>

namespace clawd::test {
namespace {

QString randomTemplateText(QRandomGenerator& random) {
    static const QStringList pieces{"{",   "}", "{{", "}}", "{a}", "{b.1}", "a",  " ", "\\p",
                                    "{3}", ".", "*",  "é",  "😀",   "\n",    "%1", "(", "\\"};
    QString text;
    for (int count = random.bounded(8); count > 0; --count)
        text += pieces[random.bounded(pieces.size())];
    return text;
}

} // namespace

TEST(Templates, AnyTextOrTemplateReadsBackAsItself) {
    QRandomGenerator random(20);
    for (int round = 0; round < 5000; ++round) {
        const QString text = randomTemplateText(random);
        for (const Template::Syntax syntax : {Template::Syntax::Text, Template::Syntax::Pattern})
            for (const Template& made : {Template::literal(text, syntax), Template::parse(text, syntax)})
                ASSERT_EQ(Template::parse(made.source(), syntax), made) << text;
    }
}

TEST(Templates, AValueIsPutInOnceAndAsData) {
    QRandomGenerator random(21);
    for (int round = 0; round < 2000; ++round) {
        const QString value = randomTemplateText(random);
        Variables values;
        values.set("a", {value});
        ASSERT_EQ(values.fill(Template::parse("<{a}|{{a}}>")).valueOr({}), '<' + value + "|{a}>");
        const auto pattern =
            Pattern::compile(*values.fill(Template::parse(R"(\A{a}\z)", Template::Syntax::Pattern)));
        ASSERT_TRUE(pattern && *pattern->search(value)) << value;
        ASSERT_FALSE(*pattern->search(value + 'x')) << value;
        const QString address =
            *values.fill(Template::parse("https://a.example/?q={a}"), Variables::Use::Address);
        ASSERT_EQ(QUrl::fromPercentEncoding(address.section("?q=", 1).toLatin1()), value);
        ASSERT_FALSE(address.section("?q=", 1).contains(QRegularExpression("[&#/ ]")));
    }
}

TEST(Templates, JsonAndRepeatCountsNeedNoEscapes) {
    EXPECT_TRUE(Template::parse(R"({"a": {"b": 1}})").isLiteral());
    EXPECT_EQ(Template::parse(R"({"a": {"b": 1}})").text(), R"({"a": {"b": 1}})");
    EXPECT_EQ(Template::parse(R"(\p{L}{2}\d{1,3}\b{name})", Template::Syntax::Pattern).names(),
              QStringList{"name"});
}

TEST(Templates, TextFromTheScreenStartsNoFormula) {
    Variables values;
    Value row = Value::ofTable({}, {{"=1+1", "-5", "+49 30", "@a", "a=b"}});
    row.isFromScreen = true;
    values.set("row", row);
    values.set("given", {"=SUM(A1)"});
    EXPECT_EQ(*values.fill(Template::parse("{row}\n{given}\t={row.count}"), Variables::Use::Cells),
              "'=1+1\t-5\t'+49 30\t'@a\ta=b\n=SUM(A1)\t=1");
}

TEST(ValueTypes, NumbersAndDatesCompareInAnySpellingOrSayThatTheyCannot) {
    for (const auto& [less, greater] : QList<std::pair<QString, QString>>{{"9", "10"},
                                                                          {"1,5", "2"},
                                                                          {"-3", "€ 0.5"},
                                                                          {"999", "1,234.50"},
                                                                          {"1.234,5", "2000"},
                                                                          {"1", "1,234"},
                                                                          {"31.12.2026", "2027-01-01"},
                                                                          {"01/02/2027", "4 March 2027"}}) {
        EXPECT_EQ(isLess(less, greater).valueOr(false), true) << less << " and " << greater;
        EXPECT_EQ(isLess(greater, less).valueOr(true), false) << less << " and " << greater;
    }
    EXPECT_TRUE(holds(isLess("1,234", "100").error().message, "depends on"));
    EXPECT_TRUE(holds(isLess("01/02/2027", "2027-01-15").error().message, "depends on"));
    EXPECT_TRUE(holds(isLess("", "1").error().message, "not two numbers"));
}

} // namespace clawd::test
