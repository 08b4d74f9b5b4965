#pragma once

#include "tests/support/TestDesktop.h"

#include <QImage>

namespace clawd::test {

constexpr QRgb cursorBlue = 0xff3380ff;

// What a person sees of a desktop: the root window's pixels, overlay and all.
class Onlooker {
public:
    explicit Onlooker(const TestDesktop& desktop);
    ~Onlooker();

    QImage screen() const;
    // Once nothing has changed for a moment.
    QImage stillScreen() const;
    // Waits until the cursor rests with its tip within `tolerance` pixels of the target.
    testing::AssertionResult seesTipAt(QPoint target, double tolerance = 2) const;
    testing::AssertionResult sees(QPoint point, QRgb colour) const;

private:
    struct Camera;
    std::unique_ptr<Camera> m_camera;
};

// The smallest rectangle that holds every pixel of the colour, or every one that differs.
QRect extentOf(const QImage& image, QRgb colour);
QRect differenceOf(const QImage& one, const QImage& other, int tolerance = 0);

quint16 bridgePort(TestDesktop& desktop);
// Without a token, unless `headers` has one. Each header ends with its line break.
QByteArray bridgeRequest(const QByteArray& method, const QByteArray& path, const QByteArray& body = {},
                         const QByteArray& headers = {});
Reply askBridge(TestDesktop& desktop, const QByteArray& path, const QJsonObject& body = {},
                const QByteArray& headers = {});
QByteArray tokenHeader(const TestDesktop& desktop);

} // namespace clawd::test
