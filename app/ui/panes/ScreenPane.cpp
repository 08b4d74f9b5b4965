#include "app/ui/panes/ScreenPane.h"

#include "app/ui/panes/EmptyReasons.h"

#include <QAction>
#include <QCheckBox>
#include <QPainter>
#include <QToolButton>

namespace clawd {
namespace {

// These lie on another application's pixels, so they do not follow our theme.
constexpr QRgb elementInk = 0x2f7bff;
constexpr QRgb textInk = 0x14a44d;
constexpr QRgb missingInk = 0xf08c00;
constexpr QRgb clickInk = 0xe5393f;
constexpr QRgb selectionInk = 0xd926a9;

QColor faded(QRgb ink, int alpha) {
    return {qRed(ink), qGreen(ink), qBlue(ink), alpha};
}

size_t lookOf(const View& view) {
    size_t hash = 0;
    for (const Node& node : view.tree.nodes)
        hash = qHashMulti(hash, node.name, node.value.value_or(QString()), node.is(State::Checked),
                          node.visible.toQRect().translated(-view.window.bounds.x, -view.window.bounds.y));
    return hash;
}

} // namespace

ScreenPane::ScreenPane(Session& session)
    : m_session(session),
      m_elements(makeSwitch("elementLayer", tr("Elements"), tr("Outline the tree's elements in blue"), true)),
      m_text(makeSwitch("textLayer", tr("OCR"), tr("Mark text in green, and in orange if the tree lacks it"),
                        false)),
      m_clicks(makeSwitch("clickLayer", tr("Clicks"), tr("Show the latest clicks that tools made"), true)),
      m_live(makeSwitch("live", tr("Live"), tr("Keep taking pictures while this pane is visible"),
                        session.uiServices.isWatched)) {
    m_viewport->setObjectName("screen");
    m_viewport->setAccessibleName(tr("Picture of the window"));
    m_readout->setObjectName("readout");
    setFocusProxy(m_viewport);
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* switches = makeRow({m_elements, m_text, m_clicks, nullptr, m_live}, {10, 7, 10, 7});
    switches->setSpacing(14);
    column->addLayout(switches);
    column->addWidget(m_content, 1);
    column->addLayout(makeFooter());

    Inspection& inspection = session.inspection;
    m_viewport->paintOver = [this](QPainter& painter) { paintLayers(painter); };
    m_viewport->clicked.add(this, [this](QPoint pixel) { m_session.inspection.selectAt(onDesktop(pixel)); });
    m_viewport->hovered.add(this, [this](std::optional<QPoint> pixel) {
        m_pointer = pixel ? std::optional(onDesktop(*pixel)) : std::nullopt;
        showReadout();
        m_viewport->update();
    });
    connect(m_live, &QCheckBox::toggled, this, [this] { updateCapture(); });
    inspection.pictureChanged.add(this, [this] { showPicture(); });
    inspection.sceneChanged.add(this, [this] { noteScene(); });
    for (Notifier<>* change : {&inspection.readingChanged, &session.activityChanged})
        change->add(this, [this] { m_viewport->update(); });
    inspection.selectionChanged.add(this, [this] {
        const ScreenPoint origin = m_session.inspection.picture().frame.origin;
        m_viewport->reveal(m_session.inspection.selectedBounds().toQRect().translated(-origin.x, -origin.y));
        m_viewport->update();
    });
    session.inspector.modeChanged.add(this, [this] { updateCapture(); });
    showPicture();
}

QCheckBox* ScreenPane::makeSwitch(const QString& name, const QString& text, const QString& tip, bool on) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setChecked(on);
    connect(box, &QCheckBox::toggled, m_viewport, qOverload<>(&QWidget::update));
    return box;
}

QLayout* ScreenPane::makeFooter() {
    const auto button = [this](Glyph glyph, const QString& text, const std::function<void()>& pressed) {
        auto* action = new QAction(iconOf(glyph), text, this);
        connect(action, &QAction::triggered, this, pressed);
        QToolButton* made = makeToolButton(action, Qt::ToolButtonIconOnly);
        made->setIconSize({16, 16});
        made->setFixedSize(24, 22);
        return made;
    };
    auto* zoom = new Label({}, Tone::Quiet);
    m_viewport->zoomed.add(this,
                           [this, zoom] { zoom->setText(tr("%1%").arg(qRound(m_viewport->zoom() * 100))); });
    QHBoxLayout* row =
        makeRow({m_readout, zoom, button(Glyph::ZoomOut, tr("Zoom out"), [this] { m_viewport->zoomBy(0.8); }),
                 button(Glyph::ZoomIn, tr("Zoom in"), [this] { m_viewport->zoomBy(1.25); }),
                 button(Glyph::Fit, tr("Fit"), [this] { m_viewport->fit(); })},
                {8, 0, 6, 0});
    row->setSpacing(4);
    return row;
}

// Minimizing the window also sends these.
void ScreenPane::showEvent(QShowEvent* /*event*/) {
    m_onScreen = true;
    updateCapture();
}

void ScreenPane::hideEvent(QHideEvent* /*event*/) {
    m_onScreen = false;
    updateCapture();
}

void ScreenPane::updateCapture() {
    m_live->setEnabled(m_session.inspector.mode() == Inspector::Mode::Present);
    m_session.inspector.setLivePixels(m_onScreen && m_live->isChecked());
    showReadout();
}

void ScreenPane::showPicture() {
    m_viewport->setImage(m_session.inspection.picture().frame.image);
    m_content->explain(EmptyReasons::forPicture(m_session.inspection));
    showReadout();
}

// The tree is live and the picture is not, so the person is told when they no longer match.
void ScreenPane::noteScene() {
    const Scene& scene = m_session.inspection.scene();
    const size_t look = lookOf(scene.view);
    const size_t before = std::exchange(m_treeHash, look);
    if (before != 0 && before != look)
        m_treeChanged = QDateTime::currentDateTime().addMSecs(-scene.readMs.value_or(0));
    showReadout();
    m_viewport->update();
}

void ScreenPane::showReadout() {
    const Picture& picture = m_session.inspection.picture();
    m_readout->setTone(Tone::Quiet);
    const QString size = QString("%1 × %2").arg(picture.frame.image.width()).arg(picture.frame.image.height());
    if (picture.frame.image.isNull()) {
        m_readout->clear();
    } else if (m_pointer) {
        const ImagePoint image = m_session.inspection.scene().layout.toImage(*m_pointer);
        m_readout->setText(tr("image %1, %2 = screen %3, %4")
                               .arg(qRound(image.x))
                               .arg(qRound(image.y))
                               .arg(m_pointer->x)
                               .arg(m_pointer->y));
    } else if (m_live->isChecked() && m_live->isEnabled()) {
        m_readout->setText(tr("%1, live").arg(size));
    } else if (picture.taken.isValid() && m_treeChanged > picture.taken) {
        m_readout->setText(tr("The window has changed. F5 takes a new picture."));
        m_readout->setTone(Tone::Warning);
    } else {
        m_readout->setText(picture.taken.isValid()
                               ? tr("%1, taken at %2").arg(size, picture.taken.toString("HH:mm:ss"))
                               : size);
    }
}

ScreenPoint ScreenPane::onDesktop(QPoint pixel) const {
    const ScreenPoint origin = m_session.inspection.picture().frame.origin;
    return {origin.x + pixel.x(), origin.y + pixel.y()};
}

QRectF ScreenPane::placeOf(const ScreenRect& bounds) const {
    const ScreenPoint origin = m_session.inspection.picture().frame.origin;
    return m_viewport->toWidget(bounds.toQRect().translated(-origin.x, -origin.y));
}

void ScreenPane::paintLayers(QPainter& painter) const {
    const Inspection& inspection = m_session.inspection;
    const View& view = inspection.scene().view;
    const auto box = [&](const ScreenRect& bounds, const QColor& line, qreal width, const QColor& fill) {
        if (bounds.isEmpty())
            return;
        painter.setPen(QPen(line, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
        painter.drawRect(placeOf(bounds));
    };
    const auto isUnderMenu = [&](const Node& node) {
        return node.window == view.window.id && std::ranges::any_of(view.popups, [&](const Window& popup) {
                   return popup.bounds.contains(node.visible.centre());
               });
    };
    if (m_elements->isChecked())
        for (const Node& node : view.tree.nodes)
            if ((isInteractive(node.role) || (!node.name.isEmpty() && node.parent >= 0)) && !isUnderMenu(node))
                box(node.visible, faded(elementInk, isInteractive(node.role) ? 200 : 90), 1, {});
    if (m_text->isChecked())
        for (const OcrLine& line : inspection.reading().lines) {
            const QRgb ink = line.onlyInPixels ? missingInk : textInk;
            box(line.bounds.grown(2), faded(ink, 220), 1, faded(ink, 45));
        }
    if (const Node* under = m_pointer ? inspection.nodeAt(*m_pointer) : nullptr; under && under->parent >= 0)
        box(under->visible, faded(elementInk, 255), 1, faded(elementInk, 30));
    box(inspection.selectedBounds().grown(inspection.selectedNode() || !inspection.selectedLine() ? 0 : 2),
        faded(selectionInk, 255), 2, faded(selectionInk, 36));
    if (m_clicks->isChecked())
        paintClicks(painter);
}

// Older clicks are fainter.
void ScreenPane::paintClicks(QPainter& painter) const {
    const Scene& scene = m_session.inspection.scene();
    const Window& window = scene.view.window;
    QList<QPoint> clicks = m_session.activity.recentClicks(window.id);
    if (m_session.inspector.mode() == Inspector::Mode::Past) {
        clicks.clear();
        if (scene.click)
            clicks << QPoint(scene.click->x - window.bounds.x, scene.click->y - window.bounds.y);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < clicks.size(); ++index) {
        const QPointF centre =
            placeOf({window.bounds.x + clicks[index].x(), window.bounds.y + clicks[index].y(), 1, 1}).center();
        painter.setOpacity(1 - 0.1 * qreal(clicks.size() - 1 - index));
        painter.setPen(QPen(QColor(clickInk), 1.5));
        painter.setBrush(faded(clickInk, 50));
        painter.drawEllipse(centre, 8, 8);
        painter.setBrush(QColor(clickInk));
        painter.drawEllipse(centre, 1.5, 1.5);
    }
}

} // namespace clawd
