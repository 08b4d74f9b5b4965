#include "core/safety/RiskWords.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// English, German, French, Spanish, Portuguese, Italian, Dutch, Polish, Swedish, Turkish, Russian,
// Ukrainian, Chinese, Japanese and Korean.
const std::vector<std::pair<QString, QString>> builtIn{
    {"delete",
     "delete,remove,erase,wipe,purge,shred,destroy,uninstall,to trash,to the trash,empty trash,empty the trash,"
     "to bin,empty bin,to wastebasket,löschen,entfernen,in den papierkorb,papierkorb leeren,supprimer,effacer,"
     "à la corbeille,vider la corbeille,eliminar,borrar,suprimir,a la papelera,excluir,apagar,remover,elimina,"
     "eliminare,rimuovi,verwijderen,wissen,usuń,usunąć,ta bort,radera,sil,удалить,стереть,видалити,вилучити,"
     "删除,刪除,移除,削除,消去,삭제,제거"},
    {"send",
     "send,resend,publish,senden,absenden,versenden,abschicken,veröffentlichen,envoyer,publier,enviar,publicar,"
     "invia,inviare,pubblica,verzenden,versturen,wyślij,wysłać,skicka,gönder,отправить,опубликовать,надіслати,"
     "发送,發送,傳送,发布,送信,보내기,전송"},
    {"pay",
     "pay,buy,purchase,donate,place order,place your order,order now,confirm order,complete order,submit order,"
     "confirm payment,submit payment,make payment,make a payment,transfer money,transfer funds,bezahlen,"
     "jetzt zahlen,kaufen,bestellen,überweisen,payer,acheter,passer la commande,pagar,comprar,paga,pagare,"
     "acquista,compra ora,betalen,kopen,zapłać,kup,kupuję,betala,köp,öde,satın "
     "al,оплатить,купить,сплатити,купити,"
     "支付,付款,购买,購買,支払,購入,注文を確定,결제,구매"}};

// Other forms, as in "will be deleted". A star stands for any ending.
const QMap<QString, QString> inSentences{
    {"delete",
     "deleted,deletes,deleting,deletion,removed,removes,removing,erased,erases,erasing,wiped,purged,destroyed,"
     "uninstalled,gelöscht,entfernt,supprim*,effac*,elimin*,borrar*,borrad*,excluíd*,apagad*,verwijderd,usunię*"
     ","
     "raderas,silin*,удал*,видал*"},
    {"send", "sent,sends,sending,published,gesendet,versendet,envoyé*,enviad*,enviará*,inviat*,verzonden,"
             "wysłan*,отправ*"},
    {"pay", "paid,payment,charged,purchased,bezahlt,zahlung,paiement,pago,pagamento,betaling,płatność,оплат*"}};

bool isWrittenWithoutSpaces(const QString& phrase) {
    const QChar::Script script = phrase.front().script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana ||
           script == QChar::Script_Katakana || script == QChar::Script_Hangul || script == QChar::Script_Thai;
}

bool isOneOf(const QString& label, const QString& list) {
    // East Asian labels carry their mnemonic in brackets.
    static const QRegularExpression mnemonic(R"(\(_?&?[A-Za-z]\))");
    const QStringList words = wordsOf(QString(label).remove(mnemonic));
    return !words.isEmpty() && list.split(',').contains(words.first());
}

} // namespace

RiskWords::RiskWords(const QMap<QString, QStringList>& additions) {
    for (const auto& [risk, list] : builtIn) {
        QStringList phrases;
        for (const QString& phrase : list.split(',') + additions.value(risk))
            phrases << wordsOf(phrase).join(' ');
        phrases.removeAll(QString());
        m_phrases.emplace_back(risk, phrases);
    }
}

QString RiskWords::find(const QString& text, bool anyForm) const {
    const QString padded = ' ' + wordsOf(text).join(' ') + ' ';
    const auto occurs = [&](const QString& phrase) {
        if (isWrittenWithoutSpaces(phrase))
            return padded.contains(phrase);
        return padded.contains(' ' + (phrase.endsWith('*') ? phrase.chopped(1) : phrase + ' '));
    };
    for (const auto& [risk, phrases] : m_phrases)
        if (std::ranges::any_of(anyForm ? phrases + inSentences[risk].split(',') : phrases, occurs))
            return risk;
    return {};
}

QString RiskWords::riskOfLabel(const QString& label) const {
    return find(label, false);
}

QString RiskWords::riskOfSentence(const QString& sentence) const {
    return find(sentence, true);
}

bool RiskWords::isNothingButRisk(const QString& label) const {
    return std::ranges::any_of(
        m_phrases, [&](const auto& entry) { return entry.second.contains(wordsOf(label).join(' ')); });
}

bool RiskWords::isAffirmative(const QString& label) {
    return isOneOf(
        label,
        "yes,ok,okay,confirm,continue,proceed,accept,sure,ja,bestätigen,fortfahren,weiter,oui,"
        "confirmer,continuer,valider,sí,si,sì,sim,aceptar,confirmar,continuar,conferma,continua,"
        "doorgaan,tak,evet,tamam,да,ок,продолжить,подтвердить,так,是,确定,確定,确认,確認,好,はい,예,확인");
}

bool RiskWords::isTrash(const QString& label) {
    return isOneOf(label, "trash,bin,wastebasket,papierkorb,corbeille,papelera,lixeira,cestino,prullenbak,kosz,"
                          "papperskorg,корзина,смітник,回收站,ゴミ箱,휴지통");
}

} // namespace clawd
