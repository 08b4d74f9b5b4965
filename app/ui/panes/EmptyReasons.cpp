#include "app/ui/panes/EmptyReasons.h"

namespace clawd {

std::optional<EmptyReason> EmptyReasons::forWindow(const Inspection& inspection) {
    const Scene& scene = inspection.scene();
    if (scene.view.window.id != 0)
        return std::nullopt;
    if (!scene.problem)
        return EmptyReason{Glyph::Clock, tr("Reading…")};
    if (scene.problem->code == ErrorCode::NoConsent)
        return EmptyReason{Glyph::Lock, tr("Nothing is read without your consent"),
                           tr("Give it under File, Consent and checks.")};
    if (scene.problem->code == ErrorCode::NotFound)
        return EmptyReason{Glyph::Window, tr("No window to inspect"),
                           tr("Open any other application, and it appears here.")};
    return EmptyReason{Glyph::Warning, tr("The desktop cannot be read"), scene.problem->sentence()};
}

std::optional<EmptyReason> EmptyReasons::forTree(const Inspection& inspection) {
    const Scene& scene = inspection.scene();
    if (auto reason = forWindow(inspection))
        return reason;
    if (!scene.view.tree.nodes.isEmpty() && (!scene.view.noTree || scene.view.tree.nodes.size() > 1))
        return std::nullopt;
    if (scene.problem && scene.problem->code == ErrorCode::NotResponding)
        return EmptyReason{Glyph::Warning, tr("The application is not responding"),
                           tr("Its elements appear as soon as it answers.")};
    if (scene.problem)
        return EmptyReason{Glyph::Warning, tr("The tree cannot be read"), scene.problem->sentence()};
    if (!scene.readMs)
        return EmptyReason{Glyph::Clock, tr("Reading…")};
    return EmptyReason{
        Glyph::List, tr("This window has no accessibility tree"),
        (scene.view.noTree.value_or(Error()).hint + ' ' + tr("The Text tab shows what OCR reads.")).trimmed()};
}

std::optional<EmptyReason> EmptyReasons::forPicture(const Inspection& inspection) {
    const Picture& picture = inspection.picture();
    if (auto reason = forWindow(inspection))
        return reason;
    if (!picture.frame.image.isNull())
        return std::nullopt;
    if (!picture.problem)
        return EmptyReason{Glyph::Clock, tr("Reading…")};
    if (picture.problem->code == ErrorCode::Covered)
        return EmptyReason{Glyph::Window, tr("The window is minimized"), tr("Restore it, then press Refresh.")};
    if (picture.problem->code == ErrorCode::Disabled)
        return EmptyReason{Glyph::Window, tr("No picture was kept of this action"),
                           tr("Pictures are kept while this window is open, unless Settings turns them off.")};
    return EmptyReason{Glyph::Warning, tr("No picture could be taken"), picture.problem->sentence()};
}

std::optional<EmptyReason> EmptyReasons::forText(const Inspection& inspection) {
    const OcrResult& reading = inspection.reading();
    if (auto reason = forPicture(inspection))
        return reason;
    if (!reading.done)
        return EmptyReason{Glyph::Clock, tr("Reading…")};
    if (reading.problem)
        return EmptyReason{Glyph::Warning, tr("OCR is not working"), reading.problem->sentence()};
    if (reading.lines.isEmpty())
        return EmptyReason{Glyph::Search, tr("OCR found no text"),
                           tr("Check the OCR languages in Settings, then press Refresh.")};
    return std::nullopt;
}

} // namespace clawd
