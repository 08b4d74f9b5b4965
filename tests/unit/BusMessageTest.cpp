#include "core/backends/dbus/BusMessage.h"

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

Reference readByLibdbus(const QByteArray& bytes) {
    return {dbus_message_demarshal(bytes.constData(), int(bytes.size()), nullptr), dbus_message_unref};
}

qsizetype visitValues(BusValue value) {
    qsizetype count = 0;
    for (; value.isValid(); value = value.next())
        count += 1 + value.text().size() + int(value.number() != 0) + visitValues(value.first());
    return count;
}

TEST(BusMessage, LibdbusReadsOurCalls) {
    const QByteArray bytes = encodeCall(9, {":1.5", "/a/b"}, "x.y", "Do",
                                        std::vector<BusArgument>{-3, "text", BusContainer{"v", {1.5}}, 7U,
                                                                 BusContainer{"v", {true}}})
                                 .bytes;
    const Reference call = readByLibdbus(bytes);
    ASSERT_TRUE(call);
    EXPECT_TRUE(dbus_message_is_method_call(call.get(), "x.y", "Do"));
    EXPECT_EQ(dbus_message_get_serial(call.get()), 9U);
    EXPECT_STREQ(dbus_message_get_destination(call.get()), ":1.5");
    EXPECT_STREQ(dbus_message_get_path(call.get()), "/a/b");
    EXPECT_STREQ(dbus_message_get_signature(call.get()), "isvuv");
    const BusMessage own(bytes);
    EXPECT_EQ(own.argument(0).integer(), -3);
    EXPECT_EQ(own.argument(2).number(), 1.5);
}

TEST(BusMessage, LibdbusReadsOurContainersRepliesAndSignals) {
    const QByteArray blob("a\0b", 3);
    const BusContainer option{"{sv}", {"on", BusContainer{"v", {true}}}};
    const std::vector<BusArgument> arguments{BusBytes{blob}, BusContainer{"a(iisi)", {}}, BusObjectPath{"/p"},
                                             BusContainer{"a{sv}", {option, option}},
                                             BusContainer{"(bd)", {false, 0.5}}};
    const QByteArray bytes = encodeReply(2, BusMessage(referenceSignal()), arguments).bytes;
    const Reference reply = readByLibdbus(bytes);
    ASSERT_TRUE(reply);
    EXPECT_EQ(dbus_message_get_reply_serial(reply.get()), 1U);
    EXPECT_STREQ(dbus_message_get_destination(reply.get()), ":1.7");
    EXPECT_STREQ(dbus_message_get_signature(reply.get()), "aya(iisi)oa{sv}(bd)");
    const BusMessage own(bytes);
    EXPECT_EQ(own.argument(0).bytes(), blob);
    EXPECT_EQ(own.argument(3).items().size(), 2);
    EXPECT_EQ(own.argument(4).first().next().number(), 0.5);

    const Reference signal = readByLibdbus(encodeSignal(3, "x.y", "Left", arguments).bytes);
    ASSERT_TRUE(signal);
    EXPECT_TRUE(dbus_message_is_signal(signal.get(), "x.y", "Left"));
}

TEST(BusMessage, AMalformedNameIsNotCalled) {
    for (const ObjectRef& object :
         {ObjectRef{"no name", "/a"}, ObjectRef{":1.5", "a/"}, ObjectRef{":1.5", QByteArray("/a\0b", 4)}})
        EXPECT_TRUE(encodeCall(1, object, "x.y", "Do", {}).bytes.isEmpty());
}

TEST(BusMessage, WeReadWhatLibdbusWrites) {
    const QByteArray bytes = referenceSignal();
    ASSERT_EQ(BusMessage::sizeOfFirst(bytes + "the next"), bytes.size());
    const BusMessage signal(bytes);
    EXPECT_TRUE(signal.is("Changed"));
    EXPECT_EQ(signal.source().handle(), ":1.7 /from");
    const QList<BusValue> objects = signal.argument(0).items();
    ASSERT_EQ(objects.size(), 2);
    EXPECT_EQ(objects[1].object().handle(), ":1.23 /longer/path");
    EXPECT_EQ(signal.argument(1).number(), -2.5);
    EXPECT_EQ(signal.argument(2).text(), "Grüße");
    EXPECT_FALSE(signal.argument(3).isValid());
    EXPECT_EQ(signal.argument(0).text(), "") << "the wrong type";
}

TEST(BusMessage, TheOtherByteOrderIsRead) {
    const QByteArray bytes = QByteArray::fromHex("42020001 00000004 00000001 0000000f"
                                                 "05017500 00000009 08016700 01690000 fffffffe");
    ASSERT_EQ(BusMessage::sizeOfFirst(bytes), bytes.size());
    const BusMessage reply(bytes);
    EXPECT_EQ(reply.repliesTo(), 9U);
    EXPECT_EQ(reply.argument(0).integer(), -2);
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
        ASSERT_LT(visitValues(message), 64 * size) << bytes.toHex().toStdString();
    }
}

} // namespace
} // namespace clawd
