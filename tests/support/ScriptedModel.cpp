#include "tests/support/ScriptedModel.h"

#include "core/base/Files.h"
#include "tests/support/TestDesktop.h"

namespace clawd::test {

ScriptedModel::ScriptedModel()
    : m_server({"/usr/bin/python3", "-B", testFile("fixtures/scripted_model.py"), m_folder.filePath("script")},
               QProcessEnvironment::systemEnvironment()) {
    willSay({});
    require(eventually([&] { return !m_server.values("port").isEmpty(); }), m_server.errors());
    m_url = QString("http://127.0.0.1:%1/v1").arg(m_server.values("port").first());
}

ScriptedModel::~ScriptedModel() {
    EXPECT_EQ(m_server.values("refused"), QStringList());
}

void ScriptedModel::willSay(const QString& turns) {
    if (!turns.isEmpty())
        m_turns << turns;
    require(writePrivateFile(m_folder.filePath("script"), '[' + m_turns.join(',').toUtf8() + ']'),
            "Cannot write the script");
}

QStringList ScriptedModel::flags(const QString& provider) const {
    return {"--provider", provider, "--base-url", m_url, "--api-key", key};
}

QList<QJsonObject> ScriptedModel::requests() const {
    QList<QJsonObject> all;
    for (const QByteArray& line : readFile(m_folder.filePath("script.requests")).valueOr({}).split('\n'))
        if (const auto request = parseJsonObject(line, {}))
            all << *request;
    return all;
}

} // namespace clawd::test
