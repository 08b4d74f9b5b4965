#include "app/ui/recordings/StepPictures.h"

#include "app/ui/kit/Controls.h"
#include "app/ui/kit/Theme.h"
#include "app/ui/panes/Viewport.h"

#include <QPainter>

namespace clawd {

StepPictures::StepPictures(const QString& name) : m_before(new Viewport), m_after(new Viewport) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 4, 10, 8);
    grid->setVerticalSpacing(2);
    grid->setRowStretch(1, 1);
    m_before->setObjectName(name + "Before");
    m_before->setAccessibleName(tr("Before"));
    m_after->setObjectName(name + "After");
    m_after->setAccessibleName(tr("After"));
    int column = 0;
    for (Viewport* view : {m_before, m_after}) {
        view->setMinimumSize(80, 120);
        grid->addWidget(new Label(view->accessibleName(), Tone::Quiet), 0, column);
        grid->addWidget(view, 1, column++);
    }
    m_before->paintOver = [this](QPainter& painter) {
        painter.setPen(QPen(colourOf(Tone::Bad), 2));
        painter.setBrush(Qt::NoBrush);
        if (!m_mark.isEmpty())
            painter.drawRect(m_before->toWidget(m_mark).adjusted(-1, -1, 1, 1));
    };
    hide();
}

void StepPictures::setPictures(const QByteArray& before, const QByteArray& after, const QRectF& mark) {
    const QImage first = QImage::fromData(before, "JPEG");
    m_mark = QTransform::fromScale(first.width(), first.height()).mapRect(mark).toAlignedRect();
    m_before->setImage(first);
    m_after->setImage(QImage::fromData(after, "JPEG"));
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int column = 0; column < 2; ++column) {
        const bool has = !(column == 0 ? before : after).isEmpty();
        grid->setColumnStretch(column, int(has));
        for (int row = 0; row < 2; ++row)
            grid->itemAtPosition(row, column)->widget()->setVisible(has);
    }
    setVisible(!before.isEmpty() || !after.isEmpty());
}

} // namespace clawd
