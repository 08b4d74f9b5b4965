#include "core/sheets/Formats.h"

#include <QRegularExpression>

namespace clawd {
namespace {

int repeatsOf(const QXmlStreamReader& xml, QStringView attribute) {
    return std::clamp(attributeOf(xml, attribute).toInt(), 1, 1 << 24);
}

// What a cell shows: its paragraphs, without a comment or a drawing that is anchored in it.
QString readShownText(QXmlStreamReader& xml) {
    constexpr int mostSpaces = 1000;
    QString text;
    int paragraphs = 0;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters() && depth > 1)
            text += xml.text();
        depth -= xml.isEndElement() ? 1 : 0;
        if (!xml.isStartElement())
            continue;
        if (depth == 1 && xml.name() != u"p") {
            xml.skipCurrentElement();
            continue;
        }
        if ((++depth == 2 && paragraphs++ > 0) || xml.name() == u"line-break")
            text += '\n';
        else if (xml.name() == u"tab")
            text += '\t';
        else if (xml.name() == u"s")
            text += QString(std::min(repeatsOf(xml, u"c"), mostSpaces), ' ');
    }
    return text;
}

class OdsReader {
public:
    Status visit(QXmlStreamReader& xml) {
        if (xml.name() == u"table-row" && xml.isEndElement())
            return builder.endRow(int(std::min<qsizetype>(std::exchange(m_line, m_line + m_copies), 1 << 30)),
                                  m_copies);
        if (xml.isEndElement())
            return {};
        if (xml.name() == u"table") {
            builder.beginSheet(attributeOf(xml, u"name"));
            m_line = 1;
        } else if (xml.name() == u"table-row") {
            m_copies = repeatsOf(xml, u"number-rows-repeated");
            m_column = 0;
        } else if (xml.name() == u"shapes") {
            xml.skipCurrentElement();
        }
        return xml.name() == u"table-cell" || xml.name() == u"covered-table-cell" ? readCell(xml) : Status();
    }

    SheetBuilder builder;

private:
    Status readCell(QXmlStreamReader& xml) {
        QString type;
        QString value;
        qsizetype copies = 1;
        // LibreOffice's own attribute for the type comes last, and alone knows of errors.
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            if (attribute.name() == u"value-type")
                type = attribute.value().toString();
            else if (attribute.name().endsWith(u"value"))
                value = attribute.value().toString();
            else if (attribute.name() == u"number-columns-repeated")
                copies = repeatsOf(xml, u"number-columns-repeated");
        }
        const QString shown = readShownText(xml);
        const QString typed = typedText(type, value, shown);
        const QString text = typed.isEmpty() ? shown : typed;
        const qsizetype first = std::exchange(m_column, m_column + copies);
        for (qsizetype column = first; column < m_column && !text.trimmed().isEmpty(); ++column)
            TRY(type == "error" ? builder.setProblem(column, shown)
                                : builder.setCell(column, text, !typed.isEmpty()));
        return {};
    }

    // Empty for a text.
    static QString typedText(const QString& type, const QString& value, const QString& shown) {
        if (type == "float" || type == "currency") {
            const bool isPadded = shown.startsWith('0') && shown.endsWith(value) && shown.toULongLong() > 0;
            return isPadded ? shown : plainDecimal(value.toDouble());
        }
        if (type == "percentage")
            return plainDecimal(value.toDouble() * 100) + '%';
        if (type == "date")
            return value.contains('T') ? plainDateTime(QDateTime::fromString(value, Qt::ISODate)) : value;
        if (type != "time")
            return type == "boolean" ? value : QString();
        static const QRegularExpression duration(R"(\APT(\d+)H(\d\d)M(\d\d)(?:\.\d+)?S\z)");
        return value.contains(duration) ? QString(value).replace(duration, R"(\1:\2:\3)") : QString();
    }

    qsizetype m_line = 1;
    qsizetype m_copies = 1;
    qsizetype m_column = 0;
};

} // namespace

Result<QList<Sheet>> readOds(const QString& path) {
    OdsReader reader;
    TRY(visitWorkbookPart(path, "content.xml", std::bind_front(&OdsReader::visit, &reader)));
    return reader.builder.sheets;
}

} // namespace clawd
