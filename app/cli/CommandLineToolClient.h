#pragma once

#include "app/cli/Command.h"
#include "app/cli/HostClient.h"
#include "app/cli/Terminal.h"

namespace clawd {

// Calls the host's tools, including those that only the command line may use.
class CommandLineToolClient {
public:
    CommandLineToolClient(HostRecord host, QString command)
        : m_host(std::move(host)), m_command(std::move(command)) {}

    // Starts a host if none is running.
    static Result<CommandLineToolClient> connect(const Invocation& invocation, const QString& command) {
        TRY(offerConsent());
        TRY_SET(const HostRecord host, ensureHost(invocation.desktop()));
        return CommandLineToolClient(host, command);
    }

    // The reply, even if the tool failed.
    Result<QJsonObject> call(const QString& tool, const QJsonObject& arguments = {},
                             const std::function<bool()>& isInterrupted = {}) const {
        HostClient client;
        client.onProgress = onProgress;
        return client.ask(m_host,
                          {{"command", "call"}, {"as", m_command}, {"tool", tool}, {"arguments", arguments}},
                          isInterrupted);
    }

    Result<QJsonObject> callOrFail(const QString& tool, const QJsonObject& arguments = {},
                                   const std::function<bool()>& isInterrupted = {}) const {
        TRY_SET(QJsonObject reply, call(tool, arguments, isInterrupted));
        if (reply.value("isError").toBool())
            return Error{ErrorCode::InvalidArgument, reply["text"].toString()};
        return reply;
    }

    std::function<void(const QString&)> onProgress = printError;

private:
    HostRecord m_host;
    QString m_command;
};

} // namespace clawd
