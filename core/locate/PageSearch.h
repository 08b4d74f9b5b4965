#pragma once

#include "core/locate/Locator.h"
#include "core/ports/reading/PageReader.h"

namespace clawd {

// Finds in a page what a `Query` finds in a window.

// Every shown element that it can mean. With Purpose::Read, a text or a part of a dialog may have no handle.
Result<QList<PageElement>> searchPage(PageReader& pages, const Tab& tab, const Query& query, PageUse use,
                                      const Context& context);
// The only one, or `not_found` or `ambiguous`.
Result<PageElement> onlyMatch(const QList<PageElement>& matches, const Query& query);
// The same for a list or a table, which goes by its caption or the heading above it.
Result<PageElement> findPageList(PageReader& pages, const Tab& tab, const Query& query, const Context& context);

// Those of a dialog, as if they were elements of the page.
QList<PageElement> partsOf(const PageDialog& dialog);
// The elements of a list that the query can mean, by the rules for a window's tree.
Result<QList<PageElement>> matchAmong(const QList<PageElement>& elements, const Query& query);

} // namespace clawd
