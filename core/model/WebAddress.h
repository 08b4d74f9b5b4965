#pragma once

#include "core/base/Result.h"

#include <QUrl>

namespace clawd {

// An address as a person would type it: "example.com" and "localhost:3000" get their scheme. Only addresses
// of documents pass, so the result can be neither script nor a browser's option or settings page.
Result<QUrl> parseWebAddress(const QString& text);

// What a remembered rule names: "example.com", "localhost:3000", or for an address with no host "file:".
QString siteOf(const QString& url);

// Without its port; empty for a site such as "file:".
QString hostOfSite(const QString& site);

// An address, or a title made of one, with *** for each query value whose name says that it is a password.
// A form that is sent by GET puts them there.
QString withoutPasswords(const QString& text);

// On one line, of bounded length, and without a password.
QString shownAddress(const QString& url);

} // namespace clawd
