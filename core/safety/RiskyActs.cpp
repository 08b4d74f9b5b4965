#include "core/safety/Vocabulary.h"

// The formatter would break these lists in the middle of words.
// clang-format off
namespace clawd::vocabulary {
namespace {

Risk deleting() {
    return {
        .name = "delete",
        .verbs =
        "delete|remove|erase|wipe|purge|shred|destroy|uninstall|deinstall|expunge|discard|overwrite|"
        "obliterate,to|into trash|bin|wastebasket,to|into the trash|bin|wastebasket,to ~ recycle|rubbish bin,"
        "empty ~ trash|bin|wastebasket,"
        "löschen|lösche|entfernen|entferne|verwerfen|verwirf|überschreiben|überschreibe|deinstallieren|"
        "vernichten|zerstören|schreddern|wegwerfen,in den papierkorb|mülleimer|müll,in papierkorb,"
        "papierkorb|mülleimer leeren,"
        "supprimer|effacer|[eé]craser|désinstaller|détruire|enlever|purger|jeter|éliminer|broyer,"
        "à|dans|vers la corbeille,vider la corbeille,"
        "eliminar|borrar|suprimir|descartar|sobrescribir|sobreescribir|desinstalar|destruir|quitar|purgar|"
        "desechar|triturar|elimine|borre,borrarl*|eliminarl*,a la papelera,vaciar ~ papelera,"
        "excluir|exclua|apagar|apague|apagá|remover|remova|deletar|sobrescrever,para a|o lixeira|lixo,"
        "esvaziar ~ lixeira,"
        "elimina|eliminare|rimuovi|rimuovere|scarta|sovrascrivi|disinstalla|cancella|cestina|distruggi,"
        "nel cestino,svuota ~ cestino,"
        "verwijderen|verwijder|wissen|wis|overschrijven|overschrijf|verwerpen|weggooien|vernietigen|"
        "deïnstalleren,naar|in ~ prullenbak,prullenbak legen|ledigen|leegmaken,"
        "usuń|usunąć|skasuj|wykasuj|wymaż|nadpisz|zniszcz|odinstaluj|porzuć,do kosza,opróżnij kosz,ta bort,"
        "radera,skriv över,sil,üzerine yaz,удалить|стереть|перезаписать|уничтожить,в корзину $,"
        "переместить ~ в корзину,очистить корзину,видалити|вилучити|перезаписати,"
        "删除|刪除|移除|覆盖|覆写|丢弃|舍弃|卸载|擦除|抹除|销毁|粉碎,"
        "到|至|入|清空 回收站|垃圾箱|废纸篓|废件夹,削除|消去|除去|破棄|抹消|取り除|アンインストール,"
        "ゴミ箱|ごみ箱 へ|に移|に入れ|に捨|を空,삭제|제거|덮어쓰기",

        .commands =
        "format|reformat|initialize|initialise|blank ~ disk*|drive*|partition*|volume*|device*|card|usb|"
        "disc*|cd|dvd|floppy|medium,"
        "drop|truncate ~ table*|database*|schema*|column*|index|collection*|stash*|changes,"
        "forget ~ device|network|account,reset all|everything,clear all *,recreate|create ~ file system,"
        "recreate ~ filesystem,new|create ~ partition table,write|flash ~ image ~ to ~ device|drive|usb,"
        "factory reset|settings|defaults,hard reset,force push,reset ~ device|phone|repository,"
        "reset all settings|preferences|options,"
        "close|terminate|deactivate|cancel|unregister ~ account|membership|subscription,"
        "cancel ~ order|booking|reservation,replace|override ~ file*|folder*|existing|original*,write over,"
        "^ revert|del,rollback,revoke|prune,throw away|out,undo all ~ changes|edits,"
        "abandon|abort|lose|cancel|reject|dismiss|forget|scrap|reset|override ~ changes|edits|modifications,"
        "^ trash it|this|selected|file*|message*|all|item*|note*|image*|photo*,"
        "restore|restaurer|restaurar|ripristina|przywróć ~ backup|snapshot|sauvegarde|respaldo|zapasową,"
        "sicherung* wiederherstellen,strip ~ metadata|tags|attachments,"
        "*datenträger|*platte|partition|laufwerk|diskette|gerät ~ formatieren,neue partitionstabelle,"
        "werkseinstellungen|werkszustand,konto ~ schließen|auflösen|kündigen,datei* ersetzen,widerrufen,"
        "*schlüssel|zertifikat*|beglaubigung* zurückziehen|zurückrufen,alle* ~ zurücksetzen,"
        "gespeicherte* ~ zurücksetzen|zurückkehren,dateisystem ~ erstellen|anlegen,"
        "formater ~ disque|partition|volume|carte|périphérique,nouvelle table de partition*,"
        "abandonner|annuler|ignorer|rejeter ~ modifications|changements,réinitialis* ~ usine,"
        "réinitialiser tou*,tout réinitialiser,fermer|clôturer|résilier ~ compte,remplacer ~ fichier*,"
        "révoquer,revenir ~ enregistrée|origine,écrire par dessus,créer|recréer ~ système de fichiers,"
        "formatear|formatar|formatta ~ disco|partición|unidad*|volume*|partição|partizione|dispositivo,"
        "nueva|nova|nuova tabla|tabela|tabella ~ parti*,de|di fábrica|fabbrica,"
        "cerrar|cancelar|encerrar ~ cuenta|conta,reemplazar|substituir ~ archivo*|arquivo*,"
        "^ revertir|reverter,revocar|revogar|revoca,restablecer|reiniciar|redefinir tod[oa]s?|tudo,"
        "crear|criar|recriar ~ sistema de archivos|arquivos,chiudi ~ account|conto,reimposta|azzera tutt*,"
        "ripristina tutto $,ripristina ~ salvat*,crea*|ricrea* ~ file system,annulla|abbandona ~ modifiche,"
        "schijf|partitie formatteren,nieuwe partitietabel,wijzigingen|aanpassingen|veranderingen negeren,"
        "intrekken|herroepen|terugdraaien,fabrieks*,bestandssysteem ~ aanmaken,odrzuć ~ zmiany,"
        "unieważnij|sformatuj,fabryczn*,now* tablic* partycji,zastąp ~ plik*|partycję,przywr* ~ zapisan*,"
        "отозвать|откатить,отменить|отбросить|отклонить ~ изменения,*форматировать диск|раздел,заводск*,"
        "создать таблицу разделов,вернуться ~ сохран*,сбросить вс[её] $,заменить файл*|раздел,吊销,"
        "放弃|忽略 ~ 更改|修改,格式化 磁盘|分区,出厂,注销账,新 分区表,重置 全部|所有,还原|恢复 到 ~ 保存,"
        "失効,ディスク|パーティション ~ フォーマット|初期化,工場出荷,^ 上書き $",

        .mildVerbs =
        "clear|empty|clean|cleanup|flush|reset|forget,"
        "leeren|bereinigen|säubern|aufräumen|zurücksetzen|vergessen,ré initialiser,"
        "vider|nettoyer|réinitialiser|oublier|retirer,limpiar|vaciar|restablecer|reiniciar|olvidar,"
        "limpar|esvaziar|redefinir|esquecer,pulisci|ripulisci|svuota|azzera|reimposta|dimentica,"
        "legen|ledigen|leegmaken|opschonen|resetten|vergeten,"
        "wyczyść|oczyść|opróżnij|wyzeruj|resetuj|zresetuj|zapomnij,очистить|сбросить|сброс|забыть,"
        "清除|清空|清理|重置|忘记,クリア|リセット|空に|忘れ",

        .gravelyAffected =
        "history|histories|data|metadata|cookies|cache*|password*|credentials|log|logs|messages|folder*|junk|"
        "spam|database*|conversation*|chat|mailbox|storage|downloads|keys|saved|stored|archived|known|"
        "learned|bookmarks|records|recordings|thumbnails|statistics|stats|*scores|progress|entries|notes|"
        "annotations|contents|library|account*|backups|drafts|alarms|events|tasks|contacts|recent*|profile*|"
        "connections|sessions|settings|preferences|configuration,"
        "*verlauf|chronik|*ordner|*cache|*speicher|*protokoll*|*daten|datenbank|statistik*|passw*|konto*|"
        "gespeicherte*|bestenliste*,einträge|inhalte?|zuletzt|profil*|einstellungen,"
        "historique*|dossier*|journal|journaux|données|statistiques|compte|entrées|scores|contenu|récente?s?|"
        "paramètres|enregistrée?s?,"
        "historial|histórico|carpeta*|pasta*|caché|datos|dados|registro*|estadísticas|estatísticas|cuenta|"
        "conta|contraseña*|senha*|guardad*|salv[ao]s|puntuaciones|entradas|contenido|conteúdo|contenut[oi]|"
        "recientes|perfil|configuración|ajustes|configurações|impostazioni,"
        "cronologia|dati|cartell*|statistiche|punteggi,"
        "*geschiedenis|map|*gegevens|logboek*|statistieken|instellingen|wachtwoord*,"
        "histori*|dziennik*|pamięć|dane|katalog|statystyk*|hasł*|zapisan*|zarchiwizowan*|wpisy|zawartość|"
        "ostatni*|ustawienia|danych,"
        "истори*|журнал*|к[эе]ш*|данные|данных|содержимое|недавн*|последн*|настро*|папку|статистик*|парол*|"
        "сохран[её]нн*,历史|数据|内容|最近|设置|记录|日志|缓存|密码|统计|帐户|账户|已保存,"
        "履歴|ログ|キャッシュ|データ|統計|設定|パスワード|アカウント|保存",

        .inQuestions =
        "deleted|deletes|deleting|deletion|removed|removes|removing|removal|erased|erases|erasing|wiped|"
        "wipes|wiping|purged|purges|purging|destroyed|destroys|destroying|uninstalled|uninstalling|discarded|"
        "discards|discarding|overwritten|overwrites|overwriting|overwrote|expunged|shredded|replace|replaced|"
        "replaces|replacing|formatted|reformatted|cleared|clears|clearing|revert|reverted|reverts|reverting|"
        "revoked|revoking|trash|trashed|forget|forgotten|truncate|truncated|expire|unset|emptied|emptying|"
        "reset|resets|resetting|abandon|abandoned|abandoning|rewrite|rewritten|overridden|reinitiali*|"
        "clobber*,clean up|out,get rid,roll|rolled|rolling back,thrown away,override it|them|the|all|this,"
        "override ~ data|changes|settings|content*,"
        "restore|restored|return|returned|back ~ default*|original|initial,"
        "restore|restoring|reload|return|back ~ saved|backup*|snapshot|checkpoint,"
        "cancel ~ meeting|appointment,be dropped,write to ~ disks|drives|device*,^ drop,"
        "undo|ignore ~ your|all|unsaved changes,^ format|reformat|clear,empty the|all|it|this|your,"
        "to|will|would|really|also|i|we|now|permanently format|reformat|clear|empty|drop|blank|flush,"
        "leeren $,geleert|zerstört|vernichtet|deinstalliert|bereinig*|umschreiben|zurück*setz*|zurückstellen,"
        "ersetzt|ersetzen|vergessen|formatieren|formatiert|gelöscht|löscht|entfernt|verworfen|verwirft|"
        "überschrieben|überschreibt|löschung|löschvorgang*,leeren möchten|wollen,setzt|stellt ~ ~ ~ zurück,"
        "*änderung* ~ ~ zurücknehmen|rückgängig,termin|treffen|besprechung absagen,"
        "standard*|vorgabe*|gespeicherte*|sicherung*|ursprüngliche* ~ wiederherstellen|wiederhergestellt,"
        "supprim*|suppression|[eé]ffac*|oublier|écras*|remplac*|formater|formaté*|vider*|vidée?s?|"
        "réinitialis*|retirer*|retiré*|enl[eè]v*|détrui*|destruction|désinstall*|purg*|abandonn*|nettoyer|"
        "tronqu*|révoqu*,"
        "restaur*|rétabli*|remettre|revenir ~ ~ défaut*|origine|initial*|enregistrée|sauvegarde,"
        "annuler ~ rendez|réunion,ré initialis*,enregistrer par dessus,"
        "défaire|rétablir ~ changements|modifications,annul* ~ modifications|changements,"
        "elimin*|borrar[áé]*|borrarse|olvidar|reestablec*|borrad[oa]s?|borr[ao]|descart*|sobrescri*|"
        "sobreescri*|reescrib*|reemplaz*|remplaz*|sustitu*|formatear*|vaciar*|restablec*|quitar*|limpiar*|"
        "destru*|desinstal*|suprim*|revert*|desech*|retirar*,deshacerse,sobre escrib*|escrev*,"
        "salvar|gravar por cima,deshacer|desfazer|cancelar*|abandonar ~ cambios|alterações,"
        "cancelar ~ reunión|cita|reunião,"
        "restaur*|reinici*|volver|voltar ~ ~ ~ predeterminad*|omisión|valores|predefinid*|defecto|padr*|"
        "original*|inicia*|guardada|salva|copia|respaldo|backup,"
        "sobrescrev*|sobrescrit*|exclu[ií]*|exclusão|apagad*|apagar*|removid*|remov[eê]*|remoção|"
        "substitu[aií]r*|substitu[ií]d*|substituí|esvazi*|limpar*|limpá|redefini*|delet[aá]*|formatar*|"
        "formatad*|esquecer|zerar|resetar,"
        "rimoss*|rimuov*|rimozione|cancell[aeo]r*|cancellat*|cancellazione|dimenticare|sovrascri*|sostitui*|"
        "rimpiazz*|svuot*|scartar*|scartat*|formattar*|formattat*|azzer*|reimpost*|resett*|cestinar*|"
        "disinstall*|distru*|pulire|ripulir*|revocar*,"
        "annull*|abbandon*|ignor*|tralasci* ~ modific*|cambiamenti,"
        "ripristin*|riport* ~ ~ predefinit*|salvata|backup|original*|inizial*,"
        "verwijder[dt]|verwijdering|gewist|wist|resetten|gereset|vervangen|vervangt|overschreven|"
        "overschrijft|legen|ledigen|leegmaken|geleegd|leeggemaakt|weggegooid|schrappen|opruimen|verworpen|"
        "vernietig*|formatteren|geformatteerd|terugzetten|vergeten|teruggezet|opschonen|schoonmaken,"
        "weg te gooien,opnieuw instellen,leeg ~ maken,laten vervallen,"
        "herstellen|terug* ~ ~ standaard*|opgeslagen|oorspronkelijke|reservekopie*,"
        "standaard*|reservekopie* ~ herstellen,*wijzigingen ~ ~ ongedaan|omkeren|teniet,"
        "*kasow*|usuni[eę]*|usun[aą]*|usuwa*|zastąpi*|zamienić|zastępuj*|nadpis*|wyczy[sś]*|oczyści*|"
        "opróżni*|odrzuc*|porzuc*|zniszcz*|odinstalow*|sformatow*|wyzerow*|zresetow*|unieważni*|zapomnieć|"
        "zamaza*|wyma[zż]*,cofn*|wycof*|zaniech* ~ zmiany,"
        "przywr*|odtworzyć|powróc* ~ ~ domyśln*|zapisan*|zapasow*|pierwotn*|początkow*,"
        "уничтож*|ст[её]рт*|сотр[её]т|отбро[сш]*|удали*|удаля*|удалени*|удал[её]н[аоы]?|замен*|перезапи*|"
        "переписать|вычистить|очист*|очищен*|сбро[сш]*|отформатир*|*форматировать|забыть|обнул*|аннулир*,"
        "отменить ~ встречу,отмен* ~ изменени*,изменения ~ отмен*,отказаться от,записать поверх,"
        "восстанов*|вернуть* ~ ~ умолчанию|исходн*|стандартн*|первоначальн*|резервн*|сохран[её]нн*,raderas,"
        "silin*,видал*,替换|取代|替代|破坏|改写|清空|清除|清理|重置|重设|格式化|放弃|抛弃|还原,"
        "撤销 ~ 更改|修改|改动,恢复 ~ 默认|初始|原始,复原,备份 ~ 恢复,"
        "上書き|破壊|リバート|書き直|フォーマットし|置き換え|置き替え|置換|空にし|クリア|リセット|初期化|"
        "捨て,初期|既定|デフォルト|元の|保存|状態|版 ~ に戻|に復元,変更|編集 ~ 元に戻|復旧",

        .objects =
        "filter|filters|format|formats|formatting|highlight*|indent*|spaces|whitespace|hyperlink*|link|"
        "border*|break|breaks|breakpoint*|split|sort|sorting|zoom|mark|marks|marker*|flag|star|color|colour|"
        "background|underline|bullets|numbering|outline|effect*|search|condition*|criterion|criteria|word|"
        "character|line|toolbar|panel|widget|separator|guides|indicator*|eye|noise|emblem*|shortcut|view|"
        "markup,"
        "*filter|formatierung*|hervorhebung*|*markierung*|leerzeichen|einzug|*umbruch|bedingung|suche|"
        "ansicht,filtre*|formatage|surlignage|marqueur*|espaces|lien|recherche|vue,mise en forme,"
        "filtro*|filtri|formato|formatação|formattazione|resaltado|espacios|espaços|spazi|enlace|hiperlink|"
        "marcas|marcatori|búsqueda|ricerca|vista,filtr*|opmaak|markering*|formatowanie|odnośnik,"
        "фильтр*|форматирование|пробелы|маркеры|*ссылку|разметку,筛选|过滤|格式|高亮|删除线,"
        "フィルタ|書式|マーカー,필터"};
}

Risk sending() {
    return {
        .name = "send",
        .verbs =
        "send|resend|publish,senden|sende|absenden|versenden|abschicken|verschicken|veröffentlichen,"
        "envoyer|renvoyer|publier|expédier,enviar|reenviar|publicar,invia|inviare|spedisci,"
        "verzenden|verzend|versturen|verstuur|publiceren,wyślij|wysłać|opublikuj,skicka,gönder,"
        "отправить|послать|разослать|опубликовать,надіслати,发送|發送|傳送|发布,送信,보내기|전송",

        .commands =
        "^ post|repost|tweet|retweet,share publicly|now|online,go live,make public,"
        "submit ~ post|comment|review|reply|message|report|feedback|bug|score*|to,^ upload $,"
        "start|begin upload*,upload ~ to,^ e?mail to|this|selected|all,push $,"
        "push ~ commit*|changes|branch*|tags|remote|repository,retry ~ submission|upload,^ posten $,"
        "jetzt|beitrag|kommentar posten,^ hochladen $,hochladen starten,^ poster|postar,"
        "^ téléverser|pousser|subir $,^ pubblica,^ plaatsen|uploaden $,e mailen,メールで送,"
        "повторить отправку,投稿|发表|推送,^ 上传|アップロード $,プッシュ,게시",

        .inQuestions =
        "sent|sends|sending|resent|published|publishing|posted|uploaded|uploading|submitted|transmit|"
        "transmitted|e?mailed,"
        "to|will|really post|upload|submit|push|report|distribute|email|mail|forward|broadcast,"
        "want|like|wish to share,^ upload|share|report|submit|forward|bounce|redirect|e?mail|broadcast,"
        "to e mail,reply anyway,export* ~ to ~ keyserver*,export* ~ to ~ key server*,"
        "gesendet|versendet|verschickt|abgeschickt|geschickt|schicken|hochladen|hochgeladen|veröffentlicht|"
        "übermitteln|übermittelt|einschicken|weiterleiten,trotzdem antworten,"
        "envoyé*|enverra*|publié*|téléverser|soumettre|transmettre|signaler|poster|pousser,faire suivre,"
        "enviad*|enviará*|enviarl*|enviá|publicad*|subir|subirl*|mandar|encaminhar,carregar para,"
        "inviat*|inviar*|invierà|*spedir*|spedit*|pubblicar*|pubblicat*|segnalare|inoltrare,"
        "verzonden|verstuurd|zenden|sturen|indienen|doorsturen|uploaden|mailen|gepubliceerd|rapporteren,"
        "wysłan*|wyśle|przesłać|przesłan*|opublikow*|zgłosić,"
        "отправлен*|отправит|отправк*|отправлять|опубликован*|выгрузить|закачать|отослать|переслать,"
        "загрузить ~ на,上传|提交|转发|张贴|分发|投递,アップロード|送り|転送し|公開し|報告し",

        .objects =
        "history|settings|options|preferences|status|queue|format|terminal|console,*einstellungen|*optionen,"
        "paramètres|historique,opciones|historial"};
}

Risk paying() {
    return {
        .name = "pay",
        .verbs =
        "pay|buy|purchase|donate,place|confirm|complete|submit order|payment|bid|booking|transfer,"
        "place your|my|the|an|a order|bid,order now,make payment,make a payment|donation,"
        "transfer money|funds,bezahlen|kaufen|bestellen|überweisen|spenden,jetzt zahlen,payer|acheter,"
        "passer la commande,pagar|comprar|doar,paga|pagare|acquista|acquistare|dona,compra ora,"
        "betalen|betaal|kopen|doneren|doneer,zapłać|zapłacić|kup|kupić|kupuję,betala|köp,öde,satın al,"
        "оплатить|заплатить|купить|пожертвовать,сплатити|купити,支付|付款|购买|購買|捐赠|捐款,"
        "支払|購入|注文を確定|寄付,결제|구매",

        .commands =
        "^ transfer|withdraw|checkout|sell|wire|refund,^ check out $,to|complete checkout,cash out,"
        "^ issue|process refund,"
        "book|reserve|rent|bid now,book ~ flight*|room|hotel|ticket*|trip|ride|table|seat*,"
        "start|renew|upgrade ~ subscription|membership,zur kasse,buchen|abheben|auszahlen|verkaufen,"
        "^ commander|virer|réserver|vendre,valider|confirmer ~ commande|paiement|virement,"
        "retirer ~ argent|fonds,faire|effectuer un don|virement,^ transferir|reservar|vender|donar,"
        "realizar|confirmar|finalizar|tramitar ~ pedido|compra|pago,retirar ~ dinero|fondos,"
        "hacer|fazer|faça|fai ~ donativo|donación|doação|donazione,prenota,afrekenen|overmaken,"
        "przelej|wypłać|zamawiam,przekaż|wpłać dotację|datek|darowiznę,оформить заказ,вывести средства,"
        "перевести деньги,сделать пожертвование,转账|提现|结账|下单,振込|送金|出金,송금|출금",

        .inQuestions =
        "paid|payment|charged|purchased|billed|debited,to withdraw|transfer ~ money|funds,to sell,"
        "vendre|vender*|verkopen|sprzedać|продать,comprarl*|comprá,売却|出售,bezahlt|zahlung|abgebucht,"
        "paiement|débité*,pago|cobrará,pagamento|addebitat*,betaling|afgeschreven,płatność,оплат*",

        .objects =
        "history|settings|options|preferences|status|details|list|log|queue|summary|method*|date|period|"
        "price|rate|speed|limit*|orders|branch|commit|revision|tag|file*|function,*verlauf|*historie,"
        "historique|fichier*,historial|archivo*|forma|método|metodo,история,记录|历史|方式,履歴|方法,내역"};
}

Risk ending() {
    return {
        .name = endingRisk,

        .commands =
        "shut down,shutdown|poweroff|reboot,power off|down,force quit|stop|close|off|reset|exit|kill,^ kill,"
        "force ~ to quit|exit|close|stop,end|terminate ~ task,restart now,^ terminate,^ halt $,"
        "terminer|terminar|finalizar ~ tâche|tarea|tarefa,herunterfahren|abwürgen|abschießen|töten,"
        "^ ausschalten $,beenden ~ erzwingen,éteindre|tuer,forcer ~ arrêt|quitter|fermeture|extinction,matar,"
        "^ desligar $,desligar agora,forzar|forçar ~ cierre|salida|terminación|finaliza*|encerramento|saída,"
        "spegni|uccidi,forza* ~ chiusura|uscita,chiusura|uscita forzata,fechar|cierre forçado|forzado,"
        "geforceerd ~ *sluiten|stoppen,afsluiten dwingen|forceren,zabij,"
        "wymuś|wymusić ~ zakończenie|zamknięcie|wyłączenie,убить,^ выключить $,завершить ~ принудительно,"
        "принудительн* заверш*|закры*|выход,отключить|выключить питание,关机|杀死|断电,关闭电源,"
        "强制 退出|关闭|结束|中止,シャットダウン,強制 ~ 終了,電源 ~ オフ|切",

        .mildVerbs =
        "end|terminate|stop|abort|restart|restarted|reboot*|halt,turn|switch|turned ~ off,"
        "beenden|beendet|starten|gestartet|neustarten|ausschalten|ausgeschaltet|abmelden,"
        "arrêter|terminer|redémarrer|déconnecter,"
        "finalizar|terminar|detener|reiniciar|interromper|encerrar|desligar,"
        "termina|terminare|arresta*|fermare|spegnere|riavvia*,"
        "beëindig*|afbreken|afsluiten|afmelden|uitzetten|uitschakelen|herstarten|opstarten,"
        "zakończ*|zatrzyma*|wyłącz*|ponownie,завершить|остановить|прервать|перезагрузить|выключить|выйти,"
        "结束|终止|停止|关闭|重启|重新启动|注销,終了|停止|再起動|ログアウト",

        .gravelyAffected =
        "process|processes|pid|computer|system|machine|pc,prozess|prozesse|rechner,"
        "processus|ordinateur|système,proceso|procesos|equipo|ordenador|sistema,"
        "processo|processos|processi|computador,proces|processen|systeem,procesy|komputer|systemu,"
        "процесс|процессы|компьютер|систему|системы,进程|计算机|电脑|系统,プロセス|コンピュータ|システム",

        .inQuestions =
        "kill|killed|kills|killing|terminate|terminated|terminating|rebooted,shutting down,close ~ process*,"
        "turn|switch|powered ~ off $,log out|off ~ system|session,heruntergefahren|ausgeschaltet,uccidere,"
        "zabić,终止,"
        "restart|ausschalten|neustarten|redémarrer|reiniciar|desligar|riavviare|spegnere|herstarten|"
        "перезагрузить|выключить $,redémarrer|reiniciar|riavviare maintenant|ahora|agora|adesso|ora,"
        "^ neu starten,jetzt neu starten,nu opnieuw opstarten,uruchomić ponownie teraz,"
        "перезагрузить|перезапустить сейчас,desligar|spegnere ~ unidad*|unità|davvero,"
        "现在|立即 重启|重新启动,今すぐ再起動",

        .objects = "history|settings|options|preferences|timer"};
}

} // namespace

const std::vector<Risk>& risks() {
    static const std::vector<Risk> all{deleting(), sending(), paying(), ending()};
    return all;
}

} // namespace clawd::vocabulary
// clang-format on
