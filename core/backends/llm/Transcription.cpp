#include "core/backends/llm/Transcription.h"

#include "core/backends/llm/Exchange.h"
#include "core/base/Files.h"

#include <QJsonObject>
#include <QUuid>

namespace clawd {

Result<QString> transcribe(const Account& account, const QByteArray& wav, const Context& context) {
    const QByteArray boundary = QUuid::createUuid().toByteArray(QUuid::Id128);
    const auto part = [&](const QByteArray& heading, const QByteArray& content) -> QByteArray {
        return "--" + boundary + "\r\nContent-Disposition: form-data; " + heading + "\r\n\r\n" + content +
               "\r\n";
    };
    const QByteArray form = part("name=\"model\"", account.textModel.toUtf8()) +
                            part("name=\"response_format\"", "json") +
                            part("name=\"file\"; filename=\"speech.wav\"\r\nContent-Type: audio/wav", wav) +
                            "--" + boundary + "--\r\n";

    QJsonValue text;
    const auto take = [&](const QByteArray& body, bool ended) -> Status {
        text = parseJsonObject(body, {}).valueOr({}).value("text");
        return ended && !text.isString() ? Error{ErrorCode::InvalidArgument, "Its reply holds no text."}
                                         : Status();
    };
    TRY(exchange(account,
                 {.path = "/audio/transcriptions",
                  .body = form,
                  .contentType = "multipart/form-data; boundary=" + boundary,
                  .tries = 2,
                  .take = take},
                 context));
    return text.toString().simplified();
}

} // namespace clawd
