#pragma once

#include "core/model/Snapshot.h"

#include <QRectF>
#include <QUrl>

namespace clawd {

// What `alert`, `confirm` or `prompt` shows, or the question before a page is left. The page stands still
// until it is answered.
struct PageDialog {
    enum class Kind { Alert, Confirm, Prompt, Leave };
    Kind kind = Kind::Alert;
    QString message;
    QString url;        // Of the frame that opened it.
    QString reply;      // What a prompt will be answered with.
    quint64 serial = 0; // Tells it from a later one with the same words.

    // The one that says yes comes first.
    QStringList buttons() const;
    // `confirm "Sure?"`
    QString label() const;
    // How to answer it.
    QString advice() const;
};

struct Tab {
    QString id;
    QString title;
    QString url;
    std::optional<PageDialog> dialog;

    // `"title" at url`
    QString label() const;
};

enum class PageUse { Click, Fill, Choose, Enter, Press };

// How a caller names an element.
struct PageQuery {
    enum class By { Selector, Name };
    By by = By::Selector;
    QString text;
    // These narrow it. With a column and no text, it is the cell.
    QString row;
    QString column;
    QString within;

    bool operator==(const PageQuery&) const = default;
};

// The content of a list or a table.
struct Rows {
    QStringList columns; // Empty if it has no header.
    QList<QStringList> cells;
};

struct PageElement {
    QString handle; // Opaque; never names another element, in any frame or later document.
    QString tag;
    QString type;
    QString ariaRole;
    QString ownId; // Only if `#id` finds nothing else.
    Role role = Role::Custom;
    QString name;
    std::optional<QString> value; // The start of it; never set for a password.
    QStringList options;
    States states;
    QRectF bounds;    // CSS pixels of the tab's viewport.
    QString rowTitle; // The first text of its row.
    QString around;   // The text of its row, which tells identical elements apart.
    QString selector; // CSS that should still find it after a reload. It may match others too.

    // Of a search: lower is a better match, and from `firstGuess` on it is a doubtful one.
    int rank = 0;
    static constexpr int firstGuess = 3;
    bool hidden = false;
    bool transparent = false; // It may still be clicked, and often shows under the pointer.

    Node asNode() const {
        return {.handle = handle, .role = role, .name = name, .value = value, .states = states};
    }
    // `Button "Save"`
    QString label() const { return asNode().label(); }
};

// A line of a page as it is drawn, with its controls among its words.
struct PageLine {
    struct Part {
        QString text; // For a control: what its icon is called, if it has no name; "…" if its content follows.
        std::optional<PageElement> control;
        bool startsCell = false;
    };
    QString kind; // "Heading", "Row", "Dialog", "Behind it", "Frame" or none.
    QList<Part> parts;
};

// What input to a page would really reach, as observed just before it is sent.
struct PageTarget {
    Tab tab;
    QString frameUrl; // Of the document that holds the element.
    PageElement element;
    QPointF point;
    // The dialog or form around it, then what that holds.
    Snapshot scene;
    QStringList reached;        // Handles in `scene`: all that the input would operate.
    QString subject;            // What it would apply to: the row, and whatever is selected.
    QList<Node> fields;         // Those of its form that hold something.
    bool holdsPassword = false; // Some field of the page does. Only looked up for a script.
};

} // namespace clawd
