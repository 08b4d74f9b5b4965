#pragma once

#include "core/locate/ElementIds.h"
#include "core/ports/reading/PageReader.h"

#include <QCache>

#include <mutex>

namespace clawd {

// Turns a query into one element of a page, and gives out the ids, such as "e12", that stand for selectors.
class PageLocator {
public:
    PageLocator(PageReader& reader, ElementIds& numbering) : m_reader(reader), m_numbering(numbering) {}

    PageReader& reader() const { return m_reader; }

    // One try. A doubtful match counts only with `mayGuess`, which callers allow once a slow page has had time.
    Result<PageElement> locate(const Tab& tab, const PageQuery& query, PageUse use, bool mayGuess,
                               const Context& context);
    Result<QList<PageElement>> matches(const Tab& tab, const PageQuery& query, PageUse use,
                                       const Context& context);
    // Adds the nearest names to a `not_found`.
    Error withNearest(Error error, const Tab& tab, const PageQuery& query, PageUse use, const Context& context);

    QString idOf(const PageElement& element);
    bool hasGiven(const QString& id);
    static bool isId(const PageQuery& query);
    static Error staleId(const PageQuery& query);

private:
    Error ambiguity(const PageQuery& query, const QList<PageElement>& candidates);

    PageReader& m_reader;
    ElementIds& m_numbering;
    std::mutex m_mutex;
    // A list that recycles its rows renames them, so an id stands for a handle, and a name in its row.
    using Identity = std::pair<QString, QString>;
    QCache<Identity, QString> m_ids{50'000};
    QCache<QString, Identity> m_identities{50'000};
};

// The error for a call that a page's dialog keeps out.
Error behindDialog(const PageDialog& dialog);

} // namespace clawd
