#include "recorder/identity/ElementRecognition.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/model/WebAddress.h"
#include "core/verify/ValueMatch.h"
#include "recorder/identity/NameSimilarity.h"

namespace clawd {
namespace {

using Nodes = QList<const Node*>;

class ElementSearch {
public:
    ElementSearch(const Fingerprint& fingerprint, const View& view, const SymbolTest& showsSymbol)
        : m_fingerprint(fingerprint), m_view(view), m_surroundings(view),
          m_role(fingerprint.role.value_or(Role::Text)), m_showsSymbol(showsSymbol) {}

    Result<Recognition> run() {
        m_peers = m_surroundings.peers(m_role, m_fingerprint.inMenu);
        Nodes named = filtered(m_peers, [&](const Node& node) { return hasRecordedName(m_fingerprint, node); });
        if (m_fingerprint.has(LocatorKind::Image))
            named = filtered(named, [&](const Node& node) { return m_showsSymbol && m_showsSymbol(node); });
        const Nodes fitting = filtered(named, [&](const Node& node) { return mismatchOf(node).isEmpty(); });
        if (m_fingerprint.isByValue)
            return chooseByValue(fitting, named);
        if (m_fingerprint.has(LocatorKind::Order) && !fitting.isEmpty()) {
            if (fitting.size() != m_fingerprint.twins || m_fingerprint.order < 1 ||
                m_fingerprint.order > m_fingerprint.twins)
                return Error{ErrorCode::Ambiguous,
                             QString("%1 was one of %2 that nothing told apart, and now there are %3.")
                                 .arg(m_fingerprint.label())
                                 .arg(m_fingerprint.twins)
                                 .arg(fitting.size()),
                             "If the application has changed, pick the step's target again."};
            return Recognition{inReadingOrder(fitting).at(m_fingerprint.order - 1)};
        }
        if (fitting.size() == 1)
            return Recognition{fitting.first()};
        if (fitting.size() > 1)
            return chooseAmongTwins(fitting);
        if (const auto changed = findRenamed())
            return *changed;
        if (named.size() == 1 && wasUnique())
            return Recognition{
                named.first(),
                QString("%1 is there, but %2").arg(named.first()->label(), mismatchOf(*named.first())), true};
        return Error{ErrorCode::NotFound,
                     QString("%1 is not in %2. %3")
                         .arg(m_fingerprint.label(), m_view.window.label(), whatIsThere(named)),
                     "If the application has changed, pick the step's target again."};
    }

private:
    static Nodes filtered(Nodes nodes, const Snapshot::Filter& passes) {
        nodes.removeIf([&](const Node* node) { return !passes(*node); });
        return nodes;
    }

    Result<Recognition> chooseByValue(Nodes fitting, const Nodes& named) const {
        const QString sought =
            m_fingerprint.pattern
                ? QString("An element matching %1").arg(quoted(m_fingerprint.pattern->source()))
                : m_fingerprint.label();
        fitting = filtered(fitting, [&](const Node& node) {
            return m_fingerprint.column.isEmpty() || node.column.isEmpty() ||
                   node.column == m_fingerprint.column;
        });
        narrow(fitting, [&](const Node* node) {
            return matchesLocator(LocatorKind::Within, m_fingerprint, m_surroundings, *node);
        });
        if (m_fingerprint.pattern)
            narrow(fitting, [&](const Node* node) {
                return (*m_fingerprint.pattern->search(node->name))->whole == node->name;
            });
        if (fitting.size() == 1)
            return Recognition{fitting.first()};
        if (fitting.isEmpty())
            return Error{ErrorCode::NotFound,
                         QString("%1 is not in %2. %3").arg(sought, m_view.window.label(), whatIsThere(named)),
                         "If the application has changed, pick the step's target again."};
        QStringList names;
        for (const Node* node : fitting.mid(0, 5))
            names << quoted(node->name, 60);
        return Error{
            ErrorCode::Ambiguous,
            QString("%1 is there %2 times: %3.").arg(sought, QString::number(fitting.size()), names.join(", ")),
            "Make the step's target more specific."};
    }

    bool wasUnique() const {
        return m_fingerprint.has(LocatorKind::Name) || m_fingerprint.has(LocatorKind::Role) ||
               (!m_fingerprint.role && m_fingerprint.locators.size() == 1);
    }
    bool hasRecordedId(const Node& node) const {
        return m_fingerprint.has(LocatorKind::Id) && node.ownId == m_fingerprint.id;
    }

    bool isInOtherRow(const Node& node) const {
        if (m_fingerprint.has(LocatorKind::Column))
            return m_surroundings.row(node).text != m_fingerprint.row;
        if (m_fingerprint.has(LocatorKind::Row))
            return !matchesLocator(LocatorKind::Row, m_fingerprint, m_surroundings, node);
        if (m_fingerprint.row.isEmpty() || m_surroundings.hasRowHeader(node, m_fingerprint.row))
            return false;
        const ElementSurroundings::Row row = m_surroundings.row(node);
        if (row.namesRecord)
            return row.text != m_fingerprint.row;
        if (row.isMarked)
            return !isSameName(row.text, m_fingerprint.row) && !isRewording(m_fingerprint.row, row.text, true);
        return row.isSubject && !isSameButForNumbers(row.text, m_fingerprint.row);
    }

    // Why the element cannot be the recorded one, whatever its name. Empty if it can be.
    QString mismatchOf(const Node& node) const {
        if (const QString host = hostOfSite(m_view.tree.site);
            !m_fingerprint.host.isEmpty() && host != m_fingerprint.host)
            return QString("the page is on %1, not on %2").arg(quoted(host), quoted(m_fingerprint.host));
        if (!m_fingerprint.site.isEmpty() && m_view.tree.site != m_fingerprint.site)
            return QString("the page is on %1, not on %2")
                .arg(quoted(m_view.tree.site), quoted(m_fingerprint.site));
        if (isInOtherRow(node))
            return QString("its row is %1, not %2")
                .arg(quoted(m_surroundings.row(node).text), quoted(m_fingerprint.row));
        if (m_fingerprint.has(LocatorKind::Heading) &&
            !matchesLocator(LocatorKind::Heading, m_fingerprint, m_surroundings, node))
            return QString("it is not under %1").arg(quoted(m_fingerprint.above.value(0)));

        const QStringList ancestors = m_surroundings.ancestors(node);
        const QString named = m_fingerprint.ancestors.filter("\"").value(0);
        const auto isThatOne = [&](const QString& label) {
            // A grid's one editor is in whichever row the steps before have led to.
            const bool isEditor =
                node.takesText() && node.name.isEmpty() && node.is(State::Focused) && wasUnique();
            return isSameName(label, named) || isRewording(named, label, false) ||
                   (isEditor && isSameButForNumbers(label, named));
        };
        if ((m_fingerprint.has(LocatorKind::Within) && ancestors != m_fingerprint.ancestors) ||
            (!named.isEmpty() && std::ranges::none_of(ancestors, isThatOne)) ||
            ancestors.contains("Document") != m_fingerprint.ancestors.contains("Document"))
            return QString("it is in %1, not in %2")
                .arg(ancestors.value(0, "the window"), m_fingerprint.ancestors.value(0, "the window"));

        // When it was recorded, only its id told it from its twins.
        if (m_fingerprint.locators == QList{LocatorKind::Id} && !hasRecordedId(node))
            return QString("its id is not %1").arg(quoted(m_fingerprint.id));
        if (m_fingerprint.neighbours.size() >= 3 &&
            std::ranges::none_of(m_fingerprint.neighbours,
                                 [&](const QString& name) { return m_surroundings.shows(name); }))
            return "everything around it has changed";
        return {};
    }

    Result<Recognition> chooseAmongTwins(Nodes twins) const {
        const qsizetype count = twins.size();
        const auto isUnderKnownText = [&](const Node& node) {
            return m_fingerprint.above.contains(m_surroundings.textsAbove(node).value(0));
        };
        const auto by = [&](LocatorKind kind) -> Snapshot::Filter {
            return [this, kind](const Node& node) {
                return matchesLocator(kind, m_fingerprint, m_surroundings, node);
            };
        };
        const QList<std::pair<QString, Snapshot::Filter>> ways{
            {"id", [&](const Node& node) { return hasRecordedId(node); }},
            {"ancestors", by(LocatorKind::Within)},
            {"row", by(LocatorKind::Row)},
            {"heading", by(LocatorKind::Heading)},
            {"heading", isUnderKnownText}};
        for (const auto& [way, passes] : ways) {
            // A target that was read by OCR has no role, and too little of its surroundings was recorded to
            // choose by.
            if (const Nodes left = filtered(twins, passes); !left.isEmpty() && m_fingerprint.role)
                twins = left;
            if (twins.size() == 1 && way == "id")
                return Recognition{twins.first()};
            if (twins.size() == 1)
                return Recognition{twins.first(), QString("there are now %1 of %2; its %3 told which")
                                                      .arg(QString::number(count), m_fingerprint.label(), way)};
        }
        return Error{ErrorCode::Ambiguous,
                     QString("There are now %1 of %2, and nothing tells which was meant.")
                         .arg(twins.size())
                         .arg(m_fingerprint.label()),
                     "Pick the step's target again, or remove the extra ones."};
    }

    QString renaming(const Node& node) const {
        return QString("%1 is now %2").arg(m_fingerprint.label(), node.label());
    }

    bool keepsRecordedNeighbours(const Node& node) const {
        const QStringList now = m_surroundings.neighbours(node, 10);
        return 2 * std::ranges::count_if(m_fingerprint.neighbours,
                                         [&](const QString& name) { return now.contains(name); }) >=
               m_fingerprint.neighbours.size();
    }

    // OCR cannot tell a label from a file or a row, so it may only have misread the name.
    bool mayHaveBecome(const QString& name, bool isField) const {
        if (!m_fingerprint.role && !m_fingerprint.inMenu && !m_fingerprint.has(LocatorKind::Field))
            return contentByOcr(m_fingerprint.name, name) == m_fingerprint.name;
        return isRewording(m_fingerprint.name, name, isField);
    }

    // Looks for the element under another name. Rows and icons are never renamed: with other content they are
    // others.
    std::optional<Recognition> findRenamed() const {
        if (isItem(m_role) || m_fingerprint.has(LocatorKind::Image) || m_fingerprint.has(LocatorKind::Order))
            return std::nullopt;
        const auto isNew = [&](const Node& node) {
            return !m_fingerprint.lookalikes.contains(node.name) &&
                   !m_fingerprint.neighbours.contains(node.name) && mismatchOf(node).isEmpty();
        };
        const bool isField = !isCommand(m_role) && m_role != Role::Text && m_role != Role::Menu &&
                             m_role != Role::TabItem && m_role != Role::CheckBox && m_role != Role::RadioButton;

        const Nodes sameId =
            filtered(m_peers, [&](const Node& node) { return hasRecordedId(node) && isNew(node); });
        // A numbered id, such as "field-3", passes to whichever element is third, and so proves nothing.
        const bool isIdNumbered =
            std::ranges::any_of(m_fingerprint.id, [](QChar character) { return character.isDigit(); });
        if (sameId.size() == 1 && !isIdNumbered && !contradicts(m_fingerprint.name, sameId.first()->name))
            return Recognition{sameId.first(), renaming(*sameId.first())};

        Nodes candidates = m_peers;
        if (isCommand(m_role) && m_role != Role::MenuItem)
            candidates += filtered(m_surroundings.peers(m_role == Role::Button ? Role::Hyperlink : Role::Button,
                                                        m_fingerprint.inMenu),
                                   [&](const Node& node) { return isSameName(node.name, m_fingerprint.name); });
        const Nodes reworded = filtered(candidates, [&](const Node& node) {
            const bool hasOtherId = m_fingerprint.has(LocatorKind::Id) && !isIdNumbered &&
                                    !node.ownId.isEmpty() && !hasRecordedId(node);
            return !hasOtherId && (node.role != m_role || mayHaveBecome(node.name, isField)) && isNew(node) &&
                   keepsRecordedNeighbours(node);
        });
        if (reworded.size() == 1)
            return Recognition{reworded.first(), renaming(*reworded.first())};
        if (m_fingerprint.neighbours.isEmpty() || m_fingerprint.name.isEmpty())
            return std::nullopt;
        const Nodes inItsPlace = filtered(m_peers, [&](const Node& node) {
            return !node.visible.isEmpty() && !m_fingerprint.neighbours.contains(node.name) &&
                   m_surroundings.neighbours(node, 2).contains(m_fingerprint.neighbours.first()) &&
                   isNew(node) && keepsRecordedNeighbours(node);
        });
        if (inItsPlace.size() == 1)
            return Recognition{inItsPlace.first(),
                               QString("%1 stands in its place").arg(inItsPlace.first()->label()), true};
        return std::nullopt;
    }

    QString whatIsThere(const Nodes& named) const {
        if (!named.isEmpty() && mismatchOf(*named.first()).isEmpty())
            return QString("It is there, but not in the column %1.").arg(quoted(m_fingerprint.column));
        if (!named.isEmpty())
            return QString("Elements with that name: %1. None is the recorded one: for the first, %2.")
                .arg(named.size())
                .arg(mismatchOf(*named.first()));
        if (m_fingerprint.has(LocatorKind::Image))
            return "Nothing there looks like it.";
        QStringList names;
        for (const Node* peer : m_peers)
            names << peer->name;
        names = nearest(m_fingerprint.name, names, 5);
        if (names.isEmpty())
            return m_fingerprint.inMenu ? "No open menu has such an item." : "There is nothing of its kind.";
        for (QString& name : names)
            name = quoted(name, 60);
        return QString("There are: %1.").arg(names.join(", "));
    }

    const Fingerprint& m_fingerprint;
    const View& m_view;
    const ElementSurroundings m_surroundings;
    const Role m_role;
    const SymbolTest& m_showsSymbol;
    Nodes m_peers;
};

} // namespace

bool hasRecordedName(const Fingerprint& fingerprint, const Node& node) {
    if (fingerprint.pattern)
        return fingerprint.pattern->search(node.name).valueOr({}).has_value();
    if (fingerprint.has(LocatorKind::Column))
        return node.column == fingerprint.column;
    if (node.hasNewName &&
        (fingerprint.name.isEmpty() || (node.role == Role::TabItem && fingerprint.name == "Tab")))
        return true;
    const bool isReadOut =
        fingerprint.name.isEmpty() && (node.role == Role::Text || node.role == Role::StatusBar);
    // In a list, "a.txt" and "A.txt" are two files.
    return isReadOut || (isItem(node.role) ? fingerprint.name == node.name
                                           : isSameName(fingerprint.name, ElementSurroundings::nameOf(node)));
}

bool matchesLocator(LocatorKind kind, const Fingerprint& fingerprint, const ElementSurroundings& surroundings,
                    const Node& node) {
    if (kind == LocatorKind::Within)
        return surroundings.ancestors(node) == fingerprint.ancestors;
    if (kind == LocatorKind::Row)
        return isSameName(surroundings.row(node).text, fingerprint.row) ||
               surroundings.hasRowHeader(node, fingerprint.row);
    return isSameName(surroundings.textsAbove(node).value(0), fingerprint.above.value(0));
}

QList<const Node*> inReadingOrder(QList<const Node*> nodes) {
    std::ranges::stable_sort(nodes, {},
                             [](const Node* node) { return std::pair(node->bounds.y, node->bounds.x); });
    return nodes;
}

Result<Recognition> recognize(const Fingerprint& fingerprint, const View& view, const SymbolTest& showsSymbol) {
    return ElementSearch(fingerprint, view, showsSymbol).run();
}

} // namespace clawd
