#include "tests/support/Onlooker.h"

#include "core/backends/x11/XCapture.h"
#include "core/base/Files.h"

#include <QLineF>

#include <cstring>

namespace clawd::test {
namespace {

const QRgb* rowOf(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

// The cursor leans like a pointer, so its tip is the first pixel of its colour.
std::optional<QPoint> tipIn(const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        const QRgb* row = rowOf(image, y);
        if (const QRgb* found = std::find(row, row + image.width(), cursorBlue); found != row + image.width())
            return QPoint(int(found - row), y);
    }
    return std::nullopt;
}

} // namespace

struct Onlooker::Camera {
    explicit Camera(std::unique_ptr<XConnection> opened) : x(std::move(opened)), capture(*x) {}

    std::unique_ptr<XConnection> x;
    XCapture capture;
};

Onlooker::Onlooker(const TestDesktop& desktop) {
    auto x = XConnection::open(desktop.environment.value("DISPLAY"));
    require(x, "Cannot open the display");
    m_camera = std::make_unique<Camera>(std::move(*x));
}

Onlooker::~Onlooker() = default;

QImage Onlooker::screen() const {
    const auto frame = m_camera->capture.grab({0, 0, 8192, 8192});
    require(frame, "Cannot grab the root window");
    return frame->image;
}

QImage Onlooker::stillScreen() const {
    QImage latest;
    int unchanged = 0;
    const auto isStill = [&] {
        const QImage earlier = std::exchange(latest, screen());
        return (unchanged = earlier == latest ? unchanged + 1 : 0) == 8;
    };
    require(Context().waitUntil(isStill, 30s, 50ms).valueOr(false), "The screen never held still");
    return latest;
}

testing::AssertionResult Onlooker::seesTipAt(QPoint target, double tolerance) const {
    std::optional<QPoint> tip;
    const bool arrived = eventually([&] {
        const std::optional<QPoint> earlier = std::exchange(tip, tipIn(screen()));
        return tip && tip == earlier && QLineF(*tip, target).length() <= tolerance;
    });
    return testing::AssertionResult(arrived)
           << "the tip is at " << tip.value_or(QPoint(-1, -1)).x() << ',' << tip.value_or(QPoint(-1, -1)).y()
           << " and the target at " << target.x() << ',' << target.y();
}

testing::AssertionResult Onlooker::sees(QPoint point, QRgb colour) const {
    const bool seen = eventually([&] { return screen().pixel(point) == colour; });
    return testing::AssertionResult(seen)
           << point.x() << ',' << point.y() << " is " << QString::number(screen().pixel(point), 16);
}

QRect extentOf(const QImage& image, QRgb colour) {
    QRect extent;
    for (int y = 0; y < image.height(); ++y) {
        const QRgb* row = rowOf(image, y);
        for (int x = 0, width = image.width(); x < width; ++x)
            if (row[x] == colour)
                extent |= QRect(x, y, 1, 1);
    }
    return extent;
}

QRect differenceOf(const QImage& one, const QImage& other, int tolerance) {
    require(one.size() == other.size() && one.depth() == 32 && other.depth() == 32,
            "The pictures do not match");
    QRect extent;
    for (int y = 0; y < one.height(); ++y) {
        if (std::memcmp(rowOf(one, y), rowOf(other, y), one.bytesPerLine()) == 0)
            continue;
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = rowOf(one, y)[x];
            const QRgb b = rowOf(other, y)[x];
            if (std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                          std::abs(qBlue(a) - qBlue(b))}) > tolerance)
                extent |= QRect(x, y, 1, 1);
        }
    }
    return extent;
}

quint16 bridgePort(TestDesktop& desktop) {
    return desktop.host().output().section("Bridge: http://127.0.0.1:", 1).section('\n', 0, 0).toUShort();
}

QByteArray bridgeRequest(const QByteArray& method, const QByteArray& path, const QByteArray& body,
                         const QByteArray& headers) {
    return method + ' ' + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers +
           "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

Reply askBridge(TestDesktop& desktop, const QByteArray& path, const QJsonObject& body,
                const QByteArray& headers) {
    return Request(bridgePort(desktop), bridgeRequest("POST", path, compactJson(body), headers)).reply();
}

QByteArray tokenHeader(const TestDesktop& desktop) {
    return "Authorization: Bearer " + desktop.read(".clawdcursor/token") + "\r\n";
}

} // namespace clawd::test
