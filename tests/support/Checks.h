#pragma once

#include "core/base/Context.h"

#include <QJsonArray>
#include <QJsonObject>

#include <gtest/gtest.h>

// GoogleTest finds these by name.
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}
inline void PrintTo(const QByteArray& bytes, std::ostream* out) {
    *out << '"' << bytes.toStdString() << '"';
}
void PrintTo(const QJsonValue& value, std::ostream* out);
inline std::ostream& operator<<(std::ostream& out, const QString& text) {
    return out << text.toStdString();
}

namespace clawd::test {

QString testFile(const QString& relative);

// The limit only ends a test that has failed; it is no measure of speed.
inline bool eventually(const std::function<bool()>& condition, Millis limit = 20s) {
    return Context().waitUntil(condition, limit, 10ms).valueOr(false);
}

inline testing::AssertionResult holds(const QString& text, const QString& part) {
    return testing::AssertionResult(text.contains(part)) << "looking for \"" << part << "\" in:\n" << text;
}

// Set-up that cannot go on ends the test.
template <typename Outcome>
void require(const Outcome& outcome, const QString& what) {
    if (!outcome)
        throw std::runtime_error(what.toStdString());
}

} // namespace clawd::test
