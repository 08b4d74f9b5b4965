#pragma once

#include "app/inspect/Notifier.h"
#include "core/locate/Observer.h"

#include <QDateTime>

namespace clawd {

// A window's tree, as the panes show it.
struct Scene {
    View view;
    ScreenLayout layout{{ScreenRect{0, 0, 1, 1}}};
    std::optional<Error> problem;     // Why there is no window, or why its tree is old.
    bool isFront = true;              // Tools look here first when given its process.
    QList<ScreenRect> covers;         // Other windows that lie over it.
    std::optional<ScreenPoint> click; // Where a past action clicked.
    std::optional<qint64> readMs;     // Empty until the tree was read.
};

struct Picture {
    Frame frame;
    QDateTime taken;
    std::optional<ScreenRect> window; // The window's bounds when it was taken.
    std::optional<Error> problem;
};

struct OcrLine {
    TextLine words;
    QString text;
    ScreenRect bounds;
    double confidence = 0;
    bool onlyInPixels = false; // The tree does not have it.

    bool isMissingFrom(const Snapshot& tree) const;
    void shift(int right, int down);
    bool operator==(const OcrLine& other) const {
        return text == other.text && bounds == other.bounds && onlyInPixels == other.onlyInPixels;
    }
};

struct OcrResult {
    QList<OcrLine> lines;
    bool done = false;
    std::optional<Error> problem;
};

// The inspected window, live or from a past action, and the one selection that all panes share. GUI thread
// only.
class Inspection {
public:
    const Scene& scene() const { return m_scene; }
    const Picture& picture() const { return m_picture; }
    const OcrResult& reading() const { return m_reading; }

    // Switches to another window or moment, and clears the picture, the text and the selection.
    void restart(Scene scene);
    void setScene(Scene scene);
    void setPicture(Picture picture);
    void setReading(OcrResult reading);

    const Node* selectedNode() const;
    const OcrLine* selectedLine() const { return m_line < 0 ? nullptr : &m_reading.lines[m_line]; }
    int selectedLineIndex() const { return m_line; }
    ScreenRect selectedBounds() const;

    // Selecting an element also selects its OCR line, and the other way round.
    void selectNode(const QString& handle);
    void selectLine(int index);
    void selectAt(ScreenPoint point);

    // The element that a person means by pointing there: a menu's rather than one under the menu, and a button
    // rather than its caption.
    const Node* nodeAt(ScreenPoint point) const;

    Notifier<> sceneChanged;
    Notifier<> pictureChanged;
    Notifier<> readingChanged;
    Notifier<> selectionChanged;

private:
    int lineWithin(const Node* node) const;
    void select(const QString& handle, int line);
    void shiftPixels(int right, int down);
    void findMissingText();

    Scene m_scene;
    Picture m_picture;
    OcrResult m_reading;
    QString m_handle;
    int m_line = -1;
};

} // namespace clawd
