#pragma once

#include "core/guides/Recording.h"
#include "core/ports/reading/PageReader.h"

namespace clawd {

// Describes a page's element for a step, and finds it again.
class PageIdentity {
public:
    PageIdentity(PageReader& pages, QString tab, PageUse use, const Context& context)
        : m_pages(pages), m_tab(std::move(tab)), m_use(use == PageUse::Enter ? PageUse::Fill : use),
          m_context(context) {}

    // None if no search would find it again. `frame` is its frame's site, if that is not the page's.
    std::optional<Fingerprint> describe(const PageElement& element, const QString& frame) const;

    struct Match {
        PageElement element;
        QString healing; // What has changed.
    };
    // One try.
    Result<Match> recognize(const Fingerprint& print) const;
    // For a step that reads it. A text's words are its value and may differ, so its selector counts first.
    Result<Match> recognizeForReading(const Fingerprint& print) const;

private:
    // The shown elements of that role that a query finds.
    Result<QList<PageElement>> shown(PageQuery::By by, const Fingerprint& print) const;
    // Those of them that have its name too.
    Result<QList<PageElement>> twinsOf(const Fingerprint& print) const;
    Result<Match> recognizeRenamed(const Fingerprint& print) const;

    PageReader& m_pages;
    const QString m_tab;
    const PageUse m_use;
    const Context& m_context;
};

} // namespace clawd
