#include "core/backends/cdp/PageRequests.h"

#include <QUrl>

namespace clawd {
namespace {

constexpr qsizetype mostRemembered = 1000;

// Requests to other sites are mostly for trackers. An API is often on a host beside the page's.
bool isToOwnSite(const QUrl& request, const QUrl& page) {
    return request.host().section('.', -2) == page.host().section('.', -2);
}

} // namespace

void PageRequests::endAction(Millis delay) {
    m_causedUntil = Clock::now() + delay;
}

void PageRequests::take(const QString& event, const QJsonObject& parameters, bool isOfFrame) {
    const QString id = parameters["requestId"].toString();
    if (event == "Network.requestWillBeSent") {
        const QUrl url(parameters["request"]["url"].toString());
        const bool writes =
            (parameters["type"] == "Fetch" || parameters["type"] == "XHR" ||
             (parameters["type"] == "Document" && isOfFrame)) &&
            !QStringList{"GET", "HEAD", "OPTIONS"}.contains(parameters["request"]["method"].toString());
        if (writes && Clock::now() < m_causedUntil &&
            isToOwnSite(url, QUrl(parameters["documentURL"].toString())))
            m_unanswered << id;
        return;
    }
    const bool isAnswer = event == "Network.responseReceived";
    if ((!isAnswer && event != "Network.loadingFailed") || !m_unanswered.remove(id) ||
        m_failures.size() >= mostRemembered)
        return;
    if (const int status = parameters["response"]["status"].toInt(); status >= 400)
        m_failures << QString("A request of the page failed: HTTP status %1").arg(status);
    else if (!isAnswer && !parameters["canceled"].toBool() &&
             !parameters["errorText"].toString().contains("BLOCKED"))
        m_failures << "A request of the page failed: no answer";
}

} // namespace clawd
