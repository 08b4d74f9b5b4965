#pragma once

#include "core/backends/dbus/BusValue.h"
#include "core/model/KeyChord.h"
#include "core/model/Role.h"

namespace clawd {

// The toolkits that depart from the protocol in ways of their own.
enum class Toolkit { Other, Gtk4, Qt, Chromium, Swing };

} // namespace clawd

// AT-SPI's names and numbers, and what they mean to us.
namespace clawd::atspi {

inline constexpr const char* accessible = "org.a11y.atspi.Accessible";
inline constexpr const char* action = "org.a11y.atspi.Action";
inline constexpr const char* application = "org.a11y.atspi.Application";
inline constexpr const char* collection = "org.a11y.atspi.Collection";
inline constexpr const char* component = "org.a11y.atspi.Component";
inline constexpr const char* document = "org.a11y.atspi.Document";
inline constexpr const char* editableText = "org.a11y.atspi.EditableText";
inline constexpr const char* selection = "org.a11y.atspi.Selection";
inline constexpr const char* table = "org.a11y.atspi.Table";
inline constexpr const char* text = "org.a11y.atspi.Text";
inline constexpr const char* value = "org.a11y.atspi.Value";

inline constexpr const char* objectEvents = "interface='org.a11y.atspi.Event.Object'"; // As a match rule.
inline constexpr const char* registry = "org.a11y.atspi.Registry"; // Both a service and its interface.
inline const ObjectRef registryObject{registry, "/org/a11y/atspi/registry"};

inline constexpr const char* rootPath = "/org/a11y/atspi/accessible/root";
inline constexpr quint32 screenCoordinates = 0;
inline constexpr quint32 windowCoordinates = 1;
inline constexpr int comboBoxRole = 11;
inline constexpr int fillerRole = 20;
inline constexpr int iconRole = 26;
inline constexpr int toggleButtonRole = 62;
inline constexpr int labelledByRelation = 2;

enum class Flag {
    Active = 1,
    Checked = 4,
    Collapsed = 5,
    Defunct = 6,
    Editable = 7,
    Enabled = 8,
    Expandable = 9,
    Expanded = 10,
    Focused = 12,
    Modal = 16,
    MultiLine = 17,
    Pressed = 20,
    Selectable = 22,
    Selected = 23,
    Sensitive = 24,
    Showing = 25,
    Vertical = 29,
    Visible = 30,
    ManagesDescendants = 31,
    Indeterminate = 32,
    InvalidEntry = 36,
    IsDefault = 39,
    Checkable = 41,
    ReadOnly = 43,
};

struct Flags {
    quint64 bits = 0;

    static Flags from(const BusValue& reply);
    bool has(Flag flag) const { return bits >> int(flag) & 1; }
};

Toolkit toolkitNamed(const QString& name, const QString& version);
Role roleOf(int nativeRole);
States statesOf(Flags flags, int nativeRole);

// Reads GTK's "d;<Alt>e:d;<Primary>d" and Qt's "Alt+D".
QList<KeyChord> parseKeyBinding(const QString& binding);

} // namespace clawd::atspi
