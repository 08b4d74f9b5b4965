#pragma once

#include "core/backends/atspi/Element.h"
#include "core/backends/dbus/BusConnection.h"
#include "core/model/PixelChanges.h"
#include "core/model/Snapshot.h"

#include <QRegion>

namespace clawd {

// The last walk of one window, and what of it must be asked again. Toolkits do not announce every change, and
// not every change is drawn. So an element is reused only if its application has sent no event about it and its
// pixels are the same. Used by one thread at a time.
class TreeCache {
public:
    // `events` receives the object events of the application that owns `root`.
    TreeCache(ObjectRef root, Toolkit toolkit, std::unique_ptr<BusConnection> events)
        : m_root(std::move(root)), m_toolkit(toolkit), m_events(std::move(events)) {}

    const ObjectRef& root() const { return m_root; }

    // What is known about the window just before a walk.
    struct Situation {
        Window window;
        bool hasPopups = false;
        Frame frame;
        QRegion covered;
        QList<ScreenPoint> forgotten;
        Clock::time_point lastInput;
        bool mustShowLastInput = true;
    };
    // A read makes these calls in this order. It walks again for as long as `keep` returns false.
    Status takeEvents(const Context& context);
    void markStale(const Situation& situation);
    const ElementsByHandle& elements() const { return m_byHandle; }
    bool keep(std::deque<Element> walked);
    void notePlaces(const Snapshot& tree);

private:
    // What an element's ancestors say about it.
    struct Surroundings {
        bool isParentStale = false;
        bool inDocument = false;
        bool inList = false;
    };
    bool mark(Element& element, Surroundings around, const Situation& situation);
    void markSheet(Element& sheet, const Situation& situation);
    bool looksDifferent(const Element& element, Clock::time_point since, const Situation& situation) const;
    bool isLocal(QList<ScreenRect> changes) const;
    void noteActiveCell(const Element& sheet, const ObjectRef& cell);

    const ObjectRef m_root;
    const Toolkit m_toolkit;
    const std::unique_ptr<BusConnection> m_events;
    std::deque<Element> m_elements;
    ElementsByHandle m_byHandle;
    PixelChanges m_pixels;
    Window m_window;
    bool m_hadPopups = false;
    bool m_isInDoubt = false; // Something has changed, and it is not known what.
    Clock::time_point m_now;  // When this read's pixels were compared.
    Clock::time_point m_lastWideChange;
};

} // namespace clawd
