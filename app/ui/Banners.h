#pragma once

#include "app/ui/Commands.h"
#include "app/ui/kit/Notices.h"

namespace clawd {

class Picker;

// The strips under the top bar, which say when the window or the host is not in its ordinary state.
class Banners : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Banners)

public:
    Banners(Session& session, const Commands& commands, Picker& picker);

    void reportProblem(const QString& text) { m_problem->say(text); }

private:
    void showState();

    Session& m_session;
    const Picker& m_picker;
    Banner* m_problem = new Banner(Glyph::Warning, Tone::Bad);
    Banner* m_consent = new Banner(Glyph::Lock, Tone::Warning);
    Banner* m_paused = new Banner(Glyph::Stop, Tone::Bad);
    Banner* m_picking = new Banner(Glyph::Pick, Tone::Accent);
    Banner* m_frozen = new Banner(Glyph::Freeze, Tone::Accent);
    Banner* m_past = new Banner(Glyph::Clock, Tone::Accent);
    QPushButton* m_before = nullptr;
    QPushButton* m_after = nullptr;
};

} // namespace clawd
