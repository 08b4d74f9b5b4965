#include "core/safety/DrawnField.h"

#include "core/locate/FieldFinder.h"
#include "core/verify/ValueMatch.h"

namespace clawd {
namespace {

// Of OCR, for a word that contradicts what was typed.
constexpr double leastConfidence = 0.75;

TextLine readLine(const Observer& observer, const Frame& frame, const Context& context) {
    TextLine whole;
    for (const TextLine& part : observer.readText(frame, context).valueOr({}))
        whole.words += part.words;
    std::ranges::sort(whole.words, {}, [](const TextWord& word) { return word.bounds.x; });
    return whole;
}

} // namespace

std::optional<DrawnField> DrawnField::at(const Observer& observer, const Window& window, QPoint point) {
    const auto frame = observer.capture(window.bounds);
    const auto box =
        frame ? findFieldAt(*frame, {window.bounds.x + point.x(), window.bounds.y + point.y()}) : std::nullopt;
    if (!box)
        return std::nullopt;
    DrawnField field;
    field.m_window = window;
    field.m_point = point;
    field.m_inside = frame->cropped(*box);
    field.m_writtenWidth = writtenWidthOf(*frame, *box);
    return field;
}

std::optional<DrawnField> DrawnField::of(const Observer& observer, const Window& window, const Node& node) {
    const QPoint point(node.bounds.x, node.bounds.y);
    const auto field = node.handle == handleAt(window.id, point) ? at(observer, window, point) : std::nullopt;
    // A focus ring takes a little of the inside.
    constexpr int widestRing = 8;
    return field && std::abs(field->asNode().bounds.width - node.bounds.width) <= widestRing ? field
                                                                                             : std::nullopt;
}

Node DrawnField::asNode() const {
    return {.handle = handleAt(m_window.id, m_point),
            .role = Role::Edit,
            .bounds = {m_point.x(), m_point.y(), m_inside.image.width(), m_inside.image.height()}};
}

QString DrawnField::handleAt(WindowId window, QPoint point) {
    return QString("ocr %1 field at %2,%3").arg(window).arg(point.x()).arg(point.y());
}

std::optional<QString> DrawnField::content(const Observer& observer, const WindowList& windows,
                                           const QString& typed, const Context& context) const {
    const ScreenRect box = m_inside.bounds();
    // A text that reaches the end may have scrolled.
    if (m_writtenWidth > box.width - box.height || windows.coveredPartOf(m_window).intersects(box.toQRect()) ||
        !windows.cursorArtifact.area.intersected(box).isEmpty())
        return std::nullopt;
    if (isBlank())
        return QString();
    const TextLine line = readLine(observer, m_inside, context);
    const auto held = contentByOcr(typed, line.text());
    // A caret that touches the last letter makes another of it.
    const Frame beforeCaret = m_inside.cropped({box.x, box.y, m_writtenWidth - widestCaret, box.height});
    if (held == typed || contentByOcr(typed, readLine(observer, beforeCaret, context).text()) == typed)
        return typed;
    const bool isReadWhole =
        line.bounds().x < box.x + box.height && line.bounds().right() > box.x + m_writtenWidth - box.height / 2;
    const bool isSure = std::ranges::all_of(
        line.words, [](const TextWord& word) { return word.confidence >= leastConfidence; });
    return isReadWhole && isSure ? held : std::nullopt;
}

} // namespace clawd
