#include "core/backends/atspi/TreeWalk.h"

#include "core/backends/atspi/NodeContent.h"

namespace clawd {
namespace {

using atspi::Flag;

constexpr size_t mostElements = 30'000;
// A walk is cut short after this long, since part of a huge tree is of more use than a timeout.
constexpr Millis longestWalk = 8s;

bool hasTypedContent(const Element& element) {
    return element.role == Role::Edit || element.role == Role::Spinner || element.role == Role::Terminal ||
           element.role == Role::DataItem ||
           (element.states.testFlag(State::Editable) && element.flags.has(Flag::Focused));
}

} // namespace

Element* TreeWalk::start(const ObjectRef& root) {
    Element* element = add(root);
    if (element)
        visit(element);
    return element;
}

// Trees have cycles, and some list one menu in two places.
bool TreeWalk::isNew(const ObjectRef& object) {
    const QString handle = object.handle();
    if (object.isNull() || m_seen.contains(handle))
        return false;
    m_metOtherProcess |= !m_elements.empty() && object.service != m_elements.front().object.service;
    m_cut = m_cut || (m_metOtherProcess && m_staysInProcess) || m_elements.size() >= mostElements ||
            Clock::now() - m_started > longestWalk;
    if (!m_cut)
        m_seen << handle;
    return !m_cut;
}

Element* TreeWalk::add(const ObjectRef& object) {
    return isNew(object) ? &m_elements.emplace_back(Element{.object = object, .handle = object.handle()})
                         : nullptr;
}

Element* TreeWalk::addChild(Element* parent, const ObjectRef& object) {
    Element* child = add(object);
    if (child)
        parent->adopt(*child);
    return child;
}

void TreeWalk::addCellEditor(Element* root, const QList<ObjectRef>& candidates) {
    for (const ObjectRef& object : m_metList ? candidates : QList<ObjectRef>()) {
        if (m_seen.contains(object.handle()))
            continue;
        m_connection.call(object, atspi::accessible, "GetState", {}, [=, this](const BusValue& state) {
            const atspi::Flags flags = atspi::Flags::from(state);
            Element* editor =
                flags.has(Flag::Focused) && !flags.has(Flag::Selectable) ? addChild(root, object) : nullptr;
            if (!editor)
                return;
            editor->flags = flags;
            editor->isUnlisted = true;
            readIfShown(editor);
        });
    }
}

bool TreeWalk::isWorthReading(const Element& element) const {
    const atspi::Flags flags = element.flags;
    if (flags.has(Flag::Defunct))
        return false;
    // A row may call itself invisible once it is out of view.
    if (m_reach == TreeScope::Offscreen && element.position >= 0)
        return true;
    // GTK 4 marks only its windows as showing.
    if (m_toolkit == Toolkit::Gtk4 || m_reach == TreeScope::Offscreen)
        return flags.has(Flag::Visible) || flags.has(Flag::Showing);
    return flags.has(Flag::Showing);
}

bool TreeWalk::reuse(Element* element) {
    const Element* known = m_known.value(element->handle);
    if (!known || known->isStale || known->isJoined)
        return false;
    Element copy = *known;
    copy.parent = element->parent;
    copy.previous = element->previous;
    copy.position = element->position;
    copy.children.clear();
    copy.drawnAt = {};
    *element = std::move(copy);
    m_metList |= element->kept && element->holdsRows();
    for (const Element* child : known->children) {
        Element* added = nullptr;
        if (known->isSheet())
            added = &m_elements.emplace_back();
        else if (!child->isUnlisted)
            added = add(child->object);
        if (!added)
            continue;
        element->adopt(*added);
        added->parent = child->parent ? element : nullptr;
        added->handle = child->handle;
        added->position = child->position;
        visit(added);
    }
    return true;
}

void TreeWalk::visit(Element* element) {
    if (reuse(element))
        return;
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
        m_metOtherProcess = true;
        m_connection.call(plug, atspi::accessible, "GetState", {}, [this, element](const BusValue& state) {
            element->flags = atspi::Flags::from(state);
            readIfShown(element);
        });
    });
}

void TreeWalk::readIfShown(Element* element) {
    const bool mayBeViewport = element->scrollPane() && element->flags.has(Flag::Visible);
    if (!isWorthReading(*element) && !mayBeViewport)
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
    const Role role = element->role = roleInContext(*element, nativeRole, m_toolkit);
    if (element->isUnlisted && role != Role::Edit && role != Role::Spinner && role != Role::ComboBox)
        return;
    element->states = atspi::statesOf(element->flags, nativeRole);
    if (role == Role::HeaderItem && element->extents.height() == 0)
        element->extents.setHeight(element->parent ? element->parent->extents.height() : 0);
    bool showing = element->flags.has(m_toolkit == Toolkit::Gtk4 ? Flag::Visible : Flag::Showing);
    // GTK 3 moves a viewport along with its content, and calls it hidden once it has scrolled a page.
    if (const Element* pane = element->scrollPane();
        role == Role::Pane && pane && pane->flags.has(Flag::Showing) && m_toolkit != Toolkit::Swing) {
        showing = true;
        element->extents = pane->extents;
    }
    element->states.setFlag(State::Offscreen, !showing);
    // A closed menu is left out even when offscreen elements are wanted, since scrolling cannot reveal it.
    if (!showing && (role == Role::Menu || (role == Role::MenuItem && element->position < 0) ||
                     m_reach != TreeScope::Offscreen))
        return;
    element->kept = true;
    element->mayEmbed = m_toolkit == Toolkit::Other && nativeRole == atspi::fillerRole;

    m_metList |= element->holdsRows();
    if (element->flags.has(Flag::ManagesDescendants) || (m_toolkit == Toolkit::Swing && element->holdsRows()))
        readManagedChildren(element);
    else
        readChildren(element);
    // The parts of Chromium's dates have no text.
    const bool isDatePart =
        role == Role::Spinner && m_toolkit == Toolkit::Chromium && !element->flags.has(Flag::Editable);
    if ((hasTypedContent(*element) && !isDatePart) || (nativeRole == atspi::iconRole && role == Role::ListItem))
        readText(element);
    if (m_toolkit == Toolkit::Other && nativeRole == atspi::toggleButtonRole && element->name.isEmpty())
        readIfDropDown(element);
    if (m_toolkit == Toolkit::Other && role == Role::DataItem && element->name.isEmpty())
        readIfTickBox(element);
    if (takesLabel(role) || (m_toolkit == Toolkit::Gtk4 && role == Role::MenuItem && element->name.isEmpty()))
        readLabel(element);
    if (role == Role::ComboBox)
        readChoice(element);
    if (role == Role::Slider || role == Role::ScrollBar || role == Role::ProgressBar || isDatePart)
        m_connection.get(element->object, atspi::value, "CurrentValue", [element](const BusValue& number) {
            if (number.isValid())
                element->value = QString::number(number.number(), 'g', 10);
        });
    if (!isInteractive(role) || role == Role::DataItem)
        return;
    m_connection.get(element->object, atspi::accessible, "AccessibleId",
                     [element](const BusValue& id) { element->ownId = id.text(); });
    if (element->name.trimmed().isEmpty() || m_toolkit == Toolkit::Gtk4)
        m_connection.get(element->object, atspi::accessible, "Description",
                         [element](const BusValue& description) { element->description = description.text(); });
}

void TreeWalk::readChildren(Element* element) {
    if (const Element* known = m_known.value(element->handle); known && known->hasManyChildren)
        return readShownChildren(element);
    m_connection.call(element->object, atspi::accessible, "GetChildren", {}, [=, this](const BusValue& reply) {
        const QList<BusValue> children = reply.items();
        // The choices of a drop-down are known by their positions.
        if (m_toolkit == Toolkit::Chromium && m_reach != TreeScope::Offscreen &&
            children.size() > mostListedChildren && element->role != Role::Menu && element->role != Role::Pane)
            readShownChildren(element);
        else
            addChildren(element, children);
    });
}

// In a long page this takes a fifth of the time of asking each child whether it shows.
void TreeWalk::readShownChildren(Element* element) {
    constexpr qint32 matchAll = 1;
    constexpr quint32 treeOrder = 1;
    const BusContainer rule{"(aiia{ss}iaiiasib)",
                            {BusContainer{"ai", {qint32(1 << int(Flag::Showing)), 0}}, matchAll,
                             BusContainer{"a{ss}", {}}, matchAll, BusContainer{"ai", {0, 0, 0, 0}}, matchAll,
                             BusContainer{"as", {}}, matchAll, false}};
    const auto addListed = [=, this](const BusValue& children) { addChildren(element, children.items()); };
    m_connection.call(element->object, atspi::collection, "GetMatches", {rule, treeOrder, 0, false},
                      [=, this](const BusValue& matches) {
                          element->hasManyChildren = matches.isValid();
                          if (matches.isValid())
                              addListed(matches);
                          else
                              m_connection.call(element->object, atspi::accessible, "GetChildren", {},
                                                addListed);
                      });
}

void TreeWalk::addChildren(Element* element, const QList<BusValue>& children) {
    const bool isList =
        element->holdsRows() && (element->flags.has(Flag::ManagesDescendants) || m_toolkit == Toolkit::Swing);
    const bool holdsChoices =
        element->role == Role::Menu && element->parent && element->parent->role == Role::ComboBox;
    for (int index = 0; index < children.size(); ++index) {
        Element* added = addChild(element, children[index].object());
        if (!added)
            continue;
        added->position = isList || holdsChoices ? index : -1;
        // These rows are new objects on each request, so the handle names the list and the index.
        if (isList &&
            (m_toolkit == Toolkit::Swing || (m_toolkit == Toolkit::Qt && element->role == Role::Tree)))
            added->handle = QString("%1 %2").arg(element->handle).arg(index);
        visit(added);
    }
    // A paragraph, a status bar or a page's alert may hold its words as text only.
    const bool isProse =
        element->role == Role::Text || element->role == Role::StatusBar || element->role == Role::Dialog;
    if (children.isEmpty() && isProse && element->name.isEmpty() && !hasTypedContent(*element))
        readText(element);
    if (children.isEmpty() && element->mayEmbed)
        findPlug(element, [this, element](const ObjectRef& plug) {
            if (Element* added = start(plug))
                element->children.push_back(added);
        });
}

// LibreOffice hides GTK's combo box, and shows a toggle button and perhaps a field beside it.
void TreeWalk::readIfDropDown(Element* button) {
    const Element* hidden = button->previous;
    if (!hidden || hidden->flags.has(Flag::Showing))
        return;
    m_connection.call(hidden->object, atspi::accessible, "GetRole", {}, [=, this](const BusValue& role) {
        if (role.integer() != atspi::comboBoxRole)
            return;
        button->role = Role::ComboBox;
        button->isJoined = true;
        button->states.setFlag(State::Checked, false);
        m_connection.get(hidden->object, atspi::accessible, "Name",
                         [button](const BusValue& name) { button->label = name.text(); });
        Element* field = hidden->previous;
        if (!field || field->role != Role::Edit || !field->flags.has(Flag::Showing))
            return;
        button->extents |= field->extents;
        button->children.push_back(field);
        field->parent = button;
    });
}

// GTK draws a row's check box in a cell of its own, which only its action tells from an empty one.
void TreeWalk::readIfTickBox(Element* cell) {
    m_connection.call(cell->object, atspi::action, "GetName", {0}, [cell](const BusValue& name) {
        cell->states.setFlag(State::Toggles, name.text() == "toggle");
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
                              [this, element](const BusValue& text) {
                                  element->value = text.text();
                                  if (m_toolkit == Toolkit::Chromium && element->role == Role::Spinner)
                                      correctStaleNumber(element);
                              });
    });
}

// Chromium's text of a number field may stay one change behind its value.
void TreeWalk::correctStaleNumber(Element* field) {
    m_connection.get(field->object, atspi::value, "CurrentValue", [field](const BusValue& number) {
        bool isNumber = false;
        const double shown = field->value->toDouble(&isNumber);
        // The value has single precision.
        if (!number.isValid() || !isNumber || float(shown) == float(number.number()))
            return;
        field->value = QString::number(number.number(), 'g', 7);
        field->length = int(field->value->size());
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
                if (parts.value(0).integer() != atspi::labelledByRelation)
                    continue;
                const ObjectRef label = parts.value(1).items().value(0).object();
                element->labelHandle = label.handle();
                const auto keep = [element](const BusValue& text) { element->label = text.text(); };
                // The label of a GTK 4 menu item has its words as text only.
                if (element->role == Role::MenuItem)
                    m_connection.call(label, atspi::text, "GetText", {0, -1}, keep);
                else
                    m_connection.get(label, atspi::accessible, "Name", keep);
            }
        });
}

// Either the combo box or its list knows what is chosen.
void TreeWalk::readChoice(Element* element) {
    const auto askSelected = [this, element](const ObjectRef& owner) {
        m_connection.call(
            owner, atspi::selection, "GetSelectedChild", {0}, [this, element](const BusValue& chosen) {
                m_connection.get(chosen.object(), atspi::accessible, "Name", [element](const BusValue& name) {
                    if (name.isValid() || !element->value)
                        element->value = name.text();
                });
            });
    };
    if (m_toolkit == Toolkit::Chromium) {
        readText(element);
        m_connection.call(element->object, atspi::accessible, "GetChildAtIndex", {0},
                          [askSelected](const BusValue& list) { askSelected(list.object()); });
    } else if (m_toolkit == Toolkit::Other || m_toolkit == Toolkit::Swing) {
        askSelected(element->object);
        // Gecko's list does.
        m_connection.call(element->object, atspi::accessible, "GetChildAtIndex", {0},
                          [askSelected, element](const BusValue& list) {
                              if (element->flags.has(Flag::Expandable))
                                  askSelected(list.object());
                          });
    }
}

} // namespace clawd
