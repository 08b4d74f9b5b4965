// Sheets as people save them, as the rows of a run.
#include "core/base/Files.h"
#include "core/guides/files/FlowFile.h"
#include "core/tools/Snapshots.h"
#include "runs/rows/RowPlan.h"
#include "tests/support/Checks.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace clawd::test {

class SheetRows : public testing::Test {
protected:
    Result<RowPlan> plan(const QByteArray& content) {
        source.path = folder.filePath("rows.csv");
        require(writeFile(source.path, content), "writing the sheet");
        return RowPlan::make(flow, source);
    }
    // Each row's values or its problem, or else the error.
    QString outcomeOf(const QByteArray& content) {
        const auto made = plan(content);
        QStringList rows;
        for (const PlannedRow& row : made.valueOr({}).rows)
            rows << (row.problem.isEmpty() ? row.values.join('|') : row.problem);
        return made ? rows.join(" / ") : made.error().sentence();
    }

    QTemporaryDir folder;
    RowSource source;
    const Recording flow = *parseFlow(R"(
parameters: [full_name, {name: amount, type: number}, {name: due, type: date}, {name: colour, default: Red}]
steps: [copy: "{full_name} {amount} {due} {colour}"])",
                                      "flow.yaml");
};

TEST_F(SheetRows, EachWayToSaveASheetGivesTheSameRowsAndIds) {
    const QString clean = "full_name,amount,due\n\"Zoë, \"\"Z\"\"\",1234.5,2027-03-24\n007,2,2027-04-03\n";
    const QList<PlannedRow> wanted = plan(clean.toUtf8())->rows;
    ASSERT_EQ(wanted.first().values, QStringList({"Zoë, \"Z\"", "1234.5", "2027-03-24"}));
    for (const QByteArray& variant : QByteArrayList{
             "\xef\xbb\xbf" + QString(clean).replace("\n", "\r\n").toUtf8(),
             QString(clean).replace('\n', '\r').toUtf8(),
             QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean),
             QByteArray("sep=;\nAmount\n;;\n Full Name ;AMOUNT;Due\n\"Zoë, "
                        "\"\"Z\"\"\";1.234,5;24.03.2027\n;;\n\n007;2;3.4.2027"),
             QByteArray("Due\tFULL-NAME\tAmount\t\n3/24/2027\tZoë, "
                        "\"Z\"\t$1,234.5\t\nDue\tFULL-NAME\tAmount\t\n4/3/2027\t007\t2\t\n"),
             "fullname|amount|due\nZoë, \"Z\"|1 234,5|24 Mar 2027\n007 | 2 | 2027-04-03 00:00:00\n"}) {
        const auto made = plan(variant);
        ASSERT_TRUE(made && made->rows.size() == 2) << outcomeOf(variant);
        for (const int row : {0, 1}) {
            EXPECT_EQ(made->rows[row].values, wanted[row].values) << outcomeOf(variant);
            EXPECT_EQ(made->rows[row].id, wanted[row].id) << variant.toStdString();
        }
    }
}

TEST_F(SheetRows, ARowKeepsItsIdWhenASpreadsheetDropsItsZeros) {
    const auto idOf = [this](const QByteArray& amount) {
        return plan("full_name,amount,due\na," + amount + ",2027-01-01")->rows.first().id;
    };
    EXPECT_EQ(idOf("5.50"), idOf("5.5"));
    EXPECT_EQ(idOf("50.00"), idOf("50"));
    EXPECT_NE(idOf("50"), idOf("5"));
}

TEST_F(SheetRows, WhatIsAmbiguousNamesItsCauseAndItsFlag) {
    const QByteArray header = "full_name;amount;due\n";
    EXPECT_EQ(outcomeOf(header + "a;1,234;2027-01-01"),
              "Line 2: \"1,234\" under \"amount\" can mean 1234 or 1.234. Say which with --decimal point or "
              "--decimal comma.");
    EXPECT_TRUE(
        holds(outcomeOf(header + "a;1;03/04/2027"), "2027-04-03 or 2027-03-04. Say which with --dates"));
    EXPECT_TRUE(holds(outcomeOf(header + "a;1;03/04/2027\nb;1;13/04/2027\nc;1;04/13/2027"), "--dates"));
    EXPECT_TRUE(holds(outcomeOf(header + "Zo\xeb;1;2027-01-01\n"), "--encoding"));

    source.encoding = "windows-1252";
    source.spellings = {',', DateOrder::MonthFirst, ',', "dd.MM.yyyy"};
    EXPECT_EQ(outcomeOf(header + "Zo\xeb \x80;1,234;03/04/2027"), "Zoë €|1,234|04.03.2027");
}

TEST_F(SheetRows, ABadRowIsRejectedAloneAndABadSheetAsAWhole) {
    const QByteArray header = "full_name,amount,due\n";
    EXPECT_EQ(outcomeOf(header + "a,x,2027-02-30\n,1,2027-01-01\nb,1,2027-01-01"),
              "Under \"amount\", \"x\" is not a number. Under \"due\", \"2027-02-30\" is not a date, such as "
              "2027-03-04. / Under \"full_name\", the cell is empty. / b|1|2027-01-01");
    EXPECT_TRUE(holds(outcomeOf(header + "Mill, North,1,2027-01-01"), "It has 4 cells"));
    EXPECT_EQ(plan(header + "\"a\nb\",1,2027-01-01\n\nc,1,2027-01-01")->rows.last().state.line, 5);
    EXPECT_TRUE(holds(outcomeOf(header + "\"a,1,2027-01-01\nb,1,2027-01-01"), "line 2 never ends"));
    EXPECT_TRUE(holds(outcomeOf("full_name,amount\na,1"), "no column \"due\""));
    EXPECT_TRUE(holds(outcomeOf("full_name,amount,due,color\n"), "one is called \"color\""));
    EXPECT_TRUE(holds(outcomeOf("full_name,amount,due,due\n"), "2 columns"));
    EXPECT_TRUE(holds(outcomeOf(header + QByteArray(2000, ',') + 'x'), "more than 1000 columns"));
    source.keyColumn = "Full Name";
    EXPECT_TRUE(
        holds(outcomeOf(header + "a,1,2027-01-01\na ,2,2027-01-01"), "Lines 2 and 3 have the same key"));
}

TEST_F(SheetRows, AnyCellsThatAreWrittenAreReadAgainAndNoneIsAFormula) {
    QRandomGenerator random(21);
    const QString alphabet = "ab1,;\t\"\n =+-@é|";
    for (int round = 0; round < 100; ++round) {
        QList<QStringList> rows{{"one", "two", "three"}};
        while (rows.size() < 6) {
            QStringList& cells = rows.emplace_back();
            while (cells.size() < 3) {
                QString& cell = cells.emplace_back();
                for (int count = random.bounded(6); count > 0; --count)
                    cell += alphabet[random.bounded(int(alphabet.size()))];
                cell += 'z';
            }
        }
        ASSERT_TRUE(
            writeSheet(folder.filePath("out.csv"), rows.size(), [&](qsizetype row) { return rows[row]; }));
        const auto sheet = readSheet(folder.filePath("out.csv"), {{"two"}});
        ASSERT_TRUE(sheet && sheet->rows.size() == 5);
        for (int index = 0; index < 15; ++index) {
            const QString& written = rows[1 + index / 3][index % 3];
            EXPECT_EQ(sheet->rows[index / 3].cells.value(index % 3),
                      QString("=+-@").contains(written.trimmed().front()) ? '\'' + written : written);
        }
    }
}

TEST(Snapshots, ADifferenceHasTheChangedLinesWithTheirNeighbours) {
    EXPECT_EQ(differenceBetween({"a", "b", "c", "d", "e", "f"}, {"a", "b", "C", "d", "e", "f", "g"}),
              QStringList({"  b", "- c", "+ C", "  d", "  f", "+ g"}));
    EXPECT_TRUE(holds(differenceFromSnapshot("folder", "../outside", {}, true).error().message, "cannot name"));
}

} // namespace clawd::test
