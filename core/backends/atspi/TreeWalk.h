#pragma once

#include "core/backends/atspi/Protocol.h"
#include "core/backends/dbus/BusConnection.h"
#include "core/ports/reading/TreeReader.h"

#include <QSet>

namespace clawd {

// GTK 4 counts from the window whatever it is asked, and logs a warning each time that is the screen.
inline quint32 coordinatesFor(Toolkit toolkit) {
    return toolkit == Toolkit::Gtk4 ? atspi::windowCoordinates : atspi::screenCoordinates;
}

// One accessible object as its application described it.
struct Element {
    ObjectRef object;
    QString handle;
    atspi::Flags flags;
    Role role = Role::Group;
    States states;
    QString name;
    QString label; // The name of the element that labels it.
    QString description;
    QString ownId;
    std::optional<QString> value;
    int length = 0;
    int caret = 0;
    int selectedLength = 0;

    QRect extents;
    bool mayEmbed = false;
    bool kept = false;
    int position = -1;       // In a list or table: its row, or else its index.
    bool isUnlisted = false; // It was found by its focus, and no parent lists it.
    const Element* parent = nullptr;
    Element* previous = nullptr; // The sibling before it.
    std::vector<Element*> children;
};

inline bool takesLabel(Role role) {
    return role == Role::Edit || role == Role::Spinner || role == Role::ComboBox || role == Role::Slider ||
           role == Role::ScrollBar;
}

// Reads subtrees with every call pipelined, and without entering what is hidden.
class TreeWalk {
public:
    TreeWalk(BusConnection& connection, Toolkit toolkit, TreeScope reach)
        : m_connection(connection), m_toolkit(toolkit), m_reach(reach) {}

    // The element is complete once the link has finished.
    Element* start(const ObjectRef& root);
    // Adds the first of these that is a focused field which the walk has not met. Call it after the walk.
    void addCellEditor(Element* root, const QList<ObjectRef>& candidates);
    // Objects of another process are left out, and `metOtherProcess` says if there were any.
    void restrictTo(const QByteArray& service) { m_service = service; }
    bool metOtherProcess() const { return m_metOtherProcess; }
    bool wasCut() const { return m_cut || m_skippedCells; }

private:
    Element* add(const ObjectRef& object);
    Element* addChild(Element* parent, const ObjectRef& object);
    bool isWorthReading(const Element& element) const;
    void visit(Element* element);
    void visitIfSocket(Element* element);
    void readIfShown(Element* element);
    void describe(Element* element, int nativeRole);
    void readChildren(Element* element);
    void readIfDropDown(Element* button);
    void readIfTickBox(Element* cell);
    void findPlug(Element* socket, const std::function<void(const ObjectRef&)>& found);
    void readText(Element* element);
    void correctStaleNumber(Element* field);
    void readCaret(Element* element);
    void readLabel(Element* element);
    void readChoice(Element* element);
    void readManagedChildren(Element* element);
    void readCells(Element* table, const QRect& range, bool isSheet);
    void readRows(Element* list, int first, int last);
    void readSheetCell(Element* cell);

    BusConnection& m_connection;
    const Toolkit m_toolkit;
    const TreeScope m_reach;
    const Clock::time_point m_started = Clock::now();
    std::deque<Element> m_elements;
    QSet<QString> m_seen;
    QByteArray m_service;
    bool m_metOtherProcess = false;
    bool m_cut = false;
    bool m_skippedCells = false;
    bool m_metList = false;
};

} // namespace clawd
