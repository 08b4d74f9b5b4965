#include "recorder/identity/PageIdentity.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "recorder/identity/NameSimilarity.h"

namespace clawd {
namespace {

QList<PageElement> inRowOf(const Fingerprint& print, QList<PageElement> elements) {
    elements.removeIf([&](const PageElement& one) { return !isSameName(one.around, print.row); });
    return elements;
}

qsizetype placeAmong(const QList<PageElement>& elements, const PageElement& element) {
    const auto found = std::ranges::find(elements, element.handle, &PageElement::handle);
    return found == elements.end() ? -1 : found - elements.begin();
}

} // namespace

Result<QList<PageElement>> PageIdentity::shown(PageQuery::By by, const Fingerprint& print) const {
    const QString text = by == PageQuery::By::Name ? print.name : print.selector;
    if (text.isEmpty())
        return QList<PageElement>();
    TRY_SET(QList<PageElement> found, m_pages.find(m_tab, {by, text}, m_use, m_context));
    found.removeIf([&](const PageElement& one) { return one.hidden || one.role != print.role; });
    return found;
}

Result<QList<PageElement>> PageIdentity::twinsOf(const Fingerprint& print) const {
    TRY_SET(QList<PageElement> found,
            shown(print.has(LocatorKind::Name) || print.selector.isEmpty() ? PageQuery::By::Name
                                                                           : PageQuery::By::Selector,
                  print));
    found.removeIf([&](const PageElement& one) { return !isSameName(one.name, print.name); });
    narrow(found, [](const PageElement& one) { return one.states.testFlag(State::Modal); });
    return found;
}

std::optional<Fingerprint> PageIdentity::describe(const PageElement& element, const QString& frame) const {
    Fingerprint print{.role = element.role,
                      .name = element.name,
                      .locators = {LocatorKind::Name},
                      .row = element.around,
                      .selector = element.selector,
                      .frame = frame};
    QList<PageElement> twins = twinsOf(print).valueOr({});
    if (placeAmong(twins, element) < 0) {
        print.locators = {LocatorKind::Role};
        twins = twinsOf(print).valueOr({});
    }
    const QList<PageElement> inRow = inRowOf(print, twins);
    if (placeAmong(twins.size() > 1 ? inRow : twins, element) < 0)
        return std::nullopt;

    if (const auto selected = shown(PageQuery::By::Selector, print).valueOr({});
        selected.size() == 1 && placeAmong(selected, element) == 0)
        print.locators.prepend(LocatorKind::Id);
    if (twins.size() > 1)
        print.locators << LocatorKind::Row;
    if (inRow.size() > 1) {
        print.locators << LocatorKind::Order;
        print.order = int(placeAmong(inRow, element)) + 1;
        print.twins = int(inRow.size());
    }
    return print;
}

Result<PageIdentity::Match> PageIdentity::recognize(const Fingerprint& print) const {
    TRY_SET(const QList<PageElement> twins, twinsOf(print));
    if (twins.isEmpty())
        return recognizeRenamed(print);
    if (twins.size() == 1 && !print.has(LocatorKind::Row))
        return Match{twins.first()};

    const QList<PageElement> inRow = inRowOf(print, twins);
    if (print.has(LocatorKind::Row) && inRow.isEmpty())
        return Error{ErrorCode::NotFound,
                     QString("There is no %1 beside %2.").arg(print.label(), quoted(print.row, 80)),
                     "If the application has changed, pick the step's target again."};
    if (print.has(LocatorKind::Order)) {
        if (inRow.size() == print.twins && print.order >= 1 && print.order <= print.twins)
            return Match{inRow[print.order - 1]};
        return Error{ErrorCode::NotFound,
                     QString("%1 was one of %2 alike, and there are %3 now.")
                         .arg(print.label(), QString::number(print.twins), QString::number(inRow.size())),
                     "If the application has changed, pick the step's target again."};
    }
    if (inRow.size() == 1 && print.has(LocatorKind::Row))
        return Match{inRow.first()};
    if (inRow.size() == 1 && !print.row.isEmpty())
        return Match{inRow.first(), "it has twins now, and the one beside the same words was used"};
    return Error{ErrorCode::Ambiguous, QString("%1 elements could be %2.").arg(twins.size()).arg(print.label()),
                 "Pick the step's target again, or remove the extra ones."};
}

Result<PageIdentity::Match> PageIdentity::recognizeForReading(const Fingerprint& print) const {
    if (print.selector.isEmpty())
        return recognize(print);
    TRY_SET(QList<PageElement> found, m_pages.find(m_tab, {.text = print.selector}, m_use, m_context));
    found.removeIf([](const PageElement& one) { return one.hidden; });
    if (print.has(LocatorKind::Row))
        found = inRowOf(print, found);
    if (found.size() == 1)
        return Match{found.first()};
    if (!print.name.isEmpty())
        return recognize(print);
    return Error{found.isEmpty() ? ErrorCode::NotFound : ErrorCode::Ambiguous,
                 QString("%1 elements match the selector %2.").arg(found.size()).arg(quoted(print.selector)),
                 "If the application has changed, pick the step's target again."};
}

Result<PageIdentity::Match> PageIdentity::recognizeRenamed(const Fingerprint& print) const {
    const Error missing{ErrorCode::NotFound, QString("%1 is not in the page.").arg(print.label()),
                        "If the application has changed, pick the step's target again."};
    if (!print.has(LocatorKind::Id))
        return missing;
    TRY_SET(QList<PageElement> found, shown(PageQuery::By::Selector, print));
    if (print.has(LocatorKind::Row))
        found = inRowOf(print, found);
    if (found.size() != 1)
        return missing;
    const PageElement& element = found.first();
    if (!isRewording(print.name, element.name, m_use != PageUse::Click))
        return Error{missing.code, missing.message + QString(" In its place is %1.").arg(element.label()),
                     missing.hint};
    return Match{element, QString("it is called %1 now").arg(quoted(element.name, 80))};
}

} // namespace clawd
