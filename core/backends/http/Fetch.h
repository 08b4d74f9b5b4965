#pragma once

#include "core/base/Context.h"

#include <QNetworkReply>

namespace clawd {

bool isLoopback(const QUrl& url);

struct FetchedResponse {
    int status = 0; // 0 if no answer began.
    QByteArray body;
    QHash<QByteArray, QByteArray> headers; // By lower-case name.
    QNetworkReply::NetworkError error = QNetworkReply::NoError;
    QString errorText;
};

// One HTTP request, which blocks a job's thread; without a body it is a GET. Redirects are not followed, since
// they would take keys and the screen's content elsewhere. `watch` sees the answer grow, and may end it with
// an error. A failure of the network is a value, for the caller to word.
Result<FetchedResponse> fetch(QNetworkRequest request, const QByteArray& body, int mostMebibytes,
                              const Context& context,
                              const std::function<Status(const FetchedResponse&)>& watch = {});

} // namespace clawd
