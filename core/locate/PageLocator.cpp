#include "core/locate/PageLocator.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"

namespace clawd {
namespace {

QString queryText(const PageQuery& query) {
    return QString(query.by == PageQuery::By::Name ? "the name %1" : "the selector %1").arg(quoted(query.text));
}

QString nameInRow(const PageElement& element) {
    return element.name + '\n' + element.rowTitle;
}

} // namespace

Error behindDialog(const PageDialog& dialog) {
    return {ErrorCode::Covered, QString("The page waits for an answer to its %1.").arg(dialog.label()),
            dialog.advice()};
}

bool PageLocator::isId(const PageQuery& query) {
    return query.by == PageQuery::By::Selector && ElementIds::isGenerated(query.text);
}

Error PageLocator::staleId(const PageQuery& query) {
    return {ErrorCode::NotFound, QString("The id %1 is stale or unknown.").arg(query.text),
            "cdp_snapshot gives the present ones."};
}

bool PageLocator::hasGiven(const QString& id) {
    const std::scoped_lock lock(m_mutex);
    return m_identities.contains(id);
}

QString PageLocator::idOf(const PageElement& element) {
    const Identity identity{element.handle, nameInRow(element)};
    const std::scoped_lock lock(m_mutex);
    if (const QString* known = m_ids[identity]; known && m_identities[*known])
        return *known;
    QString id = m_numbering.newId();
    m_ids.insert(identity, new QString(id));
    m_identities.insert(id, new Identity(identity));
    return id;
}

Result<QList<PageElement>> PageLocator::matches(const Tab& tab, const PageQuery& query, PageUse use,
                                                const Context& context) {
    if (!isId(query))
        return m_reader.find(tab.id, query, use, context);
    std::unique_lock lock(m_mutex);
    const Identity identity = m_identities[query.text] ? *m_identities[query.text] : Identity();
    lock.unlock();
    TRY_SET(QList<PageElement> found, m_reader.withHandle(tab.id, identity.first, context));
    found.removeIf([&](const PageElement& element) { return nameInRow(element) != identity.second; });
    return found;
}

Result<PageElement> PageLocator::locate(const Tab& tab, const PageQuery& query, PageUse use, bool mayGuess,
                                        const Context& context) {
    TRY_SET(QList<PageElement> found, matches(tab, query, use, context));
    // A field that has the very name and is yet to be shown must not lose to one that only resembles it.
    if (use != PageUse::Click || !mayGuess)
        narrow(found, [](const PageElement& one) { return one.rank < PageElement::firstGuess; });
    narrow(found, [](const PageElement& one) { return !one.hidden; });
    narrow(found, [](const PageElement& one) { return one.rank < PageElement::firstGuess; });
    narrow(found, [](const PageElement& one) { return one.states.testFlag(State::Modal); });
    if (found.isEmpty() && isId(query))
        return staleId(query);
    const int best = found.isEmpty() ? 0 : std::ranges::min(found, {}, &PageElement::rank).rank;
    if (found.isEmpty() || (best >= PageElement::firstGuess && !mayGuess))
        return Error{ErrorCode::NotFound,
                     QString(use == PageUse::Fill ? "No field matches %1." : "No element matches %1.")
                         .arg(queryText(query))};
    narrow(found, [best](const PageElement& one) { return one.rank == best; });
    if (found.first().hidden)
        return Error{ErrorCode::NotFound, QString("%1 is in the page, but hidden.").arg(found.first().label()),
                     "It may be in a closed menu, or in a part that is not open yet."};
    if (found.size() > 1)
        return ambiguity(query, found);
    return found.first();
}

Error PageLocator::ambiguity(const PageQuery& query, const QList<PageElement>& candidates) {
    constexpr qsizetype mostListed = 10;
    QStringList lines;
    for (const PageElement& one : candidates.mid(0, mostListed))
        lines << QString("\n  %1 id:%2%3")
                     .arg(one.label(), idOf(one), one.around.isEmpty() ? "" : " in " + quoted(one.around, 80));
    return {ErrorCode::Ambiguous, QString("%1 elements match %2.").arg(candidates.size()).arg(queryText(query)),
            "Pass one's id as the selector:" + lines.join(QString())};
}

Error PageLocator::withNearest(Error error, const Tab& tab, const PageQuery& query, PageUse use,
                               const Context& context) {
    if (error.code != ErrorCode::NotFound || !error.hint.isEmpty() || query.by != PageQuery::By::Name)
        return error;
    QStringList names;
    for (const PageElement& element : m_reader.controls(tab.id, context).valueOr({}))
        if (use != PageUse::Fill || element.states.testFlag(State::Editable))
            names << element.name;
    names = nearest(query.text, names, 5);
    for (QString& name : names)
        name = quoted(name, 80);
    if (!names.isEmpty())
        error.hint = QString("Nearest: %1.").arg(names.join(", "));
    return error;
}

} // namespace clawd
