#include "recorder/identity/Recognizing.h"

#include "core/base/Text.h"
#include "core/model/WebAddress.h"
#include "recorder/identity/Resemblance.h"

namespace clawd {
namespace {

using Nodes = QList<const Node*>;

class Search {
public:
    Search(const Fingerprint& print, const View& view, const SymbolTest& showsSymbol)
        : m_print(print), m_view(view), m_around(view), m_role(print.role.value_or(Role::Text)),
          m_showsSymbol(showsSymbol) {}

    Result<Recognition> run() {
        m_peers = m_around.peers(m_role, m_print.inMenu);
        Nodes named = those(m_peers, [&](const Node& node) { return bearsName(m_print, node); });
        if (m_print.has(LocatorKind::Image))
            named = those(named, [&](const Node& node) { return m_showsSymbol && m_showsSymbol(node); });
        const Nodes fitting = those(named, [&](const Node& node) { return objectionTo(node).isEmpty(); });
        if (m_print.has(LocatorKind::Order) && !fitting.isEmpty()) {
            if (fitting.size() != m_print.twins || m_print.order < 1 || m_print.order > m_print.twins)
                return Error{ErrorCode::Ambiguous,
                             QString("%1 was one of %2 that nothing told apart, and now there are %3.")
                                 .arg(m_print.label())
                                 .arg(m_print.twins)
                                 .arg(fitting.size())};
            return Recognition{inReadingOrder(fitting).at(m_print.order - 1)};
        }
        if (fitting.size() == 1)
            return Recognition{fitting.first()};
        if (fitting.size() > 1)
            return amongTwins(fitting);
        if (const auto changed = amongOthers())
            return *changed;
        if (!named.isEmpty() && named.size() == 1 && wasAlone())
            return Recognition{
                named.first(),
                QString("%1 is there, but %2").arg(named.first()->label(), objectionTo(*named.first())), true};
        return missing(named);
    }

private:
    static Nodes those(Nodes nodes, const Snapshot::Filter& passes) {
        nodes.removeIf([&](const Node* node) { return !passes(*node); });
        return nodes;
    }

    bool wasAlone() const {
        return m_print.has(LocatorKind::Name) || m_print.has(LocatorKind::Role) ||
               (!m_print.role && m_print.locators.size() == 1);
    }
    bool hasItsId(const Node& node) const { return m_print.has(LocatorKind::Id) && node.ownId == m_print.id; }

    // Why an element is another one, whatever its name; empty if nothing says so.
    QString objectionTo(const Node& node) const {
        if (const QString host = hostOfSite(m_view.tree.site); !m_print.host.isEmpty() && host != m_print.host)
            return QString("the page is on %1, not on %2").arg(quoted(host), quoted(m_print.host));
        const Vicinity::Row row = m_around.row(node);
        const bool isOtherRow =
            m_print.has(LocatorKind::Row) ? !fits(LocatorKind::Row, m_print, m_around, node)
            : m_print.row.isEmpty()       ? false
            : row.isMarked ? !isSameName(row.text, m_print.row) && !isRewording(m_print.row, row.text, true)
                           : row.isSubject && !isSameButForNumbers(row.text, m_print.row);
        if (isOtherRow)
            return QString("its row is %1, not %2").arg(quoted(row.text), quoted(m_print.row));
        if (m_print.has(LocatorKind::Heading) && !fits(LocatorKind::Heading, m_print, m_around, node))
            return "it is not under " + quoted(m_print.above.value(0));

        const QStringList ancestors = m_around.ancestors(node);
        const QString named = m_print.ancestors.filter("\"").value(0);
        const auto isThatOne = [&](const QString& label) {
            return isSameName(label, named) || isRewording(named, label, false);
        };
        if ((m_print.has(LocatorKind::Within) && ancestors != m_print.ancestors) ||
            (!named.isEmpty() && std::ranges::none_of(ancestors, isThatOne)) ||
            ancestors.contains("Document") != m_print.ancestors.contains("Document"))
            return QString("it is in %1, not in %2")
                .arg(ancestors.value(0, "the window"), m_print.ancestors.value(0, "the window"));

        // Only its id told it from its twins.
        if (m_print.locators == QList{LocatorKind::Id} && !hasItsId(node))
            return "its id is not " + quoted(m_print.id);
        if (m_print.neighbours.size() >= 3 &&
            std::ranges::none_of(m_print.neighbours, [&](const QString& name) { return m_around.shows(name); }))
            return "nothing that was around it is";
        return {};
    }

    Result<Recognition> amongTwins(Nodes twins) const {
        const qsizetype count = twins.size();
        const auto isUnderKnownText = [&](const Node& node) {
            return m_print.above.contains(m_around.textsAbove(node).value(0));
        };
        const auto by = [&](LocatorKind kind) -> Snapshot::Filter {
            return [this, kind](const Node& node) { return fits(kind, m_print, m_around, node); };
        };
        const QList<std::pair<QString, Snapshot::Filter>> ways{
            {"id", [&](const Node& node) { return hasItsId(node); }},
            {"ancestors", by(LocatorKind::Within)},
            {"row", by(LocatorKind::Row)},
            {"heading", by(LocatorKind::Heading)},
            {"heading", isUnderKnownText}};
        for (const auto& [way, passes] : ways) {
            // What OCR recorded of the surroundings is too little to go by.
            if (const Nodes left = those(twins, passes); !left.isEmpty() && m_print.role)
                twins = left;
            if (twins.size() == 1)
                return Recognition{twins.first(), way == "id"
                                                      ? QString()
                                                      : QString("there are now %1 of %2; its %3 told which")
                                                            .arg(QString::number(count), m_print.label(), way)};
        }
        return Error{ErrorCode::Ambiguous, QString("There are now %1 of %2, and nothing tells which was meant.")
                                               .arg(twins.size())
                                               .arg(m_print.label())};
    }

    bool keepsItsNeighbours(const Node& node) const {
        const QStringList now = m_around.neighbours(node, 10);
        return 2 * std::ranges::count_if(m_print.neighbours,
                                         [&](const QString& name) { return now.contains(name); }) >=
               m_print.neighbours.size();
    }

    // A row with other content is another row, and an icon that looks different is another icon.
    std::optional<Recognition> amongOthers() const {
        if (isItem(m_role) || m_print.has(LocatorKind::Image) || m_print.has(LocatorKind::Order))
            return std::nullopt;
        const auto isNew = [&](const Node& node) {
            return !m_print.lookalikes.contains(node.name) && !m_print.neighbours.contains(node.name) &&
                   objectionTo(node).isEmpty();
        };
        const bool isField = !isCommand(m_role) && m_role != Role::Text && m_role != Role::Menu &&
                             m_role != Role::TabItem && m_role != Role::CheckBox && m_role != Role::RadioButton;
        const auto renamed = [&](const Node& node, const QString& lead) {
            return QString("%1 is now %2").arg(lead, node.label());
        };

        const Nodes sameId = those(m_peers, [&](const Node& node) { return hasItsId(node) && isNew(node); });
        // An id that counts, such as "field-3", passes to whatever is third.
        const bool idCounts =
            std::ranges::any_of(m_print.id, [](QChar character) { return character.isDigit(); });
        if (sameId.size() == 1 && !idCounts && !contradicts(m_print.name, sameId.first()->name))
            return Recognition{sameId.first(), renamed(*sameId.first(), m_print.label())};

        Nodes candidates = m_peers;
        if (isCommand(m_role) && m_role != Role::MenuItem)
            candidates +=
                those(m_around.peers(m_role == Role::Button ? Role::Hyperlink : Role::Button, m_print.inMenu),
                      [&](const Node& node) { return isSameName(node.name, m_print.name); });
        const Nodes reworded = those(candidates, [&](const Node& node) {
            const bool hasOtherId =
                m_print.has(LocatorKind::Id) && !idCounts && !node.ownId.isEmpty() && !hasItsId(node);
            return !hasOtherId && (node.role != m_role || isRewording(m_print.name, node.name, isField)) &&
                   isNew(node) && keepsItsNeighbours(node);
        });
        if (reworded.size() == 1)
            return Recognition{reworded.first(), renamed(*reworded.first(), m_print.label())};
        if (m_print.neighbours.isEmpty() || m_print.name.isEmpty())
            return std::nullopt;
        const Nodes inItsPlace = those(m_peers, [&](const Node& node) {
            return !node.visible.isEmpty() && !m_print.neighbours.contains(node.name) &&
                   m_around.neighbours(node, 2).contains(m_print.neighbours.first()) && isNew(node) &&
                   keepsItsNeighbours(node);
        });
        if (inItsPlace.size() == 1)
            return Recognition{inItsPlace.first(), inItsPlace.first()->label() + " stands in its place", true};
        return std::nullopt;
    }

    Error missing(const Nodes& named) const {
        QString there;
        if (!named.isEmpty()) {
            there = QString("Of the %1 with that name, none is it: for the first, %2.")
                        .arg(named.size())
                        .arg(objectionTo(*named.first()));
        } else {
            QStringList names;
            for (const Node* peer : m_peers)
                names << peer->name;
            names = nearest(m_print.name, names, 5);
            for (QString& name : names)
                name = quoted(name, 60);
            there = m_print.has(LocatorKind::Image) ? "Nothing there looks like it."
                    : names.isEmpty()               ? QString(m_print.inMenu ? "No open menu has such an item."
                                                                             : "There is nothing of its kind.")
                                                    : QString("There are: %1.").arg(names.join(", "));
        }
        return {ErrorCode::NotFound,
                QString("%1 is not in %2. %3").arg(m_print.label(), m_view.window.label(), there)};
    }

    const Fingerprint& m_print;
    const View& m_view;
    const Vicinity m_around;
    const Role m_role;
    const SymbolTest& m_showsSymbol;
    Nodes m_peers;
};

} // namespace

bool bearsName(const Fingerprint& print, const Node& node) {
    const bool isReadOut = print.name.isEmpty() && (node.role == Role::Text || node.role == Role::StatusBar);
    // In a list, "a.txt" and "A.txt" are two files.
    return isReadOut ||
           (isItem(node.role) ? print.name == node.name : isSameName(print.name, Vicinity::nameOf(node)));
}

bool fits(LocatorKind kind, const Fingerprint& print, const Vicinity& around, const Node& node) {
    if (kind == LocatorKind::Within)
        return around.ancestors(node) == print.ancestors;
    if (kind == LocatorKind::Row)
        return isSameName(around.row(node).text, print.row);
    return isSameName(around.textsAbove(node).value(0), print.above.value(0));
}

QList<const Node*> inReadingOrder(QList<const Node*> nodes) {
    std::ranges::stable_sort(nodes, {},
                             [](const Node* node) { return std::pair(node->bounds.y, node->bounds.x); });
    return nodes;
}

Result<Recognition> recognize(const Fingerprint& print, const View& view, const SymbolTest& showsSymbol) {
    return Search(print, view, showsSymbol).run();
}

} // namespace clawd
