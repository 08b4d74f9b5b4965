#include "app/ui/panes/ReplyView.h"

#include "app/ui/panes/Viewport.h"

#include <QFontDatabase>
#include <QLocale>
#include <QPlainTextEdit>

namespace clawd {

ReplyView::ReplyView(const QString& name) : m_text(new QPlainTextEdit), m_image(new Viewport) {
    m_text->setObjectName(name);
    m_size->setObjectName(name + "Size");
    m_text->setAccessibleName(tr("Text of the reply"));
    m_image->setAccessibleName(tr("Image of the reply"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setTabChangesFocus(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setMinimumHeight(24);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() * 0.95);
    m_text->setFont(fixed);
    setFocusProxy(m_text);

    auto* page = new QWidget;
    QVBoxLayout* parts = makeColumn(page);
    parts->addWidget(m_text, 1);
    parts->addWidget(m_image, 5);
    m_content = new ContentOrReason(page);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_content, 1);
    column->addLayout(makeRow({m_size}, {8, 4, 8, 4}));
}

void ReplyView::showReply(const ToolReply& reply, const QString& remark) {
    const QString text = reply.fullText();
    const QImage image = QImage::fromData(reply.jpeg);
    m_text->setPlainText(text);
    m_image->setImage(image);
    m_image->setVisible(!image.isNull());
    m_content->explain({});

    const auto bytes = [](qint64 count) {
        return QLocale().formattedDataSize(count, 1, QLocale::DataSizeSIFormat);
    };
    QStringList facts{remark, reply.failure ? tr("Error: %1").arg(wireName(*reply.failure)) : QString(),
                      tr("Characters: %1").arg(text.size())};
    if (!image.isNull())
        facts << tr("JPEG: %1 × %2, %3").arg(image.width()).arg(image.height()).arg(bytes(reply.jpeg.size()));
    facts.removeAll(QString());
    m_size->setText(facts.join("  ·  "));
    m_size->setTone(reply.failure ? Tone::Bad : Tone::Quiet);
}

void ReplyView::explain(const EmptyReason& reason) {
    m_text->clear();
    m_image->setImage({});
    m_size->clear();
    m_content->explain(reason);
}

} // namespace clawd
