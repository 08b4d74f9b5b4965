#include "Canvas.h"

#include <QDir>
#include <QGuiApplication>
#include <QRandomGenerator>

#include <future>
#include <thread>

namespace clawd {
namespace {

Canvas numberedLines(int count, int first = 0) {
    Canvas canvas(500, 20 * count + 10);
    for (int i = 0; i < count; ++i)
        canvas.write({10, 20 * i + 20}, QString("This is the text of line %1").arg(first + i), fontOf(13));
    return canvas;
}

Error refusalOf(const QStringList& languages) {
    const auto text = warmRecognizer().recognize(Canvas(8, 8).frame, languages, {});
    return text ? Error{ErrorCode::NotFound, "accepted"} : text.error();
}

TEST(OcrRecognizer, ListsInstalledLanguages) {
    const QStringList languages = warmRecognizer().installedLanguages();
    EXPECT_TRUE(languages.contains("eng") && languages.contains("deu"));
    EXPECT_FALSE(languages.contains("osd"));
}

TEST(OcrRecognizer, NamesThePackageOfAMissingLanguage) {
    const Error error = refusalOf({"eng", "zzz_old"});
    EXPECT_EQ(error.code, ErrorCode::Unsupported);
    EXPECT_TRUE(error.message.contains("zzz_old"));
    EXPECT_TRUE(error.hint.contains("tesseract-ocr-zzz-old"));
}

TEST(OcrRecognizer, RefusesMalformedLanguages) {
    for (const QString language : {"", "English", "eng+deu", "../eng", "~eng", "osd"}) {
        const Error error = refusalOf({language});
        EXPECT_EQ(error.code, ErrorCode::Unsupported) << language.toStdString();
        EXPECT_TRUE(error.message.contains('"' + language + '"'));
        EXPECT_TRUE(error.hint.contains("tesseract-ocr-"));
    }
}

TEST(OcrRecognizer, FindsNothingInEmptyFrames) {
    for (const int side : {0, 1, 2, 9, 500})
        EXPECT_EQ(spelled(textIn(Canvas(side, side))), "");
}

TEST(OcrRecognizer, PrintsNothingEvenOnClutter) {
    QRandomGenerator random(1);
    Canvas canvas(300, 200);
    for (int i = 0; i < 300; ++i)
        QPainter(&canvas.frame.image)
            .fillRect(QRect{random.bounded(-5, 300), random.bounded(-5, 200), random.bounded(1, 12),
                            random.bounded(1, 12)},
                      QColor(random.generate()));
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const bool read = bool(TesseractRecognizer().recognize(canvas.frame, {"eng", "chi_sim"}, {}));
    EXPECT_EQ(testing::internal::GetCapturedStderr() + testing::internal::GetCapturedStdout(), "");
    EXPECT_TRUE(read);
}

TEST(OcrRecognizer, StartsNoOpenMpThreads) {
    const auto threads = [] { return QDir("/proc/self/task").count(); };
    const Canvas canvas = numberedLines(2, 900);
    // OpenMP keeps a team for each thread that used it, so a new thread starts without one.
    std::jthread([&] {
        const auto before = threads();
        EXPECT_EQ(textIn(canvas).size(), 2);
        EXPECT_LE(threads(), before);
    }).join();
}

TEST(OcrRecognizer, StopsBetweenLines) {
    // Work is counted in processor time, as a share of the whole, so the machine's speed does not matter.
    const Canvas sample = numberedLines(100, 20000);
    const Canvas canvas = numberedLines(1500, 10000);
    const auto start = std::clock();
    textIn(sample);
    const auto whole = 15 * (std::clock() - start);
    std::stop_source source;
    auto reading = std::async(std::launch::async, [&] {
        return warmRecognizer().recognize(canvas.frame, {"eng"}, {.stop = source.get_token()});
    });
    ASSERT_EQ(reading.wait_for(300ms), std::future_status::timeout);
    source.request_stop();
    const auto stopped = std::clock();
    const auto text = reading.get();
    EXPECT_LT(std::clock() - stopped, whole / 2);
    ASSERT_FALSE(text);
    EXPECT_EQ(text.error().code, ErrorCode::Stopped);
    EXPECT_EQ(spelled(textIn(numberedLines(1, 77))), "This is the text of line 77");
}

TEST(OcrRecognizer, RemembersLinesAndNoticesAChange) {
    Canvas canvas = numberedLines(30, 200);
    const auto start = std::clock();
    const ScreenText first = textIn(canvas);
    const auto middle = std::clock();
    canvas.frame.origin = {100, 50};
    const ScreenText again = textIn(canvas);
    EXPECT_LT((std::clock() - middle) * 5, middle - start);
    ASSERT_EQ(again.size(), 30);
    EXPECT_EQ(spelled(again), spelled(first));
    EXPECT_EQ(again[7].bounds().toQRect(), first[7].bounds().toQRect().translated(100, 50));

    QPainter(&canvas.frame.image).fillRect(0, 5, 500, 20, Qt::white);
    canvas.write({10, 20}, "This is the text of line 208", fontOf(13));
    const ScreenText changed = textIn(canvas);
    EXPECT_EQ(spelled(changed.mid(0, 1)), "This is the text of line 208");
    EXPECT_EQ(spelled(changed.mid(1)), spelled(first.mid(1)));
}

TEST(OcrRecognizer, ServesSeveralThreadsAtOnce) {
    std::vector<std::jthread> threads;
    threads.reserve(4);
    for (int i = 0; i < 4; ++i)
        threads.emplace_back([canvas = numberedLines(20, 400 + 10 * i), i] {
            const ScreenText text = textIn(canvas);
            ASSERT_EQ(text.size(), 20);
            for (int line = 0; line < 20; ++line)
                EXPECT_EQ(text[line].words.back().text.toInt(), 400 + 10 * i + line);
        });
}

} // namespace
} // namespace clawd

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleTest(&argc, argv);
    const QGuiApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
