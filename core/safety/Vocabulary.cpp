#include "core/safety/Vocabulary.h"

// The formatter would break these lists in the middle of words.
// clang-format off
namespace clawd::vocabulary {

const Phrases conjunctions = "and|then|but|und|et|puis|y";

const Phrases prepositions =
    "in|with|without|from|as|for|by|on|to|mit|als|avec|dans|au|en|con|como|com|met|в";

const Phrases negationsBefore =
    "don|doesn|won t ~ $,cannot $,can t $,not|t be able to $,not|never|without $,not|never be $,no $,"
    "no se|lo|la $,^ no|nothing ~ be $,ne pas|jamais|plus $,sans|sin|sem|senza|ohne $,"
    "não|non|nie|не|niet|nicht|inte $,不|不要|勿 $,niet ~ te $,不会|不能|无法|未 被? $";
const Phrases negationsAfter = "rückgängig|abbrechen|widerrufen $,しない|しません|取り消|キャンセル,안 함,취소";

const Phrases harmlessOpenings =
    "^ undo|cancel|stop|abort|pause|show|hide|view|open|configure|select|choose|edit|new|add|how|why|what|"
    "where|which|learn|manage|search|find|ask|preview|annuler|afficher|deshacer|cancelar|mostrar|ver|"
    "desfazer|annulla|cofnij|anuluj|отменить,^ 撤销|取消|显示,"
    "^ mark|who|did|was|were|perhaps|maybe|wo|wohin|où|dónde|onde|dove|waar|gdzie|где|куда";

const Phrases idioms =
    "delete|supprimer|effacer|eliminar|borrar|excluir|elimina ~ word|character|line|lines|break|spaces|"
    "formatting|ligne|línea|linha $,zeile löschen $,send|bring ~ to back|front,send to the back,"
    "send backward|backwards|forward|behind,send ~ do not track,send key|keys,in den hintergrund senden,"
    "nach hinten senden,envoyer ~ arrière,enviar ~ fondo|fundo|atrás|trás,overwrite|überschreiben mode|modus,"
    "replace ~ match|matches|occurrence*|instance*,terminate ~ debugg*|connection|call,delete key $,"
    "search|find and replace,format cell*|text|paragraph*,"
    "post hoc|script|production|title|date|type|code|office|processing|status|list|details|format,"
    "override ~ shortcut*|keybinding*|selection|warning*|lock,"
    "clear|reset selection|input|search|filter*|zoom|view $,"
    "clear|reset the selection|input|search|zoom|view $,system tray,a|an|is|are|be|non empty|blank|clean,"
    "the|a deleted|removed|published|discarded|sent|posted,abandon ~ game,battery ~ charged,safe to remove,"
    "safely remove,lose|loss ~ control|focus,mark|marked ~ as cleared|paid|sent";

const Phrases removalsFromLists =
    "remove ~ from ~ list|favorites|favourites|playlist|queue|cart|basket|sidebar|toolbar|panel|view|"
    "selection|recent|group*|bookmarks|places|dock,clear list $,clear the list $,"
    "clear ~ completed|finished|queue,"
    "aus|von ~ *liste|favoriten|warteschlange|warenkorb|seitenleiste|gruppe ~ entfernen|entfernt,"
    "supprimer|retirer|enlever ~ de|des|du|d ~ liste|favoris|panier|groupe*,"
    "borrar ~ de la lista de reproducción,"
    "eliminar|quitar|remover ~ de|del|da|do|dos ~ lista|favoritos|carrito|cola|grupo*,"
    "rimuovi|rimuovere ~ da|dal|dall|dalla|dai ~ elenco|lista|playlist|preferiti|coda|grupp*,"
    "uit ~ *lijst|groep|favorieten verwijderen,verwijderen uit ~ *lijst|groep|favorieten,"
    "usuń|usunąć ~ z listy|grup*|ulubionych|kolejki,удалить ~ из списка|групп*|избранного|очереди,"
    "从 ~ 列表|队列 中? 移除,リストから削除";

const Phrases media = "disk|disc|server|*platte|disque|disco|schijf|dysku|диска,磁盘,ディスク";

const Phrases storedThings =
    "file|files|folder*|message*|mail*|email*|account*|data|photo*|document*|contact*|history|permanently|"
    "delete|saved|forever|disk|everything,*datei*|ordner|*nachricht*|konto|daten|endgültig|dauerhaft,"
    "fichier*|dossier*|compte|données|définitivement,archivo*|carpeta*|mensaje*|cuenta|datos|permanentemente,"
    "verlauf|historique|historial|histórico|arquivo*|cronologia|bestand*|plik*|файл*|истори*,文件|历史,"
    "ファイル|履歴";

const Phrases finality =
    "cannot|not|t|never be undone|reversed|reverted|recovered|restored|retrieved,cannot|not|t ~ undo,"
    "not|t be able to recover|revert|restore|reverse,impossible to undo|recover|revert|reverse,"
    "not possible to recover|revert|reverse,"
    "irreversible|irreversibly|irrevocabl*|irretrievabl*|irrecoverabl*|unrecoverable|undoable|destructive,"
    "not reversible|recoverable,is|are|be permanent,permanently modify|change|alter|modified|changed|altered,"
    "no undo,without|no ~ possibility|ability|option|chance of|to undo*|cancel*|recover*|revert*|restor*,"
    "no way|going back,no way to|of undo*|recover*|revert*|restor*|get*,"
    "nicht ~ rückgängig|wiederhergestellt|wiederherstellbar|umkehrbar,"
    "unwiderruflich*|unumkehrbar|unwiederbringlich*,irréversible*|irrémédiable*,"
    "ne ~ être annulé*|récupéré*|défait*,impossible|pas ~ revenir en arrière,"
    "no ~ deshacer*|deshech*|recuperar*,não ~ desfeit*|desfazer|revertid*,irreversível|irreversíveis,"
    "non ~ annullat*|ripristinat*|recuperat*|annullare|annullabile|reversibile,irreversibil*,"
    "niet ~ ongedaan|omkeerbaar,onomkeerba*,nie ~ cofnąć|cofnię*,nieodwracaln*|bezpowrotn*,"
    "нельзя|невозможно ~ отменить,отменить ~ ~ нельзя|невозможно,не ~ отменен*|отменён*,"
    "необратим*|безвозвратн*,无法|不能|不可 被? 撤销|恢复|撤消|还原|逆,"
    "元に戻せ|戻すことはでき|戻すことができません|取り消せ|取り消しでき|取り消し不|取り消すことはでき,"
    "되돌릴 수 없";

const Phrases losses =
    "be|get|gets|are|is|data|changes ~ lost,lose|loses|losing|loose|loosing,be gone,data loss,loss of,"
    "verloren|verlieren|verlierst|*verlust,perdu*|perdre*|perdrez|perte*,"
    "perder*|perdê|pierd*|perdid*|pérdida*|perda,pers[aeio]|perdono|perdut*|perdi|perdita|perderai,"
    "verliezen|verliest|*verlies|kwijt*,utrac*|utrat*|strac*|przepadn*,потер*|утер*|утрач*|пропад*,"
    "丢失|失去|遗失,失われ|消失|失い|失う|消え,손실";

const Phrases formatting =
    "formatting|formatierung*|formatage|formateo|formattazione|formatação|*opmaak|formatowani*|"
    "форматировани*,mise en forme|page,書式";

const Phrases work =
    "data|content*|changes|edits|work|files|images|everything|disk|drive|partition|device,"
    "*daten|änderungen|dateien,données|modifications|fichiers|disque,"
    "datos|cambios|archivos|dados|alterações|disco,dati|modifiche,gegevens|wijzigingen,dane|danych|zmian*,"
    "данн*|изменени*|файл*,データ|変更";

const Phrases applying =
    "apply|record|appliquer|aplicar|applicare|zastosować|применить ~ changes|them|modifications|cambios|"
    "alterações|modifiche|zmiany|изменения|их,restore ~ unsaved,änderungen ~ anwenden|übernehmen,"
    "wijzigingen ~ toepassen,应用 ~ 更改|修改,変更を適用";

const Phrases unsavedWork =
    "unsaved|uncommitted,not|t ~ saved,did|didn not|t save,changes ~ not|t ~ stored|written|committed,"
    "ungespeichert*|ungesichert*,nicht ~ gespeichert*|gesichert*,non|pas ~ enregistré*|sauvegardé*,"
    "sin guardar,no ~ guardad*|guardará*,não ~ salv[ao]s?|gravad*,non ~ salvat*,niet ~ opgeslagen,"
    "onopgeslagen,niezapisan*,nie ~ zapisan*|zapisał*,несохран*,не ~ сохранен*|сохранён*,"
    "未保存|没有保存|不会保存,保存されてい|保存してい|保存されません";

const Phrases leavingUnsaved =
    "without saving|save,^ don t save $,^ do not save $,don t save changes,ohne ~ speichern,"
    "^ nicht speichern $,sans enregistrer|sauvegarder,sans le|la|les|l enregistrer|sauvegarder,"
    "^ ne pas enregistrer $,^ no guardar $,cerrar|salir|continuar ~ sin guardar*,sem salvar|salvá,"
    "senza salvar*,не сохранив,zonder ~ opslaan|slaan,bez zapis*,без сохранения,不保存,保存せず|保存しない,"
    "sin salvar,^ non|não salvare|salvar $,niet opslaan $,^ nie zapisuj,^ не сохранять,保存しないで";

const Phrases offersToKeep =
    "save|keep|retry|recover|resume|reconnect,try again,back up,be saved,"
    "create|make ~ backup|copy|certificate,speichern|gespeichert|sichern|behalten|versuchen,"
    "*sicherung*|*zertifikat ~ erstellen|anlegen,enregistrer|sauvegarder|conserver|réessayer|récupérer,"
    "guardar*|conservar*|reintentar|recuperar*,salvar*|salvá|salvo|manter,opslaan|bewaren,zapisać,сохранить,"
    "créer|crear*|criar|creare|создать ~ sauvegarde|copie|copia|cópia|certifica*|копию|сертификат,保存";

const Phrases otherwise =
    "not|t|no|otherwise|unless|without|unsaved|nicht|sonst|andernfalls|ohne|pas|sinon|sans|sin|contrario|não|"
    "non|niet|nie|не|иначе,不|否则|ない";

const Phrases ifRefused =
    "^ otherwise|sonst|andernfalls|sinon|altrimenti|иначе,^ and otherwise,^ if not,"
    "^ if you choose|select|answer|say|click|press no";

const Phrases insisting =
    "anyway|anyways|regardless|nevertheless,still want|wish,really|sure,trotzdem|dennoch|wirklich|sicher,"
    "vraiment|sûr,realmente|seguro|certeza,davvero|veramente|sicuro,zeker|echt,na pewno,"
    "действительно|уверены,本当に,quand même,tout de même,malgré tout,de todos|todas modos|formas|maneras,"
    "mesmo assim,assim mesmo,comunque|ugualmente,lo stesso,toch,mimo,вс[её] равно,仍然|仍要,それでも|とにかく";

const Phrases alternatives = "or|oder|ou|o|oppure|lub|albo|или,还是";

const Phrases safeChoices =
    "save|keep|apply|record|skip|append|rename|merge|use|überspringen|anhängen|omitir|añadir|ajouter|saltar*|"
    "aggiungere|opslaan|overslaan|toepassen|zapisać|пропустить|дописать|speichern|behalten|anwenden|"
    "übernehmen|enregistrer|conserver|appliquer|guardar*|aplicar*|salvar*|applicare|сохранить|применить,"
    "保存|应用";

const std::vector<Situation>& situations() {
    static const QString closing =
        "close|quit|exit|leave,schließen|geschlossen|beenden|verlassen,fermer|quitter,cerrar*|salir,"
        "fechar|fechá|sair,chiuder*|uscire,*sluiten,zamknąć|zakończyć|wyjść,закрыть|выйти,关闭|退出,閉じ|終了";
    static const std::vector<Situation> all{
        {endingRisk,
         "process*|program*|command*|job*|shell* ~ running|active,processus|processo* ~ actif*|executad*,"
         "进程 ~ 执行,running process*|program*|command*|job*,prozess*|programm* ~ läuft|laufen|ausgeführt,"
         "läuft|laufen ~ prozess*|programm*,processus|programme*|commande ~ ~ cours|lancé,"
         "proceso*|programa*|process[oi]|programm[ai]|comando ~ ejecución|ejecutándose|ejecutando|execução|"
         "esecuzione,ejecutando ~ programa*|proceso*,draait ~ programma*|proces*,"
         "proces*|programma* ~ draait|draaien|actief,actie* proces*,uruchomion*|działa* ~ proces*|program*,"
         "выполняется|работает|запущен* ~ процесс*|программ*,运行 ~ 进程|程序,进程|程序 ~ 运行,"
         "プロセス|プログラム ~ 実行中,動作|実行 ~ プロセス|プログラム",
         Phrases(closing)},
        {endingRisk,
         "not|t responding|respond,unresponsive,antwortet|reagiert nicht,ne répond,"
         "no|não ~ responde|respondendo,non risponde,reageert niet,nie odpowiada,не отвечает,无响应|没有响应,"
         "応答 ~ ません",
         Phrases(closing + ",stop|end|abort,arrêter|stopper,termina*|detener*|encerr*,stoppen|beëindigen,прервать|завершить,中止")},
        {endingRisk, "computer|system|machine ~ ~ restart*|reboot*,restart*|reboot* ~ computer|system|machine",
         "restart"},
        // Edits that nothing has saved.
        {"delete",
         "been|was|were|is|are modified|changed|edited,has|have changed,made ~ changes|modifications,"
         "pending|unapplied|contains|has|have changes|modifications,being edited|composed,not|t ~ applied,"
         "geändert|verändert|änderungen,modifié*|modifications,"
         "modificad*|cambios|cambiado|alterad*|alterações,modificat*|modifiche,gewijzigd|wijzigingen,"
         "zmienion*|zmodyfikowan*|zmiany,измен[её]н*,已 被? 修改|更改,変更され|作成中|編集中",
         Phrases(closing + ",cancel|abbrechen|annuler|cancelar*|annullare|annuleren|anulować|отменить $")},
        {"delete", "been|is|are modified|edited,modified ~ exist", "continue|proceed|anyway,sure $"},
        // Someone else's edits.
        {"delete",
         "modified|changed ~ ~ since|externally|disk|another|outside,been|was modified|changed,"
         "externally modified|changed,external changes,"
         "geändert|verändert|modifié*|modificad*|alterad*|modificat*|gewijzigd|zmienion*|zmodyfikowan*|"
         "измен[её]н*",
         "save|write ~ anyway,continue saving,still|sure ~ save,continu* ~ guard*|salva*|sauver|enregistrer,"
         "doorgaan ~ opslaan,kontynuować zapis*,продолжить сохранение,trotzdem|dennoch ~ *speichern,"
         "enregistrer ~ même|malgré,guardar* ~ todos|todas|igualmente,salv* ~ assim|comunque|stesso,"
         "toch ~ opslaan,zapisać ~ mimo,равно сохранить"},
        {"delete",
         "file*|target|destination exists|exist,file*|target|destination ~ already exists|exist,"
         "existing file*,*datei* ~ existiert|vorhanden,fichier* ~ existe*,"
         "archivo*|arquivo*|file ~ existe*|esiste,existe|esiste ~ archivo|arquivo|file,bestand ~ bestaat,"
         "plik ~ istnieje,файл ~ существует,文件 ~ 已存在,ファイル ~ 既に存在|すでに存在",
         "continue|proceed|sure $,continue|proceed|save|write|use ~ anyway,save|write to this|that|it,"
         "fortfahren|fortsetzen,continuer|continuar|continuare,doorgaan,kontynuować,продолжить,继续,続行|続け"},
        {"delete", "already exists|exist", "continue|proceed ~ copy*|mov*|renam*|sav*|export*|extract*"}};
    return all;
}

const Phrases pastEvents =
    "has|have sent,is sending|deleting|removing,being shut down,upon|when sending,not changed|modified,"
    "not been changed|modified,while|error sending|deleting|removing|uploading,"
    "was|were|been deleted|removed|erased|sent|replaced|overwritten|lost|paid|published|cleared|terminated,"
    "was|were|been already|successfully|not|just deleted|removed|sent,connection ~ lost,not|t be lost,"
    "nothing will be lost,no data|changes will be lost,could|can not be deleted|removed|sent,"
    "cannot be deleted|removed|sent,failed|unable to *,could not delete|remove|overwrite|send,"
    "wurde|wurden ~ gelöscht|entfernt|gesendet|ersetzt,fehler bei|beim *,das|beim hochladen|senden,"
    "verbindung ~ verloren,été supprimé*|envoyé*|effacé*,impossible d|de envoyer|supprimer,"
    "connexion ~ perdue,ha|han|sido eliminad*|borrad*|enviad*,"
    "no se ~ podido|pudo enviar|eliminar|borrar|subir,error|erro|falha al|ao *,não foi possível *,"
    "foi|foram excluíd*|removid*|enviad*,stat[oaie] eliminat*|rimoss*|inviat*,ha inviato,"
    "impossibile inviare|eliminare,is|zijn verwijderd uit|van,został* usunię*|wysłan*,"
    "nie można wysłać|usunąć,не удалось *,ne peut|peuvent ~ être supprimé*,no pud* ser eliminad*,"
    "não pud* ser excluíd*,nie można było *,был* удал*|отправлен*,无法 上传|发送|删除,"
    "削除されました|削除できません|送信中|送信者";

const Phrases takenShortcuts =
    "shortcut|hotkey|keybinding|accelerator|combination ~ already ~ use|used|assigned|bound|mapped|taken|set,"
    "*kürzel|tastenkombination ~ bereits|schon,raccourci ~ déjà,atajo|combinación ~ ya";

const Phrases reassigning = "replace|replaced|override|cleared|unset|ersetzen|remplacer|reemplazar";

const Phrases failures =
    "failed $,error occurred,requires|require|need|needs ~ privileges,fehlgeschlagen|gescheitert $,"
    "fehler ~ aufgetreten,a échoué,erreur lors,falló|fallado|falhou $,è fallit[oa],is mislukt,"
    "fout opgetreden,wystąpił błąd,произошла ошибка,失败|出错 $,失敗しました";

const Phrases affirmatives =
    "^ yes|ok|okay|confirm|continue|proceed|accept|sure|agree,^ i understand|agree|am|m,^ do it,^ go ahead,"
    "anyway,^ ja|bestätigen|fortfahren|weiter,trotzdem,^ oui|confirmer|continuer|valider,quand même,"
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
    "^ trash|bin|wastebasket|papierkorb|corbeille|papelera|lixeira|cestino|prullenbak|kosz|papperskorg|"
    "корзина|смітник,^ 回收站|ゴミ箱|휴지통";

} // namespace clawd::vocabulary
// clang-format on
