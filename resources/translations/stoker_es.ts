<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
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
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>Validación: %1</translation>
    </message>
    <message>
        <source>Loss term %1</source>
        <translation>Término de pérdida %1</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>Muestras/s</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>Lotes/s</translation>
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
        <translation>1 núcleo</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 núcleos</translation>
    </message>
    <message>
        <source>1 loader thread</source>
        <translation>Cargador: 1 hilo</translation>
    </message>
    <message>
        <source>%1 loader threads</source>
        <translation>Cargador: %1 hilos</translation>
    </message>
    <message>
        <source>No queue: the data stays on the GPU</source>
        <translation>Sin cola: datos en la GPU</translation>
    </message>
    <message>
        <source>Not loading yet</source>
        <translation>Aún no carga</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Empty: waiting for data</source>
        <translation>Vacía: esperando datos</translation>
    </message>
    <message>
        <source>Full: data keeps up</source>
        <translation>Llena: datos a tiempo</translation>
    </message>
    <message>
        <source>Part full: no waiting</source>
        <translation>A medias: sin esperas</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 aciertos</translation>
    </message>
    <message>
        <source>No cache</source>
        <translation>Sin caché</translation>
    </message>
    <message>
        <source>Disk %1/s</source>
        <translation>Disco %1/s</translation>
    </message>
    <message>
        <source>Cache %1</source>
        <translation>Caché %1</translation>
    </message>
    <message>
        <source>Cache off</source>
        <translation>Sin caché</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Aún sin medir</translation>
    </message>
    <message>
        <source>Memory %1 of %2</source>
        <translation>Memoria %1 de %2</translation>
    </message>
    <message>
        <source>Memory %1</source>
        <translation>Memoria %1</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source> Files in the trash still take room.</source>
        <translation> Los archivos de la papelera siguen ocupando espacio.</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%2: %1 (%3)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>%1 %2. In Python, save the network with torch.jit.script(model).save(&quot;network.pt&quot;).</source>
        <translation>%1 %2. En Python, guarde la red con torch.jit.script(model).save(&quot;network.pt&quot;).</translation>
    </message>
    <message>
        <source>%1 %2. Its units must be metres.</source>
        <translation>%1 %2. Sus unidades deben ser metros.</translation>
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
        <translation>Esta compilación no puede usar %1 (capacidad de cómputo %2.%3): %4</translation>
    </message>
    <message>
        <source>%1 (id %2, %3 mm)</source>
        <translation>%1 (id %2, %3 mm)</translation>
    </message>
    <message>
        <source>%1 (id %2, %3 mm, symmetric)</source>
        <translation>%1 (id %2, %3 mm, simétrico)</translation>
    </message>
    <message>
        <source>%1 (its first line)</source>
        <translation>%1 (su primera línea)</translation>
    </message>
    <message>
        <source>%1 (line %2): %3</source>
        <translation>%1 (línea %2): %3</translation>
    </message>
    <message>
        <source>%1 (not given): %2</source>
        <translation>%1 (no indicado): %2</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1 (proceso %2)</translation>
    </message>
    <message>
        <source>%1 A faster card would not help.</source>
        <translation>%1 Una tarjeta más rápida no ayudaría.</translation>
    </message>
    <message>
        <source>%1 A squeeze() drops a batch of one; use flatten(1).</source>
        <translation>%1 Un squeeze() elimina la dimensión de un lote de uno; use flatten(1).</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 ¿Quiso decir %2?</translation>
    </message>
    <message>
        <source>%1 Files that find no room are decoded each time, which is slower and gives the same samples.</source>
        <translation>%1 Los archivos que no caben se decodifican cada vez, lo que es más lento y da las mismas muestras.</translation>
    </message>
    <message>
        <source>%1 Fixed holes (%2=%3) in %4.</source>
        <translation>%1 Huecos fijos (%2=%3) en %4.</translation>
    </message>
    <message>
        <source>%1 Further errors, which `stoker check` lists: %2.</source>
        <translation>%1 Otros errores, que `stoker check` enumera: %2.</translation>
    </message>
    <message>
        <source>%1 GPUs, %2</source>
        <translation>%1 GPU, %2</translation>
    </message>
    <message>
        <source>%1 Give a folder with a folder for each class, or a CSV file of names and labels.</source>
        <translation>%1 Indique una carpeta con una subcarpeta por clase, o un archivo CSV de nombres y etiquetas.</translation>
    </message>
    <message>
        <source>%1 If it is made for another size, set %2.</source>
        <translation>%1 Si está hecha para otro tamaño, defina %2.</translation>
    </message>
    <message>
        <source>%1 If the run&apos;s data has moved, resume with its new place: --data on the command line, or Change… in the window.</source>
        <translation>%1 Si los datos de la ejecución se han movido, reanude con su nueva ubicación: --data en la línea de comandos, o Cambiar… en la ventana.</translation>
    </message>
    <message>
        <source>%1 Ignored (%2): %3, at %4%.</source>
        <translation>%1 Ignorados (%2): %3, con el %4%.</translation>
    </message>
    <message>
        <source>%1 Inputs that Stoker makes are degraded, so the scores are not the papers&apos;.</source>
        <translation>%1 Las entradas que crea Stoker están degradadas, así que las métricas no son las de los artículos.</translation>
    </message>
    <message>
        <source>%1 Is it %2?</source>
        <translation>%1 ¿Es %2?</translation>
    </message>
    <message>
        <source>%1 It is skipped.</source>
        <translation>%1 Se omite.</translation>
    </message>
    <message>
        <source>%1 It validates on %2.</source>
        <translation>%1 Valida con %2.</translation>
    </message>
    <message>
        <source>%1 Make room for %2 (%3, %4)</source>
        <translation>%1 Haga espacio para %2 (%3, %4)</translation>
    </message>
    <message>
        <source>%1 No best weights were kept to roll back to.</source>
        <translation>%1 No se conservaron los mejores pesos para volver a ellos.</translation>
    </message>
    <message>
        <source>%1 No file is being read or written, so Stoker waits for the device to compute. Look for a program that hogs it, or for swapping. If it never answers, end the process: the last checkpoint is safe.</source>
        <translation>%1 No se está leyendo ni escribiendo ningún archivo, así que Stoker espera a que el dispositivo calcule. Mire si un programa lo acapara o si se está usando swap. Si nunca responde, termine el proceso: el último checkpoint está a salvo.</translation>
    </message>
    <message>
        <source>%1 No value is ignored (%2).</source>
        <translation>%1 No se ignora ningún valor (%2).</translation>
    </message>
    <message>
        <source>%1 One of: %2.</source>
        <translation>%1 Valores posibles: %2.</translation>
    </message>
    <message>
        <source>%1 Raise %2 to hold all %3</source>
        <translation>%1 Aumente %2 para que quepan los %3</translation>
    </message>
    <message>
        <source>%1 See `%2 --help`.</source>
        <translation>%1 Consulte `%2 --help`.</translation>
    </message>
    <message>
        <source>%1 See that the fluid starts inside them and that the model is trained. If their faces point inward, set invert_normals.</source>
        <translation>%1 Compruebe que el fluido empieza dentro de ellas y que el modelo está entrenado. Si sus caras apuntan hacia dentro, active invert_normals.</translation>
    </message>
    <message>
        <source>%1 Set %2 to one of: %3.</source>
        <translation>%1 Asigne a %2 uno de estos valores: %3.</translation>
    </message>
    <message>
        <source>%1 Stoker is still %2. Check that its disk answers. The run goes on when it does, and Stop still saves if the run&apos;s own disk works.</source>
        <translation>%1 Stoker sigue %2. Compruebe que su disco responde. La ejecución seguirá cuando responda, y Detener aún guarda si el disco de la propia ejecución funciona.</translation>
    </message>
    <message>
        <source>%1 That run&apos;s copy is %2.</source>
        <translation>%1 La copia de esa ejecución es %2.</translation>
    </message>
    <message>
        <source>%1 The GPU is unused: %2</source>
        <translation>%1 La GPU no se usa: %2</translation>
    </message>
    <message>
        <source>%1 The holes are those of the masks.</source>
        <translation>%1 Los huecos son los de las máscaras.</translation>
    </message>
    <message>
        <source>%1 The run goes on as a branch, from the settings in its checkpoint.</source>
        <translation>%1 La ejecución sigue como rama, con los ajustes de su checkpoint.</translation>
    </message>
    <message>
        <source>%1 The run is paused at step %2 with its state in memory, and goes on by itself once it can be saved.%3</source>
        <translation>%1 La ejecución está en pausa en el paso %2, con su estado en memoria, y continuará sola en cuanto se pueda guardar.%3</translation>
    </message>
    <message>
        <source>%1 The run is paused at step %2, and goes on by itself once the data can be read. If the data has moved, change the run&apos;s settings.</source>
        <translation>%1 La ejecución está en pausa en el paso %2, y continuará sola en cuanto se puedan leer los datos. Si se han movido, cambie los ajustes de la ejecución.</translation>
    </message>
    <message>
        <source>%1 The usual %2 steps take %3.</source>
        <translation>%1 Los %2 pasos habituales llevan %3.</translation>
    </message>
    <message>
        <source>%1 Their edges are blurred, by JPEG or by resizing, so each pixel takes the nearest class.</source>
        <translation>%1 Sus bordes están difuminados, por JPEG o por un cambio de tamaño, así que cada píxel toma la clase más cercana.</translation>
    </message>
    <message>
        <source>%1 This is from %2 of the %3 masks; %4 can list a class that those lack.</source>
        <translation>%1 Esto se basa en %2 de las %3 máscaras; en %4 se puede incluir una clase que falte en ellas.</translation>
    </message>
    <message>
        <source>%1 To do that now: %2</source>
        <translation>%1 Para hacerlo ahora: %2</translation>
    </message>
    <message>
        <source>%1 already exists, and was left as it is.</source>
        <translation>%1 ya existe y se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 and %2 both set the run&apos;s length. Set one of them to 0.</source>
        <translation>Tanto %1 como %2 definen la duración de la ejecución. Ponga uno de los dos en 0.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>%1 and %2 must list the same 2 to %3 classes.</source>
        <translation>%1 y %2 deben enumerar las mismas clases, de 2 a %3.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 en el paso %2</translation>
    </message>
    <message>
        <source>%1 at step %2.</source>
        <translation>%1 en el paso %2.</translation>
    </message>
    <message>
        <source>%1 batches/s (%2 samples/s)</source>
        <translation>%1 lotes/s (%2 muestras/s)</translation>
    </message>
    <message>
        <source>%1 bytes follow its last tensor</source>
        <translation>hay %1 bytes tras su último tensor</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
    <message>
        <source>%1 cannot be used as a mesh: %2. Export it again as PLY.</source>
        <translation>No se puede usar %1 como malla: %2. Vuelva a exportarlo como PLY.</translation>
    </message>
    <message>
        <source>%1 cannot be used, since %2. Make or copy it again.</source>
        <translation>No se puede usar %1, porque %2. Vuelva a crearlo o copiarlo.</translation>
    </message>
    <message>
        <source>%1 cannot be used, since its name is not UTF-8. Rename it, for example with convmv.</source>
        <translation>No se puede usar %1, porque su nombre no es UTF-8. Cámbiele el nombre, por ejemplo con convmv.</translation>
    </message>
    <message>
        <source>%1 cannot change from %2 to %3 on a resume. Start a new run, and load this one&apos;s weights if they fit.</source>
        <translation>%1 no puede cambiar de %2 a %3 al reanudar. Inicie una ejecución nueva y cargue los pesos de esta, si encajan.</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3.</source>
        <translation>%1 cambió de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 changes attributes that no checkpoint can hold: %2. Each pass starts from their values in the file. To keep one, make it a buffer of fixed shape.</source>
        <translation>%1 cambia atributos que ningún checkpoint puede guardar: %2. Cada pasada parte de sus valores en el archivo. Para conservar uno, conviértalo en un buffer de forma fija.</translation>
    </message>
    <message>
        <source>%1 classes: %2. Training pictures in each: %3.</source>
        <translation>%1 clases: %2. Imágenes de entrenamiento por clase: %3.</translation>
    </message>
    <message>
        <source>%1 comes split, so the run trains on %2.</source>
        <translation>%1 ya viene dividido, así que la ejecución entrena con %2.</translation>
    </message>
    <message>
        <source>%1 could not start</source>
        <translation>No se pudo iniciar %1</translation>
    </message>
    <message>
        <source>%1 counts twice. Name its folder only once.</source>
        <translation>%1 cuenta dos veces. Indique su carpeta una sola vez.</translation>
    </message>
    <message>
        <source>%1 days %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%1 devices give only %2 times the speed of one: each gets just %3 samples of a batch.</source>
        <translation>%1 dispositivos dan solo %2 veces la velocidad de uno: cada uno recibe apenas %3 de las muestras de un lote.</translation>
    </message>
    <message>
        <source>%1 devices: ×%2 over one (%3 against %4 samples/s).</source>
        <translation>%1 dispositivos: ×%2 respecto a uno (%3 frente a %4 muestras/s).</translation>
    </message>
    <message>
        <source>%1 died of signal %2.</source>
        <translation>%1 terminó por la señal %2.</translation>
    </message>
    <message>
        <source>%1 does not allow calls from several threads. Use Open MPI 4 or later.</source>
        <translation>%1 no permite llamadas desde varios hilos. Use Open MPI 4 o posterior.</translation>
    </message>
    <message>
        <source>%1 does not exist here. Correct the path before you train.</source>
        <translation>%1 no existe aquí. Corrija la ruta antes de entrenar.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path, and that its disk is mounted.</source>
        <translation>%1 no existe. Compruebe la ruta y que su disco esté montado.</translation>
    </message>
    <message>
        <source>%1 does not fit the network that it describes: %2.</source>
        <translation>%1 no encaja en la red que describe: %2.</translation>
    </message>
    <message>
        <source>%1 does not go on where %2 ends: its frame_id or its particles differ. If they are separate scenes, give them names that do not end in _ and a number.</source>
        <translation>%1 no sigue donde termina %2: su frame_id o sus partículas difieren. Si son escenas distintas, póngales nombres que no terminen en _ y un número.</translation>
    </message>
    <message>
        <source>%1 each in %2 processes</source>
        <translation>%1 en cada uno de %2 procesos</translation>
    </message>
    <message>
        <source>%1 ended meanwhile. Ask again.</source>
        <translation>%1 terminó mientras tanto. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 ended with status %2. %3</source>
        <translation>%1 terminó con el código %2. %3</translation>
    </message>
    <message>
        <source>%1 ends at step %2, and will have no checkpoint %3.</source>
        <translation>%1 termina en el paso %2 y no tendrá el checkpoint %3.</translation>
    </message>
    <message>
        <source>%1 ends in a sigmoid or a softmax, which Stoker undoes. It learns more surely from its worst mistakes if it returns logits.</source>
        <translation>%1 termina en una sigmoide o una softmax, que Stoker deshace. Aprende mejor de sus peores errores si devuelve logits.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name for the recipe, or remove that file.</source>
        <translation>%1 ya existe. Elija otro nombre para la receta o elimine ese archivo.</translation>
    </message>
    <message>
        <source>%1 fails on channels-last tensors, so it runs in the slower plain order. Use reshape() or flatten() in place of view().</source>
        <translation>%1 falla con tensores channels-last, así que usa el orden normal, más lento. Use reshape() o flatten() en vez de view().</translation>
    </message>
    <message>
        <source>%1 for pictures that are not RGB (channels: %2)</source>
        <translation>%1 para imágenes que no son RGB (canales: %2)</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>detectados: %1</translation>
    </message>
    <message>
        <source>%1 found, in magenta</source>
        <translation>detectados: %1, en magenta</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 libres</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>%1 gives object %2 a diameter of %3, but its mesh is %4 mm across, and that counts. Check %5.</source>
        <translation>%1 da al objeto %2 un diámetro de %3, pero su malla mide %4 mm, y es lo que cuenta. Revise %5.</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 has %2 classes, such as “%3”. The limit is %4, with %5 of names in all. Check that the labels are the right column.</source>
        <translation>%1 tiene %2 clases, como «%3». El límite es %4, con %5 de nombres en total. Compruebe que las etiquetas son la columna correcta.</translation>
    </message>
    <message>
        <source>%1 has %2 frames, and a sample takes %3. Save longer chunks.</source>
        <translation>Fotogramas en %1: %2, y una muestra requiere %3. Guarde fragmentos más largos.</translation>
    </message>
    <message>
        <source>%1 has %2 lines of text. Save each written line in a file of its own.</source>
        <translation>%1 tiene %2 líneas de texto. Guarde cada línea escrita en su propio archivo.</translation>
    </message>
    <message>
        <source>%1 has %2 names, and the masks have %3 classes: %4.</source>
        <translation>Nombres en %1: %2, pero las máscaras tienen %3 clases: %4.</translation>
    </message>
    <message>
        <source>%1 has a value that is not finite</source>
        <translation>%1 tiene un valor no finito</translation>
    </message>
    <message>
        <source>%1 has been removed since the run began.</source>
        <translation>%1 se eliminó después de empezar la ejecución.</translation>
    </message>
    <message>
        <source>%1 has been renamed: it holds step %2.</source>
        <translation>Se cambió el nombre de %1: contiene el paso %2.</translation>
    </message>
    <message>
        <source>%1 has characters that this model never learned: %2. Leave them out, or train on lines that have them. It knows: %3</source>
        <translation>%1 tiene caracteres que este modelo nunca aprendió: %2. Quítelos o entrene con líneas que los contengan. Conoce: %3</translation>
    </message>
    <message>
        <source>%1 has ended at step %2. %3</source>
        <translation>%1 ha terminado en el paso %2. %3</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 ha fallado</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 ha terminado</translation>
    </message>
    <message>
        <source>%1 has freed its memory. Continue it, or stop it, and ask again.</source>
        <translation>%1 ha liberado su memoria. Haga que continúe, o deténgala, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 has more than %2 particles</source>
        <translation>%1 tiene más de %2 partículas</translation>
    </message>
    <message>
        <source>%1 has neither failed nor stopped. To train it further, queue a resume with more steps.</source>
        <translation>%1 no ha fallado ni se ha detenido. Para entrenar más, ponga en cola una reanudación con más pasos.</translation>
    </message>
    <message>
        <source>%1 has no Stroke with a Point in it. Use the files of lineStrokes.</source>
        <translation>%1 no tiene ningún Stroke con un Point. Use los archivos de lineStrokes.</translation>
    </message>
    <message>
        <source>%1 has no checkpoints.</source>
        <translation>%1 no tiene checkpoints.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 no tiene la columna «%2».</translation>
    </message>
    <message>
        <source>%1 has no effect on an own network. Freeze its parameters with requires_grad_(False) before you save it.</source>
        <translation>%1 no tiene efecto en una red propia. Congele sus parámetros con requires_grad_(False) antes de guardarla.</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is %3. Set that too, or leave this one out.</source>
        <translation>%1 no tiene efecto mientras %2 sea %3. Cambie también ese ajuste o prescinda de este.</translation>
    </message>
    <message>
        <source>%1 has no faces. Export the mesh as a Wavefront OBJ file.</source>
        <translation>%1 no tiene caras. Exporte la malla como archivo Wavefront OBJ.</translation>
    </message>
    <message>
        <source>%1 has no hole to fill. Name its mask (--masks), or make the hole transparent.</source>
        <translation>%1 no tiene hueco que rellenar. Indique su máscara (--masks) o haga transparente el hueco.</translation>
    </message>
    <message>
        <source>%1 has no input of its name, or several. It is skipped.</source>
        <translation>%1 no tiene entrada con su nombre, o tiene varias. Se omite.</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It gets generated holes.</source>
        <translation>%1 no tiene máscara con su nombre, o tiene varias. Recibe huecos generados.</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It is not scored.</source>
        <translation>%1 no tiene máscara con su nombre, o tiene varias. No se evalúa.</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It is skipped.</source>
        <translation>%1 no tiene máscara con su nombre, o tiene varias. Se omite.</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. Name one like %2_mask.png.</source>
        <translation>%1 no tiene máscara con su nombre, o tiene varias. Dé a una un nombre como %2_mask.png.</translation>
    </message>
    <message>
        <source>%1 has no original of its name, or several. It is skipped.</source>
        <translation>%1 no tiene original con su nombre, o tiene varios. Se omite.</translation>
    </message>
    <message>
        <source>%1 has no pen strokes. Filled outlines, text and pictures do not tell how the pen moved: save paths that have a stroke.</source>
        <translation>%1 no tiene trazos de lápiz. Los contornos rellenos, el texto y las imágenes no indican cómo se movió el lápiz: guarde trazados que tengan trazo.</translation>
    </message>
    <message>
        <source>%1 has no pose in %2.</source>
        <translation>%1 no tiene pose en %2.</translation>
    </message>
    <message>
        <source>%1 has no text to write.</source>
        <translation>%1 no tiene texto que escribir.</translation>
    </message>
    <message>
        <source>%1 has no transcript. %2 its text into %3.</source>
        <translation>%1 no tiene transcripción. %2 su texto en %3.</translation>
    </message>
    <message>
        <source>%1 has no weights to export. Name a run or a checkpoint.</source>
        <translation>%1 no tiene pesos que exportar. Indique una ejecución o un checkpoint.</translation>
    </message>
    <message>
        <source>%1 has over %2 options.</source>
        <translation>%1 tiene más de %2 opciones.</translation>
    </message>
    <message>
        <source>%1 has over %2 parts, or its walls or fluids have over %3 particles. Make it smaller.</source>
        <translation>%1 tiene más de %2 partes, o sus paredes o fluidos tienen más de %3 partículas. Reduzca su tamaño.</translation>
    </message>
    <message>
        <source>%1 has over %2 points. Choose a shorter line.</source>
        <translation>%1 tiene más de %2 puntos. Elija una línea más corta.</translation>
    </message>
    <message>
        <source>%1 has poses, but no folder “rgb” of pictures beside it. Add that.</source>
        <translation>%1 tiene poses, pero no una carpeta «rgb» de imágenes al lado. Añádala.</translation>
    </message>
    <message>
        <source>%1 has the wrong shape or values. It must hold %2.</source>
        <translation>%1 tiene una forma o unos valores incorrectos. Debe contener %2.</translation>
    </message>
    <message>
        <source>%1 holds Python objects or records, which Stoker never loads</source>
        <translation>%1 contiene objetos de Python o registros, que Stoker nunca carga</translation>
    </message>
    <message>
        <source>%1 holds Python objects, which Stoker never loads. Save a plain array of numbers.</source>
        <translation>%1 contiene objetos de Python, que Stoker nunca carga. Guarde un array simple de números.</translation>
    </message>
    <message>
        <source>%1 holds a discriminator, which makes no pictures. Name a generator&apos;s file; a new run takes this one beside it (--load-discriminator).</source>
        <translation>%1 contiene un discriminador, que no genera imágenes. Indique el archivo de un generador; una ejecución nueva admite este junto a él (--load-discriminator).</translation>
    </message>
    <message>
        <source>%1 holds a network that Stoker does not have: %2. Choose weights of a network that `stoker recipes` lists.</source>
        <translation>%1 contiene una red que Stoker no tiene: %2. Elija pesos de una red que figure en `stoker recipes`.</translation>
    </message>
    <message>
        <source>%1 holds elements of the type %2. Save an array of numbers.</source>
        <translation>%1 contiene elementos de tipo %2. Guarde un array de números.</translation>
    </message>
    <message>
        <source>%1 holds no discriminator that Stoker has. Name a U-Net discriminator&apos;s file, or a GAN run.</source>
        <translation>%1 no contiene ningún discriminador de los que tiene Stoker. Indique el archivo de un discriminador U-Net o una ejecución de GAN.</translation>
    </message>
    <message>
        <source>%1 holds no network that Stoker knows (tensors: %2, such as %3). Choose weights of a network that `stoker recipes` lists. If it is an export that was saved again, it has lost Stoker&apos;s settings: use the export, or start a run from it (--load-weights).</source>
        <translation>%1 no contiene ninguna red que Stoker conozca (tensores: %2, como %3). Elija pesos de una red que figure en `stoker recipes`. Si es una exportación que se volvió a guardar, ha perdido los ajustes de Stoker: use la exportación o inicie una ejecución a partir de él (--load-weights).</translation>
    </message>
    <message>
        <source>%1 holds no scene: no folder within %2 levels has a scene_gt.json (BOP) or a gt.yml (Linemod_preprocessed). Name the folder that holds those.</source>
        <translation>%1 no contiene ninguna escena: ninguna carpeta hasta %2 niveles tiene un scene_gt.json (BOP) o un gt.yml (Linemod_preprocessed). Indique la carpeta que los contiene.</translation>
    </message>
    <message>
        <source>%1 holds only averaged weights. The raw ones are in the run&apos;s checkpoint.</source>
        <translation>%1 solo contiene pesos promediados. Los pesos sin promediar están en el checkpoint de la ejecución.</translation>
    </message>
    <message>
        <source>%1 holds only weights, and a resume needs a run&apos;s whole state. Start a new run and load the weights into it (--load-weights).</source>
        <translation>%1 solo contiene pesos, y para reanudar hace falta todo el estado de una ejecución. Inicie una ejecución nueva y cargue en ella los pesos (--load-weights).</translation>
    </message>
    <message>
        <source>%1 holds only weights, not the whole state of a run.</source>
        <translation>%1 solo contiene pesos, no todo el estado de una ejecución.</translation>
    </message>
    <message>
        <source>%1 holds over %2 lines. Name a part of it.</source>
        <translation>%1 contiene más de %2 líneas. Indique una parte.</translation>
    </message>
    <message>
        <source>%1 holds the weights of an own network, and not its program. Name that TorchScript file as well (--set %2=FILE), or use the run.</source>
        <translation>%1 contiene los pesos de una red propia, pero no su programa. Indique también ese archivo TorchScript (--set %2=FILE) o use la ejecución.</translation>
    </message>
    <message>
        <source>%1 holds values that are not finite.</source>
        <translation>%1 contiene valores no finitos.</translation>
    </message>
    <message>
        <source>%1 in all: %2% of %4, %3.</source>
        <translation>%1 en total: el %2% de %4, %3.</translation>
    </message>
    <message>
        <source>%1 in all; this device&apos;s ceiling is not measured yet.</source>
        <translation>%1 en total; aún no se ha medido el techo de este dispositivo.</translation>
    </message>
    <message>
        <source>%1 in memory</source>
        <translation>%1 en memoria</translation>
    </message>
    <message>
        <source>%1 is %2, but its camera has its centre at (%3; %4). If the pictures were resized or cropped, fx, fy, cx and cy must be changed to match, or every pose is wrong.</source>
        <translation>%1 mide %2, pero su cámara tiene el centro en (%3; %4). Si las imágenes se redimensionaron o recortaron, hay que adaptar fx, fy, cx y cy, o todas las poses serán erróneas.</translation>
    </message>
    <message>
        <source>%1 is %2, over the limit of %3.</source>
        <translation>%1 ocupa %2, más que el límite de %3.</translation>
    </message>
    <message>
        <source>%1 is %2, which is not 1/%3 of its original&apos;s %4. %5</source>
        <translation>%1 mide %2, que no es 1/%3 de los %4 de su original. %5</translation>
    </message>
    <message>
        <source>%1 is a checkpoint, and holds more than its weights. Export to another name.</source>
        <translation>%1 es un checkpoint y contiene más que sus pesos. Exporte con otro nombre.</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2, so that counts twice. Remove one of them.</source>
        <translation>%1 es un duplicado de %2, que por tanto cuenta dos veces. Quite uno de los dos.</translation>
    </message>
    <message>
        <source>%1 is a mesh. Name it as a wall or a fluid in a scene’s JSON file.</source>
        <translation>%1 es una malla. Indíquela como pared o fluido en el archivo JSON de una escena.</translation>
    </message>
    <message>
        <source>%1 is a run already, so change the run: while it trains, or when you resume it.</source>
        <translation>%1 ya es una ejecución, así que cambie la ejecución: mientras entrena o al reanudarla.</translation>
    </message>
    <message>
        <source>%1 is a scene, and has no true motion to learn from or to score against. Use a recording.</source>
        <translation>%1 es una escena y no tiene movimiento real del que aprender ni con el que evaluar. Use una grabación.</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet&apos;s own file. Save it as CSV.</source>
        <translation>%1 tiene el formato propio de una hoja de cálculo. Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>%1 is above %2, which would then have no effect. Lower it.</source>
        <translation>%1 es mayor que %2, que entonces no tendría efecto. Redúzcalo.</translation>
    </message>
    <message>
        <source>%1 is already at step %2, after %3 of training. To go on, give a longer total (--steps or --hours).</source>
        <translation>%1 ya está en el paso %2, tras %3 de entrenamiento. Para seguir, indique un total mayor (--steps o --hours).</translation>
    </message>
    <message>
        <source>%1 is cut short, or longer than its header says. Copy it again.</source>
        <translation>%1 está truncado o es más largo de lo que indica su cabecera. Vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it, or delete it to empty the queue; no run is lost by that.</source>
        <translation>%1 está dañado. Restáurelo, o elimínelo para vaciar la cola; con ello no se pierde ninguna ejecución.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está dañado.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 está dañado: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: &quot;%2&quot; is missing or has a wrong value. Correct it or restore the file.</source>
        <translation>%1 está dañado: «%2» falta o tiene un valor incorrecto. Corríjalo o restaure el archivo.</translation>
    </message>
    <message>
        <source>%1 is damaged: its content does not match its checksum.</source>
        <translation>%1 está dañado: su contenido no coincide con su suma de verificación.</translation>
    </message>
    <message>
        <source>%1 is damaged: its entry &quot;%2&quot; is missing or unreadable.</source>
        <translation>%1 está dañado: su entrada «%2» falta o es ilegible.</translation>
    </message>
    <message>
        <source>%1 is empty. Give it a row for each picture, with its file and its label.</source>
        <translation>%1 está vacío. Ponga una fila por imagen, con su archivo y su etiqueta.</translation>
    </message>
    <message>
        <source>%1 is fixed at %2. Let the loader tune it</source>
        <translation>%1 está fijo en %2. Deje que el cargador lo ajuste</translation>
    </message>
    <message>
        <source>%1 is in both training and validation, and will score too well. Keep the two sets apart.</source>
        <translation>%1 está en entrenamiento y en validación, y dará métricas demasiado buenas. Mantenga separados los dos conjuntos.</translation>
    </message>
    <message>
        <source>%1 is in the queue already.</source>
        <translation>%1 ya está en la cola.</translation>
    </message>
    <message>
        <source>%1 is in use.</source>
        <translation>%1 está en uso.</translation>
    </message>
    <message>
        <source>%1 is larger than %2. Save one line in each file.</source>
        <translation>%1 ocupa más de %2. Guarde una línea en cada archivo.</translation>
    </message>
    <message>
        <source>%1 is line %2 of its form, but %3 has %4 lines. Add the line there.</source>
        <translation>%1 es la línea %2 de su formulario, pero %3 solo llega a la %4. Añada allí la línea.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 is missing. The prepared arrays are x, x_len, c and c_len, in one folder.</source>
        <translation>Falta %1. Los arrays preparados son x, x_len, c y c_len, en una misma carpeta.</translation>
    </message>
    <message>
        <source>%1 is no line of handwriting. Choose an SVG, an XML or a …strokes.npy file.</source>
        <translation>%1 no es una línea manuscrita. Elija un archivo SVG, XML o …strokes.npy.</translation>
    </message>
    <message>
        <source>%1 is no longer this run&apos;s folder.</source>
        <translation>%1 ya no es la carpeta de esta ejecución.</translation>
    </message>
    <message>
        <source>%1 is no scene. It needs a list “walls”, and a list “fluids” with an entry.</source>
        <translation>%1 no es una escena. Necesita una lista «walls» y una lista «fluids» con una entrada.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8, and is read as Western European (Windows-1252). If names look wrong, save it as CSV UTF-8.</source>
        <translation>%1 no es UTF-8 y se lee como Europa occidental (Windows-1252). Si los nombres se ven mal, guárdelo como CSV UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a NumPy array with three numbers for each particle</source>
        <translation>%1 no es un array de NumPy con tres números por partícula</translation>
    </message>
    <message>
        <source>%1 is not a NumPy array. Save it with numpy.save().</source>
        <translation>%1 no es un array de NumPy. Guárdelo con numpy.save().</translation>
    </message>
    <message>
        <source>%1 is not a file that Stoker imports. It takes a shell script of SRGAN-tensorflow, a YAML file of BasicSR or Real-ESRGAN, or DeepFill&apos;s inpaint.yml.</source>
        <translation>%1 no es un archivo que Stoker importe. Admite un script de shell de SRGAN-tensorflow, un archivo YAML de BasicSR o Real-ESRGAN, o el inpaint.yml de DeepFill.</translation>
    </message>
    <message>
        <source>%1 is not a private folder of yours.</source>
        <translation>%1 no es una carpeta privada suya.</translation>
    </message>
    <message>
        <source>%1 is not a run&apos;s folder: it holds no run.toml.</source>
        <translation>%1 no es la carpeta de una ejecución: no contiene run.toml.</translation>
    </message>
    <message>
        <source>%1 is not a single string. Save the text alone.</source>
        <translation>%1 no es una sola cadena. Guarde solo el texto.</translation>
    </message>
    <message>
        <source>%1 is not closed, so it has no inside to fill. Close its holes.</source>
        <translation>%1 no es una malla cerrada, así que no tiene interior que llenar. Cierre sus agujeros.</translation>
    </message>
    <message>
        <source>%1 is not text. Save the table as CSV in UTF-8.</source>
        <translation>%1 no es texto. Guarde la tabla como CSV en UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not torchvision&apos;s VGG19 without batch norm: features.%2.weight is missing or has another shape. The file is called %3.</source>
        <translation>%1 no es la VGG19 de torchvision sin batch norm: features.%2.weight falta o tiene otra forma. El archivo se llama %3.</translation>
    </message>
    <message>
        <source>%1 is of a form whose text is only a placeholder.</source>
        <translation>%1 es de un formulario cuyo texto es solo de relleno.</translation>
    </message>
    <message>
        <source>%1 is of another size than “%2”, which the model knows as object %3. Check that this is the right data.</source>
        <translation>%1 tiene otro tamaño que «%2», que el modelo conoce como objeto %3. Compruebe que son los datos correctos.</translation>
    </message>
    <message>
        <source>%1 is over %2, too large for a settings file.</source>
        <translation>%1 supera %2, demasiado para un archivo de ajustes.</translation>
    </message>
    <message>
        <source>%1 is saved, but does not train on. %2</source>
        <translation>%1 se guardó, pero no sigue entrenando. %2</translation>
    </message>
    <message>
        <source>%1 is the batch of all devices together, and %2 processes cannot share a batch of %3. Raise it, or use fewer.</source>
        <translation>%1 es el lote de todos los dispositivos juntos, y %2 procesos no pueden repartirse un lote de %3. Auméntelo o use menos procesos.</translation>
    </message>
    <message>
        <source>%1 is the file that the weights come from. Export to another name.</source>
        <translation>%1 es el archivo del que proceden los pesos. Exporte con otro nombre.</translation>
    </message>
    <message>
        <source>%1 is the network that the run began with. Export to another name.</source>
        <translation>%1 es la red con la que empezó la ejecución. Exporte con otro nombre.</translation>
    </message>
    <message>
        <source>%1 is too small to be shrunk. Use it as the input instead.</source>
        <translation>%1 es demasiado pequeña para reducirla. Úsela como entrada.</translation>
    </message>
    <message>
        <source>%1 is too small: it is %2, and %3 pixels each way are needed %4.</source>
        <translation>%1 es demasiado pequeña: mide %2, y se necesitan %3 píxeles por lado %4.</translation>
    </message>
    <message>
        <source>%1 is training. Stop it first, and the queue goes on with the next job.</source>
        <translation>%1 está entrenando. Deténgalo antes, y la cola seguirá con el próximo trabajo.</translation>
    </message>
    <message>
        <source>%1 left its folder when that could not be written. %2 Resume that, or %1@%3 to go on from here all the same.</source>
        <translation>%1 dejó su carpeta cuando no se pudo escribir en ella. %2 Reanude desde allí, o reanude %1@%3 para seguir desde aquí de todos modos.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>quedan %1</translation>
    </message>
    <message>
        <source>%1 lies in no class&apos;s folder. It is skipped.</source>
        <translation>%1 no está en la carpeta de ninguna clase. Se omite.</translation>
    </message>
    <message>
        <source>%1 lies more than %2 folders deep. Name a folder nearer to the files.</source>
        <translation>%1 está a más de %2 carpetas de profundidad. Indique una carpeta más cercana a los archivos.</translation>
    </message>
    <message>
        <source>%1 lists more stages than %2. Give each stage a rate.</source>
        <translation>%1 enumera más etapas que %2. Asigne una tasa a cada etapa.</translation>
    </message>
    <message>
        <source>%1 lists no frame.</source>
        <translation>%1 no enumera ningún fotograma.</translation>
    </message>
    <message>
        <source>%1 makes over %2 lines. Split it into several files.</source>
        <translation>%1 da más de %2 líneas. Divídalo en varios archivos.</translation>
    </message>
    <message>
        <source>%1 makes the inputs, and %2 names ready-made ones. Leave out one of the two.</source>
        <translation>%1 crea las entradas, y %2 indica otras ya preparadas. Prescinda de uno de los dos.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 mixes the CPU and GPUs in “%2”, and the GPUs would only wait. Name one kind.</source>
        <translation>%1 mezcla la CPU con GPU en «%2», y las GPU no harían más que esperar. Indique un solo tipo.</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 debe ser %2, no «%3».</translation>
    </message>
    <message>
        <source>%1 must be a multiple of the scale, %2. Use %3, not %4.</source>
        <translation>%1 debe ser múltiplo de la escala, %2. Use %3, no %4.</translation>
    </message>
    <message>
        <source>%1 must be at least 1, unless %2 or %3 sets the run&apos;s length.</source>
        <translation>%1 debe ser al menos 1, salvo que %2 o %3 defina la duración de la ejecución.</translation>
    </message>
    <message>
        <source>%1 must be at least 2, or 0 to follow phi.</source>
        <translation>%1 debe ser al menos 2, o 0 para que dependa de phi.</translation>
    </message>
    <message>
        <source>%1 must be auto, cpu, cuda or cuda:N; or several, as in 0,1 or cpu,cpu, or all; not “%2”.</source>
        <translation>%1 debe ser auto, cpu, cuda o cuda:N; o varios, como 0,1 o cpu,cpu, o bien all; no «%2».</translation>
    </message>
    <message>
        <source>%1 must be fx, fy, cx and cy in pixels, such as 572.4, 573.6, 325.3, 242.</source>
        <translation>%1 debe ser fx, fy, cx y cy en píxeles, como 572.4, 573.6, 325.3, 242.</translation>
    </message>
    <message>
        <source>%1 must give fx, fy, cx and cy, in pixels. Correct it, or set %2.</source>
        <translation>%1 debe indicar fx, fy, cx y cy, en píxeles. Corríjalo o defina %2.</translation>
    </message>
    <message>
        <source>%1 must hold numbers from 0 to 65535 or colours like #ff0000, with commas between them, not “%2”.</source>
        <translation>%1 debe contener números de 0 a 65535 o colores como #ff0000, separados por comas, no «%2».</translation>
    </message>
    <message>
        <source>%1 must map each frame&apos;s number to its entry. Correct it, or copy the file again.</source>
        <translation>%1 debe asociar el número de cada fotograma con su entrada. Corríjalo o vuelva a copiar el archivo.</translation>
    </message>
    <message>
        <source>%1 names %2 devices, and one machine may have %3.</source>
        <translation>%1 indica %2 dispositivos, y una máquina puede tener %3.</translation>
    </message>
    <message>
        <source>%1 names a GPU twice in “%2”.</source>
        <translation>%1 indica una GPU dos veces en «%2».</translation>
    </message>
    <message>
        <source>%1 names no task. Begin it with a line such as task = &quot;%2&quot;, above any [table].</source>
        <translation>%1 no indica ninguna tarea. Ponga al principio una línea como task = &quot;%2&quot;, antes de cualquier [table].</translation>
    </message>
    <message>
        <source>%1 names pictures, but has no labels. Put them in a second column.</source>
        <translation>%1 nombra imágenes, pero no tiene etiquetas. Póngalas en una segunda columna.</translation>
    </message>
    <message>
        <source>%1 names small images, but %2 names no originals for them.</source>
        <translation>%1 indica imágenes pequeñas, pero %2 no indica sus originales.</translation>
    </message>
    <message>
        <source>%1 needs --train RECIPE.</source>
        <translation>%1 necesita --train RECIPE.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 necesita un valor.</translation>
    </message>
    <message>
        <source>%1 needs attention</source>
        <translation>%1 requiere atención</translation>
    </message>
    <message>
        <source>%1 needs the least and the most, as in %2.</source>
        <translation>%1 necesita el mínimo y el máximo, como en %2.</translation>
    </message>
    <message>
        <source>%1 needs the weights of %2. Edit or remove that job first.</source>
        <translation>%1 necesita los pesos de %2. Edite o quite antes ese trabajo.</translation>
    </message>
    <message>
        <source>%1 needs three numbers, as in %2.</source>
        <translation>%1 necesita tres números, como en %2.</translation>
    </message>
    <message>
        <source>%1 nests over %2 deep, or its aliases stand for too much.</source>
        <translation>%1 anida más de %2 niveles, o sus alias se expanden demasiado.</translation>
    </message>
    <message>
        <source>%1 next time. %2</source>
        <translation>%1 la próxima vez. %2</translation>
    </message>
    <message>
        <source>%1 of %2 particles end inside</source>
        <translation>%1 de %2 partículas acaban dentro</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>%1 no menor que %2</translation>
    </message>
    <message>
        <source>%1 of the %2 cores</source>
        <translation>%1 de los %2 núcleos</translation>
    </message>
    <message>
        <source>%1 of the %2 poses project outside their images, so the rest cannot be trusted either. Check that the camera is for pictures of this size (%3), and that poses lead from the mesh to a camera that looks along +z.</source>
        <translation>%1 de las %2 poses se proyectan fuera de sus imágenes, así que las demás tampoco son fiables. Compruebe que la cámara corresponde a imágenes de este tamaño (%3) y que las poses llevan de la malla a una cámara que mira hacia +z.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>%1 en la GPU</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>%1 partículas</translation>
    </message>
    <message>
        <source>%1 processes were started, but %2 does not connect them. Start them with its own mpirun, or with srun --mpi=pmix. For runs that have nothing to do with each other, set STOKER_ALONE=1.</source>
        <translation>Se iniciaron %1 procesos, pero %2 no los conecta. Inícielos con su propio mpirun, o con srun --mpi=pmix. Para ejecuciones independientes entre sí, defina STOKER_ALONE=1.</translation>
    </message>
    <message>
        <source>%1 reads a tensor&apos;s value in its code, or counts in a plain attribute, so on a GPU it cannot be replayed as one graph.</source>
        <translation>%1 lee el valor de un tensor en su código, o lleva una cuenta en un atributo simple, así que en una GPU no se puede reproducir como un solo grafo.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 saved a newer checkpoint just now. Resume it again.</source>
        <translation>%1 acaba de guardar un checkpoint más reciente. Vuelva a reanudarla.</translation>
    </message>
    <message>
        <source>%1 scene in the %2 layout (%3)</source>
        <translation>%1 escena con la estructura %2 (%3)</translation>
    </message>
    <message>
        <source>%1 scenes in the %2 layout (%3)</source>
        <translation>%1 escenas con la estructura %2 (%3)</translation>
    </message>
    <message>
        <source>%1 stays, since another job needs its weights.</source>
        <translation>%1 se queda, porque otro trabajo necesita sus pesos.</translation>
    </message>
    <message>
        <source>%1 takes one channel, so it gets the mean of red, green and blue.</source>
        <translation>%1 admite un solo canal, así que recibe la media de rojo, verde y azul.</translation>
    </message>
    <message>
        <source>%1 takes the ids of objects, such as 1, 5, or their names in Linemod, and not “%2”.</source>
        <translation>%1 admite ids de objetos, como 1, 5, o sus nombres en Linemod, no «%2».</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1 uses an operator that is not deterministic on a GPU: %2. There, a resumed run may differ from an unbroken one.</source>
        <translation>%1 usa un operador que no es determinista en una GPU: %2. En ella, una ejecución reanudada puede diferir de una ininterrumpida.</translation>
    </message>
    <message>
        <source>%1 was changed meanwhile. Ask again.</source>
        <translation>%1 cambió mientras tanto. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 was changed to %2 after step %3, and now applies from that step on.</source>
        <translation>%1 se cambió a %2 tras el paso %3, y ahora se aplica desde ese paso.</translation>
    </message>
    <message>
        <source>%1 was edited, or comes from a newer Stoker. %2</source>
        <translation>%1 se editó o procede de un Stoker más reciente. %2</translation>
    </message>
    <message>
        <source>%1 was exported by a newer Stoker. Update Stoker to use it.</source>
        <translation>%1 se exportó con un Stoker más reciente. Actualice Stoker para usarlo.</translation>
    </message>
    <message>
        <source>%1 was killed, as Linux does when memory runs out.</source>
        <translation>%1 fue terminado a la fuerza, como hace Linux cuando se agota la memoria.</translation>
    </message>
    <message>
        <source>%1 was made with %2=%3, which cannot be changed.</source>
        <translation>%1 se creó con %2=%3, que no se puede cambiar.</translation>
    </message>
    <message>
        <source>%1 was resumed while its history was being read. Try again.</source>
        <translation>%1 se reanudó mientras se leía su historial. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 was traced in evaluation mode, which has frozen %2 of its layers: batch normalisation keeps its statistics and dropout drops nothing, so it will train badly. %3</source>
        <translation>%1 se trazó en modo de evaluación, lo que ha congelado %2 de sus capas: la normalización por lotes mantiene sus estadísticas y el dropout no descarta nada, así que entrenará mal. %3</translation>
    </message>
    <message>
        <source>%1 was traced in training mode, which has frozen %2 of its layers: batch normalisation and dropout act in validation and prediction too, and spoil the results. %3</source>
        <translation>%1 se trazó en modo de entrenamiento, lo que ha congelado %2 de sus capas: la normalización por lotes y el dropout actúan también en la validación y la predicción, y estropean los resultados. %3</translation>
    </message>
    <message>
        <source>%1 was written by a newer Stoker: it has format %2, and this version reads up to format %3. Update Stoker to open it.</source>
        <translation>%1 se escribió con un Stoker más reciente: tiene el formato %2, y esta versión lee hasta el formato %3. Actualice Stoker para abrirlo.</translation>
    </message>
    <message>
        <source>%1 with a %2 of %3, outside %4 to %5</source>
        <translation>%1 con %2 igual a %3, fuera del rango de %4 a %5</translation>
    </message>
    <message>
        <source>%1 would wait for its own weights. Choose others.</source>
        <translation>%1 esperaría sus propios pesos. Elija otros.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · it lost its place in the text</source>
        <translation>%1 · se perdió en el texto</translation>
    </message>
    <message>
        <source>%1 · plain operators</source>
        <translation>%1 · operadores básicos</translation>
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
        <translation>%1% completado</translation>
    </message>
    <message>
        <source>%1% hole</source>
        <translation>%1% de hueco</translation>
    </message>
    <message>
        <source>%1% of the core</source>
        <translation>el %1% del núcleo</translation>
    </message>
    <message>
        <source>%1% of the masks&apos; pixels hold none of the classes&apos; values (%2), and are ignored.</source>
        <translation>El %1% de los píxeles de las máscaras no tiene el valor de ninguna clase (%2) y se ignora.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1, %2 and %3 do not agree. Leave them to the data, and choose objects in %4.</source>
        <translation>%1, %2 y %3 no concuerdan. Deje que los determinen los datos y elija los objetos en %4.</translation>
    </message>
    <message>
        <source>%1, %2 classes</source>
        <translation>%1, %2 clases</translation>
    </message>
    <message>
        <source>%1, %2 on disk</source>
        <translation>%1, %2 en disco</translation>
    </message>
    <message>
        <source>%1, %2 pixels</source>
        <translation>%1, %2 píxeles</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, all %2 tensors</source>
        <translation>%1, los %2 tensores</translation>
    </message>
    <message>
        <source>%1, averaged weights</source>
        <translation>%1, pesos promediados</translation>
    </message>
    <message>
        <source>%1, averaging %2 batches/s (%3 samples/s).</source>
        <translation>%1, con una media de %2 lotes/s (%3 muestras/s).</translation>
    </message>
    <message>
        <source>%1, for about %2.</source>
        <translation>%1, para lograr aprox. %2.</translation>
    </message>
    <message>
        <source>%1, in green</source>
        <translation>%1, en verde</translation>
    </message>
    <message>
        <source>%1, line %2, %3: %4</source>
        <translation>%1, línea %2, %3: %4</translation>
    </message>
    <message>
        <source>%1, line %2,</source>
        <translation>%1, línea %2,</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Save or copy the file again.</source>
        <translation>%1, línea %2: %3 Vuelva a guardar o copiar el archivo.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 has no label%4.</source>
        <translation>%1, línea %2: %3 no tiene etiqueta%4.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is labelled “%4”, but “%5” in line %6.</source>
        <translation>%1, línea %2: %3 tiene la etiqueta «%4», pero «%5» en la línea %6.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is set twice. Remove one of the two.</source>
        <translation>%1, línea %2: %3 se define dos veces. Quite una de las dos.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 must be a number, true or false, text in quotes, or a list of those.</source>
        <translation>%1, línea %2: %3 debe ser un número, true o false, un texto entre comillas o una lista de ellos.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1, line %2: --%3 has no value.</source>
        <translation>%1, línea %2: --%3 no tiene valor.</translation>
    </message>
    <message>
        <source>%1, line %2: a face needs 3 to %3 of the vertices above it. Export it again.</source>
        <translation>%1, línea %2: una cara necesita de 3 a %3 de los vértices que la preceden. Vuelva a exportarlo.</translation>
    </message>
    <message>
        <source>%1, line %2: a quote is not closed.</source>
        <translation>%1, línea %2: hay comillas sin cerrar.</translation>
    </message>
    <message>
        <source>%1, line %2: a quote is opened and never closed.</source>
        <translation>%1, línea %2: se abren unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>%1, line %2: a table may have at most %3 columns.</source>
        <translation>%1, línea %2: una tabla puede tener como máximo %3 columnas.</translation>
    </message>
    <message>
        <source>%1, line %2: a vertex needs three numbers, with a point for decimals.</source>
        <translation>%1, línea %2: un vértice necesita tres números, con punto decimal.</translation>
    </message>
    <message>
        <source>%1, line %2: a word has over %3 characters.</source>
        <translation>%1, línea %2: una palabra tiene más de %3 caracteres.</translation>
    </message>
    <message>
        <source>%1, line %2: it nests over %3 deep, or has over %4 values, or its aliases stand for too much.</source>
        <translation>%1, línea %2: anida más de %3 niveles, tiene más de %4 valores o sus alias se expanden demasiado.</translation>
    </message>
    <message>
        <source>%1, line %2: its variables stand for too much text.</source>
        <translation>%1, línea %2: sus variables se expanden a demasiado texto.</translation>
    </message>
    <message>
        <source>%1, line %2: tables may nest at most %3 deep.</source>
        <translation>%1, línea %2: las tablas pueden anidarse como máximo %3 niveles.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>%1, línea %2: no es texto UTF-8. Guarde el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not a path. A list file has one path on each line.</source>
        <translation>%1, línea %2: no es una ruta. Un archivo de lista tiene una ruta en cada línea.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON (%3). Correct it, or copy the file again.</source>
        <translation>%1, línea %2: no es JSON válido (%3). Corríjalo o vuelva a copiar el archivo.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid YAML (%3). Look for a tab, or a wrong indentation.</source>
        <translation>%1, línea %2: no es YAML válido (%3). Busque un tabulador o una sangría incorrecta.</translation>
    </message>
    <message>
        <source>%1, line %2: “%3” is not valid TOML (%4). Write key = value, with text in straight quotes.</source>
        <translation>%1, línea %2: «%3» no es TOML válido (%4). Escriba clave = valor, con el texto entre comillas rectas.</translation>
    </message>
    <message>
        <source>%1, step %2: %3</source>
        <translation>%1, paso %2: %3</translation>
    </message>
    <message>
        <source>%1, with %2 free</source>
        <translation>%1, con %2 libres</translation>
    </message>
    <message>
        <source>%1, written without commas</source>
        <translation>%1, escrito sin comas</translation>
    </message>
    <message>
        <source>%1. Training samples: %2. Validation samples: %3.</source>
        <translation>%1. Muestras de entrenamiento: %2. Muestras de validación: %3.</translation>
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
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>%1: %2, such as %3.</source>
        <translation>%1: %2, como %3.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: step %2, %3</source>
        <translation>%1: paso %2, %3</translation>
    </message>
    <message>
        <source>%1: too wide to print; --json gives it.</source>
        <translation>%1: demasiado ancho para imprimir; se obtiene con --json.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1; and %2 of cache</source>
        <translation>%1; y %2 de caché</translation>
    </message>
    <message>
        <source>, from before the first layer (%1)</source>
        <translation>, desde antes de la primera capa (%1)</translation>
    </message>
    <message>
        <source>, from the layer %1 on (%2)</source>
        <translation>, a partir de la capa %1 (%2)</translation>
    </message>
    <message>
        <source>, or several</source>
        <translation>, o tiene varias</translation>
    </message>
    <message>
        <source>--max_epoch overrides it.</source>
        <translation>--max_epoch tiene prioridad.</translation>
    </message>
    <message>
        <source>--resume-if-exists needs --name, to know which run to look for.</source>
        <translation>--resume-if-exists necesita --name para saber qué ejecución buscar.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, as in --set train.batch=8, but was given “%1”.</source>
        <translation>--set admite KEY=VALUE, como en --set train.batch=8, pero recibió «%1».</translation>
    </message>
    <message>
        <source>--task must be SRGAN or SRResnet.</source>
        <translation>--task debe ser SRGAN o SRResnet.</translation>
    </message>
    <message>
        <source>1-step error</source>
        <translation>Error a 1 paso</translation>
    </message>
    <message>
        <source>2-step error</source>
        <translation>Error a 2 pasos</translation>
    </message>
    <message>
        <source>255 counts as a class, since %1 does not name it. Among indices it usually marks pixels without a label.</source>
        <translation>255 cuenta como clase, ya que no figura en %1. Entre índices suele marcar los píxeles sin etiqueta.</translation>
    </message>
    <message>
        <source>2D AP</source>
        <translation>AP 2D</translation>
    </message>
    <message>
        <source>5 cm 5°</source>
        <translation>5 cm 5°</translation>
    </message>
    <message>
        <source>A TorchScript file to train in place of the built-in network. It is a program, so take one only from someone you trust.</source>
        <translation>Un archivo TorchScript que se entrena en vez de la red integrada. Es un programa, así que acéptelo solo de alguien de confianza.</translation>
    </message>
    <message>
        <source>A U-Net of depth %1 needs %2 to be a multiple of %3.</source>
        <translation>Una U-Net de profundidad %1 requiere que %2 sea múltiplo de %3.</translation>
    </message>
    <message>
        <source>A batch of %1 cannot be shared evenly by %2. One of %3 takes no longer</source>
        <translation>Un lote de %1 no se reparte por igual entre %2. Uno de %3 no tarda más</translation>
    </message>
    <message>
        <source>A batch of %1 does not fit in %2. %3</source>
        <translation>Un lote de %1 no cabe en %2. %3</translation>
    </message>
    <message>
        <source>A batch of %1 is the smallest within 5% of the fastest. It gives %2 samples/s, with %3 for a step. The batch size also changes how a model learns, and what its number of steps comes to.</source>
        <translation>Un lote de %1 es el menor que queda a un 5% o menos del más rápido. Da %2 muestras/s, con %3 por paso. El tamaño de lote también cambia cómo aprende un modelo y a cuánto equivale su número de pasos.</translation>
    </message>
    <message>
        <source>A box and brush strokes</source>
        <translation>Una caja y pinceladas</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>Una caja</translation>
    </message>
    <message>
        <source>A built-in recipe, or a TOML file.</source>
        <translation>Una receta integrada o un archivo TOML.</translation>
    </message>
    <message>
        <source>A checkpoint is saved at least this often; 0 turns the timer off.</source>
        <translation>Se guarda un checkpoint al menos con esta frecuencia; 0 desactiva el temporizador.</translation>
    </message>
    <message>
        <source>A data set in the BOP, Linemod_preprocessed or Occlusion layout, or scenes of one. Leave it empty to train on generated pictures.</source>
        <translation>Un conjunto de datos con la estructura BOP, Linemod_preprocessed u Occlusion, o escenas de uno. Déjelo vacío para entrenar con imágenes generadas.</translation>
    </message>
    <message>
        <source>A deeper one is slower and, with enough data, more accurate. Start it from torchvision&apos;s weights if you have few pictures.</source>
        <translation>Una más profunda es más lenta y, con datos suficientes, más exacta. Parta de los pesos de torchvision si tiene pocas imágenes.</translation>
    </message>
    <message>
        <source>A detection counts if its score is above this.</source>
        <translation>Una detección cuenta si su puntuación supera este valor.</translation>
    </message>
    <message>
        <source>A folder with a folder for each class, or a CSV file of names and labels. Leave it empty to train on generated shapes.</source>
        <translation>Una carpeta con una subcarpeta por clase, o un archivo CSV de nombres y etiquetas. Déjelo vacío para entrenar con figuras generadas.</translation>
    </message>
    <message>
        <source>A grey picture of each pixel&apos;s true class, by its place.</source>
        <translation>Una imagen en gris con la clase real de cada píxel, según su número de orden.</translation>
    </message>
    <message>
        <source>A job named &quot;%1&quot; is in the queue. Choose another name, or edit or remove that job.</source>
        <translation>Hay un trabajo llamado «%1» en la cola. Elija otro nombre, o edite o quite ese trabajo.</translation>
    </message>
    <message>
        <source>A job&apos;s name.</source>
        <translation>El nombre de un trabajo.</translation>
    </message>
    <message>
        <source>A larger batch gives each more to do between two exchanges. Or use fewer devices, or a faster link</source>
        <translation>Un lote mayor da a cada uno más que hacer entre dos intercambios. O use menos dispositivos, o un enlace más rápido</translation>
    </message>
    <message>
        <source>A larger batch gives it more to do for each launch: find the best batch size</source>
        <translation>Un lote mayor le da más que hacer en cada lanzamiento: busque el mejor tamaño de lote</translation>
    </message>
    <message>
        <source>A layer of this network has no form in ONNX. Export it as .safetensors or .pth.</source>
        <translation>Una capa de esta red no tiene equivalente en ONNX. Exporte la red como .safetensors o .pth.</translation>
    </message>
    <message>
        <source>A library failed without saying why.</source>
        <translation>Una biblioteca falló sin indicar el motivo.</translation>
    </message>
    <message>
        <source>A line whose hand is taken up: style-N-strokes.npy, or an SVG or XML file with its transcript.</source>
        <translation>Una línea cuya letra se imita: style-N-strokes.npy, o un archivo SVG o XML con su transcripción.</translation>
    </message>
    <message>
        <source>A mask for each picture, of the same name and size. It may hold indices, a palette, colours, or 0 and 255.</source>
        <translation>Una máscara por imagen, del mismo nombre y tamaño. Puede contener índices, una paleta, colores, o 0 y 255.</translation>
    </message>
    <message>
        <source>A mask&apos;s pixel takes the class with the nearest value. A new run sets it.</source>
        <translation>Cada píxel de una máscara toma la clase de valor más cercano. Lo define cada ejecución nueva.</translation>
    </message>
    <message>
        <source>A name for each class, in order. Leave it empty to call them by their values.</source>
        <translation>Un nombre por clase, en orden. Déjelo vacío para llamarlas por sus valores.</translation>
    </message>
    <message>
        <source>A narrow DeepFill v2 that learns to fill holes within minutes, even on a CPU.</source>
        <translation>Una DeepFill v2 estrecha que aprende en minutos a rellenar huecos, incluso en CPU.</translation>
    </message>
    <message>
        <source>A network&apos;s gradient is scaled down to at most this length; 0 is off.</source>
        <translation>El gradiente de una red se reduce para no superar esta norma; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>A particle has over %1 neighbours within %2 m. Positions must be in metres, and %3 must be half the particles’ spacing.</source>
        <translation>Una partícula tiene más de %1 vecinas en un radio de %2 m. Las posiciones deben estar en metros, y %3 debe ser la mitad de la separación de las partículas.</translation>
    </message>
    <message>
        <source>A particle of %1 has about %2 neighbours, and 20 to 50 are usual. Positions must be in metres, and %3 must be half the particles’ spacing.</source>
        <translation>Una partícula de %1 tiene unas %2 vecinas, y lo habitual son de 20 a 50. Las posiciones deben estar en metros, y %3 debe ser la mitad de la separación de las partículas.</translation>
    </message>
    <message>
        <source>A photograph of the objects.</source>
        <translation>Una fotografía de los objetos.</translation>
    </message>
    <message>
        <source>A pixel of a mask above this is white.</source>
        <translation>Un píxel de una máscara por encima de este valor es blanco.</translation>
    </message>
    <message>
        <source>A place in the queue is first, last or a number from 1, not “%1”.</source>
        <translation>Una posición en la cola es first, last o un número a partir de 1, no «%1».</translation>
    </message>
    <message>
        <source>A plot is exported as PNG or PDF. End the name %1 with .png or .pdf.</source>
        <translation>Los gráficos se exportan como PNG o PDF. Termine el nombre %1 en .png o .pdf.</translation>
    </message>
    <message>
        <source>A point needs numbers for x and y.</source>
        <translation>Un punto necesita números para x e y.</translation>
    </message>
    <message>
        <source>A pose is left out if scene_gt_info.json says that less of its object can be seen.</source>
        <translation>Una pose se omite si scene_gt_info.json indica que se ve menos de su objeto.</translation>
    </message>
    <message>
        <source>A preview failed, and training goes on. %1</source>
        <translation>Falló una vista previa, y el entrenamiento sigue. %1</translation>
    </message>
    <message>
        <source>A preview of this scene has room for %1 steps. Use predict for more.</source>
        <translation>En una vista previa de esta escena caben %1 pasos. Use predict para más.</translation>
    </message>
    <message>
        <source>A ready-made small image that goes with the original.</source>
        <translation>Una imagen pequeña ya preparada que acompaña al original.</translation>
    </message>
    <message>
        <source>A recipe is for training. To test a model use `stoker eval`, and for inference `stoker predict`.</source>
        <translation>Una receta sirve para entrenar. Para probar un modelo use `stoker eval`, y para inferencia, `stoker predict`.</translation>
    </message>
    <message>
        <source>A run named &quot;%1&quot; already exists. Choose another name, or use resume to continue it.</source>
        <translation>Ya existe una ejecución llamada «%1». Elija otro nombre o use resume para reanudarla.</translation>
    </message>
    <message>
        <source>A run needs a name.</source>
        <translation>Una ejecución necesita un nombre.</translation>
    </message>
    <message>
        <source>A run trains on one device, with the batch of one GPU.</source>
        <translation>Una ejecución entrena en un solo dispositivo, con el lote de una GPU.</translation>
    </message>
    <message>
        <source>A run validates on one set. Score others with `stoker eval`.</source>
        <translation>Una ejecución valida con un solo conjunto. Evalúe los demás con `stoker eval`.</translation>
    </message>
    <message>
        <source>A run&apos;s name cannot hold line breaks, tabs or other control characters.</source>
        <translation>El nombre de una ejecución no puede contener saltos de línea, tabuladores ni otros caracteres de control.</translation>
    </message>
    <message>
        <source>A run&apos;s name, or its folder.</source>
        <translation>El nombre de una ejecución, o su carpeta.</translation>
    </message>
    <message>
        <source>A scene’s JSON file, or a recording.</source>
        <translation>El archivo JSON de una escena, o una grabación.</translation>
    </message>
    <message>
        <source>A shell script of SRGAN-tensorflow, a YAML file of BasicSR or Real-ESRGAN, or DeepFill&apos;s inpaint.yml.</source>
        <translation>Un script de shell de SRGAN-tensorflow, un archivo YAML de BasicSR o Real-ESRGAN, o el inpaint.yml de DeepFill.</translation>
    </message>
    <message>
        <source>A small EfficientPose that learns the pose of a block within minutes, even on a CPU.</source>
        <translation>Una EfficientPose pequeña que aprende en minutos la pose de un bloque, incluso en CPU.</translation>
    </message>
    <message>
        <source>A small U-Net that learns to label pixels within a minute or two, even on a CPU.</source>
        <translation>Una U-Net pequeña que aprende a etiquetar píxeles en uno o dos minutos, incluso en CPU.</translation>
    </message>
    <message>
        <source>A small classifier for pictures of 32 pixels, which learns within a minute or two, even on a CPU.</source>
        <translation>Un clasificador pequeño para imágenes de 32 píxeles, que aprende en uno o dos minutos, incluso en CPU.</translation>
    </message>
    <message>
        <source>A small fluid network that learns to hold a liquid in a box within minutes, even on a CPU.</source>
        <translation>Una red pequeña de fluidos que aprende en minutos a contener un líquido en una caja, incluso en CPU.</translation>
    </message>
    <message>
        <source>A small handwriting network that learns to move a pen within minutes, even on a CPU.</source>
        <translation>Una red pequeña de escritura a mano que aprende en minutos a mover un lápiz, incluso en CPU.</translation>
    </message>
    <message>
        <source>A small, fast upscaler that beats bicubic within a minute, even on a CPU.</source>
        <translation>Una red de superresolución pequeña y rápida que supera al bicúbico en un minuto, incluso en CPU.</translation>
    </message>
    <message>
        <source>A smaller batch that fits is often several times faster</source>
        <translation>Un lote menor que quepa suele ser varias veces más rápido</translation>
    </message>
    <message>
        <source>A smaller gain of the score, in its own unit, does not renew the patience.</source>
        <translation>Una mejora menor de la métrica, en su propia unidad, no renueva la paciencia.</translation>
    </message>
    <message>
        <source>A step broke off halfway.</source>
        <translation>Un paso se interrumpió a medias.</translation>
    </message>
    <message>
        <source>A step, a validation and a save work on %1.</source>
        <translation>Un paso, una validación y un guardado funcionan en %1.</translation>
    </message>
    <message>
        <source>A text file, or a line of handwriting whose text is written again.</source>
        <translation>Un archivo de texto, o una línea manuscrita cuyo texto se vuelve a escribir.</translation>
    </message>
    <message>
        <source>ADD(-S)</source>
        <translation>ADD(-S)</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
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
        <translation>Añade una ejecución, o una por cada valor de una lista: --batch 8,16.</translation>
    </message>
    <message>
        <source>Add the resume of a run.</source>
        <translation>Añade la reanudación de una ejecución.</translation>
    </message>
    <message>
        <source>Add the time of each step, and its wait for data.</source>
        <translation>Añade el tiempo de cada paso y su espera de datos.</translation>
    </message>
    <message>
        <source>Adversarial loss</source>
        <translation>Pérdida adversaria</translation>
    </message>
    <message>
        <source>Adversarial weight</source>
        <translation>Peso adversario</translation>
    </message>
    <message>
        <source>Adversarial</source>
        <translation>Adversaria</translation>
    </message>
    <message>
        <source>After &quot;@&quot; comes a step or &quot;best&quot;, not &quot;%1&quot;.</source>
        <translation>Tras «@» va un paso o «best», no «%1».</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Total (%1)</translation>
    </message>
    <message>
        <source>All flips and turns</source>
        <translation>Todos, y giros</translation>
    </message>
    <message>
        <source>All pictures in %1 are of one class, “%2”.</source>
        <translation>Todas las imágenes de %1 son de una sola clase, «%2».</translation>
    </message>
    <message>
        <source>All results are listed in %1.</source>
        <translation>Todos los resultados figuran en %1.</translation>
    </message>
    <message>
        <source>Allow %1 GB</source>
        <translation>Permitir %1 GB</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Alfabeto</translation>
    </message>
    <message>
        <source>Also hand back the GPU&apos;s memory and the cache.</source>
        <translation>Libera también la memoria de la GPU y la caché.</translation>
    </message>
    <message>
        <source>Also report on this run.</source>
        <translation>Informa también sobre esta ejecución.</translation>
    </message>
    <message>
        <source>Also save every</source>
        <translation>Guardar también cada</translation>
    </message>
    <message>
        <source>Also write the losses and scores as event files, in the run&apos;s folder.</source>
        <translation>Escribe también las pérdidas y las métricas como archivos de eventos, en la carpeta de la ejecución.</translation>
    </message>
    <message>
        <source>An original is shrunk first, so that the result can be compared with it. Automatic enlarges a small picture as it is.</source>
        <translation>Un original se reduce antes, para poder comparar con él el resultado. Automático amplía una imagen pequeña tal cual.</translation>
    </message>
    <message>
        <source>An own network cannot be exported as %1. End the name in .pt for TorchScript, or in .pth or .safetensors for a state dict.</source>
        <translation>Una red propia no se puede exportar como %1. Termine el nombre en .pt para TorchScript, o en .pth o .safetensors para un state dict.</translation>
    </message>
    <message>
        <source>Another number writes the same text differently.</source>
        <translation>Con otro número, el mismo texto se escribe de otra manera.</translation>
    </message>
    <message>
        <source>Another process has trained on in %1 meanwhile.</source>
        <translation>Otro proceso ha seguido entrenando en %1 mientras tanto.</translation>
    </message>
    <message>
        <source>Another run is training in this window. Stop it first, or use the command line.</source>
        <translation>Otra ejecución está entrenando en esta ventana. Deténgala antes o use la línea de comandos.</translation>
    </message>
    <message>
        <source>Any setting; `stoker recipes NAME` lists them. May repeat.</source>
        <translation>Cualquier ajuste; `stoker recipes NAME` los enumera. Puede repetirse.</translation>
    </message>
    <message>
        <source>As a multiple of EfficientNet-B0’s. 0 follows phi.</source>
        <translation>Como múltiplo del valor de EfficientNet-B0. Con 0, depende de phi.</translation>
    </message>
    <message>
        <source>As a share of the picture&apos;s height.</source>
        <translation>Como fracción del alto de la imagen.</translation>
    </message>
    <message>
        <source>As a share of the picture&apos;s width.</source>
        <translation>Como fracción del ancho de la imagen.</translation>
    </message>
    <message>
        <source>Asked %1 to continue.</source>
        <translation>Se pidió a %1 que continúe.</translation>
    </message>
    <message>
        <source>Asked %1 to pause.</source>
        <translation>Se pidió a %1 que se pause.</translation>
    </message>
    <message>
        <source>Asked %1 to save a checkpoint.</source>
        <translation>Se pidió a %1 que guarde un checkpoint.</translation>
    </message>
    <message>
        <source>Asked %1 to save and stop.</source>
        <translation>Se pidió a %1 que guarde y se detenga.</translation>
    </message>
    <message>
        <source>Asked %1 to skip the validation that is under way, if any.</source>
        <translation>Se pidió a %1 que omita la validación en curso, si la hay.</translation>
    </message>
    <message>
        <source>Asked the queue to save its jobs and stop.</source>
        <translation>Se pidió a la cola que guarde sus trabajos y se detenga.</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>At step %1 the scene has over %2 particles. Let its fluids stop sooner.</source>
        <translation>En el paso %1 la escena tiene más de %2 partículas. Haga que sus fluidos paren antes.</translation>
    </message>
    <message>
        <source>At this size the network ends in one pixel, and its batch normalisation cannot train on one picture at a time. Raise %1.</source>
        <translation>Con este tamaño la red termina en un píxel, y su normalización por lotes no puede entrenar con una sola imagen a la vez. Aumente %1.</translation>
    </message>
    <message>
        <source>At ×1, bicubic leaves each input equal to its original, so there is nothing to learn. Set %1 to real-esrgan, or name inputs.</source>
        <translation>A ×1, el bicúbico deja cada entrada igual a su original, así que no hay nada que aprender. Ponga %1 en real-esrgan o indique entradas.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Backbone depth</source>
        <translation>Profundidad del backbone</translation>
    </message>
    <message>
        <source>Backbone width</source>
        <translation>Ancho del backbone</translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>Equilibrar clases</translation>
    </message>
    <message>
        <source>Balance the classes</source>
        <translation>Equilibrar las clases</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitud equilibrada</translation>
    </message>
    <message>
        <source>Batch norm follows what Stoker is doing.</source>
        <translation>La batch norm se adapta a lo que Stoker esté haciendo.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño de lote</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>Lotes/s</translation>
    </message>
    <message>
        <source>Best by</source>
        <translation>Mejor según</translation>
    </message>
    <message>
        <source>Best on a local SSD. Leave it empty for your own cache folder.</source>
        <translation>Mejor en un SSD local. Déjelo vacío para usar su carpeta de caché personal.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>Bicubic only</source>
        <translation>Solo bicúbico</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>Bicúbico</translation>
    </message>
    <message>
        <source>Black holes</source>
        <translation>Huecos en negro</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Blurred masks</source>
        <translation>Máscaras difuminadas</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>Alto de la caja</translation>
    </message>
    <message>
        <source>Box loss</source>
        <translation>Pérdida de caja</translation>
    </message>
    <message>
        <source>Box shrinks in height</source>
        <translation>Reducción del alto</translation>
    </message>
    <message>
        <source>Box shrinks in width</source>
        <translation>Reducción del ancho</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>Ancho de la caja</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>Rama de</translation>
    </message>
    <message>
        <source>Branch point</source>
        <translation>Origen de rama</translation>
    </message>
    <message>
        <source>Branched from %1 at step %2, as %3. The original is unchanged.</source>
        <translation>Se creó la rama %3 a partir de %1 en el paso %2. La original no cambia.</translation>
    </message>
    <message>
        <source>Break off a run&apos;s validation, and train on.</source>
        <translation>Interrumpe la validación de una ejecución y sigue entrenando.</translation>
    </message>
    <message>
        <source>Brush strokes</source>
        <translation>Pinceladas</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Por clase</translation>
    </message>
    <message>
        <source>By its velocities, the frames of %1 are about %2 s apart, but %3 is %4. Set it to the data’s.</source>
        <translation>Según sus velocidades, los fotogramas de %1 distan unos %2 s, pero %3 es %4. Asígnele el valor de los datos.</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>Por objeto</translation>
    </message>
    <message>
        <source>CPU %1%</source>
        <translation>CPU %1%</translation>
    </message>
    <message>
        <source>CPU process %1</source>
        <translation>Proceso de CPU %1</translation>
    </message>
    <message>
        <source>CPU, %1 threads</source>
        <translation>CPU, %1 hilos</translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation>CPU, 1 hilo</translation>
    </message>
    <message>
        <source>CUDA %1 no longer supports the %2. Rebuild Stoker with an older CUDA.</source>
        <translation>CUDA %1 ya no admite la %2. Vuelva a compilar Stoker con un CUDA anterior.</translation>
    </message>
    <message>
        <source>CUDA graph</source>
        <translation>Grafo CUDA</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is &quot;%1&quot;, which leaves no usable GPU. Change or unset it.</source>
        <translation>CUDA_VISIBLE_DEVICES es «%1», lo que no deja ninguna GPU utilizable. Cambie o elimine esa variable.</translation>
    </message>
    <message>
        <source>Cache %1 GB in memory</source>
        <translation>Caché de %1 GB en memoria</translation>
    </message>
    <message>
        <source>Cache automatically</source>
        <translation>Caché automática</translation>
    </message>
    <message>
        <source>Cache folder</source>
        <translation>Carpeta de caché</translation>
    </message>
    <message>
        <source>Cache in memory</source>
        <translation>Caché en memoria</translation>
    </message>
    <message>
        <source>Cache off</source>
        <translation>Sin caché</translation>
    </message>
    <message>
        <source>Cache on disk too</source>
        <translation>Caché también en disco</translation>
    </message>
    <message>
        <source>Cache on disk</source>
        <translation>Caché en disco</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Camera of the training data</source>
        <translation>Cámara de entrenamiento</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2. Choose a place that you can write to.</source>
        <translation>No se puede crear la carpeta %1: %2. Elija un lugar donde pueda escribir.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>No se puede eliminar %1: %2.</translation>
    </message>
    <message>
        <source>Cannot list the folder %1: %2.</source>
        <translation>No se puede listar la carpeta %1: %2.</translation>
    </message>
    <message>
        <source>Cannot load %1, which STOKER_NVML_LIBRARY names.</source>
        <translation>No se puede cargar %1, indicado en STOKER_NVML_LIBRARY.</translation>
    </message>
    <message>
        <source>Cannot load the network %1: %2. It must be saved by a PyTorch no newer than Stoker&apos;s, have a forward(), and use no operator of another package, such as torchvision.ops.</source>
        <translation>No se puede cargar la red %1: %2. Debe haberse guardado con un PyTorch no más reciente que el de Stoker, tener un forward() y no usar operadores de otro paquete, como torchvision.ops.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2. A run&apos;s folder must be writable, on a disk that supports locks.</source>
        <translation>No se puede bloquear %1: %2. La carpeta de una ejecución debe permitir la escritura y estar en un disco que admita bloqueos.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a file.</source>
        <translation>No se puede leer %1: no es un archivo.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a regular file.</source>
        <translation>No se puede leer %1: no es un archivo normal.</translation>
    </message>
    <message>
        <source>Cannot read the folder %1. Check its permissions.</source>
        <translation>No se puede leer la carpeta %1. Revise sus permisos.</translation>
    </message>
    <message>
        <source>Cannot read the network %1: %2.</source>
        <translation>No se puede leer la red %1: %2.</translation>
    </message>
    <message>
        <source>Cannot read the picture %1: %2.</source>
        <translation>No se puede leer la imagen %1: %2.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>No se puede iniciar %1: %2.</translation>
    </message>
    <message>
        <source>Cannot tell which format %1 should have. End its name in .safetensors, .pth or .onnx.</source>
        <translation>No se sabe qué formato debe tener %1. Termine su nombre en .safetensors, .pth o .onnx.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>Cannot use %1: Qt&apos;s SQLite driver is missing. Install libqt6sql6-sqlite.</source>
        <translation>No se puede usar %1: falta el controlador SQLite de Qt. Instale libqt6sql6-sqlite.</translation>
    </message>
    <message>
        <source>Cannot watch for signals: %1.</source>
        <translation>No se pueden vigilar las señales: %1.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that the folder exists, is yours and has room.</source>
        <translation>No se puede escribir %1: %2. Compruebe que la carpeta existe, es suya y tiene espacio.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write a PNG file: %1.</source>
        <translation>No se puede escribir un archivo PNG: %1.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Choose another workspace.</source>
        <translation>No se puede escribir en %1: %2. Elija otro espacio de trabajo.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>No se puede escribir en %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>No se puede escribir la salida: %1.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centímetros</translation>
    </message>
    <message>
        <source>Change a job that has not begun.</source>
        <translation>Cambia un trabajo que no ha empezado.</translation>
    </message>
    <message>
        <source>Change brightness, contrast and saturation at random by up to this share; 0 is off.</source>
        <translation>Cambia al azar el brillo, el contraste y la saturación hasta en esta fracción; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>Se cambió %1.</translation>
    </message>
    <message>
        <source>Channels at full size; each level below has twice as many.</source>
        <translation>Canales a tamaño completo; cada nivel inferior tiene el doble.</translation>
    </message>
    <message>
        <source>Channels in each inner layer.</source>
        <translation>Canales de cada capa interna.</translation>
    </message>
    <message>
        <source>Channels in its first layer.</source>
        <translation>Canales de su primera capa.</translation>
    </message>
    <message>
        <source>Channels in the first stage. torchvision&apos;s weights have 64.</source>
        <translation>Canales de la primera etapa. Los pesos de torchvision tienen 64.</translation>
    </message>
    <message>
        <source>Channels in the pyramid and the subnets. 0 follows phi.</source>
        <translation>Canales de la pirámide y las subredes. Con 0, depende de phi.</translation>
    </message>
    <message>
        <source>Characters to have besides the data’s, which are added to it. Starting weights bring theirs.</source>
        <translation>Caracteres que incluir además de los de los datos, que se le añaden. Los pesos iniciales aportan los suyos.</translation>
    </message>
    <message>
        <source>Characters with under %1 examples to train on, which only starting weights can write well: %2. Add lines that have them.</source>
        <translation>Caracteres con menos de %1 ejemplos de entrenamiento, que solo se escribirán bien con pesos iniciales: %2. Añada líneas que los contengan.</translation>
    </message>
    <message>
        <source>Charbonnier weight</source>
        <translation>Peso Charbonnier</translation>
    </message>
    <message>
        <source>Check the folder and %1, or list the classes in %2.</source>
        <translation>Revise la carpeta y %1, o enumere las clases en %2.</translation>
    </message>
    <message>
        <source>Checking %1 of %2</source>
        <translation>Comprobando %1 de %2</translation>
    </message>
    <message>
        <source>Checkpoints and history lie in the run&apos;s folder, in the workspace.</source>
        <translation>Los checkpoints y el historial están en la carpeta de la ejecución, en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Choose weights that were made for %1.</source>
        <translation>Elija pesos creados para %1.</translation>
    </message>
    <message>
        <source>Choose weights that were made for it.</source>
        <translation>Elija pesos creados para ella.</translation>
    </message>
    <message>
        <source>Class loss</source>
        <translation>Pérdida de clase</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>Nombres de clases</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Classes that are missing from the masks, and so cannot be learned: %1.</source>
        <translation>Clases que faltan en las máscaras y que, por tanto, no se pueden aprender: %1.</translation>
    </message>
    <message>
        <source>Classes that are missing from the training pictures, and so cannot be learned: %1.</source>
        <translation>Clases que faltan en las imágenes de entrenamiento y que, por tanto, no se pueden aprender: %1.</translation>
    </message>
    <message>
        <source>Classes that are missing from the validation pictures, so that no score covers them: %1.</source>
        <translation>Clases que faltan en las imágenes de validación, de modo que ninguna métrica las cubre: %1.</translation>
    </message>
    <message>
        <source>Classes without names</source>
        <translation>Clases sin nombre</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Clean its fans, or give it more air</source>
        <translation>Limpie sus ventiladores o mejore la ventilación</translation>
    </message>
    <message>
        <source>Close other programs, or keep less of the cache in memory</source>
        <translation>Cierre otros programas o mantenga menos caché en memoria</translation>
    </message>
    <message>
        <source>Close other programs, or use a smaller batch</source>
        <translation>Cierre otros programas o use un lote menor</translation>
    </message>
    <message>
        <source>Close the window when it ends.</source>
        <translation>Cierra la ventana cuando termine.</translation>
    </message>
    <message>
        <source>Coarse only</source>
        <translation>Solo preliminar</translation>
    </message>
    <message>
        <source>Coarse result</source>
        <translation>Resultado preliminar</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>Preliminar</translation>
    </message>
    <message>
        <source>Colour changes</source>
        <translation>Cambios de color</translation>
    </message>
    <message>
        <source>Colour jitter</source>
        <translation>Variación de color</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Commonest mistakes</source>
        <translation>Errores más comunes</translation>
    </message>
    <message>
        <source>Compact is the fastest and RRDBNet the strongest; chaiNNer and ComfyUI load both. SRResNet is the SRGAN paper&apos;s, and MSRResNet is that without batch normalisation.</source>
        <translation>Compact es la más rápida y RRDBNet la más potente; chaiNNer y ComfyUI cargan ambas. SRResNet es la del artículo de SRGAN, y MSRResNet es esa misma sin normalización por lotes.</translation>
    </message>
    <message>
        <source>Compact with ReLU or leaky ReLU in place of PReLU</source>
        <translation>Compact con ReLU o leaky ReLU en vez de PReLU</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compact</translation>
    </message>
    <message>
        <source>Compact, the fast network of Real-ESRGAN. Start it from a .pth file; chaiNNer and ComfyUI load the result.</source>
        <translation>Compact, la red rápida de Real-ESRGAN. Parta de un archivo .pth; chaiNNer y ComfyUI cargan el resultado.</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>Compute threads</source>
        <translation>Hilos de cálculo</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Continue a run, or branch from an older checkpoint.</source>
        <translation>Reanuda una ejecución, o crea una rama desde un checkpoint anterior.</translation>
    </message>
    <message>
        <source>Continuous convolutions: learns to simulate a liquid of particles from recorded scenes.</source>
        <translation>Convoluciones continuas: aprende a simular un líquido de partículas a partir de escenas grabadas.</translation>
    </message>
    <message>
        <source>Copying batches to the GPU takes %1% of the time.</source>
        <translation>Copiar los lotes a la GPU lleva el %1% del tiempo.</translation>
    </message>
    <message>
        <source>Cosine period</source>
        <translation>Periodo del coseno</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Coseno</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creada</translation>
    </message>
    <message>
        <source>Crop at random</source>
        <translation>Recortar al azar</translation>
    </message>
    <message>
        <source>Crop size</source>
        <translation>Tamaño de recorte</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Entropía cruzada</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>Decides the starting weights and every random choice.</source>
        <translation>Determina los pesos iniciales y todas las decisiones aleatorias.</translation>
    </message>
    <message>
        <source>DeepFill does not use it either.</source>
        <translation>DeepFill tampoco lo usa.</translation>
    </message>
    <message>
        <source>DeepFill has only wgan_gp and sngan.</source>
        <translation>DeepFill solo tiene wgan_gp y sngan.</translation>
    </message>
    <message>
        <source>DeepFill v1</source>
        <translation>DeepFill v1</translation>
    </message>
    <message>
        <source>DeepFill v1: fills box-shaped holes with contextual attention, against two WGAN-GP critics.</source>
        <translation>DeepFill v1: rellena huecos rectangulares con atención contextual, frente a dos críticos WGAN-GP.</translation>
    </message>
    <message>
        <source>DeepFill v2</source>
        <translation>DeepFill v2</translation>
    </message>
    <message>
        <source>DeepFill v2: fills holes of any shape with gated convolutions, against SN-PatchGAN.</source>
        <translation>DeepFill v2: rellena huecos de cualquier forma con convoluciones con compuerta, frente a SN-PatchGAN.</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>Degradación</translation>
    </message>
    <message>
        <source>Degrade the inputs</source>
        <translation>Degradar las entradas</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Quiso decir %1?</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Descuento</translation>
    </message>
    <message>
        <source>Discriminator rate</source>
        <translation>Tasa del discriminador</translation>
    </message>
    <message>
        <source>Discriminator sees the mask</source>
        <translation>Discriminador con máscara</translation>
    </message>
    <message>
        <source>Discriminator updates</source>
        <translation>Actualiz. del discriminador</translation>
    </message>
    <message>
        <source>Discriminator width</source>
        <translation>Ancho del discriminador</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>Discriminador</translation>
    </message>
    <message>
        <source>Disk: up to %1, with %2 a checkpoint</source>
        <translation>Disco: hasta %1, a %2 por checkpoint</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Distorsión</translation>
    </message>
    <message>
        <source>Drag over any of the pictures to cut a hole, and see it filled.</source>
        <translation>Arrastre sobre cualquiera de las imágenes para abrir un hueco y verlo rellenado.</translation>
    </message>
    <message>
        <source>Draw every class equally often, however few pictures it has.</source>
        <translation>Muestrea todas las clases por igual, por pocas imágenes que tengan.</translation>
    </message>
    <message>
        <source>Draws the weights towards zero, but no biases or scales of normalisation; 0 is off.</source>
        <translation>Acerca los pesos a cero, salvo los sesgos y las escalas de normalización; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Drop at set steps</source>
        <translation>Bajar en pasos dados</translation>
    </message>
    <message>
        <source>Drop at</source>
        <translation>Bajar en</translation>
    </message>
    <message>
        <source>Drop every</source>
        <translation>Bajar cada</translation>
    </message>
    <message>
        <source>Dropped, since TensorFlow checkpoints cannot be read. %1</source>
        <translation>Se descarta, ya que los checkpoints de TensorFlow no se pueden leer. %1</translation>
    </message>
    <message>
        <source>Dropped. %1</source>
        <translation>Se descarta. %1</translation>
    </message>
    <message>
        <source>Dropped. If the file has params_ema too, Stoker takes that. To start from params, export it first with --raw-weights.</source>
        <translation>Se descarta. Si el archivo también tiene params_ema, Stoker usa eso. Para partir de params, expórtelo antes con --raw-weights.</translation>
    </message>
    <message>
        <source>Dropped. In Stoker, Load weights and Resume are separate actions.</source>
        <translation>Se descarta. En Stoker, Cargar pesos y Reanudar son acciones distintas.</translation>
    </message>
    <message>
        <source>Dropped. It meant Resume, but BasicSR&apos;s state files cannot be resumed here. Load the weights of the net_g and net_d files of that step.</source>
        <translation>Se descarta. Equivalía a Reanudar, pero los archivos de estado de BasicSR no se pueden reanudar aquí. Cargue los pesos de los archivos net_g y net_d de ese paso.</translation>
    </message>
    <message>
        <source>Dropped. Only a U-Net discriminator&apos;s file can be loaded.</source>
        <translation>Se descarta. Solo se puede cargar el archivo de un discriminador U-Net.</translation>
    </message>
    <message>
        <source>Dropped. Stoker always works as with %1.</source>
        <translation>Se descarta. Stoker siempre funciona como con %1.</translation>
    </message>
    <message>
        <source>Dropped. Stoker cannot read TensorFlow&apos;s checkpoints, so the run starts afresh.</source>
        <translation>Se descarta. Stoker no puede leer los checkpoints de TensorFlow, así que la ejecución empieza de cero.</translation>
    </message>
    <message>
        <source>Dropped. Stoker loads all of a network or refuses it, so the file must be of this scale.</source>
        <translation>Se descarta. Stoker carga una red entera o la rechaza, así que el archivo debe ser de esta escala.</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>Duplicado</translation>
    </message>
    <message>
        <source>Each best score is saved. %1</source>
        <translation>Cada nueva mejor métrica provoca un guardado. %1</translation>
    </message>
    <message>
        <source>Each element of a gradient is first cut to plus or minus this; 0 is off.</source>
        <translation>Cada elemento de un gradiente se limita antes a ± este valor; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Each picture has the mask of its name (%1).</source>
        <translation>Cada imagen usa la máscara con su nombre (%1).</translation>
    </message>
    <message>
        <source>Each process is bound to one core, and this machine has %1. Start mpirun with --bind-to none, or loading data will hold the run up.</source>
        <translation>Cada proceso está ligado a un núcleo, y esta máquina tiene %1. Inicie mpirun con --bind-to none, o la carga de datos frenará la ejecución.</translation>
    </message>
    <message>
        <source>Each sample gets from one up to this many, out of 14 kinds; 0 is off.</source>
        <translation>Cada muestra recibe entre uno y esta cantidad, de 14 tipos; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Each sample is degraded on its own, so a batch needs no pool to be varied.</source>
        <translation>Cada muestra se degrada por separado, así que un lote no necesita un pool para ser variado.</translation>
    </message>
    <message>
        <source>Each scene of Linemod labels one object and shows the others unlabelled, so they are taught as background there. The paper trains a model for each: name one in %1.</source>
        <translation>Cada escena de Linemod etiqueta un objeto y muestra los demás sin etiquetar, así que allí se aprenden como fondo. El artículo entrena un modelo para cada uno: indique uno en %1.</translation>
    </message>
    <message>
        <source>Each with its picture</source>
        <translation>Cada una con su imagen</translation>
    </message>
    <message>
        <source>EfficientPose φ%1</source>
        <translation>EfficientPose φ%1</translation>
    </message>
    <message>
        <source>EfficientPose, %1 pixels</source>
        <translation>EfficientPose, %1 píxeles</translation>
    </message>
    <message>
        <source>EfficientPose: finds known objects in a photograph, with their rotation and place. Start it from torchvision&apos;s EfficientNet.</source>
        <translation>EfficientPose: encuentra objetos conocidos en una fotografía, con su rotación y posición. Parta de la EfficientNet de torchvision.</translation>
    </message>
    <message>
        <source>End the run after this much training in all; 0 is no limit.</source>
        <translation>Termina la ejecución tras este tiempo total de entrenamiento; 0 es sin límite.</translation>
    </message>
    <message>
        <source>End the run when the score has not improved for this long; 0 is off.</source>
        <translation>Termina la ejecución si la métrica lleva este tiempo sin mejorar; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>End them (nvidia-smi lists them), or choose another GPU</source>
        <translation>Ciérrelos (nvidia-smi los enumera) o elija otra GPU</translation>
    </message>
    <message>
        <source>End them, or wait for them</source>
        <translation>Ciérrelos o espere a que terminen</translation>
    </message>
    <message>
        <source>Enlarge or shrink each crop at random by up to this share; 0 is off.</source>
        <translation>Amplía o reduce cada recorte al azar hasta en esta fracción; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Even the smallest batches do not. Choose smaller samples or a smaller network, or close other programs.</source>
        <translation>Ni siquiera caben los lotes más pequeños. Elija muestras o una red más pequeñas, o cierre otros programas.</translation>
    </message>
    <message>
        <source>Every run is validated, and has previews.</source>
        <translation>Todas las ejecuciones se validan y tienen vistas previas.</translation>
    </message>
    <message>
        <source>Examine data and settings, and forecast a run. It trains nothing.</source>
        <translation>Examina los datos y los ajustes, y hace la estimación de una ejecución. No entrena nada.</translation>
    </message>
    <message>
        <source>Exchanging gradients between %1 processes, and waiting for each other, takes %2% of the time.</source>
        <translation>Intercambiar gradientes entre %1 procesos, y esperarse unos a otros, lleva el %2% del tiempo.</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Files in a format that Stoker does not read: %1, such as %2. Convert them to %3.</source>
        <translation>Archivos en un formato que Stoker no lee: %1, como %2. Conviértalos a %3.</translation>
    </message>
    <message>
        <source>Files left out of the mean: %1.</source>
        <translation>Archivos excluidos de la media: %1.</translation>
    </message>
    <message>
        <source>Files or folders.</source>
        <translation>Archivos o carpetas.</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Rellenada</translation>
    </message>
    <message>
        <source>Final ringing</source>
        <translation>Ringing final</translation>
    </message>
    <message>
        <source>Fine-tuning usually wants a lower rate than the recipe&apos;s: try %1=%2.</source>
        <translation>El fine-tuning suele requerir una tasa menor que la de la receta: pruebe %1=%2.</translation>
    </message>
    <message>
        <source>First layers</source>
        <translation>Primeras capas</translation>
    </message>
    <message>
        <source>Five layers (Real-ESRGAN)</source>
        <translation>Cinco capas (Real-ESRGAN)</translation>
    </message>
    <message>
        <source>Flips and turns</source>
        <translation>Volteos y giros</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>Volteos</translation>
    </message>
    <message>
        <source>Fold the input</source>
        <translation>Plegar la entrada</translation>
    </message>
    <message>
        <source>Folders of .msgpack.zst files; a folder valid inside one is kept for validation. Leave it empty to train on generated scenes.</source>
        <translation>Carpetas de archivos .msgpack.zst; si contienen una carpeta valid, se reserva para validación. Déjelo vacío para entrenar con escenas generadas.</translation>
    </message>
    <message>
        <source>Folders of whole pictures, or .flist files. Leave it empty to train on generated ones.</source>
        <translation>Carpetas de imágenes completas, o archivos .flist. Déjelo vacío para entrenar con imágenes generadas.</translation>
    </message>
    <message>
        <source>Folders or files to learn from. Leave it empty to train on generated sample data.</source>
        <translation>Carpetas o archivos de los que aprender. Déjelo vacío para entrenar con datos de ejemplo generados.</translation>
    </message>
    <message>
        <source>Folders or files to score the model on. Leave it empty to hold out a part of the training data.</source>
        <translation>Carpetas o archivos con los que evaluar el modelo. Déjelo vacío para reservar una parte de los datos de entrenamiento.</translation>
    </message>
    <message>
        <source>Folders or lists of large, sharp originals. Leave it empty to train on generated sample images.</source>
        <translation>Carpetas o listas de originales grandes y nítidos. Déjelo vacío para entrenar con imágenes de ejemplo generadas.</translation>
    </message>
    <message>
        <source>Folders or lists of pictures. Leave it empty to train on generated shapes.</source>
        <translation>Carpetas o listas de imágenes. Déjelo vacío para entrenar con figuras generadas.</translation>
    </message>
    <message>
        <source>Folders with IAM-OnDB, its prepared .npy arrays, or SVG strokes with transcripts. Leave it empty to train on generated strokes.</source>
        <translation>Carpetas con IAM-OnDB, sus arrays .npy preparados o trazos SVG con transcripciones. Déjelo vacío para entrenar con trazos generados.</translation>
    </message>
    <message>
        <source>For RRDBNet at ×1 and ×2: work on a smaller, folded input, as Real-ESRGAN does. The first ESRGAN has fewer upsamplers instead.</source>
        <translation>Para RRDBNet a ×1 y ×2: trabaja con una entrada plegada, más pequeña, como Real-ESRGAN. El primer ESRGAN tiene en cambio menos etapas de ampliación.</translation>
    </message>
    <message>
        <source>For each id, the least x, y and z of its mesh, and then the greatest.</source>
        <translation>Por cada id, los valores mínimos de x, y, z de su malla, y luego los máximos.</translation>
    </message>
    <message>
        <source>For each: the object’s id, its rotation row by row, and its translation.</source>
        <translation>Para cada una: el id del objeto, su rotación fila por fila y su traslación.</translation>
    </message>
    <message>
        <source>For samples that are not square; 0 is the same as the size.</source>
        <translation>Para muestras no cuadradas; 0 es igual al tamaño.</translation>
    </message>
    <message>
        <source>For “cosine”: the step at which the lowest rate is reached; 0 is the run&apos;s length.</source>
        <translation>Para «cosine»: el paso en que se alcanza la tasa mínima; 0 es la duración de la ejecución.</translation>
    </message>
    <message>
        <source>For “exponential”: drop at the end of each stretch, and not a little at every step.</source>
        <translation>Para «exponential»: baja al final de cada tramo, y no un poco en cada paso.</translation>
    </message>
    <message>
        <source>For “exponential”: the stretch over which the rate drops once.</source>
        <translation>Para «exponential»: el tramo en el que la tasa baja una vez.</translation>
    </message>
    <message>
        <source>For “plateau” and the first of “stages”: how long the score may fail to improve.</source>
        <translation>Para «plateau» y la primera etapa de «stages»: cuánto puede seguir la métrica sin mejorar.</translation>
    </message>
    <message>
        <source>For “stages”: the batch size of each later stage as a multiple of the first.</source>
        <translation>Para «stages»: el tamaño de lote de cada etapa posterior como múltiplo del primero.</translation>
    </message>
    <message>
        <source>For “stages”: the patience of each later stage, in steps. The run ends when the last runs out.</source>
        <translation>Para «stages»: la paciencia de cada etapa posterior, en pasos. La ejecución termina cuando se agota la última.</translation>
    </message>
    <message>
        <source>For “stages”: the rate of each later stage as a multiple of the first, as in 0.5, 0.2.</source>
        <translation>Para «stages»: la tasa de cada etapa posterior como múltiplo de la primera, como 0.5, 0.2.</translation>
    </message>
    <message>
        <source>For “step”, “exponential” and “plateau”: what each drop multiplies the rate by.</source>
        <translation>Para «step», «exponential» y «plateau»: por cuánto se multiplica la tasa en cada bajada.</translation>
    </message>
    <message>
        <source>For “step”: the steps after which the rate drops, as in 50000, 100000.</source>
        <translation>Para «step»: los pasos tras los que baja la tasa, como 50000, 100000.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Frames between scores</source>
        <translation>Intervalo de evaluación</translation>
    </message>
    <message>
        <source>Frames in %1 that have no picture in %2: %3, such as %4. They are left out.</source>
        <translation>Fotogramas de %1 sin imagen en %2: %3, como %4. Se omiten.</translation>
    </message>
    <message>
        <source>Frames validated</source>
        <translation>Fotogramas validados</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Encuadre</translation>
    </message>
    <message>
        <source>Free fall</source>
        <translation>Caída libre</translation>
    </message>
    <message>
        <source>Freeze batch normalisation</source>
        <translation>Congelar batch norm</translation>
    </message>
    <message>
        <source>Freeze the backbone</source>
        <translation>Congelar backbone</translation>
    </message>
    <message>
        <source>From 0 to 6: the input size, the backbone from B0 to B6, and the rest of the network.</source>
        <translation>De 0 a 6: el tamaño de entrada, el backbone de B0 a B6 y el resto de la red.</translation>
    </message>
    <message>
        <source>From one frame of the data to the next.</source>
        <translation>De un fotograma de los datos al siguiente.</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Fusionados</translation>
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
        <translation>σ gaussiana</translation>
    </message>
    <message>
        <source>Generated holes</source>
        <translation>Huecos generados</translation>
    </message>
    <message>
        <source>Generated particles</source>
        <translation>Partículas generadas</translation>
    </message>
    <message>
        <source>Generated scenes</source>
        <translation>Escenas generadas</translation>
    </message>
    <message>
        <source>Give a job another place.</source>
        <translation>Mueve un trabajo a otra posición.</translation>
    </message>
    <message>
        <source>Global critic</source>
        <translation>Crítico global</translation>
    </message>
    <message>
        <source>Go on as a branch of this name.</source>
        <translation>Sigue como una rama con este nombre.</translation>
    </message>
    <message>
        <source>Go on in this workspace, as when the run&apos;s disk is full.</source>
        <translation>Sigue en este espacio de trabajo, por ejemplo si el disco de la ejecución está lleno.</translation>
    </message>
    <message>
        <source>Gradient length by tensor</source>
        <translation>Norma del grad. por tensor</translation>
    </message>
    <message>
        <source>Gradient length</source>
        <translation>Norma del gradiente</translation>
    </message>
    <message>
        <source>Gradient limit</source>
        <translation>Límite del gradiente</translation>
    </message>
    <message>
        <source>Gradient penalty</source>
        <translation>Penalización de gradiente</translation>
    </message>
    <message>
        <source>Graves&apos;s synthesis network: writes any text as strokes of a pen, in a hand that it is shown.</source>
        <translation>La red de síntesis de Graves: escribe cualquier texto con trazos de lápiz, con la letra que se le muestre.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Half the spacing of the particles at rest. Neighbours lie within 4.5 times this.</source>
        <translation>La mitad de la separación de las partículas en reposo. Son vecinas las que están a menos de 4.5 veces este valor.</translation>
    </message>
    <message>
        <source>Handwriting, 3 × %1 cells</source>
        <translation>Escritura a mano, 3 × %1 celdas</translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation>Con nota</translation>
    </message>
    <message>
        <source>Higher is neater and less varied.</source>
        <translation>Cuanto mayor, más pulcra y menos variada es la letra.</translation>
    </message>
    <message>
        <source>Holds the runs. Otherwise STOKER_WORKSPACE, or your data folder.</source>
        <translation>Contiene las ejecuciones. Si se omite, STOKER_WORKSPACE o su carpeta de datos.</translation>
    </message>
    <message>
        <source>Holes are black</source>
        <translation>Los huecos son negros</translation>
    </message>
    <message>
        <source>Holes are the masks&apos; %1, %2% of their pixels. If it is the other way round, set %3=%4.</source>
        <translation>Los huecos son el %1 de las máscaras, el %2% de sus píxeles. Si es al revés, defina %3=%4.</translation>
    </message>
    <message>
        <source>Holes are white</source>
        <translation>Los huecos son blancos</translation>
    </message>
    <message>
        <source>Holes in the masks</source>
        <translation>Huecos de las máscaras</translation>
    </message>
    <message>
        <source>Holes to use in place of generated ones: a mask for each picture, of its name, or any masks to draw from.</source>
        <translation>Huecos que usar en vez de los generados: una máscara por imagen, con su nombre, o máscaras cualesquiera entre las que elegir.</translation>
    </message>
    <message>
        <source>How a picture gets the training size. One that is too small to crop is enlarged first.</source>
        <translation>Cómo se lleva una imagen al tamaño de entrenamiento. Si es demasiado pequeña para recortarla, antes se amplía.</translation>
    </message>
    <message>
        <source>How each training picture is cut. Random crops suit photographs, and shifts suit small pictures.</source>
        <translation>Cómo se recorta cada imagen de entrenamiento. Los recortes aleatorios van bien con fotografías, y los desplazamientos, con imágenes pequeñas.</translation>
    </message>
    <message>
        <source>How far `predict` takes a scene.</source>
        <translation>Hasta dónde lleva `predict` una escena.</translation>
    </message>
    <message>
        <source>How far each update moves the weights, before the schedule lowers it.</source>
        <translation>Cuánto mueve los pesos cada actualización, antes de que el planificador la reduzca.</translation>
    </message>
    <message>
        <source>How far to simulate. A recording is followed no further than it goes.</source>
        <translation>Hasta dónde simular. Una grabación solo se sigue hasta su final.</translation>
    </message>
    <message>
        <source>How fast the statistics of the pyramid and the subnets follow the batches. Short runs need more.</source>
        <translation>Con qué rapidez siguen a los lotes las estadísticas de la pirámide y las subredes. Las ejecuciones cortas necesitan más.</translation>
    </message>
    <message>
        <source>How inputs are made from the originals. Rounds of blur, resize, noise and JPEG prepare a model for real pictures.</source>
        <translation>Cómo se crean las entradas a partir de los originales. Las rondas de desenfoque, escalado, ruido y JPEG preparan el modelo para imágenes reales.</translation>
    </message>
    <message>
        <source>How many of the newest checkpoints are kept.</source>
        <translation>Cuántos de los checkpoints más recientes se conservan.</translation>
    </message>
    <message>
        <source>How many outputs another trainer&apos;s file has.</source>
        <translation>Cuántas salidas tiene el archivo de otro entrenador.</translation>
    </message>
    <message>
        <source>How many the pose loss measures.</source>
        <translation>Cuántos mide la pérdida de pose.</translation>
    </message>
    <message>
        <source>How many there are in each step, each on a batch of its own.</source>
        <translation>Cuántas hay en cada paso, cada una con su propio lote.</translation>
    </message>
    <message>
        <source>How many times wider and taller the output is. At 1, the model only restores.</source>
        <translation>Cuántas veces más ancha y alta es la salida. Con 1, el modelo solo restaura.</translation>
    </message>
    <message>
        <source>How much a baseline enlarges.</source>
        <translation>Cuánto amplía una referencia.</translation>
    </message>
    <message>
        <source>How much it counts for the generator, where the local one counts 1.</source>
        <translation>Cuánto cuenta para el generador, si el local cuenta 1.</translation>
    </message>
    <message>
        <source>How much of its last update SGD or RMSProp keeps.</source>
        <translation>Cuánto conserva SGD o RMSProp de su última actualización.</translation>
    </message>
    <message>
        <source>How much the coarse result counts in each L1 loss, where the final one counts 1.</source>
        <translation>Cuánto cuenta el resultado preliminar en cada pérdida L1, si el final cuenta 1.</translation>
    </message>
    <message>
        <source>How much they shrink the picture. torchvision&apos;s weights need a quarter; pictures of up to 64 pixels need more.</source>
        <translation>Cuánto reducen la imagen. Los pesos de torchvision requieren un cuarto; las imágenes de hasta 64 píxeles necesitan conservar más.</translation>
    </message>
    <message>
        <source>How often the U-Net halves the picture. Each level doubles how far it sees.</source>
        <translation>Cuántas veces reduce la U-Net la imagen a la mitad. Cada nivel duplica su campo de visión.</translation>
    </message>
    <message>
        <source>How slowly Adam&apos;s mean of the gradients forgets.</source>
        <translation>Con qué lentitud olvida la media de los gradientes de Adam.</translation>
    </message>
    <message>
        <source>How slowly Adam&apos;s mean of the squared gradients forgets.</source>
        <translation>Con qué lentitud olvida la media de los gradientes al cuadrado de Adam.</translation>
    </message>
    <message>
        <source>How slowly RMSProp&apos;s mean of the squared gradients forgets.</source>
        <translation>Con qué lentitud olvida la media de los gradientes al cuadrado de RMSProp.</translation>
    </message>
    <message>
        <source>How the learning rate changes as the run goes on.</source>
        <translation>Cómo cambia la tasa de aprendizaje a lo largo de la ejecución.</translation>
    </message>
    <message>
        <source>Ignore 255 too</source>
        <translation>Ignorar también 255</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Ignored values</source>
        <translation>Valores ignorados</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>ImageNet inputs</source>
        <translation>Entradas ImageNet</translation>
    </message>
    <message>
        <source>Imported from %1, a file of %2.</source>
        <translation>Importada de %1, un archivo de %2.</translation>
    </message>
    <message>
        <source>In %1 the pen hardly moves, or a value is not valid. Record the line again.</source>
        <translation>En %1 el lápiz apenas se mueve, o hay un valor no válido. Vuelva a grabar la línea.</translation>
    </message>
    <message>
        <source>In %1 the pen jumps over %2 times as far as usual. Look for a stray stroke, a second line, or moves that are not scaled to a median of 1.</source>
        <translation>En %1 el lápiz salta más de %2 veces la distancia habitual. Busque un trazo suelto, una segunda línea o movimientos no escalados a una mediana de 1.</translation>
    </message>
    <message>
        <source>In %1, %2 Use an earlier checkpoint.</source>
        <translation>En %1, %2 Use un checkpoint anterior.</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 particles end inside the walls.</source>
        <translation>En %1, %2 de %3 partículas acaban dentro del recinto de las paredes.</translation>
    </message>
    <message>
        <source>In %1, a pose of frame %2 cannot be used: %3.</source>
        <translation>En %1, no se puede usar una pose del fotograma %2: %3.</translation>
    </message>
    <message>
        <source>In %1, cam_K of frame %2 must be the 9 numbers fx, 0, cx, 0, fy, cy, 0, 0, 1. Correct it.</source>
        <translation>En %1, cam_K del fotograma %2 debe tener los 9 números fx, 0, cx, 0, fy, cy, 0, 0, 1. Corríjalo.</translation>
    </message>
    <message>
        <source>In %1, the files are in column %2, starting from %3, and the labels in column %4.</source>
        <translation>En %1, los archivos están en la columna %2, con rutas que parten de %3, y las etiquetas en la columna %4.</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 must be %4.</source>
        <translation>En %1, «%2» de %3 debe ser %4.</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 must be spelt “%4”.</source>
        <translation>En %1, «%2» de %3 debe escribirse «%4».</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 would have no effect. Remove it; the keys are %4.</source>
        <translation>En %1, «%2» de %3 no tendría efecto. Quítelo; las claves son %4.</translation>
    </message>
    <message>
        <source>In both sets</source>
        <translation>En ambos conjuntos</translation>
    </message>
    <message>
        <source>In each of those scenes.</source>
        <translation>En cada una de esas escenas.</translation>
    </message>
    <message>
        <source>In stairs</source>
        <translation>Escalonado</translation>
    </message>
    <message>
        <source>In the order of the network’s outputs. A new run takes them from its data.</source>
        <translation>En el orden de las salidas de la red. Una ejecución nueva los toma de sus datos.</translation>
    </message>
    <message>
        <source>In the queue, it starts from the weights of %1 once that has ended.</source>
        <translation>En la cola, partirá de los pesos de %1 cuando esta termine.</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Tamaño de entrada</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Input: enlarge as it is</source>
        <translation>Entrada: ampliar tal cual</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpida</translation>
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
        <translation>Encuentra archivos de entrenamiento distintos de los del primer proceso. Todas las máquinas necesitan los mismos datos en la misma ruta.</translation>
    </message>
    <message>
        <source>It is Stoker %1, and the first process is %2. Install the same on every machine.</source>
        <translation>Es Stoker %1, y el primer proceso es %2. Instale el mismo en todas las máquinas.</translation>
    </message>
    <message>
        <source>It is for guided training only.</source>
        <translation>Solo sirve para el entrenamiento guiado.</translation>
    </message>
    <message>
        <source>It is not scored.</source>
        <translation>No se evalúa.</translation>
    </message>
    <message>
        <source>It is skipped.</source>
        <translation>Se omite.</translation>
    </message>
    <message>
        <source>It is the larger, so the two folders may be swapped.</source>
        <translation>Es la mayor, así que quizá las dos carpetas estén intercambiadas.</translation>
    </message>
    <message>
        <source>It must be MSE, VGG22 or VGG54.</source>
        <translation>Debe ser MSE, VGG22 o VGG54.</translation>
    </message>
    <message>
        <source>It must be [height, width, channels].</source>
        <translation>Debe ser [alto, ancho, canales].</translation>
    </message>
    <message>
        <source>It pulls against the y axis.</source>
        <translation>Actúa en sentido opuesto al eje y.</translation>
    </message>
    <message>
        <source>It ran out of memory; smaller samples would help.</source>
        <translation>Se agotó la memoria; convendría usar muestras más pequeñas.</translation>
    </message>
    <message>
        <source>It waits for data. Give its machine a faster disk, or more cores</source>
        <translation>Espera datos. Dé a su máquina un disco más rápido o más núcleos</translation>
    </message>
    <message>
        <source>Its default is VGG54, also for SRResnet. Add --perceptual_mode MSE if you meant that.</source>
        <translation>Su valor predeterminado es VGG54, también para SRResnet. Añada --perceptual_mode MSE si era lo que quería.</translation>
    </message>
    <message>
        <source>Its first batch differed from the loader&apos;s.</source>
        <translation>Su primer lote difería del lote del cargador.</translation>
    </message>
    <message>
        <source>Its groups nest over %1 deep.</source>
        <translation>Sus grupos anidan más de %1 niveles.</translation>
    </message>
    <message>
        <source>Its learning rate, as a multiple of the run&apos;s.</source>
        <translation>Su tasa de aprendizaje, como múltiplo de la de la ejecución.</translation>
    </message>
    <message>
        <source>Its weights for %1 differ from the first process&apos;s. Every machine needs the same file.</source>
        <translation>Sus pesos para %1 difieren de los del primer proceso. Todas las máquinas necesitan el mismo archivo.</translation>
    </message>
    <message>
        <source>Its work from step %1 on is in %2.</source>
        <translation>Lo entrenado desde el paso %1 está en %2.</translation>
    </message>
    <message>
        <source>JPEG destroys indices, so save them as PNG.</source>
        <translation>JPEG destruye los índices, así que guárdelas como PNG.</translation>
    </message>
    <message>
        <source>JPEG quality</source>
        <translation>calidad JPEG</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Jobs&apos; names.</source>
        <translation>Nombres de trabajos.</translation>
    </message>
    <message>
        <source>Keep a moving average of the weights (EMA), such as 0.999, for scores, previews and exports; 0 is off.</source>
        <translation>Mantiene una media móvil de los pesos (EMA), como 0.999, para métricas, vistas previas y exportaciones; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Keep all checkpoints</source>
        <translation>Conservar cada checkpoint</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Conservar todos</translation>
    </message>
    <message>
        <source>Keep decoded files in memory, on disk if they do not fit, and on the GPU if they do. It never changes the result.</source>
        <translation>Mantiene los archivos decodificados en memoria, en disco si no caben y en la GPU si caben en ella. Nunca cambia el resultado.</translation>
    </message>
    <message>
        <source>Keep runs for later, and train them in turn.</source>
        <translation>Guarda ejecuciones para más tarde y las entrena por turno.</translation>
    </message>
    <message>
        <source>Keep the folder ascii beside lineStrokes, or write</source>
        <translation>Mantenga la carpeta ascii junto a lineStrokes, o escriba</translation>
    </message>
    <message>
        <source>Keep the workspace on a faster disk</source>
        <translation>Ponga el espacio de trabajo en un disco más rápido</translation>
    </message>
    <message>
        <source>Keeps Adam and RMSProp from dividing by zero.</source>
        <translation>Evita que Adam y RMSProp dividan por cero.</translation>
    </message>
    <message>
        <source>Keeps the statistics of the starting weights, outside the pyramid’s nodes. For batches of 1 or 2.</source>
        <translation>Mantiene las estadísticas de los pesos iniciales, salvo en los nodos de la pirámide. Para lotes de 1 o 2.</translation>
    </message>
    <message>
        <source>Kept because</source>
        <translation>Se conserva por</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernels</translation>
    </message>
    <message>
        <source>L1 %1</source>
        <translation>L1 %1</translation>
    </message>
    <message>
        <source>L1 in the box</source>
        <translation>L1 en la caja</translation>
    </message>
    <message>
        <source>L1 in the hole</source>
        <translation>L1 en el hueco</translation>
    </message>
    <message>
        <source>L1 outside the hole</source>
        <translation>L1 fuera del hueco</translation>
    </message>
    <message>
        <source>L1 weight</source>
        <translation>Peso L1</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>Suavizado de etiquetas</translation>
    </message>
    <message>
        <source>Labelled pictures</source>
        <translation>Imágenes etiquetadas</translation>
    </message>
    <message>
        <source>Labels every pixel with a U-Net, from pictures and their masks.</source>
        <translation>Etiqueta cada píxel con una U-Net, a partir de imágenes y sus máscaras.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Larger pictures are shrunk to this side first, so that the network sees whole objects; 0 keeps their size.</source>
        <translation>Las imágenes mayores se reducen antes a este lado, para que la red vea objetos enteros; 0 mantiene su tamaño.</translation>
    </message>
    <message>
        <source>Largest turn</source>
        <translation>Giro máximo</translation>
    </message>
    <message>
        <source>Largest zoom</source>
        <translation>Zoom máximo</translation>
    </message>
    <message>
        <source>Later batches</source>
        <translation>Lotes siguientes</translation>
    </message>
    <message>
        <source>Later patience</source>
        <translation>Paciencia siguiente</translation>
    </message>
    <message>
        <source>Later rates</source>
        <translation>Tasas siguientes</translation>
    </message>
    <message>
        <source>Latest to keep</source>
        <translation>Conservar últimos</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Último</translation>
    </message>
    <message>
        <source>Launch the whole step at once, as a CUDA graph</source>
        <translation>Lance todo el paso de una vez, como grafo CUDA</translation>
    </message>
    <message>
        <source>Layers in each of the four subnets. 0 follows phi.</source>
        <translation>Capas de cada una de las cuatro subredes. Con 0, depende de phi.</translation>
    </message>
    <message>
        <source>Learn from unsharp-masked originals. A discriminator still sees the true ones.</source>
        <translation>Aprende de originales con máscara de enfoque. El discriminador sigue viendo los auténticos.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>Mejora mínima</translation>
    </message>
    <message>
        <source>Least score</source>
        <translation>Puntuación mínima</translation>
    </message>
    <message>
        <source>Least visible share</source>
        <translation>Fracción visible mínima</translation>
    </message>
    <message>
        <source>Leave out objects without a mesh</source>
        <translation>Omitir objetos sin malla</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Let SGD look ahead along its momentum.</source>
        <translation>Hace que SGD se anticipe en la dirección de su momentum.</translation>
    </message>
    <message>
        <source>Let a paused run go on, with other settings if wanted.</source>
        <translation>Continúa una ejecución en pausa, con otros ajustes si se desea.</translation>
    </message>
    <message>
        <source>Likeliest classes</source>
        <translation>Clases más probables</translation>
    </message>
    <message>
        <source>Likewise, to score the model on. Leave it empty to hold out some training pictures.</source>
        <translation>Lo mismo, para evaluar el modelo. Déjelo vacío para reservar algunas imágenes de entrenamiento.</translation>
    </message>
    <message>
        <source>Lines of %1 in which the network lost its place: %2. Train it longer, or set another %3.</source>
        <translation>Líneas de %1 en las que la red se perdió: %2. Entrénela más o use otro valor de %3.</translation>
    </message>
    <message>
        <source>List a run&apos;s checkpoints, and verify them.</source>
        <translation>Enumera los checkpoints de una ejecución y los verifica.</translation>
    </message>
    <message>
        <source>List the jobs in order.</source>
        <translation>Enumera los trabajos en orden.</translation>
    </message>
    <message>
        <source>List the recipes, or print one as commented TOML.</source>
        <translation>Enumera las recetas, o imprime una como TOML comentado.</translation>
    </message>
    <message>
        <source>List the runs.</source>
        <translation>Enumera las ejecuciones.</translation>
    </message>
    <message>
        <source>Load no weights after all.</source>
        <translation>Anula la carga de pesos.</translation>
    </message>
    <message>
        <source>Load weights takes the generator, and the discriminator if the checkpoint has one.</source>
        <translation>Cargar pesos toma el generador, y el discriminador si el checkpoint lo tiene.</translation>
    </message>
    <message>
        <source>Loader threads</source>
        <translation>Hilos del cargador</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>Cargador</translation>
    </message>
    <message>
        <source>Local and global WGAN-GP critics</source>
        <translation>Críticos WGAN-GP local y global</translation>
    </message>
    <message>
        <source>Logistic (SRGAN, Real-ESRGAN)</source>
        <translation>Logística (SRGAN, Real-ESRGAN)</translation>
    </message>
    <message>
        <source>Longest line</source>
        <translation>Línea más larga</translation>
    </message>
    <message>
        <source>Look for another program on it, for heat or for slower hardware; or leave it out</source>
        <translation>Mire si tiene otro programa, exceso de calor o hardware más lento; o prescinda de ese dispositivo</translation>
    </message>
    <message>
        <source>Lowest rate</source>
        <translation>Tasa mínima</translation>
    </message>
    <message>
        <source>MSE weight</source>
        <translation>Peso MSE</translation>
    </message>
    <message>
        <source>MSRResNet</source>
        <translation>MSRResNet</translation>
    </message>
    <message>
        <source>Make it again, or leave the inputs to bicubic.</source>
        <translation>Vuelva a crearla, o deje que las entradas se creen por bicúbico.</translation>
    </message>
    <message>
        <source>Make the inputs by bicubic</source>
        <translation>Crear entradas por bicúbico</translation>
    </message>
    <message>
        <source>Margin above and below</source>
        <translation>Margen vertical</translation>
    </message>
    <message>
        <source>Margin at the sides</source>
        <translation>Margen lateral</translation>
    </message>
    <message>
        <source>Mask threshold</source>
        <translation>Umbral de máscara</translation>
    </message>
    <message>
        <source>Mask values or #rrggbb colours that are neither learned nor scored, or none. With auto, 255 among indices.</source>
        <translation>Valores de máscara o colores #rrggbb que no se aprenden ni se evalúan, o none. Con auto, 255 entre índices.</translation>
    </message>
    <message>
        <source>Mask values</source>
        <translation>Valores de máscara</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Con máscara</translation>
    </message>
    <message>
        <source>Masks are drawn at random from the %1, and stretched to the sample (%2).</source>
        <translation>Las máscaras se eligen al azar entre un total de %1 y se estiran al tamaño de la muestra (%2).</translation>
    </message>
    <message>
        <source>Masks for the pictures: the labels to segment by, or the holes to fill.</source>
        <translation>Máscaras de las imágenes: las etiquetas para segmentar o los huecos que rellenar.</translation>
    </message>
    <message>
        <source>Masks or validation pictures are named, but no pictures to train on.</source>
        <translation>Se indicaron máscaras o imágenes de validación, pero ninguna imagen de entrenamiento.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Máscaras</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>IoU media</translation>
    </message>
    <message>
        <source>Mean colour</source>
        <translation>Color medio</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>Distancia media</translation>
    </message>
    <message>
        <source>Mean distances of the particles from their true places, one step and two after a true frame. The sequence error is from each true particle to the nearest, in a rollout from the first frame. A result that is not finite is counted, and leaves its mean without a value.</source>
        <translation>Distancias medias de las partículas a sus posiciones reales, uno y dos pasos después de un fotograma real. El error de secuencia va de cada partícula real a la más cercana, en una simulación desde el primer fotograma. Un resultado no finito se cuenta y deja su media sin valor.</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>Media de %1</translation>
    </message>
    <message>
        <source>Means over the objects, of detections that score above %1. ADD(-S) is the share of poses within a tenth of the diameter, and a miss is wrong; the distance covers only those found.</source>
        <translation>Medias por objeto, de las detecciones con puntuación superior a %1. ADD(-S) es la fracción de poses con un error menor que una décima del diámetro, y no detectar es un fallo; la distancia solo abarca las detectadas.</translation>
    </message>
    <message>
        <source>Measure samples/s and memory for several batch sizes.</source>
        <translation>Mide muestras/s y memoria con varios tamaños de lote.</translation>
    </message>
    <message>
        <source>Measure this run instead, also while it trains.</source>
        <translation>Mide esta ejecución en su lugar, incluso mientras entrena.</translation>
    </message>
    <message>
        <source>Measured a batch of %1</source>
        <translation>Lote de %1 medido</translation>
    </message>
    <message>
        <source>Measuring the speed</source>
        <translation>Midiendo la velocidad</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>Memory has run out: %1 of this run is swapped out, and %2/s is read back.</source>
        <translation>Se ha agotado la memoria: hay %1 de esta ejecución en swap, y se releen %2/s.</translation>
    </message>
    <message>
        <source>Memory only</source>
        <translation>Solo memoria</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Memory: about %1</source>
        <translation>Memoria: aprox. %1</translation>
    </message>
    <message>
        <source>Memory: about %1, and %2 on the GPU</source>
        <translation>Memoria: aprox. %1, y %2 en la GPU</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Mallas</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Middle share</source>
        <translation>Fracción central</translation>
    </message>
    <message>
        <source>Milestone every</source>
        <translation>Hito cada</translation>
    </message>
    <message>
        <source>Milestone</source>
        <translation>Hito</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Milímetros</translation>
    </message>
    <message>
        <source>Mirror and turn each crop at random.</source>
        <translation>Refleja y gira cada recorte al azar.</translation>
    </message>
    <message>
        <source>Mirror samples at random. Text can take no flips; microscope and aerial pictures can take all.</source>
        <translation>Refleja las muestras al azar. El texto no admite volteos; las imágenes de microscopio y aéreas los admiten todos.</translation>
    </message>
    <message>
        <source>Mixture components</source>
        <translation>Componentes de mezcla</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>More training files are unusable. `stoker check` lists them all.</source>
        <translation>Hay más archivos de entrenamiento inutilizables. `stoker check` los enumera todos.</translation>
    </message>
    <message>
        <source>Most classes have a single picture. Check that the labels are classes, and not measurements or names.</source>
        <translation>La mayoría de las clases tiene una sola imagen. Compruebe que las etiquetas son clases, y no medidas ni nombres.</translation>
    </message>
    <message>
        <source>Most pairs are ×%1. Set %2 to %1 to train on those.</source>
        <translation>La mayoría de los pares son ×%1. Ponga %2 en %1 para entrenar con ellos.</translation>
    </message>
    <message>
        <source>Most work to lose</source>
        <translation>Máx. sin guardar</translation>
    </message>
    <message>
        <source>Move the data to an SSD</source>
        <translation>Mueva los datos a un SSD</translation>
    </message>
    <message>
        <source>NCCL cannot connect the GPUs: %1. NCCL_DEBUG=INFO makes it say more.</source>
        <translation>NCCL no puede conectar las GPU: %1. Con NCCL_DEBUG=INFO da más detalles.</translation>
    </message>
    <message>
        <source>NLL</source>
        <translation>NLL</translation>
    </message>
    <message>
        <source>Name a recipe with its options, or else only a run with --run. See `stoker batch-sizes --help`.</source>
        <translation>Indique una receta con sus opciones, o bien solo una ejecución con --run. Consulte `stoker batch-sizes --help`.</translation>
    </message>
    <message>
        <source>Name the data to score the model on.</source>
        <translation>Indique los datos con los que evaluar el modelo.</translation>
    </message>
    <message>
        <source>Name the run with --name.</source>
        <translation>Dé nombre a la ejecución con --name.</translation>
    </message>
    <message>
        <source>Name the weights to start from, or choose Scratch.</source>
        <translation>Indique los pesos de los que partir, o elija Cero.</translation>
    </message>
    <message>
        <source>Names the run. Otherwise it is named after its recipe.</source>
        <translation>Da nombre a la ejecución. Si se omite, toma el de su receta.</translation>
    </message>
    <message>
        <source>Needs %1, which did not end well</source>
        <translation>Necesita %1, que no terminó bien</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>No se encontró ninguna GPU NVIDIA.</translation>
    </message>
    <message>
        <source>No cache can spare that work. Augment less, or use more cores</source>
        <translation>Ninguna caché evita ese trabajo. Reduzca el aumento de datos o use más núcleos</translation>
    </message>
    <message>
        <source>No checkpoint of &quot;%1&quot; has a score yet, so none is the best. It has: %2.</source>
        <translation>Ningún checkpoint de «%1» tiene aún métrica, así que ninguno es el mejor. Tiene: %2.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of discs, triangles and stars.</source>
        <translation>No se indicaron datos, así que esta ejecución entrena con imágenes de ejemplo generadas de discos, triángulos y estrellas.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated pen strokes of the letters a to z.</source>
        <translation>No se indicaron datos, así que esta ejecución entrena con trazos generados de las letras de la a a la z.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated pictures of a block.</source>
        <translation>No se indicaron datos, así que esta ejecución entrena con imágenes generadas de un bloque.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample images.</source>
        <translation>No se indicaron datos, así que esta ejecución entrena con imágenes de ejemplo generadas.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of bands.</source>
        <translation>No se indicaron datos, así que esta ejecución entrena con imágenes de ejemplo generadas de franjas.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of ten shapes.</source>
        <translation>No se indicaron datos, así que esta ejecución entrena con imágenes de ejemplo generadas de diez figuras.</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated scenes of a liquid in a box.</source>
        <translation>No se indicaron datos, así que esta ejecución entrena con escenas generadas de un líquido en una caja.</translation>
    </message>
    <message>
        <source>No file in %1 can be used. %2</source>
        <translation>No se puede usar ningún archivo de %1. %2</translation>
    </message>
    <message>
        <source>No frame in %1 has a pose that can be used. %2</source>
        <translation>Ningún fotograma de %1 tiene una pose utilizable. %2</translation>
    </message>
    <message>
        <source>No frame in %1 has a usable pose of the objects %2. Name other data, or change %3.</source>
        <translation>Ningún fotograma de %1 tiene una pose utilizable de los objetos %2. Indique otros datos o cambie %3.</translation>
    </message>
    <message>
        <source>No job is waiting. `stoker queue add` adds one.</source>
        <translation>No hay trabajos en espera. `stoker queue add` añade uno.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>No loss compares the output with its original, which leaves nothing to learn from. Raise %1, %2 or %3.</source>
        <translation>Ninguna pérdida compara la salida con su original, así que no hay de qué aprender. Aumente %1, %2 o %3.</translation>
    </message>
    <message>
        <source>No loss compares the result with its original, which leaves nothing to learn from. Raise %1.</source>
        <translation>Ninguna pérdida compara el resultado con su original, así que no hay de qué aprender. Aumente %1.</translation>
    </message>
    <message>
        <source>No loss is left to learn from. Raise %1 or %2.</source>
        <translation>No queda ninguna pérdida de la que aprender. Aumente %1 o %2.</translation>
    </message>
    <message>
        <source>No mask in %1 can be used. Keep masks in a folder of their own, or end their names in _mask.</source>
        <translation>No se puede usar ninguna máscara de %1. Guarde las máscaras en una carpeta aparte o termine sus nombres en _mask.</translation>
    </message>
    <message>
        <source>No original has exactly one input of its name (such as %1 and %2). Give the inputs of one scale, named like 0001.png or 0001x4.png for 0001.png.</source>
        <translation>Ningún original tiene exactamente una entrada con su nombre (como %1 y %2). Aporte las entradas de una sola escala, con nombres como 0001.png o 0001x4.png para 0001.png.</translation>
    </message>
    <message>
        <source>No other folder had room either, so the work since step %1 is not saved.</source>
        <translation>Tampoco había espacio en otra carpeta, así que lo entrenado desde el paso %1 no se ha guardado.</translation>
    </message>
    <message>
        <source>No picture in %1 has exactly one mask of its name. Keep the masks in a folder of their own, named like 0001.png or 0001_mask.png for 0001.jpg.</source>
        <translation>Ninguna imagen de %1 tiene exactamente una máscara con su nombre. Guarde las máscaras en una carpeta aparte, con nombres como 0001.png o 0001_mask.png para 0001.jpg.</translation>
    </message>
    <message>
        <source>No picture that %1 names, such as “%2”, lies in or around %3. Set %4 to their folder.</source>
        <translation>Ninguna imagen nombrada en %1, como «%2», está en %3 ni cerca. Indique su carpeta en %4.</translation>
    </message>
    <message>
        <source>No pixel of the masks holds %1, which %2 names.</source>
        <translation>Ningún píxel de las máscaras contiene %1, indicado en %2.</translation>
    </message>
    <message>
        <source>No pose of %1 covers a pixel of it at the network&apos;s size. Check its poses, its camera and their units.</source>
        <translation>Ninguna pose de %1 cubre un píxel suyo al tamaño de la red. Revise sus poses, su cámara y las unidades.</translation>
    </message>
    <message>
        <source>No step was tried. %1</source>
        <translation>No se probó ningún paso. %1</translation>
    </message>
    <message>
        <source>No training frame shows the objects %1, so they are not learned.</source>
        <translation>Ningún fotograma de entrenamiento muestra los objetos %1, así que no se aprenden.</translation>
    </message>
    <message>
        <source>None of the files in the list %1 exists, such as %2. A relative path starts at the list&apos;s folder.</source>
        <translation>No existe ningún archivo de la lista %1; por ejemplo, %2. Las rutas relativas parten de la carpeta de la lista.</translation>
    </message>
    <message>
        <source>None of the masks can be decoded. `stoker check` lists why.</source>
        <translation>No se puede decodificar ninguna máscara. `stoker check` indica los motivos.</translation>
    </message>
    <message>
        <source>None of the training files can be used. %1</source>
        <translation>No se puede usar ningún archivo de entrenamiento. %1</translation>
    </message>
    <message>
        <source>None of the validation files can be used. %1</source>
        <translation>No se puede usar ningún archivo de validación. %1</translation>
    </message>
    <message>
        <source>None of these sizes fits in memory.</source>
        <translation>Ninguno de estos tamaños cabe en memoria.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Normalisation is frozen before it has any statistics, so little can be learned. Start from trained weights, or turn %1 off.</source>
        <translation>La normalización se congela antes de tener estadísticas, así que se puede aprender poco. Parta de pesos entrenados o desactive %1.</translation>
    </message>
    <message>
        <source>Normalisation momentum</source>
        <translation>Momentum de batch norm</translation>
    </message>
    <message>
        <source>Normalise the own network&apos;s inputs as torchvision&apos;s trained networks expect. Otherwise they run from 0 to 1.</source>
        <translation>Normaliza las entradas de la red propia como esperan las redes entrenadas de torchvision. Si no, van de 0 a 1.</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Sin reducir</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>No finitos</translation>
    </message>
    <message>
        <source>Not measured yet.</source>
        <translation>Aún sin medir.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Nothing has happened for %1 (%2).</source>
        <translation>No ocurre nada desde hace %1 (%2).</translation>
    </message>
    <message>
        <source>Nothing in %1 could be scored.</source>
        <translation>No se pudo evaluar nada de %1.</translation>
    </message>
    <message>
        <source>Nothing is wrong: %1% of the time goes to training on the CPU.</source>
        <translation>Todo va bien: el %1% del tiempo se dedica a entrenar en la CPU.</translation>
    </message>
    <message>
        <source>Nothing is wrong: %1% of the time goes to training on the GPU.</source>
        <translation>Todo va bien: el %1% del tiempo se dedica a entrenar en la GPU.</translation>
    </message>
    <message>
        <source>Nothing says which camera took %1. Give it an entry in %2 of its scene, or set %3.</source>
        <translation>Nada indica qué cámara tomó %1. Añada su entrada en %2 de su escena, o defina %3.</translation>
    </message>
    <message>
        <source>Nothing usable is held out for validation, so this run will have no scores. Name validation data to get them. %1</source>
        <translation>No hay nada utilizable reservado para validación, así que esta ejecución no tendrá métricas. Indique datos de validación para obtenerlas. %1</translation>
    </message>
    <message>
        <source>Nothing was saved after the run began, so it goes on from step 0.</source>
        <translation>No se guardó nada desde que empezó la ejecución, así que sigue desde el paso 0.</translation>
    </message>
    <message>
        <source>Object %1 has poses but no mesh: %2 is not in %3. Add it, or leave the object out of %4.</source>
        <translation>El objeto %1 tiene poses, pero no malla: %2 no está en %3. Añádala o quite el objeto de %4.</translation>
    </message>
    <message>
        <source>Object bounds</source>
        <translation>Límites de objetos</translation>
    </message>
    <message>
        <source>Object ids</source>
        <translation>Ids de objetos</translation>
    </message>
    <message>
        <source>Object names</source>
        <translation>Nombres de objetos</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Objects found</source>
        <translation>Objetos detectados</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Objects: %1.</source>
        <translation>Objetos: %1.</translation>
    </message>
    <message>
        <source>Of a longer line, only so much is learned from. Time and memory grow with it.</source>
        <translation>De una línea más larga solo se aprende hasta aquí. El tiempo y la memoria crecen con este valor.</translation>
    </message>
    <message>
        <source>Of each of the three LSTM layers.</source>
        <translation>De cada una de las tres capas LSTM.</translation>
    </message>
    <message>
        <source>Of the %1 files checked so far: %2</source>
        <translation>De los %1 archivos comprobados hasta ahora: %2</translation>
    </message>
    <message>
        <source>Of the images that are smaller than the crop, %1 could be trained on: set %2 to %3, or %4 to pad.</source>
        <translation>De las imágenes menores que el recorte, se podría entrenar con %1: ponga %2 en %3, o %4 en pad.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Older checkpoints stay until the next save. %1</source>
        <translation>Los checkpoints antiguos se quedan hasta el próximo guardado. %1</translation>
    </message>
    <message>
        <source>On RGB, with the given pixels put back; L1 is a share of the range.</source>
        <translation>En RGB, con los píxeles conocidos repuestos; L1 es una fracción del rango.</translation>
    </message>
    <message>
        <source>On a GPU, replay the whole step as one graph instead of launching each kernel.</source>
        <translation>En una GPU, reproduce todo el paso como un solo grafo en vez de lanzar cada kernel.</translation>
    </message>
    <message>
        <source>On the CPU, Stoker&apos;s fused kernels or LibTorch&apos;s slower plain operators. With auto, the fused ones, unless the run has trained without them. It changes the last bits of the result.</source>
        <translation>En la CPU, los kernels fusionados de Stoker o los operadores básicos de LibTorch, más lentos. Con auto, los fusionados, salvo que la ejecución haya entrenado sin ellos. Cambia los últimos bits del resultado.</translation>
    </message>
    <message>
        <source>One for each id.</source>
        <translation>Uno por id.</translation>
    </message>
    <message>
        <source>One of the two is turned, perhaps by its EXIF orientation.</source>
        <translation>Una de las dos está girada, quizá por su orientación EXIF.</translation>
    </message>
    <message>
        <source>One process has %1 and another %2. All need a GPU, or none: set the device to cuda or cpu.</source>
        <translation>Un proceso tiene %1 y otro %2. Deben tener GPU todos o ninguno: elija el dispositivo cuda o cpu.</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Una ronda</translation>
    </message>
    <message>
        <source>Only show the changes and the learning rate to come.</source>
        <translation>Solo muestra los cambios y la tasa de aprendizaje prevista.</translation>
    </message>
    <message>
        <source>Only some of these many files have been checked so far. A run checks the rest while it trains.</source>
        <translation>Hay muchos archivos y por ahora solo se ha comprobado una parte. La ejecución comprueba el resto mientras entrena.</translation>
    </message>
    <message>
        <source>Only the lists of the chosen data set are used.</source>
        <translation>Solo se usan las listas del conjunto de datos elegido.</translation>
    </message>
    <message>
        <source>Open a scene’s JSON file, or a recording.</source>
        <translation>Abra el archivo JSON de una escena, o una grabación.</translation>
    </message>
    <message>
        <source>Open the window, and train in it if asked.</source>
        <translation>Abre la ventana y, si se pide, entrena en ella.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimizador</translation>
    </message>
    <message>
        <source>Optimiser’s ε</source>
        <translation>ε del optimizador</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Original: shrink, then restore</source>
        <translation>Original: reducir y restaurar</translation>
    </message>
    <message>
        <source>Originals and inputs are paired by name, as %1 is with %2.</source>
        <translation>Los originales y las entradas se emparejan por nombre, como %1 con %2.</translation>
    </message>
    <message>
        <source>Originals to score the model on. Leave it empty to hold out some training images.</source>
        <translation>Originales con los que evaluar el modelo. Déjelo vacío para reservar algunas imágenes de entrenamiento.</translation>
    </message>
    <message>
        <source>Other masks take its place.</source>
        <translation>Otras máscaras ocupan su lugar.</translation>
    </message>
    <message>
        <source>Other programs take %1% of the GPU.</source>
        <translation>Otros programas ocupan el %1% de la GPU.</translation>
    </message>
    <message>
        <source>Other programs take %1, most of all %2.</source>
        <translation>Otros programas ocupan %1, sobre todo %2.</translation>
    </message>
    <message>
        <source>Other programs take %1.</source>
        <translation>Otros programas ocupan %1.</translation>
    </message>
    <message>
        <source>Other samples take its place.</source>
        <translation>Otras muestras ocupan su lugar.</translation>
    </message>
    <message>
        <source>Otherwise the latest few, the best, milestones and pinned ones are kept.</source>
        <translation>Si no, se conservan los últimos, el mejor, los hitos y los fijados.</translation>
    </message>
    <message>
        <source>Outputs of its first convolution.</source>
        <translation>Salidas de su primera convolución.</translation>
    </message>
    <message>
        <source>Outputs of the first convolution, a multiple of 4: 32 in the first paper and 48 in the second.</source>
        <translation>Salidas de la primera convolución, un múltiplo de 4: 32 en el primer artículo y 48 en el segundo.</translation>
    </message>
    <message>
        <source>Outside training, the network gets the middle square of this share of a picture&apos;s shorter side.</source>
        <translation>Fuera del entrenamiento, la red recibe el cuadrado central que abarca esta fracción del lado menor de la imagen.</translation>
    </message>
    <message>
        <source>Over all pixels of all pictures together, less the ignored ones. IoU and Dice are means over the classes that occur or are predicted, the background included.</source>
        <translation>Sobre todos los píxeles de todas las imágenes juntas, menos los ignorados. IoU y Dice son medias de las clases presentes o predichas, incluido el fondo.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Superposiciones</translation>
    </message>
    <message>
        <source>Own network</source>
        <translation>Red propia</translation>
    </message>
    <message>
        <source>PSNR and SSIM favour blur, and fall as a GAN learns texture, so they must not stop or steer it. Leave %1 as the recipe has it, and choose among the milestones by eye.</source>
        <translation>PSNR y SSIM favorecen el desenfoque y bajan a medida que una GAN aprende textura, así que no deben detenerla ni guiarla. Deje %1 como en la receta y elija a ojo entre los hitos.</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>Pad it by mirroring</source>
        <translation>Rellenarla por reflejo</translation>
    </message>
    <message>
        <source>Pad small images</source>
        <translation>Rellenar imágenes pequeñas</translation>
    </message>
    <message>
        <source>Paint a hole</source>
        <translation>Pintar hueco</translation>
    </message>
    <message>
        <source>Pairs skipped for their scale: %1. Without %2, Stoker makes exact inputs from the originals.</source>
        <translation>Pares omitidos por su escala: %1. Sin %2, Stoker crea entradas exactas a partir de los originales.</translation>
    </message>
    <message>
        <source>Particle fluid, width %1</source>
        <translation>Fluido de partículas, ancho %1</translation>
    </message>
    <message>
        <source>Particle radius</source>
        <translation>Radio de partícula</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciencia</translation>
    </message>
    <message>
        <source>Paused at step %1.</source>
        <translation>En pausa en el paso %1.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Paused, with its memory freed</source>
        <translation>En pausa, con la memoria liberada</translation>
    </message>
    <message>
        <source>Perceptual layers</source>
        <translation>Capas perceptuales</translation>
    </message>
    <message>
        <source>Perceptual weight</source>
        <translation>Peso perceptual</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>Tamaño de imagen</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>Ancho de imagen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Pictures always have three channels; grey is repeated.</source>
        <translation>Las imágenes siempre tienen tres canales; el gris se repite.</translation>
    </message>
    <message>
        <source>Pictures and masks are paired by name, as %1 is with %2.</source>
        <translation>Las imágenes y las máscaras se emparejan por nombre, como %1 con %2.</translation>
    </message>
    <message>
        <source>Pictures to score the model on. Leave it empty to hold out some training pictures.</source>
        <translation>Imágenes con las que evaluar el modelo. Déjelo vacío para reservar algunas imágenes de entrenamiento.</translation>
    </message>
    <message>
        <source>Pictures whose camera is unknown: %1, such as %2. That of the training data stands in, and distances are wrong if it is another. Set %3 to fx, fy, cx, cy.</source>
        <translation>Imágenes de cámara desconocida: %1, como %2. Se usa la de los datos de entrenamiento, y las distancias son erróneas si es otra. Indique fx, fy, cx, cy en %3.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijado</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Básicos</translation>
    </message>
    <message>
        <source>Plug a laptop in, or raise the limit (nvidia-smi -pl)</source>
        <translation>Si es un portátil, enchúfelo, o aumente el límite (nvidia-smi -pl)</translation>
    </message>
    <message>
        <source>Points of each mesh</source>
        <translation>Puntos por malla</translation>
    </message>
    <message>
        <source>Poisson scale</source>
        <translation>escala Poisson</translation>
    </message>
    <message>
        <source>Pose loss</source>
        <translation>Pérdida de pose</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Poses</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Predicciones</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Print every step of a run, as CSV.</source>
        <translation>Imprime todos los pasos de una ejecución, en CSV.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Imprime un objeto JSON por línea.</translation>
    </message>
    <message>
        <source>Print the validations instead of the steps.</source>
        <translation>Imprime las validaciones en vez de los pasos.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Imprime la versión.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Imprime esta ayuda.</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Process %1 has not answered for %2 s: it has died, or its machine is cut off.</source>
        <translation>El proceso %1 lleva %2 s sin responder: se ha caído o su máquina está incomunicada.</translation>
    </message>
    <message>
        <source>Process %1 of the run</source>
        <translation>El proceso %1 de la ejecución</translation>
    </message>
    <message>
        <source>Process %1, on %2: %3</source>
        <translation>Proceso %1, en %2: %3</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Propósito</translation>
    </message>
    <message>
        <source>Pyramid layers</source>
        <translation>Capas de la pirámide</translation>
    </message>
    <message>
        <source>Pyramid levels</source>
        <translation>Niveles de la pirámide</translation>
    </message>
    <message>
        <source>Qt could not use the display</source>
        <translation>Qt no pudo usar la pantalla</translation>
    </message>
    <message>
        <source>Queue a job that has failed or was stopped again.</source>
        <translation>Vuelve a poner en cola un trabajo fallido o detenido.</translation>
    </message>
    <message>
        <source>Queued %1.</source>
        <translation>En cola: %1.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>RMSProp decay</source>
        <translation>Decaimiento RMSProp</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>RRDBNet has no ×3. Set %1 to 1, 2 or 4, or choose another %2.</source>
        <translation>RRDBNet no tiene ×3. Ponga %1 en 1, 2 o 4, o elija otro valor de %2.</translation>
    </message>
    <message>
        <source>RRDBNet with Real-ESRGAN&apos;s losses and U-Net discriminator. Start it from trained weights; it wants a GPU.</source>
        <translation>RRDBNet con las pérdidas y el discriminador U-Net de Real-ESRGAN. Parta de pesos entrenados; conviene una GPU.</translation>
    </message>
    <message>
        <source>RRDBNet with a growth of %1 in place of %2</source>
        <translation>RRDBNet con un crecimiento de %1 en vez de %2</translation>
    </message>
    <message>
        <source>RRDBNet</source>
        <translation>RRDBNet</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP, RUN@best, a run&apos;s folder or a checkpoint file.</source>
        <translation>RUN, RUN@STEP, RUN@best, la carpeta de una ejecución o un archivo de checkpoint.</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP, RUN@best, a run&apos;s folder, a .pth or .safetensors file, or a baseline: bicubic, telea, mean-colour or free-fall.</source>
        <translation>RUN, RUN@STEP, RUN@best, la carpeta de una ejecución, un archivo .pth o .safetensors, o una referencia: bicubic, telea, mean-colour o free-fall.</translation>
    </message>
    <message>
        <source>Raise %1 from %2 to %3</source>
        <translation>Aumente %1 de %2 a %3</translation>
    </message>
    <message>
        <source>Raise %1 to %2</source>
        <translation>Aumente %1 a %2</translation>
    </message>
    <message>
        <source>Raise %1 to %2, unless they are to stay free</source>
        <translation>Aumente %1 a %2, salvo que deban quedar libres</translation>
    </message>
    <message>
        <source>Raise %1, or give each device a run of its own through the queue</source>
        <translation>Aumente %1, o dé a cada dispositivo su propia ejecución mediante la cola</translation>
    </message>
    <message>
        <source>Random crop</source>
        <translation>Recorte aleatorio</translation>
    </message>
    <message>
        <source>Random shift</source>
        <translation>Desplazamiento aleatorio</translation>
    </message>
    <message>
        <source>Random zoom</source>
        <translation>Zoom aleatorio</translation>
    </message>
    <message>
        <source>Rate factor</source>
        <translation>Factor de la tasa</translation>
    </message>
    <message>
        <source>Read the meshes as metres</source>
        <translation>Leer las mallas en metros</translation>
    </message>
    <message>
        <source>Read the poses as metres</source>
        <translation>Leer las poses en metros</translation>
    </message>
    <message>
        <source>Reading data %1%</source>
        <translation>Leyendo datos %1%</translation>
    </message>
    <message>
        <source>Reading data</source>
        <translation>Leyendo datos</translation>
    </message>
    <message>
        <source>Ready to train.</source>
        <translation>Todo listo para entrenar.</translation>
    </message>
    <message>
        <source>Ready-made inputs, paired with them by name.</source>
        <translation>Entradas ya preparadas, emparejadas por nombre.</translation>
    </message>
    <message>
        <source>Ready-made small images for the validation data.</source>
        <translation>Imágenes pequeñas ya preparadas para los datos de validación.</translation>
    </message>
    <message>
        <source>Ready-made small images, paired with the originals by name. Leave it empty to make them by bicubic.</source>
        <translation>Imágenes pequeñas ya preparadas, emparejadas por nombre con los originales. Déjelo vacío para crearlas por bicúbico.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Reciente</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Reduce on plateau</source>
        <translation>Reducir en meseta</translation>
    </message>
    <message>
        <source>Relativistic (ESRGAN)</source>
        <translation>Relativista (ESRGAN)</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Remove jobs. Their runs stay.</source>
        <translation>Quita trabajos. Sus ejecuciones se conservan.</translation>
    </message>
    <message>
        <source>Remove the jobs that have ended.</source>
        <translation>Quita los trabajos que han terminado.</translation>
    </message>
    <message>
        <source>Removed %1 from the queue.</source>
        <translation>Se quitó %1 de la cola.</translation>
    </message>
    <message>
        <source>Repeated lines in %1, which count once: %2.</source>
        <translation>Líneas repetidas en %1, que cuentan una vez: %2.</translation>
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
        <translation>Bloques residuales, o convoluciones internas de Compact.</translation>
    </message>
    <message>
        <source>Resume the run of that name if its settings match.</source>
        <translation>Reanuda la ejecución de ese nombre si sus ajustes coinciden.</translation>
    </message>
    <message>
        <source>Resumed from step %1.</source>
        <translation>Reanudada desde el paso %1.</translation>
    </message>
    <message>
        <source>Resuming %1 from step %2: %3</source>
        <translation>Reanudando %1 desde el paso %2: %3</translation>
    </message>
    <message>
        <source>Return at once, and let the queue run on in the background.</source>
        <translation>Vuelve de inmediato y deja la cola en marcha en segundo plano.</translation>
    </message>
    <message>
        <source>Rolled back to the weights of step %1. %2</source>
        <translation>Se volvió a los pesos del paso %1. %2</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Round 1: %1</source>
        <translation>Ronda 1: %1</translation>
    </message>
    <message>
        <source>Round 2: %1</source>
        <translation>Ronda 2: %1</translation>
    </message>
    <message>
        <source>Rounded to multiples of %1, which the network needs.</source>
        <translation>Se redondea a múltiplos de %1, como requiere la red.</translation>
    </message>
    <message>
        <source>Rounds of the BiFPN. 0 follows phi.</source>
        <translation>Rondas de la BiFPN. Con 0, depende de phi.</translation>
    </message>
    <message>
        <source>Run a model on files or folders.</source>
        <translation>Aplica un modelo a archivos o carpetas.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Running the queue</source>
        <translation>Procesando la cola</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Runs are kept in the workspace. Name one with --name.</source>
        <translation>Las ejecuciones se guardan en el espacio de trabajo. Póngales nombre con --name.</translation>
    </message>
    <message>
        <source>SGD wants a far higher learning rate than the others, such as 0.05, and a weight decay near 5e-4.</source>
        <translation>SGD requiere una tasa de aprendizaje mucho mayor que los demás, como 0.05, y un weight decay cercano a 5e-4.</translation>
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
        <translation>El discriminador de SRGAN requiere que %1 esté entre %2 y %3. Cámbielo o ponga %4 en unet.</translation>
    </message>
    <message>
        <source>SRGAN&apos;s judges a whole crop, and is tied to its size. The U-Net judges each pixel.</source>
        <translation>El de SRGAN juzga un recorte entero y depende de su tamaño. La U-Net juzga cada píxel.</translation>
    </message>
    <message>
        <source>SRGAN&apos;s</source>
        <translation>El de SRGAN</translation>
    </message>
    <message>
        <source>SRGAN: texture from a discriminator and VGG19&apos;s features. Start it from the weights of an srresnet run.</source>
        <translation>SRGAN: textura mediante un discriminador y las características de VGG19. Parta de los pesos de una ejecución de srresnet.</translation>
    </message>
    <message>
        <source>SRResNet</source>
        <translation>SRResNet</translation>
    </message>
    <message>
        <source>SRResNet, the generator of the SRGAN paper, trained for the highest PSNR. Its full length wants a GPU.</source>
        <translation>SRResNet, el generador del artículo de SRGAN, entrenado para el máximo PSNR. Para su duración completa conviene una GPU.</translation>
    </message>
    <message>
        <source>SRResnet has no adversarial loss.</source>
        <translation>SRResnet no tiene pérdida adversaria.</translation>
    </message>
    <message>
        <source>SSIM weight</source>
        <translation>Peso SSIM</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Samples and their poses are turned about the optical axis by up to this, either way.</source>
        <translation>Las muestras y sus poses se giran en torno al eje óptico hasta este ángulo, en ambos sentidos.</translation>
    </message>
    <message>
        <source>Samples are enlarged or shrunk by up to this share, and their objects moved to match.</source>
        <translation>Las muestras se amplían o reducen hasta en esta fracción, y sus objetos se desplazan en consecuencia.</translation>
    </message>
    <message>
        <source>Samples at a time</source>
        <translation>Muestras a la vez</translation>
    </message>
    <message>
        <source>Samples in each step: %1.</source>
        <translation>Muestras por paso: %1.</translation>
    </message>
    <message>
        <source>Samples in each update. A larger batch needs more memory.</source>
        <translation>Muestras por actualización. Un lote mayor necesita más memoria.</translation>
    </message>
    <message>
        <source>Samples, worst first</source>
        <translation>Muestras, de peor a mejor</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>Muestras/s</translation>
    </message>
    <message>
        <source>Save a run and stop it.</source>
        <translation>Guarda una ejecución y la detiene.</translation>
    </message>
    <message>
        <source>Save a run that is training, and pause it.</source>
        <translation>Guarda una ejecución que está entrenando y la pausa.</translation>
    </message>
    <message>
        <source>Save a run that is training, and train on.</source>
        <translation>Guarda una ejecución que está entrenando y sigue entrenando.</translation>
    </message>
    <message>
        <source>Save at each multiple of this step; 0 is off.</source>
        <translation>Guarda en cada múltiplo de este paso; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Save every %1 min</source>
        <translation>Guardar cada %1 min</translation>
    </message>
    <message>
        <source>Save every %1 steps</source>
        <translation>Guardar cada %1 pasos</translation>
    </message>
    <message>
        <source>Save it at the picture&apos;s size.</source>
        <translation>Guárdela con el tamaño de la imagen.</translation>
    </message>
    <message>
        <source>Save it with torch.jit.script(model) instead.</source>
        <translation>Guárdela mejor con torch.jit.script(model).</translation>
    </message>
    <message>
        <source>Save the jobs under way, and end the queue. They go on at its next start.</source>
        <translation>Guarda los trabajos en curso y detiene la cola. Seguirán cuando vuelva a iniciarse.</translation>
    </message>
    <message>
        <source>Saved step %1.</source>
        <translation>Paso %1 guardado.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Saving and stopping…</source>
        <translation>Guardando y deteniendo…</translation>
    </message>
    <message>
        <source>Saving checkpoints takes %1% of the time.</source>
        <translation>Guardar checkpoints lleva el %1% del tiempo.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Scale (phi)</source>
        <translation>Escala (phi)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Scenes to score the model on. Leave it empty to use the data set’s own split, or else to hold out some frames.</source>
        <translation>Escenas con las que evaluar el modelo. Déjelo vacío para usar la partición del propio conjunto de datos o, si no la hay, reservar algunos fotogramas.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Planificador</translation>
    </message>
    <message>
        <source>Score a model.</source>
        <translation>Evalúa un modelo.</translation>
    </message>
    <message>
        <source>Score the model at each multiple of this step, and at the end; 0 only at the end.</source>
        <translation>Evalúa el modelo en cada múltiplo de este paso y al final; con 0, solo al final.</translation>
    </message>
    <message>
        <source>Score whole sequences</source>
        <translation>Evaluar secuencias enteras</translation>
    </message>
    <message>
        <source>Scores steer this run, so score fewer samples (%1) next time</source>
        <translation>Las métricas guían esta ejecución, así que evalúe menos muestras (%1) la próxima vez</translation>
    </message>
    <message>
        <source>Scores: %1</source>
        <translation>Métricas: %1</translation>
    </message>
    <message>
        <source>Scoring %1.</source>
        <translation>Se evalúa con %1.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Sequence error</source>
        <translation>Error de secuencia</translation>
    </message>
    <message>
        <source>Set %1 to %2 for such pairs.</source>
        <translation>Ponga %1 en %2 para pares así.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Several columns of %1 could hold the labels.</source>
        <translation>Varias columnas de %1 podrían contener las etiquetas.</translation>
    </message>
    <message>
        <source>Several devices need Open MPI&apos;s mpirun, which is not on the PATH. Install openmpi-bin.</source>
        <translation>Para usar varios dispositivos hace falta mpirun de Open MPI, que no está en el PATH. Instale openmpi-bin.</translation>
    </message>
    <message>
        <source>Share each batch between these GPUs, with a process for each; or cpu,cpu.</source>
        <translation>Reparte cada lote entre estas GPU, con un proceso para cada una; o cpu,cpu.</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>Fracción reservada</translation>
    </message>
    <message>
        <source>Share of pixels</source>
        <translation>Fracción de píxeles</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Fracción</translation>
    </message>
    <message>
        <source>Sharpen originals</source>
        <translation>Enfocar originales</translation>
    </message>
    <message>
        <source>Show devices, versions, and why a GPU is unused, for a bug report.</source>
        <translation>Muestra dispositivos, versiones y por qué no se usa una GPU, para informar de un error.</translation>
    </message>
    <message>
        <source>Shrink pictures to</source>
        <translation>Reducir imágenes a</translation>
    </message>
    <message>
        <source>Side of its inputs</source>
        <translation>Lado de sus entradas</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Skip it</source>
        <translation>Omitirla</translation>
    </message>
    <message>
        <source>Small images</source>
        <translation>Imágenes pequeñas</translation>
    </message>
    <message>
        <source>Small input</source>
        <translation>Entrada pequeña</translation>
    </message>
    <message>
        <source>Small inputs</source>
        <translation>Entradas pequeñas</translation>
    </message>
    <message>
        <source>Smallest crop</source>
        <translation>Recorte mínimo</translation>
    </message>
    <message>
        <source>So many shuffled lines at a time are sorted, so that a batch has little padding; 1 is off.</source>
        <translation>Se ordena cada vez esta cantidad de líneas mezcladas, para que un lote tenga poco relleno; 1 lo desactiva.</translation>
    </message>
    <message>
        <source>Some of the history of &quot;%1&quot; is missing from this branch. %2</source>
        <translation>En esta rama falta parte del historial de «%1». %2</translation>
    </message>
    <message>
        <source>Sorted by length</source>
        <translation>Ordenar por longitud</translation>
    </message>
    <message>
        <source>Sorts photographs into classes with a ResNet. With few pictures, start it from torchvision&apos;s weights.</source>
        <translation>Clasifica fotografías con una ResNet. Si hay pocas imágenes, parta de los pesos de torchvision.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Stage %1 begins after step %2, with a rate of %3 and a batch of %4.</source>
        <translation>La etapa %1 empieza tras el paso %2, con una tasa de %3 y un lote de %4.</translation>
    </message>
    <message>
        <source>Stages with rollback</source>
        <translation>Etapas con reversión</translation>
    </message>
    <message>
        <source>Start a GAN&apos;s discriminator from this file or run.</source>
        <translation>Inicia el discriminador de una GAN desde este archivo o ejecución.</translation>
    </message>
    <message>
        <source>Start a new run.</source>
        <translation>Inicia una ejecución nueva.</translation>
    </message>
    <message>
        <source>Start at step 0 from these weights, with the network that they are for.</source>
        <translation>Empieza en el paso 0 con estos pesos y con la red a la que corresponden.</translation>
    </message>
    <message>
        <source>Start this run, and print its events.</source>
        <translation>Inicia esta ejecución e imprime sus eventos.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Steered by</source>
        <translation>Métrica guía</translation>
    </message>
    <message>
        <source>Step %1 is the last intact checkpoint of &quot;%2&quot;. To be rid of it, delete the run.</source>
        <translation>El paso %1 es el último checkpoint intacto de «%2». Para deshacerse de él, elimine la ejecución.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Step %1 was saved as %2 instead. Resume that file to go on.</source>
        <translation>En su lugar, el paso %1 se guardó como %2. Reanude ese archivo para seguir.</translation>
    </message>
    <message>
        <source>Step %1 was skipped: %2 was not finite%3. Its batch held %4.</source>
        <translation>Se omitió el paso %1: %2 no era finito%3. Su lote contenía %4.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Step %1: %2 (%3: %4)</source>
        <translation>Paso %1: %2 (%3: %4)</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Step %1: saved %2</source>
        <translation>Paso %1: se guardó %2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Steps take %1 times as long as they did on synthetic batches.</source>
        <translation>Los pasos tardan %1 veces lo que tardaban con lotes sintéticos.</translation>
    </message>
    <message>
        <source>Steps to simulate</source>
        <translation>Pasos a simular</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Still saving; Stoker will stop once the run is safe.</source>
        <translation>Aún se está guardando; Stoker se detendrá cuando la ejecución esté a salvo.</translation>
    </message>
    <message>
        <source>Stoker also flips upside down and turns (data.augment).</source>
        <translation>Stoker también voltea en vertical y gira (data.augment).</translation>
    </message>
    <message>
        <source>Stoker counts the crop in the original&apos;s pixels, so data.crop is %1.</source>
        <translation>Stoker mide el recorte en píxeles del original, así que data.crop es %1.</translation>
    </message>
    <message>
        <source>Stoker does not have this choice of layers, and takes Real-ESRGAN&apos;s five (loss.perceptual_layers).</source>
        <translation>Stoker no tiene esta selección de capas y usa las cinco de Real-ESRGAN (loss.perceptual_layers).</translation>
    </message>
    <message>
        <source>Stoker does not have “%1”, and takes L1.</source>
        <translation>Stoker no tiene «%1» y usa L1.</translation>
    </message>
    <message>
        <source>Stoker does not have “%1”, and takes the discriminator “%2”.</source>
        <translation>Stoker no tiene «%1» y usa el discriminador «%2».</translation>
    </message>
    <message>
        <source>Stoker does not know “%1”, and goes by the other options.</source>
        <translation>Stoker no conoce «%1» y se guía por las demás opciones.</translation>
    </message>
    <message>
        <source>Stoker does not read %1; convert it to PNG or JPEG</source>
        <translation>Stoker no lee %1; conviértala a PNG o JPEG</translation>
    </message>
    <message>
        <source>Stoker does not read tensors in a %1</source>
        <translation>Stoker no lee tensores en un %1</translation>
    </message>
    <message>
        <source>Stoker does not read this kind of BMP (%1 bits a pixel, compression %2)</source>
        <translation>Stoker no lee este tipo de BMP (%1 bits por píxel, compresión %2)</translation>
    </message>
    <message>
        <source>Stoker does not read this kind of TIFF (%1); save it with 8 or 16 bits a channel</source>
        <translation>Stoker no lee este tipo de TIFF (%1); guárdelo con 8 o 16 bits por canal</translation>
    </message>
    <message>
        <source>Stoker finds the rule that pairs the names.</source>
        <translation>Stoker detecta la regla que empareja los nombres.</translation>
    </message>
    <message>
        <source>Stoker finds the weights in a file by itself, and keeps a run&apos;s files in the workspace.</source>
        <translation>Stoker encuentra por sí solo los pesos de un archivo, y guarda los archivos de una ejecución en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Stoker flips and turns, or does neither (data.augment).</source>
        <translation>Stoker voltea y gira, o no hace ninguna de las dos cosas (data.augment).</translation>
    </message>
    <message>
        <source>Stoker has no network “%1”. It has RRDBNet, SRVGGNetCompact and MSRResNet.</source>
        <translation>Stoker no tiene la red «%1». Tiene RRDBNet, SRVGGNetCompact y MSRResNet.</translation>
    </message>
    <message>
        <source>Stoker has no such setting.</source>
        <translation>Stoker no tiene ese ajuste.</translation>
    </message>
    <message>
        <source>Stoker pairs files by name, and reads no list of pairs. Set data.train and data.inputs to the two folders that it names.</source>
        <translation>Stoker empareja los archivos por nombre y no lee listas de pares. Indique en data.train y data.inputs las dos carpetas que nombra la lista.</translation>
    </message>
    <message>
        <source>Stoker reads no LMDB, and needs none. Name the folder of pictures in %1.</source>
        <translation>Stoker no lee LMDB ni lo necesita. Indique la carpeta de imágenes en %1.</translation>
    </message>
    <message>
        <source>Stoker records every step.</source>
        <translation>Stoker registra todos los pasos.</translation>
    </message>
    <message>
        <source>Stoker takes every picture in the folder. To take only some, name a list of them.</source>
        <translation>Stoker usa todas las imágenes de la carpeta. Para usar solo algunas, indique una lista de ellas.</translation>
    </message>
    <message>
        <source>Stoker takes the adversarial loss from logits, which needs no ε.</source>
        <translation>Stoker calcula la pérdida adversaria a partir de logits, lo que no requiere ε.</translation>
    </message>
    <message>
        <source>Stoker trains neural networks. With no command it opens its window.</source>
        <translation>Stoker entrena redes neuronales. Sin comando, abre su ventana.</translation>
    </message>
    <message>
        <source>Stoker&apos;s cosine has no restarts, and falls once over all of these.</source>
        <translation>El coseno de Stoker no tiene reinicios y desciende una sola vez a lo largo de todos estos.</translation>
    </message>
    <message>
        <source>Stoker&apos;s cosine has no restarts.</source>
        <translation>El coseno de Stoker no tiene reinicios.</translation>
    </message>
    <message>
        <source>Stop early after</source>
        <translation>Parada temprana tras</translation>
    </message>
    <message>
        <source>Stopped before training began; nothing was changed.</source>
        <translation>Detenida antes de empezar a entrenar; no se cambió nada.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>Stretch the whole</source>
        <translation>Estirar entera</translation>
    </message>
    <message>
        <source>Stretches and slants each sample by up to this share, which helps with few lines; 0 is off.</source>
        <translation>Estira e inclina cada muestra hasta en esta fracción, lo que ayuda si hay pocas líneas; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Subnet depth</source>
        <translation>Profundidad de subred</translation>
    </message>
    <message>
        <source>Symmetric objects</source>
        <translation>Objetos simétricos</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Table&apos;s labels</source>
        <translation>Etiquetas de la tabla</translation>
    </message>
    <message>
        <source>Table&apos;s pictures</source>
        <translation>Imágenes de la tabla</translation>
    </message>
    <message>
        <source>Takes each batch in parts of this size and adds up their gradients, so that a large batch fits in little memory; 0 takes it whole.</source>
        <translation>Procesa cada lote en partes de este tamaño y acumula sus gradientes, para que un lote grande quepa en poca memoria; con 0 se procesa entero.</translation>
    </message>
    <message>
        <source>Taking the tensors under “%1” in %2.</source>
        <translation>Se toman los tensores de «%1» en %2.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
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
        <translation>Los eventos de TensorBoard van con retraso, y el entrenamiento sigue. %1</translation>
    </message>
    <message>
        <source>TensorFlow checkpoints cannot be read. Stoker takes torchvision&apos;s VGG19 (loss.vgg_file).</source>
        <translation>Los checkpoints de TensorFlow no se pueden leer. Stoker usa la VGG19 de torchvision (loss.vgg_file).</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>That name is too long: it takes %1 bytes, and a run&apos;s name may take %2.</source>
        <translation>Ese nombre es demasiado largo: ocupa %1 bytes, y el de una ejecución puede ocupar %2.</translation>
    </message>
    <message>
        <source>That note has %1 characters, and a note may have %2.</source>
        <translation>Esa nota tiene %1 caracteres, y una nota puede tener %2.</translation>
    </message>
    <message>
        <source>The %1 of %2 is loaded.</source>
        <translation>Se ha cargado la red «%1» de %2.</translation>
    </message>
    <message>
        <source>The %1 starts afresh, since that file has none.</source>
        <translation>La red «%1» empieza de cero, ya que ese archivo no la tiene.</translation>
    </message>
    <message>
        <source>The %1 starts afresh. %2</source>
        <translation>La red «%1» empieza de cero. %2</translation>
    </message>
    <message>
        <source>The GPU is held back by its power limit, and runs at %1% of its clock rate.</source>
        <translation>La GPU está frenada por su límite de potencia y funciona al %1% de su frecuencia.</translation>
    </message>
    <message>
        <source>The GPU is too hot (%1 °C), and runs at %2% of its clock rate.</source>
        <translation>La GPU está demasiado caliente (%1 °C) y funciona al %2% de su frecuencia.</translation>
    </message>
    <message>
        <source>The GPU is too hot, and runs at %1% of its clock rate.</source>
        <translation>La GPU está demasiado caliente y funciona al %1% de su frecuencia.</translation>
    </message>
    <message>
        <source>The GPU waits for data %1% of the time: %2.</source>
        <translation>La GPU espera datos el %1% del tiempo: %2.</translation>
    </message>
    <message>
        <source>The GPU waits up to %1% of the time for the CPU to launch its work.</source>
        <translation>La GPU espera hasta el %1% del tiempo a que la CPU le lance trabajo.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full (%1 of %2), and Windows then spills into system memory.</source>
        <translation>La memoria de la GPU está llena (%1 de %2), y Windows recurre entonces a la del sistema.</translation>
    </message>
    <message>
        <source>The GPUs here are numbered 0 to %1.</source>
        <translation>Aquí las GPU se numeran de 0 a %1.</translation>
    </message>
    <message>
        <source>The Gaussians with which it predicts the pen’s next move.</source>
        <translation>Las gaussianas con las que predice el siguiente movimiento del lápiz.</translation>
    </message>
    <message>
        <source>The Gaussians with which the network attends to the text.</source>
        <translation>Las gaussianas con las que la red atiende al texto.</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not answer (NVML error %1).</source>
        <translation>El controlador de NVIDIA no responde (error %1 de NVML).</translation>
    </message>
    <message>
        <source>The NVIDIA driver sees no card.</source>
        <translation>El controlador de NVIDIA no ve ninguna tarjeta.</translation>
    </message>
    <message>
        <source>The NVIDIA driver was updated. Restart the computer to use it.</source>
        <translation>Se actualizó el controlador de NVIDIA. Reinicie el equipo para usarlo.</translation>
    </message>
    <message>
        <source>The SSIM loss needs %1 to be at least %2.</source>
        <translation>La pérdida SSIM requiere que %1 sea al menos %2.</translation>
    </message>
    <message>
        <source>The U-Net discriminator needs %1 to be a multiple of 8, and it is %2.</source>
        <translation>El discriminador U-Net requiere que %1 sea múltiplo de 8, y es %2.</translation>
    </message>
    <message>
        <source>The alphabet has the space and %1 characters: %2</source>
        <translation>El alfabeto tiene el espacio y %1 caracteres: %2</translation>
    </message>
    <message>
        <source>The backbone is frozen with random weights, so little can be learned. Start from trained weights, or turn %1 off.</source>
        <translation>El backbone está congelado con pesos aleatorios, así que se puede aprender poco. Parta de pesos entrenados o desactive %1.</translation>
    </message>
    <message>
        <source>The best on the earlier validation data</source>
        <translation>El mejor con los datos de validación anteriores</translation>
    </message>
    <message>
        <source>The box keeps this share of the picture&apos;s height from the edge, if there is room.</source>
        <translation>La caja se separa del borde esta fracción del alto de la imagen, si hay espacio.</translation>
    </message>
    <message>
        <source>The box keeps this share of the picture&apos;s width from the edge, if there is room.</source>
        <translation>La caja se separa del borde esta fracción del ancho de la imagen, si hay espacio.</translation>
    </message>
    <message>
        <source>The built-in ones are %1.</source>
        <translation>Las integradas son %1.</translation>
    </message>
    <message>
        <source>The cache cannot be written in %1, so what does not fit in memory is decoded in every pass. Set %2 to another folder.</source>
        <translation>No se puede escribir la caché en %1, así que lo que no cabe en memoria se decodifica en cada época. Indique otra carpeta en %2.</translation>
    </message>
    <message>
        <source>The cache in %1 has reached its limit of %2.</source>
        <translation>La caché de %1 ha alcanzado su límite de %2.</translation>
    </message>
    <message>
        <source>The cache is off. Turn it on (%1)</source>
        <translation>La caché está desactivada. Actívela (%1)</translation>
    </message>
    <message>
        <source>The cache is still filling: %1% of %2. Let the first pass end</source>
        <translation>La caché aún se está llenando: %1% de %2. Deje que termine la primera época</translation>
    </message>
    <message>
        <source>The cache&apos;s own disk is slow. Put %1 on a local SSD, or raise %2</source>
        <translation>El disco de la propia caché es lento. Ponga %1 en un SSD local o aumente %2</translation>
    </message>
    <message>
        <source>The chance of a blur.</source>
        <translation>La probabilidad de un desenfoque.</translation>
    </message>
    <message>
        <source>The chance of a sinc filter at the final size.</source>
        <translation>La probabilidad de un filtro sinc al tamaño final.</translation>
    </message>
    <message>
        <source>The chance that a blur is a sinc filter, which rings.</source>
        <translation>La probabilidad de que un desenfoque sea un filtro sinc, que produce ringing.</translation>
    </message>
    <message>
        <source>The chance that it is the same on all channels.</source>
        <translation>La probabilidad de que sea igual en todos los canales.</translation>
    </message>
    <message>
        <source>The chance that noise is Gaussian, and not Poisson.</source>
        <translation>La probabilidad de que el ruido sea gaussiano y no de Poisson.</translation>
    </message>
    <message>
        <source>The chances of enlarging, shrinking and keeping the size.</source>
        <translation>Las probabilidades de ampliar, reducir y mantener el tamaño.</translation>
    </message>
    <message>
        <source>The change was refused, and the run goes on as it was. %1</source>
        <translation>Se rechazó el cambio, y la ejecución sigue como estaba. %1</translation>
    </message>
    <message>
        <source>The channels of each first layer. The hidden layers have twice as many.</source>
        <translation>Los canales de cada primera capa. Las capas ocultas tienen el doble.</translation>
    </message>
    <message>
        <source>The check of the other training files has ended. Unusable so far: %1 of %2.</source>
        <translation>Terminó la comprobación de los demás archivos de entrenamiento. Inutilizables hasta ahora: %1 de %2.</translation>
    </message>
    <message>
        <source>The checkpoint at step %1 is pinned. Unpin it to delete it.</source>
        <translation>El checkpoint del paso %1 está fijado. Desfíjelo para eliminarlo.</translation>
    </message>
    <message>
        <source>The class head is new, since the weights are for other objects.</source>
        <translation>La cabeza de clases es nueva, ya que los pesos son para otros objetos.</translation>
    </message>
    <message>
        <source>The class “%1” is missing from the model, which has those of its first training pictures. Pictures skipped: %2.</source>
        <translation>La clase «%1» falta en el modelo, que tiene las de sus primeras imágenes de entrenamiento. Imágenes omitidas: %2.</translation>
    </message>
    <message>
        <source>The class “%1” is missing: %2 holds no pictures.</source>
        <translation>Falta la clase «%1»: %2 no contiene imágenes.</translation>
    </message>
    <message>
        <source>The classes are unbalanced: “%1” has %2 training pictures and “%3” has %4. Accuracy will flatter a model that neglects the rare ones. Set %5 to draw all equally often.</source>
        <translation>Las clases están desequilibradas: «%1» tiene %2 imágenes de entrenamiento y «%3» tiene %4. La exactitud favorecerá a un modelo que descuide las menos frecuentes. Active %5 para muestrearlas todas por igual.</translation>
    </message>
    <message>
        <source>The command at line %1 is left out: a recipe is one run. Import it from a file of its own.</source>
        <translation>Se omite el comando de la línea %1: una receta es una sola ejecución. Impórtelo desde un archivo aparte.</translation>
    </message>
    <message>
        <source>The content loss is MSE.</source>
        <translation>La pérdida de contenido es MSE.</translation>
    </message>
    <message>
        <source>The damaged checkpoint is kept as %1.</source>
        <translation>El checkpoint dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>The data (%1) does not fit in memory. Let the cache use the disk</source>
        <translation>Los datos (%1) no caben en memoria. Deje que la caché use el disco</translation>
    </message>
    <message>
        <source>The data can be read again, and training goes on.</source>
        <translation>Los datos ya se pueden leer de nuevo, y el entrenamiento sigue.</translation>
    </message>
    <message>
        <source>The data cannot stay on the GPU, and is copied for each step. %1</source>
        <translation>Los datos no pueden quedarse en la GPU y se copian en cada paso. %1</translation>
    </message>
    <message>
        <source>The data comes split, so %1 is scored.</source>
        <translation>Los datos ya vienen divididos, así que se evalúa %1.</translation>
    </message>
    <message>
        <source>The data is on a Windows drive such as /mnt/c, which WSL reads many times slower than its own disk. Copy it into your Linux home folder.</source>
        <translation>Los datos están en una unidad de Windows como /mnt/c, que WSL lee mucho más despacio que su propio disco. Cópielos a su carpeta personal de Linux.</translation>
    </message>
    <message>
        <source>The data is on a Windows drive such as /mnt/c, which WSL reads slowly. Copy it into your Linux home folder</source>
        <translation>Los datos están en una unidad de Windows como /mnt/c, que WSL lee despacio. Cópielos a su carpeta personal de Linux</translation>
    </message>
    <message>
        <source>The data is on a network drive. Copy it to a local SSD</source>
        <translation>Los datos están en una unidad de red. Cópielos a un SSD local</translation>
    </message>
    <message>
        <source>The data keeps up, and no other cause shows. Look for a power-saving mode, or for others who share this machine.</source>
        <translation>Los datos llegan a tiempo y no se ve otra causa. Mire si hay un modo de ahorro de energía o si otros comparten esta máquina.</translation>
    </message>
    <message>
        <source>The data keeps up. A smaller model or a GPU would be faster.</source>
        <translation>Los datos llegan a tiempo. Iría más rápido con un modelo menor o una GPU.</translation>
    </message>
    <message>
        <source>The data keeps up. Only a smaller model or a faster card would be faster.</source>
        <translation>Los datos llegan a tiempo. Solo iría más rápido con un modelo menor o una tarjeta más veloz.</translation>
    </message>
    <message>
        <source>The decoded data takes about %1, and the cache can hold %2. The rest is decoded in every pass, which may slow the run. Raise %3, or set %4 to a larger disk.</source>
        <translation>Los datos decodificados ocupan cerca de %1, y la caché admite %2. El resto se decodifica en cada época, lo que puede ralentizar la ejecución. Aumente %3 o indique un disco mayor en %4.</translation>
    </message>
    <message>
        <source>The device %1 cannot be used. %2 Choose the device cpu or auto to go on without it.</source>
        <translation>No se puede usar el dispositivo %1. %2 Elija el dispositivo cpu o auto para seguir sin él.</translation>
    </message>
    <message>
        <source>The device&apos;s memory is free until the run continues.</source>
        <translation>La memoria del dispositivo queda libre hasta que la ejecución continúe.</translation>
    </message>
    <message>
        <source>The discriminator follows data.crop.</source>
        <translation>El discriminador depende de data.crop.</translation>
    </message>
    <message>
        <source>The disk that holds %1 has under %2 free.</source>
        <translation>El disco que contiene %1 tiene menos de %2 libres.</translation>
    </message>
    <message>
        <source>The driver does not list the card in use.</source>
        <translation>El controlador no enumera la tarjeta en uso.</translation>
    </message>
    <message>
        <source>The driver does not report this card&apos;s load.</source>
        <translation>El controlador no informa de la carga de esta tarjeta.</translation>
    </message>
    <message>
        <source>The driver has lost contact with the card.</source>
        <translation>El controlador ha perdido el contacto con la tarjeta.</translation>
    </message>
    <message>
        <source>The driver sees the %1, but CUDA cannot start on it. Restarting the computer may help.</source>
        <translation>El controlador ve la %1, pero CUDA no puede iniciarse en ella. Reiniciar el equipo puede ayudar.</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1, and this build needs CUDA %2. Update the driver.</source>
        <translation>El controlador admite CUDA %1, y esta compilación necesita CUDA %2. Actualice el controlador.</translation>
    </message>
    <message>
        <source>The driver&apos;s library libnvidia-ml is missing, so the load cannot be read.</source>
        <translation>Falta la biblioteca libnvidia-ml del controlador, así que no se puede leer la carga.</translation>
    </message>
    <message>
        <source>The file holds a backbone, so the pyramid and the subnets are new.</source>
        <translation>El archivo contiene un backbone, así que la pirámide y las subredes son nuevas.</translation>
    </message>
    <message>
        <source>The file lists no pictures for it. Name them with --data.</source>
        <translation>El archivo no enumera sus imágenes. Indíquelas con --data.</translation>
    </message>
    <message>
        <source>The file that was at %1 has been replaced.</source>
        <translation>Se reemplazó el archivo que había en %1.</translation>
    </message>
    <message>
        <source>The file to write, ending in .safetensors, .pth or .onnx; for an own network, .pt in place of .onnx.</source>
        <translation>El archivo que se escribirá, terminado en .safetensors, .pth o .onnx; para una red propia, .pt en vez de .onnx.</translation>
    </message>
    <message>
        <source>The first checkpoint of each such stretch is kept; 0 is a tenth of the run&apos;s length.</source>
        <translation>Se conserva el primer checkpoint de cada tramo así; 0 es la décima parte de la duración de la ejecución.</translation>
    </message>
    <message>
        <source>The first is 1/8 of the input, and each further one halves that.</source>
        <translation>El primero es 1/8 de la entrada, y cada uno de los siguientes, la mitad del anterior.</translation>
    </message>
    <message>
        <source>The first step&apos;s loss or gradient is not finite. Check the starting weights and the loss.</source>
        <translation>La pérdida o el gradiente del primer paso no es finito. Revise los pesos iniciales y la pérdida.</translation>
    </message>
    <message>
        <source>The fluid of %1 seems to fall along x or z. Turn the data, since y must point up.</source>
        <translation>El fluido de %1 parece caer a lo largo de x o z. Gire los datos, ya que el eje y debe apuntar hacia arriba.</translation>
    </message>
    <message>
        <source>The folder %1 holds no %2. Choose another folder.</source>
        <translation>La carpeta %1 no contiene %2. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>The folder of obj_NN.ply files. Empty for models_eval or models, in or above the data.</source>
        <translation>La carpeta de los archivos obj_NN.ply. Vacío para usar models_eval o models, en los datos o por encima.</translation>
    </message>
    <message>
        <source>The folder that a CSV file&apos;s names start from. Leave it empty to look around the file.</source>
        <translation>La carpeta de la que parten los nombres de un archivo CSV. Déjelo vacío para buscar cerca del archivo.</translation>
    </message>
    <message>
        <source>The folders of %1 are parts of a data set (%2), and not classes.</source>
        <translation>Las carpetas de %1 son particiones de un conjunto de datos (%2), no clases.</translation>
    </message>
    <message>
        <source>The forecast is from one device&apos;s share of the batch. It leaves out the time that %1 take to exchange gradients.</source>
        <translation>La estimación se basa en la parte del lote de un solo dispositivo. No incluye el tiempo que tardan %1 en intercambiar gradientes.</translation>
    </message>
    <message>
        <source>The forward() of %1 returns no tensor.</source>
        <translation>El forward() de %1 no devuelve un tensor.</translation>
    </message>
    <message>
        <source>The frame is left out.</source>
        <translation>El fotograma se omite.</translation>
    </message>
    <message>
        <source>The gradient of each tensor of weights is scaled down to at most this length; 0 is off.</source>
        <translation>El gradiente de cada tensor de pesos se reduce para no superar esta norma; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>The gradient of the network %1 cannot be computed: %2</source>
        <translation>No se puede calcular el gradiente de la red %1: %2</translation>
    </message>
    <message>
        <source>The head is new, since the weights are for %1 classes and the masks have %2.</source>
        <translation>La cabeza es nueva, ya que los pesos son para %1 clases y las máscaras tienen %2.</translation>
    </message>
    <message>
        <source>The head is new, since the weights are for %1 other classes and the data has %2.</source>
        <translation>La cabeza es nueva, ya que los pesos son para otras %1 clases y los datos tienen %2.</translation>
    </message>
    <message>
        <source>The head is new, since the weights have none, or one of several layers.</source>
        <translation>La cabeza es nueva, ya que los pesos no tienen ninguna, o tienen una de varias capas.</translation>
    </message>
    <message>
        <source>The heading or number of the CSV column that holds the labels. Leave it empty to find it.</source>
        <translation>El encabezado o el número de la columna CSV con las etiquetas. Déjelo vacío para detectarla.</translation>
    </message>
    <message>
        <source>The history of steps %1 to %2 could not be written, and may be missing from the plots.</source>
        <translation>No se pudo escribir el historial de los pasos %1 a %2, y puede faltar en los gráficos.</translation>
    </message>
    <message>
        <source>The history was damaged, so earlier steps may be missing from the plots. Training is not affected. The damaged file is kept as %1.</source>
        <translation>El historial estaba dañado, así que pueden faltar pasos anteriores en los gráficos. No afecta al entrenamiento. El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>The hole is a fourth channel of what judges the whole picture.</source>
        <translation>El hueco es un cuarto canal de lo que juzga la imagen entera.</translation>
    </message>
    <message>
        <source>The hole is lower than its box by up to this share of the box.</source>
        <translation>El hueco es más bajo que su caja hasta en esta fracción de la caja.</translation>
    </message>
    <message>
        <source>The hole is narrower than its box by up to this share of the box.</source>
        <translation>El hueco es más estrecho que su caja hasta en esta fracción de la caja.</translation>
    </message>
    <message>
        <source>The hole, unless one is painted.</source>
        <translation>El hueco, salvo que se pinte uno.</translation>
    </message>
    <message>
        <source>The holes to fill: masks paired with the inputs by name, or one for all.</source>
        <translation>Los huecos que rellenar: máscaras emparejadas por nombre con las entradas, o una para todas.</translation>
    </message>
    <message>
        <source>The ids of the scene and of the picture.</source>
        <translation>Los ids de la escena y de la imagen.</translation>
    </message>
    <message>
        <source>The ids of those that were trained as such.</source>
        <translation>Los ids de los que se entrenaron como tales.</translation>
    </message>
    <message>
        <source>The ids of those to learn, such as 1, 5, or their names in Linemod. Empty for all.</source>
        <translation>Los ids de los que se aprenderán, como 1, 5, o sus nombres en Linemod. Vacío para todos.</translation>
    </message>
    <message>
        <source>The largest that should fit is %1: set %2 to %3, or close other programs. To keep the batch, set %4 to %1.</source>
        <translation>El mayor que debería caber es %1: ponga %2 en %3 o cierre otros programas. Para mantener el lote, ponga %4 en %1.</translation>
    </message>
    <message>
        <source>The learning rate is %1 at step %2 and %3 at step %4: the schedule runs out, and nothing is learned at a rate of 0. Lengthen the schedule, or set %5.</source>
        <translation>La tasa de aprendizaje es %1 en el paso %2 y %3 en el paso %4: el planificador se agota, y con una tasa de 0 no se aprende nada. Alargue el planificador o defina %5.</translation>
    </message>
    <message>
        <source>The learning rate will be %1, unless the score stalls.</source>
        <translation>La tasa de aprendizaje será %1, salvo que la métrica se estanque.</translation>
    </message>
    <message>
        <source>The learning rate will be %1.</source>
        <translation>La tasa de aprendizaje será %1.</translation>
    </message>
    <message>
        <source>The least share of a picture that a random crop keeps.</source>
        <translation>La fracción mínima de una imagen que conserva un recorte aleatorio.</translation>
    </message>
    <message>
        <source>The length as passes over the training data, in place of steps; 0 is off.</source>
        <translation>Duración en épocas (pasadas por los datos de entrenamiento), en vez de pasos; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>The length of the run in all; 0 leaves it to the passes or the hours.</source>
        <translation>Duración total de la ejecución; con 0 la deciden las épocas o las horas.</translation>
    </message>
    <message>
        <source>The likeliest class for the middle %1% of each picture, at %2×%2 pixels. Balanced accuracy is the mean of the classes&apos; recalls.</source>
        <translation>La clase más probable para el %1% central de cada imagen, a %2×%2 píxeles. La exactitud equilibrada es la media del recall de las clases.</translation>
    </message>
    <message>
        <source>The limit of the cache folder, which all runs share; 0 is half of the free space, up to 100 GB.</source>
        <translation>Límite de la carpeta de caché, común a todas las ejecuciones; 0 es la mitad del espacio libre, hasta 100 GB.</translation>
    </message>
    <message>
        <source>The list %1 names no %2. Put one path on each line.</source>
        <translation>La lista %1 no incluye %2. Ponga una ruta en cada línea.</translation>
    </message>
    <message>
        <source>The list for %1 is empty.</source>
        <translation>La lista de %1 está vacía.</translation>
    </message>
    <message>
        <source>The lists of values make %1 jobs for the queue. This page shows the first.</source>
        <translation>Las listas de valores crean %1 trabajos para la cola. Esta página muestra el primero.</translation>
    </message>
    <message>
        <source>The loader sets itself up.</source>
        <translation>El cargador se configura solo.</translation>
    </message>
    <message>
        <source>The loader tunes its own threads and queue.</source>
        <translation>El cargador ajusta por sí solo sus hilos y su cola de datos.</translation>
    </message>
    <message>
        <source>The loader&apos;s threads tune themselves.</source>
        <translation>Los hilos del cargador se ajustan solos.</translation>
    </message>
    <message>
        <source>The logistic loss judges each picture alone, and the relativistic one against the other side.</source>
        <translation>La pérdida logística juzga cada imagen por separado, y la relativista, frente al otro bando.</translation>
    </message>
    <message>
        <source>The longer side of a picture is scaled to this. 0 follows phi.</source>
        <translation>El lado mayor de la imagen se escala a este valor. Con 0, depende de phi.</translation>
    </message>
    <message>
        <source>The loss or its gradient was not finite %1 times in a row. None of those updates was applied, and the state before them is saved. If the files named above are sound, resume an earlier checkpoint (RUN@STEP) with a lower %2.</source>
        <translation>La pérdida o su gradiente no fue finito %1 veces seguidas. No se aplicó ninguna de esas actualizaciones, y se guardó el estado anterior a ellas. Si los archivos citados arriba están bien, reanude un checkpoint anterior (RUN@STEP) con un valor menor de %2.</translation>
    </message>
    <message>
        <source>The machine could not be kept from sleeping: %1</source>
        <translation>No se pudo impedir que la máquina se suspenda: %1</translation>
    </message>
    <message>
        <source>The machine ran out of memory. Close other programs, or use a smaller batch.</source>
        <translation>La máquina se quedó sin memoria. Cierre otros programas o use un lote menor.</translation>
    </message>
    <message>
        <source>The mask %1 has another shape than %2, and is stretched to fit. Check that it is not turned or cropped.</source>
        <translation>La máscara %1 tiene otra forma que %2 y se estira para ajustarla. Compruebe que no esté girada ni recortada.</translation>
    </message>
    <message>
        <source>The mask %1 has no picture of its name, or several.</source>
        <translation>La máscara %1 no tiene imagen con su nombre, o tiene varias.</translation>
    </message>
    <message>
        <source>The mask %1 is %2, and its picture %3.</source>
        <translation>La máscara %1 mide %2, y su imagen, %3.</translation>
    </message>
    <message>
        <source>The mask %1 is %2, and its picture is %3. %4</source>
        <translation>La máscara %1 mide %2, y su imagen, %3. %4</translation>
    </message>
    <message>
        <source>The mask %1 is skipped, since %2. Save it like the others.</source>
        <translation>La máscara %1 se omite, porque %2. Guárdela como las demás.</translation>
    </message>
    <message>
        <source>The mask&apos;s hole is what is not white.</source>
        <translation>El hueco de la máscara es lo que no es blanco.</translation>
    </message>
    <message>
        <source>The masks have %1 different values and few even areas, like photographs. Check that the pictures and the masks are not swapped.</source>
        <translation>Las máscaras tienen %1 valores distintos y pocas zonas uniformes, como las fotografías. Compruebe que las imágenes y las máscaras no estén intercambiadas.</translation>
    </message>
    <message>
        <source>The masks have no hole: all their pixels are on one side of %1. If the holes are grey, change %2.</source>
        <translation>Las máscaras no tienen hueco: todos sus píxeles quedan a un mismo lado de %1. Si los huecos son grises, cambie %2.</translation>
    </message>
    <message>
        <source>The masks hold %1 different values, and there can be at most %2 classes. A mask should give each class one value, not each object; or list the classes in %3.</source>
        <translation>Las máscaras contienen %1 valores distintos, y puede haber como máximo %2 clases. Una máscara debe dar un valor a cada clase, no a cada objeto; o enumere las clases en %3.</translation>
    </message>
    <message>
        <source>The masks hold %1, for %2 classes. Shares of the pixels: %3%4.</source>
        <translation>Las máscaras contienen %1, para %2 clases. Proporción de píxeles: %3%4.</translation>
    </message>
    <message>
        <source>The masks hold only one class (%1), and at least two are needed. %2</source>
        <translation>Las máscaras contienen una sola clase (%1), y se necesitan al menos dos. %2</translation>
    </message>
    <message>
        <source>The mesh %1 has no size that can be measured. Export it again.</source>
        <translation>La malla %1 no tiene un tamaño medible. Vuelva a exportarla.</translation>
    </message>
    <message>
        <source>The mesh %1 is %2 across, which looks like metres, where millimetres are expected. Set %3 to m, or to mm if it is that small.</source>
        <translation>La malla %1 tiene un diámetro de %2, lo que parece metros, cuando se esperan milímetros. Ponga %3 en m, o en mm si es así de pequeña.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>El centro</translation>
    </message>
    <message>
        <source>The model knows only the objects %1. Choose among those in %2.</source>
        <translation>El modelo solo conoce los objetos %1. Elija entre ellos en %2.</translation>
    </message>
    <message>
        <source>The model&apos;s classes have only numbers, which are taken to be %1.</source>
        <translation>Las clases del modelo solo tienen números, que se interpretan como %1.</translation>
    </message>
    <message>
        <source>The model’s alphabet lacks these characters, and reads them as blanks: %1</source>
        <translation>El alfabeto del modelo no tiene estos caracteres y los lee como espacios: %1</translation>
    </message>
    <message>
        <source>The most memory for decoded files; 0 is half of what training leaves free.</source>
        <translation>Memoria máxima para archivos decodificados; 0 es la mitad de la que deja libre el entrenamiento.</translation>
    </message>
    <message>
        <source>The names in %1 fit the pictures of both %2 and %3. Set %4 to the right folder.</source>
        <translation>Los nombres de %1 coinciden con las imágenes de %2 y con las de %3. Indique la carpeta correcta en %4.</translation>
    </message>
    <message>
        <source>The negative log-likelihood of the pen’s next move, as a mean over all points. Each line is scaled to a median move of 1.</source>
        <translation>La log-verosimilitud negativa del siguiente movimiento del lápiz, como media de todos los puntos. Cada línea se escala para que la mediana del movimiento sea 1.</translation>
    </message>
    <message>
        <source>The network %1 failed on an input of shape %2: %3.</source>
        <translation>La red %1 falló con una entrada de forma %2: %3.</translation>
    </message>
    <message>
        <source>The network %1 turns an input of shape %2 into %3, and this run needs %4: %5.</source>
        <translation>La red %1 convierte una entrada de forma %2 en %3, y esta ejecución necesita %4: %5.</translation>
    </message>
    <message>
        <source>The network needs %1 to be a multiple of %2, from %3 up.</source>
        <translation>La red requiere que %1 sea múltiplo de %2, a partir de %3.</translation>
    </message>
    <message>
        <source>The network needs %1 to be a multiple of 4.</source>
        <translation>La red requiere que %1 sea múltiplo de 4.</translation>
    </message>
    <message>
        <source>The network of %1 is a program, and runs only if you say so. Allow it on that run&apos;s Preview page.</source>
        <translation>La red de %1 es un programa y solo se ejecuta si usted lo autoriza. Permítala en la página Vista previa de esa ejecución.</translation>
    </message>
    <message>
        <source>The network’s output is not finite. Choose an earlier checkpoint.</source>
        <translation>La salida de la red no es finita. Elija un checkpoint anterior.</translation>
    </message>
    <message>
        <source>The number of devices cannot change while a run trains. Stop it, and resume it with %1=%2.</source>
        <translation>El número de dispositivos no puede cambiar mientras una ejecución entrena. Deténgala y reanúdela con %1=%2.</translation>
    </message>
    <message>
        <source>The one that chooses the best</source>
        <translation>La que elige el mejor</translation>
    </message>
    <message>
        <source>The operator %1 is not deterministic on this device. Training goes on, but a resumed run may differ from an unbroken one.</source>
        <translation>El operador %1 no es determinista en este dispositivo. El entrenamiento sigue, pero una ejecución reanudada puede diferir de una ininterrumpida.</translation>
    </message>
    <message>
        <source>The others wait for %1, which takes %2 ms a step against their %3.</source>
        <translation>Los demás esperan a %1, que tarda %2 ms por paso frente a sus %3.</translation>
    </message>
    <message>
        <source>The perceptual loss needs %1 to be at least %2.</source>
        <translation>La pérdida perceptual requiere que %1 sea al menos %2.</translation>
    </message>
    <message>
        <source>The perceptual loss needs VGG19, and there is no %1. Download https://download.pytorch.org/models/%2 to there, or name the file in %3. A new run can take the pixel loss instead: %4</source>
        <translation>La pérdida perceptual necesita VGG19, y no existe %1. Descargue https://download.pytorch.org/models/%2 en esa ubicación o indique el archivo en %3. Una ejecución nueva puede usar en su lugar la pérdida de píxeles: %4</translation>
    </message>
    <message>
        <source>The picture to try the model on.</source>
        <translation>La imagen con la que probar el modelo.</translation>
    </message>
    <message>
        <source>The pictures are of %1, and the model&apos;s classes are %2. Give a folder for each of those, or a CSV file with those labels.</source>
        <translation>Las imágenes son de %1, y las clases del modelo son %2. Aporte una carpeta por cada una de estas, o un archivo CSV con esas etiquetas.</translation>
    </message>
    <message>
        <source>The pictures need masks. Name their folder (--masks, or %1).</source>
        <translation>Las imágenes necesitan máscaras. Indique su carpeta (--masks o %1).</translation>
    </message>
    <message>
        <source>The pose of object %1 in %2 projects outside the image, %3. It is left out; check the pose and the camera.</source>
        <translation>La pose del objeto %1 en %2 se proyecta fuera de la imagen, %3. Se omite; revise la pose y la cámara.</translation>
    </message>
    <message>
        <source>The poses in %1 put objects about %2 from the camera, which looks like metres, where millimetres are expected. Set %3 to m, or to mm if they are that near.</source>
        <translation>Las poses de %1 sitúan los objetos a cerca de %2 de la cámara, lo que parece metros, cuando se esperan milímetros. Ponga %3 en m, o en mm si están así de cerca.</translation>
    </message>
    <message>
        <source>The processor is too hot, and is slowed down %1% of the time.</source>
        <translation>El procesador está demasiado caliente y se ralentiza el %1% del tiempo.</translation>
    </message>
    <message>
        <source>The queue can hold %1 jobs. Clear those that have ended.</source>
        <translation>La cola admite %1 trabajos. Quite los que hayan terminado.</translation>
    </message>
    <message>
        <source>The queue is empty. `stoker queue add` adds a job.</source>
        <translation>La cola está vacía. `stoker queue add` añade un trabajo.</translation>
    </message>
    <message>
        <source>The queue is not running. `stoker queue run` starts it.</source>
        <translation>La cola no está en marcha. `stoker queue run` la inicia.</translation>
    </message>
    <message>
        <source>The queue is not running.</source>
        <translation>La cola no está en marcha.</translation>
    </message>
    <message>
        <source>The queue of %1 is running already, and takes up jobs as they are added.</source>
        <translation>La cola de %1 ya está en marcha y toma los trabajos a medida que se añaden.</translation>
    </message>
    <message>
        <source>The queue waits for %1, which is training.</source>
        <translation>La cola espera a %1, que está entrenando.</translation>
    </message>
    <message>
        <source>The queue would grow past %1. Remove some jobs.</source>
        <translation>La cola superaría %1. Quite algunos trabajos.</translation>
    </message>
    <message>
        <source>The range of Gaussian noise, in levels of 255.</source>
        <translation>El rango del ruido gaussiano, en niveles sobre 255.</translation>
    </message>
    <message>
        <source>The range of its σ, in pixels.</source>
        <translation>El rango de su σ, en píxeles.</translation>
    </message>
    <message>
        <source>The range of the factor.</source>
        <translation>El rango del factor.</translation>
    </message>
    <message>
        <source>The range of the quality; 100 leaves JPEG out.</source>
        <translation>El rango de la calidad; con 100 no se aplica JPEG.</translation>
    </message>
    <message>
        <source>The range of the size, as a multiple of the final one.</source>
        <translation>El rango del tamaño, como múltiplo del final.</translation>
    </message>
    <message>
        <source>The range of the strength of Poisson noise.</source>
        <translation>El rango de la intensidad del ruido de Poisson.</translation>
    </message>
    <message>
        <source>The rate and the batch size are those of the first stage. Stage %1 makes them %2 and %3.</source>
        <translation>La tasa y el tamaño de lote son los de la primera etapa. En la etapa %1 pasan a ser %2 y %3.</translation>
    </message>
    <message>
        <source>The rate never drops below this.</source>
        <translation>La tasa nunca baja de este valor.</translation>
    </message>
    <message>
        <source>The rate rises from nearly 0 over this many first steps, in any schedule.</source>
        <translation>La tasa sube desde casi 0 durante estos primeros pasos, con cualquier planificador.</translation>
    </message>
    <message>
        <source>The rate stays constant. Choose a schedule.kind.</source>
        <translation>La tasa se mantiene constante. Elija un schedule.kind.</translation>
    </message>
    <message>
        <source>The recipe to write.</source>
        <translation>La receta que se escribirá.</translation>
    </message>
    <message>
        <source>The refinement network has not been trained, and is not used.</source>
        <translation>La red de refinamiento no se ha entrenado y no se usa.</translation>
    </message>
    <message>
        <source>The result of %1 depends on no parameter that can learn. Save the network before freezing or quantising it, and let it return logits or pixels, not labels.</source>
        <translation>El resultado de %1 no depende de ningún parámetro entrenable. Guarde la red antes de congelarla o cuantizarla, y haga que devuelva logits o píxeles, no etiquetas.</translation>
    </message>
    <message>
        <source>The run %1 exists with other settings: %2 is %3 there, and %4 here. Choose another name, or change it with resume.</source>
        <translation>La ejecución %1 ya existe con otros ajustes: %2 es %3 allí y %4 aquí. Elija otro nombre o cámbiela con resume.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint at step %2. It has: %3.</source>
        <translation>La ejecución «%1» no tiene checkpoint en el paso %2. Tiene: %3.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint at step %2.</source>
        <translation>La ejecución «%1» no tiene checkpoint en el paso %2.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint in %2.</source>
        <translation>La ejecución «%1» no tiene ningún checkpoint en %2.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no intact checkpoint. %2</source>
        <translation>La ejecución «%1» no tiene ningún checkpoint intacto. %2</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is already training. Stop it first.</source>
        <translation>La ejecución «%1» ya está entrenando. Deténgala antes.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is not training. Resume it first.</source>
        <translation>La ejecución «%1» no está entrenando. Reanúdela antes.</translation>
    </message>
    <message>
        <source>The run ended before its change was applied. Resume it with that change.</source>
        <translation>La ejecución terminó antes de que se aplicara el cambio. Reanúdela con ese cambio.</translation>
    </message>
    <message>
        <source>The run goes on in %1. Its earlier checkpoints stay in %2.</source>
        <translation>La ejecución sigue en %1. Sus checkpoints anteriores se quedan en %2.</translation>
    </message>
    <message>
        <source>The run goes on with all its state, but the last bits may differ from an unbroken run&apos;s: %1 was %2 and is now %3.</source>
        <translation>La ejecución sigue con todo su estado, pero los últimos bits pueden diferir de los de una ejecución ininterrumpida: %1 era %2 y ahora es %3.</translation>
    </message>
    <message>
        <source>The run may need %1 of disk, and %2 has %3 free. It pauses if the disk fills. Make room, or keep fewer checkpoints.</source>
        <translation>La ejecución puede necesitar %1 de disco, y %2 tiene %3 libres. Se pausa si el disco se llena. Libere espacio o conserve menos checkpoints.</translation>
    </message>
    <message>
        <source>The run stays where it is. %1</source>
        <translation>La ejecución se queda donde está. %1</translation>
    </message>
    <message>
        <source>The run was paused, changed or stopped meanwhile.</source>
        <translation>La ejecución se pausó, cambió o se detuvo mientras tanto.</translation>
    </message>
    <message>
        <source>The run will show as interrupted. %1</source>
        <translation>La ejecución aparecerá como interrumpida. %1</translation>
    </message>
    <message>
        <source>The run&apos;s disk does not answer. %1</source>
        <translation>El disco de la ejecución no responde. %1</translation>
    </message>
    <message>
        <source>The run&apos;s folder %1 has vanished.</source>
        <translation>La carpeta de la ejecución, %1, ha desaparecido.</translation>
    </message>
    <message>
        <source>The run&apos;s folder can be written again, and training goes on.</source>
        <translation>Ya se puede escribir de nuevo en la carpeta de la ejecución, y el entrenamiento sigue.</translation>
    </message>
    <message>
        <source>The run&apos;s own network is missing or has changed. Put the TorchScript file that it began with at %1.</source>
        <translation>La red propia de la ejecución falta o ha cambiado. Ponga en %1 el archivo TorchScript con el que empezó.</translation>
    </message>
    <message>
        <source>The run&apos;s process</source>
        <translation>El proceso de la ejecución</translation>
    </message>
    <message>
        <source>The schedule “%1” needs a value for %2. %3</source>
        <translation>El planificador «%1» necesita un valor para %2. %3</translation>
    </message>
    <message>
        <source>The score has not improved for %1 steps, which ends the run. To go on, raise %2.</source>
        <translation>La métrica no ha mejorado en %1 pasos, lo que termina la ejecución. Para seguir, aumente %2.</translation>
    </message>
    <message>
        <source>The score has stalled, so the rate drops to %1 after step %2.</source>
        <translation>La métrica se ha estancado, así que la tasa baja a %1 tras el paso %2.</translation>
    </message>
    <message>
        <source>The score that makes a checkpoint the best.</source>
        <translation>La métrica que decide cuál es el mejor checkpoint.</translation>
    </message>
    <message>
        <source>The score whose gains “plateau”, “stages” and early stopping wait for.</source>
        <translation>La métrica cuyas mejoras esperan «plateau», «stages» y la parada temprana.</translation>
    </message>
    <message>
        <source>The second has gated convolutions, which suit holes of any shape.</source>
        <translation>La segunda tiene convoluciones con compuerta, adecuadas para huecos de cualquier forma.</translation>
    </message>
    <message>
        <source>The share of each label that is spread over all classes, against overconfidence; 0 is off.</source>
        <translation>La fracción de cada etiqueta que se reparte entre todas las clases, contra el exceso de confianza; 0 lo desactiva.</translation>
    </message>
    <message>
        <source>The side of each training crop of an original; a multiple of the scale.</source>
        <translation>El lado de cada recorte de entrenamiento de un original; un múltiplo de la escala.</translation>
    </message>
    <message>
        <source>The side of each training crop.</source>
        <translation>El lado de cada recorte de entrenamiento.</translation>
    </message>
    <message>
        <source>The side of each training sample, a multiple of 8.</source>
        <translation>El lado de cada muestra de entrenamiento, un múltiplo de 8.</translation>
    </message>
    <message>
        <source>The side of the square that the network gets.</source>
        <translation>El lado del cuadrado que recibe la red.</translation>
    </message>
    <message>
        <source>The size of the pictures that the own network trains on. A new run sets it.</source>
        <translation>El tamaño de las imágenes con las que entrena la red propia. Lo define cada ejecución nueva.</translation>
    </message>
    <message>
        <source>The speed is not measured while %1 trains, since each would slow the other.</source>
        <translation>La velocidad no se mide mientras %1 entrena, porque se ralentizarían mutuamente.</translation>
    </message>
    <message>
        <source>The text of %1</source>
        <translation>El texto de %1</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
    <message>
        <source>The texts have %1 different characters, and an alphabet can have %2. Use fewer scripts.</source>
        <translation>Los textos tienen %1 caracteres distintos, y un alfabeto puede tener %2. Use menos sistemas de escritura.</translation>
    </message>
    <message>
        <source>The training files have changed: %1. The samples after step %2 differ from an unbroken run&apos;s.</source>
        <translation>Los archivos de entrenamiento han cambiado: %1. Las muestras posteriores al paso %2 difieren de las de una ejecución ininterrumpida.</translation>
    </message>
    <message>
        <source>The transcript of %1 has over %2 characters. Split the line.</source>
        <translation>La transcripción de %1 tiene más de %2 caracteres. Divida la línea.</translation>
    </message>
    <message>
        <source>The transcript of %1 is empty. Write its text there.</source>
        <translation>La transcripción de %1 está vacía. Escriba allí su texto.</translation>
    </message>
    <message>
        <source>The validation file %1 is a duplicate of the training file %2, and will score too well. Remove one of them.</source>
        <translation>El archivo de validación %1 es un duplicado del archivo de entrenamiento %2, y dará métricas demasiado buenas. Quite uno de los dos.</translation>
    </message>
    <message>
        <source>The validation files have changed: %1. Scores up to step %2 cannot be compared with later ones, so the search for the best starts anew.</source>
        <translation>Los archivos de validación han cambiado: %1. Las métricas hasta el paso %2 no son comparables con las posteriores, así que la búsqueda del mejor empieza de nuevo.</translation>
    </message>
    <message>
        <source>The validation of step %1 is skipped, as was asked.</source>
        <translation>Se omite la validación del paso %1, como se pidió.</translation>
    </message>
    <message>
        <source>The value or #rrggbb colour of each class, in order. Leave it empty to find them in the masks.</source>
        <translation>El valor o el color #rrggbb de cada clase, en orden. Déjelo vacío para detectarlos en las máscaras.</translation>
    </message>
    <message>
        <source>The wait ended after %1.</source>
        <translation>La espera terminó tras %1.</translation>
    </message>
    <message>
        <source>The weight of 1 less the structural similarity.</source>
        <translation>El peso de 1 menos la similitud estructural.</translation>
    </message>
    <message>
        <source>The weight of an L1 loss that is smooth at zero.</source>
        <translation>El peso de una pérdida L1 que es suave en cero.</translation>
    </message>
    <message>
        <source>The weight of fooling a discriminator, which trains beside the network; 0 has none.</source>
        <translation>El peso de engañar a un discriminador, que entrena junto a la red; con 0 no lo hay.</translation>
    </message>
    <message>
        <source>The weight of the difference in VGG19&apos;s features.</source>
        <translation>El peso de la diferencia en las características de VGG19.</translation>
    </message>
    <message>
        <source>The weight of the discriminator&apos;s judgement; 0 trains without one.</source>
        <translation>El peso del juicio del discriminador; con 0 se entrena sin él.</translation>
    </message>
    <message>
        <source>The weight of the error in the box, discounted towards its middle.</source>
        <translation>El peso del error en la caja, con descuento hacia su centro.</translation>
    </message>
    <message>
        <source>The weight of the error on the pixels that were given.</source>
        <translation>El peso del error en los píxeles conocidos.</translation>
    </message>
    <message>
        <source>The weight of the focal loss on the anchors’ classes.</source>
        <translation>El peso de la pérdida focal en las clases de las anclas.</translation>
    </message>
    <message>
        <source>The weight of the loss on each class&apos;s overlap, which keeps small classes from being neglected.</source>
        <translation>El peso de la pérdida por solapamiento de cada clase, que evita descuidar las clases pequeñas.</translation>
    </message>
    <message>
        <source>The weight of the loss on each pixel.</source>
        <translation>El peso de la pérdida en cada píxel.</translation>
    </message>
    <message>
        <source>The weight of the mean absolute error, on pixels from 0 to 1.</source>
        <translation>El peso del error absoluto medio, con píxeles de 0 a 1.</translation>
    </message>
    <message>
        <source>The weight of the mean distance, in millimetres, between predicted and true points of a mesh.</source>
        <translation>El peso de la distancia media, en milímetros, entre los puntos predichos y los reales de una malla.</translation>
    </message>
    <message>
        <source>The weight of the mean error over the whole picture.</source>
        <translation>El peso del error medio en toda la imagen.</translation>
    </message>
    <message>
        <source>The weight of the mean squared error, on pixels from 0 to 1.</source>
        <translation>El peso del error cuadrático medio, con píxeles de 0 a 1.</translation>
    </message>
    <message>
        <source>The weight of the smooth L1 loss on the 2D boxes.</source>
        <translation>El peso de la pérdida L1 suave en las cajas 2D.</translation>
    </message>
    <message>
        <source>The weight of what keeps each critic&apos;s slope near 1.</source>
        <translation>El peso de lo que mantiene cerca de 1 la pendiente de cada crítico.</translation>
    </message>
    <message>
        <source>The weights have as many classes as the data, so their last layer is kept, for the data&apos;s classes in order.</source>
        <translation>Los pesos tienen tantas clases como los datos, así que se conserva su última capa, para las clases de los datos en orden.</translation>
    </message>
    <message>
        <source>The weights in %1 are of an own network, and loading weights runs no program. Name its TorchScript file in %2 as well.</source>
        <translation>Los pesos de %1 son de una red propia, y cargar pesos no ejecuta ningún programa. Indique también su archivo TorchScript en %2.</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit this network: %2. %3</source>
        <translation>Los pesos de %1 no encajan en esta red: %2. %3</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit this network: they are for the task “%2”, and this run is for “%3”. Choose other weights, or another recipe.</source>
        <translation>Los pesos de %1 no encajan en esta red: son para la tarea «%2», y esta ejecución es para «%3». Elija otros pesos u otra receta.</translation>
    </message>
    <message>
        <source>The weights know characters that this run forgets: %1. Leave %2 unset to keep them.</source>
        <translation>Los pesos conocen caracteres que esta ejecución olvida: %1. Deje %2 sin definir para conservarlos.</translation>
    </message>
    <message>
        <source>The weights of %1 differ from those that the run has trained with, so its loss is another from here on.</source>
        <translation>Los pesos de %1 difieren de aquellos con los que ha entrenado la ejecución, así que su pérdida es otra a partir de aquí.</translation>
    </message>
    <message>
        <source>The weights of %1 fit, and are loaded: %2. The optimiser, the schedule and the step start afresh.</source>
        <translation>Los pesos de %1 encajan y se han cargado: %2. El optimizador, el planificador y el paso empiezan de cero.</translation>
    </message>
    <message>
        <source>The weights of %1 will be for the task “%2”, and this run is for “%3”.</source>
        <translation>Los pesos de %1 serán para la tarea «%2», y esta ejecución es para «%3».</translation>
    </message>
    <message>
        <source>The weights of %1 will not fit: %2 is %3 there, and %4 here.</source>
        <translation>Los pesos de %1 no encajarán: %2 es %3 allí y %4 aquí.</translation>
    </message>
    <message>
        <source>The weights were made with a gravity of %1, and this run has %2.</source>
        <translation>Los pesos se crearon con una gravedad de %1, y esta ejecución tiene %2.</translation>
    </message>
    <message>
        <source>The window cannot open: %1. Commands such as `stoker train` need no display; see `stoker --help`.</source>
        <translation>No se puede abrir la ventana: %1. Los comandos como `stoker train` no necesitan pantalla; consulte `stoker --help`.</translation>
    </message>
    <message>
        <source>The work since step %1 could not be saved: %2 That step&apos;s checkpoint is kept, and can be resumed.</source>
        <translation>No se pudo guardar lo entrenado desde el paso %1: %2 El checkpoint de ese paso se conserva y se puede reanudar.</translation>
    </message>
    <message>
        <source>The workspace %1 cannot be written; choose another. %2</source>
        <translation>No se puede escribir en el espacio de trabajo %1; elija otro. %2</translation>
    </message>
    <message>
        <source>Their ids, or none. Empty for those of models_info, and for the eggbox and glue of Linemod.</source>
        <translation>Sus ids, o none. Vacío para usar los de models_info, y eggbox y glue en Linemod.</translation>
    </message>
    <message>
        <source>Their masks, paired with them by name.</source>
        <translation>Sus máscaras, emparejadas por nombre.</translation>
    </message>
    <message>
        <source>Their names, in the order of the network&apos;s outputs. A new run sets them.</source>
        <translation>Sus nombres, en el orden de las salidas de la red. Los define cada ejecución nueva.</translation>
    </message>
    <message>
        <source>Their names, in the order of the network&apos;s outputs. A new run takes them from its data.</source>
        <translation>Sus nombres, en el orden de las salidas de la red. Una ejecución nueva los toma de sus datos.</translation>
    </message>
    <message>
        <source>There are %1 more findings like these. `stoker check` lists them all.</source>
        <translation>Hallazgos similares no mostrados: %1. `stoker check` los enumera todos.</translation>
    </message>
    <message>
        <source>There are no runs in %1. `stoker train` starts one.</source>
        <translation>No hay ejecuciones en %1. `stoker train` inicia una.</translation>
    </message>
    <message>
        <source>There is a GPU, but this run trains on the CPU.</source>
        <translation>Hay una GPU, pero esta ejecución entrena en la CPU.</translation>
    </message>
    <message>
        <source>There is an NVIDIA card, but no driver for it. Install NVIDIA&apos;s driver, or pass the GPU to this container.</source>
        <translation>Hay una tarjeta NVIDIA, pero no su controlador. Instale el controlador de NVIDIA o pase la GPU a este contenedor.</translation>
    </message>
    <message>
        <source>There is no GPU %1 here. `stoker doctor` lists the devices.</source>
        <translation>Aquí no existe la GPU %1. `stoker doctor` enumera los dispositivos.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>There is no file or run&apos;s folder at %1.</source>
        <translation>No hay ningún archivo ni carpeta de ejecución en %1.</translation>
    </message>
    <message>
        <source>There is no folder %1. Name the folder of a data set, or of a scene.</source>
        <translation>No existe la carpeta %1. Indique la carpeta de un conjunto de datos o de una escena.</translation>
    </message>
    <message>
        <source>There is no folder %1. Name the folder of the meshes in %2.</source>
        <translation>No existe la carpeta %1. Indique la carpeta de las mallas en %2.</translation>
    </message>
    <message>
        <source>There is no folder “models” in or above %1. Name the folder of the meshes in %2.</source>
        <translation>No hay una carpeta «models» en %1 ni por encima. Indique la carpeta de las mallas en %2.</translation>
    </message>
    <message>
        <source>There is no job named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>No hay ningún trabajo llamado «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>There is no job named &quot;%1&quot;. &quot;stoker queue list&quot; lists them.</source>
        <translation>No hay ningún trabajo llamado «%1». «stoker queue list» los enumera.</translation>
    </message>
    <message>
        <source>There is no option %1 here.</source>
        <translation>Aquí no existe la opción %1.</translation>
    </message>
    <message>
        <source>There is no recipe or recipe file “%1”. %2</source>
        <translation>No existe la receta ni el archivo de receta «%1». %2</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot; in %2. &quot;stoker runs&quot; lists them.</source>
        <translation>No hay ninguna ejecución llamada «%1» en %2. «stoker runs» las enumera.</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>No hay ninguna ejecución llamada «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot;: the workspace %2 has no runs.</source>
        <translation>No hay ninguna ejecución llamada «%1»: el espacio de trabajo %2 no tiene ejecuciones.</translation>
    </message>
    <message>
        <source>There is no setting “%1”. Did you mean %2?</source>
        <translation>No existe el ajuste «%1». ¿Quiso decir %2?</translation>
    </message>
    <message>
        <source>There is no setting “%1”. “stoker recipes NAME” lists a recipe&apos;s settings.</source>
        <translation>No existe el ajuste «%1». «stoker recipes NAME» enumera los ajustes de una receta.</translation>
    </message>
    <message>
        <source>These lists would make over %1 jobs. Shorten them.</source>
        <translation>Estas listas crearían más de %1 trabajos. Acórtelas.</translation>
    </message>
    <message>
        <source>These weights are a whole EfficientNet-B%1, and this run&apos;s backbone has another size. Use the recipe efficientpose, or set %2 and %3 to 0.</source>
        <translation>Estos pesos son una EfficientNet-B%1 completa, y el backbone de esta ejecución tiene otro tamaño. Use la receta efficientpose, o ponga %2 y %3 en 0.</translation>
    </message>
    <message>
        <source>These weights know no objects. An EfficientNet is only a backbone: start a run of efficientpose from it (--load-weights), and use that run.</source>
        <translation>Estos pesos no conocen ningún objeto. Una EfficientNet es solo un backbone: inicie con ella una ejecución de efficientpose (--load-weights) y use esa ejecución.</translation>
    </message>
    <message>
        <source>They are of no network that Stoker knows.</source>
        <translation>No son de ninguna red que Stoker conozca.</translation>
    </message>
    <message>
        <source>They were made with %1; set that, or choose other weights.</source>
        <translation>Se crearon con %1; use ese ajuste o elija otros pesos.</translation>
    </message>
    <message>
        <source>This build of Stoker has no CUDA.</source>
        <translation>Esta compilación de Stoker no tiene CUDA.</translation>
    </message>
    <message>
        <source>This build of Stoker has no MPI, and trains on one device at a time. Install Open MPI&apos;s development files and build it again.</source>
        <translation>Esta compilación de Stoker no tiene MPI y entrena en un solo dispositivo a la vez. Instale los archivos de desarrollo de Open MPI y vuelva a compilarlo.</translation>
    </message>
    <message>
        <source>This build of Stoker is for the CPU only. Rebuild it with CUDA to use the GPU.</source>
        <translation>Esta compilación de Stoker es solo para CPU. Vuelva a compilarlo con CUDA para usar la GPU.</translation>
    </message>
    <message>
        <source>This file is for testing, so the recipe has only its network. To test a model, use `stoker eval`.</source>
        <translation>Este archivo es de pruebas, así que la receta solo tiene su red. Para probar un modelo, use `stoker eval`.</translation>
    </message>
    <message>
        <source>This is Load weights, which is no part of a recipe. It is given when the run starts.</source>
        <translation>Esto es Cargar pesos, que no forma parte de una receta. Se indica al iniciar la ejecución.</translation>
    </message>
    <message>
        <source>This is no SVG drawing.</source>
        <translation>No es un dibujo SVG.</translation>
    </message>
    <message>
        <source>This network computes in float32, whatever is set here.</source>
        <translation>Esta red calcula en float32, se elija lo que se elija aquí.</translation>
    </message>
    <message>
        <source>This network has no form in ONNX. Export it as .safetensors or .pth.</source>
        <translation>Esta red no tiene equivalente en ONNX. Expórtela como .safetensors o .pth.</translation>
    </message>
    <message>
        <source>This network needs %1 to be a multiple of %2.</source>
        <translation>Esta red requiere que %1 sea múltiplo de %2.</translation>
    </message>
    <message>
        <source>This process was started by itself, and cannot train on %1 devices.</source>
        <translation>Este proceso se inició por separado y no puede entrenar en %1 dispositivos.</translation>
    </message>
    <message>
        <source>This run cannot start.</source>
        <translation>Esta ejecución no se puede iniciar.</translation>
    </message>
    <message>
        <source>This run computes with LibTorch&apos;s plain operators. It would be faster with %1 set to fused.</source>
        <translation>Esta ejecución calcula con los operadores básicos de LibTorch. Sería más rápida con %1 en fused.</translation>
    </message>
    <message>
        <source>This run computes with LibTorch&apos;s plain operators.</source>
        <translation>Esta ejecución calcula con los operadores básicos de LibTorch.</translation>
    </message>
    <message>
        <source>This run has no discriminator for %1. Choose a GAN recipe, or leave the file out.</source>
        <translation>Esta ejecución no tiene discriminador para %1. Elija una receta de GAN o prescinda del archivo.</translation>
    </message>
    <message>
        <source>This run is set to use the CPU.</source>
        <translation>Esta ejecución está configurada para usar la CPU.</translation>
    </message>
    <message>
        <source>This run trains on the CPU, though there is a GPU. %1</source>
        <translation>Esta ejecución entrena en la CPU, aunque hay una GPU. %1</translation>
    </message>
    <message>
        <source>This schedule needs scores, and nothing usable is held out. Name validation data.</source>
        <translation>Este planificador necesita métricas, y no hay nada utilizable reservado. Indique datos de validación.</translation>
    </message>
    <message>
        <source>This schedule needs scores, so %1 cannot be 0.</source>
        <translation>Este planificador necesita métricas, así que %1 no puede ser 0.</translation>
    </message>
    <message>
        <source>This task&apos;s batches cannot be taken in parts. Set %1 to 0.</source>
        <translation>Los lotes de esta tarea no se pueden procesar por partes. Ponga %1 en 0.</translation>
    </message>
    <message>
        <source>This user may not open the NVIDIA card (/dev/nvidia*).</source>
        <translation>Este usuario no tiene permiso para abrir la tarjeta NVIDIA (/dev/nvidia*).</translation>
    </message>
    <message>
        <source>This version of Stoker has no task “%1”. It has: %2.</source>
        <translation>Esta versión de Stoker no tiene la tarea «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>Those for jobs that name none, one job to each. Otherwise every GPU, or the CPU.</source>
        <translation>Los de los trabajos que no indican ninguno, con un trabajo en cada uno. Si se omite, todas las GPU, o la CPU.</translation>
    </message>
    <message>
        <source>Those of the validation pictures. Leave it empty if they lie among the other masks.</source>
        <translation>Las de las imágenes de validación. Déjelo vacío si están entre las demás máscaras.</translation>
    </message>
    <message>
        <source>Threads for arithmetic on the CPU; 0 is one for each physical core. It changes the last bits of the result.</source>
        <translation>Hilos para el cálculo en la CPU; 0 es uno por núcleo físico. Cambia los últimos bits del resultado.</translation>
    </message>
    <message>
        <source>Threads that read and prepare samples; 0 tunes their number while training. It never changes the result.</source>
        <translation>Hilos que leen y preparan las muestras; con 0, su número se ajusta al entrenar. Nunca cambia el resultado.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tiempo límite</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Time: about %1, at %2 batches/s (%3 samples/s)</source>
        <translation>Tiempo: aprox. %1, a %2 lotes/s (%3 muestras/s)</translation>
    </message>
    <message>
        <source>Time: at most %1, at %2 batches/s (%3 samples/s)</source>
        <translation>Tiempo: como máximo %1, a %2 lotes/s (%3 muestras/s)</translation>
    </message>
    <message>
        <source>To a half</source>
        <translation>A la mitad</translation>
    </message>
    <message>
        <source>To a quarter</source>
        <translation>A un cuarto</translation>
    </message>
    <message>
        <source>To go on in another folder, run: %1 --move-to FOLDER</source>
        <translation>Para seguir en otra carpeta, ejecute: %1 --move-to FOLDER</translation>
    </message>
    <message>
        <source>To go on: %1</source>
        <translation>Para seguir: %1</translation>
    </message>
    <message>
        <source>To limit gradients, set optimizer.clip_each_norm.</source>
        <translation>Para limitar los gradientes, defina optimizer.clip_each_norm.</translation>
    </message>
    <message>
        <source>To start the queue: %1</source>
        <translation>Para iniciar la cola: %1</translation>
    </message>
    <message>
        <source>To train further: %1 --steps %2</source>
        <translation>Para entrenar más: %1 --steps %2</translation>
    </message>
    <message>
        <source>To train on: %1. To validate on: %2. Skipped: %3.</source>
        <translation>Para entrenar: %1. Para validar: %2. Omitidos: %3.</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Muy grande</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Muy pequeño</translation>
    </message>
    <message>
        <source>Train at ×%1</source>
        <translation>Entrenar a ×%1</translation>
    </message>
    <message>
        <source>Train only the last layer. It is faster, and needs starting weights.</source>
        <translation>Entrena solo la última capa. Es más rápido y requiere pesos iniciales.</translation>
    </message>
    <message>
        <source>Train the coarse network only</source>
        <translation>Entrenar solo red preliminar</translation>
    </message>
    <message>
        <source>Train the jobs, one to each free device.</source>
        <translation>Entrena los trabajos, uno en cada dispositivo libre.</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>Entrenando %1</translation>
    </message>
    <message>
        <source>Training %1: %2</source>
        <translation>Entrenando %1: %2</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Datos de entrenamiento</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>Imágenes de entrenamiento</translation>
    </message>
    <message>
        <source>Training is slower without its CUDA graph, which was refused: %1</source>
        <translation>El entrenamiento es más lento sin su grafo CUDA, que se rechazó: %1</translation>
    </message>
    <message>
        <source>Training lines</source>
        <translation>Líneas de entrenamiento</translation>
    </message>
    <message>
        <source>Training loses %1% of its time to data: %2.</source>
        <translation>El entrenamiento pierde el %1% del tiempo por los datos: %2.</translation>
    </message>
    <message>
        <source>Training on %1.</source>
        <translation>Se entrena con %1.</translation>
    </message>
    <message>
        <source>Training pictures</source>
        <translation>Imágenes de entrenamiento</translation>
    </message>
    <message>
        <source>Training scenes</source>
        <translation>Escenas de entrenamiento</translation>
    </message>
    <message>
        <source>Training uses only %1 of %2 cores, and others are idle.</source>
        <translation>El entrenamiento solo usa %1 de %2 núcleos, y hay otros inactivos.</translation>
    </message>
    <message>
        <source>Training uses your small inputs, but validation makes its own by bicubic, so the scores are about other pictures. Name inputs for it too (--val-inputs, under Advanced in the window).</source>
        <translation>El entrenamiento usa sus entradas pequeñas, pero la validación crea las suyas por bicúbico, así que las métricas se refieren a otras imágenes. Indique también entradas para ella (--val-inputs, en la sección Avanzado de la ventana).</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>Trains on</source>
        <translation>Entrena en</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Entrena</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Clase real</translation>
    </message>
    <message>
        <source>True poses</source>
        <translation>Poses reales</translation>
    </message>
    <message>
        <source>True → Predicted</source>
        <translation>Real → Predicha</translation>
    </message>
    <message>
        <source>True ↓  Predicted →</source>
        <translation>Real ↓  Predicha →</translation>
    </message>
    <message>
        <source>Truncated</source>
        <translation>Truncado</translation>
    </message>
    <message>
        <source>Trust and use that run&apos;s network</source>
        <translation>Confiar y usar la red de esa ejecución</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Trying a step, a validation and a save</source>
        <translation>Probando un paso, una validación y un guardado</translation>
    </message>
    <message>
        <source>Tune the loader</source>
        <translation>Ajustar el cargador</translation>
    </message>
    <message>
        <source>Turn another trainer&apos;s script or settings file into a recipe.</source>
        <translation>Convierte en receta el script o el archivo de ajustes de otro entrenador.</translation>
    </message>
    <message>
        <source>Turn each sample at random about the upright axis.</source>
        <translation>Gira cada muestra al azar en torno al eje vertical.</translation>
    </message>
    <message>
        <source>Turn the CUDA graph on</source>
        <translation>Activar el grafo CUDA</translation>
    </message>
    <message>
        <source>Turn the cache on</source>
        <translation>Activar la caché</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Two processes would share %1. Start one for each GPU.</source>
        <translation>Dos procesos compartirían %1. Inicie uno por GPU.</translation>
    </message>
    <message>
        <source>Two rounds (Real-ESRGAN)</source>
        <translation>Dos rondas (Real-ESRGAN)</translation>
    </message>
    <message>
        <source>Type a text to write.</source>
        <translation>Introduzca el texto que se escribirá.</translation>
    </message>
    <message>
        <source>U-Net with spectral norm</source>
        <translation>U-Net con norma espectral</translation>
    </message>
    <message>
        <source>Unit of the meshes</source>
        <translation>Unidad de las mallas</translation>
    </message>
    <message>
        <source>Unit of the poses</source>
        <translation>Unidad de las poses</translation>
    </message>
    <message>
        <source>Unpaired</source>
        <translation>Sin pareja</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Usable cores</source>
        <translation>Núcleos útiles</translation>
    </message>
    <message>
        <source>Use %1 threads</source>
        <translation>Usar %1 hilos</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Use 1 thread</source>
        <translation>Usar 1 hilo</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>Usar lote de %1</translation>
    </message>
    <message>
        <source>Use a crop of %1</source>
        <translation>Usar recorte de %1</translation>
    </message>
    <message>
        <source>Use a rate of %1</source>
        <translation>Usar una tasa de %1</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Usar como</translation>
    </message>
    <message>
        <source>Use data that fits on the GPU, or check that the card has all its PCIe lanes</source>
        <translation>Use datos que quepan en la GPU, o compruebe que la tarjeta dispone de todas sus líneas PCIe</translation>
    </message>
    <message>
        <source>Use of the masks</source>
        <translation>Uso de las máscaras</translation>
    </message>
    <message>
        <source>Use smaller files, or more cores</source>
        <translation>Use archivos más pequeños o más núcleos</translation>
    </message>
    <message>
        <source>Use the fused kernels</source>
        <translation>Usar kernels fusionados</translation>
    </message>
    <message>
        <source>Use the pixel loss</source>
        <translation>Usar pérdida de píxeles</translation>
    </message>
    <message>
        <source>Use the raw weights of a run that also keeps an average.</source>
        <translation>Usa los pesos sin promediar de una ejecución que también mantiene un promedio.</translation>
    </message>
    <message>
        <source>Usual distance</source>
        <translation>Distancia habitual</translation>
    </message>
    <message>
        <source>VGG19 file</source>
        <translation>Archivo VGG19</translation>
    </message>
    <message>
        <source>VGG19, which belongs in %1</source>
        <translation>VGG19, que debe ir en %1</translation>
    </message>
    <message>
        <source>VGG22 (SRGAN, shallow)</source>
        <translation>VGG22 (SRGAN, superficial)</translation>
    </message>
    <message>
        <source>VGG54 (SRGAN, deep)</source>
        <translation>VGG54 (SRGAN, profunda)</translation>
    </message>
    <message>
        <source>Validate every %1 steps</source>
        <translation>Validar cada %1 pasos</translation>
    </message>
    <message>
        <source>Validate every</source>
        <translation>Validar cada</translation>
    </message>
    <message>
        <source>Validated step %1: %2.</source>
        <translation>Paso %1 validado: %2.</translation>
    </message>
    <message>
        <source>Validated the averaged weights of step %1: %2.</source>
        <translation>Pesos promediados del paso %1 validados: %2.</translation>
    </message>
    <message>
        <source>Validating %1 of %2</source>
        <translation>Validando %1 de %2</translation>
    </message>
    <message>
        <source>Validating on %1.</source>
        <translation>Se valida con %1.</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>Validando</translation>
    </message>
    <message>
        <source>Validation and previews take %1% of the time.</source>
        <translation>La validación y las vistas previas llevan el %1% del tiempo.</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>Datos de validación</translation>
    </message>
    <message>
        <source>Validation during training scores at most this many, evenly spread over the set.</source>
        <translation>La validación durante el entrenamiento evalúa como máximo estas, repartidas uniformemente por el conjunto.</translation>
    </message>
    <message>
        <source>Validation during training scores the middle of a larger image, up to this side.</source>
        <translation>La validación durante el entrenamiento evalúa el centro de las imágenes mayores, hasta este lado.</translation>
    </message>
    <message>
        <source>Validation during training scores the middle of a larger picture, up to this side.</source>
        <translation>La validación durante el entrenamiento evalúa el centro de las imágenes mayores, hasta este lado.</translation>
    </message>
    <message>
        <source>Validation during training starts from so many frames of each file that it scores.</source>
        <translation>La validación durante el entrenamiento parte de esta cantidad de fotogramas de cada archivo que evalúa.</translation>
    </message>
    <message>
        <source>Validation failed, and training goes on. %1</source>
        <translation>La validación falló, y el entrenamiento sigue. %1</translation>
    </message>
    <message>
        <source>Validation failed, so the run would have no scores. %1</source>
        <translation>La validación falló, así que la ejecución no tendría métricas. %1</translation>
    </message>
    <message>
        <source>Validation files that are also trained on: %1, such as %2. They will score too well; keep the two sets apart.</source>
        <translation>Archivos de validación con los que también se entrena: %1, como %2. Darán métricas demasiado buenas; mantenga separados los dos conjuntos.</translation>
    </message>
    <message>
        <source>Validation gives PSNR and SSIM on the Y channel, and previews.</source>
        <translation>La validación da PSNR y SSIM en el canal Y, y vistas previas.</translation>
    </message>
    <message>
        <source>Validation images</source>
        <translation>Imágenes de validación</translation>
    </message>
    <message>
        <source>Validation inputs</source>
        <translation>Entradas de validación</translation>
    </message>
    <message>
        <source>Validation lines are named, but no lines to train on.</source>
        <translation>Se indicaron líneas de validación, pero ninguna de entrenamiento.</translation>
    </message>
    <message>
        <source>Validation masks</source>
        <translation>Máscaras de validación</translation>
    </message>
    <message>
        <source>Validation pictures are named, but no pictures to train on.</source>
        <translation>Se indicaron imágenes de validación, pero ninguna de entrenamiento.</translation>
    </message>
    <message>
        <source>Validation pictures are named, but none to train on.</source>
        <translation>Se indicaron imágenes de validación, pero ninguna de entrenamiento.</translation>
    </message>
    <message>
        <source>Validation pictures</source>
        <translation>Imágenes de validación</translation>
    </message>
    <message>
        <source>Validation samples</source>
        <translation>Muestras de validación</translation>
    </message>
    <message>
        <source>Validation scenes are named, but no scenes to train on.</source>
        <translation>Se indicaron escenas de validación, pero ninguna de entrenamiento.</translation>
    </message>
    <message>
        <source>Validation scenes</source>
        <translation>Escenas de validación</translation>
    </message>
    <message>
        <source>Validation size</source>
        <translation>Tamaño de validación</translation>
    </message>
    <message>
        <source>Values of the classes</source>
        <translation>Valores de las clases</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>Espera a %1</translation>
    </message>
    <message>
        <source>Waits for the first</source>
        <translation>Espera al primero</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Calentamiento</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>Weight average</source>
        <translation>Promedio de pesos</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight decay</translation>
    </message>
    <message>
        <source>What is cut out of each sample that has no mask.</source>
        <translation>Lo que se quita de cada muestra que no tiene máscara.</translation>
    </message>
    <message>
        <source>What judges the filled pictures.</source>
        <translation>Lo que juzga las imágenes rellenadas.</translation>
    </message>
    <message>
        <source>What predict writes: masks like those of the training data, or their colours over the pictures.</source>
        <translation>Lo que escribe predict: máscaras como las de los datos de entrenamiento, o sus colores sobre las imágenes.</translation>
    </message>
    <message>
        <source>What stands for each class in a mask. A new run sets them.</source>
        <translation>Lo que representa a cada clase en una máscara. Los define cada ejecución nueva.</translation>
    </message>
    <message>
        <source>What stands for no class in a mask. A new run sets them.</source>
        <translation>Lo que no representa a ninguna clase en una máscara. Los define cada ejecución nueva.</translation>
    </message>
    <message>
        <source>What the picture shows, if that is known.</source>
        <translation>Lo que muestra la imagen, si se sabe.</translation>
    </message>
    <message>
        <source>What the weights learned is kept. These characters are new, and start afresh: %1</source>
        <translation>Se conserva lo que aprendieron los pesos. Estos caracteres son nuevos y empiezan de cero: %1</translation>
    </message>
    <message>
        <source>What to do with an image that is smaller than the crop.</source>
        <translation>Qué hacer con una imagen menor que el recorte.</translation>
    </message>
    <message>
        <source>What to score it on, laid out like training data. May repeat.</source>
        <translation>Con qué evaluarlo, organizado como los datos de entrenamiento. Puede repetirse.</translation>
    </message>
    <message>
        <source>What to write, in the place of the sample’s text.</source>
        <translation>Qué escribir en lugar del texto de la muestra.</translation>
    </message>
    <message>
        <source>Where an untrained network puts every object, as seen through Linemod’s lens.</source>
        <translation>Dónde sitúa cada objeto una red sin entrenar, visto con el objetivo de Linemod.</translation>
    </message>
    <message>
        <source>Where the results go.</source>
        <translation>Dónde van los resultados.</translation>
    </message>
    <message>
        <source>Which of VGG19&apos;s features are compared.</source>
        <translation>Qué características de VGG19 se comparan.</translation>
    </message>
    <message>
        <source>Which of a mask&apos;s pixels are the hole. With auto, the kind that the masks have fewer of.</source>
        <translation>Qué píxeles de una máscara son el hueco. Con auto, los del tipo menos abundante en las máscaras.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Why no GPU</source>
        <translation>Por qué sin GPU</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Window components</source>
        <translation>Componentes de ventana</translation>
    </message>
    <message>
        <source>With %1 on auto, data that fits stays on the GPU. Set that</source>
        <translation>Con %1 en auto, los datos que caben se quedan en la GPU. Elija ese valor</translation>
    </message>
    <message>
        <source>With %1=%2, %3 must be a multiple of %4, from %5 up.</source>
        <translation>Con %1=%2, %3 debe ser múltiplo de %4, a partir de %5.</translation>
    </message>
    <message>
        <source>With --pre_trained_model True, it meant Load weights: a new run from step 0 that takes only the weights. In Stoker, train that model first, then add --load-weights RUN.</source>
        <translation>Con --pre_trained_model True, equivalía a Cargar pesos: una ejecución nueva desde el paso 0 que solo toma los pesos. En Stoker, entrene antes ese modelo y luego añada --load-weights RUN.</translation>
    </message>
    <message>
        <source>With auto it is millimetres, and figures that look like metres are refused.</source>
        <translation>Con auto son milímetros, y se rechazan las cifras que parecen metros.</translation>
    </message>
    <message>
        <source>With auto, bfloat16 where the hardware has it. Weights and scores are always float32.</source>
        <translation>Con auto, bfloat16 si el hardware lo admite. Los pesos y las métricas son siempre float32.</translation>
    </message>
    <message>
        <source>With auto, masks are paired if most pictures have one of their name and size.</source>
        <translation>Con auto, las máscaras se emparejan si la mayoría de las imágenes tiene una de su nombre y tamaño.</translation>
    </message>
    <message>
        <source>With auto, the first usable GPU, or else the CPU.</source>
        <translation>Con auto, la primera GPU utilizable o, si no, la CPU.</translation>
    </message>
    <message>
        <source>With each pixel from the box&apos;s edge, the error counts this much of what it did; 1 is off.</source>
        <translation>Con cada píxel de distancia al borde de la caja, el peso del error se multiplica por este valor; 1 lo desactiva.</translation>
    </message>
    <message>
        <source>With its poses</source>
        <translation>Con sus poses</translation>
    </message>
    <message>
        <source>With no discriminator. Load its weights into a full run afterwards.</source>
        <translation>Sin discriminador. Después, cargue sus pesos en una ejecución completa.</translation>
    </message>
    <message>
        <source>Within 5 px</source>
        <translation>Hasta 5 px</translation>
    </message>
    <message>
        <source>Without --pre_trained_model True, it meant Resume: the same run, with its optimiser and step. In Stoker, that is `stoker resume RUN`, and --steps counts the whole run.</source>
        <translation>Sin --pre_trained_model True, equivalía a Reanudar: la misma ejecución, con su optimizador y su paso. En Stoker, eso es `stoker resume RUN`, y --steps cuenta toda la ejecución.</translation>
    </message>
    <message>
        <source>Without data, Stoker’s own solver makes so many to train on.</source>
        <translation>Sin datos, el solver de Stoker genera esta cantidad para entrenar.</translation>
    </message>
    <message>
        <source>Without validation data, this share of the training files is kept for it, chosen by name.</source>
        <translation>Sin datos de validación, se reserva para ella esta fracción de los archivos de entrenamiento, elegidos por nombre.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Worst frames first: true boxes green, found ones magenta</source>
        <translation>Peores fotogramas primero: cajas reales en verde, detectadas en magenta</translation>
    </message>
    <message>
        <source>Worst mistakes first</source>
        <translation>Peores errores primero</translation>
    </message>
    <message>
        <source>Write a model&apos;s weights alone.</source>
        <translation>Escribe solo los pesos de un modelo.</translation>
    </message>
    <message>
        <source>Write it all into this folder as a TensorBoard event file instead.</source>
        <translation>En vez de imprimirlo, lo escribe todo en esta carpeta como archivo de eventos de TensorBoard.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escriba</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Escrito</translation>
    </message>
    <message>
        <source>Wrong scale</source>
        <translation>Escala errónea</translation>
    </message>
    <message>
        <source>Wrong size</source>
        <translation>Tamaño erróneo</translation>
    </message>
    <message>
        <source>Wrote %1 from this file of %2. Train it with:</source>
        <translation>Se escribió %1 a partir de este archivo de %2. Entrene con:</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Wrote the weights of %1 to %2</source>
        <translation>Se escribieron los pesos de %1 en %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because &quot;@&quot; marks a checkpoint, as in RUN@best.</source>
        <translation>«%1» no sirve como nombre de ejecución, porque «@» señala un checkpoint, como en RUN@best.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because a leading &quot;-&quot; looks like an option.</source>
        <translation>«%1» no sirve como nombre de ejecución, porque un «-» inicial parece una opción.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because a leading &quot;.&quot; would hide its folder.</source>
        <translation>«%1» no sirve como nombre de ejecución, porque un «.» inicial ocultaría su carpeta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because the name of its folder cannot hold &quot;/&quot;.</source>
        <translation>«%1» no sirve como nombre de ejecución, porque el nombre de su carpeta no puede contener «/».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of the baseline. Choose another for the run.</source>
        <translation>«%1» es el nombre de la referencia. Elija otro para la ejecución.</translation>
    </message>
    <message>
        <source>`eval` also simulates each scene from its first frame to its last, which takes most of its time.</source>
        <translation>`eval` también simula cada escena del primer fotograma al último, lo que le lleva la mayor parte del tiempo.</translation>
    </message>
    <message>
        <source>`eval` scores one frame in so many.</source>
        <translation>`eval` evalúa un fotograma de cada tantos.</translation>
    </message>
    <message>
        <source>a ResNeXt or a Wide ResNet</source>
        <translation>una ResNeXt o una Wide ResNet</translation>
    </message>
    <message>
        <source>a ResNet for pictures of %1 channels</source>
        <translation>una ResNet para imágenes con %1 canal(es)</translation>
    </message>
    <message>
        <source>a ResNet with %1, %2, %3 and %4 blocks</source>
        <translation>una ResNet con %1, %2, %3 y %4 bloques</translation>
    </message>
    <message>
        <source>a fluid network whose gravity is not along y</source>
        <translation>una red de fluidos cuya gravedad no sigue el eje y</translation>
    </message>
    <message>
        <source>a fluid network with other filters, or with further inputs such as viscosity</source>
        <translation>una red de fluidos con otros filtros, o con más entradas, como la viscosidad</translation>
    </message>
    <message>
        <source>a length of at most %1 for each line</source>
        <translation>una longitud de %1 como máximo por cada línea</translation>
    </message>
    <message>
        <source>a logit for each of the data&apos;s %1 classes</source>
        <translation>un logit por cada una de las %1 clases de los datos</translation>
    </message>
    <message>
        <source>a network with the keys of timm or efficientnet_pytorch, where torchvision&apos;s are needed</source>
        <translation>una red con las claves de timm o efficientnet_pytorch, cuando se necesitan las de torchvision</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a palette</source>
        <translation>una paleta</translation>
    </message>
    <message>
        <source>a row of codes from 0 to %1 for each line</source>
        <translation>una fila de códigos de 0 a %1 por cada línea</translation>
    </message>
    <message>
        <source>a row of dx, dy and end of stroke for each point</source>
        <translation>una fila de dx, dy y fin de trazo por cada punto</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>un solo valor</translation>
    </message>
    <message>
        <source>a tensor may not be named %1</source>
        <translation>un tensor no puede llamarse %1</translation>
    </message>
    <message>
        <source>a tensor&apos;s description is damaged</source>
        <translation>la descripción de un tensor está dañada</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>added</source>
        <translation>añadidos</translation>
    </message>
    <message>
        <source>altered</source>
        <translation>modificados</translation>
    </message>
    <message>
        <source>among one in %1 of them, %2</source>
        <translation>al examinar uno de cada %1, %2</translation>
    </message>
    <message>
        <source>an EfficientNet other than B0 to B6, or a MobileNet</source>
        <translation>una EfficientNet que no es de B0 a B6, o una MobileNet</translation>
    </message>
    <message>
        <source>an OBJ file, named from the scene’s folder; %1 is none</source>
        <translation>un archivo OBJ, con la ruta desde la carpeta de la escena; %1 no lo es</translation>
    </message>
    <message>
        <source>at most %1 left, at least %2</source>
        <translation>quedan entre %2 y %1</translation>
    </message>
    <message>
        <source>at pixel (%1; %2)</source>
        <translation>en el píxel (%1; %2)</translation>
    </message>
    <message>
        <source>augmenting takes %1 ms a sample</source>
        <translation>el aumento de datos lleva %1 ms por muestra</translation>
    </message>
    <message>
        <source>auto (the default), cpu or cuda[:N].</source>
        <translation>auto (predeterminado), cpu o cuda[:N].</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N; auto is the first usable GPU, or else the CPU. Several share each batch: 0,1 or all.</source>
        <translation>auto, cpu, cuda o cuda:N; auto es la primera GPU utilizable o, si no, la CPU. Varios se reparten cada lote: 0,1 o all.</translation>
    </message>
    <message>
        <source>behind the camera</source>
        <translation>detrás de la cámara</translation>
    </message>
    <message>
        <source>bfloat16</source>
        <translation>bfloat16</translation>
    </message>
    <message>
        <source>black (%1 or less)</source>
        <translation>negro (%1 o menos)</translation>
    </message>
    <message>
        <source>blur width</source>
        <translation>σ de desenfoque</translation>
    </message>
    <message>
        <source>blur</source>
        <translation>desenfoque</translation>
    </message>
    <message>
        <source>cam_R_m2c must be the 9 numbers of a rotation, row by row</source>
        <translation>cam_R_m2c debe tener los 9 números de una rotación, fila por fila</translation>
    </message>
    <message>
        <source>cam_t_m2c must be 3 numbers</source>
        <translation>cam_t_m2c debe tener 3 números</translation>
    </message>
    <message>
        <source>camera assumed</source>
        <translation>cámara supuesta</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>canales</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>colores</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>capacidad de cómputo %1</translation>
    </message>
    <message>
        <source>conv5_4 before ReLU (ESRGAN)</source>
        <translation>conv5_4 antes de ReLU (ESRGAN)</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>dañado</translation>
    </message>
    <message>
        <source>decoding takes %1 ms a file</source>
        <translation>decodificar lleva %1 ms por archivo</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>no cabe</translation>
    </message>
    <message>
        <source>each picture stretched to %1</source>
        <translation>cada imagen estirada a %1</translation>
    </message>
    <message>
        <source>even with padding</source>
        <translation>incluso con relleno</translation>
    </message>
    <message>
        <source>first, last, or a number as `queue list` shows them.</source>
        <translation>first, last o un número de los que muestra `queue list`.</translation>
    </message>
    <message>
        <source>float32</source>
        <translation>float32</translation>
    </message>
    <message>
        <source>for a crop (%1)</source>
        <translation>para un recorte (%1)</translation>
    </message>
    <message>
        <source>for each pixel, a logit for each of the masks&apos; %1 classes</source>
        <translation>para cada píxel, un logit por cada una de las %1 clases de las máscaras</translation>
    </message>
    <message>
        <source>frame %1 has %2 positions and %3 velocities, and each frame must have %4</source>
        <translation>el fotograma %1 tiene %2 posiciones y %3 velocidades, y cada fotograma debe tener %4</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>fotograma %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>fx, fy, cx and cy, if they are known.</source>
        <translation>fx, fy, cx y cy, si se conocen.</translation>
    </message>
    <message>
        <source>fx, fy, cx, cy in pixels, for all pictures. Empty to take them from the files beside the pictures.</source>
        <translation>fx, fy, cx, cy en píxeles, para todas las imágenes. Vacío para tomarlos de los archivos que las acompañan.</translation>
    </message>
    <message>
        <source>fx, fy, cx, cy, width and height.</source>
        <translation>fx, fy, cx, cy, ancho y alto.</translation>
    </message>
    <message>
        <source>grey levels</source>
        <translation>niveles de gris</translation>
    </message>
    <message>
        <source>grey noise</source>
        <translation>ruido gris</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>has faces that lie on each other many times, or lies too far out</source>
        <translation>tiene caras que se superponen muchas veces, o está demasiado lejos</translation>
    </message>
    <message>
        <source>has no room for a particle inside it</source>
        <translation>no tiene espacio dentro para una partícula</translation>
    </message>
    <message>
        <source>holds only weights, and no network to put them in. Start from them with --load-weights</source>
        <translation>solo contiene pesos, sin una red en la que ponerlos. Parta de ellos con --load-weights</translation>
    </message>
    <message>
        <source>images (PNG, JPEG, WebP, TIFF, BMP or HEIC)</source>
        <translation>imágenes (PNG, JPEG, WebP, TIFF, BMP o HEIC)</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>índices</translation>
    </message>
    <message>
        <source>intact</source>
        <translation>intacto</translation>
    </message>
    <message>
        <source>is an ONNX file, which cannot be trained</source>
        <translation>es un archivo ONNX, que no se puede entrenar</translation>
    </message>
    <message>
        <source>is not a TorchScript file</source>
        <translation>no es un archivo TorchScript</translation>
    </message>
    <message>
        <source>is smaller than a particle</source>
        <translation>es menor que una partícula</translation>
    </message>
    <message>
        <source>is so large that it would take over %1 particles</source>
        <translation>es tan grande que requeriría más de %1 partículas</translation>
    </message>
    <message>
        <source>it has more than %1 frames</source>
        <translation>tiene más de %1 fotogramas</translation>
    </message>
    <message>
        <source>it has more than %1 scans</source>
        <translation>tiene más de %1 barridos</translation>
    </message>
    <message>
        <source>it has no list of frames</source>
        <translation>no tiene lista de fotogramas</translation>
    </message>
    <message>
        <source>it has no particles</source>
        <translation>no tiene partículas</translation>
    </message>
    <message>
        <source>it has no vertices</source>
        <translation>no tiene vértices</translation>
    </message>
    <message>
        <source>it has over %1 tensors, or their names have over %2 characters</source>
        <translation>tiene más de %1 tensores, o sus nombres tienen más de %2 caracteres</translation>
    </message>
    <message>
        <source>it holds a Python object (%1), and Stoker loads only tensors and runs no code. If you trust the file, load it in Python and save it with torch.save(model.state_dict(), path)</source>
        <translation>contiene un objeto de Python (%1), y Stoker solo carga tensores y no ejecuta código. Si confía en el archivo, cárguelo en Python y guárdelo con torch.save(model.state_dict(), path)</translation>
    </message>
    <message>
        <source>it holds colours, and most masks hold indices</source>
        <translation>contiene colores, y la mayoría de las máscaras contiene índices</translation>
    </message>
    <message>
        <source>it holds indices, and most masks hold colours</source>
        <translation>contiene índices, y la mayoría de las máscaras contiene colores</translation>
    </message>
    <message>
        <source>it holds indices, and most masks hold values like 255</source>
        <translation>contiene índices, y la mayoría de las máscaras contiene valores como 255</translation>
    </message>
    <message>
        <source>it holds less than its header says</source>
        <translation>contiene menos de lo que indica su cabecera</translation>
    </message>
    <message>
        <source>it holds more than %1</source>
        <translation>contiene más de %1</translation>
    </message>
    <message>
        <source>it holds no tensors</source>
        <translation>no contiene tensores</translation>
    </message>
    <message>
        <source>it holds values like 255, and most masks hold indices</source>
        <translation>contiene valores como 255, y la mayoría de las máscaras contiene índices</translation>
    </message>
    <message>
        <source>it is %1 × %2 pixels, and pictures must be under %3 megapixels; cut it into parts</source>
        <translation>mide %1 × %2 píxeles, y las imágenes deben tener menos de %3 megapíxeles; divídala en partes</translation>
    </message>
    <message>
        <source>it is a PyTorch or pickle file, and not a checkpoint; load its weights into a new run</source>
        <translation>es un archivo de PyTorch o pickle, no un checkpoint; cargue sus pesos en una ejecución nueva</translation>
    </message>
    <message>
        <source>it is a TorchScript program, and not a file of weights; to train it, name it in %1</source>
        <translation>es un programa TorchScript, no un archivo de pesos; para entrenarlo, indíquelo en %1</translation>
    </message>
    <message>
        <source>it is a web page; download the file that it links to</source>
        <translation>es una página web; descargue el archivo al que enlaza</translation>
    </message>
    <message>
        <source>it is a zip archive, and not a PyTorch file; unpack it</source>
        <translation>es un archivo zip, no un archivo de PyTorch; descomprímalo</translation>
    </message>
    <message>
        <source>it is an animation; save one frame of it as PNG</source>
        <translation>es una animación; guarde uno de sus fotogramas como PNG</translation>
    </message>
    <message>
        <source>it is cut short or damaged; copy or download it again</source>
        <translation>está truncado o dañado; vuelva a copiarlo o descargarlo</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está truncado</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>el archivo está dañado (%1)</translation>
    </message>
    <message>
        <source>it is neither a PyTorch file (.pth) nor a safetensors file</source>
        <translation>no es un archivo de PyTorch (.pth) ni un archivo safetensors</translation>
    </message>
    <message>
        <source>it is no PLY file</source>
        <translation>no es un archivo PLY</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, WebP, TIFF, BMP, HEIC or AVIF file</source>
        <translation>no es un archivo PNG, JPEG, WebP, TIFF, BMP, HEIC ni AVIF</translation>
    </message>
    <message>
        <source>it is not a list of frames in MessagePack</source>
        <translation>no es una lista de fotogramas en MessagePack</translation>
    </message>
    <message>
        <source>it is not a safetensors file</source>
        <translation>no es un archivo safetensors</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer; download the file that it stands for</source>
        <translation>es solo un puntero de Git LFS; descargue el archivo al que apunta</translation>
    </message>
    <message>
        <source>it looks like a photograph</source>
        <translation>parece una fotografía</translation>
    </message>
    <message>
        <source>it nests over %1 deep, or has over %2 entries or a key of over %3 characters</source>
        <translation>anida más de %1 niveles, o tiene más de %2 entradas o una clave de más de %3 caracteres</translation>
    </message>
    <message>
        <source>it nests over %1 deep, or has over %2 values</source>
        <translation>anida más de %1 niveles o tiene más de %2 valores</translation>
    </message>
    <message>
        <source>it was saved on a big-endian machine</source>
        <translation>se guardó en una máquina big-endian</translation>
    </message>
    <message>
        <source>its MessagePack is damaged or cut short</source>
        <translation>su MessagePack está dañado o truncado</translation>
    </message>
    <message>
        <source>its compression is damaged (%1)</source>
        <translation>su compresión está dañada (%1)</translation>
    </message>
    <message>
        <source>its error against float32 is %1, and the plain path&apos;s is %2</source>
        <translation>su error respecto a float32 es %1, y el de la vía normal es %2</translation>
    </message>
    <message>
        <source>its header has no end</source>
        <translation>su cabecera no tiene fin</translation>
    </message>
    <message>
        <source>its header is larger than %1</source>
        <translation>su cabecera ocupa más de %1</translation>
    </message>
    <message>
        <source>its header is nested more than %1 deep</source>
        <translation>su cabecera anida más de %1 niveles</translation>
    </message>
    <message>
        <source>its header is not valid JSON at byte %1</source>
        <translation>su cabecera no es JSON válido en el byte %1</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>su cabecera no es válida</translation>
    </message>
    <message>
        <source>its header names the unknown type “%1”</source>
        <translation>su cabecera indica el tipo desconocido «%1»</translation>
    </message>
    <message>
        <source>its header names “%1” twice</source>
        <translation>su cabecera nombra «%1» dos veces</translation>
    </message>
    <message>
        <source>its list of tensors has over %1 parts</source>
        <translation>su lista de tensores tiene más de %1 partes</translation>
    </message>
    <message>
        <source>its list of tensors is damaged</source>
        <translation>su lista de tensores está dañada</translation>
    </message>
    <message>
        <source>its list of tensors is larger than %1</source>
        <translation>su lista de tensores ocupa más de %1</translation>
    </message>
    <message>
        <source>its metadata is not a table of text</source>
        <translation>sus metadatos no son una tabla de texto</translation>
    </message>
    <message>
        <source>its part %1 is damaged; copy or download it again</source>
        <translation>su parte %1 está dañada; vuelva a copiarlo o descargarlo</translation>
    </message>
    <message>
        <source>its part %1 is larger than %2</source>
        <translation>su parte %1 ocupa más de %2</translation>
    </message>
    <message>
        <source>its part %1 is missing</source>
        <translation>falta su parte %1</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>sus píxeles no se pueden decodificar</translation>
    </message>
    <message>
        <source>its pixels do not fill the size in its header</source>
        <translation>sus píxeles no cubren el tamaño de su cabecera</translation>
    </message>
    <message>
        <source>its size is given as %1 × %2</source>
        <translation>su tamaño figura como %1 × %2</translation>
    </message>
    <message>
        <source>its tensors would take over %1, the limit for a file of its size</source>
        <translation>sus tensores ocuparían más de %1, el límite para un archivo de su tamaño</translation>
    </message>
    <message>
        <source>its vertices have no %1</source>
        <translation>sus vértices no tienen %1</translation>
    </message>
    <message>
        <source>lines of handwriting (IAM-OnDB XML, SVG strokes, x.npy)</source>
        <translation>líneas manuscritas (XML de IAM-OnDB, trazos SVG, x.npy)</translation>
    </message>
    <message>
        <source>lines × points × 3 numbers</source>
        <translation>líneas × puntos × 3 números</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>líneas</translation>
    </message>
    <message>
        <source>listing %1</source>
        <translation>listando %1</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>pérdida %1</translation>
    </message>
    <message>
        <source>loss.mse is 12, since Stoker takes the mean over channels from 0 to 1, and not the sum from -1 to 1.</source>
        <translation>loss.mse es 12, ya que Stoker toma la media de los canales de 0 a 1, y no la suma de -1 a 1.</translation>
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
        <translation>preparando sus muestras</translation>
    </message>
    <message>
        <source>matching tensors: %1 of %2</source>
        <translation>tensores que coinciden: %1 de %2</translation>
    </message>
    <message>
        <source>middle part</source>
        <translation>parte central</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>missing tensors: %1 (such as %2)</source>
        <translation>tensores que faltan: %1 (como %2)</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>ruido</translation>
    </message>
    <message>
        <source>nothing found; best score %1</source>
        <translation>nada detectado; mejor puntuación: %1</translation>
    </message>
    <message>
        <source>numbers with a space after each comma, and no comma inside one</source>
        <translation>una lista de números con un espacio tras cada coma y sin comas dentro de ellos</translation>
    </message>
    <message>
        <source>obj_id must be a whole number up to 65535</source>
        <translation>obj_id debe ser un número entero de hasta 65535</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>objeto %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>paint a hole</source>
        <translation>pinte un hueco</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>queue %1/%2</source>
        <translation>cola %1/%2</translation>
    </message>
    <message>
        <source>reading %1</source>
        <translation>leyendo %1</translation>
    </message>
    <message>
        <source>recordings of particles (.msgpack.zst)</source>
        <translation>grabaciones de partículas (.msgpack.zst)</translation>
    </message>
    <message>
        <source>red, green and blue, at %1 times the size (%2)</source>
        <translation>rojo, verde y azul, a %1 veces el tamaño (%2)</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>quitados</translation>
    </message>
    <message>
        <source>resize by</source>
        <translation>escalar por</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>escalado</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>ringing</source>
        <translation>ringing</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>scenes (.json)</source>
        <translation>escenas (.json)</translation>
    </message>
    <message>
        <source>shrunk from %1</source>
        <translation>reducida desde %1</translation>
    </message>
    <message>
        <source>some were added, removed or altered</source>
        <translation>algunos se añadieron, quitaron o modificaron</translation>
    </message>
    <message>
        <source>srun has started %1 tasks that cannot reach each other, so each trains a run of its own. To share one, add --mpi=pmix.</source>
        <translation>srun ha iniciado %1 tareas que no pueden comunicarse, así que cada una entrena su propia ejecución. Para que compartan una, añada --mpi=pmix.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>tensors of another shape: %1 (%2)</source>
        <translation>tensores de otra forma: %1 (%2)</translation>
    </message>
    <message>
        <source>tensors with no place: %1 (such as %2)</source>
        <translation>tensores que sobran: %1 (como %2)</translation>
    </message>
    <message>
        <source>text files (.txt)</source>
        <translation>archivos de texto (.txt)</translation>
    </message>
    <message>
        <source>the GPU&apos;s memory</source>
        <translation>la memoria de la GPU</translation>
    </message>
    <message>
        <source>the disk gives only %1/s</source>
        <translation>el disco solo da %1/s</translation>
    </message>
    <message>
        <source>the file ends before the picture does; copy or download it again</source>
        <translation>el archivo termina antes que la imagen; vuelva a copiarlo o descargarlo</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>el archivo está truncado</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>el archivo ocupa más de %1</translation>
    </message>
    <message>
        <source>the gradient</source>
        <translation>el gradiente</translation>
    </message>
    <message>
        <source>the loss term %1</source>
        <translation>el término de pérdida %1</translation>
    </message>
    <message>
        <source>the middle %1 of each picture</source>
        <translation>el área central de %1 de cada imagen</translation>
    </message>
    <message>
        <source>the name of an OBJ file</source>
        <translation>el nombre de un archivo OBJ</translation>
    </message>
    <message>
        <source>the plain operators&apos; ceiling</source>
        <translation>el techo de los operadores básicos</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>la escena</translation>
    </message>
    <message>
        <source>the tensor “%1” has %2 bytes where its shape needs %3</source>
        <translation>el tensor «%1» tiene %2 bytes y su forma requiere %3</translation>
    </message>
    <message>
        <source>the tensor “%1” has an impossible shape</source>
        <translation>el tensor «%1» tiene una forma imposible</translation>
    </message>
    <message>
        <source>the tensor “%1” has more than %2 dimensions</source>
        <translation>el tensor «%1» tiene más de %2 dimensiones</translation>
    </message>
    <message>
        <source>the tensor “%1” has no valid %2</source>
        <translation>el tensor «%1» no tiene un valor válido de %2</translation>
    </message>
    <message>
        <source>the tensor “%1” is of type %2, which Stoker does not read</source>
        <translation>el tensor «%1» es de tipo %2, que Stoker no lee</translation>
    </message>
    <message>
        <source>the tensor “%1” overlaps another or follows a gap</source>
        <translation>el tensor «%1» se solapa con otro o va tras un espacio vacío</translation>
    </message>
    <message>
        <source>there is no display</source>
        <translation>no hay pantalla</translation>
    </message>
    <message>
        <source>there is no room for one more shape of batch</source>
        <translation>no hay espacio para otra forma de lote</translation>
    </message>
    <message>
        <source>they are in another place</source>
        <translation>están en otro lugar</translation>
    </message>
    <message>
        <source>this device&apos;s ceiling</source>
        <translation>el techo de este dispositivo</translation>
    </message>
    <message>
        <source>this machine&apos;s memory</source>
        <translation>la memoria de esta máquina</translation>
    </message>
    <message>
        <source>this model reads these characters of the style as blanks: %1</source>
        <translation>este modelo lee como espacios estos caracteres del estilo: %1</translation>
    </message>
    <message>
        <source>this system&apos;s libheif cannot decode it (%1); convert it to PNG or JPEG</source>
        <translation>la libheif de este sistema no puede decodificarla (%1); conviértala a PNG o JPEG</translation>
    </message>
    <message>
        <source>threads %1</source>
        <translation>hilos %1</translation>
    </message>
    <message>
        <source>three numbers, as in [0, 1, 0]</source>
        <translation>una lista de tres números, como [0, 1, 0]</translation>
    </message>
    <message>
        <source>time runs downward</source>
        <translation>el tiempo avanza hacia abajo</translation>
    </message>
    <message>
        <source>to score it</source>
        <translation>para evaluarla</translation>
    </message>
    <message>
        <source>torchvision&apos;s VGG19 has features of another size, so 0.0061 becomes a loss.perceptual of 1.</source>
        <translation>La VGG19 de torchvision tiene características de otra magnitud, así que 0.0061 pasa a ser un loss.perceptual de 1.</translation>
    </message>
    <message>
        <source>torchvision&apos;s vgg19-dcbb9e9d.pth. Leave it empty to look in PyTorch&apos;s hub cache.</source>
        <translation>El vgg19-dcbb9e9d.pth de torchvision. Déjelo vacío para buscarlo en la caché del hub de PyTorch.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>truly %1</source>
        <translation>real: %1</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>vertex %1 is not finite</source>
        <translation>el vértice %1 no es finito</translation>
    </message>
    <message>
        <source>waiting for another of the run&apos;s processes</source>
        <translation>esperando a otro proceso de la ejecución</translation>
    </message>
    <message>
        <source>waiting for another process (%1)</source>
        <translation>esperando a otro proceso (%1)</translation>
    </message>
    <message>
        <source>was pickled, as by torch.save(model), so it names Python classes and cannot run without Python</source>
        <translation>se serializó con pickle, como hace torch.save(model), así que nombra clases de Python y no funciona sin Python</translation>
    </message>
    <message>
        <source>was written by torch.export, whose programs LibTorch cannot train</source>
        <translation>se escribió con torch.export, cuyos programas LibTorch no puede entrenar</translation>
    </message>
    <message>
        <source>white (above %1)</source>
        <translation>blanco (más de %1)</translation>
    </message>
    <message>
        <source>writing %1</source>
        <translation>escribiendo %1</translation>
    </message>
    <message>
        <source>writing the cache takes %1 ms a file</source>
        <translation>escribir la caché lleva %1 ms por archivo</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>×%1, on the Y channel (BT.601) of 8-bit images, less a border of %1 pixels.</source>
        <translation>×%1, en el canal Y (BT.601) de imágenes de 8 bits, sin un borde de %1 px.</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>“%1” and “%2” count as two classes. If they are one, spell them alike.</source>
        <translation>«%1» y «%2» cuentan como dos clases. Si son una sola, escríbalas igual.</translation>
    </message>
    <message>
        <source>“%1” in frame %2</source>
        <translation>«%1» en el fotograma %2</translation>
    </message>
    <message>
        <source>“%1” is neither True nor False.</source>
        <translation>«%1» no es True ni False.</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>«%1» no es un número</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>“%1” was not expected. A path with spaces needs quotes, and an option takes one value.</source>
        <translation>No se esperaba «%1». Una ruta con espacios necesita comillas, y cada opción admite un solo valor.</translation>
    </message>
    <message>
        <source>“%2” may be one number for %1, or several. Write one without a comma, and a list as [%2].</source>
        <translation>«%2» puede ser un número para %1, o varios. Escriba un número sin coma, y una lista como [%2].</translation>
    </message>
    <message>
        <source>“box” and “box_normals” differ in length</source>
        <translation>«box» y «box_normals» difieren en longitud</translation>
    </message>
    <message>
        <source>★ Best</source>
        <translation>★ Mejor</translation>
    </message>
    <message>
        <source>%1 = “%2”</source>
        <translation>%1 = «%2»</translation>
    </message>
    <message>
        <source>%1 Using %2 instead.</source>
        <translation>%1 Se usa %2 en su lugar.</translation>
    </message>
    <message>
        <source>%1 changes from %2 to %3.</source>
        <translation>%1 cambia de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 is %2 there and %3 here</source>
        <translation>%1 es %2 allí y %3 aquí</translation>
    </message>
    <message>
        <source>16-bit images that use 12 bits at most, and so are nearly black until you stretch their values</source>
        <translation>Imágenes de 16 bits que usan 12 como máximo, y por eso son casi negras hasta que estire sus valores</translation>
    </message>
    <message>
        <source>CMYK images, which are converted to RGB</source>
        <translation>Imágenes CMYK, que se convierten a RGB</translation>
    </message>
    <message>
        <source>CPU kernels</source>
        <translation>Kernels de CPU</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Drawings with no .txt file, whose title is taken for their text</source>
        <translation>Dibujos sin archivo .txt, cuyo título se toma como su texto</translation>
    </message>
    <message>
        <source>Every task</source>
        <translation>Todas las tareas</translation>
    </message>
    <message>
        <source>Explain every setting, as Markdown.</source>
        <translation>Explica todos los ajustes, en Markdown.</translation>
    </message>
    <message>
        <source>Frames without a mask, whose boxes come from the mesh</source>
        <translation>Fotogramas sin máscara, cuyas cajas se obtienen de la malla</translation>
    </message>
    <message>
        <source>Grey images, which are repeated on all three channels</source>
        <translation>Imágenes en gris, que se repiten en los tres canales</translation>
    </message>
    <message>
        <source>Images of more than 8 bits, whose full range is scaled to 8</source>
        <translation>Imágenes de más de 8 bits, cuyo rango completo se escala a 8</translation>
    </message>
    <message>
        <source>Images of under half the network&apos;s size (%1), which are enlarged</source>
        <translation>Imágenes de menos de la mitad del tamaño de la red (%1), que se amplían</translation>
    </message>
    <message>
        <source>Images smaller than a sample, which are enlarged</source>
        <translation>Imágenes menores que una muestra, que se amplían</translation>
    </message>
    <message>
        <source>Images smaller than the crop, which are padded by mirroring</source>
        <translation>Imágenes menores que el recorte, que se rellenan por reflexión</translation>
    </message>
    <message>
        <source>Images smaller than the crop, which are padded with pixels of no class</source>
        <translation>Imágenes menores que el recorte, que se rellenan con píxeles sin clase</translation>
    </message>
    <message>
        <source>Images that are turned upright by their EXIF orientation</source>
        <translation>Imágenes que se enderezan según su orientación EXIF</translation>
    </message>
    <message>
        <source>Images whose masks are ignored throughout</source>
        <translation>Imágenes cuyas máscaras se ignoran por completo</translation>
    </message>
    <message>
        <source>Images whose masks have another size, and are stretched to theirs</source>
        <translation>Imágenes cuyas máscaras tienen otro tamaño y se estiran al suyo</translation>
    </message>
    <message>
        <source>Images whose masks have no hole</source>
        <translation>Imágenes cuyas máscaras no tienen hueco</translation>
    </message>
    <message>
        <source>Images whose masks have values of no class, which are ignored</source>
        <translation>Imágenes cuyas máscaras tienen valores sin clase, que se ignoran</translation>
    </message>
    <message>
        <source>Images with transparency, which is laid over white</source>
        <translation>Imágenes con transparencia, que se ponen sobre blanco</translation>
    </message>
    <message>
        <source>Lines that are cut to %1 points (%2)</source>
        <translation>Líneas que se recortan a %1 puntos (%2)</translation>
    </message>
    <message>
        <source>Lines with under %1 or over %2 points a character, whose transcript may be wrong</source>
        <translation>Líneas con menos de %1 o más de %2 puntos por carácter, cuya transcripción puede ser errónea</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Number format</source>
        <translation>Formato numérico</translation>
    </message>
    <message>
        <source>Off by</source>
        <translation>Desvío</translation>
    </message>
    <message>
        <source>Only those of this recipe&apos;s task.</source>
        <translation>Solo los de la tarea de esta receta.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>TIFF stacks, of which only the first page is used</source>
        <translation>Pilas TIFF, de las que solo se usa la primera página</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>`stoker settings` prints this page. Give a value with `--set KEY=VALUE`, in a recipe, or in the window. A recipe overrules the defaults here, and `stoker recipes NAME` shows its values. Those marked ↻ may change on a resume. Where a task lists a setting again, its own row holds.</source>
        <translation>`stoker settings` imprime esta página. Indique un valor con `--set KEY=VALUE`, en una receta o en la ventana. Una receta prevalece sobre los valores predeterminados de aquí, y `stoker recipes NAME` muestra los suyos. Los marcados con ↻ pueden cambiar al reanudar. Si una tarea repite un ajuste, vale su propia fila.</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>un archivo</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>una carpeta</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>una lista de nombres</translation>
    </message>
    <message>
        <source>a list, each %1</source>
        <translation>una lista; cada valor, %1</translation>
    </message>
    <message>
        <source>discriminator</source>
        <translation>discriminador</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>error: %1</translation>
    </message>
    <message>
        <source>folders or files</source>
        <translation>carpetas o archivos</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Buffered</source>
        <translation>Con búfer</translation>
    </message>
    <message>
        <source>Direct reads pass by the system&apos;s own cache. Automatic uses them for what its memory could not keep.</source>
        <translation>Las lecturas directas evitan la caché del sistema. El modo automático las usa para lo que su memoria no podría retener.</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Directa</translation>
    </message>
    <message>
        <source>No form shows those marked †. A run decides them itself, or they are for `eval` and `predict`.</source>
        <translation>Ningún formulario muestra los marcados con †. Los decide la propia ejecución, o son para `eval` y `predict`.</translation>
    </message>
    <message>
        <source>Reading the cache on disk</source>
        <translation>Lectura de la caché en disco</translation>
    </message>
    <message>
        <source>End those programs, or use fewer compute threads while they run</source>
        <translation>Cierre esos programas, o use menos hilos de cálculo mientras sigan activos</translation>
    </message>
    <message>
        <source>Stoker&apos;s fused kernels are faster, and change the last bits of the result. Use them</source>
        <translation>Los kernels fusionados de Stoker son más rápidos y cambian los últimos bits del resultado. Úselos</translation>
    </message>
    <message>
        <source>Since the change: ×%1, from %2 to %3.</source>
        <translation>Desde el cambio: ×%1, de %2 a %3.</translation>
    </message>
</context>
<context>
    <name>Outlook</name>
    <message>
        <source>%1 to train on</source>
        <translation>%1 para entrenar</translation>
    </message>
    <message>
        <source>%1 to validate</source>
        <translation>%1 para validar</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 sin usar</translation>
    </message>
    <message>
        <source>Samples show here once the data can be read.</source>
        <translation>Aquí aparecerán muestras cuando se puedan leer los datos.</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Difference ×%1</source>
        <translation>Diferencia ×%1</translation>
    </message>
</context>
<context>
    <name>PlotKeys</name>
    <message>
        <source>Comma and full stop move the read-out. Plus and minus zoom, the arrows pan, and 0 shows all.</source>
        <translation>La coma y el punto mueven la lectura. Más y menos acercan y alejan, las flechas desplazan y 0 lo muestra todo.</translation>
    </message>
</context>
<context>
    <name>Sorting</name>
    <message>
        <source>Sort by %1</source>
        <translation>Ordenar por %1</translation>
    </message>
</context>
<context>
    <name>Starting</name>
    <message>
        <source>Another run is starting. Queue this one?</source>
        <translation>Se está iniciando otra ejecución. ¿Poner esta en cola?</translation>
    </message>
    <message>
        <source>“%1” is training in this window. Queue this run?</source>
        <translation>«%1» está entrenando en esta ventana. ¿Poner esta ejecución en cola?</translation>
    </message>
    <message>
        <source>It starts as soon as its device is free, also after the window is closed.</source>
        <translation>Empezará en cuanto su dispositivo quede libre, incluso tras cerrar la ventana.</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>Poner en cola</translation>
    </message>
    <message>
        <source>“%1” is training on the same device. Queue this run?</source>
        <translation>«%1» está entrenando en el mismo dispositivo. ¿Poner esta ejecución en cola?</translation>
    </message>
    <message>
        <source>Side by side, each is slower, and they may run out of memory. Queued, it starts as soon as the device is free.</source>
        <translation>A la vez, ambas son más lentas y pueden quedarse sin memoria. En cola, empezará en cuanto el dispositivo quede libre.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Iniciar igualmente</translation>
    </message>
</context>
<context>
    <name>Trusting</name>
    <message>
        <source>Run the own network of “%1”?</source>
        <translation>¿Ejecutar la red propia de «%1»?</translation>
    </message>
    <message>
        <source>It is a TorchScript file, and so a program. Allow it only if you made this run, or trust whoever did.</source>
        <translation>Es un archivo TorchScript y, por tanto, un programa. Permítala solo si usted creó esta ejecución o confía en quien la creó.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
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
        <translation>%1%</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Ahora mismo</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>Hace %1 min</translation>
    </message>
    <message>
        <source>Today %1</source>
        <translation>Hoy %1</translation>
    </message>
    <message>
        <source>Yesterday %1</source>
        <translation>Ayer %1</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::AlertBar</name>
    <message>
        <source>Go on in another folder…</source>
        <translation>Seguir en otra carpeta…</translation>
    </message>
    <message>
        <source>Choose a folder with room</source>
        <translation>Elija una carpeta con espacio</translation>
    </message>
</context>
<context>
    <name>stoker::gui::BatchPlot</name>
    <message>
        <source>Batch size</source>
        <translation>Tamaño de lote</translation>
    </message>
    <message>
        <source>Samples/s (bars)</source>
        <translation>Muestras/s (barras)</translation>
    </message>
    <message>
        <source>Memory for a step, in MB (line)</source>
        <translation>Memoria por paso, en MB (línea)</translation>
    </message>
    <message>
        <source>%1
does not fit</source>
        <translation>%1
no cabe</translation>
    </message>
    <message>
        <source>Batch %1: %2 samples/s, %3</source>
        <translation>Lote de %1: %2 muestras/s, %3</translation>
    </message>
</context>
<context>
    <name>stoker::gui::BatchSizeDialog</name>
    <message>
        <source>Find the best batch size</source>
        <translation>Buscar el mejor tamaño de lote</translation>
    </message>
    <message>
        <source>Samples per second and memory by batch size</source>
        <translation>Muestras por segundo y memoria según el tamaño de lote</translation>
    </message>
    <message>
        <source>Measuring between two steps. The run then goes on exactly as it would have.</source>
        <translation>Midiendo entre dos pasos. Después, la ejecución sigue exactamente como lo habría hecho.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>Usar lote de %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ChangeDialog</name>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Qué cambia</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>Learning rate to come</source>
        <translation>Tasa de aprendizaje prevista</translation>
    </message>
    <message>
        <source>Resume %1 from step %2</source>
        <translation>Reanudar %1 desde el paso %2</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Apply and continue</source>
        <translation>Aplicar y continuar</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Nada aún.</translation>
    </message>
    <message>
        <source>Learning rate after step %1</source>
        <translation>Tasa de aprendizaje tras el paso %1</translation>
    </message>
    <message>
        <source>Dashed: unchanged. It drops further if the score stalls.</source>
        <translation>Discontinua: sin cambios. Baja más si la métrica se estanca.</translation>
    </message>
    <message>
        <source>Dashed: as it would be unchanged.</source>
        <translation>Discontinua: como sería sin cambios.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointModel</name>
    <message>
        <source>Goes at the next save</source>
        <translation>Se borra al volver a guardar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Kept because</source>
        <translation>Se conserva por</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointPanel</name>
    <message>
        <source>Baseline and this checkpoint</source>
        <translation>Referencia y este checkpoint</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Resume with another rate, batch size, length or data</source>
        <translation>Reanudar con otra tasa, tamaño de lote, duración o datos</translation>
    </message>
    <message>
        <source>Restores weights, optimiser, learning rate, data position and random state. Resets nothing.</source>
        <translation>Restaura pesos, optimizador, tasa de aprendizaje, posición en los datos y estado aleatorio. No reinicia nada.</translation>
    </message>
    <message>
        <source>Load weights…</source>
        <translation>Cargar pesos…</translation>
    </message>
    <message>
        <source>Starts a new run at step 0.</source>
        <translation>Inicia una ejecución nueva en el paso 0.</translation>
    </message>
    <message>
        <source>Takes the weights only. Optimiser, learning rate and data position start afresh; you choose the recipe and the data.</source>
        <translation>Solo toma los pesos. Optimizador, tasa de aprendizaje y posición en los datos empiezan de cero; usted elige receta y datos.</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Añadir una nota</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Try this checkpoint on the Preview page</source>
        <translation>Probar este checkpoint en la página Vista previa</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>Usar…</translation>
    </message>
    <message>
        <source>Run or score this checkpoint on your files</source>
        <translation>Aplicar o evaluar este checkpoint con sus archivos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Write the weights alone, as .safetensors, .pth or .onnx</source>
        <translation>Escribir solo los pesos, como .safetensors, .pth o .onnx</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>A pinned checkpoint is never pruned</source>
        <translation>Un checkpoint fijado nunca se borra automáticamente</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Export as TorchScript (.pt), .pth or .safetensors</source>
        <translation>Exportar como TorchScript (.pt), .pth o .safetensors</translation>
    </message>
    <message>
        <source>Export weights as .safetensors, .pth or .onnx</source>
        <translation>Exportar pesos como .safetensors, .pth o .onnx</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>Sin checkpoint</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desfijar</translation>
    </message>
    <message>
        <source>Unpin it first</source>
        <translation>Desfíjelo antes</translation>
    </message>
    <message>
        <source>Not verified yet</source>
        <translation>Aún sin verificar</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificado</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>This run is training now.</source>
        <translation>Esta ejecución está entrenando ahora.</translation>
    </message>
    <message>
        <source>Later checkpoints exist, so this starts a branch: %1. Nothing is overwritten.</source>
        <translation>Hay checkpoints posteriores, así que se crea una rama: %1. No se sobrescribe nada.</translation>
    </message>
    <message>
        <source>This is the newest intact checkpoint, so the same run goes on.</source>
        <translation>Es el checkpoint intacto más reciente, así que sigue la misma ejecución.</translation>
    </message>
    <message>
        <source>Continues training from step %1.</source>
        <translation>Retoma el entrenamiento desde el paso %1.</translation>
    </message>
    <message>
        <source>Needs an intact checkpoint.</source>
        <translation>Requiere un checkpoint intacto.</translation>
    </message>
    <message>
        <source>No picture until you allow its own network on the Preview page</source>
        <translation>Sin imagen hasta que permita su red propia en la página Vista previa</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>Making the picture…</source>
        <translation>Generando la imagen…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>Se exportó %1 a %2</translation>
    </message>
    <message>
        <source>Delete the checkpoint at step %1 of “%2”?</source>
        <translation>¿Eliminar el checkpoint del paso %1 de «%2»?</translation>
    </message>
    <message>
        <source>It goes to the trash, or is gone for good where there is none.</source>
        <translation>Irá a la papelera o, si no la hay, se perderá para siempre.</translation>
    </message>
    <message>
        <source>Delete checkpoint</source>
        <translation>Eliminar checkpoint</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Su nota</translation>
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
        <translation>1 checkpoint</translation>
    </message>
    <message>
        <source>%1 checkpoints</source>
        <translation>%1 checkpoints</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 libres</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparePage</name>
    <message>
        <source>Export plot…</source>
        <translation>Exportar gráfico…</translation>
    </message>
    <message>
        <source>As PNG or PDF</source>
        <translation>Como PNG o PDF</translation>
    </message>
    <message>
        <source>Export data…</source>
        <translation>Exportar datos…</translation>
    </message>
    <message>
        <source>Every point of these curves, as CSV</source>
        <translation>Todos los puntos de estas curvas, como CSV</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>Qué se representa</translation>
    </message>
    <message>
        <source>by</source>
        <translation>por</translation>
    </message>
    <message>
        <source>Plotted by</source>
        <translation>Representado por</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Escala log.</translation>
    </message>
    <message>
        <source>Curves of the selected runs</source>
        <translation>Curvas de las ejecuciones seleccionadas</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>Use la rueda para el zoom, arrastre para desplazar y haga doble clic para verlo todo.</translation>
    </message>
    <message>
        <source>Scores, speed and the settings that differ</source>
        <translation>Métricas, velocidad y ajustes que difieren</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>Exportar el gráfico</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>Exportar los datos</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>Cancelar exportación</translation>
    </message>
    <message>
        <source>Exporting… %1</source>
        <translation>Exportando… %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Compare %1 runs</source>
        <translation>Comparar %1 ejecuciones</translation>
    </message>
    <message>
        <source>Ctrl+click runs in the list to add or remove them.</source>
        <translation>Ctrl+clic en las ejecuciones de la lista para añadirlas o quitarlas.</translation>
    </message>
    <message>
        <source>At most %1 runs are shown.</source>
        <translation>Se muestran como máximo %1 ejecuciones.</translation>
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
        <translation>Segundos de entrenamiento</translation>
    </message>
    <message>
        <source>Minutes of training</source>
        <translation>Minutos de entrenamiento</translation>
    </message>
    <message>
        <source>Hours of training</source>
        <translation>Horas de entrenamiento</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 en %3</translation>
    </message>
    <message>
        <source>These runs have not recorded that yet.</source>
        <translation>Estas ejecuciones aún no han registrado eso.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparisonModel</name>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>Muestras/s</translation>
    </message>
    <message>
        <source>The mean over all its steps</source>
        <translation>La media de todos sus pasos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Of its steps, without pauses, saves and validations</source>
        <translation>De sus pasos, sin pausas, guardados ni validaciones</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Mejor %1</translation>
    </message>
    <message>
        <source>Over all its validations</source>
        <translation>Entre todas sus validaciones</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Entrenada en</translation>
    </message>
    <message>
        <source>Started from</source>
        <translation>Partió de</translation>
    </message>
</context>
<context>
    <name>stoker::gui::DataPage</name>
    <message>
        <source>Check every file</source>
        <translation>Comprobar todos</translation>
    </message>
    <message>
        <source>Decode every file, to find those that are cut short, damaged or duplicated.</source>
        <translation>Decodifica todos los archivos para encontrar los truncados, dañados o duplicados.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>What the model will see</source>
        <translation>Lo que verá el modelo</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>The full check was cancelled.</source>
        <translation>Se canceló la comprobación completa.</translation>
    </message>
    <message>
        <source>Checking… %1</source>
        <translation>Comprobando… %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>This data cannot be used</source>
        <translation>Estos datos no se pueden usar</translation>
    </message>
    <message>
        <source>The files&apos; headers show no problem.</source>
        <translation>Las cabeceras de los archivos no muestran problemas.</translation>
    </message>
    <message>
        <source>From the files&apos; headers.</source>
        <translation>Según las cabeceras de los archivos.</translation>
    </message>
    <message>
        <source>Every file was decoded, and none has a problem.</source>
        <translation>Se decodificaron todos los archivos, y ninguno tiene problemas.</translation>
    </message>
    <message>
        <source>Every file was decoded.</source>
        <translation>Se decodificaron todos los archivos.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>It fills while the run trains.</source>
        <translation>Se llena mientras la ejecución entrena.</translation>
    </message>
    <message>
        <source>%1 of %2 files, which take %3 decoded</source>
        <translation>%1 de %2 archivos, que decodificados ocupan %3</translation>
    </message>
    <message>
        <source>%1 of the samples need no decoding</source>
        <translation>El %1 de las muestras no requiere decodificación</translation>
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
        <translation>Aún sin medir</translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>carga %1</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>memoria %1</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 a step, %2 ms of it for data</source>
        <translation>%1 por paso, de ellos %2 ms en datos</translation>
    </message>
</context>
<context>
    <name>stoker::gui::FigureTableModel</name>
    <message>
        <source>%1 of “%2” taken for “%3”</source>
        <translation>%1 de «%2» se tomó por «%3»</translation>
    </message>
</context>
<context>
    <name>stoker::gui::FindingsModel</name>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Qué significa</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Gauge</name>
    <message>
        <source>Memory 888.8 MB of 888.8 GB</source>
        <translation>Memoria 888.8 MB de 888.8 GB</translation>
    </message>
</context>
<context>
    <name>stoker::gui::JobListModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Waits for a device</source>
        <translation>Espera un dispositivo</translation>
    </message>
    <message>
        <source>To be resumed</source>
        <translation>Por reanudar</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Leaving</name>
    <message>
        <source>“%1” is paused. Let it train on after you quit?</source>
        <translation>«%1» está en pausa. ¿Desea que siga entrenando después de salir?</translation>
    </message>
    <message>
        <source>“%1” is still training. Keep it training after you quit?</source>
        <translation>«%1» aún está entrenando. ¿Desea que siga después de salir?</translation>
    </message>
    <message>
        <source>Either way, Stoker saves a checkpoint first. A run that trains on shows here when you open the window again.</source>
        <translation>En ambos casos, Stoker guarda antes un checkpoint. Una ejecución que siga entrenando aparecerá aquí cuando vuelva a abrir la ventana.</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>Seguir entrenando</translation>
    </message>
    <message>
        <source>Save and quit</source>
        <translation>Guardar y salir</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LivePreview</name>
    <message>
        <source>Previous sample</source>
        <translation>Muestra anterior</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>Muestra siguiente</translation>
    </message>
    <message>
        <source>Live preview</source>
        <translation>Vista previa en vivo</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Pictures show here as the model learns.</source>
        <translation>Aquí aparecen imágenes a medida que el modelo aprende.</translation>
    </message>
    <message>
        <source>Preview at step %1</source>
        <translation>Vista previa, paso %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LogPage</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Aún no ha ocurrido nada.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LossPlot</name>
    <message>
        <source>Waiting for the first step…</source>
        <translation>Esperando el primer paso…</translation>
    </message>
    <message>
        <source>No steps yet</source>
        <translation>Aún no hay pasos</translation>
    </message>
    <message>
        <source>× Skipped or not finite: %1</source>
        <translation>× Omitidos o no finitos: %1</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>pérdida</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>Loss %1, smoothed %2</source>
        <translation>Pérdida %1, suavizada %2</translation>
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
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecución</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New run</source>
        <translation>&amp;Nueva ejecución</translation>
    </message>
    <message>
        <source>&amp;Import another trainer’s settings…</source>
        <translation>&amp;Importar ajustes de otro entrenador…</translation>
    </message>
    <message>
        <source>&amp;Use a weights file…</source>
        <translation>&amp;Usar un archivo de pesos…</translation>
    </message>
    <message>
        <source>&amp;Open recipe…</source>
        <translation>&amp;Abrir receta…</translation>
    </message>
    <message>
        <source>&amp;Switch workspace…</source>
        <translation>&amp;Cambiar de espacio de trabajo…</translation>
    </message>
    <message>
        <source>Show &amp;workspace folder</source>
        <translation>&amp;Mostrar carpeta del espacio de trabajo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Find run</source>
        <translation>&amp;Buscar ejecución</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clara</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscura</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>Copiar &amp;diagnóstico</translation>
    </message>
    <message>
        <source>&amp;About Stoker</source>
        <translation>&amp;Acerca de Stoker</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>Scripts and settings (*.sh *.yml *.yaml *.txt);;All files (*)</source>
        <translation>Scripts y ajustes (*.sh *.yml *.yaml *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import settings</source>
        <translation>Importar ajustes</translation>
    </message>
    <message>
        <source>Weights (*.pth *.safetensors *.pt *.ckpt);;All files (*)</source>
        <translation>Pesos (*.pth *.safetensors *.pt *.ckpt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Use a weights file</source>
        <translation>Usar un archivo de pesos</translation>
    </message>
    <message>
        <source>Switch workspace</source>
        <translation>Cambiar de espacio de trabajo</translation>
    </message>
    <message>
        <source>Find the best &amp;batch size…</source>
        <translation>Buscar el mejor tamaño de &amp;lote…</translation>
    </message>
    <message>
        <source>&amp;Use on files…</source>
        <translation>&amp;Usar con archivos…</translation>
    </message>
    <message>
        <source>C&amp;ompare or export curves</source>
        <translation>Comparar o e&amp;xportar curvas</translation>
    </message>
    <message>
        <source>Show &amp;folder</source>
        <translation>Mos&amp;trar carpeta</translation>
    </message>
    <message>
        <source>&amp;Delete run…</source>
        <translation>&amp;Eliminar ejecución…</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Guardar la receta</translation>
    </message>
    <message>
        <source>%1 – Stoker</source>
        <translation>%1 – Stoker</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard.</source>
        <translation>El diagnóstico está en el portapapeles.</translation>
    </message>
    <message>
        <source>About Stoker</source>
        <translation>Acerca de Stoker</translation>
    </message>
    <message>
        <source>Stoker %1
A desktop workbench for training neural networks.

It is built with Qt, LibTorch, OpenCV, SQLite and QCustomPlot. QCustomPlot is under the GNU General Public License, version 3 (GPL-3.0), and so is this program as a whole. It comes with no warranty.</source>
        <translation>Stoker %1
Un entorno de escritorio para entrenar redes neuronales.

Está hecho con Qt, LibTorch, OpenCV, SQLite y QCustomPlot. QCustomPlot se distribuye bajo la Licencia Pública General de GNU, versión 3 (GPL-3.0), al igual que este programa en su conjunto. Se ofrece sin garantía alguna.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>A &amp;first run</source>
        <translation>Una &amp;primera ejecución</translation>
    </message>
    <message>
        <source>&amp;Why is it slow?</source>
        <translation>¿Por qué va &amp;lento?</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Translations are by a language model</source>
        <translation>Traducido por un modelo de lenguaje</translation>
    </message>
    <message>
        <source>%1 (install a font for it)</source>
        <translation>%1 (instale una fuente para usarlo)</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ManualWindow</name>
    <message>
        <source>Stoker’s manual</source>
        <translation>Manual de Stoker</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>El manual está en inglés.</translation>
    </message>
    <message>
        <source>No page has that.</source>
        <translation>Ninguna página contiene eso.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ModelDialog</name>
    <message>
        <source>Use a model</source>
        <translation>Usar un modelo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>Archivos o carpetas</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Máscaras</translation>
    </message>
    <message>
        <source>Results go to</source>
        <translation>Resultados en</translation>
    </message>
    <message>
        <source>Preview of the first file</source>
        <translation>Vista previa del primer archivo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Take the files as the truth, and score the model on them</source>
        <translation>Toma los archivos como verdad y evalúa el modelo con ellos</translation>
    </message>
    <message>
        <source>Write a result for each file. No file is replaced.</source>
        <translation>Escribe un resultado por archivo. No se reemplaza ningún archivo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Carpeta para los resultados</translation>
    </message>
    <message>
        <source>Stopped. The results so far are kept.</source>
        <translation>Detenido. Se conservan los resultados obtenidos.</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Generando la vista previa…</translation>
    </message>
    <message>
        <source>Name files or folders above, or drop them there.</source>
        <translation>Indique arriba archivos o carpetas, o suéltelos allí.</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Sin vista previa</translation>
    </message>
    <message>
        <source>All %1: %2. %3</source>
        <translation>Total (%1): %2. %3</translation>
    </message>
    <message>
        <source>Name a folder for the results.</source>
        <translation>Indique una carpeta para los resultados.</translation>
    </message>
    <message>
        <source>Results written to %1: %2.</source>
        <translation>Resultados escritos en %1: %2.</translation>
    </message>
    <message>
        <source>%1 %2 lists them all.</source>
        <translation>%1 %2 los enumera todos.</translation>
    </message>
    <message>
        <source>Name the files or folders first.</source>
        <translation>Indique antes los archivos o las carpetas.</translation>
    </message>
    <message>
        <source>%1 Problems, listed above: %2.</source>
        <translation>%1 Problemas, enumerados arriba: %2.</translation>
    </message>
    <message>
        <source>Score them</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Run on them</source>
        <translation>Procesar</translation>
    </message>
</context>
<context>
    <name>stoker::gui::NewRunForm</name>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Use a recipe file of your own</source>
        <translation>Usar un archivo de receta propio</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Weights file</source>
        <translation>Archivo de pesos</translation>
    </message>
    <message>
        <source>Discriminator file</source>
        <translation>Archivo de discriminador</translation>
    </message>
    <message>
        <source>A discriminator’s file, if you have one</source>
        <translation>El archivo de un discriminador, si lo tiene</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>A checkpoint’s weights</source>
        <translation>Pesos de un checkpoint</translation>
    </message>
    <message>
        <source>A weights file</source>
        <translation>Un archivo de pesos</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP or RUN@best</source>
        <translation>RUN, RUN@STEP o RUN@best</translation>
    </message>
    <message>
        <source>Open recipe</source>
        <translation>Abrir receta</translation>
    </message>
    <message>
        <source>Recipes (*.toml);;All files (*)</source>
        <translation>Recetas (*.toml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The new run takes the weights only, and starts at step 0.</source>
        <translation>La ejecución nueva solo toma los pesos y empieza en el paso 0.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::NewRunPage</name>
    <message>
        <source>New run</source>
        <translation>Nueva ejecución</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Start training (Ctrl+Return)</source>
        <translation>Iniciar el entrenamiento (Ctrl+Return)</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>Poner en cola</translation>
    </message>
    <message>
        <source>Trains it later, in a process of its own. A list of values in a field makes a job for each.</source>
        <translation>La entrena más tarde, en un proceso aparte. Una lista de valores en un campo crea un trabajo por valor.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Copiar comando</translation>
    </message>
    <message>
        <source>Copies the shell command that starts the same run</source>
        <translation>Copia el comando de shell que inicia la misma ejecución</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>El comando está en el portapapeles.</translation>
    </message>
    <message>
        <source>This makes %1 runs. Queue them?</source>
        <translation>Esto crea %1 ejecuciones. ¿Ponerlas en cola?</translation>
    </message>
    <message>
        <source>“%1” has not trained yet. Queue this run after it?</source>
        <translation>«%1» aún no ha entrenado. ¿Poner esta ejecución en cola tras ella?</translation>
    </message>
    <message>
        <source>The queue starts now, and goes on after the window is closed.</source>
        <translation>La cola se inicia ahora y sigue tras cerrar la ventana.</translation>
    </message>
    <message>
        <source>Queued %1.</source>
        <translation>En cola: %1.</translation>
    </message>
    <message>
        <source>Queued %1 jobs.</source>
        <translation>Trabajos puestos en cola: %1.</translation>
    </message>
    <message>
        <source>Edit the job %1</source>
        <translation>Editar el trabajo %1</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>Guardar trabajo</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>The run did not start. See the marked field.</source>
        <translation>La ejecución no se inició. Revise el campo marcado.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::OutlookPanel</name>
    <message>
        <source>What the model will see</source>
        <translation>Lo que verá el modelo</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>Find the best batch size…</source>
        <translation>Buscar el mejor lote…</translation>
    </message>
    <message>
        <source>Ready to start · checking every file, %1</source>
        <translation>Lista para iniciar · comprobando archivos, %1</translation>
    </message>
    <message>
        <source>Checking… %1</source>
        <translation>Comprobando… %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Follows the check of the data.</source>
        <translation>Aparecerá tras comprobar los datos.</translation>
    </message>
    <message>
        <source>Ready to start · every file checked</source>
        <translation>Lista para iniciar · todo comprobado</translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Lista para iniciar</translation>
    </message>
    <message>
        <source>Cannot start yet</source>
        <translation>Aún no se puede iniciar</translation>
    </message>
    <message>
        <source>Follows once the run can start.</source>
        <translation>Aparecerá cuando la ejecución pueda iniciarse.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>No hay ningún impedimento.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>The speed cannot be measured while this window trains another run.</source>
        <translation>No se puede medir la velocidad mientras esta ventana entrena otra ejecución.</translation>
    </message>
    <message>
        <source>Timing a few real steps. You need not wait for it.</source>
        <translation>Cronometrando unos pasos reales. No hace falta esperar.</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>No disponible</translation>
    </message>
    <message>
        <source>At most %1 · up to %2 on disk</source>
        <translation>Máx. %1 · hasta %2 en disco</translation>
    </message>
    <message>
        <source>About %1 · up to %2 on disk</source>
        <translation>Aprox. %1 · hasta %2 en disco</translation>
    </message>
    <message>
        <source>%1 batches/s</source>
        <translation>%1 lotes/s</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 muestras/s</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 de memoria</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>%1 en la GPU</translation>
    </message>
    <message>
        <source>%1 of cache on disk</source>
        <translation>%1 de caché en disco</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PaintBar</name>
    <message>
        <source>Size of the brush</source>
        <translation>Tamaño del pincel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>%1 The right button then pans. On the picture, Shift and the arrow keys paint too.</source>
        <translation>%1 El botón derecho desplaza entonces. Sobre la imagen, también pintan Mayús y las flechas.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PathEdit</name>
    <message>
        <source>Type or drop a file</source>
        <translation>Escriba o suelte un archivo</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elija un archivo</translation>
    </message>
    <message>
        <source>Type or drop a folder</source>
        <translation>Escriba o suelte una carpeta</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Elija una carpeta</translation>
    </message>
    <message>
        <source>Type or drop a file or a folder</source>
        <translation>Escriba o suelte un archivo o carpeta</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Remove this from the list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Añadir otro</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PreviewPage</name>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Preview a file of your own. You can also drop one here.</source>
        <translation>Vista previa de un archivo propio. También puede soltar uno aquí.</translation>
    </message>
    <message>
        <source>Allow its network</source>
        <translation>Permitir su red</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Cortinilla</translation>
    </message>
    <message>
        <source>Lay two pictures over each other, and drag the line between them</source>
        <translation>Superpone dos imágenes; arrastre la línea que las separa</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Show where two pictures differ</source>
        <translation>Muestra dónde difieren dos imágenes</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Show the whole picture. Scroll to zoom and drag to pan.</source>
        <translation>Muestra la imagen entera. Use la rueda para el zoom y arrastre para desplazar.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Model to compare with</source>
        <translation>Modelo con el que comparar</translation>
    </message>
    <message>
        <source>Left of the wipe</source>
        <translation>A la izquierda de la cortinilla</translation>
    </message>
    <message>
        <source>Right of the wipe</source>
        <translation>A la derecha de la cortinilla</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>Use la rueda para el zoom, arrastre para desplazar y haga doble clic para verlo todo.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Follow the newest</source>
        <translation>Seguir el último</translation>
    </message>
    <message>
        <source>Progress of the preview</source>
        <translation>Progreso de la vista previa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Preview a file</source>
        <translation>Vista previa de un archivo</translation>
    </message>
    <message>
        <source>RUN@STEP, or a weights file</source>
        <translation>RUN@STEP o un archivo de pesos</translation>
    </message>
    <message>
        <source>This run’s preview takes no file.</source>
        <translation>La vista previa de esta ejecución no admite archivos.</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>Sin checkpoint</translation>
    </message>
    <message>
        <source>Checkpoint at step %1</source>
        <translation>Checkpoint del paso %1</translation>
    </message>
    <message>
        <source>Open a file, or drop one here.</source>
        <translation>Abra un archivo o suelte uno aquí.</translation>
    </message>
    <message>
        <source>There is no checkpoint to preview yet.</source>
        <translation>Aún no hay checkpoints para la vista previa.</translation>
    </message>
    <message>
        <source>This run’s own network is a TorchScript file, and so a program.
Allow it only if you made this run, or trust whoever did.</source>
        <translation>La red propia de esta ejecución es un archivo TorchScript y, por tanto, un programa.
Permítala solo si usted creó esta ejecución o confía en quien la creó.</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Generando la vista previa…</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Sin vista previa</translation>
    </message>
    <message>
        <source>Cancelled. Choose a sample or a checkpoint to try again.</source>
        <translation>Cancelado. Elija una muestra o un checkpoint para reintentarlo.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::QueuePanel</name>
    <message>
        <source>QUEUE</source>
        <translation>COLA</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>&amp;Queue again</source>
        <translation>&amp;Volver a poner en cola</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Stop queue</source>
        <translation>Detener cola</translation>
    </message>
    <message>
        <source>Start queue</source>
        <translation>Iniciar cola</translation>
    </message>
    <message>
        <source>Saves the jobs under way. They go on at its next start.</source>
        <translation>Guarda los trabajos en curso. Seguirán cuando la cola vuelva a iniciarse.</translation>
    </message>
    <message>
        <source>Trains the jobs in turn, also after the window is closed.</source>
        <translation>Entrena los trabajos por turno, incluso tras cerrar la ventana.</translation>
    </message>
    <message>
        <source>The queue is not running.</source>
        <translation>La cola no está en marcha.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RateCurve</name>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 en el paso %2</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RatePlot</name>
    <message>
        <source>The speed shows after the first step.</source>
        <translation>La velocidad aparece tras el primer paso.</translation>
    </message>
    <message>
        <source>%1 batches/s</source>
        <translation>%1 lotes/s</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 muestras/s</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ReportView</name>
    <message>
        <source>Parts of the report</source>
        <translation>Partes del informe</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RolloutView</name>
    <message>
        <source>Rollout</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn, scroll to zoom, double-click to reset.</source>
        <translation>Arrastre o use las flechas para girar, la rueda para el zoom y doble clic para restablecer.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Frame %1 · %2 s</source>
        <translation>Fotograma %1 · %2 s</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunHeader</name>
    <message>
        <source>Skip validation</source>
        <translation>Omitir validación</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Guardar ahora</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Progreso de la ejecución</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Hold or continue training (Ctrl+P)</source>
        <translation>Pausar o continuar el entrenamiento (Ctrl+P)</translation>
    </message>
    <message>
        <source>Pause and free &amp;memory</source>
        <translation>Pausar y liberar &amp;memoria</translation>
    </message>
    <message>
        <source>Save, pause, and hand back the GPU&apos;s memory and the cache</source>
        <translation>Guardar, pausar y liberar la memoria de la GPU y la caché</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>Cam&amp;biar…</translation>
    </message>
    <message>
        <source>Go on with another rate, batch size, length or data</source>
        <translation>Seguir con otra tasa, tamaño de lote, duración o datos</translation>
    </message>
    <message>
        <source>&amp;Save now</source>
        <translation>&amp;Guardar ahora</translation>
    </message>
    <message>
        <source>Write a checkpoint and train on (Ctrl+S)</source>
        <translation>Escribir un checkpoint y seguir entrenando (Ctrl+S)</translation>
    </message>
    <message>
        <source>S&amp;kip validation</source>
        <translation>&amp;Omitir validación</translation>
    </message>
    <message>
        <source>Train on without scores for this step</source>
        <translation>Seguir entrenando sin métricas para este paso</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Write a checkpoint and stop. You can resume later (Ctrl+.)</source>
        <translation>Escribir un checkpoint y detener. Podrá reanudar más tarde (Ctrl+.)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Continue this run from its newest checkpoint (Ctrl+R)</source>
        <translation>Reanudar esta ejecución desde su último checkpoint (Ctrl+R)</translation>
    </message>
    <message>
        <source>branch of %1 at %2</source>
        <translation>rama de %1 en %2</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Ca&amp;ncelar</translation>
    </message>
    <message>
        <source>&amp;Resume from %1</source>
        <translation>&amp;Reanudar desde %1</translation>
    </message>
    <message>
        <source>Resuming</source>
        <translation>Reanudando</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>paso %1 de %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>época %1</translation>
    </message>
    <message>
        <source>No intact checkpoint to resume from</source>
        <translation>No hay checkpoint intacto desde el que reanudar</translation>
    </message>
    <message>
        <source>ends by %1</source>
        <translation>fin máx.: %1</translation>
    </message>
    <message>
        <source>ends about %1</source>
        <translation>fin aprox.: %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunListModel</name>
    <message>
        <source>can resume</source>
        <translation>reanudable</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunPage</name>
    <message>
        <source>Pages of the run</source>
        <translation>Páginas de la ejecución</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Métricas</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ScorePlot</name>
    <message>
        <source>Waiting for the first validation…</source>
        <translation>Esperando la primera validación…</translation>
    </message>
    <message>
        <source>No validation yet</source>
        <translation>Aún no hay validación</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ScoresPage</name>
    <message>
        <source>No validation to show yet</source>
        <translation>Aún no hay validación que mostrar</translation>
    </message>
    <message>
        <source>Validation at step %1</source>
        <translation>Validación del paso %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::SettingEditor</name>
    <message>
        <source>%1
On the command line: --set %2=…</source>
        <translation>%1
En la línea de comandos: --set %2=…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>As in the recipe</source>
        <translation>Como en la receta</translation>
    </message>
</context>
<context>
    <name>stoker::gui::SettingsPage</name>
    <message>
        <source>Settings of the run</source>
        <translation>Ajustes de la ejecución</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>In the recipe</source>
        <translation>En la receta</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creada</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>First weights</source>
        <translation>Pesos iniciales</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>Desde cero</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>Rama de</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 en el paso %2</translation>
    </message>
    <message>
        <source>Changed from the recipe</source>
        <translation>Distintos de la receta</translation>
    </message>
    <message>
        <source>As in the recipe</source>
        <translation>Como en la receta</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Number format</source>
        <translation>Formato numérico</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>Instruction set</source>
        <translation>Juego de instrucciones</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Procesos</translation>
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
        <translation>+ Nueva ejecución</translation>
    </message>
    <message>
        <source>Set up a new run (Ctrl+N)</source>
        <translation>Configurar una ejecución nueva (Ctrl+N)</translation>
    </message>
    <message>
        <source>Search runs</source>
        <translation>Buscar ejecuciones</translation>
    </message>
    <message>
        <source>RUNS</source>
        <translation>EJECUCIONES</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>No runs yet.</source>
        <translation>Aún no hay ejecuciones.</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>Ninguna coincide.</translation>
    </message>
    <message>
        <source>&amp;Compare or export curves</source>
        <translation>&amp;Comparar o exportar curvas</translation>
    </message>
    <message>
        <source>Show &amp;folder</source>
        <translation>Mos&amp;trar carpeta</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Delete the run “%1”?</source>
        <translation>¿Eliminar la ejecución «%1»?</translation>
    </message>
    <message>
        <source>Its checkpoints and history go to the trash, or are gone for good where there is none. Your data is not touched.</source>
        <translation>Sus checkpoints y su historial irán a la papelera o, si no la hay, se perderán para siempre. Los datos de entrenamiento no se tocan.</translation>
    </message>
    <message>
        <source>Delete run</source>
        <translation>Eliminar ejecución</translation>
    </message>
</context>
<context>
    <name>stoker::gui::StepPlot</name>
    <message>
        <source>resumed</source>
        <translation>reanudada</translation>
    </message>
    <message>
        <source>rolled back</source>
        <translation>revertida</translation>
    </message>
    <message>
        <source>rate lowered</source>
        <translation>tasa reducida</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>cambiada</translation>
    </message>
</context>
<context>
    <name>stoker::gui::TrainPage</name>
    <message>
        <source>What limits the speed</source>
        <translation>Qué limita la velocidad</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>How many steps the bold line averages</source>
        <translation>Cuántos pasos promedia la línea gruesa</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Escala log.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Show all steps as they come. On a plot, scroll to zoom and drag to pan.</source>
        <translation>Muestra todos los pasos a medida que llegan. En un gráfico, use la rueda para el zoom y arrastre para desplazar.</translation>
    </message>
    <message>
        <source>Loss by step</source>
        <translation>Pérdida por paso</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>Use la rueda para el zoom, arrastre para desplazar y haga doble clic para verlo todo.</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>Lotes/s</translation>
    </message>
    <message>
        <source>Batches per second by step</source>
        <translation>Lotes por segundo en cada paso</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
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
        <translation>Cola de datos</translation>
    </message>
    <message>
        <source>Validation score by step</source>
        <translation>Métrica de validación por paso</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Aún sin medir</translation>
    </message>
    <message>
        <source>Not training</source>
        <translation>No está entrenando</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 muestras/s</translation>
    </message>
    <message>
        <source>Mean since step %1</source>
        <translation>Media desde el paso %1</translation>
    </message>
    <message>
        <source>Mean over the run</source>
        <translation>Media de la ejecución</translation>
    </message>
    <message>
        <source>Validation %1 (EMA)</source>
        <translation>Validación: %1 (EMA)</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>Validación: %1</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
</context>
<context>
    <name>stoker::gui::VerdictBanner</name>
    <message>
        <source>Measuring where the time goes…</source>
        <translation>Midiendo en qué se va el tiempo…</translation>
    </message>
    <message>
        <source>Disk %1</source>
        <translation>Disco %1</translation>
    </message>
    <message>
        <source>Decode %1</source>
        <translation>Decodif. %1</translation>
    </message>
    <message>
        <source>Augment %1</source>
        <translation>Aumento %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copia %1</translation>
    </message>
    <message>
        <source>Compute %1</source>
        <translation>Cálculo %1</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>Lanzamiento %1</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Intercambio %1</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>Validación: %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Guardado %1</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Aplicando…</translation>
    </message>
</context>
<context>
    <name>stoker::gui::WelcomePage</name>
    <message>
        <source>Train a neural network on your own data, and watch it learn.</source>
        <translation>Entrene una red neuronal con sus propios datos y vea cómo aprende.</translation>
    </message>
    <message>
        <source>Try it on sample data</source>
        <translation>Probar con datos de ejemplo</translation>
    </message>
    <message>
        <source>Starts a short run on data that Stoker makes itself</source>
        <translation>Inicia una ejecución corta con datos que genera Stoker</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nueva ejecución</translation>
    </message>
    <message>
        <source>Choose a recipe and your own data</source>
        <translation>Elegir una receta y datos propios</translation>
    </message>
    <message>
        <source>Or drop a folder of data anywhere in this window.</source>
        <translation>O suelte una carpeta de datos en cualquier parte de esta ventana.</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Workbench</name>
    <message>
        <source>This window has started another run meanwhile.</source>
        <translation>Esta ventana ha iniciado otra ejecución mientras tanto.</translation>
    </message>
</context>
</TS>
