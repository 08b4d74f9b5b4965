#include "core/base/Text.h"
#include "core/model/WebAddress.h"
#include "core/tools/BrowserTools.h"
#include "core/tools/Common.h"
#include "core/tools/Outline.h"
#include "core/tools/PageActions.h"
#include "core/tools/PageSnapshot.h"

#include <QBuffer>

namespace clawd {
namespace {

// For the next document to arrive, when a navigation took one away in the middle of a read.
constexpr Millis rereadTimeout = 3s;
constexpr Millis pageReadInterval = 30ms;
constexpr qsizetype contextBudget = 12'000;
constexpr qsizetype linksAtOnce = 40;

enum class Listing { Field, Button, Other, Link };

Listing listingOf(const PageElement& element) {
    if (element.role == Role::Button)
        return Listing::Button;
    if (element.role == Role::Hyperlink)
        return Listing::Link;
    const bool isField = element.tag == "input" || element.tag == "select" || element.tag == "textarea" ||
                         element.states.testFlag(State::Editable);
    return isField ? Listing::Field : Listing::Other;
}

QString contextLine(const PageElement& element, const QString& id) {
    QString line = "  [" + oneLine(element.tag);
    if (!element.type.isEmpty())
        line += " type=" + quoted(element.type, 20);
    if (!element.ariaRole.isEmpty())
        line += " role=" + quoted(element.ariaRole, 20);
    line += "] " + quoted(element.name, 80) + (id.startsWith('#') ? ' ' + id : QString());
    if (!element.bounds.isEmpty())
        line += QString(" @%1,%2")
                    .arg(qRound(element.bounds.center().x()))
                    .arg(qRound(element.bounds.center().y()));
    if (id.startsWith('e'))
        line += " id:" + id;
    if (element.value && !element.value->isEmpty())
        line += " value=" + quoted(*element.value, 120);
    QStringList options;
    for (const QString& option : element.options.mid(0, 12))
        options << quoted(option, 40);
    if (!options.isEmpty())
        line += " options=" + options.join('|') + (options.size() < element.options.size() ? "|…" : "");
    for (const QString& state : stateNames(element.states & ~(State::Editable | State::Multiline)))
        line += ' ' + (state == "disabled" ? state.toUpper() : state);
    return line;
}

QJsonObject elementJson(const PageElement& element, const QString& id) {
    const QRectF& box = element.bounds;
    QJsonObject json{{"id", id},
                     {"role", roleName(element.role)},
                     {"name", element.name},
                     {"states", QJsonArray::fromStringList(stateNames(element.states))},
                     {"bounds", boundsJson({box.x(), box.y(), box.width(), box.height()})}};
    if (element.value)
        json["value"] = *element.value;
    return json;
}

QList<PageElement> controlsOf(const PageDialog& dialog) {
    QList<PageElement> controls;
    if (dialog.kind == PageDialog::Kind::Prompt)
        controls << PageElement{.tag = "input", .role = Role::Edit, .name = dialog.message};
    for (const QString& name : dialog.buttons())
        controls << PageElement{.tag = "button", .role = Role::Button, .name = name};
    return controls;
}

QString dialogLine(const PageDialog& dialog) {
    return QString("DIALOG: %1. %2").arg(dialog.label(), dialog.advice());
}

// Reads again if a navigation took the document away in the middle.
template <typename Read>
auto readSteadily(const ToolServices& services, Tab& tab, const Context& context, const Read& read)
    -> decltype(read()) {
    std::optional<decltype(read())> result;
    const auto isRead = [&] {
        const auto now = services.pages.tab(tab.id, context);
        if (now)
            tab = *now;
        result = now ? read() : now.error();
        return !now || *result || result->error().code != ErrorCode::NotFound;
    };
    TRY(context.waitUntil(isRead, rereadTimeout, pageReadInterval));
    return result.value_or(Error{});
}

} // namespace

Result<ToolReply> describePage(const ToolServices& services, const Arguments& arguments,
                               const Context& context) {
    Tab tab;
    TRY_SET(QList<PageElement> elements,
            readSteadily(services, tab, context, [&]() -> Result<QList<PageElement>> {
                return tab.dialog ? controlsOf(*tab.dialog) : services.pages.controls(tab.id, context);
            }));
    // What a modal dialog holds must not be cut off by the page behind it.
    std::ranges::stable_sort(elements, {}, [](const PageElement& element) {
        return std::pair(!element.states.testFlag(State::Modal), listingOf(element));
    });
    TRY_SET(qsizetype next, startOfPage(arguments, elements.size()));

    QStringList lines;
    QJsonArray listed;
    for (qsizetype size = 0, links = 0; next < elements.size(); ++next) {
        const PageElement& element = elements[next];
        QString id;
        if (!element.handle.isEmpty())
            id = element.ownId.isEmpty() ? services.pageLocator.idOf(element) : '#' + element.ownId;
        const QString line = contextLine(element, id);
        size += line.size() + 1;
        links += listingOf(element) == Listing::Link && !element.states.testFlag(State::Modal);
        if (size > contextBudget || links > linksAtOnce)
            break;
        lines << line;
        listed << elementJson(element, id);
    }
    const auto rest = elements.mid(next);
    const auto moreLinks = std::ranges::count(rest, Listing::Link, listingOf);
    const QString more = moreLinks > 0 ? QString(", +%1 more links").arg(moreLinks) : QString();
    QStringList head{"PAGE: " + tab.label(), "",
                     QString("INTERACTIVE ELEMENTS (%1%2):").arg(lines.size()).arg(more)};
    if (tab.dialog)
        head.insert(1, dialogLine(*tab.dialog));
    ToolReply reply((head + lines).join('\n'));
    reply.data = QJsonObject{{"title", tab.title}, {"url", shownAddress(tab.url)}, {"elements", listed}};
    if (!rest.isEmpty() && moreLinks == rest.size()) {
        reply.text += QString("\n... for more links pass cursor=\"%1\"").arg(next);
        reply.data->insert("next", QString::number(next));
    } else {
        noteRest(reply, next, elements.size(), contextBudget);
    }
    return reply;
}

Result<ToolReply> readSnapshot(const ToolServices& services, const std::shared_ptr<LastReads>& lastReads,
                               const Arguments& arguments, const Context& context) {
    if (const QString selector = arguments["selector"].toString().trimmed(); !selector.isEmpty())
        return readPart(services, {{.text = selector}}, arguments, context);
    Tab tab;
    TRY_SET(const QStringList texts,
            readSteadily(services, tab, context, [&] { return snapshotOf(services, tab, {}, context); }));
    const auto changes = lastReads->changesIn(tab.id + tab.url, texts, context);
    const QStringList lines =
        changes && arguments["changed"].toBool() ? *changes : QStringList{"Page " + tab.label()} + texts;
    TRY_SET(ToolReply reply, pageOf(withRunsJoined(linesOf(lines)), arguments));
    reply.data->remove("elements");
    return reply;
}

Result<ToolReply> photographPage(const ToolServices& services, const Arguments& /*arguments*/,
                                 const Context& context) {
    constexpr int jpegQuality = 70;
    TRY_SET(const Tab tab, services.pages.tab({}, context));
    if (tab.dialog)
        return behindDialog(*tab.dialog);
    TRY_SET(const QImage whole, services.pages.picture(tab.id, context));
    const QImage picture =
        whole.scaledToWidth(std::min(whole.width(), int(ScreenLayout::imageWidth)), Qt::SmoothTransformation);
    ToolReply reply(
        QString(
            "Screenshot of the page: %1x%2px, of %3x%4 CSS pixels. They are not the mouse tools' coordinates.")
            .arg(picture.width())
            .arg(picture.height())
            .arg(whole.width())
            .arg(whole.height()));
    if (QBuffer buffer(&reply.jpeg); !picture.save(&buffer, "JPEG", jpegQuality))
        return Error{ErrorCode::Unsupported, "Qt's JPEG plugin is missing."};
    return reply;
}

Result<ToolReply> readPageText(const ToolServices& services, const Arguments& arguments,
                               const Context& context) {
    const QString selector = arguments["selector"].toString();
    Tab tab;
    TRY_SET(
        const auto text, readSteadily(services, tab, context, [&]() -> Result<std::optional<QString>> {
            if (tab.dialog)
                return dialogLine(*tab.dialog);
            if (const PageQuery query{.text = selector}; PageLocator::isId(query)) {
                TRY_SET(const auto found, services.pageLocator.matches(tab, query, PageUse::Click, context));
                return found.isEmpty() ? std::nullopt : std::optional(found[0].value.value_or(found[0].name));
            }
            return services.pages.text(tab.id, selector, context);
        }));
    if (!text)
        return ToolReply(QString("[element not found: %1]").arg(oneLine(selector)));
    const qsizetype budget = arguments["maxLength"].toInteger();
    TRY_SET(const qsizetype start, startOfPage(arguments, text->size()));
    // At least one whole character, so that a cursor always moves on.
    const QString part = leftWhole(text->sliced(start), budget);
    ToolReply reply(part.isEmpty() ? text->mid(start, 2) : part);
    reply.data = QJsonObject{{"text", reply.text}};
    noteRest(reply, start + reply.text.size(), text->size(), budget);
    return reply;
}

Result<ToolReply> awaitSelector(const ToolServices& services, const Arguments& arguments,
                                const Context& context) {
    const PageQuery query{.text = arguments["selector"].toString()};
    TRY_SET(const Tab tab, services.pages.tab({}, context));
    Status status;
    QString lastSeen;
    const auto isOver = [&] {
        const auto now = services.pages.tab(tab.id, context);
        if (!now || now->dialog) {
            status = now ? behindDialog(*now->dialog) : now.error();
            return true;
        }
        const auto found = services.pageLocator.matches(tab, query, PageUse::Click, context);
        if (!found && (found.error().code == ErrorCode::InvalidArgument ||
                       found.error().code == ErrorCode::NotResponding))
            status = found.error();
        if (!found)
            lastSeen = found.error().message;
        else if (found->isEmpty())
            lastSeen = QString("Nothing matches it in %1.").arg(now->label());
        else
            lastSeen = "It is in the page, but hidden.";
        return !status || (found && !std::ranges::all_of(*found, &PageElement::hidden));
    };
    TRY_SET(const bool over, context.waitUntil(isOver, timeoutOf(arguments), pageReadInterval));
    TRY(status);
    if (!over)
        return Error{ErrorCode::Timeout,
                     QString("%1 did not show within %2 ms. %3")
                         .arg(quoted(query.text), QString::number(timeoutOf(arguments).count()), lastSeen)};
    return ToolReply(QString("Element \"%1\" found").arg(oneLine(query.text)));
}

QString tabLine(const Tab& tab, qsizetype number) {
    return QString("%1. %2 — %3").arg(QString::number(number), quoted(tab.title), shownAddress(tab.url));
}

Result<ToolReply> listTabs(const ToolServices& services, const Arguments&, const Context& context) {
    TRY_SET(const QList<Tab> tabs, services.pages.tabs(context));
    const QString current = services.pages.tab({}, context).valueOr({}).id;
    QStringList lines;
    QJsonArray listed;
    for (const Tab& tab : tabs) {
        lines << tabLine(tab, lines.size() + 1);
        listed << QJsonObject{
            {"title", tab.title}, {"url", shownAddress(tab.url)}, {"current", tab.id == current}};
    }
    ToolReply reply(lines.isEmpty() ? "(no tabs found)" : lines.join('\n'));
    reply.data = QJsonObject{{"tabs", listed}};
    return reply;
}

} // namespace clawd
