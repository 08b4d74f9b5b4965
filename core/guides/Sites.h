#pragma once

#include "core/guides/GuideStore.h"

// Guides for web sites. A site is as `siteOf` gives it.
namespace clawd {

// The guide whose key or `domainHints` name the site, its host or a domain above it. The closest wins.
std::optional<GuideFile> guideForSite(const GuideStore& store, const QString& site);

// What stands for an application's name: the host, or "browser" for a page that has none.
QString appOfSite(const QString& site);

// As GuideStore::save. If `app` is the host of one of the recording's pages, it goes into that site's guide.
Result<SaveOutcome> saveUnderAppOrSite(const GuideStore& store, const QString& app, const Recording& recording);

} // namespace clawd
