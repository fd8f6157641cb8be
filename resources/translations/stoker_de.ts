<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>CountTicker</name>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
</context>
<context>
    <name>Curve</name>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>Validierung %1</translation>
    </message>
    <message>
        <source>Loss term %1</source>
        <translation>Loss-Term %1</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>Samples/s</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>Batches/s</translation>
    </message>
</context>
<context>
    <name>GaugeFaces</name>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>1 core</source>
        <translation>1 Kern</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 Kerne</translation>
    </message>
    <message>
        <source>1 loader thread</source>
        <translation>1 Loader-Thread</translation>
    </message>
    <message>
        <source>%1 loader threads</source>
        <translation>%1 Loader-Threads</translation>
    </message>
    <message>
        <source>No queue: the data stays on the GPU</source>
        <translation>Kein Puffer: Daten bleiben auf der GPU</translation>
    </message>
    <message>
        <source>Not loading yet</source>
        <translation>Lädt noch nicht</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Empty: waiting for data</source>
        <translation>Leer: wartet auf Daten</translation>
    </message>
    <message>
        <source>Full: data keeps up</source>
        <translation>Voll: Daten halten mit</translation>
    </message>
    <message>
        <source>Part full: no waiting</source>
        <translation>Teilvoll: kein Warten</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>No cache</source>
        <translation>Kein Cache</translation>
    </message>
    <message>
        <source>Disk %1/s</source>
        <translation>Disk %1/s</translation>
    </message>
    <message>
        <source>Cache %1</source>
        <translation>Cache %1</translation>
    </message>
    <message>
        <source>Cache off</source>
        <translation>Cache aus</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>Memory %1 of %2</source>
        <translation>Speicher %1 / %2</translation>
    </message>
    <message>
        <source>Memory %1</source>
        <translation>Speicher %1</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source> Files in the trash still take room.</source>
        <translation> Dateien im Papierkorb belegen weiterhin Platz.</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%1 %2 (%3)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>%1 %2. In Python, save the network with torch.jit.script(model).save(&quot;network.pt&quot;).</source>
        <translation>%1 %2. Speichern Sie das Netz in Python mit torch.jit.script(model).save(&quot;network.pt&quot;).</translation>
    </message>
    <message>
        <source>%1 %2. Its units must be metres.</source>
        <translation>%1 %2. Die Einheit muss Meter sein.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (EMA)</source>
        <translation>%1 (EMA)</translation>
    </message>
    <message>
        <source>%1 (compute capability %2.%3) cannot be used by this build: %4</source>
        <translation>%1 (Compute Capability %2.%3) ist mit diesem Build nicht nutzbar: %4</translation>
    </message>
    <message>
        <source>%1 (id %2, %3 mm)</source>
        <translation>%1 (ID %2, %3 mm)</translation>
    </message>
    <message>
        <source>%1 (id %2, %3 mm, symmetric)</source>
        <translation>%1 (ID %2, %3 mm, symmetrisch)</translation>
    </message>
    <message>
        <source>%1 (its first line)</source>
        <translation>%1 (erste Zeile)</translation>
    </message>
    <message>
        <source>%1 (line %2): %3</source>
        <translation>%1 (Zeile %2): %3</translation>
    </message>
    <message>
        <source>%1 (not given): %2</source>
        <translation>%1 (nicht angegeben): %2</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1 (Prozess %2)</translation>
    </message>
    <message>
        <source>%1 A faster card would not help.</source>
        <translation>%1 Eine schnellere Karte würde nicht helfen.</translation>
    </message>
    <message>
        <source>%1 A squeeze() drops a batch of one; use flatten(1).</source>
        <translation>%1 Ein squeeze() entfernt einen Batch der Größe 1; verwenden Sie flatten(1).</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 Files that find no room are decoded each time, which is slower and gives the same samples.</source>
        <translation>%1 Dateien, die keinen Platz finden, werden jedes Mal dekodiert; das ist langsamer und ergibt dieselben Samples.</translation>
    </message>
    <message>
        <source>%1 Fixed holes (%2=%3) in %4.</source>
        <translation>%1 Feste Löcher (%2=%3) in %4.</translation>
    </message>
    <message>
        <source>%1 Further errors, which `stoker check` lists: %2.</source>
        <translation>%1 Weitere Fehler, die `stoker check` auflistet: %2.</translation>
    </message>
    <message>
        <source>%1 GPUs, %2</source>
        <translation>%1 GPUs, %2</translation>
    </message>
    <message>
        <source>%1 Give a folder with a folder for each class, or a CSV file of names and labels.</source>
        <translation>%1 Geben Sie einen Ordner mit einem Unterordner pro Klasse an oder eine CSV-Datei mit Namen und Labels.</translation>
    </message>
    <message>
        <source>%1 If it is made for another size, set %2.</source>
        <translation>%1 Ist es für eine andere Größe gebaut, setzen Sie %2.</translation>
    </message>
    <message>
        <source>%1 If the run&apos;s data has moved, resume with its new place: --data on the command line, or Change… in the window.</source>
        <translation>%1 Wurden die Daten des Laufs verschoben, setzen Sie ihn mit dem neuen Ort fort: --data in der Befehlszeile oder „Ändern…“ im Fenster.</translation>
    </message>
    <message>
        <source>%1 Ignored (%2): %3, at %4%.</source>
        <translation>%1 Ignoriert (%2): %3, mit %4 %.</translation>
    </message>
    <message>
        <source>%1 Inputs that Stoker makes are degraded, so the scores are not the papers&apos;.</source>
        <translation>%1 Von Stoker erzeugte Eingaben sind degradiert, daher entsprechen die Scores nicht denen der Paper.</translation>
    </message>
    <message>
        <source>%1 Is it %2?</source>
        <translation>%1 Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 It is skipped.</source>
        <translation>%1 Wird übersprungen.</translation>
    </message>
    <message>
        <source>%1 It validates on %2.</source>
        <translation>%1 Er validiert mit %2.</translation>
    </message>
    <message>
        <source>%1 Make room for %2 (%3, %4)</source>
        <translation>%1 Schaffen Sie Platz für %2 (%3, %4)</translation>
    </message>
    <message>
        <source>%1 No best weights were kept to roll back to.</source>
        <translation>%1 Es wurden keine besten Gewichte zum Zurücksetzen aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 No file is being read or written, so Stoker waits for the device to compute. Look for a program that hogs it, or for swapping. If it never answers, end the process: the last checkpoint is safe.</source>
        <translation>%1 Es wird keine Datei gelesen oder geschrieben, Stoker wartet also auf die Berechnung des Geräts. Suchen Sie nach einem Programm, das es blockiert, oder nach Swapping. Antwortet es gar nicht mehr, beenden Sie den Prozess: Der letzte Checkpoint ist sicher.</translation>
    </message>
    <message>
        <source>%1 No value is ignored (%2).</source>
        <translation>%1 Kein Wert wird ignoriert (%2).</translation>
    </message>
    <message>
        <source>%1 One of: %2.</source>
        <translation>%1 Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>%1 Raise %2 to hold all %3</source>
        <translation>%1 Erhöhen Sie %2, damit die vollen %3 hineinpassen</translation>
    </message>
    <message>
        <source>%1 See `%2 --help`.</source>
        <translation>%1 Siehe `%2 --help`.</translation>
    </message>
    <message>
        <source>%1 See that the fluid starts inside them and that the model is trained. If their faces point inward, set invert_normals.</source>
        <translation>%1 Achten Sie darauf, dass das Fluid innerhalb startet und das Modell trainiert ist. Zeigen die Flächen der Wände nach innen, setzen Sie invert_normals.</translation>
    </message>
    <message>
        <source>%1 Set %2 to one of: %3.</source>
        <translation>%1 Setzen Sie %2 auf einen dieser Werte: %3.</translation>
    </message>
    <message>
        <source>%1 Stoker is still %2. Check that its disk answers. The run goes on when it does, and Stop still saves if the run&apos;s own disk works.</source>
        <translation>%1 Stoker ist noch beschäftigt: %2. Prüfen Sie, ob der Datenträger antwortet. Sobald er das tut, geht der Lauf weiter, und „Stopp“ speichert weiterhin, sofern der Datenträger des Laufs funktioniert.</translation>
    </message>
    <message>
        <source>%1 That run&apos;s copy is %2.</source>
        <translation>%1 Die Kopie jenes Laufs ist %2.</translation>
    </message>
    <message>
        <source>%1 The GPU is unused: %2</source>
        <translation>%1 Die GPU bleibt ungenutzt: %2</translation>
    </message>
    <message>
        <source>%1 The holes are those of the masks.</source>
        <translation>%1 Die Löcher sind die der Masken.</translation>
    </message>
    <message>
        <source>%1 The run goes on as a branch, from the settings in its checkpoint.</source>
        <translation>%1 Der Lauf geht als Zweig weiter, mit den Einstellungen aus seinem Checkpoint.</translation>
    </message>
    <message>
        <source>%1 The run is paused at step %2 with its state in memory, and goes on by itself once it can be saved.%3</source>
        <translation>%1 Der Lauf pausiert bei Schritt %2, mit seinem Zustand im Speicher, und geht von selbst weiter, sobald er gespeichert werden kann.%3</translation>
    </message>
    <message>
        <source>%1 The run is paused at step %2, and goes on by itself once the data can be read. If the data has moved, change the run&apos;s settings.</source>
        <translation>%1 Der Lauf pausiert bei Schritt %2 und geht von selbst weiter, sobald die Daten lesbar sind. Wurden sie verschoben, ändern Sie die Einstellungen des Laufs.</translation>
    </message>
    <message>
        <source>%1 The usual %2 steps take %3.</source>
        <translation>%1 Die üblichen %2 Schritte dauern %3.</translation>
    </message>
    <message>
        <source>%1 Their edges are blurred, by JPEG or by resizing, so each pixel takes the nearest class.</source>
        <translation>%1 Ihre Kanten sind durch JPEG oder Skalieren verwischt, daher erhält jedes Pixel die nächstliegende Klasse.</translation>
    </message>
    <message>
        <source>%1 This is from %2 of the %3 masks; %4 can list a class that those lack.</source>
        <translation>%1 Das beruht auf %2 der %3 Masken; in %4 lässt sich eine Klasse angeben, die dort fehlt.</translation>
    </message>
    <message>
        <source>%1 To do that now: %2</source>
        <translation>%1 Um das jetzt zu tun: %2</translation>
    </message>
    <message>
        <source>%1 already exists, and was left as it is.</source>
        <translation>%1 existiert bereits und blieb unverändert.</translation>
    </message>
    <message>
        <source>%1 and %2 both set the run&apos;s length. Set one of them to 0.</source>
        <translation>%1 und %2 legen beide die Länge des Laufs fest. Setzen Sie eines davon auf 0.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 and %2 must list the same 2 to %3 classes.</source>
        <translation>%1 und %2 müssen dieselben 2 bis %3 Klassen nennen.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 bei Schritt %2</translation>
    </message>
    <message>
        <source>%1 at step %2.</source>
        <translation>%1 bei Schritt %2.</translation>
    </message>
    <message>
        <source>%1 batches/s (%2 samples/s)</source>
        <translation>%1 Batches/s (%2 Samples/s)</translation>
    </message>
    <message>
        <source>%1 bytes follow its last tensor</source>
        <translation>Auf den letzten Tensor folgen noch %1 Byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Byte</translation>
    </message>
    <message>
        <source>%1 cannot be used as a mesh: %2. Export it again as PLY.</source>
        <translation>%1 ist nicht als Mesh verwendbar: %2. Exportieren Sie es erneut als PLY.</translation>
    </message>
    <message>
        <source>%1 cannot be used, since %2. Make or copy it again.</source>
        <translation>%1 ist nicht verwendbar: %2. Erstellen oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be used, since its name is not UTF-8. Rename it, for example with convmv.</source>
        <translation>%1 ist nicht verwendbar, da der Name kein UTF-8 ist. Ändern Sie ihn, zum Beispiel mit convmv.</translation>
    </message>
    <message>
        <source>%1 cannot change from %2 to %3 on a resume. Start a new run, and load this one&apos;s weights if they fit.</source>
        <translation>%1 lässt sich beim Fortsetzen nicht von %2 auf %3 ändern. Starten Sie einen neuen Lauf und laden Sie die Gewichte dieses Laufs, falls sie passen.</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3.</source>
        <translation>%1 wurde von %2 auf %3 geändert.</translation>
    </message>
    <message>
        <source>%1 changes attributes that no checkpoint can hold: %2. Each pass starts from their values in the file. To keep one, make it a buffer of fixed shape.</source>
        <translation>%1 ändert Attribute, die kein Checkpoint aufnehmen kann: %2. Jeder Durchlauf beginnt mit ihren Werten aus der Datei. Um eines zu behalten, machen Sie es zu einem Buffer fester Form.</translation>
    </message>
    <message>
        <source>%1 classes: %2. Training pictures in each: %3.</source>
        <translation>%1 Klassen: %2. Trainingsbilder je Klasse: %3.</translation>
    </message>
    <message>
        <source>%1 comes split, so the run trains on %2.</source>
        <translation>%1 ist bereits aufgeteilt, daher trainiert der Lauf mit %2.</translation>
    </message>
    <message>
        <source>%1 could not start</source>
        <translation>%1 konnte nicht starten</translation>
    </message>
    <message>
        <source>%1 counts twice. Name its folder only once.</source>
        <translation>%1 zählt doppelt. Geben Sie den Ordner nur einmal an.</translation>
    </message>
    <message>
        <source>%1 days %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%1 devices give only %2 times the speed of one: each gets just %3 samples of a batch.</source>
        <translation>%1 Geräte sind nur %2-mal so schnell wie eines: Jedes erhält nur %3 Samples eines Batches.</translation>
    </message>
    <message>
        <source>%1 devices: ×%2 over one (%3 against %4 samples/s).</source>
        <translation>%1 Geräte: ×%2 gegenüber einem (%3 statt %4 Samples/s).</translation>
    </message>
    <message>
        <source>%1 died of signal %2.</source>
        <translation>%1 wurde durch Signal %2 beendet.</translation>
    </message>
    <message>
        <source>%1 does not allow calls from several threads. Use Open MPI 4 or later.</source>
        <translation>%1 erlaubt keine Aufrufe aus mehreren Threads. Verwenden Sie Open MPI 4 oder neuer.</translation>
    </message>
    <message>
        <source>%1 does not exist here. Correct the path before you train.</source>
        <translation>%1 existiert hier nicht. Korrigieren Sie den Pfad vor dem Training.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path, and that its disk is mounted.</source>
        <translation>%1 existiert nicht. Prüfen Sie den Pfad und ob der Datenträger eingehängt ist.</translation>
    </message>
    <message>
        <source>%1 does not fit the network that it describes: %2.</source>
        <translation>%1 passt nicht zu dem darin beschriebenen Netz: %2.</translation>
    </message>
    <message>
        <source>%1 does not go on where %2 ends: its frame_id or its particles differ. If they are separate scenes, give them names that do not end in _ and a number.</source>
        <translation>%1 schließt nicht an das Ende von %2 an: Die frame_id oder die Partikel weichen ab. Sind es getrennte Szenen, geben Sie ihnen Namen, die nicht auf _ und eine Zahl enden.</translation>
    </message>
    <message>
        <source>%1 each in %2 processes</source>
        <translation>je %1 in %2 Prozessen</translation>
    </message>
    <message>
        <source>%1 ended meanwhile. Ask again.</source>
        <translation>%1 wurde inzwischen beendet. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 ended with status %2. %3</source>
        <translation>%1 endete mit Status %2. %3</translation>
    </message>
    <message>
        <source>%1 ends at step %2, and will have no checkpoint %3.</source>
        <translation>%1 endet bei Schritt %2 und wird keinen Checkpoint %3 haben.</translation>
    </message>
    <message>
        <source>%1 ends in a sigmoid or a softmax, which Stoker undoes. It learns more surely from its worst mistakes if it returns logits.</source>
        <translation>%1 endet mit Sigmoid oder Softmax, was Stoker rückgängig macht. Gibt es Logits zurück, lernt es zuverlässiger aus seinen gröbsten Fehlern.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name for the recipe, or remove that file.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen für das Rezept oder entfernen Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 fails on channels-last tensors, so it runs in the slower plain order. Use reshape() or flatten() in place of view().</source>
        <translation>%1 scheitert an Channels-last-Tensoren und läuft daher im langsameren Standardlayout. Verwenden Sie reshape() oder flatten() statt view().</translation>
    </message>
    <message>
        <source>%1 for pictures that are not RGB (channels: %2)</source>
        <translation>%1 für Bilder, die nicht RGB sind (Kanäle: %2)</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 gefunden</translation>
    </message>
    <message>
        <source>%1 found, in magenta</source>
        <translation>%1 gefunden, in Magenta</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 gives object %2 a diameter of %3, but its mesh is %4 mm across, and that counts. Check %5.</source>
        <translation>%1 nennt für Objekt %2 einen Durchmesser von %3, sein Mesh misst aber %4 mm, und das gilt. Prüfen Sie %5.</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 has %2 classes, such as “%3”. The limit is %4, with %5 of names in all. Check that the labels are the right column.</source>
        <translation>%1 hat %2 Klassen, etwa „%3“. Das Limit liegt bei %4, mit insgesamt %5 an Namen. Prüfen Sie, ob die Labels aus der richtigen Spalte stammen.</translation>
    </message>
    <message>
        <source>%1 has %2 frames, and a sample takes %3. Save longer chunks.</source>
        <translation>%1 hat %2 Frames, ein Sample braucht aber %3. Speichern Sie längere Abschnitte.</translation>
    </message>
    <message>
        <source>%1 has %2 lines of text. Save each written line in a file of its own.</source>
        <translation>%1 hat %2 Textzeilen. Speichern Sie jede geschriebene Zeile in einer eigenen Datei.</translation>
    </message>
    <message>
        <source>%1 has %2 names, and the masks have %3 classes: %4.</source>
        <translation>%1 hat %2 Namen, die Masken haben aber %3 Klassen: %4.</translation>
    </message>
    <message>
        <source>%1 has a value that is not finite</source>
        <translation>%1 hat einen Wert, der nicht endlich ist</translation>
    </message>
    <message>
        <source>%1 has been removed since the run began.</source>
        <translation>%1 wurde seit Beginn des Laufs entfernt.</translation>
    </message>
    <message>
        <source>%1 has been renamed: it holds step %2.</source>
        <translation>%1 wurde umbenannt: Die Datei enthält Schritt %2.</translation>
    </message>
    <message>
        <source>%1 has characters that this model never learned: %2. Leave them out, or train on lines that have them. It knows: %3</source>
        <translation>%1 enthält Zeichen, die dieses Modell nie gelernt hat: %2. Lassen Sie sie weg oder trainieren Sie mit Zeilen, die sie enthalten. Es kennt: %3</translation>
    </message>
    <message>
        <source>%1 has ended at step %2. %3</source>
        <translation>%1 hat bei Schritt %2 geendet. %3</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 ist fertig</translation>
    </message>
    <message>
        <source>%1 has freed its memory. Continue it, or stop it, and ask again.</source>
        <translation>%1 hat seinen Speicher freigegeben. Lassen Sie den Lauf weiterlaufen oder stoppen Sie ihn, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 has more than %2 particles</source>
        <translation>%1 hat mehr als %2 Partikel</translation>
    </message>
    <message>
        <source>%1 has neither failed nor stopped. To train it further, queue a resume with more steps.</source>
        <translation>%1 ist weder fehlgeschlagen noch gestoppt. Um weiterzutrainieren, reihen Sie eine Fortsetzung mit mehr Schritten ein.</translation>
    </message>
    <message>
        <source>%1 has no Stroke with a Point in it. Use the files of lineStrokes.</source>
        <translation>%1 hat keinen Stroke mit einem Point darin. Verwenden Sie die Dateien aus lineStrokes.</translation>
    </message>
    <message>
        <source>%1 has no checkpoints.</source>
        <translation>%1 hat keine Checkpoints.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 hat keine Spalte „%2“.</translation>
    </message>
    <message>
        <source>%1 has no effect on an own network. Freeze its parameters with requires_grad_(False) before you save it.</source>
        <translation>%1 wirkt nicht auf ein eigenes Netz. Frieren Sie dessen Parameter vor dem Speichern mit requires_grad_(False) ein.</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is %3. Set that too, or leave this one out.</source>
        <translation>%1 ist wirkungslos, solange %2 auf %3 steht. Setzen Sie auch jene Einstellung oder lassen Sie diese weg.</translation>
    </message>
    <message>
        <source>%1 has no faces. Export the mesh as a Wavefront OBJ file.</source>
        <translation>%1 hat keine Flächen. Exportieren Sie das Mesh als Wavefront-OBJ-Datei.</translation>
    </message>
    <message>
        <source>%1 has no hole to fill. Name its mask (--masks), or make the hole transparent.</source>
        <translation>%1 hat kein Loch zum Füllen. Geben Sie die Maske an (--masks) oder machen Sie das Loch transparent.</translation>
    </message>
    <message>
        <source>%1 has no input of its name, or several. It is skipped.</source>
        <translation>%1 hat keine gleichnamige Eingabe oder mehrere und wird übersprungen.</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It gets generated holes.</source>
        <translation>%1 hat keine gleichnamige Maske oder mehrere und erhält generierte Löcher.</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It is not scored.</source>
        <translation>%1 hat keine gleichnamige Maske oder mehrere und wird nicht bewertet.</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It is skipped.</source>
        <translation>%1 hat keine gleichnamige Maske oder mehrere und wird übersprungen.</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. Name one like %2_mask.png.</source>
        <translation>%1 hat keine gleichnamige Maske oder mehrere. Benennen Sie eine wie %2_mask.png.</translation>
    </message>
    <message>
        <source>%1 has no original of its name, or several. It is skipped.</source>
        <translation>%1 hat kein gleichnamiges Original oder mehrere und wird übersprungen.</translation>
    </message>
    <message>
        <source>%1 has no pen strokes. Filled outlines, text and pictures do not tell how the pen moved: save paths that have a stroke.</source>
        <translation>%1 hat keine Stiftstriche. Gefüllte Umrisse, Text und Bilder verraten nicht, wie der Stift geführt wurde: Speichern Sie Pfade mit Kontur (stroke).</translation>
    </message>
    <message>
        <source>%1 has no pose in %2.</source>
        <translation>%1 hat keine Pose in %2.</translation>
    </message>
    <message>
        <source>%1 has no text to write.</source>
        <translation>%1 enthält keinen Text zum Schreiben.</translation>
    </message>
    <message>
        <source>%1 has no transcript. %2 its text into %3.</source>
        <translation>%1 hat kein Transkript. %2 den Text in %3.</translation>
    </message>
    <message>
        <source>%1 has no weights to export. Name a run or a checkpoint.</source>
        <translation>%1 hat keine Gewichte zum Exportieren. Geben Sie einen Lauf oder Checkpoint an.</translation>
    </message>
    <message>
        <source>%1 has over %2 options.</source>
        <translation>%1 hat über %2 Optionen.</translation>
    </message>
    <message>
        <source>%1 has over %2 parts, or its walls or fluids have over %3 particles. Make it smaller.</source>
        <translation>%1 hat über %2 Teile, oder die Wände oder Fluide haben über %3 Partikel. Verkleinern Sie die Szene.</translation>
    </message>
    <message>
        <source>%1 has over %2 points. Choose a shorter line.</source>
        <translation>%1 hat über %2 Punkte. Wählen Sie eine kürzere Zeile.</translation>
    </message>
    <message>
        <source>%1 has poses, but no folder “rgb” of pictures beside it. Add that.</source>
        <translation>%1 hat Posen, aber daneben keinen Ordner „rgb“ mit Bildern. Ergänzen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 has the wrong shape or values. It must hold %2.</source>
        <translation>%1 hat die falsche Form oder falsche Werte. Die Datei muss %2 enthalten.</translation>
    </message>
    <message>
        <source>%1 holds Python objects or records, which Stoker never loads</source>
        <translation>%1 enthält Python-Objekte oder Records, die Stoker nie lädt</translation>
    </message>
    <message>
        <source>%1 holds Python objects, which Stoker never loads. Save a plain array of numbers.</source>
        <translation>%1 enthält Python-Objekte, die Stoker nie lädt. Speichern Sie ein einfaches Zahlen-Array.</translation>
    </message>
    <message>
        <source>%1 holds a discriminator, which makes no pictures. Name a generator&apos;s file; a new run takes this one beside it (--load-discriminator).</source>
        <translation>%1 enthält einen Diskriminator, der keine Bilder erzeugt. Geben Sie die Datei eines Generators an; ein neuer Lauf nimmt diese hier zusätzlich (--load-discriminator).</translation>
    </message>
    <message>
        <source>%1 holds a network that Stoker does not have: %2. Choose weights of a network that `stoker recipes` lists.</source>
        <translation>%1 enthält ein Netz, das Stoker nicht hat: %2. Wählen Sie Gewichte eines Netzes, das `stoker recipes` auflistet.</translation>
    </message>
    <message>
        <source>%1 holds elements of the type %2. Save an array of numbers.</source>
        <translation>%1 enthält Elemente vom Typ %2. Speichern Sie ein Zahlen-Array.</translation>
    </message>
    <message>
        <source>%1 holds no discriminator that Stoker has. Name a U-Net discriminator&apos;s file, or a GAN run.</source>
        <translation>%1 enthält keinen Diskriminator, den Stoker hat. Geben Sie die Datei eines U-Net-Diskriminators oder einen GAN-Lauf an.</translation>
    </message>
    <message>
        <source>%1 holds no network that Stoker knows (tensors: %2, such as %3). Choose weights of a network that `stoker recipes` lists. If it is an export that was saved again, it has lost Stoker&apos;s settings: use the export, or start a run from it (--load-weights).</source>
        <translation>%1 enthält kein Netz, das Stoker kennt (Tensoren: %2, etwa %3). Wählen Sie Gewichte eines Netzes, das `stoker recipes` auflistet. Ist es ein erneut gespeicherter Export, fehlen ihm Stokers Einstellungen: Verwenden Sie den Export oder starten Sie damit einen Lauf (--load-weights).</translation>
    </message>
    <message>
        <source>%1 holds no scene: no folder within %2 levels has a scene_gt.json (BOP) or a gt.yml (Linemod_preprocessed). Name the folder that holds those.</source>
        <translation>%1 enthält keine Szene: Kein Ordner innerhalb von %2 Ebenen hat eine scene_gt.json (BOP) oder eine gt.yml (Linemod_preprocessed). Geben Sie den Ordner an, der diese enthält.</translation>
    </message>
    <message>
        <source>%1 holds only averaged weights. The raw ones are in the run&apos;s checkpoint.</source>
        <translation>%1 enthält nur gemittelte Gewichte. Die ungemittelten liegen im Checkpoint des Laufs.</translation>
    </message>
    <message>
        <source>%1 holds only weights, and a resume needs a run&apos;s whole state. Start a new run and load the weights into it (--load-weights).</source>
        <translation>%1 enthält nur Gewichte, zum Fortsetzen ist aber der ganze Zustand eines Laufs nötig. Starten Sie einen neuen Lauf und laden Sie die Gewichte hinein (--load-weights).</translation>
    </message>
    <message>
        <source>%1 holds only weights, not the whole state of a run.</source>
        <translation>%1 enthält nur Gewichte, nicht den ganzen Zustand eines Laufs.</translation>
    </message>
    <message>
        <source>%1 holds over %2 lines. Name a part of it.</source>
        <translation>%1 enthält über %2 Zeilen. Geben Sie einen Teil davon an.</translation>
    </message>
    <message>
        <source>%1 holds the weights of an own network, and not its program. Name that TorchScript file as well (--set %2=FILE), or use the run.</source>
        <translation>%1 enthält die Gewichte eines eigenen Netzes, aber nicht dessen Programm. Geben Sie auch diese TorchScript-Datei an (--set %2=FILE) oder verwenden Sie den Lauf.</translation>
    </message>
    <message>
        <source>%1 holds values that are not finite.</source>
        <translation>%1 enthält Werte, die nicht endlich sind.</translation>
    </message>
    <message>
        <source>%1 in all: %2% of %4, %3.</source>
        <translation>Insgesamt %1: %2 % von %4, %3.</translation>
    </message>
    <message>
        <source>%1 in all; this device&apos;s ceiling is not measured yet.</source>
        <translation>Insgesamt %1; die Obergrenze dieses Geräts ist noch nicht gemessen.</translation>
    </message>
    <message>
        <source>%1 in memory</source>
        <translation>%1 im RAM</translation>
    </message>
    <message>
        <source>%1 is %2, but its camera has its centre at (%3; %4). If the pictures were resized or cropped, fx, fy, cx and cy must be changed to match, or every pose is wrong.</source>
        <translation>%1 hat die Größe %2, aber das Zentrum der Kamera liegt bei (%3; %4). Wurden die Bilder skaliert oder zugeschnitten, müssen fx, fy, cx und cy angepasst werden, sonst ist jede Pose falsch.</translation>
    </message>
    <message>
        <source>%1 is %2, over the limit of %3.</source>
        <translation>%1 ist %2 groß, über dem Limit von %3.</translation>
    </message>
    <message>
        <source>%1 is %2, which is not 1/%3 of its original&apos;s %4. %5</source>
        <translation>%1 hat die Größe %2, also nicht 1/%3 der %4 des Originals. %5</translation>
    </message>
    <message>
        <source>%1 is a checkpoint, and holds more than its weights. Export to another name.</source>
        <translation>%1 ist ein Checkpoint und enthält mehr als seine Gewichte. Exportieren Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2, so that counts twice. Remove one of them.</source>
        <translation>%1 ist ein Duplikat von %2, das somit doppelt zählt. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>%1 is a mesh. Name it as a wall or a fluid in a scene’s JSON file.</source>
        <translation>%1 ist ein Mesh. Geben Sie es als Wand oder Fluid in der JSON-Datei einer Szene an.</translation>
    </message>
    <message>
        <source>%1 is a run already, so change the run: while it trains, or when you resume it.</source>
        <translation>%1 ist bereits ein Lauf. Ändern Sie also den Lauf: während des Trainings oder beim Fortsetzen.</translation>
    </message>
    <message>
        <source>%1 is a scene, and has no true motion to learn from or to score against. Use a recording.</source>
        <translation>%1 ist eine Szene und hat keine wahre Bewegung zum Lernen oder Bewerten. Verwenden Sie eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet&apos;s own file. Save it as CSV.</source>
        <translation>%1 ist im Format einer Tabellenkalkulation. Speichern Sie die Datei als CSV.</translation>
    </message>
    <message>
        <source>%1 is above %2, which would then have no effect. Lower it.</source>
        <translation>%1 liegt über %2, das dann wirkungslos wäre. Senken Sie den Wert.</translation>
    </message>
    <message>
        <source>%1 is already at step %2, after %3 of training. To go on, give a longer total (--steps or --hours).</source>
        <translation>%1 ist nach %3 Training bereits bei Schritt %2. Um weiterzumachen, geben Sie eine größere Gesamtlänge an (--steps oder --hours).</translation>
    </message>
    <message>
        <source>%1 is cut short, or longer than its header says. Copy it again.</source>
        <translation>%1 ist abgeschnitten oder länger, als der Header angibt. Kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it, or delete it to empty the queue; no run is lost by that.</source>
        <translation>%1 ist beschädigt. Stellen Sie die Datei wieder her oder löschen Sie sie, um die Warteschlange zu leeren; dabei geht kein Lauf verloren.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: &quot;%2&quot; is missing or has a wrong value. Correct it or restore the file.</source>
        <translation>%1 ist beschädigt: „%2“ fehlt oder hat einen falschen Wert. Korrigieren Sie das oder stellen Sie die Datei wieder her.</translation>
    </message>
    <message>
        <source>%1 is damaged: its content does not match its checksum.</source>
        <translation>%1 ist beschädigt: Der Inhalt passt nicht zur Prüfsumme.</translation>
    </message>
    <message>
        <source>%1 is damaged: its entry &quot;%2&quot; is missing or unreadable.</source>
        <translation>%1 ist beschädigt: Der Eintrag „%2“ fehlt oder ist unlesbar.</translation>
    </message>
    <message>
        <source>%1 is empty. Give it a row for each picture, with its file and its label.</source>
        <translation>%1 ist leer. Tragen Sie pro Bild eine Zeile mit Datei und Label ein.</translation>
    </message>
    <message>
        <source>%1 is fixed at %2. Let the loader tune it</source>
        <translation>%1 steht fest auf %2. Lassen Sie den Loader den Wert anpassen</translation>
    </message>
    <message>
        <source>%1 is in both training and validation, and will score too well. Keep the two sets apart.</source>
        <translation>%1 ist in Training und Validierung enthalten und wird zu gut abschneiden. Halten Sie beide Datensätze getrennt.</translation>
    </message>
    <message>
        <source>%1 is in the queue already.</source>
        <translation>%1 ist bereits in der Warteschlange.</translation>
    </message>
    <message>
        <source>%1 is in use.</source>
        <translation>%1 wird gerade verwendet.</translation>
    </message>
    <message>
        <source>%1 is larger than %2. Save one line in each file.</source>
        <translation>%1 ist größer als %2. Speichern Sie eine Zeile pro Datei.</translation>
    </message>
    <message>
        <source>%1 is line %2 of its form, but %3 has %4 lines. Add the line there.</source>
        <translation>%1 ist Zeile %2 des Formulars, aber %3 hat %4 Zeilen. Ergänzen Sie die Zeile dort.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 is missing. The prepared arrays are x, x_len, c and c_len, in one folder.</source>
        <translation>%1 fehlt. Die aufbereiteten Arrays sind x, x_len, c und c_len, in einem Ordner.</translation>
    </message>
    <message>
        <source>%1 is no line of handwriting. Choose an SVG, an XML or a …strokes.npy file.</source>
        <translation>%1 ist keine handschriftliche Zeile. Wählen Sie eine SVG-, XML- oder …strokes.npy-Datei.</translation>
    </message>
    <message>
        <source>%1 is no longer this run&apos;s folder.</source>
        <translation>%1 ist nicht mehr der Ordner dieses Laufs.</translation>
    </message>
    <message>
        <source>%1 is no scene. It needs a list “walls”, and a list “fluids” with an entry.</source>
        <translation>%1 ist keine Szene. Nötig sind eine Liste „walls“ und eine Liste „fluids“ mit einem Eintrag.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8, and is read as Western European (Windows-1252). If names look wrong, save it as CSV UTF-8.</source>
        <translation>%1 ist kein UTF-8 und wird als Westeuropäisch (Windows-1252) gelesen. Sehen Namen falsch aus, speichern Sie die Datei als CSV UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a NumPy array with three numbers for each particle</source>
        <translation>%1 ist kein NumPy-Array mit drei Zahlen pro Partikel</translation>
    </message>
    <message>
        <source>%1 is not a NumPy array. Save it with numpy.save().</source>
        <translation>%1 ist kein NumPy-Array. Speichern Sie es mit numpy.save().</translation>
    </message>
    <message>
        <source>%1 is not a file that Stoker imports. It takes a shell script of SRGAN-tensorflow, a YAML file of BasicSR or Real-ESRGAN, or DeepFill&apos;s inpaint.yml.</source>
        <translation>%1 ist keine Datei, die Stoker importiert. Möglich sind ein Shell-Skript von SRGAN-tensorflow, eine YAML-Datei von BasicSR oder Real-ESRGAN oder die inpaint.yml von DeepFill.</translation>
    </message>
    <message>
        <source>%1 is not a private folder of yours.</source>
        <translation>%1 ist kein privater Ordner von Ihnen.</translation>
    </message>
    <message>
        <source>%1 is not a run&apos;s folder: it holds no run.toml.</source>
        <translation>%1 ist nicht der Ordner eines Laufs: Er enthält keine run.toml.</translation>
    </message>
    <message>
        <source>%1 is not a single string. Save the text alone.</source>
        <translation>%1 ist kein einzelner String. Speichern Sie nur den Text.</translation>
    </message>
    <message>
        <source>%1 is not closed, so it has no inside to fill. Close its holes.</source>
        <translation>%1 ist nicht geschlossen und hat daher kein Inneres zum Füllen. Schließen Sie die Löcher.</translation>
    </message>
    <message>
        <source>%1 is not text. Save the table as CSV in UTF-8.</source>
        <translation>%1 ist kein Text. Speichern Sie die Tabelle als CSV in UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not torchvision&apos;s VGG19 without batch norm: features.%2.weight is missing or has another shape. The file is called %3.</source>
        <translation>%1 ist nicht das VGG19 von torchvision ohne Batch-Norm: features.%2.weight fehlt oder hat eine andere Form. Die richtige Datei heißt %3.</translation>
    </message>
    <message>
        <source>%1 is of a form whose text is only a placeholder.</source>
        <translation>%1 gehört zu einem Formular, dessen Text nur ein Platzhalter ist.</translation>
    </message>
    <message>
        <source>%1 is of another size than “%2”, which the model knows as object %3. Check that this is the right data.</source>
        <translation>%1 hat eine andere Größe als „%2“, das das Modell als Objekt %3 kennt. Prüfen Sie, ob es die richtigen Daten sind.</translation>
    </message>
    <message>
        <source>%1 is over %2, too large for a settings file.</source>
        <translation>%1 ist größer als %2, zu groß für eine Einstellungsdatei.</translation>
    </message>
    <message>
        <source>%1 is saved, but does not train on. %2</source>
        <translation>%1 ist gespeichert, trainiert aber nicht weiter. %2</translation>
    </message>
    <message>
        <source>%1 is the batch of all devices together, and %2 processes cannot share a batch of %3. Raise it, or use fewer.</source>
        <translation>%1 ist der Batch aller Geräte zusammen, und %2 Prozesse können sich keinen Batch der Größe %3 teilen. Erhöhen Sie ihn oder verwenden Sie weniger Geräte.</translation>
    </message>
    <message>
        <source>%1 is the file that the weights come from. Export to another name.</source>
        <translation>%1 ist die Datei, aus der die Gewichte stammen. Exportieren Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is the network that the run began with. Export to another name.</source>
        <translation>%1 ist das Netz, mit dem der Lauf begann. Exportieren Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is too small to be shrunk. Use it as the input instead.</source>
        <translation>%1 ist zu klein zum Verkleinern. Verwenden Sie es stattdessen als Eingabe.</translation>
    </message>
    <message>
        <source>%1 is too small: it is %2, and %3 pixels each way are needed %4.</source>
        <translation>%1 ist mit %2 zu klein: Nötig sind %4 %3 Pixel je Richtung.</translation>
    </message>
    <message>
        <source>%1 is training. Stop it first, and the queue goes on with the next job.</source>
        <translation>%1 trainiert gerade. Stoppen Sie den Lauf zuerst; die Warteschlange macht dann mit dem nächsten Job weiter.</translation>
    </message>
    <message>
        <source>%1 left its folder when that could not be written. %2 Resume that, or %1@%3 to go on from here all the same.</source>
        <translation>%1 hat seinen Ordner verlassen, als dieser nicht beschreibbar war. %2 Setzen Sie jenen Stand fort, oder %1@%3, um trotzdem von hier aus weiterzumachen.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>%1 lies in no class&apos;s folder. It is skipped.</source>
        <translation>%1 liegt in keinem Klassenordner und wird übersprungen.</translation>
    </message>
    <message>
        <source>%1 lies more than %2 folders deep. Name a folder nearer to the files.</source>
        <translation>%1 liegt mehr als %2 Ordner tief. Geben Sie einen Ordner näher an den Dateien an.</translation>
    </message>
    <message>
        <source>%1 lists more stages than %2. Give each stage a rate.</source>
        <translation>%1 nennt mehr Stufen als %2. Geben Sie jeder Stufe eine Lernrate.</translation>
    </message>
    <message>
        <source>%1 lists no frame.</source>
        <translation>%1 nennt keinen Frame.</translation>
    </message>
    <message>
        <source>%1 makes over %2 lines. Split it into several files.</source>
        <translation>%1 ergibt über %2 Zeilen. Verteilen Sie den Text auf mehrere Dateien.</translation>
    </message>
    <message>
        <source>%1 makes the inputs, and %2 names ready-made ones. Leave out one of the two.</source>
        <translation>%1 erzeugt die Eingaben, und %2 nennt fertige. Lassen Sie eines von beiden weg.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 mixes the CPU and GPUs in “%2”, and the GPUs would only wait. Name one kind.</source>
        <translation>%1 mischt in „%2“ CPU und GPUs, und die GPUs würden nur warten. Geben Sie nur eine Art an.</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 must be a multiple of the scale, %2. Use %3, not %4.</source>
        <translation>%1 muss ein Vielfaches des Faktors %2 sein. Verwenden Sie %3, nicht %4.</translation>
    </message>
    <message>
        <source>%1 must be at least 1, unless %2 or %3 sets the run&apos;s length.</source>
        <translation>%1 muss mindestens 1 sein, sofern nicht %2 oder %3 die Länge des Laufs festlegt.</translation>
    </message>
    <message>
        <source>%1 must be at least 2, or 0 to follow phi.</source>
        <translation>%1 muss mindestens 2 sein, oder 0, um phi zu folgen.</translation>
    </message>
    <message>
        <source>%1 must be auto, cpu, cuda or cuda:N; or several, as in 0,1 or cpu,cpu, or all; not “%2”.</source>
        <translation>%1 muss auto, cpu, cuda oder cuda:N sein; oder mehrere, wie 0,1 oder cpu,cpu oder all; nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 must be fx, fy, cx and cy in pixels, such as 572.4, 573.6, 325.3, 242.</source>
        <translation>%1 muss aus fx, fy, cx und cy in Pixeln bestehen, etwa 572.4, 573.6, 325.3, 242.</translation>
    </message>
    <message>
        <source>%1 must give fx, fy, cx and cy, in pixels. Correct it, or set %2.</source>
        <translation>%1 muss fx, fy, cx und cy in Pixeln angeben. Korrigieren Sie die Datei oder setzen Sie %2.</translation>
    </message>
    <message>
        <source>%1 must hold numbers from 0 to 65535 or colours like #ff0000, with commas between them, not “%2”.</source>
        <translation>%1 muss Zahlen von 0 bis 65535 oder Farben wie #ff0000 enthalten, durch Kommas getrennt, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 must map each frame&apos;s number to its entry. Correct it, or copy the file again.</source>
        <translation>%1 muss jeder Frame-Nummer ihren Eintrag zuordnen. Korrigieren Sie die Datei oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 names %2 devices, and one machine may have %3.</source>
        <translation>%1 nennt %2 Geräte, ein Rechner darf aber nur %3 haben.</translation>
    </message>
    <message>
        <source>%1 names a GPU twice in “%2”.</source>
        <translation>%1 nennt in „%2“ eine GPU doppelt.</translation>
    </message>
    <message>
        <source>%1 names no task. Begin it with a line such as task = &quot;%2&quot;, above any [table].</source>
        <translation>%1 nennt keine Aufgabe. Beginnen Sie die Datei mit einer Zeile wie task = &quot;%2&quot;, oberhalb jeder [Tabelle].</translation>
    </message>
    <message>
        <source>%1 names pictures, but has no labels. Put them in a second column.</source>
        <translation>%1 nennt Bilder, hat aber keine Labels. Tragen Sie sie in eine zweite Spalte ein.</translation>
    </message>
    <message>
        <source>%1 names small images, but %2 names no originals for them.</source>
        <translation>%1 nennt kleine Bilder, aber %2 keine Originale dazu.</translation>
    </message>
    <message>
        <source>%1 needs --train RECIPE.</source>
        <translation>%1 braucht --train RECIPE.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 needs attention</source>
        <translation>%1 erfordert Aufmerksamkeit</translation>
    </message>
    <message>
        <source>%1 needs the least and the most, as in %2.</source>
        <translation>%1 braucht Minimum und Maximum, wie in %2.</translation>
    </message>
    <message>
        <source>%1 needs the weights of %2. Edit or remove that job first.</source>
        <translation>%1 braucht die Gewichte von %2. Bearbeiten oder entfernen Sie zuerst jenen Job.</translation>
    </message>
    <message>
        <source>%1 needs three numbers, as in %2.</source>
        <translation>%1 braucht drei Zahlen, wie in %2.</translation>
    </message>
    <message>
        <source>%1 nests over %2 deep, or its aliases stand for too much.</source>
        <translation>%1 ist über %2 Ebenen tief verschachtelt, oder die Aliase stehen für zu viel Inhalt.</translation>
    </message>
    <message>
        <source>%1 next time. %2</source>
        <translation>%1 (beim nächsten Mal). %2</translation>
    </message>
    <message>
        <source>%1 of %2 particles end inside</source>
        <translation>%1 von %2 Partikeln bleiben im Behälter</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>%1 of the %2 cores</source>
        <translation>%1 der %2 Kerne</translation>
    </message>
    <message>
        <source>%1 of the %2 poses project outside their images, so the rest cannot be trusted either. Check that the camera is for pictures of this size (%3), and that poses lead from the mesh to a camera that looks along +z.</source>
        <translation>%1 der %2 Posen liegen projiziert außerhalb ihrer Bilder, daher ist auch den übrigen nicht zu trauen. Prüfen Sie, ob die Kamera für Bilder dieser Größe (%3) gilt und ob die Posen vom Mesh zu einer Kamera führen, die entlang +z blickt.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>%1 auf der GPU</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>%1 Partikel</translation>
    </message>
    <message>
        <source>%1 processes were started, but %2 does not connect them. Start them with its own mpirun, or with srun --mpi=pmix. For runs that have nothing to do with each other, set STOKER_ALONE=1.</source>
        <translation>%1 Prozesse wurden gestartet, aber %2 verbindet sie nicht. Starten Sie sie mit dessen eigenem mpirun oder mit srun --mpi=pmix. Für voneinander unabhängige Läufe setzen Sie STOKER_ALONE=1.</translation>
    </message>
    <message>
        <source>%1 reads a tensor&apos;s value in its code, or counts in a plain attribute, so on a GPU it cannot be replayed as one graph.</source>
        <translation>%1 liest im Code den Wert eines Tensors oder zählt in einem einfachen Attribut und lässt sich daher auf einer GPU nicht als ein Graph abspielen.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 saved a newer checkpoint just now. Resume it again.</source>
        <translation>%1 hat soeben einen neueren Checkpoint gespeichert. Setzen Sie den Lauf erneut fort.</translation>
    </message>
    <message>
        <source>%1 scene in the %2 layout (%3)</source>
        <translation>%1 Szene im Layout %2 (%3)</translation>
    </message>
    <message>
        <source>%1 scenes in the %2 layout (%3)</source>
        <translation>%1 Szenen im Layout %2 (%3)</translation>
    </message>
    <message>
        <source>%1 stays, since another job needs its weights.</source>
        <translation>%1 bleibt, da ein anderer Job seine Gewichte braucht.</translation>
    </message>
    <message>
        <source>%1 takes one channel, so it gets the mean of red, green and blue.</source>
        <translation>%1 nimmt einen Kanal und erhält daher das Mittel aus Rot, Grün und Blau.</translation>
    </message>
    <message>
        <source>%1 takes the ids of objects, such as 1, 5, or their names in Linemod, and not “%2”.</source>
        <translation>%1 erwartet Objekt-IDs wie 1, 5 oder deren Namen in Linemod, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 uses an operator that is not deterministic on a GPU: %2. There, a resumed run may differ from an unbroken one.</source>
        <translation>%1 verwendet einen Operator, der auf einer GPU nicht deterministisch ist: %2. Dort kann ein fortgesetzter Lauf von einem ununterbrochenen abweichen.</translation>
    </message>
    <message>
        <source>%1 was changed meanwhile. Ask again.</source>
        <translation>%1 wurde inzwischen geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 was changed to %2 after step %3, and now applies from that step on.</source>
        <translation>%1 wurde nach Schritt %3 auf %2 geändert und gilt nun ab diesem Schritt.</translation>
    </message>
    <message>
        <source>%1 was edited, or comes from a newer Stoker. %2</source>
        <translation>%1 wurde bearbeitet oder stammt von einem neueren Stoker. %2</translation>
    </message>
    <message>
        <source>%1 was exported by a newer Stoker. Update Stoker to use it.</source>
        <translation>%1 wurde von einem neueren Stoker exportiert. Aktualisieren Sie Stoker, um die Datei zu verwenden.</translation>
    </message>
    <message>
        <source>%1 was killed, as Linux does when memory runs out.</source>
        <translation>%1 wurde zwangsweise beendet, wie es Linux bei Speichermangel tut.</translation>
    </message>
    <message>
        <source>%1 was made with %2=%3, which cannot be changed.</source>
        <translation>%1 wurde mit %2=%3 erstellt; das lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>%1 was resumed while its history was being read. Try again.</source>
        <translation>%1 wurde fortgesetzt, während sein Verlauf gelesen wurde. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 was traced in evaluation mode, which has frozen %2 of its layers: batch normalisation keeps its statistics and dropout drops nothing, so it will train badly. %3</source>
        <translation>%1 wurde im Evaluierungsmodus getract, was %2 seiner Schichten eingefroren hat: Die Batch-Normalisierung behält ihre Statistiken und Dropout verwirft nichts, daher wird es schlecht trainieren. %3</translation>
    </message>
    <message>
        <source>%1 was traced in training mode, which has frozen %2 of its layers: batch normalisation and dropout act in validation and prediction too, and spoil the results. %3</source>
        <translation>%1 wurde im Trainingsmodus getract, was %2 seiner Schichten eingefroren hat: Batch-Normalisierung und Dropout wirken auch bei Validierung und Vorhersage und verfälschen die Ergebnisse. %3</translation>
    </message>
    <message>
        <source>%1 was written by a newer Stoker: it has format %2, and this version reads up to format %3. Update Stoker to open it.</source>
        <translation>%1 wurde von einem neueren Stoker geschrieben: Die Datei hat Format %2, diese Version liest bis Format %3. Aktualisieren Sie Stoker, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>%1 with a %2 of %3, outside %4 to %5</source>
        <translation>%1 mit %2 = %3, außerhalb von %4 bis %5</translation>
    </message>
    <message>
        <source>%1 would wait for its own weights. Choose others.</source>
        <translation>%1 würde auf die eigenen Gewichte warten. Wählen Sie andere.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · it lost its place in the text</source>
        <translation>%1 · Stelle im Text verloren</translation>
    </message>
    <message>
        <source>%1 · plain operators</source>
        <translation>%1 · Standardoperatoren</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % erledigt</translation>
    </message>
    <message>
        <source>%1% hole</source>
        <translation>%1 % Loch</translation>
    </message>
    <message>
        <source>%1% of the core</source>
        <translation>%1 % des Kerns</translation>
    </message>
    <message>
        <source>%1% of the masks&apos; pixels hold none of the classes&apos; values (%2), and are ignored.</source>
        <translation>%1 % der Maskenpixel haben keinen der Klassenwerte (%2) und werden ignoriert.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1, %2 and %3 do not agree. Leave them to the data, and choose objects in %4.</source>
        <translation>%1, %2 und %3 passen nicht zusammen. Überlassen Sie sie den Daten und wählen Sie Objekte in %4.</translation>
    </message>
    <message>
        <source>%1, %2 classes</source>
        <translation>%1, %2 Klassen</translation>
    </message>
    <message>
        <source>%1, %2 on disk</source>
        <translation>%1, %2 auf Disk</translation>
    </message>
    <message>
        <source>%1, %2 pixels</source>
        <translation>%1, %2 Pixel</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, all %2 tensors</source>
        <translation>%1, alle %2 Tensoren</translation>
    </message>
    <message>
        <source>%1, averaged weights</source>
        <translation>%1, gemittelte Gewichte</translation>
    </message>
    <message>
        <source>%1, averaging %2 batches/s (%3 samples/s).</source>
        <translation>%1, im Mittel %2 Batches/s (%3 Samples/s).</translation>
    </message>
    <message>
        <source>%1, for about %2.</source>
        <translation>%1 – das ergäbe etwa %2.</translation>
    </message>
    <message>
        <source>%1, in green</source>
        <translation>%1, in Grün</translation>
    </message>
    <message>
        <source>%1, line %2, %3: %4</source>
        <translation>%1, Zeile %2, %3: %4</translation>
    </message>
    <message>
        <source>%1, line %2,</source>
        <translation>%1, Zeile %2,</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Save or copy the file again.</source>
        <translation>%1, Zeile %2: %3 Speichern oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 has no label%4.</source>
        <translation>%1, Zeile %2: %3 hat kein Label%4.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is labelled “%4”, but “%5” in line %6.</source>
        <translation>%1, Zeile %2: %3 hat das Label „%4“, in Zeile %6 aber „%5“.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is set twice. Remove one of the two.</source>
        <translation>%1, Zeile %2: %3 ist zweimal gesetzt. Entfernen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 must be a number, true or false, text in quotes, or a list of those.</source>
        <translation>%1, Zeile %2: %3 muss eine Zahl, true oder false, Text in Anführungszeichen oder eine Liste davon sein.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1, line %2: --%3 has no value.</source>
        <translation>%1, Zeile %2: --%3 hat keinen Wert.</translation>
    </message>
    <message>
        <source>%1, line %2: a face needs 3 to %3 of the vertices above it. Export it again.</source>
        <translation>%1, Zeile %2: Eine Fläche braucht 3 bis %3 der darüber stehenden Vertices. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1, line %2: a quote is not closed.</source>
        <translation>%1, Zeile %2: Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>%1, line %2: a quote is opened and never closed.</source>
        <translation>%1, Zeile %2: Ein Anführungszeichen wird geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>%1, line %2: a table may have at most %3 columns.</source>
        <translation>%1, Zeile %2: Eine Tabelle darf höchstens %3 Spalten haben.</translation>
    </message>
    <message>
        <source>%1, line %2: a vertex needs three numbers, with a point for decimals.</source>
        <translation>%1, Zeile %2: Ein Vertex braucht drei Zahlen, mit Punkt als Dezimalzeichen.</translation>
    </message>
    <message>
        <source>%1, line %2: a word has over %3 characters.</source>
        <translation>%1, Zeile %2: Ein Wort hat über %3 Zeichen.</translation>
    </message>
    <message>
        <source>%1, line %2: it nests over %3 deep, or has over %4 values, or its aliases stand for too much.</source>
        <translation>%1, Zeile %2: Die Datei ist über %3 Ebenen tief verschachtelt oder hat über %4 Werte, oder ihre Aliase stehen für zu viel Inhalt.</translation>
    </message>
    <message>
        <source>%1, line %2: its variables stand for too much text.</source>
        <translation>%1, Zeile %2: Die Variablen stehen für zu viel Text.</translation>
    </message>
    <message>
        <source>%1, line %2: tables may nest at most %3 deep.</source>
        <translation>%1, Zeile %2: Tabellen dürfen höchstens %3 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>%1, Zeile %2: Das ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not a path. A list file has one path on each line.</source>
        <translation>%1, Zeile %2: Das ist kein Pfad. Eine Listendatei enthält einen Pfad pro Zeile.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON (%3). Correct it, or copy the file again.</source>
        <translation>%1, Zeile %2: Das ist kein gültiges JSON (%3). Korrigieren Sie es oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid YAML (%3). Look for a tab, or a wrong indentation.</source>
        <translation>%1, Zeile %2: Das ist kein gültiges YAML (%3). Suchen Sie nach einem Tabulator oder einer falschen Einrückung.</translation>
    </message>
    <message>
        <source>%1, line %2: “%3” is not valid TOML (%4). Write key = value, with text in straight quotes.</source>
        <translation>%1, Zeile %2: „%3“ ist kein gültiges TOML (%4). Schreiben Sie Schlüssel = Wert, Text in geraden Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1, step %2: %3</source>
        <translation>%1, Schritt %2: %3</translation>
    </message>
    <message>
        <source>%1, with %2 free</source>
        <translation>%1, davon %2 frei</translation>
    </message>
    <message>
        <source>%1, written without commas</source>
        <translation>%1 (ohne Kommas geschrieben)</translation>
    </message>
    <message>
        <source>%1. Training samples: %2. Validation samples: %3.</source>
        <translation>%1. Trainingssamples: %2. Validierungssamples: %3.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
    <message>
        <source>%1: %2, such as %3.</source>
        <translation>%1: %2, etwa %3.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: step %2, %3</source>
        <translation>%1: Schritt %2, %3</translation>
    </message>
    <message>
        <source>%1: too wide to print; --json gives it.</source>
        <translation>%1: zu breit für die Ausgabe; mit --json verfügbar.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1; and %2 of cache</source>
        <translation>%1; dazu %2 Cache</translation>
    </message>
    <message>
        <source>, from before the first layer (%1)</source>
        <translation>, schon vor der ersten Schicht (%1)</translation>
    </message>
    <message>
        <source>, from the layer %1 on (%2)</source>
        <translation>, ab der Schicht %1 (%2)</translation>
    </message>
    <message>
        <source>, or several</source>
        <translation> oder mehrere</translation>
    </message>
    <message>
        <source>--max_epoch overrides it.</source>
        <translation>--max_epoch hat Vorrang.</translation>
    </message>
    <message>
        <source>--resume-if-exists needs --name, to know which run to look for.</source>
        <translation>--resume-if-exists braucht --name, um zu wissen, welcher Lauf gesucht ist.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, as in --set train.batch=8, but was given “%1”.</source>
        <translation>--set erwartet KEY=VALUE, wie in --set train.batch=8, erhielt aber „%1“.</translation>
    </message>
    <message>
        <source>--task must be SRGAN or SRResnet.</source>
        <translation>--task muss SRGAN oder SRResnet sein.</translation>
    </message>
    <message>
        <source>1-step error</source>
        <translation>1-Schritt-Fehler</translation>
    </message>
    <message>
        <source>2-step error</source>
        <translation>2-Schritt-Fehler</translation>
    </message>
    <message>
        <source>255 counts as a class, since %1 does not name it. Among indices it usually marks pixels without a label.</source>
        <translation>255 zählt als Klasse, da %1 den Wert nicht nennt. Bei Indizes markiert er meist Pixel ohne Label.</translation>
    </message>
    <message>
        <source>2D AP</source>
        <translation>2D-AP</translation>
    </message>
    <message>
        <source>5 cm 5°</source>
        <translation>5 cm 5°</translation>
    </message>
    <message>
        <source>A TorchScript file to train in place of the built-in network. It is a program, so take one only from someone you trust.</source>
        <translation>Eine TorchScript-Datei, die statt des eingebauten Netzes trainiert wird. Sie ist ein Programm; nehmen Sie sie nur von jemandem, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>A U-Net of depth %1 needs %2 to be a multiple of %3.</source>
        <translation>Für ein U-Net der Tiefe %1 muss %2 ein Vielfaches von %3 sein.</translation>
    </message>
    <message>
        <source>A batch of %1 cannot be shared evenly by %2. One of %3 takes no longer</source>
        <translation>Ein Batch der Größe %1 lässt sich nicht gleichmäßig auf %2 Geräte verteilen. Einer der Größe %3 dauert nicht länger</translation>
    </message>
    <message>
        <source>A batch of %1 does not fit in %2. %3</source>
        <translation>Ein Batch der Größe %1 passt nicht in %2. %3</translation>
    </message>
    <message>
        <source>A batch of %1 is the smallest within 5% of the fastest. It gives %2 samples/s, with %3 for a step. The batch size also changes how a model learns, and what its number of steps comes to.</source>
        <translation>Batchgröße %1 ist die kleinste, die höchstens 5 % hinter der schnellsten liegt. Sie liefert %2 Samples/s, mit %3 für einen Schritt. Die Batchgröße ändert auch, wie ein Modell lernt und was seine Schrittzahl bedeutet.</translation>
    </message>
    <message>
        <source>A box and brush strokes</source>
        <translation>Box und Pinselstriche</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>A built-in recipe, or a TOML file.</source>
        <translation>Ein mitgeliefertes Rezept oder eine TOML-Datei.</translation>
    </message>
    <message>
        <source>A checkpoint is saved at least this often; 0 turns the timer off.</source>
        <translation>Mindestens so oft wird ein Checkpoint gespeichert; 0 schaltet den Timer aus.</translation>
    </message>
    <message>
        <source>A data set in the BOP, Linemod_preprocessed or Occlusion layout, or scenes of one. Leave it empty to train on generated pictures.</source>
        <translation>Ein Datensatz im Layout BOP, Linemod_preprocessed oder Occlusion, oder Szenen daraus. Leer lassen, um mit generierten Bildern zu trainieren.</translation>
    </message>
    <message>
        <source>A deeper one is slower and, with enough data, more accurate. Start it from torchvision&apos;s weights if you have few pictures.</source>
        <translation>Ein tieferes ist langsamer und bei genug Daten genauer. Starten Sie mit den Gewichten von torchvision, wenn Sie wenige Bilder haben.</translation>
    </message>
    <message>
        <source>A detection counts if its score is above this.</source>
        <translation>Eine Erkennung zählt, wenn ihr Score über diesem Wert liegt.</translation>
    </message>
    <message>
        <source>A folder with a folder for each class, or a CSV file of names and labels. Leave it empty to train on generated shapes.</source>
        <translation>Ein Ordner mit einem Unterordner pro Klasse oder eine CSV-Datei mit Namen und Labels. Leer lassen, um mit generierten Formen zu trainieren.</translation>
    </message>
    <message>
        <source>A grey picture of each pixel&apos;s true class, by its place.</source>
        <translation>Ein Graubild mit der wahren Klasse jedes Pixels, als deren Index.</translation>
    </message>
    <message>
        <source>A job named &quot;%1&quot; is in the queue. Choose another name, or edit or remove that job.</source>
        <translation>Ein Job namens „%1“ ist in der Warteschlange. Wählen Sie einen anderen Namen, oder bearbeiten oder entfernen Sie diesen Job.</translation>
    </message>
    <message>
        <source>A job&apos;s name.</source>
        <translation>Der Name eines Jobs.</translation>
    </message>
    <message>
        <source>A larger batch gives each more to do between two exchanges. Or use fewer devices, or a faster link</source>
        <translation>Ein größerer Batch gibt jedem zwischen zwei Austauschvorgängen mehr zu tun. Oder verwenden Sie weniger Geräte oder eine schnellere Verbindung</translation>
    </message>
    <message>
        <source>A larger batch gives it more to do for each launch: find the best batch size</source>
        <translation>Ein größerer Batch gibt ihr pro Start mehr zu tun: Ermitteln Sie die beste Batchgröße</translation>
    </message>
    <message>
        <source>A layer of this network has no form in ONNX. Export it as .safetensors or .pth.</source>
        <translation>Eine Schicht dieses Netzes lässt sich in ONNX nicht darstellen. Exportieren Sie es als .safetensors oder .pth.</translation>
    </message>
    <message>
        <source>A library failed without saying why.</source>
        <translation>Eine Bibliothek ist ohne Angabe von Gründen fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A line whose hand is taken up: style-N-strokes.npy, or an SVG or XML file with its transcript.</source>
        <translation>Eine Zeile, deren Handschrift übernommen wird: style-N-strokes.npy oder eine SVG- oder XML-Datei mit Transkript.</translation>
    </message>
    <message>
        <source>A mask for each picture, of the same name and size. It may hold indices, a palette, colours, or 0 and 255.</source>
        <translation>Eine Maske pro Bild, mit gleichem Namen und gleicher Größe. Sie darf Indizes, eine Palette, Farben oder 0 und 255 enthalten.</translation>
    </message>
    <message>
        <source>A mask&apos;s pixel takes the class with the nearest value. A new run sets it.</source>
        <translation>Ein Maskenpixel erhält die Klasse mit dem nächstliegenden Wert. Ein neuer Lauf legt das fest.</translation>
    </message>
    <message>
        <source>A name for each class, in order. Leave it empty to call them by their values.</source>
        <translation>Ein Name pro Klasse, der Reihe nach. Leer lassen, um sie nach ihren Werten zu benennen.</translation>
    </message>
    <message>
        <source>A narrow DeepFill v2 that learns to fill holes within minutes, even on a CPU.</source>
        <translation>Ein schmales DeepFill v2, das in Minuten lernt, Löcher zu füllen, selbst auf einer CPU.</translation>
    </message>
    <message>
        <source>A network&apos;s gradient is scaled down to at most this length; 0 is off.</source>
        <translation>Der Gradient eines Netzes wird auf höchstens diese Norm herunterskaliert; 0 ist aus.</translation>
    </message>
    <message>
        <source>A particle has over %1 neighbours within %2 m. Positions must be in metres, and %3 must be half the particles’ spacing.</source>
        <translation>Ein Partikel hat über %1 Nachbarn im Umkreis von %2 m. Positionen müssen in Metern angegeben sein, und %3 muss der halbe Partikelabstand sein.</translation>
    </message>
    <message>
        <source>A particle of %1 has about %2 neighbours, and 20 to 50 are usual. Positions must be in metres, and %3 must be half the particles’ spacing.</source>
        <translation>Ein Partikel in %1 hat etwa %2 Nachbarn; üblich sind 20 bis 50. Positionen müssen in Metern angegeben sein, und %3 muss der halbe Partikelabstand sein.</translation>
    </message>
    <message>
        <source>A photograph of the objects.</source>
        <translation>Ein Foto der Objekte.</translation>
    </message>
    <message>
        <source>A pixel of a mask above this is white.</source>
        <translation>Ein Maskenpixel über diesem Wert ist weiß.</translation>
    </message>
    <message>
        <source>A place in the queue is first, last or a number from 1, not “%1”.</source>
        <translation>Ein Platz in der Warteschlange ist first, last oder eine Zahl ab 1, nicht „%1“.</translation>
    </message>
    <message>
        <source>A plot is exported as PNG or PDF. End the name %1 with .png or .pdf.</source>
        <translation>Ein Diagramm wird als PNG oder PDF exportiert. Geben Sie dem Namen %1 die Endung .png oder .pdf.</translation>
    </message>
    <message>
        <source>A point needs numbers for x and y.</source>
        <translation>Ein Punkt braucht Zahlen für x und y.</translation>
    </message>
    <message>
        <source>A pose is left out if scene_gt_info.json says that less of its object can be seen.</source>
        <translation>Eine Pose wird ausgelassen, wenn laut scene_gt_info.json weniger von ihrem Objekt zu sehen ist.</translation>
    </message>
    <message>
        <source>A preview failed, and training goes on. %1</source>
        <translation>Eine Vorschau ist fehlgeschlagen; das Training geht weiter. %1</translation>
    </message>
    <message>
        <source>A preview of this scene has room for %1 steps. Use predict for more.</source>
        <translation>Eine Vorschau dieser Szene fasst %1 Schritte. Verwenden Sie predict für mehr.</translation>
    </message>
    <message>
        <source>A ready-made small image that goes with the original.</source>
        <translation>Ein fertiges kleines Bild, das zum Original gehört.</translation>
    </message>
    <message>
        <source>A recipe is for training. To test a model use `stoker eval`, and for inference `stoker predict`.</source>
        <translation>Ein Rezept dient dem Training. Zum Testen eines Modells verwenden Sie `stoker eval`, zur Inferenz `stoker predict`.</translation>
    </message>
    <message>
        <source>A run named &quot;%1&quot; already exists. Choose another name, or use resume to continue it.</source>
        <translation>Ein Lauf namens „%1“ existiert bereits. Wählen Sie einen anderen Namen oder setzen Sie ihn mit resume fort.</translation>
    </message>
    <message>
        <source>A run needs a name.</source>
        <translation>Ein Lauf braucht einen Namen.</translation>
    </message>
    <message>
        <source>A run trains on one device, with the batch of one GPU.</source>
        <translation>Ein Lauf trainiert auf einem Gerät, mit dem Batch einer GPU.</translation>
    </message>
    <message>
        <source>A run validates on one set. Score others with `stoker eval`.</source>
        <translation>Ein Lauf validiert auf einem Datensatz. Bewerten Sie weitere mit `stoker eval`.</translation>
    </message>
    <message>
        <source>A run&apos;s name cannot hold line breaks, tabs or other control characters.</source>
        <translation>Der Name eines Laufs darf keine Zeilenumbrüche, Tabulatoren oder anderen Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A run&apos;s name, or its folder.</source>
        <translation>Name oder Ordner eines Laufs.</translation>
    </message>
    <message>
        <source>A scene’s JSON file, or a recording.</source>
        <translation>Die JSON-Datei einer Szene oder eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>A shell script of SRGAN-tensorflow, a YAML file of BasicSR or Real-ESRGAN, or DeepFill&apos;s inpaint.yml.</source>
        <translation>Ein Shell-Skript von SRGAN-tensorflow, eine YAML-Datei von BasicSR oder Real-ESRGAN oder die inpaint.yml von DeepFill.</translation>
    </message>
    <message>
        <source>A small EfficientPose that learns the pose of a block within minutes, even on a CPU.</source>
        <translation>Ein kleines EfficientPose, das in Minuten die Pose eines Klotzes lernt, selbst auf einer CPU.</translation>
    </message>
    <message>
        <source>A small U-Net that learns to label pixels within a minute or two, even on a CPU.</source>
        <translation>Ein kleines U-Net, das in ein, zwei Minuten lernt, Pixel zu labeln, selbst auf einer CPU.</translation>
    </message>
    <message>
        <source>A small classifier for pictures of 32 pixels, which learns within a minute or two, even on a CPU.</source>
        <translation>Ein kleiner Klassifikator für Bilder mit 32 Pixeln, der in ein, zwei Minuten lernt, selbst auf einer CPU.</translation>
    </message>
    <message>
        <source>A small fluid network that learns to hold a liquid in a box within minutes, even on a CPU.</source>
        <translation>Ein kleines Fluidnetz, das in Minuten lernt, eine Flüssigkeit in einer Box zu halten, selbst auf einer CPU.</translation>
    </message>
    <message>
        <source>A small handwriting network that learns to move a pen within minutes, even on a CPU.</source>
        <translation>Ein kleines Handschriftnetz, das in Minuten lernt, einen Stift zu führen, selbst auf einer CPU.</translation>
    </message>
    <message>
        <source>A small, fast upscaler that beats bicubic within a minute, even on a CPU.</source>
        <translation>Ein kleiner, schneller Upscaler, der die bikubische Skalierung in einer Minute übertrifft, selbst auf einer CPU.</translation>
    </message>
    <message>
        <source>A smaller batch that fits is often several times faster</source>
        <translation>Ein kleinerer Batch, der hineinpasst, ist oft um ein Mehrfaches schneller</translation>
    </message>
    <message>
        <source>A smaller gain of the score, in its own unit, does not renew the patience.</source>
        <translation>Eine kleinere Verbesserung des Scores, in seiner eigenen Einheit, erneuert die Geduld nicht.</translation>
    </message>
    <message>
        <source>A step broke off halfway.</source>
        <translation>Ein Schritt brach mittendrin ab.</translation>
    </message>
    <message>
        <source>A step, a validation and a save work on %1.</source>
        <translation>Schritt, Validierung und Speichern funktionieren auf %1.</translation>
    </message>
    <message>
        <source>A text file, or a line of handwriting whose text is written again.</source>
        <translation>Eine Textdatei oder eine handschriftliche Zeile, deren Text neu geschrieben wird.</translation>
    </message>
    <message>
        <source>ADD(-S)</source>
        <translation>ADD(-S)</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Accuracy</translation>
    </message>
    <message>
        <source>Adam β1</source>
        <translation>Adam β1</translation>
    </message>
    <message>
        <source>Adam β2</source>
        <translation>Adam β2</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>AdamW</source>
        <translation>AdamW</translation>
    </message>
    <message>
        <source>Add a run, or one for each value of a list: --batch 8,16.</source>
        <translation>Einen Lauf hinzufügen, oder einen pro Wert einer Liste: --batch 8,16.</translation>
    </message>
    <message>
        <source>Add the resume of a run.</source>
        <translation>Die Fortsetzung eines Laufs hinzufügen.</translation>
    </message>
    <message>
        <source>Add the time of each step, and its wait for data.</source>
        <translation>Die Dauer jedes Schritts und seine Wartezeit auf Daten hinzufügen.</translation>
    </message>
    <message>
        <source>Adversarial loss</source>
        <translation>Adversarial Loss</translation>
    </message>
    <message>
        <source>Adversarial weight</source>
        <translation>Adversarial-Gewicht</translation>
    </message>
    <message>
        <source>Adversarial</source>
        <translation>Adversarial</translation>
    </message>
    <message>
        <source>After &quot;@&quot; comes a step or &quot;best&quot;, not &quot;%1&quot;.</source>
        <translation>Nach „@“ folgt ein Schritt oder „best“, nicht „%1“.</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>All flips and turns</source>
        <translation>Spiegeln und drehen</translation>
    </message>
    <message>
        <source>All pictures in %1 are of one class, “%2”.</source>
        <translation>Alle Bilder in %1 gehören zu einer Klasse, „%2“.</translation>
    </message>
    <message>
        <source>All results are listed in %1.</source>
        <translation>Alle Ergebnisse stehen in %1.</translation>
    </message>
    <message>
        <source>Allow %1 GB</source>
        <translation>%1 GB erlauben</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Alphabet</translation>
    </message>
    <message>
        <source>Also hand back the GPU&apos;s memory and the cache.</source>
        <translation>Auch den GPU-Speicher und den Cache freigeben.</translation>
    </message>
    <message>
        <source>Also report on this run.</source>
        <translation>Auch über diesen Lauf berichten.</translation>
    </message>
    <message>
        <source>Also save every</source>
        <translation>Zusätzlich speichern alle</translation>
    </message>
    <message>
        <source>Also write the losses and scores as event files, in the run&apos;s folder.</source>
        <translation>Losses und Scores auch als Eventdateien in den Ordner des Laufs schreiben.</translation>
    </message>
    <message>
        <source>An original is shrunk first, so that the result can be compared with it. Automatic enlarges a small picture as it is.</source>
        <translation>Ein Original wird zuerst verkleinert, damit sich das Ergebnis damit vergleichen lässt. „Automatisch“ vergrößert ein kleines Bild direkt.</translation>
    </message>
    <message>
        <source>An own network cannot be exported as %1. End the name in .pt for TorchScript, or in .pth or .safetensors for a state dict.</source>
        <translation>Ein eigenes Netz lässt sich nicht als %1 exportieren. Verwenden Sie die Endung .pt für TorchScript oder .pth bzw. .safetensors für ein State-Dict.</translation>
    </message>
    <message>
        <source>Another number writes the same text differently.</source>
        <translation>Eine andere Zahl schreibt denselben Text anders.</translation>
    </message>
    <message>
        <source>Another process has trained on in %1 meanwhile.</source>
        <translation>Ein anderer Prozess hat inzwischen in %1 weitertrainiert.</translation>
    </message>
    <message>
        <source>Another run is training in this window. Stop it first, or use the command line.</source>
        <translation>In diesem Fenster trainiert ein anderer Lauf. Stoppen Sie ihn zuerst oder verwenden Sie die Befehlszeile.</translation>
    </message>
    <message>
        <source>Any setting; `stoker recipes NAME` lists them. May repeat.</source>
        <translation>Beliebige Einstellung; `stoker recipes NAME` listet sie auf. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>As a multiple of EfficientNet-B0’s. 0 follows phi.</source>
        <translation>Als Vielfaches von EfficientNet-B0. 0 folgt phi.</translation>
    </message>
    <message>
        <source>As a share of the picture&apos;s height.</source>
        <translation>Als Anteil der Bildhöhe.</translation>
    </message>
    <message>
        <source>As a share of the picture&apos;s width.</source>
        <translation>Als Anteil der Bildbreite.</translation>
    </message>
    <message>
        <source>Asked %1 to continue.</source>
        <translation>%1 wurde angewiesen weiterzulaufen.</translation>
    </message>
    <message>
        <source>Asked %1 to pause.</source>
        <translation>%1 wurde angewiesen zu pausieren.</translation>
    </message>
    <message>
        <source>Asked %1 to save a checkpoint.</source>
        <translation>%1 wurde angewiesen, einen Checkpoint zu speichern.</translation>
    </message>
    <message>
        <source>Asked %1 to save and stop.</source>
        <translation>%1 wurde angewiesen, zu speichern und zu stoppen.</translation>
    </message>
    <message>
        <source>Asked %1 to skip the validation that is under way, if any.</source>
        <translation>%1 wurde angewiesen, eine etwa laufende Validierung zu überspringen.</translation>
    </message>
    <message>
        <source>Asked the queue to save its jobs and stop.</source>
        <translation>Die Warteschlange wurde angewiesen, ihre Jobs zu speichern und zu stoppen.</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>At step %1 the scene has over %2 particles. Let its fluids stop sooner.</source>
        <translation>Bei Schritt %1 hat die Szene über %2 Partikel. Lassen Sie ihre Fluide früher stoppen.</translation>
    </message>
    <message>
        <source>At this size the network ends in one pixel, and its batch normalisation cannot train on one picture at a time. Raise %1.</source>
        <translation>Bei dieser Größe endet das Netz in einem Pixel, und seine Batch-Normalisierung kann nicht mit jeweils einem Bild trainieren. Erhöhen Sie %1.</translation>
    </message>
    <message>
        <source>At ×1, bicubic leaves each input equal to its original, so there is nothing to learn. Set %1 to real-esrgan, or name inputs.</source>
        <translation>Bei ×1 bleibt bikubisch jede Eingabe gleich ihrem Original, daher gibt es nichts zu lernen. Setzen Sie %1 auf real-esrgan oder geben Sie Eingaben an.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Backbone depth</source>
        <translation>Backbone-Tiefe</translation>
    </message>
    <message>
        <source>Backbone width</source>
        <translation>Backbone-Breite</translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>Klassen ausgleichen</translation>
    </message>
    <message>
        <source>Balance the classes</source>
        <translation>Klassen ausgleichen</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balanced Accuracy</translation>
    </message>
    <message>
        <source>Batch norm follows what Stoker is doing.</source>
        <translation>Die Batch-Norm richtet sich danach, was Stoker gerade tut.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>Batches/s</translation>
    </message>
    <message>
        <source>Best by</source>
        <translation>Bester nach</translation>
    </message>
    <message>
        <source>Best on a local SSD. Leave it empty for your own cache folder.</source>
        <translation>Am besten auf einer lokalen SSD. Leer lassen für Ihren eigenen Cache-Ordner.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Bicubic only</source>
        <translation>Nur bikubisch</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>Bikubisch</translation>
    </message>
    <message>
        <source>Black holes</source>
        <translation>Schwarze Löcher</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Blurred masks</source>
        <translation>Verwischte Masken</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>Boxhöhe</translation>
    </message>
    <message>
        <source>Box loss</source>
        <translation>Box-Loss</translation>
    </message>
    <message>
        <source>Box shrinks in height</source>
        <translation>Box schrumpft (Höhe)</translation>
    </message>
    <message>
        <source>Box shrinks in width</source>
        <translation>Box schrumpft (Breite)</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>Boxbreite</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>Zweig von</translation>
    </message>
    <message>
        <source>Branch point</source>
        <translation>Abzweigung</translation>
    </message>
    <message>
        <source>Branched from %1 at step %2, as %3. The original is unchanged.</source>
        <translation>Bei Schritt %2 als %3 von %1 abgezweigt. Das Original bleibt unverändert.</translation>
    </message>
    <message>
        <source>Break off a run&apos;s validation, and train on.</source>
        <translation>Die Validierung eines Laufs abbrechen und weitertrainieren.</translation>
    </message>
    <message>
        <source>Brush strokes</source>
        <translation>Pinselstriche</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>By its velocities, the frames of %1 are about %2 s apart, but %3 is %4. Set it to the data’s.</source>
        <translation>Den Geschwindigkeiten nach liegen die Frames von %1 etwa %2 s auseinander, aber %3 ist %4. Stellen Sie den Wert der Daten ein.</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>Nach Objekt</translation>
    </message>
    <message>
        <source>CPU %1%</source>
        <translation>CPU %1 %</translation>
    </message>
    <message>
        <source>CPU process %1</source>
        <translation>CPU-Prozess %1</translation>
    </message>
    <message>
        <source>CPU, %1 threads</source>
        <translation>CPU, %1 Threads</translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation>CPU, 1 Thread</translation>
    </message>
    <message>
        <source>CUDA %1 no longer supports the %2. Rebuild Stoker with an older CUDA.</source>
        <translation>CUDA %1 unterstützt die %2 nicht mehr. Bauen Sie Stoker mit einem älteren CUDA neu.</translation>
    </message>
    <message>
        <source>CUDA graph</source>
        <translation>CUDA-Graph</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is &quot;%1&quot;, which leaves no usable GPU. Change or unset it.</source>
        <translation>CUDA_VISIBLE_DEVICES ist „%1“, womit keine nutzbare GPU bleibt. Ändern oder entfernen Sie die Variable.</translation>
    </message>
    <message>
        <source>Cache %1 GB in memory</source>
        <translation>%1 GB im RAM cachen</translation>
    </message>
    <message>
        <source>Cache automatically</source>
        <translation>Automatisch cachen</translation>
    </message>
    <message>
        <source>Cache folder</source>
        <translation>Cache-Ordner</translation>
    </message>
    <message>
        <source>Cache in memory</source>
        <translation>Cache im RAM</translation>
    </message>
    <message>
        <source>Cache off</source>
        <translation>Cache aus</translation>
    </message>
    <message>
        <source>Cache on disk too</source>
        <translation>Cache auch auf Disk</translation>
    </message>
    <message>
        <source>Cache on disk</source>
        <translation>Cache auf Disk</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Camera of the training data</source>
        <translation>Kamera der Trainingsdaten</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2. Choose a place that you can write to.</source>
        <translation>Der Ordner %1 kann nicht erstellt werden: %2. Wählen Sie einen Ort, an dem Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>%1 kann nicht gelöscht werden: %2.</translation>
    </message>
    <message>
        <source>Cannot list the folder %1: %2.</source>
        <translation>Der Ordner %1 kann nicht aufgelistet werden: %2.</translation>
    </message>
    <message>
        <source>Cannot load %1, which STOKER_NVML_LIBRARY names.</source>
        <translation>%1, angegeben in STOKER_NVML_LIBRARY, kann nicht geladen werden.</translation>
    </message>
    <message>
        <source>Cannot load the network %1: %2. It must be saved by a PyTorch no newer than Stoker&apos;s, have a forward(), and use no operator of another package, such as torchvision.ops.</source>
        <translation>Das Netz %1 kann nicht geladen werden: %2. Es muss mit einem PyTorch gespeichert sein, das nicht neuer ist als das von Stoker, ein forward() haben und darf keinen Operator eines anderen Pakets wie torchvision.ops verwenden.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2. A run&apos;s folder must be writable, on a disk that supports locks.</source>
        <translation>%1 kann nicht gesperrt werden: %2. Der Ordner eines Laufs muss beschreibbar sein und auf einem Datenträger liegen, der Sperren unterstützt.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a file.</source>
        <translation>%1 kann nicht gelesen werden: Es ist keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a regular file.</source>
        <translation>%1 kann nicht gelesen werden: Es ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>Cannot read the folder %1. Check its permissions.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden. Prüfen Sie seine Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Cannot read the network %1: %2.</source>
        <translation>Das Netz %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read the picture %1: %2.</source>
        <translation>Das Bild %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 kann nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>Cannot tell which format %1 should have. End its name in .safetensors, .pth or .onnx.</source>
        <translation>Das Format für %1 ist nicht erkennbar. Verwenden Sie die Endung .safetensors, .pth oder .onnx.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1 ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>Cannot use %1: Qt&apos;s SQLite driver is missing. Install libqt6sql6-sqlite.</source>
        <translation>%1 ist nicht verwendbar: Der SQLite-Treiber von Qt fehlt. Installieren Sie libqt6sql6-sqlite.</translation>
    </message>
    <message>
        <source>Cannot watch for signals: %1.</source>
        <translation>Signale können nicht überwacht werden: %1.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that the folder exists, is yours and has room.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Prüfen Sie, ob der Ordner existiert, Ihnen gehört und Platz hat.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write a PNG file: %1.</source>
        <translation>Eine PNG-Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Choose another workspace.</source>
        <translation>In %1 kann nicht geschrieben werden: %2. Wählen Sie einen anderen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>In %1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Change a job that has not begun.</source>
        <translation>Einen noch nicht begonnenen Job ändern.</translation>
    </message>
    <message>
        <source>Change brightness, contrast and saturation at random by up to this share; 0 is off.</source>
        <translation>Helligkeit, Kontrast und Sättigung zufällig um bis zu diesen Anteil ändern; 0 ist aus.</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>%1 geändert.</translation>
    </message>
    <message>
        <source>Channels at full size; each level below has twice as many.</source>
        <translation>Kanäle bei voller Größe; jede tiefere Ebene hat doppelt so viele.</translation>
    </message>
    <message>
        <source>Channels in each inner layer.</source>
        <translation>Kanäle in jeder inneren Schicht.</translation>
    </message>
    <message>
        <source>Channels in its first layer.</source>
        <translation>Kanäle in seiner ersten Schicht.</translation>
    </message>
    <message>
        <source>Channels in the first stage. torchvision&apos;s weights have 64.</source>
        <translation>Kanäle in der ersten Stufe. Die Gewichte von torchvision haben 64.</translation>
    </message>
    <message>
        <source>Channels in the pyramid and the subnets. 0 follows phi.</source>
        <translation>Kanäle in der Pyramide und den Subnetzen. 0 folgt phi.</translation>
    </message>
    <message>
        <source>Characters to have besides the data’s, which are added to it. Starting weights bring theirs.</source>
        <translation>Zeichen zusätzlich zu denen der Daten, die ohnehin hinzukommen. Startgewichte bringen ihre eigenen mit.</translation>
    </message>
    <message>
        <source>Characters with under %1 examples to train on, which only starting weights can write well: %2. Add lines that have them.</source>
        <translation>Zeichen mit weniger als %1 Trainingsbeispielen, die nur mit Startgewichten gut gelingen: %2. Ergänzen Sie Zeilen, die sie enthalten.</translation>
    </message>
    <message>
        <source>Charbonnier weight</source>
        <translation>Charbonnier-Gewicht</translation>
    </message>
    <message>
        <source>Check the folder and %1, or list the classes in %2.</source>
        <translation>Prüfen Sie den Ordner und %1, oder listen Sie die Klassen in %2 auf.</translation>
    </message>
    <message>
        <source>Checking %1 of %2</source>
        <translation>Prüfung: %1 von %2</translation>
    </message>
    <message>
        <source>Checkpoints and history lie in the run&apos;s folder, in the workspace.</source>
        <translation>Checkpoints und Verlauf liegen im Ordner des Laufs, im Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Choose weights that were made for %1.</source>
        <translation>Wählen Sie Gewichte, die für %1 erstellt wurden.</translation>
    </message>
    <message>
        <source>Choose weights that were made for it.</source>
        <translation>Wählen Sie Gewichte, die dafür erstellt wurden.</translation>
    </message>
    <message>
        <source>Class loss</source>
        <translation>Klassen-Loss</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>Klassennamen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Classes that are missing from the masks, and so cannot be learned: %1.</source>
        <translation>Klassen, die in den Masken fehlen und daher nicht gelernt werden können: %1.</translation>
    </message>
    <message>
        <source>Classes that are missing from the training pictures, and so cannot be learned: %1.</source>
        <translation>Klassen, die in den Trainingsbildern fehlen und daher nicht gelernt werden können: %1.</translation>
    </message>
    <message>
        <source>Classes that are missing from the validation pictures, so that no score covers them: %1.</source>
        <translation>Klassen, die in den Validierungsbildern fehlen, sodass kein Score sie erfasst: %1.</translation>
    </message>
    <message>
        <source>Classes without names</source>
        <translation>Klassen ohne Namen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Clean its fans, or give it more air</source>
        <translation>Reinigen Sie die Lüfter oder sorgen Sie für mehr Luft</translation>
    </message>
    <message>
        <source>Close other programs, or keep less of the cache in memory</source>
        <translation>Schließen Sie andere Programme oder halten Sie weniger Cache im RAM</translation>
    </message>
    <message>
        <source>Close other programs, or use a smaller batch</source>
        <translation>Schließen Sie andere Programme oder verwenden Sie einen kleineren Batch</translation>
    </message>
    <message>
        <source>Close the window when it ends.</source>
        <translation>Das Fenster schließen, wenn er endet.</translation>
    </message>
    <message>
        <source>Coarse only</source>
        <translation>Nur Grobnetz</translation>
    </message>
    <message>
        <source>Coarse result</source>
        <translation>Grobergebnis</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>Grob</translation>
    </message>
    <message>
        <source>Colour changes</source>
        <translation>Farbänderungen</translation>
    </message>
    <message>
        <source>Colour jitter</source>
        <translation>Farb-Jitter</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Commonest mistakes</source>
        <translation>Häufigste Fehler</translation>
    </message>
    <message>
        <source>Compact is the fastest and RRDBNet the strongest; chaiNNer and ComfyUI load both. SRResNet is the SRGAN paper&apos;s, and MSRResNet is that without batch normalisation.</source>
        <translation>Compact ist am schnellsten, RRDBNet am stärksten; chaiNNer und ComfyUI laden beide. SRResNet stammt aus dem SRGAN-Paper, MSRResNet ist dasselbe ohne Batch-Normalisierung.</translation>
    </message>
    <message>
        <source>Compact with ReLU or leaky ReLU in place of PReLU</source>
        <translation>Compact mit ReLU oder Leaky ReLU statt PReLU</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compact</translation>
    </message>
    <message>
        <source>Compact, the fast network of Real-ESRGAN. Start it from a .pth file; chaiNNer and ComfyUI load the result.</source>
        <translation>Compact, das schnelle Netz von Real-ESRGAN. Starten Sie mit einer .pth-Datei; chaiNNer und ComfyUI laden das Ergebnis.</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Compute threads</source>
        <translation>Rechen-Threads</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Continue a run, or branch from an older checkpoint.</source>
        <translation>Einen Lauf fortsetzen oder von einem älteren Checkpoint abzweigen.</translation>
    </message>
    <message>
        <source>Continuous convolutions: learns to simulate a liquid of particles from recorded scenes.</source>
        <translation>Continuous Convolutions: lernt aus aufgezeichneten Szenen, eine Flüssigkeit aus Partikeln zu simulieren.</translation>
    </message>
    <message>
        <source>Copying batches to the GPU takes %1% of the time.</source>
        <translation>Das Kopieren der Batches auf die GPU kostet %1 % der Zeit.</translation>
    </message>
    <message>
        <source>Cosine period</source>
        <translation>Kosinusperiode</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Crop at random</source>
        <translation>Zufällig zuschneiden</translation>
    </message>
    <message>
        <source>Crop size</source>
        <translation>Ausschnittgröße</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Decides the starting weights and every random choice.</source>
        <translation>Bestimmt die Startgewichte und jede Zufallsentscheidung.</translation>
    </message>
    <message>
        <source>DeepFill does not use it either.</source>
        <translation>Auch DeepFill verwendet es nicht.</translation>
    </message>
    <message>
        <source>DeepFill has only wgan_gp and sngan.</source>
        <translation>DeepFill hat nur wgan_gp und sngan.</translation>
    </message>
    <message>
        <source>DeepFill v1</source>
        <translation>DeepFill v1</translation>
    </message>
    <message>
        <source>DeepFill v1: fills box-shaped holes with contextual attention, against two WGAN-GP critics.</source>
        <translation>DeepFill v1: füllt rechteckige Löcher mit Contextual Attention, gegen zwei WGAN-GP-Kritiker.</translation>
    </message>
    <message>
        <source>DeepFill v2</source>
        <translation>DeepFill v2</translation>
    </message>
    <message>
        <source>DeepFill v2: fills holes of any shape with gated convolutions, against SN-PatchGAN.</source>
        <translation>DeepFill v2: füllt Löcher jeder Form mit Gated Convolutions, gegen SN-PatchGAN.</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>Degradation</translation>
    </message>
    <message>
        <source>Degrade the inputs</source>
        <translation>Eingaben degradieren</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Abschwächung</translation>
    </message>
    <message>
        <source>Discriminator rate</source>
        <translation>Diskriminator-Lernrate</translation>
    </message>
    <message>
        <source>Discriminator sees the mask</source>
        <translation>Diskriminator sieht Maske</translation>
    </message>
    <message>
        <source>Discriminator updates</source>
        <translation>Diskriminator-Updates</translation>
    </message>
    <message>
        <source>Discriminator width</source>
        <translation>Diskriminatorbreite</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>Diskriminator</translation>
    </message>
    <message>
        <source>Disk: up to %1, with %2 a checkpoint</source>
        <translation>Datenträger: bis zu %1, bei %2 pro Checkpoint</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Verzerrung</translation>
    </message>
    <message>
        <source>Drag over any of the pictures to cut a hole, and see it filled.</source>
        <translation>Ziehen Sie über eines der Bilder, um ein Loch auszuschneiden und es gefüllt zu sehen.</translation>
    </message>
    <message>
        <source>Draw every class equally often, however few pictures it has.</source>
        <translation>Jede Klasse gleich oft ziehen, egal wie wenige Bilder sie hat.</translation>
    </message>
    <message>
        <source>Draws the weights towards zero, but no biases or scales of normalisation; 0 is off.</source>
        <translation>Zieht die Gewichte gegen null, aber keine Biases oder Skalen der Normalisierung; 0 ist aus.</translation>
    </message>
    <message>
        <source>Drop at set steps</source>
        <translation>Bei festen Schritten senken</translation>
    </message>
    <message>
        <source>Drop at</source>
        <translation>Senken bei</translation>
    </message>
    <message>
        <source>Drop every</source>
        <translation>Senken alle</translation>
    </message>
    <message>
        <source>Dropped, since TensorFlow checkpoints cannot be read. %1</source>
        <translation>Verworfen, da sich TensorFlow-Checkpoints nicht lesen lassen. %1</translation>
    </message>
    <message>
        <source>Dropped. %1</source>
        <translation>Verworfen. %1</translation>
    </message>
    <message>
        <source>Dropped. If the file has params_ema too, Stoker takes that. To start from params, export it first with --raw-weights.</source>
        <translation>Verworfen. Hat die Datei auch params_ema, nimmt Stoker diese. Um mit params zu starten, exportieren Sie sie zuerst mit --raw-weights.</translation>
    </message>
    <message>
        <source>Dropped. In Stoker, Load weights and Resume are separate actions.</source>
        <translation>Verworfen. In Stoker sind „Gewichte laden“ und „Fortsetzen“ getrennte Aktionen.</translation>
    </message>
    <message>
        <source>Dropped. It meant Resume, but BasicSR&apos;s state files cannot be resumed here. Load the weights of the net_g and net_d files of that step.</source>
        <translation>Verworfen. Gemeint war „Fortsetzen“, aber die Zustandsdateien von BasicSR lassen sich hier nicht fortsetzen. Laden Sie die Gewichte aus den Dateien net_g und net_d dieses Schritts.</translation>
    </message>
    <message>
        <source>Dropped. Only a U-Net discriminator&apos;s file can be loaded.</source>
        <translation>Verworfen. Nur die Datei eines U-Net-Diskriminators lässt sich laden.</translation>
    </message>
    <message>
        <source>Dropped. Stoker always works as with %1.</source>
        <translation>Verworfen. Stoker arbeitet immer wie mit %1.</translation>
    </message>
    <message>
        <source>Dropped. Stoker cannot read TensorFlow&apos;s checkpoints, so the run starts afresh.</source>
        <translation>Verworfen. Stoker kann TensorFlow-Checkpoints nicht lesen, daher beginnt der Lauf von vorn.</translation>
    </message>
    <message>
        <source>Dropped. Stoker loads all of a network or refuses it, so the file must be of this scale.</source>
        <translation>Verworfen. Stoker lädt ein Netz ganz oder lehnt es ab, daher muss die Datei für diesen Faktor sein.</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Each best score is saved. %1</source>
        <translation>Bei jedem Bestwert wird gespeichert. %1</translation>
    </message>
    <message>
        <source>Each element of a gradient is first cut to plus or minus this; 0 is off.</source>
        <translation>Jedes Element eines Gradienten wird zuerst auf plus/minus diesen Wert begrenzt; 0 ist aus.</translation>
    </message>
    <message>
        <source>Each picture has the mask of its name (%1).</source>
        <translation>Jedes Bild erhält die gleichnamige Maske (%1).</translation>
    </message>
    <message>
        <source>Each process is bound to one core, and this machine has %1. Start mpirun with --bind-to none, or loading data will hold the run up.</source>
        <translation>Jeder Prozess ist an einen Kern gebunden, und dieser Rechner hat %1. Starten Sie mpirun mit --bind-to none, sonst bremst das Laden der Daten den Lauf.</translation>
    </message>
    <message>
        <source>Each sample gets from one up to this many, out of 14 kinds; 0 is off.</source>
        <translation>Jedes Sample erhält eine bis so viele, aus 14 Arten; 0 ist aus.</translation>
    </message>
    <message>
        <source>Each sample is degraded on its own, so a batch needs no pool to be varied.</source>
        <translation>Jedes Sample wird einzeln degradiert, daher braucht ein Batch keinen Pool, um vielfältig zu sein.</translation>
    </message>
    <message>
        <source>Each scene of Linemod labels one object and shows the others unlabelled, so they are taught as background there. The paper trains a model for each: name one in %1.</source>
        <translation>Jede Linemod-Szene labelt ein Objekt und zeigt die anderen ohne Label, sodass sie dort als Hintergrund gelernt werden. Das Paper trainiert ein Modell pro Objekt: Geben Sie eines in %1 an.</translation>
    </message>
    <message>
        <source>Each with its picture</source>
        <translation>Jede zu ihrem Bild</translation>
    </message>
    <message>
        <source>EfficientPose φ%1</source>
        <translation>EfficientPose φ%1</translation>
    </message>
    <message>
        <source>EfficientPose, %1 pixels</source>
        <translation>EfficientPose, %1 Pixel</translation>
    </message>
    <message>
        <source>EfficientPose: finds known objects in a photograph, with their rotation and place. Start it from torchvision&apos;s EfficientNet.</source>
        <translation>EfficientPose: findet bekannte Objekte in einem Foto, samt Rotation und Position. Starten Sie mit dem EfficientNet von torchvision.</translation>
    </message>
    <message>
        <source>End the run after this much training in all; 0 is no limit.</source>
        <translation>Den Lauf nach insgesamt so viel Training beenden; 0 ist kein Limit.</translation>
    </message>
    <message>
        <source>End the run when the score has not improved for this long; 0 is off.</source>
        <translation>Den Lauf beenden, wenn sich der Score so lange nicht verbessert hat; 0 ist aus.</translation>
    </message>
    <message>
        <source>End them (nvidia-smi lists them), or choose another GPU</source>
        <translation>Beenden Sie sie (nvidia-smi listet sie auf) oder wählen Sie eine andere GPU</translation>
    </message>
    <message>
        <source>End them, or wait for them</source>
        <translation>Beenden Sie sie oder warten Sie ihr Ende ab</translation>
    </message>
    <message>
        <source>Enlarge or shrink each crop at random by up to this share; 0 is off.</source>
        <translation>Jeden Ausschnitt zufällig um bis zu diesen Anteil vergrößern oder verkleinern; 0 ist aus.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Even the smallest batches do not. Choose smaller samples or a smaller network, or close other programs.</source>
        <translation>Selbst die kleinsten Batches passen nicht. Wählen Sie kleinere Samples oder ein kleineres Netz, oder schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>Every run is validated, and has previews.</source>
        <translation>Jeder Lauf wird validiert und hat Vorschauen.</translation>
    </message>
    <message>
        <source>Examine data and settings, and forecast a run. It trains nothing.</source>
        <translation>Daten und Einstellungen prüfen und einen Lauf prognostizieren. Trainiert nichts.</translation>
    </message>
    <message>
        <source>Exchanging gradients between %1 processes, and waiting for each other, takes %2% of the time.</source>
        <translation>Der Austausch der Gradienten zwischen %1 Prozessen und das Warten aufeinander kosten %2 % der Zeit.</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Files in a format that Stoker does not read: %1, such as %2. Convert them to %3.</source>
        <translation>Dateien in einem Format, das Stoker nicht liest: %1, etwa %2. Konvertieren Sie sie in %3.</translation>
    </message>
    <message>
        <source>Files left out of the mean: %1.</source>
        <translation>Nicht im Mittelwert enthaltene Dateien: %1.</translation>
    </message>
    <message>
        <source>Files or folders.</source>
        <translation>Dateien oder Ordner.</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Final ringing</source>
        <translation>Ringing am Ende</translation>
    </message>
    <message>
        <source>Fine-tuning usually wants a lower rate than the recipe&apos;s: try %1=%2.</source>
        <translation>Fine-Tuning braucht meist eine niedrigere Lernrate als die des Rezepts: Versuchen Sie %1=%2.</translation>
    </message>
    <message>
        <source>First layers</source>
        <translation>Erste Schichten</translation>
    </message>
    <message>
        <source>Five layers (Real-ESRGAN)</source>
        <translation>Fünf Schichten (Real-ESRGAN)</translation>
    </message>
    <message>
        <source>Flips and turns</source>
        <translation>Spiegeln und drehen</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Fold the input</source>
        <translation>Eingabe umpacken</translation>
    </message>
    <message>
        <source>Folders of .msgpack.zst files; a folder valid inside one is kept for validation. Leave it empty to train on generated scenes.</source>
        <translation>Ordner mit .msgpack.zst-Dateien; ein Unterordner valid bleibt der Validierung vorbehalten. Leer lassen, um mit generierten Szenen zu trainieren.</translation>
    </message>
    <message>
        <source>Folders of whole pictures, or .flist files. Leave it empty to train on generated ones.</source>
        <translation>Ordner mit vollständigen Bildern oder .flist-Dateien. Leer lassen, um mit generierten zu trainieren.</translation>
    </message>
    <message>
        <source>Folders or files to learn from. Leave it empty to train on generated sample data.</source>
        <translation>Ordner oder Dateien, aus denen gelernt wird. Leer lassen, um mit generierten Beispieldaten zu trainieren.</translation>
    </message>
    <message>
        <source>Folders or files to score the model on. Leave it empty to hold out a part of the training data.</source>
        <translation>Ordner oder Dateien, auf denen das Modell bewertet wird. Leer lassen, um einen Teil der Trainingsdaten zurückzuhalten.</translation>
    </message>
    <message>
        <source>Folders or lists of large, sharp originals. Leave it empty to train on generated sample images.</source>
        <translation>Ordner oder Listen großer, scharfer Originale. Leer lassen, um mit generierten Beispielbildern zu trainieren.</translation>
    </message>
    <message>
        <source>Folders or lists of pictures. Leave it empty to train on generated shapes.</source>
        <translation>Ordner oder Listen von Bildern. Leer lassen, um mit generierten Formen zu trainieren.</translation>
    </message>
    <message>
        <source>Folders with IAM-OnDB, its prepared .npy arrays, or SVG strokes with transcripts. Leave it empty to train on generated strokes.</source>
        <translation>Ordner mit IAM-OnDB, dessen aufbereiteten .npy-Arrays oder SVG-Strichen mit Transkripten. Leer lassen, um mit generierten Strichen zu trainieren.</translation>
    </message>
    <message>
        <source>For RRDBNet at ×1 and ×2: work on a smaller, folded input, as Real-ESRGAN does. The first ESRGAN has fewer upsamplers instead.</source>
        <translation>Für RRDBNet bei ×1 und ×2: wie Real-ESRGAN auf einer kleineren, in Kanäle umgepackten Eingabe arbeiten. Das erste ESRGAN hat stattdessen weniger Upsampler.</translation>
    </message>
    <message>
        <source>For each id, the least x, y and z of its mesh, and then the greatest.</source>
        <translation>Für jede ID das kleinste x, y und z ihres Meshes, dann das größte.</translation>
    </message>
    <message>
        <source>For each: the object’s id, its rotation row by row, and its translation.</source>
        <translation>Jeweils die ID des Objekts, seine Rotation Zeile für Zeile und seine Translation.</translation>
    </message>
    <message>
        <source>For samples that are not square; 0 is the same as the size.</source>
        <translation>Für nicht quadratische Samples; 0 entspricht der Bildgröße.</translation>
    </message>
    <message>
        <source>For “cosine”: the step at which the lowest rate is reached; 0 is the run&apos;s length.</source>
        <translation>Für „cosine“: der Schritt, bei dem die minimale Lernrate erreicht ist; 0 ist die Länge des Laufs.</translation>
    </message>
    <message>
        <source>For “exponential”: drop at the end of each stretch, and not a little at every step.</source>
        <translation>Für „exponential“: am Ende jedes Abschnitts senken statt bei jedem Schritt ein wenig.</translation>
    </message>
    <message>
        <source>For “exponential”: the stretch over which the rate drops once.</source>
        <translation>Für „exponential“: der Abschnitt, über den die Lernrate einmal sinkt.</translation>
    </message>
    <message>
        <source>For “plateau” and the first of “stages”: how long the score may fail to improve.</source>
        <translation>Für „plateau“ und die erste Stufe von „stages“: wie lange der Score ohne Verbesserung bleiben darf.</translation>
    </message>
    <message>
        <source>For “stages”: the batch size of each later stage as a multiple of the first.</source>
        <translation>Für „stages“: die Batchgröße jeder späteren Stufe als Vielfaches der ersten.</translation>
    </message>
    <message>
        <source>For “stages”: the patience of each later stage, in steps. The run ends when the last runs out.</source>
        <translation>Für „stages“: die Geduld jeder späteren Stufe, in Schritten. Läuft die letzte ab, endet der Lauf.</translation>
    </message>
    <message>
        <source>For “stages”: the rate of each later stage as a multiple of the first, as in 0.5, 0.2.</source>
        <translation>Für „stages“: die Lernrate jeder späteren Stufe als Vielfaches der ersten, etwa 0.5, 0.2.</translation>
    </message>
    <message>
        <source>For “step”, “exponential” and “plateau”: what each drop multiplies the rate by.</source>
        <translation>Für „step“, „exponential“ und „plateau“: womit jede Senkung die Lernrate multipliziert.</translation>
    </message>
    <message>
        <source>For “step”: the steps after which the rate drops, as in 50000, 100000.</source>
        <translation>Für „step“: die Schritte, nach denen die Lernrate sinkt, etwa 50000, 100000.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Frames between scores</source>
        <translation>Frames zwischen Scores</translation>
    </message>
    <message>
        <source>Frames in %1 that have no picture in %2: %3, such as %4. They are left out.</source>
        <translation>Frames in %1 ohne Bild in %2: %3, etwa %4. Sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>Frames validated</source>
        <translation>Validierte Frames</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>Free fall</source>
        <translation>Freier Fall</translation>
    </message>
    <message>
        <source>Freeze batch normalisation</source>
        <translation>Batch-Norm einfrieren</translation>
    </message>
    <message>
        <source>Freeze the backbone</source>
        <translation>Backbone einfrieren</translation>
    </message>
    <message>
        <source>From 0 to 6: the input size, the backbone from B0 to B6, and the rest of the network.</source>
        <translation>Von 0 bis 6: die Eingabegröße, das Backbone von B0 bis B6 und der Rest des Netzes.</translation>
    </message>
    <message>
        <source>From one frame of the data to the next.</source>
        <translation>Von einem Frame der Daten zum nächsten.</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Fusioniert</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>GPU %1, %2</source>
        <translation>GPU %1, %2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Gaussian σ</source>
        <translation>Gauß-σ</translation>
    </message>
    <message>
        <source>Generated holes</source>
        <translation>Generierte Löcher</translation>
    </message>
    <message>
        <source>Generated particles</source>
        <translation>Generierte Partikel</translation>
    </message>
    <message>
        <source>Generated scenes</source>
        <translation>Generierte Szenen</translation>
    </message>
    <message>
        <source>Give a job another place.</source>
        <translation>Einen Job an einen anderen Platz verschieben.</translation>
    </message>
    <message>
        <source>Global critic</source>
        <translation>Globaler Kritiker</translation>
    </message>
    <message>
        <source>Go on as a branch of this name.</source>
        <translation>Als Zweig mit diesem Namen weitermachen.</translation>
    </message>
    <message>
        <source>Go on in this workspace, as when the run&apos;s disk is full.</source>
        <translation>In diesem Arbeitsbereich weitermachen, etwa wenn der Datenträger des Laufs voll ist.</translation>
    </message>
    <message>
        <source>Gradient length by tensor</source>
        <translation>Gradientennorm je Tensor</translation>
    </message>
    <message>
        <source>Gradient length</source>
        <translation>Gradientennorm</translation>
    </message>
    <message>
        <source>Gradient limit</source>
        <translation>Gradientenlimit</translation>
    </message>
    <message>
        <source>Gradient penalty</source>
        <translation>Gradient Penalty</translation>
    </message>
    <message>
        <source>Graves&apos;s synthesis network: writes any text as strokes of a pen, in a hand that it is shown.</source>
        <translation>Das Synthesenetz von Graves: schreibt jeden Text als Stiftstriche, in einer vorgegebenen Handschrift.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Half the spacing of the particles at rest. Neighbours lie within 4.5 times this.</source>
        <translation>Der halbe Abstand der ruhenden Partikel. Nachbarn liegen innerhalb des 4,5-Fachen.</translation>
    </message>
    <message>
        <source>Handwriting, 3 × %1 cells</source>
        <translation>Handschrift, 3 × %1 Zellen</translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation>Mit Anmerkung</translation>
    </message>
    <message>
        <source>Higher is neater and less varied.</source>
        <translation>Höher ist sauberer und weniger abwechslungsreich.</translation>
    </message>
    <message>
        <source>Holds the runs. Otherwise STOKER_WORKSPACE, or your data folder.</source>
        <translation>Enthält die Läufe. Sonst STOKER_WORKSPACE oder Ihr Datenordner.</translation>
    </message>
    <message>
        <source>Holes are black</source>
        <translation>Löcher sind schwarz</translation>
    </message>
    <message>
        <source>Holes are the masks&apos; %1, %2% of their pixels. If it is the other way round, set %3=%4.</source>
        <translation>Die Löcher sind in den Masken %1, %2 % ihrer Pixel. Ist es umgekehrt, setzen Sie %3=%4.</translation>
    </message>
    <message>
        <source>Holes are white</source>
        <translation>Löcher sind weiß</translation>
    </message>
    <message>
        <source>Holes in the masks</source>
        <translation>Löcher in den Masken</translation>
    </message>
    <message>
        <source>Holes to use in place of generated ones: a mask for each picture, of its name, or any masks to draw from.</source>
        <translation>Löcher anstelle der generierten: eine gleichnamige Maske pro Bild oder beliebige Masken zum Ziehen.</translation>
    </message>
    <message>
        <source>How a picture gets the training size. One that is too small to crop is enlarged first.</source>
        <translation>Wie ein Bild auf die Trainingsgröße kommt. Ist es zum Zuschneiden zu klein, wird es zuerst vergrößert.</translation>
    </message>
    <message>
        <source>How each training picture is cut. Random crops suit photographs, and shifts suit small pictures.</source>
        <translation>Wie jedes Trainingsbild zugeschnitten wird. Zufällige Ausschnitte eignen sich für Fotos, Verschiebungen für kleine Bilder.</translation>
    </message>
    <message>
        <source>How far `predict` takes a scene.</source>
        <translation>Wie weit `predict` eine Szene simuliert.</translation>
    </message>
    <message>
        <source>How far each update moves the weights, before the schedule lowers it.</source>
        <translation>Wie weit jedes Update die Gewichte verschiebt, bevor der Scheduler den Wert senkt.</translation>
    </message>
    <message>
        <source>How far to simulate. A recording is followed no further than it goes.</source>
        <translation>Wie weit simuliert wird. Eine Aufzeichnung wird nur bis zu ihrem Ende verfolgt.</translation>
    </message>
    <message>
        <source>How fast the statistics of the pyramid and the subnets follow the batches. Short runs need more.</source>
        <translation>Wie schnell die Statistiken der Pyramide und der Subnetze den Batches folgen. Kurze Läufe brauchen mehr.</translation>
    </message>
    <message>
        <source>How inputs are made from the originals. Rounds of blur, resize, noise and JPEG prepare a model for real pictures.</source>
        <translation>Wie aus den Originalen Eingaben entstehen. Runden aus Unschärfe, Skalieren, Rauschen und JPEG bereiten ein Modell auf echte Bilder vor.</translation>
    </message>
    <message>
        <source>How many of the newest checkpoints are kept.</source>
        <translation>Wie viele der neuesten Checkpoints erhalten bleiben.</translation>
    </message>
    <message>
        <source>How many outputs another trainer&apos;s file has.</source>
        <translation>Wie viele Ausgaben die Datei eines anderen Trainers hat.</translation>
    </message>
    <message>
        <source>How many the pose loss measures.</source>
        <translation>Wie viele der Posen-Loss misst.</translation>
    </message>
    <message>
        <source>How many there are in each step, each on a batch of its own.</source>
        <translation>Wie viele es pro Schritt gibt, jedes mit einem eigenen Batch.</translation>
    </message>
    <message>
        <source>How many times wider and taller the output is. At 1, the model only restores.</source>
        <translation>Wievielmal breiter und höher die Ausgabe ist. Bei 1 restauriert das Modell nur.</translation>
    </message>
    <message>
        <source>How much a baseline enlarges.</source>
        <translation>Wie stark eine Baseline vergrößert.</translation>
    </message>
    <message>
        <source>How much it counts for the generator, where the local one counts 1.</source>
        <translation>Wie viel er für den Generator zählt, wenn der lokale 1 zählt.</translation>
    </message>
    <message>
        <source>How much of its last update SGD or RMSProp keeps.</source>
        <translation>Wie viel vom letzten Update SGD oder RMSProp beibehält.</translation>
    </message>
    <message>
        <source>How much the coarse result counts in each L1 loss, where the final one counts 1.</source>
        <translation>Wie viel das Grobergebnis in jedem L1-Loss zählt, wenn das Endergebnis 1 zählt.</translation>
    </message>
    <message>
        <source>How much they shrink the picture. torchvision&apos;s weights need a quarter; pictures of up to 64 pixels need more.</source>
        <translation>Wie stark sie das Bild verkleinern. Die Gewichte von torchvision brauchen ein Viertel; Bilder bis 64 Pixel brauchen mehr.</translation>
    </message>
    <message>
        <source>How often the U-Net halves the picture. Each level doubles how far it sees.</source>
        <translation>Wie oft das U-Net das Bild halbiert. Jede Ebene verdoppelt sein Sichtfeld.</translation>
    </message>
    <message>
        <source>How slowly Adam&apos;s mean of the gradients forgets.</source>
        <translation>Wie langsam Adams Mittel der Gradienten vergisst.</translation>
    </message>
    <message>
        <source>How slowly Adam&apos;s mean of the squared gradients forgets.</source>
        <translation>Wie langsam Adams Mittel der quadrierten Gradienten vergisst.</translation>
    </message>
    <message>
        <source>How slowly RMSProp&apos;s mean of the squared gradients forgets.</source>
        <translation>Wie langsam RMSProps Mittel der quadrierten Gradienten vergisst.</translation>
    </message>
    <message>
        <source>How the learning rate changes as the run goes on.</source>
        <translation>Wie sich die Lernrate während des Laufs ändert.</translation>
    </message>
    <message>
        <source>Ignore 255 too</source>
        <translation>Auch 255 ignorieren</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Ignored values</source>
        <translation>Ignorierte Werte</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>ImageNet inputs</source>
        <translation>ImageNet-Eingaben</translation>
    </message>
    <message>
        <source>Imported from %1, a file of %2.</source>
        <translation>Importiert aus %1, einer Datei von %2.</translation>
    </message>
    <message>
        <source>In %1 the pen hardly moves, or a value is not valid. Record the line again.</source>
        <translation>In %1 bewegt sich der Stift kaum, oder ein Wert ist ungültig. Zeichnen Sie die Zeile neu auf.</translation>
    </message>
    <message>
        <source>In %1 the pen jumps over %2 times as far as usual. Look for a stray stroke, a second line, or moves that are not scaled to a median of 1.</source>
        <translation>In %1 springt der Stift über %2-mal so weit wie üblich. Suchen Sie nach einem verirrten Strich, einer zweiten Zeile oder Bewegungen, die nicht auf den Median 1 skaliert sind.</translation>
    </message>
    <message>
        <source>In %1, %2 Use an earlier checkpoint.</source>
        <translation>In %1: %2 Verwenden Sie einen früheren Checkpoint.</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 particles end inside the walls.</source>
        <translation>In %1 enden %2 von %3 Partikeln innerhalb der Wände.</translation>
    </message>
    <message>
        <source>In %1, a pose of frame %2 cannot be used: %3.</source>
        <translation>In %1 ist eine Pose von Frame %2 nicht verwendbar: %3.</translation>
    </message>
    <message>
        <source>In %1, cam_K of frame %2 must be the 9 numbers fx, 0, cx, 0, fy, cy, 0, 0, 1. Correct it.</source>
        <translation>In %1 muss cam_K von Frame %2 aus den 9 Zahlen fx, 0, cx, 0, fy, cy, 0, 0, 1 bestehen. Korrigieren Sie das.</translation>
    </message>
    <message>
        <source>In %1, the files are in column %2, starting from %3, and the labels in column %4.</source>
        <translation>In %1 stehen die Dateien in Spalte %2, ausgehend von %3, und die Labels in Spalte %4.</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 must be %4.</source>
        <translation>In %1 muss „%2“ (in %3) %4 sein.</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 must be spelt “%4”.</source>
        <translation>In %1 muss „%2“ (in %3) „%4“ geschrieben werden.</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 would have no effect. Remove it; the keys are %4.</source>
        <translation>In %1 wäre „%2“ (in %3) wirkungslos. Entfernen Sie es; die Schlüssel sind %4.</translation>
    </message>
    <message>
        <source>In both sets</source>
        <translation>In beiden Sets</translation>
    </message>
    <message>
        <source>In each of those scenes.</source>
        <translation>In jeder dieser Szenen.</translation>
    </message>
    <message>
        <source>In stairs</source>
        <translation>Treppenförmig</translation>
    </message>
    <message>
        <source>In the order of the network’s outputs. A new run takes them from its data.</source>
        <translation>In der Reihenfolge der Netzausgaben. Ein neuer Lauf entnimmt sie seinen Daten.</translation>
    </message>
    <message>
        <source>In the queue, it starts from the weights of %1 once that has ended.</source>
        <translation>In der Warteschlange startet er mit den Gewichten von %1, sobald jener Lauf beendet ist.</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Eingabegröße</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Input: enlarge as it is</source>
        <translation>Eingabe: direkt vergrößern</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>IoU %1</source>
        <translation>IoU %1</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>It finds other training files than the first process. Every machine needs the same data at the same path.</source>
        <translation>Er findet andere Trainingsdateien als der erste Prozess. Jeder Rechner braucht dieselben Daten unter demselben Pfad.</translation>
    </message>
    <message>
        <source>It is Stoker %1, and the first process is %2. Install the same on every machine.</source>
        <translation>Er ist Stoker %1, der erste Prozess aber %2. Installieren Sie auf jedem Rechner dieselbe Version.</translation>
    </message>
    <message>
        <source>It is for guided training only.</source>
        <translation>Das gilt nur für geführtes Training.</translation>
    </message>
    <message>
        <source>It is not scored.</source>
        <translation>Die Datei wird nicht bewertet.</translation>
    </message>
    <message>
        <source>It is skipped.</source>
        <translation>Die Datei wird übersprungen.</translation>
    </message>
    <message>
        <source>It is the larger, so the two folders may be swapped.</source>
        <translation>Die Eingabe ist größer, die beiden Ordner sind also womöglich vertauscht.</translation>
    </message>
    <message>
        <source>It must be MSE, VGG22 or VGG54.</source>
        <translation>Der Wert muss MSE, VGG22 oder VGG54 sein.</translation>
    </message>
    <message>
        <source>It must be [height, width, channels].</source>
        <translation>Der Wert muss [Höhe, Breite, Kanäle] sein.</translation>
    </message>
    <message>
        <source>It pulls against the y axis.</source>
        <translation>Sie wirkt entgegen der y-Achse.</translation>
    </message>
    <message>
        <source>It ran out of memory; smaller samples would help.</source>
        <translation>Der Speicher reichte nicht aus; kleinere Samples würden helfen.</translation>
    </message>
    <message>
        <source>It waits for data. Give its machine a faster disk, or more cores</source>
        <translation>Das Gerät wartet auf Daten. Geben Sie seinem Rechner einen schnelleren Datenträger oder mehr Kerne</translation>
    </message>
    <message>
        <source>Its default is VGG54, also for SRResnet. Add --perceptual_mode MSE if you meant that.</source>
        <translation>Standard ist VGG54, auch für SRResnet. Ergänzen Sie --perceptual_mode MSE, falls Sie das meinten.</translation>
    </message>
    <message>
        <source>Its first batch differed from the loader&apos;s.</source>
        <translation>Der erste Batch wich von dem des Loaders ab.</translation>
    </message>
    <message>
        <source>Its groups nest over %1 deep.</source>
        <translation>Die Gruppen sind über %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Its learning rate, as a multiple of the run&apos;s.</source>
        <translation>Seine Lernrate, als Vielfaches der des Laufs.</translation>
    </message>
    <message>
        <source>Its weights for %1 differ from the first process&apos;s. Every machine needs the same file.</source>
        <translation>Seine Gewichte für %1 weichen von denen des ersten Prozesses ab. Jeder Rechner braucht dieselbe Datei.</translation>
    </message>
    <message>
        <source>Its work from step %1 on is in %2.</source>
        <translation>Seine Arbeit ab Schritt %1 liegt in %2.</translation>
    </message>
    <message>
        <source>JPEG destroys indices, so save them as PNG.</source>
        <translation>JPEG zerstört Indizes; speichern Sie die Masken daher als PNG.</translation>
    </message>
    <message>
        <source>JPEG quality</source>
        <translation>JPEG-Qualität</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Jobs&apos; names.</source>
        <translation>Namen von Jobs.</translation>
    </message>
    <message>
        <source>Keep a moving average of the weights (EMA), such as 0.999, for scores, previews and exports; 0 is off.</source>
        <translation>Ein gleitendes Mittel der Gewichte (EMA) führen, etwa 0.999, für Scores, Vorschauen und Exporte; 0 ist aus.</translation>
    </message>
    <message>
        <source>Keep all checkpoints</source>
        <translation>Alle Checkpoints behalten</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Alle behalten</translation>
    </message>
    <message>
        <source>Keep decoded files in memory, on disk if they do not fit, and on the GPU if they do. It never changes the result.</source>
        <translation>Dekodierte Dateien im RAM halten, auf dem Datenträger, wenn sie nicht hineinpassen, und auf der GPU, wenn sie dort passen. Ändert nie das Ergebnis.</translation>
    </message>
    <message>
        <source>Keep runs for later, and train them in turn.</source>
        <translation>Läufe für später vormerken und nacheinander trainieren.</translation>
    </message>
    <message>
        <source>Keep the folder ascii beside lineStrokes, or write</source>
        <translation>Belassen Sie den Ordner ascii neben lineStrokes, oder schreiben Sie</translation>
    </message>
    <message>
        <source>Keep the workspace on a faster disk</source>
        <translation>Legen Sie den Arbeitsbereich auf einen schnelleren Datenträger</translation>
    </message>
    <message>
        <source>Keeps Adam and RMSProp from dividing by zero.</source>
        <translation>Verhindert, dass Adam und RMSProp durch null teilen.</translation>
    </message>
    <message>
        <source>Keeps the statistics of the starting weights, outside the pyramid’s nodes. For batches of 1 or 2.</source>
        <translation>Behält die Statistiken der Startgewichte bei, außerhalb der Pyramidenknoten. Für Batchgröße 1 oder 2.</translation>
    </message>
    <message>
        <source>Kept because</source>
        <translation>Behalten, weil</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>L1 %1</source>
        <translation>L1 %1</translation>
    </message>
    <message>
        <source>L1 in the box</source>
        <translation>L1 in der Box</translation>
    </message>
    <message>
        <source>L1 in the hole</source>
        <translation>L1 im Loch</translation>
    </message>
    <message>
        <source>L1 outside the hole</source>
        <translation>L1 außerhalb des Lochs</translation>
    </message>
    <message>
        <source>L1 weight</source>
        <translation>L1-Gewicht</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>Label Smoothing</translation>
    </message>
    <message>
        <source>Labelled pictures</source>
        <translation>Gelabelte Bilder</translation>
    </message>
    <message>
        <source>Labels every pixel with a U-Net, from pictures and their masks.</source>
        <translation>Labelt jedes Pixel mit einem U-Net, anhand von Bildern und ihren Masken.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Larger pictures are shrunk to this side first, so that the network sees whole objects; 0 keeps their size.</source>
        <translation>Größere Bilder werden zuerst auf diese Seitenlänge verkleinert, damit das Netz ganze Objekte sieht; 0 behält ihre Größe bei.</translation>
    </message>
    <message>
        <source>Largest turn</source>
        <translation>Max. Drehung</translation>
    </message>
    <message>
        <source>Largest zoom</source>
        <translation>Max. Zoom</translation>
    </message>
    <message>
        <source>Later batches</source>
        <translation>Spätere Batches</translation>
    </message>
    <message>
        <source>Later patience</source>
        <translation>Spätere Geduld</translation>
    </message>
    <message>
        <source>Later rates</source>
        <translation>Spätere Lernraten</translation>
    </message>
    <message>
        <source>Latest to keep</source>
        <translation>Neueste behalten</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Neuester</translation>
    </message>
    <message>
        <source>Launch the whole step at once, as a CUDA graph</source>
        <translation>Starten Sie den ganzen Schritt auf einmal, als CUDA-Graph</translation>
    </message>
    <message>
        <source>Layers in each of the four subnets. 0 follows phi.</source>
        <translation>Schichten in jedem der vier Subnetze. 0 folgt phi.</translation>
    </message>
    <message>
        <source>Learn from unsharp-masked originals. A discriminator still sees the true ones.</source>
        <translation>Aus unscharf maskierten Originalen lernen. Ein Diskriminator sieht weiterhin die echten.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>Mindestgewinn</translation>
    </message>
    <message>
        <source>Least score</source>
        <translation>Min. Score</translation>
    </message>
    <message>
        <source>Least visible share</source>
        <translation>Min. sichtbarer Anteil</translation>
    </message>
    <message>
        <source>Leave out objects without a mesh</source>
        <translation>Objekte ohne Mesh weglassen</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Let SGD look ahead along its momentum.</source>
        <translation>SGD entlang seines Momentums vorausschauen lassen.</translation>
    </message>
    <message>
        <source>Let a paused run go on, with other settings if wanted.</source>
        <translation>Einen pausierten Lauf weiterlaufen lassen, auf Wunsch mit anderen Einstellungen.</translation>
    </message>
    <message>
        <source>Likeliest classes</source>
        <translation>Wahrscheinlichste Klassen</translation>
    </message>
    <message>
        <source>Likewise, to score the model on. Leave it empty to hold out some training pictures.</source>
        <translation>Ebenso, zum Bewerten des Modells. Leer lassen, um einige Trainingsbilder zurückzuhalten.</translation>
    </message>
    <message>
        <source>Lines of %1 in which the network lost its place: %2. Train it longer, or set another %3.</source>
        <translation>Zeilen von %1, in denen das Netz die Stelle im Text verloren hat: %2. Trainieren Sie es länger oder ändern Sie %3.</translation>
    </message>
    <message>
        <source>List a run&apos;s checkpoints, and verify them.</source>
        <translation>Die Checkpoints eines Laufs auflisten und prüfen.</translation>
    </message>
    <message>
        <source>List the jobs in order.</source>
        <translation>Die Jobs der Reihe nach auflisten.</translation>
    </message>
    <message>
        <source>List the recipes, or print one as commented TOML.</source>
        <translation>Die Rezepte auflisten oder eines als kommentiertes TOML ausgeben.</translation>
    </message>
    <message>
        <source>List the runs.</source>
        <translation>Die Läufe auflisten.</translation>
    </message>
    <message>
        <source>Load no weights after all.</source>
        <translation>Doch keine Gewichte laden.</translation>
    </message>
    <message>
        <source>Load weights takes the generator, and the discriminator if the checkpoint has one.</source>
        <translation>„Gewichte laden“ übernimmt den Generator und, falls im Checkpoint vorhanden, den Diskriminator.</translation>
    </message>
    <message>
        <source>Loader threads</source>
        <translation>Loader-Threads</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>Loader</translation>
    </message>
    <message>
        <source>Local and global WGAN-GP critics</source>
        <translation>Lokaler und globaler WGAN-GP-Kritiker</translation>
    </message>
    <message>
        <source>Logistic (SRGAN, Real-ESRGAN)</source>
        <translation>Logistisch (SRGAN, Real-ESRGAN)</translation>
    </message>
    <message>
        <source>Longest line</source>
        <translation>Längste Zeile</translation>
    </message>
    <message>
        <source>Look for another program on it, for heat or for slower hardware; or leave it out</source>
        <translation>Suchen Sie dort nach einem anderen Programm, nach Hitze oder langsamerer Hardware; oder lassen Sie das Gerät weg</translation>
    </message>
    <message>
        <source>Lowest rate</source>
        <translation>Min. Lernrate</translation>
    </message>
    <message>
        <source>MSE weight</source>
        <translation>MSE-Gewicht</translation>
    </message>
    <message>
        <source>MSRResNet</source>
        <translation>MSRResNet</translation>
    </message>
    <message>
        <source>Make it again, or leave the inputs to bicubic.</source>
        <translation>Erstellen Sie sie neu oder lassen Sie die Eingaben bikubisch erzeugen.</translation>
    </message>
    <message>
        <source>Make the inputs by bicubic</source>
        <translation>Eingaben bikubisch erzeugen</translation>
    </message>
    <message>
        <source>Margin above and below</source>
        <translation>Rand oben und unten</translation>
    </message>
    <message>
        <source>Margin at the sides</source>
        <translation>Rand an den Seiten</translation>
    </message>
    <message>
        <source>Mask threshold</source>
        <translation>Maskenschwelle</translation>
    </message>
    <message>
        <source>Mask values or #rrggbb colours that are neither learned nor scored, or none. With auto, 255 among indices.</source>
        <translation>Maskenwerte oder #rrggbb-Farben, die weder gelernt noch bewertet werden, oder none. Bei auto 255, wenn es Indizes sind.</translation>
    </message>
    <message>
        <source>Mask values</source>
        <translation>Maskenwerte</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maskiert</translation>
    </message>
    <message>
        <source>Masks are drawn at random from the %1, and stretched to the sample (%2).</source>
        <translation>Masken werden zufällig gezogen (Anzahl: %1) und auf das Sample gestreckt (%2).</translation>
    </message>
    <message>
        <source>Masks for the pictures: the labels to segment by, or the holes to fill.</source>
        <translation>Masken zu den Bildern: die Labels für die Segmentierung oder die zu füllenden Löcher.</translation>
    </message>
    <message>
        <source>Masks or validation pictures are named, but no pictures to train on.</source>
        <translation>Es sind Masken oder Validierungsbilder angegeben, aber keine Trainingsbilder.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>Mittlere IoU</translation>
    </message>
    <message>
        <source>Mean colour</source>
        <translation>Mittlere Farbe</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>Mittl. Abstand</translation>
    </message>
    <message>
        <source>Mean distances of the particles from their true places, one step and two after a true frame. The sequence error is from each true particle to the nearest, in a rollout from the first frame. A result that is not finite is counted, and leaves its mean without a value.</source>
        <translation>Mittlere Abstände der Partikel von ihren wahren Positionen, einen und zwei Schritte nach einem wahren Frame. Der Sequenzfehler misst von jedem wahren Partikel zum nächstgelegenen, in einem Rollout ab dem ersten Frame. Ein nicht endliches Ergebnis wird gezählt und lässt seinen Mittelwert leer.</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>Mittel aus %1</translation>
    </message>
    <message>
        <source>Means over the objects, of detections that score above %1. ADD(-S) is the share of poses within a tenth of the diameter, and a miss is wrong; the distance covers only those found.</source>
        <translation>Mittel über die Objekte, für Erkennungen mit Score über %1. ADD(-S) ist der Anteil der Posen innerhalb eines Zehntels des Durchmessers, wobei Übersehenes als falsch zählt; der Abstand erfasst nur die gefundenen.</translation>
    </message>
    <message>
        <source>Measure samples/s and memory for several batch sizes.</source>
        <translation>Samples/s und Speicher für mehrere Batchgrößen messen.</translation>
    </message>
    <message>
        <source>Measure this run instead, also while it trains.</source>
        <translation>Stattdessen diesen Lauf messen, auch während er trainiert.</translation>
    </message>
    <message>
        <source>Measured a batch of %1</source>
        <translation>Batchgröße %1 gemessen</translation>
    </message>
    <message>
        <source>Measuring the speed</source>
        <translation>Tempo messen</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung läuft</translation>
    </message>
    <message>
        <source>Memory has run out: %1 of this run is swapped out, and %2/s is read back.</source>
        <translation>Der Speicher ist erschöpft: %1 dieses Laufs sind ausgelagert, und %2/s werden zurückgelesen.</translation>
    </message>
    <message>
        <source>Memory only</source>
        <translation>Nur RAM</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Memory: about %1</source>
        <translation>Speicher: etwa %1</translation>
    </message>
    <message>
        <source>Memory: about %1, and %2 on the GPU</source>
        <translation>Speicher: etwa %1, dazu %2 auf der GPU</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Middle share</source>
        <translation>Mittenanteil</translation>
    </message>
    <message>
        <source>Milestone every</source>
        <translation>Meilenstein alle</translation>
    </message>
    <message>
        <source>Milestone</source>
        <translation>Meilenstein</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Mirror and turn each crop at random.</source>
        <translation>Jeden Ausschnitt zufällig spiegeln und drehen.</translation>
    </message>
    <message>
        <source>Mirror samples at random. Text can take no flips; microscope and aerial pictures can take all.</source>
        <translation>Samples zufällig spiegeln. Text verträgt keine Spiegelung, Mikroskop- und Luftbilder vertragen alle.</translation>
    </message>
    <message>
        <source>Mixture components</source>
        <translation>Mischkomponenten</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>More training files are unusable. `stoker check` lists them all.</source>
        <translation>Weitere Trainingsdateien sind nicht verwendbar. `stoker check` listet alle auf.</translation>
    </message>
    <message>
        <source>Most classes have a single picture. Check that the labels are classes, and not measurements or names.</source>
        <translation>Die meisten Klassen haben nur ein Bild. Prüfen Sie, ob die Labels Klassen sind und nicht Messwerte oder Namen.</translation>
    </message>
    <message>
        <source>Most pairs are ×%1. Set %2 to %1 to train on those.</source>
        <translation>Die meisten Paare sind ×%1. Setzen Sie %2 auf %1, um mit diesen zu trainieren.</translation>
    </message>
    <message>
        <source>Most work to lose</source>
        <translation>Max. Arbeitsverlust</translation>
    </message>
    <message>
        <source>Move the data to an SSD</source>
        <translation>Verschieben Sie die Daten auf eine SSD</translation>
    </message>
    <message>
        <source>NCCL cannot connect the GPUs: %1. NCCL_DEBUG=INFO makes it say more.</source>
        <translation>NCCL kann die GPUs nicht verbinden: %1. Mit NCCL_DEBUG=INFO meldet es mehr.</translation>
    </message>
    <message>
        <source>NLL</source>
        <translation>NLL</translation>
    </message>
    <message>
        <source>Name a recipe with its options, or else only a run with --run. See `stoker batch-sizes --help`.</source>
        <translation>Geben Sie ein Rezept mit seinen Optionen an oder nur einen Lauf mit --run. Siehe `stoker batch-sizes --help`.</translation>
    </message>
    <message>
        <source>Name the data to score the model on.</source>
        <translation>Geben Sie die Daten an, auf denen das Modell bewertet werden soll.</translation>
    </message>
    <message>
        <source>Name the run with --name.</source>
        <translation>Benennen Sie den Lauf mit --name.</translation>
    </message>
    <message>
        <source>Name the weights to start from, or choose Scratch.</source>
        <translation>Geben Sie die Startgewichte an oder wählen Sie „Zufallsgewichte“.</translation>
    </message>
    <message>
        <source>Names the run. Otherwise it is named after its recipe.</source>
        <translation>Benennt den Lauf. Sonst heißt er nach seinem Rezept.</translation>
    </message>
    <message>
        <source>Needs %1, which did not end well</source>
        <translation>Braucht %1, doch dieser Job endete nicht erfolgreich</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>Es wurde keine NVIDIA-GPU gefunden.</translation>
    </message>
    <message>
        <source>No cache can spare that work. Augment less, or use more cores</source>
        <translation>Kein Cache erspart diese Arbeit. Augmentieren Sie weniger oder verwenden Sie mehr Kerne</translation>
    </message>
    <message>
        <source>No checkpoint of &quot;%1&quot; has a score yet, so none is the best. It has: %2.</source>
        <translation>Noch kein Checkpoint von „%1“ hat einen Score, daher ist keiner der beste. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of discs, triangles and stars.</source>
        <translation>Es wurden keine Daten angegeben, daher trainiert dieser Lauf mit generierten Beispielbildern von Kreisen, Dreiecken und Sternen.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated pen strokes of the letters a to z.</source>
        <translation>Es wurden keine Daten angegeben, daher trainiert dieser Lauf mit generierten Stiftstrichen der Buchstaben a bis z.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated pictures of a block.</source>
        <translation>Es wurden keine Daten angegeben, daher trainiert dieser Lauf mit generierten Bildern eines Klotzes.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample images.</source>
        <translation>Es wurden keine Daten angegeben, daher trainiert dieser Lauf mit generierten Beispielbildern.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of bands.</source>
        <translation>Es wurden keine Daten angegeben, daher trainiert dieser Lauf mit generierten Beispielbildern von Streifen.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of ten shapes.</source>
        <translation>Es wurden keine Daten angegeben, daher trainiert dieser Lauf mit generierten Beispielbildern von zehn Formen.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated scenes of a liquid in a box.</source>
        <translation>Es wurden keine Daten angegeben, daher trainiert dieser Lauf mit generierten Szenen einer Flüssigkeit in einer Box.</translation>
    </message>
    <message>
        <source>No file in %1 can be used. %2</source>
        <translation>Keine Datei in %1 ist verwendbar. %2</translation>
    </message>
    <message>
        <source>No frame in %1 has a pose that can be used. %2</source>
        <translation>Kein Frame in %1 hat eine verwendbare Pose. %2</translation>
    </message>
    <message>
        <source>No frame in %1 has a usable pose of the objects %2. Name other data, or change %3.</source>
        <translation>Kein Frame in %1 hat eine verwendbare Pose der Objekte %2. Geben Sie andere Daten an oder ändern Sie %3.</translation>
    </message>
    <message>
        <source>No job is waiting. `stoker queue add` adds one.</source>
        <translation>Kein Job wartet. `stoker queue add` fügt einen hinzu.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>No loss compares the output with its original, which leaves nothing to learn from. Raise %1, %2 or %3.</source>
        <translation>Kein Loss vergleicht die Ausgabe mit dem Original, daher gibt es nichts zu lernen. Erhöhen Sie %1, %2 oder %3.</translation>
    </message>
    <message>
        <source>No loss compares the result with its original, which leaves nothing to learn from. Raise %1.</source>
        <translation>Kein Loss vergleicht das Ergebnis mit dem Original, daher gibt es nichts zu lernen. Erhöhen Sie %1.</translation>
    </message>
    <message>
        <source>No loss is left to learn from. Raise %1 or %2.</source>
        <translation>Es bleibt kein Loss zum Lernen. Erhöhen Sie %1 oder %2.</translation>
    </message>
    <message>
        <source>No mask in %1 can be used. Keep masks in a folder of their own, or end their names in _mask.</source>
        <translation>Keine Maske in %1 ist verwendbar. Legen Sie Masken in einen eigenen Ordner oder lassen Sie ihre Namen auf _mask enden.</translation>
    </message>
    <message>
        <source>No original has exactly one input of its name (such as %1 and %2). Give the inputs of one scale, named like 0001.png or 0001x4.png for 0001.png.</source>
        <translation>Kein Original hat genau eine gleichnamige Eingabe (etwa %1 und %2). Geben Sie die Eingaben eines Faktors an, benannt wie 0001.png oder 0001x4.png für 0001.png.</translation>
    </message>
    <message>
        <source>No other folder had room either, so the work since step %1 is not saved.</source>
        <translation>Auch kein anderer Ordner hatte Platz, daher ist die Arbeit seit Schritt %1 nicht gespeichert.</translation>
    </message>
    <message>
        <source>No picture in %1 has exactly one mask of its name. Keep the masks in a folder of their own, named like 0001.png or 0001_mask.png for 0001.jpg.</source>
        <translation>Kein Bild in %1 hat genau eine gleichnamige Maske. Legen Sie die Masken in einen eigenen Ordner, benannt wie 0001.png oder 0001_mask.png für 0001.jpg.</translation>
    </message>
    <message>
        <source>No picture that %1 names, such as “%2”, lies in or around %3. Set %4 to their folder.</source>
        <translation>Kein Bild, das %1 nennt, etwa „%2“, liegt in oder nahe %3. Setzen Sie %4 auf ihren Ordner.</translation>
    </message>
    <message>
        <source>No pixel of the masks holds %1, which %2 names.</source>
        <translation>Kein Pixel der Masken hat den Wert %1, den %2 nennt.</translation>
    </message>
    <message>
        <source>No pose of %1 covers a pixel of it at the network&apos;s size. Check its poses, its camera and their units.</source>
        <translation>Keine Pose von %1 bedeckt bei der Größe des Netzes ein Pixel des Bildes. Prüfen Sie die Posen, die Kamera und deren Einheiten.</translation>
    </message>
    <message>
        <source>No step was tried. %1</source>
        <translation>Es wurde kein Schritt getestet. %1</translation>
    </message>
    <message>
        <source>No training frame shows the objects %1, so they are not learned.</source>
        <translation>Kein Trainingsframe zeigt die Objekte %1, daher werden sie nicht gelernt.</translation>
    </message>
    <message>
        <source>None of the files in the list %1 exists, such as %2. A relative path starts at the list&apos;s folder.</source>
        <translation>Keine der Dateien in der Liste %1 existiert, etwa %2. Ein relativer Pfad beginnt im Ordner der Liste.</translation>
    </message>
    <message>
        <source>None of the masks can be decoded. `stoker check` lists why.</source>
        <translation>Keine der Masken lässt sich dekodieren. `stoker check` nennt die Gründe.</translation>
    </message>
    <message>
        <source>None of the training files can be used. %1</source>
        <translation>Keine der Trainingsdateien ist verwendbar. %1</translation>
    </message>
    <message>
        <source>None of the validation files can be used. %1</source>
        <translation>Keine der Validierungsdateien ist verwendbar. %1</translation>
    </message>
    <message>
        <source>None of these sizes fits in memory.</source>
        <translation>Keine dieser Größen passt in den Speicher.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Normalisation is frozen before it has any statistics, so little can be learned. Start from trained weights, or turn %1 off.</source>
        <translation>Die Normalisierung ist eingefroren, bevor sie Statistiken hat, daher lässt sich wenig lernen. Starten Sie mit trainierten Gewichten oder schalten Sie %1 aus.</translation>
    </message>
    <message>
        <source>Normalisation momentum</source>
        <translation>Batch-Norm-Momentum</translation>
    </message>
    <message>
        <source>Normalise the own network&apos;s inputs as torchvision&apos;s trained networks expect. Otherwise they run from 0 to 1.</source>
        <translation>Die Eingaben des eigenen Netzes so normalisieren, wie es die trainierten Netze von torchvision erwarten. Sonst reichen sie von 0 bis 1.</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>Nicht endlich</translation>
    </message>
    <message>
        <source>Not measured yet.</source>
        <translation>Noch nicht gemessen.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Nothing has happened for %1 (%2).</source>
        <translation>Seit %1 ist nichts geschehen (%2).</translation>
    </message>
    <message>
        <source>Nothing in %1 could be scored.</source>
        <translation>In %1 konnte nichts bewertet werden.</translation>
    </message>
    <message>
        <source>Nothing is wrong: %1% of the time goes to training on the CPU.</source>
        <translation>Alles in Ordnung: %1 % der Zeit entfallen auf das Training auf der CPU.</translation>
    </message>
    <message>
        <source>Nothing is wrong: %1% of the time goes to training on the GPU.</source>
        <translation>Alles in Ordnung: %1 % der Zeit entfallen auf das Training auf der GPU.</translation>
    </message>
    <message>
        <source>Nothing says which camera took %1. Give it an entry in %2 of its scene, or set %3.</source>
        <translation>Nirgends steht, welche Kamera %1 aufgenommen hat. Ergänzen Sie einen Eintrag in %2 der Szene oder setzen Sie %3.</translation>
    </message>
    <message>
        <source>Nothing usable is held out for validation, so this run will have no scores. Name validation data to get them. %1</source>
        <translation>Für die Validierung ist nichts Verwendbares zurückgehalten, daher wird dieser Lauf keine Scores haben. Geben Sie dafür Validierungsdaten an. %1</translation>
    </message>
    <message>
        <source>Nothing was saved after the run began, so it goes on from step 0.</source>
        <translation>Seit Beginn des Laufs wurde nichts gespeichert, daher geht er ab Schritt 0 weiter.</translation>
    </message>
    <message>
        <source>Object %1 has poses but no mesh: %2 is not in %3. Add it, or leave the object out of %4.</source>
        <translation>Objekt %1 hat Posen, aber kein Mesh: %2 liegt nicht in %3. Ergänzen Sie es oder lassen Sie das Objekt in %4 weg.</translation>
    </message>
    <message>
        <source>Object bounds</source>
        <translation>Objektgrenzen</translation>
    </message>
    <message>
        <source>Object ids</source>
        <translation>Objekt-IDs</translation>
    </message>
    <message>
        <source>Object names</source>
        <translation>Objektnamen</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Objects found</source>
        <translation>Gefundene Objekte</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Objects: %1.</source>
        <translation>Objekte: %1.</translation>
    </message>
    <message>
        <source>Of a longer line, only so much is learned from. Time and memory grow with it.</source>
        <translation>Von einer längeren Zeile wird nur so viel gelernt. Zeit- und Speicherbedarf wachsen damit.</translation>
    </message>
    <message>
        <source>Of each of the three LSTM layers.</source>
        <translation>In jeder der drei LSTM-Schichten.</translation>
    </message>
    <message>
        <source>Of the %1 files checked so far: %2</source>
        <translation>Von den bisher geprüften %1 Dateien: %2</translation>
    </message>
    <message>
        <source>Of the images that are smaller than the crop, %1 could be trained on: set %2 to %3, or %4 to pad.</source>
        <translation>Mit %1 der Bilder, die kleiner als der Ausschnitt sind, ließe sich trainieren: Setzen Sie %2 auf %3 oder %4 auf pad.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Older checkpoints stay until the next save. %1</source>
        <translation>Ältere Checkpoints bleiben bis zum nächsten Speichern. %1</translation>
    </message>
    <message>
        <source>On RGB, with the given pixels put back; L1 is a share of the range.</source>
        <translation>Auf RGB, mit wieder eingesetzten vorgegebenen Pixeln; L1 ist ein Anteil des Wertebereichs.</translation>
    </message>
    <message>
        <source>On a GPU, replay the whole step as one graph instead of launching each kernel.</source>
        <translation>Auf einer GPU den ganzen Schritt als einen Graphen abspielen, statt jeden Kernel einzeln zu starten.</translation>
    </message>
    <message>
        <source>On the CPU, Stoker&apos;s fused kernels or LibTorch&apos;s slower plain operators. With auto, the fused ones, unless the run has trained without them. It changes the last bits of the result.</source>
        <translation>Auf der CPU Stokers fusionierte Kernel oder die langsameren Standardoperatoren von LibTorch. Bei auto die fusionierten, außer der Lauf hat bisher ohne sie trainiert. Ändert die letzten Bits des Ergebnisses.</translation>
    </message>
    <message>
        <source>One for each id.</source>
        <translation>Einer pro ID.</translation>
    </message>
    <message>
        <source>One of the two is turned, perhaps by its EXIF orientation.</source>
        <translation>Eines von beiden ist gedreht, vielleicht durch seine EXIF-Ausrichtung.</translation>
    </message>
    <message>
        <source>One process has %1 and another %2. All need a GPU, or none: set the device to cuda or cpu.</source>
        <translation>Ein Prozess hat %1, ein anderer %2. Entweder brauchen alle eine GPU oder keiner: Setzen Sie das Gerät auf cuda oder cpu.</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>Only show the changes and the learning rate to come.</source>
        <translation>Nur die Änderungen und die künftige Lernrate zeigen.</translation>
    </message>
    <message>
        <source>Only some of these many files have been checked so far. A run checks the rest while it trains.</source>
        <translation>Bisher wurde nur ein Teil dieser vielen Dateien geprüft. Ein Lauf prüft den Rest während des Trainings.</translation>
    </message>
    <message>
        <source>Only the lists of the chosen data set are used.</source>
        <translation>Nur die Listen des gewählten Datensatzes werden verwendet.</translation>
    </message>
    <message>
        <source>Open a scene’s JSON file, or a recording.</source>
        <translation>Öffnen Sie die JSON-Datei einer Szene oder eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>Open the window, and train in it if asked.</source>
        <translation>Das Fenster öffnen und auf Wunsch darin trainieren.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Optimiser’s ε</source>
        <translation>ε des Optimierers</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Original: shrink, then restore</source>
        <translation>Original: verkleinern, restaurieren</translation>
    </message>
    <message>
        <source>Originals and inputs are paired by name, as %1 is with %2.</source>
        <translation>Originale und Eingaben werden über den Namen zugeordnet, etwa %1 zu %2.</translation>
    </message>
    <message>
        <source>Originals to score the model on. Leave it empty to hold out some training images.</source>
        <translation>Originale zum Bewerten des Modells. Leer lassen, um einige Trainingsbilder zurückzuhalten.</translation>
    </message>
    <message>
        <source>Other masks take its place.</source>
        <translation>Andere Masken treten an die Stelle.</translation>
    </message>
    <message>
        <source>Other programs take %1% of the GPU.</source>
        <translation>Andere Programme belegen %1 % der GPU.</translation>
    </message>
    <message>
        <source>Other programs take %1, most of all %2.</source>
        <translation>Andere Programme belegen %1, vor allem %2.</translation>
    </message>
    <message>
        <source>Other programs take %1.</source>
        <translation>Andere Programme belegen %1.</translation>
    </message>
    <message>
        <source>Other samples take its place.</source>
        <translation>Andere Samples treten an die Stelle.</translation>
    </message>
    <message>
        <source>Otherwise the latest few, the best, milestones and pinned ones are kept.</source>
        <translation>Sonst bleiben die letzten paar, der beste, Meilensteine und angeheftete erhalten.</translation>
    </message>
    <message>
        <source>Outputs of its first convolution.</source>
        <translation>Ausgaben seiner ersten Faltung.</translation>
    </message>
    <message>
        <source>Outputs of the first convolution, a multiple of 4: 32 in the first paper and 48 in the second.</source>
        <translation>Ausgaben der ersten Faltung, ein Vielfaches von 4: 32 im ersten Paper, 48 im zweiten.</translation>
    </message>
    <message>
        <source>Outside training, the network gets the middle square of this share of a picture&apos;s shorter side.</source>
        <translation>Außerhalb des Trainings erhält das Netz das mittlere Quadrat mit diesem Anteil der kürzeren Bildseite.</translation>
    </message>
    <message>
        <source>Over all pixels of all pictures together, less the ignored ones. IoU and Dice are means over the classes that occur or are predicted, the background included.</source>
        <translation>Über alle Pixel aller Bilder zusammen, ohne die ignorierten. IoU und Dice sind Mittel über die vorkommenden oder vorhergesagten Klassen, einschließlich des Hintergrunds.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Overlays</translation>
    </message>
    <message>
        <source>Own network</source>
        <translation>Eigenes Netz</translation>
    </message>
    <message>
        <source>PSNR and SSIM favour blur, and fall as a GAN learns texture, so they must not stop or steer it. Leave %1 as the recipe has it, and choose among the milestones by eye.</source>
        <translation>PSNR und SSIM begünstigen Unschärfe und sinken, wenn ein GAN Textur lernt; sie dürfen es daher weder stoppen noch steuern. Lassen Sie %1 wie im Rezept und wählen Sie nach Augenschein unter den Meilensteinen.</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>Pad it by mirroring</source>
        <translation>Durch Spiegeln auffüllen</translation>
    </message>
    <message>
        <source>Pad small images</source>
        <translation>Kleine Bilder auffüllen</translation>
    </message>
    <message>
        <source>Paint a hole</source>
        <translation>Loch malen</translation>
    </message>
    <message>
        <source>Pairs skipped for their scale: %1. Without %2, Stoker makes exact inputs from the originals.</source>
        <translation>Wegen ihres Faktors übersprungene Paare: %1. Ohne %2 erzeugt Stoker exakte Eingaben aus den Originalen.</translation>
    </message>
    <message>
        <source>Particle fluid, width %1</source>
        <translation>Partikelfluid, Breite %1</translation>
    </message>
    <message>
        <source>Particle radius</source>
        <translation>Partikelradius</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Paused at step %1.</source>
        <translation>Bei Schritt %1 pausiert.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Paused, with its memory freed</source>
        <translation>Pausiert, Speicher freigegeben</translation>
    </message>
    <message>
        <source>Perceptual layers</source>
        <translation>Perceptual-Schichten</translation>
    </message>
    <message>
        <source>Perceptual weight</source>
        <translation>Perceptual-Gewicht</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>Bildbreite</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Pictures always have three channels; grey is repeated.</source>
        <translation>Bilder haben immer drei Kanäle; Grau wird wiederholt.</translation>
    </message>
    <message>
        <source>Pictures and masks are paired by name, as %1 is with %2.</source>
        <translation>Bilder und Masken werden über den Namen zugeordnet, etwa %1 zu %2.</translation>
    </message>
    <message>
        <source>Pictures to score the model on. Leave it empty to hold out some training pictures.</source>
        <translation>Bilder zum Bewerten des Modells. Leer lassen, um einige Trainingsbilder zurückzuhalten.</translation>
    </message>
    <message>
        <source>Pictures whose camera is unknown: %1, such as %2. That of the training data stands in, and distances are wrong if it is another. Set %3 to fx, fy, cx, cy.</source>
        <translation>Bilder mit unbekannter Kamera: %1, etwa %2. Ersatzweise gilt die der Trainingsdaten; ist es eine andere, sind die Entfernungen falsch. Setzen Sie %3 auf fx, fy, cx, cy.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Plug a laptop in, or raise the limit (nvidia-smi -pl)</source>
        <translation>Schließen Sie einen Laptop ans Stromnetz an oder erhöhen Sie das Limit (nvidia-smi -pl)</translation>
    </message>
    <message>
        <source>Points of each mesh</source>
        <translation>Punkte pro Mesh</translation>
    </message>
    <message>
        <source>Poisson scale</source>
        <translation>Poisson-Stärke</translation>
    </message>
    <message>
        <source>Pose loss</source>
        <translation>Posen-Loss</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Posen</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Print every step of a run, as CSV.</source>
        <translation>Jeden Schritt eines Laufs als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Ein JSON-Objekt pro Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Print the validations instead of the steps.</source>
        <translation>Die Validierungen statt der Schritte ausgeben.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Version ausgeben.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Process %1 has not answered for %2 s: it has died, or its machine is cut off.</source>
        <translation>Prozess %1 antwortet seit %2 s nicht: Er ist abgestürzt, oder sein Rechner ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Process %1 of the run</source>
        <translation>Prozess %1 des Laufs</translation>
    </message>
    <message>
        <source>Process %1, on %2: %3</source>
        <translation>Prozess %1 auf %2: %3</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Pyramid layers</source>
        <translation>Pyramidenschichten</translation>
    </message>
    <message>
        <source>Pyramid levels</source>
        <translation>Pyramidenebenen</translation>
    </message>
    <message>
        <source>Qt could not use the display</source>
        <translation>Qt konnte das Display nicht verwenden</translation>
    </message>
    <message>
        <source>Queue a job that has failed or was stopped again.</source>
        <translation>Einen fehlgeschlagenen oder gestoppten Job erneut einreihen.</translation>
    </message>
    <message>
        <source>Queued %1.</source>
        <translation>%1 eingereiht.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>RMSProp decay</source>
        <translation>RMSProp-Decay</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>RRDBNet has no ×3. Set %1 to 1, 2 or 4, or choose another %2.</source>
        <translation>RRDBNet hat kein ×3. Setzen Sie %1 auf 1, 2 oder 4, oder ändern Sie %2.</translation>
    </message>
    <message>
        <source>RRDBNet with Real-ESRGAN&apos;s losses and U-Net discriminator. Start it from trained weights; it wants a GPU.</source>
        <translation>RRDBNet mit den Losses und dem U-Net-Diskriminator von Real-ESRGAN. Starten Sie mit trainierten Gewichten; eine GPU ist ratsam.</translation>
    </message>
    <message>
        <source>RRDBNet with a growth of %1 in place of %2</source>
        <translation>RRDBNet mit Wachstumsrate %1 statt %2</translation>
    </message>
    <message>
        <source>RRDBNet</source>
        <translation>RRDBNet</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP, RUN@best, a run&apos;s folder or a checkpoint file.</source>
        <translation>RUN, RUN@STEP, RUN@best, der Ordner eines Laufs oder eine Checkpoint-Datei.</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP, RUN@best, a run&apos;s folder, a .pth or .safetensors file, or a baseline: bicubic, telea, mean-colour or free-fall.</source>
        <translation>RUN, RUN@STEP, RUN@best, der Ordner eines Laufs, eine .pth- oder .safetensors-Datei oder eine Baseline: bicubic, telea, mean-colour oder free-fall.</translation>
    </message>
    <message>
        <source>Raise %1 from %2 to %3</source>
        <translation>Erhöhen Sie %1 von %2 auf %3</translation>
    </message>
    <message>
        <source>Raise %1 to %2</source>
        <translation>Erhöhen Sie %1 auf %2</translation>
    </message>
    <message>
        <source>Raise %1 to %2, unless they are to stay free</source>
        <translation>Erhöhen Sie %1 auf %2, sofern die Kerne nicht frei bleiben sollen</translation>
    </message>
    <message>
        <source>Raise %1, or give each device a run of its own through the queue</source>
        <translation>Erhöhen Sie %1 oder geben Sie jedem Gerät über die Warteschlange einen eigenen Lauf</translation>
    </message>
    <message>
        <source>Random crop</source>
        <translation>Zufälliger Ausschnitt</translation>
    </message>
    <message>
        <source>Random shift</source>
        <translation>Zufällige Verschiebung</translation>
    </message>
    <message>
        <source>Random zoom</source>
        <translation>Zufälliger Zoom</translation>
    </message>
    <message>
        <source>Rate factor</source>
        <translation>Lernratenfaktor</translation>
    </message>
    <message>
        <source>Read the meshes as metres</source>
        <translation>Meshes als Meter lesen</translation>
    </message>
    <message>
        <source>Read the poses as metres</source>
        <translation>Posen als Meter lesen</translation>
    </message>
    <message>
        <source>Reading data %1%</source>
        <translation>Daten lesen %1 %</translation>
    </message>
    <message>
        <source>Reading data</source>
        <translation>Daten lesen</translation>
    </message>
    <message>
        <source>Ready to train.</source>
        <translation>Bereit zum Training.</translation>
    </message>
    <message>
        <source>Ready-made inputs, paired with them by name.</source>
        <translation>Fertige Eingaben, über den Namen zugeordnet.</translation>
    </message>
    <message>
        <source>Ready-made small images for the validation data.</source>
        <translation>Fertige kleine Bilder für die Validierungsdaten.</translation>
    </message>
    <message>
        <source>Ready-made small images, paired with the originals by name. Leave it empty to make them by bicubic.</source>
        <translation>Fertige kleine Bilder, den Originalen über den Namen zugeordnet. Leer lassen, um sie bikubisch zu erzeugen.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Kürzlich</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Reduce on plateau</source>
        <translation>Bei Plateau senken</translation>
    </message>
    <message>
        <source>Relativistic (ESRGAN)</source>
        <translation>Relativistisch (ESRGAN)</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Remove jobs. Their runs stay.</source>
        <translation>Jobs entfernen. Ihre Läufe bleiben.</translation>
    </message>
    <message>
        <source>Remove the jobs that have ended.</source>
        <translation>Die beendeten Jobs entfernen.</translation>
    </message>
    <message>
        <source>Removed %1 from the queue.</source>
        <translation>%1 aus der Warteschlange entfernt.</translation>
    </message>
    <message>
        <source>Repeated lines in %1, which count once: %2.</source>
        <translation>Wiederholte Zeilen in %1, die nur einmal zählen: %2.</translation>
    </message>
    <message>
        <source>ResNet-10</source>
        <translation>ResNet-10</translation>
    </message>
    <message>
        <source>ResNet-101</source>
        <translation>ResNet-101</translation>
    </message>
    <message>
        <source>ResNet-152</source>
        <translation>ResNet-152</translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation>ResNet-18</translation>
    </message>
    <message>
        <source>ResNet-34</source>
        <translation>ResNet-34</translation>
    </message>
    <message>
        <source>ResNet-50</source>
        <translation>ResNet-50</translation>
    </message>
    <message>
        <source>Residual blocks, or inner convolutions of Compact.</source>
        <translation>Residualblöcke oder innere Faltungen von Compact.</translation>
    </message>
    <message>
        <source>Resume the run of that name if its settings match.</source>
        <translation>Den gleichnamigen Lauf fortsetzen, wenn seine Einstellungen übereinstimmen.</translation>
    </message>
    <message>
        <source>Resumed from step %1.</source>
        <translation>Ab Schritt %1 fortgesetzt.</translation>
    </message>
    <message>
        <source>Resuming %1 from step %2: %3</source>
        <translation>%1 wird ab Schritt %2 fortgesetzt: %3</translation>
    </message>
    <message>
        <source>Return at once, and let the queue run on in the background.</source>
        <translation>Sofort zurückkehren und die Warteschlange im Hintergrund laufen lassen.</translation>
    </message>
    <message>
        <source>Rolled back to the weights of step %1. %2</source>
        <translation>Auf die Gewichte von Schritt %1 zurückgesetzt. %2</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Round 1: %1</source>
        <translation>Runde 1: %1</translation>
    </message>
    <message>
        <source>Round 2: %1</source>
        <translation>Runde 2: %1</translation>
    </message>
    <message>
        <source>Rounded to multiples of %1, which the network needs.</source>
        <translation>Auf Vielfache von %1 gerundet, wie das Netz sie braucht.</translation>
    </message>
    <message>
        <source>Rounds of the BiFPN. 0 follows phi.</source>
        <translation>Runden des BiFPN. 0 folgt phi.</translation>
    </message>
    <message>
        <source>Run a model on files or folders.</source>
        <translation>Ein Modell auf Dateien oder Ordner anwenden.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Running the queue</source>
        <translation>Warteschlange wird abgearbeitet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Runs are kept in the workspace. Name one with --name.</source>
        <translation>Läufe liegen im Arbeitsbereich. Benennen Sie einen mit --name.</translation>
    </message>
    <message>
        <source>SGD wants a far higher learning rate than the others, such as 0.05, and a weight decay near 5e-4.</source>
        <translation>SGD braucht eine weit höhere Lernrate als die anderen, etwa 0.05, und einen Weight Decay um 5e-4.</translation>
    </message>
    <message>
        <source>SGD</source>
        <translation>SGD</translation>
    </message>
    <message>
        <source>SN-PatchGAN</source>
        <translation>SN-PatchGAN</translation>
    </message>
    <message>
        <source>SRGAN&apos;s discriminator needs %1 to be from %2 to %3. Change that, or set %4 to unet.</source>
        <translation>Für den Diskriminator von SRGAN muss %1 zwischen %2 und %3 liegen. Ändern Sie das oder setzen Sie %4 auf unet.</translation>
    </message>
    <message>
        <source>SRGAN&apos;s judges a whole crop, and is tied to its size. The U-Net judges each pixel.</source>
        <translation>Der von SRGAN beurteilt einen ganzen Ausschnitt und ist an dessen Größe gebunden. Das U-Net beurteilt jedes Pixel.</translation>
    </message>
    <message>
        <source>SRGAN&apos;s</source>
        <translation>Von SRGAN</translation>
    </message>
    <message>
        <source>SRGAN: texture from a discriminator and VGG19&apos;s features. Start it from the weights of an srresnet run.</source>
        <translation>SRGAN: Textur durch einen Diskriminator und die Features von VGG19. Starten Sie mit den Gewichten eines srresnet-Laufs.</translation>
    </message>
    <message>
        <source>SRResNet</source>
        <translation>SRResNet</translation>
    </message>
    <message>
        <source>SRResNet, the generator of the SRGAN paper, trained for the highest PSNR. Its full length wants a GPU.</source>
        <translation>SRResNet, der Generator des SRGAN-Papers, trainiert auf höchsten PSNR. Für die volle Länge ist eine GPU ratsam.</translation>
    </message>
    <message>
        <source>SRResnet has no adversarial loss.</source>
        <translation>SRResnet hat keinen Adversarial Loss.</translation>
    </message>
    <message>
        <source>SSIM weight</source>
        <translation>SSIM-Gewicht</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Sample</translation>
    </message>
    <message>
        <source>Samples and their poses are turned about the optical axis by up to this, either way.</source>
        <translation>Samples und ihre Posen werden in beide Richtungen um bis zu diesen Winkel um die optische Achse gedreht.</translation>
    </message>
    <message>
        <source>Samples are enlarged or shrunk by up to this share, and their objects moved to match.</source>
        <translation>Samples werden um bis zu diesen Anteil vergrößert oder verkleinert und ihre Objekte passend verschoben.</translation>
    </message>
    <message>
        <source>Samples at a time</source>
        <translation>Micro-Batch</translation>
    </message>
    <message>
        <source>Samples in each step: %1.</source>
        <translation>Samples pro Schritt: %1.</translation>
    </message>
    <message>
        <source>Samples in each update. A larger batch needs more memory.</source>
        <translation>Samples pro Update. Ein größerer Batch braucht mehr Speicher.</translation>
    </message>
    <message>
        <source>Samples, worst first</source>
        <translation>Samples, schlechteste zuerst</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>Samples/s</translation>
    </message>
    <message>
        <source>Save a run and stop it.</source>
        <translation>Einen Lauf speichern und stoppen.</translation>
    </message>
    <message>
        <source>Save a run that is training, and pause it.</source>
        <translation>Einen trainierenden Lauf speichern und pausieren.</translation>
    </message>
    <message>
        <source>Save a run that is training, and train on.</source>
        <translation>Einen trainierenden Lauf speichern und weitertrainieren.</translation>
    </message>
    <message>
        <source>Save at each multiple of this step; 0 is off.</source>
        <translation>Bei jedem Vielfachen dieses Schritts speichern; 0 ist aus.</translation>
    </message>
    <message>
        <source>Save every %1 min</source>
        <translation>Alle %1 min speichern</translation>
    </message>
    <message>
        <source>Save every %1 steps</source>
        <translation>Alle %1 Schritte speichern</translation>
    </message>
    <message>
        <source>Save it at the picture&apos;s size.</source>
        <translation>Speichern Sie sie in der Größe des Bildes.</translation>
    </message>
    <message>
        <source>Save it with torch.jit.script(model) instead.</source>
        <translation>Speichern Sie es stattdessen mit torch.jit.script(model).</translation>
    </message>
    <message>
        <source>Save the jobs under way, and end the queue. They go on at its next start.</source>
        <translation>Laufende Jobs speichern und die Warteschlange beenden. Sie gehen beim nächsten Start weiter.</translation>
    </message>
    <message>
        <source>Saved step %1.</source>
        <translation>Schritt %1 gespeichert.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Saving and stopping…</source>
        <translation>Speichern und stoppen…</translation>
    </message>
    <message>
        <source>Saving checkpoints takes %1% of the time.</source>
        <translation>Das Speichern von Checkpoints kostet %1 % der Zeit.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Scale (phi)</source>
        <translation>Skalierung (phi)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Scenes to score the model on. Leave it empty to use the data set’s own split, or else to hold out some frames.</source>
        <translation>Szenen zum Bewerten des Modells. Leer lassen, um die Aufteilung des Datensatzes zu nutzen oder andernfalls einige Frames zurückzuhalten.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Score a model.</source>
        <translation>Ein Modell bewerten.</translation>
    </message>
    <message>
        <source>Score the model at each multiple of this step, and at the end; 0 only at the end.</source>
        <translation>Das Modell bei jedem Vielfachen dieses Schritts und am Ende bewerten; bei 0 nur am Ende.</translation>
    </message>
    <message>
        <source>Score whole sequences</source>
        <translation>Ganze Sequenzen bewerten</translation>
    </message>
    <message>
        <source>Scores steer this run, so score fewer samples (%1) next time</source>
        <translation>Scores steuern diesen Lauf; bewerten Sie daher beim nächsten Mal weniger Samples (%1)</translation>
    </message>
    <message>
        <source>Scores: %1</source>
        <translation>Scores: %1</translation>
    </message>
    <message>
        <source>Scoring %1.</source>
        <translation>Bewertung mit %1.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Sequence error</source>
        <translation>Sequenzfehler</translation>
    </message>
    <message>
        <source>Set %1 to %2 for such pairs.</source>
        <translation>Setzen Sie für solche Paare %1 auf %2.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Several columns of %1 could hold the labels.</source>
        <translation>Mehrere Spalten von %1 könnten die Labels enthalten.</translation>
    </message>
    <message>
        <source>Several devices need Open MPI&apos;s mpirun, which is not on the PATH. Install openmpi-bin.</source>
        <translation>Mehrere Geräte erfordern mpirun von Open MPI, das nicht im PATH liegt. Installieren Sie openmpi-bin.</translation>
    </message>
    <message>
        <source>Share each batch between these GPUs, with a process for each; or cpu,cpu.</source>
        <translation>Jeden Batch auf diese GPUs verteilen, mit je einem Prozess; oder cpu,cpu.</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>Validierungsanteil</translation>
    </message>
    <message>
        <source>Share of pixels</source>
        <translation>Pixelanteil</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Sharpen originals</source>
        <translation>Originale schärfen</translation>
    </message>
    <message>
        <source>Show devices, versions, and why a GPU is unused, for a bug report.</source>
        <translation>Geräte, Versionen und den Grund für eine ungenutzte GPU zeigen, für Fehlerberichte.</translation>
    </message>
    <message>
        <source>Shrink pictures to</source>
        <translation>Bilder verkleinern auf</translation>
    </message>
    <message>
        <source>Side of its inputs</source>
        <translation>Seitenlänge der Eingaben</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Skip it</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Small images</source>
        <translation>Kleine Bilder</translation>
    </message>
    <message>
        <source>Small input</source>
        <translation>Kleine Eingabe</translation>
    </message>
    <message>
        <source>Small inputs</source>
        <translation>Kleine Eingaben</translation>
    </message>
    <message>
        <source>Smallest crop</source>
        <translation>Kleinster Ausschnitt</translation>
    </message>
    <message>
        <source>So many shuffled lines at a time are sorted, so that a batch has little padding; 1 is off.</source>
        <translation>Jeweils so viele gemischte Zeilen werden sortiert, damit ein Batch wenig Padding hat; 1 ist aus.</translation>
    </message>
    <message>
        <source>Some of the history of &quot;%1&quot; is missing from this branch. %2</source>
        <translation>Ein Teil des Verlaufs von „%1“ fehlt in diesem Zweig. %2</translation>
    </message>
    <message>
        <source>Sorted by length</source>
        <translation>Nach Länge sortiert</translation>
    </message>
    <message>
        <source>Sorts photographs into classes with a ResNet. With few pictures, start it from torchvision&apos;s weights.</source>
        <translation>Ordnet Fotos mit einem ResNet in Klassen ein. Starten Sie bei wenigen Bildern mit den Gewichten von torchvision.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Stage %1 begins after step %2, with a rate of %3 and a batch of %4.</source>
        <translation>Stufe %1 beginnt nach Schritt %2, mit Lernrate %3 und Batchgröße %4.</translation>
    </message>
    <message>
        <source>Stages with rollback</source>
        <translation>Stufen mit Rollback</translation>
    </message>
    <message>
        <source>Start a GAN&apos;s discriminator from this file or run.</source>
        <translation>Den Diskriminator eines GAN aus dieser Datei oder diesem Lauf starten.</translation>
    </message>
    <message>
        <source>Start a new run.</source>
        <translation>Einen neuen Lauf starten.</translation>
    </message>
    <message>
        <source>Start at step 0 from these weights, with the network that they are for.</source>
        <translation>Bei Schritt 0 mit diesen Gewichten starten, mit dem dazugehörigen Netz.</translation>
    </message>
    <message>
        <source>Start this run, and print its events.</source>
        <translation>Diesen Lauf starten und seine Ereignisse ausgeben.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Steered by</source>
        <translation>Gesteuert von</translation>
    </message>
    <message>
        <source>Step %1 is the last intact checkpoint of &quot;%2&quot;. To be rid of it, delete the run.</source>
        <translation>Schritt %1 ist der letzte intakte Checkpoint von „%2“. Um ihn zu entfernen, löschen Sie den Lauf.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Step %1 was saved as %2 instead. Resume that file to go on.</source>
        <translation>Schritt %1 wurde stattdessen als %2 gespeichert. Setzen Sie den Lauf aus dieser Datei fort.</translation>
    </message>
    <message>
        <source>Step %1 was skipped: %2 was not finite%3. Its batch held %4.</source>
        <translation>Schritt %1 wurde übersprungen: %2 war nicht endlich%3. Der Batch enthielt %4.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Step %1: %2 (%3: %4)</source>
        <translation>Schritt %1: %2 (%3: %4)</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Step %1: saved %2</source>
        <translation>Schritt %1: %2 gespeichert</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Steps take %1 times as long as they did on synthetic batches.</source>
        <translation>Schritte dauern %1-mal so lange wie mit synthetischen Batches.</translation>
    </message>
    <message>
        <source>Steps to simulate</source>
        <translation>Simulationsschritte</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Still saving; Stoker will stop once the run is safe.</source>
        <translation>Es wird noch gespeichert; Stoker stoppt, sobald der Lauf gesichert ist.</translation>
    </message>
    <message>
        <source>Stoker also flips upside down and turns (data.augment).</source>
        <translation>Stoker spiegelt auch vertikal und dreht (data.augment).</translation>
    </message>
    <message>
        <source>Stoker counts the crop in the original&apos;s pixels, so data.crop is %1.</source>
        <translation>Stoker misst den Ausschnitt in Pixeln des Originals, daher ist data.crop %1.</translation>
    </message>
    <message>
        <source>Stoker does not have this choice of layers, and takes Real-ESRGAN&apos;s five (loss.perceptual_layers).</source>
        <translation>Stoker hat diese Auswahl an Schichten nicht und nimmt die fünf von Real-ESRGAN (loss.perceptual_layers).</translation>
    </message>
    <message>
        <source>Stoker does not have “%1”, and takes L1.</source>
        <translation>Stoker hat „%1“ nicht und nimmt L1.</translation>
    </message>
    <message>
        <source>Stoker does not have “%1”, and takes the discriminator “%2”.</source>
        <translation>Stoker hat „%1“ nicht und nimmt den Diskriminator „%2“.</translation>
    </message>
    <message>
        <source>Stoker does not know “%1”, and goes by the other options.</source>
        <translation>Stoker kennt „%1“ nicht und richtet sich nach den anderen Optionen.</translation>
    </message>
    <message>
        <source>Stoker does not read %1; convert it to PNG or JPEG</source>
        <translation>Stoker liest %1 nicht; konvertieren Sie die Datei in PNG oder JPEG</translation>
    </message>
    <message>
        <source>Stoker does not read tensors in a %1</source>
        <translation>Stoker liest keine Tensoren in %1</translation>
    </message>
    <message>
        <source>Stoker does not read this kind of BMP (%1 bits a pixel, compression %2)</source>
        <translation>Stoker liest diese Art von BMP nicht (%1 Bit pro Pixel, Kompression %2)</translation>
    </message>
    <message>
        <source>Stoker does not read this kind of TIFF (%1); save it with 8 or 16 bits a channel</source>
        <translation>Stoker liest diese Art von TIFF nicht (%1); speichern Sie es mit 8 oder 16 Bit pro Kanal</translation>
    </message>
    <message>
        <source>Stoker finds the rule that pairs the names.</source>
        <translation>Stoker findet die Regel, nach der die Namen zusammengehören.</translation>
    </message>
    <message>
        <source>Stoker finds the weights in a file by itself, and keeps a run&apos;s files in the workspace.</source>
        <translation>Stoker findet die Gewichte in einer Datei selbst und legt die Dateien eines Laufs im Arbeitsbereich ab.</translation>
    </message>
    <message>
        <source>Stoker flips and turns, or does neither (data.augment).</source>
        <translation>Stoker spiegelt und dreht, oder tut keines von beidem (data.augment).</translation>
    </message>
    <message>
        <source>Stoker has no network “%1”. It has RRDBNet, SRVGGNetCompact and MSRResNet.</source>
        <translation>Stoker hat kein Netz „%1“. Vorhanden sind RRDBNet, SRVGGNetCompact und MSRResNet.</translation>
    </message>
    <message>
        <source>Stoker has no such setting.</source>
        <translation>Stoker hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>Stoker pairs files by name, and reads no list of pairs. Set data.train and data.inputs to the two folders that it names.</source>
        <translation>Stoker ordnet Dateien über den Namen zu und liest keine Paarliste. Setzen Sie data.train und data.inputs auf die beiden Ordner, die sie nennt.</translation>
    </message>
    <message>
        <source>Stoker reads no LMDB, and needs none. Name the folder of pictures in %1.</source>
        <translation>Stoker liest kein LMDB und braucht keines. Geben Sie den Bilderordner in %1 an.</translation>
    </message>
    <message>
        <source>Stoker records every step.</source>
        <translation>Stoker zeichnet jeden Schritt auf.</translation>
    </message>
    <message>
        <source>Stoker takes every picture in the folder. To take only some, name a list of them.</source>
        <translation>Stoker nimmt jedes Bild im Ordner. Um nur einige zu nehmen, geben Sie eine Liste davon an.</translation>
    </message>
    <message>
        <source>Stoker takes the adversarial loss from logits, which needs no ε.</source>
        <translation>Stoker berechnet den Adversarial Loss aus Logits, wofür kein ε nötig ist.</translation>
    </message>
    <message>
        <source>Stoker trains neural networks. With no command it opens its window.</source>
        <translation>Stoker trainiert neuronale Netze. Ohne Befehl öffnet es sein Fenster.</translation>
    </message>
    <message>
        <source>Stoker&apos;s cosine has no restarts, and falls once over all of these.</source>
        <translation>Stokers Kosinus hat keine Neustarts und fällt einmal über all diese Perioden.</translation>
    </message>
    <message>
        <source>Stoker&apos;s cosine has no restarts.</source>
        <translation>Stokers Kosinus hat keine Neustarts.</translation>
    </message>
    <message>
        <source>Stop early after</source>
        <translation>Early Stopping nach</translation>
    </message>
    <message>
        <source>Stopped before training began; nothing was changed.</source>
        <translation>Vor Trainingsbeginn gestoppt; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Stretch the whole</source>
        <translation>Ganzes Bild strecken</translation>
    </message>
    <message>
        <source>Stretches and slants each sample by up to this share, which helps with few lines; 0 is off.</source>
        <translation>Streckt und neigt jedes Sample um bis zu diesen Anteil, was bei wenigen Zeilen hilft; 0 ist aus.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Subnet depth</source>
        <translation>Subnetztiefe</translation>
    </message>
    <message>
        <source>Symmetric objects</source>
        <translation>Symmetrische Objekte</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Table&apos;s labels</source>
        <translation>Labels der Tabelle</translation>
    </message>
    <message>
        <source>Table&apos;s pictures</source>
        <translation>Bilder der Tabelle</translation>
    </message>
    <message>
        <source>Takes each batch in parts of this size and adds up their gradients, so that a large batch fits in little memory; 0 takes it whole.</source>
        <translation>Verarbeitet jeden Batch in Teilen dieser Größe und summiert deren Gradienten, damit ein großer Batch in wenig Speicher passt; 0 verarbeitet ihn ganz.</translation>
    </message>
    <message>
        <source>Taking the tensors under “%1” in %2.</source>
        <translation>Verwendet werden die Tensoren unter „%1“ in %2.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Telea</source>
        <translation>Telea</translation>
    </message>
    <message>
        <source>TensorBoard</source>
        <translation>TensorBoard</translation>
    </message>
    <message>
        <source>TensorBoard&apos;s events are behind, and training goes on. %1</source>
        <translation>Die TensorBoard-Events sind im Rückstand; das Training geht weiter. %1</translation>
    </message>
    <message>
        <source>TensorFlow checkpoints cannot be read. Stoker takes torchvision&apos;s VGG19 (loss.vgg_file).</source>
        <translation>TensorFlow-Checkpoints lassen sich nicht lesen. Stoker nimmt das VGG19 von torchvision (loss.vgg_file).</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>That name is too long: it takes %1 bytes, and a run&apos;s name may take %2.</source>
        <translation>Dieser Name ist zu lang: Er belegt %1 Byte, für den Namen eines Laufs sind %2 erlaubt.</translation>
    </message>
    <message>
        <source>That note has %1 characters, and a note may have %2.</source>
        <translation>Diese Anmerkung hat %1 Zeichen, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>The %1 of %2 is loaded.</source>
        <translation>Das Netz „%1“ aus %2 ist geladen.</translation>
    </message>
    <message>
        <source>The %1 starts afresh, since that file has none.</source>
        <translation>Das Netz „%1“ beginnt von vorn, da es in dieser Datei fehlt.</translation>
    </message>
    <message>
        <source>The %1 starts afresh. %2</source>
        <translation>Das Netz „%1“ beginnt von vorn. %2</translation>
    </message>
    <message>
        <source>The GPU is held back by its power limit, and runs at %1% of its clock rate.</source>
        <translation>Die GPU wird von ihrem Leistungslimit gebremst und läuft mit %1 % ihres Takts.</translation>
    </message>
    <message>
        <source>The GPU is too hot (%1 °C), and runs at %2% of its clock rate.</source>
        <translation>Die GPU ist zu heiß (%1 °C) und läuft mit %2 % ihres Takts.</translation>
    </message>
    <message>
        <source>The GPU is too hot, and runs at %1% of its clock rate.</source>
        <translation>Die GPU ist zu heiß und läuft mit %1 % ihres Takts.</translation>
    </message>
    <message>
        <source>The GPU waits for data %1% of the time: %2.</source>
        <translation>Die GPU wartet %1 % der Zeit auf Daten: %2.</translation>
    </message>
    <message>
        <source>The GPU waits up to %1% of the time for the CPU to launch its work.</source>
        <translation>Die GPU wartet bis zu %1 % der Zeit darauf, dass die CPU ihre Arbeit startet.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full (%1 of %2), and Windows then spills into system memory.</source>
        <translation>Der GPU-Speicher ist voll (%1 von %2), und Windows weicht dann auf den Arbeitsspeicher aus.</translation>
    </message>
    <message>
        <source>The GPUs here are numbered 0 to %1.</source>
        <translation>Die GPUs hier sind von 0 bis %1 nummeriert.</translation>
    </message>
    <message>
        <source>The Gaussians with which it predicts the pen’s next move.</source>
        <translation>Die Gauß-Verteilungen, mit denen es die nächste Stiftbewegung vorhersagt.</translation>
    </message>
    <message>
        <source>The Gaussians with which the network attends to the text.</source>
        <translation>Die Gauß-Kurven, mit denen das Netz seine Attention auf den Text richtet.</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not answer (NVML error %1).</source>
        <translation>Der NVIDIA-Treiber antwortet nicht (NVML-Fehler %1).</translation>
    </message>
    <message>
        <source>The NVIDIA driver sees no card.</source>
        <translation>Der NVIDIA-Treiber sieht keine Karte.</translation>
    </message>
    <message>
        <source>The NVIDIA driver was updated. Restart the computer to use it.</source>
        <translation>Der NVIDIA-Treiber wurde aktualisiert. Starten Sie den Rechner neu, um ihn zu nutzen.</translation>
    </message>
    <message>
        <source>The SSIM loss needs %1 to be at least %2.</source>
        <translation>Für den SSIM-Loss muss %1 mindestens %2 sein.</translation>
    </message>
    <message>
        <source>The U-Net discriminator needs %1 to be a multiple of 8, and it is %2.</source>
        <translation>Für den U-Net-Diskriminator muss %1 ein Vielfaches von 8 sein, ist aber %2.</translation>
    </message>
    <message>
        <source>The alphabet has the space and %1 characters: %2</source>
        <translation>Das Alphabet hat das Leerzeichen und %1 Zeichen: %2</translation>
    </message>
    <message>
        <source>The backbone is frozen with random weights, so little can be learned. Start from trained weights, or turn %1 off.</source>
        <translation>Das Backbone ist mit Zufallsgewichten eingefroren, daher lässt sich wenig lernen. Starten Sie mit trainierten Gewichten oder schalten Sie %1 aus.</translation>
    </message>
    <message>
        <source>The best on the earlier validation data</source>
        <translation>Der beste auf den früheren Validierungsdaten</translation>
    </message>
    <message>
        <source>The box keeps this share of the picture&apos;s height from the edge, if there is room.</source>
        <translation>Die Box hält diesen Anteil der Bildhöhe Abstand vom Rand, wenn Platz ist.</translation>
    </message>
    <message>
        <source>The box keeps this share of the picture&apos;s width from the edge, if there is room.</source>
        <translation>Die Box hält diesen Anteil der Bildbreite Abstand vom Rand, wenn Platz ist.</translation>
    </message>
    <message>
        <source>The built-in ones are %1.</source>
        <translation>Mitgeliefert sind %1.</translation>
    </message>
    <message>
        <source>The cache cannot be written in %1, so what does not fit in memory is decoded in every pass. Set %2 to another folder.</source>
        <translation>Der Cache kann in %1 nicht geschrieben werden. Was nicht in den Speicher passt, wird daher in jeder Epoche dekodiert. Setzen Sie %2 auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The cache in %1 has reached its limit of %2.</source>
        <translation>Der Cache in %1 hat sein Limit von %2 erreicht.</translation>
    </message>
    <message>
        <source>The cache is off. Turn it on (%1)</source>
        <translation>Der Cache ist aus. Schalten Sie ihn ein (%1)</translation>
    </message>
    <message>
        <source>The cache is still filling: %1% of %2. Let the first pass end</source>
        <translation>Der Cache füllt sich noch: %1 % von %2. Warten Sie die erste Epoche ab</translation>
    </message>
    <message>
        <source>The cache&apos;s own disk is slow. Put %1 on a local SSD, or raise %2</source>
        <translation>Der Datenträger des Caches ist langsam. Legen Sie %1 auf eine lokale SSD oder erhöhen Sie %2</translation>
    </message>
    <message>
        <source>The chance of a blur.</source>
        <translation>Die Wahrscheinlichkeit einer Unschärfe.</translation>
    </message>
    <message>
        <source>The chance of a sinc filter at the final size.</source>
        <translation>Die Wahrscheinlichkeit eines Sinc-Filters bei der endgültigen Größe.</translation>
    </message>
    <message>
        <source>The chance that a blur is a sinc filter, which rings.</source>
        <translation>Die Wahrscheinlichkeit, dass eine Unschärfe ein Sinc-Filter ist, der Ringing erzeugt.</translation>
    </message>
    <message>
        <source>The chance that it is the same on all channels.</source>
        <translation>Die Wahrscheinlichkeit, dass es auf allen Kanälen gleich ist.</translation>
    </message>
    <message>
        <source>The chance that noise is Gaussian, and not Poisson.</source>
        <translation>Die Wahrscheinlichkeit für Gauß- statt Poisson-Rauschen.</translation>
    </message>
    <message>
        <source>The chances of enlarging, shrinking and keeping the size.</source>
        <translation>Die Wahrscheinlichkeiten für Vergrößern, Verkleinern und Beibehalten der Größe.</translation>
    </message>
    <message>
        <source>The change was refused, and the run goes on as it was. %1</source>
        <translation>Die Änderung wurde abgelehnt; der Lauf geht unverändert weiter. %1</translation>
    </message>
    <message>
        <source>The channels of each first layer. The hidden layers have twice as many.</source>
        <translation>Die Kanäle jeder ersten Schicht. Die verborgenen Schichten haben doppelt so viele.</translation>
    </message>
    <message>
        <source>The check of the other training files has ended. Unusable so far: %1 of %2.</source>
        <translation>Die Prüfung der übrigen Trainingsdateien ist beendet. Bisher nicht verwendbar: %1 von %2.</translation>
    </message>
    <message>
        <source>The checkpoint at step %1 is pinned. Unpin it to delete it.</source>
        <translation>Der Checkpoint bei Schritt %1 ist angeheftet. Lösen Sie ihn, um ihn zu löschen.</translation>
    </message>
    <message>
        <source>The class head is new, since the weights are for other objects.</source>
        <translation>Der Klassen-Head ist neu, da die Gewichte für andere Objekte sind.</translation>
    </message>
    <message>
        <source>The class “%1” is missing from the model, which has those of its first training pictures. Pictures skipped: %2.</source>
        <translation>Die Klasse „%1“ fehlt im Modell, das die Klassen seiner ersten Trainingsbilder hat. Übersprungene Bilder: %2.</translation>
    </message>
    <message>
        <source>The class “%1” is missing: %2 holds no pictures.</source>
        <translation>Die Klasse „%1“ fehlt: %2 enthält keine Bilder.</translation>
    </message>
    <message>
        <source>The classes are unbalanced: “%1” has %2 training pictures and “%3” has %4. Accuracy will flatter a model that neglects the rare ones. Set %5 to draw all equally often.</source>
        <translation>Die Klassen sind unausgewogen: „%1“ hat %2 Trainingsbilder, „%3“ hat %4. Die Accuracy lässt ein Modell, das die seltenen vernachlässigt, zu gut aussehen. Setzen Sie %5, um alle gleich oft zu ziehen.</translation>
    </message>
    <message>
        <source>The command at line %1 is left out: a recipe is one run. Import it from a file of its own.</source>
        <translation>Der Befehl in Zeile %1 wird ausgelassen: Ein Rezept ist ein Lauf. Importieren Sie ihn aus einer eigenen Datei.</translation>
    </message>
    <message>
        <source>The content loss is MSE.</source>
        <translation>Der Content Loss ist MSE.</translation>
    </message>
    <message>
        <source>The damaged checkpoint is kept as %1.</source>
        <translation>Der beschädigte Checkpoint bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The data (%1) does not fit in memory. Let the cache use the disk</source>
        <translation>Die Daten (%1) passen nicht in den RAM. Lassen Sie den Cache den Datenträger nutzen</translation>
    </message>
    <message>
        <source>The data can be read again, and training goes on.</source>
        <translation>Die Daten sind wieder lesbar; das Training geht weiter.</translation>
    </message>
    <message>
        <source>The data cannot stay on the GPU, and is copied for each step. %1</source>
        <translation>Die Daten können nicht auf der GPU bleiben und werden für jeden Schritt kopiert. %1</translation>
    </message>
    <message>
        <source>The data comes split, so %1 is scored.</source>
        <translation>Die Daten sind bereits aufgeteilt, daher wird %1 bewertet.</translation>
    </message>
    <message>
        <source>The data is on a Windows drive such as /mnt/c, which WSL reads many times slower than its own disk. Copy it into your Linux home folder.</source>
        <translation>Die Daten liegen auf einem Windows-Laufwerk wie /mnt/c, das WSL um ein Vielfaches langsamer liest als den eigenen Datenträger. Kopieren Sie sie in Ihren Linux-Home-Ordner.</translation>
    </message>
    <message>
        <source>The data is on a Windows drive such as /mnt/c, which WSL reads slowly. Copy it into your Linux home folder</source>
        <translation>Die Daten liegen auf einem Windows-Laufwerk wie /mnt/c, das WSL langsam liest. Kopieren Sie sie in Ihren Linux-Home-Ordner</translation>
    </message>
    <message>
        <source>The data is on a network drive. Copy it to a local SSD</source>
        <translation>Die Daten liegen auf einem Netzlaufwerk. Kopieren Sie sie auf eine lokale SSD</translation>
    </message>
    <message>
        <source>The data keeps up, and no other cause shows. Look for a power-saving mode, or for others who share this machine.</source>
        <translation>Die Daten halten mit, und keine andere Ursache ist erkennbar. Suchen Sie nach einem Energiesparmodus oder nach anderen Nutzern dieses Rechners.</translation>
    </message>
    <message>
        <source>The data keeps up. A smaller model or a GPU would be faster.</source>
        <translation>Die Daten halten mit. Ein kleineres Modell oder eine GPU wäre schneller.</translation>
    </message>
    <message>
        <source>The data keeps up. Only a smaller model or a faster card would be faster.</source>
        <translation>Die Daten halten mit. Schneller ginge es nur mit einem kleineren Modell oder einer schnelleren Karte.</translation>
    </message>
    <message>
        <source>The decoded data takes about %1, and the cache can hold %2. The rest is decoded in every pass, which may slow the run. Raise %3, or set %4 to a larger disk.</source>
        <translation>Die dekodierten Daten belegen etwa %1, und der Cache fasst %2. Der Rest wird in jeder Epoche dekodiert, was den Lauf bremsen kann. Erhöhen Sie %3 oder setzen Sie %4 auf einen größeren Datenträger.</translation>
    </message>
    <message>
        <source>The device %1 cannot be used. %2 Choose the device cpu or auto to go on without it.</source>
        <translation>Das Gerät %1 ist nicht nutzbar. %2 Wählen Sie das Gerät cpu oder auto, um ohne es weiterzumachen.</translation>
    </message>
    <message>
        <source>The device&apos;s memory is free until the run continues.</source>
        <translation>Der Speicher des Geräts ist frei, bis der Lauf weitergeht.</translation>
    </message>
    <message>
        <source>The discriminator follows data.crop.</source>
        <translation>Der Diskriminator richtet sich nach data.crop.</translation>
    </message>
    <message>
        <source>The disk that holds %1 has under %2 free.</source>
        <translation>Auf dem Datenträger mit %1 sind weniger als %2 frei.</translation>
    </message>
    <message>
        <source>The driver does not list the card in use.</source>
        <translation>Der Treiber führt die verwendete Karte nicht auf.</translation>
    </message>
    <message>
        <source>The driver does not report this card&apos;s load.</source>
        <translation>Der Treiber meldet die Last dieser Karte nicht.</translation>
    </message>
    <message>
        <source>The driver has lost contact with the card.</source>
        <translation>Der Treiber hat den Kontakt zur Karte verloren.</translation>
    </message>
    <message>
        <source>The driver sees the %1, but CUDA cannot start on it. Restarting the computer may help.</source>
        <translation>Der Treiber sieht die %1, aber CUDA kann darauf nicht starten. Ein Neustart des Rechners kann helfen.</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1, and this build needs CUDA %2. Update the driver.</source>
        <translation>Der Treiber unterstützt CUDA %1, dieser Build braucht aber CUDA %2. Aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>The driver&apos;s library libnvidia-ml is missing, so the load cannot be read.</source>
        <translation>Die Treiberbibliothek libnvidia-ml fehlt, daher lässt sich die Last nicht auslesen.</translation>
    </message>
    <message>
        <source>The file holds a backbone, so the pyramid and the subnets are new.</source>
        <translation>Die Datei enthält ein Backbone, daher sind Pyramide und Subnetze neu.</translation>
    </message>
    <message>
        <source>The file lists no pictures for it. Name them with --data.</source>
        <translation>Die Datei nennt dafür keine Bilder. Geben Sie sie mit --data an.</translation>
    </message>
    <message>
        <source>The file that was at %1 has been replaced.</source>
        <translation>Die bisherige Datei %1 wurde ersetzt.</translation>
    </message>
    <message>
        <source>The file to write, ending in .safetensors, .pth or .onnx; for an own network, .pt in place of .onnx.</source>
        <translation>Die Zieldatei, mit der Endung .safetensors, .pth oder .onnx; bei einem eigenen Netz .pt statt .onnx.</translation>
    </message>
    <message>
        <source>The first checkpoint of each such stretch is kept; 0 is a tenth of the run&apos;s length.</source>
        <translation>Der erste Checkpoint jedes solchen Abschnitts bleibt erhalten; 0 ist ein Zehntel der Länge des Laufs.</translation>
    </message>
    <message>
        <source>The first is 1/8 of the input, and each further one halves that.</source>
        <translation>Die erste ist 1/8 der Eingabe, jede weitere halbiert das.</translation>
    </message>
    <message>
        <source>The first step&apos;s loss or gradient is not finite. Check the starting weights and the loss.</source>
        <translation>Loss oder Gradient des ersten Schritts ist nicht endlich. Prüfen Sie die Startgewichte und den Loss.</translation>
    </message>
    <message>
        <source>The fluid of %1 seems to fall along x or z. Turn the data, since y must point up.</source>
        <translation>Das Fluid in %1 scheint entlang x oder z zu fallen. Drehen Sie die Daten, denn y muss nach oben zeigen.</translation>
    </message>
    <message>
        <source>The folder %1 holds no %2. Choose another folder.</source>
        <translation>Der Ordner %1 enthält keine %2. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The folder of obj_NN.ply files. Empty for models_eval or models, in or above the data.</source>
        <translation>Der Ordner mit den obj_NN.ply-Dateien. Leer für models_eval oder models, in oder über den Daten.</translation>
    </message>
    <message>
        <source>The folder that a CSV file&apos;s names start from. Leave it empty to look around the file.</source>
        <translation>Der Ordner, auf den sich die Namen einer CSV-Datei beziehen. Leer lassen, um im Umfeld der Datei zu suchen.</translation>
    </message>
    <message>
        <source>The folders of %1 are parts of a data set (%2), and not classes.</source>
        <translation>Die Ordner in %1 sind Teile eines Datensatzes (%2) und keine Klassen.</translation>
    </message>
    <message>
        <source>The forecast is from one device&apos;s share of the batch. It leaves out the time that %1 take to exchange gradients.</source>
        <translation>Die Prognose beruht auf dem Batchanteil eines Geräts. Sie enthält nicht die Zeit, die %1 Geräte zum Austausch der Gradienten brauchen.</translation>
    </message>
    <message>
        <source>The forward() of %1 returns no tensor.</source>
        <translation>Das forward() von %1 gibt keinen Tensor zurück.</translation>
    </message>
    <message>
        <source>The frame is left out.</source>
        <translation>Der Frame wird ausgelassen.</translation>
    </message>
    <message>
        <source>The gradient of each tensor of weights is scaled down to at most this length; 0 is off.</source>
        <translation>Der Gradient jedes Gewichtstensors wird auf höchstens diese Norm herunterskaliert; 0 ist aus.</translation>
    </message>
    <message>
        <source>The gradient of the network %1 cannot be computed: %2</source>
        <translation>Der Gradient des Netzes %1 lässt sich nicht berechnen: %2</translation>
    </message>
    <message>
        <source>The head is new, since the weights are for %1 classes and the masks have %2.</source>
        <translation>Der Head ist neu, da die Gewichte für %1 Klassen sind und die Masken %2 haben.</translation>
    </message>
    <message>
        <source>The head is new, since the weights are for %1 other classes and the data has %2.</source>
        <translation>Der Head ist neu, da die Gewichte für %1 andere Klassen sind und die Daten %2 haben.</translation>
    </message>
    <message>
        <source>The head is new, since the weights have none, or one of several layers.</source>
        <translation>Der Head ist neu, da die Gewichte keinen oder einen mehrschichtigen haben.</translation>
    </message>
    <message>
        <source>The heading or number of the CSV column that holds the labels. Leave it empty to find it.</source>
        <translation>Überschrift oder Nummer der CSV-Spalte mit den Labels. Leer lassen, um sie automatisch zu finden.</translation>
    </message>
    <message>
        <source>The history of steps %1 to %2 could not be written, and may be missing from the plots.</source>
        <translation>Der Verlauf der Schritte %1 bis %2 konnte nicht geschrieben werden und fehlt womöglich in den Diagrammen.</translation>
    </message>
    <message>
        <source>The history was damaged, so earlier steps may be missing from the plots. Training is not affected. The damaged file is kept as %1.</source>
        <translation>Der Verlauf war beschädigt, daher fehlen in den Diagrammen womöglich frühere Schritte. Das Training ist nicht betroffen. Die beschädigte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The hole is a fourth channel of what judges the whole picture.</source>
        <translation>Das Loch ist ein vierter Kanal für das Netz, das das ganze Bild beurteilt.</translation>
    </message>
    <message>
        <source>The hole is lower than its box by up to this share of the box.</source>
        <translation>Das Loch ist um bis zu diesen Anteil der Box niedriger als die Box.</translation>
    </message>
    <message>
        <source>The hole is narrower than its box by up to this share of the box.</source>
        <translation>Das Loch ist um bis zu diesen Anteil der Box schmaler als die Box.</translation>
    </message>
    <message>
        <source>The hole, unless one is painted.</source>
        <translation>Das Loch, sofern keines gemalt wird.</translation>
    </message>
    <message>
        <source>The holes to fill: masks paired with the inputs by name, or one for all.</source>
        <translation>Die zu füllenden Löcher: Masken, den Eingaben über den Namen zugeordnet, oder eine für alle.</translation>
    </message>
    <message>
        <source>The ids of the scene and of the picture.</source>
        <translation>Die IDs der Szene und des Bildes.</translation>
    </message>
    <message>
        <source>The ids of those that were trained as such.</source>
        <translation>Die IDs derer, die als solche trainiert wurden.</translation>
    </message>
    <message>
        <source>The ids of those to learn, such as 1, 5, or their names in Linemod. Empty for all.</source>
        <translation>Die IDs der zu lernenden Objekte, etwa 1, 5, oder ihre Namen in Linemod. Leer für alle.</translation>
    </message>
    <message>
        <source>The largest that should fit is %1: set %2 to %3, or close other programs. To keep the batch, set %4 to %1.</source>
        <translation>Höchstens %1 dürfte passen: Setzen Sie %2 auf %3 oder schließen Sie andere Programme. Um den Batch beizubehalten, setzen Sie %4 auf %1.</translation>
    </message>
    <message>
        <source>The learning rate is %1 at step %2 and %3 at step %4: the schedule runs out, and nothing is learned at a rate of 0. Lengthen the schedule, or set %5.</source>
        <translation>Die Lernrate ist %1 bei Schritt %2 und %3 bei Schritt %4: Der Scheduler läuft aus, und bei Lernrate 0 wird nichts gelernt. Verlängern Sie seine Dauer oder setzen Sie %5.</translation>
    </message>
    <message>
        <source>The learning rate will be %1, unless the score stalls.</source>
        <translation>Die Lernrate wird %1 betragen, sofern der Score nicht stagniert.</translation>
    </message>
    <message>
        <source>The learning rate will be %1.</source>
        <translation>Die Lernrate wird %1 betragen.</translation>
    </message>
    <message>
        <source>The least share of a picture that a random crop keeps.</source>
        <translation>Der kleinste Anteil eines Bildes, den ein zufälliger Ausschnitt behält.</translation>
    </message>
    <message>
        <source>The length as passes over the training data, in place of steps; 0 is off.</source>
        <translation>Die Länge in Durchgängen durch die Trainingsdaten statt in Schritten; 0 ist aus.</translation>
    </message>
    <message>
        <source>The length of the run in all; 0 leaves it to the passes or the hours.</source>
        <translation>Die Gesamtlänge des Laufs; bei 0 entscheiden die Epochen oder die Stunden.</translation>
    </message>
    <message>
        <source>The likeliest class for the middle %1% of each picture, at %2×%2 pixels. Balanced accuracy is the mean of the classes&apos; recalls.</source>
        <translation>Die wahrscheinlichste Klasse für die mittleren %1 % jedes Bildes, bei %2×%2 Pixeln. Balanced Accuracy ist das Mittel der Recalls aller Klassen.</translation>
    </message>
    <message>
        <source>The limit of the cache folder, which all runs share; 0 is half of the free space, up to 100 GB.</source>
        <translation>Das Limit des Cache-Ordners, den sich alle Läufe teilen; 0 ist die Hälfte des freien Platzes, bis zu 100 GB.</translation>
    </message>
    <message>
        <source>The list %1 names no %2. Put one path on each line.</source>
        <translation>Die Liste %1 nennt keine %2. Schreiben Sie einen Pfad pro Zeile.</translation>
    </message>
    <message>
        <source>The list for %1 is empty.</source>
        <translation>Die Liste für %1 ist leer.</translation>
    </message>
    <message>
        <source>The lists of values make %1 jobs for the queue. This page shows the first.</source>
        <translation>Die Wertelisten ergeben %1 Jobs für die Warteschlange. Diese Seite zeigt den ersten.</translation>
    </message>
    <message>
        <source>The loader sets itself up.</source>
        <translation>Der Loader richtet sich selbst ein.</translation>
    </message>
    <message>
        <source>The loader tunes its own threads and queue.</source>
        <translation>Der Loader passt seine Threads und seinen Puffer selbst an.</translation>
    </message>
    <message>
        <source>The loader&apos;s threads tune themselves.</source>
        <translation>Die Threads des Loaders passen sich selbst an.</translation>
    </message>
    <message>
        <source>The logistic loss judges each picture alone, and the relativistic one against the other side.</source>
        <translation>Der logistische Loss beurteilt jedes Bild für sich, der relativistische im Vergleich zur Gegenseite.</translation>
    </message>
    <message>
        <source>The longer side of a picture is scaled to this. 0 follows phi.</source>
        <translation>Die längere Bildseite wird auf diesen Wert skaliert. 0 folgt phi.</translation>
    </message>
    <message>
        <source>The loss or its gradient was not finite %1 times in a row. None of those updates was applied, and the state before them is saved. If the files named above are sound, resume an earlier checkpoint (RUN@STEP) with a lower %2.</source>
        <translation>Der Loss oder sein Gradient war %1-mal in Folge nicht endlich. Keines dieser Updates wurde angewendet, und der Zustand davor ist gespeichert. Sind die oben genannten Dateien in Ordnung, setzen Sie einen früheren Checkpoint (RUN@STEP) mit kleinerem Wert für %2 fort.</translation>
    </message>
    <message>
        <source>The machine could not be kept from sleeping: %1</source>
        <translation>Der Ruhezustand des Rechners ließ sich nicht verhindern: %1</translation>
    </message>
    <message>
        <source>The machine ran out of memory. Close other programs, or use a smaller batch.</source>
        <translation>Dem Rechner ist der Speicher ausgegangen. Schließen Sie andere Programme oder verwenden Sie einen kleineren Batch.</translation>
    </message>
    <message>
        <source>The mask %1 has another shape than %2, and is stretched to fit. Check that it is not turned or cropped.</source>
        <translation>Die Maske %1 hat eine andere Form als %2 und wird passend gestreckt. Prüfen Sie, ob sie gedreht oder zugeschnitten ist.</translation>
    </message>
    <message>
        <source>The mask %1 has no picture of its name, or several.</source>
        <translation>Die Maske %1 hat kein gleichnamiges Bild oder mehrere.</translation>
    </message>
    <message>
        <source>The mask %1 is %2, and its picture %3.</source>
        <translation>Die Maske %1 hat die Größe %2, ihr Bild aber %3.</translation>
    </message>
    <message>
        <source>The mask %1 is %2, and its picture is %3. %4</source>
        <translation>Die Maske %1 hat die Größe %2, ihr Bild aber %3. %4</translation>
    </message>
    <message>
        <source>The mask %1 is skipped, since %2. Save it like the others.</source>
        <translation>Die Maske %1 wird übersprungen: %2. Speichern Sie sie wie die anderen.</translation>
    </message>
    <message>
        <source>The mask&apos;s hole is what is not white.</source>
        <translation>Das Loch der Maske ist alles, was nicht weiß ist.</translation>
    </message>
    <message>
        <source>The masks have %1 different values and few even areas, like photographs. Check that the pictures and the masks are not swapped.</source>
        <translation>Die Masken haben %1 verschiedene Werte und wenige gleichmäßige Flächen, wie Fotos. Prüfen Sie, ob Bilder und Masken vertauscht sind.</translation>
    </message>
    <message>
        <source>The masks have no hole: all their pixels are on one side of %1. If the holes are grey, change %2.</source>
        <translation>Die Masken haben kein Loch: Alle ihre Pixel liegen auf einer Seite von %1. Sind die Löcher grau, ändern Sie %2.</translation>
    </message>
    <message>
        <source>The masks hold %1 different values, and there can be at most %2 classes. A mask should give each class one value, not each object; or list the classes in %3.</source>
        <translation>Die Masken enthalten %1 verschiedene Werte, möglich sind höchstens %2 Klassen. Eine Maske sollte jeder Klasse einen Wert geben, nicht jedem Objekt; oder listen Sie die Klassen in %3 auf.</translation>
    </message>
    <message>
        <source>The masks hold %1, for %2 classes. Shares of the pixels: %3%4.</source>
        <translation>Die Masken enthalten %1, für %2 Klassen. Pixelanteile: %3%4.</translation>
    </message>
    <message>
        <source>The masks hold only one class (%1), and at least two are needed. %2</source>
        <translation>Die Masken enthalten nur eine Klasse (%1), nötig sind mindestens zwei. %2</translation>
    </message>
    <message>
        <source>The mesh %1 has no size that can be measured. Export it again.</source>
        <translation>Das Mesh %1 hat keine messbare Größe. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The mesh %1 is %2 across, which looks like metres, where millimetres are expected. Set %3 to m, or to mm if it is that small.</source>
        <translation>Das Mesh %1 misst %2 im Durchmesser. Das sieht nach Metern aus, erwartet werden Millimeter. Setzen Sie %3 auf m, oder auf mm, wenn es wirklich so klein ist.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>The model knows only the objects %1. Choose among those in %2.</source>
        <translation>Das Modell kennt nur die Objekte %1. Wählen Sie in %2 unter diesen.</translation>
    </message>
    <message>
        <source>The model&apos;s classes have only numbers, which are taken to be %1.</source>
        <translation>Die Klassen des Modells haben nur Nummern; sie werden als %1 gedeutet.</translation>
    </message>
    <message>
        <source>The model’s alphabet lacks these characters, and reads them as blanks: %1</source>
        <translation>Dem Alphabet des Modells fehlen diese Zeichen; es liest sie als Leerstellen: %1</translation>
    </message>
    <message>
        <source>The most memory for decoded files; 0 is half of what training leaves free.</source>
        <translation>Höchstmenge an RAM für dekodierte Dateien; 0 ist die Hälfte dessen, was das Training frei lässt.</translation>
    </message>
    <message>
        <source>The names in %1 fit the pictures of both %2 and %3. Set %4 to the right folder.</source>
        <translation>Die Namen in %1 passen zu den Bildern in %2 und in %3. Setzen Sie %4 auf den richtigen Ordner.</translation>
    </message>
    <message>
        <source>The negative log-likelihood of the pen’s next move, as a mean over all points. Each line is scaled to a median move of 1.</source>
        <translation>Die negative Log-Likelihood der nächsten Stiftbewegung, gemittelt über alle Punkte. Jede Zeile wird so skaliert, dass der Median der Bewegungen 1 ist.</translation>
    </message>
    <message>
        <source>The network %1 failed on an input of shape %2: %3.</source>
        <translation>Das Netz %1 ist an einer Eingabe der Form %2 gescheitert: %3.</translation>
    </message>
    <message>
        <source>The network %1 turns an input of shape %2 into %3, and this run needs %4: %5.</source>
        <translation>Das Netz %1 macht aus einer Eingabe der Form %2 die Form %3, dieser Lauf braucht aber %4: %5.</translation>
    </message>
    <message>
        <source>The network needs %1 to be a multiple of %2, from %3 up.</source>
        <translation>Für das Netz muss %1 ein Vielfaches von %2 sein, mindestens %3.</translation>
    </message>
    <message>
        <source>The network needs %1 to be a multiple of 4.</source>
        <translation>Für das Netz muss %1 ein Vielfaches von 4 sein.</translation>
    </message>
    <message>
        <source>The network of %1 is a program, and runs only if you say so. Allow it on that run&apos;s Preview page.</source>
        <translation>Das Netz von %1 ist ein Programm und läuft nur mit Ihrer Zustimmung. Erlauben Sie es auf der Seite „Vorschau“ dieses Laufs.</translation>
    </message>
    <message>
        <source>The network’s output is not finite. Choose an earlier checkpoint.</source>
        <translation>Die Ausgabe des Netzes ist nicht endlich. Wählen Sie einen früheren Checkpoint.</translation>
    </message>
    <message>
        <source>The number of devices cannot change while a run trains. Stop it, and resume it with %1=%2.</source>
        <translation>Die Zahl der Geräte lässt sich während des Trainings nicht ändern. Stoppen Sie den Lauf und setzen Sie ihn mit %1=%2 fort.</translation>
    </message>
    <message>
        <source>The one that chooses the best</source>
        <translation>Wie bei „Bester nach“</translation>
    </message>
    <message>
        <source>The operator %1 is not deterministic on this device. Training goes on, but a resumed run may differ from an unbroken one.</source>
        <translation>Der Operator %1 ist auf diesem Gerät nicht deterministisch. Das Training geht weiter, aber ein fortgesetzter Lauf kann von einem ununterbrochenen abweichen.</translation>
    </message>
    <message>
        <source>The others wait for %1, which takes %2 ms a step against their %3.</source>
        <translation>Die anderen warten auf %1: Dort dauert ein Schritt %2 ms, bei ihnen %3.</translation>
    </message>
    <message>
        <source>The perceptual loss needs %1 to be at least %2.</source>
        <translation>Für den Perceptual Loss muss %1 mindestens %2 sein.</translation>
    </message>
    <message>
        <source>The perceptual loss needs VGG19, and there is no %1. Download https://download.pytorch.org/models/%2 to there, or name the file in %3. A new run can take the pixel loss instead: %4</source>
        <translation>Der Perceptual Loss braucht VGG19, aber %1 fehlt. Laden Sie https://download.pytorch.org/models/%2 dorthin herunter oder geben Sie die Datei in %3 an. Ein neuer Lauf kann stattdessen den Pixel-Loss nehmen: %4</translation>
    </message>
    <message>
        <source>The picture to try the model on.</source>
        <translation>Das Bild, an dem das Modell getestet wird.</translation>
    </message>
    <message>
        <source>The pictures are of %1, and the model&apos;s classes are %2. Give a folder for each of those, or a CSV file with those labels.</source>
        <translation>Die Bilder gehören zu %1, die Klassen des Modells sind aber %2. Geben Sie für jede davon einen Ordner an oder eine CSV-Datei mit diesen Labels.</translation>
    </message>
    <message>
        <source>The pictures need masks. Name their folder (--masks, or %1).</source>
        <translation>Die Bilder brauchen Masken. Geben Sie deren Ordner an (--masks oder %1).</translation>
    </message>
    <message>
        <source>The pose of object %1 in %2 projects outside the image, %3. It is left out; check the pose and the camera.</source>
        <translation>Die Pose von Objekt %1 in %2 liegt projiziert außerhalb des Bildes, %3. Sie wird ausgelassen; prüfen Sie Pose und Kamera.</translation>
    </message>
    <message>
        <source>The poses in %1 put objects about %2 from the camera, which looks like metres, where millimetres are expected. Set %3 to m, or to mm if they are that near.</source>
        <translation>Laut den Posen in %1 sind Objekte etwa %2 von der Kamera entfernt. Das sieht nach Metern aus, erwartet werden Millimeter. Setzen Sie %3 auf m, oder auf mm, wenn sie wirklich so nah sind.</translation>
    </message>
    <message>
        <source>The processor is too hot, and is slowed down %1% of the time.</source>
        <translation>Der Prozessor ist zu heiß und wird %1 % der Zeit gedrosselt.</translation>
    </message>
    <message>
        <source>The queue can hold %1 jobs. Clear those that have ended.</source>
        <translation>Die Warteschlange fasst %1 Jobs. Entfernen Sie die beendeten.</translation>
    </message>
    <message>
        <source>The queue is empty. `stoker queue add` adds a job.</source>
        <translation>Die Warteschlange ist leer. `stoker queue add` fügt einen Job hinzu.</translation>
    </message>
    <message>
        <source>The queue is not running. `stoker queue run` starts it.</source>
        <translation>Die Warteschlange läuft nicht. `stoker queue run` startet sie.</translation>
    </message>
    <message>
        <source>The queue is not running.</source>
        <translation>Die Warteschlange läuft nicht.</translation>
    </message>
    <message>
        <source>The queue of %1 is running already, and takes up jobs as they are added.</source>
        <translation>Die Warteschlange von %1 läuft bereits und übernimmt Jobs, sobald sie hinzukommen.</translation>
    </message>
    <message>
        <source>The queue waits for %1, which is training.</source>
        <translation>Die Warteschlange wartet auf das laufende Training von %1.</translation>
    </message>
    <message>
        <source>The queue would grow past %1. Remove some jobs.</source>
        <translation>Die Warteschlange würde größer als %1. Entfernen Sie einige Jobs.</translation>
    </message>
    <message>
        <source>The range of Gaussian noise, in levels of 255.</source>
        <translation>Der Bereich des Gauß-Rauschens, in Stufen von 255.</translation>
    </message>
    <message>
        <source>The range of its σ, in pixels.</source>
        <translation>Der Bereich ihres σ, in Pixeln.</translation>
    </message>
    <message>
        <source>The range of the factor.</source>
        <translation>Der Bereich des Faktors.</translation>
    </message>
    <message>
        <source>The range of the quality; 100 leaves JPEG out.</source>
        <translation>Der Bereich der Qualität; 100 lässt JPEG weg.</translation>
    </message>
    <message>
        <source>The range of the size, as a multiple of the final one.</source>
        <translation>Der Bereich der Größe, als Vielfaches der endgültigen.</translation>
    </message>
    <message>
        <source>The range of the strength of Poisson noise.</source>
        <translation>Der Bereich der Stärke des Poisson-Rauschens.</translation>
    </message>
    <message>
        <source>The rate and the batch size are those of the first stage. Stage %1 makes them %2 and %3.</source>
        <translation>Lernrate und Batchgröße sind die der ersten Stufe. In Stufe %1 betragen sie %2 und %3.</translation>
    </message>
    <message>
        <source>The rate never drops below this.</source>
        <translation>Die Lernrate sinkt nie unter diesen Wert.</translation>
    </message>
    <message>
        <source>The rate rises from nearly 0 over this many first steps, in any schedule.</source>
        <translation>Die Lernrate steigt über so viele erste Schritte von fast 0 an, bei jedem Scheduler.</translation>
    </message>
    <message>
        <source>The rate stays constant. Choose a schedule.kind.</source>
        <translation>Die Lernrate bleibt konstant. Wählen Sie einen Wert für schedule.kind.</translation>
    </message>
    <message>
        <source>The recipe to write.</source>
        <translation>Das zu schreibende Rezept.</translation>
    </message>
    <message>
        <source>The refinement network has not been trained, and is not used.</source>
        <translation>Das Verfeinerungsnetz wurde nicht trainiert und wird nicht verwendet.</translation>
    </message>
    <message>
        <source>The result of %1 depends on no parameter that can learn. Save the network before freezing or quantising it, and let it return logits or pixels, not labels.</source>
        <translation>Das Ergebnis von %1 hängt von keinem lernbaren Parameter ab. Speichern Sie das Netz vor dem Einfrieren oder Quantisieren, und lassen Sie es Logits oder Pixel zurückgeben, keine Labels.</translation>
    </message>
    <message>
        <source>The run %1 exists with other settings: %2 is %3 there, and %4 here. Choose another name, or change it with resume.</source>
        <translation>Der Lauf %1 existiert mit anderen Einstellungen: %2 ist dort %3 und hier %4. Wählen Sie einen anderen Namen oder ändern Sie ihn mit resume.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint at step %2. It has: %3.</source>
        <translation>Der Lauf „%1“ hat keinen Checkpoint bei Schritt %2. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint at step %2.</source>
        <translation>Der Lauf „%1“ hat keinen Checkpoint bei Schritt %2.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint in %2.</source>
        <translation>Der Lauf „%1“ hat keinen Checkpoint in %2.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no intact checkpoint. %2</source>
        <translation>Der Lauf „%1“ hat keinen intakten Checkpoint. %2</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is already training. Stop it first.</source>
        <translation>Der Lauf „%1“ trainiert bereits. Stoppen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is not training. Resume it first.</source>
        <translation>Der Lauf „%1“ trainiert nicht. Setzen Sie ihn zuerst fort.</translation>
    </message>
    <message>
        <source>The run ended before its change was applied. Resume it with that change.</source>
        <translation>Der Lauf endete, bevor die Änderung übernommen wurde. Setzen Sie ihn mit dieser Änderung fort.</translation>
    </message>
    <message>
        <source>The run goes on in %1. Its earlier checkpoints stay in %2.</source>
        <translation>Der Lauf geht in %1 weiter. Seine früheren Checkpoints bleiben in %2.</translation>
    </message>
    <message>
        <source>The run goes on with all its state, but the last bits may differ from an unbroken run&apos;s: %1 was %2 and is now %3.</source>
        <translation>Der Lauf geht mit seinem ganzen Zustand weiter, doch die letzten Bits können von einem ununterbrochenen Lauf abweichen: %1 war %2 und ist nun %3.</translation>
    </message>
    <message>
        <source>The run may need %1 of disk, and %2 has %3 free. It pauses if the disk fills. Make room, or keep fewer checkpoints.</source>
        <translation>Der Lauf braucht womöglich %1 auf dem Datenträger, und in %2 sind %3 frei. Wird der Datenträger voll, pausiert er. Schaffen Sie Platz oder behalten Sie weniger Checkpoints.</translation>
    </message>
    <message>
        <source>The run stays where it is. %1</source>
        <translation>Der Lauf bleibt, wo er ist. %1</translation>
    </message>
    <message>
        <source>The run was paused, changed or stopped meanwhile.</source>
        <translation>Der Lauf wurde inzwischen pausiert, geändert oder gestoppt.</translation>
    </message>
    <message>
        <source>The run will show as interrupted. %1</source>
        <translation>Der Lauf wird als unterbrochen angezeigt. %1</translation>
    </message>
    <message>
        <source>The run&apos;s disk does not answer. %1</source>
        <translation>Der Datenträger des Laufs antwortet nicht. %1</translation>
    </message>
    <message>
        <source>The run&apos;s folder %1 has vanished.</source>
        <translation>Der Ordner %1 des Laufs ist verschwunden.</translation>
    </message>
    <message>
        <source>The run&apos;s folder can be written again, and training goes on.</source>
        <translation>Der Ordner des Laufs ist wieder beschreibbar; das Training geht weiter.</translation>
    </message>
    <message>
        <source>The run&apos;s own network is missing or has changed. Put the TorchScript file that it began with at %1.</source>
        <translation>Das eigene Netz des Laufs fehlt oder wurde geändert. Legen Sie die TorchScript-Datei, mit der er begann, unter %1 ab.</translation>
    </message>
    <message>
        <source>The run&apos;s process</source>
        <translation>Der Prozess des Laufs</translation>
    </message>
    <message>
        <source>The schedule “%1” needs a value for %2. %3</source>
        <translation>Der Scheduler „%1“ braucht einen Wert für %2. %3</translation>
    </message>
    <message>
        <source>The score has not improved for %1 steps, which ends the run. To go on, raise %2.</source>
        <translation>Der Score hat sich seit %1 Schritten nicht verbessert, was den Lauf beendet. Um weiterzumachen, erhöhen Sie %2.</translation>
    </message>
    <message>
        <source>The score has stalled, so the rate drops to %1 after step %2.</source>
        <translation>Der Score stagniert, daher sinkt die Lernrate nach Schritt %2 auf %1.</translation>
    </message>
    <message>
        <source>The score that makes a checkpoint the best.</source>
        <translation>Der Score, der einen Checkpoint zum besten macht.</translation>
    </message>
    <message>
        <source>The score whose gains “plateau”, “stages” and early stopping wait for.</source>
        <translation>Der Score, auf dessen Verbesserung „plateau“, „stages“ und Early Stopping warten.</translation>
    </message>
    <message>
        <source>The second has gated convolutions, which suit holes of any shape.</source>
        <translation>Das zweite hat Gated Convolutions, die sich für Löcher jeder Form eignen.</translation>
    </message>
    <message>
        <source>The share of each label that is spread over all classes, against overconfidence; 0 is off.</source>
        <translation>Der Anteil jedes Labels, der auf alle Klassen verteilt wird, gegen übermäßige Konfidenz; 0 ist aus.</translation>
    </message>
    <message>
        <source>The side of each training crop of an original; a multiple of the scale.</source>
        <translation>Die Seitenlänge jedes Trainingsausschnitts eines Originals; ein Vielfaches des Faktors.</translation>
    </message>
    <message>
        <source>The side of each training crop.</source>
        <translation>Die Seitenlänge jedes Trainingsausschnitts.</translation>
    </message>
    <message>
        <source>The side of each training sample, a multiple of 8.</source>
        <translation>Die Seitenlänge jedes Trainingssamples, ein Vielfaches von 8.</translation>
    </message>
    <message>
        <source>The side of the square that the network gets.</source>
        <translation>Die Seitenlänge des Quadrats, das das Netz erhält.</translation>
    </message>
    <message>
        <source>The size of the pictures that the own network trains on. A new run sets it.</source>
        <translation>Die Größe der Bilder, mit denen das eigene Netz trainiert. Ein neuer Lauf legt sie fest.</translation>
    </message>
    <message>
        <source>The speed is not measured while %1 trains, since each would slow the other.</source>
        <translation>Das Tempo wird nicht gemessen, solange %1 trainiert, da sich beide bremsen würden.</translation>
    </message>
    <message>
        <source>The text of %1</source>
        <translation>Der Text von %1</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>The texts have %1 different characters, and an alphabet can have %2. Use fewer scripts.</source>
        <translation>Die Texte haben %1 verschiedene Zeichen, ein Alphabet darf aber nur %2 haben. Verwenden Sie weniger Schriftsysteme.</translation>
    </message>
    <message>
        <source>The training files have changed: %1. The samples after step %2 differ from an unbroken run&apos;s.</source>
        <translation>Die Trainingsdateien haben sich geändert: %1. Die Samples nach Schritt %2 weichen von denen eines ununterbrochenen Laufs ab.</translation>
    </message>
    <message>
        <source>The transcript of %1 has over %2 characters. Split the line.</source>
        <translation>Das Transkript von %1 hat über %2 Zeichen. Teilen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The transcript of %1 is empty. Write its text there.</source>
        <translation>Das Transkript von %1 ist leer. Tragen Sie dort den Text ein.</translation>
    </message>
    <message>
        <source>The validation file %1 is a duplicate of the training file %2, and will score too well. Remove one of them.</source>
        <translation>Die Validierungsdatei %1 ist ein Duplikat der Trainingsdatei %2 und wird zu gut abschneiden. Entfernen Sie eine davon.</translation>
    </message>
    <message>
        <source>The validation files have changed: %1. Scores up to step %2 cannot be compared with later ones, so the search for the best starts anew.</source>
        <translation>Die Validierungsdateien haben sich geändert: %1. Scores bis Schritt %2 sind mit späteren nicht vergleichbar, daher beginnt die Suche nach dem besten von vorn.</translation>
    </message>
    <message>
        <source>The validation of step %1 is skipped, as was asked.</source>
        <translation>Die Validierung von Schritt %1 wird wie gewünscht übersprungen.</translation>
    </message>
    <message>
        <source>The value or #rrggbb colour of each class, in order. Leave it empty to find them in the masks.</source>
        <translation>Wert oder #rrggbb-Farbe jeder Klasse, der Reihe nach. Leer lassen, um sie aus den Masken zu ermitteln.</translation>
    </message>
    <message>
        <source>The wait ended after %1.</source>
        <translation>Das Warten endete nach %1.</translation>
    </message>
    <message>
        <source>The weight of 1 less the structural similarity.</source>
        <translation>Das Gewicht von 1 minus der strukturellen Ähnlichkeit.</translation>
    </message>
    <message>
        <source>The weight of an L1 loss that is smooth at zero.</source>
        <translation>Das Gewicht eines L1-Loss, der bei null glatt ist.</translation>
    </message>
    <message>
        <source>The weight of fooling a discriminator, which trains beside the network; 0 has none.</source>
        <translation>Das Gewicht für das Täuschen eines Diskriminators, der neben dem Netz trainiert; bei 0 gibt es keinen.</translation>
    </message>
    <message>
        <source>The weight of the difference in VGG19&apos;s features.</source>
        <translation>Das Gewicht der Differenz in den Features von VGG19.</translation>
    </message>
    <message>
        <source>The weight of the discriminator&apos;s judgement; 0 trains without one.</source>
        <translation>Das Gewicht des Diskriminatorurteils; 0 trainiert ohne Diskriminator.</translation>
    </message>
    <message>
        <source>The weight of the error in the box, discounted towards its middle.</source>
        <translation>Das Gewicht des Fehlers in der Box, zur Mitte hin abgeschwächt.</translation>
    </message>
    <message>
        <source>The weight of the error on the pixels that were given.</source>
        <translation>Das Gewicht des Fehlers auf den vorgegebenen Pixeln.</translation>
    </message>
    <message>
        <source>The weight of the focal loss on the anchors’ classes.</source>
        <translation>Das Gewicht des Focal Loss auf den Klassen der Anker.</translation>
    </message>
    <message>
        <source>The weight of the loss on each class&apos;s overlap, which keeps small classes from being neglected.</source>
        <translation>Das Gewicht des Loss auf der Überlappung jeder Klasse; er verhindert, dass kleine Klassen vernachlässigt werden.</translation>
    </message>
    <message>
        <source>The weight of the loss on each pixel.</source>
        <translation>Das Gewicht des Loss auf jedem Pixel.</translation>
    </message>
    <message>
        <source>The weight of the mean absolute error, on pixels from 0 to 1.</source>
        <translation>Das Gewicht des mittleren absoluten Fehlers, auf Pixeln von 0 bis 1.</translation>
    </message>
    <message>
        <source>The weight of the mean distance, in millimetres, between predicted and true points of a mesh.</source>
        <translation>Das Gewicht des mittleren Abstands in Millimetern zwischen vorhergesagten und wahren Punkten eines Meshes.</translation>
    </message>
    <message>
        <source>The weight of the mean error over the whole picture.</source>
        <translation>Das Gewicht des mittleren Fehlers über das ganze Bild.</translation>
    </message>
    <message>
        <source>The weight of the mean squared error, on pixels from 0 to 1.</source>
        <translation>Das Gewicht des mittleren quadratischen Fehlers, auf Pixeln von 0 bis 1.</translation>
    </message>
    <message>
        <source>The weight of the smooth L1 loss on the 2D boxes.</source>
        <translation>Das Gewicht des Smooth-L1-Loss auf den 2D-Boxen.</translation>
    </message>
    <message>
        <source>The weight of what keeps each critic&apos;s slope near 1.</source>
        <translation>Das Gewicht des Terms, der die Steigung jedes Kritikers nahe 1 hält.</translation>
    </message>
    <message>
        <source>The weights have as many classes as the data, so their last layer is kept, for the data&apos;s classes in order.</source>
        <translation>Die Gewichte haben so viele Klassen wie die Daten, daher bleibt ihre letzte Schicht erhalten, für die Klassen der Daten in deren Reihenfolge.</translation>
    </message>
    <message>
        <source>The weights in %1 are of an own network, and loading weights runs no program. Name its TorchScript file in %2 as well.</source>
        <translation>Die Gewichte in %1 gehören zu einem eigenen Netz, und das Laden von Gewichten führt kein Programm aus. Geben Sie in %2 auch dessen TorchScript-Datei an.</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit this network: %2. %3</source>
        <translation>Die Gewichte in %1 passen nicht zu diesem Netz: %2. %3</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit this network: they are for the task “%2”, and this run is for “%3”. Choose other weights, or another recipe.</source>
        <translation>Die Gewichte in %1 passen nicht zu diesem Netz: Sie sind für die Aufgabe „%2“, dieser Lauf aber für „%3“. Wählen Sie andere Gewichte oder ein anderes Rezept.</translation>
    </message>
    <message>
        <source>The weights know characters that this run forgets: %1. Leave %2 unset to keep them.</source>
        <translation>Die Gewichte kennen Zeichen, die dieser Lauf vergisst: %1. Lassen Sie %2 leer, um sie zu behalten.</translation>
    </message>
    <message>
        <source>The weights of %1 differ from those that the run has trained with, so its loss is another from here on.</source>
        <translation>Die Gewichte von %1 weichen von denen ab, mit denen der Lauf trainiert hat; sein Loss ist daher ab hier ein anderer.</translation>
    </message>
    <message>
        <source>The weights of %1 fit, and are loaded: %2. The optimiser, the schedule and the step start afresh.</source>
        <translation>Die Gewichte von %1 passen und sind geladen: %2. Optimierer, Scheduler und Schrittzählung beginnen von vorn.</translation>
    </message>
    <message>
        <source>The weights of %1 will be for the task “%2”, and this run is for “%3”.</source>
        <translation>Die Gewichte von %1 werden für die Aufgabe „%2“ sein, dieser Lauf ist aber für „%3“.</translation>
    </message>
    <message>
        <source>The weights of %1 will not fit: %2 is %3 there, and %4 here.</source>
        <translation>Die Gewichte von %1 werden nicht passen: %2 ist dort %3 und hier %4.</translation>
    </message>
    <message>
        <source>The weights were made with a gravity of %1, and this run has %2.</source>
        <translation>Die Gewichte wurden mit einer Schwerkraft von %1 erstellt, dieser Lauf hat %2.</translation>
    </message>
    <message>
        <source>The window cannot open: %1. Commands such as `stoker train` need no display; see `stoker --help`.</source>
        <translation>Das Fenster lässt sich nicht öffnen: %1. Befehle wie `stoker train` brauchen kein Display; siehe `stoker --help`.</translation>
    </message>
    <message>
        <source>The work since step %1 could not be saved: %2 That step&apos;s checkpoint is kept, and can be resumed.</source>
        <translation>Die Arbeit seit Schritt %1 konnte nicht gespeichert werden: %2 Der Checkpoint dieses Schritts bleibt erhalten und lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>The workspace %1 cannot be written; choose another. %2</source>
        <translation>Der Arbeitsbereich %1 ist nicht beschreibbar; wählen Sie einen anderen. %2</translation>
    </message>
    <message>
        <source>Their ids, or none. Empty for those of models_info, and for the eggbox and glue of Linemod.</source>
        <translation>Ihre IDs oder none. Leer für die aus models_info sowie eggbox und glue von Linemod.</translation>
    </message>
    <message>
        <source>Their masks, paired with them by name.</source>
        <translation>Die zugehörigen Masken, über den Namen zugeordnet.</translation>
    </message>
    <message>
        <source>Their names, in the order of the network&apos;s outputs. A new run sets them.</source>
        <translation>Ihre Namen, in der Reihenfolge der Netzausgaben. Ein neuer Lauf legt sie fest.</translation>
    </message>
    <message>
        <source>Their names, in the order of the network&apos;s outputs. A new run takes them from its data.</source>
        <translation>Ihre Namen, in der Reihenfolge der Netzausgaben. Ein neuer Lauf entnimmt sie seinen Daten.</translation>
    </message>
    <message>
        <source>There are %1 more findings like these. `stoker check` lists them all.</source>
        <translation>Weitere Befunde dieser Art: %1. `stoker check` listet alle auf.</translation>
    </message>
    <message>
        <source>There are no runs in %1. `stoker train` starts one.</source>
        <translation>In %1 gibt es keine Läufe. `stoker train` startet einen.</translation>
    </message>
    <message>
        <source>There is a GPU, but this run trains on the CPU.</source>
        <translation>Es gibt eine GPU, aber dieser Lauf trainiert auf der CPU.</translation>
    </message>
    <message>
        <source>There is an NVIDIA card, but no driver for it. Install NVIDIA&apos;s driver, or pass the GPU to this container.</source>
        <translation>Es gibt eine NVIDIA-Karte, aber keinen Treiber dafür. Installieren Sie den NVIDIA-Treiber oder reichen Sie die GPU an diesen Container durch.</translation>
    </message>
    <message>
        <source>There is no GPU %1 here. `stoker doctor` lists the devices.</source>
        <translation>Hier gibt es keine GPU %1. `stoker doctor` listet die Geräte auf.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>There is no file or run&apos;s folder at %1.</source>
        <translation>Unter %1 gibt es weder eine Datei noch den Ordner eines Laufs.</translation>
    </message>
    <message>
        <source>There is no folder %1. Name the folder of a data set, or of a scene.</source>
        <translation>Es gibt keinen Ordner %1. Geben Sie den Ordner eines Datensatzes oder einer Szene an.</translation>
    </message>
    <message>
        <source>There is no folder %1. Name the folder of the meshes in %2.</source>
        <translation>Es gibt keinen Ordner %1. Geben Sie den Ordner der Meshes in %2 an.</translation>
    </message>
    <message>
        <source>There is no folder “models” in or above %1. Name the folder of the meshes in %2.</source>
        <translation>In oder über %1 gibt es keinen Ordner „models“. Geben Sie den Ordner der Meshes in %2 an.</translation>
    </message>
    <message>
        <source>There is no job named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt keinen Job namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no job named &quot;%1&quot;. &quot;stoker queue list&quot; lists them.</source>
        <translation>Es gibt keinen Job namens „%1“. „stoker queue list“ listet die Jobs auf.</translation>
    </message>
    <message>
        <source>There is no option %1 here.</source>
        <translation>Hier gibt es keine Option %1.</translation>
    </message>
    <message>
        <source>There is no recipe or recipe file “%1”. %2</source>
        <translation>Es gibt kein Rezept und keine Rezeptdatei „%1“. %2</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot; in %2. &quot;stoker runs&quot; lists them.</source>
        <translation>In %2 gibt es keinen Lauf namens „%1“. „stoker runs“ listet die Läufe auf.</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt keinen Lauf namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot;: the workspace %2 has no runs.</source>
        <translation>Es gibt keinen Lauf namens „%1“: Der Arbeitsbereich %2 hat keine Läufe.</translation>
    </message>
    <message>
        <source>There is no setting “%1”. Did you mean %2?</source>
        <translation>Es gibt keine Einstellung „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>There is no setting “%1”. “stoker recipes NAME” lists a recipe&apos;s settings.</source>
        <translation>Es gibt keine Einstellung „%1“. „stoker recipes NAME“ listet die Einstellungen eines Rezepts auf.</translation>
    </message>
    <message>
        <source>These lists would make over %1 jobs. Shorten them.</source>
        <translation>Diese Listen ergäben über %1 Jobs. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>These weights are a whole EfficientNet-B%1, and this run&apos;s backbone has another size. Use the recipe efficientpose, or set %2 and %3 to 0.</source>
        <translation>Diese Gewichte sind ein ganzes EfficientNet-B%1, das Backbone dieses Laufs hat aber eine andere Größe. Verwenden Sie das Rezept efficientpose oder setzen Sie %2 und %3 auf 0.</translation>
    </message>
    <message>
        <source>These weights know no objects. An EfficientNet is only a backbone: start a run of efficientpose from it (--load-weights), and use that run.</source>
        <translation>Diese Gewichte kennen keine Objekte. Ein EfficientNet ist nur ein Backbone: Starten Sie damit einen efficientpose-Lauf (--load-weights) und verwenden Sie diesen.</translation>
    </message>
    <message>
        <source>They are of no network that Stoker knows.</source>
        <translation>Die Gewichte gehören zu keinem Netz, das Stoker kennt.</translation>
    </message>
    <message>
        <source>They were made with %1; set that, or choose other weights.</source>
        <translation>Sie wurden mit %1 erstellt; stellen Sie das ein oder wählen Sie andere Gewichte.</translation>
    </message>
    <message>
        <source>This build of Stoker has no CUDA.</source>
        <translation>Dieser Stoker-Build hat kein CUDA.</translation>
    </message>
    <message>
        <source>This build of Stoker has no MPI, and trains on one device at a time. Install Open MPI&apos;s development files and build it again.</source>
        <translation>Dieser Stoker-Build hat kein MPI und trainiert jeweils nur auf einem Gerät. Installieren Sie die Entwicklungsdateien von Open MPI und bauen Sie ihn neu.</translation>
    </message>
    <message>
        <source>This build of Stoker is for the CPU only. Rebuild it with CUDA to use the GPU.</source>
        <translation>Dieser Stoker-Build ist nur für die CPU. Bauen Sie ihn mit CUDA neu, um die GPU zu nutzen.</translation>
    </message>
    <message>
        <source>This file is for testing, so the recipe has only its network. To test a model, use `stoker eval`.</source>
        <translation>Diese Datei dient zum Testen, daher enthält das Rezept nur ihr Netz. Um ein Modell zu testen, verwenden Sie `stoker eval`.</translation>
    </message>
    <message>
        <source>This is Load weights, which is no part of a recipe. It is given when the run starts.</source>
        <translation>Das ist „Gewichte laden“ und gehört nicht zu einem Rezept. Es wird beim Start des Laufs angegeben.</translation>
    </message>
    <message>
        <source>This is no SVG drawing.</source>
        <translation>Das ist keine SVG-Zeichnung.</translation>
    </message>
    <message>
        <source>This network computes in float32, whatever is set here.</source>
        <translation>Dieses Netz rechnet in float32, egal was hier eingestellt ist.</translation>
    </message>
    <message>
        <source>This network has no form in ONNX. Export it as .safetensors or .pth.</source>
        <translation>Dieses Netz lässt sich in ONNX nicht darstellen. Exportieren Sie es als .safetensors oder .pth.</translation>
    </message>
    <message>
        <source>This network needs %1 to be a multiple of %2.</source>
        <translation>Für dieses Netz muss %1 ein Vielfaches von %2 sein.</translation>
    </message>
    <message>
        <source>This process was started by itself, and cannot train on %1 devices.</source>
        <translation>Dieser Prozess wurde einzeln gestartet und kann nicht auf %1 Geräten trainieren.</translation>
    </message>
    <message>
        <source>This run cannot start.</source>
        <translation>Dieser Lauf kann nicht starten.</translation>
    </message>
    <message>
        <source>This run computes with LibTorch&apos;s plain operators. It would be faster with %1 set to fused.</source>
        <translation>Dieser Lauf rechnet mit den Standardoperatoren von LibTorch. Mit %1 auf fused wäre er schneller.</translation>
    </message>
    <message>
        <source>This run computes with LibTorch&apos;s plain operators.</source>
        <translation>Dieser Lauf rechnet mit den Standardoperatoren von LibTorch.</translation>
    </message>
    <message>
        <source>This run has no discriminator for %1. Choose a GAN recipe, or leave the file out.</source>
        <translation>Dieser Lauf hat keinen Diskriminator für %1. Wählen Sie ein GAN-Rezept oder lassen Sie die Datei weg.</translation>
    </message>
    <message>
        <source>This run is set to use the CPU.</source>
        <translation>Dieser Lauf ist auf die CPU eingestellt.</translation>
    </message>
    <message>
        <source>This run trains on the CPU, though there is a GPU. %1</source>
        <translation>Dieser Lauf trainiert auf der CPU, obwohl es eine GPU gibt. %1</translation>
    </message>
    <message>
        <source>This schedule needs scores, and nothing usable is held out. Name validation data.</source>
        <translation>Dieser Scheduler braucht Scores, doch nichts Verwendbares ist zurückgehalten. Geben Sie Validierungsdaten an.</translation>
    </message>
    <message>
        <source>This schedule needs scores, so %1 cannot be 0.</source>
        <translation>Dieser Scheduler braucht Scores, daher darf %1 nicht 0 sein.</translation>
    </message>
    <message>
        <source>This task&apos;s batches cannot be taken in parts. Set %1 to 0.</source>
        <translation>Die Batches dieser Aufgabe lassen sich nicht in Teilen verarbeiten. Setzen Sie %1 auf 0.</translation>
    </message>
    <message>
        <source>This user may not open the NVIDIA card (/dev/nvidia*).</source>
        <translation>Dieser Benutzer darf die NVIDIA-Karte nicht öffnen (/dev/nvidia*).</translation>
    </message>
    <message>
        <source>This version of Stoker has no task “%1”. It has: %2.</source>
        <translation>Diese Stoker-Version hat keine Aufgabe „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Those for jobs that name none, one job to each. Otherwise every GPU, or the CPU.</source>
        <translation>Die Geräte für Jobs, die keine angeben, je ein Job pro Gerät. Sonst jede GPU oder die CPU.</translation>
    </message>
    <message>
        <source>Those of the validation pictures. Leave it empty if they lie among the other masks.</source>
        <translation>Die der Validierungsbilder. Leer lassen, wenn sie bei den anderen Masken liegen.</translation>
    </message>
    <message>
        <source>Threads for arithmetic on the CPU; 0 is one for each physical core. It changes the last bits of the result.</source>
        <translation>Threads für Berechnungen auf der CPU; 0 ist einer pro physischem Kern. Ändert die letzten Bits des Ergebnisses.</translation>
    </message>
    <message>
        <source>Threads that read and prepare samples; 0 tunes their number while training. It never changes the result.</source>
        <translation>Threads, die Samples lesen und vorbereiten; 0 passt ihre Zahl während des Trainings an. Ändert nie das Ergebnis.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time: about %1, at %2 batches/s (%3 samples/s)</source>
        <translation>Zeit: etwa %1, bei %2 Batches/s (%3 Samples/s)</translation>
    </message>
    <message>
        <source>Time: at most %1, at %2 batches/s (%3 samples/s)</source>
        <translation>Zeit: höchstens %1, bei %2 Batches/s (%3 Samples/s)</translation>
    </message>
    <message>
        <source>To a half</source>
        <translation>Auf die Hälfte</translation>
    </message>
    <message>
        <source>To a quarter</source>
        <translation>Auf ein Viertel</translation>
    </message>
    <message>
        <source>To go on in another folder, run: %1 --move-to FOLDER</source>
        <translation>Um in einem anderen Ordner weiterzumachen: %1 --move-to FOLDER</translation>
    </message>
    <message>
        <source>To go on: %1</source>
        <translation>Zum Weitermachen: %1</translation>
    </message>
    <message>
        <source>To limit gradients, set optimizer.clip_each_norm.</source>
        <translation>Um Gradienten zu begrenzen, setzen Sie optimizer.clip_each_norm.</translation>
    </message>
    <message>
        <source>To start the queue: %1</source>
        <translation>Zum Starten der Warteschlange: %1</translation>
    </message>
    <message>
        <source>To train further: %1 --steps %2</source>
        <translation>Zum Weitertrainieren: %1 --steps %2</translation>
    </message>
    <message>
        <source>To train on: %1. To validate on: %2. Skipped: %3.</source>
        <translation>Zum Trainieren: %1. Zum Validieren: %2. Übersprungen: %3.</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Zu klein</translation>
    </message>
    <message>
        <source>Train at ×%1</source>
        <translation>Mit ×%1 trainieren</translation>
    </message>
    <message>
        <source>Train only the last layer. It is faster, and needs starting weights.</source>
        <translation>Nur die letzte Schicht trainieren. Das ist schneller und braucht Startgewichte.</translation>
    </message>
    <message>
        <source>Train the coarse network only</source>
        <translation>Nur Grobnetz trainieren</translation>
    </message>
    <message>
        <source>Train the jobs, one to each free device.</source>
        <translation>Die Jobs trainieren, je einen pro freiem Gerät.</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>Training von %1</translation>
    </message>
    <message>
        <source>Training %1: %2</source>
        <translation>Training von %1: %2</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>Trainingsbilder</translation>
    </message>
    <message>
        <source>Training is slower without its CUDA graph, which was refused: %1</source>
        <translation>Das Training ist langsamer ohne seinen CUDA-Graphen, der abgelehnt wurde: %1</translation>
    </message>
    <message>
        <source>Training lines</source>
        <translation>Trainingszeilen</translation>
    </message>
    <message>
        <source>Training loses %1% of its time to data: %2.</source>
        <translation>Das Training verliert %1 % seiner Zeit an die Daten: %2.</translation>
    </message>
    <message>
        <source>Training on %1.</source>
        <translation>Training mit %1.</translation>
    </message>
    <message>
        <source>Training pictures</source>
        <translation>Trainingsbilder</translation>
    </message>
    <message>
        <source>Training scenes</source>
        <translation>Trainingsszenen</translation>
    </message>
    <message>
        <source>Training uses only %1 of %2 cores, and others are idle.</source>
        <translation>Das Training nutzt nur %1 von %2 Kernen, und andere sind untätig.</translation>
    </message>
    <message>
        <source>Training uses your small inputs, but validation makes its own by bicubic, so the scores are about other pictures. Name inputs for it too (--val-inputs, under Advanced in the window).</source>
        <translation>Das Training nutzt Ihre kleinen Eingaben, die Validierung erzeugt aber bikubisch eigene, sodass die Scores andere Bilder betreffen. Geben Sie auch dafür Eingaben an (--val-inputs, im Fenster unter „Erweitert“).</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Trains on</source>
        <translation>Trainiert auf</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Trainiert</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>True poses</source>
        <translation>Wahre Posen</translation>
    </message>
    <message>
        <source>True → Predicted</source>
        <translation>Wahr → Vorhergesagt</translation>
    </message>
    <message>
        <source>True ↓  Predicted →</source>
        <translation>Wahr ↓  Vorhergesagt →</translation>
    </message>
    <message>
        <source>Truncated</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Trust and use that run&apos;s network</source>
        <translation>Netz jenes Laufs vertrauen und nutzen</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Trying a step, a validation and a save</source>
        <translation>Schritt, Validierung und Speichern werden getestet</translation>
    </message>
    <message>
        <source>Tune the loader</source>
        <translation>Loader anpassen</translation>
    </message>
    <message>
        <source>Turn another trainer&apos;s script or settings file into a recipe.</source>
        <translation>Skript oder Einstellungsdatei eines anderen Trainers in ein Rezept umwandeln.</translation>
    </message>
    <message>
        <source>Turn each sample at random about the upright axis.</source>
        <translation>Jedes Sample zufällig um die Hochachse drehen.</translation>
    </message>
    <message>
        <source>Turn the CUDA graph on</source>
        <translation>CUDA-Graph einschalten</translation>
    </message>
    <message>
        <source>Turn the cache on</source>
        <translation>Cache einschalten</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Two processes would share %1. Start one for each GPU.</source>
        <translation>Zwei Prozesse würden sich %1 teilen. Starten Sie einen pro GPU.</translation>
    </message>
    <message>
        <source>Two rounds (Real-ESRGAN)</source>
        <translation>Zwei Runden (Real-ESRGAN)</translation>
    </message>
    <message>
        <source>Type a text to write.</source>
        <translation>Geben Sie einen Text zum Schreiben ein.</translation>
    </message>
    <message>
        <source>U-Net with spectral norm</source>
        <translation>U-Net mit Spektralnorm</translation>
    </message>
    <message>
        <source>Unit of the meshes</source>
        <translation>Einheit der Meshes</translation>
    </message>
    <message>
        <source>Unit of the poses</source>
        <translation>Einheit der Posen</translation>
    </message>
    <message>
        <source>Unpaired</source>
        <translation>Ohne Paar</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Usable cores</source>
        <translation>Nutzbare Kerne</translation>
    </message>
    <message>
        <source>Use %1 threads</source>
        <translation>%1 Threads verwenden</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Use 1 thread</source>
        <translation>1 Thread verwenden</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>Batchgröße %1 verwenden</translation>
    </message>
    <message>
        <source>Use a crop of %1</source>
        <translation>Ausschnitt %1 verwenden</translation>
    </message>
    <message>
        <source>Use a rate of %1</source>
        <translation>Lernrate %1 verwenden</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Verwenden als</translation>
    </message>
    <message>
        <source>Use data that fits on the GPU, or check that the card has all its PCIe lanes</source>
        <translation>Verwenden Sie Daten, die auf die GPU passen, oder prüfen Sie, ob die Karte alle ihre PCIe-Lanes hat</translation>
    </message>
    <message>
        <source>Use of the masks</source>
        <translation>Maskenzuordnung</translation>
    </message>
    <message>
        <source>Use smaller files, or more cores</source>
        <translation>Verwenden Sie kleinere Dateien oder mehr Kerne</translation>
    </message>
    <message>
        <source>Use the fused kernels</source>
        <translation>Fusionierte Kernel nutzen</translation>
    </message>
    <message>
        <source>Use the pixel loss</source>
        <translation>Pixel-Loss verwenden</translation>
    </message>
    <message>
        <source>Use the raw weights of a run that also keeps an average.</source>
        <translation>Die ungemittelten Gewichte eines Laufs verwenden, der auch ein Mittel führt.</translation>
    </message>
    <message>
        <source>Usual distance</source>
        <translation>Übliche Entfernung</translation>
    </message>
    <message>
        <source>VGG19 file</source>
        <translation>VGG19-Datei</translation>
    </message>
    <message>
        <source>VGG19, which belongs in %1</source>
        <translation>VGG19, das in %1 gehört</translation>
    </message>
    <message>
        <source>VGG22 (SRGAN, shallow)</source>
        <translation>VGG22 (SRGAN, flach)</translation>
    </message>
    <message>
        <source>VGG54 (SRGAN, deep)</source>
        <translation>VGG54 (SRGAN, tief)</translation>
    </message>
    <message>
        <source>Validate every %1 steps</source>
        <translation>Alle %1 Schritte validieren</translation>
    </message>
    <message>
        <source>Validate every</source>
        <translation>Validieren alle</translation>
    </message>
    <message>
        <source>Validated step %1: %2.</source>
        <translation>Schritt %1 validiert: %2.</translation>
    </message>
    <message>
        <source>Validated the averaged weights of step %1: %2.</source>
        <translation>Gemittelte Gewichte von Schritt %1 validiert: %2.</translation>
    </message>
    <message>
        <source>Validating %1 of %2</source>
        <translation>Validierung %1 von %2</translation>
    </message>
    <message>
        <source>Validating on %1.</source>
        <translation>Validierung mit %1.</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Validation and previews take %1% of the time.</source>
        <translation>Validierung und Vorschauen kosten %1 % der Zeit.</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>Validierungsdaten</translation>
    </message>
    <message>
        <source>Validation during training scores at most this many, evenly spread over the set.</source>
        <translation>Die Validierung während des Trainings bewertet höchstens so viele, gleichmäßig über den Datensatz verteilt.</translation>
    </message>
    <message>
        <source>Validation during training scores the middle of a larger image, up to this side.</source>
        <translation>Die Validierung während des Trainings bewertet die Mitte eines größeren Bildes, bis zu dieser Seitenlänge.</translation>
    </message>
    <message>
        <source>Validation during training scores the middle of a larger picture, up to this side.</source>
        <translation>Die Validierung während des Trainings bewertet die Mitte eines größeren Bildes, bis zu dieser Seitenlänge.</translation>
    </message>
    <message>
        <source>Validation during training starts from so many frames of each file that it scores.</source>
        <translation>Die Validierung während des Trainings startet von so vielen Frames jeder bewerteten Datei.</translation>
    </message>
    <message>
        <source>Validation failed, and training goes on. %1</source>
        <translation>Die Validierung ist fehlgeschlagen; das Training geht weiter. %1</translation>
    </message>
    <message>
        <source>Validation failed, so the run would have no scores. %1</source>
        <translation>Die Validierung ist fehlgeschlagen, der Lauf hätte also keine Scores. %1</translation>
    </message>
    <message>
        <source>Validation files that are also trained on: %1, such as %2. They will score too well; keep the two sets apart.</source>
        <translation>Validierungsdateien, mit denen auch trainiert wird: %1, etwa %2. Sie werden zu gut abschneiden; halten Sie beide Datensätze getrennt.</translation>
    </message>
    <message>
        <source>Validation gives PSNR and SSIM on the Y channel, and previews.</source>
        <translation>Die Validierung liefert PSNR und SSIM auf dem Y-Kanal sowie Vorschauen.</translation>
    </message>
    <message>
        <source>Validation images</source>
        <translation>Validierungsbilder</translation>
    </message>
    <message>
        <source>Validation inputs</source>
        <translation>Validierungseingaben</translation>
    </message>
    <message>
        <source>Validation lines are named, but no lines to train on.</source>
        <translation>Es sind Validierungszeilen angegeben, aber keine Trainingszeilen.</translation>
    </message>
    <message>
        <source>Validation masks</source>
        <translation>Validierungsmasken</translation>
    </message>
    <message>
        <source>Validation pictures are named, but no pictures to train on.</source>
        <translation>Es sind Validierungsbilder angegeben, aber keine Trainingsbilder.</translation>
    </message>
    <message>
        <source>Validation pictures are named, but none to train on.</source>
        <translation>Es sind Validierungsbilder angegeben, aber keine Trainingsbilder.</translation>
    </message>
    <message>
        <source>Validation pictures</source>
        <translation>Validierungsbilder</translation>
    </message>
    <message>
        <source>Validation samples</source>
        <translation>Validierungssamples</translation>
    </message>
    <message>
        <source>Validation scenes are named, but no scenes to train on.</source>
        <translation>Es sind Validierungsszenen angegeben, aber keine Trainingsszenen.</translation>
    </message>
    <message>
        <source>Validation scenes</source>
        <translation>Validierungsszenen</translation>
    </message>
    <message>
        <source>Validation size</source>
        <translation>Validierungsgröße</translation>
    </message>
    <message>
        <source>Values of the classes</source>
        <translation>Werte der Klassen</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Einschätzung</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>Wartet auf %1</translation>
    </message>
    <message>
        <source>Waits for the first</source>
        <translation>Wartet auf den ersten</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Warm-up</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Weight average</source>
        <translation>Gewichtsmittel</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>What is cut out of each sample that has no mask.</source>
        <translation>Was aus jedem Sample ohne Maske herausgeschnitten wird.</translation>
    </message>
    <message>
        <source>What judges the filled pictures.</source>
        <translation>Was die gefüllten Bilder beurteilt.</translation>
    </message>
    <message>
        <source>What predict writes: masks like those of the training data, or their colours over the pictures.</source>
        <translation>Was predict schreibt: Masken wie die der Trainingsdaten oder deren Farben über den Bildern.</translation>
    </message>
    <message>
        <source>What stands for each class in a mask. A new run sets them.</source>
        <translation>Was in einer Maske für jede Klasse steht. Ein neuer Lauf legt die Werte fest.</translation>
    </message>
    <message>
        <source>What stands for no class in a mask. A new run sets them.</source>
        <translation>Was in einer Maske für keine Klasse steht. Ein neuer Lauf legt die Werte fest.</translation>
    </message>
    <message>
        <source>What the picture shows, if that is known.</source>
        <translation>Was das Bild zeigt, falls bekannt.</translation>
    </message>
    <message>
        <source>What the weights learned is kept. These characters are new, and start afresh: %1</source>
        <translation>Was die Gewichte gelernt haben, bleibt erhalten. Diese Zeichen sind neu und beginnen von vorn: %1</translation>
    </message>
    <message>
        <source>What to do with an image that is smaller than the crop.</source>
        <translation>Was mit einem Bild geschieht, das kleiner als der Ausschnitt ist.</translation>
    </message>
    <message>
        <source>What to score it on, laid out like training data. May repeat.</source>
        <translation>Worauf es bewertet wird, aufgebaut wie Trainingsdaten. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>What to write, in the place of the sample’s text.</source>
        <translation>Was statt des Sample-Texts geschrieben wird.</translation>
    </message>
    <message>
        <source>Where an untrained network puts every object, as seen through Linemod’s lens.</source>
        <translation>Wo ein untrainiertes Netz jedes Objekt verortet, gesehen durch das Objektiv von Linemod.</translation>
    </message>
    <message>
        <source>Where the results go.</source>
        <translation>Wohin die Ergebnisse geschrieben werden.</translation>
    </message>
    <message>
        <source>Which of VGG19&apos;s features are compared.</source>
        <translation>Welche Features von VGG19 verglichen werden.</translation>
    </message>
    <message>
        <source>Which of a mask&apos;s pixels are the hole. With auto, the kind that the masks have fewer of.</source>
        <translation>Welche Pixel einer Maske das Loch sind. Bei auto die Sorte, von der die Masken weniger haben.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Why no GPU</source>
        <translation>Warum keine GPU</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Window components</source>
        <translation>Fensterkomponenten</translation>
    </message>
    <message>
        <source>With %1 on auto, data that fits stays on the GPU. Set that</source>
        <translation>Mit %1 auf auto bleiben Daten, die passen, auf der GPU. Stellen Sie das ein</translation>
    </message>
    <message>
        <source>With %1=%2, %3 must be a multiple of %4, from %5 up.</source>
        <translation>Mit %1=%2 muss %3 ein Vielfaches von %4 sein, mindestens %5.</translation>
    </message>
    <message>
        <source>With --pre_trained_model True, it meant Load weights: a new run from step 0 that takes only the weights. In Stoker, train that model first, then add --load-weights RUN.</source>
        <translation>Mit --pre_trained_model True war „Gewichte laden“ gemeint: ein neuer Lauf ab Schritt 0, der nur die Gewichte übernimmt. Trainieren Sie in Stoker zuerst jenes Modell und ergänzen Sie dann --load-weights RUN.</translation>
    </message>
    <message>
        <source>With auto it is millimetres, and figures that look like metres are refused.</source>
        <translation>Bei auto sind es Millimeter, und Werte, die nach Metern aussehen, werden abgelehnt.</translation>
    </message>
    <message>
        <source>With auto, bfloat16 where the hardware has it. Weights and scores are always float32.</source>
        <translation>Bei auto bfloat16, wo die Hardware es kann. Gewichte und Scores sind immer float32.</translation>
    </message>
    <message>
        <source>With auto, masks are paired if most pictures have one of their name and size.</source>
        <translation>Bei auto werden Masken zugeordnet, wenn die meisten Bilder eine mit gleichem Namen und gleicher Größe haben.</translation>
    </message>
    <message>
        <source>With auto, the first usable GPU, or else the CPU.</source>
        <translation>Bei auto die erste nutzbare GPU, sonst die CPU.</translation>
    </message>
    <message>
        <source>With each pixel from the box&apos;s edge, the error counts this much of what it did; 1 is off.</source>
        <translation>Mit jedem Pixel Abstand vom Boxrand zählt der Fehler nur noch diesen Anteil; 1 ist aus.</translation>
    </message>
    <message>
        <source>With its poses</source>
        <translation>Mit Posen</translation>
    </message>
    <message>
        <source>With no discriminator. Load its weights into a full run afterwards.</source>
        <translation>Ohne Diskriminator. Laden Sie die Gewichte danach in einen vollständigen Lauf.</translation>
    </message>
    <message>
        <source>Within 5 px</source>
        <translation>Bis 5 px</translation>
    </message>
    <message>
        <source>Without --pre_trained_model True, it meant Resume: the same run, with its optimiser and step. In Stoker, that is `stoker resume RUN`, and --steps counts the whole run.</source>
        <translation>Ohne --pre_trained_model True war „Fortsetzen“ gemeint: derselbe Lauf, mit seinem Optimierer und Schritt. In Stoker ist das `stoker resume RUN`, und --steps zählt den ganzen Lauf.</translation>
    </message>
    <message>
        <source>Without data, Stoker’s own solver makes so many to train on.</source>
        <translation>Ohne Daten erzeugt Stokers eigener Solver so viele für das Training.</translation>
    </message>
    <message>
        <source>Without validation data, this share of the training files is kept for it, chosen by name.</source>
        <translation>Ohne Validierungsdaten wird dieser Anteil der Trainingsdateien dafür zurückgehalten, nach Namen ausgewählt.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Worst frames first: true boxes green, found ones magenta</source>
        <translation>Schlechteste Frames zuerst: wahre Boxen grün, gefundene magenta</translation>
    </message>
    <message>
        <source>Worst mistakes first</source>
        <translation>Gröbste Fehler zuerst</translation>
    </message>
    <message>
        <source>Write a model&apos;s weights alone.</source>
        <translation>Nur die Gewichte eines Modells schreiben.</translation>
    </message>
    <message>
        <source>Write it all into this folder as a TensorBoard event file instead.</source>
        <translation>Stattdessen alles als TensorBoard-Eventdatei in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben Sie</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Wrong scale</source>
        <translation>Falscher Faktor</translation>
    </message>
    <message>
        <source>Wrong size</source>
        <translation>Falsche Größe</translation>
    </message>
    <message>
        <source>Wrote %1 from this file of %2. Train it with:</source>
        <translation>%1 wurde aus dieser Datei von %2 erstellt. Trainieren Sie es mit:</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Wrote the weights of %1 to %2</source>
        <translation>Gewichte von %1 nach %2 geschrieben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because &quot;@&quot; marks a checkpoint, as in RUN@best.</source>
        <translation>Ein Lauf kann nicht „%1“ heißen, weil „@“ einen Checkpoint kennzeichnet, wie in RUN@best.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because a leading &quot;-&quot; looks like an option.</source>
        <translation>Ein Lauf kann nicht „%1“ heißen, weil ein „-“ am Anfang wie eine Option aussieht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because a leading &quot;.&quot; would hide its folder.</source>
        <translation>Ein Lauf kann nicht „%1“ heißen, weil ein „.“ am Anfang seinen Ordner verbergen würde.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because the name of its folder cannot hold &quot;/&quot;.</source>
        <translation>Ein Lauf kann nicht „%1“ heißen, weil der Name seines Ordners kein „/“ enthalten darf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of the baseline. Choose another for the run.</source>
        <translation>„%1“ ist der Name der Baseline. Wählen Sie für den Lauf einen anderen.</translation>
    </message>
    <message>
        <source>`eval` also simulates each scene from its first frame to its last, which takes most of its time.</source>
        <translation>`eval` simuliert auch jede Szene vom ersten bis zum letzten Frame, was die meiste Zeit kostet.</translation>
    </message>
    <message>
        <source>`eval` scores one frame in so many.</source>
        <translation>`eval` bewertet einen von so vielen Frames.</translation>
    </message>
    <message>
        <source>a ResNeXt or a Wide ResNet</source>
        <translation>ein ResNeXt oder ein Wide ResNet</translation>
    </message>
    <message>
        <source>a ResNet for pictures of %1 channels</source>
        <translation>ein ResNet für Bilder mit Kanalzahl %1</translation>
    </message>
    <message>
        <source>a ResNet with %1, %2, %3 and %4 blocks</source>
        <translation>ein ResNet mit %1, %2, %3 und %4 Blöcken</translation>
    </message>
    <message>
        <source>a fluid network whose gravity is not along y</source>
        <translation>ein Fluidnetz, dessen Schwerkraft nicht entlang y wirkt</translation>
    </message>
    <message>
        <source>a fluid network with other filters, or with further inputs such as viscosity</source>
        <translation>ein Fluidnetz mit anderen Filtern oder mit weiteren Eingaben wie der Viskosität</translation>
    </message>
    <message>
        <source>a length of at most %1 for each line</source>
        <translation>pro Zeile eine Länge von höchstens %1</translation>
    </message>
    <message>
        <source>a logit for each of the data&apos;s %1 classes</source>
        <translation>ein Logit für jede der %1 Klassen der Daten</translation>
    </message>
    <message>
        <source>a network with the keys of timm or efficientnet_pytorch, where torchvision&apos;s are needed</source>
        <translation>ein Netz mit den Schlüsseln von timm oder efficientnet_pytorch statt der nötigen von torchvision</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a palette</source>
        <translation>eine Palette</translation>
    </message>
    <message>
        <source>a row of codes from 0 to %1 for each line</source>
        <translation>pro Zeile eine Reihe von Codes von 0 bis %1</translation>
    </message>
    <message>
        <source>a row of dx, dy and end of stroke for each point</source>
        <translation>pro Punkt eine Reihe aus dx, dy und Strichende</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>ein einzelner Wert</translation>
    </message>
    <message>
        <source>a tensor may not be named %1</source>
        <translation>Ein Tensor darf nicht %1 heißen</translation>
    </message>
    <message>
        <source>a tensor&apos;s description is damaged</source>
        <translation>Die Beschreibung eines Tensors ist beschädigt</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>altered</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>among one in %1 of them, %2</source>
        <translation>in einer Stichprobe (eine von je %1) %2</translation>
    </message>
    <message>
        <source>an EfficientNet other than B0 to B6, or a MobileNet</source>
        <translation>ein anderes EfficientNet als B0 bis B6 oder ein MobileNet</translation>
    </message>
    <message>
        <source>an OBJ file, named from the scene’s folder; %1 is none</source>
        <translation>eine OBJ-Datei (relativ zum Ordner der Szene; %1 ist keine)</translation>
    </message>
    <message>
        <source>at most %1 left, at least %2</source>
        <translation>noch höchstens %1, mindestens %2</translation>
    </message>
    <message>
        <source>at pixel (%1; %2)</source>
        <translation>auf Pixel (%1; %2)</translation>
    </message>
    <message>
        <source>augmenting takes %1 ms a sample</source>
        <translation>Das Augmentieren dauert %1 ms pro Sample</translation>
    </message>
    <message>
        <source>auto (the default), cpu or cuda[:N].</source>
        <translation>auto (Standard), cpu oder cuda[:N].</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N; auto is the first usable GPU, or else the CPU. Several share each batch: 0,1 or all.</source>
        <translation>auto, cpu, cuda oder cuda:N; auto ist die erste nutzbare GPU, sonst die CPU. Mehrere teilen sich jeden Batch: 0,1 oder all.</translation>
    </message>
    <message>
        <source>behind the camera</source>
        <translation>hinter der Kamera</translation>
    </message>
    <message>
        <source>bfloat16</source>
        <translation>bfloat16</translation>
    </message>
    <message>
        <source>black (%1 or less)</source>
        <translation>schwarz (%1 oder weniger)</translation>
    </message>
    <message>
        <source>blur width</source>
        <translation>Unschärfebreite</translation>
    </message>
    <message>
        <source>blur</source>
        <translation>Unschärfe</translation>
    </message>
    <message>
        <source>cam_R_m2c must be the 9 numbers of a rotation, row by row</source>
        <translation>cam_R_m2c muss aus den 9 Zahlen einer Rotation bestehen, Zeile für Zeile</translation>
    </message>
    <message>
        <source>cam_t_m2c must be 3 numbers</source>
        <translation>cam_t_m2c muss aus 3 Zahlen bestehen</translation>
    </message>
    <message>
        <source>camera assumed</source>
        <translation>Kamera angenommen</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>conv5_4 before ReLU (ESRGAN)</source>
        <translation>conv5_4 vor ReLU (ESRGAN)</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>decoding takes %1 ms a file</source>
        <translation>Das Dekodieren dauert %1 ms pro Datei</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>each picture stretched to %1</source>
        <translation>jedem auf %1 gestreckten Bild</translation>
    </message>
    <message>
        <source>even with padding</source>
        <translation>selbst mit Auffüllen</translation>
    </message>
    <message>
        <source>first, last, or a number as `queue list` shows them.</source>
        <translation>first, last oder eine Nummer, wie `queue list` sie zeigt.</translation>
    </message>
    <message>
        <source>float32</source>
        <translation>float32</translation>
    </message>
    <message>
        <source>for a crop (%1)</source>
        <translation>für einen Ausschnitt (%1)</translation>
    </message>
    <message>
        <source>for each pixel, a logit for each of the masks&apos; %1 classes</source>
        <translation>pro Pixel ein Logit für jede der %1 Klassen der Masken</translation>
    </message>
    <message>
        <source>frame %1 has %2 positions and %3 velocities, and each frame must have %4</source>
        <translation>Frame %1 hat %2 Positionen und %3 Geschwindigkeiten, jeder Frame muss aber %4 haben</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>fx, fy, cx and cy, if they are known.</source>
        <translation>fx, fy, cx und cy, falls bekannt.</translation>
    </message>
    <message>
        <source>fx, fy, cx, cy in pixels, for all pictures. Empty to take them from the files beside the pictures.</source>
        <translation>fx, fy, cx, cy in Pixeln, für alle Bilder. Leer, um sie den Dateien neben den Bildern zu entnehmen.</translation>
    </message>
    <message>
        <source>fx, fy, cx, cy, width and height.</source>
        <translation>fx, fy, cx, cy, Breite und Höhe.</translation>
    </message>
    <message>
        <source>grey levels</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>grey noise</source>
        <translation>Graurauschen</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>has faces that lie on each other many times, or lies too far out</source>
        <translation>hat Flächen, die vielfach aufeinanderliegen, oder liegt zu weit außen</translation>
    </message>
    <message>
        <source>has no room for a particle inside it</source>
        <translation>hat innen keinen Platz für ein Partikel</translation>
    </message>
    <message>
        <source>holds only weights, and no network to put them in. Start from them with --load-weights</source>
        <translation>enthält nur Gewichte und kein Netz dafür. Starten Sie damit über --load-weights</translation>
    </message>
    <message>
        <source>images (PNG, JPEG, WebP, TIFF, BMP or HEIC)</source>
        <translation>Bilder (PNG, JPEG, WebP, TIFF, BMP oder HEIC)</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>intact</source>
        <translation>intakt</translation>
    </message>
    <message>
        <source>is an ONNX file, which cannot be trained</source>
        <translation>ist eine ONNX-Datei, die sich nicht trainieren lässt</translation>
    </message>
    <message>
        <source>is not a TorchScript file</source>
        <translation>ist keine TorchScript-Datei</translation>
    </message>
    <message>
        <source>is smaller than a particle</source>
        <translation>ist kleiner als ein Partikel</translation>
    </message>
    <message>
        <source>is so large that it would take over %1 particles</source>
        <translation>ist so groß, dass über %1 Partikel nötig wären</translation>
    </message>
    <message>
        <source>it has more than %1 frames</source>
        <translation>Die Datei hat mehr als %1 Frames</translation>
    </message>
    <message>
        <source>it has more than %1 scans</source>
        <translation>Die Datei hat mehr als %1 Scans</translation>
    </message>
    <message>
        <source>it has no list of frames</source>
        <translation>Die Datei hat keine Liste von Frames</translation>
    </message>
    <message>
        <source>it has no particles</source>
        <translation>Die Datei hat keine Partikel</translation>
    </message>
    <message>
        <source>it has no vertices</source>
        <translation>Die Datei hat keine Vertices</translation>
    </message>
    <message>
        <source>it has over %1 tensors, or their names have over %2 characters</source>
        <translation>Die Datei hat über %1 Tensoren, oder deren Namen haben über %2 Zeichen</translation>
    </message>
    <message>
        <source>it holds a Python object (%1), and Stoker loads only tensors and runs no code. If you trust the file, load it in Python and save it with torch.save(model.state_dict(), path)</source>
        <translation>Die Datei enthält ein Python-Objekt (%1), Stoker lädt aber nur Tensoren und führt keinen Code aus. Wenn Sie der Datei vertrauen, laden Sie sie in Python und speichern Sie sie mit torch.save(model.state_dict(), path)</translation>
    </message>
    <message>
        <source>it holds colours, and most masks hold indices</source>
        <translation>Sie enthält Farben, die meisten Masken aber Indizes</translation>
    </message>
    <message>
        <source>it holds indices, and most masks hold colours</source>
        <translation>Sie enthält Indizes, die meisten Masken aber Farben</translation>
    </message>
    <message>
        <source>it holds indices, and most masks hold values like 255</source>
        <translation>Sie enthält Indizes, die meisten Masken aber Werte wie 255</translation>
    </message>
    <message>
        <source>it holds less than its header says</source>
        <translation>Die Datei enthält weniger, als der Header angibt</translation>
    </message>
    <message>
        <source>it holds more than %1</source>
        <translation>Die Datei enthält mehr als %1</translation>
    </message>
    <message>
        <source>it holds no tensors</source>
        <translation>Die Datei enthält keine Tensoren</translation>
    </message>
    <message>
        <source>it holds values like 255, and most masks hold indices</source>
        <translation>Sie enthält Werte wie 255, die meisten Masken aber Indizes</translation>
    </message>
    <message>
        <source>it is %1 × %2 pixels, and pictures must be under %3 megapixels; cut it into parts</source>
        <translation>Es hat %1 × %2 Pixel, Bilder müssen aber unter %3 Megapixeln bleiben; zerteilen Sie es</translation>
    </message>
    <message>
        <source>it is a PyTorch or pickle file, and not a checkpoint; load its weights into a new run</source>
        <translation>Es ist eine PyTorch- oder Pickle-Datei und kein Checkpoint; laden Sie ihre Gewichte in einen neuen Lauf</translation>
    </message>
    <message>
        <source>it is a TorchScript program, and not a file of weights; to train it, name it in %1</source>
        <translation>Es ist ein TorchScript-Programm und keine Gewichtsdatei; um es zu trainieren, geben Sie es in %1 an</translation>
    </message>
    <message>
        <source>it is a web page; download the file that it links to</source>
        <translation>Es ist eine Webseite; laden Sie die dort verlinkte Datei herunter</translation>
    </message>
    <message>
        <source>it is a zip archive, and not a PyTorch file; unpack it</source>
        <translation>Es ist ein ZIP-Archiv und keine PyTorch-Datei; entpacken Sie es</translation>
    </message>
    <message>
        <source>it is an animation; save one frame of it as PNG</source>
        <translation>Es ist eine Animation; speichern Sie einen Frame daraus als PNG</translation>
    </message>
    <message>
        <source>it is cut short or damaged; copy or download it again</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt; kopieren Sie sie erneut oder laden Sie sie neu herunter</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>Die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>Die Datei ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>it is neither a PyTorch file (.pth) nor a safetensors file</source>
        <translation>Es ist weder eine PyTorch-Datei (.pth) noch eine safetensors-Datei</translation>
    </message>
    <message>
        <source>it is no PLY file</source>
        <translation>Es ist keine PLY-Datei</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, WebP, TIFF, BMP, HEIC or AVIF file</source>
        <translation>Es ist keine PNG-, JPEG-, WebP-, TIFF-, BMP-, HEIC- oder AVIF-Datei</translation>
    </message>
    <message>
        <source>it is not a list of frames in MessagePack</source>
        <translation>Es ist keine Liste von Frames in MessagePack</translation>
    </message>
    <message>
        <source>it is not a safetensors file</source>
        <translation>Es ist keine safetensors-Datei</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer; download the file that it stands for</source>
        <translation>Es ist nur ein Git-LFS-Zeiger; laden Sie die Datei herunter, für die er steht</translation>
    </message>
    <message>
        <source>it looks like a photograph</source>
        <translation>Sie sieht aus wie ein Foto</translation>
    </message>
    <message>
        <source>it nests over %1 deep, or has over %2 entries or a key of over %3 characters</source>
        <translation>Die Datei ist über %1 Ebenen tief verschachtelt oder hat über %2 Einträge oder einen Schlüssel mit über %3 Zeichen</translation>
    </message>
    <message>
        <source>it nests over %1 deep, or has over %2 values</source>
        <translation>Die Datei ist über %1 Ebenen tief verschachtelt oder hat über %2 Werte</translation>
    </message>
    <message>
        <source>it was saved on a big-endian machine</source>
        <translation>Die Datei wurde auf einem Big-Endian-Rechner gespeichert</translation>
    </message>
    <message>
        <source>its MessagePack is damaged or cut short</source>
        <translation>Das MessagePack ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>its compression is damaged (%1)</source>
        <translation>Die Kompression ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>its error against float32 is %1, and the plain path&apos;s is %2</source>
        <translation>Sein Fehler gegenüber float32 ist %1, der des Standardwegs %2</translation>
    </message>
    <message>
        <source>its header has no end</source>
        <translation>Der Header hat kein Ende</translation>
    </message>
    <message>
        <source>its header is larger than %1</source>
        <translation>Der Header ist größer als %1</translation>
    </message>
    <message>
        <source>its header is nested more than %1 deep</source>
        <translation>Der Header ist über %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>its header is not valid JSON at byte %1</source>
        <translation>Der Header ist bei Byte %1 kein gültiges JSON</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>Der Header ist ungültig</translation>
    </message>
    <message>
        <source>its header names the unknown type “%1”</source>
        <translation>Der Header nennt den unbekannten Typ „%1“</translation>
    </message>
    <message>
        <source>its header names “%1” twice</source>
        <translation>Der Header nennt „%1“ doppelt</translation>
    </message>
    <message>
        <source>its list of tensors has over %1 parts</source>
        <translation>Die Tensorliste hat über %1 Teile</translation>
    </message>
    <message>
        <source>its list of tensors is damaged</source>
        <translation>Die Tensorliste ist beschädigt</translation>
    </message>
    <message>
        <source>its list of tensors is larger than %1</source>
        <translation>Die Tensorliste ist größer als %1</translation>
    </message>
    <message>
        <source>its metadata is not a table of text</source>
        <translation>Die Metadaten sind keine Tabelle aus Text</translation>
    </message>
    <message>
        <source>its part %1 is damaged; copy or download it again</source>
        <translation>Der Teil %1 ist beschädigt; kopieren Sie die Datei erneut oder laden Sie sie neu herunter</translation>
    </message>
    <message>
        <source>its part %1 is larger than %2</source>
        <translation>Der Teil %1 ist größer als %2</translation>
    </message>
    <message>
        <source>its part %1 is missing</source>
        <translation>Der Teil %1 fehlt</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>Die Pixel lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>its pixels do not fill the size in its header</source>
        <translation>Die Pixel füllen die im Header genannte Größe nicht aus</translation>
    </message>
    <message>
        <source>its size is given as %1 × %2</source>
        <translation>Die Größe ist mit %1 × %2 angegeben</translation>
    </message>
    <message>
        <source>its tensors would take over %1, the limit for a file of its size</source>
        <translation>Die Tensoren würden über %1 belegen, das Limit für eine Datei dieser Größe</translation>
    </message>
    <message>
        <source>its vertices have no %1</source>
        <translation>Den Vertices fehlt %1</translation>
    </message>
    <message>
        <source>lines of handwriting (IAM-OnDB XML, SVG strokes, x.npy)</source>
        <translation>Handschriftzeilen (IAM-OnDB-XML, SVG-Striche, x.npy)</translation>
    </message>
    <message>
        <source>lines × points × 3 numbers</source>
        <translation>Zeilen × Punkte × 3 Zahlen</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>listing %1</source>
        <translation>Auflisten von %1</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>Loss %1</translation>
    </message>
    <message>
        <source>loss.mse is 12, since Stoker takes the mean over channels from 0 to 1, and not the sum from -1 to 1.</source>
        <translation>loss.mse ist 12, da Stoker über Kanäle von 0 bis 1 mittelt, statt über Kanäle von -1 bis 1 zu summieren.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>making its samples</source>
        <translation>Erzeugen der Samples</translation>
    </message>
    <message>
        <source>matching tensors: %1 of %2</source>
        <translation>passende Tensoren: %1 von %2</translation>
    </message>
    <message>
        <source>middle part</source>
        <translation>mittlerer Teil</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>missing tensors: %1 (such as %2)</source>
        <translation>fehlende Tensoren: %1 (etwa %2)</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>nothing found; best score %1</source>
        <translation>nichts gefunden; bester Score %1</translation>
    </message>
    <message>
        <source>numbers with a space after each comma, and no comma inside one</source>
        <translation>eine Liste von Zahlen (Leerzeichen nach jedem Komma, kein Komma innerhalb einer Zahl)</translation>
    </message>
    <message>
        <source>obj_id must be a whole number up to 65535</source>
        <translation>obj_id muss eine ganze Zahl bis 65535 sein</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>paint a hole</source>
        <translation>Loch malen</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>queue %1/%2</source>
        <translation>Puffer %1/%2</translation>
    </message>
    <message>
        <source>reading %1</source>
        <translation>Lesen von %1</translation>
    </message>
    <message>
        <source>recordings of particles (.msgpack.zst)</source>
        <translation>Partikelaufzeichnungen (.msgpack.zst)</translation>
    </message>
    <message>
        <source>red, green and blue, at %1 times the size (%2)</source>
        <translation>Rot, Grün und Blau in %1-facher Größe (%2)</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>resize by</source>
        <translation>Skalieren um</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>ringing</source>
        <translation>Ringing</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>scenes (.json)</source>
        <translation>Szenen (.json)</translation>
    </message>
    <message>
        <source>shrunk from %1</source>
        <translation>verkleinert von %1</translation>
    </message>
    <message>
        <source>some were added, removed or altered</source>
        <translation>Einige wurden hinzugefügt, entfernt oder geändert</translation>
    </message>
    <message>
        <source>srun has started %1 tasks that cannot reach each other, so each trains a run of its own. To share one, add --mpi=pmix.</source>
        <translation>srun hat %1 Tasks gestartet, die einander nicht erreichen, daher trainiert jeder einen eigenen Lauf. Für einen gemeinsamen ergänzen Sie --mpi=pmix.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>tensors of another shape: %1 (%2)</source>
        <translation>Tensoren anderer Form: %1 (%2)</translation>
    </message>
    <message>
        <source>tensors with no place: %1 (such as %2)</source>
        <translation>überzählige Tensoren: %1 (etwa %2)</translation>
    </message>
    <message>
        <source>text files (.txt)</source>
        <translation>Textdateien (.txt)</translation>
    </message>
    <message>
        <source>the GPU&apos;s memory</source>
        <translation>den GPU-Speicher</translation>
    </message>
    <message>
        <source>the disk gives only %1/s</source>
        <translation>Der Datenträger liefert nur %1/s</translation>
    </message>
    <message>
        <source>the file ends before the picture does; copy or download it again</source>
        <translation>Die Datei endet vor dem Bildende; kopieren Sie sie erneut oder laden Sie sie neu herunter</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>Die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>Die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>Die Datei ist größer als %1</translation>
    </message>
    <message>
        <source>the gradient</source>
        <translation>Der Gradient</translation>
    </message>
    <message>
        <source>the loss term %1</source>
        <translation>Der Loss-Term %1</translation>
    </message>
    <message>
        <source>the middle %1 of each picture</source>
        <translation>den mittleren %1 jedes Bildes</translation>
    </message>
    <message>
        <source>the name of an OBJ file</source>
        <translation>der Name einer OBJ-Datei</translation>
    </message>
    <message>
        <source>the plain operators&apos; ceiling</source>
        <translation>der Obergrenze der Standardoperatoren</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>der Szene</translation>
    </message>
    <message>
        <source>the tensor “%1” has %2 bytes where its shape needs %3</source>
        <translation>Der Tensor „%1“ hat %2 Byte, seine Form braucht aber %3</translation>
    </message>
    <message>
        <source>the tensor “%1” has an impossible shape</source>
        <translation>Der Tensor „%1“ hat eine unmögliche Form</translation>
    </message>
    <message>
        <source>the tensor “%1” has more than %2 dimensions</source>
        <translation>Der Tensor „%1“ hat mehr als %2 Dimensionen</translation>
    </message>
    <message>
        <source>the tensor “%1” has no valid %2</source>
        <translation>Der Tensor „%1“ hat keinen gültigen Wert für %2</translation>
    </message>
    <message>
        <source>the tensor “%1” is of type %2, which Stoker does not read</source>
        <translation>Der Tensor „%1“ ist vom Typ %2, den Stoker nicht liest</translation>
    </message>
    <message>
        <source>the tensor “%1” overlaps another or follows a gap</source>
        <translation>Der Tensor „%1“ überlappt einen anderen oder folgt auf eine Lücke</translation>
    </message>
    <message>
        <source>there is no display</source>
        <translation>Es gibt kein Display</translation>
    </message>
    <message>
        <source>there is no room for one more shape of batch</source>
        <translation>Für eine weitere Batchform ist kein Platz</translation>
    </message>
    <message>
        <source>they are in another place</source>
        <translation>Sie liegen an einem anderen Ort</translation>
    </message>
    <message>
        <source>this device&apos;s ceiling</source>
        <translation>der Obergrenze dieses Geräts</translation>
    </message>
    <message>
        <source>this machine&apos;s memory</source>
        <translation>den Arbeitsspeicher dieses Rechners</translation>
    </message>
    <message>
        <source>this model reads these characters of the style as blanks: %1</source>
        <translation>dieses Modell liest diese Zeichen des Stils als Leerstellen: %1</translation>
    </message>
    <message>
        <source>this system&apos;s libheif cannot decode it (%1); convert it to PNG or JPEG</source>
        <translation>Die libheif dieses Systems kann die Datei nicht dekodieren (%1); konvertieren Sie sie in PNG oder JPEG</translation>
    </message>
    <message>
        <source>threads %1</source>
        <translation>Threads %1</translation>
    </message>
    <message>
        <source>three numbers, as in [0, 1, 0]</source>
        <translation>eine Liste aus drei Zahlen wie [0, 1, 0]</translation>
    </message>
    <message>
        <source>time runs downward</source>
        <translation>Zeit läuft nach unten</translation>
    </message>
    <message>
        <source>to score it</source>
        <translation>für die Bewertung</translation>
    </message>
    <message>
        <source>torchvision&apos;s VGG19 has features of another size, so 0.0061 becomes a loss.perceptual of 1.</source>
        <translation>Das VGG19 von torchvision hat Features anderer Größenordnung, daher wird aus 0.0061 ein loss.perceptual von 1.</translation>
    </message>
    <message>
        <source>torchvision&apos;s vgg19-dcbb9e9d.pth. Leave it empty to look in PyTorch&apos;s hub cache.</source>
        <translation>vgg19-dcbb9e9d.pth von torchvision. Leer lassen, um im Hub-Cache von PyTorch zu suchen.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>truly %1</source>
        <translation>wahr: %1</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>vertex %1 is not finite</source>
        <translation>Vertex %1 ist nicht endlich</translation>
    </message>
    <message>
        <source>waiting for another of the run&apos;s processes</source>
        <translation>Warten auf einen anderen Prozess des Laufs</translation>
    </message>
    <message>
        <source>waiting for another process (%1)</source>
        <translation>Warten auf einen anderen Prozess (%1)</translation>
    </message>
    <message>
        <source>was pickled, as by torch.save(model), so it names Python classes and cannot run without Python</source>
        <translation>wurde gepickelt, etwa mit torch.save(model), nennt also Python-Klassen und läuft nicht ohne Python</translation>
    </message>
    <message>
        <source>was written by torch.export, whose programs LibTorch cannot train</source>
        <translation>wurde von torch.export geschrieben, dessen Programme LibTorch nicht trainieren kann</translation>
    </message>
    <message>
        <source>white (above %1)</source>
        <translation>weiß (über %1)</translation>
    </message>
    <message>
        <source>writing %1</source>
        <translation>Schreiben von %1</translation>
    </message>
    <message>
        <source>writing the cache takes %1 ms a file</source>
        <translation>Das Schreiben des Caches dauert %1 ms pro Datei</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>×%1, on the Y channel (BT.601) of 8-bit images, less a border of %1 pixels.</source>
        <translation>×%1, auf dem Y-Kanal (BT.601) von 8-Bit-Bildern, ohne einen %1 Pixel breiten Rand.</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>“%1” and “%2” count as two classes. If they are one, spell them alike.</source>
        <translation>„%1“ und „%2“ zählen als zwei Klassen. Ist es eine, schreiben Sie beide gleich.</translation>
    </message>
    <message>
        <source>“%1” in frame %2</source>
        <translation>„%1“ in Frame %2</translation>
    </message>
    <message>
        <source>“%1” is neither True nor False.</source>
        <translation>„%1“ ist weder True noch False.</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” was not expected. A path with spaces needs quotes, and an option takes one value.</source>
        <translation>„%1“ wurde nicht erwartet. Ein Pfad mit Leerzeichen braucht Anführungszeichen, und eine Option nimmt nur einen Wert.</translation>
    </message>
    <message>
        <source>“%2” may be one number for %1, or several. Write one without a comma, and a list as [%2].</source>
        <translation>„%2“ kann für %1 eine Zahl sein oder mehrere. Schreiben Sie eine Zahl ohne Komma und eine Liste als [%2].</translation>
    </message>
    <message>
        <source>“box” and “box_normals” differ in length</source>
        <translation>„box“ und „box_normals“ sind verschieden lang</translation>
    </message>
    <message>
        <source>★ Best</source>
        <translation>★ Bester</translation>
    </message>
    <message>
        <source>%1 = “%2”</source>
        <translation>%1 = „%2“</translation>
    </message>
    <message>
        <source>%1 Using %2 instead.</source>
        <translation>%1 Stattdessen wird %2 verwendet.</translation>
    </message>
    <message>
        <source>%1 changes from %2 to %3.</source>
        <translation>%1 ändert sich von %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 is %2 there and %3 here</source>
        <translation>%1 ist dort %2 und hier %3</translation>
    </message>
    <message>
        <source>16-bit images that use 12 bits at most, and so are nearly black until you stretch their values</source>
        <translation>16-Bit-Bilder, die höchstens 12 Bit nutzen und daher fast schwarz sind, bis Sie ihre Werte strecken</translation>
    </message>
    <message>
        <source>CMYK images, which are converted to RGB</source>
        <translation>CMYK-Bilder, die in RGB umgewandelt werden</translation>
    </message>
    <message>
        <source>CPU kernels</source>
        <translation>CPU-Kernel</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Drawings with no .txt file, whose title is taken for their text</source>
        <translation>Zeichnungen ohne .txt-Datei, deren Titel als ihr Text gilt</translation>
    </message>
    <message>
        <source>Every task</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Explain every setting, as Markdown.</source>
        <translation>Jede Einstellung erklären, als Markdown.</translation>
    </message>
    <message>
        <source>Frames without a mask, whose boxes come from the mesh</source>
        <translation>Frames ohne Maske, deren Boxen aus dem Mesh stammen</translation>
    </message>
    <message>
        <source>Grey images, which are repeated on all three channels</source>
        <translation>Graustufenbilder, die auf alle drei Kanäle kopiert werden</translation>
    </message>
    <message>
        <source>Images of more than 8 bits, whose full range is scaled to 8</source>
        <translation>Bilder mit mehr als 8 Bit, deren voller Bereich auf 8 skaliert wird</translation>
    </message>
    <message>
        <source>Images of under half the network&apos;s size (%1), which are enlarged</source>
        <translation>Bilder mit weniger als der halben Netzgröße (%1), die vergrößert werden</translation>
    </message>
    <message>
        <source>Images smaller than a sample, which are enlarged</source>
        <translation>Bilder, die kleiner als ein Sample sind und vergrößert werden</translation>
    </message>
    <message>
        <source>Images smaller than the crop, which are padded by mirroring</source>
        <translation>Bilder, die kleiner als der Ausschnitt sind und durch Spiegeln aufgefüllt werden</translation>
    </message>
    <message>
        <source>Images smaller than the crop, which are padded with pixels of no class</source>
        <translation>Bilder, die kleiner als der Ausschnitt sind und mit Pixeln ohne Klasse aufgefüllt werden</translation>
    </message>
    <message>
        <source>Images that are turned upright by their EXIF orientation</source>
        <translation>Bilder, die nach ihrer EXIF-Ausrichtung gedreht werden</translation>
    </message>
    <message>
        <source>Images whose masks are ignored throughout</source>
        <translation>Bilder, deren Masken vollständig ignoriert werden</translation>
    </message>
    <message>
        <source>Images whose masks have another size, and are stretched to theirs</source>
        <translation>Bilder, deren Masken eine andere Größe haben und auf ihre gestreckt werden</translation>
    </message>
    <message>
        <source>Images whose masks have no hole</source>
        <translation>Bilder, deren Masken kein Loch haben</translation>
    </message>
    <message>
        <source>Images whose masks have values of no class, which are ignored</source>
        <translation>Bilder, deren Masken Werte ohne Klasse haben, die ignoriert werden</translation>
    </message>
    <message>
        <source>Images with transparency, which is laid over white</source>
        <translation>Bilder mit Transparenz, die auf Weiß gelegt werden</translation>
    </message>
    <message>
        <source>Lines that are cut to %1 points (%2)</source>
        <translation>Zeilen, die auf %1 Punkte gekürzt werden (%2)</translation>
    </message>
    <message>
        <source>Lines with under %1 or over %2 points a character, whose transcript may be wrong</source>
        <translation>Zeilen mit unter %1 oder über %2 Punkten je Zeichen, deren Abschrift falsch sein kann</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Number format</source>
        <translation>Zahlenformat</translation>
    </message>
    <message>
        <source>Off by</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Only those of this recipe&apos;s task.</source>
        <translation>Nur die der Aufgabe dieses Rezepts.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>TIFF stacks, of which only the first page is used</source>
        <translation>TIFF-Stapel, von denen nur die erste Seite verwendet wird</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>`stoker settings` prints this page. Give a value with `--set KEY=VALUE`, in a recipe, or in the window. A recipe overrules the defaults here, and `stoker recipes NAME` shows its values. Those marked ↻ may change on a resume. Where a task lists a setting again, its own row holds.</source>
        <translation>`stoker settings` gibt diese Seite aus. Geben Sie einen Wert mit `--set KEY=VALUE`, in einem Rezept oder im Fenster an. Ein Rezept geht den Vorgaben hier vor, und `stoker recipes NAME` zeigt seine Werte. Mit ↻ markierte dürfen sich beim Fortsetzen ändern. Führt eine Aufgabe eine Einstellung erneut auf, gilt ihre eigene Zeile.</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>eine Datei</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>ein Ordner</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>eine Liste von Namen</translation>
    </message>
    <message>
        <source>a list, each %1</source>
        <translation>eine Liste, jeweils %1</translation>
    </message>
    <message>
        <source>discriminator</source>
        <translation>Diskriminator</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>folders or files</source>
        <translation>Ordner oder Dateien</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Buffered</source>
        <translation>Gepuffert</translation>
    </message>
    <message>
        <source>Direct reads pass by the system&apos;s own cache. Automatic uses them for what its memory could not keep.</source>
        <translation>Direktes Lesen umgeht den Cache des Systems. „Automatisch“ nutzt es für alles, was dessen Speicher nicht halten könnte.</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>No form shows those marked †. A run decides them itself, or they are for `eval` and `predict`.</source>
        <translation>Mit † markierte zeigt kein Formular. Ein Lauf bestimmt sie selbst, oder sie gelten für `eval` und `predict`.</translation>
    </message>
    <message>
        <source>Reading the cache on disk</source>
        <translation>Lesen des Caches auf Disk</translation>
    </message>
    <message>
        <source>End those programs, or use fewer compute threads while they run</source>
        <translation>Beenden Sie diese Programme, oder verwenden Sie weniger Rechen-Threads, solange sie laufen</translation>
    </message>
    <message>
        <source>Stoker&apos;s fused kernels are faster, and change the last bits of the result. Use them</source>
        <translation>Stokers fusionierte Kernel sind schneller und ändern die letzten Bits des Ergebnisses. Verwenden Sie sie</translation>
    </message>
    <message>
        <source>Since the change: ×%1, from %2 to %3.</source>
        <translation>Seit der Änderung: ×%1, von %2 auf %3.</translation>
    </message>
</context>
<context>
    <name>Outlook</name>
    <message>
        <source>%1 to train on</source>
        <translation>%1 zum Trainieren</translation>
    </message>
    <message>
        <source>%1 to validate</source>
        <translation>%1 zum Validieren</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 übersprungen</translation>
    </message>
    <message>
        <source>Samples show here once the data can be read.</source>
        <translation>Hier erscheinen Samples, sobald die Daten lesbar sind.</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Difference ×%1</source>
        <translation>Differenz ×%1</translation>
    </message>
</context>
<context>
    <name>PlotKeys</name>
    <message>
        <source>Comma and full stop move the read-out. Plus and minus zoom, the arrows pan, and 0 shows all.</source>
        <translation>Komma und Punkt bewegen die Anzeige. Plus und Minus zoomen, die Pfeile verschieben, und 0 zeigt alles.</translation>
    </message>
</context>
<context>
    <name>Sorting</name>
    <message>
        <source>Sort by %1</source>
        <translation>Nach %1 sortieren</translation>
    </message>
</context>
<context>
    <name>Starting</name>
    <message>
        <source>Another run is starting. Queue this one?</source>
        <translation>Ein anderer Lauf startet gerade. Diesen einreihen?</translation>
    </message>
    <message>
        <source>“%1” is training in this window. Queue this run?</source>
        <translation>„%1“ trainiert in diesem Fenster. Diesen Lauf einreihen?</translation>
    </message>
    <message>
        <source>It starts as soon as its device is free, also after the window is closed.</source>
        <translation>Er startet, sobald sein Gerät frei ist, auch bei geschlossenem Fenster.</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>“%1” is training on the same device. Queue this run?</source>
        <translation>„%1“ trainiert auf demselben Gerät. Diesen Lauf einreihen?</translation>
    </message>
    <message>
        <source>Side by side, each is slower, and they may run out of memory. Queued, it starts as soon as the device is free.</source>
        <translation>Gleichzeitig sind beide langsamer, und der Speicher kann ausgehen. Eingereiht startet er, sobald das Gerät frei ist.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Trotzdem starten</translation>
    </message>
</context>
<context>
    <name>Trusting</name>
    <message>
        <source>Run the own network of “%1”?</source>
        <translation>Das eigene Netz von „%1“ ausführen?</translation>
    </message>
    <message>
        <source>It is a TorchScript file, and so a program. Allow it only if you made this run, or trust whoever did.</source>
        <translation>Es ist eine TorchScript-Datei, also ein Programm. Erlauben Sie es nur, wenn der Lauf von Ihnen stammt oder Sie seinem Urheber vertrauen.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Gerade eben</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>vor %1 min</translation>
    </message>
    <message>
        <source>Today %1</source>
        <translation>Heute %1</translation>
    </message>
    <message>
        <source>Yesterday %1</source>
        <translation>Gestern %1</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::AlertBar</name>
    <message>
        <source>Go on in another folder…</source>
        <translation>In anderem Ordner weiter…</translation>
    </message>
    <message>
        <source>Choose a folder with room</source>
        <translation>Ordner mit freiem Platz wählen</translation>
    </message>
</context>
<context>
    <name>stoker::gui::BatchPlot</name>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Samples/s (bars)</source>
        <translation>Samples/s (Balken)</translation>
    </message>
    <message>
        <source>Memory for a step, in MB (line)</source>
        <translation>Speicher pro Schritt in MB (Linie)</translation>
    </message>
    <message>
        <source>%1
does not fit</source>
        <translation>%1
passt nicht</translation>
    </message>
    <message>
        <source>Batch %1: %2 samples/s, %3</source>
        <translation>Batch %1: %2 Samples/s, %3</translation>
    </message>
</context>
<context>
    <name>stoker::gui::BatchSizeDialog</name>
    <message>
        <source>Find the best batch size</source>
        <translation>Beste Batchgröße finden</translation>
    </message>
    <message>
        <source>Samples per second and memory by batch size</source>
        <translation>Samples pro Sekunde und Speicher nach Batchgröße</translation>
    </message>
    <message>
        <source>Measuring between two steps. The run then goes on exactly as it would have.</source>
        <translation>Gemessen wird zwischen zwei Schritten. Danach geht der Lauf genau so weiter wie ohne Messung.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>Batchgröße %1 verwenden</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ChangeDialog</name>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Learning rate to come</source>
        <translation>Künftige Lernrate</translation>
    </message>
    <message>
        <source>Resume %1 from step %2</source>
        <translation>%1 ab Schritt %2 fortsetzen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Apply and continue</source>
        <translation>Übernehmen und weiter</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Noch nichts.</translation>
    </message>
    <message>
        <source>Learning rate after step %1</source>
        <translation>Lernrate nach Schritt %1</translation>
    </message>
    <message>
        <source>Dashed: unchanged. It drops further if the score stalls.</source>
        <translation>Gestrichelt: unverändert. Sie sinkt weiter, wenn der Score stagniert.</translation>
    </message>
    <message>
        <source>Dashed: as it would be unchanged.</source>
        <translation>Gestrichelt: ohne die Änderung.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointModel</name>
    <message>
        <source>Goes at the next save</source>
        <translation>Entfällt beim nächsten Speichern</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Kept because</source>
        <translation>Behalten, weil</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointPanel</name>
    <message>
        <source>Baseline and this checkpoint</source>
        <translation>Baseline und dieser Checkpoint</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Resume with another rate, batch size, length or data</source>
        <translation>Mit anderer Lernrate, Batchgröße, Länge oder anderen Daten fortsetzen</translation>
    </message>
    <message>
        <source>Restores weights, optimiser, learning rate, data position and random state. Resets nothing.</source>
        <translation>Stellt Gewichte, Optimierer, Lernrate, Datenposition und Zufallszustand wieder her. Setzt nichts zurück.</translation>
    </message>
    <message>
        <source>Load weights…</source>
        <translation>Gewichte laden…</translation>
    </message>
    <message>
        <source>Starts a new run at step 0.</source>
        <translation>Startet einen neuen Lauf bei Schritt 0.</translation>
    </message>
    <message>
        <source>Takes the weights only. Optimiser, learning rate and data position start afresh; you choose the recipe and the data.</source>
        <translation>Übernimmt nur die Gewichte. Optimierer, Lernrate und Datenposition beginnen von vorn; Rezept und Daten wählen Sie.</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Anmerkung hinzufügen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Try this checkpoint on the Preview page</source>
        <translation>Diesen Checkpoint auf der Seite „Vorschau“ testen</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>Nutzen…</translation>
    </message>
    <message>
        <source>Run or score this checkpoint on your files</source>
        <translation>Diesen Checkpoint auf Ihre Dateien anwenden oder damit bewerten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Write the weights alone, as .safetensors, .pth or .onnx</source>
        <translation>Nur die Gewichte schreiben, als .safetensors, .pth oder .onnx</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>A pinned checkpoint is never pruned</source>
        <translation>Ein angehefteter Checkpoint wird nie automatisch gelöscht</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Export as TorchScript (.pt), .pth or .safetensors</source>
        <translation>Als TorchScript (.pt), .pth oder .safetensors exportieren</translation>
    </message>
    <message>
        <source>Export weights as .safetensors, .pth or .onnx</source>
        <translation>Gewichte als .safetensors, .pth oder .onnx exportieren</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>Kein Checkpoint</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Unpin it first</source>
        <translation>Zuerst lösen</translation>
    </message>
    <message>
        <source>Not verified yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>This run is training now.</source>
        <translation>Dieser Lauf trainiert gerade.</translation>
    </message>
    <message>
        <source>Later checkpoints exist, so this starts a branch: %1. Nothing is overwritten.</source>
        <translation>Es gibt spätere Checkpoints, daher entsteht ein Zweig: %1. Nichts wird überschrieben.</translation>
    </message>
    <message>
        <source>This is the newest intact checkpoint, so the same run goes on.</source>
        <translation>Dies ist der neueste intakte Checkpoint, daher geht derselbe Lauf weiter.</translation>
    </message>
    <message>
        <source>Continues training from step %1.</source>
        <translation>Setzt das Training ab Schritt %1 fort.</translation>
    </message>
    <message>
        <source>Needs an intact checkpoint.</source>
        <translation>Braucht einen intakten Checkpoint.</translation>
    </message>
    <message>
        <source>No picture until you allow its own network on the Preview page</source>
        <translation>Kein Bild, bis Sie das eigene Netz auf der Seite „Vorschau“ erlauben</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>Making the picture…</source>
        <translation>Bild wird erstellt…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>%1 nach %2 exportiert</translation>
    </message>
    <message>
        <source>Delete the checkpoint at step %1 of “%2”?</source>
        <translation>Den Checkpoint bei Schritt %1 von „%2“ löschen?</translation>
    </message>
    <message>
        <source>It goes to the trash, or is gone for good where there is none.</source>
        <translation>Er kommt in den Papierkorb; gibt es keinen, wird er endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Delete checkpoint</source>
        <translation>Checkpoint löschen</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Ihre Notiz</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointsPage</name>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>1 checkpoint</source>
        <translation>1 Checkpoint</translation>
    </message>
    <message>
        <source>%1 checkpoints</source>
        <translation>%1 Checkpoints</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparePage</name>
    <message>
        <source>Export plot…</source>
        <translation>Diagrammexport…</translation>
    </message>
    <message>
        <source>As PNG or PDF</source>
        <translation>Als PNG oder PDF</translation>
    </message>
    <message>
        <source>Export data…</source>
        <translation>Datenexport…</translation>
    </message>
    <message>
        <source>Every point of these curves, as CSV</source>
        <translation>Jeder Punkt dieser Kurven, als CSV</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>Was aufgetragen wird</translation>
    </message>
    <message>
        <source>by</source>
        <translation>über</translation>
    </message>
    <message>
        <source>Plotted by</source>
        <translation>Aufgetragen über</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log-Skala</translation>
    </message>
    <message>
        <source>Curves of the selected runs</source>
        <translation>Kurven der gewählten Läufe</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>Scrollen zum Zoomen, Ziehen zum Verschieben, Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>Scores, speed and the settings that differ</source>
        <translation>Scores, Tempo und abweichende Einstellungen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>Export abbrechen</translation>
    </message>
    <message>
        <source>Exporting… %1</source>
        <translation>Export läuft… %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare %1 runs</source>
        <translation>%1 Läufe vergleichen</translation>
    </message>
    <message>
        <source>Ctrl+click runs in the list to add or remove them.</source>
        <translation>Strg+Klick auf Läufe in der Liste fügt sie hinzu oder entfernt sie.</translation>
    </message>
    <message>
        <source>At most %1 runs are shown.</source>
        <translation>Höchstens %1 Läufe werden angezeigt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparePlot</name>
    <message>
        <source>Seconds of training</source>
        <translation>Trainingszeit in Sekunden</translation>
    </message>
    <message>
        <source>Minutes of training</source>
        <translation>Trainingszeit in Minuten</translation>
    </message>
    <message>
        <source>Hours of training</source>
        <translation>Trainingszeit in Stunden</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 bei %3</translation>
    </message>
    <message>
        <source>These runs have not recorded that yet.</source>
        <translation>Diese Läufe haben das noch nicht aufgezeichnet.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparisonModel</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>Samples/s</translation>
    </message>
    <message>
        <source>The mean over all its steps</source>
        <translation>Das Mittel über alle Schritte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Of its steps, without pauses, saves and validations</source>
        <translation>Nur die Schritte, ohne Pausen, Speichern und Validierungen</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>%1 (Bestwert)</translation>
    </message>
    <message>
        <source>Over all its validations</source>
        <translation>Über alle Validierungen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert auf</translation>
    </message>
    <message>
        <source>Started from</source>
        <translation>Gestartet mit</translation>
    </message>
</context>
<context>
    <name>stoker::gui::DataPage</name>
    <message>
        <source>Check every file</source>
        <translation>Alle Dateien prüfen</translation>
    </message>
    <message>
        <source>Decode every file, to find those that are cut short, damaged or duplicated.</source>
        <translation>Jede Datei dekodieren, um abgeschnittene, beschädigte oder doppelte zu finden.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>What the model will see</source>
        <translation>Was das Modell sehen wird</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>The full check was cancelled.</source>
        <translation>Die vollständige Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Checking… %1</source>
        <translation>Prüfung läuft… %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>This data cannot be used</source>
        <translation>Diese Daten sind nicht verwendbar</translation>
    </message>
    <message>
        <source>The files&apos; headers show no problem.</source>
        <translation>Die Header der Dateien zeigen kein Problem.</translation>
    </message>
    <message>
        <source>From the files&apos; headers.</source>
        <translation>Laut den Headern der Dateien.</translation>
    </message>
    <message>
        <source>Every file was decoded, and none has a problem.</source>
        <translation>Alle Dateien wurden dekodiert, keine hat ein Problem.</translation>
    </message>
    <message>
        <source>Every file was decoded.</source>
        <translation>Alle Dateien wurden dekodiert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>It fills while the run trains.</source>
        <translation>Er füllt sich während des Trainings.</translation>
    </message>
    <message>
        <source>%1 of %2 files, which take %3 decoded</source>
        <translation>%1 von %2 Dateien, dekodiert %3 groß</translation>
    </message>
    <message>
        <source>%1 of the samples need no decoding</source>
        <translation>%1 der Samples brauchen kein Dekodieren</translation>
    </message>
</context>
<context>
    <name>stoker::gui::DeviceGauges</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>Last %1</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>Speicher %1</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 a step, %2 ms of it for data</source>
        <translation>%1 pro Schritt, davon %2 ms für Daten</translation>
    </message>
</context>
<context>
    <name>stoker::gui::FigureTableModel</name>
    <message>
        <source>%1 of “%2” taken for “%3”</source>
        <translation>%1-mal „%2“ für „%3“ gehalten</translation>
    </message>
</context>
<context>
    <name>stoker::gui::FindingsModel</name>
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
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Bedeutung</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Gauge</name>
    <message>
        <source>Memory 888.8 MB of 888.8 GB</source>
        <translation>Speicher 888,8 MB / 888,8 GB</translation>
    </message>
</context>
<context>
    <name>stoker::gui::JobListModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Waits for a device</source>
        <translation>Wartet auf ein Gerät</translation>
    </message>
    <message>
        <source>To be resumed</source>
        <translation>Fortsetzung geplant</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Leaving</name>
    <message>
        <source>“%1” is paused. Let it train on after you quit?</source>
        <translation>„%1“ ist pausiert. Soll der Lauf nach dem Beenden weitertrainieren?</translation>
    </message>
    <message>
        <source>“%1” is still training. Keep it training after you quit?</source>
        <translation>„%1“ trainiert noch. Soll der Lauf nach dem Beenden weitertrainieren?</translation>
    </message>
    <message>
        <source>Either way, Stoker saves a checkpoint first. A run that trains on shows here when you open the window again.</source>
        <translation>Stoker speichert in jedem Fall zuerst einen Checkpoint. Ein Lauf, der weitertrainiert, erscheint hier, wenn Sie das Fenster wieder öffnen.</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>Weitertrainieren</translation>
    </message>
    <message>
        <source>Save and quit</source>
        <translation>Speichern und beenden</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LivePreview</name>
    <message>
        <source>Previous sample</source>
        <translation>Vorheriges Sample</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>Nächstes Sample</translation>
    </message>
    <message>
        <source>Live preview</source>
        <translation>Live-Vorschau</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Pictures show here as the model learns.</source>
        <translation>Hier erscheinen Bilder, während das Modell lernt.</translation>
    </message>
    <message>
        <source>Preview at step %1</source>
        <translation>Vorschau bei Schritt %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LogPage</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Bisher ist nichts geschehen.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LossPlot</name>
    <message>
        <source>Waiting for the first step…</source>
        <translation>Warten auf den ersten Schritt…</translation>
    </message>
    <message>
        <source>No steps yet</source>
        <translation>Noch keine Schritte</translation>
    </message>
    <message>
        <source>× Skipped or not finite: %1</source>
        <translation>× Übersprungen oder nicht endlich: %1</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>Loss %1, smoothed %2</source>
        <translation>Loss %1, geglättet %2</translation>
    </message>
</context>
<context>
    <name>stoker::gui::MainWindow</name>
    <message>
        <source>Stoker</source>
        <translation>Stoker</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New run</source>
        <translation>&amp;Neuer Lauf</translation>
    </message>
    <message>
        <source>&amp;Import another trainer’s settings…</source>
        <translation>Einstellungen anderer Trainer &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Use a weights file…</source>
        <translation>&amp;Gewichtsdatei verwenden…</translation>
    </message>
    <message>
        <source>&amp;Open recipe…</source>
        <translation>Rezept ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Switch workspace…</source>
        <translation>Arbeitsbereich &amp;wechseln…</translation>
    </message>
    <message>
        <source>Show &amp;workspace folder</source>
        <translation>&amp;Ordner des Arbeitsbereichs anzeigen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Find run</source>
        <translation>Lauf &amp;suchen</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>&amp;Diagnosedaten kopieren</translation>
    </message>
    <message>
        <source>&amp;About Stoker</source>
        <translation>Über &amp;Stoker</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Scripts and settings (*.sh *.yml *.yaml *.txt);;All files (*)</source>
        <translation>Skripte und Einstellungen (*.sh *.yml *.yaml *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import settings</source>
        <translation>Einstellungen importieren</translation>
    </message>
    <message>
        <source>Weights (*.pth *.safetensors *.pt *.ckpt);;All files (*)</source>
        <translation>Gewichte (*.pth *.safetensors *.pt *.ckpt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Use a weights file</source>
        <translation>Gewichtsdatei verwenden</translation>
    </message>
    <message>
        <source>Switch workspace</source>
        <translation>Arbeitsbereich wechseln</translation>
    </message>
    <message>
        <source>Find the best &amp;batch size…</source>
        <translation>Beste &amp;Batchgröße finden…</translation>
    </message>
    <message>
        <source>&amp;Use on files…</source>
        <translation>Auf Dateien anw&amp;enden…</translation>
    </message>
    <message>
        <source>C&amp;ompare or export curves</source>
        <translation>&amp;Kurven vergleichen oder exportieren</translation>
    </message>
    <message>
        <source>Show &amp;folder</source>
        <translation>&amp;Ordner anzeigen</translation>
    </message>
    <message>
        <source>&amp;Delete run…</source>
        <translation>&amp;Lauf löschen…</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>%1 – Stoker</source>
        <translation>%1 – Stoker</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard.</source>
        <translation>Die Diagnosedaten sind in der Zwischenablage.</translation>
    </message>
    <message>
        <source>About Stoker</source>
        <translation>Über Stoker</translation>
    </message>
    <message>
        <source>Stoker %1
A desktop workbench for training neural networks.

It is built with Qt, LibTorch, OpenCV, SQLite and QCustomPlot. QCustomPlot is under the GNU General Public License, version 3 (GPL-3.0), and so is this program as a whole. It comes with no warranty.</source>
        <translation>Stoker %1
Eine Desktop-Werkbank zum Trainieren neuronaler Netze.

Erstellt mit Qt, LibTorch, OpenCV, SQLite und QCustomPlot. QCustomPlot steht unter der GNU General Public License, Version 3 (GPL-3.0), und damit auch dieses Programm als Ganzes. Es wird ohne Gewährleistung bereitgestellt.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>A &amp;first run</source>
        <translation>Ein &amp;erster Lauf</translation>
    </message>
    <message>
        <source>&amp;Why is it slow?</source>
        <translation>&amp;Warum ist es langsam?</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Translations are by a language model</source>
        <translation>Übersetzt von einem Sprachmodell</translation>
    </message>
    <message>
        <source>%1 (install a font for it)</source>
        <translation>%1 (Schrift dafür installieren)</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ManualWindow</name>
    <message>
        <source>Stoker’s manual</source>
        <translation>Stoker-Handbuch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>No page has that.</source>
        <translation>Keine Seite enthält das.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ModelDialog</name>
    <message>
        <source>Use a model</source>
        <translation>Modell anwenden</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>Dateien oder Ordner</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Results go to</source>
        <translation>Zielordner</translation>
    </message>
    <message>
        <source>Preview of the first file</source>
        <translation>Vorschau der ersten Datei</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Take the files as the truth, and score the model on them</source>
        <translation>Die Dateien als Referenz nehmen und das Modell daran bewerten</translation>
    </message>
    <message>
        <source>Write a result for each file. No file is replaced.</source>
        <translation>Für jede Datei ein Ergebnis schreiben. Keine Datei wird ersetzt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>Stopped. The results so far are kept.</source>
        <translation>Gestoppt. Die bisherigen Ergebnisse bleiben erhalten.</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Vorschau wird erstellt…</translation>
    </message>
    <message>
        <source>Name files or folders above, or drop them there.</source>
        <translation>Geben Sie oben Dateien oder Ordner an, oder ziehen Sie sie dorthin.</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Keine Vorschau</translation>
    </message>
    <message>
        <source>All %1: %2. %3</source>
        <translation>Alle %1: %2. %3</translation>
    </message>
    <message>
        <source>Name a folder for the results.</source>
        <translation>Geben Sie einen Ordner für die Ergebnisse an.</translation>
    </message>
    <message>
        <source>Results written to %1: %2.</source>
        <translation>Nach %1 geschriebene Ergebnisse: %2.</translation>
    </message>
    <message>
        <source>%1 %2 lists them all.</source>
        <translation>%1 %2 listet alle auf.</translation>
    </message>
    <message>
        <source>Name the files or folders first.</source>
        <translation>Geben Sie zuerst die Dateien oder Ordner an.</translation>
    </message>
    <message>
        <source>%1 Problems, listed above: %2.</source>
        <translation>%1 Probleme, oben aufgelistet: %2.</translation>
    </message>
    <message>
        <source>Score them</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Run on them</source>
        <translation>Ausführen</translation>
    </message>
</context>
<context>
    <name>stoker::gui::NewRunForm</name>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Use a recipe file of your own</source>
        <translation>Eine eigene Rezeptdatei verwenden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Weights file</source>
        <translation>Gewichtsdatei</translation>
    </message>
    <message>
        <source>Discriminator file</source>
        <translation>Diskriminatordatei</translation>
    </message>
    <message>
        <source>A discriminator’s file, if you have one</source>
        <translation>Datei eines Diskriminators, falls vorhanden</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Zufallsgewichte</translation>
    </message>
    <message>
        <source>A checkpoint’s weights</source>
        <translation>Gewichte eines Checkpoints</translation>
    </message>
    <message>
        <source>A weights file</source>
        <translation>Gewichtsdatei</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP or RUN@best</source>
        <translation>RUN, RUN@STEP oder RUN@best</translation>
    </message>
    <message>
        <source>Open recipe</source>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Recipes (*.toml);;All files (*)</source>
        <translation>Rezepte (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The new run takes the weights only, and starts at step 0.</source>
        <translation>Der neue Lauf übernimmt nur die Gewichte und beginnt bei Schritt 0.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::NewRunPage</name>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start training (Ctrl+Return)</source>
        <translation>Training starten (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>Trains it later, in a process of its own. A list of values in a field makes a job for each.</source>
        <translation>Trainiert den Lauf später, in einem eigenen Prozess. Eine Werteliste in einem Feld ergibt einen Job pro Wert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copies the shell command that starts the same run</source>
        <translation>Kopiert den Shell-Befehl, der denselben Lauf startet</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>Der Befehl ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>This makes %1 runs. Queue them?</source>
        <translation>Das ergibt %1 Läufe. In die Warteschlange einreihen?</translation>
    </message>
    <message>
        <source>“%1” has not trained yet. Queue this run after it?</source>
        <translation>„%1“ hat noch nicht trainiert. Diesen Lauf danach einreihen?</translation>
    </message>
    <message>
        <source>The queue starts now, and goes on after the window is closed.</source>
        <translation>Die Warteschlange startet jetzt und läuft auch bei geschlossenem Fenster weiter.</translation>
    </message>
    <message>
        <source>Queued %1.</source>
        <translation>%1 eingereiht.</translation>
    </message>
    <message>
        <source>Queued %1 jobs.</source>
        <translation>%1 Jobs eingereiht.</translation>
    </message>
    <message>
        <source>Edit the job %1</source>
        <translation>Job %1 bearbeiten</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>Job speichern</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>The run did not start. See the marked field.</source>
        <translation>Der Lauf wurde nicht gestartet. Siehe das markierte Feld.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::OutlookPanel</name>
    <message>
        <source>What the model will see</source>
        <translation>Was das Modell sehen wird</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Find the best batch size…</source>
        <translation>Beste Batchgröße finden…</translation>
    </message>
    <message>
        <source>Ready to start · checking every file, %1</source>
        <translation>Startbereit · alle Dateien werden geprüft, %1</translation>
    </message>
    <message>
        <source>Checking… %1</source>
        <translation>Prüfung läuft… %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>Follows the check of the data.</source>
        <translation>Folgt nach der Prüfung der Daten.</translation>
    </message>
    <message>
        <source>Ready to start · every file checked</source>
        <translation>Startbereit · alle Dateien geprüft</translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Startbereit</translation>
    </message>
    <message>
        <source>Cannot start yet</source>
        <translation>Noch nicht startbereit</translation>
    </message>
    <message>
        <source>Follows once the run can start.</source>
        <translation>Folgt, sobald der Lauf starten kann.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>Nichts steht im Weg.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>The speed cannot be measured while this window trains another run.</source>
        <translation>Das Tempo lässt sich nicht messen, solange dieses Fenster einen anderen Lauf trainiert.</translation>
    </message>
    <message>
        <source>Timing a few real steps. You need not wait for it.</source>
        <translation>Einige echte Schritte werden gemessen. Sie müssen nicht darauf warten.</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>At most %1 · up to %2 on disk</source>
        <translation>Höchstens %1 · bis zu %2 auf Disk</translation>
    </message>
    <message>
        <source>About %1 · up to %2 on disk</source>
        <translation>Etwa %1 · bis zu %2 auf Disk</translation>
    </message>
    <message>
        <source>%1 batches/s</source>
        <translation>%1 Batches/s</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 Samples/s</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 Speicher</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>%1 auf der GPU</translation>
    </message>
    <message>
        <source>%1 of cache on disk</source>
        <translation>%1 Cache auf Disk</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PaintBar</name>
    <message>
        <source>Size of the brush</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>%1 The right button then pans. On the picture, Shift and the arrow keys paint too.</source>
        <translation>%1 Die rechte Taste verschiebt dann. Auf dem Bild malen auch Umschalt und die Pfeiltasten.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PathEdit</name>
    <message>
        <source>Type or drop a file</source>
        <translation>Datei eingeben oder ablegen</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Type or drop a folder</source>
        <translation>Ordner eingeben oder ablegen</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Type or drop a file or a folder</source>
        <translation>Datei/Ordner eingeben oder ablegen</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Remove this from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Weiteren Pfad hinzufügen</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PreviewPage</name>
    <message>
        <source>Sample</source>
        <translation>Sample</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Preview a file of your own. You can also drop one here.</source>
        <translation>Vorschau einer eigenen Datei. Sie können auch eine hierher ziehen.</translation>
    </message>
    <message>
        <source>Allow its network</source>
        <translation>Netz erlauben</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Schieber</translation>
    </message>
    <message>
        <source>Lay two pictures over each other, and drag the line between them</source>
        <translation>Zwei Bilder übereinanderlegen und die Trennlinie ziehen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Show where two pictures differ</source>
        <translation>Zeigen, wo sich zwei Bilder unterscheiden</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole picture. Scroll to zoom and drag to pan.</source>
        <translation>Das ganze Bild zeigen. Scrollen zum Zoomen, Ziehen zum Verschieben.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleich mit</translation>
    </message>
    <message>
        <source>Model to compare with</source>
        <translation>Modell für den Vergleich</translation>
    </message>
    <message>
        <source>Left of the wipe</source>
        <translation>Links vom Schieber</translation>
    </message>
    <message>
        <source>Right of the wipe</source>
        <translation>Rechts vom Schieber</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>Scrollen zum Zoomen, Ziehen zum Verschieben, Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Follow the newest</source>
        <translation>Neuestem folgen</translation>
    </message>
    <message>
        <source>Progress of the preview</source>
        <translation>Fortschritt der Vorschau</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Preview a file</source>
        <translation>Datei für die Vorschau</translation>
    </message>
    <message>
        <source>RUN@STEP, or a weights file</source>
        <translation>RUN@STEP oder Gewichtsdatei</translation>
    </message>
    <message>
        <source>This run’s preview takes no file.</source>
        <translation>Die Vorschau dieses Laufs nimmt keine Datei an.</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>Kein Checkpoint</translation>
    </message>
    <message>
        <source>Checkpoint at step %1</source>
        <translation>Checkpoint bei Schritt %1</translation>
    </message>
    <message>
        <source>Open a file, or drop one here.</source>
        <translation>Öffnen Sie eine Datei oder ziehen Sie eine hierher.</translation>
    </message>
    <message>
        <source>There is no checkpoint to preview yet.</source>
        <translation>Es gibt noch keinen Checkpoint für die Vorschau.</translation>
    </message>
    <message>
        <source>This run’s own network is a TorchScript file, and so a program.
Allow it only if you made this run, or trust whoever did.</source>
        <translation>Das eigene Netz dieses Laufs ist eine TorchScript-Datei, also ein Programm.
Erlauben Sie es nur, wenn der Lauf von Ihnen stammt oder Sie seinem Urheber vertrauen.</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Vorschau wird erstellt…</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Keine Vorschau</translation>
    </message>
    <message>
        <source>Cancelled. Choose a sample or a checkpoint to try again.</source>
        <translation>Abgebrochen. Wählen Sie ein Sample oder einen Checkpoint für einen neuen Versuch.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::QueuePanel</name>
    <message>
        <source>QUEUE</source>
        <translation>WARTESCHLANGE</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>&amp;Queue again</source>
        <translation>Erneut ein&amp;reihen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Stoppt…</translation>
    </message>
    <message>
        <source>Stop queue</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Start queue</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Saves the jobs under way. They go on at its next start.</source>
        <translation>Speichert die laufenden Jobs. Sie gehen beim nächsten Start der Warteschlange weiter.</translation>
    </message>
    <message>
        <source>Trains the jobs in turn, also after the window is closed.</source>
        <translation>Trainiert die Jobs nacheinander, auch bei geschlossenem Fenster.</translation>
    </message>
    <message>
        <source>The queue is not running.</source>
        <translation>Die Warteschlange läuft nicht.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RateCurve</name>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 bei Schritt %2</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RatePlot</name>
    <message>
        <source>The speed shows after the first step.</source>
        <translation>Das Tempo erscheint nach dem ersten Schritt.</translation>
    </message>
    <message>
        <source>%1 batches/s</source>
        <translation>%1 Batches/s</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 Samples/s</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ReportView</name>
    <message>
        <source>Parts of the report</source>
        <translation>Teile des Berichts</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RolloutView</name>
    <message>
        <source>Rollout</source>
        <translation>Rollout</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn, scroll to zoom, double-click to reset.</source>
        <translation>Ziehen oder Pfeiltasten zum Drehen, Scrollen zum Zoomen, Doppelklick zum Zurücksetzen.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Frame %1 · %2 s</source>
        <translation>Frame %1 · %2 s</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunHeader</name>
    <message>
        <source>Skip validation</source>
        <translation>Validierung überspringen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Jetzt speichern</translation>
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
        <source>Progress of the run</source>
        <translation>Fortschritt des Laufs</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Hold or continue training (Ctrl+P)</source>
        <translation>Training pausieren oder weiterlaufen lassen (Strg+P)</translation>
    </message>
    <message>
        <source>Pause and free &amp;memory</source>
        <translation>Pausieren und Speicher frei&amp;geben</translation>
    </message>
    <message>
        <source>Save, pause, and hand back the GPU&apos;s memory and the cache</source>
        <translation>Speichern, pausieren und GPU-Speicher und Cache freigeben</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>Ä&amp;ndern…</translation>
    </message>
    <message>
        <source>Go on with another rate, batch size, length or data</source>
        <translation>Mit anderer Lernrate, Batchgröße, Länge oder anderen Daten weitermachen</translation>
    </message>
    <message>
        <source>&amp;Save now</source>
        <translation>Jetzt &amp;speichern</translation>
    </message>
    <message>
        <source>Write a checkpoint and train on (Ctrl+S)</source>
        <translation>Checkpoint schreiben und weitertrainieren (Strg+S)</translation>
    </message>
    <message>
        <source>S&amp;kip validation</source>
        <translation>&amp;Validierung überspringen</translation>
    </message>
    <message>
        <source>Train on without scores for this step</source>
        <translation>Ohne Scores für diesen Schritt weitertrainieren</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Write a checkpoint and stop. You can resume later (Ctrl+.)</source>
        <translation>Checkpoint schreiben und stoppen. Sie können später fortsetzen (Strg+.)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Continue this run from its newest checkpoint (Ctrl+R)</source>
        <translation>Diesen Lauf ab seinem neuesten Checkpoint fortsetzen (Strg+R)</translation>
    </message>
    <message>
        <source>branch of %1 at %2</source>
        <translation>Zweig von %1 bei %2</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Abbre&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Resume from %1</source>
        <translation>Ab %1 &amp;fortsetzen</translation>
    </message>
    <message>
        <source>Resuming</source>
        <translation>Wird fortgesetzt</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>Epoche %1</translation>
    </message>
    <message>
        <source>No intact checkpoint to resume from</source>
        <translation>Kein intakter Checkpoint zum Fortsetzen</translation>
    </message>
    <message>
        <source>ends by %1</source>
        <translation>Ende spätestens %1</translation>
    </message>
    <message>
        <source>ends about %1</source>
        <translation>Ende ca. %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunListModel</name>
    <message>
        <source>can resume</source>
        <translation>fortsetzbar</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunPage</name>
    <message>
        <source>Pages of the run</source>
        <translation>Seiten des Laufs</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ScorePlot</name>
    <message>
        <source>Waiting for the first validation…</source>
        <translation>Warten auf die erste Validierung…</translation>
    </message>
    <message>
        <source>No validation yet</source>
        <translation>Noch keine Validierung</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ScoresPage</name>
    <message>
        <source>No validation to show yet</source>
        <translation>Noch keine Validierung vorhanden</translation>
    </message>
    <message>
        <source>Validation at step %1</source>
        <translation>Validierung bei Schritt %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::SettingEditor</name>
    <message>
        <source>%1
On the command line: --set %2=…</source>
        <translation>%1
In der Befehlszeile: --set %2=…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>As in the recipe</source>
        <translation>Wie im Rezept</translation>
    </message>
</context>
<context>
    <name>stoker::gui::SettingsPage</name>
    <message>
        <source>Settings of the run</source>
        <translation>Einstellungen des Laufs</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>In the recipe</source>
        <translation>Im Rezept</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>First weights</source>
        <translation>Startgewichte</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>Zufallsgewichte</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>Zweig von</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 bei Schritt %2</translation>
    </message>
    <message>
        <source>Changed from the recipe</source>
        <translation>Abweichend vom Rezept</translation>
    </message>
    <message>
        <source>As in the recipe</source>
        <translation>Wie im Rezept</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Number format</source>
        <translation>Zahlenformat</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Instruction set</source>
        <translation>Befehlssatz</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Sidebar</name>
    <message>
        <source>Stoker</source>
        <translation>Stoker</translation>
    </message>
    <message>
        <source>+ New run</source>
        <translation>+ Neuer Lauf</translation>
    </message>
    <message>
        <source>Set up a new run (Ctrl+N)</source>
        <translation>Einen neuen Lauf einrichten (Strg+N)</translation>
    </message>
    <message>
        <source>Search runs</source>
        <translation>Läufe suchen</translation>
    </message>
    <message>
        <source>RUNS</source>
        <translation>LÄUFE</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>No runs yet.</source>
        <translation>Noch keine Läufe.</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>Kein passender Lauf.</translation>
    </message>
    <message>
        <source>&amp;Compare or export curves</source>
        <translation>&amp;Kurven vergleichen oder exportieren</translation>
    </message>
    <message>
        <source>Show &amp;folder</source>
        <translation>&amp;Ordner anzeigen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Delete the run “%1”?</source>
        <translation>Den Lauf „%1“ löschen?</translation>
    </message>
    <message>
        <source>Its checkpoints and history go to the trash, or are gone for good where there is none. Your data is not touched.</source>
        <translation>Seine Checkpoints und sein Verlauf kommen in den Papierkorb; gibt es keinen, werden sie endgültig gelöscht. Ihre Daten bleiben unberührt.</translation>
    </message>
    <message>
        <source>Delete run</source>
        <translation>Lauf löschen</translation>
    </message>
</context>
<context>
    <name>stoker::gui::StepPlot</name>
    <message>
        <source>resumed</source>
        <translation>fortgesetzt</translation>
    </message>
    <message>
        <source>rolled back</source>
        <translation>zurückgesetzt</translation>
    </message>
    <message>
        <source>rate lowered</source>
        <translation>Lernrate gesenkt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
</context>
<context>
    <name>stoker::gui::TrainPage</name>
    <message>
        <source>What limits the speed</source>
        <translation>Was das Tempo begrenzt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>How many steps the bold line averages</source>
        <translation>Über wie viele Schritte die fette Linie mittelt</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log-Skala</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Show all steps as they come. On a plot, scroll to zoom and drag to pan.</source>
        <translation>Alle Schritte laufend zeigen. Im Diagramm: Scrollen zum Zoomen, Ziehen zum Verschieben.</translation>
    </message>
    <message>
        <source>Loss by step</source>
        <translation>Loss nach Schritt</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>Scrollen zum Zoomen, Ziehen zum Verschieben, Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>Batches/s</translation>
    </message>
    <message>
        <source>Batches per second by step</source>
        <translation>Batches pro Sekunde nach Schritt</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Data queue</source>
        <translation>Datenpuffer</translation>
    </message>
    <message>
        <source>Validation score by step</source>
        <translation>Validierungsscore nach Schritt</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>Not training</source>
        <translation>Kein Training</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 Samples/s</translation>
    </message>
    <message>
        <source>Mean since step %1</source>
        <translation>Mittel seit Schritt %1</translation>
    </message>
    <message>
        <source>Mean over the run</source>
        <translation>Mittel über den Lauf</translation>
    </message>
    <message>
        <source>Validation %1 (EMA)</source>
        <translation>Validierung %1 (EMA)</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>Validierung %1</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
</context>
<context>
    <name>stoker::gui::VerdictBanner</name>
    <message>
        <source>Measuring where the time goes…</source>
        <translation>Zeitverteilung wird gemessen…</translation>
    </message>
    <message>
        <source>Disk %1</source>
        <translation>Disk %1</translation>
    </message>
    <message>
        <source>Decode %1</source>
        <translation>Dekodieren %1</translation>
    </message>
    <message>
        <source>Augment %1</source>
        <translation>Augmentieren %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Kopieren %1</translation>
    </message>
    <message>
        <source>Compute %1</source>
        <translation>Rechnen %1</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>Kernelstart %1</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Austausch %1</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>Validierung %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Speichern %1</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
</context>
<context>
    <name>stoker::gui::WelcomePage</name>
    <message>
        <source>Train a neural network on your own data, and watch it learn.</source>
        <translation>Trainieren Sie ein neuronales Netz mit Ihren Daten und sehen Sie ihm beim Lernen zu.</translation>
    </message>
    <message>
        <source>Try it on sample data</source>
        <translation>Mit Beispieldaten testen</translation>
    </message>
    <message>
        <source>Starts a short run on data that Stoker makes itself</source>
        <translation>Startet einen kurzen Lauf mit Daten, die Stoker selbst erzeugt</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Choose a recipe and your own data</source>
        <translation>Ein Rezept und eigene Daten wählen</translation>
    </message>
    <message>
        <source>Or drop a folder of data anywhere in this window.</source>
        <translation>Oder ziehen Sie einen Ordner mit Daten irgendwo in dieses Fenster.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Workbench</name>
    <message>
        <source>This window has started another run meanwhile.</source>
        <translation>Dieses Fenster hat inzwischen einen anderen Lauf gestartet.</translation>
    </message>
</context>
</TS>
