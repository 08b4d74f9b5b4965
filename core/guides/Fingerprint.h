#pragma once

#include "core/base/Pattern.h"
#include "core/model/Role.h"

#include <QJsonObject>
#include <QRect>

namespace clawd {

struct RecordedWindow {
    QString process;
    QString appClass;
    QString title;
    bool dialog = false;
    QString site;        // Of the web page that it showed.
    bool pinned = false; // A window with another title will not do.
    QJsonObject stored;

    // A tab that the browser tools drove, or its dialog, rather than a window of the desktop.
    bool isPage() const { return process.isEmpty() && !site.isEmpty(); }

    // `[process] "title"`
    QString label() const;
};

// The ways to find an element again, best first.
enum class LocatorKind {
    Id,
    Name,    // With its role.
    Role,    // The only one of its role without a name.
    Within,  // Its name, inside its ancestors.
    Row,     // Its name, in the row that begins with the same text.
    Heading, // Its name, under the same heading.
    Order,   // Its position among twins: elements with the same role and name.
    Text,    // By OCR.
    Field,   // The box beside a label that OCR reads.
    Image,
    Place,  // Only its position in the window, as nothing was drawn there.
    Column, // A cell by its column and its row, whatever it holds.
};

// What an element looked like, and what was around it.
struct Fingerprint {
    std::optional<Role> role; // None for what only pixels showed.
    QString name;
    QString id;
    QList<LocatorKind> locators; // Together they matched only this element.
    bool inMenu = false;
    QStringList ancestors;  // Innermost first.
    QString row;            // The first text of its row.
    QString column;         // Of a cell: its header.
    QStringList above;      // Texts over it, nearest first.
    QStringList neighbours; // Nearest first.
    QStringList lookalikes; // Other elements with similar names, which a repair must never choose.
    int order = 0;          // Among its twins, from 1.
    int twins = 0;          // How many there were, itself included; 0 if it had none.
    QRect place;            // In its window, in pixels.
    int unit = 0;           // The usual height of that window's controls, which tells its scale.
    QString image;    // Its icon. Without the locator Image: what was drawn around the step's first point.
    QString host;     // Of the web page that it was in, if it was read from the browser's window,
    QString site;     // and that host with its port. Older guides have only the host.
    QString selector; // A CSS selector, which takes the place of the id in a page.
    QString frame;    // In a page: the site of its frame, if that is another.
    QJsonObject stored;
    // These two are set in a replay only.
    bool isByValue = false; // Its name or row is a value of this run, so nothing that resembles it will do.
    std::optional<Pattern> pattern; // It takes the place of the name.

    bool has(LocatorKind kind) const { return locators.contains(kind); }
    // `Button "Save"`
    QString label() const;
};

QString nameOf(LocatorKind kind);

} // namespace clawd
