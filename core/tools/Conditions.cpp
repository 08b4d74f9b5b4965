#include "core/tools/Conditions.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "core/guides/ValueTypes.h"
#include "core/locate/PageSearch.h"
#include "core/model/Tables.h"
#include "core/tools/Snapshots.h"
#include "core/tools/WindowSearch.h"
#include "core/tools/controls/Controls.h"
#include "core/verify/ErrorWords.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// Each with its sign and all its groups of digits. Accounts write -4.20 as (4.20) or 4.20- too.
QStringList signedNumbersIn(QString text) {
    static const QRegularExpression groupMark(R"((?<=\d)['’\x{a0}\x{2009}\x{202f}](?=\d{3}(?!\d)))");
    static const QRegularExpression currency(R"((?<=[-(])\p{Sc}[ \x{a0}]?|[ \x{a0}]?\p{Sc}(?=\)))");
    static const QRegularExpression owed(R"(\((\d[\d.,]*[.,]\d\d)\)|(\d[\d.,]*[.,]\d\d)-(?![\d\p{L}]))");
    // A sum such as 42÷0 is not its first number.
    static const QRegularExpression number(R"((?:(?<![\p{L}\d])-)?\d+(?:[.,÷×*+^]\d+)*)");
    text.replace(u'−', '-').replace(u'–', '-').remove(groupMark).remove(currency).replace(owed, R"( -\1\2)");
    QStringList numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        numbers << match.captured();
    return numbers;
}

class ConditionChecker {
public:
    using Kind = Condition::Kind;

    ConditionChecker(const Variables& values, const ConditionScope& scope, const ToolServices& services,
                     const Context& context)
        : m_values(values), m_scope(scope), m_services(services), m_context(context) {}

    Result<ConditionFinding> check(const Condition& condition) const {
        if (condition.kind == Kind::Snapshot)
            return checkSnapshot(condition);
        if (condition.hasTarget())
            return checkTarget(condition);
        if (condition.compares())
            return compare(condition);
        if (condition.kind == Kind::Window || condition.kind == Kind::Running)
            return checkWindows(condition);
        if (condition.kind != Kind::Not)
            return checkParts(condition);
        // A misspelt name must not pass for a control that is disabled.
        if (Condition present = condition.parts.first();
            std::exchange(present.kind, Kind::Visible) == Kind::Enabled) {
            TRY_SET(const ConditionFinding there, check(present));
            if (!there.holds)
                return Error{ErrorCode::NotFound, there.seen};
        }
        TRY_SET(const ConditionFinding part, check(condition.parts.first()));
        return opposite(part);
    }

private:
    static ConditionFinding opposite(const ConditionFinding& finding) { return {!finding.holds, finding.seen}; }

    // The first part that decides ends it, so a later one may rely on an earlier one.
    Result<ConditionFinding> checkParts(const Condition& condition) const {
        const bool needsAll = condition.kind == Kind::All;
        ConditionFinding whole{needsAll};
        for (const Condition& one : condition.parts) {
            TRY_SET(ConditionFinding part, check(one));
            if (part.holds != needsAll)
                return part;
            whole.seen = (whole.seen + ' ' + part.seen).trimmed();
            whole.texts += part.texts;
            whole.dialogs += part.dialogs;
        }
        return whole;
    }

    Result<bool> holdsFor(const Condition& condition, const QString& one, const QString& other) const {
        if (condition.kind == Kind::Equals)
            return one.trimmed() == other.trimmed();
        if (condition.kind == Kind::Less || condition.kind == Kind::Greater)
            return condition.kind == Kind::Less ? isLess(one, other) : isLess(other, one);
        if (condition.kind == Kind::Matches) {
            TRY_SET(const Pattern pattern, Pattern::compile(other));
            TRY_SET(const auto match, pattern.search(one));
            return match.has_value();
        }
        const Value* list = m_values.find(condition.texts.first().soleName());
        if (!list || list->kind == Value::Kind::Text)
            return one.contains(other);
        return std::ranges::any_of(list->rows, [&](const QStringList& cells) { return cells.contains(other); });
    }

    Result<ConditionFinding> compare(const Condition& condition) const {
        TRY_SET(const QString one, m_values.fill(condition.texts[0]));
        TRY_SET(const QString other, m_values.fill(condition.texts[1]));
        TRY_SET(const bool holds, holdsFor(condition, one, other));
        return ConditionFinding{holds,
                                QString("The texts are %1 and %2.").arg(quoted(one, 80), quoted(other, 80))};
    }

    Result<ConditionFinding> checkWindows(const Condition& condition) const {
        TRY_SET(const QString name, m_values.fill(condition.texts.first()));
        if (name.trimmed().isEmpty())
            return Error{
                ErrorCode::InvalidArgument,
                QString("%1 is empty, so it names no window.").arg(oneLine(condition.texts.first().text()))};
        const bool byTitle = condition.kind == Kind::Window;
        if (const Tab tab = m_scope.isPage && byTitle ? m_services.pages.tab({}, m_context).valueOr({}) : Tab();
            !tab.id.isEmpty()) {
            if (tab.dialog && tab.dialog->message.contains(name, Qt::CaseInsensitive))
                return ConditionFinding{true,
                                        QString("The page shows the %1.").arg(tab.dialog->label()),
                                        {},
                                        {QString::number(tab.dialog->serial)}};
            return ConditionFinding{tab.title.contains(name, Qt::CaseInsensitive),
                                    QString("The page is %1.").arg(quoted(tab.title)),
                                    {tab.title}};
        }
        TRY_SET(const WindowList windows, m_services.windows());
        TRY_SET(const ScreenLayout layout, m_services.layout());
        QStringList others;
        for (const Window& window : listedWindows(windows)) {
            const bool isNamed = (byTitle && window.title.contains(name, Qt::CaseInsensitive)) ||
                                 isOfApp(window, name, m_services.observer.readPorts().apps);
            const bool counts =
                !byTitle || (m_scope.countsWindow ? m_scope.countsWindow(window, windows) : !window.minimized);
            if (isNamed && counts)
                return ConditionFinding{true,
                                        QString("%1 is open.").arg(window.label()),
                                        {window.title},
                                        {QString::number(window.id)},
                                        {},
                                        window};
            others << windowLine(window, layout);
        }
        return ConditionFinding{false, others.isEmpty()
                                           ? "No window is open."
                                           : QString("Open windows: %1.").arg(others.mid(0, 10).join("; "))};
    }

    // `node` is set if exactly one element with a tree fits.
    struct Sighting {
        ConditionFinding finding;
        std::optional<Node> node;
    };

    Result<Sighting> lookInWindows(Query query, bool mustBeOnly) const {
        if (!m_scope.pid)
            return Sighting{{false, "The application has no window."}};
        if (!query.selector.isEmpty())
            return Error{ErrorCode::Unsupported, "A selector finds elements only in a page."};
        query.pid = *m_scope.pid;
        query.ignoredWindows = m_scope.ignoredWindows;
        query.mayUseOcrOverTree = m_scope.isThorough;
        query.mayBeOffscreen = false;
        query.mayBeSeveral = !mustBeOnly;
        const auto found = m_services.locator.look(query, true, m_context);
        if (!found) {
            const ErrorCode code = found.error().code;
            if (code == ErrorCode::NotFound || code == ErrorCode::Disabled)
                return Sighting{{false, found.error().sentence()}};
            if (code == ErrorCode::Ambiguous && !mustBeOnly)
                return Sighting{{true, found.error().message}};
            return found.error();
        }
        const Node* node = found->node();
        const QString text = node ? textOf(*node) : found->text.line;
        const QString seen =
            node ? QString("%1 is there.").arg(node->label()) : QString("OCR reads %1.").arg(quoted(text));
        return Sighting{{true, seen, {text}, {QString::number(found->view.window.id)}, *found},
                        node ? std::optional(*node) : std::nullopt};
    }

    Result<Sighting> lookInPage(const Query& query, bool mustBeOnly) const {
        TRY_SET(const Tab tab, m_services.pages.tab({}, m_context));
        auto found = searchPage(m_services.pages, tab, query, PageUse::Click, m_context);
        // A page that is just being replaced cannot be read.
        if (!found && found.error().code == ErrorCode::NotFound)
            return Error{ErrorCode::NotResponding, found.error().message};
        TRY(found);
        for (const QString& alert : found->isEmpty() ? m_scope.alerts : QStringList()) {
            TRY_SET(const QList<PageElement> said, matchAmong({{.role = Role::Text, .name = alert}}, query));
            *found += said;
        }
        const auto only = onlyMatch(*found, query);
        if (found->isEmpty())
            return Sighting{{false, only.error().message}};
        if (mustBeOnly)
            TRY(only);
        const Node node = found->first().asNode();
        if (query.mustBeEnabled && node.is(State::Disabled))
            return Sighting{{false, QString("%1 is disabled.").arg(node.label())}};
        const QStringList dialogs =
            tab.dialog ? QStringList{QString::number(tab.dialog->serial)} : QStringList();
        return Sighting{{true, QString("%1 is there.").arg(node.label()), {textOf(node)}, dialogs}, node};
    }

    Result<ConditionFinding> checkTarget(const Condition& condition) const {
        TRY_SET(const TargetQuery filled, filledQuery(condition.target, m_values));
        TRY_SET(Query query, locatorQueryOf(filled, Purpose::Read));
        query.mustBeEnabled = condition.kind == Kind::Enabled;
        const bool asksForState = condition.kind != Kind::Visible && condition.kind != Kind::Absent;
        TRY_SET(Sighting sighting,
                m_scope.isPage ? lookInPage(query, asksForState) : lookInWindows(query, asksForState));
        ConditionFinding& finding = sighting.finding;
        const QString shown = (sighting.node ? sighting.node->name + ' ' : QString()) + finding.texts.join(' ');
        const bool hasOtherNumber = m_scope.needsSameNumbers && !shown.isEmpty() &&
                                    !textsNotIn(signedNumbersIn(query.name), signedNumbersIn(shown)).isEmpty();
        const bool isNegated = m_scope.needsAffirmation && condition.kind == Kind::Visible &&
                               isNegatedIn(finding.texts.value(0), query.name);
        if (finding.holds && (hasOtherNumber || isNegated))
            sighting = {{false, QString("Only %1 is there.").arg(quoted(finding.texts.value(0)))}};
        if (!asksForState || condition.kind == Kind::Enabled)
            return condition.kind == Kind::Absent ? opposite(finding) : finding;
        // A box that is not there is neither checked nor unchecked.
        if (!sighting.node)
            return Error{ErrorCode::NotFound,
                         finding.holds
                             ? QString("Without an accessibility tree, the state of %1 cannot be read.")
                                   .arg(query.label())
                             : finding.seen};
        if (condition.kind == Kind::Shows)
            return checkShownText(condition, sighting);
        const bool isOfBox = condition.kind == Kind::Checked;
        const Node* node = isOfBox && finding.element
                               ? tickBoxOf(*finding.element->node(), finding.element->view.tree)
                               : &*sighting.node;
        const State state = isOfBox                            ? State::Checked
                            : condition.kind == Kind::Selected ? State::Selected
                                                               : State::Focused;
        const auto isSelectedRow = [](const Node& outer) {
            return outer.is(State::Selected) && (isItem(outer.role) || outer.role == Role::Row);
        };
        // A cell is selected with its row.
        finding.holds =
            node->is(state) || (state == State::Selected && finding.element &&
                                finding.element->view.tree.closest(*finding.element->node(), isSelectedRow));
        finding.seen = QString(finding.holds ? "%1 is %2." : "%1 is not %2.")
                           .arg(sighting.node->label(), stateNames(state).first());
        return finding;
    }

    Result<QString> wholeTextOf(const Sighting& sighting) const {
        const Node& node = *sighting.node;
        if (node.holdsSecret())
            return Error{ErrorCode::Blocked,
                         QString("%1 holds a secret, which is never read.").arg(node.label())};
        if (m_scope.isPage && !node.handle.isEmpty()) {
            TRY_SET(const Tab tab, m_services.pages.tab({}, m_context));
            return m_services.pages.fullText(tab.id, node.handle, m_context);
        }
        if (!sighting.finding.element || (!node.value && !node.takesText() && node.role != Role::ComboBox))
            return node.name;
        ElementActions actions(m_services, m_context);
        return valueOf(actions, *sighting.finding.element);
    }

    Result<ConditionFinding> checkShownText(const Condition& condition, Sighting sighting) const {
        TRY_SET(const QString wanted, m_values.fill(condition.texts.first()));
        TRY_SET(const QString shown, wholeTextOf(sighting));
        sighting.finding.holds = shown.simplified() == wanted.simplified();
        sighting.finding.seen = QString("%1 shows %2.").arg(sighting.node->label(), quoted(shown));
        sighting.finding.texts = {shown};
        return sighting.finding;
    }

    Result<QStringList> snapshotOf(const TargetQuery& filled, ConditionFinding& finding) const {
        const bool isWhole = filled == TargetQuery();
        if (isWhole && !m_scope.isPage) {
            TRY_SET(const WindowList windows, m_services.windows());
            TRY_SET(const QList<Window> open, windowsInScope(windows, m_scope.pid.value_or(-1)));
            TRY_SET(const View view,
                    m_services.observer.view(windows, open.first(), TreeScope::Showing, m_context));
            if (view.noTree || view.tree.nodes.isEmpty())
                return view.noTree.value_or(Error{ErrorCode::NotFound, "Its window is empty."});
            finding.dialogs = {QString::number(view.window.id)};
            return snapshotLines(view.tree.nodes.first(), view.tree);
        }
        TRY_SET(const Query query,
                locatorQueryOf(isWhole ? TargetQuery{.selector = "body"} : filled, Purpose::Read));
        TRY_SET(const Sighting sighting, m_scope.isPage ? lookInPage(query, true) : lookInWindows(query, true));
        finding = sighting.finding;
        if (!sighting.node)
            return Error{ErrorCode::NotFound,
                         finding.holds ? "Without an accessibility tree, there is no snapshot." : finding.seen};
        if (finding.element)
            return snapshotLines(*finding.element->node(), finding.element->view.tree);
        TRY_SET(const QString text, wholeTextOf(sighting));
        TRY_SET(const Tab tab, m_services.pages.tab({}, m_context));
        TRY_SET(const QList<PageElement> part,
                m_services.pages.withHandle(tab.id, sighting.node->handle, m_context));
        TRY_SET(const QList<PageElement> all, m_services.pages.controls(tab.id, m_context));
        QList<Node> controls;
        for (const PageElement& control : all)
            if (isWhole || part.value(0).bounds.contains(control.bounds.center()))
                controls << control.asNode();
        return snapshotLines(text, controls);
    }

    Result<ConditionFinding> checkSnapshot(const Condition& condition) const {
        if (m_scope.snapshotFolder.isEmpty())
            return Error{ErrorCode::InvalidArgument,
                         "A snapshot can be checked only by an assert or an expect, in a flow's file."};
        TRY_SET(const TargetQuery filled, filledQuery(condition.target, m_values));
        TRY_SET(const QString name, m_values.fill(condition.texts.first()));
        ConditionFinding finding;
        TRY_SET(const QStringList lines, snapshotOf(filled, finding));
        TRY_SET(finding.seen,
                differenceFromSnapshot(m_scope.snapshotFolder, name, lines, m_scope.updatesSnapshots));
        finding.holds = finding.seen.isEmpty();
        return finding;
    }

    const Variables& m_values;
    const ConditionScope& m_scope;
    const ToolServices& m_services;
    const Context& m_context;
};

} // namespace

Result<ConditionFinding> checkCondition(const Condition& condition, const Variables& values,
                                        const ConditionScope& scope, const ToolServices& services,
                                        const Context& context) {
    return ConditionChecker(values, scope, services, context).check(condition);
}

Result<Query> locatorQueryOf(const TargetQuery& filled, Purpose purpose) {
    Query query{.name = filled.name.text(),
                .role = filled.role,
                .purpose = purpose,
                .mustBeEnabled = false,
                .mayUseOcr = true,
                .row = filled.row.text(),
                .within = filled.within.text(),
                .column = filled.column.text(),
                .selector = filled.selector};
    if (!filled.matching.isEmpty()) {
        TRY_SET(query.pattern, Pattern::compile(filled.matching.text()));
    }
    return query;
}

QString textOf(const Node& node) {
    return node.holdsSecret() || node.value.value_or("").isEmpty() ? node.name : *node.value;
}

} // namespace clawd
