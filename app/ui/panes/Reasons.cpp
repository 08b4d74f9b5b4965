#include "app/ui/panes/Reasons.h"

namespace clawd {

std::optional<Emptiness> Reasons::forWindow(const Inspection& inspection) {
    const Scene& scene = inspection.scene();
    if (scene.view.window.id != 0)
        return std::nullopt;
    if (!scene.problem)
        return Emptiness{Glyph::Clock, tr("Reading…")};
    if (scene.problem->code == ErrorCode::NoConsent)
        return Emptiness{Glyph::Lock, tr("Nothing is read without your consent"),
                         tr("Give it under File, Consent and checks.")};
    if (scene.problem->code == ErrorCode::NotFound)
        return Emptiness{Glyph::Window, tr("No window to inspect"),
                         tr("Open any other application, and it appears here.")};
    return Emptiness{Glyph::Warning, tr("The desktop cannot be read"), scene.problem->sentence()};
}

std::optional<Emptiness> Reasons::forTree(const Inspection& inspection) {
    const Scene& scene = inspection.scene();
    if (auto reason = forWindow(inspection))
        return reason;
    if (!scene.view.tree.nodes.isEmpty() && (!scene.view.noTree || scene.view.tree.nodes.size() > 1))
        return std::nullopt;
    if (scene.problem && scene.problem->code == ErrorCode::NotResponding)
        return Emptiness{Glyph::Warning, tr("The application is not responding"),
                         tr("Its elements appear as soon as it answers.")};
    if (scene.problem)
        return Emptiness{Glyph::Warning, tr("The tree cannot be read"), scene.problem->sentence()};
    if (!scene.readMs)
        return Emptiness{Glyph::Clock, tr("Reading…")};
    return Emptiness{Glyph::List, tr("This window has no accessibility tree"),
                     tr("Chromium, Electron and Qt applications get one when the open_app tool starts them. "
                        "The Text tab shows what OCR reads.")};
}

std::optional<Emptiness> Reasons::forPicture(const Inspection& inspection) {
    const Picture& picture = inspection.picture();
    if (auto reason = forWindow(inspection))
        return reason;
    if (!picture.frame.image.isNull())
        return std::nullopt;
    if (!picture.problem)
        return Emptiness{Glyph::Clock, tr("Reading…")};
    if (picture.problem->code == ErrorCode::Covered)
        return Emptiness{Glyph::Window, tr("The window is minimized"), tr("Restore it, then press Refresh.")};
    if (picture.problem->code == ErrorCode::Disabled)
        return Emptiness{Glyph::Window, tr("No picture was kept of this action"),
                         tr("Pictures are kept while this window is open, unless Settings turns them off.")};
    return Emptiness{Glyph::Warning, tr("No picture could be taken"), picture.problem->sentence()};
}

std::optional<Emptiness> Reasons::forText(const Inspection& inspection) {
    const Reading& reading = inspection.reading();
    if (auto reason = forPicture(inspection))
        return reason;
    if (!reading.done)
        return Emptiness{Glyph::Clock, tr("Reading…")};
    if (reading.problem)
        return Emptiness{Glyph::Warning, tr("OCR is not working"), reading.problem->sentence()};
    if (reading.lines.isEmpty())
        return Emptiness{Glyph::Search, tr("OCR found no text"),
                         tr("Check the OCR languages in Settings, then press Refresh.")};
    return std::nullopt;
}

} // namespace clawd
