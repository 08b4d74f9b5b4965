#pragma once

#include "core/base/Result.h"
#include "core/model/Mark.h"

#include <QPointF>

// The tag that may end a model's reply: [POINT:x,y:label:screenN], [POINT:none], [TYPE:x,y],
// [RECT:x,y,width,height] or [SCRIBBLE:x,y;x,y;...]. Our own assistant also has [POINT:#id:label],
// [TYPE:#id:label] and [SHOW:#number].
namespace clawd {

struct Tag {
    enum class Kind { None, Point, Type, Rect, Scribble, Show };
    Kind kind = Kind::None;
    QList<QPointF> points; // Pixels of a picture. A rectangle has two opposite corners.
    QString label;
    int screen = 0; // Which picture, counted from 1; 0 if the tag does not say.
    QString id;     // Of an element, in place of a point; or the number of a flow to show.

    bool operator==(const Tag&) const = default;
};

struct TaggedReply {
    QString text; // Trimmed, and without the tag.
    std::optional<Tag> tag;

    // What a TYPE tag means to type: the last fenced code block.
    std::optional<QString> textToType() const;
};

enum class TagSet { OfBridge, OfAssistant };

// What is no well-formed tag at the very end stays in the text.
TaggedReply parseTaggedReply(const QString& reply, TagSet tags = TagSet::OfBridge);

// Of a reply that is still arriving, the part that is sure to stay text. It only ever grows.
QString settledText(const QString& replySoFar, TagSet tags = TagSet::OfBridge);

// A picture that a model was shown.
struct SentPicture {
    ScreenRect area;
    QSize size;

    // With its longer side reduced to 1280 pixels.
    static SentPicture of(const ScreenRect& area);
    // A pixel outside the picture counts as the nearest one inside.
    ScreenPoint toScreen(QPointF pixel) const;
};

// A tag that names no picture, or one that is not there, means the first. There must be one.
std::optional<Mark> markOf(const Tag& tag, const QList<SentPicture>& shots);

} // namespace clawd
