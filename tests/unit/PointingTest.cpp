#include "core/model/Tags.h"
#include "overlay/Motion.h"
#include "tests/support/Checks.h"

#include <QLineF>
#include <QRandomGenerator>

namespace clawd::test {

TEST(Tags, EachFormIsReadAndRemoved) {
    using enum Tag::Kind;
    const std::vector<std::pair<QString, Tag>> cases{
        {"[POINT:none]", {}},
        {"[POINT:1100,42:colour inspector]", {Point, {{1100, 42}}, "colour inspector"}},
        {"[POINT:1 , 2:Größe [cm:screen2] \n", {Point, {{1, 2}}, "Größe [cm", 2}},
        {"[POINT:1,2:screen2]", {Point, {{1, 2}}, "", 2}},
        {"[TYPE:3,4:Name]", {Type, {{3, 4}}, "Name"}},
        {"[RECT:-1.5,2,+10,20:Panel]", {Rect, {{-1.5, 2}, {8.5, 22}}, "Panel"}},
        {"[SCRIBBLE:1,2;bad;3.5,4;:screen1]", {Scribble, {{1, 2}, {3.5, 4}}, "", 1}}};
    for (const auto& [written, tag] : cases) {
        const TaggedReply reply = parseTaggedReply("See [POINT:9,9] and [this.\n" + written);
        EXPECT_EQ(reply.text, "See [POINT:9,9] and [this.") << written;
        EXPECT_TRUE(reply.tag == tag) << written;
    }
}

TEST(Tags, AnythingElseStaysText) {
    for (const QString text : {"[point:1,2]", "[POINT: 1,2]", "[POINT:-1,2]", "[POINT:1.5,2]", "[POINT:none:x]",
                               "[POINT:1,2:]", "[POINT:1,2: a]", "[POINT:1,2:a:b]", "[POINT:1,2] and more",
                               "[POINT:1,2", "[POINT:1,2,3]", "[POINT:99999999999,2]", "[RECT:1,2,3]",
                               "[RECT:nan,2,3,4]", "[SCRIBBLE:1,2]", "[TYPE:none]", "]", ""}) {
        EXPECT_FALSE(parseTaggedReply(text).tag) << text;
        EXPECT_EQ(parseTaggedReply(text).text, text);
    }
    const QString brackets = QString("[POINT:").repeated(100'000) + ']';
    EXPECT_EQ(parseTaggedReply(brackets).text.size(), brackets.size());
}

TEST(Tags, TheTextToTypeIsTheLastClosedCodeBlock) {
    EXPECT_EQ(TaggedReply{"```\nold\n```\nUse:\n````sh\n ls\n```\n````\n```\nopen"}.textToType(), " ls\n```");
    EXPECT_EQ(TaggedReply{"Type ```this``` there"}.textToType(), std::nullopt);
}

TEST(Tags, AStreamNeverShowsWhatItMustTakeBack) {
    const QStringList pieces{"[POINT:", "[TYPE:",   "[RECT:",       "[SCRIBBLE:", "[PO",  "[", "]",
                             "1,2",     ";3,4",     ",5,6",         ":",          "none", " ", "\n",
                             "a",       ":screen2", "[POINT:7,8:b]"};
    QRandomGenerator random(6);
    int tagged = 0;
    for (int round = 0; round < 4000; ++round) {
        QString reply;
        for (int count = random.bounded(1, 8); count > 0; --count)
            reply += pieces[random.bounded(pieces.size())];
        const TaggedReply whole = parseTaggedReply(reply);
        tagged += whole.tag ? 1 : 0;
        QString shown;
        for (qsizetype length = 0; length <= reply.size(); ++length) {
            const QString earlier = std::exchange(shown, settledText(reply.first(length)));
            ASSERT_TRUE(shown.startsWith(earlier) && whole.text.startsWith(shown)) << reply << " at " << length;
        }
    }
    EXPECT_GT(tagged, 200);
    EXPECT_EQ(settledText("Use a[0], or [b"), "Use a[0], or [b");
    EXPECT_EQ(settledText("Here [POI"), "Here");
}

TEST(Tags, APicturesPixelsLeadBackToTheirScreen) {
    QRandomGenerator random(7);
    for (int round = 0; round < 5000; ++round) {
        const ScreenRect first{0, 0, random.bounded(100, 5000), random.bounded(100, 5000)};
        const ScreenRect second{first.width, random.bounded(500), random.bounded(100, 5000),
                                random.bounded(100, 5000)};
        const SentPicture shot = SentPicture::of(second);
        ASSERT_EQ(std::max(shot.size.width(), shot.size.height()),
                  std::min(std::max(second.width, second.height), 1280));
        const QPoint real(random.bounded(second.width), random.bounded(second.height));
        const QPointF pixel(real.x() * shot.size.width() / double(second.width),
                            real.y() * shot.size.height() / double(second.height));
        const auto place = [&](QPointF point, int screen) {
            return markOf({Tag::Kind::Point, {point}, {}, screen}, {SentPicture::of(first), shot})
                .value_or(Mark())
                .points.value(0);
        };
        ASSERT_EQ(place(pixel, 2), (ScreenPoint{second.x + real.x(), second.y + real.y()}));
        ASSERT_TRUE(second.contains(place({1e9, -1e9}, 2)));
        ASSERT_TRUE(first.contains(place(pixel, 0)) && first.contains(place(pixel, 3)));
    }
}

TEST(Motion, AFlightJoinsItsEndsWithoutAJump) {
    QRandomGenerator random(8);
    const QRect screen(0, 0, 1920, 1080);
    for (int round = 0; round < 1000; ++round) {
        const auto anywhere = [&] {
            return restingPose({random.bounded(1920), random.bounded(1080)}, screen, 1);
        };
        const Pose from = anywhere();
        const Pose to = round % 10 ? anywhere() : from;
        Pose last = from;
        for (int frame = 0; frame <= 40; ++frame) {
            const Pose pose = poseInFlight(from, to, frame / 40.0);
            ASSERT_LE(QLineF(last.tip, pose.tip).length(), QLineF(from.tip, to.tip).length() / 20 + 1e-6);
            ASSERT_TRUE(std::isfinite(pose.heading));
            last = pose;
        }
        ASSERT_NEAR(QLineF(last.tip, to.tip).length(), 0, 1e-6);
        ASSERT_NEAR(std::remainder(last.heading - to.heading, 360), 0, 1e-6);
        ASSERT_NEAR(last.size, 1, 1e-6);
    }
}

TEST(Motion, ACaptionStaysOnItsScreenAndOffItsSubject) {
    QRandomGenerator random(9);
    for (int round = 0; round < 10'000; ++round) {
        const QRect screen(random.bounded(3000), random.bounded(500), random.bounded(400, 4000),
                           random.bounded(700, 2000));
        const QRect subject(screen.x() + random.bounded(-20, screen.width()),
                            screen.y() + random.bounded(-20, screen.height()), 30, 30);
        const QSize size(random.bounded(20, 340), random.bounded(20, 300));
        const QRect caption(captionCorner(size, subject, screen, 6), size);
        ASSERT_TRUE(screen.contains(caption) && !caption.intersects(subject));
    }
}

} // namespace clawd::test
