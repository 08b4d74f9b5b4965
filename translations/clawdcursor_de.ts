<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>ActivityModel</name>
    <message>
        <source>Blocked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>läuft…</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>unbestätigt</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>ActivityPane</name>
    <message>
        <source>No calls yet</source>
        <translation>Noch keine Aufrufe</translation>
    </message>
    <message>
        <source>Calls over REST, MCP, the command line and this window appear here.</source>
        <translation>Aufrufe über REST, MCP, die Befehlszeile und dieses Fenster erscheinen hier.</translation>
    </message>
    <message>
        <source>Answered by: %1</source>
        <translation>Beantwortet von: %1</translation>
    </message>
    <message>
        <source>The reply is not in memory</source>
        <translation>Die Antwort ist nicht im Speicher</translation>
    </message>
    <message>
        <source>It came before this window opened, or made room for newer ones.</source>
        <translation>Sie kam vor dem Öffnen dieses Fensters oder musste neueren weichen.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
</context>
<context>
    <name>AgentViewPane</name>
    <message>
        <source>Only this window</source>
        <translation>Nur dieses Fenster</translation>
    </message>
    <message>
        <source>Reading tool</source>
        <translation>Lesewerkzeug</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Neu lesen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Raise it and read</source>
        <translation>Nach vorn holen und lesen</translation>
    </message>
    <message>
        <source>The window is covered. Tools see only what is on top, and this window as grey.</source>
        <translation>Das Fenster ist verdeckt. Werkzeuge sehen nur, was oben liegt, und dieses Fenster als graue Fläche.</translation>
    </message>
</context>
<context>
    <name>ApprovalDialog</name>
    <message>
        <source>Approve this action? - clawdcursor</source>
        <translation>Diese Aktion genehmigen? - clawdcursor</translation>
    </message>
    <message>
        <source>%1 asks for your approval</source>
        <translation>%1 bittet um Ihre Genehmigung</translation>
    </message>
    <message>
        <source>Picture of the target</source>
        <translation>Bild des Ziels</translation>
    </message>
    <message numerus="yes">
        <source>Action (%n characters):</source>
        <translation>
            <numerusform>Aktion (%n Zeichen):</numerusform>
            <numerusform>Aktion (%n Zeichen):</numerusform>
        </translation>
    </message>
    <message>
        <source>Action:</source>
        <translation>Aktion:</translation>
    </message>
    <message>
        <source>Window:</source>
        <translation>Fenster:</translation>
    </message>
    <message>
        <source>Why it asks:</source>
        <translation>Grund der Frage:</translation>
    </message>
    <message>
        <source>Only this once</source>
        <translation>Nur dieses eine Mal</translation>
    </message>
    <message>
        <source>Everything in this window for ten minutes</source>
        <translation>Zehn Minuten lang alles in diesem Fenster</translation>
    </message>
    <message>
        <source>Always for this exact command</source>
        <translation>Immer für genau diesen Befehl</translation>
    </message>
    <message>
        <source>Always for “%1” in this application</source>
        <translation>Immer für „%1“ in dieser Anwendung</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>Denied in %1 s unless you answer</source>
        <translation>Ohne Antwort in %1 s abgelehnt</translation>
    </message>
    <message>
        <source>Applies to:</source>
        <translation>Betrifft:</translation>
    </message>
    <message>
        <source>Only for this run</source>
        <translation>Nur für diesen Lauf</translation>
    </message>
    <message>
        <source>A run needs your approval</source>
        <translation>Ein Lauf braucht Ihre Zustimmung</translation>
    </message>
    <message>
        <source>Always for this job, “%1”, until it is changed</source>
        <translation>Immer für diesen Job, „%1“, bis er geändert wird</translation>
    </message>
</context>
<context>
    <name>ArgumentForm</name>
    <message>
        <source>JSON, such as %1</source>
        <translation>JSON, etwa %1</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Vorgabe: %1</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nicht angegeben</translation>
    </message>
</context>
<context>
    <name>AskWindow</name>
    <message>
        <source>Ask clawdcursor</source>
        <translation>clawdcursor fragen</translation>
    </message>
    <message>
        <source>The assistant&apos;s keys do not work: %1</source>
        <translation>Die Tasten des Assistenten funktionieren nicht: %1</translation>
    </message>
</context>
<context>
    <name>AssistantPane</name>
    <message>
        <source>Ask, or give a task…</source>
        <translation>Frage oder Aufgabe…</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Unterhaltung</translation>
    </message>
    <message>
        <source>Hold to talk</source>
        <translation>Zum Sprechen gedrückt halten</translation>
    </message>
    <message>
        <source>Forget the conversation</source>
        <translation>Unterhaltung vergessen</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Erledigen</translation>
    </message>
    <message>
        <source>Give it to the agent as a task (Ctrl+Enter)</source>
        <translation>Dem Agenten als Aufgabe geben (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Ask about what is on the screen (Enter)</source>
        <translation>Zum Bildschirminhalt fragen (Eingabe)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Ask about what is on the screen</source>
        <translation>Fragen Sie zum Bildschirminhalt</translation>
    </message>
    <message>
        <source>From any application, press %1 to write, or hold %2 to talk.</source>
        <translation>In jeder Anwendung: %1 drücken, um zu schreiben, oder %2 halten, um zu sprechen.</translation>
    </message>
    <message>
        <source>Opening the microphone…</source>
        <translation>Mikrofon wird geöffnet…</translation>
    </message>
    <message>
        <source>Listening. Let go to ask.</source>
        <translation>Aufnahme läuft. Zum Fragen loslassen.</translation>
    </message>
    <message>
        <source>Transcribing…</source>
        <translation>Wird transkribiert…</translation>
    </message>
    <message>
        <source>Sends the front window&apos;s name, and no picture.</source>
        <translation>Sendet den Namen des vordersten Fensters, aber kein Bild.</translation>
    </message>
    <message>
        <source>Sends a picture of the runtime&apos;s front window.</source>
        <translation>Sendet ein Bild des vordersten Fensters der Laufzeitumgebung.</translation>
    </message>
    <message>
        <source>Sends the front window&apos;s text, and no picture.</source>
        <translation>Sendet den Text des vordersten Fensters, aber kein Bild.</translation>
    </message>
    <message>
        <source>Sends a picture of every screen, and the front window&apos;s text.</source>
        <translation>Sendet ein Bild jedes Bildschirms und den Text des vordersten Fensters.</translation>
    </message>
    <message>
        <source>Sends a picture of the front window, and its text.</source>
        <translation>Sendet ein Bild des vordersten Fensters und seinen Text.</translation>
    </message>
</context>
<context>
    <name>Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>Auftauen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
    <message>
        <source>You have not allowed clawdcursor to see and control this desktop.</source>
        <translation>Sie haben clawdcursor nicht erlaubt, diesen Desktop zu sehen und zu steuern.</translation>
    </message>
    <message>
        <source>All actions are paused. Reading still works.</source>
        <translation>Alle Aktionen sind pausiert. Lesen ist weiter möglich.</translation>
    </message>
    <message>
        <source>Point at an element and click to keep it. Esc ends picking.</source>
        <translation>Zeigen Sie auf ein Element und klicken Sie, um es zu übernehmen. Esc beendet das Auswählen.</translation>
    </message>
    <message>
        <source>Frozen: the panes keep this moment, whatever the application does.</source>
        <translation>Eingefroren: Die Bereiche behalten diesen Moment, was auch immer die Anwendung tut.</translation>
    </message>
    <message>
        <source>A past action: the panes show what it saw and hit in “%1”.</source>
        <translation>Eine frühere Aktion: Die Bereiche zeigen, was sie in „%1“ gesehen und getroffen hat.</translation>
    </message>
</context>
<context>
    <name>ColumnForm</name>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Where does each of the job&apos;s values come from?</source>
        <translation>Woher kommt jeder Wert des Jobs?</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Column for %1</source>
        <translation>Spalte für %1</translation>
    </message>
    <message>
        <source>The same for each row:</source>
        <translation>Für jede Zeile derselbe:</translation>
    </message>
    <message>
        <source>The secret, unless the keyring has it</source>
        <translation>Das Geheimnis, falls es nicht im Schlüsselbund ist</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>Work out of sight, on a private desktop</source>
        <translation>Auf einem privaten Desktop arbeiten</translation>
    </message>
    <message>
        <source>Go on if a target has changed a little</source>
        <translation>Bei leicht geändertem Ziel weitermachen</translation>
    </message>
    <message>
        <source>All of its cells</source>
        <translation>Allen ihren Zellen</translation>
    </message>
    <message>
        <source>A row is known by</source>
        <translation>Eine Zeile wird erkannt an</translation>
    </message>
    <message>
        <source>Choose a column with a different value in each row if you may edit rows after they were entered.</source>
        <translation>Wählen Sie eine Spalte, die in jeder Zeile einen anderen Wert hat, wenn Sie Zeilen nach der Eingabe ändern könnten.</translation>
    </message>
    <message>
        <source>In the sheet, 03/04/2027 means</source>
        <translation>In der Tabelle bedeutet 03/04/2027</translation>
    </message>
    <message>
        <source>What its column suggests</source>
        <translation>Was die Spalte nahelegt</translation>
    </message>
    <message>
        <source>3 April</source>
        <translation>3. April</translation>
    </message>
    <message>
        <source>March 4</source>
        <translation>4. März</translation>
    </message>
    <message>
        <source>The sheet&apos;s decimal mark</source>
        <translation>Dezimalzeichen der Tabelle</translation>
    </message>
    <message>
        <source>Enter dates as</source>
        <translation>Datum eingeben als</translation>
    </message>
    <message>
        <source>Enter numbers as</source>
        <translation>Zahlen eingeben als</translation>
    </message>
    <message>
        <source>Encoding of a CSV file</source>
        <translation>Kodierung einer CSV-Datei</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>%1 (“%2”, …)</source>
        <translation>%1 („%2“, …)</translation>
    </message>
    <message>
        <source>The application uses your settings and data there. Close it on this desktop first.</source>
        <translation>Die Anwendung nutzt dort Ihre Einstellungen und Daten. Schließen Sie sie vorher auf diesem Desktop.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Pick</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Consent and checks…</source>
        <translation>Zustimmung und Prüfungen…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Select an element by pointing at it on the desktop</source>
        <translation>Ein Element durch Zeigen auf dem Desktop auswählen</translation>
    </message>
    <message>
        <source>Read the tree again and take a new picture</source>
        <translation>Den Baum neu lesen und ein neues Bild aufnehmen</translation>
    </message>
    <message>
        <source>Stop what runs and pause all actions (%1)</source>
        <translation>Laufendes stoppen und alle Aktionen pausieren (%1)</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Anleiten</translation>
    </message>
    <message>
        <source>Record what you do with mouse and keyboard</source>
        <translation>Aufnehmen, was Sie mit Maus und Tastatur tun</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run over a sheet</source>
        <translation>Mit Tabelle ausführen</translation>
    </message>
    <message>
        <source>Ask, or give a task…</source>
        <translation>Frage oder Aufgabe…</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Connect an AI client…</source>
        <translation>KI-Client verbinden…</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Run the open job once</source>
        <translation>Den geöffneten Job einmal ausführen</translation>
    </message>
    <message>
        <source>Run the open job for each row of a sheet</source>
        <translation>Den geöffneten Job für jede Zeile einer Tabelle ausführen</translation>
    </message>
    <message>
        <source>Be led through the open job, and do its steps yourself</source>
        <translation>Sich durch den geöffneten Job führen lassen und die Schritte selbst tun</translation>
    </message>
</context>
<context>
    <name>ConditionField</name>
    <message>
        <source>The opposite</source>
        <translation>Das Gegenteil</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Something is visible</source>
        <translation>Etwas ist sichtbar</translation>
    </message>
    <message>
        <source>Something is absent</source>
        <translation>Etwas fehlt</translation>
    </message>
    <message>
        <source>An element shows a text</source>
        <translation>Ein Element zeigt einen Text</translation>
    </message>
    <message>
        <source>A box is checked</source>
        <translation>Ein Kästchen ist angekreuzt</translation>
    </message>
    <message>
        <source>An element is enabled</source>
        <translation>Ein Element ist bedienbar</translation>
    </message>
    <message>
        <source>An item is selected</source>
        <translation>Ein Eintrag ist ausgewählt</translation>
    </message>
    <message>
        <source>An element has the focus</source>
        <translation>Ein Element hat den Fokus</translation>
    </message>
    <message>
        <source>A window is open</source>
        <translation>Ein Fenster ist offen</translation>
    </message>
    <message>
        <source>An application is running</source>
        <translation>Eine Anwendung läuft</translation>
    </message>
    <message>
        <source>A value equals another</source>
        <translation>Ein Wert gleicht einem anderen</translation>
    </message>
    <message>
        <source>A value contains another</source>
        <translation>Ein Wert enthält einen anderen</translation>
    </message>
    <message>
        <source>A value matches a pattern</source>
        <translation>Ein Wert passt zu einem Muster</translation>
    </message>
    <message>
        <source>A value is less than another</source>
        <translation>Ein Wert ist kleiner als ein anderer</translation>
    </message>
    <message>
        <source>A value is greater than another</source>
        <translation>Ein Wert ist größer als ein anderer</translation>
    </message>
    <message>
        <source>All of several conditions hold</source>
        <translation>Mehrere Bedingungen gelten alle</translation>
    </message>
    <message>
        <source>One of several conditions holds</source>
        <translation>Eine von mehreren Bedingungen gilt</translation>
    </message>
    <message>
        <source>An element is as in a snapshot</source>
        <translation>Ein Element ist wie in einer Momentaufnahme</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Other value</source>
        <translation>Anderer Wert</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>A part of its title</source>
        <translation>Ein Teil seines Titels</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Its whole text</source>
        <translation>Sein ganzer Text</translation>
    </message>
    <message>
        <source>A value, such as a {parameter}</source>
        <translation>Ein Wert, etwa ein {Parameter}</translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation>Ein regulärer Ausdruck</translation>
    </message>
    <message>
        <source>The other value</source>
        <translation>Der andere Wert</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>The condition needs an element. Type its name, or pick it.</source>
        <translation>Die Bedingung braucht ein Element. Tippen Sie seinen Namen, oder wählen Sie es aus.</translation>
    </message>
    <message>
        <source>The condition is not complete. Fill in its fields.</source>
        <translation>Die Bedingung ist unvollständig. Füllen Sie ihre Felder aus.</translation>
    </message>
</context>
<context>
    <name>ConnectDialog</name>
    <message>
        <source>Connect an AI client</source>
        <translation>KI-Client verbinden</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Any client that speaks MCP</source>
        <translation>Jeder Client, der MCP spricht</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>1. Choose your client.</source>
        <translation>1. Wählen Sie Ihren Client.</translation>
    </message>
    <message>
        <source>2. Add this to its MCP settings.</source>
        <translation>2. Fügen Sie dies seinen MCP-Einstellungen hinzu.</translation>
    </message>
    <message>
        <source>2. Add this to %1.</source>
        <translation>2. Fügen Sie dies hier hinzu: %1.</translation>
    </message>
    <message>
        <source>A client is connected. Ask it what is on your screen.</source>
        <translation>Ein Client ist verbunden. Fragen Sie ihn, was auf Ihrem Bildschirm ist.</translation>
    </message>
    <message>
        <source>3. Start the client anew. No client is connected yet.</source>
        <translation>3. Starten Sie den Client neu. Noch ist keiner verbunden.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>ConsolePane</name>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Tools work on the active window, and that would be this one.</source>
        <translation>Werkzeuge wirken auf das aktive Fenster, und das wäre dieses hier.</translation>
    </message>
    <message>
        <source>Run a tool to see its reply</source>
        <translation>Führen Sie ein Werkzeug aus, um seine Antwort zu sehen</translation>
    </message>
    <message>
        <source>It is checked, approved and logged like any other call.</source>
        <translation>Es wird wie jeder andere Aufruf geprüft, genehmigt und protokolliert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Focus the inspected window first</source>
        <translation>Zuerst das untersuchte Fenster aktivieren</translation>
    </message>
</context>
<context>
    <name>Conversation</name>
    <message>
        <source>The private desktop is not running. If it has ended, saving the settings starts it again.</source>
        <translation>Der private Desktop läuft nicht. Falls er beendet wurde, startet ihn das Speichern der Einstellungen neu.</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copy as</source>
        <translation>Kopieren als</translation>
    </message>
</context>
<context>
    <name>ElementModel</name>
    <message>
        <source>Value or state</source>
        <translation>Wert, Zustand</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
</context>
<context>
    <name>ElementsPane</name>
    <message>
        <source>Interactive only</source>
        <translation>Nur bedienbare</translation>
    </message>
    <message>
        <source>The application is not responding. This tree may be out of date.</source>
        <translation>Die Anwendung antwortet nicht. Dieser Baum ist vielleicht veraltet.</translation>
    </message>
    <message>
        <source>The window has more elements than one read takes.</source>
        <translation>Das Fenster hat mehr Elemente, als ein Lesevorgang erfasst.</translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation>Elemente: %1</translation>
    </message>
    <message>
        <source>Elements: %1 of %2</source>
        <translation>Elemente: %1 von %2</translation>
    </message>
    <message>
        <source>No element matches</source>
        <translation>Kein Element passt</translation>
    </message>
    <message>
        <source>The filter looks at roles, names, values and ids.</source>
        <translation>Der Filter prüft Rollen, Namen, Werte und IDs.</translation>
    </message>
    <message>
        <source>Filter elements</source>
        <translation>Elemente filtern</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
</context>
<context>
    <name>EmptyReasons</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing is read without your consent</source>
        <translation>Ohne Ihre Zustimmung wird nichts gelesen</translation>
    </message>
    <message>
        <source>Give it under File, Consent and checks.</source>
        <translation>Erteilen Sie sie unter Datei, Zustimmung und Prüfungen.</translation>
    </message>
    <message>
        <source>No window to inspect</source>
        <translation>Kein Fenster zum Untersuchen</translation>
    </message>
    <message>
        <source>Open any other application, and it appears here.</source>
        <translation>Öffnen Sie eine andere Anwendung, dann erscheint sie hier.</translation>
    </message>
    <message>
        <source>The desktop cannot be read</source>
        <translation>Der Desktop lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>The application is not responding</source>
        <translation>Die Anwendung antwortet nicht</translation>
    </message>
    <message>
        <source>Its elements appear as soon as it answers.</source>
        <translation>Ihre Elemente erscheinen, sobald sie antwortet.</translation>
    </message>
    <message>
        <source>The tree cannot be read</source>
        <translation>Der Baum lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>This window has no accessibility tree</source>
        <translation>Dieses Fenster hat keinen Barrierefreiheitsbaum</translation>
    </message>
    <message>
        <source>The Text tab shows what OCR reads.</source>
        <translation>Der Reiter Text zeigt, was OCR liest.</translation>
    </message>
    <message>
        <source>The window is minimized</source>
        <translation>Das Fenster ist minimiert</translation>
    </message>
    <message>
        <source>Restore it, then press Refresh.</source>
        <translation>Stellen Sie es wieder her und drücken Sie Aktualisieren.</translation>
    </message>
    <message>
        <source>No picture was kept of this action</source>
        <translation>Von dieser Aktion wurde kein Bild behalten</translation>
    </message>
    <message>
        <source>Pictures are kept while this window is open, unless Settings turns them off.</source>
        <translation>Bilder werden behalten, solange dieses Fenster offen ist, außer die Einstellungen schalten das ab.</translation>
    </message>
    <message>
        <source>No picture could be taken</source>
        <translation>Es konnte kein Bild aufgenommen werden</translation>
    </message>
    <message>
        <source>OCR is not working</source>
        <translation>OCR funktioniert nicht</translation>
    </message>
    <message>
        <source>OCR found no text</source>
        <translation>OCR hat keinen Text gefunden</translation>
    </message>
    <message>
        <source>Check the OCR languages in Settings, then press Refresh.</source>
        <translation>Prüfen Sie die OCR-Sprachen in den Einstellungen und drücken Sie Aktualisieren.</translation>
    </message>
</context>
<context>
    <name>FactSheet</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>OCR</source>
        <translation>OCR</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Text that only OCR sees</source>
        <translation>Text, den nur OCR sieht</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(kein Name)</translation>
    </message>
    <message>
        <source>(a password is never read)</source>
        <translation>(ein Passwort wird nie gelesen)</translation>
    </message>
    <message>
        <source>“%1”, %2% sure</source>
        <translation>„%1“, zu %2 % sicher</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>The file is left as it is. Mend it in a text editor, or remove it.</source>
        <translation>Die Datei bleibt unverändert. Korrigieren Sie sie in einem Texteditor oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>Schritte: %1</translation>
    </message>
    <message>
        <source>%1 (needs approval)</source>
        <translation>%1 (braucht eine Genehmigung)</translation>
    </message>
    <message>
        <source>Built in. Changing it makes a copy of your own.</source>
        <translation>Mitgeliefert. Eine Änderung legt eine eigene Kopie an.</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Abläufe</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
</context>
<context>
    <name>GuidesPane</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Leitfaden</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>mitgeliefert</translation>
    </message>
    <message>
        <source>Edit the guide “%1”</source>
        <translation>Leitfaden „%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Shortcuts, workflows and tips, as JSON. Its recordings are kept as they are.</source>
        <translation>Tastenkürzel, Abläufe und Tipps als JSON. Die Aufnahmen bleiben unverändert.</translation>
    </message>
    <message>
        <source>Rename the recording</source>
        <translation>Aufnahme umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Guides (*.json)</source>
        <translation>Leitfäden (*.json)</translation>
    </message>
    <message>
        <source>Import a guide</source>
        <translation>Leitfaden importieren</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 wurde importiert.</translation>
    </message>
    <message>
        <source>Export the guide</source>
        <translation>Leitfaden exportieren</translation>
    </message>
    <message>
        <source>Exported to %1, with its pictures.</source>
        <translation>Mit den Bildern nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Remove the guide “%1” with all its recordings? This cannot be undone.</source>
        <translation>Den Leitfaden „%1“ mit allen Aufnahmen entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove the recording “%1”? This cannot be undone.</source>
        <translation>Die Aufnahme „%1“ entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Leitfäden</translation>
    </message>
    <message>
        <source>Guides and flows (*.json *.yaml *.yml)</source>
        <translation>Leitfäden und Abläufe (*.json *.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>HandlerDialog</name>
    <message>
        <source>When a message or a dialog comes</source>
        <translation>Wenn eine Meldung oder ein Dialog kommt</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation>Immer wenn</translation>
    </message>
    <message>
        <source>Record how I close it, and get back to where the job can go on</source>
        <translation>Aufnehmen, wie ich sie schließe und dorthin komme, wo der Job weitergeht</translation>
    </message>
    <message>
        <source>The application has refused the row. End the job, and go on with the next row</source>
        <translation>Die Zeile wurde abgelehnt. Den Job beenden, weiter mit der nächsten</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Have the message on the screen now. Press Pick and click its text, and leave only the words that it has each time.</source>
        <translation>Die Meldung sollte jetzt auf dem Bildschirm sein. Drücken Sie „Auswählen“, klicken Sie auf ihren Text, und lassen Sie nur die Wörter stehen, die sie jedes Mal hat.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>It does no harm. Go on with the job</source>
        <translation>Sie ist harmlos. Mit dem Job weitermachen</translation>
    </message>
    <message>
        <source>It means</source>
        <translation>Sie bedeutet</translation>
    </message>
    <message>
        <source>For the results, such as: it exists already</source>
        <translation>Für die Ergebnisse, etwa: gibt es schon</translation>
    </message>
    <message>
        <source>The job can go on only once it knows how to close it. Let that be recorded.</source>
        <translation>Der Job kann erst weitermachen, wenn er weiß, wie sie geschlossen wird. Lassen Sie das aufnehmen.</translation>
    </message>
    <message>
        <source>Nothing can be recorded while a job is running, or without your consent.</source>
        <translation>Solange ein Job läuft oder Ihre Zustimmung fehlt, lässt sich nichts aufnehmen.</translation>
    </message>
</context>
<context>
    <name>InspectBar</name>
    <message>
        <source>Window to inspect</source>
        <translation>Zu untersuchendes Fenster</translation>
    </message>
    <message>
        <source>Frontmost window</source>
        <translation>Vorderstes Fenster</translation>
    </message>
    <message>
        <source>Frontmost: %1</source>
        <translation>Vorderstes: %1</translation>
    </message>
</context>
<context>
    <name>InspectView</name>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>What the agent sees</source>
        <translation>Was der Agent sieht</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Leitfäden</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Assistent</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Right-click %1</source>
        <translation>Mit rechts auf %1 klicken</translation>
    </message>
    <message>
        <source>Click %1</source>
        <translation>Auf %1 klicken</translation>
    </message>
    <message>
        <source>Double-click %1</source>
        <translation>Auf %1 doppelklicken</translation>
    </message>
    <message>
        <source>Triple-click %1</source>
        <translation>Auf %1 dreimal klicken</translation>
    </message>
    <message>
        <source>%1 while holding %2</source>
        <translation>%1 und dabei %2 halten</translation>
    </message>
    <message>
        <source>the text field</source>
        <translation>das Textfeld</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>den Text</translation>
    </message>
    <message>
        <source>the button</source>
        <translation>die Schaltfläche</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>Ihren Wert für %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>Minimize %1</source>
        <translation>%1 minimieren</translation>
    </message>
    <message>
        <source>Fill %1 with %2</source>
        <translation>In %1 %2 eintragen</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>%1 eingeben</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>%1 drücken</translation>
    </message>
    <message>
        <source>Press %1, %2 times</source>
        <translation>%1 %2-mal drücken</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 stellen</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>%1 ankreuzen</translation>
    </message>
    <message>
        <source>Uncheck %1</source>
        <translation>%1 abwählen</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Nach oben scrollen</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Nach unten scrollen</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Nach links scrollen</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Nach rechts scrollen</translation>
    </message>
    <message>
        <source>Drag %1 to %2</source>
        <translation>%1 auf %2 ziehen</translation>
    </message>
    <message>
        <source>Drag along the line</source>
        <translation>Entlang der Linie ziehen</translation>
    </message>
    <message>
        <source>Wait until %1 is visible</source>
        <translation>Warten, bis %1 zu sehen ist</translation>
    </message>
    <message>
        <source>Copy %1 to the clipboard</source>
        <translation>%1 in die Zwischenablage kopieren</translation>
    </message>
    <message>
        <source>This step was not recorded. Do it yourself, then skip it.</source>
        <translation>Dieser Schritt wurde nicht aufgenommen. Erledigen Sie ihn selbst und überspringen Sie ihn dann.</translation>
    </message>
    <message>
        <source>%1 (step %2 of %3)</source>
        <translation>%1 (Schritt %2 von %3)</translation>
    </message>
    <message>
        <source>First open %1, or bring it to the front.</source>
        <translation>Öffnen Sie zuerst %1 oder holen Sie es nach vorn.</translation>
    </message>
    <message>
        <source>First bring %1 to the front.</source>
        <translation>Holen Sie zuerst %1 nach vorn.</translation>
    </message>
    <message>
        <source>First close the dialog %1.</source>
        <translation>Schließen Sie zuerst den Dialog %1.</translation>
    </message>
    <message>
        <source>It is out of view. Scroll to it first.</source>
        <translation>Das Ziel ist nicht zu sehen. Scrollen Sie zuerst dorthin.</translation>
    </message>
    <message>
        <source>It cannot be found in the window now.</source>
        <translation>Das Ziel ist im Fenster gerade nicht zu finden.</translation>
    </message>
    <message>
        <source>It is disabled now.</source>
        <translation>Das Ziel ist gerade deaktiviert.</translation>
    </message>
    <message>
        <source>That did not have the effect that was recorded. Try again, or skip the step.</source>
        <translation>Das hatte nicht die aufgenommene Wirkung. Versuchen Sie es erneut oder überspringen Sie den Schritt.</translation>
    </message>
    <message>
        <source>This secret is not in the keyring, so only you can type it.</source>
        <translation>Dieses Geheimnis ist nicht im Schlüsselbund, daher können nur Sie es eingeben.</translation>
    </message>
    <message>
        <source>Run the script %1</source>
        <translation>Das Skript %1 ausführen</translation>
    </message>
    <message>
        <source>%1 in the row %2</source>
        <translation>%1 in der Zeile %2</translation>
    </message>
    <message>
        <source>what matches %1</source>
        <translation>das, was zu %1 passt</translation>
    </message>
    <message>
        <source>the list</source>
        <translation>die Liste</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>Wenn gilt: %1</translation>
    </message>
    <message>
        <source>Repeat %1 times</source>
        <translation>%1-mal wiederholen</translation>
    </message>
    <message>
        <source>Repeat until %1</source>
        <translation>Wiederholen, bis %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>Ask %1</source>
        <translation>%1 fragen</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>das Fenster</translation>
    </message>
    <message>
        <source>Rest the pointer on %1</source>
        <translation>Den Zeiger auf %1 halten</translation>
    </message>
    <message>
        <source>Wait until %1</source>
        <translation>Warten, bis %1</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>die Zwischenablage</translation>
    </message>
    <message>
        <source>This step of a page cannot be pointed at. Do it and skip it, or have it done for you.</source>
        <translation>Auf diesen Schritt einer Seite kann nicht gezeigt werden. Führen Sie ihn aus und überspringen Sie ihn, oder lassen Sie ihn ausführen.</translation>
    </message>
    <message>
        <source>the pictured place</source>
        <translation>die abgebildete Stelle</translation>
    </message>
    <message>
        <source>a place without a name</source>
        <translation>eine Stelle ohne Namen</translation>
    </message>
    <message>
        <source>For each %1 of %2</source>
        <translation>Für jedes %1 aus %2</translation>
    </message>
    <message>
        <source>Read %1 into %2</source>
        <translation>%1 in %2 einlesen</translation>
    </message>
    <message>
        <source>the cell %1 of %2</source>
        <translation>die Zelle %1 von %2</translation>
    </message>
    <message>
        <source>Press and hold %1</source>
        <translation>%1 gedrückt halten</translation>
    </message>
    <message>
        <source>End the job as done</source>
        <translation>Den Job als erledigt beenden</translation>
    </message>
    <message>
        <source>End the job as skipped</source>
        <translation>Den Job als übersprungen beenden</translation>
    </message>
    <message>
        <source>End the job as rejected</source>
        <translation>Den Job als abgelehnt beenden</translation>
    </message>
</context>
<context>
    <name>JobDialog</name>
    <message>
        <source>Settings of “%1”</source>
        <translation>Einstellungen von „%1“</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>The values that can differ each time. To add one, write its {name} in a step.</source>
        <translation>Die Werte, die jedes Mal anders sein können. Für einen neuen schreiben Sie seinen {Namen} in einen Schritt.</translation>
    </message>
    <message>
        <source>Handlers</source>
        <translation>Handler</translation>
    </message>
    <message>
        <source>Their steps run whenever their condition holds.</source>
        <translation>Ihre Schritte laufen, wann immer ihre Bedingung gilt.</translation>
    </message>
    <message>
        <source>Uncertain rows</source>
        <translation>Unsichere Zeilen</translation>
    </message>
    <message>
        <source>If a run cannot tell whether a row was entered, it does the job&apos;s look-up steps and goes by this condition.</source>
        <translation>Wenn ein Lauf nicht weiß, ob eine Zeile eingegeben wurde, führt er die Schritte zum Nachsehen aus und richtet sich nach dieser Bedingung.</translation>
    </message>
    <message>
        <source>It was entered if</source>
        <translation>Sie wurde eingegeben, wenn</translation>
    </message>
    <message>
        <source>The job has changed meanwhile. Cancel, and open its settings again.</source>
        <translation>Der Job wurde inzwischen geändert. Brechen Sie ab, und öffnen Sie seine Einstellungen erneut.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>Typ von %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>Usual value</source>
        <translation>Üblicher Wert</translation>
    </message>
    <message>
        <source>Usual value of %1</source>
        <translation>Üblicher Wert von %1</translation>
    </message>
    <message>
        <source>Choices, with ; between</source>
        <translation>Möglichkeiten, mit ; getrennt</translation>
    </message>
    <message>
        <source>Must be given</source>
        <translation>Pflichtangabe</translation>
    </message>
    <message>
        <source>Give the choices of “%1”.</source>
        <translation>Nennen Sie die Möglichkeiten für „%1“.</translation>
    </message>
    <message>
        <source>The usual value of “%1” does not fit its type.</source>
        <translation>Der übliche Wert von „%1“ passt nicht zu seinem Typ.</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The variables that the job gives back, and that a run adds to its results.</source>
        <translation>Die Variablen, die der Job zurückgibt und die ein Lauf in seine Ergebnisse schreibt.</translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation>Immer wenn</translation>
    </message>
    <message>
        <source>Any number of times</source>
        <translation>Beliebig oft</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>New empty job…</source>
        <translation>Neuer leerer Job…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Export as a flow file…</source>
        <translation>Als Ablaufdatei exportieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>New, import, rename, export or delete</source>
        <translation>Neu, importieren, umbenennen, exportieren oder löschen</translation>
    </message>
    <message>
        <source>worked</source>
        <translation>geklappt</translation>
    </message>
    <message>
        <source>needs a look</source>
        <translation>bitte prüfen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nie gelaufen</translation>
    </message>
    <message>
        <source>Last run: %1</source>
        <translation>Letzter Lauf: %1</translation>
    </message>
    <message>
        <source>No job has these words.</source>
        <translation>Kein Job enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Your jobs will be listed here.</source>
        <translation>Hier werden Ihre Jobs stehen.</translation>
    </message>
    <message>
        <source>A new job</source>
        <translation>Ein neuer Job</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Its name in the menu, or its command</source>
        <translation>Ihr Name im Menü oder ihr Befehl</translation>
    </message>
    <message>
        <source>Give the job a name and an application.</source>
        <translation>Geben Sie dem Job einen Namen und eine Anwendung.</translation>
    </message>
    <message>
        <source>Rename the job</source>
        <translation>Den Job umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This cannot be undone. Its past runs are kept.</source>
        <translation>Das lässt sich nicht rückgängig machen. Seine früheren Läufe bleiben erhalten.</translation>
    </message>
    <message>
        <source>Import a job</source>
        <translation>Einen Job importieren</translation>
    </message>
    <message>
        <source>Flows and guides (*.yaml *.yml *.json)</source>
        <translation>Abläufe und Leitfäden (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 wurde importiert.</translation>
    </message>
    <message>
        <source>Export the job</source>
        <translation>Den Job exportieren</translation>
    </message>
    <message>
        <source>Flows (*.yaml)</source>
        <translation>Abläufe (*.yaml)</translation>
    </message>
    <message>
        <source>Exported to %1. It holds small pictures of your screen.</source>
        <translation>Nach %1 exportiert. Die Datei enthält kleine Bilder Ihres Bildschirms.</translation>
    </message>
    <message>
        <source>Search jobs</source>
        <translation>Jobs suchen</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Offer to AI clients as a tool</source>
        <translation>KI-Clients als Werkzeug anbieten</translation>
    </message>
    <message>
        <source>This job is no longer offered as a tool.</source>
        <translation>Dieser Job wird nicht mehr als Werkzeug angeboten.</translation>
    </message>
    <message>
        <source>AI clients can now do this job with the tool %1.</source>
        <translation>KI-Clients können diesen Job jetzt mit dem Werkzeug %1 ausführen.</translation>
    </message>
</context>
<context>
    <name>JobsView</name>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>A new recording has not been saved yet.</source>
        <translation>Eine neue Aufnahme ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>This job adds a contact to the sample address book. Press Run to watch it once, and then Run over a sheet.</source>
        <translation>Dieser Job trägt einen Kontakt ins Beispiel-Adressbuch ein. Drücken Sie „Ausführen“, um einmal zuzusehen, und dann „Mit Tabelle ausführen“.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Desktop</source>
        <translation>Des&amp;ktop</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Keep this moment. From anywhere, even in an open menu: %1</source>
        <translation>Diesen Moment festhalten. Von überall, auch in einem offenen Menü: %1</translation>
    </message>
    <message>
        <source>The Freeze key does not work: %1</source>
        <translation>Die Einfrieren-Taste funktioniert nicht: %1</translation>
    </message>
    <message>
        <source>&amp;Close window</source>
        <translation>Fenster &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>&amp;Job</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Clear activity</source>
        <translation>Aktivität leeren</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>A run is under way. Stop it under Runs before you close the window.</source>
        <translation>Ein Lauf ist im Gang. Halten Sie ihn unter „Läufe“ an, bevor Sie das Fenster schließen.</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>ModelPage</name>
    <message>
        <source>The provider&apos;s own</source>
        <translation>Die des Anbieters</translation>
    </message>
    <message>
        <source>Goes to the keyring. Leave empty to keep it.</source>
        <translation>Kommt in den Schlüsselbund. Leer lassen, um ihn zu behalten.</translation>
    </message>
    <message>
        <source>The first that has a key, else Ollama</source>
        <translation>Der erste mit einem Schlüssel, sonst Ollama</translation>
    </message>
    <message>
        <source>Another server with OpenAI&apos;s API</source>
        <translation>Anderer Server mit der API von OpenAI</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>The newest that fits</source>
        <translation>Das neueste passende</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Provider:</source>
        <translation>Anbieter:</translation>
    </message>
    <message>
        <source>Address:</source>
        <translation>Adresse:</translation>
    </message>
    <message>
        <source>Key:</source>
        <translation>Schlüssel:</translation>
    </message>
    <message>
        <source>For text:</source>
        <translation>Für Text:</translation>
    </message>
    <message>
        <source>For pictures:</source>
        <translation>Für Bilder:</translation>
    </message>
    <message>
        <source>clawdcursor was started with options that choose the model. They win over this page.</source>
        <translation>clawdcursor wurde mit Optionen gestartet, die das Modell wählen. Sie haben Vorrang vor dieser Seite.</translation>
    </message>
    <message>
        <source>The provider gets your questions and tasks, with what is on the screen.</source>
        <translation>Der Anbieter erhält Ihre Fragen und Aufgaben samt Bildschirminhalt.</translation>
    </message>
    <message>
        <source>Asking for its models…</source>
        <translation>Modelle werden abgefragt…</translation>
    </message>
    <message>
        <source>It answers. Models in the lists above: %1</source>
        <translation>Er antwortet. Modelle in den Listen oben: %1</translation>
    </message>
</context>
<context>
    <name>OpenRun</name>
    <message>
        <source>The row will be entered when you run the rest.</source>
        <translation>Die Zeile wird eingegeben, wenn Sie die übrigen ausführen.</translation>
    </message>
    <message>
        <source>That is the sheet itself, which is never changed. Choose another name.</source>
        <translation>Das ist die Tabelle selbst, und die wird nie geändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The results are saved in %1.</source>
        <translation>Die Ergebnisse sind in %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>ParametersDialog</name>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>Kept in the keyring</source>
        <translation>Im Schlüsselbund gespeichert</translation>
    </message>
    <message>
        <source>The secret “%1” is needed.</source>
        <translation>Das Geheimnis „%1“ wird benötigt.</translation>
    </message>
    <message>
        <source>Run “%1”</source>
        <translation>„%1“ ausführen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Keep the secrets in the keyring, until the job is changed</source>
        <translation>Die Geheimnisse im Schlüsselbund behalten, bis der Job geändert wird</translation>
    </message>
</context>
<context>
    <name>PickedElement</name>
    <message>
        <source>Point at something inside the window.</source>
        <translation>Zeigen Sie auf etwas innerhalb des Fensters.</translation>
    </message>
    <message>
        <source>%1 takes no text.</source>
        <translation>%1 nimmt keinen Text an.</translation>
    </message>
    <message>
        <source>%1 cannot be checked.</source>
        <translation>%1 lässt sich nicht ankreuzen.</translation>
    </message>
    <message>
        <source>That may hold a secret, which a guide must not keep.</source>
        <translation>Dort kann ein Geheimnis stehen, das nicht in einen Leitfaden gehört.</translation>
    </message>
    <message>
        <source>There is no text where you pointed.</source>
        <translation>An dieser Stelle steht kein Text.</translation>
    </message>
    <message>
        <source>Without an accessibility tree, only a labelled field can be read.</source>
        <translation>Ohne Barrierefreiheitsbaum lässt sich nur ein beschriftetes Feld lesen.</translation>
    </message>
</context>
<context>
    <name>PushToTalk</name>
    <message>
        <source>To talk, enter a transcription server under Settings &gt; Assistant.</source>
        <translation>Tragen Sie zum Sprechen unter Einstellungen &gt; Assistent einen Transkriptionsserver ein.</translation>
    </message>
    <message>
        <source>No words were heard.</source>
        <translation>Es wurden keine Worte erkannt.</translation>
    </message>
</context>
<context>
    <name>RecordingButtons</name>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Undo the last step</source>
        <translation>Letzten Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Add check</source>
        <translation>Neue Prüfung</translation>
    </message>
    <message>
        <source>Click the text that must be visible.</source>
        <translation>Klicken Sie auf den zu prüfenden Text.</translation>
    </message>
    <message>
        <source>Add reading</source>
        <translation>Wert lesen</translation>
    </message>
    <message>
        <source>Click the value to read.</source>
        <translation>Klicken Sie auf den zu lesenden Wert.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Nothing was done while recording, so there is nothing to save.</source>
        <translation>Während der Aufnahme wurde nichts getan, also gibt es nichts zu speichern.</translation>
    </message>
    <message>
        <source>Steps added: %1.</source>
        <translation>Hinzugefügte Schritte: %1.</translation>
    </message>
    <message>
        <source>You have reached the end of the job.</source>
        <translation>Sie sind am Ende des Jobs angekommen.</translation>
    </message>
    <message>
        <source>The job rejected these values: %1</source>
        <translation>Der Job hat diese Werte abgelehnt: %1</translation>
    </message>
    <message>
        <source>The job stopped at step %1 of “%2”, which it calls.</source>
        <translation>Der Job hat bei Schritt %1 von „%2“ angehalten, den er aufruft.</translation>
    </message>
    <message>
        <source>The job stopped at step %1. The reason is beside the step.</source>
        <translation>Der Job hat bei Schritt %1 angehalten. Der Grund steht neben dem Schritt.</translation>
    </message>
    <message>
        <source>The job ran, but step %1 was not seen to work. Check the application.</source>
        <translation>Der Job ist gelaufen, aber die Wirkung von Schritt %1 war nicht zu sehen. Prüfen Sie die Anwendung.</translation>
    </message>
    <message>
        <source>The job ran, but had to find a changed target for %1 of its steps. Select a healed step to accept its repair.</source>
        <translation>Der Job ist gelaufen, musste aber für %1 seiner Schritte ein geändertes Ziel finden. Wählen Sie einen reparierten Schritt, um die Reparatur zu übernehmen.</translation>
    </message>
    <message>
        <source>The job skipped these values: %1</source>
        <translation>Der Job hat diese Werte übersprungen: %1</translation>
    </message>
    <message>
        <source>The step worked.</source>
        <translation>Der Schritt hat geklappt.</translation>
    </message>
    <message>
        <source>The job ran up to the selected step. Run step goes on from there.</source>
        <translation>Der Job ist bis zum gewählten Schritt gelaufen. Von dort geht es mit einzelnen Schritten weiter.</translation>
    </message>
    <message>
        <source>The job worked: each step was seen to have its effect.</source>
        <translation>Der Job hat geklappt: Die Wirkung jedes Schritts war zu sehen.</translation>
    </message>
    <message>
        <source>Nothing can be picked while a job is running, or without your consent.</source>
        <translation>Solange ein Job läuft oder Ihre Zustimmung fehlt, lässt sich nichts auswählen.</translation>
    </message>
    <message>
        <source>Click the element.</source>
        <translation>Klicken Sie auf das Element.</translation>
    </message>
    <message>
        <source>First select the element under Inspect.</source>
        <translation>Wählen Sie das Element zuerst unter „Untersuchen“.</translation>
    </message>
    <message>
        <source>The job stopped at the selected step. The reason is beside it.</source>
        <translation>Der Job hat beim gewählten Schritt angehalten. Der Grund steht daneben.</translation>
    </message>
    <message>
        <source>Step %1 was done, but not seen to work. Check the application.</source>
        <translation>Schritt %1 wurde ausgeführt, aber seine Wirkung war nicht zu sehen. Prüfen Sie die Anwendung.</translation>
    </message>
</context>
<context>
    <name>ReplyView</name>
    <message>
        <source>Text of the reply</source>
        <translation>Text der Antwort</translation>
    </message>
    <message>
        <source>Image of the reply</source>
        <translation>Bild der Antwort</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Characters: %1</source>
        <translation>Zeichen: %1</translation>
    </message>
    <message>
        <source>JPEG: %1 × %2, %3</source>
        <translation>JPEG: %1 × %2, %3</translation>
    </message>
</context>
<context>
    <name>RowDetails</name>
    <message>
        <source>It is there</source>
        <translation>Sie ist da</translation>
    </message>
    <message>
        <source>Enter it again</source>
        <translation>Erneut eingeben</translation>
    </message>
    <message>
        <source>No row is selected</source>
        <translation>Keine Zeile ist ausgewählt</translation>
    </message>
    <message>
        <source>Select one to see its steps and pictures.</source>
        <translation>Wählen Sie eine, um ihre Schritte und Bilder zu sehen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>It may or may not have been entered. Look for it in the application, and then say which.</source>
        <translation>Sie wurde vielleicht eingegeben, vielleicht nicht. Suchen Sie sie in der Anwendung, und sagen Sie dann, was zutrifft.</translation>
    </message>
    <message>
        <source>Correct the row in the sheet and save that. It is then waiting again.</source>
        <translation>Berichtigen Sie die Zeile in der Tabelle, und speichern Sie diese. Dann wartet sie wieder.</translation>
    </message>
    <message>
        <source>Seen: %1.</source>
        <translation>Gesehen: %1.</translation>
    </message>
    <message>
        <source>Done, but not verified: %1.</source>
        <translation>Ausgeführt, aber nicht bestätigt: %1.</translation>
    </message>
    <message>
        <source>The row&apos;s steps</source>
        <translation>Die Schritte der Zeile</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Teach the job what to do about this…</source>
        <translation>Dem Job zeigen, was dann zu tun ist…</translation>
    </message>
    <message>
        <source>All its steps were done, but one was not seen to work. Look for the row in the application. A check after that step would spare you this.</source>
        <translation>Alle Schritte wurden getan, aber die Wirkung eines war nicht zu sehen. Suchen Sie die Zeile in der Anwendung. Eine Prüfung nach jenem Schritt würde Ihnen das ersparen.</translation>
    </message>
    <message>
        <source>It stopped before the step that submits, also when it was tried again. Undo what its first steps have left in the application. The next run tries it again.</source>
        <translation>Sie hat vor dem Schritt angehalten, der abschickt, auch beim zweiten Versuch. Machen Sie rückgängig, was ihre ersten Schritte in der Anwendung hinterlassen haben. Der nächste Lauf versucht sie erneut.</translation>
    </message>
    <message>
        <source>Again: %1</source>
        <translation>Erneut: %1</translation>
    </message>
</context>
<context>
    <name>RowModel</name>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>submitting</source>
        <translation>wird abgeschickt</translation>
    </message>
    <message>
        <source>The row has changed since, and the change was not entered.</source>
        <translation>Die Zeile wurde seitdem geändert, und die Änderung wurde nicht eingegeben.</translation>
    </message>
    <message>
        <source>(secret)</source>
        <translation>(geheim)</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>unbestätigt</translation>
    </message>
</context>
<context>
    <name>RunBar</name>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Für mich erledigen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Replaying %1 of %2</source>
        <translation>Abspielen: %1 von %2</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc bricht ab.</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>Wird abgeschlossen…</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>The dialog “%1” is new. Will you answer it, so that the flow can learn how?</source>
        <translation>Der Dialog „%1“ ist neu. Beantworten Sie ihn, damit der Ablauf es lernt?</translation>
    </message>
    <message>
        <source>Answer the dialog “%1” now. That is being recorded.</source>
        <translation>Beantworten Sie jetzt den Dialog „%1“. Das wird aufgezeichnet.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sie sind dran</translation>
    </message>
    <message>
        <source>I will</source>
        <translation>Ja, gern</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>A click here cancels.</source>
        <translation>Ein Klick hier bricht ab.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Do the job once, then press Stop.</source>
        <translation>Tun Sie den Job einmal, dann Stopp.</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Läuft</translation>
    </message>
</context>
<context>
    <name>RunControls</name>
    <message>
        <source>Try one row</source>
        <translation>Eine Zeile testen</translation>
    </message>
    <message>
        <source>Really enter the next row, and then stop</source>
        <translation>Die nächste Zeile wirklich eingeben und dann anhalten</translation>
    </message>
    <message>
        <source>Stop after this row</source>
        <translation>Nach dieser Zeile anhalten</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Die Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.xlsx)</source>
        <translation>Tabellen (*.csv *.xlsx)</translation>
    </message>
    <message>
        <source>Open report</source>
        <translation>Bericht öffnen</translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one.</source>
        <translation>Kein Browser ließ sich starten. Öffnen Sie %1 in einem.</translation>
    </message>
    <message>
        <source>Delete run…</source>
        <translation>Lauf löschen…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Run all rows</source>
        <translation>Alle Zeilen ausführen</translation>
    </message>
    <message>
        <source>Run all rows (%L1)</source>
        <translation>Alle Zeilen ausführen (%L1)</translation>
    </message>
    <message>
        <source>Run the other rows (%L1)</source>
        <translation>Übrige Zeilen ausführen (%L1)</translation>
    </message>
    <message>
        <source>%1; about %2 s left</source>
        <translation>%1; noch etwa %2 s</translation>
    </message>
    <message>
        <source>%1; about %2 min left</source>
        <translation>%1; noch etwa %2 min</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>Die Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Delete this run?</source>
        <translation>Diesen Lauf löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Its results and pictures are deleted, but not the sheet. clawdcursor then no longer knows which rows were entered, so running the sheet again enters them all.</source>
        <translation>Seine Ergebnisse und Bilder werden gelöscht, die Tabelle nicht. clawdcursor weiß dann nicht mehr, welche Zeilen eingegeben wurden; ein neuer Lauf mit dieser Tabelle gibt also alle ein.</translation>
    </message>
</context>
<context>
    <name>RunHistory</name>
    <message>
        <source>Another run is under way. Wait for it, or stop it.</source>
        <translation>Ein anderer Lauf ist im Gang. Warten Sie auf ihn, oder halten Sie ihn an.</translation>
    </message>
    <message>
        <source>The run has ended unexpectedly. Run it again to go on where it stopped.</source>
        <translation>Der Lauf wurde unerwartet beendet. Starten Sie ihn erneut, um dort weiterzumachen.</translation>
    </message>
    <message>
        <source>Not all of %1 could be deleted.</source>
        <translation>%1 ließ sich nicht ganz löschen.</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>The last %1 runs are kept, and any that has an uncertain row.</source>
        <translation>Die letzten %1 Läufe werden aufbewahrt, und jeder mit einer unsicheren Zeile.</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Frühere Läufe</translation>
    </message>
</context>
<context>
    <name>RunsView</name>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Choose a job</source>
        <translation>Job wählen</translation>
    </message>
    <message>
        <source>Run the job</source>
        <translation>Den Job</translation>
    </message>
    <message>
        <source>for each row of</source>
        <translation>ausführen für jede Zeile von</translation>
    </message>
    <message>
        <source>Drop a sheet here</source>
        <translation>Tabelle hier ablegen</translation>
    </message>
    <message>
        <source>Choose a sheet…</source>
        <translation>Tabelle wählen…</translation>
    </message>
    <message>
        <source>Make an empty one for this job…</source>
        <translation>Eine leere für diesen Job anlegen…</translation>
    </message>
    <message>
        <source>A CSV, XLSX or ODS file with a header, and a row for each time that the job is to run.</source>
        <translation>Eine CSV-, XLSX- oder ODS-Datei mit Kopfzeile und einer Zeile für jede Ausführung des Jobs.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Show only the rows that need a look</source>
        <translation>Nur Zeilen zeigen, die zu prüfen sind</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Selected row</source>
        <translation>Gewählte Zeile</translation>
    </message>
    <message>
        <source>There is no job to run yet</source>
        <translation>Es gibt noch keinen Job</translation>
    </message>
    <message>
        <source>Record one, or try the sample, under Jobs. Here you can then run it for each row of a sheet.</source>
        <translation>Nehmen Sie unter „Jobs“ einen auf, oder probieren Sie das Beispiel aus. Hier führen Sie ihn dann für jede Zeile einer Tabelle aus.</translation>
    </message>
    <message>
        <source>Choose a sheet</source>
        <translation>Eine Tabelle wählen</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt *.xlsx *.xlsm *.ods)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.xlsx *.xlsm *.ods)</translation>
    </message>
    <message>
        <source>Make a sheet</source>
        <translation>Eine Tabelle anlegen</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.xlsx)</source>
        <translation>Tabellen (*.csv *.xlsx)</translation>
    </message>
    <message>
        <source>Open %1 in a spreadsheet and add your rows. They show here once you save it.</source>
        <translation>Öffnen Sie %1 in einer Tabellenkalkulation, und tragen Sie Ihre Zeilen ein. Nach dem Speichern erscheinen sie hier.</translation>
    </message>
    <message>
        <source>This job has been run over this sheet before. Rows that were entered then are not entered again.</source>
        <translation>Dieser Job ist schon mit dieser Tabelle gelaufen. Damals eingegebene Zeilen werden nicht erneut eingegeben.</translation>
    </message>
    <message>
        <source>%1. Click to choose another.</source>
        <translation>%1. Klicken Sie, um eine andere zu wählen.</translation>
    </message>
    <message>
        <source>Say how to read it under More options.</source>
        <translation>Geben Sie unter „Weitere Optionen“ an, wie sie zu lesen ist.</translation>
    </message>
    <message>
        <source>This job has no parameter that a column could fill. Under Jobs, edit a step and write a {name} in place of a value.</source>
        <translation>Dieser Job hat keinen Parameter, den eine Spalte füllen könnte. Bearbeiten Sie unter „Jobs“ einen Schritt, und schreiben Sie einen {Namen} anstelle eines Werts.</translation>
    </message>
    <message>
        <source>No column has the name of one of the job&apos;s values. Under Columns, choose the column for each.</source>
        <translation>Keine Spalte heißt wie ein Wert des Jobs. Wählen Sie unter „Spalten“ für jeden die Spalte.</translation>
    </message>
    <message>
        <source>The sheet has a header, but no rows yet.</source>
        <translation>Die Tabelle hat eine Kopfzeile, aber noch keine Zeilen.</translation>
    </message>
    <message>
        <source>The run has stopped: %1. %2</source>
        <translation>Der Lauf hat angehalten: %1. %2</translation>
    </message>
    <message>
        <source>The run has ended: %1. Select a red or orange row to see what to do.</source>
        <translation>Der Lauf ist zu Ende: %1. Wählen Sie eine rote oder orange Zeile, um zu sehen, was zu tun ist.</translation>
    </message>
    <message>
        <source>That row worked. Look at it in the application, and then run the other rows.</source>
        <translation>Diese Zeile hat geklappt. Sehen Sie sie in der Anwendung an, und führen Sie dann die übrigen aus.</translation>
    </message>
    <message>
        <source>The run is finished: %1.</source>
        <translation>Der Lauf ist fertig: %1.</translation>
    </message>
    <message>
        <source>Each row would get the same %1. If a column has that value, choose it under Columns.</source>
        <translation>Jede Zeile bekäme denselben Wert für %1. Wenn eine Spalte diesen Wert hat, wählen Sie sie unter „Spalten“.</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2“)</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What it does, such as “save a note”</source>
        <translation>Was er tut, etwa „Notiz speichern“</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Klartext</translation>
    </message>
    <message>
        <source>This recording had not been saved when clawdcursor last ended.</source>
        <translation>Diese Aufnahme war noch nicht gespeichert, als clawdcursor zuletzt beendet wurde.</translation>
    </message>
    <message>
        <source>The dialog “%1” came by itself.</source>
        <translation>Der Dialog „%1“ erschien von selbst.</translation>
    </message>
    <message>
        <source>Answer it whenever it shows, and go on if it does not</source>
        <translation>Beantworten, wann immer er erscheint, und sonst fortfahren</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>Den Job speichern</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>More weak steps: %1. The editor marks them all.</source>
        <translation>Weitere schwache Schritte: %1. Der Editor markiert alle.</translation>
    </message>
    <message>
        <source>These values can differ each time, and can come from the columns of a sheet. Give each a name that you will know.</source>
        <translation>Diese Werte können jedes Mal anders sein und aus den Spalten einer Tabelle kommen. Geben Sie jedem einen Namen, den Sie wiedererkennen.</translation>
    </message>
    <message>
        <source>Some texts were typed where a password cannot be told from other text. Those that you do not mark as plain are not stored, and are asked for each time.</source>
        <translation>Manche Texte wurden dort getippt, wo sich ein Passwort nicht von anderem Text unterscheiden lässt. Was Sie nicht als Klartext markieren, wird nicht gespeichert und jedes Mal erfragt.</translation>
    </message>
    <message>
        <source>Name of the parameter %1</source>
        <translation>Name des Parameters %1</translation>
    </message>
    <message>
        <source>A secret, which is not stored</source>
        <translation>Ein Geheimnis, das nicht gespeichert wird</translation>
    </message>
    <message>
        <source>was “%1”</source>
        <translation>war „%1“</translation>
    </message>
    <message>
        <source>Give the job a name.</source>
        <translation>Geben Sie dem Job einen Namen.</translation>
    </message>
    <message>
        <source>Two parameters have the same name. Change one.</source>
        <translation>Zwei Parameter haben denselben Namen. Ändern Sie einen.</translation>
    </message>
    <message>
        <source>Name the application that the job is listed under.</source>
        <translation>Nennen Sie die Anwendung, unter der der Job stehen soll.</translation>
    </message>
    <message>
        <source>There is a job %1 already. If you save again, it is kept as %2.</source>
        <translation>Es gibt schon einen Job %1. Wenn Sie erneut speichern, bleibt er als %2 erhalten.</translation>
    </message>
</context>
<context>
    <name>ScreenPane</name>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Outline the tree&apos;s elements in blue</source>
        <translation>Die Elemente des Baums blau umranden</translation>
    </message>
    <message>
        <source>OCR</source>
        <translation>OCR</translation>
    </message>
    <message>
        <source>Mark text in green, and in orange if the tree lacks it</source>
        <translation>Text grün markieren, und orange, wenn er im Baum fehlt</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Show the latest clicks that tools made</source>
        <translation>Die letzten Klicks von Werkzeugen zeigen</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Keep taking pictures while this pane is visible</source>
        <translation>Laufend Bilder aufnehmen, solange dieser Bereich sichtbar ist</translation>
    </message>
    <message>
        <source>Picture of the window</source>
        <translation>Bild des Fensters</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>image %1, %2 = screen %3, %4</source>
        <translation>Bild %1, %2 = Bildschirm %3, %4</translation>
    </message>
    <message>
        <source>%1, live</source>
        <translation>%1, live</translation>
    </message>
    <message>
        <source>%1, taken at %2</source>
        <translation>%1, aufgenommen um %2</translation>
    </message>
    <message>
        <source>The window has changed. F5 takes a new picture.</source>
        <translation>Das Fenster hat sich geändert. F5 nimmt ein neues Bild auf.</translation>
    </message>
</context>
<context>
    <name>SelectionPane</name>
    <message>
        <source>Find by</source>
        <translation>Suche nach</translation>
    </message>
    <message>
        <source>Locator</source>
        <translation>Lokator</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klicken</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Text to type</source>
        <translation>Zu tippender Text</translation>
    </message>
    <message>
        <source>Click, with %1</source>
        <translation>Klicken, mit %1</translation>
    </message>
    <message>
        <source>Type, with %1</source>
        <translation>Tippen, mit %1</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ist ausgewählt</translation>
    </message>
    <message>
        <source>Choose an element, a line of text or a place in the picture.</source>
        <translation>Wählen Sie ein Element, eine Textzeile oder eine Stelle im Bild.</translation>
    </message>
    <message>
        <source>Own id</source>
        <translation>Eigene ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role, name</source>
        <translation>Rolle, Name</translation>
    </message>
    <message>
        <source>Session id</source>
        <translation>Sitzungs-ID</translation>
    </message>
    <message>
        <source>OCR text</source>
        <translation>OCR-Text</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>This may lead to another element, or to none.</source>
        <translation>Das kann zu einem anderen Element führen oder zu keinem.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Done, and its effect was seen.</source>
        <translation>Erledigt, und die Wirkung war zu sehen.</translation>
    </message>
    <message>
        <source>Sent, but no effect was seen.</source>
        <translation>Gesendet, aber keine Wirkung war zu sehen.</translation>
    </message>
    <message>
        <source>Locators</source>
        <translation>Lokatoren</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Fly the blue cursor to it on the desktop</source>
        <translation>Den blauen Zeiger auf dem Desktop dorthin fliegen lassen</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Theme:</source>
        <translation>Farbschema:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Sprache:</translation>
    </message>
    <message>
        <source>Takes effect when clawdcursor restarts.</source>
        <translation>Gilt ab dem nächsten Start von clawdcursor.</translation>
    </message>
    <message>
        <source>OCR languages:</source>
        <translation>OCR-Sprachen:</translation>
    </message>
    <message>
        <source>More come as packages, such as tesseract-ocr-deu.</source>
        <translation>Weitere gibt es als Pakete, etwa tesseract-ocr-deu.</translation>
    </message>
    <message>
        <source>Keep pictures of actions, in memory only</source>
        <translation>Bilder von Aktionen behalten, nur im Speicher</translation>
    </message>
    <message>
        <source>Activity:</source>
        <translation>Aktivität:</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>REST port:</source>
        <translation>REST-Port:</translation>
    </message>
    <message>
        <source>Takes effect when clawdcursor restarts. 0 takes a free port; now it is %1.</source>
        <translation>Gilt ab dem nächsten Start von clawdcursor. 0 nimmt einen freien Port; derzeit ist es %1.</translation>
    </message>
    <message>
        <source>Copy token</source>
        <translation>Token kopieren</translation>
    </message>
    <message>
        <source>Replace token</source>
        <translation>Token ersetzen</translation>
    </message>
    <message>
        <source>Token:</source>
        <translation>Token:</translation>
    </message>
    <message>
        <source>Whoever has the token can control this desktop. Replacing it locks out the old one at once.</source>
        <translation>Wer das Token hat, kann diesen Desktop steuern. Nach dem Ersetzen ist das alte sofort ungültig.</translation>
    </message>
    <message>
        <source>The token was replaced.</source>
        <translation>Das Token wurde ersetzt.</translation>
    </message>
    <message>
        <source>The token is on the clipboard.</source>
        <translation>Das Token liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Genehmigungen</translation>
    </message>
    <message>
        <source>Who may approve:</source>
        <translation>Wer genehmigen darf:</translation>
    </message>
    <message>
        <source>A person, or any REST client with the token</source>
        <translation>Ein Mensch oder jeder REST-Client mit dem Token</translation>
    </message>
    <message>
        <source>Seconds to answer:</source>
        <translation>Sekunden zum Antworten:</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>„%1“ in %2</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Always allowed:</source>
        <translation>Immer erlaubt:</translation>
    </message>
    <message>
        <source>Choose “Always” in an approval to add a rule.</source>
        <translation>Wählen Sie bei einer Genehmigung „Immer“, um eine Regel anzulegen.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Stop key:</source>
        <translation>Stopp-Taste:</translation>
    </message>
    <message>
        <source>Stops what runs and pauses all actions. Takes effect when clawdcursor restarts.</source>
        <translation>Stoppt Laufendes und pausiert alle Aktionen. Gilt ab dem nächsten Start von clawdcursor.</translation>
    </message>
    <message>
        <source>Freeze key:</source>
        <translation>Einfrieren-Taste:</translation>
    </message>
    <message>
        <source>Freezes the view on what is under the pointer, open menus included.</source>
        <translation>Friert die Ansicht auf dem ein, was unter dem Zeiger liegt, auch in offenen Menüs.</translation>
    </message>
    <message>
        <source>Choose at least one OCR language.</source>
        <translation>Wählen Sie mindestens eine OCR-Sprache.</translation>
    </message>
    <message>
        <source>Only a person</source>
        <translation>Nur ein Mensch</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Assistent</translation>
    </message>
    <message>
        <source>With a question:</source>
        <translation>Mit einer Frage:</translation>
    </message>
    <message>
        <source>A picture of the front window</source>
        <translation>Ein Bild des vordersten Fensters</translation>
    </message>
    <message>
        <source>A picture of every screen</source>
        <translation>Ein Bild jedes Bildschirms</translation>
    </message>
    <message>
        <source>Read replies aloud</source>
        <translation>Antworten vorlesen</translation>
    </message>
    <message>
        <source>Speech:</source>
        <translation>Sprachausgabe:</translation>
    </message>
    <message>
        <source>Transcription server:</source>
        <translation>Transkriptionsserver:</translation>
    </message>
    <message>
        <source>For talking: any server with OpenAI&apos;s API, on this computer or hosted.</source>
        <translation>Zum Sprechen: ein Server mit der API von OpenAI, lokal oder gehostet.</translation>
    </message>
    <message>
        <source>Its model:</source>
        <translation>Sein Modell:</translation>
    </message>
    <message>
        <source>Goes to the keyring. Leave empty to keep it.</source>
        <translation>Kommt in den Schlüsselbund. Leer lassen, um ihn zu behalten.</translation>
    </message>
    <message>
        <source>Its key:</source>
        <translation>Sein Schlüssel:</translation>
    </message>
    <message>
        <source>Computer Use</source>
        <translation>Computernutzung</translation>
    </message>
    <message>
        <source>The assistant works on:</source>
        <translation>Der Assistent nutzt:</translation>
    </message>
    <message>
        <source>This desktop</source>
        <translation>Diesen Desktop</translation>
    </message>
    <message>
        <source>Tasks use your pointer and keyboard.</source>
        <translation>Aufgaben verwenden Ihren Zeiger und Ihre Tastatur.</translation>
    </message>
    <message>
        <source>A private desktop</source>
        <translation>Einen privaten Desktop</translation>
    </message>
    <message>
        <source>The window shows it live while you go on working. Its applications close when you choose another place or quit.</source>
        <translation>Das Fenster zeigt ihn live, während Sie weiterarbeiten. Seine Anwendungen schließen, wenn Sie einen anderen Ort wählen oder beenden.</translation>
    </message>
    <message>
        <source>A Background Computer Use runtime</source>
        <translation>Eine Laufzeitumgebung für Background Computer Use</translation>
    </message>
    <message>
        <source>One is ready at %1.</source>
        <translation>Eine ist unter %1 bereit.</translation>
    </message>
    <message>
        <source>A key needs the address of its server.</source>
        <translation>Ein Schlüssel braucht die Adresse seines Servers.</translation>
    </message>
    <message>
        <source>Ask key:</source>
        <translation>Fragetaste:</translation>
    </message>
    <message>
        <source>Opens the assistant in a small window.</source>
        <translation>Öffnet den Assistenten in einem kleinen Fenster.</translation>
    </message>
    <message>
        <source>Talk key:</source>
        <translation>Sprechtaste:</translation>
    </message>
    <message>
        <source>Records a question while you hold it.</source>
        <translation>Nimmt eine Frage auf, solange Sie sie halten.</translation>
    </message>
    <message>
        <source>The keys must be different chords, such as ctrl+shift+F9.</source>
        <translation>Die Tasten müssen verschiedene Kombinationen sein, etwa ctrl+shift+F9.</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>Every action there waits for your approval.</source>
        <translation>Jede Aktion dort wartet auf Ihre Genehmigung.</translation>
    </message>
    <message>
        <source>The front window&apos;s text, and no picture</source>
        <translation>Der Text des vordersten Fensters, kein Bild</translation>
    </message>
    <message>
        <source>Only the front window&apos;s name</source>
        <translation>Nur der Name des vordersten Fensters</translation>
    </message>
    <message>
        <source>With a picture go the front window&apos;s text and its guide. Pictures stay in memory.</source>
        <translation>Mit einem Bild gehen der Text des vordersten Fensters und sein Leitfaden mit. Bilder bleiben im Arbeitsspeicher.</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Consent and checks</source>
        <translation>Zustimmung und Prüfungen</translation>
    </message>
    <message>
        <source>Eyes and hands on this desktop</source>
        <translation>Augen und Hände auf diesem Desktop</translation>
    </message>
    <message>
        <source>With your consent, programs and AI agents that run as you can read your screen and use your mouse, keyboard and clipboard through clawdcursor. Sending, deleting, paying and running commands wait for your approval, and %1 stops everything.</source>
        <translation>Mit Ihrer Zustimmung können Programme und KI-Agenten, die unter Ihrem Konto laufen, über clawdcursor Ihren Bildschirm lesen und Maus, Tastatur und Zwischenablage benutzen. Senden, Löschen, Bezahlen und das Ausführen von Befehlen warten auf Ihre Genehmigung, und %1 stoppt alles.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>You have given your consent.</source>
        <translation>Sie haben zugestimmt.</translation>
    </message>
    <message>
        <source>Until you allow it, nothing is read or done.</source>
        <translation>Bis Sie es erlauben, wird nichts gelesen oder getan.</translation>
    </message>
    <message>
        <source>Withdraw consent</source>
        <translation>Zustimmung widerrufen</translation>
    </message>
    <message>
        <source>Allow desktop control</source>
        <translation>Desktop-Steuerung erlauben</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>Bildschirmfotos</translation>
    </message>
    <message>
        <source>Compositor</source>
        <translation>Compositor</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>It is installed. Start clawdcursor anew; on GNOME, log out and in first.</source>
        <translation>Es ist installiert. Starten Sie clawdcursor neu; unter GNOME melden Sie sich vorher ab und wieder an.</translation>
    </message>
    <message>
        <source>Install what it needs</source>
        <translation>Das Nötige installieren</translation>
    </message>
    <message>
        <source>Window manager</source>
        <translation>Fenstermanager</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Barrierefreiheit</translation>
    </message>
    <message>
        <source>Stop key</source>
        <translation>Stopp-Taste</translation>
    </message>
    <message>
        <source>OCR</source>
        <translation>OCR</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Private desktop</source>
        <translation>Privater Desktop</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>%1, private desktop “%2”</source>
        <translation>%1, privater Desktop „%2“</translation>
    </message>
    <message>
        <source>MCP and command-line clients: %1</source>
        <translation>MCP- und Befehlszeilen-Clients: %1</translation>
    </message>
    <message>
        <source>No consent</source>
        <translation>Keine Zustimmung</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>An approval is waiting</source>
        <translation>Eine Genehmigung steht aus</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Tree: unavailable</source>
        <translation>Baum: nicht verfügbar</translation>
    </message>
    <message>
        <source>Tree: not responding</source>
        <translation>Baum: keine Antwort</translation>
    </message>
    <message>
        <source>Tree: none</source>
        <translation>Baum: keiner</translation>
    </message>
    <message>
        <source>Tree: OK</source>
        <translation>Baum: OK</translation>
    </message>
    <message>
        <source>OCR: unavailable</source>
        <translation>OCR: nicht verfügbar</translation>
    </message>
    <message>
        <source>OCR: OK</source>
        <translation>OCR: OK</translation>
    </message>
</context>
<context>
    <name>StepCommands</name>
    <message>
        <source>Add step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>Edit step…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Edit the step</source>
        <translation>Den Schritt bearbeiten</translation>
    </message>
    <message>
        <source>Pick target</source>
        <translation>Ziel wählen</translation>
    </message>
    <message>
        <source>Click the step&apos;s new target.</source>
        <translation>Klicken Sie auf das neue Ziel.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move out of its branch or loop</source>
        <translation>Aus dem Zweig oder der Schleife herausnehmen</translation>
    </message>
    <message>
        <source>Move into the branch or loop above</source>
        <translation>In den Zweig oder die Schleife darüber verschieben</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>Schritt löschen</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Add a check by pointing</source>
        <translation>Prüfung durch Zeigen hinzufügen</translation>
    </message>
    <message>
        <source>Click the text that must be visible.</source>
        <translation>Klicken Sie auf den zu prüfenden Text.</translation>
    </message>
    <message>
        <source>Record more steps</source>
        <translation>Weitere Schritte aufnehmen</translation>
    </message>
    <message>
        <source>Read a value by pointing</source>
        <translation>Wert durch Zeigen lesen</translation>
    </message>
    <message>
        <source>Click the value to read.</source>
        <translation>Klicken Sie auf den zu lesenden Wert.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klicken</translation>
    </message>
    <message>
        <source>Fill a field</source>
        <translation>Ein Feld ausfüllen</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>Aus einer Liste wählen</translation>
    </message>
    <message>
        <source>Check a box</source>
        <translation>Ein Kästchen ankreuzen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Eine Taste drücken</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>Warten, bis</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>Eine Variable setzen</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jedes</translation>
    </message>
    <message>
        <source>Run another job</source>
        <translation>Einen anderen Job ausführen</translation>
    </message>
    <message>
        <source>Ask the person</source>
        <translation>Die Person fragen</translation>
    </message>
    <message>
        <source>End the job</source>
        <translation>Den Job beenden</translation>
    </message>
    <message>
        <source>Windows and pointer</source>
        <translation>Fenster und Zeiger</translation>
    </message>
    <message>
        <source>Open an application</source>
        <translation>Eine Anwendung öffnen</translation>
    </message>
    <message>
        <source>Switch to a window</source>
        <translation>Zu einem Fenster wechseln</translation>
    </message>
    <message>
        <source>Minimize the window</source>
        <translation>Das Fenster minimieren</translation>
    </message>
    <message>
        <source>Rest the pointer</source>
        <translation>Den Zeiger ruhen lassen</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Scrollen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>In die Zwischenablage kopieren</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>Open an address</source>
        <translation>Eine Adresse öffnen</translation>
    </message>
    <message>
        <source>Switch to a tab</source>
        <translation>Zu einem Tab wechseln</translation>
    </message>
    <message>
        <source>Run a script</source>
        <translation>Ein Skript ausführen</translation>
    </message>
    <message>
        <source>The other branch of its If</source>
        <translation>In den anderen Zweig seines Wenn</translation>
    </message>
    <message>
        <source>The setup, which runs first</source>
        <translation>In die Vorbereitung, die zuerst läuft</translation>
    </message>
    <message>
        <source>The end of the job&apos;s steps</source>
        <translation>Ans Ende der Schritte des Jobs</translation>
    </message>
    <message>
        <source>The cleanup, which runs last</source>
        <translation>Ins Aufräumen, das zuletzt läuft</translation>
    </message>
    <message>
        <source>The look-up, which searches for an uncertain row</source>
        <translation>Ins Nachsehen, das eine unsichere Zeile sucht</translation>
    </message>
    <message>
        <source>A new handler, which runs whenever…</source>
        <translation>In einen neuen Handler, der läuft, wann immer…</translation>
    </message>
    <message>
        <source>Run to here</source>
        <translation>Bis hier</translation>
    </message>
    <message>
        <source>Run step</source>
        <translation>Nur diesen</translation>
    </message>
    <message>
        <source>Run from here</source>
        <translation>Ab hier</translation>
    </message>
    <message>
        <source>A new handler</source>
        <translation>Ein neuer Handler</translation>
    </message>
    <message>
        <source>Move the step there</source>
        <translation>Den Schritt dorthin verschieben</translation>
    </message>
    <message>
        <source>A handler&apos;s steps run whenever its condition holds, such as to close a dialog that may come at any time.</source>
        <translation>Die Schritte eines Handlers laufen, wann immer seine Bedingung gilt, etwa um einen Dialog zu schließen, der jederzeit kommen kann.</translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation>Immer wenn</translation>
    </message>
    <message>
        <source>When a message or a dialog comes…</source>
        <translation>Wenn eine Meldung oder ein Dialog kommt…</translation>
    </message>
</context>
<context>
    <name>StepDetails</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Do not wait for this</source>
        <translation>Darauf nicht warten</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Healed: %1.</source>
        <translation>Repariert: %1.</translation>
    </message>
    <message>
        <source>It read %1.</source>
        <translation>Gelesen wurde %1.</translation>
    </message>
    <message>
        <source>Done, and its effect was seen.</source>
        <translation>Ausgeführt, und die Wirkung war zu sehen.</translation>
    </message>
    <message>
        <source>Use %1 from now on?</source>
        <translation>Von nun an %1 verwenden?</translation>
    </message>
    <message>
        <source>The place may look different</source>
        <translation>Die Stelle darf anders aussehen</translation>
    </message>
    <message>
        <source>The application may change the value</source>
        <translation>Die Anwendung darf den Wert ändern</translation>
    </message>
    <message>
        <source>The same text as before will do</source>
        <translation>Derselbe Text wie zuvor genügt</translation>
    </message>
    <message>
        <source>Only in a window with the recorded title</source>
        <translation>Nur in einem Fenster mit dem aufgezeichneten Titel</translation>
    </message>
    <message>
        <source>Done, but not verified: %1.</source>
        <translation>Ausgeführt, aber nicht bestätigt: %1.</translation>
    </message>
    <message>
        <source>Seen: %1.</source>
        <translation>Gesehen: %1.</translation>
    </message>
    <message>
        <source>Skip it if its target is not there</source>
        <translation>Überspringen, wenn das Ziel fehlt</translation>
    </message>
    <message>
        <source>Answer that dialog so from now on?</source>
        <translation>Diesen Dialog künftig so beantworten?</translation>
    </message>
    <message>
        <source>It submits, so a run does it only once for a row</source>
        <translation>Er schickt Daten ab: nur einmal je Zeile</translation>
    </message>
    <message>
        <source>Add check</source>
        <translation>Neue Prüfung</translation>
    </message>
    <message>
        <source>This step is weak: %1.</source>
        <translation>Dieser Schritt ist schwach: %1.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Usual value</source>
        <translation>Üblicher Wert</translation>
    </message>
    <message>
        <source>Teach the job what to do about this…</source>
        <translation>Dem Job zeigen, was dann zu tun ist…</translation>
    </message>
    <message>
        <source>It took %1 ms.</source>
        <translation>Er dauerte %1 ms.</translation>
    </message>
</context>
<context>
    <name>StepDialog</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>The step has been deleted meanwhile.</source>
        <translation>Der Schritt wurde inzwischen gelöscht.</translation>
    </message>
    <message>
        <source>New parameter: %1. You are asked for its value when the job runs.</source>
        <translation>Neuer Parameter: %1. Sein Wert wird erfragt, wenn der Job läuft.</translation>
    </message>
</context>
<context>
    <name>StepForm</name>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Its name in the menu, or its command</source>
        <translation>Ihr Name im Menü oder ihr Befehl</translation>
    </message>
    <message>
        <source>Files or arguments</source>
        <translation>Dateien oder Argumente</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>An application, or a part of a title</source>
        <translation>Eine Anwendung oder ein Teil eines Titels</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Maustaste</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>While holding</source>
        <translation>Dabei gedrückt</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Notches</source>
        <translation>Rasten</translation>
    </message>
    <message>
        <source>Drop it on</source>
        <translation>Ablegen auf</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Pause after each key</source>
        <translation>Pause nach jeder Taste</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Angekreuzt</translation>
    </message>
    <message>
        <source>true, false, or a value that is one of them</source>
        <translation>true, false oder ein Wert, der eines davon ist</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>Warten, bis</translation>
    </message>
    <message>
        <source>Keep it as</source>
        <translation>Merken als</translation>
    </message>
    <message>
        <source>What to read</source>
        <translation>Was gelesen wird</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>Sein Text</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Sein Wert</translation>
    </message>
    <message>
        <source>Its state</source>
        <translation>Sein Zustand</translation>
    </message>
    <message>
        <source>A whole list</source>
        <translation>Eine ganze Liste</translation>
    </message>
    <message>
        <source>A whole table</source>
        <translation>Eine ganze Tabelle</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>A part of its title or address</source>
        <translation>Ein Teil seines Titels oder seiner Adresse</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Keep only what matches</source>
        <translation>Nur behalten, was passt zu</translation>
    </message>
    <message>
        <source>A regular expression, such as Order (\d+)</source>
        <translation>Ein regulärer Ausdruck, etwa Auftrag (\d+)</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>So many times</source>
        <translation>So oft</translation>
    </message>
    <message>
        <source>Or until</source>
        <translation>Oder bis</translation>
    </message>
    <message>
        <source>But at most</source>
        <translation>Aber höchstens</translation>
    </message>
    <message>
        <source>Count the rounds as</source>
        <translation>Die Runden zählen als</translation>
    </message>
    <message>
        <source>Give either a number of times or a condition.</source>
        <translation>Geben Sie entweder eine Anzahl oder eine Bedingung an.</translation>
    </message>
    <message>
        <source>Go through the list</source>
        <translation>Die Liste durchgehen</translation>
    </message>
    <message>
        <source>A list or a table that was read</source>
        <translation>Eine gelesene Liste oder Tabelle</translation>
    </message>
    <message>
        <source>Or through these</source>
        <translation>Oder diese</translation>
    </message>
    <message>
        <source>Call each item</source>
        <translation>Jeden Eintrag nennen</translation>
    </message>
    <message>
        <source>Give either a list or the items.</source>
        <translation>Geben Sie entweder eine Liste oder die Einträge an.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Keep the answer as</source>
        <translation>Die Antwort merken als</translation>
    </message>
    <message>
        <source>The answer is a secret</source>
        <translation>Die Antwort ist ein Geheimnis</translation>
    </message>
    <message>
        <source>Or wait until</source>
        <translation>Oder warten, bis</translation>
    </message>
    <message>
        <source>End the job as</source>
        <translation>Den Job beenden als</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The usual time</source>
        <translation>Die übliche Zeit</translation>
    </message>
    <message>
        <source>Wait up to</source>
        <translation>Warten bis zu</translation>
    </message>
    <message>
        <source>That of the step before</source>
        <translation>Die des vorigen Schritts</translation>
    </message>
    <message>
        <source>In the application</source>
        <translation>In der Anwendung</translation>
    </message>
    <message>
        <source>What must follow</source>
        <translation>Was folgen muss</translation>
    </message>
    <message>
        <source>It is risky, so the approval of a run lists it</source>
        <translation>Er ist riskant, also nennt ihn die Zustimmung zu einem Lauf</translation>
    </message>
    <message>
        <source>Fill in “%1”.</source>
        <translation>Füllen Sie „%1“ aus.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Target, if any</source>
        <translation>Ziel, falls nötig</translation>
    </message>
    <message>
        <source>The step needs a target. Type its name, or pick it.</source>
        <translation>Der Schritt braucht ein Ziel. Tippen Sie seinen Namen, oder wählen Sie es aus.</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Eines je Zeile</translation>
    </message>
    <message>
        <source>A name, such as order_number</source>
        <translation>Ein Name, etwa auftrag_nummer</translation>
    </message>
    <message>
        <source>Such as Enter, Tab or ctrl+s</source>
        <translation>Etwa Enter, Tab oder ctrl+s</translation>
    </message>
    <message>
        <source>Such as ctrl or shift</source>
        <translation>Etwa ctrl oder shift</translation>
    </message>
    <message>
        <source>Keep the button down for</source>
        <translation>Taste gedrückt halten für</translation>
    </message>
    <message>
        <source>What else must follow</source>
        <translation>Was außerdem folgen muss</translation>
    </message>
</context>
<context>
    <name>StepModel</name>
    <message>
        <source>Not recorded: %1</source>
        <translation>Nicht aufgenommen: %1</translation>
    </message>
    <message>
        <source>healed</source>
        <translation>repariert</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>unbestätigt</translation>
    </message>
    <message>
        <source>Whenever %1: %2</source>
        <translation>Immer wenn %1: %2</translation>
    </message>
    <message>
        <source>Setup: %1</source>
        <translation>Vorbereitung: %1</translation>
    </message>
    <message>
        <source>Cleanup: %1</source>
        <translation>Aufräumen: %1</translation>
    </message>
    <message>
        <source>Otherwise: %1</source>
        <translation>Sonst: %1</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (optional)</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>Look-up: %1</source>
        <translation>Nachsehen: %1</translation>
    </message>
    <message>
        <source>%1 (submits)</source>
        <translation>%1 (schickt ab)</translation>
    </message>
    <message>
        <source>worked</source>
        <translation>geklappt</translation>
    </message>
    <message>
        <source>This step is weak: %1.</source>
        <translation>Dieser Schritt ist schwach: %1.</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
</context>
<context>
    <name>StepMoves</name>
    <message>
        <source>A step cannot be put inside itself.</source>
        <translation>Ein Schritt kann nicht in sich selbst stehen.</translation>
    </message>
    <message>
        <source>A job can have %1 steps. Move some into another job, and run that from this one.</source>
        <translation>Ein Job kann %1 Schritte haben. Verschieben Sie einige in einen anderen Job, und führen Sie diesen von hier aus.</translation>
    </message>
    <message>
        <source>Steps can be nested only %1 levels deep.</source>
        <translation>Schritte lassen sich nur %1 Ebenen tief schachteln.</translation>
    </message>
</context>
<context>
    <name>StepPictures</name>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>StepsPane</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Drop my edits</source>
        <translation>Meine Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Your edits are not saved: %1</source>
        <translation>Ihre Änderungen sind nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Parameters…</source>
        <translation>Parameter…</translation>
    </message>
    <message>
        <source>The job&apos;s parameters, outputs and other settings</source>
        <translation>Parameter, Ergebnisse und weitere Einstellungen des Jobs</translation>
    </message>
    <message>
        <source>It cannot run yet. %1</source>
        <translation>Er kann noch nicht laufen. %1</translation>
    </message>
    <message>
        <source>This job has no steps</source>
        <translation>Dieser Job hat keine Schritte</translation>
    </message>
    <message>
        <source>Press Add step to record or write some.</source>
        <translation>Drücken Sie „Neuer Schritt“, um welche aufzunehmen oder zu schreiben.</translation>
    </message>
</context>
<context>
    <name>TargetField</name>
    <message>
        <source>Its label or text</source>
        <translation>Seine Beschriftung oder sein Text</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Point at it on the desktop</source>
        <translation>Auf dem Desktop darauf zeigen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Tell it from others by its role, row or column</source>
        <translation>Es an Rolle, Zeile oder Spalte von anderen unterscheiden</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>In the row with</source>
        <translation>In der Zeile mit</translation>
    </message>
    <message>
        <source>In the column</source>
        <translation>In der Spalte</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>Matches the pattern</source>
        <translation>Passt zum Muster</translation>
    </message>
    <message>
        <source>A regular expression, such as Order (\d+)</source>
        <translation>Ein regulärer Ausdruck, etwa Auftrag (\d+)</translation>
    </message>
    <message>
        <source>CSS selector</source>
        <translation>CSS-Selektor</translation>
    </message>
</context>
<context>
    <name>TemplateField</name>
    <message>
        <source>Put in a parameter or a variable</source>
        <translation>Einen Parameter oder eine Variable einsetzen</translation>
    </message>
    <message>
        <source>A new parameter</source>
        <translation>Ein neuer Parameter</translation>
    </message>
</context>
<context>
    <name>TextModel</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>In tree</source>
        <translation>Im Baum</translation>
    </message>
</context>
<context>
    <name>TextPane</name>
    <message>
        <source>Not in tree</source>
        <translation>Nicht im Baum</translation>
    </message>
    <message>
        <source>Lines: %1. Not in the tree: %2.</source>
        <translation>Zeilen: %1. Nicht im Baum: %2.</translation>
    </message>
    <message>
        <source>No line matches</source>
        <translation>Keine Zeile passt</translation>
    </message>
    <message>
        <source>Change the search, or show all lines.</source>
        <translation>Ändern Sie die Suche oder zeigen Sie alle Zeilen.</translation>
    </message>
    <message>
        <source>Search text</source>
        <translation>Text suchen</translation>
    </message>
    <message>
        <source>Text read by OCR</source>
        <translation>Von OCR gelesener Text</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Show window</source>
        <translation>Fenster anzeigen</translation>
    </message>
    <message>
        <source>clawdcursor: actions are paused</source>
        <translation>clawdcursor: Aktionen sind pausiert</translation>
    </message>
</context>
<context>
    <name>TurnView</name>
    <message>
        <source>Type it</source>
        <translation>Eintippen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>Text to type</source>
        <translation>Einzugebender Text</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>In “%1”</source>
        <translation>In „%1“</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>Another window covers it.</source>
        <translation>Ein anderes Fenster verdeckt die Stelle.</translation>
    </message>
    <message>
        <source>Click there</source>
        <translation>Dort klicken</translation>
    </message>
    <message>
        <source>Asking the model…</source>
        <translation>Das Modell wird gefragt…</translation>
    </message>
    <message>
        <source>The reply was cut off</source>
        <translation>Die Antwort wurde abgeschnitten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Tokens: %L1</source>
        <translation>Tokens: %L1</translation>
    </message>
    <message>
        <source>Stage 1: no model</source>
        <translation>Stufe 1: ohne Modell</translation>
    </message>
    <message>
        <source>Stage 2: text</source>
        <translation>Stufe 2: Text</translation>
    </message>
    <message>
        <source>Stage 3: pictures</source>
        <translation>Stufe 3: Bilder</translation>
    </message>
    <message>
        <source>Done, and seen to have worked</source>
        <translation>Erledigt, und die Wirkung wurde beobachtet</translation>
    </message>
    <message>
        <source>Done, but not verified</source>
        <translation>Erledigt, aber nicht überprüft</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Nicht erledigt</translation>
    </message>
    <message>
        <source>Model calls: %1</source>
        <translation>Modellaufrufe: %1</translation>
    </message>
    <message>
        <source>Saved as the recording “%1”</source>
        <translation>Als Aufnahme „%1“ gespeichert</translation>
    </message>
    <message>
        <source>Point at it</source>
        <translation>Darauf zeigen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Anleiten</translation>
    </message>
    <message>
        <source>The job “%1”</source>
        <translation>Der Job „%1“</translation>
    </message>
</context>
<context>
    <name>VariableList</name>
    <message>
        <source>Parameter or variable</source>
        <translation>Parameter oder Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Parameters and variables</source>
        <translation>Parameter und Variablen</translation>
    </message>
    <message>
        <source>(secret)</source>
        <translation>(geheim)</translation>
    </message>
    <message>
        <source>(no value yet)</source>
        <translation>(noch kein Wert)</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Do a job once. clawdcursor does it from then on.</source>
        <translation>Tun Sie einen Job einmal. Danach tut ihn clawdcursor.</translation>
    </message>
    <message>
        <source>It repeats your clicks and keys in any application, once or for each row of a sheet, and checks that they worked.</source>
        <translation>Es wiederholt Ihre Klicks und Tasten in jeder Anwendung, einmal oder für jede Zeile einer Tabelle, und prüft, ob sie gewirkt haben.</translation>
    </message>
    <message>
        <source>Record a job</source>
        <translation>Einen Job aufnehmen</translation>
    </message>
    <message>
        <source>Open your application first. This window then steps aside while you do the job, until you press Stop.</source>
        <translation>Öffnen Sie zuerst Ihre Anwendung. Dieses Fenster tritt dann beiseite, während Sie den Job tun, bis Sie Stopp drücken.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Ein Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>A small address book, a job that fills it in, and a sheet of five rows. It touches nothing of yours.</source>
        <translation>Ein kleines Adressbuch, ein Job, der es ausfüllt, und eine Tabelle mit fünf Zeilen. Nichts von Ihnen wird berührt.</translation>
    </message>
    <message>
        <source>Connect an AI client</source>
        <translation>KI-Client verbinden</translation>
    </message>
    <message>
        <source>Let an AI client see this desktop and run your jobs. Risky actions wait for you.</source>
        <translation>Lassen Sie einen KI-Client diesen Desktop sehen und Ihre Jobs ausführen. Riskante Aktionen warten auf Sie.</translation>
    </message>
</context>
</TS>
