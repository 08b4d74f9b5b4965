#include "core/guides/ActionKeys.h"

#include <QJsonArray>

namespace clawd {
namespace {

// Points and rectangles are texts, so that each takes one line of the file.
class RecordingWriter {
public:
    RecordingWriter(const Recording& recording, int format) : m_format(format) {
        for (const Parameter& parameter : recording.parameters)
            m_parameters << parameter.name;
    }

    // Something was written that the format cannot hold.
    bool needsNewerFormat() const { return m_needsNewerFormat; }

    template <typename T>
    QJsonObject writeKeys(T value, QJsonObject json = {}) {
        QJsonArray usual;
        T blank;
        keys::listKeys(blank, [&](const char*, const auto& member, int = 1) { usual << write(member); });
        qsizetype index = 0;
        keys::listKeys(value, [&](const char* key, const auto& member, int since = 1) {
            const QJsonValue written = write(member);
            const bool isUsual = written == usual.at(index++);
            if (since > m_format)
                m_needsNewerFormat |= !isUsual;
            else
                json.insert(key, isUsual ? QJsonValue::Undefined : written);
        });
        return json;
    }

    QJsonValue write(Step step) {
        const bool isFormat1 = m_format == 1;
        const bool needsWindow = !step.is<action::Launch, action::Copy, action::Unknown>();
        m_needsNewerFormat |= !keys::isInFormat1(step.action) || (needsWindow && step.isWritten());
        // The ids of format 1 are the steps' numbers.
        if (isFormat1)
            step.id.clear();
        const QJsonObject shorter = takeShorterKeys(step);
        QJsonObject json = writeKeys(step, step.stored);
        json = std::visit([&](const auto& action) { return writeKeys(action, json); }, step.action);
        json["action"] = nameOf(step.action);
        if (step.input())
            json.remove("parameter");
        if (step.is<action::Assert>())
            json.remove("text");
        for (const QString& key : shorter.keys())
            json[key] = shorter[key];
        if (step.isWritten() && json.contains("find"))
            json["target"] = json.take("find");
        return json;
    }

private:
    // What has a spelling of its own since format 1 is taken out of the step.
    QJsonObject takeShorterKeys(Step& step) {
        QJsonObject json;
        if (m_parameters.contains(step.parameter())) {
            json["parameter"] = std::exchange(*step.input(), {}).soleName();
            if (step.stored.contains("parameter"))
                json.insert("text", step.stored.value("text"));
        } else if (step.takesText()) {
            m_needsNewerFormat = true;
            json["text"] = write(*step.input());
        }
        if (auto* check = step.as<action::Assert>(); check && check->condition.isOnlyVisibleText())
            json["text"] = write(std::exchange(check->condition, {}).target.name);
        if (auto* check = step.as<action::Check>(); check && check->state.isLiteral()) {
            if (m_format > 1 || check->isChecked())
                json["checked"] = check->isChecked();
            check->state = {};
        }
        return json;
    }

    static QJsonValue write(const QString& text) { return text; }
    static QJsonValue write(bool flag) { return flag; }
    static QJsonValue write(int number) { return number; }
    static QJsonValue write(Millis time) {
        return time.count() % 1000 == 0 ? QString("%1s").arg(time.count() / 1000)
                                        : QString("%1ms").arg(time.count());
    }
    static QJsonValue write(const KeyChord& chord) { return chord.text(); }
    static QJsonValue write(QPoint point) { return QString("%1,%2").arg(point.x()).arg(point.y()); }
    static QJsonValue write(const QRect& rect) {
        return QString("%1,%2,%3,%4").arg(rect.x()).arg(rect.y()).arg(rect.width()).arg(rect.height());
    }
    QJsonValue write(const Template& text) {
        m_needsNewerFormat |= !text.isLiteral();
        return m_format == 1 ? text.text() : text.source();
    }
    QJsonValue write(const TargetQuery& query) {
        return query.isOnlyName() ? write(query.name) : writeKeys(query);
    }
    QJsonValue write(const Handler& handler) { return writeKeys(handler); }
    QJsonValue write(const Condition& condition) {
        if (condition.isEmpty())
            return {};
        QJsonValue operand = write(condition.parts);
        if (condition.hasTargetAndText() && condition.target != TargetQuery())
            operand = QJsonArray{write(condition.target), write(condition.texts.first())};
        else if (condition.hasTarget() && condition.texts.isEmpty())
            operand = write(condition.target);
        else if (!condition.texts.isEmpty())
            operand = condition.compares() ? write(condition.texts) : write(condition.texts.first());
        else if (condition.kind == Condition::Kind::Not)
            operand = operand[0];
        return QJsonObject{{write(condition.kind).toString(), operand}};
    }
    QJsonValue write(Parameter parameter) {
        m_needsNewerFormat |= parameter.isRequired;
        if (parameter.secret)
            parameter.fallback.clear();
        QJsonObject json = writeKeys(parameter, parameter.stored);
        if (m_format > 1 && !parameter.isRequired && !parameter.secret)
            json["default"] = parameter.fallback;
        return json;
    }
    QJsonValue write(const QMap<QString, Template>& texts) {
        QJsonObject json;
        for (const QString& name : texts.keys())
            json[name] = write(texts[name]);
        return json;
    }
    template <typename T>
    QJsonValue write(const std::optional<T>& value) {
        return value ? write(*value) : QJsonValue();
    }
    template <typename T>
    QJsonValue write(const QList<T>& items) {
        QJsonArray array;
        for (const T& item : items)
            array << write(item);
        return array;
    }
    template <typename T>
    QJsonValue write(const T& value) {
        if constexpr (std::is_enum_v<T>)
            return keys::spellings(value).at(int(value));
        else
            return writeKeys(value, value.stored);
    }

    const int m_format;
    QSet<QString> m_parameters;
    bool m_needsNewerFormat = false;
};

} // namespace

QString nameOf(const Action& action) {
    return keys::namesOf(action).name;
}

QString nameOf(action::Stop::Ending ending) {
    return keys::spellings(ending).at(int(ending));
}

QString nameOf(LocatorKind kind) {
    return keys::spellings(kind).at(int(kind));
}

QJsonObject Recording::toJson(int lowestFormat) const {
    if (lowestFormat == 1) {
        Recording kept = *this;
        kept.removeUnusedParameters();
        RecordingWriter writer(kept, 1);
        QJsonObject json = writer.writeKeys(kept, stored);
        if (!writer.needsNewerFormat())
            return json;
    }
    Recording numbered = *this;
    numbered.numberSteps();
    QJsonObject json = RecordingWriter(numbered, newestFormat).writeKeys(numbered, stored);
    json["formatVersion"] = newestFormat;
    return json;
}

} // namespace clawd
