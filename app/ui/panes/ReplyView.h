#pragma once

#include "app/ui/kit/Notices.h"
#include "core/runtime/Tool.h"

#include <QCoreApplication>

class QPlainTextEdit;

namespace clawd {

class Viewport;

// A tool's reply exactly as a caller gets it, with its size.
class ReplyView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReplyView)

public:
    explicit ReplyView(const QString& name);

    // `remark` goes before the size.
    void showReply(const ToolReply& reply, const QString& remark = {});
    void explain(const EmptyReason& reason);

private:
    QPlainTextEdit* m_text;
    Viewport* m_image;
    ContentOrReason* m_content = nullptr;
    Label* m_size = new Label({}, Tone::Quiet, Label::Fit::Elide);
};

} // namespace clawd
