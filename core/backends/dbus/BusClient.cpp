#include "core/backends/dbus/BusClient.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace clawd {

namespace {

const DBusCall::Recipient theBus{DBUS_SERVICE_DBUS, DBUS_PATH_DBUS, DBUS_INTERFACE_DBUS};

QVariantList valuesFrom(DBusMessageIter& next) {
    QVariantList values;
    for (int type = 0; (type = dbus_message_iter_get_arg_type(&next)) != DBUS_TYPE_INVALID;
         dbus_message_iter_next(&next)) {
        if (dbus_type_is_container(type)) {
            DBusMessageIter inner;
            dbus_message_iter_recurse(&next, &inner);
            if (type == DBUS_TYPE_ARRAY && dbus_message_iter_get_element_type(&next) == DBUS_TYPE_BYTE) {
                const char* bytes = nullptr;
                int count = 0;
                dbus_message_iter_get_fixed_array(&inner, static_cast<void*>(&bytes), &count);
                values << QByteArray(bytes, count);
            } else {
                values << (type == DBUS_TYPE_VARIANT ? valuesFrom(inner).value(0)
                                                     : QVariant(valuesFrom(inner)));
            }
            continue;
        }
        DBusBasicValue value{};
        if (type != DBUS_TYPE_UNIX_FD)
            dbus_message_iter_get_basic(&next, &value);
        values << (dbus_type_is_fixed(type) ? QVariant(value.u32) : QVariant(QByteArray(value.str)));
    }
    return values;
}

void within(DBusMessageIter& outer, int type, const char* content,
            const std::function<void(DBusMessageIter&)>& fill) {
    DBusMessageIter inner;
    dbus_message_iter_open_container(&outer, type, content, &inner);
    fill(inner);
    dbus_message_iter_close_container(&outer, &inner);
}

Error errorOf(DBusError& problem) {
    const auto freeing = qScopeGuard([&] { dbus_error_free(&problem); });
    return {dbus_error_has_name(&problem, DBUS_ERROR_NO_REPLY) ? ErrorCode::NotResponding
                                                               : ErrorCode::Unsupported,
            QString("%1: %2").arg(problem.name, problem.message)};
}

} // namespace

DBusCall::DBusCall(DBusMessage* message) {
    if (message)
        m_message.reset(message, dbus_message_unref);
}

DBusCall DBusCall::call(const Recipient& recipient, const char* method, const QList<Argument>& arguments) {
    return DBusCall(dbus_message_new_method_call(recipient.service.constData(), recipient.path.constData(),
                                                 recipient.interface.constData(), method))
        .append(arguments);
}

DBusCall DBusCall::signal(const char* interface, const char* name, const QList<Argument>& arguments) {
    return DBusCall(dbus_message_new_signal("/", interface, name)).append(arguments);
}

DBusCall DBusCall::reply(const QList<Argument>& arguments) const {
    return DBusCall(dbus_message_new_method_return(raw())).append(arguments);
}

DBusCall& DBusCall::append(const QList<Argument>& arguments) {
    DBusMessageIter end;
    dbus_message_iter_init_append(raw(), &end);
    const auto put = [](DBusMessageIter& place, int type, auto value) {
        dbus_message_iter_append_basic(&place, type, static_cast<const void*>(&value));
    };
    const auto putBytes = [&](const Bytes& value) {
        const char* first = value.bytes.constData();
        within(end, DBUS_TYPE_ARRAY, "y", [&](auto& array) {
            dbus_message_iter_append_fixed_array(&array, DBUS_TYPE_BYTE, static_cast<const void*>(&first),
                                                 int(value.bytes.size()));
        });
    };
    const auto putSwitch = [&](Switch option) {
        within(end, DBUS_TYPE_ARRAY, "{sv}", [&](auto& array) {
            within(array, DBUS_TYPE_DICT_ENTRY, nullptr, [&](auto& entry) {
                put(entry, DBUS_TYPE_STRING, option.name);
                within(entry, DBUS_TYPE_VARIANT, "b", [&](auto& box) { put(box, DBUS_TYPE_BOOLEAN, TRUE); });
            });
        });
    };
    for (const Argument& argument : arguments)
        std::visit(Overloaded{putBytes, putSwitch, [&](qint32 value) { put(end, DBUS_TYPE_INT32, value); },
                              [&](quint32 value) { put(end, DBUS_TYPE_UINT32, value); },
                              [&](bool value) { put(end, DBUS_TYPE_BOOLEAN, dbus_bool_t(value)); },
                              [&](const QByteArray& text) { put(end, DBUS_TYPE_STRING, text.constData()); },
                              [&](Descriptor file) { put(end, DBUS_TYPE_UNIX_FD, file.descriptor); }},
                   argument);
    return *this;
}

QVariantList DBusCall::arguments() const {
    DBusMessageIter first;
    return dbus_message_iter_init(raw(), &first) ? valuesFrom(first) : QVariantList();
}

Result<std::unique_ptr<BusClient>> BusClient::open(const QByteArray& address) {
    DBusError problem = DBUS_ERROR_INIT;
    DBusConnection* connection = dbus_connection_open_private(address.constData(), &problem);
    if (!connection)
        return errorOf(problem);
    std::unique_ptr<BusClient> client(new BusClient(connection));
    if (!dbus_bus_register(connection, &problem))
        return errorOf(problem);
    return client;
}

BusClient::BusClient(DBusConnection* connection) : m_connection(connection) {
    if (dbus_connection_get_socket(connection, &m_socket))
        m_socket = fcntl(m_socket, F_DUPFD_CLOEXEC, 0);
}

BusClient::~BusClient() {
    close(m_socket);
    dbus_connection_close(m_connection);
    dbus_connection_unref(m_connection);
}

Result<QVariantList> BusClient::ask(const DBusCall& call, Millis timeout) {
    DBusError problem = DBUS_ERROR_INIT;
    if (const DBusCall reply{dbus_connection_send_with_reply_and_block(m_connection, call.raw(),
                                                                       int(timeout.count()), &problem)})
        return reply.arguments();
    return errorOf(problem);
}

void BusClient::send(const DBusCall& letter) {
    dbus_connection_send(m_connection, letter.raw(), nullptr);
    dbus_connection_flush(m_connection);
}

DBusCall BusClient::next(Millis timeout) {
    if (dbus_connection_get_dispatch_status(m_connection) == DBUS_DISPATCH_COMPLETE)
        dbus_connection_read_write(m_connection, int(timeout.count()));
    return DBusCall(dbus_connection_pop_message(m_connection));
}

Result<QByteArray> BusClient::ownerOf(const QByteArray& service) {
    TRY_SET(const QVariantList owner, ask(DBusCall::call(theBus, "GetNameOwner", {service})));
    return owner.value(0).toByteArray();
}

Status BusClient::subscribe(const QByteArray& rule) {
    TRY(ask(DBusCall::call(theBus, "AddMatch", {"type='signal'," + rule})));
    return {};
}

void BusClient::hangUp() const {
    shutdown(m_socket, SHUT_RDWR);
}

} // namespace clawd
