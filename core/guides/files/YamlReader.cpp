#include "core/base/Text.h"
#include "core/guides/SourcePlace.h"
#include "core/guides/files/Yaml.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <map>
#include <yaml.h>

namespace clawd {
namespace {

QString textOf(const yaml_char_t* bytes, qsizetype size = -1) {
    return QString::fromUtf8(reinterpret_cast<const char*>(bytes), size);
}

QJsonValue typedScalar(const QString& text) {
    const QJsonValue parsed = QJsonDocument::fromJson('[' + text.toUtf8() + ']')[0];
    return parsed.isBool() || parsed.isDouble() || parsed.isNull() ? parsed : QJsonValue(text);
}

class YamlReader {
public:
    YamlReader(const QByteArray& content, QString file, QString rawKey)
        : m_content(content), m_file(std::move(file)), m_rawKey(std::move(rawKey)) {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const yaml_char_t*>(content.constData()),
                                     size_t(content.size()));
    }
    ~YamlReader() {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }
    Q_DISABLE_COPY_MOVE(YamlReader)

    Result<QJsonValue> read() {
        TRY(next());
        TRY(next());
        if (m_event.type != YAML_DOCUMENT_START_EVENT)
            return refusal("it is empty");
        TRY(next());
        TRY_SET(QJsonValue document, value(0, false));
        TRY(next());
        TRY(next());
        if (m_event.type != YAML_STREAM_END_EVENT)
            return refusal("a second document begins, and a file holds one flow");
        return document;
    }

private:
    struct Size {
        qsizetype values = 0;
        qsizetype characters = 0;
    };

    int line() const { return int(m_event.start_mark.line) + 1; }
    Error refusal(const QString& cause) const {
        return {ErrorCode::InvalidArgument, prefixFor(m_file, line()) + cause + '.'};
    }

    Status next() {
        yaml_event_delete(&m_event);
        if (yaml_parser_parse(&m_parser, &m_event))
            return {};
        if (m_parser.error == YAML_READER_ERROR)
            return Error{
                ErrorCode::InvalidArgument,
                prefixFor(m_file, int(m_content.first(qsizetype(m_parser.problem_offset)).count('\n')) + 1) +
                    m_parser.problem + '.',
                "Save it as UTF-8 text."};
        QString cause = m_parser.problem;
        if (m_parser.context)
            cause += QString(", %1 from line %2").arg(m_parser.context).arg(m_parser.context_mark.line + 1);
        return Error{ErrorCode::InvalidArgument,
                     prefixFor(m_file, int(m_parser.problem_mark.line) + 1) + cause + '.',
                     "Indent with spaces. Put a text in single quotes if it begins with {, or holds \": \" or "
                     "a backslash."};
    }

    Status count(Size more) {
        m_size = {m_size.values + more.values, m_size.characters + more.characters};
        if (m_size.values > YamlLimits::mostValues || m_size.characters > YamlLimits::mostCharacters)
            return refusal("it holds too much, counting what its aliases stand for");
        return {};
    }

    // Of the current event, and those that belong to it.
    Result<QJsonValue> value(int depth, bool isRaw) {
        if (depth > YamlLimits::deepestNesting)
            return refusal(QString("it is nested more than %1 levels deep").arg(YamlLimits::deepestNesting));
        if (m_event.type == YAML_ALIAS_EVENT)
            return alias();
        const Size before = m_size;
        TRY(count({1, 0}));
        QString anchor;
        Result<QJsonValue> read = QJsonValue();
        if (m_event.type == YAML_SCALAR_EVENT) {
            anchor = textOf(m_event.data.scalar.anchor);
            read = scalar(isRaw);
        } else if (m_event.type == YAML_SEQUENCE_START_EVENT) {
            anchor = textOf(m_event.data.sequence_start.anchor);
            read = sequence(depth, isRaw);
        } else {
            anchor = textOf(m_event.data.mapping_start.anchor);
            read = mapping(depth, isRaw);
        }
        if (read && !anchor.isEmpty())
            m_anchors[anchor] = {*read, {m_size.values - before.values, m_size.characters - before.characters}};
        return read;
    }

    Result<QJsonValue> alias() {
        const QString name = textOf(m_event.data.alias.anchor);
        if (!m_anchors.contains(name))
            return refusal(
                QString("the alias %1 has no anchor before it; put a text that begins with * in quotes")
                    .arg(quoted(name)));
        if (++m_aliasCount > YamlLimits::mostAliases)
            return refusal(QString("it has more than %1 aliases").arg(YamlLimits::mostAliases));
        TRY(count(m_anchors[name].second));
        return m_anchors[name].first;
    }

    Result<QJsonValue> scalar(bool isRaw) {
        const auto& given = m_event.data.scalar;
        // Otherwise "!important" would lose its first word.
        if (given.tag && textOf(given.tag) != YAML_STR_TAG)
            return refusal("a tag is not read; put a text that begins with ! in quotes");
        const QString text = textOf(given.value, qsizetype(given.length));
        TRY(count({0, text.size()}));
        return isRaw && given.style == YAML_PLAIN_SCALAR_STYLE ? typedScalar(text) : QJsonValue(text);
    }

    Result<QJsonValue> sequence(int depth, bool isRaw) {
        QJsonArray items;
        while (true) {
            TRY(next());
            if (m_event.type == YAML_SEQUENCE_END_EVENT)
                return items;
            TRY_SET(const QJsonValue item, value(depth + 1, isRaw));
            items << item;
        }
    }

    Result<QJsonValue> mapping(int depth, bool isRaw) {
        const bool isInBraces = m_event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
        // A QJsonObject is slow to fill out of order.
        std::map<QString, std::pair<QJsonValue, int>> entries;
        const int firstLine = line();
        bool lacksValue = false;
        while (true) {
            TRY(next());
            if (m_event.type == YAML_MAPPING_END_EVENT)
                break;
            if (m_event.type != YAML_SCALAR_EVENT)
                return refusal("a key must be a text; put a text that begins with { in quotes");
            const int keyLine = line();
            TRY_SET(const QJsonValue key, scalar(false));
            if (entries.contains(key.toString()) || key == linesKey || (key == "" && !isRaw))
                return refusal(
                    QString("the key %1 is given twice, or is not allowed").arg(quoted(key.toString())));
            TRY(next());
            lacksValue =
                m_event.type == YAML_SCALAR_EVENT && m_event.start_mark.index == m_event.end_mark.index;
            TRY_SET(const QJsonValue entry, value(depth + 1, isRaw || (depth == 0 && key == m_rawKey)));
            entries[key.toString()] = {entry, keyLine};
        }
        // To YAML, a placeholder without quotes is a mapping.
        if (isInBraces && entries.size() == 1 && lacksValue && !isRaw)
            return QJsonValue('{' + entries.begin()->first + '}');
        QJsonObject object;
        QJsonObject lines{{"", QJsonArray{firstLine}}};
        for (const auto& [key, entry] : entries) {
            object[key] = entry.first;
            lines[key] = QJsonArray{entry.second, key};
        }
        if (!isRaw)
            object[linesKey] = lines;
        return object;
    }

    const QByteArray& m_content;
    const QString m_file;
    const QString m_rawKey;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    QHash<QString, std::pair<QJsonValue, Size>> m_anchors;
    int m_aliasCount = 0;
    Size m_size;
};

} // namespace

Result<QJsonValue> readYaml(const QByteArray& content, const QString& file, const QString& rawKey) {
    return YamlReader(content, file, rawKey).read();
}

} // namespace clawd
