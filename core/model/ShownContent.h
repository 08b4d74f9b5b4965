#pragma once

#include <QStringList>

namespace clawd {

// What a window or a tab shows at one moment, in the terms that both share.
struct ShownContent {
    struct Dialog {
        QString id;
        QString title;
        QString text; // Empty unless it is a question or a notice, rather than a form.
        bool isByOcr = false;

        bool operator==(const Dialog&) const = default;
    };

    QString view; // Tells the window or tab from others; empty if it could not be read.
    QString title;
    QStringList texts;      // What the application says: no control's label, and nothing that can be edited.
    QStringList messages;   // Those texts that are not in a list, a table or a status bar.
    QStringList values;     // What fields and cells hold.
    QList<Dialog> dialogs;  // Of the same application.
    QStringList items;      // What lists and tables hold.
    QStringList disabled;   // The labels of commands that are.
    QStringList labels;     // Of controls, and what tooltips say. An error may be shown there too.
    bool hasEnded = false;  // The application has no window any more.
    bool isWaiting = false; // It does not respond, or a request by which a page stores has no answer yet.

    bool operator==(const ShownContent&) const = default;
};

} // namespace clawd
