#include "core/backends/atspi/BusMessage.h"

#include <gtest/gtest.h>

#include <memory>
#include <random>

namespace clawd {
namespace {

using Reference = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

// As libdbus writes a signal with the arguments ("a(so)", "v", "s").
QByteArray referenceSignal() {
    const Reference message(dbus_message_new_signal("/from", "a.b", "Changed"), dbus_message_unref);
    dbus_message_set_sender(message.get(), ":1.7");
    dbus_message_set_serial(message.get(), 1);
    DBusMessageIter top;
    DBusMessageIter list;
    DBusMessageIter inner;
    dbus_message_iter_init_append(message.get(), &top);
    dbus_message_iter_open_container(&top, DBUS_TYPE_ARRAY, "(so)", &list);
    const char* service = ":1.23";
    for (const char* path : {"/a", "/longer/path"}) {
        dbus_message_iter_open_container(&list, DBUS_TYPE_STRUCT, nullptr, &inner);
        dbus_message_iter_append_basic(&inner, DBUS_TYPE_STRING, static_cast<const void*>(&service));
        dbus_message_iter_append_basic(&inner, DBUS_TYPE_OBJECT_PATH, static_cast<const void*>(&path));
        dbus_message_iter_close_container(&list, &inner);
    }
    dbus_message_iter_close_container(&top, &list);
    const double number = -2.5;
    dbus_message_iter_open_container(&top, DBUS_TYPE_VARIANT, "d", &inner);
    dbus_message_iter_append_basic(&inner, DBUS_TYPE_DOUBLE, &number);
    dbus_message_iter_close_container(&top, &inner);
    const char* text = "Grüße";
    dbus_message_iter_append_basic(&top, DBUS_TYPE_STRING, static_cast<const void*>(&text));

    char* bytes = nullptr;
    int size = 0;
    dbus_message_marshal(message.get(), &bytes, &size);
    const std::unique_ptr<char, decltype(&dbus_free)> owned(bytes, dbus_free);
    return {bytes, size};
}

qsizetype visitValues(BusValue value) {
    qsizetype count = 0;
    for (; value.isValid(); value = value.next())
        count += 1 + value.text().size() + int(value.number() != 0) + visitValues(value.first());
    return count;
}

TEST(BusMessage, LibdbusReadsOurCalls) {
    const QByteArray bytes =
        methodCall(9, {":1.5", "/a/b"}, "x.y", "Do", {-3, "text", Boxed<double>{1.5}, 7U, Boxed<bool>{true}});
    const Reference call(dbus_message_demarshal(bytes.constData(), int(bytes.size()), nullptr),
                         dbus_message_unref);
    ASSERT_TRUE(call);
    EXPECT_TRUE(dbus_message_is_method_call(call.get(), "x.y", "Do"));
    EXPECT_EQ(dbus_message_get_serial(call.get()), 9U);
    EXPECT_STREQ(dbus_message_get_destination(call.get()), ":1.5");
    EXPECT_STREQ(dbus_message_get_path(call.get()), "/a/b");
    EXPECT_STREQ(dbus_message_get_signature(call.get()), "isvuv");
    const BusMessage own(bytes);
    EXPECT_EQ(own.value().integer(), -3);
    EXPECT_EQ(own.value().next().next().unboxed().number(), 1.5);
}

TEST(BusMessage, AMalformedNameIsNotCalled) {
    for (const ObjectRef& object :
         {ObjectRef{"no name", "/a"}, ObjectRef{":1.5", "a/"}, ObjectRef{":1.5", QByteArray("/a\0b", 4)}})
        EXPECT_TRUE(methodCall(1, object, "x.y", "Do", {}).isEmpty());
}

TEST(BusMessage, WeReadWhatLibdbusWrites) {
    const QByteArray bytes = referenceSignal();
    ASSERT_EQ(BusMessage::sizeOfFirst(bytes + "the next"), bytes.size());
    const BusMessage signal(bytes);
    EXPECT_TRUE(signal.isSignal());
    EXPECT_EQ(signal.source().handle(), ":1.7 /from");
    const QList<BusValue> objects = signal.value().items();
    ASSERT_EQ(objects.size(), 2);
    EXPECT_EQ(objects[1].object().handle(), ":1.23 /longer/path");
    EXPECT_EQ(signal.value().next().unboxed().number(), -2.5);
    EXPECT_EQ(signal.value().next().next().text(), "Grüße");
    EXPECT_FALSE(signal.value().next().next().next().isValid());
    EXPECT_EQ(signal.value().text(), "") << "the wrong type";
}

TEST(BusMessage, TheOtherByteOrderIsRead) {
    const QByteArray bytes = QByteArray::fromHex("42020001 00000004 00000001 0000000f"
                                                 "05017500 00000009 08016700 01690000 fffffffe");
    ASSERT_EQ(BusMessage::sizeOfFirst(bytes), bytes.size());
    const BusMessage reply(bytes);
    EXPECT_EQ(reply.repliesTo(), 9U);
    EXPECT_EQ(reply.value().integer(), -2);
}

TEST(BusMessage, PartsAreAwaitedAndNoiseIsRefused) {
    const QByteArray bytes = referenceSignal();
    for (qsizetype size = 0; size < bytes.size(); ++size)
        EXPECT_GT(BusMessage::sizeOfFirst(bytes.first(size)), size);
    EXPECT_FALSE(BusMessage::sizeOfFirst("HTTP/1.1 400 Bad Request"));
    EXPECT_FALSE(BusMessage::sizeOfFirst(QByteArray(16, 'l')));
}

TEST(BusMessage, DamagedMessagesAreReadWithinTheirBounds) {
    const QByteArray whole = referenceSignal();
    const QByteArray likely("\0\1\xff(){}avsgd", 13);
    std::mt19937 random(1);
    for (int round = 0; round < 20'000; ++round) {
        QByteArray bytes = whole;
        for (int wound = 0; wound <= round % 4; ++wound)
            bytes[qsizetype(random() % bytes.size())] = likely[qsizetype(random() % likely.size())];
        const qsizetype size = BusMessage::sizeOfFirst(bytes).value_or(whole.size() + 1);
        if (size > bytes.size())
            continue;
        const BusMessage message(bytes.first(size));
        ASSERT_LT(visitValues(message.value()), 64 * size) << bytes.toHex().toStdString();
    }
}

} // namespace
} // namespace clawd
