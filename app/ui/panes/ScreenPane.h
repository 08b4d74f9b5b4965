#pragma once

#include "app/inspect/Session.h"
#include "app/ui/kit/Notices.h"
#include "app/ui/panes/Viewport.h"

class QCheckBox;

namespace clawd {

// The picture of the window, with what the tree and OCR found drawn over it. A click only selects.
class ScreenPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ScreenPane)

public:
    explicit ScreenPane(Session& session);

    // Where a part of the desktop is drawn in the viewport.
    QRectF placeOf(const ScreenRect& bounds) const;

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QCheckBox* makeSwitch(const QString& name, const QString& text, const QString& tip, bool on);
    QLayout* makeFooter();
    void showPicture();
    void noteScene();
    void showReadout();
    void updateCapture();
    void paintLayers(QPainter& painter) const;
    void paintClicks(QPainter& painter) const;
    ScreenPoint onDesktop(QPoint pixel) const;

    Session& m_session;
    Viewport* m_viewport = new Viewport;
    ContentOrReason* m_content = new ContentOrReason(m_viewport);
    QCheckBox* m_elements;
    QCheckBox* m_text;
    QCheckBox* m_clicks;
    QCheckBox* m_live;
    Label* m_readout = new Label({}, Tone::Quiet, Label::Fit::Elide);
    std::optional<ScreenPoint> m_pointer;
    bool m_onScreen = false;
    size_t m_treeHash = 0; // A hash of what the tree says is drawn.
    QDateTime m_treeChanged;
};

} // namespace clawd
