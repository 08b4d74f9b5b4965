#include "tests/fuzz/JsonMutation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace clawd::fuzz {
namespace {

class JsonMutator {
public:
    JsonMutator(unsigned seed, std::function<QByteArray(QByteArray)> mutateBytes)
        : m_random(seed), m_mutateBytes(std::move(mutateBytes)) {}

    qsizetype below(qsizetype count) { return m_random.bounded(int(count)); }

    QByteArray mutate(const QJsonDocument& json) {
        const QJsonValue root = json.isArray() ? QJsonValue(json.array()) : json.object();
        collect(root);
        const QJsonValue result = within(root);
        return (result.isArray() ? QJsonDocument(result.toArray()) : QJsonDocument(result.toObject()))
            .toJson(QJsonDocument::Compact);
    }

private:
    void collect(const QJsonValue& value) {
        m_values << value;
        for (const QJsonValue item : value.toArray())
            collect(item);
        for (const QString& key : value.toObject().keys()) {
            m_keys << key;
            collect(value[key]);
        }
    }

    QString text(const QString& old) {
        return below(4) == 0 ? old.toUpper() : QString::fromUtf8(m_mutateBytes(old.toUtf8()));
    }

    QJsonValue changed(const QJsonValue& value) {
        if ((value.isArray() || value.isObject()) && below(6) > 0)
            return within(value);
        return value.isString() && below(2) == 0 ? text(value.toString()) : m_values[below(m_values.size())];
    }

    QJsonValue within(const QJsonValue& value) {
        if (value.isArray()) {
            QJsonArray items = value.toArray();
            const qsizetype at = below(items.size() + 1);
            const QJsonValue old = at < items.size() ? items.takeAt(at) : QJsonValue();
            for (qsizetype copies = below(5) == 0 ? below(3) : 1; copies > 0; --copies)
                items.insert(at, changed(old));
            return items;
        }
        QJsonObject members = value.toObject();
        const QString key = members.keys().value(below(members.size() + 1), m_keys[below(m_keys.size())]);
        const qsizetype way = below(8);
        if (way == 0)
            members.remove(key);
        else
            members.insert(way == 1 ? text(key) : key, changed(members.value(key)));
        return members;
    }

    QRandomGenerator m_random;
    const std::function<QByteArray(QByteArray)> m_mutateBytes;
    QStringList m_keys{""};
    QList<QJsonValue> m_values{QJsonValue(), true,         0, 1, 2, -1, 0.5, 1e300, "", " ",
                               QJsonArray(), QJsonObject()};
};

} // namespace

std::optional<QByteArray> mutateJson(const QByteArray& input, unsigned seed,
                                     const std::function<QByteArray(QByteArray)>& mutateBytes) {
    JsonMutator mutator(seed, mutateBytes);
    QByteArrayList documents = QJsonDocument::fromJson(input).isNull() ? input.split('\n') : QList{input};
    QByteArray& chosen = documents[mutator.below(documents.size())];
    const QJsonDocument json = QJsonDocument::fromJson(chosen);
    if (json.isNull())
        return std::nullopt;
    chosen = mutator.mutate(json);
    return documents.join('\n');
}

} // namespace clawd::fuzz
