#pragma once

#include "core/backends/atspi/Element.h"
#include "core/backends/dbus/BusConnection.h"
#include "core/ports/reading/TreeReader.h"

#include <QSet>

namespace clawd {

// GTK 4 counts from the window whatever it is asked, and logs a warning each time that is the screen.
inline quint32 coordinatesFor(Toolkit toolkit) {
    return toolkit == Toolkit::Gtk4 ? atspi::windowCoordinates : atspi::screenCoordinates;
}

inline bool takesLabel(Role role) {
    return role == Role::Edit || role == Role::Spinner || role == Role::ComboBox || role == Role::Slider ||
           role == Role::ScrollBar;
}

// Reads subtrees with every call pipelined, and without entering what is hidden.
class TreeWalk {
public:
    // Those of the `known` elements that are not stale are taken over without asking.
    TreeWalk(BusConnection& connection, Toolkit toolkit, TreeScope reach, ElementsByHandle known = {})
        : m_connection(connection), m_toolkit(toolkit), m_reach(reach), m_known(std::move(known)) {}

    // The element is complete once the link has finished.
    Element* start(const ObjectRef& root);
    // Adds the first of these that is a focused field which the walk has not met. Call it after the walk.
    void addCellEditor(Element* root, const QList<ObjectRef>& candidates);
    // Objects of another process than the first root's are then left out.
    void stayInProcess() { m_staysInProcess = true; }
    bool metOtherProcess() const { return m_metOtherProcess; }
    bool wasCut() const { return m_cut || m_skippedCells; }
    qsizetype elementCount() const { return qsizetype(m_elements.size()); }
    // The elements keep their addresses.
    std::deque<Element> takeElements() { return std::move(m_elements); }

private:
    static constexpr int valueLimit = 2000;
    // More children than this are read only where they show.
    static constexpr int mostListedChildren = 200;

    bool isNew(const ObjectRef& object);
    Element* add(const ObjectRef& object);
    Element* addChild(Element* parent, const ObjectRef& object);
    bool isWorthReading(const Element& element) const;
    void visit(Element* element);
    bool reuse(Element* element);
    void visitIfSocket(Element* element);
    void readIfShown(Element* element);
    void describe(Element* element, int nativeRole);
    void readChildren(Element* element);
    void readShownChildren(Element* element);
    void addChildren(Element* element, const QList<BusValue>& children);
    void readIfDropDown(Element* button);
    void readIfTickBox(Element* cell);
    void findPlug(Element* socket, const std::function<void(const ObjectRef&)>& found);
    void readText(Element* element);
    void correctStaleNumber(Element* field);
    void readCaret(Element* element);
    void readLabel(Element* element);
    void readChoice(Element* element);
    void readManagedChildren(Element* element);
    void readCells(Element* table, const QRect& range);
    void readSheet(Element* sheet, const QRect& range);
    void readRows(Element* list, int first, int last);
    void readSheetCell(Element* cell);

    BusConnection& m_connection;
    const Toolkit m_toolkit;
    const TreeScope m_reach;
    const ElementsByHandle m_known;
    const Clock::time_point m_started = Clock::now();
    std::deque<Element> m_elements;
    QSet<QString> m_seen;
    bool m_staysInProcess = false;
    bool m_metOtherProcess = false;
    bool m_cut = false;
    bool m_skippedCells = false;
    bool m_metList = false;
};

} // namespace clawd
