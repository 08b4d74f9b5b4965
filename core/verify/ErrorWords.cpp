#include "core/verify/ErrorWords.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// Each entry is a pattern for whole words, in which a star stands for any ending.
QRegularExpression anyOfWords(const QStringList& lists) {
    const QString choices = lists.join('|').replace('*', R"(\w*)");
    return QRegularExpression(QString(R"((?<![\w./-])(%1)(?!\w|\.\w))").arg(choices),
                              QRegularExpression::UseUnicodePropertiesOption);
}

// English, German, French, Spanish and Portuguese, Italian, Dutch, Polish, Swedish, Russian.
const QStringList errorWords{
    "errors?|fail(s|ed|ure|ures)?|invalid|incorrect|wrong|illegal|denied|refused|rejected|declined|forbidden|"
    "aborted|rolled back|unable|unavailable|unsuccessful|unauthori[sz]ed|insufficient|exception|expired|timed "
    "out|exceed*|"
    "cannot|can't|can not|could not|couldn't|won't be|sorry|oops|try again|"
    "(nothing|not|\\w+n't) (\\w+ "
    "){0,2}(saved|sent|stored|created|added|changed|updated|submitted|booked|posted|completed?|"
    "imported|exported|uploaded|processed|written|applied|accepted|allowed|permitted|possible|valid|found|"
    "exist|match|available|supported)|no such|"
    "is (required|missing|mandatory|locked|full|read-only)|already (exists?|taken|in use|used|registered)|"
    "division by zero|must (be|not|have|contain)|too (long|short|large|big|small|many|few)|out of "
    "(range|stock|memory|space)",
    "\\w{0,12}fehler[ns]?|fehlerhaft*|fehlgeschlagen*|fehlt|ungültig*|unzulässig*|falsch*|abgelehnt|verweigert|"
    "abgebrochen|gesperrt|gescheitert|leider|überschritten|abgelaufen|pflichtfeld|ist erforderlich|"
    "(kann|konnte|können|konnten|darf) (\\w+ ){0,4}nicht|nichts? (\\w+ "
    ")?(gespeichert|gesendet|angelegt|erstellt|"
    "übernommen|möglich|erlaubt|zulässig|gefunden|verfügbar|erreichbar)|existiert bereits|"
    "bereits (vorhanden|vergeben)",
    "erreurs?|échec|échoué*|invalides?|impossible|refusé*|rejeté*|existe déjà|est obligatoire|n'a pas (pu|été)",
    "errores|erros?|fallo|falló|fallid[oa]s?|falh(a|ou)|inválid[oa]s?|no válid[oa]s?|denegad[oa]|rechazad[oa]",
    "recusad[oa]|no se (puede|pudo|ha podido)|não (foi|é) possível|ya existe|já existe|es obligatori[oa]",
    "error[ei]|fallit[oa]|non valid[oa]|impossibile|rifiutat[oa]|non riuscit[oa]",
    "fout|fouten|mislukt|ongeldig*|geweigerd",
    "błąd|błęd*|nieprawidłow*|nie udało|nie można",
    "misslyckades|ogiltig*",
    "ошибк*|ошибок|не удалось|невозможно|неверн*|недопустим*|отказано|отклонен*"};

// These hold an error word, and report none.
const QStringList harmlessPhrases{
    "(no|0|zero|without|keine?|ohne|aucune?|sans|sin|sem|senza|nessun|geen|без) (any )?"
    "(errors?|fail*|invalid|rejected|fehler|fehlgeschlagen|abgelehnt|erreurs?|errores|erros?|error[ei]|fouten|"
    "ошибок)",
    "(errors?|failed|failures|invalid|rejected|fehler|fehlgeschlagen|erreurs?|errores) ?[:=] ?0",
    "(cannot|can't|can not) be (undone|reversed|changed later)|(kann|können) (\\w+ ){0,4}nicht rückgängig"};

} // namespace

bool reportsError(const QString& message) {
    static const QRegularExpression error = anyOfWords(errorWords);
    static const QRegularExpression harmless = anyOfWords(harmlessPhrases);
    // Chinese, Japanese and Korean have no spaces to mark a word's ends.
    static const QRegularExpression errorWithoutSpaces(
        "错误|錯誤|失败|失敗|无法|無法|无效|無效|拒绝|エラー|できません|無効です|오류|실패");
    const QString text = message.simplified().toLower().replace(u'’', '\'').remove(harmless);
    return text.contains(error) || text.contains(errorWithoutSpaces);
}

bool isNegatedIn(const QString& text, const QString& words) {
    // In "Order no 17", it means a number.
    const QString negation =
        R"(no(?! \S*\d)|not|never|nothing|cannot|\w+n['’]t|nichts?|kein\w*|pas|non|não|niet|не)";
    const QRegularExpression denial(
        QString(R"(\b(%1) (\w+ ){0,2}%2\b)").arg(negation, wordsOf(words).join(R"(\W+)")),
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    return !wordsOf(words).isEmpty() && text.simplified().contains(denial);
}

} // namespace clawd
