#include "app/cli/FlowArguments.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/guides/FlowLoader.h"
#include "core/guides/files/FlowFile.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>

namespace clawd {
namespace {

// They leave the environment, so that a host which this command starts does not pass them to applications.
QMap<QString, QString> takeSecretsFromEnvironment() {
    const QString prefix = "CLAWD_SECRET_";
    QMap<QString, QString> secrets;
    for (const QString& variable : QProcessEnvironment::systemEnvironment().keys()) {
        if (!variable.startsWith(prefix))
            continue;
        const QByteArray key = variable.toLocal8Bit();
        secrets[variable.sliced(prefix.size())] = qEnvironmentVariable(key);
        qunsetenv(key);
    }
    return secrets;
}

Result<QString> secretIn(const QString& path) {
    constexpr qint64 largest = 100'000;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::NotFound, QString("Cannot read %1: %2.").arg(path, file.errorString())};
    const QByteArray content = file.read(largest + 1);
    if (content.size() > largest)
        return Error{ErrorCode::InvalidArgument, QString("%1 is too large for a secret.").arg(path)};
    static const QRegularExpression lineEnd(R"(\r?\n\z)");
    return QString::fromUtf8(content).remove(lineEnd);
}

} // namespace

bool namesFile(const QString& word) {
    return word.contains('/') || (hasFlowSuffix(word) && QFile::exists(word));
}

Result<StoredRecording> loadFlow(const QString& word, const QString& app) {
    const GuideStore guides(dataPath("guides"));
    StoredRecording found;
    if (namesFile(word)) {
        TRY_SET(found.recording, readFlowFile(word));
    } else {
        TRY(GuideStore::checkRecordingName(word));
        const auto stored = guides.recording(word, app.trimmed());
        if (!stored && stored.error().code == ErrorCode::NotFound && hasFlowSuffix(word))
            return Error{ErrorCode::NotFound,
                         QString("There is no recording %1, and no such file.").arg(quoted(word))};
        TRY_SET(found, stored);
    }
    TRY_SET(found.recording, FlowLoader(guides).load(found.recording, found.key));
    return found;
}

const Parameter* parameterCalled(const QString& name, const Recording& flow) {
    const auto alike = std::ranges::find(flow.parameters, parameterNameFor(name),
                                         [](const Parameter& one) { return parameterNameFor(one.name); });
    return flow.parameter(name) || alike == flow.parameters.end() ? flow.parameter(name) : &*alike;
}

Result<QJsonObject> parametersFor(const Recording& flow, const Invocation& invocation, bool mayLackSome) {
    static const QMap<QString, QString> secrets = takeSecretsFromEnvironment();
    QJsonObject parameters;
    for (const auto& [name, secret] : secrets.asKeyValueRange())
        if (const Parameter* parameter = parameterCalled(name, flow); parameter && parameter->secret)
            parameters[parameter->name] = secret;
    for (const QString flag : {"secret-file", "set"}) {
        for (const QString& setting : invocation.flags.values(flag)) {
            if (!setting.contains('='))
                return Error{ErrorCode::InvalidArgument,
                             flag == "set" ? "--set takes name=value." : "--secret-file takes name=FILE."};
            const QString name = setting.section('=', 0, 0);
            QString value = setting.section('=', 1);
            const Parameter* parameter = parameterCalled(name, flow);
            if (!parameter && mayLackSome)
                continue;
            if (flag != "set") {
                if (!parameter || !parameter->secret)
                    return Error{ErrorCode::InvalidArgument,
                                 QString("%1 has no secret %2.").arg(quoted(flow.name), quoted(name))};
                TRY_SET(value, secretIn(value));
            } else if (parameter && parameter->type == ValueType::File && !value.isEmpty()) {
                value = value.startsWith("~/") ? QDir::homePath() + value.sliced(1)
                                               : QFileInfo(value).absoluteFilePath();
            }
            parameters[parameter ? parameter->name : name] = value;
        }
    }
    return parameters;
}

QJsonObject argumentsNaming(const Recording& flow) {
    QJsonObject arguments{{"name", leftWhole(flow.name, Recording::longestName)}};
    if (!flow.file.isEmpty())
        arguments["file"] = QFileInfo(flow.file).absoluteFilePath();
    return arguments;
}

} // namespace clawd
