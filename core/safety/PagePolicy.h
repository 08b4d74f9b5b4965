#pragma once

#include "core/model/Page.h"
#include "core/safety/Policy.h"

// Puts what a page shows into the terms of the desktop's policy, so that both go by the same words. Pure.
namespace clawd {

// A page stands in as a window whose process is its site, and that is what rules and approvals then name.
Target pageAsTarget(const PageAim& aim);

// The page's own dialog, with `button` to be pressed.
PageAim aimAtDialog(const Tab& tab, const PageDialog& dialog, const QString& button);

Verdict judgeInPage(const Policy& policy, PageUse use, const PageAim& aim, const QString& text,
                    const QList<KeyBinding>& consequential = {});
Verdict judgeAddress(const Policy& policy, const QUrl& url);
// For a script that was not seen to be harmless.
Verdict judgeScript(bool besidePassword);

// Equal for two looks only if the same thing would be done to the same target.
QString fingerprintOf(const PageAim& aim);

} // namespace clawd
