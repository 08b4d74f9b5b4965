#pragma once

#include <QJsonArray>
#include <QString>

namespace clawd {

// The folder in which the pictures of steps are kept, each once, under the hash of its content.
struct PictureFolder {
    QString folder;           // Empty if none are wanted.
    bool staysInline = false; // They stay in the steps, for a report that is written on another machine.

    // The steps with the file's name in place of each picture, or without pictures. One that cannot be written
    // is left out, since it must not cost a row its entry.
    QJsonArray keep(const QJsonArray& steps, bool areWanted) const;
};

} // namespace clawd
