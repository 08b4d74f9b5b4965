#pragma once

#include "core/backends/cdp/CdpPage.h"
#include "core/backends/cdp/OwnBrowser.h"
#include "core/ports/reading/PageReader.h"

namespace clawd {

// Which browser is attached and which tab is current, and all reading of them.
class CdpBrowser : public PageReader {
public:
    // Whether a process that answers on the default port belongs to this desktop. All desktops share that port.
    using IsOnThisDesktop = std::function<bool(qint64 pid)>;

    CdpBrowser(OwnBrowser& own, IsOnThisDesktop isOnThisDesktop)
        : m_own(own), m_isOnThisDesktop(std::move(isOnThisDesktop)) {}

    Result<Tab> connect(std::optional<quint16> port, const Context& context) override;
    Result<qint64> processId(const Context& context) override;
    Result<QList<Tab>> tabs(const Context& context) override;
    Result<Tab> tab(const QString& id, const Context& context) override;
    Result<QList<PageElement>> controls(const QString& tab, const Context& context) override;
    Result<QList<PageLine>> snapshot(const QString& tab, const QString& handle,
                                     const Context& context) override;
    Result<QList<PageElement>> find(const QString& tab, const PageQuery& query, PageUse use,
                                    const Context& context) override;
    Result<QList<PageElement>> withHandle(const QString& tab, const QString& handle,
                                          const Context& context) override;
    Result<std::optional<QString>> text(const QString& tab, const QString& selector,
                                        const Context& context) override;
    Result<ShownContent> content(const QString& tab, const Context& context) override;
    Result<QString> fullText(const QString& tab, const QString& handle, const Context& context) override;
    Result<Rows> rows(const QString& tab, const QString& handle, const Context& context) override;
    Result<std::pair<QSize, double>> viewport(const QString& tab, const Context& context) override;
    Result<bool> holdsPassword(const QString& tab, const Context& context) override;
    Result<QImage> picture(const QString& tab, const Context& context) override;

    // For the driver.
    Result<CdpPage> page(const QString& tab, const Context& context);
    // Null unless it is still there.
    std::shared_ptr<CdpLink> liveLink();
    Result<std::shared_ptr<CdpLink>> attach(const CdpAddress& address, const Context& context);
    QString currentTab();
    void makeCurrent(const QString& id);
    // Moves on from a current tab that has closed, and says where to.
    QString selectNextTab(const Context& context);

private:
    Result<std::shared_ptr<CdpLink>> attachSomewhere(std::optional<quint16> port, const Context& context);
    Status checkIsOnThisDesktop(const CdpAddress& address, const Context& context);

    OwnBrowser& m_own;
    const IsOnThisDesktop m_isOnThisDesktop; // Null where any is.
    std::mutex m_mutex;
    std::shared_ptr<CdpLink> m_link;
    QString m_current;
};

} // namespace clawd
