#include "app/ui/kit/Notices.h"

#include "app/ui/kit/Theme.h"
#include "core/base/Translation.h"

#include <QPainter>
#include <QPushButton>

namespace clawd {

ContentOrReason::ContentOrReason(QWidget* content) {
    auto* reason = new QWidget;
    reason->setBackgroundRole(QPalette::Base);
    reason->setAutoFillBackground(true);
    // A long reason must not widen its pane.
    reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(reason);
    column->setContentsMargins(24, 4, 24, 4);
    column->addStretch();
    column->addWidget(m_icon, 0, Qt::AlignHCenter);
    m_cause->makeHeading();
    for (Label* label : {m_cause, m_fix}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
    column->addStretch();
    addWidget(content);
    addWidget(reason);
}

void ContentOrReason::explain(const std::optional<EmptyReason>& reason) {
    setCurrentIndex(reason ? 1 : 0);
    if (!reason)
        return;
    m_icon->setIcon(iconOf(reason->glyph, reason->glyph == Glyph::Warning ? Tone::Warning : Tone::Quiet));
    m_cause->setText(reason->cause);
    m_fix->setText(translated(reason->fix));
}

Banner::Banner(Glyph glyph, Tone tone) : m_tone(tone) {
    QHBoxLayout* row = makeRow({m_icon}, {10, 5, 8, 5});
    row->addWidget(m_text, 1);
    setLayout(row);
    setLook(glyph, tone);
    hide();
}

void Banner::setLook(Glyph glyph, Tone tone) {
    m_tone = tone;
    m_icon->setIcon(iconOf(glyph, tone));
    update();
}

void Banner::say(const QString& text) {
    m_text->setText(text);
    setVisible(!text.isEmpty());
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& pressed) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, pressed);
    layout()->addWidget(button);
    return button;
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QColor tint = colourOf(m_tone);
    tint.setAlpha(36);
    QPainter(this).fillRect(rect(), tint);
}

Message::Message() : Banner(Glyph::Good, Tone::Good) {
    addButton(tr("Dismiss"), [this] { Banner::say({}); });
}

void Message::say(Tone tone, const QString& text) {
    setLook(tone == Tone::Good ? Glyph::Good : Glyph::Warning, tone);
    Banner::say(translated(text));
}

} // namespace clawd
