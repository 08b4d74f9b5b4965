#include "core/guides/files/Yaml.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <yaml.h>

namespace clawd {
namespace {

class YamlWriter {
public:
    explicit YamlWriter(const QStringList& keyOrder) : m_keyOrder(keyOrder) {
        yaml_emitter_initialize(&m_emitter);
        yaml_emitter_set_unicode(&m_emitter, 1);
        yaml_emitter_set_width(&m_emitter, -1);
        const auto append = [](void* output, unsigned char* bytes, size_t size) {
            static_cast<QByteArray*>(output)->append(reinterpret_cast<const char*>(bytes), qsizetype(size));
            return 1;
        };
        yaml_emitter_set_output(&m_emitter, append, &m_output);
    }
    ~YamlWriter() { yaml_emitter_delete(&m_emitter); }
    Q_DISABLE_COPY_MOVE(YamlWriter)

    QByteArray write(const QJsonObject& object) {
        send(yaml_stream_start_event_initialize, YAML_UTF8_ENCODING);
        send(yaml_document_start_event_initialize, nullptr, nullptr, nullptr, 1);
        mapping(object, false);
        send(yaml_document_end_event_initialize, 1);
        yaml_emitter_flush(&m_emitter);
        return m_output;
    }

private:
    template <typename Initialize, typename... Arguments>
    void send(Initialize initialize, Arguments... arguments) {
        yaml_event_t event;
        if (initialize(&event, arguments...))
            yaml_emitter_emit(&m_emitter, &event);
    }

    static bool isListOfObjects(const QJsonValue& json) { return json[0].isObject(); }

    static bool fitsLine(const QJsonValue& json) {
        constexpr qsizetype longestLine = 100;
        const QJsonObject object = json.toObject();
        return !isListOfObjects(json) && std::none_of(object.begin(), object.end(), isListOfObjects) &&
               QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact).size() <= longestLine;
    }

    void scalar(const QString& text, yaml_scalar_style_t style) {
        QByteArray bytes = text.toUtf8();
        send(yaml_scalar_event_initialize, nullptr, nullptr, reinterpret_cast<yaml_char_t*>(bytes.data()),
             int(bytes.size()), 1, 1, style);
    }

    void text(const QString& given) {
        // Other readers of YAML would take these for numbers, dates or truth values.
        static const QRegularExpression needsQuotes(
            R"(\A([-+]?[\d.].*|y|n|yes|no|on|off|true|false|null|~|)\z|[\n\r\x85\x{2028}\x{2029}]|\A\{)",
            QRegularExpression::CaseInsensitiveOption);
        scalar(given, given.contains(needsQuotes) ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
    }

    void value(const QJsonValue& json) {
        if (json.isString())
            return text(json.toString());
        if (json.isObject())
            return mapping(json.toObject(), fitsLine(json));
        if (!json.isArray())
            return scalar(QString::fromLatin1(QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact))
                              .sliced(1)
                              .chopped(1),
                          YAML_PLAIN_SCALAR_STYLE);
        send(yaml_sequence_start_event_initialize, nullptr, nullptr, 1,
             fitsLine(json) ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
        for (const QJsonValue item : json.toArray())
            value(item);
        send(yaml_sequence_end_event_initialize);
    }

    void mapping(const QJsonObject& object, bool isOneLine) {
        QStringList keys = object.keys();
        std::ranges::stable_sort(keys, {},
                                 [this](const QString& key) { return size_t(m_keyOrder.indexOf(key)); });
        send(yaml_mapping_start_event_initialize, nullptr, nullptr, 1,
             isOneLine ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
        for (const QString& key : std::as_const(keys)) {
            text(key);
            value(object[key]);
        }
        send(yaml_mapping_end_event_initialize);
    }

    const QStringList& m_keyOrder;
    yaml_emitter_t m_emitter{};
    QByteArray m_output;
};

} // namespace

QByteArray writeYaml(const QJsonObject& object, const QStringList& keyOrder) {
    return YamlWriter(keyOrder).write(object);
}

} // namespace clawd
