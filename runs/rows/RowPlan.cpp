#include "runs/rows/RowPlan.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "recorder/flow/FlowInputs.h"
#include "runs/Attempt.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

namespace clawd {
namespace {

quint64 hashOfTexts(const QStringList& texts) {
    return qFromBigEndian<quint64>(
        QCryptographicHash::hash(texts.join(QChar::Null).toUtf8(), QCryptographicHash::Sha1).constData());
}

// A spreadsheet saves 5.50 as 5.5.
QString withoutLastZeros(QString number) {
    static const QRegularExpression zeros(R"(\.0+\z|(\.\d*[1-9])0+\z)");
    return number.contains('.') ? number.replace(zeros, R"(\1)") : number;
}

// -1 if there is none. Its very spelling comes first.
Result<qsizetype> columnCalled(const QString& name, const Sheet& sheet) {
    QList<qsizetype> found;
    for (qsizetype column = 0; column < sheet.columns.size(); ++column)
        if (columnKey(sheet.columns[column]) == columnKey(name))
            found << column;
    narrow(found, [&](qsizetype column) { return sheet.columns[column] == name; });
    if (found.size() > 1)
        return Error{ErrorCode::Ambiguous,
                     QString("The sheet has %1 columns %2.").arg(QString::number(found.size()), quoted(name)),
                     "Rename one."};
    return found.value(0, -1);
}

Error missingColumn(const QString& name, const Sheet& sheet, const QString& advice = {}) {
    return {
        ErrorCode::InvalidArgument,
        QString("The sheet has no column %1, only: %2.").arg(quoted(name), oneLine(sheet.columns.join(", "))),
        advice};
}

class RowPlanner {
public:
    RowPlanner(const Recording& flow, const RowSource& source) : m_flow(flow), m_source(source) {}

    Result<RowPlan> make() {
        m_plan.fixed = m_source.fixed;
        const QSet<QString> used = m_flow.namesUsed();
        QList<Parameter> open = m_flow.parameters;
        open.removeIf([&](const Parameter& one) {
            return m_source.fixed.contains(one.name) || !used.contains(one.name);
        });
        QStringList wanted;
        for (const Parameter& parameter : std::as_const(open))
            wanted << m_source.columns.value(parameter.name, parameter.name);
        if (wanted.isEmpty())
            return Error{ErrorCode::InvalidArgument,
                         QString("%1 has no parameter left for a row to fill.").arg(quoted(m_flow.name)),
                         "Give the flow a parameter, or leave out a --set."};
        TRY_SET(m_plan.sheet, readSheet(m_source.path, {wanted, m_source.sheet, m_source.encoding}));
        TRY(matchColumns(open, wanted));
        TRY(checkPlacesOfCommits(m_flow, m_plan.parameters));
        for (const QString& column : std::as_const(m_plan.sheet.columns))
            m_columnKeys << columnKey(column);
        m_plan.rows.reserve(m_plan.sheet.rows.size());
        for (const SheetRow& row : std::as_const(m_plan.sheet.rows))
            TRY(addRow(row));
        return std::move(m_plan);
    }

private:
    Status matchColumns(const QList<Parameter>& open, const QStringList& names) {
        const Sheet& sheet = m_plan.sheet;
        QList<Parameter> without;
        for (qsizetype index = 0; index < open.size(); ++index) {
            const Parameter& parameter = open[index];
            TRY_SET(const qsizetype column, columnCalled(names[index], sheet));
            if (column < 0 && (parameter.isRequired || m_source.columns.contains(parameter.name)))
                return missingColumn(
                    names[index], sheet,
                    QString("Use --map %1=COLUMN, or --set %1=VALUE.").arg(oneLine(parameter.name)));
            if (column < 0) {
                without << parameter;
                continue;
            }
            m_plan.parameters << parameter;
            m_plan.columns << column;
            if (isSpelt(parameter)) {
                TRY_SET(m_spellings[column],
                        ColumnSpelling::of(sheet, column, parameter.type, m_source.spellings));
            }
        }
        for (const Parameter& parameter : std::as_const(without))
            TRY(noteDefault(parameter));
        return matchKey();
    }

    // A misspelt header would otherwise give each row the recorded value.
    Status noteDefault(const Parameter& parameter) {
        const QString key = columnKey(parameter.name);
        for (qsizetype column = 0; column < m_plan.sheet.columns.size(); ++column)
            if (const QString& name = m_plan.sheet.columns[column];
                !m_plan.columns.contains(column) &&
                editDistance(key, columnKey(name)) <= std::min<qsizetype>(key.size() / 4, 2))
                return Error{ErrorCode::Ambiguous,
                             QString("No column is called %1, but one is called %2.")
                                 .arg(quoted(parameter.name), quoted(name)),
                             QString("Use --map %1=COLUMN, or --set %1=VALUE.").arg(oneLine(parameter.name))};
        if (!parameter.secret)
            m_plan.notes << QString("No column is called %1, so each row gets %2.")
                                .arg(quoted(parameter.name), quoted(parameter.fallback));
        return {};
    }

    Status matchKey() {
        if (m_source.keyColumn.isEmpty())
            return {};
        TRY_SET(m_plan.keyColumn,
                columnCalled(m_source.columns.value(m_source.keyColumn, m_source.keyColumn), m_plan.sheet));
        if (m_plan.keyColumn < 0)
            return missingColumn(m_source.keyColumn, m_plan.sheet);
        if (const qsizetype index = m_plan.columns.indexOf(m_plan.keyColumn);
            index >= 0 && m_plan.parameters[index].secret)
            return Error{ErrorCode::InvalidArgument,
                         "A secret cannot be the key, since the results name each key.",
                         "Choose another column with --key."};
        return {};
    }

    static bool isSpelt(const Parameter& parameter) {
        return parameter.type == ValueType::Integer || parameter.type == ValueType::Number ||
               parameter.type == ValueType::Date;
    }

    // With numbers and dates in their plain spelling.
    Result<QString> plainValue(const Parameter& parameter, const SheetRow& row, qsizetype column) const {
        QString text = parameter.secret ? row.cells.value(column) : row.cells.value(column).trimmed();
        if (row.problems.contains(column))
            return Error{ErrorCode::InvalidArgument, QString("the cell holds %1").arg(oneLine(text))};
        if (text.isEmpty() && (parameter.isRequired || parameter.secret))
            return Error{ErrorCode::InvalidArgument, "the cell is empty"};
        // The default of a recording is just what was typed that time.
        if (text.isEmpty() && (m_flow.windows.isEmpty() || parameter.fallback.isEmpty()))
            return parameter.fallback;
        if (text.isEmpty() && parameter.type == ValueType::Boolean)
            return QString("false");
        if (parameter.type == ValueType::File)
            text = text.startsWith("~/")
                       ? QDir::homePath() + text.sliced(1)
                       : QDir::cleanPath(QFileInfo(m_source.path).dir().absoluteFilePath(text));
        if (!isSpelt(parameter))
            return checkedValue(text, parameter.type, parameter.choices);

        QString plain = row.isTypedAt(column) ? text : m_spellings[column].plain(text);
        static const QRegularExpression zeros(R"(\.0+\z)");
        if (parameter.type == ValueType::Integer)
            plain.remove(zeros);
        if (const auto checked = checkedValue(plain, parameter.type, {}); !checked)
            return Error{ErrorCode::InvalidArgument,
                         quoted(text) + checked.error().message.sliced(quoted(plain).size())};
        return plain;
    }

    // A line break or a control character may be more than its step can type.
    QString typingProblem(const Parameter& parameter, const QString& value) const {
        if (std::ranges::all_of(value, [](QChar character) { return character.isPrint(); }))
            return {};
        Variables values;
        values.set(parameter.name, {value});
        const Status typable = checkTypedValues(m_flow, values);
        return typable ? QString() : typable.error().message;
    }

    Status addRow(const SheetRow& row) {
        constexpr qsizetype mostRowsWithPictures = 100;
        PlannedRow planned{.state = {.line = row.line},
                           .keepsPictures = m_plan.rows.size() < mostRowsWithPictures};
        QStringList cells = row.cells;
        QStringList likeness;
        QStringList problems;
        for (qsizetype index = 0; index < m_plan.columns.size(); ++index) {
            const Parameter& parameter = m_plan.parameters[index];
            const qsizetype column = m_plan.columns[index];
            const Result<QString> value = plainValue(parameter, row, column);
            const QString plain = value.valueOr(row.cells.value(column));
            if (!value)
                problems << QString("Under %1, %2.")
                                .arg(quoted(m_plan.sheet.columns[column]), value.error().message);
            else if (const QString problem = typingProblem(parameter, plain); !problem.isEmpty())
                problems << problem;
            planned.values << (value && (isSpelt(parameter) || row.isTypedAt(column))
                                   ? m_source.spellings.entered(plain)
                                   : plain);
            if (column < cells.size() && !cells[column].isEmpty() && parameter.type != ValueType::File)
                cells[column] = parameter.secret     ? QString()
                                : isSpelt(parameter) ? withoutLastZeros(plain)
                                                     : plain;
            bool isNumber = false;
            const double number = plain.toDouble(&isNumber);
            if (!parameter.secret)
                likeness << (isNumber ? QString::number(number, 'g', 15) : plain.simplified().toCaseFolded());
        }
        if (m_plan.sheet.fields > 0 && row.cells.size() > m_plan.sheet.fields) {
            problems = {QString("It has %1 cells, and the header has %2. Put a text that holds the separator "
                                "in double quotes.")
                            .arg(row.cells.size())
                            .arg(m_plan.sheet.fields)};
            planned.values.fill({});
        }
        const QString key = m_plan.keyColumn < 0 ? QString() : cells.value(m_plan.keyColumn).simplified();
        if (m_plan.keyColumn >= 0 && key.isEmpty())
            problems << QString("Its key, %1, is empty.").arg(quoted(m_plan.sheet.columns[m_plan.keyColumn]));

        const quint64 content = contentOf(cells);
        planned.id =
            key.isEmpty() ? QString("%1-%2").arg(content, 16, 16, QChar('0')).arg(++m_copies[content]) : key;
        planned.problem = problems.join(' ');
        // A row counts as changed once it fits.
        planned.state.content = content + (problems.isEmpty() ? 0 : 1);
        planned.state.likeness = hashOfTexts(likeness);
        if (const int first = key.isEmpty() ? 0 : std::exchange(m_keyLines[key], row.line); first > 0)
            return Error{ErrorCode::InvalidArgument,
                         QString("Lines %1 and %2 have the same key, %3.")
                             .arg(QString::number(first), QString::number(row.line), quoted(key)),
                         "Each row needs a key of its own."};
        m_plan.rows << planned;
        return {};
    }

    // The order of the columns does not count, nor does an empty one.
    quint64 contentOf(const QStringList& cells) const {
        QStringList named;
        for (qsizetype column = 0; column < cells.size(); ++column)
            if (!cells[column].isEmpty())
                named << m_columnKeys.value(column) + '=' + cells[column].trimmed();
        named.sort();
        return hashOfTexts(named);
    }

    const Recording& m_flow;
    const RowSource& m_source;
    RowPlan m_plan;
    QHash<qsizetype, ColumnSpelling> m_spellings;
    QStringList m_columnKeys;
    QHash<quint64, int> m_copies;
    QHash<QString, int> m_keyLines;
};

} // namespace

Result<RowPlan> RowPlan::make(const Recording& flow, const RowSource& source) {
    return RowPlanner(flow, source).make();
}

ParameterValues RowPlan::parametersOf(qsizetype row) const {
    ParameterValues values = fixed;
    for (qsizetype index = 0; index < parameters.size(); ++index)
        values[parameters[index].name] = rows[row].values[index];
    return values;
}

bool RowPlan::isNamedIn(const QString& text, qsizetype row, qsizetype other) const {
    for (qsizetype index = 0; index < parameters.size(); ++index) {
        const QString& value = rows[row].values[index];
        // A shorter one occurs by chance.
        const bool isTelling = value.size() >= (hasLetters(value) ? 2 : 3) && !truthIn(value);
        if (isTelling && hasWords(text, value) && !hasWords(rows[other].values.join(' '), value))
            return true;
    }
    return false;
}

QJsonObject RowPlan::inputsOf(qsizetype row) const {
    QJsonObject inputs;
    for (qsizetype index = 0; index < parameters.size(); ++index)
        if (!parameters[index].secret)
            inputs[parameters[index].name] = rows[row].values[index];
    return inputs;
}

QString RowPlan::titleOf(qsizetype row) const {
    QStringList cells = cellsOf(row);
    if (keyColumn >= 0)
        cells.move(keyColumn, 0);
    cells.removeAll(QString());
    return leftWhole(cells.join(", ").simplified(), 100);
}

QStringList RowPlan::cellsOf(qsizetype row) const {
    QStringList cells = sheet.rows[row].cells;
    // In a row with too many cells, a secret may stand under any column.
    const bool isShifted = sheet.fields > 0 && cells.size() > sheet.fields;
    for (const auto& [column, problem] : sheet.rows[row].problems.asKeyValueRange())
        if (!problem.startsWith('#'))
            cells[column].clear();
    cells.resize(sheet.columns.size());
    for (qsizetype index = 0; index < parameters.size(); ++index)
        for (qsizetype column = columns[index];
             parameters[index].secret && column < (isShifted ? cells.size() : columns[index] + 1); ++column)
            cells[column].clear();
    return cells;
}

} // namespace clawd
