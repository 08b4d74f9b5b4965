#pragma once

#include "core/backends/dbus/BusConnection.h"
#include "core/model/Effect.h"
#include "core/ports/reading/TreeReader.h"

namespace clawd {

// The object behind a node's handle; for a cell of a large table, that table.
ObjectRef objectOf(const QString& handle);

// Questions and requests about one element of an earlier snapshot.
class ElementCalls {
public:
    ElementCalls(BusConnection& connection, const Context& context)
        : m_connection(connection), m_context(context) {}

    Result<QString> text(const Node& node);
    Result<FieldState> fieldState(const Node& field);
    Result<QString> handleAt(const Snapshot& tree, const Node& near, ScreenPoint point);
    // The address of the first web page that is not inside another; empty if there is none.
    Result<QString> addressIn(const Snapshot& tree);
    Status operate(const Node& node, const Operate& operation);
    Result<ObjectRef> resolve(const Node& node);
    // In the order of their indexes.
    Result<QStringList> actionNames(const ObjectRef& object);

private:
    Result<bool> request(const ObjectRef& object, const char* interface, const char* method,
                         std::initializer_list<BusArgument> arguments);
    Result<bool> doAction(const ObjectRef& object, const QStringList& names);
    Result<bool> insertText(const ObjectRef& object, const QByteArray& text);
    Result<bool> selectText(const Node& node, const ObjectRef& object, qint32 start, qint32 end);
    Result<bool> tryOperation(const Node& node, const ObjectRef& object, const Operate& operation);
    Result<bool> setNumber(const ObjectRef& object, double number);

    BusConnection& m_connection;
    const Context& m_context;
};

} // namespace clawd
