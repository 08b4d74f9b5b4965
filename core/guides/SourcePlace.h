#pragma once

#include "core/base/Result.h"

#include <QJsonObject>

namespace clawd {

// Where in a guide or a flow file something stands, for an error's message.
struct SourcePlace {
    QString path; // Such as `The recording "a" > steps #2`. In a file, only the key.
    QString file;
    int line = 0;

    SourcePlace ofKey(const QJsonObject& object, const QString& key) const;
    SourcePlace ofItem(const QJsonValue& item, qsizetype index) const;
    // `predicate` is such as "needs a target".
    Error error(const QString& predicate, const QString& hint = {}) const;
    Status mustBe(bool holds, const QString& expected) const {
        return holds ? Status() : error("must be " + expected);
    }
};

// In each object that is read from a flow file, this key maps each other key to its line and its spelling, and
// "" to the object's own line.
inline const QString linesKey = "$lines";

int lineOf(const QJsonObject& object);
// Keeps the key's line and spelling.
void renameKey(QJsonObject& object, const QString& from, const QString& to);
// `flow.yaml, line 3: `, or nothing without a file.
QString prefixFor(const QString& file, int line);

} // namespace clawd
