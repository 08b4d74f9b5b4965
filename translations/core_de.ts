<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>core</name>
    <message>
        <source>%1 %2 is tested</source>
        <translation>%1 %2 ist getestet</translation>
    </message>
    <message>
        <source>%1 %2 is untested. We have tested %3.</source>
        <translation>%1 %2 ist nicht getestet. Getestet haben wir %3.</translation>
    </message>
    <message>
        <source>%1 %2 times</source>
        <translation>%1 (%2-mal)</translation>
    </message>
    <message>
        <source>%1 %2 value: %3</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>%1 %2 hat den Wert %3</translation>
    </message>
    <message>
        <source>%1 (installed: %2)</source>
        <translation>%1 (installiert: %2)</translation>
    </message>
    <message>
        <source>%1 already had the focus</source>
        <translation>%1 hatte den Fokus bereits</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 and %2 are not two numbers or two dates, so neither is less.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 und %2 sind weder zwei Zahlen noch zwei Daten, daher ist keines kleiner.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 appeared</source>
        <comment>quoted %1</comment>
        <translation>%1 ist erschienen</translation>
    </message>
    <message>
        <source>%1 appeared in a list</source>
        <comment>quoted %1</comment>
        <translation>%1 ist in einer Liste erschienen</translation>
    </message>
    <message>
        <source>%1 appeared in a list, and went away again</source>
        <comment>quoted %1</comment>
        <translation>%1 ist in einer Liste erschienen und wieder verschwunden</translation>
    </message>
    <message>
        <source>%1 appeared, without %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 ist erschienen, aber nicht %2</translation>
    </message>
    <message>
        <source>%1 appears</source>
        <translation>%1 erscheint</translation>
    </message>
    <message>
        <source>%1 appears in a list</source>
        <translation>%1 erscheint in einer Liste</translation>
    </message>
    <message>
        <source>%1 became disabled</source>
        <translation>%1 wurde deaktiviert</translation>
    </message>
    <message>
        <source>%1 becomes disabled</source>
        <comment>verbatim %1</comment>
        <translation>%1 wird deaktiviert</translation>
    </message>
    <message>
        <source>%1 by %2 pixels</source>
        <translation>%1 (um %2 Pixel)</translation>
    </message>
    <message>
        <source>%1 cannot be marked plain: it is not one of the texts that may be passwords.</source>
        <comment>quoted %1</comment>
        <translation>%1 lässt sich nicht als Klartext markieren: Es gehört nicht zu den Texten, die Passwörter sein könnten.</translation>
    </message>
    <message>
        <source>%1 cannot be put in: %2.</source>
        <comment>verbatim %1</comment>
        <translation>%1 lässt sich nicht einsetzen: %2.</translation>
    </message>
    <message>
        <source>%1 cannot name a guide.</source>
        <comment>quoted %1</comment>
        <translation>%1 ist als Name eines Leitfadens nicht zulässig.</translation>
    </message>
    <message>
        <source>%1 cannot name a snapshot.</source>
        <comment>quoted %1</comment>
        <translation>%1 ist als Name eines Schnappschusses nicht zulässig.</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 hat sich geändert</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 ändert sich</translation>
    </message>
    <message>
        <source>%1 closes windows or ends the session.</source>
        <translation>%1 schließt Fenster oder beendet die Sitzung.</translation>
    </message>
    <message>
        <source>%1 closes windows, ends the session or is the Stop key.</source>
        <translation>%1 schließt Fenster, beendet die Sitzung oder ist die Stopp-Taste.</translation>
    </message>
    <message>
        <source>%1 contains %2</source>
        <translation>%1 enthält %2</translation>
    </message>
    <message>
        <source>%1 could not be reached with the keyboard.</source>
        <translation>%1 war mit der Tastatur nicht erreichbar.</translation>
    </message>
    <message>
        <source>%1 did not appear</source>
        <comment>quoted %1</comment>
        <translation>%1 ist nicht erschienen</translation>
    </message>
    <message>
        <source>%1 did not appear in a list</source>
        <comment>quoted %1</comment>
        <translation>%1 ist in keiner Liste erschienen</translation>
    </message>
    <message>
        <source>%1 did not become disabled</source>
        <translation>%1 wurde nicht deaktiviert</translation>
    </message>
    <message>
        <source>%1 did not go away</source>
        <comment>quoted %1</comment>
        <translation>%1 ist nicht verschwunden</translation>
    </message>
    <message>
        <source>%1 did not stay %2</source>
        <comment>quoted %2</comment>
        <translation>%1 blieb nicht auf %2</translation>
    </message>
    <message>
        <source>%1 did not take the focus.</source>
        <translation>%1 hat den Fokus nicht angenommen.</translation>
    </message>
    <message>
        <source>%1 does not fit the parts of %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 passt nicht zu den Teilen von %2.</translation>
    </message>
    <message>
        <source>%1 does not hold all that was pasted, so nothing was submitted.</source>
        <translation>%1 enthält nicht alles, was eingefügt wurde, daher wurde nichts abgeschickt.</translation>
    </message>
    <message>
        <source>%1 does not hold what was typed</source>
        <translation>%1 enthält nicht, was eingegeben wurde</translation>
    </message>
    <message>
        <source>%1 does not match %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 passt nicht zu %2.</translation>
    </message>
    <message>
        <source>%1 does not show %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 zeigt nicht %2.</translation>
    </message>
    <message>
        <source>%1 elements could be %2.</source>
        <translation>%1 Elemente könnten %2 sein.</translation>
    </message>
    <message>
        <source>%1 elements match %2.</source>
        <translation>%1 Elemente passen zu: %2.</translation>
    </message>
    <message>
        <source>%1 elements match the selector %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 Elemente passen zum Selektor %2.</translation>
    </message>
    <message>
        <source>%1 equals %2</source>
        <translation>%1 ist gleich %2</translation>
    </message>
    <message>
        <source>%1 goes away</source>
        <comment>quoted %1</comment>
        <translation>%1 verschwindet</translation>
    </message>
    <message>
        <source>%1 had that value already</source>
        <translation>%1 hatte diesen Wert bereits</translation>
    </message>
    <message>
        <source>%1 has %2 characters selected</source>
        <translation>in %1 sind %2 Zeichen markiert</translation>
    </message>
    <message>
        <source>%1 has %2 steps, and so no step %3.</source>
        <comment>quoted %1</comment>
        <translation>%1 hat %2 Schritte und daher keinen Schritt %3.</translation>
    </message>
    <message>
        <source>%1 has %2 steps, so it cannot run from step %3.</source>
        <comment>quoted %1</comment>
        <translation>%1 hat %2 Schritte und kann daher nicht ab Schritt %3 laufen.</translation>
    </message>
    <message>
        <source>%1 has changed since it was replayed, so the repairs were not saved.</source>
        <comment>quoted %1</comment>
        <translation>%1 wurde seit dem Abspielen geändert, daher wurden die Reparaturen nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 has changed since the run began.</source>
        <comment>quoted %1</comment>
        <translation>%1 wurde seit dem Beginn des Laufs geändert.</translation>
    </message>
    <message>
        <source>%1 has gone or changed, so nothing was done.</source>
        <comment>quoted %1</comment>
        <translation>%1 ist verschwunden oder verändert, daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>%1 has gone or changed.</source>
        <translation>%1 ist verschwunden oder verändert.</translation>
    </message>
    <message>
        <source>%1 has its caret at %2</source>
        <translation>%1 hat die Schreibmarke bei %2</translation>
    </message>
    <message>
        <source>%1 has its year in another place than %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 hat das Jahr an anderer Stelle als %2.</translation>
    </message>
    <message>
        <source>%1 has moved to that place, and may have got the click.</source>
        <translation>%1 ist an diese Stelle gerückt und hat womöglich den Klick erhalten.</translation>
    </message>
    <message>
        <source>%1 has no "app" or "site", so it belongs in no guide.</source>
        <comment>verbatim %1</comment>
        <translation>%1 hat weder "app" noch "site" und gehört daher in keinen Leitfaden.</translation>
    </message>
    <message>
        <source>%1 has no choice %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 bietet %2 nicht zur Auswahl.</translation>
    </message>
    <message>
        <source>%1 has no parameter %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 hat keinen Parameter %2.</translation>
    </message>
    <message>
        <source>%1 has no parameter left for a row to fill.</source>
        <comment>quoted %1</comment>
        <translation>%1 hat keinen Parameter mehr, den eine Zeile füllen könnte.</translation>
    </message>
    <message>
        <source>%1 has no value, since the step that gives it one has not run.</source>
        <comment>verbatim %1</comment>
        <translation>%1 hat keinen Wert, weil der Schritt, der ihn setzt, nicht gelaufen ist.</translation>
    </message>
    <message>
        <source>%1 has the focus</source>
        <translation>%1 hat den Fokus</translation>
    </message>
    <message>
        <source>%1 holds %2, not %3</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>%1 enthält %2 statt %3</translation>
    </message>
    <message>
        <source>%1 holds %2, not %3.</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>%1 enthält %2 statt %3.</translation>
    </message>
    <message>
        <source>%1 holds a secret, which is never read.</source>
        <translation>%1 enthält ein Geheimnis, das nie gelesen wird.</translation>
    </message>
    <message>
        <source>%1 holds one line, and the text has several.</source>
        <translation>%1 fasst eine Zeile, der Text hat aber mehrere.</translation>
    </message>
    <message>
        <source>%1 holds the text</source>
        <translation>%1 enthält den Text</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 in the row %2</source>
        <translation>%1 in der Zeile %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>%1 is a password field, which is never read.</source>
        <translation>%1 ist ein Passwortfeld, das nie gelesen wird.</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 is as in the snapshot %2</source>
        <translation>%1 ist wie im Schnappschuss %2</translation>
    </message>
    <message>
        <source>%1 is behind the dialog %2.</source>
        <translation>%1 liegt hinter dem Dialog %2.</translation>
    </message>
    <message>
        <source>%1 is checked</source>
        <translation>%1 ist angehakt</translation>
    </message>
    <message>
        <source>%1 is covered or out of view.</source>
        <translation>%1 ist verdeckt oder außer Sicht.</translation>
    </message>
    <message>
        <source>%1 is disabled.</source>
        <translation>%1 ist deaktiviert.</translation>
    </message>
    <message>
        <source>%1 is empty, so it names no element.</source>
        <comment>verbatim %1</comment>
        <translation>%1 ist leer und benennt daher kein Element.</translation>
    </message>
    <message>
        <source>%1 is empty, so it names no window.</source>
        <comment>verbatim %1</comment>
        <translation>%1 ist leer und benennt daher kein Fenster.</translation>
    </message>
    <message>
        <source>%1 is enabled</source>
        <translation>%1 ist aktiviert</translation>
    </message>
    <message>
        <source>%1 is greater than %2</source>
        <translation>%1 ist größer als %2</translation>
    </message>
    <message>
        <source>%1 is in the page, but hidden.</source>
        <translation>%1 ist auf der Seite, aber verborgen.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB.</source>
        <comment>verbatim %1</comment>
        <translation>%1 ist größer als %2 MiB.</translation>
    </message>
    <message>
        <source>%1 is left over from earlier.</source>
        <comment>quoted %1</comment>
        <translation>%1 stammt noch von vorher.</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 ist kleiner als %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <comment>quoted %1</comment>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>%1 is not %2.</source>
        <translation>%1 ist nicht %2.</translation>
    </message>
    <message>
        <source>%1 is not a check box.</source>
        <translation>%1 ist kein Kontrollkästchen.</translation>
    </message>
    <message>
        <source>%1 is not a drop-down, slider or spin box.</source>
        <translation>%1 ist weder Auswahlliste noch Schieberegler noch Zahlenfeld.</translation>
    </message>
    <message>
        <source>%1 is not a list or a table.</source>
        <translation>%1 ist weder Liste noch Tabelle.</translation>
    </message>
    <message>
        <source>%1 is not a regular expression: %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>%1 is not in %2.</source>
        <translation>%1 ist nicht in %2.</translation>
    </message>
    <message>
        <source>%1 is not in the page.</source>
        <translation>%1 ist nicht auf der Seite.</translation>
    </message>
    <message>
        <source>%1 is not responding.</source>
        <translation>%1 reagiert nicht.</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <comment>quoted %1</comment>
        <translation>%1 läuft nicht</translation>
    </message>
    <message>
        <source>%1 is not seen to hold %2.</source>
        <comment>quoted %2</comment>
        <translation>Es ist nicht zu sehen, dass %1 den Wert %2 hat.</translation>
    </message>
    <message>
        <source>%1 is not valid UTF-8 JSON: %2 on line %3.</source>
        <translation>%1 ist kein gültiges JSON in UTF-8: %2 in Zeile %3.</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 ist jetzt %2</translation>
    </message>
    <message>
        <source>%1 is now at the recorded place.</source>
        <translation>%1 ist jetzt an der aufgenommenen Stelle.</translation>
    </message>
    <message>
        <source>%1 is off the screen.</source>
        <translation>%1 liegt außerhalb des Bildschirms.</translation>
    </message>
    <message>
        <source>%1 is one line, so its text cannot hold a newline.</source>
        <translation>%1 ist einzeilig, daher darf der Text keinen Zeilenumbruch enthalten.</translation>
    </message>
    <message>
        <source>%1 is open</source>
        <translation>%1 ist geöffnet</translation>
    </message>
    <message>
        <source>%1 is open now</source>
        <translation>%1 ist jetzt geöffnet</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <translation>%1 ist geöffnet.</translation>
    </message>
    <message>
        <source>%1 is out of view, and scrolling did not reach it.</source>
        <translation>%1 ist außer Sicht und war durch Scrollen nicht erreichbar.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is recording already.</source>
        <comment>verbatim %1</comment>
        <translation>%1 nimmt bereits auf.</translation>
    </message>
    <message>
        <source>%1 is running</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>%1 is running on %2</source>
        <translation>%1 läuft auf %2</translation>
    </message>
    <message>
        <source>%1 is selected</source>
        <translation>%1 ist ausgewählt</translation>
    </message>
    <message>
        <source>%1 is the key for %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 ist die Taste für %2.</translation>
    </message>
    <message>
        <source>%1 is there %2 times: %3.</source>
        <translation>%1 ist %2-mal vorhanden: %3.</translation>
    </message>
    <message>
        <source>%1 is there, but %2</source>
        <translation>%1 ist vorhanden, aber %2</translation>
    </message>
    <message>
        <source>%1 is there, but its row is %2, not %3.</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>%1 ist vorhanden, aber in der Zeile %2 statt %3.</translation>
    </message>
    <message>
        <source>%1 is there.</source>
        <translation>%1 ist vorhanden.</translation>
    </message>
    <message>
        <source>%1 is visible</source>
        <translation>%1 ist sichtbar</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 Einträge</translation>
    </message>
    <message>
        <source>%1 keeps moving.</source>
        <translation>%1 bewegt sich ständig.</translation>
    </message>
    <message>
        <source>%1 lies over %2, so nothing was clicked.</source>
        <translation>%1 liegt über %2, daher wurde nichts angeklickt.</translation>
    </message>
    <message>
        <source>%1 lies over the target.</source>
        <translation>%1 liegt über dem Ziel.</translation>
    </message>
    <message>
        <source>%1 looks like a control that will delete.</source>
        <translation>%1 sieht aus wie ein Bedienelement, das etwas löscht.</translation>
    </message>
    <message>
        <source>%1 looks like a control that will end a program or the session.</source>
        <translation>%1 sieht aus wie ein Bedienelement, das ein Programm oder die Sitzung beendet.</translation>
    </message>
    <message>
        <source>%1 looks like a control that will pay.</source>
        <translation>%1 sieht aus wie ein Bedienelement, das etwas bezahlt.</translation>
    </message>
    <message>
        <source>%1 looks like a control that will send.</source>
        <translation>%1 sieht aus wie ein Bedienelement, das etwas sendet.</translation>
    </message>
    <message>
        <source>%1 matches %2</source>
        <translation>%1 passt zu %2</translation>
    </message>
    <message>
        <source>%1 matches %2 places: %3.</source>
        <translation>%1 passt auf %2 Stellen: %3.</translation>
    </message>
    <message>
        <source>%1 matching %2</source>
        <translation>%1 passend zu %2</translation>
    </message>
    <message>
        <source>%1 may be left over from earlier: %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 steht womöglich noch von vorher da: %2.</translation>
    </message>
    <message>
        <source>%1 may be left over from earlier: it was there before step %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 steht womöglich noch von vorher da: Es war schon vor Schritt %2 zu sehen.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 muss Folgendes sein: %2.</translation>
    </message>
    <message>
        <source>%1 must be a JSON object.</source>
        <translation>%1 muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>%1 needs a value for each secret: %2.</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>%1 braucht einen Wert für jedes Geheimnis: %2.</translation>
    </message>
    <message>
        <source>%1 needs a value for: %2.</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>%1 braucht einen Wert für: %2.</translation>
    </message>
    <message>
        <source>%1 needs the secret %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 braucht das Geheimnis %2.</translation>
    </message>
    <message>
        <source>%1 no longer holds %2</source>
        <comment>quoted %2</comment>
        <translation>%1 enthält %2 nicht mehr</translation>
    </message>
    <message>
        <source>%1 no longer reaches the recorded place.</source>
        <translation>%1 reicht nicht mehr bis zur aufgenommenen Stelle.</translation>
    </message>
    <message>
        <source>%1 now reads %2</source>
        <comment>quoted %2</comment>
        <translation>%1 lautet jetzt %2</translation>
    </message>
    <message>
        <source>%1 on %2, %3</source>
        <comment>verbatim %2</comment>
        <translation>%1 auf %2, %3</translation>
    </message>
    <message>
        <source>%1 opened</source>
        <translation>%1 wurde geöffnet</translation>
    </message>
    <message>
        <source>%1 opened no editor at a click or at F2, so nothing was typed.</source>
        <translation>%1 hat weder auf Klick noch auf F2 einen Editor geöffnet, daher wurde nichts eingegeben.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 Durchgänge</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 rows in sequence failed or are uncertain, so the run has halted.</source>
        <translation>%1 Zeilen in Folge sind fehlgeschlagen oder ungewiss, daher wurde der Lauf angehalten.</translation>
    </message>
    <message>
        <source>%1 runs as administrator, so Windows lets clawdcursor neither read nor operate it.</source>
        <translation>%1 läuft als Administrator. Daher lässt Windows clawdcursor das Fenster weder lesen noch bedienen.</translation>
    </message>
    <message>
        <source>%1 says yes to %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 bejaht %2.</translation>
    </message>
    <message>
        <source>%1 should be %2, but %3.</source>
        <translation>%1 sollte %2 sein, aber %3.</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 zeigt %2</translation>
    </message>
    <message>
        <source>%1 shows %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 zeigt %2.</translation>
    </message>
    <message>
        <source>%1 stands in its place</source>
        <translation>%1 steht an seiner Stelle</translation>
    </message>
    <message>
        <source>%1 takes a number, not %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 erwartet eine Zahl, nicht %2.</translation>
    </message>
    <message>
        <source>%1 takes no input while its dialog %2 is open.</source>
        <translation>%1 nimmt keine Eingaben an, solange der Dialog %2 geöffnet ist.</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 was already %2</source>
        <translation>%1 war bereits %2</translation>
    </message>
    <message>
        <source>%1 was clicked, and did not become %2.</source>
        <translation>%1 wurde angeklickt, ist aber nicht %2.</translation>
    </message>
    <message>
        <source>%1 was clicked, and did not change.</source>
        <translation>%1 wurde angeklickt und hat sich nicht geändert.</translation>
    </message>
    <message>
        <source>%1 was clicked, but %2 is selected now.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 wurde angeklickt, aber jetzt ist %2 ausgewählt.</translation>
    </message>
    <message>
        <source>%1 was empty already</source>
        <translation>%1 war schon leer</translation>
    </message>
    <message>
        <source>%1 was not found for certain: %2.</source>
        <translation>%1 wurde nicht sicher gefunden: %2.</translation>
    </message>
    <message>
        <source>%1 was not scrolled, since the wheel would change a value there.</source>
        <translation>%1 wurde nicht gescrollt, weil das Mausrad dort einen Wert ändern würde.</translation>
    </message>
    <message>
        <source>%1 was on %2, and this one is on %3.</source>
        <comment>verbatim %2, verbatim %3</comment>
        <translation>%1 war auf %2, dieses hier ist auf %3.</translation>
    </message>
    <message>
        <source>%1 was one of %2 alike, and there are %3 now.</source>
        <translation>%1 war eines von %2 gleichen, jetzt sind es %3.</translation>
    </message>
    <message>
        <source>%1 was one of %2 that nothing told apart, and now there are %3.</source>
        <translation>%1 war eines von %2, die nicht zu unterscheiden waren, jetzt sind es %3.</translation>
    </message>
    <message>
        <source>%1 was there before the step</source>
        <comment>quoted %1</comment>
        <translation>%1 war schon vor dem Schritt da</translation>
    </message>
    <message>
        <source>%1 was written by a newer clawdcursor.</source>
        <comment>verbatim %1</comment>
        <translation>%1 stammt von einem neueren clawdcursor.</translation>
    </message>
    <message>
        <source>%1 went away</source>
        <comment>quoted %1</comment>
        <translation>%1 ist verschwunden</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <comment>quoted %2</comment>
        <translation>%1 innerhalb von %2</translation>
    </message>
    <message>
        <source>%1 would call itself, which a flow may not.</source>
        <comment>quoted %1</comment>
        <translation>%1 würde sich selbst aufrufen, was ein Ablauf nicht darf.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, at that point, is disabled.</source>
        <translation>%1 an dieser Stelle ist deaktiviert.</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <translation>%1, aber %2</translation>
    </message>
    <message>
        <source>%1, but that was so before the step</source>
        <translation>%1, aber das war schon vor dem Schritt so</translation>
    </message>
    <message>
        <source>%1, saying %2</source>
        <comment>quoted %2</comment>
        <translation>%1, mit dem Text %2</translation>
    </message>
    <message>
        <source>%1, so nothing was submitted.</source>
        <translation>%1, daher wurde nichts abgeschickt.</translation>
    </message>
    <message>
        <source>%1, which no step expects</source>
        <translation>%1, was kein Schritt erwartet</translation>
    </message>
    <message>
        <source>%1, which no step or handler expects</source>
        <translation>%1, was kein Schritt und kein Handler erwartet</translation>
    </message>
    <message>
        <source>%1, which the flow had read, went away</source>
        <comment>quoted %1</comment>
        <translation>%1, das der Ablauf gelesen hatte, ist verschwunden</translation>
    </message>
    <message>
        <source>%1, which the recording did not see</source>
        <translation>%1, was bei der Aufnahme nicht vorkam</translation>
    </message>
    <message>
        <source>%1, which was not so before</source>
        <translation>%1, was vorher nicht so war</translation>
    </message>
    <message>
        <source>%1: checked</source>
        <comment>verbatim %1</comment>
        <translation>%1: angehakt</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: nein</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: ja</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>--%1 takes %2.</source>
        <translation>--%1 nimmt %2.</translation>
    </message>
    <message>
        <source>--enter-dates takes a format such as dd.mm.yyyy or m/d/yy.</source>
        <translation>--enter-dates nimmt ein Format wie dd.mm.yyyy oder m/d/yy.</translation>
    </message>
    <message>
        <source>--virtual has what it needs</source>
        <translation>--virtual hat alles Nötige</translation>
    </message>
    <message>
        <source>A box is set by true or false, not by %1.</source>
        <comment>quoted %1</comment>
        <translation>Ein Kästchen wird mit true oder false gesetzt, nicht mit %1.</translation>
    </message>
    <message>
        <source>A cell holds one line, without a tab.</source>
        <translation>Eine Zelle fasst eine Zeile ohne Tabulator.</translation>
    </message>
    <message>
        <source>A click came too quickly for its target to be seen.</source>
        <translation>Ein Klick kam zu schnell, um sein Ziel zu erkennen.</translation>
    </message>
    <message>
        <source>A date.</source>
        <translation>Ein Datum.</translation>
    </message>
    <message>
        <source>A drag in a page cannot be replayed.</source>
        <translation>Ziehen in einer Seite kann nicht wiederholt werden.</translation>
    </message>
    <message>
        <source>A drag through a menu chooses whichever item it ends on.</source>
        <translation>Ziehen durch ein Menü wählt den Eintrag, auf dem es endet.</translation>
    </message>
    <message>
        <source>A file's path.</source>
        <translation>Der Pfad einer Datei.</translation>
    </message>
    <message>
        <source>A flow may call up to %1 others, %2 levels deep.</source>
        <translation>Ein Ablauf darf bis zu %1 andere aufrufen, %2 Ebenen tief.</translation>
    </message>
    <message>
        <source>A handler has just run.</source>
        <translation>Ein Handler ist gerade gelaufen.</translation>
    </message>
    <message>
        <source>A handler has run %1 times, and its condition still holds: %2.</source>
        <translation>Ein Handler ist %1-mal gelaufen, und seine Bedingung gilt noch immer: %2.</translation>
    </message>
    <message>
        <source>A list of suggestions</source>
        <translation>Eine Vorschlagsliste</translation>
    </message>
    <message>
        <source>A loop cannot run %1 times.</source>
        <comment>quoted %1</comment>
        <translation>Eine Schleife kann nicht %1-mal laufen.</translation>
    </message>
    <message>
        <source>A menu closed too quickly for the chosen item to be read.</source>
        <translation>Ein Menü schloss sich zu schnell, um den gewählten Eintrag zu lesen.</translation>
    </message>
    <message>
        <source>A menu is open over %1.</source>
        <translation>Über %1 ist ein Menü geöffnet.</translation>
    </message>
    <message>
        <source>A menu of %1 holds the keyboard.</source>
        <translation>Ein Menü von %1 hält die Tastatur.</translation>
    </message>
    <message>
        <source>A message that may be about the row before has interrupted this one: %1</source>
        <translation>Eine Meldung, die die vorige Zeile betreffen kann, hat diese unterbrochen: %1</translation>
    </message>
    <message>
        <source>A middle click cannot be replayed.</source>
        <translation>Ein Mittelklick kann nicht wiederholt werden.</translation>
    </message>
    <message>
        <source>A number was set in a control that could not be read.</source>
        <translation>Eine Zahl wurde in einem Bedienelement gesetzt, das nicht lesbar war.</translation>
    </message>
    <message>
        <source>A parameter's name is up to 40 small letters, digits and underscores.</source>
        <translation>Ein Parametername besteht aus bis zu 40 Kleinbuchstaben, Ziffern und Unterstrichen.</translation>
    </message>
    <message>
        <source>A person must answer it.</source>
        <translation>Ein Mensch muss darauf antworten.</translation>
    </message>
    <message>
        <source>A quote inside a quoted cell is written twice.</source>
        <translation>Ein Anführungszeichen in einer Zelle in Anführungszeichen wird doppelt geschrieben.</translation>
    </message>
    <message>
        <source>A quote that begins in the row at line %1 never ends.</source>
        <translation>Ein Anführungszeichen im Datensatz ab Zeile %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A recording gets keys only from applications with an accessibility tree, and from GTK 4 only text.</source>
        <translation>Eine Aufnahme erhält Tasten nur von Anwendungen mit Barrierefreiheitsbaum, und von GTK 4 nur Text.</translation>
    </message>
    <message>
        <source>A recording sees every key and click until it is stopped.</source>
        <translation>Eine Aufnahme sieht jede Taste und jeden Klick, bis sie beendet wird.</translation>
    </message>
    <message>
        <source>A recording that was not saved cannot be recovered.</source>
        <translation>Eine nicht gespeicherte Aufnahme lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>A recording with secrets cannot be replayed while another is being made.</source>
        <translation>Eine Aufnahme mit Geheimnissen lässt sich nicht abspielen, während eine andere entsteht.</translation>
    </message>
    <message>
        <source>A recording's name is one line of up to 100 characters, without slashes.</source>
        <translation>Der Name einer Aufnahme ist eine Zeile mit bis zu 100 Zeichen ohne Schrägstriche.</translation>
    </message>
    <message>
        <source>A regular expression has at most %1 characters.</source>
        <translation>Ein regulärer Ausdruck hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A row with the same values was entered earlier, and this may be that row with another cell changed.</source>
        <translation>Eine Zeile mit denselben Werten wurde früher eingegeben, und dies könnte jene Zeile mit einer anderen geänderten Zelle sein.</translation>
    </message>
    <message>
        <source>A script ran beside a password field and may hold the password, so it was not kept.</source>
        <translation>Ein Skript lief neben einem Passwortfeld und könnte das Passwort enthalten, daher wurde es nicht behalten.</translation>
    </message>
    <message>
        <source>A secret cannot be the key, since the results name each key.</source>
        <translation>Ein Geheimnis kann nicht der Schlüssel sein, weil die Ergebnisse jeden Schlüssel nennen.</translation>
    </message>
    <message>
        <source>A selector finds elements only in a page.</source>
        <translation>Ein Selektor findet Elemente nur auf einer Webseite.</translation>
    </message>
    <message>
        <source>A snapshot can be checked only by an assert or an expect, in a flow's file.</source>
        <translation>Ein Schnappschuss lässt sich nur mit assert oder expect in der Datei eines Ablaufs prüfen.</translation>
    </message>
    <message>
        <source>A snapshot has up to %1 lines.</source>
        <translation>Ein Schnappschuss hat höchstens %1 Zeilen.</translation>
    </message>
    <message>
        <source>A target had changed, and its step was healed.</source>
        <translation>Ein Ziel hatte sich geändert, und sein Schritt wurde repariert.</translation>
    </message>
    <message>
        <source>A window is in the way of the next rows too.</source>
        <translation>Ein Fenster steht auch den nächsten Zeilen im Weg.</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>%1 auslösen</translation>
    </message>
    <message>
        <source>Add one of them to the file.</source>
        <translation>Ergänzen Sie eines davon in der Datei.</translation>
    </message>
    <message>
        <source>After step %1, %2.</source>
        <translation>Nach Schritt %1: %2.</translation>
    </message>
    <message>
        <source>An earlier recording had not been saved, and is now %1 in the guide %2.</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>Eine frühere Aufnahme war nicht gespeichert und heißt jetzt %1 im Leitfaden %2.</translation>
    </message>
    <message>
        <source>An earlier recording has not been saved, and saving it failed: %1</source>
        <translation>Eine frühere Aufnahme ist nicht gespeichert, und das Speichern ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>An element matching %1</source>
        <comment>quoted %1</comment>
        <translation>Ein Element passend zu %1</translation>
    </message>
    <message>
        <source>Another flow is waiting for the person.</source>
        <translation>Ein anderer Ablauf wartet auf eine Antwort.</translation>
    </message>
    <message>
        <source>Another program holds %1.</source>
        <comment>verbatim %1</comment>
        <translation>Ein anderes Programm belegt %1.</translation>
    </message>
    <message>
        <source>Another program holds port %1.</source>
        <translation>Ein anderes Programm belegt Port %1.</translation>
    </message>
    <message>
        <source>Another recording is being shown.</source>
        <translation>Eine andere Aufnahme wird gerade gezeigt.</translation>
    </message>
    <message>
        <source>Another replay has run since, so the repairs were not saved.</source>
        <translation>Inzwischen wurde etwas anderes abgespielt, daher wurden die Reparaturen nicht gespeichert.</translation>
    </message>
    <message>
        <source>Another run is using %1.</source>
        <comment>verbatim %1</comment>
        <translation>Ein anderer Lauf verwendet %1.</translation>
    </message>
    <message>
        <source>Another window</source>
        <translation>Ein anderes Fenster</translation>
    </message>
    <message>
        <source>Answer %1 to the %2</source>
        <comment>verbatim %1</comment>
        <translation>%2 mit %1 beantworten</translation>
    </message>
    <message>
        <source>Answer it yourself. If the new question is right, record the step again.</source>
        <translation>Beantworten Sie sie selbst. Wenn die neue Frage richtig ist, nehmen Sie den Schritt neu auf.</translation>
    </message>
    <message>
        <source>Answer that one first.</source>
        <translation>Beantworten Sie zuerst jene Frage.</translation>
    </message>
    <message>
        <source>Answer the dialog first.</source>
        <translation>Beantworten Sie zuerst den Dialog.</translation>
    </message>
    <message>
        <source>Answer the dialog. If it will come again, give the flow a handler for it.</source>
        <translation>Beantworten Sie den Dialog. Wenn er wiederkommen wird, geben Sie dem Ablauf einen Handler dafür.</translation>
    </message>
    <message>
        <source>Answering %2 with %1 loses work.</source>
        <comment>quoted %2</comment>
        <translation>Wird %2 mit %1 beantwortet, geht Arbeit verloren.</translation>
    </message>
    <message>
        <source>Ask %1</source>
        <translation>%1 fragen</translation>
    </message>
    <message>
        <source>Ask %1 for {%2}</source>
        <comment>verbatim %2</comment>
        <translation>%1 fragen, für {%2}</translation>
    </message>
    <message>
        <source>Begin at step %1.</source>
        <translation>Beginnen Sie bei Schritt %1.</translation>
    </message>
    <message>
        <source>Begin with start_recording.</source>
        <translation>Beginnen Sie mit start_recording.</translation>
    </message>
    <message>
        <source>Bring the one you mean to the front.</source>
        <translation>Holen Sie das gemeinte in den Vordergrund.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <comment>verbatim %1</comment>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <comment>verbatim %1</comment>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <comment>verbatim %1</comment>
        <translation>%1 lässt sich nicht entfernen: %2.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <comment>verbatim %1</comment>
        <translation>%1 lässt sich nicht verwenden: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <comment>verbatim %1</comment>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <comment>verbatim %1</comment>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>%1 anhaken</translation>
    </message>
    <message>
        <source>Check that its steps remove what sets it off.</source>
        <translation>Prüfen Sie, ob seine Schritte den Auslöser beseitigen.</translation>
    </message>
    <message>
        <source>Check that the disk has room, and run the same command again.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist, und führen Sie denselben Befehl erneut aus.</translation>
    </message>
    <message>
        <source>Check that the step before the copy selects something.</source>
        <translation>Prüfen Sie, ob der Schritt vor dem Kopieren etwas markiert.</translation>
    </message>
    <message>
        <source>Check the application, and delete that line.</source>
        <translation>Sehen Sie in der Anwendung nach und löschen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>Check the condition, or raise the loop's "max".</source>
        <translation>Prüfen Sie die Bedingung oder erhöhen Sie "max" der Schleife.</translation>
    </message>
    <message>
        <source>Check the copied text, or let the step accept a changed value, with "mayDiffer".</source>
        <translation>Prüfen Sie den kopierten Text, oder erlauben Sie dem Schritt mit "mayDiffer" einen geänderten Wert.</translation>
    </message>
    <message>
        <source>Check the step before it, which may have found nothing.</source>
        <translation>Prüfen Sie den Schritt davor, der vielleicht nichts gefunden hat.</translation>
    </message>
    <message>
        <source>Check the step that should have opened it.</source>
        <translation>Prüfen Sie den Schritt, der es hätte öffnen sollen.</translation>
    </message>
    <message>
        <source>Check the step's "matching".</source>
        <translation>Prüfen Sie "matching" des Schritts.</translation>
    </message>
    <message>
        <source>Check whether the application needs something else first.</source>
        <translation>Prüfen Sie, ob die Anwendung zuerst etwas anderes braucht.</translation>
    </message>
    <message>
        <source>Check whether the list or its order has changed.</source>
        <translation>Prüfen Sie, ob sich die Liste oder ihre Reihenfolge geändert hat.</translation>
    </message>
    <message>
        <source>Check whether the site wants you to log in.</source>
        <translation>Prüfen Sie, ob die Website eine Anmeldung verlangt.</translation>
    </message>
    <message>
        <source>Choose %1 in %2</source>
        <translation>%1 in %2 wählen</translation>
    </message>
    <message>
        <source>Choose another column with --key.</source>
        <translation>Wählen Sie mit --key eine andere Spalte.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Choose one with --sheet.</source>
        <translation>Wählen Sie eines mit --sheet.</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Clear it. To have that done each time, make the step a fill, or give the flow a cleanup.</source>
        <translation>Leeren Sie es. Damit das jedes Mal geschieht, machen Sie den Schritt zu einem fill oder geben Sie dem Ablauf ein cleanup.</translation>
    </message>
    <message>
        <source>Click %1</source>
        <translation>%1 anklicken</translation>
    </message>
    <message>
        <source>Click %1 beside %2</source>
        <comment>quoted %2</comment>
        <translation>%1 neben %2 anklicken</translation>
    </message>
    <message>
        <source>Click an item, or fill a field.</source>
        <translation>Klicken Sie einen Eintrag an oder füllen Sie ein Feld aus.</translation>
    </message>
    <message>
        <source>Click into the field, then use type_text.</source>
        <translation>Klicken Sie in das Feld und verwenden Sie dann type_text.</translation>
    </message>
    <message>
        <source>Click the marked place</source>
        <translation>Die markierte Stelle anklicken</translation>
    </message>
    <message>
        <source>Close it, and go on with the run.</source>
        <translation>Schließen Sie es, und setzen Sie den Lauf fort.</translation>
    </message>
    <message>
        <source>Close the menu with Escape.</source>
        <translation>Schließen Sie das Menü mit Escape.</translation>
    </message>
    <message>
        <source>Closing %1 by the window manager was left out.</source>
        <translation>Das Schließen von %1 über den Fenstermanager wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Correct or remove the file.</source>
        <translation>Korrigieren oder entfernen Sie die Datei.</translation>
    </message>
    <message>
        <source>Correct what the application objects to, and check what it has stored.</source>
        <translation>Korrigieren Sie, was die Anwendung beanstandet, und prüfen Sie, was sie gespeichert hat.</translation>
    </message>
    <message>
        <source>Ctrl+Enter sends in many applications.</source>
        <translation>Strg+Eingabe sendet in vielen Anwendungen.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <comment>quoted %1</comment>
        <translation>Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Discarded the unsaved recording.</source>
        <translation>Die nicht gespeicherte Aufnahme wurde verworfen.</translation>
    </message>
    <message>
        <source>Does the user's job %1 in %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>Führt den Job %1 in %2 aus.</translation>
    </message>
    <message>
        <source>Double-click %1</source>
        <translation>%1 doppelt anklicken</translation>
    </message>
    <message>
        <source>Drag %1 to %2</source>
        <translation>%1 auf %2 ziehen</translation>
    </message>
    <message>
        <source>Drag from %1</source>
        <translation>Von %1 aus ziehen</translation>
    </message>
    <message>
        <source>Drag in %1</source>
        <translation>In %1 ziehen</translation>
    </message>
    <message>
        <source>Dropping on %1 deletes.</source>
        <comment>quoted %1</comment>
        <translation>Ablegen auf %1 löscht.</translation>
    </message>
    <message>
        <source>Each row needs a key of its own.</source>
        <translation>Jede Zeile braucht einen eigenen Schlüssel.</translation>
    </message>
    <message>
        <source>Edit value: %1</source>
        <comment>quoted %1</comment>
        <translation>Edit hat den Wert %1</translation>
    </message>
    <message>
        <source>Elements with that name: %1. None is the recorded one: for the first, %2.</source>
        <translation>Elemente mit diesem Namen: %1. Keines ist das aufgenommene. Für das erste gilt: %2.</translation>
    </message>
    <message>
        <source>End that with stop_recording first.</source>
        <translation>Beenden Sie das zuerst mit stop_recording.</translation>
    </message>
    <message>
        <source>Enter beside %1 may send.</source>
        <translation>Die Eingabetaste neben %1 könnte senden.</translation>
    </message>
    <message>
        <source>Fill %1 with %2</source>
        <translation>%1 mit %2 ausfüllen</translation>
    </message>
    <message>
        <source>For a test, add --approve-risky. For a run, mark the step with "risky: true", so that the run's approval covers it.</source>
        <translation>Ergänzen Sie für einen Test --approve-risky. Markieren Sie für einen Lauf den Schritt mit "risky: true", damit die Genehmigung des Laufs ihn abdeckt.</translation>
    </message>
    <message>
        <source>For each {%1} of %2</source>
        <comment>verbatim %1</comment>
        <translation>Für jedes {%1} aus %2</translation>
    </message>
    <message>
        <source>For the parameter %1 of %2, %3.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>Für den Parameter %1 von %2 gilt: %3.</translation>
    </message>
    <message>
        <source>Give each as a parameter, such as with --set name=value.</source>
        <translation>Geben Sie jeden als Parameter an, etwa mit --set name=value.</translation>
    </message>
    <message>
        <source>Give it a smaller target.</source>
        <translation>Geben Sie ihm ein kleineres Ziel.</translation>
    </message>
    <message>
        <source>Give it a whole number of rounds, up to %1.</source>
        <translation>Geben Sie eine ganze Zahl von Durchgängen bis %1 an.</translation>
    </message>
    <message>
        <source>Give it as the field shows it: %1.</source>
        <comment>quoted %1</comment>
        <translation>Geben Sie es so an, wie das Feld es zeigt: %1.</translation>
    </message>
    <message>
        <source>Give it such a header, or use --map PARAMETER=COLUMN.</source>
        <translation>Geben Sie ihr eine solche Kopfzeile oder verwenden Sie --map PARAMETER=COLUMN.</translation>
    </message>
    <message>
        <source>Give it that size again, or pick a target that has a name.</source>
        <translation>Stellen Sie diese Größe wieder her oder wählen Sie ein Ziel mit Namen.</translation>
    </message>
    <message>
        <source>Give the flow a parameter, or leave out a --set.</source>
        <translation>Geben Sie dem Ablauf einen Parameter oder lassen Sie ein --set weg.</translation>
    </message>
    <message>
        <source>Give the step a "site", or name its target.</source>
        <translation>Geben Sie dem Schritt eine "site" oder nennen Sie sein Ziel beim Namen.</translation>
    </message>
    <message>
        <source>Give the step a "site".</source>
        <translation>Geben Sie dem Schritt eine "site".</translation>
    </message>
    <message>
        <source>Give the target a role, a row, a column or "in".</source>
        <translation>Geben Sie dem Ziel eine Rolle, eine Zeile, eine Spalte oder "in".</translation>
    </message>
    <message>
        <source>Give the text in a form that the field keeps, or let the step accept a changed value, with "mayDiffer".</source>
        <translation>Geben Sie den Text in einer Form an, die das Feld behält, oder lassen Sie den Schritt mit "mayDiffer" einen geänderten Wert annehmen.</translation>
    </message>
    <message>
        <source>Give them as parameters, or have the user keep them with `clawdcursor replay --remember`.</source>
        <translation>Geben Sie sie als Parameter an oder hinterlegen Sie sie mit `clawdcursor replay --remember`.</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <comment>verbatim %1</comment>
        <translation>%1 aufrufen</translation>
    </message>
    <message>
        <source>Healing is off. If that is the right one, pick it as the step's target, or allow healing.</source>
        <translation>Das Reparieren ist aus. Wenn es das richtige ist, wählen Sie es als Ziel des Schritts, oder erlauben Sie das Reparieren.</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>Wenn gilt: %1</translation>
    </message>
    <message>
        <source>If it is still starting, read again. smart_read, smart_click and smart_type fall back to OCR.</source>
        <translation>Falls es noch startet, lesen Sie erneut. smart_read, smart_click und smart_type weichen auf OCR aus.</translation>
    </message>
    <message>
        <source>If it is the right window, record the step again.</source>
        <translation>Wenn es das richtige Fenster ist, nehmen Sie den Schritt neu auf.</translation>
    </message>
    <message>
        <source>If that does not matter, say so in the step.</source>
        <translation>Wenn das keine Rolle spielt, geben Sie es im Schritt an.</translation>
    </message>
    <message>
        <source>If that is right, give the step that "site".</source>
        <translation>Wenn das stimmt, geben Sie dem Schritt diese "site".</translation>
    </message>
    <message>
        <source>If that is the right one, pick it as the step's target.</source>
        <translation>Wenn es das richtige ist, wählen Sie es als Ziel des Schritts.</translation>
    </message>
    <message>
        <source>If the application has changed, pick the step's target again.</source>
        <translation>Wenn sich die Anwendung geändert hat, wählen Sie das Ziel des Schritts neu.</translation>
    </message>
    <message>
        <source>In a terminal or run dialog this may run a command.</source>
        <translation>In einem Terminal oder Ausführen-Dialog kann das einen Befehl starten.</translation>
    </message>
    <message>
        <source>In its place is %1.</source>
        <translation>An seiner Stelle steht %1.</translation>
    </message>
    <message>
        <source>In the recording the page asked %1, but now it shows the %2.</source>
        <comment>quoted %1</comment>
        <translation>Bei der Aufnahme fragte die Seite %1, jetzt zeigt sie: %2.</translation>
    </message>
    <message>
        <source>In the recording this text replaced a selection, but nothing is selected.</source>
        <translation>In der Aufnahme hat dieser Text eine Auswahl ersetzt, aber es ist nichts ausgewählt.</translation>
    </message>
    <message>
        <source>Install that flow too, and call it by its name.</source>
        <translation>Installieren Sie auch jenen Ablauf und rufen Sie ihn mit seinem Namen auf.</translation>
    </message>
    <message>
        <source>Install the flow, or give the secret through the environment or --secret-file.</source>
        <translation>Installieren Sie den Ablauf oder übergeben Sie das Geheimnis über die Umgebung oder --secret-file.</translation>
    </message>
    <message>
        <source>Install the flow, replay it by its name, and export it again.</source>
        <translation>Installieren Sie den Ablauf, spielen Sie ihn unter seinem Namen ab und exportieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Invalid field: %1</source>
        <comment>verbatim %1</comment>
        <translation>Ungültiges Feld: %1</translation>
    </message>
    <message>
        <source>It ended with exit code %1 before showing a window.</source>
        <translation>Es endete mit Exit-Code %1, bevor es ein Fenster zeigte.</translation>
    </message>
    <message>
        <source>It ended with exit code 0 and showed no window.</source>
        <translation>Es endete mit Exit-Code 0 und zeigte kein Fenster.</translation>
    </message>
    <message>
        <source>It has %1 cells, and the header has %2. Put a text that holds the separator in double quotes.</source>
        <translation>Sie hat %1 Zellen, die Kopfzeile %2. Setzen Sie Text, der das Trennzeichen enthält, in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>It has more than %1 MiB when unpacked.</source>
        <translation>Die Datei ist entpackt größer als %1 MiB.</translation>
    </message>
    <message>
        <source>It has more than %1 cells.</source>
        <translation>Die Datei hat mehr als %1 Zellen.</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>Die Datei hat mehr als %1 Spalten.</translation>
    </message>
    <message>
        <source>It has more than %1 rows.</source>
        <translation>Die Datei hat mehr als %1 Zeilen.</translation>
    </message>
    <message>
        <source>It has no sheet %1, only %2.</source>
        <comment>quoted %1</comment>
        <translation>Die Datei hat kein Blatt %1, nur %2.</translation>
    </message>
    <message>
        <source>It is a command, not an application from the desktop's menu.</source>
        <translation>Es ist ein Befehl, keine Anwendung aus dem Menü des Desktops.</translation>
    </message>
    <message>
        <source>It is a program, or one of clawdcursor's own files.</source>
        <translation>Es ist ein Programm oder eine von clawdcursors eigenen Dateien.</translation>
    </message>
    <message>
        <source>It is damaged, has a password, or is not of the kind that its name says.</source>
        <translation>Die Datei ist beschädigt, hat ein Passwort oder ist nicht von der Art, die ihr Name angibt.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Die Datei ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>It is not text in %1.</source>
        <translation>Die Datei ist kein Text in %1.</translation>
    </message>
    <message>
        <source>It is running as pid:%1 but has shown no window.</source>
        <translation>Es läuft als pid:%1, hat aber kein Fenster gezeigt.</translation>
    </message>
    <message>
        <source>It is there, but not in the column %1.</source>
        <comment>quoted %1</comment>
        <translation>Es ist da, aber nicht in der Spalte %1.</translation>
    </message>
    <message>
        <source>It may be in a closed menu, or in a part that is not open yet.</source>
        <translation>Es kann in einem geschlossenen Menü oder einem noch nicht geöffneten Bereich liegen.</translation>
    </message>
    <message>
        <source>It may be read-only.</source>
        <translation>Sie ist womöglich schreibgeschützt.</translation>
    </message>
    <message>
        <source>It needs approval, and nobody is asked.</source>
        <translation>Das braucht eine Genehmigung, und niemand wird gefragt.</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <comment>quoted %1</comment>
        <translation>Seine Meldung: %1</translation>
    </message>
    <message>
        <source>It says %1.</source>
        <comment>quoted %1</comment>
        <translation>Er sagt %1.</translation>
    </message>
    <message>
        <source>It seemed done, but a later message may be about it: %1</source>
        <translation>Sie schien erledigt, aber eine spätere Meldung kann sie betreffen: %1</translation>
    </message>
    <message>
        <source>It takes none.</source>
        <translation>Es gibt keine Parameter.</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <comment>verbatim %1</comment>
        <translation>Die Parameter sind: %1.</translation>
    </message>
    <message>
        <source>It was written by a newer clawdcursor.</source>
        <translation>Die Datei stammt von einem neueren clawdcursor.</translation>
    </message>
    <message>
        <source>Its arguments are not just documents or web addresses.</source>
        <translation>Die Argumente sind nicht nur Dokumente oder Webadressen.</translation>
    </message>
    <message>
        <source>Its buttons: %1.</source>
        <translation>Seine Schaltflächen: %1.</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <comment>verbatim %1</comment>
        <translation>Die Spalten sind: %1.</translation>
    </message>
    <message>
        <source>Its files are in %1: delete them, or mend draft.json and give it to `clawdcursor guides install`.</source>
        <translation>Ihre Dateien liegen in %1: Löschen Sie sie oder reparieren Sie draft.json und übergeben Sie es an `clawdcursor guides install`.</translation>
    </message>
    <message>
        <source>Its key, %1, is empty.</source>
        <comment>quoted %1</comment>
        <translation>Ihr Schlüssel, %1, ist leer.</translation>
    </message>
    <message>
        <source>Its name does not end in .csv, .tsv, .xlsx or .ods.</source>
        <translation>Der Name endet nicht auf .csv, .tsv, .xlsx oder .ods.</translation>
    </message>
    <message>
        <source>Its parts are numbered, and it has %1.</source>
        <translation>Die Teile sind nummeriert, und es gibt %1.</translation>
    </message>
    <message>
        <source>Its window closed as soon as it had opened.</source>
        <translation>Das Fenster schloss sich gleich nach dem Öffnen.</translation>
    </message>
    <message>
        <source>Its window is empty.</source>
        <translation>Das Fenster ist leer.</translation>
    </message>
    <message>
        <source>Line %1 is not in the application yet. Looking again in %2 s.</source>
        <translation>Zeile %1 ist noch nicht in der Anwendung. In %2 s wird erneut nachgesehen.</translation>
    </message>
    <message>
        <source>Line %1 stays uncertain.</source>
        <translation>Zeile %1 bleibt ungewiss.</translation>
    </message>
    <message>
        <source>Line %1: %2 under %3 can mean %4 or %5.</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>Zeile %1: %2 unter %3 kann %4 oder %5 bedeuten.</translation>
    </message>
    <message>
        <source>Line %1: done.</source>
        <translation>Zeile %1: erledigt.</translation>
    </message>
    <message>
        <source>Line %1: failed.</source>
        <translation>Zeile %1: fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Line %1: rejected.</source>
        <translation>Zeile %1: abgelehnt.</translation>
    </message>
    <message>
        <source>Line %1: skipped.</source>
        <translation>Zeile %1: übersprungen.</translation>
    </message>
    <message>
        <source>Line %1: uncertain.</source>
        <translation>Zeile %1: ungewiss.</translation>
    </message>
    <message>
        <source>Line %2 of %1 is damaged, so a row may have been entered that it no longer names.</source>
        <comment>verbatim %1</comment>
        <translation>Zeile %2 von %1 ist beschädigt, daher wurde womöglich ein Datensatz eingegeben, den sie nicht mehr nennt.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 have the same key, %3.</source>
        <comment>quoted %3</comment>
        <translation>Die Zeilen %1 und %2 haben denselben Schlüssel, %3.</translation>
    </message>
    <message>
        <source>Log in to one of those or to X11, or add --virtual for a private desktop.</source>
        <translation>Melden Sie sich bei einem davon oder bei X11 an, oder ergänzen Sie --virtual für einen privaten Desktop.</translation>
    </message>
    <message>
        <source>Look at the application before you repeat the step.</source>
        <translation>Sehen Sie in der Anwendung nach, bevor Sie den Schritt wiederholen.</translation>
    </message>
    <message>
        <source>Look at the application before you repeat the step. If the new result is right, record the step again.</source>
        <translation>Sehen Sie in der Anwendung nach, bevor Sie den Schritt wiederholen. Wenn das neue Ergebnis richtig ist, nehmen Sie den Schritt neu auf.</translation>
    </message>
    <message>
        <source>Look for a loop that does not end, or split the work.</source>
        <translation>Suchen Sie nach einer Schleife, die nicht endet, oder teilen Sie die Arbeit auf.</translation>
    </message>
    <message>
        <source>Look-up</source>
        <translation>Nachsehen</translation>
    </message>
    <message>
        <source>Make it simpler: a repeat inside a repeat, such as (a+)+, is the usual cause.</source>
        <translation>Vereinfachen Sie ihn: Meist liegt es an einer Wiederholung in einer Wiederholung, etwa (a+)+.</translation>
    </message>
    <message>
        <source>Make the step's target more specific.</source>
        <translation>Geben Sie das Ziel des Schritts genauer an.</translation>
    </message>
    <message>
        <source>Make the window larger, or scroll before this step.</source>
        <translation>Vergrößern Sie das Fenster oder scrollen Sie vor diesem Schritt.</translation>
    </message>
    <message>
        <source>Meanwhile %1.</source>
        <translation>Inzwischen: %1.</translation>
    </message>
    <message>
        <source>Mend that, or drop it with `clawdcursor record --discard-draft`.</source>
        <translation>Beheben Sie das oder verwerfen Sie sie mit `clawdcursor record --discard-draft`.</translation>
    </message>
    <message>
        <source>Mend the cause, and run the same command again.</source>
        <translation>Beheben Sie die Ursache und führen Sie denselben Befehl erneut aus.</translation>
    </message>
    <message>
        <source>Minimize %1</source>
        <translation>%1 minimieren</translation>
    </message>
    <message>
        <source>More than one thing in %1 looks like the recorded picture.</source>
        <translation>In %1 sieht mehr als eine Stelle aus wie das aufgenommene Bild.</translation>
    </message>
    <message>
        <source>Move it into the flow's steps.</source>
        <translation>Verschieben Sie ihn in die Schritte des Ablaufs.</translation>
    </message>
    <message>
        <source>Move or close what covers it.</source>
        <translation>Verschieben oder schließen Sie, was es verdeckt.</translation>
    </message>
    <message>
        <source>Move or maximize its window.</source>
        <translation>Verschieben oder maximieren Sie das Fenster.</translation>
    </message>
    <message>
        <source>Name its encoding, as in --encoding windows-1252, or save it as UTF-8.</source>
        <translation>Nennen Sie die Kodierung, etwa --encoding windows-1252, oder speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Name the app.</source>
        <translation>Nennen Sie die Anwendung.</translation>
    </message>
    <message>
        <source>Narrow it with the application's own search or filter.</source>
        <translation>Grenzen Sie es mit der Suche oder dem Filter der Anwendung ein.</translation>
    </message>
    <message>
        <source>Nearest: %1.</source>
        <comment>verbatim %1</comment>
        <translation>Am ähnlichsten: %1.</translation>
    </message>
    <message>
        <source>No application's window larger than 100x80 is on the screen.</source>
        <translation>Auf dem Bildschirm ist kein Anwendungsfenster größer als 100x80.</translation>
    </message>
    <message>
        <source>No approval can allow it.</source>
        <translation>Keine Genehmigung kann das erlauben.</translation>
    </message>
    <message>
        <source>No column is called %1, but one is called %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>Keine Spalte heißt %1, aber eine heißt %2.</translation>
    </message>
    <message>
        <source>No column is called %1, so each row gets %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>Keine Spalte heißt %1, daher erhält jede Zeile %2.</translation>
    </message>
    <message>
        <source>No element called %1 is showing in %2.</source>
        <translation>In %2 ist kein Element namens %1 zu sehen.</translation>
    </message>
    <message>
        <source>No element matches %1.</source>
        <translation>Kein Element passt zu: %1.</translation>
    </message>
    <message>
        <source>No element that is %1 is showing in %2.</source>
        <translation>In %2 ist kein solches Element zu sehen: %1.</translation>
    </message>
    <message>
        <source>No field called %1 is showing in %2.</source>
        <translation>In %2 ist kein Feld namens %1 zu sehen.</translation>
    </message>
    <message>
        <source>No field matches %1.</source>
        <translation>Kein Feld passt zu: %1.</translation>
    </message>
    <message>
        <source>No field that is %1 is showing in %2.</source>
        <translation>In %2 ist kein solches Feld zu sehen: %1.</translation>
    </message>
    <message>
        <source>No flow is waiting for an answer.</source>
        <translation>Kein Ablauf wartet auf eine Antwort.</translation>
    </message>
    <message>
        <source>No menu is open in %1.</source>
        <translation>In %1 ist kein Menü geöffnet.</translation>
    </message>
    <message>
        <source>No open menu has such an item.</source>
        <translation>Kein geöffnetes Menü hat einen solchen Eintrag.</translation>
    </message>
    <message>
        <source>No other is open either.</source>
        <translation>Auch kein anderes ist geöffnet.</translation>
    </message>
    <message>
        <source>No row near its top names any of: %1. Its first row is %2.</source>
        <comment>verbatim %1, quoted %2</comment>
        <translation>Keine der obersten Zeilen nennt eines von: %1. Die erste Zeile ist %2.</translation>
    </message>
    <message>
        <source>No step is marked as a commit, so a row that stops after any button or shortcut is uncertain.</source>
        <translation>Kein Schritt ist als abschickend markiert, daher ist eine Zeile ungewiss, die nach einer Schaltfläche oder einem Tastenkürzel anhält.</translation>
    </message>
    <message>
        <source>No tab has %1 in its title or its address.</source>
        <comment>quoted %1</comment>
        <translation>Kein Tab hat %1 im Titel oder in der Adresse.</translation>
    </message>
    <message>
        <source>No tab shows %1.</source>
        <translation>Kein Tab zeigt %1.</translation>
    </message>
    <message>
        <source>No window belongs to process %1.</source>
        <translation>Kein Fenster gehört zum Prozess %1.</translation>
    </message>
    <message>
        <source>No window has the focus, so nothing was typed.</source>
        <translation>Kein Fenster hat den Fokus, daher wurde nichts eingegeben.</translation>
    </message>
    <message>
        <source>No window is active.</source>
        <translation>Kein Fenster ist aktiv.</translation>
    </message>
    <message>
        <source>No window is open.</source>
        <translation>Kein Fenster ist geöffnet.</translation>
    </message>
    <message>
        <source>No window of %1 is open.</source>
        <translation>Kein Fenster von %1 ist geöffnet.</translation>
    </message>
    <message>
        <source>No window of the runtime has been seen.</source>
        <translation>Es wurde noch kein Fenster der Laufzeitumgebung gesehen.</translation>
    </message>
    <message>
        <source>Nobody answered in time: %1.</source>
        <comment>quoted %1</comment>
        <translation>Niemand hat rechtzeitig geantwortet: %1.</translation>
    </message>
    <message>
        <source>Nobody approved in time: %1.</source>
        <translation>Niemand hat rechtzeitig genehmigt: %1.</translation>
    </message>
    <message>
        <source>None is running, so new windows get no focus.</source>
        <translation>Es läuft keiner, daher erhalten neue Fenster keinen Fokus.</translation>
    </message>
    <message>
        <source>Not given.</source>
        <translation>Nicht erteilt.</translation>
    </message>
    <message>
        <source>Nothing in %1 looks like the recorded picture.</source>
        <translation>Nichts in %1 sieht aus wie das aufgenommene Bild.</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>Es wird nichts aufgenommen.</translation>
    </message>
    <message>
        <source>Nothing tells this element of the page from others like it.</source>
        <translation>Nichts unterscheidet dieses Element der Seite von anderen seiner Art.</translation>
    </message>
    <message>
        <source>Nothing there looks like it.</source>
        <translation>Nichts dort sieht so aus.</translation>
    </message>
    <message>
        <source>Nothing was copied, so the clipboard holds what it did before.</source>
        <translation>Es wurde nichts kopiert, daher enthält die Zwischenablage dasselbe wie vorher.</translation>
    </message>
    <message>
        <source>Nothing was done while recording, so nothing was saved.</source>
        <translation>Während der Aufnahme wurde nichts getan, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Nothing was done. Do not look for another way; ask the user.</source>
        <translation>Es wurde nichts getan. Suchen Sie keinen anderen Weg, sondern fragen Sie den Benutzer.</translation>
    </message>
    <message>
        <source>OCR could not read the text back</source>
        <translation>OCR konnte den Text nicht zurücklesen</translation>
    </message>
    <message>
        <source>OCR read %1, but no field lies beside or under it.</source>
        <comment>quoted %1</comment>
        <translation>OCR hat %1 gelesen, aber daneben oder darunter liegt kein Feld.</translation>
    </message>
    <message>
        <source>OCR reads %1.</source>
        <comment>quoted %1</comment>
        <translation>OCR liest %1.</translation>
    </message>
    <message>
        <source>OCR reads the label, but %1 was not found.</source>
        <translation>OCR liest die Beschriftung, aber %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>OCR reads the text in the field</source>
        <translation>OCR liest den Text im Feld</translation>
    </message>
    <message>
        <source>Only %1 is there.</source>
        <comment>quoted %1</comment>
        <translation>Nur %1 ist vorhanden.</translation>
    </message>
    <message>
        <source>Only a dialog with a window of its own can be recorded.</source>
        <translation>Nur ein Dialog mit eigenem Fenster lässt sich aufnehmen.</translation>
    </message>
    <message>
        <source>Only they can end the pause, with `clawdcursor resume`.</source>
        <translation>Nur er kann die Pause beenden, mit `clawdcursor resume`.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <comment>verbatim %1</comment>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Open it, and replay again.</source>
        <translation>Öffnen Sie es und spielen Sie erneut ab.</translation>
    </message>
    <message>
        <source>Open it, or correct the flow's "app".</source>
        <translation>Öffnen Sie die Anwendung oder korrigieren Sie "app" des Ablaufs.</translation>
    </message>
    <message>
        <source>Open the menu, and try again.</source>
        <translation>Öffnen Sie das Menü und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Open the page first.</source>
        <translation>Öffnen Sie zuerst die Seite.</translation>
    </message>
    <message>
        <source>Open the window with the recorded title, or let the step take any title.</source>
        <translation>Öffnen Sie das Fenster mit dem aufgenommenen Titel oder lassen Sie für den Schritt jeden Titel zu.</translation>
    </message>
    <message>
        <source>Open windows: %1.</source>
        <translation>Geöffnete Fenster: %1.</translation>
    </message>
    <message>
        <source>Or bind a key to `clawdcursor pause` in the desktop's settings.</source>
        <translation>Oder legen Sie in den Einstellungen des Desktops eine Taste auf `clawdcursor pause`.</translation>
    </message>
    <message>
        <source>Other mouse buttons, and drags or scrolls with a key held, cannot be replayed.</source>
        <translation>Andere Maustasten sowie Ziehen oder Scrollen mit gehaltener Taste lassen sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Outside text, the Delete key deletes whatever is selected.</source>
        <translation>Außerhalb von Text löscht die Entf-Taste, was gerade ausgewählt ist.</translation>
    </message>
    <message>
        <source>Part of it may have been done, so look before you repeat it.</source>
        <translation>Ein Teil kann erledigt sein; sehen Sie daher nach, bevor Sie es wiederholen.</translation>
    </message>
    <message>
        <source>Pass it a secret parameter under "with", or keep it with `clawdcursor replay --remember`.</source>
        <translation>Übergeben Sie unter "with" einen geheimen Parameter oder hinterlegen Sie es mit `clawdcursor replay --remember`.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pausiert.</translation>
    </message>
    <message>
        <source>Pick its target or delete the step, in the window's editor.</source>
        <translation>Wählen Sie im Editor des Fensters sein Ziel, oder löschen Sie den Schritt.</translation>
    </message>
    <message>
        <source>Pick the step's target again, or remove the extra ones.</source>
        <translation>Wählen Sie das Ziel des Schritts neu oder entfernen Sie die überzähligen.</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>%1 drücken</translation>
    </message>
    <message>
        <source>Press %1 in %2</source>
        <translation>%1 in %2 drücken</translation>
    </message>
    <message>
        <source>Press Enter in %1</source>
        <translation>Enter in %1 drücken</translation>
    </message>
    <message>
        <source>Press and hold %1</source>
        <translation>%1 gedrückt halten</translation>
    </message>
    <message>
        <source>Put %1 on the clipboard</source>
        <translation>%1 in die Zwischenablage legen</translation>
    </message>
    <message>
        <source>Put the caret where the text belongs, and replay again.</source>
        <translation>Setzen Sie die Einfügemarke dorthin, wo der Text hingehört, und spielen Sie erneut ab.</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <comment>quoted %1</comment>
        <translation>Frage: %1</translation>
    </message>
    <message>
        <source>Read %1 as {%2}</source>
        <comment>verbatim %2</comment>
        <translation>%1 als {%2} lesen</translation>
    </message>
    <message>
        <source>Record the mouse and keyboard</source>
        <translation>Maus und Tastatur aufnehmen</translation>
    </message>
    <message>
        <source>Recording. Press the Stop key, or Ctrl+C here, to end it.</source>
        <translation>Aufnahme läuft. Beenden Sie sie mit der Stopp-Taste oder hier mit Strg+C.</translation>
    </message>
    <message>
        <source>Remove them from its value.</source>
        <translation>Entfernen Sie sie aus dem Wert.</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>Repairs are saved only in a guide, so the flow's file is as it was.</source>
        <translation>Reparaturen werden nur in einem Leitfaden gespeichert, daher ist die Datei des Ablaufs unverändert.</translation>
    </message>
    <message>
        <source>Repairs saved: %1.</source>
        <translation>Gespeicherte Reparaturen: %1.</translation>
    </message>
    <message>
        <source>Repeat %1 times</source>
        <comment>verbatim %1</comment>
        <translation>%1-mal wiederholen</translation>
    </message>
    <message>
        <source>Repeat until %1, at most %2 times</source>
        <translation>Wiederholen, bis gilt: %1, höchstens %2-mal</translation>
    </message>
    <message>
        <source>Replacing several choices cannot be replayed.</source>
        <translation>Das Ersetzen mehrerer Auswahlen kann nicht wiederholt werden.</translation>
    </message>
    <message>
        <source>Replay it again, and save them then.</source>
        <translation>Spielen Sie erneut ab und speichern Sie sie dann.</translation>
    </message>
    <message>
        <source>Replay of %1 ended as rejected: %2</source>
        <translation>Das Abspielen von %1 endete als abgelehnt: %2</translation>
    </message>
    <message>
        <source>Replay of %1 stopped at step %2 of %3, %4: %5</source>
        <translation>Das Abspielen von %1 hielt bei Schritt %2 von %3 an, %4: %5</translation>
    </message>
    <message>
        <source>Replayed %1: %2 steps, %3 healed</source>
        <comment>quoted %1</comment>
        <translation>%1 abgespielt: %2 Schritte, %3 repariert</translation>
    </message>
    <message>
        <source>Rest the pointer on %1</source>
        <translation>Den Zeiger auf %1 ruhen lassen</translation>
    </message>
    <message>
        <source>Right-click %1</source>
        <translation>%1 mit rechts anklicken</translation>
    </message>
    <message>
        <source>Row: %1</source>
        <comment>quoted %1</comment>
        <translation>Zeile: %1</translation>
    </message>
    <message>
        <source>Rows that were entered earlier, and are no longer in the sheet as they were: %1. Without --key, a row whose values were edited is a new row.</source>
        <translation>Früher eingegebene Zeilen, die so nicht mehr in der Tabelle stehen: %1. Ohne --key ist eine Zeile mit geänderten Werten eine neue Zeile.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <comment>verbatim %1</comment>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>Run %1 for %2 rows</source>
        <comment>quoted %1</comment>
        <translation>%1 für %2 Zeilen ausführen</translation>
    </message>
    <message>
        <source>Run %1 for one row</source>
        <comment>quoted %1</comment>
        <translation>%1 für eine Zeile ausführen</translation>
    </message>
    <message>
        <source>Run clawdcursor as a user who is signed in, not as a service.</source>
        <translation>Starten Sie clawdcursor als angemeldeter Benutzer, nicht als Dienst.</translation>
    </message>
    <message>
        <source>Run it in a terminal to see why.</source>
        <translation>Starten Sie es in einem Terminal, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Run the command there.</source>
        <translation>Führen Sie den Befehl dort aus.</translation>
    </message>
    <message>
        <source>Run the same command again to go on with the changed flow.</source>
        <translation>Führen Sie denselben Befehl erneut aus, um mit dem geänderten Ablauf fortzufahren.</translation>
    </message>
    <message>
        <source>Run the script %1</source>
        <comment>quoted %1</comment>
        <translation>Das Skript %1 ausführen</translation>
    </message>
    <message>
        <source>Run the script %1 in %2</source>
        <comment>quoted %1</comment>
        <translation>Das Skript %1 in %2 ausführen</translation>
    </message>
    <message>
        <source>Run: clawdcursor consent --accept</source>
        <translation>Führen Sie aus: clawdcursor consent --accept</translation>
    </message>
    <message>
        <source>Run: clawdcursor resume</source>
        <translation>Führen Sie aus: clawdcursor resume</translation>
    </message>
    <message>
        <source>Save it again as XLSX, ODS or CSV.</source>
        <translation>Speichern Sie sie erneut als XLSX, ODS oder CSV.</translation>
    </message>
    <message>
        <source>Save it as one of those.</source>
        <translation>Speichern Sie sie in einem dieser Formate.</translation>
    </message>
    <message>
        <source>Saved %1 in the guide %2: %3 steps</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>%1 im Leitfaden %2 gespeichert: %3 Schritte</translation>
    </message>
    <message>
        <source>Say its role, its row or what it is in.</source>
        <translation>Nennen Sie seine Rolle, seine Zeile oder worin es liegt.</translation>
    </message>
    <message>
        <source>Say which with --dates dmy or --dates mdy.</source>
        <translation>Legen Sie es mit --dates dmy oder --dates mdy fest.</translation>
    </message>
    <message>
        <source>Say which with --decimal point or --decimal comma.</source>
        <translation>Legen Sie es mit --decimal point oder --decimal comma fest.</translation>
    </message>
    <message>
        <source>Scroll %1 down</source>
        <translation>%1 nach unten scrollen</translation>
    </message>
    <message>
        <source>Scroll %1 left</source>
        <translation>%1 nach links scrollen</translation>
    </message>
    <message>
        <source>Scroll %1 right</source>
        <translation>%1 nach rechts scrollen</translation>
    </message>
    <message>
        <source>Scroll %1 up</source>
        <translation>%1 nach oben scrollen</translation>
    </message>
    <message>
        <source>Scroll with keys instead.</source>
        <translation>Scrollen Sie stattdessen mit Tasten.</translation>
    </message>
    <message>
        <source>Scrolling one part of a page cannot be replayed.</source>
        <translation>Das Scrollen eines Teils einer Seite kann nicht wiederholt werden.</translation>
    </message>
    <message>
        <source>Secrets are kept only for a recording in a guide.</source>
        <translation>Geheimnisse werden nur für eine Aufnahme in einem Leitfaden hinterlegt.</translation>
    </message>
    <message>
        <source>Secrets kept in the keyring: %1.</source>
        <translation>Im Schlüsselbund hinterlegte Geheimnisse: %1.</translation>
    </message>
    <message>
        <source>See that %1</source>
        <translation>Prüfen: %1</translation>
    </message>
    <message>
        <source>Selected out of view (%1): %2</source>
        <comment>quoted %2</comment>
        <translation>Außer Sicht ausgewählt (%1): %2</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <comment>quoted %1</comment>
        <translation>Ausgewählt: %1</translation>
    </message>
    <message>
        <source>Selecting text by its words cannot be replayed.</source>
        <translation>Das Markieren von Text nach seinen Wörtern kann nicht wiederholt werden.</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Set it after the step that changes it.</source>
        <translation>Setzen Sie es nach dem Schritt, der es ändert.</translation>
    </message>
    <message>
        <source>Set {%1} to %2</source>
        <comment>verbatim %1</comment>
        <translation>{%1} auf %2 setzen</translation>
    </message>
    <message>
        <source>Set {%1} to what matches %2 in %3</source>
        <comment>verbatim %1, quoted %2</comment>
        <translation>{%1} auf den Treffer von %2 in %3 setzen</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Setup: %1</source>
        <translation>Vorbereitung: %1</translation>
    </message>
    <message>
        <source>Several guides have a recording %1: %2.</source>
        <comment>quoted %1</comment>
        <translation>Mehrere Leitfäden haben eine Aufnahme %1: %2.</translation>
    </message>
    <message>
        <source>Several sheets have the columns: %1.</source>
        <translation>Mehrere Blätter haben die Spalten: %1.</translation>
    </message>
    <message>
        <source>Several windows could be %1: %2.</source>
        <translation>Mehrere Fenster könnten %1 sein: %2.</translation>
    </message>
    <message>
        <source>Showed %1: %2 steps done by the person, %3 done for them, %4 skipped</source>
        <translation>%1 gezeigt: %2 Schritte selbst erledigt, %3 abgenommen, %4 übersprungen</translation>
    </message>
    <message>
        <source>Showing %1 ended at step %2 of %3: %4</source>
        <translation>Das Zeigen von %1 endete bei Schritt %2 von %3: %4</translation>
    </message>
    <message>
        <source>Some text is selected, which this step would replace. In the recording nothing was.</source>
        <translation>Es ist Text markiert, den dieser Schritt ersetzen würde. Bei der Aufnahme war nichts markiert.</translation>
    </message>
    <message>
        <source>Something that cannot be read holds the keyboard; it may run what is typed.</source>
        <translation>Etwas, das sich nicht lesen lässt, hält die Tastatur; es könnte Eingaben ausführen.</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Start Show me again when you are ready.</source>
        <translation>Starten Sie „Anleiten“ erneut, wenn Sie bereit sind.</translation>
    </message>
    <message>
        <source>Start one, such as openbox.</source>
        <translation>Starten Sie einen, etwa openbox.</translation>
    </message>
    <message>
        <source>Start that application without administrator rights.</source>
        <translation>Starten Sie diese Anwendung ohne Administratorrechte.</translation>
    </message>
    <message>
        <source>Start the host without DISPLAY to have them on the private desktop.</source>
        <translation>Starten Sie den Host ohne DISPLAY, damit sie auf dem privaten Desktop erscheinen.</translation>
    </message>
    <message>
        <source>Status bar: %1</source>
        <comment>quoted %1</comment>
        <translation>Statusleiste: %1</translation>
    </message>
    <message>
        <source>Step %1 is a commit in the setup or the cleanup, where a run cannot keep it to once for each row.</source>
        <translation>Schritt %1 schickt in der Vorbereitung oder beim Aufräumen ab, wo ein Lauf ihn nicht auf einmal je Zeile begrenzen kann.</translation>
    </message>
    <message>
        <source>Step %1 is inside a loop, so a replay cannot begin there.</source>
        <translation>Schritt %1 liegt in einer Schleife, daher kann das Abspielen dort nicht beginnen.</translation>
    </message>
    <message>
        <source>Step %1 is marked as a commit: it submits.</source>
        <translation>Schritt %1 ist als abschickend markiert.</translation>
    </message>
    <message>
        <source>Step %1 is weak: %2.</source>
        <translation>Schritt %1 ist unsicher: %2.</translation>
    </message>
    <message>
        <source>Step %1 of %2, %3: %4</source>
        <comment>quoted %2</comment>
        <translation>Schritt %1 von %2, %3: %4</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <comment>quoted %2</comment>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Step %1, %2, is unverified: %3.</source>
        <translation>Schritt %1, %2, ist unbestätigt: %3.</translation>
    </message>
    <message>
        <source>Step %1, %2: %3</source>
        <translation>Schritt %1, %2: %3</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Steps %1 are marked as commits: they submit.</source>
        <translation>Die Schritte %1 sind als abschickend markiert.</translation>
    </message>
    <message>
        <source>Stop as done</source>
        <translation>Ende: erledigt</translation>
    </message>
    <message>
        <source>Stop as done: %1</source>
        <translation>Ende: erledigt, %1</translation>
    </message>
    <message>
        <source>Stop as rejected</source>
        <translation>Ende: abgelehnt</translation>
    </message>
    <message>
        <source>Stop as rejected: %1</source>
        <translation>Ende: abgelehnt, %1</translation>
    </message>
    <message>
        <source>Stop as skipped</source>
        <translation>Ende: übersprungen</translation>
    </message>
    <message>
        <source>Stop as skipped: %1</source>
        <translation>Ende: übersprungen, %1</translation>
    </message>
    <message>
        <source>Stop recording first.</source>
        <translation>Beenden Sie zuerst die Aufnahme.</translation>
    </message>
    <message>
        <source>Stop that one first.</source>
        <translation>Beenden Sie zuerst jene.</translation>
    </message>
    <message>
        <source>Stop: %1</source>
        <translation>Anhalten: %1</translation>
    </message>
    <message>
        <source>Such as %1.</source>
        <comment>quoted %1</comment>
        <translation>Zum Beispiel %1.</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>Switch to the tab %1</source>
        <translation>Zum Tab %1 wechseln</translation>
    </message>
    <message>
        <source>Text that may have been a password was not kept when the host ended, so it is a secret parameter.</source>
        <translation>Text, der ein Passwort gewesen sein könnte, wurde beim Ende des Hosts nicht behalten und ist daher ein geheimer Parameter.</translation>
    </message>
    <message>
        <source>Text: %1</source>
        <comment>quoted %1</comment>
        <translation>Text: %1</translation>
    </message>
    <message>
        <source>That commit is no longer waiting.</source>
        <translation>Dieses Abschicken wartet nicht mehr.</translation>
    </message>
    <message>
        <source>That desktop belongs to another sign-in session.</source>
        <translation>Dieser Desktop gehört zu einer anderen Anmeldesitzung.</translation>
    </message>
    <message>
        <source>That dialog has closed meanwhile, so nothing was done.</source>
        <translation>Dieser Dialog wurde inzwischen geschlossen, daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>That is one of clawdcursor's own windows, which no tool may operate.</source>
        <translation>Das ist eines von clawdcursors eigenen Fenstern, die kein Werkzeug bedienen darf.</translation>
    </message>
    <message>
        <source>That question is no longer waiting.</source>
        <translation>Diese Frage wartet nicht mehr.</translation>
    </message>
    <message>
        <source>That was after the text's first %1 characters.</source>
        <translation>Das war nach den ersten %1 Zeichen des Textes.</translation>
    </message>
    <message>
        <source>The Windows version is a preview. It has been tested only under Wine.</source>
        <translation>Die Windows-Version ist eine Vorschau. Sie wurde nur unter Wine getestet.</translation>
    </message>
    <message>
        <source>The accessibility tree of %1 is empty.</source>
        <translation>Der Barrierefreiheitsbaum von %1 ist leer.</translation>
    </message>
    <message>
        <source>The address holds a password, so it was not kept.</source>
        <translation>Die Adresse enthält ein Passwort und wurde daher nicht behalten.</translation>
    </message>
    <message>
        <source>The application has closed, so its elements cannot be checked.</source>
        <translation>Die Anwendung wurde geschlossen, daher lassen sich ihre Elemente nicht prüfen.</translation>
    </message>
    <message>
        <source>The application has no window.</source>
        <translation>Die Anwendung hat kein Fenster.</translation>
    </message>
    <message>
        <source>The application may have refused or undone it. Look at the application before you repeat the step.</source>
        <translation>Die Anwendung hat es womöglich abgelehnt oder zurückgenommen. Sehen Sie dort nach, bevor Sie den Schritt wiederholen.</translation>
    </message>
    <message>
        <source>The application may have refused the step, or need a longer timeout.</source>
        <translation>Die Anwendung hat den Schritt vielleicht abgelehnt, oder sie braucht ein längeres Zeitlimit.</translation>
    </message>
    <message>
        <source>The application may have refused the step, or need a longer timeout. If the same text will do, say so in the step.</source>
        <translation>Die Anwendung hat den Schritt vielleicht abgelehnt oder braucht eine längere Wartezeit. Wenn derselbe Text genügt, geben Sie das im Schritt an.</translation>
    </message>
    <message>
        <source>The application's guide calls %1 (%2) consequential.</source>
        <comment>quoted %1</comment>
        <translation>Der Leitfaden der Anwendung nennt %1 (%2) folgenreich.</translation>
    </message>
    <message>
        <source>The call did not finish within its limit of %1 seconds.</source>
        <translation>Der Aufruf wurde nicht innerhalb seiner Grenze von %1 Sekunden fertig.</translation>
    </message>
    <message>
        <source>The call was stopped after its input had been sent.</source>
        <translation>Der Aufruf wurde gestoppt, nachdem seine Eingabe gesendet war.</translation>
    </message>
    <message>
        <source>The call was stopped.</source>
        <translation>Der Aufruf wurde gestoppt.</translation>
    </message>
    <message>
        <source>The cell does not show %1.</source>
        <comment>quoted %1</comment>
        <translation>Die Zelle zeigt %1 nicht.</translation>
    </message>
    <message>
        <source>The check failed.</source>
        <translation>Die Prüfung ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The cleanup failed.</source>
        <translation>Das Aufräumen ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The desktop is in use by %1.</source>
        <comment>verbatim %1</comment>
        <translation>Der Desktop wird von %1 verwendet.</translation>
    </message>
    <message>
        <source>The dialog %1 is in front of %2.</source>
        <translation>Der Dialog %1 liegt vor %2.</translation>
    </message>
    <message>
        <source>The dialog %1 opened.</source>
        <translation>Der Dialog %1 wurde geöffnet.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>The editor of %1 did not keep %2, so the cell was left as it was.</source>
        <comment>quoted %2</comment>
        <translation>Der Editor von %1 hat %2 nicht behalten, daher blieb die Zelle unverändert.</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Das Feld</translation>
    </message>
    <message>
        <source>The field does not hold exactly what was typed.</source>
        <translation>Das Feld enthält nicht genau das, was eingegeben wurde.</translation>
    </message>
    <message>
        <source>The field holds one line, so its text cannot have a newline or a tab.</source>
        <translation>Das Feld ist einzeilig, daher darf sein Text weder Zeilenumbruch noch Tabulator enthalten.</translation>
    </message>
    <message>
        <source>The field still holds %1, from a row that was not stored.</source>
        <comment>quoted %1</comment>
        <translation>Das Feld enthält noch %1 aus einer Zeile, die nicht gespeichert wurde.</translation>
    </message>
    <message>
        <source>The first %1 characters had been typed.</source>
        <translation>Die ersten %1 Zeichen waren schon eingegeben.</translation>
    </message>
    <message>
        <source>The flow does not know the dialog %1. Waiting for the person, who can show how it is answered.</source>
        <comment>quoted %1</comment>
        <translation>Der Ablauf kennt den Dialog %1 nicht. Er wartet darauf, dass jemand zeigt, wie er beantwortet wird.</translation>
    </message>
    <message>
        <source>The flow has ended.</source>
        <translation>Der Ablauf ist beendet.</translation>
    </message>
    <message>
        <source>The flow has run %1 steps, which is the limit.</source>
        <translation>Der Ablauf hat %1 Schritte ausgeführt und damit die Grenze erreicht.</translation>
    </message>
    <message>
        <source>The flow is on %1, but the page is on %2.</source>
        <comment>verbatim %1, verbatim %2</comment>
        <translation>Der Ablauf ist auf %1, die Seite aber auf %2.</translation>
    </message>
    <message>
        <source>The flow must have one step, and no setup, cleanup, call or ask.</source>
        <translation>Der Ablauf muss genau einen Schritt haben, und kein setup, cleanup, call oder ask.</translation>
    </message>
    <message>
        <source>The flow rejected it.</source>
        <translation>Der Ablauf hat es abgelehnt.</translation>
    </message>
    <message>
        <source>The focus has moved from %1 to %2, so nothing was sent.</source>
        <translation>Der Fokus ist gewandert (vorher: %1, jetzt: %2), daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The focus is not in %1, so nothing was typed.</source>
        <comment>quoted %1</comment>
        <translation>Der Fokus ist nicht in %1, daher wurde nichts eingegeben.</translation>
    </message>
    <message>
        <source>The focus left %1.</source>
        <translation>Der Fokus hat %1 verlassen.</translation>
    </message>
    <message>
        <source>The focus moved from %1 to %2 during the typing, so part of the text may be there.</source>
        <translation>Der Fokus ist während der Eingabe von %1 zu %2 gewandert, daher kann ein Teil des Texts dort stehen.</translation>
    </message>
    <message>
        <source>The focus moved from %1 to %2.</source>
        <translation>Der Fokus ist von %1 zu %2 gewandert.</translation>
    </message>
    <message>
        <source>The guide %1 is built in.</source>
        <comment>verbatim %1</comment>
        <translation>Der Leitfaden %1 ist eingebaut.</translation>
    </message>
    <message>
        <source>The guide would be larger than %1 MiB.</source>
        <translation>Der Leitfaden wäre größer als %1 MiB.</translation>
    </message>
    <message>
        <source>The input was sent, but its result cannot be seen: %1</source>
        <translation>Die Eingabe wurde gesendet, aber ihr Ergebnis ist nicht zu sehen: %1</translation>
    </message>
    <message>
        <source>The journal was not written, so the step was not done.</source>
        <translation>Das Journal wurde nicht geschrieben, daher wurde der Schritt nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The loop's condition is still not met after %1 rounds.</source>
        <translation>Die Bedingung der Schleife ist nach %1 Durchgängen noch nicht erfüllt.</translation>
    </message>
    <message>
        <source>The menu could not be opened again on the same target, so nothing was done.</source>
        <translation>Das Menü ließ sich nicht wieder am selben Ziel öffnen, daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>The page does not ask %1.</source>
        <comment>quoted %1</comment>
        <translation>Die Seite fragt nicht %1.</translation>
    </message>
    <message>
        <source>The page does not show %1.</source>
        <translation>Die Seite zeigt %1 nicht.</translation>
    </message>
    <message>
        <source>The page holds a password, which a script can read.</source>
        <translation>Die Seite enthält ein Passwort, das ein Skript lesen kann.</translation>
    </message>
    <message>
        <source>The page is %1.</source>
        <comment>quoted %1</comment>
        <translation>Die Seite ist %1.</translation>
    </message>
    <message>
        <source>The page shows the %1.</source>
        <translation>Die Seite zeigt: %1.</translation>
    </message>
    <message>
        <source>The page waits for an answer to its %1.</source>
        <translation>Die Seite wartet auf eine Antwort: %1.</translation>
    </message>
    <message>
        <source>The parameter %1 fills one line, so it cannot hold a newline or a tab.</source>
        <comment>quoted %1</comment>
        <translation>Der Parameter %1 füllt eine Zeile und darf daher weder Zeilenumbruch noch Tabulator enthalten.</translation>
    </message>
    <message>
        <source>The password in an address was left out.</source>
        <translation>Das Passwort in einer Adresse wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The place to drop it is out of view.</source>
        <translation>Die Stelle zum Ablegen ist außer Sicht.</translation>
    </message>
    <message>
        <source>The place where something was dropped could not be seen.</source>
        <translation>Die Stelle, an der etwas abgelegt wurde, war nicht zu sehen.</translation>
    </message>
    <message>
        <source>The recording ended at its limit of %1 steps, and what was done after that was left out. Record the rest under another name.</source>
        <translation>Die Aufnahme endete an ihrer Grenze von %1 Schritten, und alles Weitere wurde ausgelassen. Nehmen Sie den Rest unter einem anderen Namen auf.</translation>
    </message>
    <message>
        <source>The recording has ended and is kept; save it again.</source>
        <translation>Die Aufnahme ist beendet und bleibt erhalten; speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <translation>Die Aufnahme ist beendet.</translation>
    </message>
    <message>
        <source>The recording is pinned to its title, but %1.</source>
        <translation>Die Aufnahme ist an ihren Titel gebunden, aber %1.</translation>
    </message>
    <message>
        <source>The recording needs another window %1 besides the one that it has used.</source>
        <translation>Die Aufnahme braucht neben dem schon verwendeten ein weiteres Fenster %1.</translation>
    </message>
    <message>
        <source>The recording that had this name is kept as %1.</source>
        <comment>quoted %1</comment>
        <translation>Die Aufnahme, die diesen Namen hatte, bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The results are CSV or XLSX, so %1 must end in .csv or .xlsx.</source>
        <comment>verbatim %1</comment>
        <translation>Die Ergebnisse sind CSV oder XLSX, daher muss %1 auf .csv oder .xlsx enden.</translation>
    </message>
    <message>
        <source>The row has changed since, and the change was not entered.</source>
        <translation>Die Zeile wurde seither geändert, und die Änderung wurde nicht eingegeben.</translation>
    </message>
    <message>
        <source>The row of %1 has changed.</source>
        <translation>Die Zeile von %1 hat sich geändert.</translation>
    </message>
    <message>
        <source>The row was uncertain, and already_done did not find it in the application.</source>
        <translation>Die Zeile war ungewiss, und already_done hat sie in der Anwendung nicht gefunden.</translation>
    </message>
    <message>
        <source>The row was uncertain, and already_done found it in the application.</source>
        <translation>Die Zeile war ungewiss, und already_done hat sie in der Anwendung gefunden.</translation>
    </message>
    <message>
        <source>The run ended while this row was being submitted.</source>
        <translation>Der Lauf endete, während diese Zeile abgeschickt wurde.</translation>
    </message>
    <message>
        <source>The script may change something, and can do whatever you can on this site.</source>
        <translation>Das Skript kann etwas ändern und auf dieser Website alles tun, was Sie können.</translation>
    </message>
    <message>
        <source>The search for %1 was given up, since it took too long.</source>
        <comment>quoted %1</comment>
        <translation>Die Suche nach %1 wurde abgebrochen, weil sie zu lange dauerte.</translation>
    </message>
    <message>
        <source>The sheet has %1 columns %2.</source>
        <comment>quoted %2</comment>
        <translation>Die Tabelle hat %1 Spalten namens %2.</translation>
    </message>
    <message>
        <source>The sheet has no column %1, only: %2.</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>Die Tabelle hat keine Spalte %1, nur: %2.</translation>
    </message>
    <message>
        <source>The step has only a place to go by, and %1 is no longer %2 by %3 pixels.</source>
        <translation>Der Schritt kann sich nur nach einer Stelle richten, und %1 ist nicht mehr %2 mal %3 Pixel groß.</translation>
    </message>
    <message>
        <source>The step has only a place to go by, and something else is drawn there than when it was recorded.</source>
        <translation>Der Schritt kann sich nur nach einer Stelle richten, und dort ist etwas anderes zu sehen als bei der Aufnahme.</translation>
    </message>
    <message>
        <source>The step selected %1, but in the recording it selected %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>Der Schritt hat %1 ausgewählt, bei der Aufnahme aber %2.</translation>
    </message>
    <message>
        <source>The step was done, but its check failed. Expected: %1.</source>
        <translation>Der Schritt wurde ausgeführt, aber seine Prüfung ist fehlgeschlagen. Erwartet: %1.</translation>
    </message>
    <message>
        <source>The step was done, but not with the recorded result. Expected: %1. Seen: %2.</source>
        <translation>Der Schritt wurde ausgeführt, aber nicht mit dem aufgenommenen Ergebnis. Erwartet: %1. Gesehen: %2.</translation>
    </message>
    <message>
        <source>The step was not done within half an hour.</source>
        <translation>Der Schritt wurde nicht innerhalb einer halben Stunde erledigt.</translation>
    </message>
    <message>
        <source>The step was recorded on %1, but the page is on %2.</source>
        <comment>verbatim %1, verbatim %2</comment>
        <translation>Der Schritt wurde auf %1 aufgenommen, die Seite ist aber auf %2.</translation>
    </message>
    <message>
        <source>The step's field is missing: the only one like it is the one that the step before filled.</source>
        <translation>Das Feld des Schritts fehlt: Das einzige ähnliche hat der Schritt davor ausgefüllt.</translation>
    </message>
    <message>
        <source>The text could not be read back from the field.</source>
        <translation>Der Text konnte nicht aus dem Feld zurückgelesen werden.</translation>
    </message>
    <message>
        <source>The text holds the control character %1.</source>
        <comment>verbatim %1</comment>
        <translation>Der Text enthält das Steuerzeichen %1.</translation>
    </message>
    <message>
        <source>The text was typed. Then, at Enter: %1</source>
        <translation>Der Text wurde eingegeben. Dann, bei Enter: %1</translation>
    </message>
    <message>
        <source>The text would have more than %1 characters.</source>
        <translation>Der Text hätte mehr als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The texts are %1 and %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>Die Texte sind %1 und %2.</translation>
    </message>
    <message>
        <source>The user asked for it to be entered again.</source>
        <translation>Der Benutzer hat verlangt, sie erneut einzugeben.</translation>
    </message>
    <message>
        <source>The user declined to answer: %1.</source>
        <comment>quoted %1</comment>
        <translation>Der Benutzer hat die Antwort verweigert: %1.</translation>
    </message>
    <message>
        <source>The user denied: %1.</source>
        <translation>Der Benutzer hat abgelehnt: %1.</translation>
    </message>
    <message>
        <source>The user has not allowed clawdcursor to see and control the desktop.</source>
        <translation>Der Benutzer hat clawdcursor nicht erlaubt, den Desktop zu sehen und zu steuern.</translation>
    </message>
    <message>
        <source>The user has paused all actions; reading still works.</source>
        <translation>Der Benutzer hat alle Aktionen pausiert; Lesen funktioniert weiterhin.</translation>
    </message>
    <message>
        <source>The user left it out.</source>
        <translation>Sie wurde auf Wunsch ausgelassen.</translation>
    </message>
    <message>
        <source>The user settled it as done.</source>
        <translation>Der Benutzer hat sie als erledigt festgelegt.</translation>
    </message>
    <message>
        <source>The window %1 has closed.</source>
        <translation>Das Fenster %1 wurde geschlossen.</translation>
    </message>
    <message>
        <source>The window %1 is not open, nor is any other.</source>
        <translation>Das Fenster %1 ist nicht geöffnet, und auch kein anderes.</translation>
    </message>
    <message>
        <source>The window %1 is not open. Open windows: %2.</source>
        <translation>Das Fenster %1 ist nicht geöffnet. Geöffnete Fenster: %2.</translation>
    </message>
    <message>
        <source>The window %1 is open, but it is a dialog now and was not one in the recording.</source>
        <translation>Das Fenster %1 ist geöffnet, ist aber jetzt ein Dialog und war bei der Aufnahme keiner.</translation>
    </message>
    <message>
        <source>The window %1 is open, but it was a dialog in the recording and is not one now.</source>
        <translation>Das Fenster %1 ist geöffnet, war aber bei der Aufnahme ein Dialog und ist jetzt keiner.</translation>
    </message>
    <message>
        <source>The window %1 is open, but its class is %2, and was %3 in the recording.</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>Das Fenster %1 ist geöffnet, aber seine Klasse ist %2 und war bei der Aufnahme %3.</translation>
    </message>
    <message>
        <source>The window has closed.</source>
        <translation>Das Fenster wurde geschlossen.</translation>
    </message>
    <message>
        <source>The window has more cells than are read at once, so %1 cannot be read whole.</source>
        <translation>Das Fenster hat mehr Zellen, als auf einmal gelesen werden, daher lässt sich %1 nicht ganz lesen.</translation>
    </message>
    <message>
        <source>The window manager did not minimize %1.</source>
        <translation>Der Fenstermanager hat %1 nicht minimiert.</translation>
    </message>
    <message>
        <source>There are no private desktops on Windows, which sends input only to the desktop that is on the screen.</source>
        <translation>Unter Windows gibt es keine privaten Desktops, da Windows Eingaben nur an den angezeigten Desktop sendet.</translation>
    </message>
    <message>
        <source>There are now %1 of %2, and nothing tells which was meant.</source>
        <translation>%2 gibt es jetzt %1-mal, und nichts verrät, welches gemeint war.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Vorhanden sind: %1.</translation>
    </message>
    <message>
        <source>There is a parameter %1 already.</source>
        <comment>verbatim %1</comment>
        <translation>Es gibt bereits einen Parameter %1.</translation>
    </message>
    <message>
        <source>There is an unsaved recording.</source>
        <translation>Es gibt eine nicht gespeicherte Aufnahme.</translation>
    </message>
    <message>
        <source>There is no %1 beside %2.</source>
        <comment>quoted %2</comment>
        <translation>Neben %2 gibt es %1 nicht.</translation>
    </message>
    <message>
        <source>There is no encoding %1.</source>
        <comment>quoted %1</comment>
        <translation>Es gibt keine Kodierung %1.</translation>
    </message>
    <message>
        <source>There is no guide for %1.</source>
        <comment>quoted %1</comment>
        <translation>Es gibt keinen Leitfaden für %1.</translation>
    </message>
    <message>
        <source>There is no recording %1.</source>
        <comment>quoted %1</comment>
        <translation>Es gibt keine Aufnahme %1.</translation>
    </message>
    <message>
        <source>There is no rule for %1 in %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>Es gibt keine Regel für %1 in %2.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no unsaved recording.</source>
        <translation>Es gibt keine ungespeicherte Aufnahme.</translation>
    </message>
    <message>
        <source>There is nothing of its kind.</source>
        <translation>Es gibt nichts dieser Art.</translation>
    </message>
    <message>
        <source>These steps may be hard to undo. If you approve, the run does them without asking again.</source>
        <translation>Diese Schritte lassen sich womöglich schwer rückgängig machen. Wenn Sie genehmigen, führt der Lauf sie ohne weitere Nachfrage aus.</translation>
    </message>
    <message>
        <source>They can do so with `clawdcursor consent --accept`.</source>
        <translation>Das geht mit `clawdcursor consent --accept`.</translation>
    </message>
    <message>
        <source>This %1 step can be done only in a page.</source>
        <translation>Dieser Schritt (%1) ist nur auf einer Webseite möglich.</translation>
    </message>
    <message>
        <source>This %1 step cannot be done in a page.</source>
        <translation>Dieser Schritt (%1) ist auf einer Webseite nicht möglich.</translation>
    </message>
    <message>
        <source>This Wayland session (XDG_CURRENT_DESKTOP=%1) is none of GNOME, KDE and sway, and no common protocol says where windows are.</source>
        <translation>Diese Wayland-Sitzung (XDG_CURRENT_DESKTOP=%1) ist weder GNOME noch KDE noch sway, und kein gemeinsames Protokoll nennt die Lage der Fenster.</translation>
    </message>
    <message>
        <source>This chord locks the screen.</source>
        <translation>Diese Tastenkombination sperrt den Bildschirm.</translation>
    </message>
    <message>
        <source>This private desktop has no overlay, because the host's windows are on the user's display.</source>
        <translation>Dieser private Desktop hat kein Overlay, weil die Fenster des Hosts auf dem Bildschirm des Benutzers liegen.</translation>
    </message>
    <message>
        <source>This session has no screen.</source>
        <translation>Diese Sitzung hat keinen Bildschirm.</translation>
    </message>
    <message>
        <source>This step's target showed a secret, so it was not kept.</source>
        <translation>Das Ziel dieses Schritts zeigte ein Geheimnis und wurde daher nicht behalten.</translation>
    </message>
    <message>
        <source>To do it in the browser's window, give the step the browser as its "app".</source>
        <translation>Um es im Fenster des Browsers zu tun, geben Sie dem Schritt den Browser als "app".</translation>
    </message>
    <message>
        <source>Triple-click %1</source>
        <translation>%1 dreifach anklicken</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Versuchen Sie %1.</translation>
    </message>
    <message>
        <source>Try again shortly.</source>
        <translation>Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Try again when it has come to rest.</source>
        <translation>Versuchen Sie es erneut, wenn es stillsteht.</translation>
    </message>
    <message>
        <source>Try it with: clawdcursor doctor --self-test</source>
        <translation>Probieren Sie es aus mit: clawdcursor doctor --self-test</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>%1 eingeben</translation>
    </message>
    <message>
        <source>Type %1 into %2</source>
        <translation>%1 in %2 eingeben</translation>
    </message>
    <message>
        <source>UI Automation answers</source>
        <translation>UI Automation antwortet</translation>
    </message>
    <message>
        <source>Uncheck %1</source>
        <translation>Haken bei %1 entfernen</translation>
    </message>
    <message>
        <source>Under %1, %2.</source>
        <comment>quoted %1</comment>
        <translation>Unter %1: %2.</translation>
    </message>
    <message>
        <source>Update clawdcursor to go on with this run.</source>
        <translation>Aktualisieren Sie clawdcursor, um diesen Lauf fortzusetzen.</translation>
    </message>
    <message>
        <source>Use --map %1=COLUMN, or --set %1=VALUE.</source>
        <comment>verbatim %1</comment>
        <translation>Verwenden Sie --map %1=COLUMN oder --set %1=VALUE.</translation>
    </message>
    <message>
        <source>Use `serve --port` with another.</source>
        <translation>Verwenden Sie `serve --port` mit einem anderen.</translation>
    </message>
    <message>
        <source>Use a click step.</source>
        <translation>Verwenden Sie einen Klick-Schritt.</translation>
    </message>
    <message>
        <source>Use a name such as utf-8 or windows-1252.</source>
        <translation>Verwenden Sie einen Namen wie utf-8 oder windows-1252.</translation>
    </message>
    <message>
        <source>Use focus_window first.</source>
        <translation>Verwenden Sie zuerst focus_window.</translation>
    </message>
    <message>
        <source>Use focus_window on the one you mean.</source>
        <translation>Verwenden Sie focus_window für das gemeinte Fenster.</translation>
    </message>
    <message>
        <source>Use focus_window or open_app, or pass processId.</source>
        <translation>Verwenden Sie focus_window oder open_app, oder übergeben Sie processId.</translation>
    </message>
    <message>
        <source>Use key_press for keys.</source>
        <translation>Verwenden Sie key_press für Tasten.</translation>
    </message>
    <message>
        <source>Use letters, digits, spaces and hyphens.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, Leerzeichen und Bindestriche.</translation>
    </message>
    <message>
        <source>Use replay for a whole flow.</source>
        <translation>Verwenden Sie replay für einen ganzen Ablauf.</translation>
    </message>
    <message>
        <source>Use up to 60 letters, digits, spaces, dots and hyphens, with no folder.</source>
        <translation>Verwenden Sie bis zu 60 Buchstaben, Ziffern, Leerzeichen, Punkte und Bindestriche, ohne Ordner.</translation>
    </message>
    <message>
        <source>Use your own desktop, or a virtual machine.</source>
        <translation>Verwenden Sie Ihren eigenen Desktop oder eine virtuelle Maschine.</translation>
    </message>
    <message>
        <source>Wait for it first, with an assert that it is enabled.</source>
        <translation>Warten Sie zuerst darauf, mit einem assert, dass es aktiviert ist.</translation>
    </message>
    <message>
        <source>Wait for it, or stop it.</source>
        <translation>Warten Sie auf ihn oder stoppen Sie ihn.</translation>
    </message>
    <message>
        <source>Waiting for the person: %1. They answer on the screen, or with `clawdcursor answer`.</source>
        <comment>quoted %1</comment>
        <translation>Warten auf eine Antwort: %1. Antworten Sie auf dem Bildschirm oder mit `clawdcursor answer`.</translation>
    </message>
    <message>
        <source>Waiting for the user to approve: %1</source>
        <translation>Warten auf die Genehmigung: %1</translation>
    </message>
    <message>
        <source>Warning: %1 has no accessibility tree, so its steps go by OCR and by place, and replay less surely.</source>
        <comment>quoted %1</comment>
        <translation>Warnung: %1 hat keinen Barrierefreiheitsbaum, daher richten sich die Schritte nach OCR und Stelle und lassen sich weniger sicher abspielen.</translation>
    </message>
    <message>
        <source>Warning: a text from an input method may lack its last syllable, which its field never showed.</source>
        <translation>Warnung: Einem Text aus einer Eingabemethode fehlt womöglich die letzte Silbe, die sein Feld nie zeigte.</translation>
    </message>
    <message>
        <source>What a tool did in %1 was left out: a replay works only in application windows.</source>
        <comment>quoted %1</comment>
        <translation>Was ein Werkzeug in %1 tat, wurde ausgelassen: Abspielen geht nur in Anwendungsfenstern.</translation>
    </message>
    <message>
        <source>What is out of view is too much to search; scroll, or use the application's own search.</source>
        <translation>Außer Sicht liegt zu viel, um es zu durchsuchen; scrollen Sie oder verwenden Sie die Suche der Anwendung.</translation>
    </message>
    <message>
        <source>What is typed into a terminal or run dialog gets run.</source>
        <translation>Was in ein Terminal oder einen Ausführen-Dialog eingegeben wird, wird ausgeführt.</translation>
    </message>
    <message>
        <source>What this does on a runtime's desktop cannot be judged from here.</source>
        <translation>Was das auf dem Desktop einer Laufzeitumgebung bewirkt, lässt sich von hier nicht beurteilen.</translation>
    </message>
    <message>
        <source>What was done here could not be stored.</source>
        <translation>Was hier getan wurde, ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Whenever %1</source>
        <translation>Immer wenn gilt: %1</translation>
    </message>
    <message>
        <source>Whether %1 is less than %2 depends on how their separators are read.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>Ob %1 kleiner ist als %2, hängt davon ab, wie ihre Trennzeichen gelesen werden.</translation>
    </message>
    <message>
        <source>While the step waited for its disabled target, %1.</source>
        <translation>Während der Schritt auf sein deaktiviertes Ziel wartete: %1.</translation>
    </message>
    <message>
        <source>Windows is showing a secure desktop, such as the lock screen or a User Account Control prompt, which no program can read or operate.</source>
        <translation>Windows zeigt einen sicheren Desktop, etwa den Sperrbildschirm oder eine Abfrage der Benutzerkontensteuerung. Kein Programm kann ihn lesen oder bedienen.</translation>
    </message>
    <message>
        <source>Without an accessibility tree, %1 cannot be set.</source>
        <translation>Ohne Barrierefreiheitsbaum lässt sich %1 nicht setzen.</translation>
    </message>
    <message>
        <source>Without an accessibility tree, only a text can be read.</source>
        <translation>Ohne Barrierefreiheitsbaum lässt sich nur Text lesen.</translation>
    </message>
    <message>
        <source>Without an accessibility tree, the state of %1 cannot be read.</source>
        <translation>Ohne Barrierefreiheitsbaum lässt sich der Zustand von %1 nicht lesen.</translation>
    </message>
    <message>
        <source>Without an accessibility tree, there is no snapshot.</source>
        <translation>Ohne Barrierefreiheitsbaum gibt es keinen Schnappschuss.</translation>
    </message>
    <message>
        <source>Write a handler for this one in the flow's file.</source>
        <translation>Schreiben Sie für diesen einen Handler in die Datei des Ablaufs.</translation>
    </message>
    <message>
        <source>Write a number as 1234.5, and a date as 2027-03-04.</source>
        <translation>Schreiben Sie eine Zahl als 1234.5 und ein Datum als 2027-03-04.</translation>
    </message>
    <message>
        <source>`clawdcursor doctor` checks whether accessibility is on.</source>
        <translation>`clawdcursor doctor` prüft, ob die Barrierefreiheit eingeschaltet ist.</translation>
    </message>
    <message>
        <source>`clawdcursor test --update` writes it.</source>
        <translation>`clawdcursor test --update` schreibt ihn.</translation>
    </message>
    <message>
        <source>a blank place</source>
        <translation>leere Stelle</translation>
    </message>
    <message>
        <source>a date, such as 2027-03-04</source>
        <translation>ein Datum wie 2027-03-04</translation>
    </message>
    <message>
        <source>a dialog opened</source>
        <translation>ein Dialog wurde geöffnet</translation>
    </message>
    <message>
        <source>a field changed</source>
        <translation>ein Feld hat sich geändert</translation>
    </message>
    <message>
        <source>a field changes</source>
        <translation>ein Feld ändert sich</translation>
    </message>
    <message>
        <source>a formula without its result</source>
        <translation>eine Formel ohne ihr Ergebnis</translation>
    </message>
    <message>
        <source>a handler answered what followed it, and no check says what must come of it</source>
        <translation>ein Handler hat beantwortet, was darauf folgte, und keine Prüfung sagt, was dabei herauskommen muss</translation>
    </message>
    <message>
        <source>a handler ended the flow</source>
        <translation>ein Handler hat den Ablauf beendet</translation>
    </message>
    <message>
        <source>a key chord such as ctrl+alt+shift+s</source>
        <translation>eine Tastenkombination wie ctrl+alt+shift+s</translation>
    </message>
    <message>
        <source>a list changed</source>
        <translation>eine Liste hat sich geändert</translation>
    </message>
    <message>
        <source>a list changes</source>
        <translation>eine Liste ändert sich</translation>
    </message>
    <message>
        <source>a list of objects with an app and a control</source>
        <translation>eine Liste von Objekten mit app und control</translation>
    </message>
    <message>
        <source>a list of objects with an app, a recording and a tool such as flow_add_order</source>
        <translation>eine Liste von Objekten mit app, recording und einem tool wie flow_add_order</translation>
    </message>
    <message>
        <source>a list of words</source>
        <translation>eine Liste von Wörtern</translation>
    </message>
    <message>
        <source>a list with at least one language</source>
        <translation>eine Liste mit mindestens einer Sprache</translation>
    </message>
    <message>
        <source>a menu opened</source>
        <translation>ein Menü wurde geöffnet</translation>
    </message>
    <message>
        <source>a menu opens</source>
        <translation>ein Menü öffnet sich</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number from 1 to 3600</source>
        <translation>eine Zahl von 1 bis 3600</translation>
    </message>
    <message>
        <source>a password</source>
        <translation>ein Passwort</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>a point with no name</source>
        <translation>Stelle ohne Namen</translation>
    </message>
    <message>
        <source>a request of the page has had no answer</source>
        <translation>eine Anfrage der Seite ist ohne Antwort geblieben</translation>
    </message>
    <message>
        <source>a rule</source>
        <translation>eine Regel</translation>
    </message>
    <message>
        <source>a ten-minute approval</source>
        <translation>eine Genehmigung für zehn Minuten</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a text matching %1</source>
        <comment>quoted %1</comment>
        <translation>Text passend zu %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a window %1 is open</source>
        <translation>ein Fenster %1 ist geöffnet</translation>
    </message>
    <message>
        <source>a window %1 opens</source>
        <translation>ein Fenster %1 öffnet sich</translation>
    </message>
    <message>
        <source>active window: %1</source>
        <translation>aktives Fenster: %1</translation>
    </message>
    <message>
        <source>alert %1</source>
        <comment>quoted %1</comment>
        <translation>Meldung %1</translation>
    </message>
    <message>
        <source>an object with steps up to 1000, seconds up to 3600 and tokens, each above 0</source>
        <translation>ein Objekt mit steps bis 1000, seconds bis 3600 und tokens, jeweils über 0</translation>
    </message>
    <message>
        <source>an object with the lists send, delete and pay</source>
        <translation>ein Objekt mit den Listen send, delete und pay</translation>
    </message>
    <message>
        <source>and %1 more changes</source>
        <translation>und %1 weitere Änderungen</translation>
    </message>
    <message>
        <source>appeared: %1</source>
        <translation>erschienen: %1</translation>
    </message>
    <message>
        <source>cdp_snapshot gives the present ones.</source>
        <translation>cdp_snapshot nennt die aktuellen.</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>angehakt</translation>
    </message>
    <message>
        <source>clawdcursor cannot be made to start itself.</source>
        <translation>clawdcursor lässt sich nicht dazu bringen, sich selbst zu starten.</translation>
    </message>
    <message>
        <source>clipboard changed</source>
        <translation>Zwischenablage geändert</translation>
    </message>
    <message>
        <source>collapsed</source>
        <translation>zugeklappt</translation>
    </message>
    <message>
        <source>confirm %1</source>
        <comment>quoted %1</comment>
        <translation>Rückfrage %1</translation>
    </message>
    <message>
        <source>content moved</source>
        <translation>Inhalt verschoben</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>enabled</source>
        <translation>aktiviert</translation>
    </message>
    <message>
        <source>error shown: %1</source>
        <comment>quoted %1</comment>
        <translation>Fehler angezeigt: %1</translation>
    </message>
    <message>
        <source>everything around it has changed</source>
        <translation>alles darum herum hat sich geändert</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>aufgeklappt</translation>
    </message>
    <message>
        <source>focus: %1</source>
        <translation>Fokus: %1</translation>
    </message>
    <message>
        <source>focused</source>
        <translation>fokussiert</translation>
    </message>
    <message>
        <source>get_windows lists the processes.</source>
        <translation>get_windows listet die Prozesse auf.</translation>
    </message>
    <message>
        <source>given</source>
        <translation>erteilt</translation>
    </message>
    <message>
        <source>gone: %1</source>
        <translation>verschwunden: %1</translation>
    </message>
    <message>
        <source>holding the text</source>
        <translation>mit dem Text gefüllt</translation>
    </message>
    <message>
        <source>it changed the field that held %1</source>
        <comment>quoted %1</comment>
        <translation>das Feld, das %1 enthielt, wurde dadurch geändert</translation>
    </message>
    <message>
        <source>it chooses by position. Record it again, and click the choice</source>
        <translation>er wählt nach Position. Nehmen Sie ihn neu auf und klicken Sie die Auswahl an</translation>
    </message>
    <message>
        <source>it goes by a place alone. Pick a target that has a name, or use keys</source>
        <translation>er richtet sich nur nach einer Stelle. Wählen Sie ein Ziel mit Namen oder verwenden Sie Tasten</translation>
    </message>
    <message>
        <source>it has no part %1</source>
        <comment>quoted %1</comment>
        <translation>es hat keinen Teil %1</translation>
    </message>
    <message>
        <source>it has twins now, and the one beside the same words was used</source>
        <translation>es gibt jetzt mehrere gleiche, und das neben denselben Wörtern wurde verwendet</translation>
    </message>
    <message>
        <source>it is %1</source>
        <comment>quoted %1</comment>
        <translation>es ist %1</translation>
    </message>
    <message>
        <source>it is called %1 now</source>
        <comment>quoted %1</comment>
        <translation>es heißt jetzt %1</translation>
    </message>
    <message>
        <source>it is gone</source>
        <translation>es ist verschwunden</translation>
    </message>
    <message>
        <source>it is in %1, not in %2</source>
        <translation>es liegt in %1 statt in %2</translation>
    </message>
    <message>
        <source>it is not</source>
        <translation>das ist nicht der Fall</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>es gilt nicht: %1</translation>
    </message>
    <message>
        <source>it is not under %1</source>
        <comment>quoted %1</comment>
        <translation>es liegt nicht unter %1</translation>
    </message>
    <message>
        <source>it is optional, and its target is not there</source>
        <translation>er ist optional, und sein Ziel ist nicht vorhanden</translation>
    </message>
    <message>
        <source>it read the same before step %1</source>
        <translation>es lautete schon vor Schritt %1 so</translation>
    </message>
    <message>
        <source>it stayed as it was</source>
        <translation>es blieb, wie es war</translation>
    </message>
    <message>
        <source>its id is not %1</source>
        <comment>quoted %1</comment>
        <translation>seine ID ist nicht %1</translation>
    </message>
    <message>
        <source>its row is %1, not %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>seine Zeile ist %1 statt %2</translation>
    </message>
    <message>
        <source>its target has another name, which may mean something else</source>
        <translation>das Ziel hat einen anderen Namen, der etwas anderes bedeuten kann</translation>
    </message>
    <message>
        <source>its window cannot be compared with before</source>
        <translation>das Fenster lässt sich nicht mit vorher vergleichen</translation>
    </message>
    <message>
        <source>its window does not answer</source>
        <translation>sein Fenster antwortet nicht</translation>
    </message>
    <message>
        <source>lets clawdcursor in</source>
        <translation>lässt clawdcursor zu</translation>
    </message>
    <message>
        <source>menu closed</source>
        <translation>Menü geschlossen</translation>
    </message>
    <message>
        <source>menu opened</source>
        <translation>Menü geöffnet</translation>
    </message>
    <message>
        <source>no effect was seen</source>
        <translation>es war keine Wirkung zu sehen</translation>
    </message>
    <message>
        <source>no field changed</source>
        <translation>kein Feld hat sich geändert</translation>
    </message>
    <message>
        <source>no list changed</source>
        <translation>keine Liste hat sich geändert</translation>
    </message>
    <message>
        <source>no menu opened</source>
        <translation>kein Menü wurde geöffnet</translation>
    </message>
    <message>
        <source>no window</source>
        <translation>kein Fenster</translation>
    </message>
    <message>
        <source>no window opened</source>
        <translation>kein Fenster wurde geöffnet</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht angehakt</translation>
    </message>
    <message>
        <source>not collapsed</source>
        <translation>nicht zugeklappt</translation>
    </message>
    <message>
        <source>not expanded</source>
        <translation>nicht aufgeklappt</translation>
    </message>
    <message>
        <source>not focused</source>
        <translation>nicht fokussiert</translation>
    </message>
    <message>
        <source>not paused</source>
        <translation>nicht pausiert</translation>
    </message>
    <message>
        <source>not running; serve, mcp and call start one</source>
        <translation>läuft nicht; serve, mcp und call starten einen</translation>
    </message>
    <message>
        <source>not selected</source>
        <translation>nicht ausgewählt</translation>
    </message>
    <message>
        <source>nothing appeared</source>
        <translation>nichts ist erschienen</translation>
    </message>
    <message>
        <source>nothing was copied</source>
        <translation>nichts wurde kopiert</translation>
    </message>
    <message>
        <source>nothing was seen to follow it, so a replay cannot confirm it. Add a check after it</source>
        <translation>es war keine Folge zu sehen, daher lässt er sich beim Abspielen nicht bestätigen. Fügen Sie danach eine Prüfung ein</translation>
    </message>
    <message>
        <source>one of %1</source>
        <comment>verbatim %1</comment>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>only its position tells its target from others like it. Pick one that has a name of its own</source>
        <translation>nur die Position unterscheidet sein Ziel von anderen seiner Art. Wählen Sie eines mit eigenem Namen</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <comment>quoted %1</comment>
        <translation>Eingabeaufforderung %1</translation>
    </message>
    <message>
        <source>read_screen shows what is there.</source>
        <translation>read_screen zeigt, was vorhanden ist.</translation>
    </message>
    <message>
        <source>readable</source>
        <translation>lesbar</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>something changed, but no check after this commit says what must</source>
        <translation>etwas hat sich geändert, aber keine Prüfung nach diesem Abschicken sagt, was sich ändern muss</translation>
    </message>
    <message>
        <source>something changed, but the step does not say what must. Add a check after it</source>
        <translation>etwas hat sich geändert, aber der Schritt sagt nicht, was sich ändern muss. Fügen Sie danach eine Prüfung ein</translation>
    </message>
    <message>
        <source>something changed, but the window has no tree to tell what</source>
        <translation>etwas hat sich geändert, aber ohne Barrierefreiheitsbaum ist nicht zu erkennen, was</translation>
    </message>
    <message>
        <source>spelt %1</source>
        <comment>quoted %1</comment>
        <translation>geschrieben als %1</translation>
    </message>
    <message>
        <source>text (OCR): %1</source>
        <translation>Text (OCR): %1</translation>
    </message>
    <message>
        <source>text gone (OCR): %1</source>
        <translation>Text verschwunden (OCR): %1</translation>
    </message>
    <message>
        <source>the %1 that holds %2</source>
        <translation>%1 mit dem Inhalt %2</translation>
    </message>
    <message>
        <source>the AT-SPI bus answers</source>
        <translation>der AT-SPI-Bus antwortet</translation>
    </message>
    <message>
        <source>the answer to an earlier condition changed: %1</source>
        <translation>die Antwort auf eine frühere Bedingung hat sich geändert: %1</translation>
    </message>
    <message>
        <source>the application</source>
        <translation>der Anwendung</translation>
    </message>
    <message>
        <source>the application closed</source>
        <translation>die Anwendung wurde geschlossen</translation>
    </message>
    <message>
        <source>the application has stopped responding</source>
        <translation>die Anwendung antwortet nicht mehr</translation>
    </message>
    <message>
        <source>the approval just before</source>
        <translation>die Genehmigung unmittelbar davor</translation>
    </message>
    <message>
        <source>the approval of the run</source>
        <translation>die Genehmigung des Laufs</translation>
    </message>
    <message>
        <source>the cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>the cell %1 of %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>Zelle %1 von %2</translation>
    </message>
    <message>
        <source>the cell holds %1</source>
        <translation>die Zelle enthält %1</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation>die Zelle ist leer</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>the clipboard changed</source>
        <translation>die Zwischenablage hat sich geändert</translation>
    </message>
    <message>
        <source>the clipboard changes</source>
        <translation>die Zwischenablage ändert sich</translation>
    </message>
    <message>
        <source>the dialog %1 opened</source>
        <comment>quoted %1</comment>
        <translation>der Dialog %1 wurde geöffnet</translation>
    </message>
    <message>
        <source>the field by %1</source>
        <comment>quoted %1</comment>
        <translation>Feld bei %1</translation>
    </message>
    <message>
        <source>the field does not hold exactly what was typed</source>
        <translation>das Feld enthält nicht genau das, was eingegeben wurde</translation>
    </message>
    <message>
        <source>the field holds as many characters as were typed</source>
        <translation>das Feld enthält so viele Zeichen, wie eingegeben wurden</translation>
    </message>
    <message>
        <source>the field there took the text</source>
        <translation>das Feld dort hat den Text angenommen</translation>
    </message>
    <message>
        <source>the field took the text</source>
        <translation>das Feld hat den Text angenommen</translation>
    </message>
    <message>
        <source>the kept secret %1</source>
        <comment>quoted %1</comment>
        <translation>das hinterlegte Geheimnis %1</translation>
    </message>
    <message>
        <source>the list %1</source>
        <translation>Liste %1</translation>
    </message>
    <message>
        <source>the name %1</source>
        <comment>quoted %1</comment>
        <translation>Name %1</translation>
    </message>
    <message>
        <source>the page cannot be read</source>
        <translation>die Seite lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>the page is %1</source>
        <comment>quoted %1</comment>
        <translation>die Seite ist %1</translation>
    </message>
    <message>
        <source>the page is on %1, not on %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>die Seite ist auf %1 statt auf %2</translation>
    </message>
    <message>
        <source>the page shows the %1</source>
        <translation>die Seite zeigt: %1</translation>
    </message>
    <message>
        <source>the person answered the dialog %1, which can be kept as a handler</source>
        <comment>quoted %1</comment>
        <translation>der Dialog %1 wurde von Hand beantwortet, was sich als Handler behalten lässt</translation>
    </message>
    <message>
        <source>the pointer is on it</source>
        <translation>der Zeiger steht darauf</translation>
    </message>
    <message>
        <source>the prompt gets the text when OK is clicked</source>
        <translation>die Eingabeaufforderung erhält den Text beim Klick auf OK</translation>
    </message>
    <message>
        <source>the secret {%1}</source>
        <comment>verbatim %1</comment>
        <translation>Geheimnis {%1}</translation>
    </message>
    <message>
        <source>the selector %1</source>
        <comment>quoted %1</comment>
        <translation>Selektor %1</translation>
    </message>
    <message>
        <source>the site's only other tab, %1, was used</source>
        <comment>quoted %1</comment>
        <translation>der einzige andere Tab der Website, %1, wurde verwendet</translation>
    </message>
    <message>
        <source>the state of %1</source>
        <translation>Zustand von %1</translation>
    </message>
    <message>
        <source>the table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>the text box</source>
        <translation>Textfeld</translation>
    </message>
    <message>
        <source>the text cannot be read back</source>
        <translation>der Text lässt sich nicht zurücklesen</translation>
    </message>
    <message>
        <source>the text cannot be read back; %1</source>
        <translation>der Text lässt sich nicht zurücklesen; %1</translation>
    </message>
    <message>
        <source>the text changes</source>
        <translation>der Text ändert sich</translation>
    </message>
    <message>
        <source>the text that holds %1</source>
        <translation>Text mit dem Inhalt %1</translation>
    </message>
    <message>
        <source>the text was not seen as it was typed</source>
        <translation>der Text war nicht so zu sehen, wie er getippt wurde</translation>
    </message>
    <message>
        <source>the title became %1</source>
        <comment>quoted %1</comment>
        <translation>der Titel wurde zu %1</translation>
    </message>
    <message>
        <source>the title became %1, not %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>der Titel wurde zu %1 statt zu %2</translation>
    </message>
    <message>
        <source>the title changes</source>
        <translation>der Titel ändert sich</translation>
    </message>
    <message>
        <source>the title stayed %1</source>
        <comment>quoted %1</comment>
        <translation>der Titel blieb %1</translation>
    </message>
    <message>
        <source>the whole path of a file</source>
        <translation>der vollständige Pfad einer Datei</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>the window closed</source>
        <translation>das Fenster wurde geschlossen</translation>
    </message>
    <message>
        <source>the window closes</source>
        <translation>das Fenster schließt sich</translation>
    </message>
    <message>
        <source>the window does not answer</source>
        <translation>das Fenster antwortet nicht</translation>
    </message>
    <message>
        <source>the window is %1, and was %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>das Fenster heißt %1 und hieß %2</translation>
    </message>
    <message>
        <source>there are now %1 of %2; its ancestors told which</source>
        <translation>%2 gibt es jetzt %1-mal; die umgebenden Elemente gaben den Ausschlag</translation>
    </message>
    <message>
        <source>there are now %1 of %2; its heading told which</source>
        <translation>%2 gibt es jetzt %1-mal; die Überschrift gab den Ausschlag</translation>
    </message>
    <message>
        <source>there are now %1 of %2; its row told which</source>
        <translation>%2 gibt es jetzt %1-mal; die Zeile gab den Ausschlag</translation>
    </message>
    <message>
        <source>there is no tree now, so OCR found it</source>
        <translation>es gibt jetzt keinen Barrierefreiheitsbaum, daher hat OCR es gefunden</translation>
    </message>
    <message>
        <source>title: %1</source>
        <comment>quoted %1</comment>
        <translation>Titel: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>nicht angehakt</translation>
    </message>
    <message>
        <source>where it was meant to be</source>
        <translation>die vorgesehene Stelle</translation>
    </message>
    <message>
        <source>window closed: %1</source>
        <translation>Fenster geschlossen: %1</translation>
    </message>
    <message>
        <source>window minimized: %1</source>
        <translation>Fenster minimiert: %1</translation>
    </message>
    <message>
        <source>window moved or resized: %1</source>
        <translation>Fenster verschoben oder in der Größe geändert: %1</translation>
    </message>
    <message>
        <source>window opened</source>
        <translation>Fenster geöffnet</translation>
    </message>
    <message>
        <source>window opened: %1</source>
        <translation>Fenster geöffnet: %1</translation>
    </message>
    <message>
        <source>window restored: %1</source>
        <translation>Fenster wiederhergestellt: %1</translation>
    </message>
</context>
</TS>
