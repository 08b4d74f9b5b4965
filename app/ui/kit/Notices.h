#pragma once

#include "app/ui/kit/Controls.h"

#include <QCoreApplication>
#include <QStackedWidget>

#include <functional>
#include <optional>

class QPushButton;

namespace clawd {

// Why a pane is empty, and what to do about it.
struct EmptyReason {
    Glyph glyph;
    QString cause;
    QString fix;
};

// A pane's content, or in its place the reason that there is none.
class ContentOrReason : public QStackedWidget {
public:
    explicit ContentOrReason(QWidget* content);
    void explain(const std::optional<EmptyReason>& reason);

private:
    IconView* m_icon = new IconView({}, 32);
    Label* m_cause = new Label({}, Tone::Plain, Label::Fit::Wrap);
    Label* m_fix = new Label({}, Tone::Quiet, Label::Fit::Wrap);
};

// A tinted strip for a state that the person should not overlook, with the way out of it.
class Banner : public QWidget {
public:
    Banner(Glyph glyph, Tone tone);

    // Empty text hides it.
    void say(const QString& text);
    QPushButton* addButton(const QString& text, const std::function<void()>& pressed);

protected:
    void setLook(Glyph glyph, Tone tone);

private:
    void paintEvent(QPaintEvent* event) override;

    Tone m_tone;
    IconView* m_icon = new IconView({}, 18);
    Label* m_text = new Label({}, Tone::Plain, Label::Fit::Wrap);
};

// How something has turned out, until the person dismisses it. Core's words in it are translated.
class Message : public Banner {
    Q_DECLARE_TR_FUNCTIONS(Message)

public:
    Message();
    void say(Tone tone, const QString& text);
};

} // namespace clawd
