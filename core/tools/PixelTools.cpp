#include "core/tools/Common.h"
#include "core/tools/Outline.h"

#include <QBuffer>

namespace clawd {
namespace {

constexpr int jpegQuality = 70;

Result<Window> windowOfProcess(const WindowList& windows, qint64 pid) {
    TRY_SET(const QList<Window> scope, windowsInScope(windows, pid));
    if (scope.first().minimized)
        return Error{ErrorCode::Covered, QString("%1 is minimized.").arg(scope.first().label()),
                     "Use focus_window first."};
    return scope.first();
}

// Reduced by `divisor`, and further if it would be wider than image space.
Result<ToolReply> picture(const ToolServices& services, const ScreenLayout& layout, const ScreenRect& area,
                          double divisor) {
    TRY_SET(const Frame frame, services.observer.capture(area));
    const QSize real = frame.image.size();
    divisor = std::max(divisor, real.width() / double(ScreenLayout::imageWidth));
    const QSize size = (QSizeF(real) / divisor).toSize().expandedTo({1, 1});
    ToolReply reply;
    QBuffer buffer(&reply.jpeg);
    if (!frame.image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
             .save(&buffer, "JPEG", jpegQuality))
        return Error{ErrorCode::Unsupported, "Qt's JPEG plugin is missing."};
    const ImagePoint origin = layout.toImage(frame.origin);
    const double scale = layout.scale() / divisor;
    reply.data = QJsonObject{{"origin", QJsonObject{{"x", origin.x}, {"y", origin.y}}},
                             {"scale", scale},
                             {"screenshotScaleFactor", layout.scale()},
                             {"width", size.width()},
                             {"height", size.height()}};
    reply.text = origin.x == 0 && origin.y == 0 && scale == 1
                     ? QString("Give its pixel coordinates to the mouse tools as they are.")
                     : QString("For the mouse tools: point = (%1, %2) + pixel / %3.")
                           .arg(origin.x)
                           .arg(origin.y)
                           .arg(scale);
    return reply;
}

QString pictureSize(const ToolReply& reply) {
    return QString("%1x%2px").arg(reply.data->value("width").toInt()).arg(reply.data->value("height").toInt());
}

Result<ToolReply> screenshot(const ToolServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const ScreenLayout layout, services.layout());
    TRY_SET(const WindowList windows, services.windowsSeenBy(context));
    const int screen = arguments["screen"].toInt(1);
    if (screen > layout.screens().size())
        return Error{ErrorCode::InvalidArgument,
                     QString("The argument \"screen\" must be at most %1.").arg(layout.screens().size())};
    ScreenRect area = layout.screens()[screen - 1];
    if (arguments.contains("processId")) {
        TRY_SET(const Window window, windowOfProcess(windows, arguments["processId"].toInteger()));
        area = window.bounds.intersected(layout.extent());
    }
    TRY_SET(ToolReply reply, picture(services, layout, area, layout.scale()));
    reply.text.prepend(QString("Screenshot: %1 (real: %2x%3, scale: %4x). ")
                           .arg(pictureSize(reply))
                           .arg(area.width)
                           .arg(area.height)
                           .arg(layout.scale() / reply.data->value("scale").toDouble(), 0, 'f', 2)
                           .trimmed() +
                       '\n');
    return reply;
}

Result<ToolReply> screenshotRegion(const ToolServices& services, const Arguments& arguments,
                                   const Context& /*context*/) {
    TRY_SET(const ScreenLayout layout, services.layout());
    const ImageRect region{arguments["x"].toDouble(), arguments["y"].toDouble(), arguments["width"].toDouble(),
                           arguments["height"].toDouble()};
    const ScreenRect area = layout.toScreen(region);
    if (layout.onScreen(area).isEmpty())
        return Error{ErrorCode::InvalidArgument, "The region is on no screen."};
    TRY_SET(ToolReply reply, picture(services, layout, area.intersected(layout.extent()), 1));
    reply.text.prepend(QString("Region: (%1) %2 image-space → zoomed to %3.\n")
                           .arg(pointText({region.x, region.y}), sizeText(region), pictureSize(reply)));
    return reply;
}

Result<ToolReply> screenSize(const ToolServices& services, const Arguments& /*arguments*/,
                             const Context& /*context*/) {
    TRY_SET(const ScreenLayout layout, services.layout());
    QJsonArray screens;
    for (const ScreenRect& screen : layout.screens())
        screens << boundsJson(layout.toImage(screen));
    const ImageRect image = layout.toImage(layout.primary());
    return jsonReply({{"physicalWidth", layout.primary().width},
                      {"physicalHeight", layout.primary().height},
                      {"screenshotScaleFactor", layout.scale()},
                      {"mouseScaleFactor", layout.scale()},
                      {"imageWidth", qRound(image.width)},
                      {"imageHeight", qRound(image.height)},
                      {"screens", screens}});
}

Result<ToolReply> ocrReadScreen(const ToolServices& services, const Arguments& arguments,
                                const Context& context) {
    const auto started = Clock::now();
    TRY_SET(const ScreenLayout layout, services.layout());
    TRY_SET(const WindowList windows, services.windowsSeenBy(context));
    ScreenText text;
    if (arguments.contains("processId")) {
        TRY_SET(const Window window, windowOfProcess(windows, arguments["processId"].toInteger()));
        for (const Window& part : windows.popupsOf(window) + QList{window}) {
            TRY_SET(const ScreenText read, services.observer.readText(windows, part, part.bounds, context));
            text += read;
        }
    } else {
        TRY_SET(text, services.observer.readText(layout.extent(), context));
    }

    if (context.caller.wantsCompact)
        return pageOf(ocrLines(text, layout, OutlineStyle::of(context)), arguments,
                      {text.isEmpty() ? QStringList{"(no text found)"} : QStringList()});
    constexpr qsizetype wordBudget = 600;
    TRY_SET(qsizetype line, startOfPage(arguments, text.size()));
    QJsonArray elements;
    QStringList fullText;
    for (; line < text.size() && elements.size() < wordBudget; ++line) {
        fullText << text[line].text();
        for (const TextWord& word : text[line].words) {
            QJsonObject element = boundsJson(layout.toImage(word.bounds));
            element["text"] = word.text;
            element["confidence"] = qRound(word.confidence * 100) / 100.0;
            element["line"] = line;
            elements << element;
        }
    }
    QJsonObject json{{"elementCount", elements.size()},
                     {"elements", elements},
                     {"fullText", fullText.join('\n')},
                     {"durationMs", millisSince(started)},
                     {"coordinateSystem", "image"},
                     {"toMouseClick", "Click at (x + width / 2, y + height / 2); do not scale."},
                     {"hint", elements.isEmpty() ? "No text was found; try desktop_screenshot."
                                                 : "smart_click clicks text by name."}};
    if (line < text.size()) {
        json["next"] = QString::number(line);
        json["hint"] = QString("Cut at %1 words; pass \"next\" as cursor for the rest.").arg(wordBudget);
    }
    return jsonReply(json);
}

} // namespace

void addPixelTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    Param onlyWindow = processIdParam();
    onlyWindow.description = "Only the area of this application's front window.";
    const auto side = [](const QString& name) {
        return Param{.name = name,
                     .type = ParamType::Number,
                     .description = "In image space.",
                     .required = true,
                     .minimum = 1,
                     .alias = name.left(1),
                     .isCommon = true};
    };
    registry.add({"ocr_read_screen",
                  "perception",
                  Reads,
                  "Reads the screens' text from pixels, with its places.",
                  {onlyWindow, cursorParam()},
                  bound(ocrReadScreen, services)},
                 ToolTrait::Redundant);
    registry.add({"desktop_screenshot",
                  "perception",
                  Reads,
                  "A JPEG of one screen, at most 1280 pixels wide.",
                  {{.name = "screen",
                    .type = ParamType::Integer,
                    .description = "1 is the primary; the rest count from the left.",
                    .minimum = 1,
                    .maximum = 64},
                   onlyWindow},
                  bound(screenshot, services)},
                 ToolTrait::GivesPicture);
    registry.add({"desktop_screenshot_region",
                  "perception",
                  Reads,
                  "A JPEG of part of the desktop at full resolution.",
                  {coordinateParam("x", "The left edge"), coordinateParam("y", "The top edge"), side("width"),
                   side("height")},
                  bound(screenshotRegion, services)},
                 ToolTrait::GivesPicture | ToolTrait::UsualWithPictures);
    registry.add({"get_screen_size",
                  "perception",
                  Reads,
                  "The screens' sizes, and the factor from image space to desktop pixels.",
                  {},
                  bound(screenSize, services)},
                 ToolTrait::Redundant);
}

} // namespace clawd
