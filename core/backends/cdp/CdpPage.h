#pragma once

#include "core/backends/cdp/CdpLink.h"

#include <QJsonArray>
#include <QTransform>

namespace clawd {

struct PageFrame {
    QString id;
    QString parent; // Empty for the main frame.
    QString session;
};

// Where a frame's viewport lies in the tab's.
struct FramePlace {
    QTransform toTab;
    bool shown = true;
    bool focused = true;
};

// One tab for the length of one call: its frames, and our script in each. That script lives in a world of its
// own, where the page can neither see it nor change what it relies on.
class CdpPage {
public:
    CdpPage(std::shared_ptr<CdpLink> link, QString tab, const Context& context)
        : m_link(std::move(link)), m_tab(std::move(tab)), m_context(context) {}

    CdpLink& link() const { return *m_link; }
    const QString& id() const { return m_tab; }
    const Context& context() const { return m_context; }
    PageFrame mainFrame() const;

    // To the main frame's session, without waiting.
    CdpSocket::PendingReply post(const QString& method, const QJsonObject& parameters = {}) const;
    // Waits end at once if the tab closes or crashes, or a dialog opens.
    Result<QJsonObject> await(const CdpSocket::PendingReply& ticket, Millis limit = longestPageSilence) const;
    Result<QJsonObject> ask(const QString& method, const QJsonObject& parameters = {}) const;
    // From now on they also end when a navigation starts, with `timeout`.
    void giveUpOnNavigation() { m_givesUp = true; }

    // Calls a function of page/api.js.
    Result<QJsonValue> call(const PageFrame& frame, const QString& function,
                            const QJsonArray& arguments = {}) const;
    // The main frame comes first. Another that does not answer is left out.
    Result<QList<std::pair<PageFrame, QJsonValue>>> callEverywhere(const QString& function,
                                                                   const QJsonArray& arguments = {});

    // Tells our script which elements the page's scripts listen to for clicks, which only the browser knows.
    Status noteListeners();

    // With a point in the frame, fails unless each frame around it lets the pointer through there.
    Result<FramePlace> placeOf(const PageFrame& frame, std::optional<QPointF> point = {});
    // The frame that holds an element, and its name for it.
    Result<std::pair<PageFrame, QString>> resolve(const QString& handle);

private:
    Status loadFrames();
    Result<PageFrame> frameWithId(const QString& id);
    Result<QJsonObject> askIn(const PageFrame& frame, const QString& method,
                              const QJsonObject& parameters) const;
    void noteListening(const PageFrame& frame, const QList<int>& nodes) const;
    Result<int> worldOf(const PageFrame& frame) const;
    Result<QString> install(const PageFrame& frame) const;
    Result<QJsonValue> callIn(const PageFrame& frame, const QJsonArray& protocolArguments) const;

    std::shared_ptr<CdpLink> m_link;
    QString m_tab;
    const Context& m_context;
    QList<PageFrame> m_frames;
    bool m_givesUp = false;
};

// The text of files in the folder `page`.
QString pageScript(const QStringList& names);

// As page/elements.js describes it.
PageElement pageElementFrom(const QJsonValue& json, const PageFrame& frame, const FramePlace& place);
States pageStatesFrom(const QJsonValue& names);
// "click", "fill", "choose", "enter" or "press".
QString pageUseName(PageUse use);

} // namespace clawd
