#include "core/backends/atspi/ElementCalls.h"

#include "core/backends/atspi/AccessibilityBus.h"
#include "core/backends/atspi/Protocol.h"
#include "core/model/WebAddress.h"

namespace clawd {

namespace {

// An action that opens a modal dialog is answered only when that closes, so its reply is not waited for long.
constexpr Millis actionReplyTimeout = 500ms;

} // namespace

ObjectRef objectOf(const QString& handle) {
    return {handle.section(' ', 0, 0).toLatin1(), handle.section(' ', 1, 1).toLatin1()};
}

Result<ObjectRef> ElementCalls::resolve(const Node& node) {
    ObjectRef object = objectOf(node.handle);
    // A cell goes on with its row and column, and a row with its index. A header is in row -1.
    for (const QString& step : node.handle.split(' ').mid(2)) {
        const auto enter = [&](const BusValue& child) { object = child.object(); };
        const int first = step.section(',', 0, 0).toInt();
        if (first < 0)
            m_connection.call(object, atspi::table, "GetColumnHeader", {step.section(',', 1).toInt()}, enter);
        else if (step.contains(','))
            m_connection.call(object, atspi::table, "GetAccessibleAt", {first, step.section(',', 1).toInt()},
                              enter);
        else
            m_connection.call(object, atspi::accessible, "GetChildAtIndex", {first}, enter);
        TRY(m_connection.finish(m_context));
    }
    return object;
}

Result<QString> ElementCalls::text(const Node& node) {
    // The walk has read all of it, and has corrected it.
    if (node.role == Role::Spinner && node.value)
        return *node.value;
    TRY_SET(const ObjectRef object, resolve(node));
    std::optional<QString> content;
    // GTK 4 does not take -1 for the end.
    m_connection.get(object, atspi::text, "CharacterCount", [&](const BusValue& count) {
        m_connection.call(object, atspi::text, "GetText", {0, count.integer()}, [&](const BusValue& reply) {
            if (reply.isValid())
                content = reply.text();
        });
    });
    TRY(m_connection.finish(m_context));
    if (!content)
        return Error{ErrorCode::Unsupported, QString("%1 has no text to read.").arg(node.label())};
    return *content;
}

Result<FieldState> ElementCalls::fieldState(const Node& field) {
    TRY_SET(const ObjectRef object, resolve(field));
    FieldState state;
    m_connection.get(object, atspi::text, "CharacterCount",
                     [&](const BusValue& count) { state.length = count.integer(); });
    m_connection.call(object, atspi::accessible, "GetState", {}, [&](const BusValue& reply) {
        state.focused = atspi::Flags::from(reply).has(atspi::Flag::Focused);
    });
    m_connection.get({object.service, atspi::rootPath}, atspi::accessible, "ChildCount",
                     [&](const BusValue& count) { state.windowCount = count.integer(); });
    TRY(m_connection.finish(m_context));
    return state;
}

Result<QString> ElementCalls::addressIn(const Snapshot& tree) {
    for (qsizetype index = 0; index < tree.nodes.size(); ++index) {
        const Node& node = tree.nodes[index];
        if (node.role != Role::Document)
            continue;
        QString address;
        // Chromium and Gecko each have their own name for it.
        for (const char* attribute : {"URI", "DocURL"})
            m_connection.call(
                objectOf(node.handle), atspi::document, "GetAttributeValue", {attribute},
                [&](const BusValue& reply) { address = reply.text().isEmpty() ? address : reply.text(); });
        TRY(m_connection.finish(m_context));
        if (address.startsWith("http"))
            return address;
        index = node.end - 1;
    }
    return QString();
}

Result<QString> ElementCalls::handleAt(const Snapshot& tree, const Node& near, ScreenPoint point) {
    const Node* document = tree.closest(near, [](const Node& node) { return node.role == Role::Document; });
    if (!document || document->bounds.isEmpty())
        return QString();
    ObjectRef object = objectOf(document->handle);
    QRect extents;
    m_connection.call(object, atspi::component, "GetExtents", {atspi::screenCoordinates},
                      [&](const BusValue& reply) { extents = reply.rect(); });
    TRY(m_connection.finish(m_context));
    const ScreenRect& bounds = document->bounds;
    const int x = extents.x() + int(qint64(point.x - bounds.x) * extents.width() / bounds.width);
    const int y = extents.y() + int(qint64(point.y - bounds.y) * extents.height() / bounds.height);

    QString deepest;
    constexpr int deepestDescent = 64;
    for (int depth = 0; depth < deepestDescent; ++depth) {
        ObjectRef child;
        m_connection.call(object, atspi::component, "GetAccessibleAtPoint", {x, y, atspi::screenCoordinates},
                          [&](const BusValue& reply) { child = reply.object(); });
        TRY(m_connection.finish(m_context));
        if (child.isNull() || child == object)
            break;
        object = child;
        if (tree.withHandle(child.handle()))
            deepest = child.handle();
    }
    return deepest;
}

Result<bool> ElementCalls::request(const ObjectRef& object, const char* interface, const char* method,
                                   std::initializer_list<BusArgument> arguments) {
    bool accepted = false;
    m_connection.call(object, interface, method, arguments,
                      [&](const BusValue& reply) { accepted = reply.integer(); });
    TRY(m_connection.finish(m_context));
    return accepted;
}

Result<QStringList> ElementCalls::actionNames(const ObjectRef& object) {
    constexpr int mostActions = 16;
    QStringList names;
    m_connection.get(object, atspi::action, "NActions", [&](const BusValue& count) {
        for (int index = 0; index < std::min(count.integer(), mostActions); ++index)
            m_connection.call(object, atspi::action, "GetName", {index},
                              [&](const BusValue& name) { names << name.text(); });
    });
    TRY(m_connection.finish(m_context));
    return names;
}

Result<bool> ElementCalls::doAction(const ObjectRef& object, const QStringList& names) {
    TRY_SET(QStringList offered, actionNames(object));
    for (QString& name : offered)
        name = name.toLower();
    const auto chosen = std::ranges::find_first_of(offered, names);
    if (chosen == offered.end())
        return false;

    // An action that opens a modal dialog blocks the connection that it came by until the dialog closes. So it
    // goes by a throwaway connection to the application's own socket, where there is one.
    const auto peer = BusConnection::open(directAddressOf(m_connection, object.service, m_context),
                                          BusConnection::Peer::Application, m_context);
    TRY(m_context.check());
    BusConnection& connection = peer ? **peer : m_connection;
    connection.call(object, atspi::action, "DoAction", {qint32(chosen - offered.begin())}, {});
    (void)connection.finish(m_context, actionReplyTimeout);
    TRY(m_context.check());
    return true;
}

Result<bool> ElementCalls::setNumber(const ObjectRef& object, double number) {
    std::optional<double> lowest;
    double highest = 0;
    m_connection.get(object, atspi::value, "MinimumValue", [&](const BusValue& reply) {
        if (reply.isValid())
            lowest = reply.number();
    });
    m_connection.get(object, atspi::value, "MaximumValue",
                     [&](const BusValue& reply) { highest = reply.number(); });
    TRY(m_connection.finish(m_context));
    if (!lowest)
        return false;
    if (number < *lowest || number > highest)
        return Error{ErrorCode::InvalidArgument,
                     QString("The value must be between %1 and %2.").arg(*lowest).arg(highest)};
    TRY(request(object, DBUS_INTERFACE_PROPERTIES, "Set",
                {atspi::value, "CurrentValue", BusContainer{"v", {number}}}));
    return true;
}

// Toolkits answer yes whatever they did, so the text's length tells.
Result<bool> ElementCalls::insertText(const ObjectRef& object, const QByteArray& text) {
    const auto numberOf = [&](const char* property) -> Result<int> {
        int number = 0;
        m_connection.get(object, atspi::text, property,
                         [&](const BusValue& reply) { number = reply.integer(); });
        TRY(m_connection.finish(m_context));
        return number;
    };
    TRY_SET(const int before, numberOf("CharacterCount"));
    TRY_SET(const int caret, numberOf("CaretOffset"));
    if (caret <= 0)
        return false;
    TRY(request(object, atspi::editableText, "InsertText", {caret, text, qint32(text.size())}));
    TRY_SET(const int after, numberOf("CharacterCount"));
    if (after == before)
        return false;
    TRY(request(object, atspi::text, "SetCaretOffset", {caret + after - before}));
    return true;
}

Result<bool> ElementCalls::selectText(const Node& node, const ObjectRef& object, qint32 start, qint32 end) {
    // Qt and Swing count an emoji as two characters, which shows in the text's length.
    TRY_SET(const QString whole, text(node));
    if (const QList<uint> characters = whole.toUcs4();
        characters.size() != node.length && whole.size() == node.length)
        for (qint32* offset : {&start, &end})
            *offset += qint32(std::ranges::count_if(characters.mid(0, *offset), QChar::requiresSurrogates));
    // Moving the caret drops the selection that there is, and some toolkits add none beside it.
    TRY(request(object, atspi::text, "SetCaretOffset", {start}));
    TRY_SET(const bool isAdded, request(object, atspi::text, "AddSelection", {start, end}));
    return isAdded ? Result<bool>(true) : request(object, atspi::text, "SetSelection", {0, start, end});
}

Result<bool> ElementCalls::tryOperation(const Node& node, const ObjectRef& object, const Operate& operation) {
    constexpr quint32 scrollAnywhere = 6;
    switch (operation.verb) {
    case Operate::Verb::Invoke:
        return doAction(object, {"click", "press", "jump", "toggle", "check", "uncheck"});
    case Operate::Verb::Expand:
        // Activating a button would press it.
        if (node.role == Role::Button && !node.states.testAnyFlags(State::Collapsed | State::Expanded))
            return doAction(object, {"showmenu"});
        return doAction(object, {"expand or contract", "expand or collapse", "expand", "collapse", "activate"});
    case Operate::Verb::Focus:
        return request(object, atspi::component, "GrabFocus", {});
    case Operate::Verb::ScrollIntoView:
        return request(object, atspi::component, "ScrollTo", {scrollAnywhere});
    case Operate::Verb::SetNumber:
        return setNumber(object, operation.number);
    case Operate::Verb::InsertText:
        return insertText(object, operation.text.toLatin1());
    case Operate::Verb::SelectText:
        return selectText(node, object, operation.start, operation.start + operation.length);
    }
    return false;
}

Status ElementCalls::operate(const Node& node, const Operate& operation) {
    TRY_SET(const ObjectRef object, resolve(node));
    TRY_SET(const bool accepted, tryOperation(node, object, operation));
    if (!accepted)
        return Error{ErrorCode::Unsupported, QString("%1 does not offer that operation.").arg(node.label())};
    return {};
}

} // namespace clawd
