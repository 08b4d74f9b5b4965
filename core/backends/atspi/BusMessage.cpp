#include "core/backends/atspi/BusMessage.h"

#include "core/base/Result.h"

namespace clawd {

BusValue::BusValue(DBusMessage* message) {
    m_set = dbus_message_get_type(message) != DBUS_MESSAGE_TYPE_ERROR &&
            dbus_message_iter_init(message, &m_iterator);
    unbox();
}

int BusValue::type() const {
    return m_set ? dbus_message_iter_get_arg_type(&m_iterator) : DBUS_TYPE_INVALID;
}

void BusValue::unbox() {
    while (type() == DBUS_TYPE_VARIANT) {
        DBusMessageIter outer = m_iterator;
        dbus_message_iter_recurse(&outer, &m_iterator);
    }
}

BusValue BusValue::next() const {
    BusValue following = *this;
    following.m_set = m_set && dbus_message_iter_next(&following.m_iterator);
    return following;
}

QList<BusValue> BusValue::items() const {
    if (!dbus_type_is_valid(type()) || !dbus_type_is_container(type()))
        return {};
    QList<BusValue> members;
    BusValue member;
    member.m_set = true;
    dbus_message_iter_recurse(&m_iterator, &member.m_iterator);
    for (; member.isValid(); member = member.next())
        members << member;
    return members;
}

QByteArray BusValue::bytes() const {
    const char* characters = nullptr;
    if (type() == DBUS_TYPE_STRING || type() == DBUS_TYPE_OBJECT_PATH)
        dbus_message_iter_get_basic(&m_iterator, &characters);
    return characters;
}

double BusValue::number() const {
    const int kind = type();
    if (kind != DBUS_TYPE_INT32 && kind != DBUS_TYPE_UINT32 && kind != DBUS_TYPE_BOOLEAN &&
        kind != DBUS_TYPE_DOUBLE)
        return 0;
    DBusBasicValue value{};
    dbus_message_iter_get_basic(&m_iterator, &value);
    return kind == DBUS_TYPE_DOUBLE  ? value.dbl
           : kind == DBUS_TYPE_INT32 ? double(value.i32)
                                     : double(value.u32);
}

int BusValue::integer() const {
    return type() == DBUS_TYPE_DOUBLE ? 0 : int(qint64(number()));
}

ObjectRef BusValue::object() const {
    const QList<BusValue> parts = items();
    return {parts.value(0).bytes(), parts.value(1).bytes()};
}

QRect BusValue::rect() const {
    const QList<BusValue> parts = items();
    // GTK marks what is not drawn with the smallest integer.
    const auto isSane = [](const BusValue& part) { return std::abs(part.number()) < 1e7; };
    if (parts.size() != 4 || !std::ranges::all_of(parts, isSane))
        return {};
    return {parts[0].integer(), parts[1].integer(), parts[2].integer(), parts[3].integer()};
}

BusMessage methodCall(const ObjectRef& object, const char* interface, const char* method,
                      std::initializer_list<BusArgument> arguments) {
    if (object.isNull() || !dbus_validate_bus_name(object.service.constData(), nullptr) ||
        !dbus_validate_path(object.path.constData(), nullptr))
        return nullptr;
    BusMessage message(
        dbus_message_new_method_call(object.service.constData(), object.path.constData(), interface, method));
    DBusMessageIter end;
    dbus_message_iter_init_append(message.get(), &end);
    const auto appendBoxed = [&](const char* signature, DBusBasicValue value) {
        DBusMessageIter box;
        dbus_message_iter_open_container(&end, DBUS_TYPE_VARIANT, signature, &box);
        dbus_message_iter_append_basic(&box, *signature, &value);
        dbus_message_iter_close_container(&end, &box);
    };
    const Overloaded append{
        [&](qint32 value) { dbus_message_iter_append_basic(&end, DBUS_TYPE_INT32, &value); },
        [&](quint32 value) { dbus_message_iter_append_basic(&end, DBUS_TYPE_UINT32, &value); },
        [&](const char* value) { dbus_message_iter_append_basic(&end, DBUS_TYPE_STRING, &value); },
        [&](Boxed<double> boxed) { appendBoxed(DBUS_TYPE_DOUBLE_AS_STRING, {.dbl = boxed.value}); },
        [&](Boxed<bool> boxed) { appendBoxed(DBUS_TYPE_BOOLEAN_AS_STRING, {.bool_val = boxed.value}); }};
    for (const BusArgument& argument : arguments)
        std::visit(append, argument);
    return message;
}

} // namespace clawd
