<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <translation>损失</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>验证 %1</translation>
    </message>
    <message>
        <source>Loss term %1</source>
        <translation>损失项 %1</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>样本/秒</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>批/秒</translation>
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
        <translation>1 个核心</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 个核心</translation>
    </message>
    <message>
        <source>1 loader thread</source>
        <translation>1 个加载器线程</translation>
    </message>
    <message>
        <source>%1 loader threads</source>
        <translation>%1 个加载器线程</translation>
    </message>
    <message>
        <source>No queue: the data stays on the GPU</source>
        <translation>无数据队列：数据常驻 GPU</translation>
    </message>
    <message>
        <source>Not loading yet</source>
        <translation>尚未加载</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Empty: waiting for data</source>
        <translation>空：正在等待数据</translation>
    </message>
    <message>
        <source>Full: data keeps up</source>
        <translation>满：数据供应充足</translation>
    </message>
    <message>
        <source>Part full: no waiting</source>
        <translation>未满：无需等待</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>命中 %1</translation>
    </message>
    <message>
        <source>No cache</source>
        <translation>无缓存</translation>
    </message>
    <message>
        <source>Disk %1/s</source>
        <translation>磁盘 %1/s</translation>
    </message>
    <message>
        <source>Cache %1</source>
        <translation>缓存 %1</translation>
    </message>
    <message>
        <source>Cache off</source>
        <translation>缓存已关闭</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Memory %1 of %2</source>
        <translation>内存 %1 / %2</translation>
    </message>
    <message>
        <source>Memory %1</source>
        <translation>内存 %1</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source> Files in the trash still take room.</source>
        <translation>回收站中的文件仍会占用空间。</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%2 %1 个（%3）</translation>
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
        <translation>%1 %2。请在 Python 中用 torch.jit.script(model).save(&quot;network.pt&quot;) 保存网络。</translation>
    </message>
    <message>
        <source>%1 %2. Its units must be metres.</source>
        <translation>%1 %2。其单位必须是米。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (EMA)</source>
        <translation>%1（EMA）</translation>
    </message>
    <message>
        <source>%1 (compute capability %2.%3) cannot be used by this build: %4</source>
        <translation>此构建版本无法使用 %1（计算能力 %2.%3）：%4</translation>
    </message>
    <message>
        <source>%1 (id %2, %3 mm)</source>
        <translation>%1（ID %2，%3 mm）</translation>
    </message>
    <message>
        <source>%1 (id %2, %3 mm, symmetric)</source>
        <translation>%1（ID %2，%3 mm，对称）</translation>
    </message>
    <message>
        <source>%1 (its first line)</source>
        <translation>%1（第一行）</translation>
    </message>
    <message>
        <source>%1 (line %2): %3</source>
        <translation>%1（第 %2 行）：%3</translation>
    </message>
    <message>
        <source>%1 (not given): %2</source>
        <translation>%1（未给出）：%2</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1（进程 %2）</translation>
    </message>
    <message>
        <source>%1 A faster card would not help.</source>
        <translation>%1换更快的显卡没有帮助。</translation>
    </message>
    <message>
        <source>%1 A squeeze() drops a batch of one; use flatten(1).</source>
        <translation>%1squeeze() 会去掉大小为 1 的批次维度；请使用 flatten(1)。</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1是否要用 %2？</translation>
    </message>
    <message>
        <source>%1 Files that find no room are decoded each time, which is slower and gives the same samples.</source>
        <translation>%1放不下的文件每次都要解码，速度较慢，但得到的样本相同。</translation>
    </message>
    <message>
        <source>%1 Fixed holes (%2=%3) in %4.</source>
        <translation>%1在%4上使用位置不变的孔洞（%2=%3）。</translation>
    </message>
    <message>
        <source>%1 Further errors, which `stoker check` lists: %2.</source>
        <translation>%1另有 %2 个错误，可用 `stoker check` 列出。</translation>
    </message>
    <message>
        <source>%1 GPUs, %2</source>
        <translation>%1 个 GPU，%2</translation>
    </message>
    <message>
        <source>%1 Give a folder with a folder for each class, or a CSV file of names and labels.</source>
        <translation>%1请提供每个类别各有一个子文件夹的文件夹，或列有文件名和标签的 CSV 文件。</translation>
    </message>
    <message>
        <source>%1 If it is made for another size, set %2.</source>
        <translation>%1如果它是为其他尺寸设计的，请设置 %2。</translation>
    </message>
    <message>
        <source>%1 If the run&apos;s data has moved, resume with its new place: --data on the command line, or Change… in the window.</source>
        <translation>%1如果实验的数据已移动，请在续训时指定新位置：在命令行中用 --data，或在窗口中用“更改…”。</translation>
    </message>
    <message>
        <source>%1 Ignored (%2): %3, at %4%.</source>
        <translation>%1已忽略（%2）：%3，占 %4%。</translation>
    </message>
    <message>
        <source>%1 Inputs that Stoker makes are degraded, so the scores are not the papers&apos;.</source>
        <translation>%1Stoker 生成的输入经过退化，因此指标与论文中的不可比。</translation>
    </message>
    <message>
        <source>%1 Is it %2?</source>
        <translation>%1是 %2 吗？</translation>
    </message>
    <message>
        <source>%1 It is skipped.</source>
        <translation>%1已跳过。</translation>
    </message>
    <message>
        <source>%1 It validates on %2.</source>
        <translation>%1验证使用 %2。</translation>
    </message>
    <message>
        <source>%1 Make room for %2 (%3, %4)</source>
        <translation>%1请腾出 %2 的空间（%3、%4）</translation>
    </message>
    <message>
        <source>%1 No best weights were kept to roll back to.</source>
        <translation>%1没有保留可供回滚的最佳权重。</translation>
    </message>
    <message>
        <source>%1 No file is being read or written, so Stoker waits for the device to compute. Look for a program that hogs it, or for swapping. If it never answers, end the process: the last checkpoint is safe.</source>
        <translation>%1当前没有读写任何文件，因此 Stoker 是在等待设备计算。请检查是否有程序占满设备，或发生了内存交换。如果一直没有响应，请结束进程：最近的检查点是安全的。</translation>
    </message>
    <message>
        <source>%1 No value is ignored (%2).</source>
        <translation>%1没有忽略任何值（%2）。</translation>
    </message>
    <message>
        <source>%1 One of: %2.</source>
        <translation>%1可选值：%2。</translation>
    </message>
    <message>
        <source>%1 Raise %2 to hold all %3</source>
        <translation>%1请调高 %2 以容纳全部 %3</translation>
    </message>
    <message>
        <source>%1 See `%2 --help`.</source>
        <translation>%1参见 `%2 --help`。</translation>
    </message>
    <message>
        <source>%1 See that the fluid starts inside them and that the model is trained. If their faces point inward, set invert_normals.</source>
        <translation>%1请确认流体起始于壁面内，且模型已经过训练。如果壁面的面朝内，请设置 invert_normals。</translation>
    </message>
    <message>
        <source>%1 Set %2 to one of: %3.</source>
        <translation>%1请将 %2 设为以下之一：%3。</translation>
    </message>
    <message>
        <source>%1 Stoker is still %2. Check that its disk answers. The run goes on when it does, and Stop still saves if the run&apos;s own disk works.</source>
        <translation>%1Stoker 仍在进行的操作：%2。请检查相应磁盘是否有响应。磁盘恢复后实验会继续；只要实验自己的磁盘正常，“停止”仍会保存。</translation>
    </message>
    <message>
        <source>%1 That run&apos;s copy is %2.</source>
        <translation>%1该实验的副本是 %2。</translation>
    </message>
    <message>
        <source>%1 The GPU is unused: %2</source>
        <translation>%1GPU 未被使用：%2</translation>
    </message>
    <message>
        <source>%1 The holes are those of the masks.</source>
        <translation>%1孔洞取自掩码。</translation>
    </message>
    <message>
        <source>%1 The run goes on as a branch, from the settings in its checkpoint.</source>
        <translation>%1实验将按检查点中的设置，作为分支继续。</translation>
    </message>
    <message>
        <source>%1 The run is paused at step %2 with its state in memory, and goes on by itself once it can be saved.%3</source>
        <translation>%1实验已在第 %2 步暂停，状态保留在内存中，一旦能够保存便会自动继续。%3</translation>
    </message>
    <message>
        <source>%1 The run is paused at step %2, and goes on by itself once the data can be read. If the data has moved, change the run&apos;s settings.</source>
        <translation>%1实验已在第 %2 步暂停，一旦数据可读便会自动继续。如果数据已移动，请更改实验的设置。</translation>
    </message>
    <message>
        <source>%1 The usual %2 steps take %3.</source>
        <translation>%1通常的 %2 步需要 %3。</translation>
    </message>
    <message>
        <source>%1 Their edges are blurred, by JPEG or by resizing, so each pixel takes the nearest class.</source>
        <translation>%1其边缘因 JPEG 或缩放而模糊，因此每个像素取最接近的类别。</translation>
    </message>
    <message>
        <source>%1 This is from %2 of the %3 masks; %4 can list a class that those lack.</source>
        <translation>%1以上结果来自 %3 个掩码中的 %2 个；其中未出现的类别可在 %4 中列出。</translation>
    </message>
    <message>
        <source>%1 To do that now: %2</source>
        <translation>%1要立即执行：%2</translation>
    </message>
    <message>
        <source>%1 already exists, and was left as it is.</source>
        <translation>%1 已存在，保持原样未动。</translation>
    </message>
    <message>
        <source>%1 and %2 both set the run&apos;s length. Set one of them to 0.</source>
        <translation>%1 和 %2 都设定了实验长度。请将其中一个设为 0。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 and %2 must list the same 2 to %3 classes.</source>
        <translation>%1 和 %2 必须列出相同的 2 至 %3 个类别。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1（第 %2 步）</translation>
    </message>
    <message>
        <source>%1 at step %2.</source>
        <translation>%1（第 %2 步）。</translation>
    </message>
    <message>
        <source>%1 batches/s (%2 samples/s)</source>
        <translation>%1 批/秒（%2 样本/秒）</translation>
    </message>
    <message>
        <source>%1 bytes follow its last tensor</source>
        <translation>最后一个张量之后还有 %1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 cannot be used as a mesh: %2. Export it again as PLY.</source>
        <translation>%1 无法用作网格：%2。请重新导出为 PLY。</translation>
    </message>
    <message>
        <source>%1 cannot be used, since %2. Make or copy it again.</source>
        <translation>无法使用 %1，因为%2。请重新生成或复制。</translation>
    </message>
    <message>
        <source>%1 cannot be used, since its name is not UTF-8. Rename it, for example with convmv.</source>
        <translation>%1 的名称不是 UTF-8，无法使用。请将其重命名，例如使用 convmv。</translation>
    </message>
    <message>
        <source>%1 cannot change from %2 to %3 on a resume. Start a new run, and load this one&apos;s weights if they fit.</source>
        <translation>续训时不能将 %1 从 %2 改为 %3。请新建实验，并在权重匹配时加载此实验的权重。</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3.</source>
        <translation>%1 已从 %2 改为 %3。</translation>
    </message>
    <message>
        <source>%1 changes attributes that no checkpoint can hold: %2. Each pass starts from their values in the file. To keep one, make it a buffer of fixed shape.</source>
        <translation>%1 会修改检查点无法保存的属性：%2。每次前向计算都从它们在文件中的值开始。要保留某个属性，请将其改为形状固定的 buffer。</translation>
    </message>
    <message>
        <source>%1 classes: %2. Training pictures in each: %3.</source>
        <translation>%1 个类别：%2。每类训练图像数：%3。</translation>
    </message>
    <message>
        <source>%1 comes split, so the run trains on %2.</source>
        <translation>%1 已划分好，因此实验使用 %2 训练。</translation>
    </message>
    <message>
        <source>%1 could not start</source>
        <translation>%1 未能启动</translation>
    </message>
    <message>
        <source>%1 counts twice. Name its folder only once.</source>
        <translation>%1 被计入了两次。其文件夹只需指定一次。</translation>
    </message>
    <message>
        <source>%1 days %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>%1 devices give only %2 times the speed of one: each gets just %3 samples of a batch.</source>
        <translation>%1 个设备的速度只有单个设备的 %2 倍：每个设备每批只分到 %3 个样本。</translation>
    </message>
    <message>
        <source>%1 devices: ×%2 over one (%3 against %4 samples/s).</source>
        <translation>%1 个设备：速度为单个设备的 %2 倍（%3 对 %4 样本/秒）。</translation>
    </message>
    <message>
        <source>%1 died of signal %2.</source>
        <translation>%1因信号 %2 而终止。</translation>
    </message>
    <message>
        <source>%1 does not allow calls from several threads. Use Open MPI 4 or later.</source>
        <translation>%1 不允许多线程调用。请使用 Open MPI 4 或更高版本。</translation>
    </message>
    <message>
        <source>%1 does not exist here. Correct the path before you train.</source>
        <translation>本机上不存在 %1。请在训练前更正路径。</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path, and that its disk is mounted.</source>
        <translation>%1 不存在。请检查路径，并确认其磁盘已挂载。</translation>
    </message>
    <message>
        <source>%1 does not fit the network that it describes: %2.</source>
        <translation>%1 与它所描述的网络不匹配：%2。</translation>
    </message>
    <message>
        <source>%1 does not go on where %2 ends: its frame_id or its particles differ. If they are separate scenes, give them names that do not end in _ and a number.</source>
        <translation>%1 与 %2 的结尾不衔接：frame_id 或粒子不同。如果它们是不同的场景，请改用不以 _ 加数字结尾的名称。</translation>
    </message>
    <message>
        <source>%1 each in %2 processes</source>
        <translation>%2 个进程，各使用 %1</translation>
    </message>
    <message>
        <source>%1 ended meanwhile. Ask again.</source>
        <translation>%1 在此期间已结束。请重试。</translation>
    </message>
    <message>
        <source>%1 ended with status %2. %3</source>
        <translation>%1已退出，状态码为 %2。%3</translation>
    </message>
    <message>
        <source>%1 ends at step %2, and will have no checkpoint %3.</source>
        <translation>%1 在第 %2 步结束，不会有检查点 %3。</translation>
    </message>
    <message>
        <source>%1 ends in a sigmoid or a softmax, which Stoker undoes. It learns more surely from its worst mistakes if it returns logits.</source>
        <translation>%1 以 sigmoid 或 softmax 结尾，Stoker 会将其还原。如果直接返回 logits，它能更可靠地从最严重的错误中学习。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name for the recipe, or remove that file.</source>
        <translation>%1 已存在。请为配方另取名称，或删除该文件。</translation>
    </message>
    <message>
        <source>%1 fails on channels-last tensors, so it runs in the slower plain order. Use reshape() or flatten() in place of view().</source>
        <translation>%1 无法处理 channels-last 张量，因此以较慢的普通布局运行。请用 reshape() 或 flatten() 代替 view()。</translation>
    </message>
    <message>
        <source>%1 for pictures that are not RGB (channels: %2)</source>
        <translation>用于非 RGB 图像的 %1（通道数：%2）</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>检出 %1 个</translation>
    </message>
    <message>
        <source>%1 found, in magenta</source>
        <translation>检出 %1 个，品红色</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>可用 %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>介于 %2 和 %3 之间的%1</translation>
    </message>
    <message>
        <source>%1 gives object %2 a diameter of %3, but its mesh is %4 mm across, and that counts. Check %5.</source>
        <translation>%1 给出物体 %2 的直径为 %3，但其网格的直径为 %4 mm，以后者为准。请检查 %5。</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>%1 has %2 classes, such as “%3”. The limit is %4, with %5 of names in all. Check that the labels are the right column.</source>
        <translation>%1 有 %2 个类别，如“%3”。上限为 %4 个，名称合计不超过 %5。请确认标签列是否选对。</translation>
    </message>
    <message>
        <source>%1 has %2 frames, and a sample takes %3. Save longer chunks.</source>
        <translation>%1 有 %2 帧，而一个样本需要 %3 帧。请保存更长的片段。</translation>
    </message>
    <message>
        <source>%1 has %2 lines of text. Save each written line in a file of its own.</source>
        <translation>%1 有 %2 行文本。请将每行手写单独保存为一个文件。</translation>
    </message>
    <message>
        <source>%1 has %2 names, and the masks have %3 classes: %4.</source>
        <translation>%1 有 %2 个名称，而掩码有 %3 个类别：%4。</translation>
    </message>
    <message>
        <source>%1 has a value that is not finite</source>
        <translation>%1含有非有限值</translation>
    </message>
    <message>
        <source>%1 has been removed since the run began.</source>
        <translation>%1 在实验开始后已被移除。</translation>
    </message>
    <message>
        <source>%1 has been renamed: it holds step %2.</source>
        <translation>%1 被重命名过：其中保存的是第 %2 步。</translation>
    </message>
    <message>
        <source>%1 has characters that this model never learned: %2. Leave them out, or train on lines that have them. It knows: %3</source>
        <translation>%1含有此模型从未学过的字符：%2。请去掉它们，或用含有这些字符的行训练。模型认识的字符：%3</translation>
    </message>
    <message>
        <source>%1 has ended at step %2. %3</source>
        <translation>%1 已在第 %2 步结束。%3</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 已失败</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 已完成</translation>
    </message>
    <message>
        <source>%1 has freed its memory. Continue it, or stop it, and ask again.</source>
        <translation>%1 已释放内存。请先继续或停止它，然后重试。</translation>
    </message>
    <message>
        <source>%1 has more than %2 particles</source>
        <translation>%1含有超过 %2 个粒子</translation>
    </message>
    <message>
        <source>%1 has neither failed nor stopped. To train it further, queue a resume with more steps.</source>
        <translation>%1 既未失败也未停止。要进一步训练，请将步数更多的续训加入队列。</translation>
    </message>
    <message>
        <source>%1 has no Stroke with a Point in it. Use the files of lineStrokes.</source>
        <translation>%1 中没有包含 Point 的 Stroke。请使用 lineStrokes 中的文件。</translation>
    </message>
    <message>
        <source>%1 has no checkpoints.</source>
        <translation>%1 没有检查点。</translation>
    </message>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 没有“%2”列。</translation>
    </message>
    <message>
        <source>%1 has no effect on an own network. Freeze its parameters with requires_grad_(False) before you save it.</source>
        <translation>%1 对自定义网络不起作用。请在保存前用 requires_grad_(False) 冻结其参数。</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is %3. Set that too, or leave this one out.</source>
        <translation>当 %2 为 %3 时，%1 不起作用。请一并设置前者，或去掉此项。</translation>
    </message>
    <message>
        <source>%1 has no faces. Export the mesh as a Wavefront OBJ file.</source>
        <translation>%1 没有面。请将网格导出为 Wavefront OBJ 文件。</translation>
    </message>
    <message>
        <source>%1 has no hole to fill. Name its mask (--masks), or make the hole transparent.</source>
        <translation>%1 没有可填补的孔洞。请指定其掩码（--masks），或将孔洞设为透明。</translation>
    </message>
    <message>
        <source>%1 has no input of its name, or several. It is skipped.</source>
        <translation>%1 没有同名输入，或有多个。已跳过。</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It gets generated holes.</source>
        <translation>%1 没有同名掩码，或有多个。将使用生成的孔洞。</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It is not scored.</source>
        <translation>%1 没有同名掩码，或有多个。不参与评估。</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. It is skipped.</source>
        <translation>%1 没有同名掩码，或有多个。已跳过。</translation>
    </message>
    <message>
        <source>%1 has no mask of its name, or several. Name one like %2_mask.png.</source>
        <translation>%1 没有同名掩码，或有多个。请按 %2_mask.png 的形式命名一个。</translation>
    </message>
    <message>
        <source>%1 has no original of its name, or several. It is skipped.</source>
        <translation>%1 没有同名原图，或有多个。已跳过。</translation>
    </message>
    <message>
        <source>%1 has no pen strokes. Filled outlines, text and pictures do not tell how the pen moved: save paths that have a stroke.</source>
        <translation>%1 中没有笔画。填充的轮廓、文字和图像无法反映运笔过程：请保存带描边的路径。</translation>
    </message>
    <message>
        <source>%1 has no pose in %2.</source>
        <translation>%1 在 %2 中没有位姿。</translation>
    </message>
    <message>
        <source>%1 has no text to write.</source>
        <translation>%1 中没有可书写的文本。</translation>
    </message>
    <message>
        <source>%1 has no transcript. %2 its text into %3.</source>
        <translation>%1 没有转写文本。%2将其文本写入 %3。</translation>
    </message>
    <message>
        <source>%1 has no weights to export. Name a run or a checkpoint.</source>
        <translation>%1 没有可导出的权重。请指定实验或检查点。</translation>
    </message>
    <message>
        <source>%1 has over %2 options.</source>
        <translation>%1 的选项超过 %2 个。</translation>
    </message>
    <message>
        <source>%1 has over %2 parts, or its walls or fluids have over %3 particles. Make it smaller.</source>
        <translation>%1 超过 %2 个部分，或其壁面或流体超过 %3 个粒子。请将其缩小。</translation>
    </message>
    <message>
        <source>%1 has over %2 points. Choose a shorter line.</source>
        <translation>%1 超过 %2 个点。请选择更短的行。</translation>
    </message>
    <message>
        <source>%1 has poses, but no folder “rgb” of pictures beside it. Add that.</source>
        <translation>%1 含有位姿，但旁边没有存放图像的“rgb”文件夹。请添加。</translation>
    </message>
    <message>
        <source>%1 has the wrong shape or values. It must hold %2.</source>
        <translation>%1 的形状或值有误。其内容必须是：%2。</translation>
    </message>
    <message>
        <source>%1 holds Python objects or records, which Stoker never loads</source>
        <translation>%1含有 Python 对象或记录，Stoker 一律不加载</translation>
    </message>
    <message>
        <source>%1 holds Python objects, which Stoker never loads. Save a plain array of numbers.</source>
        <translation>%1 含有 Python 对象，Stoker 一律不加载。请保存纯数值数组。</translation>
    </message>
    <message>
        <source>%1 holds a discriminator, which makes no pictures. Name a generator&apos;s file; a new run takes this one beside it (--load-discriminator).</source>
        <translation>%1 中是判别器，不能生成图像。请指定生成器的文件；新实验可以同时加载此文件（--load-discriminator）。</translation>
    </message>
    <message>
        <source>%1 holds a network that Stoker does not have: %2. Choose weights of a network that `stoker recipes` lists.</source>
        <translation>%1 中的网络不受 Stoker 支持：%2。请选择 `stoker recipes` 所列网络的权重。</translation>
    </message>
    <message>
        <source>%1 holds elements of the type %2. Save an array of numbers.</source>
        <translation>%1 的元素类型为 %2。请保存数值数组。</translation>
    </message>
    <message>
        <source>%1 holds no discriminator that Stoker has. Name a U-Net discriminator&apos;s file, or a GAN run.</source>
        <translation>%1 中没有 Stoker 支持的判别器。请指定 U-Net 判别器的文件，或一个 GAN 实验。</translation>
    </message>
    <message>
        <source>%1 holds no network that Stoker knows (tensors: %2, such as %3). Choose weights of a network that `stoker recipes` lists. If it is an export that was saved again, it has lost Stoker&apos;s settings: use the export, or start a run from it (--load-weights).</source>
        <translation>%1 中没有 Stoker 能识别的网络（%2 个张量，如 %3）。请选择 `stoker recipes` 所列网络的权重。如果它是由导出文件另存而来，则已丢失 Stoker 的设置：请使用原导出文件，或用它开始一个实验（--load-weights）。</translation>
    </message>
    <message>
        <source>%1 holds no scene: no folder within %2 levels has a scene_gt.json (BOP) or a gt.yml (Linemod_preprocessed). Name the folder that holds those.</source>
        <translation>%1 中没有场景：%2 层以内的文件夹都不含 scene_gt.json（BOP）或 gt.yml（Linemod_preprocessed）。请指定包含这些文件的文件夹。</translation>
    </message>
    <message>
        <source>%1 holds only averaged weights. The raw ones are in the run&apos;s checkpoint.</source>
        <translation>%1 只含平均权重。原始权重在实验的检查点中。</translation>
    </message>
    <message>
        <source>%1 holds only weights, and a resume needs a run&apos;s whole state. Start a new run and load the weights into it (--load-weights).</source>
        <translation>%1 只含权重，而续训需要实验的完整状态。请新建实验并加载这些权重（--load-weights）。</translation>
    </message>
    <message>
        <source>%1 holds only weights, not the whole state of a run.</source>
        <translation>%1 只含权重，不含实验的完整状态。</translation>
    </message>
    <message>
        <source>%1 holds over %2 lines. Name a part of it.</source>
        <translation>%1 超过 %2 行。请只指定其中一部分。</translation>
    </message>
    <message>
        <source>%1 holds the weights of an own network, and not its program. Name that TorchScript file as well (--set %2=FILE), or use the run.</source>
        <translation>%1 只含自定义网络的权重，不含其程序。请同时指定对应的 TorchScript 文件（--set %2=FILE），或改用该实验。</translation>
    </message>
    <message>
        <source>%1 holds values that are not finite.</source>
        <translation>%1 含有非有限值。</translation>
    </message>
    <message>
        <source>%1 in all: %2% of %4, %3.</source>
        <translation>总体 %1：达到%4（%3）的 %2%。</translation>
    </message>
    <message>
        <source>%1 in all; this device&apos;s ceiling is not measured yet.</source>
        <translation>总体 %1；此设备的速度上限尚未测量。</translation>
    </message>
    <message>
        <source>%1 in memory</source>
        <translation>内存中 %1</translation>
    </message>
    <message>
        <source>%1 is %2, but its camera has its centre at (%3; %4). If the pictures were resized or cropped, fx, fy, cx and cy must be changed to match, or every pose is wrong.</source>
        <translation>%1 的尺寸为 %2，但其相机的主点位于 (%3, %4)。如果图像被缩放或裁剪过，必须相应修改 fx、fy、cx 和 cy，否则所有位姿都会出错。</translation>
    </message>
    <message>
        <source>%1 is %2, over the limit of %3.</source>
        <translation>%1 的大小为 %2，超过了 %3 的上限。</translation>
    </message>
    <message>
        <source>%1 is %2, which is not 1/%3 of its original&apos;s %4. %5</source>
        <translation>%1 的尺寸为 %2，不是其原图尺寸 %4 的 1/%3。%5</translation>
    </message>
    <message>
        <source>%1 is a checkpoint, and holds more than its weights. Export to another name.</source>
        <translation>%1 是检查点，所含内容不止权重。请导出为其他名称。</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2, so that counts twice. Remove one of them.</source>
        <translation>%1 与 %2 重复，因此后者被计入了两次。请删除其中一个。</translation>
    </message>
    <message>
        <source>%1 is a mesh. Name it as a wall or a fluid in a scene’s JSON file.</source>
        <translation>%1 是网格。请在场景的 JSON 文件中将其指定为壁面或流体。</translation>
    </message>
    <message>
        <source>%1 is a run already, so change the run: while it trains, or when you resume it.</source>
        <translation>%1 已成为实验，请直接更改实验：可在训练期间或续训时更改。</translation>
    </message>
    <message>
        <source>%1 is a scene, and has no true motion to learn from or to score against. Use a recording.</source>
        <translation>%1 是场景，没有可供学习或评估的真实运动。请使用模拟记录。</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet&apos;s own file. Save it as CSV.</source>
        <translation>%1 是电子表格软件的专有文件。请另存为 CSV。</translation>
    </message>
    <message>
        <source>%1 is above %2, which would then have no effect. Lower it.</source>
        <translation>%1 高于 %2，会使后者不起作用。请调低它。</translation>
    </message>
    <message>
        <source>%1 is already at step %2, after %3 of training. To go on, give a longer total (--steps or --hours).</source>
        <translation>%1 已训练 %3，到达第 %2 步。要接着训练，请加大总长度（--steps 或 --hours）。</translation>
    </message>
    <message>
        <source>%1 is cut short, or longer than its header says. Copy it again.</source>
        <translation>%1 不完整，或比文件头所述的更长。请重新复制。</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it, or delete it to empty the queue; no run is lost by that.</source>
        <translation>%1 已损坏。请还原它，或将其删除以清空队列；这不会丢失任何实验。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 已损坏：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged: &quot;%2&quot; is missing or has a wrong value. Correct it or restore the file.</source>
        <translation>%1 已损坏：“%2”缺失或值有误。请更正，或还原该文件。</translation>
    </message>
    <message>
        <source>%1 is damaged: its content does not match its checksum.</source>
        <translation>%1 已损坏：其内容与校验和不符。</translation>
    </message>
    <message>
        <source>%1 is damaged: its entry &quot;%2&quot; is missing or unreadable.</source>
        <translation>%1 已损坏：其条目“%2”缺失或无法读取。</translation>
    </message>
    <message>
        <source>%1 is empty. Give it a row for each picture, with its file and its label.</source>
        <translation>%1 为空。请为每张图像写一行，包含其文件和标签。</translation>
    </message>
    <message>
        <source>%1 is fixed at %2. Let the loader tune it</source>
        <translation>%1 被设为定值 %2。请让加载器自动调整</translation>
    </message>
    <message>
        <source>%1 is in both training and validation, and will score too well. Keep the two sets apart.</source>
        <translation>%1 同时在训练集和验证集中，指标会虚高。请将两个数据集分开。</translation>
    </message>
    <message>
        <source>%1 is in the queue already.</source>
        <translation>%1 已在队列中。</translation>
    </message>
    <message>
        <source>%1 is in use.</source>
        <translation>%1 正在使用中。</translation>
    </message>
    <message>
        <source>%1 is larger than %2. Save one line in each file.</source>
        <translation>%1 大于 %2。请每个文件只保存一行。</translation>
    </message>
    <message>
        <source>%1 is line %2 of its form, but %3 has %4 lines. Add the line there.</source>
        <translation>%1 是其表单的第 %2 行，但 %3 只有 %4 行。请在那里补上该行。</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少%1</translation>
    </message>
    <message>
        <source>%1 is missing. The prepared arrays are x, x_len, c and c_len, in one folder.</source>
        <translation>缺少 %1。预处理的数组为 x、x_len、c 和 c_len，须位于同一文件夹。</translation>
    </message>
    <message>
        <source>%1 is no line of handwriting. Choose an SVG, an XML or a …strokes.npy file.</source>
        <translation>%1 不是手写行。请选择 SVG、XML 或 …strokes.npy 文件。</translation>
    </message>
    <message>
        <source>%1 is no longer this run&apos;s folder.</source>
        <translation>%1 已不再是此实验的文件夹。</translation>
    </message>
    <message>
        <source>%1 is no scene. It needs a list “walls”, and a list “fluids” with an entry.</source>
        <translation>%1 不是场景。它需要“walls”列表，以及至少含一项的“fluids”列表。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8, and is read as Western European (Windows-1252). If names look wrong, save it as CSV UTF-8.</source>
        <translation>%1 不是 UTF-8，已按西欧编码（Windows-1252）读取。如果名称显示有误，请另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>%1 is not a NumPy array with three numbers for each particle</source>
        <translation>%1不是每个粒子三个数值的 NumPy 数组</translation>
    </message>
    <message>
        <source>%1 is not a NumPy array. Save it with numpy.save().</source>
        <translation>%1 不是 NumPy 数组。请用 numpy.save() 保存。</translation>
    </message>
    <message>
        <source>%1 is not a file that Stoker imports. It takes a shell script of SRGAN-tensorflow, a YAML file of BasicSR or Real-ESRGAN, or DeepFill&apos;s inpaint.yml.</source>
        <translation>Stoker 无法导入 %1。可导入的有 SRGAN-tensorflow 的 shell 脚本、BasicSR 或 Real-ESRGAN 的 YAML 文件，以及 DeepFill 的 inpaint.yml。</translation>
    </message>
    <message>
        <source>%1 is not a private folder of yours.</source>
        <translation>%1 不是你的私有文件夹。</translation>
    </message>
    <message>
        <source>%1 is not a run&apos;s folder: it holds no run.toml.</source>
        <translation>%1 不是实验的文件夹：其中没有 run.toml。</translation>
    </message>
    <message>
        <source>%1 is not a single string. Save the text alone.</source>
        <translation>%1 不是单个字符串。请只保存文本。</translation>
    </message>
    <message>
        <source>%1 is not closed, so it has no inside to fill. Close its holes.</source>
        <translation>%1 不封闭，因此没有可填充的内部。请封闭其孔洞。</translation>
    </message>
    <message>
        <source>%1 is not text. Save the table as CSV in UTF-8.</source>
        <translation>%1 不是文本。请将表格保存为 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
        <source>%1 is not torchvision&apos;s VGG19 without batch norm: features.%2.weight is missing or has another shape. The file is called %3.</source>
        <translation>%1 不是 torchvision 不带批归一化的 VGG19：features.%2.weight 缺失或形状不同。所需文件名为 %3。</translation>
    </message>
    <message>
        <source>%1 is of a form whose text is only a placeholder.</source>
        <translation>%1 所属表单的文本只是占位符。</translation>
    </message>
    <message>
        <source>%1 is of another size than “%2”, which the model knows as object %3. Check that this is the right data.</source>
        <translation>%1 的尺寸与“%2”（模型中的物体 %3）不同。请确认数据是否正确。</translation>
    </message>
    <message>
        <source>%1 is over %2, too large for a settings file.</source>
        <translation>%1 超过 %2，作为设置文件过大。</translation>
    </message>
    <message>
        <source>%1 is saved, but does not train on. %2</source>
        <translation>%1 已保存，但未继续训练。%2</translation>
    </message>
    <message>
        <source>%1 is the batch of all devices together, and %2 processes cannot share a batch of %3. Raise it, or use fewer.</source>
        <translation>%1 是所有设备合计的批大小，%2 个进程无法分担大小为 %3 的批次。请调高它，或减少设备。</translation>
    </message>
    <message>
        <source>%1 is the file that the weights come from. Export to another name.</source>
        <translation>%1 是权重的来源文件。请导出为其他名称。</translation>
    </message>
    <message>
        <source>%1 is the network that the run began with. Export to another name.</source>
        <translation>%1 是实验开始时所用的网络。请导出为其他名称。</translation>
    </message>
    <message>
        <source>%1 is too small to be shrunk. Use it as the input instead.</source>
        <translation>%1 太小，无法缩小。请改将它用作输入。</translation>
    </message>
    <message>
        <source>%1 is too small: it is %2, and %3 pixels each way are needed %4.</source>
        <translation>%1 太小：其尺寸为 %2，而%4，宽高都需要达到 %3 像素。</translation>
    </message>
    <message>
        <source>%1 is training. Stop it first, and the queue goes on with the next job.</source>
        <translation>%1 正在训练。请先停止它，队列会接着执行下一个作业。</translation>
    </message>
    <message>
        <source>%1 left its folder when that could not be written. %2 Resume that, or %1@%3 to go on from here all the same.</source>
        <translation>%1 在其文件夹无法写入时转存到了别处。%2请从那里续训；若仍要从这里继续，请续训 %1@%3。</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>%1 lies in no class&apos;s folder. It is skipped.</source>
        <translation>%1 不在任何类别的文件夹中。已跳过。</translation>
    </message>
    <message>
        <source>%1 lies more than %2 folders deep. Name a folder nearer to the files.</source>
        <translation>%1 的文件夹层级超过 %2 层。请指定更靠近文件的文件夹。</translation>
    </message>
    <message>
        <source>%1 lists more stages than %2. Give each stage a rate.</source>
        <translation>%1 列出的阶段比 %2 多。请为每个阶段指定学习率。</translation>
    </message>
    <message>
        <source>%1 lists no frame.</source>
        <translation>%1 未列出任何帧。</translation>
    </message>
    <message>
        <source>%1 makes over %2 lines. Split it into several files.</source>
        <translation>%1 将生成超过 %2 行。请拆分为多个文件。</translation>
    </message>
    <message>
        <source>%1 makes the inputs, and %2 names ready-made ones. Leave out one of the two.</source>
        <translation>%1 会生成输入，而 %2 指定了现成的输入。请去掉其中一个。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 mixes the CPU and GPUs in “%2”, and the GPUs would only wait. Name one kind.</source>
        <translation>%1 的值“%2”混用了 CPU 和 GPU，GPU 只会空等。请只指定一种。</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 必须是%2，而不是“%3”。</translation>
    </message>
    <message>
        <source>%1 must be a multiple of the scale, %2. Use %3, not %4.</source>
        <translation>%1 必须是放大倍数 %2 的整数倍。请使用 %3，而不是 %4。</translation>
    </message>
    <message>
        <source>%1 must be at least 1, unless %2 or %3 sets the run&apos;s length.</source>
        <translation>%1 必须至少为 1，除非由 %2 或 %3 设定实验长度。</translation>
    </message>
    <message>
        <source>%1 must be at least 2, or 0 to follow phi.</source>
        <translation>%1 必须至少为 2，或设为 0 由 phi 决定。</translation>
    </message>
    <message>
        <source>%1 must be auto, cpu, cuda or cuda:N; or several, as in 0,1 or cpu,cpu, or all; not “%2”.</source>
        <translation>%1 必须是 auto、cpu、cuda 或 cuda:N；或多个设备，如 0,1、cpu,cpu 或 all；而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 must be fx, fy, cx and cy in pixels, such as 572.4, 573.6, 325.3, 242.</source>
        <translation>%1 必须是以像素为单位的 fx、fy、cx 和 cy，如 572.4, 573.6, 325.3, 242。</translation>
    </message>
    <message>
        <source>%1 must give fx, fy, cx and cy, in pixels. Correct it, or set %2.</source>
        <translation>%1 必须给出以像素为单位的 fx、fy、cx 和 cy。请更正，或设置 %2。</translation>
    </message>
    <message>
        <source>%1 must hold numbers from 0 to 65535 or colours like #ff0000, with commas between them, not “%2”.</source>
        <translation>%1 必须是 0 至 65535 的数字或 #ff0000 这样的颜色，以半角逗号分隔，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 must map each frame&apos;s number to its entry. Correct it, or copy the file again.</source>
        <translation>%1 必须将每帧的编号映射到其条目。请更正，或重新复制文件。</translation>
    </message>
    <message>
        <source>%1 names %2 devices, and one machine may have %3.</source>
        <translation>%1 指定了 %2 个设备，而一台机器最多只能有 %3 个。</translation>
    </message>
    <message>
        <source>%1 names a GPU twice in “%2”.</source>
        <translation>%1 的值“%2”重复指定了同一个 GPU。</translation>
    </message>
    <message>
        <source>%1 names no task. Begin it with a line such as task = &quot;%2&quot;, above any [table].</source>
        <translation>%1 未指定任务。请在开头、所有 [table] 之前写上类似 task = &quot;%2&quot; 的一行。</translation>
    </message>
    <message>
        <source>%1 names pictures, but has no labels. Put them in a second column.</source>
        <translation>%1 列出了图像，但没有标签。请将标签放在第二列。</translation>
    </message>
    <message>
        <source>%1 names small images, but %2 names no originals for them.</source>
        <translation>%1 指定了小图像，但 %2 未指定对应的原图。</translation>
    </message>
    <message>
        <source>%1 needs --train RECIPE.</source>
        <translation>%1 需要配合 --train RECIPE。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>%1 needs attention</source>
        <translation>%1 需要处理</translation>
    </message>
    <message>
        <source>%1 needs the least and the most, as in %2.</source>
        <translation>%1 需要最小值和最大值，如 %2。</translation>
    </message>
    <message>
        <source>%1 needs the weights of %2. Edit or remove that job first.</source>
        <translation>%1 需要 %2 的权重。请先编辑或移除该作业。</translation>
    </message>
    <message>
        <source>%1 needs three numbers, as in %2.</source>
        <translation>%1 需要三个数值，如 %2。</translation>
    </message>
    <message>
        <source>%1 nests over %2 deep, or its aliases stand for too much.</source>
        <translation>%1 嵌套超过 %2 层，或其别名展开后过大。</translation>
    </message>
    <message>
        <source>%1 next time. %2</source>
        <translation>%1，以便下次提速。%2</translation>
    </message>
    <message>
        <source>%1 of %2 particles end inside</source>
        <translation>%2 个粒子中有 %1 个最终留在内部</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 个中 %1 个正确</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>不小于 %2 的%1</translation>
    </message>
    <message>
        <source>%1 of the %2 cores</source>
        <translation>全部 %2 个核心中的 %1 个</translation>
    </message>
    <message>
        <source>%1 of the %2 poses project outside their images, so the rest cannot be trusted either. Check that the camera is for pictures of this size (%3), and that poses lead from the mesh to a camera that looks along +z.</source>
        <translation>%2 个位姿中有 %1 个投影在图像之外，因此其余的也不可信。请确认相机参数对应此尺寸的图像（%3），且位姿是从网格到朝向 +z 的相机的变换。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>显存中 %1</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>%1 个粒子</translation>
    </message>
    <message>
        <source>%1 processes were started, but %2 does not connect them. Start them with its own mpirun, or with srun --mpi=pmix. For runs that have nothing to do with each other, set STOKER_ALONE=1.</source>
        <translation>已启动 %1 个进程，但 %2 未将它们连接起来。请用其自带的 mpirun 或 srun --mpi=pmix 启动。如果各实验互不相关，请设置 STOKER_ALONE=1。</translation>
    </message>
    <message>
        <source>%1 reads a tensor&apos;s value in its code, or counts in a plain attribute, so on a GPU it cannot be replayed as one graph.</source>
        <translation>%1 在代码中读取张量的值，或用普通属性计数，因此在 GPU 上无法作为一张图重放。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 saved a newer checkpoint just now. Resume it again.</source>
        <translation>%1 刚刚保存了更新的检查点。请重新续训。</translation>
    </message>
    <message>
        <source>%1 scene in the %2 layout (%3)</source>
        <translation>%1 个 %2 结构的场景（%3）</translation>
    </message>
    <message>
        <source>%1 scenes in the %2 layout (%3)</source>
        <translation>%1 个 %2 结构的场景（%3）</translation>
    </message>
    <message>
        <source>%1 stays, since another job needs its weights.</source>
        <translation>已保留 %1，因为另一个作业需要它的权重。</translation>
    </message>
    <message>
        <source>%1 takes one channel, so it gets the mean of red, green and blue.</source>
        <translation>%1 只接受单通道，因此输入的是红、绿、蓝的均值。</translation>
    </message>
    <message>
        <source>%1 takes the ids of objects, such as 1, 5, or their names in Linemod, and not “%2”.</source>
        <translation>%1 接受物体的 ID（如 1, 5）或其在 Linemod 中的名称，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 uses an operator that is not deterministic on a GPU: %2. There, a resumed run may differ from an unbroken one.</source>
        <translation>%1 使用了在 GPU 上不具确定性的算子：%2。在 GPU 上，续训的结果可能与未中断时不同。</translation>
    </message>
    <message>
        <source>%1 was changed meanwhile. Ask again.</source>
        <translation>%1 在此期间已被更改。请重试。</translation>
    </message>
    <message>
        <source>%1 was changed to %2 after step %3, and now applies from that step on.</source>
        <translation>%1 在第 %3 步之后被改为 %2，现在从该步起生效。</translation>
    </message>
    <message>
        <source>%1 was edited, or comes from a newer Stoker. %2</source>
        <translation>%1 被编辑过，或来自更新版本的 Stoker。%2</translation>
    </message>
    <message>
        <source>%1 was exported by a newer Stoker. Update Stoker to use it.</source>
        <translation>%1 由更新版本的 Stoker 导出。请更新 Stoker 后再使用。</translation>
    </message>
    <message>
        <source>%1 was killed, as Linux does when memory runs out.</source>
        <translation>%1被强制终止，Linux 在内存耗尽时会这样做。</translation>
    </message>
    <message>
        <source>%1 was made with %2=%3, which cannot be changed.</source>
        <translation>%1 是以 %2=%3 生成的，此项无法更改。</translation>
    </message>
    <message>
        <source>%1 was resumed while its history was being read. Try again.</source>
        <translation>读取历史记录期间，%1 开始了续训。请重试。</translation>
    </message>
    <message>
        <source>%1 was traced in evaluation mode, which has frozen %2 of its layers: batch normalisation keeps its statistics and dropout drops nothing, so it will train badly. %3</source>
        <translation>%1 是在评估模式下追踪（trace）的，其中 %2 个层的行为已被固化：批归一化不再更新统计量，dropout 不再丢弃任何内容，因此训练效果会很差。%3</translation>
    </message>
    <message>
        <source>%1 was traced in training mode, which has frozen %2 of its layers: batch normalisation and dropout act in validation and prediction too, and spoil the results. %3</source>
        <translation>%1 是在训练模式下追踪（trace）的，其中 %2 个层的行为已被固化：批归一化和 dropout 在验证和预测时也会起作用，从而破坏结果。%3</translation>
    </message>
    <message>
        <source>%1 was written by a newer Stoker: it has format %2, and this version reads up to format %3. Update Stoker to open it.</source>
        <translation>%1 由更新版本的 Stoker 写入：其格式版本为 %2，而此版本最高只能读取 %3。请更新 Stoker 后再打开。</translation>
    </message>
    <message>
        <source>%1 with a %2 of %3, outside %4 to %5</source>
        <translation>%2 为 %3 的 %1，超出了 %4 至 %5 的范围</translation>
    </message>
    <message>
        <source>%1 would wait for its own weights. Choose others.</source>
        <translation>%1 将会等待它自己的权重。请选择其他权重。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · it lost its place in the text</source>
        <translation>%1 · 与文本失去了对齐</translation>
    </message>
    <message>
        <source>%1 · plain operators</source>
        <translation>%1 · 普通算子</translation>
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
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>%1% hole</source>
        <translation>孔洞占 %1%</translation>
    </message>
    <message>
        <source>%1% of the core</source>
        <translation>该核心的 %1%</translation>
    </message>
    <message>
        <source>%1% of the masks&apos; pixels hold none of the classes&apos; values (%2), and are ignored.</source>
        <translation>掩码中有 %1% 的像素不是任何类别的值（%2），已忽略。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1, %2 and %3 do not agree. Leave them to the data, and choose objects in %4.</source>
        <translation>%1、%2 和 %3 不一致。请让它们由数据决定，并在 %4 中选择物体。</translation>
    </message>
    <message>
        <source>%1, %2 classes</source>
        <translation>%1，%2 个类别</translation>
    </message>
    <message>
        <source>%1, %2 on disk</source>
        <translation>%1，磁盘上 %2</translation>
    </message>
    <message>
        <source>%1, %2 pixels</source>
        <translation>%1，%2 像素</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, all %2 tensors</source>
        <translation>%1，全部 %2 个张量</translation>
    </message>
    <message>
        <source>%1, averaged weights</source>
        <translation>%1，平均权重</translation>
    </message>
    <message>
        <source>%1, averaging %2 batches/s (%3 samples/s).</source>
        <translation>%1，平均 %2 批/秒（%3 样本/秒）。</translation>
    </message>
    <message>
        <source>%1, for about %2.</source>
        <translation>%1，预计可达约 %2。</translation>
    </message>
    <message>
        <source>%1, in green</source>
        <translation>%1 个，绿色</translation>
    </message>
    <message>
        <source>%1, line %2, %3: %4</source>
        <translation>%1 第 %2 行，%3：%4</translation>
    </message>
    <message>
        <source>%1, line %2,</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Save or copy the file again.</source>
        <translation>%1 第 %2 行：%3请重新保存或复制文件。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 has no label%4.</source>
        <translation>%1 第 %2 行：%3 没有标签%4。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is labelled “%4”, but “%5” in line %6.</source>
        <translation>%1 第 %2 行：%3 的标签为“%4”，但在第 %6 行为“%5”。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is set twice. Remove one of the two.</source>
        <translation>%1 第 %2 行：%3 被设置了两次。请删除其中一处。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 must be a number, true or false, text in quotes, or a list of those.</source>
        <translation>%1 第 %2 行：%3 必须是数值、true 或 false、带引号的文本，或它们的列表。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1, line %2: --%3 has no value.</source>
        <translation>%1 第 %2 行：--%3 没有值。</translation>
    </message>
    <message>
        <source>%1, line %2: a face needs 3 to %3 of the vertices above it. Export it again.</source>
        <translation>%1 第 %2 行：面需要 3 至 %3 个在它之前定义的顶点。请重新导出。</translation>
    </message>
    <message>
        <source>%1, line %2: a quote is not closed.</source>
        <translation>%1 第 %2 行：引号未闭合。</translation>
    </message>
    <message>
        <source>%1, line %2: a quote is opened and never closed.</source>
        <translation>%1 第 %2 行：引号未闭合。</translation>
    </message>
    <message>
        <source>%1, line %2: a table may have at most %3 columns.</source>
        <translation>%1 第 %2 行：表格最多只能有 %3 列。</translation>
    </message>
    <message>
        <source>%1, line %2: a vertex needs three numbers, with a point for decimals.</source>
        <translation>%1 第 %2 行：顶点需要三个数值，且以点作小数点。</translation>
    </message>
    <message>
        <source>%1, line %2: a word has over %3 characters.</source>
        <translation>%1 第 %2 行：某个词超过 %3 个字符。</translation>
    </message>
    <message>
        <source>%1, line %2: it nests over %3 deep, or has over %4 values, or its aliases stand for too much.</source>
        <translation>%1 第 %2 行：嵌套超过 %3 层，或含有超过 %4 个值，或其别名展开后过大。</translation>
    </message>
    <message>
        <source>%1, line %2: its variables stand for too much text.</source>
        <translation>%1 第 %2 行：其变量展开后的文本过长。</translation>
    </message>
    <message>
        <source>%1, line %2: tables may nest at most %3 deep.</source>
        <translation>%1 第 %2 行：表最多只能嵌套 %3 层。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>%1 第 %2 行：不是 UTF-8 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not a path. A list file has one path on each line.</source>
        <translation>%1 第 %2 行：这不是路径。列表文件应每行一个路径。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON (%3). Correct it, or copy the file again.</source>
        <translation>%1 第 %2 行：不是有效的 JSON（%3）。请更正，或重新复制文件。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid YAML (%3). Look for a tab, or a wrong indentation.</source>
        <translation>%1 第 %2 行：不是有效的 YAML（%3）。请检查是否有制表符或缩进错误。</translation>
    </message>
    <message>
        <source>%1, line %2: “%3” is not valid TOML (%4). Write key = value, with text in straight quotes.</source>
        <translation>%1 第 %2 行：“%3”不是有效的 TOML（%4）。请写成 key = value，文本用半角直引号括起。</translation>
    </message>
    <message>
        <source>%1, step %2: %3</source>
        <translation>%1，第 %2 步：%3</translation>
    </message>
    <message>
        <source>%1, with %2 free</source>
        <translation>%1，可用 %2</translation>
    </message>
    <message>
        <source>%1, written without commas</source>
        <translation>%1（不含逗号）</translation>
    </message>
    <message>
        <source>%1. Training samples: %2. Validation samples: %3.</source>
        <translation>%1。训练样本：%2。验证样本：%3。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>%1: %2, such as %3.</source>
        <translation>%1：%2 个，如 %3。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: step %2, %3</source>
        <translation>%1：第 %2 步，%3</translation>
    </message>
    <message>
        <source>%1: too wide to print; --json gives it.</source>
        <translation>%1：过宽，无法显示；可用 --json 获取。</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1; and %2 of cache</source>
        <translation>%1；另有缓存 %2</translation>
    </message>
    <message>
        <source>, from before the first layer (%1)</source>
        <translation>，始于第一层之前（%1）</translation>
    </message>
    <message>
        <source>, from the layer %1 on (%2)</source>
        <translation>，始于 %1 层（%2）</translation>
    </message>
    <message>
        <source>, or several</source>
        <translation>，或有多个标签</translation>
    </message>
    <message>
        <source>--max_epoch overrides it.</source>
        <translation>--max_epoch 会覆盖它。</translation>
    </message>
    <message>
        <source>--resume-if-exists needs --name, to know which run to look for.</source>
        <translation>--resume-if-exists 需要配合 --name，才能确定要查找哪个实验。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, as in --set train.batch=8, but was given “%1”.</source>
        <translation>--set 的格式为 KEY=VALUE，如 --set train.batch=8，但收到的是“%1”。</translation>
    </message>
    <message>
        <source>--task must be SRGAN or SRResnet.</source>
        <translation>--task 必须是 SRGAN 或 SRResnet。</translation>
    </message>
    <message>
        <source>1-step error</source>
        <translation>单步误差</translation>
    </message>
    <message>
        <source>2-step error</source>
        <translation>两步误差</translation>
    </message>
    <message>
        <source>255 counts as a class, since %1 does not name it. Among indices it usually marks pixels without a label.</source>
        <translation>%1 中未列出 255，因此它被算作一个类别。在索引中，它通常表示没有标签的像素。</translation>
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
        <translation>代替内置网络进行训练的 TorchScript 文件。它是程序，请只使用来源可信的文件。</translation>
    </message>
    <message>
        <source>A U-Net of depth %1 needs %2 to be a multiple of %3.</source>
        <translation>深度为 %1 的 U-Net 要求 %2 是 %3 的倍数。</translation>
    </message>
    <message>
        <source>A batch of %1 cannot be shared evenly by %2. One of %3 takes no longer</source>
        <translation>大小为 %1 的批次无法由 %2 个设备均分。改为 %3 不会更耗时</translation>
    </message>
    <message>
        <source>A batch of %1 does not fit in %2. %3</source>
        <translation>%2容纳不下大小为 %1 的批次。%3</translation>
    </message>
    <message>
        <source>A batch of %1 is the smallest within 5% of the fastest. It gives %2 samples/s, with %3 for a step. The batch size also changes how a model learns, and what its number of steps comes to.</source>
        <translation>在与最快速度相差 5% 以内的批大小中，%1 最小。其速度为 %2 样本/秒，每步占用 %3。批大小还会影响模型的学习效果，以及同样步数对应的训练量。</translation>
    </message>
    <message>
        <source>A box and brush strokes</source>
        <translation>矩形框和笔刷</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>矩形框</translation>
    </message>
    <message>
        <source>A built-in recipe, or a TOML file.</source>
        <translation>内置配方或 TOML 文件。</translation>
    </message>
    <message>
        <source>A checkpoint is saved at least this often; 0 turns the timer off.</source>
        <translation>至少每隔这么久保存一次检查点；0 为关闭定时保存。</translation>
    </message>
    <message>
        <source>A data set in the BOP, Linemod_preprocessed or Occlusion layout, or scenes of one. Leave it empty to train on generated pictures.</source>
        <translation>采用 BOP、Linemod_preprocessed 或 Occlusion 结构的数据集，或其中的场景。留空则使用生成的图像训练。</translation>
    </message>
    <message>
        <source>A deeper one is slower and, with enough data, more accurate. Start it from torchvision&apos;s weights if you have few pictures.</source>
        <translation>网络越深越慢，但数据充足时更准确。图像较少时，请从 torchvision 的权重开始训练。</translation>
    </message>
    <message>
        <source>A detection counts if its score is above this.</source>
        <translation>评分高于此值的检测结果才有效。</translation>
    </message>
    <message>
        <source>A folder with a folder for each class, or a CSV file of names and labels. Leave it empty to train on generated shapes.</source>
        <translation>每个类别各有一个子文件夹的文件夹，或列有文件名和标签的 CSV 文件。留空则使用生成的图形训练。</translation>
    </message>
    <message>
        <source>A grey picture of each pixel&apos;s true class, by its place.</source>
        <translation>灰度图，以类别序号表示每个像素的真实类别。</translation>
    </message>
    <message>
        <source>A job named &quot;%1&quot; is in the queue. Choose another name, or edit or remove that job.</source>
        <translation>队列中已有名为“%1”的作业。请另取名称，或者编辑或移除该作业。</translation>
    </message>
    <message>
        <source>A job&apos;s name.</source>
        <translation>作业的名称。</translation>
    </message>
    <message>
        <source>A larger batch gives each more to do between two exchanges. Or use fewer devices, or a faster link</source>
        <translation>批次越大，各设备在两次交换之间的计算量越多。也可以减少设备，或使用更快的互联</translation>
    </message>
    <message>
        <source>A larger batch gives it more to do for each launch: find the best batch size</source>
        <translation>批次越大，每次启动的计算量越多：请查找最佳批大小</translation>
    </message>
    <message>
        <source>A layer of this network has no form in ONNX. Export it as .safetensors or .pth.</source>
        <translation>此网络的某一层无法用 ONNX 表示。请导出为 .safetensors 或 .pth。</translation>
    </message>
    <message>
        <source>A library failed without saying why.</source>
        <translation>某个库出错，且未给出原因。</translation>
    </message>
    <message>
        <source>A line whose hand is taken up: style-N-strokes.npy, or an SVG or XML file with its transcript.</source>
        <translation>要模仿其笔迹的一行：style-N-strokes.npy，或带转写文本的 SVG 或 XML 文件。</translation>
    </message>
    <message>
        <source>A mask for each picture, of the same name and size. It may hold indices, a palette, colours, or 0 and 255.</source>
        <translation>每张图像一个同名同尺寸的掩码。可以存索引、调色板、颜色，或 0 和 255。</translation>
    </message>
    <message>
        <source>A mask&apos;s pixel takes the class with the nearest value. A new run sets it.</source>
        <translation>掩码的像素取值最接近的类别。由新实验自动设置。</translation>
    </message>
    <message>
        <source>A name for each class, in order. Leave it empty to call them by their values.</source>
        <translation>各类别的名称，按顺序排列。留空则以其值命名。</translation>
    </message>
    <message>
        <source>A narrow DeepFill v2 that learns to fill holes within minutes, even on a CPU.</source>
        <translation>窄版 DeepFill v2，即使在 CPU 上也能在几分钟内学会填补孔洞。</translation>
    </message>
    <message>
        <source>A network&apos;s gradient is scaled down to at most this length; 0 is off.</source>
        <translation>将网络的梯度缩小到范数不超过此值；0 为关闭。</translation>
    </message>
    <message>
        <source>A particle has over %1 neighbours within %2 m. Positions must be in metres, and %3 must be half the particles’ spacing.</source>
        <translation>某个粒子在 %2 m 内有超过 %1 个邻居。位置必须以米为单位，且 %3 必须是粒子间距的一半。</translation>
    </message>
    <message>
        <source>A particle of %1 has about %2 neighbours, and 20 to 50 are usual. Positions must be in metres, and %3 must be half the particles’ spacing.</source>
        <translation>%1 中每个粒子约有 %2 个邻居，而通常为 20 至 50 个。位置必须以米为单位，且 %3 必须是粒子间距的一半。</translation>
    </message>
    <message>
        <source>A photograph of the objects.</source>
        <translation>物体的照片。</translation>
    </message>
    <message>
        <source>A pixel of a mask above this is white.</source>
        <translation>掩码中高于此值的像素视为白色。</translation>
    </message>
    <message>
        <source>A place in the queue is first, last or a number from 1, not “%1”.</source>
        <translation>队列中的位置应为 first、last 或从 1 开始的数字，而不是“%1”。</translation>
    </message>
    <message>
        <source>A plot is exported as PNG or PDF. End the name %1 with .png or .pdf.</source>
        <translation>图表可导出为 PNG 或 PDF。请让名称 %1 以 .png 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>A point needs numbers for x and y.</source>
        <translation>点的 x 和 y 必须是数值。</translation>
    </message>
    <message>
        <source>A pose is left out if scene_gt_info.json says that less of its object can be seen.</source>
        <translation>如果 scene_gt_info.json 表明物体的可见部分低于此比例，则排除该位姿。</translation>
    </message>
    <message>
        <source>A preview failed, and training goes on. %1</source>
        <translation>一次预览失败，训练照常进行。%1</translation>
    </message>
    <message>
        <source>A preview of this scene has room for %1 steps. Use predict for more.</source>
        <translation>此场景的预览最多容纳 %1 步。需要更多请使用 predict。</translation>
    </message>
    <message>
        <source>A ready-made small image that goes with the original.</source>
        <translation>与原图对应的现成小图像。</translation>
    </message>
    <message>
        <source>A recipe is for training. To test a model use `stoker eval`, and for inference `stoker predict`.</source>
        <translation>配方用于训练。测试模型请用 `stoker eval`，推理请用 `stoker predict`。</translation>
    </message>
    <message>
        <source>A run named &quot;%1&quot; already exists. Choose another name, or use resume to continue it.</source>
        <translation>名为“%1”的实验已存在。请另取名称，或用 resume 续训它。</translation>
    </message>
    <message>
        <source>A run needs a name.</source>
        <translation>实验需要名称。</translation>
    </message>
    <message>
        <source>A run trains on one device, with the batch of one GPU.</source>
        <translation>实验在一个设备上训练，使用单个 GPU 的批大小。</translation>
    </message>
    <message>
        <source>A run validates on one set. Score others with `stoker eval`.</source>
        <translation>一个实验只在一个数据集上验证。其他数据集请用 `stoker eval` 评估。</translation>
    </message>
    <message>
        <source>A run&apos;s name cannot hold line breaks, tabs or other control characters.</source>
        <translation>实验名称不能包含换行符、制表符或其他控制字符。</translation>
    </message>
    <message>
        <source>A run&apos;s name, or its folder.</source>
        <translation>实验的名称或文件夹。</translation>
    </message>
    <message>
        <source>A scene’s JSON file, or a recording.</source>
        <translation>场景的 JSON 文件，或模拟记录。</translation>
    </message>
    <message>
        <source>A shell script of SRGAN-tensorflow, a YAML file of BasicSR or Real-ESRGAN, or DeepFill&apos;s inpaint.yml.</source>
        <translation>SRGAN-tensorflow 的 shell 脚本、BasicSR 或 Real-ESRGAN 的 YAML 文件，或 DeepFill 的 inpaint.yml。</translation>
    </message>
    <message>
        <source>A small EfficientPose that learns the pose of a block within minutes, even on a CPU.</source>
        <translation>小型 EfficientPose，即使在 CPU 上也能在几分钟内学会估计方块的位姿。</translation>
    </message>
    <message>
        <source>A small U-Net that learns to label pixels within a minute or two, even on a CPU.</source>
        <translation>小型 U-Net，即使在 CPU 上也能在一两分钟内学会标注像素。</translation>
    </message>
    <message>
        <source>A small classifier for pictures of 32 pixels, which learns within a minute or two, even on a CPU.</source>
        <translation>适用于 32 像素图像的小型分类器，即使在 CPU 上也能在一两分钟内学会。</translation>
    </message>
    <message>
        <source>A small fluid network that learns to hold a liquid in a box within minutes, even on a CPU.</source>
        <translation>小型流体网络，即使在 CPU 上也能在几分钟内学会让液体留在盒中。</translation>
    </message>
    <message>
        <source>A small handwriting network that learns to move a pen within minutes, even on a CPU.</source>
        <translation>小型手写网络，即使在 CPU 上也能在几分钟内学会运笔。</translation>
    </message>
    <message>
        <source>A small, fast upscaler that beats bicubic within a minute, even on a CPU.</source>
        <translation>小而快的超分模型，即使在 CPU 上也能在一分钟内超过双三次插值。</translation>
    </message>
    <message>
        <source>A smaller batch that fits is often several times faster</source>
        <translation>改用显存放得下的较小批次，往往能快好几倍</translation>
    </message>
    <message>
        <source>A smaller gain of the score, in its own unit, does not renew the patience.</source>
        <translation>指标的提升（以其自身单位计）小于此值时，不会重置耐心值。</translation>
    </message>
    <message>
        <source>A step broke off halfway.</source>
        <translation>某一步中途中断。</translation>
    </message>
    <message>
        <source>A step, a validation and a save work on %1.</source>
        <translation>训练、验证和保存在 %1 上均试运行成功。</translation>
    </message>
    <message>
        <source>A text file, or a line of handwriting whose text is written again.</source>
        <translation>文本文件，或一行手写（将重写其文本）。</translation>
    </message>
    <message>
        <source>ADD(-S)</source>
        <translation>ADD(-S)</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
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
        <translation>添加一个实验，或为列表中的每个值各添加一个：--batch 8,16。</translation>
    </message>
    <message>
        <source>Add the resume of a run.</source>
        <translation>添加某个实验的续训。</translation>
    </message>
    <message>
        <source>Add the time of each step, and its wait for data.</source>
        <translation>附上每一步的耗时及其等待数据的时间。</translation>
    </message>
    <message>
        <source>Adversarial loss</source>
        <translation>对抗损失</translation>
    </message>
    <message>
        <source>Adversarial weight</source>
        <translation>对抗损失权重</translation>
    </message>
    <message>
        <source>Adversarial</source>
        <translation>对抗损失</translation>
    </message>
    <message>
        <source>After &quot;@&quot; comes a step or &quot;best&quot;, not &quot;%1&quot;.</source>
        <translation>“@”后应为步数或“best”，而不是“%1”。</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全部 %1 个</translation>
    </message>
    <message>
        <source>All flips and turns</source>
        <translation>所有翻转和旋转</translation>
    </message>
    <message>
        <source>All pictures in %1 are of one class, “%2”.</source>
        <translation>%1 中的所有图像都属于同一类别“%2”。</translation>
    </message>
    <message>
        <source>All results are listed in %1.</source>
        <translation>全部结果列于 %1。</translation>
    </message>
    <message>
        <source>Allow %1 GB</source>
        <translation>允许使用 %1 GB</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>字符表</translation>
    </message>
    <message>
        <source>Also hand back the GPU&apos;s memory and the cache.</source>
        <translation>同时释放显存和缓存。</translation>
    </message>
    <message>
        <source>Also report on this run.</source>
        <translation>同时报告此实验的情况。</translation>
    </message>
    <message>
        <source>Also save every</source>
        <translation>额外保存间隔</translation>
    </message>
    <message>
        <source>Also write the losses and scores as event files, in the run&apos;s folder.</source>
        <translation>同时将损失和指标以事件文件写入实验的文件夹。</translation>
    </message>
    <message>
        <source>An original is shrunk first, so that the result can be compared with it. Automatic enlarges a small picture as it is.</source>
        <translation>原图会先缩小，以便将结果与之比较。“自动”会直接放大较小的图像。</translation>
    </message>
    <message>
        <source>An own network cannot be exported as %1. End the name in .pt for TorchScript, or in .pth or .safetensors for a state dict.</source>
        <translation>自定义网络无法导出为 %1。导出 TorchScript 请用扩展名 .pt，导出 state dict 请用 .pth 或 .safetensors。</translation>
    </message>
    <message>
        <source>Another number writes the same text differently.</source>
        <translation>换一个数字，同样的文本会写得不一样。</translation>
    </message>
    <message>
        <source>Another process has trained on in %1 meanwhile.</source>
        <translation>在此期间，另一个进程已在 %1 中继续训练。</translation>
    </message>
    <message>
        <source>Another run is training in this window. Stop it first, or use the command line.</source>
        <translation>此窗口中有另一个实验正在训练。请先停止它，或使用命令行。</translation>
    </message>
    <message>
        <source>Any setting; `stoker recipes NAME` lists them. May repeat.</source>
        <translation>任意设置项；可用 `stoker recipes NAME` 列出。可多次指定。</translation>
    </message>
    <message>
        <source>As a multiple of EfficientNet-B0’s. 0 follows phi.</source>
        <translation>相对 EfficientNet-B0 的倍数。0 表示由 phi 决定。</translation>
    </message>
    <message>
        <source>As a share of the picture&apos;s height.</source>
        <translation>占图像高度的比例。</translation>
    </message>
    <message>
        <source>As a share of the picture&apos;s width.</source>
        <translation>占图像宽度的比例。</translation>
    </message>
    <message>
        <source>Asked %1 to continue.</source>
        <translation>已请求 %1 继续。</translation>
    </message>
    <message>
        <source>Asked %1 to pause.</source>
        <translation>已请求 %1 暂停。</translation>
    </message>
    <message>
        <source>Asked %1 to save a checkpoint.</source>
        <translation>已请求 %1 保存检查点。</translation>
    </message>
    <message>
        <source>Asked %1 to save and stop.</source>
        <translation>已请求 %1 保存并停止。</translation>
    </message>
    <message>
        <source>Asked %1 to skip the validation that is under way, if any.</source>
        <translation>已请求 %1 跳过正在进行的验证（如有）。</translation>
    </message>
    <message>
        <source>Asked the queue to save its jobs and stop.</source>
        <translation>已请求队列保存作业并停止。</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>At step %1 the scene has over %2 particles. Let its fluids stop sooner.</source>
        <translation>在第 %1 步，场景的粒子超过 %2 个。请让其流体提前停止注入。</translation>
    </message>
    <message>
        <source>At this size the network ends in one pixel, and its batch normalisation cannot train on one picture at a time. Raise %1.</source>
        <translation>在此尺寸下，网络末端只剩一个像素，其批归一化无法以每次一张图像的方式训练。请调高 %1。</translation>
    </message>
    <message>
        <source>At ×1, bicubic leaves each input equal to its original, so there is nothing to learn. Set %1 to real-esrgan, or name inputs.</source>
        <translation>在 ×1 下，双三次插值得到的输入与原图相同，因此无从学习。请将 %1 设为 real-esrgan，或指定输入。</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试编号</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Backbone depth</source>
        <translation>主干网络深度</translation>
    </message>
    <message>
        <source>Backbone width</source>
        <translation>主干网络宽度</translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>平衡类别</translation>
    </message>
    <message>
        <source>Balance the classes</source>
        <translation>平衡各类别</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>平衡准确率</translation>
    </message>
    <message>
        <source>Batch norm follows what Stoker is doing.</source>
        <translation>批归一化的模式随 Stoker 当前的操作自动切换。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>批/秒</translation>
    </message>
    <message>
        <source>Best by</source>
        <translation>最佳评选指标</translation>
    </message>
    <message>
        <source>Best on a local SSD. Leave it empty for your own cache folder.</source>
        <translation>最好位于本地 SSD。留空则使用你自己的缓存文件夹。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Bicubic only</source>
        <translation>仅双三次插值</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>双三次插值</translation>
    </message>
    <message>
        <source>Black holes</source>
        <translation>黑色为孔洞</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Blurred masks</source>
        <translation>模糊的掩码</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>框高度</translation>
    </message>
    <message>
        <source>Box loss</source>
        <translation>边界框损失</translation>
    </message>
    <message>
        <source>Box shrinks in height</source>
        <translation>框高度收缩</translation>
    </message>
    <message>
        <source>Box shrinks in width</source>
        <translation>框宽度收缩</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>框宽度</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>分支来源</translation>
    </message>
    <message>
        <source>Branch point</source>
        <translation>分支点</translation>
    </message>
    <message>
        <source>Branched from %1 at step %2, as %3. The original is unchanged.</source>
        <translation>已从 %1 的第 %2 步创建分支 %3。原实验保持不变。</translation>
    </message>
    <message>
        <source>Break off a run&apos;s validation, and train on.</source>
        <translation>中止实验的验证，接着训练。</translation>
    </message>
    <message>
        <source>Brush strokes</source>
        <translation>笔刷</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By its velocities, the frames of %1 are about %2 s apart, but %3 is %4. Set it to the data’s.</source>
        <translation>根据速度推算，%1 的帧间隔约为 %2 秒，但 %3 为 %4。请将其设为与数据一致。</translation>
    </message>
    <message>
        <source>By object</source>
        <translation>按物体</translation>
    </message>
    <message>
        <source>CPU %1%</source>
        <translation>CPU %1%</translation>
    </message>
    <message>
        <source>CPU process %1</source>
        <translation>CPU 进程 %1</translation>
    </message>
    <message>
        <source>CPU, %1 threads</source>
        <translation>CPU，%1 个线程</translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation>CPU，1 个线程</translation>
    </message>
    <message>
        <source>CUDA %1 no longer supports the %2. Rebuild Stoker with an older CUDA.</source>
        <translation>CUDA %1 已不再支持 %2。请用较旧的 CUDA 重新构建 Stoker。</translation>
    </message>
    <message>
        <source>CUDA graph</source>
        <translation>CUDA 图</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is &quot;%1&quot;, which leaves no usable GPU. Change or unset it.</source>
        <translation>CUDA_VISIBLE_DEVICES 为“%1”，导致没有可用的 GPU。请修改或取消该变量。</translation>
    </message>
    <message>
        <source>Cache %1 GB in memory</source>
        <translation>在内存中缓存 %1 GB</translation>
    </message>
    <message>
        <source>Cache automatically</source>
        <translation>自动缓存</translation>
    </message>
    <message>
        <source>Cache folder</source>
        <translation>缓存文件夹</translation>
    </message>
    <message>
        <source>Cache in memory</source>
        <translation>内存缓存</translation>
    </message>
    <message>
        <source>Cache off</source>
        <translation>缓存已关闭</translation>
    </message>
    <message>
        <source>Cache on disk too</source>
        <translation>同时缓存到磁盘</translation>
    </message>
    <message>
        <source>Cache on disk</source>
        <translation>磁盘缓存</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Camera of the training data</source>
        <translation>训练数据的相机</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2. Choose a place that you can write to.</source>
        <translation>无法创建文件夹 %1：%2。请选择有写入权限的位置。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot list the folder %1: %2.</source>
        <translation>无法列出文件夹 %1 的内容：%2。</translation>
    </message>
    <message>
        <source>Cannot load %1, which STOKER_NVML_LIBRARY names.</source>
        <translation>无法加载 STOKER_NVML_LIBRARY 指定的 %1。</translation>
    </message>
    <message>
        <source>Cannot load the network %1: %2. It must be saved by a PyTorch no newer than Stoker&apos;s, have a forward(), and use no operator of another package, such as torchvision.ops.</source>
        <translation>无法加载网络 %1：%2。保存它的 PyTorch 版本不能高于 Stoker 所用的版本，它必须有 forward()，且不能使用 torchvision.ops 等其他包的算子。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2. A run&apos;s folder must be writable, on a disk that supports locks.</source>
        <translation>无法锁定 %1：%2。实验的文件夹必须可写，且位于支持文件锁的磁盘上。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a file.</source>
        <translation>无法读取 %1：它不是文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a regular file.</source>
        <translation>无法读取 %1：它不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot read the folder %1. Check its permissions.</source>
        <translation>无法读取文件夹 %1。请检查其权限。</translation>
    </message>
    <message>
        <source>Cannot read the network %1: %2.</source>
        <translation>无法读取网络 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read the picture %1: %2.</source>
        <translation>无法读取图像 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot tell which format %1 should have. End its name in .safetensors, .pth or .onnx.</source>
        <translation>无法确定 %1 应采用的格式。请使用扩展名 .safetensors、.pth 或 .onnx。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot use %1: Qt&apos;s SQLite driver is missing. Install libqt6sql6-sqlite.</source>
        <translation>无法使用 %1：缺少 Qt 的 SQLite 驱动程序。请安装 libqt6sql6-sqlite。</translation>
    </message>
    <message>
        <source>Cannot watch for signals: %1.</source>
        <translation>无法监听信号：%1。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that the folder exists, is yours and has room.</source>
        <translation>无法写入 %1：%2。请确认文件夹存在、归你所有且空间充足。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write a PNG file: %1.</source>
        <translation>无法写入 PNG 文件：%1。</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Choose another workspace.</source>
        <translation>无法写入 %1：%2。请选择其他工作区。</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Change a job that has not begun.</source>
        <translation>更改尚未开始的作业。</translation>
    </message>
    <message>
        <source>Change brightness, contrast and saturation at random by up to this share; 0 is off.</source>
        <translation>随机改变亮度、对比度和饱和度，幅度不超过此比例；0 为关闭。</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>已更改 %1。</translation>
    </message>
    <message>
        <source>Channels at full size; each level below has twice as many.</source>
        <translation>全尺寸下的通道数；每往下一级翻倍。</translation>
    </message>
    <message>
        <source>Channels in each inner layer.</source>
        <translation>每个内部层的通道数。</translation>
    </message>
    <message>
        <source>Channels in its first layer.</source>
        <translation>其第一层的通道数。</translation>
    </message>
    <message>
        <source>Channels in the first stage. torchvision&apos;s weights have 64.</source>
        <translation>第一阶段的通道数。torchvision 的权重为 64。</translation>
    </message>
    <message>
        <source>Channels in the pyramid and the subnets. 0 follows phi.</source>
        <translation>金字塔和子网络的通道数。0 表示由 phi 决定。</translation>
    </message>
    <message>
        <source>Characters to have besides the data’s, which are added to it. Starting weights bring theirs.</source>
        <translation>除数据中的字符（会自动加入）之外还要包含的字符。初始权重自带其字符。</translation>
    </message>
    <message>
        <source>Characters with under %1 examples to train on, which only starting weights can write well: %2. Add lines that have them.</source>
        <translation>以下字符的训练样例少于 %1 个，只有依靠初始权重才能写好：%2。请添加含有这些字符的行。</translation>
    </message>
    <message>
        <source>Charbonnier weight</source>
        <translation>Charbonnier 权重</translation>
    </message>
    <message>
        <source>Check the folder and %1, or list the classes in %2.</source>
        <translation>请检查文件夹和 %1，或在 %2 中列出类别。</translation>
    </message>
    <message>
        <source>Checking %1 of %2</source>
        <translation>正在检查 %1 / %2</translation>
    </message>
    <message>
        <source>Checkpoints and history lie in the run&apos;s folder, in the workspace.</source>
        <translation>检查点和历史记录位于工作区中该实验的文件夹内。</translation>
    </message>
    <message>
        <source>Choose weights that were made for %1.</source>
        <translation>请选择适用于 %1 的权重。</translation>
    </message>
    <message>
        <source>Choose weights that were made for it.</source>
        <translation>请选择适用于该网络的权重。</translation>
    </message>
    <message>
        <source>Class loss</source>
        <translation>分类损失</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Classes that are missing from the masks, and so cannot be learned: %1.</source>
        <translation>掩码中缺少以下类别，因此无法学习：%1。</translation>
    </message>
    <message>
        <source>Classes that are missing from the training pictures, and so cannot be learned: %1.</source>
        <translation>训练图像中缺少以下类别，因此无法学习：%1。</translation>
    </message>
    <message>
        <source>Classes that are missing from the validation pictures, so that no score covers them: %1.</source>
        <translation>验证图像中缺少以下类别，因此指标不涵盖它们：%1。</translation>
    </message>
    <message>
        <source>Classes without names</source>
        <translation>无名称的类别数</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Clean its fans, or give it more air</source>
        <translation>请清理风扇，或改善通风</translation>
    </message>
    <message>
        <source>Close other programs, or keep less of the cache in memory</source>
        <translation>请关闭其他程序，或减少内存中的缓存</translation>
    </message>
    <message>
        <source>Close other programs, or use a smaller batch</source>
        <translation>请关闭其他程序，或减小批大小</translation>
    </message>
    <message>
        <source>Close the window when it ends.</source>
        <translation>实验结束时关闭窗口。</translation>
    </message>
    <message>
        <source>Coarse only</source>
        <translation>仅粗略网络</translation>
    </message>
    <message>
        <source>Coarse result</source>
        <translation>粗略结果</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>粗略结果</translation>
    </message>
    <message>
        <source>Colour changes</source>
        <translation>颜色变换数</translation>
    </message>
    <message>
        <source>Colour jitter</source>
        <translation>颜色抖动</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commonest mistakes</source>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>Compact is the fastest and RRDBNet the strongest; chaiNNer and ComfyUI load both. SRResNet is the SRGAN paper&apos;s, and MSRResNet is that without batch normalisation.</source>
        <translation>Compact 最快，RRDBNet 最强；两者都可由 chaiNNer 和 ComfyUI 加载。SRResNet 出自 SRGAN 论文，MSRResNet 是其去掉批归一化的版本。</translation>
    </message>
    <message>
        <source>Compact with ReLU or leaky ReLU in place of PReLU</source>
        <translation>以 ReLU 或 leaky ReLU 代替 PReLU 的 Compact</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compact</translation>
    </message>
    <message>
        <source>Compact, the fast network of Real-ESRGAN. Start it from a .pth file; chaiNNer and ComfyUI load the result.</source>
        <translation>Compact，Real-ESRGAN 的快速网络。请从 .pth 文件开始训练；结果可由 chaiNNer 和 ComfyUI 加载。</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Compute threads</source>
        <translation>计算线程</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Continue a run, or branch from an older checkpoint.</source>
        <translation>续训实验，或从较早的检查点创建分支。</translation>
    </message>
    <message>
        <source>Continuous convolutions: learns to simulate a liquid of particles from recorded scenes.</source>
        <translation>连续卷积：从场景的模拟记录中学习模拟粒子液体。</translation>
    </message>
    <message>
        <source>Copying batches to the GPU takes %1% of the time.</source>
        <translation>将批次复制到 GPU 占用了 %1% 的时间。</translation>
    </message>
    <message>
        <source>Cosine period</source>
        <translation>余弦周期</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦退火</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Crop at random</source>
        <translation>随机裁剪</translation>
    </message>
    <message>
        <source>Crop size</source>
        <translation>裁剪尺寸</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Decides the starting weights and every random choice.</source>
        <translation>决定初始权重和所有随机选择。</translation>
    </message>
    <message>
        <source>DeepFill does not use it either.</source>
        <translation>DeepFill 也不使用它。</translation>
    </message>
    <message>
        <source>DeepFill has only wgan_gp and sngan.</source>
        <translation>DeepFill 只有 wgan_gp 和 sngan。</translation>
    </message>
    <message>
        <source>DeepFill v1</source>
        <translation>DeepFill v1</translation>
    </message>
    <message>
        <source>DeepFill v1: fills box-shaped holes with contextual attention, against two WGAN-GP critics.</source>
        <translation>DeepFill v1：用上下文注意力填补矩形孔洞，与两个 WGAN-GP 评判器对抗训练。</translation>
    </message>
    <message>
        <source>DeepFill v2</source>
        <translation>DeepFill v2</translation>
    </message>
    <message>
        <source>DeepFill v2: fills holes of any shape with gated convolutions, against SN-PatchGAN.</source>
        <translation>DeepFill v2：用门控卷积填补任意形状的孔洞，与 SN-PatchGAN 对抗训练。</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>退化</translation>
    </message>
    <message>
        <source>Degrade the inputs</source>
        <translation>对输入施加退化</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否要找 %1？</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>空间折扣</translation>
    </message>
    <message>
        <source>Discriminator rate</source>
        <translation>判别器学习率</translation>
    </message>
    <message>
        <source>Discriminator sees the mask</source>
        <translation>判别器可见掩码</translation>
    </message>
    <message>
        <source>Discriminator updates</source>
        <translation>判别器更新次数</translation>
    </message>
    <message>
        <source>Discriminator width</source>
        <translation>判别器宽度</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>Disk: up to %1, with %2 a checkpoint</source>
        <translation>磁盘：最多 %1，每个检查点 %2</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>形变</translation>
    </message>
    <message>
        <source>Drag over any of the pictures to cut a hole, and see it filled.</source>
        <translation>在任一图像上拖动以挖出孔洞，并查看填补效果。</translation>
    </message>
    <message>
        <source>Draw every class equally often, however few pictures it has.</source>
        <translation>无论图像多少，各类别都被等频抽取。</translation>
    </message>
    <message>
        <source>Draws the weights towards zero, but no biases or scales of normalisation; 0 is off.</source>
        <translation>将权重拉向零，但不作用于偏置和归一化的缩放系数；0 为关闭。</translation>
    </message>
    <message>
        <source>Drop at set steps</source>
        <translation>在指定步数衰减</translation>
    </message>
    <message>
        <source>Drop at</source>
        <translation>衰减步数</translation>
    </message>
    <message>
        <source>Drop every</source>
        <translation>衰减间隔</translation>
    </message>
    <message>
        <source>Dropped, since TensorFlow checkpoints cannot be read. %1</source>
        <translation>已舍弃，因为无法读取 TensorFlow 检查点。%1</translation>
    </message>
    <message>
        <source>Dropped. %1</source>
        <translation>已舍弃。%1</translation>
    </message>
    <message>
        <source>Dropped. If the file has params_ema too, Stoker takes that. To start from params, export it first with --raw-weights.</source>
        <translation>已舍弃。如果文件中还有 params_ema，Stoker 会使用它。要从 params 开始，请先用 --raw-weights 导出。</translation>
    </message>
    <message>
        <source>Dropped. In Stoker, Load weights and Resume are separate actions.</source>
        <translation>已舍弃。在 Stoker 中，“加载权重”和“续训”是两个不同的操作。</translation>
    </message>
    <message>
        <source>Dropped. It meant Resume, but BasicSR&apos;s state files cannot be resumed here. Load the weights of the net_g and net_d files of that step.</source>
        <translation>已舍弃。它表示“续训”，但这里无法从 BasicSR 的状态文件续训。请加载该步的 net_g 和 net_d 文件的权重。</translation>
    </message>
    <message>
        <source>Dropped. Only a U-Net discriminator&apos;s file can be loaded.</source>
        <translation>已舍弃。只能加载 U-Net 判别器的文件。</translation>
    </message>
    <message>
        <source>Dropped. Stoker always works as with %1.</source>
        <translation>已舍弃。Stoker 的行为始终等同于 %1。</translation>
    </message>
    <message>
        <source>Dropped. Stoker cannot read TensorFlow&apos;s checkpoints, so the run starts afresh.</source>
        <translation>已舍弃。Stoker 无法读取 TensorFlow 的检查点，因此实验从头开始。</translation>
    </message>
    <message>
        <source>Dropped. Stoker loads all of a network or refuses it, so the file must be of this scale.</source>
        <translation>已舍弃。Stoker 要么完整加载网络，要么拒绝加载，因此文件必须是此放大倍数的。</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Each best score is saved. %1</source>
        <translation>每次刷新最佳指标都会保存。%1</translation>
    </message>
    <message>
        <source>Each element of a gradient is first cut to plus or minus this; 0 is off.</source>
        <translation>先将梯度的每个元素截断到此值的正负范围内；0 为关闭。</translation>
    </message>
    <message>
        <source>Each picture has the mask of its name (%1).</source>
        <translation>每张图像使用与其同名的掩码（%1）。</translation>
    </message>
    <message>
        <source>Each process is bound to one core, and this machine has %1. Start mpirun with --bind-to none, or loading data will hold the run up.</source>
        <translation>每个进程都绑定在一个核心上，而本机有 %1 个核心。启动 mpirun 时请加上 --bind-to none，否则数据加载会拖慢训练。</translation>
    </message>
    <message>
        <source>Each sample gets from one up to this many, out of 14 kinds; 0 is off.</source>
        <translation>从 14 种变换中为每个样本选用至少一种、至多这么多种；0 为关闭。</translation>
    </message>
    <message>
        <source>Each sample is degraded on its own, so a batch needs no pool to be varied.</source>
        <translation>每个样本单独退化，因此批次无需样本池即可保持多样。</translation>
    </message>
    <message>
        <source>Each scene of Linemod labels one object and shows the others unlabelled, so they are taught as background there. The paper trains a model for each: name one in %1.</source>
        <translation>Linemod 的每个场景只标注一个物体，其他物体虽出现却未标注，因此在该场景中会被当作背景学习。论文为每个物体各训练一个模型：请在 %1 中指定一个。</translation>
    </message>
    <message>
        <source>Each with its picture</source>
        <translation>与图像配对</translation>
    </message>
    <message>
        <source>EfficientPose φ%1</source>
        <translation>EfficientPose φ%1</translation>
    </message>
    <message>
        <source>EfficientPose, %1 pixels</source>
        <translation>EfficientPose，%1 像素</translation>
    </message>
    <message>
        <source>EfficientPose: finds known objects in a photograph, with their rotation and place. Start it from torchvision&apos;s EfficientNet.</source>
        <translation>EfficientPose：在照片中找出已知物体及其旋转和位置。请从 torchvision 的 EfficientNet 开始训练。</translation>
    </message>
    <message>
        <source>End the run after this much training in all; 0 is no limit.</source>
        <translation>累计训练达到此时长后结束实验；0 为不限制。</translation>
    </message>
    <message>
        <source>End the run when the score has not improved for this long; 0 is off.</source>
        <translation>指标这么久没有提升时结束实验；0 为关闭。</translation>
    </message>
    <message>
        <source>End them (nvidia-smi lists them), or choose another GPU</source>
        <translation>请结束它们（可用 nvidia-smi 列出），或选择其他 GPU</translation>
    </message>
    <message>
        <source>End them, or wait for them</source>
        <translation>请结束它们，或等待它们完成</translation>
    </message>
    <message>
        <source>Enlarge or shrink each crop at random by up to this share; 0 is off.</source>
        <translation>随机放大或缩小每个裁剪块，幅度不超过此比例；0 为关闭。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Even the smallest batches do not. Choose smaller samples or a smaller network, or close other programs.</source>
        <translation>即使最小的批次也放不下。请选择更小的样本或更小的网络，或关闭其他程序。</translation>
    </message>
    <message>
        <source>Every run is validated, and has previews.</source>
        <translation>每个实验都会验证，也都有预览。</translation>
    </message>
    <message>
        <source>Examine data and settings, and forecast a run. It trains nothing.</source>
        <translation>检查数据和设置，并给出实验的预估。不会进行训练。</translation>
    </message>
    <message>
        <source>Exchanging gradients between %1 processes, and waiting for each other, takes %2% of the time.</source>
        <translation>%1 个进程之间交换梯度和相互等待占用了 %2% 的时间。</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数衰减</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>已失败</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files in a format that Stoker does not read: %1, such as %2. Convert them to %3.</source>
        <translation>有 %1 个文件的格式 Stoker 无法读取，如 %2。请将它们转换为%3。</translation>
    </message>
    <message>
        <source>Files left out of the mean: %1.</source>
        <translation>未计入均值的文件：%1。</translation>
    </message>
    <message>
        <source>Files or folders.</source>
        <translation>文件或文件夹。</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>填补后</translation>
    </message>
    <message>
        <source>Final ringing</source>
        <translation>最终振铃</translation>
    </message>
    <message>
        <source>Fine-tuning usually wants a lower rate than the recipe&apos;s: try %1=%2.</source>
        <translation>微调通常需要比配方更低的学习率：可尝试 %1=%2。</translation>
    </message>
    <message>
        <source>First layers</source>
        <translation>起始层</translation>
    </message>
    <message>
        <source>Five layers (Real-ESRGAN)</source>
        <translation>五层（Real-ESRGAN）</translation>
    </message>
    <message>
        <source>Flips and turns</source>
        <translation>翻转和旋转</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Fold the input</source>
        <translation>折叠输入</translation>
    </message>
    <message>
        <source>Folders of .msgpack.zst files; a folder valid inside one is kept for validation. Leave it empty to train on generated scenes.</source>
        <translation>存放 .msgpack.zst 文件的文件夹；其中名为 valid 的子文件夹留作验证。留空则使用生成的场景训练。</translation>
    </message>
    <message>
        <source>Folders of whole pictures, or .flist files. Leave it empty to train on generated ones.</source>
        <translation>存放完整图像的文件夹，或 .flist 文件。留空则使用生成的图像训练。</translation>
    </message>
    <message>
        <source>Folders or files to learn from. Leave it empty to train on generated sample data.</source>
        <translation>用于学习的文件夹或文件。留空则使用生成的示例数据训练。</translation>
    </message>
    <message>
        <source>Folders or files to score the model on. Leave it empty to hold out a part of the training data.</source>
        <translation>用于评估模型的文件夹或文件。留空则留出一部分训练数据。</translation>
    </message>
    <message>
        <source>Folders or lists of large, sharp originals. Leave it empty to train on generated sample images.</source>
        <translation>大而清晰的原图的文件夹或列表。留空则使用生成的示例图像训练。</translation>
    </message>
    <message>
        <source>Folders or lists of pictures. Leave it empty to train on generated shapes.</source>
        <translation>图像的文件夹或列表。留空则使用生成的图形训练。</translation>
    </message>
    <message>
        <source>Folders with IAM-OnDB, its prepared .npy arrays, or SVG strokes with transcripts. Leave it empty to train on generated strokes.</source>
        <translation>存放 IAM-OnDB、其预处理的 .npy 数组或带转写文本的 SVG 笔画的文件夹。留空则使用生成的笔画训练。</translation>
    </message>
    <message>
        <source>For RRDBNet at ×1 and ×2: work on a smaller, folded input, as Real-ESRGAN does. The first ESRGAN has fewer upsamplers instead.</source>
        <translation>用于 ×1 和 ×2 的 RRDBNet：像 Real-ESRGAN 那样，在折叠后较小的输入上计算。最初的 ESRGAN 则是减少上采样层。</translation>
    </message>
    <message>
        <source>For each id, the least x, y and z of its mesh, and then the greatest.</source>
        <translation>对每个 ID，先是其网格 x、y、z 的最小值，然后是最大值。</translation>
    </message>
    <message>
        <source>For each: the object’s id, its rotation row by row, and its translation.</source>
        <translation>每个位姿包括：物体的 ID、按行排列的旋转矩阵和平移。</translation>
    </message>
    <message>
        <source>For samples that are not square; 0 is the same as the size.</source>
        <translation>用于非正方形的样本；0 表示与图像尺寸相同。</translation>
    </message>
    <message>
        <source>For “cosine”: the step at which the lowest rate is reached; 0 is the run&apos;s length.</source>
        <translation>用于“cosine”：到达最低学习率的步数；0 表示实验长度。</translation>
    </message>
    <message>
        <source>For “exponential”: drop at the end of each stretch, and not a little at every step.</source>
        <translation>用于“exponential”：在每个区间结束时衰减，而不是每步衰减一点。</translation>
    </message>
    <message>
        <source>For “exponential”: the stretch over which the rate drops once.</source>
        <translation>用于“exponential”：学习率衰减一次所经历的步数。</translation>
    </message>
    <message>
        <source>For “plateau” and the first of “stages”: how long the score may fail to improve.</source>
        <translation>用于“plateau”和“stages”的第一阶段：允许指标多久没有提升。</translation>
    </message>
    <message>
        <source>For “stages”: the batch size of each later stage as a multiple of the first.</source>
        <translation>用于“stages”：后续各阶段的批大小相对第一阶段的倍数。</translation>
    </message>
    <message>
        <source>For “stages”: the patience of each later stage, in steps. The run ends when the last runs out.</source>
        <translation>用于“stages”：后续各阶段的耐心值，以步计。最后一个耗尽时实验结束。</translation>
    </message>
    <message>
        <source>For “stages”: the rate of each later stage as a multiple of the first, as in 0.5, 0.2.</source>
        <translation>用于“stages”：后续各阶段的学习率相对第一阶段的倍数，如 0.5, 0.2。</translation>
    </message>
    <message>
        <source>For “step”, “exponential” and “plateau”: what each drop multiplies the rate by.</source>
        <translation>用于“step”、“exponential”和“plateau”：每次衰减时学习率所乘的系数。</translation>
    </message>
    <message>
        <source>For “step”: the steps after which the rate drops, as in 50000, 100000.</source>
        <translation>用于“step”：学习率在哪些步之后衰减，如 50000, 100000。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frames between scores</source>
        <translation>评估间隔帧数</translation>
    </message>
    <message>
        <source>Frames in %1 that have no picture in %2: %3, such as %4. They are left out.</source>
        <translation>%1 中有 %3 帧在 %2 中没有图像，如 %4。已将它们排除。</translation>
    </message>
    <message>
        <source>Frames validated</source>
        <translation>验证帧数</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>取景方式</translation>
    </message>
    <message>
        <source>Free fall</source>
        <translation>自由落体</translation>
    </message>
    <message>
        <source>Freeze batch normalisation</source>
        <translation>冻结批归一化</translation>
    </message>
    <message>
        <source>Freeze the backbone</source>
        <translation>冻结主干网络</translation>
    </message>
    <message>
        <source>From 0 to 6: the input size, the backbone from B0 to B6, and the rest of the network.</source>
        <translation>取 0 至 6：决定输入尺寸、主干网络（B0 至 B6）以及网络的其余部分。</translation>
    </message>
    <message>
        <source>From one frame of the data to the next.</source>
        <translation>数据中相邻两帧的间隔。</translation>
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
        <translation>GPU %1，%2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Gaussian σ</source>
        <translation>高斯 σ</translation>
    </message>
    <message>
        <source>Generated holes</source>
        <translation>生成的孔洞</translation>
    </message>
    <message>
        <source>Generated particles</source>
        <translation>生成粒子数</translation>
    </message>
    <message>
        <source>Generated scenes</source>
        <translation>生成场景数</translation>
    </message>
    <message>
        <source>Give a job another place.</source>
        <translation>调整作业的位置。</translation>
    </message>
    <message>
        <source>Global critic</source>
        <translation>全局评判器</translation>
    </message>
    <message>
        <source>Go on as a branch of this name.</source>
        <translation>以此名称创建分支并接着训练。</translation>
    </message>
    <message>
        <source>Go on in this workspace, as when the run&apos;s disk is full.</source>
        <translation>在此工作区中继续，例如实验所在磁盘已满时。</translation>
    </message>
    <message>
        <source>Gradient length by tensor</source>
        <translation>逐张量梯度范数上限</translation>
    </message>
    <message>
        <source>Gradient length</source>
        <translation>梯度范数上限</translation>
    </message>
    <message>
        <source>Gradient limit</source>
        <translation>梯度值上限</translation>
    </message>
    <message>
        <source>Gradient penalty</source>
        <translation>梯度惩罚</translation>
    </message>
    <message>
        <source>Graves&apos;s synthesis network: writes any text as strokes of a pen, in a hand that it is shown.</source>
        <translation>Graves 的合成网络：模仿给定的笔迹，将任意文本写成笔画。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Half the spacing of the particles at rest. Neighbours lie within 4.5 times this.</source>
        <translation>静止时粒子间距的一半。此值 4.5 倍以内的粒子算作邻居。</translation>
    </message>
    <message>
        <source>Handwriting, 3 × %1 cells</source>
        <translation>手写，3 × %1 个单元</translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation>有备注</translation>
    </message>
    <message>
        <source>Higher is neater and less varied.</source>
        <translation>越高越工整，变化也越少。</translation>
    </message>
    <message>
        <source>Holds the runs. Otherwise STOKER_WORKSPACE, or your data folder.</source>
        <translation>存放实验的位置。未指定时使用 STOKER_WORKSPACE 或你的数据文件夹。</translation>
    </message>
    <message>
        <source>Holes are black</source>
        <translation>孔洞为黑色</translation>
    </message>
    <message>
        <source>Holes are the masks&apos; %1, %2% of their pixels. If it is the other way round, set %3=%4.</source>
        <translation>孔洞是掩码中的%1，占其像素的 %2%。如果正好相反，请设置 %3=%4。</translation>
    </message>
    <message>
        <source>Holes are white</source>
        <translation>孔洞为白色</translation>
    </message>
    <message>
        <source>Holes in the masks</source>
        <translation>掩码中的孔洞</translation>
    </message>
    <message>
        <source>Holes to use in place of generated ones: a mask for each picture, of its name, or any masks to draw from.</source>
        <translation>用于代替生成孔洞的孔洞：每张图像一个同名掩码，或供随机抽取的任意掩码。</translation>
    </message>
    <message>
        <source>How a picture gets the training size. One that is too small to crop is enlarged first.</source>
        <translation>如何将图像调整为训练尺寸。小到无法裁剪的图像会先放大。</translation>
    </message>
    <message>
        <source>How each training picture is cut. Random crops suit photographs, and shifts suit small pictures.</source>
        <translation>如何截取每张训练图像。随机裁剪适合照片，平移适合小图像。</translation>
    </message>
    <message>
        <source>How far `predict` takes a scene.</source>
        <translation>`predict` 将场景模拟多远。</translation>
    </message>
    <message>
        <source>How far each update moves the weights, before the schedule lowers it.</source>
        <translation>每次更新使权重移动的幅度（经调度降低之前）。</translation>
    </message>
    <message>
        <source>How far to simulate. A recording is followed no further than it goes.</source>
        <translation>模拟多远。对于模拟记录，不会超过其长度。</translation>
    </message>
    <message>
        <source>How fast the statistics of the pyramid and the subnets follow the batches. Short runs need more.</source>
        <translation>金字塔和子网络的统计量跟随批次变化的速度。较短的实验需要更大的值。</translation>
    </message>
    <message>
        <source>How inputs are made from the originals. Rounds of blur, resize, noise and JPEG prepare a model for real pictures.</source>
        <translation>如何由原图生成输入。逐阶施加模糊、缩放、噪声和 JPEG，可让模型适应真实图像。</translation>
    </message>
    <message>
        <source>How many of the newest checkpoints are kept.</source>
        <translation>保留多少个最新的检查点。</translation>
    </message>
    <message>
        <source>How many outputs another trainer&apos;s file has.</source>
        <translation>其他训练工具的文件有多少个输出。</translation>
    </message>
    <message>
        <source>How many the pose loss measures.</source>
        <translation>位姿损失计算多少个点。</translation>
    </message>
    <message>
        <source>How many there are in each step, each on a batch of its own.</source>
        <translation>每一步更新的次数，每次各用一个批次。</translation>
    </message>
    <message>
        <source>How many times wider and taller the output is. At 1, the model only restores.</source>
        <translation>输出的宽和高是输入的多少倍。为 1 时，模型只做复原。</translation>
    </message>
    <message>
        <source>How much a baseline enlarges.</source>
        <translation>基线的放大倍数。</translation>
    </message>
    <message>
        <source>How much it counts for the generator, where the local one counts 1.</source>
        <translation>它对生成器的权重，局部评判器的权重为 1。</translation>
    </message>
    <message>
        <source>How much of its last update SGD or RMSProp keeps.</source>
        <translation>SGD 或 RMSProp 保留上一次更新的比例。</translation>
    </message>
    <message>
        <source>How much the coarse result counts in each L1 loss, where the final one counts 1.</source>
        <translation>粗略结果在各 L1 损失中的权重，最终结果的权重为 1。</translation>
    </message>
    <message>
        <source>How much they shrink the picture. torchvision&apos;s weights need a quarter; pictures of up to 64 pixels need more.</source>
        <translation>起始层将图像缩小多少。torchvision 的权重需要缩至四分之一；64 像素及以下的图像需要保留更多。</translation>
    </message>
    <message>
        <source>How often the U-Net halves the picture. Each level doubles how far it sees.</source>
        <translation>U-Net 将图像减半的次数。每多一级，感受野翻倍。</translation>
    </message>
    <message>
        <source>How slowly Adam&apos;s mean of the gradients forgets.</source>
        <translation>Adam 的梯度均值遗忘得有多慢。</translation>
    </message>
    <message>
        <source>How slowly Adam&apos;s mean of the squared gradients forgets.</source>
        <translation>Adam 的梯度平方均值遗忘得有多慢。</translation>
    </message>
    <message>
        <source>How slowly RMSProp&apos;s mean of the squared gradients forgets.</source>
        <translation>RMSProp 的梯度平方均值遗忘得有多慢。</translation>
    </message>
    <message>
        <source>How the learning rate changes as the run goes on.</source>
        <translation>学习率在训练过程中如何变化。</translation>
    </message>
    <message>
        <source>Ignore 255 too</source>
        <translation>同时忽略 255</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Ignored values</source>
        <translation>忽略的值</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>ImageNet inputs</source>
        <translation>ImageNet 输入</translation>
    </message>
    <message>
        <source>Imported from %1, a file of %2.</source>
        <translation>导入自 %2 的文件 %1。</translation>
    </message>
    <message>
        <source>In %1 the pen hardly moves, or a value is not valid. Record the line again.</source>
        <translation>在 %1 中，笔几乎没有移动，或某个值无效。请重新录制该行。</translation>
    </message>
    <message>
        <source>In %1 the pen jumps over %2 times as far as usual. Look for a stray stroke, a second line, or moves that are not scaled to a median of 1.</source>
        <translation>在 %1 中，笔的跳动距离超过通常的 %2 倍。请检查是否有多余的笔画、第二行，或移动距离未缩放到中位数为 1。</translation>
    </message>
    <message>
        <source>In %1, %2 Use an earlier checkpoint.</source>
        <translation>在 %1 中，%2请使用更早的检查点。</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 particles end inside the walls.</source>
        <translation>在 %1 中，%3 个粒子中有 %2 个最终留在壁面内。</translation>
    </message>
    <message>
        <source>In %1, a pose of frame %2 cannot be used: %3.</source>
        <translation>在 %1 中，第 %2 帧的某个位姿无法使用：%3。</translation>
    </message>
    <message>
        <source>In %1, cam_K of frame %2 must be the 9 numbers fx, 0, cx, 0, fy, cy, 0, 0, 1. Correct it.</source>
        <translation>在 %1 中，第 %2 帧的 cam_K 必须是 fx, 0, cx, 0, fy, cy, 0, 0, 1 这 9 个数值。请更正。</translation>
    </message>
    <message>
        <source>In %1, the files are in column %2, starting from %3, and the labels in column %4.</source>
        <translation>在 %1 中，文件位于 %2 列（路径相对于 %3），标签位于 %4 列。</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 must be %4.</source>
        <translation>在 %1 中，%3 的“%2”必须是%4。</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 must be spelt “%4”.</source>
        <translation>在 %1 中，%3 的“%2”应写作“%4”。</translation>
    </message>
    <message>
        <source>In %1, “%2” of %3 would have no effect. Remove it; the keys are %4.</source>
        <translation>在 %1 中，%3 的“%2”不会起作用。请删除它；可用的键有 %4。</translation>
    </message>
    <message>
        <source>In both sets</source>
        <translation>两集重叠</translation>
    </message>
    <message>
        <source>In each of those scenes.</source>
        <translation>每个生成场景中的粒子数。</translation>
    </message>
    <message>
        <source>In stairs</source>
        <translation>阶梯式</translation>
    </message>
    <message>
        <source>In the order of the network’s outputs. A new run takes them from its data.</source>
        <translation>按网络输出的顺序排列。新实验会从数据中获取。</translation>
    </message>
    <message>
        <source>In the queue, it starts from the weights of %1 once that has ended.</source>
        <translation>在队列中，它将等 %1 结束后从其权重开始训练。</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>输入尺寸</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Input: enlarge as it is</source>
        <translation>输入：直接放大</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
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
        <translation>它找到的训练文件与第一个进程不同。每台机器都需要在相同路径下有相同的数据。</translation>
    </message>
    <message>
        <source>It is Stoker %1, and the first process is %2. Install the same on every machine.</source>
        <translation>其 Stoker 版本为 %1，而第一个进程为 %2。请在每台机器上安装相同版本。</translation>
    </message>
    <message>
        <source>It is for guided training only.</source>
        <translation>仅用于引导式训练。</translation>
    </message>
    <message>
        <source>It is not scored.</source>
        <translation>不参与评估。</translation>
    </message>
    <message>
        <source>It is skipped.</source>
        <translation>已跳过。</translation>
    </message>
    <message>
        <source>It is the larger, so the two folders may be swapped.</source>
        <translation>它反而更大，两个文件夹可能弄反了。</translation>
    </message>
    <message>
        <source>It must be MSE, VGG22 or VGG54.</source>
        <translation>必须是 MSE、VGG22 或 VGG54。</translation>
    </message>
    <message>
        <source>It must be [height, width, channels].</source>
        <translation>必须是 [高度, 宽度, 通道数]。</translation>
    </message>
    <message>
        <source>It pulls against the y axis.</source>
        <translation>方向与 y 轴相反。</translation>
    </message>
    <message>
        <source>It ran out of memory; smaller samples would help.</source>
        <translation>内存不足；减小样本尺寸会有帮助。</translation>
    </message>
    <message>
        <source>It waits for data. Give its machine a faster disk, or more cores</source>
        <translation>它在等待数据。请为其所在机器配备更快的磁盘或更多核心</translation>
    </message>
    <message>
        <source>Its default is VGG54, also for SRResnet. Add --perceptual_mode MSE if you meant that.</source>
        <translation>其默认值为 VGG54，对 SRResnet 也是如此。如果想用 MSE，请加上 --perceptual_mode MSE。</translation>
    </message>
    <message>
        <source>Its first batch differed from the loader&apos;s.</source>
        <translation>其第一个批次与加载器的不一致。</translation>
    </message>
    <message>
        <source>Its groups nest over %1 deep.</source>
        <translation>其分组嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Its learning rate, as a multiple of the run&apos;s.</source>
        <translation>其学习率相对实验学习率的倍数。</translation>
    </message>
    <message>
        <source>Its weights for %1 differ from the first process&apos;s. Every machine needs the same file.</source>
        <translation>它的 %1 权重与第一个进程不同。每台机器都需要相同的文件。</translation>
    </message>
    <message>
        <source>Its work from step %1 on is in %2.</source>
        <translation>它从第 %1 步起的进度位于 %2。</translation>
    </message>
    <message>
        <source>JPEG destroys indices, so save them as PNG.</source>
        <translation>JPEG 会破坏索引，请将掩码保存为 PNG。</translation>
    </message>
    <message>
        <source>JPEG quality</source>
        <translation>JPEG 质量</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Jobs&apos; names.</source>
        <translation>作业的名称，可指定多个。</translation>
    </message>
    <message>
        <source>Keep a moving average of the weights (EMA), such as 0.999, for scores, previews and exports; 0 is off.</source>
        <translation>维护权重的滑动平均（EMA），如 0.999，用于指标、预览和导出；0 为关闭。</translation>
    </message>
    <message>
        <source>Keep all checkpoints</source>
        <translation>保留所有检查点</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>全部保留</translation>
    </message>
    <message>
        <source>Keep decoded files in memory, on disk if they do not fit, and on the GPU if they do. It never changes the result.</source>
        <translation>将解码后的文件保存在内存中，放不下则存到磁盘，显存放得下则存到 GPU。不会改变结果。</translation>
    </message>
    <message>
        <source>Keep runs for later, and train them in turn.</source>
        <translation>将实验留待稍后，依次训练。</translation>
    </message>
    <message>
        <source>Keep the folder ascii beside lineStrokes, or write</source>
        <translation>请将 ascii 文件夹放在 lineStrokes 旁边，或</translation>
    </message>
    <message>
        <source>Keep the workspace on a faster disk</source>
        <translation>请将工作区放在更快的磁盘上</translation>
    </message>
    <message>
        <source>Keeps Adam and RMSProp from dividing by zero.</source>
        <translation>防止 Adam 和 RMSProp 除以零。</translation>
    </message>
    <message>
        <source>Keeps the statistics of the starting weights, outside the pyramid’s nodes. For batches of 1 or 2.</source>
        <translation>保留初始权重的统计量（金字塔节点除外）。适用于批大小为 1 或 2 的情况。</translation>
    </message>
    <message>
        <source>Kept because</source>
        <translation>保留原因</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>L1 %1</source>
        <translation>L1 %1</translation>
    </message>
    <message>
        <source>L1 in the box</source>
        <translation>框内 L1</translation>
    </message>
    <message>
        <source>L1 in the hole</source>
        <translation>孔洞内 L1</translation>
    </message>
    <message>
        <source>L1 outside the hole</source>
        <translation>孔洞外 L1</translation>
    </message>
    <message>
        <source>L1 weight</source>
        <translation>L1 权重</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>标签平滑</translation>
    </message>
    <message>
        <source>Labelled pictures</source>
        <translation>带标签的图像</translation>
    </message>
    <message>
        <source>Labels every pixel with a U-Net, from pictures and their masks.</source>
        <translation>用 U-Net 从图像及其掩码中学习标注每个像素。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Larger pictures are shrunk to this side first, so that the network sees whole objects; 0 keeps their size.</source>
        <translation>较大的图像会先缩小到此边长，使网络能看到完整物体；0 为保持原尺寸。</translation>
    </message>
    <message>
        <source>Largest turn</source>
        <translation>最大旋转角</translation>
    </message>
    <message>
        <source>Largest zoom</source>
        <translation>最大缩放</translation>
    </message>
    <message>
        <source>Later batches</source>
        <translation>后续批大小</translation>
    </message>
    <message>
        <source>Later patience</source>
        <translation>后续耐心值</translation>
    </message>
    <message>
        <source>Later rates</source>
        <translation>后续学习率</translation>
    </message>
    <message>
        <source>Latest to keep</source>
        <translation>保留最新个数</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Launch the whole step at once, as a CUDA graph</source>
        <translation>请以 CUDA 图一次性启动整步</translation>
    </message>
    <message>
        <source>Layers in each of the four subnets. 0 follows phi.</source>
        <translation>四个子网络各自的层数。0 表示由 phi 决定。</translation>
    </message>
    <message>
        <source>Learn from unsharp-masked originals. A discriminator still sees the true ones.</source>
        <translation>从经过 USM 锐化的原图学习。判别器看到的仍是真正的原图。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>最小提升</translation>
    </message>
    <message>
        <source>Least score</source>
        <translation>最低评分</translation>
    </message>
    <message>
        <source>Least visible share</source>
        <translation>最小可见比例</translation>
    </message>
    <message>
        <source>Leave out objects without a mesh</source>
        <translation>排除没有网格的物体</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Let SGD look ahead along its momentum.</source>
        <translation>让 SGD 沿动量方向前瞻。</translation>
    </message>
    <message>
        <source>Let a paused run go on, with other settings if wanted.</source>
        <translation>让已暂停的实验继续，可同时更改设置。</translation>
    </message>
    <message>
        <source>Likeliest classes</source>
        <translation>最可能的类别</translation>
    </message>
    <message>
        <source>Likewise, to score the model on. Leave it empty to hold out some training pictures.</source>
        <translation>格式同上，用于评估模型。留空则留出部分训练图像。</translation>
    </message>
    <message>
        <source>Lines of %1 in which the network lost its place: %2. Train it longer, or set another %3.</source>
        <translation>在 %1 中，有 %2 行网络与文本失去了对齐。请训练更久，或换一个 %3。</translation>
    </message>
    <message>
        <source>List a run&apos;s checkpoints, and verify them.</source>
        <translation>列出并校验实验的检查点。</translation>
    </message>
    <message>
        <source>List the jobs in order.</source>
        <translation>按顺序列出作业。</translation>
    </message>
    <message>
        <source>List the recipes, or print one as commented TOML.</source>
        <translation>列出配方，或将某个配方输出为带注释的 TOML。</translation>
    </message>
    <message>
        <source>List the runs.</source>
        <translation>列出实验。</translation>
    </message>
    <message>
        <source>Load no weights after all.</source>
        <translation>改为不加载任何权重。</translation>
    </message>
    <message>
        <source>Load weights takes the generator, and the discriminator if the checkpoint has one.</source>
        <translation>“加载权重”会加载生成器；如果检查点中有判别器，也会一并加载。</translation>
    </message>
    <message>
        <source>Loader threads</source>
        <translation>加载器线程</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>加载器</translation>
    </message>
    <message>
        <source>Local and global WGAN-GP critics</source>
        <translation>局部和全局 WGAN-GP 评判器</translation>
    </message>
    <message>
        <source>Logistic (SRGAN, Real-ESRGAN)</source>
        <translation>Logistic（SRGAN、Real-ESRGAN）</translation>
    </message>
    <message>
        <source>Longest line</source>
        <translation>最大行长</translation>
    </message>
    <message>
        <source>Look for another program on it, for heat or for slower hardware; or leave it out</source>
        <translation>请检查其上是否有其他程序、是否过热或硬件较慢；或者不使用它</translation>
    </message>
    <message>
        <source>Lowest rate</source>
        <translation>最低学习率</translation>
    </message>
    <message>
        <source>MSE weight</source>
        <translation>MSE 权重</translation>
    </message>
    <message>
        <source>MSRResNet</source>
        <translation>MSRResNet</translation>
    </message>
    <message>
        <source>Make it again, or leave the inputs to bicubic.</source>
        <translation>请重新生成，或改用双三次插值生成输入。</translation>
    </message>
    <message>
        <source>Make the inputs by bicubic</source>
        <translation>用双三次插值生成输入</translation>
    </message>
    <message>
        <source>Margin above and below</source>
        <translation>上下边距</translation>
    </message>
    <message>
        <source>Margin at the sides</source>
        <translation>左右边距</translation>
    </message>
    <message>
        <source>Mask threshold</source>
        <translation>掩码阈值</translation>
    </message>
    <message>
        <source>Mask values or #rrggbb colours that are neither learned nor scored, or none. With auto, 255 among indices.</source>
        <translation>既不学习也不评估的掩码值或 #rrggbb 颜色，或 none。设为 auto 时，忽略索引中的 255。</translation>
    </message>
    <message>
        <source>Mask values</source>
        <translation>掩码值</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>遮挡后</translation>
    </message>
    <message>
        <source>Masks are drawn at random from the %1, and stretched to the sample (%2).</source>
        <translation>从 %1 个掩码中随机抽取，并拉伸到样本尺寸（%2）。</translation>
    </message>
    <message>
        <source>Masks for the pictures: the labels to segment by, or the holes to fill.</source>
        <translation>图像的掩码：用于分割的标签，或要填补的孔洞。</translation>
    </message>
    <message>
        <source>Masks or validation pictures are named, but no pictures to train on.</source>
        <translation>指定了掩码或验证图像，但未指定训练图像。</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>平均 IoU</translation>
    </message>
    <message>
        <source>Mean colour</source>
        <translation>平均颜色</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>平均距离</translation>
    </message>
    <message>
        <source>Mean distances of the particles from their true places, one step and two after a true frame. The sequence error is from each true particle to the nearest, in a rollout from the first frame. A result that is not finite is counted, and leaves its mean without a value.</source>
        <translation>从真实帧起模拟一步和两步后，粒子与其真实位置的平均距离。序列误差是从第一帧开始推演时，每个真实粒子到最近粒子的距离。非有限值的结果会被计数，并使相应均值无值。</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>%1 个的均值</translation>
    </message>
    <message>
        <source>Means over the objects, of detections that score above %1. ADD(-S) is the share of poses within a tenth of the diameter, and a miss is wrong; the distance covers only those found.</source>
        <translation>对各物体取均值，只计评分高于 %1 的检测结果。ADD(-S) 是误差在直径十分之一以内的位姿所占比例，漏检算作错误；距离只统计已检出的物体。</translation>
    </message>
    <message>
        <source>Measure samples/s and memory for several batch sizes.</source>
        <translation>测量多种批大小下的每秒样本数和内存占用。</translation>
    </message>
    <message>
        <source>Measure this run instead, also while it trains.</source>
        <translation>改为测量此实验，训练期间也可以。</translation>
    </message>
    <message>
        <source>Measured a batch of %1</source>
        <translation>已测量批大小 %1</translation>
    </message>
    <message>
        <source>Measuring the speed</source>
        <translation>正在测量速度</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Memory has run out: %1 of this run is swapped out, and %2/s is read back.</source>
        <translation>内存已耗尽：此实验有 %1 被换出到交换空间，正以 %2/s 读回。</translation>
    </message>
    <message>
        <source>Memory only</source>
        <translation>仅内存</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Memory: about %1</source>
        <translation>内存：约 %1</translation>
    </message>
    <message>
        <source>Memory: about %1, and %2 on the GPU</source>
        <translation>内存：约 %1，另需显存 %2</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Middle share</source>
        <translation>中心比例</translation>
    </message>
    <message>
        <source>Milestone every</source>
        <translation>里程碑间隔</translation>
    </message>
    <message>
        <source>Milestone</source>
        <translation>里程碑</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Mirror and turn each crop at random.</source>
        <translation>随机镜像并旋转每个裁剪块。</translation>
    </message>
    <message>
        <source>Mirror samples at random. Text can take no flips; microscope and aerial pictures can take all.</source>
        <translation>随机镜像样本。文字不宜翻转；显微图像和航拍图像可以任意翻转。</translation>
    </message>
    <message>
        <source>Mixture components</source>
        <translation>混合分量数</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>More training files are unusable. `stoker check` lists them all.</source>
        <translation>还有更多训练文件不可用。可用 `stoker check` 全部列出。</translation>
    </message>
    <message>
        <source>Most classes have a single picture. Check that the labels are classes, and not measurements or names.</source>
        <translation>大多数类别只有一张图像。请确认标签是类别，而不是测量值或名称。</translation>
    </message>
    <message>
        <source>Most pairs are ×%1. Set %2 to %1 to train on those.</source>
        <translation>大多数图像对为 ×%1。将 %2 设为 %1 即可用它们训练。</translation>
    </message>
    <message>
        <source>Most work to lose</source>
        <translation>最多丢失进度</translation>
    </message>
    <message>
        <source>Move the data to an SSD</source>
        <translation>请将数据移到 SSD</translation>
    </message>
    <message>
        <source>NCCL cannot connect the GPUs: %1. NCCL_DEBUG=INFO makes it say more.</source>
        <translation>NCCL 无法连接各 GPU：%1。设置 NCCL_DEBUG=INFO 可获得更多信息。</translation>
    </message>
    <message>
        <source>NLL</source>
        <translation>NLL</translation>
    </message>
    <message>
        <source>Name a recipe with its options, or else only a run with --run. See `stoker batch-sizes --help`.</source>
        <translation>请指定配方及其选项，或者只用 --run 指定一个实验。参见 `stoker batch-sizes --help`。</translation>
    </message>
    <message>
        <source>Name the data to score the model on.</source>
        <translation>请指定用于评估模型的数据。</translation>
    </message>
    <message>
        <source>Name the run with --name.</source>
        <translation>请用 --name 为实验命名。</translation>
    </message>
    <message>
        <source>Name the weights to start from, or choose Scratch.</source>
        <translation>请指定初始权重，或选择“从头开始”。</translation>
    </message>
    <message>
        <source>Names the run. Otherwise it is named after its recipe.</source>
        <translation>实验的名称。未指定时以配方命名。</translation>
    </message>
    <message>
        <source>Needs %1, which did not end well</source>
        <translation>依赖 %1，但它未正常结束</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>未找到 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>No cache can spare that work. Augment less, or use more cores</source>
        <translation>缓存无法省去这部分工作。请减少数据增强，或使用更多核心</translation>
    </message>
    <message>
        <source>No checkpoint of &quot;%1&quot; has a score yet, so none is the best. It has: %2.</source>
        <translation>“%1”的检查点都还没有指标，因此没有最佳检查点。现有：%2。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of discs, triangles and stars.</source>
        <translation>未指定数据，因此此实验使用生成的圆形、三角形和星形示例图像训练。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated pen strokes of the letters a to z.</source>
        <translation>未指定数据，因此此实验使用生成的字母 a 至 z 的笔画训练。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated pictures of a block.</source>
        <translation>未指定数据，因此此实验使用生成的方块图像训练。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample images.</source>
        <translation>未指定数据，因此此实验使用生成的示例图像训练。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of bands.</source>
        <translation>未指定数据，因此此实验使用生成的条带示例图像训练。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated sample pictures of ten shapes.</source>
        <translation>未指定数据，因此此实验使用生成的十种图形的示例图像训练。</translation>
    </message>
    <message>
        <source>No data was named, so this run trains on generated scenes of a liquid in a box.</source>
        <translation>未指定数据，因此此实验使用生成的盒中液体场景训练。</translation>
    </message>
    <message>
        <source>No file in %1 can be used. %2</source>
        <translation>%1 中没有可用的文件。%2</translation>
    </message>
    <message>
        <source>No frame in %1 has a pose that can be used. %2</source>
        <translation>%1 中没有任何帧含有可用的位姿。%2</translation>
    </message>
    <message>
        <source>No frame in %1 has a usable pose of the objects %2. Name other data, or change %3.</source>
        <translation>%1 中没有任何帧含有物体 %2 的可用位姿。请指定其他数据，或更改 %3。</translation>
    </message>
    <message>
        <source>No job is waiting. `stoker queue add` adds one.</source>
        <translation>没有等待中的作业。可用 `stoker queue add` 添加。</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>No loss compares the output with its original, which leaves nothing to learn from. Raise %1, %2 or %3.</source>
        <translation>没有任何损失将输出与原图比较，因此无从学习。请调高 %1、%2 或 %3。</translation>
    </message>
    <message>
        <source>No loss compares the result with its original, which leaves nothing to learn from. Raise %1.</source>
        <translation>没有任何损失将结果与原图比较，因此无从学习。请调高 %1。</translation>
    </message>
    <message>
        <source>No loss is left to learn from. Raise %1 or %2.</source>
        <translation>没有可供学习的损失。请调高 %1 或 %2。</translation>
    </message>
    <message>
        <source>No mask in %1 can be used. Keep masks in a folder of their own, or end their names in _mask.</source>
        <translation>%1 中没有可用的掩码。请将掩码放在单独的文件夹中，或让其名称以 _mask 结尾。</translation>
    </message>
    <message>
        <source>No original has exactly one input of its name (such as %1 and %2). Give the inputs of one scale, named like 0001.png or 0001x4.png for 0001.png.</source>
        <translation>没有任何原图恰好有一个同名输入（如 %1 和 %2）。请提供同一放大倍数的输入，例如 0001.png 的输入命名为 0001.png 或 0001x4.png。</translation>
    </message>
    <message>
        <source>No other folder had room either, so the work since step %1 is not saved.</source>
        <translation>其他文件夹也没有空间，因此第 %1 步之后的进度未能保存。</translation>
    </message>
    <message>
        <source>No picture in %1 has exactly one mask of its name. Keep the masks in a folder of their own, named like 0001.png or 0001_mask.png for 0001.jpg.</source>
        <translation>%1 中没有任何图像恰好有一个同名掩码。请将掩码放在单独的文件夹中，例如 0001.jpg 的掩码命名为 0001.png 或 0001_mask.png。</translation>
    </message>
    <message>
        <source>No picture that %1 names, such as “%2”, lies in or around %3. Set %4 to their folder.</source>
        <translation>%1 列出的图像（如“%2”）都不在 %3 内或其附近。请将 %4 设为它们所在的文件夹。</translation>
    </message>
    <message>
        <source>No pixel of the masks holds %1, which %2 names.</source>
        <translation>掩码中没有任何像素的值为 %2 所指定的 %1。</translation>
    </message>
    <message>
        <source>No pose of %1 covers a pixel of it at the network&apos;s size. Check its poses, its camera and their units.</source>
        <translation>在网络的输入尺寸下，%1 的位姿都没有覆盖其任何像素。请检查其位姿、相机及它们的单位。</translation>
    </message>
    <message>
        <source>No step was tried. %1</source>
        <translation>未试运行任何一步。%1</translation>
    </message>
    <message>
        <source>No training frame shows the objects %1, so they are not learned.</source>
        <translation>训练帧中都没有出现物体 %1，因此不会学习它们。</translation>
    </message>
    <message>
        <source>None of the files in the list %1 exists, such as %2. A relative path starts at the list&apos;s folder.</source>
        <translation>列表 %1 中的文件都不存在，如 %2。相对路径以列表所在文件夹为起点。</translation>
    </message>
    <message>
        <source>None of the masks can be decoded. `stoker check` lists why.</source>
        <translation>所有掩码都无法解码。可用 `stoker check` 列出原因。</translation>
    </message>
    <message>
        <source>None of the training files can be used. %1</source>
        <translation>没有可用的训练文件。%1</translation>
    </message>
    <message>
        <source>None of the validation files can be used. %1</source>
        <translation>没有可用的验证文件。%1</translation>
    </message>
    <message>
        <source>None of these sizes fits in memory.</source>
        <translation>内存容纳不下其中任何一种批大小。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Normalisation is frozen before it has any statistics, so little can be learned. Start from trained weights, or turn %1 off.</source>
        <translation>归一化在获得任何统计量之前就被冻结，几乎学不到东西。请从已训练的权重开始，或关闭 %1。</translation>
    </message>
    <message>
        <source>Normalisation momentum</source>
        <translation>归一化动量</translation>
    </message>
    <message>
        <source>Normalise the own network&apos;s inputs as torchvision&apos;s trained networks expect. Otherwise they run from 0 to 1.</source>
        <translation>按 torchvision 预训练网络的要求归一化自定义网络的输入。否则输入范围为 0 到 1。</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>不缩小</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>Not measured yet.</source>
        <translation>尚未测量。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Nothing has happened for %1 (%2).</source>
        <translation>已有 %1 没有任何进展（%2）。</translation>
    </message>
    <message>
        <source>Nothing in %1 could be scored.</source>
        <translation>%1 中没有可评估的内容。</translation>
    </message>
    <message>
        <source>Nothing is wrong: %1% of the time goes to training on the CPU.</source>
        <translation>一切正常：%1% 的时间用于在 CPU 上训练。</translation>
    </message>
    <message>
        <source>Nothing is wrong: %1% of the time goes to training on the GPU.</source>
        <translation>一切正常：%1% 的时间用于在 GPU 上训练。</translation>
    </message>
    <message>
        <source>Nothing says which camera took %1. Give it an entry in %2 of its scene, or set %3.</source>
        <translation>无法得知 %1 由哪个相机拍摄。请在其场景的 %2 中为它添加条目，或设置 %3。</translation>
    </message>
    <message>
        <source>Nothing usable is held out for validation, so this run will have no scores. Name validation data to get them. %1</source>
        <translation>没有为验证留出任何可用数据，因此此实验将没有指标。要获得指标，请指定验证数据。%1</translation>
    </message>
    <message>
        <source>Nothing was saved after the run began, so it goes on from step 0.</source>
        <translation>实验开始后未保存过任何内容，因此从第 0 步继续。</translation>
    </message>
    <message>
        <source>Object %1 has poses but no mesh: %2 is not in %3. Add it, or leave the object out of %4.</source>
        <translation>物体 %1 有位姿但没有网格：%3 中没有 %2。请添加，或从 %4 中去掉该物体。</translation>
    </message>
    <message>
        <source>Object bounds</source>
        <translation>物体边界</translation>
    </message>
    <message>
        <source>Object ids</source>
        <translation>物体 ID</translation>
    </message>
    <message>
        <source>Object names</source>
        <translation>物体名称</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Objects found</source>
        <translation>检出的物体</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Objects: %1.</source>
        <translation>物体：%1。</translation>
    </message>
    <message>
        <source>Of a longer line, only so much is learned from. Time and memory grow with it.</source>
        <translation>更长的行只取这么长用于学习。耗时和内存随之增长。</translation>
    </message>
    <message>
        <source>Of each of the three LSTM layers.</source>
        <translation>三个 LSTM 层中每层的单元数。</translation>
    </message>
    <message>
        <source>Of the %1 files checked so far: %2</source>
        <translation>就目前已检查的 %1 个文件而言：%2</translation>
    </message>
    <message>
        <source>Of the images that are smaller than the crop, %1 could be trained on: set %2 to %3, or %4 to pad.</source>
        <translation>在小于裁剪尺寸的图像中，有 %1 张本可用于训练：请将 %2 设为 %3，或将 %4 设为 pad。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Older checkpoints stay until the next save. %1</source>
        <translation>较早的检查点将保留到下次保存。%1</translation>
    </message>
    <message>
        <source>On RGB, with the given pixels put back; L1 is a share of the range.</source>
        <translation>在 RGB 上计算，已知像素已还原；L1 为占取值范围的比例。</translation>
    </message>
    <message>
        <source>On a GPU, replay the whole step as one graph instead of launching each kernel.</source>
        <translation>在 GPU 上将整步作为一张图重放，而不是逐个启动核函数。</translation>
    </message>
    <message>
        <source>On the CPU, Stoker&apos;s fused kernels or LibTorch&apos;s slower plain operators. With auto, the fused ones, unless the run has trained without them. It changes the last bits of the result.</source>
        <translation>在 CPU 上使用 Stoker 的融合算子，还是 LibTorch 较慢的普通算子。设为 auto 时使用融合算子，除非实验此前未用它训练。会改变结果的末几位。</translation>
    </message>
    <message>
        <source>One for each id.</source>
        <translation>每个 ID 一个。</translation>
    </message>
    <message>
        <source>One of the two is turned, perhaps by its EXIF orientation.</source>
        <translation>两者之一被旋转了，可能是 EXIF 方向所致。</translation>
    </message>
    <message>
        <source>One process has %1 and another %2. All need a GPU, or none: set the device to cuda or cpu.</source>
        <translation>一个进程使用 %1，另一个使用 %2。必须全部使用 GPU 或全部不用：请将设备设为 cuda 或 cpu。</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>一阶</translation>
    </message>
    <message>
        <source>Only show the changes and the learning rate to come.</source>
        <translation>仅显示更改内容和之后的学习率。</translation>
    </message>
    <message>
        <source>Only some of these many files have been checked so far. A run checks the rest while it trains.</source>
        <translation>文件较多，目前只检查了一部分。其余文件将在训练过程中检查。</translation>
    </message>
    <message>
        <source>Only the lists of the chosen data set are used.</source>
        <translation>只使用所选数据集的列表。</translation>
    </message>
    <message>
        <source>Open a scene’s JSON file, or a recording.</source>
        <translation>请打开场景的 JSON 文件，或模拟记录。</translation>
    </message>
    <message>
        <source>Open the window, and train in it if asked.</source>
        <translation>打开窗口，并可按要求在其中训练。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Optimiser’s ε</source>
        <translation>优化器的 ε</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>Original: shrink, then restore</source>
        <translation>原图：先缩小，再复原</translation>
    </message>
    <message>
        <source>Originals and inputs are paired by name, as %1 is with %2.</source>
        <translation>原图和输入按名称配对，如 %1 与 %2。</translation>
    </message>
    <message>
        <source>Originals to score the model on. Leave it empty to hold out some training images.</source>
        <translation>用于评估模型的原图。留空则留出部分训练图像。</translation>
    </message>
    <message>
        <source>Other masks take its place.</source>
        <translation>将由其他掩码代替。</translation>
    </message>
    <message>
        <source>Other programs take %1% of the GPU.</source>
        <translation>其他程序占用了 %1% 的 GPU。</translation>
    </message>
    <message>
        <source>Other programs take %1, most of all %2.</source>
        <translation>其他程序占用了%1，占用最多的是 %2。</translation>
    </message>
    <message>
        <source>Other programs take %1.</source>
        <translation>其他程序占用了%1。</translation>
    </message>
    <message>
        <source>Other samples take its place.</source>
        <translation>将由其他样本代替。</translation>
    </message>
    <message>
        <source>Otherwise the latest few, the best, milestones and pinned ones are kept.</source>
        <translation>否则只保留最新的几个、最佳、里程碑和已固定的检查点。</translation>
    </message>
    <message>
        <source>Outputs of its first convolution.</source>
        <translation>其第一个卷积的输出通道数。</translation>
    </message>
    <message>
        <source>Outputs of the first convolution, a multiple of 4: 32 in the first paper and 48 in the second.</source>
        <translation>第一个卷积的输出通道数，须为 4 的倍数：第一篇论文为 32，第二篇为 48。</translation>
    </message>
    <message>
        <source>Outside training, the network gets the middle square of this share of a picture&apos;s shorter side.</source>
        <translation>训练之外，输入网络的是图像中心的正方形，其边长占图像短边的比例为此值。</translation>
    </message>
    <message>
        <source>Over all pixels of all pictures together, less the ignored ones. IoU and Dice are means over the classes that occur or are predicted, the background included.</source>
        <translation>对所有图像的全部像素合并计算，不含被忽略的像素。IoU 和 Dice 是实际出现或被预测到的各类别（含背景）的均值。</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加图</translation>
    </message>
    <message>
        <source>Own network</source>
        <translation>自定义网络</translation>
    </message>
    <message>
        <source>PSNR and SSIM favour blur, and fall as a GAN learns texture, so they must not stop or steer it. Leave %1 as the recipe has it, and choose among the milestones by eye.</source>
        <translation>PSNR 和 SSIM 偏好模糊的结果，会随 GAN 学到纹理而下降，因此不能用来停止或控制其训练。请保持 %1 与配方一致，并凭肉眼从里程碑中挑选。</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>Pad it by mirroring</source>
        <translation>镜像填充</translation>
    </message>
    <message>
        <source>Pad small images</source>
        <translation>填充小图像</translation>
    </message>
    <message>
        <source>Paint a hole</source>
        <translation>涂出孔洞</translation>
    </message>
    <message>
        <source>Pairs skipped for their scale: %1. Without %2, Stoker makes exact inputs from the originals.</source>
        <translation>有 %1 对因放大倍数不符而被跳过。不设置 %2 时，Stoker 会由原图生成精确的输入。</translation>
    </message>
    <message>
        <source>Particle fluid, width %1</source>
        <translation>粒子流体，宽度 %1</translation>
    </message>
    <message>
        <source>Particle radius</source>
        <translation>粒子半径</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心值</translation>
    </message>
    <message>
        <source>Paused at step %1.</source>
        <translation>已在第 %1 步暂停。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Paused, with its memory freed</source>
        <translation>已暂停，内存已释放</translation>
    </message>
    <message>
        <source>Perceptual layers</source>
        <translation>感知损失层</translation>
    </message>
    <message>
        <source>Perceptual weight</source>
        <translation>感知损失权重</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>图像尺寸</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>图像宽度</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Pictures always have three channels; grey is repeated.</source>
        <translation>图像始终为三通道；灰度图会复制到各通道。</translation>
    </message>
    <message>
        <source>Pictures and masks are paired by name, as %1 is with %2.</source>
        <translation>图像和掩码按名称配对，如 %1 与 %2。</translation>
    </message>
    <message>
        <source>Pictures to score the model on. Leave it empty to hold out some training pictures.</source>
        <translation>用于评估模型的图像。留空则留出部分训练图像。</translation>
    </message>
    <message>
        <source>Pictures whose camera is unknown: %1, such as %2. That of the training data stands in, and distances are wrong if it is another. Set %3 to fx, fy, cx, cy.</source>
        <translation>有 %1 张图像的相机未知，如 %2。已改用训练数据的相机；如果实际相机不同，距离会有误。请将 %3 设为 fx, fy, cx, cy。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图像数</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Plug a laptop in, or raise the limit (nvidia-smi -pl)</source>
        <translation>笔记本电脑请接通电源，或调高上限（nvidia-smi -pl）</translation>
    </message>
    <message>
        <source>Points of each mesh</source>
        <translation>每个网格的点数</translation>
    </message>
    <message>
        <source>Poisson scale</source>
        <translation>泊松强度</translation>
    </message>
    <message>
        <source>Pose loss</source>
        <translation>位姿损失</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>位姿数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测输出</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>Print every step of a run, as CSV.</source>
        <translation>以 CSV 格式输出实验的每一步。</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Print the validations instead of the steps.</source>
        <translation>输出各次验证，而不是各步。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Process %1 has not answered for %2 s: it has died, or its machine is cut off.</source>
        <translation>进程 %1 已有 %2 秒没有响应：它已终止，或其所在机器已断开连接。</translation>
    </message>
    <message>
        <source>Process %1 of the run</source>
        <translation>实验的 %1 号进程</translation>
    </message>
    <message>
        <source>Process %1, on %2: %3</source>
        <translation>%2 上的进程 %1：%3</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Pyramid layers</source>
        <translation>金字塔层数</translation>
    </message>
    <message>
        <source>Pyramid levels</source>
        <translation>金字塔级数</translation>
    </message>
    <message>
        <source>Qt could not use the display</source>
        <translation>Qt 无法使用显示服务</translation>
    </message>
    <message>
        <source>Queue a job that has failed or was stopped again.</source>
        <translation>将失败或已停止的作业重新加入队列。</translation>
    </message>
    <message>
        <source>Queued %1.</source>
        <translation>已将 %1 加入队列。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>RMSProp decay</source>
        <translation>RMSProp 衰减率</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>RRDBNet has no ×3. Set %1 to 1, 2 or 4, or choose another %2.</source>
        <translation>RRDBNet 不支持 ×3。请将 %1 设为 1、2 或 4，或选择其他 %2。</translation>
    </message>
    <message>
        <source>RRDBNet with Real-ESRGAN&apos;s losses and U-Net discriminator. Start it from trained weights; it wants a GPU.</source>
        <translation>RRDBNet，配合 Real-ESRGAN 的损失和 U-Net 判别器。请从已训练的权重开始；宜使用 GPU。</translation>
    </message>
    <message>
        <source>RRDBNet with a growth of %1 in place of %2</source>
        <translation>增长通道数为 %1 而非 %2 的 RRDBNet</translation>
    </message>
    <message>
        <source>RRDBNet</source>
        <translation>RRDBNet</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP, RUN@best, a run&apos;s folder or a checkpoint file.</source>
        <translation>RUN、RUN@STEP、RUN@best、实验的文件夹或检查点文件。</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP, RUN@best, a run&apos;s folder, a .pth or .safetensors file, or a baseline: bicubic, telea, mean-colour or free-fall.</source>
        <translation>RUN、RUN@STEP、RUN@best、实验的文件夹、.pth 或 .safetensors 文件，或基线：bicubic、telea、mean-colour 或 free-fall。</translation>
    </message>
    <message>
        <source>Raise %1 from %2 to %3</source>
        <translation>请将 %1 从 %2 调高到 %3</translation>
    </message>
    <message>
        <source>Raise %1 to %2</source>
        <translation>请将 %1 调高到 %2</translation>
    </message>
    <message>
        <source>Raise %1 to %2, unless they are to stay free</source>
        <translation>除非有意让它们空闲，否则请将 %1 调高到 %2</translation>
    </message>
    <message>
        <source>Raise %1, or give each device a run of its own through the queue</source>
        <translation>请调高 %1，或通过队列让每个设备各训练一个实验</translation>
    </message>
    <message>
        <source>Random crop</source>
        <translation>随机裁剪</translation>
    </message>
    <message>
        <source>Random shift</source>
        <translation>随机平移</translation>
    </message>
    <message>
        <source>Random zoom</source>
        <translation>随机缩放</translation>
    </message>
    <message>
        <source>Rate factor</source>
        <translation>衰减系数</translation>
    </message>
    <message>
        <source>Read the meshes as metres</source>
        <translation>以米为单位读取网格</translation>
    </message>
    <message>
        <source>Read the poses as metres</source>
        <translation>以米为单位读取位姿</translation>
    </message>
    <message>
        <source>Reading data %1%</source>
        <translation>正在读取数据 %1%</translation>
    </message>
    <message>
        <source>Reading data</source>
        <translation>正在读取数据</translation>
    </message>
    <message>
        <source>Ready to train.</source>
        <translation>可以开始训练。</translation>
    </message>
    <message>
        <source>Ready-made inputs, paired with them by name.</source>
        <translation>现成的输入，按名称与之配对。</translation>
    </message>
    <message>
        <source>Ready-made small images for the validation data.</source>
        <translation>用于验证数据的现成小图像。</translation>
    </message>
    <message>
        <source>Ready-made small images, paired with the originals by name. Leave it empty to make them by bicubic.</source>
        <translation>现成的小图像，按名称与原图配对。留空则用双三次插值生成。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>近期</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Reduce on plateau</source>
        <translation>停滞时衰减</translation>
    </message>
    <message>
        <source>Relativistic (ESRGAN)</source>
        <translation>相对损失（ESRGAN）</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Remove jobs. Their runs stay.</source>
        <translation>移除作业。其实验会保留。</translation>
    </message>
    <message>
        <source>Remove the jobs that have ended.</source>
        <translation>移除已结束的作业。</translation>
    </message>
    <message>
        <source>Removed %1 from the queue.</source>
        <translation>已从队列中移除 %1。</translation>
    </message>
    <message>
        <source>Repeated lines in %1, which count once: %2.</source>
        <translation>%1 中有 %2 个重复行，均只计一次。</translation>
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
        <translation>残差块的数量，或 Compact 内部卷积的数量。</translation>
    </message>
    <message>
        <source>Resume the run of that name if its settings match.</source>
        <translation>如果同名实验的设置一致，则续训该实验。</translation>
    </message>
    <message>
        <source>Resumed from step %1.</source>
        <translation>已从第 %1 步续训。</translation>
    </message>
    <message>
        <source>Resuming %1 from step %2: %3</source>
        <translation>正在从第 %2 步续训 %1：%3</translation>
    </message>
    <message>
        <source>Return at once, and let the queue run on in the background.</source>
        <translation>立即返回，让队列在后台继续运行。</translation>
    </message>
    <message>
        <source>Rolled back to the weights of step %1. %2</source>
        <translation>已回滚到第 %1 步的权重。%2</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Round 1: %1</source>
        <translation>第 1 阶：%1</translation>
    </message>
    <message>
        <source>Round 2: %1</source>
        <translation>第 2 阶：%1</translation>
    </message>
    <message>
        <source>Rounded to multiples of %1, which the network needs.</source>
        <translation>已按网络的要求取整为 %1 的倍数。</translation>
    </message>
    <message>
        <source>Rounds of the BiFPN. 0 follows phi.</source>
        <translation>BiFPN 的重复次数。0 表示由 phi 决定。</translation>
    </message>
    <message>
        <source>Run a model on files or folders.</source>
        <translation>对文件或文件夹运行模型。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Running the queue</source>
        <translation>正在运行队列</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Runs are kept in the workspace. Name one with --name.</source>
        <translation>实验保存在工作区中。可用 --name 命名。</translation>
    </message>
    <message>
        <source>SGD wants a far higher learning rate than the others, such as 0.05, and a weight decay near 5e-4.</source>
        <translation>SGD 需要比其他优化器高得多的学习率（如 0.05），以及 5e-4 左右的权重衰减。</translation>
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
        <translation>SRGAN 的判别器要求 %1 介于 %2 和 %3 之间。请更改它，或将 %4 设为 unet。</translation>
    </message>
    <message>
        <source>SRGAN&apos;s judges a whole crop, and is tied to its size. The U-Net judges each pixel.</source>
        <translation>SRGAN 的判别器判别整个裁剪块，且与其尺寸绑定。U-Net 则逐像素判别。</translation>
    </message>
    <message>
        <source>SRGAN&apos;s</source>
        <translation>SRGAN 判别器</translation>
    </message>
    <message>
        <source>SRGAN: texture from a discriminator and VGG19&apos;s features. Start it from the weights of an srresnet run.</source>
        <translation>SRGAN：借助判别器和 VGG19 特征生成纹理。请从 srresnet 实验的权重开始训练。</translation>
    </message>
    <message>
        <source>SRResNet</source>
        <translation>SRResNet</translation>
    </message>
    <message>
        <source>SRResNet, the generator of the SRGAN paper, trained for the highest PSNR. Its full length wants a GPU.</source>
        <translation>SRResNet，SRGAN 论文中的生成器，以最高 PSNR 为训练目标。完整训练宜使用 GPU。</translation>
    </message>
    <message>
        <source>SRResnet has no adversarial loss.</source>
        <translation>SRResnet 没有对抗损失。</translation>
    </message>
    <message>
        <source>SSIM weight</source>
        <translation>SSIM 权重</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Samples and their poses are turned about the optical axis by up to this, either way.</source>
        <translation>将样本及其位姿绕光轴向任一方向旋转，角度不超过此值。</translation>
    </message>
    <message>
        <source>Samples are enlarged or shrunk by up to this share, and their objects moved to match.</source>
        <translation>放大或缩小样本，幅度不超过此比例，并相应移动其中的物体。</translation>
    </message>
    <message>
        <source>Samples at a time</source>
        <translation>单次样本数</translation>
    </message>
    <message>
        <source>Samples in each step: %1.</source>
        <translation>每步样本数：%1。</translation>
    </message>
    <message>
        <source>Samples in each update. A larger batch needs more memory.</source>
        <translation>每次更新所用的样本数。批次越大，所需内存越多。</translation>
    </message>
    <message>
        <source>Samples, worst first</source>
        <translation>样本（最差的在前）</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>样本/秒</translation>
    </message>
    <message>
        <source>Save a run and stop it.</source>
        <translation>保存实验并停止。</translation>
    </message>
    <message>
        <source>Save a run that is training, and pause it.</source>
        <translation>保存正在训练的实验并暂停。</translation>
    </message>
    <message>
        <source>Save a run that is training, and train on.</source>
        <translation>保存正在训练的实验，训练不中断。</translation>
    </message>
    <message>
        <source>Save at each multiple of this step; 0 is off.</source>
        <translation>步数每到此值的整数倍时保存；0 为关闭。</translation>
    </message>
    <message>
        <source>Save every %1 min</source>
        <translation>每 %1 分钟保存一次</translation>
    </message>
    <message>
        <source>Save every %1 steps</source>
        <translation>每 %1 步保存一次</translation>
    </message>
    <message>
        <source>Save it at the picture&apos;s size.</source>
        <translation>请按图像的尺寸保存它。</translation>
    </message>
    <message>
        <source>Save it with torch.jit.script(model) instead.</source>
        <translation>请改用 torch.jit.script(model) 保存。</translation>
    </message>
    <message>
        <source>Save the jobs under way, and end the queue. They go on at its next start.</source>
        <translation>保存进行中的作业并结束队列。它们会在队列下次启动时继续。</translation>
    </message>
    <message>
        <source>Saved step %1.</source>
        <translation>已保存第 %1 步。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>Saving and stopping…</source>
        <translation>正在保存并停止…</translation>
    </message>
    <message>
        <source>Saving checkpoints takes %1% of the time.</source>
        <translation>保存检查点占用了 %1% 的时间。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Scale (phi)</source>
        <translation>规模（phi）</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>放大倍数</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Scenes to score the model on. Leave it empty to use the data set’s own split, or else to hold out some frames.</source>
        <translation>用于评估模型的场景。留空则使用数据集自带的划分，没有则留出部分帧。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>Score a model.</source>
        <translation>评估模型。</translation>
    </message>
    <message>
        <source>Score the model at each multiple of this step, and at the end; 0 only at the end.</source>
        <translation>步数每到此值的整数倍时以及结束时评估模型；0 表示仅在结束时评估。</translation>
    </message>
    <message>
        <source>Score whole sequences</source>
        <translation>评估完整序列</translation>
    </message>
    <message>
        <source>Scores steer this run, so score fewer samples (%1) next time</source>
        <translation>此实验的训练受指标控制，因此下次请减少评估的样本数（%1）</translation>
    </message>
    <message>
        <source>Scores: %1</source>
        <translation>指标：%1</translation>
    </message>
    <message>
        <source>Scoring %1.</source>
        <translation>评估使用 %1。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Sequence error</source>
        <translation>序列误差</translation>
    </message>
    <message>
        <source>Set %1 to %2 for such pairs.</source>
        <translation>对于这样的图像对，请将 %1 设为 %2。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Several columns of %1 could hold the labels.</source>
        <translation>%1 中有多列都可能是标签。</translation>
    </message>
    <message>
        <source>Several devices need Open MPI&apos;s mpirun, which is not on the PATH. Install openmpi-bin.</source>
        <translation>使用多个设备需要 Open MPI 的 mpirun，但它不在 PATH 中。请安装 openmpi-bin。</translation>
    </message>
    <message>
        <source>Share each batch between these GPUs, with a process for each; or cpu,cpu.</source>
        <translation>由这些 GPU 分担每个批次，每个 GPU 一个进程；也可写 cpu,cpu。</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>Share of pixels</source>
        <translation>像素占比</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Sharpen originals</source>
        <translation>锐化原图</translation>
    </message>
    <message>
        <source>Show devices, versions, and why a GPU is unused, for a bug report.</source>
        <translation>显示设备、版本以及未使用 GPU 的原因，供报告问题时使用。</translation>
    </message>
    <message>
        <source>Shrink pictures to</source>
        <translation>图像缩小至</translation>
    </message>
    <message>
        <source>Side of its inputs</source>
        <translation>输入边长</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Skip it</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Small images</source>
        <translation>小图像</translation>
    </message>
    <message>
        <source>Small input</source>
        <translation>低分辨率输入</translation>
    </message>
    <message>
        <source>Small inputs</source>
        <translation>低分辨率输入</translation>
    </message>
    <message>
        <source>Smallest crop</source>
        <translation>最小裁剪比例</translation>
    </message>
    <message>
        <source>So many shuffled lines at a time are sorted, so that a batch has little padding; 1 is off.</source>
        <translation>每次取这么多打乱后的行进行排序，以减少批次中的填充；1 为关闭。</translation>
    </message>
    <message>
        <source>Some of the history of &quot;%1&quot; is missing from this branch. %2</source>
        <translation>此分支缺少“%1”的部分历史记录。%2</translation>
    </message>
    <message>
        <source>Sorted by length</source>
        <translation>按长度排序</translation>
    </message>
    <message>
        <source>Sorts photographs into classes with a ResNet. With few pictures, start it from torchvision&apos;s weights.</source>
        <translation>用 ResNet 对照片分类。图像较少时，请从 torchvision 的权重开始训练。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Stage %1 begins after step %2, with a rate of %3 and a batch of %4.</source>
        <translation>第 %1 阶段在第 %2 步后开始，学习率为 %3，批大小为 %4。</translation>
    </message>
    <message>
        <source>Stages with rollback</source>
        <translation>分阶段并回滚</translation>
    </message>
    <message>
        <source>Start a GAN&apos;s discriminator from this file or run.</source>
        <translation>用此文件或实验初始化 GAN 的判别器。</translation>
    </message>
    <message>
        <source>Start a new run.</source>
        <translation>开始新实验。</translation>
    </message>
    <message>
        <source>Start at step 0 from these weights, with the network that they are for.</source>
        <translation>用这些权重及其对应的网络，从第 0 步开始。</translation>
    </message>
    <message>
        <source>Start this run, and print its events.</source>
        <translation>开始此实验，并输出其事件。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Steered by</source>
        <translation>监控指标</translation>
    </message>
    <message>
        <source>Step %1 is the last intact checkpoint of &quot;%2&quot;. To be rid of it, delete the run.</source>
        <translation>第 %1 步是“%2”最后一个完好的检查点。要删除它，请删除该实验。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>Step %1 was saved as %2 instead. Resume that file to go on.</source>
        <translation>第 %1 步已改存为 %2。从该文件续训即可接着训练。</translation>
    </message>
    <message>
        <source>Step %1 was skipped: %2 was not finite%3. Its batch held %4.</source>
        <translation>已跳过第 %1 步：%2出现非有限值%3。该批次包含 %4。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Step %1: %2 (%3: %4)</source>
        <translation>第 %1 步：%2（%3：%4）</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Step %1: saved %2</source>
        <translation>第 %1 步：已保存 %2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Steps take %1 times as long as they did on synthetic batches.</source>
        <translation>每步耗时是使用合成批次时的 %1 倍。</translation>
    </message>
    <message>
        <source>Steps to simulate</source>
        <translation>模拟步数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Still saving; Stoker will stop once the run is safe.</source>
        <translation>仍在保存；实验保存妥当后 Stoker 即会停止。</translation>
    </message>
    <message>
        <source>Stoker also flips upside down and turns (data.augment).</source>
        <translation>Stoker 还会上下翻转和旋转（data.augment）。</translation>
    </message>
    <message>
        <source>Stoker counts the crop in the original&apos;s pixels, so data.crop is %1.</source>
        <translation>Stoker 以原图的像素计算裁剪尺寸，因此 data.crop 为 %1。</translation>
    </message>
    <message>
        <source>Stoker does not have this choice of layers, and takes Real-ESRGAN&apos;s five (loss.perceptual_layers).</source>
        <translation>Stoker 不支持这种层组合，改用 Real-ESRGAN 的五层（loss.perceptual_layers）。</translation>
    </message>
    <message>
        <source>Stoker does not have “%1”, and takes L1.</source>
        <translation>Stoker 没有“%1”，改用 L1。</translation>
    </message>
    <message>
        <source>Stoker does not have “%1”, and takes the discriminator “%2”.</source>
        <translation>Stoker 没有“%1”，改用判别器“%2”。</translation>
    </message>
    <message>
        <source>Stoker does not know “%1”, and goes by the other options.</source>
        <translation>Stoker 无法识别“%1”，将以其他选项为准。</translation>
    </message>
    <message>
        <source>Stoker does not read %1; convert it to PNG or JPEG</source>
        <translation>Stoker 无法读取 %1；请转换为 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>Stoker does not read tensors in a %1</source>
        <translation>Stoker 无法读取 %1 中的张量</translation>
    </message>
    <message>
        <source>Stoker does not read this kind of BMP (%1 bits a pixel, compression %2)</source>
        <translation>Stoker 无法读取这种 BMP（每像素 %1 位，压缩方式 %2）</translation>
    </message>
    <message>
        <source>Stoker does not read this kind of TIFF (%1); save it with 8 or 16 bits a channel</source>
        <translation>Stoker 无法读取这种 TIFF（%1）；请以每通道 8 位或 16 位保存</translation>
    </message>
    <message>
        <source>Stoker finds the rule that pairs the names.</source>
        <translation>Stoker 会自动找出名称的配对规则。</translation>
    </message>
    <message>
        <source>Stoker finds the weights in a file by itself, and keeps a run&apos;s files in the workspace.</source>
        <translation>Stoker 会自动找到文件中的权重，并将实验的文件保存在工作区中。</translation>
    </message>
    <message>
        <source>Stoker flips and turns, or does neither (data.augment).</source>
        <translation>Stoker 要么同时翻转和旋转，要么都不做（data.augment）。</translation>
    </message>
    <message>
        <source>Stoker has no network “%1”. It has RRDBNet, SRVGGNetCompact and MSRResNet.</source>
        <translation>Stoker 没有网络“%1”。现有 RRDBNet、SRVGGNetCompact 和 MSRResNet。</translation>
    </message>
    <message>
        <source>Stoker has no such setting.</source>
        <translation>Stoker 没有此设置项。</translation>
    </message>
    <message>
        <source>Stoker pairs files by name, and reads no list of pairs. Set data.train and data.inputs to the two folders that it names.</source>
        <translation>Stoker 按名称配对文件，不读取配对列表。请将 data.train 和 data.inputs 设为列表中的两个文件夹。</translation>
    </message>
    <message>
        <source>Stoker reads no LMDB, and needs none. Name the folder of pictures in %1.</source>
        <translation>Stoker 不读取也不需要 LMDB。请在 %1 中指定图像文件夹。</translation>
    </message>
    <message>
        <source>Stoker records every step.</source>
        <translation>Stoker 会记录每一步。</translation>
    </message>
    <message>
        <source>Stoker takes every picture in the folder. To take only some, name a list of them.</source>
        <translation>Stoker 会使用文件夹中的所有图像。如果只用一部分，请指定它们的列表。</translation>
    </message>
    <message>
        <source>Stoker takes the adversarial loss from logits, which needs no ε.</source>
        <translation>Stoker 由 logits 计算对抗损失，不需要 ε。</translation>
    </message>
    <message>
        <source>Stoker trains neural networks. With no command it opens its window.</source>
        <translation>Stoker 用于训练神经网络。不带命令时会打开窗口。</translation>
    </message>
    <message>
        <source>Stoker&apos;s cosine has no restarts, and falls once over all of these.</source>
        <translation>Stoker 的余弦退火没有重启，在所有这些周期内只下降一次。</translation>
    </message>
    <message>
        <source>Stoker&apos;s cosine has no restarts.</source>
        <translation>Stoker 的余弦退火没有重启。</translation>
    </message>
    <message>
        <source>Stop early after</source>
        <translation>早停耐心值</translation>
    </message>
    <message>
        <source>Stopped before training began; nothing was changed.</source>
        <translation>已在训练开始前停止；未做任何更改。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Stretch the whole</source>
        <translation>整体拉伸</translation>
    </message>
    <message>
        <source>Stretches and slants each sample by up to this share, which helps with few lines; 0 is off.</source>
        <translation>拉伸并倾斜每个样本，幅度不超过此比例，行数较少时有帮助；0 为关闭。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Subnet depth</source>
        <translation>子网络深度</translation>
    </message>
    <message>
        <source>Symmetric objects</source>
        <translation>对称物体</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Table&apos;s labels</source>
        <translation>表格的标签</translation>
    </message>
    <message>
        <source>Table&apos;s pictures</source>
        <translation>表格的图像</translation>
    </message>
    <message>
        <source>Takes each batch in parts of this size and adds up their gradients, so that a large batch fits in little memory; 0 takes it whole.</source>
        <translation>按此大小拆分每个批次并累积梯度，使较小的内存也能容纳大批次；0 为不拆分。</translation>
    </message>
    <message>
        <source>Taking the tensors under “%1” in %2.</source>
        <translation>使用 %2 中“%1”下的张量。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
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
        <translation>TensorBoard 事件未能及时写入，训练照常进行。%1</translation>
    </message>
    <message>
        <source>TensorFlow checkpoints cannot be read. Stoker takes torchvision&apos;s VGG19 (loss.vgg_file).</source>
        <translation>无法读取 TensorFlow 检查点。Stoker 使用 torchvision 的 VGG19（loss.vgg_file）。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>That name is too long: it takes %1 bytes, and a run&apos;s name may take %2.</source>
        <translation>名称过长：它占 %1 字节，而实验名称最多 %2 字节。</translation>
    </message>
    <message>
        <source>That note has %1 characters, and a note may have %2.</source>
        <translation>该备注有 %1 个字符，而备注最多 %2 个字符。</translation>
    </message>
    <message>
        <source>The %1 of %2 is loaded.</source>
        <translation>已加载 %2 的 %1。</translation>
    </message>
    <message>
        <source>The %1 starts afresh, since that file has none.</source>
        <translation>该文件中没有 %1，因此它从头开始训练。</translation>
    </message>
    <message>
        <source>The %1 starts afresh. %2</source>
        <translation>%1 从头开始训练。%2</translation>
    </message>
    <message>
        <source>The GPU is held back by its power limit, and runs at %1% of its clock rate.</source>
        <translation>GPU 受功耗上限限制，仅以 %1% 的时钟频率运行。</translation>
    </message>
    <message>
        <source>The GPU is too hot (%1 °C), and runs at %2% of its clock rate.</source>
        <translation>GPU 过热（%1 °C），仅以 %2% 的时钟频率运行。</translation>
    </message>
    <message>
        <source>The GPU is too hot, and runs at %1% of its clock rate.</source>
        <translation>GPU 过热，仅以 %1% 的时钟频率运行。</translation>
    </message>
    <message>
        <source>The GPU waits for data %1% of the time: %2.</source>
        <translation>GPU 有 %1% 的时间在等待数据：%2。</translation>
    </message>
    <message>
        <source>The GPU waits up to %1% of the time for the CPU to launch its work.</source>
        <translation>GPU 有多达 %1% 的时间在等待 CPU 启动计算。</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full (%1 of %2), and Windows then spills into system memory.</source>
        <translation>显存已满（%1 / %2），此时 Windows 会转用系统内存。</translation>
    </message>
    <message>
        <source>The GPUs here are numbered 0 to %1.</source>
        <translation>本机 GPU 的编号为 0 至 %1。</translation>
    </message>
    <message>
        <source>The Gaussians with which it predicts the pen’s next move.</source>
        <translation>网络用于预测笔的下一次移动的高斯分量数。</translation>
    </message>
    <message>
        <source>The Gaussians with which the network attends to the text.</source>
        <translation>网络用于关注文本的高斯分量数。</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not answer (NVML error %1).</source>
        <translation>NVIDIA 驱动程序没有响应（NVML 错误 %1）。</translation>
    </message>
    <message>
        <source>The NVIDIA driver sees no card.</source>
        <translation>NVIDIA 驱动程序未检测到显卡。</translation>
    </message>
    <message>
        <source>The NVIDIA driver was updated. Restart the computer to use it.</source>
        <translation>NVIDIA 驱动程序已更新。请重启计算机以使用它。</translation>
    </message>
    <message>
        <source>The SSIM loss needs %1 to be at least %2.</source>
        <translation>SSIM 损失要求 %1 至少为 %2。</translation>
    </message>
    <message>
        <source>The U-Net discriminator needs %1 to be a multiple of 8, and it is %2.</source>
        <translation>U-Net 判别器要求 %1 是 8 的倍数，而当前为 %2。</translation>
    </message>
    <message>
        <source>The alphabet has the space and %1 characters: %2</source>
        <translation>字符表包含空格和 %1 个字符：%2</translation>
    </message>
    <message>
        <source>The backbone is frozen with random weights, so little can be learned. Start from trained weights, or turn %1 off.</source>
        <translation>主干网络以随机权重冻结，几乎学不到东西。请从已训练的权重开始，或关闭 %1。</translation>
    </message>
    <message>
        <source>The best on the earlier validation data</source>
        <translation>在先前验证数据上的最佳</translation>
    </message>
    <message>
        <source>The box keeps this share of the picture&apos;s height from the edge, if there is room.</source>
        <translation>空间允许时，矩形框与边缘保持的距离占图像高度的比例。</translation>
    </message>
    <message>
        <source>The box keeps this share of the picture&apos;s width from the edge, if there is room.</source>
        <translation>空间允许时，矩形框与边缘保持的距离占图像宽度的比例。</translation>
    </message>
    <message>
        <source>The built-in ones are %1.</source>
        <translation>内置配方有 %1。</translation>
    </message>
    <message>
        <source>The cache cannot be written in %1, so what does not fit in memory is decoded in every pass. Set %2 to another folder.</source>
        <translation>无法在 %1 中写入缓存，因此内存放不下的数据每轮都要解码。请将 %2 设为其他文件夹。</translation>
    </message>
    <message>
        <source>The cache in %1 has reached its limit of %2.</source>
        <translation>%1 中的缓存已达到 %2 的上限。</translation>
    </message>
    <message>
        <source>The cache is off. Turn it on (%1)</source>
        <translation>缓存已关闭。请开启缓存（%1）</translation>
    </message>
    <message>
        <source>The cache is still filling: %1% of %2. Let the first pass end</source>
        <translation>缓存仍在填充：已完成 %2 中的 %1%。请等待第一轮结束</translation>
    </message>
    <message>
        <source>The cache&apos;s own disk is slow. Put %1 on a local SSD, or raise %2</source>
        <translation>缓存所在的磁盘较慢。请将 %1 设到本地 SSD，或调高 %2</translation>
    </message>
    <message>
        <source>The chance of a blur.</source>
        <translation>施加模糊的概率。</translation>
    </message>
    <message>
        <source>The chance of a sinc filter at the final size.</source>
        <translation>在最终尺寸下施加 sinc 滤波器的概率。</translation>
    </message>
    <message>
        <source>The chance that a blur is a sinc filter, which rings.</source>
        <translation>模糊采用 sinc 滤波器（会产生振铃）的概率。</translation>
    </message>
    <message>
        <source>The chance that it is the same on all channels.</source>
        <translation>各通道噪声相同的概率。</translation>
    </message>
    <message>
        <source>The chance that noise is Gaussian, and not Poisson.</source>
        <translation>噪声为高斯噪声而非泊松噪声的概率。</translation>
    </message>
    <message>
        <source>The chances of enlarging, shrinking and keeping the size.</source>
        <translation>放大、缩小和保持尺寸的概率。</translation>
    </message>
    <message>
        <source>The change was refused, and the run goes on as it was. %1</source>
        <translation>更改被拒绝，实验按原样继续。%1</translation>
    </message>
    <message>
        <source>The channels of each first layer. The hidden layers have twice as many.</source>
        <translation>每个起始层的通道数。隐藏层为其两倍。</translation>
    </message>
    <message>
        <source>The check of the other training files has ended. Unusable so far: %1 of %2.</source>
        <translation>其余训练文件已检查完毕。目前 %2 个中有 %1 个不可用。</translation>
    </message>
    <message>
        <source>The checkpoint at step %1 is pinned. Unpin it to delete it.</source>
        <translation>第 %1 步的检查点已固定。要删除它，请先取消固定。</translation>
    </message>
    <message>
        <source>The class head is new, since the weights are for other objects.</source>
        <translation>分类头是新建的，因为权重对应的是其他物体。</translation>
    </message>
    <message>
        <source>The class “%1” is missing from the model, which has those of its first training pictures. Pictures skipped: %2.</source>
        <translation>模型中没有类别“%1”，它只有最初训练图像中的类别。已跳过 %2 张图像。</translation>
    </message>
    <message>
        <source>The class “%1” is missing: %2 holds no pictures.</source>
        <translation>缺少类别“%1”：%2 中没有图像。</translation>
    </message>
    <message>
        <source>The classes are unbalanced: “%1” has %2 training pictures and “%3” has %4. Accuracy will flatter a model that neglects the rare ones. Set %5 to draw all equally often.</source>
        <translation>类别不平衡：“%1”有 %2 张训练图像，而“%3”有 %4 张。忽视少数类的模型也会得到虚高的准确率。设置 %5 可使各类别被等频抽取。</translation>
    </message>
    <message>
        <source>The command at line %1 is left out: a recipe is one run. Import it from a file of its own.</source>
        <translation>已略去第 %1 行的命令：一个配方只对应一个实验。请将它放入单独的文件再导入。</translation>
    </message>
    <message>
        <source>The content loss is MSE.</source>
        <translation>内容损失为 MSE。</translation>
    </message>
    <message>
        <source>The damaged checkpoint is kept as %1.</source>
        <translation>损坏的检查点已保留为 %1。</translation>
    </message>
    <message>
        <source>The data (%1) does not fit in memory. Let the cache use the disk</source>
        <translation>内存放不下数据（%1）。请允许缓存使用磁盘</translation>
    </message>
    <message>
        <source>The data can be read again, and training goes on.</source>
        <translation>数据已恢复可读，训练继续。</translation>
    </message>
    <message>
        <source>The data cannot stay on the GPU, and is copied for each step. %1</source>
        <translation>数据无法常驻 GPU，每一步都要复制。%1</translation>
    </message>
    <message>
        <source>The data comes split, so %1 is scored.</source>
        <translation>数据已划分好，因此评估 %1。</translation>
    </message>
    <message>
        <source>The data is on a Windows drive such as /mnt/c, which WSL reads many times slower than its own disk. Copy it into your Linux home folder.</source>
        <translation>数据位于 /mnt/c 之类的 Windows 驱动器上，WSL 读取它比读取自己的磁盘慢许多倍。请将数据复制到 Linux 主文件夹。</translation>
    </message>
    <message>
        <source>The data is on a Windows drive such as /mnt/c, which WSL reads slowly. Copy it into your Linux home folder</source>
        <translation>数据位于 /mnt/c 之类的 Windows 驱动器上，WSL 读取很慢。请将其复制到 Linux 主文件夹</translation>
    </message>
    <message>
        <source>The data is on a network drive. Copy it to a local SSD</source>
        <translation>数据位于网络驱动器上。请将其复制到本地 SSD</translation>
    </message>
    <message>
        <source>The data keeps up, and no other cause shows. Look for a power-saving mode, or for others who share this machine.</source>
        <translation>数据供应充足，也未发现其他原因。请检查是否开启了节能模式，或有其他人共用本机。</translation>
    </message>
    <message>
        <source>The data keeps up. A smaller model or a GPU would be faster.</source>
        <translation>数据供应充足。换更小的模型或使用 GPU 会更快。</translation>
    </message>
    <message>
        <source>The data keeps up. Only a smaller model or a faster card would be faster.</source>
        <translation>数据供应充足。只有换更小的模型或更快的显卡才能再提速。</translation>
    </message>
    <message>
        <source>The decoded data takes about %1, and the cache can hold %2. The rest is decoded in every pass, which may slow the run. Raise %3, or set %4 to a larger disk.</source>
        <translation>解码后的数据约占 %1，而缓存只能容纳 %2。其余数据每轮都要解码，可能拖慢训练。请调高 %3，或将 %4 设到更大的磁盘上。</translation>
    </message>
    <message>
        <source>The device %1 cannot be used. %2 Choose the device cpu or auto to go on without it.</source>
        <translation>无法使用设备 %1。%2要改用其他设备继续，请选择设备 cpu 或 auto。</translation>
    </message>
    <message>
        <source>The device&apos;s memory is free until the run continues.</source>
        <translation>实验继续之前，设备内存保持释放状态。</translation>
    </message>
    <message>
        <source>The discriminator follows data.crop.</source>
        <translation>判别器的输入尺寸由 data.crop 决定。</translation>
    </message>
    <message>
        <source>The disk that holds %1 has under %2 free.</source>
        <translation>%1 所在磁盘的可用空间不足 %2。</translation>
    </message>
    <message>
        <source>The driver does not list the card in use.</source>
        <translation>驱动程序未列出正在使用的显卡。</translation>
    </message>
    <message>
        <source>The driver does not report this card&apos;s load.</source>
        <translation>驱动程序不报告此显卡的负载。</translation>
    </message>
    <message>
        <source>The driver has lost contact with the card.</source>
        <translation>驱动程序与显卡失去了联系。</translation>
    </message>
    <message>
        <source>The driver sees the %1, but CUDA cannot start on it. Restarting the computer may help.</source>
        <translation>驱动程序检测到了 %1，但 CUDA 无法在其上启动。重启计算机可能有帮助。</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1, and this build needs CUDA %2. Update the driver.</source>
        <translation>驱动程序支持 CUDA %1，而此构建版本需要 CUDA %2。请更新驱动程序。</translation>
    </message>
    <message>
        <source>The driver&apos;s library libnvidia-ml is missing, so the load cannot be read.</source>
        <translation>缺少驱动程序的 libnvidia-ml 库，因此无法读取负载。</translation>
    </message>
    <message>
        <source>The file holds a backbone, so the pyramid and the subnets are new.</source>
        <translation>文件中是主干网络，因此金字塔和子网络是新建的。</translation>
    </message>
    <message>
        <source>The file lists no pictures for it. Name them with --data.</source>
        <translation>文件中未列出对应的图像。请用 --data 指定。</translation>
    </message>
    <message>
        <source>The file that was at %1 has been replaced.</source>
        <translation>%1 处的原文件已被替换。</translation>
    </message>
    <message>
        <source>The file to write, ending in .safetensors, .pth or .onnx; for an own network, .pt in place of .onnx.</source>
        <translation>要写入的文件，扩展名为 .safetensors、.pth 或 .onnx；自定义网络用 .pt 代替 .onnx。</translation>
    </message>
    <message>
        <source>The first checkpoint of each such stretch is kept; 0 is a tenth of the run&apos;s length.</source>
        <translation>保留每个这样的区间内的第一个检查点；0 表示实验长度的十分之一。</translation>
    </message>
    <message>
        <source>The first is 1/8 of the input, and each further one halves that.</source>
        <translation>第一级为输入的 1/8，之后每级减半。</translation>
    </message>
    <message>
        <source>The first step&apos;s loss or gradient is not finite. Check the starting weights and the loss.</source>
        <translation>第一步的损失或梯度为非有限值。请检查初始权重和损失。</translation>
    </message>
    <message>
        <source>The fluid of %1 seems to fall along x or z. Turn the data, since y must point up.</source>
        <translation>%1 的流体似乎沿 x 或 z 方向下落。请旋转数据，因为 y 必须朝上。</translation>
    </message>
    <message>
        <source>The folder %1 holds no %2. Choose another folder.</source>
        <translation>文件夹 %1 中没有%2。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The folder of obj_NN.ply files. Empty for models_eval or models, in or above the data.</source>
        <translation>存放 obj_NN.ply 文件的文件夹。留空则使用数据目录或其上级中的 models_eval 或 models。</translation>
    </message>
    <message>
        <source>The folder that a CSV file&apos;s names start from. Leave it empty to look around the file.</source>
        <translation>CSV 文件中文件名的起始文件夹。留空则在该文件附近查找。</translation>
    </message>
    <message>
        <source>The folders of %1 are parts of a data set (%2), and not classes.</source>
        <translation>%1 的子文件夹是数据集的划分（%2），而不是类别。</translation>
    </message>
    <message>
        <source>The forecast is from one device&apos;s share of the batch. It leaves out the time that %1 take to exchange gradients.</source>
        <translation>此预估基于单个设备分得的那部分批次，未计入 %1 个设备交换梯度的时间。</translation>
    </message>
    <message>
        <source>The forward() of %1 returns no tensor.</source>
        <translation>%1 的 forward() 没有返回张量。</translation>
    </message>
    <message>
        <source>The frame is left out.</source>
        <translation>已排除该帧。</translation>
    </message>
    <message>
        <source>The gradient of each tensor of weights is scaled down to at most this length; 0 is off.</source>
        <translation>将每个权重张量的梯度缩小到范数不超过此值；0 为关闭。</translation>
    </message>
    <message>
        <source>The gradient of the network %1 cannot be computed: %2</source>
        <translation>无法计算网络 %1 的梯度：%2</translation>
    </message>
    <message>
        <source>The head is new, since the weights are for %1 classes and the masks have %2.</source>
        <translation>输出头是新建的，因为权重对应 %1 个类别，而掩码有 %2 个。</translation>
    </message>
    <message>
        <source>The head is new, since the weights are for %1 other classes and the data has %2.</source>
        <translation>分类头是新建的，因为权重对应另外 %1 个类别，而数据有 %2 个。</translation>
    </message>
    <message>
        <source>The head is new, since the weights have none, or one of several layers.</source>
        <translation>分类头是新建的，因为权重没有分类头，或其分类头有多层。</translation>
    </message>
    <message>
        <source>The heading or number of the CSV column that holds the labels. Leave it empty to find it.</source>
        <translation>CSV 中标签列的标题或序号。留空则自动查找。</translation>
    </message>
    <message>
        <source>The history of steps %1 to %2 could not be written, and may be missing from the plots.</source>
        <translation>第 %1 至 %2 步的历史记录未能写入，图表中可能缺少这部分。</translation>
    </message>
    <message>
        <source>The history was damaged, so earlier steps may be missing from the plots. Training is not affected. The damaged file is kept as %1.</source>
        <translation>历史记录已损坏，图表中可能缺少较早的步。训练不受影响。损坏的文件已保留为 %1。</translation>
    </message>
    <message>
        <source>The hole is a fourth channel of what judges the whole picture.</source>
        <translation>将孔洞作为第四个通道，输入判别整张图像的网络。</translation>
    </message>
    <message>
        <source>The hole is lower than its box by up to this share of the box.</source>
        <translation>孔洞比其矩形框矮，差值最多为框的此比例。</translation>
    </message>
    <message>
        <source>The hole is narrower than its box by up to this share of the box.</source>
        <translation>孔洞比其矩形框窄，差值最多为框的此比例。</translation>
    </message>
    <message>
        <source>The hole, unless one is painted.</source>
        <translation>未手动涂抹时所用的孔洞。</translation>
    </message>
    <message>
        <source>The holes to fill: masks paired with the inputs by name, or one for all.</source>
        <translation>要填补的孔洞：按名称与输入配对的掩码，或所有输入共用一个。</translation>
    </message>
    <message>
        <source>The ids of the scene and of the picture.</source>
        <translation>场景和图像的 ID。</translation>
    </message>
    <message>
        <source>The ids of those that were trained as such.</source>
        <translation>作为对称物体训练的物体的 ID。</translation>
    </message>
    <message>
        <source>The ids of those to learn, such as 1, 5, or their names in Linemod. Empty for all.</source>
        <translation>要学习的物体的 ID（如 1, 5）或其在 Linemod 中的名称。留空表示全部。</translation>
    </message>
    <message>
        <source>The largest that should fit is %1: set %2 to %3, or close other programs. To keep the batch, set %4 to %1.</source>
        <translation>预计最大可容纳 %1：请将 %2 设为 %3，或关闭其他程序。要保持批大小不变，请将 %4 设为 %1。</translation>
    </message>
    <message>
        <source>The learning rate is %1 at step %2 and %3 at step %4: the schedule runs out, and nothing is learned at a rate of 0. Lengthen the schedule, or set %5.</source>
        <translation>学习率在第 %2 步为 %1，在第 %4 步为 %3：调度已走完，而学习率为 0 时学不到任何东西。请延长调度，或设置 %5。</translation>
    </message>
    <message>
        <source>The learning rate will be %1, unless the score stalls.</source>
        <translation>除非指标停滞，学习率将为 %1。</translation>
    </message>
    <message>
        <source>The learning rate will be %1.</source>
        <translation>学习率将为 %1。</translation>
    </message>
    <message>
        <source>The least share of a picture that a random crop keeps.</source>
        <translation>随机裁剪至少保留图像的多大比例。</translation>
    </message>
    <message>
        <source>The length as passes over the training data, in place of steps; 0 is off.</source>
        <translation>以遍历训练数据的轮数（epoch）代替步数来设定长度；0 为关闭。</translation>
    </message>
    <message>
        <source>The length of the run in all; 0 leaves it to the passes or the hours.</source>
        <translation>实验的总长度；0 表示由轮数或小时数决定。</translation>
    </message>
    <message>
        <source>The likeliest class for the middle %1% of each picture, at %2×%2 pixels. Balanced accuracy is the mean of the classes&apos; recalls.</source>
        <translation>取每张图像中心的 %1%，在 %2×%2 像素下最可能的类别。平衡准确率是各类别召回率的均值。</translation>
    </message>
    <message>
        <source>The limit of the cache folder, which all runs share; 0 is half of the free space, up to 100 GB.</source>
        <translation>所有实验共用的缓存文件夹的上限；0 表示可用空间的一半，最多 100 GB。</translation>
    </message>
    <message>
        <source>The list %1 names no %2. Put one path on each line.</source>
        <translation>列表 %1 中没有列出%2。请每行写一个路径。</translation>
    </message>
    <message>
        <source>The list for %1 is empty.</source>
        <translation>%1 的列表为空。</translation>
    </message>
    <message>
        <source>The lists of values make %1 jobs for the queue. This page shows the first.</source>
        <translation>这些值列表将为队列生成 %1 个作业。此页显示的是第一个。</translation>
    </message>
    <message>
        <source>The loader sets itself up.</source>
        <translation>加载器会自动配置。</translation>
    </message>
    <message>
        <source>The loader tunes its own threads and queue.</source>
        <translation>加载器会自动调整其线程和数据队列。</translation>
    </message>
    <message>
        <source>The loader&apos;s threads tune themselves.</source>
        <translation>加载器的线程数会自动调整。</translation>
    </message>
    <message>
        <source>The logistic loss judges each picture alone, and the relativistic one against the other side.</source>
        <translation>Logistic 损失单独判别每张图像，相对损失则与另一方对比判别。</translation>
    </message>
    <message>
        <source>The longer side of a picture is scaled to this. 0 follows phi.</source>
        <translation>图像的长边会缩放到此值。0 表示由 phi 决定。</translation>
    </message>
    <message>
        <source>The loss or its gradient was not finite %1 times in a row. None of those updates was applied, and the state before them is saved. If the files named above are sound, resume an earlier checkpoint (RUN@STEP) with a lower %2.</source>
        <translation>损失或其梯度连续 %1 次出现非有限值。这些更新均未应用，此前的状态已保存。如果上面列出的文件没有问题，请调低 %2，从更早的检查点（RUN@STEP）续训。</translation>
    </message>
    <message>
        <source>The machine could not be kept from sleeping: %1</source>
        <translation>无法阻止本机休眠：%1</translation>
    </message>
    <message>
        <source>The machine ran out of memory. Close other programs, or use a smaller batch.</source>
        <translation>本机内存不足。请关闭其他程序，或减小批大小。</translation>
    </message>
    <message>
        <source>The mask %1 has another shape than %2, and is stretched to fit. Check that it is not turned or cropped.</source>
        <translation>掩码 %1 的形状与 %2 不同，已拉伸以适配。请确认它未被旋转或裁剪。</translation>
    </message>
    <message>
        <source>The mask %1 has no picture of its name, or several.</source>
        <translation>掩码 %1 没有同名图像，或有多个。</translation>
    </message>
    <message>
        <source>The mask %1 is %2, and its picture %3.</source>
        <translation>掩码 %1 的尺寸为 %2，而其图像为 %3。</translation>
    </message>
    <message>
        <source>The mask %1 is %2, and its picture is %3. %4</source>
        <translation>掩码 %1 的尺寸为 %2，而其图像为 %3。%4</translation>
    </message>
    <message>
        <source>The mask %1 is skipped, since %2. Save it like the others.</source>
        <translation>已跳过掩码 %1，因为%2。请按与其他掩码相同的方式保存。</translation>
    </message>
    <message>
        <source>The mask&apos;s hole is what is not white.</source>
        <translation>掩码中非白色的部分是孔洞。</translation>
    </message>
    <message>
        <source>The masks have %1 different values and few even areas, like photographs. Check that the pictures and the masks are not swapped.</source>
        <translation>掩码有 %1 种不同的值，且几乎没有均匀区域，像是照片。请确认图像和掩码没有弄反。</translation>
    </message>
    <message>
        <source>The masks have no hole: all their pixels are on one side of %1. If the holes are grey, change %2.</source>
        <translation>掩码中没有孔洞：所有像素都在 %1 的同一侧。如果孔洞是灰色的，请更改 %2。</translation>
    </message>
    <message>
        <source>The masks hold %1 different values, and there can be at most %2 classes. A mask should give each class one value, not each object; or list the classes in %3.</source>
        <translation>掩码有 %1 种不同的值，而类别最多只能有 %2 个。掩码应为每个类别（而不是每个物体）赋一个值；也可以在 %3 中列出类别。</translation>
    </message>
    <message>
        <source>The masks hold %1, for %2 classes. Shares of the pixels: %3%4.</source>
        <translation>掩码存的是%1，共 %2 个类别。像素占比：%3%4。</translation>
    </message>
    <message>
        <source>The masks hold only one class (%1), and at least two are needed. %2</source>
        <translation>掩码中只有一个类别（%1），而至少需要两个。%2</translation>
    </message>
    <message>
        <source>The mesh %1 has no size that can be measured. Export it again.</source>
        <translation>无法测量网格 %1 的尺寸。请重新导出。</translation>
    </message>
    <message>
        <source>The mesh %1 is %2 across, which looks like metres, where millimetres are expected. Set %3 to m, or to mm if it is that small.</source>
        <translation>网格 %1 的直径为 %2，单位似乎是米，而预期为毫米。请将 %3 设为 m；如果确实这么小，请设为 mm。</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The model knows only the objects %1. Choose among those in %2.</source>
        <translation>模型只认识物体 %1。请在 %2 中从这些物体里选择。</translation>
    </message>
    <message>
        <source>The model&apos;s classes have only numbers, which are taken to be %1.</source>
        <translation>模型的类别只有编号，现将它们视为 %1。</translation>
    </message>
    <message>
        <source>The model’s alphabet lacks these characters, and reads them as blanks: %1</source>
        <translation>模型的字符表中没有以下字符，会将它们视为空白：%1</translation>
    </message>
    <message>
        <source>The most memory for decoded files; 0 is half of what training leaves free.</source>
        <translation>解码后的文件最多可占用的内存；0 表示训练所剩可用内存的一半。</translation>
    </message>
    <message>
        <source>The names in %1 fit the pictures of both %2 and %3. Set %4 to the right folder.</source>
        <translation>%1 中的文件名同时匹配 %2 和 %3 中的图像。请将 %4 设为正确的文件夹。</translation>
    </message>
    <message>
        <source>The negative log-likelihood of the pen’s next move, as a mean over all points. Each line is scaled to a median move of 1.</source>
        <translation>笔的下一次移动的负对数似然，对所有点取均值。每行都缩放到移动距离的中位数为 1。</translation>
    </message>
    <message>
        <source>The network %1 failed on an input of shape %2: %3.</source>
        <translation>网络 %1 处理形状为 %2 的输入时出错：%3。</translation>
    </message>
    <message>
        <source>The network %1 turns an input of shape %2 into %3, and this run needs %4: %5.</source>
        <translation>网络 %1 将形状为 %2 的输入变为 %3，而此实验需要 %4：%5。</translation>
    </message>
    <message>
        <source>The network needs %1 to be a multiple of %2, from %3 up.</source>
        <translation>网络要求 %1 是 %2 的倍数，且不小于 %3。</translation>
    </message>
    <message>
        <source>The network needs %1 to be a multiple of 4.</source>
        <translation>网络要求 %1 是 4 的倍数。</translation>
    </message>
    <message>
        <source>The network of %1 is a program, and runs only if you say so. Allow it on that run&apos;s Preview page.</source>
        <translation>%1 的网络是一个程序，经你允许才会运行。请在该实验的“预览”页上允许。</translation>
    </message>
    <message>
        <source>The network’s output is not finite. Choose an earlier checkpoint.</source>
        <translation>网络的输出为非有限值。请选择更早的检查点。</translation>
    </message>
    <message>
        <source>The number of devices cannot change while a run trains. Stop it, and resume it with %1=%2.</source>
        <translation>训练期间不能更改设备数量。请先停止实验，再以 %1=%2 续训。</translation>
    </message>
    <message>
        <source>The one that chooses the best</source>
        <translation>与最佳评选指标相同</translation>
    </message>
    <message>
        <source>The operator %1 is not deterministic on this device. Training goes on, but a resumed run may differ from an unbroken one.</source>
        <translation>算子 %1 在此设备上不具确定性。训练照常进行，但续训的结果可能与未中断时不同。</translation>
    </message>
    <message>
        <source>The others wait for %1, which takes %2 ms a step against their %3.</source>
        <translation>其他设备在等待 %1：它每步耗时 %2 ms，而其他设备为 %3 ms。</translation>
    </message>
    <message>
        <source>The perceptual loss needs %1 to be at least %2.</source>
        <translation>感知损失要求 %1 至少为 %2。</translation>
    </message>
    <message>
        <source>The perceptual loss needs VGG19, and there is no %1. Download https://download.pytorch.org/models/%2 to there, or name the file in %3. A new run can take the pixel loss instead: %4</source>
        <translation>感知损失需要 VGG19，但 %1 不存在。请将 https://download.pytorch.org/models/%2 下载到该处，或在 %3 中指定该文件。新实验也可以改用像素损失：%4</translation>
    </message>
    <message>
        <source>The picture to try the model on.</source>
        <translation>用于试用模型的图像。</translation>
    </message>
    <message>
        <source>The pictures are of %1, and the model&apos;s classes are %2. Give a folder for each of those, or a CSV file with those labels.</source>
        <translation>图像的类别为 %1，而模型的类别为 %2。请为模型的每个类别提供一个文件夹，或提供使用这些标签的 CSV 文件。</translation>
    </message>
    <message>
        <source>The pictures need masks. Name their folder (--masks, or %1).</source>
        <translation>图像需要掩码。请指定掩码的文件夹（--masks 或 %1）。</translation>
    </message>
    <message>
        <source>The pose of object %1 in %2 projects outside the image, %3. It is left out; check the pose and the camera.</source>
        <translation>%2 中物体 %1 的位姿投影在图像之外，%3。已将其排除；请检查位姿和相机。</translation>
    </message>
    <message>
        <source>The poses in %1 put objects about %2 from the camera, which looks like metres, where millimetres are expected. Set %3 to m, or to mm if they are that near.</source>
        <translation>%1 中的位姿使物体距相机约 %2，单位似乎是米，而预期为毫米。请将 %3 设为 m；如果确实这么近，请设为 mm。</translation>
    </message>
    <message>
        <source>The processor is too hot, and is slowed down %1% of the time.</source>
        <translation>处理器过热，有 %1% 的时间处于降频状态。</translation>
    </message>
    <message>
        <source>The queue can hold %1 jobs. Clear those that have ended.</source>
        <translation>队列最多容纳 %1 个作业。请清除已结束的作业。</translation>
    </message>
    <message>
        <source>The queue is empty. `stoker queue add` adds a job.</source>
        <translation>队列为空。可用 `stoker queue add` 添加作业。</translation>
    </message>
    <message>
        <source>The queue is not running. `stoker queue run` starts it.</source>
        <translation>队列未在运行。可用 `stoker queue run` 启动。</translation>
    </message>
    <message>
        <source>The queue is not running.</source>
        <translation>队列未在运行。</translation>
    </message>
    <message>
        <source>The queue of %1 is running already, and takes up jobs as they are added.</source>
        <translation>%1 的队列已在运行，会自动执行新加入的作业。</translation>
    </message>
    <message>
        <source>The queue waits for %1, which is training.</source>
        <translation>队列正在等待训练中的 %1。</translation>
    </message>
    <message>
        <source>The queue would grow past %1. Remove some jobs.</source>
        <translation>队列将超过 %1。请移除一些作业。</translation>
    </message>
    <message>
        <source>The range of Gaussian noise, in levels of 255.</source>
        <translation>高斯噪声的范围，以 255 级计。</translation>
    </message>
    <message>
        <source>The range of its σ, in pixels.</source>
        <translation>其 σ 的范围，以像素为单位。</translation>
    </message>
    <message>
        <source>The range of the factor.</source>
        <translation>倍数的范围。</translation>
    </message>
    <message>
        <source>The range of the quality; 100 leaves JPEG out.</source>
        <translation>质量的范围；100 表示不做 JPEG 压缩。</translation>
    </message>
    <message>
        <source>The range of the size, as a multiple of the final one.</source>
        <translation>尺寸的范围，以最终尺寸的倍数表示。</translation>
    </message>
    <message>
        <source>The range of the strength of Poisson noise.</source>
        <translation>泊松噪声强度的范围。</translation>
    </message>
    <message>
        <source>The rate and the batch size are those of the first stage. Stage %1 makes them %2 and %3.</source>
        <translation>这里的学习率和批大小属于第一阶段。在第 %1 阶段，它们分别为 %2 和 %3。</translation>
    </message>
    <message>
        <source>The rate never drops below this.</source>
        <translation>学习率不会低于此值。</translation>
    </message>
    <message>
        <source>The rate rises from nearly 0 over this many first steps, in any schedule.</source>
        <translation>在最初的这么多步内，学习率从接近 0 逐渐升高，适用于任何调度。</translation>
    </message>
    <message>
        <source>The rate stays constant. Choose a schedule.kind.</source>
        <translation>学习率将保持恒定。请选择一种 schedule.kind。</translation>
    </message>
    <message>
        <source>The recipe to write.</source>
        <translation>要写入的配方。</translation>
    </message>
    <message>
        <source>The refinement network has not been trained, and is not used.</source>
        <translation>细化网络未经训练，不会使用。</translation>
    </message>
    <message>
        <source>The result of %1 depends on no parameter that can learn. Save the network before freezing or quantising it, and let it return logits or pixels, not labels.</source>
        <translation>%1 的结果不依赖任何可学习的参数。请在冻结或量化之前保存网络，并让它返回 logits 或像素，而不是标签。</translation>
    </message>
    <message>
        <source>The run %1 exists with other settings: %2 is %3 there, and %4 here. Choose another name, or change it with resume.</source>
        <translation>实验 %1 已存在，且设置不同：%2 在那边为 %3，在这里为 %4。请另取名称，或用 resume 更改它。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint at step %2. It has: %3.</source>
        <translation>实验“%1”没有第 %2 步的检查点。现有：%3。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint at step %2.</source>
        <translation>实验“%1”没有第 %2 步的检查点。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no checkpoint in %2.</source>
        <translation>实验“%1”在 %2 中没有检查点。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; has no intact checkpoint. %2</source>
        <translation>实验“%1”没有完好的检查点。%2</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is already training. Stop it first.</source>
        <translation>实验“%1”已在训练。请先停止它。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is not training. Resume it first.</source>
        <translation>实验“%1”未在训练。请先续训。</translation>
    </message>
    <message>
        <source>The run ended before its change was applied. Resume it with that change.</source>
        <translation>实验在更改生效前已结束。请带上该更改续训。</translation>
    </message>
    <message>
        <source>The run goes on in %1. Its earlier checkpoints stay in %2.</source>
        <translation>实验在 %1 中继续。之前的检查点仍留在 %2。</translation>
    </message>
    <message>
        <source>The run goes on with all its state, but the last bits may differ from an unbroken run&apos;s: %1 was %2 and is now %3.</source>
        <translation>实验将带着全部状态继续，但结果的末几位可能与未中断时不同：%1 原为 %2，现为 %3。</translation>
    </message>
    <message>
        <source>The run may need %1 of disk, and %2 has %3 free. It pauses if the disk fills. Make room, or keep fewer checkpoints.</source>
        <translation>实验可能需要 %1 磁盘空间，而 %2 的可用空间为 %3。磁盘写满时实验会暂停。请腾出空间，或少保留一些检查点。</translation>
    </message>
    <message>
        <source>The run stays where it is. %1</source>
        <translation>实验仍留在原处。%1</translation>
    </message>
    <message>
        <source>The run was paused, changed or stopped meanwhile.</source>
        <translation>实验在此期间被暂停、更改或停止。</translation>
    </message>
    <message>
        <source>The run will show as interrupted. %1</source>
        <translation>实验将显示为已中断。%1</translation>
    </message>
    <message>
        <source>The run&apos;s disk does not answer. %1</source>
        <translation>实验所在的磁盘没有响应。%1</translation>
    </message>
    <message>
        <source>The run&apos;s folder %1 has vanished.</source>
        <translation>实验的文件夹 %1 已消失。</translation>
    </message>
    <message>
        <source>The run&apos;s folder can be written again, and training goes on.</source>
        <translation>实验的文件夹已恢复可写，训练继续。</translation>
    </message>
    <message>
        <source>The run&apos;s own network is missing or has changed. Put the TorchScript file that it began with at %1.</source>
        <translation>实验的自定义网络缺失或已改变。请将实验开始时所用的 TorchScript 文件放到 %1。</translation>
    </message>
    <message>
        <source>The run&apos;s process</source>
        <translation>实验的进程</translation>
    </message>
    <message>
        <source>The schedule “%1” needs a value for %2. %3</source>
        <translation>调度“%1”需要设置 %2。%3</translation>
    </message>
    <message>
        <source>The score has not improved for %1 steps, which ends the run. To go on, raise %2.</source>
        <translation>指标已连续 %1 步没有提升，实验因此结束。要接着训练，请调高 %2。</translation>
    </message>
    <message>
        <source>The score has stalled, so the rate drops to %1 after step %2.</source>
        <translation>指标已停滞，因此学习率在第 %2 步后降至 %1。</translation>
    </message>
    <message>
        <source>The score that makes a checkpoint the best.</source>
        <translation>用于评选最佳检查点的指标。</translation>
    </message>
    <message>
        <source>The score whose gains “plateau”, “stages” and early stopping wait for.</source>
        <translation>“plateau”、“stages”和早停据以判断是否有提升的指标。</translation>
    </message>
    <message>
        <source>The second has gated convolutions, which suit holes of any shape.</source>
        <translation>第二种采用门控卷积，适合任意形状的孔洞。</translation>
    </message>
    <message>
        <source>The share of each label that is spread over all classes, against overconfidence; 0 is off.</source>
        <translation>每个标签分摊到所有类别的比例，用于防止过度自信；0 为关闭。</translation>
    </message>
    <message>
        <source>The side of each training crop of an original; a multiple of the scale.</source>
        <translation>从原图截取的每个训练裁剪块的边长；须为放大倍数的整数倍。</translation>
    </message>
    <message>
        <source>The side of each training crop.</source>
        <translation>每个训练裁剪块的边长。</translation>
    </message>
    <message>
        <source>The side of each training sample, a multiple of 8.</source>
        <translation>每个训练样本的边长，须为 8 的倍数。</translation>
    </message>
    <message>
        <source>The side of the square that the network gets.</source>
        <translation>输入网络的正方形的边长。</translation>
    </message>
    <message>
        <source>The size of the pictures that the own network trains on. A new run sets it.</source>
        <translation>自定义网络训练所用图像的尺寸。由新实验自动设置。</translation>
    </message>
    <message>
        <source>The speed is not measured while %1 trains, since each would slow the other.</source>
        <translation>%1 训练期间不测量速度，因为两者会相互拖慢。</translation>
    </message>
    <message>
        <source>The text of %1</source>
        <translation>%1 的文本</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The texts have %1 different characters, and an alphabet can have %2. Use fewer scripts.</source>
        <translation>文本中有 %1 种不同的字符，而字符表最多容纳 %2 种。请减少文字种类。</translation>
    </message>
    <message>
        <source>The training files have changed: %1. The samples after step %2 differ from an unbroken run&apos;s.</source>
        <translation>训练文件已改变：%1。第 %2 步之后的样本将与未中断时不同。</translation>
    </message>
    <message>
        <source>The transcript of %1 has over %2 characters. Split the line.</source>
        <translation>%1 的转写文本超过 %2 个字符。请拆分该行。</translation>
    </message>
    <message>
        <source>The transcript of %1 is empty. Write its text there.</source>
        <translation>%1 的转写文本为空。请在其中写入文本。</translation>
    </message>
    <message>
        <source>The validation file %1 is a duplicate of the training file %2, and will score too well. Remove one of them.</source>
        <translation>验证文件 %1 与训练文件 %2 重复，指标会虚高。请删除其中一个。</translation>
    </message>
    <message>
        <source>The validation files have changed: %1. Scores up to step %2 cannot be compared with later ones, so the search for the best starts anew.</source>
        <translation>验证文件已改变：%1。第 %2 步及之前的指标无法与之后的比较，因此将重新评选最佳检查点。</translation>
    </message>
    <message>
        <source>The validation of step %1 is skipped, as was asked.</source>
        <translation>已按要求跳过第 %1 步的验证。</translation>
    </message>
    <message>
        <source>The value or #rrggbb colour of each class, in order. Leave it empty to find them in the masks.</source>
        <translation>各类别的值或 #rrggbb 颜色，按顺序排列。留空则从掩码中查找。</translation>
    </message>
    <message>
        <source>The wait ended after %1.</source>
        <translation>等待已结束，历时 %1。</translation>
    </message>
    <message>
        <source>The weight of 1 less the structural similarity.</source>
        <translation>“1 减结构相似度”的权重。</translation>
    </message>
    <message>
        <source>The weight of an L1 loss that is smooth at zero.</source>
        <translation>在零点处平滑的 L1 损失的权重。</translation>
    </message>
    <message>
        <source>The weight of fooling a discriminator, which trains beside the network; 0 has none.</source>
        <translation>骗过判别器这一目标的权重，判别器与网络一同训练；0 表示不使用判别器。</translation>
    </message>
    <message>
        <source>The weight of the difference in VGG19&apos;s features.</source>
        <translation>VGG19 特征差异的权重。</translation>
    </message>
    <message>
        <source>The weight of the discriminator&apos;s judgement; 0 trains without one.</source>
        <translation>判别器判别结果的权重；0 表示不使用判别器训练。</translation>
    </message>
    <message>
        <source>The weight of the error in the box, discounted towards its middle.</source>
        <translation>矩形框内误差的权重，越靠近中心折扣越大。</translation>
    </message>
    <message>
        <source>The weight of the error on the pixels that were given.</source>
        <translation>已知像素上误差的权重。</translation>
    </message>
    <message>
        <source>The weight of the focal loss on the anchors’ classes.</source>
        <translation>锚框类别上 focal loss 的权重。</translation>
    </message>
    <message>
        <source>The weight of the loss on each class&apos;s overlap, which keeps small classes from being neglected.</source>
        <translation>各类别重叠度损失的权重，可避免小类别被忽视。</translation>
    </message>
    <message>
        <source>The weight of the loss on each pixel.</source>
        <translation>逐像素损失的权重。</translation>
    </message>
    <message>
        <source>The weight of the mean absolute error, on pixels from 0 to 1.</source>
        <translation>平均绝对误差的权重，像素取值为 0 到 1。</translation>
    </message>
    <message>
        <source>The weight of the mean distance, in millimetres, between predicted and true points of a mesh.</source>
        <translation>网格的预测点与真实点之间平均距离（毫米）的权重。</translation>
    </message>
    <message>
        <source>The weight of the mean error over the whole picture.</source>
        <translation>整张图像平均误差的权重。</translation>
    </message>
    <message>
        <source>The weight of the mean squared error, on pixels from 0 to 1.</source>
        <translation>均方误差的权重，像素取值为 0 到 1。</translation>
    </message>
    <message>
        <source>The weight of the smooth L1 loss on the 2D boxes.</source>
        <translation>2D 边界框上 smooth L1 损失的权重。</translation>
    </message>
    <message>
        <source>The weight of what keeps each critic&apos;s slope near 1.</source>
        <translation>使各评判器的梯度范数保持在 1 附近的惩罚项的权重。</translation>
    </message>
    <message>
        <source>The weights have as many classes as the data, so their last layer is kept, for the data&apos;s classes in order.</source>
        <translation>权重的类别数与数据相同，因此保留其最后一层，按顺序对应数据的各类别。</translation>
    </message>
    <message>
        <source>The weights in %1 are of an own network, and loading weights runs no program. Name its TorchScript file in %2 as well.</source>
        <translation>%1 中的权重属于自定义网络，而加载权重不会运行任何程序。请同时在 %2 中指定其 TorchScript 文件。</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit this network: %2. %3</source>
        <translation>%1 中的权重与此网络不匹配：%2。%3</translation>
    </message>
    <message>
        <source>The weights in %1 do not fit this network: they are for the task “%2”, and this run is for “%3”. Choose other weights, or another recipe.</source>
        <translation>%1 中的权重与此网络不匹配：它们适用于任务“%2”，而此实验的任务是“%3”。请选择其他权重或其他配方。</translation>
    </message>
    <message>
        <source>The weights know characters that this run forgets: %1. Leave %2 unset to keep them.</source>
        <translation>权重认识以下字符，但此实验会将其遗忘：%1。不设置 %2 即可保留。</translation>
    </message>
    <message>
        <source>The weights of %1 differ from those that the run has trained with, so its loss is another from here on.</source>
        <translation>%1 的权重与实验此前训练所用的不同，因此从这里起损失也会不同。</translation>
    </message>
    <message>
        <source>The weights of %1 fit, and are loaded: %2. The optimiser, the schedule and the step start afresh.</source>
        <translation>%1 的权重匹配，已加载：%2。优化器、调度和步数均从头开始。</translation>
    </message>
    <message>
        <source>The weights of %1 will be for the task “%2”, and this run is for “%3”.</source>
        <translation>%1 的权重将适用于任务“%2”，而此实验的任务是“%3”。</translation>
    </message>
    <message>
        <source>The weights of %1 will not fit: %2 is %3 there, and %4 here.</source>
        <translation>%1 的权重将不匹配：%2 在那边为 %3，在这里为 %4。</translation>
    </message>
    <message>
        <source>The weights were made with a gravity of %1, and this run has %2.</source>
        <translation>权重是在重力为 %1 时训练的，而此实验为 %2。</translation>
    </message>
    <message>
        <source>The window cannot open: %1. Commands such as `stoker train` need no display; see `stoker --help`.</source>
        <translation>无法打开窗口：%1。`stoker train` 等命令不需要图形界面；参见 `stoker --help`。</translation>
    </message>
    <message>
        <source>The work since step %1 could not be saved: %2 That step&apos;s checkpoint is kept, and can be resumed.</source>
        <translation>第 %1 步之后的进度未能保存：%2该步的检查点仍在，可以续训。</translation>
    </message>
    <message>
        <source>The workspace %1 cannot be written; choose another. %2</source>
        <translation>无法写入工作区 %1；请选择其他工作区。%2</translation>
    </message>
    <message>
        <source>Their ids, or none. Empty for those of models_info, and for the eggbox and glue of Linemod.</source>
        <translation>其 ID，或 none。留空则使用 models_info 中的对称物体，以及 Linemod 的 eggbox 和 glue。</translation>
    </message>
    <message>
        <source>Their masks, paired with them by name.</source>
        <translation>对应的掩码，按名称与之配对。</translation>
    </message>
    <message>
        <source>Their names, in the order of the network&apos;s outputs. A new run sets them.</source>
        <translation>类别名称，按网络输出的顺序排列。由新实验自动设置。</translation>
    </message>
    <message>
        <source>Their names, in the order of the network&apos;s outputs. A new run takes them from its data.</source>
        <translation>类别名称，按网络输出的顺序排列。新实验会从数据中获取。</translation>
    </message>
    <message>
        <source>There are %1 more findings like these. `stoker check` lists them all.</source>
        <translation>还有 %1 条类似的检查结果。可用 `stoker check` 全部列出。</translation>
    </message>
    <message>
        <source>There are no runs in %1. `stoker train` starts one.</source>
        <translation>%1 中没有实验。可用 `stoker train` 开始一个。</translation>
    </message>
    <message>
        <source>There is a GPU, but this run trains on the CPU.</source>
        <translation>有 GPU，但此实验在 CPU 上训练。</translation>
    </message>
    <message>
        <source>There is an NVIDIA card, but no driver for it. Install NVIDIA&apos;s driver, or pass the GPU to this container.</source>
        <translation>有 NVIDIA 显卡，但没有驱动程序。请安装 NVIDIA 驱动程序，或将 GPU 传入此容器。</translation>
    </message>
    <message>
        <source>There is no GPU %1 here. `stoker doctor` lists the devices.</source>
        <translation>本机没有 GPU %1。可用 `stoker doctor` 列出设备。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>There is no file or run&apos;s folder at %1.</source>
        <translation>%1 处没有文件或实验文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1. Name the folder of a data set, or of a scene.</source>
        <translation>文件夹 %1 不存在。请指定数据集或场景的文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1. Name the folder of the meshes in %2.</source>
        <translation>文件夹 %1 不存在。请在 %2 中指定网格所在的文件夹。</translation>
    </message>
    <message>
        <source>There is no folder “models” in or above %1. Name the folder of the meshes in %2.</source>
        <translation>%1 及其上级目录中没有“models”文件夹。请在 %2 中指定网格所在的文件夹。</translation>
    </message>
    <message>
        <source>There is no job named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有名为“%1”的作业。是否要找“%2”？</translation>
    </message>
    <message>
        <source>There is no job named &quot;%1&quot;. &quot;stoker queue list&quot; lists them.</source>
        <translation>没有名为“%1”的作业。可用“stoker queue list”列出作业。</translation>
    </message>
    <message>
        <source>There is no option %1 here.</source>
        <translation>此处没有选项 %1。</translation>
    </message>
    <message>
        <source>There is no recipe or recipe file “%1”. %2</source>
        <translation>没有名为“%1”的配方或配方文件。%2</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot; in %2. &quot;stoker runs&quot; lists them.</source>
        <translation>%2 中没有名为“%1”的实验。可用“stoker runs”列出实验。</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有名为“%1”的实验。是否要找“%2”？</translation>
    </message>
    <message>
        <source>There is no run named &quot;%1&quot;: the workspace %2 has no runs.</source>
        <translation>没有名为“%1”的实验：工作区 %2 中没有任何实验。</translation>
    </message>
    <message>
        <source>There is no setting “%1”. Did you mean %2?</source>
        <translation>没有设置项“%1”。是否要用 %2？</translation>
    </message>
    <message>
        <source>There is no setting “%1”. “stoker recipes NAME” lists a recipe&apos;s settings.</source>
        <translation>没有设置项“%1”。可用“stoker recipes NAME”列出配方的设置项。</translation>
    </message>
    <message>
        <source>These lists would make over %1 jobs. Shorten them.</source>
        <translation>这些列表将生成超过 %1 个作业。请缩短列表。</translation>
    </message>
    <message>
        <source>These weights are a whole EfficientNet-B%1, and this run&apos;s backbone has another size. Use the recipe efficientpose, or set %2 and %3 to 0.</source>
        <translation>这些权重是完整的 EfficientNet-B%1，而此实验的主干网络大小不同。请使用配方 efficientpose，或将 %2 和 %3 设为 0。</translation>
    </message>
    <message>
        <source>These weights know no objects. An EfficientNet is only a backbone: start a run of efficientpose from it (--load-weights), and use that run.</source>
        <translation>这些权重不认识任何物体。EfficientNet 只是主干网络：请用它开始一个 efficientpose 实验（--load-weights），再使用该实验。</translation>
    </message>
    <message>
        <source>They are of no network that Stoker knows.</source>
        <translation>它们不属于 Stoker 能识别的任何网络。</translation>
    </message>
    <message>
        <source>They were made with %1; set that, or choose other weights.</source>
        <translation>这些权重是以 %1 生成的；请按此设置，或选择其他权重。</translation>
    </message>
    <message>
        <source>This build of Stoker has no CUDA.</source>
        <translation>此构建版本的 Stoker 不含 CUDA。</translation>
    </message>
    <message>
        <source>This build of Stoker has no MPI, and trains on one device at a time. Install Open MPI&apos;s development files and build it again.</source>
        <translation>此构建版本的 Stoker 不含 MPI，一次只能在一个设备上训练。请安装 Open MPI 的开发文件并重新构建。</translation>
    </message>
    <message>
        <source>This build of Stoker is for the CPU only. Rebuild it with CUDA to use the GPU.</source>
        <translation>此构建版本的 Stoker 仅支持 CPU。要使用 GPU，请启用 CUDA 重新构建。</translation>
    </message>
    <message>
        <source>This file is for testing, so the recipe has only its network. To test a model, use `stoker eval`.</source>
        <translation>此文件用于测试，因此配方中只有其网络。要测试模型，请使用 `stoker eval`。</translation>
    </message>
    <message>
        <source>This is Load weights, which is no part of a recipe. It is given when the run starts.</source>
        <translation>这相当于“加载权重”，不属于配方，应在实验开始时指定。</translation>
    </message>
    <message>
        <source>This is no SVG drawing.</source>
        <translation>这不是 SVG 图形。</translation>
    </message>
    <message>
        <source>This network computes in float32, whatever is set here.</source>
        <translation>无论此处如何设置，此网络都以 float32 计算。</translation>
    </message>
    <message>
        <source>This network has no form in ONNX. Export it as .safetensors or .pth.</source>
        <translation>此网络无法用 ONNX 表示。请导出为 .safetensors 或 .pth。</translation>
    </message>
    <message>
        <source>This network needs %1 to be a multiple of %2.</source>
        <translation>此网络要求 %1 是 %2 的倍数。</translation>
    </message>
    <message>
        <source>This process was started by itself, and cannot train on %1 devices.</source>
        <translation>此进程是单独启动的，无法在 %1 个设备上训练。</translation>
    </message>
    <message>
        <source>This run cannot start.</source>
        <translation>此实验无法开始。</translation>
    </message>
    <message>
        <source>This run computes with LibTorch&apos;s plain operators. It would be faster with %1 set to fused.</source>
        <translation>此实验使用 LibTorch 的普通算子计算。将 %1 设为 fused 会更快。</translation>
    </message>
    <message>
        <source>This run computes with LibTorch&apos;s plain operators.</source>
        <translation>此实验使用 LibTorch 的普通算子计算。</translation>
    </message>
    <message>
        <source>This run has no discriminator for %1. Choose a GAN recipe, or leave the file out.</source>
        <translation>此实验没有可加载 %1 的判别器。请选择 GAN 配方，或不指定该文件。</translation>
    </message>
    <message>
        <source>This run is set to use the CPU.</source>
        <translation>此实验被设置为使用 CPU。</translation>
    </message>
    <message>
        <source>This run trains on the CPU, though there is a GPU. %1</source>
        <translation>虽然有 GPU，此实验却在 CPU 上训练。%1</translation>
    </message>
    <message>
        <source>This schedule needs scores, and nothing usable is held out. Name validation data.</source>
        <translation>此调度需要指标，但没有留出任何可用数据。请指定验证数据。</translation>
    </message>
    <message>
        <source>This schedule needs scores, so %1 cannot be 0.</source>
        <translation>此调度需要指标，因此 %1 不能为 0。</translation>
    </message>
    <message>
        <source>This task&apos;s batches cannot be taken in parts. Set %1 to 0.</source>
        <translation>此任务的批次不能拆分处理。请将 %1 设为 0。</translation>
    </message>
    <message>
        <source>This user may not open the NVIDIA card (/dev/nvidia*).</source>
        <translation>当前用户无权打开 NVIDIA 显卡（/dev/nvidia*）。</translation>
    </message>
    <message>
        <source>This version of Stoker has no task “%1”. It has: %2.</source>
        <translation>此版本的 Stoker 没有任务“%1”。现有任务：%2。</translation>
    </message>
    <message>
        <source>Those for jobs that name none, one job to each. Otherwise every GPU, or the CPU.</source>
        <translation>供未指定设备的作业使用，每个设备一个作业。默认使用所有 GPU，没有则用 CPU。</translation>
    </message>
    <message>
        <source>Those of the validation pictures. Leave it empty if they lie among the other masks.</source>
        <translation>验证图像的掩码。如果它们与其他掩码放在一起，请留空。</translation>
    </message>
    <message>
        <source>Threads for arithmetic on the CPU; 0 is one for each physical core. It changes the last bits of the result.</source>
        <translation>CPU 上用于运算的线程数；0 表示每个物理核心一个。会改变结果的末几位。</translation>
    </message>
    <message>
        <source>Threads that read and prepare samples; 0 tunes their number while training. It never changes the result.</source>
        <translation>读取并准备样本的线程数；0 表示在训练中自动调整。不会改变结果。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time: about %1, at %2 batches/s (%3 samples/s)</source>
        <translation>时间：约 %1，速度为 %2 批/秒（%3 样本/秒）</translation>
    </message>
    <message>
        <source>Time: at most %1, at %2 batches/s (%3 samples/s)</source>
        <translation>时间：最多 %1，速度为 %2 批/秒（%3 样本/秒）</translation>
    </message>
    <message>
        <source>To a half</source>
        <translation>缩至一半</translation>
    </message>
    <message>
        <source>To a quarter</source>
        <translation>缩至四分之一</translation>
    </message>
    <message>
        <source>To go on in another folder, run: %1 --move-to FOLDER</source>
        <translation>要在其他文件夹中继续，请运行：%1 --move-to FOLDER</translation>
    </message>
    <message>
        <source>To go on: %1</source>
        <translation>要接着训练：%1</translation>
    </message>
    <message>
        <source>To limit gradients, set optimizer.clip_each_norm.</source>
        <translation>要限制梯度，请设置 optimizer.clip_each_norm。</translation>
    </message>
    <message>
        <source>To start the queue: %1</source>
        <translation>要启动队列：%1</translation>
    </message>
    <message>
        <source>To train further: %1 --steps %2</source>
        <translation>要进一步训练：%1 --steps %2</translation>
    </message>
    <message>
        <source>To train on: %1. To validate on: %2. Skipped: %3.</source>
        <translation>用于训练：%1。用于验证：%2。已跳过：%3。</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>过小</translation>
    </message>
    <message>
        <source>Train at ×%1</source>
        <translation>以 ×%1 训练</translation>
    </message>
    <message>
        <source>Train only the last layer. It is faster, and needs starting weights.</source>
        <translation>只训练最后一层。速度更快，但需要初始权重。</translation>
    </message>
    <message>
        <source>Train the coarse network only</source>
        <translation>只训练粗略网络</translation>
    </message>
    <message>
        <source>Train the jobs, one to each free device.</source>
        <translation>训练各作业，每个空闲设备一个。</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>正在训练 %1</translation>
    </message>
    <message>
        <source>Training %1: %2</source>
        <translation>正在训练 %1：%2</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>训练图像</translation>
    </message>
    <message>
        <source>Training is slower without its CUDA graph, which was refused: %1</source>
        <translation>CUDA 图未能启用，训练会变慢：%1</translation>
    </message>
    <message>
        <source>Training lines</source>
        <translation>训练行</translation>
    </message>
    <message>
        <source>Training loses %1% of its time to data: %2.</source>
        <translation>训练有 %1% 的时间耗在数据上：%2。</translation>
    </message>
    <message>
        <source>Training on %1.</source>
        <translation>训练使用 %1。</translation>
    </message>
    <message>
        <source>Training pictures</source>
        <translation>训练图像</translation>
    </message>
    <message>
        <source>Training scenes</source>
        <translation>训练场景</translation>
    </message>
    <message>
        <source>Training uses only %1 of %2 cores, and others are idle.</source>
        <translation>训练只用了 %2 个核心中的 %1 个，还有核心空闲。</translation>
    </message>
    <message>
        <source>Training uses your small inputs, but validation makes its own by bicubic, so the scores are about other pictures. Name inputs for it too (--val-inputs, under Advanced in the window).</source>
        <translation>训练使用你的低分辨率输入，而验证用双三次插值自行生成输入，因此指标反映的是另一类图像。请也为验证指定输入（--val-inputs，在窗口中位于“高级”下）。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>Trains on</source>
        <translation>训练设备</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>训练内容</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>True poses</source>
        <translation>真实位姿</translation>
    </message>
    <message>
        <source>True → Predicted</source>
        <translation>真实 → 预测</translation>
    </message>
    <message>
        <source>True ↓  Predicted →</source>
        <translation>真实 ↓  预测 →</translation>
    </message>
    <message>
        <source>Truncated</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Trust and use that run&apos;s network</source>
        <translation>信任并使用该实验的网络</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Trying a step, a validation and a save</source>
        <translation>正在试运行一步训练、一次验证和一次保存</translation>
    </message>
    <message>
        <source>Tune the loader</source>
        <translation>自动调整加载器</translation>
    </message>
    <message>
        <source>Turn another trainer&apos;s script or settings file into a recipe.</source>
        <translation>将其他训练工具的脚本或设置文件转换为配方。</translation>
    </message>
    <message>
        <source>Turn each sample at random about the upright axis.</source>
        <translation>将每个样本绕竖直轴随机旋转。</translation>
    </message>
    <message>
        <source>Turn the CUDA graph on</source>
        <translation>开启 CUDA 图</translation>
    </message>
    <message>
        <source>Turn the cache on</source>
        <translation>开启缓存</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Two processes would share %1. Start one for each GPU.</source>
        <translation>两个进程将共用 %1。请为每个 GPU 各启动一个进程。</translation>
    </message>
    <message>
        <source>Two rounds (Real-ESRGAN)</source>
        <translation>二阶（Real-ESRGAN）</translation>
    </message>
    <message>
        <source>Type a text to write.</source>
        <translation>请输入要书写的文本。</translation>
    </message>
    <message>
        <source>U-Net with spectral norm</source>
        <translation>带谱归一化的 U-Net</translation>
    </message>
    <message>
        <source>Unit of the meshes</source>
        <translation>网格单位</translation>
    </message>
    <message>
        <source>Unit of the poses</source>
        <translation>位姿单位</translation>
    </message>
    <message>
        <source>Unpaired</source>
        <translation>未配对</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Usable cores</source>
        <translation>可用核心</translation>
    </message>
    <message>
        <source>Use %1 threads</source>
        <translation>使用 %1 个线程</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Use 1 thread</source>
        <translation>使用 1 个线程</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>使用批大小 %1</translation>
    </message>
    <message>
        <source>Use a crop of %1</source>
        <translation>使用裁剪尺寸 %1</translation>
    </message>
    <message>
        <source>Use a rate of %1</source>
        <translation>使用学习率 %1</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>Use data that fits on the GPU, or check that the card has all its PCIe lanes</source>
        <translation>请使用显存放得下的数据，或检查显卡是否用上了全部 PCIe 通道</translation>
    </message>
    <message>
        <source>Use of the masks</source>
        <translation>掩码用法</translation>
    </message>
    <message>
        <source>Use smaller files, or more cores</source>
        <translation>请使用更小的文件或更多核心</translation>
    </message>
    <message>
        <source>Use the fused kernels</source>
        <translation>使用融合算子</translation>
    </message>
    <message>
        <source>Use the pixel loss</source>
        <translation>使用像素损失</translation>
    </message>
    <message>
        <source>Use the raw weights of a run that also keeps an average.</source>
        <translation>对同时保留平均权重的实验，使用其原始权重。</translation>
    </message>
    <message>
        <source>Usual distance</source>
        <translation>典型距离</translation>
    </message>
    <message>
        <source>VGG19 file</source>
        <translation>VGG19 文件</translation>
    </message>
    <message>
        <source>VGG19, which belongs in %1</source>
        <translation>VGG19，它应在 %1 中指定</translation>
    </message>
    <message>
        <source>VGG22 (SRGAN, shallow)</source>
        <translation>VGG22（SRGAN，浅层）</translation>
    </message>
    <message>
        <source>VGG54 (SRGAN, deep)</source>
        <translation>VGG54（SRGAN，深层）</translation>
    </message>
    <message>
        <source>Validate every %1 steps</source>
        <translation>每 %1 步验证一次</translation>
    </message>
    <message>
        <source>Validate every</source>
        <translation>验证间隔</translation>
    </message>
    <message>
        <source>Validated step %1: %2.</source>
        <translation>已验证第 %1 步：%2。</translation>
    </message>
    <message>
        <source>Validated the averaged weights of step %1: %2.</source>
        <translation>已验证第 %1 步的平均权重：%2。</translation>
    </message>
    <message>
        <source>Validating %1 of %2</source>
        <translation>正在验证 %1 / %2</translation>
    </message>
    <message>
        <source>Validating on %1.</source>
        <translation>验证使用 %1。</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>Validation and previews take %1% of the time.</source>
        <translation>验证和预览占用了 %1% 的时间。</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>验证数据</translation>
    </message>
    <message>
        <source>Validation during training scores at most this many, evenly spread over the set.</source>
        <translation>训练期间的验证最多评估这么多样本，从数据集中均匀选取。</translation>
    </message>
    <message>
        <source>Validation during training scores the middle of a larger image, up to this side.</source>
        <translation>训练期间的验证只评估较大图像的中心部分，边长不超过此值。</translation>
    </message>
    <message>
        <source>Validation during training scores the middle of a larger picture, up to this side.</source>
        <translation>训练期间的验证只评估较大图像的中心部分，边长不超过此值。</translation>
    </message>
    <message>
        <source>Validation during training starts from so many frames of each file that it scores.</source>
        <translation>训练期间的验证从每个被评估文件中取这么多帧作为起点。</translation>
    </message>
    <message>
        <source>Validation failed, and training goes on. %1</source>
        <translation>验证失败，训练照常进行。%1</translation>
    </message>
    <message>
        <source>Validation failed, so the run would have no scores. %1</source>
        <translation>验证失败，因此实验将没有指标。%1</translation>
    </message>
    <message>
        <source>Validation files that are also trained on: %1, such as %2. They will score too well; keep the two sets apart.</source>
        <translation>有 %1 个验证文件也用于训练，如 %2。它们的指标会虚高；请将两个数据集分开。</translation>
    </message>
    <message>
        <source>Validation gives PSNR and SSIM on the Y channel, and previews.</source>
        <translation>验证会给出 Y 通道上的 PSNR 和 SSIM，以及预览。</translation>
    </message>
    <message>
        <source>Validation images</source>
        <translation>验证图像</translation>
    </message>
    <message>
        <source>Validation inputs</source>
        <translation>验证输入</translation>
    </message>
    <message>
        <source>Validation lines are named, but no lines to train on.</source>
        <translation>指定了验证行，但未指定训练行。</translation>
    </message>
    <message>
        <source>Validation masks</source>
        <translation>验证掩码</translation>
    </message>
    <message>
        <source>Validation pictures are named, but no pictures to train on.</source>
        <translation>指定了验证图像，但未指定训练图像。</translation>
    </message>
    <message>
        <source>Validation pictures are named, but none to train on.</source>
        <translation>指定了验证图像，但未指定训练图像。</translation>
    </message>
    <message>
        <source>Validation pictures</source>
        <translation>验证图像</translation>
    </message>
    <message>
        <source>Validation samples</source>
        <translation>验证样本数</translation>
    </message>
    <message>
        <source>Validation scenes are named, but no scenes to train on.</source>
        <translation>指定了验证场景，但未指定训练场景。</translation>
    </message>
    <message>
        <source>Validation scenes</source>
        <translation>验证场景</translation>
    </message>
    <message>
        <source>Validation size</source>
        <translation>验证尺寸</translation>
    </message>
    <message>
        <source>Values of the classes</source>
        <translation>各类别的值</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Waits for the first</source>
        <translation>等待第一个进程</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Weight average</source>
        <translation>权重平均</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>What is cut out of each sample that has no mask.</source>
        <translation>从没有掩码的样本中挖去什么。</translation>
    </message>
    <message>
        <source>What judges the filled pictures.</source>
        <translation>用什么来判别填补后的图像。</translation>
    </message>
    <message>
        <source>What predict writes: masks like those of the training data, or their colours over the pictures.</source>
        <translation>predict 写出的内容：与训练数据同样的掩码，或将其颜色叠加在图像上。</translation>
    </message>
    <message>
        <source>What stands for each class in a mask. A new run sets them.</source>
        <translation>掩码中代表各类别的值。由新实验自动设置。</translation>
    </message>
    <message>
        <source>What stands for no class in a mask. A new run sets them.</source>
        <translation>掩码中不代表任何类别的值。由新实验自动设置。</translation>
    </message>
    <message>
        <source>What the picture shows, if that is known.</source>
        <translation>图像中的内容（如果已知）。</translation>
    </message>
    <message>
        <source>What the weights learned is kept. These characters are new, and start afresh: %1</source>
        <translation>权重已学到的内容会保留。以下字符是新的，将从头学习：%1</translation>
    </message>
    <message>
        <source>What to do with an image that is smaller than the crop.</source>
        <translation>如何处理小于裁剪尺寸的图像。</translation>
    </message>
    <message>
        <source>What to score it on, laid out like training data. May repeat.</source>
        <translation>用于评估的数据，结构与训练数据相同。可多次指定。</translation>
    </message>
    <message>
        <source>What to write, in the place of the sample’s text.</source>
        <translation>要书写的内容，用于代替样本的文本。</translation>
    </message>
    <message>
        <source>Where an untrained network puts every object, as seen through Linemod’s lens.</source>
        <translation>未经训练的网络为所有物体预测的距离，以 Linemod 的镜头为准。</translation>
    </message>
    <message>
        <source>Where the results go.</source>
        <translation>结果的存放位置。</translation>
    </message>
    <message>
        <source>Which of VGG19&apos;s features are compared.</source>
        <translation>比较 VGG19 的哪些特征。</translation>
    </message>
    <message>
        <source>Which of a mask&apos;s pixels are the hole. With auto, the kind that the masks have fewer of.</source>
        <translation>掩码中哪些像素是孔洞。设为 auto 时，取掩码中较少的那一种。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Why no GPU</source>
        <translation>未用 GPU 的原因</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Window components</source>
        <translation>窗口分量数</translation>
    </message>
    <message>
        <source>With %1 on auto, data that fits stays on the GPU. Set that</source>
        <translation>%1 设为 auto 时，放得下的数据会常驻 GPU。请如此设置</translation>
    </message>
    <message>
        <source>With %1=%2, %3 must be a multiple of %4, from %5 up.</source>
        <translation>当 %1=%2 时，%3 必须是 %4 的倍数，且不小于 %5。</translation>
    </message>
    <message>
        <source>With --pre_trained_model True, it meant Load weights: a new run from step 0 that takes only the weights. In Stoker, train that model first, then add --load-weights RUN.</source>
        <translation>带 --pre_trained_model True 时，它表示“加载权重”：从第 0 步开始、只使用权重的新实验。在 Stoker 中，请先训练该模型，再加上 --load-weights RUN。</translation>
    </message>
    <message>
        <source>With auto it is millimetres, and figures that look like metres are refused.</source>
        <translation>设为 auto 时为毫米，看起来以米为单位的数值会被拒绝。</translation>
    </message>
    <message>
        <source>With auto, bfloat16 where the hardware has it. Weights and scores are always float32.</source>
        <translation>设为 auto 时，硬件支持则使用 bfloat16。权重和指标始终为 float32。</translation>
    </message>
    <message>
        <source>With auto, masks are paired if most pictures have one of their name and size.</source>
        <translation>设为 auto 时，如果大多数图像都有同名同尺寸的掩码，则配对使用。</translation>
    </message>
    <message>
        <source>With auto, the first usable GPU, or else the CPU.</source>
        <translation>设为 auto 时使用第一个可用的 GPU，否则使用 CPU。</translation>
    </message>
    <message>
        <source>With each pixel from the box&apos;s edge, the error counts this much of what it did; 1 is off.</source>
        <translation>距框边缘每远一个像素，误差的权重就乘以此值；1 为关闭。</translation>
    </message>
    <message>
        <source>With its poses</source>
        <translation>带位姿</translation>
    </message>
    <message>
        <source>With no discriminator. Load its weights into a full run afterwards.</source>
        <translation>不使用判别器。之后再将其权重加载到完整的实验中。</translation>
    </message>
    <message>
        <source>Within 5 px</source>
        <translation>5 px 以内</translation>
    </message>
    <message>
        <source>Without --pre_trained_model True, it meant Resume: the same run, with its optimiser and step. In Stoker, that is `stoker resume RUN`, and --steps counts the whole run.</source>
        <translation>不带 --pre_trained_model True 时，它表示“续训”：同一实验，沿用其优化器和步数。在 Stoker 中对应 `stoker resume RUN`，且 --steps 指整个实验的步数。</translation>
    </message>
    <message>
        <source>Without data, Stoker’s own solver makes so many to train on.</source>
        <translation>没有数据时，Stoker 自带的求解器会生成这么多场景用于训练。</translation>
    </message>
    <message>
        <source>Without validation data, this share of the training files is kept for it, chosen by name.</source>
        <translation>没有验证数据时，按名称选出此比例的训练文件留作验证。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Worst frames first: true boxes green, found ones magenta</source>
        <translation>最差的帧在前：真实框为绿色，检出框为品红色</translation>
    </message>
    <message>
        <source>Worst mistakes first</source>
        <translation>最严重的错误在前</translation>
    </message>
    <message>
        <source>Write a model&apos;s weights alone.</source>
        <translation>仅导出模型的权重。</translation>
    </message>
    <message>
        <source>Write it all into this folder as a TensorBoard event file instead.</source>
        <translation>改为将全部内容以 TensorBoard 事件文件写入此文件夹。</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>请</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>书写结果</translation>
    </message>
    <message>
        <source>Wrong scale</source>
        <translation>比例不符</translation>
    </message>
    <message>
        <source>Wrong size</source>
        <translation>尺寸不符</translation>
    </message>
    <message>
        <source>Wrote %1 from this file of %2. Train it with:</source>
        <translation>已根据这个 %2 文件写入 %1。训练命令：</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Wrote the weights of %1 to %2</source>
        <translation>已将 %1 的权重写入 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because &quot;@&quot; marks a checkpoint, as in RUN@best.</source>
        <translation>“%1”不能用作实验名称，因为“@”用于标记检查点，如 RUN@best。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because a leading &quot;-&quot; looks like an option.</source>
        <translation>“%1”不能用作实验名称，因为以“-”开头会被当作选项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because a leading &quot;.&quot; would hide its folder.</source>
        <translation>“%1”不能用作实验名称，因为以“.”开头会隐藏其文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a run, because the name of its folder cannot hold &quot;/&quot;.</source>
        <translation>“%1”不能用作实验名称，因为其文件夹名不能包含“/”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of the baseline. Choose another for the run.</source>
        <translation>“%1”是基线的名称。请为实验另取名称。</translation>
    </message>
    <message>
        <source>`eval` also simulates each scene from its first frame to its last, which takes most of its time.</source>
        <translation>`eval` 还会将每个场景从第一帧模拟到最后一帧，这会占用其大部分时间。</translation>
    </message>
    <message>
        <source>`eval` scores one frame in so many.</source>
        <translation>`eval` 每隔这么多帧评估一帧。</translation>
    </message>
    <message>
        <source>a ResNeXt or a Wide ResNet</source>
        <translation>ResNeXt 或 Wide ResNet</translation>
    </message>
    <message>
        <source>a ResNet for pictures of %1 channels</source>
        <translation>用于 %1 通道图像的 ResNet</translation>
    </message>
    <message>
        <source>a ResNet with %1, %2, %3 and %4 blocks</source>
        <translation>块数为 %1、%2、%3 和 %4 的 ResNet</translation>
    </message>
    <message>
        <source>a fluid network whose gravity is not along y</source>
        <translation>重力不沿 y 轴的流体网络</translation>
    </message>
    <message>
        <source>a fluid network with other filters, or with further inputs such as viscosity</source>
        <translation>卷积核不同或带有黏度等额外输入的流体网络</translation>
    </message>
    <message>
        <source>a length of at most %1 for each line</source>
        <translation>每个手写行一个不超过 %1 的长度</translation>
    </message>
    <message>
        <source>a logit for each of the data&apos;s %1 classes</source>
        <translation>数据的 %1 个类别各一个 logit</translation>
    </message>
    <message>
        <source>a network with the keys of timm or efficientnet_pytorch, where torchvision&apos;s are needed</source>
        <translation>使用 timm 或 efficientnet_pytorch 键名的网络，而这里需要 torchvision 的键名</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>a palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>a row of codes from 0 to %1 for each line</source>
        <translation>每个手写行一组 0 至 %1 的编码</translation>
    </message>
    <message>
        <source>a row of dx, dy and end of stroke for each point</source>
        <translation>每个点一行，包含 dx、dy 和笔画结束标志</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>单个值</translation>
    </message>
    <message>
        <source>a tensor may not be named %1</source>
        <translation>张量不能命名为 %1</translation>
    </message>
    <message>
        <source>a tensor&apos;s description is damaged</source>
        <translation>某个张量的描述已损坏</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>altered</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>among one in %1 of them, %2</source>
        <translation>在每 %1 个抽查 1 个的文件中，%2</translation>
    </message>
    <message>
        <source>an EfficientNet other than B0 to B6, or a MobileNet</source>
        <translation>B0 至 B6 以外的 EfficientNet，或 MobileNet</translation>
    </message>
    <message>
        <source>an OBJ file, named from the scene’s folder; %1 is none</source>
        <translation>相对于场景文件夹的 OBJ 文件，而 %1 不是</translation>
    </message>
    <message>
        <source>at most %1 left, at least %2</source>
        <translation>最多还需 %1，至少 %2</translation>
    </message>
    <message>
        <source>at pixel (%1; %2)</source>
        <translation>位于像素 (%1, %2)</translation>
    </message>
    <message>
        <source>augmenting takes %1 ms a sample</source>
        <translation>数据增强每个样本耗时 %1 ms</translation>
    </message>
    <message>
        <source>auto (the default), cpu or cuda[:N].</source>
        <translation>auto（默认）、cpu 或 cuda[:N]。</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N; auto is the first usable GPU, or else the CPU. Several share each batch: 0,1 or all.</source>
        <translation>auto、cpu、cuda 或 cuda:N；auto 表示第一个可用的 GPU，否则为 CPU。多个设备可分担每个批次：0,1 或 all。</translation>
    </message>
    <message>
        <source>behind the camera</source>
        <translation>位于相机后方</translation>
    </message>
    <message>
        <source>bfloat16</source>
        <translation>bfloat16</translation>
    </message>
    <message>
        <source>black (%1 or less)</source>
        <translation>黑色部分（不高于 %1）</translation>
    </message>
    <message>
        <source>blur width</source>
        <translation>模糊宽度</translation>
    </message>
    <message>
        <source>blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>cam_R_m2c must be the 9 numbers of a rotation, row by row</source>
        <translation>cam_R_m2c 必须是旋转矩阵按行排列的 9 个数值</translation>
    </message>
    <message>
        <source>cam_t_m2c must be 3 numbers</source>
        <translation>cam_t_m2c 必须是 3 个数值</translation>
    </message>
    <message>
        <source>camera assumed</source>
        <translation>相机为假定值</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>计算能力 %1</translation>
    </message>
    <message>
        <source>conv5_4 before ReLU (ESRGAN)</source>
        <translation>ReLU 前的 conv5_4（ESRGAN）</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>decoding takes %1 ms a file</source>
        <translation>解码每个文件耗时 %1 ms</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>each picture stretched to %1</source>
        <translation>拉伸到 %1 的每张图像</translation>
    </message>
    <message>
        <source>even with padding</source>
        <translation>即使进行填充</translation>
    </message>
    <message>
        <source>first, last, or a number as `queue list` shows them.</source>
        <translation>first、last，或 `queue list` 显示的序号。</translation>
    </message>
    <message>
        <source>float32</source>
        <translation>float32</translation>
    </message>
    <message>
        <source>for a crop (%1)</source>
        <translation>要进行裁剪（%1）</translation>
    </message>
    <message>
        <source>for each pixel, a logit for each of the masks&apos; %1 classes</source>
        <translation>对每个像素，掩码的 %1 个类别各一个 logit</translation>
    </message>
    <message>
        <source>frame %1 has %2 positions and %3 velocities, and each frame must have %4</source>
        <translation>第 %1 帧有 %2 个位置和 %3 个速度，而每帧都必须有 %4 个</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>始于 %1</translation>
    </message>
    <message>
        <source>fx, fy, cx and cy, if they are known.</source>
        <translation>fx、fy、cx 和 cy（如果已知）。</translation>
    </message>
    <message>
        <source>fx, fy, cx, cy in pixels, for all pictures. Empty to take them from the files beside the pictures.</source>
        <translation>适用于所有图像的 fx, fy, cx, cy，以像素为单位。留空则从图像旁的文件中获取。</translation>
    </message>
    <message>
        <source>fx, fy, cx, cy, width and height.</source>
        <translation>fx、fy、cx、cy、宽度和高度。</translation>
    </message>
    <message>
        <source>grey levels</source>
        <translation>灰度级</translation>
    </message>
    <message>
        <source>grey noise</source>
        <translation>灰度噪声</translation>
    </message>
    <message>
        <source>h</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>has faces that lie on each other many times, or lies too far out</source>
        <translation>有大量相互重叠的面，或位置过远</translation>
    </message>
    <message>
        <source>has no room for a particle inside it</source>
        <translation>内部容不下一个粒子</translation>
    </message>
    <message>
        <source>holds only weights, and no network to put them in. Start from them with --load-weights</source>
        <translation>只含权重，没有对应的网络。可用 --load-weights 从这些权重开始</translation>
    </message>
    <message>
        <source>images (PNG, JPEG, WebP, TIFF, BMP or HEIC)</source>
        <translation>图像（PNG、JPEG、WebP、TIFF、BMP 或 HEIC）</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>intact</source>
        <translation>完好</translation>
    </message>
    <message>
        <source>is an ONNX file, which cannot be trained</source>
        <translation>是 ONNX 文件，无法训练</translation>
    </message>
    <message>
        <source>is not a TorchScript file</source>
        <translation>不是 TorchScript 文件</translation>
    </message>
    <message>
        <source>is smaller than a particle</source>
        <translation>比一个粒子还小</translation>
    </message>
    <message>
        <source>is so large that it would take over %1 particles</source>
        <translation>过大，需要超过 %1 个粒子</translation>
    </message>
    <message>
        <source>it has more than %1 frames</source>
        <translation>它超过 %1 帧</translation>
    </message>
    <message>
        <source>it has more than %1 scans</source>
        <translation>其扫描次数超过 %1</translation>
    </message>
    <message>
        <source>it has no list of frames</source>
        <translation>它没有帧列表</translation>
    </message>
    <message>
        <source>it has no particles</source>
        <translation>它没有粒子</translation>
    </message>
    <message>
        <source>it has no vertices</source>
        <translation>它没有顶点</translation>
    </message>
    <message>
        <source>it has over %1 tensors, or their names have over %2 characters</source>
        <translation>其张量超过 %1 个，或张量名称超过 %2 个字符</translation>
    </message>
    <message>
        <source>it holds a Python object (%1), and Stoker loads only tensors and runs no code. If you trust the file, load it in Python and save it with torch.save(model.state_dict(), path)</source>
        <translation>它含有 Python 对象（%1），而 Stoker 只加载张量，不运行代码。如果你信任该文件，请在 Python 中加载它，再用 torch.save(model.state_dict(), path) 保存</translation>
    </message>
    <message>
        <source>it holds colours, and most masks hold indices</source>
        <translation>它存的是颜色，而大多数掩码存的是索引</translation>
    </message>
    <message>
        <source>it holds indices, and most masks hold colours</source>
        <translation>它存的是索引，而大多数掩码存的是颜色</translation>
    </message>
    <message>
        <source>it holds indices, and most masks hold values like 255</source>
        <translation>它存的是索引，而大多数掩码存的是 255 这样的值</translation>
    </message>
    <message>
        <source>it holds less than its header says</source>
        <translation>其内容少于文件头所述</translation>
    </message>
    <message>
        <source>it holds more than %1</source>
        <translation>其内容超过 %1</translation>
    </message>
    <message>
        <source>it holds no tensors</source>
        <translation>它不含张量</translation>
    </message>
    <message>
        <source>it holds values like 255, and most masks hold indices</source>
        <translation>它存的是 255 这样的值，而大多数掩码存的是索引</translation>
    </message>
    <message>
        <source>it is %1 × %2 pixels, and pictures must be under %3 megapixels; cut it into parts</source>
        <translation>其尺寸为 %1 × %2 像素，而图像必须小于 %3 百万像素；请将其切分</translation>
    </message>
    <message>
        <source>it is a PyTorch or pickle file, and not a checkpoint; load its weights into a new run</source>
        <translation>它是 PyTorch 或 pickle 文件，而不是检查点；请将其权重加载到新实验中</translation>
    </message>
    <message>
        <source>it is a TorchScript program, and not a file of weights; to train it, name it in %1</source>
        <translation>它是 TorchScript 程序，而不是权重文件；要训练它，请在 %1 中指定</translation>
    </message>
    <message>
        <source>it is a web page; download the file that it links to</source>
        <translation>它是网页；请下载它所链接的文件</translation>
    </message>
    <message>
        <source>it is a zip archive, and not a PyTorch file; unpack it</source>
        <translation>它是 zip 压缩包，而不是 PyTorch 文件；请先解压</translation>
    </message>
    <message>
        <source>it is an animation; save one frame of it as PNG</source>
        <translation>它是动画；请将其中一帧保存为 PNG</translation>
    </message>
    <message>
        <source>it is cut short or damaged; copy or download it again</source>
        <translation>它不完整或已损坏；请重新复制或下载</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>它不完整</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>文件已损坏（%1）</translation>
    </message>
    <message>
        <source>it is neither a PyTorch file (.pth) nor a safetensors file</source>
        <translation>它既不是 PyTorch 文件（.pth），也不是 safetensors 文件</translation>
    </message>
    <message>
        <source>it is no PLY file</source>
        <translation>它不是 PLY 文件</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, WebP, TIFF, BMP, HEIC or AVIF file</source>
        <translation>它不是 PNG、JPEG、WebP、TIFF、BMP、HEIC 或 AVIF 文件</translation>
    </message>
    <message>
        <source>it is not a list of frames in MessagePack</source>
        <translation>它不是 MessagePack 格式的帧列表</translation>
    </message>
    <message>
        <source>it is not a safetensors file</source>
        <translation>它不是 safetensors 文件</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer; download the file that it stands for</source>
        <translation>它只是 Git LFS 指针；请下载它所指向的文件</translation>
    </message>
    <message>
        <source>it looks like a photograph</source>
        <translation>它看起来像照片</translation>
    </message>
    <message>
        <source>it nests over %1 deep, or has over %2 entries or a key of over %3 characters</source>
        <translation>它嵌套超过 %1 层，或条目超过 %2 个，或某个键超过 %3 个字符</translation>
    </message>
    <message>
        <source>it nests over %1 deep, or has over %2 values</source>
        <translation>它嵌套超过 %1 层，或含有超过 %2 个值</translation>
    </message>
    <message>
        <source>it was saved on a big-endian machine</source>
        <translation>它是在大端序机器上保存的</translation>
    </message>
    <message>
        <source>its MessagePack is damaged or cut short</source>
        <translation>其 MessagePack 已损坏或不完整</translation>
    </message>
    <message>
        <source>its compression is damaged (%1)</source>
        <translation>其压缩数据已损坏（%1）</translation>
    </message>
    <message>
        <source>its error against float32 is %1, and the plain path&apos;s is %2</source>
        <translation>它相对 float32 的误差为 %1，而普通路径为 %2</translation>
    </message>
    <message>
        <source>its header has no end</source>
        <translation>其文件头没有结尾</translation>
    </message>
    <message>
        <source>its header is larger than %1</source>
        <translation>其文件头大于 %1</translation>
    </message>
    <message>
        <source>its header is nested more than %1 deep</source>
        <translation>其文件头嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>its header is not valid JSON at byte %1</source>
        <translation>其文件头在第 %1 字节处不是有效的 JSON</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>其文件头无效</translation>
    </message>
    <message>
        <source>its header names the unknown type “%1”</source>
        <translation>其文件头含有未知类型“%1”</translation>
    </message>
    <message>
        <source>its header names “%1” twice</source>
        <translation>其文件头中“%1”出现了两次</translation>
    </message>
    <message>
        <source>its list of tensors has over %1 parts</source>
        <translation>其张量列表超过 %1 个部分</translation>
    </message>
    <message>
        <source>its list of tensors is damaged</source>
        <translation>其张量列表已损坏</translation>
    </message>
    <message>
        <source>its list of tensors is larger than %1</source>
        <translation>其张量列表大于 %1</translation>
    </message>
    <message>
        <source>its metadata is not a table of text</source>
        <translation>其元数据不是文本表</translation>
    </message>
    <message>
        <source>its part %1 is damaged; copy or download it again</source>
        <translation>其中的 %1 已损坏；请重新复制或下载</translation>
    </message>
    <message>
        <source>its part %1 is larger than %2</source>
        <translation>其中的 %1 大于 %2</translation>
    </message>
    <message>
        <source>its part %1 is missing</source>
        <translation>其中缺少 %1</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>其像素无法解码</translation>
    </message>
    <message>
        <source>its pixels do not fill the size in its header</source>
        <translation>其像素未填满文件头所述的尺寸</translation>
    </message>
    <message>
        <source>its size is given as %1 × %2</source>
        <translation>其尺寸标为 %1 × %2</translation>
    </message>
    <message>
        <source>its tensors would take over %1, the limit for a file of its size</source>
        <translation>其张量将占用超过 %1，超出了该大小的文件的上限</translation>
    </message>
    <message>
        <source>its vertices have no %1</source>
        <translation>其顶点没有 %1</translation>
    </message>
    <message>
        <source>lines of handwriting (IAM-OnDB XML, SVG strokes, x.npy)</source>
        <translation>手写行（IAM-OnDB XML、SVG 笔画、x.npy）</translation>
    </message>
    <message>
        <source>lines × points × 3 numbers</source>
        <translation>行数 × 点数 × 3 个数值</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>listing %1</source>
        <translation>列出 %1 的内容</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>损失 %1</translation>
    </message>
    <message>
        <source>loss.mse is 12, since Stoker takes the mean over channels from 0 to 1, and not the sum from -1 to 1.</source>
        <translation>loss.mse 为 12，因为 Stoker 在 0 到 1 的范围内对各通道取均值，而不是在 -1 到 1 的范围内求和。</translation>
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
        <translation>生成样本</translation>
    </message>
    <message>
        <source>matching tensors: %1 of %2</source>
        <translation>匹配的张量：%1 / %2</translation>
    </message>
    <message>
        <source>middle part</source>
        <translation>中心部分</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>missing tensors: %1 (such as %2)</source>
        <translation>缺少的张量：%1 个（如 %2）</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>nothing found; best score %1</source>
        <translation>未检出；最高评分 %1</translation>
    </message>
    <message>
        <source>numbers with a space after each comma, and no comma inside one</source>
        <translation>一组数值（每个逗号后加空格，数值内部不含逗号）</translation>
    </message>
    <message>
        <source>obj_id must be a whole number up to 65535</source>
        <translation>obj_id 必须是不超过 65535 的整数</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>物体 %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>paint a hole</source>
        <translation>请涂出孔洞</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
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
        <translation>数据队列 %1/%2</translation>
    </message>
    <message>
        <source>reading %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>recordings of particles (.msgpack.zst)</source>
        <translation>粒子模拟记录（.msgpack.zst）</translation>
    </message>
    <message>
        <source>red, green and blue, at %1 times the size (%2)</source>
        <translation>红、绿、蓝三通道，尺寸为输入的 %1 倍（%2）</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>resize by</source>
        <translation>缩放倍数</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>ringing</source>
        <translation>振铃</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>scenes (.json)</source>
        <translation>场景（.json）</translation>
    </message>
    <message>
        <source>shrunk from %1</source>
        <translation>由 %1 缩小</translation>
    </message>
    <message>
        <source>some were added, removed or altered</source>
        <translation>有文件被新增、移除或改动</translation>
    </message>
    <message>
        <source>srun has started %1 tasks that cannot reach each other, so each trains a run of its own. To share one, add --mpi=pmix.</source>
        <translation>srun 启动的 %1 个任务无法互相通信，因此将各自训练一个实验。要共同训练一个实验，请加上 --mpi=pmix。</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>tensors of another shape: %1 (%2)</source>
        <translation>形状不同的张量：%1 个（%2）</translation>
    </message>
    <message>
        <source>tensors with no place: %1 (such as %2)</source>
        <translation>多余的张量：%1 个（如 %2）</translation>
    </message>
    <message>
        <source>text files (.txt)</source>
        <translation>文本文件（.txt）</translation>
    </message>
    <message>
        <source>the GPU&apos;s memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>the disk gives only %1/s</source>
        <translation>磁盘速度只有 %1/s</translation>
    </message>
    <message>
        <source>the file ends before the picture does; copy or download it again</source>
        <translation>文件在图像结束前就中断了；请重新复制或下载</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>文件大于 %1</translation>
    </message>
    <message>
        <source>the gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>the loss term %1</source>
        <translation>损失项“%1”</translation>
    </message>
    <message>
        <source>the middle %1 of each picture</source>
        <translation>每张图像中心的 %1 区域</translation>
    </message>
    <message>
        <source>the name of an OBJ file</source>
        <translation>某个 OBJ 文件的名称</translation>
    </message>
    <message>
        <source>the plain operators&apos; ceiling</source>
        <translation>普通算子速度上限</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>the tensor “%1” has %2 bytes where its shape needs %3</source>
        <translation>张量“%1”有 %2 字节，而其形状需要 %3 字节</translation>
    </message>
    <message>
        <source>the tensor “%1” has an impossible shape</source>
        <translation>张量“%1”的形状无效</translation>
    </message>
    <message>
        <source>the tensor “%1” has more than %2 dimensions</source>
        <translation>张量“%1”超过 %2 维</translation>
    </message>
    <message>
        <source>the tensor “%1” has no valid %2</source>
        <translation>张量“%1”没有有效的 %2</translation>
    </message>
    <message>
        <source>the tensor “%1” is of type %2, which Stoker does not read</source>
        <translation>张量“%1”的类型为 %2，Stoker 无法读取</translation>
    </message>
    <message>
        <source>the tensor “%1” overlaps another or follows a gap</source>
        <translation>张量“%1”与其他张量重叠，或前面有空隙</translation>
    </message>
    <message>
        <source>there is no display</source>
        <translation>没有显示服务</translation>
    </message>
    <message>
        <source>there is no room for one more shape of batch</source>
        <translation>无法再容纳一种新的批次形状</translation>
    </message>
    <message>
        <source>they are in another place</source>
        <translation>文件位置变了</translation>
    </message>
    <message>
        <source>this device&apos;s ceiling</source>
        <translation>此设备速度上限</translation>
    </message>
    <message>
        <source>this machine&apos;s memory</source>
        <translation>本机内存</translation>
    </message>
    <message>
        <source>this model reads these characters of the style as blanks: %1</source>
        <translation>此模型会将风格中的以下字符视为空白：%1</translation>
    </message>
    <message>
        <source>this system&apos;s libheif cannot decode it (%1); convert it to PNG or JPEG</source>
        <translation>本系统的 libheif 无法解码它（%1）；请转换为 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>threads %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>three numbers, as in [0, 1, 0]</source>
        <translation>三个数值，如 [0, 1, 0]</translation>
    </message>
    <message>
        <source>time runs downward</source>
        <translation>时间自上而下</translation>
    </message>
    <message>
        <source>to score it</source>
        <translation>要进行评估</translation>
    </message>
    <message>
        <source>torchvision&apos;s VGG19 has features of another size, so 0.0061 becomes a loss.perceptual of 1.</source>
        <translation>torchvision 的 VGG19 特征量级不同，因此 0.0061 对应 loss.perceptual 为 1。</translation>
    </message>
    <message>
        <source>torchvision&apos;s vgg19-dcbb9e9d.pth. Leave it empty to look in PyTorch&apos;s hub cache.</source>
        <translation>torchvision 的 vgg19-dcbb9e9d.pth。留空则在 PyTorch 的 hub 缓存中查找。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>truly %1</source>
        <translation>实为 %1</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>vertex %1 is not finite</source>
        <translation>顶点 %1 为非有限值</translation>
    </message>
    <message>
        <source>waiting for another of the run&apos;s processes</source>
        <translation>等待实验的另一个进程</translation>
    </message>
    <message>
        <source>waiting for another process (%1)</source>
        <translation>等待另一个进程（%1）</translation>
    </message>
    <message>
        <source>was pickled, as by torch.save(model), so it names Python classes and cannot run without Python</source>
        <translation>是用 pickle 保存的（如 torch.save(model)），因此引用了 Python 类，离开 Python 无法运行</translation>
    </message>
    <message>
        <source>was written by torch.export, whose programs LibTorch cannot train</source>
        <translation>由 torch.export 生成，LibTorch 无法训练这类程序</translation>
    </message>
    <message>
        <source>white (above %1)</source>
        <translation>白色部分（高于 %1）</translation>
    </message>
    <message>
        <source>writing %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>writing the cache takes %1 ms a file</source>
        <translation>写入缓存每个文件耗时 %1 ms</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>×%1, on the Y channel (BT.601) of 8-bit images, less a border of %1 pixels.</source>
        <translation>×%1，在 8 位图像的 Y 通道（BT.601）上计算，去除 %1 像素的边缘。</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>“%1” and “%2” count as two classes. If they are one, spell them alike.</source>
        <translation>“%1”和“%2”被视为两个类别。如果是同一类，请统一写法。</translation>
    </message>
    <message>
        <source>“%1” in frame %2</source>
        <translation>第 %2 帧中的“%1”</translation>
    </message>
    <message>
        <source>“%1” is neither True nor False.</source>
        <translation>“%1”既不是 True 也不是 False。</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1”不是数值</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数值。</translation>
    </message>
    <message>
        <source>“%1” was not expected. A path with spaces needs quotes, and an option takes one value.</source>
        <translation>多余的参数“%1”。含空格的路径需加引号，且每个选项只接受一个值。</translation>
    </message>
    <message>
        <source>“%2” may be one number for %1, or several. Write one without a comma, and a list as [%2].</source>
        <translation>%1 的值“%2”既可能是一个数，也可能是多个。单个数请勿加逗号，列表请写成 [%2]。</translation>
    </message>
    <message>
        <source>“box” and “box_normals” differ in length</source>
        <translation>“box”和“box_normals”的长度不同</translation>
    </message>
    <message>
        <source>★ Best</source>
        <translation>★ 最佳</translation>
    </message>
    <message>
        <source>%1 = “%2”</source>
        <translation>%1 = “%2”</translation>
    </message>
    <message>
        <source>%1 Using %2 instead.</source>
        <translation>%1 改用 %2。</translation>
    </message>
    <message>
        <source>%1 changes from %2 to %3.</source>
        <translation>%1 从 %2 改为 %3。</translation>
    </message>
    <message>
        <source>%1 is %2 there and %3 here</source>
        <translation>%1 在文件中为 %2，在此处为 %3</translation>
    </message>
    <message>
        <source>16-bit images that use 12 bits at most, and so are nearly black until you stretch their values</source>
        <translation>最多只用到 12 位的 16 位图像（拉伸取值之前几乎全黑）</translation>
    </message>
    <message>
        <source>CMYK images, which are converted to RGB</source>
        <translation>CMYK 图像（将转换为 RGB）</translation>
    </message>
    <message>
        <source>CPU kernels</source>
        <translation>CPU 内核</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Drawings with no .txt file, whose title is taken for their text</source>
        <translation>没有 .txt 文件的笔迹（以其标题作为文本）</translation>
    </message>
    <message>
        <source>Every task</source>
        <translation>所有任务</translation>
    </message>
    <message>
        <source>Explain every setting, as Markdown.</source>
        <translation>以 Markdown 格式说明每项设置。</translation>
    </message>
    <message>
        <source>Frames without a mask, whose boxes come from the mesh</source>
        <translation>没有掩码的帧（其边界框由网格得出）</translation>
    </message>
    <message>
        <source>Grey images, which are repeated on all three channels</source>
        <translation>灰度图像（将复制到三个通道）</translation>
    </message>
    <message>
        <source>Images of more than 8 bits, whose full range is scaled to 8</source>
        <translation>超过 8 位的图像（整个取值范围将缩放到 8 位）</translation>
    </message>
    <message>
        <source>Images of under half the network&apos;s size (%1), which are enlarged</source>
        <translation>小于网络尺寸（%1）一半的图像（将被放大）</translation>
    </message>
    <message>
        <source>Images smaller than a sample, which are enlarged</source>
        <translation>小于样本的图像（将被放大）</translation>
    </message>
    <message>
        <source>Images smaller than the crop, which are padded by mirroring</source>
        <translation>小于裁剪块的图像（将用镜像填充）</translation>
    </message>
    <message>
        <source>Images smaller than the crop, which are padded with pixels of no class</source>
        <translation>小于裁剪块的图像（将用无类别像素填充）</translation>
    </message>
    <message>
        <source>Images that are turned upright by their EXIF orientation</source>
        <translation>按 EXIF 方向转正的图像</translation>
    </message>
    <message>
        <source>Images whose masks are ignored throughout</source>
        <translation>掩码被完全忽略的图像</translation>
    </message>
    <message>
        <source>Images whose masks have another size, and are stretched to theirs</source>
        <translation>掩码尺寸不同的图像（掩码将拉伸到图像尺寸）</translation>
    </message>
    <message>
        <source>Images whose masks have no hole</source>
        <translation>掩码中没有空洞的图像</translation>
    </message>
    <message>
        <source>Images whose masks have values of no class, which are ignored</source>
        <translation>掩码中含有无类别取值的图像（这些值将被忽略）</translation>
    </message>
    <message>
        <source>Images with transparency, which is laid over white</source>
        <translation>带透明度的图像（将叠加在白色上）</translation>
    </message>
    <message>
        <source>Lines that are cut to %1 points (%2)</source>
        <translation>被截断为 %1 个点的行（%2）</translation>
    </message>
    <message>
        <source>Lines with under %1 or over %2 points a character, whose transcript may be wrong</source>
        <translation>每个字符少于 %1 或多于 %2 个点的行（其文本可能有误）</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Number format</source>
        <translation>数值精度</translation>
    </message>
    <message>
        <source>Off by</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Only those of this recipe&apos;s task.</source>
        <translation>仅列出此配方所属任务的设置。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>TIFF stacks, of which only the first page is used</source>
        <translation>多页 TIFF（只使用第一页）</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>`stoker settings` prints this page. Give a value with `--set KEY=VALUE`, in a recipe, or in the window. A recipe overrules the defaults here, and `stoker recipes NAME` shows its values. Those marked ↻ may change on a resume. Where a task lists a setting again, its own row holds.</source>
        <translation>`stoker settings` 会输出本页。可通过 `--set KEY=VALUE`、配方或窗口指定取值。配方的取值优先于这里的默认值，可用 `stoker recipes NAME` 查看。标有 ↻ 的设置可在续训时更改。若某个任务再次列出某项设置，以该任务的行为准。</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>a list, each %1</source>
        <translation>列表，每项为%1</translation>
    </message>
    <message>
        <source>discriminator</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>folders or files</source>
        <translation>文件夹或文件</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Buffered</source>
        <translation>缓冲</translation>
    </message>
    <message>
        <source>Direct reads pass by the system&apos;s own cache. Automatic uses them for what its memory could not keep.</source>
        <translation>直接读取会绕过系统自身的缓存。“自动”会对系统内存容纳不下的部分使用直接读取。</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接</translation>
    </message>
    <message>
        <source>No form shows those marked †. A run decides them itself, or they are for `eval` and `predict`.</source>
        <translation>标有 † 的设置不在任何表单中显示。它们由实验自行决定，或用于 `eval` 和 `predict`。</translation>
    </message>
    <message>
        <source>Reading the cache on disk</source>
        <translation>磁盘缓存的读取方式</translation>
    </message>
    <message>
        <source>End those programs, or use fewer compute threads while they run</source>
        <translation>请结束这些程序，或在其运行期间减少计算线程</translation>
    </message>
    <message>
        <source>Stoker&apos;s fused kernels are faster, and change the last bits of the result. Use them</source>
        <translation>Stoker 的融合算子更快，但会改变结果的末几位。请改用融合算子</translation>
    </message>
    <message>
        <source>Since the change: ×%1, from %2 to %3.</source>
        <translation>更改后：×%1，从 %2 变为 %3。</translation>
    </message>
</context>
<context>
    <name>Outlook</name>
    <message>
        <source>%1 to train on</source>
        <translation>%1 个用于训练</translation>
    </message>
    <message>
        <source>%1 to validate</source>
        <translation>%1 个用于验证</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>已跳过 %1 个</translation>
    </message>
    <message>
        <source>Samples show here once the data can be read.</source>
        <translation>数据可读取后，样本将显示在这里。</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Difference ×%1</source>
        <translation>差异 ×%1</translation>
    </message>
</context>
<context>
    <name>PlotKeys</name>
    <message>
        <source>Comma and full stop move the read-out. Plus and minus zoom, the arrows pan, and 0 shows all.</source>
        <translation>逗号和句号移动读数位置。加号和减号缩放，方向键平移，0 显示全部。</translation>
    </message>
</context>
<context>
    <name>Sorting</name>
    <message>
        <source>Sort by %1</source>
        <translation>按%1排序</translation>
    </message>
</context>
<context>
    <name>Starting</name>
    <message>
        <source>Another run is starting. Queue this one?</source>
        <translation>另一个实验正在启动。要将此实验加入队列吗？</translation>
    </message>
    <message>
        <source>“%1” is training in this window. Queue this run?</source>
        <translation>“%1”正在此窗口中训练。要将此实验加入队列吗？</translation>
    </message>
    <message>
        <source>It starts as soon as its device is free, also after the window is closed.</source>
        <translation>其设备一空闲它就会开始，即使窗口已关闭。</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>“%1” is training on the same device. Queue this run?</source>
        <translation>“%1”正在同一设备上训练。要将此实验加入队列吗？</translation>
    </message>
    <message>
        <source>Side by side, each is slower, and they may run out of memory. Queued, it starts as soon as the device is free.</source>
        <translation>同时训练会使两者都变慢，还可能耗尽内存。加入队列后，设备一空闲它就会开始。</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>仍然开始</translation>
    </message>
</context>
<context>
    <name>Trusting</name>
    <message>
        <source>Run the own network of “%1”?</source>
        <translation>运行“%1”的自定义网络？</translation>
    </message>
    <message>
        <source>It is a TorchScript file, and so a program. Allow it only if you made this run, or trust whoever did.</source>
        <translation>它是 TorchScript 文件，也就是程序。仅当此实验由你创建，或你信任其创建者时才应允许。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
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
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 分钟前</translation>
    </message>
    <message>
        <source>Today %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>Yesterday %1</source>
        <translation>昨天 %1</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::AlertBar</name>
    <message>
        <source>Go on in another folder…</source>
        <translation>在其他文件夹中继续…</translation>
    </message>
    <message>
        <source>Choose a folder with room</source>
        <translation>选择有足够空间的文件夹</translation>
    </message>
</context>
<context>
    <name>stoker::gui::BatchPlot</name>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Samples/s (bars)</source>
        <translation>样本/秒（柱形）</translation>
    </message>
    <message>
        <source>Memory for a step, in MB (line)</source>
        <translation>每步内存，单位 MB（折线）</translation>
    </message>
    <message>
        <source>%1
does not fit</source>
        <translation>%1
内存不足</translation>
    </message>
    <message>
        <source>Batch %1: %2 samples/s, %3</source>
        <translation>批大小 %1：%2 样本/秒，%3</translation>
    </message>
</context>
<context>
    <name>stoker::gui::BatchSizeDialog</name>
    <message>
        <source>Find the best batch size</source>
        <translation>查找最佳批大小</translation>
    </message>
    <message>
        <source>Samples per second and memory by batch size</source>
        <translation>各批大小的每秒样本数和内存占用</translation>
    </message>
    <message>
        <source>Measuring between two steps. The run then goes on exactly as it would have.</source>
        <translation>正在两步之间测量。之后实验将完全照常进行。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>使用批大小 %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ChangeDialog</name>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Learning rate to come</source>
        <translation>之后的学习率</translation>
    </message>
    <message>
        <source>Resume %1 from step %2</source>
        <translation>从第 %2 步续训 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>续训</translation>
    </message>
    <message>
        <source>Apply and continue</source>
        <translation>应用并继续</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Learning rate after step %1</source>
        <translation>第 %1 步之后的学习率</translation>
    </message>
    <message>
        <source>Dashed: unchanged. It drops further if the score stalls.</source>
        <translation>虚线：不更改时的情况。指标停滞时还会进一步下降。</translation>
    </message>
    <message>
        <source>Dashed: as it would be unchanged.</source>
        <translation>虚线：不更改时的情况。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointModel</name>
    <message>
        <source>Goes at the next save</source>
        <translation>下次保存时删除</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Kept because</source>
        <translation>保留原因</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointPanel</name>
    <message>
        <source>Baseline and this checkpoint</source>
        <translation>基线与此检查点</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>续训</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Resume with another rate, batch size, length or data</source>
        <translation>以其他学习率、批大小、长度或数据续训</translation>
    </message>
    <message>
        <source>Restores weights, optimiser, learning rate, data position and random state. Resets nothing.</source>
        <translation>还原权重、优化器、学习率、数据位置和随机状态。不重置任何内容。</translation>
    </message>
    <message>
        <source>Load weights…</source>
        <translation>加载权重…</translation>
    </message>
    <message>
        <source>Starts a new run at step 0.</source>
        <translation>从第 0 步开始一个新实验。</translation>
    </message>
    <message>
        <source>Takes the weights only. Optimiser, learning rate and data position start afresh; you choose the recipe and the data.</source>
        <translation>只加载权重。优化器、学习率和数据位置从头开始；配方和数据由你选择。</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Try this checkpoint on the Preview page</source>
        <translation>在“预览”页上试用此检查点</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>使用…</translation>
    </message>
    <message>
        <source>Run or score this checkpoint on your files</source>
        <translation>在你的文件上运行或评估此检查点</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Write the weights alone, as .safetensors, .pth or .onnx</source>
        <translation>仅导出权重，格式为 .safetensors、.pth 或 .onnx</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>A pinned checkpoint is never pruned</source>
        <translation>已固定的检查点不会被自动清理</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Export as TorchScript (.pt), .pth or .safetensors</source>
        <translation>导出为 TorchScript（.pt）、.pth 或 .safetensors</translation>
    </message>
    <message>
        <source>Export weights as .safetensors, .pth or .onnx</source>
        <translation>将权重导出为 .safetensors、.pth 或 .onnx</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>没有检查点</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Unpin it first</source>
        <translation>请先取消固定</translation>
    </message>
    <message>
        <source>Not verified yet</source>
        <translation>尚未校验</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>已校验</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>This run is training now.</source>
        <translation>此实验正在训练。</translation>
    </message>
    <message>
        <source>Later checkpoints exist, so this starts a branch: %1. Nothing is overwritten.</source>
        <translation>存在更晚的检查点，因此将创建分支：%1。不会覆盖任何内容。</translation>
    </message>
    <message>
        <source>This is the newest intact checkpoint, so the same run goes on.</source>
        <translation>这是最新的完好检查点，因此将在同一实验中续训。</translation>
    </message>
    <message>
        <source>Continues training from step %1.</source>
        <translation>从第 %1 步接着训练。</translation>
    </message>
    <message>
        <source>Needs an intact checkpoint.</source>
        <translation>需要完好的检查点。</translation>
    </message>
    <message>
        <source>No picture until you allow its own network on the Preview page</source>
        <translation>在“预览”页上允许其自定义网络后才有图像</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>没有图像</translation>
    </message>
    <message>
        <source>Making the picture…</source>
        <translation>正在生成图像…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>已将 %1 导出到 %2</translation>
    </message>
    <message>
        <source>Delete the checkpoint at step %1 of “%2”?</source>
        <translation>删除“%2”第 %1 步的检查点？</translation>
    </message>
    <message>
        <source>It goes to the trash, or is gone for good where there is none.</source>
        <translation>它将被移到回收站；没有回收站时则永久删除。</translation>
    </message>
    <message>
        <source>Delete checkpoint</source>
        <translation>删除检查点</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>stoker::gui::CheckpointsPage</name>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>1 checkpoint</source>
        <translation>1 个检查点</translation>
    </message>
    <message>
        <source>%1 checkpoints</source>
        <translation>%1 个检查点</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>可用 %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparePage</name>
    <message>
        <source>Export plot…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>As PNG or PDF</source>
        <translation>导出为 PNG 或 PDF</translation>
    </message>
    <message>
        <source>Export data…</source>
        <translation>导出数据…</translation>
    </message>
    <message>
        <source>Every point of these curves, as CSV</source>
        <translation>将这些曲线的所有点导出为 CSV</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>绘制内容</translation>
    </message>
    <message>
        <source>by</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Plotted by</source>
        <translation>横轴变量</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Curves of the selected runs</source>
        <translation>所选实验的曲线</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>滚动缩放，拖动平移，双击查看全部。</translation>
    </message>
    <message>
        <source>Scores, speed and the settings that differ</source>
        <translation>指标、速度以及有差异的设置</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>取消导出</translation>
    </message>
    <message>
        <source>Exporting… %1</source>
        <translation>正在导出… %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare %1 runs</source>
        <translation>比较 %1 个实验</translation>
    </message>
    <message>
        <source>Ctrl+click runs in the list to add or remove them.</source>
        <translation>按住 Ctrl 单击列表中的实验即可添加或移除。</translation>
    </message>
    <message>
        <source>At most %1 runs are shown.</source>
        <translation>最多显示 %1 个实验。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparePlot</name>
    <message>
        <source>Seconds of training</source>
        <translation>训练时间（秒）</translation>
    </message>
    <message>
        <source>Minutes of training</source>
        <translation>训练时间（分钟）</translation>
    </message>
    <message>
        <source>Hours of training</source>
        <translation>训练时间（小时）</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1：%2（位于 %3）</translation>
    </message>
    <message>
        <source>These runs have not recorded that yet.</source>
        <translation>这些实验尚未记录该项。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ComparisonModel</name>
    <message>
        <source>Run</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Samples/s</source>
        <translation>样本/秒</translation>
    </message>
    <message>
        <source>The mean over all its steps</source>
        <translation>所有步的均值</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Of its steps, without pauses, saves and validations</source>
        <translation>各步的耗时，不含暂停、保存和验证</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Over all its validations</source>
        <translation>在其所有验证中</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>训练设备</translation>
    </message>
    <message>
        <source>Started from</source>
        <translation>起点</translation>
    </message>
</context>
<context>
    <name>stoker::gui::DataPage</name>
    <message>
        <source>Check every file</source>
        <translation>检查所有文件</translation>
    </message>
    <message>
        <source>Decode every file, to find those that are cut short, damaged or duplicated.</source>
        <translation>解码所有文件，找出不完整、损坏或重复的文件。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>What the model will see</source>
        <translation>模型将看到的内容</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>The full check was cancelled.</source>
        <translation>完整检查已取消。</translation>
    </message>
    <message>
        <source>Checking… %1</source>
        <translation>正在检查… %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>This data cannot be used</source>
        <translation>此数据无法使用</translation>
    </message>
    <message>
        <source>The files&apos; headers show no problem.</source>
        <translation>文件头未显示任何问题。</translation>
    </message>
    <message>
        <source>From the files&apos; headers.</source>
        <translation>依据文件头得出。</translation>
    </message>
    <message>
        <source>Every file was decoded, and none has a problem.</source>
        <translation>已解码所有文件，均无问题。</translation>
    </message>
    <message>
        <source>Every file was decoded.</source>
        <translation>已解码所有文件。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>It fills while the run trains.</source>
        <translation>缓存会在训练过程中逐渐填充。</translation>
    </message>
    <message>
        <source>%1 of %2 files, which take %3 decoded</source>
        <translation>%1 / %2 个文件，全部解码后占 %3</translation>
    </message>
    <message>
        <source>%1 of the samples need no decoding</source>
        <translation>%1 的样本无需解码</translation>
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
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>负载 %1</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>内存 %1</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 a step, %2 ms of it for data</source>
        <translation>每步 %1，其中 %2 ms 用于数据</translation>
    </message>
</context>
<context>
    <name>stoker::gui::FigureTableModel</name>
    <message>
        <source>%1 of “%2” taken for “%3”</source>
        <translation>“%2”中有 %1 被判为“%3”</translation>
    </message>
</context>
<context>
    <name>stoker::gui::FindingsModel</name>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>含义</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Gauge</name>
    <message>
        <source>Memory 888.8 MB of 888.8 GB</source>
        <translation>内存 888.8 MB / 888.8 GB</translation>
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
        <translation>等待设备</translation>
    </message>
    <message>
        <source>To be resumed</source>
        <translation>待续训</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Leaving</name>
    <message>
        <source>“%1” is paused. Let it train on after you quit?</source>
        <translation>“%1”已暂停。退出后让它继续训练吗？</translation>
    </message>
    <message>
        <source>“%1” is still training. Keep it training after you quit?</source>
        <translation>“%1”仍在训练。退出后继续训练吗？</translation>
    </message>
    <message>
        <source>Either way, Stoker saves a checkpoint first. A run that trains on shows here when you open the window again.</source>
        <translation>无论如何，Stoker 都会先保存检查点。继续训练的实验会在你再次打开窗口时显示在这里。</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>保持训练</translation>
    </message>
    <message>
        <source>Save and quit</source>
        <translation>保存并退出</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LivePreview</name>
    <message>
        <source>Previous sample</source>
        <translation>上一个样本</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>Live preview</source>
        <translation>实时预览</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Pictures show here as the model learns.</source>
        <translation>随着模型学习，图像将显示在这里。</translation>
    </message>
    <message>
        <source>Preview at step %1</source>
        <translation>第 %1 步的预览</translation>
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
        <translation>日志</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>暂无记录。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>stoker::gui::LossPlot</name>
    <message>
        <source>Waiting for the first step…</source>
        <translation>正在等待第一步…</translation>
    </message>
    <message>
        <source>No steps yet</source>
        <translation>尚未训练任何一步</translation>
    </message>
    <message>
        <source>× Skipped or not finite: %1</source>
        <translation>× 已跳过或非有限值：%1</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Loss %1, smoothed %2</source>
        <translation>损失 %1，平滑后 %2</translation>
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
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>实验(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New run</source>
        <translation>新建实验(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Import another trainer’s settings…</source>
        <translation>导入其他训练工具的设置(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Use a weights file…</source>
        <translation>使用权重文件(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Open recipe…</source>
        <translation>打开配方(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Switch workspace…</source>
        <translation>切换工作区(&amp;S)…</translation>
    </message>
    <message>
        <source>Show &amp;workspace folder</source>
        <translation>显示工作区文件夹(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Find run</source>
        <translation>查找实验(&amp;F)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>复制诊断信息(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;About Stoker</source>
        <translation>关于 Stoker(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Scripts and settings (*.sh *.yml *.yaml *.txt);;All files (*)</source>
        <translation>脚本和设置 (*.sh *.yml *.yaml *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import settings</source>
        <translation>导入设置</translation>
    </message>
    <message>
        <source>Weights (*.pth *.safetensors *.pt *.ckpt);;All files (*)</source>
        <translation>权重 (*.pth *.safetensors *.pt *.ckpt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Use a weights file</source>
        <translation>使用权重文件</translation>
    </message>
    <message>
        <source>Switch workspace</source>
        <translation>切换工作区</translation>
    </message>
    <message>
        <source>Find the best &amp;batch size…</source>
        <translation>查找最佳批大小(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Use on files…</source>
        <translation>用于文件(&amp;U)…</translation>
    </message>
    <message>
        <source>C&amp;ompare or export curves</source>
        <translation>比较或导出曲线(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;folder</source>
        <translation>显示文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete run…</source>
        <translation>删除实验(&amp;D)…</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>保存配方</translation>
    </message>
    <message>
        <source>%1 – Stoker</source>
        <translation>%1 – Stoker</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard.</source>
        <translation>诊断信息已复制到剪贴板。</translation>
    </message>
    <message>
        <source>About Stoker</source>
        <translation>关于 Stoker</translation>
    </message>
    <message>
        <source>Stoker %1
A desktop workbench for training neural networks.

It is built with Qt, LibTorch, OpenCV, SQLite and QCustomPlot. QCustomPlot is under the GNU General Public License, version 3 (GPL-3.0), and so is this program as a whole. It comes with no warranty.</source>
        <translation>Stoker %1
用于训练神经网络的桌面工作台。

基于 Qt、LibTorch、OpenCV、SQLite 和 QCustomPlot 构建。QCustomPlot 采用 GNU 通用公共许可证第 3 版（GPL-3.0），本程序整体也采用该许可证。本程序不提供任何担保。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>A &amp;first run</source>
        <translation>第一个实验(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Why is it slow?</source>
        <translation>为什么慢(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Translations are by a language model</source>
        <translation>译文由语言模型生成</translation>
    </message>
    <message>
        <source>%1 (install a font for it)</source>
        <translation>%1（需安装字体）</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ManualWindow</name>
    <message>
        <source>Stoker’s manual</source>
        <translation>Stoker 手册</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>手册为英文。</translation>
    </message>
    <message>
        <source>No page has that.</source>
        <translation>没有页面包含该内容。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ModelDialog</name>
    <message>
        <source>Use a model</source>
        <translation>使用模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>文件或文件夹</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Results go to</source>
        <translation>结果保存到</translation>
    </message>
    <message>
        <source>Preview of the first file</source>
        <translation>第一个文件的预览</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Take the files as the truth, and score the model on them</source>
        <translation>将这些文件作为真值，评估模型</translation>
    </message>
    <message>
        <source>Write a result for each file. No file is replaced.</source>
        <translation>为每个文件写出一个结果。不会替换任何文件。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>结果文件夹</translation>
    </message>
    <message>
        <source>Stopped. The results so far are kept.</source>
        <translation>已停止。已有的结果会保留。</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
    <message>
        <source>Name files or folders above, or drop them there.</source>
        <translation>请在上方指定文件或文件夹，或将其拖放到那里。</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>没有预览</translation>
    </message>
    <message>
        <source>All %1: %2. %3</source>
        <translation>全部 %1 个：%2。%3</translation>
    </message>
    <message>
        <source>Name a folder for the results.</source>
        <translation>请指定存放结果的文件夹。</translation>
    </message>
    <message>
        <source>Results written to %1: %2.</source>
        <translation>已将 %2 个结果写入 %1。</translation>
    </message>
    <message>
        <source>%1 %2 lists them all.</source>
        <translation>%1全部结果列于 %2。</translation>
    </message>
    <message>
        <source>Name the files or folders first.</source>
        <translation>请先指定文件或文件夹。</translation>
    </message>
    <message>
        <source>%1 Problems, listed above: %2.</source>
        <translation>%1有 %2 个问题，已在上方列出。</translation>
    </message>
    <message>
        <source>Score them</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Run on them</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>stoker::gui::NewRunForm</name>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Use a recipe file of your own</source>
        <translation>使用你自己的配方文件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Weights file</source>
        <translation>权重文件</translation>
    </message>
    <message>
        <source>Discriminator file</source>
        <translation>判别器文件</translation>
    </message>
    <message>
        <source>A discriminator’s file, if you have one</source>
        <translation>判别器的文件（如有）</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>A checkpoint’s weights</source>
        <translation>检查点的权重</translation>
    </message>
    <message>
        <source>A weights file</source>
        <translation>权重文件</translation>
    </message>
    <message>
        <source>RUN, RUN@STEP or RUN@best</source>
        <translation>RUN、RUN@STEP 或 RUN@best</translation>
    </message>
    <message>
        <source>Open recipe</source>
        <translation>打开配方</translation>
    </message>
    <message>
        <source>Recipes (*.toml);;All files (*)</source>
        <translation>配方 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The new run takes the weights only, and starts at step 0.</source>
        <translation>新实验只加载权重，并从第 0 步开始。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::NewRunPage</name>
    <message>
        <source>New run</source>
        <translation>新建实验</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start training (Ctrl+Return)</source>
        <translation>开始训练（Ctrl+Return）</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>Trains it later, in a process of its own. A list of values in a field makes a job for each.</source>
        <translation>稍后在单独的进程中训练。字段中填写值列表时，每个值生成一个作业。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Copies the shell command that starts the same run</source>
        <translation>复制可开始相同实验的 shell 命令</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>命令已复制到剪贴板。</translation>
    </message>
    <message>
        <source>This makes %1 runs. Queue them?</source>
        <translation>这将生成 %1 个实验。要加入队列吗？</translation>
    </message>
    <message>
        <source>“%1” has not trained yet. Queue this run after it?</source>
        <translation>“%1”尚未训练。要将此实验排在它之后吗？</translation>
    </message>
    <message>
        <source>The queue starts now, and goes on after the window is closed.</source>
        <translation>队列将立即启动，窗口关闭后仍会继续。</translation>
    </message>
    <message>
        <source>Queued %1.</source>
        <translation>已将 %1 加入队列。</translation>
    </message>
    <message>
        <source>Queued %1 jobs.</source>
        <translation>已将 %1 个作业加入队列。</translation>
    </message>
    <message>
        <source>Edit the job %1</source>
        <translation>编辑作业 %1</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>保存作业</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The run did not start. See the marked field.</source>
        <translation>实验未能开始。请查看标记的字段。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::OutlookPanel</name>
    <message>
        <source>What the model will see</source>
        <translation>模型将看到的内容</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预估</translation>
    </message>
    <message>
        <source>Find the best batch size…</source>
        <translation>查找最佳批大小…</translation>
    </message>
    <message>
        <source>Ready to start · checking every file, %1</source>
        <translation>可以开始 · 正在检查所有文件，%1</translation>
    </message>
    <message>
        <source>Checking… %1</source>
        <translation>正在检查… %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Follows the check of the data.</source>
        <translation>数据检查完成后显示。</translation>
    </message>
    <message>
        <source>Ready to start · every file checked</source>
        <translation>可以开始 · 已检查所有文件</translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>可以开始</translation>
    </message>
    <message>
        <source>Cannot start yet</source>
        <translation>尚不能开始</translation>
    </message>
    <message>
        <source>Follows once the run can start.</source>
        <translation>实验可以开始后显示。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>还有 %1 条。</translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>没有发现任何障碍。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>The speed cannot be measured while this window trains another run.</source>
        <translation>此窗口正在训练另一个实验，无法测量速度。</translation>
    </message>
    <message>
        <source>Timing a few real steps. You need not wait for it.</source>
        <translation>正在实测几步的耗时。无需等待。</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>At most %1 · up to %2 on disk</source>
        <translation>最多 %1 · 磁盘最多 %2</translation>
    </message>
    <message>
        <source>About %1 · up to %2 on disk</source>
        <translation>约 %1 · 磁盘最多 %2</translation>
    </message>
    <message>
        <source>%1 batches/s</source>
        <translation>%1 批/秒</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 样本/秒</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>内存 %1</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>显存中 %1</translation>
    </message>
    <message>
        <source>%1 of cache on disk</source>
        <translation>磁盘缓存 %1</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PaintBar</name>
    <message>
        <source>Size of the brush</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>%1 The right button then pans. On the picture, Shift and the arrow keys paint too.</source>
        <translation>%1 此时用右键平移。在图像上也可按住 Shift 用方向键涂抹。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PathEdit</name>
    <message>
        <source>Type or drop a file</source>
        <translation>输入或拖放文件</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Type or drop a folder</source>
        <translation>输入或拖放文件夹</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Type or drop a file or a folder</source>
        <translation>输入或拖放文件或文件夹</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Remove this from the list</source>
        <translation>从列表中移除此项</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>再添加一个</translation>
    </message>
</context>
<context>
    <name>stoker::gui::PreviewPage</name>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Preview a file of your own. You can also drop one here.</source>
        <translation>预览你自己的文件。也可以将文件拖放到这里。</translation>
    </message>
    <message>
        <source>Allow its network</source>
        <translation>允许其网络</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>滑动对比</translation>
    </message>
    <message>
        <source>Lay two pictures over each other, and drag the line between them</source>
        <translation>将两张图像叠在一起，拖动其间的分界线</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Show where two pictures differ</source>
        <translation>显示两张图像的不同之处</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Show the whole picture. Scroll to zoom and drag to pan.</source>
        <translation>显示完整图像。滚动缩放，拖动平移。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Model to compare with</source>
        <translation>要与之比较的模型</translation>
    </message>
    <message>
        <source>Left of the wipe</source>
        <translation>分界线左侧</translation>
    </message>
    <message>
        <source>Right of the wipe</source>
        <translation>分界线右侧</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>滚动缩放，拖动平移，双击查看全部。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Follow the newest</source>
        <translation>跟随最新</translation>
    </message>
    <message>
        <source>Progress of the preview</source>
        <translation>预览进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Preview a file</source>
        <translation>预览文件</translation>
    </message>
    <message>
        <source>RUN@STEP, or a weights file</source>
        <translation>RUN@STEP 或权重文件</translation>
    </message>
    <message>
        <source>This run’s preview takes no file.</source>
        <translation>此实验的预览不接受文件。</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>没有检查点</translation>
    </message>
    <message>
        <source>Checkpoint at step %1</source>
        <translation>第 %1 步的检查点</translation>
    </message>
    <message>
        <source>Open a file, or drop one here.</source>
        <translation>打开文件，或将文件拖放到这里。</translation>
    </message>
    <message>
        <source>There is no checkpoint to preview yet.</source>
        <translation>还没有可预览的检查点。</translation>
    </message>
    <message>
        <source>This run’s own network is a TorchScript file, and so a program.
Allow it only if you made this run, or trust whoever did.</source>
        <translation>此实验的自定义网络是 TorchScript 文件，也就是程序。
仅当此实验由你创建，或你信任其创建者时才应允许。</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>没有预览</translation>
    </message>
    <message>
        <source>Cancelled. Choose a sample or a checkpoint to try again.</source>
        <translation>已取消。选择样本或检查点即可重试。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::QueuePanel</name>
    <message>
        <source>QUEUE</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;Queue again</source>
        <translation>重新排队(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Stop queue</source>
        <translation>停止队列</translation>
    </message>
    <message>
        <source>Start queue</source>
        <translation>启动队列</translation>
    </message>
    <message>
        <source>Saves the jobs under way. They go on at its next start.</source>
        <translation>保存进行中的作业。它们会在队列下次启动时继续。</translation>
    </message>
    <message>
        <source>Trains the jobs in turn, also after the window is closed.</source>
        <translation>依次训练各作业，窗口关闭后仍会继续。</translation>
    </message>
    <message>
        <source>The queue is not running.</source>
        <translation>队列未在运行。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RateCurve</name>
    <message>
        <source>%1 at step %2</source>
        <translation>%1（第 %2 步）</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RatePlot</name>
    <message>
        <source>The speed shows after the first step.</source>
        <translation>第一步完成后显示速度。</translation>
    </message>
    <message>
        <source>%1 batches/s</source>
        <translation>%1 批/秒</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 样本/秒</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ReportView</name>
    <message>
        <source>Parts of the report</source>
        <translation>报告的各部分</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RolloutView</name>
    <message>
        <source>Rollout</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn, scroll to zoom, double-click to reset.</source>
        <translation>拖动或用方向键旋转，滚动缩放，双击重置。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Frame %1 · %2 s</source>
        <translation>第 %1 帧 · %2 秒</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunHeader</name>
    <message>
        <source>Skip validation</source>
        <translation>跳过验证</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>立即保存</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>续训</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>实验进度</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Hold or continue training (Ctrl+P)</source>
        <translation>暂停或继续训练（Ctrl+P）</translation>
    </message>
    <message>
        <source>Pause and free &amp;memory</source>
        <translation>暂停并释放内存(&amp;M)</translation>
    </message>
    <message>
        <source>Save, pause, and hand back the GPU&apos;s memory and the cache</source>
        <translation>保存并暂停，释放显存和缓存</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>更改(&amp;H)…</translation>
    </message>
    <message>
        <source>Go on with another rate, batch size, length or data</source>
        <translation>以其他学习率、批大小、长度或数据接着训练</translation>
    </message>
    <message>
        <source>&amp;Save now</source>
        <translation>立即保存(&amp;S)</translation>
    </message>
    <message>
        <source>Write a checkpoint and train on (Ctrl+S)</source>
        <translation>保存检查点，训练不中断（Ctrl+S）</translation>
    </message>
    <message>
        <source>S&amp;kip validation</source>
        <translation>跳过验证(&amp;K)</translation>
    </message>
    <message>
        <source>Train on without scores for this step</source>
        <translation>不计算这一步的指标，接着训练</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Write a checkpoint and stop. You can resume later (Ctrl+.)</source>
        <translation>保存检查点并停止。之后可以续训（Ctrl+.）</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>续训(&amp;R)</translation>
    </message>
    <message>
        <source>Continue this run from its newest checkpoint (Ctrl+R)</source>
        <translation>从最新的检查点续训此实验（Ctrl+R）</translation>
    </message>
    <message>
        <source>branch of %1 at %2</source>
        <translation>%1 第 %2 步的分支</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Resume from %1</source>
        <translation>从第 %1 步续训(&amp;R)</translation>
    </message>
    <message>
        <source>Resuming</source>
        <translation>正在启动续训</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>No intact checkpoint to resume from</source>
        <translation>没有可供续训的完好检查点</translation>
    </message>
    <message>
        <source>ends by %1</source>
        <translation>最晚 %1 结束</translation>
    </message>
    <message>
        <source>ends about %1</source>
        <translation>约 %1 结束</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunListModel</name>
    <message>
        <source>can resume</source>
        <translation>可续训</translation>
    </message>
</context>
<context>
    <name>stoker::gui::RunPage</name>
    <message>
        <source>Pages of the run</source>
        <translation>实验的各页面</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ScorePlot</name>
    <message>
        <source>Waiting for the first validation…</source>
        <translation>正在等待第一次验证…</translation>
    </message>
    <message>
        <source>No validation yet</source>
        <translation>尚无验证</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>stoker::gui::ScoresPage</name>
    <message>
        <source>No validation to show yet</source>
        <translation>还没有可显示的验证</translation>
    </message>
    <message>
        <source>Validation at step %1</source>
        <translation>第 %1 步的验证</translation>
    </message>
</context>
<context>
    <name>stoker::gui::SettingEditor</name>
    <message>
        <source>%1
On the command line: --set %2=…</source>
        <translation>%1
命令行写法：--set %2=…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>As in the recipe</source>
        <translation>与配方相同</translation>
    </message>
</context>
<context>
    <name>stoker::gui::SettingsPage</name>
    <message>
        <source>Settings of the run</source>
        <translation>实验的设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>In the recipe</source>
        <translation>配方中的值</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>First weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>分支来源</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1（第 %2 步）</translation>
    </message>
    <message>
        <source>Changed from the recipe</source>
        <translation>与配方不同</translation>
    </message>
    <message>
        <source>As in the recipe</source>
        <translation>与配方相同</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Number format</source>
        <translation>数值精度</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Instruction set</source>
        <translation>指令集</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程数</translation>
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
        <translation>+ 新建实验</translation>
    </message>
    <message>
        <source>Set up a new run (Ctrl+N)</source>
        <translation>配置新实验（Ctrl+N）</translation>
    </message>
    <message>
        <source>Search runs</source>
        <translation>搜索实验</translation>
    </message>
    <message>
        <source>RUNS</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>No runs yet.</source>
        <translation>还没有实验。</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>没有匹配的实验。</translation>
    </message>
    <message>
        <source>&amp;Compare or export curves</source>
        <translation>比较或导出曲线(&amp;C)</translation>
    </message>
    <message>
        <source>Show &amp;folder</source>
        <translation>显示文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete the run “%1”?</source>
        <translation>删除实验“%1”？</translation>
    </message>
    <message>
        <source>Its checkpoints and history go to the trash, or are gone for good where there is none. Your data is not touched.</source>
        <translation>其检查点和历史记录将被移到回收站；没有回收站时则永久删除。你的数据不受影响。</translation>
    </message>
    <message>
        <source>Delete run</source>
        <translation>删除实验</translation>
    </message>
</context>
<context>
    <name>stoker::gui::StepPlot</name>
    <message>
        <source>resumed</source>
        <translation>续训</translation>
    </message>
    <message>
        <source>rolled back</source>
        <translation>回滚</translation>
    </message>
    <message>
        <source>rate lowered</source>
        <translation>学习率降低</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>stoker::gui::TrainPage</name>
    <message>
        <source>What limits the speed</source>
        <translation>速度瓶颈</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>How many steps the bold line averages</source>
        <translation>粗线对多少步取平均</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Show all steps as they come. On a plot, scroll to zoom and drag to pan.</source>
        <translation>实时显示所有步。在图表上可滚动缩放、拖动平移。</translation>
    </message>
    <message>
        <source>Loss by step</source>
        <translation>各步的损失</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all.</source>
        <translation>滚动缩放，拖动平移，双击查看全部。</translation>
    </message>
    <message>
        <source>Batches/s</source>
        <translation>批/秒</translation>
    </message>
    <message>
        <source>Batches per second by step</source>
        <translation>各步的每秒批次数</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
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
        <translation>数据队列</translation>
    </message>
    <message>
        <source>Validation score by step</source>
        <translation>各步的验证指标</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Not training</source>
        <translation>未在训练</translation>
    </message>
    <message>
        <source>%1 samples/s</source>
        <translation>%1 样本/秒</translation>
    </message>
    <message>
        <source>Mean since step %1</source>
        <translation>第 %1 步以来的均值</translation>
    </message>
    <message>
        <source>Mean over the run</source>
        <translation>全程均值</translation>
    </message>
    <message>
        <source>Validation %1 (EMA)</source>
        <translation>验证 %1（EMA）</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>验证 %1</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
</context>
<context>
    <name>stoker::gui::VerdictBanner</name>
    <message>
        <source>Measuring where the time goes…</source>
        <translation>正在测量时间花在何处…</translation>
    </message>
    <message>
        <source>Disk %1</source>
        <translation>磁盘 %1</translation>
    </message>
    <message>
        <source>Decode %1</source>
        <translation>解码 %1</translation>
    </message>
    <message>
        <source>Augment %1</source>
        <translation>增强 %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Compute %1</source>
        <translation>计算 %1</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>通信 %1</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>验证 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
</context>
<context>
    <name>stoker::gui::WelcomePage</name>
    <message>
        <source>Train a neural network on your own data, and watch it learn.</source>
        <translation>用你自己的数据训练神经网络，看着它一步步学习。</translation>
    </message>
    <message>
        <source>Try it on sample data</source>
        <translation>用示例数据试一试</translation>
    </message>
    <message>
        <source>Starts a short run on data that Stoker makes itself</source>
        <translation>用 Stoker 自行生成的数据开始一个简短的实验</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新建实验</translation>
    </message>
    <message>
        <source>Choose a recipe and your own data</source>
        <translation>选择配方和你自己的数据</translation>
    </message>
    <message>
        <source>Or drop a folder of data anywhere in this window.</source>
        <translation>也可以将数据文件夹拖放到此窗口的任意位置。</translation>
    </message>
</context>
<context>
    <name>stoker::gui::Workbench</name>
    <message>
        <source>This window has started another run meanwhile.</source>
        <translation>此窗口在此期间已开始另一个实验。</translation>
    </message>
</context>
</TS>
