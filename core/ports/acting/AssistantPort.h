#pragma once

#include "core/base/Context.h"
#include "core/model/Effect.h"
#include "core/model/Tags.h"
#include "core/model/Window.h"

#include <QHash>
#include <QImage>

namespace clawd {

// But for `None`, the front window's elements and guide go along.
enum class Pictures { Window, Screens, OnlyText, None };

// A flow that the person can be led through.
struct Lesson {
    QString guide;
    QString flow;
    QString description;
};

// What goes out with a question. It is never written to a file.
struct AssistantSnapshot {
    QList<QImage> pictures;
    QList<SentPicture> shots; // One for each picture.
    QString facts;            // About the frontmost window.
    WindowList windows;
    Window front;
    bool showsOnlyFront = false;
    QString handle; // A runtime's names for the window and for its state.
    QString state;
    QString outline;                    // The window's elements, as text.
    QHash<QString, ScreenPoint> places; // The middle of each, by its id there.
    QString guide;
    QList<Lesson> lessons;
};

// The place that a reply means.
struct MarkedTarget {
    Mark mark;
    Window window; // As it was when the mark was placed. Its id is 0 on the bare desktop.
    std::optional<ElementRef> element;
    QString elementLabel;
    bool takesText = false;
    QString handle;
    QString state;
};

// Where the assistant looks, points and types. Safe to call from any thread but the main one.
class AssistantPort {
public:
    virtual ~AssistantPort() = default;

    virtual Result<AssistantSnapshot> look(Pictures pictures, const Context& context) = 0;
    // What is there now, where a mark lies in the snapshot.
    virtual Result<MarkedTarget> find(const AssistantSnapshot& snapshot, const Mark& mark,
                                      const Context& context) = 0;
    // `covered` if another window is in the way and may not be passed; `unsupported` if nothing can be drawn.
    virtual Status point(const MarkedTarget& marked, bool mayRaise, const Context& context) = 0;
    // Clicks the target and types there. Only for a job that acts, once the person has accepted it.
    virtual Status type(const MarkedTarget& marked, const QString& text, const Context& context) = 0;
};

// Another program's desktop, which the gate cannot see.
class RemoteAssistantPort : public AssistantPort {
public:
    using Input = std::variant<Click, TypeText, PressKey>;
    // To the target's window, once the person has said yes.
    virtual Status send(const Input& input, const MarkedTarget& marked, const Context& context) = 0;
};

} // namespace clawd
