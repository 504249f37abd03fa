<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>EditDialog</name>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>Free GPUs</source>
        <translation>Freie GPUs</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source>They are placed on the fewest SUs and leaves.</source>
        <translation>Sie werden auf möglichst wenige SUs und Leaves verteilt.</translation>
    </message>
    <message>
        <source>node-01..node-04 node-05:0,1</source>
        <translation>node-01..node-04 node-05:0,1</translation>
    </message>
    <message>
        <source>New GPU network</source>
        <translation>Neues GPU-Netz</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>A new one, or one from the list</source>
        <translation>Ein neuer oder einer aus der Liste</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>GPU network</source>
        <translation>GPU-Netz</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keines</translation>
    </message>
    <message>
        <source>GPUs need a GPU network. Type its name.</source>
        <translation>GPUs brauchen ein GPU-Netz. Geben Sie seinen Namen ein.</translation>
    </message>
    <message>
        <source>Attach GPUs to %1</source>
        <translation>GPUs zu %1 zuordnen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>FailTool</name>
    <message>
        <source>Fail</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Click a thing to fail it, and again to restore it.</source>
        <translation>Ein Klick lässt ein Objekt ausfallen, ein weiterer stellt es wieder her.</translation>
    </message>
</context>
<context>
    <name>FloorToolText</name>
    <message>
        <source>No room here</source>
        <translation>Hier ist kein Platz</translation>
    </message>
    <message>
        <source>There is no room for the racks there.</source>
        <translation>Dort ist kein Platz für die Racks.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Drag to move, or around things to select them. Shift leaves the grid; the middle button pans.</source>
        <translation>Ziehen: bewegen, auswählen. Umschalt: ohne Raster. Mitteltaste: Ansicht.</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Click to place a rack, or drag to place a row.</source>
        <translation>Klicken platziert ein Rack, Ziehen eine Reihe.</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Trasse</translation>
    </message>
    <message>
        <source>Drag a straight tray, or click its corners and double-click the last. Trays join where they cross.</source>
        <translation>Ziehen Sie eine gerade Trasse, oder klicken Sie ihre Ecken an, die letzte doppelt. Trassen verbinden sich an Kreuzungen.</translation>
    </message>
    <message>
        <source>SU</source>
        <translation>SU</translation>
    </message>
    <message>
        <source>Drag around racks to make them a scalable unit. The middle one takes the leaves.</source>
        <translation>Ziehen Sie einen Rahmen um Racks, um eine Scalable Unit zu bilden. Das mittlere erhält die Leaves.</translation>
    </message>
    <message>
        <source>Stamp SU</source>
        <translation>SU-Stempel</translation>
    </message>
    <message>
        <source>Click to place a whole SU with its racks and tray.</source>
        <translation>Klicken platziert eine ganze SU mit Racks und Trasse.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Drag along a wall.</source>
        <translation>Ziehen Sie entlang einer Wand.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Click to place a column, or drag its outline.</source>
        <translation>Klicken Sie, um eine Säule zu platzieren, oder ziehen Sie ihren Umriss.</translation>
    </message>
    <message>
        <source>Keep out</source>
        <translation>Sperrfläche</translation>
    </message>
    <message>
        <source>Drag an area in which no rack may stand.</source>
        <translation>Ziehen Sie eine Fläche auf, in der kein Rack stehen darf.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Drag between two points. Shift leaves the grid.</source>
        <translation>Ziehen Sie von Punkt zu Punkt. Umschalt löst vom Raster.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Drag along a known distance in the picture. Ctrl+drag moves the picture.</source>
        <translation>Ziehen Sie entlang einer bekannten Strecke im Bild. Strg+Ziehen verschiebt das Bild.</translation>
    </message>
    <message>
        <source>Pathway</source>
        <translation>Kabelweg</translation>
    </message>
    <message>
        <source>How long is the cables&apos; way between its two ends, in %1?</source>
        <translation>Wie lang ist der Weg der Kabel zwischen seinen beiden Enden, in %1?</translation>
    </message>
    <message>
        <source>Calibrate the picture</source>
        <translation>Bild kalibrieren</translation>
    </message>
    <message>
        <source>How far apart are the two points in the real hall, in %1?</source>
        <translation>Wie weit liegen die beiden Punkte in der echten Halle auseinander, in %1?</translation>
    </message>
    <message>
        <source>Drag from one room into another, and state how long the way is. Lay trays joins its ends.</source>
        <translation>Ziehen Sie von einem Raum in einen anderen und geben Sie die Weglänge an. „Trassen legen“ verbindet die Enden.</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click the corners and double-click the last. Over a room it redraws that one, unless Ctrl is down.</source>
        <translation>Ziehen Sie ein Rechteck auf, oder klicken Sie die Ecken an und die letzte doppelt. Über einem Raum wird dieser neu gezeichnet, außer mit Strg.</translation>
    </message>
    <message>
        <source>Click a wall where trays may pass through it, or drag over the gap.</source>
        <translation>Klicken Sie eine Wand dort an, wo Trassen sie durchqueren dürfen, oder ziehen Sie über die Lücke.</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>in a wall</comment>
        <translation>Durchbruch</translation>
    </message>
</context>
<context>
    <name>LogForm</name>
    <message>
        <source>The design and its cable list are frozen under this name, and the floor works to them from then on.</source>
        <translation>Der Entwurf und seine Kabelliste werden unter diesem Namen eingefroren, und vor Ort wird fortan danach gearbeitet.</translation>
    </message>
    <message>
        <source>Since revision %1: %2. To be worked on again: %3.</source>
        <translation>Seit Revision %1: %2. Erneut zu bearbeiten: %3.</translation>
    </message>
    <message>
        <source>The design has errors; see its findings.</source>
        <translation>Der Entwurf hat Fehler; siehe seine Befunde.</translation>
    </message>
    <message>
        <source>Name the revision</source>
        <translation>Revision benennen</translation>
    </message>
    <message>
        <source>Issue a revision</source>
        <translation>Revision freigeben</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation>&amp;Hinweis</translation>
    </message>
    <message>
        <source>&amp;By</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>The design is still being computed. Try again.</source>
        <translation>Der Entwurf wird noch berechnet. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Issuing</source>
        <translation>Freigabe läuft</translation>
    </message>
    <message>
        <source>Accept a deviation</source>
        <translation>Abweichung akzeptieren</translation>
    </message>
    <message>
        <source>The sign-off lists it with your reason. It lapses when what was found changes, and an empty reason withdraws it.</source>
        <translation>Das Abnahmeprotokoll nennt sie mit Ihrer Begründung. Sie erlischt, wenn sich das Vorgefundene ändert; eine leere Begründung zieht sie zurück.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>&amp;Cable or device</source>
        <translation>&amp;Kabel oder Gerät</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Begründung</translation>
    </message>
    <message>
        <source>Where the field log is</source>
        <translation>Speicherort des Montagelogs</translation>
    </message>
    <message>
        <source>Leave the address empty for a file beside the design. For a crew, give postgresql://USER@HOST/DATABASE. The password is taken from ~/.pgpass or PGPASSWORD, and is never stored.</source>
        <translation>Lassen Sie die Adresse leer für eine Datei neben dem Entwurf. Für ein Team geben Sie postgresql://USER@HOST/DATABASE an. Das Passwort wird aus ~/.pgpass oder PGPASSWORD gelesen und nie gespeichert.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;Take the present log&apos;s entries along</source>
        <translation>&amp;Einträge des bisherigen Logs mitnehmen</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindung wird hergestellt</translation>
    </message>
    <message>
        <source>The logs are merged</source>
        <translation>Die Logs sind zusammengeführt</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Let the other one stand</source>
        <translation>Den anderen gelten lassen</translation>
    </message>
    <message>
        <source>Of two entries on one thing the later stands, unless it hides a fault or a further step, or is of an older revision.</source>
        <translation>Von zwei Einträgen zu einem Objekt gilt der spätere, außer er verdeckt einen Mangel oder einen weiteren Schritt oder gehört zu einer älteren Revision.</translation>
    </message>
    <message>
        <source>Issue it &amp;anyway</source>
        <translation>&amp;Trotzdem freigeben</translation>
    </message>
    <message>
        <source>Field log &gt; Export gives the design of the newest revision.</source>
        <translation>Montagelog &gt; Exportieren liefert den Entwurf der neuesten Revision.</translation>
    </message>
    <message>
        <source>Entries that do not count</source>
        <translation>Einträge, die nicht zählen</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Comparing with the field log…</source>
        <translation>Abgleich mit dem Montagelog…</translation>
    </message>
    <message>
        <source>Writing to the field log</source>
        <translation>Schreiben ins Montagelog</translation>
    </message>
    <message>
        <source>This is now in the field log. %1</source>
        <translation>Das steht jetzt im Montagelog. %1</translation>
    </message>
    <message>
        <source>Add the capture to the field log</source>
        <translation>Erfassung ins Montagelog aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Taken</source>
        <translation>&amp;Erfasst</translation>
    </message>
    <message>
        <source>Add to the log</source>
        <translation>Ins Log aufnehmen</translation>
    </message>
    <message>
        <source>Only look at it</source>
        <translation>Nur ansehen</translation>
    </message>
    <message>
        <source>Withdraw from the field log</source>
        <translation>Aus dem Montagelog zurückziehen</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Grund</translation>
    </message>
    <message>
        <source>The history keeps the action and its withdrawal</source>
        <translation>Der Verlauf behält die Aktion und ihre Rücknahme</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Only if the time above is wrong: 2026-03-01T14:30, or now</source>
        <translation>Nur wenn die Zeit oben falsch ist: 2026-03-01T14:30 oder „now“ für jetzt</translation>
    </message>
    <message>
        <source>The &amp;files&apos; times are right: none is a later copy</source>
        <translation>Die &amp;Dateizeiten stimmen: Keine Datei ist eine spätere Kopie</translation>
    </message>
</context>
<context>
    <name>RackTool</name>
    <message>
        <source>%1 U%2</source>
        <translation>%1 U%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Cannot write to standard output. Check that there is space where it goes.</source>
        <translation>Schreiben auf die Standardausgabe ist nicht möglich. Prüfen Sie, ob am Ziel Platz frei ist.</translation>
    </message>
    <message>
        <source>The design has the compute fabric only. %1</source>
        <translation>Der Entwurf hat nur die Compute-Fabric. %1</translation>
    </message>
    <message>
        <source>Wrote %1: %2</source>
        <translation>%1 geschrieben: %2</translation>
    </message>
    <message>
        <source>%1: and %2 more like these.</source>
        <translation>%1: und %2 weitere dieser Art.</translation>
    </message>
    <message>
        <source>%1; up to %2 nodes</source>
        <translation>%1; bis zu %2 Knoten</translation>
    </message>
    <message>
        <source>%1 has error findings. Run “check” before ordering from it.</source>
        <translation>%1 hat Fehlerbefunde. Führen Sie „check“ aus, bevor Sie danach bestellen.</translation>
    </message>
    <message>
        <source>Exporting: %1 %</source>
        <translation>Export: %1 %</translation>
    </message>
    <message>
        <source>The format %1 shows no failure state. Export a topology or a floor plan.</source>
        <translation>Das Format %1 zeigt keinen Ausfallzustand. Exportieren Sie eine Topologie oder einen Grundriss.</translation>
    </message>
    <message>
        <source>Labels are printed from a design. Give NEW as a file; “log export --format design” writes a revision as one.</source>
        <translation>Etiketten werden aus einem Entwurf gedruckt. Geben Sie NEW als Datei an; „log export --format design“ schreibt eine Revision als solche.</translation>
    </message>
    <message>
        <source>No label needs printing.</source>
        <translation>Es muss kein Etikett gedruckt werden.</translation>
    </message>
    <message>
        <source>Sweeping: %1 %</source>
        <translation>Ausfälle durchrechnen: %1 %</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Use one of: %3.</source>
        <translation>%1 kann nicht „%2“ sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>The plan has no test “%1”. It has: %2.</source>
        <translation>Der Plan hat keinen Test „%1“. Er enthält: %2.</translation>
    </message>
    <message>
        <source>This plan has no node type. Draw the hall as a design, with an SU.</source>
        <translation>Dieser Plan hat keinen Knotentyp. Zeichnen Sie die Halle als Entwurf, mit einer SU.</translation>
    </message>
    <message>
        <source>Choose the node type with --type: %1.</source>
        <translation>Wählen Sie den Knotentyp mit --type: %1.</translation>
    </message>
    <message>
        <source>There is nothing to judge. Name logs of nccl-tests, or give --application. “export --format acceptance” writes the plan.</source>
        <translation>Es gibt nichts zu bewerten. Nennen Sie Logs von nccl-tests, oder geben Sie --application an. „export --format acceptance“ schreibt den Plan.</translation>
    </message>
    <message>
        <source>The results are a PDF. End the name with .pdf.</source>
        <translation>Die Ergebnisse sind ein PDF. Lassen Sie den Namen auf .pdf enden.</translation>
    </message>
    <message>
        <source>%6: GPU %1, port %2, %3: the type has “%4”, the server shows %5</source>
        <translation>%6: GPU %1, Port %2, %3: Im Typ steht „%4“, der Server zeigt %5</translation>
    </message>
    <message>
        <source>A file or postgresql://USER@HOST/DATABASE, in place of the design&apos;s own log</source>
        <translation>Eine Datei oder postgresql://USER@HOST/DATABASE statt des eigenen Logs des Entwurfs</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Who did it; otherwise RAILYARD_USER or the login</source>
        <translation>Wer es getan hat; sonst RAILYARD_USER oder der Anmeldename</translation>
    </message>
    <message>
        <source>When it was done, if earlier: 2026-03-01T14:30</source>
        <translation>Wann es getan wurde, falls früher: 2026-03-01T14:30</translation>
    </message>
    <message>
        <source>A cable id or a device</source>
        <translation>Eine Kabel-ID oder ein Gerät</translation>
    </message>
    <message>
        <source>Print the change order between two designs</source>
        <translation>Den Änderungsauftrag zwischen zwei Entwürfen ausgeben</translation>
    </message>
    <message>
        <source>A plan, or PLAN@REVISION</source>
        <translation>Ein Plan oder PLAN@REVISION</translation>
    </message>
    <message>
        <source>Also write it to this .pdf, .xlsx or .csv file</source>
        <translation>Zusätzlich in diese .pdf-, .xlsx- oder .csv-Datei schreiben</translation>
    </message>
    <message>
        <source>Also write the new and changed labels to this .pdf, .csv or .zpl file</source>
        <translation>Zusätzlich die neuen und geänderten Etiketten in diese .pdf-, .csv- oder .zpl-Datei schreiben</translation>
    </message>
    <message>
        <source>Print how many cables each phase adds and moves</source>
        <translation>Ausgeben, wie viele Kabel jede Phase hinzufügt und umlegt</translation>
    </message>
    <message>
        <source>A design</source>
        <translation>Ein Entwurf</translation>
    </message>
    <message>
        <source>Designs that are to follow it</source>
        <translation>Entwürfe, die auf ihn folgen sollen</translation>
    </message>
    <message>
        <source>Freeze the design as a revision</source>
        <translation>Den Entwurf als Revision einfrieren</translation>
    </message>
    <message>
        <source>The next letter when left out</source>
        <translation>Ohne Angabe der nächste Buchstabe</translation>
    </message>
    <message>
        <source>Why it is issued</source>
        <translation>Grund der Freigabe</translation>
    </message>
    <message>
        <source>Set the stage of cables</source>
        <translation>Den Status von Kabeln setzen</translation>
    </message>
    <message>
        <source>Ids, or - to read them from standard input</source>
        <translation>IDs, oder - zum Lesen von der Standardeingabe</translation>
    </message>
    <message>
        <source>Every cable of a bundle: A01-A05</source>
        <translation>Jedes Kabel eines Bündels: A01-A05</translation>
    </message>
    <message>
        <source>Every cable with an end in these racks: A01..A08</source>
        <translation>Jedes Kabel mit einem Ende in diesen Racks: A01..A08</translation>
    </message>
    <message>
        <source>A remark, such as what is faulty</source>
        <translation>Eine Bemerkung, etwa was fehlerhaft ist</translation>
    </message>
    <message>
        <source>Keep a note</source>
        <translation>Einen Hinweis festhalten</translation>
    </message>
    <message>
        <source>Keep a serial number</source>
        <translation>Eine Seriennummer festhalten</translation>
    </message>
    <message>
        <source>Keep a firmware version</source>
        <translation>Eine Firmware-Version festhalten</translation>
    </message>
    <message>
        <source>Of the module at a cable&apos;s end a or b</source>
        <translation>Des Moduls am Kabelende a oder b</translation>
    </message>
    <message>
        <source>Of this component of a device</source>
        <translation>Dieser Komponente eines Geräts</translation>
    </message>
    <message>
        <source>Accept a deviation; an empty reason withdraws it</source>
        <translation>Eine Abweichung akzeptieren; eine leere Begründung zieht sie zurück</translation>
    </message>
    <message>
        <source>Keep a capture and mark what it shows</source>
        <translation>Eine Erfassung ablegen und markieren, was sie zeigt</translation>
    </message>
    <message>
        <source>Files, folders, or - for standard input</source>
        <translation>Dateien, Ordner oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>The device that LLDP output was taken on</source>
        <translation>Das Gerät, von dem die LLDP-Ausgabe stammt</translation>
    </message>
    <message>
        <source>Report no slow links</source>
        <translation>Langsame Links nicht melden</translation>
    </message>
    <message>
        <source>Take in another log; exit with 1 on a conflict</source>
        <translation>Ein anderes Log übernehmen; Exit-Code 1 bei einem Konflikt</translation>
    </message>
    <message>
        <source>A log, or a folder of waiting entries</source>
        <translation>Ein Log oder ein Ordner mit wartenden Einträgen</translation>
    </message>
    <message>
        <source>Copy the log into another one</source>
        <translation>Das Log in ein anderes kopieren</translation>
    </message>
    <message>
        <source>A file or a server</source>
        <translation>Eine Datei oder ein Server</translation>
    </message>
    <message>
        <source>Print or set where a design&apos;s log is</source>
        <translation>Den Speicherort des Logs eines Entwurfs ausgeben oder festlegen</translation>
    </message>
    <message>
        <source>Go back to the file beside the design</source>
        <translation>Zur Datei neben dem Entwurf zurückkehren</translation>
    </message>
    <message>
        <source>A file or postgresql://USER@HOST/DATABASE</source>
        <translation>Eine Datei oder postgresql://USER@HOST/DATABASE</translation>
    </message>
    <message>
        <source>Print revisions, captures and progress</source>
        <translation>Revisionen, Erfassungen und Fortschritt ausgeben</translation>
    </message>
    <message>
        <source>Also rack by rack</source>
        <translation>Auch Rack für Rack</translation>
    </message>
    <message>
        <source>Print a cable&apos;s ends, part and history</source>
        <translation>Enden, Teil und Verlauf eines Kabels ausgeben</translation>
    </message>
    <message>
        <source>Print who did what and when</source>
        <translation>Ausgeben, wer wann was getan hat</translation>
    </message>
    <message>
        <source>Print the findings; exit with 1 if one is an error</source>
        <translation>Die Befunde ausgeben; Exit-Code 1, wenn einer ein Fehler ist</translation>
    </message>
    <message>
        <source>Write a report, a revision or a capture</source>
        <translation>Einen Bericht, eine Revision oder eine Erfassung schreiben</translation>
    </message>
    <message>
        <source>The file or folder to write</source>
        <translation>Die Zieldatei oder der Zielordner</translation>
    </message>
    <message>
        <source>For schedule-csv and design; otherwise the newest</source>
        <translation>Für schedule-csv und design; sonst die neueste</translation>
    </message>
    <message>
        <source>By its number in “status”; otherwise the newest</source>
        <translation>Nach ihrer Nummer in „status“; sonst die neueste</translation>
    </message>
    <message>
        <source>Issue revisions and record the install</source>
        <translation>Revisionen freigeben und die Montage protokollieren</translation>
    </message>
    <message>
        <source>There is no such file. Name the design whose log it is.</source>
        <translation>Diese Datei gibt es nicht. Nennen Sie den Entwurf, zu dem das Log gehört.</translation>
    </message>
    <message>
        <source>This is a log. Name its design, and the log with --log if need be.</source>
        <translation>Das ist ein Log. Nennen Sie seinen Entwurf und bei Bedarf das Log mit --log.</translation>
    </message>
    <message>
        <source>Entries that the log could not take still wait in %1.</source>
        <translation>Einträge, die das Log nicht aufnehmen konnte, warten noch in %1.</translation>
    </message>
    <message>
        <source>Name a file of its own to write.</source>
        <translation>Nennen Sie eine eigene Zieldatei.</translation>
    </message>
    <message>
        <source>“%1” is no time in the past. Write it as 2026-03-01T14:30.</source>
        <translation>„%1“ ist kein Zeitpunkt in der Vergangenheit. Schreiben Sie ihn wie 2026-03-01T14:30.</translation>
    </message>
    <message>
        <source>“draft”</source>
        <translation>„Vorabzug“</translation>
    </message>
    <message>
        <source>Marked %1: %2.</source>
        <translation>Als %1 markiert: %2.</translation>
    </message>
    <message>
        <source>Recorded on %1.</source>
        <translation>Für %1 protokolliert.</translation>
    </message>
    <message>
        <source>There is no such log. Check its name.</source>
        <translation>Dieses Log gibt es nicht. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>Actions that only %1 has: %2. “log merge” takes them in.</source>
        <translation>Aktionen, die nur %1 enthält: %2. „log merge“ übernimmt sie.</translation>
    </message>
    <message>
        <source>The design has errors, which “check” lists.</source>
        <translation>Der Entwurf hat Fehler; „check“ listet sie auf.</translation>
    </message>
    <message>
        <source>No entries wait in this folder. Check its name.</source>
        <translation>In diesem Ordner warten keine Einträge. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>A signal limit, such as raw_ber=1e-6</source>
        <translation>Ein Signallimit, etwa raw_ber=1e-6</translation>
    </message>
    <message>
        <source>Also write the repair list to this .csv or .pdf file</source>
        <translation>Zusätzlich die Reparaturliste in diese .csv- oder .pdf-Datei schreiben</translation>
    </message>
    <message>
        <source>Fail what a scenario of the design fails</source>
        <translation>Die Ausfälle eines Szenarios des Entwurfs anwenden</translation>
    </message>
    <message>
        <source>Take the fabric as this capture found it</source>
        <translation>Die Fabric so annehmen, wie diese Erfassung sie vorfand</translation>
    </message>
    <message>
        <source>Take slow links at their planned speed</source>
        <translation>Langsame Links mit ihrer geplanten Geschwindigkeit ansetzen</translation>
    </message>
    <message>
        <source>Two leaves, SUs or pods</source>
        <translation>Zwei Leaves, SUs oder Pods</translation>
    </message>
    <message>
        <source>With --between: only this rail</source>
        <translation>Mit --between: nur diese Rail</translation>
    </message>
    <message>
        <source>A price list, CSV or XLSX, in place of the design&apos;s</source>
        <translation>Eine Preisliste, CSV oder XLSX, statt der des Entwurfs</translation>
    </message>
    <message>
        <source>Use the dated example prices</source>
        <translation>Die datierten Beispielpreise verwenden</translation>
    </message>
    <message>
        <source>The designs</source>
        <translation>Die Entwürfe</translation>
    </message>
    <message>
        <source>Only cables with an end in these SUs: 1,3..4</source>
        <translation>Nur Kabel mit einem Ende in diesen SUs: 1,3..4</translation>
    </message>
    <message>
        <source>Only cables with an end in these racks: A01..A08</source>
        <translation>Nur Kabel mit einem Ende in diesen Racks: A01..A08</translation>
    </message>
    <message>
        <source>Only the cables of this phase</source>
        <translation>Nur die Kabel dieser Phase</translation>
    </message>
    <message>
        <source>Only these cables, by their ids</source>
        <translation>Nur diese Kabel, nach ihren IDs</translation>
    </message>
    <message>
        <source>The schedule&apos;s columns, with commas between, or all</source>
        <translation>Die Spalten der Kabelliste, durch Kommas getrennt, oder all</translation>
    </message>
    <message>
        <source>Of lengths: m or ft</source>
        <translation>Für Längen: m oder ft</translation>
    </message>
    <message>
        <source>One schedule row for each link, or each end</source>
        <translation>Eine Zeile der Kabelliste je Link oder je Ende</translation>
    </message>
    <message>
        <source>A stock&apos;s name, or a size in millimetres: 62x29</source>
        <translation>Der Name eines Etikettenformats oder eine Größe in Millimetern: 62x29</translation>
    </message>
    <message>
        <source>tia-606, or text with fields: {rack} {device} {port}</source>
        <translation>tia-606 oder Text mit Feldern: {rack} {device} {port}</translation>
    </message>
    <message>
        <source>Labels without a QR code</source>
        <translation>Etiketten ohne QR-Code</translation>
    </message>
    <message>
        <source>The name of the revision on every sheet</source>
        <translation>Der Name der Revision auf jedem Blatt</translation>
    </message>
    <message>
        <source>a4 or letter</source>
        <translation>a4 oder letter</translation>
    </message>
    <message>
        <source>Logs of nccl-tests, or folders of them</source>
        <translation>Logs von nccl-tests oder Ordner mit solchen</translation>
    </message>
    <message>
        <source>The plan&apos;s test that the logs are of</source>
        <translation>Der Test des Plans, zu dem die Logs gehören</translation>
    </message>
    <message>
        <source>Judge them by this bus bandwidth, in GB/s</source>
        <translation>An dieser Busbandbreite messen, in GB/s</translation>
    </message>
    <message>
        <source>The application&apos;s throughput on one node, and on all</source>
        <translation>Der Durchsatz der Anwendung auf einem Knoten und auf allen</translation>
    </message>
    <message>
        <source>Also write the results and plots to this .pdf file</source>
        <translation>Zusätzlich Ergebnisse und Diagramme in diese .pdf-Datei schreiben</translation>
    </message>
    <message>
        <source>Of “nvidia-smi topo -m” and “ibdev2netdev -v” on one server</source>
        <translation>Von „nvidia-smi topo -m“ und „ibdev2netdev -v“ auf einem Server</translation>
    </message>
    <message>
        <source>The node type, where the design has several</source>
        <translation>Der Knotentyp, wenn der Entwurf mehrere hat</translation>
    </message>
    <message>
        <source>Write the design with the type filled in</source>
        <translation>Den Entwurf mit dem ergänzten Typ schreiben</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>Der Entwurf</translation>
    </message>
    <message>
        <source>Write the changed design here, and not in place</source>
        <translation>Den geänderten Entwurf hierhin schreiben, statt ihn zu überschreiben</translation>
    </message>
    <message>
        <source>TENANT, or TENANT/NETWORK</source>
        <translation>TENANT oder TENANT/NETWORK</translation>
    </message>
    <message>
        <source>Print the GPU networks and their health</source>
        <translation>Die GPU-Netze und ihren Zustand ausgeben</translation>
    </message>
    <message>
        <source>Change tenants and GPU networks</source>
        <translation>Mandanten und GPU-Netze ändern</translation>
    </message>
    <message>
        <source>name or projects; of a GPU network: name, project, vrf, vni or pkey</source>
        <translation>name oder projects; bei einem GPU-Netz: name, project, vrf, vni oder pkey</translation>
    </message>
    <message>
        <source>Make a tenant, a project or a GPU network</source>
        <translation>Einen Mandanten, ein Projekt oder ein GPU-Netz anlegen</translation>
    </message>
    <message>
        <source>The project, which is made if it is new</source>
        <translation>Das Projekt; ein neues wird angelegt</translation>
    </message>
    <message>
        <source>Change names and ids</source>
        <translation>Namen und IDs ändern</translation>
    </message>
    <message>
        <source>Nodes, as n1 or n1..n4, or some of their GPUs, as n1:0,4..7</source>
        <translation>Knoten, wie n1 oder n1..n4, oder einige ihrer GPUs, wie n1:0,4..7</translation>
    </message>
    <message>
        <source>Put GPUs into a GPU network</source>
        <translation>GPUs einem GPU-Netz zuordnen</translation>
    </message>
    <message>
        <source>So many free ones, on the fewest SUs and leaves</source>
        <translation>So viele freie, auf möglichst wenigen SUs und Leaves</translation>
    </message>
    <message>
        <source>Take GPUs out of a GPU network</source>
        <translation>GPUs aus einem GPU-Netz lösen</translation>
    </message>
    <message>
        <source>All of its GPUs</source>
        <translation>Alle seine GPUs</translation>
    </message>
    <message>
        <source>Its nodes that are not installed</source>
        <translation>Seine nicht installierten Knoten</translation>
    </message>
    <message>
        <source>Delete a tenant or a GPU network</source>
        <translation>Einen Mandanten oder ein GPU-Netz löschen</translation>
    </message>
    <message>
        <source>Print or change the address pools</source>
        <translation>Die Adresspools ausgeben oder ändern</translation>
    </message>
    <message>
        <source>Whose pools to set; compute when left out</source>
        <translation>Wessen Pools gesetzt werden; ohne Angabe compute</translation>
    </message>
    <message>
        <source>Print or plan a cloud cluster network</source>
        <translation>Ein Cloud-Clusternetz ausgeben oder planen</translation>
    </message>
    <message>
        <source>Remove it from the design</source>
        <translation>Aus dem Entwurf entfernen</translation>
    </message>
    <message>
        <source>A design, a cable plan from elsewhere, or a capture</source>
        <translation>Ein Entwurf, ein fremder Kabelplan oder eine Erfassung</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output</source>
        <translation>Die Zieldatei oder - für die Standardausgabe</translation>
    </message>
    <message>
        <source>List the templates and their largest sizes</source>
        <translation>Die Vorlagen und ihre maximalen Größen auflisten</translation>
    </message>
    <message>
        <source>Write a design from a template</source>
        <translation>Einen Entwurf aus einer Vorlage schreiben</translation>
    </message>
    <message>
        <source>A name that “templates” lists</source>
        <translation>Ein Name, den „templates“ auflistet</translation>
    </message>
    <message>
        <source>Nodes to install now</source>
        <translation>Jetzt zu installierende Knoten</translation>
    </message>
    <message>
        <source>With commas between; all four when left out</source>
        <translation>Durch Kommas getrennt; ohne Angabe alle vier</translation>
    </message>
    <message>
        <source>Print counts and injection bandwidth</source>
        <translation>Stückzahlen und Injektionsbandbreite ausgeben</translation>
    </message>
    <message>
        <source>Write a schedule, labels, a report or any other format</source>
        <translation>Eine Kabelliste, Etiketten, einen Bericht oder ein anderes Format schreiben</translation>
    </message>
    <message>
        <source>Judge nccl-tests logs; exit with 1 unless all of them pass</source>
        <translation>Logs von nccl-tests bewerten; Exit-Code 1, wenn nicht alle bestehen</translation>
    </message>
    <message>
        <source>Check or fill in a node type&apos;s GPU-to-NIC map</source>
        <translation>Die GPU-NIC-Zuordnung eines Knotentyps prüfen oder ergänzen</translation>
    </message>
    <message>
        <source>Print designs side by side</source>
        <translation>Entwürfe nebeneinander ausgeben</translation>
    </message>
    <message>
        <source>Print what is left after failures</source>
        <translation>Ausgeben, was nach Ausfällen übrig bleibt</translation>
    </message>
    <message>
        <source>Try 1: every single failure, or 2: every pair of switches</source>
        <translation>Durchrechnen: 1 für jeden Einzelausfall, 2 für jedes Switch-Paar</translation>
    </message>
    <message>
        <source>Write a cable plan or a capture as a design</source>
        <translation>Einen Kabelplan oder eine Erfassung als Entwurf schreiben</translation>
    </message>
    <message>
        <source>Check captures against the plan; exit with 1 on an error</source>
        <translation>Erfassungen gegen den Plan prüfen; Exit-Code 1 bei einem Fehler</translation>
    </message>
    <message>
        <source>A device&apos;s name in the field and in the plan: gpu-*=dgx-*</source>
        <translation>Der Name eines Geräts vor Ort und im Plan: gpu-*=dgx-*</translation>
    </message>
    <message>
        <source>The same for a port: HCA-4=mlx5_3</source>
        <translation>Dasselbe für einen Port: HCA-4=mlx5_3</translation>
    </message>
    <message>
        <source>Racks that are powered: A01..A08, or all</source>
        <translation>Eingeschaltete Racks: A01..A08 oder all</translation>
    </message>
    <message>
        <source>Check captures without a plan; exit with 1 on an error</source>
        <translation>Erfassungen ohne Plan prüfen; Exit-Code 1 bei einem Fehler</translation>
    </message>
    <message>
        <source>Designs and checks the network fabric of a GPU cluster.</source>
        <translation>Entwirft und prüft die Netzwerk-Fabric eines GPU-Clusters.</translation>
    </message>
    <message>
        <source>Total: %1. %2.</source>
        <translation>Summe: %1. %2.</translation>
    </message>
    <message>
        <source>Give a whole number of at least 1.</source>
        <translation>Geben Sie eine ganze Zahl ab 1 an.</translation>
    </message>
    <message>
        <source>This is no design file. Name one to write with -o.</source>
        <translation>Das ist keine Entwurfsdatei. Nennen Sie mit -o eine Zieldatei.</translation>
    </message>
    <message>
        <source>“%1” sets nothing. Write KEY=VALUE with one of: %2.</source>
        <translation>„%1“ setzt nichts. Schreiben Sie KEY=VALUE mit einem dieser Schlüssel: %2.</translation>
    </message>
    <message>
        <source>%1 has %2. %3</source>
        <translation>%1 hat %2. %3</translation>
    </message>
    <message>
        <source>Name the GPUs, or give their number with --gpus.</source>
        <translation>Nennen Sie die GPUs, oder geben Sie ihre Anzahl mit --gpus an.</translation>
    </message>
    <message>
        <source>Name the GPUs, or give --all or --absent.</source>
        <translation>Nennen Sie die GPUs, oder geben Sie --all oder --absent an.</translation>
    </message>
    <message>
        <source>The design has no Ethernet network “%1” with switches of its own. Name another with --fabric.</source>
        <translation>Der Entwurf hat kein Ethernet-Netz „%1“ mit eigenen Switches. Nennen Sie mit --fabric ein anderes.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>This is a second matrix. Give the output of one server.</source>
        <translation>Das ist eine zweite Matrix. Geben Sie die Ausgabe eines einzigen Servers an.</translation>
    </message>
    <message>
        <source>This row is shorter than the heading. Save the output to a file, since a terminal wraps it.</source>
        <translation>Diese Zeile ist kürzer als die Kopfzeile. Speichern Sie die Ausgabe in eine Datei, da ein Terminal sie umbricht.</translation>
    </message>
    <message>
        <source>The “NIC Legend” does not say which device %1 is. Give the whole output.</source>
        <translation>Die „NIC Legend“ sagt nicht, welches Gerät %1 ist. Geben Sie die vollständige Ausgabe an.</translation>
    </message>
    <message>
        <source>The matrix has %1 GPUs and rows for only %2. Give the whole output.</source>
        <translation>Die Matrix hat %1 GPUs, aber Zeilen nur für %2. Geben Sie die vollständige Ausgabe an.</translation>
    </message>
    <message>
        <source>This is the output of neither “nvidia-smi topo -m” nor “ibdev2netdev”. Give what one of them printed.</source>
        <translation>Das ist weder die Ausgabe von „nvidia-smi topo -m“ noch die von „ibdev2netdev“. Geben Sie die Ausgabe eines der beiden an.</translation>
    </message>
    <message>
        <source>There is no table of nccl-tests here: no heading has size, count and busbw. Give what the test printed, with its lines that start with #.</source>
        <translation>Hier steht keine Tabelle von nccl-tests: Keine Kopfzeile enthält size, count und busbw. Geben Sie die Ausgabe des Tests an, samt den Zeilen, die mit # beginnen.</translation>
    </message>
    <message>
        <source>no NIC of its own</source>
        <translation>keine eigene NIC</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eine von %1</translation>
    </message>
    <message>
        <source>✓ Agrees</source>
        <translation>✓ Stimmt</translation>
    </message>
    <message>
        <source>+ Not in the type</source>
        <translation>+ Nicht im Typ</translation>
    </message>
    <message>
        <source>✗ Differs</source>
        <translation>✗ Weicht ab</translation>
    </message>
    <message>
        <source>✗ Cannot be filled in</source>
        <translation>✗ Nicht ergänzbar</translation>
    </message>
    <message>
        <source>The server shows %1, and %2 has %3. Choose its own node type, and run nvidia-smi outside any container.</source>
        <translation>Der Server zeigt %1, aber %2 hat %3. Wählen Sie seinen eigenen Knotentyp, und führen Sie nvidia-smi außerhalb von Containern aus.</translation>
    </message>
    <message>
        <source>%1 has %2 ports for its GPUs, and the server shows only %3 RDMA devices. Choose its own node type, or load the NICs&apos; driver.</source>
        <translation>%1 hat %2 Ports für seine GPUs, aber die Zahl der RDMA-Geräte des Servers ist nur %3. Wählen Sie seinen eigenen Knotentyp, oder laden Sie den Treiber der NICs.</translation>
    </message>
    <message>
        <source>no such device</source>
        <translation>Gerät nicht vorhanden</translation>
    </message>
    <message>
        <source>%1 does not list its ports one by one. Change it in the catalogue.</source>
        <translation>%1 führt seine Ports nicht einzeln auf. Ändern Sie das im Katalog.</translation>
    </message>
    <message>
        <source>The file has more than %1 lines. Check that it is the right file, or run the test without its debugging output.</source>
        <translation>Die Datei hat mehr als %1 Zeilen. Prüfen Sie, ob es die richtige Datei ist, oder führen Sie den Test ohne Debug-Ausgabe aus.</translation>
    </message>
    <message>
        <source>This folder holds no file. Name the folder with the logs.</source>
        <translation>Dieser Ordner enthält keine Datei. Nennen Sie den Ordner mit den Logs.</translation>
    </message>
    <message>
        <source>SU %1, all GPUs in one ring</source>
        <translation>SU %1, alle GPUs in einem Ring</translation>
    </message>
    <message>
        <source>Rail %1, one GPU of each node</source>
        <translation>Rail %1, eine GPU je Knoten</translation>
    </message>
    <message>
        <source>Across SUs, a ring for each rail</source>
        <translation>SU-übergreifend, ein Ring je Rail</translation>
    </message>
    <message>
        <source>Across leaves, a ring for each rail</source>
        <translation>Leaf-übergreifend, ein Ring je Rail</translation>
    </message>
    <message>
        <source>Across SUs: the nodes all share their leaves.</source>
        <translation>SU-übergreifend: Alle Knoten hängen an denselben Leaves.</translation>
    </message>
    <message>
        <source>While storage is read and written</source>
        <translation>Während Storage gelesen und beschrieben wird</translation>
    </message>
    <message>
        <source>Set STORAGE_DIR to a scratch folder on the shared storage. fio runs there on every node.</source>
        <translation>Setzen Sie STORAGE_DIR auf einen temporären Ordner im gemeinsamen Storage. Dort läuft fio auf jedem Knoten.</translation>
    </message>
    <message>
        <source>%1: the fabric does not join these GPUs.</source>
        <translation>%1: Die Fabric verbindet diese GPUs nicht.</translation>
    </message>
    <message>
        <source>%1: that takes more nodes.</source>
        <translation>%1: Dafür sind mehr Knoten nötig.</translation>
    </message>
    <message>
        <source>One node, from NIC to NIC</source>
        <translation>Ein Knoten, von NIC zu NIC</translation>
    </message>
    <message>
        <source>One node, over NVLink, since the fabric does not join its rails</source>
        <translation>Ein Knoten, über NVLink, da die Fabric seine Rails nicht verbindet</translation>
    </message>
    <message>
        <source>Job %1 of two that share every leaf</source>
        <translation>Job %1 von zweien, die sich jeden Leaf teilen</translation>
    </message>
    <message>
        <source>%1: the fabric has no spine.</source>
        <translation>%1: Die Fabric hat keinen Spine.</translation>
    </message>
    <message>
        <source>%1: no rail&apos;s ring crosses a spine.</source>
        <translation>%1: Der Ring keiner Rail läuft über einen Spine.</translation>
    </message>
    <message>
        <source>With %1 down</source>
        <translation>Bei Ausfall von %1</translation>
    </message>
    <message>
        <source>Power %1 off first. Note how long the routes take to settle, and whether a running job survives.</source>
        <translation>Schalten Sie zuerst %1 aus. Notieren Sie, wie lange die Routen zum Konvergieren brauchen und ob ein laufender Job überlebt.</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>In no test, since a GPU has no link: %1.</source>
        <translation>In keinem Test, da eine GPU keinen Link hat: %1.</translation>
    </message>
    <message>
        <source>No installed node has a GPU on the compute fabric.</source>
        <translation>Kein installierter Knoten hat eine GPU an der Compute-Fabric.</translation>
    </message>
    <message>
        <source>Run the real model on one node and then on all, with the same work for each GPU. Scaling efficiency is the throughput of all, over that of one times the number of nodes.</source>
        <translation>Führen Sie das echte Modell auf einem Knoten und dann auf allen aus, mit gleicher Arbeit je GPU. Die Skalierungseffizienz ist der Durchsatz aller Knoten, geteilt durch das Produkt aus dem Durchsatz eines Knotens und der Knotenzahl.</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>Ein Knoten</translation>
    </message>
    <message>
        <source>One SU</source>
        <translation>Eine SU</translation>
    </message>
    <message>
        <source>Each rail</source>
        <translation>Jede Rail</translation>
    </message>
    <message>
        <source>Across SUs</source>
        <translation>SU-übergreifend</translation>
    </message>
    <message>
        <source>Concurrent jobs</source>
        <translation>Gleichzeitige Jobs</translation>
    </message>
    <message>
        <source>Storage contention</source>
        <translation>Unter Storage-Last</translation>
    </message>
    <message>
        <source>Failed spine</source>
        <translation>Spine-Ausfall</translation>
    </message>
    <message>
        <source>Application run</source>
        <translation>Anwendungslauf</translation>
    </message>
    <message>
        <source>%1 % scaling efficiency</source>
        <translation>%1 % Skalierungseffizienz</translation>
    </message>
    <message>
        <source>%1 (%2 %)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>No wrong values</source>
        <translation>Keine falschen Werte</translation>
    </message>
    <message>
        <source>of %1 where this test is all_reduce_perf</source>
        <translation>mit %1 statt mit all_reduce_perf wie in diesem Test</translation>
    </message>
    <message>
        <source>on %1 where this test has %2</source>
        <translation>auf %1, während dieser Test %2 vorsieht</translation>
    </message>
    <message>
        <source>The collective gave wrong values.</source>
        <translation>Die kollektive Operation lieferte falsche Werte.</translation>
    </message>
    <message>
        <source>The run did not finish: its table or its last lines are missing.</source>
        <translation>Der Lauf wurde nicht beendet: Seine Tabelle oder seine letzten Zeilen fehlen.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1. Say which test this is, or give a least bandwidth.</source>
        <translation>%1. Geben Sie an, welcher Test das ist, oder nennen Sie eine Mindestbandbreite.</translation>
    </message>
    <message>
        <source>%1, but %2. Run it again, or give a least bandwidth.</source>
        <translation>%1, aber %2. Wiederholen Sie den Lauf, oder nennen Sie eine Mindestbandbreite.</translation>
    </message>
    <message>
        <source>%1, and no wrong values. This test has no ceiling.</source>
        <translation>%1 und keine falschen Werte. Dieser Test hat keine Obergrenze.</translation>
    </message>
    <message>
        <source>%1 is above the ceiling of %2. Check that the spine was off, and run the plan&apos;s command line.</source>
        <translation>%1 liegt über der Obergrenze von %2. Prüfen Sie, ob der Spine ausgeschaltet war, und verwenden Sie die Befehlszeile des Plans.</translation>
    </message>
    <message>
        <source>%1 is above the ceiling of %2, so NVLink or in-network reduction carried part of it, or the ring was another. Run the plan&apos;s command line.</source>
        <translation>%1 liegt über der Obergrenze von %2; also lief ein Teil über NVLink oder In-Network-Reduktion, oder der Ring war ein anderer. Verwenden Sie die Befehlszeile des Plans.</translation>
    </message>
    <message>
        <source>%1; the threshold is %2.</source>
        <translation>%1; die Schwelle ist %2.</translation>
    </message>
    <message>
        <source>%1, which is too small a message to fill the links. Run up to at least 1 GiB.</source>
        <translation>%1; diese Nachricht ist zu klein, um die Links auszulasten. Messen Sie bis mindestens 1 GiB.</translation>
    </message>
    <message>
        <source>%1 is below the threshold of %2.</source>
        <translation>%1 liegt unter der Schwelle von %2.</translation>
    </message>
    <message>
        <source>✓ Pass</source>
        <translation>✓ Bestanden</translation>
    </message>
    <message>
        <source>✗ Fail</source>
        <translation>✗ Nicht bestanden</translation>
    </message>
    <message>
        <source>? Not judged</source>
        <translation>? Nicht bewertet</translation>
    </message>
    <message>
        <source>Rows that could not be read: %1.</source>
        <translation>Nicht lesbare Zeilen: %1.</translation>
    </message>
    <message>
        <source>That would be %1 % scaling efficiency on %2. Check that both throughputs are in one unit, and that the first is of a whole node.</source>
        <translation>Das wären %1 % Skalierungseffizienz auf %2. Prüfen Sie, ob beide Durchsätze dieselbe Einheit haben und der erste für einen ganzen Knoten gilt.</translation>
    </message>
    <message>
        <source>%1 % scaling efficiency on %2; the threshold is %3 %.</source>
        <translation>%1 % Skalierungseffizienz auf %2; die Schwelle ist %3 %.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or decimals. Write it without the comma, or with a point.</source>
        <translation>In „%1“ kann das Komma Tausender oder Dezimalstellen abtrennen. Schreiben Sie die Zahl ohne Komma oder mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>“%1” is not a number above zero. Write it like 1250.5.</source>
        <translation>„%1“ ist keine Zahl über null. Schreiben Sie sie wie 1250.5.</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>KiB</source>
        <translation>KiB</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>TiB</source>
        <translation>TiB</translation>
    </message>
    <message>
        <source>Bus bandwidth, GB/s</source>
        <translation>Busbandbreite, GB/s</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>Nachrichtengröße</translation>
    </message>
    <message>
        <source>Ceiling, %1</source>
        <translation>Obergrenze, %1</translation>
    </message>
    <message>
        <source>Threshold, %1</source>
        <translation>Schwelle, %1</translation>
    </message>
    <message>
        <source>GPU links</source>
        <translation>GPU-Links</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Loopbacks</source>
        <translation>Loopbacks</translation>
    </message>
    <message>
        <source>ASNs</source>
        <translation>ASNs</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>vCPUs</source>
        <translation>vCPUs</translation>
    </message>
    <message>
        <source>Memory, GB</source>
        <translation>Arbeitsspeicher, GB</translation>
    </message>
    <message>
        <source>Instance storage, GB</source>
        <translation>Instanzspeicher, GB</translation>
    </message>
    <message>
        <source>Cluster networks</source>
        <translation>Clusternetze</translation>
    </message>
    <message>
        <source>Cluster subnets</source>
        <translation>Cluster-Subnetze</translation>
    </message>
    <message>
        <source>Reserved addresses</source>
        <translation>Reservierte Adressen</translation>
    </message>
    <message>
        <source>The design has no cloud cluster network. Plan one under Tenants &gt; Cloud cluster network, or with the command “cloud”.</source>
        <translation>Der Entwurf hat kein Cloud-Clusternetz. Planen Sie eines unter Mandanten &gt; Cloud-Clusternetz oder mit dem Befehl „cloud“.</translation>
    </message>
    <message>
        <source>Leaves without hosts</source>
        <translation>Leaves ohne Hosts</translation>
    </message>
    <message>
        <source>There is no cable in it. Check that it is the right file.</source>
        <translation>Die Datei enthält kein Kabel. Prüfen Sie, ob es die richtige ist.</translation>
    </message>
    <message>
        <source>“%1” has %2, and one device can have %3. Check which column holds the devices.</source>
        <translation>„%1“ hat %2, ein Gerät kann aber höchstens %3 haben. Prüfen Sie, welche Spalte die Geräte enthält.</translation>
    </message>
    <message>
        <source>The file has more than %1 cells. Check that it is the right file, or remove the columns that are not needed.</source>
        <translation>Die Datei hat mehr als %1 Zellen. Prüfen Sie, ob es die richtige Datei ist, oder entfernen Sie nicht benötigte Spalten.</translation>
    </message>
    <message>
        <source>A quote opens in this row and never closes. Close it, or double it.</source>
        <translation>In dieser Zeile wird ein Anführungszeichen geöffnet und nie geschlossen. Schließen oder verdoppeln Sie es.</translation>
    </message>
    <message>
        <source>This row has more than %1 cells, or a cell of more than %2 characters. Check its quotes and separators.</source>
        <translation>Diese Zeile hat mehr als %1 Zellen oder eine Zelle mit mehr als %2 Zeichen. Prüfen Sie ihre Anführungs- und Trennzeichen.</translation>
    </message>
    <message>
        <source>The file has more than %1 rows. Check that it is the right file, or remove the rows that are not needed.</source>
        <translation>Die Datei hat mehr als %1 Zeilen. Prüfen Sie, ob es die richtige Datei ist, oder entfernen Sie nicht benötigte Zeilen.</translation>
    </message>
    <message>
        <source>This is a folder. Name a file inside it.</source>
        <translation>Das ist ein Ordner. Nennen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>Cannot read the file: %1. Check its name and permissions.</source>
        <translation>Die Datei kann nicht gelesen werden: %1. Prüfen Sie Namen und Berechtigungen.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB. Check that it is the right file.</source>
        <translation>Die Datei ist größer als das Limit von %1 MiB. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Cannot write the file: %1. Choose a folder that exists, has space and that you may write to.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1. Wählen Sie einen vorhandenen Ordner mit freiem Platz, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>This is not an ordinary file. Name a file to write.</source>
        <translation>Das ist keine reguläre Datei. Nennen Sie eine Zieldatei.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a file. Rename what it is named after, with letters, digits and hyphens.</source>
        <translation>„%1“ ist als Dateiname nicht möglich. Benennen Sie das namensgebende Objekt um, mit Buchstaben, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>Cannot write the folder: %1. Choose a place that exists, has space and that you may write to.</source>
        <translation>Der Ordner kann nicht geschrieben werden: %1. Wählen Sie einen vorhandenen Ort mit freiem Platz, an den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>This already holds something else. Name a new or an empty folder.</source>
        <translation>Hier liegt bereits etwas anderes. Nennen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>“%1” is not an IPv4 prefix. Write one like 10.1.0.0/16.</source>
        <translation>„%1“ ist kein IPv4-Präfix. Schreiben Sie es wie 10.1.0.0/16.</translation>
    </message>
    <message>
        <source>%1 does not start a /%2. Did you mean %3?</source>
        <translation>%1 ist nicht der Anfang eines /%2. Meinten Sie %3?</translation>
    </message>
    <message>
        <source>%1 reaches into %2, which no interface may use. Choose another range.</source>
        <translation>%1 reicht in den Bereich %2, den keine Schnittstelle verwenden darf. Wählen Sie einen anderen Bereich.</translation>
    </message>
    <message>
        <source>The pattern has an unknown field %1. Use one of %2.</source>
        <translation>Das Muster enthält das unbekannte Feld %1. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>The pattern has a stray brace. Write a field as {name} or {name:2}, with one of %1.</source>
        <translation>Das Muster enthält eine überzählige geschweifte Klammer. Schreiben Sie ein Feld als {name} oder {name:2}; möglich sind: %1.</translation>
    </message>
    <message>
        <source>“%1” does not count up from its first name to its last within %2 steps. Write a range as A01..A08.</source>
        <translation>„%1“ zählt nicht in höchstens %2 Schritten vom ersten bis zum letzten Namen hoch. Schreiben Sie einen Bereich als A01..A08.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln Kabel</numerusform>
            <numerusform>%Ln Kabel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln Link</numerusform>
            <numerusform>%Ln Links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host port(s)</source>
        <translation>
            <numerusform>%Ln Host-Port</numerusform>
            <numerusform>%Ln Host-Ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s)</source>
        <translation>
            <numerusform>%Ln Mangel</numerusform>
            <numerusform>%Ln Mängel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln leaf(s)</source>
        <translation>
            <numerusform>%Ln Leaf</numerusform>
            <numerusform>%Ln Leaves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spine(s)</source>
        <translation>
            <numerusform>%Ln Spine</numerusform>
            <numerusform>%Ln Spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln Core</numerusform>
            <numerusform>%Ln Cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln Switch</numerusform>
            <numerusform>%Ln Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln Rack</numerusform>
            <numerusform>%Ln Racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln SU(s)</source>
        <translation>
            <numerusform>%Ln SU</numerusform>
            <numerusform>%Ln SUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 mehr</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters. Shorten it.</source>
        <translation>Der Text ist länger als %1 Zeichen. Kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>The text holds a line break or another control character. Remove it.</source>
        <translation>Der Text enthält einen Zeilenumbruch oder ein anderes Steuerzeichen. Entfernen Sie dieses Zeichen.</translation>
    </message>
    <message>
        <source>The text has more than %1 letters. Shorten it.</source>
        <translation>Der Text hat mehr als %1 Zeichen. Kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 Gb/s</source>
        <translation>%1 Gb/s</translation>
    </message>
    <message>
        <source>%1 Tb/s</source>
        <translation>%1 Tb/s</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>%1 kW</source>
        <translation>%1 kW</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>No rack</source>
        <translation>Kein Rack</translation>
    </message>
    <message>
        <source>single-mode</source>
        <translation>Singlemode</translation>
    </message>
    <message>
        <source>multimode</source>
        <translation>Multimode</translation>
    </message>
    <message>
        <source>Fibre mode: %1 is %2, and %3 is %4 fibre.</source>
        <translation>Fasertyp: %1 ist %2, aber %3 ist %4-Faser.</translation>
    </message>
    <message>
        <source>Polish: %1 is %2, and %3 is %4. Angled and flat ends do not mate.</source>
        <translation>Schliff: %1 ist %2, aber %3 ist %4. Schräg- und Geradschliff passen nicht zusammen.</translation>
    </message>
    <message>
        <source>Connector: %1 is %2, and %3 is %4.</source>
        <translation>Stecker: %1 ist %2, aber %3 ist %4.</translation>
    </message>
    <message>
        <source>Shell: %1 is %2, and %3 takes %4.</source>
        <translation>Gehäuse: %1 ist %2, aber %3 braucht %4.</translation>
    </message>
    <message>
        <source>%1 is a splitter, which cannot run over panels.</source>
        <translation>%1 ist ein Splitter und kann nicht über Panels geführt werden.</translation>
    </message>
    <message>
        <source>None of the network&apos;s panels takes a whole trunk of %1.</source>
        <translation>Keines der Panels des Netzes nimmt einen ganzen Trunk mit %1 auf.</translation>
    </message>
    <message>
        <source>The network has no trunk.</source>
        <translation>Das Netz hat keinen Trunk.</translation>
    </message>
    <message>
        <source>Breakout: one socket carries several links, and no fibre of %1 takes them all to where they go.</source>
        <translation>Breakout: Eine Buchse führt mehrere Links, und kein LWL-Kabel von %1 bringt sie alle an ihr Ziel.</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Spine group %1</source>
        <translation>Spine-Gruppe %1</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>host links</source>
        <translation>Host-Links</translation>
    </message>
    <message>
        <source>links between switches</source>
        <translation>Links zwischen Switches</translation>
    </message>
    <message>
        <source>module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>tray</source>
        <translation>Trasse</translation>
    </message>
    <message>
        <source>trays</source>
        <translation>Trassen</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>any of %1 pairs of %2</source>
        <translation>%2 paarweise (eines von %1 Paaren)</translation>
    </message>
    <message>
        <source>any of %1 pairs of a %2 and a %3</source>
        <translation>%2 und %3 (eines von %1 Paaren)</translation>
    </message>
    <message>
        <source>any of %1 %2</source>
        <translation>%2 (je 1 von %1)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing that is installed is called “%1”. The nearest are: %2.</source>
        <translation>Nichts Installiertes heißt „%1“. Am ähnlichsten sind: %2.</translation>
    </message>
    <message>
        <source>There is no leaf, SU or pod “%1”. The nearest are: %2.</source>
        <translation>Kein Leaf, keine SU und kein Pod heißt „%1“. Am ähnlichsten sind: %2.</translation>
    </message>
    <message>
        <source>%1 is on both sides. Name two that share no leaf.</source>
        <translation>%1 liegt auf beiden Seiten. Nennen Sie zwei ohne gemeinsamen Leaf.</translation>
    </message>
    <message>
        <source>%1 and %2 do not both serve rail %3. Choose another rail, or all.</source>
        <translation>%1 und %2 bedienen nicht beide Rail %3. Wählen Sie eine andere Rail oder alle.</translation>
    </message>
    <message>
        <source>the table %1 has no END_ line</source>
        <translation>der Tabelle %1 fehlt die END_-Zeile</translation>
    </message>
    <message>
        <source>the index table at its end is absent</source>
        <translation>die Indextabelle am Ende fehlt</translation>
    </message>
    <message>
        <source>It has no LINKS table, so it shows no cables. Add the .lst or .net_dump file of the same run.</source>
        <translation>Die Tabelle LINKS fehlt, daher sind keine Kabel zu sehen. Fügen Sie die .lst- oder .net_dump-Datei desselben Laufs hinzu.</translation>
    </message>
    <message>
        <source>it lacks neighbours that it counts on %1</source>
        <translation>es fehlen Nachbarn, die sie an %1 zählt</translation>
    </message>
    <message>
        <source>its last line is cut short</source>
        <translation>ihre letzte Zeile ist abgeschnitten</translation>
    </message>
    <message>
        <source>ibdiagnet&apos;s closing line is absent</source>
        <translation>die Schlusszeile von ibdiagnet fehlt</translation>
    </message>
    <message>
        <source>its last node lacks ports that its neighbours name</source>
        <translation>ihrem letzten Knoten fehlen Ports, die seine Nachbarn nennen</translation>
    </message>
    <message>
        <source>The JSON that starts here is nested more than %1 deep, or is larger than %2 MiB. Give the neighbour list of one device, as its tool printed it.</source>
        <translation>Das hier beginnende JSON ist mehr als %1 Ebenen tief verschachtelt oder größer als %2 MiB. Geben Sie die Nachbarliste eines Geräts so an, wie sein Tool sie ausgegeben hat.</translation>
    </message>
    <message>
        <source>the JSON that starts on line %1 is damaged</source>
        <translation>das JSON ab Zeile %1 ist beschädigt</translation>
    </message>
    <message>
        <source>its JSON does not close</source>
        <translation>ihr JSON ist nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Some ports share their LID and name, so their neighbours cannot be told apart. Start the subnet manager, or capture with ibnetdiscover.</source>
        <translation>Einige Ports haben dieselbe LID und denselben Namen, daher sind ihre Nachbarn nicht unterscheidbar. Starten Sie den Subnet Manager, oder erfassen Sie mit ibnetdiscover.</translation>
    </message>
    <message>
        <source>its last entry is cut short</source>
        <translation>ihr letzter Eintrag ist abgeschnitten</translation>
    </message>
    <message>
        <source>only some of its links are listed from both ends</source>
        <translation>nur ein Teil ihrer Links ist von beiden Enden aus aufgeführt</translation>
    </message>
    <message>
        <source>LID %1 is named as a neighbour, but has no row of its own</source>
        <translation>LID %1 wird als Nachbar genannt, hat aber keine eigene Zeile</translation>
    </message>
    <message>
        <source>It does not say which device printed it. Name the device, copy the prompt too, or save it in a file named after the device.</source>
        <translation>Es ist nicht angegeben, von welchem Gerät die Ausgabe stammt. Nennen Sie das Gerät, kopieren Sie den Prompt mit, oder speichern Sie sie in einer nach dem Gerät benannten Datei.</translation>
    </message>
    <message>
        <source>The capture is truncated: %1. Capture again, straight into a file.</source>
        <translation>Die Erfassung ist unvollständig: %1. Erfassen Sie erneut, direkt in eine Datei.</translation>
    </message>
    <message>
        <source>it ends before its first node</source>
        <translation>sie endet vor ihrem ersten Knoten</translation>
    </message>
    <message>
        <source>The tool printed only errors, such as “%1”, so this says nothing about the wiring. Mend the cause, often a port that is down or a missing sudo, and capture again.</source>
        <translation>Das Tool hat nur Fehler ausgegeben, etwa „%1“; über die Verkabelung sagt das nichts. Beheben Sie die Ursache, oft ein inaktiver Port oder ein fehlendes sudo, und erfassen Sie erneut.</translation>
    </message>
    <message>
        <source>The tool printed warnings, the first on line %1: “%2”. Devices that did not answer are absent; capture again if any are missing.</source>
        <translation>Das Tool hat Warnungen ausgegeben, die erste in Zeile %1: „%2“. Geräte, die nicht geantwortet haben, sind nicht enthalten; erfassen Sie erneut, falls welche fehlen.</translation>
    </message>
    <message>
        <source>“%1” is named as a neighbour, but its own ports are not listed</source>
        <translation>„%1“ wird als Nachbar genannt, aber seine eigenen Ports sind nicht aufgeführt</translation>
    </message>
    <message>
        <source>%1 U</source>
        <translation>%1 HE</translation>
    </message>
    <message>
        <source>%1 × %2G</source>
        <translation>%1 × %2G</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Appliances</source>
        <translation>Appliances</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panels</translation>
    </message>
    <message>
        <source>%1-port %2</source>
        <translation>%1-Port-%2</translation>
    </message>
    <message>
        <source>finned %1</source>
        <translation>%1 mit Kühlrippen</translation>
    </message>
    <message>
        <source>flat %1</source>
        <translation>%1 in flacher Bauform</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>Ethernet</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Second-hand</source>
        <translation>Aus zweiter Hand</translation>
    </message>
    <message>
        <source>⚠ Unverified</source>
        <translation>⚠ Unbestätigt</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>In-band</source>
        <translation>In-Band</translation>
    </message>
    <message>
        <source>Out-of-band</source>
        <translation>Out-of-Band</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The pool %1 (%2) has no room for %3 of the complete design.</source>
        <translation>Der Pool %1 (%2) hat keinen Platz für %3 des vollständigen Entwurfs.</translation>
    </message>
    <message>
        <source>Choose a larger pool or the packed layout, under Tenants &gt; Addresses.</source>
        <translation>Wählen Sie unter Mandanten &gt; Adressen einen größeren Pool oder das Layout „packed“.</translation>
    </message>
    <message>
        <source>Choose a larger pool under Tenants &gt; Addresses.</source>
        <translation>Wählen Sie unter Mandanten &gt; Adressen einen größeren Pool.</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>no address</source>
        <translation>keine Adresse</translation>
    </message>
    <message>
        <source>The pools %1 (%2) and %3 (%4) overlap.</source>
        <translation>Die Pools %1 (%2) und %3 (%4) überlappen sich.</translation>
    </message>
    <message>
        <source>Move one of them under Tenants &gt; Addresses.</source>
        <translation>Verschieben Sie einen davon unter Mandanten &gt; Adressen.</translation>
    </message>
    <message>
        <source>Over reach: %1. %2 needs %3, and %4 reaches %5.</source>
        <translation>Reichweite überschritten: %1. %2 braucht %3, aber %4 reicht %5 weit.</translation>
    </message>
    <message>
        <source>Revert the forced medium or length, or force one that reaches.</source>
        <translation>Setzen Sie das erzwungene Medium oder die erzwungene Länge zurück, oder erzwingen Sie etwas, das ausreicht.</translation>
    </message>
    <message>
        <source>Move the racks closer, add a more direct tray, or use a medium that reaches further.</source>
        <translation>Stellen Sie die Racks näher zusammen, ergänzen Sie eine direktere Trasse, oder verwenden Sie ein Medium mit größerer Reichweite.</translation>
    </message>
    <message>
        <source>over reach</source>
        <translation>über Reichweite</translation>
    </message>
    <message>
        <source>Too short: %1. %2 is %3, and its route is %4.</source>
        <translation>Zu kurz: %1. %2 ist %3 lang, sein Kabelweg aber %4.</translation>
    </message>
    <message>
        <source>Too short: %1. %2 is %3: enough for its route of %4, but under its modules&apos; minimum.</source>
        <translation>Zu kurz: %1. %2 ist %3 lang: genug für seinen Kabelweg von %4, aber unter der Mindestlänge seiner Module.</translation>
    </message>
    <message>
        <source>Force a longer length, or let Railyard choose.</source>
        <translation>Erzwingen Sie eine größere Länge, oder lassen Sie Railyard wählen.</translation>
    </message>
    <message>
        <source>too short</source>
        <translation>zu kurz</translation>
    </message>
    <message>
        <source>No part fits: %1. %2 is forced to %3, and %4 is not sold in that length.</source>
        <translation>Kein Teil passt: %1. Für %2 sind %3 erzwungen, aber %4 ist in dieser Länge nicht erhältlich.</translation>
    </message>
    <message>
        <source>Force a stock length, or add a cable of this length to the catalogue.</source>
        <translation>Erzwingen Sie eine Standardlänge, oder ergänzen Sie im Katalog ein Kabel dieser Länge.</translation>
    </message>
    <message>
        <source>no part</source>
        <translation>kein Teil</translation>
    </message>
    <message>
        <source>No part fits: %1. %2 joins a %3 cage to a %4 cage at %5. %6</source>
        <translation>Kein Teil passt: %1. %2 verbindet bei %5 einen Cage für %3 mit einem Cage für %4. %6</translation>
    </message>
    <message>
        <source>Choose modules, fibres and trunks that match the cages and one another.</source>
        <translation>Wählen Sie Module, LWL-Kabel und Trunks, die zu den Cages und zueinander passen.</translation>
    </message>
    <message>
        <source>Use a medium with parts for both cages. Copper from a twin-port cage needs both its links to suit one cable.</source>
        <translation>Verwenden Sie ein Medium mit Teilen für beide Cages. Bei Kupfer aus einem Twin-Port-Cage müssen beide Links zu einem einzigen Kabel passen.</translation>
    </message>
    <message>
        <source>No route, so no length: %1. No trays join racks %2 and %3.</source>
        <translation>Kein Kabelweg, daher keine Länge: %1. Keine Trassen verbinden die Racks %2 und %3.</translation>
    </message>
    <message>
        <source>Run a tray within %1 of each rack&apos;s centre, and join the trays.</source>
        <translation>Führen Sie eine Trasse höchstens %1 an der Mitte jedes Racks vorbei, und verbinden Sie die Trassen.</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>kein Kabelweg</translation>
    </message>
    <message>
        <source>Thin margin: %1. %2 runs %3 of the %4 that %5 reaches.</source>
        <translation>Knappe Reserve: %1. %2 braucht %3 der %4 Reichweite von %5.</translation>
    </message>
    <message>
        <source>Measure the route on site before ordering, or force a medium that reaches further.</source>
        <translation>Messen Sie den Kabelweg vor der Bestellung vor Ort nach, oder erzwingen Sie ein Medium mit größerer Reichweite.</translation>
    </message>
    <message>
        <source>Path longer than the policy of %1: %2. The longest, %3, runs %4.</source>
        <translation>Pfad länger als die Richtlinie von %1: %2. Der längste, %3, misst %4.</translation>
    </message>
    <message>
        <source>Move the racks closer, or waive this if the added latency is acceptable.</source>
        <translation>Stellen Sie die Racks näher zusammen, oder erteilen Sie eine Ausnahme, wenn die zusätzliche Latenz vertretbar ist.</translation>
    </message>
    <message>
        <source>%1 of a later phase</source>
        <translation>%1 einer späteren Phase</translation>
    </message>
    <message>
        <source>The waiver of %1 (“%2”) covers nothing: the finding is gone, or has become worse.</source>
        <translation>Die Ausnahme für %1 („%2“) deckt nichts ab: Der Befund ist verschwunden oder hat sich verschlimmert.</translation>
    </message>
    <message>
        <source>Remove the waiver.</source>
        <translation>Entfernen Sie die Ausnahme.</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Cloud cluster network</source>
        <translation>Cloud-Clusternetz</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The profile %1 does not take instances of %2.</source>
        <translation>Das Profil %1 nimmt keine Instanzen vom Typ %2 auf.</translation>
    </message>
    <message>
        <source>The profile %1 cannot have %2 subnets.</source>
        <translation>Das Profil %1 erlaubt die Subnetzanzahl %2 nicht.</translation>
    </message>
    <message>
        <source>The catalogue does not list %1 in the zone %2.</source>
        <translation>Der Katalog führt %1 in der Zone %2 nicht.</translation>
    </message>
    <message>
        <source>Ask whether it is offered there, or choose one of: %1.</source>
        <translation>Fragen Sie nach, ob es dort angeboten wird, oder wählen Sie aus: %1.</translation>
    </message>
    <message>
        <source>The profile %1 is deprecated.</source>
        <translation>Das Profil %1 ist abgekündigt.</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>Wählen Sie %1.</translation>
    </message>
    <message>
        <source>The cluster network&apos;s space %1 overlaps the VPC subnet %2, which each instance joins too.</source>
        <translation>Der Adressraum %1 des Clusternetzes überlappt das VPC-Subnetz %2, an dem jede Instanz ebenfalls hängt.</translation>
    </message>
    <message>
        <source>Move one of them.</source>
        <translation>Verschieben Sie einen der beiden Bereiche.</translation>
    </message>
    <message>
        <source>Choose a larger space or smaller subnets.</source>
        <translation>Wählen Sie einen größeren Adressraum oder kleinere Subnetze.</translation>
    </message>
    <message>
        <source>A cluster subnet of /%1 has too few addresses for the instances: %2 for %3.</source>
        <translation>Ein Cluster-Subnetz der Größe /%1 hat zu wenige Adressen für die Instanzen: %2 für %3.</translation>
    </message>
    <message>
        <source>The VPC subnet of /%1 has too few addresses for the instances: %2 for %3.</source>
        <translation>Das VPC-Subnetz der Größe /%1 hat zu wenige Adressen für die Instanzen: %2 für %3.</translation>
    </message>
    <message>
        <source>Make it a /%1 or larger.</source>
        <translation>Wählen Sie ein /%1 oder ein größeres Netz.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>The plan needs more than the quotas. %1.</source>
        <translation>Der Plan überschreitet die Kontingente. %1.</translation>
    </message>
    <message>
        <source>Have the quotas raised, and enter the new ones.</source>
        <translation>Lassen Sie die Kontingente erhöhen, und tragen Sie die neuen ein.</translation>
    </message>
    <message>
        <source>The scenario “%1” fails %2, which is not installed.</source>
        <translation>Das Szenario „%1“ lässt ausfallen, was nicht installiert ist: %2.</translation>
    </message>
    <message>
        <source>Take that out of the scenario, or save the scenario again.</source>
        <translation>Nehmen Sie das aus dem Szenario heraus, oder speichern Sie das Szenario erneut.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 is marked as in maintenance, but is not installed.</source>
        <translation>%1 ist als in Wartung markiert, aber nicht installiert.</translation>
    </message>
    <message>
        <source>End its maintenance.</source>
        <translation>Beenden Sie die Wartung.</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Add spines or uplinks, spread what fails together, or relax the policy.</source>
        <translation>Ergänzen Sie Spines oder Uplinks, verteilen Sie, was gemeinsam ausfällt, oder lockern Sie die Richtlinie.</translation>
    </message>
    <message>
        <source>Failure policies</source>
        <translation>Ausfallrichtlinien</translation>
    </message>
    <message>
        <source>The policy “%1” is broken in %2 of %3 cases. Losing %4 leaves %5.</source>
        <translation>Die Richtlinie „%1“ wird in %2 von %3 Fällen verletzt. Ausfall: %4. Folge: %5.</translation>
    </message>
    <message>
        <source>a boundary without an uplink</source>
        <translation>ein Übergang ohne Uplink</translation>
    </message>
    <message>
        <source>That is with %1 in maintenance.</source>
        <translation>Dabei in Wartung: %1.</translation>
    </message>
    <message>
        <source>%1 devices do not have a name of their own, such as %2.</source>
        <translation>%1 Geräte haben keinen eindeutigen Namen, etwa %2.</translation>
    </message>
    <message>
        <source>Put {number} in the naming pattern, or rename the devices.</source>
        <translation>Nehmen Sie {number} in das Namensmuster auf, oder benennen Sie die Geräte um.</translation>
    </message>
    <message>
        <source>name used twice</source>
        <translation>Name doppelt</translation>
    </message>
    <message>
        <source>Two cables have the id %1.</source>
        <translation>Zwei Kabel haben die ID %1.</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Benennen Sie eines davon um.</translation>
    </message>
    <message>
        <source>Connect each port to a switch of its own network.</source>
        <translation>Verbinden Sie jeden Port mit einem Switch seines eigenen Netzes.</translation>
    </message>
    <message>
        <source>InfiniBand meets Ethernet on %1, such as %2 to %3.</source>
        <translation>InfiniBand trifft auf Ethernet: %1, etwa von %2 nach %3.</translation>
    </message>
    <message>
        <source>InfiniBand meets Ethernet</source>
        <translation>InfiniBand trifft auf Ethernet</translation>
    </message>
    <message>
        <source>Out-of-band management depends on the compute fabric through %1, such as %2 to %3.</source>
        <translation>Das Out-of-Band-Management hängt über %1 von der Compute-Fabric ab, etwa von %2 nach %3.</translation>
    </message>
    <message>
        <source>management on compute</source>
        <translation>Management an Compute</translation>
    </message>
    <message>
        <source>Two networks are joined by %1, such as %2 to %3.</source>
        <translation>Zwei Netze sind durch %1 verbunden, etwa von %2 nach %3.</translation>
    </message>
    <message>
        <source>another network</source>
        <translation>anderes Netz</translation>
    </message>
    <message>
        <source>No out-of-band path to %1.</source>
        <translation>Kein Out-of-Band-Pfad zu %1.</translation>
    </message>
    <message>
        <source>Restore the links, or give the part a management port in the catalogue.</source>
        <translation>Stellen Sie die Links wieder her, oder geben Sie dem Teil im Katalog einen Management-Port.</translation>
    </message>
    <message>
        <source>no out-of-band path</source>
        <translation>kein Out-of-Band-Pfad</translation>
    </message>
    <message>
        <source>A node can read at most %1 from storage, and the target is %2.</source>
        <translation>Ein Knoten kann höchstens %1 vom Storage lesen; das Ziel ist %2.</translation>
    </message>
    <message>
        <source>Give the nodes or the arrays more or faster storage links, or lower the target.</source>
        <translation>Geben Sie den Knoten oder den Arrays mehr oder schnellere Storage-Links, oder senken Sie das Ziel.</translation>
    </message>
    <message>
        <source>Outside the rack of their NVLink domain: %1, such as %2.</source>
        <translation>Außerhalb des Racks der eigenen NVLink-Domäne: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Keep each domain of %1 in one rack.</source>
        <translation>Bringen Sie jede Domäne aus %1 in einem einzigen Rack unter.</translation>
    </message>
    <message>
        <source>outside its NVLink domain</source>
        <translation>außerhalb der NVLink-Domäne</translation>
    </message>
    <message>
        <source>Overrides name a link, port or device that the design does not have: %1.</source>
        <translation>Übersteuerungen nennen einen Link, einen Port oder ein Gerät, die der Entwurf nicht enthält: %1.</translation>
    </message>
    <message>
        <source>Correct or remove them. A link is named by its lower end, as the inspector shows under Key.</source>
        <translation>Korrigieren oder entfernen Sie sie. Ein Link heißt nach seinem unteren Ende, wie der Inspektor unter „Schlüssel“ zeigt.</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Übersteuerungen</translation>
    </message>
    <message>
        <source>%1 is forced to %2, but shares a twin-port module with a link forced to %3.</source>
        <translation>Für %1 ist %2 erzwungen, aber für einen Link am selben Twin-Port-Modul %3.</translation>
    </message>
    <message>
        <source>Force the same medium on both, or revert one.</source>
        <translation>Erzwingen Sie für beide dasselbe Medium, oder setzen Sie einen zurück.</translation>
    </message>
    <message>
        <source>Over the loss budget: %1. %2 loses up to %3, and its budget is %4.</source>
        <translation>Dämpfungsbudget überschritten: %1. %2 verliert bis zu %3 bei einem Budget von %4.</translation>
    </message>
    <message>
        <source>Use low-loss panels or single-mode fibre, or run these links direct.</source>
        <translation>Verwenden Sie dämpfungsarme Panels oder Singlemode-Faser, oder verkabeln Sie diese Links direkt.</translation>
    </message>
    <message>
        <source>too much loss</source>
        <translation>zu hohe Dämpfung</translation>
    </message>
    <message>
        <source>Wrong polarity: %1. %2 is of type %3 from end to end, so its transmitters do not meet the receivers.</source>
        <translation>Falsche Polarität: %1. %2 ist von Ende zu Ende Typ %3, daher treffen die Sender nicht auf die Empfänger.</translation>
    </message>
    <message>
        <source>Use type B cables and trunks: a link needs an odd number of type B lengths.</source>
        <translation>Verwenden Sie Kabel und Trunks vom Typ B: Ein Link braucht eine ungerade Anzahl von Typ-B-Abschnitten.</translation>
    </message>
    <message>
        <source>polarity</source>
        <translation>Polarität</translation>
    </message>
    <message>
        <source>Split cages: %1. %2</source>
        <translation>Aufgeteilte Cages: %1. %2</translation>
    </message>
    <message>
        <source>Split each cage into fewer ports, or choose another switch.</source>
        <translation>Teilen Sie jeden Cage in weniger Ports auf, oder wählen Sie einen anderen Switch.</translation>
    </message>
    <message>
        <source>%1 does not detect splitters.</source>
        <translation>%1 erkennt keine Splitter.</translation>
    </message>
    <message>
        <source>Splitting cage %1 of %2 into %3 switches off cage %4, which is in use.</source>
        <translation>Das Aufteilen von Cage %1 an %2 in %3 Ports schaltet Cage %4 ab, der belegt ist.</translation>
    </message>
    <message>
        <source>Split each cage into fewer ports, or keep the even cages empty.</source>
        <translation>Teilen Sie jeden Cage in weniger Ports auf, oder lassen Sie die geraden Cages leer.</translation>
    </message>
    <message>
        <source>Mixed fibres: %1. The module in cage %2 of %3 has both a splitter and a straight fibre.</source>
        <translation>Gemischte LWL-Kabel: %1. Am Modul in Cage %2 von %3 stecken sowohl ein Splitter als auch ein unverzweigtes LWL-Kabel.</translation>
    </message>
    <message>
        <source>Move the links of one of the two fibres to another cage.</source>
        <translation>Legen Sie die Links eines der beiden LWL-Kabel auf einen anderen Cage.</translation>
    </message>
    <message>
        <source>Widen trays</source>
        <translation>Trassen verbreitern</translation>
    </message>
    <message>
        <source>Trays more than half full: %1. %2 is %3% full at its worst.</source>
        <translation>Trassen mehr als halb voll: %1. %2 ist an der vollsten Stelle zu %3% gefüllt.</translation>
    </message>
    <message>
        <source>Make the trays wider or deeper, or patch the links so that they run in trunks.</source>
        <translation>Machen Sie die Trassen breiter oder tiefer, oder führen Sie die Links über Panels, sodass sie in Trunks laufen.</translation>
    </message>
    <message>
        <source>Widen</source>
        <translation>Verbreitern</translation>
    </message>
    <message>
        <source>Trays over their load: %1. %2 carries %3 a metre, and the limit is %4.</source>
        <translation>Überlastete Trassen: %1. %2 trägt %3 je Meter; das Limit ist %4.</translation>
    </message>
    <message>
        <source>Use stronger trays and raise the limit, or run fewer cables this way.</source>
        <translation>Verwenden Sie tragfähigere Trassen und erhöhen Sie das Limit, oder führen Sie hier weniger Kabel.</translation>
    </message>
    <message>
        <source>Too heavy: %1. The equipment in %2 weighs %3, and the limit is %4.</source>
        <translation>Zu schwer: %1. Die Geräte in %2 wiegen %3; das Limit ist %4.</translation>
    </message>
    <message>
        <source>Put less equipment in the rack, or raise the limit if rack and floor allow.</source>
        <translation>Bauen Sie weniger Geräte in das Rack, oder erhöhen Sie das Limit, wenn Rack und Boden es erlauben.</translation>
    </message>
    <message>
        <source>Too much heat: %1. %2 gives off up to %3, and cooling takes away %4.</source>
        <translation>Zu viel Abwärme: %1. %2 gibt bis zu %3 ab, die Kühlung führt %4 ab.</translation>
    </message>
    <message>
        <source>Put less equipment in the rack, or provide more cooling and raise the limit.</source>
        <translation>Bauen Sie weniger Geräte in das Rack, oder sorgen Sie für mehr Kühlung und erhöhen Sie das Limit.</translation>
    </message>
    <message>
        <source>Port %1 is used twice: by %2 and by %3.</source>
        <translation>Port %1 ist doppelt belegt: von %2 und von %3.</translation>
    </message>
    <message>
        <source>Move one of them to a free port, or revert its override.</source>
        <translation>Legen Sie einen der beiden Links auf einen freien Port, oder setzen Sie seine Übersteuerung zurück.</translation>
    </message>
    <message>
        <source>port used twice</source>
        <translation>Port doppelt belegt</translation>
    </message>
    <message>
        <source>No link on %1.</source>
        <translation>Kein Link an %1.</translation>
    </message>
    <message>
        <source>Put every rail in a rail group, and revert overrides that remove or move these links.</source>
        <translation>Nehmen Sie jede Rail in eine Rail-Gruppe auf, und setzen Sie Übersteuerungen zurück, die diese Links entfernen oder umlegen.</translation>
    </message>
    <message>
        <source>port without link</source>
        <translation>Port ohne Link</translation>
    </message>
    <message>
        <source>%1 ends on the dead port %2, and has no free port to go to.</source>
        <translation>%1 endet am defekten Port %2, und es gibt keinen freien Ausweichport.</translation>
    </message>
    <message>
        <source>%1 ends on the reserved port %2, and has no free port to go to.</source>
        <translation>%1 endet am reservierten Port %2, und es gibt keinen freien Ausweichport.</translation>
    </message>
    <message>
        <source>Move the cable to another device, or delete the link.</source>
        <translation>Legen Sie das Kabel auf ein anderes Gerät um, oder löschen Sie den Link.</translation>
    </message>
    <message>
        <source>blocked port</source>
        <translation>gesperrter Port</translation>
    </message>
    <message>
        <source>Delete link</source>
        <translation>Link löschen</translation>
    </message>
    <message>
        <source>Speed mismatch: %1. %2 runs at %3, and %4 at %5.</source>
        <translation>Ungleiche Geschwindigkeit: %1. %2 läuft mit %3, %4 mit %5.</translation>
    </message>
    <message>
        <source>speed mismatch</source>
        <translation>ungleiche Geschwindigkeit</translation>
    </message>
    <message>
        <source>%1 and %2 both take %3.</source>
        <translation>%1 und %2 belegen beide %3.</translation>
    </message>
    <message>
        <source>%1 does not fit in the %2 free U of rack %3.</source>
        <translation>%1 passt nicht in die %2 freien HE von Rack %3.</translation>
    </message>
    <message>
        <source>Out of space: %1. %2</source>
        <translation>Kein Platz mehr: %1. %2</translation>
    </message>
    <message>
        <source>Move a device to a free slot, or spread the equipment over more racks.</source>
        <translation>Setzen Sie ein Gerät auf einen freien Einbauplatz, oder verteilen Sie die Geräte auf mehr Racks.</translation>
    </message>
    <message>
        <source>Over the power limit: %1. %2 draws up to %3, and its limit is %4.</source>
        <translation>Leistungslimit überschritten: %1. %2 nimmt bis zu %3 auf; das Limit ist %4.</translation>
    </message>
    <message>
        <source>Put less equipment in the rack, or raise its limit if the feeds allow.</source>
        <translation>Bauen Sie weniger Geräte in das Rack, oder erhöhen Sie sein Limit, wenn die Einspeisungen es erlauben.</translation>
    </message>
    <message>
        <source>rack %1 over its power</source>
        <translation>Rack %1 über Leistungslimit</translation>
    </message>
    <message>
        <source>Racks overlap on the floor: %1.</source>
        <translation>Racks überlappen sich im Grundriss: %1.</translation>
    </message>
    <message>
        <source>Move them apart; until then their cable lengths are wrong.</source>
        <translation>Rücken Sie sie auseinander; bis dahin sind ihre Kabellängen falsch.</translation>
    </message>
    <message>
        <source>Outside the room, or on a wall, column or keep-out area: %1.</source>
        <translation>Außerhalb des Raums oder auf einer Wand, Säule oder Sperrfläche: %1.</translation>
    </message>
    <message>
        <source>Move the racks, or redraw the room.</source>
        <translation>Verschieben Sie die Racks, oder zeichnen Sie den Raum neu.</translation>
    </message>
    <message>
        <source>No tray reaches %1.</source>
        <translation>Keine Trasse erreicht %1.</translation>
    </message>
    <message>
        <source>Draw a tray within %1 of each rack&apos;s centre.</source>
        <translation>Zeichnen Sie eine Trasse höchstens %1 von der Mitte jedes Racks entfernt.</translation>
    </message>
    <message>
        <source>Lay trays</source>
        <translation>Trassen legen</translation>
    </message>
    <message>
        <source>Equipment that is needed now stands in racks of a later phase: %1.</source>
        <translation>Jetzt benötigte Geräte stehen in Racks einer späteren Phase: %1.</translation>
    </message>
    <message>
        <source>Bring the racks forward, or move the equipment.</source>
        <translation>Ziehen Sie die Racks in eine frühere Phase vor, oder versetzen Sie die Geräte.</translation>
    </message>
    <message>
        <source>%1 has rails %2 and %3 crossed.</source>
        <translation>An %1 sind die Rails %2 und %3 vertauscht.</translation>
    </message>
    <message>
        <source>Swap the two cables in its cage %1.</source>
        <translation>Vertauschen Sie die beiden Kabel in seinem Cage %1.</translation>
    </message>
    <message>
        <source>Swap the cables at its ports %1 and %2.</source>
        <translation>Vertauschen Sie die Kabel an seinen Ports %1 und %2.</translation>
    </message>
    <message>
        <source>rails %1 ⇄ %2</source>
        <translation>Rails %1 ⇄ %2</translation>
    </message>
    <message>
        <source>rail %1 on %2</source>
        <translation>Rail %1 an %2</translation>
    </message>
    <message>
        <source>%1 is off its rails: %2.</source>
        <translation>%1 hängt nicht an seinen Rails: %2.</translation>
    </message>
    <message>
        <source>Connect each port to the leaf of its own rail, plane and SU.</source>
        <translation>Verbinden Sie jeden Port mit dem Leaf seiner eigenen Rail, Plane und SU.</translation>
    </message>
    <message>
        <source>rail %1 astray</source>
        <translation>Rail %1 falsch gesteckt</translation>
    </message>
    <message>
        <source>The complete design needs %1 addresses, and an InfiniBand subnet has %2.</source>
        <translation>Der vollständige Entwurf braucht %1 Adressen, ein InfiniBand-Subnetz hat aber %2.</translation>
    </message>
    <message>
        <source>Plan fewer nodes, or split the cluster into several subnets.</source>
        <translation>Planen Sie weniger Knoten, oder teilen Sie den Cluster in mehrere Subnetze auf.</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>Plane %1</translation>
    </message>
    <message>
        <source>One node fewer</source>
        <translation>Einen Knoten weniger</translation>
    </message>
    <message>
        <source>UFM has no port: every node position of the installed SUs is taken.</source>
        <translation>UFM hat keinen Port: Alle Knotenplätze der installierten SUs sind belegt.</translation>
    </message>
    <message>
        <source>Install one node fewer (%1), or run the subnet manager elsewhere and waive this.</source>
        <translation>Installieren Sie einen Knoten weniger (%1), oder betreiben Sie den Subnet Manager anderswo und erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>UFM will have no port at the planned size of %1.</source>
        <translation>Bei der geplanten Größe von %1 wird UFM keinen Port haben.</translation>
    </message>
    <message>
        <source>Plan one node fewer (%1), or run the subnet manager elsewhere and waive this.</source>
        <translation>Planen Sie einen Knoten weniger (%1), oder betreiben Sie den Subnet Manager anderswo und erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>%1 and %2 both have %3: %4.</source>
        <translation>%1 und %2 enthalten beide %3: %4.</translation>
    </message>
    <message>
        <source>Detach them from one. Until then, they count as %1&apos;s.</source>
        <translation>Lösen Sie sie aus einem der Netze. Bis dahin zählen sie zu %1.</translation>
    </message>
    <message>
        <source>in two networks</source>
        <translation>in zwei Netzen</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>Erstes behalten</translation>
    </message>
    <message>
        <source>Several GPU networks have %1: %2.</source>
        <translation>Mehrere GPU-Netze haben %1: %2.</translation>
    </message>
    <message>
        <source>Give each its own, or they are not isolated.</source>
        <translation>Geben Sie jedem einen eigenen Wert, sonst sind sie nicht isoliert.</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>Tenants share NVLink on %1, which no VRF or partition key divides: %2.</source>
        <translation>Mandanten teilen sich auf %1 NVLink, das weder VRF noch Partitionsschlüssel trennen: %2.</translation>
    </message>
    <message>
        <source>Give each whole NVLink domains, or partition NVLink and waive this.</source>
        <translation>Geben Sie jedem ganze NVLink-Domänen, oder partitionieren Sie NVLink und erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>Tenants share the network “%1”, which GPU networks do not divide: %2.</source>
        <translation>Mandanten teilen sich das Netz „%1“, das GPU-Netze nicht trennen: %2.</translation>
    </message>
    <message>
        <source>Keep them apart there by other means, and waive this.</source>
        <translation>Trennen Sie sie dort auf andere Weise, und erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>%1 names GPUs that are not installed, on %2.</source>
        <translation>%1 nennt GPUs, die nicht installiert sind, auf %2.</translation>
    </message>
    <message>
        <source>Install the nodes, or detach them.</source>
        <translation>Installieren Sie die Knoten, oder lösen Sie sie aus dem Netz.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Uneven uplinks: %1. %2 has %3 to one spine and %4 to another.</source>
        <translation>Ungleiche Uplinks: %1. %2 hat %3 zu einem Spine und %4 zu einem anderen.</translation>
    </message>
    <message>
        <source>Give a leaf the same number of links to every spine of its group.</source>
        <translation>Geben Sie einem Leaf gleich viele Links zu jedem Spine seiner Gruppe.</translation>
    </message>
    <message>
        <source>no uplink</source>
        <translation>keinen Uplink</translation>
    </message>
    <message>
        <source>%1 down and %2 up, %3</source>
        <translation>%1 abwärts und %2 aufwärts, %3</translation>
    </message>
    <message>
        <source>Above the target of %1: %2. %3 has %4.</source>
        <translation>Über dem Ziel von %1: %2. %3 hat %4.</translation>
    </message>
    <message>
        <source>Restore the uplinks, take links off the leaf, or raise the oversubscription target.</source>
        <translation>Stellen Sie die Uplinks wieder her, nehmen Sie Links vom Leaf, oder erhöhen Sie das Überbuchungsziel.</translation>
    </message>
    <message>
        <source>oversubscribed</source>
        <translation>überbucht</translation>
    </message>
    <message>
        <source>Without spines, each rail is on %1 that cannot reach one another.</source>
        <translation>Ohne Spines liegt jede Rail auf %1, die einander nicht erreichen.</translation>
    </message>
    <message>
        <source>Use two tiers, or waive this if every job stays under one leaf of each rail.</source>
        <translation>Verwenden Sie zwei Ebenen, oder erteilen Sie eine Ausnahme, wenn jeder Job unter einem Leaf je Rail bleibt.</translation>
    </message>
    <message>
        <source>“%1” is not a range of ASNs. Write one like 64512..65534.</source>
        <translation>„%1“ ist kein ASN-Bereich. Schreiben Sie ihn wie 64512..65534.</translation>
    </message>
    <message>
        <source>ASN %1 is reserved. Choose a range without it.</source>
        <translation>ASN %1 ist reserviert. Wählen Sie einen Bereich ohne sie.</translation>
    </message>
    <message>
        <source>The cloud cannot hold the name “%1”. Use up to 40 small Latin letters, digits and hyphens, and start with a letter.</source>
        <translation>Die Cloud erlaubt den Namen „%1“ nicht. Verwenden Sie bis zu 40 Kleinbuchstaben (a–z), Ziffern und Bindestriche, und beginnen Sie mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>The design has room for %1 GPUs, and the limit is %2. Split it into several designs.</source>
        <translation>Der Entwurf hat Platz für %1 GPUs; das Limit ist %2. Teilen Sie ihn in mehrere Entwürfe auf.</translation>
    </message>
    <message>
        <source>SU %1 has %2 for %3, at %4 to a rack. Give it more racks, or more nodes per rack.</source>
        <translation>SU %1 hat %2 für %3, bei %4 je Rack. Geben Sie ihr mehr Racks oder mehr Knoten je Rack.</translation>
    </message>
    <message>
        <source>The hall passes the limit of %1 or of %2 obstacles or straight stretches of tray. Split it into several designs.</source>
        <translation>Die Halle überschreitet das Limit von %1 oder von %2 Hindernissen oder geraden Trassenabschnitten. Teilen Sie sie in mehrere Entwürfe auf.</translation>
    </message>
    <message>
        <source>The %1 network is always Ethernet. Change its protocol.</source>
        <translation>Das Netz %1 ist immer Ethernet. Ändern Sie sein Protokoll.</translation>
    </message>
    <message>
        <source>Only Ethernet storage can share a network, and only the in-band one or an Ethernet compute fabric that the design has.</source>
        <translation>Nur Ethernet-Storage kann ein Netz mitnutzen, und nur das In-Band-Netz oder eine Ethernet-Compute-Fabric, sofern im Entwurf vorhanden.</translation>
    </message>
    <message>
        <source>%1 has no %2 ports, so it cannot be in the %3 network. Choose another switch.</source>
        <translation>%1 hat keine %2-Ports und kann daher nicht im Netz %3 stehen. Wählen Sie einen anderen Switch.</translation>
    </message>
    <message>
        <source>Revert overrides</source>
        <translation>Übersteuerungen zurücksetzen</translation>
    </message>
    <message>
        <source>Delete links</source>
        <translation>Links löschen</translation>
    </message>
    <message>
        <source>Set the nodes of SU %1</source>
        <translation>Knoten von SU %1 festlegen</translation>
    </message>
    <message>
        <source>The design has no SU %1.</source>
        <translation>Der Entwurf hat keine SU %1.</translation>
    </message>
    <message>
        <source>Waive a finding</source>
        <translation>Ausnahme erteilen</translation>
    </message>
    <message>
        <source>A waiver needs a reason.</source>
        <translation>Eine Ausnahme braucht eine Begründung.</translation>
    </message>
    <message>
        <source>Remove a waiver</source>
        <translation>Ausnahme entfernen</translation>
    </message>
    <message>
        <source>Symbol errors</source>
        <translation>Symbolfehler</translation>
    </message>
    <message>
        <source>Receive errors</source>
        <translation>Empfangsfehler</translation>
    </message>
    <message>
        <source>Link downs</source>
        <translation>Link-Abbrüche</translation>
    </message>
    <message>
        <source>Raw bit error rate</source>
        <translation>Roh-Bitfehlerrate</translation>
    </message>
    <message>
        <source>Effective bit error rate</source>
        <translation>Effektive Bitfehlerrate</translation>
    </message>
    <message>
        <source>Symbol bit error rate</source>
        <translation>Symbol-Bitfehlerrate</translation>
    </message>
    <message>
        <source>Weakest light, dBm</source>
        <translation>Min. Lichtpegel, dBm</translation>
    </message>
    <message>
        <source>Strongest light, dBm</source>
        <translation>Max. Lichtpegel, dBm</translation>
    </message>
    <message>
        <source>“%1” is not an alias. Write the name in the field, =, and the name in the plan, with at most one * on each side: gpu-* = dgx-*</source>
        <translation>„%1“ ist kein Alias. Schreiben Sie den Namen vor Ort, = und den Namen im Plan, mit höchstens einem * je Seite: gpu-* = dgx-*</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write one like 100, -6.5 or 1e-12.</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie sie wie 100, -6.5 oder 1e-12.</translation>
    </message>
    <message>
        <source>There is no limit “%1”. Use one of: %2.</source>
        <translation>Es gibt kein Limit „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>The plan has no rack %1. Correct the name, or write “all”.</source>
        <translation>Der Plan hat kein Rack %1. Korrigieren Sie den Namen, oder schreiben Sie „all“.</translation>
    </message>
    <message>
        <source>A cable id cannot hold a space. Use a hyphen.</source>
        <translation>Eine Kabel-ID darf kein Leerzeichen enthalten. Verwenden Sie einen Bindestrich.</translation>
    </message>
    <message>
        <source>To keep cable ids unique, end the pattern with {device}, {cage} and {port} in this order, with a separator between them: {fabric}-{device}-{cage:2}.{port}</source>
        <translation>Damit Kabel-IDs eindeutig bleiben, muss das Muster mit {device}, {cage} und {port} in dieser Reihenfolge enden, mit Trennzeichen dazwischen: {fabric}-{device}-{cage:2}.{port}</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>at most %1:1 after any one %2</source>
        <translation>höchstens %1:1 nach jedem Einzelausfall (%2)</translation>
    </message>
    <message>
        <source>Save a scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>A scenario needs a name. Type one.</source>
        <translation>Ein Szenario braucht einen Namen. Geben Sie einen ein.</translation>
    </message>
    <message>
        <source>Delete a scenario</source>
        <translation>Szenario löschen</translation>
    </message>
    <message>
        <source>Start maintenance</source>
        <translation>Wartung beginnen</translation>
    </message>
    <message>
        <source>End maintenance</source>
        <translation>Wartung beenden</translation>
    </message>
    <message>
        <source>Set a failure policy</source>
        <translation>Ausfallrichtlinie festlegen</translation>
    </message>
    <message>
        <source>Remove a failure policy</source>
        <translation>Ausfallrichtlinie entfernen</translation>
    </message>
    <message>
        <source>Switch configurations cannot hold the name “%1”. Use up to 63 Latin letters, digits, points, hyphens and underscores, and start with a letter or a digit.</source>
        <translation>Switch-Konfigurationen erlauben den Namen „%1“ nicht. Verwenden Sie bis zu 63 Buchstaben (A–Z, a–z), Ziffern, Punkte, Binde- und Unterstriche, und beginnen Sie mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>A VRF cannot be called “%1”. Use up to 15 Latin letters, digits, hyphens and underscores, and start with a letter.</source>
        <translation>Eine VRF kann nicht „%1“ heißen. Verwenden Sie bis zu 15 Buchstaben (A–Z, a–z), Ziffern, Binde- und Unterstriche, und beginnen Sie mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>A switch keeps the name “%1” for itself. Choose another.</source>
        <translation>Ein Switch reserviert den Namen „%1“ für sich. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>“%1” is not a partition key. Write one from 0x0001 to 0x7ffe.</source>
        <translation>„%1“ ist kein Partitionsschlüssel. Geben Sie einen von 0x0001 bis 0x7ffe an.</translation>
    </message>
    <message>
        <source>“%1” names no GPUs. After the colon, write their numbers like 0,4..7.</source>
        <translation>„%1“ nennt keine GPUs. Schreiben Sie nach dem Doppelpunkt ihre Nummern wie 0,4..7.</translation>
    </message>
    <message>
        <source>Lay trays over the rows</source>
        <translation>Trassen über die Reihen legen</translation>
    </message>
    <message>
        <source>front | rear</source>
        <translation>vorn | hinten</translation>
    </message>
    <message>
        <source>Without a U: %1</source>
        <translation>Ohne HE: %1</translation>
    </message>
    <message>
        <source>%1U %2kW</source>
        <translation>%1HE %2kW</translation>
    </message>
    <message>
        <source>%1 U free · %2 kW</source>
        <translation>%1 HE frei · %2 kW</translation>
    </message>
    <message>
        <source>R</source>
        <comment>reserved</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>%1 of %2 reach</source>
        <translation>%1 von %2 Reichweite</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>#%1</translation>
    </message>
    <message>
        <source>%1  %2 of %3 match</source>
        <translation>%1  %2 von %3 korrekt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>stor.</source>
        <comment>storage</comment>
        <translation>Stor.</translation>
    </message>
    <message>
        <source>mgmt</source>
        <comment>management</comment>
        <translation>Mgmt</translation>
    </message>
    <message>
        <source>UFM</source>
        <translation>UFM</translation>
    </message>
    <message>
        <source>Keep out</source>
        <translation>Sperrfläche</translation>
    </message>
    <message>
        <source>None</source>
        <comment>rack</comment>
        <translation>Keines</translation>
    </message>
    <message>
        <source>%1kW</source>
        <translation>%1kW</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>miswired</source>
        <translation>falsch verkabelt</translation>
    </message>
    <message>
        <source>reach fault</source>
        <translation>Reichweitenfehler</translation>
    </message>
    <message>
        <source>down</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>other error</source>
        <translation>anderer Fehler</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>übersteuert</translation>
    </message>
    <message>
        <source>1.05</source>
        <translation>1.05</translation>
    </message>
    <message>
        <source>2 or more, down over up</source>
        <translation>2 oder mehr, abwärts zu aufwärts</translation>
    </message>
    <message>
        <source>down over up</source>
        <translation>abwärts zu aufwärts</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>later phase</source>
        <translation>spätere Phase</translation>
    </message>
    <message>
        <source>rack front</source>
        <translation>Rack-Front</translation>
    </message>
    <message>
        <source>Reach from the selected rack:</source>
        <translation>Reichweite ab dem gewählten Rack:</translation>
    </message>
    <message>
        <source>empty tray</source>
        <translation>leere Trasse</translation>
    </message>
    <message>
        <source>half full</source>
        <translation>halb voll</translation>
    </message>
    <message>
        <source>no power</source>
        <translation>keine Last</translation>
    </message>
    <message>
        <source>kW at its limit</source>
        <translation>kW am Limit</translation>
    </message>
    <message>
        <source>short routes</source>
        <translation>kurze Kabelwege</translation>
    </message>
    <message>
        <source>the longest route</source>
        <translation>längster Kabelweg</translation>
    </message>
    <message>
        <source>over</source>
        <translation>darüber</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>fest eingebaut</translation>
    </message>
    <message>
        <source>taken by other equipment</source>
        <translation>von anderen Geräten belegt</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>geplant</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>erfasst</translation>
    </message>
    <message>
        <source>all match</source>
        <translation>alle korrekt</translation>
    </message>
    <message>
        <source>GPUs cut off</source>
        <translation>Abgeschnittene GPUs</translation>
    </message>
    <message>
        <source>limiting cut</source>
        <translation>begrenzender Schnitt</translation>
    </message>
    <message>
        <source>as healthy</source>
        <translation>wie intakt</translation>
    </message>
    <message>
        <source>95 %</source>
        <translation>95 %</translation>
    </message>
    <message>
        <source>half or less</source>
        <translation>Hälfte oder weniger</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>kein Pfad</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 × %3G</source>
        <translation>%1 von %2 × %3G</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>%1  ·  %2 up</source>
        <translation>%1  ·  %2 aufwärts</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Spines of SU %1</source>
        <translation>Spines von SU %1</translation>
    </message>
    <message>
        <source>Spines of rail %1, SU %2</source>
        <translation>Spines von Rail %1, SU %2</translation>
    </message>
    <message>
        <source>Central</source>
        <translation>Zentral</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>leaf</comment>
        <translation>L%1</translation>
    </message>
    <message>
        <source>array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>border</source>
        <translation>Border</translation>
    </message>
    <message>
        <source>PDU</source>
        <translation>PDU</translation>
    </message>
    <message>
        <source>NVLink domain %1</source>
        <translation>NVLink-Domäne %1</translation>
    </message>
    <message>
        <source>Empty for the default.</source>
        <translation>Leer für den Standardwert.</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>Subnetze</translation>
    </message>
    <message>
        <source>Each instance gets one attachment to each.</source>
        <translation>Jede Instanz erhält einen Anschluss an jedes davon.</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Geroutet</translation>
    </message>
    <message>
        <source>Their layout</source>
        <translation>Deren Layout</translation>
    </message>
    <message>
        <source>rail: NVIDIA&apos;s Spectrum-X layout. packed: fields as wide as this design needs. auto: rail where that fits.</source>
        <translation>rail: das Spectrum-X-Layout von NVIDIA. packed: Felder so breit, wie dieser Entwurf sie braucht. auto: rail, wo es passt.</translation>
    </message>
    <message>
        <source>Cumulus Linux</source>
        <translation>Cumulus Linux</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Address space</source>
        <translation>Adressraum</translation>
    </message>
    <message>
        <source>Subnet prefix length</source>
        <translation>Subnetz-Präfixlänge</translation>
    </message>
    <message>
        <source>VPC subnet</source>
        <translation>VPC-Subnetz</translation>
    </message>
    <message>
        <source>Each instance must also join a VPC network.</source>
        <translation>Jede Instanz muss auch an einem VPC-Netz hängen.</translation>
    </message>
    <message>
        <source>Plan a cloud cluster network</source>
        <translation>Cloud-Clusternetz planen</translation>
    </message>
    <message>
        <source>Remove the cloud cluster network</source>
        <translation>Cloud-Clusternetz entfernen</translation>
    </message>
    <message>
        <source>That is more than 50 km from the room&apos;s corner.</source>
        <translation>Das ist mehr als 50 km von der Ecke des Raums entfernt.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Leaves only</source>
        <translation>Nur Leaves</translation>
    </message>
    <message>
        <source>As few as fit</source>
        <translation>So wenige wie möglich</translation>
    </message>
    <message>
        <source>Always three</source>
        <translation>Immer drei</translation>
    </message>
    <message>
        <source>Rail-only, two</source>
        <translation>Rail-only, zwei</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>Rails per leaf</source>
        <translation>Rails je Leaf</translation>
    </message>
    <message>
        <source>0 leaves it to the switch&apos;s ports.</source>
        <translation>Bei 0 entscheiden die Ports des Switches.</translation>
    </message>
    <message>
        <source>Leaves per group</source>
        <translation>Leaves je Gruppe</translation>
    </message>
    <message>
        <source>Longest path, m</source>
        <translation>Längster Pfad, m</translation>
    </message>
    <message>
        <source>A longer route gets a warning. Leave it empty for no limit.</source>
        <translation>Ein längerer Kabelweg erhält eine Warnung. Leer bedeutet kein Limit.</translation>
    </message>
    <message>
        <source>There is no medium “%1”. List some of these, with commas between: %2.</source>
        <translation>Es gibt kein Medium „%1“. Nennen Sie einige von diesen, durch Kommas getrennt: %2.</translation>
    </message>
    <message>
        <source>Media, in order</source>
        <translation>Medien, der Reihe nach</translation>
    </message>
    <message>
        <source>Each link takes the first that fits and reaches. The catalogue has: %1.</source>
        <translation>Jeder Link erhält das erste, das passt und weit genug reicht. Der Katalog enthält: %1.</translation>
    </message>
    <message>
        <source>Oversubscription, to 1</source>
        <translation>Überbuchung (x:1)</translation>
    </message>
    <message>
        <source>A leaf&apos;s bandwidth down over its bandwidth up. 1 is non-blocking.</source>
        <translation>Die Bandbreite eines Leafs abwärts, geteilt durch die aufwärts. 1 ist blockierungsfrei.</translation>
    </message>
    <message>
        <source>In three tiers, group by</source>
        <translation>Bei drei Ebenen gruppieren nach</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Least spines in a group</source>
        <translation>Min. Spines je Gruppe</translation>
    </message>
    <message>
        <source>1 leaves the count to the rules.</source>
        <translation>Bei 1 bestimmen die Regeln die Anzahl.</translation>
    </message>
    <message>
        <source>At the spines, to 1</source>
        <translation>An den Spines (x:1)</translation>
    </message>
    <message>
        <source>In three tiers: a spine&apos;s bandwidth down over its bandwidth up.</source>
        <translation>Bei drei Ebenen: die Bandbreite eines Spines abwärts, geteilt durch die aufwärts.</translation>
    </message>
    <message>
        <source>Most nodes on a leaf</source>
        <translation>Max. Knoten je Leaf</translation>
    </message>
    <message>
        <source>Most leaves in two tiers</source>
        <translation>Max. Leaves bei zwei Ebenen</translation>
    </message>
    <message>
        <source>Leaves stand</source>
        <translation>Leaves stehen</translation>
    </message>
    <message>
        <source>In leaf racks</source>
        <translation>In Leaf-Racks</translation>
    </message>
    <message>
        <source>With their nodes</source>
        <translation>Bei ihren Knoten</translation>
    </message>
    <message>
        <source>A NIC&apos;s two ports go to</source>
        <translation>Beide NIC-Ports gehen an</translation>
    </message>
    <message>
        <source>Two planes</source>
        <translation>Zwei Planes</translation>
    </message>
    <message>
        <source>Two leaves of one plane</source>
        <translation>Zwei Leaves einer Plane</translation>
    </message>
    <message>
        <source>Reach margin, %</source>
        <translation>Reichweitenreserve, %</translation>
    </message>
    <message>
        <source>A route this close to its medium&apos;s reach gets a warning.</source>
        <translation>Ein Kabelweg, der der Reichweite seines Mediums so nahe kommt, erhält eine Warnung.</translation>
    </message>
    <message>
        <source>Service loop, m</source>
        <translation>Serviceschlaufe, m</translation>
    </message>
    <message>
        <source>At each end of a cable between racks.</source>
        <translation>An jedem Ende eines Kabels zwischen Racks.</translation>
    </message>
    <message>
        <source>Loop inside a rack, m</source>
        <translation>Schlaufe im Rack, m</translation>
    </message>
    <message>
        <source>At each end of a cable inside one rack.</source>
        <translation>An jedem Ende eines Kabels innerhalb eines Racks.</translation>
    </message>
    <message>
        <source>Port to rack side, m</source>
        <translation>Port bis Rack-Seite, m</translation>
    </message>
    <message>
        <source>At each end of every cable.</source>
        <translation>An jedem Ende jedes Kabels.</translation>
    </message>
    <message>
        <source>Floor to U1, m</source>
        <translation>Boden bis U1, m</translation>
    </message>
    <message>
        <source>Rack to tray at most, m</source>
        <translation>Rack bis Trasse max., m</translation>
    </message>
    <message>
        <source>From a rack&apos;s centre, on the floor plan.</source>
        <translation>Ab der Mitte eines Racks, im Grundriss.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Unwired</source>
        <translation>Unverkabelt</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>Management servers</source>
        <translation>Management-Server</translation>
    </message>
    <message>
        <source>Firewalls</source>
        <translation>Firewalls</translation>
    </message>
    <message>
        <source>PDUs</source>
        <translation>PDUs</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>Fields: {fabric}, {device}, {cage}, {port}.</source>
        <translation>Felder: {fabric}, {device}, {cage}, {port}.</translation>
    </message>
    <message>
        <source>The name in the field = the name in the plan, with commas between rules: %1</source>
        <translation>Der Name vor Ort = der Name im Plan, mit Kommas zwischen den Regeln: %1</translation>
    </message>
    <message>
        <source>Powered racks</source>
        <translation>Eingeschaltete Racks</translation>
    </message>
    <message>
        <source>Names and ranges with commas between, such as A01..A08, or “all”.</source>
        <translation>Namen und Bereiche, durch Kommas getrennt, etwa A01..A08, oder „all“.</translation>
    </message>
    <message>
        <source>Mark rack %1 as powered</source>
        <translation>Rack %1 als eingeschaltet markieren</translation>
    </message>
    <message>
        <source>Mark rack %1 as not powered</source>
        <translation>Rack %1 als ausgeschaltet markieren</translation>
    </message>
    <message>
        <source>Accept %1 as built</source>
        <translation>%1 als Ist-Stand übernehmen</translation>
    </message>
    <message>
        <source>Device aliases</source>
        <translation>Geräte-Aliase</translation>
    </message>
    <message>
        <source>Port aliases</source>
        <translation>Port-Aliase</translation>
    </message>
    <message>
        <source>Link speeds</source>
        <translation>Link-Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Past this limit a link is marginal.</source>
        <translation>Jenseits dieses Limits ist ein Link grenzwertig.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>Draw a tray</source>
        <translation>Trasse zeichnen</translation>
    </message>
    <message>
        <source>Reshape a tray</source>
        <translation>Trasse umformen</translation>
    </message>
    <message>
        <source>A tray needs two different ends. To remove it, press Delete.</source>
        <translation>Eine Trasse braucht zwei verschiedene Enden. Zum Entfernen drücken Sie Entf.</translation>
    </message>
    <message>
        <source>Draw a wall</source>
        <translation>Wand zeichnen</translation>
    </message>
    <message>
        <source>Place a column</source>
        <translation>Säule platzieren</translation>
    </message>
    <message>
        <source>Draw a keep-out area</source>
        <translation>Sperrfläche zeichnen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Align racks</source>
        <translation>Racks ausrichten</translation>
    </message>
    <message>
        <source>Distribute racks</source>
        <translation>Racks verteilen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Place a picture of the hall</source>
        <translation>Hallenbild platzieren</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>Bild verschieben</translation>
    </message>
    <message>
        <source>Place a picture of the hall first.</source>
        <translation>Platzieren Sie zuerst ein Hallenbild.</translation>
    </message>
    <message>
        <source>Calibrate the picture</source>
        <translation>Bild kalibrieren</translation>
    </message>
    <message>
        <source>Place a picture of the hall first, then mark two different points on it.</source>
        <translation>Platzieren Sie zuerst ein Hallenbild, und markieren Sie dann zwei verschiedene Punkte darauf.</translation>
    </message>
    <message>
        <source>A rack&apos;s name cannot hold “..”, which makes a range in the design file.</source>
        <translation>Der Name eines Racks darf „..“ nicht enthalten, denn das bildet in der Entwurfsdatei einen Bereich.</translation>
    </message>
    <message>
        <source>There is already a rack %1. Give each rack its own name.</source>
        <translation>Es gibt bereits ein Rack %1. Geben Sie jedem Rack einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The name “%1” is already taken. Give each its own.</source>
        <translation>Der Name „%1“ ist bereits vergeben. Jeder Name muss eindeutig sein.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Storage and management</source>
        <translation>Storage und Management</translation>
    </message>
    <message>
        <source>Nodes of SU %1</source>
        <translation>Knoten von SU %1</translation>
    </message>
    <message>
        <source>Leaves of SU %1</source>
        <translation>Leaves von SU %1</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Free U</source>
        <translation>Freie HE</translation>
    </message>
    <message>
        <source>Write the free space as a range such as 10-42, or as a count of the lowest units.</source>
        <translation>Schreiben Sie den freien Platz als Bereich wie 10-42 oder als Anzahl der untersten Höheneinheiten.</translation>
    </message>
    <message>
        <source>For a rack that already holds other equipment: a range such as 10-42. Empty means all of it.</source>
        <translation>Für ein Rack, das schon andere Geräte enthält: ein Bereich wie 10-42. Leer bedeutet das ganze Rack.</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>Mitte x</translation>
    </message>
    <message>
        <source>Centre y</source>
        <translation>Mitte y</translation>
    </message>
    <message>
        <source>Front faces</source>
        <translation>Front zeigt nach</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Limit, kW</source>
        <translation>Limit, kW</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Above the floor</source>
        <translation>Über dem Boden</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Keep-out area</source>
        <translation>Sperrfläche</translation>
    </message>
    <message>
        <source>West edge</source>
        <translation>Westkante</translation>
    </message>
    <message>
        <source>East edge</source>
        <translation>Ostkante</translation>
    </message>
    <message>
        <source>North edge</source>
        <translation>Nordkante</translation>
    </message>
    <message>
        <source>South edge</source>
        <translation>Südkante</translation>
    </message>
    <message>
        <source>Node type</source>
        <translation>Knotentyp</translation>
    </message>
    <message>
        <source>Installed nodes</source>
        <translation>Installierte Knoten</translation>
    </message>
    <message>
        <source>Planned nodes</source>
        <translation>Geplante Knoten</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Nodes per rack</source>
        <translation>Knoten je Rack</translation>
    </message>
    <message>
        <source>In three tiers, only SUs of one pod share spines. 0 is none.</source>
        <translation>Bei drei Ebenen teilen sich nur SUs desselben Pods Spines. 0 bedeutet kein Pod.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Floor tile</source>
        <translation>Bodenplatte</translation>
    </message>
    <message>
        <source>Built up to phase</source>
        <translation>Gebaut bis Phase</translation>
    </message>
    <message>
        <source>Picture&apos;s left edge</source>
        <translation>Linker Bildrand</translation>
    </message>
    <message>
        <source>Picture&apos;s top edge</source>
        <translation>Oberer Bildrand</translation>
    </message>
    <message>
        <source>Nodes per SU</source>
        <translation>Knoten je SU</translation>
    </message>
    <message>
        <source>Rack type</source>
        <translation>Rack-Typ</translation>
    </message>
    <message>
        <source>Rack limit, kW</source>
        <translation>Rack-Limit, kW</translation>
    </message>
    <message>
        <source>Stamped leaf rack, kW</source>
        <translation>Gestempeltes Leaf-Rack, kW</translation>
    </message>
    <message>
        <source>Aisle</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Tray height</source>
        <translation>Trassenhöhe</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Lengths in</source>
        <translation>Längen in</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Etikettenformat</translation>
    </message>
    <message>
        <source>Or type a size in millimetres, such as 62x29.</source>
        <translation>Oder geben Sie eine Größe in Millimetern ein, etwa 62x29.</translation>
    </message>
    <message>
        <source>Each end</source>
        <translation>Jedes Ende</translation>
    </message>
    <message>
        <source>tia-606, or your own text with any of {%1}.</source>
        <translation>tia-606 oder eigener Text mit beliebigen Feldern aus {%1}.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Of the cable id</source>
        <translation>Mit der Kabel-ID</translation>
    </message>
    <message>
        <source>Dots to a mm</source>
        <translation>Punkte je mm</translation>
    </message>
    <message>
        <source>8 for 203 dpi, 12 for 300 dpi.</source>
        <translation>8 für 203 dpi, 12 für 300 dpi.</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>%1, %</source>
        <translation>%1, %</translation>
    </message>
    <message>
        <source>nccl-tests folder</source>
        <translation>Ordner von nccl-tests</translation>
    </message>
    <message>
        <source>On the nodes. Empty when the programs are on the PATH.</source>
        <translation>Auf den Knoten. Leer, wenn die Programme im PATH liegen.</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>The model and command line of the last test.</source>
        <translation>Modell und Befehlszeile des letzten Tests.</translation>
    </message>
    <message>
        <source>One row for</source>
        <translation>Eine Zeile für</translation>
    </message>
    <message>
        <source>Each link</source>
        <translation>Jeden Link</translation>
    </message>
    <message>
        <source>Label prefix</source>
        <translation>Label-Präfix</translation>
    </message>
    <message>
        <source>Before the tier&apos;s number. Empty for Topograph&apos;s.</source>
        <translation>Vor der Nummer der Ebene. Leer für das von Topograph.</translation>
    </message>
    <message>
        <source>Choose the schedule&apos;s columns</source>
        <translation>Spalten der Kabelliste wählen</translation>
    </message>
    <message>
        <source>A schedule needs a column. Keep at least one.</source>
        <translation>Eine Kabelliste braucht eine Spalte. Behalten Sie mindestens eine.</translation>
    </message>
    <message>
        <source>Change the firmware and software</source>
        <translation>Firmware und Software ändern</translation>
    </message>
    <message>
        <source>A line has no component. Name it, or clear the line.</source>
        <translation>Eine Zeile hat keine Komponente. Nennen Sie sie, oder leeren Sie die Zeile.</translation>
    </message>
    <message>
        <source>Change the monitoring and replacement plan</source>
        <translation>Monitoring- und Austauschplan ändern</translation>
    </message>
    <message>
        <source>NIC firmware</source>
        <translation>NIC-Firmware</translation>
    </message>
    <message>
        <source>GPU driver</source>
        <translation>GPU-Treiber</translation>
    </message>
    <message>
        <source>Switch firmware</source>
        <translation>Switch-Firmware</translation>
    </message>
    <message>
        <source>Module firmware</source>
        <translation>Modul-Firmware</translation>
    </message>
    <message>
        <source>Leave it empty for no limit.</source>
        <translation>Leer bedeutet kein Limit.</translation>
    </message>
    <message>
        <source>Of each part and length in each network, rounded up.</source>
        <translation>Je Teil und Länge in jedem Netz, aufgerundet.</translation>
    </message>
    <message>
        <source>There is no “%1”. List some of these, with commas between: %2.</source>
        <translation>„%1“ gibt es nicht. Nennen Sie einige von diesen, durch Kommas getrennt: %2.</translation>
    </message>
    <message>
        <source>A link takes the first that suits its fibre. The catalogue has: %1.</source>
        <translation>Ein Link erhält das erste Teil, das zu seiner Faser passt. Der Katalog enthält: %1.</translation>
    </message>
    <message>
        <source>Direct cables</source>
        <translation>Direkte Kabel</translation>
    </message>
    <message>
        <source>Panels between switches</source>
        <translation>Panels zwischen Switches</translation>
    </message>
    <message>
        <source>Panels for all fibre</source>
        <translation>Panels für alle LWL</translation>
    </message>
    <message>
        <source>The catalogue has no trunk and panel for this network&apos;s media. Give it a fibre medium, or add the parts.</source>
        <translation>Der Katalog hat für die Medien dieses Netzes keinen Trunk mit Panel. Geben Sie dem Netz ein LWL-Medium, oder ergänzen Sie die Teile.</translation>
    </message>
    <message>
        <source>Spare switches, %</source>
        <translation>Ersatz-Switches, %</translation>
    </message>
    <message>
        <source>Spare modules, %</source>
        <translation>Ersatzmodule, %</translation>
    </message>
    <message>
        <source>Spare cables and trunks, %</source>
        <translation>Ersatzkabel und -trunks, %</translation>
    </message>
    <message>
        <source>Least spares of each</source>
        <translation>Min. Ersatz je Teil</translation>
    </message>
    <message>
        <source>Of each part and length whose rate is above zero.</source>
        <translation>Je Teil und Länge, deren Quote über null liegt.</translation>
    </message>
    <message>
        <source>Equipment in a rack at most, kg</source>
        <translation>Gerätegewicht je Rack max., kg</translation>
    </message>
    <message>
        <source>Cooling for a rack, kW</source>
        <translation>Kühlung je Rack, kW</translation>
    </message>
    <message>
        <source>Tray load at most, kg/m</source>
        <translation>Trassenlast max., kg/m</translation>
    </message>
    <message>
        <source>Trunks</source>
        <translation>Trunks</translation>
    </message>
    <message>
        <source>Loss budget, dB</source>
        <translation>Dämpfungsbudget, dB</translation>
    </message>
    <message>
        <source>From your modules&apos; data sheet. Empty takes the trunk&apos;s, which is unverified.</source>
        <translation>Aus dem Datenblatt Ihrer Module. Leer übernimmt den unbestätigten Wert des Trunks.</translation>
    </message>
    <message>
        <source>Loss allowance, dB</source>
        <translation>Dämpfungszuschlag, dB</translation>
    </message>
    <message>
        <source>Added to every patched link, for dirt, ageing and repairs.</source>
        <translation>Wird jedem Link über Panels zugeschlagen, für Schmutz, Alterung und Reparaturen.</translation>
    </message>
    <message>
        <source>Change the price list</source>
        <translation>Preisliste ändern</translation>
    </message>
    <message>
        <source>Add the in-band network first: storage takes its switches after that one.</source>
        <translation>Fügen Sie zuerst das In-Band-Netz hinzu: Die Switches für Storage richten sich nach diesem.</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Shares in-band</source>
        <translation>Nutzt In-Band mit</translation>
    </message>
    <message>
        <source>Shares compute</source>
        <translation>Nutzt Compute mit</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>%1 per SU</source>
        <translation>%1 je SU</translation>
    </message>
    <message>
        <source>%1, node rack</source>
        <translation>%1, Knoten-Rack</translation>
    </message>
    <message>
        <source>%1, other rack</source>
        <translation>%1, anderes Rack</translation>
    </message>
    <message>
        <source>Their type</source>
        <translation>Deren Typ</translation>
    </message>
    <message>
        <source>Down to 1 up</source>
        <translation>Abwärts zu 1 aufwärts</translation>
    </message>
    <message>
        <source>At a leaf. Arrays always get 1:1.</source>
        <translation>An einem Leaf. Arrays erhalten immer 1:1.</translation>
    </message>
    <message>
        <source>GB/s to a node</source>
        <translation>GB/s je Knoten</translation>
    </message>
    <message>
        <source>What one node must be able to read, alone.</source>
        <translation>Was ein Knoten allein lesen können muss.</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>Nach Regel</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Links that share a twin-port module with this one follow it.</source>
        <translation>Links am selben Twin-Port-Modul folgen diesem Link.</translation>
    </message>
    <message>
        <source>Length, m</source>
        <translation>Länge, m</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Empty it to go back to the pattern.</source>
        <translation>Leeren Sie das Feld, um zum Muster zurückzukehren.</translation>
    </message>
    <message>
        <source>There is no port “%1”. Its ports are named like %2.</source>
        <translation>Es gibt keinen Port „%1“. Die Ports heißen etwa %2.</translation>
    </message>
    <message>
        <source>Port names with commas between, such as %1</source>
        <translation>Portnamen, durch Kommas getrennt, etwa %1</translation>
    </message>
    <message>
        <source>Rack and U</source>
        <translation>Rack und HE</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Of this rail group, in every SU. For another switch of this protocol, copy one in the catalogue.</source>
        <translation>Für diese Rail-Gruppe, in jeder SU. Für einen anderen Switch dieses Protokolls kopieren Sie einen im Katalog.</translation>
    </message>
    <message>
        <source>Dead ports</source>
        <translation>Defekte Ports</translation>
    </message>
    <message>
        <source>Reserved ports</source>
        <translation>Reservierte Ports</translation>
    </message>
    <message>
        <source>The design is still being recomputed. Try again in a moment.</source>
        <translation>Der Entwurf wird noch neu berechnet. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Set “%1”</source>
        <translation>„%1“ festlegen</translation>
    </message>
    <message>
        <source>“%1” will not do. Type a number from %2 to %3.</source>
        <translation>„%1“ ist ungültig. Geben Sie eine Zahl von %2 bis %3 ein.</translation>
    </message>
    <message>
        <source>The name cannot be empty.</source>
        <translation>Der Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>The leaves of SU %1 now stand with its nodes, in %2.</source>
        <translation>Die Leaves von SU %1 stehen jetzt bei ihren Knoten, in %2.</translation>
    </message>
    <message>
        <source>The leaves of SU %1 now stand in %2.</source>
        <translation>Die Leaves von SU %1 stehen jetzt in %2.</translation>
    </message>
    <message>
        <source>Leaves moved in %1 besides.</source>
        <translation>Außerdem wurden in %1 Leaves versetzt.</translation>
    </message>
    <message>
        <source>The spines moved from %1 to %2.</source>
        <translation>Die Spines wurden von %1 nach %2 versetzt.</translation>
    </message>
    <message>
        <source>The cores moved from %1 to %2.</source>
        <translation>Die Cores wurden von %1 nach %2 versetzt.</translation>
    </message>
    <message>
        <source>There is already “%1”. Choose another name.</source>
        <translation>„%1“ gibt es bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The project %1 still has the GPU network %2. Move or delete that first.</source>
        <translation>Das Projekt %1 hat noch das GPU-Netz %2. Verschieben oder löschen Sie dieses zuerst.</translation>
    </message>
    <message>
        <source>“%1” is not a VNI. Type a whole number from 1 to %2.</source>
        <translation>„%1“ ist keine VNI. Geben Sie eine ganze Zahl von 1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>VRF</source>
        <translation>VRF</translation>
    </message>
    <message>
        <source>VNI</source>
        <translation>VNI</translation>
    </message>
    <message>
        <source>Partition key</source>
        <translation>Partitionsschlüssel</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>With commas between.</source>
        <translation>Durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>less than %1 U free</source>
        <translation>weniger als %1 HE frei</translation>
    </message>
    <message>
        <source>a power limit under %1</source>
        <translation>Leistungslimit unter %1</translation>
    </message>
    <message>
        <source>Skipped %1: %2.</source>
        <translation>%1 übersprungen: %2.</translation>
    </message>
    <message>
        <source>Make an SU</source>
        <translation>SU bilden</translation>
    </message>
    <message>
        <source>Drag around the racks that the SU is to have.</source>
        <translation>Ziehen Sie einen Rahmen um die Racks, die zur SU gehören sollen.</translation>
    </message>
    <message>
        <source>Rack %1 is already in use. Leave it out, or set what it holds to nothing.</source>
        <translation>Rack %1 ist bereits belegt. Lassen Sie es weg, oder setzen Sie „Enthält“ auf „Nichts“.</translation>
    </message>
    <message>
        <source>Stamp an SU</source>
        <translation>SU stempeln</translation>
    </message>
    <message>
        <source>Add an SU</source>
        <translation>SU hinzufügen</translation>
    </message>
    <message>
        <source>Remove SUs</source>
        <translation>SUs entfernen</translation>
    </message>
    <message>
        <source>Group into a pod</source>
        <translation>Zu Pod gruppieren</translation>
    </message>
    <message>
        <source>Select the SUs of the pod first.</source>
        <translation>Wählen Sie zuerst die SUs des Pods aus.</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Select an SU first.</source>
        <translation>Wählen Sie zuerst eine SU aus.</translation>
    </message>
    <message>
        <source>Fill racks with servers</source>
        <translation>Racks mit Servern füllen</translation>
    </message>
    <message>
        <source>Planned for a later phase: %1.</source>
        <translation>Für eine spätere Phase geplant: %1.</translation>
    </message>
    <message>
        <source>The spines stand in %1.</source>
        <translation>Die Spines stehen in %1.</translation>
    </message>
    <message>
        <source>%1 is in use. Drop on a free port.</source>
        <translation>%1 ist belegt. Ziehen Sie auf einen freien Port.</translation>
    </message>
    <message>
        <source>New link to %1</source>
        <translation>Neuer Link zu %1</translation>
    </message>
    <message>
        <source>Add a link</source>
        <translation>Link hinzufügen</translation>
    </message>
    <message>
        <source>The link that was planned for %1 has moved elsewhere. Drag it back, or start from another port.</source>
        <translation>Der für %1 geplante Link wurde umgelegt. Ziehen Sie ihn zurück, oder beginnen Sie an einem anderen Port.</translation>
    </message>
    <message>
        <source>That is outside the free space of rack %1.</source>
        <translation>Das liegt außerhalb des freien Platzes von Rack %1.</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 ist im Weg.</translation>
    </message>
    <message>
        <source>A link needs a switch at one end, and two different devices.</source>
        <translation>Ein Link braucht an einem Ende einen Switch und zwei verschiedene Geräte.</translation>
    </message>
    <message>
        <source>%1 has no free port.</source>
        <translation>%1 hat keinen freien Port.</translation>
    </message>
    <message>
        <source>That port is marked dead or reserved.</source>
        <translation>Dieser Port ist als defekt oder reserviert markiert.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation>Mit %1 tauschen</translation>
    </message>
    <message>
        <source>Move a cable end</source>
        <translation>Kabelende umstecken</translation>
    </message>
    <message>
        <source>Mark a port</source>
        <translation>Port markieren</translation>
    </message>
    <message>
        <source>Draw a rail group</source>
        <translation>Rail-Gruppe zeichnen</translation>
    </message>
    <message>
        <source>Select the leaves of the rail groups first.</source>
        <translation>Wählen Sie zuerst die Leaves der Rail-Gruppen aus.</translation>
    </message>
    <message>
        <source>Split rail groups</source>
        <translation>Rail-Gruppen teilen</translation>
    </message>
    <message>
        <source>Remove devices</source>
        <translation>Geräte entfernen</translation>
    </message>
    <message>
        <source>Add spines</source>
        <translation>Spines hinzufügen</translation>
    </message>
    <message>
        <source>The design has no spine tier. Add an SU, and choose two or three tiers in the settings.</source>
        <translation>Der Entwurf hat keine Spine-Ebene. Fügen Sie eine SU hinzu, und wählen Sie in den Einstellungen zwei oder drei Ebenen.</translation>
    </message>
    <message>
        <source>Each uplink of a leaf already has a spine of its own.</source>
        <translation>Jeder Uplink eines Leafs hat bereits einen eigenen Spine.</translation>
    </message>
    <message>
        <source>Type the name of a rack and a U, as in %1 U11.</source>
        <translation>Geben Sie den Namen eines Racks und eine HE ein, etwa %1 U11.</translation>
    </message>
    <message>
        <source>Add a node to SU %1</source>
        <translation>Knoten zu SU %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add an unwired %1</source>
        <translation>%1 unverkabelt hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Delete %1 things</source>
        <translation>%1 Objekte löschen</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>%1, VNI %2</source>
        <translation>%1, VNI %2</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>Loopback, router id</source>
        <translation>Loopback, Router-ID</translation>
    </message>
    <message>
        <source>ASN</source>
        <translation>ASN</translation>
    </message>
    <message>
        <source>RD %1</source>
        <translation>RD %1</translation>
    </message>
    <message>
        <source>Addresses and tenants</source>
        <translation>Adressen und Mandanten</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>GPU network</source>
        <translation>GPU-Netz</translation>
    </message>
    <message>
        <source>by rail</source>
        <translation>nach Rail</translation>
    </message>
    <message>
        <source>packed</source>
        <translation>gepackt</translation>
    </message>
    <message>
        <source>no room for %1 more</source>
        <translation>kein Platz für %1 weitere</translation>
    </message>
    <message>
        <source>Totals against the quotas</source>
        <translation>Summen und Kontingente</translation>
    </message>
    <message>
        <source>%1 ⚠ over</source>
        <translation>%1 ⚠ überschritten</translation>
    </message>
    <message>
        <source>Addresses in each</source>
        <translation>Adressen je Subnetz</translation>
    </message>
    <message>
        <source>%1: %2 × %3 on %4 in %5</source>
        <translation>%1: %2 × %3 auf %4 in %5</translation>
    </message>
    <message>
        <source>There is no cable “%1”. Give its id as the label shows it.</source>
        <translation>Es gibt kein Kabel „%1“. Geben Sie seine ID so an, wie sie auf dem Etikett steht.</translation>
    </message>
    <message>
        <source>“%1” is not an SU. Give numbers, such as 1, 3..4.</source>
        <translation>„%1“ ist keine SU. Geben Sie Nummern an, etwa 1, 3..4.</translation>
    </message>
    <message>
        <source>“%1” is not a phase. Give one number, from 1.</source>
        <translation>„%1“ ist keine Phase. Geben Sie eine Nummer ab 1 an.</translation>
    </message>
    <message>
        <source>The design has no SU %1. Name one that it has.</source>
        <translation>Der Entwurf hat keine SU %1. Nennen Sie eine vorhandene.</translation>
    </message>
    <message>
        <source>There is no rack “%1”. Did you mean %2?</source>
        <translation>Es gibt kein Rack „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>No cable passes the filter (%1). Widen it.</source>
        <translation>Kein Kabel entspricht dem Filter (%1). Erweitern Sie ihn.</translation>
    </message>
    <message>
        <source>SU %1</source>
        <translation>SU %1</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>UFM %1</source>
        <translation>UFM %1</translation>
    </message>
    <message>
        <source>Unwired device %1</source>
        <translation>Unverkabeltes Gerät %1</translation>
    </message>
    <message>
        <source>Storage array %1</source>
        <translation>Storage-Array %1</translation>
    </message>
    <message>
        <source>Management server %1</source>
        <translation>Management-Server %1</translation>
    </message>
    <message>
        <source>Border device %1</source>
        <translation>Border-Gerät %1</translation>
    </message>
    <message>
        <source>PDU %1</source>
        <translation>PDU %1</translation>
    </message>
    <message>
        <source>Leaf %1</source>
        <translation>Leaf %1</translation>
    </message>
    <message>
        <source>Spine %1</source>
        <translation>Spine %1</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>Core %1</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>Uplinks</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Rail %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>SU</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink-Domäne</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>Serves rail</source>
        <translation>Bedient Rail</translation>
    </message>
    <message>
        <source>Injection</source>
        <translation>Injektion</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>✎ Removed</source>
        <translation>✎ Entfernt</translation>
    </message>
    <message>
        <source>✎ Overridden</source>
        <translation>✎ Übersteuert</translation>
    </message>
    <message>
        <source>Planned for a later phase</source>
        <translation>Für eine spätere Phase geplant</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Most power</source>
        <translation>Max. Leistung</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>%1 of %2 U</source>
        <translation>%1 von %2 HE</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Equipment weight</source>
        <translation>Gerätegewicht</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>U%1</source>
        <translation>U%1</translation>
    </message>
    <message>
        <source>%1 (later)</source>
        <translation>%1 (später)</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>Host ports</source>
        <translation>Host-Ports</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Nutzt mit</translation>
    </message>
    <message>
        <source>Spines and cores</source>
        <translation>Spines und Cores</translation>
    </message>
    <message>
        <source>Node links</source>
        <translation>Knoten-Links</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>Alle Links</translation>
    </message>
    <message>
        <source>Target, one node</source>
        <translation>Ziel, ein Knoten</translation>
    </message>
    <message>
        <source>Links of one node</source>
        <translation>Links eines Knotens</translation>
    </message>
    <message>
        <source>Target, all nodes</source>
        <translation>Ziel, alle Knoten</translation>
    </message>
    <message>
        <source>All at once, shared</source>
        <translation>Alle zugleich, geteilt</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Alle zugleich</translation>
    </message>
    <message>
        <source>Which is, per node</source>
        <translation>Das ergibt je Knoten</translation>
    </message>
    <message>
        <source>%1 ⚠ unverified</source>
        <translation>%1 ⚠ unbestätigt</translation>
    </message>
    <message>
        <source>No uplinks</source>
        <translation>Keine Uplinks</translation>
    </message>
    <message>
        <source>Scalable units</source>
        <translation>Scalable Units</translation>
    </message>
    <message>
        <source>Racks in use</source>
        <translation>Belegte Racks</translation>
    </message>
    <message>
        <source>Compute switches</source>
        <translation>Compute-Switches</translation>
    </message>
    <message>
        <source>Worst leaf, healthy</source>
        <translation>Schlechtester Leaf, intakt</translation>
    </message>
    <message>
        <source>Compute links</source>
        <translation>Compute-Links</translation>
    </message>
    <message>
        <source>Node and UFM to leaf</source>
        <translation>Knoten und UFM zu Leaf</translation>
    </message>
    <message>
        <source>Leaf to spine</source>
        <translation>Leaf zu Spine</translation>
    </message>
    <message>
        <source>Spine to core</source>
        <translation>Spine zu Core</translation>
    </message>
    <message>
        <source>Injection, one way</source>
        <translation>Injektion, eine Richtung</translation>
    </message>
    <message>
        <source>Per node</source>
        <translation>Je Knoten</translation>
    </message>
    <message>
        <source>Per SU</source>
        <translation>Je SU</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>Offene Befunde</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Tray %1</source>
        <translation>Trasse %1</translation>
    </message>
    <message>
        <source>A4 sheet, 3 × 8 of 63.5 × 33.9 mm</source>
        <translation>A4-Bogen, 3 × 8 zu 63.5 × 33.9 mm</translation>
    </message>
    <message>
        <source>A4 sheet, 4 × 12 of 45.7 × 21.2 mm</source>
        <translation>A4-Bogen, 4 × 12 zu 45.7 × 21.2 mm</translation>
    </message>
    <message>
        <source>Letter sheet, 3 × 10 of 2⅝ × 1 in</source>
        <translation>Letter-Bogen, 3 × 10 zu 2⅝ × 1 Zoll</translation>
    </message>
    <message>
        <source>Letter sheet, 4 × 20 of 1¾ × ½ in</source>
        <translation>Letter-Bogen, 4 × 20 zu 1¾ × ½ Zoll</translation>
    </message>
    <message>
        <source>12 mm tape, 60 mm long</source>
        <translation>12-mm-Band, 60 mm lang</translation>
    </message>
    <message>
        <source>18 mm tape, 60 mm long</source>
        <translation>18-mm-Band, 60 mm lang</translation>
    </message>
    <message>
        <source>24 mm tape, 70 mm long</source>
        <translation>24-mm-Band, 70 mm lang</translation>
    </message>
    <message>
        <source>Roll, 2 × 1 in</source>
        <translation>Rolle, 2 × 1 Zoll</translation>
    </message>
    <message>
        <source>There is no label stock “%1”. Use one of %2, or a size in millimetres such as 62x29: 20 to 200 wide, and from 8 high to as high as wide.</source>
        <translation>Es gibt kein Etikettenformat „%1“. Verwenden Sie eines von %2 oder eine Größe in Millimetern wie 62x29: 20 bis 200 breit, mindestens 8 hoch und höchstens so hoch wie breit.</translation>
    </message>
    <message>
        <source>The label pattern “%1” has no field, so every label would read the same. Use tia-606, or fields such as {rack} {device} {port}.</source>
        <translation>Das Etikettenmuster „%1“ hat kein Feld, daher wären alle Etiketten gleich. Verwenden Sie tia-606 oder Felder wie {rack} {device} {port}.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>None fits</source>
        <translation>Keines passt</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Two cords and a trunk</source>
        <translation>Zwei Patchkabel und ein Trunk</translation>
    </message>
    <message>
        <source>✎ Moved off a blocked port</source>
        <translation>✎ Von gesperrtem Port umgelegt</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Kabelweg</translation>
    </message>
    <message>
        <source>No trays join the racks</source>
        <translation>Keine Trassen verbinden die Racks</translation>
    </message>
    <message>
        <source>Inside the rack</source>
        <translation>Im Rack</translation>
    </message>
    <message>
        <source>Up to the tray</source>
        <translation>Hinauf zur Trasse</translation>
    </message>
    <message>
        <source>Along the trays</source>
        <translation>Entlang der Trassen</translation>
    </message>
    <message>
        <source>Down to the port</source>
        <translation>Hinab zum Port</translation>
    </message>
    <message>
        <source>Ports to rack side</source>
        <translation>Ports bis Rack-Seite</translation>
    </message>
    <message>
        <source>Service loops</source>
        <translation>Serviceschlaufen</translation>
    </message>
    <message>
        <source>Cords and trunk</source>
        <translation>Patchkabel und Trunk</translation>
    </message>
    <message>
        <source>Length to order</source>
        <translation>Bestelllänge</translation>
    </message>
    <message>
        <source>Reach on %1</source>
        <translation>Reichweite auf %1</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>As the plan gives it</source>
        <translation>Wie im Plan angegeben</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>PCI</source>
        <translation>PCI</translation>
    </message>
    <message>
        <source>NUMA</source>
        <translation>NUMA</translation>
    </message>
    <message>
        <source>Cable %1</source>
        <translation>Kabel %1</translation>
    </message>
    <message>
        <source>The design has no scenarios. Save one first.</source>
        <translation>Der Entwurf hat keine Szenarien. Speichern Sie zuerst eines.</translation>
    </message>
    <message>
        <source>There is no scenario “%1”. The nearest are: %2.</source>
        <translation>Es gibt kein Szenario „%1“. Am ähnlichsten sind: %2.</translation>
    </message>
    <message>
        <source>No path is left.</source>
        <translation>Es bleibt kein Pfad.</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 zu %3</translation>
    </message>
    <message>
        <source>Limited by %1.</source>
        <translation>Begrenzt durch %1.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>Max flow</source>
        <translation>Max. Fluss</translation>
    </message>
    <message>
        <source>ECMP model</source>
        <translation>ECMP-Modell</translation>
    </message>
    <message>
        <source>Weighted model</source>
        <translation>Gewichtetes Modell</translation>
    </message>
    <message>
        <source>Down over up, the worst</source>
        <translation>Abwärts zu aufwärts, schlechtester Wert</translation>
    </message>
    <message>
        <source>As if all traffic from below left through the boundary.</source>
        <translation>Als ob aller Verkehr von unten durch den Übergang hinausginge.</translation>
    </message>
    <message>
        <source>No uplink left</source>
        <translation>Kein Uplink mehr</translation>
    </message>
    <message>
        <source>The worst of all is %1: %2 down, %3 up.</source>
        <translation>Am schlechtesten ist %1: %2 abwärts, %3 aufwärts.</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Eingeschränkt</translation>
    </message>
    <message>
        <source>Leaf pairs, no path</source>
        <translation>Leaf-Paare ohne Pfad</translation>
    </message>
    <message>
        <source>Left out, since they stay within a tier: %1.</source>
        <translation>Ausgelassen, da innerhalb einer Ebene: %1.</translation>
    </message>
    <message>
        <source>Not observed, and taken as planned: %1.</source>
        <translation>Nicht erfasst und wie geplant angenommen: %1.</translation>
    </message>
    <message>
        <source>%1, rail %2</source>
        <translation>%1, Rail %2</translation>
    </message>
    <message>
        <source>SU</source>
        <translation>SU</translation>
    </message>
    <message>
        <source>Spine group</source>
        <translation>Spine-Gruppe</translation>
    </message>
    <message>
        <source>One way, leaves to leaves, with no other traffic.</source>
        <translation>Eine Richtung, von Leaves zu Leaves, ohne anderen Verkehr.</translation>
    </message>
    <message>
        <source>Rail %1 alone</source>
        <translation>Rail %1 allein</translation>
    </message>
    <message>
        <source>Across the halves</source>
        <translation>Zwischen den Hälften</translation>
    </message>
    <message>
        <source>One way, from any of the first %1 to any of the other %2.</source>
        <translation>Eine Richtung, von beliebigen der ersten Hälfte (%1) zu beliebigen der anderen (%2).</translation>
    </message>
    <message>
        <source>Max flow is exact over up-then-down paths, and the most that adaptive routing could recover. The other two are models: leaves pair off by rail, and many small flows split over the shortest paths, equally by link (ECMP) or by the capacity left (weighted). The worse direction is shown.</source>
        <translation>Der maximale Fluss ist exakt für Pfade, die erst aufwärts, dann abwärts führen, und das Höchste, was adaptives Routing herausholen könnte. Die beiden anderen Werte sind Modelle: Leaves bilden Paare je Rail, und viele kleine Flüsse verteilen sich auf die kürzesten Pfade, gleichmäßig je Link (ECMP) oder nach verbleibender Kapazität (gewichtet). Gezeigt wird die schlechtere Richtung.</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Wie vorgefunden</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 ausgefallen</translation>
    </message>
    <message>
        <source>%1 in maintenance</source>
        <translation>%1 in Wartung</translation>
    </message>
    <message>
        <source>As planned, with nothing down</source>
        <translation>Wie geplant, ohne Ausfall</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>worst working leaf %1</source>
        <translation>schlechtester aktiver Leaf %1</translation>
    </message>
    <message>
        <source>%1 without an uplink</source>
        <translation>%1 ohne Uplink</translation>
    </message>
    <message>
        <source>%1 cut off, %2 reduced</source>
        <translation>%1 abgeschnitten, %2 eingeschränkt</translation>
    </message>
    <message>
        <source>%1, max flow over up-then-down paths: %2 (healthy: %3). %4</source>
        <translation>%1, maximaler Fluss über Aufwärts-Abwärts-Pfade: %2 (intakt: %3). %4</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Ports cut off</source>
        <translation>Abgeschnittene Ports</translation>
    </message>
    <message>
        <source>Worst boundary</source>
        <translation>Schlechtester Übergang</translation>
    </message>
    <message>
        <source>Worst leaf</source>
        <translation>Schlechtester Leaf</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Zum Beispiel</translation>
    </message>
    <message>
        <source>%1 with no uplink</source>
        <translation>%1 ohne Uplink</translation>
    </message>
    <message>
        <source>%1 planned</source>
        <translation>%1 geplant</translation>
    </message>
    <message>
        <source>, pod %1</source>
        <translation>, Pod %1</translation>
    </message>
    <message>
        <source>Leaves (%1)</source>
        <translation>Leaves (%1)</translation>
    </message>
    <message>
        <source>Nodes (%1)</source>
        <translation>Knoten (%1)</translation>
    </message>
    <message>
        <source>Racks (%1)</source>
        <translation>Racks (%1)</translation>
    </message>
    <message>
        <source>Spines (%1)</source>
        <translation>Spines (%1)</translation>
    </message>
    <message>
        <source>Cores (%1)</source>
        <translation>Cores (%1)</translation>
    </message>
    <message>
        <source>UFM (%1)</source>
        <translation>UFM (%1)</translation>
    </message>
    <message>
        <source>Unwired (%1)</source>
        <translation>Unverkabelt (%1)</translation>
    </message>
    <message>
        <source>Central leaves (%1)</source>
        <translation>Zentrale Leaves (%1)</translation>
    </message>
    <message>
        <source>Storage arrays (%1)</source>
        <translation>Storage-Arrays (%1)</translation>
    </message>
    <message>
        <source>Management servers (%1)</source>
        <translation>Management-Server (%1)</translation>
    </message>
    <message>
        <source>Border (%1)</source>
        <translation>Border (%1)</translation>
    </message>
    <message>
        <source>PDUs (%1)</source>
        <translation>PDUs (%1)</translation>
    </message>
    <message>
        <source>Other racks (%1)</source>
        <translation>Andere Racks (%1)</translation>
    </message>
    <message>
        <source>Trays (%1)</source>
        <translation>Trassen (%1)</translation>
    </message>
    <message>
        <source>Obstacles (%1)</source>
        <translation>Hindernisse (%1)</translation>
    </message>
    <message>
        <source>%1 BTU/h</source>
        <translation>%1 BTU/h</translation>
    </message>
    <message>
        <source>Heat, at most</source>
        <translation>Abwärme, max.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Abwärme</translation>
    </message>
    <message>
        <source>%1 CFM</source>
        <translation>%1 CFM</translation>
    </message>
    <message>
        <source>Modules&apos; share</source>
        <translation>Anteil der Module</translation>
    </message>
    <message>
        <source>Devices without a weight</source>
        <translation>Geräte ohne Gewichtsangabe</translation>
    </message>
    <message>
        <source>Fill, at most</source>
        <translation>Füllgrad, max.</translation>
    </message>
    <message>
        <source>Cables weigh</source>
        <translation>Kabelgewicht</translation>
    </message>
    <message>
        <source>%1 a metre</source>
        <translation>%1 je Meter</translation>
    </message>
    <message>
        <source>Over panels</source>
        <translation>Über Panels</translation>
    </message>
    <message>
        <source>Cord A</source>
        <translation>Patchkabel A</translation>
    </message>
    <message>
        <source>Panel A</source>
        <translation>Panel A</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>Trunk</translation>
    </message>
    <message>
        <source>Panel B</source>
        <translation>Panel B</translation>
    </message>
    <message>
        <source>Cord B</source>
        <translation>Patchkabel B</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>Polarität</translation>
    </message>
    <message>
        <source>Loss, at most</source>
        <translation>Dämpfung, max.</translation>
    </message>
    <message>
        <source>Loss budget</source>
        <translation>Dämpfungsbudget</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plane</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>A device</source>
        <translation>Gerät A</translation>
    </message>
    <message>
        <source>B device</source>
        <translation>Gerät B</translation>
    </message>
    <message>
        <source>A role</source>
        <translation>Rolle A</translation>
    </message>
    <message>
        <source>B role</source>
        <translation>Rolle B</translation>
    </message>
    <message>
        <source>A SU</source>
        <translation>SU A</translation>
    </message>
    <message>
        <source>B SU</source>
        <translation>SU B</translation>
    </message>
    <message>
        <source>A rack</source>
        <translation>Rack A</translation>
    </message>
    <message>
        <source>A U</source>
        <translation>HE A</translation>
    </message>
    <message>
        <source>B rack</source>
        <translation>Rack B</translation>
    </message>
    <message>
        <source>B U</source>
        <translation>HE B</translation>
    </message>
    <message>
        <source>A cage</source>
        <translation>Cage A</translation>
    </message>
    <message>
        <source>B cage</source>
        <translation>Cage B</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>Port A</translation>
    </message>
    <message>
        <source>B port</source>
        <translation>Port B</translation>
    </message>
    <message>
        <source>A tool port</source>
        <translation>Tool-Port A</translation>
    </message>
    <message>
        <source>B tool port</source>
        <translation>Tool-Port B</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Route, m</source>
        <translation>Weg, m</translation>
    </message>
    <message>
        <source>Reach, m</source>
        <translation>Reichweite, m</translation>
    </message>
    <message>
        <source>A module</source>
        <translation>Modul A</translation>
    </message>
    <message>
        <source>B module</source>
        <translation>Modul B</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Stecker</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Unbestätigt</translation>
    </message>
    <message>
        <source>A cord, m</source>
        <translation>Patchkabel A, m</translation>
    </message>
    <message>
        <source>A panel</source>
        <translation>Panel A</translation>
    </message>
    <message>
        <source>Trunk, m</source>
        <translation>Trunk, m</translation>
    </message>
    <message>
        <source>B panel</source>
        <translation>Panel B</translation>
    </message>
    <message>
        <source>B cord, m</source>
        <translation>Patchkabel B, m</translation>
    </message>
    <message>
        <source>Loss, dB</source>
        <translation>Dämpfung, dB</translation>
    </message>
    <message>
        <source>No column “%1”. Did you mean %2?</source>
        <translation>Keine Spalte „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The schedule has no column “%1”. Did you mean %2?</source>
        <translation>Die Kabelliste hat keine Spalte „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The column “%1” is listed twice. Remove one.</source>
        <translation>Die Spalte „%1“ ist doppelt aufgeführt. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>cable %1</source>
        <translation>Kabel %1</translation>
    </message>
    <message>
        <source>healthy %1</source>
        <translation>intakt %1</translation>
    </message>
    <message>
        <source>%1 on other networks</source>
        <translation>%1 in anderen Netzen</translation>
    </message>
    <message>
        <source>isolation breached</source>
        <translation>Isolation verletzt</translation>
    </message>
    <message>
        <source>shares an id</source>
        <translation>ID nicht eindeutig</translation>
    </message>
    <message>
        <source>%1 cut off</source>
        <translation>%1 abgeschnitten</translation>
    </message>
    <message>
        <source>less bandwidth</source>
        <translation>weniger Bandbreite</translation>
    </message>
    <message>
        <source>uplinks lost on %1</source>
        <translation>Uplink-Verlust an %1</translation>
    </message>
    <message>
        <source>faults on %1</source>
        <translation>Mängel an %1</translation>
    </message>
    <message>
        <source>%1 not observed</source>
        <translation>%1 nicht erfasst</translation>
    </message>
    <message>
        <source>no GPUs yet</source>
        <translation>noch keine GPUs</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>intakt</translation>
    </message>
    <message>
        <source>The design has no GPU network. Create one under Tenants, or with the command “tenant”.</source>
        <translation>Der Entwurf hat kein GPU-Netz. Legen Sie eines unter Mandanten oder mit dem Befehl „tenant“ an.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>SUs</source>
        <translation>SUs</translation>
    </message>
    <message>
        <source>Tenants: %1 · GPU networks: %2 · Free GPUs: %3</source>
        <translation>Mandanten: %1 · GPU-Netze: %2 · Freie GPUs: %3</translation>
    </message>
    <message>
        <source>The cloud cluster network&apos;s subnets have no room for its instances. Mend the finding cloud.subnet-size first.</source>
        <translation>Die Subnetze des Cloud-Clusternetzes haben keinen Platz für seine Instanzen. Beheben Sie zuerst den Befund cloud.subnet-size.</translation>
    </message>
    <message>
        <source>Left out: security groups, gateways, storage, quota requests and the set-up of the guests.</source>
        <translation>Nicht enthalten: Sicherheitsgruppen, Gateways, Storage, Kontingentanträge und die Einrichtung der Gastsysteme.</translation>
    </message>
    <message>
        <source>The design has no routed Ethernet network, so nothing has an address.</source>
        <translation>Der Entwurf hat kein geroutetes Ethernet-Netz, daher hat nichts eine Adresse.</translation>
    </message>
    <message>
        <source>The %1 fabric is not routed Ethernet, so it has no addresses. Choose the network %2.</source>
        <translation>Die Fabric %1 ist kein geroutetes Ethernet und hat daher keine Adressen. Wählen Sie das Netz %2.</translation>
    </message>
    <message>
        <source>No configuration is written while %1 is open. %2 %3</source>
        <translation>Solange %1 offen ist, wird keine Konfiguration geschrieben. %2 %3</translation>
    </message>
    <message>
        <source>A configuration cannot hold the interface name “%1” of %2. In the catalogue, use up to 15 Latin letters, digits and . _ / : -, and start with a letter.</source>
        <translation>Eine Konfiguration erlaubt den Schnittstellennamen „%1“ von %2 nicht. Verwenden Sie im Katalog bis zu 15 Buchstaben (A–Z, a–z), Ziffern und . _ / : -, und beginnen Sie mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>Two devices are called %1. Rename one.</source>
        <translation>Zwei Geräte heißen %1. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>No installed device of this Ethernet network has an interface to configure. Give the ports a “netdev” in the catalogue.</source>
        <translation>Kein installiertes Gerät dieses Ethernet-Netzes hat eine konfigurierbare Schnittstelle. Geben Sie den Ports im Katalog ein „netdev“.</translation>
    </message>
    <message>
        <source>For FRR 8.4, as /etc/frr/frr.conf, with bgpd switched on.</source>
        <translation>Für FRR 8.4, als /etc/frr/frr.conf, mit eingeschaltetem bgpd.</translation>
    </message>
    <message>
        <source>This is routing alone: no breakouts, MTU, lossless RoCE or adaptive routing.</source>
        <translation>Dies ist nur das Routing: ohne Breakouts, MTU, verlustfreies RoCE und adaptives Routing.</translation>
    </message>
    <message>
        <source>FRR makes no devices. Make each VRF with its bridge and VXLAN device, and put its ports into it, before they come up.</source>
        <translation>FRR legt keine Devices an. Legen Sie jede VRF mit ihrer Bridge und ihrem VXLAN-Device an, und ordnen Sie ihr die Ports zu, bevor diese aktiv werden.</translation>
    </message>
    <message>
        <source>For netplan 0.106 with systemd-networkd, as /etc/netplan/60-%1.yaml.</source>
        <translation>Für netplan 0.106 mit systemd-networkd, als /etc/netplan/60-%1.yaml.</translation>
    </message>
    <message>
        <source>Left out: RoCE and congestion-control tuning, SuperNIC enforcement, and the host&apos;s other networks.</source>
        <translation>Nicht enthalten: Tuning von RoCE und Congestion Control, Durchsetzung auf der SuperNIC und die anderen Netze des Hosts.</translation>
    </message>
    <message>
        <source>%1 has no address or no interface name, and is left out.</source>
        <translation>%1 hat keine Adresse oder keinen Schnittstellennamen und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 is in no GPU network, and is left out.</source>
        <translation>%1 gehört zu keinem GPU-Netz und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Nobody verified these interface names. Compare them with: ip link</source>
        <translation>Diese Schnittstellennamen sind unbestätigt. Vergleichen Sie sie mit: ip link</translation>
    </message>
    <message>
        <source>These ports are in several GPU networks. Give each network&apos;s to its own virtual machine or namespace: in one routing table, one could send through another&apos;s.</source>
        <translation>Diese Ports gehören zu mehreren GPU-Netzen. Geben Sie die Ports jedes Netzes einer eigenen virtuellen Maschine oder einem eigenen Namespace: In einer gemeinsamen Routingtabelle könnte ein Netz über die Ports eines anderen senden.</translation>
    </message>
    <message>
        <source>Breakouts</source>
        <translation>Breakouts</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Lossless RoCE</source>
        <translation>Verlustfreies RoCE</translation>
    </message>
    <message>
        <source>Adaptive routing, which needs Spectrum-4 and SuperNICs</source>
        <translation>Adaptives Routing, das Spectrum-4 und SuperNICs erfordert</translation>
    </message>
    <message>
        <source>BGP</source>
        <translation>BGP</translation>
    </message>
    <message>
        <source>Weighted ECMP</source>
        <translation>Gewichtetes ECMP</translation>
    </message>
    <message>
        <source>EVPN</source>
        <translation>EVPN</translation>
    </message>
    <message>
        <source>NVUE is for Ethernet switches that run Cumulus Linux, and %1 has a port “%2”. Export FRR files or the address table for it.</source>
        <translation>NVUE ist für Ethernet-Switches mit Cumulus Linux, aber %1 hat einen Port „%2“. Exportieren Sie dafür FRR-Dateien oder die Adresstabelle.</translation>
    </message>
    <message>
        <source>For Cumulus Linux %1. Run it on the switch, read the difference, then run: nv config apply</source>
        <translation>Für Cumulus Linux %1. Auf dem Switch ausführen, die Unterschiede lesen, dann ausführen: nv config apply</translation>
    </message>
    <message>
        <source>This format is for InfiniBand, and the %1 fabric is Ethernet.</source>
        <translation>Dieses Format ist für InfiniBand, aber die Fabric %1 ist Ethernet.</translation>
    </message>
    <message>
        <source>A design holds no GUIDs. Add a capture of ibnetdiscover under Wiring check, or name one with --capture.</source>
        <translation>Ein Entwurf enthält keine GUIDs. Fügen Sie unter Verkabelungsprüfung eine Erfassung von ibnetdiscover hinzu, oder nennen Sie eine mit --capture.</translation>
    </message>
    <message>
        <source>The capture shows no GUID of a device of this design. Add one of ibnetdiscover, or set aliases for its names.</source>
        <translation>Die Erfassung zeigt keine GUID eines Geräts dieses Entwurfs. Fügen Sie eine von ibnetdiscover hinzu, oder legen Sie Aliase für ihre Namen fest.</translation>
    </message>
    <message>
        <source>No GUID was captured for %1.</source>
        <translation>Für %1 wurde keine GUID erfasst.</translation>
    </message>
    <message>
        <source>GPU networks are on the compute fabric. Export that one.</source>
        <translation>GPU-Netze liegen auf der Compute-Fabric. Exportieren Sie diese.</translation>
    </message>
    <message>
        <source>For OpenSM 3.3, as /etc/opensm/partitions.conf. Export it again when an adapter is replaced.</source>
        <translation>Für OpenSM 3.3, als /etc/opensm/partitions.conf. Exportieren Sie die Datei erneut, wenn ein Adapter ausgetauscht wird.</translation>
    </message>
    <message>
        <source>Left out: the management keys that stop a host from changing its own partitions, rates and MTU for IPoIB, and congestion-control tuning.</source>
        <translation>Nicht enthalten: die Management-Keys, die einen Host am Ändern seiner eigenen Partitionen hindern, Raten und MTU für IPoIB sowie das Tuning der Congestion Control.</translation>
    </message>
    <message>
        <source>Ports that are in no GPU network reach only the subnet manager and the switches.</source>
        <translation>Ports, die zu keinem GPU-Netz gehören, erreichen nur den Subnet Manager und die Switches.</translation>
    </message>
    <message>
        <source>For --node-name-map of OpenSM 3.3 and infiniband-diags 44.</source>
        <translation>Für --node-name-map von OpenSM 3.3 und infiniband-diags 44.</translation>
    </message>
    <message>
        <source>Left out: devices that the capture does not show, or that the plan lacks.</source>
        <translation>Nicht enthalten: Geräte, die die Erfassung nicht zeigt oder die im Plan fehlen.</translation>
    </message>
    <message>
        <source>A node-name map cannot hold the name “%1”. Rename it without quotes, # and backslashes.</source>
        <translation>Eine Node-Name-Map erlaubt den Namen „%1“ nicht. Wählen Sie einen ohne Anführungszeichen, # und Backslashes.</translation>
    </message>
    <message>
        <source>Left out: congestion-control tuning, SuperNIC enforcement, management access, access lists, BGP passwords, and routes out of the fabric.</source>
        <translation>Nicht enthalten: Tuning der Congestion Control, Durchsetzung auf der SuperNIC, Management-Zugang, Zugriffslisten, BGP-Passwörter und Routen aus der Fabric hinaus.</translation>
    </message>
    <message>
        <source>The design has no GPU network, so all GPUs reach one another.</source>
        <translation>Der Entwurf hat kein GPU-Netz, daher erreichen alle GPUs einander.</translation>
    </message>
    <message>
        <source>Unused ports, and those of GPUs in no GPU network, are shut. What is no GPU stays in the default VRF, where tenants cannot reach it.</source>
        <translation>Ungenutzte Ports und die von GPUs ohne GPU-Netz sind abgeschaltet. Was keine GPU ist, bleibt in der Default-VRF, wo Mandanten es nicht erreichen.</translation>
    </message>
    <message>
        <source>%1 has no address: its pool is exhausted.</source>
        <translation>%1 hat keine Adresse: Der Pool ist erschöpft.</translation>
    </message>
    <message>
        <source>%1 has no loopback or no ASN. Choose a larger pool under Tenants &gt; Addresses.</source>
        <translation>%1 hat kein Loopback oder keine ASN. Wählen Sie unter Mandanten &gt; Adressen einen größeren Pool.</translation>
    </message>
    <message>
        <source>Hand-over package (folder)</source>
        <translation>Übergabepaket (Ordner)</translation>
    </message>
    <message>
        <source>Cable schedule (CSV)</source>
        <translation>Kabelliste (CSV)</translation>
    </message>
    <message>
        <source>Cable schedule (XLSX)</source>
        <translation>Kabelliste (XLSX)</translation>
    </message>
    <message>
        <source>Labels (PDF)</source>
        <translation>Etiketten (PDF)</translation>
    </message>
    <message>
        <source>Labels (CSV)</source>
        <translation>Etiketten (CSV)</translation>
    </message>
    <message>
        <source>Labels (ZPL)</source>
        <translation>Etiketten (ZPL)</translation>
    </message>
    <message>
        <source>Pull sheets and pick list (PDF)</source>
        <translation>Zuglisten und Pickliste (PDF)</translation>
    </message>
    <message>
        <source>Pick list (CSV)</source>
        <translation>Pickliste (CSV)</translation>
    </message>
    <message>
        <source>Cable finder for a phone (HTML)</source>
        <translation>Kabelsuche fürs Handy (HTML)</translation>
    </message>
    <message>
        <source>Design report (PDF)</source>
        <translation>Entwurfsbericht (PDF)</translation>
    </message>
    <message>
        <source>Acceptance plan (folder)</source>
        <translation>Abnahmeplan (Ordner)</translation>
    </message>
    <message>
        <source>Bill of materials (CSV)</source>
        <translation>Stückliste (CSV)</translation>
    </message>
    <message>
        <source>Bill of materials by phase (CSV)</source>
        <translation>Stückliste nach Phase (CSV)</translation>
    </message>
    <message>
        <source>Bill of materials by rack (CSV)</source>
        <translation>Stückliste nach Rack (CSV)</translation>
    </message>
    <message>
        <source>Topology diagram (SVG)</source>
        <translation>Topologiediagramm (SVG)</translation>
    </message>
    <message>
        <source>Topology diagram (PDF)</source>
        <translation>Topologiediagramm (PDF)</translation>
    </message>
    <message>
        <source>Topology diagram (PNG)</source>
        <translation>Topologiediagramm (PNG)</translation>
    </message>
    <message>
        <source>Floor plan (SVG)</source>
        <translation>Grundriss (SVG)</translation>
    </message>
    <message>
        <source>Floor plan (PDF)</source>
        <translation>Grundriss (PDF)</translation>
    </message>
    <message>
        <source>Floor plan (PNG)</source>
        <translation>Grundriss (PNG)</translation>
    </message>
    <message>
        <source>Rack elevations (SVG)</source>
        <translation>Rack-Ansichten (SVG)</translation>
    </message>
    <message>
        <source>Rack elevations (PDF)</source>
        <translation>Rack-Ansichten (PDF)</translation>
    </message>
    <message>
        <source>Rack elevations (PNG)</source>
        <translation>Rack-Ansichten (PNG)</translation>
    </message>
    <message>
        <source>NVIDIA CVT, unified (XLSX)</source>
        <translation>NVIDIA CVT, Unified (XLSX)</translation>
    </message>
    <message>
        <source>NVIDIA CVT, legacy P2P (XLSX)</source>
        <translation>NVIDIA CVT, Legacy-P2P (XLSX)</translation>
    </message>
    <message>
        <source>InfiniBand topology (.topo)</source>
        <translation>InfiniBand-Topologie (.topo)</translation>
    </message>
    <message>
        <source>.topo with ibdm netlists (folder)</source>
        <translation>.topo mit ibdm-Netzlisten (Ordner)</translation>
    </message>
    <message>
        <source>Cumulus PTM and Air (DOT)</source>
        <translation>Cumulus PTM und Air (DOT)</translation>
    </message>
    <message>
        <source>NetBox bulk import (folder)</source>
        <translation>NetBox-Massenimport (Ordner)</translation>
    </message>
    <message>
        <source>Slurm tree (topology.conf)</source>
        <translation>Slurm-Baum (topology.conf)</translation>
    </message>
    <message>
        <source>Slurm blocks (topology.conf)</source>
        <translation>Slurm-Blöcke (topology.conf)</translation>
    </message>
    <message>
        <source>Slurm (topology.yaml)</source>
        <translation>Slurm (topology.yaml)</translation>
    </message>
    <message>
        <source>Kubernetes labels (script)</source>
        <translation>Kubernetes-Labels (Skript)</translation>
    </message>
    <message>
        <source>The whole fabric (JSON)</source>
        <translation>Die ganze Fabric (JSON)</translation>
    </message>
    <message>
        <source>Simulator network (ibsim)</source>
        <translation>Simulatornetz (ibsim)</translation>
    </message>
    <message>
        <source>Link addresses (CSV)</source>
        <translation>Link-Adressen (CSV)</translation>
    </message>
    <message>
        <source>Loopbacks and ASNs (CSV)</source>
        <translation>Loopbacks und ASNs (CSV)</translation>
    </message>
    <message>
        <source>Tenants&apos; GPUs and ports (CSV)</source>
        <translation>GPUs und Ports der Mandanten (CSV)</translation>
    </message>
    <message>
        <source>Topology by tenant (SVG)</source>
        <translation>Topologie nach Mandant (SVG)</translation>
    </message>
    <message>
        <source>Cumulus NVUE (folder)</source>
        <translation>Cumulus NVUE (Ordner)</translation>
    </message>
    <message>
        <source>FRR (folder)</source>
        <translation>FRR (Ordner)</translation>
    </message>
    <message>
        <source>Hosts&apos; netplan (folder)</source>
        <translation>netplan der Hosts (Ordner)</translation>
    </message>
    <message>
        <source>OpenSM partitions.conf</source>
        <translation>OpenSM partitions.conf</translation>
    </message>
    <message>
        <source>InfiniBand node-name map</source>
        <translation>InfiniBand-Node-Name-Map</translation>
    </message>
    <message>
        <source>Cloud addresses (CSV)</source>
        <translation>Cloud-Adressen (CSV)</translation>
    </message>
    <message>
        <source>Cloud cluster network (Terraform)</source>
        <translation>Cloud-Clusternetz (Terraform)</translation>
    </message>
    <message>
        <source>There is no format “%1”. Did you mean %2? The formats are: %3.</source>
        <translation>Es gibt kein Format „%1“. Meinten Sie %2? Die Formate sind: %3.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>For the floor</source>
        <translation>Für die Montage</translation>
    </message>
    <message>
        <source>For the buyer</source>
        <translation>Für den Einkauf</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Zeichnungen</translation>
    </message>
    <message>
        <source>For other tools</source>
        <translation>Für andere Tools</translation>
    </message>
    <message>
        <source>The preview shows the start of each file.</source>
        <translation>Die Vorschau zeigt den Anfang jeder Datei.</translation>
    </message>
    <message>
        <source>The filter leaves %1.</source>
        <translation>Der Filter lässt %1 übrig.</translation>
    </message>
    <message>
        <source>This format is of whole networks.</source>
        <translation>Dieses Format umfasst ganze Netze.</translation>
    </message>
    <message>
        <source>Without both devices and both ports, the file cannot be imported again.</source>
        <translation>Ohne beide Geräte und beide Ports lässt sich die Datei nicht wieder importieren.</translation>
    </message>
    <message>
        <source>The design has open errors.</source>
        <translation>Der Entwurf hat offene Fehler.</translation>
    </message>
    <message>
        <source>Storage shares the %1 network here. Export that one.</source>
        <translation>Storage nutzt hier das Netz %1 mit. Exportieren Sie dieses.</translation>
    </message>
    <message>
        <source>The format %1 cannot be narrowed to SUs, racks, phases or cables. Leave the filter out.</source>
        <translation>Das Format %1 lässt sich nicht auf SUs, Racks, Phasen oder Kabel eingrenzen. Lassen Sie den Filter weg.</translation>
    </message>
    <message>
        <source>The format %1 is a folder of files. Name a folder to write.</source>
        <translation>Das Format %1 ist ein Ordner mit Dateien. Nennen Sie einen Zielordner.</translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation>Single Points of Failure</translation>
    </message>
    <message>
        <source>Cases that cut off nothing more</source>
        <translation>Fälle, die nichts weiter abschneiden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>State: %1</source>
        <translation>Zustand: %1</translation>
    </message>
    <message>
        <source>Healthy plan</source>
        <translation>Intakter Plan</translation>
    </message>
    <message>
        <source>This state</source>
        <translation>Dieser Zustand</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: von %2 nach %3</translation>
    </message>
    <message>
        <source>Or the far end of %1: from %2 to %3</source>
        <translation>Oder das Gegenende von %1: von %2 nach %3</translation>
    </message>
    <message>
        <source>Known by their neighbours: %1.</source>
        <translation>An ihren Nachbarn erkannt: %1.</translation>
    </message>
    <message>
        <source>Cable, device or rack</source>
        <translation>Kabel, Gerät oder Rack</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>Cables found: %1</source>
        <translation>Gefundene Kabel: %1</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr anzeigen</translation>
    </message>
    <message>
        <source>Rack %1, U%2</source>
        <translation>Rack %1, U%2</translation>
    </message>
    <message>
        <source>rail %1</source>
        <translation>Rail %1</translation>
    </message>
    <message>
        <source>✗ Needs repair %1</source>
        <translation>✗ Reparatur %1 nötig</translation>
    </message>
    <message>
        <source>No capture was checked when this file was made.</source>
        <translation>Beim Erstellen dieser Datei war keine Erfassung geprüft.</translation>
    </message>
    <message>
        <source>Labels: %1</source>
        <translation>Etiketten: %1</translation>
    </message>
    <message>
        <source>%1  ·  Sheet %2 of %3  ·  Print at 100 %</source>
        <translation>%1  ·  Bogen %2 von %3  ·  Mit 100 % drucken</translation>
    </message>
    <message>
        <source>A ZPL printer&apos;s own font cannot print “%1”. Use Latin letters, or export the labels as PDF.</source>
        <translation>Die eigene Schrift eines ZPL-Druckers kann „%1“ nicht drucken. Verwenden Sie lateinische Buchstaben, oder exportieren Sie die Etiketten als PDF.</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Entnommen</translation>
    </message>
    <message>
        <source>No part is known</source>
        <translation>Kein Teil bekannt</translation>
    </message>
    <message>
        <source>Bundle %1</source>
        <translation>Bündel %1</translation>
    </message>
    <message>
        <source>Bundle %1: %2</source>
        <translation>Bündel %1: %2</translation>
    </message>
    <message>
        <source>End A</source>
        <translation>Ende A</translation>
    </message>
    <message>
        <source>End B</source>
        <translation>Ende B</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>Eingezogen</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>A in</source>
        <translation>A steckt</translation>
    </message>
    <message>
        <source>B in</source>
        <translation>B steckt</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>Pull sheets</source>
        <translation>Zuglisten</translation>
    </message>
    <message>
        <source>Pick list</source>
        <translation>Pickliste</translation>
    </message>
    <message>
        <source>For %1, without spares. Each rack&apos;s sheets follow, with the cables whose end A is in it, in the order of the labels. A link that is pulled with another is a leg of its cable. A faceplate shows the order of the ports, not the real panel: go by the port&apos;s name.</source>
        <translation>Für %1, ohne Ersatzteile. Es folgen die Blätter jedes Racks mit den Kabeln, deren Ende A darin liegt, in der Reihenfolge der Etiketten. Ein Link, der mit einem anderen eingezogen wird, ist ein Zweig von dessen Kabel. Eine Frontblende zeigt die Reihenfolge der Ports, nicht die echte Gerätefront: Richten Sie sich nach dem Namen des Ports.</translation>
    </message>
    <message>
        <source>The design has open errors. Have them mended before you pull.</source>
        <translation>Der Entwurf hat offene Fehler. Lassen Sie sie beheben, bevor Sie Kabel einziehen.</translation>
    </message>
    <message>
        <source>Pulled by ______________________    Checked by ______________________    Date ____________</source>
        <translation>Eingezogen von ______________________    Geprüft von ______________________    Datum ____________</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>This workbook</source>
        <translation>Diese Arbeitsmappe</translation>
    </message>
    <message>
        <source>The whole design</source>
        <translation>Der ganze Entwurf</translation>
    </message>
    <message>
        <source>ibsim cannot hold the name “%1”. Use at most %2 bytes, without quotes, # or @.</source>
        <translation>ibsim erlaubt den Namen „%1“ nicht. Verwenden Sie höchstens %2 Bytes, ohne Anführungszeichen, # und @.</translation>
    </message>
    <message>
        <source>%1 has more than the %2 ports that ibsim gives a switch. Export a plan without chassis switches.</source>
        <translation>%1 hat mehr als die %2 Ports, die ibsim einem Switch gibt. Exportieren Sie einen Plan ohne Chassis-Switches.</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, Seite %2</translation>
    </message>
    <message>
        <source>Repairs: %1</source>
        <translation>Reparaturen: %1</translation>
    </message>
    <message>
        <source>There is nothing to repair in what was seen.</source>
        <translation>Im Erfassten gibt es nichts zu reparieren.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Unplug from</source>
        <translation>Abziehen von</translation>
    </message>
    <message>
        <source>Plug into</source>
        <translation>Einstecken in</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etikett</translation>
    </message>
    <message>
        <source>Or the far end of</source>
        <translation>Oder das Gegenende von</translation>
    </message>
    <message>
        <source>Then press Return.</source>
        <translation>Drücken Sie dann die Eingabetaste.</translation>
    </message>
    <message>
        <source>Give sh run.sh any of these tests: %1</source>
        <translation>Rufen Sie sh run.sh mit beliebigen dieser Tests auf: %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>What runs</source>
        <translation>Was läuft</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Passes from</source>
        <translation>Bestanden ab</translation>
    </message>
    <message>
        <source>Not in this plan. %1</source>
        <translation>Nicht in diesem Plan. %1</translation>
    </message>
    <message>
        <source>Command lines</source>
        <translation>Befehlszeilen</translation>
    </message>
    <message>
        <source>For Open MPI, the first of each kind. The acceptance export holds them all, with the host lists.</source>
        <translation>Für Open MPI, die erste jeder Art. Der Export des Abnahmeplans enthält alle, samt den Hostlisten.</translation>
    </message>
    <message>
        <source>The acceptance plan is of the compute fabric. Export that one.</source>
        <translation>Der Abnahmeplan gilt für die Compute-Fabric. Exportieren Sie diese.</translation>
    </message>
    <message>
        <source>Acceptance plan</source>
        <translation>Abnahmeplan</translation>
    </message>
    <message>
        <source>Passed: %1  ·  Failed: %2  ·  Not judged: %3  ·  Not run: %4</source>
        <translation>Bestanden: %1  ·  Nicht bestanden: %2  ·  Nicht bewertet: %3  ·  Nicht ausgeführt: %4</translation>
    </message>
    <message>
        <source>Acceptance results</source>
        <translation>Ergebnisse der Abnahmetests</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Not run: %1</source>
        <translation>Nicht ausgeführt: %1</translation>
    </message>
    <message>
        <source>Agree: %1  ·  Differ: %2  ·  Not in the type: %3  ·  Cannot be filled in: %4</source>
        <translation>Übereinstimmend: %1  ·  Abweichend: %2  ·  Nicht im Typ: %3  ·  Nicht ergänzbar: %4</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>The switches of: %1</source>
        <translation>Switches von: %1</translation>
    </message>
    <message>
        <source>%1 switches of its own</source>
        <translation>Eigene %1-Switches</translation>
    </message>
    <message>
        <source>Storage, at line rate</source>
        <translation>Storage, bei Leitungsrate</translation>
    </message>
    <message>
        <source>%1 network</source>
        <translation>%1-Netz</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Power, heat and weight</source>
        <translation>Leistung, Abwärme und Gewicht</translation>
    </message>
    <message>
        <source>The complete design draws at most %1 and gives off %2. These are the sums of the devices&apos; own maximum figures, which include their optics.</source>
        <translation>Der vollständige Entwurf nimmt höchstens %1 auf und gibt %2 ab. Das sind die Summen der Maximalwerte der Geräte, einschließlich ihrer Optiken.</translation>
    </message>
    <message>
        <source>Racks that hold the same</source>
        <translation>Gleich bestückte Racks</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Power, each</source>
        <translation>Leistung je Rack</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Einspeisung</translation>
    </message>
    <message>
        <source>Equipment, each</source>
        <translation>Gerätegewicht je Rack</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Elevations: the first rack of each kind</source>
        <translation>Rack-Ansichten: das erste Rack jeder Art</translation>
    </message>
    <message>
        <source>Left out of the package: %1. %2</source>
        <translation>Nicht im Paket enthalten: %1. %2</translation>
    </message>
    <message>
        <source>The design has open errors. Have them mended before you order.</source>
        <translation>Der Entwurf hat offene Fehler. Lassen Sie sie beheben, bevor Sie bestellen.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Nicht enthalten</translation>
    </message>
    <message>
        <source>Installed: %1 with %2, in %3. %4 The unit of growth is the scalable unit (SU): nodes with leaf switches of their own.</source>
        <translation>Installiert: %1 mit %2, in %3. %4 Die Ausbaueinheit ist die Scalable Unit (SU): Knoten mit eigenen Leaf-Switches.</translation>
    </message>
    <message>
        <source>The design is wired for %1, and grows to that without moving a cable.</source>
        <translation>Der Entwurf ist für %1 verkabelt und lässt sich bis dahin ausbauen, ohne ein Kabel umzulegen.</translation>
    </message>
    <message>
        <source>No growth is planned, so more nodes may mean moving cables.</source>
        <translation>Es ist kein Ausbau geplant; für mehr Knoten müssen daher eventuell Kabel umgelegt werden.</translation>
    </message>
    <message>
        <source>Installed, each</source>
        <translation>Installiert, je SU</translation>
    </message>
    <message>
        <source>Planned, each</source>
        <translation>Geplant, je SU</translation>
    </message>
    <message>
        <source>Node positions, each</source>
        <translation>Knotenplätze, je SU</translation>
    </message>
    <message>
        <source>One way, at line rate</source>
        <translation>Eine Richtung, bei Leitungsrate</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>GPU and rail</source>
        <translation>GPU und Rail</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>RDMA device</source>
        <translation>RDMA-Gerät</translation>
    </message>
    <message>
        <source>Ethernet interface</source>
        <translation>Ethernet-Schnittstelle</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI-Adresse</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA-Knoten</translation>
    </message>
    <message>
        <source>%1 lacks PCI addresses or NUMA nodes.</source>
        <translation>Bei %1 fehlen PCI-Adressen oder NUMA-Knoten.</translation>
    </message>
    <message>
        <source>The map of %1 is not verified.</source>
        <translation>Die Zuordnung von %1 ist unbestätigt.</translation>
    </message>
    <message>
        <source>The node types are not known.</source>
        <translation>Die Knotentypen sind unbekannt.</translation>
    </message>
    <message>
        <source>Not designed: %1.</source>
        <translation>Nicht entworfen: %1.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Spares are %1 % of switches, %2 % of modules and %3 % of cables, for each part and length, rounded up.</source>
        <translation>Als Ersatz sind %1 % der Switches, %2 % der Module und %3 % der Kabel vorgesehen, je Teil und Länge, aufgerundet.</translation>
    </message>
    <message>
        <source>The parts are not known.</source>
        <translation>Die Teile sind unbekannt.</translation>
    </message>
    <message>
        <source>Without a cable that works: %1.</source>
        <translation>Ohne funktionierendes Kabel: %1.</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>The cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>No version is stated.</source>
        <translation>Es ist keine Version angegeben.</translation>
    </message>
    <message>
        <source>No version is stated for %1.</source>
        <translation>Für %1 ist keine Version angegeben.</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Austausch</translation>
    </message>
    <message>
        <source>No monitoring plan is written.</source>
        <translation>Es liegt kein Monitoring-Plan vor.</translation>
    </message>
    <message>
        <source>No replacement plan is written.</source>
        <translation>Es liegt kein Austauschplan vor.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Remedy or waiver</source>
        <translation>Abhilfe oder Ausnahme</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>No rule has a finding, and none is waived.</source>
        <translation>Keine Regel hat einen Befund, und es ist keine Ausnahme erteilt.</translation>
    </message>
    <message>
        <source>Only these cables are listed: %1. The other chapters are of the whole design.</source>
        <translation>Nur diese Kabel sind aufgeführt: %1. Die anderen Kapitel gelten für den ganzen Entwurf.</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Führt zu</translation>
    </message>
    <message>
        <source>Node count and growth unit</source>
        <translation>Knotenzahl und Ausbaueinheit</translation>
    </message>
    <message>
        <source>No node is installed.</source>
        <translation>Es ist kein Knoten installiert.</translation>
    </message>
    <message>
        <source>Injection bandwidth</source>
        <translation>Injektionsbandbreite</translation>
    </message>
    <message>
        <source>The plan states no speeds.</source>
        <translation>Der Plan nennt keine Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>GPU, NIC, PCIe and NUMA map</source>
        <translation>Zuordnung von GPU, NIC, PCIe und NUMA</translation>
    </message>
    <message>
        <source>Healthy and failed states</source>
        <translation>Intakter Zustand und Ausfälle</translation>
    </message>
    <message>
        <source>The figures are given, but no policy says what is acceptable after a failure.</source>
        <translation>Die Kennzahlen sind angegeben, aber keine Richtlinie sagt, was nach einem Ausfall vertretbar ist.</translation>
    </message>
    <message>
        <source>The four networks</source>
        <translation>Die vier Netze</translation>
    </message>
    <message>
        <source>Materials and spares</source>
        <translation>Material und Ersatzteile</translation>
    </message>
    <message>
        <source>Firmware and software</source>
        <translation>Firmware und Software</translation>
    </message>
    <message>
        <source>Racks, power and cooling</source>
        <translation>Racks, Strom und Kühlung</translation>
    </message>
    <message>
        <source>The heat is given, but not what the cooling can take from a rack.</source>
        <translation>Die Abwärme ist angegeben, aber nicht, was die Kühlung aus einem Rack abführen kann.</translation>
    </message>
    <message>
        <source>Monitoring and replacement</source>
        <translation>Monitoring und Austausch</translation>
    </message>
    <message>
        <source>Findings and waivers</source>
        <translation>Befunde und Ausnahmen</translation>
    </message>
    <message>
        <source>Open errors: %1. Open warnings: %2.</source>
        <translation>Offene Fehler: %1. Offene Warnungen: %2.</translation>
    </message>
    <message>
        <source>The application to run is not named.</source>
        <translation>Die auszuführende Anwendung ist nicht genannt.</translation>
    </message>
    <message>
        <source>Switch port schedules</source>
        <translation>Portbelegung der Switches</translation>
    </message>
    <message>
        <source>Design report</source>
        <translation>Entwurfsbericht</translation>
    </message>
    <message>
        <source>Network design report</source>
        <translation>Bericht zum Netzentwurf</translation>
    </message>
    <message>
        <source>Procurement checklist</source>
        <translation>Checkliste für die Beschaffung</translation>
    </message>
    <message>
        <source>The design answers %1 of these %2 items in full.</source>
        <translation>Der Entwurf beantwortet %1 dieser %2 Punkte vollständig.</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>What is still open</source>
        <translation>Was noch offen ist</translation>
    </message>
    <message>
        <source>✓ Answered</source>
        <translation>✓ Beantwortet</translation>
    </message>
    <message>
        <source>○ Open</source>
        <translation>○ Offen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>○ Open. %1</source>
        <translation>○ Offen. %1</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>Ausnahme erteilt</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Begründung: %1</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>Keine Befunde.</translation>
    </message>
    <message>
        <source>Drawn by Railyard</source>
        <translation>Gezeichnet mit Railyard</translation>
    </message>
    <message>
        <source>Cannot start the drawing. Check that the file can be written.</source>
        <translation>Die Zeichnung kann nicht begonnen werden. Prüfen Sie, ob die Datei geschrieben werden kann.</translation>
    </message>
    <message>
        <source>Cannot write the picture. Check that the disk has space.</source>
        <translation>Das Bild kann nicht geschrieben werden. Prüfen Sie, ob auf dem Datenträger Platz frei ist.</translation>
    </message>
    <message>
        <source>Draft (%1)</source>
        <translation>Vorabzug (%1)</translation>
    </message>
    <message>
        <source>Revision %1 (%2)</source>
        <translation>Revision %1 (%2)</translation>
    </message>
    <message>
        <source>This workbook numbers adapters after mlx5_0, mlx5_1 and so on, and cannot hold “%1”. Export the unified workbook.</source>
        <translation>Diese Arbeitsmappe nummeriert Adapter nach mlx5_0, mlx5_1 usw. und kann „%1“ nicht aufnehmen. Exportieren Sie die Unified-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>%1 cannot hold the name “%2”. Use up to 63 Latin letters, digits, points, hyphens and underscores, and start with a letter or a digit.</source>
        <translation>%1 erlaubt den Namen „%2“ nicht. Verwenden Sie bis zu 63 Buchstaben (A–Z, a–z), Ziffern, Punkte, Binde- und Unterstriche, und beginnen Sie mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>NetBox files cannot hold the name “%1”, which a spreadsheet would run as a formula. Start it with a letter or a digit.</source>
        <translation>NetBox-Dateien erlauben den Namen „%1“ nicht, da eine Tabellenkalkulation ihn als Formel ausführen würde. Beginnen Sie ihn mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>NetBox cannot hold the name “%1”. Use at most %2 letters.</source>
        <translation>NetBox erlaubt den Namen „%1“ nicht. Verwenden Sie höchstens %2 Zeichen.</translation>
    </message>
    <message>
        <source>DOT cannot hold the name “%1”. Take its backslash out.</source>
        <translation>DOT erlaubt den Namen „%1“ nicht. Entfernen Sie den Backslash.</translation>
    </message>
    <message>
        <source>%1 places jobs by the compute fabric. Export that one.</source>
        <translation>%1 platziert Jobs anhand der Compute-Fabric. Exportieren Sie diese.</translation>
    </message>
    <message>
        <source>There is no node on the compute fabric here, so %1 has nothing to place. Add nodes, or widen the filter.</source>
        <translation>Hier hängt kein Knoten an der Compute-Fabric, daher hat %1 nichts zu platzieren. Fügen Sie Knoten hinzu, oder erweitern Sie den Filter.</translation>
    </message>
    <message>
        <source>“%1” cannot start a Kubernetes label. Write it like example.com/tier-.</source>
        <translation>Ein Kubernetes-Label kann nicht mit „%1“ beginnen. Schreiben Sie es wie example.com/tier-.</translation>
    </message>
    <message>
        <source>Kubernetes cannot hold the name “%1”. Use Latin letters, digits, hyphens and points, and end with a letter or a digit.</source>
        <translation>Kubernetes erlaubt den Namen „%1“ nicht. Verwenden Sie Buchstaben (A–Z, a–z), Ziffern, Bindestriche und Punkte, und enden Sie mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>A .topo file is of an InfiniBand network, and this one is Ethernet. Export ptm-dot.</source>
        <translation>Eine .topo-Datei beschreibt ein InfiniBand-Netz, dieses ist aber Ethernet. Exportieren Sie ptm-dot.</translation>
    </message>
    <message>
        <source>No installed font has all the letters of “%1”. Install one that has, or change the name.</source>
        <translation>Keine installierte Schrift enthält alle Zeichen von „%1“. Installieren Sie eine passende, oder ändern Sie den Namen.</translation>
    </message>
    <message>
        <source>Open errors: %1  ·  Open warnings: %2</source>
        <translation>Offene Fehler: %1  ·  Offene Warnungen: %2</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>Szenario: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>Fabric topology</source>
        <translation>Fabric-Topologie</translation>
    </message>
    <message>
        <source>Rack elevations</source>
        <translation>Rack-Ansichten</translation>
    </message>
    <message>
        <source>Rack elevations, %1 of %2</source>
        <translation>Rack-Ansichten, %1 von %2</translation>
    </message>
    <message>
        <source>A sheet holds %1 rows, and this has more. Export CSV, or a part of the design.</source>
        <translation>Ein Blatt fasst %1 Zeilen, hier sind es mehr. Exportieren Sie CSV oder einen Teil des Entwurfs.</translation>
    </message>
    <message>
        <source>A workbook cannot hold the text “%1”. Change its start or its end.</source>
        <translation>Eine Arbeitsmappe kann den Text „%1“ nicht aufnehmen. Ändern Sie seinen Anfang oder sein Ende.</translation>
    </message>
    <message>
        <source>%1 U%2</source>
        <translation>%1 U%2</translation>
    </message>
    <message>
        <source>No rack given</source>
        <translation>Kein Rack angegeben</translation>
    </message>
    <message>
        <source>%1 TB/s</source>
        <translation>%1 TB/s</translation>
    </message>
    <message>
        <source>%1 is on %2, and the rest of its SU has that rail on %3</source>
        <translation>%1 hängt an %2, der Rest seiner SU hat diese Rail aber an %3</translation>
    </message>
    <message>
        <source>Traffic of that rail has to cross the spine.</source>
        <translation>Der Verkehr dieser Rail muss über den Spine laufen.</translation>
    </message>
    <message>
        <source>%1: move the cable in %2 to a free port of %3.</source>
        <translation>%1: Stecken Sie das Kabel aus %2 in einen freien Port von %3 um.</translation>
    </message>
    <message>
        <source>, from %1 to %2 each</source>
        <translation>, je %1 bis %2</translation>
    </message>
    <message>
        <source>Uplinks of %1: %2. Most others of the group have %3.</source>
        <translation>Uplinks von %1: %2. Die meisten anderen der Gruppe haben %3.</translation>
    </message>
    <message>
        <source>Look for uplinks that are unplugged, down or on the wrong switch.</source>
        <translation>Suchen Sie nach Uplinks, die abgezogen, ausgefallen oder am falschen Switch sind.</translation>
    </message>
    <message>
        <source>A cable loops back on %1, from %2 to %3.</source>
        <translation>Ein Kabel bildet an %1 eine Schleife, von %2 nach %3.</translation>
    </message>
    <message>
        <source>%1: take it out, or plug one end where it belongs.</source>
        <translation>%1: Entfernen Sie es, oder stecken Sie ein Ende dorthin, wo es hingehört.</translation>
    </message>
    <message>
        <source>%1 to %2 runs at %3, and most links like it at %4.</source>
        <translation>Der Link von %1 nach %2 läuft mit %3, die meisten vergleichbaren aber mit %4.</translation>
    </message>
    <message>
        <source>Clean and reseat both ends, and check the port settings.</source>
        <translation>Reinigen Sie beide Enden, stecken Sie sie neu, und prüfen Sie die Port-Einstellungen.</translation>
    </message>
    <message>
        <source>Breach of isolation: %1. %2</source>
        <translation>Isolation verletzt: %1. %2</translation>
    </message>
    <message>
        <source>in no network</source>
        <translation>in keinem Netz</translation>
    </message>
    <message>
        <source>%1 is in the VRF of %2</source>
        <translation>%1 liegt in der VRF von %2</translation>
    </message>
    <message>
        <source>%1 is in the underlay</source>
        <translation>%1 liegt im Underlay</translation>
    </message>
    <message>
        <source>%1: unplug it, and plug in %2.</source>
        <translation>%1: Ziehen Sie das Kabel ab, und stecken Sie %2 ein.</translation>
    </message>
    <message>
        <source>%1 is in a powered rack, but all of its %2 are missing.</source>
        <translation>%1 steht in einem eingeschalteten Rack, aber alle seine %2 fehlen.</translation>
    </message>
    <message>
        <source>%1: check that it is on and cabled.</source>
        <translation>%1: Prüfen Sie, ob das Gerät eingeschaltet und verkabelt ist.</translation>
    </message>
    <message>
        <source>%1 is missing, although both devices are on.</source>
        <translation>%1 fehlt, obwohl beide Geräte eingeschaltet sind.</translation>
    </message>
    <message>
        <source>%1: plug or reseat it in %2.</source>
        <translation>%1: Stecken Sie das Kabel in %2 ein, oder stecken Sie es dort neu.</translation>
    </message>
    <message>
        <source>The plan gives %1 to two cables. %2 is in it, so %3 cannot be.</source>
        <translation>Der Plan vergibt %1 an zwei Kabel. Dort steckt %2, also kann %3 dort nicht stecken.</translation>
    </message>
    <message>
        <source>Correct the plan.</source>
        <translation>Korrigieren Sie den Plan.</translation>
    </message>
    <message>
        <source>Unidentified: %1 with an end that the capture does not name as the plan does: %2. Add an inventory of GUIDs or MAC addresses by host and slot, a node-name map, or an alias.</source>
        <translation>Nicht identifiziert: %1 mit einem Ende, das die Erfassung anders nennt als der Plan: %2. Fügen Sie ein Inventar der GUIDs oder MAC-Adressen nach Host und Slot, eine Node-Name-Map oder einen Alias hinzu.</translation>
    </message>
    <message>
        <source>Not observed: %1 of devices that are off, outside the capture or named otherwise: %2.</source>
        <translation>Nicht erfasst: %1 von Geräten, die ausgeschaltet sind, außerhalb der Erfassung liegen oder anders heißen: %2.</translation>
    </message>
    <message>
        <source>Not observed: %1 of networks or planes that no capture covers.</source>
        <translation>Nicht erfasst: %1 von Netzen oder Planes, die keine Erfassung abdeckt.</translation>
    </message>
    <message>
        <source>Nothing in the capture is recognised, so nothing was checked. If it is of this plan, add aliases, a node-name map, or an inventory of GUIDs or MAC addresses by host and slot.</source>
        <translation>In der Erfassung wurde nichts erkannt, daher wurde nichts geprüft. Falls sie zu diesem Plan gehört, fügen Sie Aliase, eine Node-Name-Map oder ein Inventar der GUIDs oder MAC-Adressen nach Host und Slot hinzu.</translation>
    </message>
    <message>
        <source>The plan does not have %1: %2.</source>
        <translation>Der Plan enthält %1 nicht: %2.</translation>
    </message>
    <message>
        <source>%1: unplug what does not belong, or add it to the plan.</source>
        <translation>%1: Ziehen Sie ab, was nicht dorthin gehört, oder nehmen Sie es in den Plan auf.</translation>
    </message>
    <message>
        <source>It costs no bandwidth, and can be accepted as built.</source>
        <translation>Das kostet keine Bandbreite und kann als Ist-Stand übernommen werden.</translation>
    </message>
    <message>
        <source>Addresses belong to the ports of a routed switch, so these links carry no traffic.</source>
        <translation>Bei einem gerouteten Switch gehören die Adressen zu den Ports, daher übertragen diese Links keinen Verkehr.</translation>
    </message>
    <message>
        <source>The uplinks are no longer spread as planned, so some paths carry more than their share.</source>
        <translation>Die Uplinks sind nicht mehr wie geplant verteilt, daher tragen manche Pfade mehr als ihren Anteil.</translation>
    </message>
    <message>
        <source>Each rail still shares one leaf, but neither switch serves what its name, its settings and its uplinks are for.</source>
        <translation>Jede Rail liegt weiterhin auf einem Leaf, aber keiner der beiden Switches bedient das, wofür sein Name, seine Einstellungen und seine Uplinks vorgesehen sind.</translation>
    </message>
    <message>
        <source>GPU %1 of %2</source>
        <translation>GPU %1 von %2</translation>
    </message>
    <message>
        <source>Cut off from its plane: %1.</source>
        <translation>Von der eigenen Plane abgeschnitten: %1.</translation>
    </message>
    <message>
        <source>Cut off from its rail: %1.</source>
        <translation>Von der eigenen Rail abgeschnitten: %1.</translation>
    </message>
    <message>
        <source>%1 now crosses the spine to reach its rail.</source>
        <translation>%1 erreicht die eigene Rail jetzt über den Spine.</translation>
    </message>
    <message>
        <source>%1 now cross the spine to reach their rails.</source>
        <translation>%1 erreichen ihre Rails jetzt über den Spine.</translation>
    </message>
    <message>
        <source>a nameless device</source>
        <translation>ein Gerät ohne Namen</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 run at %2, not %3.</source>
        <translation>%1 laufen mit %2 statt %3.</translation>
    </message>
    <message>
        <source>So many alike point to port settings or firmware. For a simulator&apos;s capture, ignore speeds.</source>
        <translation>So viele gleiche Fälle deuten auf Port-Einstellungen oder Firmware hin. Ignorieren Sie bei der Erfassung eines Simulators die Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>%1 runs at %2, not %3.</source>
        <translation>%1 läuft mit %2 statt %3.</translation>
    </message>
    <message>
        <source>%1 (width %2x)</source>
        <translation>%1 (Breite %2x)</translation>
    </message>
    <message>
        <source>%1: clean and reseat %2, then the far end. If it stays slow, check the port settings, then replace the cable.</source>
        <translation>%1: Reinigen Sie den Anschluss %2 und stecken Sie ihn neu, dann das Gegenende. Bleibt der Link langsam, prüfen Sie die Port-Einstellungen, und ersetzen Sie danach das Kabel.</translation>
    </message>
    <message>
        <source>%1: %2 (limit %3)</source>
        <translation>%1: %2 (Limit %3)</translation>
    </message>
    <message>
        <source>%1 is marginal.</source>
        <translation>%1 ist grenzwertig.</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>An %1: %2.</translation>
    </message>
    <message>
        <source>%1: inspect, clean and reseat %2.</source>
        <translation>%1: Inspizieren und reinigen Sie den Anschluss %2, und stecken Sie ihn neu.</translation>
    </message>
    <message>
        <source>Then clear the counters and measure again.</source>
        <translation>Setzen Sie dann die Zähler zurück, und messen Sie erneut.</translation>
    </message>
    <message>
        <source>Breach of isolation</source>
        <translation>Isolation verletzt</translation>
    </message>
    <message>
        <source>%1: swap the two fibres in cage %2.</source>
        <translation>%1: Vertauschen Sie die beiden LWL-Kabel in Cage %2.</translation>
    </message>
    <message>
        <source>%1: swap the two fibres in %2.</source>
        <translation>%1: Vertauschen Sie die beiden LWL-Kabel in %2.</translation>
    </message>
    <message>
        <source>%1: swap the cable in %2 with the one in %3.</source>
        <translation>%1: Vertauschen Sie das Kabel in %2 mit dem in %3.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 and %2 are exchanged: each has the other&apos;s cables.</source>
        <translation>%1 und %2 sind vertauscht: Jedes Gerät hat die Kabel des anderen.</translation>
    </message>
    <message>
        <source>A bundle of %1 on %2 is shifted, from %3 to %4.</source>
        <translation>Ein Bündel (%1) an %2 ist versetzt gesteckt, im Bereich %3 bis %4.</translation>
    </message>
    <message>
        <source>Twin-port modules on %1 are in the wrong cages.</source>
        <translation>Twin-Port-Module an %1 stecken in den falschen Cages.</translation>
    </message>
    <message>
        <source>%1 have changed places in a ring, at %2.</source>
        <translation>%1 haben an %2 reihum die Plätze getauscht.</translation>
    </message>
    <message>
        <source>The twin ports %1 and %2 are reversed.</source>
        <translation>Die Twin-Ports %1 und %2 sind vertauscht.</translation>
    </message>
    <message>
        <source>The cables of %1 and %2 are swapped.</source>
        <translation>Die Kabel von %1 und %2 sind vertauscht.</translation>
    </message>
    <message>
        <source>%1 goes to %2, and the plan has %3.</source>
        <translation>%1 führt zu %2, laut Plan aber zu %3.</translation>
    </message>
    <message>
        <source>In all, %1 are displaced.</source>
        <translation>Insgesamt stecken %1 falsch.</translation>
    </message>
    <message>
        <source>Rack %1, %2</source>
        <translation>Rack %1, %2</translation>
    </message>
    <message>
        <source>Rack %1, U%2, %3</source>
        <translation>Rack %1, U%2, %3</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 nach %3)</translation>
    </message>
    <message>
        <source>Unplug the %1 of the table, and plug each into the port beside its label.</source>
        <translation>Ziehen Sie die %1 der Tabelle ab, und stecken Sie jedes in den Port, der dort neben seinem Etikett steht.</translation>
    </message>
    <message>
        <source>Unplug all %1 first.</source>
        <translation>Ziehen Sie zuerst alle %1 ab.</translation>
    </message>
    <message>
        <source>%1: move the cable in %2 to %3.</source>
        <translation>%1: Stecken Sie das Kabel von %2 nach %3 um.</translation>
    </message>
    <message>
        <source>A cable from %1 to %2 is in the way.</source>
        <translation>Ein Kabel von %1 nach %2 ist im Weg.</translation>
    </message>
    <message>
        <source>Take out the cable from %1 to %2, or give it a free port.</source>
        <translation>Entfernen Sie das Kabel, das %1 mit %2 verbindet, oder geben Sie ihm einen freien Port.</translation>
    </message>
    <message>
        <source>Check the labels: expect %1.</source>
        <translation>Prüfen Sie die Etiketten. Soll: %1.</translation>
    </message>
    <message>
        <source>If they are right, the two stand in each other&apos;s place or have each other&apos;s name: exchange or rename %1 and %2, and move no cable.</source>
        <translation>Stimmen sie, so stehen die beiden Geräte am Platz des jeweils anderen oder tragen dessen Namen: Tauschen Sie %1 und %2, oder benennen Sie sie um, und stecken Sie kein Kabel um.</translation>
    </message>
    <message>
        <source>If not: %1</source>
        <translation>Andernfalls: %1</translation>
    </message>
    <message>
        <source>The second table lists them.</source>
        <translation>Die zweite Tabelle führt sie auf.</translation>
    </message>
    <message>
        <source>The cables differ in length, so only the end whose labels disagree can be moved.</source>
        <translation>Die Kabel sind verschieden lang, daher darf nur das Ende umgesteckt werden, dessen Etiketten nicht stimmen.</translation>
    </message>
    <message>
        <source>If %1 is what the plan calls %2, add an alias instead.</source>
        <translation>Ist %1 das Gerät, das im Plan %2 heißt, fügen Sie stattdessen einen Alias hinzu.</translation>
    </message>
    <message>
        <source>If the plan has the adapter&apos;s name wrong, correct the plan instead.</source>
        <translation>Steht der Name des Adapters falsch im Plan, korrigieren Sie stattdessen den Plan.</translation>
    </message>
    <message>
        <source>Wrong port</source>
        <translation>Falscher Port</translation>
    </message>
    <message>
        <source>Wrong uplink</source>
        <translation>Falscher Uplink</translation>
    </message>
    <message>
        <source>Wrong device</source>
        <translation>Falsches Gerät</translation>
    </message>
    <message>
        <source>Wrong SU</source>
        <translation>Falsche SU</translation>
    </message>
    <message>
        <source>Crossed rail</source>
        <translation>Vertauschte Rail</translation>
    </message>
    <message>
        <source>Wrong plane</source>
        <translation>Falsche Plane</translation>
    </message>
    <message>
        <source>Not in the plan</source>
        <translation>Nicht im Plan</translation>
    </message>
    <message>
        <source>Missing link</source>
        <translation>Fehlender Link</translation>
    </message>
    <message>
        <source>Slow link</source>
        <translation>Langsamer Link</translation>
    </message>
    <message>
        <source>Marginal link</source>
        <translation>Grenzwertiger Link</translation>
    </message>
    <message>
        <source>Conflict in the plan</source>
        <translation>Konflikt im Plan</translation>
    </message>
    <message>
        <source>Uneven uplinks</source>
        <translation>Ungleiche Uplinks</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Matched: %1 of %2</source>
        <translation>Korrekt: %1 von %2</translation>
    </message>
    <message>
        <source>%1 wrong</source>
        <translation>%1 falsch</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>%1 fehlend</translation>
    </message>
    <message>
        <source>%1 unexpected</source>
        <translation>%1 unerwartet</translation>
    </message>
    <message>
        <source>%1 outside the plan</source>
        <translation>%1 außerhalb des Plans</translation>
    </message>
    <message>
        <source>Signal quality: not measured.</source>
        <translation>Signalqualität: nicht gemessen.</translation>
    </message>
    <message>
        <source>Signal quality: measured on %1.</source>
        <translation>Signalqualität: an %1 gemessen.</translation>
    </message>
    <message>
        <source>%1: %2, %3.</source>
        <translation>%1: %2, %3.</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>Nicht verstanden: %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A design needs at least one node.</source>
        <translation>Ein Entwurf braucht mindestens einen Knoten.</translation>
    </message>
    <message>
        <source>The planned size of %1 is less than the %2 to install. Raise it or leave it out.</source>
        <translation>Die geplante Größe (%1) ist kleiner als die zu installierende (%2). Erhöhen Sie sie, oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>More switches would not fit the subnet&apos;s addresses.</source>
        <translation>Für mehr Switches reichen die Adressen des Subnetzes nicht.</translation>
    </message>
    <message>
        <source>A leaf-only fabric has no spine to lose. Choose a fat tree.</source>
        <translation>Eine Fabric nur aus Leaves hat keinen Spine, der ausfallen könnte. Wählen Sie einen Fat Tree.</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation>Am ähnlichsten ist %1.</translation>
    </message>
    <message>
        <source>A spine group would have only one spine.</source>
        <translation>Eine Spine-Gruppe hätte nur einen Spine.</translation>
    </message>
    <message>
        <source>No design on these switches keeps %1:1 after a spine is lost. %2 %3</source>
        <translation>Kein Entwurf mit diesen Switches hält %1:1 nach einem Spine-Ausfall. %2 %3</translation>
    </message>
    <message>
        <source>A %1 has too few ports for its links and %2 uplinks. Use a larger leaf or a higher oversubscription.</source>
        <translation>Ein %1 hat zu wenige Ports für seine Links und die Uplinks (%2). Verwenden Sie einen größeren Leaf oder eine höhere Überbuchung.</translation>
    </message>
    <message>
        <source>The %1 network does not fit. %2</source>
        <translation>Das Netz %1 passt nicht. %2</translation>
    </message>
    <message>
        <source>A %1 has %2 ports, too few for one node&apos;s links and their uplinks. Use a larger leaf, fewer rails in a group or a higher oversubscription.</source>
        <translation>Ein %1 hat %2 Ports, zu wenige für die Links eines Knotens und deren Uplinks. Verwenden Sie einen größeren Leaf, weniger Rails je Gruppe oder eine höhere Überbuchung.</translation>
    </message>
    <message>
        <source>Only a fat tree can carry storage to every rail. Give storage another network.</source>
        <translation>Nur ein Fat Tree kann Storage zu jeder Rail führen. Geben Sie Storage ein anderes Netz.</translation>
    </message>
    <message>
        <source>Every leaf needs the same %1 uplinks, but a %2 with %3 ports down has no room for them. Use one kind of leaf, or rail groups of one size.</source>
        <translation>Jeder Leaf braucht gleich viele Uplinks (%1), aber ein %2 mit %3 Ports abwärts hat dafür keinen Platz. Verwenden Sie einen einzigen Leaf-Typ oder gleich große Rail-Gruppen.</translation>
    </message>
    <message>
        <source>The design needs up to %1 links, and the limit is %2. Split it into several designs.</source>
        <translation>Der Entwurf braucht bis zu %1 Links; das Limit ist %2. Teilen Sie ihn in mehrere Entwürfe auf.</translation>
    </message>
    <message>
        <source>A rail group lists rail %1, but no node has a GPU %1. Rails count from 0; take it out of the group.</source>
        <translation>Eine Rail-Gruppe nennt Rail %1, aber kein Knoten hat eine GPU %1. Rails zählen ab 0; nehmen Sie sie aus der Gruppe.</translation>
    </message>
    <message>
        <source>The spine groups are too small for every pair of leaves to share enough cores. Raise the leaves per group, make larger pods, or group by pod.</source>
        <translation>Die Spine-Gruppen sind zu klein, als dass jedes Leaf-Paar genug gemeinsame Cores hätte. Erhöhen Sie die Leaves je Gruppe, bilden Sie größere Pods, oder gruppieren Sie nach Pod.</translation>
    </message>
    <message>
        <source>A %1 spine has %2 ports down, too few for a group of %3. Lower leaves_per_group.</source>
        <translation>Ein Spine %1 hat %2 Ports abwärts, zu wenige für eine Gruppe von %3. Senken Sie leaves_per_group.</translation>
    </message>
    <message>
        <source>Three tiers run out of ports: %1 make %2 spine groups, and a %3 core has only %4 ports. Use fewer nodes, larger groups or a core with more ports.</source>
        <translation>Für drei Ebenen reichen die Ports nicht: %1 ergeben %2 Spine-Gruppen, aber ein Core %3 hat nur %4 Ports. Verwenden Sie weniger Knoten, größere Gruppen oder einen Core mit mehr Ports.</translation>
    </message>
    <message>
        <source>A rail has %1, and a %2 spine has ports for %3. Use fewer SUs, a larger spine or a fat tree.</source>
        <translation>Eine Rail hat %1, aber ein Spine %2 hat Ports für %3. Verwenden Sie weniger SUs, einen größeren Spine oder einen Fat Tree.</translation>
    </message>
    <message>
        <source>%1 and their switches need %2 addresses, and an InfiniBand subnet has %3.</source>
        <translation>%1 und ihre Switches brauchen %2 Adressen, ein InfiniBand-Subnetz hat aber %3.</translation>
    </message>
    <message>
        <source>%1 The template %2 goes up to %3.</source>
        <translation>%1 Die Vorlage %2 reicht bis %3.</translation>
    </message>
    <message>
        <source>A capture can hold at most %1 MiB and %2 lines. Check that it is the right file, or capture one fabric at a time.</source>
        <translation>Eine Erfassung darf höchstens %1 MiB und %2 Zeilen umfassen. Prüfen Sie, ob es die richtige Datei ist, oder erfassen Sie jede Fabric einzeln.</translation>
    </message>
    <message>
        <source>With this one, the captures pass the limit of %1 MiB together. Name fewer files.</source>
        <translation>Mit dieser überschreiten die Erfassungen zusammen das Limit von %1 MiB. Nennen Sie weniger Dateien.</translation>
    </message>
    <message>
        <source>This line is longer than %1 MiB. Check that it is the right file.</source>
        <translation>Diese Zeile ist länger als %1 MiB. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Skipped: this is not a capture.</source>
        <translation>Übersprungen: Das ist keine Erfassung.</translation>
    </message>
    <message>
        <source>Give the output of ibnetdiscover, iblinkinfo or an LLDP neighbour list, ibdiagnet&apos;s .lst, .net_dump or .db_csv, a node-name map, or a CSV inventory with the columns host, slot and GUID or MAC.</source>
        <translation>Geben Sie die Ausgabe von ibnetdiscover oder iblinkinfo, eine LLDP-Nachbarliste, eine .lst, .net_dump oder .db_csv von ibdiagnet, eine Node-Name-Map oder ein CSV-Inventar mit den Spalten host, slot und GUID oder MAC an.</translation>
    </message>
    <message>
        <source>There is no output in this capture. %1</source>
        <translation>Diese Erfassung enthält keine Ausgabe. %1</translation>
    </message>
    <message>
        <source>This is not a capture in a known format. %1</source>
        <translation>Das ist keine Erfassung in einem bekannten Format. %1</translation>
    </message>
    <message>
        <source>This folder holds no files. Name the folder with the captures.</source>
        <translation>Dieser Ordner enthält keine Dateien. Nennen Sie den Ordner mit den Erfassungen.</translation>
    </message>
    <message>
        <source>This folder holds more than %1 files. Name the folder with the captures alone.</source>
        <translation>Dieser Ordner enthält mehr als %1 Dateien. Nennen Sie den Ordner, der nur die Erfassungen enthält.</translation>
    </message>
    <message>
        <source>No file in this folder is a capture. Name the folder that holds the output of ibnetdiscover, iblinkinfo, ibdiagnet or LLDP.</source>
        <translation>Keine Datei in diesem Ordner ist eine Erfassung. Nennen Sie den Ordner mit der Ausgabe von ibnetdiscover, iblinkinfo, ibdiagnet oder LLDP.</translation>
    </message>
    <message>
        <source>No device is shown, so there is nothing to check. Give the output of a discovery tool that ran.</source>
        <translation>Es ist kein Gerät zu sehen, daher gibt es nichts zu prüfen. Geben Sie die Ausgabe eines erfolgreich gelaufenen Discovery-Tools an.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Erfassung</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” say the same thing. Rename or remove one.</source>
        <translation>Die Spalten „%1“ und „%2“ bedeuten dasselbe. Benennen Sie eine um, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The plan is in feet, and “%1” could be feet or metres. Name it “%1 (ft)” or “%1 (m)”.</source>
        <translation>Der Plan ist in Fuß, und „%1“ kann Fuß oder Meter bedeuten. Nennen Sie die Spalte „%1 (ft)“ oder „%1 (m)“.</translation>
    </message>
    <message>
        <source>a rack&apos;s name, without “..” or control characters</source>
        <translation>ein Rack-Name ohne „..“ und Steuerzeichen</translation>
    </message>
    <message>
        <source>a power of 0 or more</source>
        <translation>eine Leistung von 0 oder mehr</translation>
    </message>
    <message>
        <source>free U as a range such as 10-42, or as a count</source>
        <translation>freie HE als Bereich wie 10-42 oder als Anzahl</translation>
    </message>
    <message>
        <source>a build phase from 1 to 99</source>
        <translation>eine Bauphase von 1 bis 99</translation>
    </message>
    <message>
        <source>Column %1, “%2”, is empty. Write %3.</source>
        <translation>Spalte %1, „%2“, ist leer. Erwartet: %3.</translation>
    </message>
    <message>
        <source>Column %1, “%2”, holds “%3”. Write %4.</source>
        <translation>Spalte %1, „%2“, enthält „%3“. Erwartet: %4.</translation>
    </message>
    <message>
        <source>it without a thousands mark, or with other than three decimals</source>
        <translation>die Zahl ohne Tausendertrennzeichen oder mit mehr oder weniger als drei Dezimalstellen</translation>
    </message>
    <message>
        <source>a power of up to 10,000 kW, such as 17.5</source>
        <translation>eine Leistung bis 10&#x202f;000 kW, etwa 17.5</translation>
    </message>
    <message>
        <source>a distance of up to 10 km, such as 2.4</source>
        <translation>eine Entfernung bis 10 km, etwa 2.4</translation>
    </message>
    <message>
        <source>This row has more cells than the headings. Put quotes around values that hold the separator.</source>
        <translation>Diese Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>List from 1 to %1 under the headings.</source>
        <translation>Führen Sie unter der Kopfzeile 1 bis %1 auf.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>%1. The matrix asks for %2 on %3. Install that, or accept the deviation.</source>
        <translation>%1. Die Matrix verlangt %2 auf %3. Installieren Sie das, oder akzeptieren Sie die Abweichung.</translation>
    </message>
    <message>
        <source>Marked faulty. Mend it and mark it patched, or accept the deviation.</source>
        <translation>Als fehlerhaft markiert. Beheben Sie den Mangel und markieren Sie das Kabel als gepatcht, oder akzeptieren Sie die Abweichung.</translation>
    </message>
    <message>
        <source>It is %1, and the design now differs from revision %2. %3: %4</source>
        <translation>Es ist %1, und der Entwurf weicht jetzt von Revision %2 ab. %3: %4</translation>
    </message>
    <message>
        <source>%1 has no deviation to withdraw. Give a reason to accept one.</source>
        <translation>%1 hat keine Abweichung, die zurückgezogen werden könnte. Geben Sie eine Begründung an, um eine zu akzeptieren.</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>Im Status „%1“ belassen</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>Wie vorhanden</translation>
    </message>
    <message>
        <source>%1 is always of the newest revision. Name none.</source>
        <translation>%1 gilt immer für die neueste Revision. Nennen Sie keine.</translation>
    </message>
    <message>
        <source>The log has no such capture; it holds %1.</source>
        <translation>Das Log enthält diese Erfassung nicht; Anzahl seiner Erfassungen: %1.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Revisionen</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Umgelegt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Erfassungen</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Protokolliert</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Korrekt</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Not observed</source>
        <translation>Nicht erfasst</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Mängel</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Issued revision %1</source>
        <translation>Revision %1 freigegeben</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>Als %1 markiert</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Protokolliert: %1</translation>
    </message>
    <message>
        <source>Capture %1</source>
        <translation>Erfassung %1</translation>
    </message>
    <message>
        <source>Merged %1</source>
        <translation>%1 zusammengeführt</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Gilt</translation>
    </message>
    <message>
        <source>Gave way</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Actions taken over: %1. Conflicts: %2.</source>
        <translation>Übernommene Aktionen: %1. Konflikte: %2.</translation>
    </message>
    <message>
        <source>Both logs had issued a revision %1; the incoming one is now %2.</source>
        <translation>Beide Logs hatten eine Revision %1 freigegeben; die übernommene heißt jetzt %2.</translation>
    </message>
    <message>
        <source>Issued revision %1 (%2) with %3.</source>
        <translation>Revision %1 (%2) freigegeben; sie umfasst %3.</translation>
    </message>
    <message>
        <source>To be worked on again: %1.</source>
        <translation>Erneut zu bearbeiten: %1.</translation>
    </message>
    <message>
        <source>In no plan: %1.</source>
        <translation>In keinem Plan: %1.</translation>
    </message>
    <message>
        <source>Not marked, since the design differs from revision %1 there: %2.</source>
        <translation>Nicht markiert, da der Entwurf dort von Revision %1 abweicht: %2.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>Modul %1</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Bündel</translation>
    </message>
    <message>
        <source>No longer in revision %1</source>
        <translation>Nicht mehr in Revision %1</translation>
    </message>
    <message>
        <source>No revision has been issued.</source>
        <translation>Es wurde keine Revision freigegeben.</translation>
    </message>
    <message>
        <source>No cable has been marked yet.</source>
        <translation>Es wurde noch kein Kabel markiert.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 mehr.</translation>
    </message>
    <message>
        <source>Accepted deviations</source>
        <translation>Akzeptierte Abweichungen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Waived in the design</source>
        <translation>Ausnahmen im Entwurf</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Cables not verified</source>
        <translation>Nicht geprüfte Kabel</translation>
    </message>
    <message>
        <source>Firmware as recorded</source>
        <translation>Firmware laut Log</translation>
    </message>
    <message>
        <source>Serial numbers of devices</source>
        <translation>Seriennummern der Geräte</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Seriennummer</translation>
    </message>
    <message>
        <source>Ready for sign-off: every cable is verified or accepted, and no finding is open.</source>
        <translation>Bereit zur Abnahme: Jedes Kabel ist geprüft oder akzeptiert, und kein Befund ist offen.</translation>
    </message>
    <message>
        <source>Not ready for sign-off. Cables not verified: %1. Open findings: %2.</source>
        <translation>Nicht bereit zur Abnahme. Nicht geprüfte Kabel: %1. Offene Befunde: %2.</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Abnahme</translation>
    </message>
    <message>
        <source>Sign-off: %1</source>
        <translation>Abnahme: %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The floor</source>
        <translation>Die Halle</translation>
    </message>
    <message>
        <source>Under each rack: its faulty cables, or the share that is patched or verified.</source>
        <translation>Unter jedem Rack: seine fehlerhaften Kabel oder der Anteil, der gepatcht oder geprüft ist.</translation>
    </message>
    <message>
        <source>None was recorded, so none was compared with the matrix.</source>
        <translation>Es wurde keine protokolliert und daher keine mit der Matrix verglichen.</translation>
    </message>
    <message>
        <source>Firmware that is not listed was not recorded, and not compared with the matrix.</source>
        <translation>Nicht aufgeführte Firmware wurde nicht protokolliert und nicht mit der Matrix verglichen.</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Unterschriften</translation>
    </message>
    <message>
        <source>For the installer</source>
        <translation>Für den Errichter</translation>
    </message>
    <message>
        <source>For the owner</source>
        <translation>Für den Eigentümer</translation>
    </message>
    <message>
        <source>Name %1   Date %2   Signature %1</source>
        <translation>Name %1   Datum %2   Unterschrift %1</translation>
    </message>
    <message>
        <source>Revision %1 has no cable or device “%2”.</source>
        <translation>Revision %1 hat kein Kabel oder Gerät „%2“.</translation>
    </message>
    <message>
        <source>Check the label.</source>
        <translation>Prüfen Sie das Etikett.</translation>
    </message>
    <message>
        <source>The matrix lists these components for %1: %2. Name one of them.</source>
        <translation>Die Matrix nennt für %1 diese Komponenten: %2. Geben Sie eine davon an.</translation>
    </message>
    <message>
        <source>%1 is a device. Name a cable.</source>
        <translation>%1 ist ein Gerät. Nennen Sie ein Kabel.</translation>
    </message>
    <message>
        <source>Revision %1 has no bundle “%2”. The nearest is “%3”.</source>
        <translation>Revision %1 hat kein Bündel „%2“. Am ähnlichsten ist „%3“.</translation>
    </message>
    <message>
        <source>Revision %1 has no cable in a rack “%2”. Check the name.</source>
        <translation>Revision %1 hat kein Kabel in einem Rack „%2“. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>There is nothing to mark. Name cables, a bundle or a rack.</source>
        <translation>Es gibt nichts zu markieren. Nennen Sie Kabel, ein Bündel oder ein Rack.</translation>
    </message>
    <message>
        <source>The note is empty. Write something.</source>
        <translation>Der Hinweis ist leer. Schreiben Sie etwas.</translation>
    </message>
    <message>
        <source>%1 is a cable. Name its end a or b, or neither.</source>
        <translation>%1 ist ein Kabel. Nennen Sie sein Ende a oder b oder keines.</translation>
    </message>
    <message>
        <source>The field log is damaged, or the file is not one. Move it aside and restore a copy.</source>
        <translation>Das Montagelog ist beschädigt, oder die Datei ist keines. Legen Sie sie beiseite, und stellen Sie eine Kopie wieder her.</translation>
    </message>
    <message>
        <source>Another program has kept the field log locked for a minute. Close it and try again.</source>
        <translation>Ein anderes Programm sperrt das Montagelog seit einer Minute. Schließen Sie es, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>Der Datenträger ist voll. Geben Sie Platz frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The disk is full or failing: %1. Free some space, or check the drive.</source>
        <translation>Der Datenträger ist voll oder defekt: %1. Geben Sie Platz frei, oder prüfen Sie das Laufwerk.</translation>
    </message>
    <message>
        <source>The field log or its folder is read-only or not there. Check the permissions, or choose another place for the log.</source>
        <translation>Das Montagelog oder sein Ordner ist schreibgeschützt oder nicht vorhanden. Prüfen Sie die Berechtigungen, oder wählen Sie einen anderen Speicherort.</translation>
    </message>
    <message>
        <source>Cannot use the field log: %1. Check the file and its folder.</source>
        <translation>Das Montagelog kann nicht verwendet werden: %1. Prüfen Sie die Datei und ihren Ordner.</translation>
    </message>
    <message>
        <source>Cannot reach the server, or it refused: %1. Check the network and the address; a password belongs in ~/.pgpass or PGPASSWORD.</source>
        <translation>Der Server ist nicht erreichbar oder hat abgelehnt: %1. Prüfen Sie Netzwerk und Adresse; ein Passwort gehört in ~/.pgpass oder PGPASSWORD.</translation>
    </message>
    <message>
        <source>The connection to the server was lost. Check the network and try again.</source>
        <translation>Die Verbindung zum Server ist abgebrochen. Prüfen Sie das Netzwerk, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The server&apos;s disk is full. Have some space freed and try again.</source>
        <translation>Der Datenträger des Servers ist voll. Lassen Sie Platz freigeben, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The server refused: %1. Show this to whoever runs it.</source>
        <translation>Der Server hat abgelehnt: %1. Zeigen Sie das seinem Administrator.</translation>
    </message>
    <message>
        <source>Qt&apos;s database driver is missing. Install the package %1.</source>
        <translation>Der Datenbanktreiber von Qt fehlt. Installieren Sie das Paket %1.</translation>
    </message>
    <message>
        <source>This is not an ordinary file. Name a field log.</source>
        <translation>Das ist keine reguläre Datei. Nennen Sie ein Montagelog.</translation>
    </message>
    <message>
        <source>Revision %1 was issued on %2 and cannot change. Give this one another name.</source>
        <translation>Revision %1 wurde am %2 freigegeben und ist unveränderlich. Geben Sie dieser einen anderen Namen.</translation>
    </message>
    <message>
        <source>Revision %1: %2. %3</source>
        <translation>Revision %1: %2. %3</translation>
    </message>
    <message>
        <source>Name the revision with 1 to %1 letters, and no “@”.</source>
        <translation>Benennen Sie die Revision mit 1 bis %1 Zeichen, ohne „@“.</translation>
    </message>
    <message>
        <source>Two cables have the id %1, so their labels could not be told apart. Rename one.</source>
        <translation>Zwei Kabel haben die ID %1; ihre Etiketten wären nicht unterscheidbar. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Geliefert</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etikettiert</translation>
    </message>
    <message>
        <source>Patched</source>
        <translation>Gepatcht</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>end %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>zurückgezogen</translation>
    </message>
    <message>
        <source>That is not the address of a field log. Give a file, or postgresql://USER@HOST:PORT/DATABASE.</source>
        <translation>Das ist keine Adresse eines Montagelogs. Geben Sie eine Datei oder postgresql://USER@HOST:PORT/DATABASE an.</translation>
    </message>
    <message>
        <source>The address holds a password, which Railyard never stores. Take it out, and put it in ~/.pgpass or in PGPASSWORD.</source>
        <translation>Die Adresse enthält ein Passwort, und Railyard speichert nie eines. Entfernen Sie es, und tragen Sie es in ~/.pgpass oder PGPASSWORD ein.</translation>
    </message>
    <message>
        <source>Cannot remove the file. Check the folder&apos;s permissions.</source>
        <translation>Die Datei kann nicht entfernt werden. Prüfen Sie die Berechtigungen des Ordners.</translation>
    </message>
    <message>
        <source>No revision has been issued, and the floor works to one. Issue the design first.</source>
        <translation>Es wurde keine Revision freigegeben, vor Ort wird aber nach einer gearbeitet. Geben Sie den Entwurf zuerst frei.</translation>
    </message>
    <message>
        <source>There is no revision “%1”. Use one of: %2.</source>
        <translation>Es gibt keine Revision „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>“%1” (%2, %3) stands over “%4” (%5, %6).</source>
        <translation>„%1“ (%2, %3) gilt anstelle von „%4“ (%5, %6).</translation>
    </message>
    <message>
        <source>This is the log itself. Name another one.</source>
        <translation>Das ist das Log selbst. Nennen Sie ein anderes.</translation>
    </message>
    <message>
        <source>This log is empty or not there. Check that it is the right one.</source>
        <translation>Dieses Log ist leer oder nicht vorhanden. Prüfen Sie, ob es das richtige ist.</translation>
    </message>
    <message>
        <source>The two logs are of different designs. Check that it is the right one.</source>
        <translation>Die beiden Logs gehören zu verschiedenen Entwürfen. Prüfen Sie, ob es das richtige ist.</translation>
    </message>
    <message>
        <source>These waiting entries cannot be read. Mend the file or move it away.</source>
        <translation>Diese wartenden Einträge sind nicht lesbar. Reparieren Sie die Datei, oder verschieben Sie sie.</translation>
    </message>
    <message>
        <source>The entry is kept in %1, and goes to the log when that next works.</source>
        <translation>Der Eintrag wird in %1 aufbewahrt und geht ins Log, sobald dieses wieder funktioniert.</translation>
    </message>
    <message>
        <source>The entry could not be kept either, so give it again. %1</source>
        <translation>Der Eintrag konnte auch nicht aufbewahrt werden; geben Sie ihn erneut ein. %1</translation>
    </message>
    <message>
        <source>This is another program&apos;s database. Name a field log, or a new file.</source>
        <translation>Das ist die Datenbank eines anderen Programms. Nennen Sie ein Montagelog oder eine neue Datei.</translation>
    </message>
    <message>
        <source>The field log has version %1, and this release reads up to %2. Install a newer release of Railyard.</source>
        <translation>Das Montagelog hat Version %1, diese Programmversion liest aber nur bis %2. Installieren Sie eine neuere Version von Railyard.</translation>
    </message>
    <message>
        <source>Links that no cable fits: see the findings</source>
        <translation>Links, zu denen kein Kabel passt: siehe Befunde</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>%1; every line has a price</source>
        <translation>%1; jede Zeile hat einen Preis</translation>
    </message>
    <message>
        <source>no price on %1 of %2</source>
        <translation>kein Preis bei %1 von %2</translation>
    </message>
    <message>
        <source>at least %1; %2</source>
        <translation>mindestens %1; %2</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Stückpreis</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>Bestellnummer</translation>
    </message>
    <message>
        <source>About the price</source>
        <translation>Zum Preis</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Appliance</source>
        <translation>Appliance</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>No prices</source>
        <translation>Keine Preise</translation>
    </message>
    <message>
        <source>Compute fabric</source>
        <translation>Compute-Fabric</translation>
    </message>
    <message>
        <source>All switches</source>
        <translation>Alle Switches</translation>
    </message>
    <message>
        <source>Network cost, example</source>
        <translation>Netzkosten, Beispiel</translation>
    </message>
    <message>
        <source>Network cost</source>
        <translation>Netzkosten</translation>
    </message>
    <message>
        <source>Per GPU</source>
        <translation>Je GPU</translation>
    </message>
    <message>
        <source>Network lines without a price</source>
        <translation>Netz-Zeilen ohne Preis</translation>
    </message>
    <message>
        <source>Of that, switches</source>
        <translation>Davon Switches</translation>
    </message>
    <message>
        <source>Of that, all modules</source>
        <translation>Davon alle Module</translation>
    </message>
    <message>
        <source>Worst ratio, one switch down</source>
        <translation>Schlechtestes Verhältnis, ein Switch-Ausfall</translation>
    </message>
    <message>
        <source>GPUs cut off by one switch</source>
        <translation>Von einem Switch-Ausfall abgeschnittene GPUs</translation>
    </message>
    <message>
        <source>GPUs cut off by any one failure</source>
        <translation>Von einem Einzelausfall abgeschnittene GPUs</translation>
    </message>
    <message>
        <source>Open errors</source>
        <translation>Offene Fehler</translation>
    </message>
    <message>
        <source>Two columns could hold the price: “%1” and “%2”. Rename or remove one.</source>
        <translation>Zwei Spalten könnten den Preis enthalten: „%1“ und „%2“. Benennen Sie eine um, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>“%1” is not the price of one piece. Head the column “unit_price”, and write “m” in a column “unit” for a price per metre.</source>
        <translation>„%1“ ist kein Stückpreis. Nennen Sie die Spalte „unit_price“, und schreiben Sie für einen Meterpreis „m“ in eine Spalte „unit“.</translation>
    </message>
    <message>
        <source>No row has both a part and a price. Fill in the column “%1”.</source>
        <translation>Keine Zeile hat sowohl ein Teil als auch einen Preis. Füllen Sie die Spalte „%1“ aus.</translation>
    </message>
    <message>
        <source>This price is in %1, and others are in %2. Give all in one currency.</source>
        <translation>Dieser Preis ist in %1, andere sind in %2. Geben Sie alle in einer Währung an.</translation>
    </message>
    <message>
        <source>“%1” is not a length. Write metres, such as 2.5, or leave the cell empty.</source>
        <translation>„%1“ ist keine Länge. Schreiben Sie Meter, etwa 2.5, oder lassen Sie die Zelle leer.</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings. Put quotes around a price with a comma in it.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie einen Preis mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A price of %1 per “%2” cannot be used. Give it for “each”, or for a cable per “m”.</source>
        <translation>Ein Preis von %1 je „%2“ ist nicht verwendbar. Geben Sie ihn je „each“ an oder bei einem Kabel je „m“.</translation>
    </message>
    <message>
        <source>Its prices are in %1, and others are in %2. Give all in one currency.</source>
        <translation>Seine Preise sind in %1, andere sind in %2. Geben Sie alle in einer Währung an.</translation>
    </message>
    <message>
        <source>%1 has another price on an earlier sheet. Keep one of them.</source>
        <translation>%1 hat auf einem früheren Blatt einen anderen Preis. Behalten Sie einen davon.</translation>
    </message>
    <message>
        <source>Sheet “%1”: %2</source>
        <translation>Blatt „%1“: %2</translation>
    </message>
    <message>
        <source>No row names a part column and a price column. Put headings such as “part” and “unit_price” above the list.</source>
        <translation>Keine Zeile nennt eine Teile- und eine Preisspalte. Setzen Sie Überschriften wie „part“ und „unit_price“ über die Liste.</translation>
    </message>
    <message>
        <source>There is no such price list. Put it back, or choose another.</source>
        <translation>Diese Preisliste gibt es nicht. Legen Sie sie zurück, oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>No price list</source>
        <translation>Keine Preisliste</translation>
    </message>
    <message>
        <source>Prices from %1, column “%2”</source>
        <translation>Preise aus %1, Spalte „%2“</translation>
    </message>
    <message>
        <source>⚠ Example prices of %1, not a quotation</source>
        <translation>⚠ Beispielpreise von %1, kein Angebot</translation>
    </message>
    <message>
        <source>“%1” can be read with a decimal point or a decimal comma. Write it with two decimals, or without the mark between thousands.</source>
        <translation>„%1“ lässt sich mit Dezimalpunkt oder Dezimalkomma lesen. Schreiben Sie den Wert mit zwei Dezimalstellen oder ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>“%1” is not a price. Write a number from 0 to %2, or leave the cell empty.</source>
        <translation>„%1“ ist kein Preis. Schreiben Sie eine Zahl von 0 bis %2, oder lassen Sie die Zelle leer.</translation>
    </message>
    <message>
        <source>“%1” in line %2 (did you mean %3?)</source>
        <translation>„%1“ in Zeile %2 (meinten Sie %3?)</translation>
    </message>
    <message>
        <source>“%1” in line %2</source>
        <translation>„%1“ in Zeile %2</translation>
    </message>
    <message>
        <source>⚠ Not in the catalogue, and so not used: %1</source>
        <translation>⚠ Nicht im Katalog und daher nicht verwendet: %1</translation>
    </message>
    <message>
        <source>This is an old Excel workbook, or one with a password. Save it as XLSX or CSV, without a password.</source>
        <translation>Das ist eine alte Excel-Arbeitsmappe oder eine mit Passwort. Speichern Sie sie ohne Passwort als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>“%1” is out of place here. Check the quotes and brackets; a cable is written &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot;.</source>
        <translation>„%1“ gehört nicht hierher. Prüfen Sie Anführungszeichen und Klammern; ein Kabel schreibt man &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot;.</translation>
    </message>
    <message>
        <source>Subgraphs are nested more than %1 deep. Check the braces.</source>
        <translation>Subgraphen sind mehr als %1 Ebenen tief verschachtelt. Prüfen Sie die geschweiften Klammern.</translation>
    </message>
    <message>
        <source>The graph does not close. Check that the file is whole, and that every brace, quote and comment is closed.</source>
        <translation>Der Graph ist nicht abgeschlossen. Prüfen Sie, ob die Datei vollständig ist und alle Klammern, Anführungszeichen und Kommentare geschlossen sind.</translation>
    </message>
    <message>
        <source>The edge from “%1” to “%2” lacks a port, so it is left out. Write each end as &quot;device&quot;:&quot;port&quot;.</source>
        <translation>Der Kante von „%1“ nach „%2“ fehlt ein Port, daher wird sie ausgelassen. Schreiben Sie jedes Ende als &quot;Gerät&quot;:&quot;Port&quot;.</translation>
    </message>
    <message>
        <source>This repeats the cable of line %1, and counts once. Remove one of them.</source>
        <translation>Das wiederholt das Kabel aus Zeile %1 und zählt nur einmal. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>No cable could be read. %1</source>
        <translation>Es konnte kein Kabel gelesen werden. %1</translation>
    </message>
    <message>
        <source>This plan lists no cables. Check that it is the right file.</source>
        <translation>Dieser Plan führt keine Kabel auf. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Remarks that are not shown: %1.</source>
        <translation>Nicht angezeigte Bemerkungen: %1.</translation>
    </message>
    <message>
        <source>The plan has more than %1 lines or cables. Check that it is the right file, or split it by network.</source>
        <translation>Der Plan hat mehr als %1 Zeilen oder Kabel. Prüfen Sie, ob es die richtige Datei ist, oder teilen Sie sie nach Netzen auf.</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 Gerät</translation>
    </message>
    <message>
        <source>%1 port</source>
        <translation>%1 Port</translation>
    </message>
    <message>
        <source>%1 device and port</source>
        <translation>%1 Gerät und Port</translation>
    </message>
    <message>
        <source>%1 slot or adapter</source>
        <translation>%1 Slot oder Adapter</translation>
    </message>
    <message>
        <source>%1 tool port</source>
        <translation>%1 Tool-Port</translation>
    </message>
    <message>
        <source>%1 role</source>
        <translation>%1 Rolle</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>%1 Modell</translation>
    </message>
    <message>
        <source>%1 rack</source>
        <translation>%1 Rack</translation>
    </message>
    <message>
        <source>%1 SU</source>
        <translation>%1 SU</translation>
    </message>
    <message>
        <source>%1 GUID or MAC</source>
        <translation>%1 GUID oder MAC</translation>
    </message>
    <message>
        <source>Cable id</source>
        <translation>Kabel-ID</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Plane, from 0</source>
        <translation>Plane, ab 0</translation>
    </message>
    <message>
        <source>Rail, from 0</source>
        <translation>Rail, ab 0</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Längeneinheit</translation>
    </message>
    <message>
        <source>Keep as it is</source>
        <translation>Unverändert übernehmen</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>It is left out, as no row names the two ends of a cable.</source>
        <translation>Es wird ausgelassen, da keine Zeile die beiden Enden eines Kabels nennt.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>NVLink is no part of the fabric, so this row is left out.</source>
        <translation>NVLink gehört nicht zur Fabric, daher wird diese Zeile ausgelassen.</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not understood, and is left blank. Write it like %3.</source>
        <translation>„%1“ unter „%2“ wurde nicht verstanden und bleibt leer. Schreiben Sie es wie %3.</translation>
    </message>
    <message>
        <source>This row lacks its “%1”, so it is left out. Fill that in, or remove the row.</source>
        <translation>In dieser Zeile fehlt „%1“, daher wird sie ausgelassen. Ergänzen Sie das, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The port “%1” of %2 is a date: a spreadsheet does that to a port such as 1/2, and the order of its numbers is lost. The row is left out. Format the column as text and type the port again.</source>
        <translation>Der Port „%1“ von %2 ist ein Datum: Eine Tabellenkalkulation macht das aus einem Port wie 1/2, und die Reihenfolge der Zahlen geht verloren. Die Zeile wird ausgelassen. Formatieren Sie die Spalte als Text, und geben Sie den Port erneut ein.</translation>
    </message>
    <message>
        <source>The ends of this breakout do not pair up, so it is left out. Write a row for each link.</source>
        <translation>Die Enden dieses Breakouts bilden keine Paare, daher wird er ausgelassen. Schreiben Sie eine Zeile je Link.</translation>
    </message>
    <message>
        <source>This line is left out. Begin a system with “TYPE NAME”, and write each of its cables below as “PORT -&gt; TYPE NAME PORT”.</source>
        <translation>Diese Zeile wird ausgelassen. Beginnen Sie ein System mit „TYPE NAME“, und schreiben Sie jedes seiner Kabel darunter als „PORT -&gt; TYPE NAME PORT“.</translation>
    </message>
    <message>
        <source>This is not an XLSX workbook, or it is damaged or has a password. Open it in a spreadsheet, and save it as XLSX or CSV.</source>
        <translation>Das ist keine XLSX-Arbeitsmappe, oder sie ist beschädigt oder hat ein Passwort. Öffnen Sie sie in einer Tabellenkalkulation, und speichern Sie sie als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than %1 MiB or %2 cells. Save the sheets that are needed alone.</source>
        <translation>Die Arbeitsmappe umfasst entpackt mehr als %1 MiB oder %2 Zellen. Speichern Sie nur die benötigten Blätter.</translation>
    </message>
    <message>
        <source>The workbook&apos;s XML is nested more than %1 deep, or has a tag or a text of more than %2 KiB. Save the sheet as CSV.</source>
        <translation>Das XML der Arbeitsmappe ist mehr als %1 Ebenen tief verschachtelt oder enthält ein Tag oder einen Text von mehr als %2 KiB. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>The workbook has more than %1 sheets and other parts. Save the sheets that are needed alone.</source>
        <translation>Die Arbeitsmappe hat mehr als %1 Blätter und andere Bestandteile. Speichern Sie nur die benötigten Blätter.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short. Copy or save it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder unvollständig. Kopieren oder speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Reroute</source>
        <translation>Neu verlegen</translation>
    </message>
    <message>
        <source>Replug</source>
        <translation>Umstecken</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Einziehen</translation>
    </message>
    <message>
        <source>Swap modules</source>
        <translation>Module tauschen</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Neu etikettieren</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Belassen</translation>
    </message>
    <message>
        <source>No cable differs</source>
        <translation>Kein Kabel weicht ab</translation>
    </message>
    <message>
        <source>%1 added · %2 removed · %3 moved · %4 changed</source>
        <translation>%1 hinzugefügt · %2 entfernt · %3 umgelegt · %4 geändert</translation>
    </message>
    <message>
        <source>It stays, as %1.</source>
        <translation>Es bleibt liegen, als %1.</translation>
    </message>
    <message>
        <source>%1 stays, and gets this id.</source>
        <translation>%1 bleibt liegen und erhält diese ID.</translation>
    </message>
    <message>
        <source>%1 to %2.</source>
        <translation>Von %1 nach %2.</translation>
    </message>
    <message>
        <source>End %1: %2 becomes %3.</source>
        <translation>Ende %1: %2 wird zu %3.</translation>
    </message>
    <message>
        <source>Rack %1 stands elsewhere.</source>
        <translation>Rack %1 steht an anderer Stelle.</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>%1 wird zu %2.</translation>
    </message>
    <message>
        <source>No part</source>
        <translation>Kein Teil</translation>
    </message>
    <message>
        <source>Keep %1 in place of %2.</source>
        <translation>Behalten Sie %1 anstelle von %2.</translation>
    </message>
    <message>
        <source>Differs in %1.</source>
        <translation>Weicht ab in: %1.</translation>
    </message>
    <message>
        <source>Reuse the old %1.</source>
        <translation>Verwenden Sie das alte Kabel %1 wieder.</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Of them UFM&apos;s</source>
        <translation>Davon für UFM</translation>
    </message>
    <message>
        <source>Revision %1 is damaged. Restore the log from a copy.</source>
        <translation>Revision %1 ist beschädigt. Stellen Sie das Log aus einer Kopie wieder her.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>Work order</source>
        <translation>Arbeitsauftrag</translation>
    </message>
    <message>
        <source>Work order: %1</source>
        <translation>Arbeitsauftrag: %1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>Wiederverwendung</translation>
    </message>
    <message>
        <source>Old cable</source>
        <translation>Altes Kabel</translation>
    </message>
    <message>
        <source>Serves as</source>
        <translation>Dient als</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>Anstelle von</translation>
    </message>
    <message>
        <source>Labels to reprint</source>
        <translation>Neu zu druckende Etiketten</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Zu kaufen</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>A work order is a .pdf, .xlsx or .csv file. End the name in one.</source>
        <translation>Ein Arbeitsauftrag ist eine .pdf-, .xlsx- oder .csv-Datei. Geben Sie dem Namen eine dieser Endungen.</translation>
    </message>
    <message>
        <source>Labels are a .pdf, .csv or .zpl file. End the name in one.</source>
        <translation>Etiketten sind eine .pdf-, .csv- oder .zpl-Datei. Geben Sie dem Namen eine dieser Endungen.</translation>
    </message>
    <message>
        <source>The licence is per device, but names none. List them under “devices”.</source>
        <translation>Die Lizenz gilt je Gerät, nennt aber keines. Führen Sie die Geräte unter „devices“ auf.</translation>
    </message>
    <message>
        <source>There is no template “%1”. Did you mean %2? The templates are: %3.</source>
        <translation>Es gibt keine Vorlage „%1“. Meinten Sie %2? Die Vorlagen sind: %3.</translation>
    </message>
    <message>
        <source>“up_to_m” is less than the longest stock length. Raise it.</source>
        <translation>„up_to_m“ ist kleiner als die größte Standardlänge. Erhöhen Sie den Wert.</translation>
    </message>
    <message>
        <source>The cable cannot be ordered in any length. Add “lengths” or “made_to_length”.</source>
        <translation>Das Kabel ist in keiner Länge bestellbar. Ergänzen Sie „lengths“ oder „made_to_length“.</translation>
    </message>
    <message>
        <source>A module is for mmf or smf. List a cable with its own plugs under “cables”.</source>
        <translation>Ein Modul ist für mmf oder smf. Führen Sie ein Kabel mit eigenen Steckern unter „cables“ auf.</translation>
    </message>
    <message>
        <source>Every socket carries the same number of ports. Correct “sockets”.</source>
        <translation>Jede Buchse muss gleich viele Ports führen. Korrigieren Sie „sockets“.</translation>
    </message>
    <message>
        <source>A leg has one port, or as many as the head. Correct “ports”.</source>
        <translation>Ein Zweig hat einen Port oder so viele wie das Kopfende. Korrigieren Sie „ports“.</translation>
    </message>
    <message>
        <source>The medium has no cable. List at least one under “cables”.</source>
        <translation>Das Medium hat kein Kabel. Führen Sie mindestens eines unter „cables“ auf.</translation>
    </message>
    <message>
        <source>The part has no figure “%1”. Did you mean “%2”?</source>
        <translation>Das Teil hat keinen Kennwert „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The part %1 is listed twice. Remove one, or give it another id.</source>
        <translation>Das Teil %1 ist doppelt aufgeführt. Entfernen Sie eines, oder geben Sie ihm eine andere ID.</translation>
    </message>
    <message>
        <source>The medium %1 is %2, but its part %3 is %4. List only parts of its own kind.</source>
        <translation>Das Medium %1 ist %2, sein Teil %3 aber %4. Führen Sie nur Teile seiner eigenen Art auf.</translation>
    </message>
    <message>
        <source>A cloud profile needs instances, subnets and zones. List at least one of each.</source>
        <translation>Ein Cloud-Profil braucht Instanzen, Subnetze und Zonen. Führen Sie jeweils mindestens einen Eintrag auf.</translation>
    </message>
    <message>
        <source>The list of cables would pass the limit of %1 MiB or %2 cells and not open again. Import one network at a time.</source>
        <translation>Die Liste der Kabel würde das Limit von %1 MiB oder %2 Zellen überschreiten und ließe sich nicht mehr öffnen. Importieren Sie jedes Netz einzeln.</translation>
    </message>
    <message>
        <source>The design would pass the file limit of %1 MiB and not open again. Split it into several designs.</source>
        <translation>Der Entwurf würde das Dateilimit von %1 MiB überschreiten und ließe sich nicht mehr öffnen. Teilen Sie ihn in mehrere Entwürfe auf.</translation>
    </message>
    <message>
        <source>A design can use at most %1 catalogue files. Merge some.</source>
        <translation>Ein Entwurf kann höchstens %1 Katalogdateien verwenden. Führen Sie einige zusammen.</translation>
    </message>
    <message>
        <source>There is no catalogue file %1. Give its path from the design&apos;s folder.</source>
        <translation>Es gibt keine Katalogdatei %1. Geben Sie ihren Pfad relativ zum Ordner des Entwurfs an.</translation>
    </message>
    <message>
        <source>This design uses wiring rules %1, and this release knows up to %2. Open it with a newer Railyard.</source>
        <translation>Dieser Entwurf verwendet die Verkabelungsregeln %1, diese Programmversion kennt sie aber nur bis %2. Öffnen Sie ihn mit einem neueren Railyard.</translation>
    </message>
    <message>
        <source>“layout” already makes the units, room, racks and trays. Remove either it or “%1”.</source>
        <translation>„layout“ erzeugt bereits die SUs, den Raum, die Racks und die Trassen. Entfernen Sie entweder dies oder „%1“.</translation>
    </message>
    <message>
        <source>An earlier port has the same name, RDMA device or place in cage %1. Give each port its own.</source>
        <translation>Ein früherer Port hat denselben Namen, dasselbe RDMA-Gerät oder denselben Platz in Cage %1. Geben Sie jedem Port eigene Werte.</translation>
    </message>
    <message>
        <source>The pattern gives two ports the same name. Use {number}, or {cage} and {port}.</source>
        <translation>Das Muster gibt zwei Ports denselben Namen. Verwenden Sie {number} oder {cage} und {port}.</translation>
    </message>
    <message>
        <source>List from 1 to %1 ports.</source>
        <translation>Führen Sie 1 bis %1 Ports auf.</translation>
    </message>
    <message>
        <source>Another port has this name. Give each its own.</source>
        <translation>Ein anderer Port hat diesen Namen. Geben Sie jedem einen eigenen.</translation>
    </message>
    <message>
        <source>%1 has no %2 ports. Choose another part, or change the fabric&apos;s protocol.</source>
        <translation>%1 hat keine %2-Ports. Wählen Sie ein anderes Teil, oder ändern Sie das Protokoll der Fabric.</translation>
    </message>
    <message>
        <source>Rail %1 is listed twice. Keep it in one rail group.</source>
        <translation>Rail %1 ist doppelt aufgeführt. Belassen Sie sie in nur einer Rail-Gruppe.</translation>
    </message>
    <message>
        <source>The rail group has no rail. List at least one under “rails”.</source>
        <translation>Die Rail-Gruppe hat keine Rail. Führen Sie mindestens eine unter „rails“ auf.</translation>
    </message>
    <message>
        <source>The fabric has no rail group. List at least one.</source>
        <translation>Die Fabric hat keine Rail-Gruppe. Führen Sie mindestens eine auf.</translation>
    </message>
    <message>
        <source>The role of equipment is storage, server, border or pdu.</source>
        <translation>Die Rolle eines Geräts ist storage, server, border oder pdu.</translation>
    </message>
    <message>
        <source>A spine has no more links up than down. Give a ratio of at least 1.</source>
        <translation>Ein Spine hat aufwärts nicht mehr Links als abwärts. Geben Sie ein Verhältnis von mindestens 1 an.</translation>
    </message>
    <message>
        <source>List from 1 to 32 media, in the order in which to try them.</source>
        <translation>Führen Sie 1 bis 32 Medien auf, in der Reihenfolge, in der sie versucht werden sollen.</translation>
    </message>
    <message>
        <source>The design has no compute fabric. Copy one from an example.</source>
        <translation>Der Entwurf hat keine Compute-Fabric. Kopieren Sie eine aus einem Beispiel.</translation>
    </message>
    <message>
        <source>There is already a scenario “%1”. Rename one.</source>
        <translation>Es gibt bereits ein Szenario „%1“. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>“%1” is not a device&apos;s key. Write one like su2/node10, su2/leaf1 or spine5; the inspector shows keys.</source>
        <translation>„%1“ ist kein Geräteschlüssel. Schreiben Sie ihn wie su2/node10, su2/leaf1 oder spine5; der Inspektor zeigt die Schlüssel.</translation>
    </message>
    <message>
        <source>There is already a policy for a failed %1. Keep one.</source>
        <translation>Es gibt bereits eine Richtlinie für Ausfälle der Art „%1“. Behalten Sie eine.</translation>
    </message>
    <message>
        <source>A tray needs at least two points: [[1, 2], [9, 2]].</source>
        <translation>Eine Trasse braucht mindestens zwei Punkte: [[1, 2], [9, 2]].</translation>
    </message>
    <message>
        <source>“planned” is less than “nodes”. Raise it, or leave it out.</source>
        <translation>„planned“ ist kleiner als „nodes“. Erhöhen Sie den Wert, oder lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>There is no rack %1. Correct the name, or add the rack under “racks”.</source>
        <translation>Es gibt kein Rack %1. Korrigieren Sie den Namen, oder ergänzen Sie das Rack unter „racks“.</translation>
    </message>
    <message>
        <source>The design names racks too many times. Give each SU only its own.</source>
        <translation>Der Entwurf nennt Racks zu oft. Geben Sie jeder SU nur ihre eigenen.</translation>
    </message>
    <message>
        <source>There is already an SU %1. Give each SU its own number.</source>
        <translation>Es gibt bereits eine SU %1. Geben Sie jeder SU eine eigene Nummer.</translation>
    </message>
    <message>
        <source>An earlier unwired device has this number. Give each its own.</source>
        <translation>Ein früheres unverkabeltes Gerät hat diese Nummer. Geben Sie jedem eine eigene.</translation>
    </message>
    <message>
        <source>Example prices are never mixed with yours. Remove either this or “prices”.</source>
        <translation>Beispielpreise werden nie mit Ihren gemischt. Entfernen Sie entweder dies oder „prices“.</translation>
    </message>
    <message>
        <source>%1 is not a trunk. Choose a fibre that has “channels”.</source>
        <translation>%1 ist kein Trunk. Wählen Sie ein LWL-Kabel mit „channels“.</translation>
    </message>
    <message>
        <source>Patching needs parts. List at least one under “panels” and one under “trunks”.</source>
        <translation>Für das Patchen sind Teile nötig. Führen Sie mindestens eines unter „panels“ und eines unter „trunks“ auf.</translation>
    </message>
    <message>
        <source>“%1” is not a port&apos;s key. Write the device&apos;s key, a colon and the port, as in su2/leaf1:1/5/2; the inspector shows keys.</source>
        <translation>„%1“ ist kein Portschlüssel. Schreiben Sie den Geräteschlüssel, einen Doppelpunkt und den Port, wie in su2/leaf1:1/5/2; der Inspektor zeigt die Schlüssel.</translation>
    </message>
    <message>
        <source>Both ends of this link are on one device. Name another.</source>
        <translation>Beide Enden dieses Links liegen am selben Gerät. Nennen Sie ein anderes.</translation>
    </message>
    <message>
        <source>There is no rule “%1”. Did you mean %2?</source>
        <translation>Es gibt keine Regel „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>There is already an override of %1. Put both changes in one entry.</source>
        <translation>Es gibt bereits eine Übersteuerung für %1. Fassen Sie beide Änderungen in einem Eintrag zusammen.</translation>
    </message>
    <message>
        <source>Only servers, switches, appliances, modules and cables can be copied and changed here.</source>
        <translation>Hier lassen sich nur Server, Switches, Appliances, Module und Kabel kopieren und ändern.</translation>
    </message>
    <message>
        <source>Store the part %1</source>
        <translation>Teil %1 speichern</translation>
    </message>
    <message>
        <source>The GPU networks name more than %1 nodes. Shorten the ranges.</source>
        <translation>Die GPU-Netze nennen mehr als %1 Knoten. Verkleinern Sie die Bereiche.</translation>
    </message>
    <message>
        <source>The cables have no node “%1”. Take it out of this GPU network.</source>
        <translation>Bei den Kabeln kommt kein Knoten „%1“ vor. Nehmen Sie ihn aus diesem GPU-Netz.</translation>
    </message>
    <message>
        <source>“%1” is not a node&apos;s key. Write one like su2/node10, and quote a list of GPUs: &quot;su2/node10:0,1&quot;.</source>
        <translation>„%1“ ist kein Knotenschlüssel. Schreiben Sie ihn wie su2/node10, und setzen Sie eine GPU-Liste in Anführungszeichen: &quot;su2/node10:0,1&quot;.</translation>
    </message>
    <message>
        <source>%1 has no project “%2”. Add it to the tenant&apos;s projects.</source>
        <translation>%1 hat kein Projekt „%2“. Ergänzen Sie es bei den Projekten des Mandanten.</translation>
    </message>
    <message>
        <source>A design holds up to %1 tenants. Delete some.</source>
        <translation>Ein Entwurf fasst bis zu %1 Mandanten. Löschen Sie einige.</translation>
    </message>
    <message>
        <source>Lists and maps are nested more than %1 deep. Check the brackets and the indents.</source>
        <translation>Listen und Maps sind mehr als %1 Ebenen tief verschachtelt. Prüfen Sie Klammern und Einrückungen.</translation>
    </message>
    <message>
        <source>This alias is inside its own anchor. Write the values out.</source>
        <translation>Dieser Alias liegt in seinem eigenen Anker. Schreiben Sie die Werte aus.</translation>
    </message>
    <message>
        <source>Aliases expand this file past the limit of %1 MiB. Use fewer of them.</source>
        <translation>Aliase vergrößern diese Datei über das Limit von %1 MiB. Verwenden Sie weniger davon.</translation>
    </message>
    <message>
        <source>A second YAML document starts here. Keep one to a file, and check the indents.</source>
        <translation>Hier beginnt ein zweites YAML-Dokument. Verwenden Sie nur eines je Datei, und prüfen Sie die Einrückungen.</translation>
    </message>
    <message>
        <source>A key is missing or is not a plain word. Put quotes around text that starts with a brace or a bracket.</source>
        <translation>Ein Schlüssel fehlt oder ist kein einfaches Wort. Setzen Sie Text, der mit einer geschweiften oder eckigen Klammer beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The key “%1” is repeated; it is also on line %2. Keep one of the two.</source>
        <translation>Der Schlüssel „%1“ ist doppelt; er steht auch in Zeile %2. Behalten Sie einen der beiden.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indents (spaces, never tabs), quotes and brackets here and on the lines before.</source>
        <translation>Das ist kein gültiges YAML (%1). Prüfen Sie Einrückungen (Leerzeichen, nie Tabulatoren), Anführungszeichen und Klammern hier und in den Zeilen davor.</translation>
    </message>
    <message>
        <source>The file is empty. Start from a template or an example.</source>
        <translation>Die Datei ist leer. Beginnen Sie mit einer Vorlage oder einem Beispiel.</translation>
    </message>
    <message>
        <source>“%1” needs one plain value here. Put quotes around text that starts with a brace or a bracket.</source>
        <translation>„%1“ braucht hier einen einzelnen einfachen Wert. Setzen Sie Text, der mit einer geschweiften oder eckigen Klammer beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” is %2. Write a whole number from %3 to %4.</source>
        <translation>„%1“ ist %2. Schreiben Sie eine ganze Zahl von %3 bis %4.</translation>
    </message>
    <message>
        <source>“%1” is %2. Write a number from %3 to %4, with a decimal point, at most three decimals and no unit.</source>
        <translation>„%1“ ist %2. Schreiben Sie eine Zahl von %3 bis %4, mit Dezimalpunkt, höchstens drei Dezimalstellen und ohne Einheit.</translation>
    </message>
    <message>
        <source>“%1” needs two numbers in metres, with decimal points: [1.5, 2.4].</source>
        <translation>„%1“ braucht zwei Zahlen in Metern, mit Dezimalpunkt: [1.5, 2.4].</translation>
    </message>
    <message>
        <source>This is not a Railyard file: it should start with “format: 1”.</source>
        <translation>Das ist keine Railyard-Datei: Sie müsste mit „format: 1“ beginnen.</translation>
    </message>
    <message>
        <source>“%1” needs keys with values here, written as key: value.</source>
        <translation>„%1“ braucht hier Schlüssel mit Werten, geschrieben als Schlüssel: Wert.</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. Write one of: %3.</source>
        <translation>„%1“ kann nicht %2 sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>Unknown part “%1” for “%2”. Did you mean %3? If not, add it under “parts”.</source>
        <translation>Unbekanntes Teil „%1“ für „%2“. Meinten Sie %3? Andernfalls ergänzen Sie es unter „parts“.</translation>
    </message>
    <message>
        <source>A comma splits this value in two. Write numbers with a decimal point, and put quotes around text with commas.</source>
        <translation>Ein Komma teilt diesen Wert. Schreiben Sie Zahlen mit Dezimalpunkt, und setzen Sie Text mit Kommas in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Unknown key “%1”. Did you mean “%2”? The keys here are: %3.</source>
        <translation>Unbekannter Schlüssel „%1“. Meinten Sie „%2“? Hier gelten die Schlüssel: %3.</translation>
    </message>
    <message>
        <source>The key “%1” is missing here. Add it with a value.</source>
        <translation>Der Schlüssel „%1“ fehlt hier. Ergänzen Sie ihn mit einem Wert.</translation>
    </message>
    <message>
        <source>This file has format %1, and this release reads up to format %2. Open it with a newer Railyard.</source>
        <translation>Diese Datei hat Format %1, diese Programmversion liest aber nur bis Format %2. Öffnen Sie sie mit einem neueren Railyard.</translation>
    </message>
    <message>
        <source>The file does not state its format. If it is a Railyard file, start it with “format: %1”.</source>
        <translation>Die Datei nennt ihr Format nicht. Ist es eine Railyard-Datei, beginnen Sie sie mit „format: %1“.</translation>
    </message>
    <message>
        <source>Free GPUs that are not in maintenance: %1. Ask for no more, or detach some.</source>
        <translation>Freie GPUs, die nicht in Wartung sind: %1. Fordern Sie nicht mehr an, oder lösen Sie einige aus ihren Netzen.</translation>
    </message>
    <message>
        <source>the id %1</source>
        <translation>die ID %1</translation>
    </message>
    <message>
        <source>the VRF %1</source>
        <translation>die VRF %1</translation>
    </message>
    <message>
        <source>the VNI %1</source>
        <translation>die VNI %1</translation>
    </message>
    <message>
        <source>the partition key %1</source>
        <translation>den Partitionsschlüssel %1</translation>
    </message>
    <message>
        <source>No installed node is called “%1”. Did you mean %2?</source>
        <translation>Kein installierter Knoten heißt „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 has GPUs 0 to %2. Name some of those.</source>
        <translation>%1 hat die GPUs 0 bis %2. Nennen Sie einige davon.</translation>
    </message>
    <message>
        <source>Create it first.</source>
        <translation>Legen Sie das zuerst an.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>%1 is in %2/%3 already. Detach it there first.</source>
        <translation>%1 gehört bereits zu %2/%3. Lösen Sie zuerst diese Zuordnung.</translation>
    </message>
    <message>
        <source>There is no tenant “%1”.</source>
        <translation>Es gibt keinen Mandanten „%1“.</translation>
    </message>
    <message>
        <source>“%1” is a tenant. Name one of its GPU networks, as %1/NETWORK.</source>
        <translation>„%1“ ist ein Mandant. Nennen Sie eines seiner GPU-Netze, als %1/NETWORK.</translation>
    </message>
    <message>
        <source>%1 has no GPU network “%2”.</source>
        <translation>%1 hat kein GPU-Netz „%2“.</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 anlegen</translation>
    </message>
    <message>
        <source>A tenant needs a name. Type one.</source>
        <translation>Ein Mandant braucht einen Namen. Geben Sie einen ein.</translation>
    </message>
    <message>
        <source>Attach %1 to %2</source>
        <translation>%1 zu %2 zuordnen</translation>
    </message>
    <message>
        <source>No GPU is chosen. Choose nodes, SUs, racks or GPUs&apos; links.</source>
        <translation>Es ist keine GPU gewählt. Wählen Sie Knoten, SUs, Racks oder Links von GPUs.</translation>
    </message>
    <message>
        <source>Detach GPUs</source>
        <translation>GPUs lösen</translation>
    </message>
    <message>
        <source>None of these GPUs is in a GPU network. Choose some that are.</source>
        <translation>Keine dieser GPUs gehört zu einem GPU-Netz. Wählen Sie zugeordnete.</translation>
    </message>
    <message>
        <source>None of these GPUs is in %1. Choose some that are.</source>
        <translation>Keine dieser GPUs gehört zu %1. Wählen Sie solche, die dazugehören.</translation>
    </message>
    <message>
        <source>There is no language “%1”. Use one of: %2.</source>
        <translation>Die Sprache „%1“ gibt es nicht. Verwenden Sie eine von: %2.</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Of messages, drawings and reports: %1. English when left out</source>
        <translation>Für Meldungen, Zeichnungen und Berichte: %1. Ohne Angabe Englisch</translation>
    </message>
    <message>
        <source>This build has no Qt PDF, so it cannot show a PDF. Export the file to see it.</source>
        <translation>Dieser Build enthält kein Qt PDF und kann daher kein PDF anzeigen. Exportieren Sie die Datei, um sie zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>on %Ln rank(s) where this test has %1</source>
        <translation>
            <numerusform>mit %Ln Rank statt %1 wie in diesem Test</numerusform>
            <numerusform>mit %Ln Ranks statt %1 wie in diesem Test</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln Port</numerusform>
            <numerusform>%Ln Ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln subnet(s)</source>
        <translation>
            <numerusform>%Ln Subnetz</numerusform>
            <numerusform>%Ln Subnetze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln Fall</numerusform>
            <numerusform>%Ln Fälle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it counts %Ln entry(s) and shows %1</source>
        <translation>
            <numerusform>sie zählt %Ln Eintrag und zeigt %1</numerusform>
            <numerusform>sie zählt %Ln Einträge und zeigt %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>a severity</comment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1 does not hold %2 of /%3.</source>
        <translation>%1 ist zu klein für %2 der Größe /%3.</translation>
    </message>
    <message>
        <source>A cage of %1 gives at most %2, not %3.</source>
        <translation>Ein Cage von %1 bietet höchstens %2, nicht %3.</translation>
    </message>
    <message numerus="yes">
        <source>SU %1 has %Ln position(s), too few for %2. Raise its size, or take nodes out.</source>
        <translation>
            <numerusform>SU %1 hat %Ln Platz, zu wenig für %2. Vergrößern Sie die SU, oder nehmen Sie Knoten heraus.</numerusform>
            <numerusform>SU %1 hat %Ln Plätze, zu wenige für %2. Vergrößern Sie die SU, oder nehmen Sie Knoten heraus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The capture has no port GUID for %Ln host port(s), so they are in no partition.</source>
        <translation>
            <numerusform>Die Erfassung enthält für %Ln Host-Port keine Port-GUID, daher ist er in keiner Partition.</numerusform>
            <numerusform>Die Erfassung enthält für %Ln Host-Ports keine Port-GUID, daher sind sie in keiner Partition.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every pair of switches on top of that: %1</source>
        <translation>Zusätzlich jedes Switch-Paar: %1</translation>
    </message>
    <message>
        <source>Every single failure on top of that: %1</source>
        <translation>Zusätzlich jeder Einzelausfall: %1</translation>
    </message>
    <message>
        <source>Every single failure: %1, the worst first</source>
        <translation>Jeder Einzelausfall: %1, die schlimmsten zuerst</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>links to switches</comment>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>%1 rack unit</source>
        <translation>%1 HE-Position</translation>
    </message>
    <message>
        <source>Take out</source>
        <comment>a cable</comment>
        <translation>Ausbauen</translation>
    </message>
    <message>
        <source>Nodes to grow to without moving any cable but UFM&apos;s</source>
        <translation>Knotenzahl, bis zu der nur die UFM-Kabel umgesteckt werden</translation>
    </message>
    <message>
        <source>The file ends in the middle of this row, which cannot be used. Get the whole file, or end the row with a line break.</source>
        <translation>Die Datei endet mitten in dieser Zeile, die daher nicht verwendet wird. Besorgen Sie die ganze Datei, oder schließen Sie die Zeile mit einem Zeilenumbruch ab.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) no longer fit and left the design. Undo, or give the SU more racks and raise its nodes again.</source>
        <translation>
            <numerusform>%Ln Knoten passt nicht mehr und wurde aus dem Entwurf entfernt. Machen Sie das rückgängig, oder geben Sie der SU mehr Racks und erhöhen Sie ihre Knoten wieder.</numerusform>
            <numerusform>%Ln Knoten passen nicht mehr und wurden aus dem Entwurf entfernt. Machen Sie das rückgängig, oder geben Sie der SU mehr Racks und erhöhen Sie ihre Knoten wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>SU %1 is planned and still empty. To grow as planned, undo, select it and raise its installed nodes.</source>
        <translation>SU %1 ist geplant und noch leer. Um wie geplant zu wachsen, machen Sie dies rückgängig, wählen Sie sie aus und erhöhen Sie ihre installierten Knoten.</translation>
    </message>
    <message>
        <source>The design is wired for %1, and grows to that without moving any cable but UFM&apos;s.</source>
        <translation>Der Entwurf ist für %1 verkabelt und wächst dahin, ohne dass außer den UFM-Kabeln eines umgesteckt wird.</translation>
    </message>
    <message>
        <source>Draft after revision %1 (%2)</source>
        <translation>Vorabzug nach Revision %1 (%2)</translation>
    </message>
    <message>
        <source>If they are right, move nothing here, and see “Far ends” below.</source>
        <translation>Stimmen sie, stecken Sie hier nichts um, sondern gehen Sie zu „Gegenenden“.</translation>
    </message>
    <message>
        <source>Far ends, only if those labels were right before any move: %1</source>
        <translation>Gegenenden, nur wenn diese Etiketten vor jedem Umstecken stimmten: %1</translation>
    </message>
    <message>
        <source>“%1” is in thousands or millions. Give each price in full, and head the column “unit_price”.</source>
        <translation>„%1“ ist in Tausend oder Millionen angegeben. Geben Sie jeden Preis voll an, und nennen Sie die Spalte „unit_price“.</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings, so it is left out. Write its length with a decimal point, or put quotes around it.</source>
        <translation>Die Zeile hat mehr Zellen als es Überschriften gibt und wird ausgelassen. Schreiben Sie ihre Länge mit Dezimalpunkt, oder setzen Sie sie in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This page runs in a browser, without a network.
Export it, and open it on a phone or a laptop.</source>
        <translation>Diese Seite läuft im Browser, auch ohne Netz.
Exportieren Sie sie, und öffnen Sie sie auf einem Handy oder Laptop.</translation>
    </message>
    <message>
        <source>Switches of one tier are joined by %1, such as %2 to %3. The capacity figures leave such links out.</source>
        <translation>Switches einer Ebene sind durch %1 verbunden, etwa von %2 nach %3. Die Kapazitätswerte lassen solche Links aus.</translation>
    </message>
    <message>
        <source>Connect each switch to the tiers above and below it only, or waive this.</source>
        <translation>Verbinden Sie jeden Switch nur mit den Ebenen darüber und darunter, oder erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, Fortsetzung</translation>
    </message>
    <message>
        <source>The plan whose log it is</source>
        <translation>Der Plan, zu dem das Log gehört</translation>
    </message>
    <message>
        <source>The new plan gives no part for this link. Ask before you take its cable out.</source>
        <translation>Der neue Plan nennt für diesen Link kein Teil. Fragen Sie nach, bevor Sie sein Kabel ausbauen.</translation>
    </message>
    <message>
        <source>The cables differ from those of revision %1, so this is a draft. “log export” gives the issued ones.</source>
        <translation>Die Kabel weichen von denen der Revision %1 ab, daher ist dies ein Vorabzug. „log export“ liefert die freigegebenen.</translation>
    </message>
    <message>
        <source>%1 U free · %2 of %3</source>
        <translation>%1 HE frei · %2 von %3</translation>
    </message>
    <message>
        <source>What is only planned comes in the next phase at the earliest.</source>
        <translation>Was nur geplant ist, kommt frühestens in der nächsten Phase.</translation>
    </message>
    <message>
        <source>Installed now: %1, in place of %2.</source>
        <translation>Jetzt installiert: %1 statt %2.</translation>
    </message>
    <message>
        <source>UFM is plugged into %1, and must move first. Its cables are not listed here: the growth plan&apos;s work order has them.</source>
        <translation>UFM steckt in %1 und muss zuerst umziehen. Seine Kabel stehen nicht hier, sondern im Arbeitsauftrag des Ausbauplans.</translation>
    </message>
    <message>
        <source>From: %1</source>
        <translation>Aus: %1</translation>
    </message>
    <message>
        <source>What is installed now draws at most %1.</source>
        <translation>Was jetzt installiert ist, nimmt höchstens %1 auf.</translation>
    </message>
    <message>
        <source>UFM is counted where it stands now. As the cluster grows, it moves to the leaves of a later SU.</source>
        <translation>UFM zählt dort, wo es jetzt steht. Wächst der Cluster, zieht es zu den Leaves einer späteren SU.</translation>
    </message>
    <message>
        <source>The export leaves out those of these formats that do not suit the design, and says why.</source>
        <translation>Der Export lässt davon die Formate aus, die nicht zum Entwurf passen, und nennt den Grund.</translation>
    </message>
    <message>
        <source>Planned, not issued (%1)</source>
        <translation>Geplant, nicht freigegeben (%1)</translation>
    </message>
    <message>
        <source>In no SU</source>
        <translation>In keiner SU</translation>
    </message>
    <message>
        <source>Moved or removed</source>
        <translation>Umgelegt oder entfernt</translation>
    </message>
    <message>
        <source>Of them removed</source>
        <translation>Davon entfernt</translation>
    </message>
    <message>
        <source>Not observed: %1 between devices whose own ports the capture does not list. Capture these too: %2.</source>
        <translation>Nicht erfasst: %1 zwischen Geräten, deren eigene Ports die Erfassung nicht aufführt. Erfassen Sie auch diese: %2.</translation>
    </message>
    <message>
        <source>Addresses belong to the ports of a routed switch, so this cuts off: %1.</source>
        <translation>Bei einem gerouteten Switch gehören die Adressen zu den Ports. Daher abgeschnitten: %1.</translation>
    </message>
    <message>
        <source>The acceptance tests are of the compute fabric. Leave out --fabric.</source>
        <translation>Die Abnahmetests gelten für die Compute-Fabric. Lassen Sie --fabric weg.</translation>
    </message>
    <message>
        <source>Exit with 0, not 3, when only a part was judged</source>
        <translation>Mit 0 statt 3 enden, wenn nur ein Teil bewertet wurde</translation>
    </message>
    <message>
        <source>✗ Not every run passed.</source>
        <translation>✗ Nicht jeder Lauf hat bestanden.</translation>
    </message>
    <message>
        <source>? Nothing was judged.</source>
        <translation>? Nichts wurde bewertet.</translation>
    </message>
    <message>
        <source>✓ Every test of the plan was run and passed.</source>
        <translation>✓ Jeder Test des Plans wurde ausgeführt und bestanden.</translation>
    </message>
    <message>
        <source>? No run failed, but not every test was run.</source>
        <translation>? Kein Lauf ist fehlgeschlagen, aber nicht jeder Test wurde ausgeführt.</translation>
    </message>
    <message>
        <source>✗ The wiring has errors.</source>
        <translation>✗ Die Verkabelung hat Fehler.</translation>
    </message>
    <message>
        <source>✓ No error, and everything was judged.</source>
        <translation>✓ Kein Fehler, und alles wurde bewertet.</translation>
    </message>
    <message>
        <source>? No error found, but not everything was judged.</source>
        <translation>? Kein Fehler gefunden, aber nicht alles wurde bewertet.</translation>
    </message>
    <message>
        <source>Scope: %1.</source>
        <translation>Umfang: %1.</translation>
    </message>
    <message>
        <source>%1 unidentified</source>
        <translation>%1 nicht identifiziert</translation>
    </message>
    <message>
        <source>This row is damaged: a cell is lost or cannot be read. Save the output straight to a file.</source>
        <translation>Diese Zeile ist beschädigt: Eine Zelle fehlt oder ist nicht lesbar. Speichern Sie die Ausgabe direkt in eine Datei.</translation>
    </message>
    <message>
        <source>the log does not list its ranks, so it may be of any hosts</source>
        <translation>das Log nennt seine Ranks nicht und kann daher von beliebigen Hosts stammen</translation>
    </message>
    <message>
        <source>Each process ran a job of its own, so nothing crossed the fabric. Build nccl-tests with MPI=1, and run it again.</source>
        <translation>Jeder Prozess lief als eigener Job, daher ging nichts über die Fabric. Bauen Sie nccl-tests mit MPI=1, und wiederholen Sie den Lauf.</translation>
    </message>
    <message>
        <source>%1 is far above the ceiling of %2, so the rails ran as one ring. Build nccl-tests from sources of February 2025 or later, and run the plan&apos;s command line.</source>
        <translation>%1 liegt weit über der Obergrenze von %2, die Rails liefen also als ein Ring. Bauen Sie nccl-tests aus Quellen ab Februar 2025, und führen Sie die Befehlszeile des Plans aus.</translation>
    </message>
    <message>
        <source>Another list of neighbours begins here, and nothing says which device printed it. Keep the prompts, or save each device&apos;s list in a file named after it.</source>
        <translation>Hier beginnt eine weitere Nachbarliste, und nichts sagt, welches Gerät sie ausgegeben hat. Behalten Sie die Prompts, oder speichern Sie die Liste jedes Geräts in einer Datei mit dessen Namen.</translation>
    </message>
    <message>
        <source>These rows of iblinkinfo lack the headings that say whose ports they are. Give the output unfiltered, or filter that of “iblinkinfo -l”.</source>
        <translation>Diesen Zeilen von iblinkinfo fehlen die Überschriften, die sagen, wessen Ports es sind. Geben Sie die Ausgabe ungefiltert an, oder filtern Sie die von „iblinkinfo -l“.</translation>
    </message>
    <message>
        <source>Some names are cut short, so they identify nothing. Capture again in a wider terminal, or as JSON.</source>
        <translation>Einige Namen sind abgeschnitten und identifizieren daher nichts. Erfassen Sie erneut in einem breiteren Terminal oder als JSON.</translation>
    </message>
    <message>
        <source>The adapter that calls itself %1 is not on a switch port of this network.</source>
        <translation>Der Adapter, der sich %1 nennt, steckt an keinem Switch-Port dieses Netzes.</translation>
    </message>
    <message>
        <source>These are in no partition, since their switch ports do not agree with the names that they give: %1. Check the wiring, or confirm their GUIDs with an inventory.</source>
        <translation>Diese sind in keiner Partition, da ihre Switch-Ports nicht zu den Namen passen, die sie angeben: %1. Prüfen Sie die Verkabelung, oder bestätigen Sie ihre GUIDs mit einem Inventar.</translation>
    </message>
    <message>
        <source>Build nccl-tests with MPI, from sources of February 2025 or later. Older ones ignore NCCL_TESTS_SPLIT.</source>
        <translation>Bauen Sie nccl-tests mit MPI aus Quellen ab Februar 2025. Ältere ignorieren NCCL_TESTS_SPLIT.</translation>
    </message>
    <message>
        <source>%1 has no link on %2, which most hosts of its SU have.</source>
        <translation>%1 hat keinen Link an %2, anders als die meisten Hosts seiner SU.</translation>
    </message>
    <message>
        <source>Rails not judged: %1 of adapters without a name. Add an inventory of GUIDs or MAC addresses by host and slot.</source>
        <translation>Rails nicht bewertet: %1 von Adaptern ohne Namen. Fügen Sie ein Inventar der GUIDs oder MAC-Adressen nach Host und Slot hinzu.</translation>
    </message>
    <message>
        <source>If the cable is right, the host gives a wrong name. It joins no partition until name and port agree, or an inventory confirms its GUID.</source>
        <translation>Wenn das Kabel stimmt, gibt der Host einen falschen Namen an. Er kommt in keine Partition, bis Name und Port zusammenpassen oder ein Inventar seine GUID bestätigt.</translation>
    </message>
    <message>
        <source>what calls itself %1 (%2) is on %3 (%4)</source>
        <translation>was sich %1 (%2) nennt, steckt an %3 (%4)</translation>
    </message>
    <message>
        <source>Not observed: %1 to ports that may send no LLDP: %2. Turn it on there, or check them by hand.</source>
        <translation>Nicht erfasst: %1 zu Ports, die vielleicht kein LLDP senden: %2. Schalten Sie es dort ein, oder prüfen Sie sie von Hand.</translation>
    </message>
    <message>
        <source>Of text files that are not UTF-8, such as windows-1252</source>
        <translation>Von Textdateien, die nicht UTF-8 sind, etwa windows-1252</translation>
    </message>
    <message>
        <source>%1 goes on with the field log that it had, %2.</source>
        <translation>%1 behält sein bisheriges Montagelog, %2.</translation>
    </message>
    <message>
        <source>The field log %1 stays with %2, and %3 has none. “log connect” lets them share it, and “log merge” gives %3 a copy.</source>
        <translation>Das Montagelog %1 bleibt bei %2, und %3 hat keines. Mit „log connect“ teilen beide es, und „log merge“ gibt %3 eine Kopie.</translation>
    </message>
    <message>
        <source>Saving drops the comments of %1. The file that has them is kept as %2.</source>
        <translation>Beim Speichern gehen die Kommentare von %1 verloren. Die Datei mit den Kommentaren bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Name one such as windows-1252, windows-1251, Shift_JIS, GB18030 or UTF-16LE.</source>
        <translation>Die Kodierung „%1“ gibt es nicht. Nennen Sie etwa windows-1252, windows-1251, Shift_JIS, GB18030 oder UTF-16LE.</translation>
    </message>
    <message>
        <source>This is not %1 text. Check that it is the right file. Save it as UTF-8, or name its encoding: with --encoding, such as --encoding windows-1252, or from the list that the window offers when you choose the file.</source>
        <translation>Das ist kein Text in %1. Prüfen Sie, ob es die richtige Datei ist. Speichern Sie sie als UTF-8, oder nennen Sie ihre Kodierung: mit --encoding, etwa --encoding windows-1252, oder aus der Liste, die das Fenster beim Wählen der Datei anbietet.</translation>
    </message>
    <message>
        <source>%1 holds public addresses. Choose a range within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.</source>
        <translation>%1 enthält öffentliche Adressen. Wählen Sie einen Bereich innerhalb von 10.0.0.0/8, 172.16.0.0/12 oder 192.168.0.0/16.</translation>
    </message>
    <message>
        <source>This is a design. Write to another file.</source>
        <translation>Das ist ein Entwurf. Schreiben Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>This is a catalogue. Write to another file.</source>
        <translation>Das ist ein Katalog. Schreiben Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>This is a field log, or has the name of one. Write to another file.</source>
        <translation>Das ist ein Montagelog oder trägt den Namen eines solchen. Schreiben Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>This folder holds %1, which is a design, a catalogue or a field log. Write to another folder, or move that file out.</source>
        <translation>Dieser Ordner enthält %1: einen Entwurf, einen Katalog oder ein Montagelog. Schreiben Sie in einen anderen Ordner, oder verschieben Sie die Datei.</translation>
    </message>
    <message>
        <source>Two outputs have this name. Give each its own.</source>
        <translation>Zwei Ausgaben tragen diesen Namen. Geben Sie jeder einen eigenen.</translation>
    </message>
    <message>
        <source>This is one of the inputs. Write to another file.</source>
        <translation>Das ist eine der Eingaben. Schreiben Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>This folder holds the input %1. Write to another folder.</source>
        <translation>Dieser Ordner enthält die Eingabe %1. Schreiben Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The pool %1 (%2) is not private, so it may collide with others&apos; networks.</source>
        <translation>Der Pool %1 (%2) ist nicht privat und kann daher mit fremden Netzen kollidieren.</translation>
    </message>
    <message>
        <source>Choose a private range under Tenants &gt; Addresses, or waive this if the range is yours.</source>
        <translation>Wählen Sie unter Mandanten &gt; Adressen einen privaten Bereich, oder erteilen Sie eine Ausnahme, wenn der Bereich Ihnen gehört.</translation>
    </message>
    <message>
        <source>%1 holds public addresses.</source>
        <translation>%1 enthält öffentliche Adressen.</translation>
    </message>
    <message>
        <source>Choose a range within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.</source>
        <translation>Wählen Sie einen Bereich innerhalb von 10.0.0.0/8, 172.16.0.0/12 oder 192.168.0.0/16.</translation>
    </message>
    <message>
        <source>For Terraform 1 with the provider IBM-Cloud/ibm 1.87 or later. Written from the provider&apos;s documentation, and never applied to a real account.</source>
        <translation>Für Terraform 1 mit dem Provider IBM-Cloud/ibm ab 1.87. Nach der Dokumentation des Providers geschrieben und nie auf ein echtes Konto angewendet.</translation>
    </message>
    <message>
        <source>Import the CSV files in the order of their names, each on the page of its kind.</source>
        <translation>Importieren Sie die CSV-Dateien in der Reihenfolge ihrer Namen, jede auf der Seite ihrer Art.</translation>
    </message>
    <message>
        <source>These files hold only what this phase adds. Import the earlier phases first.</source>
        <translation>Diese Dateien enthalten nur, was diese Phase hinzufügt. Importieren Sie zuerst die früheren Phasen.</translation>
    </message>
    <message>
        <source>In NetBox, delete the cables on those ports first.</source>
        <translation>Löschen Sie in NetBox zuerst die Kabel an diesen Ports.</translation>
    </message>
    <message>
        <source>A splitter or a twin-port cable is here a cable for each of its links. From NetBox 4.7, import the files in %1 in place of those of the same names, in every phase: there it is one cable with a profile.</source>
        <translation>Ein Splitter oder Twin-Port-Kabel ist hier je Link ein Kabel. Importieren Sie ab NetBox 4.7 in jeder Phase die Dateien in %1 statt der gleichnamigen: Dort ist es ein Kabel mit einem Profil.</translation>
    </message>
    <message>
        <source>Cannot make the workbook in this temporary folder: %1 Check that it has space.</source>
        <translation>Die Arbeitsmappe kann in diesem temporären Ordner nicht erstellt werden: %1 Prüfen Sie, ob dort Platz ist.</translation>
    </message>
    <message>
        <source>Wired for GPUs</source>
        <translation>Verkabelt für GPUs</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>the GPUs installed</source>
        <translation>den installierten GPUs</translation>
    </message>
    <message>
        <source>the growth that they are wired for</source>
        <translation>dem Ausbau, für den sie verkabelt sind</translation>
    </message>
    <message>
        <source>their networks</source>
        <translation>ihren Netzen</translation>
    </message>
    <message>
        <source>their spares</source>
        <translation>ihren Ersatzteilen</translation>
    </message>
    <message>
        <source>whether every line has a price</source>
        <translation>der Vollständigkeit der Preise</translation>
    </message>
    <message>
        <source>⚠ Not like for like. The designs differ in: %1.</source>
        <translation>⚠ Nicht direkt vergleichbar. Die Entwürfe unterscheiden sich in: %1.</translation>
    </message>
    <message>
        <source>“%1” may be the total of its line, and “%2” the price of one piece. Head the column with what you pay for one piece “net unit price”.</source>
        <translation>„%1“ könnte die Summe der Zeile sein und „%2“ der Stückpreis. Überschreiben Sie die Spalte mit dem, was Sie je Stück zahlen, mit „net unit price“.</translation>
    </message>
    <message>
        <source>Beside quantities, “%1” can be the price of one piece or the total of its line. Head it “unit price” if it is of one piece, or else add such a column.</source>
        <translation>Neben Mengen kann „%1“ der Stückpreis oder die Summe der Zeile sein. Nennen Sie die Spalte „unit price“, wenn es der Stückpreis ist, oder fügen Sie eine solche Spalte hinzu.</translation>
    </message>
    <message>
        <source>“%1” seems to be the price before a discount, going by “%2”. Add a column “net unit price” with what you pay for one piece.</source>
        <translation>„%1“ scheint nach „%2“ der Preis vor einem Rabatt zu sein. Fügen Sie eine Spalte „net unit price“ mit dem hinzu, was Sie je Stück zahlen.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the catalogue as UTF-8.</source>
        <translation>Das ist kein UTF-8-Text. Speichern Sie den Katalog als UTF-8.</translation>
    </message>
    <message>
        <source>Another program changed this file in the meantime, so it was not replaced. Make the change again, or save to another file.</source>
        <translation>Ein anderes Programm hat diese Datei inzwischen geändert, daher wurde sie nicht ersetzt. Wiederholen Sie die Änderung, oder speichern Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>Another program is saving this file. Try again.</source>
        <translation>Ein anderes Programm speichert gerade diese Datei. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot write the file. Choose a folder that exists, has space and that you may write to.</source>
        <translation>Die Datei kann nicht geschrieben werden. Wählen Sie einen Ordner, der existiert, Platz hat und in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Nothing was recorded. Leave out --dry-run to record this.</source>
        <translation>Nichts wurde eingetragen. Lassen Sie --dry-run weg, um dies einzutragen.</translation>
    </message>
    <message>
        <source>This is now in the field log.</source>
        <translation>Das steht jetzt im Montagelog.</translation>
    </message>
    <message>
        <source>Say what to withdraw: --capture N as in “status”, or --action N as in “history”.</source>
        <translation>Geben Sie an, was zurückgezogen wird: --capture N wie in „status“ oder --action N wie in „history“.</translation>
    </message>
    <message>
        <source>Withdrawal of action %1: %2</source>
        <translation>Rücknahme von Aktion %1: %2</translation>
    </message>
    <message>
        <source>Issue it even if it undoes a newer revision</source>
        <translation>Auch freigeben, wenn das eine neuere Revision rückgängig macht</translation>
    </message>
    <message>
        <source>Take back a capture or a mistaken mark</source>
        <translation>Eine Erfassung oder eine irrtümliche Markierung zurückziehen</translation>
    </message>
    <message>
        <source>By its number in “status”</source>
        <translation>Nach ihrer Nummer in „status“</translation>
    </message>
    <message>
        <source>By its number in “history”</source>
        <translation>Nach ihrer Nummer in „history“</translation>
    </message>
    <message>
        <source>Why it is withdrawn</source>
        <translation>Grund der Rücknahme</translation>
    </message>
    <message>
        <source>Only print what it would change</source>
        <translation>Nur ausgeben, was sich ändern würde</translation>
    </message>
    <message>
        <source>Print the findings; exit with 0 if the site is ready for sign-off</source>
        <translation>Befunde ausgeben; Status 0, wenn der Standort bereit zur Abnahme ist</translation>
    </message>
    <message>
        <source>The field log has no revision %1, so this is a draft. “log issue” issues one.</source>
        <translation>Das Montagelog hat keine Revision %1, daher ist dies ein Vorabzug. „log issue“ gibt eine frei.</translation>
    </message>
    <message>
        <source>Revision %1 has no cable in that network, SU or rack. Check the names.</source>
        <translation>Revision %1 hat kein Kabel in diesem Netz, dieser SU oder diesem Rack. Prüfen Sie die Namen.</translation>
    </message>
    <message>
        <source>Kept only in the history of %1.</source>
        <translation>Nur im Verlauf von %1 festgehalten.</translation>
    </message>
    <message>
        <source>Already that far: %1.</source>
        <translation>Schon so weit: %1.</translation>
    </message>
    <message>
        <source>“log export --format design” gives the newest one. To issue this file anyway, add --force.</source>
        <translation>„log export --format design“ liefert den neuesten. Um diese Datei trotzdem freizugeben, ergänzen Sie --force.</translation>
    </message>
    <message>
        <source>Open the GPUs&apos; ports again, once no GPU network is left</source>
        <translation>Die Ports der GPUs wieder öffnen, wenn kein GPU-Netz mehr besteht</translation>
    </message>
    <message>
        <source>“tenant open” does that.</source>
        <translation>Das geht mit „tenant open“.</translation>
    </message>
    <message>
        <source>%1 has %2, which switches may still hold for %3.</source>
        <translation>%1 hat %2; Switches können diesen Wert noch für %3 führen.</translation>
    </message>
    <message>
        <source>Printed on every sheet. A sheet says “Draft” until the field log has issued it.</source>
        <translation>Steht auf jedem Blatt. Ein Blatt trägt „Vorabzug“, bis das Montagelog sie freigegeben hat.</translation>
    </message>
    <message>
        <source>GPUs gone on %1</source>
        <translation>GPUs fehlen: %1</translation>
    </message>
    <message>
        <source>No GPU network is left. The GPUs&apos; ports stay shut until you open them.</source>
        <translation>Es gibt kein GPU-Netz mehr. Die Ports der GPUs bleiben gesperrt, bis Sie sie öffnen.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>What an earlier script may have set</source>
        <translation>Was ein früheres Skript gesetzt haben kann</translation>
    </message>
    <message>
        <source>Cumulus Linux allows no underscore in a host name, and %1 has one. Rename the switch.</source>
        <translation>Cumulus Linux erlaubt keinen Unterstrich im Hostnamen, und %1 enthält einen. Benennen Sie den Switch um.</translation>
    </message>
    <message>
        <source>5.15 to 5.18</source>
        <translation>5.15 bis 5.18</translation>
    </message>
    <message>
        <source>5.10 to 5.14</source>
        <translation>5.10 bis 5.14</translation>
    </message>
    <message>
        <source>It replaces the ports&apos; addresses, VRFs and states, the tenants&apos; VRFs, the default VRF&apos;s BGP neighbours and networks, EVPN and RoCE. Set your own neighbours and networks again after it.</source>
        <translation>Es ersetzt Adressen, VRFs und Zustände der Ports, die VRFs der Mandanten, die BGP-Nachbarn und -Netze der Standard-VRF, EVPN und RoCE. Setzen Sie eigene Nachbarn und Netze danach erneut.</translation>
    </message>
    <message>
        <source>Cables (%1)</source>
        <translation>Kabel (%1)</translation>
    </message>
    <message>
        <source>Draft for revision %1 (%2)</source>
        <translation>Vorabzug für Revision %1 (%2)</translation>
    </message>
    <message>
        <source>Addresses and tenants (%1)</source>
        <translation>Adressen und Mandanten (%1)</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>Zurückgezogen: %1</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>Withdrew action %1</source>
        <translation>Aktion %1 zurückgezogen</translation>
    </message>
    <message>
        <source>by hand only</source>
        <translation>nur von Hand</translation>
    </message>
    <message>
        <source>This part is finished: %1 verified or accepted. The rest of the site was not judged.</source>
        <translation>Dieser Teil ist fertig: %1 geprüft oder akzeptiert. Der Rest des Standorts wurde nicht beurteilt.</translation>
    </message>
    <message>
        <source>Verified by hand only: %1.</source>
        <translation>Nur von Hand geprüft: %1.</translation>
    </message>
    <message>
        <source>The capture was taken %1: %2 matched, %3 wrong, %4 missing.</source>
        <translation>Die Erfassung ist vom %1: %2 stimmen, %3 falsch, %4 fehlen.</translation>
    </message>
    <message>
        <source>A match that rests on an assumption verifies no cable.</source>
        <translation>Eine Übereinstimmung, die auf einer Annahme beruht, macht kein Kabel zu einem geprüften.</translation>
    </message>
    <message>
        <source>Newly verified: %1. No longer verified: %2. New findings: %3. Cleared findings: %4.</source>
        <translation>Neu geprüft: %1. Nicht mehr geprüft: %2. Neue Befunde: %3. Erledigte Befunde: %4.</translation>
    </message>
    <message>
        <source>Entries that do not count: %1.</source>
        <translation>Einträge, die nicht zählen: %1.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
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
        <source>Unchanged: that entry stands.</source>
        <translation>Unverändert: Dieser Eintrag gilt.</translation>
    </message>
    <message>
        <source>%1: an entry does not count. %2</source>
        <translation>%1: Ein Eintrag zählt nicht. %2</translation>
    </message>
    <message>
        <source>Cables verified by hand only</source>
        <translation>Nur von Hand geprüfte Kabel</translation>
    </message>
    <message>
        <source>The history has no action %1. Look its number up there.</source>
        <translation>Der Verlauf hat keine Aktion %1. Schlagen Sie die Nummer dort nach.</translation>
    </message>
    <message>
        <source>Action %1 cannot be withdrawn. Name a capture, a mark or a record.</source>
        <translation>Aktion %1 lässt sich nicht zurückziehen. Nennen Sie eine Erfassung, eine Markierung oder einen Eintrag.</translation>
    </message>
    <message>
        <source>Action %1 is already withdrawn.</source>
        <translation>Aktion %1 ist bereits zurückgezogen.</translation>
    </message>
    <message>
        <source>This computer&apos;s SQLite cannot work with the field log, which is not damaged: %1. Install SQLite 3.25 or later, with its JSON functions.</source>
        <translation>Das SQLite dieses Rechners kann mit dem Montagelog nicht arbeiten; das Log ist nicht beschädigt: %1. Installieren Sie SQLite 3.25 oder neuer, mit JSON-Funktionen.</translation>
    </message>
    <message>
        <source>The server refused: %1. Ask the log&apos;s owner for the rights that the manual lists under “The field log”.</source>
        <translation>Der Server hat abgelehnt: %1. Bitten Sie den Eigentümer des Logs um die Rechte, die das Handbuch unter „The field log“ nennt.</translation>
    </message>
    <message>
        <source>The field log is of an earlier release, and cannot be upgraded here or in a temporary copy. Check the permissions and the free space.</source>
        <translation>Das Montagelog stammt aus einer früheren Version und lässt sich weder hier noch in einer temporären Kopie aktualisieren. Prüfen Sie die Rechte und den freien Platz.</translation>
    </message>
    <message>
        <source>%1 has just issued revision %2. Compare your design with it, and then issue again.</source>
        <translation>%1 hat soeben Revision %2 freigegeben. Vergleichen Sie Ihren Entwurf damit und geben Sie dann erneut frei.</translation>
    </message>
    <message>
        <source>Withdrew “%1” (%2, %3). %4</source>
        <translation>„%1“ (%2, %3) zurückgezogen. %4</translation>
    </message>
    <message>
        <source>Scrap</source>
        <translation>Ausschuss</translation>
    </message>
    <message>
        <source>A capture lists all of its ports.</source>
        <translation>Eine Erfassung führt alle seine Ports auf.</translation>
    </message>
    <message>
        <source>A capture shows it as planned.</source>
        <translation>Eine Erfassung zeigt es wie geplant.</translation>
    </message>
    <message>
        <source>A capture shows a link there, but cannot confirm its ends.</source>
        <translation>Eine Erfassung zeigt dort einen Link, kann aber seine Enden nicht bestätigen.</translation>
    </message>
    <message>
        <source>A capture should show it, and does not.</source>
        <translation>Eine Erfassung müsste es zeigen, tut es aber nicht.</translation>
    </message>
    <message>
        <source>The old %1 was to be reused here, and is faulty. %2</source>
        <translation>Das alte %1 sollte hier wiederverwendet werden und ist defekt. %2</translation>
    </message>
    <message>
        <source>The field log is of an earlier release. Have the owner of its tables open it once. %1</source>
        <translation>Das Montagelog stammt aus einer früheren Version. Lassen Sie es einmal vom Eigentümer seiner Tabellen öffnen. %1</translation>
    </message>
    <message>
        <source>devices, addresses, tenants or parts</source>
        <translation>Geräte, Adressen, Mandanten oder Teile</translation>
    </message>
    <message>
        <source>Tenants and addresses were not compared</source>
        <translation>Mandanten und Adressen wurden nicht verglichen</translation>
    </message>
    <message>
        <source>Changes to tenants and addresses: %1</source>
        <translation>Änderungen an Mandanten und Adressen: %1</translation>
    </message>
    <message>
        <source>Ports of free GPUs</source>
        <translation>Ports freier GPUs</translation>
    </message>
    <message>
        <source>Loopback</source>
        <translation>Loopback</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Tenants and addresses</source>
        <translation>Mandanten und Adressen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Switches may still hold %1 for %2. Choose another.</source>
        <translation>Switches können %1 noch für %2 führen. Wählen Sie einen anderen Wert.</translation>
    </message>
    <message>
        <source>a deleted GPU network</source>
        <translation>ein gelöschtes GPU-Netz</translation>
    </message>
    <message>
        <source>Open the GPUs&apos; ports</source>
        <translation>Ports der GPUs öffnen</translation>
    </message>
    <message>
        <source>An open port could send packets into any GPU network. Delete them all first.</source>
        <translation>Ein offener Port könnte Pakete in jedes GPU-Netz senden. Löschen Sie zuerst alle.</translation>
    </message>
    <message>
        <source>The plan does not show whether it is InfiniBand or Ethernet. A check takes that from its captures, or you can give --protocol.</source>
        <translation>Der Plan zeigt nicht, ob er InfiniBand oder Ethernet ist. Eine Prüfung entnimmt das ihren Erfassungen, oder Sie geben --protocol an.</translation>
    </message>
    <message>
        <source>Of the cables that state none</source>
        <translation>Der Kabel, die keines angeben</translation>
    </message>
    <message>
        <source>Of the lengths that state none</source>
        <translation>Der Längen, die keine angeben</translation>
    </message>
    <message>
        <source>Protocol not known</source>
        <translation>Protokoll unbekannt</translation>
    </message>
    <message>
        <source>✓ The audit found no error. Only a plan can show that nothing is missing.</source>
        <translation>✓ Das Audit hat keinen Fehler gefunden. Nur ein Plan kann zeigen, dass nichts fehlt.</translation>
    </message>
    <message>
        <source>Links that pass through patch panels, each taken as one cable without a length: %1 (%2).</source>
        <translation>Links durch Patchpanels, die jeweils als ein Kabel ohne Länge gelten: %1 (%2).</translation>
    </message>
    <message>
        <source>It is hidden, and so left out. To take it in, import with --hidden, or tick the box in the import dialog.</source>
        <translation>Es ist ausgeblendet und wird daher ausgelassen. Um es aufzunehmen, importieren Sie mit --hidden, oder setzen Sie das Häkchen im Importdialog.</translation>
    </message>
    <message>
        <source>Rows whose ranges of ports are taken as a link for each port: %1 (%2).</source>
        <translation>Zeilen, deren Portbereiche als ein Link je Port gelten: %1 (%2).</translation>
    </message>
    <message>
        <source>Rows that are taken as one link, since their ranges of ports do not pair up: %1 (%2). Write a row for each link.</source>
        <translation>Zeilen, die als ein Link gelten, da ihre Portbereiche nicht zueinander passen: %1 (%2). Schreiben Sie für jeden Link eine Zeile.</translation>
    </message>
    <message>
        <source>Rows that are hidden or struck out, and so left out: %1 (%2). To take them in, import with --hidden, or tick the box in the import dialog.</source>
        <translation>Zeilen, die ausgeblendet oder durchgestrichen sind und daher ausgelassen werden: %1 (%2). Um sie aufzunehmen, importieren Sie mit --hidden, oder setzen Sie das Häkchen im Importdialog.</translation>
    </message>
    <message>
        <source>Free ports, whose rows have no other end and are left out: %1 (%2).</source>
        <translation>Freie Ports, deren Zeilen kein anderes Ende haben und ausgelassen werden: %1 (%2).</translation>
    </message>
    <message>
        <source>Rows whose protocol is not understood: %1 (%2). Write ethernet or infiniband.</source>
        <translation>Zeilen, deren Protokoll nicht verstanden wird: %1 (%2). Schreiben Sie ethernet oder infiniband.</translation>
    </message>
    <message>
        <source>Lengths that are left out, since they have no unit: %1 (%2). Put the unit in the heading, import with --length-unit, or choose it in the import dialog.</source>
        <translation>Längen, die ausgelassen werden, da sie keine Einheit haben: %1 (%2). Schreiben Sie die Einheit in die Überschrift, importieren Sie mit --length-unit, oder wählen Sie sie im Importdialog.</translation>
    </message>
    <message>
        <source>Columns that are kept as text, and not checked: %1.</source>
        <translation>Spalten, die als Text behalten und nicht geprüft werden: %1.</translation>
    </message>
    <message>
        <source>Cables that end at a patch panel, and so cannot be checked: %1 (%2). Give a panel&apos;s front and rear port the same number.</source>
        <translation>Kabel, die an einem Patchpanel enden und daher nicht geprüft werden können: %1 (%2). Geben Sie dem vorderen und dem hinteren Port eines Panels dieselbe Nummer.</translation>
    </message>
    <message>
        <source>Addresses and tenants (%1), not as issued</source>
        <translation>Adressen und Mandanten (%1), nicht wie freigegeben</translation>
    </message>
    <message>
        <source>Speeds were not checked.</source>
        <translation>Geschwindigkeiten wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>This row is a discount on the whole quotation, which the bill would leave out. Take it into the unit prices, or delete the row.</source>
        <translation>Diese Zeile ist ein Rabatt auf das ganze Angebot, der in der Stückliste fehlen würde. Rechnen Sie ihn in die Stückpreise ein, oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The capture is dated %1, which is in the future, so it would outrank every capture until then. Type when it was taken, or give --at.</source>
        <translation>Die Erfassung ist auf %1 datiert, also in der Zukunft, und ginge bis dahin jeder anderen vor. Geben Sie ein, wann sie aufgenommen wurde, oder verwenden Sie --at.</translation>
    </message>
    <message>
        <source>When it was taken, in place of the files&apos; own time: 2026-03-01T14:30, or now</source>
        <translation>Wann sie erfasst wurde, anstelle der Zeit der Dateien: 2026-03-01T14:30 oder „now“ für jetzt</translation>
    </message>
    <message>
        <source>Go on without what only the field log knows</source>
        <translation>Ohne das fortfahren, was nur das Montagelog weiß</translation>
    </message>
    <message>
        <source>Mend the log, or give --without-log. %1</source>
        <translation>Reparieren Sie das Log, oder geben Sie --without-log an. %1</translation>
    </message>
    <message>
        <source>The field log was not read, so this is a draft.</source>
        <translation>Das Montagelog wurde nicht gelesen, daher ist dies ein Vorabzug.</translation>
    </message>
    <message>
        <source>The earlier %1 is kept as %2.</source>
        <translation>Die frühere Datei %1 bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>NetBox refuses a whole file for one row that it has already. That can be so in the files 1 to 5: take such rows out, or skip the file if none is left. With the community&apos;s library of device types, skip 3-manufacturers.csv. The device types here are apart from the library&apos;s, whose interfaces would clash with these.</source>
        <translation>NetBox lehnt eine ganze Datei ab, wenn es eine Zeile schon hat. Das kann in den Dateien 1 bis 5 vorkommen: Entfernen Sie solche Zeilen, oder überspringen Sie die Datei, wenn keine bleibt. Mit der Gerätetyp-Bibliothek der Community überspringen Sie 3-manufacturers.csv. Die Gerätetypen hier sind von denen der Bibliothek getrennt, deren Schnittstellen mit diesen kollidieren würden.</translation>
    </message>
    <message>
        <source>Only the field log knows where a longer cable was kept. %1</source>
        <translation>Nur das Montagelog weiß, wo ein längeres Kabel geblieben ist. %1</translation>
    </message>
    <message>
        <source>Errors in the design, to mend or waive: %1.</source>
        <translation>Fehler im Entwurf, die zu beheben oder auszunehmen sind: %1.</translation>
    </message>
    <message>
        <source>In the design, but not issued yet: %1.</source>
        <translation>Im Entwurf, aber noch nicht freigegeben: %1.</translation>
    </message>
    <message>
        <source>Only the field log knows which VRFs, VNIs and keys were issued. %1</source>
        <translation>Nur das Montagelog weiß, welche VRFs, VNIs und Schlüssel freigegeben wurden. %1</translation>
    </message>
    <message>
        <source>Not judged: rows of the plan that could not be read: %1. Mend them.</source>
        <translation>Nicht beurteilt: Zeilen des Plans, die nicht gelesen werden konnten: %1. Korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>%1 lists switches whose own lists, of the same time, lack it. Its output may be older than it seems, so those links are not judged. Capture them all again.</source>
        <translation>%1 nennt Switches, in deren eigenen Listen vom selben Zeitpunkt es fehlt. Seine Ausgabe ist vielleicht älter, als sie scheint, daher werden diese Verbindungen nicht beurteilt. Erfassen Sie alle erneut.</translation>
    </message>
    <message>
        <source>The ports are open: all of them reach one another.</source>
        <translation>Die Ports sind offen: Alle erreichen einander.</translation>
    </message>
    <message>
        <source>Verified without a check of the speed: %1.</source>
        <translation>Geprüft, aber ohne die Geschwindigkeit: %1.</translation>
    </message>
    <message>
        <source>That is the time of its files, which is wrong if they were copied since.</source>
        <translation>Das ist die Zeit ihrer Dateien, und sie ist falsch, wenn diese seither kopiert wurden.</translation>
    </message>
    <message>
        <source>Verified with error counters, bit error rates or light levels: %1 of %2.</source>
        <translation>Mit Fehlerzählern, Bitfehlerraten oder Lichtpegeln geprüft: %1 von insgesamt %2.</translation>
    </message>
    <message>
        <source>The field log is no longer there. Put it back, or connect its drive again. To start a new log in its place, connect the design to it once more.</source>
        <translation>Das Montagelog ist nicht mehr da. Legen Sie es zurück, oder verbinden Sie sein Laufwerk erneut. Um an seiner Stelle ein neues Log zu beginnen, verbinden Sie den Entwurf noch einmal damit.</translation>
    </message>
    <message>
        <source>This log is of the design “%1”, and most of its cables are not in this one.</source>
        <translation>Dieses Log gehört zum Entwurf „%1“, und die meisten seiner Kabel fehlen in diesem.</translation>
    </message>
    <message>
        <source>The design file may be out of date: %2 issued revision %3 on %4, and this file would take what that changed (%5) back to revision %1.</source>
        <translation>Die Entwurfsdatei ist womöglich veraltet: %2 hat am %4 Revision %3 freigegeben, und diese Datei würde deren Änderungen (%5) auf Revision %1 zurücksetzen.</translation>
    </message>
    <message>
        <source>Add the capture with the newest design, which the field log can export.</source>
        <translation>Fügen Sie die Erfassung mit dem neuesten Entwurf hinzu, den das Montagelog exportieren kann.</translation>
    </message>
    <message>
        <source>Going by “%2”, some prices under “%1” are of a pack. Give each for one piece.</source>
        <translation>Nach „%2“ zu urteilen, gelten manche Preise unter „%1“ für eine Packung. Geben Sie jeden für ein Stück an.</translation>
    </message>
    <message>
        <source>In the meantime the file gave a VRF, a VNI or a key of %1 to another tenant. Delete that GPU network here and create it again, which gives it new ones.</source>
        <translation>Inzwischen hat die Datei eine VRF, eine VNI oder einen Schlüssel von %1 an einen anderen Mandanten vergeben. Löschen Sie dieses GPU-Netz hier und legen Sie es neu an, dann erhält es neue.</translation>
    </message>
    <message>
        <source>Not counted again, since the log has them unchanged: %1.</source>
        <translation>Nicht erneut gezählt, da das Log sie unverändert schon hat: %1.</translation>
    </message>
    <message>
        <source>The files are of different times, and go in as separate captures: %1.</source>
        <translation>Die Dateien stammen aus verschiedenen Zeiten und gehen als getrennte Erfassungen ein: %1.</translation>
    </message>
    <message>
        <source>The files are no later copies, so output that states no time may clear findings</source>
        <translation>Die Dateien sind keine späteren Kopien, daher dürfen Ausgaben ohne Zeitangabe Befunde aufheben</translation>
    </message>
    <message>
        <source>This is the record of a design&apos;s VRFs, VNIs and keys. Write to another file.</source>
        <translation>Dies ist das Verzeichnis der VRFs, VNIs und Schlüssel eines Entwurfs. Schreiben Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>The log has the very same output from that time, so this may be a copy of it, and clears nothing newer.</source>
        <translation>Das Montagelog hat genau dieselbe Ausgabe von diesem Zeitpunkt. Dies kann also eine Kopie sein und hebt nichts Neueres auf.</translation>
    </message>
    <message>
        <source>Still open, although output that states no time shows them as sound: %1. A copy of an old file would look the same.</source>
        <translation>Weiterhin offen, obwohl eine Ausgabe ohne Zeitangabe sie als fehlerfrei zeigt: %1. Die Kopie einer alten Datei sähe genauso aus.</translation>
    </message>
    <message>
        <source>The firmware on record is the old one&apos;s: record it again.</source>
        <translation>Die eingetragene Firmware ist die des alten Teils: Tragen Sie sie neu ein.</translation>
    </message>
    <message>
        <source>Verified only with the old one: %1. Add a newer capture whose time is stated or confirmed.</source>
        <translation>Nur mit dem alten Teil geprüft: %1. Fügen Sie eine neuere Erfassung mit angegebener oder bestätigter Zeit hinzu.</translation>
    </message>
    <message>
        <source>%1 took the place of %2 on %3. %4 If only the number was wrong, withdraw the mistaken record.</source>
        <translation>%1 hat %2 am %3 ersetzt. %4 War nur die Nummer falsch, ziehen Sie den falschen Eintrag zurück.</translation>
    </message>
    <message>
        <source>Judged again at the upgrade, its capture does not prove it. Add a new one.</source>
        <translation>Beim Upgrade neu bewertet: Die Erfassung belegt es nicht. Fügen Sie eine neue hinzu.</translation>
    </message>
    <message>
        <source>%1, judged again at the upgrade</source>
        <translation>%1, beim Upgrade neu bewertet</translation>
    </message>
    <message>
        <source>The design file is out of date: it lacks GPU networks that were issued up to revision %1.</source>
        <translation>Die Entwurfsdatei ist veraltet: Ihr fehlen GPU-Netze, die bis Revision %1 ausgegeben wurden.</translation>
    </message>
    <message>
        <source>Line %1 of the price list is for “%2”, and is not used here. Give the price of one piece with its length, or of one metre.</source>
        <translation>Zeile %1 der Preisliste gilt für „%2“ und wird hier nicht verwendet. Geben Sie den Preis eines Stücks mit seiner Länge an, oder den eines Meters.</translation>
    </message>
    <message>
        <source>Switches may still hold %1 for %2, and this design gives it to another tenant. Give that GPU network other ids. If the design is of another site, save it under another name, or delete %3.</source>
        <translation>Switches können %1 noch für %2 führen, und dieser Entwurf vergibt den Wert an einen anderen Mandanten. Geben Sie diesem GPU-Netz andere Kennungen. Gehört der Entwurf zu einem anderen Standort, speichern Sie ihn unter anderem Namen oder löschen Sie %3.</translation>
    </message>
    <message>
        <source>This file is older than the design&apos;s last save, and lacks GPU networks that were made since. Their VRFs, VNIs and keys go to no other tenant, and free GPUs&apos; ports stay shut.</source>
        <translation>Diese Datei ist älter als der zuletzt gespeicherte Entwurf, und ihr fehlen seither angelegte GPU-Netze. Deren VRFs, VNIs und Schlüssel erhält kein anderer Mandant, und die Ports freier GPUs bleiben abgeschaltet.</translation>
    </message>
    <message>
        <source>All %1 ids of GPU networks have been given out. Once no switch holds a deleted network, set last_id in the design file to 0, and delete its .ids file.</source>
        <translation>Alle %1 Kennungen für GPU-Netze sind vergeben. Sobald kein Switch mehr ein gelöschtes Netz führt, setzen Sie last_id in der Entwurfsdatei auf 0 und löschen Sie ihre .ids-Datei.</translation>
    </message>
    <message>
        <source>Give it another, or they are not isolated. If it is the same tenant, rename it to %1 and back in Railyard.</source>
        <translation>Vergeben Sie einen anderen Wert, sonst sind sie nicht isoliert. Ist es derselbe Mandant, benennen Sie ihn in Railyard in %1 um und wieder zurück.</translation>
    </message>
    <message>
        <source>A former tenant had the name %1, and switches may still hold its ids. Choose another.</source>
        <translation>Ein früherer Mandant hieß %1, und Switches können seine Kennungen noch führen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Configurations cover only what is installed, and this phase is not. Set the phase as built, and export again.</source>
        <translation>Konfigurationen umfassen nur Installiertes, und diese Phase ist es nicht. Setzen Sie die Phase auf gebaut und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>These files would undo that. Export them from the newest design, which the field log can export, or issue this one first.</source>
        <translation>Diese Dateien würden das rückgängig machen. Exportieren Sie sie aus dem neuesten Entwurf, den das Montagelog exportieren kann, oder geben Sie diesen zuerst aus.</translation>
    </message>
    <message>
        <source>Verified in release 0.1, which kept neither a file&apos;s age nor whether it showed speeds: %1.</source>
        <translation>In Version 0.1 geprüft, die weder das Alter einer Datei festhielt noch, ob sie Geschwindigkeiten zeigte: %1.</translation>
    </message>
    <message>
        <source>No stage and no record changes.</source>
        <translation>Kein Status und kein Eintrag ändert sich.</translation>
    </message>
    <message>
        <source>The design file is out of date: it has the tenants and addresses of revision %1, which revision %2 has changed.</source>
        <translation>Die Entwurfsdatei ist veraltet: Sie hat die Mandanten und Adressen der Revision %1, die Revision %2 geändert hat.</translation>
    </message>
    <message>
        <source>⚠ Left without a price, since their rows describe something else, such as a pack or another length: %1</source>
        <translation>⚠ Ohne Preis, da ihre Zeilen etwas anderes beschreiben, etwa eine Packung oder eine andere Länge: %1</translation>
    </message>
    <message>
        <source>The lines %1 and %2 of the price list both fit, with different prices. Keep one of them.</source>
        <translation>Die Zeilen %1 und %2 der Preisliste passen beide, mit verschiedenen Preisen. Behalten Sie eine davon.</translation>
    </message>
    <message>
        <source>%1 has another price in line %2. Keep one of them, or give each its length in a column “length_m”.</source>
        <translation>%1 hat in Zeile %2 einen anderen Preis. Behalten Sie einen davon, oder geben Sie jedem seine Länge in einer Spalte „length_m“.</translation>
    </message>
    <message>
        <source>This record of the design&apos;s VRFs, VNIs and keys has a line that cannot be read. Write it like “vni,100002,blue”. After a merge, keep the lines of both sides.</source>
        <translation>Dieses Verzeichnis der VRFs, VNIs und Schlüssel des Entwurfs hat eine unlesbare Zeile. Schreiben Sie sie wie „vni,100002,blue“. Behalten Sie nach einem Zusammenführen die Zeilen beider Seiten.</translation>
    </message>
    <message>
        <source>Some of these links are only in the older files.</source>
        <translation>Einige dieser Verbindungen stehen nur in den älteren Dateien.</translation>
    </message>
    <message>
        <source>Not verified, since a revision has ordered work on them that no capture shows: %1. Mark them patched when it is done, and capture again.</source>
        <translation>Nicht geprüft, da eine Revision an ihnen Arbeiten angeordnet hat, die keine Erfassung zeigt: %1. Markieren Sie sie danach als gepatcht und erfassen Sie erneut.</translation>
    </message>
    <message>
        <source>The design file is out of date: %1 has the id that revision %2 issued to %3.</source>
        <translation>Die Entwurfsdatei ist veraltet: %1 hat die Kennung, die Revision %2 an %3 vergeben hat.</translation>
    </message>
    <message>
        <source>The design file is out of date: its tenants are from before revision %1.</source>
        <translation>Die Entwurfsdatei ist veraltet: Ihre Mandanten stammen aus der Zeit vor Revision %1.</translation>
    </message>
    <message>
        <source>The rack %1 is gone. Choose another.</source>
        <translation>Das Rack %1 gibt es nicht mehr. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>This bill is of what is installed now, up to phase %1. For another phase, export the bill by phase.</source>
        <translation>Diese Stückliste umfasst das jetzt Installierte, bis Phase %1. Exportieren Sie für eine andere Phase die Stückliste nach Phasen.</translation>
    </message>
    <message>
        <source>Go on with the tenants of an older file that was put back</source>
        <translation>Mit den Mandanten einer älteren, zurückgespielten Datei weiterarbeiten</translation>
    </message>
    <message>
        <source>Keep these tenants</source>
        <translation>Diese Mandanten behalten</translation>
    </message>
    <message>
        <source>The sign-off report, the as-built list and the issued design are exported from the field log.</source>
        <translation>Das Abnahmeprotokoll, die Kabelliste des Ist-Stands und der freigegebene Entwurf werden aus dem Montagelog exportiert.</translation>
    </message>
    <message>
        <source>A breach cannot be accepted. Mend it, and add a new capture.</source>
        <translation>Eine Verletzung der Isolation lässt sich nicht akzeptieren. Beheben Sie sie, und fügen Sie eine neue Erfassung hinzu.</translation>
    </message>
    <message>
        <source>It was found before the tenants changed, and may now join two. Add a capture again before it counts as accepted.</source>
        <translation>Das wurde vor der Änderung der Mandanten gefunden und kann jetzt zwei verbinden. Fügen Sie erneut eine Erfassung hinzu, bevor es als akzeptiert gilt.</translation>
    </message>
    <message>
        <source>Line %1 of the price list is for “%2”, and is not used here. Give the price of the part itself.</source>
        <translation>Zeile %1 der Preisliste gilt für „%2“ und wird hier nicht verwendet. Geben Sie den Preis des Teils selbst an.</translation>
    </message>
    <message>
        <source>The design file is out of date: switch configurations have been exported with newer tenants, and it may give their GPUs to others.</source>
        <translation>Die Entwurfsdatei ist veraltet: Es wurden Switch-Konfigurationen mit neueren Mandanten exportiert, und sie kann deren GPUs an andere vergeben.</translation>
    </message>
    <message>
        <source>Use the newest file. Or bring the tenants up to date here, and then choose “Keep these tenants” in the findings or run “tenant keep”.</source>
        <translation>Verwenden Sie die neueste Datei. Oder bringen Sie die Mandanten hier auf den neuesten Stand, und wählen Sie dann in den Befunden „Diese Mandanten behalten“ oder führen Sie „tenant keep“ aus.</translation>
    </message>
    <message>
        <source>These cables are patched as revision %1 has them, and this design would put their GPUs into other tenants&apos; VRFs: %2. Use the newest design, or issue this one and have them moved.</source>
        <translation>Diese Kabel sind wie in Revision %1 gepatcht, und dieser Entwurf würde ihre GPUs in die VRFs anderer Mandanten bringen: %2. Verwenden Sie den neuesten Entwurf, oder geben Sie diesen frei und lassen Sie die Kabel umstecken.</translation>
    </message>
    <message>
        <source>The field log has miswired cables that may put a GPU into another tenant&apos;s VRF: %1. Add a capture again, and mend what it calls a breach. If the design now has them as built, issue it before that. To export all the same, do without the log (--without-log).</source>
        <translation>Das Montagelog enthält falsch gesteckte Kabel, die eine GPU in die VRF eines anderen Mandanten bringen können: %1. Fügen Sie erneut eine Erfassung hinzu, und beheben Sie jede gemeldete Verletzung der Isolation. Hat der Entwurf sie jetzt wie gebaut, geben Sie ihn vorher frei. Um trotzdem zu exportieren, arbeiten Sie ohne das Log (--without-log).</translation>
    </message>
    <message>
        <source>The log has those tenants only if they were issued.</source>
        <translation>Das Log enthält diese Mandanten nur, wenn sie freigegeben wurden.</translation>
    </message>
    <message>
        <source>Health is of the plan: without a capture, the wiring was not judged.</source>
        <translation>Der Zustand gilt für den Plan: Ohne Erfassung wurde die Verkabelung nicht beurteilt.</translation>
    </message>
    <message>
        <source>Name the file to write with -o, or give --dry-run.</source>
        <translation>Nennen Sie die Zieldatei mit -o, oder geben Sie --dry-run an.</translation>
    </message>
    <message>
        <source>Change a design, and print what changes</source>
        <translation>Einen Entwurf ändern und die Änderungen ausgeben</translation>
    </message>
    <message>
        <source>The design to write</source>
        <translation>Der zu schreibende Entwurf</translation>
    </message>
    <message>
        <source>A device, a rack, a cable id or su2</source>
        <translation>Ein Gerät, ein Rack, eine Kabel-ID oder su2</translation>
    </message>
    <message>
        <source>A device, a rack, a cable id or a tray</source>
        <translation>Ein Gerät, ein Rack, eine Kabel-ID oder eine Trasse</translation>
    </message>
    <message>
        <source>A part for the devices of this name or pattern</source>
        <translation>Ein Teil für die Geräte dieses Namens oder Musters</translation>
    </message>
    <message>
        <source>A rack list with positions</source>
        <translation>Eine Rackliste mit Positionen</translation>
    </message>
    <message>
        <source>A list of hosts, racks and U</source>
        <translation>Eine Liste mit Hosts, Racks und HE</translation>
    </message>
    <message>
        <source>SUs to add</source>
        <translation>Hinzuzufügende SUs</translation>
    </message>
    <message>
        <source>Renumber, repack and rewire as a new design would be</source>
        <translation>Wie einen neuen Entwurf nummerieren, einbauen und verkabeln</translation>
    </message>
    <message>
        <source>Print what would change, and write nothing</source>
        <translation>Ausgeben, was sich ändern würde, und nichts schreiben</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Write it like %3.</source>
        <translation>%1 kann nicht „%2“ sein. Schreiben Sie es wie %3.</translation>
    </message>
    <message>
        <source>The row that has the headings, or 0 for none</source>
        <translation>Die Zeile mit den Überschriften, oder 0 für keine</translation>
    </message>
    <message>
        <source>What a column holds: a_device=Server, or b_port=#4</source>
        <translation>Was eine Spalte enthält: a_device=Server oder b_port=#4</translation>
    </message>
    <message>
        <source>The purpose or protocol of these switches: fe-*=inband, or st-*=storage,ethernet</source>
        <translation>Zweck oder Protokoll dieser Switches: fe-*=inband oder st-*=storage,ethernet</translation>
    </message>
    <message>
        <source>The role of these devices: md-*=server</source>
        <translation>Die Rolle dieser Geräte: md-*=server</translation>
    </message>
    <message>
        <source>Cable plans and captures, which become one plan</source>
        <translation>Kabelpläne und Erfassungen, die zu einem Plan werden</translation>
    </message>
    <message>
        <source>Take the built-in catalogue&apos;s corrections into a design</source>
        <translation>Korrekturen des eingebauten Katalogs in einen Entwurf übernehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Too short as the plan states them: %1. %2 is stated as %3, and its route is %4.</source>
        <translation>Laut Plan zu kurz: %1. %2 ist mit %3 angegeben, und der Weg misst %4.</translation>
    </message>
    <message>
        <source>Check the racks&apos; positions, the trays and the allowances. The schedule orders a length that reaches; force that length, or waive this.</source>
        <translation>Prüfen Sie die Rackpositionen, die Trassen und die Zuschläge. Die Kabelliste bestellt eine ausreichende Länge; legen Sie diese fest, oder erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch unbekannt</translation>
    </message>
    <message>
        <source>The built-in catalogue has other figures than the design holds for %1.</source>
        <translation>Der eingebaute Katalog hat für %1 andere Werte als der Entwurf.</translation>
    </message>
    <message>
        <source>The design keeps its figures until you update them. Review what that would change, in the window or with “update-parts --dry-run”.</source>
        <translation>Der Entwurf behält seine Werte, bis Sie sie aktualisieren. Prüfen Sie im Fenster oder mit „update-parts --dry-run“, was sich dadurch ändern würde.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Devices without a part: %1, such as %2.</source>
        <translation>Geräte ohne Teil: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Their cables, space and power are not checked or billed.</source>
        <translation>Ihre Kabel, ihr Platz und ihre Leistung werden weder geprüft noch in die Stückliste aufgenommen.</translation>
    </message>
    <message>
        <source>Choose Design &gt; Assign parts, or give “edit --part”.</source>
        <translation>Wählen Sie Entwurf &gt; Teile zuweisen, oder verwenden Sie „edit --part“.</translation>
    </message>
    <message>
        <source>Devices without a rack: %1, such as %2.</source>
        <translation>Geräte ohne Rack: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Their cables have no length.</source>
        <translation>Ihre Kabel haben keine Länge.</translation>
    </message>
    <message>
        <source>Choose Hall &gt; Import device places, or give “edit --places”.</source>
        <translation>Wählen Sie Halle &gt; Geräteplätze importieren, oder verwenden Sie „edit --places“.</translation>
    </message>
    <message>
        <source>Racks without a position: %1, such as %2.</source>
        <translation>Racks ohne Position: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Drag the racks into the room, choose Hall &gt; Import racks, or give “edit --racks”.</source>
        <translation>Ziehen Sie die Racks in den Raum, wählen Sie Halle &gt; Racks importieren, oder verwenden Sie „edit --racks“.</translation>
    </message>
    <message>
        <source>Devices without a U: %1, such as %2.</source>
        <translation>Geräte ohne HE: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Their cables are measured for the farthest U, and their space is not checked.</source>
        <translation>Ihre Kabel werden für die entfernteste HE bemessen, und ihr Platz wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Racks without a power limit: %1, such as %2.</source>
        <translation>Racks ohne Leistungsgrenze: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Their power is not checked.</source>
        <translation>Ihre Leistung wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Set the limit in the inspector, or in the rack list.</source>
        <translation>Legen Sie die Grenze im Inspektor oder in der Rackliste fest.</translation>
    </message>
    <message>
        <source>The protocol of the %1 network is not known.</source>
        <translation>Das Protokoll des Netzes %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>A check takes it from its captures.</source>
        <translation>Eine Prüfung entnimmt es ihren Erfassungen.</translation>
    </message>
    <message>
        <source>Assign its switches&apos; parts, or set it under Design &gt; Networks.</source>
        <translation>Weisen Sie seinen Switches Teile zu, oder legen Sie es unter Entwurf &gt; Netze fest.</translation>
    </message>
    <message>
        <source>Stated length, m</source>
        <translation>Angegebene Länge, m</translation>
    </message>
    <message>
        <source>Stated part</source>
        <translation>Angegebenes Teil</translation>
    </message>
    <message>
        <source>Not known yet: see the findings</source>
        <translation>Noch unbekannt: siehe Befunde</translation>
    </message>
    <message>
        <source>No device has a part yet, so there is no bill of materials. Choose Design &gt; Assign parts, or give “edit --part”.</source>
        <translation>Noch kein Gerät hat ein Teil, daher gibt es keine Stückliste. Wählen Sie Entwurf &gt; Teile zuweisen, oder verwenden Sie „edit --part“.</translation>
    </message>
    <message>
        <source>%1 cannot be a %2: it is another kind of device.</source>
        <translation>%1 kann kein %2 sein: Es ist eine andere Art von Gerät.</translation>
    </message>
    <message>
        <source>%1 cannot be a %2, which has no %3 ports.</source>
        <translation>%1 kann kein %2 sein, denn das hat keine %3-Ports.</translation>
    </message>
    <message>
        <source>A %1 has no port like “%2” of %3. Its ports are named like %4. Choose another part, or correct the port.</source>
        <translation>Ein %1 hat keinen Port wie „%2“ von %3. Seine Ports heißen etwa %4. Wählen Sie ein anderes Teil, oder korrigieren Sie den Port.</translation>
    </message>
    <message>
        <source>No device is called “%1”. Did you mean %2?</source>
        <translation>Kein Gerät heißt „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>An earlier row is also of %1. Keep one.</source>
        <translation>Eine frühere Zeile betrifft ebenfalls %1. Behalten Sie eine.</translation>
    </message>
    <message>
        <source>Give the U of %1 in its new rack.</source>
        <translation>Geben Sie die HE von %1 im neuen Rack an.</translation>
    </message>
    <message>
        <source>The catalogue has no device “%1”. Did you mean %2?</source>
        <translation>Der Katalog hat kein Gerät „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Assign the part %1</source>
        <translation>Teil %1 zuweisen</translation>
    </message>
    <message>
        <source>A %1 names its ports otherwise than %2 does, so they go by their order: %3. Check that this is how they are cabled.</source>
        <translation>Ein %1 benennt seine Ports anders als %2, daher gilt ihre Reihenfolge: %3. Prüfen Sie, ob sie so verkabelt sind.</translation>
    </message>
    <message>
        <source>Import device places</source>
        <translation>Geräteplätze importieren</translation>
    </message>
    <message>
        <source>%1 has too few free ports for another SU. Railyard adds spines only to two tiers of one spine part, wired evenly and without overrides, that have a port for every leaf. Place and cable the switches by hand.</source>
        <translation>%1 hat zu wenige freie Ports für eine weitere SU. Railyard ergänzt Spines nur bei zwei Ebenen mit einem einzigen Spine-Teil, die gleichmäßig und ohne Übersteuerungen verkabelt sind und für jedes Leaf einen Port haben. Platzieren und verkabeln Sie die Switches von Hand.</translation>
    </message>
    <message>
        <source>The design has no %1 network. Add it under Design &gt; Networks.</source>
        <translation>Der Entwurf hat kein Netz %1. Fügen Sie es unter Entwurf &gt; Netze hinzu.</translation>
    </message>
    <message>
        <source>Nothing is called “%1”. The nearest are: %2.</source>
        <translation>Nichts heißt „%1“. Am ähnlichsten sind: %2.</translation>
    </message>
    <message>
        <source>Several things are called “%1”. Give the key of one: %2 or %3.</source>
        <translation>Mehrere Dinge heißen „%1“. Geben Sie den Schlüssel von einem an: %2 oder %3.</translation>
    </message>
    <message>
        <source>“%1” needs a text on each side of “=”, as in %2.</source>
        <translation>„%1“ braucht auf jeder Seite von „=“ einen Text, wie in %2.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Add a network</source>
        <translation>Netz hinzufügen</translation>
    </message>
    <message>
        <source>The design has a network “%1” already. Choose another id.</source>
        <translation>Der Entwurf hat bereits ein Netz „%1“. Wählen Sie eine andere ID.</translation>
    </message>
    <message>
        <source>Give the network “%1” switches of its own first. A further one starts with its settings.</source>
        <translation>Geben Sie dem Netz „%1“ zuerst eigene Switches. Ein weiteres beginnt mit dessen Einstellungen.</translation>
    </message>
    <message>
        <source>The design has no SU with nodes to go by.</source>
        <translation>Der Entwurf hat keine SU mit Knoten, die als Vorbild dienen könnte.</translation>
    </message>
    <message>
        <source>The free ports of %1 are not known. Assign its part first.</source>
        <translation>Die freien Ports von %1 sind unbekannt. Weisen Sie zuerst sein Teil zu.</translation>
    </message>
    <message>
        <source>The design has no generated SU, so there is nothing to plan anew.</source>
        <translation>Der Entwurf hat keine erzeugte SU, daher gibt es nichts neu zu planen.</translation>
    </message>
    <message>
        <source>Re-plan</source>
        <translation>Neu planen</translation>
    </message>
    <message>
        <source>This design lists its devices one by one, and has no rules to fill racks by. Choose Design &gt; Add an SU.</source>
        <translation>Dieser Entwurf führt seine Geräte einzeln auf und hat keine Regeln zum Füllen von Racks. Wählen Sie Entwurf &gt; SU hinzufügen.</translation>
    </message>
    <message>
        <source>Drag a server from the catalogue into a rack, and cable it to this SU&apos;s leaves.</source>
        <translation>Ziehen Sie einen Server aus dem Katalog in ein Rack, und verkabeln Sie ihn mit den Leaves dieser SU.</translation>
    </message>
    <message>
        <source>The rails of explicit leaves follow from their cables. Move the cables.</source>
        <translation>Die Rails einzeln aufgeführter Leaves ergeben sich aus ihren Kabeln. Stecken Sie die Kabel um.</translation>
    </message>
    <message>
        <source>Unwired devices</source>
        <translation>Unverkabelte Geräte</translation>
    </message>
    <message>
        <source>Storage arrays</source>
        <translation>Storage-Arrays</translation>
    </message>
    <message>
        <source>Other servers</source>
        <translation>Andere Server</translation>
    </message>
    <message>
        <source>Border devices</source>
        <translation>Border-Geräte</translation>
    </message>
    <message>
        <source>No device is called “%1”. Give a name from the plan, with * for any text.</source>
        <translation>Kein Gerät heißt „%1“. Geben Sie einen Namen aus dem Plan an, mit * für beliebigen Text.</translation>
    </message>
    <message>
        <source>No switch is called “%1”. Give a name from the plan, with * for any text.</source>
        <translation>Kein Switch heißt „%1“. Geben Sie einen Namen aus dem Plan an, mit * für beliebigen Text.</translation>
    </message>
    <message>
        <source>In-band and out-of-band networks are always Ethernet. To have “%1” on InfiniBand, make it compute or storage.</source>
        <translation>In-Band- und Out-of-Band-Netze sind immer Ethernet. Für InfiniBand muss „%1“ compute oder storage sein.</translation>
    </message>
    <message>
        <source>No network is left for compute, and a plan needs one. Make one of them compute.</source>
        <translation>Es bleibt kein Compute-Netz, und ein Plan braucht eines. Machen Sie eines der Netze zum Compute-Netz.</translation>
    </message>
    <message>
        <source>Not every device has a part and a place yet.</source>
        <translation>Noch nicht jedes Gerät hat ein Teil und einen Platz.</translation>
    </message>
    <message>
        <source>This row names no device. Fill it in, or delete the row.</source>
        <translation>Diese Zeile nennt kein Gerät. Tragen Sie es ein, oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>“%1” is no U. Write the device&apos;s lowest U, from 1 to 100.</source>
        <translation>„%1“ ist keine HE. Schreiben Sie die unterste HE des Geräts, von 1 bis 100.</translation>
    </message>
    <message>
        <source>List the devices under the headings.</source>
        <translation>Führen Sie die Geräte unter den Überschriften auf.</translation>
    </message>
    <message>
        <source>Columns that were not read: %1. The known ones are key, old name, host, rack and U.</source>
        <translation>Nicht gelesene Spalten: %1. Bekannt sind key, old name, host, rack und U.</translation>
    </message>
    <message>
        <source>No row names the columns. Start with one like: host, rack, U</source>
        <translation>Keine Zeile benennt die Spalten. Beginnen Sie mit einer wie: host, rack, U</translation>
    </message>
    <message>
        <source>This is a workbook. Save the sheet with the devices as CSV.</source>
        <translation>Das ist eine Arbeitsmappe. Speichern Sie das Blatt mit den Geräten als CSV.</translation>
    </message>
    <message>
        <source>This is a design, which needs no import. Open it alone, and without the options for cable plans.</source>
        <translation>Dies ist ein Entwurf, der keinen Import braucht. Öffnen Sie ihn allein und ohne die Optionen für Kabelpläne.</translation>
    </message>
    <message>
        <source>No column is headed “%1”. Give a heading, or a column&apos;s number such as #3. The headings are: %2.</source>
        <translation>Keine Spalte hat die Überschrift „%1“. Geben Sie eine Überschrift oder eine Spaltennummer wie #3 an. Die Überschriften sind: %2.</translation>
    </message>
    <message>
        <source>This is no table. Give --column and --heading-row only with one.</source>
        <translation>Dies ist keine Tabelle. Geben Sie --column und --heading-row nur mit einer Tabelle an.</translation>
    </message>
    <message>
        <source>Sign-off report</source>
        <translation>Abnahmeprotokoll</translation>
    </message>
    <message>
        <source>As-built cable list</source>
        <translation>Kabelliste des Ist-Stands</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>Fortschritt im Zeitverlauf</translation>
    </message>
    <message>
        <source>Schedule of the chosen revision</source>
        <translation>Kabelliste der gewählten Revision</translation>
    </message>
    <message>
        <source>Design of the chosen revision</source>
        <translation>Entwurf der gewählten Revision</translation>
    </message>
    <message>
        <source>Files of the chosen capture</source>
        <translation>Dateien der gewählten Erfassung</translation>
    </message>
    <message>
        <source>The design&apos;s parts are those of the built-in catalogue. There is nothing to update.</source>
        <translation>Die Teile des Entwurfs entsprechen dem eingebauten Katalog. Es gibt nichts zu aktualisieren.</translation>
    </message>
    <message>
        <source>Corrected figures</source>
        <translation>Korrigierte Werte</translation>
    </message>
    <message>
        <source>In the design</source>
        <translation>Im Entwurf</translation>
    </message>
    <message>
        <source>In the catalogue</source>
        <translation>Im Katalog</translation>
    </message>
    <message>
        <source>No device moves.</source>
        <translation>Kein Gerät wird versetzt.</translation>
    </message>
    <message>
        <source>Devices that move: %1.</source>
        <translation>Geräte, die versetzt werden: %1.</translation>
    </message>
    <message>
        <source>New errors: %1. The first: %2</source>
        <translation>Neue Fehler: %1. Der erste: %2</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, sheet “%2”, row %3</source>
        <translation>%1, Blatt „%2“, Zeile %3</translation>
    </message>
    <message>
        <source>%1 goes to %2 here, but to %3 in %4. The link here is left out. Correct the one that is wrong.</source>
        <translation>%1 führt hier zu %2, aber zu %3 in %4. Der Link hier wird ausgelassen. Korrigieren Sie die falsche Angabe.</translation>
    </message>
    <message>
        <source>The link at %1 has %2 here, but %3 in %4, which holds. Correct the one that is wrong.</source>
        <translation>Der Link an %1 hat hier %2, aber %3 in %4; Letzteres gilt. Korrigieren Sie die falsche Angabe.</translation>
    </message>
    <message>
        <source>The headings %1 do not name a device and a port at both ends of a cable. Head the columns Source device, Source port, Destination device and Destination port, or say what each holds in the import dialog or with --column.</source>
        <translation>Die Überschriften %1 nennen nicht an beiden Enden eines Kabels ein Gerät und einen Port. Nennen Sie die Spalten Source device, Source port, Destination device und Destination port, oder geben Sie im Importdialog oder mit --column an, was jede enthält.</translation>
    </message>
    <message>
        <source>Rows whose network is not understood, and so is guessed: %1 (%2). Write compute, storage, inband or oob.</source>
        <translation>Zeilen, deren Netz nicht verstanden und daher vermutet wird: %1 (%2). Schreiben Sie compute, storage, inband oder oob.</translation>
    </message>
    <message>
        <source>Columns that are not read: %1. If one matters, say what it holds in the import dialog or with --column.</source>
        <translation>Spalten, die nicht gelesen werden: %1. Wenn eine wichtig ist, geben Sie im Importdialog oder mit --column an, was sie enthält.</translation>
    </message>
    <message>
        <source>The design has no network “%1”. Add it under “fabrics”.</source>
        <translation>Der Entwurf hat kein Netz „%1“. Fügen Sie es unter „fabrics“ hinzu.</translation>
    </message>
    <message>
        <source>A port&apos;s “fabric” is one of %1.</source>
        <translation>„fabric“ eines Ports ist eines von %1.</translation>
    </message>
    <message>
        <source>Give each port a name, and a device at most %1.</source>
        <translation>Geben Sie jedem Port einen Namen und einem Gerät höchstens %1.</translation>
    </message>
    <message>
        <source>The catalogue has no device “%1” for this role. Correct it, or add it under “parts”.</source>
        <translation>Der Katalog hat kein Gerät „%1“ für diese Rolle. Korrigieren Sie es, oder fügen Sie es unter „parts“ hinzu.</translation>
    </message>
    <message>
        <source>Give the device a part, or the number of a list under “ports”.</source>
        <translation>Geben Sie dem Gerät ein Teil oder die Nummer einer Liste unter „ports“.</translation>
    </message>
    <message>
        <source>An earlier device has the key %1. Give each its own.</source>
        <translation>Ein früheres Gerät hat den Schlüssel %1. Geben Sie jedem einen eigenen.</translation>
    </message>
    <message>
        <source>There is already a %1 fabric. Remove this one, or give it another “id”.</source>
        <translation>Es gibt bereits ein Fabric %1. Entfernen Sie dieses, oder geben Sie ihm eine andere „id“.</translation>
    </message>
    <message>
        <source>The compute fabric is explicit, so it has no switches for a generated SU. Give it rail groups.</source>
        <translation>Das Compute-Fabric ist einzeln aufgeführt und hat daher keine Switches für eine erzeugte SU. Geben Sie ihm Rail-Gruppen.</translation>
    </message>
    <message>
        <source>Both ends of a run need the same number of ports. Correct it, or delete “seats”.</source>
        <translation>Beide Enden einer Folge brauchen gleich viele Ports. Korrigieren Sie sie, oder löschen Sie „seats“.</translation>
    </message>
    <message>
        <source>“%1” is no run of ports. Write one like su1/leaf0:33..64 or spine1..16:3.</source>
        <translation>„%1“ ist keine Folge von Ports. Schreiben Sie eine wie su1/leaf0:33..64 oder spine1..16:3.</translation>
    </message>
    <message>
        <source>Format 1 has no “built_in_parts”. Write “format: 2”, or remove that key.</source>
        <translation>Format 1 kennt „built_in_parts“ nicht. Schreiben Sie „format: 2“ oder entfernen Sie diesen Schlüssel.</translation>
    </message>
    <message>
        <source>Update the parts</source>
        <translation>Teile aktualisieren</translation>
    </message>
    <message>
        <source>The design does not suit the corrected parts, so change it first. %1</source>
        <translation>Der Entwurf passt nicht zu den korrigierten Teilen; ändern Sie ihn zuerst. %1</translation>
    </message>
    <message>
        <source>“%1” is no run of keys. Write one like su2/node10 or su2/node1..32.</source>
        <translation>„%1“ ist keine Folge von Schlüsseln. Schreiben Sie eine wie su2/node10 oder su2/node1..32.</translation>
    </message>
    <message>
        <source>The seats name more than %1 devices. Shorten the runs.</source>
        <translation>„seats“ nennt mehr als %1 Geräte. Kürzen Sie die Folgen.</translation>
    </message>
    <message>
        <source>List each spine once, by its number.</source>
        <translation>Führen Sie jedes Spine einmal mit seiner Nummer auf.</translation>
    </message>
    <message>
        <source>A group of spines has at most %1 seats.</source>
        <translation>Eine Spine-Gruppe hat höchstens %1 Plätze.</translation>
    </message>
    <message>
        <source>Write an SU, its pod and its place in that pod: [5, 1, 0].</source>
        <translation>Schreiben Sie eine SU, ihren Pod und ihre Stelle in diesem Pod: [5, 1, 0].</translation>
    </message>
    <message>
        <source>This table has no column “%1”. Did you mean %2?</source>
        <translation>Diese Tabelle hat keine Spalte „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>“%1” holds “%2”. Write a whole number from %3 to %4.</source>
        <translation>„%1“ enthält „%2“. Schreiben Sie eine ganze Zahl von %3 bis %4.</translation>
    </message>
    <message>
        <source>The id “%1” is kept for a network of that kind. Choose another.</source>
        <translation>Die ID „%1“ ist einem Netz dieser Art vorbehalten. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>A design has one compute fabric, and its id is “compute”. It can have several planes.</source>
        <translation>Ein Entwurf hat ein Compute-Fabric, und dessen ID ist „compute“. Es kann mehrere Planes haben.</translation>
    </message>
    <message>
        <source>The rules make one out-of-band network. Remove the other.</source>
        <translation>Die Regeln erzeugen ein Out-of-Band-Netz. Entfernen Sie das andere.</translation>
    </message>
    <message>
        <source>A design has at most %1 networks.</source>
        <translation>Ein Entwurf hat höchstens %1 Netze.</translation>
    </message>
    <message>
        <source>“%1” cannot be a network&apos;s id. Use 2 to 12 letters, digits and hyphens, as in storage-b.</source>
        <translation>„%1“ kann keine Netz-ID sein. Verwenden Sie 2 bis 12 Buchstaben, Ziffern und Bindestriche, wie in storage-b.</translation>
    </message>
    <message>
        <source>The rules now make a device with the key %1, which one that was placed by hand has. Delete that one first.</source>
        <translation>Die Regeln erzeugen jetzt ein Gerät mit dem Schlüssel %1, den ein von Hand platziertes hat. Löschen Sie jenes zuerst.</translation>
    </message>
    <message>
        <source>%1 has no free port for another link. Free one, or re-plan the design.</source>
        <translation>%1 hat keinen freien Port für einen weiteren Link. Geben Sie einen frei, oder planen Sie den Entwurf neu.</translation>
    </message>
    <message>
        <source>A %1 spine has too few ports for %2. Use a larger spine, or re-plan.</source>
        <translation>Ein Spine %1 hat zu wenige Ports für %2. Verwenden Sie ein größeres Spine, oder planen Sie neu.</translation>
    </message>
    <message>
        <source>The cores have no ports for another group of spines. Re-plan the design.</source>
        <translation>Die Cores haben keine Ports für eine weitere Spine-Gruppe. Planen Sie den Entwurf neu.</translation>
    </message>
    <message>
        <source>The arrays&apos; leaves have no free port for another array. Re-plan the design.</source>
        <translation>Die Leaves der Arrays haben keinen freien Port für ein weiteres Array. Planen Sie den Entwurf neu.</translation>
    </message>
    <message>
        <source>A %1 has too few ports for the cables of %2. Choose a larger switch.</source>
        <translation>Ein %1 hat zu wenige Ports für die Kabel von %2. Wählen Sie einen größeren Switch.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>an unknown limit</source>
        <translation>einer unbekannten Grenze</translation>
    </message>
    <message>
        <source>To supply next</source>
        <translation>Als Nächstes angeben</translation>
    </message>
    <message>
        <source>Without a part, drawn 1 U high: %1</source>
        <translation>Ohne Teil, 1 HE hoch gezeichnet: %1</translation>
    </message>
    <message>
        <source>These racks have no position yet. Drag them into the room.</source>
        <translation>Diese Racks haben noch keine Position. Ziehen Sie sie in den Raum.</translation>
    </message>
    <message>
        <source>Fields: {number}, {index}, {su}, {group}, {plane}, {rail}, {room}, {rack}, {u}. {number:3} pads to three digits.</source>
        <translation>Felder: {number}, {index}, {su}, {group}, {plane}, {rail}, {room}, {rack}, {u}. {number:3} füllt auf drei Stellen auf.</translation>
    </message>
    <message>
        <source>The design has no network “%1”.</source>
        <translation>Der Entwurf hat kein Netz „%1“.</translation>
    </message>
    <message>
        <source>A pattern, as in the design&apos;s settings. Empty takes the design&apos;s, after the network&apos;s name.</source>
        <translation>Ein Muster wie in den Einstellungen des Entwurfs. Leer gilt das des Entwurfs, nach dem Namen des Netzes.</translation>
    </message>
    <message>
        <source>Cables&apos; ids</source>
        <translation>Kabel-IDs</translation>
    </message>
    <message>
        <source>A pattern, as in the design&apos;s settings. Empty takes the design&apos;s.</source>
        <translation>Ein Muster wie in den Einstellungen des Entwurfs. Leer gilt das des Entwurfs.</translation>
    </message>
    <message>
        <source>Leaves&apos; names</source>
        <translation>Namen der Leaves</translation>
    </message>
    <message>
        <source>Spines&apos; names</source>
        <translation>Namen der Spines</translation>
    </message>
    <message>
        <source>Of this device alone. Design &gt; Assign parts changes many by their names.</source>
        <translation>Nur für dieses Gerät. Entwurf &gt; Teile zuweisen ändert viele anhand ihrer Namen.</translation>
    </message>
    <message>
        <source>The old cable was deleted, and this is a new one: %1.</source>
        <translation>Das alte Kabel wurde gelöscht, und dies ist ein neues: %1.</translation>
    </message>
    <message>
        <source>No installed cable moves.</source>
        <translation>Kein installiertes Kabel wird bewegt.</translation>
    </message>
    <message>
        <source>Installed cables that move or come out: %1. Those of them at a node: %2.</source>
        <translation>Installierte Kabel, die bewegt oder ausgebaut werden: %1. Davon an einem Knoten: %2.</translation>
    </message>
    <message>
        <source>Cables: %1</source>
        <translation>Kabel: %1</translation>
    </message>
    <message>
        <source>Devices: %1 added · %2 removed · %3 moved · %4 renamed</source>
        <translation>Geräte: %1 hinzugefügt · %2 entfernt · %3 versetzt · %4 umbenannt</translation>
    </message>
    <message>
        <source>⚠ New error findings: %1</source>
        <translation>⚠ Neue Fehlerbefunde: %1</translation>
    </message>
    <message>
        <source>The design has no %1 fabric. Use one of: %2.</source>
        <translation>Der Entwurf hat kein Fabric %1. Verwenden Sie eines von: %2.</translation>
    </message>
    <message>
        <source>Stated port A</source>
        <translation>Angegebener Port A</translation>
    </message>
    <message>
        <source>Stated port B</source>
        <translation>Angegebener Port B</translation>
    </message>
    <message>
        <source>Rows that name no device of the design, and were passed over: %1 (%2).</source>
        <translation>Zeilen, die kein Gerät des Entwurfs nennen und übergangen wurden: %1 (%2).</translation>
    </message>
    <message>
        <source>The hall had too few empty racks, so the room grew to %1 by %2. Check that the new racks can stand there.</source>
        <translation>Die Halle hatte zu wenige leere Racks, daher wuchs der Raum auf %1 mal %2. Prüfen Sie, ob die neuen Racks dort stehen können.</translation>
    </message>
    <message>
        <source>The SU&apos;s arrays stay: %1. Delete those that you do not want.</source>
        <translation>Die Arrays der SU bleiben: %1. Löschen Sie die nicht gewünschten.</translation>
    </message>
    <message>
        <source>What was deleted has left these scenarios and waivers: %1.</source>
        <translation>Das Gelöschte wurde aus diesen Szenarien und Ausnahmen entfernt: %1.</translation>
    </message>
    <message>
        <source>The taller part needed another place: %1.</source>
        <translation>Das höhere Teil brauchte einen anderen Platz: %1.</translation>
    </message>
    <message>
        <source>The rows of %1 disagree under “%2”: %3 of them say %4, like this one, and %5 say %6, which is used. Correct those that are wrong.</source>
        <translation>Die Zeilen von %1 widersprechen sich unter „%2“: %3 davon nennen wie diese %4, und %5 nennen %6, was verwendet wird. Korrigieren Sie die falschen.</translation>
    </message>
    <message>
        <source>U</source>
        <translation>HE</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Not in the cable list, and so not compared: %1</source>
        <translation>Nicht in der Kabelliste und daher nicht verglichen: %1</translation>
    </message>
    <message>
        <source>Before the work starts</source>
        <translation>Vor Beginn der Arbeit</translation>
    </message>
    <message>
        <source>Write the numbers of SUs in rising order, such as [1..4], or delete “saved_sus”.</source>
        <translation>Schreiben Sie die Nummern der SUs aufsteigend, etwa [1..4], oder löschen Sie „saved_sus“.</translation>
    </message>
    <message>
        <source>SU %1 was taken out of “units”, which would give its host names and spine ports to the SUs after it. To keep those as they are, put its line back and delete it in the window or with “railyard-cli edit --delete su%1”. To name and wire them anew, delete “saved_sus”.</source>
        <translation>SU %1 wurde aus „units“ entfernt. Damit gingen ihre Hostnamen und Spine-Ports an die folgenden SUs. Um diese unverändert zu lassen, fügen Sie die Zeile wieder ein und löschen Sie die SU im Fenster oder mit „railyard-cli edit --delete su%1“. Um sie neu zu benennen und zu verkabeln, löschen Sie „saved_sus“.</translation>
    </message>
    <message>
        <source>The new plan uses a port, a name or a cable id twice. Check it before the work starts.</source>
        <translation>Der neue Plan verwendet einen Port, einen Namen oder eine Kabel-ID doppelt. Prüfen Sie ihn, bevor die Arbeit beginnt.</translation>
    </message>
    <message>
        <source>Rows of the new plan that could not be read: %1. Their cables are missing here, or listed to be taken out. Mend them before the work starts.</source>
        <translation>Zeilen des neuen Plans, die nicht gelesen werden konnten: %1. Ihre Kabel fehlen hier oder sind zum Ausbau aufgeführt. Korrigieren Sie die Zeilen, bevor die Arbeit beginnt.</translation>
    </message>
    <message>
        <source>Rows of the old plan that could not be read: %1. Their cables are missing here, or listed as new. Mend them before you order.</source>
        <translation>Zeilen des alten Plans, die nicht gelesen werden konnten: %1. Ihre Kabel fehlen hier oder sind als neu aufgeführt. Korrigieren Sie die Zeilen, bevor Sie bestellen.</translation>
    </message>
    <message>
        <source>More remarks on the plans&apos; files: %1.</source>
        <translation>Weitere Hinweise zu den Dateien der Pläne: %1.</translation>
    </message>
    <message>
        <source>More nodes for an SU, as in su2=4</source>
        <translation>Weitere Knoten für eine SU, etwa su2=4</translation>
    </message>
    <message>
        <source>Name an SU and from 1 to %1 nodes, as in su2=4.</source>
        <translation>Nennen Sie eine SU und 1 bis %1 Knoten, etwa su2=4.</translation>
    </message>
    <message>
        <source>SU %1 has %2.</source>
        <translation>SU %1 hat %2.</translation>
    </message>
    <message>
        <source>New racks: %1.</source>
        <translation>Neue Racks: %1.</translation>
    </message>
    <message>
        <source>SU %1 has the design&apos;s default node type, %2, which no earlier SU has. If that is not meant, undo and change the default.</source>
        <translation>SU %1 hat den Standard-Knotentyp des Entwurfs, %2, den keine frühere SU hat. Ist das nicht gewollt, machen Sie es rückgängig und ändern Sie den Standard.</translation>
    </message>
    <message>
        <source>A device at its end is replaced.</source>
        <translation>Ein Gerät an seinem Ende wird ersetzt.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Take out</source>
        <comment>a device</comment>
        <translation>Ausbauen</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a device</comment>
        <translation>Umsetzen</translation>
    </message>
    <message>
        <source>Rename</source>
        <comment>a device</comment>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Einbauen</translation>
    </message>
    <message>
        <source>List all that was recorded under this name, whichever cable or device had it</source>
        <translation>Alles auflisten, was unter diesem Namen erfasst wurde, gleich welches Kabel oder Gerät ihn trug</translation>
    </message>
    <message>
        <source>Before revision %1, this was %2.</source>
        <translation>Vor Revision %1 war dies %2.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Give a number from 0 to %3.</source>
        <translation>%1 kann nicht „%2“ sein. Geben Sie eine Zahl von 0 bis %3 an.</translation>
    </message>
    <message>
        <source>The plane that these ports of nodes lead to, from 0: *p1=1</source>
        <translation>Die Plane, zu der diese Ports der Knoten führen, ab 0: *p1=1</translation>
    </message>
    <message>
        <source>No node has a compute port called “%1”. Give a name from the plan, with * for any text.</source>
        <translation>Kein Knoten hat einen Compute-Port namens „%1“. Geben Sie einen Namen aus dem Plan an, mit * für beliebigen Text.</translation>
    </message>
    <message>
        <source>Cables join all compute switches, so they are one plane. To have “%1” on another, take the cables between the planes out of the plan.</source>
        <translation>Kabel verbinden alle Compute-Switches, also sind sie eine Plane. Damit „%1“ auf einer anderen liegt, nehmen Sie die Kabel zwischen den Planes aus dem Plan.</translation>
    </message>
    <message>
        <source>These leaves carry one rail for some nodes and another for others: %1.</source>
        <translation>Diese Leaves tragen für manche Knoten die eine Rail und für andere eine andere: %1.</translation>
    </message>
    <message>
        <source>Correct the crossed cables. If ports were only taken for the wrong rails, import the plan again and correct those. Waive this if the fabric is not meant to be rail-aligned.</source>
        <translation>Korrigieren Sie die vertauschten Kabel. Wurden Ports nur den falschen Rails zugeordnet, importieren Sie den Plan erneut und korrigieren Sie diese. Erteilen Sie eine Ausnahme, wenn das Netz nicht nach Rails geordnet sein soll.</translation>
    </message>
    <message>
        <source>rails mixed</source>
        <translation>Rails gemischt</translation>
    </message>
    <message>
        <source>The new plan leaves no port for these cables, which were drawn by hand: %1. Move or delete them first.</source>
        <translation>Der neue Plan lässt diesen von Hand gezogenen Kabeln keinen Port: %1. Verlegen oder löschen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The new plan lacks the devices that these cables were drawn to by hand, so they are gone: %1.</source>
        <translation>Dem neuen Plan fehlen die Geräte, zu denen diese Kabel von Hand gezogen wurden, daher entfallen sie: %1.</translation>
    </message>
    <message>
        <source>rail %1 on %2 and %3</source>
        <translation>Rail %1 auf %2 und %3</translation>
    </message>
    <message>
        <source>Leaves of one rail cannot reach one another: %1.</source>
        <translation>Leaves derselben Rail erreichen einander nicht: %1.</translation>
    </message>
    <message>
        <source>Cable each rail&apos;s leaves to the same spines, or waive this if no job spans them.</source>
        <translation>Verkabeln Sie die Leaves jeder Rail mit denselben Spines, oder erteilen Sie eine Ausnahme, wenn kein Job sie überspannt.</translation>
    </message>
    <message>
        <source>The design has no network “%1”. Choose one of: %2.</source>
        <translation>Der Entwurf hat kein Netz „%1“. Wählen Sie eines von: %2.</translation>
    </message>
    <message>
        <source>Whose boundaries and flows to print; compute when left out</source>
        <translation>Das Netz, dessen Übergänge und Flüsse ausgegeben werden; ohne Angabe compute</translation>
    </message>
    <message>
        <source>“import-device --help” lists the options.</source>
        <translation>„import-device --help“ nennt die Optionen.</translation>
    </message>
    <message>
        <source>Make a part from a NetBox device type</source>
        <translation>Ein Teil aus einem NetBox-Gerätetyp erstellen</translation>
    </message>
    <message>
        <source>The device type, as YAML</source>
        <translation>Der Gerätetyp als YAML</translation>
    </message>
    <message>
        <source>Store the part in this design, and not as a catalogue file</source>
        <translation>Das Teil in diesem Entwurf speichern, nicht als Katalogdatei</translation>
    </message>
    <message>
        <source>Write the catalogue file or the changed design here</source>
        <translation>Die Katalogdatei oder den geänderten Entwurf hierhin schreiben</translation>
    </message>
    <message>
        <source>The part&apos;s id; its maker and model unless given</source>
        <translation>Die ID des Teils; ohne Angabe Hersteller und Modell</translation>
    </message>
    <message>
        <source>What the device is</source>
        <translation>Was das Gerät ist</translation>
    </message>
    <message>
        <source>The most that it draws, optics included</source>
        <translation>Die höchste Leistungsaufnahme samt Optik</translation>
    </message>
    <message>
        <source>Of a server</source>
        <translation>Eines Servers</translation>
    </message>
    <message>
        <source>NetBox&apos;s interface type of each GPU&apos;s adapter, if the file lists none</source>
        <translation>NetBox-Schnittstellentyp des Adapters jeder GPU, falls die Datei keinen nennt</translation>
    </message>
    <message>
        <source>Of a switch&apos;s cages, or of those that serve GPUs</source>
        <translation>Der Cages eines Switches oder der Cages für GPUs</translation>
    </message>
    <message>
        <source>The design has the part %1 now.</source>
        <translation>Der Entwurf hat jetzt das Teil %1.</translation>
    </message>
    <message>
        <source>line card</source>
        <translation>Linecard</translation>
    </message>
    <message>
        <source>line cards</source>
        <translation>Linecards</translation>
    </message>
    <message>
        <source>arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>borders</source>
        <translation>Border-Geräte</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>Einspeisung</translation>
    </message>
    <message>
        <source>feeds</source>
        <translation>Einspeisungen</translation>
    </message>
    <message>
        <source>power shelf</source>
        <translation>Power-Shelf</translation>
    </message>
    <message>
        <source>power shelves</source>
        <translation>Power-Shelves</translation>
    </message>
    <message>
        <source>In %1, feed %2 carries up to %3, and its limit is %4.</source>
        <translation>In %1 trägt Einspeisung %2 bis zu %3, ihr Limit ist %4.</translation>
    </message>
    <message>
        <source>No rack names its feeds, so power failures are not judged.</source>
        <translation>Kein Rack nennt seine Einspeisungen, daher werden Stromausfälle nicht beurteilt.</translation>
    </message>
    <message>
        <source>Power failures are not judged where the feeds are not known: %1.</source>
        <translation>Stromausfälle werden nicht beurteilt, wo die Einspeisungen unbekannt sind: %1.</translation>
    </message>
    <message>
        <source>Power failures are not judged where the supplies are not stated: %1.</source>
        <translation>Stromausfälle werden nicht beurteilt, wo die Netzteile nicht angegeben sind: %1.</translation>
    </message>
    <message>
        <source>The load on a feed is not judged where its limit is not stated: %1.</source>
        <translation>Die Last einer Einspeisung wird nicht beurteilt, wo ihr Limit nicht angegeben ist: %1.</translation>
    </message>
    <message>
        <source>No rack names a feed, so “%1” cannot be judged. Give the racks their feeds.</source>
        <translation>Kein Rack nennt eine Einspeisung, daher lässt sich „%1“ nicht beurteilen. Geben Sie die Einspeisungen der Racks an.</translation>
    </message>
    <message>
        <source>%1 isolated</source>
        <translation>%1 isoliert</translation>
    </message>
    <message>
        <source>a feed overloaded in %1</source>
        <translation>eine überlastete Einspeisung in %1</translation>
    </message>
    <message>
        <source>The policy “%1” is for a network that the design does not have.</source>
        <translation>Die Richtlinie „%1“ gilt für ein Netz, das der Entwurf nicht hat.</translation>
    </message>
    <message>
        <source>Remove the policy.</source>
        <translation>Entfernen Sie die Richtlinie.</translation>
    </message>
    <message>
        <source>Trays that cannot hold their cables: %1. %2 is %3% full at its worst.</source>
        <translation>Trassen, die ihre Kabel nicht fassen: %1. %2 ist an der vollsten Stelle zu %3 % gefüllt.</translation>
    </message>
    <message>
        <source>Equipment goes dark when one feed is lost: %1. Without feed %2, %3 loses %4.</source>
        <translation>Geräte werden stromlos, wenn eine Einspeisung ausfällt: %1. Ohne Einspeisung %2 verliert %3 %4.</translation>
    </message>
    <message>
        <source>Give the racks more feeds, so that each device keeps the supplies or the power shelves that it needs.</source>
        <translation>Geben Sie den Racks mehr Einspeisungen, damit jedes Gerät die nötigen Netzteile oder Power-Shelves behält.</translation>
    </message>
    <message>
        <source>goes dark with one feed</source>
        <translation>stromlos ohne eine Einspeisung</translation>
    </message>
    <message>
        <source>The feeds cannot carry the load: %1.</source>
        <translation>Die Einspeisungen können die Last nicht tragen: %1.</translation>
    </message>
    <message>
        <source>The feeds that are left cannot carry the load: %1. Take feed %2 as lost.</source>
        <translation>Die verbleibenden Einspeisungen können die Last nicht tragen: %1. Angenommen, Einspeisung %2 fällt aus.</translation>
    </message>
    <message>
        <source>Put less equipment in the racks, or give them more or stronger feeds.</source>
        <translation>Bauen Sie weniger Geräte in die Racks, oder geben Sie ihnen mehr oder stärkere Einspeisungen.</translation>
    </message>
    <message>
        <source>overloads a feed</source>
        <translation>überlastet eine Einspeisung</translation>
    </message>
    <message>
        <source>Give the racks their feeds and feed limits in the inspector, and the parts their supplies in the catalogue.</source>
        <translation>Geben Sie im Inspektor die Einspeisungen der Racks und deren Limits an, und im Katalog die Netzteile der Teile.</translation>
    </message>
    <message>
        <source>Too much heat for the air: %1. %2 gives it up to %3, and the limit is %4.</source>
        <translation>Zu viel Abwärme für die Luft: %1. %2 gibt bis zu %3 an sie ab, das Limit ist %4.</translation>
    </message>
    <message>
        <source>all arrays</source>
        <translation>alle Arrays</translation>
    </message>
    <message>
        <source>all management servers</source>
        <translation>alle Management-Server</translation>
    </message>
    <message>
        <source>all borders</source>
        <translation>alle Border-Geräte</translation>
    </message>
    <message>
        <source>all UFMs</source>
        <translation>alle UFMs</translation>
    </message>
    <message>
        <source>all spines (%1)</source>
        <translation>alle Spines (%1)</translation>
    </message>
    <message>
        <source>all cores (%1)</source>
        <translation>alle Cores (%1)</translation>
    </message>
    <message>
        <source>the leaves of %1</source>
        <translation>die Leaves von %1</translation>
    </message>
    <message>
        <source>a peer pair (%1)</source>
        <translation>ein Peer-Paar (%1)</translation>
    </message>
    <message>
        <source>One rack takes devices that should stand in for one another: %1.</source>
        <translation>Mit einem Rack fallen Geräte aus, die einander ersetzen sollen: %1.</translation>
    </message>
    <message>
        <source>Move some of each to another rack, or waive this.</source>
        <translation>Verschieben Sie jeweils einen Teil in ein anderes Rack, oder erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>One feed takes devices that should stand in for one another: %1.</source>
        <translation>Mit einer Einspeisung fallen Geräte aus, die einander ersetzen sollen: %1.</translation>
    </message>
    <message>
        <source>Give their racks another feed, or move some of each to a rack on other feeds.</source>
        <translation>Geben Sie ihren Racks eine weitere Einspeisung, oder verschieben Sie jeweils einen Teil in ein Rack mit anderen Einspeisungen.</translation>
    </message>
    <message>
        <source>Put UFM on the ports that the leaves have to spare.</source>
        <translation>Legen Sie UFM auf die Ports, die die Leaves übrig haben.</translation>
    </message>
    <message>
        <source>Use spare ports</source>
        <translation>Freie Ports nutzen</translation>
    </message>
    <message>
        <source>Put fewer nodes on each leaf, or run the subnet manager elsewhere and waive this.</source>
        <translation>Legen Sie weniger Knoten auf jedes Leaf, oder betreiben Sie den Subnet Manager anderswo und erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>These GPUs share their NIC with a GPU of another network: %1.</source>
        <translation>Diese GPUs teilen ihre NIC mit einer GPU eines anderen Netzes: %1.</translation>
    </message>
    <message>
        <source>Give the GPUs of one NIC to one GPU network.</source>
        <translation>Ordnen Sie die GPUs einer NIC demselben GPU-Netz zu.</translation>
    </message>
    <message>
        <source>Below the target of %1 up: %2. %3 has %4.</source>
        <translation>Unter dem Ziel von %1 nach oben: %2. %3 hat %4.</translation>
    </message>
    <message>
        <source>Each SU has its own pair on the %1 network, and no link joins the pairs.</source>
        <translation>Jede SU hat im Netz %1 ihr eigenes Paar, und kein Link verbindet die Paare.</translation>
    </message>
    <message>
        <source>Let one pair span the SUs, or use spines, or waive this if each SU stands alone.</source>
        <translation>Lassen Sie ein Paar alle SUs bedienen, verwenden Sie Spines, oder erteilen Sie eine Ausnahme, wenn jede SU für sich steht.</translation>
    </message>
    <message>
        <source>Line card</source>
        <translation>Linecard</translation>
    </message>
    <message>
        <source>This design lists its devices one by one. Set its protocol in Design &gt; Networks, and its switches with Design &gt; Assign parts.</source>
        <translation>Dieser Entwurf führt seine Geräte einzeln auf. Legen Sie sein Protokoll unter Entwurf &gt; Netze fest und seine Switches mit Entwurf &gt; Teile zuweisen.</translation>
    </message>
    <message>
        <source>The %1 network shares the compute fabric, which must be Ethernet for that. Give it switches of its own in Design &gt; Networks first.</source>
        <translation>Das Netz %1 nutzt das Compute-Netz mit, das dafür Ethernet sein muss. Geben Sie ihm zuerst unter Entwurf &gt; Netze eigene Switches.</translation>
    </message>
    <message>
        <source>The catalogue has no %1 cable from %2 at %3 to %4 at %5, which the %6 network would need. Choose switches of the ports&apos; speed.</source>
        <translation>Der Katalog hat kein %1-Kabel von %2 mit %3 zu %4 mit %5, das das Netz %6 bräuchte. Wählen Sie Switches mit der Geschwindigkeit der Ports.</translation>
    </message>
    <message>
        <source>%1 has no %2 ports. Choose a server that has.</source>
        <translation>%1 hat keine %2-Ports. Wählen Sie einen Server, der welche hat.</translation>
    </message>
    <message>
        <source>Neither %1 nor %2 has %3 ports. Give the SUs of one of them another server first.</source>
        <translation>Weder %1 noch %2 hat %3-Ports. Geben Sie zuerst den SUs eines der beiden einen anderen Server.</translation>
    </message>
    <message>
        <source>%1 has no %2 ports, and the catalogue has no server like it that has. Copy it in the catalogue, and give the copy such ports.</source>
        <translation>%1 hat keine %2-Ports, und der Katalog hat keinen gleichartigen Server, der welche hat. Kopieren Sie ihn im Katalog und geben Sie der Kopie solche Ports.</translation>
    </message>
    <message>
        <source>The catalogue has no %1 switch with cables for the %2 ports of %3. Copy or import one that has.</source>
        <translation>Der Katalog hat keinen %1-Switch mit Kabeln für die Ports mit %2 von %3. Kopieren oder importieren Sie einen passenden.</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Auf %1 umstellen</translation>
    </message>
    <message>
        <source>%1 is a part of its rack. Move the rack.</source>
        <translation>%1 gehört zu seinem Rack. Versetzen Sie das Rack.</translation>
    </message>
    <message>
        <source>NVLink switch trays</source>
        <translation>NVLink-Switch-Einschübe</translation>
    </message>
    <message>
        <source>Power shelves</source>
        <translation>Netzteileinschübe</translation>
    </message>
    <message>
        <source>Of that heat, %1 goes to liquid and %2 to air.</source>
        <translation>Von dieser Abwärme gehen %1 in die Flüssigkeit und %2 in die Luft.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Einspeisungen</translation>
    </message>
    <message>
        <source>Heat to liquid</source>
        <translation>Abwärme an Flüssigkeit</translation>
    </message>
    <message>
        <source>Heat to air</source>
        <translation>Abwärme an Luft</translation>
    </message>
    <message>
        <source>It is taken for an appliance. Give its GPUs if it is a server.</source>
        <translation>Es wird als Appliance behandelt. Geben Sie seine GPUs an, falls es ein Server ist.</translation>
    </message>
    <message>
        <source>The file gives no height in a rack, so 1 U is assumed.</source>
        <translation>Die Datei nennt keine Höhe im Rack; angenommen wird 1 HE.</translation>
    </message>
    <message>
        <source>The file does not say how much power the device draws. Give the most that it draws, optics included.</source>
        <translation>Die Datei sagt nicht, wie viel Leistung das Gerät aufnimmt. Geben Sie die höchste Aufnahme samt Optik an.</translation>
    </message>
    <message>
        <source>Its power is taken as %1, the ratings of all its supplies together. It may draw much less.</source>
        <translation>Als Leistung gilt %1, die Nennleistung aller Netzteile zusammen. Es kann viel weniger aufnehmen.</translation>
    </message>
    <message>
        <source>The file lists no power supply, so none is stated.</source>
        <translation>Die Datei nennt kein Netzteil, daher wird keines angegeben.</translation>
    </message>
    <message>
        <source>It is assumed to need %1 of its %2 power supplies.</source>
        <translation>Angenommen wird, dass es %1 seiner %2 Netzteile braucht.</translation>
    </message>
    <message>
        <source>Its cages are taken to be %1.</source>
        <translation>Für seine Cages wird angenommen: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s %1 ports of %2 do not go %3 to a cage. Give 1, 2, 4 or 8, whichever the device has.</source>
        <translation>Die %1 Ports mit %2 aus der Datei lassen sich nicht zu je %3 auf Cages verteilen. Geben Sie 1, 2, 4 oder 8 an, je nach Gerät.</translation>
    </message>
    <message>
        <source>The ports of a split cage are assumed to be named like %1.</source>
        <translation>Für die Ports eines geteilten Cages werden Namen wie %1 angenommen.</translation>
    </message>
    <message>
        <source>Its cages are not split, so each is one port of %1.</source>
        <translation>Seine Cages sind nicht geteilt, also ist jeder ein Port mit %1.</translation>
    </message>
    <message>
        <source>These faster ports are kept for uplinks: %1.</source>
        <translation>Diese schnelleren Ports bleiben den Uplinks vorbehalten: %1.</translation>
    </message>
    <message>
        <source>“%1” is no interface type of NetBox. Give one such as 400gbase-x-qsfp112 or infiniband-ndr.</source>
        <translation>„%1“ ist kein Schnittstellentyp von NetBox. Geben Sie einen wie 400gbase-x-qsfp112 oder infiniband-ndr an.</translation>
    </message>
    <message>
        <source>The file lists no ports of 100G or more that divide among %1 GPUs. Give the type of the adapter that each GPU has.</source>
        <translation>Die Datei nennt keine Ports ab 100G, die sich auf %1 GPUs verteilen lassen. Geben Sie den Typ des Adapters jeder GPU an.</translation>
    </message>
    <message>
        <source>A NetBox file does not list GPUs. Give the server&apos;s, from 1 to 64.</source>
        <translation>Eine NetBox-Datei nennt keine GPUs. Geben Sie die des Servers an, von 1 bis 64.</translation>
    </message>
    <message>
        <source>These ports are assumed to serve the GPUs, and so the rails, in this order, as mlx5_0 and up: %1. Check that on a server with nvidia-smi topo -m.</source>
        <translation>Angenommen wird, dass diese Ports in dieser Reihenfolge die GPUs und damit die Rails bedienen, als mlx5_0 und folgende: %1. Prüfen Sie das auf einem Server mit nvidia-smi topo -m.</translation>
    </message>
    <message>
        <source>Assumed to join the network “%1”: %2.</source>
        <translation>Dem Netz „%1“ zugerechnet: %2.</translation>
    </message>
    <message>
        <source>The file lists no Ethernet or InfiniBand port of 1G or more, so there is nothing to cable.</source>
        <translation>Die Datei nennt keinen Ethernet- oder InfiniBand-Port ab 1G, also gibt es nichts zu verkabeln.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The catalogue has a device %1 already. Give this one another id.</source>
        <translation>Der Katalog hat bereits ein Gerät %1. Geben Sie diesem eine andere ID.</translation>
    </message>
    <message>
        <source>the names of a few different feeds, such as A+B</source>
        <translation>die Namen weniger, verschiedener Einspeisungen, etwa A+B</translation>
    </message>
    <message>
        <source>The pattern gives two line cards the same port names. Use {slot} or {number}.</source>
        <translation>Das Muster gibt zwei Linecards dieselben Portnamen. Verwenden Sie {slot} oder {number}.</translation>
    </message>
    <message>
        <source>The switch has %1 ports, and the list %2 names. Give each port one.</source>
        <translation>Der Switch hat %1 Ports, die Liste aber %2 Namen. Geben Sie jedem Port einen.</translation>
    </message>
    <message>
        <source>The weight has no unit. Give “weight_unit” as kg, g, lb or oz.</source>
        <translation>Das Gewicht hat keine Einheit. Geben Sie „weight_unit“ als kg, g, lb oder oz an.</translation>
    </message>
    <message>
        <source>This is no NetBox device type: that has the keys “manufacturer” and “model”. Export one device type as YAML from NetBox, or take a file of its library.</source>
        <translation>Das ist kein NetBox-Gerätetyp: Ein solcher hat die Schlüssel „manufacturer“ und „model“. Exportieren Sie einen Gerätetyp als YAML aus NetBox oder nehmen Sie eine Datei seiner Bibliothek.</translation>
    </message>
    <message>
        <source>No link of the %1 network can take %2. Check its plug, speed, protocols, connector and reach against the ports and the routes.</source>
        <translation>Kein Link des Netzes %1 kann %2 verwenden. Prüfen Sie Stecker, Geschwindigkeit, Protokolle, Faserstecker und Reichweite anhand der Ports und Wege.</translation>
    </message>
    <message>
        <source>Use %1 in the %2 network</source>
        <translation>%1 im Netz %2 verwenden</translation>
    </message>
    <message>
        <source>%1 is neither a module nor a cable for a single link.</source>
        <translation>%1 ist weder ein Modul noch ein Kabel für einen einzelnen Link.</translation>
    </message>
    <message>
        <source>A group needs a seat. Correct it, or delete “seats”.</source>
        <translation>Eine Gruppe braucht einen Platz. Korrigieren Sie sie oder löschen Sie „seats“.</translation>
    </message>
    <message>
        <source>A rack has at most %1 feeds.</source>
        <translation>Ein Rack hat höchstens %1 Einspeisungen.</translation>
    </message>
    <message>
        <source>Give each feed of a rack a name of its own.</source>
        <translation>Geben Sie jeder Einspeisung eines Racks einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The in-band network can share only an Ethernet compute fabric that is a pair. Give it switches of its own.</source>
        <translation>Das In-Band-Netz kann nur ein Ethernet-Rechennetz mitbenutzen, das ein Paar ist. Geben Sie ihm eigene Switches.</translation>
    </message>
    <message>
        <source>The %1 network has no rails. Make it a fat tree or a pair.</source>
        <translation>Das Netz %1 hat keine Rails. Machen Sie es zu einem Fat Tree oder einem Paar.</translation>
    </message>
    <message>
        <source>Only the out-of-band network can uplink into another, and only into an in-band network that the design has.</source>
        <translation>Nur das Out-of-Band-Netz kann seine Uplinks in ein anderes führen, und nur in ein In-Band-Netz, das der Entwurf hat.</translation>
    </message>
    <message>
        <source>The %1 network is a pair, which has no uplinks and stands in no rack of nodes. Choose one of these.</source>
        <translation>Das Netz %1 ist ein Paar, das keine Uplinks hat und in keinem Knoten-Rack steht. Wählen Sie eines davon.</translation>
    </message>
    <message>
        <source>The %1 network&apos;s leaves each serve one rack, so its equipment needs leaves of its own.</source>
        <translation>Die Leaves des Netzes %1 bedienen je ein Rack, daher brauchen seine Geräte eigene Leaves.</translation>
    </message>
    <message>
        <source>The spines, and the uplinks of leaves without nodes, can be given by count only in a fat tree of two tiers. Leave them to the rules in the %1 network.</source>
        <translation>Die Spines und die Uplinks von Leaves ohne Knoten lassen sich nur in einem zweistufigen Fat Tree als Anzahl angeben. Überlassen Sie sie im Netz %1 den Regeln.</translation>
    </message>
    <message>
        <source>PDU or shelf</source>
        <translation>PDU oder Shelf</translation>
    </message>
    <message>
        <source>The out-of-band uplinks need more leaves, which need more uplinks. Give that network spines of its own.</source>
        <translation>Die Out-of-Band-Uplinks brauchen mehr Leaves, die wieder mehr Uplinks brauchen. Geben Sie diesem Netz eigene Spines.</translation>
    </message>
    <message>
        <source>The pair has no free port for another link. Give the network spines.</source>
        <translation>Das Paar hat keinen freien Port für einen weiteren Link. Geben Sie dem Netz Spines.</translation>
    </message>
    <message>
        <source>A pair is two leaves, and SU %1 needs %2. A %3 with %4 peer links has ports for %5. Put the rails in two groups, and make the SU no larger than that.</source>
        <translation>Ein Paar besteht aus zwei Leaves, und SU %1 braucht %2. Ein %3 mit %4 Peer-Links hat Ports für %5. Teilen Sie die Rails in zwei Gruppen, und machen Sie die SU nicht größer.</translation>
    </message>
    <message>
        <source>The leaves have %1 up, and a %2 spine has %3. Use at least %4 spines, or fewer uplinks.</source>
        <translation>Die Leaves haben %1 nach oben, und ein Spine %2 hat %3. Verwenden Sie mindestens %4 Spines oder weniger Uplinks.</translation>
    </message>
    <message>
        <source>A leaf with %1 up cannot reach %2 spines. Give every leaf at least that many uplinks, or leave the counts to the rules, which add a third tier.</source>
        <translation>Ein Leaf mit %1 nach oben erreicht keine %2 Spines. Geben Sie jedem Leaf mindestens so viele Uplinks, oder überlassen Sie die Anzahlen den Regeln, die eine dritte Ebene hinzufügen.</translation>
    </message>
    <message>
        <source>A %1 has ports for at most %2 to other switches, not %3. Lower the count, or choose another switch.</source>
        <translation>Ein %1 hat Ports für höchstens %2 zu anderen Switches, nicht für %3. Verringern Sie die Anzahl oder wählen Sie einen anderen Switch.</translation>
    </message>
    <message>
        <source>NVLink switch tray %1</source>
        <translation>NVLink-Switch-Einschub %1</translation>
    </message>
    <message>
        <source>Power shelf %1</source>
        <translation>Netzteileinschub %1</translation>
    </message>
    <message>
        <source>Peer links count as uplinks, and traffic crosses them once.</source>
        <translation>Peer-Links zählen als Uplinks, und der Verkehr überquert sie einmal.</translation>
    </message>
    <message>
        <source>NVLink switch trays (%1)</source>
        <translation>NVLink-Switch-Einschübe (%1)</translation>
    </message>
    <message>
        <source>Power shelves (%1)</source>
        <translation>Netzteileinschübe (%1)</translation>
    </message>
    <message>
        <source>Airflow</source>
        <translation>Luftstrom</translation>
    </message>
    <message>
        <source>Feeds, at most</source>
        <translation>Einspeisungen, max.</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>Einspeisung %1</translation>
    </message>
    <message>
        <source>%1 on one feed</source>
        <translation>%1 auf einer Einspeisung</translation>
    </message>
    <message>
        <source>Equipment goes dark</source>
        <translation>Geräte werden stromlos</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>nicht beurteilt</translation>
    </message>
    <message>
        <source>With one lost</source>
        <translation>Wenn eine ausfällt</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Netzteile</translation>
    </message>
    <message>
        <source>The rack&apos;s power shelves</source>
        <translation>Die Power-Shelves des Racks</translation>
    </message>
    <message>
        <source>Supplies needed</source>
        <translation>Benötigte Netzteile</translation>
    </message>
    <message>
        <source>Supply %1</source>
        <translation>Netzteil %1</translation>
    </message>
    <message>
        <source>Power and heat, at most</source>
        <translation>Leistung und Abwärme, max.</translation>
    </message>
    <message>
        <source>No node is cabled to it, so access is not judged.</source>
        <translation>Kein Knoten ist daran angeschlossen, daher wird der Zugang nicht beurteilt.</translation>
    </message>
    <message>
        <source>A node is isolated when its BMC reaches no management server.</source>
        <translation>Ein Knoten ist isoliert, wenn sein BMC keinen Management-Server erreicht.</translation>
    </message>
    <message>
        <source>A node is isolated when it reaches no array.</source>
        <translation>Ein Knoten ist isoliert, wenn er kein Array erreicht.</translation>
    </message>
    <message>
        <source>A node is isolated when it reaches no management server.</source>
        <translation>Ein Knoten ist isoliert, wenn er keinen Management-Server erreicht.</translation>
    </message>
    <message>
        <source>A node is isolated when it reaches no border.</source>
        <translation>Ein Knoten ist isoliert, wenn er kein Border-Gerät erreicht.</translation>
    </message>
    <message>
        <source>It has no array, so access to storage is not judged.</source>
        <translation>Es hat kein Array, daher wird der Zugang zum Storage nicht beurteilt.</translation>
    </message>
    <message>
        <source>It has no management server, so access to one is not judged.</source>
        <translation>Es hat keinen Management-Server, daher wird der Zugang dazu nicht beurteilt.</translation>
    </message>
    <message>
        <source>It has no border, so access to one is not judged.</source>
        <translation>Es hat kein Border-Gerät, daher wird der Zugang dazu nicht beurteilt.</translation>
    </message>
    <message>
        <source>%1, carried by %2</source>
        <translation>%1, getragen von %2</translation>
    </message>
    <message>
        <source>Nodes isolated</source>
        <translation>Knoten isoliert</translation>
    </message>
    <message>
        <source>Fewer links</source>
        <translation>Weniger Links</translation>
    </message>
    <message>
        <source>Links down or slow</source>
        <translation>Links aus oder langsam</translation>
    </message>
    <message>
        <source>Max flow is one way, between all nodes and all that they must reach.</source>
        <translation>Der max. Fluss gilt in einer Richtung, zwischen allen Knoten und allem, was sie erreichen müssen.</translation>
    </message>
    <message>
        <source>Isolated: %1.</source>
        <translation>Isoliert: %1.</translation>
    </message>
    <message>
        <source>%1 with fewer links</source>
        <translation>%1 mit weniger Links</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>%1 von %2 übrig</translation>
    </message>
    <message>
        <source>%1 down or slow</source>
        <translation>%1 ausgefallen oder langsam</translation>
    </message>
    <message>
        <source>access judged in part</source>
        <translation>Zugang teilweise beurteilt</translation>
    </message>
    <message>
        <source>access not judged</source>
        <translation>Zugang nicht beurteilt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät</numerusform>
            <numerusform>%Ln Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 dark</source>
        <translation>%1 stromlos</translation>
    </message>
    <message>
        <source>%1 not judged</source>
        <translation>%1 nicht beurteilt</translation>
    </message>
    <message>
        <source>load not judged in %1</source>
        <translation>Last in %1 nicht beurteilt</translation>
    </message>
    <message>
        <source>%1% left</source>
        <translation>%1 % übrig</translation>
    </message>
    <message>
        <source>All storage networks</source>
        <translation>Alle Storage-Netze</translation>
    </message>
    <message>
        <source>These reach no array on any of them.</source>
        <translation>Diese erreichen in keinem davon ein Array.</translation>
    </message>
    <message>
        <source>Devices dark</source>
        <translation>Geräte stromlos</translation>
    </message>
    <message>
        <source>Racks overloaded</source>
        <translation>Racks überlastet</translation>
    </message>
    <message>
        <source>Devices not judged</source>
        <translation>Geräte nicht beurteilt</translation>
    </message>
    <message>
        <source>Dark: %1.</source>
        <translation>Stromlos: %1.</translation>
    </message>
    <message>
        <source>no UFM left</source>
        <translation>kein UFM übrig</translation>
    </message>
    <message>
        <source>Power: what is left carries the load</source>
        <translation>Strom: Was übrig ist, trägt die Last</translation>
    </message>
    <message>
        <source>nodes isolated</source>
        <translation>Knoten isoliert</translation>
    </message>
    <message>
        <source>feed overloaded</source>
        <translation>Einspeisung überlastet</translation>
    </message>
    <message>
        <source>%1 between peers</source>
        <translation>%1 zwischen Peers</translation>
    </message>
    <message>
        <source>%1 of %2 between peers</source>
        <translation>%1 von %2 zwischen Peers</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>shelf</source>
        <translation>Netzteil</translation>
    </message>
    <message>
        <source>↑ On %1</source>
        <translation>↑ An %1</translation>
    </message>
    <message>
        <source>A pair with peer links</source>
        <translation>Ein Paar mit Peer-Links</translation>
    </message>
    <message>
        <source>Of every rail group. Select a leaf to change its group alone.</source>
        <translation>Jeder Rail-Gruppe. Wählen Sie ein Leaf aus, um nur seine Gruppe zu ändern.</translation>
    </message>
    <message>
        <source>Within that margin</source>
        <translation>Innerhalb dieser Reserve</translation>
    </message>
    <message>
        <source>Keep the medium</source>
        <translation>Medium beibehalten</translation>
    </message>
    <message>
        <source>Take one that reaches further</source>
        <translation>Eines mit mehr Reichweite nehmen</translation>
    </message>
    <message>
        <source>The names of its power feeds, such as A, B. Empty means that they are not known.</source>
        <translation>Die Namen seiner Einspeisungen, etwa A, B. Leer heißt, dass sie unbekannt sind.</translation>
    </message>
    <message>
        <source>One feed, kW</source>
        <translation>Je Einspeisung, kW</translation>
    </message>
    <message>
        <source>What one feed can carry in this rack. With 0 its load is not judged.</source>
        <translation>Was eine Einspeisung in diesem Rack tragen kann. Bei 0 wird ihre Last nicht beurteilt.</translation>
    </message>
    <message>
        <source>Air cooling for a rack, kW</source>
        <translation>Luftkühlung je Rack, kW</translation>
    </message>
    <message>
        <source>0 leaves the count to the rules.</source>
        <translation>Bei 1 bestimmen die Regeln die Anzahl. {0 ?}</translation>
    </message>
    <message>
        <source>Peer links, as one pair</source>
        <translation>Peer-Links, als ein Paar</translation>
    </message>
    <message>
        <source>The in-band network</source>
        <translation>Das In-Band-Netz</translation>
    </message>
    <message>
        <source>Leaves joined by</source>
        <translation>Leaves verbunden durch</translation>
    </message>
    <message>
        <source>A leaf serves</source>
        <translation>Ein Leaf bedient</translation>
    </message>
    <message>
        <source>Several SUs</source>
        <translation>Mehrere SUs</translation>
    </message>
    <message>
        <source>One rack, from its top</source>
        <translation>Ein Rack, von oben</translation>
    </message>
    <message>
        <source>UFM takes</source>
        <translation>UFM belegt</translation>
    </message>
    <message>
        <source>A node&apos;s position</source>
        <translation>Eine Knotenposition</translation>
    </message>
    <message>
        <source>Spare ports, if there are any</source>
        <translation>Freie Ports, falls vorhanden</translation>
    </message>
    <message>
        <source>Equipment is on</source>
        <translation>Geräte hängen an</translation>
    </message>
    <message>
        <source>The nodes&apos; leaves</source>
        <translation>Den Leaves der Knoten</translation>
    </message>
    <message>
        <source>Leaves of its own</source>
        <translation>Eigenen Leaves</translation>
    </message>
    <message>
        <source>Peer links</source>
        <translation>Peer-Links</translation>
    </message>
    <message>
        <source>Uplinks of a leaf</source>
        <translation>Uplinks eines Leafs</translation>
    </message>
    <message>
        <source>0 gives as many as the ratio needs.</source>
        <translation>0 ergibt so viele, wie das Verhältnis verlangt.</translation>
    </message>
    <message>
        <source>Of an equipment leaf</source>
        <translation>Eines Geräte-Leafs</translation>
    </message>
    <message>
        <source>0 gives it as many uplinks as the other leaves have.</source>
        <translation>0 gibt ihm so viele Uplinks wie den anderen Leaves.</translation>
    </message>
    <message>
        <source>Number of spines</source>
        <translation>Anzahl der Spines</translation>
    </message>
    <message>
        <source>Keep fewest</source>
        <translation>Möglichst wenige</translation>
    </message>
    <message>
        <source>One uplink more than the ratio needs can save many spines.</source>
        <translation>Ein Uplink mehr, als das Verhältnis verlangt, kann viele Spines sparen.</translation>
    </message>
    <message>
        <source>Redundant devices</source>
        <translation>Redundante Geräte</translation>
    </message>
    <message>
        <source>May share a rack</source>
        <translation>Dürfen ein Rack teilen</translation>
    </message>
    <message>
        <source>Stand apart</source>
        <translation>Stehen getrennt</translation>
    </message>
    <message>
        <source>NVLink: a switch tray is down in %1, with an effect that is not judged</source>
        <translation>NVLink: In %1 ist ein Switch-Einschub ausgefallen; die Auswirkung wird nicht beurteilt</translation>
    </message>
    <message>
        <source>Fewer peer links free such ports too.</source>
        <translation>Auch weniger Peer-Links machen solche Ports frei.</translation>
    </message>
    <message>
        <source>A device, a cable id, DEVICE:CAGE, DEVICE:cardN, box:SWITCH, a rack, cable:ID, tray:NAME, plane:N or feed:NAME</source>
        <translation>Ein Gerät, eine Kabel-ID, DEVICE:CAGE, DEVICE:cardN, box:SWITCH, ein Rack, cable:ID, tray:NAME, plane:N oder feed:NAME</translation>
    </message>
    <message>
        <source>For a modular switch: the module type of its line card, as YAML</source>
        <translation>Für einen modularen Switch: der Modultyp seiner Linecard, als YAML</translation>
    </message>
    <message>
        <source>switch box</source>
        <translation>Switch-Gehäuse</translation>
    </message>
    <message>
        <source>switch boxes</source>
        <translation>Switch-Gehäuse</translation>
    </message>
    <message>
        <source>“%1” names no feeds. Write their names, such as A, B, or leave it empty.</source>
        <translation>„%1“ nennt keine Einspeisungen. Schreiben Sie ihre Namen, etwa A, B, oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
        <source>In %1, the working power shelves deliver %2, and the load is up to %3.</source>
        <translation>In %1 liefern die arbeitenden Power-Shelves %2, und die Last beträgt bis zu %3.</translation>
    </message>
    <message>
        <source>The load on a power shelf is not judged where its output is not stated: %1.</source>
        <translation>Die Last eines Power-Shelfs wird nicht beurteilt, wo seine Ausgangsleistung nicht angegeben ist: %1.</translation>
    </message>
    <message>
        <source>Splitter legs far apart: %1. %2 and %3 are one %4, and end %5 from each other.</source>
        <translation>Splitter-Zweige weit auseinander: %1. %2 und %3 sind ein %4 und enden %5 voneinander entfernt.</translation>
    </message>
    <message>
        <source>Give the medium a splitter that is made to length, or move the devices together. Waive this if the legs are that long.</source>
        <translation>Ergänzen Sie das Medium um einen Splitter nach Maß oder rücken Sie die Geräte zusammen. Erteilen Sie eine Ausnahme, wenn die Zweige so lang sind.</translation>
    </message>
    <message>
        <source>Use devices with one port speed, or split a cage of the switch for the lower one under Design &gt; Networks. Waive this to run at the lower one.</source>
        <translation>Verwenden Sie Geräte mit gleicher Portgeschwindigkeit oder teilen Sie unter Entwurf &gt; Netze einen Cage des Switches für die niedrigere. Erteilen Sie eine Ausnahme, um mit der niedrigeren zu arbeiten.</translation>
    </message>
    <message>
        <source>The power shelves cannot carry the load: %1.</source>
        <translation>Die Power-Shelves können die Last nicht tragen: %1.</translation>
    </message>
    <message>
        <source>Put less equipment in the racks, or use racks with more or stronger shelves.</source>
        <translation>Bauen Sie weniger Geräte in die Racks, oder verwenden Sie Racks mit mehr oder stärkeren Shelves.</translation>
    </message>
    <message>
        <source>overloads its shelves</source>
        <translation>überlastet seine Shelves</translation>
    </message>
    <message>
        <source>One box holds switches that should stand in for one another: %1.</source>
        <translation>Ein Gehäuse enthält Switches, die einander ersetzen sollen: %1.</translation>
    </message>
    <message>
        <source>Move one of each to another place, so that it gets another box, or waive this.</source>
        <translation>Verschieben Sie jeweils einen an einen anderen Platz, damit er ein anderes Gehäuse erhält, oder erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>no second path</source>
        <translation>kein zweiter Pfad</translation>
    </message>
    <message>
        <source>These have several storage ports, but reach only one switch: %1.</source>
        <translation>Diese Geräte haben mehrere Storage-Ports, erreichen aber nur einen Switch: %1.</translation>
    </message>
    <message>
        <source>These have several in-band ports, but reach only one switch: %1.</source>
        <translation>Diese Geräte haben mehrere In-Band-Ports, erreichen aber nur einen Switch: %1.</translation>
    </message>
    <message>
        <source>Cable the ports of each to two switches, or waive this.</source>
        <translation>Verkabeln Sie die Ports jedes Geräts mit zwei Switches, oder erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>One link or one switch above them cuts off these leaves: %1.</source>
        <translation>Fällt ein Link oder ein Switch über ihnen aus, sind diese Leaves abgeschnitten: %1.</translation>
    </message>
    <message>
        <source>Give each at least two uplinks, to different switches, or waive this.</source>
        <translation>Geben Sie jedem mindestens zwei Uplinks zu verschiedenen Switches, oder erteilen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>Switches sized for GPUs</source>
        <translation>Switches ausgelegt für GPUs</translation>
    </message>
    <message>
        <source>whether they fill their SUs, whose switches are bought whole</source>
        <translation>ob sie ihre SUs füllen, deren Switches vollständig gekauft werden</translation>
    </message>
    <message>
        <source>These media were added for the new kinds of port: %1.</source>
        <translation>Diese Medien wurden für die neuen Portarten ergänzt: %1.</translation>
    </message>
    <message>
        <source>%1 has no free port that suits %2.</source>
        <translation>%1 hat keinen freien Port, der zu %2 passt.</translation>
    </message>
    <message>
        <source>⚠ rests on a catalogue figure that nobody verified, ◇ on a generic part, and ≈ on an assumed weight.</source>
        <translation>⚠ beruht auf einem unbestätigten Katalogwert, ◇ auf einem generischen Teil und ≈ auf einem angenommenen Gewicht.</translation>
    </message>
    <message>
        <source>⚠ Unverified for %1: %2.</source>
        <translation>⚠ Unbestätigt bei %1: %2.</translation>
    </message>
    <message>
        <source>◇ stands for a product that is still to be chosen.</source>
        <translation>◇ steht für ein Produkt, das noch zu wählen ist.</translation>
    </message>
    <message>
        <source>%1 is no module type of a line card: the names of its ports have {module} in them. Take a file from NetBox&apos;s module types.</source>
        <translation>%1 ist kein Modultyp einer Linecard: Deren Portnamen enthalten {module}. Nehmen Sie eine Datei aus den Modultypen von NetBox.</translation>
    </message>
    <message>
        <source>%1 has no row of numbered bays for line cards. Copy a chassis of the catalogue instead, and change its figures.</source>
        <translation>%1 hat keine Reihe nummerierter Schächte für Linecards. Kopieren Sie stattdessen ein Chassis aus dem Katalog, und ändern Sie seine Werte.</translation>
    </message>
    <message>
        <source>The ports of %1 are not numbered in one row. Copy a chassis of the catalogue instead, and change its figures.</source>
        <translation>Die Ports von %1 sind nicht fortlaufend nummeriert. Kopieren Sie stattdessen ein Chassis aus dem Katalog, und ändern Sie seine Werte.</translation>
    </message>
    <message>
        <source>The bays %1 to %2 are assumed to take this card, and the power to be that of a full chassis.</source>
        <translation>Angenommen wird, dass die Schächte %1 bis %2 diese Karte aufnehmen und die Leistung die eines vollen Chassis ist.</translation>
    </message>
    <message>
        <source>The files name no management port, so it gets no out-of-band link until you give it one.</source>
        <translation>Die Dateien nennen keinen Management-Port. Es erhält daher keinen Out-of-Band-Link, bis Sie einen angeben.</translation>
    </message>
    <message>
        <source>The file lists no data port. For a modular switch, also give the NetBox module type of its line card.</source>
        <translation>Die Datei nennt keinen Datenport. Geben Sie für einen modularen Switch auch den NetBox-Modultyp seiner Linecard an.</translation>
    </message>
    <message>
        <source>This is a module type. Import its chassis, and give this file as the line card.</source>
        <translation>Dies ist ein Modultyp. Importieren Sie sein Chassis, und geben Sie diese Datei als Linecard an.</translation>
    </message>
    <message>
        <source>A cage of a %1 carries %2 in at most %3, and not %4 × %5.</source>
        <translation>Ein Cage eines %1 überträgt %2 auf höchstens %3, nicht %4 × %5.</translation>
    </message>
    <message>
        <source>A cage that is split into %1 must be an odd one, and switches the next one off. Put an even number of other cages before it.</source>
        <translation>Ein Cage, der in %1 geteilt wird, muss eine ungerade Nummer haben und schaltet den nächsten ab. Setzen Sie eine gerade Zahl anderer Cages davor.</translation>
    </message>
    <message>
        <source>The rows take %1 cages, with those that a split switches off, and a %2 has %3.</source>
        <translation>Die Zeilen belegen %1 Cages, samt den durch eine Teilung abgeschalteten, und ein %2 hat %3.</translation>
    </message>
    <message>
        <source>Split in this design, within the limits of the %1</source>
        <translation>In diesem Entwurf geteilt, innerhalb der Grenzen des %1</translation>
    </message>
    <message>
        <source>A %1 has line cards, cages of several forms or a list of port names. Copy it in the catalogue to change it.</source>
        <translation>Ein %1 hat Linecards, Cages mehrerer Bauformen oder eine Liste von Portnamen. Kopieren Sie ihn im Katalog, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>Split cages</source>
        <translation>Cages teilen</translation>
    </message>
    <message>
        <source>This has more than %1 entries, which no device has. Export a single device type.</source>
        <translation>Dies hat mehr als %1 Einträge, was kein Gerät hat. Exportieren Sie einen einzelnen Gerätetyp.</translation>
    </message>
    <message>
        <source>stock lengths</source>
        <translation>Lagerlängen</translation>
    </message>
    <message>
        <source>order number</source>
        <translation>Bestellnummer</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>plugs</source>
        <translation>Stecker</translation>
    </message>
    <message>
        <source>port speeds</source>
        <translation>Portgeschwindigkeiten</translation>
    </message>
    <message>
        <source>number of ports</source>
        <translation>Zahl der Ports</translation>
    </message>
    <message>
        <source>which port serves which GPU</source>
        <translation>welcher Port welche GPU bedient</translation>
    </message>
    <message>
        <source>which port joins which network</source>
        <translation>welcher Port zu welchem Netz gehört</translation>
    </message>
    <message>
        <source>port names</source>
        <translation>Portnamen</translation>
    </message>
    <message>
        <source>FNM port</source>
        <translation>FNM-Port</translation>
    </message>
    <message>
        <source>protocols</source>
        <translation>Protokolle</translation>
    </message>
    <message>
        <source>power draw</source>
        <translation>Leistungsaufnahme</translation>
    </message>
    <message>
        <source>heat to liquid</source>
        <translation>Abwärme an Flüssigkeit</translation>
    </message>
    <message>
        <source>number of supplies</source>
        <translation>Zahl der Netzteile</translation>
    </message>
    <message>
        <source>supplies needed</source>
        <translation>benötigte Netzteile</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>places of the fixtures</source>
        <translation>Plätze der Einbauten</translation>
    </message>
    <message>
        <source>optical loss</source>
        <translation>optische Dämpfung</translation>
    </message>
    <message>
        <source>◇ Generic</source>
        <translation>◇ Generisch</translation>
    </message>
    <message>
        <source>A pair of %1 with %2 peer links has %3 of %4 left, and needs %5. Split more of its cages that way, or use spines.</source>
        <translation>Ein Paar %1 mit %2 Peer-Links hat noch %3 mit %4 und braucht %5. Teilen Sie mehr seiner Cages so auf oder verwenden Sie Spines.</translation>
    </message>
    <message>
        <source>Line cards</source>
        <translation>Linecards</translation>
    </message>
    <message>
        <source>%1 ◇ generic</source>
        <translation>%1 ◇ generisch</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (angenommen)</translation>
    </message>
    <message>
        <source>Between other switches</source>
        <translation>Zwischen anderen Switches</translation>
    </message>
    <message>
        <source>%1, overloaded</source>
        <translation>%1, überlastet</translation>
    </message>
    <message>
        <source>Uplinks are those of all its leaves together, one way.</source>
        <translation>Die Uplinks sind die aller seiner Leaves zusammen, in einer Richtung.</translation>
    </message>
    <message>
        <source>%1 of %2 of uplinks left</source>
        <translation>%1 von %2 der Uplinks übrig</translation>
    </message>
    <message>
        <source>shelves overloaded in %1</source>
        <translation>überlastete Shelves in %1</translation>
    </message>
    <message>
        <source>The other figures take it that its breaker trips.</source>
        <translation>Die übrigen Werte setzen voraus, dass ihre Sicherung auslöst.</translation>
    </message>
    <message>
        <source>Overloaded with nothing lost, and taken as running until they lose a feed, a PDU or a shelf: %1.</source>
        <translation>Schon ohne Ausfall überlastet, und als laufend angenommen, bis sie eine Einspeisung, eine PDU oder ein Shelf verlieren: %1.</translation>
    </message>
    <message>
        <source>%1 overloaded with nothing lost</source>
        <translation>%1 schon ohne Ausfall überlastet</translation>
    </message>
    <message>
        <source>%1 without management</source>
        <translation>%1 ohne Management</translation>
    </message>
    <message>
        <source>The network joins no node to an array, a server or a border.</source>
        <translation>Das Netz verbindet keinen Knoten mit einem Array, einem Server oder einem Border-Gerät.</translation>
    </message>
    <message>
        <source>The design has nothing of that kind.</source>
        <translation>Der Entwurf enthält nichts dieser Art.</translation>
    </message>
    <message>
        <source>The policy “%1” cannot be judged. %2</source>
        <translation>Die Richtlinie „%1“ lässt sich nicht beurteilen. %2</translation>
    </message>
    <message>
        <source>State what is missing, or remove the policy.</source>
        <translation>Geben Sie das Fehlende an oder entfernen Sie die Richtlinie.</translation>
    </message>
    <message>
        <source>whether UFM is left out for lack of a port</source>
        <translation>ob UFM mangels Port fehlt</translation>
    </message>
    <message>
        <source>Single failures (CSV)</source>
        <translation>Einzelausfälle (CSV)</translation>
    </message>
    <message>
        <source>with %1 of bundle %2</source>
        <translation>mit %1 aus Bündel %2</translation>
    </message>
    <message>
        <source>The policy “%1” holds.</source>
        <translation>Die Richtlinie „%1“ ist eingehalten.</translation>
    </message>
    <message>
        <source>Groups of cases that cut off nothing and are not listed: %1. The export of single failures has every case.</source>
        <translation>Nicht aufgeführte Fallgruppen, die nichts abschneiden: %1. Der Export der Einzelausfälle enthält jeden Fall.</translation>
    </message>
    <message>
        <source>A policy is broken, or cannot be judged.</source>
        <translation>Eine Richtlinie ist verletzt oder lässt sich nicht beurteilen.</translation>
    </message>
    <message>
        <source>Products that are still to be chosen: %1.</source>
        <translation>Noch zu wählende Produkte: %1.</translation>
    </message>
    <message>
        <source>Other devices isolated</source>
        <translation>Andere Geräte isoliert</translation>
    </message>
    <message>
        <source>What a column of the rack list holds: name=Cabinet, or x=#4</source>
        <translation>Was eine Spalte der Rack-Liste enthält: name=Cabinet oder x=#4</translation>
    </message>
    <message>
        <source>Take in hidden and struck-out rows</source>
        <translation>Ausgeblendete und durchgestrichene Zeilen aufnehmen</translation>
    </message>
    <message>
        <source>The repairs may have other numbers in the next list. %1</source>
        <translation>Die Reparaturen können in der nächsten Liste andere Nummern haben. %1</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Geben Sie die zu schreibende Datei mit -o an.</translation>
    </message>
    <message>
        <source>Say which switch and adapter of a capture is which, and confirm it</source>
        <translation>Switches und Adapter einer Erfassung zuordnen und das bestätigen</translation>
    </message>
    <message>
        <source>This GUID or MAC address is that switch of the plan</source>
        <translation>Diese GUID oder MAC-Adresse ist jener Switch des Plans</translation>
    </message>
    <message>
        <source>Remember every switch as it is identified</source>
        <translation>Jeden Switch so merken, wie er identifiziert ist</translation>
    </message>
    <message>
        <source>Remember the adapter names that were learned</source>
        <translation>Die gelernten Adapternamen merken</translation>
    </message>
    <message>
        <source>Write the switches to this .csv file</source>
        <translation>Die Switches in diese .csv-Datei schreiben</translation>
    </message>
    <message>
        <source>With patched: only at end a or b</source>
        <translation>Mit patched: nur am Ende a oder b</translation>
    </message>
    <message>
        <source>Only patching is marked for each end. Write “patched --end a” or “patched --end b”.</source>
        <translation>Nur das Patchen wird für jedes Ende markiert. Schreiben Sie „patched --end a“ oder „patched --end b“.</translation>
    </message>
    <message>
        <source>Also write the links that were not judged to this .csv file</source>
        <translation>Auch die nicht beurteilten Links in diese .csv-Datei schreiben</translation>
    </message>
    <message>
        <source>Take words such as SPARE and TBD as names</source>
        <translation>Wörter wie SPARE und TBD als Namen nehmen</translation>
    </message>
    <message>
        <source>The new switches of the %1 network do not fit these settings, so the rules decide: %2.</source>
        <translation>Die neuen Switches des Netzes %1 passen nicht zu diesen Einstellungen, daher entscheiden die Regeln: %2.</translation>
    </message>
    <message>
        <source>Written out for each host, this is more than %1 outputs or %2 MiB. Capture fewer hosts at a time.</source>
        <translation>Für jeden Host ausgeschrieben sind das mehr als %1 Ausgaben oder %2 MiB. Erfassen Sie weniger Hosts auf einmal.</translation>
    </message>
    <message>
        <source>a nameless host</source>
        <translation>ein Host ohne Namen</translation>
    </message>
    <message>
        <source>its summary is absent</source>
        <translation>ihre Zusammenfassung fehlt</translation>
    </message>
    <message>
        <source>its XML is damaged or does not close</source>
        <translation>ihr XML ist beschädigt oder nicht abgeschlossen</translation>
    </message>
    <message>
        <source>an entry lacks its local port</source>
        <translation>einem Eintrag fehlt der lokale Port</translation>
    </message>
    <message>
        <source>its table does not close</source>
        <translation>ihre Tabelle ist nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Output of mlxlink that does not say which adapter it is of was left out. Keep each command, with -d mlx5_0 or a PCI address, or put that name above it.</source>
        <translation>Ausgaben von mlxlink, die ihren Adapter nicht nennen, wurden ausgelassen. Behalten Sie jeden Befehl mit -d mlx5_0 oder einer PCI-Adresse, oder schreiben Sie diesen Namen darüber.</translation>
    </message>
    <message>
        <source>Unreachable, or without usable output: %1. Capture them again.</source>
        <translation>Nicht erreichbar oder ohne brauchbare Ausgabe: %1. Erfassen Sie sie erneut.</translation>
    </message>
    <message>
        <source>A MAC table that was filtered shows no links. Give the whole table.</source>
        <translation>Eine gefilterte MAC-Tabelle zeigt keine Links. Geben Sie die ganze Tabelle an.</translation>
    </message>
    <message>
        <source>Collection of captures (script)</source>
        <translation>Sammeln der Erfassungen (Skript)</translation>
    </message>
    <message>
        <source>There is no switch to identify, and no naming to confirm.</source>
        <translation>Es ist kein Switch zu identifizieren und keine Benennung zu bestätigen.</translation>
    </message>
    <message>
        <source>✔ Fixed or accepted: %1</source>
        <translation>✔ Behoben oder übernommen: %1</translation>
    </message>
    <message>
        <source>? Not confirmed: %1</source>
        <translation>? Nicht bestätigt: %1</translation>
    </message>
    <message>
        <source>%1, %2 (schematic)</source>
        <translation>%1, %2 (schematisch)</translation>
    </message>
    <message>
        <source>Listed %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>Not in the script, since these are no host names: %1. Rename them, or capture them by hand.</source>
        <translation>Nicht im Skript, da dies keine Hostnamen sind: %1. Benennen Sie sie um, oder erfassen Sie sie von Hand.</translation>
    </message>
    <message>
        <source>There is no host and no Ethernet switch to ask. Choose more of the design.</source>
        <translation>Es gibt keinen Host und keinen Ethernet-Switch zum Abfragen. Wählen Sie mehr vom Entwurf.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Mend it here, or export the topology again.</source>
        <translation>Dies ist kein gültiges JSON (%1). Korrigieren Sie es hier, oder exportieren Sie die Topologie erneut.</translation>
    </message>
    <message>
        <source>This JSON is no topology of NVIDIA Air, whose “links” are pairs of a node and an interface. Export one from Air, or list the cables in a table.</source>
        <translation>Dieses JSON ist keine Topologie von NVIDIA Air, deren „links“ Paare aus Knoten und Schnittstelle sind. Exportieren Sie eine aus Air, oder führen Sie die Kabel in einer Tabelle auf.</translation>
    </message>
    <message>
        <source>Archives may lie at most %1 deep in one another. Unpack this one first.</source>
        <translation>Archive dürfen höchstens %1 Ebenen tief ineinander liegen. Entpacken Sie dieses zuerst.</translation>
    </message>
    <message>
        <source>This archive holds no files. Give the one with the captures.</source>
        <translation>Dieses Archiv enthält keine Dateien. Geben Sie das mit den Erfassungen an.</translation>
    </message>
    <message>
        <source>This archive is damaged, cut short or locked (%1). Copy it again, or unpack it and give the folder.</source>
        <translation>Dieses Archiv ist beschädigt, unvollständig oder verschlüsselt (%1). Kopieren Sie es erneut, oder entpacken Sie es und geben Sie den Ordner an.</translation>
    </message>
    <message>
        <source>Unpacked, captures can be at most %1 files of %2 MiB each and %3 MiB together. Pack the captures alone.</source>
        <translation>Entpackt dürfen Erfassungen höchstens %1 Dateien mit je %2 MiB und zusammen %3 MiB sein. Packen Sie nur die Erfassungen.</translation>
    </message>
    <message>
        <source>This is a template, whose links are not written out. Import the topology that containerlab renders from it.</source>
        <translation>Dies ist eine Vorlage, deren Links nicht ausgeschrieben sind. Importieren Sie die Topologie, die containerlab daraus erzeugt.</translation>
    </message>
    <message>
        <source>a height from 1 to 100 U</source>
        <translation>eine Höhe von 1 bis 100 HE</translation>
    </message>
    <message>
        <source>a size from 0.3 to 3 m with its unit, such as 800 mm</source>
        <translation>ein Maß von 0,3 bis 3 m mit seiner Einheit, etwa 800 mm</translation>
    </message>
    <message>
        <source>No row names the columns name, x and y. Head them so, or say what each holds in the import dialog or with --column.</source>
        <translation>Keine Zeile nennt die Spalten name, x und y. Überschreiben Sie sie so, oder geben Sie im Importdialog oder mit --column an, was jede enthält.</translation>
    </message>
    <message>
        <source>The racks would come in more than %1 sizes. Check the columns of their height, width and depth.</source>
        <translation>Die Racks hätten mehr als %1 Größen. Prüfen Sie die Spalten für Höhe, Breite und Tiefe.</translation>
    </message>
    <message>
        <source>Rack name</source>
        <translation>Rack-Name</translation>
    </message>
    <message>
        <source>Centre, x</source>
        <translation>Mitte, x</translation>
    </message>
    <message>
        <source>Centre, y</source>
        <translation>Mitte, y</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>Leistungsgrenze</translation>
    </message>
    <message>
        <source>Build phase</source>
        <translation>Bauphase</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Power feeds</source>
        <translation>Einspeisungen</translation>
    </message>
    <message>
        <source>Limit of a feed</source>
        <translation>Grenze einer Einspeisung</translation>
    </message>
    <message>
        <source>Height in U</source>
        <translation>Höhe in HE</translation>
    </message>
    <message>
        <source>Ports that lead to no device of the file, and are left out: %1 (%2).</source>
        <translation>Ports, die zu keinem Gerät der Datei führen und ausgelassen werden: %1 (%2).</translation>
    </message>
    <message>
        <source>The link “%1” is left out. Give it two ends, each with a device and a port that are written out.</source>
        <translation>Der Link „%1“ wird ausgelassen. Geben Sie ihm zwei Enden, jedes mit ausgeschriebenem Gerät und Port.</translation>
    </message>
    <message>
        <source>It has a row for each end, and two rows are read as one cable.</source>
        <translation>Die Tabelle hat eine Zeile für jedes Ende, und zwei Zeilen werden als ein Kabel gelesen.</translation>
    </message>
    <message>
        <source>Its headings stand in the first column, and each further column is read as a cable.</source>
        <translation>Die Überschriften stehen in der ersten Spalte, und jede weitere Spalte wird als ein Kabel gelesen.</translation>
    </message>
    <message>
        <source>%1 module or cage</source>
        <translation>%1 Modul oder Cage</translation>
    </message>
    <message>
        <source>%1 sub-port</source>
        <translation>%1 Unterport</translation>
    </message>
    <message>
        <source>Rows that are left out, since one end is a placeholder: %1 (%2). If those are names, import with --placeholders, or tick the box in the import dialog.</source>
        <translation>Zeilen, die ausgelassen werden, da ein Ende ein Platzhalter ist: %1 (%2). Sind das Namen, importieren Sie mit --placeholders, oder setzen Sie das Häkchen im Importdialog.</translation>
    </message>
    <message>
        <source>This cable is left out, since it has not exactly two rows. Give it one for each end.</source>
        <translation>Dieses Kabel wird ausgelassen, da es nicht genau zwei Zeilen hat. Geben Sie ihm eine für jedes Ende.</translation>
    </message>
    <message>
        <source>This file is damaged, or of a newer release. Move it away to start the wiring check afresh.</source>
        <translation>Diese Datei ist beschädigt oder stammt aus einer neueren Version. Verschieben Sie sie, um die Verkabelungsprüfung neu zu beginnen.</translation>
    </message>
    <message>
        <source>“%1” does not identify a switch. Write its GUID or MAC address, =, and its key: 0x0002c90300fed670 = su1/leaf0</source>
        <translation>„%1“ identifiziert keinen Switch. Schreiben Sie seine GUID oder MAC-Adresse, = und seinen Schlüssel: 0x0002c90300fed670 = su1/leaf0</translation>
    </message>
    <message>
        <source>Schematic, not the real panel: go by the port&apos;s name.</source>
        <translation>Schematisch, nicht die echte Gerätefront: Richten Sie sich nach dem Namen des Ports.</translation>
    </message>
    <message>
        <source>%1 with a fault</source>
        <translation>%1 mit Fehler</translation>
    </message>
    <message>
        <source>ports are schematic</source>
        <translation>Ports schematisch</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <translation>Bei %1 fehlen: %2.</translation>
    </message>
    <message>
        <source>%1 has more than the others: %2.</source>
        <translation>%1 hat mehr als die anderen: %2.</translation>
    </message>
    <message>
        <source>There is no identified switch with a GUID, a MAC address or a name of its own to remember it by.</source>
        <translation>Kein identifizierter Switch hat eine GUID, eine MAC-Adresse oder einen eigenen Namen, an dem er sich merken ließe.</translation>
    </message>
    <message>
        <source>✓ Confirmed</source>
        <translation>✓ Bestätigt</translation>
    </message>
    <message>
        <source>✓ Inventory</source>
        <translation>✓ Inventar</translation>
    </message>
    <message>
        <source>Named neighbours</source>
        <translation>Benannte Nachbarn</translation>
    </message>
    <message>
        <source>? Place alone</source>
        <translation>? Nur die Lage</translation>
    </message>
    <message>
        <source>? Not identified</source>
        <translation>? Nicht identifiziert</translation>
    </message>
    <message>
        <source>%1 on %2 name their adapters otherwise than the plan. By the majority: %3.</source>
        <translation>%1 im Netz „%2“ benennen ihre Adapter anders als der Plan. Nach der Mehrheit: %3.</translation>
    </message>
    <message>
        <source>⚠ That is not the order of the rails, so it may be a mistake on every host.</source>
        <translation>⚠ Das ist nicht die Reihenfolge der Rails; es kann also ein Fehler an jedem Host sein.</translation>
    </message>
    <message>
        <source>These deviate: %1.</source>
        <translation>Diese weichen ab: %1.</translation>
    </message>
    <message>
        <source>One of %1</source>
        <translation>Einer von: %1</translation>
    </message>
    <message>
        <source>Assumed: these switches are known by their place in the wiring alone: %1. That cannot show two switches that are exchanged whole, each with all of the other&apos;s cables. Hold their GUIDs against their labels and confirm them, or name them.</source>
        <translation>Angenommen: Diese Switches sind nur durch ihre Lage in der Verkabelung bekannt: %1. Das zeigt nicht, ob zwei Switches ganz vertauscht sind, jeder mit allen Kabeln des anderen. Vergleichen Sie ihre GUIDs mit den Etiketten und bestätigen Sie sie, oder benennen Sie sie.</translation>
    </message>
    <message>
        <source>Assumed: these switches are known only by their neighbours, of which many disagree: %1. Confirm or correct them, or name them.</source>
        <translation>Angenommen: Diese Switches sind nur durch ihre Nachbarn bekannt, von denen viele widersprechen: %1. Bestätigen, korrigieren oder benennen Sie sie.</translation>
    </message>
    <message>
        <source>Assumed: these switches are as confirmed, although each calls itself by the name of another: %1. Rename them, or forget or correct the confirmation.</source>
        <translation>Angenommen: Diese Switches sind wie bestätigt, obwohl jeder den Namen eines anderen trägt: %1. Benennen Sie sie um, oder verwerfen oder korrigieren Sie die Bestätigung.</translation>
    </message>
    <message>
        <source>Assumed: %1 That cannot show a mistake that was made on every host. Check the cables of one host, and confirm the names.</source>
        <translation>Angenommen: %1 Das zeigt keinen Fehler, der an jedem Host gemacht wurde. Prüfen Sie die Kabel eines Hosts, und bestätigen Sie die Namen.</translation>
    </message>
    <message>
        <source>The plan has no switch “%1”. The nearest name is “%2”.</source>
        <translation>Der Plan hat keinen Switch „%1“. Der ähnlichste Name ist „%2“.</translation>
    </message>
    <message>
        <source>“%1” is no GUID or MAC address, and no switch of the capture calls itself so.</source>
        <translation>„%1“ ist keine GUID oder MAC-Adresse, und kein Switch der Erfassung nennt sich so.</translation>
    </message>
    <message>
        <source>✓ %1 is %2.</source>
        <translation>✓ %1 ist %2.</translation>
    </message>
    <message>
        <source>⚠ No unnamed switch of the capture has this address.</source>
        <translation>⚠ Kein unbenannter Switch der Erfassung hat diese Adresse.</translation>
    </message>
    <message>
        <source>⚠ Until now it was taken for %1.</source>
        <translation>⚠ Bisher galt er als %1.</translation>
    </message>
    <message>
        <source>Confirm %1</source>
        <translation>%1 bestätigen</translation>
    </message>
    <message>
        <source>Confirm the switches</source>
        <translation>Switches bestätigen</translation>
    </message>
    <message>
        <source>Confirm the adapters&apos; names</source>
        <translation>Namen der Adapter bestätigen</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>%1 verwerfen</translation>
    </message>
    <message>
        <source>Forget the adapters&apos; names</source>
        <translation>Namen der Adapter verwerfen</translation>
    </message>
    <message>
        <source>whatever uses %1, so find out what that is first</source>
        <translation>alles, was %1 nutzt; klären Sie zuerst, was das ist</translation>
    </message>
    <message>
        <source>Unplugging interrupts: %1.</source>
        <translation>Das Abziehen unterbricht: %1.</translation>
    </message>
    <message>
        <source>Traffic on those links is lost until it is rerouted.</source>
        <translation>Der Verkehr auf diesen Links geht verloren, bis er umgeleitet ist.</translation>
    </message>
    <message>
        <source>Stop what runs on those hosts first.</source>
        <translation>Beenden Sie zuerst, was auf diesen Hosts läuft.</translation>
    </message>
    <message>
        <source>Pulling a module also interrupts: %1.</source>
        <translation>Das Ziehen eines Moduls unterbricht außerdem: %1.</translation>
    </message>
    <message>
        <source>every link of %1 to %2</source>
        <translation>jeden Link von %1 zum Netz „%2“</translation>
    </message>
    <message>
        <source>%1 of the %2 uplinks of %3</source>
        <translation>%1 der %2 Uplinks von %3</translation>
    </message>
    <message>
        <source>every uplink that was seen of %1, which cuts off all that is below</source>
        <translation>jeden gesehenen Uplink von %1, was alles darunter abschneidet</translation>
    </message>
    <message>
        <source>No. %1: %2</source>
        <translation>Nr. %1: %2</translation>
    </message>
    <message>
        <source>These hosts name their adapters otherwise than their part does, and no majority says what the names mean, so capture their PCI addresses, confirm the GPU-to-NIC map or add port aliases: %1.</source>
        <translation>Diese Hosts benennen ihre Adapter anders als ihr Teil, und keine Mehrheit sagt, was die Namen bedeuten. Erfassen Sie daher ihre PCI-Adressen, bestätigen Sie die GPU-NIC-Zuordnung oder fügen Sie Port-Aliase hinzu: %1.</translation>
    </message>
    <message>
        <source>Several places of the plan fit %1 equally well. Confirm one switch of each part of the fabric, and the others follow.</source>
        <translation>Für %1 passen mehrere Stellen des Plans gleich gut. Bestätigen Sie einen Switch in jedem Teil der Fabric; die anderen ergeben sich daraus.</translation>
    </message>
    <message>
        <source>Unidentified switch</source>
        <translation>Unbekannter Switch</translation>
    </message>
    <message>
        <source>Unidentified host</source>
        <translation>Unbekannter Host</translation>
    </message>
    <message>
        <source>Unidentified port</source>
        <translation>Unbekannter Port</translation>
    </message>
    <message>
        <source>Device not seen</source>
        <translation>Gerät nicht gesehen</translation>
    </message>
    <message>
        <source>Switch not captured</source>
        <translation>Switch nicht erfasst</translation>
    </message>
    <message>
        <source>No LLDP heard</source>
        <translation>Kein LLDP empfangen</translation>
    </message>
    <message>
        <source>Network not captured</source>
        <translation>Netz nicht erfasst</translation>
    </message>
    <message>
        <source>Switch assumed</source>
        <translation>Switch angenommen</translation>
    </message>
    <message>
        <source>Adapter name assumed</source>
        <translation>Adaptername angenommen</translation>
    </message>
    <message>
        <source>Confirm which switch is %1, or give it its name and capture again.</source>
        <translation>Bestätigen Sie, welcher Switch %1 ist, oder geben Sie ihm seinen Namen und erfassen Sie erneut.</translation>
    </message>
    <message>
        <source>Give %1 its name and capture again, or add an alias or an inventory of its GUIDs or MAC addresses.</source>
        <translation>Geben Sie %1 seinen Namen und erfassen Sie erneut, oder fügen Sie einen Alias oder ein Inventar seiner GUIDs oder MAC-Adressen hinzu.</translation>
    </message>
    <message>
        <source>Capture the PCI addresses of the adapters of %1, or add a port alias or an inventory.</source>
        <translation>Erfassen Sie die PCI-Adressen der Adapter von %1, oder fügen Sie einen Port-Alias oder ein Inventar hinzu.</translation>
    </message>
    <message>
        <source>Turn on %1 and capture again. If it is on, add an alias for its name.</source>
        <translation>Schalten Sie %1 ein und erfassen Sie erneut. Läuft das Gerät, fügen Sie einen Alias für seinen Namen hinzu.</translation>
    </message>
    <message>
        <source>Add a capture that lists the ports of %1.</source>
        <translation>Fügen Sie eine Erfassung hinzu, die die Ports von %1 auflistet.</translation>
    </message>
    <message>
        <source>Turn on LLDP on %1, or add the switch&apos;s MAC table and an inventory, or check the cable by hand.</source>
        <translation>Schalten Sie LLDP auf %1 ein, fügen Sie die MAC-Tabelle des Switches und ein Inventar hinzu, oder prüfen Sie das Kabel von Hand.</translation>
    </message>
    <message>
        <source>Capture the network or the plane of %1. If it is captured, confirm which switch that is.</source>
        <translation>Erfassen Sie das Netz oder die Plane von %1. Ist das geschehen, bestätigen Sie, welcher Switch das ist.</translation>
    </message>
    <message>
        <source>Hold the GUID of %1 against its label, and confirm it.</source>
        <translation>Vergleichen Sie die GUID von %1 mit seinem Etikett, und bestätigen Sie sie.</translation>
    </message>
    <message>
        <source>Check the cables of one host such as %1, and confirm the adapters&apos; names.</source>
        <translation>Prüfen Sie die Kabel eines Hosts wie %1, und bestätigen Sie die Namen der Adapter.</translation>
    </message>
    <message>
        <source>Captured %1.</source>
        <translation>Erfasst: %1.</translation>
    </message>
    <message>
        <source>Captured from %1 to %2.</source>
        <translation>Erfasst von %1 bis %2.</translation>
    </message>
    <message>
        <source>%1 is on record for more than one piece of hardware: %2. Read the labels again, and record the right numbers.</source>
        <translation>%1 ist für mehr als ein Stück Hardware eingetragen: %2. Lesen Sie die Etiketten erneut, und tragen Sie die richtigen Nummern ein.</translation>
    </message>
    <message>
        <source>only end %1 is patched</source>
        <translation>nur Ende %1 ist gepatcht</translation>
    </message>
    <message>
        <source>%1 at one end</source>
        <translation>an einem Ende %1</translation>
    </message>
    <message>
        <source>its rows are wrapped</source>
        <translation>ihre Zeilen sind umbrochen</translation>
    </message>
    <message>
        <source>The port “%1” of %2 has a doubt or a comment, so the row is left out. Write only the port there.</source>
        <translation>Der Port „%1“ von %2 enthält einen Zweifel oder eine Anmerkung; die Zeile wird daher ausgelassen. Schreiben Sie dort nur den Port.</translation>
    </message>
    <message>
        <source>%1 is taken by a cable to %2, which is not identified. Unplugging it interrupts that link, so first find out where it belongs.</source>
        <translation>%1 ist von einem Kabel zu %2 belegt, das nicht identifiziert ist. Das Abziehen unterbricht diesen Link; klären Sie also zuerst, wohin es gehört.</translation>
    </message>
    <message>
        <source>(unknown port)</source>
        <translation>(unbekannter Port)</translation>
    </message>
    <message>
        <source>The rail of these ports of nodes, from 0, or none for their front end: mlx5_4=2</source>
        <translation>Die Rail dieser Ports der Knoten, ab 0, oder none für ihr Frontend: mlx5_4=2</translation>
    </message>
    <message>
        <source>⚠ Servers share the nodes&apos; switches, so some of these ports may be the nodes&apos; front end, and the cables do not say which: %1. All are taken as rails. Correct that under “Planes and rails” in the import dialog, or with --rail PORT=none.</source>
        <translation>⚠ Server teilen sich die Switches mit den Knoten, daher können einige dieser Ports das Frontend der Knoten sein, und die Kabel sagen nicht, welche: %1. Alle gelten als Rails. Korrigieren Sie das im Importdialog unter „Planes und Rails“ oder mit --rail PORT=none.</translation>
    </message>
    <message>
        <source>The list of %1 lacks %2 that earlier captures show, to devices that still run. It may be filtered, so those are not judged. Capture it again, whole.</source>
        <translation>In der Liste von %1 fehlen %2 aus früheren Erfassungen, zu Geräten, die noch laufen. Sie könnte gefiltert sein, daher werden diese nicht beurteilt. Erfassen Sie sie erneut und vollständig.</translation>
    </message>
    <message>
        <source>Ports that the files name in different ways cannot be compared, and are taken for the same since their far ends agree: %1 (%2). Check that they are.</source>
        <translation>Ports, die die Dateien verschieden benennen, lassen sich nicht vergleichen und gelten als dieselben, da ihre anderen Enden übereinstimmen: %1 (%2). Prüfen Sie, ob das stimmt.</translation>
    </message>
    <message>
        <source>Rows that may be ranges, and are taken as one link since their devices have ports named like 2-1: %1 (%2). Write a range as 33..36.</source>
        <translation>Zeilen, die Bereiche sein könnten und als ein Link gelten, da ihre Geräte Ports mit Namen wie 2-1 haben: %1 (%2). Schreiben Sie einen Bereich als 33..36.</translation>
    </message>
    <message>
        <source>Rows that are hidden, struck out or marked as cancelled, and so left out: %1 (%2). To take them in, import with --hidden, or tick the box in the import dialog.</source>
        <translation>Zeilen, die ausgeblendet, durchgestrichen oder als storniert markiert sind und daher ausgelassen werden: %1 (%2). Um sie aufzunehmen, importieren Sie mit --hidden, oder setzen Sie das Häkchen im Importdialog.</translation>
    </message>
    <message>
        <source>flapping, down %1 times between two captures</source>
        <translation>instabil, %1 Link-Abbrüche zwischen zwei Erfassungen</translation>
    </message>
    <message>
        <source>%1 symbol errors between two captures</source>
        <translation>%1 Symbolfehler zwischen zwei Erfassungen</translation>
    </message>
    <message>
        <source>%1 receive errors between two captures</source>
        <translation>%1 Empfangsfehler zwischen zwei Erfassungen</translation>
    </message>
    <message>
        <source>Every link of cage %1 on %2 is missing, although the devices are on: %3.</source>
        <translation>Alle Links von Cage %1 an %2 fehlen, obwohl die Geräte eingeschaltet sind: %3.</translation>
    </message>
    <message>
        <source>%1: plug or reseat the module or the cable in cage %2. If that does not help, check the far ends.</source>
        <translation>%1: Stecken Sie das Modul oder das Kabel in Cage %2 ein oder neu. Hilft das nicht, prüfen Sie die anderen Enden.</translation>
    </message>
    <message>
        <source>%1 is on, but every link of it to %2 is missing: %3.</source>
        <translation>%1 ist eingeschaltet, aber alle seine Links zu %2 fehlen: %3.</translation>
    </message>
    <message>
        <source>%1: check that these cables are plugged in, and that the adapters&apos; driver runs.</source>
        <translation>%1: Prüfen Sie, ob diese Kabel stecken und der Treiber der Adapter läuft.</translation>
    </message>
    <message>
        <source>%1 is dead, cut off or not installed: its neighbours run, but have no link to it. Missing: %2.</source>
        <translation>%1 ist ausgefallen, abgetrennt oder nicht eingebaut: Seine Nachbarn laufen, haben aber keinen Link zu ihm. Es fehlen: %2.</translation>
    </message>
    <message>
        <source>If it is meant to be off or has not arrived, put it in maintenance.</source>
        <translation>Wenn er ausgeschaltet sein soll oder noch nicht geliefert ist, setzen Sie ihn in Wartung.</translation>
    </message>
    <message>
        <source>Assumed: misplaced cables of adapters that are not identified come from %1, as the plan has no others to those switches. Mend them, and capture again.</source>
        <translation>Angenommen: Falsch gesteckte Kabel nicht identifizierter Adapter kommen von %1, da der Plan keine anderen zu diesen Switches hat. Beheben Sie das, und erfassen Sie erneut.</translation>
    </message>
    <message>
        <source>If that output is new, tick “The files&apos; times are right” as you add it, or say when it was taken. On the command line, give --trust-file-times or --at.</source>
        <translation>Ist diese Ausgabe neu, bestätigen Sie beim Hinzufügen mit dem Häkchen, dass die Zeiten der Dateien stimmen, oder geben Sie an, wann sie erfasst wurde. Auf der Kommandozeile: --trust-file-times oder --at.</translation>
    </message>
    <message>
        <source>Take in hidden, struck-out and cancelled rows</source>
        <translation>Ausgeblendete, durchgestrichene und stornierte Zeilen aufnehmen</translation>
    </message>
    <message>
        <source>Assumed: the lists in %1 are of no switch of the plan, since neither they nor their neighbours are identified. If one is, say which device it was taken on, or capture it with a command that shows chassis addresses.</source>
        <translation>Angenommen: Die Listen in %1 stammen von keinem Switch des Plans, da weder sie noch ihre Nachbarn identifiziert sind. Falls doch, geben Sie an, auf welchem Gerät sie erfasst wurden, oder erfassen Sie sie mit einem Befehl, der Chassis-Adressen zeigt.</translation>
    </message>
    <message>
        <source>The design has errors. “railyard-cli check” lists them.</source>
        <translation>Der Entwurf hat Fehler. „railyard-cli check“ listet sie auf.</translation>
    </message>
    <message>
        <source>Speed: not checked on %1.</source>
        <translation>Geschwindigkeit nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>Speed only held against like links, as the plan gives none: %1.</source>
        <translation>Geschwindigkeit nur mit gleichartigen Links verglichen, da der Plan keine nennt: %1.</translation>
    </message>
    <message>
        <source>--taken %1 names none of the captures. Write one as you gave it, then = and its time.</source>
        <translation>--taken %1 nennt keine der Erfassungen. Schreiben Sie eine so, wie Sie sie angegeben haben, dann = und ihre Zeit.</translation>
    </message>
    <message>
        <source>When one of the captures was taken, if its own time is wrong</source>
        <translation>Wann eine der Erfassungen entstand, falls ihre eigene Zeit falsch ist</translation>
    </message>
    <message>
        <source>If that is wrong, set its time in the tab Captures, or with --taken.</source>
        <translation>Falls das nicht stimmt, setzen Sie die Zeit im Reiter „Erfassungen“ oder mit --taken.</translation>
    </message>
    <message>
        <source>It states %1, which is after its file was written, so its host is in another time zone. It counts as of %2.</source>
        <translation>Sie nennt %1, also eine Zeit nach dem Schreiben ihrer Datei; ihr Host steht demnach in einer anderen Zeitzone. Sie gilt als vom %2.</translation>
    </message>
    <message>
        <source>Files that state no time, as this one, were written together with a capture of %1, and count as of then.</source>
        <translation>Dateien ohne Zeitangabe, wie diese, wurden zusammen mit einer Erfassung vom %1 geschrieben und gelten als ebenso alt.</translation>
    </message>
    <message>
        <source>%1 run at %2, and others like them at %3. One of them is %4.</source>
        <translation>%1 laufen mit %2, gleichartige dagegen mit %3. Einer davon ist %4.</translation>
    </message>
    <message>
        <source>If that is meant, give the plan its speeds. Otherwise check the port settings and the firmware.</source>
        <translation>Falls das gewollt ist, tragen Sie die Geschwindigkeiten in den Plan ein. Prüfen Sie sonst die Porteinstellungen und die Firmware.</translation>
    </message>
    <message>
        <source>A pathway joins the rooms of a rack list. Give one with --racks.</source>
        <translation>Ein Kabelweg verbindet die Räume einer Rackliste. Geben Sie eine mit --racks an.</translation>
    </message>
    <message>
        <source>A way between two rooms, with its metres</source>
        <translation>Ein Weg zwischen zwei Räumen, mit seinen Metern</translation>
    </message>
    <message>
        <source>No device is called “%1”. Give a name, or a pattern with *.</source>
        <translation>Kein Gerät heißt „%1“. Geben Sie einen Namen oder ein Muster mit * an.</translation>
    </message>
    <message>
        <source>Optimising: %1 %</source>
        <translation>Optimierung: %1 %</translation>
    </message>
    <message>
        <source>Place the switches for the least optics and cable</source>
        <translation>Die Switches für möglichst wenig Optik und Kabel platzieren</translation>
    </message>
    <message>
        <source>Allow copper between switches</source>
        <translation>Kupfer zwischen Switches erlauben</translation>
    </message>
    <message>
        <source>Put no switch into a rack of nodes</source>
        <translation>Keinen Switch in ein Rack mit Knoten stellen</translation>
    </message>
    <message>
        <source>Also move switches that were imported or placed by hand</source>
        <translation>Auch importierte oder von Hand platzierte Switches versetzen</translation>
    </message>
    <message>
        <source>Keep the switches of this name or pattern in place</source>
        <translation>Die Switches mit diesem Namen oder Muster an ihrem Platz lassen</translation>
    </message>
    <message>
        <source>The longest that the search may take</source>
        <translation>Wie lange die Suche höchstens dauern darf</translation>
    </message>
    <message>
        <source>In place of the template&apos;s number</source>
        <translation>Anstelle der Anzahl aus der Vorlage</translation>
    </message>
    <message>
        <source>Join their rooms with a pathway or an opening, and lay trays again.</source>
        <translation>Verbinden Sie ihre Räume mit einem Kabelweg oder Durchbruch und legen Sie die Trassen erneut.</translation>
    </message>
    <message>
        <source>Cables would run through a wall or a column: %1.</source>
        <translation>Kabel würden durch eine Wand oder Säule verlaufen: %1.</translation>
    </message>
    <message>
        <source>Lead the trays round it, or draw an opening where the wall has one.</source>
        <translation>Führen Sie die Trassen darum herum, oder zeichnen Sie einen Durchbruch, wo die Wand einen hat.</translation>
    </message>
    <message>
        <source>Go round</source>
        <translation>Umgehen</translation>
    </message>
    <message>
        <source>Pin in place</source>
        <translation>Am Platz fixieren</translation>
    </message>
    <message>
        <source>no place for a %1</source>
        <translation>kein Platz für ein %1</translation>
    </message>
    <message>
        <source>Racks are short, so switches that back each other up may share one.</source>
        <translation>Die Racks sind knapp, daher können sich Switches, die einander absichern, eines teilen.</translation>
    </message>
    <message>
        <source>That does not fit. At %1 to a rack, the nodes need %2, and the switches at least %3 more; %4 of them all must be built now. There are %5 free, of which %6 can take so many nodes and %7 are built now.</source>
        <translation>Das passt nicht. Bei %1 je Rack brauchen die Knoten %2 und die Switches mindestens %3 weitere; %4 davon müssen jetzt gebaut sein. Frei sind %5, von denen %6 so viele Knoten aufnehmen können und %7 jetzt gebaut sind.</translation>
    </message>
    <message>
        <source>What fits is %1 now and %2 later.</source>
        <translation>Es passen %1 jetzt und %2 später.</translation>
    </message>
    <message>
        <source>What fits is %1.</source>
        <translation>Es passen %1.</translation>
    </message>
    <message>
        <source>Draw an opening</source>
        <translation>Durchbruch zeichnen</translation>
    </message>
    <message>
        <source>%1 could be ordered in %2 of its %3 lengths (%4), for %5 more cable.</source>
        <translation>%1 ließe sich in %2 seiner %3 Längen bestellen (%4), für %5 mehr Kabel.</translation>
    </message>
    <message>
        <source>Fibre made to the next half metre would save %1, or %2% of the fibre that is ordered.</source>
        <translation>Auf den nächsten halben Meter gefertigte Fasern würden %1 sparen, also %2 % der bestellten Faser.</translation>
    </message>
    <message>
        <source>A layout can be optimised in a hall of up to %1.</source>
        <translation>Eine Aufstellung lässt sich in einer Halle mit bis zu %1 optimieren.</translation>
    </message>
    <message>
        <source>Some cables have no route, so their cost is not known. Lay trays, and join the rooms, first.</source>
        <translation>Einige Kabel haben keinen Weg, daher sind ihre Kosten unbekannt. Legen Sie zuerst Trassen und verbinden Sie die Räume.</translation>
    </message>
    <message>
        <source>No cable is known yet. Give the devices their parts and the racks their positions first.</source>
        <translation>Noch ist kein Kabel bekannt. Geben Sie zuerst den Geräten ihre Teile und den Racks ihre Positionen.</translation>
    </message>
    <message>
        <source>The catalogue has copper for links between these switches. Allowing it may save modules.</source>
        <translation>Der Katalog hat Kupfer für Links zwischen diesen Switches. Es zu erlauben kann Module sparen.</translation>
    </message>
    <message>
        <source>The price list lacks parts that a layout may need, so prices did not decide: %1.</source>
        <translation>Der Preisliste fehlen Teile, die eine Aufstellung brauchen kann, daher entschieden nicht die Preise: %1.</translation>
    </message>
    <message>
        <source>A cheaper layout was turned down. %1</source>
        <translation>Eine günstigere Aufstellung wurde verworfen. %1</translation>
    </message>
    <message>
        <source>Not used, since they are empty and so have no PDUs: %1. To offer one, set what it holds to Spines.</source>
        <translation>Nicht genutzt, weil sie leer sind und daher keine PDUs haben: %1. Um eines anzubieten, setzen Sie „Enthält“ auf Spines.</translation>
    </message>
    <message>
        <source>The time limit cut the search short, so another run may give another result.</source>
        <translation>Das Zeitlimit hat die Suche verkürzt, daher kann ein weiterer Lauf ein anderes Ergebnis liefern.</translation>
    </message>
    <message>
        <source>Links that had no cable now have one, which the figures before do not hold: %1.</source>
        <translation>Links ohne Kabel haben jetzt eines, das in den Zahlen von vorher fehlt: %1.</translation>
    </message>
    <message>
        <source>Kept in place because you pinned them: %1.</source>
        <translation>Am Platz gelassen, weil Sie sie fixiert haben: %1.</translation>
    </message>
    <message>
        <source>Kept in place because they were imported or placed by hand: %1. An option lets them move.</source>
        <translation>Am Platz gelassen, weil sie importiert oder von Hand platziert wurden: %1. Eine Option gibt sie frei.</translation>
    </message>
    <message>
        <source>Kept in place because their network is set to top of rack: %1.</source>
        <translation>Am Platz gelassen, weil ihr Netz auf Top of Rack steht: %1.</translation>
    </message>
    <message>
        <source>Kept in place because a part or a place is not known: %1.</source>
        <translation>Am Platz gelassen, weil ein Teil oder ein Platz unbekannt ist: %1.</translation>
    </message>
    <message>
        <source>Kept in place because moving them made something worse: %1.</source>
        <translation>Am Platz gelassen, weil ihr Versetzen etwas verschlechterte: %1.</translation>
    </message>
    <message>
        <source>Losing a rack would do more harm to the network “%1”.</source>
        <translation>Der Ausfall eines Racks würde dem Netz „%1“ mehr schaden.</translation>
    </message>
    <message>
        <source>Something would change that must stay as it is.</source>
        <translation>Es würde sich etwas ändern, das so bleiben muss.</translation>
    </message>
    <message>
        <source>Rack %1 would have too many copper cables.</source>
        <translation>Rack %1 hätte zu viele Kupferkabel.</translation>
    </message>
    <message>
        <source>There is no room “%1”. The design has: %2.</source>
        <translation>Es gibt keinen Raum „%1“. Der Entwurf hat: %2.</translation>
    </message>
    <message>
        <source>Draw a room</source>
        <translation>Raum zeichnen</translation>
    </message>
    <message>
        <source>A design needs a room. Draw another before you delete this one.</source>
        <translation>Ein Entwurf braucht einen Raum. Zeichnen Sie einen anderen, bevor Sie diesen löschen.</translation>
    </message>
    <message>
        <source>Draw a pathway</source>
        <translation>Kabelweg zeichnen</translation>
    </message>
    <message>
        <source>Give a pathway as two rooms and its metres, as in DH1:DH2=35.</source>
        <translation>Geben Sie einen Kabelweg als zwei Räume und seine Meter an, etwa DH1:DH2=35.</translation>
    </message>
    <message>
        <source>Floor plan (DXF)</source>
        <translation>Grundriss (DXF)</translation>
    </message>
    <message>
        <source>Left out, since they have no position: %1.</source>
        <translation>Ausgelassen, weil sie keine Position haben: %1.</translation>
    </message>
    <message>
        <source>The drawing has more than %1 points. Save only the hall&apos;s layers.</source>
        <translation>Die Zeichnung hat mehr als %1 Punkte. Speichern Sie nur die Layer der Halle.</translation>
    </message>
    <message>
        <source>The drawing has no lines in its model space. Save the model as DXF, or print the layout to a PDF.</source>
        <translation>Die Zeichnung hat im Modellbereich keine Linien. Speichern Sie das Modell als DXF, oder drucken Sie das Layout als PDF.</translation>
    </message>
    <message>
        <source>This is a DWG or a binary DXF. Save it as an ASCII DXF.</source>
        <translation>Dies ist eine DWG- oder binäre DXF-Datei. Speichern Sie sie als ASCII-DXF.</translation>
    </message>
    <message>
        <source>A DXF has a number here. Save the drawing again as an ASCII DXF.</source>
        <translation>In einer DXF-Datei steht hier eine Zahl. Speichern Sie die Zeichnung erneut als ASCII-DXF.</translation>
    </message>
    <message>
        <source>The drawing has more than %1 objects. Save only the hall&apos;s layers.</source>
        <translation>Die Zeichnung hat mehr als %1 Objekte. Speichern Sie nur die Layer der Halle.</translation>
    </message>
    <message>
        <source>The drawing ends before its EOF mark. Get the whole file again.</source>
        <translation>Die Zeichnung endet vor ihrer EOF-Marke. Besorgen Sie die ganze Datei erneut.</translation>
    </message>
    <message>
        <source>The file has no page %1. Place the picture again.</source>
        <translation>Die Datei hat keine Seite %1. Platzieren Sie das Bild erneut.</translation>
    </message>
    <message>
        <source>Cannot read the picture: %1. Use a DXF, PDF, PNG, JPEG or SVG file of up to 30 megapixels.</source>
        <translation>Das Bild kann nicht gelesen werden: %1. Verwenden Sie eine DXF-, PDF-, PNG-, JPEG- oder SVG-Datei mit bis zu 30 Megapixeln.</translation>
    </message>
    <message>
        <source>The shown layers are %1 wide. Choose other layers, or another unit.</source>
        <translation>Die gezeigten Layer sind %1 breit. Wählen Sie andere Layer oder eine andere Einheit.</translation>
    </message>
    <message>
        <source>the name of the rack&apos;s room</source>
        <translation>den Namen des Raums, in dem das Rack steht</translation>
    </message>
    <message>
        <source>Racks in different rooms have the same names, so each is named after its room, as in %1.</source>
        <translation>Racks in verschiedenen Räumen heißen gleich, daher wird jedes nach seinem Raum benannt, etwa %1.</translation>
    </message>
    <message>
        <source>The list has rack %1 in %2, but its position lies in %3. Check the position, or move the rooms apart.</source>
        <translation>Die Liste hat Rack %1 in %2, aber seine Position liegt in %3. Prüfen Sie die Position, oder rücken Sie die Räume auseinander.</translation>
    </message>
    <message>
        <source>The aim was the least cost by the price list.</source>
        <translation>Ziel waren die geringsten Kosten nach der Preisliste.</translation>
    </message>
    <message>
        <source>The aim was the fewest modules, and then the least cable.</source>
        <translation>Ziel waren die wenigsten Module und dann das wenigste Kabel.</translation>
    </message>
    <message>
        <source>No better layout was found.</source>
        <translation>Es wurde keine bessere Aufstellung gefunden.</translation>
    </message>
    <message>
        <source>Switches that move: %1, of which %2 to another rack. Cables that get other ports: %3.</source>
        <translation>Versetzte Switches: %1, davon %2 in ein anderes Rack. Kabel mit anderen Ports: %3.</translation>
    </message>
    <message>
        <source>The complete design, without spares</source>
        <translation>Der vollständige Entwurf, ohne Ersatzteile</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>a difference</comment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Ordered cable</source>
        <translation>Bestelltes Kabel</translation>
    </message>
    <message>
        <source>Cost of modules and cables, example</source>
        <translation>Kosten der Module und Kabel, Beispiel</translation>
    </message>
    <message>
        <source>Cost of modules and cables</source>
        <translation>Kosten der Module und Kabel</translation>
    </message>
    <message>
        <source>Power of the modules</source>
        <translation>Leistung der Module</translation>
    </message>
    <message>
        <source>Longest cable</source>
        <translation>Längstes Kabel</translation>
    </message>
    <message>
        <source>Worst ratio after losing a rack</source>
        <translation>Schlechtestes Verhältnis nach Ausfall eines Racks</translation>
    </message>
    <message>
        <source>Most GPUs cut off by losing a rack</source>
        <translation>Meiste abgeschnittene GPUs bei Ausfall eines Racks</translation>
    </message>
    <message>
        <source>Most copper cables in a rack</source>
        <translation>Meiste Kupferkabel in einem Rack</translation>
    </message>
    <message>
        <source>Open errors and warnings</source>
        <translation>Offene Fehler und Warnungen</translation>
    </message>
    <message>
        <source>What else would pay</source>
        <translation>Was sich außerdem lohnen würde</translation>
    </message>
    <message>
        <source>Give either “room” or “rooms”.</source>
        <translation>Geben Sie entweder „room“ oder „rooms“ an.</translation>
    </message>
    <message>
        <source>Give a room either its outline, or its width and depth.</source>
        <translation>Geben Sie einem Raum entweder seinen Umriss oder seine Breite und Tiefe.</translation>
    </message>
    <message>
        <source>Give the left, the top and the width, or leave this out.</source>
        <translation>Geben Sie links, oben und die Breite an, oder lassen Sie dies weg.</translation>
    </message>
    <message>
        <source>List at least one room.</source>
        <translation>Nennen Sie mindestens einen Raum.</translation>
    </message>
    <message>
        <source>A design has at most %1 rooms. Split it into several.</source>
        <translation>Ein Entwurf hat höchstens %1 Räume. Teilen Sie ihn in mehrere auf.</translation>
    </message>
    <message>
        <source>Give a room from 3 to %1 corners.</source>
        <translation>Geben Sie einem Raum 3 bis %1 Ecken.</translation>
    </message>
    <message>
        <source>Two walls of the room cross. Give its corners in order, going round.</source>
        <translation>Zwei Wände des Raums kreuzen sich. Geben Sie die Ecken reihum an.</translation>
    </message>
    <message>
        <source>The room&apos;s corners lie on one line. Give it a floor.</source>
        <translation>Die Ecken des Raums liegen auf einer Linie. Geben Sie ihm eine Fläche.</translation>
    </message>
    <message>
        <source>Lead trays round obstacles</source>
        <translation>Trassen um Hindernisse führen</translation>
    </message>
    <message>
        <source>Rooms (%1)</source>
        <translation>Räume (%1)</translation>
    </message>
    <message>
        <source>First between switches</source>
        <translation>Zuerst zwischen Switches</translation>
    </message>
    <message>
        <source>Write each corner as x and y, with semicolons between: 0 0; 20 0; 20 12.</source>
        <translation>Schreiben Sie jede Ecke als x und y, mit Semikolons dazwischen: 0 0; 20 0; 20 12.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>As a pathway</source>
        <translation>Als Kabelweg</translation>
    </message>
    <message>
        <source>A pathway has this length however it is drawn, passes through walls, and joins trays only at its ends. Empty makes it a plain tray.</source>
        <translation>Ein Kabelweg hat diese Länge, wie er auch gezeichnet ist, durchquert Wände und schließt nur an seinen Enden an Trassen an. Leer ergibt eine gewöhnliche Trasse.</translation>
    </message>
    <message>
        <source>A rack list&apos;s positions in this room count from here. Changing it moves the room with all that is in it.</source>
        <translation>Die Positionen einer Rackliste in diesem Raum zählen von hier. Eine Änderung verschiebt den Raum mit allem darin.</translation>
    </message>
    <message>
        <source>Origin x</source>
        <translation>Ursprung x</translation>
    </message>
    <message>
        <source>Origin y</source>
        <translation>Ursprung y</translation>
    </message>
    <message>
        <source>Copper cables in a rack</source>
        <translation>Kupferkabel in einem Rack</translation>
    </message>
    <message>
        <source>The most that optimising the layout lets end in one rack.</source>
        <translation>So viele lässt das Optimieren der Aufstellung höchstens in einem Rack enden.</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>in a wall</comment>
        <translation>Durchbruch</translation>
    </message>
    <message>
        <source>No trays join all these racks yet. Draw a pathway between their rooms, and choose Hall &gt; Lay trays over the rows.</source>
        <translation>Noch verbinden keine Trassen alle diese Racks. Zeichnen Sie einen Kabelweg zwischen ihren Räumen und wählen Sie Halle &gt; Trassen über die Reihen legen.</translation>
    </message>
    <message>
        <source>no known power limit</source>
        <translation>keine bekannte Leistungsgrenze</translation>
    </message>
    <message>
        <source>New: %1 with %2, %3 to a rack.</source>
        <translation>Neu: %1 mit %2, %3 je Rack.</translation>
    </message>
    <message>
        <source>No room has racks enough, so these stand in several: %1.</source>
        <translation>Kein Raum hat genug Racks, daher stehen diese in mehreren: %1.</translation>
    </message>
    <message>
        <source>Still over the limit of %1 copper cables, as before: %2.</source>
        <translation>Wie zuvor über der Grenze von %1 Kupferkabeln: %2.</translation>
    </message>
    <message>
        <source>Your limit of %1 copper cables in a rack came before the cost.</source>
        <translation>Ihre Grenze von %1 Kupferkabeln in einem Rack ging den Kosten vor.</translation>
    </message>
    <message>
        <source>Kept in place because they are installed, or their cables are on site: %1.</source>
        <translation>Am Platz gelassen, weil sie installiert oder ihre Kabel vor Ort sind: %1.</translation>
    </message>
    <message>
        <source>The hall now has %1 rooms. Cables between them need an opening or a pathway.</source>
        <translation>Die Halle hat jetzt %1 Räume. Kabel zwischen ihnen brauchen einen Durchbruch oder Kabelweg.</translation>
    </message>
    <message>
        <source>If “%1” is each rack&apos;s power limit, name it “power (kW)” or “power (W)”. If not, remove it. The import dialog and --column can also say what it holds.</source>
        <translation>Falls „%1“ die Leistungsgrenze jedes Racks ist, nennen Sie sie „power (kW)“ oder „power (W)“. Falls nicht, entfernen Sie sie. Auch der Importdialog und --column können angeben, was sie enthält.</translation>
    </message>
    <message>
        <source>Revision %1 is issued, and %2 would get another part or length. If those are on order, the saving holds only if the order can change.</source>
        <translation>Revision %1 ist herausgegeben, und %2 bekämen ein anderes Teil oder eine andere Länge. Sind diese bestellt, gilt die Ersparnis nur, wenn sich die Bestellung ändern lässt.</translation>
    </message>
    <message>
        <source>The results are not kept, since the field log has no revision yet.</source>
        <translation>Die Ergebnisse werden nicht gespeichert, da das Montagelog noch keine Revision hat.</translation>
    </message>
    <message>
        <source>Kept in the field log: %1.</source>
        <translation>Im Montagelog gespeichert: %1.</translation>
    </message>
    <message>
        <source>Keep nothing in the field log</source>
        <translation>Nichts im Montagelog speichern</translation>
    </message>
    <message>
        <source>Print the bandwidth that training jobs get</source>
        <translation>Die Bandbreite ausgeben, die Trainingsjobs erhalten</translation>
    </message>
    <message>
        <source>Give --collective once, or once for each job. The number of jobs is %1.</source>
        <translation>Geben Sie --collective einmal an oder einmal je Job. Die Zahl der Jobs ist %1.</translation>
    </message>
    <message>
        <source>--best-order writes the hosts of one job. Name only one.</source>
        <translation>--best-order schreibt die Hosts eines Jobs. Nennen Sie nur einen.</translation>
    </message>
    <message>
        <source>--queue-pairs is for ECMP, and at most %1. Add --routing ecmp, or give fewer.</source>
        <translation>--queue-pairs gilt für ECMP und ist höchstens %1. Ergänzen Sie --routing ecmp, oder geben Sie weniger an.</translation>
    </message>
    <message>
        <source>The tables name their destinations by LID. Add --capture with a capture of the same moment.</source>
        <translation>Die Tabellen nennen ihre Ziele per LID. Ergänzen Sie --capture mit einer Erfassung vom selben Zeitpunkt.</translation>
    </message>
    <message>
        <source>all-reduce (the default), all-gather or all-to-all</source>
        <translation>all-reduce (Vorgabe), all-gather oder all-to-all</translation>
    </message>
    <message>
        <source>A job on these hosts, one to a line, in ring order</source>
        <translation>Ein Job auf diesen Hosts, einer je Zeile, in Ringreihenfolge</translation>
    </message>
    <message>
        <source>A job on each of these SUs</source>
        <translation>Ein Job auf jeder dieser SUs</translation>
    </message>
    <message>
        <source>A job on each GPU network of this tenant</source>
        <translation>Ein Job auf jedem GPU-Netz dieses Mandanten</translation>
    </message>
    <message>
        <source>static, ecmp or adaptive, in place of the design&apos;s</source>
        <translation>static, ecmp oder adaptive, anstelle der Einstellung des Entwurfs</translation>
    </message>
    <message>
        <source>With ECMP: the queue pairs of one connection</source>
        <translation>Bei ECMP: die Queue Pairs einer Verbindung</translation>
    </message>
    <message>
        <source>Whether all-to-all first crosses NVLink to the receiver&apos;s rail</source>
        <translation>Ob All-to-all zuerst über NVLink zur Rail des Empfängers wechselt</translation>
    </message>
    <message>
        <source>Follow this dump of the forwarding tables</source>
        <translation>Diesem Auszug der Weiterleitungstabellen folgen</translation>
    </message>
    <message>
        <source>Also write the order that crosses the spines least to this host file</source>
        <translation>Die Reihenfolge mit den wenigsten Spine-Übergängen zusätzlich in diese Hostdatei schreiben</translation>
    </message>
    <message>
        <source>Predicting: %1 %</source>
        <translation>Vorhersage: %1 %</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-reduce</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-gather</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-all</translation>
    </message>
    <message>
        <source>All hosts</source>
        <translation>Alle Hosts</translation>
    </message>
    <message>
        <source>No tenant of this design has GPUs. Name the hosts in another way.</source>
        <translation>Kein Mandant dieses Entwurfs hat GPUs. Nennen Sie die Hosts auf andere Weise.</translation>
    </message>
    <message>
        <source>No tenant “%1” has GPUs. The nearest are: %2.</source>
        <translation>Kein Mandant „%1“ hat GPUs. Am nächsten kommen: %2.</translation>
    </message>
    <message>
        <source>“%1” has no installed node with a GPU on the compute fabric. Choose other hosts.</source>
        <translation>„%1“ hat keinen installierten Knoten mit einer GPU in der Compute-Fabric. Wählen Sie andere Hosts.</translation>
    </message>
    <message>
        <source>%1 is in both “%2” and “%3”. Jobs that run at once need GPUs of their own.</source>
        <translation>%1 gehört zu „%2“ und zu „%3“. Gleichzeitig laufende Jobs brauchen eigene GPUs.</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statisch</translation>
    </message>
    <message>
        <source>ECMP</source>
        <translation>ECMP</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>%1 (LID %2)</source>
        <translation>%1 (LID %2)</translation>
    </message>
    <message>
        <source>%1 has no table in the dump, but must forward to %2.</source>
        <translation>%1 hat keine Tabelle im Auszug, muss aber an %2 weiterleiten.</translation>
    </message>
    <message>
        <source>The capture gives no LID for %2, which is cabled to %1.</source>
        <translation>Die Erfassung nennt keine LID für %2, verkabelt mit %1.</translation>
    </message>
    <message>
        <source>Dead end: %1 has no route to %2.</source>
        <translation>Sackgasse: %1 hat keine Route zu %2.</translation>
    </message>
    <message>
        <source>Dead end: %1 sends %2 to port %3, where no cable of the plan works.</source>
        <translation>Sackgasse: %1 sendet %2 an Port %3, an dem kein Kabel des Plans funktioniert.</translation>
    </message>
    <message>
        <source>%1 sends %2 to port %3, where the capture shows another adapter.</source>
        <translation>%1 sendet %2 an Port %3, an dem die Erfassung einen anderen Adapter zeigt.</translation>
    </message>
    <message>
        <source>Loop: what %1 sends to %2 on port %3 comes back to it.</source>
        <translation>Schleife: Was %1 über Port %3 an %2 sendet, kommt zurück.</translation>
    </message>
    <message>
        <source>Other destinations with this fault: %1.</source>
        <translation>Weitere Ziele mit diesem Fehler: %1.</translation>
    </message>
    <message>
        <source>This switch has several private tables, and the dump does not say which traffic takes which. Predict without the tables.</source>
        <translation>Dieser Switch hat mehrere private Tabellen, und der Auszug sagt nicht, welcher Verkehr welche nutzt. Rechnen Sie ohne die Tabellen.</translation>
    </message>
    <message>
        <source>The switch&apos;s GUID cannot be read. Dump the tables again.</source>
        <translation>Die GUID des Switches ist nicht lesbar. Erstellen Sie den Auszug neu.</translation>
    </message>
    <message>
        <source>The dump has more than %1 switches. Dump one subnet.</source>
        <translation>Der Auszug hat mehr als %1 Switches. Erstellen Sie ihn für ein Subnetz.</translation>
    </message>
    <message>
        <source>Switch %1 has a second table here. Keep only one dump in the file.</source>
        <translation>Switch %1 hat hier eine zweite Tabelle. Behalten Sie nur einen Auszug in der Datei.</translation>
    </message>
    <message>
        <source>This is not a unicast LID with a port. Give a dump of the unicast tables.</source>
        <translation>Dies ist keine Unicast-LID mit einem Port. Geben Sie einen Auszug der Unicast-Tabellen an.</translation>
    </message>
    <message>
        <source>This entry has no line above it that names its switch. Dump the tables again.</source>
        <translation>Über diesem Eintrag nennt keine Zeile seinen Switch. Erstellen Sie den Auszug neu.</translation>
    </message>
    <message>
        <source>This holds no forwarding table. Give opensm.fdbs, ibdiagnet2.fdbs, opensm-lfts.dump or the output of dump_fts.</source>
        <translation>Dies enthält keine Weiterleitungstabelle. Geben Sie opensm.fdbs, ibdiagnet2.fdbs, opensm-lfts.dump oder die Ausgabe von dump_fts an.</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>First check the wiring against the schedule: every link present, on its rail and at its speed, with clean error counters. Then run these tests. What counts is nccl-tests&apos; bus bandwidth at the largest message, the lesser of out-of-place and in-place, with no wrong values. A ceiling is the line rate of the NICs, or of the uplinks where these are the limit. No routing can pass it.</source>
        <translation>Prüfen Sie zuerst die Verkabelung gegen die Kabelliste: jeder Link vorhanden, auf seiner Rail und mit seiner Geschwindigkeit, mit sauberen Fehlerzählern. Führen Sie dann diese Tests aus. Es zählt die Busbandbreite von nccl-tests bei der größten Nachricht, die kleinere von out-of-place und in-place, ohne falsche Werte. Eine Obergrenze ist die Leitungsrate der NICs oder der Uplinks, wo diese begrenzen. Kein Routing kann sie übertreffen.</translation>
    </message>
    <message>
        <source>Thresholds are a part of what a flow model predicts for the design&apos;s routing (%1), less the latency of the ring&apos;s steps. The model was not compared with real GPUs.</source>
        <translation>Die Schwellen sind ein Anteil dessen, was ein Flussmodell für das Routing des Entwurfs (%1) vorhersagt, abzüglich der Latenz der Ringschritte. Das Modell wurde nicht mit echten GPUs verglichen.</translation>
    </message>
    <message>
        <source>For each of %1: %2</source>
        <translation>Für jedes von %1: %2</translation>
    </message>
    <message>
        <source>The plan has no host “%1”. Keep only hosts in the file, and begin other lines with #. The nearest are: %2.</source>
        <translation>Der Plan hat keinen Host „%1“. Lassen Sie nur Hosts in der Datei, und beginnen Sie andere Zeilen mit #. Am nächsten kommen: %2.</translation>
    </message>
    <message>
        <source>%1 is already on line %2, so its place in the ring is unclear. List it once.</source>
        <translation>%1 steht schon in Zeile %2, daher ist sein Platz im Ring unklar. Führen Sie ihn nur einmal auf.</translation>
    </message>
    <message>
        <source>%1 is not an installed node with a GPU on the compute fabric. Remove it.</source>
        <translation>%1 ist kein installierter Knoten mit einer GPU in der Compute-Fabric. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The file names no host. List them one to a line, in ring order.</source>
        <translation>Die Datei nennt keinen Host. Führen Sie einen je Zeile auf, in Ringreihenfolge.</translation>
    </message>
    <message>
        <source>Selected hosts</source>
        <translation>Ausgewählte Hosts</translation>
    </message>
    <message>
        <source>Acceptance tests</source>
        <translation>Abnahmetests</translation>
    </message>
    <message>
        <source>NVLink only</source>
        <translation>nur NVLink</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>%1 × a link&apos;s speed</source>
        <translation>%1 × Geschwindigkeit eines Links</translation>
    </message>
    <message>
        <source>It cannot run: %1 has no working link.</source>
        <translation>Er kann nicht laufen: %1 hat keinen funktionierenden Link.</translation>
    </message>
    <message>
        <source>It cannot run: no path leads from %1 to %2.</source>
        <translation>Er kann nicht laufen: Kein Pfad führt von %1 zu %2.</translation>
    </message>
    <message>
        <source>The forwarding tables lose some of its traffic, so it has no prediction.</source>
        <translation>Die Weiterleitungstabellen verlieren einen Teil seines Verkehrs, daher gibt es keine Vorhersage.</translation>
    </message>
    <message>
        <source>NVLink carries all of it, and the model does not judge NVLink.</source>
        <translation>NVLink trägt alles, und das Modell beurteilt NVLink nicht.</translation>
    </message>
    <message>
        <source>It is limited by the GPUs&apos; own links: %1.</source>
        <translation>Die eigenen Links der GPUs begrenzen ihn: %1.</translation>
    </message>
    <message>
        <source>It is limited by links between switches: %1.</source>
        <translation>Links zwischen Switches begrenzen ihn: %1.</translation>
    </message>
    <message>
        <source>Links between switches are full too: %1.</source>
        <translation>Auch Links zwischen Switches sind voll: %1.</translation>
    </message>
    <message>
        <source>Hops that leave their leaf: %1, and %2 in the best order of its hosts.</source>
        <translation>Hops, die ihren Leaf verlassen: %1, und %2 in der besten Reihenfolge seiner Hosts.</translation>
    </message>
    <message>
        <source>Each ring leaves an NVLink domain through one NIC. NCCL can add rings through the domain&apos;s other NICs, which the job&apos;s figure does not count.</source>
        <translation>Jeder Ring verlässt eine NVLink-Domäne über eine NIC. NCCL kann Ringe über die anderen NICs der Domäne hinzufügen, die der Wert des Jobs nicht zählt.</translation>
    </message>
    <message>
        <source>Routing: the forwarding tables</source>
        <translation>Routing: die Weiterleitungstabellen</translation>
    </message>
    <message>
        <source>Routing: %1</source>
        <translation>Routing: %1</translation>
    </message>
    <message>
        <source>Routing: ECMP, queue pairs: %1</source>
        <translation>Routing: ECMP, Queue Pairs: %1</translation>
    </message>
    <message>
        <source>%1, the mean of %2 hashings</source>
        <translation>%1, Mittel aus %2 Hash-Verteilungen</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1: %2 auf %3</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>%1, each node</source>
        <translation>%1, je Knoten</translation>
    </message>
    <message>
        <source>Slowest rail</source>
        <translation>Langsamste Rail</translation>
    </message>
    <message>
        <source>In the worst %1 % of hashings</source>
        <translation>In den schlechtesten %1 % der Hash-Verteilungen</translation>
    </message>
    <message>
        <source>Hottest links</source>
        <translation>Vollste Links</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Flüsse</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Hops</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Tables fit only the state in which they were dumped. Take them and the capture together, and fail nothing more.</source>
        <translation>Tabellen passen nur zu dem Zustand, in dem sie ausgelesen wurden. Nehmen Sie sie zusammen mit der Erfassung auf, und lassen Sie nichts Weiteres ausfallen.</translation>
    </message>
    <message>
        <source>The tables hold one path to each destination. Adaptive routing, where it is on, also uses others.</source>
        <translation>Die Tabellen enthalten einen Pfad je Ziel. Adaptives Routing nutzt, wo es aktiv ist, auch andere.</translation>
    </message>
    <message>
        <source>These static routes are a model. A real subnet manager may deal worse ones, so give its tables if you have them.</source>
        <translation>Diese statischen Routen sind ein Modell. Ein echter Subnetzmanager kann schlechtere vergeben; geben Sie daher seine Tabellen an, wenn Sie sie haben.</translation>
    </message>
    <message>
        <source>Taken as down, since addresses belong to the planned ports: %1.</source>
        <translation>Gilt als ausgefallen, da Adressen zu den geplanten Ports gehören: %1.</translation>
    </message>
    <message>
        <source>Not in the capture, and so taken to work as planned: %1.</source>
        <translation>Nicht in der Erfassung und daher als wie geplant funktionierend angenommen: %1.</translation>
    </message>
    <message>
        <source>This is a steady-state flow model of large messages at line rate. It leaves out latency, packet headers, congestion control, in-network reduction, storage traffic, and the speed of NVLink and PCIe. It was not compared with real GPUs.</source>
        <translation>Dies ist ein stationäres Flussmodell großer Nachrichten bei Leitungsrate. Es lässt Latenz, Paketköpfe, Staukontrolle, Reduktion im Netz, Speicherverkehr und die Geschwindigkeit von NVLink und PCIe außer Acht. Es wurde nicht mit echten GPUs verglichen.</translation>
    </message>
    <message>
        <source>This network is set to ECMP, so expect that figure, or less from a few large flows.</source>
        <translation>Dieses Netz ist auf ECMP eingestellt; erwarten Sie also diesen Wert, bei wenigen großen Flüssen weniger.</translation>
    </message>
    <message>
        <source>This network is set to static routes, which can give less than any of the three.</source>
        <translation>Dieses Netz ist auf statische Routen eingestellt, die weniger als alle drei ergeben können.</translation>
    </message>
    <message>
        <source>load of the fullest uplink</source>
        <translation>Last des vollsten Uplinks</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>belastet</translation>
    </message>
    <message>
        <source>Queue pairs</source>
        <translation>Queue Pairs</translation>
    </message>
    <message>
        <source>Without PXN</source>
        <translation>Ohne PXN</translation>
    </message>
    <message>
        <source>With PXN</source>
        <translation>Mit PXN</translation>
    </message>
    <message>
        <source>With PXN it first crosses NVLink to the receiver&apos;s rail.</source>
        <translation>Mit PXN wechselt es zuerst über NVLink zur Rail des Empfängers.</translation>
    </message>
    <message>
        <source>In no test, since they are in no GPU network and reach nothing: %1. Give them to a tenant to test them.</source>
        <translation>In keinem Test, da sie in keinem GPU-Netz sind und nichts erreichen: %1. Geben Sie sie einem Mandanten, um sie zu testen.</translation>
    </message>
    <message>
        <source>%1: that takes more GPUs.</source>
        <translation>%1: Dafür sind mehr GPUs nötig.</translation>
    </message>
    <message>
        <source>A crossed rail fails the test of that rail, such as %1.</source>
        <translation>Eine vertauschte Rail lässt den Test dieser Rail scheitern, etwa %1.</translation>
    </message>
    <message>
        <source>A crossed rail fails %1.</source>
        <translation>Eine vertauschte Rail lässt %1 scheitern.</translation>
    </message>
    <message>
        <source>No test here is sure to fail on a crossed rail, since the fabric still carries its traffic. Only the wiring check finds one.</source>
        <translation>Kein Test hier scheitert sicher an einer vertauschten Rail, da die Fabric ihren Verkehr weiter trägt. Nur die Verkabelungsprüfung findet sie.</translation>
    </message>
    <message>
        <source>It can pass with a node&apos;s link at half speed. The wiring check finds those.</source>
        <translation>Er kann auch bestehen, wenn der Link eines Knotens halb so schnell ist. Die Verkabelungsprüfung findet solche Links.</translation>
    </message>
    <message>
        <source>It can pass with a link between switches at half speed. The wiring check finds those.</source>
        <translation>Er kann auch bestehen, wenn ein Link zwischen Switches halb so schnell ist. Die Verkabelungsprüfung findet solche Links.</translation>
    </message>
    <message>
        <source>A ring over all hosts cannot run.</source>
        <translation>Ein Ring über alle Hosts kann nicht laufen.</translation>
    </message>
    <message>
        <source>All-to-all over all hosts cannot run.</source>
        <translation>All-to-all über alle Hosts kann nicht laufen.</translation>
    </message>
    <message>
        <source>A ring over all hosts loses %1 % of its bandwidth.</source>
        <translation>Ein Ring über alle Hosts verliert %1 % seiner Bandbreite.</translation>
    </message>
    <message>
        <source>All-to-all over all hosts loses %1 % of its bandwidth.</source>
        <translation>All-to-all über alle Hosts verliert %1 % seiner Bandbreite.</translation>
    </message>
    <message>
        <source>What it costs a job was not worked out: predict one as captured.</source>
        <translation>Was es einen Job kostet, wurde nicht berechnet: Sagen Sie einen wie erfasst vorher.</translation>
    </message>
    <message>
        <source>%1 has several chips, and the plan does not know the links between them. Predict without the tables.</source>
        <translation>%1 hat mehrere Chips, und der Plan kennt die Links zwischen ihnen nicht. Rechnen Sie ohne die Tabellen.</translation>
    </message>
    <message>
        <source>No switch of these tables, such as %1, is a compute switch of the plan in the capture. Give tables and an InfiniBand capture of the same fabric.</source>
        <translation>Kein Switch dieser Tabellen, etwa %1, ist in der Erfassung ein Compute-Switch des Plans. Geben Sie Tabellen und eine InfiniBand-Erfassung derselben Fabric an.</translation>
    </message>
    <message>
        <source>The capture gives no LIDs of the plan&apos;s hosts. Take one with ibnetdiscover or iblinkinfo while the subnet manager runs.</source>
        <translation>Die Erfassung nennt keine LIDs der Hosts des Plans. Erstellen Sie eine mit ibnetdiscover oder iblinkinfo, während der Subnetzmanager läuft.</translation>
    </message>
    <message>
        <source>No acceptance test is recorded, so performance was not judged.</source>
        <translation>Kein Abnahmetest ist verzeichnet, daher wurde die Leistung nicht beurteilt.</translation>
    </message>
    <message>
        <source>Acceptance tests passed: %1, failed: %2, not run: %3.</source>
        <translation>Abnahmetests bestanden: %1, nicht bestanden: %2, nicht ausgeführt: %3.</translation>
    </message>
    <message>
        <source>What the jobs get</source>
        <translation>Was die Jobs erhalten</translation>
    </message>
    <message>
        <source>Healthy plan, static model</source>
        <translation>Intakter Plan, statisches Modell</translation>
    </message>
    <message>
        <source>It cannot run: its GPUs are not all in one GPU network, and the tenants are isolated. Choose a tenant, or hosts of one.</source>
        <translation>Er kann nicht laufen: Seine GPUs liegen nicht alle in einem GPU-Netz, und die Mandanten sind isoliert. Wählen Sie einen Mandanten oder Hosts eines Mandanten.</translation>
    </message>
    <message>
        <source>Hosts with such a GPU: %1.</source>
        <translation>Hosts mit einer solchen GPU: %1.</translation>
    </message>
    <message>
        <source>Where tables are missing, the dump may be cut short.</source>
        <translation>Wo Tabellen fehlen, ist der Auszug womöglich abgeschnitten.</translation>
    </message>
    <message>
        <source>The thresholds are for the routing “%1”, which the switches must really use.</source>
        <translation>Die Schwellen gelten für das Routing „%1“, das die Switches auch wirklich nutzen müssen.</translation>
    </message>
    <message>
        <source>All ranks are in one group, so the rails ran as one ring. Build nccl-tests from sources of February 2025 or later, and run the plan&apos;s command line.</source>
        <translation>Alle Ränge sind in einer Gruppe, daher liefen die Rails als ein Ring. Bauen Sie nccl-tests aus Quellen von Februar 2025 oder später, und führen Sie die Befehlszeile des Plans aus.</translation>
    </message>
    <message>
        <source>In this order of the hosts, the ring hardly crosses the spines. Run it in the order of the plan&apos;s host list.</source>
        <translation>In dieser Reihenfolge der Hosts quert der Ring die Spines kaum. Führen Sie ihn in der Reihenfolge der Hostliste des Plans aus.</translation>
    </message>
    <message>
        <source>Failed before a threshold was lowered: %1.</source>
        <translation>Nicht bestanden, bevor eine Schwelle gesenkt wurde: %1.</translation>
    </message>
    <message>
        <source>Newest runs that could not be judged: %1.</source>
        <translation>Neueste Läufe, die nicht beurteilt werden konnten: %1.</translation>
    </message>
    <message>
        <source>Passed outside today&apos;s plan: %1.</source>
        <translation>Außerhalb des heutigen Plans bestanden: %1.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Failed before a threshold was lowered</source>
        <translation>Nicht bestanden, bevor eine Schwelle gesenkt wurde</translation>
    </message>
    <message>
        <source>Newest runs that could not be judged</source>
        <translation>Neueste Läufe, die nicht beurteilt werden konnten</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Passed outside today&apos;s plan</source>
        <translation>Außerhalb des heutigen Plans bestanden</translation>
    </message>
    <message>
        <source>The same run is given for several tests: %1. Give each test its own log.</source>
        <translation>Derselbe Lauf ist für mehrere Tests angegeben: %1. Geben Sie jedem Test sein eigenes Log.</translation>
    </message>
</context>
<context>
    <name>TopologyToolText</name>
    <message>
        <source>Wrong rail or SU. %1</source>
        <translation>Falsche Rail oder SU. %1</translation>
    </message>
    <message>
        <source>Rail %1 alone</source>
        <translation>Rail %1 allein</translation>
    </message>
    <message>
        <source>Rails %1 to %2 on one leaf</source>
        <translation>Rails %1 bis %2 auf einem Leaf</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Click to select, drag to pan. Right-click a switch or a cable to fail it.</source>
        <translation>Klick: auswählen. Ziehen: verschieben. Rechtsklick: Ausfall.</translation>
    </message>
    <message>
        <source>Rail group</source>
        <translation>Rail-Gruppe</translation>
    </message>
    <message>
        <source>Drag across leaves or ports to group rails in every SU; click to split.</source>
        <translation>Ziehen über Leaves oder Ports gruppiert Rails in jeder SU; Klicken teilt die Gruppe.</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Drag from a port to a switch or a port. Zoom in for switch ports.</source>
        <translation>Ziehen Sie von einem Port zu einem Switch oder Port. Für Switch-Ports vergrößern.</translation>
    </message>
</context>
<context>
    <name>railyard::AcceptanceDialog</name>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Acceptance tests</source>
        <translation>Abnahmetests</translation>
    </message>
    <message>
        <source>On one node</source>
        <translation>Auf einem Knoten</translation>
    </message>
    <message>
        <source>On all nodes</source>
        <translation>Auf allen Knoten</translation>
    </message>
    <message>
        <source>Pass thresholds</source>
        <translation>Schwellen zum Bestehen</translation>
    </message>
    <message>
        <source>The application&apos;s throughput</source>
        <translation>Durchsatz der Anwendung</translation>
    </message>
    <message>
        <source>Bus bandwidth against message size</source>
        <translation>Busbandbreite über der Nachrichtengröße</translation>
    </message>
    <message>
        <source>This log is of</source>
        <translation>Dieses Log gehört zu</translation>
    </message>
    <message>
        <source>Least bandwidth, GB/s</source>
        <translation>Mindestbandbreite, GB/s</translation>
    </message>
    <message>
        <source>or passes from</source>
        <translation>oder besteht ab</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Export the plan…</source>
        <translation>Plan exportieren…</translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation>Logs hinzufügen…</translation>
    </message>
    <message>
        <source>Add logs of nccl-tests</source>
        <translation>Logs von nccl-tests hinzufügen</translation>
    </message>
    <message>
        <source>Save the results…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reading logs</source>
        <translation>Logs werden gelesen</translation>
    </message>
    <message>
        <source>Planning the tests</source>
        <translation>Tests werden geplant</translation>
    </message>
    <message>
        <source>no test of the plan</source>
        <translation>keinem Test des Plans</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>acceptance-results.pdf</source>
        <translation>abnahme-ergebnisse.pdf</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saving the results</source>
        <translation>Ergebnisse werden gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Remove the log</source>
        <translation>Log entfernen</translation>
    </message>
    <message>
        <source>Of the predicted bandwidth, and for the application of perfect scaling. These are starting points, not a vendor&apos;s figures.</source>
        <translation>Von der vorhergesagten Bandbreite, und für die Anwendung von perfekter Skalierung. Dies sind Ausgangswerte, keine Herstellerangaben.</translation>
    </message>
    <message>
        <source>In the field log</source>
        <translation>Im Montagelog</translation>
    </message>
</context>
<context>
    <name>railyard::AddressesDialog</name>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Each Ethernet link gets a /31, and each switch a loopback and an ASN. They are planned for the complete design, so installing more of it renumbers nothing.</source>
        <translation>Jeder Ethernet-Link erhält ein /31, jeder Switch ein Loopback und eine ASN. Sie werden für den vollständigen Entwurf geplant, daher ändert der weitere Ausbau keine Nummern.</translation>
    </message>
    <message>
        <source>The design has no Ethernet network, so nothing has an address.</source>
        <translation>Der Entwurf hat kein Ethernet-Netz, daher hat nichts eine Adresse.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
</context>
<context>
    <name>railyard::AssignPartsDialog</name>
    <message>
        <source>Assign parts</source>
        <translation>Teile zuweisen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Stated model</source>
        <translation>Angegebenes Modell</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>A * in the names stands for any text. Parts that have the devices&apos; ports come first, and one is chosen already only where the plan leaves no doubt.</source>
        <translation>Ein * in den Namen steht für beliebigen Text. Teile mit den Ports der Geräte stehen oben, und eines ist nur dann vorgewählt, wenn der Plan keinen Zweifel lässt.</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Berechnung läuft</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>Unverändert lassen</translation>
    </message>
</context>
<context>
    <name>railyard::BackgroundJob</name>
    <message>
        <source>“%1” stopped unexpectedly: %2. Your design is as it was; save it, and try again.</source>
        <translation>„%1“ wurde unerwartet beendet: %2. Ihr Entwurf ist unverändert; speichern Sie ihn, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>ein unbekannter Fehler</translation>
    </message>
</context>
<context>
    <name>railyard::BillModel</name>
    <message>
        <source>no price</source>
        <translation>kein Preis</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>⚠ Unverified: %1</source>
        <translation>⚠ Unbestätigt: %1</translation>
    </message>
    <message>
        <source>◇ Generic: it stands for a product that you still have to choose.</source>
        <translation>◇ Generisch: Es steht für ein Produkt, das Sie noch wählen müssen.</translation>
    </message>
</context>
<context>
    <name>railyard::BoundaryTable</name>
    <message>
        <source>Boundaries</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
</context>
<context>
    <name>railyard::CageSplitDialog</name>
    <message>
        <source>Split cages</source>
        <translation>Cages teilen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>%1 leaves: %2</source>
        <translation>Leaves (%1): %2</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Ports in a cage</source>
        <translation>Ports je Cage</translation>
    </message>
    <message>
        <source>Port speed, Gb/s</source>
        <translation>Portrate, Gb/s</translation>
    </message>
    <message>
        <source>Port name</source>
        <translation>Portname</translation>
    </message>
    <message>
        <source>From the first cage to the last. Each link takes a port of its own speed. The rails&apos; links take the first row&apos;s ports, and uplinks and peer links the last row&apos;s.</source>
        <translation>Vom ersten bis zum letzten Cage. Jeder Link erhält einen Port seiner Geschwindigkeit. Die Links der Rails belegen die Ports der ersten Zeile, Uplinks und Peer-Links die der letzten.</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>Zeile entfernen</translation>
    </message>
</context>
<context>
    <name>railyard::CanvasPage</name>
    <message>
        <source>Healthy plan</source>
        <translation>Intakter Plan</translation>
    </message>
    <message>
        <source>This state</source>
        <translation>Dieser Zustand</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>−</source>
        <translation>−</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>+</source>
        <translation>+</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Fit the whole drawing</source>
        <translation>Ganze Zeichnung einpassen</translation>
    </message>
</context>
<context>
    <name>railyard::CaptureList</name>
    <message>
        <source>Forget the chosen captures</source>
        <translation>Gewählte Erfassungen verwerfen</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Erfassungen</translation>
    </message>
    <message>
        <source>What the captures gave</source>
        <translation>Was die Erfassungen ergaben</translation>
    </message>
    <message>
        <source>Set their time…</source>
        <translation>Zeit setzen…</translation>
    </message>
    <message>
        <source>Set the time of captures</source>
        <translation>Zeit der Erfassungen setzen</translation>
    </message>
    <message>
        <source>When were they taken, by this computer&apos;s clock?</source>
        <translation>Wann wurden sie erfasst, nach der Uhr dieses Computers?</translation>
    </message>
    <message>
        <source>The time cannot be used.</source>
        <translation>Die Zeit ist nicht verwendbar.</translation>
    </message>
</context>
<context>
    <name>railyard::CapturesModel</name>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>railyard::CatalogPanel</name>
    <message>
        <source>No source is given.</source>
        <translation>Es ist keine Quelle angegeben.</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>⚠ Unverified: %1.</source>
        <translation>⚠ Unbestätigt: %1.</translation>
    </message>
    <message>
        <source>%1.%2 Double-click for its sources; right-click to copy and change it.</source>
        <translation>%1.%2 Doppelklick zeigt die Quellen; Rechtsklick zum Kopieren und Ändern.</translation>
    </message>
    <message>
        <source>Figures and their sources</source>
        <translation>Kennwerte und ihre Quellen</translation>
    </message>
    <message>
        <source>Copy and change…</source>
        <translation>Kopieren und ändern…</translation>
    </message>
    <message>
        <source>Figures and sources…</source>
        <translation>Kennwerte und Quellen…</translation>
    </message>
    <message>
        <source>Put in rack %1</source>
        <translation>In Rack %1 einbauen</translation>
    </message>
    <message>
        <source>Use it in the network %1…</source>
        <translation>Im Netz %1 verwenden…</translation>
    </message>
    <message>
        <source>◇ Generic: it stands for a product that you still have to choose.</source>
        <translation>◇ Generisch: Es steht für ein Produkt, das Sie noch wählen müssen.</translation>
    </message>
</context>
<context>
    <name>railyard::ChangesPanel</name>
    <message>
        <source>Work order…</source>
        <translation>Auftrag…</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>Etiketten…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>The labels of new cables, and those that read otherwise now</source>
        <translation>Die Etiketten neuer Kabel und die, deren Text sich geändert hat</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>The open design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>Compare with a design or a cable plan</source>
        <translation>Mit einem Entwurf oder Kabelplan vergleichen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Choose two revisions or files to compare.</source>
        <translation>Wählen Sie zwei Revisionen oder Dateien zum Vergleich.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Export the labels</source>
        <translation>Etiketten exportieren</translation>
    </message>
    <message>
        <source>Labels (*.pdf *.csv *.zpl)</source>
        <translation>Etiketten (*.pdf *.csv *.zpl)</translation>
    </message>
    <message>
        <source>Export the work order</source>
        <translation>Arbeitsauftrag exportieren</translation>
    </message>
    <message>
        <source>Work orders (*.pdf *.xlsx *.csv)</source>
        <translation>Arbeitsaufträge (*.pdf *.xlsx *.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
</context>
<context>
    <name>railyard::CheckKeeper</name>
    <message>
        <source>The wiring check will not be there after a restart. %1</source>
        <translation>Die Verkabelungsprüfung ist nach einem Neustart nicht mehr da. %1</translation>
    </message>
</context>
<context>
    <name>railyard::CloudDialog</name>
    <message>
        <source>Cloud cluster network</source>
        <translation>Cloud-Clusternetz</translation>
    </message>
    <message>
        <source>An isolated IPv4 space for GPU instances in IBM Cloud, split into subnets. It is kept in the design, and uses nothing of the design&apos;s own fabric.</source>
        <translation>Ein isolierter IPv4-Adressraum für GPU-Instanzen in der IBM Cloud, in Subnetze aufgeteilt. Er wird im Entwurf gespeichert und nutzt nichts von dessen eigener Fabric.</translation>
    </message>
    <message>
        <source>Subnets and totals</source>
        <translation>Subnetze und Summen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Your account&apos;s quotas</source>
        <translation>Kontingente Ihres Kontos</translation>
    </message>
    <message>
        <source>Plan one</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Address table…</source>
        <translation>Adresstabelle…</translation>
    </message>
    <message>
        <source>Terraform…</source>
        <translation>Terraform…</translation>
    </message>
</context>
<context>
    <name>railyard::ColumnChooser</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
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
        <source>All columns</source>
        <translation>Alle Spalten</translation>
    </message>
    <message>
        <source>The main ones</source>
        <translation>Die wichtigsten</translation>
    </message>
</context>
<context>
    <name>railyard::ColumnTable</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
</context>
<context>
    <name>railyard::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Teil eines Befehlsnamens eingeben</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>Passende Befehle</translation>
    </message>
    <message>
        <source>No command that can be used now has these words.</source>
        <translation>Kein derzeit verfügbarer Befehl enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>railyard::ComparisonDialog</name>
    <message>
        <source>Compare designs</source>
        <translation>Entwürfe vergleichen</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source> : 1</source>
        <translation> : 1</translation>
    </message>
    <message>
        <source>Add the open design</source>
        <translation>Geöffneten Entwurf hinzufügen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add the template</source>
        <translation>Vorlage hinzufügen</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Spalte entfernen</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Add designs</source>
        <translation>Entwürfe hinzufügen</translation>
    </message>
    <message>
        <source>Designs (*.yaml *.yml)</source>
        <translation>Entwürfe (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Save the comparison</source>
        <translation>Vergleich speichern</translation>
    </message>
    <message>
        <source>comparison.csv</source>
        <translation>vergleich.csv</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Comparing designs</source>
        <translation>Entwürfe werden verglichen</translation>
    </message>
    <message>
        <source>The same size on</source>
        <translation>Gleiche Größe mit</translation>
    </message>
</context>
<context>
    <name>railyard::DesignTree</name>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
</context>
<context>
    <name>railyard::DetailsDialog</name>
    <message>
        <source>Firmware and software</source>
        <translation>Firmware und Software</translation>
    </message>
    <message>
        <source>Firmware, monitoring and replacement</source>
        <translation>Firmware, Monitoring und Austausch</translation>
    </message>
    <message>
        <source>Add the design&apos;s parts</source>
        <translation>Teile des Entwurfs hinzufügen</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>What is watched, by which tool, and who is told.</source>
        <translation>Was überwacht wird, mit welchem Tool und wer benachrichtigt wird.</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Austausch</translation>
    </message>
    <message>
        <source>Where spares are kept, who swaps a part, and how fast.</source>
        <translation>Wo Ersatzteile lagern, wer ein Teil tauscht und wie schnell.</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Part, or empty for the cluster</source>
        <translation>Teil, oder leer für den Cluster</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Change firmware, monitoring and replacement</source>
        <translation>Firmware, Monitoring und Austausch ändern</translation>
    </message>
</context>
<context>
    <name>railyard::DeviceImportDialog</name>
    <message>
        <source>Import a device from NetBox</source>
        <translation>Gerät aus NetBox importieren</translation>
    </message>
    <message>
        <source>NetBox device types (*.yaml *.yml)</source>
        <translation>NetBox-Gerätetypen (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The device cannot be imported.</source>
        <translation>Das Gerät kann nicht importiert werden.</translation>
    </message>
    <message>
        <source>Review the figures…</source>
        <translation>Werte prüfen…</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPU-Server</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Appliance</source>
        <translation>Appliance</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Those in the file</source>
        <translation>Die aus der Datei</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Most power with optics, W</source>
        <translation>Höchste Leistung mit Optik, W</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>The GPUs&apos; adapters</source>
        <translation>Adapter der GPUs</translation>
    </message>
    <message>
        <source>Ports in a cage</source>
        <translation>Ports je Cage</translation>
    </message>
    <message>
        <source>What the file does not state is marked as unverified.</source>
        <translation>Was die Datei nicht angibt, wird als unbestätigt markiert.</translation>
    </message>
    <message>
        <source>Choose its module type…</source>
        <translation>Modultyp wählen…</translation>
    </message>
    <message>
        <source>Line card</source>
        <translation>Linecard</translation>
    </message>
    <message>
        <source>NetBox module types (*.yaml *.yml)</source>
        <translation>NetBox-Modultypen (*.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>railyard::Document</name>
    <message>
        <source>Computing</source>
        <translation>Berechnung läuft</translation>
    </message>
    <message>
        <source>That rewired %1.</source>
        <translation>Dabei umverkabelt: %1.</translation>
    </message>
    <message>
        <source>The design has changed in the meantime. Make the change again.</source>
        <translation>Der Entwurf wurde inzwischen geändert. Nehmen Sie die Änderung erneut vor.</translation>
    </message>
</context>
<context>
    <name>railyard::DxfDialog</name>
    <message>
        <source>Layers of the drawing</source>
        <translation>Layer der Zeichnung</translation>
    </message>
    <message>
        <source>As it lies now</source>
        <translation>Wie sie jetzt liegt</translation>
    </message>
    <message>
        <source>Not stated in the file</source>
        <translation>In der Datei nicht angegeben</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The file does not say what its unit is. Choose one.</source>
        <translation>Die Datei nennt ihre Einheit nicht. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>The shown layers are %1 wide. If the hall is not, choose another unit.</source>
        <translation>Die gezeigten Layer sind %1 breit. Falls die Halle das nicht ist, wählen Sie eine andere Einheit.</translation>
    </message>
    <message>
        <source>Not drawn: %1.</source>
        <translation>Nicht gezeichnet: %1.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>As the file says: %1</source>
        <translation>Laut Datei: %1</translation>
    </message>
</context>
<context>
    <name>railyard::EditActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all racks</source>
        <translation>Alle Ra&amp;cks auswählen</translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Ali&amp;gn racks</source>
        <translation>Racks ausric&amp;hten</translation>
    </message>
    <message>
        <source>&amp;Left edges</source>
        <translation>&amp;Linke Kanten</translation>
    </message>
    <message>
        <source>&amp;Right edges</source>
        <translation>&amp;Rechte Kanten</translation>
    </message>
    <message>
        <source>&amp;Top edges</source>
        <translation>&amp;Obere Kanten</translation>
    </message>
    <message>
        <source>&amp;Bottom edges</source>
        <translation>&amp;Untere Kanten</translation>
    </message>
    <message>
        <source>Centres, in a &amp;column</source>
        <translation>Mitten, in einer &amp;Spalte</translation>
    </message>
    <message>
        <source>Centres, in a r&amp;ow</source>
        <translation>Mitten, in einer R&amp;eihe</translation>
    </message>
    <message>
        <source>&amp;Distribute evenly</source>
        <translation>&amp;Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Import racks</source>
        <translation>Racks importieren</translation>
    </message>
    <message>
        <source>&amp;Fill racks with servers…</source>
        <translation>Racks mit Servern &amp;füllen…</translation>
    </message>
    <message>
        <source>Lay &amp;trays over the rows</source>
        <translation>&amp;Trassen über die Reihen legen</translation>
    </message>
    <message>
        <source>Place a &amp;picture of the hall…</source>
        <translation>&amp;Hallenbild platzieren…</translation>
    </message>
    <message>
        <source>Picture of the hall</source>
        <translation>Hallenbild</translation>
    </message>
    <message>
        <source>&amp;Remove the picture</source>
        <translation>Bild &amp;entfernen</translation>
    </message>
    <message>
        <source>Add an S&amp;U</source>
        <translation>SU hin&amp;zufügen</translation>
    </message>
    <message>
        <source>&amp;Make an SU of these racks</source>
        <translation>SU aus diesen Racks b&amp;ilden</translation>
    </message>
    <message>
        <source>Group SUs into a &amp;pod</source>
        <translation>SUs zu P&amp;od gruppieren</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Add a &amp;node to the SU</source>
        <translation>Knoten zur SU hinzu&amp;fügen</translation>
    </message>
    <message>
        <source>Add sp&amp;ines</source>
        <translation>&amp;Spines hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;vert overrides</source>
        <translation>Übersteuerun&amp;gen zurücksetzen</translation>
    </message>
    <message>
        <source>Merge rail &amp;groups</source>
        <translation>Rail-Gruppen &amp;vereinen</translation>
    </message>
    <message>
        <source>Merge rail groups</source>
        <translation>Rail-Gruppen vereinen</translation>
    </message>
    <message>
        <source>Sp&amp;lit rail groups</source>
        <translation>Rail-Gruppen &amp;teilen</translation>
    </message>
    <message>
        <source>&amp;Paste here</source>
        <translation>Hier &amp;einfügen</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>No rack was imported.</source>
        <translation>Es wurde kein Rack importiert.</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>The picture was not placed.</source>
        <translation>Das Bild wurde nicht platziert.</translation>
    </message>
    <message>
        <source>Import &amp;device places from CSV…</source>
        <translation>&amp;Geräteplätze aus CSV importieren…</translation>
    </message>
    <message>
        <source>Import device places</source>
        <translation>Geräteplätze importieren</translation>
    </message>
    <message>
        <source>Device lists (*.csv *.tsv *.txt)</source>
        <translation>Gerätelisten (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>&amp;Re-plan…</source>
        <translation>Neu &amp;planen…</translation>
    </message>
    <message>
        <source>No device was placed.</source>
        <translation>Es wurde kein Gerät platziert.</translation>
    </message>
    <message>
        <source>Assign par&amp;ts…</source>
        <translation>Teile z&amp;uweisen…</translation>
    </message>
    <message>
        <source>A&amp;dd a cable…</source>
        <translation>&amp;Kabel hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Import racks…</source>
        <translation>Racks &amp;importieren…</translation>
    </message>
    <message>
        <source>Rack lists (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>Rack-Listen (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>Drawings and pictures (*.dxf *.pdf *.png *.jpg *.jpeg *.svg)</source>
        <translation>Zeichnungen und Bilder (*.dxf *.pdf *.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>&amp;Layers or page of the picture…</source>
        <translation>La&amp;yer oder Seite des Bilds…</translation>
    </message>
    <message>
        <source>Place a picture of the hall first.</source>
        <translation>Platzieren Sie zuerst ein Hallenbild.</translation>
    </message>
    <message>
        <source>Pin in pla&amp;ce</source>
        <translation>Am Platz fi&amp;xieren</translation>
    </message>
    <message>
        <source>Which of the %1 pages shows the hall?</source>
        <translation>Welche der %1 Seiten zeigt die Halle?</translation>
    </message>
</context>
<context>
    <name>railyard::EditPreviewDialog</name>
    <message>
        <source>Working out what would change…</source>
        <translation>Änderungen werden ermittelt…</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Berechnung läuft</translation>
    </message>
</context>
<context>
    <name>railyard::EncodingDialog</name>
    <message>
        <source>Choose the encoding</source>
        <translation>Kodierung wählen</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Bitte wählen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Read the file</source>
        <translation>Datei lesen</translation>
    </message>
    <message>
        <source>Line %1 of %2 cannot be read as text. Choose the encoding in which the lines below read rightly, or check that it is the right file.</source>
        <translation>Zeile %1 von %2 ist nicht als Text lesbar. Wählen Sie die Kodierung, in der die Zeilen unten richtig erscheinen, oder prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
</context>
<context>
    <name>railyard::ExportDialog</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>On the command line: --format %1</source>
        <translation>Auf der Befehlszeile: --format %1</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Netz</translation>
    </message>
    <message>
        <source>&amp;SUs</source>
        <translation>&amp;SUs</translation>
    </message>
    <message>
        <source>All, or such as 1, 3..4</source>
        <translation>Alle, oder z. B. 1, 3..4</translation>
    </message>
    <message>
        <source>&amp;Racks</source>
        <translation>&amp;Racks</translation>
    </message>
    <message>
        <source>All, or such as A01..A08</source>
        <translation>Alle, oder z. B. A01..A08</translation>
    </message>
    <message>
        <source>&amp;Phase</source>
        <translation>&amp;Phase</translation>
    </message>
    <message>
        <source>What is installed</source>
        <translation>Was installiert ist</translation>
    </message>
    <message>
        <source>&amp;Cables</source>
        <translation>&amp;Kabel</translation>
    </message>
    <message>
        <source>All, or their ids</source>
        <translation>Alle, oder ihre IDs</translation>
    </message>
    <message>
        <source>Take the selection</source>
        <translation>Auswahl übernehmen</translation>
    </message>
    <message>
        <source>The cables of what is selected in the window, for example to reprint their labels.</source>
        <translation>Die Kabel der Auswahl im Fenster, etwa um ihre Etiketten neu zu drucken.</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>Export abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Select cables, devices, racks or SUs in the window first.</source>
        <translation>Wählen Sie zuerst im Fenster Kabel, Geräte, Racks oder SUs aus.</translation>
    </message>
    <message>
        <source>As the format has it</source>
        <translation>Wie vom Format vorgegeben</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Vorschau wird erstellt…</translation>
    </message>
    <message>
        <source>Making the preview</source>
        <translation>Vorschau wird erstellt</translation>
    </message>
</context>
<context>
    <name>railyard::FactRow</name>
    <message>
        <source>What to keep</source>
        <translation>Art des Eintrags</translation>
    </message>
    <message>
        <source>Text to keep</source>
        <translation>Text des Eintrags</translation>
    </message>
    <message>
        <source>Type or scan</source>
        <translation>Eingeben oder scannen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Note on the cable</source>
        <translation>Notiz zum Kabel</translation>
    </message>
    <message>
        <source>%1, cable</source>
        <translation>%1, Kabel</translation>
    </message>
    <message>
        <source>%1, this end</source>
        <translation>%1, dieses Ende</translation>
    </message>
    <message>
        <source>%1, far end</source>
        <translation>%1, Gegenende</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>Hinweis zu %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>railyard::FailuresPanel</name>
    <message>
        <source>Healthy</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>This state</source>
        <translation>Dieser Zustand</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>As captured</source>
        <translation>Wie erfasst</translation>
    </message>
    <message>
        <source>Beside the healthy plan</source>
        <translation>Neben dem intakten Plan</translation>
    </message>
    <message>
        <source>From this leaf, SU or pod</source>
        <translation>Von Leaf, SU oder Pod</translation>
    </message>
    <message>
        <source>To this leaf, SU or pod</source>
        <translation>Zu Leaf, SU oder Pod</translation>
    </message>
    <message>
        <source>Rail, also of the SU to SU view</source>
        <translation>Rail, auch für die Ansicht „SU zu SU“</translation>
    </message>
    <message>
        <source>Fail by name</source>
        <translation>Ausfall nach Name</translation>
    </message>
    <message>
        <source>Down; untick to restore</source>
        <translation>Ausgefallen; zum Wiederherstellen abwählen</translation>
    </message>
    <message>
        <source>Untick to restore</source>
        <translation>Zum Wiederherstellen abwählen</translation>
    </message>
    <message>
        <source>The fabric as the wiring check&apos;s captures found it</source>
        <translation>Die Fabric, wie die Erfassungen der Verkabelungsprüfung sie vorfanden</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>Kein Szenario</translation>
    </message>
    <message>
        <source>From…</source>
        <translation>Von…</translation>
    </message>
    <message>
        <source>To…</source>
        <translation>Nach…</translation>
    </message>
    <message>
        <source>All rails</source>
        <translation>Alle Rails</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Rail %1</translation>
    </message>
    <message>
        <source>%1, in maintenance</source>
        <translation>%1, in Wartung</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Nothing has failed. Fail something, and then save the scenario.</source>
        <translation>Nichts ist ausgefallen. Lassen Sie etwas ausfallen, und speichern Sie dann das Szenario.</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Its name in the design. A scenario of that name is replaced.</source>
        <translation>Sein Name im Entwurf. Ein gleichnamiges Szenario wird ersetzt.</translation>
    </message>
    <message>
        <source>The network whose boundaries and flows are shown</source>
        <translation>Das Netz, dessen Übergänge und Flüsse gezeigt werden</translation>
    </message>
    <message>
        <source>Fail by name: device, cable id, rack, feed:A</source>
        <translation>Ausfall nach Name: Gerät, Kabel-ID, Rack, feed:A</translation>
    </message>
    <message>
        <source>A device, a cable id (that one link), cable:ID, DEVICE:CAGE, DEVICE:cardN, box:SWITCH, a rack, tray:NAME, plane:N or feed:NAME</source>
        <translation>Ein Gerät, eine Kabel-ID (nur dieser Link), cable:ID, DEVICE:CAGE, DEVICE:cardN, box:SWITCH, ein Rack, tray:NAME, plane:N oder feed:NAME</translation>
    </message>
</context>
<context>
    <name>railyard::FileCommands</name>
    <message>
        <source>Railyard designs (*.yaml *.yml)</source>
        <translation>Railyard-Entwürfe (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Open a design</source>
        <translation>Entwurf öffnen</translation>
    </message>
    <message>
        <source>Cable plans, captures and all other files (*)</source>
        <translation>Kabelpläne, Erfassungen und alle anderen Dateien (*)</translation>
    </message>
    <message>
        <source>The design cannot be opened.</source>
        <translation>Der Entwurf kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and saving over it drops those changes.</source>
        <translation>%1 wurde von einem anderen Programm geändert; beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>%1 has YAML comments, and saving over it drops them.</source>
        <translation>%1 enthält YAML-Kommentare; beim Überschreiben gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save over it? Choose No to save under another name.</source>
        <translation>Überschreiben? Wählen Sie „Nein“, um unter einem anderen Namen zu speichern.</translation>
    </message>
    <message>
        <source>Save the design</source>
        <translation>Entwurf speichern</translation>
    </message>
    <message>
        <source>The design was not saved.</source>
        <translation>Der Entwurf wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>A new folder (*)</source>
        <translation>Ein neuer Ordner (*)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Exported %1. The design has errors: mend them before you order.</source>
        <translation>%1 exportiert. Der Entwurf hat Fehler: Beheben Sie sie, bevor Sie bestellen.</translation>
    </message>
    <message>
        <source>Formats that do not suit this design, as contents.txt says: %1</source>
        <translation>Formate, die laut contents.txt nicht zu diesem Entwurf passen: %1</translation>
    </message>
    <message>
        <source>This is no design, cable plan or capture that Railyard reads. Check that it is the right file.</source>
        <translation>Das ist weder ein Entwurf noch ein Kabelplan oder eine Erfassung, die Railyard lesen kann. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Import a cable plan</source>
        <translation>Kabelplan importieren</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>This design has a field log, %1. What should the design use under its new name?</source>
        <translation>Dieser Entwurf hat ein Montagelog, %1. Was soll er unter dem neuen Namen verwenden?</translation>
    </message>
    <message>
        <source>That name already has the field log %1, with the history of another design.</source>
        <translation>Zu diesem Namen gehört schon das Montagelog %1, mit dem Verlauf eines anderen Entwurfs.</translation>
    </message>
    <message>
        <source>The same log</source>
        <translation>Dasselbe Log</translation>
    </message>
    <message>
        <source>A copy of the log</source>
        <translation>Eine Kopie des Logs</translation>
    </message>
    <message>
        <source>No log</source>
        <translation>Kein Log</translation>
    </message>
    <message>
        <source>The log that is there</source>
        <translation>Das vorhandene Log</translation>
    </message>
    <message>
        <source>Copying the field log</source>
        <translation>Montagelog wird kopiert</translation>
    </message>
    <message>
        <source>The design was saved without its field log, which is still with the old name.</source>
        <translation>Der Entwurf wurde ohne sein Montagelog gespeichert; es gehört weiter zum alten Namen.</translation>
    </message>
    <message>
        <source>The design has a new VRF, VNI or key. It must be saved before an export, so that no other tenant is ever given the same. Save it now?</source>
        <translation>Der Entwurf hat eine neue VRF, eine neue VNI oder einen neuen Schlüssel. Er muss vor einem Export gespeichert werden, damit kein anderer Mandant je dieselben erhält. Jetzt speichern?</translation>
    </message>
    <message>
        <source>The earlier file is kept as %1.</source>
        <translation>Die frühere Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Another program has changed the tenants in %1, and an export from here would undo that. Reload it, or save over it.</source>
        <translation>Ein anderes Programm hat die Mandanten in %1 geändert, und ein Export von hier würde das rückgängig machen. Laden Sie die Datei neu oder überschreiben Sie sie.</translation>
    </message>
    <message>
        <source>Cable plans (*.csv *.tsv *.xlsx *.ndt *.dot *.gv *.topo *.json *.yaml *.yml)</source>
        <translation>Kabelpläne (*.csv *.tsv *.xlsx *.ndt *.dot *.gv *.topo *.json *.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>railyard::FileNotices</name>
    <message>
        <source>Railyard ended without saving your work on “%1”.</source>
        <translation>Railyard wurde beendet, ohne Ihre Arbeit an „%1“ zu speichern.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The design&apos;s file was changed or removed by another program.</source>
        <translation>Die Datei des Entwurfs wurde von einem anderen Programm geändert oder entfernt.</translation>
    </message>
    <message>
        <source>This design is also open in another Railyard window, on %1.</source>
        <translation>Dieser Entwurf ist auch in einem anderen Railyard-Fenster geöffnet, auf %1.</translation>
    </message>
    <message>
        <source>No recovery copy is being kept, so save often. %1</source>
        <translation>Es wird keine Wiederherstellungskopie geführt; speichern Sie daher oft. %1</translation>
    </message>
</context>
<context>
    <name>railyard::FillDialog</name>
    <message>
        <source>Storage, in-band and out-of-band networks too</source>
        <translation>Auch Storage-, In-Band- und Out-of-Band-Netz</translation>
    </message>
    <message>
        <source>Fill racks with servers</source>
        <translation>Racks mit Servern füllen</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>Kein Ausbau</translation>
    </message>
    <message>
        <source>As many as fit, up to %1</source>
        <translation>So viele wie passen, bis zu %1</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>New nodes of the type %1, in the hall&apos;s empty racks.</source>
        <translation>Neue Knoten vom Typ %1, in den leeren Racks der Halle.</translation>
    </message>
    <message>
        <source>New nodes of the type %1, in the selected racks that are empty.</source>
        <translation>Neue Knoten vom Typ %1, in den ausgewählten Racks, die leer sind.</translation>
    </message>
    <message>
        <source>Nodes now</source>
        <translation>Knoten jetzt</translation>
    </message>
    <message>
        <source>Planned nodes</source>
        <translation>Geplante Knoten</translation>
    </message>
    <message>
        <source>Nodes per rack</source>
        <translation>Knoten je Rack</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>Dimensionierung</translation>
    </message>
    <message>
        <source>In place of the SUs that the design has</source>
        <translation>Anstelle der SUs, die der Entwurf hat</translation>
    </message>
</context>
<context>
    <name>railyard::FindingsModel</name>
    <message>
        <source>✔ Waived</source>
        <translation>✔ Ausnahme</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Begründung: %1</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>What is wrong, and what to do</source>
        <translation>Was falsch ist und was zu tun ist</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
</context>
<context>
    <name>railyard::FindingsPanel</name>
    <message>
        <source>✔ No findings: the design passes every rule.</source>
        <translation>✔ Keine Befunde: Der Entwurf erfüllt jede Regel.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation>Ausnahme entfernen</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Ausnahme…</translation>
    </message>
    <message>
        <source>Waive a finding</source>
        <translation>Ausnahme erteilen</translation>
    </message>
    <message>
        <source>The waiver lapses if the finding gets worse.
Why is it acceptable?</source>
        <translation>Die Ausnahme erlischt, wenn sich der Befund verschlimmert.
Warum ist er vertretbar?</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
</context>
<context>
    <name>railyard::FloorCanvas</name>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Tracing routes</source>
        <translation>Kabelwege werden ermittelt</translation>
    </message>
</context>
<context>
    <name>railyard::GrowthDialog</name>
    <message>
        <source>Growth plan</source>
        <translation>Ausbauplan</translation>
    </message>
    <message>
        <source>Add a later design…</source>
        <translation>Späteren Entwurf hinzufügen…</translation>
    </message>
    <message>
        <source>Add a later design</source>
        <translation>Späteren Entwurf hinzufügen</translation>
    </message>
    <message>
        <source>Building each phase</source>
        <translation>Phasen werden berechnet</translation>
    </message>
    <message>
        <source>No growth is planned. Give racks a later phase or SUs more planned nodes, or add a later design.</source>
        <translation>Es ist kein Ausbau geplant. Geben Sie Racks eine spätere Phase oder SUs mehr geplante Knoten, oder fügen Sie einen späteren Entwurf hinzu.</translation>
    </message>
    <message>
        <source>Choose a step to see its cables and what to buy.</source>
        <translation>Wählen Sie einen Schritt, um seine Kabel und den Einkaufsbedarf zu sehen.</translation>
    </message>
    <message>
        <source>UFM borrows a node&apos;s ports, so its cables move when the cluster grows.</source>
        <translation>UFM nutzt die Ports eines Knotens, daher werden seine Kabel beim Ausbau des Clusters umgelegt.</translation>
    </message>
</context>
<context>
    <name>railyard::GrowthPanel</name>
    <message>
        <source>Plot against GPUs</source>
        <translation>Diagramm nach GPU-Zahl</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Network cost</source>
        <translation>Netzkosten</translation>
    </message>
    <message>
        <source>Network cost per GPU</source>
        <translation>Netzkosten je GPU</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Most power, kW</source>
        <translation>Max. Leistung, kW</translation>
    </message>
    <message>
        <source>Building each size: %1%. Choose Nothing to stop.</source>
        <translation>Größen werden berechnet: %1%. Wählen Sie „Nichts“ zum Abbrechen.</translation>
    </message>
    <message>
        <source>Plotting</source>
        <translation>Diagramm wird erstellt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
</context>
<context>
    <name>railyard::IdentifyDialog</name>
    <message>
        <source>Identify switches and adapters</source>
        <translation>Switches und Adapter identifizieren</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Choose a row, or scan the switch&apos;s GUID or MAC address</source>
        <translation>Zeile wählen oder GUID oder MAC-Adresse des Switches scannen</translation>
    </message>
    <message>
        <source>Type or scan its name, or click it on the canvas</source>
        <translation>Namen eingeben oder scannen, oder in der Zeichnung anklicken</translation>
    </message>
    <message>
        <source>This &amp;switch</source>
        <translation>Dieser &amp;Switch</translation>
    </message>
    <message>
        <source>is, in the &amp;plan</source>
        <translation>ist im &amp;Plan</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Confirm all</source>
        <translation>Alle bestätigen</translation>
    </message>
    <message>
        <source>Export as an inventory…</source>
        <translation>Als Inventar exportieren…</translation>
    </message>
    <message>
        <source>The wiring cannot show two switches that are exchanged whole, each with all of the other&apos;s cables. So hold the GUIDs against the labels in the racks. What you confirm is saved with the design.</source>
        <translation>Die Verkabelung zeigt nicht, ob zwei Switches ganz vertauscht sind, jeder mit allen Kabeln des anderen. Vergleichen Sie daher die GUIDs mit den Etiketten in den Racks. Was Sie bestätigen, wird mit dem Entwurf gespeichert.</translation>
    </message>
    <message>
        <source>Confirm the names</source>
        <translation>Namen bestätigen</translation>
    </message>
    <message>
        <source>Forget the confirmed names</source>
        <translation>Bestätigte Namen verwerfen</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>A majority cannot show a mistake that was made on every host. Check the cables of one host before you confirm.</source>
        <translation>Eine Mehrheit zeigt keinen Fehler, der an jedem Host gemacht wurde. Prüfen Sie die Kabel eines Hosts, bevor Sie bestätigen.</translation>
    </message>
    <message>
        <source>✓ Confirmed: %1</source>
        <translation>✓ Bestätigt: %1</translation>
    </message>
</context>
<context>
    <name>railyard::IdentitiesModel</name>
    <message>
        <source>? Disputed</source>
        <translation>? Strittig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>In the capture</source>
        <translation>In der Erfassung</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>Im Plan</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Known by</source>
        <translation>Erkannt durch</translation>
    </message>
    <message>
        <source>Links for it</source>
        <translation>Links dafür</translation>
    </message>
</context>
<context>
    <name>railyard::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>Was ausgelassen wird</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>railyard::Inspector</name>
    <message>
        <source>In maintenance</source>
        <translation>In Wartung</translation>
    </message>
    <message>
        <source>Down in this failure state</source>
        <translation>In diesem Zustand ausgefallen</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 mehr</translation>
    </message>
    <message>
        <source>Figures are of the first; changes apply to all of its kind.</source>
        <translation>Die Werte gelten für das erste Objekt, Änderungen für alle seiner Art.</translation>
    </message>
    <message>
        <source>Ports of %1 (schematic)</source>
        <translation>Ports von %1 (schematisch)</translation>
    </message>
</context>
<context>
    <name>railyard::JobChooser</name>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Add a job that runs at the same time</source>
        <translation>Einen gleichzeitig laufenden Job hinzufügen</translation>
    </message>
    <message>
        <source>Remove this job</source>
        <translation>Diesen Job entfernen</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>Job %1 of %2</source>
        <translation>Job %1 von %2</translation>
    </message>
    <message>
        <source>All hosts</source>
        <translation>Alle Hosts</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>A host file…</source>
        <translation>Eine Hostdatei…</translation>
    </message>
    <message>
        <source>SU %1</source>
        <translation>SU %1</translation>
    </message>
    <message>
        <source>Tenant %1</source>
        <translation>Mandant %1</translation>
    </message>
    <message>
        <source>Selected hosts</source>
        <translation>Ausgewählte Hosts</translation>
    </message>
    <message>
        <source>Open a host file</source>
        <translation>Hostdatei öffnen</translation>
    </message>
    <message>
        <source>Select nodes, racks, SUs or leaves first.</source>
        <translation>Wählen Sie zuerst Knoten, Racks, SUs oder Leafs aus.</translation>
    </message>
</context>
<context>
    <name>railyard::JobsPanel</name>
    <message>
        <source>The tables are not used, since the fabric is not shown as captured.</source>
        <translation>Die Tabellen werden nicht verwendet, da die Fabric nicht wie erfasst gezeigt wird.</translation>
    </message>
    <message>
        <source>Save the best host order…</source>
        <translation>Beste Hostreihenfolge speichern…</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Hottest links</source>
        <translation>Vollste Links</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Hops</translation>
    </message>
    <message>
        <source>The order of this job&apos;s hosts that crosses the spines least, as a host file</source>
        <translation>Die Reihenfolge der Hosts dieses Jobs mit den wenigsten Spine-Übergängen, als Hostdatei</translation>
    </message>
    <message>
        <source>What limits the jobs</source>
        <translation>Was die Jobs begrenzt</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Vorhersage läuft</translation>
    </message>
    <message>
        <source>The tables name their destinations by LID. Add a capture of the same moment to the wiring check first.</source>
        <translation>Die Tabellen nennen ihre Ziele per LID. Fügen Sie der Verkabelungsprüfung zuerst eine Erfassung vom selben Zeitpunkt hinzu.</translation>
    </message>
    <message>
        <source>Open a dump of the forwarding tables</source>
        <translation>Auszug der Weiterleitungstabellen öffnen</translation>
    </message>
    <message>
        <source>Reading the forwarding tables</source>
        <translation>Weiterleitungstabellen werden gelesen</translation>
    </message>
    <message>
        <source>Drop the forwarding tables</source>
        <translation>Weiterleitungstabellen verwerfen</translation>
    </message>
    <message>
        <source>Use forwarding tables…</source>
        <translation>Weiterleitungstabellen verwenden…</translation>
    </message>
    <message>
        <source>Save the best host order</source>
        <translation>Beste Hostreihenfolge speichern</translation>
    </message>
    <message>
        <source>Saving the host file</source>
        <translation>Hostdatei wird gespeichert</translation>
    </message>
    <message>
        <source>Saved the hosts of “%1” as %2. Hops that leave their leaf: %3, and %4 before.</source>
        <translation>Die Hosts von „%1“ wurden als %2 gespeichert. Hops, die ihren Leaf verlassen: %3, vorher %4.</translation>
    </message>
    <message>
        <source>Save the prediction…</source>
        <translation>Vorhersage speichern…</translation>
    </message>
    <message>
        <source>Save the prediction</source>
        <translation>Vorhersage speichern</translation>
    </message>
    <message>
        <source>prediction.pdf</source>
        <translation>vorhersage.pdf</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saving the prediction</source>
        <translation>Vorhersage wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>railyard::LogActions</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Field log</source>
        <translation>Montagelog</translation>
    </message>
    <message>
        <source>Field log (%1)</source>
        <translation>Montagelog (%1)</translation>
    </message>
    <message>
        <source>Show the changes</source>
        <translation>Änderungen zeigen</translation>
    </message>
    <message>
        <source>Undo the edit</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>The design now moves what is already installed: %1 (%2).</source>
        <translation>Der Entwurf legt jetzt bereits Installiertes um: %1 (%2).</translation>
    </message>
    <message>
        <source>The field log has a problem, so warnings of installed cables may be missing.</source>
        <translation>Das Montagelog hat ein Problem, daher können Warnungen zu installierten Kabeln fehlen.</translation>
    </message>
    <message>
        <source>&amp;Issue a revision…</source>
        <translation>&amp;Revision freigeben…</translation>
    </message>
    <message>
        <source>Issue…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>C&amp;hanges and work order</source>
        <translation>Än&amp;derungen und Arbeitsauftrag</translation>
    </message>
    <message>
        <source>&amp;Growth plan…</source>
        <translation>A&amp;usbauplan…</translation>
    </message>
    <message>
        <source>&amp;Tech mode</source>
        <translation>&amp;Technikermodus</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Tech mode</source>
        <translation>Technikermodus</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Mark the selection</source>
        <translation>Auswahl &amp;markieren</translation>
    </message>
    <message>
        <source>&amp;Accept a deviation…</source>
        <translation>&amp;Abweichung akzeptieren…</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>Akzeptieren…</translation>
    </message>
    <message>
        <source>&amp;Sign-off report…</source>
        <translation>Abnahme&amp;protokoll…</translation>
    </message>
    <message>
        <source>Sign-off…</source>
        <translation>Abnahme…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Copy the log to a file…</source>
        <translation>Log in eine Datei &amp;kopieren…</translation>
    </message>
    <message>
        <source>Merge an&amp;other log…</source>
        <translation>Mit anderem Log &amp;zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;Where the log is…</source>
        <translation>&amp;Speicherort des Logs…</translation>
    </message>
    <message>
        <source>The field log is kept beside the design&apos;s file. Save the design first?</source>
        <translation>Das Montagelog liegt neben der Datei des Entwurfs. Den Entwurf zuerst speichern?</translation>
    </message>
    <message>
        <source>The field log cannot be read.</source>
        <translation>Das Montagelog kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The field log is still being read.</source>
        <translation>Das Montagelog wird noch gelesen.</translation>
    </message>
    <message>
        <source>The floor works to an issued revision, and there is none. Issue one now?</source>
        <translation>Vor Ort wird nach einer freigegebenen Revision gearbeitet, aber es gibt keine. Jetzt eine freigeben?</translation>
    </message>
    <message>
        <source>Select cables, devices, racks or SUs of revision %1 first.</source>
        <translation>Wählen Sie zuerst Kabel, Geräte, Racks oder SUs von Revision %1 aus.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Field logs (*.fieldlog)</source>
        <translation>Montagelogs (*.fieldlog)</translation>
    </message>
    <message>
        <source>Merge another log</source>
        <translation>Mit anderem Log zusammenführen</translation>
    </message>
    <message>
        <source>Copy the log; one that is there is added to</source>
        <translation>Log kopieren; ein vorhandenes wird ergänzt</translation>
    </message>
    <message>
        <source>Copying to or from %1</source>
        <translation>Kopieren nach oder von %1</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>If you accepted them as built, issue a revision and add the capture again.</source>
        <translation>Wenn Sie den Ist-Stand übernommen haben, geben Sie eine Revision frei und fügen Sie die Erfassung erneut hinzu.</translation>
    </message>
    <message>
        <source>With&amp;draw a capture or a mark…</source>
        <translation>Erfassun&amp;g oder Markierung zurückziehen…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Zurückziehen…</translation>
    </message>
    <message>
        <source>Choose the capture or the mark in the field log first.</source>
        <translation>Wählen Sie zuerst die Erfassung oder die Markierung im Montagelog.</translation>
    </message>
    <message>
        <source>Do witho&amp;ut the log</source>
        <translation>Ohne das &amp;Log arbeiten</translation>
    </message>
</context>
<context>
    <name>railyard::LogPanel</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Revisionen</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Erfassungen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Kept captures</source>
        <translation>Abgelegte Erfassungen</translation>
    </message>
    <message>
        <source>Who did what</source>
        <translation>Wer was getan hat</translation>
    </message>
    <message>
        <source>Nothing has been issued. Issue a revision to start the log of the install.</source>
        <translation>Es wurde nichts freigegeben. Geben Sie eine Revision frei, um das Montagelog zu beginnen.</translation>
    </message>
    <message>
        <source>Revision %1: %2</source>
        <translation>Revision %1: %2</translation>
    </message>
    <message>
        <source>To settle (%1)</source>
        <translation>Zu klären (%1)</translation>
    </message>
    <message>
        <source>Listing the history</source>
        <translation>Verlauf wird aufgelistet</translation>
    </message>
</context>
<context>
    <name>railyard::LogSession</name>
    <message>
        <source>Entries kept on this computer until the log works again: %1.</source>
        <translation>Einträge, die auf diesem Computer aufbewahrt werden, bis das Log wieder funktioniert: %1.</translation>
    </message>
    <message>
        <source>Entries that are held only in this window, so leave it open: %1.</source>
        <translation>Einträge, die nur in diesem Fenster vorliegen (lassen Sie es daher offen): %1.</translation>
    </message>
    <message>
        <source>Updating the field log</source>
        <translation>Montagelog wird aktualisiert</translation>
    </message>
    <message>
        <source>It is still being read. Try again.</source>
        <translation>Es wird noch gelesen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Mend the log, or choose Field log &gt; Do without the log. %1</source>
        <translation>Reparieren Sie das Log, oder wählen Sie Montagelog &gt; Ohne das Log arbeiten. %1</translation>
    </message>
    <message>
        <source>The results are not kept. %1</source>
        <translation>Die Ergebnisse werden nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The results are kept in the field log.</source>
        <translation>Die Ergebnisse werden im Montagelog gespeichert.</translation>
    </message>
</context>
<context>
    <name>railyard::MainWindow</name>
    <message>
        <source>Designs and checks the network fabric of a GPU cluster.</source>
        <translation>Entwirft und prüft die Netzwerk-Fabric eines GPU-Clusters.</translation>
    </message>
    <message>
        <source>A design to open</source>
        <translation>Ein zu öffnender Entwurf</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Other formats</source>
        <translation>&amp;Weitere Formate</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Firmware, monitoring and replacement…</source>
        <translation>&amp;Firmware, Monitoring und Austausch…</translation>
    </message>
    <message>
        <source>&amp;GPU-to-NIC map…</source>
        <translation>&amp;GPU-NIC-Zuordnung…</translation>
    </message>
    <message>
        <source>&amp;Acceptance tests…</source>
        <translation>&amp;Abnahmetests…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>H&amp;all</source>
        <translation>Ha&amp;lle</translation>
    </message>
    <message>
        <source>Field l&amp;og</source>
        <translation>M&amp;ontagelog</translation>
    </message>
    <message>
        <source>&amp;Bill of materials</source>
        <translation>Stück&amp;liste</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>C&amp;ompare designs…</source>
        <translation>Ent&amp;würfe vergleichen…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;example</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Import a cable plan…</source>
        <translation>Kabelplan &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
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
        <source>Re&amp;name or edit</source>
        <translation>&amp;Umbenennen oder bearbeiten</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the whole drawing</source>
        <translation>Ganze Zeichnung &amp;einpassen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Floor plan in fee&amp;t</source>
        <translation>Grundriss in &amp;Fuß</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Farbschema</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwurf</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Net&amp;works…</source>
        <translation>&amp;Netze…</translation>
    </message>
    <message>
        <source>Re&amp;compute</source>
        <translation>Neu be&amp;rechnen</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Fai&amp;lures</source>
        <translation>A&amp;usfälle</translation>
    </message>
    <message>
        <source>Scenarios, figures and &amp;policies</source>
        <translation>Szenarien, Kennzahlen und &amp;Richtlinien</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Save the s&amp;cenario…</source>
        <translation>Szenario &amp;speichern…</translation>
    </message>
    <message>
        <source>Sweep &amp;single failures</source>
        <translation>&amp;Einzelausfälle durchrechnen</translation>
    </message>
    <message>
        <source>Sweep s&amp;witch pairs</source>
        <translation>Switch-&amp;Paare durchrechnen</translation>
    </message>
    <message>
        <source>&amp;Fail or restore the selection</source>
        <translation>&amp;Auswahl ausfallen lassen oder wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Restore all</source>
        <translation>Alles &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>&amp;Wiring check</source>
        <translation>&amp;Verkabelungsprüfung</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to pan. Turn the wheel or press + and − to zoom; Home fits the drawing.

Click to select, with Ctrl to add. Double-click to zoom to a thing.

Right-click a switch or a cable to fail it. Zoom in to see names, ports and single cables.

With a drawing tool, the arrow keys move the pointer, Space presses and releases, and Escape gives up.</source>
        <translation>Ziehen oder die Pfeiltasten verschieben die Ansicht. Das Mausrad oder + und − zoomen; Pos1 passt die Zeichnung ein.

Klicken wählt aus, mit Strg zusätzlich. Ein Doppelklick zoomt auf ein Objekt.

Per Rechtsklick lassen Sie einen Switch oder ein Kabel ausfallen. Vergrößern Sie, um Namen, Ports und einzelne Kabel zu sehen.

Bei einem Zeichenwerkzeug bewegen die Pfeiltasten den Zeiger, die Leertaste drückt und lässt los, und Esc bricht ab.</translation>
    </message>
    <message>
        <source>&amp;About Railyard</source>
        <translation>Über &amp;Railyard</translation>
    </message>
    <message>
        <source>Railyard %1 designs and checks the network fabric of a GPU cluster.

Vendor names and part numbers belong to their owners.</source>
        <translation>Railyard %1 entwirft und prüft die Netzwerk-Fabric eines GPU-Clusters.

Herstellernamen und Teilenummern gehören ihren Inhabern.</translation>
    </message>
    <message>
        <source>Te&amp;nants</source>
        <translation>&amp;Mandanten</translation>
    </message>
    <message>
        <source>&amp;Tenants and GPU networks</source>
        <translation>&amp;Mandanten und GPU-Netze</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>&amp;New GPU network…</source>
        <translation>&amp;Neues GPU-Netz…</translation>
    </message>
    <message>
        <source>&amp;Colour by tenant</source>
        <translation>Nach Mandant &amp;färben</translation>
    </message>
    <message>
        <source>&amp;Addresses…</source>
        <translation>&amp;Adressen…</translation>
    </message>
    <message>
        <source>&amp;Switch and host configurations…</source>
        <translation>&amp;Switch- und Host-Konfigurationen…</translation>
    </message>
    <message>
        <source>Cl&amp;oud cluster network…</source>
        <translation>&amp;Cloud-Clusternetz…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated.</source>
        <translation>Deutsch und Chinesisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>The language changes when Railyard next starts. Start it again now? Captures that you added must then be added again.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Railyard. Jetzt neu starten? Hinzugefügte Erfassungen müssen Sie dann erneut hinzufügen.</translation>
    </message>
    <message>
        <source>Update the p&amp;arts…</source>
        <translation>Teile &amp;aktualisieren…</translation>
    </message>
    <message>
        <source>Import a &amp;device from NetBox…</source>
        <translation>&amp;Gerät aus NetBox importieren…</translation>
    </message>
    <message>
        <source>Switch between InfiniBand and &amp;Ethernet…</source>
        <translation>Zwis&amp;chen InfiniBand und Ethernet umstellen…</translation>
    </message>
    <message>
        <source>&amp;Optimise the layout…</source>
        <translation>Aufstellung &amp;optimieren…</translation>
    </message>
    <message>
        <source>Predict a training &amp;job</source>
        <translation>Trainings&amp;job vorhersagen</translation>
    </message>
</context>
<context>
    <name>railyard::ManualWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>railyard::MaterialsPanel</name>
    <message>
        <source>Group the bill</source>
        <translation>Stückliste gruppieren</translation>
    </message>
    <message>
        <source>By network</source>
        <translation>Nach Netz</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>Nach Phase</translation>
    </message>
    <message>
        <source>By rack</source>
        <translation>Nach Rack</translation>
    </message>
    <message>
        <source>By network and by rack list what is installed now; by phase lists the complete design</source>
        <translation>„Nach Netz“ und „Nach Rack“ zeigen das jetzt Installierte, „Nach Phase“ den vollständigen Entwurf</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Spares…</source>
        <translation>Ersatzteile…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Counting materials</source>
        <translation>Material wird gezählt</translation>
    </message>
    <message>
        <source>Errors on %1: mend them before you order.</source>
        <translation>Fehler an %1: Beheben Sie sie, bevor Sie bestellen.</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Summe: %1</translation>
    </message>
</context>
<context>
    <name>railyard::MatrixCanvas</name>
    <message>
        <source>SU to SU</source>
        <translation>SU zu SU</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Max flow, one way, one pair at a time. Click a cell for its cut.</source>
        <translation>Maximaler Fluss, eine Richtung, jeweils ein Paar. Ein Klick auf eine Zelle zeigt ihren Schnitt.</translation>
    </message>
    <message>
        <source>Cancelled. Press F5 to compute it.</source>
        <translation>Abgebrochen. Drücken Sie F5 zum Berechnen.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>This view needs two SUs.</source>
        <translation>Diese Ansicht braucht zwei SUs.</translation>
    </message>
    <message>
        <source>Comparing SUs</source>
        <translation>SUs werden verglichen</translation>
    </message>
</context>
<context>
    <name>railyard::NetworksDialog</name>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>An SU&apos;s leaves stand in its leaf racks. The rest needs racks of its own: place them on the floor plan, and set them to hold “Storage and management”.</source>
        <translation>Die Leaves einer SU stehen in ihren Leaf-Racks. Der Rest braucht eigene Racks: Platzieren Sie sie im Grundriss, und setzen Sie „Enthält“ auf „Storage und Management“.</translation>
    </message>
    <message>
        <source>Id of a further network</source>
        <translation>ID eines weiteren Netzes</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Add the network</source>
        <translation>Netz hinzufügen</translation>
    </message>
    <message>
        <source>Split cages…</source>
        <translation>Cages teilen…</translation>
    </message>
</context>
<context>
    <name>railyard::NetworksPicture</name>
    <message>
        <source>The plan&apos;s networks</source>
        <translation>Die Netze des Plans</translation>
    </message>
    <message>
        <source>Protocol not known</source>
        <translation>Protokoll unbekannt</translation>
    </message>
    <message>
        <source>1 rail</source>
        <translation>1 Rail</translation>
    </message>
    <message>
        <source>%1 rails</source>
        <translation>%1 Rails</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 Planes</translation>
    </message>
    <message>
        <source>1 other device</source>
        <translation>1 weiteres Gerät</translation>
    </message>
    <message>
        <source>%1 other devices</source>
        <translation>%1 weitere Geräte</translation>
    </message>
    <message>
        <source>The plan&apos;s networks show here once it has cables.</source>
        <translation>Die Netze des Plans erscheinen hier, sobald er Kabel hat.</translation>
    </message>
</context>
<context>
    <name>railyard::NewCableDialog</name>
    <message>
        <source>Add a cable</source>
        <translation>Kabel hinzufügen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Add the cable</source>
        <translation>Kabel hinzufügen</translation>
    </message>
    <message>
        <source>A device&apos;s name</source>
        <translation>Name eines Geräts</translation>
    </message>
    <message>
        <source>Free port</source>
        <translation>Freier Port</translation>
    </message>
    <message>
        <source>Name two devices that have a free port.</source>
        <translation>Nennen Sie zwei Geräte mit einem freien Port.</translation>
    </message>
    <message>
        <source>%1 has no free port that suits %2.</source>
        <translation>%1 hat keinen freien Port, der zu %2 passt.</translation>
    </message>
</context>
<context>
    <name>railyard::NicMapDialog</name>
    <message>
        <source>The map</source>
        <translation>Die Zuordnung</translation>
    </message>
    <message>
        <source>Fill in the type</source>
        <translation>Typ ergänzen</translation>
    </message>
    <message>
        <source>GPU-to-NIC map</source>
        <translation>GPU-NIC-Zuordnung</translation>
    </message>
    <message>
        <source>Node type</source>
        <translation>Knotentyp</translation>
    </message>
    <message>
        <source>Paste what “nvidia-smi topo -m” and “ibdev2netdev -v” print on one server.</source>
        <translation>Fügen Sie ein, was „nvidia-smi topo -m“ und „ibdev2netdev -v“ auf einem Server ausgeben.</translation>
    </message>
    <message>
        <source>Keeps a copy of the type in the design. Which cage a NIC is in stays as it was, since neither tool tells.</source>
        <translation>Legt eine Kopie des Typs im Entwurf ab. In welchem Cage eine NIC sitzt, bleibt unverändert, da keines der Tools es meldet.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Add a server&apos;s output</source>
        <translation>Ausgabe eines Servers hinzufügen</translation>
    </message>
    <message>
        <source>This plan has no node type. Draw the hall as a design, with an SU.</source>
        <translation>Dieser Plan hat keinen Knotentyp. Zeichnen Sie die Halle als Entwurf, mit einer SU.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>In the type</source>
        <translation>Im Typ</translation>
    </message>
    <message>
        <source>On the server</source>
        <translation>Auf dem Server</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>railyard::ObjectMenu</name>
    <message>
        <source>Force medium or length…</source>
        <translation>Medium oder Länge erzwingen…</translation>
    </message>
    <message>
        <source>Rename or edit…</source>
        <translation>Umbenennen oder bearbeiten…</translation>
    </message>
    <message>
        <source>Mark a port</source>
        <translation>Port markieren</translation>
    </message>
    <message>
        <source>%1 is dead</source>
        <translation>%1 ist defekt</translation>
    </message>
    <message>
        <source>%1 is reserved</source>
        <translation>%1 ist reserviert</translation>
    </message>
    <message>
        <source>Copy name</source>
        <translation>Namen kopieren</translation>
    </message>
    <message>
        <source>these %1</source>
        <translation>Diese %1</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>%1 ausfallen lassen</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>Alles wiederherstellen</translation>
    </message>
    <message>
        <source>Fail one of its cables</source>
        <translation>Eines seiner Kabel ausfallen lassen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Fail instead</source>
        <translation>Stattdessen ausfallen lassen</translation>
    </message>
    <message>
        <source>Only this link of its cable</source>
        <translation>Nur diesen Link des Kabels</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>Plane %1</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>Modul %1</translation>
    </message>
    <message>
        <source>Feed %1, in all racks</source>
        <translation>Einspeisung %1, in allen Racks</translation>
    </message>
    <message>
        <source>Line card %1</source>
        <translation>Linecard %1</translation>
    </message>
    <message>
        <source>A module of line card %1</source>
        <translation>Ein Modul der Linecard %1</translation>
    </message>
    <message>
        <source>The whole box</source>
        <translation>Das ganze Gehäuse</translation>
    </message>
</context>
<context>
    <name>railyard::OptimiseDialog</name>
    <message>
        <source>Allow copper between switches</source>
        <translation>Kupfer zwischen Switches erlauben</translation>
    </message>
    <message>
        <source>Use spare room in racks of nodes</source>
        <translation>Freien Platz in Knoten-Racks nutzen</translation>
    </message>
    <message>
        <source>Move imported switches</source>
        <translation>Importierte Switches versetzen</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Versetzungen</translation>
    </message>
    <message>
        <source>Optimise the layout</source>
        <translation>Aufstellung optimieren</translation>
    </message>
    <message>
        <source>This chooses each switch&apos;s rack and U. Nothing changes until you apply the result.</source>
        <translation>Dies wählt Rack und HE jedes Switches. Nichts ändert sich, bis Sie das Ergebnis übernehmen.</translation>
    </message>
    <message>
        <source>Also where the network&apos;s media have none</source>
        <translation>Auch wo die Medien des Netzes keines enthalten</translation>
    </message>
    <message>
        <source>Also move switches that were imported or placed by hand</source>
        <translation>Auch importierte oder von Hand platzierte Switches versetzen</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Kein Zeitlimit</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Without the field log, what is installed is not known. %1</source>
        <translation>Ohne das Montagelog ist nicht bekannt, was installiert ist. %1</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Optimising</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>A rack&apos;s bar shows how many switches it holds. A line under it means that they change.</source>
        <translation>Der Balken eines Racks zeigt, wie viele Switches es enthält. Eine Linie darunter heißt, dass sie sich ändern.</translation>
    </message>
</context>
<context>
    <name>railyard::PartEditor</name>
    <message>
        <source>Change a part</source>
        <translation>Teil ändern</translation>
    </message>
    <message>
        <source>Copy a part</source>
        <translation>Teil kopieren</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>Bestellnummer</translation>
    </message>
    <message>
        <source>Height, U</source>
        <translation>Höhe, HE</translation>
    </message>
    <message>
        <source>Power, W</source>
        <translation>Leistung, W</translation>
    </message>
    <message>
        <source>Weight, kg</source>
        <translation>Gewicht, kg</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Protocols</source>
        <translation>Protokolle</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Plug</source>
        <translation>Stecker</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Bauform</translation>
    </message>
    <message>
        <source>Port speed, Gb/s</source>
        <translation>Portrate, Gb/s</translation>
    </message>
    <message>
        <source>Lower speeds, Gb/s</source>
        <translation>Niedrigere Raten, Gb/s</translation>
    </message>
    <message>
        <source>Port name</source>
        <translation>Portname</translation>
    </message>
    <message>
        <source>Tool port name</source>
        <translation>Portname in Tools</translation>
    </message>
    <message>
        <source>Management port</source>
        <translation>Management-Port</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Stecker</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>Polarität</translation>
    </message>
    <message>
        <source>Reach, m</source>
        <translation>Reichweite, m</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Längen</translation>
    </message>
    <message>
        <source>Diameter, mm</source>
        <translation>Durchmesser, mm</translation>
    </message>
    <message>
        <source>Weight, kg/m</source>
        <translation>Gewicht, kg/m</translation>
    </message>
    <message>
        <source>Sold as</source>
        <translation>Verkauft als</translation>
    </message>
    <message>
        <source>Power supplies</source>
        <translation>Netzteile</translation>
    </message>
    <message>
        <source>Supplies needed</source>
        <translation>Benötigte Netzteile</translation>
    </message>
    <message>
        <source>Heat to liquid, W</source>
        <translation>Wärme an Flüssigkeit, W</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Bauform</translation>
    </message>
    <message>
        <source>Port names</source>
        <translation>Portnamen</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>Uplinks</translation>
    </message>
    <message>
        <source>FNM port</source>
        <translation>FNM-Port</translation>
    </message>
    <message>
        <source>Line cards</source>
        <translation>Linecards</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>First slot</source>
        <translation>Erster Slot</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>The part is stored inside this design. A figure that you change is marked as unverified. To use a device, choose it for an SU or a network.</source>
        <translation>Das Teil wird in diesem Entwurf gespeichert. Ein geänderter Wert wird als unbestätigt markiert. Um ein Gerät zu verwenden, wählen Sie es für eine SU oder ein Netz.</translation>
    </message>
    <message>
        <source>No network yet</source>
        <translation>Noch in keinem Netz</translation>
    </message>
    <message>
        <source>Use it in</source>
        <translation>Verwenden in</translation>
    </message>
    <message>
        <source>Output, W</source>
        <translation>Ausgangsleistung, W</translation>
    </message>
</context>
<context>
    <name>railyard::PartUpdateDialog</name>
    <message>
        <source>Corrected figures</source>
        <translation>Korrigierte Werte</translation>
    </message>
    <message>
        <source>Cables that would change</source>
        <translation>Kabel, die sich ändern würden</translation>
    </message>
    <message>
        <source>Update the parts</source>
        <translation>Teile aktualisieren</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>The built-in catalogue has corrected these figures. The design keeps its own until you update it.</source>
        <translation>Im eingebauten Katalog wurden diese Werte korrigiert. Der Entwurf behält seine eigenen, bis Sie ihn aktualisieren.</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>Änderungen werden ermittelt…</translation>
    </message>
</context>
<context>
    <name>railyard::PlanColumnsPage</name>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>&amp;Headings in row</source>
        <translation>Über&amp;schriften in Zeile</translation>
    </message>
    <message>
        <source>Say what each column holds. Both ends of a cable need a device and a port.</source>
        <translation>Geben Sie an, was jede Spalte enthält. Beide Enden eines Kabels brauchen ein Gerät und einen Port.</translation>
    </message>
    <message>
        <source>As the plan or a capture shows</source>
        <translation>Wie Plan oder Erfassung zeigen</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>In metres</source>
        <translation>In Metern</translation>
    </message>
    <message>
        <source>In feet</source>
        <translation>In Fuß</translation>
    </message>
    <message>
        <source>&amp;Protocol</source>
        <translation>&amp;Protokoll</translation>
    </message>
    <message>
        <source>&amp;Lengths without a unit</source>
        <translation>&amp;Längen ohne Einheit</translation>
    </message>
    <message>
        <source>Take words such as SPARE and TBD as names</source>
        <translation>Wörter wie SPARE und TBD als Namen nehmen</translation>
    </message>
    <message>
        <source>Take in hidden, struck-out and cancelled rows</source>
        <translation>Ausgeblendete, durchgestrichene und stornierte Zeilen aufnehmen</translation>
    </message>
</context>
<context>
    <name>railyard::PlanGuessesPage</name>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Correct what was guessed wrongly. Only the compute network has rails.</source>
        <translation>Korrigieren Sie, was falsch vermutet wurde. Nur das Compute-Netz hat Rails.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
</context>
<context>
    <name>railyard::PlanImportDialog</name>
    <message>
        <source>No cable yet.</source>
        <translation>Noch kein Kabel.</translation>
    </message>
    <message>
        <source>%1. The first goes from %2, port %3, to %4, port %5.</source>
        <translation>%1. Das erste führt von %2, Port %3, zu %4, Port %5.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Networks and roles</source>
        <translation>Netze und Rollen</translation>
    </message>
    <message>
        <source>Undo all corrections</source>
        <translation>Alle Korrekturen zurücknehmen</translation>
    </message>
    <message>
        <source>Planes and rails</source>
        <translation>Planes und Rails</translation>
    </message>
</context>
<context>
    <name>railyard::PlanRailsPage</name>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plane</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>A rail is the ports of one GPU, on all planes. A plane is switches that no cable joins to the others, so the ports that lead to them change plane together.</source>
        <translation>Eine Rail sind die Ports einer GPU auf allen Planes. Eine Plane sind Switches, die kein Kabel mit den übrigen verbindet; die Ports, die zu ihnen führen, wechseln die Plane daher gemeinsam.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>None: front end</source>
        <translation>Keine: Frontend</translation>
    </message>
</context>
<context>
    <name>railyard::PolicyList</name>
    <message>
        <source>:1</source>
        <translation>:1</translation>
    </message>
    <message>
        <source>After any one %1</source>
        <translation>Nach Einzelausfall: %1</translation>
    </message>
    <message>
        <source>The most that any boundary of the network chosen above may reach. A breach is a finding.</source>
        <translation>Der Höchstwert, den ein Übergang des oben gewählten Netzes erreichen darf. Ein Verstoß ist ein Befund.</translation>
    </message>
</context>
<context>
    <name>railyard::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>File or sheet</source>
        <translation>Datei oder Blatt</translation>
    </message>
    <message>
        <source>There is nothing to show.</source>
        <translation>Es gibt nichts anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>railyard::PriceButton</name>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>My price list…</source>
        <translation>Meine Preisliste…</translation>
    </message>
    <message>
        <source>Choose a price list</source>
        <translation>Preisliste wählen</translation>
    </message>
    <message>
        <source>Price lists (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>Preislisten (*.csv *.tsv *.txt *.xlsx);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Example prices</source>
        <translation>Beispielpreise</translation>
    </message>
    <message>
        <source>No prices</source>
        <translation>Keine Preise</translation>
    </message>
    <message>
        <source>Prices ▾</source>
        <translation>Preise ▾</translation>
    </message>
</context>
<context>
    <name>railyard::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>By SU</source>
        <translation>Nach SU</translation>
    </message>
    <message>
        <source>By rack</source>
        <translation>Nach Rack</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>Fortschritt im Zeitverlauf</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Reading the history</source>
        <translation>Verlauf wird gelesen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>SU</source>
        <translation>SU</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>railyard::ProtocolDialog</name>
    <message>
        <source>Switch to %1</source>
        <translation>Auf %1 umstellen</translation>
    </message>
    <message>
        <source>The hall, the SUs and the nodes keep their names and places. Switches that find no room get new racks. Save the design first to set the two side by side with Design &gt; Compare designs.</source>
        <translation>Die Halle, die SUs und die Knoten behalten ihre Namen und Plätze. Switches ohne Platz bekommen neue Racks. Speichern Sie den Entwurf zuerst, um beide mit Entwurf &gt; Entwürfe vergleichen nebeneinanderzustellen.</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vorschau…</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>%1 U</source>
        <translation>%1 HE</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>%1 × %2G</source>
        <translation>%1 × %2G</translation>
    </message>
    <message>
        <source>As now</source>
        <translation>Wie bisher</translation>
    </message>
    <message>
        <source>Rails per leaf</source>
        <translation>Rails je Leaf</translation>
    </message>
    <message>
        <source>UFM</source>
        <translation>UFM</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>railyard::RackCanvas</name>
    <message>
        <source>Rack elevations</source>
        <translation>Rack-Ansichten</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Drag devices, also from the catalogue. Double-click to zoom.</source>
        <translation>Ziehen Sie Geräte, auch aus dem Katalog. Ein Doppelklick zoomt.</translation>
    </message>
</context>
<context>
    <name>railyard::RackImportDialog</name>
    <message>
        <source>Say what each column holds. A rack needs a name, an x and a y.</source>
        <translation>Geben Sie an, was jede Spalte enthält. Ein Rack braucht einen Namen, ein x und ein y.</translation>
    </message>
    <message>
        <source>&amp;Headings in row</source>
        <translation>Über&amp;schriften in Zeile</translation>
    </message>
    <message>
        <source>Take in hidden and struck-out rows</source>
        <translation>Ausgeblendete und durchgestrichene Zeilen aufnehmen</translation>
    </message>
    <message>
        <source>No rack yet.</source>
        <translation>Noch kein Rack.</translation>
    </message>
    <message>
        <source>%1. The first is %2, at x = %3 and y = %4.</source>
        <translation>%1. Das erste ist %2, bei x = %3 und y = %4.</translation>
    </message>
</context>
<context>
    <name>railyard::Recovery</name>
    <message>
        <source>Keeping a recovery copy</source>
        <translation>Wiederherstellungskopie wird gespeichert</translation>
    </message>
</context>
<context>
    <name>railyard::RepairList</name>
    <message>
        <source>Accept as built</source>
        <translation>Ist-Stand übernehmen</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>There is nothing to repair in what was seen.</source>
        <translation>Im Erfassten gibt es nichts zu reparieren.</translation>
    </message>
    <message>
        <source>Choose a fault to see its repair.</source>
        <translation>Wählen Sie einen Mangel, um seine Reparatur zu sehen.</translation>
    </message>
    <message>
        <source>%1 (schematic)</source>
        <translation>%1 (schematisch)</translation>
    </message>
</context>
<context>
    <name>railyard::RepairsModel</name>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (neu)</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Mangel</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
</context>
<context>
    <name>railyard::ScheduleModel</name>
    <message>
        <source>Filter on this column with %1:value</source>
        <translation>Nach dieser Spalte filtern mit %1:Wert</translation>
    </message>
</context>
<context>
    <name>railyard::SchedulePanel</name>
    <message>
        <source>Only the selection&apos;s cables</source>
        <translation>Nur Kabel der Auswahl</translation>
    </message>
    <message>
        <source>Filter the schedule</source>
        <translation>Kabelliste filtern</translation>
    </message>
    <message>
        <source>Filter by any words, or by column as in rail:3 length_m:15</source>
        <translation>Nach Wörtern filtern oder nach Spalte wie in rail:3 length_m:15</translation>
    </message>
    <message>
        <source>Cable schedule</source>
        <translation>Kabelliste</translation>
    </message>
    <message>
        <source>Sorting the schedule</source>
        <translation>Kabelliste wird sortiert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
</context>
<context>
    <name>railyard::SearchBox</name>
    <message>
        <source>Find a device, port or cable</source>
        <translation>Gerät, Port oder Kabel suchen</translation>
    </message>
    <message>
        <source>Find device, port or cable   %1</source>
        <translation>Gerät, Port, Kabel suchen   %1</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>railyard::SettingsDialog</name>
    <message>
        <source>Design settings</source>
        <translation>Entwurfseinstellungen</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verkabelung</translation>
    </message>
    <message>
        <source>These rewire the design. More switches may need more racks: place them on the floor plan, and set what they hold in the inspector.</source>
        <translation>Diese Einstellungen verkabeln den Entwurf neu. Mehr Switches brauchen eventuell mehr Racks: Platzieren Sie sie im Grundriss, und legen Sie im Inspektor fest, was sie enthalten.</translation>
    </message>
    <message>
        <source>Cables and routes</source>
        <translation>Kabelwege</translation>
    </message>
    <message>
        <source>No vendor publishes the allowances: set them to your installer&apos;s practice before you order.</source>
        <translation>Kein Hersteller veröffentlicht die Zuschläge: Stellen Sie sie vor der Bestellung auf die Praxis Ihres Errichters ein.</translation>
    </message>
    <message>
        <source>Patching</source>
        <translation>Patchung</translation>
    </message>
    <message>
        <source>Panels hang at the tray above each rack. Copper, active optical and UFM&apos;s cables stay direct, as does a cable with a forced length.</source>
        <translation>Panels hängen an der Trasse über jedem Rack. Kupferkabel, aktive optische Kabel und die Kabel von UFM bleiben direkt, ebenso ein Kabel mit erzwungener Länge.</translation>
    </message>
    <message>
        <source>Spares and loads</source>
        <translation>Ersatz, Last</translation>
    </message>
    <message>
        <source>No vendor publishes spare rates: set them to your own practice. An empty limit is not checked.</source>
        <translation>Kein Hersteller veröffentlicht Ersatzteilquoten: Stellen Sie sie auf Ihre eigene Praxis ein. Ein leeres Limit wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Racks of later phases show as ghosts, and count in every check.</source>
        <translation>Racks späterer Phasen erscheinen schemenhaft und zählen bei jeder Prüfung mit.</translation>
    </message>
    <message>
        <source>New things</source>
        <translation>Neue Objekte</translation>
    </message>
    <message>
        <source>What the tools give new racks, trays and SUs.</source>
        <translation>Was die Werkzeuge neuen Racks, Trassen und SUs mitgeben.</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Erfassungen</translation>
    </message>
    <message>
        <source>The signal limits are starting points, not a vendor&apos;s figures: set them to your acceptance test.</source>
        <translation>Die Signallimits sind Ausgangswerte, keine Herstellerangaben: Stellen Sie sie auf Ihren Abnahmetest ein.</translation>
    </message>
</context>
<context>
    <name>railyard::SizingAssistant</name>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>SUs</source>
        <translation>SUs</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>With a spine lost</source>
        <translation>Bei Spine-Ausfall</translation>
    </message>
    <message>
        <source>Storage, in-band and out-of-band networks too</source>
        <translation>Auch Storage-, In-Band- und Out-of-Band-Netz</translation>
    </message>
    <message>
        <source>Create the design</source>
        <translation>Entwurf erstellen</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>Kein Ausbau</translation>
    </message>
    <message>
        <source>Find the least hardware that keeps this ratio after any one spine is lost</source>
        <translation>Die geringste Hardware ermitteln, die dieses Verhältnis nach dem Ausfall eines beliebigen Spines hält</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Nodes now</source>
        <translation>Knoten jetzt</translation>
    </message>
    <message>
        <source>Planned nodes</source>
        <translation>Geplante Knoten</translation>
    </message>
    <message>
        <source>Nodes per SU</source>
        <translation>Knoten je SU</translation>
    </message>
    <message>
        <source>Nodes per rack</source>
        <translation>Knoten je Rack</translation>
    </message>
    <message>
        <source>Start from a blank room</source>
        <translation>Mit leerem Raum beginnen</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>Dimensionierung</translation>
    </message>
    <message>
        <source>This is the least hardware for %1.</source>
        <translation>Das ist die geringste Hardware für %1.</translation>
    </message>
    <message>
        <source>Full SUs leave UFM no port. Take one node fewer to give it one.</source>
        <translation>Volle SUs lassen UFM keinen Port. Nehmen Sie einen Knoten weniger, damit es einen erhält.</translation>
    </message>
    <message>
        <source>With this platform, and no racks yet. Hall &gt; Fill racks with servers takes these figures</source>
        <translation>Mit dieser Plattform und noch ohne Racks. Halle &gt; Racks mit Servern füllen übernimmt diese Zahlen</translation>
    </message>
    <message>
        <source>Start from a rack list…</source>
        <translation>Mit einer Rackliste beginnen…</translation>
    </message>
    <message>
        <source>Put this cluster into the racks of an existing hall</source>
        <translation>Diesen Cluster in die Racks einer bestehenden Halle stellen</translation>
    </message>
</context>
<context>
    <name>railyard::StartPage</name>
    <message>
        <source>Railyard</source>
        <translation>Railyard</translation>
    </message>
    <message>
        <source>Design and check the network fabric of a GPU cluster.</source>
        <translation>Die Netzwerk-Fabric eines GPU-Clusters entwerfen und prüfen.</translation>
    </message>
    <message>
        <source>Size a new cluster from a template</source>
        <translation>Neuen Cluster nach Vorlage dimensionieren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Back to “%1”</source>
        <translation>Zurück zu „%1“</translation>
    </message>
    <message>
        <source>Open a design…</source>
        <translation>Entwurf öffnen…</translation>
    </message>
    <message>
        <source>Import a cable plan…</source>
        <translation>Kabelplan importieren…</translation>
    </message>
    <message>
        <source>CSV, XLSX, DOT or .topo</source>
        <translation>CSV, XLSX, DOT oder .topo</translation>
    </message>
    <message>
        <source>Audit a capture, with no plan…</source>
        <translation>Erfassung ohne Plan prüfen…</translation>
    </message>
    <message>
        <source>ibnetdiscover, iblinkinfo, ibdiagnet or LLDP output</source>
        <translation>Ausgabe von ibnetdiscover, iblinkinfo, ibdiagnet oder LLDP</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>railyard::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Out of date: press F5</source>
        <translation>Veraltet: F5 drücken</translation>
    </message>
    <message>
        <source>No file yet</source>
        <translation>Noch keine Datei</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>railyard::SweepPanel</name>
    <message>
        <source>Worst cases</source>
        <translation>Worst Case</translation>
    </message>
    <message>
        <source>Sweep switch pairs</source>
        <translation>Switch-Paare rechnen</translation>
    </message>
    <message>
        <source>Sweep single failures</source>
        <translation>Einzelausfälle rechnen</translation>
    </message>
    <message>
        <source>The fabric has changed. Sweep again.</source>
        <translation>Die Fabric hat sich geändert. Rechnen Sie die Ausfälle erneut durch.</translation>
    </message>
    <message>
        <source>The design is not computed yet. Sweep when it is up to date.</source>
        <translation>Der Entwurf ist noch nicht berechnet. Rechnen Sie die Ausfälle durch, sobald er aktuell ist.</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>Wird durchgerechnet…</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Ausfälle werden durchgerechnet</translation>
    </message>
    <message>
        <source>the healthy plan</source>
        <translation>der intakte Plan</translation>
    </message>
    <message>
        <source>%1 single point of failure</source>
        <translation>%1 Single Point of Failure</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 mehr</translation>
    </message>
    <message>
        <source>%1. Starting from: %2.</source>
        <translation>%1. Ausgangszustand: %2.</translation>
    </message>
    <message>
        <source>Every pair of switches of one network, which is also maintenance plus one failure</source>
        <translation>Jedes Switch-Paar eines Netzes, also auch Wartung plus ein Ausfall</translation>
    </message>
    <message>
        <source>Every switch, link, module, card, rack, tray, appliance, feed and PDU of all networks</source>
        <translation>Alle Switches, Links, Module, Linecards, Racks, Trassen, Appliances, Einspeisungen und PDUs aller Netze</translation>
    </message>
</context>
<context>
    <name>railyard::TechWindow</name>
    <message>
        <source>Cables of the rack</source>
        <translation>Kabel des Racks</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etikett</translation>
    </message>
    <message>
        <source>Scan or type a label</source>
        <translation>Etikett scannen oder eingeben</translation>
    </message>
    <message>
        <source>What a scan does</source>
        <translation>Was ein Scan bewirkt</translation>
    </message>
    <message>
        <source>A scan only shows</source>
        <translation>Scan zeigt nur an</translation>
    </message>
    <message>
        <source>A scan marks %1</source>
        <translation>Scan markiert als %1</translation>
    </message>
    <message>
        <source>▲ Back</source>
        <translation>▲ Zurück</translation>
    </message>
    <message>
        <source>▼ Next</source>
        <translation>▼ Weiter</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Faceplate</source>
        <translation>Frontblende</translation>
    </message>
    <message>
        <source>%1 %2
%3</source>
        <translation>%1 %2
%3</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>▲ Not in the log yet</source>
        <translation>▲ Noch nicht im Log</translation>
    </message>
    <message>
        <source>✔ All saved</source>
        <translation>✔ Alles gespeichert</translation>
    </message>
    <message>
        <source>Tech mode: %1, revision %2</source>
        <translation>Technikermodus: %1, Revision %2</translation>
    </message>
    <message>
        <source>No rack</source>
        <translation>Kein Rack</translation>
    </message>
    <message>
        <source>Revision %1 now holds. Check this cable again.</source>
        <translation>Jetzt gilt Revision %1. Prüfen Sie dieses Kabel erneut.</translation>
    </message>
    <message>
        <source>U</source>
        <translation>HE</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>, over %1</source>
        <translation>, über %1</translation>
    </message>
    <message>
        <source>%1 here, %2 there</source>
        <translation>%1 hier, %2 dort</translation>
    </message>
    <message>
        <source>Here:  %1</source>
        <translation>Hier:  %1</translation>
    </message>
    <message>
        <source>To:  %1</source>
        <translation>Nach:  %1</translation>
    </message>
    <message>
        <source>Mark the whole bundle %1</source>
        <translation>Ganzes Bündel %1 markieren</translation>
    </message>
    <message>
        <source>“%1” was not kept. Press Return to keep a text before you go on.</source>
        <translation>„%1“ wurde nicht eingetragen. Drücken Sie die Eingabetaste, um einen Text einzutragen, bevor Sie fortfahren.</translation>
    </message>
    <message>
        <source>Reading a cable&apos;s history</source>
        <translation>Verlauf eines Kabels wird gelesen</translation>
    </message>
    <message>
        <source>%1 is already %2.</source>
        <translation>%1 ist bereits %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Revision %1 has no cable “%2”.</source>
        <translation>Revision %1 hat kein Kabel „%2“.</translation>
    </message>
    <message>
        <source>Looking for a label</source>
        <translation>Etikett wird gesucht</translation>
    </message>
    <message>
        <source>Scan or choose a cable first.</source>
        <translation>Scannen oder wählen Sie zuerst ein Kabel.</translation>
    </message>
    <message>
        <source>Press again to mark bundle %1, %2, as %3.</source>
        <translation>Drücken Sie erneut, um Bündel %1 (%2) als %3 zu markieren.</translation>
    </message>
    <message>
        <source>Bundle %1, %2: %3</source>
        <translation>Bündel %1, %2: %3</translation>
    </message>
    <message>
        <source>Patch both ends at once</source>
        <translation>Beide Enden zugleich patchen</translation>
    </message>
    <message>
        <source>Patched here</source>
        <translation>Hier gepatcht</translation>
    </message>
    <message>
        <source>%1 is not marked, since it has no end in %2. Choose your rack, %3 or %4, and scan it again.</source>
        <translation>%1 wird nicht markiert, da es kein Ende in %2 hat. Wählen Sie Ihr Rack, %3 oder %4, und scannen Sie es erneut.</translation>
    </message>
    <message>
        <source>The far end is not patched yet</source>
        <translation>Das andere Ende ist noch nicht gepatcht</translation>
    </message>
    <message>
        <source>The far end is patched</source>
        <translation>Das andere Ende ist gepatcht</translation>
    </message>
</context>
<context>
    <name>railyard::TenantsPanel</name>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>Create…</source>
        <translation>Anlegen…</translation>
    </message>
    <message>
        <source>A tenant, a project or a GPU network</source>
        <translation>Einen Mandanten, ein Projekt oder ein GPU-Netz</translation>
    </message>
    <message>
        <source>Attach…</source>
        <translation>Zuordnen…</translation>
    </message>
    <message>
        <source>The selected GPUs, or a number of free ones</source>
        <translation>Die ausgewählten GPUs oder eine Anzahl freier</translation>
    </message>
    <message>
        <source>Select its GPUs</source>
        <translation>GPUs wählen</translation>
    </message>
    <message>
        <source>Or double-click the line</source>
        <translation>Oder Doppelklick auf die Zeile</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>The selected GPUs, from whichever network has them</source>
        <translation>Die ausgewählten GPUs, aus ihrem jeweiligen Netz</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Its name, project and ids</source>
        <translation>Name, Projekt und IDs</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Its GPUs become free</source>
        <translation>Seine GPUs werden frei</translation>
    </message>
    <message>
        <source>Colour by tenant</source>
        <translation>Mandantenfarben</translation>
    </message>
    <message>
        <source>Checking the tenants</source>
        <translation>Mandanten werden geprüft</translation>
    </message>
    <message>
        <source>No tenant yet. Choose Create… to give one a GPU network.</source>
        <translation>Noch kein Mandant. Wählen Sie „Anlegen…“, um einem ein GPU-Netz zu geben.</translation>
    </message>
    <message>
        <source>Attach %1 to</source>
        <translation>%1 zuordnen zu</translation>
    </message>
    <message>
        <source>A new GPU network…</source>
        <translation>Neues GPU-Netz…</translation>
    </message>
    <message>
        <source>Detach from its GPU network</source>
        <translation>Aus dem GPU-Netz lösen</translation>
    </message>
    <message>
        <source>Open the ports</source>
        <translation>Ports öffnen</translation>
    </message>
    <message>
        <source>Once no GPU network is left, let all GPUs reach one another again</source>
        <translation>Wenn kein GPU-Netz mehr besteht, alle GPUs wieder einander erreichen lassen</translation>
    </message>
</context>
<context>
    <name>railyard::TopologyCanvas</name>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>No SU yet. Draw one on the floor plan, or choose Design &gt; Add an SU.</source>
        <translation>Noch keine SU. Zeichnen Sie eine im Grundriss, oder wählen Sie Entwurf &gt; SU hinzufügen.</translation>
    </message>
</context>
<context>
    <name>railyard::UnjudgedList</name>
    <message>
        <source>Not judged</source>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>Choose a link to see what would settle it.</source>
        <translation>Wählen Sie einen Link, um zu sehen, was ihn klären würde.</translation>
    </message>
    <message>
        <source>No link is left out.</source>
        <translation>Kein Link ist ausgelassen.</translation>
    </message>
    <message>
        <source>The capture shows: %1</source>
        <translation>Die Erfassung zeigt: %1</translation>
    </message>
</context>
<context>
    <name>railyard::UnjudgedModel</name>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
</context>
<context>
    <name>railyard::WiringCommands</name>
    <message>
        <source>&amp;Add captures…</source>
        <translation>Erfassungen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;folder of captures…</source>
        <translation>&amp;Ordner mit Erfassungen hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder of captures</source>
        <translation>Ordner mit Erfassungen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Paste a capture…</source>
        <translation>Erfassung &amp;einfügen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Einfügen…</translation>
    </message>
    <message>
        <source>F&amp;orget the captures</source>
        <translation>Erfassungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>Accept all &amp;notes as built</source>
        <translation>Alle Hinweise als &amp;Ist-Stand übernehmen</translation>
    </message>
    <message>
        <source>&amp;Use this capture as the plan</source>
        <translation>Diese Erfassung als Pla&amp;n verwenden</translation>
    </message>
    <message>
        <source>Later captures are checked against this one.</source>
        <translation>Spätere Erfassungen werden gegen diese geprüft.</translation>
    </message>
    <message>
        <source>Aliases and &amp;limits…</source>
        <translation>&amp;Aliase und Limits…</translation>
    </message>
    <message>
        <source>Aliases…</source>
        <translation>Aliase…</translation>
    </message>
    <message>
        <source>Export repairs as &amp;CSV…</source>
        <translation>Reparaturen als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Export repairs as P&amp;DF…</source>
        <translation>Reparaturen als &amp;PDF exportieren…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>P&amp;rint repairs…</source>
        <translation>Reparaturen &amp;drucken…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Add captures</source>
        <translation>Erfassungen hinzufügen</translation>
    </message>
    <message>
        <source>Reading captures</source>
        <translation>Erfassungen werden gelesen</translation>
    </message>
    <message>
        <source>The capture cannot be used.</source>
        <translation>Die Erfassung kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Paste a capture</source>
        <translation>Erfassung einfügen</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Erfassung</translation>
    </message>
    <message>
        <source>Only for LLDP output without a prompt</source>
        <translation>Nur für LLDP-Ausgaben ohne Prompt</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Taken on &amp;device</source>
        <translation>Erfasst auf &amp;Gerät</translation>
    </message>
    <message>
        <source>Export the repair list</source>
        <translation>Reparaturliste exportieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Druck läuft</translation>
    </message>
    <message>
        <source>Sent the repair list to the printer.</source>
        <translation>Die Reparaturliste wurde an den Drucker gesendet.</translation>
    </message>
    <message>
        <source>The printer did not take the repair list.</source>
        <translation>Der Drucker hat die Reparaturliste nicht angenommen.</translation>
    </message>
    <message>
        <source>Export a collection &amp;script…</source>
        <translation>Sammel&amp;skript exportieren…</translation>
    </message>
    <message>
        <source>Open a design first: the script asks its devices.</source>
        <translation>Öffnen Sie zuerst einen Entwurf: Das Skript fragt seine Geräte ab.</translation>
    </message>
    <message>
        <source>&amp;Identify switches and adapters…</source>
        <translation>Switches und Adapter &amp;identifizieren…</translation>
    </message>
    <message>
        <source>&amp;Export the links that were not judged…</source>
        <translation>Nicht &amp;beurteilte Links exportieren…</translation>
    </message>
    <message>
        <source>Export the links that were not judged</source>
        <translation>Nicht beurteilte Links exportieren</translation>
    </message>
    <message>
        <source>The kept captures cannot be used. %1</source>
        <translation>Die aufbewahrten Erfassungen sind nicht verwendbar. %1</translation>
    </message>
    <message>
        <source>Export the switches as an inventory</source>
        <translation>Switches als Inventar exportieren</translation>
    </message>
    <message>
        <source>The other captures cannot be used alone.</source>
        <translation>Die übrigen Erfassungen sind allein nicht verwendbar.</translation>
    </message>
</context>
<context>
    <name>railyard::WiringPanel</name>
    <message>
        <source>Drop, add or paste what ibnetdiscover, iblinkinfo, ibdiagnet or an LLDP command printed. Several captures merge, and the newest sighting of a port wins.</source>
        <translation>Ziehen Sie die Ausgabe von ibnetdiscover, iblinkinfo, ibdiagnet oder einem LLDP-Befehl hierher, fügen Sie sie als Datei hinzu oder als Text ein. Mehrere Erfassungen werden zusammengeführt; je Port gilt die neueste.</translation>
    </message>
    <message>
        <source>Audit without a plan:  %1</source>
        <translation>Prüfung ohne Plan:  %1</translation>
    </message>
    <message>
        <source>Since the check before: %1 fixed, %2 new.</source>
        <translation>Seit der vorigen Prüfung: %1 behoben, %2 neu.</translation>
    </message>
    <message>
        <source>A capture is incomplete or partly unread. See Captures.</source>
        <translation>Eine Erfassung ist unvollständig oder wurde nur teilweise gelesen. Siehe „Erfassungen“.</translation>
    </message>
    <message>
        <source>Repairs (%1)</source>
        <translation>Reparaturen (%1)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>SU or rack</source>
        <translation>SU oder Rack</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Korrekt</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Powered</source>
        <translation>Strom an</translation>
    </message>
    <message>
        <source>In a powered rack, a device that the capture lacks is missing, not just off.</source>
        <translation>In einem eingeschalteten Rack gilt ein Gerät, das nicht in der Erfassung steht, als fehlend, nicht nur als ausgeschaltet.</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Erfassungen</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>Gone, but not confirmed by a capture: %1.</source>
        <translation>Entfallen, aber von keiner Erfassung bestätigt: %1.</translation>
    </message>
    <message>
        <source>Selection only</source>
        <translation>Nur Auswahl</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>The headline is then of the selected SUs and racks.</source>
        <translation>Die Kopfzeile gilt dann für die gewählten SUs und Racks.</translation>
    </message>
    <message>
        <source>The captured networks</source>
        <translation>Die erfassten Netze</translation>
    </message>
    <message>
        <source>Confirm which is which…</source>
        <translation>Zuordnung bestätigen…</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>%1 with a fault, %2 not judged</source>
        <translation>%1 mit Fehler, %2 nicht beurteilt</translation>
    </message>
</context>
<context>
    <name>railyard::Workspace</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Wiring check</source>
        <translation>Verkabelungsprüfung</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>Kein Overlay</translation>
    </message>
    <message>
        <source>Tray fill</source>
        <translation>Trassenfüllung</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>Rack-Leistung</translation>
    </message>
    <message>
        <source>Longest cable</source>
        <translation>Längstes Kabel</translation>
    </message>
    <message>
        <source>Reach from a rack</source>
        <translation>Reichweite ab Rack</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>SU to SU</source>
        <translation>SU zu SU</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>%1:  %2</source>
        <translation>%1:  %2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Cable schedule</source>
        <translation>Kabelliste</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Worst cases</source>
        <translation>Worst Case</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
    <message>
        <source>Fit the whole drawing</source>
        <translation>Ganze Zeichnung einpassen</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
</context>
</TS>
