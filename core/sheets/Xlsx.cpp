#include "core/sheets/Formats.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace clawd {
namespace {

// What a cell's number format makes of its number.
struct NumberFormat {
    enum class Kind { Number, Date, Time, Percentage };
    Kind kind = Kind::Number;
    qsizetype digits = 0; // It is padded with zeros to so many, as 007 is.
};

NumberFormat formatOf(int id, QString code) {
    using enum NumberFormat::Kind;
    // The ids below 164 are built in, and have no code in the file.
    if (code.isEmpty()) {
        if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47))
            return {Time};
        if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58))
            return {Date};
        return {id == 9 || id == 10 ? Percentage : Number};
    }
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|;.*)");
    code = code.toLower().remove(literals);
    if (code.contains('y') || code.contains('d'))
        return {Date};
    if (code.contains('h') || code.contains('s'))
        return {Time};
    return {code.contains('%') ? Percentage : Number, code.count('0') == code.size() ? code.size() : 0};
}

// The text of a shared or an inline string, without its phonetic guides.
QString readString(QXmlStreamReader& xml) {
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            text += readString(xml);
        else
            xml.skipCurrentElement();
    }
    return text;
}

// A control character is written as _x000D_.
QString unescaped(const QString& text) {
    static const QRegularExpression escape("_x([[:xdigit:]]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.sliced(end, match.capturedStart() - end) + QChar(match.captured(1).toUShort(nullptr, 16));
        end = match.capturedEnd();
    }
    return plain.append(text.sliced(end)).replace("\r\n", "\n");
}

// "C7" gives 2.
qsizetype columnOf(QStringView address) {
    qsizetype column = 0;
    for (const QChar letter : address.left(4))
        if (letter.isLetter())
            column = column * 26 + letter.toUpper().unicode() - 'A' + 1;
    return column - 1;
}

class XlsxReader {
public:
    explicit XlsxReader(QString path) : m_path(std::move(path)) {}

    Result<QList<Sheet>> read() {
        QHash<QString, QString> parts;
        TRY(visitStarts("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = attributeOf(xml, u"Target");
            parts[attributeOf(xml, u"Id")] = target.startsWith('/') ? target.sliced(1) : "xl/" + target;
        }));
        QList<std::pair<QString, QString>> sheets;
        TRY(visitStarts("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet")
                sheets.emplace_back(attributeOf(xml, u"name"), parts.value(attributeOf(xml, u"id")));
            if (const QString flag = attributeOf(xml, u"date1904"); flag == "1" || flag == "true")
                m_dayZero = QDate(1904, 1, 1);
        }));
        for (const Status& read : {readStrings(), readFormats()})
            if (!read && read.error().code != ErrorCode::NotFound)
                return read.error();
        for (const auto& [name, part] : std::as_const(sheets)) {
            m_builder.beginSheet(name);
            m_line = 0;
            TRY(visitWorkbookPart(m_path, part, std::bind_front(&XlsxReader::visitSheet, this)));
        }
        return m_builder.sheets;
    }

private:
    Status visitStarts(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) const {
        return visitWorkbookPart(m_path, part, [&](QXmlStreamReader& xml) {
            if (xml.isStartElement())
                visit(xml);
            return Status();
        });
    }

    Status readStrings() {
        return visitStarts("xl/sharedStrings.xml", [this](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                m_strings << unescaped(readString(xml));
        });
    }

    Status readFormats() {
        QHash<int, QString> codes;
        return visitStarts("xl/styles.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"numFmt")
                codes[attributeOf(xml, u"numFmtId").toInt()] = attributeOf(xml, u"formatCode");
            if (xml.name() != u"cellXfs")
                return;
            for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                const int id = attributeOf(xml, u"numFmtId").toInt();
                m_formats << formatOf(id, codes.value(id));
            }
        });
    }

    Status visitSheet(QXmlStreamReader& xml) {
        if (xml.name() == u"c" && xml.isStartElement())
            return readCell(xml);
        if (xml.name() != u"row")
            return {};
        if (xml.isEndElement())
            return m_builder.endRow(m_line);
        m_line = std::clamp(attributeOf(xml, u"r").toInt(), m_line + 1, std::max(m_line + 1, 1 << 24));
        m_column = -1;
        return {};
    }

    Status readCell(QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QStringView type = attributes.value(QLatin1String("t"));
        m_column = std::max(columnOf(attributes.value(QLatin1String("r"))), m_column + 1);
        QString value;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            hasFormula |= xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = readString(xml);
            else
                xml.skipCurrentElement();
        }
        if (type == u"e")
            return m_builder.setProblem(m_column, value);
        if (value.isEmpty())
            return hasFormula && type != u"str" ? m_builder.setProblem(m_column, "a formula without its result")
                                                : Status();
        if (type == u"s")
            return m_builder.setCell(m_column, m_strings.value(value.toInt()));
        if (type == u"b")
            return m_builder.setCell(m_column, value == "0" ? "false" : "true");
        if (type == u"d")
            return m_builder.setCell(m_column, plainDateTime(QDateTime::fromString(value, Qt::ISODate)), true);
        if (!type.isEmpty() && type != u"n")
            return m_builder.setCell(m_column, unescaped(value));
        return m_builder.setCell(
            m_column, textOf(value, m_formats.value(attributes.value(QLatin1String("s")).toInt())), true);
    }

    QString textOf(const QString& value, const NumberFormat& format) const {
        using enum NumberFormat::Kind;
        constexpr double lastDay = 3e6;
        const double number = value.toDouble();
        if (format.kind == Percentage)
            return plainDecimal(number * 100) + '%';
        if (format.kind == Number || !(number >= 0 && number < lastDay)) {
            const bool isWhole = std::ranges::all_of(value, [](QChar digit) { return digit.isDigit(); });
            return isWhole ? value.rightJustified(format.digits, '0') : plainDecimal(number);
        }
        const qint64 seconds = qRound64(number * 86'400);
        if (format.kind == Time)
            return QString::asprintf("%02lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
        return plainDateTime(QDateTime(m_dayZero, QTime(0, 0), QTimeZone::utc()).addSecs(seconds));
    }

    const QString m_path;
    SheetBuilder m_builder;
    QStringList m_strings;
    QList<NumberFormat> m_formats; // By a cell's style.
    QDate m_dayZero{1899, 12, 30};
    int m_line = 0;
    qsizetype m_column = -1;
};

} // namespace

Result<QList<Sheet>> readXlsx(const QString& path) {
    return XlsxReader(path).read();
}

} // namespace clawd
