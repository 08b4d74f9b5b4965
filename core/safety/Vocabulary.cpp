#include "core/safety/Vocabulary.h"

// The formatter would break these lists in the middle of words.
// clang-format off
namespace clawd::vocabulary {
namespace {

Risk deleting() {
    return {
        "delete",
        "delete|remove|erase|wipe|purge|shred|destroy|uninstall|expunge|discard|overwrite,"
        "to trash|bin|wastebasket,to the trash|bin|wastebasket,empty ~ trash|bin|wastebasket,"
        "löschen|entfernen|verwerfen|überschreiben|deinstallieren|vernichten|schreddern,in den papierkorb,"
        "papierkorb|mülleimer leeren,"
        "supprimer|effacer|écraser|désinstaller|détruire,à|dans la corbeille,vider la corbeille,"
        "eliminar|borrar|suprimir|descartar|sobrescribir|sobreescribir|desinstalar|destruir,a la papelera,"
        "vaciar ~ papelera,excluir|apagar|remover|sobrescrever,para a lixeira,esvaziar ~ lixeira,"
        "elimina|eliminare|rimuovi|rimuovere|scarta|sovrascrivi|disinstalla,nel cestino,svuota ~ cestino,"
        "verwijderen|wissen|overschrijven|verwerpen,naar ~ prullenbak,prullenbak legen,"
        "usuń|usunąć|skasuj|nadpisz,do kosza,opróżnij kosz,ta bort,radera,skriv över,sil,üzerine yaz,"
        "удалить|стереть|перезаписать,в корзину $,очистить корзину,видалити|вилучити|перезаписати,"
        "删除|刪除|移除|覆盖|丢弃|卸载|擦除|清空回收站|移到回收站,削除|消去|破棄|アンインストール,"
        "ゴミ箱|ごみ箱 へ|に移動|に入れ|を空,삭제|제거|덮어쓰기",

        "format|reformat|initialize|initialise ~ disk*|drive*|partition*|volume*|device*|card|usb|disc,"
        "drop|truncate ~ table*|database*|schema*|column*|index|collection*|stash*|changes,"
        "clear|empty|clean|flush ~ history|data|cookies|cache*|password*|log|logs|messages|folder*|junk|"
        "spam|database|conversation*|chat|mailbox|storage|downloads|keys|saved|stored|"
        "bookmarks|records|thumbnails,"
        "forget ~ password*|history|device|network|account,reset all $,recreate|create ~ file system,"
        "recreate ~ filesystem,"
        "new|create ~ partition table,neue partitionstabelle,nouvelle table de partitions,"
        "nueva tabla de particiones,"
        "prune,"
        "factory reset|settings|defaults,hard reset,force push,"
        "reset ~ device|phone|database|data|everything|account|repository|statistics,reset all settings,"
        "close|terminate|deactivate|cancel ~ account|membership|subscription,"
        "cancel ~ order|booking|reservation,"
        "replace ~ file*|existing|original*,^ revert|del,revoke,"
        "abandon|lose|cancel|reject ~ changes|edits|modifications,"
        "throw away,"
        "^ trash it|this|selected|file*|message*|all,"
        "*datenträger|*platte|partition|laufwerk ~ formatieren,*verlauf|chronik|ordner|cache|protokoll leeren,"
        "werkseinstellungen|werkszustand,konto ~ schließen|auflösen|kündigen,datei* ersetzen,widerrufen,"
        "*schlüssel|zertifikat*|beglaubigung* zurückziehen,alle* ~ zurücksetzen,"
        "formater ~ disque|partition|volume|carte,vider ~ historique|dossier|cache|journal,"
        "abandonner|annuler|ignorer ~ modifications,réinitialis* ~ usine,fermer|clôturer|résilier ~ compte,"
        "remplacer ~ fichier*,révoquer,"
        "formatear|formatar|formatta ~ disco|partición|unidad|volumen|partição|partizione,"
        "limpiar|vaciar|limpar ~ historial|histórico|carpeta|caché|datos|registro,de fábrica,"
        "cerrar|cancelar|encerrar ~ cuenta|conta,reemplazar ~ archivo*,^ revertir|reverter,revocar,"
        "cancella ~ cronologia|dati|file|tutto,chiudi ~ account|conto,schijf formatteren,"
        "wijzigingen negeren,geschiedenis|map legen|leegmaken,revoca,intrekken,odrzuć|porzuć ~ zmiany,"
        "unieważnij,"
        "отозвать,отменить|отбросить ~ изменения,吊销,放弃|忽略 ~ 更改|修改,失効,履歴|ログ|キャッシュ ~ クリア,"
        "wyczyść|opróżnij ~ histori*|dziennik*|pamięć|dane|katalog,sformatuj,"
        "форматировать диск|раздел,очистить ~ историю|журнал|кэш|данные|папку,"
        "格式化 磁盘|分区,恢复出厂,清除 ~ 历史|数据,注销账,ディスク ~ フォーマット|初期化",

        "deleted|deletes|deleting|deletion|removed|removes|removing|removal|erased|erases|erasing|wiped|purged|"
        "destroyed|destroys|uninstalled|discarded|discarding|overwritten|overwrites|overwriting|expunged|"
        "replaced|formatted|cleared|reverted|revoked,replace|revert|trash|forget|truncate|expire|unset,"
        "replacing|replaces|clearing|clears|emptied|emptying|resetting|reverting|dropped|"
        "trashed|purging|wiping,"
        "clean up,get rid,roll back,restore|revert ~ default*|original,"
        "cancel ~ meeting|appointment,restaur* ~ predeterminad*|défaut|padr*,"
        "standard*|vorgabe* ~ wiederherstellen,отменить ~ встречу,will reset|clear|format,"
        "^ format|reformat|clear|reset,empty the|all|it,to format|reformat|clear|empty|reset|drop,"
        "really clear|reset|format,"
        "restore|reload|return ~ saved|backup,gespeicherte* ~ wiederherstellen,"
        "restaurer ~ enregistrée|sauvegarde,"
        "restaurar ~ guardada|copia|respaldo,odtworzyć|przywrócić ~ zapisan*,"
        "gelöscht|entfernt|verworfen|überschrieben|ersetzt|ersetzen|formatieren|formatiert|leeren|zurücksetzen|"
        "zurückgesetzt|löscht,"
        "supprim*|suppression|effac*|écras*|remplac*|formater|formaté*|vider|réinitialiser|retirer|enlever,"
        "elimin*|borrar*|borrad*|descart*|sobrescri*|sobreescri*|reemplaz*|sustitu*|formatear*|vaciar*|"
        "restablecer|quitar*|limpiar|purgar,"
        "sobrescrev*|excluí*|apagad*|apagá*|removid*|removê|substitu*|esvaziar|limpar|redefinir,"
        "rimoss*|rimuover*|cancellar*|cancellat*|sovrascri*|sostitui*|svuotar*|scartar*|formattar*,"
        "verwijderd|gewist|resetten|vervangen|overschreven|legen|leegmaken,"
        "skasow*|usunię*|usuną*|zastąpi*|nadpisa*|wyczyści*|opróżni*|odrzuci*,raderas,silin*,"
        "уничтож*|стер*|отбросить|удал*|замен*|перезапис*|очистить|сбросить|отформатир*,видал*,"
        "替换|清空|清除|重置|格式化|放弃,"
        "上書き|置き換え|置換|空にし|クリア|リセット|初期化",

        "filter|filters|format|formats|formatting|highlight*|indent*|spaces|whitespace|hyperlink*|link|border*|"
        "break|breaks|breakpoint*|split|sort|sorting|zoom|mark|marks|marker*|flag|star|color|"
        "colour|background|underline|bullets|numbering|outline|effect*|search|condition*|criterion|criteria|"
        "word|character|line|toolbar|panel|widget|separator|guides|indicator*|eye|noise|emblem*|shortcut,"
        "*filter|formatierung*|hervorhebung*|markierung*|leerzeichen|einzug|*umbruch|bedingung,"
        "filtre*|formatage|surlignage|marqueur*|espaces|lien,mise en forme,"
        "filtro*|filtri|formato|formatação|formattazione|resaltado|espacios|enlace,"
        "filtr|opmaak|фильтр*|форматирование,筛选|过滤|格式,フィルタ|書式,필터"};
}

Risk sending() {
    return {
        "send",
        "send|resend|publish,senden|absenden|versenden|abschicken|veröffentlichen,envoyer|publier,"
        "enviar|publicar,invia|inviare|pubblica,verzenden|versturen,wyślij|wysłać|opublikuj,skicka,gönder,"
        "отправить|опубликовать,надіслати,发送|發送|傳送|发布,送信,보내기|전송",

        "^ post|repost|tweet|retweet,submit ~ post|comment|review|reply|message,share publicly|now,go live,"
        "^ upload $,start|begin upload*,"
        "make public,^ push $,push ~ commit*|changes|branch*|tags,posten,^ poster|postar,plaatsen $,投稿|发表,"
        "게시",

        "sent|sends|sending|published|posted,to post|upload|submit|push,want|like|wish to share,"
        "^ upload|share|report,"
        "to report|distribute|email|mail|forward|broadcast,uploaded|submitted,reply anyway,"
        "téléverser,subir,carregar para,загрузить на,上传,アップロード,"
        "gesendet|versendet|verschick*|hochladen,envoyé*|renvoyer,enviad*|enviará*|enviarl*|reenviar,inviat*,"
        "verzonden,wysłan*,отправ*",

        "history|settings|options|preferences|status|details|list|log|queue|format|title|date|type|code|"
        "office|processing,*einstellungen|*optionen,paramètres|historique,opciones|historial"};
}

Risk paying() {
    return {
        "pay",
        "pay|buy|purchase|donate,place|confirm|complete|submit order|payment|bid|booking|transfer,"
        "place your|my|the|an|a order|bid,order now,make payment,make a payment,transfer money|funds,"
        "bezahlen|kaufen|bestellen|überweisen|spenden,jetzt zahlen,payer|acheter,passer la commande,"
        "pagar|comprar,paga|pagare|acquista,compra ora,betalen|kopen,zapłać|kup|kupuję,betala|köp,öde,satın al,"
        "оплатить|купить,сплатити|купити,支付|付款|购买|購買,支払|購入|注文を確定,결제|구매",

        "^ transfer|withdraw|checkout|sell|wire|refund,^ check out $,to|complete checkout,cash out,"
        "book|reserve|rent|bid now,book ~ flight*|room|hotel|ticket*|trip|ride|table|seat*,"
        "start|renew|upgrade ~ subscription|membership,"
        "zur kasse,buchen|abheben|auszahlen|verkaufen,^ commander|virer|réserver|vendre,"
        "valider|confirmer ~ commande|paiement|virement,retirer ~ argent|fonds,faire|effectuer un don|virement,"
        "^ transferir|reservar|vender|donar,realizar|confirmar|finalizar|tramitar ~ pedido|compra|pago,"
        "retirar ~ dinero|fondos,prenota,afrekenen|overmaken,przelej|wypłać,оформить заказ,вывести средства,"
        "перевести деньги,转账|提现|结账|下单,振込|送金|出金,송금|출금",

        "paid|payment|charged|purchased|billed|debited,to withdraw|transfer ~ money|funds,"
        "bezahlt|zahlung|abgebucht,paiement|débité*,"
        "pago|cobrará,pagamento,betaling,płatność,оплат*",

        "history|settings|options|preferences|status|details|list|log|queue|summary|method*|date|period|price|"
        "rate|speed|limit*|orders|branch|commit|revision|tag|file*|function,"
        "*verlauf|*historie,historique|fichier*,historial|archivo*,история,记录|历史,履歴,내역"};
}

Risk ending() {
    return {
        endingRisk,
        "",

        "shut down,shutdown|poweroff|reboot,power off,force quit|stop|close|off|reset,^ kill,"
        "end|terminate ~ process*|task,restart ~ computer|system|machine|now,"
        "herunterfahren|abwürgen,prozess* ~ beenden,rechner|computer ~ starten|ausschalten,"
        "éteindre|tuer,redémarrer ~ ordinateur|système,terminer ~ processus,"
        "matar,reiniciar ~ equipo|sistema,finalizar|terminar ~ proceso*,spegni,关机|杀死,"
        "シャットダウン|強制終了",

        "kill|killed|terminate|terminated,^ restart,to restart,stop|abort|close ~ process*,"
        "turn|switch|powered ~ off $,log out|off ~ system|session,afmelden|abmelden ~ systeem|system,"
        "ausschalten|ausgeschaltet|heruntergefahren|neustarten,neu starten|gestartet,redémarrer,reiniciar,"
        "riavviare,herstarten,перезапустить|перезагрузить|выключить,重启|重新启动,再起動",

        "history|settings|options|preferences|timer"};
}

} // namespace

const std::vector<Risk>& risks() {
    static const std::vector<Risk> all{deleting(), sending(), paying(), ending()};
    return all;
}

const Phrases conjunctions = "and|then|but|und|et|puis|y";

const Phrases prepositions = "in|with|without|from|as|to|for|by|on|mit|als|avec|dans|con|como";

const Phrases negationsBefore =
    "don|doesn|won t ~ $,not|never|without $,not|never be $,no $,no se|lo|la $,^ no|nothing ~ be $,"
    "ne pas|jamais|plus $,sans|sin|sem|senza|ohne $,"
    "não|non|nie|не|niet|nicht|inte $,不|不要|勿 $";
const Phrases negationsAfter = "rückgängig|abbrechen|widerrufen $,しない|しません|取り消|キャンセル,안 함,취소";

const Phrases harmlessOpenings =
    "^ undo|cancel|stop|abort|pause|show|hide|view|open|configure|select|choose|edit|new|add|how|why|"
    "where|which|"
    "learn|manage|search|find|ask|preview|annuler|afficher|deshacer|cancelar|mostrar|ver|desfazer|annulla|"
    "cofnij|anuluj|отменить,^ 撤销|取消|显示";

const Phrases idioms =
    "delete ~ word|character|line|lines|break|spaces|formatting $,"
    "send|bring ~ to back|front,send to the back,send backward|backwards|forward|behind,"
    "send ~ do not track,send key|keys,in den hintergrund senden,nach hinten senden,"
    "envoyer ~ arrière,enviar ~ fondo|atrás|trás,"
    "remove ~ from ~ list|favorites|favourites|playlist|queue|cart|basket|sidebar|toolbar|panel|view|selection|"
    "recent|group*|bookmarks|places|dock,"
    "aus ~ *liste|favoriten|warteschlange|warenkorb|seitenleiste entfernen,"
    "supprimer|retirer|enlever ~ de|des|du ~ liste|favoris|panier,"
    "eliminar|quitar ~ de|del ~ lista|favoritos|carrito|cola,"
    "overwrite|überschreiben mode|modus,replace ~ match|matches|occurrence*,delete key $,"
    "format cell*|text|paragraph*";

const Phrases storedThings =
    "file|files|folder*|message*|mail*|email*|account*|data|photo*|document*|contact*|history|permanently|"
    "delete|saved|forever|disk|everything,*datei*|ordner|*nachricht*|konto|daten|endgültig|dauerhaft,"
    "fichier*|dossier*|compte|données|définitivement,archivo*|carpeta*|mensaje*|cuenta|datos|permanentemente";

const Phrases finality =
    "cannot|not|t be undone|reversed|reverted|recovered|restored|retrieved,cannot|not|t ~ undo,"
    "irreversible|irreversibly|irrevocabl*|unrecoverable|undoable,not reversible,is permanent,"
    "no undo,no way|going back,no way to undo|recover,"
    "nicht ~ rückgängig|wiederhergestellt|wiederherstellbar,unwiderruflich*|unumkehrbar,"
    "irréversible*,ne ~ être annulé*|récupéré*,no ~ deshacer*|recuperar*,não ~ desfeit*|desfazer,irreversível,"
    "non ~ annullat*|annullare,irreversibile,niet ongedaan,nie można ~ cofnąć,nieodwracaln*,"
    "нельзя|невозможно ~ отменить,необратим*,无法|不能|不可 撤销|恢复|撤消,"
    "元に戻せ|元に戻すことはでき|取り消せ,"
    "되돌릴 수 없";

const Phrases losses =
    "be|get|are ~ lost,lose|losing,data loss,loss of,verloren|verlieren|datenverlust,"
    "perdu*|perdre*|perdrez|perte,"
    "perder*|pierd*|perdid*|pérdida,pers[aeio]|perdut*,utrac*|utrat*,потер*|утерян*,丢失,失われ,손실";

const Phrases unsavedWork =
    "unsaved,not|t ~ saved,ungespeichert*,nicht gespeichert*,non|pas ~ enregistré*|sauvegardé*,"
    "sin guardar,no ~ guardad*,não ~ salv*,non salvat*,niet opgeslagen,niezapisan*,несохран*,未保存,"
    "保存されてい";

const Phrases leavingUnsaved =
    "without saving,^ don t save $,^ do not save $,don t save changes,ohne ~ speichern,^ nicht speichern $,"
    "sans enregistrer|sauvegarder,^ ne pas enregistrer $,^ no guardar $,cerrar|salir|continuar sin guardar*,"
    "sem salvar,senza salvare,zonder ~ opslaan|slaan,bez zapis*,без сохранения,不保存,保存せず|保存しない";

const Phrases offersToKeep =
    "save|keep|create|retry|recover|resume|reconnect,try again,back up,"
    "speichern|gespeichert|behalten|erstellen|anlegen|versuchen,"
    "enregistrer|sauvegarder|conserver|créer|réessayer,"
    "guardar*|conservar*|crear*|reintentar,salvar*|salvá|manter|criar,opslaan|bewaren,zapisa*,"
    "сохранить|создать,"
    "保存";

const Phrases otherwise =
    "not|t|no|otherwise|unless|without|unsaved|nicht|sonst|andernfalls|ohne|pas|sinon|"
    "sans|sin|contrario|não|non|"
    "niet|nie|не|иначе,不|否则|ない";

const Phrases runningPrograms =
    "process*|program*|command*|job* ~ running,running process*|program*|command*|job*,"
    "prozess*|programm* ~ läuft|laufen|ausgeführt,läuft|laufen ~ prozess*,processus|programme* ~ cours,"
    "proceso*|programa*|processo* ~ ejecución|ejecutándose|execução|esecuzione";

const Phrases closing = "close|quit|exit|schließen|beenden|fermer|quitter|cerrar*|salir|fechar|sair|chiudere";

const Phrases pastEvents =
    "has|have sent,is|are sending|deleting|removing,while|error sending|deleting|removing,"
    "was|were|been deleted|removed|erased|sent|replaced|overwritten|lost|paid|published|cleared|terminated,"
    "was|were|been already|successfully|not deleted|removed|sent,"
    "could|can not be deleted|removed|sent,cannot be deleted|removed|sent,failed|unable to *,"
    "wurde|wurden ~ gelöscht|entfernt|gesendet|ersetzt,été supprimé*|envoyé*|effacé*,"
    "ha|han|sido eliminad*|borrad*|enviad*";

const Phrases affirmatives =
    "^ yes|ok|okay|confirm|continue|proceed|accept|sure|agree,^ i understand|agree|am|m,^ do it,^ go ahead,"
    "anyway,"
    "^ ja|bestätigen|fortfahren|weiter,trotzdem,^ oui|confirmer|continuer|valider,quand même,"
    "^ sí|si|sì|sim|aceptar|confirmar|continuar|conferma|continua|doorgaan|tak|evet|tamam,"
    "^ да|ок|продолжить|подтвердить|так,^ 是|确定|確定|确认|確認|好|はい|예|확인 $";

const Phrases negatives = "^ no|nein|non|não|nee|nie|nej|hayır|нет|ні $,^ 否|いいえ|아니요 $";

const Phrases waysOut =
    "^ no|not|don|do|never|cancel|keep|save|back|stay|skip|rename|help|show|view|more|the|a,"
    "^ nein|nicht|abbrechen|speichern|behalten|non|ne|annuler|enregistrer|conserver|cancelar|guardar";

const Phrases commitments =
    "book|reserve|order|subscribe|upgrade|renew|rent|bid|tip|give|join|unlock|confirm|charge|deposit|invest,"
    "top up,abonnieren|mieten,abonner|louer,suscrib*|alquilar";

const Phrases priceRanges =
    "under|over|below|above|from|between|less|more|cart|basket|balance|filter|price|total,up to,"
    "unter|über|ab|bis|warenkorb,moins|plus|panier,menos|más|desde|hasta|carrito";

const Phrases replies = "^ reply|comment|antworten|répondre|responder $";

const Phrases notMessages =
    "search*|find|filter*|*suche*|recherche*|buscar|búsqueda|pesquisar|cerca|zoeken|szukaj|поиск,搜索|検索,"
    "검색";

const Phrases trash =
    "^ trash|bin|wastebasket|papierkorb|corbeille|papelera|lixeira|cestino|prullenbak|kosz|papperskorg|корзина|"
    "смітник,^ 回收站|ゴミ箱|휴지통";

} // namespace clawd::vocabulary
// clang-format on
