#include "core/locate/FrontWindow.h"
#include "core/model/Tags.h"
#include "server/bridge/PreparedCommand.h"
#include "server/bridge/ScreenshotFiles.h"

#include <QBuffer>

#include <algorithm>

namespace clawd::prepare {
namespace {

Result<QJsonObject> savePicture(const BridgeCall& call, const Frame& frame, const QString& label) {
    const ScreenRect area{frame.origin.x, frame.origin.y, frame.image.width(), frame.image.height()};
    const QSize size = SentPicture::of(area).size;
    QByteArray jpeg;
    QBuffer buffer(&jpeg);
    if (!frame.image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).save(&buffer, "JPEG", 82))
        return Error{ErrorCode::Unsupported, "Qt's JPEG plugin is missing."};
    TRY_SET(const QString path, call.files.keep(jpeg));
    TRY_SET(const ScreenPoint pointer, call.bridge.camera.pointer());

    const ScreenLayout& layout = call.space.layout;
    const bool onPointersScreen = std::ranges::any_of(layout.screens(), [&](const ScreenRect& screen) {
        return screen.contains(pointer) && screen.contains(layout.onScreen(area).centre());
    });
    const QRectF place = call.space.flipped(QRectF(area.toQRect()));
    const ImagePoint origin = layout.toImage(frame.origin);
    return QJsonObject{
        {"label", label},
        {"path", path},
        {"isCursorScreen", onPointersScreen},
        {"displayFrame",
         QJsonObject{{"x", place.x()}, {"y", place.y()}, {"width", area.width}, {"height", area.height}}},
        {"displayWidthInPoints", area.width},
        {"displayHeightInPoints", area.height},
        {"screenshotWidthInPixels", size.width()},
        {"screenshotHeightInPixels", size.height()},
        {"data", QJsonObject{{"origin", QJsonObject{{"x", origin.x}, {"y", origin.y}}},
                             {"scale", layout.scale() * size.width() / area.width}}}};
}

Result<QJsonObject> frontWindowPicture(const BridgeCall& call, const Context& context) {
    TRY_SET(const WindowList windows, call.bridge.observer.readPorts().windows.windows());
    TRY_SET(const Window front, frontWindowOf(windows, call.space.layout));
    TRY_SET(const Frame frame, captureWindow(call.bridge.observer, call.bridge.camera, call.files.camera,
                                             windows, front, context));
    return savePicture(call, frame, front.label());
}

Result<QJsonObject> takePictures(const BridgeCall& call, bool focused, const Context& context) {
    TRY(call.host.permission.mayRead());
    QJsonArray pictures;
    if (focused) {
        TRY_SET(const QJsonObject picture, frontWindowPicture(call, context));
        pictures << picture;
    }
    for (const ScreenRect& screen : focused ? QList<ScreenRect>() : call.space.layout.screens()) {
        TRY_SET(const Frame frame, call.bridge.observer.capture(screen));
        TRY_SET(const QJsonObject picture,
                savePicture(call, frame, QString("screen%1").arg(pictures.size() + 1)));
        pictures << picture;
    }
    call.host.log.add("info", context.caller.name + " took a screenshot");
    return QJsonObject{{"count", pictures.size()}, {"focused", focused}, {"screens", pictures}};
}

} // namespace

Result<PreparedCommand> screenshot(const BridgeCall& call) {
    TRY_SET(const bool focused, call.payload.flag("focused", false));
    return PreparedCommand(std::bind_front(takePictures, call, focused));
}

} // namespace clawd::prepare
