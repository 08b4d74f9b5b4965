#include "tests/support/Checks.h"

#include <QJsonDocument>

void PrintTo(const QJsonValue& value, std::ostream* out) {
    *out << QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).toStdString();
}

QString clawd::test::testFile(const QString& relative) {
    return CLAWD_TESTS_FOLDER "/" + relative;
}
