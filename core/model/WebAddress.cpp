#include "core/model/WebAddress.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace clawd {
namespace {

QString withScheme(const QString& address) {
    static const QRegularExpression bareHost(R"(\A(\w[\w.-]*|\[[0-9a-fA-F:]+\])(:[0-9]+)?([/?#]|\z))",
                                             QRegularExpression::UseUnicodePropertiesOption);
    // These seldom have a certificate.
    static const QRegularExpression local(R"(\A([0-9.]+|\[.*\]|[^.]+|.*\.localhost)\z)");
    // "javascript:1" has the shape of a host and a port.
    if (const auto bare = bareHost.match(address);
        bare.hasMatch() && !address.startsWith("javascript:", Qt::CaseInsensitive))
        return (local.match(bare.captured(1)).hasMatch() ? "http://" : "https://") + address;
    return address.startsWith('/') ? "file://" + address : address;
}

} // namespace

Result<QUrl> parseWebAddress(const QString& text) {
    QUrl url(withScheme(text.trimmed()));
    const bool isWeb = (url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty();
    const bool isFile = url.isLocalFile() && url.host().isEmpty() && url.path().startsWith('/');
    if (url.isValid() && (isWeb || isFile || url.scheme() == "data" || url == QUrl("about:blank")))
        return url;
    return Error{ErrorCode::InvalidArgument,
                 QString("The argument \"url\" must be an http, https, file or data address, which %1 is not.")
                     .arg(quoted(text, 80)),
                 url.scheme() == "javascript" ? "cdp_evaluate runs scripts." : ""};
}

QString siteOf(const QString& url) {
    const QUrl parsed(url);
    if (parsed.scheme() == "blob")
        return siteOf(parsed.path());
    if (parsed.host().isEmpty())
        return url.section(':', 0, 0) + ':';
    // In its ASCII form, a look-alike host shows as what it is.
    return parsed.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded);
}

QString hostOfSite(const QString& site) {
    return site.endsWith(':') ? QString() : QUrl("//" + site).host(QUrl::FullyEncoded);
}

QString withoutPasswords(const QString& text) {
    static const QRegularExpression field(R"(([?&#])([^?&#=\s]{1,100})=([^&#]+))");
    static const QRegularExpression innerCapital(R"((?<=[a-z])(?=[A-Z]))");
    static const QRegularExpression secretName(
        R"(passw|passphrase|passcode|pwd|kennwort|contrase|\b(pass|passe|pw|psw|pin|otp|secret|senha)[0-9]*\b)");
    static const QRegularExpression endOfPath(R"([?#]|\z)");
    const qsizetype query = text.indexOf(endOfPath);
    QString shown;
    qsizetype done = 0;
    for (auto fields = field.globalMatch(text, query); fields.hasNext();) {
        const auto one = fields.next();
        const QString name = QUrl::fromPercentEncoding(one.captured(2).toUtf8()).replace(innerCapital, " ");
        if (wordsOf(name).join(' ').contains(secretName)) {
            shown += text.mid(done, one.capturedStart(3) - done) + "***";
            done = one.capturedEnd(3);
        }
    }
    return shown + text.mid(done);
}

QString shownAddress(const QString& url) {
    constexpr qsizetype longest = 500;
    const QUrl parsed(url);
    QString plain =
        parsed.password().isEmpty() ? url : parsed.toString(QUrl::RemovePassword | QUrl::FullyEncoded);
    // A data address is the page itself.
    if (parsed.scheme() != "data")
        plain = withoutPasswords(plain);
    return oneLine(plain.size() > longest ? leftWhole(plain, longest - 1) + u'…' : plain);
}

} // namespace clawd
