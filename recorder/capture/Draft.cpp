#include "recorder/capture/Draft.h"

#include "core/base/Text.h"
#include "recorder/identity/Vicinity.h"

namespace clawd {
namespace {

// Applications echo what is typed in titles and labels.
class Censor {
public:
    explicit Censor(const QStringList& secrets)
        : m_secrets(secrets.join('\n').split('\n', Qt::SkipEmptyParts)) {}

    bool tells(const QString& text) const {
        // A form may put one into an address.
        const QString decoded =
            QString::fromUtf8(QByteArray::fromPercentEncoding(text.toUtf8().replace('+', ' ')));
        // A short one is found in other words by chance.
        return std::ranges::any_of(m_secrets, [&](const QString& secret) {
            return secret.size() >= 5 ? text.contains(secret.trimmed(), Qt::CaseInsensitive) ||
                                            decoded.contains(secret.trimmed(), Qt::CaseInsensitive)
                                      : secret.size() > 1 && text.split(' ').contains(secret.trimmed());
        });
    }

    void clean(QStringList& texts) const {
        texts.removeIf([this](const QString& text) { return tells(text); });
    }

    // False if the target itself is known only by a secret.
    bool clean(Fingerprint& print) const {
        for (QStringList* texts : {&print.ancestors, &print.above, &print.neighbours, &print.lookalikes})
            clean(*texts);
        if (tells(print.row))
            print.row.clear();
        // A field may happen to bear the word that someone chose for a password.
        return !tells(print.name) || (print.role && (print.role == Role::Edit || print.role == Role::Menu));
    }

private:
    QStringList m_secrets;
};

} // namespace

Result<Recording> Draft::sealed(const QString& name, const QStringList& plain) const {
    for (const QString& parameter : plain)
        if (!unsure.contains(parameter))
            return Error{ErrorCode::InvalidArgument,
                         QString("%1 is not a text that could be marked plain.").arg(quoted(parameter))};
    Recording safe = recording;
    safe.name = name.simplified();
    safe.parameters.removeIf([&](const Parameter& parameter) { return !safe.uses(parameter); });
    QStringList secrets = passwords;
    for (Parameter& parameter : safe.parameters) {
        parameter.secret &= !plain.contains(parameter.name);
        if (parameter.secret)
            secrets << std::exchange(parameter.fallback, {});
    }
    const Censor censor(secrets);
    for (RecordedWindow& window : safe.windows)
        if (censor.tells(window.title))
            window.title.clear();
    for (Step& step : safe.steps) {
        if (std::ranges::any_of(step.expect.texts, [&](const QString& text) { return censor.tells(text); }))
            step.expect = {};
        if ((step.target && !censor.clean(*step.target)) ||
            (step.dropTarget && !censor.clean(*step.dropTarget)) ||
            ((step.action == Action::Select || safe.isInPage(step)) && censor.tells(step.text)))
            step = {.window = step.window, .text = "This step's target showed a secret, so it was not kept."};
    }
    const QStringList used = safe.imagesInUse();
    safe.images.removeIf(
        [&](QMap<QString, QByteArray>::iterator image) { return !used.contains(image.key()); });
    return safe;
}

} // namespace clawd
