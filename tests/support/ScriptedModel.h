#pragma once

#include "tests/support/Checks.h"
#include "tests/support/Program.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace clawd::test {

// tests/fixtures/scripted_model.py, which describes the turns. A request that it refuses fails the test.
class ScriptedModel {
public:
    ScriptedModel();
    ~ScriptedModel();

    // Adds turns: JSON objects with commas between them.
    void willSay(const QString& turns);
    QString url() const { return m_url; }
    // For `serve`.
    QStringList flags(const QString& provider) const;
    QList<QJsonObject> requests() const;
    Program& server() { return m_server; }

    static constexpr const char* key = "canary-key-4711";

private:
    QTemporaryDir m_folder;
    QStringList m_turns;
    Program m_server;
    QString m_url;
};

} // namespace clawd::test
