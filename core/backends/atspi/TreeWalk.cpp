#include "core/backends/atspi/TreeWalk.h"

#include "core/backends/atspi/VisibleCells.h"

namespace clawd {
namespace {

using atspi::Flag;

constexpr size_t mostElements = 30'000;
// A walk is cut short after this long, since part of a huge tree is of more use than a timeout.
constexpr Millis longestWalk = 8s;
constexpr int valueLimit = 2000;
// A table with more cells than this is read by row and column, and only where it shows.
constexpr int mostListedChildren = 200;
constexpr int mostOffscreenCells = 2000;

bool hasTypedContent(const Element& element) {
    return element.role == Role::Edit || element.role == Role::Spinner || element.role == Role::Terminal ||
           element.role == Role::DataItem ||
           (element.states.testFlag(State::Editable) && element.flags.has(Flag::Focused));
}

bool takesLabel(Role role) {
    return role == Role::Edit || role == Role::Spinner || role == Role::ComboBox || role == Role::Slider ||
           role == Role::ScrollBar;
}

} // namespace

Element* TreeWalk::start(const ObjectRef& root) {
    Element* element = add(root);
    if (element)
        visit(element);
    return element;
}

// Trees have cycles, and some list one menu in two places.
Element* TreeWalk::add(const ObjectRef& object) {
    const QString handle = object.handle();
    if (object.isNull() || m_seen.contains(handle))
        return nullptr;
    m_metOtherProcess |= !m_service.isEmpty() && object.service != m_service;
    m_cut = m_cut || m_metOtherProcess || m_elements.size() >= mostElements ||
            Clock::now() - m_started > longestWalk;
    if (m_cut)
        return nullptr;
    m_seen << handle;
    return &m_elements.emplace_back(Element{.object = object, .handle = handle});
}

bool TreeWalk::isWorthReading(atspi::Flags flags) const {
    if (flags.has(Flag::Defunct))
        return false;
    // GTK 4 marks only its windows as showing.
    if (m_toolkit == Toolkit::Gtk4 || m_reach == TreeScope::Offscreen)
        return flags.has(Flag::Visible) || flags.has(Flag::Showing);
    return flags.has(Flag::Showing);
}

void TreeWalk::visit(Element* element) {
    m_connection.call(element->object, atspi::accessible, "GetState", {},
                      [this, element](const BusValue& state) {
                          element->flags = atspi::Flags::from(state);
                          if (m_toolkit == Toolkit::Other && state.isValid() && element->flags.bits == 0)
                              visitIfSocket(element);
                          else
                              readIfShown(element);
                      });
}

// ATK asks the other process for a socket's states, and sometimes answers "none" without waiting for them.
void TreeWalk::visitIfSocket(Element* element) {
    findPlug(element, [this, element](const ObjectRef& plug) {
        if (plug.isNull() || plug.service == element->object.service)
            return;
        m_metOtherProcess |= !m_service.isEmpty();
        m_connection.call(plug, atspi::accessible, "GetState", {}, [this, element](const BusValue& state) {
            element->flags = atspi::Flags::from(state);
            readIfShown(element);
        });
    });
}

void TreeWalk::readIfShown(Element* element) {
    const bool mayBeViewport = element->scrollPane && element->flags.has(Flag::Visible);
    if (!isWorthReading(element->flags) && !mayBeViewport)
        return;
    m_connection.get(element->object, atspi::accessible, "Name",
                     [element](const BusValue& name) { element->name = name.text(); });
    m_connection.call(element->object, atspi::component, "GetExtents", {coordinatesFor(m_toolkit)},
                      [element](const BusValue& extents) { element->extents = extents.rect(); });
    // Answers come in order, so the name and extents are known by the time of this one.
    m_connection.call(element->object, atspi::accessible, "GetRole", {}, [this, element](const BusValue& role) {
        if (role.isValid())
            describe(element, role.integer());
    });
}

void TreeWalk::describe(Element* element, int nativeRole) {
    // GTK 4 keeps a scroll bar's value in a part that it gives no role.
    const bool isRange = m_toolkit == Toolkit::Gtk4 && element->name == "GtkRange";
    const Role role = element->role = isRange ? Role::ScrollBar : atspi::roleOf(nativeRole);
    element->states = atspi::statesOf(element->flags, nativeRole);
    bool showing = element->flags.has(m_toolkit == Toolkit::Gtk4 ? Flag::Visible : Flag::Showing);
    // GTK 3 moves a viewport along with its content, and calls it hidden once it has scrolled a page.
    if (role == Role::Pane && element->scrollPane && element->scrollPane->flags.has(Flag::Showing)) {
        showing = true;
        element->extents = element->scrollPane->extents;
    }
    element->states.setFlag(State::Offscreen, !showing);
    // A closed menu is left out even when offscreen elements are wanted, since scrolling cannot reveal it.
    if (!showing && (role == Role::Menu || role == Role::MenuItem || m_reach == TreeScope::Showing))
        return;
    element->kept = true;
    element->mayEmbed = m_toolkit == Toolkit::Other && nativeRole == atspi::fillerRole;

    if (element->flags.has(Flag::ManagesDescendants))
        readManagedChildren(element);
    else
        readChildren(element);
    if (hasTypedContent(*element))
        readText(element);
    if (takesLabel(role))
        readLabel(element);
    if (role == Role::ComboBox)
        readChoice(element);
    if (role == Role::Slider || role == Role::ScrollBar || role == Role::ProgressBar)
        m_connection.get(element->object, atspi::value, "CurrentValue", [element](const BusValue& number) {
            if (number.isValid())
                element->value = QString::number(number.number(), 'g', 10);
        });
    if (!isInteractive(role) || role == Role::DataItem)
        return;
    m_connection.get(element->object, atspi::accessible, "AccessibleId",
                     [element](const BusValue& id) { element->ownId = id.text(); });
    if (element->name.trimmed().isEmpty())
        m_connection.get(element->object, atspi::accessible, "Description",
                         [element](const BusValue& description) { element->description = description.text(); });
}

void TreeWalk::readChildren(Element* element) {
    m_connection.call(
        element->object, atspi::accessible, "GetChildren", {}, [this, element](const BusValue& reply) {
            const QList<BusValue> children = reply.items();
            for (const BusValue& child : children)
                if (Element* added = start(child.object())) {
                    added->scrollPane = element->role == Role::Pane ? element : nullptr;
                    element->children.push_back(added);
                }
            // A paragraph or status bar may hold its words as text only.
            const bool isProse = element->role == Role::Text || element->role == Role::StatusBar;
            if (children.isEmpty() && isProse && element->name.isEmpty() && !hasTypedContent(*element))
                readText(element);
            if (children.isEmpty() && element->mayEmbed)
                findPlug(element, [this, element](const ObjectRef& plug) {
                    if (Element* added = start(plug))
                        element->children.push_back(added);
                });
        });
}

// ATK counts the child that a socket has in another process, such as a web view's page, but does not list it.
void TreeWalk::findPlug(Element* socket, const std::function<void(const ObjectRef&)>& found) {
    m_connection.get(socket->object, atspi::accessible, "ChildCount",
                     [this, socket, found](const BusValue& count) {
                         if (count.integer() == 1)
                             m_connection.call(socket->object, atspi::accessible, "GetChildAtIndex", {0},
                                               [found](const BusValue& plug) { found(plug.object()); });
                     });
}

void TreeWalk::readText(Element* element) {
    m_connection.get(element->object, atspi::text, "CharacterCount", [this, element](const BusValue& count) {
        element->length = count.integer();
        if (!count.isValid() || element->states.testFlag(State::Password))
            return;
        element->value = QString();
        if (element->flags.has(Flag::Focused))
            readCaret(element);
        // What matters in a terminal is at its end.
        const int from = element->role == Role::Terminal ? std::max(0, element->length - valueLimit) : 0;
        if (element->length > 0)
            m_connection.call(element->object, atspi::text, "GetText",
                              {from, std::min(element->length, from + valueLimit)},
                              [element](const BusValue& text) { element->value = text.text(); });
    });
}

void TreeWalk::readCaret(Element* element) {
    m_connection.get(element->object, atspi::text, "CaretOffset",
                     [element](const BusValue& offset) { element->caret = offset.integer(); });
    m_connection.call(
        element->object, atspi::text, "GetNSelections", {}, [this, element](const BusValue& count) {
            if (count.integer() > 0)
                m_connection.call(
                    element->object, atspi::text, "GetSelection", {0}, [element](const BusValue& start) {
                        element->selectedLength = std::abs(start.next().integer() - start.integer());
                    });
        });
}

void TreeWalk::readLabel(Element* element) {
    m_connection.call(
        element->object, atspi::accessible, "GetRelationSet", {}, [this, element](const BusValue& reply) {
            for (const BusValue& relation : reply.items()) {
                const QList<BusValue> parts = relation.items();
                if (parts.value(0).integer() == atspi::labelledByRelation)
                    m_connection.get(parts.value(1).items().value(0).object(), atspi::accessible, "Name",
                                     [element](const BusValue& name) { element->label = name.text(); });
            }
        });
}

// Either the combo box or its list knows what is chosen.
void TreeWalk::readChoice(Element* element) {
    const auto askSelected = [this, element](const ObjectRef& owner) {
        m_connection.call(
            owner, atspi::selection, "GetSelectedChild", {0}, [this, element](const BusValue& chosen) {
                m_connection.get(chosen.object(), atspi::accessible, "Name",
                                 [element](const BusValue& name) { element->value = name.text(); });
            });
    };
    if (m_toolkit == Toolkit::Chromium) {
        readText(element);
        m_connection.call(element->object, atspi::accessible, "GetChildAtIndex", {0},
                          [askSelected](const BusValue& list) { askSelected(list.object()); });
    } else if (m_toolkit == Toolkit::Other) {
        askSelected(element->object);
    }
}

// A spreadsheet claims 2^31 children, and asking for them hangs it.
void TreeWalk::readManagedChildren(Element* element) {
    m_connection.get(element->object, atspi::accessible, "ChildCount", [this, element](const BusValue& reply) {
        const int count = reply.integer();
        if (count >= 0 && count <= mostListedChildren) {
            readChildren(element);
            return;
        }
        const bool isSheet = count < 0 || count > 100'000'000;
        const bool everyCell = m_reach == TreeScope::Offscreen && !isSheet && count <= mostOffscreenCells;
        m_skippedCells |= m_reach == TreeScope::Offscreen && !everyCell;
        findVisibleCells(m_connection, element->object, element->extents,
                         [=, this](const QRect& visible, const QRect& whole) {
                             readCells(element, everyCell ? whole : visible, isSheet);
                         });
    });
}

void TreeWalk::readCells(Element* table, const QRect& range, bool isSheet) {
    for (int column = range.left(); column <= range.right() && !isSheet; ++column)
        m_connection.call(table->object, atspi::table, "GetColumnHeader", {column},
                          [this, table](const BusValue& header) {
                              if (Element* added = start(header.object()))
                                  table->children.push_back(added);
                          });
    for (int row = range.top(); row <= range.bottom(); ++row) {
        for (int column = range.left(); column <= range.right(); ++column) {
            m_connection.call(table->object, atspi::table, "GetAccessibleAt", {row, column},
                              [=, this](const BusValue& reply) {
                                  Element* cell = add(reply.object());
                                  if (!cell)
                                      return;
                                  // These cells are new objects on each request, so the handle names the table,
                                  // row and column.
                                  cell->handle = QString("%1 %2 %3").arg(table->handle).arg(row).arg(column);

                                  table->children.push_back(cell);
                                  if (isSheet)
                                      readSheetCell(cell);
                                  else
                                      visit(cell);
                              });
        }
    }
}

// There are over a thousand on a screen, so each is asked as little as possible.
void TreeWalk::readSheetCell(Element* cell) {
    cell->role = Role::DataItem;
    m_connection.call(cell->object, atspi::accessible, "GetState", {}, [cell](const BusValue& state) {
        cell->flags = atspi::Flags::from(state);
        cell->states = atspi::statesOf(cell->flags, 0).setFlag(State::Multiline, false);
        cell->kept = state.isValid();
    });
    m_connection.get(cell->object, atspi::accessible, "Name",
                     [cell](const BusValue& name) { cell->name = name.text(); });
    m_connection.call(cell->object, atspi::component, "GetExtents", {atspi::screenCoordinates},
                      [cell](const BusValue& extents) { cell->extents = extents.rect(); });
    m_connection.call(cell->object, atspi::text, "GetText", {0, -1}, [cell](const BusValue& text) {
        cell->value = text.text().left(valueLimit);
        cell->length = int(cell->value->size());
    });
}

} // namespace clawd
