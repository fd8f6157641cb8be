<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
        <translation>損失</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>検証 %1</translation>
    </message>
    <message>
        <source>Loss term %1</source>
        <translation>損失項 %1</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>サンプル/秒</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>バッチ/秒</translation>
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
        <translation>1 コア</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 コア</translation>
    </message>
    <message>
        <source>1 loader thread</source>
        <translation>ローダー 1 スレッド</translation>
    </message>
    <message>
        <source>%1 loader threads</source>
        <translation>ローダー %1 スレッド</translation>
    </message>
    <message>
        <source>No queue: the data stays on the GPU</source>
        <translation>キューなし: データは GPU に常駐</translation>
    </message>
    <message>
        <source>Not loading yet</source>
        <translation>読み込み開始前</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Empty: waiting for data</source>
        <translation>空: データ待ち</translation>
    </message>
    <message>
        <source>Full: data keeps up</source>
        <translation>満杯: データ供給は十分</translation>
    </message>
    <message>
        <source>Part full: no waiting</source>
        <translation>一部充填: 待ちなし</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>ヒット率 %1</translation>
    </message>
    <message>
        <source>No cache</source>
        <translation>キャッシュなし</translation>
    </message>
    <message>
        <source>Disk %1/s</source>
        <translation>ディスク %1/秒</translation>
    </message>
    <message>
        <source>Cache %1</source>
        <translation>キャッシュ %1</translation>
    </message>
    <message>
        <source>Cache off</source>
        <translation>キャッシュオフ</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>Memory %1 of %2</source>
        <translation>メモリ %1 / %2</translation>
    </message>
    <message>
        <source>Memory %1</source>
        <translation>メモリ %1</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source> Files in the trash still take room.</source>
        <translation>ゴミ箱内のファイルも容量を使っています。</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%2 %1 件 (%3)</translation>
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
        <translation>%1 は、%2。Python で torch.jit.script(model).save(&quot;network.pt&quot;) を使ってネットワークを保存してください。</translation>
    </message>
    <message>
        <source>%1 %2. Its units must be metres.</source>
        <translation>%1 は、%2。単位はメートルにする必要があります。</translation>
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
        <translation>%1 (Compute Capability %2.%3) はこのビルドでは使用できません: %4</translation>
    </message>
    <message>
        <source>%1 (id %2, %3 mm)</source>
        <translation>%1 (ID %2、%3 mm)</translation>
    </message>
    <message>
        <source>%1 (id %2, %3 mm, symmetric)</source>
        <translation>%1 (ID %2、%3 mm、対称)</translation>
    </message>
    <message>
        <source>%1 (its first line)</source>
        <translation>%1 (最初の行)</translation>
    </message>
    <message>
        <source>%1 (line %2): %3</source>
        <translation>%1 (%2 行目): %3</translation>
    </message>
    <message>
        <source>%1 (not given): %2</source>
        <translation>%1 (指定なし): %2</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1 (プロセス %2)</translation>
    </message>
    <message>
        <source>%1 A faster card would not help.</source>
        <translation>%1カードを高速にしても効果はありません。</translation>
    </message>
    <message>
        <source>%1 A squeeze() drops a batch of one; use flatten(1).</source>
        <translation>%1squeeze() はサイズ 1 のバッチ次元を落とします。flatten(1) を使ってください。</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1%2 ではありませんか？</translation>
    </message>
    <message>
        <source>%1 Files that find no room are decoded each time, which is slower and gives the same samples.</source>
        <translation>%1入りきらないファイルは毎回デコードされます。遅くなりますが、サンプルは同じです。</translation>
    </message>
    <message>
        <source>%1 Fixed holes (%2=%3) in %4.</source>
        <translation>%1穴は固定で (%2=%3)、対象は%4です。</translation>
    </message>
    <message>
        <source>%1 Further errors, which `stoker check` lists: %2.</source>
        <translation>%1ほかにエラーが %2 件あります。`stoker check` で表示できます。</translation>
    </message>
    <message>
        <source>%1 GPUs, %2</source>
        <translation>GPU %1 基、%2</translation>
    </message>
    <message>
        <source>%1 Give a folder with a folder for each class, or a CSV file of names and labels.</source>
        <translation>%1クラスごとのフォルダーを含むフォルダーか、名前とラベルの CSV ファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 If it is made for another size, set %2.</source>
        <translation>%1別のサイズ用のネットワークであれば、%2 を設定してください。</translation>
    </message>
    <message>
        <source>%1 If the run&apos;s data has moved, resume with its new place: --data on the command line, or Change… in the window.</source>
        <translation>%1ランのデータを移動した場合は、新しい場所を指定して再開してください。コマンドラインでは --data、ウィンドウでは「変更…」を使います。</translation>
    </message>
    <message>
        <source>%1 Ignored (%2): %3, at %4%.</source>
        <translation>%1無視する値 (%2): %3、割合は %4%。</translation>
    </message>
    <message>
        <source>%1 Inputs that Stoker makes are degraded, so the scores are not the papers&apos;.</source>
        <translation>%1Stoker が作成する入力には劣化処理がかかるため、論文のスコアとは条件が異なります。</translation>
    </message>
    <message>
        <source>%1 Is it %2?</source>
        <translation>%1%2 ではありませんか？</translation>
    </message>
    <message>
        <source>%1 It is skipped.</source>
        <translation>%1スキップします。</translation>
    </message>
    <message>
        <source>%1 It validates on %2.</source>
        <translation>%1検証には %2 を使います。</translation>
    </message>
    <message>
        <source>%1 Make room for %2 (%3, %4)</source>
        <translation>%1%2 分の空きを確保してください (%3、%4)</translation>
    </message>
    <message>
        <source>%1 No best weights were kept to roll back to.</source>
        <translation>%1ロールバック先となるベストの重みは保持されていませんでした。</translation>
    </message>
    <message>
        <source>%1 No file is being read or written, so Stoker waits for the device to compute. Look for a program that hogs it, or for swapping. If it never answers, end the process: the last checkpoint is safe.</source>
        <translation>%1ファイルの読み書きは行われていないため、Stoker はデバイスの計算を待っています。デバイスを占有しているプログラムや、スワップの発生がないか確認してください。いつまでも応答しない場合は、プロセスを終了してください。最後のチェックポイントは無事です。</translation>
    </message>
    <message>
        <source>%1 No value is ignored (%2).</source>
        <translation>%1無視する値はありません (%2)。</translation>
    </message>
    <message>
        <source>%1 One of: %2.</source>
        <translation>%1選択肢: %2。</translation>
    </message>
    <message>
        <source>%1 Raise %2 to hold all %3</source>
        <translation>%1%3 すべてが収まるよう、%2 を増やしてください</translation>
    </message>
    <message>
        <source>%1 See `%2 --help`.</source>
        <translation>%1`%2 --help` を参照してください。</translation>
    </message>
    <message>
        <source>%1 See that the fluid starts inside them and that the model is trained. If their faces point inward, set invert_normals.</source>
        <translation>%1流体が壁の内側から始まっていることと、モデルが学習済みであることを確認してください。壁の面が内向きの場合は、invert_normals を設定してください。</translation>
    </message>
    <message>
        <source>%1 Set %2 to one of: %3.</source>
        <translation>%1%2 を次のいずれかに設定してください: %3。</translation>
    </message>
    <message>
        <source>%1 Stoker is still %2. Check that its disk answers. The run goes on when it does, and Stop still saves if the run&apos;s own disk works.</source>
        <translation>%1Stoker はまだ %2です。そのディスクが応答するか確認してください。応答すればランは続きます。ラン自身のディスクが正常なら、「停止」で保存もできます。</translation>
    </message>
    <message>
        <source>%1 That run&apos;s copy is %2.</source>
        <translation>%1そのランが持つコピーは %2 です。</translation>
    </message>
    <message>
        <source>%1 The GPU is unused: %2</source>
        <translation>%1GPU は使われていません: %2</translation>
    </message>
    <message>
        <source>%1 The holes are those of the masks.</source>
        <translation>%1穴はマスクのものを使います。</translation>
    </message>
    <message>
        <source>%1 The run goes on as a branch, from the settings in its checkpoint.</source>
        <translation>%1ランは、チェックポイント内の設定を使ってブランチとして続きます。</translation>
    </message>
    <message>
        <source>%1 The run is paused at step %2 with its state in memory, and goes on by itself once it can be saved.%3</source>
        <translation>%1ランは状態をメモリに保持したままステップ %2 で一時停止しており、保存できるようになると自動的に続行します。%3</translation>
    </message>
    <message>
        <source>%1 The run is paused at step %2, and goes on by itself once the data can be read. If the data has moved, change the run&apos;s settings.</source>
        <translation>%1ランはステップ %2 で一時停止しており、データを読み込めるようになると自動的に続行します。データを移動した場合は、ランの設定を変更してください。</translation>
    </message>
    <message>
        <source>%1 The usual %2 steps take %3.</source>
        <translation>%1標準的な %2 ステップには %3かかります。</translation>
    </message>
    <message>
        <source>%1 Their edges are blurred, by JPEG or by resizing, so each pixel takes the nearest class.</source>
        <translation>%1JPEG やリサイズで境界がぼけているため、各ピクセルには最も近いクラスを割り当てます。</translation>
    </message>
    <message>
        <source>%1 This is from %2 of the %3 masks; %4 can list a class that those lack.</source>
        <translation>%1これはマスク %3 枚中 %2 枚に基づく結果です。そこに含まれないクラスは %4 に列挙できます。</translation>
    </message>
    <message>
        <source>%1 To do that now: %2</source>
        <translation>%1今すぐ行うには: %2</translation>
    </message>
    <message>
        <source>%1 already exists, and was left as it is.</source>
        <translation>%1 はすでに存在するため、そのままにしました。</translation>
    </message>
    <message>
        <source>%1 and %2 both set the run&apos;s length. Set one of them to 0.</source>
        <translation>%1 と %2 の両方がランの長さを指定しています。どちらかを 0 にしてください。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>%1 and %2 must list the same 2 to %3 classes.</source>
        <translation>%1 と %2 には、同じ 2～%3 個のクラスを列挙する必要があります。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>ステップ %2 で%1</translation>
    </message>
    <message>
        <source>%1 at step %2.</source>
        <translation>ステップ %2 で%1。</translation>
    </message>
    <message>
        <source>%1 batches/s (%2 samples/s)</source>
        <translation>%1 バッチ/秒 (%2 サンプル/秒)</translation>
    </message>
    <message>
        <source>%1 bytes follow its last tensor</source>
        <translation>最後のテンソルの後に %1 バイトが続いています</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 バイト</translation>
    </message>
    <message>
        <source>%1 cannot be used as a mesh: %2. Export it again as PLY.</source>
        <translation>%1 はメッシュとして使用できません: %2。PLY でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>%1 cannot be used, since %2. Make or copy it again.</source>
        <translation>%1 は使用できません: %2。作成またはコピーし直してください。</translation>
    </message>
    <message>
        <source>%1 cannot be used, since its name is not UTF-8. Rename it, for example with convmv.</source>
        <translation>%1 は名前が UTF-8 ではないため使用できません。convmv などで名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 cannot change from %2 to %3 on a resume. Start a new run, and load this one&apos;s weights if they fit.</source>
        <translation>再開時に %1 を %2 から %3 に変更することはできません。新しいランを開始し、合うようであればこのランの重みを読み込んでください。</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3.</source>
        <translation>%1 が %2 から %3 に変わりました。</translation>
    </message>
    <message>
        <source>%1 changes attributes that no checkpoint can hold: %2. Each pass starts from their values in the file. To keep one, make it a buffer of fixed shape.</source>
        <translation>%1 は、チェックポイントに保存できない属性を変更します: %2。順伝播は毎回、ファイル内の値から始まります。値を保持するには、形状が固定のバッファーにしてください。</translation>
    </message>
    <message>
        <source>%1 classes: %2. Training pictures in each: %3.</source>
        <translation>%1 クラス: %2。クラスごとの学習画像: %3 枚。</translation>
    </message>
    <message>
        <source>%1 comes split, so the run trains on %2.</source>
        <translation>%1 は分割済みなので、ランは %2 で学習します。</translation>
    </message>
    <message>
        <source>%1 could not start</source>
        <translation>%1 を開始できませんでした</translation>
    </message>
    <message>
        <source>%1 counts twice. Name its folder only once.</source>
        <translation>%1 が二重に数えられています。そのフォルダーは 1 回だけ指定してください。</translation>
    </message>
    <message>
        <source>%1 days %2 h</source>
        <translation>%1 日 %2 時間</translation>
    </message>
    <message>
        <source>%1 devices give only %2 times the speed of one: each gets just %3 samples of a batch.</source>
        <translation>%1 台のデバイスで、1 台の %2 倍の速度しか出ていません: 各デバイスが受け持つのはバッチのうち %3 サンプルだけです。</translation>
    </message>
    <message>
        <source>%1 devices: ×%2 over one (%3 against %4 samples/s).</source>
        <translation>デバイス %1 台: 1 台の ×%2 (%3 対 %4 サンプル/秒)。</translation>
    </message>
    <message>
        <source>%1 died of signal %2.</source>
        <translation>%1 がシグナル %2 で異常終了しました。</translation>
    </message>
    <message>
        <source>%1 does not allow calls from several threads. Use Open MPI 4 or later.</source>
        <translation>%1 は複数のスレッドからの呼び出しに対応していません。Open MPI 4 以降を使ってください。</translation>
    </message>
    <message>
        <source>%1 does not exist here. Correct the path before you train.</source>
        <translation>%1 はこのマシンに存在しません。学習の前にパスを修正してください。</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path, and that its disk is mounted.</source>
        <translation>%1 は存在しません。パスと、そのディスクがマウントされていることを確認してください。</translation>
    </message>
    <message>
        <source>%1 does not fit the network that it describes: %2.</source>
        <translation>%1 は、自身に記述されたネットワークに合いません: %2。</translation>
    </message>
    <message>
        <source>%1 does not go on where %2 ends: its frame_id or its particles differ. If they are separate scenes, give them names that do not end in _ and a number.</source>
        <translation>%1 は %2 の続きになっていません: frame_id または粒子が異なります。別々のシーンであれば、末尾が _ と数字にならない名前を付けてください。</translation>
    </message>
    <message>
        <source>%1 each in %2 processes</source>
        <translation>%1 × %2 プロセス</translation>
    </message>
    <message>
        <source>%1 ended meanwhile. Ask again.</source>
        <translation>その間に %1 が終了しました。やり直してください。</translation>
    </message>
    <message>
        <source>%1 ended with status %2. %3</source>
        <translation>%1 がステータス %2 で終了しました。%3</translation>
    </message>
    <message>
        <source>%1 ends at step %2, and will have no checkpoint %3.</source>
        <translation>%1 はステップ %2 で終了するため、チェックポイント %3 は作成されません。</translation>
    </message>
    <message>
        <source>%1 ends in a sigmoid or a softmax, which Stoker undoes. It learns more surely from its worst mistakes if it returns logits.</source>
        <translation>%1 は最後がシグモイドまたはソフトマックスになっており、Stoker はそれを逆変換します。ロジットを返すようにすると、大きな誤りからより確実に学習できます。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name for the recipe, or remove that file.</source>
        <translation>%1 はすでに存在します。レシピに別の名前を付けるか、そのファイルを削除してください。</translation>
    </message>
    <message>
        <source>%1 fails on channels-last tensors, so it runs in the slower plain order. Use reshape() or flatten() in place of view().</source>
        <translation>%1 は channels-last のテンソルでは失敗するため、より遅い通常の並び順で実行します。view() の代わりに reshape() か flatten() を使ってください。</translation>
    </message>
    <message>
        <source>%1 for pictures that are not RGB (channels: %2)</source>
        <translation>RGB 以外の画像用の %1 (チャンネル数: %2)</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 個検出</translation>
    </message>
    <message>
        <source>%1 found, in magenta</source>
        <translation>%1 個検出 (マゼンタ)</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空き %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2～%3 の%1</translation>
    </message>
    <message>
        <source>%1 gives object %2 a diameter of %3, but its mesh is %4 mm across, and that counts. Check %5.</source>
        <translation>%1 では物体 %2 の直径は %3 ですが、メッシュの直径は %4 mm で、こちらが使われます。%5 を確認してください。</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>%1 has %2 classes, such as “%3”. The limit is %4, with %5 of names in all. Check that the labels are the right column.</source>
        <translation>%1 には %2 クラスあります (例: 「%3」)。上限は %4 クラスで、名前は合計 %5 までです。ラベルの列が正しいか確認してください。</translation>
    </message>
    <message>
        <source>%1 has %2 frames, and a sample takes %3. Save longer chunks.</source>
        <translation>%1 は %2 フレームですが、1 サンプルには %3 フレーム必要です。より長いチャンクで保存してください。</translation>
    </message>
    <message>
        <source>%1 has %2 lines of text. Save each written line in a file of its own.</source>
        <translation>%1 にはテキストが %2 行あります。手書きの行は 1 行ずつ別のファイルに保存してください。</translation>
    </message>
    <message>
        <source>%1 has %2 names, and the masks have %3 classes: %4.</source>
        <translation>%1 には名前が %2 個ありますが、マスクのクラスは %3 個です: %4。</translation>
    </message>
    <message>
        <source>%1 has a value that is not finite</source>
        <translation>%1に有限でない値があります</translation>
    </message>
    <message>
        <source>%1 has been removed since the run began.</source>
        <translation>%1 はランの開始後に削除されました。</translation>
    </message>
    <message>
        <source>%1 has been renamed: it holds step %2.</source>
        <translation>%1 は名前が変更されています: 中身はステップ %2 です。</translation>
    </message>
    <message>
        <source>%1 has characters that this model never learned: %2. Leave them out, or train on lines that have them. It knows: %3</source>
        <translation>%1には、このモデルが学習していない文字があります: %2。これらを除くか、これらを含む行で学習してください。学習済みの文字: %3</translation>
    </message>
    <message>
        <source>%1 has ended at step %2. %3</source>
        <translation>%1 はステップ %2 で終了しています。%3</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 が失敗しました</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 が完了しました</translation>
    </message>
    <message>
        <source>%1 has freed its memory. Continue it, or stop it, and ask again.</source>
        <translation>%1 はメモリを解放しています。続行または停止してから、やり直してください。</translation>
    </message>
    <message>
        <source>%1 has more than %2 particles</source>
        <translation>%1の粒子が %2 個を超えています</translation>
    </message>
    <message>
        <source>%1 has neither failed nor stopped. To train it further, queue a resume with more steps.</source>
        <translation>%1 は失敗も停止もしていません。さらに学習するには、ステップ数を増やして再開をキューに追加してください。</translation>
    </message>
    <message>
        <source>%1 has no Stroke with a Point in it. Use the files of lineStrokes.</source>
        <translation>%1 には Point を含む Stroke がありません。lineStrokes のファイルを使ってください。</translation>
    </message>
    <message>
        <source>%1 has no checkpoints.</source>
        <translation>%1 にはチェックポイントがありません。</translation>
    </message>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 に列「%2」はありません。</translation>
    </message>
    <message>
        <source>%1 has no effect on an own network. Freeze its parameters with requires_grad_(False) before you save it.</source>
        <translation>%1 は独自ネットワークには効果がありません。保存する前に requires_grad_(False) でパラメーターを凍結してください。</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is %3. Set that too, or leave this one out.</source>
        <translation>%2 が %3 の場合、%1 は効果がありません。そちらも設定するか、この設定を外してください。</translation>
    </message>
    <message>
        <source>%1 has no faces. Export the mesh as a Wavefront OBJ file.</source>
        <translation>%1 には面がありません。メッシュを Wavefront OBJ ファイルとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 has no hole to fill. Name its mask (--masks), or make the hole transparent.</source>
        <translation>%1 には埋める穴がありません。マスクを指定するか (--masks)、穴を透明にしてください。</translation>
    </message>
    <message>
        <source>%1 has no input of its name, or several. It is skipped.</source>
        <translation>%1 には同名の入力がないか、複数あります。スキップします。</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It gets generated holes.</source>
        <translation>%1 には同名のマスクがないか、複数あります。生成した穴を使います。</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It is not scored.</source>
        <translation>%1 には同名のマスクがないか、複数あります。評価の対象外です。</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It is skipped.</source>
        <translation>%1 には同名のマスクがないか、複数あります。スキップします。</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. Name one like %2_mask.png.</source>
        <translation>%1 には同名のマスクがないか、複数あります。%2_mask.png のような名前を付けてください。</translation>
    </message>
    <message>
        <source>%1 has no original of its name, or several. It is skipped.</source>
        <translation>%1 には同名の元画像がないか、複数あります。スキップします。</translation>
    </message>
    <message>
        <source>%1 has no pen strokes. Filled outlines, text and pictures do not tell how the pen moved: save paths that have a stroke.</source>
        <translation>%1 にはペンのストロークがありません。塗りつぶした輪郭、テキスト、画像からはペンの動きがわかりません。ストロークのあるパスを保存してください。</translation>
    </message>
    <message>
        <source>%1 has no pose in %2.</source>
        <translation>%1 の姿勢が %2 にありません。</translation>
    </message>
    <message>
        <source>%1 has no text to write.</source>
        <translation>%1 には書くテキストがありません。</translation>
    </message>
    <message>
        <source>%1 has no transcript. %2 its text into %3.</source>
        <translation>%1 には書き起こしがありません。%2を %3 に書いてください。</translation>
    </message>
    <message>
        <source>%1 has no weights to export. Name a run or a checkpoint.</source>
        <translation>%1 にはエクスポートできる重みがありません。ランまたはチェックポイントを指定してください。</translation>
    </message>
    <message>
        <source>%1 has over %2 options.</source>
        <translation>%1 のオプションが %2 個を超えています。</translation>
    </message>
    <message>
        <source>%1 has over %2 parts, or its walls or fluids have over %3 particles. Make it smaller.</source>
        <translation>%1 は部品が %2 個を超えているか、壁または流体の粒子が %3 個を超えています。小さくしてください。</translation>
    </message>
    <message>
        <source>%1 has over %2 points. Choose a shorter line.</source>
        <translation>%1 は %2 点を超えています。より短い行を選んでください。</translation>
    </message>
    <message>
        <source>%1 has poses, but no folder “rgb” of pictures beside it. Add that.</source>
        <translation>%1 には姿勢がありますが、隣に画像のフォルダー「rgb」がありません。追加してください。</translation>
    </message>
    <message>
        <source>%1 has the wrong shape or values. It must hold %2.</source>
        <translation>%1 の形状または値が正しくありません。必要な内容: %2。</translation>
    </message>
    <message>
        <source>%1 holds Python objects or records, which Stoker never loads</source>
        <translation>%1には、Stoker が読み込まない Python オブジェクトまたはレコードが含まれています</translation>
    </message>
    <message>
        <source>%1 holds Python objects, which Stoker never loads. Save a plain array of numbers.</source>
        <translation>%1 には Python オブジェクトが含まれており、Stoker はこれを読み込みません。数値だけの配列を保存してください。</translation>
    </message>
    <message>
        <source>%1 holds a discriminator, which makes no pictures. Name a generator&apos;s file; a new run takes this one beside it (--load-discriminator).</source>
        <translation>%1 の中身は識別器で、画像は生成できません。生成器のファイルを指定してください。新しいランでは、このファイルも併せて指定できます (--load-discriminator)。</translation>
    </message>
    <message>
        <source>%1 holds a network that Stoker does not have: %2. Choose weights of a network that `stoker recipes` lists.</source>
        <translation>%1 のネットワークは Stoker にはありません: %2。`stoker recipes` に表示されるネットワークの重みを選んでください。</translation>
    </message>
    <message>
        <source>%1 holds elements of the type %2. Save an array of numbers.</source>
        <translation>%1 の要素の型は %2 です。数値の配列を保存してください。</translation>
    </message>
    <message>
        <source>%1 holds no discriminator that Stoker has. Name a U-Net discriminator&apos;s file, or a GAN run.</source>
        <translation>%1 には Stoker が対応している識別器がありません。U-Net 識別器のファイルか、GAN のランを指定してください。</translation>
    </message>
    <message>
        <source>%1 holds no network that Stoker knows (tensors: %2, such as %3). Choose weights of a network that `stoker recipes` lists. If it is an export that was saved again, it has lost Stoker&apos;s settings: use the export, or start a run from it (--load-weights).</source>
        <translation>%1 には Stoker が認識できるネットワークがありません (テンソル %2 個、例: %3)。`stoker recipes` に表示されるネットワークの重みを選んでください。エクスポートしたファイルを保存し直したものであれば、Stoker の設定が失われています。エクスポートした元のファイルを使うか、このファイルからランを開始してください (--load-weights)。</translation>
    </message>
    <message>
        <source>%1 holds no scene: no folder within %2 levels has a scene_gt.json (BOP) or a gt.yml (Linemod_preprocessed). Name the folder that holds those.</source>
        <translation>%1 にシーンがありません: %2 階層以内に scene_gt.json (BOP) や gt.yml (Linemod_preprocessed) を持つフォルダーがありません。それらがあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 holds only averaged weights. The raw ones are in the run&apos;s checkpoint.</source>
        <translation>%1 には平均化した重みしかありません。平均化前の重みはランのチェックポイントにあります。</translation>
    </message>
    <message>
        <source>%1 holds only weights, and a resume needs a run&apos;s whole state. Start a new run and load the weights into it (--load-weights).</source>
        <translation>%1 には重みしかありませんが、再開にはランの全状態が必要です。新しいランを開始して、重みを読み込んでください (--load-weights)。</translation>
    </message>
    <message>
        <source>%1 holds only weights, not the whole state of a run.</source>
        <translation>%1 には重みしかなく、ランの全状態は含まれていません。</translation>
    </message>
    <message>
        <source>%1 holds over %2 lines. Name a part of it.</source>
        <translation>%1 は %2 行を超えています。その一部を指定してください。</translation>
    </message>
    <message>
        <source>%1 holds the weights of an own network, and not its program. Name that TorchScript file as well (--set %2=FILE), or use the run.</source>
        <translation>%1 には独自ネットワークの重みがありますが、そのプログラムは含まれていません。TorchScript ファイルも指定するか (--set %2=FILE)、ランを使ってください。</translation>
    </message>
    <message>
        <source>%1 holds values that are not finite.</source>
        <translation>%1 に有限でない値が含まれています。</translation>
    </message>
    <message>
        <source>%1 in all: %2% of %4, %3.</source>
        <translation>全体で %1: %4 %3 の %2% です。</translation>
    </message>
    <message>
        <source>%1 in all; this device&apos;s ceiling is not measured yet.</source>
        <translation>全体で %1。このデバイスの上限速度は未測定です。</translation>
    </message>
    <message>
        <source>%1 in memory</source>
        <translation>メモリに %1</translation>
    </message>
    <message>
        <source>%1 is %2, but its camera has its centre at (%3; %4). If the pictures were resized or cropped, fx, fy, cx and cy must be changed to match, or every pose is wrong.</source>
        <translation>%1 は %2 ですが、そのカメラの中心は (%3, %4) です。画像をリサイズまたはクロップした場合は、fx、fy、cx、cy もそれに合わせて変更しないと、すべての姿勢が誤りになります。</translation>
    </message>
    <message>
        <source>%1 is %2, over the limit of %3.</source>
        <translation>%1 は %2 あり、上限の %3 を超えています。</translation>
    </message>
    <message>
        <source>%1 is %2, which is not 1/%3 of its original&apos;s %4. %5</source>
        <translation>%1 は %2 で、元画像 (%4) の 1/%3 になっていません。%5</translation>
    </message>
    <message>
        <source>%1 is a checkpoint, and holds more than its weights. Export to another name.</source>
        <translation>%1 はチェックポイントで、重み以外のものも含んでいます。別の名前でエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2, so that counts twice. Remove one of them.</source>
        <translation>%1 は %2 と重複しており、二重に数えられます。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>%1 is a mesh. Name it as a wall or a fluid in a scene’s JSON file.</source>
        <translation>%1 はメッシュです。シーンの JSON ファイルで、壁または流体として指定してください。</translation>
    </message>
    <message>
        <source>%1 is a run already, so change the run: while it trains, or when you resume it.</source>
        <translation>%1 はすでにランになっています。学習中または再開時に、ランのほうを変更してください。</translation>
    </message>
    <message>
        <source>%1 is a scene, and has no true motion to learn from or to score against. Use a recording.</source>
        <translation>%1 はシーンで、学習や評価に使える正解の動きがありません。記録を使ってください。</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet&apos;s own file. Save it as CSV.</source>
        <translation>%1 は表計算ソフト固有のファイルです。CSV で保存してください。</translation>
    </message>
    <message>
        <source>%1 is above %2, which would then have no effect. Lower it.</source>
        <translation>%1 が %2 より大きいため、後者の効果がなくなります。前者を下げてください。</translation>
    </message>
    <message>
        <source>%1 is already at step %2, after %3 of training. To go on, give a longer total (--steps or --hours).</source>
        <translation>%1 は %3の学習を経て、すでにステップ %2 に達しています。続けるには、合計をより長く指定してください (--steps または --hours)。</translation>
    </message>
    <message>
        <source>%1 is cut short, or longer than its header says. Copy it again.</source>
        <translation>%1 は途中で切れているか、ヘッダーの記載より長くなっています。コピーし直してください。</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it, or delete it to empty the queue; no run is lost by that.</source>
        <translation>%1 は破損しています。復元するか、削除してキューを空にしてください。削除してもランは失われません。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 は破損しています。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 は破損しています: %2。</translation>
    </message>
    <message>
        <source>%1 is damaged: &quot;%2&quot; is missing or has a wrong value. Correct it or restore the file.</source>
        <translation>%1 は破損しています: 「%2」がないか、値が正しくありません。修正するか、ファイルを復元してください。</translation>
    </message>
    <message>
        <source>%1 is damaged: its content does not match its checksum.</source>
        <translation>%1 は破損しています: 内容がチェックサムと一致しません。</translation>
    </message>
    <message>
        <source>%1 is damaged: its entry &quot;%2&quot; is missing or unreadable.</source>
        <translation>%1 は破損しています: エントリ「%2」がないか、読み込めません。</translation>
    </message>
    <message>
        <source>%1 is empty. Give it a row for each picture, with its file and its label.</source>
        <translation>%1 は空です。画像ごとに、ファイルとラベルを 1 行ずつ書いてください。</translation>
    </message>
    <message>
        <source>%1 is fixed at %2. Let the loader tune it</source>
        <translation>%1 が %2 に固定されています。ローダーに自動調整させてください</translation>
    </message>
    <message>
        <source>%1 is in both training and validation, and will score too well. Keep the two sets apart.</source>
        <translation>%1 は学習と検証の両方に含まれるため、スコアが実際より良くなります。2 つのセットを分けてください。</translation>
    </message>
    <message>
        <source>%1 is in the queue already.</source>
        <translation>%1 はすでにキューにあります。</translation>
    </message>
    <message>
        <source>%1 is in use.</source>
        <translation>%1 は使用中です。</translation>
    </message>
    <message>
        <source>%1 is larger than %2. Save one line in each file.</source>
        <translation>%1 は %2 を超えています。1 ファイルに 1 行ずつ保存してください。</translation>
    </message>
    <message>
        <source>%1 is line %2 of its form, but %3 has %4 lines. Add the line there.</source>
        <translation>%1 はフォームの %2 行目ですが、%3 は %4 行しかありません。そこに行を追加してください。</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1がありません</translation>
    </message>
    <message>
        <source>%1 is missing. The prepared arrays are x, x_len, c and c_len, in one folder.</source>
        <translation>%1 がありません。前処理済みの配列は x、x_len、c、c_len で、同じフォルダーに置きます。</translation>
    </message>
    <message>
        <source>%1 is no line of handwriting. Choose an SVG, an XML or a …strokes.npy file.</source>
        <translation>%1 は手書きの行ではありません。SVG、XML、…strokes.npy のいずれかのファイルを選んでください。</translation>
    </message>
    <message>
        <source>%1 is no longer this run&apos;s folder.</source>
        <translation>%1 はもうこのランのフォルダーではありません。</translation>
    </message>
    <message>
        <source>%1 is no scene. It needs a list “walls”, and a list “fluids” with an entry.</source>
        <translation>%1 はシーンではありません。リスト「walls」と、項目が 1 つ以上あるリスト「fluids」が必要です。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8, and is read as Western European (Windows-1252). If names look wrong, save it as CSV UTF-8.</source>
        <translation>%1 は UTF-8 ではないため、西ヨーロッパ言語 (Windows-1252) として読み込みます。名前が文字化けする場合は、CSV UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>%1 is not a NumPy array with three numbers for each particle</source>
        <translation>%1は、粒子ごとに 3 つの数値を持つ NumPy 配列ではありません</translation>
    </message>
    <message>
        <source>%1 is not a NumPy array. Save it with numpy.save().</source>
        <translation>%1 は NumPy 配列ではありません。numpy.save() で保存してください。</translation>
    </message>
    <message>
        <source>%1 is not a file that Stoker imports. It takes a shell script of SRGAN-tensorflow, a YAML file of BasicSR or Real-ESRGAN, or DeepFill&apos;s inpaint.yml.</source>
        <translation>%1 は Stoker でインポートできるファイルではありません。対応しているのは、SRGAN-tensorflow のシェルスクリプト、BasicSR または Real-ESRGAN の YAML ファイル、DeepFill の inpaint.yml です。</translation>
    </message>
    <message>
        <source>%1 is not a private folder of yours.</source>
        <translation>%1 は自分専用のフォルダーではありません。</translation>
    </message>
    <message>
        <source>%1 is not a run&apos;s folder: it holds no run.toml.</source>
        <translation>%1 はランのフォルダーではありません: run.toml がありません。</translation>
    </message>
    <message>
        <source>%1 is not a single string. Save the text alone.</source>
        <translation>%1 は単一の文字列ではありません。テキストだけを保存してください。</translation>
    </message>
    <message>
        <source>%1 is not closed, so it has no inside to fill. Close its holes.</source>
        <translation>%1 は閉じていないため、満たすべき内部がありません。穴をふさいでください。</translation>
    </message>
    <message>
        <source>%1 is not text. Save the table as CSV in UTF-8.</source>
        <translation>%1 はテキストではありません。表を UTF-8 の CSV で保存してください。</translation>
    </message>
    <message>
        <source>%1 is not torchvision&apos;s VGG19 without batch norm: features.%2.weight is missing or has another shape. The file is called %3.</source>
        <translation>%1 は torchvision の (バッチ正規化なしの) VGG19 ではありません: features.%2.weight がないか、形状が異なります。正しいファイルの名前は %3 です。</translation>
    </message>
    <message>
        <source>%1 is of a form whose text is only a placeholder.</source>
        <translation>%1 が属するフォームのテキストは、プレースホルダーにすぎません。</translation>
    </message>
    <message>
        <source>%1 is of another size than “%2”, which the model knows as object %3. Check that this is the right data.</source>
        <translation>%1 は、モデルが物体 %3 として学習した「%2」とサイズが異なります。データが正しいか確認してください。</translation>
    </message>
    <message>
        <source>%1 is over %2, too large for a settings file.</source>
        <translation>%1 は %2 を超えており、設定ファイルとしては大きすぎます。</translation>
    </message>
    <message>
        <source>%1 is saved, but does not train on. %2</source>
        <translation>%1 は保存されましたが、学習は続きません。%2</translation>
    </message>
    <message>
        <source>%1 is the batch of all devices together, and %2 processes cannot share a batch of %3. Raise it, or use fewer.</source>
        <translation>%1 は全デバイス合計のバッチサイズで、サイズ %3 のバッチは %2 プロセスで分担できません。値を増やすか、プロセスを減らしてください。</translation>
    </message>
    <message>
        <source>%1 is the file that the weights come from. Export to another name.</source>
        <translation>%1 は重みの読み込み元のファイルです。別の名前でエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 is the network that the run began with. Export to another name.</source>
        <translation>%1 はランの開始時のネットワークです。別の名前でエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 is too small to be shrunk. Use it as the input instead.</source>
        <translation>%1 は小さすぎて縮小できません。代わりに入力として使ってください。</translation>
    </message>
    <message>
        <source>%1 is too small: it is %2, and %3 pixels each way are needed %4.</source>
        <translation>%1 は小さすぎます: サイズは %2 ですが、%4縦横とも %3 ピクセル必要です。</translation>
    </message>
    <message>
        <source>%1 is training. Stop it first, and the queue goes on with the next job.</source>
        <translation>%1 は学習中です。先に停止してください。キューは次のジョブに進みます。</translation>
    </message>
    <message>
        <source>%1 left its folder when that could not be written. %2 Resume that, or %1@%3 to go on from here all the same.</source>
        <translation>%1 は、フォルダーに書き込めなくなったときに別の場所へ移りました。%2そちらを再開してください。それでもここから続ける場合は %1@%3 を再開してください。</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>%1 lies in no class&apos;s folder. It is skipped.</source>
        <translation>%1 はどのクラスのフォルダーにも入っていません。スキップします。</translation>
    </message>
    <message>
        <source>%1 lies more than %2 folders deep. Name a folder nearer to the files.</source>
        <translation>%1 はフォルダーの深さが %2 階層を超えています。ファイルにより近いフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 lists more stages than %2. Give each stage a rate.</source>
        <translation>%1 には %2 より多くのステージがあります。各ステージに学習率を指定してください。</translation>
    </message>
    <message>
        <source>%1 lists no frame.</source>
        <translation>%1 にはフレームの記載がありません。</translation>
    </message>
    <message>
        <source>%1 makes over %2 lines. Split it into several files.</source>
        <translation>%1 は %2 行を超えます。複数のファイルに分割してください。</translation>
    </message>
    <message>
        <source>%1 makes the inputs, and %2 names ready-made ones. Leave out one of the two.</source>
        <translation>%1 は入力を作成する設定ですが、%2 には作成済みの入力が指定されています。どちらかを外してください。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 mixes the CPU and GPUs in “%2”, and the GPUs would only wait. Name one kind.</source>
        <translation>%1 の「%2」には CPU と GPU が混在しており、GPU は待つだけになります。どちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 に「%3」は指定できません。有効な値: %2。</translation>
    </message>
    <message>
        <source>%1 must be a multiple of the scale, %2. Use %3, not %4.</source>
        <translation>%1 は倍率 %2 の倍数にする必要があります。%4 ではなく %3 を使ってください。</translation>
    </message>
    <message>
        <source>%1 must be at least 1, unless %2 or %3 sets the run&apos;s length.</source>
        <translation>%2 または %3 でランの長さを指定しない場合、%1 は 1 以上にする必要があります。</translation>
    </message>
    <message>
        <source>%1 must be at least 2, or 0 to follow phi.</source>
        <translation>%1 は 2 以上にするか、phi に従う場合は 0 にする必要があります。</translation>
    </message>
    <message>
        <source>%1 must be auto, cpu, cuda or cuda:N; or several, as in 0,1 or cpu,cpu, or all; not “%2”.</source>
        <translation>%1 に「%2」は指定できません。auto、cpu、cuda、cuda:N のいずれか、複数なら 0,1 や cpu,cpu、または all を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be fx, fy, cx and cy in pixels, such as 572.4, 573.6, 325.3, 242.</source>
        <translation>%1 には、fx、fy、cx、cy をピクセル単位で指定します (例: 572.4, 573.6, 325.3, 242)。</translation>
    </message>
    <message>
        <source>%1 must give fx, fy, cx and cy, in pixels. Correct it, or set %2.</source>
        <translation>%1 には fx、fy、cx、cy がピクセル単位で必要です。修正するか、%2 を設定してください。</translation>
    </message>
    <message>
        <source>%1 must hold numbers from 0 to 65535 or colours like #ff0000, with commas between them, not “%2”.</source>
        <translation>%1 には、「%2」ではなく、0～65535 の数値か #ff0000 のような色をカンマ区切りで指定します。</translation>
    </message>
    <message>
        <source>%1 must map each frame&apos;s number to its entry. Correct it, or copy the file again.</source>
        <translation>%1 は、各フレームの番号をそのエントリに対応付けている必要があります。修正するか、ファイルをコピーし直してください。</translation>
    </message>
    <message>
        <source>%1 names %2 devices, and one machine may have %3.</source>
        <translation>%1 には %2 台のデバイスが指定されていますが、1 台のマシンで使えるのは %3 台までです。</translation>
    </message>
    <message>
        <source>%1 names a GPU twice in “%2”.</source>
        <translation>%1 の「%2」には同じ GPU が 2 回指定されています。</translation>
    </message>
    <message>
        <source>%1 names no task. Begin it with a line such as task = &quot;%2&quot;, above any [table].</source>
        <translation>%1 にはタスクの指定がありません。先頭の、どの [table] よりも上に task = &quot;%2&quot; のような行を書いてください。</translation>
    </message>
    <message>
        <source>%1 names pictures, but has no labels. Put them in a second column.</source>
        <translation>%1 には画像の名前はありますが、ラベルがありません。2 列目にラベルを入れてください。</translation>
    </message>
    <message>
        <source>%1 names small images, but %2 names no originals for them.</source>
        <translation>%1 に縮小画像が指定されていますが、%2 にその元画像が指定されていません。</translation>
    </message>
    <message>
        <source>%1 needs --train RECIPE.</source>
        <translation>%1 には --train RECIPE が必要です。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 には値が必要です。</translation>
    </message>
    <message>
        <source>%1 needs attention</source>
        <translation>%1 に対応が必要です</translation>
    </message>
    <message>
        <source>%1 needs the least and the most, as in %2.</source>
        <translation>%1 には、%2 のように最小値と最大値が必要です。</translation>
    </message>
    <message>
        <source>%1 needs the weights of %2. Edit or remove that job first.</source>
        <translation>%1 は %2 の重みを必要としています。先にそのジョブを編集または削除してください。</translation>
    </message>
    <message>
        <source>%1 needs three numbers, as in %2.</source>
        <translation>%1 には、%2 のように 3 つの数値が必要です。</translation>
    </message>
    <message>
        <source>%1 nests over %2 deep, or its aliases stand for too much.</source>
        <translation>%1 は入れ子が %2 階層を超えているか、エイリアスの展開結果が大きすぎます。</translation>
    </message>
    <message>
        <source>%1 next time. %2</source>
        <translation>次回に向けて: %1。%2</translation>
    </message>
    <message>
        <source>%1 of %2 particles end inside</source>
        <translation>粒子 %2 個中 %1 個が最後に内側</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 個中 %1 個正解</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>%2 以上の%1</translation>
    </message>
    <message>
        <source>%1 of the %2 cores</source>
        <translation>%2 コア中 %1</translation>
    </message>
    <message>
        <source>%1 of the %2 poses project outside their images, so the rest cannot be trusted either. Check that the camera is for pictures of this size (%3), and that poses lead from the mesh to a camera that looks along +z.</source>
        <translation>%2 個中 %1 個の姿勢が画像の外に投影されるため、残りも信頼できません。カメラがこのサイズ (%3) の画像用であることと、姿勢がメッシュから +z 方向を向くカメラへの変換であることを確認してください。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>GPU に %1</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>粒子 %1 個</translation>
    </message>
    <message>
        <source>%1 processes were started, but %2 does not connect them. Start them with its own mpirun, or with srun --mpi=pmix. For runs that have nothing to do with each other, set STOKER_ALONE=1.</source>
        <translation>%1 個のプロセスが起動されましたが、%2 はそれらを接続していません。付属の mpirun か、srun --mpi=pmix で起動してください。互いに無関係なランの場合は、STOKER_ALONE=1 を設定してください。</translation>
    </message>
    <message>
        <source>%1 reads a tensor&apos;s value in its code, or counts in a plain attribute, so on a GPU it cannot be replayed as one graph.</source>
        <translation>%1 はコード内でテンソルの値を読み取るか、通常の属性でカウントしているため、GPU で 1 つのグラフとして再生できません。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 saved a newer checkpoint just now. Resume it again.</source>
        <translation>%1 がたった今、新しいチェックポイントを保存しました。もう一度再開してください。</translation>
    </message>
    <message>
        <source>%1 scene in the %2 layout (%3)</source>
        <translation>%2 構成の %1 シーン (%3)</translation>
    </message>
    <message>
        <source>%1 scenes in the %2 layout (%3)</source>
        <translation>%2 構成の %1 シーン (%3)</translation>
    </message>
    <message>
        <source>%1 stays, since another job needs its weights.</source>
        <translation>%1 は、別のジョブがその重みを必要としているため残ります。</translation>
    </message>
    <message>
        <source>%1 takes one channel, so it gets the mean of red, green and blue.</source>
        <translation>%1 の入力は 1 チャンネルなので、赤、緑、青の平均を渡します。</translation>
    </message>
    <message>
        <source>%1 takes the ids of objects, such as 1, 5, or their names in Linemod, and not “%2”.</source>
        <translation>%1 には、「%2」ではなく物体の ID (例: 1, 5) か Linemod での名前を指定します。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 uses an operator that is not deterministic on a GPU: %2. There, a resumed run may differ from an unbroken one.</source>
        <translation>%1 は、GPU では決定的でない演算子を使っています: %2。GPU では、再開したランが中断しなかった場合と異なることがあります。</translation>
    </message>
    <message>
        <source>%1 was changed meanwhile. Ask again.</source>
        <translation>その間に %1 が変更されました。やり直してください。</translation>
    </message>
    <message>
        <source>%1 was changed to %2 after step %3, and now applies from that step on.</source>
        <translation>%1 はステップ %3 より後に %2 に変更されていました。今回はそのステップから適用されます。</translation>
    </message>
    <message>
        <source>%1 was edited, or comes from a newer Stoker. %2</source>
        <translation>%1 は編集されているか、新しいバージョンの Stoker で作成されています。%2</translation>
    </message>
    <message>
        <source>%1 was exported by a newer Stoker. Update Stoker to use it.</source>
        <translation>%1 は新しいバージョンの Stoker でエクスポートされています。使うには Stoker を更新してください。</translation>
    </message>
    <message>
        <source>%1 was killed, as Linux does when memory runs out.</source>
        <translation>%1 が強制終了されました。Linux はメモリ不足のときにこの処理を行います。</translation>
    </message>
    <message>
        <source>%1 was made with %2=%3, which cannot be changed.</source>
        <translation>%1 は %2=%3 で作成されており、これは変更できません。</translation>
    </message>
    <message>
        <source>%1 was resumed while its history was being read. Try again.</source>
        <translation>履歴の読み込み中に %1 が再開されました。やり直してください。</translation>
    </message>
    <message>
        <source>%1 was traced in evaluation mode, which has frozen %2 of its layers: batch normalisation keeps its statistics and dropout drops nothing, so it will train badly. %3</source>
        <translation>%1 は評価モードでトレースされており、%2 個の層の動作が固定されています。バッチ正規化は統計量を更新せず、ドロップアウトも働かないため、うまく学習できません。%3</translation>
    </message>
    <message>
        <source>%1 was traced in training mode, which has frozen %2 of its layers: batch normalisation and dropout act in validation and prediction too, and spoil the results. %3</source>
        <translation>%1 は学習モードでトレースされており、%2 個の層の動作が固定されています。バッチ正規化とドロップアウトが検証や予測でも働き、結果を損ないます。%3</translation>
    </message>
    <message>
        <source>%1 was written by a newer Stoker: it has format %2, and this version reads up to format %3. Update Stoker to open it.</source>
        <translation>%1 は新しいバージョンの Stoker で書き込まれています: 形式は %2 ですが、このバージョンで読み込めるのは形式 %3 までです。開くには Stoker を更新してください。</translation>
    </message>
    <message>
        <source>%1 with a %2 of %3, outside %4 to %5</source>
        <translation>%2 が %3 の %1 (%4～%5 の範囲外)</translation>
    </message>
    <message>
        <source>%1 would wait for its own weights. Choose others.</source>
        <translation>%1 が自分自身の重みを待つことになります。別の重みを選んでください。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · it lost its place in the text</source>
        <translation>%1 · テキスト内の位置を見失いました</translation>
    </message>
    <message>
        <source>%1 · plain operators</source>
        <translation>%1 · 標準演算子</translation>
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
        <translation>%1% 完了</translation>
    </message>
    <message>
        <source>%1% hole</source>
        <translation>穴 %1%</translation>
    </message>
    <message>
        <source>%1% of the core</source>
        <translation>コアの %1%</translation>
    </message>
    <message>
        <source>%1% of the masks&apos; pixels hold none of the classes&apos; values (%2), and are ignored.</source>
        <translation>マスクのピクセルの %1% は、どのクラスの値 (%2) でもないため無視されます。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1, %2 and %3 do not agree. Leave them to the data, and choose objects in %4.</source>
        <translation>%1、%2、%3 が一致しません。これらはデータに任せ、物体は %4 で選んでください。</translation>
    </message>
    <message>
        <source>%1, %2 classes</source>
        <translation>%1、%2 クラス</translation>
    </message>
    <message>
        <source>%1, %2 on disk</source>
        <translation>%1、ディスクに %2</translation>
    </message>
    <message>
        <source>%1, %2 pixels</source>
        <translation>%1、%2 ピクセル</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, all %2 tensors</source>
        <translation>%1、全 %2 テンソル</translation>
    </message>
    <message>
        <source>%1, averaged weights</source>
        <translation>%1、平均化した重み</translation>
    </message>
    <message>
        <source>%1, averaging %2 batches/s (%3 samples/s).</source>
        <translation>%1。平均 %2 バッチ/秒 (%3 サンプル/秒)。</translation>
    </message>
    <message>
        <source>%1, for about %2.</source>
        <translation>%1。約 %2 になる見込みです。</translation>
    </message>
    <message>
        <source>%1, in green</source>
        <translation>%1 個 (緑)</translation>
    </message>
    <message>
        <source>%1, line %2, %3: %4</source>
        <translation>%1 の %2 行目、%3: %4</translation>
    </message>
    <message>
        <source>%1, line %2,</source>
        <translation>%1 の %2 行目</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Save or copy the file again.</source>
        <translation>%1 の %2 行目: %3ファイルを保存またはコピーし直してください。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 has no label%4.</source>
        <translation>%1 の %2 行目: %3 にラベルがありません%4。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is labelled “%4”, but “%5” in line %6.</source>
        <translation>%1 の %2 行目: %3 のラベルは「%4」ですが、%6 行目では「%5」です。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is set twice. Remove one of the two.</source>
        <translation>%1 の %2 行目: %3 が 2 回設定されています。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 must be a number, true or false, text in quotes, or a list of those.</source>
        <translation>%1 の %2 行目: %3 は、数値、true または false、引用符で囲んだテキスト、またはそれらのリストにする必要があります。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 の %2 行目: %3</translation>
    </message>
    <message>
        <source>%1, line %2: --%3 has no value.</source>
        <translation>%1 の %2 行目: --%3 に値がありません。</translation>
    </message>
    <message>
        <source>%1, line %2: a face needs 3 to %3 of the vertices above it. Export it again.</source>
        <translation>%1 の %2 行目: 面には、それより前に定義された頂点が 3～%3 個必要です。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>%1, line %2: a quote is not closed.</source>
        <translation>%1 の %2 行目: 引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>%1, line %2: a quote is opened and never closed.</source>
        <translation>%1 の %2 行目: 引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>%1, line %2: a table may have at most %3 columns.</source>
        <translation>%1 の %2 行目: 表の列は %3 列までです。</translation>
    </message>
    <message>
        <source>%1, line %2: a vertex needs three numbers, with a point for decimals.</source>
        <translation>%1 の %2 行目: 頂点には 3 つの数値が必要です。小数点にはピリオドを使います。</translation>
    </message>
    <message>
        <source>%1, line %2: a word has over %3 characters.</source>
        <translation>%1 の %2 行目: %3 文字を超える単語があります。</translation>
    </message>
    <message>
        <source>%1, line %2: it nests over %3 deep, or has over %4 values, or its aliases stand for too much.</source>
        <translation>%1 の %2 行目: 入れ子が %3 階層を超えているか、値が %4 個を超えているか、エイリアスの展開結果が大きすぎます。</translation>
    </message>
    <message>
        <source>%1, line %2: its variables stand for too much text.</source>
        <translation>%1 の %2 行目: 変数の展開結果が長すぎます。</translation>
    </message>
    <message>
        <source>%1, line %2: tables may nest at most %3 deep.</source>
        <translation>%1 の %2 行目: テーブルの入れ子は %3 階層までです。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>%1 の %2 行目: UTF-8 のテキストではありません。ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not a path. A list file has one path on each line.</source>
        <translation>%1 の %2 行目: パスではありません。リストファイルには 1 行に 1 つずつパスを書きます。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON (%3). Correct it, or copy the file again.</source>
        <translation>%1 の %2 行目: 有効な JSON ではありません (%3)。修正するか、ファイルをコピーし直してください。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid YAML (%3). Look for a tab, or a wrong indentation.</source>
        <translation>%1 の %2 行目: 有効な YAML ではありません (%3)。タブやインデントの誤りがないか確認してください。</translation>
    </message>
    <message>
        <source>%1, line %2: “%3” is not valid TOML (%4). Write key = value, with text in straight quotes.</source>
        <translation>%1 の %2 行目: 「%3」は有効な TOML ではありません (%4)。key = value の形で書き、テキストは半角のまっすぐな引用符で囲んでください。</translation>
    </message>
    <message>
        <source>%1, step %2: %3</source>
        <translation>%1、ステップ %2: %3</translation>
    </message>
    <message>
        <source>%1, with %2 free</source>
        <translation>%1 (空き %2)</translation>
    </message>
    <message>
        <source>%1, written without commas</source>
        <translation>カンマなしで書いた %1</translation>
    </message>
    <message>
        <source>%1. Training samples: %2. Validation samples: %3.</source>
        <translation>%1。学習サンプル: %2。検証サンプル: %3。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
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
        <translation>%1: %2 件 (例: %3)。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>%1: step %2, %3</source>
        <translation>%1: ステップ %2、%3</translation>
    </message>
    <message>
        <source>%1: too wide to print; --json gives it.</source>
        <translation>%1: 幅が広すぎて表示できません。--json で出力できます。</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1; and %2 of cache</source>
        <translation>%1、ほかにキャッシュ %2</translation>
    </message>
    <message>
        <source>, from before the first layer (%1)</source>
        <translation> (最初の層より前から: %1)</translation>
    </message>
    <message>
        <source>, from the layer %1 on (%2)</source>
        <translation> (層 %1 以降: %2)</translation>
    </message>
    <message>
        <source>, or several</source>
        <translation> (または複数あります)</translation>
    </message>
    <message>
        <source>--max_epoch overrides it.</source>
        <translation>--max_epoch が優先されます。</translation>
    </message>
    <message>
        <source>--resume-if-exists needs --name, to know which run to look for.</source>
        <translation>--resume-if-exists には、対象のランを示す --name が必要です。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, as in --set train.batch=8, but was given “%1”.</source>
        <translation>--set には --set train.batch=8 のように KEY=VALUE を指定しますが、「%1」が指定されました。</translation>
    </message>
    <message>
        <source>--task must be SRGAN or SRResnet.</source>
        <translation>--task は SRGAN または SRResnet にする必要があります。</translation>
    </message>
    <message>
        <source>1-step error</source>
        <translation>1 ステップ誤差</translation>
    </message>
    <message>
        <source>2-step error</source>
        <translation>2 ステップ誤差</translation>
    </message>
    <message>
        <source>255 counts as a class, since %1 does not name it. Among indices it usually marks pixels without a label.</source>
        <translation>%1 に指定されていないため、255 はクラスとして数えられます。インデックスでは通常、255 はラベルのないピクセルを表します。</translation>
    </message>
    <message>
        <source>2D AP</source>
        <translation>2D AP</translation>
    </message>
    <message>
        <source>5 cm 5°</source>
        <translation>5 cm 5°</translation>
    </message>
    <message>
        <source>A TorchScript file to train in place of the built-in network. It is a program, so take one only from someone you trust.</source>
        <translation>組み込みのネットワークの代わりに学習する TorchScript ファイル。プログラムなので、信頼できる相手のものだけを使ってください。</translation>
    </message>
    <message>
        <source>A U-Net of depth %1 needs %2 to be a multiple of %3.</source>
        <translation>深さ %1 の U-Net では、%2 を %3 の倍数にする必要があります。</translation>
    </message>
    <message>
        <source>A batch of %1 cannot be shared evenly by %2. One of %3 takes no longer</source>
        <translation>サイズ %1 のバッチは %2 台で均等に分担できません。%3 にしても所要時間は増えません</translation>
    </message>
    <message>
        <source>A batch of %1 does not fit in %2. %3</source>
        <translation>サイズ %1 のバッチは、%2に収まりません。%3</translation>
    </message>
    <message>
        <source>A batch of %1 is the smallest within 5% of the fastest. It gives %2 samples/s, with %3 for a step. The batch size also changes how a model learns, and what its number of steps comes to.</source>
        <translation>最速との差が 5% 以内で最小のバッチサイズは %1 です。速度は %2 サンプル/秒で、1 ステップに %3 を使います。バッチサイズは、モデルの学習のしかたや、同じステップ数での学習量にも影響します。</translation>
    </message>
    <message>
        <source>A box and brush strokes</source>
        <translation>矩形とブラシストローク</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>A built-in recipe, or a TOML file.</source>
        <translation>組み込みのレシピ、または TOML ファイル。</translation>
    </message>
    <message>
        <source>A checkpoint is saved at least this often; 0 turns the timer off.</source>
        <translation>少なくともこの間隔でチェックポイントを保存します。0 でタイマーをオフにします。</translation>
    </message>
    <message>
        <source>A data set in the BOP, Linemod_preprocessed or Occlusion layout, or scenes of one. Leave it empty to train on generated pictures.</source>
        <translation>BOP、Linemod_preprocessed、Occlusion のいずれかの構成のデータセット、またはそのシーン。空欄にすると、生成した画像で学習します。</translation>
    </message>
    <message>
        <source>A deeper one is slower and, with enough data, more accurate. Start it from torchvision&apos;s weights if you have few pictures.</source>
        <translation>深いほど遅くなりますが、データが十分なら精度が上がります。画像が少ない場合は torchvision の重みから始めてください。</translation>
    </message>
    <message>
        <source>A detection counts if its score is above this.</source>
        <translation>スコアがこの値を超える検出を有効とします。</translation>
    </message>
    <message>
        <source>A folder with a folder for each class, or a CSV file of names and labels. Leave it empty to train on generated shapes.</source>
        <translation>クラスごとのフォルダーを含むフォルダー、または名前とラベルの CSV ファイル。空欄にすると、生成した図形で学習します。</translation>
    </message>
    <message>
        <source>A grey picture of each pixel&apos;s true class, by its place.</source>
        <translation>各ピクセルの正解クラスを、クラスの順番で表したグレースケール画像。</translation>
    </message>
    <message>
        <source>A job named &quot;%1&quot; is in the queue. Choose another name, or edit or remove that job.</source>
        <translation>「%1」という名前のジョブがキューにあります。別の名前を選ぶか、そのジョブを編集または削除してください。</translation>
    </message>
    <message>
        <source>A job&apos;s name.</source>
        <translation>ジョブの名前。</translation>
    </message>
    <message>
        <source>A larger batch gives each more to do between two exchanges. Or use fewer devices, or a faster link</source>
        <translation>バッチを大きくすると、交換と交換の間の処理量が増えます。または、デバイスを減らすか、より高速な接続を使ってください</translation>
    </message>
    <message>
        <source>A larger batch gives it more to do for each launch: find the best batch size</source>
        <translation>バッチを大きくすると、1 回の起動あたりの処理量が増えます。最適なバッチサイズを探してください</translation>
    </message>
    <message>
        <source>A layer of this network has no form in ONNX. Export it as .safetensors or .pth.</source>
        <translation>このネットワークには ONNX で表現できない層があります。.safetensors または .pth でエクスポートしてください。</translation>
    </message>
    <message>
        <source>A library failed without saying why.</source>
        <translation>ライブラリが理由を示さずに失敗しました。</translation>
    </message>
    <message>
        <source>A line whose hand is taken up: style-N-strokes.npy, or an SVG or XML file with its transcript.</source>
        <translation>筆跡の見本にする行。style-N-strokes.npy、または書き起こし付きの SVG か XML ファイルです。</translation>
    </message>
    <message>
        <source>A mask for each picture, of the same name and size. It may hold indices, a palette, colours, or 0 and 255.</source>
        <translation>画像ごとの、名前とサイズが同じマスク。内容はインデックス、パレット、色、または 0 と 255 のいずれでもかまいません。</translation>
    </message>
    <message>
        <source>A mask&apos;s pixel takes the class with the nearest value. A new run sets it.</source>
        <translation>マスクのピクセルに、値が最も近いクラスを割り当てます。新しいランが設定します。</translation>
    </message>
    <message>
        <source>A name for each class, in order. Leave it empty to call them by their values.</source>
        <translation>各クラスの名前を順に指定します。空欄にすると、値を名前として使います。</translation>
    </message>
    <message>
        <source>A narrow DeepFill v2 that learns to fill holes within minutes, even on a CPU.</source>
        <translation>穴の埋め方を学ぶ、幅の狭い DeepFill v2 です。CPU でも数分で学習できます。</translation>
    </message>
    <message>
        <source>A network&apos;s gradient is scaled down to at most this length; 0 is off.</source>
        <translation>ネットワークの勾配を、ノルムがこの値以下になるよう縮小します。0 でオフです。</translation>
    </message>
    <message>
        <source>A particle has over %1 neighbours within %2 m. Positions must be in metres, and %3 must be half the particles’ spacing.</source>
        <translation>%2 m 以内の近傍が %1 個を超える粒子があります。位置はメートル単位、%3 は粒子間隔の半分にする必要があります。</translation>
    </message>
    <message>
        <source>A particle of %1 has about %2 neighbours, and 20 to 50 are usual. Positions must be in metres, and %3 must be half the particles’ spacing.</source>
        <translation>%1 の粒子の近傍は約 %2 個ですが、通常は 20～50 個です。位置はメートル単位、%3 は粒子間隔の半分にする必要があります。</translation>
    </message>
    <message>
        <source>A photograph of the objects.</source>
        <translation>物体の写真。</translation>
    </message>
    <message>
        <source>A pixel of a mask above this is white.</source>
        <translation>この値を超えるマスクのピクセルを白とします。</translation>
    </message>
    <message>
        <source>A place in the queue is first, last or a number from 1, not “%1”.</source>
        <translation>キュー内の位置は、「%1」ではなく first、last、または 1 以上の番号で指定します。</translation>
    </message>
    <message>
        <source>A plot is exported as PNG or PDF. End the name %1 with .png or .pdf.</source>
        <translation>グラフは PNG または PDF でエクスポートします。名前 %1 の末尾を .png か .pdf にしてください。</translation>
    </message>
    <message>
        <source>A point needs numbers for x and y.</source>
        <translation>点には x と y の数値が必要です。</translation>
    </message>
    <message>
        <source>A pose is left out if scene_gt_info.json says that less of its object can be seen.</source>
        <translation>scene_gt_info.json で物体の見えている割合がこれより小さい姿勢は除外します。</translation>
    </message>
    <message>
        <source>A preview failed, and training goes on. %1</source>
        <translation>プレビューに失敗しましたが、学習は続きます。%1</translation>
    </message>
    <message>
        <source>A preview of this scene has room for %1 steps. Use predict for more.</source>
        <translation>このシーンのプレビューは %1 ステップまでです。それ以上は predict を使ってください。</translation>
    </message>
    <message>
        <source>A ready-made small image that goes with the original.</source>
        <translation>元画像に対応する、作成済みの縮小画像。</translation>
    </message>
    <message>
        <source>A recipe is for training. To test a model use `stoker eval`, and for inference `stoker predict`.</source>
        <translation>レシピは学習用です。モデルのテストには `stoker eval`、推論には `stoker predict` を使ってください。</translation>
    </message>
    <message>
        <source>A run named &quot;%1&quot; already exists. Choose another name, or use resume to continue it.</source>
        <translation>「%1」という名前のランはすでに存在します。別の名前を選ぶか、resume で再開してください。</translation>
    </message>
    <message>
        <source>A run needs a name.</source>
        <translation>ランには名前が必要です。</translation>
    </message>
    <message>
        <source>A run trains on one device, with the batch of one GPU.</source>
        <translation>ランは 1 台のデバイスで、GPU 1 基分のバッチを使って学習します。</translation>
    </message>
    <message>
        <source>A run validates on one set. Score others with `stoker eval`.</source>
        <translation>ランの検証に使うセットは 1 つです。ほかのセットは `stoker eval` で評価してください。</translation>
    </message>
    <message>
        <source>A run&apos;s name cannot hold line breaks, tabs or other control characters.</source>
        <translation>ランの名前に、改行やタブなどの制御文字は使えません。</translation>
    </message>
    <message>
        <source>A run&apos;s name, or its folder.</source>
        <translation>ランの名前、またはそのフォルダー。</translation>
    </message>
    <message>
        <source>A scene’s JSON file, or a recording.</source>
        <translation>シーンの JSON ファイル、または記録。</translation>
    </message>
    <message>
        <source>A shell script of SRGAN-tensorflow, a YAML file of BasicSR or Real-ESRGAN, or DeepFill&apos;s inpaint.yml.</source>
        <translation>SRGAN-tensorflow のシェルスクリプト、BasicSR または Real-ESRGAN の YAML ファイル、あるいは DeepFill の inpaint.yml。</translation>
    </message>
    <message>
        <source>A small EfficientPose that learns the pose of a block within minutes, even on a CPU.</source>
        <translation>ブロックの姿勢を学ぶ小さな EfficientPose です。CPU でも数分で学習できます。</translation>
    </message>
    <message>
        <source>A small U-Net that learns to label pixels within a minute or two, even on a CPU.</source>
        <translation>ピクセルのラベル付けを学ぶ小さな U-Net です。CPU でも 1～2 分で学習できます。</translation>
    </message>
    <message>
        <source>A small classifier for pictures of 32 pixels, which learns within a minute or two, even on a CPU.</source>
        <translation>32 ピクセルの画像用の小さな分類器です。CPU でも 1～2 分で学習できます。</translation>
    </message>
    <message>
        <source>A small fluid network that learns to hold a liquid in a box within minutes, even on a CPU.</source>
        <translation>液体を箱の中に保つことを学ぶ小さな流体ネットワークです。CPU でも数分で学習できます。</translation>
    </message>
    <message>
        <source>A small handwriting network that learns to move a pen within minutes, even on a CPU.</source>
        <translation>ペンの動かし方を学ぶ小さな手書きネットワークです。CPU でも数分で学習できます。</translation>
    </message>
    <message>
        <source>A small, fast upscaler that beats bicubic within a minute, even on a CPU.</source>
        <translation>小さく高速なアップスケーラーです。CPU でも 1 分以内にバイキュービックを上回ります。</translation>
    </message>
    <message>
        <source>A smaller batch that fits is often several times faster</source>
        <translation>収まる大きさまでバッチを小さくすると、数倍速くなることがよくあります</translation>
    </message>
    <message>
        <source>A smaller gain of the score, in its own unit, does not renew the patience.</source>
        <translation>スコアの改善がこの値 (スコア自身の単位) より小さい場合、猶予期間はリセットされません。</translation>
    </message>
    <message>
        <source>A step broke off halfway.</source>
        <translation>ステップが途中で中断されました。</translation>
    </message>
    <message>
        <source>A step, a validation and a save work on %1.</source>
        <translation>ステップ、検証、保存は %1 で動作します。</translation>
    </message>
    <message>
        <source>A text file, or a line of handwriting whose text is written again.</source>
        <translation>テキストファイル、または手書きの行 (そのテキストを書き直します)。</translation>
    </message>
    <message>
        <source>ADD(-S)</source>
        <translation>ADD(-S)</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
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
        <translation>ランを追加します。リストを指定すると、値ごとに 1 つずつ追加します: --batch 8,16。</translation>
    </message>
    <message>
        <source>Add the resume of a run.</source>
        <translation>ランの再開を追加します。</translation>
    </message>
    <message>
        <source>Add the time of each step, and its wait for data.</source>
        <translation>各ステップの所要時間と、データの待ち時間を追加します。</translation>
    </message>
    <message>
        <source>Adversarial loss</source>
        <translation>敵対的損失</translation>
    </message>
    <message>
        <source>Adversarial weight</source>
        <translation>敵対的損失の重み</translation>
    </message>
    <message>
        <source>Adversarial</source>
        <translation>敵対的損失</translation>
    </message>
    <message>
        <source>After &quot;@&quot; comes a step or &quot;best&quot;, not &quot;%1&quot;.</source>
        <translation>「@」の後には、「%1」ではなくステップか「best」を指定します。</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全 %1 件</translation>
    </message>
    <message>
        <source>All flips and turns</source>
        <translation>すべての反転と回転</translation>
    </message>
    <message>
        <source>All pictures in %1 are of one class, “%2”.</source>
        <translation>%1 の画像は、すべて同じクラス「%2」です。</translation>
    </message>
    <message>
        <source>All results are listed in %1.</source>
        <translation>すべての結果の一覧は %1 にあります。</translation>
    </message>
    <message>
        <source>Allow %1 GB</source>
        <translation>%1 GB まで許可</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>文字セット</translation>
    </message>
    <message>
        <source>Also hand back the GPU&apos;s memory and the cache.</source>
        <translation>GPU のメモリとキャッシュも解放します。</translation>
    </message>
    <message>
        <source>Also report on this run.</source>
        <translation>このランについても報告します。</translation>
    </message>
    <message>
        <source>Also save every</source>
        <translation>追加の保存間隔</translation>
    </message>
    <message>
        <source>Also write the losses and scores as event files, in the run&apos;s folder.</source>
        <translation>損失とスコアを、イベントファイルとしてもランのフォルダーに書き出します。</translation>
    </message>
    <message>
        <source>An original is shrunk first, so that the result can be compared with it. Automatic enlarges a small picture as it is.</source>
        <translation>元画像は、結果と比較できるよう先に縮小されます。「自動」では、小さい画像はそのまま拡大します。</translation>
    </message>
    <message>
        <source>An own network cannot be exported as %1. End the name in .pt for TorchScript, or in .pth or .safetensors for a state dict.</source>
        <translation>独自ネットワークは %1 としてエクスポートできません。名前の末尾を、TorchScript なら .pt、state dict なら .pth または .safetensors にしてください。</translation>
    </message>
    <message>
        <source>Another number writes the same text differently.</source>
        <translation>番号を変えると、同じテキストを違う形で書きます。</translation>
    </message>
    <message>
        <source>Another process has trained on in %1 meanwhile.</source>
        <translation>その間に、別のプロセスが %1 で学習を進めました。</translation>
    </message>
    <message>
        <source>Another run is training in this window. Stop it first, or use the command line.</source>
        <translation>このウィンドウでは別のランが学習中です。先に停止するか、コマンドラインを使ってください。</translation>
    </message>
    <message>
        <source>Any setting; `stoker recipes NAME` lists them. May repeat.</source>
        <translation>任意の設定。`stoker recipes NAME` で一覧を表示できます。複数回指定できます。</translation>
    </message>
    <message>
        <source>As a multiple of EfficientNet-B0’s. 0 follows phi.</source>
        <translation>EfficientNet-B0 に対する倍率。0 では phi に従います。</translation>
    </message>
    <message>
        <source>As a share of the picture&apos;s height.</source>
        <translation>画像の高さに対する割合。</translation>
    </message>
    <message>
        <source>As a share of the picture&apos;s width.</source>
        <translation>画像の幅に対する割合。</translation>
    </message>
    <message>
        <source>Asked %1 to continue.</source>
        <translation>%1 に続行を要求しました。</translation>
    </message>
    <message>
        <source>Asked %1 to pause.</source>
        <translation>%1 に一時停止を要求しました。</translation>
    </message>
    <message>
        <source>Asked %1 to save a checkpoint.</source>
        <translation>%1 にチェックポイントの保存を要求しました。</translation>
    </message>
    <message>
        <source>Asked %1 to save and stop.</source>
        <translation>%1 に、保存して停止するよう要求しました。</translation>
    </message>
    <message>
        <source>Asked %1 to skip the validation that is under way, if any.</source>
        <translation>%1 に、進行中の検証があればスキップするよう要求しました。</translation>
    </message>
    <message>
        <source>Asked the queue to save its jobs and stop.</source>
        <translation>ジョブを保存して停止するようキューに要求しました。</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>At step %1 the scene has over %2 particles. Let its fluids stop sooner.</source>
        <translation>ステップ %1 でシーンの粒子が %2 個を超えます。流体をもっと早く止めてください。</translation>
    </message>
    <message>
        <source>At this size the network ends in one pixel, and its batch normalisation cannot train on one picture at a time. Raise %1.</source>
        <translation>このサイズではネットワークの最後が 1 ピクセルになり、画像 1 枚ずつではバッチ正規化を学習できません。%1 を増やしてください。</translation>
    </message>
    <message>
        <source>At ×1, bicubic leaves each input equal to its original, so there is nothing to learn. Set %1 to real-esrgan, or name inputs.</source>
        <translation>×1 のバイキュービックでは入力が元画像と同じになるため、学習することがありません。%1 を real-esrgan にするか、入力を指定してください。</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>試行番号</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>アテンション</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Backbone depth</source>
        <translation>バックボーンの深さ</translation>
    </message>
    <message>
        <source>Backbone width</source>
        <translation>バックボーンの幅</translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>クラスの均等化</translation>
    </message>
    <message>
        <source>Balance the classes</source>
        <translation>クラスを均等化する</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>均衡正解率</translation>
    </message>
    <message>
        <source>Batch norm follows what Stoker is doing.</source>
        <translation>バッチ正規化のモードは、Stoker の処理内容に応じて切り替わります。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>バッチサイズ</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>バッチ/秒</translation>
    </message>
    <message>
        <source>Best by</source>
        <translation>ベストの基準</translation>
    </message>
    <message>
        <source>Best on a local SSD. Leave it empty for your own cache folder.</source>
        <translation>ローカルの SSD が最適です。空欄にすると、ユーザーのキャッシュフォルダーを使います。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>バイアス</translation>
    </message>
    <message>
        <source>Bicubic only</source>
        <translation>バイキュービックのみ</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>バイキュービック</translation>
    </message>
    <message>
        <source>Black holes</source>
        <translation>黒を穴とする</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Blurred masks</source>
        <translation>ぼけたマスク</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>矩形の高さ</translation>
    </message>
    <message>
        <source>Box loss</source>
        <translation>ボックス損失</translation>
    </message>
    <message>
        <source>Box shrinks in height</source>
        <translation>矩形の高さの縮み</translation>
    </message>
    <message>
        <source>Box shrinks in width</source>
        <translation>矩形の幅の縮み</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>矩形の幅</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>ブランチ元</translation>
    </message>
    <message>
        <source>Branch point</source>
        <translation>ブランチの起点</translation>
    </message>
    <message>
        <source>Branched from %1 at step %2, as %3. The original is unchanged.</source>
        <translation>%1 のステップ %2 からブランチ %3 を作成しました。元のランは変更されていません。</translation>
    </message>
    <message>
        <source>Break off a run&apos;s validation, and train on.</source>
        <translation>ランの検証を打ち切って、学習を続けます。</translation>
    </message>
    <message>
        <source>Brush strokes</source>
        <translation>ブラシストローク</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>クラス別</translation>
    </message>
    <message>
        <source>By its velocities, the frames of %1 are about %2 s apart, but %3 is %4. Set it to the data’s.</source>
        <translation>速度から見ると %1 のフレーム間隔は約 %2 秒ですが、%3 は %4 です。データに合わせて設定してください。</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>物体別</translation>
    </message>
    <message>
        <source>CPU %1%</source>
        <translation>CPU %1%</translation>
    </message>
    <message>
        <source>CPU process %1</source>
        <translation>CPU プロセス %1</translation>
    </message>
    <message>
        <source>CPU, %1 threads</source>
        <translation>CPU、%1 スレッド</translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation>CPU、1 スレッド</translation>
    </message>
    <message>
        <source>CUDA %1 no longer supports the %2. Rebuild Stoker with an older CUDA.</source>
        <translation>CUDA %1 は %2 のサポートを終了しています。古い CUDA で Stoker をビルドし直してください。</translation>
    </message>
    <message>
        <source>CUDA graph</source>
        <translation>CUDA グラフ</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is &quot;%1&quot;, which leaves no usable GPU. Change or unset it.</source>
        <translation>CUDA_VISIBLE_DEVICES が「%1」になっており、使用できる GPU がありません。変更するか、設定を解除してください。</translation>
    </message>
    <message>
        <source>Cache %1 GB in memory</source>
        <translation>メモリキャッシュを %1 GB にする</translation>
    </message>
    <message>
        <source>Cache automatically</source>
        <translation>キャッシュを自動にする</translation>
    </message>
    <message>
        <source>Cache folder</source>
        <translation>キャッシュフォルダー</translation>
    </message>
    <message>
        <source>Cache in memory</source>
        <translation>メモリキャッシュ</translation>
    </message>
    <message>
        <source>Cache off</source>
        <translation>キャッシュオフ</translation>
    </message>
    <message>
        <source>Cache on disk too</source>
        <translation>ディスクにもキャッシュ</translation>
    </message>
    <message>
        <source>Cache on disk</source>
        <translation>ディスクキャッシュ</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>Camera of the training data</source>
        <translation>学習データのカメラ</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルされました。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2. Choose a place that you can write to.</source>
        <translation>フォルダー %1 を作成できません: %2。書き込める場所を選んでください。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>%1 を削除できません: %2。</translation>
    </message>
    <message>
        <source>Cannot list the folder %1: %2.</source>
        <translation>フォルダー %1 の一覧を取得できません: %2。</translation>
    </message>
    <message>
        <source>Cannot load %1, which STOKER_NVML_LIBRARY names.</source>
        <translation>STOKER_NVML_LIBRARY で指定された %1 を読み込めません。</translation>
    </message>
    <message>
        <source>Cannot load the network %1: %2. It must be saved by a PyTorch no newer than Stoker&apos;s, have a forward(), and use no operator of another package, such as torchvision.ops.</source>
        <translation>ネットワーク %1 を読み込めません: %2。Stoker のものより新しくない PyTorch で保存され、forward() を持ち、torchvision.ops などほかのパッケージの演算子を使っていない必要があります。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2. A run&apos;s folder must be writable, on a disk that supports locks.</source>
        <translation>%1 をロックできません: %2。ランのフォルダーは書き込み可能で、ロックに対応したディスク上にある必要があります。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 を読み込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a file.</source>
        <translation>%1 を読み込めません: ファイルではありません。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a regular file.</source>
        <translation>%1 を読み込めません: 通常のファイルではありません。</translation>
    </message>
    <message>
        <source>Cannot read the folder %1. Check its permissions.</source>
        <translation>フォルダー %1 を読み込めません。アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>Cannot read the network %1: %2.</source>
        <translation>ネットワーク %1 を読み込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot read the picture %1: %2.</source>
        <translation>画像 %1 を読み込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 を起動できません: %2。</translation>
    </message>
    <message>
        <source>Cannot tell which format %1 should have. End its name in .safetensors, .pth or .onnx.</source>
        <translation>%1 の形式を判断できません。名前の末尾を .safetensors、.pth、.onnx のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1 を使用できません: %2。</translation>
    </message>
    <message>
        <source>Cannot use %1: Qt&apos;s SQLite driver is missing. Install libqt6sql6-sqlite.</source>
        <translation>%1 を使用できません: Qt の SQLite ドライバーがありません。libqt6sql6-sqlite をインストールしてください。</translation>
    </message>
    <message>
        <source>Cannot watch for signals: %1.</source>
        <translation>シグナルを監視できません: %1。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that the folder exists, is yours and has room.</source>
        <translation>%1 に書き込めません: %2。フォルダーが存在し、自分の所有で、空きがあることを確認してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot write a PNG file: %1.</source>
        <translation>PNG ファイルを書き込めません: %1。</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Choose another workspace.</source>
        <translation>%1 に書き込めません: %2。別のワークスペースを選んでください。</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>出力を書き込めません: %1。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル数</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Change a job that has not begun.</source>
        <translation>未開始のジョブを変更します。</translation>
    </message>
    <message>
        <source>Change brightness, contrast and saturation at random by up to this share; 0 is off.</source>
        <translation>明るさ、コントラスト、彩度を、最大でこの割合だけランダムに変えます。0 でオフです。</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>%1 を変更しました。</translation>
    </message>
    <message>
        <source>Channels at full size; each level below has twice as many.</source>
        <translation>元のサイズでのチャンネル数。レベルが下がるごとに 2 倍になります。</translation>
    </message>
    <message>
        <source>Channels in each inner layer.</source>
        <translation>内部の各層のチャンネル数。</translation>
    </message>
    <message>
        <source>Channels in its first layer.</source>
        <translation>最初の層のチャンネル数。</translation>
    </message>
    <message>
        <source>Channels in the first stage. torchvision&apos;s weights have 64.</source>
        <translation>最初のステージのチャンネル数。torchvision の重みでは 64 です。</translation>
    </message>
    <message>
        <source>Channels in the pyramid and the subnets. 0 follows phi.</source>
        <translation>ピラミッドとサブネットのチャンネル数。0 では phi に従います。</translation>
    </message>
    <message>
        <source>Characters to have besides the data’s, which are added to it. Starting weights bring theirs.</source>
        <translation>データの文字のほかに含める文字。データの文字はこれに追加されます。初期の重みがあれば、その文字も引き継ぎます。</translation>
    </message>
    <message>
        <source>Characters with under %1 examples to train on, which only starting weights can write well: %2. Add lines that have them.</source>
        <translation>学習例が %1 件未満で、初期の重みがなければうまく書けない文字: %2。これらを含む行を追加してください。</translation>
    </message>
    <message>
        <source>Charbonnier weight</source>
        <translation>Charbonnier の重み</translation>
    </message>
    <message>
        <source>Check the folder and %1, or list the classes in %2.</source>
        <translation>フォルダーと %1 を確認するか、%2 にクラスを列挙してください。</translation>
    </message>
    <message>
        <source>Checking %1 of %2</source>
        <translation>チェック中 %1 / %2</translation>
    </message>
    <message>
        <source>Checkpoints and history lie in the run&apos;s folder, in the workspace.</source>
        <translation>チェックポイントと履歴は、ワークスペース内のランのフォルダーに保存されます。</translation>
    </message>
    <message>
        <source>Choose weights that were made for %1.</source>
        <translation>%1 用に作成された重みを選んでください。</translation>
    </message>
    <message>
        <source>Choose weights that were made for it.</source>
        <translation>このネットワーク用に作成された重みを選んでください。</translation>
    </message>
    <message>
        <source>Class loss</source>
        <translation>クラス損失</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>クラス名</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Classes that are missing from the masks, and so cannot be learned: %1.</source>
        <translation>マスクに含まれないため学習できないクラス: %1。</translation>
    </message>
    <message>
        <source>Classes that are missing from the training pictures, and so cannot be learned: %1.</source>
        <translation>学習画像に含まれないため学習できないクラス: %1。</translation>
    </message>
    <message>
        <source>Classes that are missing from the validation pictures, so that no score covers them: %1.</source>
        <translation>検証画像に含まれないためスコアに反映されないクラス: %1。</translation>
    </message>
    <message>
        <source>Classes without names</source>
        <translation>名前のないクラス</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Clean its fans, or give it more air</source>
        <translation>ファンを掃除するか、通気を良くしてください</translation>
    </message>
    <message>
        <source>Close other programs, or keep less of the cache in memory</source>
        <translation>ほかのプログラムを閉じるか、メモリ上のキャッシュを減らしてください</translation>
    </message>
    <message>
        <source>Close other programs, or use a smaller batch</source>
        <translation>ほかのプログラムを閉じるか、バッチを小さくしてください</translation>
    </message>
    <message>
        <source>Close the window when it ends.</source>
        <translation>ランが終了したらウィンドウを閉じます。</translation>
    </message>
    <message>
        <source>Coarse only</source>
        <translation>粗いネットワークのみ</translation>
    </message>
    <message>
        <source>Coarse result</source>
        <translation>粗い結果</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>粗い結果</translation>
    </message>
    <message>
        <source>Colour changes</source>
        <translation>色の変換数</translation>
    </message>
    <message>
        <source>Colour jitter</source>
        <translation>カラージッター</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Commonest mistakes</source>
        <translation>よくある誤り</translation>
    </message>
    <message>
        <source>Compact is the fastest and RRDBNet the strongest; chaiNNer and ComfyUI load both. SRResNet is the SRGAN paper&apos;s, and MSRResNet is that without batch normalisation.</source>
        <translation>Compact は最も高速、RRDBNet は最も高性能で、どちらも chaiNNer と ComfyUI で読み込めます。SRResNet は SRGAN 論文のもので、MSRResNet はそこからバッチ正規化を除いたものです。</translation>
    </message>
    <message>
        <source>Compact with ReLU or leaky ReLU in place of PReLU</source>
        <translation>PReLU の代わりに ReLU または Leaky ReLU を使う Compact</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compact</translation>
    </message>
    <message>
        <source>Compact, the fast network of Real-ESRGAN. Start it from a .pth file; chaiNNer and ComfyUI load the result.</source>
        <translation>Real-ESRGAN の高速なネットワーク Compact です。.pth ファイルから始めてください。結果は chaiNNer や ComfyUI で読み込めます。</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Compute threads</source>
        <translation>計算スレッド数</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>一定</translation>
    </message>
    <message>
        <source>Continue a run, or branch from an older checkpoint.</source>
        <translation>ランを再開するか、以前のチェックポイントからブランチを作成します。</translation>
    </message>
    <message>
        <source>Continuous convolutions: learns to simulate a liquid of particles from recorded scenes.</source>
        <translation>連続畳み込み: 記録されたシーンから、粒子による液体のシミュレーションを学習します。</translation>
    </message>
    <message>
        <source>Copying batches to the GPU takes %1% of the time.</source>
        <translation>GPU へのバッチのコピーに時間の %1% を使っています。</translation>
    </message>
    <message>
        <source>Cosine period</source>
        <translation>コサイン周期</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Crop at random</source>
        <translation>ランダムにクロップ</translation>
    </message>
    <message>
        <source>Crop size</source>
        <translation>クロップサイズ</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交差エントロピー</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Decides the starting weights and every random choice.</source>
        <translation>初期の重みと、すべてのランダムな選択を決めます。</translation>
    </message>
    <message>
        <source>DeepFill does not use it either.</source>
        <translation>DeepFill でも使われていません。</translation>
    </message>
    <message>
        <source>DeepFill has only wgan_gp and sngan.</source>
        <translation>DeepFill にあるのは wgan_gp と sngan だけです。</translation>
    </message>
    <message>
        <source>DeepFill v1</source>
        <translation>DeepFill v1</translation>
    </message>
    <message>
        <source>DeepFill v1: fills box-shaped holes with contextual attention, against two WGAN-GP critics.</source>
        <translation>DeepFill v1: Contextual Attention で矩形の穴を埋めます。2 つの WGAN-GP クリティックを相手に学習します。</translation>
    </message>
    <message>
        <source>DeepFill v2</source>
        <translation>DeepFill v2</translation>
    </message>
    <message>
        <source>DeepFill v2: fills holes of any shape with gated convolutions, against SN-PatchGAN.</source>
        <translation>DeepFill v2: ゲート付き畳み込みで任意の形の穴を埋めます。SN-PatchGAN を相手に学習します。</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>劣化処理</translation>
    </message>
    <message>
        <source>Degrade the inputs</source>
        <translation>入力を劣化させる</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>%1 ではありませんか？</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>割引率</translation>
    </message>
    <message>
        <source>Discriminator rate</source>
        <translation>識別器の学習率</translation>
    </message>
    <message>
        <source>Discriminator sees the mask</source>
        <translation>識別器にマスクを入力</translation>
    </message>
    <message>
        <source>Discriminator updates</source>
        <translation>識別器の更新回数</translation>
    </message>
    <message>
        <source>Discriminator width</source>
        <translation>識別器の幅</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>識別器</translation>
    </message>
    <message>
        <source>Disk: up to %1, with %2 a checkpoint</source>
        <translation>ディスク: 最大 %1 (チェックポイント 1 個あたり %2)</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>変形</translation>
    </message>
    <message>
        <source>Drag over any of the pictures to cut a hole, and see it filled.</source>
        <translation>いずれかの画像の上をドラッグして穴を開けると、補完結果が表示されます。</translation>
    </message>
    <message>
        <source>Draw every class equally often, however few pictures it has.</source>
        <translation>画像の数にかかわらず、すべてのクラスを同じ頻度で抽出します。</translation>
    </message>
    <message>
        <source>Draws the weights towards zero, but no biases or scales of normalisation; 0 is off.</source>
        <translation>重みを 0 に近づけます。バイアスと正規化のスケールは対象外です。0 でオフです。</translation>
    </message>
    <message>
        <source>Drop at set steps</source>
        <translation>指定ステップで減衰</translation>
    </message>
    <message>
        <source>Drop at</source>
        <translation>減衰ステップ</translation>
    </message>
    <message>
        <source>Drop every</source>
        <translation>減衰間隔</translation>
    </message>
    <message>
        <source>Dropped, since TensorFlow checkpoints cannot be read. %1</source>
        <translation>TensorFlow のチェックポイントは読み込めないため、除外しました。%1</translation>
    </message>
    <message>
        <source>Dropped. %1</source>
        <translation>除外しました。%1</translation>
    </message>
    <message>
        <source>Dropped. If the file has params_ema too, Stoker takes that. To start from params, export it first with --raw-weights.</source>
        <translation>除外しました。ファイルに params_ema もある場合、Stoker はそちらを使います。params から始めるには、先に --raw-weights でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Dropped. In Stoker, Load weights and Resume are separate actions.</source>
        <translation>除外しました。Stoker では「重みの読み込み」と「再開」は別の操作です。</translation>
    </message>
    <message>
        <source>Dropped. It meant Resume, but BasicSR&apos;s state files cannot be resumed here. Load the weights of the net_g and net_d files of that step.</source>
        <translation>除外しました。これは「再開」に当たりますが、BasicSR の状態ファイルからは再開できません。そのステップの net_g と net_d のファイルの重みを読み込んでください。</translation>
    </message>
    <message>
        <source>Dropped. Only a U-Net discriminator&apos;s file can be loaded.</source>
        <translation>除外しました。読み込めるのは U-Net 識別器のファイルだけです。</translation>
    </message>
    <message>
        <source>Dropped. Stoker always works as with %1.</source>
        <translation>除外しました。Stoker は常に %1 の場合と同じように動作します。</translation>
    </message>
    <message>
        <source>Dropped. Stoker cannot read TensorFlow&apos;s checkpoints, so the run starts afresh.</source>
        <translation>除外しました。Stoker は TensorFlow のチェックポイントを読み込めないため、ランは初期状態から始まります。</translation>
    </message>
    <message>
        <source>Dropped. Stoker loads all of a network or refuses it, so the file must be of this scale.</source>
        <translation>除外しました。Stoker はネットワーク全体を読み込むか、拒否するかのどちらかなので、ファイルはこの倍率のものである必要があります。</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Each best score is saved. %1</source>
        <translation>ベストスコアが出るたびに保存されています。%1</translation>
    </message>
    <message>
        <source>Each element of a gradient is first cut to plus or minus this; 0 is off.</source>
        <translation>最初に、勾配の各要素をこの値の ± の範囲にクリップします。0 でオフです。</translation>
    </message>
    <message>
        <source>Each picture has the mask of its name (%1).</source>
        <translation>各画像には同名のマスクを使います (%1)。</translation>
    </message>
    <message>
        <source>Each process is bound to one core, and this machine has %1. Start mpirun with --bind-to none, or loading data will hold the run up.</source>
        <translation>各プロセスが 1 コアに固定されていますが、このマシンには %1 コアあります。mpirun を --bind-to none 付きで起動してください。そうしないと、データの読み込みでランが遅くなります。</translation>
    </message>
    <message>
        <source>Each sample gets from one up to this many, out of 14 kinds; 0 is off.</source>
        <translation>各サンプルに、14 種類のうち 1 個からこの数までの変換を適用します。0 でオフです。</translation>
    </message>
    <message>
        <source>Each sample is degraded on its own, so a batch needs no pool to be varied.</source>
        <translation>サンプルごとに個別に劣化させるため、バッチを多様にするためのプールは不要です。</translation>
    </message>
    <message>
        <source>Each scene of Linemod labels one object and shows the others unlabelled, so they are taught as background there. The paper trains a model for each: name one in %1.</source>
        <translation>Linemod の各シーンでは 1 つの物体だけにラベルがあり、ほかの物体はラベルなしで写っているため、そこでは背景として学習されます。論文では物体ごとにモデルを学習しています。%1 に 1 つ指定してください。</translation>
    </message>
    <message>
        <source>Each with its picture</source>
        <translation>画像とペアにする</translation>
    </message>
    <message>
        <source>EfficientPose φ%1</source>
        <translation>EfficientPose φ%1</translation>
    </message>
    <message>
        <source>EfficientPose, %1 pixels</source>
        <translation>EfficientPose、%1 ピクセル</translation>
    </message>
    <message>
        <source>EfficientPose: finds known objects in a photograph, with their rotation and place. Start it from torchvision&apos;s EfficientNet.</source>
        <translation>EfficientPose: 写真の中の既知の物体を検出し、その回転と位置を求めます。torchvision の EfficientNet から始めてください。</translation>
    </message>
    <message>
        <source>End the run after this much training in all; 0 is no limit.</source>
        <translation>学習時間の合計がこの値に達したらランを終了します。0 で無制限です。</translation>
    </message>
    <message>
        <source>End the run when the score has not improved for this long; 0 is off.</source>
        <translation>この期間スコアが改善しなければランを終了します。0 でオフです。</translation>
    </message>
    <message>
        <source>End them (nvidia-smi lists them), or choose another GPU</source>
        <translation>それらを終了するか (nvidia-smi で確認できます)、別の GPU を選んでください</translation>
    </message>
    <message>
        <source>End them, or wait for them</source>
        <translation>それらを終了するか、終わるまでお待ちください</translation>
    </message>
    <message>
        <source>Enlarge or shrink each crop at random by up to this share; 0 is off.</source>
        <translation>各クロップを、最大でこの割合だけランダムに拡大または縮小します。0 でオフです。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>Even the smallest batches do not. Choose smaller samples or a smaller network, or close other programs.</source>
        <translation>最小のバッチでも収まりません。サンプルかネットワークを小さくするか、ほかのプログラムを閉じてください。</translation>
    </message>
    <message>
        <source>Every run is validated, and has previews.</source>
        <translation>どのランでも検証とプレビューが行われます。</translation>
    </message>
    <message>
        <source>Examine data and settings, and forecast a run. It trains nothing.</source>
        <translation>データと設定を調べ、ランを見積もります。学習は行いません。</translation>
    </message>
    <message>
        <source>Exchanging gradients between %1 processes, and waiting for each other, takes %2% of the time.</source>
        <translation>%1 プロセス間の勾配の交換と待ち合わせに、時間の %2% を使っています。</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数減衰</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Files in a format that Stoker does not read: %1, such as %2. Convert them to %3.</source>
        <translation>Stoker が読み込めない形式のファイルが %1 件あります (例: %2)。次の形式に変換してください: %3。</translation>
    </message>
    <message>
        <source>Files left out of the mean: %1.</source>
        <translation>平均から除外したファイル: %1。</translation>
    </message>
    <message>
        <source>Files or folders.</source>
        <translation>ファイルまたはフォルダー。</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>補完結果</translation>
    </message>
    <message>
        <source>Final ringing</source>
        <translation>最終リンギング</translation>
    </message>
    <message>
        <source>Fine-tuning usually wants a lower rate than the recipe&apos;s: try %1=%2.</source>
        <translation>ファインチューニングには、通常レシピより低い学習率が適しています。%1=%2 を試してください。</translation>
    </message>
    <message>
        <source>First layers</source>
        <translation>最初の層</translation>
    </message>
    <message>
        <source>Five layers (Real-ESRGAN)</source>
        <translation>5 層 (Real-ESRGAN)</translation>
    </message>
    <message>
        <source>Flips and turns</source>
        <translation>反転と回転</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Fold the input</source>
        <translation>入力の折りたたみ</translation>
    </message>
    <message>
        <source>Folders of .msgpack.zst files; a folder valid inside one is kept for validation. Leave it empty to train on generated scenes.</source>
        <translation>.msgpack.zst ファイルのフォルダー。その中の valid フォルダーは検証用になります。空欄にすると、生成したシーンで学習します。</translation>
    </message>
    <message>
        <source>Folders of whole pictures, or .flist files. Leave it empty to train on generated ones.</source>
        <translation>欠損のない画像のフォルダー、または .flist ファイル。空欄にすると、生成した画像で学習します。</translation>
    </message>
    <message>
        <source>Folders or files to learn from. Leave it empty to train on generated sample data.</source>
        <translation>学習に使うフォルダーまたはファイル。空欄にすると、生成したサンプルデータで学習します。</translation>
    </message>
    <message>
        <source>Folders or files to score the model on. Leave it empty to hold out a part of the training data.</source>
        <translation>モデルの評価に使うフォルダーまたはファイル。空欄にすると、学習データの一部をホールドアウトします。</translation>
    </message>
    <message>
        <source>Folders or lists of large, sharp originals. Leave it empty to train on generated sample images.</source>
        <translation>大きく鮮明な元画像のフォルダーまたはリスト。空欄にすると、生成したサンプル画像で学習します。</translation>
    </message>
    <message>
        <source>Folders or lists of pictures. Leave it empty to train on generated shapes.</source>
        <translation>画像のフォルダーまたはリスト。空欄にすると、生成した図形で学習します。</translation>
    </message>
    <message>
        <source>Folders with IAM-OnDB, its prepared .npy arrays, or SVG strokes with transcripts. Leave it empty to train on generated strokes.</source>
        <translation>IAM-OnDB、その前処理済みの .npy 配列、または書き起こし付きの SVG ストロークがあるフォルダー。空欄にすると、生成したストロークで学習します。</translation>
    </message>
    <message>
        <source>For RRDBNet at ×1 and ×2: work on a smaller, folded input, as Real-ESRGAN does. The first ESRGAN has fewer upsamplers instead.</source>
        <translation>×1 と ×2 の RRDBNet 用: Real-ESRGAN と同様に、折りたたんで小さくした入力を処理します。初代の ESRGAN は、代わりにアップサンプラーを減らしています。</translation>
    </message>
    <message>
        <source>For each id, the least x, y and z of its mesh, and then the greatest.</source>
        <translation>ID ごとに、メッシュの x、y、z の最小値、続いて最大値。</translation>
    </message>
    <message>
        <source>For each: the object’s id, its rotation row by row, and its translation.</source>
        <translation>姿勢ごとに、物体の ID、行順に並べた回転、並進。</translation>
    </message>
    <message>
        <source>For samples that are not square; 0 is the same as the size.</source>
        <translation>正方形でないサンプル用。0 では画像サイズと同じです。</translation>
    </message>
    <message>
        <source>For “cosine”: the step at which the lowest rate is reached; 0 is the run&apos;s length.</source>
        <translation>「cosine」用: 最小学習率に達するステップ。0 ではランの長さです。</translation>
    </message>
    <message>
        <source>For “exponential”: drop at the end of each stretch, and not a little at every step.</source>
        <translation>「exponential」用: 毎ステップ少しずつではなく、各区間の終わりに下げます。</translation>
    </message>
    <message>
        <source>For “exponential”: the stretch over which the rate drops once.</source>
        <translation>「exponential」用: 学習率が 1 回分下がる区間の長さ。</translation>
    </message>
    <message>
        <source>For “plateau” and the first of “stages”: how long the score may fail to improve.</source>
        <translation>「plateau」と「stages」の最初のステージ用: スコアが改善しなくても待つ期間。</translation>
    </message>
    <message>
        <source>For “stages”: the batch size of each later stage as a multiple of the first.</source>
        <translation>「stages」用: 後続の各ステージのバッチサイズを、最初のステージに対する倍率で指定します。</translation>
    </message>
    <message>
        <source>For “stages”: the patience of each later stage, in steps. The run ends when the last runs out.</source>
        <translation>「stages」用: 後続の各ステージの猶予期間 (ステップ数)。最後の猶予期間が尽きるとランは終了します。</translation>
    </message>
    <message>
        <source>For “stages”: the rate of each later stage as a multiple of the first, as in 0.5, 0.2.</source>
        <translation>「stages」用: 後続の各ステージの学習率を、最初のステージに対する倍率で指定します (例: 0.5, 0.2)。</translation>
    </message>
    <message>
        <source>For “step”, “exponential” and “plateau”: what each drop multiplies the rate by.</source>
        <translation>「step」、「exponential」、「plateau」用: 減衰のたびに学習率に掛ける値。</translation>
    </message>
    <message>
        <source>For “step”: the steps after which the rate drops, as in 50000, 100000.</source>
        <translation>「step」用: これらのステップの後で学習率を下げます (例: 50000, 100000)。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frames between scores</source>
        <translation>評価のフレーム間隔</translation>
    </message>
    <message>
        <source>Frames in %1 that have no picture in %2: %3, such as %4. They are left out.</source>
        <translation>%1 のフレームのうち、%2 に画像がないものが %3 件あります (例: %4)。これらは除外します。</translation>
    </message>
    <message>
        <source>Frames validated</source>
        <translation>検証フレーム数</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>切り出し方</translation>
    </message>
    <message>
        <source>Free fall</source>
        <translation>自由落下</translation>
    </message>
    <message>
        <source>Freeze batch normalisation</source>
        <translation>バッチ正規化を凍結</translation>
    </message>
    <message>
        <source>Freeze the backbone</source>
        <translation>バックボーンを凍結</translation>
    </message>
    <message>
        <source>From 0 to 6: the input size, the backbone from B0 to B6, and the rest of the network.</source>
        <translation>0～6。入力サイズ、バックボーン (B0～B6)、ネットワークのその他の部分が決まります。</translation>
    </message>
    <message>
        <source>From one frame of the data to the next.</source>
        <translation>データのフレーム間の時間。</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>融合</translation>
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
        <translation>GPU %1、%2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Gaussian σ</source>
        <translation>ガウス σ</translation>
    </message>
    <message>
        <source>Generated holes</source>
        <translation>生成する穴</translation>
    </message>
    <message>
        <source>Generated particles</source>
        <translation>生成粒子数</translation>
    </message>
    <message>
        <source>Generated scenes</source>
        <translation>生成シーン数</translation>
    </message>
    <message>
        <source>Give a job another place.</source>
        <translation>ジョブの位置を変更します。</translation>
    </message>
    <message>
        <source>Global critic</source>
        <translation>グローバルクリティック</translation>
    </message>
    <message>
        <source>Go on as a branch of this name.</source>
        <translation>この名前のブランチとして続けます。</translation>
    </message>
    <message>
        <source>Go on in this workspace, as when the run&apos;s disk is full.</source>
        <translation>ランのディスクがいっぱいのときなどに、このワークスペースで続行します。</translation>
    </message>
    <message>
        <source>Gradient length by tensor</source>
        <translation>テンソル別勾配ノルム上限</translation>
    </message>
    <message>
        <source>Gradient length</source>
        <translation>勾配ノルム上限</translation>
    </message>
    <message>
        <source>Gradient limit</source>
        <translation>勾配値の上限</translation>
    </message>
    <message>
        <source>Gradient penalty</source>
        <translation>勾配ペナルティ</translation>
    </message>
    <message>
        <source>Graves&apos;s synthesis network: writes any text as strokes of a pen, in a hand that it is shown.</source>
        <translation>Graves の合成ネットワーク: 任意のテキストを、見本の筆跡でペンのストロークとして書きます。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Half the spacing of the particles at rest. Neighbours lie within 4.5 times this.</source>
        <translation>静止時の粒子間隔の半分。この値の 4.5 倍以内が近傍になります。</translation>
    </message>
    <message>
        <source>Handwriting, 3 × %1 cells</source>
        <translation>手書き、3 × %1 セル</translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation>メモあり</translation>
    </message>
    <message>
        <source>Higher is neater and less varied.</source>
        <translation>高いほど整った字になり、ばらつきが減ります。</translation>
    </message>
    <message>
        <source>Holds the runs. Otherwise STOKER_WORKSPACE, or your data folder.</source>
        <translation>ランの保存場所。省略時は STOKER_WORKSPACE、またはユーザーのデータフォルダーです。</translation>
    </message>
    <message>
        <source>Holes are black</source>
        <translation>黒を穴にする</translation>
    </message>
    <message>
        <source>Holes are the masks&apos; %1, %2% of their pixels. If it is the other way round, set %3=%4.</source>
        <translation>穴はマスクの%1 の部分で、ピクセルの %2% です。逆の場合は %3=%4 を設定してください。</translation>
    </message>
    <message>
        <source>Holes are white</source>
        <translation>白を穴にする</translation>
    </message>
    <message>
        <source>Holes in the masks</source>
        <translation>マスク内の穴</translation>
    </message>
    <message>
        <source>Holes to use in place of generated ones: a mask for each picture, of its name, or any masks to draw from.</source>
        <translation>生成した穴の代わりに使う穴。画像ごとの同名のマスク、またはランダムに選ぶための任意のマスクです。</translation>
    </message>
    <message>
        <source>How a picture gets the training size. One that is too small to crop is enlarged first.</source>
        <translation>画像を学習サイズに合わせる方法。小さすぎてクロップできない画像は、先に拡大します。</translation>
    </message>
    <message>
        <source>How each training picture is cut. Random crops suit photographs, and shifts suit small pictures.</source>
        <translation>各学習画像の切り出し方。写真にはランダムクロップ、小さな画像にはシフトが適しています。</translation>
    </message>
    <message>
        <source>How far `predict` takes a scene.</source>
        <translation>`predict` がシーンをどこまで進めるかを指定します。</translation>
    </message>
    <message>
        <source>How far each update moves the weights, before the schedule lowers it.</source>
        <translation>1 回の更新で重みを動かす大きさ。スケジュールで下げる前の値です。</translation>
    </message>
    <message>
        <source>How far to simulate. A recording is followed no further than it goes.</source>
        <translation>どこまでシミュレーションするかを指定します。記録の場合は、その終わりまでです。</translation>
    </message>
    <message>
        <source>How fast the statistics of the pyramid and the subnets follow the batches. Short runs need more.</source>
        <translation>ピラミッドとサブネットの統計量がバッチに追従する速さ。短いランでは大きくする必要があります。</translation>
    </message>
    <message>
        <source>How inputs are made from the originals. Rounds of blur, resize, noise and JPEG prepare a model for real pictures.</source>
        <translation>元画像から入力を作る方法。ぼかし、リサイズ、ノイズ、JPEG を繰り返すと、実際の画像に対応できるモデルになります。</translation>
    </message>
    <message>
        <source>How many of the newest checkpoints are kept.</source>
        <translation>最新のチェックポイントをいくつ保持するかを指定します。</translation>
    </message>
    <message>
        <source>How many outputs another trainer&apos;s file has.</source>
        <translation>ほかの学習ツールのファイルが持つ出力の数。</translation>
    </message>
    <message>
        <source>How many the pose loss measures.</source>
        <translation>姿勢損失で測定する点の数。</translation>
    </message>
    <message>
        <source>How many there are in each step, each on a batch of its own.</source>
        <translation>1 ステップあたりの更新回数。毎回、別のバッチを使います。</translation>
    </message>
    <message>
        <source>How many times wider and taller the output is. At 1, the model only restores.</source>
        <translation>出力の幅と高さを何倍にするかを指定します。1 では復元だけを行います。</translation>
    </message>
    <message>
        <source>How much a baseline enlarges.</source>
        <translation>ベースラインの拡大倍率。</translation>
    </message>
    <message>
        <source>How much it counts for the generator, where the local one counts 1.</source>
        <translation>生成器にとっての比重。ローカルクリティックを 1 とします。</translation>
    </message>
    <message>
        <source>How much of its last update SGD or RMSProp keeps.</source>
        <translation>SGD や RMSProp が前回の更新をどれだけ引き継ぐかを指定します。</translation>
    </message>
    <message>
        <source>How much the coarse result counts in each L1 loss, where the final one counts 1.</source>
        <translation>各 L1 損失での粗い結果の比重。最終結果を 1 とします。</translation>
    </message>
    <message>
        <source>How much they shrink the picture. torchvision&apos;s weights need a quarter; pictures of up to 64 pixels need more.</source>
        <translation>画像をどこまで縮小するかを指定します。torchvision の重みには 1/4 が必要です。64 ピクセル以下の画像では、より大きく残す必要があります。</translation>
    </message>
    <message>
        <source>How often the U-Net halves the picture. Each level doubles how far it sees.</source>
        <translation>U-Net が画像を半分にする回数。レベルごとに受容野が 2 倍になります。</translation>
    </message>
    <message>
        <source>How slowly Adam&apos;s mean of the gradients forgets.</source>
        <translation>Adam の勾配の平均が、過去の値をどれだけゆっくり忘れるかを指定します。</translation>
    </message>
    <message>
        <source>How slowly Adam&apos;s mean of the squared gradients forgets.</source>
        <translation>Adam の勾配の二乗平均が、過去の値をどれだけゆっくり忘れるかを指定します。</translation>
    </message>
    <message>
        <source>How slowly RMSProp&apos;s mean of the squared gradients forgets.</source>
        <translation>RMSProp の勾配の二乗平均が、過去の値をどれだけゆっくり忘れるかを指定します。</translation>
    </message>
    <message>
        <source>How the learning rate changes as the run goes on.</source>
        <translation>ランの進行に伴う学習率の変え方。</translation>
    </message>
    <message>
        <source>Ignore 255 too</source>
        <translation>255 も無視する</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Ignored values</source>
        <translation>無視する値</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>ImageNet inputs</source>
        <translation>ImageNet 入力</translation>
    </message>
    <message>
        <source>Imported from %1, a file of %2.</source>
        <translation>%2 のファイル %1 からインポートしました。</translation>
    </message>
    <message>
        <source>In %1 the pen hardly moves, or a value is not valid. Record the line again.</source>
        <translation>%1 では、ペンがほとんど動いていないか、無効な値があります。行を記録し直してください。</translation>
    </message>
    <message>
        <source>In %1 the pen jumps over %2 times as far as usual. Look for a stray stroke, a second line, or moves that are not scaled to a median of 1.</source>
        <translation>%1 では、ペンが通常の %2 倍を超える距離を跳んでいます。余分なストローク、2 行目、中央値 1 にスケーリングされていない移動量がないか確認してください。</translation>
    </message>
    <message>
        <source>In %1, %2 Use an earlier checkpoint.</source>
        <translation>%1 で、%2以前のチェックポイントを使ってください。</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 particles end inside the walls.</source>
        <translation>%1 では、粒子 %3 個中 %2 個が最後に壁の内側にあります。</translation>
    </message>
    <message>
        <source>In %1, a pose of frame %2 cannot be used: %3.</source>
        <translation>%1 で、フレーム %2 の姿勢を使用できません: %3。</translation>
    </message>
    <message>
        <source>In %1, cam_K of frame %2 must be the 9 numbers fx, 0, cx, 0, fy, cy, 0, 0, 1. Correct it.</source>
        <translation>%1 で、フレーム %2 の cam_K は fx, 0, cx, 0, fy, cy, 0, 0, 1 の 9 つの数値にする必要があります。修正してください。</translation>
    </message>
    <message>
        <source>In %1, the files are in column %2, starting from %3, and the labels in column %4.</source>
        <translation>%1 では、ファイルは列 %2 (起点は %3)、ラベルは列 %4 にあります。</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 must be %4.</source>
        <translation>%1 で、%3 の「%2」の値が正しくありません。有効な値: %4。</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 must be spelt “%4”.</source>
        <translation>%1 で、%3 の「%2」は「%4」と書く必要があります。</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 would have no effect. Remove it; the keys are %4.</source>
        <translation>%1 で、%3 の「%2」は効果がありません。削除してください。使えるキーは %4 です。</translation>
    </message>
    <message>
        <source>In both sets</source>
        <translation>両セットに存在</translation>
    </message>
    <message>
        <source>In each of those scenes.</source>
        <translation>生成する各シーンの粒子数。</translation>
    </message>
    <message>
        <source>In stairs</source>
        <translation>階段状</translation>
    </message>
    <message>
        <source>In the order of the network’s outputs. A new run takes them from its data.</source>
        <translation>ネットワークの出力順に並べます。新しいランではデータから取得します。</translation>
    </message>
    <message>
        <source>In the queue, it starts from the weights of %1 once that has ended.</source>
        <translation>キューでは、%1 の終了後にその重みから開始します。</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>入力サイズ</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Input: enlarge as it is</source>
        <translation>入力: そのまま拡大</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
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
        <translation>見つかった学習ファイルが最初のプロセスと異なります。すべてのマシンで、同じパスに同じデータが必要です。</translation>
    </message>
    <message>
        <source>It is Stoker %1, and the first process is %2. Install the same on every machine.</source>
        <translation>このプロセスは Stoker %1 ですが、最初のプロセスは %2 です。すべてのマシンに同じバージョンをインストールしてください。</translation>
    </message>
    <message>
        <source>It is for guided training only.</source>
        <translation>ガイド付き学習専用の設定です。</translation>
    </message>
    <message>
        <source>It is not scored.</source>
        <translation>評価の対象外です。</translation>
    </message>
    <message>
        <source>It is skipped.</source>
        <translation>スキップします。</translation>
    </message>
    <message>
        <source>It is the larger, so the two folders may be swapped.</source>
        <translation>こちらのほうが大きいため、2 つのフォルダーが逆になっている可能性があります。</translation>
    </message>
    <message>
        <source>It must be MSE, VGG22 or VGG54.</source>
        <translation>MSE、VGG22、VGG54 のいずれかにする必要があります。</translation>
    </message>
    <message>
        <source>It must be [height, width, channels].</source>
        <translation>[height, width, channels] の形式にする必要があります。</translation>
    </message>
    <message>
        <source>It pulls against the y axis.</source>
        <translation>y 軸の負の向きに働きます。</translation>
    </message>
    <message>
        <source>It ran out of memory; smaller samples would help.</source>
        <translation>メモリが不足しました。サンプルを小さくすると改善します。</translation>
    </message>
    <message>
        <source>It waits for data. Give its machine a faster disk, or more cores</source>
        <translation>データを待っています。そのマシンのディスクを高速にするか、コアを増やしてください</translation>
    </message>
    <message>
        <source>Its default is VGG54, also for SRResnet. Add --perceptual_mode MSE if you meant that.</source>
        <translation>既定値は、SRResnet の場合も VGG54 です。MSE のつもりであれば --perceptual_mode MSE を追加してください。</translation>
    </message>
    <message>
        <source>Its first batch differed from the loader&apos;s.</source>
        <translation>最初のバッチがローダーのものと異なりました。</translation>
    </message>
    <message>
        <source>Its groups nest over %1 deep.</source>
        <translation>グループの入れ子が %1 階層を超えています。</translation>
    </message>
    <message>
        <source>Its learning rate, as a multiple of the run&apos;s.</source>
        <translation>ランの学習率に対する倍率で指定します。</translation>
    </message>
    <message>
        <source>Its weights for %1 differ from the first process&apos;s. Every machine needs the same file.</source>
        <translation>%1 の重みが最初のプロセスと異なります。すべてのマシンに同じファイルが必要です。</translation>
    </message>
    <message>
        <source>Its work from step %1 on is in %2.</source>
        <translation>ステップ %1 以降の成果は %2 にあります。</translation>
    </message>
    <message>
        <source>JPEG destroys indices, so save them as PNG.</source>
        <translation>JPEG ではインデックスが壊れるため、PNG で保存してください。</translation>
    </message>
    <message>
        <source>JPEG quality</source>
        <translation>JPEG 品質</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Jobs&apos; names.</source>
        <translation>ジョブの名前 (複数可)。</translation>
    </message>
    <message>
        <source>Keep a moving average of the weights (EMA), such as 0.999, for scores, previews and exports; 0 is off.</source>
        <translation>スコア、プレビュー、エクスポート用に、重みの移動平均 (EMA) を保持します (例: 0.999)。0 でオフです。</translation>
    </message>
    <message>
        <source>Keep all checkpoints</source>
        <translation>全チェックポイントを保持</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>すべて保持</translation>
    </message>
    <message>
        <source>Keep decoded files in memory, on disk if they do not fit, and on the GPU if they do. It never changes the result.</source>
        <translation>デコード済みのファイルをメモリに保持します。収まらなければディスクに、GPU に収まれば GPU に保持します。結果には影響しません。</translation>
    </message>
    <message>
        <source>Keep runs for later, and train them in turn.</source>
        <translation>ランを後で実行するために登録し、順番に学習します。</translation>
    </message>
    <message>
        <source>Keep the folder ascii beside lineStrokes, or write</source>
        <translation>ascii フォルダーを lineStrokes の隣に置くか、そのテキスト</translation>
    </message>
    <message>
        <source>Keep the workspace on a faster disk</source>
        <translation>ワークスペースをより高速なディスクに置いてください</translation>
    </message>
    <message>
        <source>Keeps Adam and RMSProp from dividing by zero.</source>
        <translation>Adam と RMSProp のゼロ除算を防ぎます。</translation>
    </message>
    <message>
        <source>Keeps the statistics of the starting weights, outside the pyramid’s nodes. For batches of 1 or 2.</source>
        <translation>ピラミッドのノード以外で、初期の重みの統計量を維持します。バッチサイズが 1 または 2 の場合に使います。</translation>
    </message>
    <message>
        <source>Kept because</source>
        <translation>保持理由</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>L1 %1</source>
        <translation>L1 %1</translation>
    </message>
    <message>
        <source>L1 in the box</source>
        <translation>矩形内の L1</translation>
    </message>
    <message>
        <source>L1 in the hole</source>
        <translation>穴の中の L1</translation>
    </message>
    <message>
        <source>L1 outside the hole</source>
        <translation>穴の外の L1</translation>
    </message>
    <message>
        <source>L1 weight</source>
        <translation>L1 の重み</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>ラベルスムージング</translation>
    </message>
    <message>
        <source>Labelled pictures</source>
        <translation>ラベル付き画像</translation>
    </message>
    <message>
        <source>Labels every pixel with a U-Net, from pictures and their masks.</source>
        <translation>画像とそのマスクから学習し、U-Net で全ピクセルにラベルを付けます。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Larger pictures are shrunk to this side first, so that the network sees whole objects; 0 keeps their size.</source>
        <translation>ネットワークが物体全体を見られるよう、大きな画像は先に一辺をこの長さに縮小します。0 ではサイズを変えません。</translation>
    </message>
    <message>
        <source>Largest turn</source>
        <translation>最大回転角</translation>
    </message>
    <message>
        <source>Largest zoom</source>
        <translation>最大ズーム</translation>
    </message>
    <message>
        <source>Later batches</source>
        <translation>後続のバッチ</translation>
    </message>
    <message>
        <source>Later patience</source>
        <translation>後続の猶予期間</translation>
    </message>
    <message>
        <source>Later rates</source>
        <translation>後続の学習率</translation>
    </message>
    <message>
        <source>Latest to keep</source>
        <translation>最新の保持数</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Launch the whole step at once, as a CUDA graph</source>
        <translation>ステップ全体を CUDA グラフとして一度に起動してください</translation>
    </message>
    <message>
        <source>Layers in each of the four subnets. 0 follows phi.</source>
        <translation>4 つのサブネットそれぞれの層数。0 では phi に従います。</translation>
    </message>
    <message>
        <source>Learn from unsharp-masked originals. A discriminator still sees the true ones.</source>
        <translation>アンシャープマスクをかけた元画像から学習します。識別器には本来の元画像を入力します。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>最小改善幅</translation>
    </message>
    <message>
        <source>Least score</source>
        <translation>最小スコア</translation>
    </message>
    <message>
        <source>Least visible share</source>
        <translation>最小可視率</translation>
    </message>
    <message>
        <source>Leave out objects without a mesh</source>
        <translation>メッシュのない物体を除外</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Let SGD look ahead along its momentum.</source>
        <translation>SGD がモーメンタムの方向を先読みするようにします。</translation>
    </message>
    <message>
        <source>Let a paused run go on, with other settings if wanted.</source>
        <translation>一時停止中のランを続行します。設定も変更できます。</translation>
    </message>
    <message>
        <source>Likeliest classes</source>
        <translation>確率の高いクラス</translation>
    </message>
    <message>
        <source>Likewise, to score the model on. Leave it empty to hold out some training pictures.</source>
        <translation>同じ形式の、モデルの評価用データ。空欄にすると、学習画像の一部をホールドアウトします。</translation>
    </message>
    <message>
        <source>Lines of %1 in which the network lost its place: %2. Train it longer, or set another %3.</source>
        <translation>%1 のうち、ネットワークが位置を見失った行: %2。さらに学習するか、%3 を別の値にしてください。</translation>
    </message>
    <message>
        <source>List a run&apos;s checkpoints, and verify them.</source>
        <translation>ランのチェックポイントを一覧表示し、整合性を確認します。</translation>
    </message>
    <message>
        <source>List the jobs in order.</source>
        <translation>ジョブを順番に一覧表示します。</translation>
    </message>
    <message>
        <source>List the recipes, or print one as commented TOML.</source>
        <translation>レシピを一覧表示するか、1 つをコメント付きの TOML で出力します。</translation>
    </message>
    <message>
        <source>List the runs.</source>
        <translation>ランを一覧表示します。</translation>
    </message>
    <message>
        <source>Load no weights after all.</source>
        <translation>重みの読み込みを取りやめます。</translation>
    </message>
    <message>
        <source>Load weights takes the generator, and the discriminator if the checkpoint has one.</source>
        <translation>「重みの読み込み」では生成器を読み込み、チェックポイントに識別器があればそれも読み込みます。</translation>
    </message>
    <message>
        <source>Loader threads</source>
        <translation>ローダースレッド数</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>ローダー</translation>
    </message>
    <message>
        <source>Local and global WGAN-GP critics</source>
        <translation>ローカルとグローバルの WGAN-GP クリティック</translation>
    </message>
    <message>
        <source>Logistic (SRGAN, Real-ESRGAN)</source>
        <translation>ロジスティック (SRGAN、Real-ESRGAN)</translation>
    </message>
    <message>
        <source>Longest line</source>
        <translation>行の最大長</translation>
    </message>
    <message>
        <source>Look for another program on it, for heat or for slower hardware; or leave it out</source>
        <translation>そこで別のプログラムが動いていないか、高温や低速なハードウェアが原因でないか確認するか、そのデバイスを外してください</translation>
    </message>
    <message>
        <source>Lowest rate</source>
        <translation>最小学習率</translation>
    </message>
    <message>
        <source>MSE weight</source>
        <translation>MSE の重み</translation>
    </message>
    <message>
        <source>MSRResNet</source>
        <translation>MSRResNet</translation>
    </message>
    <message>
        <source>Make it again, or leave the inputs to bicubic.</source>
        <translation>作成し直すか、入力の作成をバイキュービックに任せてください。</translation>
    </message>
    <message>
        <source>Make the inputs by bicubic</source>
        <translation>入力をバイキュービックで作成</translation>
    </message>
    <message>
        <source>Margin above and below</source>
        <translation>上下の余白</translation>
    </message>
    <message>
        <source>Margin at the sides</source>
        <translation>左右の余白</translation>
    </message>
    <message>
        <source>Mask threshold</source>
        <translation>マスクのしきい値</translation>
    </message>
    <message>
        <source>Mask values or #rrggbb colours that are neither learned nor scored, or none. With auto, 255 among indices.</source>
        <translation>学習にも評価にも使わないマスクの値や #rrggbb の色、または none。auto では、インデックスの 255 です。</translation>
    </message>
    <message>
        <source>Mask values</source>
        <translation>マスクの値</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>マスク適用後</translation>
    </message>
    <message>
        <source>Masks are drawn at random from the %1, and stretched to the sample (%2).</source>
        <translation>マスクは %1 枚からランダムに選び、サンプルに合わせて伸縮します (%2)。</translation>
    </message>
    <message>
        <source>Masks for the pictures: the labels to segment by, or the holes to fill.</source>
        <translation>画像のマスク。セグメンテーションのラベル、または埋める穴です。</translation>
    </message>
    <message>
        <source>Masks or validation pictures are named, but no pictures to train on.</source>
        <translation>マスクまたは検証画像は指定されていますが、学習画像が指定されていません。</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>平均 IoU</translation>
    </message>
    <message>
        <source>Mean colour</source>
        <translation>平均色</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>平均距離</translation>
    </message>
    <message>
        <source>Mean distances of the particles from their true places, one step and two after a true frame. The sequence error is from each true particle to the nearest, in a rollout from the first frame. A result that is not finite is counted, and leaves its mean without a value.</source>
        <translation>正解フレームの 1 ステップ後と 2 ステップ後における、粒子の正解位置からの平均距離です。シーケンス誤差は、最初のフレームからのロールアウトで、各正解粒子から最も近い粒子までの距離です。有限でない結果は件数に数えられ、その平均は値なしになります。</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>%1 件の平均</translation>
    </message>
    <message>
        <source>Means over the objects, of detections that score above %1. ADD(-S) is the share of poses within a tenth of the diameter, and a miss is wrong; the distance covers only those found.</source>
        <translation>スコアが %1 を超える検出についての、物体間の平均です。ADD(-S) は誤差が直径の 10 分の 1 以内の姿勢の割合で、未検出は不正解とします。距離は検出されたものだけが対象です。</translation>
    </message>
    <message>
        <source>Measure samples/s and memory for several batch sizes.</source>
        <translation>複数のバッチサイズで、サンプル/秒とメモリを測定します。</translation>
    </message>
    <message>
        <source>Measure this run instead, also while it trains.</source>
        <translation>代わりにこのランを測定します。学習中でも可能です。</translation>
    </message>
    <message>
        <source>Measured a batch of %1</source>
        <translation>バッチサイズ %1 を測定しました</translation>
    </message>
    <message>
        <source>Measuring the speed</source>
        <translation>速度を測定中</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>測定中</translation>
    </message>
    <message>
        <source>Memory has run out: %1 of this run is swapped out, and %2/s is read back.</source>
        <translation>メモリが不足しています: このランの %1 がスワップアウトされ、%2/秒で読み戻されています。</translation>
    </message>
    <message>
        <source>Memory only</source>
        <translation>メモリのみ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Memory: about %1</source>
        <translation>メモリ: 約 %1</translation>
    </message>
    <message>
        <source>Memory: about %1, and %2 on the GPU</source>
        <translation>メモリ: 約 %1、GPU 上に %2</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Middle share</source>
        <translation>中央の割合</translation>
    </message>
    <message>
        <source>Milestone every</source>
        <translation>マイルストーン間隔</translation>
    </message>
    <message>
        <source>Milestone</source>
        <translation>マイルストーン</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Mirror and turn each crop at random.</source>
        <translation>各クロップをランダムに反転、回転します。</translation>
    </message>
    <message>
        <source>Mirror samples at random. Text can take no flips; microscope and aerial pictures can take all.</source>
        <translation>サンプルをランダムに反転します。文字は反転できませんが、顕微鏡画像や航空写真ならすべて使えます。</translation>
    </message>
    <message>
        <source>Mixture components</source>
        <translation>混合成分数</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>モーメンタム</translation>
    </message>
    <message>
        <source>More training files are unusable. `stoker check` lists them all.</source>
        <translation>ほかにも使用できない学習ファイルがあります。`stoker check` ですべて表示できます。</translation>
    </message>
    <message>
        <source>Most classes have a single picture. Check that the labels are classes, and not measurements or names.</source>
        <translation>ほとんどのクラスに画像が 1 枚しかありません。ラベルが測定値や名前ではなく、クラスであることを確認してください。</translation>
    </message>
    <message>
        <source>Most pairs are ×%1. Set %2 to %1 to train on those.</source>
        <translation>ほとんどのペアは ×%1 です。それらで学習するには、%2 を %1 にしてください。</translation>
    </message>
    <message>
        <source>Most work to lose</source>
        <translation>許容する作業ロス</translation>
    </message>
    <message>
        <source>Move the data to an SSD</source>
        <translation>データを SSD に移動してください</translation>
    </message>
    <message>
        <source>NCCL cannot connect the GPUs: %1. NCCL_DEBUG=INFO makes it say more.</source>
        <translation>NCCL が GPU 同士を接続できません: %1。NCCL_DEBUG=INFO で詳細を表示できます。</translation>
    </message>
    <message>
        <source>NLL</source>
        <translation>NLL</translation>
    </message>
    <message>
        <source>Name a recipe with its options, or else only a run with --run. See `stoker batch-sizes --help`.</source>
        <translation>レシピとそのオプションを指定するか、--run でランだけを指定してください。`stoker batch-sizes --help` を参照してください。</translation>
    </message>
    <message>
        <source>Name the data to score the model on.</source>
        <translation>モデルの評価に使うデータを指定してください。</translation>
    </message>
    <message>
        <source>Name the run with --name.</source>
        <translation>ランの名前は --name で指定してください。</translation>
    </message>
    <message>
        <source>Name the weights to start from, or choose Scratch.</source>
        <translation>開始元の重みを指定するか、「ゼロから」を選んでください。</translation>
    </message>
    <message>
        <source>Names the run. Otherwise it is named after its recipe.</source>
        <translation>ランの名前。省略時はレシピにちなんだ名前になります。</translation>
    </message>
    <message>
        <source>Needs %1, which did not end well</source>
        <translation>必要な %1 が正常に終了しませんでした</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>NVIDIA の GPU が見つかりませんでした。</translation>
    </message>
    <message>
        <source>No cache can spare that work. Augment less, or use more cores</source>
        <translation>この処理はキャッシュでは省けません。データ拡張を減らすか、コアを増やしてください</translation>
    </message>
    <message>
        <source>No checkpoint of &quot;%1&quot; has a score yet, so none is the best. It has: %2.</source>
        <translation>「%1」にはスコアの付いたチェックポイントがまだないため、ベストはありません。存在するもの: %2。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of discs, triangles and stars.</source>
        <translation>データが指定されていないため、このランは生成した円、三角形、星のサンプル画像で学習します。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated pen strokes of the letters a to z.</source>
        <translation>データが指定されていないため、このランは生成した a～z の文字のストロークで学習します。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated pictures of a block.</source>
        <translation>データが指定されていないため、このランは生成したブロックの画像で学習します。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample images.</source>
        <translation>データが指定されていないため、このランは生成したサンプル画像で学習します。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of bands.</source>
        <translation>データが指定されていないため、このランは生成した縞模様のサンプル画像で学習します。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of ten shapes.</source>
        <translation>データが指定されていないため、このランは生成した 10 種類の図形のサンプル画像で学習します。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated scenes of a liquid in a box.</source>
        <translation>データが指定されていないため、このランは生成した、箱の中の液体のシーンで学習します。</translation>
    </message>
    <message>
        <source>No file in %1 can be used. %2</source>
        <translation>%1 には使用できるファイルがありません。%2</translation>
    </message>
    <message>
        <source>No frame in %1 has a pose that can be used. %2</source>
        <translation>%1 には、使用できる姿勢を持つフレームがありません。%2</translation>
    </message>
    <message>
        <source>No frame in %1 has a usable pose of the objects %2. Name other data, or change %3.</source>
        <translation>%1 には、物体 %2 の使用できる姿勢を持つフレームがありません。別のデータを指定するか、%3 を変更してください。</translation>
    </message>
    <message>
        <source>No job is waiting. `stoker queue add` adds one.</source>
        <translation>待機中のジョブはありません。`stoker queue add` で追加できます。</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>ラベルなし</translation>
    </message>
    <message>
        <source>No loss compares the output with its original, which leaves nothing to learn from. Raise %1, %2 or %3.</source>
        <translation>出力を元画像と比較する損失がないため、学習の手がかりがありません。%1、%2、%3 のいずれかを増やしてください。</translation>
    </message>
    <message>
        <source>No loss compares the result with its original, which leaves nothing to learn from. Raise %1.</source>
        <translation>結果を元画像と比較する損失がないため、学習の手がかりがありません。%1 を増やしてください。</translation>
    </message>
    <message>
        <source>No loss is left to learn from. Raise %1 or %2.</source>
        <translation>学習に使える損失がありません。%1 または %2 を増やしてください。</translation>
    </message>
    <message>
        <source>No mask in %1 can be used. Keep masks in a folder of their own, or end their names in _mask.</source>
        <translation>%1 には使用できるマスクがありません。マスクは専用のフォルダーに置くか、名前の末尾を _mask にしてください。</translation>
    </message>
    <message>
        <source>No original has exactly one input of its name (such as %1 and %2). Give the inputs of one scale, named like 0001.png or 0001x4.png for 0001.png.</source>
        <translation>同名の入力がちょうど 1 つある元画像がありません (例: %1 と %2)。同じ倍率の入力を、0001.png に対しては 0001.png や 0001x4.png のような名前で用意してください。</translation>
    </message>
    <message>
        <source>No other folder had room either, so the work since step %1 is not saved.</source>
        <translation>ほかのフォルダーにも空きがなかったため、ステップ %1 以降の成果は保存されていません。</translation>
    </message>
    <message>
        <source>No picture in %1 has exactly one mask of its name. Keep the masks in a folder of their own, named like 0001.png or 0001_mask.png for 0001.jpg.</source>
        <translation>%1 には、同名のマスクがちょうど 1 つある画像がありません。マスクは専用のフォルダーに置き、0001.jpg に対しては 0001.png や 0001_mask.png のような名前を付けてください。</translation>
    </message>
    <message>
        <source>No picture that %1 names, such as “%2”, lies in or around %3. Set %4 to their folder.</source>
        <translation>%1 に記載の画像 (例: 「%2」) は、%3 の中にも周辺にもありません。%4 に画像のフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>No pixel of the masks holds %1, which %2 names.</source>
        <translation>%2 に指定された %1 を持つピクセルが、マスクにありません。</translation>
    </message>
    <message>
        <source>No pose of %1 covers a pixel of it at the network&apos;s size. Check its poses, its camera and their units.</source>
        <translation>%1 のどの姿勢も、ネットワークのサイズでは画像の 1 ピクセルも覆いません。姿勢、カメラ、それらの単位を確認してください。</translation>
    </message>
    <message>
        <source>No step was tried. %1</source>
        <translation>ステップは試行しませんでした。%1</translation>
    </message>
    <message>
        <source>No training frame shows the objects %1, so they are not learned.</source>
        <translation>物体 %1 はどの学習フレームにも写っていないため、学習されません。</translation>
    </message>
    <message>
        <source>None of the files in the list %1 exists, such as %2. A relative path starts at the list&apos;s folder.</source>
        <translation>リスト %1 のファイルは 1 つも存在しません (例: %2)。相対パスはリストのあるフォルダーが起点です。</translation>
    </message>
    <message>
        <source>None of the masks can be decoded. `stoker check` lists why.</source>
        <translation>デコードできるマスクがありません。`stoker check` で理由を表示できます。</translation>
    </message>
    <message>
        <source>None of the training files can be used. %1</source>
        <translation>使用できる学習ファイルがありません。%1</translation>
    </message>
    <message>
        <source>None of the validation files can be used. %1</source>
        <translation>使用できる検証ファイルがありません。%1</translation>
    </message>
    <message>
        <source>None of these sizes fits in memory.</source>
        <translation>どのサイズもメモリに収まりません。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Normalisation is frozen before it has any statistics, so little can be learned. Start from trained weights, or turn %1 off.</source>
        <translation>正規化が統計量のないまま凍結されているため、ほとんど学習できません。学習済みの重みから始めるか、%1 をオフにしてください。</translation>
    </message>
    <message>
        <source>Normalisation momentum</source>
        <translation>正規化のモーメンタム</translation>
    </message>
    <message>
        <source>Normalise the own network&apos;s inputs as torchvision&apos;s trained networks expect. Otherwise they run from 0 to 1.</source>
        <translation>独自ネットワークの入力を、torchvision の学習済みネットワークが想定する形に正規化します。オフの場合は 0～1 の範囲です。</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>縮小しない</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>非有限値</translation>
    </message>
    <message>
        <source>Not measured yet.</source>
        <translation>まだ測定していません。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Nothing has happened for %1 (%2).</source>
        <translation>%1のあいだ進展がありません (%2)。</translation>
    </message>
    <message>
        <source>Nothing in %1 could be scored.</source>
        <translation>%1 には評価できるものがありませんでした。</translation>
    </message>
    <message>
        <source>Nothing is wrong: %1% of the time goes to training on the CPU.</source>
        <translation>問題ありません: 時間の %1% を CPU での学習に使っています。</translation>
    </message>
    <message>
        <source>Nothing is wrong: %1% of the time goes to training on the GPU.</source>
        <translation>問題ありません: 時間の %1% を GPU での学習に使っています。</translation>
    </message>
    <message>
        <source>Nothing says which camera took %1. Give it an entry in %2 of its scene, or set %3.</source>
        <translation>%1 を撮影したカメラの情報がありません。そのシーンの %2 にエントリを追加するか、%3 を設定してください。</translation>
    </message>
    <message>
        <source>Nothing usable is held out for validation, so this run will have no scores. Name validation data to get them. %1</source>
        <translation>検証に使えるホールドアウトデータがないため、このランにはスコアが付きません。スコアを得るには検証データを指定してください。%1</translation>
    </message>
    <message>
        <source>Nothing was saved after the run began, so it goes on from step 0.</source>
        <translation>ランの開始後に何も保存されていないため、ステップ 0 から続けます。</translation>
    </message>
    <message>
        <source>Object %1 has poses but no mesh: %2 is not in %3. Add it, or leave the object out of %4.</source>
        <translation>物体 %1 には姿勢がありますが、メッシュがありません: %2 が %3 にありません。追加するか、この物体を %4 から外してください。</translation>
    </message>
    <message>
        <source>Object bounds</source>
        <translation>物体の範囲</translation>
    </message>
    <message>
        <source>Object ids</source>
        <translation>物体の ID</translation>
    </message>
    <message>
        <source>Object names</source>
        <translation>物体の名前</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Objects found</source>
        <translation>検出した物体</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Objects: %1.</source>
        <translation>物体: %1。</translation>
    </message>
    <message>
        <source>Of a longer line, only so much is learned from. Time and memory grow with it.</source>
        <translation>これより長い行は、この長さまでだけを学習に使います。大きいほど時間とメモリが増えます。</translation>
    </message>
    <message>
        <source>Of each of the three LSTM layers.</source>
        <translation>3 つの LSTM 層それぞれのセル数。</translation>
    </message>
    <message>
        <source>Of the %1 files checked so far: %2</source>
        <translation>これまでにチェックした %1 ファイルについて: %2</translation>
    </message>
    <message>
        <source>Of the images that are smaller than the crop, %1 could be trained on: set %2 to %3, or %4 to pad.</source>
        <translation>クロップより小さい画像のうち %1 枚は、%2 を %3 にするか、%4 を pad にすれば学習に使えます。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Older checkpoints stay until the next save. %1</source>
        <translation>古いチェックポイントは次の保存まで残ります。%1</translation>
    </message>
    <message>
        <source>On RGB, with the given pixels put back; L1 is a share of the range.</source>
        <translation>与えられたピクセルを戻したうえで、RGB で評価します。L1 は値域に対する割合です。</translation>
    </message>
    <message>
        <source>On a GPU, replay the whole step as one graph instead of launching each kernel.</source>
        <translation>GPU で、カーネルを個別に起動する代わりに、ステップ全体を 1 つのグラフとして再生します。</translation>
    </message>
    <message>
        <source>On the CPU, Stoker&apos;s fused kernels or LibTorch&apos;s slower plain operators. With auto, the fused ones, unless the run has trained without them. It changes the last bits of the result.</source>
        <translation>CPU で、Stoker の融合カーネルと、より遅い LibTorch の標準演算子のどちらを使うかを選びます。auto では、そのランがこれまで融合カーネルなしで学習していた場合を除き、融合カーネルを使います。結果の下位ビットが変わります。</translation>
    </message>
    <message>
        <source>One for each id.</source>
        <translation>ID ごとに 1 つ。</translation>
    </message>
    <message>
        <source>One of the two is turned, perhaps by its EXIF orientation.</source>
        <translation>どちらかが回転しています。EXIF の向き情報が原因かもしれません。</translation>
    </message>
    <message>
        <source>One process has %1 and another %2. All need a GPU, or none: set the device to cuda or cpu.</source>
        <translation>あるプロセスは %1、別のプロセスは %2 を使っています。すべてが GPU を使うか、どれも使わないようにする必要があります。デバイスを cuda または cpu に設定してください。</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>1 回</translation>
    </message>
    <message>
        <source>Only show the changes and the learning rate to come.</source>
        <translation>変更点と今後の学習率の表示だけを行います。</translation>
    </message>
    <message>
        <source>Only some of these many files have been checked so far. A run checks the rest while it trains.</source>
        <translation>ファイルが多いため、まだ一部しかチェックしていません。残りはランの学習中にチェックされます。</translation>
    </message>
    <message>
        <source>Only the lists of the chosen data set are used.</source>
        <translation>選択されたデータセットのリストだけを使います。</translation>
    </message>
    <message>
        <source>Open a scene’s JSON file, or a recording.</source>
        <translation>シーンの JSON ファイルか、記録を開いてください。</translation>
    </message>
    <message>
        <source>Open the window, and train in it if asked.</source>
        <translation>ウィンドウを開き、指定があればそこで学習します。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>オプティマイザー</translation>
    </message>
    <message>
        <source>Optimiser’s ε</source>
        <translation>オプティマイザーの ε</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>元画像</translation>
    </message>
    <message>
        <source>Original: shrink, then restore</source>
        <translation>元画像: 縮小してから復元</translation>
    </message>
    <message>
        <source>Originals and inputs are paired by name, as %1 is with %2.</source>
        <translation>元画像と入力は、%1 と %2 のように名前で対応付けます。</translation>
    </message>
    <message>
        <source>Originals to score the model on. Leave it empty to hold out some training images.</source>
        <translation>モデルの評価に使う元画像。空欄にすると、学習画像の一部をホールドアウトします。</translation>
    </message>
    <message>
        <source>Other masks take its place.</source>
        <translation>代わりにほかのマスクを使います。</translation>
    </message>
    <message>
        <source>Other programs take %1% of the GPU.</source>
        <translation>ほかのプログラムが GPU の %1% を使っています。</translation>
    </message>
    <message>
        <source>Other programs take %1, most of all %2.</source>
        <translation>ほかのプログラムが %1 を使っています。最も多いのは %2 です。</translation>
    </message>
    <message>
        <source>Other programs take %1.</source>
        <translation>ほかのプログラムが %1 を使っています。</translation>
    </message>
    <message>
        <source>Other samples take its place.</source>
        <translation>代わりにほかのサンプルを使います。</translation>
    </message>
    <message>
        <source>Otherwise the latest few, the best, milestones and pinned ones are kept.</source>
        <translation>オフの場合は、最新の数個、ベスト、マイルストーン、ピン留めしたものを保持します。</translation>
    </message>
    <message>
        <source>Outputs of its first convolution.</source>
        <translation>最初の畳み込みの出力数。</translation>
    </message>
    <message>
        <source>Outputs of the first convolution, a multiple of 4: 32 in the first paper and 48 in the second.</source>
        <translation>最初の畳み込みの出力数 (4 の倍数)。最初の論文では 32、2 本目の論文では 48 です。</translation>
    </message>
    <message>
        <source>Outside training, the network gets the middle square of this share of a picture&apos;s shorter side.</source>
        <translation>学習時以外は、画像の短辺にこの割合を掛けた大きさの、中央の正方形をネットワークに入力します。</translation>
    </message>
    <message>
        <source>Over all pixels of all pictures together, less the ignored ones. IoU and Dice are means over the classes that occur or are predicted, the background included.</source>
        <translation>無視するものを除く、全画像の全ピクセルをまとめて評価します。IoU と Dice は、出現または予測されたクラス (背景を含む) の平均です。</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Own network</source>
        <translation>独自ネットワーク</translation>
    </message>
    <message>
        <source>PSNR and SSIM favour blur, and fall as a GAN learns texture, so they must not stop or steer it. Leave %1 as the recipe has it, and choose among the milestones by eye.</source>
        <translation>PSNR と SSIM はぼけた画像に有利で、GAN が質感を学習するにつれて下がるため、停止や制御には使えません。%1 はレシピのままにして、マイルストーンの中から目で見て選んでください。</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>Pad it by mirroring</source>
        <translation>鏡映でパディング</translation>
    </message>
    <message>
        <source>Pad small images</source>
        <translation>小さい画像をパディング</translation>
    </message>
    <message>
        <source>Paint a hole</source>
        <translation>穴を描く</translation>
    </message>
    <message>
        <source>Pairs skipped for their scale: %1. Without %2, Stoker makes exact inputs from the originals.</source>
        <translation>倍率が合わずスキップしたペア: %1 組。%2 を指定しなければ、Stoker が元画像から正確な入力を作成します。</translation>
    </message>
    <message>
        <source>Particle fluid, width %1</source>
        <translation>粒子流体、幅 %1</translation>
    </message>
    <message>
        <source>Particle radius</source>
        <translation>粒子半径</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>猶予期間</translation>
    </message>
    <message>
        <source>Paused at step %1.</source>
        <translation>ステップ %1 で一時停止しました。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Paused, with its memory freed</source>
        <translation>一時停止中 (メモリ解放済み)</translation>
    </message>
    <message>
        <source>Perceptual layers</source>
        <translation>知覚損失の層</translation>
    </message>
    <message>
        <source>Perceptual weight</source>
        <translation>知覚損失の重み</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>画像サイズ</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>画像の幅</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Pictures always have three channels; grey is repeated.</source>
        <translation>画像は常に 3 チャンネルです。グレースケールは複製されます。</translation>
    </message>
    <message>
        <source>Pictures and masks are paired by name, as %1 is with %2.</source>
        <translation>画像とマスクは、%1 と %2 のように名前で対応付けます。</translation>
    </message>
    <message>
        <source>Pictures to score the model on. Leave it empty to hold out some training pictures.</source>
        <translation>モデルの評価に使う画像。空欄にすると、学習画像の一部をホールドアウトします。</translation>
    </message>
    <message>
        <source>Pictures whose camera is unknown: %1, such as %2. That of the training data stands in, and distances are wrong if it is another. Set %3 to fx, fy, cx, cy.</source>
        <translation>カメラが不明な画像が %1 枚あります (例: %2)。学習データのカメラで代用するため、別のカメラであれば距離は正しくありません。%3 に fx, fy, cx, cy を設定してください。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像数</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Plug a laptop in, or raise the limit (nvidia-smi -pl)</source>
        <translation>ノート PC なら電源に接続するか、制限を引き上げてください (nvidia-smi -pl)</translation>
    </message>
    <message>
        <source>Points of each mesh</source>
        <translation>メッシュごとの点数</translation>
    </message>
    <message>
        <source>Poisson scale</source>
        <translation>ポアソン強度</translation>
    </message>
    <message>
        <source>Pose loss</source>
        <translation>姿勢損失</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>姿勢数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>予測の出力</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Print every step of a run, as CSV.</source>
        <translation>ランの全ステップを CSV で出力します。</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>1 行に 1 つの JSON オブジェクトを出力します。</translation>
    </message>
    <message>
        <source>Print the validations instead of the steps.</source>
        <translation>ステップの代わりに検証結果を出力します。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Process %1 has not answered for %2 s: it has died, or its machine is cut off.</source>
        <translation>プロセス %1 が %2 秒間応答していません。異常終了したか、そのマシンとの接続が切れています。</translation>
    </message>
    <message>
        <source>Process %1 of the run</source>
        <translation>ランのプロセス %1</translation>
    </message>
    <message>
        <source>Process %1, on %2: %3</source>
        <translation>%2 のプロセス %1: %3</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサー</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Pyramid layers</source>
        <translation>ピラミッドの層数</translation>
    </message>
    <message>
        <source>Pyramid levels</source>
        <translation>ピラミッドのレベル数</translation>
    </message>
    <message>
        <source>Qt could not use the display</source>
        <translation>Qt がディスプレイを使用できませんでした</translation>
    </message>
    <message>
        <source>Queue a job that has failed or was stopped again.</source>
        <translation>失敗または停止したジョブをキューに戻します。</translation>
    </message>
    <message>
        <source>Queued %1.</source>
        <translation>%1 をキューに追加しました。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>RMSProp decay</source>
        <translation>RMSProp 減衰率</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>RRDBNet has no ×3. Set %1 to 1, 2 or 4, or choose another %2.</source>
        <translation>RRDBNet に ×3 はありません。%1 を 1、2、4 のいずれかにするか、別の %2 を選んでください。</translation>
    </message>
    <message>
        <source>RRDBNet with Real-ESRGAN&apos;s losses and U-Net discriminator. Start it from trained weights; it wants a GPU.</source>
        <translation>Real-ESRGAN の損失と U-Net 識別器を使う RRDBNet です。学習済みの重みから始めてください。GPU を推奨します。</translation>
    </message>
    <message>
        <source>RRDBNet with a growth of %1 in place of %2</source>
        <translation>成長率が %2 ではなく %1 の RRDBNet</translation>
    </message>
    <message>
        <source>RRDBNet</source>
        <translation>RRDBNet</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP, RUN@best, a run&apos;s folder or a checkpoint file.</source>
        <translation>RUN、RUN@STEP、RUN@best、ランのフォルダー、またはチェックポイントファイル。</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP, RUN@best, a run&apos;s folder, a .pth or .safetensors file, or a baseline: bicubic, telea, mean-colour or free-fall.</source>
        <translation>RUN、RUN@STEP、RUN@best、ランのフォルダー、.pth または .safetensors ファイル、あるいはベースライン (bicubic、telea、mean-colour、free-fall)。</translation>
    </message>
    <message>
        <source>Raise %1 from %2 to %3</source>
        <translation>%1 を %2 から %3 に増やしてください</translation>
    </message>
    <message>
        <source>Raise %1 to %2</source>
        <translation>%1 を %2 に増やしてください</translation>
    </message>
    <message>
        <source>Raise %1 to %2, unless they are to stay free</source>
        <translation>空けておく必要がなければ、%1 を %2 に増やしてください</translation>
    </message>
    <message>
        <source>Raise %1, or give each device a run of its own through the queue</source>
        <translation>%1 を増やすか、キューを使って各デバイスに別々のランを割り当ててください</translation>
    </message>
    <message>
        <source>Random crop</source>
        <translation>ランダムクロップ</translation>
    </message>
    <message>
        <source>Random shift</source>
        <translation>ランダムシフト</translation>
    </message>
    <message>
        <source>Random zoom</source>
        <translation>ランダムズーム</translation>
    </message>
    <message>
        <source>Rate factor</source>
        <translation>減衰係数</translation>
    </message>
    <message>
        <source>Read the meshes as metres</source>
        <translation>メッシュをメートル単位で読む</translation>
    </message>
    <message>
        <source>Read the poses as metres</source>
        <translation>姿勢をメートル単位で読む</translation>
    </message>
    <message>
        <source>Reading data %1%</source>
        <translation>データ読み込み中 %1%</translation>
    </message>
    <message>
        <source>Reading data</source>
        <translation>データ読み込み中</translation>
    </message>
    <message>
        <source>Ready to train.</source>
        <translation>学習の準備ができました。</translation>
    </message>
    <message>
        <source>Ready-made inputs, paired with them by name.</source>
        <translation>作成済みの入力。名前でデータと対応付けられます。</translation>
    </message>
    <message>
        <source>Ready-made small images for the validation data.</source>
        <translation>検証データ用の、作成済みの縮小画像。</translation>
    </message>
    <message>
        <source>Ready-made small images, paired with the originals by name. Leave it empty to make them by bicubic.</source>
        <translation>作成済みの縮小画像。名前で元画像と対応付けます。空欄にすると、バイキュービックで作成します。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>直近</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Reduce on plateau</source>
        <translation>停滞時に減衰</translation>
    </message>
    <message>
        <source>Relativistic (ESRGAN)</source>
        <translation>相対的 (ESRGAN)</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Remove jobs. Their runs stay.</source>
        <translation>ジョブを削除します。そのランは残ります。</translation>
    </message>
    <message>
        <source>Remove the jobs that have ended.</source>
        <translation>終了したジョブを削除します。</translation>
    </message>
    <message>
        <source>Removed %1 from the queue.</source>
        <translation>%1 をキューから削除しました。</translation>
    </message>
    <message>
        <source>Repeated lines in %1, which count once: %2.</source>
        <translation>%1 に重複した行が %2 行あります。それぞれ 1 回だけ数えます。</translation>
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
        <translation>残差ブロックの数。Compact では内部の畳み込みの数です。</translation>
    </message>
    <message>
        <source>Resume the run of that name if its settings match.</source>
        <translation>同名のランがあり、設定が一致すれば再開します。</translation>
    </message>
    <message>
        <source>Resumed from step %1.</source>
        <translation>ステップ %1 から再開しました。</translation>
    </message>
    <message>
        <source>Resuming %1 from step %2: %3</source>
        <translation>%1 をステップ %2 から再開します: %3</translation>
    </message>
    <message>
        <source>Return at once, and let the queue run on in the background.</source>
        <translation>すぐに制御を戻し、キューをバックグラウンドで実行し続けます。</translation>
    </message>
    <message>
        <source>Rolled back to the weights of step %1. %2</source>
        <translation>ステップ %1 の重みにロールバックしました。%2</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Round 1: %1</source>
        <translation>1 回目: %1</translation>
    </message>
    <message>
        <source>Round 2: %1</source>
        <translation>2 回目: %1</translation>
    </message>
    <message>
        <source>Rounded to multiples of %1, which the network needs.</source>
        <translation>ネットワークの要件に合わせ、%1 の倍数に丸めました。</translation>
    </message>
    <message>
        <source>Rounds of the BiFPN. 0 follows phi.</source>
        <translation>BiFPN の繰り返し回数。0 では phi に従います。</translation>
    </message>
    <message>
        <source>Run a model on files or folders.</source>
        <translation>ファイルやフォルダーに対してモデルを実行します。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Running the queue</source>
        <translation>キューを実行中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Runs are kept in the workspace. Name one with --name.</source>
        <translation>ランはワークスペースに保存されます。名前は --name で指定してください。</translation>
    </message>
    <message>
        <source>SGD wants a far higher learning rate than the others, such as 0.05, and a weight decay near 5e-4.</source>
        <translation>SGD には、ほかよりはるかに高い学習率 (0.05 など) と、5e-4 前後の重み減衰が適しています。</translation>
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
        <translation>SRGAN の識別器では %1 を %2～%3 にする必要があります。これを変更するか、%4 を unet にしてください。</translation>
    </message>
    <message>
        <source>SRGAN&apos;s judges a whole crop, and is tied to its size. The U-Net judges each pixel.</source>
        <translation>SRGAN の識別器はクロップ全体を判別し、そのサイズに依存します。U-Net はピクセルごとに判別します。</translation>
    </message>
    <message>
        <source>SRGAN&apos;s</source>
        <translation>SRGAN の識別器</translation>
    </message>
    <message>
        <source>SRGAN: texture from a discriminator and VGG19&apos;s features. Start it from the weights of an srresnet run.</source>
        <translation>SRGAN: 識別器と VGG19 の特徴量で質感を学習します。srresnet のランの重みから始めてください。</translation>
    </message>
    <message>
        <source>SRResNet</source>
        <translation>SRResNet</translation>
    </message>
    <message>
        <source>SRResNet, the generator of the SRGAN paper, trained for the highest PSNR. Its full length wants a GPU.</source>
        <translation>SRGAN 論文の生成器 SRResNet を、PSNR が最大になるよう学習します。最後まで学習するには GPU を推奨します。</translation>
    </message>
    <message>
        <source>SRResnet has no adversarial loss.</source>
        <translation>SRResnet に敵対的損失はありません。</translation>
    </message>
    <message>
        <source>SSIM weight</source>
        <translation>SSIM の重み</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Samples and their poses are turned about the optical axis by up to this, either way.</source>
        <translation>サンプルとその姿勢を、光軸のまわりに両方向へ最大でこの角度だけ回転します。</translation>
    </message>
    <message>
        <source>Samples are enlarged or shrunk by up to this share, and their objects moved to match.</source>
        <translation>サンプルを最大でこの割合だけ拡大または縮小し、それに合わせて物体を移動します。</translation>
    </message>
    <message>
        <source>Samples at a time</source>
        <translation>同時処理サンプル数</translation>
    </message>
    <message>
        <source>Samples in each step: %1.</source>
        <translation>1 ステップあたりのサンプル数: %1。</translation>
    </message>
    <message>
        <source>Samples in each update. A larger batch needs more memory.</source>
        <translation>1 回の更新に使うサンプル数。大きいほど多くのメモリが必要です。</translation>
    </message>
    <message>
        <source>Samples, worst first</source>
        <translation>サンプル (悪い順)</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>サンプル/秒</translation>
    </message>
    <message>
        <source>Save a run and stop it.</source>
        <translation>ランを保存して停止します。</translation>
    </message>
    <message>
        <source>Save a run that is training, and pause it.</source>
        <translation>学習中のランを保存して、一時停止します。</translation>
    </message>
    <message>
        <source>Save a run that is training, and train on.</source>
        <translation>学習中のランを保存して、学習を続けます。</translation>
    </message>
    <message>
        <source>Save at each multiple of this step; 0 is off.</source>
        <translation>このステップ数の倍数ごとに保存します。0 でオフです。</translation>
    </message>
    <message>
        <source>Save every %1 min</source>
        <translation>%1 分ごとに保存</translation>
    </message>
    <message>
        <source>Save every %1 steps</source>
        <translation>%1 ステップごとに保存</translation>
    </message>
    <message>
        <source>Save it at the picture&apos;s size.</source>
        <translation>画像と同じサイズで保存してください。</translation>
    </message>
    <message>
        <source>Save it with torch.jit.script(model) instead.</source>
        <translation>代わりに torch.jit.script(model) で保存してください。</translation>
    </message>
    <message>
        <source>Save the jobs under way, and end the queue. They go on at its next start.</source>
        <translation>進行中のジョブを保存して、キューを終了します。ジョブは次回の開始時に続きから進みます。</translation>
    </message>
    <message>
        <source>Saved step %1.</source>
        <translation>ステップ %1 を保存しました。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存日時</translation>
    </message>
    <message>
        <source>Saving and stopping…</source>
        <translation>保存して停止しています…</translation>
    </message>
    <message>
        <source>Saving checkpoints takes %1% of the time.</source>
        <translation>チェックポイントの保存に時間の %1% を使っています。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Scale (phi)</source>
        <translation>スケール (phi)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Scenes to score the model on. Leave it empty to use the data set’s own split, or else to hold out some frames.</source>
        <translation>モデルの評価に使うシーン。空欄にすると、データセット自身の分割を使い、それがなければフレームの一部をホールドアウトします。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Score a model.</source>
        <translation>モデルを評価します。</translation>
    </message>
    <message>
        <source>Score the model at each multiple of this step, and at the end; 0 only at the end.</source>
        <translation>このステップ数の倍数ごとと終了時にモデルを評価します。0 では終了時のみです。</translation>
    </message>
    <message>
        <source>Score whole sequences</source>
        <translation>シーケンス全体を評価</translation>
    </message>
    <message>
        <source>Scores steer this run, so score fewer samples (%1) next time</source>
        <translation>このランはスコアで制御されているため、次回は評価するサンプルを減らしてください (%1)</translation>
    </message>
    <message>
        <source>Scores: %1</source>
        <translation>スコア: %1</translation>
    </message>
    <message>
        <source>Scoring %1.</source>
        <translation>評価対象: %1。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Sequence error</source>
        <translation>シーケンス誤差</translation>
    </message>
    <message>
        <source>Set %1 to %2 for such pairs.</source>
        <translation>このようなペアには、%1 を %2 にしてください。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Several columns of %1 could hold the labels.</source>
        <translation>%1 には、ラベルの候補となる列が複数あります。</translation>
    </message>
    <message>
        <source>Several devices need Open MPI&apos;s mpirun, which is not on the PATH. Install openmpi-bin.</source>
        <translation>複数のデバイスを使うには Open MPI の mpirun が必要ですが、PATH にありません。openmpi-bin をインストールしてください。</translation>
    </message>
    <message>
        <source>Share each batch between these GPUs, with a process for each; or cpu,cpu.</source>
        <translation>各バッチをこれらの GPU で分担します (GPU ごとに 1 プロセス)。cpu,cpu も指定できます。</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>ホールドアウト率</translation>
    </message>
    <message>
        <source>Share of pixels</source>
        <translation>ピクセルの割合</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Sharpen originals</source>
        <translation>元画像をシャープ化</translation>
    </message>
    <message>
        <source>Show devices, versions, and why a GPU is unused, for a bug report.</source>
        <translation>バグ報告用に、デバイス、バージョン、GPU が使われない理由を表示します。</translation>
    </message>
    <message>
        <source>Shrink pictures to</source>
        <translation>画像の縮小サイズ</translation>
    </message>
    <message>
        <source>Side of its inputs</source>
        <translation>入力の一辺</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Skip it</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Small images</source>
        <translation>小さい画像</translation>
    </message>
    <message>
        <source>Small input</source>
        <translation>縮小入力</translation>
    </message>
    <message>
        <source>Small inputs</source>
        <translation>縮小入力</translation>
    </message>
    <message>
        <source>Smallest crop</source>
        <translation>最小クロップ</translation>
    </message>
    <message>
        <source>So many shuffled lines at a time are sorted, so that a batch has little padding; 1 is off.</source>
        <translation>バッチのパディングを減らすため、シャッフルした行をこの数ずつ並べ替えます。1 でオフです。</translation>
    </message>
    <message>
        <source>Some of the history of &quot;%1&quot; is missing from this branch. %2</source>
        <translation>「%1」の履歴の一部が、このブランチにはありません。%2</translation>
    </message>
    <message>
        <source>Sorted by length</source>
        <translation>長さ順ソート</translation>
    </message>
    <message>
        <source>Sorts photographs into classes with a ResNet. With few pictures, start it from torchvision&apos;s weights.</source>
        <translation>ResNet で写真をクラスに分類します。画像が少ない場合は torchvision の重みから始めてください。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Stage %1 begins after step %2, with a rate of %3 and a batch of %4.</source>
        <translation>ステップ %2 の後でステージ %1 が始まります。学習率は %3、バッチサイズは %4 です。</translation>
    </message>
    <message>
        <source>Stages with rollback</source>
        <translation>ロールバック付きステージ</translation>
    </message>
    <message>
        <source>Start a GAN&apos;s discriminator from this file or run.</source>
        <translation>GAN の識別器を、このファイルまたはランから開始します。</translation>
    </message>
    <message>
        <source>Start a new run.</source>
        <translation>新しいランを開始します。</translation>
    </message>
    <message>
        <source>Start at step 0 from these weights, with the network that they are for.</source>
        <translation>この重みと、それに対応するネットワークを使って、ステップ 0 から開始します。</translation>
    </message>
    <message>
        <source>Start this run, and print its events.</source>
        <translation>このランを開始し、そのイベントを出力します。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Steered by</source>
        <translation>制御の基準</translation>
    </message>
    <message>
        <source>Step %1 is the last intact checkpoint of &quot;%2&quot;. To be rid of it, delete the run.</source>
        <translation>ステップ %1 は「%2」に残る最後の正常なチェックポイントです。これを消すには、ランを削除してください。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
    <message>
        <source>Step %1 was saved as %2 instead. Resume that file to go on.</source>
        <translation>ステップ %1 は代わりに %2 として保存しました。続けるには、そのファイルから再開してください。</translation>
    </message>
    <message>
        <source>Step %1 was skipped: %2 was not finite%3. Its batch held %4.</source>
        <translation>ステップ %1 をスキップしました: %2が有限値ではありませんでした%3。バッチの内容: %4。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>Step %1: %2 (%3: %4)</source>
        <translation>ステップ %1: %2 (%3: %4)</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>ステップ %1: %2</translation>
    </message>
    <message>
        <source>Step %1: saved %2</source>
        <translation>ステップ %1: %2 を保存しました</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Steps take %1 times as long as they did on synthetic batches.</source>
        <translation>ステップに、合成バッチのときの %1 倍の時間がかかっています。</translation>
    </message>
    <message>
        <source>Steps to simulate</source>
        <translation>シミュレーションステップ数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Still saving; Stoker will stop once the run is safe.</source>
        <translation>まだ保存中です。ランを安全に保存できたら Stoker は停止します。</translation>
    </message>
    <message>
        <source>Stoker also flips upside down and turns (data.augment).</source>
        <translation>Stoker は上下反転と回転も行います (data.augment)。</translation>
    </message>
    <message>
        <source>Stoker counts the crop in the original&apos;s pixels, so data.crop is %1.</source>
        <translation>Stoker はクロップを元画像のピクセル数で数えるため、data.crop は %1 になります。</translation>
    </message>
    <message>
        <source>Stoker does not have this choice of layers, and takes Real-ESRGAN&apos;s five (loss.perceptual_layers).</source>
        <translation>Stoker にこの層の組み合わせはないため、Real-ESRGAN の 5 層を使います (loss.perceptual_layers)。</translation>
    </message>
    <message>
        <source>Stoker does not have “%1”, and takes L1.</source>
        <translation>Stoker に「%1」はないため、L1 を使います。</translation>
    </message>
    <message>
        <source>Stoker does not have “%1”, and takes the discriminator “%2”.</source>
        <translation>Stoker に「%1」はないため、識別器「%2」を使います。</translation>
    </message>
    <message>
        <source>Stoker does not know “%1”, and goes by the other options.</source>
        <translation>Stoker は「%1」を認識できないため、ほかのオプションから判断します。</translation>
    </message>
    <message>
        <source>Stoker does not read %1; convert it to PNG or JPEG</source>
        <translation>Stoker は %1 を読み込めません。PNG か JPEG に変換してください</translation>
    </message>
    <message>
        <source>Stoker does not read tensors in a %1</source>
        <translation>Stoker は %1 に格納されたテンソルを読み込めません</translation>
    </message>
    <message>
        <source>Stoker does not read this kind of BMP (%1 bits a pixel, compression %2)</source>
        <translation>Stoker はこの種類の BMP を読み込めません (%1 ビット/ピクセル、圧縮方式 %2)</translation>
    </message>
    <message>
        <source>Stoker does not read this kind of TIFF (%1); save it with 8 or 16 bits a channel</source>
        <translation>Stoker はこの種類の TIFF を読み込めません (%1)。チャンネルあたり 8 または 16 ビットで保存してください</translation>
    </message>
    <message>
        <source>Stoker finds the rule that pairs the names.</source>
        <translation>名前の対応規則は Stoker が自動で見つけます。</translation>
    </message>
    <message>
        <source>Stoker finds the weights in a file by itself, and keeps a run&apos;s files in the workspace.</source>
        <translation>Stoker はファイル内の重みを自動で見つけ、ランのファイルはワークスペースに保存します。</translation>
    </message>
    <message>
        <source>Stoker flips and turns, or does neither (data.augment).</source>
        <translation>Stoker は反転と回転の両方を行うか、どちらも行いません (data.augment)。</translation>
    </message>
    <message>
        <source>Stoker has no network “%1”. It has RRDBNet, SRVGGNetCompact and MSRResNet.</source>
        <translation>Stoker にネットワーク「%1」はありません。RRDBNet、SRVGGNetCompact、MSRResNet が使えます。</translation>
    </message>
    <message>
        <source>Stoker has no such setting.</source>
        <translation>Stoker にこの設定はありません。</translation>
    </message>
    <message>
        <source>Stoker pairs files by name, and reads no list of pairs. Set data.train and data.inputs to the two folders that it names.</source>
        <translation>Stoker はファイルを名前で対応付け、ペアのリストは読み込みません。リストに記載の 2 つのフォルダーを data.train と data.inputs に設定してください。</translation>
    </message>
    <message>
        <source>Stoker reads no LMDB, and needs none. Name the folder of pictures in %1.</source>
        <translation>Stoker は LMDB を読み込まず、必要ともしません。画像のフォルダーを %1 に指定してください。</translation>
    </message>
    <message>
        <source>Stoker records every step.</source>
        <translation>Stoker はすべてのステップを記録します。</translation>
    </message>
    <message>
        <source>Stoker takes every picture in the folder. To take only some, name a list of them.</source>
        <translation>Stoker はフォルダー内のすべての画像を使います。一部だけを使うには、そのリストを指定してください。</translation>
    </message>
    <message>
        <source>Stoker takes the adversarial loss from logits, which needs no ε.</source>
        <translation>Stoker は敵対的損失をロジットから計算するため、ε は不要です。</translation>
    </message>
    <message>
        <source>Stoker trains neural networks. With no command it opens its window.</source>
        <translation>Stoker はニューラルネットワークを学習させるツールです。コマンドを省略するとウィンドウを開きます。</translation>
    </message>
    <message>
        <source>Stoker&apos;s cosine has no restarts, and falls once over all of these.</source>
        <translation>Stoker のコサインにはリスタートがなく、これらの全期間を通して 1 回だけ下がります。</translation>
    </message>
    <message>
        <source>Stoker&apos;s cosine has no restarts.</source>
        <translation>Stoker のコサインにはリスタートがありません。</translation>
    </message>
    <message>
        <source>Stop early after</source>
        <translation>早期終了の猶予</translation>
    </message>
    <message>
        <source>Stopped before training began; nothing was changed.</source>
        <translation>学習の開始前に停止しました。何も変更されていません。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stretch the whole</source>
        <translation>全体を伸縮</translation>
    </message>
    <message>
        <source>Stretches and slants each sample by up to this share, which helps with few lines; 0 is off.</source>
        <translation>各サンプルを最大でこの割合だけ伸縮、傾斜させます。行が少ないときに有効です。0 でオフです。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Subnet depth</source>
        <translation>サブネットの深さ</translation>
    </message>
    <message>
        <source>Symmetric objects</source>
        <translation>対称な物体</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Table&apos;s labels</source>
        <translation>表のラベル列</translation>
    </message>
    <message>
        <source>Table&apos;s pictures</source>
        <translation>表の画像フォルダー</translation>
    </message>
    <message>
        <source>Takes each batch in parts of this size and adds up their gradients, so that a large batch fits in little memory; 0 takes it whole.</source>
        <translation>各バッチをこのサイズに分割して勾配を累積し、大きなバッチを少ないメモリで扱えるようにします。0 では分割しません。</translation>
    </message>
    <message>
        <source>Taking the tensors under “%1” in %2.</source>
        <translation>%2 の「%1」以下のテンソルを使います。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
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
        <translation>TensorBoard のイベントの書き込みが遅れていますが、学習は続きます。%1</translation>
    </message>
    <message>
        <source>TensorFlow checkpoints cannot be read. Stoker takes torchvision&apos;s VGG19 (loss.vgg_file).</source>
        <translation>TensorFlow のチェックポイントは読み込めません。Stoker は torchvision の VGG19 を使います (loss.vgg_file)。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>That name is too long: it takes %1 bytes, and a run&apos;s name may take %2.</source>
        <translation>名前が長すぎます: %1 バイトありますが、ランの名前は %2 バイトまでです。</translation>
    </message>
    <message>
        <source>That note has %1 characters, and a note may have %2.</source>
        <translation>メモが %1 文字ありますが、上限は %2 文字です。</translation>
    </message>
    <message>
        <source>The %1 of %2 is loaded.</source>
        <translation>%2 の %1 を読み込みました。</translation>
    </message>
    <message>
        <source>The %1 starts afresh, since that file has none.</source>
        <translation>そのファイルに含まれていないため、%1 は初期状態から始まります。</translation>
    </message>
    <message>
        <source>The %1 starts afresh. %2</source>
        <translation>%1 は初期状態から始まります。%2</translation>
    </message>
    <message>
        <source>The GPU is held back by its power limit, and runs at %1% of its clock rate.</source>
        <translation>GPU が電力制限を受けており、クロックが %1% に下がっています。</translation>
    </message>
    <message>
        <source>The GPU is too hot (%1 °C), and runs at %2% of its clock rate.</source>
        <translation>GPU が高温 (%1 °C) のため、クロックが %2% に下がっています。</translation>
    </message>
    <message>
        <source>The GPU is too hot, and runs at %1% of its clock rate.</source>
        <translation>GPU が高温のため、クロックが %1% に下がっています。</translation>
    </message>
    <message>
        <source>The GPU waits for data %1% of the time: %2.</source>
        <translation>GPU は時間の %1% をデータ待ちに費やしています: %2。</translation>
    </message>
    <message>
        <source>The GPU waits up to %1% of the time for the CPU to launch its work.</source>
        <translation>GPU は時間の最大 %1% を、CPU による処理の起動待ちに費やしています。</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full (%1 of %2), and Windows then spills into system memory.</source>
        <translation>GPU のメモリがいっぱいで (%1 / %2)、Windows はあふれた分をシステムメモリに置きます。</translation>
    </message>
    <message>
        <source>The GPUs here are numbered 0 to %1.</source>
        <translation>このマシンの GPU の番号は 0～%1 です。</translation>
    </message>
    <message>
        <source>The Gaussians with which it predicts the pen’s next move.</source>
        <translation>ペンの次の動きの予測に使うガウス分布の数。</translation>
    </message>
    <message>
        <source>The Gaussians with which the network attends to the text.</source>
        <translation>ネットワークがテキストに注意を向けるのに使うガウス分布の数。</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not answer (NVML error %1).</source>
        <translation>NVIDIA ドライバーが応答しません (NVML エラー %1)。</translation>
    </message>
    <message>
        <source>The NVIDIA driver sees no card.</source>
        <translation>NVIDIA ドライバーがカードを認識していません。</translation>
    </message>
    <message>
        <source>The NVIDIA driver was updated. Restart the computer to use it.</source>
        <translation>NVIDIA ドライバーが更新されました。使用するにはコンピューターを再起動してください。</translation>
    </message>
    <message>
        <source>The SSIM loss needs %1 to be at least %2.</source>
        <translation>SSIM 損失では、%1 を %2 以上にする必要があります。</translation>
    </message>
    <message>
        <source>The U-Net discriminator needs %1 to be a multiple of 8, and it is %2.</source>
        <translation>U-Net 識別器では %1 を 8 の倍数にする必要がありますが、現在は %2 です。</translation>
    </message>
    <message>
        <source>The alphabet has the space and %1 characters: %2</source>
        <translation>文字セットには空白と %1 文字があります: %2</translation>
    </message>
    <message>
        <source>The backbone is frozen with random weights, so little can be learned. Start from trained weights, or turn %1 off.</source>
        <translation>バックボーンがランダムな重みのまま凍結されているため、ほとんど学習できません。学習済みの重みから始めるか、%1 をオフにしてください。</translation>
    </message>
    <message>
        <source>The best on the earlier validation data</source>
        <translation>以前の検証データでのベスト</translation>
    </message>
    <message>
        <source>The box keeps this share of the picture&apos;s height from the edge, if there is room.</source>
        <translation>余裕があれば、矩形を端から画像の高さのこの割合だけ離します。</translation>
    </message>
    <message>
        <source>The box keeps this share of the picture&apos;s width from the edge, if there is room.</source>
        <translation>余裕があれば、矩形を端から画像の幅のこの割合だけ離します。</translation>
    </message>
    <message>
        <source>The built-in ones are %1.</source>
        <translation>組み込みのレシピは %1 です。</translation>
    </message>
    <message>
        <source>The cache cannot be written in %1, so what does not fit in memory is decoded in every pass. Set %2 to another folder.</source>
        <translation>%1 にキャッシュを書き込めないため、メモリに収まらない分はエポックごとにデコードされます。%2 に別のフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>The cache in %1 has reached its limit of %2.</source>
        <translation>%1 のキャッシュが上限の %2 に達しました。</translation>
    </message>
    <message>
        <source>The cache is off. Turn it on (%1)</source>
        <translation>キャッシュがオフです。オンにしてください (%1)</translation>
    </message>
    <message>
        <source>The cache is still filling: %1% of %2. Let the first pass end</source>
        <translation>キャッシュはまだ蓄積中です (%2 の %1%)。最初のエポックが終わるまでお待ちください</translation>
    </message>
    <message>
        <source>The cache&apos;s own disk is slow. Put %1 on a local SSD, or raise %2</source>
        <translation>キャッシュ用のディスクが低速です。%1 をローカルの SSD に置くか、%2 を増やしてください</translation>
    </message>
    <message>
        <source>The chance of a blur.</source>
        <translation>ぼかしをかける確率。</translation>
    </message>
    <message>
        <source>The chance of a sinc filter at the final size.</source>
        <translation>最終サイズで sinc フィルターをかける確率。</translation>
    </message>
    <message>
        <source>The chance that a blur is a sinc filter, which rings.</source>
        <translation>ぼかしが、リンギングを生む sinc フィルターになる確率。</translation>
    </message>
    <message>
        <source>The chance that it is the same on all channels.</source>
        <translation>ノイズが全チャンネルで同じになる確率。</translation>
    </message>
    <message>
        <source>The chance that noise is Gaussian, and not Poisson.</source>
        <translation>ノイズがポアソンではなくガウスになる確率。</translation>
    </message>
    <message>
        <source>The chances of enlarging, shrinking and keeping the size.</source>
        <translation>拡大、縮小、サイズ維持のそれぞれの確率。</translation>
    </message>
    <message>
        <source>The change was refused, and the run goes on as it was. %1</source>
        <translation>変更は受け付けられず、ランは元のまま続きます。%1</translation>
    </message>
    <message>
        <source>The channels of each first layer. The hidden layers have twice as many.</source>
        <translation>最初の各層のチャンネル数。隠れ層はその 2 倍です。</translation>
    </message>
    <message>
        <source>The check of the other training files has ended. Unusable so far: %1 of %2.</source>
        <translation>残りの学習ファイルのチェックが終了しました。これまでに使用できなかったもの: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>The checkpoint at step %1 is pinned. Unpin it to delete it.</source>
        <translation>ステップ %1 のチェックポイントはピン留めされています。削除するにはピン留めを解除してください。</translation>
    </message>
    <message>
        <source>The class head is new, since the weights are for other objects.</source>
        <translation>重みは別の物体用のため、クラスヘッドは新しく作成します。</translation>
    </message>
    <message>
        <source>The class “%1” is missing from the model, which has those of its first training pictures. Pictures skipped: %2.</source>
        <translation>クラス「%1」はモデルにありません。モデルのクラスは、最初の学習画像にあったものだけです。スキップした画像: %2 枚。</translation>
    </message>
    <message>
        <source>The class “%1” is missing: %2 holds no pictures.</source>
        <translation>クラス「%1」がありません: %2 に画像がありません。</translation>
    </message>
    <message>
        <source>The classes are unbalanced: “%1” has %2 training pictures and “%3” has %4. Accuracy will flatter a model that neglects the rare ones. Set %5 to draw all equally often.</source>
        <translation>クラスが不均衡です: 学習画像が「%1」は %2 枚、「%3」は %4 枚です。少数クラスを無視するモデルでも正解率が高く見えます。すべて同じ頻度で抽出するには %5 を設定してください。</translation>
    </message>
    <message>
        <source>The command at line %1 is left out: a recipe is one run. Import it from a file of its own.</source>
        <translation>%1 行目のコマンドは除外しました。1 つのレシピは 1 つのランに対応します。別のファイルに分けてインポートしてください。</translation>
    </message>
    <message>
        <source>The content loss is MSE.</source>
        <translation>コンテンツ損失は MSE です。</translation>
    </message>
    <message>
        <source>The damaged checkpoint is kept as %1.</source>
        <translation>破損したチェックポイントは %1 として残してあります。</translation>
    </message>
    <message>
        <source>The data (%1) does not fit in memory. Let the cache use the disk</source>
        <translation>データ (%1) がメモリに収まりません。キャッシュにディスクも使わせてください</translation>
    </message>
    <message>
        <source>The data can be read again, and training goes on.</source>
        <translation>データを再び読み込めるようになったため、学習を続けます。</translation>
    </message>
    <message>
        <source>The data cannot stay on the GPU, and is copied for each step. %1</source>
        <translation>データを GPU に常駐させられないため、ステップごとにコピーします。%1</translation>
    </message>
    <message>
        <source>The data comes split, so %1 is scored.</source>
        <translation>データは分割済みなので、%1 を評価します。</translation>
    </message>
    <message>
        <source>The data is on a Windows drive such as /mnt/c, which WSL reads many times slower than its own disk. Copy it into your Linux home folder.</source>
        <translation>データが /mnt/c などの Windows ドライブにあります。WSL での読み込みは、WSL 自身のディスクより何倍も遅くなります。Linux のホームフォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>The data is on a Windows drive such as /mnt/c, which WSL reads slowly. Copy it into your Linux home folder</source>
        <translation>データが /mnt/c などの Windows ドライブにあり、WSL では読み込みが遅くなります。Linux のホームフォルダーにコピーしてください</translation>
    </message>
    <message>
        <source>The data is on a network drive. Copy it to a local SSD</source>
        <translation>データがネットワークドライブにあります。ローカルの SSD にコピーしてください</translation>
    </message>
    <message>
        <source>The data keeps up, and no other cause shows. Look for a power-saving mode, or for others who share this machine.</source>
        <translation>データ供給は間に合っており、ほかの原因も見当たりません。省電力モードや、このマシンを共有しているほかの利用者がいないか確認してください。</translation>
    </message>
    <message>
        <source>The data keeps up. A smaller model or a GPU would be faster.</source>
        <translation>データ供給は間に合っています。モデルを小さくするか、GPU を使えば速くなります。</translation>
    </message>
    <message>
        <source>The data keeps up. Only a smaller model or a faster card would be faster.</source>
        <translation>データ供給は間に合っています。これ以上速くするには、モデルを小さくするか、より高速なカードを使うしかありません。</translation>
    </message>
    <message>
        <source>The decoded data takes about %1, and the cache can hold %2. The rest is decoded in every pass, which may slow the run. Raise %3, or set %4 to a larger disk.</source>
        <translation>デコード後のデータは約 %1 ですが、キャッシュの容量は %2 です。残りはエポックごとにデコードされるため、ランが遅くなることがあります。%3 を増やすか、%4 をより大きなディスクに設定してください。</translation>
    </message>
    <message>
        <source>The device %1 cannot be used. %2 Choose the device cpu or auto to go on without it.</source>
        <translation>デバイス %1 は使用できません。%2これを使わずに続けるには、デバイスに cpu または auto を選んでください。</translation>
    </message>
    <message>
        <source>The device&apos;s memory is free until the run continues.</source>
        <translation>ランを続行するまで、デバイスのメモリは解放されています。</translation>
    </message>
    <message>
        <source>The discriminator follows data.crop.</source>
        <translation>識別器は data.crop に従います。</translation>
    </message>
    <message>
        <source>The disk that holds %1 has under %2 free.</source>
        <translation>%1 があるディスクの空きが %2 未満です。</translation>
    </message>
    <message>
        <source>The driver does not list the card in use.</source>
        <translation>使用中のカードがドライバーの一覧にありません。</translation>
    </message>
    <message>
        <source>The driver does not report this card&apos;s load.</source>
        <translation>ドライバーはこのカードの負荷を報告しません。</translation>
    </message>
    <message>
        <source>The driver has lost contact with the card.</source>
        <translation>ドライバーがカードと通信できなくなりました。</translation>
    </message>
    <message>
        <source>The driver sees the %1, but CUDA cannot start on it. Restarting the computer may help.</source>
        <translation>ドライバーは %1 を認識していますが、CUDA を起動できません。コンピューターを再起動すると直ることがあります。</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1, and this build needs CUDA %2. Update the driver.</source>
        <translation>ドライバーが対応しているのは CUDA %1 ですが、このビルドには CUDA %2 が必要です。ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>The driver&apos;s library libnvidia-ml is missing, so the load cannot be read.</source>
        <translation>ドライバーのライブラリ libnvidia-ml がないため、負荷を取得できません。</translation>
    </message>
    <message>
        <source>The file holds a backbone, so the pyramid and the subnets are new.</source>
        <translation>ファイルの中身はバックボーンなので、ピラミッドとサブネットは新しく作成します。</translation>
    </message>
    <message>
        <source>The file lists no pictures for it. Name them with --data.</source>
        <translation>ファイルには、その画像の記載がありません。--data で指定してください。</translation>
    </message>
    <message>
        <source>The file that was at %1 has been replaced.</source>
        <translation>%1 にあったファイルを置き換えました。</translation>
    </message>
    <message>
        <source>The file to write, ending in .safetensors, .pth or .onnx; for an own network, .pt in place of .onnx.</source>
        <translation>書き出すファイル。末尾は .safetensors、.pth、.onnx のいずれかです。独自ネットワークでは .onnx の代わりに .pt を使います。</translation>
    </message>
    <message>
        <source>The first checkpoint of each such stretch is kept; 0 is a tenth of the run&apos;s length.</source>
        <translation>この区間ごとに最初のチェックポイントを保持します。0 ではランの長さの 10 分の 1 です。</translation>
    </message>
    <message>
        <source>The first is 1/8 of the input, and each further one halves that.</source>
        <translation>最初は入力の 1/8 で、レベルごとに半分になります。</translation>
    </message>
    <message>
        <source>The first step&apos;s loss or gradient is not finite. Check the starting weights and the loss.</source>
        <translation>最初のステップの損失または勾配が有限値ではありません。初期の重みと損失を確認してください。</translation>
    </message>
    <message>
        <source>The fluid of %1 seems to fall along x or z. Turn the data, since y must point up.</source>
        <translation>%1 の流体は x または z 方向に落下しているようです。y が上向きになるよう、データを回転してください。</translation>
    </message>
    <message>
        <source>The folder %1 holds no %2. Choose another folder.</source>
        <translation>フォルダー %1 には%2がありません。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The folder of obj_NN.ply files. Empty for models_eval or models, in or above the data.</source>
        <translation>obj_NN.ply ファイルのフォルダー。空欄では、データの中または上位にある models_eval か models です。</translation>
    </message>
    <message>
        <source>The folder that a CSV file&apos;s names start from. Leave it empty to look around the file.</source>
        <translation>CSV ファイル内の名前の起点となるフォルダー。空欄にすると、ファイルの周辺を探します。</translation>
    </message>
    <message>
        <source>The folders of %1 are parts of a data set (%2), and not classes.</source>
        <translation>%1 内のフォルダーはデータセットの分割 (%2) で、クラスではありません。</translation>
    </message>
    <message>
        <source>The forecast is from one device&apos;s share of the batch. It leaves out the time that %1 take to exchange gradients.</source>
        <translation>この見積もりは、デバイス 1 台が受け持つ分のバッチに基づいています。%1 台が勾配を交換する時間は含みません。</translation>
    </message>
    <message>
        <source>The forward() of %1 returns no tensor.</source>
        <translation>%1 の forward() がテンソルを返しません。</translation>
    </message>
    <message>
        <source>The frame is left out.</source>
        <translation>このフレームは除外します。</translation>
    </message>
    <message>
        <source>The gradient of each tensor of weights is scaled down to at most this length; 0 is off.</source>
        <translation>重みの各テンソルの勾配を、ノルムがこの値以下になるよう縮小します。0 でオフです。</translation>
    </message>
    <message>
        <source>The gradient of the network %1 cannot be computed: %2</source>
        <translation>ネットワーク %1 の勾配を計算できません: %2</translation>
    </message>
    <message>
        <source>The head is new, since the weights are for %1 classes and the masks have %2.</source>
        <translation>重みは %1 クラス用で、マスクは %2 クラスのため、ヘッドは新しく作成します。</translation>
    </message>
    <message>
        <source>The head is new, since the weights are for %1 other classes and the data has %2.</source>
        <translation>重みは別の %1 クラス用で、データは %2 クラスのため、ヘッドは新しく作成します。</translation>
    </message>
    <message>
        <source>The head is new, since the weights have none, or one of several layers.</source>
        <translation>重みにヘッドがないか、複数の層からなるヘッドであるため、ヘッドは新しく作成します。</translation>
    </message>
    <message>
        <source>The heading or number of the CSV column that holds the labels. Leave it empty to find it.</source>
        <translation>ラベルが入っている CSV の列の見出しまたは番号。空欄にすると自動で探します。</translation>
    </message>
    <message>
        <source>The history of steps %1 to %2 could not be written, and may be missing from the plots.</source>
        <translation>ステップ %1～%2 の履歴を書き込めなかったため、グラフで欠けることがあります。</translation>
    </message>
    <message>
        <source>The history was damaged, so earlier steps may be missing from the plots. Training is not affected. The damaged file is kept as %1.</source>
        <translation>履歴が破損していたため、以前のステップがグラフで欠けることがあります。学習には影響しません。破損したファイルは %1 として残してあります。</translation>
    </message>
    <message>
        <source>The hole is a fourth channel of what judges the whole picture.</source>
        <translation>画像全体を判別するネットワークに、穴を 4 番目のチャンネルとして入力します。</translation>
    </message>
    <message>
        <source>The hole is lower than its box by up to this share of the box.</source>
        <translation>穴の高さは、最大で矩形のこの割合だけ矩形より低くなります。</translation>
    </message>
    <message>
        <source>The hole is narrower than its box by up to this share of the box.</source>
        <translation>穴の幅は、最大で矩形のこの割合だけ矩形より狭くなります。</translation>
    </message>
    <message>
        <source>The hole, unless one is painted.</source>
        <translation>穴を描かない場合に使う穴。</translation>
    </message>
    <message>
        <source>The holes to fill: masks paired with the inputs by name, or one for all.</source>
        <translation>埋める穴。名前で入力と対応付けるマスク、または全入力に共通の 1 枚のマスク。</translation>
    </message>
    <message>
        <source>The ids of the scene and of the picture.</source>
        <translation>シーンと画像の ID。</translation>
    </message>
    <message>
        <source>The ids of those that were trained as such.</source>
        <translation>対称な物体として学習したものの ID。</translation>
    </message>
    <message>
        <source>The ids of those to learn, such as 1, 5, or their names in Linemod. Empty for all.</source>
        <translation>学習する物体の ID (例: 1, 5)、または Linemod での名前。空欄ではすべてです。</translation>
    </message>
    <message>
        <source>The largest that should fit is %1: set %2 to %3, or close other programs. To keep the batch, set %4 to %1.</source>
        <translation>収まる見込みの最大サイズは %1 です。%2 を %3 にするか、ほかのプログラムを閉じてください。バッチサイズを維持するには、%4 を %1 にしてください。</translation>
    </message>
    <message>
        <source>The learning rate is %1 at step %2 and %3 at step %4: the schedule runs out, and nothing is learned at a rate of 0. Lengthen the schedule, or set %5.</source>
        <translation>学習率はステップ %2 で %1、ステップ %4 で %3 です。スケジュールが尽きるため、学習率 0 では何も学習されません。スケジュールを延ばすか、%5 を設定してください。</translation>
    </message>
    <message>
        <source>The learning rate will be %1, unless the score stalls.</source>
        <translation>スコアが停滞しない場合の今後の学習率: %1。</translation>
    </message>
    <message>
        <source>The learning rate will be %1.</source>
        <translation>今後の学習率: %1。</translation>
    </message>
    <message>
        <source>The least share of a picture that a random crop keeps.</source>
        <translation>ランダムクロップで残す、画像の最小の割合。</translation>
    </message>
    <message>
        <source>The length as passes over the training data, in place of steps; 0 is off.</source>
        <translation>ステップ数の代わりに、学習データを何周するかで長さを指定します。0 でオフです。</translation>
    </message>
    <message>
        <source>The length of the run in all; 0 leaves it to the passes or the hours.</source>
        <translation>ラン全体の長さ。0 では、エポック数または時間で決まります。</translation>
    </message>
    <message>
        <source>The likeliest class for the middle %1% of each picture, at %2×%2 pixels. Balanced accuracy is the mean of the classes&apos; recalls.</source>
        <translation>各画像の中央 %1% を %2×%2 ピクセルにしたときの、最も確率の高いクラスで評価します。均衡正解率は、各クラスの再現率の平均です。</translation>
    </message>
    <message>
        <source>The limit of the cache folder, which all runs share; 0 is half of the free space, up to 100 GB.</source>
        <translation>すべてのランで共有するキャッシュフォルダーの上限。0 では空き容量の半分 (最大 100 GB) です。</translation>
    </message>
    <message>
        <source>The list %1 names no %2. Put one path on each line.</source>
        <translation>リスト %1 には%2がありません。1 行に 1 つずつパスを書いてください。</translation>
    </message>
    <message>
        <source>The list for %1 is empty.</source>
        <translation>%1 のリストが空です。</translation>
    </message>
    <message>
        <source>The lists of values make %1 jobs for the queue. This page shows the first.</source>
        <translation>値のリストから、キュー用に %1 件のジョブが作成されます。このページには最初の 1 件を表示しています。</translation>
    </message>
    <message>
        <source>The loader sets itself up.</source>
        <translation>ローダーは自動で設定されます。</translation>
    </message>
    <message>
        <source>The loader tunes its own threads and queue.</source>
        <translation>ローダーはスレッド数とデータキューを自動で調整します。</translation>
    </message>
    <message>
        <source>The loader&apos;s threads tune themselves.</source>
        <translation>ローダーのスレッド数は自動で調整されます。</translation>
    </message>
    <message>
        <source>The logistic loss judges each picture alone, and the relativistic one against the other side.</source>
        <translation>ロジスティック損失は各画像を単独で、相対的損失は相手側と比べて判別します。</translation>
    </message>
    <message>
        <source>The longer side of a picture is scaled to this. 0 follows phi.</source>
        <translation>画像の長辺をこのサイズに合わせます。0 では phi に従います。</translation>
    </message>
    <message>
        <source>The loss or its gradient was not finite %1 times in a row. None of those updates was applied, and the state before them is saved. If the files named above are sound, resume an earlier checkpoint (RUN@STEP) with a lower %2.</source>
        <translation>損失またはその勾配が %1 回連続で有限値になりませんでした。これらの更新は適用されておらず、その前の状態が保存されています。上記のファイルに問題がなければ、%2 を下げて以前のチェックポイント (RUN@STEP) から再開してください。</translation>
    </message>
    <message>
        <source>The machine could not be kept from sleeping: %1</source>
        <translation>マシンのスリープを抑止できませんでした: %1</translation>
    </message>
    <message>
        <source>The machine ran out of memory. Close other programs, or use a smaller batch.</source>
        <translation>マシンのメモリが不足しました。ほかのプログラムを閉じるか、バッチを小さくしてください。</translation>
    </message>
    <message>
        <source>The mask %1 has another shape than %2, and is stretched to fit. Check that it is not turned or cropped.</source>
        <translation>マスク %1 は %2 と形が異なるため、伸縮して合わせます。回転やクロップがされていないか確認してください。</translation>
    </message>
    <message>
        <source>The mask %1 has no picture of its name, or several.</source>
        <translation>マスク %1 には同名の画像がないか、複数あります。</translation>
    </message>
    <message>
        <source>The mask %1 is %2, and its picture %3.</source>
        <translation>マスク %1 は %2 ですが、その画像は %3 です。</translation>
    </message>
    <message>
        <source>The mask %1 is %2, and its picture is %3. %4</source>
        <translation>マスク %1 は %2 ですが、その画像は %3 です。%4</translation>
    </message>
    <message>
        <source>The mask %1 is skipped, since %2. Save it like the others.</source>
        <translation>マスク %1 をスキップします: %2。ほかのマスクと同じ形式で保存してください。</translation>
    </message>
    <message>
        <source>The mask&apos;s hole is what is not white.</source>
        <translation>マスクの白以外の部分を穴とします。</translation>
    </message>
    <message>
        <source>The masks have %1 different values and few even areas, like photographs. Check that the pictures and the masks are not swapped.</source>
        <translation>マスクには %1 種類の値があり、均一な領域が少なく、写真のようです。画像とマスクが逆になっていないか確認してください。</translation>
    </message>
    <message>
        <source>The masks have no hole: all their pixels are on one side of %1. If the holes are grey, change %2.</source>
        <translation>マスクに穴がありません: すべてのピクセルが %1 の片側にあります。穴が灰色の場合は、%2 を変更してください。</translation>
    </message>
    <message>
        <source>The masks hold %1 different values, and there can be at most %2 classes. A mask should give each class one value, not each object; or list the classes in %3.</source>
        <translation>マスクには %1 種類の値がありますが、クラスは %2 個までです。マスクでは、物体ごとではなくクラスごとに 1 つの値を使ってください。または、%3 にクラスを列挙してください。</translation>
    </message>
    <message>
        <source>The masks hold %1, for %2 classes. Shares of the pixels: %3%4.</source>
        <translation>マスクの内容: %1 (%2 クラス)。ピクセルの割合: %3%4。</translation>
    </message>
    <message>
        <source>The masks hold only one class (%1), and at least two are needed. %2</source>
        <translation>マスクにクラスが 1 つ (%1) しかありませんが、2 つ以上必要です。%2</translation>
    </message>
    <message>
        <source>The mesh %1 has no size that can be measured. Export it again.</source>
        <translation>メッシュ %1 のサイズを測定できません。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>The mesh %1 is %2 across, which looks like metres, where millimetres are expected. Set %3 to m, or to mm if it is that small.</source>
        <translation>メッシュ %1 の直径は %2 です。ミリメートル単位を想定していますが、メートル単位のようです。%3 を m にしてください。実際にそれほど小さい場合は mm にしてください。</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>The model knows only the objects %1. Choose among those in %2.</source>
        <translation>モデルが学習済みの物体は %1 だけです。%2 ではその中から選んでください。</translation>
    </message>
    <message>
        <source>The model&apos;s classes have only numbers, which are taken to be %1.</source>
        <translation>モデルのクラスには番号しかないため、%1 とみなします。</translation>
    </message>
    <message>
        <source>The model’s alphabet lacks these characters, and reads them as blanks: %1</source>
        <translation>次の文字はモデルの文字セットにないため、空白として扱われます: %1</translation>
    </message>
    <message>
        <source>The most memory for decoded files; 0 is half of what training leaves free.</source>
        <translation>デコード済みのファイルに使うメモリの上限。0 では、学習で使われずに残る分の半分です。</translation>
    </message>
    <message>
        <source>The names in %1 fit the pictures of both %2 and %3. Set %4 to the right folder.</source>
        <translation>%1 内の名前は、%2 と %3 の両方の画像に一致します。%4 に正しいフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>The negative log-likelihood of the pen’s next move, as a mean over all points. Each line is scaled to a median move of 1.</source>
        <translation>ペンの次の動きの負の対数尤度を、すべての点で平均した値です。各行は、移動量の中央値が 1 になるようスケーリングされます。</translation>
    </message>
    <message>
        <source>The network %1 failed on an input of shape %2: %3.</source>
        <translation>ネットワーク %1 は、形状 %2 の入力で失敗しました: %3。</translation>
    </message>
    <message>
        <source>The network %1 turns an input of shape %2 into %3, and this run needs %4: %5.</source>
        <translation>ネットワーク %1 は形状 %2 の入力を %3 に変換しますが、このランには %4 が必要です: %5。</translation>
    </message>
    <message>
        <source>The network needs %1 to be a multiple of %2, from %3 up.</source>
        <translation>このネットワークでは、%1 を %3 以上の %2 の倍数にする必要があります。</translation>
    </message>
    <message>
        <source>The network needs %1 to be a multiple of 4.</source>
        <translation>このネットワークでは、%1 を 4 の倍数にする必要があります。</translation>
    </message>
    <message>
        <source>The network of %1 is a program, and runs only if you say so. Allow it on that run&apos;s Preview page.</source>
        <translation>%1 のネットワークはプログラムなので、許可した場合にのみ実行されます。そのランのプレビューページで許可してください。</translation>
    </message>
    <message>
        <source>The network’s output is not finite. Choose an earlier checkpoint.</source>
        <translation>ネットワークの出力が有限値ではありません。以前のチェックポイントを選んでください。</translation>
    </message>
    <message>
        <source>The number of devices cannot change while a run trains. Stop it, and resume it with %1=%2.</source>
        <translation>ランの学習中はデバイスの数を変更できません。停止してから、%1=%2 で再開してください。</translation>
    </message>
    <message>
        <source>The one that chooses the best</source>
        <translation>ベストの基準と同じ</translation>
    </message>
    <message>
        <source>The operator %1 is not deterministic on this device. Training goes on, but a resumed run may differ from an unbroken one.</source>
        <translation>演算子 %1 はこのデバイスでは決定的ではありません。学習は続きますが、再開したランが中断しなかった場合と異なることがあります。</translation>
    </message>
    <message>
        <source>The others wait for %1, which takes %2 ms a step against their %3.</source>
        <translation>ほかのデバイスが %1 を待っています。1 ステップに %2 ms かかっていますが、ほかは %3 ms です。</translation>
    </message>
    <message>
        <source>The perceptual loss needs %1 to be at least %2.</source>
        <translation>知覚損失では、%1 を %2 以上にする必要があります。</translation>
    </message>
    <message>
        <source>The perceptual loss needs VGG19, and there is no %1. Download https://download.pytorch.org/models/%2 to there, or name the file in %3. A new run can take the pixel loss instead: %4</source>
        <translation>知覚損失には VGG19 が必要ですが、%1 がありません。https://download.pytorch.org/models/%2 をその場所にダウンロードするか、%3 にファイルを指定してください。新しいランでは、代わりにピクセル損失も使えます: %4</translation>
    </message>
    <message>
        <source>The picture to try the model on.</source>
        <translation>モデルを試す画像。</translation>
    </message>
    <message>
        <source>The pictures are of %1, and the model&apos;s classes are %2. Give a folder for each of those, or a CSV file with those labels.</source>
        <translation>画像のクラスは %1 ですが、モデルのクラスは %2 です。モデルのクラスごとのフォルダーか、そのラベルを使った CSV ファイルを指定してください。</translation>
    </message>
    <message>
        <source>The pictures need masks. Name their folder (--masks, or %1).</source>
        <translation>画像にはマスクが必要です。そのフォルダーを指定してください (--masks または %1)。</translation>
    </message>
    <message>
        <source>The pose of object %1 in %2 projects outside the image, %3. It is left out; check the pose and the camera.</source>
        <translation>%2 の物体 %1 の姿勢は、画像の外 (%3) に投影されます。この姿勢は除外します。姿勢とカメラを確認してください。</translation>
    </message>
    <message>
        <source>The poses in %1 put objects about %2 from the camera, which looks like metres, where millimetres are expected. Set %3 to m, or to mm if they are that near.</source>
        <translation>%1 の姿勢では、物体はカメラから約 %2 の距離にあります。ミリメートル単位を想定していますが、メートル単位のようです。%3 を m にしてください。実際にそれほど近い場合は mm にしてください。</translation>
    </message>
    <message>
        <source>The processor is too hot, and is slowed down %1% of the time.</source>
        <translation>プロセッサーが高温のため、時間の %1% で速度が抑えられています。</translation>
    </message>
    <message>
        <source>The queue can hold %1 jobs. Clear those that have ended.</source>
        <translation>キューに入るジョブは %1 件までです。終了したジョブを消去してください。</translation>
    </message>
    <message>
        <source>The queue is empty. `stoker queue add` adds a job.</source>
        <translation>キューは空です。`stoker queue add` でジョブを追加できます。</translation>
    </message>
    <message>
        <source>The queue is not running. `stoker queue run` starts it.</source>
        <translation>キューは実行されていません。`stoker queue run` で開始できます。</translation>
    </message>
    <message>
        <source>The queue is not running.</source>
        <translation>キューは実行されていません。</translation>
    </message>
    <message>
        <source>The queue of %1 is running already, and takes up jobs as they are added.</source>
        <translation>%1 のキューはすでに実行中で、追加されたジョブは順に処理されます。</translation>
    </message>
    <message>
        <source>The queue waits for %1, which is training.</source>
        <translation>キューは、学習中の %1 を待っています。</translation>
    </message>
    <message>
        <source>The queue would grow past %1. Remove some jobs.</source>
        <translation>キューが %1 を超えてしまいます。ジョブをいくつか削除してください。</translation>
    </message>
    <message>
        <source>The range of Gaussian noise, in levels of 255.</source>
        <translation>ガウスノイズの範囲 (255 階調単位)。</translation>
    </message>
    <message>
        <source>The range of its σ, in pixels.</source>
        <translation>σ の範囲 (ピクセル単位)。</translation>
    </message>
    <message>
        <source>The range of the factor.</source>
        <translation>倍率の範囲。</translation>
    </message>
    <message>
        <source>The range of the quality; 100 leaves JPEG out.</source>
        <translation>品質の範囲。100 では JPEG を省きます。</translation>
    </message>
    <message>
        <source>The range of the size, as a multiple of the final one.</source>
        <translation>サイズの範囲。最終サイズに対する倍率で指定します。</translation>
    </message>
    <message>
        <source>The range of the strength of Poisson noise.</source>
        <translation>ポアソンノイズの強さの範囲。</translation>
    </message>
    <message>
        <source>The rate and the batch size are those of the first stage. Stage %1 makes them %2 and %3.</source>
        <translation>学習率とバッチサイズは最初のステージのものです。ステージ %1 では、それぞれ %2 と %3 になります。</translation>
    </message>
    <message>
        <source>The rate never drops below this.</source>
        <translation>学習率はこの値より下がりません。</translation>
    </message>
    <message>
        <source>The rate rises from nearly 0 over this many first steps, in any schedule.</source>
        <translation>どのスケジュールでも、最初のこのステップ数をかけて学習率をほぼ 0 から上げます。</translation>
    </message>
    <message>
        <source>The rate stays constant. Choose a schedule.kind.</source>
        <translation>学習率は一定のままです。schedule.kind を選んでください。</translation>
    </message>
    <message>
        <source>The recipe to write.</source>
        <translation>書き出すレシピ。</translation>
    </message>
    <message>
        <source>The refinement network has not been trained, and is not used.</source>
        <translation>精緻化ネットワークは未学習のため、使用しません。</translation>
    </message>
    <message>
        <source>The result of %1 depends on no parameter that can learn. Save the network before freezing or quantising it, and let it return logits or pixels, not labels.</source>
        <translation>%1 の出力は、学習可能などのパラメーターにも依存していません。凍結や量子化の前にネットワークを保存し、ラベルではなくロジットかピクセルを返すようにしてください。</translation>
    </message>
    <message>
        <source>The run %1 exists with other settings: %2 is %3 there, and %4 here. Choose another name, or change it with resume.</source>
        <translation>ラン %1 は別の設定ですでに存在します: %2 が、既存のランでは %3、今回は %4 です。別の名前を選ぶか、resume で変更してください。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint at step %2. It has: %3.</source>
        <translation>ラン「%1」にステップ %2 のチェックポイントはありません。存在するもの: %3。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint at step %2.</source>
        <translation>ラン「%1」にステップ %2 のチェックポイントはありません。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint in %2.</source>
        <translation>ラン「%1」のチェックポイントが %2 にありません。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no intact checkpoint. %2</source>
        <translation>ラン「%1」には正常なチェックポイントがありません。%2</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is already training. Stop it first.</source>
        <translation>ラン「%1」はすでに学習中です。先に停止してください。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is not training. Resume it first.</source>
        <translation>ラン「%1」は学習中ではありません。先に再開してください。</translation>
    </message>
    <message>
        <source>The run ended before its change was applied. Resume it with that change.</source>
        <translation>変更が適用される前にランが終了しました。その変更を指定して再開してください。</translation>
    </message>
    <message>
        <source>The run goes on in %1. Its earlier checkpoints stay in %2.</source>
        <translation>ランは %1 で続きます。これまでのチェックポイントは %2 に残ります。</translation>
    </message>
    <message>
        <source>The run goes on with all its state, but the last bits may differ from an unbroken run&apos;s: %1 was %2 and is now %3.</source>
        <translation>ランはすべての状態を引き継いで続きますが、中断しなかった場合と下位ビットが異なることがあります: %1 が %2 から %3 に変わりました。</translation>
    </message>
    <message>
        <source>The run may need %1 of disk, and %2 has %3 free. It pauses if the disk fills. Make room, or keep fewer checkpoints.</source>
        <translation>このランには %1 のディスク容量が必要になる可能性がありますが、%2 の空きは %3 です。ディスクがいっぱいになると一時停止します。空きを増やすか、保持するチェックポイントを減らしてください。</translation>
    </message>
    <message>
        <source>The run stays where it is. %1</source>
        <translation>ランは現在の場所に残ります。%1</translation>
    </message>
    <message>
        <source>The run was paused, changed or stopped meanwhile.</source>
        <translation>その間にランが一時停止、変更、または停止されました。</translation>
    </message>
    <message>
        <source>The run will show as interrupted. %1</source>
        <translation>ランは「中断」と表示されます。%1</translation>
    </message>
    <message>
        <source>The run&apos;s disk does not answer. %1</source>
        <translation>ランのディスクが応答しません。%1</translation>
    </message>
    <message>
        <source>The run&apos;s folder %1 has vanished.</source>
        <translation>ランのフォルダー %1 がなくなりました。</translation>
    </message>
    <message>
        <source>The run&apos;s folder can be written again, and training goes on.</source>
        <translation>ランのフォルダーに再び書き込めるようになったため、学習を続けます。</translation>
    </message>
    <message>
        <source>The run&apos;s own network is missing or has changed. Put the TorchScript file that it began with at %1.</source>
        <translation>ランの独自ネットワークが見つからないか、変更されています。開始時の TorchScript ファイルを %1 に置いてください。</translation>
    </message>
    <message>
        <source>The run&apos;s process</source>
        <translation>ランのプロセス</translation>
    </message>
    <message>
        <source>The schedule “%1” needs a value for %2. %3</source>
        <translation>スケジュール「%1」には %2 の値が必要です。%3</translation>
    </message>
    <message>
        <source>The score has not improved for %1 steps, which ends the run. To go on, raise %2.</source>
        <translation>スコアが %1 ステップのあいだ改善しなかったため、ランを終了します。続けるには %2 を増やしてください。</translation>
    </message>
    <message>
        <source>The score has stalled, so the rate drops to %1 after step %2.</source>
        <translation>スコアが停滞したため、ステップ %2 の後で学習率を %1 に下げます。</translation>
    </message>
    <message>
        <source>The score that makes a checkpoint the best.</source>
        <translation>ベストのチェックポイントを決めるスコア。</translation>
    </message>
    <message>
        <source>The score whose gains “plateau”, “stages” and early stopping wait for.</source>
        <translation>「plateau」、「stages」、早期終了が改善を監視するスコア。</translation>
    </message>
    <message>
        <source>The second has gated convolutions, which suit holes of any shape.</source>
        <translation>v2 はゲート付き畳み込みを使い、任意の形の穴に適しています。</translation>
    </message>
    <message>
        <source>The share of each label that is spread over all classes, against overconfidence; 0 is off.</source>
        <translation>過信を防ぐため、各ラベルのうちこの割合を全クラスに分配します。0 でオフです。</translation>
    </message>
    <message>
        <source>The side of each training crop of an original; a multiple of the scale.</source>
        <translation>元画像から切り出す学習用の各クロップの一辺 (倍率の倍数)。</translation>
    </message>
    <message>
        <source>The side of each training crop.</source>
        <translation>学習用の各クロップの一辺。</translation>
    </message>
    <message>
        <source>The side of each training sample, a multiple of 8.</source>
        <translation>各学習サンプルの一辺 (8 の倍数)。</translation>
    </message>
    <message>
        <source>The side of the square that the network gets.</source>
        <translation>ネットワークに入力する正方形の一辺。</translation>
    </message>
    <message>
        <source>The size of the pictures that the own network trains on. A new run sets it.</source>
        <translation>独自ネットワークの学習に使う画像のサイズ。新しいランが設定します。</translation>
    </message>
    <message>
        <source>The speed is not measured while %1 trains, since each would slow the other.</source>
        <translation>互いに遅くなるため、%1 の学習中は速度を測定しません。</translation>
    </message>
    <message>
        <source>The text of %1</source>
        <translation>%1 のテキスト</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The texts have %1 different characters, and an alphabet can have %2. Use fewer scripts.</source>
        <translation>テキストには %1 種類の文字がありますが、文字セットに入るのは %2 種類までです。使う文字体系を減らしてください。</translation>
    </message>
    <message>
        <source>The training files have changed: %1. The samples after step %2 differ from an unbroken run&apos;s.</source>
        <translation>学習ファイルが変わっています: %1。ステップ %2 より後のサンプルは、中断しなかった場合と異なります。</translation>
    </message>
    <message>
        <source>The transcript of %1 has over %2 characters. Split the line.</source>
        <translation>%1 の書き起こしが %2 文字を超えています。行を分割してください。</translation>
    </message>
    <message>
        <source>The transcript of %1 is empty. Write its text there.</source>
        <translation>%1 の書き起こしが空です。そこにテキストを書いてください。</translation>
    </message>
    <message>
        <source>The validation file %1 is a duplicate of the training file %2, and will score too well. Remove one of them.</source>
        <translation>検証ファイル %1 は学習ファイル %2 と重複しているため、スコアが実際より良くなります。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>The validation files have changed: %1. Scores up to step %2 cannot be compared with later ones, so the search for the best starts anew.</source>
        <translation>検証ファイルが変わっています: %1。ステップ %2 までのスコアは以降のものと比較できないため、ベストは改めて選び直されます。</translation>
    </message>
    <message>
        <source>The validation of step %1 is skipped, as was asked.</source>
        <translation>指示に従い、ステップ %1 の検証をスキップしました。</translation>
    </message>
    <message>
        <source>The value or #rrggbb colour of each class, in order. Leave it empty to find them in the masks.</source>
        <translation>各クラスの値または #rrggbb の色を順に指定します。空欄にすると、マスクから検出します。</translation>
    </message>
    <message>
        <source>The wait ended after %1.</source>
        <translation>待機は %1で終わりました。</translation>
    </message>
    <message>
        <source>The weight of 1 less the structural similarity.</source>
        <translation>1 から構造的類似度を引いた値の重み。</translation>
    </message>
    <message>
        <source>The weight of an L1 loss that is smooth at zero.</source>
        <translation>0 付近で滑らかな L1 損失の重み。</translation>
    </message>
    <message>
        <source>The weight of fooling a discriminator, which trains beside the network; 0 has none.</source>
        <translation>ネットワークと並行して学習する識別器をだます項の重み。0 では識別器を使いません。</translation>
    </message>
    <message>
        <source>The weight of the difference in VGG19&apos;s features.</source>
        <translation>VGG19 の特徴量の差の重み。</translation>
    </message>
    <message>
        <source>The weight of the discriminator&apos;s judgement; 0 trains without one.</source>
        <translation>識別器による判別の重み。0 では識別器なしで学習します。</translation>
    </message>
    <message>
        <source>The weight of the error in the box, discounted towards its middle.</source>
        <translation>矩形内の誤差の重み。中央に近いほど割り引かれます。</translation>
    </message>
    <message>
        <source>The weight of the error on the pixels that were given.</source>
        <translation>与えられたピクセルの誤差の重み。</translation>
    </message>
    <message>
        <source>The weight of the focal loss on the anchors’ classes.</source>
        <translation>アンカーのクラスに対する Focal Loss の重み。</translation>
    </message>
    <message>
        <source>The weight of the loss on each class&apos;s overlap, which keeps small classes from being neglected.</source>
        <translation>クラスごとの重なりに対する損失の重み。小さなクラスが軽視されるのを防ぎます。</translation>
    </message>
    <message>
        <source>The weight of the loss on each pixel.</source>
        <translation>ピクセルごとの損失の重み。</translation>
    </message>
    <message>
        <source>The weight of the mean absolute error, on pixels from 0 to 1.</source>
        <translation>0～1 のピクセル値での平均絶対誤差の重み。</translation>
    </message>
    <message>
        <source>The weight of the mean distance, in millimetres, between predicted and true points of a mesh.</source>
        <translation>メッシュの予測点と正解点の平均距離 (ミリメートル) の重み。</translation>
    </message>
    <message>
        <source>The weight of the mean error over the whole picture.</source>
        <translation>画像全体の平均誤差の重み。</translation>
    </message>
    <message>
        <source>The weight of the mean squared error, on pixels from 0 to 1.</source>
        <translation>0～1 のピクセル値での平均二乗誤差の重み。</translation>
    </message>
    <message>
        <source>The weight of the smooth L1 loss on the 2D boxes.</source>
        <translation>2D ボックスに対する Smooth L1 損失の重み。</translation>
    </message>
    <message>
        <source>The weight of what keeps each critic&apos;s slope near 1.</source>
        <translation>各クリティックの傾きを 1 付近に保つ項の重み。</translation>
    </message>
    <message>
        <source>The weights have as many classes as the data, so their last layer is kept, for the data&apos;s classes in order.</source>
        <translation>重みのクラス数がデータと同じなので、最終層をそのまま使い、データのクラスを順に割り当てます。</translation>
    </message>
    <message>
        <source>The weights in %1 are of an own network, and loading weights runs no program. Name its TorchScript file in %2 as well.</source>
        <translation>%1 は独自ネットワークの重みですが、重みの読み込みではプログラムは実行されません。その TorchScript ファイルも %2 に指定してください。</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit this network: %2. %3</source>
        <translation>%1 の重みはこのネットワークに合いません: %2。%3</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit this network: they are for the task “%2”, and this run is for “%3”. Choose other weights, or another recipe.</source>
        <translation>%1 の重みはこのネットワークに合いません: 重みはタスク「%2」用ですが、このランは「%3」用です。別の重みか、別のレシピを選んでください。</translation>
    </message>
    <message>
        <source>The weights know characters that this run forgets: %1. Leave %2 unset to keep them.</source>
        <translation>重みが学習済みの文字のうち、次のものはこのランで失われます: %1。保持するには %2 を未設定のままにしてください。</translation>
    </message>
    <message>
        <source>The weights of %1 differ from those that the run has trained with, so its loss is another from here on.</source>
        <translation>%1 の重みが、このランのこれまでの学習で使ったものと異なるため、以降の損失は別のものになります。</translation>
    </message>
    <message>
        <source>The weights of %1 fit, and are loaded: %2. The optimiser, the schedule and the step start afresh.</source>
        <translation>%1 の重みが適合したため、読み込みました: %2。オプティマイザー、スケジュール、ステップは初期状態から始まります。</translation>
    </message>
    <message>
        <source>The weights of %1 will be for the task “%2”, and this run is for “%3”.</source>
        <translation>%1 の重みはタスク「%2」用になりますが、このランは「%3」用です。</translation>
    </message>
    <message>
        <source>The weights of %1 will not fit: %2 is %3 there, and %4 here.</source>
        <translation>%1 の重みは合いません: %2 が、そちらでは %3、こちらでは %4 です。</translation>
    </message>
    <message>
        <source>The weights were made with a gravity of %1, and this run has %2.</source>
        <translation>重みは重力 %1 で作成されていますが、このランでは %2 です。</translation>
    </message>
    <message>
        <source>The window cannot open: %1. Commands such as `stoker train` need no display; see `stoker --help`.</source>
        <translation>ウィンドウを開けません: %1。`stoker train` などのコマンドにはディスプレイは不要です。`stoker --help` を参照してください。</translation>
    </message>
    <message>
        <source>The work since step %1 could not be saved: %2 That step&apos;s checkpoint is kept, and can be resumed.</source>
        <translation>ステップ %1 以降の成果を保存できませんでした: %2そのステップのチェックポイントは残っており、再開できます。</translation>
    </message>
    <message>
        <source>The workspace %1 cannot be written; choose another. %2</source>
        <translation>ワークスペース %1 に書き込めません。別のワークスペースを選んでください。%2</translation>
    </message>
    <message>
        <source>Their ids, or none. Empty for those of models_info, and for the eggbox and glue of Linemod.</source>
        <translation>その ID、または none。空欄では、models_info に記載のものと、Linemod の eggbox と glue です。</translation>
    </message>
    <message>
        <source>Their masks, paired with them by name.</source>
        <translation>データのマスク。名前で対応付けられます。</translation>
    </message>
    <message>
        <source>Their names, in the order of the network&apos;s outputs. A new run sets them.</source>
        <translation>ネットワークの出力順に並べたクラス名。新しいランが設定します。</translation>
    </message>
    <message>
        <source>Their names, in the order of the network&apos;s outputs. A new run takes them from its data.</source>
        <translation>ネットワークの出力順に並べたクラス名。新しいランではデータから取得します。</translation>
    </message>
    <message>
        <source>There are %1 more findings like these. `stoker check` lists them all.</source>
        <translation>同様の指摘がほかに %1 件あります。`stoker check` ですべて表示できます。</translation>
    </message>
    <message>
        <source>There are no runs in %1. `stoker train` starts one.</source>
        <translation>%1 にランはありません。`stoker train` で開始できます。</translation>
    </message>
    <message>
        <source>There is a GPU, but this run trains on the CPU.</source>
        <translation>GPU がありますが、このランは CPU で学習しています。</translation>
    </message>
    <message>
        <source>There is an NVIDIA card, but no driver for it. Install NVIDIA&apos;s driver, or pass the GPU to this container.</source>
        <translation>NVIDIA のカードはありますが、ドライバーがありません。NVIDIA のドライバーをインストールするか、このコンテナーに GPU を渡してください。</translation>
    </message>
    <message>
        <source>There is no GPU %1 here. `stoker doctor` lists the devices.</source>
        <translation>このマシンに GPU %1 はありません。`stoker doctor` でデバイスの一覧を表示できます。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>There is no file or run&apos;s folder at %1.</source>
        <translation>%1 にはファイルもランのフォルダーもありません。</translation>
    </message>
    <message>
        <source>There is no folder %1. Name the folder of a data set, or of a scene.</source>
        <translation>フォルダー %1 がありません。データセットまたはシーンのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>There is no folder %1. Name the folder of the meshes in %2.</source>
        <translation>フォルダー %1 がありません。メッシュのフォルダーを %2 に指定してください。</translation>
    </message>
    <message>
        <source>There is no folder “models” in or above %1. Name the folder of the meshes in %2.</source>
        <translation>%1 の中にも上位にも、フォルダー「models」がありません。メッシュのフォルダーを %2 に指定してください。</translation>
    </message>
    <message>
        <source>There is no job named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>「%1」という名前のジョブはありません。「%2」ではありませんか？</translation>
    </message>
    <message>
        <source>There is no job named &quot;%1&quot;. &quot;stoker queue list&quot; lists them.</source>
        <translation>「%1」という名前のジョブはありません。「stoker queue list」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>There is no option %1 here.</source>
        <translation>ここにはオプション %1 はありません。</translation>
    </message>
    <message>
        <source>There is no recipe or recipe file “%1”. %2</source>
        <translation>「%1」というレシピやレシピファイルはありません。%2</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot; in %2. &quot;stoker runs&quot; lists them.</source>
        <translation>%2 に「%1」という名前のランはありません。「stoker runs」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>「%1」という名前のランはありません。「%2」ではありませんか？</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot;: the workspace %2 has no runs.</source>
        <translation>「%1」という名前のランはありません: ワークスペース %2 にはランがありません。</translation>
    </message>
    <message>
        <source>There is no setting “%1”. Did you mean %2?</source>
        <translation>「%1」という設定はありません。%2 ではありませんか？</translation>
    </message>
    <message>
        <source>There is no setting “%1”. “stoker recipes NAME” lists a recipe&apos;s settings.</source>
        <translation>「%1」という設定はありません。「stoker recipes NAME」でレシピの設定の一覧を表示できます。</translation>
    </message>
    <message>
        <source>These lists would make over %1 jobs. Shorten them.</source>
        <translation>これらのリストではジョブが %1 件を超えます。リストを短くしてください。</translation>
    </message>
    <message>
        <source>These weights are a whole EfficientNet-B%1, and this run&apos;s backbone has another size. Use the recipe efficientpose, or set %2 and %3 to 0.</source>
        <translation>この重みは EfficientNet-B%1 全体のもので、このランのバックボーンとはサイズが異なります。レシピ efficientpose を使うか、%2 と %3 を 0 にしてください。</translation>
    </message>
    <message>
        <source>These weights know no objects. An EfficientNet is only a backbone: start a run of efficientpose from it (--load-weights), and use that run.</source>
        <translation>この重みは物体を学習していません。EfficientNet はバックボーンにすぎません。この重みから efficientpose のランを開始し (--load-weights)、そのランを使ってください。</translation>
    </message>
    <message>
        <source>They are of no network that Stoker knows.</source>
        <translation>Stoker が認識できるネットワークの重みではありません。</translation>
    </message>
    <message>
        <source>They were made with %1; set that, or choose other weights.</source>
        <translation>この重みは %1 で作成されています。そのように設定するか、別の重みを選んでください。</translation>
    </message>
    <message>
        <source>This build of Stoker has no CUDA.</source>
        <translation>この Stoker のビルドは CUDA に対応していません。</translation>
    </message>
    <message>
        <source>This build of Stoker has no MPI, and trains on one device at a time. Install Open MPI&apos;s development files and build it again.</source>
        <translation>この Stoker のビルドは MPI に対応しておらず、一度に 1 台のデバイスで学習します。Open MPI の開発用ファイルをインストールして、ビルドし直してください。</translation>
    </message>
    <message>
        <source>This build of Stoker is for the CPU only. Rebuild it with CUDA to use the GPU.</source>
        <translation>この Stoker のビルドは CPU 専用です。GPU を使うには、CUDA を有効にしてビルドし直してください。</translation>
    </message>
    <message>
        <source>This file is for testing, so the recipe has only its network. To test a model, use `stoker eval`.</source>
        <translation>このファイルはテスト用なので、レシピにはネットワークだけが入ります。モデルのテストには `stoker eval` を使ってください。</translation>
    </message>
    <message>
        <source>This is Load weights, which is no part of a recipe. It is given when the run starts.</source>
        <translation>これは「重みの読み込み」に当たり、レシピには含まれません。ランの開始時に指定します。</translation>
    </message>
    <message>
        <source>This is no SVG drawing.</source>
        <translation>SVG の図形ではありません。</translation>
    </message>
    <message>
        <source>This network computes in float32, whatever is set here.</source>
        <translation>このネットワークは、この設定にかかわらず float32 で計算します。</translation>
    </message>
    <message>
        <source>This network has no form in ONNX. Export it as .safetensors or .pth.</source>
        <translation>このネットワークは ONNX で表現できません。.safetensors または .pth でエクスポートしてください。</translation>
    </message>
    <message>
        <source>This network needs %1 to be a multiple of %2.</source>
        <translation>このネットワークでは、%1 を %2 の倍数にする必要があります。</translation>
    </message>
    <message>
        <source>This process was started by itself, and cannot train on %1 devices.</source>
        <translation>このプロセスは単独で起動されたため、%1 台のデバイスでは学習できません。</translation>
    </message>
    <message>
        <source>This run cannot start.</source>
        <translation>このランは開始できません。</translation>
    </message>
    <message>
        <source>This run computes with LibTorch&apos;s plain operators. It would be faster with %1 set to fused.</source>
        <translation>このランは LibTorch の標準演算子で計算します。%1 を fused にすると速くなります。</translation>
    </message>
    <message>
        <source>This run computes with LibTorch&apos;s plain operators.</source>
        <translation>このランは LibTorch の標準演算子で計算しています。</translation>
    </message>
    <message>
        <source>This run has no discriminator for %1. Choose a GAN recipe, or leave the file out.</source>
        <translation>このランには %1 を読み込む識別器がありません。GAN のレシピを選ぶか、このファイルの指定を外してください。</translation>
    </message>
    <message>
        <source>This run is set to use the CPU.</source>
        <translation>このランは CPU を使うように設定されています。</translation>
    </message>
    <message>
        <source>This run trains on the CPU, though there is a GPU. %1</source>
        <translation>GPU がありますが、このランは CPU で学習します。%1</translation>
    </message>
    <message>
        <source>This schedule needs scores, and nothing usable is held out. Name validation data.</source>
        <translation>このスケジュールにはスコアが必要ですが、使用できるホールドアウトデータがありません。検証データを指定してください。</translation>
    </message>
    <message>
        <source>This schedule needs scores, so %1 cannot be 0.</source>
        <translation>このスケジュールにはスコアが必要なため、%1 を 0 にはできません。</translation>
    </message>
    <message>
        <source>This task&apos;s batches cannot be taken in parts. Set %1 to 0.</source>
        <translation>このタスクのバッチは分割して処理できません。%1 を 0 にしてください。</translation>
    </message>
    <message>
        <source>This user may not open the NVIDIA card (/dev/nvidia*).</source>
        <translation>このユーザーには NVIDIA カード (/dev/nvidia*) を開く権限がありません。</translation>
    </message>
    <message>
        <source>This version of Stoker has no task “%1”. It has: %2.</source>
        <translation>このバージョンの Stoker にタスク「%1」はありません。使えるタスク: %2。</translation>
    </message>
    <message>
        <source>Those for jobs that name none, one job to each. Otherwise every GPU, or the CPU.</source>
        <translation>デバイス指定のないジョブに使うデバイス。1 台に 1 ジョブずつ割り当てます。省略時はすべての GPU、または CPU です。</translation>
    </message>
    <message>
        <source>Those of the validation pictures. Leave it empty if they lie among the other masks.</source>
        <translation>検証画像のマスク。ほかのマスクと同じ場所にある場合は空欄にします。</translation>
    </message>
    <message>
        <source>Threads for arithmetic on the CPU; 0 is one for each physical core. It changes the last bits of the result.</source>
        <translation>CPU での演算に使うスレッドの数。0 では物理コアごとに 1 つです。結果の下位ビットが変わります。</translation>
    </message>
    <message>
        <source>Threads that read and prepare samples; 0 tunes their number while training. It never changes the result.</source>
        <translation>サンプルを読み込んで準備するスレッドの数。0 では学習中に自動調整します。結果には影響しません。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>時間制限</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>時間刻み</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Time: about %1, at %2 batches/s (%3 samples/s)</source>
        <translation>時間: 約 %1、%2 バッチ/秒 (%3 サンプル/秒)</translation>
    </message>
    <message>
        <source>Time: at most %1, at %2 batches/s (%3 samples/s)</source>
        <translation>時間: 最長 %1、%2 バッチ/秒 (%3 サンプル/秒)</translation>
    </message>
    <message>
        <source>To a half</source>
        <translation>1/2 に縮小</translation>
    </message>
    <message>
        <source>To a quarter</source>
        <translation>1/4 に縮小</translation>
    </message>
    <message>
        <source>To go on in another folder, run: %1 --move-to FOLDER</source>
        <translation>別のフォルダーで続けるには、次を実行してください: %1 --move-to FOLDER</translation>
    </message>
    <message>
        <source>To go on: %1</source>
        <translation>続けるには: %1</translation>
    </message>
    <message>
        <source>To limit gradients, set optimizer.clip_each_norm.</source>
        <translation>勾配を制限するには optimizer.clip_each_norm を設定してください。</translation>
    </message>
    <message>
        <source>To start the queue: %1</source>
        <translation>キューを開始するには: %1</translation>
    </message>
    <message>
        <source>To train further: %1 --steps %2</source>
        <translation>さらに学習するには: %1 --steps %2</translation>
    </message>
    <message>
        <source>To train on: %1. To validate on: %2. Skipped: %3.</source>
        <translation>学習用: %1。検証用: %2。スキップ: %3。</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>大きすぎる</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>小さすぎる</translation>
    </message>
    <message>
        <source>Train at ×%1</source>
        <translation>×%1 で学習</translation>
    </message>
    <message>
        <source>Train only the last layer. It is faster, and needs starting weights.</source>
        <translation>最終層だけを学習します。高速ですが、初期の重みが必要です。</translation>
    </message>
    <message>
        <source>Train the coarse network only</source>
        <translation>粗いネットワークのみ学習</translation>
    </message>
    <message>
        <source>Train the jobs, one to each free device.</source>
        <translation>空いているデバイスに 1 つずつ割り当てて、ジョブを学習します。</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 を学習中</translation>
    </message>
    <message>
        <source>Training %1: %2</source>
        <translation>%1 を学習します: %2</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>学習データ</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>学習画像</translation>
    </message>
    <message>
        <source>Training is slower without its CUDA graph, which was refused: %1</source>
        <translation>CUDA グラフを使用できなかったため、学習が遅くなります: %1</translation>
    </message>
    <message>
        <source>Training lines</source>
        <translation>学習用の行</translation>
    </message>
    <message>
        <source>Training loses %1% of its time to data: %2.</source>
        <translation>学習時間の %1% がデータのために失われています: %2。</translation>
    </message>
    <message>
        <source>Training on %1.</source>
        <translation>学習対象: %1。</translation>
    </message>
    <message>
        <source>Training pictures</source>
        <translation>学習画像</translation>
    </message>
    <message>
        <source>Training scenes</source>
        <translation>学習シーン</translation>
    </message>
    <message>
        <source>Training uses only %1 of %2 cores, and others are idle.</source>
        <translation>学習は %2 コア中 %1 コアしか使っておらず、空いているコアがあります。</translation>
    </message>
    <message>
        <source>Training uses your small inputs, but validation makes its own by bicubic, so the scores are about other pictures. Name inputs for it too (--val-inputs, under Advanced in the window).</source>
        <translation>学習には指定された縮小入力を使いますが、検証ではバイキュービックで入力を作成するため、スコアは別の種類の画像に対するものになります。検証用の入力も指定してください (--val-inputs、ウィンドウでは「詳細設定」内)。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習中</translation>
    </message>
    <message>
        <source>Trains on</source>
        <translation>学習デバイス</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>学習内容</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>正解クラス</translation>
    </message>
    <message>
        <source>True poses</source>
        <translation>正解の姿勢</translation>
    </message>
    <message>
        <source>True → Predicted</source>
        <translation>正解 → 予測</translation>
    </message>
    <message>
        <source>True ↓  Predicted →</source>
        <translation>正解 ↓  予測 →</translation>
    </message>
    <message>
        <source>Truncated</source>
        <translation>途中で欠損</translation>
    </message>
    <message>
        <source>Trust and use that run&apos;s network</source>
        <translation>そのランのネットワークを信頼して使う</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Trying a step, a validation and a save</source>
        <translation>ステップ、検証、保存を試行中</translation>
    </message>
    <message>
        <source>Tune the loader</source>
        <translation>ローダーを自動調整</translation>
    </message>
    <message>
        <source>Turn another trainer&apos;s script or settings file into a recipe.</source>
        <translation>ほかの学習ツールのスクリプトや設定ファイルをレシピに変換します。</translation>
    </message>
    <message>
        <source>Turn each sample at random about the upright axis.</source>
        <translation>各サンプルを鉛直軸のまわりにランダムに回転します。</translation>
    </message>
    <message>
        <source>Turn the CUDA graph on</source>
        <translation>CUDA グラフをオンにする</translation>
    </message>
    <message>
        <source>Turn the cache on</source>
        <translation>キャッシュをオンにする</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転誤差</translation>
    </message>
    <message>
        <source>Two processes would share %1. Start one for each GPU.</source>
        <translation>2 つのプロセスが %1 を共有することになります。GPU ごとに 1 つずつ起動してください。</translation>
    </message>
    <message>
        <source>Two rounds (Real-ESRGAN)</source>
        <translation>2 回 (Real-ESRGAN)</translation>
    </message>
    <message>
        <source>Type a text to write.</source>
        <translation>書くテキストを入力してください。</translation>
    </message>
    <message>
        <source>U-Net with spectral norm</source>
        <translation>スペクトル正規化付き U-Net</translation>
    </message>
    <message>
        <source>Unit of the meshes</source>
        <translation>メッシュの単位</translation>
    </message>
    <message>
        <source>Unit of the poses</source>
        <translation>姿勢の単位</translation>
    </message>
    <message>
        <source>Unpaired</source>
        <translation>ペアなし</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>Usable cores</source>
        <translation>使用可能なコア</translation>
    </message>
    <message>
        <source>Use %1 threads</source>
        <translation>%1 スレッドにする</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 を使う</translation>
    </message>
    <message>
        <source>Use 1 thread</source>
        <translation>1 スレッドにする</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>バッチサイズを %1 にする</translation>
    </message>
    <message>
        <source>Use a crop of %1</source>
        <translation>クロップを %1 にする</translation>
    </message>
    <message>
        <source>Use a rate of %1</source>
        <translation>学習率を %1 にする</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Use data that fits on the GPU, or check that the card has all its PCIe lanes</source>
        <translation>GPU に収まるデータを使うか、カードが PCIe の全レーンを使えているか確認してください</translation>
    </message>
    <message>
        <source>Use of the masks</source>
        <translation>マスクの使い方</translation>
    </message>
    <message>
        <source>Use smaller files, or more cores</source>
        <translation>ファイルを小さくするか、コアを増やしてください</translation>
    </message>
    <message>
        <source>Use the fused kernels</source>
        <translation>融合カーネルを使う</translation>
    </message>
    <message>
        <source>Use the pixel loss</source>
        <translation>ピクセル損失を使う</translation>
    </message>
    <message>
        <source>Use the raw weights of a run that also keeps an average.</source>
        <translation>移動平均も保持しているランで、平均化前の重みを使います。</translation>
    </message>
    <message>
        <source>Usual distance</source>
        <translation>標準の距離</translation>
    </message>
    <message>
        <source>VGG19 file</source>
        <translation>VGG19 ファイル</translation>
    </message>
    <message>
        <source>VGG19, which belongs in %1</source>
        <translation>VGG19 (%1 に指定するものです)</translation>
    </message>
    <message>
        <source>VGG22 (SRGAN, shallow)</source>
        <translation>VGG22 (SRGAN、浅い層)</translation>
    </message>
    <message>
        <source>VGG54 (SRGAN, deep)</source>
        <translation>VGG54 (SRGAN、深い層)</translation>
    </message>
    <message>
        <source>Validate every %1 steps</source>
        <translation>%1 ステップごとに検証</translation>
    </message>
    <message>
        <source>Validate every</source>
        <translation>検証間隔</translation>
    </message>
    <message>
        <source>Validated step %1: %2.</source>
        <translation>ステップ %1 を検証しました: %2。</translation>
    </message>
    <message>
        <source>Validated the averaged weights of step %1: %2.</source>
        <translation>ステップ %1 の平均化した重みを検証しました: %2。</translation>
    </message>
    <message>
        <source>Validating %1 of %2</source>
        <translation>検証中 %1 / %2</translation>
    </message>
    <message>
        <source>Validating on %1.</source>
        <translation>検証対象: %1。</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>検証中</translation>
    </message>
    <message>
        <source>Validation and previews take %1% of the time.</source>
        <translation>検証とプレビューに時間の %1% を使っています。</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>検証データ</translation>
    </message>
    <message>
        <source>Validation during training scores at most this many, evenly spread over the set.</source>
        <translation>学習中の検証では、セット全体から均等に、最大でこの数を評価します。</translation>
    </message>
    <message>
        <source>Validation during training scores the middle of a larger image, up to this side.</source>
        <translation>学習中の検証では、大きな画像は一辺がこの長さまでの中央部分を評価します。</translation>
    </message>
    <message>
        <source>Validation during training scores the middle of a larger picture, up to this side.</source>
        <translation>学習中の検証では、大きな画像は一辺がこの長さまでの中央部分を評価します。</translation>
    </message>
    <message>
        <source>Validation during training starts from so many frames of each file that it scores.</source>
        <translation>学習中の検証は、評価する各ファイルのこの数のフレームを起点にします。</translation>
    </message>
    <message>
        <source>Validation failed, and training goes on. %1</source>
        <translation>検証に失敗しましたが、学習は続きます。%1</translation>
    </message>
    <message>
        <source>Validation failed, so the run would have no scores. %1</source>
        <translation>検証に失敗したため、このランにはスコアが付きません。%1</translation>
    </message>
    <message>
        <source>Validation files that are also trained on: %1, such as %2. They will score too well; keep the two sets apart.</source>
        <translation>学習にも使われている検証ファイルが %1 件あります (例: %2)。スコアが実際より良くなるため、2 つのセットを分けてください。</translation>
    </message>
    <message>
        <source>Validation gives PSNR and SSIM on the Y channel, and previews.</source>
        <translation>検証では、Y チャンネルの PSNR と SSIM、およびプレビューが得られます。</translation>
    </message>
    <message>
        <source>Validation images</source>
        <translation>検証画像</translation>
    </message>
    <message>
        <source>Validation inputs</source>
        <translation>検証用の入力</translation>
    </message>
    <message>
        <source>Validation lines are named, but no lines to train on.</source>
        <translation>検証用の行は指定されていますが、学習用の行が指定されていません。</translation>
    </message>
    <message>
        <source>Validation masks</source>
        <translation>検証マスク</translation>
    </message>
    <message>
        <source>Validation pictures are named, but no pictures to train on.</source>
        <translation>検証画像は指定されていますが、学習画像が指定されていません。</translation>
    </message>
    <message>
        <source>Validation pictures are named, but none to train on.</source>
        <translation>検証画像は指定されていますが、学習画像が指定されていません。</translation>
    </message>
    <message>
        <source>Validation pictures</source>
        <translation>検証画像</translation>
    </message>
    <message>
        <source>Validation samples</source>
        <translation>検証サンプル数</translation>
    </message>
    <message>
        <source>Validation scenes are named, but no scenes to train on.</source>
        <translation>検証シーンは指定されていますが、学習シーンが指定されていません。</translation>
    </message>
    <message>
        <source>Validation scenes</source>
        <translation>検証シーン</translation>
    </message>
    <message>
        <source>Validation size</source>
        <translation>検証サイズ</translation>
    </message>
    <message>
        <source>Values of the classes</source>
        <translation>クラスの値</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>%1 を待機中</translation>
    </message>
    <message>
        <source>Waits for the first</source>
        <translation>最初のプロセスを待機中</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>ウォームアップ</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Weight average</source>
        <translation>重みの移動平均</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>重み減衰</translation>
    </message>
    <message>
        <source>What is cut out of each sample that has no mask.</source>
        <translation>マスクのない各サンプルから切り抜く形。</translation>
    </message>
    <message>
        <source>What judges the filled pictures.</source>
        <translation>補完した画像を判別するネットワーク。</translation>
    </message>
    <message>
        <source>What predict writes: masks like those of the training data, or their colours over the pictures.</source>
        <translation>predict が書き出す内容。学習データと同じ形式のマスク、またはその色を画像に重ねたものです。</translation>
    </message>
    <message>
        <source>What stands for each class in a mask. A new run sets them.</source>
        <translation>マスク内で各クラスを表す値。新しいランが設定します。</translation>
    </message>
    <message>
        <source>What stands for no class in a mask. A new run sets them.</source>
        <translation>マスク内でどのクラスも表さない値。新しいランが設定します。</translation>
    </message>
    <message>
        <source>What the picture shows, if that is known.</source>
        <translation>画像に写っているもの (わかる場合)。</translation>
    </message>
    <message>
        <source>What the weights learned is kept. These characters are new, and start afresh: %1</source>
        <translation>重みが学習済みの内容は保持されます。次の文字は新しいため、初期状態から学習します: %1</translation>
    </message>
    <message>
        <source>What to do with an image that is smaller than the crop.</source>
        <translation>クロップより小さい画像の扱い。</translation>
    </message>
    <message>
        <source>What to score it on, laid out like training data. May repeat.</source>
        <translation>評価に使うデータ。学習データと同じ構成にします。複数回指定できます。</translation>
    </message>
    <message>
        <source>What to write, in the place of the sample’s text.</source>
        <translation>サンプルのテキストの代わりに書く内容。</translation>
    </message>
    <message>
        <source>Where an untrained network puts every object, as seen through Linemod’s lens.</source>
        <translation>未学習のネットワークがすべての物体を置く距離。Linemod のレンズで見た場合の値です。</translation>
    </message>
    <message>
        <source>Where the results go.</source>
        <translation>結果の出力先。</translation>
    </message>
    <message>
        <source>Which of VGG19&apos;s features are compared.</source>
        <translation>VGG19 のどの特徴量を比較するかを指定します。</translation>
    </message>
    <message>
        <source>Which of a mask&apos;s pixels are the hole. With auto, the kind that the masks have fewer of.</source>
        <translation>マスクのどのピクセルを穴とするかを指定します。auto では、マスク内で少ないほうです。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Why no GPU</source>
        <translation>GPU を使わない理由</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Window components</source>
        <translation>ウィンドウ成分数</translation>
    </message>
    <message>
        <source>With %1 on auto, data that fits stays on the GPU. Set that</source>
        <translation>%1 が auto なら、収まるデータは GPU に常駐します。そのように設定してください</translation>
    </message>
    <message>
        <source>With %1=%2, %3 must be a multiple of %4, from %5 up.</source>
        <translation>%1=%2 の場合、%3 は %5 以上の %4 の倍数にする必要があります。</translation>
    </message>
    <message>
        <source>With --pre_trained_model True, it meant Load weights: a new run from step 0 that takes only the weights. In Stoker, train that model first, then add --load-weights RUN.</source>
        <translation>--pre_trained_model True がある場合、これは「重みの読み込み」に当たります。重みだけを引き継いでステップ 0 から始まる新しいランです。Stoker では、先にそのモデルを学習してから --load-weights RUN を追加します。</translation>
    </message>
    <message>
        <source>With auto it is millimetres, and figures that look like metres are refused.</source>
        <translation>auto ではミリメートルとし、メートル単位に見える数値は受け付けません。</translation>
    </message>
    <message>
        <source>With auto, bfloat16 where the hardware has it. Weights and scores are always float32.</source>
        <translation>auto では、ハードウェアが対応していれば bfloat16 を使います。重みとスコアは常に float32 です。</translation>
    </message>
    <message>
        <source>With auto, masks are paired if most pictures have one of their name and size.</source>
        <translation>auto では、ほとんどの画像に同じ名前とサイズのマスクがあれば、ペアにして使います。</translation>
    </message>
    <message>
        <source>With auto, the first usable GPU, or else the CPU.</source>
        <translation>auto では、使用可能な最初の GPU を使い、なければ CPU を使います。</translation>
    </message>
    <message>
        <source>With each pixel from the box&apos;s edge, the error counts this much of what it did; 1 is off.</source>
        <translation>矩形の端から 1 ピクセル離れるごとに、誤差の比重がこの倍率になります。1 でオフです。</translation>
    </message>
    <message>
        <source>With its poses</source>
        <translation>正解の姿勢付き</translation>
    </message>
    <message>
        <source>With no discriminator. Load its weights into a full run afterwards.</source>
        <translation>識別器は使いません。後で、その重みを本番のランに読み込んでください。</translation>
    </message>
    <message>
        <source>Within 5 px</source>
        <translation>5 px 以内</translation>
    </message>
    <message>
        <source>Without --pre_trained_model True, it meant Resume: the same run, with its optimiser and step. In Stoker, that is `stoker resume RUN`, and --steps counts the whole run.</source>
        <translation>--pre_trained_model True がない場合、これは「再開」に当たります。オプティマイザーとステップを引き継ぐ同じランです。Stoker では `stoker resume RUN` を使い、--steps はラン全体のステップ数を表します。</translation>
    </message>
    <message>
        <source>Without data, Stoker’s own solver makes so many to train on.</source>
        <translation>データがない場合、Stoker 内蔵のソルバーが学習用にこの数だけ生成します。</translation>
    </message>
    <message>
        <source>Without validation data, this share of the training files is kept for it, chosen by name.</source>
        <translation>検証データがない場合、学習ファイルのうちこの割合を、名前に基づいて選んで検証用にします。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Worst frames first: true boxes green, found ones magenta</source>
        <translation>悪いフレームから順に表示: 正解のボックスは緑、検出結果はマゼンタ</translation>
    </message>
    <message>
        <source>Worst mistakes first</source>
        <translation>大きな誤りから順に表示</translation>
    </message>
    <message>
        <source>Write a model&apos;s weights alone.</source>
        <translation>モデルの重みだけを書き出します。</translation>
    </message>
    <message>
        <source>Write it all into this folder as a TensorBoard event file instead.</source>
        <translation>代わりに、すべてを TensorBoard のイベントファイルとしてこのフォルダーに書き出します。</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>そのテキスト</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>生成結果</translation>
    </message>
    <message>
        <source>Wrong scale</source>
        <translation>スケール不一致</translation>
    </message>
    <message>
        <source>Wrong size</source>
        <translation>サイズ不一致</translation>
    </message>
    <message>
        <source>Wrote %1 from this file of %2. Train it with:</source>
        <translation>この %2 のファイルから %1 を書き出しました。次のコマンドで学習できます:</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>Wrote the weights of %1 to %2</source>
        <translation>%1 の重みを %2 に書き出しました</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because &quot;@&quot; marks a checkpoint, as in RUN@best.</source>
        <translation>「@」は RUN@best のようにチェックポイントを表すため、「%1」はランの名前にできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because a leading &quot;-&quot; looks like an option.</source>
        <translation>先頭が「-」だとオプションに見えるため、「%1」はランの名前にできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because a leading &quot;.&quot; would hide its folder.</source>
        <translation>先頭が「.」だと隠しフォルダーになるため、「%1」はランの名前にできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because the name of its folder cannot hold &quot;/&quot;.</source>
        <translation>フォルダー名に「/」は使えないため、「%1」はランの名前にできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of the baseline. Choose another for the run.</source>
        <translation>「%1」はベースラインの名前です。ランには別の名前を選んでください。</translation>
    </message>
    <message>
        <source>`eval` also simulates each scene from its first frame to its last, which takes most of its time.</source>
        <translation>`eval` は各シーンを最初のフレームから最後までシミュレーションする処理も行います。所要時間の大半はこの処理です。</translation>
    </message>
    <message>
        <source>`eval` scores one frame in so many.</source>
        <translation>`eval` は、このフレーム数ごとに 1 フレームを評価します。</translation>
    </message>
    <message>
        <source>a ResNeXt or a Wide ResNet</source>
        <translation>ResNeXt または Wide ResNet</translation>
    </message>
    <message>
        <source>a ResNet for pictures of %1 channels</source>
        <translation>%1 チャンネルの画像用の ResNet</translation>
    </message>
    <message>
        <source>a ResNet with %1, %2, %3 and %4 blocks</source>
        <translation>ブロック数が %1、%2、%3、%4 の ResNet</translation>
    </message>
    <message>
        <source>a fluid network whose gravity is not along y</source>
        <translation>重力が y 方向ではない流体ネットワーク</translation>
    </message>
    <message>
        <source>a fluid network with other filters, or with further inputs such as viscosity</source>
        <translation>フィルターが異なるか、粘性などの追加の入力を持つ流体ネットワーク</translation>
    </message>
    <message>
        <source>a length of at most %1 for each line</source>
        <translation>行ごとに %1 以下の長さ</translation>
    </message>
    <message>
        <source>a logit for each of the data&apos;s %1 classes</source>
        <translation>データの %1 クラスそれぞれのロジット</translation>
    </message>
    <message>
        <source>a network with the keys of timm or efficientnet_pytorch, where torchvision&apos;s are needed</source>
        <translation>timm または efficientnet_pytorch のキーを持つネットワーク (必要なのは torchvision のキー)</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>a row of codes from 0 to %1 for each line</source>
        <translation>行ごとに 0～%1 のコードの並び</translation>
    </message>
    <message>
        <source>a row of dx, dy and end of stroke for each point</source>
        <translation>点ごとに dx、dy、ストローク終端からなる 1 行</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>単一の値</translation>
    </message>
    <message>
        <source>a tensor may not be named %1</source>
        <translation>テンソルに %1 という名前は付けられません</translation>
    </message>
    <message>
        <source>a tensor&apos;s description is damaged</source>
        <translation>テンソルの記述が破損しています</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1～%2 の整数</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>altered</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>among one in %1 of them, %2</source>
        <translation>%1 件に 1 件を調べた範囲で、%2</translation>
    </message>
    <message>
        <source>an EfficientNet other than B0 to B6, or a MobileNet</source>
        <translation>B0～B6 以外の EfficientNet、または MobileNet</translation>
    </message>
    <message>
        <source>an OBJ file, named from the scene’s folder; %1 is none</source>
        <translation>シーンのフォルダーを起点に指定した OBJ ファイル (%1 は該当しません)</translation>
    </message>
    <message>
        <source>at most %1 left, at least %2</source>
        <translation>残り最長 %1、最短 %2</translation>
    </message>
    <message>
        <source>at pixel (%1; %2)</source>
        <translation>ピクセル位置 %1, %2</translation>
    </message>
    <message>
        <source>augmenting takes %1 ms a sample</source>
        <translation>データ拡張に 1 サンプルあたり %1 ms かかります</translation>
    </message>
    <message>
        <source>auto (the default), cpu or cuda[:N].</source>
        <translation>auto (既定)、cpu、cuda[:N] のいずれか。</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N; auto is the first usable GPU, or else the CPU. Several share each batch: 0,1 or all.</source>
        <translation>auto、cpu、cuda、cuda:N のいずれか。auto は使用可能な最初の GPU で、なければ CPU です。複数で各バッチを分担するには 0,1 や all を指定します。</translation>
    </message>
    <message>
        <source>behind the camera</source>
        <translation>カメラの後方</translation>
    </message>
    <message>
        <source>bfloat16</source>
        <translation>bfloat16</translation>
    </message>
    <message>
        <source>black (%1 or less)</source>
        <translation>黒 (%1 以下)</translation>
    </message>
    <message>
        <source>blur width</source>
        <translation>ぼかし幅</translation>
    </message>
    <message>
        <source>blur</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>cam_R_m2c must be the 9 numbers of a rotation, row by row</source>
        <translation>cam_R_m2c は、回転行列を行順に並べた 9 つの数値にする必要があります</translation>
    </message>
    <message>
        <source>cam_t_m2c must be 3 numbers</source>
        <translation>cam_t_m2c は 3 つの数値にする必要があります</translation>
    </message>
    <message>
        <source>camera assumed</source>
        <translation>カメラは仮定値</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>conv5_4 before ReLU (ESRGAN)</source>
        <translation>ReLU 前の conv5_4 (ESRGAN)</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>decoding takes %1 ms a file</source>
        <translation>デコードに 1 ファイルあたり %1 ms かかります</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>メモリ不足</translation>
    </message>
    <message>
        <source>each picture stretched to %1</source>
        <translation>%1 に伸縮した各画像</translation>
    </message>
    <message>
        <source>even with padding</source>
        <translation>パディングしても</translation>
    </message>
    <message>
        <source>first, last, or a number as `queue list` shows them.</source>
        <translation>first、last、または `queue list` に表示される番号。</translation>
    </message>
    <message>
        <source>float32</source>
        <translation>float32</translation>
    </message>
    <message>
        <source>for a crop (%1)</source>
        <translation>クロップ (%1) には</translation>
    </message>
    <message>
        <source>for each pixel, a logit for each of the masks&apos; %1 classes</source>
        <translation>ピクセルごとの、マスクの %1 クラスそれぞれのロジット</translation>
    </message>
    <message>
        <source>frame %1 has %2 positions and %3 velocities, and each frame must have %4</source>
        <translation>フレーム %1 には位置が %2 個、速度が %3 個ありますが、各フレームに %4 個ずつ必要です</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>(%1 から)</translation>
    </message>
    <message>
        <source>fx, fy, cx and cy, if they are known.</source>
        <translation>fx、fy、cx、cy (わかる場合)。</translation>
    </message>
    <message>
        <source>fx, fy, cx, cy in pixels, for all pictures. Empty to take them from the files beside the pictures.</source>
        <translation>全画像に共通の fx, fy, cx, cy (ピクセル単位)。空欄では、画像の隣にあるファイルから取得します。</translation>
    </message>
    <message>
        <source>fx, fy, cx, cy, width and height.</source>
        <translation>fx、fy、cx、cy、幅、高さ。</translation>
    </message>
    <message>
        <source>grey levels</source>
        <translation>グレーの階調</translation>
    </message>
    <message>
        <source>grey noise</source>
        <translation>グレーノイズ</translation>
    </message>
    <message>
        <source>h</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>has faces that lie on each other many times, or lies too far out</source>
        <translation>面が何重にも重なっているか、位置が遠すぎます</translation>
    </message>
    <message>
        <source>has no room for a particle inside it</source>
        <translation>内部に粒子が入る空間がありません</translation>
    </message>
    <message>
        <source>holds only weights, and no network to put them in. Start from them with --load-weights</source>
        <translation>重みだけで、それを入れるネットワークを含んでいません。この重みから始めるには --load-weights を使ってください</translation>
    </message>
    <message>
        <source>images (PNG, JPEG, WebP, TIFF, BMP or HEIC)</source>
        <translation>画像 (PNG、JPEG、WebP、TIFF、BMP、HEIC)</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>intact</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>is an ONNX file, which cannot be trained</source>
        <translation>ONNX ファイルなので、学習できません</translation>
    </message>
    <message>
        <source>is not a TorchScript file</source>
        <translation>TorchScript ファイルではありません</translation>
    </message>
    <message>
        <source>is smaller than a particle</source>
        <translation>粒子 1 個より小さいサイズです</translation>
    </message>
    <message>
        <source>is so large that it would take over %1 particles</source>
        <translation>大きすぎて、必要な粒子が %1 個を超えます</translation>
    </message>
    <message>
        <source>it has more than %1 frames</source>
        <translation>フレーム数が %1 を超えています</translation>
    </message>
    <message>
        <source>it has more than %1 scans</source>
        <translation>スキャン数が %1 を超えています</translation>
    </message>
    <message>
        <source>it has no list of frames</source>
        <translation>フレームのリストがありません</translation>
    </message>
    <message>
        <source>it has no particles</source>
        <translation>粒子がありません</translation>
    </message>
    <message>
        <source>it has no vertices</source>
        <translation>頂点がありません</translation>
    </message>
    <message>
        <source>it has over %1 tensors, or their names have over %2 characters</source>
        <translation>テンソルが %1 個を超えているか、その名前が %2 文字を超えています</translation>
    </message>
    <message>
        <source>it holds a Python object (%1), and Stoker loads only tensors and runs no code. If you trust the file, load it in Python and save it with torch.save(model.state_dict(), path)</source>
        <translation>Python オブジェクト (%1) が含まれていますが、Stoker はテンソルだけを読み込み、コードは実行しません。信頼できるファイルであれば、Python で読み込んで torch.save(model.state_dict(), path) で保存してください</translation>
    </message>
    <message>
        <source>it holds colours, and most masks hold indices</source>
        <translation>内容が色ですが、ほとんどのマスクはインデックスです</translation>
    </message>
    <message>
        <source>it holds indices, and most masks hold colours</source>
        <translation>内容がインデックスですが、ほとんどのマスクは色です</translation>
    </message>
    <message>
        <source>it holds indices, and most masks hold values like 255</source>
        <translation>内容がインデックスですが、ほとんどのマスクは 255 のような値です</translation>
    </message>
    <message>
        <source>it holds less than its header says</source>
        <translation>内容がヘッダーの記載より少なくなっています</translation>
    </message>
    <message>
        <source>it holds more than %1</source>
        <translation>内容が %1 を超えています</translation>
    </message>
    <message>
        <source>it holds no tensors</source>
        <translation>テンソルが含まれていません</translation>
    </message>
    <message>
        <source>it holds values like 255, and most masks hold indices</source>
        <translation>内容が 255 のような値ですが、ほとんどのマスクはインデックスです</translation>
    </message>
    <message>
        <source>it is %1 × %2 pixels, and pictures must be under %3 megapixels; cut it into parts</source>
        <translation>%1 × %2 ピクセルありますが、画像は %3 メガピクセル未満にする必要があります。分割してください</translation>
    </message>
    <message>
        <source>it is a PyTorch or pickle file, and not a checkpoint; load its weights into a new run</source>
        <translation>PyTorch または pickle のファイルで、チェックポイントではありません。新しいランにその重みを読み込んでください</translation>
    </message>
    <message>
        <source>it is a TorchScript program, and not a file of weights; to train it, name it in %1</source>
        <translation>TorchScript のプログラムで、重みのファイルではありません。学習するには %1 に指定してください</translation>
    </message>
    <message>
        <source>it is a web page; download the file that it links to</source>
        <translation>Web ページです。リンク先のファイルをダウンロードしてください</translation>
    </message>
    <message>
        <source>it is a zip archive, and not a PyTorch file; unpack it</source>
        <translation>zip アーカイブで、PyTorch ファイルではありません。展開してください</translation>
    </message>
    <message>
        <source>it is an animation; save one frame of it as PNG</source>
        <translation>アニメーションです。1 フレームを PNG で保存してください</translation>
    </message>
    <message>
        <source>it is cut short or damaged; copy or download it again</source>
        <translation>途中で切れているか、破損しています。コピーまたはダウンロードし直してください</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>破損しています (%1)</translation>
    </message>
    <message>
        <source>it is neither a PyTorch file (.pth) nor a safetensors file</source>
        <translation>PyTorch ファイル (.pth) でも safetensors ファイルでもありません</translation>
    </message>
    <message>
        <source>it is no PLY file</source>
        <translation>PLY ファイルではありません</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, WebP, TIFF, BMP, HEIC or AVIF file</source>
        <translation>PNG、JPEG、WebP、TIFF、BMP、HEIC、AVIF のどのファイルでもありません</translation>
    </message>
    <message>
        <source>it is not a list of frames in MessagePack</source>
        <translation>MessagePack 形式のフレームのリストではありません</translation>
    </message>
    <message>
        <source>it is not a safetensors file</source>
        <translation>safetensors ファイルではありません</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer; download the file that it stands for</source>
        <translation>Git LFS のポインターにすぎません。実体のファイルをダウンロードしてください</translation>
    </message>
    <message>
        <source>it looks like a photograph</source>
        <translation>写真のように見えます</translation>
    </message>
    <message>
        <source>it nests over %1 deep, or has over %2 entries or a key of over %3 characters</source>
        <translation>入れ子が %1 階層を超えているか、エントリが %2 個を超えているか、%3 文字を超えるキーがあります</translation>
    </message>
    <message>
        <source>it nests over %1 deep, or has over %2 values</source>
        <translation>入れ子が %1 階層を超えているか、値が %2 個を超えています</translation>
    </message>
    <message>
        <source>it was saved on a big-endian machine</source>
        <translation>ビッグエンディアンのマシンで保存されています</translation>
    </message>
    <message>
        <source>its MessagePack is damaged or cut short</source>
        <translation>MessagePack が破損しているか、途中で切れています</translation>
    </message>
    <message>
        <source>its compression is damaged (%1)</source>
        <translation>圧縮データが破損しています (%1)</translation>
    </message>
    <message>
        <source>its error against float32 is %1, and the plain path&apos;s is %2</source>
        <translation>float32 に対する誤差が %1 で、通常の処理では %2 です</translation>
    </message>
    <message>
        <source>its header has no end</source>
        <translation>ヘッダーの終端がありません</translation>
    </message>
    <message>
        <source>its header is larger than %1</source>
        <translation>ヘッダーが %1 を超えています</translation>
    </message>
    <message>
        <source>its header is nested more than %1 deep</source>
        <translation>ヘッダーの入れ子が %1 階層を超えています</translation>
    </message>
    <message>
        <source>its header is not valid JSON at byte %1</source>
        <translation>ヘッダーが %1 バイト目で有効な JSON になっていません</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>ヘッダーが無効です</translation>
    </message>
    <message>
        <source>its header names the unknown type “%1”</source>
        <translation>ヘッダーに不明な型「%1」があります</translation>
    </message>
    <message>
        <source>its header names “%1” twice</source>
        <translation>ヘッダーに「%1」が 2 回あります</translation>
    </message>
    <message>
        <source>its list of tensors has over %1 parts</source>
        <translation>テンソルのリストの要素が %1 個を超えています</translation>
    </message>
    <message>
        <source>its list of tensors is damaged</source>
        <translation>テンソルのリストが破損しています</translation>
    </message>
    <message>
        <source>its list of tensors is larger than %1</source>
        <translation>テンソルのリストが %1 を超えています</translation>
    </message>
    <message>
        <source>its metadata is not a table of text</source>
        <translation>メタデータがテキストのテーブルではありません</translation>
    </message>
    <message>
        <source>its part %1 is damaged; copy or download it again</source>
        <translation>内部の %1 が破損しています。コピーまたはダウンロードし直してください</translation>
    </message>
    <message>
        <source>its part %1 is larger than %2</source>
        <translation>内部の %1 が %2 を超えています</translation>
    </message>
    <message>
        <source>its part %1 is missing</source>
        <translation>内部の %1 がありません</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>ピクセルをデコードできません</translation>
    </message>
    <message>
        <source>its pixels do not fill the size in its header</source>
        <translation>ピクセルがヘッダーに記載のサイズに足りません</translation>
    </message>
    <message>
        <source>its size is given as %1 × %2</source>
        <translation>サイズが %1 × %2 と記載されています</translation>
    </message>
    <message>
        <source>its tensors would take over %1, the limit for a file of its size</source>
        <translation>テンソルの合計が、このサイズのファイルの上限である %1 を超えます</translation>
    </message>
    <message>
        <source>its vertices have no %1</source>
        <translation>頂点に %1 がありません</translation>
    </message>
    <message>
        <source>lines of handwriting (IAM-OnDB XML, SVG strokes, x.npy)</source>
        <translation>手書きの行 (IAM-OnDB XML、SVG ストローク、x.npy)</translation>
    </message>
    <message>
        <source>lines × points × 3 numbers</source>
        <translation>行 × 点 × 3 個の数値</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>listing %1</source>
        <translation>%1 の一覧を取得中</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>損失 %1</translation>
    </message>
    <message>
        <source>loss.mse is 12, since Stoker takes the mean over channels from 0 to 1, and not the sum from -1 to 1.</source>
        <translation>Stoker は -1～1 でのチャンネルの合計ではなく、0～1 での平均を取るため、loss.mse は 12 になります。</translation>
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
        <translation>サンプルを作成中</translation>
    </message>
    <message>
        <source>matching tensors: %1 of %2</source>
        <translation>一致するテンソル: %2 個中 %1 個</translation>
    </message>
    <message>
        <source>middle part</source>
        <translation>中央部分</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>missing tensors: %1 (such as %2)</source>
        <translation>不足しているテンソル: %1 個 (例: %2)</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>nothing found; best score %1</source>
        <translation>検出なし、最高スコア %1</translation>
    </message>
    <message>
        <source>numbers with a space after each comma, and no comma inside one</source>
        <translation>数値の並び (各カンマの後に空白を入れ、数値の中にはカンマを入れない)</translation>
    </message>
    <message>
        <source>obj_id must be a whole number up to 65535</source>
        <translation>obj_id は 65535 以下の整数にする必要があります</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>物体 %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>paint a hole</source>
        <translation>穴を描いてください</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>queue %1/%2</source>
        <translation>データキュー %1/%2</translation>
    </message>
    <message>
        <source>reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>recordings of particles (.msgpack.zst)</source>
        <translation>粒子の記録 (.msgpack.zst)</translation>
    </message>
    <message>
        <source>red, green and blue, at %1 times the size (%2)</source>
        <translation>%1 倍のサイズ (%2) の赤、緑、青</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>resize by</source>
        <translation>リサイズ倍率</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>リサイズ</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>ringing</source>
        <translation>リンギング</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>scenes (.json)</source>
        <translation>シーン (.json)</translation>
    </message>
    <message>
        <source>shrunk from %1</source>
        <translation>%1 から縮小</translation>
    </message>
    <message>
        <source>some were added, removed or altered</source>
        <translation>一部が追加、削除、または変更されました</translation>
    </message>
    <message>
        <source>srun has started %1 tasks that cannot reach each other, so each trains a run of its own. To share one, add --mpi=pmix.</source>
        <translation>srun が起動した %1 個のタスクは互いに通信できないため、それぞれが別のランを学習します。1 つのランを分担するには --mpi=pmix を追加してください。</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>tensors of another shape: %1 (%2)</source>
        <translation>形状が異なるテンソル: %1 個 (%2)</translation>
    </message>
    <message>
        <source>tensors with no place: %1 (such as %2)</source>
        <translation>対応先のないテンソル: %1 個 (例: %2)</translation>
    </message>
    <message>
        <source>text files (.txt)</source>
        <translation>テキストファイル (.txt)</translation>
    </message>
    <message>
        <source>the GPU&apos;s memory</source>
        <translation>GPU のメモリ</translation>
    </message>
    <message>
        <source>the disk gives only %1/s</source>
        <translation>ディスクの速度が %1/秒しかありません</translation>
    </message>
    <message>
        <source>the file ends before the picture does; copy or download it again</source>
        <translation>ファイルが画像の途中で終わっています。コピーまたはダウンロードし直してください</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>ファイルが %1 を超えています</translation>
    </message>
    <message>
        <source>the gradient</source>
        <translation>勾配</translation>
    </message>
    <message>
        <source>the loss term %1</source>
        <translation>損失項 %1</translation>
    </message>
    <message>
        <source>the middle %1 of each picture</source>
        <translation>各画像の中央 %1 の範囲</translation>
    </message>
    <message>
        <source>the name of an OBJ file</source>
        <translation>OBJ ファイルの名前</translation>
    </message>
    <message>
        <source>the plain operators&apos; ceiling</source>
        <translation>標準演算子の上限速度</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>the tensor “%1” has %2 bytes where its shape needs %3</source>
        <translation>テンソル「%1」は %2 バイトですが、その形状には %3 バイト必要です</translation>
    </message>
    <message>
        <source>the tensor “%1” has an impossible shape</source>
        <translation>テンソル「%1」の形状が不正です</translation>
    </message>
    <message>
        <source>the tensor “%1” has more than %2 dimensions</source>
        <translation>テンソル「%1」の次元数が %2 を超えています</translation>
    </message>
    <message>
        <source>the tensor “%1” has no valid %2</source>
        <translation>テンソル「%1」に有効な %2 がありません</translation>
    </message>
    <message>
        <source>the tensor “%1” is of type %2, which Stoker does not read</source>
        <translation>テンソル「%1」の型 %2 は Stoker では読み込めません</translation>
    </message>
    <message>
        <source>the tensor “%1” overlaps another or follows a gap</source>
        <translation>テンソル「%1」がほかのテンソルと重なっているか、直前に隙間があります</translation>
    </message>
    <message>
        <source>there is no display</source>
        <translation>ディスプレイがありません</translation>
    </message>
    <message>
        <source>there is no room for one more shape of batch</source>
        <translation>これ以上バッチの形状を追加する余地がありません</translation>
    </message>
    <message>
        <source>they are in another place</source>
        <translation>場所が変わりました</translation>
    </message>
    <message>
        <source>this device&apos;s ceiling</source>
        <translation>このデバイスの上限速度</translation>
    </message>
    <message>
        <source>this machine&apos;s memory</source>
        <translation>このマシンのメモリ</translation>
    </message>
    <message>
        <source>this model reads these characters of the style as blanks: %1</source>
        <translation>このモデルは、スタイルに含まれる次の文字を空白として扱います: %1</translation>
    </message>
    <message>
        <source>this system&apos;s libheif cannot decode it (%1); convert it to PNG or JPEG</source>
        <translation>このシステムの libheif ではデコードできません (%1)。PNG か JPEG に変換してください</translation>
    </message>
    <message>
        <source>threads %1</source>
        <translation>スレッド %1</translation>
    </message>
    <message>
        <source>three numbers, as in [0, 1, 0]</source>
        <translation>[0, 1, 0] のような 3 つの数値</translation>
    </message>
    <message>
        <source>time runs downward</source>
        <translation>時間は下向き</translation>
    </message>
    <message>
        <source>to score it</source>
        <translation>評価するには</translation>
    </message>
    <message>
        <source>torchvision&apos;s VGG19 has features of another size, so 0.0061 becomes a loss.perceptual of 1.</source>
        <translation>torchvision の VGG19 は特徴量の大きさが異なるため、0.0061 は loss.perceptual の 1 になります。</translation>
    </message>
    <message>
        <source>torchvision&apos;s vgg19-dcbb9e9d.pth. Leave it empty to look in PyTorch&apos;s hub cache.</source>
        <translation>torchvision の vgg19-dcbb9e9d.pth。空欄にすると、PyTorch の hub キャッシュを探します。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>truly %1</source>
        <translation>正解は %1</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>vertex %1 is not finite</source>
        <translation>頂点 %1 が有限値ではありません</translation>
    </message>
    <message>
        <source>waiting for another of the run&apos;s processes</source>
        <translation>ランの別のプロセスを待機中</translation>
    </message>
    <message>
        <source>waiting for another process (%1)</source>
        <translation>別のプロセス (%1) を待機中</translation>
    </message>
    <message>
        <source>was pickled, as by torch.save(model), so it names Python classes and cannot run without Python</source>
        <translation>torch.save(model) などで pickle 化されており、Python のクラスを参照するため Python なしでは実行できません</translation>
    </message>
    <message>
        <source>was written by torch.export, whose programs LibTorch cannot train</source>
        <translation>torch.export で書き出されており、そのプログラムは LibTorch では学習できません</translation>
    </message>
    <message>
        <source>white (above %1)</source>
        <translation>白 (%1 超)</translation>
    </message>
    <message>
        <source>writing %1</source>
        <translation>%1 に書き込み中</translation>
    </message>
    <message>
        <source>writing the cache takes %1 ms a file</source>
        <translation>キャッシュの書き込みに 1 ファイルあたり %1 ms かかります</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>×%1, on the Y channel (BT.601) of 8-bit images, less a border of %1 pixels.</source>
        <translation>×%1。8 ビット画像の Y チャンネル (BT.601) で、周囲 %1 ピクセルを除いて評価します。</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>“%1” and “%2” count as two classes. If they are one, spell them alike.</source>
        <translation>「%1」と「%2」は別のクラスとして数えられます。同じクラスなら、表記を揃えてください。</translation>
    </message>
    <message>
        <source>“%1” in frame %2</source>
        <translation>フレーム %2 の「%1」</translation>
    </message>
    <message>
        <source>“%1” is neither True nor False.</source>
        <translation>「%1」は True でも False でもありません。</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>「%1」は数値ではありません</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>“%1” was not expected. A path with spaces needs quotes, and an option takes one value.</source>
        <translation>「%1」は想定外の引数です。空白を含むパスは引用符で囲んでください。また、オプションに指定できる値は 1 つです。</translation>
    </message>
    <message>
        <source>“%2” may be one number for %1, or several. Write one without a comma, and a list as [%2].</source>
        <translation>%1 の「%2」は、1 つの数値とも複数の数値とも読めます。1 つならカンマなしで、リストなら [%2] と書いてください。</translation>
    </message>
    <message>
        <source>“box” and “box_normals” differ in length</source>
        <translation>「box」と「box_normals」の長さが異なります</translation>
    </message>
    <message>
        <source>★ Best</source>
        <translation>★ ベスト</translation>
    </message>
    <message>
        <source>%1 = “%2”</source>
        <translation>%1 =「%2」</translation>
    </message>
    <message>
        <source>%1 Using %2 instead.</source>
        <translation>%1 代わりに %2 を使います。</translation>
    </message>
    <message>
        <source>%1 changes from %2 to %3.</source>
        <translation>%1 は %2 から %3 に変わります。</translation>
    </message>
    <message>
        <source>%1 is %2 there and %3 here</source>
        <translation>%1 は保存側が %2、こちらが %3</translation>
    </message>
    <message>
        <source>16-bit images that use 12 bits at most, and so are nearly black until you stretch their values</source>
        <translation>最大 12 ビットしか使っていない 16 ビット画像（値を引き伸ばすまでほぼ真っ黒です）</translation>
    </message>
    <message>
        <source>CMYK images, which are converted to RGB</source>
        <translation>CMYK 画像（RGB に変換されます）</translation>
    </message>
    <message>
        <source>CPU kernels</source>
        <translation>CPU カーネル</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>信頼度</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Drawings with no .txt file, whose title is taken for their text</source>
        <translation>.txt ファイルのない描画（タイトルがテキストとして使われます）</translation>
    </message>
    <message>
        <source>Every task</source>
        <translation>全タスク共通</translation>
    </message>
    <message>
        <source>Explain every setting, as Markdown.</source>
        <translation>すべての設定を Markdown で説明します。</translation>
    </message>
    <message>
        <source>Frames without a mask, whose boxes come from the mesh</source>
        <translation>マスクのないフレーム（ボックスはメッシュから求めます）</translation>
    </message>
    <message>
        <source>Grey images, which are repeated on all three channels</source>
        <translation>グレースケール画像（3 チャンネルに複製されます）</translation>
    </message>
    <message>
        <source>Images of more than 8 bits, whose full range is scaled to 8</source>
        <translation>8 ビットを超える画像（全範囲が 8 ビットに変換されます）</translation>
    </message>
    <message>
        <source>Images of under half the network&apos;s size (%1), which are enlarged</source>
        <translation>ネットワークのサイズ（%1）の半分未満の画像（拡大されます）</translation>
    </message>
    <message>
        <source>Images smaller than a sample, which are enlarged</source>
        <translation>サンプルより小さい画像（拡大されます）</translation>
    </message>
    <message>
        <source>Images smaller than the crop, which are padded by mirroring</source>
        <translation>クロップより小さい画像（鏡像で埋められます）</translation>
    </message>
    <message>
        <source>Images smaller than the crop, which are padded with pixels of no class</source>
        <translation>クロップより小さい画像（クラスなしのピクセルで埋められます）</translation>
    </message>
    <message>
        <source>Images that are turned upright by their EXIF orientation</source>
        <translation>EXIF の向きに従って回転される画像</translation>
    </message>
    <message>
        <source>Images whose masks are ignored throughout</source>
        <translation>マスク全体が無視される画像</translation>
    </message>
    <message>
        <source>Images whose masks have another size, and are stretched to theirs</source>
        <translation>マスクのサイズが異なる画像（マスクが画像に合わせて伸縮されます）</translation>
    </message>
    <message>
        <source>Images whose masks have no hole</source>
        <translation>マスクに穴がない画像</translation>
    </message>
    <message>
        <source>Images whose masks have values of no class, which are ignored</source>
        <translation>マスクにどのクラスでもない値がある画像（その値は無視されます）</translation>
    </message>
    <message>
        <source>Images with transparency, which is laid over white</source>
        <translation>透過のある画像（白の上に合成されます）</translation>
    </message>
    <message>
        <source>Lines that are cut to %1 points (%2)</source>
        <translation>%1 点に切り詰められる行（%2）</translation>
    </message>
    <message>
        <source>Lines with under %1 or over %2 points a character, whose transcript may be wrong</source>
        <translation>1 文字あたり %1 点未満または %2 点超の行（書き起こしが誤っている可能性があります）</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Number format</source>
        <translation>数値形式</translation>
    </message>
    <message>
        <source>Off by</source>
        <translation>ずれ</translation>
    </message>
    <message>
        <source>Only those of this recipe&apos;s task.</source>
        <translation>このレシピのタスクの設定だけを表示します。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>TIFF stacks, of which only the first page is used</source>
        <translation>複数ページの TIFF（最初のページだけが使われます）</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>`stoker settings` prints this page. Give a value with `--set KEY=VALUE`, in a recipe, or in the window. A recipe overrules the defaults here, and `stoker recipes NAME` shows its values. Those marked ↻ may change on a resume. Where a task lists a setting again, its own row holds.</source>
        <translation>このページは `stoker settings` で出力できます。値は `--set KEY=VALUE`、レシピ、またはウィンドウで指定します。レシピの値はここの既定値より優先され、`stoker recipes NAME` で確認できます。↻ の付いた設定は再開時に変更できます。タスクの欄に同じ設定がある場合は、そちらが適用されます。</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名前のリスト</translation>
    </message>
    <message>
        <source>a list, each %1</source>
        <translation>リスト（各値は%1）</translation>
    </message>
    <message>
        <source>discriminator</source>
        <translation>識別器</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>folders or files</source>
        <translation>フォルダーまたはファイル</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>注記: %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>Buffered</source>
        <translation>バッファ経由</translation>
    </message>
    <message>
        <source>Direct reads pass by the system&apos;s own cache. Automatic uses them for what its memory could not keep.</source>
        <translation>直接読み取りはシステムのキャッシュを経由しません。「自動」では、システムのメモリに収まらない分に使います。</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接</translation>
    </message>
    <message>
        <source>No form shows those marked †. A run decides them itself, or they are for `eval` and `predict`.</source>
        <translation>† の付いた設定はフォームに表示されません。ランが自動で決めるか、`eval` と `predict` 用の設定です。</translation>
    </message>
    <message>
        <source>Reading the cache on disk</source>
        <translation>ディスクキャッシュの読み取り</translation>
    </message>
    <message>
        <source>End those programs, or use fewer compute threads while they run</source>
        <translation>それらのプログラムを終了するか、実行中は計算スレッドを減らしてください</translation>
    </message>
    <message>
        <source>Stoker&apos;s fused kernels are faster, and change the last bits of the result. Use them</source>
        <translation>Stoker の融合カーネルのほうが高速ですが、結果の下位ビットは変わります。融合カーネルを使ってください</translation>
    </message>
    <message>
        <source>Since the change: ×%1, from %2 to %3.</source>
        <translation>変更後：×%1（%2 → %3）。</translation>
    </message>
</context>
<context>
    <name>Outlook</name>
    <message>
        <source>%1 to train on</source>
        <translation>学習用 %1</translation>
    </message>
    <message>
        <source>%1 to validate</source>
        <translation>検証用 %1</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>スキップ %1</translation>
    </message>
    <message>
        <source>Samples show here once the data can be read.</source>
        <translation>データを読み込めるようになると、ここにサンプルが表示されます。</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Difference ×%1</source>
        <translation>差分 ×%1</translation>
    </message>
</context>
<context>
    <name>PlotKeys</name>
    <message>
        <source>Comma and full stop move the read-out. Plus and minus zoom, the arrows pan, and 0 shows all.</source>
        <translation>カンマとピリオドで読み取り位置を移動します。プラスとマイナスでズーム、矢印キーで移動、0 で全体を表示します。</translation>
    </message>
</context>
<context>
    <name>Sorting</name>
    <message>
        <source>Sort by %1</source>
        <translation>%1で並べ替え</translation>
    </message>
</context>
<context>
    <name>Starting</name>
    <message>
        <source>Another run is starting. Queue this one?</source>
        <translation>別のランを開始しているところです。このランをキューに追加しますか？</translation>
    </message>
    <message>
        <source>“%1” is training in this window. Queue this run?</source>
        <translation>このウィンドウで「%1」が学習中です。このランをキューに追加しますか？</translation>
    </message>
    <message>
        <source>It starts as soon as its device is free, also after the window is closed.</source>
        <translation>デバイスが空きしだい開始します。ウィンドウを閉じた後でも開始されます。</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>キューに追加</translation>
    </message>
    <message>
        <source>“%1” is training on the same device. Queue this run?</source>
        <translation>同じデバイスで「%1」が学習中です。このランをキューに追加しますか？</translation>
    </message>
    <message>
        <source>Side by side, each is slower, and they may run out of memory. Queued, it starts as soon as the device is free.</source>
        <translation>同時に実行すると、どちらも遅くなり、メモリが不足することもあります。キューに追加すると、デバイスが空きしだい開始します。</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>このまま開始</translation>
    </message>
</context>
<context>
    <name>Trusting</name>
    <message>
        <source>Run the own network of “%1”?</source>
        <translation>「%1」の独自ネットワークを実行しますか？</translation>
    </message>
    <message>
        <source>It is a TorchScript file, and so a program. Allow it only if you made this run, or trust whoever did.</source>
        <translation>これは TorchScript ファイル、つまりプログラムです。自分で作成したランか、作成者を信頼できる場合にのみ許可してください。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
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
        <translation>たった今</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 分前</translation>
    </message>
    <message>
        <source>Today %1</source>
        <translation>今日 %1</translation>
    </message>
    <message>
        <source>Yesterday %1</source>
        <translation>昨日 %1</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::AlertBar</name>
    <message>
        <source>Go on in another folder…</source>
        <translation>別のフォルダーで続行…</translation>
    </message>
    <message>
        <source>Choose a folder with room</source>
        <translation>空きのあるフォルダーを選択</translation>
    </message>
</context>
<context>
    <name>stoker::gui::BatchPlot</name>
    <message>
        <source>Batch size</source>
        <translation>バッチサイズ</translation>
    </message>
    <message>
        <source>Samples/s (bars)</source>
        <translation>サンプル/秒 (棒)</translation>
    </message>
    <message>
        <source>Memory for a step, in MB (line)</source>
        <translation>1 ステップのメモリ、MB (線)</translation>
    </message>
    <message>
        <source>%1
does not fit</source>
        <translation>%1
メモリ不足</translation>
    </message>
    <message>
        <source>Batch %1: %2 samples/s, %3</source>
        <translation>バッチ %1: %2 サンプル/秒、%3</translation>
    </message>
</context>
<context>
    <name>stoker::gui::BatchSizeDialog</name>
    <message>
        <source>Find the best batch size</source>
        <translation>最適なバッチサイズを探す</translation>
    </message>
    <message>
        <source>Samples per second and memory by batch size</source>
        <translation>バッチサイズ別の毎秒サンプル数とメモリ</translation>
    </message>
    <message>
        <source>Measuring between two steps. The run then goes on exactly as it would have.</source>
        <translation>ステップの合間に測定しています。ランはその後、測定しなかった場合とまったく同じように進みます。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>バッチサイズを %1 にする</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ChangeDialog</name>
    <message>
        <source>More settings</source>
        <translation>その他の設定</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Learning rate to come</source>
        <translation>今後の学習率</translation>
    </message>
    <message>
        <source>Resume %1 from step %2</source>
        <translation>%1 をステップ %2 から再開</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Apply and continue</source>
        <translation>適用して続行</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>まだありません。</translation>
    </message>
    <message>
        <source>Learning rate after step %1</source>
        <translation>ステップ %1 より後の学習率</translation>
    </message>
    <message>
        <source>Dashed: unchanged. It drops further if the score stalls.</source>
        <translation>破線: 変更しない場合。スコアが停滞するとさらに下がります。</translation>
    </message>
    <message>
        <source>Dashed: as it would be unchanged.</source>
        <translation>破線: 変更しない場合。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointModel</name>
    <message>
        <source>Goes at the next save</source>
        <translation>次の保存時に削除</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存日時</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Kept because</source>
        <translation>保持理由</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointPanel</name>
    <message>
        <source>Baseline and this checkpoint</source>
        <translation>ベースラインとこのチェックポイント</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Resume with another rate, batch size, length or data</source>
        <translation>学習率、バッチサイズ、長さ、データを変えて再開します</translation>
    </message>
    <message>
        <source>Restores weights, optimiser, learning rate, data position and random state. Resets nothing.</source>
        <translation>重み、オプティマイザー、学習率、データの位置、乱数の状態を復元します。何もリセットしません。</translation>
    </message>
    <message>
        <source>Load weights…</source>
        <translation>重みを読み込む…</translation>
    </message>
    <message>
        <source>Starts a new run at step 0.</source>
        <translation>新しいランをステップ 0 から開始します。</translation>
    </message>
    <message>
        <source>Takes the weights only. Optimiser, learning rate and data position start afresh; you choose the recipe and the data.</source>
        <translation>重みだけを引き継ぎます。オプティマイザー、学習率、データの位置は初期状態に戻り、レシピとデータは自分で選びます。</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>メモを追加</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Try this checkpoint on the Preview page</source>
        <translation>このチェックポイントをプレビューページで試します</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>使用…</translation>
    </message>
    <message>
        <source>Run or score this checkpoint on your files</source>
        <translation>手元のファイルでこのチェックポイントを実行または評価します</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Write the weights alone, as .safetensors, .pth or .onnx</source>
        <translation>重みだけを .safetensors、.pth、.onnx で書き出します</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>A pinned checkpoint is never pruned</source>
        <translation>ピン留めしたチェックポイントは自動削除されません</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Export as TorchScript (.pt), .pth or .safetensors</source>
        <translation>TorchScript (.pt)、.pth、.safetensors でエクスポート</translation>
    </message>
    <message>
        <source>Export weights as .safetensors, .pth or .onnx</source>
        <translation>重みを .safetensors、.pth、.onnx でエクスポート</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>チェックポイントなし</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>ピン解除</translation>
    </message>
    <message>
        <source>Unpin it first</source>
        <translation>先にピン留めを解除してください</translation>
    </message>
    <message>
        <source>Not verified yet</source>
        <translation>整合性は未確認</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>整合性を確認済み</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>This run is training now.</source>
        <translation>このランは現在学習中です。</translation>
    </message>
    <message>
        <source>Later checkpoints exist, so this starts a branch: %1. Nothing is overwritten.</source>
        <translation>これより後のチェックポイントがあるため、ブランチ %1 を作成します。何も上書きされません。</translation>
    </message>
    <message>
        <source>This is the newest intact checkpoint, so the same run goes on.</source>
        <translation>正常な最新のチェックポイントなので、同じランが続きます。</translation>
    </message>
    <message>
        <source>Continues training from step %1.</source>
        <translation>ステップ %1 から学習を再開します。</translation>
    </message>
    <message>
        <source>Needs an intact checkpoint.</source>
        <translation>正常なチェックポイントが必要です。</translation>
    </message>
    <message>
        <source>No picture until you allow its own network on the Preview page</source>
        <translation>プレビューページで独自ネットワークを許可するまで画像は表示されません</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>画像なし</translation>
    </message>
    <message>
        <source>Making the picture…</source>
        <translation>画像を作成中…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>%1 を %2 にエクスポートしました</translation>
    </message>
    <message>
        <source>Delete the checkpoint at step %1 of “%2”?</source>
        <translation>「%2」のステップ %1 のチェックポイントを削除しますか？</translation>
    </message>
    <message>
        <source>It goes to the trash, or is gone for good where there is none.</source>
        <translation>ゴミ箱に移動します。ゴミ箱がない場合は完全に削除されます。</translation>
    </message>
    <message>
        <source>Delete checkpoint</source>
        <translation>チェックポイントを削除</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>メモ</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointsPage</name>
    <message>
        <source>Checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>1 checkpoint</source>
        <translation>チェックポイント 1 個</translation>
    </message>
    <message>
        <source>%1 checkpoints</source>
        <translation>チェックポイント %1 個</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空き %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparePage</name>
    <message>
        <source>Export plot…</source>
        <translation>グラフをエクスポート…</translation>
    </message>
    <message>
        <source>As PNG or PDF</source>
        <translation>PNG または PDF で出力します</translation>
    </message>
    <message>
        <source>Export data…</source>
        <translation>データをエクスポート…</translation>
    </message>
    <message>
        <source>Every point of these curves, as CSV</source>
        <translation>これらの曲線のすべての点を CSV で出力します</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>表示する値</translation>
    </message>
    <message>
        <source>by</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Plotted by</source>
        <translation>横軸の値</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>対数軸</translation>
    </message>
    <message>
        <source>Curves of the selected runs</source>
        <translation>選択したランの曲線</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>スクロールでズーム、ドラッグで移動、ダブルクリックで全体を表示します。</translation>
    </message>
    <message>
        <source>Scores, speed and the settings that differ</source>
        <translation>スコア、速度、相違のある設定</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>グラフのエクスポート</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF ドキュメント (*.pdf)</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>データのエクスポート</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>エクスポートを中止</translation>
    </message>
    <message>
        <source>Exporting… %1</source>
        <translation>エクスポート中… %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Compare %1 runs</source>
        <translation>%1 件のランを比較</translation>
    </message>
    <message>
        <source>Ctrl+click runs in the list to add or remove them.</source>
        <translation>一覧のランを Ctrl+クリックすると、追加や除外ができます。</translation>
    </message>
    <message>
        <source>At most %1 runs are shown.</source>
        <translation>表示できるランは %1 件までです。</translation>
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
        <translation>学習時間 (秒)</translation>
    </message>
    <message>
        <source>Minutes of training</source>
        <translation>学習時間 (分)</translation>
    </message>
    <message>
        <source>Hours of training</source>
        <translation>学習時間 (時間)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 (%3 時点)</translation>
    </message>
    <message>
        <source>These runs have not recorded that yet.</source>
        <translation>これらのランには、その記録がまだありません。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparisonModel</name>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>サンプル/秒</translation>
    </message>
    <message>
        <source>The mean over all its steps</source>
        <translation>全ステップの平均</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Of its steps, without pauses, saves and validations</source>
        <translation>ステップの所要時間 (一時停止、保存、検証を除く)</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>Over all its validations</source>
        <translation>すべての検証を通じた値</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>学習デバイス</translation>
    </message>
    <message>
        <source>Started from</source>
        <translation>開始元</translation>
    </message>
</context>
<context>
    <name>stoker::gui::DataPage</name>
    <message>
        <source>Check every file</source>
        <translation>全ファイルをチェック</translation>
    </message>
    <message>
        <source>Decode every file, to find those that are cut short, damaged or duplicated.</source>
        <translation>すべてのファイルをデコードして、途中で切れたもの、破損したもの、重複したものを見つけます。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>What the model will see</source>
        <translation>モデルへの入力</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>The full check was cancelled.</source>
        <translation>全件チェックはキャンセルされました。</translation>
    </message>
    <message>
        <source>Checking… %1</source>
        <translation>チェック中… %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>This data cannot be used</source>
        <translation>このデータは使用できません</translation>
    </message>
    <message>
        <source>The files&apos; headers show no problem.</source>
        <translation>ファイルのヘッダーに問題はありません。</translation>
    </message>
    <message>
        <source>From the files&apos; headers.</source>
        <translation>ファイルのヘッダーに基づく結果です。</translation>
    </message>
    <message>
        <source>Every file was decoded, and none has a problem.</source>
        <translation>すべてのファイルをデコードしました。問題はありません。</translation>
    </message>
    <message>
        <source>Every file was decoded.</source>
        <translation>すべてのファイルをデコードしました。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>It fills while the run trains.</source>
        <translation>ランの学習中に蓄積されます。</translation>
    </message>
    <message>
        <source>%1 of %2 files, which take %3 decoded</source>
        <translation>%2 ファイル中 %1 件 (デコード後は全体で %3)</translation>
    </message>
    <message>
        <source>%1 of the samples need no decoding</source>
        <translation>サンプルの %1 はデコード不要</translation>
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
        <translation>未測定</translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>負荷 %1</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>メモリ %1</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 a step, %2 ms of it for data</source>
        <translation>1 ステップ %1、うちデータ待ち %2 ms</translation>
    </message>
</context>
<context>
    <name>stoker::gui::FigureTableModel</name>
    <message>
        <source>%1 of “%2” taken for “%3”</source>
        <translation>「%2」の %1 を「%3」と予測</translation>
    </message>
</context>
<context>
    <name>stoker::gui::FindingsModel</name>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>説明</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Gauge</name>
    <message>
        <source>Memory 888.8 MB of 888.8 GB</source>
        <translation>メモリ 888.8 MB / 888.8 GB</translation>
    </message>
</context>
<context>
    <name>stoker::gui::JobListModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Waits for a device</source>
        <translation>デバイスを待機中</translation>
    </message>
    <message>
        <source>To be resumed</source>
        <translation>再開予定</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Leaving</name>
    <message>
        <source>“%1” is paused. Let it train on after you quit?</source>
        <translation>「%1」は一時停止中です。終了後に学習を続行しますか？</translation>
    </message>
    <message>
        <source>“%1” is still training. Keep it training after you quit?</source>
        <translation>「%1」はまだ学習中です。終了後も学習を続けますか？</translation>
    </message>
    <message>
        <source>Either way, Stoker saves a checkpoint first. A run that trains on shows here when you open the window again.</source>
        <translation>どちらの場合も、Stoker は先にチェックポイントを保存します。学習を続けたランは、次にウィンドウを開いたときにここに表示されます。</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>学習を続ける</translation>
    </message>
    <message>
        <source>Save and quit</source>
        <translation>保存して終了</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LivePreview</name>
    <message>
        <source>Previous sample</source>
        <translation>前のサンプル</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>次のサンプル</translation>
    </message>
    <message>
        <source>Live preview</source>
        <translation>ライブプレビュー</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Pictures show here as the model learns.</source>
        <translation>モデルの学習に合わせて、ここに画像が表示されます。</translation>
    </message>
    <message>
        <source>Preview at step %1</source>
        <translation>ステップ %1 のプレビュー</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LogPage</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>まだ何も記録されていません。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LossPlot</name>
    <message>
        <source>Waiting for the first step…</source>
        <translation>最初のステップを待機中…</translation>
    </message>
    <message>
        <source>No steps yet</source>
        <translation>ステップはまだありません</translation>
    </message>
    <message>
        <source>× Skipped or not finite: %1</source>
        <translation>× スキップまたは非有限値: %1</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Loss %1, smoothed %2</source>
        <translation>損失 %1、平滑化後 %2</translation>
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
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>ラン(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外観(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New run</source>
        <translation>新しいラン(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Import another trainer’s settings…</source>
        <translation>ほかの学習ツールの設定をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Use a weights file…</source>
        <translation>重みファイルを使用(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Open recipe…</source>
        <translation>レシピを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Switch workspace…</source>
        <translation>ワークスペースを切り替え(&amp;S)…</translation>
    </message>
    <message>
        <source>Show &amp;workspace folder</source>
        <translation>ワークスペースのフォルダーを表示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Find run</source>
        <translation>ランを検索(&amp;F)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>診断情報をコピー(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;About Stoker</source>
        <translation>Stoker について(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>Scripts and settings (*.sh *.yml *.yaml *.txt);;All files (*)</source>
        <translation>スクリプトと設定 (*.sh *.yml *.yaml *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import settings</source>
        <translation>設定のインポート</translation>
    </message>
    <message>
        <source>Weights (*.pth *.safetensors *.pt *.ckpt);;All files (*)</source>
        <translation>重み (*.pth *.safetensors *.pt *.ckpt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Use a weights file</source>
        <translation>重みファイルの使用</translation>
    </message>
    <message>
        <source>Switch workspace</source>
        <translation>ワークスペースの切り替え</translation>
    </message>
    <message>
        <source>Find the best &amp;batch size…</source>
        <translation>最適なバッチサイズを探す(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Use on files…</source>
        <translation>ファイルに使用(&amp;U)…</translation>
    </message>
    <message>
        <source>C&amp;ompare or export curves</source>
        <translation>曲線の比較とエクスポート(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;folder</source>
        <translation>フォルダーを表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete run…</source>
        <translation>ランを削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>レシピの保存</translation>
    </message>
    <message>
        <source>%1 – Stoker</source>
        <translation>%1 – Stoker</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard.</source>
        <translation>診断情報をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>About Stoker</source>
        <translation>Stoker について</translation>
    </message>
    <message>
        <source>Stoker %1
A desktop workbench for training neural networks.

It is built with Qt, LibTorch, OpenCV, SQLite and QCustomPlot. QCustomPlot is under the GNU General Public License, version 3 (GPL-3.0), and so is this program as a whole. It comes with no warranty.</source>
        <translation>Stoker %1
ニューラルネットワークを学習させるためのデスクトップワークベンチです。

Qt、LibTorch、OpenCV、SQLite、QCustomPlot を使って作られています。QCustomPlot は GNU General Public License バージョン 3 (GPL-3.0) の下で提供されており、このプログラム全体にも同じライセンスが適用されます。このプログラムは無保証です。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>A &amp;first run</source>
        <translation>最初のラン(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Why is it slow?</source>
        <translation>なぜ遅いのか(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Translations are by a language model</source>
        <translation>翻訳は言語モデルによるものです</translation>
    </message>
    <message>
        <source>%1 (install a font for it)</source>
        <translation>%1（フォントのインストールが必要）</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ManualWindow</name>
    <message>
        <source>Stoker’s manual</source>
        <translation>Stoker マニュアル</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>マニュアルは英語です。</translation>
    </message>
    <message>
        <source>No page has that.</source>
        <translation>該当するページはありません。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ModelDialog</name>
    <message>
        <source>Use a model</source>
        <translation>モデルの使用</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>ファイルまたはフォルダー</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Results go to</source>
        <translation>結果の出力先</translation>
    </message>
    <message>
        <source>Preview of the first file</source>
        <translation>最初のファイルのプレビュー</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Take the files as the truth, and score the model on them</source>
        <translation>ファイルを正解とみなして、モデルを評価します</translation>
    </message>
    <message>
        <source>Write a result for each file. No file is replaced.</source>
        <translation>ファイルごとに結果を書き出します。既存のファイルは上書きしません。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>結果の出力フォルダー</translation>
    </message>
    <message>
        <source>Stopped. The results so far are kept.</source>
        <translation>停止しました。ここまでの結果は残っています。</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>プレビューを作成中…</translation>
    </message>
    <message>
        <source>Name files or folders above, or drop them there.</source>
        <translation>上の欄でファイルやフォルダーを指定するか、そこにドロップしてください。</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>プレビューなし</translation>
    </message>
    <message>
        <source>All %1: %2. %3</source>
        <translation>全 %1 件: %2。%3</translation>
    </message>
    <message>
        <source>Name a folder for the results.</source>
        <translation>結果の出力フォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Results written to %1: %2.</source>
        <translation>%1 に結果を %2 件書き出しました。</translation>
    </message>
    <message>
        <source>%1 %2 lists them all.</source>
        <translation>%1すべての一覧は %2 にあります。</translation>
    </message>
    <message>
        <source>Name the files or folders first.</source>
        <translation>先にファイルまたはフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 Problems, listed above: %2.</source>
        <translation>%1問題が %2 件あります (上に表示)。</translation>
    </message>
    <message>
        <source>Score them</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Run on them</source>
        <translation>実行</translation>
    </message>
</context>
<context>
    <name>stoker::gui::NewRunForm</name>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Use a recipe file of your own</source>
        <translation>自作のレシピファイルを使います</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>開始元</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Weights file</source>
        <translation>重みファイル</translation>
    </message>
    <message>
        <source>Discriminator file</source>
        <translation>識別器ファイル</translation>
    </message>
    <message>
        <source>A discriminator’s file, if you have one</source>
        <translation>識別器のファイル (ある場合)</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>ゼロから</translation>
    </message>
    <message>
        <source>A checkpoint’s weights</source>
        <translation>チェックポイントの重み</translation>
    </message>
    <message>
        <source>A weights file</source>
        <translation>重みファイル</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP or RUN@best</source>
        <translation>RUN、RUN@STEP、RUN@best</translation>
    </message>
    <message>
        <source>Open recipe</source>
        <translation>レシピを開く</translation>
    </message>
    <message>
        <source>Recipes (*.toml);;All files (*)</source>
        <translation>レシピ (*.toml);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The new run takes the weights only, and starts at step 0.</source>
        <translation>新しいランは重みだけを引き継ぎ、ステップ 0 から始まります。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::NewRunPage</name>
    <message>
        <source>New run</source>
        <translation>新しいラン</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start training (Ctrl+Return)</source>
        <translation>学習を開始します (Ctrl+Return)</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>キューに追加</translation>
    </message>
    <message>
        <source>Trains it later, in a process of its own. A list of values in a field makes a job for each.</source>
        <translation>後で、専用のプロセスで学習します。項目に値のリストを入力すると、値ごとにジョブが作成されます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Copies the shell command that starts the same run</source>
        <translation>同じランを開始するシェルコマンドをコピーします</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>コマンドをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>This makes %1 runs. Queue them?</source>
        <translation>%1 件のランが作成されます。キューに追加しますか？</translation>
    </message>
    <message>
        <source>“%1” has not trained yet. Queue this run after it?</source>
        <translation>「%1」はまだ学習していません。このランをその後の順番でキューに追加しますか？</translation>
    </message>
    <message>
        <source>The queue starts now, and goes on after the window is closed.</source>
        <translation>キューはすぐに開始され、ウィンドウを閉じた後も続きます。</translation>
    </message>
    <message>
        <source>Queued %1.</source>
        <translation>%1 をキューに追加しました。</translation>
    </message>
    <message>
        <source>Queued %1 jobs.</source>
        <translation>%1 件のジョブをキューに追加しました。</translation>
    </message>
    <message>
        <source>Edit the job %1</source>
        <translation>ジョブ %1 の編集</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>ジョブを保存</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>The run did not start. See the marked field.</source>
        <translation>ランは開始されませんでした。印の付いた項目を確認してください。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::OutlookPanel</name>
    <message>
        <source>What the model will see</source>
        <translation>モデルへの入力</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>Find the best batch size…</source>
        <translation>最適なバッチサイズを探す…</translation>
    </message>
    <message>
        <source>Ready to start · checking every file, %1</source>
        <translation>開始できます · 全ファイルをチェック中 %1</translation>
    </message>
    <message>
        <source>Checking… %1</source>
        <translation>チェック中… %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Follows the check of the data.</source>
        <translation>データのチェック後に表示されます。</translation>
    </message>
    <message>
        <source>Ready to start · every file checked</source>
        <translation>開始できます · 全ファイルをチェック済み</translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>開始できます</translation>
    </message>
    <message>
        <source>Cannot start yet</source>
        <translation>まだ開始できません</translation>
    </message>
    <message>
        <source>Follows once the run can start.</source>
        <translation>ランを開始できる状態になると表示されます。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>問題はありません。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>The speed cannot be measured while this window trains another run.</source>
        <translation>このウィンドウで別のランを学習している間は、速度を測定できません。</translation>
    </message>
    <message>
        <source>Timing a few real steps. You need not wait for it.</source>
        <translation>実際に数ステップの時間を測定しています。完了を待つ必要はありません。</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>利用不可</translation>
    </message>
    <message>
        <source>At most %1 · up to %2 on disk</source>
        <translation>最長 %1 · ディスク最大 %2</translation>
    </message>
    <message>
        <source>About %1 · up to %2 on disk</source>
        <translation>約 %1 · ディスク最大 %2</translation>
    </message>
    <message>
        <source>%1 batches/s</source>
        <translation>%1 バッチ/秒</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 サンプル/秒</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>メモリ %1</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>GPU に %1</translation>
    </message>
    <message>
        <source>%1 of cache on disk</source>
        <translation>ディスクキャッシュ %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PaintBar</name>
    <message>
        <source>Size of the brush</source>
        <translation>ブラシのサイズ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>%1 The right button then pans. On the picture, Shift and the arrow keys paint too.</source>
        <translation>%1 その間は右ボタンで移動します。画像上では Shift と矢印キーでも描けます。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PathEdit</name>
    <message>
        <source>Type or drop a file</source>
        <translation>ファイルを入力またはドロップ</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Type or drop a folder</source>
        <translation>フォルダーを入力またはドロップ</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>フォルダーを選択</translation>
    </message>
    <message>
        <source>Type or drop a file or a folder</source>
        <translation>ファイルかフォルダーを入力またはドロップ</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>Remove this from the list</source>
        <translation>リストから削除</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>さらに追加</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PreviewPage</name>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Preview a file of your own. You can also drop one here.</source>
        <translation>手元のファイルをプレビューします。ここにドロップすることもできます。</translation>
    </message>
    <message>
        <source>Allow its network</source>
        <translation>ネットワークを許可</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>ワイプ</translation>
    </message>
    <message>
        <source>Lay two pictures over each other, and drag the line between them</source>
        <translation>2 つの画像を重ね、境界線をドラッグして見比べます</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Show where two pictures differ</source>
        <translation>2 つの画像の異なる部分を表示します</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>フィット</translation>
    </message>
    <message>
        <source>Show the whole picture. Scroll to zoom and drag to pan.</source>
        <translation>画像全体を表示します。スクロールでズーム、ドラッグで移動します。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Model to compare with</source>
        <translation>比較するモデル</translation>
    </message>
    <message>
        <source>Left of the wipe</source>
        <translation>ワイプの左側</translation>
    </message>
    <message>
        <source>Right of the wipe</source>
        <translation>ワイプの右側</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>スクロールでズーム、ドラッグで移動、ダブルクリックで全体を表示します。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Follow the newest</source>
        <translation>最新に追従</translation>
    </message>
    <message>
        <source>Progress of the preview</source>
        <translation>プレビューの進捗</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Preview a file</source>
        <translation>ファイルのプレビュー</translation>
    </message>
    <message>
        <source>RUN@STEP, or a weights file</source>
        <translation>RUN@STEP または重みファイル</translation>
    </message>
    <message>
        <source>This run’s preview takes no file.</source>
        <translation>このランのプレビューにはファイルを指定できません。</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>チェックポイントなし</translation>
    </message>
    <message>
        <source>Checkpoint at step %1</source>
        <translation>ステップ %1 のチェックポイント</translation>
    </message>
    <message>
        <source>Open a file, or drop one here.</source>
        <translation>ファイルを開くか、ここにドロップしてください。</translation>
    </message>
    <message>
        <source>There is no checkpoint to preview yet.</source>
        <translation>プレビューできるチェックポイントがまだありません。</translation>
    </message>
    <message>
        <source>This run’s own network is a TorchScript file, and so a program.
Allow it only if you made this run, or trust whoever did.</source>
        <translation>このランの独自ネットワークは TorchScript ファイル、つまりプログラムです。
自分で作成したランか、作成者を信頼できる場合にのみ許可してください。</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>プレビューを作成中…</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>プレビューなし</translation>
    </message>
    <message>
        <source>Cancelled. Choose a sample or a checkpoint to try again.</source>
        <translation>キャンセルされました。やり直すには、サンプルかチェックポイントを選んでください。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::QueuePanel</name>
    <message>
        <source>QUEUE</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>編集(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>&amp;Queue again</source>
        <translation>キューに戻す(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止中…</translation>
    </message>
    <message>
        <source>Stop queue</source>
        <translation>キューを停止</translation>
    </message>
    <message>
        <source>Start queue</source>
        <translation>キューを開始</translation>
    </message>
    <message>
        <source>Saves the jobs under way. They go on at its next start.</source>
        <translation>進行中のジョブを保存します。ジョブは次回の開始時に続きから進みます。</translation>
    </message>
    <message>
        <source>Trains the jobs in turn, also after the window is closed.</source>
        <translation>ジョブを順番に学習します。ウィンドウを閉じた後も続きます。</translation>
    </message>
    <message>
        <source>The queue is not running.</source>
        <translation>キューは実行されていません。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RateCurve</name>
    <message>
        <source>%1 at step %2</source>
        <translation>ステップ %2 で%1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RatePlot</name>
    <message>
        <source>The speed shows after the first step.</source>
        <translation>速度は最初のステップの後に表示されます。</translation>
    </message>
    <message>
        <source>%1 batches/s</source>
        <translation>%1 バッチ/秒</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 サンプル/秒</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ReportView</name>
    <message>
        <source>Parts of the report</source>
        <translation>レポートの項目</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RolloutView</name>
    <message>
        <source>Rollout</source>
        <translation>ロールアウト</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn, scroll to zoom, double-click to reset.</source>
        <translation>ドラッグまたは矢印キーで回転、スクロールでズーム、ダブルクリックでリセットします。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Frame %1 · %2 s</source>
        <translation>フレーム %1 · %2 秒</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunHeader</name>
    <message>
        <source>Skip validation</source>
        <translation>検証をスキップ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>今すぐ保存</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>ランの進捗</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Hold or continue training (Ctrl+P)</source>
        <translation>学習を一時停止または続行します (Ctrl+P)</translation>
    </message>
    <message>
        <source>Pause and free &amp;memory</source>
        <translation>一時停止してメモリを解放(&amp;M)</translation>
    </message>
    <message>
        <source>Save, pause, and hand back the GPU&apos;s memory and the cache</source>
        <translation>保存して一時停止し、GPU のメモリとキャッシュを解放します</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>変更(&amp;H)…</translation>
    </message>
    <message>
        <source>Go on with another rate, batch size, length or data</source>
        <translation>学習率、バッチサイズ、長さ、データを変えて続けます</translation>
    </message>
    <message>
        <source>&amp;Save now</source>
        <translation>今すぐ保存(&amp;S)</translation>
    </message>
    <message>
        <source>Write a checkpoint and train on (Ctrl+S)</source>
        <translation>チェックポイントを書き込んで、学習を続けます (Ctrl+S)</translation>
    </message>
    <message>
        <source>S&amp;kip validation</source>
        <translation>検証をスキップ(&amp;K)</translation>
    </message>
    <message>
        <source>Train on without scores for this step</source>
        <translation>このステップのスコアなしで学習を続けます</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Write a checkpoint and stop. You can resume later (Ctrl+.)</source>
        <translation>チェックポイントを書き込んで停止します。後で再開できます (Ctrl+.)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>Continue this run from its newest checkpoint (Ctrl+R)</source>
        <translation>このランを最新のチェックポイントから再開します (Ctrl+R)</translation>
    </message>
    <message>
        <source>branch of %1 at %2</source>
        <translation>%1 のステップ %2 からのブランチ</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>続行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Resume from %1</source>
        <translation>%1 から再開(&amp;R)</translation>
    </message>
    <message>
        <source>Resuming</source>
        <translation>再開中</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>エポック %1</translation>
    </message>
    <message>
        <source>No intact checkpoint to resume from</source>
        <translation>再開できる正常なチェックポイントがありません</translation>
    </message>
    <message>
        <source>ends by %1</source>
        <translation>%1 までに終了</translation>
    </message>
    <message>
        <source>ends about %1</source>
        <translation>%1 ごろ終了</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunListModel</name>
    <message>
        <source>can resume</source>
        <translation>再開可能</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunPage</name>
    <message>
        <source>Pages of the run</source>
        <translation>ランのページ</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ScorePlot</name>
    <message>
        <source>Waiting for the first validation…</source>
        <translation>最初の検証を待機中…</translation>
    </message>
    <message>
        <source>No validation yet</source>
        <translation>検証はまだありません</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ScoresPage</name>
    <message>
        <source>No validation to show yet</source>
        <translation>表示できる検証結果はまだありません</translation>
    </message>
    <message>
        <source>Validation at step %1</source>
        <translation>ステップ %1 の検証</translation>
    </message>
</context>
<context>
    <name>stoker::gui::SettingEditor</name>
    <message>
        <source>%1
On the command line: --set %2=…</source>
        <translation>%1
コマンドラインでは: --set %2=…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>As in the recipe</source>
        <translation>レシピのまま</translation>
    </message>
</context>
<context>
    <name>stoker::gui::SettingsPage</name>
    <message>
        <source>Settings of the run</source>
        <translation>ランの設定</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>In the recipe</source>
        <translation>レシピの値</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>First weights</source>
        <translation>初期の重み</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>ゼロから</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>ブランチ元</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>ステップ %2 で%1</translation>
    </message>
    <message>
        <source>Changed from the recipe</source>
        <translation>レシピから変更</translation>
    </message>
    <message>
        <source>As in the recipe</source>
        <translation>レシピのまま</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>ハードウェア</translation>
    </message>
    <message>
        <source>Number format</source>
        <translation>数値形式</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド数</translation>
    </message>
    <message>
        <source>Instruction set</source>
        <translation>命令セット</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>プロセス数</translation>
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
        <translation>+ 新しいラン</translation>
    </message>
    <message>
        <source>Set up a new run (Ctrl+N)</source>
        <translation>新しいランを設定します (Ctrl+N)</translation>
    </message>
    <message>
        <source>Search runs</source>
        <translation>ランを検索</translation>
    </message>
    <message>
        <source>RUNS</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>No runs yet.</source>
        <translation>ランはまだありません。</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>一致するランはありません。</translation>
    </message>
    <message>
        <source>&amp;Compare or export curves</source>
        <translation>曲線の比較とエクスポート(&amp;C)</translation>
    </message>
    <message>
        <source>Show &amp;folder</source>
        <translation>フォルダーを表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete the run “%1”?</source>
        <translation>ラン「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Its checkpoints and history go to the trash, or are gone for good where there is none. Your data is not touched.</source>
        <translation>チェックポイントと履歴をゴミ箱に移動します。ゴミ箱がない場合は完全に削除されます。元のデータには影響しません。</translation>
    </message>
    <message>
        <source>Delete run</source>
        <translation>ランを削除</translation>
    </message>
</context>
<context>
    <name>stoker::gui::StepPlot</name>
    <message>
        <source>resumed</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>rolled back</source>
        <translation>ロールバック</translation>
    </message>
    <message>
        <source>rate lowered</source>
        <translation>学習率を低減</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
</context>
<context>
    <name>stoker::gui::TrainPage</name>
    <message>
        <source>What limits the speed</source>
        <translation>速度のボトルネック</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>How many steps the bold line averages</source>
        <translation>太線で平均するステップ数</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>対数軸</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>追従</translation>
    </message>
    <message>
        <source>Show all steps as they come. On a plot, scroll to zoom and drag to pan.</source>
        <translation>すべてのステップを随時表示します。グラフ上では、スクロールでズーム、ドラッグで移動します。</translation>
    </message>
    <message>
        <source>Loss by step</source>
        <translation>ステップごとの損失</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>スクロールでズーム、ドラッグで移動、ダブルクリックで全体を表示します。</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>バッチ/秒</translation>
    </message>
    <message>
        <source>Batches per second by step</source>
        <translation>ステップごとの毎秒バッチ数</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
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
        <translation>データキュー</translation>
    </message>
    <message>
        <source>Validation score by step</source>
        <translation>ステップごとの検証スコア</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>Not training</source>
        <translation>学習していません</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 サンプル/秒</translation>
    </message>
    <message>
        <source>Mean since step %1</source>
        <translation>ステップ %1 以降の平均</translation>
    </message>
    <message>
        <source>Mean over the run</source>
        <translation>ラン全体の平均</translation>
    </message>
    <message>
        <source>Validation %1 (EMA)</source>
        <translation>検証 %1 (EMA)</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>検証 %1</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
</context>
<context>
    <name>stoker::gui::VerdictBanner</name>
    <message>
        <source>Measuring where the time goes…</source>
        <translation>時間の内訳を測定中…</translation>
    </message>
    <message>
        <source>Disk %1</source>
        <translation>ディスク %1</translation>
    </message>
    <message>
        <source>Decode %1</source>
        <translation>デコード %1</translation>
    </message>
    <message>
        <source>Augment %1</source>
        <translation>データ拡張 %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>コピー %1</translation>
    </message>
    <message>
        <source>Compute %1</source>
        <translation>計算 %1</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>起動 %1</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>勾配交換 %1</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>検証 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>適用中…</translation>
    </message>
</context>
<context>
    <name>stoker::gui::WelcomePage</name>
    <message>
        <source>Train a neural network on your own data, and watch it learn.</source>
        <translation>手元のデータでニューラルネットワークを学習させ、その様子を見守りましょう。</translation>
    </message>
    <message>
        <source>Try it on sample data</source>
        <translation>サンプルデータで試す</translation>
    </message>
    <message>
        <source>Starts a short run on data that Stoker makes itself</source>
        <translation>Stoker が生成するデータで短いランを開始します</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新しいラン</translation>
    </message>
    <message>
        <source>Choose a recipe and your own data</source>
        <translation>レシピと手元のデータを選びます</translation>
    </message>
    <message>
        <source>Or drop a folder of data anywhere in this window.</source>
        <translation>または、データのフォルダーをこのウィンドウのどこかにドロップしてください。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Workbench</name>
    <message>
        <source>This window has started another run meanwhile.</source>
        <translation>その間に、このウィンドウで別のランが開始されました。</translation>
    </message>
</context>
</TS>
