#include "core/model/Tags.h"

#include "core/base/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace clawd {
namespace {

// Longer text in brackets is no tag, which bounds both the work and what a stream holds back.
constexpr qsizetype longestTag = 16'000;

QList<std::pair<QString, Tag::Kind>> openersOf(TagSet tags) {
    using enum Tag::Kind;
    static const QList<std::pair<QString, Tag::Kind>> all{
        {"[POINT:", Point}, {"[TYPE:", Type}, {"[RECT:", Rect}, {"[SCRIBBLE:", Scribble}, {"[SHOW:", Show}};
    static const auto ofBridge = all.first(all.size() - 1);
    return tags == TagSet::OfAssistant ? all : ofBridge;
}

// Empty unless they are `count` numbers with commas between them.
QList<double> tagNumbers(const QString& text, qsizetype count, bool wholeOnly) {
    static const QRegularExpression whole(R"(\A[0-9]{1,9}\z)");
    static const QRegularExpression any(R"(\A[-+]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)\z)");
    QList<double> numbers;
    for (const QString& part : text.split(',')) {
        if (!(wholeOnly ? whole : any).match(part.trimmed()).hasMatch())
            return {};
        numbers << part.toDouble();
    }
    return numbers.size() == count ? numbers : QList<double>();
}

QList<QPointF> tagPoints(Tag::Kind kind, const QString& text) {
    if (kind == Tag::Kind::Scribble) {
        QList<QPointF> path;
        for (const QString& pair : text.split(';'))
            if (const QList<double> xy = tagNumbers(pair, 2, false); !xy.isEmpty())
                path << QPointF(xy[0], xy[1]);
        return path.size() >= 2 ? path : QList<QPointF>();
    }
    const bool isRect = kind == Tag::Kind::Rect;
    const QList<double> numbers = tagNumbers(text, isRect ? 4 : 2, !isRect);
    if (numbers.isEmpty() || (!isRect && text != text.trimmed()))
        return {};
    const QPointF first(numbers[0], numbers[1]);
    return isRect ? QList{first, first + QPointF(numbers[2], numbers[3])} : QList{first};
}

// From what stands between the opener and the closing bracket.
std::optional<Tag> readTag(Tag::Kind kind, const QString& inside, TagSet tags) {
    static const QRegularExpression byId(R"(\A#([A-Za-z0-9_.-]{1,40})(?::([^:]*))?\z)");
    if (const auto match = byId.match(inside); tags == TagSet::OfAssistant && match.hasMatch())
        return Tag{.kind = kind, .label = match.captured(2), .id = match.captured(1)};
    if (kind == Tag::Kind::Show)
        return std::nullopt;
    if (kind == Tag::Kind::Point && inside == "none")
        return Tag();
    QStringList parts = inside.split(':');
    Tag tag{kind, tagPoints(kind, parts.takeFirst())};
    static const QRegularExpression screen(R"(\Ascreen([0-9]+)\z)");
    if (const auto match = screen.match(parts.value(parts.size() - 1)); match.hasMatch()) {
        tag.screen = match.captured(1).toInt();
        parts.removeLast();
    }
    tag.label = parts.value(0);
    const bool badLabel = !parts.isEmpty() && (tag.label.isEmpty() || tag.label.front().isSpace());
    return tag.points.isEmpty() || parts.size() > 1 || badLabel ? std::nullopt : std::optional(tag);
}

// Where a tag could begin that has no closing bracket before `end`, first to last.
QList<qsizetype> openBrackets(const QString& text, qsizetype end) {
    QList<qsizetype> starts;
    for (qsizetype at = end - 1; at >= 0 && end - at < longestTag && text[at] != ']'; --at)
        if (text[at] == '[')
            starts.prepend(at);
    return starts;
}

} // namespace

TaggedReply parseTaggedReply(const QString& reply, TagSet tags) {
    const QString text = reply.trimmed();
    const qsizetype close = text.size() - 1;
    for (const qsizetype start : text.endsWith(']') ? openBrackets(text, close) : QList<qsizetype>())
        for (const auto& [opener, kind] : openersOf(tags))
            if (QStringView(text).sliced(start).startsWith(opener))
                if (const auto tag = readTag(kind, text.first(close).sliced(start + opener.size()), tags))
                    return {text.first(start).trimmed(), tag};
    return {text};
}

QString settledText(const QString& replySoFar, TagSet tags) {
    const TaggedReply whole = parseTaggedReply(replySoFar, tags);
    if (whole.tag)
        return whole.text;
    for (const qsizetype start : openBrackets(replySoFar, replySoFar.size())) {
        const QStringView tail = QStringView(replySoFar).sliced(start);
        for (const auto& [opener, kind] : openersOf(tags))
            if (tail.startsWith(opener) || opener.startsWith(tail))
                return replySoFar.first(start).trimmed();
    }
    return whole.text;
}

std::optional<QString> TaggedReply::textToType() const {
    std::optional<QString> last;
    QString fence;
    QStringList lines;
    static const QRegularExpression opening(R"(\A\s*(`{3,})[^`]*\z)");
    for (const QString& line : QString(text).replace("\r\n", "\n").split('\n')) {
        const QString bare = line.trimmed();
        if (fence.isEmpty()) {
            fence = opening.match(line).captured(1);
        } else if (bare.startsWith(fence) && bare.count('`') == bare.size()) {
            last = std::exchange(lines, {}).join('\n');
            fence.clear();
        } else {
            lines << line;
        }
    }
    return last;
}

SentPicture SentPicture::of(const ScreenRect& area) {
    const double reduction = std::max(std::max(area.width, area.height) / 1280.0, 1.0);
    return {area, (QSizeF(area.width, area.height) / reduction).toSize().expandedTo({1, 1})};
}

ScreenPoint SentPicture::toScreen(QPointF pixel) const {
    const auto along = [](double value, int pixels, int length) {
        return int(std::clamp(std::round(value * length / pixels), 0.0, length - 1.0));
    };
    return {area.x + along(pixel.x(), size.width(), area.width),
            area.y + along(pixel.y(), size.height(), area.height)};
}

std::optional<Mark> markOf(const Tag& tag, const QList<SentPicture>& shots) {
    if (tag.kind == Tag::Kind::None)
        return std::nullopt;
    const SentPicture shot = shots.value(tag.screen - 1, shots.first());
    Mark mark{.caption = leftWhole(tag.label.trimmed(), Mark::longestCaption)};
    for (const QPointF& pixel : tag.points)
        mark.points << shot.toScreen(pixel);
    if (tag.kind == Tag::Kind::Scribble)
        mark.shape = Mark::Shape::Stroke;
    if (tag.kind == Tag::Kind::Rect) {
        const ScreenPoint one = mark.points.takeFirst();
        const ScreenPoint other = mark.points.takeFirst();
        mark.shape = Mark::Shape::Box;
        mark.box = {std::min(one.x, other.x), std::min(one.y, other.y), std::max(std::abs(one.x - other.x), 1),
                    std::max(std::abs(one.y - other.y), 1)};
        mark.fillOpacity = 0.14;
    }
    return mark;
}

} // namespace clawd
