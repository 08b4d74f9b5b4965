#include "core/backends/cdp/CdpBrowser.h"

namespace clawd {
namespace {

// A tab that is not shown draws nothing, and an approval should not wait long for its picture.
constexpr Millis screenshotTimeout = 3s;

Error noPageOpen() {
    return {ErrorCode::NotFound, "The browser has no page open.", "navigate_browser opens one."};
}

Result<QList<PageElement>> elementsEverywhere(CdpPage& page, const QString& function,
                                              const QJsonArray& arguments) {
    TRY_SET(const auto answers, page.callEverywhere(function, arguments));
    QList<PageElement> elements;
    for (const auto& [frame, answer] : answers) {
        const QJsonArray list = answer.toArray();
        if (list.isEmpty())
            continue;
        const FramePlace place = page.placeOf(frame).valueOr({.shown = false});
        for (const QJsonValue json : list)
            elements << pageElementFrom(json, frame, place);
    }
    return elements;
}

Result<qint64> processOf(CdpLink& link, const Context& context) {
    TRY_SET(const QJsonObject reply, link.ask("SystemInfo.getProcessInfo", {}, context));
    for (const QJsonValue process : reply["processInfo"].toArray())
        if (process["type"] == "browser")
            return process["id"].toInteger();
    return Error{ErrorCode::Unsupported, "The browser does not name its process."};
}

} // namespace

std::shared_ptr<CdpLink> CdpBrowser::liveLink() {
    const std::scoped_lock lock(m_mutex);
    return m_link && m_link->socket().isOpen() ? m_link : nullptr;
}

Result<CdpPage> CdpBrowser::page(const QString& tab, const Context& context) {
    const std::scoped_lock lock(m_mutex);
    if (!m_link)
        return Error{ErrorCode::NotFound, "No browser is attached.",
                     "Call navigate_browser or cdp_connect first."};
    if (!m_link->socket().isOpen())
        return browserGone();
    if (tab.isEmpty() && m_current.isEmpty())
        return noPageOpen();
    return CdpPage(m_link, tab.isEmpty() ? m_current : tab, context);
}

QString CdpBrowser::currentTab() {
    const std::scoped_lock lock(m_mutex);
    return m_current;
}

void CdpBrowser::makeCurrent(const QString& id) {
    const std::scoped_lock lock(m_mutex);
    if (const auto left = m_link->state(m_current); left && m_current != id)
        m_link->socket().send(left->session, "Emulation.setFocusEmulationEnabled", {{"enabled", false}});
    m_current = id;
}

QString CdpBrowser::selectNextTab(const Context& context) {
    const auto link = liveLink();
    if (!link)
        return browserGone().sentence();
    makeCurrent(link->frontTab(context).valueOr({}));
    const auto now = currentTab().isEmpty() ? noPageOpen() : link->tab(currentTab(), context);
    return now ? QString("The current tab is now %1.").arg(now->label()) : now.error().sentence();
}

Result<std::shared_ptr<CdpLink>> CdpBrowser::attach(const CdpAddress& address, const Context& context) {
    // A new link would know nothing of a dialog that is open.
    if (auto link = liveLink(); link && link->address() == address)
        return link;
    TRY_SET(auto link, CdpLink::open(address, context));
    TRY_SET(const QString front, link->frontTab(context));
    const std::scoped_lock lock(m_mutex);
    m_link = link;
    m_current = front;
    return link;
}

Result<std::shared_ptr<CdpLink>> CdpBrowser::attachSomewhere(std::optional<quint16> port,
                                                             const Context& context) {
    if (auto link = liveLink(); link && !port)
        return link;
    if (const auto own = m_own.lastAddress(); own && !port)
        if (auto link = attach({*own}, context); link || link.error().code != ErrorCode::NotFound)
            return link;
    TRY_SET(const CdpAddress address, CdpLink::discover(port.value_or(defaultDebuggingPort), context));
    if (!port && m_isOnThisDesktop)
        TRY(checkIsOnThisDesktop(address, context));
    return attach(address, context);
}

Status CdpBrowser::checkIsOnThisDesktop(const CdpAddress& address, const Context& context) {
    TRY_SET(const auto link, CdpLink::open(address, context));
    TRY_SET(const QJsonObject version, link->ask("Browser.getVersion", {}, context));
    TRY_SET(const qint64 pid, processOf(*link, context));
    if (m_isOnThisDesktop(pid) || version["userAgent"].toString().contains("Headless"))
        return {};
    return Error{ErrorCode::NotFound,
                 QString("The browser on port %1 has no window on this desktop.").arg(address.url.port()),
                 "navigate_browser starts one here. To use that one, give cdp_connect its port."};
}

Result<Tab> CdpBrowser::connect(std::optional<quint16> port, const Context& context) {
    TRY_SET(const auto link, attachSomewhere(port, context));
    TRY_SET(const QString front, link->frontTab(context));
    makeCurrent(front);
    return tab({}, context);
}

Result<qint64> CdpBrowser::processId(const Context& context) {
    const auto link = liveLink();
    if (!link)
        return browserGone();
    return processOf(*link, context);
}

Result<QList<Tab>> CdpBrowser::tabs(const Context& context) {
    TRY_SET(const auto link, attachSomewhere({}, context));
    return link->tabs(context);
}

Result<Tab> CdpBrowser::tab(const QString& id, const Context& context) {
    TRY_SET(const CdpPage open, page(id, context));
    auto found = open.link().tab(open.id(), context);
    if (!found && found.error().message == tabGone().message && open.id() == currentTab())
        return Error{ErrorCode::NotFound, tabGone().message, selectNextTab(context)};
    return found;
}

Result<QList<PageElement>> CdpBrowser::controls(const QString& tab, const Context& context) {
    TRY_SET(CdpPage open, page(tab, context));
    TRY_SET(QList<PageElement> elements, elementsEverywhere(open, "listControls", {}));
    elements.removeIf([](const PageElement& element) { return element.hidden; });
    // An id that is unique in its own frame may be in another too.
    QHash<QString, int> uses;
    for (const PageElement& element : std::as_const(elements))
        ++uses[element.ownId];
    for (PageElement& element : elements)
        if (uses[element.ownId] > 1)
            element.ownId.clear();
    return elements;
}

Result<QList<PageLine>> CdpBrowser::snapshot(const QString& tab, const QString& handle,
                                             const Context& context) {
    TRY_SET(CdpPage open, page(tab, context));
    TRY(open.noteListeners());
    TRY_SET(const auto answers, open.callEverywhere("snapshotLines", {handle.section(' ', 1)}));
    QList<PageLine> lines;
    for (const auto& [frame, answer] : answers) {
        const FramePlace place = open.placeOf(frame).valueOr({.shown = false});
        if (!place.shown || answer.toArray().isEmpty())
            continue;
        if (frame.id != open.id())
            lines << PageLine{"Frame"};
        for (const QJsonValue json : answer.toArray()) {
            PageLine& line = lines.emplace_back(PageLine{json["kind"].toString()});
            for (const QJsonValue part : json["parts"].toArray())
                line.parts << PageLine::Part{part["text"].toString(),
                                             part["control"].isObject()
                                                 ? std::optional(pageElementFrom(part["control"], frame, place))
                                                 : std::nullopt,
                                             part["startsCell"].toBool()};
        }
    }
    return lines;
}

Result<QList<PageElement>> CdpBrowser::find(const QString& tab, const PageQuery& query, PageUse use,
                                            const Context& context) {
    TRY_SET(CdpPage open, page(tab, context));
    return elementsEverywhere(
        open, query.by == PageQuery::By::Name ? "findByName" : "findBySelector",
        {query.text, pageUseName(use),
         QJsonObject{{"row", query.row}, {"column", query.column}, {"within", query.within}}});
}

Result<QList<PageElement>> CdpBrowser::withHandle(const QString& tab, const QString& handle,
                                                  const Context& context) {
    TRY_SET(CdpPage open, page(tab, context));
    return elementsEverywhere(open, "findByRef", {handle.section(' ', 1)});
}

Result<std::optional<QString>> CdpBrowser::text(const QString& tab, const QString& selector,
                                                const Context& context) {
    TRY_SET(CdpPage open, page(tab, context));
    TRY_SET(const auto answers, open.callEverywhere("readText", {selector}));
    QStringList parts;
    for (const auto& [frame, answer] : answers)
        if (answer.isString() && (parts.isEmpty() || selector.isEmpty() || selector == "body") &&
            open.placeOf(frame).valueOr({.shown = false}).shown)
            parts << answer.toString();
    if (parts.isEmpty())
        return std::nullopt;
    parts.removeAll(QString());
    return parts.join("\n\n");
}

Result<ShownContent> CdpBrowser::content(const QString& tab, const Context& context) {
    TRY_SET(CdpPage open, page(tab, context));
    TRY_SET(const auto answers, open.callEverywhere("shownContent"));
    ShownContent content;
    for (const auto& [frame, answer] : answers) {
        if (!answer.isObject() || !open.placeOf(frame).valueOr({.shown = false}).shown)
            continue;
        if (frame.id == open.id()) {
            content.view = "tab " + tab;
            content.title = answer["title"].toString();
        }
        content.texts += answer["texts"].toVariant().toStringList();
        content.messages += answer["messages"].toVariant().toStringList();
        content.values += answer["values"].toVariant().toStringList();
        content.labels += answer["labels"].toVariant().toStringList();
        content.items += answer["items"].toVariant().toStringList();
    }
    const PageRequests requests = open.link().state(open.id()).value_or(TabState()).requests;
    content.texts += requests.failures();
    content.messages += requests.failures();
    content.isWaiting = !requests.unanswered().isEmpty();
    return content;
}

Result<QString> CdpBrowser::fullText(const QString& tab, const QString& handle, const Context& context) {
    TRY_SET(CdpPage open, page(tab, context));
    TRY_SET(const auto located, open.resolve(handle));
    TRY_SET(const QJsonValue text, open.call(located.first, "readElement", {located.second}));
    return text.toString();
}

Result<Rows> CdpBrowser::rows(const QString& tab, const QString& handle, const Context& context) {
    TRY_SET(CdpPage open, page(tab, context));
    TRY_SET(const auto located, open.resolve(handle));
    TRY_SET(const QJsonValue read, open.call(located.first, "readRows", {located.second}));
    Rows rows{read["columns"].toVariant().toStringList()};
    for (const QJsonValue cells : read["cells"].toArray())
        rows.cells << cells.toVariant().toStringList();
    return rows;
}

Result<std::pair<QSize, double>> CdpBrowser::viewport(const QString& tab, const Context& context) {
    TRY_SET(const CdpPage open, page(tab, context));
    TRY_SET(const QJsonValue size, open.call(open.mainFrame(), "viewportSize"));
    const double scale = size[2].toDouble(1);
    return std::pair(QSize(size[0].toInt(), size[1].toInt()) * scale, scale);
}

Result<bool> CdpBrowser::holdsPassword(const QString& tab, const Context& context) {
    TRY_SET(CdpPage open, page(tab, context));
    TRY_SET(const auto answers, open.callEverywhere("holdsPassword"));
    return std::ranges::any_of(answers, [](const auto& answer) { return answer.second.toBool(); });
}

Result<QImage> CdpBrowser::picture(const QString& tab, const Context& context) {
    TRY_SET(const CdpPage open, page(tab, context));
    TRY_SET(const QJsonValue size, open.call(open.mainFrame(), "viewportSize"));
    TRY_SET(const QJsonObject shot,
            open.await(open.post("Page.captureScreenshot", {{"optimizeForSpeed", true}}), screenshotTimeout));
    return QImage::fromData(QByteArray::fromBase64(shot["data"].toString().toLatin1()))
        .scaledToWidth(size[0].toInt(), Qt::SmoothTransformation);
}

} // namespace clawd
