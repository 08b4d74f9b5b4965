#pragma once

#include "core/base/Result.h"

#include <QJsonObject>

namespace clawd {

// YAML or JSON as a JSON value. Every scalar is the text that was typed, so that No and 007 stay as they are,
// and every object has `linesKey`. Neither holds under the top-level key `rawKey`, whose content is read as
// JSON would be. `file` names the input in errors.
Result<QJsonValue> readYaml(const QByteArray& content, const QString& file, const QString& rawKey = {});

// Keys that are in `keyOrder` come first, in that order. What is short stands on one line.
QByteArray writeYaml(const QJsonObject& object, const QStringList& keyOrder);

struct YamlLimits {
    static constexpr qsizetype largestFile = 32 << 20;
    static constexpr int deepestNesting = 64;
    static constexpr int mostAliases = 200;
    // These two count what each alias stands for.
    static constexpr qsizetype mostValues = 1'000'000;
    static constexpr qsizetype mostCharacters = largestFile;
};

} // namespace clawd
