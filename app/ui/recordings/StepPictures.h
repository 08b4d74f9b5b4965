#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace clawd {

class Viewport;

// A step's window before and after it, with its target marked. It is hidden without pictures.
class StepPictures : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepPictures)

public:
    // The two views are called `name` + "Before" and `name` + "After".
    explicit StepPictures(const QString& name);

    // Both are JPEG. `mark` is in fractions of the first.
    void setPictures(const QByteArray& before, const QByteArray& after, const QRectF& mark);

private:
    Viewport* m_before;
    Viewport* m_after;
    QRect m_mark;
};

} // namespace clawd
