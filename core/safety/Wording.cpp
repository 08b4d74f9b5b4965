#include "core/safety/Wording.h"

#include "core/base/Text.h"
#include "core/safety/Approver.h"
#include "core/safety/Surroundings.h"
#include "core/verify/ValueMatch.h"

#include <QRegularExpression>

namespace clawd {
namespace {

bool showsMoney(const QString& text) {
    static const QRegularExpression money(R"(\p{Sc} ?\d|\d ?\p{Sc}|\d[.,]\d\d\b(?![.,]\d)|\d ?[A-Z]{3}\b)");
    return text.contains(money);
}

// In a browser, the address bar and the tabs are no part of the form.
bool isInForm(const Node& node, const Target& target) {
    const Snapshot& tree = target.view.tree;
    const bool isInPage = target.node() && tree.isInDocument(*target.node());
    return node.window == target.view.window.id && (!isInPage || tree.isInDocument(node));
}

// Equal for a clock, a countdown or an animation at any two moments, but not for two amounts, accounts or
// dates.
QStringList steadyForms(QStringList texts) {
    static const QRegularExpression ticking(R"((?<!\d)\d{1,2}(?!\d)|[^\p{L}\d])");
    static const QRegularExpression date(R"(\d[-./]\d\d?[-./]\d(?!.*\d:\d\d))");
    static const QRegularExpression total("(?i)total|amount|price|sum|betrag|preis|montant|prix|importe");
    for (QString& text : texts)
        if (!showsMoney(text) && !text.contains(date) && !text.contains(total))
            text.remove(ticking);
    texts.removeAll(QString());
    return texts;
}

} // namespace

QStringList amountLinesIn(const QStringList& texts) {
    QStringList lines;
    for (const QString& text : texts)
        if (showsMoney(text))
            lines << quoted(text, 80);
    return lines;
}

QStringList textsInSight(const Target& target) {
    const Snapshot& tree = target.view.tree;
    QStringList texts;
    for (const Node& node : tree.nodes)
        if (isInForm(node, target) && !Target::isOcr(node) &&
            (tree.isPlainText(node) || node.role == Role::Button || node.role == Role::Hyperlink ||
             (node.role == Role::DataItem && showsMoney(node.name))) &&
            !tree.isInStatusBar(node))
            texts << node.name;
    return texts;
}

bool hasTextBeenReplaced(const QStringList& before, const QStringList& now) {
    const QStringList then = steadyForms(before);
    const QStringList later = steadyForms(now);
    // Two texts may also have changed places.
    return then != later && textsNotIn(then, later).isEmpty() == textsNotIn(later, then).isEmpty();
}

bool hasDrawnTextBeenReplaced(const Target& before, const Target& now) {
    if (!before.view.noTree)
        return false;
    // The pointer may be in the picture, and spoils the reading of the line under it.
    const auto wordsIn = [&](const Target& target) {
        QStringList words;
        for (const Node& line : target.view.tree.nodes)
            if (Target::isOcr(line) && line.window == target.view.window.id &&
                line.bounds.intersected(before.windows.cursorArtifact.area).isEmpty() &&
                line.bounds.intersected(now.windows.cursorArtifact.area).isEmpty())
                words += wordsOf(line.name);
        return words;
    };
    // A focus frame or a caret adds a mark, or changes a letter.
    const auto hasOwnWord = [](const QStringList& one, const QStringList& other) {
        return !std::ranges::all_of(one, [&](const QString& word) { return isAmongWordsRead(word, other); });
    };
    const QStringList then = wordsIn(before);
    const QStringList later = wordsIn(now);
    return hasOwnWord(then, later) && hasOwnWord(later, then);
}

QString describeAction(const Effect& effect, const Target& target, const Verdict& verdict,
                       const Context& context) {
    if (const auto* typing = std::get_if<TypeText>(&effect))
        return QString("Type %1").arg(textForApproval(typing->text, context));
    if (const auto* press = std::get_if<PressKey>(&effect))
        return QString("Press %1").arg(press->chord.text());
    if (isAnyOf<Launch>(effect))
        return QString("Run %1").arg(verdict.control);
    if (isAnyOf<WatchInput>(effect))
        return "Record the mouse and keyboard";

    QString what = "a point with no name";
    if (const Node* node = target.node())
        what = Target::isOcr(*node) ? quoted(node->name, 80) : node->label();
    const auto* click = std::get_if<Click>(&effect);
    if (!click)
        return QString(isAnyOf<Drag>(effect) ? "Drag from %1" : "Activate %1").arg(what);
    if (click->button == MouseButton::Right)
        return QString("Right-click %1").arg(what);
    return QString(click->count > 1 ? "Double-click %1" : "Click %1").arg(what);
}

QString valueLineOf(const Node& field) {
    const QString label = field.name.isEmpty() ? roleName(field.role) : oneLine(field.name.left(80));
    const QString name = label.endsWith(':') ? label.chopped(1) : label;
    if (field.is(State::Checked))
        return QString("%1: checked").arg(name);
    // A browser gives each line of rich text as a field with that name, and no value.
    if (field.role == Role::Edit && !field.value && !field.name.isEmpty() && !field.holdsSecret())
        return QString("Text: %1").arg(quoted(field.name, 80));
    const bool holdsEntry = field.is(State::Editable) || field.role == Role::ComboBox ||
                            field.role == Role::Spinner || field.role == Role::Slider;
    if (!holdsEntry || field.role == Role::DataItem || field.value.value_or("").isEmpty() ||
        field.holdsSecret())
        return {};
    return name + ": " + quoted(*field.value, 80);
}

QString wholeValueOf(const Node& field) {
    return valueLineOf(field).isEmpty() ? QString()
                                        : field.value.value_or(field.name) + QString::number(field.length);
}

QStringList subjectOf(const Target& target, const Verdict& verdict) {
    if (verdict.risk.isEmpty())
        return {};
    const Snapshot& tree = target.view.tree;
    const Node* control = target.node();
    QStringList lines;
    if (control && !Target::isOcr(*control) && openMenuItems(target).isEmpty()) {
        const bool holdsRows =
            QList{Role::Group, Role::Pane, Role::List, Role::Table, Role::Tree}.contains(control->role);
        if (const QStringList row = holdsRows ? QStringList() : tree.rowTextsOf(*control); !row.isEmpty())
            lines << QString("Row: %1").arg(quoted(row.join(", ")));
        if (const QString question = questionAround(*control, target); !question.isEmpty())
            lines << QString("Question: %1").arg(quoted(question));
    }
    QStringList selection;
    QStringList values;
    for (const Node& node : tree.nodes) {
        if (node.role == Role::MenuItem || node.role == Role::Button || !isInForm(node, target))
            continue;
        const bool isItem =
            node.role == Role::ListItem || node.role == Role::TreeItem || node.role == Role::DataItem;
        if (isItem && node.is(State::Selected))
            selection << node.name;
        else if (isItem && node.is(State::Checked) && node.name.isEmpty())
            selection << tree.rowTextsOf(node).value(0);
        // A view that hides its items from the tree may name the selected one there. A hint quotes nothing.
        else if (tree.isInStatusBar(node) && !RiskWords::namesIn(node.name).isEmpty())
            values << QString("Status bar: %1").arg(quoted(RiskWords::namesIn(node.name).join(", ")));
        else
            values << valueLineOf(node);
    }
    selection.removeAll(QString());
    if (!selection.isEmpty())
        lines << QString("Selected: %1").arg(quoted(selection.join(", ")));
    lines += values;
    if (verdict.risk == "pay")
        lines += amountLinesIn(textsInSight(target));
    lines.removeAll(QString());
    return lines;
}

bool listsSelection(const QStringList& subject) {
    return std::ranges::any_of(subject, [](const QString& line) { return line.startsWith("Selected: "); });
}

QString approvalKeyOf(const Target& target, const Verdict& verdict) {
    const Snapshot& tree = target.view.tree;
    QStringList parts{QString::number(target.view.window.id), verdict.control, verdict.risk};
    parts += subjectOf(target, verdict);
    if (!verdict.risk.isEmpty())
        parts += steadyForms({target.view.window.title});
    // A page may go to another record by changing only the address bar.
    const auto isAddressBar = [&](const Node& field) {
        return !tree.site.isEmpty() && field.takesText() && !tree.isInDocument(field);
    };
    for (const Node& field : tree.nodes)
        if (!verdict.risk.isEmpty() && (isInForm(field, target) || isAddressBar(field)))
            parts << wholeValueOf(field);
    parts.removeAll(QString());
    const Node* document = tree.first([](const Node& node) { return node.role == Role::Document; });
    const QString page = document && !document->name.isEmpty() ? document->name : target.view.window.title;
    // What a Delete applies to is the selection, or the row that it stands in.
    for (const Node& node : tree.nodes)
        if (node.is(State::Selected) && node.window == target.view.window.id && node.role != Role::Menu &&
            node.role != Role::MenuItem)
            // A browser adds its memory use to a tab's name, at any time.
            parts << (node.role == Role::TabItem && node.name.startsWith(page) ? page : node.name)
                  << QString::number(node.position);
    // Boxes in a list may all have the same name, or none.
    for (const Node& box : tree.nodes)
        if (!verdict.risk.isEmpty() && box.is(State::Checked) && box.role != Role::MenuItem &&
            isInForm(box, target))
            parts << box.handle;
    const Node* node = target.node();
    if (!node || !openMenuItems(target).isEmpty())
        return parts.join('\n');
    if (!Target::isOcr(*node))
        parts << node->handle << questionAround(*node, target);
    const Node* row = tree.closest(
        *node, [](const Node& outer) { return outer.role == Role::Row || outer.role == Role::ListItem; });
    for (const Node& other : tree.nodes) {
        const bool isBeside =
            other.bounds.centre().y >= node->bounds.y && other.bounds.centre().y < node->bounds.bottom();
        if (row ? tree.isWithin(other, *row)
                : isBeside && (other.role == Role::DataItem || Target::isOcr(other)))
            parts << wordsOf(other.name).join(QString());
    }
    return parts.join('\n');
}

} // namespace clawd
