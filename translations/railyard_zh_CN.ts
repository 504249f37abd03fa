<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>EditDialog</name>
    <message>
        <source>The selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Free GPUs</source>
        <translation>空闲 GPU</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>They are placed on the fewest SUs and leaves.</source>
        <translation>这些 GPU 将分配在尽量少的 SU 和 Leaf 上。</translation>
    </message>
    <message>
        <source>node-01..node-04 node-05:0,1</source>
        <translation>node-01..node-04 node-05:0,1</translation>
    </message>
    <message>
        <source>New GPU network</source>
        <translation>新建 GPU 网络</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>A new one, or one from the list</source>
        <translation>新建一个，或从列表中选择</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>GPU network</source>
        <translation>GPU 网络</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>GPUs need a GPU network. Type its name.</source>
        <translation>GPU 需要一个 GPU 网络。请输入其名称。</translation>
    </message>
    <message>
        <source>Attach GPUs to %1</source>
        <translation>将 GPU 加入 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
</context>
<context>
    <name>FailTool</name>
    <message>
        <source>Fail</source>
        <translation>模拟故障</translation>
    </message>
    <message>
        <source>Click a thing to fail it, and again to restore it.</source>
        <translation>单击对象以模拟其故障，再次单击即可恢复。</translation>
    </message>
</context>
<context>
    <name>FloorToolText</name>
    <message>
        <source>No room here</source>
        <translation>此处放不下</translation>
    </message>
    <message>
        <source>There is no room for the racks there.</source>
        <translation>该处放不下这些机柜。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag to move, or around things to select them. Shift leaves the grid; the middle button pans.</source>
        <translation>拖动以移动对象，或拖出选框以选择对象。按住 Shift 不吸附网格；鼠标中键平移。</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Click to place a rack, or drag to place a row.</source>
        <translation>单击放置一个机柜，或拖动放置一排。</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>桥架</translation>
    </message>
    <message>
        <source>Drag a straight tray, or click its corners and double-click the last. Trays join where they cross.</source>
        <translation>拖动绘制直线桥架，或依次单击各拐点并双击最后一点。桥架在交叉处相连。</translation>
    </message>
    <message>
        <source>SU</source>
        <translation>SU</translation>
    </message>
    <message>
        <source>Drag around racks to make them a scalable unit. The middle one takes the leaves.</source>
        <translation>框选机柜，将其组成一个可扩展单元（SU）。中间的机柜放置 Leaf。</translation>
    </message>
    <message>
        <source>Stamp SU</source>
        <translation>整套放置 SU</translation>
    </message>
    <message>
        <source>Click to place a whole SU with its racks and tray.</source>
        <translation>单击放置一整个 SU，包括其机柜和桥架。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Drag along a wall.</source>
        <translation>沿墙拖动。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>立柱</translation>
    </message>
    <message>
        <source>Click to place a column, or drag its outline.</source>
        <translation>单击放置立柱，或拖出其轮廓。</translation>
    </message>
    <message>
        <source>Keep out</source>
        <translation>禁放区</translation>
    </message>
    <message>
        <source>Drag an area in which no rack may stand.</source>
        <translation>拖出一块不得放置机柜的区域。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Drag between two points. Shift leaves the grid.</source>
        <translation>在两点之间拖动。按住 Shift 不吸附网格。</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Drag along a known distance in the picture. Ctrl+drag moves the picture.</source>
        <translation>沿图片中一段已知距离拖动。按住 Ctrl 拖动可移动图片。</translation>
    </message>
    <message>
        <source>Pathway</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>How long is the cables&apos; way between its two ends, in %1?</source>
        <translation>线缆在其两端之间的路径有多长（%1）？</translation>
    </message>
    <message>
        <source>Calibrate the picture</source>
        <translation>校准图片</translation>
    </message>
    <message>
        <source>How far apart are the two points in the real hall, in %1?</source>
        <translation>这两点在实际机房中相距多远（单位：%1）？</translation>
    </message>
    <message>
        <source>Drag from one room into another, and state how long the way is. Lay trays joins its ends.</source>
        <translation>从一个房间拖到另一个房间，并给出路径长度。铺设桥架时会连接其两端。</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click the corners and double-click the last. Over a room it redraws that one, unless Ctrl is down.</source>
        <translation>拖出矩形，或依次单击各角并双击最后一个。画在房间上会重绘该房间，按住 Ctrl 则除外。</translation>
    </message>
    <message>
        <source>Click a wall where trays may pass through it, or drag over the gap.</source>
        <translation>单击墙上允许桥架穿过的位置，或拖过缺口。</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>in a wall</comment>
        <translation>墙洞</translation>
    </message>
</context>
<context>
    <name>LogForm</name>
    <message>
        <source>The design and its cable list are frozen under this name, and the floor works to them from then on.</source>
        <translation>设计及其线缆清单将以此名称冻结，此后现场按其施工。</translation>
    </message>
    <message>
        <source>Since revision %1: %2. To be worked on again: %3.</source>
        <translation>自修订版 %1 以来：%2。需返工：%3。</translation>
    </message>
    <message>
        <source>The design has errors; see its findings.</source>
        <translation>设计存在错误；请查看其问题列表。</translation>
    </message>
    <message>
        <source>Name the revision</source>
        <translation>请为修订版命名</translation>
    </message>
    <message>
        <source>Issue a revision</source>
        <translation>发布修订版</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation>备注(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;By</source>
        <translation>操作人(&amp;B)</translation>
    </message>
    <message>
        <source>The design is still being computed. Try again.</source>
        <translation>设计仍在计算中。请重试。</translation>
    </message>
    <message>
        <source>Issuing</source>
        <translation>正在发布</translation>
    </message>
    <message>
        <source>Accept a deviation</source>
        <translation>接受偏差</translation>
    </message>
    <message>
        <source>The sign-off lists it with your reason. It lapses when what was found changes, and an empty reason withdraws it.</source>
        <translation>签核报告会列出该偏差及您填写的原因。所发现的情况一旦变化，偏差即失效；原因留空则撤回该偏差。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>&amp;Cable or device</source>
        <translation>线缆或设备(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>原因(&amp;R)</translation>
    </message>
    <message>
        <source>Where the field log is</source>
        <translation>现场日志的位置</translation>
    </message>
    <message>
        <source>Leave the address empty for a file beside the design. For a crew, give postgresql://USER@HOST/DATABASE. The password is taken from ~/.pgpass or PGPASSWORD, and is never stored.</source>
        <translation>地址留空则使用设计文件旁的文件。班组共用时，请填写 postgresql://USER@HOST/DATABASE。密码取自 ~/.pgpass 或 PGPASSWORD，绝不会被保存。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Take the present log&apos;s entries along</source>
        <translation>一并带上当前日志的条目(&amp;T)</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>The logs are merged</source>
        <translation>日志已合并</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Let the other one stand</source>
        <translation>改以另一条为准</translation>
    </message>
    <message>
        <source>Of two entries on one thing the later stands, unless it hides a fault or a further step, or is of an older revision.</source>
        <translation>同一对象有两条条目时，以较晚的为准，除非它会掩盖异常或更靠后的工序，或者属于较旧的修订版。</translation>
    </message>
    <message>
        <source>Issue it &amp;anyway</source>
        <translation>仍然发布(&amp;A)</translation>
    </message>
    <message>
        <source>Field log &gt; Export gives the design of the newest revision.</source>
        <translation>“现场日志 &gt; 导出”可导出最新修订版的设计。</translation>
    </message>
    <message>
        <source>Entries that do not count</source>
        <translation>不生效的条目</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Comparing with the field log…</source>
        <translation>正在与现场日志比较…</translation>
    </message>
    <message>
        <source>Writing to the field log</source>
        <translation>正在写入现场日志</translation>
    </message>
    <message>
        <source>This is now in the field log. %1</source>
        <translation>已记入现场日志。%1</translation>
    </message>
    <message>
        <source>Add the capture to the field log</source>
        <translation>将采集结果添加到现场日志</translation>
    </message>
    <message>
        <source>&amp;Taken</source>
        <translation>采集时间(&amp;T)</translation>
    </message>
    <message>
        <source>Add to the log</source>
        <translation>添加到日志</translation>
    </message>
    <message>
        <source>Only look at it</source>
        <translation>仅查看</translation>
    </message>
    <message>
        <source>Withdraw from the field log</source>
        <translation>从现场日志中撤回</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>原因(&amp;R)</translation>
    </message>
    <message>
        <source>The history keeps the action and its withdrawal</source>
        <translation>历史记录会保留该操作及其撤回</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Only if the time above is wrong: 2026-03-01T14:30, or now</source>
        <translation>仅当上方时间有误时填写：2026-03-01T14:30，或 now（表示现在）</translation>
    </message>
    <message>
        <source>The &amp;files&apos; times are right: none is a later copy</source>
        <translation>文件时间正确：均非事后复制的副本(&amp;F)</translation>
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
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Cannot write to standard output. Check that there is space where it goes.</source>
        <translation>无法写入标准输出。请检查输出位置是否有可用空间。</translation>
    </message>
    <message>
        <source>The design has the compute fabric only. %1</source>
        <translation>该设计只有计算网络。%1</translation>
    </message>
    <message>
        <source>Wrote %1: %2</source>
        <translation>已写入 %1：%2</translation>
    </message>
    <message>
        <source>%1: and %2 more like these.</source>
        <translation>%1：另有 %2 条类似信息。</translation>
    </message>
    <message>
        <source>%1; up to %2 nodes</source>
        <translation>%1；最多 %2 个节点</translation>
    </message>
    <message>
        <source>%1 has error findings. Run “check” before ordering from it.</source>
        <translation>%1 存在错误级问题。据此订货前请先运行“check”。</translation>
    </message>
    <message>
        <source>Exporting: %1 %</source>
        <translation>正在导出：%1 %</translation>
    </message>
    <message>
        <source>The format %1 shows no failure state. Export a topology or a floor plan.</source>
        <translation>格式 %1 不显示故障状态。请导出拓扑图或平面图。</translation>
    </message>
    <message>
        <source>Labels are printed from a design. Give NEW as a file; “log export --format design” writes a revision as one.</source>
        <translation>标签须根据设计打印。请以文件形式给出 NEW；“log export --format design”可将修订版写成文件。</translation>
    </message>
    <message>
        <source>No label needs printing.</source>
        <translation>没有需要打印的标签。</translation>
    </message>
    <message>
        <source>Sweeping: %1 %</source>
        <translation>正在遍历：%1 %</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Use one of: %3.</source>
        <translation>%1 不能为“%2”。请使用以下之一：%3。</translation>
    </message>
    <message>
        <source>The plan has no test “%1”. It has: %2.</source>
        <translation>验收计划中没有测试“%1”。现有测试：%2。</translation>
    </message>
    <message>
        <source>This plan has no node type. Draw the hall as a design, with an SU.</source>
        <translation>此规划没有节点类型。请将机房绘制为设计，并包含一个 SU。</translation>
    </message>
    <message>
        <source>Choose the node type with --type: %1.</source>
        <translation>请用 --type 选择节点类型：%1。</translation>
    </message>
    <message>
        <source>There is nothing to judge. Name logs of nccl-tests, or give --application. “export --format acceptance” writes the plan.</source>
        <translation>没有可判定的内容。请指定 nccl-tests 的日志，或给出 --application。“export --format acceptance”可写出验收计划。</translation>
    </message>
    <message>
        <source>The results are a PDF. End the name with .pdf.</source>
        <translation>结果是 PDF 文件。文件名请以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>%6: GPU %1, port %2, %3: the type has “%4”, the server shows %5</source>
        <translation>%6：GPU %1，端口 %2，%3：类型中为“%4”，服务器显示为 %5</translation>
    </message>
    <message>
        <source>A file or postgresql://USER@HOST/DATABASE, in place of the design&apos;s own log</source>
        <translation>文件或 postgresql://USER@HOST/DATABASE，用于代替设计自己的日志</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Who did it; otherwise RAILYARD_USER or the login</source>
        <translation>操作人；默认为 RAILYARD_USER 或登录名</translation>
    </message>
    <message>
        <source>When it was done, if earlier: 2026-03-01T14:30</source>
        <translation>操作时间（若早于现在）：2026-03-01T14:30</translation>
    </message>
    <message>
        <source>A cable id or a device</source>
        <translation>线缆编号或设备</translation>
    </message>
    <message>
        <source>Print the change order between two designs</source>
        <translation>输出两个设计之间的变更单</translation>
    </message>
    <message>
        <source>A plan, or PLAN@REVISION</source>
        <translation>一份规划，或 PLAN@REVISION</translation>
    </message>
    <message>
        <source>Also write it to this .pdf, .xlsx or .csv file</source>
        <translation>同时写入此 .pdf、.xlsx 或 .csv 文件</translation>
    </message>
    <message>
        <source>Also write the new and changed labels to this .pdf, .csv or .zpl file</source>
        <translation>同时将新增和变更的标签写入此 .pdf、.csv 或 .zpl 文件</translation>
    </message>
    <message>
        <source>Print how many cables each phase adds and moves</source>
        <translation>输出每期新增和移动的线缆数量</translation>
    </message>
    <message>
        <source>A design</source>
        <translation>一个设计</translation>
    </message>
    <message>
        <source>Designs that are to follow it</source>
        <translation>后续的设计</translation>
    </message>
    <message>
        <source>Freeze the design as a revision</source>
        <translation>将设计冻结为修订版</translation>
    </message>
    <message>
        <source>The next letter when left out</source>
        <translation>省略时取下一个字母</translation>
    </message>
    <message>
        <source>Why it is issued</source>
        <translation>发布原因</translation>
    </message>
    <message>
        <source>Set the stage of cables</source>
        <translation>设置线缆的工序</translation>
    </message>
    <message>
        <source>Ids, or - to read them from standard input</source>
        <translation>线缆编号，或用 - 从标准输入读取</translation>
    </message>
    <message>
        <source>Every cable of a bundle: A01-A05</source>
        <translation>某个线束中的所有线缆：A01-A05</translation>
    </message>
    <message>
        <source>Every cable with an end in these racks: A01..A08</source>
        <translation>有一端在这些机柜中的所有线缆：A01..A08</translation>
    </message>
    <message>
        <source>A remark, such as what is faulty</source>
        <translation>备注，例如异常情况</translation>
    </message>
    <message>
        <source>Keep a note</source>
        <translation>记录备注</translation>
    </message>
    <message>
        <source>Keep a serial number</source>
        <translation>记录序列号</translation>
    </message>
    <message>
        <source>Keep a firmware version</source>
        <translation>记录固件版本</translation>
    </message>
    <message>
        <source>Of the module at a cable&apos;s end a or b</source>
        <translation>针对线缆 a 端或 b 端的光模块</translation>
    </message>
    <message>
        <source>Of this component of a device</source>
        <translation>针对设备的此组件</translation>
    </message>
    <message>
        <source>Accept a deviation; an empty reason withdraws it</source>
        <translation>接受偏差；原因留空则撤回</translation>
    </message>
    <message>
        <source>Keep a capture and mark what it shows</source>
        <translation>保存采集结果，并按其内容标记</translation>
    </message>
    <message>
        <source>Files, folders, or - for standard input</source>
        <translation>文件、文件夹，或用 - 表示标准输入</translation>
    </message>
    <message>
        <source>The device that LLDP output was taken on</source>
        <translation>采集 LLDP 输出时所在的设备</translation>
    </message>
    <message>
        <source>Report no slow links</source>
        <translation>不报告降速链路</translation>
    </message>
    <message>
        <source>Take in another log; exit with 1 on a conflict</source>
        <translation>并入另一份日志；有冲突时退出码为 1</translation>
    </message>
    <message>
        <source>A log, or a folder of waiting entries</source>
        <translation>一份日志，或存放待写入条目的文件夹</translation>
    </message>
    <message>
        <source>Copy the log into another one</source>
        <translation>将日志复制到另一份日志中</translation>
    </message>
    <message>
        <source>A file or a server</source>
        <translation>文件或服务器</translation>
    </message>
    <message>
        <source>Print or set where a design&apos;s log is</source>
        <translation>输出或设置设计的日志位置</translation>
    </message>
    <message>
        <source>Go back to the file beside the design</source>
        <translation>改回使用设计文件旁的文件</translation>
    </message>
    <message>
        <source>A file or postgresql://USER@HOST/DATABASE</source>
        <translation>文件或 postgresql://USER@HOST/DATABASE</translation>
    </message>
    <message>
        <source>Print revisions, captures and progress</source>
        <translation>输出修订版、采集结果和进度</translation>
    </message>
    <message>
        <source>Also rack by rack</source>
        <translation>同时按机柜逐个列出</translation>
    </message>
    <message>
        <source>Print a cable&apos;s ends, part and history</source>
        <translation>输出线缆的两端、部件和历史记录</translation>
    </message>
    <message>
        <source>Print who did what and when</source>
        <translation>输出何人在何时做了何事</translation>
    </message>
    <message>
        <source>Print the findings; exit with 1 if one is an error</source>
        <translation>输出问题；若有错误则退出码为 1</translation>
    </message>
    <message>
        <source>Write a report, a revision or a capture</source>
        <translation>写出报告、修订版或采集结果</translation>
    </message>
    <message>
        <source>The file or folder to write</source>
        <translation>要写入的文件或文件夹</translation>
    </message>
    <message>
        <source>For schedule-csv and design; otherwise the newest</source>
        <translation>用于 schedule-csv 和 design；默认为最新的</translation>
    </message>
    <message>
        <source>By its number in “status”; otherwise the newest</source>
        <translation>用其在“status”中的序号指定；默认为最新的</translation>
    </message>
    <message>
        <source>Issue revisions and record the install</source>
        <translation>发布修订版并记录安装过程</translation>
    </message>
    <message>
        <source>There is no such file. Name the design whose log it is.</source>
        <translation>没有此文件。请指定日志所属的设计。</translation>
    </message>
    <message>
        <source>This is a log. Name its design, and the log with --log if need be.</source>
        <translation>这是一份日志。请指定其设计，必要时用 --log 指定日志。</translation>
    </message>
    <message>
        <source>Entries that the log could not take still wait in %1.</source>
        <translation>未能写入日志的条目仍在 %1 中等待。</translation>
    </message>
    <message>
        <source>Name a file of its own to write.</source>
        <translation>请指定一个单独的文件用于写入。</translation>
    </message>
    <message>
        <source>“%1” is no time in the past. Write it as 2026-03-01T14:30.</source>
        <translation>“%1”不是过去的时间。请写成 2026-03-01T14:30 的形式。</translation>
    </message>
    <message>
        <source>“draft”</source>
        <translation>“草稿”</translation>
    </message>
    <message>
        <source>Marked %1: %2.</source>
        <translation>已标记为 %1：%2。</translation>
    </message>
    <message>
        <source>Recorded on %1.</source>
        <translation>已记录到 %1。</translation>
    </message>
    <message>
        <source>There is no such log. Check its name.</source>
        <translation>没有此日志。请检查其名称。</translation>
    </message>
    <message>
        <source>Actions that only %1 has: %2. “log merge” takes them in.</source>
        <translation>仅存在于 %1 中的操作：%2。“log merge”可将其并入。</translation>
    </message>
    <message>
        <source>The design has errors, which “check” lists.</source>
        <translation>设计存在错误，“check”可列出这些错误。</translation>
    </message>
    <message>
        <source>No entries wait in this folder. Check its name.</source>
        <translation>此文件夹中没有待写入的条目。请检查其名称。</translation>
    </message>
    <message>
        <source>A signal limit, such as raw_ber=1e-6</source>
        <translation>信号限值，例如 raw_ber=1e-6</translation>
    </message>
    <message>
        <source>Also write the repair list to this .csv or .pdf file</source>
        <translation>同时将修复清单写入此 .csv 或 .pdf 文件</translation>
    </message>
    <message>
        <source>Fail what a scenario of the design fails</source>
        <translation>模拟设计中某个场景所含的故障</translation>
    </message>
    <message>
        <source>Take the fabric as this capture found it</source>
        <translation>以此采集结果所见的网络为准</translation>
    </message>
    <message>
        <source>Take slow links at their planned speed</source>
        <translation>降速链路按其规划速率计算</translation>
    </message>
    <message>
        <source>Two leaves, SUs or pods</source>
        <translation>两个 Leaf、SU 或 Pod</translation>
    </message>
    <message>
        <source>With --between: only this rail</source>
        <translation>与 --between 同用：仅限此轨道</translation>
    </message>
    <message>
        <source>A price list, CSV or XLSX, in place of the design&apos;s</source>
        <translation>价格表（CSV 或 XLSX），用于代替设计中的价格表</translation>
    </message>
    <message>
        <source>Use the dated example prices</source>
        <translation>使用标有日期的示例价格</translation>
    </message>
    <message>
        <source>The designs</source>
        <translation>各个设计</translation>
    </message>
    <message>
        <source>Only cables with an end in these SUs: 1,3..4</source>
        <translation>仅限有一端在这些 SU 中的线缆：1,3..4</translation>
    </message>
    <message>
        <source>Only cables with an end in these racks: A01..A08</source>
        <translation>仅限有一端在这些机柜中的线缆：A01..A08</translation>
    </message>
    <message>
        <source>Only the cables of this phase</source>
        <translation>仅限此期的线缆</translation>
    </message>
    <message>
        <source>Only these cables, by their ids</source>
        <translation>仅限这些线缆，用编号指定</translation>
    </message>
    <message>
        <source>The schedule&apos;s columns, with commas between, or all</source>
        <translation>线缆表的列，用英文逗号分隔，或 all</translation>
    </message>
    <message>
        <source>Of lengths: m or ft</source>
        <translation>长度单位：m 或 ft</translation>
    </message>
    <message>
        <source>One schedule row for each link, or each end</source>
        <translation>线缆表中每条链路（link）一行，或每端（end）一行</translation>
    </message>
    <message>
        <source>A stock&apos;s name, or a size in millimetres: 62x29</source>
        <translation>标签纸名称，或以毫米为单位的尺寸：62x29</translation>
    </message>
    <message>
        <source>tia-606, or text with fields: {rack} {device} {port}</source>
        <translation>tia-606，或带字段的文本：{rack} {device} {port}</translation>
    </message>
    <message>
        <source>Labels without a QR code</source>
        <translation>标签不带二维码</translation>
    </message>
    <message>
        <source>The name of the revision on every sheet</source>
        <translation>印在每页上的修订版名称</translation>
    </message>
    <message>
        <source>a4 or letter</source>
        <translation>a4 或 letter</translation>
    </message>
    <message>
        <source>Logs of nccl-tests, or folders of them</source>
        <translation>nccl-tests 的日志，或其所在文件夹</translation>
    </message>
    <message>
        <source>The plan&apos;s test that the logs are of</source>
        <translation>这些日志对应的验收计划中的测试</translation>
    </message>
    <message>
        <source>Judge them by this bus bandwidth, in GB/s</source>
        <translation>按此总线带宽判定，单位 GB/s</translation>
    </message>
    <message>
        <source>The application&apos;s throughput on one node, and on all</source>
        <translation>应用在单节点上和全部节点上的吞吐量</translation>
    </message>
    <message>
        <source>Also write the results and plots to this .pdf file</source>
        <translation>同时将结果和曲线图写入此 .pdf 文件</translation>
    </message>
    <message>
        <source>Of “nvidia-smi topo -m” and “ibdev2netdev -v” on one server</source>
        <translation>一台服务器上“nvidia-smi topo -m”和“ibdev2netdev -v”的输出</translation>
    </message>
    <message>
        <source>The node type, where the design has several</source>
        <translation>节点类型（设计中有多种时）</translation>
    </message>
    <message>
        <source>Write the design with the type filled in</source>
        <translation>写出已补全该类型的设计</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Write the changed design here, and not in place</source>
        <translation>将更改后的设计写到此处，而不改动原文件</translation>
    </message>
    <message>
        <source>TENANT, or TENANT/NETWORK</source>
        <translation>TENANT 或 TENANT/NETWORK</translation>
    </message>
    <message>
        <source>Print the GPU networks and their health</source>
        <translation>输出 GPU 网络及其健康状况</translation>
    </message>
    <message>
        <source>Change tenants and GPU networks</source>
        <translation>更改租户和 GPU 网络</translation>
    </message>
    <message>
        <source>name or projects; of a GPU network: name, project, vrf, vni or pkey</source>
        <translation>name 或 projects；对于 GPU 网络：name、project、vrf、vni 或 pkey</translation>
    </message>
    <message>
        <source>Make a tenant, a project or a GPU network</source>
        <translation>创建租户、项目或 GPU 网络</translation>
    </message>
    <message>
        <source>The project, which is made if it is new</source>
        <translation>项目；若不存在则创建</translation>
    </message>
    <message>
        <source>Change names and ids</source>
        <translation>更改名称和编号</translation>
    </message>
    <message>
        <source>Nodes, as n1 or n1..n4, or some of their GPUs, as n1:0,4..7</source>
        <translation>节点（如 n1 或 n1..n4），或其部分 GPU（如 n1:0,4..7）</translation>
    </message>
    <message>
        <source>Put GPUs into a GPU network</source>
        <translation>将 GPU 加入 GPU 网络</translation>
    </message>
    <message>
        <source>So many free ones, on the fewest SUs and leaves</source>
        <translation>取此数量的空闲 GPU，分配在尽量少的 SU 和 Leaf 上</translation>
    </message>
    <message>
        <source>Take GPUs out of a GPU network</source>
        <translation>将 GPU 移出 GPU 网络</translation>
    </message>
    <message>
        <source>All of its GPUs</source>
        <translation>其全部 GPU</translation>
    </message>
    <message>
        <source>Its nodes that are not installed</source>
        <translation>其中未安装的节点</translation>
    </message>
    <message>
        <source>Delete a tenant or a GPU network</source>
        <translation>删除租户或 GPU 网络</translation>
    </message>
    <message>
        <source>Print or change the address pools</source>
        <translation>输出或更改地址池</translation>
    </message>
    <message>
        <source>Whose pools to set; compute when left out</source>
        <translation>要设置哪个网络的地址池；省略时为 compute</translation>
    </message>
    <message>
        <source>Print or plan a cloud cluster network</source>
        <translation>输出或规划云集群网络</translation>
    </message>
    <message>
        <source>Remove it from the design</source>
        <translation>将其从设计中移除</translation>
    </message>
    <message>
        <source>A design, a cable plan from elsewhere, or a capture</source>
        <translation>设计、来自其他来源的布线规划，或采集结果</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output</source>
        <translation>要写入的文件，或用 - 表示标准输出</translation>
    </message>
    <message>
        <source>List the templates and their largest sizes</source>
        <translation>列出模板及其最大规模</translation>
    </message>
    <message>
        <source>Write a design from a template</source>
        <translation>根据模板写出设计</translation>
    </message>
    <message>
        <source>A name that “templates” lists</source>
        <translation>“templates”列出的名称之一</translation>
    </message>
    <message>
        <source>Nodes to install now</source>
        <translation>当前要安装的节点数</translation>
    </message>
    <message>
        <source>With commas between; all four when left out</source>
        <translation>用英文逗号分隔；省略时为全部四个</translation>
    </message>
    <message>
        <source>Print counts and injection bandwidth</source>
        <translation>输出数量和注入带宽</translation>
    </message>
    <message>
        <source>Write a schedule, labels, a report or any other format</source>
        <translation>写出线缆表、标签、报告或任何其他格式</translation>
    </message>
    <message>
        <source>Judge nccl-tests logs; exit with 1 unless all of them pass</source>
        <translation>判定 nccl-tests 日志；未全部通过时退出码为 1</translation>
    </message>
    <message>
        <source>Check or fill in a node type&apos;s GPU-to-NIC map</source>
        <translation>检查或补全节点类型的 GPU 与网卡映射</translation>
    </message>
    <message>
        <source>Print designs side by side</source>
        <translation>并排输出多个设计</translation>
    </message>
    <message>
        <source>Print what is left after failures</source>
        <translation>输出故障后的剩余能力</translation>
    </message>
    <message>
        <source>Try 1: every single failure, or 2: every pair of switches</source>
        <translation>遍历 1：每种单一故障，或 2：每一对交换机</translation>
    </message>
    <message>
        <source>Write a cable plan or a capture as a design</source>
        <translation>将布线规划或采集结果写成设计</translation>
    </message>
    <message>
        <source>Check captures against the plan; exit with 1 on an error</source>
        <translation>对照规划检查采集结果；有错误时退出码为 1</translation>
    </message>
    <message>
        <source>A device&apos;s name in the field and in the plan: gpu-*=dgx-*</source>
        <translation>设备在现场的名称和在规划中的名称：gpu-*=dgx-*</translation>
    </message>
    <message>
        <source>The same for a port: HCA-4=mlx5_3</source>
        <translation>同上，用于端口：HCA-4=mlx5_3</translation>
    </message>
    <message>
        <source>Racks that are powered: A01..A08, or all</source>
        <translation>已上电的机柜：A01..A08 或 all</translation>
    </message>
    <message>
        <source>Check captures without a plan; exit with 1 on an error</source>
        <translation>在没有规划的情况下检查采集结果；有错误时退出码为 1</translation>
    </message>
    <message>
        <source>Designs and checks the network fabric of a GPU cluster.</source>
        <translation>设计并检查 GPU 集群的网络。</translation>
    </message>
    <message>
        <source>Total: %1. %2.</source>
        <translation>合计：%1。%2。</translation>
    </message>
    <message>
        <source>Give a whole number of at least 1.</source>
        <translation>请给出不小于 1 的整数。</translation>
    </message>
    <message>
        <source>This is no design file. Name one to write with -o.</source>
        <translation>这不是设计文件。请用 -o 指定要写入的设计文件。</translation>
    </message>
    <message>
        <source>“%1” sets nothing. Write KEY=VALUE with one of: %2.</source>
        <translation>“%1”未设置任何内容。请写成 KEY=VALUE，KEY 为以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 has %2. %3</source>
        <translation>%1 有 %2。%3</translation>
    </message>
    <message>
        <source>Name the GPUs, or give their number with --gpus.</source>
        <translation>请指定 GPU，或用 --gpus 给出其数量。</translation>
    </message>
    <message>
        <source>Name the GPUs, or give --all or --absent.</source>
        <translation>请指定 GPU，或给出 --all 或 --absent。</translation>
    </message>
    <message>
        <source>The design has no Ethernet network “%1” with switches of its own. Name another with --fabric.</source>
        <translation>设计中没有带独立交换机的以太网网络“%1”。请用 --fabric 指定其他网络。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>This is a second matrix. Give the output of one server.</source>
        <translation>这是第二个矩阵。请只提供一台服务器的输出。</translation>
    </message>
    <message>
        <source>This row is shorter than the heading. Save the output to a file, since a terminal wraps it.</source>
        <translation>此行比表头短。终端会折行，请将输出保存到文件。</translation>
    </message>
    <message>
        <source>The “NIC Legend” does not say which device %1 is. Give the whole output.</source>
        <translation>“NIC Legend”未说明 %1 是哪个设备。请提供完整输出。</translation>
    </message>
    <message>
        <source>The matrix has %1 GPUs and rows for only %2. Give the whole output.</source>
        <translation>矩阵有 %1 个 GPU，但只有其中 %2 个的行。请提供完整输出。</translation>
    </message>
    <message>
        <source>This is the output of neither “nvidia-smi topo -m” nor “ibdev2netdev”. Give what one of them printed.</source>
        <translation>这既不是“nvidia-smi topo -m”的输出，也不是“ibdev2netdev”的输出。请提供其中之一的输出。</translation>
    </message>
    <message>
        <source>There is no table of nccl-tests here: no heading has size, count and busbw. Give what the test printed, with its lines that start with #.</source>
        <translation>这里没有 nccl-tests 的表格：没有同时含 size、count 和 busbw 的表头。请提供测试的输出，包括以 # 开头的行。</translation>
    </message>
    <message>
        <source>no NIC of its own</source>
        <translation>没有专属网卡</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>✓ Agrees</source>
        <translation>✓ 一致</translation>
    </message>
    <message>
        <source>+ Not in the type</source>
        <translation>+ 类型中没有</translation>
    </message>
    <message>
        <source>✗ Differs</source>
        <translation>✗ 不一致</translation>
    </message>
    <message>
        <source>✗ Cannot be filled in</source>
        <translation>✗ 无法补全</translation>
    </message>
    <message>
        <source>The server shows %1, and %2 has %3. Choose its own node type, and run nvidia-smi outside any container.</source>
        <translation>服务器显示有 %1，而 %2 有 %3 个。请选择该服务器对应的节点类型，并在容器之外运行 nvidia-smi。</translation>
    </message>
    <message>
        <source>%1 has %2 ports for its GPUs, and the server shows only %3 RDMA devices. Choose its own node type, or load the NICs&apos; driver.</source>
        <translation>%1 有 %2 个供 GPU 使用的端口，而服务器只显示 %3 个 RDMA 设备。请选择该服务器对应的节点类型，或加载网卡驱动。</translation>
    </message>
    <message>
        <source>no such device</source>
        <translation>无此设备</translation>
    </message>
    <message>
        <source>%1 does not list its ports one by one. Change it in the catalogue.</source>
        <translation>%1 未逐个列出其端口。请在部件库中修改。</translation>
    </message>
    <message>
        <source>The file has more than %1 lines. Check that it is the right file, or run the test without its debugging output.</source>
        <translation>文件超过 %1 行。请检查文件是否正确，或关闭调试输出后运行测试。</translation>
    </message>
    <message>
        <source>This folder holds no file. Name the folder with the logs.</source>
        <translation>此文件夹中没有文件。请指定日志所在的文件夹。</translation>
    </message>
    <message>
        <source>SU %1, all GPUs in one ring</source>
        <translation>SU %1，所有 GPU 组成一个环</translation>
    </message>
    <message>
        <source>Rail %1, one GPU of each node</source>
        <translation>轨道 %1，每个节点一个 GPU</translation>
    </message>
    <message>
        <source>Across SUs, a ring for each rail</source>
        <translation>跨 SU，每条轨道一个环</translation>
    </message>
    <message>
        <source>Across leaves, a ring for each rail</source>
        <translation>跨 Leaf，每条轨道一个环</translation>
    </message>
    <message>
        <source>Across SUs: the nodes all share their leaves.</source>
        <translation>跨 SU：所有节点都共用相同的 Leaf。</translation>
    </message>
    <message>
        <source>While storage is read and written</source>
        <translation>同时读写存储</translation>
    </message>
    <message>
        <source>Set STORAGE_DIR to a scratch folder on the shared storage. fio runs there on every node.</source>
        <translation>请将 STORAGE_DIR 设为共享存储上的临时文件夹。每个节点都会在其中运行 fio。</translation>
    </message>
    <message>
        <source>%1: the fabric does not join these GPUs.</source>
        <translation>%1：网络未连通这些 GPU。</translation>
    </message>
    <message>
        <source>%1: that takes more nodes.</source>
        <translation>%1：需要更多节点。</translation>
    </message>
    <message>
        <source>One node, from NIC to NIC</source>
        <translation>单节点，网卡到网卡</translation>
    </message>
    <message>
        <source>One node, over NVLink, since the fabric does not join its rails</source>
        <translation>单节点，经 NVLink（因为网络未连通其各轨道）</translation>
    </message>
    <message>
        <source>Job %1 of two that share every leaf</source>
        <translation>共用所有 Leaf 的两个作业中的作业 %1</translation>
    </message>
    <message>
        <source>%1: the fabric has no spine.</source>
        <translation>%1：网络中没有 Spine。</translation>
    </message>
    <message>
        <source>%1: no rail&apos;s ring crosses a spine.</source>
        <translation>%1：没有任何轨道的环经过 Spine。</translation>
    </message>
    <message>
        <source>With %1 down</source>
        <translation>%1 失效时</translation>
    </message>
    <message>
        <source>Power %1 off first. Note how long the routes take to settle, and whether a running job survives.</source>
        <translation>请先将 %1 断电。记录路由收敛所需的时间，以及正在运行的作业是否能继续。</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>In no test, since a GPU has no link: %1.</source>
        <translation>因有 GPU 没有链路而未参加任何测试：%1。</translation>
    </message>
    <message>
        <source>No installed node has a GPU on the compute fabric.</source>
        <translation>已安装的节点中，没有任何节点的 GPU 接入计算网络。</translation>
    </message>
    <message>
        <source>Run the real model on one node and then on all, with the same work for each GPU. Scaling efficiency is the throughput of all, over that of one times the number of nodes.</source>
        <translation>先在单节点上、再在全部节点上运行真实模型，每个 GPU 的工作量保持相同。扩展效率等于全部节点的吞吐量除以单节点吞吐量与节点数之积。</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>单节点</translation>
    </message>
    <message>
        <source>One SU</source>
        <translation>单个 SU</translation>
    </message>
    <message>
        <source>Each rail</source>
        <translation>每条轨道</translation>
    </message>
    <message>
        <source>Across SUs</source>
        <translation>跨 SU</translation>
    </message>
    <message>
        <source>Concurrent jobs</source>
        <translation>并发作业</translation>
    </message>
    <message>
        <source>Storage contention</source>
        <translation>存储争用</translation>
    </message>
    <message>
        <source>Failed spine</source>
        <translation>Spine 故障</translation>
    </message>
    <message>
        <source>Application run</source>
        <translation>应用运行</translation>
    </message>
    <message>
        <source>%1 % scaling efficiency</source>
        <translation>扩展效率 %1 %</translation>
    </message>
    <message>
        <source>%1 (%2 %)</source>
        <translation>%1（%2 %）</translation>
    </message>
    <message>
        <source>No wrong values</source>
        <translation>无错误数值</translation>
    </message>
    <message>
        <source>of %1 where this test is all_reduce_perf</source>
        <translation>运行的是 %1，而此测试应为 all_reduce_perf</translation>
    </message>
    <message>
        <source>on %1 where this test has %2</source>
        <translation>运行在 %1 上，而此测试应使用 %2</translation>
    </message>
    <message>
        <source>The collective gave wrong values.</source>
        <translation>集合通信得出了错误数值。</translation>
    </message>
    <message>
        <source>The run did not finish: its table or its last lines are missing.</source>
        <translation>运行未完成：缺少表格或最后几行。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1. Say which test this is, or give a least bandwidth.</source>
        <translation>%1。请指明这是哪项测试，或给出最低带宽。</translation>
    </message>
    <message>
        <source>%1, but %2. Run it again, or give a least bandwidth.</source>
        <translation>%1，但%2。请重新运行，或给出最低带宽。</translation>
    </message>
    <message>
        <source>%1, and no wrong values. This test has no ceiling.</source>
        <translation>%1，且无错误数值。此测试没有理论上限。</translation>
    </message>
    <message>
        <source>%1 is above the ceiling of %2. Check that the spine was off, and run the plan&apos;s command line.</source>
        <translation>%1 高于理论上限 %2。请确认 Spine 当时已断电，并运行验收计划中的命令行。</translation>
    </message>
    <message>
        <source>%1 is above the ceiling of %2, so NVLink or in-network reduction carried part of it, or the ring was another. Run the plan&apos;s command line.</source>
        <translation>%1 高于理论上限 %2，说明部分流量由 NVLink 或网内归约承担，或者所用的环不同。请运行验收计划中的命令行。</translation>
    </message>
    <message>
        <source>%1; the threshold is %2.</source>
        <translation>%1；阈值为 %2。</translation>
    </message>
    <message>
        <source>%1, which is too small a message to fill the links. Run up to at least 1 GiB.</source>
        <translation>%1，消息太小，不足以跑满链路。请至少运行到 1 GiB。</translation>
    </message>
    <message>
        <source>%1 is below the threshold of %2.</source>
        <translation>%1 低于阈值 %2。</translation>
    </message>
    <message>
        <source>✓ Pass</source>
        <translation>✓ 通过</translation>
    </message>
    <message>
        <source>✗ Fail</source>
        <translation>✗ 未通过</translation>
    </message>
    <message>
        <source>? Not judged</source>
        <translation>? 未判定</translation>
    </message>
    <message>
        <source>Rows that could not be read: %1.</source>
        <translation>无法读取的行数：%1。</translation>
    </message>
    <message>
        <source>That would be %1 % scaling efficiency on %2. Check that both throughputs are in one unit, and that the first is of a whole node.</source>
        <translation>照此计算，%2的扩展效率将为 %1 %。请检查两个吞吐量的单位是否一致，以及第一个是否为整个节点的吞吐量。</translation>
    </message>
    <message>
        <source>%1 % scaling efficiency on %2; the threshold is %3 %.</source>
        <translation>%2的扩展效率为 %1 %；阈值为 %3 %。</translation>
    </message>
    <message>
        <source>“%1” could be thousands or decimals. Write it without the comma, or with a point.</source>
        <translation>“%1”中的逗号可能是千位分隔符，也可能是小数点。请去掉逗号，或改用小数点。</translation>
    </message>
    <message>
        <source>“%1” is not a number above zero. Write it like 1250.5.</source>
        <translation>“%1”不是大于零的数。请写成 1250.5 的形式。</translation>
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
        <translation>总线带宽（GB/s）</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>消息大小</translation>
    </message>
    <message>
        <source>Ceiling, %1</source>
        <translation>理论上限，%1</translation>
    </message>
    <message>
        <source>Threshold, %1</source>
        <translation>阈值，%1</translation>
    </message>
    <message>
        <source>GPU links</source>
        <translation>GPU 链路</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Loopbacks</source>
        <translation>环回地址</translation>
    </message>
    <message>
        <source>ASNs</source>
        <translation>ASN</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>vCPUs</source>
        <translation>vCPU</translation>
    </message>
    <message>
        <source>Memory, GB</source>
        <translation>内存（GB）</translation>
    </message>
    <message>
        <source>Instance storage, GB</source>
        <translation>实例存储（GB）</translation>
    </message>
    <message>
        <source>Cluster networks</source>
        <translation>集群网络</translation>
    </message>
    <message>
        <source>Cluster subnets</source>
        <translation>集群子网</translation>
    </message>
    <message>
        <source>Reserved addresses</source>
        <translation>预留地址</translation>
    </message>
    <message>
        <source>The design has no cloud cluster network. Plan one under Tenants &gt; Cloud cluster network, or with the command “cloud”.</source>
        <translation>设计中没有云集群网络。请在“租户 &gt; 云集群网络”中规划，或使用命令“cloud”。</translation>
    </message>
    <message>
        <source>Leaves without hosts</source>
        <translation>未接主机的 Leaf</translation>
    </message>
    <message>
        <source>There is no cable in it. Check that it is the right file.</source>
        <translation>其中没有线缆。请检查文件是否正确。</translation>
    </message>
    <message>
        <source>“%1” has %2, and one device can have %3. Check which column holds the devices.</source>
        <translation>“%1”有 %2，而一台设备最多只能有 %3 条。请检查哪一列是设备。</translation>
    </message>
    <message>
        <source>The file has more than %1 cells. Check that it is the right file, or remove the columns that are not needed.</source>
        <translation>文件超过 %1 个单元格。请检查文件是否正确，或删除不需要的列。</translation>
    </message>
    <message>
        <source>A quote opens in this row and never closes. Close it, or double it.</source>
        <translation>此行有一个引号未闭合。请将其闭合，或连写两个引号。</translation>
    </message>
    <message>
        <source>This row has more than %1 cells, or a cell of more than %2 characters. Check its quotes and separators.</source>
        <translation>此行超过 %1 个单元格，或有单元格超过 %2 个字符。请检查其引号和分隔符。</translation>
    </message>
    <message>
        <source>The file has more than %1 rows. Check that it is the right file, or remove the rows that are not needed.</source>
        <translation>文件超过 %1 行。请检查文件是否正确，或删除不需要的行。</translation>
    </message>
    <message>
        <source>This is a folder. Name a file inside it.</source>
        <translation>这是文件夹。请指定其中的一个文件。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1. Check its name and permissions.</source>
        <translation>无法读取文件：%1。请检查其名称和权限。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB. Check that it is the right file.</source>
        <translation>文件大小超过 %1 MiB 的上限。请检查文件是否正确。</translation>
    </message>
    <message>
        <source>Cannot write the file: %1. Choose a folder that exists, has space and that you may write to.</source>
        <translation>无法写入文件：%1。请选择已存在、有可用空间且有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>This is not an ordinary file. Name a file to write.</source>
        <translation>这不是普通文件。请指定要写入的文件。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a file. Rename what it is named after, with letters, digits and hyphens.</source>
        <translation>“%1”不能用作文件名。请用字母、数字和连字符重命名该名称所来源的对象。</translation>
    </message>
    <message>
        <source>Cannot write the folder: %1. Choose a place that exists, has space and that you may write to.</source>
        <translation>无法写入文件夹：%1。请选择已存在、有可用空间且有写入权限的位置。</translation>
    </message>
    <message>
        <source>This already holds something else. Name a new or an empty folder.</source>
        <translation>这里已有其他内容。请指定新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>“%1” is not an IPv4 prefix. Write one like 10.1.0.0/16.</source>
        <translation>“%1”不是 IPv4 前缀。请写成 10.1.0.0/16 的形式。</translation>
    </message>
    <message>
        <source>%1 does not start a /%2. Did you mean %3?</source>
        <translation>%1 不是 /%2 网段的起始地址。您是指 %3 吗？</translation>
    </message>
    <message>
        <source>%1 reaches into %2, which no interface may use. Choose another range.</source>
        <translation>%1 延伸到了 %2，而任何接口都不得使用该范围。请选择其他范围。</translation>
    </message>
    <message>
        <source>The pattern has an unknown field %1. Use one of %2.</source>
        <translation>格式中有未知字段 %1。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>The pattern has a stray brace. Write a field as {name} or {name:2}, with one of %1.</source>
        <translation>格式中有多余的花括号。请将字段写成 {name} 或 {name:2}，可用字段：%1。</translation>
    </message>
    <message>
        <source>“%1” does not count up from its first name to its last within %2 steps. Write a range as A01..A08.</source>
        <translation>“%1”无法在 %2 步之内从第一个名称递增到最后一个名称。请将范围写成 A01..A08 的形式。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln 根线缆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln 条链路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host port(s)</source>
        <translation>
            <numerusform>%Ln 个主机端口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s)</source>
        <translation>
            <numerusform>%Ln 处异常</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln leaf(s)</source>
        <translation>
            <numerusform>%Ln 台 Leaf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spine(s)</source>
        <translation>
            <numerusform>%Ln 台 Spine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln 台 Core</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln 台交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln 个机柜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln SU(s)</source>
        <translation>
            <numerusform>%Ln 个 SU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters. Shorten it.</source>
        <translation>文本超过 %1 个字符。请缩短。</translation>
    </message>
    <message>
        <source>The text holds a line break or another control character. Remove it.</source>
        <translation>文本中含有换行符或其他控制字符。请将其删除。</translation>
    </message>
    <message>
        <source>The text has more than %1 letters. Shorten it.</source>
        <translation>文本超过 %1 个字符。请缩短。</translation>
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
        <translation>无机柜</translation>
    </message>
    <message>
        <source>single-mode</source>
        <translation>单模</translation>
    </message>
    <message>
        <source>multimode</source>
        <translation>多模</translation>
    </message>
    <message>
        <source>Fibre mode: %1 is %2, and %3 is %4 fibre.</source>
        <translation>光纤模式：%1 为%2，而 %3 为%4光纤。</translation>
    </message>
    <message>
        <source>Polish: %1 is %2, and %3 is %4. Angled and flat ends do not mate.</source>
        <translation>端面研磨：%1 为 %2，而 %3 为 %4。斜面与平面端面不能对接。</translation>
    </message>
    <message>
        <source>Connector: %1 is %2, and %3 is %4.</source>
        <translation>连接器：%1 为 %2，而 %3 为 %4。</translation>
    </message>
    <message>
        <source>Shell: %1 is %2, and %3 takes %4.</source>
        <translation>外壳：%1 为 %2，而 %3 需要 %4。</translation>
    </message>
    <message>
        <source>%1 is a splitter, which cannot run over panels.</source>
        <translation>%1 是分支线缆，不能经配线架连接。</translation>
    </message>
    <message>
        <source>None of the network&apos;s panels takes a whole trunk of %1.</source>
        <translation>该网络的配线架均无法容纳一整根 %1 主干光缆。</translation>
    </message>
    <message>
        <source>The network has no trunk.</source>
        <translation>该网络没有主干光缆。</translation>
    </message>
    <message>
        <source>Breakout: one socket carries several links, and no fibre of %1 takes them all to where they go.</source>
        <translation>拆分：一个光纤插口承载多条链路，而 %1 中没有光纤能将它们全部连到各自的对端。</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Spine group %1</source>
        <translation>Spine 组 %1</translation>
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
        <translation>Leaf</translation>
    </message>
    <message>
        <source>spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>spines</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>host links</source>
        <translation>主机链路</translation>
    </message>
    <message>
        <source>links between switches</source>
        <translation>交换机间链路</translation>
    </message>
    <message>
        <source>module</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>modules</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>tray</source>
        <translation>桥架</translation>
    </message>
    <message>
        <source>trays</source>
        <translation>桥架</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>any of %1 pairs of %2</source>
        <translation>%2 两两组合（共 %1 对）中的任一对</translation>
    </message>
    <message>
        <source>any of %1 pairs of a %2 and a %3</source>
        <translation>%2 与 %3 组合（共 %1 对）中的任一对</translation>
    </message>
    <message>
        <source>any of %1 %2</source>
        <translation>任一 %2（共 %1 个）</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Nothing that is installed is called “%1”. The nearest are: %2.</source>
        <translation>已安装的对象中没有名为“%1”的。最接近的有：%2。</translation>
    </message>
    <message>
        <source>There is no leaf, SU or pod “%1”. The nearest are: %2.</source>
        <translation>没有名为“%1”的 Leaf、SU 或 Pod。最接近的有：%2。</translation>
    </message>
    <message>
        <source>%1 is on both sides. Name two that share no leaf.</source>
        <translation>%1 同时属于两侧。请指定没有共同 Leaf 的两个对象。</translation>
    </message>
    <message>
        <source>%1 and %2 do not both serve rail %3. Choose another rail, or all.</source>
        <translation>%1 和 %2 并非都承载轨道 %3。请选择其他轨道或全部轨道。</translation>
    </message>
    <message>
        <source>the table %1 has no END_ line</source>
        <translation>表 %1 没有 END_ 行</translation>
    </message>
    <message>
        <source>the index table at its end is absent</source>
        <translation>缺少末尾的索引表</translation>
    </message>
    <message>
        <source>It has no LINKS table, so it shows no cables. Add the .lst or .net_dump file of the same run.</source>
        <translation>其中没有 LINKS 表，因此不含线缆信息。请添加同一次运行生成的 .lst 或 .net_dump 文件。</translation>
    </message>
    <message>
        <source>it lacks neighbours that it counts on %1</source>
        <translation>%1 上列出的邻居少于其统计的数量</translation>
    </message>
    <message>
        <source>its last line is cut short</source>
        <translation>最后一行不完整</translation>
    </message>
    <message>
        <source>ibdiagnet&apos;s closing line is absent</source>
        <translation>缺少 ibdiagnet 的结束行</translation>
    </message>
    <message>
        <source>its last node lacks ports that its neighbours name</source>
        <translation>最后一个节点缺少其邻居提到的端口</translation>
    </message>
    <message>
        <source>The JSON that starts here is nested more than %1 deep, or is larger than %2 MiB. Give the neighbour list of one device, as its tool printed it.</source>
        <translation>从此处开始的 JSON 嵌套超过 %1 层，或大于 %2 MiB。请提供单台设备的邻居列表，保持工具输出的原样。</translation>
    </message>
    <message>
        <source>the JSON that starts on line %1 is damaged</source>
        <translation>从第 %1 行开始的 JSON 已损坏</translation>
    </message>
    <message>
        <source>its JSON does not close</source>
        <translation>其 JSON 未闭合</translation>
    </message>
    <message>
        <source>Some ports share their LID and name, so their neighbours cannot be told apart. Start the subnet manager, or capture with ibnetdiscover.</source>
        <translation>部分端口的 LID 和名称相同，因此无法区分其邻居。请启动子网管理器，或用 ibnetdiscover 采集。</translation>
    </message>
    <message>
        <source>its last entry is cut short</source>
        <translation>最后一个条目不完整</translation>
    </message>
    <message>
        <source>only some of its links are listed from both ends</source>
        <translation>只有部分链路从两端都被列出</translation>
    </message>
    <message>
        <source>LID %1 is named as a neighbour, but has no row of its own</source>
        <translation>LID %1 被列为邻居，却没有自己的行</translation>
    </message>
    <message>
        <source>It does not say which device printed it. Name the device, copy the prompt too, or save it in a file named after the device.</source>
        <translation>其中未说明是哪台设备的输出。请指定设备、连同提示符一起复制，或保存到以该设备命名的文件中。</translation>
    </message>
    <message>
        <source>The capture is truncated: %1. Capture again, straight into a file.</source>
        <translation>采集结果被截断：%1。请重新采集，并直接输出到文件。</translation>
    </message>
    <message>
        <source>it ends before its first node</source>
        <translation>在第一个节点之前就已结束</translation>
    </message>
    <message>
        <source>The tool printed only errors, such as “%1”, so this says nothing about the wiring. Mend the cause, often a port that is down or a missing sudo, and capture again.</source>
        <translation>工具只输出了错误（如“%1”），因此不含任何接线信息。请排除原因（通常是端口未启用或缺少 sudo）后重新采集。</translation>
    </message>
    <message>
        <source>The tool printed warnings, the first on line %1: “%2”. Devices that did not answer are absent; capture again if any are missing.</source>
        <translation>工具输出了警告，第一条在第 %1 行：“%2”。未应答的设备不在其中；如有缺失请重新采集。</translation>
    </message>
    <message>
        <source>“%1” is named as a neighbour, but its own ports are not listed</source>
        <translation>“%1”被列为邻居，但未列出其自身的端口</translation>
    </message>
    <message>
        <source>%1 U</source>
        <translation>%1 U</translation>
    </message>
    <message>
        <source>%1 × %2G</source>
        <translation>%1 × %2G</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（在 %2 上）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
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
        <translation>服务器</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Appliances</source>
        <translation>专用设备</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>配线架</translation>
    </message>
    <message>
        <source>%1-port %2</source>
        <translation>%1 端口 %2</translation>
    </message>
    <message>
        <source>finned %1</source>
        <translation>%1（带散热鳍片）</translation>
    </message>
    <message>
        <source>flat %1</source>
        <translation>%1（平顶）</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>以太网</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>官方公布</translation>
    </message>
    <message>
        <source>Second-hand</source>
        <translation>二手资料</translation>
    </message>
    <message>
        <source>⚠ Unverified</source>
        <translation>⚠ 未核实</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>In-band</source>
        <translation>带内</translation>
    </message>
    <message>
        <source>Out-of-band</source>
        <translation>带外</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The pool %1 (%2) has no room for %3 of the complete design.</source>
        <translation>地址池 %1（%2）容纳不下完整设计中的 %3。</translation>
    </message>
    <message>
        <source>Choose a larger pool or the packed layout, under Tenants &gt; Addresses.</source>
        <translation>请在“租户 &gt; 地址”中选择更大的地址池或 packed 布局。</translation>
    </message>
    <message>
        <source>Choose a larger pool under Tenants &gt; Addresses.</source>
        <translation>请在“租户 &gt; 地址”中选择更大的地址池。</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>no address</source>
        <translation>无地址</translation>
    </message>
    <message>
        <source>The pools %1 (%2) and %3 (%4) overlap.</source>
        <translation>地址池 %1（%2）与 %3（%4）重叠。</translation>
    </message>
    <message>
        <source>Move one of them under Tenants &gt; Addresses.</source>
        <translation>请在“租户 &gt; 地址”中调整其中一个。</translation>
    </message>
    <message>
        <source>Over reach: %1. %2 needs %3, and %4 reaches %5.</source>
        <translation>超出传输距离：%1。%2 需要 %3，而 %4 的传输距离为 %5。</translation>
    </message>
    <message>
        <source>Revert the forced medium or length, or force one that reaches.</source>
        <translation>请还原强制指定的介质或长度，或强制指定传输距离足够的。</translation>
    </message>
    <message>
        <source>Move the racks closer, add a more direct tray, or use a medium that reaches further.</source>
        <translation>请将机柜移近、增加更直接的桥架，或使用传输距离更远的介质。</translation>
    </message>
    <message>
        <source>over reach</source>
        <translation>超出传输距离</translation>
    </message>
    <message>
        <source>Too short: %1. %2 is %3, and its route is %4.</source>
        <translation>长度不足：%1。%2 长 %3，而其走线长度为 %4。</translation>
    </message>
    <message>
        <source>Too short: %1. %2 is %3: enough for its route of %4, but under its modules&apos; minimum.</source>
        <translation>长度不足：%1。%2 长 %3：满足 %4 的走线长度，但低于其光模块要求的最小长度。</translation>
    </message>
    <message>
        <source>Force a longer length, or let Railyard choose.</source>
        <translation>请强制指定更长的长度，或交由 Railyard 选择。</translation>
    </message>
    <message>
        <source>too short</source>
        <translation>长度不足</translation>
    </message>
    <message>
        <source>No part fits: %1. %2 is forced to %3, and %4 is not sold in that length.</source>
        <translation>没有合适的部件：%1。%2 被强制指定为 %3，而 %4 没有该长度的产品。</translation>
    </message>
    <message>
        <source>Force a stock length, or add a cable of this length to the catalogue.</source>
        <translation>请强制指定标准长度，或在部件库中添加此长度的线缆。</translation>
    </message>
    <message>
        <source>no part</source>
        <translation>无部件</translation>
    </message>
    <message>
        <source>No part fits: %1. %2 joins a %3 cage to a %4 cage at %5. %6</source>
        <translation>没有合适的部件：%1。%2 以 %5 连接 %3 笼口与 %4 笼口。%6</translation>
    </message>
    <message>
        <source>Choose modules, fibres and trunks that match the cages and one another.</source>
        <translation>请选择与笼口匹配且彼此匹配的光模块、光纤和主干光缆。</translation>
    </message>
    <message>
        <source>Use a medium with parts for both cages. Copper from a twin-port cage needs both its links to suit one cable.</source>
        <translation>请使用两端笼口都有对应部件的介质。双端口笼口使用铜缆时，其两条链路必须能共用同一根线缆。</translation>
    </message>
    <message>
        <source>No route, so no length: %1. No trays join racks %2 and %3.</source>
        <translation>没有走线路径，因此没有长度：%1。没有桥架连通机柜 %2 和 %3。</translation>
    </message>
    <message>
        <source>Run a tray within %1 of each rack&apos;s centre, and join the trays.</source>
        <translation>请在距每个机柜中心 %1 以内铺设桥架，并使桥架相连。</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>无走线路径</translation>
    </message>
    <message>
        <source>Thin margin: %1. %2 runs %3 of the %4 that %5 reaches.</source>
        <translation>余量偏小：%1。%2 的走线长度为 %3，而 %5 的传输距离为 %4。</translation>
    </message>
    <message>
        <source>Measure the route on site before ordering, or force a medium that reaches further.</source>
        <translation>订货前请到现场实测走线长度，或强制指定传输距离更远的介质。</translation>
    </message>
    <message>
        <source>Path longer than the policy of %1: %2. The longest, %3, runs %4.</source>
        <translation>路径长于策略规定的 %1：%2。最长的是 %3，达 %4。</translation>
    </message>
    <message>
        <source>Move the racks closer, or waive this if the added latency is acceptable.</source>
        <translation>请将机柜移近；若可以接受增加的时延，也可豁免此问题。</translation>
    </message>
    <message>
        <source>%1 of a later phase</source>
        <translation>后期建设的 %1</translation>
    </message>
    <message>
        <source>The waiver of %1 (“%2”) covers nothing: the finding is gone, or has become worse.</source>
        <translation>对 %1 的豁免（“%2”）已不涵盖任何问题：该问题已消失或已加重。</translation>
    </message>
    <message>
        <source>Remove the waiver.</source>
        <translation>请移除该豁免。</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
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
        <translation>备注</translation>
    </message>
    <message>
        <source>Cloud cluster network</source>
        <translation>云集群网络</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>请选择以下之一：%1。</translation>
    </message>
    <message>
        <source>The profile %1 does not take instances of %2.</source>
        <translation>配置规格 %1 不支持 %2 实例。</translation>
    </message>
    <message>
        <source>The profile %1 cannot have %2 subnets.</source>
        <translation>配置规格 %1 不能有 %2 个子网。</translation>
    </message>
    <message>
        <source>The catalogue does not list %1 in the zone %2.</source>
        <translation>部件库未在可用区 %2 中列出 %1。</translation>
    </message>
    <message>
        <source>Ask whether it is offered there, or choose one of: %1.</source>
        <translation>请咨询该可用区是否提供，或选择以下之一：%1。</translation>
    </message>
    <message>
        <source>The profile %1 is deprecated.</source>
        <translation>配置规格 %1 已弃用。</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>请选择 %1。</translation>
    </message>
    <message>
        <source>The cluster network&apos;s space %1 overlaps the VPC subnet %2, which each instance joins too.</source>
        <translation>集群网络的地址空间 %1 与 VPC 子网 %2 重叠，而每个实例也会加入该子网。</translation>
    </message>
    <message>
        <source>Move one of them.</source>
        <translation>请调整其中一个。</translation>
    </message>
    <message>
        <source>Choose a larger space or smaller subnets.</source>
        <translation>请选择更大的地址空间或更小的子网。</translation>
    </message>
    <message>
        <source>A cluster subnet of /%1 has too few addresses for the instances: %2 for %3.</source>
        <translation>/%1 的集群子网地址不足：只有 %2 个地址，而实例有 %3 个。</translation>
    </message>
    <message>
        <source>The VPC subnet of /%1 has too few addresses for the instances: %2 for %3.</source>
        <translation>/%1 的 VPC 子网地址不足：只有 %2 个地址，而实例有 %3 个。</translation>
    </message>
    <message>
        <source>Make it a /%1 or larger.</source>
        <translation>请改为 /%1 或更大的网段。</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：需要 %2，配额 %3</translation>
    </message>
    <message>
        <source>The plan needs more than the quotas. %1.</source>
        <translation>规划所需超出配额。%1。</translation>
    </message>
    <message>
        <source>Have the quotas raised, and enter the new ones.</source>
        <translation>请申请提高配额，并填入新的配额。</translation>
    </message>
    <message>
        <source>The scenario “%1” fails %2, which is not installed.</source>
        <translation>场景“%1”模拟 %2 的故障，但该对象未安装。</translation>
    </message>
    <message>
        <source>Take that out of the scenario, or save the scenario again.</source>
        <translation>请将其从场景中移除，或重新保存场景。</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1 is marked as in maintenance, but is not installed.</source>
        <translation>%1 被标记为维护中，但并未安装。</translation>
    </message>
    <message>
        <source>End its maintenance.</source>
        <translation>请结束其维护。</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>维护</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Add spines or uplinks, spread what fails together, or relax the policy.</source>
        <translation>请增加 Spine 或上行链路、将会同时故障的设备分散开，或放宽策略。</translation>
    </message>
    <message>
        <source>Failure policies</source>
        <translation>故障策略</translation>
    </message>
    <message>
        <source>The policy “%1” is broken in %2 of %3 cases. Losing %4 leaves %5.</source>
        <translation>在 %3 种情况中，有 %2 种违反策略“%1”。失去 %4 后的结果：%5。</translation>
    </message>
    <message>
        <source>a boundary without an uplink</source>
        <translation>有边界失去全部上行链路</translation>
    </message>
    <message>
        <source>That is with %1 in maintenance.</source>
        <translation>这是在 %1 处于维护中时的结果。</translation>
    </message>
    <message>
        <source>%1 devices do not have a name of their own, such as %2.</source>
        <translation>有 %1 台设备的名称不唯一，例如 %2。</translation>
    </message>
    <message>
        <source>Put {number} in the naming pattern, or rename the devices.</source>
        <translation>请在命名格式中加入 {number}，或重命名这些设备。</translation>
    </message>
    <message>
        <source>name used twice</source>
        <translation>名称重复</translation>
    </message>
    <message>
        <source>Two cables have the id %1.</source>
        <translation>有两根线缆的编号都是 %1。</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>请重命名其中一根。</translation>
    </message>
    <message>
        <source>Connect each port to a switch of its own network.</source>
        <translation>请将每个端口连接到其所属网络的交换机。</translation>
    </message>
    <message>
        <source>InfiniBand meets Ethernet on %1, such as %2 to %3.</source>
        <translation>有 %1将 InfiniBand 与以太网相连，例如 %2 至 %3。</translation>
    </message>
    <message>
        <source>InfiniBand meets Ethernet</source>
        <translation>InfiniBand 与以太网相连</translation>
    </message>
    <message>
        <source>Out-of-band management depends on the compute fabric through %1, such as %2 to %3.</source>
        <translation>带外管理通过 %1依赖于计算网络，例如 %2 至 %3。</translation>
    </message>
    <message>
        <source>management on compute</source>
        <translation>管理依赖计算网络</translation>
    </message>
    <message>
        <source>Two networks are joined by %1, such as %2 to %3.</source>
        <translation>有 %1将两个网络连在了一起，例如 %2 至 %3。</translation>
    </message>
    <message>
        <source>another network</source>
        <translation>其他网络</translation>
    </message>
    <message>
        <source>No out-of-band path to %1.</source>
        <translation>没有通往 %1 的带外路径。</translation>
    </message>
    <message>
        <source>Restore the links, or give the part a management port in the catalogue.</source>
        <translation>请恢复这些链路，或在部件库中为该部件添加管理端口。</translation>
    </message>
    <message>
        <source>no out-of-band path</source>
        <translation>无带外路径</translation>
    </message>
    <message>
        <source>A node can read at most %1 from storage, and the target is %2.</source>
        <translation>单个节点从存储读取的速率最高为 %1，而目标为 %2。</translation>
    </message>
    <message>
        <source>Give the nodes or the arrays more or faster storage links, or lower the target.</source>
        <translation>请为节点或存储阵列配置更多或更快的存储链路，或降低目标。</translation>
    </message>
    <message>
        <source>Outside the rack of their NVLink domain: %1, such as %2.</source>
        <translation>不在其 NVLink 域所在的机柜中：%1，例如 %2。</translation>
    </message>
    <message>
        <source>Keep each domain of %1 in one rack.</source>
        <translation>请将每个域（%1）放在同一个机柜中。</translation>
    </message>
    <message>
        <source>outside its NVLink domain</source>
        <translation>不在其 NVLink 域内</translation>
    </message>
    <message>
        <source>Overrides name a link, port or device that the design does not have: %1.</source>
        <translation>覆盖项指定了设计中不存在的链路、端口或设备：%1。</translation>
    </message>
    <message>
        <source>Correct or remove them. A link is named by its lower end, as the inspector shows under Key.</source>
        <translation>请更正或移除这些覆盖项。链路以其下层一端命名，见检查器中的“键”。</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖项</translation>
    </message>
    <message>
        <source>%1 is forced to %2, but shares a twin-port module with a link forced to %3.</source>
        <translation>%1 被强制指定为 %2，但与一条被强制指定为 %3 的链路共用一个双端口光模块。</translation>
    </message>
    <message>
        <source>Force the same medium on both, or revert one.</source>
        <translation>请为两者强制指定相同的介质，或还原其中一个。</translation>
    </message>
    <message>
        <source>Over the loss budget: %1. %2 loses up to %3, and its budget is %4.</source>
        <translation>超出损耗预算：%1。%2 的损耗最高达 %3，而其预算为 %4。</translation>
    </message>
    <message>
        <source>Use low-loss panels or single-mode fibre, or run these links direct.</source>
        <translation>请使用低损耗配线架或单模光纤，或将这些链路改为直连。</translation>
    </message>
    <message>
        <source>too much loss</source>
        <translation>损耗过大</translation>
    </message>
    <message>
        <source>Wrong polarity: %1. %2 is of type %3 from end to end, so its transmitters do not meet the receivers.</source>
        <translation>极性错误：%1。%2 端到端的极性类型为 %3，因此其发送端对不上接收端。</translation>
    </message>
    <message>
        <source>Use type B cables and trunks: a link needs an odd number of type B lengths.</source>
        <translation>请使用 B 型线缆和主干光缆：一条链路中 B 型线段的数量必须为奇数。</translation>
    </message>
    <message>
        <source>polarity</source>
        <translation>极性</translation>
    </message>
    <message>
        <source>Split cages: %1. %2</source>
        <translation>笼口拆分：%1。%2</translation>
    </message>
    <message>
        <source>Split each cage into fewer ports, or choose another switch.</source>
        <translation>请减少每个笼口拆分出的端口数，或选择其他交换机。</translation>
    </message>
    <message>
        <source>%1 does not detect splitters.</source>
        <translation>%1 不能识别分支线缆。</translation>
    </message>
    <message>
        <source>Splitting cage %1 of %2 into %3 switches off cage %4, which is in use.</source>
        <translation>将 %2 的笼口 %1 拆分为 %3 个端口会禁用笼口 %4，而该笼口正在使用。</translation>
    </message>
    <message>
        <source>Split each cage into fewer ports, or keep the even cages empty.</source>
        <translation>请减少每个笼口拆分出的端口数，或让偶数号笼口保持空置。</translation>
    </message>
    <message>
        <source>Mixed fibres: %1. The module in cage %2 of %3 has both a splitter and a straight fibre.</source>
        <translation>光纤混用：%1。%3 的笼口 %2 中的光模块同时接有分支光纤和直通光纤。</translation>
    </message>
    <message>
        <source>Move the links of one of the two fibres to another cage.</source>
        <translation>请将其中一根光纤上的链路移到其他笼口。</translation>
    </message>
    <message>
        <source>Widen trays</source>
        <translation>加宽桥架</translation>
    </message>
    <message>
        <source>Trays more than half full: %1. %2 is %3% full at its worst.</source>
        <translation>桥架填充率超过一半：%1。%2 最满处的填充率为 %3%。</translation>
    </message>
    <message>
        <source>Make the trays wider or deeper, or patch the links so that they run in trunks.</source>
        <translation>请加宽或加深桥架，或让这些链路经配线架走主干光缆。</translation>
    </message>
    <message>
        <source>Widen</source>
        <translation>加宽</translation>
    </message>
    <message>
        <source>Trays over their load: %1. %2 carries %3 a metre, and the limit is %4.</source>
        <translation>桥架超载：%1。%2 每米承重 %3，而限值为 %4。</translation>
    </message>
    <message>
        <source>Use stronger trays and raise the limit, or run fewer cables this way.</source>
        <translation>请使用承重更高的桥架并提高限值，或减少经过此处的线缆。</translation>
    </message>
    <message>
        <source>Too heavy: %1. The equipment in %2 weighs %3, and the limit is %4.</source>
        <translation>超重：%1。%2 中的设备重 %3，而限值为 %4。</translation>
    </message>
    <message>
        <source>Put less equipment in the rack, or raise the limit if rack and floor allow.</source>
        <translation>请减少机柜中的设备；若机柜和地板承重允许，也可提高限值。</translation>
    </message>
    <message>
        <source>Too much heat: %1. %2 gives off up to %3, and cooling takes away %4.</source>
        <translation>发热量过大：%1。%2 的发热量最高达 %3，而制冷能力为 %4。</translation>
    </message>
    <message>
        <source>Put less equipment in the rack, or provide more cooling and raise the limit.</source>
        <translation>请减少机柜中的设备，或增加制冷能力并提高限值。</translation>
    </message>
    <message>
        <source>Port %1 is used twice: by %2 and by %3.</source>
        <translation>端口 %1 被重复使用：%2 和 %3。</translation>
    </message>
    <message>
        <source>Move one of them to a free port, or revert its override.</source>
        <translation>请将其中一根移到空闲端口，或还原其覆盖项。</translation>
    </message>
    <message>
        <source>port used twice</source>
        <translation>端口重复使用</translation>
    </message>
    <message>
        <source>No link on %1.</source>
        <translation>%1 上没有链路。</translation>
    </message>
    <message>
        <source>Put every rail in a rail group, and revert overrides that remove or move these links.</source>
        <translation>请将每条轨道都归入轨道组，并还原移除或移动了这些链路的覆盖项。</translation>
    </message>
    <message>
        <source>port without link</source>
        <translation>端口无链路</translation>
    </message>
    <message>
        <source>%1 ends on the dead port %2, and has no free port to go to.</source>
        <translation>%1 接在已损坏的端口 %2 上，且没有空闲端口可供改接。</translation>
    </message>
    <message>
        <source>%1 ends on the reserved port %2, and has no free port to go to.</source>
        <translation>%1 接在预留端口 %2 上，且没有空闲端口可供改接。</translation>
    </message>
    <message>
        <source>Move the cable to another device, or delete the link.</source>
        <translation>请将线缆移到其他设备，或删除该链路。</translation>
    </message>
    <message>
        <source>blocked port</source>
        <translation>端口不可用</translation>
    </message>
    <message>
        <source>Delete link</source>
        <translation>删除链路</translation>
    </message>
    <message>
        <source>Speed mismatch: %1. %2 runs at %3, and %4 at %5.</source>
        <translation>速率不匹配：%1。%2 的速率为 %3，而 %4 为 %5。</translation>
    </message>
    <message>
        <source>speed mismatch</source>
        <translation>速率不匹配</translation>
    </message>
    <message>
        <source>%1 and %2 both take %3.</source>
        <translation>%1 和 %2 都占用 %3。</translation>
    </message>
    <message>
        <source>%1 does not fit in the %2 free U of rack %3.</source>
        <translation>机柜 %3 的 %2 U 可用空间放不下 %1。</translation>
    </message>
    <message>
        <source>Out of space: %1. %2</source>
        <translation>空间不足：%1。%2</translation>
    </message>
    <message>
        <source>Move a device to a free slot, or spread the equipment over more racks.</source>
        <translation>请将设备移到空闲 U 位，或将设备分散到更多机柜中。</translation>
    </message>
    <message>
        <source>Over the power limit: %1. %2 draws up to %3, and its limit is %4.</source>
        <translation>超出功率限值：%1。%2 的功耗最高达 %3，而其限值为 %4。</translation>
    </message>
    <message>
        <source>Put less equipment in the rack, or raise its limit if the feeds allow.</source>
        <translation>请减少机柜中的设备；若供电允许，也可提高其限值。</translation>
    </message>
    <message>
        <source>rack %1 over its power</source>
        <translation>机柜 %1 功率超限</translation>
    </message>
    <message>
        <source>Racks overlap on the floor: %1.</source>
        <translation>机柜在平面上重叠：%1。</translation>
    </message>
    <message>
        <source>Move them apart; until then their cable lengths are wrong.</source>
        <translation>请将它们移开；在此之前，其线缆长度是错误的。</translation>
    </message>
    <message>
        <source>Outside the room, or on a wall, column or keep-out area: %1.</source>
        <translation>位于房间之外，或压在墙、立柱或禁放区上：%1。</translation>
    </message>
    <message>
        <source>Move the racks, or redraw the room.</source>
        <translation>请移动机柜，或重新绘制房间。</translation>
    </message>
    <message>
        <source>No tray reaches %1.</source>
        <translation>没有桥架通到 %1。</translation>
    </message>
    <message>
        <source>Draw a tray within %1 of each rack&apos;s centre.</source>
        <translation>请在距每个机柜中心 %1 以内绘制桥架。</translation>
    </message>
    <message>
        <source>Lay trays</source>
        <translation>铺设桥架</translation>
    </message>
    <message>
        <source>Equipment that is needed now stands in racks of a later phase: %1.</source>
        <translation>当前就需要的设备位于后期建设的机柜中：%1。</translation>
    </message>
    <message>
        <source>Bring the racks forward, or move the equipment.</source>
        <translation>请将这些机柜提前建设，或移动这些设备。</translation>
    </message>
    <message>
        <source>%1 has rails %2 and %3 crossed.</source>
        <translation>%1 的轨道 %2 和 %3 接反了。</translation>
    </message>
    <message>
        <source>Swap the two cables in its cage %1.</source>
        <translation>请对调其笼口 %1 中的两根线缆。</translation>
    </message>
    <message>
        <source>Swap the cables at its ports %1 and %2.</source>
        <translation>请对调其端口 %1 和 %2 上的线缆。</translation>
    </message>
    <message>
        <source>rails %1 ⇄ %2</source>
        <translation>轨道 %1 ⇄ %2</translation>
    </message>
    <message>
        <source>rail %1 on %2</source>
        <translation>轨道 %1 接在 %2 上</translation>
    </message>
    <message>
        <source>%1 is off its rails: %2.</source>
        <translation>%1 未接入所属轨道：%2。</translation>
    </message>
    <message>
        <source>Connect each port to the leaf of its own rail, plane and SU.</source>
        <translation>请将每个端口连接到其所属轨道、平面和 SU 的 Leaf。</translation>
    </message>
    <message>
        <source>rail %1 astray</source>
        <translation>轨道 %1 接错</translation>
    </message>
    <message>
        <source>The complete design needs %1 addresses, and an InfiniBand subnet has %2.</source>
        <translation>完整设计需要 %1 个地址，而一个 InfiniBand 子网只有 %2 个。</translation>
    </message>
    <message>
        <source>Plan fewer nodes, or split the cluster into several subnets.</source>
        <translation>请减少规划的节点数，或将集群拆分为多个子网。</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>平面 %1</translation>
    </message>
    <message>
        <source>One node fewer</source>
        <translation>减少一个节点</translation>
    </message>
    <message>
        <source>UFM has no port: every node position of the installed SUs is taken.</source>
        <translation>UFM 没有可用端口：已安装 SU 的所有节点位均已占用。</translation>
    </message>
    <message>
        <source>Install one node fewer (%1), or run the subnet manager elsewhere and waive this.</source>
        <translation>请少安装一个节点（即 %1），或在别处运行子网管理器并豁免此问题。</translation>
    </message>
    <message>
        <source>UFM will have no port at the planned size of %1.</source>
        <translation>达到 %1的规划规模时，UFM 将没有可用端口。</translation>
    </message>
    <message>
        <source>Plan one node fewer (%1), or run the subnet manager elsewhere and waive this.</source>
        <translation>请少规划一个节点（即 %1），或在别处运行子网管理器并豁免此问题。</translation>
    </message>
    <message>
        <source>%1 and %2 both have %3: %4.</source>
        <translation>%1 和 %2 同时包含 %3：%4。</translation>
    </message>
    <message>
        <source>Detach them from one. Until then, they count as %1&apos;s.</source>
        <translation>请将它们从其中一个移出。在此之前，它们计入 %1。</translation>
    </message>
    <message>
        <source>in two networks</source>
        <translation>同属两个网络</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>保留第一个</translation>
    </message>
    <message>
        <source>Several GPU networks have %1: %2.</source>
        <translation>多个 GPU 网络使用了相同的 %1：%2。</translation>
    </message>
    <message>
        <source>Give each its own, or they are not isolated.</source>
        <translation>请为每个网络分别设置，否则它们之间没有隔离。</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>Tenants share NVLink on %1, which no VRF or partition key divides: %2.</source>
        <translation>多个租户在 %1上共用 NVLink，而 VRF 和分区键都无法隔离 NVLink：%2。</translation>
    </message>
    <message>
        <source>Give each whole NVLink domains, or partition NVLink and waive this.</source>
        <translation>请为每个租户分配完整的 NVLink 域，或对 NVLink 分区并豁免此问题。</translation>
    </message>
    <message>
        <source>Tenants share the network “%1”, which GPU networks do not divide: %2.</source>
        <translation>多个租户共用“%1”网络，而 GPU 网络不会对其进行隔离：%2。</translation>
    </message>
    <message>
        <source>Keep them apart there by other means, and waive this.</source>
        <translation>请用其他方式在该网络中隔离租户，并豁免此问题。</translation>
    </message>
    <message>
        <source>%1 names GPUs that are not installed, on %2.</source>
        <translation>%1 指定了未安装的 GPU，位于 %2。</translation>
    </message>
    <message>
        <source>Install the nodes, or detach them.</source>
        <translation>请安装这些节点，或将其移出。</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>Uneven uplinks: %1. %2 has %3 to one spine and %4 to another.</source>
        <translation>上行链路不均衡：%1。%2 到一台 Spine 有 %3，到另一台有 %4 条。</translation>
    </message>
    <message>
        <source>Give a leaf the same number of links to every spine of its group.</source>
        <translation>请使 Leaf 到其所在组中每台 Spine 的链路数相同。</translation>
    </message>
    <message>
        <source>no uplink</source>
        <translation>无上行链路</translation>
    </message>
    <message>
        <source>%1 down and %2 up, %3</source>
        <translation>下行 %1，上行 %2，%3</translation>
    </message>
    <message>
        <source>Above the target of %1: %2. %3 has %4.</source>
        <translation>高于目标收敛比 %1：%2。%3：%4。</translation>
    </message>
    <message>
        <source>Restore the uplinks, take links off the leaf, or raise the oversubscription target.</source>
        <translation>请恢复上行链路、减少该 Leaf 上的链路，或提高目标收敛比。</translation>
    </message>
    <message>
        <source>oversubscribed</source>
        <translation>收敛比超标</translation>
    </message>
    <message>
        <source>Without spines, each rail is on %1 that cannot reach one another.</source>
        <translation>由于没有 Spine，每条轨道分布在互不连通的 %1 上。</translation>
    </message>
    <message>
        <source>Use two tiers, or waive this if every job stays under one leaf of each rail.</source>
        <translation>请使用两层结构；若每个作业在每条轨道上都只使用一台 Leaf，也可豁免此问题。</translation>
    </message>
    <message>
        <source>“%1” is not a range of ASNs. Write one like 64512..65534.</source>
        <translation>“%1”不是 ASN 范围。请写成 64512..65534 的形式。</translation>
    </message>
    <message>
        <source>ASN %1 is reserved. Choose a range without it.</source>
        <translation>ASN %1 是保留值。请选择不包含它的范围。</translation>
    </message>
    <message>
        <source>The cloud cannot hold the name “%1”. Use up to 40 small Latin letters, digits and hyphens, and start with a letter.</source>
        <translation>云平台不支持名称“%1”。请使用最多 40 个小写拉丁字母、数字和连字符，并以字母开头。</translation>
    </message>
    <message>
        <source>The design has room for %1 GPUs, and the limit is %2. Split it into several designs.</source>
        <translation>该设计可容纳 %1 个 GPU，而上限为 %2。请将其拆分为多个设计。</translation>
    </message>
    <message>
        <source>SU %1 has %2 for %3, at %4 to a rack. Give it more racks, or more nodes per rack.</source>
        <translation>SU %1 有 %2，按每柜 %4 个节点计，容纳不下 %3。请增加机柜，或提高每柜节点数。</translation>
    </message>
    <message>
        <source>The hall passes the limit of %1 or of %2 obstacles or straight stretches of tray. Split it into several designs.</source>
        <translation>机房超出了上限：%1，或 %2 个障碍物或桥架直线段。请将其拆分为多个设计。</translation>
    </message>
    <message>
        <source>The %1 network is always Ethernet. Change its protocol.</source>
        <translation>%1 网络只能是以太网。请更改其协议。</translation>
    </message>
    <message>
        <source>Only Ethernet storage can share a network, and only the in-band one or an Ethernet compute fabric that the design has.</source>
        <translation>只有以太网存储才能共用网络，且只能共用设计中已有的带内网络或以太网计算网络。</translation>
    </message>
    <message>
        <source>%1 has no %2 ports, so it cannot be in the %3 network. Choose another switch.</source>
        <translation>%1 没有 %2 端口，因此不能用于 %3 网络。请选择其他交换机。</translation>
    </message>
    <message>
        <source>Revert overrides</source>
        <translation>还原覆盖项</translation>
    </message>
    <message>
        <source>Delete links</source>
        <translation>删除链路</translation>
    </message>
    <message>
        <source>Set the nodes of SU %1</source>
        <translation>设置 SU %1 的节点</translation>
    </message>
    <message>
        <source>The design has no SU %1.</source>
        <translation>设计中没有 SU %1。</translation>
    </message>
    <message>
        <source>Waive a finding</source>
        <translation>豁免问题</translation>
    </message>
    <message>
        <source>A waiver needs a reason.</source>
        <translation>豁免必须填写原因。</translation>
    </message>
    <message>
        <source>Remove a waiver</source>
        <translation>移除豁免</translation>
    </message>
    <message>
        <source>Symbol errors</source>
        <translation>符号错误数</translation>
    </message>
    <message>
        <source>Receive errors</source>
        <translation>接收错误数</translation>
    </message>
    <message>
        <source>Link downs</source>
        <translation>链路中断次数</translation>
    </message>
    <message>
        <source>Raw bit error rate</source>
        <translation>原始误码率</translation>
    </message>
    <message>
        <source>Effective bit error rate</source>
        <translation>有效误码率</translation>
    </message>
    <message>
        <source>Symbol bit error rate</source>
        <translation>符号误码率</translation>
    </message>
    <message>
        <source>Weakest light, dBm</source>
        <translation>最低光功率（dBm）</translation>
    </message>
    <message>
        <source>Strongest light, dBm</source>
        <translation>最高光功率（dBm）</translation>
    </message>
    <message>
        <source>“%1” is not an alias. Write the name in the field, =, and the name in the plan, with at most one * on each side: gpu-* = dgx-*</source>
        <translation>“%1”不是别名。请依次写出现场名称、= 和规划中的名称，每侧最多一个 *：gpu-* = dgx-*</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write one like 100, -6.5 or 1e-12.</source>
        <translation>“%1”不是数字。请写成 100、-6.5 或 1e-12 的形式。</translation>
    </message>
    <message>
        <source>There is no limit “%1”. Use one of: %2.</source>
        <translation>没有限值“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>The plan has no rack %1. Correct the name, or write “all”.</source>
        <translation>规划中没有机柜 %1。请更正名称，或填写“all”。</translation>
    </message>
    <message>
        <source>A cable id cannot hold a space. Use a hyphen.</source>
        <translation>线缆编号不能含有空格。请使用连字符。</translation>
    </message>
    <message>
        <source>To keep cable ids unique, end the pattern with {device}, {cage} and {port} in this order, with a separator between them: {fabric}-{device}-{cage:2}.{port}</source>
        <translation>为保证线缆编号唯一，格式须依次以 {device}、{cage} 和 {port} 结尾，且彼此之间有分隔符：{fabric}-{device}-{cage:2}.{port}</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>at most %1:1 after any one %2</source>
        <translation>任一 %2 故障后不超过 %1:1</translation>
    </message>
    <message>
        <source>Save a scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>A scenario needs a name. Type one.</source>
        <translation>场景需要名称。请输入名称。</translation>
    </message>
    <message>
        <source>Delete a scenario</source>
        <translation>删除场景</translation>
    </message>
    <message>
        <source>Start maintenance</source>
        <translation>开始维护</translation>
    </message>
    <message>
        <source>End maintenance</source>
        <translation>结束维护</translation>
    </message>
    <message>
        <source>Set a failure policy</source>
        <translation>设置故障策略</translation>
    </message>
    <message>
        <source>Remove a failure policy</source>
        <translation>移除故障策略</translation>
    </message>
    <message>
        <source>Switch configurations cannot hold the name “%1”. Use up to 63 Latin letters, digits, points, hyphens and underscores, and start with a letter or a digit.</source>
        <translation>交换机配置不支持名称“%1”。请使用最多 63 个拉丁字母、数字、点、连字符和下划线，并以字母或数字开头。</translation>
    </message>
    <message>
        <source>A VRF cannot be called “%1”. Use up to 15 Latin letters, digits, hyphens and underscores, and start with a letter.</source>
        <translation>VRF 不能命名为“%1”。请使用最多 15 个拉丁字母、数字、连字符和下划线，并以字母开头。</translation>
    </message>
    <message>
        <source>A switch keeps the name “%1” for itself. Choose another.</source>
        <translation>“%1”是交换机的保留名称。请选择其他名称。</translation>
    </message>
    <message>
        <source>“%1” is not a partition key. Write one from 0x0001 to 0x7ffe.</source>
        <translation>“%1”不是分区键。请填写 0x0001 到 0x7ffe 之间的值。</translation>
    </message>
    <message>
        <source>“%1” names no GPUs. After the colon, write their numbers like 0,4..7.</source>
        <translation>“%1”未指定任何 GPU。请在冒号后写出其序号，如 0,4..7。</translation>
    </message>
    <message>
        <source>Lay trays over the rows</source>
        <translation>在各排机柜上方铺设桥架</translation>
    </message>
    <message>
        <source>front | rear</source>
        <translation>正面 | 背面</translation>
    </message>
    <message>
        <source>Without a U: %1</source>
        <translation>无 U 位：%1</translation>
    </message>
    <message>
        <source>%1U %2kW</source>
        <translation>%1U %2kW</translation>
    </message>
    <message>
        <source>%1 U free · %2 kW</source>
        <translation>空闲 %1 U · %2 kW</translation>
    </message>
    <message>
        <source>R</source>
        <comment>reserved</comment>
        <translation>留</translation>
    </message>
    <message>
        <source>%1 of %2 reach</source>
        <translation>%1 / 传输距离 %2</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>#%1</translation>
    </message>
    <message>
        <source>%1  %2 of %3 match</source>
        <translation>%1  %2 / %3 匹配</translation>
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
        <translation>存储</translation>
    </message>
    <message>
        <source>mgmt</source>
        <comment>management</comment>
        <translation>管理</translation>
    </message>
    <message>
        <source>UFM</source>
        <translation>UFM</translation>
    </message>
    <message>
        <source>Keep out</source>
        <translation>禁放区</translation>
    </message>
    <message>
        <source>None</source>
        <comment>rack</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>%1kW</source>
        <translation>%1kW</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>miswired</source>
        <translation>接错</translation>
    </message>
    <message>
        <source>reach fault</source>
        <translation>传输距离不符</translation>
    </message>
    <message>
        <source>down</source>
        <translation>失效</translation>
    </message>
    <message>
        <source>other error</source>
        <translation>其他错误</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>已覆盖</translation>
    </message>
    <message>
        <source>1.05</source>
        <translation>1.05</translation>
    </message>
    <message>
        <source>2 or more, down over up</source>
        <translation>2 及以上（下行/上行）</translation>
    </message>
    <message>
        <source>down over up</source>
        <translation>下行/上行</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>later phase</source>
        <translation>后期建设</translation>
    </message>
    <message>
        <source>rack front</source>
        <translation>机柜正面</translation>
    </message>
    <message>
        <source>Reach from the selected rack:</source>
        <translation>从所选机柜起的传输距离：</translation>
    </message>
    <message>
        <source>empty tray</source>
        <translation>空桥架</translation>
    </message>
    <message>
        <source>half full</source>
        <translation>半满</translation>
    </message>
    <message>
        <source>no power</source>
        <translation>无功耗</translation>
    </message>
    <message>
        <source>kW at its limit</source>
        <translation>kW 达到限值</translation>
    </message>
    <message>
        <source>short routes</source>
        <translation>短走线</translation>
    </message>
    <message>
        <source>the longest route</source>
        <translation>最长走线</translation>
    </message>
    <message>
        <source>over</source>
        <translation>超限</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>taken by other equipment</source>
        <translation>被其他设备占用</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>all match</source>
        <translation>全部匹配</translation>
    </message>
    <message>
        <source>GPUs cut off</source>
        <translation>断连的 GPU</translation>
    </message>
    <message>
        <source>limiting cut</source>
        <translation>瓶颈割集</translation>
    </message>
    <message>
        <source>as healthy</source>
        <translation>与正常时相同</translation>
    </message>
    <message>
        <source>95 %</source>
        <translation>95 %</translation>
    </message>
    <message>
        <source>half or less</source>
        <translation>一半及以下</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>无路径</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 × %3G</source>
        <translation>%1 / %2 × %3G</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>%1  ·  %2 up</source>
        <translation>%1  ·  上行 %2</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Spines of SU %1</source>
        <translation>SU %1 的 Spine</translation>
    </message>
    <message>
        <source>Spines of rail %1, SU %2</source>
        <translation>SU %2 轨道 %1 的 Spine</translation>
    </message>
    <message>
        <source>Central</source>
        <translation>中心区</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>断连</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>leaf</comment>
        <translation>L%1</translation>
    </message>
    <message>
        <source>array</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>border</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>PDU</source>
        <translation>PDU</translation>
    </message>
    <message>
        <source>NVLink domain %1</source>
        <translation>NVLink 域 %1</translation>
    </message>
    <message>
        <source>Empty for the default.</source>
        <translation>留空则使用默认值。</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>子网</translation>
    </message>
    <message>
        <source>Each instance gets one attachment to each.</source>
        <translation>每个实例在每个子网上各有一个连接。</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>三层路由</translation>
    </message>
    <message>
        <source>Their layout</source>
        <translation>地址布局</translation>
    </message>
    <message>
        <source>rail: NVIDIA&apos;s Spectrum-X layout. packed: fields as wide as this design needs. auto: rail where that fits.</source>
        <translation>rail：NVIDIA 的 Spectrum-X 布局。packed：各字段宽度按此设计所需而定。auto：容纳得下时使用 rail。</translation>
    </message>
    <message>
        <source>Cumulus Linux</source>
        <translation>Cumulus Linux</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置规格</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>实例类型</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Address space</source>
        <translation>地址空间</translation>
    </message>
    <message>
        <source>Subnet prefix length</source>
        <translation>子网前缀长度</translation>
    </message>
    <message>
        <source>VPC subnet</source>
        <translation>VPC 子网</translation>
    </message>
    <message>
        <source>Each instance must also join a VPC network.</source>
        <translation>每个实例还必须加入一个 VPC 网络。</translation>
    </message>
    <message>
        <source>Plan a cloud cluster network</source>
        <translation>规划云集群网络</translation>
    </message>
    <message>
        <source>Remove the cloud cluster network</source>
        <translation>移除云集群网络</translation>
    </message>
    <message>
        <source>That is more than 50 km from the room&apos;s corner.</source>
        <translation>该位置距房间墙角超过 50 km。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Leaves only</source>
        <translation>仅 Leaf</translation>
    </message>
    <message>
        <source>As few as fit</source>
        <translation>尽量少</translation>
    </message>
    <message>
        <source>Always three</source>
        <translation>始终三层</translation>
    </message>
    <message>
        <source>Rail-only, two</source>
        <translation>仅轨道，两层</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>按绘制结果</translation>
    </message>
    <message>
        <source>Rails per leaf</source>
        <translation>每台 Leaf 的轨道数</translation>
    </message>
    <message>
        <source>0 leaves it to the switch&apos;s ports.</source>
        <translation>0 表示由交换机的端口数决定。</translation>
    </message>
    <message>
        <source>Leaves per group</source>
        <translation>每组 Leaf 数</translation>
    </message>
    <message>
        <source>Longest path, m</source>
        <translation>最长路径（m）</translation>
    </message>
    <message>
        <source>A longer route gets a warning. Leave it empty for no limit.</source>
        <translation>走线长度超过此值时发出警告。留空表示不限。</translation>
    </message>
    <message>
        <source>There is no medium “%1”. List some of these, with commas between: %2.</source>
        <translation>没有介质“%1”。请从以下各项中选择，用英文逗号分隔：%2。</translation>
    </message>
    <message>
        <source>Media, in order</source>
        <translation>介质（按优先顺序）</translation>
    </message>
    <message>
        <source>Each link takes the first that fits and reaches. The catalogue has: %1.</source>
        <translation>每条链路采用第一种适配且传输距离足够的介质。部件库中有：%1。</translation>
    </message>
    <message>
        <source>Oversubscription, to 1</source>
        <translation>收敛比（x:1）</translation>
    </message>
    <message>
        <source>A leaf&apos;s bandwidth down over its bandwidth up. 1 is non-blocking.</source>
        <translation>Leaf 的下行带宽与上行带宽之比。1 表示无阻塞。</translation>
    </message>
    <message>
        <source>In three tiers, group by</source>
        <translation>三层时的分组依据</translation>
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
        <translation>每组最少 Spine 数</translation>
    </message>
    <message>
        <source>1 leaves the count to the rules.</source>
        <translation>1 表示由规则决定数量。</translation>
    </message>
    <message>
        <source>At the spines, to 1</source>
        <translation>Spine 收敛比（x:1）</translation>
    </message>
    <message>
        <source>In three tiers: a spine&apos;s bandwidth down over its bandwidth up.</source>
        <translation>三层时：Spine 的下行带宽与上行带宽之比。</translation>
    </message>
    <message>
        <source>Most nodes on a leaf</source>
        <translation>每台 Leaf 最多节点数</translation>
    </message>
    <message>
        <source>Most leaves in two tiers</source>
        <translation>两层时最多 Leaf 数</translation>
    </message>
    <message>
        <source>Leaves stand</source>
        <translation>Leaf 位置</translation>
    </message>
    <message>
        <source>In leaf racks</source>
        <translation>在 Leaf 机柜中</translation>
    </message>
    <message>
        <source>With their nodes</source>
        <translation>与其节点同柜</translation>
    </message>
    <message>
        <source>A NIC&apos;s two ports go to</source>
        <translation>网卡的两个端口接到</translation>
    </message>
    <message>
        <source>Two planes</source>
        <translation>两个平面</translation>
    </message>
    <message>
        <source>Two leaves of one plane</source>
        <translation>同一平面的两台 Leaf</translation>
    </message>
    <message>
        <source>Reach margin, %</source>
        <translation>传输距离余量（%）</translation>
    </message>
    <message>
        <source>A route this close to its medium&apos;s reach gets a warning.</source>
        <translation>走线长度与其介质传输距离的差距在此范围内时发出警告。</translation>
    </message>
    <message>
        <source>Service loop, m</source>
        <translation>盘留长度（m）</translation>
    </message>
    <message>
        <source>At each end of a cable between racks.</source>
        <translation>跨机柜线缆的每一端。</translation>
    </message>
    <message>
        <source>Loop inside a rack, m</source>
        <translation>柜内盘留长度（m）</translation>
    </message>
    <message>
        <source>At each end of a cable inside one rack.</source>
        <translation>柜内线缆的每一端。</translation>
    </message>
    <message>
        <source>Port to rack side, m</source>
        <translation>端口到机柜侧边（m）</translation>
    </message>
    <message>
        <source>At each end of every cable.</source>
        <translation>每根线缆的每一端。</translation>
    </message>
    <message>
        <source>Floor to U1, m</source>
        <translation>地面到 U1（m）</translation>
    </message>
    <message>
        <source>Rack to tray at most, m</source>
        <translation>机柜到桥架最大距离（m）</translation>
    </message>
    <message>
        <source>From a rack&apos;s centre, on the floor plan.</source>
        <translation>在平面图上从机柜中心算起。</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Unwired</source>
        <translation>未接线</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>存储阵列</translation>
    </message>
    <message>
        <source>Management servers</source>
        <translation>管理服务器</translation>
    </message>
    <message>
        <source>Firewalls</source>
        <translation>防火墙</translation>
    </message>
    <message>
        <source>PDUs</source>
        <translation>PDU</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Fields: {fabric}, {device}, {cage}, {port}.</source>
        <translation>字段：{fabric}、{device}、{cage}、{port}。</translation>
    </message>
    <message>
        <source>The name in the field = the name in the plan, with commas between rules: %1</source>
        <translation>现场名称 = 规划中的名称，多条规则用英文逗号分隔：%1</translation>
    </message>
    <message>
        <source>Powered racks</source>
        <translation>已上电的机柜</translation>
    </message>
    <message>
        <source>Names and ranges with commas between, such as A01..A08, or “all”.</source>
        <translation>名称和范围，用英文逗号分隔，例如 A01..A08，或“all”。</translation>
    </message>
    <message>
        <source>Mark rack %1 as powered</source>
        <translation>将机柜 %1 标记为已上电</translation>
    </message>
    <message>
        <source>Mark rack %1 as not powered</source>
        <translation>将机柜 %1 标记为未上电</translation>
    </message>
    <message>
        <source>Accept %1 as built</source>
        <translation>按实际接线接受 %1</translation>
    </message>
    <message>
        <source>Device aliases</source>
        <translation>设备别名</translation>
    </message>
    <message>
        <source>Port aliases</source>
        <translation>端口别名</translation>
    </message>
    <message>
        <source>Link speeds</source>
        <translation>链路速率</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Past this limit a link is marginal.</source>
        <translation>超出此限值的链路视为信号临界。</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置 %1</translation>
    </message>
    <message>
        <source>Draw a tray</source>
        <translation>绘制桥架</translation>
    </message>
    <message>
        <source>Reshape a tray</source>
        <translation>调整桥架形状</translation>
    </message>
    <message>
        <source>A tray needs two different ends. To remove it, press Delete.</source>
        <translation>桥架的两端不能重合。如需移除，请按 Delete。</translation>
    </message>
    <message>
        <source>Draw a wall</source>
        <translation>绘制墙</translation>
    </message>
    <message>
        <source>Place a column</source>
        <translation>放置立柱</translation>
    </message>
    <message>
        <source>Draw a keep-out area</source>
        <translation>绘制禁放区</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Align racks</source>
        <translation>对齐机柜</translation>
    </message>
    <message>
        <source>Distribute racks</source>
        <translation>均匀分布机柜</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Place a picture of the hall</source>
        <translation>放置机房图片</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>移动图片</translation>
    </message>
    <message>
        <source>Place a picture of the hall first.</source>
        <translation>请先放置机房图片。</translation>
    </message>
    <message>
        <source>Calibrate the picture</source>
        <translation>校准图片</translation>
    </message>
    <message>
        <source>Place a picture of the hall first, then mark two different points on it.</source>
        <translation>请先放置机房图片，然后在其上标出两个不同的点。</translation>
    </message>
    <message>
        <source>A rack&apos;s name cannot hold “..”, which makes a range in the design file.</source>
        <translation>机柜名称不能含有“..”，它在设计文件中表示范围。</translation>
    </message>
    <message>
        <source>There is already a rack %1. Give each rack its own name.</source>
        <translation>已存在机柜 %1。请为每个机柜取不同的名称。</translation>
    </message>
    <message>
        <source>The name “%1” is already taken. Give each its own.</source>
        <translation>名称“%1”已被占用。请使用不同的名称。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Storage and management</source>
        <translation>存储和管理</translation>
    </message>
    <message>
        <source>Nodes of SU %1</source>
        <translation>SU %1 的节点</translation>
    </message>
    <message>
        <source>Leaves of SU %1</source>
        <translation>SU %1 的 Leaf</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Free U</source>
        <translation>可用 U 位</translation>
    </message>
    <message>
        <source>Write the free space as a range such as 10-42, or as a count of the lowest units.</source>
        <translation>请将可用空间写成范围（如 10-42），或写成从最底部算起的 U 数。</translation>
    </message>
    <message>
        <source>For a rack that already holds other equipment: a range such as 10-42. Empty means all of it.</source>
        <translation>用于已装有其他设备的机柜：填写范围，如 10-42。留空表示全部可用。</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>中心 x</translation>
    </message>
    <message>
        <source>Centre y</source>
        <translation>中心 y</translation>
    </message>
    <message>
        <source>Front faces</source>
        <translation>正面朝向</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Limit, kW</source>
        <translation>限值（kW）</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>建设期</translation>
    </message>
    <message>
        <source>Above the floor</source>
        <translation>离地高度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>立柱</translation>
    </message>
    <message>
        <source>Keep-out area</source>
        <translation>禁放区</translation>
    </message>
    <message>
        <source>West edge</source>
        <translation>西边缘</translation>
    </message>
    <message>
        <source>East edge</source>
        <translation>东边缘</translation>
    </message>
    <message>
        <source>North edge</source>
        <translation>北边缘</translation>
    </message>
    <message>
        <source>South edge</source>
        <translation>南边缘</translation>
    </message>
    <message>
        <source>Node type</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>Installed nodes</source>
        <translation>已安装节点数</translation>
    </message>
    <message>
        <source>Planned nodes</source>
        <translation>规划节点数</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>节点位数</translation>
    </message>
    <message>
        <source>Nodes per rack</source>
        <translation>每柜节点数</translation>
    </message>
    <message>
        <source>In three tiers, only SUs of one pod share spines. 0 is none.</source>
        <translation>三层时，只有同一 Pod 的 SU 才共用 Spine。0 表示不属于任何 Pod。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Floor tile</source>
        <translation>地板块尺寸</translation>
    </message>
    <message>
        <source>Built up to phase</source>
        <translation>已建设到第几期</translation>
    </message>
    <message>
        <source>Picture&apos;s left edge</source>
        <translation>图片左边缘</translation>
    </message>
    <message>
        <source>Picture&apos;s top edge</source>
        <translation>图片上边缘</translation>
    </message>
    <message>
        <source>Nodes per SU</source>
        <translation>每个 SU 的节点数</translation>
    </message>
    <message>
        <source>Rack type</source>
        <translation>机柜类型</translation>
    </message>
    <message>
        <source>Rack limit, kW</source>
        <translation>机柜限值（kW）</translation>
    </message>
    <message>
        <source>Stamped leaf rack, kW</source>
        <translation>整套放置的 Leaf 机柜（kW）</translation>
    </message>
    <message>
        <source>Aisle</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Tray height</source>
        <translation>桥架高度</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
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
        <translation>站点</translation>
    </message>
    <message>
        <source>Lengths in</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>标签纸</translation>
    </message>
    <message>
        <source>Or type a size in millimetres, such as 62x29.</source>
        <translation>或输入以毫米为单位的尺寸，如 62x29。</translation>
    </message>
    <message>
        <source>Each end</source>
        <translation>每端</translation>
    </message>
    <message>
        <source>tia-606, or your own text with any of {%1}.</source>
        <translation>tia-606，或自定义文本，可使用 {%1} 中的任意字段。</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Of the cable id</source>
        <translation>线缆编号</translation>
    </message>
    <message>
        <source>Dots to a mm</source>
        <translation>每毫米点数</translation>
    </message>
    <message>
        <source>8 for 203 dpi, 12 for 300 dpi.</source>
        <translation>203 dpi 为 8，300 dpi 为 12。</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>%1, %</source>
        <translation>%1（%）</translation>
    </message>
    <message>
        <source>nccl-tests folder</source>
        <translation>nccl-tests 文件夹</translation>
    </message>
    <message>
        <source>On the nodes. Empty when the programs are on the PATH.</source>
        <translation>节点上的路径。程序在 PATH 中时留空。</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The model and command line of the last test.</source>
        <translation>最后一项测试的模型和命令行。</translation>
    </message>
    <message>
        <source>One row for</source>
        <translation>每行对应</translation>
    </message>
    <message>
        <source>Each link</source>
        <translation>每条链路</translation>
    </message>
    <message>
        <source>Label prefix</source>
        <translation>标签前缀</translation>
    </message>
    <message>
        <source>Before the tier&apos;s number. Empty for Topograph&apos;s.</source>
        <translation>位于层级序号之前。留空则使用 Topograph 的前缀。</translation>
    </message>
    <message>
        <source>Choose the schedule&apos;s columns</source>
        <translation>选择线缆表的列</translation>
    </message>
    <message>
        <source>A schedule needs a column. Keep at least one.</source>
        <translation>线缆表不能没有列。请至少保留一列。</translation>
    </message>
    <message>
        <source>Change the firmware and software</source>
        <translation>更改固件和软件</translation>
    </message>
    <message>
        <source>A line has no component. Name it, or clear the line.</source>
        <translation>有一行未填写组件。请填写组件名称，或清空该行。</translation>
    </message>
    <message>
        <source>Change the monitoring and replacement plan</source>
        <translation>更改监控和更换方案</translation>
    </message>
    <message>
        <source>NIC firmware</source>
        <translation>网卡固件</translation>
    </message>
    <message>
        <source>GPU driver</source>
        <translation>GPU 驱动</translation>
    </message>
    <message>
        <source>Switch firmware</source>
        <translation>交换机固件</translation>
    </message>
    <message>
        <source>Module firmware</source>
        <translation>光模块固件</translation>
    </message>
    <message>
        <source>Leave it empty for no limit.</source>
        <translation>留空表示不限。</translation>
    </message>
    <message>
        <source>Of each part and length in each network, rounded up.</source>
        <translation>按每个网络中的每种部件和长度计算，向上取整。</translation>
    </message>
    <message>
        <source>There is no “%1”. List some of these, with commas between: %2.</source>
        <translation>没有“%1”。请从以下各项中选择，用英文逗号分隔：%2。</translation>
    </message>
    <message>
        <source>A link takes the first that suits its fibre. The catalogue has: %1.</source>
        <translation>链路采用第一种适合其光纤的部件。部件库中有：%1。</translation>
    </message>
    <message>
        <source>Direct cables</source>
        <translation>线缆直连</translation>
    </message>
    <message>
        <source>Panels between switches</source>
        <translation>交换机之间经配线架</translation>
    </message>
    <message>
        <source>Panels for all fibre</source>
        <translation>所有光纤经配线架</translation>
    </message>
    <message>
        <source>The catalogue has no trunk and panel for this network&apos;s media. Give it a fibre medium, or add the parts.</source>
        <translation>部件库中没有适用于此网络介质的主干光缆和配线架。请为其指定光纤介质，或添加这些部件。</translation>
    </message>
    <message>
        <source>Spare switches, %</source>
        <translation>交换机备件（%）</translation>
    </message>
    <message>
        <source>Spare modules, %</source>
        <translation>光模块备件（%）</translation>
    </message>
    <message>
        <source>Spare cables and trunks, %</source>
        <translation>线缆和主干光缆备件（%）</translation>
    </message>
    <message>
        <source>Least spares of each</source>
        <translation>每种最少备件数</translation>
    </message>
    <message>
        <source>Of each part and length whose rate is above zero.</source>
        <translation>适用于备件比例大于零的每种部件和长度。</translation>
    </message>
    <message>
        <source>Equipment in a rack at most, kg</source>
        <translation>单柜设备最大重量（kg）</translation>
    </message>
    <message>
        <source>Cooling for a rack, kW</source>
        <translation>单柜制冷能力（kW）</translation>
    </message>
    <message>
        <source>Tray load at most, kg/m</source>
        <translation>桥架最大承重（kg/m）</translation>
    </message>
    <message>
        <source>Trunks</source>
        <translation>主干光缆</translation>
    </message>
    <message>
        <source>Loss budget, dB</source>
        <translation>损耗预算（dB）</translation>
    </message>
    <message>
        <source>From your modules&apos; data sheet. Empty takes the trunk&apos;s, which is unverified.</source>
        <translation>取自所用光模块的数据手册。留空则采用主干光缆的数值，该数值未核实。</translation>
    </message>
    <message>
        <source>Loss allowance, dB</source>
        <translation>损耗余量（dB）</translation>
    </message>
    <message>
        <source>Added to every patched link, for dirt, ageing and repairs.</source>
        <translation>计入每条经配线架的链路，用于补偿污染、老化和维修。</translation>
    </message>
    <message>
        <source>Change the price list</source>
        <translation>更改价格表</translation>
    </message>
    <message>
        <source>Add the in-band network first: storage takes its switches after that one.</source>
        <translation>请先添加带内网络：存储网络的交换机排在带内网络之后分配。</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Shares in-band</source>
        <translation>共用带内网络</translation>
    </message>
    <message>
        <source>Shares compute</source>
        <translation>共用计算网络</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>%1 per SU</source>
        <translation>每个 SU 的 %1</translation>
    </message>
    <message>
        <source>%1, node rack</source>
        <translation>%1（节点机柜）</translation>
    </message>
    <message>
        <source>%1, other rack</source>
        <translation>%1（其他机柜）</translation>
    </message>
    <message>
        <source>Their type</source>
        <translation>其类型</translation>
    </message>
    <message>
        <source>Down to 1 up</source>
        <translation>下行比上行（x:1）</translation>
    </message>
    <message>
        <source>At a leaf. Arrays always get 1:1.</source>
        <translation>指 Leaf 上的比值。存储阵列始终为 1:1。</translation>
    </message>
    <message>
        <source>GB/s to a node</source>
        <translation>单节点带宽（GB/s）</translation>
    </message>
    <message>
        <source>What one node must be able to read, alone.</source>
        <translation>单个节点单独读取时必须达到的速率。</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>按规则</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>介质</translation>
    </message>
    <message>
        <source>Links that share a twin-port module with this one follow it.</source>
        <translation>与此链路共用双端口光模块的链路会随之改变。</translation>
    </message>
    <message>
        <source>Length, m</source>
        <translation>长度（m）</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Empty it to go back to the pattern.</source>
        <translation>清空即可恢复按命名格式生成。</translation>
    </message>
    <message>
        <source>There is no port “%1”. Its ports are named like %2.</source>
        <translation>没有端口“%1”。其端口名称形如 %2。</translation>
    </message>
    <message>
        <source>Port names with commas between, such as %1</source>
        <translation>端口名称，用英文逗号分隔，例如 %1</translation>
    </message>
    <message>
        <source>Rack and U</source>
        <translation>机柜和 U 位</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Of this rail group, in every SU. For another switch of this protocol, copy one in the catalogue.</source>
        <translation>适用于每个 SU 中的此轨道组。如需此协议的其他交换机，请在部件库中复制一个。</translation>
    </message>
    <message>
        <source>Dead ports</source>
        <translation>损坏的端口</translation>
    </message>
    <message>
        <source>Reserved ports</source>
        <translation>预留端口</translation>
    </message>
    <message>
        <source>The design is still being recomputed. Try again in a moment.</source>
        <translation>设计仍在重新计算中。请稍后重试。</translation>
    </message>
    <message>
        <source>Set “%1”</source>
        <translation>设置“%1”</translation>
    </message>
    <message>
        <source>“%1” will not do. Type a number from %2 to %3.</source>
        <translation>“%1”无效。请输入 %2 到 %3 之间的数字。</translation>
    </message>
    <message>
        <source>The name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>The leaves of SU %1 now stand with its nodes, in %2.</source>
        <translation>SU %1 的 Leaf 现与其节点同柜，位于 %2。</translation>
    </message>
    <message>
        <source>The leaves of SU %1 now stand in %2.</source>
        <translation>SU %1 的 Leaf 现位于 %2。</translation>
    </message>
    <message>
        <source>Leaves moved in %1 besides.</source>
        <translation>另有 %1 中的 Leaf 也已移动。</translation>
    </message>
    <message>
        <source>The spines moved from %1 to %2.</source>
        <translation>Spine 已从 %1 移到 %2。</translation>
    </message>
    <message>
        <source>The cores moved from %1 to %2.</source>
        <translation>Core 已从 %1 移到 %2。</translation>
    </message>
    <message>
        <source>There is already “%1”. Choose another name.</source>
        <translation>“%1”已存在。请选择其他名称。</translation>
    </message>
    <message>
        <source>The project %1 still has the GPU network %2. Move or delete that first.</source>
        <translation>项目 %1 中仍有 GPU 网络 %2。请先将其移走或删除。</translation>
    </message>
    <message>
        <source>“%1” is not a VNI. Type a whole number from 1 to %2.</source>
        <translation>“%1”不是 VNI。请输入 1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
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
        <translation>分区键</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>With commas between.</source>
        <translation>用英文逗号分隔。</translation>
    </message>
    <message>
        <source>less than %1 U free</source>
        <translation>可用空间不足 %1 U</translation>
    </message>
    <message>
        <source>a power limit under %1</source>
        <translation>功率限值低于 %1</translation>
    </message>
    <message>
        <source>Skipped %1: %2.</source>
        <translation>已跳过 %1：%2。</translation>
    </message>
    <message>
        <source>Make an SU</source>
        <translation>创建 SU</translation>
    </message>
    <message>
        <source>Drag around the racks that the SU is to have.</source>
        <translation>请框选该 SU 要包含的机柜。</translation>
    </message>
    <message>
        <source>Rack %1 is already in use. Leave it out, or set what it holds to nothing.</source>
        <translation>机柜 %1 已在使用。请将其排除，或将其“内容”设为“无”。</translation>
    </message>
    <message>
        <source>Stamp an SU</source>
        <translation>整套放置 SU</translation>
    </message>
    <message>
        <source>Add an SU</source>
        <translation>添加 SU</translation>
    </message>
    <message>
        <source>Remove SUs</source>
        <translation>移除 SU</translation>
    </message>
    <message>
        <source>Group into a pod</source>
        <translation>组成 Pod</translation>
    </message>
    <message>
        <source>Select the SUs of the pod first.</source>
        <translation>请先选择要组成 Pod 的 SU。</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Select an SU first.</source>
        <translation>请先选择一个 SU。</translation>
    </message>
    <message>
        <source>Fill racks with servers</source>
        <translation>用服务器填充机柜</translation>
    </message>
    <message>
        <source>Planned for a later phase: %1.</source>
        <translation>规划在后期建设：%1。</translation>
    </message>
    <message>
        <source>The spines stand in %1.</source>
        <translation>Spine 位于 %1。</translation>
    </message>
    <message>
        <source>%1 is in use. Drop on a free port.</source>
        <translation>%1 已被占用。请拖放到空闲端口上。</translation>
    </message>
    <message>
        <source>New link to %1</source>
        <translation>新建到 %1 的链路</translation>
    </message>
    <message>
        <source>Add a link</source>
        <translation>添加链路</translation>
    </message>
    <message>
        <source>The link that was planned for %1 has moved elsewhere. Drag it back, or start from another port.</source>
        <translation>原规划用于 %1 的链路已移到别处。请将其拖回，或从其他端口开始。</translation>
    </message>
    <message>
        <source>That is outside the free space of rack %1.</source>
        <translation>该位置不在机柜 %1 的可用空间内。</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>该位置被 %1 占用。</translation>
    </message>
    <message>
        <source>A link needs a switch at one end, and two different devices.</source>
        <translation>链路必须有一端是交换机，且两端是不同的设备。</translation>
    </message>
    <message>
        <source>%1 has no free port.</source>
        <translation>%1 没有空闲端口。</translation>
    </message>
    <message>
        <source>That port is marked dead or reserved.</source>
        <translation>该端口已标记为损坏或预留。</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>移到 %1</translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation>与 %1 对调</translation>
    </message>
    <message>
        <source>Move a cable end</source>
        <translation>移动线缆的一端</translation>
    </message>
    <message>
        <source>Mark a port</source>
        <translation>标记端口</translation>
    </message>
    <message>
        <source>Draw a rail group</source>
        <translation>绘制轨道组</translation>
    </message>
    <message>
        <source>Select the leaves of the rail groups first.</source>
        <translation>请先选择这些轨道组的 Leaf。</translation>
    </message>
    <message>
        <source>Split rail groups</source>
        <translation>拆分轨道组</translation>
    </message>
    <message>
        <source>Remove devices</source>
        <translation>移除设备</translation>
    </message>
    <message>
        <source>Add spines</source>
        <translation>添加 Spine</translation>
    </message>
    <message>
        <source>The design has no spine tier. Add an SU, and choose two or three tiers in the settings.</source>
        <translation>设计中没有 Spine 层。请添加 SU，并在设置中选择两层或三层。</translation>
    </message>
    <message>
        <source>Each uplink of a leaf already has a spine of its own.</source>
        <translation>Leaf 的每条上行链路都已各自连到一台单独的 Spine。</translation>
    </message>
    <message>
        <source>Type the name of a rack and a U, as in %1 U11.</source>
        <translation>请输入机柜名称和 U 位，如 %1 U11。</translation>
    </message>
    <message>
        <source>Add a node to SU %1</source>
        <translation>向 SU %1 添加节点</translation>
    </message>
    <message>
        <source>Add an unwired %1</source>
        <translation>添加未接线的 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Delete %1 things</source>
        <translation>删除 %1 个对象</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>分区键 %1</translation>
    </message>
    <message>
        <source>%1, VNI %2</source>
        <translation>%1，VNI %2</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Loopback, router id</source>
        <translation>环回地址、Router ID</translation>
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
        <translation>地址和租户</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>GPU network</source>
        <translation>GPU 网络</translation>
    </message>
    <message>
        <source>by rail</source>
        <translation>按轨道</translation>
    </message>
    <message>
        <source>packed</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>no room for %1 more</source>
        <translation>另有 %1 个容纳不下</translation>
    </message>
    <message>
        <source>Totals against the quotas</source>
        <translation>总量与配额对比</translation>
    </message>
    <message>
        <source>%1 ⚠ over</source>
        <translation>%1 ⚠ 超限</translation>
    </message>
    <message>
        <source>Addresses in each</source>
        <translation>每个子网的地址数</translation>
    </message>
    <message>
        <source>%1: %2 × %3 on %4 in %5</source>
        <translation>%1：%2 × %3，配置规格 %4，可用区 %5</translation>
    </message>
    <message>
        <source>There is no cable “%1”. Give its id as the label shows it.</source>
        <translation>没有线缆“%1”。请按标签所示给出其编号。</translation>
    </message>
    <message>
        <source>“%1” is not an SU. Give numbers, such as 1, 3..4.</source>
        <translation>“%1”不是 SU。请给出序号，如 1, 3..4。</translation>
    </message>
    <message>
        <source>“%1” is not a phase. Give one number, from 1.</source>
        <translation>“%1”不是建设期。请给出一个从 1 开始的数字。</translation>
    </message>
    <message>
        <source>The design has no SU %1. Name one that it has.</source>
        <translation>设计中没有 SU %1。请指定已有的 SU。</translation>
    </message>
    <message>
        <source>There is no rack “%1”. Did you mean %2?</source>
        <translation>没有机柜“%1”。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>No cable passes the filter (%1). Widen it.</source>
        <translation>没有线缆符合筛选条件（%1）。请放宽条件。</translation>
    </message>
    <message>
        <source>SU %1</source>
        <translation>SU %1</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>phase %1</source>
        <translation>第 %1 期</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>UFM %1</source>
        <translation>UFM %1</translation>
    </message>
    <message>
        <source>Unwired device %1</source>
        <translation>未接线设备 %1</translation>
    </message>
    <message>
        <source>Storage array %1</source>
        <translation>存储阵列 %1</translation>
    </message>
    <message>
        <source>Management server %1</source>
        <translation>管理服务器 %1</translation>
    </message>
    <message>
        <source>Border device %1</source>
        <translation>出口设备 %1</translation>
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
        <translation>带宽</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下行</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上行</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>上行链路</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>断连</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>所属 SU</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink 域</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1（含 %2）</translation>
    </message>
    <message>
        <source>Serves rail</source>
        <translation>承载轨道</translation>
    </message>
    <message>
        <source>Injection</source>
        <translation>注入带宽</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>✎ Removed</source>
        <translation>✎ 已移除</translation>
    </message>
    <message>
        <source>✎ Overridden</source>
        <translation>✎ 已覆盖</translation>
    </message>
    <message>
        <source>Planned for a later phase</source>
        <translation>规划在后期建设</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Most power</source>
        <translation>最大功耗</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>%1 of %2 U</source>
        <translation>%1 / %2 U</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Equipment weight</source>
        <translation>设备重量</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>柜内设备</translation>
    </message>
    <message>
        <source>U%1</source>
        <translation>U%1</translation>
    </message>
    <message>
        <source>%1 (later)</source>
        <translation>%1（后期）</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>Host ports</source>
        <translation>主机端口</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>Spines and cores</source>
        <translation>Spine 和 Core</translation>
    </message>
    <message>
        <source>Node links</source>
        <translation>节点链路</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>全部链路</translation>
    </message>
    <message>
        <source>Target, one node</source>
        <translation>单节点目标</translation>
    </message>
    <message>
        <source>Links of one node</source>
        <translation>单节点链路带宽</translation>
    </message>
    <message>
        <source>Target, all nodes</source>
        <translation>全部节点目标</translation>
    </message>
    <message>
        <source>All at once, shared</source>
        <translation>全部同时读取（共用网络）</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>全部同时读取</translation>
    </message>
    <message>
        <source>Which is, per node</source>
        <translation>折合每节点</translation>
    </message>
    <message>
        <source>%1 ⚠ unverified</source>
        <translation>%1 ⚠ 未核实</translation>
    </message>
    <message>
        <source>No uplinks</source>
        <translation>无上行链路</translation>
    </message>
    <message>
        <source>Scalable units</source>
        <translation>可扩展单元</translation>
    </message>
    <message>
        <source>Racks in use</source>
        <translation>已用机柜</translation>
    </message>
    <message>
        <source>Compute switches</source>
        <translation>计算网络交换机</translation>
    </message>
    <message>
        <source>Worst leaf, healthy</source>
        <translation>正常时最差 Leaf</translation>
    </message>
    <message>
        <source>Compute links</source>
        <translation>计算网络链路</translation>
    </message>
    <message>
        <source>Node and UFM to leaf</source>
        <translation>节点和 UFM 到 Leaf</translation>
    </message>
    <message>
        <source>Leaf to spine</source>
        <translation>Leaf 到 Spine</translation>
    </message>
    <message>
        <source>Spine to core</source>
        <translation>Spine 到 Core</translation>
    </message>
    <message>
        <source>Injection, one way</source>
        <translation>注入带宽（单向）</translation>
    </message>
    <message>
        <source>Per node</source>
        <translation>每节点</translation>
    </message>
    <message>
        <source>Per SU</source>
        <translation>每 SU</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>未解决的问题</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Tray %1</source>
        <translation>桥架 %1</translation>
    </message>
    <message>
        <source>A4 sheet, 3 × 8 of 63.5 × 33.9 mm</source>
        <translation>A4 纸，3 × 8 枚，每枚 63.5 × 33.9 mm</translation>
    </message>
    <message>
        <source>A4 sheet, 4 × 12 of 45.7 × 21.2 mm</source>
        <translation>A4 纸，4 × 12 枚，每枚 45.7 × 21.2 mm</translation>
    </message>
    <message>
        <source>Letter sheet, 3 × 10 of 2⅝ × 1 in</source>
        <translation>Letter 纸，3 × 10 枚，每枚 2⅝ × 1 in</translation>
    </message>
    <message>
        <source>Letter sheet, 4 × 20 of 1¾ × ½ in</source>
        <translation>Letter 纸，4 × 20 枚，每枚 1¾ × ½ in</translation>
    </message>
    <message>
        <source>12 mm tape, 60 mm long</source>
        <translation>12 mm 标签带，长 60 mm</translation>
    </message>
    <message>
        <source>18 mm tape, 60 mm long</source>
        <translation>18 mm 标签带，长 60 mm</translation>
    </message>
    <message>
        <source>24 mm tape, 70 mm long</source>
        <translation>24 mm 标签带，长 70 mm</translation>
    </message>
    <message>
        <source>Roll, 2 × 1 in</source>
        <translation>卷装，2 × 1 in</translation>
    </message>
    <message>
        <source>There is no label stock “%1”. Use one of %2, or a size in millimetres such as 62x29: 20 to 200 wide, and from 8 high to as high as wide.</source>
        <translation>没有标签纸“%1”。请使用 %2 之一，或以毫米为单位的尺寸（如 62x29）：宽 20 到 200，高不小于 8 且不大于宽度。</translation>
    </message>
    <message>
        <source>The label pattern “%1” has no field, so every label would read the same. Use tia-606, or fields such as {rack} {device} {port}.</source>
        <translation>标签格式“%1”不含字段，所有标签的内容都会相同。请使用 tia-606，或 {rack} {device} {port} 等字段。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>None fits</source>
        <translation>没有合适的</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Two cords and a trunk</source>
        <translation>两根跳线和一根主干光缆</translation>
    </message>
    <message>
        <source>✎ Moved off a blocked port</source>
        <translation>✎ 已从不可用端口移开</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>走线</translation>
    </message>
    <message>
        <source>No trays join the racks</source>
        <translation>没有桥架连通这些机柜</translation>
    </message>
    <message>
        <source>Inside the rack</source>
        <translation>机柜内</translation>
    </message>
    <message>
        <source>Up to the tray</source>
        <translation>上引至桥架</translation>
    </message>
    <message>
        <source>Along the trays</source>
        <translation>沿桥架</translation>
    </message>
    <message>
        <source>Down to the port</source>
        <translation>下引至端口</translation>
    </message>
    <message>
        <source>Ports to rack side</source>
        <translation>端口到机柜侧边</translation>
    </message>
    <message>
        <source>Service loops</source>
        <translation>盘留长度</translation>
    </message>
    <message>
        <source>Cords and trunk</source>
        <translation>跳线和主干光缆</translation>
    </message>
    <message>
        <source>Length to order</source>
        <translation>订货长度</translation>
    </message>
    <message>
        <source>Reach on %1</source>
        <translation>%1 上的传输距离</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>传输距离</translation>
    </message>
    <message>
        <source>As the plan gives it</source>
        <translation>规划中给出的信息</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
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
        <translation>线缆 %1</translation>
    </message>
    <message>
        <source>The design has no scenarios. Save one first.</source>
        <translation>设计中没有场景。请先保存一个。</translation>
    </message>
    <message>
        <source>There is no scenario “%1”. The nearest are: %2.</source>
        <translation>没有场景“%1”。最接近的有：%2。</translation>
    </message>
    <message>
        <source>No path is left.</source>
        <translation>已无可用路径。</translation>
    </message>
    <message>
        <source>node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>从 %2 到 %3 的 %1</translation>
    </message>
    <message>
        <source>Limited by %1.</source>
        <translation>瓶颈为：%1。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>Max flow</source>
        <translation>最大流</translation>
    </message>
    <message>
        <source>ECMP model</source>
        <translation>ECMP 模型</translation>
    </message>
    <message>
        <source>Weighted model</source>
        <translation>加权模型</translation>
    </message>
    <message>
        <source>Down over up, the worst</source>
        <translation>下行/上行（最差值）</translation>
    </message>
    <message>
        <source>As if all traffic from below left through the boundary.</source>
        <translation>假定来自下层的全部流量都经该边界流出。</translation>
    </message>
    <message>
        <source>No uplink left</source>
        <translation>已无上行链路</translation>
    </message>
    <message>
        <source>The worst of all is %1: %2 down, %3 up.</source>
        <translation>最差的是 %1：下行 %2，上行 %3。</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>带宽下降</translation>
    </message>
    <message>
        <source>Leaf pairs, no path</source>
        <translation>无路径的 Leaf 对</translation>
    </message>
    <message>
        <source>Left out, since they stay within a tier: %1.</source>
        <translation>因位于同一层内而未计入：%1。</translation>
    </message>
    <message>
        <source>Not observed, and taken as planned: %1.</source>
        <translation>未观测到，按规划计算：%1。</translation>
    </message>
    <message>
        <source>%1, rail %2</source>
        <translation>%1，轨道 %2</translation>
    </message>
    <message>
        <source>SU</source>
        <translation>SU</translation>
    </message>
    <message>
        <source>Spine group</source>
        <translation>Spine 组</translation>
    </message>
    <message>
        <source>One way, leaves to leaves, with no other traffic.</source>
        <translation>单向，Leaf 到 Leaf，无其他流量。</translation>
    </message>
    <message>
        <source>Rail %1 alone</source>
        <translation>仅轨道 %1</translation>
    </message>
    <message>
        <source>Across the halves</source>
        <translation>两半之间</translation>
    </message>
    <message>
        <source>One way, from any of the first %1 to any of the other %2.</source>
        <translation>单向，从前 %1中的任意节点到其余 %2 个中的任意节点。</translation>
    </message>
    <message>
        <source>Max flow is exact over up-then-down paths, and the most that adaptive routing could recover. The other two are models: leaves pair off by rail, and many small flows split over the shortest paths, equally by link (ECMP) or by the capacity left (weighted). The worse direction is shown.</source>
        <translation>最大流是在先上行后下行的路径上求得的精确值，也是自适应路由所能恢复的上限。另外两项是模型：Leaf 按轨道两两配对，大量小流分摊到各条最短路径上，或按链路均分（ECMP），或按剩余容量分配（加权）。显示的是较差的方向。</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>按实测</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 失效</translation>
    </message>
    <message>
        <source>%1 in maintenance</source>
        <translation>%1 维护中</translation>
    </message>
    <message>
        <source>As planned, with nothing down</source>
        <translation>按规划，无失效对象</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>worst working leaf %1</source>
        <translation>工作中的最差 Leaf %1</translation>
    </message>
    <message>
        <source>%1 without an uplink</source>
        <translation>%1 无上行链路</translation>
    </message>
    <message>
        <source>%1 cut off, %2 reduced</source>
        <translation>%1 断连，%2 个带宽下降</translation>
    </message>
    <message>
        <source>%1, max flow over up-then-down paths: %2 (healthy: %3). %4</source>
        <translation>%1，先上行后下行路径上的最大流：%2（正常时：%3）。%4</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Ports cut off</source>
        <translation>断连的端口</translation>
    </message>
    <message>
        <source>Worst boundary</source>
        <translation>最差边界</translation>
    </message>
    <message>
        <source>Worst leaf</source>
        <translation>最差 Leaf</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>%1 with no uplink</source>
        <translation>%1 个无上行链路</translation>
    </message>
    <message>
        <source>%1 planned</source>
        <translation>规划 %1</translation>
    </message>
    <message>
        <source>, pod %1</source>
        <translation>，Pod %1</translation>
    </message>
    <message>
        <source>Leaves (%1)</source>
        <translation>Leaf（%1）</translation>
    </message>
    <message>
        <source>Nodes (%1)</source>
        <translation>节点（%1）</translation>
    </message>
    <message>
        <source>Racks (%1)</source>
        <translation>机柜（%1）</translation>
    </message>
    <message>
        <source>Spines (%1)</source>
        <translation>Spine（%1）</translation>
    </message>
    <message>
        <source>Cores (%1)</source>
        <translation>Core（%1）</translation>
    </message>
    <message>
        <source>UFM (%1)</source>
        <translation>UFM（%1）</translation>
    </message>
    <message>
        <source>Unwired (%1)</source>
        <translation>未接线（%1）</translation>
    </message>
    <message>
        <source>Central leaves (%1)</source>
        <translation>中心区 Leaf（%1）</translation>
    </message>
    <message>
        <source>Storage arrays (%1)</source>
        <translation>存储阵列（%1）</translation>
    </message>
    <message>
        <source>Management servers (%1)</source>
        <translation>管理服务器（%1）</translation>
    </message>
    <message>
        <source>Border (%1)</source>
        <translation>出口设备（%1）</translation>
    </message>
    <message>
        <source>PDUs (%1)</source>
        <translation>PDU（%1）</translation>
    </message>
    <message>
        <source>Other racks (%1)</source>
        <translation>其他机柜（%1）</translation>
    </message>
    <message>
        <source>Trays (%1)</source>
        <translation>桥架（%1）</translation>
    </message>
    <message>
        <source>Obstacles (%1)</source>
        <translation>障碍物（%1）</translation>
    </message>
    <message>
        <source>%1 BTU/h</source>
        <translation>%1 BTU/h</translation>
    </message>
    <message>
        <source>Heat, at most</source>
        <translation>最大发热量</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>发热量</translation>
    </message>
    <message>
        <source>%1 CFM</source>
        <translation>%1 CFM</translation>
    </message>
    <message>
        <source>Modules&apos; share</source>
        <translation>其中光模块</translation>
    </message>
    <message>
        <source>Devices without a weight</source>
        <translation>无重量数据的设备</translation>
    </message>
    <message>
        <source>Fill, at most</source>
        <translation>最大填充率</translation>
    </message>
    <message>
        <source>Cables weigh</source>
        <translation>线缆重量</translation>
    </message>
    <message>
        <source>%1 a metre</source>
        <translation>每米 %1</translation>
    </message>
    <message>
        <source>Over panels</source>
        <translation>经配线架</translation>
    </message>
    <message>
        <source>Cord A</source>
        <translation>A 端跳线</translation>
    </message>
    <message>
        <source>Panel A</source>
        <translation>A 端配线架</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>主干光缆</translation>
    </message>
    <message>
        <source>Panel B</source>
        <translation>B 端配线架</translation>
    </message>
    <message>
        <source>Cord B</source>
        <translation>B 端跳线</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>极性</translation>
    </message>
    <message>
        <source>Loss, at most</source>
        <translation>最大损耗</translation>
    </message>
    <message>
        <source>Loss budget</source>
        <translation>损耗预算</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>A device</source>
        <translation>A 端设备</translation>
    </message>
    <message>
        <source>B device</source>
        <translation>B 端设备</translation>
    </message>
    <message>
        <source>A role</source>
        <translation>A 端角色</translation>
    </message>
    <message>
        <source>B role</source>
        <translation>B 端角色</translation>
    </message>
    <message>
        <source>A SU</source>
        <translation>A 端 SU</translation>
    </message>
    <message>
        <source>B SU</source>
        <translation>B 端 SU</translation>
    </message>
    <message>
        <source>A rack</source>
        <translation>A 端机柜</translation>
    </message>
    <message>
        <source>A U</source>
        <translation>A 端 U 位</translation>
    </message>
    <message>
        <source>B rack</source>
        <translation>B 端机柜</translation>
    </message>
    <message>
        <source>B U</source>
        <translation>B 端 U 位</translation>
    </message>
    <message>
        <source>A cage</source>
        <translation>A 端笼口</translation>
    </message>
    <message>
        <source>B cage</source>
        <translation>B 端笼口</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>A 端端口</translation>
    </message>
    <message>
        <source>B port</source>
        <translation>B 端端口</translation>
    </message>
    <message>
        <source>A tool port</source>
        <translation>A 端工具端口名</translation>
    </message>
    <message>
        <source>B tool port</source>
        <translation>B 端工具端口名</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Route, m</source>
        <translation>走线（m）</translation>
    </message>
    <message>
        <source>Reach, m</source>
        <translation>传输距离（m）</translation>
    </message>
    <message>
        <source>A module</source>
        <translation>A 端光模块</translation>
    </message>
    <message>
        <source>B module</source>
        <translation>B 端光模块</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>连接器</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未核实</translation>
    </message>
    <message>
        <source>A cord, m</source>
        <translation>A 端跳线（m）</translation>
    </message>
    <message>
        <source>A panel</source>
        <translation>A 端配线架</translation>
    </message>
    <message>
        <source>Trunk, m</source>
        <translation>主干光缆（m）</translation>
    </message>
    <message>
        <source>B panel</source>
        <translation>B 端配线架</translation>
    </message>
    <message>
        <source>B cord, m</source>
        <translation>B 端跳线（m）</translation>
    </message>
    <message>
        <source>Loss, dB</source>
        <translation>损耗（dB）</translation>
    </message>
    <message>
        <source>No column “%1”. Did you mean %2?</source>
        <translation>没有列“%1”。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>The schedule has no column “%1”. Did you mean %2?</source>
        <translation>线缆表中没有列“%1”。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>The column “%1” is listed twice. Remove one.</source>
        <translation>列“%1”出现了两次。请删除一个。</translation>
    </message>
    <message>
        <source>cable %1</source>
        <translation>线缆 %1</translation>
    </message>
    <message>
        <source>healthy %1</source>
        <translation>正常时 %1</translation>
    </message>
    <message>
        <source>%1 on other networks</source>
        <translation>其他网络 %1</translation>
    </message>
    <message>
        <source>isolation breached</source>
        <translation>隔离被破坏</translation>
    </message>
    <message>
        <source>shares an id</source>
        <translation>编号重复</translation>
    </message>
    <message>
        <source>%1 cut off</source>
        <translation>%1 断连</translation>
    </message>
    <message>
        <source>less bandwidth</source>
        <translation>带宽下降</translation>
    </message>
    <message>
        <source>uplinks lost on %1</source>
        <translation>%1 丢失上行链路</translation>
    </message>
    <message>
        <source>faults on %1</source>
        <translation>%1有异常</translation>
    </message>
    <message>
        <source>%1 not observed</source>
        <translation>%1 条未观测到</translation>
    </message>
    <message>
        <source>no GPUs yet</source>
        <translation>暂无 GPU</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>The design has no GPU network. Create one under Tenants, or with the command “tenant”.</source>
        <translation>设计中没有 GPU 网络。请在“租户”中创建，或使用命令“tenant”。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>SUs</source>
        <translation>SU</translation>
    </message>
    <message>
        <source>Tenants: %1 · GPU networks: %2 · Free GPUs: %3</source>
        <translation>租户：%1 · GPU 网络：%2 · 空闲 GPU：%3</translation>
    </message>
    <message>
        <source>The cloud cluster network&apos;s subnets have no room for its instances. Mend the finding cloud.subnet-size first.</source>
        <translation>云集群网络的子网容纳不下其实例。请先解决问题 cloud.subnet-size。</translation>
    </message>
    <message>
        <source>Left out: security groups, gateways, storage, quota requests and the set-up of the guests.</source>
        <translation>不含：安全组、网关、存储、配额申请和客户机系统的设置。</translation>
    </message>
    <message>
        <source>The design has no routed Ethernet network, so nothing has an address.</source>
        <translation>设计中没有三层路由的以太网网络，因此没有任何地址。</translation>
    </message>
    <message>
        <source>The %1 fabric is not routed Ethernet, so it has no addresses. Choose the network %2.</source>
        <translation>%1 网络不是三层路由的以太网，因此没有地址。请选择网络 %2。</translation>
    </message>
    <message>
        <source>No configuration is written while %1 is open. %2 %3</source>
        <translation>%1 未解决时不会写出任何配置。%2 %3</translation>
    </message>
    <message>
        <source>A configuration cannot hold the interface name “%1” of %2. In the catalogue, use up to 15 Latin letters, digits and . _ / : -, and start with a letter.</source>
        <translation>配置不支持 %2 的接口名称“%1”。请在部件库中使用最多 15 个拉丁字母、数字和 . _ / : -，并以字母开头。</translation>
    </message>
    <message>
        <source>Two devices are called %1. Rename one.</source>
        <translation>有两台设备都名为 %1。请重命名其中一台。</translation>
    </message>
    <message>
        <source>No installed device of this Ethernet network has an interface to configure. Give the ports a “netdev” in the catalogue.</source>
        <translation>此以太网网络中已安装的设备都没有可配置的接口。请在部件库中为端口指定“netdev”。</translation>
    </message>
    <message>
        <source>For FRR 8.4, as /etc/frr/frr.conf, with bgpd switched on.</source>
        <translation>适用于 FRR 8.4，用作 /etc/frr/frr.conf，需启用 bgpd。</translation>
    </message>
    <message>
        <source>This is routing alone: no breakouts, MTU, lossless RoCE or adaptive routing.</source>
        <translation>仅含路由配置：不含端口拆分、MTU、无损 RoCE 或自适应路由。</translation>
    </message>
    <message>
        <source>FRR makes no devices. Make each VRF with its bridge and VXLAN device, and put its ports into it, before they come up.</source>
        <translation>FRR 不会创建设备。请在端口启用之前，创建每个 VRF 及其网桥和 VXLAN 设备，并将相应端口加入其中。</translation>
    </message>
    <message>
        <source>For netplan 0.106 with systemd-networkd, as /etc/netplan/60-%1.yaml.</source>
        <translation>适用于 netplan 0.106 和 systemd-networkd，用作 /etc/netplan/60-%1.yaml。</translation>
    </message>
    <message>
        <source>Left out: RoCE and congestion-control tuning, SuperNIC enforcement, and the host&apos;s other networks.</source>
        <translation>不含：RoCE 和拥塞控制调优、SuperNIC 强制管控，以及主机的其他网络。</translation>
    </message>
    <message>
        <source>%1 has no address or no interface name, and is left out.</source>
        <translation>%1 没有地址或没有接口名称，已略去。</translation>
    </message>
    <message>
        <source>%1 is in no GPU network, and is left out.</source>
        <translation>%1 不属于任何 GPU 网络，已略去。</translation>
    </message>
    <message>
        <source>Nobody verified these interface names. Compare them with: ip link</source>
        <translation>这些接口名称未经核实。请与此命令的输出比对：ip link</translation>
    </message>
    <message>
        <source>These ports are in several GPU networks. Give each network&apos;s to its own virtual machine or namespace: in one routing table, one could send through another&apos;s.</source>
        <translation>这些端口分属多个 GPU 网络。请将每个网络的端口交给各自的虚拟机或命名空间：若共用一张路由表，一个网络可能经另一个网络的端口发送流量。</translation>
    </message>
    <message>
        <source>Breakouts</source>
        <translation>端口拆分</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Lossless RoCE</source>
        <translation>无损 RoCE</translation>
    </message>
    <message>
        <source>Adaptive routing, which needs Spectrum-4 and SuperNICs</source>
        <translation>自适应路由，需要 Spectrum-4 和 SuperNIC</translation>
    </message>
    <message>
        <source>BGP</source>
        <translation>BGP</translation>
    </message>
    <message>
        <source>Weighted ECMP</source>
        <translation>加权 ECMP</translation>
    </message>
    <message>
        <source>EVPN</source>
        <translation>EVPN</translation>
    </message>
    <message>
        <source>NVUE is for Ethernet switches that run Cumulus Linux, and %1 has a port “%2”. Export FRR files or the address table for it.</source>
        <translation>NVUE 适用于运行 Cumulus Linux 的以太网交换机，而 %1 有端口“%2”。请为其导出 FRR 文件或地址表。</translation>
    </message>
    <message>
        <source>For Cumulus Linux %1. Run it on the switch, read the difference, then run: nv config apply</source>
        <translation>适用于 Cumulus Linux %1。请在交换机上运行，查看差异，然后运行：nv config apply</translation>
    </message>
    <message>
        <source>This format is for InfiniBand, and the %1 fabric is Ethernet.</source>
        <translation>此格式适用于 InfiniBand，而 %1 网络是以太网。</translation>
    </message>
    <message>
        <source>A design holds no GUIDs. Add a capture of ibnetdiscover under Wiring check, or name one with --capture.</source>
        <translation>设计中不含 GUID。请在“接线检查”中添加 ibnetdiscover 的采集结果，或用 --capture 指定。</translation>
    </message>
    <message>
        <source>The capture shows no GUID of a device of this design. Add one of ibnetdiscover, or set aliases for its names.</source>
        <translation>采集结果中没有此设计中任何设备的 GUID。请添加 ibnetdiscover 的采集结果，或为其中的名称设置别名。</translation>
    </message>
    <message>
        <source>No GUID was captured for %1.</source>
        <translation>未采集到 %1 的 GUID。</translation>
    </message>
    <message>
        <source>GPU networks are on the compute fabric. Export that one.</source>
        <translation>GPU 网络位于计算网络上。请导出计算网络。</translation>
    </message>
    <message>
        <source>For OpenSM 3.3, as /etc/opensm/partitions.conf. Export it again when an adapter is replaced.</source>
        <translation>适用于 OpenSM 3.3，用作 /etc/opensm/partitions.conf。更换网卡后请重新导出。</translation>
    </message>
    <message>
        <source>Left out: the management keys that stop a host from changing its own partitions, rates and MTU for IPoIB, and congestion-control tuning.</source>
        <translation>不含：防止主机更改自身分区的管理密钥、IPoIB 的速率和 MTU，以及拥塞控制调优。</translation>
    </message>
    <message>
        <source>Ports that are in no GPU network reach only the subnet manager and the switches.</source>
        <translation>不属于任何 GPU 网络的端口只能访问子网管理器和交换机。</translation>
    </message>
    <message>
        <source>For --node-name-map of OpenSM 3.3 and infiniband-diags 44.</source>
        <translation>适用于 OpenSM 3.3 和 infiniband-diags 44 的 --node-name-map。</translation>
    </message>
    <message>
        <source>Left out: devices that the capture does not show, or that the plan lacks.</source>
        <translation>不含：采集结果中未出现或规划中没有的设备。</translation>
    </message>
    <message>
        <source>A node-name map cannot hold the name “%1”. Rename it without quotes, # and backslashes.</source>
        <translation>节点名称映射不支持名称“%1”。请重命名，不要使用引号、# 和反斜杠。</translation>
    </message>
    <message>
        <source>Left out: congestion-control tuning, SuperNIC enforcement, management access, access lists, BGP passwords, and routes out of the fabric.</source>
        <translation>不含：拥塞控制调优、SuperNIC 强制管控、管理访问、访问控制列表、BGP 密码，以及通往本网络之外的路由。</translation>
    </message>
    <message>
        <source>The design has no GPU network, so all GPUs reach one another.</source>
        <translation>设计中没有 GPU 网络，因此所有 GPU 之间均可互通。</translation>
    </message>
    <message>
        <source>Unused ports, and those of GPUs in no GPU network, are shut. What is no GPU stays in the default VRF, where tenants cannot reach it.</source>
        <translation>未使用的端口，以及不属于任何 GPU 网络的 GPU 所用端口，均已关闭。非 GPU 设备留在默认 VRF 中，租户无法访问。</translation>
    </message>
    <message>
        <source>%1 has no address: its pool is exhausted.</source>
        <translation>%1 没有地址：其地址池已耗尽。</translation>
    </message>
    <message>
        <source>%1 has no loopback or no ASN. Choose a larger pool under Tenants &gt; Addresses.</source>
        <translation>%1 没有环回地址或没有 ASN。请在“租户 &gt; 地址”中选择更大的地址池。</translation>
    </message>
    <message>
        <source>Hand-over package (folder)</source>
        <translation>交付包（文件夹）</translation>
    </message>
    <message>
        <source>Cable schedule (CSV)</source>
        <translation>线缆表（CSV）</translation>
    </message>
    <message>
        <source>Cable schedule (XLSX)</source>
        <translation>线缆表（XLSX）</translation>
    </message>
    <message>
        <source>Labels (PDF)</source>
        <translation>标签（PDF）</translation>
    </message>
    <message>
        <source>Labels (CSV)</source>
        <translation>标签（CSV）</translation>
    </message>
    <message>
        <source>Labels (ZPL)</source>
        <translation>标签（ZPL）</translation>
    </message>
    <message>
        <source>Pull sheets and pick list (PDF)</source>
        <translation>布放单和领料单（PDF）</translation>
    </message>
    <message>
        <source>Pick list (CSV)</source>
        <translation>领料单（CSV）</translation>
    </message>
    <message>
        <source>Cable finder for a phone (HTML)</source>
        <translation>手机版线缆查找器（HTML）</translation>
    </message>
    <message>
        <source>Design report (PDF)</source>
        <translation>设计报告（PDF）</translation>
    </message>
    <message>
        <source>Acceptance plan (folder)</source>
        <translation>验收计划（文件夹）</translation>
    </message>
    <message>
        <source>Bill of materials (CSV)</source>
        <translation>物料清单（CSV）</translation>
    </message>
    <message>
        <source>Bill of materials by phase (CSV)</source>
        <translation>按建设期的物料清单（CSV）</translation>
    </message>
    <message>
        <source>Bill of materials by rack (CSV)</source>
        <translation>按机柜的物料清单（CSV）</translation>
    </message>
    <message>
        <source>Topology diagram (SVG)</source>
        <translation>拓扑图（SVG）</translation>
    </message>
    <message>
        <source>Topology diagram (PDF)</source>
        <translation>拓扑图（PDF）</translation>
    </message>
    <message>
        <source>Topology diagram (PNG)</source>
        <translation>拓扑图（PNG）</translation>
    </message>
    <message>
        <source>Floor plan (SVG)</source>
        <translation>平面图（SVG）</translation>
    </message>
    <message>
        <source>Floor plan (PDF)</source>
        <translation>平面图（PDF）</translation>
    </message>
    <message>
        <source>Floor plan (PNG)</source>
        <translation>平面图（PNG）</translation>
    </message>
    <message>
        <source>Rack elevations (SVG)</source>
        <translation>机柜立面图（SVG）</translation>
    </message>
    <message>
        <source>Rack elevations (PDF)</source>
        <translation>机柜立面图（PDF）</translation>
    </message>
    <message>
        <source>Rack elevations (PNG)</source>
        <translation>机柜立面图（PNG）</translation>
    </message>
    <message>
        <source>NVIDIA CVT, unified (XLSX)</source>
        <translation>NVIDIA CVT，统一格式（XLSX）</translation>
    </message>
    <message>
        <source>NVIDIA CVT, legacy P2P (XLSX)</source>
        <translation>NVIDIA CVT，旧版 P2P（XLSX）</translation>
    </message>
    <message>
        <source>InfiniBand topology (.topo)</source>
        <translation>InfiniBand 拓扑（.topo）</translation>
    </message>
    <message>
        <source>.topo with ibdm netlists (folder)</source>
        <translation>.topo 及 ibdm 网表（文件夹）</translation>
    </message>
    <message>
        <source>Cumulus PTM and Air (DOT)</source>
        <translation>Cumulus PTM 和 Air（DOT）</translation>
    </message>
    <message>
        <source>NetBox bulk import (folder)</source>
        <translation>NetBox 批量导入（文件夹）</translation>
    </message>
    <message>
        <source>Slurm tree (topology.conf)</source>
        <translation>Slurm 树形拓扑（topology.conf）</translation>
    </message>
    <message>
        <source>Slurm blocks (topology.conf)</source>
        <translation>Slurm 块拓扑（topology.conf）</translation>
    </message>
    <message>
        <source>Slurm (topology.yaml)</source>
        <translation>Slurm（topology.yaml）</translation>
    </message>
    <message>
        <source>Kubernetes labels (script)</source>
        <translation>Kubernetes 标签（脚本）</translation>
    </message>
    <message>
        <source>The whole fabric (JSON)</source>
        <translation>整个网络（JSON）</translation>
    </message>
    <message>
        <source>Simulator network (ibsim)</source>
        <translation>模拟器网络（ibsim）</translation>
    </message>
    <message>
        <source>Link addresses (CSV)</source>
        <translation>链路地址（CSV）</translation>
    </message>
    <message>
        <source>Loopbacks and ASNs (CSV)</source>
        <translation>环回地址和 ASN（CSV）</translation>
    </message>
    <message>
        <source>Tenants&apos; GPUs and ports (CSV)</source>
        <translation>租户的 GPU 和端口（CSV）</translation>
    </message>
    <message>
        <source>Topology by tenant (SVG)</source>
        <translation>按租户的拓扑图（SVG）</translation>
    </message>
    <message>
        <source>Cumulus NVUE (folder)</source>
        <translation>Cumulus NVUE（文件夹）</translation>
    </message>
    <message>
        <source>FRR (folder)</source>
        <translation>FRR（文件夹）</translation>
    </message>
    <message>
        <source>Hosts&apos; netplan (folder)</source>
        <translation>主机的 netplan（文件夹）</translation>
    </message>
    <message>
        <source>OpenSM partitions.conf</source>
        <translation>OpenSM partitions.conf</translation>
    </message>
    <message>
        <source>InfiniBand node-name map</source>
        <translation>InfiniBand 节点名称映射</translation>
    </message>
    <message>
        <source>Cloud addresses (CSV)</source>
        <translation>云地址（CSV）</translation>
    </message>
    <message>
        <source>Cloud cluster network (Terraform)</source>
        <translation>云集群网络（Terraform）</translation>
    </message>
    <message>
        <source>There is no format “%1”. Did you mean %2? The formats are: %3.</source>
        <translation>没有格式“%1”。您是指 %2 吗？可用格式：%3。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>For the floor</source>
        <translation>供现场施工</translation>
    </message>
    <message>
        <source>For the buyer</source>
        <translation>供采购方</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>图纸</translation>
    </message>
    <message>
        <source>For other tools</source>
        <translation>供其他工具</translation>
    </message>
    <message>
        <source>The preview shows the start of each file.</source>
        <translation>预览只显示每个文件的开头部分。</translation>
    </message>
    <message>
        <source>The filter leaves %1.</source>
        <translation>筛选后剩余 %1。</translation>
    </message>
    <message>
        <source>This format is of whole networks.</source>
        <translation>此格式只能导出完整的网络。</translation>
    </message>
    <message>
        <source>Without both devices and both ports, the file cannot be imported again.</source>
        <translation>若不包含两端的设备和端口，该文件将无法再次导入。</translation>
    </message>
    <message>
        <source>The design has open errors.</source>
        <translation>设计存在未解决的错误。</translation>
    </message>
    <message>
        <source>Storage shares the %1 network here. Export that one.</source>
        <translation>此处存储共用 %1 网络。请导出该网络。</translation>
    </message>
    <message>
        <source>The format %1 cannot be narrowed to SUs, racks, phases or cables. Leave the filter out.</source>
        <translation>格式 %1 不能按 SU、机柜、建设期或线缆筛选。请去掉筛选条件。</translation>
    </message>
    <message>
        <source>The format %1 is a folder of files. Name a folder to write.</source>
        <translation>格式 %1 是一个包含多个文件的文件夹。请指定要写入的文件夹。</translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation>单点故障</translation>
    </message>
    <message>
        <source>Cases that cut off nothing more</source>
        <translation>不会造成更多断连的情况</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>State: %1</source>
        <translation>状态：%1</translation>
    </message>
    <message>
        <source>Healthy plan</source>
        <translation>正常规划</translation>
    </message>
    <message>
        <source>This state</source>
        <translation>当前状态</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1：从 %2 改插到 %3</translation>
    </message>
    <message>
        <source>Or the far end of %1: from %2 to %3</source>
        <translation>或改插 %1 的对端：从 %2 改插到 %3</translation>
    </message>
    <message>
        <source>Known by their neighbours: %1.</source>
        <translation>根据邻居识别：%1。</translation>
    </message>
    <message>
        <source>Cable, device or rack</source>
        <translation>线缆、设备或机柜</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Cables found: %1</source>
        <translation>找到的线缆：%1</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Rack %1, U%2</source>
        <translation>机柜 %1，U%2</translation>
    </message>
    <message>
        <source>rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message>
        <source>✗ Needs repair %1</source>
        <translation>✗ 需要修复 %1</translation>
    </message>
    <message>
        <source>No capture was checked when this file was made.</source>
        <translation>生成此文件时未检查任何采集结果。</translation>
    </message>
    <message>
        <source>Labels: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>%1  ·  Sheet %2 of %3  ·  Print at 100 %</source>
        <translation>%1  ·  第 %2 页，共 %3 页  ·  请按 100 % 比例打印</translation>
    </message>
    <message>
        <source>A ZPL printer&apos;s own font cannot print “%1”. Use Latin letters, or export the labels as PDF.</source>
        <translation>ZPL 打印机的内置字体无法打印“%1”。请使用拉丁字母，或将标签导出为 PDF。</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>已领</translation>
    </message>
    <message>
        <source>No part is known</source>
        <translation>部件未知</translation>
    </message>
    <message>
        <source>Bundle %1</source>
        <translation>线束 %1</translation>
    </message>
    <message>
        <source>Bundle %1: %2</source>
        <translation>线束 %1：%2</translation>
    </message>
    <message>
        <source>End A</source>
        <translation>A 端</translation>
    </message>
    <message>
        <source>End B</source>
        <translation>B 端</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>已布放</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>A in</source>
        <translation>A 端已插</translation>
    </message>
    <message>
        <source>B in</source>
        <translation>B 端已插</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>随 %1</translation>
    </message>
    <message>
        <source>Pull sheets</source>
        <translation>布放单</translation>
    </message>
    <message>
        <source>Pick list</source>
        <translation>领料单</translation>
    </message>
    <message>
        <source>For %1, without spares. Each rack&apos;s sheets follow, with the cables whose end A is in it, in the order of the labels. A link that is pulled with another is a leg of its cable. A faceplate shows the order of the ports, not the real panel: go by the port&apos;s name.</source>
        <translation>对应 %1，不含备件。其后是各机柜的布放单，按标签顺序列出 A 端在该机柜中的线缆。随另一条链路一起布放的链路，是那根线缆的一个分支。面板图只表示端口顺序，并非真实面板：请以端口名称为准。</translation>
    </message>
    <message>
        <source>The design has open errors. Have them mended before you pull.</source>
        <translation>设计存在未解决的错误。请先安排修正，再布放线缆。</translation>
    </message>
    <message>
        <source>Pulled by ______________________    Checked by ______________________    Date ____________</source>
        <translation>布放人 ______________________    检查人 ______________________    日期 ____________</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>This workbook</source>
        <translation>本工作簿</translation>
    </message>
    <message>
        <source>The whole design</source>
        <translation>整个设计</translation>
    </message>
    <message>
        <source>ibsim cannot hold the name “%1”. Use at most %2 bytes, without quotes, # or @.</source>
        <translation>ibsim 不支持名称“%1”。请使用最多 %2 个字节，且不含引号、# 或 @。</translation>
    </message>
    <message>
        <source>%1 has more than the %2 ports that ibsim gives a switch. Export a plan without chassis switches.</source>
        <translation>%1 的端口数超过了 ibsim 为交换机提供的 %2 个。请导出不含框式交换机的规划。</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1，第 %2 页</translation>
    </message>
    <message>
        <source>Repairs: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>There is nothing to repair in what was seen.</source>
        <translation>在观测到的范围内没有需要修复的内容。</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Unplug from</source>
        <translation>拔出位置</translation>
    </message>
    <message>
        <source>Plug into</source>
        <translation>插入位置</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Or the far end of</source>
        <translation>或改插其对端</translation>
    </message>
    <message>
        <source>Then press Return.</source>
        <translation>然后按回车键。</translation>
    </message>
    <message>
        <source>Give sh run.sh any of these tests: %1</source>
        <translation>请将以下任意测试作为 sh run.sh 的参数：%1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>What runs</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>理论上限</translation>
    </message>
    <message>
        <source>Passes from</source>
        <translation>通过阈值</translation>
    </message>
    <message>
        <source>Not in this plan. %1</source>
        <translation>不在此计划中。%1</translation>
    </message>
    <message>
        <source>Command lines</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>For Open MPI, the first of each kind. The acceptance export holds them all, with the host lists.</source>
        <translation>适用于 Open MPI，每类只列出第一条。导出的验收计划包含全部命令行及主机列表。</translation>
    </message>
    <message>
        <source>The acceptance plan is of the compute fabric. Export that one.</source>
        <translation>验收计划针对计算网络。请导出计算网络。</translation>
    </message>
    <message>
        <source>Acceptance plan</source>
        <translation>验收计划</translation>
    </message>
    <message>
        <source>Passed: %1  ·  Failed: %2  ·  Not judged: %3  ·  Not run: %4</source>
        <translation>通过：%1  ·  未通过：%2  ·  未判定：%3  ·  未运行：%4</translation>
    </message>
    <message>
        <source>Acceptance results</source>
        <translation>验收结果</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Not run: %1</source>
        <translation>未运行：%1</translation>
    </message>
    <message>
        <source>Agree: %1  ·  Differ: %2  ·  Not in the type: %3  ·  Cannot be filled in: %4</source>
        <translation>一致：%1  ·  不一致：%2  ·  类型中没有：%3  ·  无法补全：%4</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>承载于</translation>
    </message>
    <message>
        <source>The switches of: %1</source>
        <translation>以下网络的交换机：%1</translation>
    </message>
    <message>
        <source>%1 switches of its own</source>
        <translation>独立的 %1 交换机</translation>
    </message>
    <message>
        <source>Storage, at line rate</source>
        <translation>存储（按线速）</translation>
    </message>
    <message>
        <source>%1 network</source>
        <translation>%1网络</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Power, heat and weight</source>
        <translation>功耗、发热量和重量</translation>
    </message>
    <message>
        <source>The complete design draws at most %1 and gives off %2. These are the sums of the devices&apos; own maximum figures, which include their optics.</source>
        <translation>完整设计的最大功耗为 %1，发热量为 %2。这些数值是各设备自身最大值之和，其中已包含其光模块。</translation>
    </message>
    <message>
        <source>Racks that hold the same</source>
        <translation>配置相同的机柜</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>Power, each</source>
        <translation>每柜功耗</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>供电容量</translation>
    </message>
    <message>
        <source>Equipment, each</source>
        <translation>每柜设备重量</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>Elevations: the first rack of each kind</source>
        <translation>立面图：每类机柜中的第一个</translation>
    </message>
    <message>
        <source>Left out of the package: %1. %2</source>
        <translation>未纳入交付包：%1。%2</translation>
    </message>
    <message>
        <source>The design has open errors. Have them mended before you order.</source>
        <translation>设计存在未解决的错误。请先安排修正，再订货。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未纳入</translation>
    </message>
    <message>
        <source>Installed: %1 with %2, in %3. %4 The unit of growth is the scalable unit (SU): nodes with leaf switches of their own.</source>
        <translation>已安装：%1，共 %2，分布在 %3 中。%4 扩容单位是可扩展单元（SU）：即带有专属 Leaf 交换机的一组节点。</translation>
    </message>
    <message>
        <source>The design is wired for %1, and grows to that without moving a cable.</source>
        <translation>该设计按 %1布线，扩容到该规模无需移动任何线缆。</translation>
    </message>
    <message>
        <source>No growth is planned, so more nodes may mean moving cables.</source>
        <translation>未规划扩容，因此增加节点可能需要移动线缆。</translation>
    </message>
    <message>
        <source>Installed, each</source>
        <translation>已安装（每 SU）</translation>
    </message>
    <message>
        <source>Planned, each</source>
        <translation>规划（每 SU）</translation>
    </message>
    <message>
        <source>Node positions, each</source>
        <translation>节点位（每 SU）</translation>
    </message>
    <message>
        <source>One way, at line rate</source>
        <translation>单向，按线速</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>GPU and rail</source>
        <translation>GPU 和轨道</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>RDMA device</source>
        <translation>RDMA 设备</translation>
    </message>
    <message>
        <source>Ethernet interface</source>
        <translation>以太网接口</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI 地址</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA 节点</translation>
    </message>
    <message>
        <source>%1 lacks PCI addresses or NUMA nodes.</source>
        <translation>%1 缺少 PCI 地址或 NUMA 节点。</translation>
    </message>
    <message>
        <source>The map of %1 is not verified.</source>
        <translation>%1 的映射未经核实。</translation>
    </message>
    <message>
        <source>The node types are not known.</source>
        <translation>节点类型未知。</translation>
    </message>
    <message>
        <source>Not designed: %1.</source>
        <translation>未设计：%1。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>备件</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Spares are %1 % of switches, %2 % of modules and %3 % of cables, for each part and length, rounded up.</source>
        <translation>备件比例为交换机 %1 %、光模块 %2 %、线缆 %3 %，按每种部件和长度分别计算并向上取整。</translation>
    </message>
    <message>
        <source>The parts are not known.</source>
        <translation>部件未知。</translation>
    </message>
    <message>
        <source>Without a cable that works: %1.</source>
        <translation>没有可用线缆：%1。</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>On</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>The cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>No version is stated.</source>
        <translation>未注明版本。</translation>
    </message>
    <message>
        <source>No version is stated for %1.</source>
        <translation>未注明 %1 的版本。</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>更换</translation>
    </message>
    <message>
        <source>No monitoring plan is written.</source>
        <translation>未编写监控方案。</translation>
    </message>
    <message>
        <source>No replacement plan is written.</source>
        <translation>未编写更换方案。</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Remedy or waiver</source>
        <translation>解决办法或豁免</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>No rule has a finding, and none is waived.</source>
        <translation>所有规则均未发现问题，也没有豁免项。</translation>
    </message>
    <message>
        <source>Only these cables are listed: %1. The other chapters are of the whole design.</source>
        <translation>仅列出以下线缆：%1。其他章节针对整个设计。</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>连接到</translation>
    </message>
    <message>
        <source>Node count and growth unit</source>
        <translation>节点数量和扩容单位</translation>
    </message>
    <message>
        <source>No node is installed.</source>
        <translation>未安装任何节点。</translation>
    </message>
    <message>
        <source>Injection bandwidth</source>
        <translation>注入带宽</translation>
    </message>
    <message>
        <source>The plan states no speeds.</source>
        <translation>规划中未注明速率。</translation>
    </message>
    <message>
        <source>GPU, NIC, PCIe and NUMA map</source>
        <translation>GPU、网卡、PCIe 和 NUMA 映射</translation>
    </message>
    <message>
        <source>Healthy and failed states</source>
        <translation>正常状态和故障状态</translation>
    </message>
    <message>
        <source>The figures are given, but no policy says what is acceptable after a failure.</source>
        <translation>已给出指标，但没有策略规定故障后的可接受范围。</translation>
    </message>
    <message>
        <source>The four networks</source>
        <translation>四个网络</translation>
    </message>
    <message>
        <source>Materials and spares</source>
        <translation>物料和备件</translation>
    </message>
    <message>
        <source>Firmware and software</source>
        <translation>固件和软件</translation>
    </message>
    <message>
        <source>Racks, power and cooling</source>
        <translation>机柜、供电和制冷</translation>
    </message>
    <message>
        <source>The heat is given, but not what the cooling can take from a rack.</source>
        <translation>已给出发热量，但未给出单柜制冷能力。</translation>
    </message>
    <message>
        <source>Monitoring and replacement</source>
        <translation>监控和更换</translation>
    </message>
    <message>
        <source>Findings and waivers</source>
        <translation>问题和豁免</translation>
    </message>
    <message>
        <source>Open errors: %1. Open warnings: %2.</source>
        <translation>未解决的错误：%1。未解决的警告：%2。</translation>
    </message>
    <message>
        <source>The application to run is not named.</source>
        <translation>未指定要运行的应用。</translation>
    </message>
    <message>
        <source>Switch port schedules</source>
        <translation>交换机端口表</translation>
    </message>
    <message>
        <source>Design report</source>
        <translation>设计报告</translation>
    </message>
    <message>
        <source>Network design report</source>
        <translation>网络设计报告</translation>
    </message>
    <message>
        <source>Procurement checklist</source>
        <translation>采购核对表</translation>
    </message>
    <message>
        <source>The design answers %1 of these %2 items in full.</source>
        <translation>在这 %2 项中，该设计完整满足 %1 项。</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>What is still open</source>
        <translation>尚未解决的内容</translation>
    </message>
    <message>
        <source>✓ Answered</source>
        <translation>✓ 已满足</translation>
    </message>
    <message>
        <source>○ Open</source>
        <translation>○ 未解决</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>○ Open. %1</source>
        <translation>○ 未解决。%1</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Drawn by Railyard</source>
        <translation>由 Railyard 绘制</translation>
    </message>
    <message>
        <source>Cannot start the drawing. Check that the file can be written.</source>
        <translation>无法开始绘图。请检查文件是否可写。</translation>
    </message>
    <message>
        <source>Cannot write the picture. Check that the disk has space.</source>
        <translation>无法写入图片。请检查磁盘是否有可用空间。</translation>
    </message>
    <message>
        <source>Draft (%1)</source>
        <translation>草稿（%1）</translation>
    </message>
    <message>
        <source>Revision %1 (%2)</source>
        <translation>修订版 %1（%2）</translation>
    </message>
    <message>
        <source>This workbook numbers adapters after mlx5_0, mlx5_1 and so on, and cannot hold “%1”. Export the unified workbook.</source>
        <translation>此工作簿按 mlx5_0、mlx5_1 等为网卡编号，不支持“%1”。请导出统一格式的工作簿。</translation>
    </message>
    <message>
        <source>%1 cannot hold the name “%2”. Use up to 63 Latin letters, digits, points, hyphens and underscores, and start with a letter or a digit.</source>
        <translation>%1 不支持名称“%2”。请使用最多 63 个拉丁字母、数字、点、连字符和下划线，并以字母或数字开头。</translation>
    </message>
    <message>
        <source>NetBox files cannot hold the name “%1”, which a spreadsheet would run as a formula. Start it with a letter or a digit.</source>
        <translation>NetBox 文件不支持名称“%1”，电子表格会将其当作公式执行。请以字母或数字开头。</translation>
    </message>
    <message>
        <source>NetBox cannot hold the name “%1”. Use at most %2 letters.</source>
        <translation>NetBox 不支持名称“%1”。请使用最多 %2 个字符。</translation>
    </message>
    <message>
        <source>DOT cannot hold the name “%1”. Take its backslash out.</source>
        <translation>DOT 不支持名称“%1”。请去掉其中的反斜杠。</translation>
    </message>
    <message>
        <source>%1 places jobs by the compute fabric. Export that one.</source>
        <translation>%1 按计算网络调度作业。请导出计算网络。</translation>
    </message>
    <message>
        <source>There is no node on the compute fabric here, so %1 has nothing to place. Add nodes, or widen the filter.</source>
        <translation>此处的计算网络上没有节点，因此 %1 没有可调度的对象。请添加节点，或放宽筛选条件。</translation>
    </message>
    <message>
        <source>“%1” cannot start a Kubernetes label. Write it like example.com/tier-.</source>
        <translation>“%1”不能作为 Kubernetes 标签的开头。请写成 example.com/tier- 的形式。</translation>
    </message>
    <message>
        <source>Kubernetes cannot hold the name “%1”. Use Latin letters, digits, hyphens and points, and end with a letter or a digit.</source>
        <translation>Kubernetes 不支持名称“%1”。请使用拉丁字母、数字、连字符和点，并以字母或数字结尾。</translation>
    </message>
    <message>
        <source>A .topo file is of an InfiniBand network, and this one is Ethernet. Export ptm-dot.</source>
        <translation>.topo 文件用于 InfiniBand 网络，而此网络是以太网。请导出 ptm-dot。</translation>
    </message>
    <message>
        <source>No installed font has all the letters of “%1”. Install one that has, or change the name.</source>
        <translation>已安装的字体都不包含“%1”的全部字符。请安装包含这些字符的字体，或更改名称。</translation>
    </message>
    <message>
        <source>Open errors: %1  ·  Open warnings: %2</source>
        <translation>未解决的错误：%1  ·  未解决的警告：%2</translation>
    </message>
    <message>
        <source>Scenario: %1</source>
        <translation>场景：%1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>Fabric topology</source>
        <translation>网络拓扑</translation>
    </message>
    <message>
        <source>Rack elevations</source>
        <translation>机柜立面图</translation>
    </message>
    <message>
        <source>Rack elevations, %1 of %2</source>
        <translation>机柜立面图，第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>A sheet holds %1 rows, and this has more. Export CSV, or a part of the design.</source>
        <translation>一个工作表最多容纳 %1 行，而此处超出了该数量。请导出 CSV，或只导出设计的一部分。</translation>
    </message>
    <message>
        <source>A workbook cannot hold the text “%1”. Change its start or its end.</source>
        <translation>工作簿不支持文本“%1”。请更改其开头或结尾。</translation>
    </message>
    <message>
        <source>%1 U%2</source>
        <translation>%1 U%2</translation>
    </message>
    <message>
        <source>No rack given</source>
        <translation>未指定机柜</translation>
    </message>
    <message>
        <source>%1 TB/s</source>
        <translation>%1 TB/s</translation>
    </message>
    <message>
        <source>%1 is on %2, and the rest of its SU has that rail on %3</source>
        <translation>%1 接在 %2 上，而其 SU 中其余节点的该轨道接在 %3 上</translation>
    </message>
    <message>
        <source>Traffic of that rail has to cross the spine.</source>
        <translation>该轨道的流量不得不经过 Spine。</translation>
    </message>
    <message>
        <source>%1: move the cable in %2 to a free port of %3.</source>
        <translation>%1：将 %2 上的线缆改插到 %3 的空闲端口。</translation>
    </message>
    <message>
        <source>, from %1 to %2 each</source>
        <translation>，每台 %1 到 %2 条</translation>
    </message>
    <message>
        <source>Uplinks of %1: %2. Most others of the group have %3.</source>
        <translation>%1 的上行链路：%2。组内其他大多数为 %3。</translation>
    </message>
    <message>
        <source>Look for uplinks that are unplugged, down or on the wrong switch.</source>
        <translation>请查找未插好、已中断或接错交换机的上行链路。</translation>
    </message>
    <message>
        <source>A cable loops back on %1, from %2 to %3.</source>
        <translation>%1 上有一根线缆自环，从 %2 接到 %3。</translation>
    </message>
    <message>
        <source>%1: take it out, or plug one end where it belongs.</source>
        <translation>%1：将其拔除，或将一端插到正确位置。</translation>
    </message>
    <message>
        <source>%1 to %2 runs at %3, and most links like it at %4.</source>
        <translation>%1 至 %2 的速率为 %3，而大多数同类链路为 %4。</translation>
    </message>
    <message>
        <source>Clean and reseat both ends, and check the port settings.</source>
        <translation>请清洁并重新插拔两端，并检查端口设置。</translation>
    </message>
    <message>
        <source>Breach of isolation: %1. %2</source>
        <translation>隔离被破坏：%1。%2</translation>
    </message>
    <message>
        <source>in no network</source>
        <translation>不属于任何网络</translation>
    </message>
    <message>
        <source>%1 is in the VRF of %2</source>
        <translation>%1 位于 %2 的 VRF 中</translation>
    </message>
    <message>
        <source>%1 is in the underlay</source>
        <translation>%1 位于 Underlay 网络中</translation>
    </message>
    <message>
        <source>%1: unplug it, and plug in %2.</source>
        <translation>%1：将其拔下，并插上 %2。</translation>
    </message>
    <message>
        <source>%1 is in a powered rack, but all of its %2 are missing.</source>
        <translation>%1 位于已上电的机柜中，但其 %2全部缺失。</translation>
    </message>
    <message>
        <source>%1: check that it is on and cabled.</source>
        <translation>%1：检查其是否已开机并接好线缆。</translation>
    </message>
    <message>
        <source>%1 is missing, although both devices are on.</source>
        <translation>%1 缺失，但两端设备均已开机。</translation>
    </message>
    <message>
        <source>%1: plug or reseat it in %2.</source>
        <translation>%1：将线缆插入 %2，或重新插拔。</translation>
    </message>
    <message>
        <source>The plan gives %1 to two cables. %2 is in it, so %3 cannot be.</source>
        <translation>规划将 %1 分配给了两根线缆。%2 已插在其中，因此 %3 无法插入。</translation>
    </message>
    <message>
        <source>Correct the plan.</source>
        <translation>请更正规划。</translation>
    </message>
    <message>
        <source>Unidentified: %1 with an end that the capture does not name as the plan does: %2. Add an inventory of GUIDs or MAC addresses by host and slot, a node-name map, or an alias.</source>
        <translation>未识别：%1，其一端在采集结果中的名称与规划不符：%2。请添加按主机和槽位列出 GUID 或 MAC 地址的资产清单、节点名称映射或别名。</translation>
    </message>
    <message>
        <source>Not observed: %1 of devices that are off, outside the capture or named otherwise: %2.</source>
        <translation>未观测到：%1，其设备已关机、不在采集范围内或名称不同：%2。</translation>
    </message>
    <message>
        <source>Not observed: %1 of networks or planes that no capture covers.</source>
        <translation>未观测到：%1，属于没有任何采集结果涵盖的网络或平面。</translation>
    </message>
    <message>
        <source>Nothing in the capture is recognised, so nothing was checked. If it is of this plan, add aliases, a node-name map, or an inventory of GUIDs or MAC addresses by host and slot.</source>
        <translation>采集结果中没有可识别的内容，因此未做任何检查。如果它确属此规划，请添加别名、节点名称映射，或按主机和槽位列出 GUID 或 MAC 地址的资产清单。</translation>
    </message>
    <message>
        <source>The plan does not have %1: %2.</source>
        <translation>规划中没有这 %1：%2。</translation>
    </message>
    <message>
        <source>%1: unplug what does not belong, or add it to the plan.</source>
        <translation>%1：拔下不该接的线缆，或将其加入规划。</translation>
    </message>
    <message>
        <source>It costs no bandwidth, and can be accepted as built.</source>
        <translation>这不会损失带宽，可以按实际接线接受。</translation>
    </message>
    <message>
        <source>Addresses belong to the ports of a routed switch, so these links carry no traffic.</source>
        <translation>三层路由交换机的地址与端口绑定，因此这些链路无法承载流量。</translation>
    </message>
    <message>
        <source>The uplinks are no longer spread as planned, so some paths carry more than their share.</source>
        <translation>上行链路的分布已与规划不同，因此部分路径承担了过多的流量。</translation>
    </message>
    <message>
        <source>Each rail still shares one leaf, but neither switch serves what its name, its settings and its uplinks are for.</source>
        <translation>每条轨道仍然共用一台 Leaf，但两台交换机实际承载的内容都与其名称、设置和上行链路不符。</translation>
    </message>
    <message>
        <source>GPU %1 of %2</source>
        <translation>%2 的 GPU %1</translation>
    </message>
    <message>
        <source>Cut off from its plane: %1.</source>
        <translation>与所属平面断连：%1。</translation>
    </message>
    <message>
        <source>Cut off from its rail: %1.</source>
        <translation>与所属轨道断连：%1。</translation>
    </message>
    <message>
        <source>%1 now crosses the spine to reach its rail.</source>
        <translation>%1 现在须经过 Spine 才能到达所属轨道。</translation>
    </message>
    <message>
        <source>%1 now cross the spine to reach their rails.</source>
        <translation>%1 现在须经过 Spine 才能到达各自所属的轨道。</translation>
    </message>
    <message>
        <source>a nameless device</source>
        <translation>未命名的设备</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 即 %2</translation>
    </message>
    <message>
        <source>%1 run at %2, not %3.</source>
        <translation>%1的速率为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>So many alike point to port settings or firmware. For a simulator&apos;s capture, ignore speeds.</source>
        <translation>如此多的链路情况相同，原因多半在端口设置或固件。若采集结果来自模拟器，请忽略速率。</translation>
    </message>
    <message>
        <source>%1 runs at %2, not %3.</source>
        <translation>%1 的速率为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 (width %2x)</source>
        <translation>%1（宽度 %2x）</translation>
    </message>
    <message>
        <source>%1: clean and reseat %2, then the far end. If it stays slow, check the port settings, then replace the cable.</source>
        <translation>%1：清洁并重新插拔 %2，然后是对端。若仍然降速，请检查端口设置，再更换线缆。</translation>
    </message>
    <message>
        <source>%1: %2 (limit %3)</source>
        <translation>%1：%2（限值 %3）</translation>
    </message>
    <message>
        <source>%1 is marginal.</source>
        <translation>%1 信号临界。</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>%1 处：%2。</translation>
    </message>
    <message>
        <source>%1: inspect, clean and reseat %2.</source>
        <translation>%1：检查、清洁并重新插拔 %2。</translation>
    </message>
    <message>
        <source>Then clear the counters and measure again.</source>
        <translation>然后清零计数器并重新测量。</translation>
    </message>
    <message>
        <source>Breach of isolation</source>
        <translation>隔离被破坏</translation>
    </message>
    <message>
        <source>%1: swap the two fibres in cage %2.</source>
        <translation>%1：对调笼口 %2 中的两根光纤。</translation>
    </message>
    <message>
        <source>%1: swap the two fibres in %2.</source>
        <translation>%1：对调 %2 中的两根光纤。</translation>
    </message>
    <message>
        <source>%1: swap the cable in %2 with the one in %3.</source>
        <translation>%1：将 %2 上的线缆与 %3 上的线缆对调。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 插在 %2 上</translation>
    </message>
    <message>
        <source>%1 and %2 are exchanged: each has the other&apos;s cables.</source>
        <translation>%1 和 %2 互换了：各自接着对方的线缆。</translation>
    </message>
    <message>
        <source>A bundle of %1 on %2 is shifted, from %3 to %4.</source>
        <translation>%2 上由 %1组成的线束整体错位，范围从 %3 到 %4。</translation>
    </message>
    <message>
        <source>Twin-port modules on %1 are in the wrong cages.</source>
        <translation>%1 上的双端口光模块插错了笼口。</translation>
    </message>
    <message>
        <source>%1 have changed places in a ring, at %2.</source>
        <translation>%2 处有 %1循环错位。</translation>
    </message>
    <message>
        <source>The twin ports %1 and %2 are reversed.</source>
        <translation>双端口 %1 和 %2 接反了。</translation>
    </message>
    <message>
        <source>The cables of %1 and %2 are swapped.</source>
        <translation>%1 和 %2 的线缆接反了。</translation>
    </message>
    <message>
        <source>%1 goes to %2, and the plan has %3.</source>
        <translation>%1 接到了 %2，而规划为 %3。</translation>
    </message>
    <message>
        <source>In all, %1 are displaced.</source>
        <translation>共有 %1错位。</translation>
    </message>
    <message>
        <source>Rack %1, %2</source>
        <translation>机柜 %1，%2</translation>
    </message>
    <message>
        <source>Rack %1, U%2, %3</source>
        <translation>机柜 %1，U%2，%3</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>Unplug the %1 of the table, and plug each into the port beside its label.</source>
        <translation>拔下表中的 %1，并将每根插入其标签旁所列的端口。</translation>
    </message>
    <message>
        <source>Unplug all %1 first.</source>
        <translation>先将 %1全部拔下。</translation>
    </message>
    <message>
        <source>%1: move the cable in %2 to %3.</source>
        <translation>%1：将 %2 上的线缆改插到 %3。</translation>
    </message>
    <message>
        <source>A cable from %1 to %2 is in the way.</source>
        <translation>一根从 %1 到 %2 的线缆占用了所需端口。</translation>
    </message>
    <message>
        <source>Take out the cable from %1 to %2, or give it a free port.</source>
        <translation>拆除从 %1 到 %2 的线缆，或将其改插到空闲端口。</translation>
    </message>
    <message>
        <source>Check the labels: expect %1.</source>
        <translation>核对标签：应为 %1。</translation>
    </message>
    <message>
        <source>If they are right, the two stand in each other&apos;s place or have each other&apos;s name: exchange or rename %1 and %2, and move no cable.</source>
        <translation>如果标签正确，则是两台设备的位置或名称互换了：请互换或重命名 %1 和 %2，不要改插任何线缆。</translation>
    </message>
    <message>
        <source>If not: %1</source>
        <translation>否则：%1</translation>
    </message>
    <message>
        <source>The second table lists them.</source>
        <translation>详见第二张表。</translation>
    </message>
    <message>
        <source>The cables differ in length, so only the end whose labels disagree can be moved.</source>
        <translation>这些线缆长度不同，因此只能改插标签不符的那一端。</translation>
    </message>
    <message>
        <source>If %1 is what the plan calls %2, add an alias instead.</source>
        <translation>如果 %1 就是规划中的 %2，则只需添加别名，无需改插。</translation>
    </message>
    <message>
        <source>If the plan has the adapter&apos;s name wrong, correct the plan instead.</source>
        <translation>如果是规划中的网卡名称有误，则应更正规划，无需改插。</translation>
    </message>
    <message>
        <source>Wrong port</source>
        <translation>端口接错</translation>
    </message>
    <message>
        <source>Wrong uplink</source>
        <translation>上行链路接错</translation>
    </message>
    <message>
        <source>Wrong device</source>
        <translation>设备接错</translation>
    </message>
    <message>
        <source>Wrong SU</source>
        <translation>SU 接错</translation>
    </message>
    <message>
        <source>Crossed rail</source>
        <translation>轨道交叉</translation>
    </message>
    <message>
        <source>Wrong plane</source>
        <translation>平面接错</translation>
    </message>
    <message>
        <source>Not in the plan</source>
        <translation>不在规划中</translation>
    </message>
    <message>
        <source>Missing link</source>
        <translation>链路缺失</translation>
    </message>
    <message>
        <source>Slow link</source>
        <translation>链路降速</translation>
    </message>
    <message>
        <source>Marginal link</source>
        <translation>链路信号临界</translation>
    </message>
    <message>
        <source>Conflict in the plan</source>
        <translation>规划冲突</translation>
    </message>
    <message>
        <source>Uneven uplinks</source>
        <translation>上行链路不均衡</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>自环</translation>
    </message>
    <message>
        <source>Matched: %1 of %2</source>
        <translation>已匹配：%1 / %2</translation>
    </message>
    <message>
        <source>%1 wrong</source>
        <translation>%1 条接错</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>%1 条缺失</translation>
    </message>
    <message>
        <source>%1 unexpected</source>
        <translation>%1 条多余</translation>
    </message>
    <message>
        <source>%1 outside the plan</source>
        <translation>%1 条在规划范围之外</translation>
    </message>
    <message>
        <source>Signal quality: not measured.</source>
        <translation>信号质量：未测量。</translation>
    </message>
    <message>
        <source>Signal quality: measured on %1.</source>
        <translation>信号质量：已测量 %1。</translation>
    </message>
    <message>
        <source>%1: %2, %3.</source>
        <translation>%1：%2，%3。</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>无法解析：%1。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A design needs at least one node.</source>
        <translation>设计至少需要一个节点。</translation>
    </message>
    <message>
        <source>The planned size of %1 is less than the %2 to install. Raise it or leave it out.</source>
        <translation>规划规模（%1）小于要安装的 %2。请增大规划规模，或不填写。</translation>
    </message>
    <message>
        <source>More switches would not fit the subnet&apos;s addresses.</source>
        <translation>再增加交换机将超出子网的地址容量。</translation>
    </message>
    <message>
        <source>A leaf-only fabric has no spine to lose. Choose a fat tree.</source>
        <translation>仅含 Leaf 的网络没有 Spine，不存在 Spine 故障。请选择胖树。</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation>最接近的是 %1。</translation>
    </message>
    <message>
        <source>A spine group would have only one spine.</source>
        <translation>Spine 组将只有一台 Spine。</translation>
    </message>
    <message>
        <source>No design on these switches keeps %1:1 after a spine is lost. %2 %3</source>
        <translation>使用这些交换机，没有任何设计能在失去一台 Spine 后保持 %1:1。%2 %3</translation>
    </message>
    <message>
        <source>A %1 has too few ports for its links and %2 uplinks. Use a larger leaf or a higher oversubscription.</source>
        <translation>%1 的端口不足以容纳其链路和 %2 条上行链路。请使用更大的 Leaf 或更高的收敛比。</translation>
    </message>
    <message>
        <source>The %1 network does not fit. %2</source>
        <translation>%1 网络容纳不下。%2</translation>
    </message>
    <message>
        <source>A %1 has %2 ports, too few for one node&apos;s links and their uplinks. Use a larger leaf, fewer rails in a group or a higher oversubscription.</source>
        <translation>%1 有 %2 个端口，不足以容纳一个节点的链路及其上行链路。请使用更大的 Leaf、减少每组的轨道数，或提高收敛比。</translation>
    </message>
    <message>
        <source>Only a fat tree can carry storage to every rail. Give storage another network.</source>
        <translation>只有胖树才能将存储流量送达每条轨道。请为存储指定其他网络。</translation>
    </message>
    <message>
        <source>Every leaf needs the same %1 uplinks, but a %2 with %3 ports down has no room for them. Use one kind of leaf, or rail groups of one size.</source>
        <translation>每台 Leaf 都需要同样的 %1 条上行链路，但已有 %3 个下行端口的 %2 容纳不下。请使用同一种 Leaf，或大小相同的轨道组。</translation>
    </message>
    <message>
        <source>The design needs up to %1 links, and the limit is %2. Split it into several designs.</source>
        <translation>该设计最多需要 %1 条链路，而上限为 %2。请将其拆分为多个设计。</translation>
    </message>
    <message>
        <source>A rail group lists rail %1, but no node has a GPU %1. Rails count from 0; take it out of the group.</source>
        <translation>某个轨道组列出了轨道 %1，但没有节点带有 GPU %1。轨道从 0 开始编号；请将其从组中移除。</translation>
    </message>
    <message>
        <source>The spine groups are too small for every pair of leaves to share enough cores. Raise the leaves per group, make larger pods, or group by pod.</source>
        <translation>Spine 组太小，无法让每一对 Leaf 共用足够的 Core。请增加每组 Leaf 数、扩大 Pod，或按 Pod 分组。</translation>
    </message>
    <message>
        <source>A %1 spine has %2 ports down, too few for a group of %3. Lower leaves_per_group.</source>
        <translation>%1 Spine 有 %2 个下行端口，不足以连接一组 %3。请减小 leaves_per_group。</translation>
    </message>
    <message>
        <source>Three tiers run out of ports: %1 make %2 spine groups, and a %3 core has only %4 ports. Use fewer nodes, larger groups or a core with more ports.</source>
        <translation>三层结构的端口不足：%1 形成 %2 个 Spine 组，而 %3 Core 只有 %4 个端口。请减少节点、扩大分组，或使用端口更多的 Core。</translation>
    </message>
    <message>
        <source>A rail has %1, and a %2 spine has ports for %3. Use fewer SUs, a larger spine or a fat tree.</source>
        <translation>一条轨道有 %1，而 %2 Spine 的端口只够连接 %3 台。请减少 SU、使用更大的 Spine，或改用胖树。</translation>
    </message>
    <message>
        <source>%1 and their switches need %2 addresses, and an InfiniBand subnet has %3.</source>
        <translation>%1及其交换机需要 %2 个地址，而一个 InfiniBand 子网只有 %3 个。</translation>
    </message>
    <message>
        <source>%1 The template %2 goes up to %3.</source>
        <translation>%1 模板 %2 最多支持 %3。</translation>
    </message>
    <message>
        <source>A capture can hold at most %1 MiB and %2 lines. Check that it is the right file, or capture one fabric at a time.</source>
        <translation>一份采集结果最多可包含 %1 MiB、%2 行。请检查文件是否正确，或每次只采集一个网络。</translation>
    </message>
    <message>
        <source>With this one, the captures pass the limit of %1 MiB together. Name fewer files.</source>
        <translation>加上此文件后，采集结果合计超过 %1 MiB 的上限。请减少文件数量。</translation>
    </message>
    <message>
        <source>This line is longer than %1 MiB. Check that it is the right file.</source>
        <translation>此行长度超过 %1 MiB。请检查文件是否正确。</translation>
    </message>
    <message>
        <source>Skipped: this is not a capture.</source>
        <translation>已跳过：这不是采集结果。</translation>
    </message>
    <message>
        <source>Give the output of ibnetdiscover, iblinkinfo or an LLDP neighbour list, ibdiagnet&apos;s .lst, .net_dump or .db_csv, a node-name map, or a CSV inventory with the columns host, slot and GUID or MAC.</source>
        <translation>请提供 ibnetdiscover 或 iblinkinfo 的输出、LLDP 邻居列表、ibdiagnet 的 .lst、.net_dump 或 .db_csv、节点名称映射，或含 host、slot 以及 GUID 或 MAC 列的 CSV 资产清单。</translation>
    </message>
    <message>
        <source>There is no output in this capture. %1</source>
        <translation>此采集结果中没有任何输出。%1</translation>
    </message>
    <message>
        <source>This is not a capture in a known format. %1</source>
        <translation>这不是已知格式的采集结果。%1</translation>
    </message>
    <message>
        <source>This folder holds no files. Name the folder with the captures.</source>
        <translation>此文件夹中没有文件。请指定采集结果所在的文件夹。</translation>
    </message>
    <message>
        <source>This folder holds more than %1 files. Name the folder with the captures alone.</source>
        <translation>此文件夹中的文件超过 %1 个。请指定只含采集结果的文件夹。</translation>
    </message>
    <message>
        <source>No file in this folder is a capture. Name the folder that holds the output of ibnetdiscover, iblinkinfo, ibdiagnet or LLDP.</source>
        <translation>此文件夹中的文件都不是采集结果。请指定存放 ibnetdiscover、iblinkinfo、ibdiagnet 或 LLDP 输出的文件夹。</translation>
    </message>
    <message>
        <source>No device is shown, so there is nothing to check. Give the output of a discovery tool that ran.</source>
        <translation>其中没有任何设备，因此无从检查。请提供成功运行的发现工具的输出。</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>采集结果</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” say the same thing. Rename or remove one.</source>
        <translation>列“%1”和“%2”含义相同。请重命名或删除其中一列。</translation>
    </message>
    <message>
        <source>The plan is in feet, and “%1” could be feet or metres. Name it “%1 (ft)” or “%1 (m)”.</source>
        <translation>平面图以英尺为单位，而“%1”可能是英尺也可能是米。请将其命名为“%1 (ft)”或“%1 (m)”。</translation>
    </message>
    <message>
        <source>a rack&apos;s name, without “..” or control characters</source>
        <translation>机柜名称，不含“..”或控制字符</translation>
    </message>
    <message>
        <source>a power of 0 or more</source>
        <translation>不小于 0 的功率</translation>
    </message>
    <message>
        <source>free U as a range such as 10-42, or as a count</source>
        <translation>可用 U 位的范围（如 10-42）或数量</translation>
    </message>
    <message>
        <source>a build phase from 1 to 99</source>
        <translation>1 到 99 之间的建设期</translation>
    </message>
    <message>
        <source>Column %1, “%2”, is empty. Write %3.</source>
        <translation>第 %1 列“%2”为空。请填写%3。</translation>
    </message>
    <message>
        <source>Column %1, “%2”, holds “%3”. Write %4.</source>
        <translation>第 %1 列“%2”的内容为“%3”。请填写%4。</translation>
    </message>
    <message>
        <source>it without a thousands mark, or with other than three decimals</source>
        <translation>不带千位分隔符的数字，或小数位数不是三位的数字</translation>
    </message>
    <message>
        <source>a power of up to 10,000 kW, such as 17.5</source>
        <translation>不超过 10,000 kW 的功率，如 17.5</translation>
    </message>
    <message>
        <source>a distance of up to 10 km, such as 2.4</source>
        <translation>不超过 10 km 的距离，如 2.4</translation>
    </message>
    <message>
        <source>This row has more cells than the headings. Put quotes around values that hold the separator.</source>
        <translation>此行的单元格比表头多。请为含有分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>List from 1 to %1 under the headings.</source>
        <translation>请在表头下列出 1 到 %1。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>%1. The matrix asks for %2 on %3. Install that, or accept the deviation.</source>
        <translation>%1。版本矩阵要求 %3 使用 %2。请安装该版本，或接受此偏差。</translation>
    </message>
    <message>
        <source>Marked faulty. Mend it and mark it patched, or accept the deviation.</source>
        <translation>已标记为异常。请修复后标记为已插接，或接受此偏差。</translation>
    </message>
    <message>
        <source>It is %1, and the design now differs from revision %2. %3: %4</source>
        <translation>其工序为“%1”，而当前设计与修订版 %2 不同。%3：%4</translation>
    </message>
    <message>
        <source>%1 has no deviation to withdraw. Give a reason to accept one.</source>
        <translation>%1 没有可撤回的偏差。如要接受偏差，请给出原因。</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>保持“%1”</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>保持现状</translation>
    </message>
    <message>
        <source>%1 is always of the newest revision. Name none.</source>
        <translation>%1 始终针对最新的修订版。请不要指定修订版。</translation>
    </message>
    <message>
        <source>The log has no such capture; it holds %1.</source>
        <translation>日志中没有该采集结果；日志中共有 %1 份。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>发布时间</translation>
    </message>
    <message>
        <source>By</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>指纹</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>采集结果</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>记录时间</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已匹配</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>接错</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Not observed</source>
        <translation>未观测到</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目数</translation>
    </message>
    <message>
        <source>Issued revision %1</source>
        <translation>发布了修订版 %1</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>标记为 %1</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>已记录：%1</translation>
    </message>
    <message>
        <source>Capture %1</source>
        <translation>采集结果 %1</translation>
    </message>
    <message>
        <source>Merged %1</source>
        <translation>合并了 %1</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>生效条目</translation>
    </message>
    <message>
        <source>Gave way</source>
        <translation>被取代的条目</translation>
    </message>
    <message>
        <source>Actions taken over: %1. Conflicts: %2.</source>
        <translation>已并入的操作：%1。冲突：%2。</translation>
    </message>
    <message>
        <source>Both logs had issued a revision %1; the incoming one is now %2.</source>
        <translation>两份日志都发布过修订版 %1；并入的那个现已更名为 %2。</translation>
    </message>
    <message>
        <source>Issued revision %1 (%2) with %3.</source>
        <translation>已发布修订版 %1（%2），含 %3。</translation>
    </message>
    <message>
        <source>To be worked on again: %1.</source>
        <translation>需返工：%1。</translation>
    </message>
    <message>
        <source>In no plan: %1.</source>
        <translation>不在任何规划中：%1。</translation>
    </message>
    <message>
        <source>Not marked, since the design differs from revision %1 there: %2.</source>
        <translation>因设计在这些位置与修订版 %1 不同而未标记：%2。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>工序</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>%1 端</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>光模块 %1</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>配线架 %1</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>线束</translation>
    </message>
    <message>
        <source>No longer in revision %1</source>
        <translation>已不在修订版 %1 中</translation>
    </message>
    <message>
        <source>No revision has been issued.</source>
        <translation>尚未发布任何修订版。</translation>
    </message>
    <message>
        <source>No cable has been marked yet.</source>
        <translation>尚未标记任何线缆。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Accepted deviations</source>
        <translation>已接受的偏差</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Waived in the design</source>
        <translation>设计中已豁免的问题</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Cables not verified</source>
        <translation>未验证的线缆</translation>
    </message>
    <message>
        <source>Firmware as recorded</source>
        <translation>已记录的固件</translation>
    </message>
    <message>
        <source>Serial numbers of devices</source>
        <translation>设备序列号</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Ready for sign-off: every cable is verified or accepted, and no finding is open.</source>
        <translation>可以签核：每根线缆均已验证或已接受，且没有未解决的问题。</translation>
    </message>
    <message>
        <source>Not ready for sign-off. Cables not verified: %1. Open findings: %2.</source>
        <translation>尚不能签核。未验证的线缆：%1。未解决的问题：%2。</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>签核</translation>
    </message>
    <message>
        <source>Sign-off: %1</source>
        <translation>签核：%1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The floor</source>
        <translation>机房平面</translation>
    </message>
    <message>
        <source>Under each rack: its faulty cables, or the share that is patched or verified.</source>
        <translation>每个机柜下方：其异常线缆数，或已插接或已验证的比例。</translation>
    </message>
    <message>
        <source>None was recorded, so none was compared with the matrix.</source>
        <translation>没有任何记录，因此均未与版本矩阵比对。</translation>
    </message>
    <message>
        <source>Firmware that is not listed was not recorded, and not compared with the matrix.</source>
        <translation>未列出的固件没有记录，也未与版本矩阵比对。</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签字</translation>
    </message>
    <message>
        <source>For the installer</source>
        <translation>施工方</translation>
    </message>
    <message>
        <source>For the owner</source>
        <translation>业主方</translation>
    </message>
    <message>
        <source>Name %1   Date %2   Signature %1</source>
        <translation>姓名 %1   日期 %2   签字 %1</translation>
    </message>
    <message>
        <source>Revision %1 has no cable or device “%2”.</source>
        <translation>修订版 %1 中没有线缆或设备“%2”。</translation>
    </message>
    <message>
        <source>Check the label.</source>
        <translation>请核对标签。</translation>
    </message>
    <message>
        <source>The matrix lists these components for %1: %2. Name one of them.</source>
        <translation>版本矩阵为 %1 列出了以下组件：%2。请指定其中之一。</translation>
    </message>
    <message>
        <source>%1 is a device. Name a cable.</source>
        <translation>%1 是设备。请指定线缆。</translation>
    </message>
    <message>
        <source>Revision %1 has no bundle “%2”. The nearest is “%3”.</source>
        <translation>修订版 %1 中没有线束“%2”。最接近的是“%3”。</translation>
    </message>
    <message>
        <source>Revision %1 has no cable in a rack “%2”. Check the name.</source>
        <translation>修订版 %1 中没有位于机柜“%2”的线缆。请检查名称。</translation>
    </message>
    <message>
        <source>There is nothing to mark. Name cables, a bundle or a rack.</source>
        <translation>没有可标记的对象。请指定线缆、线束或机柜。</translation>
    </message>
    <message>
        <source>The note is empty. Write something.</source>
        <translation>备注为空。请填写内容。</translation>
    </message>
    <message>
        <source>%1 is a cable. Name its end a or b, or neither.</source>
        <translation>%1 是线缆。请指定其 a 端或 b 端，或都不指定。</translation>
    </message>
    <message>
        <source>The field log is damaged, or the file is not one. Move it aside and restore a copy.</source>
        <translation>现场日志已损坏，或该文件不是现场日志。请将其移走，并从副本恢复。</translation>
    </message>
    <message>
        <source>Another program has kept the field log locked for a minute. Close it and try again.</source>
        <translation>现场日志已被另一个程序锁定一分钟。请关闭该程序后重试。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>磁盘已满。请释放一些空间后重试。</translation>
    </message>
    <message>
        <source>The disk is full or failing: %1. Free some space, or check the drive.</source>
        <translation>磁盘已满或出现故障：%1。请释放一些空间，或检查驱动器。</translation>
    </message>
    <message>
        <source>The field log or its folder is read-only or not there. Check the permissions, or choose another place for the log.</source>
        <translation>现场日志或其文件夹为只读或不存在。请检查权限，或为日志选择其他位置。</translation>
    </message>
    <message>
        <source>Cannot use the field log: %1. Check the file and its folder.</source>
        <translation>无法使用现场日志：%1。请检查该文件及其文件夹。</translation>
    </message>
    <message>
        <source>Cannot reach the server, or it refused: %1. Check the network and the address; a password belongs in ~/.pgpass or PGPASSWORD.</source>
        <translation>无法连接服务器，或服务器拒绝连接：%1。请检查网络和地址；密码应放在 ~/.pgpass 或 PGPASSWORD 中。</translation>
    </message>
    <message>
        <source>The connection to the server was lost. Check the network and try again.</source>
        <translation>与服务器的连接已断开。请检查网络后重试。</translation>
    </message>
    <message>
        <source>The server&apos;s disk is full. Have some space freed and try again.</source>
        <translation>服务器的磁盘已满。请安排释放一些空间后重试。</translation>
    </message>
    <message>
        <source>The server refused: %1. Show this to whoever runs it.</source>
        <translation>服务器拒绝了请求：%1。请将此信息告知服务器管理员。</translation>
    </message>
    <message>
        <source>Qt&apos;s database driver is missing. Install the package %1.</source>
        <translation>缺少 Qt 的数据库驱动。请安装软件包 %1。</translation>
    </message>
    <message>
        <source>This is not an ordinary file. Name a field log.</source>
        <translation>这不是普通文件。请指定现场日志。</translation>
    </message>
    <message>
        <source>Revision %1 was issued on %2 and cannot change. Give this one another name.</source>
        <translation>修订版 %1 已于 %2 发布，不能更改。请为此修订版另取名称。</translation>
    </message>
    <message>
        <source>Revision %1: %2. %3</source>
        <translation>修订版 %1：%2。%3</translation>
    </message>
    <message>
        <source>Name the revision with 1 to %1 letters, and no “@”.</source>
        <translation>修订版名称须为 1 到 %1 个字符，且不含“@”。</translation>
    </message>
    <message>
        <source>Two cables have the id %1, so their labels could not be told apart. Rename one.</source>
        <translation>有两根线缆的编号都是 %1，其标签将无法区分。请重命名其中一根。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>已规划</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>已到货</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已贴标</translation>
    </message>
    <message>
        <source>Patched</source>
        <translation>已插接</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>end %1</source>
        <translation>%1 端</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>That is not the address of a field log. Give a file, or postgresql://USER@HOST:PORT/DATABASE.</source>
        <translation>这不是现场日志的地址。请给出文件，或 postgresql://USER@HOST:PORT/DATABASE。</translation>
    </message>
    <message>
        <source>The address holds a password, which Railyard never stores. Take it out, and put it in ~/.pgpass or in PGPASSWORD.</source>
        <translation>地址中含有密码，而 Railyard 绝不保存密码。请将其去掉，改放到 ~/.pgpass 或 PGPASSWORD 中。</translation>
    </message>
    <message>
        <source>Cannot remove the file. Check the folder&apos;s permissions.</source>
        <translation>无法删除文件。请检查文件夹的权限。</translation>
    </message>
    <message>
        <source>No revision has been issued, and the floor works to one. Issue the design first.</source>
        <translation>尚未发布任何修订版，而现场须按修订版施工。请先发布设计。</translation>
    </message>
    <message>
        <source>There is no revision “%1”. Use one of: %2.</source>
        <translation>没有修订版“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” (%2, %3) stands over “%4” (%5, %6).</source>
        <translation>以“%1”（%2，%3）为准，取代“%4”（%5，%6）。</translation>
    </message>
    <message>
        <source>This is the log itself. Name another one.</source>
        <translation>这就是该日志本身。请指定另一份日志。</translation>
    </message>
    <message>
        <source>This log is empty or not there. Check that it is the right one.</source>
        <translation>此日志为空或不存在。请检查是否选对了日志。</translation>
    </message>
    <message>
        <source>The two logs are of different designs. Check that it is the right one.</source>
        <translation>两份日志属于不同的设计。请检查是否选对了日志。</translation>
    </message>
    <message>
        <source>These waiting entries cannot be read. Mend the file or move it away.</source>
        <translation>无法读取这些待写入的条目。请修复该文件，或将其移走。</translation>
    </message>
    <message>
        <source>The entry is kept in %1, and goes to the log when that next works.</source>
        <translation>该条目已暂存在 %1 中，待日志恢复可用时写入。</translation>
    </message>
    <message>
        <source>The entry could not be kept either, so give it again. %1</source>
        <translation>该条目也未能暂存，请重新录入。%1</translation>
    </message>
    <message>
        <source>This is another program&apos;s database. Name a field log, or a new file.</source>
        <translation>这是其他程序的数据库。请指定现场日志或新文件。</translation>
    </message>
    <message>
        <source>The field log has version %1, and this release reads up to %2. Install a newer release of Railyard.</source>
        <translation>现场日志的版本为 %1，而本程序最高只能读取版本 %2。请安装更新版本的 Railyard。</translation>
    </message>
    <message>
        <source>Links that no cable fits: see the findings</source>
        <translation>没有合适线缆的链路：请查看问题列表</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>%1; every line has a price</source>
        <translation>%1；每一行都有价格</translation>
    </message>
    <message>
        <source>no price on %1 of %2</source>
        <translation>%2中有 %1 行没有价格</translation>
    </message>
    <message>
        <source>at least %1; %2</source>
        <translation>至少 %1；%2</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>订货号</translation>
    </message>
    <message>
        <source>About the price</source>
        <translation>价格说明</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>配线架</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Appliance</source>
        <translation>专用设备</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>No prices</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>Compute fabric</source>
        <translation>计算网络</translation>
    </message>
    <message>
        <source>All switches</source>
        <translation>全部交换机</translation>
    </message>
    <message>
        <source>Network cost, example</source>
        <translation>网络成本（示例）</translation>
    </message>
    <message>
        <source>Network cost</source>
        <translation>网络成本</translation>
    </message>
    <message>
        <source>Per GPU</source>
        <translation>每 GPU</translation>
    </message>
    <message>
        <source>Network lines without a price</source>
        <translation>没有价格的网络物料行</translation>
    </message>
    <message>
        <source>Of that, switches</source>
        <translation>其中交换机</translation>
    </message>
    <message>
        <source>Of that, all modules</source>
        <translation>其中全部光模块</translation>
    </message>
    <message>
        <source>Worst ratio, one switch down</source>
        <translation>一台交换机失效时的最差收敛比</translation>
    </message>
    <message>
        <source>GPUs cut off by one switch</source>
        <translation>一台交换机故障导致断连的 GPU</translation>
    </message>
    <message>
        <source>GPUs cut off by any one failure</source>
        <translation>任一单一故障导致断连的 GPU</translation>
    </message>
    <message>
        <source>Open errors</source>
        <translation>未解决的错误</translation>
    </message>
    <message>
        <source>Two columns could hold the price: “%1” and “%2”. Rename or remove one.</source>
        <translation>有两列都可能是价格：“%1”和“%2”。请重命名或删除其中一列。</translation>
    </message>
    <message>
        <source>“%1” is not the price of one piece. Head the column “unit_price”, and write “m” in a column “unit” for a price per metre.</source>
        <translation>“%1”不是单件价格。请将该列表头写为“unit_price”；若为每米价格，请在“unit”列中填写“m”。</translation>
    </message>
    <message>
        <source>No row has both a part and a price. Fill in the column “%1”.</source>
        <translation>没有任何一行同时含有部件和价格。请填写“%1”列。</translation>
    </message>
    <message>
        <source>This price is in %1, and others are in %2. Give all in one currency.</source>
        <translation>此价格的币种为 %1，而其他价格为 %2。请统一使用一种币种。</translation>
    </message>
    <message>
        <source>“%1” is not a length. Write metres, such as 2.5, or leave the cell empty.</source>
        <translation>“%1”不是长度。请填写米数（如 2.5），或将单元格留空。</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings. Put quotes around a price with a comma in it.</source>
        <translation>该行的单元格比表头多。请为含有逗号的价格加上引号。</translation>
    </message>
    <message>
        <source>A price of %1 per “%2” cannot be used. Give it for “each”, or for a cable per “m”.</source>
        <translation>无法使用每“%2”%1 的价格。请按“each”给出价格，线缆也可按“m”给出。</translation>
    </message>
    <message>
        <source>Its prices are in %1, and others are in %2. Give all in one currency.</source>
        <translation>其价格的币种为 %1，而其他价格为 %2。请统一使用一种币种。</translation>
    </message>
    <message>
        <source>%1 has another price on an earlier sheet. Keep one of them.</source>
        <translation>%1 在前面的工作表中有另一个价格。请只保留一个。</translation>
    </message>
    <message>
        <source>Sheet “%1”: %2</source>
        <translation>工作表“%1”：%2</translation>
    </message>
    <message>
        <source>No row names a part column and a price column. Put headings such as “part” and “unit_price” above the list.</source>
        <translation>没有任何一行指明部件列和价格列。请在列表上方加上“part”和“unit_price”等表头。</translation>
    </message>
    <message>
        <source>There is no such price list. Put it back, or choose another.</source>
        <translation>没有此价格表。请将其放回原处，或选择其他价格表。</translation>
    </message>
    <message>
        <source>No price list</source>
        <translation>无价格表</translation>
    </message>
    <message>
        <source>Prices from %1, column “%2”</source>
        <translation>价格来自 %1 的“%2”列</translation>
    </message>
    <message>
        <source>⚠ Example prices of %1, not a quotation</source>
        <translation>⚠ %1 年的示例价格，并非报价</translation>
    </message>
    <message>
        <source>“%1” can be read with a decimal point or a decimal comma. Write it with two decimals, or without the mark between thousands.</source>
        <translation>“%1”中的符号既可理解为小数点，也可理解为千位分隔符。请写成两位小数，或去掉千位分隔符。</translation>
    </message>
    <message>
        <source>“%1” is not a price. Write a number from 0 to %2, or leave the cell empty.</source>
        <translation>“%1”不是价格。请填写 0 到 %2 之间的数字，或将单元格留空。</translation>
    </message>
    <message>
        <source>“%1” in line %2 (did you mean %3?)</source>
        <translation>第 %2 行的“%1”（您是指 %3 吗？）</translation>
    </message>
    <message>
        <source>“%1” in line %2</source>
        <translation>第 %2 行的“%1”</translation>
    </message>
    <message>
        <source>⚠ Not in the catalogue, and so not used: %1</source>
        <translation>⚠ 不在部件库中，因此未使用：%1</translation>
    </message>
    <message>
        <source>This is an old Excel workbook, or one with a password. Save it as XLSX or CSV, without a password.</source>
        <translation>这是旧版 Excel 工作簿，或是带密码的工作簿。请将其保存为不带密码的 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>“%1” is out of place here. Check the quotes and brackets; a cable is written &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot;.</source>
        <translation>“%1”不应出现在此处。请检查引号和括号；线缆应写成 &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot;。</translation>
    </message>
    <message>
        <source>Subgraphs are nested more than %1 deep. Check the braces.</source>
        <translation>子图嵌套超过 %1 层。请检查花括号。</translation>
    </message>
    <message>
        <source>The graph does not close. Check that the file is whole, and that every brace, quote and comment is closed.</source>
        <translation>图未闭合。请检查文件是否完整，以及每个花括号、引号和注释是否都已闭合。</translation>
    </message>
    <message>
        <source>The edge from “%1” to “%2” lacks a port, so it is left out. Write each end as &quot;device&quot;:&quot;port&quot;.</source>
        <translation>从“%1”到“%2”的边缺少端口，已略去。请将每一端写成 &quot;device&quot;:&quot;port&quot;。</translation>
    </message>
    <message>
        <source>This repeats the cable of line %1, and counts once. Remove one of them.</source>
        <translation>此处与第 %1 行的线缆重复，只计一次。请删除其中一处。</translation>
    </message>
    <message>
        <source>No cable could be read. %1</source>
        <translation>未能读取任何线缆。%1</translation>
    </message>
    <message>
        <source>This plan lists no cables. Check that it is the right file.</source>
        <translation>此规划未列出任何线缆。请检查文件是否正确。</translation>
    </message>
    <message>
        <source>Remarks that are not shown: %1.</source>
        <translation>未显示的提示数：%1。</translation>
    </message>
    <message>
        <source>The plan has more than %1 lines or cables. Check that it is the right file, or split it by network.</source>
        <translation>规划的行数或线缆数超过 %1。请检查文件是否正确，或按网络将其拆分。</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 端设备</translation>
    </message>
    <message>
        <source>%1 port</source>
        <translation>%1 端端口</translation>
    </message>
    <message>
        <source>%1 device and port</source>
        <translation>%1 端设备和端口</translation>
    </message>
    <message>
        <source>%1 slot or adapter</source>
        <translation>%1 端槽位或网卡</translation>
    </message>
    <message>
        <source>%1 tool port</source>
        <translation>%1 端工具端口名</translation>
    </message>
    <message>
        <source>%1 role</source>
        <translation>%1 端角色</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>%1 端型号</translation>
    </message>
    <message>
        <source>%1 rack</source>
        <translation>%1 端机柜</translation>
    </message>
    <message>
        <source>%1 SU</source>
        <translation>%1 端 SU</translation>
    </message>
    <message>
        <source>%1 GUID or MAC</source>
        <translation>%1 端 GUID 或 MAC</translation>
    </message>
    <message>
        <source>Cable id</source>
        <translation>线缆编号</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Plane, from 0</source>
        <translation>平面（从 0 起）</translation>
    </message>
    <message>
        <source>Rail, from 0</source>
        <translation>轨道（从 0 起）</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>Keep as it is</source>
        <translation>原样保留</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>It is left out, as no row names the two ends of a cable.</source>
        <translation>没有任何一行指明线缆的两端，因此已略去。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>NVLink is no part of the fabric, so this row is left out.</source>
        <translation>NVLink 不属于本网络，因此已略去此行。</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not understood, and is left blank. Write it like %3.</source>
        <translation>无法解析“%2”列中的“%1”，已留空。请写成 %3 的形式。</translation>
    </message>
    <message>
        <source>This row lacks its “%1”, so it is left out. Fill that in, or remove the row.</source>
        <translation>此行缺少“%1”，已略去。请补填，或删除该行。</translation>
    </message>
    <message>
        <source>The port “%1” of %2 is a date: a spreadsheet does that to a port such as 1/2, and the order of its numbers is lost. The row is left out. Format the column as text and type the port again.</source>
        <translation>%2 的端口“%1”是一个日期：电子表格会把 1/2 之类的端口转换为日期，其数字顺序已丢失。该行已略去。请将该列格式设为文本，并重新输入端口。</translation>
    </message>
    <message>
        <source>The ends of this breakout do not pair up, so it is left out. Write a row for each link.</source>
        <translation>此拆分的两端无法一一对应，已略去。请为每条链路单写一行。</translation>
    </message>
    <message>
        <source>This line is left out. Begin a system with “TYPE NAME”, and write each of its cables below as “PORT -&gt; TYPE NAME PORT”.</source>
        <translation>此行已略去。请以“TYPE NAME”开始一个系统，并在其下将每根线缆写成“PORT -&gt; TYPE NAME PORT”。</translation>
    </message>
    <message>
        <source>This is not an XLSX workbook, or it is damaged or has a password. Open it in a spreadsheet, and save it as XLSX or CSV.</source>
        <translation>这不是 XLSX 工作簿，或者它已损坏或带有密码。请用电子表格软件打开，并保存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than %1 MiB or %2 cells. Save the sheets that are needed alone.</source>
        <translation>工作簿解压后超过 %1 MiB 或 %2 个单元格。请只保存需要的工作表。</translation>
    </message>
    <message>
        <source>The workbook&apos;s XML is nested more than %1 deep, or has a tag or a text of more than %2 KiB. Save the sheet as CSV.</source>
        <translation>工作簿的 XML 嵌套超过 %1 层，或含有超过 %2 KiB 的标记或文本。请将工作表保存为 CSV。</translation>
    </message>
    <message>
        <source>The workbook has more than %1 sheets and other parts. Save the sheets that are needed alone.</source>
        <translation>工作簿的工作表及其他组成部分超过 %1 个。请只保存需要的工作表。</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short. Copy or save it again.</source>
        <translation>工作簿已损坏或不完整。请重新复制或保存。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>更换</translation>
    </message>
    <message>
        <source>Reroute</source>
        <translation>重新走线</translation>
    </message>
    <message>
        <source>Replug</source>
        <translation>改插</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>布放</translation>
    </message>
    <message>
        <source>Swap modules</source>
        <translation>更换光模块</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>重新贴标</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>保持不动</translation>
    </message>
    <message>
        <source>No cable differs</source>
        <translation>没有线缆存在差异</translation>
    </message>
    <message>
        <source>%1 added · %2 removed · %3 moved · %4 changed</source>
        <translation>新增 %1 · 移除 %2 · 移动 %3 · 变更 %4</translation>
    </message>
    <message>
        <source>It stays, as %1.</source>
        <translation>保持不动，编号改为 %1。</translation>
    </message>
    <message>
        <source>%1 stays, and gets this id.</source>
        <translation>%1 保持不动，改用此编号。</translation>
    </message>
    <message>
        <source>%1 to %2.</source>
        <translation>%1 至 %2。</translation>
    </message>
    <message>
        <source>End %1: %2 becomes %3.</source>
        <translation>%1 端：%2 改为 %3。</translation>
    </message>
    <message>
        <source>Rack %1 stands elsewhere.</source>
        <translation>机柜 %1 的位置已改变。</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>%1 改为 %2。</translation>
    </message>
    <message>
        <source>No part</source>
        <translation>无部件</translation>
    </message>
    <message>
        <source>Keep %1 in place of %2.</source>
        <translation>保留 %1，以代替 %2。</translation>
    </message>
    <message>
        <source>Differs in %1.</source>
        <translation>差异项：%1。</translation>
    </message>
    <message>
        <source>Reuse the old %1.</source>
        <translation>复用旧线缆 %1。</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>第 %1 期</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Of them UFM&apos;s</source>
        <translation>其中 UFM 线缆</translation>
    </message>
    <message>
        <source>Revision %1 is damaged. Restore the log from a copy.</source>
        <translation>修订版 %1 已损坏。请从副本恢复日志。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Work order</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Work order: %1</source>
        <translation>工单：%1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>操作内容</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>复用</translation>
    </message>
    <message>
        <source>Old cable</source>
        <translation>旧线缆</translation>
    </message>
    <message>
        <source>Serves as</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>代替</translation>
    </message>
    <message>
        <source>Labels to reprint</source>
        <translation>需重新打印的标签</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>需采购</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>A work order is a .pdf, .xlsx or .csv file. End the name in one.</source>
        <translation>工单是 .pdf、.xlsx 或 .csv 文件。文件名请以其中之一结尾。</translation>
    </message>
    <message>
        <source>Labels are a .pdf, .csv or .zpl file. End the name in one.</source>
        <translation>标签是 .pdf、.csv 或 .zpl 文件。文件名请以其中之一结尾。</translation>
    </message>
    <message>
        <source>The licence is per device, but names none. List them under “devices”.</source>
        <translation>该许可证按设备计，但未指定任何设备。请在“devices”下列出。</translation>
    </message>
    <message>
        <source>There is no template “%1”. Did you mean %2? The templates are: %3.</source>
        <translation>没有模板“%1”。您是指 %2 吗？可用模板：%3。</translation>
    </message>
    <message>
        <source>“up_to_m” is less than the longest stock length. Raise it.</source>
        <translation>“up_to_m”小于最长的标准长度。请将其增大。</translation>
    </message>
    <message>
        <source>The cable cannot be ordered in any length. Add “lengths” or “made_to_length”.</source>
        <translation>该线缆没有任何可订购的长度。请添加“lengths”或“made_to_length”。</translation>
    </message>
    <message>
        <source>A module is for mmf or smf. List a cable with its own plugs under “cables”.</source>
        <translation>光模块用于 mmf 或 smf。自带插头的线缆请列在“cables”下。</translation>
    </message>
    <message>
        <source>Every socket carries the same number of ports. Correct “sockets”.</source>
        <translation>每个光纤插口承载的端口数必须相同。请更正“sockets”。</translation>
    </message>
    <message>
        <source>A leg has one port, or as many as the head. Correct “ports”.</source>
        <translation>分支端须有一个端口，或与主端的端口数相同。请更正“ports”。</translation>
    </message>
    <message>
        <source>The medium has no cable. List at least one under “cables”.</source>
        <translation>该介质没有线缆。请在“cables”下至少列出一种。</translation>
    </message>
    <message>
        <source>The part has no figure “%1”. Did you mean “%2”?</source>
        <translation>该部件没有参数“%1”。您是指“%2”吗？</translation>
    </message>
    <message>
        <source>The part %1 is listed twice. Remove one, or give it another id.</source>
        <translation>部件 %1 出现了两次。请删除一个，或为其指定其他编号。</translation>
    </message>
    <message>
        <source>The medium %1 is %2, but its part %3 is %4. List only parts of its own kind.</source>
        <translation>介质 %1 为 %2，但其部件 %3 为 %4。请只列出与其同类的部件。</translation>
    </message>
    <message>
        <source>A cloud profile needs instances, subnets and zones. List at least one of each.</source>
        <translation>云配置规格需要实例、子网和可用区。请每项至少列出一个。</translation>
    </message>
    <message>
        <source>The list of cables would pass the limit of %1 MiB or %2 cells and not open again. Import one network at a time.</source>
        <translation>线缆清单将超过 %1 MiB 或 %2 个单元格的上限，之后将无法再打开。请每次只导入一个网络。</translation>
    </message>
    <message>
        <source>The design would pass the file limit of %1 MiB and not open again. Split it into several designs.</source>
        <translation>设计将超过 %1 MiB 的文件上限，之后将无法再打开。请将其拆分为多个设计。</translation>
    </message>
    <message>
        <source>A design can use at most %1 catalogue files. Merge some.</source>
        <translation>一个设计最多可使用 %1 个部件库文件。请合并其中一些。</translation>
    </message>
    <message>
        <source>There is no catalogue file %1. Give its path from the design&apos;s folder.</source>
        <translation>没有部件库文件 %1。请给出其相对于设计所在文件夹的路径。</translation>
    </message>
    <message>
        <source>This design uses wiring rules %1, and this release knows up to %2. Open it with a newer Railyard.</source>
        <translation>此设计使用第 %1 版接线规则，而本程序最高只支持第 %2 版。请用更新版本的 Railyard 打开。</translation>
    </message>
    <message>
        <source>“layout” already makes the units, room, racks and trays. Remove either it or “%1”.</source>
        <translation>“layout”已经会生成 SU、房间、机柜和桥架。请删除它或“%1”。</translation>
    </message>
    <message>
        <source>An earlier port has the same name, RDMA device or place in cage %1. Give each port its own.</source>
        <translation>前面已有端口使用了相同的名称、RDMA 设备或笼口 %1 中的位置。请为每个端口分别指定。</translation>
    </message>
    <message>
        <source>The pattern gives two ports the same name. Use {number}, or {cage} and {port}.</source>
        <translation>该格式会使两个端口同名。请使用 {number}，或 {cage} 和 {port}。</translation>
    </message>
    <message>
        <source>List from 1 to %1 ports.</source>
        <translation>请列出 1 到 %1 个端口。</translation>
    </message>
    <message>
        <source>Another port has this name. Give each its own.</source>
        <translation>已有其他端口使用此名称。请使用不同的名称。</translation>
    </message>
    <message>
        <source>%1 has no %2 ports. Choose another part, or change the fabric&apos;s protocol.</source>
        <translation>%1 没有 %2 端口。请选择其他部件，或更改网络的协议。</translation>
    </message>
    <message>
        <source>Rail %1 is listed twice. Keep it in one rail group.</source>
        <translation>轨道 %1 出现了两次。请只将其保留在一个轨道组中。</translation>
    </message>
    <message>
        <source>The rail group has no rail. List at least one under “rails”.</source>
        <translation>该轨道组没有轨道。请在“rails”下至少列出一条。</translation>
    </message>
    <message>
        <source>The fabric has no rail group. List at least one.</source>
        <translation>该网络没有轨道组。请至少列出一个。</translation>
    </message>
    <message>
        <source>The role of equipment is storage, server, border or pdu.</source>
        <translation>设备的角色须为 storage、server、border 或 pdu。</translation>
    </message>
    <message>
        <source>A spine has no more links up than down. Give a ratio of at least 1.</source>
        <translation>Spine 的上行链路不能多于下行链路。请给出不小于 1 的比值。</translation>
    </message>
    <message>
        <source>List from 1 to 32 media, in the order in which to try them.</source>
        <translation>请按尝试顺序列出 1 到 32 种介质。</translation>
    </message>
    <message>
        <source>The design has no compute fabric. Copy one from an example.</source>
        <translation>设计中没有计算网络。请从示例中复制一个。</translation>
    </message>
    <message>
        <source>There is already a scenario “%1”. Rename one.</source>
        <translation>已存在场景“%1”。请重命名其中一个。</translation>
    </message>
    <message>
        <source>“%1” is not a device&apos;s key. Write one like su2/node10, su2/leaf1 or spine5; the inspector shows keys.</source>
        <translation>“%1”不是设备的键。请写成 su2/node10、su2/leaf1 或 spine5 的形式；检查器中会显示键。</translation>
    </message>
    <message>
        <source>There is already a policy for a failed %1. Keep one.</source>
        <translation>已存在针对 %1 故障的策略。请只保留一个。</translation>
    </message>
    <message>
        <source>A tray needs at least two points: [[1, 2], [9, 2]].</source>
        <translation>桥架至少需要两个点：[[1, 2], [9, 2]]。</translation>
    </message>
    <message>
        <source>“planned” is less than “nodes”. Raise it, or leave it out.</source>
        <translation>“planned”小于“nodes”。请将其增大，或不填写。</translation>
    </message>
    <message>
        <source>There is no rack %1. Correct the name, or add the rack under “racks”.</source>
        <translation>没有机柜 %1。请更正名称，或在“racks”下添加该机柜。</translation>
    </message>
    <message>
        <source>The design names racks too many times. Give each SU only its own.</source>
        <translation>设计中引用机柜的次数过多。请只为每个 SU 指定其自己的机柜。</translation>
    </message>
    <message>
        <source>There is already an SU %1. Give each SU its own number.</source>
        <translation>已存在 SU %1。请为每个 SU 指定不同的序号。</translation>
    </message>
    <message>
        <source>An earlier unwired device has this number. Give each its own.</source>
        <translation>前面已有未接线设备使用此序号。请使用不同的序号。</translation>
    </message>
    <message>
        <source>Example prices are never mixed with yours. Remove either this or “prices”.</source>
        <translation>示例价格不能与您的价格混用。请删除此项或“prices”。</translation>
    </message>
    <message>
        <source>%1 is not a trunk. Choose a fibre that has “channels”.</source>
        <translation>%1 不是主干光缆。请选择带有“channels”的光纤。</translation>
    </message>
    <message>
        <source>Patching needs parts. List at least one under “panels” and one under “trunks”.</source>
        <translation>配线需要部件。请在“panels”和“trunks”下各至少列出一种。</translation>
    </message>
    <message>
        <source>“%1” is not a port&apos;s key. Write the device&apos;s key, a colon and the port, as in su2/leaf1:1/5/2; the inspector shows keys.</source>
        <translation>“%1”不是端口的键。请依次写出设备的键、冒号和端口，如 su2/leaf1:1/5/2；检查器中会显示键。</translation>
    </message>
    <message>
        <source>Both ends of this link are on one device. Name another.</source>
        <translation>此链路的两端在同一台设备上。请指定其他设备。</translation>
    </message>
    <message>
        <source>There is no rule “%1”. Did you mean %2?</source>
        <translation>没有规则“%1”。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>There is already an override of %1. Put both changes in one entry.</source>
        <translation>已存在 %1 的覆盖项。请将两处更改写在同一个条目中。</translation>
    </message>
    <message>
        <source>Only servers, switches, appliances, modules and cables can be copied and changed here.</source>
        <translation>此处只能复制和更改服务器、交换机、专用设备、光模块和线缆。</translation>
    </message>
    <message>
        <source>Store the part %1</source>
        <translation>保存部件 %1</translation>
    </message>
    <message>
        <source>The GPU networks name more than %1 nodes. Shorten the ranges.</source>
        <translation>GPU 网络指定的节点超过 %1 个。请缩小范围。</translation>
    </message>
    <message>
        <source>The cables have no node “%1”. Take it out of this GPU network.</source>
        <translation>线缆清单中没有节点“%1”。请将其从此 GPU 网络中移出。</translation>
    </message>
    <message>
        <source>“%1” is not a node&apos;s key. Write one like su2/node10, and quote a list of GPUs: &quot;su2/node10:0,1&quot;.</source>
        <translation>“%1”不是节点的键。请写成 su2/node10 的形式，GPU 列表须加引号：&quot;su2/node10:0,1&quot;。</translation>
    </message>
    <message>
        <source>%1 has no project “%2”. Add it to the tenant&apos;s projects.</source>
        <translation>%1 没有项目“%2”。请将其添加到该租户的项目中。</translation>
    </message>
    <message>
        <source>A design holds up to %1 tenants. Delete some.</source>
        <translation>一个设计最多可有 %1 个租户。请删除一些。</translation>
    </message>
    <message>
        <source>Lists and maps are nested more than %1 deep. Check the brackets and the indents.</source>
        <translation>列表和映射嵌套超过 %1 层。请检查括号和缩进。</translation>
    </message>
    <message>
        <source>This alias is inside its own anchor. Write the values out.</source>
        <translation>此别名位于其自身的锚点之内。请直接写出各个值。</translation>
    </message>
    <message>
        <source>Aliases expand this file past the limit of %1 MiB. Use fewer of them.</source>
        <translation>别名展开后，此文件超过 %1 MiB 的上限。请减少别名的使用。</translation>
    </message>
    <message>
        <source>A second YAML document starts here. Keep one to a file, and check the indents.</source>
        <translation>第二个 YAML 文档从此处开始。请每个文件只保留一个文档，并检查缩进。</translation>
    </message>
    <message>
        <source>A key is missing or is not a plain word. Put quotes around text that starts with a brace or a bracket.</source>
        <translation>缺少键，或键不是普通单词。请为以花括号或方括号开头的文本加上引号。</translation>
    </message>
    <message>
        <source>The key “%1” is repeated; it is also on line %2. Keep one of the two.</source>
        <translation>键“%1”重复；第 %2 行也有此键。请只保留一个。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indents (spaces, never tabs), quotes and brackets here and on the lines before.</source>
        <translation>这不是有效的 YAML（%1）。请检查此处及前面几行的缩进（只能用空格，不能用制表符）、引号和括号。</translation>
    </message>
    <message>
        <source>The file is empty. Start from a template or an example.</source>
        <translation>文件为空。请从模板或示例开始。</translation>
    </message>
    <message>
        <source>“%1” needs one plain value here. Put quotes around text that starts with a brace or a bracket.</source>
        <translation>此处的“%1”需要单个普通值。请为以花括号或方括号开头的文本加上引号。</translation>
    </message>
    <message>
        <source>“%1” is %2. Write a whole number from %3 to %4.</source>
        <translation>“%1”的值为 %2。请填写 %3 到 %4 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is %2. Write a number from %3 to %4, with a decimal point, at most three decimals and no unit.</source>
        <translation>“%1”的值为 %2。请填写 %3 到 %4 之间的数字，使用小数点，最多三位小数，不带单位。</translation>
    </message>
    <message>
        <source>“%1” needs two numbers in metres, with decimal points: [1.5, 2.4].</source>
        <translation>“%1”需要两个以米为单位的数字，使用小数点：[1.5, 2.4]。</translation>
    </message>
    <message>
        <source>This is not a Railyard file: it should start with “format: 1”.</source>
        <translation>这不是 Railyard 文件：它应以“format: 1”开头。</translation>
    </message>
    <message>
        <source>“%1” needs keys with values here, written as key: value.</source>
        <translation>此处的“%1”需要键和值，写成 key: value 的形式。</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. Write one of: %3.</source>
        <translation>“%1”不能为 %2。请填写以下之一：%3。</translation>
    </message>
    <message>
        <source>Unknown part “%1” for “%2”. Did you mean %3? If not, add it under “parts”.</source>
        <translation>“%2”所用的部件“%1”未知。您是指 %3 吗？如果不是，请在“parts”下添加。</translation>
    </message>
    <message>
        <source>A comma splits this value in two. Write numbers with a decimal point, and put quotes around text with commas.</source>
        <translation>逗号将此值分成了两部分。数字请使用小数点，含逗号的文本请加上引号。</translation>
    </message>
    <message>
        <source>Unknown key “%1”. Did you mean “%2”? The keys here are: %3.</source>
        <translation>未知的键“%1”。您是指“%2”吗？此处可用的键：%3。</translation>
    </message>
    <message>
        <source>The key “%1” is missing here. Add it with a value.</source>
        <translation>此处缺少键“%1”。请添加该键并赋值。</translation>
    </message>
    <message>
        <source>This file has format %1, and this release reads up to format %2. Open it with a newer Railyard.</source>
        <translation>此文件的格式版本为 %1，而本程序最高只能读取格式版本 %2。请用更新版本的 Railyard 打开。</translation>
    </message>
    <message>
        <source>The file does not state its format. If it is a Railyard file, start it with “format: %1”.</source>
        <translation>文件未注明其格式版本。如果这是 Railyard 文件，请以“format: %1”开头。</translation>
    </message>
    <message>
        <source>Free GPUs that are not in maintenance: %1. Ask for no more, or detach some.</source>
        <translation>未处于维护中的空闲 GPU：%1。请勿超过此数量，或先移出一些 GPU。</translation>
    </message>
    <message>
        <source>the id %1</source>
        <translation>编号 %1</translation>
    </message>
    <message>
        <source>the VRF %1</source>
        <translation>VRF %1</translation>
    </message>
    <message>
        <source>the VNI %1</source>
        <translation>VNI %1</translation>
    </message>
    <message>
        <source>the partition key %1</source>
        <translation>分区键 %1</translation>
    </message>
    <message>
        <source>No installed node is called “%1”. Did you mean %2?</source>
        <translation>已安装的节点中没有名为“%1”的。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>%1 has GPUs 0 to %2. Name some of those.</source>
        <translation>%1 的 GPU 为 0 到 %2。请从中指定。</translation>
    </message>
    <message>
        <source>Create it first.</source>
        <translation>请先创建。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 吗？</translation>
    </message>
    <message>
        <source>%1 is in %2/%3 already. Detach it there first.</source>
        <translation>%1 已在 %2/%3 中。请先将其从该处移出。</translation>
    </message>
    <message>
        <source>There is no tenant “%1”.</source>
        <translation>没有租户“%1”。</translation>
    </message>
    <message>
        <source>“%1” is a tenant. Name one of its GPU networks, as %1/NETWORK.</source>
        <translation>“%1”是租户。请指定它的一个 GPU 网络，写成 %1/NETWORK。</translation>
    </message>
    <message>
        <source>%1 has no GPU network “%2”.</source>
        <translation>%1 没有 GPU 网络“%2”。</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>A tenant needs a name. Type one.</source>
        <translation>租户需要名称。请输入名称。</translation>
    </message>
    <message>
        <source>Attach %1 to %2</source>
        <translation>将 %1 加入 %2</translation>
    </message>
    <message>
        <source>No GPU is chosen. Choose nodes, SUs, racks or GPUs&apos; links.</source>
        <translation>未选择 GPU。请选择节点、SU、机柜或 GPU 的链路。</translation>
    </message>
    <message>
        <source>Detach GPUs</source>
        <translation>移出 GPU</translation>
    </message>
    <message>
        <source>None of these GPUs is in a GPU network. Choose some that are.</source>
        <translation>这些 GPU 都不在任何 GPU 网络中。请选择已加入网络的 GPU。</translation>
    </message>
    <message>
        <source>None of these GPUs is in %1. Choose some that are.</source>
        <translation>这些 GPU 都不在 %1 中。请选择其中的 GPU。</translation>
    </message>
    <message>
        <source>There is no language “%1”. Use one of: %2.</source>
        <translation>没有语言“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>输出版本号</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>输出此帮助</translation>
    </message>
    <message>
        <source>Of messages, drawings and reports: %1. English when left out</source>
        <translation>消息、图纸和报告的语言：%1。省略时为英语</translation>
    </message>
    <message>
        <source>This build has no Qt PDF, so it cannot show a PDF. Export the file to see it.</source>
        <translation>此版本未包含 Qt PDF，无法显示 PDF。请导出文件后查看。</translation>
    </message>
    <message numerus="yes">
        <source>on %Ln rank(s) where this test has %1</source>
        <translation>
            <numerusform>运行在 %Ln 个 rank 上，而此测试应为 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s)</source>
        <translation>
            <numerusform>%Ln 个端口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln subnet(s)</source>
        <translation>
            <numerusform>%Ln 个子网</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln 种情况</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it counts %Ln entry(s) and shows %1</source>
        <translation>
            <numerusform>统计有 %Ln 个条目，但只列出 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1，最长 %2</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>a severity</comment>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1 does not hold %2 of /%3.</source>
        <translation>%1 容纳不下 %2（/%3）。</translation>
    </message>
    <message>
        <source>A cage of %1 gives at most %2, not %3.</source>
        <translation>%1 的一个笼口最多提供 %2，而不是 %3 个。</translation>
    </message>
    <message numerus="yes">
        <source>SU %1 has %Ln position(s), too few for %2. Raise its size, or take nodes out.</source>
        <translation>
            <numerusform>SU %1 有 %Ln 个节点位，容纳不下 %2。请增大其规模，或减少节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The capture has no port GUID for %Ln host port(s), so they are in no partition.</source>
        <translation>
            <numerusform>采集结果中缺少 %Ln 个主机端口的端口 GUID，因此它们不属于任何分区。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every pair of switches on top of that: %1</source>
        <translation>在此基础上每一对交换机故障：%1</translation>
    </message>
    <message>
        <source>Every single failure on top of that: %1</source>
        <translation>在此基础上每种单一故障：%1</translation>
    </message>
    <message>
        <source>Every single failure: %1, the worst first</source>
        <translation>每种单一故障：%1，最差的在前</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>links to switches</comment>
        <translation>%1连至 %2</translation>
    </message>
    <message>
        <source>%1 rack unit</source>
        <translation>%1 U 位</translation>
    </message>
    <message>
        <source>Take out</source>
        <comment>a cable</comment>
        <translation>拆除</translation>
    </message>
    <message>
        <source>Nodes to grow to without moving any cable but UFM&apos;s</source>
        <translation>扩容目标节点数；除 UFM 的线缆外无需移动线缆</translation>
    </message>
    <message>
        <source>The file ends in the middle of this row, which cannot be used. Get the whole file, or end the row with a line break.</source>
        <translation>文件在此行中途结束，此行无法使用。请获取完整的文件，或在行末加上换行。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) no longer fit and left the design. Undo, or give the SU more racks and raise its nodes again.</source>
        <translation>
            <numerusform>%Ln 个节点已容纳不下，并已从设计中移除。请撤销，或为该 SU 增加机柜后再调高节点数。</numerusform>
        </translation>
    </message>
    <message>
        <source>SU %1 is planned and still empty. To grow as planned, undo, select it and raise its installed nodes.</source>
        <translation>SU %1 已规划但仍为空。若要按规划扩容，请撤销，然后选中它并调高其已安装节点数。</translation>
    </message>
    <message>
        <source>The design is wired for %1, and grows to that without moving any cable but UFM&apos;s.</source>
        <translation>此设计按 %1布线，扩容到该规模时除 UFM 的线缆外无需移动任何线缆。</translation>
    </message>
    <message>
        <source>Draft after revision %1 (%2)</source>
        <translation>修订版 %1 之后的草稿（%2）</translation>
    </message>
    <message>
        <source>If they are right, move nothing here, and see “Far ends” below.</source>
        <translation>若标签正确，请勿在此处移动线缆，直接看下面的“对端”。</translation>
    </message>
    <message>
        <source>Far ends, only if those labels were right before any move: %1</source>
        <translation>对端（仅当移动前这些标签就已正确时）：%1</translation>
    </message>
    <message>
        <source>“%1” is in thousands or millions. Give each price in full, and head the column “unit_price”.</source>
        <translation>“%1”以千或百万为单位。请填写完整价格，并将该列命名为“unit_price”。</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings, so it is left out. Write its length with a decimal point, or put quotes around it.</source>
        <translation>此行的单元格多于标题，已略过。请用小数点书写长度，或为其加上引号。</translation>
    </message>
    <message>
        <source>This page runs in a browser, without a network.
Export it, and open it on a phone or a laptop.</source>
        <translation>此页面在浏览器中运行，无需联网。
请将其导出，然后在手机或笔记本电脑上打开。</translation>
    </message>
    <message>
        <source>Switches of one tier are joined by %1, such as %2 to %3. The capacity figures leave such links out.</source>
        <translation>有 %1将同一层的交换机连在了一起，例如 %2 至 %3。容量数据不计入此类链路。</translation>
    </message>
    <message>
        <source>Connect each switch to the tiers above and below it only, or waive this.</source>
        <translation>请只将每台交换机连接到其上一层和下一层，或豁免此问题。</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>The plan whose log it is</source>
        <translation>日志所属的规划</translation>
    </message>
    <message>
        <source>The new plan gives no part for this link. Ask before you take its cable out.</source>
        <translation>新规划未给出此链路的部件。拆除其线缆前请先确认。</translation>
    </message>
    <message>
        <source>The cables differ from those of revision %1, so this is a draft. “log export” gives the issued ones.</source>
        <translation>线缆与修订版 %1 不同，因此这是草稿。“log export”可导出已发布的线缆。</translation>
    </message>
    <message>
        <source>%1 U free · %2 of %3</source>
        <translation>空闲 %1 U · %2 / %3</translation>
    </message>
    <message>
        <source>What is only planned comes in the next phase at the earliest.</source>
        <translation>仅处于规划中的设备最早在下一期安装。</translation>
    </message>
    <message>
        <source>Installed now: %1, in place of %2.</source>
        <translation>现已安装：%1，原为 %2。</translation>
    </message>
    <message>
        <source>UFM is plugged into %1, and must move first. Its cables are not listed here: the growth plan&apos;s work order has them.</source>
        <translation>UFM 接在 %1 上，必须先迁移。此处未列出其线缆：请见扩容计划的工单。</translation>
    </message>
    <message>
        <source>From: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>What is installed now draws at most %1.</source>
        <translation>当前已安装的设备功耗最高为 %1。</translation>
    </message>
    <message>
        <source>UFM is counted where it stands now. As the cluster grows, it moves to the leaves of a later SU.</source>
        <translation>UFM 按其当前位置计入。集群扩容时，它会迁移到靠后 SU 的 Leaf 旁。</translation>
    </message>
    <message>
        <source>The export leaves out those of these formats that do not suit the design, and says why.</source>
        <translation>导出时会略去其中不适用于此设计的格式，并说明原因。</translation>
    </message>
    <message>
        <source>Planned, not issued (%1)</source>
        <translation>规划中，未发布（%1）</translation>
    </message>
    <message>
        <source>In no SU</source>
        <translation>不属于任何 SU</translation>
    </message>
    <message>
        <source>Moved or removed</source>
        <translation>移动或移除</translation>
    </message>
    <message>
        <source>Of them removed</source>
        <translation>其中移除</translation>
    </message>
    <message>
        <source>Not observed: %1 between devices whose own ports the capture does not list. Capture these too: %2.</source>
        <translation>未观测到：%1，采集结果未列出其两端设备自身的端口。请同时采集：%2。</translation>
    </message>
    <message>
        <source>Addresses belong to the ports of a routed switch, so this cuts off: %1.</source>
        <translation>三层路由交换机的地址与端口绑定，因此以下对象将失去连接：%1。</translation>
    </message>
    <message>
        <source>The acceptance tests are of the compute fabric. Leave out --fabric.</source>
        <translation>验收测试针对计算网络。请去掉 --fabric。</translation>
    </message>
    <message>
        <source>Exit with 0, not 3, when only a part was judged</source>
        <translation>仅判定了一部分时以 0 而非 3 退出</translation>
    </message>
    <message>
        <source>✗ Not every run passed.</source>
        <translation>✗ 并非每次运行都通过。</translation>
    </message>
    <message>
        <source>? Nothing was judged.</source>
        <translation>? 未判定任何内容。</translation>
    </message>
    <message>
        <source>✓ Every test of the plan was run and passed.</source>
        <translation>✓ 计划中的所有测试均已运行并通过。</translation>
    </message>
    <message>
        <source>? No run failed, but not every test was run.</source>
        <translation>? 没有运行失败，但并非所有测试都已运行。</translation>
    </message>
    <message>
        <source>✗ The wiring has errors.</source>
        <translation>✗ 布线存在错误。</translation>
    </message>
    <message>
        <source>✓ No error, and everything was judged.</source>
        <translation>✓ 没有错误，且已全部判定。</translation>
    </message>
    <message>
        <source>? No error found, but not everything was judged.</source>
        <translation>? 未发现错误，但并未全部判定。</translation>
    </message>
    <message>
        <source>Scope: %1.</source>
        <translation>范围：%1。</translation>
    </message>
    <message>
        <source>%1 unidentified</source>
        <translation>%1 条未识别</translation>
    </message>
    <message>
        <source>This row is damaged: a cell is lost or cannot be read. Save the output straight to a file.</source>
        <translation>此行已损坏：有单元格丢失或无法读取。请将输出直接保存到文件。</translation>
    </message>
    <message>
        <source>the log does not list its ranks, so it may be of any hosts</source>
        <translation>日志未列出其 rank，因此可能来自任意主机</translation>
    </message>
    <message>
        <source>Each process ran a job of its own, so nothing crossed the fabric. Build nccl-tests with MPI=1, and run it again.</source>
        <translation>每个进程各自运行了一个作业，没有流量经过网络。请用 MPI=1 构建 nccl-tests 后重新运行。</translation>
    </message>
    <message>
        <source>%1 is far above the ceiling of %2, so the rails ran as one ring. Build nccl-tests from sources of February 2025 or later, and run the plan&apos;s command line.</source>
        <translation>%1 远高于上限 %2，说明各轨道作为一个环运行。请用 2025 年 2 月或之后的源码构建 nccl-tests，并运行计划中的命令行。</translation>
    </message>
    <message>
        <source>Another list of neighbours begins here, and nothing says which device printed it. Keep the prompts, or save each device&apos;s list in a file named after it.</source>
        <translation>此处开始了另一份邻居列表，但未说明由哪台设备输出。请保留提示符，或将每台设备的列表保存到以其命名的文件中。</translation>
    </message>
    <message>
        <source>These rows of iblinkinfo lack the headings that say whose ports they are. Give the output unfiltered, or filter that of “iblinkinfo -l”.</source>
        <translation>这些 iblinkinfo 行缺少说明端口归属的标题。请提供未经过滤的输出，或过滤“iblinkinfo -l”的输出。</translation>
    </message>
    <message>
        <source>Some names are cut short, so they identify nothing. Capture again in a wider terminal, or as JSON.</source>
        <translation>部分名称被截断，无法用于识别。请在更宽的终端中或以 JSON 格式重新采集。</translation>
    </message>
    <message>
        <source>The adapter that calls itself %1 is not on a switch port of this network.</source>
        <translation>自称 %1 的网卡不在此网络的交换机端口上。</translation>
    </message>
    <message>
        <source>These are in no partition, since their switch ports do not agree with the names that they give: %1. Check the wiring, or confirm their GUIDs with an inventory.</source>
        <translation>以下端口不在任何分区中，因为其交换机端口与自报的名称不符：%1。请检查布线，或用资产清单确认其 GUID。</translation>
    </message>
    <message>
        <source>Build nccl-tests with MPI, from sources of February 2025 or later. Older ones ignore NCCL_TESTS_SPLIT.</source>
        <translation>请用 2025 年 2 月或之后的源码构建带 MPI 的 nccl-tests。更早的版本会忽略 NCCL_TESTS_SPLIT。</translation>
    </message>
    <message>
        <source>%1 has no link on %2, which most hosts of its SU have.</source>
        <translation>%1 的 %2 上没有链路，而其 SU 中的大多数主机都有。</translation>
    </message>
    <message>
        <source>Rails not judged: %1 of adapters without a name. Add an inventory of GUIDs or MAC addresses by host and slot.</source>
        <translation>未判定轨道：%1，其网卡没有名称。请添加按主机和槽位列出 GUID 或 MAC 地址的资产清单。</translation>
    </message>
    <message>
        <source>If the cable is right, the host gives a wrong name. It joins no partition until name and port agree, or an inventory confirms its GUID.</source>
        <translation>如果线缆正确，则是主机报告了错误的名称。在名称与端口一致或资产清单确认其 GUID 之前，它不会加入任何分区。</translation>
    </message>
    <message>
        <source>what calls itself %1 (%2) is on %3 (%4)</source>
        <translation>自称 %1（%2）的设备接在 %3（%4）上</translation>
    </message>
    <message>
        <source>Not observed: %1 to ports that may send no LLDP: %2. Turn it on there, or check them by hand.</source>
        <translation>未观测到：%1，其对端端口可能不发送 LLDP：%2。请在对端启用 LLDP，或人工检查。</translation>
    </message>
    <message>
        <source>Of text files that are not UTF-8, such as windows-1252</source>
        <translation>非 UTF-8 文本文件的编码，例如 GB18030</translation>
    </message>
    <message>
        <source>%1 goes on with the field log that it had, %2.</source>
        <translation>%1 继续使用它原有的现场日志 %2。</translation>
    </message>
    <message>
        <source>The field log %1 stays with %2, and %3 has none. “log connect” lets them share it, and “log merge” gives %3 a copy.</source>
        <translation>现场日志 %1 仍属于 %2，%3 没有日志。“log connect”可让二者共用，“log merge”可给 %3 一份副本。</translation>
    </message>
    <message>
        <source>Saving drops the comments of %1. The file that has them is kept as %2.</source>
        <translation>保存会丢弃 %1 的注释。含注释的文件保留为 %2。</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Name one such as windows-1252, windows-1251, Shift_JIS, GB18030 or UTF-16LE.</source>
        <translation>没有编码“%1”。请指定如 windows-1252、windows-1251、Shift_JIS、GB18030 或 UTF-16LE。</translation>
    </message>
    <message>
        <source>This is not %1 text. Check that it is the right file. Save it as UTF-8, or name its encoding: with --encoding, such as --encoding windows-1252, or from the list that the window offers when you choose the file.</source>
        <translation>这不是 %1 文本。请检查文件是否正确。请另存为 UTF-8，或指定其编码：使用 --encoding（如 --encoding GB18030），或在选择文件时从窗口提供的列表中选取。</translation>
    </message>
    <message>
        <source>%1 holds public addresses. Choose a range within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.</source>
        <translation>%1 包含公网地址。请选择 10.0.0.0/8、172.16.0.0/12 或 192.168.0.0/16 之内的范围。</translation>
    </message>
    <message>
        <source>This is a design. Write to another file.</source>
        <translation>这是一个设计。请写入其他文件。</translation>
    </message>
    <message>
        <source>This is a catalogue. Write to another file.</source>
        <translation>这是一个部件库。请写入其他文件。</translation>
    </message>
    <message>
        <source>This is a field log, or has the name of one. Write to another file.</source>
        <translation>这是现场日志，或使用了现场日志的文件名。请写入其他文件。</translation>
    </message>
    <message>
        <source>This folder holds %1, which is a design, a catalogue or a field log. Write to another folder, or move that file out.</source>
        <translation>此文件夹中的 %1 是设计、部件库或现场日志。请写入其他文件夹，或将该文件移出。</translation>
    </message>
    <message>
        <source>Two outputs have this name. Give each its own.</source>
        <translation>两个输出同名。请分别命名。</translation>
    </message>
    <message>
        <source>This is one of the inputs. Write to another file.</source>
        <translation>这是输入文件之一。请写入其他文件。</translation>
    </message>
    <message>
        <source>This folder holds the input %1. Write to another folder.</source>
        <translation>此文件夹包含输入文件 %1。请写入其他文件夹。</translation>
    </message>
    <message>
        <source>The pool %1 (%2) is not private, so it may collide with others&apos; networks.</source>
        <translation>地址池 %1（%2）不是私有范围，可能与他人的网络冲突。</translation>
    </message>
    <message>
        <source>Choose a private range under Tenants &gt; Addresses, or waive this if the range is yours.</source>
        <translation>请在“租户 &gt; 地址”中选择私有范围；若该范围归您所有，可豁免此项。</translation>
    </message>
    <message>
        <source>%1 holds public addresses.</source>
        <translation>%1 包含公网地址。</translation>
    </message>
    <message>
        <source>Choose a range within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.</source>
        <translation>请选择 10.0.0.0/8、172.16.0.0/12 或 192.168.0.0/16 之内的范围。</translation>
    </message>
    <message>
        <source>For Terraform 1 with the provider IBM-Cloud/ibm 1.87 or later. Written from the provider&apos;s documentation, and never applied to a real account.</source>
        <translation>适用于 Terraform 1 及 provider IBM-Cloud/ibm 1.87 或更高版本。依据该 provider 的文档编写，从未在真实账户上应用过。</translation>
    </message>
    <message>
        <source>Import the CSV files in the order of their names, each on the page of its kind.</source>
        <translation>请按文件名顺序导入 CSV 文件，每个文件在其对应类型的页面导入。</translation>
    </message>
    <message>
        <source>These files hold only what this phase adds. Import the earlier phases first.</source>
        <translation>这些文件只包含本阶段新增的内容。请先导入之前的阶段。</translation>
    </message>
    <message>
        <source>In NetBox, delete the cables on those ports first.</source>
        <translation>请先在 NetBox 中删除这些端口上的线缆。</translation>
    </message>
    <message>
        <source>A splitter or a twin-port cable is here a cable for each of its links. From NetBox 4.7, import the files in %1 in place of those of the same names, in every phase: there it is one cable with a profile.</source>
        <translation>分支线缆或双端口线缆在此按每条链路记为一根线缆。自 NetBox 4.7 起，请在每个阶段用 %1 中的文件替代同名文件导入：其中它是一根带配置文件的线缆。</translation>
    </message>
    <message>
        <source>Cannot make the workbook in this temporary folder: %1 Check that it has space.</source>
        <translation>无法在此临时文件夹中生成工作簿：%1 请检查是否有足够空间。</translation>
    </message>
    <message>
        <source>Wired for GPUs</source>
        <translation>布线可容纳的 GPU</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>the GPUs installed</source>
        <translation>已安装的 GPU</translation>
    </message>
    <message>
        <source>the growth that they are wired for</source>
        <translation>布线预留的扩容规模</translation>
    </message>
    <message>
        <source>their networks</source>
        <translation>所含网络</translation>
    </message>
    <message>
        <source>their spares</source>
        <translation>备件</translation>
    </message>
    <message>
        <source>whether every line has a price</source>
        <translation>是否每行都有价格</translation>
    </message>
    <message>
        <source>⚠ Not like for like. The designs differ in: %1.</source>
        <translation>⚠ 不可直接比较。各设计的差异在于：%1。</translation>
    </message>
    <message>
        <source>“%1” may be the total of its line, and “%2” the price of one piece. Head the column with what you pay for one piece “net unit price”.</source>
        <translation>“%1”可能是该行的合计，而“%2”是单价。请将实付单价所在列的标题设为“net unit price”。</translation>
    </message>
    <message>
        <source>Beside quantities, “%1” can be the price of one piece or the total of its line. Head it “unit price” if it is of one piece, or else add such a column.</source>
        <translation>与数量并列时，“%1”既可能是单价，也可能是该行合计。若是单价，请将标题改为“unit price”；否则请添加这样一列。</translation>
    </message>
    <message>
        <source>“%1” seems to be the price before a discount, going by “%2”. Add a column “net unit price” with what you pay for one piece.</source>
        <translation>根据“%2”判断，“%1”似乎是折扣前的价格。请添加“net unit price”列，填写实付单价。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the catalogue as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请将部件库另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Another program changed this file in the meantime, so it was not replaced. Make the change again, or save to another file.</source>
        <translation>另一个程序在此期间修改了此文件，因此未替换它。请重新进行更改，或保存到其他文件。</translation>
    </message>
    <message>
        <source>Another program is saving this file. Try again.</source>
        <translation>另一个程序正在保存此文件。请重试。</translation>
    </message>
    <message>
        <source>Cannot write the file. Choose a folder that exists, has space and that you may write to.</source>
        <translation>无法写入文件。请选择一个存在、有空间且可写入的文件夹。</translation>
    </message>
    <message>
        <source>Nothing was recorded. Leave out --dry-run to record this.</source>
        <translation>未记录任何内容。去掉 --dry-run 即可记录。</translation>
    </message>
    <message>
        <source>This is now in the field log.</source>
        <translation>已记入现场日志。</translation>
    </message>
    <message>
        <source>Say what to withdraw: --capture N as in “status”, or --action N as in “history”.</source>
        <translation>请指定要撤回的内容：--capture N（见“status”）或 --action N（见“history”）。</translation>
    </message>
    <message>
        <source>Withdrawal of action %1: %2</source>
        <translation>撤回操作 %1：%2</translation>
    </message>
    <message>
        <source>Issue it even if it undoes a newer revision</source>
        <translation>即使会撤销较新的修订版也要发布</translation>
    </message>
    <message>
        <source>Take back a capture or a mistaken mark</source>
        <translation>撤回采集结果或错误的标记</translation>
    </message>
    <message>
        <source>By its number in “status”</source>
        <translation>按“status”中的编号</translation>
    </message>
    <message>
        <source>By its number in “history”</source>
        <translation>按“history”中的编号</translation>
    </message>
    <message>
        <source>Why it is withdrawn</source>
        <translation>撤回的原因</translation>
    </message>
    <message>
        <source>Only print what it would change</source>
        <translation>仅输出将产生的变更</translation>
    </message>
    <message>
        <source>Print the findings; exit with 0 if the site is ready for sign-off</source>
        <translation>输出问题；站点可以签核时以 0 退出</translation>
    </message>
    <message>
        <source>The field log has no revision %1, so this is a draft. “log issue” issues one.</source>
        <translation>现场日志中没有修订版 %1，因此这是草稿。可用“log issue”发布。</translation>
    </message>
    <message>
        <source>Revision %1 has no cable in that network, SU or rack. Check the names.</source>
        <translation>修订版 %1 在该网络、SU 或机架中没有线缆。请检查名称。</translation>
    </message>
    <message>
        <source>Kept only in the history of %1.</source>
        <translation>仅保留在 %1 的历史记录中。</translation>
    </message>
    <message>
        <source>Already that far: %1.</source>
        <translation>已达到该阶段：%1。</translation>
    </message>
    <message>
        <source>“log export --format design” gives the newest one. To issue this file anyway, add --force.</source>
        <translation>“log export --format design”可导出最新的设计。若仍要发布此文件，请加上 --force。</translation>
    </message>
    <message>
        <source>Open the GPUs&apos; ports again, once no GPU network is left</source>
        <translation>在没有任何 GPU 网络后重新打开 GPU 的端口</translation>
    </message>
    <message>
        <source>“tenant open” does that.</source>
        <translation>可使用“tenant open”。</translation>
    </message>
    <message>
        <source>%1 has %2, which switches may still hold for %3.</source>
        <translation>%1 使用了 %2，而交换机可能仍为 %3 保留着它。</translation>
    </message>
    <message>
        <source>Printed on every sheet. A sheet says “Draft” until the field log has issued it.</source>
        <translation>印在每张图纸上。在现场日志发布它之前，图纸上标为“草稿”。</translation>
    </message>
    <message>
        <source>GPUs gone on %1</source>
        <translation>%1上的 GPU 已不存在</translation>
    </message>
    <message>
        <source>No GPU network is left. The GPUs&apos; ports stay shut until you open them.</source>
        <translation>已没有任何 GPU 网络。GPU 的端口将保持关闭，直到您将其打开。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>What an earlier script may have set</source>
        <translation>先前的脚本可能设置过的内容</translation>
    </message>
    <message>
        <source>Cumulus Linux allows no underscore in a host name, and %1 has one. Rename the switch.</source>
        <translation>Cumulus Linux 不允许主机名中含有下划线，而 %1 含有。请重命名该交换机。</translation>
    </message>
    <message>
        <source>5.15 to 5.18</source>
        <translation>5.15 至 5.18</translation>
    </message>
    <message>
        <source>5.10 to 5.14</source>
        <translation>5.10 至 5.14</translation>
    </message>
    <message>
        <source>It replaces the ports&apos; addresses, VRFs and states, the tenants&apos; VRFs, the default VRF&apos;s BGP neighbours and networks, EVPN and RoCE. Set your own neighbours and networks again after it.</source>
        <translation>它会替换端口的地址、VRF 和状态、租户的 VRF、默认 VRF 的 BGP 邻居和网络，以及 EVPN 和 RoCE。请在其后重新设置您自己的邻居和网络。</translation>
    </message>
    <message>
        <source>Cables (%1)</source>
        <translation>线缆（%1）</translation>
    </message>
    <message>
        <source>Draft for revision %1 (%2)</source>
        <translation>修订版 %1 的草稿（%2）</translation>
    </message>
    <message>
        <source>Addresses and tenants (%1)</source>
        <translation>地址和租户（%1）</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>已撤回：%1</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>采集时间</translation>
    </message>
    <message>
        <source>Withdrew action %1</source>
        <translation>撤回了操作 %1</translation>
    </message>
    <message>
        <source>by hand only</source>
        <translation>仅人工</translation>
    </message>
    <message>
        <source>This part is finished: %1 verified or accepted. The rest of the site was not judged.</source>
        <translation>此部分已完成：%1已验证或已接受。站点的其余部分未作判定。</translation>
    </message>
    <message>
        <source>Verified by hand only: %1.</source>
        <translation>仅经人工验证：%1。</translation>
    </message>
    <message>
        <source>The capture was taken %1: %2 matched, %3 wrong, %4 missing.</source>
        <translation>采集于 %1：%2 条匹配，%3 条错误，%4 条缺失。</translation>
    </message>
    <message>
        <source>A match that rests on an assumption verifies no cable.</source>
        <translation>基于假设的匹配不能验证任何线缆。</translation>
    </message>
    <message>
        <source>Newly verified: %1. No longer verified: %2. New findings: %3. Cleared findings: %4.</source>
        <translation>新验证：%1。不再是已验证：%2。新问题：%3。已消除的问题：%4。</translation>
    </message>
    <message>
        <source>Entries that do not count: %1.</source>
        <translation>不生效的条目：%1。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Unchanged: that entry stands.</source>
        <translation>不变：该条目仍然有效。</translation>
    </message>
    <message>
        <source>%1: an entry does not count. %2</source>
        <translation>%1：有一个条目不生效。%2</translation>
    </message>
    <message>
        <source>Cables verified by hand only</source>
        <translation>仅经人工验证的线缆</translation>
    </message>
    <message>
        <source>The history has no action %1. Look its number up there.</source>
        <translation>历史记录中没有操作 %1。请在其中查找编号。</translation>
    </message>
    <message>
        <source>Action %1 cannot be withdrawn. Name a capture, a mark or a record.</source>
        <translation>操作 %1 无法撤回。请指定采集结果、标记或记录。</translation>
    </message>
    <message>
        <source>Action %1 is already withdrawn.</source>
        <translation>操作 %1 已被撤回。</translation>
    </message>
    <message>
        <source>This computer&apos;s SQLite cannot work with the field log, which is not damaged: %1. Install SQLite 3.25 or later, with its JSON functions.</source>
        <translation>本机的 SQLite 无法处理现场日志，日志并未损坏：%1。请安装带 JSON 函数的 SQLite 3.25 或更高版本。</translation>
    </message>
    <message>
        <source>The server refused: %1. Ask the log&apos;s owner for the rights that the manual lists under “The field log”.</source>
        <translation>服务器拒绝了请求：%1。请向日志的所有者申请手册“The field log”中列出的权限。</translation>
    </message>
    <message>
        <source>The field log is of an earlier release, and cannot be upgraded here or in a temporary copy. Check the permissions and the free space.</source>
        <translation>现场日志来自较早的版本，且无法在原处或临时副本中升级。请检查权限和可用空间。</translation>
    </message>
    <message>
        <source>%1 has just issued revision %2. Compare your design with it, and then issue again.</source>
        <translation>%1 刚刚发布了修订版 %2。请将您的设计与之比较后再发布。</translation>
    </message>
    <message>
        <source>Withdrew “%1” (%2, %3). %4</source>
        <translation>撤回了“%1”（%2，%3）。%4</translation>
    </message>
    <message>
        <source>Scrap</source>
        <translation>报废</translation>
    </message>
    <message>
        <source>A capture lists all of its ports.</source>
        <translation>采集结果列出了它的所有端口。</translation>
    </message>
    <message>
        <source>A capture shows it as planned.</source>
        <translation>采集结果显示它与规划一致。</translation>
    </message>
    <message>
        <source>A capture shows a link there, but cannot confirm its ends.</source>
        <translation>采集结果显示该处有链路，但无法确认其两端。</translation>
    </message>
    <message>
        <source>A capture should show it, and does not.</source>
        <translation>采集结果本应显示它，但没有。</translation>
    </message>
    <message>
        <source>The old %1 was to be reused here, and is faulty. %2</source>
        <translation>原定在此复用的旧线缆 %1 有故障。%2</translation>
    </message>
    <message>
        <source>The field log is of an earlier release. Have the owner of its tables open it once. %1</source>
        <translation>现场日志来自较早的版本。请让其数据表的所有者先打开一次。%1</translation>
    </message>
    <message>
        <source>devices, addresses, tenants or parts</source>
        <translation>设备、地址、租户或部件</translation>
    </message>
    <message>
        <source>Tenants and addresses were not compared</source>
        <translation>未比较租户和地址</translation>
    </message>
    <message>
        <source>Changes to tenants and addresses: %1</source>
        <translation>租户和地址的变更：%1</translation>
    </message>
    <message>
        <source>Ports of free GPUs</source>
        <translation>空闲 GPU 的端口</translation>
    </message>
    <message>
        <source>Loopback</source>
        <translation>环回地址</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Tenants and addresses</source>
        <translation>租户和地址</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Switches may still hold %1 for %2. Choose another.</source>
        <translation>交换机可能仍为 %2 保留着 %1。请另选一个。</translation>
    </message>
    <message>
        <source>a deleted GPU network</source>
        <translation>已删除的 GPU 网络</translation>
    </message>
    <message>
        <source>Open the GPUs&apos; ports</source>
        <translation>打开 GPU 的端口</translation>
    </message>
    <message>
        <source>An open port could send packets into any GPU network. Delete them all first.</source>
        <translation>打开的端口可能向任何 GPU 网络发送数据包。请先全部删除。</translation>
    </message>
    <message>
        <source>The plan does not show whether it is InfiniBand or Ethernet. A check takes that from its captures, or you can give --protocol.</source>
        <translation>规划未表明是 InfiniBand 还是以太网。检查时将以采集结果为准，您也可以指定 --protocol。</translation>
    </message>
    <message>
        <source>Of the cables that state none</source>
        <translation>用于未注明协议的线缆</translation>
    </message>
    <message>
        <source>Of the lengths that state none</source>
        <translation>用于未注明单位的长度</translation>
    </message>
    <message>
        <source>Protocol not known</source>
        <translation>协议未知</translation>
    </message>
    <message>
        <source>✓ The audit found no error. Only a plan can show that nothing is missing.</source>
        <translation>✓ 审查未发现错误。只有规划才能表明没有缺失。</translation>
    </message>
    <message>
        <source>Links that pass through patch panels, each taken as one cable without a length: %1 (%2).</source>
        <translation>经过配线架的链路，每条视为一根没有长度的线缆：%1（%2）。</translation>
    </message>
    <message>
        <source>It is hidden, and so left out. To take it in, import with --hidden, or tick the box in the import dialog.</source>
        <translation>该表已隐藏，因此被略去。若要纳入，请使用 --hidden 导入，或在导入对话框中勾选相应选项。</translation>
    </message>
    <message>
        <source>Rows whose ranges of ports are taken as a link for each port: %1 (%2).</source>
        <translation>端口范围按每个端口一条链路处理的行：%1（%2）。</translation>
    </message>
    <message>
        <source>Rows that are taken as one link, since their ranges of ports do not pair up: %1 (%2). Write a row for each link.</source>
        <translation>因端口范围无法配对而视为一条链路的行：%1（%2）。请为每条链路各写一行。</translation>
    </message>
    <message>
        <source>Rows that are hidden or struck out, and so left out: %1 (%2). To take them in, import with --hidden, or tick the box in the import dialog.</source>
        <translation>因隐藏或带删除线而略去的行：%1（%2）。若要纳入，请使用 --hidden 导入，或在导入对话框中勾选相应选项。</translation>
    </message>
    <message>
        <source>Free ports, whose rows have no other end and are left out: %1 (%2).</source>
        <translation>空闲端口，其所在行没有另一端，已略去：%1（%2）。</translation>
    </message>
    <message>
        <source>Rows whose protocol is not understood: %1 (%2). Write ethernet or infiniband.</source>
        <translation>协议无法识别的行：%1（%2）。请写 ethernet 或 infiniband。</translation>
    </message>
    <message>
        <source>Lengths that are left out, since they have no unit: %1 (%2). Put the unit in the heading, import with --length-unit, or choose it in the import dialog.</source>
        <translation>因没有单位而略去的长度：%1（%2）。请在标题中写明单位、使用 --length-unit 导入，或在导入对话框中选择单位。</translation>
    </message>
    <message>
        <source>Columns that are kept as text, and not checked: %1.</source>
        <translation>仅作为文本保留、不参与检查的列：%1。</translation>
    </message>
    <message>
        <source>Cables that end at a patch panel, and so cannot be checked: %1 (%2). Give a panel&apos;s front and rear port the same number.</source>
        <translation>止于配线架、因而无法检查的线缆：%1（%2）。请为配线架的前后端口使用相同编号。</translation>
    </message>
    <message>
        <source>Addresses and tenants (%1), not as issued</source>
        <translation>地址与租户（%1），与已发布的不同</translation>
    </message>
    <message>
        <source>Speeds were not checked.</source>
        <translation>未检查速率。</translation>
    </message>
    <message>
        <source>This row is a discount on the whole quotation, which the bill would leave out. Take it into the unit prices, or delete the row.</source>
        <translation>此行是整份报价的折扣，物料清单不会计入。请将其折算到单价中，或删除此行。</translation>
    </message>
    <message>
        <source>The capture is dated %1, which is in the future, so it would outrank every capture until then. Type when it was taken, or give --at.</source>
        <translation>该采集的时间为 %1，在未来，在此之前它会优先于所有其他采集。请输入实际采集时间，或使用 --at。</translation>
    </message>
    <message>
        <source>When it was taken, in place of the files&apos; own time: 2026-03-01T14:30, or now</source>
        <translation>采集时间，取代文件自身的时间：2026-03-01T14:30，或 now（表示现在）</translation>
    </message>
    <message>
        <source>Go on without what only the field log knows</source>
        <translation>不使用仅现场日志才有的信息，继续执行</translation>
    </message>
    <message>
        <source>Mend the log, or give --without-log. %1</source>
        <translation>请修复日志，或使用 --without-log。%1</translation>
    </message>
    <message>
        <source>The field log was not read, so this is a draft.</source>
        <translation>未读取现场日志，因此这是草稿。</translation>
    </message>
    <message>
        <source>The earlier %1 is kept as %2.</source>
        <translation>原先的 %1 已保留为 %2。</translation>
    </message>
    <message>
        <source>NetBox refuses a whole file for one row that it has already. That can be so in the files 1 to 5: take such rows out, or skip the file if none is left. With the community&apos;s library of device types, skip 3-manufacturers.csv. The device types here are apart from the library&apos;s, whose interfaces would clash with these.</source>
        <translation>只要有一行已存在，NetBox 就会拒绝整个文件。文件 1 至 5 可能出现这种情况：请删除这些行；若无剩余行则跳过该文件。若已载入社区设备类型库，请跳过 3-manufacturers.csv。此处的设备类型与库中的分开，因为库中类型的接口会与这些接口冲突。</translation>
    </message>
    <message>
        <source>Only the field log knows where a longer cable was kept. %1</source>
        <translation>只有现场日志记录了哪些位置保留了较长的线缆。%1</translation>
    </message>
    <message>
        <source>Errors in the design, to mend or waive: %1.</source>
        <translation>设计中有待修正或豁免的错误：%1。</translation>
    </message>
    <message>
        <source>In the design, but not issued yet: %1.</source>
        <translation>已在设计中但尚未发布：%1。</translation>
    </message>
    <message>
        <source>Only the field log knows which VRFs, VNIs and keys were issued. %1</source>
        <translation>只有现场日志记录了已发布的 VRF、VNI 和分区键。%1</translation>
    </message>
    <message>
        <source>Not judged: rows of the plan that could not be read: %1. Mend them.</source>
        <translation>未判定：计划中无法读取的行：%1。请修正这些行。</translation>
    </message>
    <message>
        <source>%1 lists switches whose own lists, of the same time, lack it. Its output may be older than it seems, so those links are not judged. Capture them all again.</source>
        <translation>%1 列出了一些交换机，但它们同一时间的列表中没有该设备。其输出可能比看起来更旧，因此不判定这些链路。请全部重新采集。</translation>
    </message>
    <message>
        <source>The ports are open: all of them reach one another.</source>
        <translation>端口已开放：所有端口均可互通。</translation>
    </message>
    <message>
        <source>Verified without a check of the speed: %1.</source>
        <translation>已验证但未检查速率：%1。</translation>
    </message>
    <message>
        <source>That is the time of its files, which is wrong if they were copied since.</source>
        <translation>这是其文件的时间；若文件此后被复制过，则该时间有误。</translation>
    </message>
    <message>
        <source>Verified with error counters, bit error rates or light levels: %1 of %2.</source>
        <translation>验证时带有错误计数、误码率或光功率的：%1，共 %2。</translation>
    </message>
    <message>
        <source>The field log is no longer there. Put it back, or connect its drive again. To start a new log in its place, connect the design to it once more.</source>
        <translation>现场日志已不在原处。请将其放回，或重新连接其驱动器。若要在该处新建日志，请再次将设计连接到该位置。</translation>
    </message>
    <message>
        <source>This log is of the design “%1”, and most of its cables are not in this one.</source>
        <translation>此日志属于设计“%1”，其大部分线缆不在当前设计中。</translation>
    </message>
    <message>
        <source>The design file may be out of date: %2 issued revision %3 on %4, and this file would take what that changed (%5) back to revision %1.</source>
        <translation>设计文件可能已过时：%2 已于 %4 发布了修订版 %3，而此文件会把该修订版的更改（%5）退回到修订版 %1。</translation>
    </message>
    <message>
        <source>Add the capture with the newest design, which the field log can export.</source>
        <translation>请使用最新的设计添加该采集；该设计可由现场日志导出。</translation>
    </message>
    <message>
        <source>Going by “%2”, some prices under “%1” are of a pack. Give each for one piece.</source>
        <translation>根据“%2”，“%1”下的部分价格是整包价格。请逐项给出单件价格。</translation>
    </message>
    <message>
        <source>In the meantime the file gave a VRF, a VNI or a key of %1 to another tenant. Delete that GPU network here and create it again, which gives it new ones.</source>
        <translation>在此期间，该文件已将 %1 的 VRF、VNI 或分区键分配给其他租户。请在此删除该 GPU 网络并重新创建，它将获得新的值。</translation>
    </message>
    <message>
        <source>Not counted again, since the log has them unchanged: %1.</source>
        <translation>日志中已有且未变更，不再重复计入：%1。</translation>
    </message>
    <message>
        <source>The files are of different times, and go in as separate captures: %1.</source>
        <translation>这些文件的时间不同，将作为多次独立的采集记入：%1。</translation>
    </message>
    <message>
        <source>The files are no later copies, so output that states no time may clear findings</source>
        <translation>这些文件不是事后复制的副本，因此未注明时间的输出也可以清除问题</translation>
    </message>
    <message>
        <source>This is the record of a design&apos;s VRFs, VNIs and keys. Write to another file.</source>
        <translation>这是某个设计的 VRF、VNI 和密钥记录。请写入其他文件。</translation>
    </message>
    <message>
        <source>The log has the very same output from that time, so this may be a copy of it, and clears nothing newer.</source>
        <translation>日志中已有该时间完全相同的输出，因此这可能是其副本，不会清除任何更新的问题。</translation>
    </message>
    <message>
        <source>Still open, although output that states no time shows them as sound: %1. A copy of an old file would look the same.</source>
        <translation>未注明时间的输出显示正常，但仍未关闭：%1。旧文件的副本看起来也是如此。</translation>
    </message>
    <message>
        <source>The firmware on record is the old one&apos;s: record it again.</source>
        <translation>记录的固件属于旧部件：请重新记录。</translation>
    </message>
    <message>
        <source>Verified only with the old one: %1. Add a newer capture whose time is stated or confirmed.</source>
        <translation>仅在使用旧部件时验证过：%1。请添加时间已注明或已确认的更新采集。</translation>
    </message>
    <message>
        <source>%1 took the place of %2 on %3. %4 If only the number was wrong, withdraw the mistaken record.</source>
        <translation>%1 于 %3 替换了 %2。%4 如果只是编号有误，请撤回错误的记录。</translation>
    </message>
    <message>
        <source>Judged again at the upgrade, its capture does not prove it. Add a new one.</source>
        <translation>升级时重新判定，其采集无法证明这一点。请添加新的采集。</translation>
    </message>
    <message>
        <source>%1, judged again at the upgrade</source>
        <translation>%1（升级时重新判定）</translation>
    </message>
    <message>
        <source>The design file is out of date: it lacks GPU networks that were issued up to revision %1.</source>
        <translation>设计文件已过时：缺少截至修订版 %1 已发布的 GPU 网络。</translation>
    </message>
    <message>
        <source>Line %1 of the price list is for “%2”, and is not used here. Give the price of one piece with its length, or of one metre.</source>
        <translation>价格表第 %1 行针对“%2”，此处未采用。请给出单件价格及其长度，或每米价格。</translation>
    </message>
    <message>
        <source>Switches may still hold %1 for %2, and this design gives it to another tenant. Give that GPU network other ids. If the design is of another site, save it under another name, or delete %3.</source>
        <translation>交换机可能仍为 %2 保留%1，而此设计将其分配给了另一个租户。请为该 GPU 网络指定其他标识。如果此设计属于另一个站点，请以其他名称保存，或删除 %3。</translation>
    </message>
    <message>
        <source>This file is older than the design&apos;s last save, and lacks GPU networks that were made since. Their VRFs, VNIs and keys go to no other tenant, and free GPUs&apos; ports stay shut.</source>
        <translation>此文件早于该设计的最近一次保存，缺少此后创建的 GPU 网络。它们的 VRF、VNI 和密钥不会分配给其他租户，空闲 GPU 的端口保持关闭。</translation>
    </message>
    <message>
        <source>All %1 ids of GPU networks have been given out. Once no switch holds a deleted network, set last_id in the design file to 0, and delete its .ids file.</source>
        <translation>全部 %1 个 GPU 网络标识均已分配。待所有交换机都不再保留已删除的网络后，请将设计文件中的 last_id 设为 0，并删除其 .ids 文件。</translation>
    </message>
    <message>
        <source>Give it another, or they are not isolated. If it is the same tenant, rename it to %1 and back in Railyard.</source>
        <translation>请另行指定，否则它们不会隔离。如果是同一租户，请在 Railyard 中将其重命名为 %1，再改回来。</translation>
    </message>
    <message>
        <source>A former tenant had the name %1, and switches may still hold its ids. Choose another.</source>
        <translation>曾有租户名为 %1，交换机可能仍保留其标识。请另选名称。</translation>
    </message>
    <message>
        <source>Configurations cover only what is installed, and this phase is not. Set the phase as built, and export again.</source>
        <translation>配置仅涵盖已安装的部分，而此阶段尚未安装。请将该阶段设为已建成后再导出。</translation>
    </message>
    <message>
        <source>These files would undo that. Export them from the newest design, which the field log can export, or issue this one first.</source>
        <translation>这些文件会撤销该更改。请从最新设计（可由现场日志导出）导出，或先发布此设计。</translation>
    </message>
    <message>
        <source>Verified in release 0.1, which kept neither a file&apos;s age nor whether it showed speeds: %1.</source>
        <translation>在 0.1 版中验证，该版本既未记录文件的时间，也未记录其是否显示速率：%1。</translation>
    </message>
    <message>
        <source>No stage and no record changes.</source>
        <translation>阶段和记录均无变化。</translation>
    </message>
    <message>
        <source>The design file is out of date: it has the tenants and addresses of revision %1, which revision %2 has changed.</source>
        <translation>设计文件已过时：其租户和地址属于修订版 %1，而修订版 %2 已作更改。</translation>
    </message>
    <message>
        <source>⚠ Left without a price, since their rows describe something else, such as a pack or another length: %1</source>
        <translation>⚠ 因其所在行描述的是其他内容（如整包或其他长度）而未定价：%1</translation>
    </message>
    <message>
        <source>The lines %1 and %2 of the price list both fit, with different prices. Keep one of them.</source>
        <translation>价格表第 %1 行和第 %2 行均适用，但价格不同。请只保留其中一行。</translation>
    </message>
    <message>
        <source>%1 has another price in line %2. Keep one of them, or give each its length in a column “length_m”.</source>
        <translation>%1 在第 %2 行有另一个价格。请只保留一个，或在“length_m”列中分别给出长度。</translation>
    </message>
    <message>
        <source>This record of the design&apos;s VRFs, VNIs and keys has a line that cannot be read. Write it like “vni,100002,blue”. After a merge, keep the lines of both sides.</source>
        <translation>此设计的 VRF、VNI 和密钥记录中有一行无法读取。请按“vni,100002,blue”的格式书写。合并后请保留双方的行。</translation>
    </message>
    <message>
        <source>Some of these links are only in the older files.</source>
        <translation>其中部分链路仅出现在较旧的文件中。</translation>
    </message>
    <message>
        <source>Not verified, since a revision has ordered work on them that no capture shows: %1. Mark them patched when it is done, and capture again.</source>
        <translation>未验证，因为某修订版要求对其进行采集无法显示的施工：%1。完成后请标记为已插接，并重新采集。</translation>
    </message>
    <message>
        <source>The design file is out of date: %1 has the id that revision %2 issued to %3.</source>
        <translation>设计文件已过时：%1 使用了修订版 %2 已发布给 %3 的标识。</translation>
    </message>
    <message>
        <source>The design file is out of date: its tenants are from before revision %1.</source>
        <translation>设计文件已过时：其租户早于修订版 %1。</translation>
    </message>
    <message>
        <source>The rack %1 is gone. Choose another.</source>
        <translation>机柜 %1 已不存在。请另选一个。</translation>
    </message>
    <message>
        <source>This bill is of what is installed now, up to phase %1. For another phase, export the bill by phase.</source>
        <translation>此物料清单涵盖当前已安装的部分（至阶段 %1）。如需其他阶段，请导出按阶段划分的物料清单。</translation>
    </message>
    <message>
        <source>Go on with the tenants of an older file that was put back</source>
        <translation>继续使用已还原的旧文件中的租户</translation>
    </message>
    <message>
        <source>Keep these tenants</source>
        <translation>保留这些租户</translation>
    </message>
    <message>
        <source>The sign-off report, the as-built list and the issued design are exported from the field log.</source>
        <translation>签核报告、竣工线缆清单和已发布的设计需从现场日志导出。</translation>
    </message>
    <message>
        <source>A breach cannot be accepted. Mend it, and add a new capture.</source>
        <translation>隔离被破坏的情况不能接受。请修复后添加新的采集。</translation>
    </message>
    <message>
        <source>It was found before the tenants changed, and may now join two. Add a capture again before it counts as accepted.</source>
        <translation>此问题发现于租户变更之前，现在可能连通两个租户。请再次添加采集，之后才算已接受。</translation>
    </message>
    <message>
        <source>Line %1 of the price list is for “%2”, and is not used here. Give the price of the part itself.</source>
        <translation>价格表第 %1 行针对“%2”，此处未采用。请给出该部件本身的价格。</translation>
    </message>
    <message>
        <source>The design file is out of date: switch configurations have been exported with newer tenants, and it may give their GPUs to others.</source>
        <translation>设计文件已过时：已导出含有较新租户的交换机配置，此文件可能把他们的 GPU 分给其他租户。</translation>
    </message>
    <message>
        <source>Use the newest file. Or bring the tenants up to date here, and then choose “Keep these tenants” in the findings or run “tenant keep”.</source>
        <translation>请使用最新的文件。或在此更新租户，然后在问题列表中选择“保留这些租户”或运行“tenant keep”。</translation>
    </message>
    <message>
        <source>These cables are patched as revision %1 has them, and this design would put their GPUs into other tenants&apos; VRFs: %2. Use the newest design, or issue this one and have them moved.</source>
        <translation>这些线缆已按修订版 %1 插接，而此设计会使其 GPU 进入其他租户的 VRF：%2。请使用最新的设计，或发布此设计并改接这些线缆。</translation>
    </message>
    <message>
        <source>The field log has miswired cables that may put a GPU into another tenant&apos;s VRF: %1. Add a capture again, and mend what it calls a breach. If the design now has them as built, issue it before that. To export all the same, do without the log (--without-log).</source>
        <translation>现场日志中有接错的线缆，可能使 GPU 进入其他租户的 VRF：%1。请再次添加采集，并修复其报告的隔离破坏。若设计现已按实际接线修改，请先发布。如仍要导出，请不使用日志（--without-log）。</translation>
    </message>
    <message>
        <source>The log has those tenants only if they were issued.</source>
        <translation>只有已发布的租户才在日志中。</translation>
    </message>
    <message>
        <source>Health is of the plan: without a capture, the wiring was not judged.</source>
        <translation>健康状况仅针对规划：没有采集，未判定实际布线。</translation>
    </message>
    <message>
        <source>Name the file to write with -o, or give --dry-run.</source>
        <translation>请用 -o 指定要写入的文件，或使用 --dry-run。</translation>
    </message>
    <message>
        <source>Change a design, and print what changes</source>
        <translation>修改设计并输出变更</translation>
    </message>
    <message>
        <source>The design to write</source>
        <translation>要写入的设计</translation>
    </message>
    <message>
        <source>A device, a rack, a cable id or su2</source>
        <translation>设备、机柜、线缆 ID 或 su2</translation>
    </message>
    <message>
        <source>A device, a rack, a cable id or a tray</source>
        <translation>设备、机柜、线缆 ID 或桥架</translation>
    </message>
    <message>
        <source>A part for the devices of this name or pattern</source>
        <translation>为符合此名称或模式的设备指定部件</translation>
    </message>
    <message>
        <source>A rack list with positions</source>
        <translation>带位置的机柜列表</translation>
    </message>
    <message>
        <source>A list of hosts, racks and U</source>
        <translation>主机、机柜和 U 位的列表</translation>
    </message>
    <message>
        <source>SUs to add</source>
        <translation>要添加的 SU 数</translation>
    </message>
    <message>
        <source>Renumber, repack and rewire as a new design would be</source>
        <translation>像新设计一样重新编号、排布和布线</translation>
    </message>
    <message>
        <source>Print what would change, and write nothing</source>
        <translation>输出将发生的变化，不写入任何内容</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Write it like %3.</source>
        <translation>%1 不能为“%2”。请仿照 %3 书写。</translation>
    </message>
    <message>
        <source>The row that has the headings, or 0 for none</source>
        <translation>表头所在的行，0 表示没有表头</translation>
    </message>
    <message>
        <source>What a column holds: a_device=Server, or b_port=#4</source>
        <translation>某列的内容：a_device=Server 或 b_port=#4</translation>
    </message>
    <message>
        <source>The purpose or protocol of these switches: fe-*=inband, or st-*=storage,ethernet</source>
        <translation>这些交换机的用途或协议：fe-*=inband 或 st-*=storage,ethernet</translation>
    </message>
    <message>
        <source>The role of these devices: md-*=server</source>
        <translation>这些设备的角色：md-*=server</translation>
    </message>
    <message>
        <source>Cable plans and captures, which become one plan</source>
        <translation>布线规划和采集结果，将合并为一个规划</translation>
    </message>
    <message>
        <source>Take the built-in catalogue&apos;s corrections into a design</source>
        <translation>将内置部件库的更正应用到设计</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Too short as the plan states them: %1. %2 is stated as %3, and its route is %4.</source>
        <translation>按计划所述长度过短：%1。%2 标注为 %3，而其路径为 %4。</translation>
    </message>
    <message>
        <source>Check the racks&apos; positions, the trays and the allowances. The schedule orders a length that reaches; force that length, or waive this.</source>
        <translation>请检查机柜位置、桥架和余量。线缆清单会订购足够的长度；请强制使用该长度，或豁免此项。</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>尚未知</translation>
    </message>
    <message>
        <source>The built-in catalogue has other figures than the design holds for %1.</source>
        <translation>内置部件库中 %1 的数据与设计所保存的不同。</translation>
    </message>
    <message>
        <source>The design keeps its figures until you update them. Review what that would change, in the window or with “update-parts --dry-run”.</source>
        <translation>在您更新之前，设计会保留其数据。请在窗口中或用“update-parts --dry-run”查看更新会带来哪些变化。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Devices without a part: %1, such as %2.</source>
        <translation>没有部件的设备：%1，例如 %2。</translation>
    </message>
    <message>
        <source>Their cables, space and power are not checked or billed.</source>
        <translation>其线缆、空间和功率不会被检查，也不计入物料清单。</translation>
    </message>
    <message>
        <source>Choose Design &gt; Assign parts, or give “edit --part”.</source>
        <translation>请选择“设计 &gt; 指定部件”，或使用“edit --part”。</translation>
    </message>
    <message>
        <source>Devices without a rack: %1, such as %2.</source>
        <translation>没有机柜的设备：%1，例如 %2。</translation>
    </message>
    <message>
        <source>Their cables have no length.</source>
        <translation>其线缆没有长度。</translation>
    </message>
    <message>
        <source>Choose Hall &gt; Import device places, or give “edit --places”.</source>
        <translation>请选择“机房 &gt; 导入设备位置”，或使用“edit --places”。</translation>
    </message>
    <message>
        <source>Racks without a position: %1, such as %2.</source>
        <translation>没有位置的机柜：%1，例如 %2。</translation>
    </message>
    <message>
        <source>Drag the racks into the room, choose Hall &gt; Import racks, or give “edit --racks”.</source>
        <translation>请将机柜拖入房间，选择“机房 &gt; 导入机柜”，或使用“edit --racks”。</translation>
    </message>
    <message>
        <source>Devices without a U: %1, such as %2.</source>
        <translation>没有 U 位的设备：%1，例如 %2。</translation>
    </message>
    <message>
        <source>Their cables are measured for the farthest U, and their space is not checked.</source>
        <translation>其线缆按最远的 U 位计算，且不检查其空间。</translation>
    </message>
    <message>
        <source>Racks without a power limit: %1, such as %2.</source>
        <translation>没有功率上限的机柜：%1，例如 %2。</translation>
    </message>
    <message>
        <source>Their power is not checked.</source>
        <translation>不检查其功率。</translation>
    </message>
    <message>
        <source>Set the limit in the inspector, or in the rack list.</source>
        <translation>请在检查器或机柜列表中设置上限。</translation>
    </message>
    <message>
        <source>The protocol of the %1 network is not known.</source>
        <translation>%1 网络的协议未知。</translation>
    </message>
    <message>
        <source>A check takes it from its captures.</source>
        <translation>检查时将从采集中获取。</translation>
    </message>
    <message>
        <source>Assign its switches&apos; parts, or set it under Design &gt; Networks.</source>
        <translation>请为其交换机指定部件，或在“设计 &gt; 网络”中设置。</translation>
    </message>
    <message>
        <source>Stated length, m</source>
        <translation>所述长度，m</translation>
    </message>
    <message>
        <source>Stated part</source>
        <translation>所述部件</translation>
    </message>
    <message>
        <source>Not known yet: see the findings</source>
        <translation>尚未知：请查看问题列表</translation>
    </message>
    <message>
        <source>No device has a part yet, so there is no bill of materials. Choose Design &gt; Assign parts, or give “edit --part”.</source>
        <translation>尚无设备指定部件，因此没有物料清单。请选择“设计 &gt; 指定部件”，或使用“edit --part”。</translation>
    </message>
    <message>
        <source>%1 cannot be a %2: it is another kind of device.</source>
        <translation>%1 不能是 %2：它是另一类设备。</translation>
    </message>
    <message>
        <source>%1 cannot be a %2, which has no %3 ports.</source>
        <translation>%1 不能是 %2，后者没有 %3 端口。</translation>
    </message>
    <message>
        <source>A %1 has no port like “%2” of %3. Its ports are named like %4. Choose another part, or correct the port.</source>
        <translation>%1 没有与 %3 的“%2”对应的端口。其端口名称形如 %4。请选择其他部件，或更正端口。</translation>
    </message>
    <message>
        <source>No device is called “%1”. Did you mean %2?</source>
        <translation>没有名为“%1”的设备。是否指 %2？</translation>
    </message>
    <message>
        <source>An earlier row is also of %1. Keep one.</source>
        <translation>前面已有一行对应 %1。请只保留一行。</translation>
    </message>
    <message>
        <source>Give the U of %1 in its new rack.</source>
        <translation>请给出 %1 在新机柜中的 U 位。</translation>
    </message>
    <message>
        <source>The catalogue has no device “%1”. Did you mean %2?</source>
        <translation>部件库中没有设备“%1”。是否指 %2？</translation>
    </message>
    <message>
        <source>Assign the part %1</source>
        <translation>指定部件 %1</translation>
    </message>
    <message>
        <source>A %1 names its ports otherwise than %2 does, so they go by their order: %3. Check that this is how they are cabled.</source>
        <translation>%1 的端口命名与 %2 不同，因此按顺序对应：%3。请确认实际接线如此。</translation>
    </message>
    <message>
        <source>Import device places</source>
        <translation>导入设备位置</translation>
    </message>
    <message>
        <source>%1 has too few free ports for another SU. Railyard adds spines only to two tiers of one spine part, wired evenly and without overrides, that have a port for every leaf. Place and cable the switches by hand.</source>
        <translation>%1 的空闲端口不足以再添加一个 SU。Railyard 只能为使用同一种 Spine 部件、布线均匀、没有覆盖项且每个 Leaf 都有端口的两层网络添加 Spine。请手动放置交换机并布线。</translation>
    </message>
    <message>
        <source>The design has no %1 network. Add it under Design &gt; Networks.</source>
        <translation>设计中没有 %1 网络。请在“设计 &gt; 网络”中添加。</translation>
    </message>
    <message>
        <source>Nothing is called “%1”. The nearest are: %2.</source>
        <translation>没有名为“%1”的对象。最接近的是：%2。</translation>
    </message>
    <message>
        <source>Several things are called “%1”. Give the key of one: %2 or %3.</source>
        <translation>有多个对象名为“%1”。请给出其中一个的键：%2 或 %3。</translation>
    </message>
    <message>
        <source>“%1” needs a text on each side of “=”, as in %2.</source>
        <translation>“%1”的“=”两侧都需要文字，如 %2。</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Add a network</source>
        <translation>添加网络</translation>
    </message>
    <message>
        <source>The design has a network “%1” already. Choose another id.</source>
        <translation>设计中已有网络“%1”。请选择其他 ID。</translation>
    </message>
    <message>
        <source>Give the network “%1” switches of its own first. A further one starts with its settings.</source>
        <translation>请先为网络“%1”配置独立的交换机。新增的网络会沿用它的设置。</translation>
    </message>
    <message>
        <source>The design has no SU with nodes to go by.</source>
        <translation>设计中没有可供参照的含节点 SU。</translation>
    </message>
    <message>
        <source>The free ports of %1 are not known. Assign its part first.</source>
        <translation>%1 的空闲端口未知。请先指定其部件。</translation>
    </message>
    <message>
        <source>The design has no generated SU, so there is nothing to plan anew.</source>
        <translation>设计中没有自动生成的 SU，因此无需重新规划。</translation>
    </message>
    <message>
        <source>Re-plan</source>
        <translation>重新规划</translation>
    </message>
    <message>
        <source>This design lists its devices one by one, and has no rules to fill racks by. Choose Design &gt; Add an SU.</source>
        <translation>此设计逐一列出设备，没有用于填充机柜的规则。请选择“设计 &gt; 添加 SU”。</translation>
    </message>
    <message>
        <source>Drag a server from the catalogue into a rack, and cable it to this SU&apos;s leaves.</source>
        <translation>请从部件库将服务器拖入机柜，并将其连接到此 SU 的 Leaf。</translation>
    </message>
    <message>
        <source>The rails of explicit leaves follow from their cables. Move the cables.</source>
        <translation>逐一列出的 Leaf 的 Rail 由其线缆决定。请移动线缆。</translation>
    </message>
    <message>
        <source>Unwired devices</source>
        <translation>未接线设备</translation>
    </message>
    <message>
        <source>Storage arrays</source>
        <translation>存储阵列</translation>
    </message>
    <message>
        <source>Other servers</source>
        <translation>其他服务器</translation>
    </message>
    <message>
        <source>Border devices</source>
        <translation>出口设备</translation>
    </message>
    <message>
        <source>No device is called “%1”. Give a name from the plan, with * for any text.</source>
        <translation>没有名为“%1”的设备。请给出规划中的名称，可用 * 代表任意文本。</translation>
    </message>
    <message>
        <source>No switch is called “%1”. Give a name from the plan, with * for any text.</source>
        <translation>没有名为“%1”的交换机。请给出规划中的名称，可用 * 代表任意文本。</translation>
    </message>
    <message>
        <source>In-band and out-of-band networks are always Ethernet. To have “%1” on InfiniBand, make it compute or storage.</source>
        <translation>带内和带外网络始终是以太网。要让“%1”使用 InfiniBand，请将其设为 compute 或 storage。</translation>
    </message>
    <message>
        <source>No network is left for compute, and a plan needs one. Make one of them compute.</source>
        <translation>没有剩余的计算网络，而规划必须有一个。请将其中一个设为计算网络。</translation>
    </message>
    <message>
        <source>Not every device has a part and a place yet.</source>
        <translation>并非每台设备都已有部件和位置。</translation>
    </message>
    <message>
        <source>This row names no device. Fill it in, or delete the row.</source>
        <translation>此行未指明设备。请填写或删除此行。</translation>
    </message>
    <message>
        <source>“%1” is no U. Write the device&apos;s lowest U, from 1 to 100.</source>
        <translation>“%1”不是 U 位。请填写设备最低的 U 位，范围为 1 到 100。</translation>
    </message>
    <message>
        <source>List the devices under the headings.</source>
        <translation>请在表头下列出设备。</translation>
    </message>
    <message>
        <source>Columns that were not read: %1. The known ones are key, old name, host, rack and U.</source>
        <translation>未读取的列：%1。可识别的列为 key、old name、host、rack 和 U。</translation>
    </message>
    <message>
        <source>No row names the columns. Start with one like: host, rack, U</source>
        <translation>没有任何一行给出列名。请以这样的一行开头：host, rack, U</translation>
    </message>
    <message>
        <source>This is a workbook. Save the sheet with the devices as CSV.</source>
        <translation>这是工作簿。请将含设备的工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>This is a design, which needs no import. Open it alone, and without the options for cable plans.</source>
        <translation>这是设计，无需导入。请单独打开它，且不要使用布线规划的选项。</translation>
    </message>
    <message>
        <source>No column is headed “%1”. Give a heading, or a column&apos;s number such as #3. The headings are: %2.</source>
        <translation>没有表头为“%1”的列。请给出表头或列号（如 #3）。现有表头：%2。</translation>
    </message>
    <message>
        <source>This is no table. Give --column and --heading-row only with one.</source>
        <translation>这不是表格。--column 和 --heading-row 仅适用于表格。</translation>
    </message>
    <message>
        <source>Sign-off report</source>
        <translation>签核报告</translation>
    </message>
    <message>
        <source>As-built cable list</source>
        <translation>竣工线缆清单</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>进度随时间的变化</translation>
    </message>
    <message>
        <source>Schedule of the chosen revision</source>
        <translation>所选修订版的线缆表</translation>
    </message>
    <message>
        <source>Design of the chosen revision</source>
        <translation>所选修订版的设计</translation>
    </message>
    <message>
        <source>Files of the chosen capture</source>
        <translation>所选采集结果的文件</translation>
    </message>
    <message>
        <source>The design&apos;s parts are those of the built-in catalogue. There is nothing to update.</source>
        <translation>设计的部件与内置部件库一致，无需更新。</translation>
    </message>
    <message>
        <source>Corrected figures</source>
        <translation>已更正的数据</translation>
    </message>
    <message>
        <source>In the design</source>
        <translation>设计中</translation>
    </message>
    <message>
        <source>In the catalogue</source>
        <translation>部件库中</translation>
    </message>
    <message>
        <source>No device moves.</source>
        <translation>没有设备移动。</translation>
    </message>
    <message>
        <source>Devices that move: %1.</source>
        <translation>将移动的设备：%1。</translation>
    </message>
    <message>
        <source>New errors: %1. The first: %2</source>
        <translation>新错误：%1 个。第一个：%2</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>%1, sheet “%2”, row %3</source>
        <translation>%1 工作表“%2”第 %3 行</translation>
    </message>
    <message>
        <source>%1 goes to %2 here, but to %3 in %4. The link here is left out. Correct the one that is wrong.</source>
        <translation>%1 在此处连接到 %2，但在 %4 中连接到 %3。此处的链路已略去。请更正有误的一处。</translation>
    </message>
    <message>
        <source>The link at %1 has %2 here, but %3 in %4, which holds. Correct the one that is wrong.</source>
        <translation>%1 处的链路在此处为 %2，但在 %4 中为 %3，以后者为准。请更正有误的一处。</translation>
    </message>
    <message>
        <source>The headings %1 do not name a device and a port at both ends of a cable. Head the columns Source device, Source port, Destination device and Destination port, or say what each holds in the import dialog or with --column.</source>
        <translation>表头 %1 未指明线缆两端的设备和端口。请将各列表头写为 Source device、Source port、Destination device 和 Destination port，或在导入对话框中或用 --column 指明各列的含义。</translation>
    </message>
    <message>
        <source>Rows whose network is not understood, and so is guessed: %1 (%2). Write compute, storage, inband or oob.</source>
        <translation>网络无法识别、因而靠推测的行：%1（%2）。请写 compute、storage、inband 或 oob。</translation>
    </message>
    <message>
        <source>Columns that are not read: %1. If one matters, say what it holds in the import dialog or with --column.</source>
        <translation>未读取的列：%1。如果其中某列重要，请在导入对话框中或用 --column 指明其内容。</translation>
    </message>
    <message>
        <source>The design has no network “%1”. Add it under “fabrics”.</source>
        <translation>设计中没有网络“%1”。请在“fabrics”下添加。</translation>
    </message>
    <message>
        <source>A port&apos;s “fabric” is one of %1.</source>
        <translation>端口的“fabric”须为 %1 之一。</translation>
    </message>
    <message>
        <source>Give each port a name, and a device at most %1.</source>
        <translation>请为每个端口命名，且每台设备最多 %1 个端口。</translation>
    </message>
    <message>
        <source>The catalogue has no device “%1” for this role. Correct it, or add it under “parts”.</source>
        <translation>部件库中没有适用于此角色的设备“%1”。请更正，或在“parts”下添加。</translation>
    </message>
    <message>
        <source>Give the device a part, or the number of a list under “ports”.</source>
        <translation>请为设备指定部件，或给出“ports”下某个列表的编号。</translation>
    </message>
    <message>
        <source>An earlier device has the key %1. Give each its own.</source>
        <translation>前面已有设备使用键 %1。请为每台设备使用不同的键。</translation>
    </message>
    <message>
        <source>There is already a %1 fabric. Remove this one, or give it another “id”.</source>
        <translation>已有 %1 网络。请删除此项，或为其指定其他“id”。</translation>
    </message>
    <message>
        <source>The compute fabric is explicit, so it has no switches for a generated SU. Give it rail groups.</source>
        <translation>计算网络是逐一列出的，因此没有供自动生成的 SU 使用的交换机。请为其指定 Rail 组。</translation>
    </message>
    <message>
        <source>Both ends of a run need the same number of ports. Correct it, or delete “seats”.</source>
        <translation>序列两端的端口数必须相同。请更正，或删除“seats”。</translation>
    </message>
    <message>
        <source>“%1” is no run of ports. Write one like su1/leaf0:33..64 or spine1..16:3.</source>
        <translation>“%1”不是端口序列。请写成 su1/leaf0:33..64 或 spine1..16:3 的形式。</translation>
    </message>
    <message>
        <source>Format 1 has no “built_in_parts”. Write “format: 2”, or remove that key.</source>
        <translation>格式 1 没有“built_in_parts”。请写“format: 2”，或删除该键。</translation>
    </message>
    <message>
        <source>Update the parts</source>
        <translation>更新部件</translation>
    </message>
    <message>
        <source>The design does not suit the corrected parts, so change it first. %1</source>
        <translation>设计与更正后的部件不匹配，请先修改设计。%1</translation>
    </message>
    <message>
        <source>“%1” is no run of keys. Write one like su2/node10 or su2/node1..32.</source>
        <translation>“%1”不是键序列。请写成 su2/node10 或 su2/node1..32 的形式。</translation>
    </message>
    <message>
        <source>The seats name more than %1 devices. Shorten the runs.</source>
        <translation>“seats”中的设备超过 %1 台。请缩短序列。</translation>
    </message>
    <message>
        <source>List each spine once, by its number.</source>
        <translation>每个 Spine 请按编号只列出一次。</translation>
    </message>
    <message>
        <source>A group of spines has at most %1 seats.</source>
        <translation>一个 Spine 组最多有 %1 个位置。</translation>
    </message>
    <message>
        <source>Write an SU, its pod and its place in that pod: [5, 1, 0].</source>
        <translation>请写出 SU、其 Pod 以及它在该 Pod 中的位置：[5, 1, 0]。</translation>
    </message>
    <message>
        <source>This table has no column “%1”. Did you mean %2?</source>
        <translation>此表没有“%1”列。是否指 %2？</translation>
    </message>
    <message>
        <source>“%1” holds “%2”. Write a whole number from %3 to %4.</source>
        <translation>“%1”的内容为“%2”。请填写 %3 到 %4 的整数。</translation>
    </message>
    <message>
        <source>The id “%1” is kept for a network of that kind. Choose another.</source>
        <translation>ID“%1”保留给该类网络。请选择其他 ID。</translation>
    </message>
    <message>
        <source>A design has one compute fabric, and its id is “compute”. It can have several planes.</source>
        <translation>一个设计只有一个计算网络，其 ID 为“compute”。它可以有多个平面。</translation>
    </message>
    <message>
        <source>The rules make one out-of-band network. Remove the other.</source>
        <translation>规则只生成一个带外网络。请删除另一个。</translation>
    </message>
    <message>
        <source>A design has at most %1 networks.</source>
        <translation>一个设计最多有 %1 个网络。</translation>
    </message>
    <message>
        <source>“%1” cannot be a network&apos;s id. Use 2 to 12 letters, digits and hyphens, as in storage-b.</source>
        <translation>“%1”不能用作网络 ID。请使用 2 到 12 个字母、数字和连字符，如 storage-b。</translation>
    </message>
    <message>
        <source>The rules now make a device with the key %1, which one that was placed by hand has. Delete that one first.</source>
        <translation>规则现在会生成键为 %1 的设备，但一台手动放置的设备已使用该键。请先删除那台设备。</translation>
    </message>
    <message>
        <source>%1 has no free port for another link. Free one, or re-plan the design.</source>
        <translation>%1 没有空闲端口可用于新链路。请释放一个端口，或重新规划设计。</translation>
    </message>
    <message>
        <source>A %1 spine has too few ports for %2. Use a larger spine, or re-plan.</source>
        <translation>%1 Spine 的端口不足以连接 %2。请使用更大的 Spine，或重新规划。</translation>
    </message>
    <message>
        <source>The cores have no ports for another group of spines. Re-plan the design.</source>
        <translation>Core 没有端口可用于新的 Spine 组。请重新规划设计。</translation>
    </message>
    <message>
        <source>The arrays&apos; leaves have no free port for another array. Re-plan the design.</source>
        <translation>存储阵列的 Leaf 没有空闲端口可用于新阵列。请重新规划设计。</translation>
    </message>
    <message>
        <source>A %1 has too few ports for the cables of %2. Choose a larger switch.</source>
        <translation>%1 的端口不足以连接 %2 的线缆。请选择更大的交换机。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>an unknown limit</source>
        <translation>未知上限</translation>
    </message>
    <message>
        <source>To supply next</source>
        <translation>下一步需补充</translation>
    </message>
    <message>
        <source>Without a part, drawn 1 U high: %1</source>
        <translation>没有部件，按 1 U 高绘制：%1</translation>
    </message>
    <message>
        <source>These racks have no position yet. Drag them into the room.</source>
        <translation>这些机柜还没有位置。请将其拖入房间。</translation>
    </message>
    <message>
        <source>Fields: {number}, {index}, {su}, {group}, {plane}, {rail}, {room}, {rack}, {u}. {number:3} pads to three digits.</source>
        <translation>字段：{number}、{index}、{su}、{group}、{plane}、{rail}、{room}、{rack}、{u}。{number:3} 补足为三位数。</translation>
    </message>
    <message>
        <source>The design has no network “%1”.</source>
        <translation>设计中没有网络“%1”。</translation>
    </message>
    <message>
        <source>A pattern, as in the design&apos;s settings. Empty takes the design&apos;s, after the network&apos;s name.</source>
        <translation>与设计设置中相同的模式。留空则使用设计的模式，并在前面加上网络名称。</translation>
    </message>
    <message>
        <source>Cables&apos; ids</source>
        <translation>线缆 ID</translation>
    </message>
    <message>
        <source>A pattern, as in the design&apos;s settings. Empty takes the design&apos;s.</source>
        <translation>与设计设置中相同的模式。留空则使用设计的模式。</translation>
    </message>
    <message>
        <source>Leaves&apos; names</source>
        <translation>Leaf 名称</translation>
    </message>
    <message>
        <source>Spines&apos; names</source>
        <translation>Spine 名称</translation>
    </message>
    <message>
        <source>Of this device alone. Design &gt; Assign parts changes many by their names.</source>
        <translation>仅针对此设备。“设计 &gt; 指定部件”可按名称批量修改。</translation>
    </message>
    <message>
        <source>The old cable was deleted, and this is a new one: %1.</source>
        <translation>旧线缆已删除，这是一根新线缆：%1。</translation>
    </message>
    <message>
        <source>No installed cable moves.</source>
        <translation>已安装的线缆均无需移动。</translation>
    </message>
    <message>
        <source>Installed cables that move or come out: %1. Those of them at a node: %2.</source>
        <translation>需移动或拆除的已安装线缆：%1。其中连接节点的：%2。</translation>
    </message>
    <message>
        <source>Cables: %1</source>
        <translation>线缆：%1</translation>
    </message>
    <message>
        <source>Devices: %1 added · %2 removed · %3 moved · %4 renamed</source>
        <translation>设备：新增 %1 · 移除 %2 · 移动 %3 · 重命名 %4</translation>
    </message>
    <message>
        <source>⚠ New error findings: %1</source>
        <translation>⚠ 新增错误：%1</translation>
    </message>
    <message>
        <source>The design has no %1 fabric. Use one of: %2.</source>
        <translation>设计中没有 %1 网络。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Stated port A</source>
        <translation>所述端口 A</translation>
    </message>
    <message>
        <source>Stated port B</source>
        <translation>所述端口 B</translation>
    </message>
    <message>
        <source>Rows that name no device of the design, and were passed over: %1 (%2).</source>
        <translation>未对应设计中任何设备而被跳过的行：%1（%2）。</translation>
    </message>
    <message>
        <source>The hall had too few empty racks, so the room grew to %1 by %2. Check that the new racks can stand there.</source>
        <translation>机房的空机柜不足，因此房间扩大到 %1 × %2。请确认新机柜可以放在那里。</translation>
    </message>
    <message>
        <source>The SU&apos;s arrays stay: %1. Delete those that you do not want.</source>
        <translation>该 SU 的存储阵列仍保留：%1。请删除不需要的阵列。</translation>
    </message>
    <message>
        <source>What was deleted has left these scenarios and waivers: %1.</source>
        <translation>已删除的对象也已从这些场景和豁免中移除：%1。</translation>
    </message>
    <message>
        <source>The taller part needed another place: %1.</source>
        <translation>更高的部件需要另一个位置：%1。</translation>
    </message>
    <message>
        <source>The rows of %1 disagree under “%2”: %3 of them say %4, like this one, and %5 say %6, which is used. Correct those that are wrong.</source>
        <translation>%1 的各行在“%2”下不一致：其中 %3 行（包括本行）为 %4，%5 行为 %6，采用后者。请更正有误的行。</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Not in the cable list, and so not compared: %1</source>
        <translation>不在线缆清单中，因此未比较：%1</translation>
    </message>
    <message>
        <source>Before the work starts</source>
        <translation>施工前须知</translation>
    </message>
    <message>
        <source>Write the numbers of SUs in rising order, such as [1..4], or delete “saved_sus”.</source>
        <translation>请按升序填写 SU 编号，例如 [1..4]，或删除“saved_sus”。</translation>
    </message>
    <message>
        <source>SU %1 was taken out of “units”, which would give its host names and spine ports to the SUs after it. To keep those as they are, put its line back and delete it in the window or with “railyard-cli edit --delete su%1”. To name and wire them anew, delete “saved_sus”.</source>
        <translation>SU %1 已从“units”中移除，这会把它的主机名和 Spine 端口转给后面的 SU。若要保持后者不变，请恢复该行，再在窗口中或用“railyard-cli edit --delete su%1”删除它。若要重新命名和布线，请删除“saved_sus”。</translation>
    </message>
    <message>
        <source>The new plan uses a port, a name or a cable id twice. Check it before the work starts.</source>
        <translation>新方案重复使用了某个端口、名称或线缆编号。请在施工前检查。</translation>
    </message>
    <message>
        <source>Rows of the new plan that could not be read: %1. Their cables are missing here, or listed to be taken out. Mend them before the work starts.</source>
        <translation>新方案中无法读取的行数：%1。这些行的线缆在此缺失，或被列为待拆除。请在施工前更正。</translation>
    </message>
    <message>
        <source>Rows of the old plan that could not be read: %1. Their cables are missing here, or listed as new. Mend them before you order.</source>
        <translation>旧方案中无法读取的行数：%1。这些行的线缆在此缺失，或被列为新增。请在订购前更正。</translation>
    </message>
    <message>
        <source>More remarks on the plans&apos; files: %1.</source>
        <translation>关于方案文件的其他说明：%1 条。</translation>
    </message>
    <message>
        <source>More nodes for an SU, as in su2=4</source>
        <translation>为某个 SU 增加节点，例如 su2=4</translation>
    </message>
    <message>
        <source>Name an SU and from 1 to %1 nodes, as in su2=4.</source>
        <translation>请指定一个 SU 和 1 到 %1 个节点，例如 su2=4。</translation>
    </message>
    <message>
        <source>SU %1 has %2.</source>
        <translation>SU %1 包含 %2。</translation>
    </message>
    <message>
        <source>New racks: %1.</source>
        <translation>新机柜：%1。</translation>
    </message>
    <message>
        <source>SU %1 has the design&apos;s default node type, %2, which no earlier SU has. If that is not meant, undo and change the default.</source>
        <translation>SU %1 使用设计的默认节点类型 %2，而之前的 SU 都不是该类型。如非本意，请撤销并更改默认值。</translation>
    </message>
    <message>
        <source>A device at its end is replaced.</source>
        <translation>其一端的设备被更换。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Take out</source>
        <comment>a device</comment>
        <translation>拆除</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a device</comment>
        <translation>移位</translation>
    </message>
    <message>
        <source>Rename</source>
        <comment>a device</comment>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>上架</translation>
    </message>
    <message>
        <source>List all that was recorded under this name, whichever cable or device had it</source>
        <translation>列出以此名称记录的全部内容，无论当时属于哪根线缆或哪台设备</translation>
    </message>
    <message>
        <source>Before revision %1, this was %2.</source>
        <translation>在修订版 %1 之前，其名称为 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Give a number from 0 to %3.</source>
        <translation>%1 不能是“%2”。请给出 0 到 %3 之间的数字。</translation>
    </message>
    <message>
        <source>The plane that these ports of nodes lead to, from 0: *p1=1</source>
        <translation>节点的这些端口所通往的平面，从 0 开始：*p1=1</translation>
    </message>
    <message>
        <source>No node has a compute port called “%1”. Give a name from the plan, with * for any text.</source>
        <translation>没有节点具有名为“%1”的计算端口。请给出规划中的名称，可用 * 代表任意文本。</translation>
    </message>
    <message>
        <source>Cables join all compute switches, so they are one plane. To have “%1” on another, take the cables between the planes out of the plan.</source>
        <translation>所有计算交换机都由线缆相连，因此它们是一个平面。要让“%1”位于另一个平面，请从规划中去掉平面之间的线缆。</translation>
    </message>
    <message>
        <source>These leaves carry one rail for some nodes and another for others: %1.</source>
        <translation>这些 Leaf 对一些节点承载一条轨道，对另一些节点却承载另一条：%1。</translation>
    </message>
    <message>
        <source>Correct the crossed cables. If ports were only taken for the wrong rails, import the plan again and correct those. Waive this if the fabric is not meant to be rail-aligned.</source>
        <translation>请更正交叉的线缆。如果只是端口被归到了错误的轨道，请重新导入规划并更正。如果该网络本就不按轨道对齐，请豁免此项。</translation>
    </message>
    <message>
        <source>rails mixed</source>
        <translation>轨道混杂</translation>
    </message>
    <message>
        <source>The new plan leaves no port for these cables, which were drawn by hand: %1. Move or delete them first.</source>
        <translation>新规划没有为这些手动绘制的线缆留出端口：%1。请先移动或删除它们。</translation>
    </message>
    <message>
        <source>The new plan lacks the devices that these cables were drawn to by hand, so they are gone: %1.</source>
        <translation>新规划中没有这些手动绘制的线缆所连接的设备，因此这些线缆已被移除：%1。</translation>
    </message>
    <message>
        <source>rail %1 on %2 and %3</source>
        <translation>轨道 %1 位于 %2 和 %3</translation>
    </message>
    <message>
        <source>Leaves of one rail cannot reach one another: %1.</source>
        <translation>同一轨道的 Leaf 互不连通：%1。</translation>
    </message>
    <message>
        <source>Cable each rail&apos;s leaves to the same spines, or waive this if no job spans them.</source>
        <translation>请把每条轨道的 Leaf 连接到相同的 Spine；若没有作业跨越它们，也可豁免此问题。</translation>
    </message>
    <message>
        <source>The design has no network “%1”. Choose one of: %2.</source>
        <translation>设计中没有网络“%1”。请从以下选择：%2。</translation>
    </message>
    <message>
        <source>Whose boundaries and flows to print; compute when left out</source>
        <translation>输出哪个网络的边界和流量；省略时为 compute</translation>
    </message>
    <message>
        <source>“import-device --help” lists the options.</source>
        <translation>“import-device --help”会列出各选项。</translation>
    </message>
    <message>
        <source>Make a part from a NetBox device type</source>
        <translation>从 NetBox 设备类型生成部件</translation>
    </message>
    <message>
        <source>The device type, as YAML</source>
        <translation>设备类型（YAML）</translation>
    </message>
    <message>
        <source>Store the part in this design, and not as a catalogue file</source>
        <translation>将部件保存到此设计中，而不是保存为部件库文件</translation>
    </message>
    <message>
        <source>Write the catalogue file or the changed design here</source>
        <translation>将部件库文件或更改后的设计写到此处</translation>
    </message>
    <message>
        <source>The part&apos;s id; its maker and model unless given</source>
        <translation>部件的 ID；未指定时为厂商和型号</translation>
    </message>
    <message>
        <source>What the device is</source>
        <translation>设备的种类</translation>
    </message>
    <message>
        <source>The most that it draws, optics included</source>
        <translation>最大功耗（含光模块）</translation>
    </message>
    <message>
        <source>Of a server</source>
        <translation>服务器的 GPU 数</translation>
    </message>
    <message>
        <source>NetBox&apos;s interface type of each GPU&apos;s adapter, if the file lists none</source>
        <translation>文件未列出时，每个 GPU 的网卡在 NetBox 中的接口类型</translation>
    </message>
    <message>
        <source>Of a switch&apos;s cages, or of those that serve GPUs</source>
        <translation>用于交换机的笼口，或服务于 GPU 的笼口</translation>
    </message>
    <message>
        <source>The design has the part %1 now.</source>
        <translation>设计中现已有部件 %1。</translation>
    </message>
    <message>
        <source>line card</source>
        <translation>线卡</translation>
    </message>
    <message>
        <source>line cards</source>
        <translation>线卡</translation>
    </message>
    <message>
        <source>arrays</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>borders</source>
        <translation>出口设备</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>供电回路</translation>
    </message>
    <message>
        <source>feeds</source>
        <translation>供电回路</translation>
    </message>
    <message>
        <source>power shelf</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>power shelves</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>In %1, feed %2 carries up to %3, and its limit is %4.</source>
        <translation>在 %1 中，供电回路 %2 的负载最高达 %3，而其限值为 %4。</translation>
    </message>
    <message>
        <source>No rack names its feeds, so power failures are not judged.</source>
        <translation>没有机柜注明供电回路，因此未判定供电故障。</translation>
    </message>
    <message>
        <source>Power failures are not judged where the feeds are not known: %1.</source>
        <translation>供电回路未知之处未判定供电故障：%1。</translation>
    </message>
    <message>
        <source>Power failures are not judged where the supplies are not stated: %1.</source>
        <translation>未注明电源模块之处未判定供电故障：%1。</translation>
    </message>
    <message>
        <source>The load on a feed is not judged where its limit is not stated: %1.</source>
        <translation>未注明限值之处未判定供电回路的负载：%1。</translation>
    </message>
    <message>
        <source>No rack names a feed, so “%1” cannot be judged. Give the racks their feeds.</source>
        <translation>没有机柜注明供电回路，因此无法判定“%1”。请为机柜填写供电回路。</translation>
    </message>
    <message>
        <source>%1 isolated</source>
        <translation>%1 被隔离</translation>
    </message>
    <message>
        <source>a feed overloaded in %1</source>
        <translation>%1 中有供电回路过载</translation>
    </message>
    <message>
        <source>The policy “%1” is for a network that the design does not have.</source>
        <translation>策略“%1”针对的网络不在设计中。</translation>
    </message>
    <message>
        <source>Remove the policy.</source>
        <translation>请移除该策略。</translation>
    </message>
    <message>
        <source>Trays that cannot hold their cables: %1. %2 is %3% full at its worst.</source>
        <translation>容纳不下线缆的桥架：%1。%2 最满处为 %3%。</translation>
    </message>
    <message>
        <source>Equipment goes dark when one feed is lost: %1. Without feed %2, %3 loses %4.</source>
        <translation>失去一路供电时会有设备断电：%1。失去供电回路 %2 时，%3 将失去 %4。</translation>
    </message>
    <message>
        <source>Give the racks more feeds, so that each device keeps the supplies or the power shelves that it needs.</source>
        <translation>请为机柜增加供电回路，使每台设备都保有所需的电源模块或电源框。</translation>
    </message>
    <message>
        <source>goes dark with one feed</source>
        <translation>失去一路供电即断电</translation>
    </message>
    <message>
        <source>The feeds cannot carry the load: %1.</source>
        <translation>供电回路无法承担负载：%1。</translation>
    </message>
    <message>
        <source>The feeds that are left cannot carry the load: %1. Take feed %2 as lost.</source>
        <translation>剩余的供电回路无法承担负载：%1。假设失去供电回路 %2。</translation>
    </message>
    <message>
        <source>Put less equipment in the racks, or give them more or stronger feeds.</source>
        <translation>请减少机柜中的设备，或提供更多或容量更大的供电回路。</translation>
    </message>
    <message>
        <source>overloads a feed</source>
        <translation>使供电回路过载</translation>
    </message>
    <message>
        <source>Give the racks their feeds and feed limits in the inspector, and the parts their supplies in the catalogue.</source>
        <translation>请在检查器中填写机柜的供电回路及其限值，并在部件库中填写部件的电源模块。</translation>
    </message>
    <message>
        <source>Too much heat for the air: %1. %2 gives it up to %3, and the limit is %4.</source>
        <translation>排入空气的热量过大：%1。%2 最高排入 %3，而限值为 %4。</translation>
    </message>
    <message>
        <source>all arrays</source>
        <translation>所有阵列</translation>
    </message>
    <message>
        <source>all management servers</source>
        <translation>所有管理服务器</translation>
    </message>
    <message>
        <source>all borders</source>
        <translation>所有出口设备</translation>
    </message>
    <message>
        <source>all UFMs</source>
        <translation>所有 UFM</translation>
    </message>
    <message>
        <source>all spines (%1)</source>
        <translation>所有 Spine（%1）</translation>
    </message>
    <message>
        <source>all cores (%1)</source>
        <translation>所有 Core（%1）</translation>
    </message>
    <message>
        <source>the leaves of %1</source>
        <translation>%1 的各台 Leaf</translation>
    </message>
    <message>
        <source>a peer pair (%1)</source>
        <translation>一对互联的 Leaf（%1）</translation>
    </message>
    <message>
        <source>One rack takes devices that should stand in for one another: %1.</source>
        <translation>本应互为备份的设备会随同一机柜一起失效：%1。</translation>
    </message>
    <message>
        <source>Move some of each to another rack, or waive this.</source>
        <translation>请将每组中的一部分移到其他机柜，或豁免此问题。</translation>
    </message>
    <message>
        <source>One feed takes devices that should stand in for one another: %1.</source>
        <translation>本应互为备份的设备会随同一供电回路一起失效：%1。</translation>
    </message>
    <message>
        <source>Give their racks another feed, or move some of each to a rack on other feeds.</source>
        <translation>请为其机柜增加供电回路，或将每组中的一部分移到使用其他供电回路的机柜。</translation>
    </message>
    <message>
        <source>Put UFM on the ports that the leaves have to spare.</source>
        <translation>请把 UFM 接到 Leaf 的空余端口。</translation>
    </message>
    <message>
        <source>Use spare ports</source>
        <translation>使用空余端口</translation>
    </message>
    <message>
        <source>Put fewer nodes on each leaf, or run the subnet manager elsewhere and waive this.</source>
        <translation>请减少每台 Leaf 上的节点，或在别处运行子网管理器并豁免此问题。</translation>
    </message>
    <message>
        <source>These GPUs share their NIC with a GPU of another network: %1.</source>
        <translation>这些 GPU 与另一个网络的 GPU 共用网卡：%1。</translation>
    </message>
    <message>
        <source>Give the GPUs of one NIC to one GPU network.</source>
        <translation>请把同一网卡的 GPU 分配给同一个 GPU 网络。</translation>
    </message>
    <message>
        <source>Below the target of %1 up: %2. %3 has %4.</source>
        <translation>低于上行 %1 的目标：%2。%3 为 %4。</translation>
    </message>
    <message>
        <source>Each SU has its own pair on the %1 network, and no link joins the pairs.</source>
        <translation>在 %1 网络中每个 SU 各有一对交换机，各对之间没有链路。</translation>
    </message>
    <message>
        <source>Let one pair span the SUs, or use spines, or waive this if each SU stands alone.</source>
        <translation>请让一对交换机服务所有 SU，或使用 Spine；若各 SU 彼此独立，也可豁免此问题。</translation>
    </message>
    <message>
        <source>Line card</source>
        <translation>线卡</translation>
    </message>
    <message>
        <source>This design lists its devices one by one. Set its protocol in Design &gt; Networks, and its switches with Design &gt; Assign parts.</source>
        <translation>此设计逐台列出设备。请在“设计 &gt; 网络”中设置协议，并用“设计 &gt; 指定部件”设置交换机。</translation>
    </message>
    <message>
        <source>The %1 network shares the compute fabric, which must be Ethernet for that. Give it switches of its own in Design &gt; Networks first.</source>
        <translation>%1 网络共用计算网络，因此计算网络必须是以太网。请先在“设计 &gt; 网络”中为它配置独立的交换机。</translation>
    </message>
    <message>
        <source>The catalogue has no %1 cable from %2 at %3 to %4 at %5, which the %6 network would need. Choose switches of the ports&apos; speed.</source>
        <translation>部件库中没有从 %2（%3）到 %4（%5）的 %1 线缆，而 %6 网络需要它。请选择与端口速率相同的交换机。</translation>
    </message>
    <message>
        <source>%1 has no %2 ports. Choose a server that has.</source>
        <translation>%1 没有 %2 端口。请选择有此类端口的服务器。</translation>
    </message>
    <message>
        <source>Neither %1 nor %2 has %3 ports. Give the SUs of one of them another server first.</source>
        <translation>%1 和 %2 都没有 %3 端口。请先为其中一种所在的 SU 更换服务器。</translation>
    </message>
    <message>
        <source>%1 has no %2 ports, and the catalogue has no server like it that has. Copy it in the catalogue, and give the copy such ports.</source>
        <translation>%1 没有 %2 端口，部件库中也没有带此类端口的同类服务器。请在部件库中复制它，并为副本添加此类端口。</translation>
    </message>
    <message>
        <source>The catalogue has no %1 switch with cables for the %2 ports of %3. Copy or import one that has.</source>
        <translation>部件库中没有能用线缆连接 %3 的 %2 端口的 %1 交换机。请复制或导入一台合适的交换机。</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到 %1</translation>
    </message>
    <message>
        <source>%1 is a part of its rack. Move the rack.</source>
        <translation>%1 是其机柜的一部分。请移动机柜。</translation>
    </message>
    <message>
        <source>NVLink switch trays</source>
        <translation>NVLink 交换托盘</translation>
    </message>
    <message>
        <source>Power shelves</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>Of that heat, %1 goes to liquid and %2 to air.</source>
        <translation>其中 %1 由液冷带走，%2 排入空气。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>供电回路</translation>
    </message>
    <message>
        <source>Heat to liquid</source>
        <translation>液冷热量</translation>
    </message>
    <message>
        <source>Heat to air</source>
        <translation>风冷热量</translation>
    </message>
    <message>
        <source>It is taken for an appliance. Give its GPUs if it is a server.</source>
        <translation>已按专用设备处理。如果它是服务器，请给出 GPU 数。</translation>
    </message>
    <message>
        <source>The file gives no height in a rack, so 1 U is assumed.</source>
        <translation>文件未给出在机柜中的高度，因此假定为 1 U。</translation>
    </message>
    <message>
        <source>The file does not say how much power the device draws. Give the most that it draws, optics included.</source>
        <translation>文件未说明设备的功耗。请给出最大功耗（含光模块）。</translation>
    </message>
    <message>
        <source>Its power is taken as %1, the ratings of all its supplies together. It may draw much less.</source>
        <translation>功耗取为 %1，即所有电源额定功率之和。实际功耗可能低得多。</translation>
    </message>
    <message>
        <source>The file lists no power supply, so none is stated.</source>
        <translation>文件未列出电源，因此不填写。</translation>
    </message>
    <message>
        <source>It is assumed to need %1 of its %2 power supplies.</source>
        <translation>假定它需要 %2 个电源中的 %1 个。</translation>
    </message>
    <message>
        <source>Its cages are taken to be %1.</source>
        <translation>假定其笼口为 %1。</translation>
    </message>
    <message>
        <source>The file&apos;s %1 ports of %2 do not go %3 to a cage. Give 1, 2, 4 or 8, whichever the device has.</source>
        <translation>文件中的 %1 个 %2 端口无法按每个笼口 %3 个分配。请按设备实际情况给出 1、2、4 或 8。</translation>
    </message>
    <message>
        <source>The ports of a split cage are assumed to be named like %1.</source>
        <translation>假定拆分笼口的端口命名形如 %1。</translation>
    </message>
    <message>
        <source>Its cages are not split, so each is one port of %1.</source>
        <translation>其笼口未拆分，因此每个笼口是一个 %1 端口。</translation>
    </message>
    <message>
        <source>These faster ports are kept for uplinks: %1.</source>
        <translation>这些更快的端口留作上行链路：%1。</translation>
    </message>
    <message>
        <source>“%1” is no interface type of NetBox. Give one such as 400gbase-x-qsfp112 or infiniband-ndr.</source>
        <translation>“%1”不是 NetBox 的接口类型。请给出如 400gbase-x-qsfp112 或 infiniband-ndr 的类型。</translation>
    </message>
    <message>
        <source>The file lists no ports of 100G or more that divide among %1 GPUs. Give the type of the adapter that each GPU has.</source>
        <translation>文件未列出可分给 %1 个 GPU 的 100G 及以上端口。请给出每个 GPU 的网卡类型。</translation>
    </message>
    <message>
        <source>A NetBox file does not list GPUs. Give the server&apos;s, from 1 to 64.</source>
        <translation>NetBox 文件不列出 GPU。请给出服务器的 GPU 数（1 到 64）。</translation>
    </message>
    <message>
        <source>These ports are assumed to serve the GPUs, and so the rails, in this order, as mlx5_0 and up: %1. Check that on a server with nvidia-smi topo -m.</source>
        <translation>假定这些端口按此顺序服务于各 GPU（即各轨道），并从 mlx5_0 起编号：%1。请在服务器上用 nvidia-smi topo -m 核实。</translation>
    </message>
    <message>
        <source>Assumed to join the network “%1”: %2.</source>
        <translation>假定接入网络“%1”：%2。</translation>
    </message>
    <message>
        <source>The file lists no Ethernet or InfiniBand port of 1G or more, so there is nothing to cable.</source>
        <translation>文件未列出 1G 及以上的以太网或 InfiniBand 端口，因此无需布线。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>已略去：%1。</translation>
    </message>
    <message>
        <source>The catalogue has a device %1 already. Give this one another id.</source>
        <translation>部件库中已有设备 %1。请为此设备另取 ID。</translation>
    </message>
    <message>
        <source>the names of a few different feeds, such as A+B</source>
        <translation>几个互不相同的供电回路名称，例如 A+B</translation>
    </message>
    <message>
        <source>The pattern gives two line cards the same port names. Use {slot} or {number}.</source>
        <translation>该格式会使两块线卡的端口同名。请使用 {slot} 或 {number}。</translation>
    </message>
    <message>
        <source>The switch has %1 ports, and the list %2 names. Give each port one.</source>
        <translation>交换机有 %1 个端口，而列表有 %2 个名称。请为每个端口各给一个。</translation>
    </message>
    <message>
        <source>The weight has no unit. Give “weight_unit” as kg, g, lb or oz.</source>
        <translation>重量没有单位。请将“weight_unit”设为 kg、g、lb 或 oz。</translation>
    </message>
    <message>
        <source>This is no NetBox device type: that has the keys “manufacturer” and “model”. Export one device type as YAML from NetBox, or take a file of its library.</source>
        <translation>这不是 NetBox 设备类型：设备类型带有“manufacturer”和“model”键。请从 NetBox 将一个设备类型导出为 YAML，或使用其类型库中的文件。</translation>
    </message>
    <message>
        <source>No link of the %1 network can take %2. Check its plug, speed, protocols, connector and reach against the ports and the routes.</source>
        <translation>%1 网络中没有链路能使用 %2。请对照端口和路径检查其插头、速率、协议、连接器和传输距离。</translation>
    </message>
    <message>
        <source>Use %1 in the %2 network</source>
        <translation>在 %2 网络中使用 %1</translation>
    </message>
    <message>
        <source>%1 is neither a module nor a cable for a single link.</source>
        <translation>%1 既不是光模块，也不是用于单条链路的线缆。</translation>
    </message>
    <message>
        <source>A group needs a seat. Correct it, or delete “seats”.</source>
        <translation>一个组至少需要一个位置。请更正，或删除“seats”。</translation>
    </message>
    <message>
        <source>A rack has at most %1 feeds.</source>
        <translation>一个机柜最多有 %1 路供电。</translation>
    </message>
    <message>
        <source>Give each feed of a rack a name of its own.</source>
        <translation>请给机柜的每路供电取不同的名称。</translation>
    </message>
    <message>
        <source>The in-band network can share only an Ethernet compute fabric that is a pair. Give it switches of its own.</source>
        <translation>带内网络只能共用由一对交换机组成的以太网计算网络。请给它专用的交换机。</translation>
    </message>
    <message>
        <source>The %1 network has no rails. Make it a fat tree or a pair.</source>
        <translation>%1 网络没有轨道。请把它设为胖树或一对交换机。</translation>
    </message>
    <message>
        <source>Only the out-of-band network can uplink into another, and only into an in-band network that the design has.</source>
        <translation>只有带外网络可以上联到另一个网络，且只能上联到设计中已有的带内网络。</translation>
    </message>
    <message>
        <source>The %1 network is a pair, which has no uplinks and stands in no rack of nodes. Choose one of these.</source>
        <translation>%1 网络是一对交换机，既没有上行链路，也不放在节点机柜中。请只选其一。</translation>
    </message>
    <message>
        <source>The %1 network&apos;s leaves each serve one rack, so its equipment needs leaves of its own.</source>
        <translation>%1 网络的每台 Leaf 只服务一个机柜，因此其设备需要专用的 Leaf。</translation>
    </message>
    <message>
        <source>The spines, and the uplinks of leaves without nodes, can be given by count only in a fat tree of two tiers. Leave them to the rules in the %1 network.</source>
        <translation>只有两层胖树才能直接指定 Spine 数量和无节点 Leaf 的上行链路数量。请在 %1 网络中交由规则决定。</translation>
    </message>
    <message>
        <source>PDU or shelf</source>
        <translation>PDU 或电源框</translation>
    </message>
    <message>
        <source>The out-of-band uplinks need more leaves, which need more uplinks. Give that network spines of its own.</source>
        <translation>带外上行链路需要更多 Leaf，而这些 Leaf 又需要更多上行链路。请给该网络专用的 Spine。</translation>
    </message>
    <message>
        <source>The pair has no free port for another link. Give the network spines.</source>
        <translation>这对交换机没有空闲端口可接更多链路。请给该网络增加 Spine。</translation>
    </message>
    <message>
        <source>A pair is two leaves, and SU %1 needs %2. A %3 with %4 peer links has ports for %5. Put the rails in two groups, and make the SU no larger than that.</source>
        <translation>一对是两台 Leaf，而 SU %1 需要 %2 台。带 %4 条对等链路的 %3 的端口可容纳 %5。请把轨道分为两组，并使 SU 不超过该规模。</translation>
    </message>
    <message>
        <source>The leaves have %1 up, and a %2 spine has %3. Use at least %4 spines, or fewer uplinks.</source>
        <translation>Leaf 上行共 %1，而一台 %2 Spine 有 %3。请至少使用 %4 台 Spine，或减少上行链路。</translation>
    </message>
    <message>
        <source>A leaf with %1 up cannot reach %2 spines. Give every leaf at least that many uplinks, or leave the counts to the rules, which add a third tier.</source>
        <translation>上行只有 %1 的 Leaf 无法连到 %2 台 Spine。请给每台 Leaf 至少这么多上行链路，或交由规则决定数量，规则会增加第三层。</translation>
    </message>
    <message>
        <source>A %1 has ports for at most %2 to other switches, not %3. Lower the count, or choose another switch.</source>
        <translation>%1 通往其他交换机的端口最多容纳 %2，而不是 %3。请减少数量或另选交换机。</translation>
    </message>
    <message>
        <source>NVLink switch tray %1</source>
        <translation>NVLink 交换托盘 %1</translation>
    </message>
    <message>
        <source>Power shelf %1</source>
        <translation>电源框 %1</translation>
    </message>
    <message>
        <source>Peer links count as uplinks, and traffic crosses them once.</source>
        <translation>对等链路计为上行链路，流量只经过一次。</translation>
    </message>
    <message>
        <source>NVLink switch trays (%1)</source>
        <translation>NVLink 交换托盘（%1）</translation>
    </message>
    <message>
        <source>Power shelves (%1)</source>
        <translation>电源框（%1）</translation>
    </message>
    <message>
        <source>Airflow</source>
        <translation>风量</translation>
    </message>
    <message>
        <source>Feeds, at most</source>
        <translation>供电回路最大负载</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>供电回路 %1</translation>
    </message>
    <message>
        <source>%1 on one feed</source>
        <translation>单路 %1</translation>
    </message>
    <message>
        <source>Equipment goes dark</source>
        <translation>有设备断电</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>With one lost</source>
        <translation>失去一路时</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>电源模块</translation>
    </message>
    <message>
        <source>The rack&apos;s power shelves</source>
        <translation>机柜的电源框</translation>
    </message>
    <message>
        <source>Supplies needed</source>
        <translation>所需电源数</translation>
    </message>
    <message>
        <source>Supply %1</source>
        <translation>电源模块 %1</translation>
    </message>
    <message>
        <source>Power and heat, at most</source>
        <translation>最大功率和发热量</translation>
    </message>
    <message>
        <source>No node is cabled to it, so access is not judged.</source>
        <translation>没有节点接入该网络，因此未判定可达性。</translation>
    </message>
    <message>
        <source>A node is isolated when its BMC reaches no management server.</source>
        <translation>节点的 BMC 无法到达任何管理服务器时，该节点即被隔离。</translation>
    </message>
    <message>
        <source>A node is isolated when it reaches no array.</source>
        <translation>节点无法到达任何阵列时即被隔离。</translation>
    </message>
    <message>
        <source>A node is isolated when it reaches no management server.</source>
        <translation>节点无法到达任何管理服务器时即被隔离。</translation>
    </message>
    <message>
        <source>A node is isolated when it reaches no border.</source>
        <translation>节点无法到达任何出口设备时即被隔离。</translation>
    </message>
    <message>
        <source>It has no array, so access to storage is not judged.</source>
        <translation>该网络没有阵列，因此未判定存储的可达性。</translation>
    </message>
    <message>
        <source>It has no management server, so access to one is not judged.</source>
        <translation>该网络没有管理服务器，因此未判定其可达性。</translation>
    </message>
    <message>
        <source>It has no border, so access to one is not judged.</source>
        <translation>该网络没有出口设备，因此未判定其可达性。</translation>
    </message>
    <message>
        <source>%1, carried by %2</source>
        <translation>%1，由%2承载</translation>
    </message>
    <message>
        <source>Nodes isolated</source>
        <translation>被隔离的节点</translation>
    </message>
    <message>
        <source>Fewer links</source>
        <translation>链路减少</translation>
    </message>
    <message>
        <source>Links down or slow</source>
        <translation>中断或降速的链路</translation>
    </message>
    <message>
        <source>Max flow is one way, between all nodes and all that they must reach.</source>
        <translation>最大流为单向值，介于所有节点与其必须到达的所有设备之间。</translation>
    </message>
    <message>
        <source>Isolated: %1.</source>
        <translation>被隔离：%1。</translation>
    </message>
    <message>
        <source>%1 with fewer links</source>
        <translation>%1 链路减少</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>剩余 %1（共 %2）</translation>
    </message>
    <message>
        <source>%1 down or slow</source>
        <translation>%1 中断或降速</translation>
    </message>
    <message>
        <source>access judged in part</source>
        <translation>可达性仅部分判定</translation>
    </message>
    <message>
        <source>access not judged</source>
        <translation>未判定可达性</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln 台设备</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 dark</source>
        <translation>%1 断电</translation>
    </message>
    <message>
        <source>%1 not judged</source>
        <translation>%1 未判定</translation>
    </message>
    <message>
        <source>load not judged in %1</source>
        <translation>%1 的负载未判定</translation>
    </message>
    <message>
        <source>%1% left</source>
        <translation>剩余 %1%</translation>
    </message>
    <message>
        <source>All storage networks</source>
        <translation>所有存储网络</translation>
    </message>
    <message>
        <source>These reach no array on any of them.</source>
        <translation>这些节点在任一存储网络上都无法到达阵列。</translation>
    </message>
    <message>
        <source>Devices dark</source>
        <translation>断电的设备</translation>
    </message>
    <message>
        <source>Racks overloaded</source>
        <translation>过载的机柜</translation>
    </message>
    <message>
        <source>Devices not judged</source>
        <translation>未判定的设备</translation>
    </message>
    <message>
        <source>Dark: %1.</source>
        <translation>断电：%1。</translation>
    </message>
    <message>
        <source>no UFM left</source>
        <translation>已无可用的 UFM</translation>
    </message>
    <message>
        <source>Power: what is left carries the load</source>
        <translation>供电：剩余部分可承担负载</translation>
    </message>
    <message>
        <source>nodes isolated</source>
        <translation>节点被隔离</translation>
    </message>
    <message>
        <source>feed overloaded</source>
        <translation>供电回路过载</translation>
    </message>
    <message>
        <source>%1 between peers</source>
        <translation>对等链路 %1 条</translation>
    </message>
    <message>
        <source>%1 of %2 between peers</source>
        <translation>对等链路 %1/%2 条</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>shelf</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>↑ On %1</source>
        <translation>↑ 接在 %1</translation>
    </message>
    <message>
        <source>A pair with peer links</source>
        <translation>带对等链路的一对</translation>
    </message>
    <message>
        <source>Of every rail group. Select a leaf to change its group alone.</source>
        <translation>用于所有轨道组。选中一台 Leaf 可只更改它所在的组。</translation>
    </message>
    <message>
        <source>Within that margin</source>
        <translation>在该余量之内</translation>
    </message>
    <message>
        <source>Keep the medium</source>
        <translation>保留该介质</translation>
    </message>
    <message>
        <source>Take one that reaches further</source>
        <translation>改用传输更远的介质</translation>
    </message>
    <message>
        <source>The names of its power feeds, such as A, B. Empty means that they are not known.</source>
        <translation>其供电回路的名称，例如 A, B。留空表示未知。</translation>
    </message>
    <message>
        <source>One feed, kW</source>
        <translation>单路容量（kW）</translation>
    </message>
    <message>
        <source>What one feed can carry in this rack. With 0 its load is not judged.</source>
        <translation>一路供电在此机柜中可承担的功率。为 0 时不判定其负载。</translation>
    </message>
    <message>
        <source>Air cooling for a rack, kW</source>
        <translation>单柜风冷能力（kW）</translation>
    </message>
    <message>
        <source>0 leaves the count to the rules.</source>
        <translation>1 表示由规则决定数量。 {0 ?}</translation>
    </message>
    <message>
        <source>Peer links, as one pair</source>
        <translation>对等链路（一对）</translation>
    </message>
    <message>
        <source>The in-band network</source>
        <translation>带内网络</translation>
    </message>
    <message>
        <source>Leaves joined by</source>
        <translation>Leaf 的互联方式</translation>
    </message>
    <message>
        <source>A leaf serves</source>
        <translation>Leaf 的服务范围</translation>
    </message>
    <message>
        <source>Several SUs</source>
        <translation>多个 SU</translation>
    </message>
    <message>
        <source>One rack, from its top</source>
        <translation>一个机柜（柜顶）</translation>
    </message>
    <message>
        <source>UFM takes</source>
        <translation>UFM 占用</translation>
    </message>
    <message>
        <source>A node&apos;s position</source>
        <translation>一个节点位置</translation>
    </message>
    <message>
        <source>Spare ports, if there are any</source>
        <translation>空余端口（如有）</translation>
    </message>
    <message>
        <source>Equipment is on</source>
        <translation>设备接在</translation>
    </message>
    <message>
        <source>The nodes&apos; leaves</source>
        <translation>节点的 Leaf</translation>
    </message>
    <message>
        <source>Leaves of its own</source>
        <translation>专用的 Leaf</translation>
    </message>
    <message>
        <source>Peer links</source>
        <translation>对等链路</translation>
    </message>
    <message>
        <source>Uplinks of a leaf</source>
        <translation>每台 Leaf 的上行链路</translation>
    </message>
    <message>
        <source>0 gives as many as the ratio needs.</source>
        <translation>0 表示按收敛比所需的数量。</translation>
    </message>
    <message>
        <source>Of an equipment leaf</source>
        <translation>设备 Leaf 的上行链路</translation>
    </message>
    <message>
        <source>0 gives it as many uplinks as the other leaves have.</source>
        <translation>0 表示与其他 Leaf 的上行链路数量相同。</translation>
    </message>
    <message>
        <source>Number of spines</source>
        <translation>Spine 数量</translation>
    </message>
    <message>
        <source>Keep fewest</source>
        <translation>尽量减少</translation>
    </message>
    <message>
        <source>One uplink more than the ratio needs can save many spines.</source>
        <translation>比收敛比所需多一条上行链路，可能省下许多 Spine。</translation>
    </message>
    <message>
        <source>Redundant devices</source>
        <translation>冗余设备</translation>
    </message>
    <message>
        <source>May share a rack</source>
        <translation>可同在一个机柜</translation>
    </message>
    <message>
        <source>Stand apart</source>
        <translation>分柜放置</translation>
    </message>
    <message>
        <source>NVLink: a switch tray is down in %1, with an effect that is not judged</source>
        <translation>NVLink：%1中有交换托盘故障，其影响未作判断</translation>
    </message>
    <message>
        <source>Fewer peer links free such ports too.</source>
        <translation>减少对等链路也能腾出此类端口。</translation>
    </message>
    <message>
        <source>A device, a cable id, DEVICE:CAGE, DEVICE:cardN, box:SWITCH, a rack, cable:ID, tray:NAME, plane:N or feed:NAME</source>
        <translation>设备、线缆编号、DEVICE:CAGE、DEVICE:cardN、box:SWITCH、机柜、cable:ID、tray:NAME、plane:N 或 feed:NAME</translation>
    </message>
    <message>
        <source>For a modular switch: the module type of its line card, as YAML</source>
        <translation>用于框式交换机：其线卡的模块类型（YAML）</translation>
    </message>
    <message>
        <source>switch box</source>
        <translation>交换机机箱</translation>
    </message>
    <message>
        <source>switch boxes</source>
        <translation>交换机机箱</translation>
    </message>
    <message>
        <source>“%1” names no feeds. Write their names, such as A, B, or leave it empty.</source>
        <translation>“%1”不是供电回路的名称。请写出其名称（如 A, B），或留空。</translation>
    </message>
    <message>
        <source>In %1, the working power shelves deliver %2, and the load is up to %3.</source>
        <translation>在 %1 中，正常工作的电源框可提供 %2，而负载最高为 %3。</translation>
    </message>
    <message>
        <source>The load on a power shelf is not judged where its output is not stated: %1.</source>
        <translation>未给出输出功率的电源框，其负载不作判断：%1。</translation>
    </message>
    <message>
        <source>Splitter legs far apart: %1. %2 and %3 are one %4, and end %5 from each other.</source>
        <translation>分支相距过远：%1。%2 和 %3 同属一根 %4，两端相距 %5。</translation>
    </message>
    <message>
        <source>Give the medium a splitter that is made to length, or move the devices together. Waive this if the legs are that long.</source>
        <translation>请为该介质添加定制长度的分支线缆，或将设备移到一起。若分支确有这么长，可豁免此项。</translation>
    </message>
    <message>
        <source>Use devices with one port speed, or split a cage of the switch for the lower one under Design &gt; Networks. Waive this to run at the lower one.</source>
        <translation>请使用端口速率相同的设备，或在“设计 &gt; 网络”中为较低速率拆分交换机的笼口。若要以较低速率运行，可豁免此项。</translation>
    </message>
    <message>
        <source>The power shelves cannot carry the load: %1.</source>
        <translation>电源框无法承担负载：%1。</translation>
    </message>
    <message>
        <source>Put less equipment in the racks, or use racks with more or stronger shelves.</source>
        <translation>请减少机柜中的设备，或改用电源框更多或功率更大的机柜。</translation>
    </message>
    <message>
        <source>overloads its shelves</source>
        <translation>使电源框过载</translation>
    </message>
    <message>
        <source>One box holds switches that should stand in for one another: %1.</source>
        <translation>本应互为备份的交换机位于同一机箱中：%1。</translation>
    </message>
    <message>
        <source>Move one of each to another place, so that it gets another box, or waive this.</source>
        <translation>请将每组中的一台移到其他位置，使其位于另一机箱中，或豁免此问题。</translation>
    </message>
    <message>
        <source>no second path</source>
        <translation>无第二条路径</translation>
    </message>
    <message>
        <source>These have several storage ports, but reach only one switch: %1.</source>
        <translation>这些设备有多个存储端口，但只连到一台交换机：%1。</translation>
    </message>
    <message>
        <source>These have several in-band ports, but reach only one switch: %1.</source>
        <translation>这些设备有多个带内端口，但只连到一台交换机：%1。</translation>
    </message>
    <message>
        <source>Cable the ports of each to two switches, or waive this.</source>
        <translation>请将每台设备的端口连接到两台交换机，或豁免此问题。</translation>
    </message>
    <message>
        <source>One link or one switch above them cuts off these leaves: %1.</source>
        <translation>只要上方的一条链路或一台交换机失效，这些 Leaf 就会被切断：%1。</translation>
    </message>
    <message>
        <source>Give each at least two uplinks, to different switches, or waive this.</source>
        <translation>请为每台至少配置两条连到不同交换机的上行链路，或豁免此问题。</translation>
    </message>
    <message>
        <source>Switches sized for GPUs</source>
        <translation>交换机可容纳的 GPU</translation>
    </message>
    <message>
        <source>whether they fill their SUs, whose switches are bought whole</source>
        <translation>是否填满各 SU（其交换机按整个 SU 采购）</translation>
    </message>
    <message>
        <source>These media were added for the new kinds of port: %1.</source>
        <translation>已为新的端口类型添加以下介质：%1。</translation>
    </message>
    <message>
        <source>%1 has no free port that suits %2.</source>
        <translation>%1 没有与 %2 匹配的空闲端口。</translation>
    </message>
    <message>
        <source>⚠ rests on a catalogue figure that nobody verified, ◇ on a generic part, and ≈ on an assumed weight.</source>
        <translation>⚠ 表示所依据的部件库数据未经核实，◇ 表示依据通用部件，≈ 表示依据假定的重量。</translation>
    </message>
    <message>
        <source>⚠ Unverified for %1: %2.</source>
        <translation>⚠ %1 的以下数据未核实：%2。</translation>
    </message>
    <message>
        <source>◇ stands for a product that is still to be chosen.</source>
        <translation>◇ 表示尚待选定的产品。</translation>
    </message>
    <message>
        <source>%1 is no module type of a line card: the names of its ports have {module} in them. Take a file from NetBox&apos;s module types.</source>
        <translation>%1 不是线卡的模块类型：线卡的端口名称含有 {module}。请从 NetBox 的模块类型中选取文件。</translation>
    </message>
    <message>
        <source>%1 has no row of numbered bays for line cards. Copy a chassis of the catalogue instead, and change its figures.</source>
        <translation>%1 没有连续编号的线卡槽位。请改为复制部件库中的机框并更改其数据。</translation>
    </message>
    <message>
        <source>The ports of %1 are not numbered in one row. Copy a chassis of the catalogue instead, and change its figures.</source>
        <translation>%1 的端口不是连续编号的。请改为复制部件库中的机框并更改其数据。</translation>
    </message>
    <message>
        <source>The bays %1 to %2 are assumed to take this card, and the power to be that of a full chassis.</source>
        <translation>假定槽位 %1 至 %2 插入此线卡，且功耗为满配机框的功耗。</translation>
    </message>
    <message>
        <source>The files name no management port, so it gets no out-of-band link until you give it one.</source>
        <translation>文件未给出管理端口，因此在您指定之前，它没有带外链路。</translation>
    </message>
    <message>
        <source>The file lists no data port. For a modular switch, also give the NetBox module type of its line card.</source>
        <translation>文件未列出数据端口。对于框式交换机，请同时提供其线卡的 NetBox 模块类型。</translation>
    </message>
    <message>
        <source>This is a module type. Import its chassis, and give this file as the line card.</source>
        <translation>这是模块类型。请导入其机框，并将此文件指定为线卡。</translation>
    </message>
    <message>
        <source>A cage of a %1 carries %2 in at most %3, and not %4 × %5.</source>
        <translation>%1 的一个笼口可承载 %2，最多 %3，而不是 %4 × %5。</translation>
    </message>
    <message>
        <source>A cage that is split into %1 must be an odd one, and switches the next one off. Put an even number of other cages before it.</source>
        <translation>拆分为 %1 的笼口必须是奇数号，并会停用下一个笼口。请在它之前安排偶数个其他笼口。</translation>
    </message>
    <message>
        <source>The rows take %1 cages, with those that a split switches off, and a %2 has %3.</source>
        <translation>各行共占用 %1 个笼口（含因拆分而停用的），而 %2 有 %3 个。</translation>
    </message>
    <message>
        <source>Split in this design, within the limits of the %1</source>
        <translation>在本设计中拆分，未超出 %1 的限制</translation>
    </message>
    <message>
        <source>A %1 has line cards, cages of several forms or a list of port names. Copy it in the catalogue to change it.</source>
        <translation>%1 带有线卡、多种形态的笼口或端口名称列表。请在目录中复制后再修改。</translation>
    </message>
    <message>
        <source>Split cages</source>
        <translation>拆分笼口</translation>
    </message>
    <message>
        <source>This has more than %1 entries, which no device has. Export a single device type.</source>
        <translation>此处的条目超过 %1 个，任何设备都不会有这么多。请只导出一个设备类型。</translation>
    </message>
    <message>
        <source>stock lengths</source>
        <translation>现货长度</translation>
    </message>
    <message>
        <source>order number</source>
        <translation>订货号</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>传输距离</translation>
    </message>
    <message>
        <source>plugs</source>
        <translation>插头</translation>
    </message>
    <message>
        <source>port speeds</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>number of ports</source>
        <translation>端口数</translation>
    </message>
    <message>
        <source>which port serves which GPU</source>
        <translation>端口与 GPU 的对应关系</translation>
    </message>
    <message>
        <source>which port joins which network</source>
        <translation>端口与网络的对应关系</translation>
    </message>
    <message>
        <source>port names</source>
        <translation>端口名称</translation>
    </message>
    <message>
        <source>FNM port</source>
        <translation>FNM 端口</translation>
    </message>
    <message>
        <source>protocols</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>power draw</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>heat to liquid</source>
        <translation>液冷热量</translation>
    </message>
    <message>
        <source>number of supplies</source>
        <translation>电源数</translation>
    </message>
    <message>
        <source>supplies needed</source>
        <translation>所需电源数</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>places of the fixtures</source>
        <translation>固定部件的位置</translation>
    </message>
    <message>
        <source>optical loss</source>
        <translation>光损耗</translation>
    </message>
    <message>
        <source>◇ Generic</source>
        <translation>◇ 通用</translation>
    </message>
    <message>
        <source>A pair of %1 with %2 peer links has %3 of %4 left, and needs %5. Split more of its cages that way, or use spines.</source>
        <translation>带 %2 条对等链路的一对 %1 还剩 %3（%4），而需要 %5。请按此方式拆分更多笼口，或使用 Spine。</translation>
    </message>
    <message>
        <source>Line cards</source>
        <translation>线卡</translation>
    </message>
    <message>
        <source>%1 ◇ generic</source>
        <translation>%1 ◇ 通用</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>Between other switches</source>
        <translation>其他交换机之间</translation>
    </message>
    <message>
        <source>%1, overloaded</source>
        <translation>%1，过载</translation>
    </message>
    <message>
        <source>Uplinks are those of all its leaves together, one way.</source>
        <translation>上行链路为其所有 Leaf 的合计，单向值。</translation>
    </message>
    <message>
        <source>%1 of %2 of uplinks left</source>
        <translation>上行链路剩余 %1（共 %2）</translation>
    </message>
    <message>
        <source>shelves overloaded in %1</source>
        <translation>%1 中电源框过载</translation>
    </message>
    <message>
        <source>The other figures take it that its breaker trips.</source>
        <translation>其余数值假定其断路器跳闸。</translation>
    </message>
    <message>
        <source>Overloaded with nothing lost, and taken as running until they lose a feed, a PDU or a shelf: %1.</source>
        <translation>无故障时即已过载，在失去供电回路、PDU 或电源框之前视为仍在运行：%1。</translation>
    </message>
    <message>
        <source>%1 overloaded with nothing lost</source>
        <translation>%1 在无故障时即已过载</translation>
    </message>
    <message>
        <source>%1 without management</source>
        <translation>%1 失去管理连接</translation>
    </message>
    <message>
        <source>The network joins no node to an array, a server or a border.</source>
        <translation>该网络未将任何节点连接到存储阵列、服务器或边界设备。</translation>
    </message>
    <message>
        <source>The design has nothing of that kind.</source>
        <translation>设计中没有此类对象。</translation>
    </message>
    <message>
        <source>The policy “%1” cannot be judged. %2</source>
        <translation>无法判定策略“%1”。%2</translation>
    </message>
    <message>
        <source>State what is missing, or remove the policy.</source>
        <translation>请补充缺少的信息，或删除该策略。</translation>
    </message>
    <message>
        <source>whether UFM is left out for lack of a port</source>
        <translation>UFM 是否因没有端口而未计入</translation>
    </message>
    <message>
        <source>Single failures (CSV)</source>
        <translation>单一故障 (CSV)</translation>
    </message>
    <message>
        <source>with %1 of bundle %2</source>
        <translation>随线束 %2 的 %1</translation>
    </message>
    <message>
        <source>The policy “%1” holds.</source>
        <translation>策略“%1”得到满足。</translation>
    </message>
    <message>
        <source>Groups of cases that cut off nothing and are not listed: %1. The export of single failures has every case.</source>
        <translation>未列出且不会切断任何设备的情形组：%1。单一故障导出文件包含所有情形。</translation>
    </message>
    <message>
        <source>A policy is broken, or cannot be judged.</source>
        <translation>有策略被违反，或无法判定。</translation>
    </message>
    <message>
        <source>Products that are still to be chosen: %1.</source>
        <translation>尚待选定的产品：%1。</translation>
    </message>
    <message>
        <source>Other devices isolated</source>
        <translation>被隔离的其他设备</translation>
    </message>
    <message>
        <source>What a column of the rack list holds: name=Cabinet, or x=#4</source>
        <translation>机柜清单某列的内容：name=Cabinet 或 x=#4</translation>
    </message>
    <message>
        <source>Take in hidden and struck-out rows</source>
        <translation>纳入隐藏及带删除线的行</translation>
    </message>
    <message>
        <source>The repairs may have other numbers in the next list. %1</source>
        <translation>下一份清单中的修复编号可能不同。%1</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>请用 -o 指定要写入的文件。</translation>
    </message>
    <message>
        <source>Say which switch and adapter of a capture is which, and confirm it</source>
        <translation>说明采集结果中各交换机和网卡的对应关系，并加以确认</translation>
    </message>
    <message>
        <source>This GUID or MAC address is that switch of the plan</source>
        <translation>此 GUID 或 MAC 地址对应规划中的该交换机</translation>
    </message>
    <message>
        <source>Remember every switch as it is identified</source>
        <translation>按识别结果记住每台交换机</translation>
    </message>
    <message>
        <source>Remember the adapter names that were learned</source>
        <translation>记住推断出的网卡名称</translation>
    </message>
    <message>
        <source>Write the switches to this .csv file</source>
        <translation>将交换机写入此 .csv 文件</translation>
    </message>
    <message>
        <source>With patched: only at end a or b</source>
        <translation>与 patched 连用：仅 a 端或 b 端</translation>
    </message>
    <message>
        <source>Only patching is marked for each end. Write “patched --end a” or “patched --end b”.</source>
        <translation>只有插接可以按端标记。请写“patched --end a”或“patched --end b”。</translation>
    </message>
    <message>
        <source>Also write the links that were not judged to this .csv file</source>
        <translation>同时将未判定的链路写入此 .csv 文件</translation>
    </message>
    <message>
        <source>Take words such as SPARE and TBD as names</source>
        <translation>将 SPARE、TBD 等词视为名称</translation>
    </message>
    <message>
        <source>The new switches of the %1 network do not fit these settings, so the rules decide: %2.</source>
        <translation>%1 网络的新交换机不适用这些设置，因此改由规则决定：%2。</translation>
    </message>
    <message>
        <source>Written out for each host, this is more than %1 outputs or %2 MiB. Capture fewer hosts at a time.</source>
        <translation>按主机展开后超过 %1 份输出或 %2 MiB。请每次采集较少的主机。</translation>
    </message>
    <message>
        <source>a nameless host</source>
        <translation>无名称的主机</translation>
    </message>
    <message>
        <source>its summary is absent</source>
        <translation>缺少其汇总</translation>
    </message>
    <message>
        <source>its XML is damaged or does not close</source>
        <translation>其 XML 已损坏或未闭合</translation>
    </message>
    <message>
        <source>an entry lacks its local port</source>
        <translation>有条目缺少本地端口</translation>
    </message>
    <message>
        <source>its table does not close</source>
        <translation>其表格未闭合</translation>
    </message>
    <message>
        <source>Output of mlxlink that does not say which adapter it is of was left out. Keep each command, with -d mlx5_0 or a PCI address, or put that name above it.</source>
        <translation>未说明所属网卡的 mlxlink 输出已略去。请保留每条带 -d mlx5_0 或 PCI 地址的命令，或在输出上方写上该名称。</translation>
    </message>
    <message>
        <source>Unreachable, or without usable output: %1. Capture them again.</source>
        <translation>无法访问或没有可用输出：%1。请重新采集。</translation>
    </message>
    <message>
        <source>A MAC table that was filtered shows no links. Give the whole table.</source>
        <translation>经过筛选的 MAC 表不能显示链路。请提供完整的表。</translation>
    </message>
    <message>
        <source>Collection of captures (script)</source>
        <translation>采集（脚本）</translation>
    </message>
    <message>
        <source>There is no switch to identify, and no naming to confirm.</source>
        <translation>没有需要识别的交换机，也没有需要确认的命名。</translation>
    </message>
    <message>
        <source>✔ Fixed or accepted: %1</source>
        <translation>✔ 已修复或已接受：%1</translation>
    </message>
    <message>
        <source>? Not confirmed: %1</source>
        <translation>? 未确认：%1</translation>
    </message>
    <message>
        <source>%1, %2 (schematic)</source>
        <translation>%1，%2（示意图）</translation>
    </message>
    <message>
        <source>Listed %1</source>
        <translation>列于 %1</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>Not in the script, since these are no host names: %1. Rename them, or capture them by hand.</source>
        <translation>以下名称不是主机名，未写入脚本：%1。请重命名，或手动采集。</translation>
    </message>
    <message>
        <source>There is no host and no Ethernet switch to ask. Choose more of the design.</source>
        <translation>没有可查询的主机或以太网交换机。请选择设计中更多的部分。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Mend it here, or export the topology again.</source>
        <translation>这不是有效的 JSON（%1）。请在此处修正，或重新导出拓扑。</translation>
    </message>
    <message>
        <source>This JSON is no topology of NVIDIA Air, whose “links” are pairs of a node and an interface. Export one from Air, or list the cables in a table.</source>
        <translation>此 JSON 不是 NVIDIA Air 拓扑（其“links”为成对的节点和接口）。请从 Air 导出拓扑，或用表格列出线缆。</translation>
    </message>
    <message>
        <source>Archives may lie at most %1 deep in one another. Unpack this one first.</source>
        <translation>压缩包最多可嵌套 %1 层。请先解压此压缩包。</translation>
    </message>
    <message>
        <source>This archive holds no files. Give the one with the captures.</source>
        <translation>此压缩包中没有文件。请提供含有采集结果的压缩包。</translation>
    </message>
    <message>
        <source>This archive is damaged, cut short or locked (%1). Copy it again, or unpack it and give the folder.</source>
        <translation>此压缩包已损坏、被截断或已加密（%1）。请重新复制，或解压后提供文件夹。</translation>
    </message>
    <message>
        <source>Unpacked, captures can be at most %1 files of %2 MiB each and %3 MiB together. Pack the captures alone.</source>
        <translation>解压后的采集结果最多为 %1 个文件，每个 %2 MiB，合计 %3 MiB。请只打包采集结果。</translation>
    </message>
    <message>
        <source>This is a template, whose links are not written out. Import the topology that containerlab renders from it.</source>
        <translation>这是模板，其链路尚未展开。请导入 containerlab 据此生成的拓扑。</translation>
    </message>
    <message>
        <source>a height from 1 to 100 U</source>
        <translation>1 到 100 U 之间的高度</translation>
    </message>
    <message>
        <source>a size from 0.3 to 3 m with its unit, such as 800 mm</source>
        <translation>0.3 到 3 m 之间且带单位的尺寸，例如 800 mm</translation>
    </message>
    <message>
        <source>No row names the columns name, x and y. Head them so, or say what each holds in the import dialog or with --column.</source>
        <translation>没有任何一行标出 name、x 和 y 列。请使用这些列标题，或在导入对话框中或用 --column 指明各列的内容。</translation>
    </message>
    <message>
        <source>The racks would come in more than %1 sizes. Check the columns of their height, width and depth.</source>
        <translation>机柜的尺寸将超过 %1 种。请检查高度、宽度和深度列。</translation>
    </message>
    <message>
        <source>Rack name</source>
        <translation>机柜名称</translation>
    </message>
    <message>
        <source>Centre, x</source>
        <translation>中心 x</translation>
    </message>
    <message>
        <source>Centre, y</source>
        <translation>中心 y</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Build phase</source>
        <translation>建设期</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Power feeds</source>
        <translation>供电回路</translation>
    </message>
    <message>
        <source>Limit of a feed</source>
        <translation>单个供电回路的上限</translation>
    </message>
    <message>
        <source>Height in U</source>
        <translation>高度（U）</translation>
    </message>
    <message>
        <source>Ports that lead to no device of the file, and are left out: %1 (%2).</source>
        <translation>因未连到文件中的任何设备而略去的端口：%1（%2）。</translation>
    </message>
    <message>
        <source>The link “%1” is left out. Give it two ends, each with a device and a port that are written out.</source>
        <translation>已略去链路“%1”。请为其给出两端，每端都写明设备和端口。</translation>
    </message>
    <message>
        <source>It has a row for each end, and two rows are read as one cable.</source>
        <translation>此表每端占一行，两行读作一根线缆。</translation>
    </message>
    <message>
        <source>Its headings stand in the first column, and each further column is read as a cable.</source>
        <translation>此表的标题在第一列，其后每一列读作一根线缆。</translation>
    </message>
    <message>
        <source>%1 module or cage</source>
        <translation>%1 端子卡或笼口</translation>
    </message>
    <message>
        <source>%1 sub-port</source>
        <translation>%1 端子端口</translation>
    </message>
    <message>
        <source>Rows that are left out, since one end is a placeholder: %1 (%2). If those are names, import with --placeholders, or tick the box in the import dialog.</source>
        <translation>因一端为占位符而略去的行：%1（%2）。如果这些是名称，请使用 --placeholders 导入，或在导入对话框中勾选相应选项。</translation>
    </message>
    <message>
        <source>This cable is left out, since it has not exactly two rows. Give it one for each end.</source>
        <translation>此线缆并非恰好两行，已略去。请为每端各写一行。</translation>
    </message>
    <message>
        <source>This file is damaged, or of a newer release. Move it away to start the wiring check afresh.</source>
        <translation>此文件已损坏，或来自较新的版本。请将其移走，以重新开始布线检查。</translation>
    </message>
    <message>
        <source>“%1” does not identify a switch. Write its GUID or MAC address, =, and its key: 0x0002c90300fed670 = su1/leaf0</source>
        <translation>“%1”不能识别交换机。请依次写出其 GUID 或 MAC 地址、= 和它的键：0x0002c90300fed670 = su1/leaf0</translation>
    </message>
    <message>
        <source>Schematic, not the real panel: go by the port&apos;s name.</source>
        <translation>示意图，并非真实面板：请以端口名称为准。</translation>
    </message>
    <message>
        <source>%1 with a fault</source>
        <translation>%1 有故障</translation>
    </message>
    <message>
        <source>ports are schematic</source>
        <translation>端口为示意</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <translation>%1 缺少 %2。</translation>
    </message>
    <message>
        <source>%1 has more than the others: %2.</source>
        <translation>%1 比其他交换机多出：%2。</translation>
    </message>
    <message>
        <source>There is no identified switch with a GUID, a MAC address or a name of its own to remember it by.</source>
        <translation>没有可凭 GUID、MAC 地址或自身名称记住的已识别交换机。</translation>
    </message>
    <message>
        <source>✓ Confirmed</source>
        <translation>✓ 已确认</translation>
    </message>
    <message>
        <source>✓ Inventory</source>
        <translation>✓ 资产清单</translation>
    </message>
    <message>
        <source>Named neighbours</source>
        <translation>已命名的邻居</translation>
    </message>
    <message>
        <source>? Place alone</source>
        <translation>? 仅凭位置</translation>
    </message>
    <message>
        <source>? Not identified</source>
        <translation>? 未识别</translation>
    </message>
    <message>
        <source>%1 on %2 name their adapters otherwise than the plan. By the majority: %3.</source>
        <translation>网络“%2”上的 %1 对网卡的命名与规划不同。按多数推断：%3。</translation>
    </message>
    <message>
        <source>⚠ That is not the order of the rails, so it may be a mistake on every host.</source>
        <translation>⚠ 这与轨道的顺序不符，因此可能是每台主机都接错了。</translation>
    </message>
    <message>
        <source>These deviate: %1.</source>
        <translation>以下主机与众不同：%1。</translation>
    </message>
    <message>
        <source>One of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>Assumed: these switches are known by their place in the wiring alone: %1. That cannot show two switches that are exchanged whole, each with all of the other&apos;s cables. Hold their GUIDs against their labels and confirm them, or name them.</source>
        <translation>假定：以下交换机仅凭其在布线中的位置识别：%1。这无法发现两台交换机整体互换（各自接着对方的全部线缆）的情况。请将其 GUID 与标签核对后确认，或为其命名。</translation>
    </message>
    <message>
        <source>Assumed: these switches are known only by their neighbours, of which many disagree: %1. Confirm or correct them, or name them.</source>
        <translation>假定：以下交换机仅凭邻居识别，而许多邻居与之不符：%1。请确认、更正或为其命名。</translation>
    </message>
    <message>
        <source>Assumed: these switches are as confirmed, although each calls itself by the name of another: %1. Rename them, or forget or correct the confirmation.</source>
        <translation>假定：以下交换机以确认结果为准，但它们自报的却是另一台交换机的名称：%1。请为其改名，或撤销或更正确认。</translation>
    </message>
    <message>
        <source>Assumed: %1 That cannot show a mistake that was made on every host. Check the cables of one host, and confirm the names.</source>
        <translation>假定：%1 这无法发现每台主机都犯的错误。请检查一台主机的线缆，然后确认这些名称。</translation>
    </message>
    <message>
        <source>The plan has no switch “%1”. The nearest name is “%2”.</source>
        <translation>规划中没有交换机“%1”。最接近的名称是“%2”。</translation>
    </message>
    <message>
        <source>“%1” is no GUID or MAC address, and no switch of the capture calls itself so.</source>
        <translation>“%1”不是 GUID 或 MAC 地址，采集结果中也没有交换机自称此名。</translation>
    </message>
    <message>
        <source>✓ %1 is %2.</source>
        <translation>✓ %1 是 %2。</translation>
    </message>
    <message>
        <source>⚠ No unnamed switch of the capture has this address.</source>
        <translation>⚠ 采集结果中没有哪台未命名的交换机使用此地址。</translation>
    </message>
    <message>
        <source>⚠ Until now it was taken for %1.</source>
        <translation>⚠ 此前它被认作 %1。</translation>
    </message>
    <message>
        <source>Confirm %1</source>
        <translation>确认 %1</translation>
    </message>
    <message>
        <source>Confirm the switches</source>
        <translation>确认交换机</translation>
    </message>
    <message>
        <source>Confirm the adapters&apos; names</source>
        <translation>确认网卡名称</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>撤销对 %1 的确认</translation>
    </message>
    <message>
        <source>Forget the adapters&apos; names</source>
        <translation>撤销对网卡名称的确认</translation>
    </message>
    <message>
        <source>whatever uses %1, so find out what that is first</source>
        <translation>所有使用 %1 的业务，请先查明其用途</translation>
    </message>
    <message>
        <source>Unplugging interrupts: %1.</source>
        <translation>拔线会中断：%1。</translation>
    </message>
    <message>
        <source>Traffic on those links is lost until it is rerouted.</source>
        <translation>这些链路上的流量在重新路由之前会丢失。</translation>
    </message>
    <message>
        <source>Stop what runs on those hosts first.</source>
        <translation>请先停止这些主机上运行的任务。</translation>
    </message>
    <message>
        <source>Pulling a module also interrupts: %1.</source>
        <translation>拔出模块还会中断：%1。</translation>
    </message>
    <message>
        <source>every link of %1 to %2</source>
        <translation>%1 通往网络“%2”的全部链路</translation>
    </message>
    <message>
        <source>%1 of the %2 uplinks of %3</source>
        <translation>%3 的 %2 条上行链路中的 %1 条</translation>
    </message>
    <message>
        <source>every uplink that was seen of %1, which cuts off all that is below</source>
        <translation>%1 所有已见到的上行链路，其下的一切都会被切断</translation>
    </message>
    <message>
        <source>No. %1: %2</source>
        <translation>第 %1 号：%2</translation>
    </message>
    <message>
        <source>These hosts name their adapters otherwise than their part does, and no majority says what the names mean, so capture their PCI addresses, confirm the GPU-to-NIC map or add port aliases: %1.</source>
        <translation>以下主机对网卡的命名与其部件不同，且无法按多数推断这些名称的含义，请采集其 PCI 地址、确认 GPU 与网卡的映射或添加端口别名：%1。</translation>
    </message>
    <message>
        <source>Several places of the plan fit %1 equally well. Confirm one switch of each part of the fabric, and the others follow.</source>
        <translation>规划中有多个位置与 %1 同样相符。请在网络的每个部分确认一台交换机，其余即可推出。</translation>
    </message>
    <message>
        <source>Unidentified switch</source>
        <translation>未识别的交换机</translation>
    </message>
    <message>
        <source>Unidentified host</source>
        <translation>未识别的主机</translation>
    </message>
    <message>
        <source>Unidentified port</source>
        <translation>未识别的端口</translation>
    </message>
    <message>
        <source>Device not seen</source>
        <translation>未见到设备</translation>
    </message>
    <message>
        <source>Switch not captured</source>
        <translation>交换机未采集</translation>
    </message>
    <message>
        <source>No LLDP heard</source>
        <translation>未收到 LLDP</translation>
    </message>
    <message>
        <source>Network not captured</source>
        <translation>网络未采集</translation>
    </message>
    <message>
        <source>Switch assumed</source>
        <translation>交换机为假定</translation>
    </message>
    <message>
        <source>Adapter name assumed</source>
        <translation>网卡名称为假定</translation>
    </message>
    <message>
        <source>Confirm which switch is %1, or give it its name and capture again.</source>
        <translation>请确认哪台交换机是 %1，或为其命名后重新采集。</translation>
    </message>
    <message>
        <source>Give %1 its name and capture again, or add an alias or an inventory of its GUIDs or MAC addresses.</source>
        <translation>请为 %1 命名后重新采集，或添加别名或列有其 GUID 或 MAC 地址的资产清单。</translation>
    </message>
    <message>
        <source>Capture the PCI addresses of the adapters of %1, or add a port alias or an inventory.</source>
        <translation>请采集 %1 各网卡的 PCI 地址，或添加端口别名或资产清单。</translation>
    </message>
    <message>
        <source>Turn on %1 and capture again. If it is on, add an alias for its name.</source>
        <translation>请开启 %1 后重新采集。若已开启，请为其名称添加别名。</translation>
    </message>
    <message>
        <source>Add a capture that lists the ports of %1.</source>
        <translation>请添加列出 %1 各端口的采集结果。</translation>
    </message>
    <message>
        <source>Turn on LLDP on %1, or add the switch&apos;s MAC table and an inventory, or check the cable by hand.</source>
        <translation>请在 %1 上开启 LLDP，或添加交换机的 MAC 表和资产清单，或人工检查线缆。</translation>
    </message>
    <message>
        <source>Capture the network or the plane of %1. If it is captured, confirm which switch that is.</source>
        <translation>请采集 %1 所在的网络或平面。若已采集，请确认它是哪台交换机。</translation>
    </message>
    <message>
        <source>Hold the GUID of %1 against its label, and confirm it.</source>
        <translation>请将 %1 的 GUID 与其标签核对后确认。</translation>
    </message>
    <message>
        <source>Check the cables of one host such as %1, and confirm the adapters&apos; names.</source>
        <translation>请检查一台主机（如 %1）的线缆，然后确认网卡名称。</translation>
    </message>
    <message>
        <source>Captured %1.</source>
        <translation>采集于 %1。</translation>
    </message>
    <message>
        <source>Captured from %1 to %2.</source>
        <translation>采集于 %1 至 %2。</translation>
    </message>
    <message>
        <source>%1 is on record for more than one piece of hardware: %2. Read the labels again, and record the right numbers.</source>
        <translation>%1 被记录在多件硬件上：%2。请重新读取标签并记录正确的编号。</translation>
    </message>
    <message>
        <source>only end %1 is patched</source>
        <translation>仅 %1 端已插接</translation>
    </message>
    <message>
        <source>%1 at one end</source>
        <translation>一端%1</translation>
    </message>
    <message>
        <source>its rows are wrapped</source>
        <translation>其各行被折行</translation>
    </message>
    <message>
        <source>The port “%1” of %2 has a doubt or a comment, so the row is left out. Write only the port there.</source>
        <translation>%2 的端口“%1”带有疑问或备注，因此该行被略过。请在该处只写端口。</translation>
    </message>
    <message>
        <source>%1 is taken by a cable to %2, which is not identified. Unplugging it interrupts that link, so first find out where it belongs.</source>
        <translation>%1 已被一根通往 %2 的未识别线缆占用。拔下它会中断该链路，请先查明它应接在何处。</translation>
    </message>
    <message>
        <source>(unknown port)</source>
        <translation>（未知端口）</translation>
    </message>
    <message>
        <source>The rail of these ports of nodes, from 0, or none for their front end: mlx5_4=2</source>
        <translation>节点的这些端口所属的轨道，从 0 开始；前端端口用 none：mlx5_4=2</translation>
    </message>
    <message>
        <source>⚠ Servers share the nodes&apos; switches, so some of these ports may be the nodes&apos; front end, and the cables do not say which: %1. All are taken as rails. Correct that under “Planes and rails” in the import dialog, or with --rail PORT=none.</source>
        <translation>⚠ 服务器与节点共用交换机，因此这些端口中可能有节点的前端端口，而线缆无法表明是哪些：%1。它们全部被视为轨道。请在导入对话框的“平面和轨道”中更正，或使用 --rail PORT=none。</translation>
    </message>
    <message>
        <source>The list of %1 lacks %2 that earlier captures show, to devices that still run. It may be filtered, so those are not judged. Capture it again, whole.</source>
        <translation>%1 的列表缺少先前采集中的 %2，而对端设备仍在运行。该列表可能被过滤过，因此不对这些链路作判定。请重新完整采集。</translation>
    </message>
    <message>
        <source>Ports that the files name in different ways cannot be compared, and are taken for the same since their far ends agree: %1 (%2). Check that they are.</source>
        <translation>各文件中命名方式不同的端口无法比较，因其对端一致而被视为同一端口：%1（%2）。请核对。</translation>
    </message>
    <message>
        <source>Rows that may be ranges, and are taken as one link since their devices have ports named like 2-1: %1 (%2). Write a range as 33..36.</source>
        <translation>可能是范围、但因其设备有类似 2-1 的端口名而被视为一条链路的行：%1（%2）。请将范围写成 33..36。</translation>
    </message>
    <message>
        <source>Rows that are hidden, struck out or marked as cancelled, and so left out: %1 (%2). To take them in, import with --hidden, or tick the box in the import dialog.</source>
        <translation>因隐藏、带删除线或标记为已取消而略去的行：%1（%2）。若要纳入，请使用 --hidden 导入，或在导入对话框中勾选相应选项。</translation>
    </message>
    <message>
        <source>flapping, down %1 times between two captures</source>
        <translation>链路抖动，两次采集之间中断 %1 次</translation>
    </message>
    <message>
        <source>%1 symbol errors between two captures</source>
        <translation>两次采集之间有 %1 个符号错误</translation>
    </message>
    <message>
        <source>%1 receive errors between two captures</source>
        <translation>两次采集之间有 %1 个接收错误</translation>
    </message>
    <message>
        <source>Every link of cage %1 on %2 is missing, although the devices are on: %3.</source>
        <translation>%2 的笼口 %1 的所有链路均缺失，但设备均已开机：%3。</translation>
    </message>
    <message>
        <source>%1: plug or reseat the module or the cable in cage %2. If that does not help, check the far ends.</source>
        <translation>%1：插入或重新插拔笼口 %2 中的模块或线缆。若无效，请检查对端。</translation>
    </message>
    <message>
        <source>%1 is on, but every link of it to %2 is missing: %3.</source>
        <translation>%1 已开机，但它到 %2 的所有链路均缺失：%3。</translation>
    </message>
    <message>
        <source>%1: check that these cables are plugged in, and that the adapters&apos; driver runs.</source>
        <translation>%1：检查这些线缆是否已插好，以及网卡驱动是否在运行。</translation>
    </message>
    <message>
        <source>%1 is dead, cut off or not installed: its neighbours run, but have no link to it. Missing: %2.</source>
        <translation>%1 已宕机、被断开或尚未安装：其邻居在运行，但没有到它的链路。缺失：%2。</translation>
    </message>
    <message>
        <source>If it is meant to be off or has not arrived, put it in maintenance.</source>
        <translation>如果它本应关机或尚未到货，请将其置为维护状态。</translation>
    </message>
    <message>
        <source>Assumed: misplaced cables of adapters that are not identified come from %1, as the plan has no others to those switches. Mend them, and capture again.</source>
        <translation>假定：未识别网卡的错插线缆来自 %1，因为规划中没有其他线缆连到这些交换机。请修复后重新采集。</translation>
    </message>
    <message>
        <source>If that output is new, tick “The files&apos; times are right” as you add it, or say when it was taken. On the command line, give --trust-file-times or --at.</source>
        <translation>如果该输出是新的，请在添加时勾选确认文件时间正确的选项，或说明采集时间。在命令行中请使用 --trust-file-times 或 --at。</translation>
    </message>
    <message>
        <source>Take in hidden, struck-out and cancelled rows</source>
        <translation>纳入隐藏、带删除线及已取消的行</translation>
    </message>
    <message>
        <source>Assumed: the lists in %1 are of no switch of the plan, since neither they nor their neighbours are identified. If one is, say which device it was taken on, or capture it with a command that shows chassis addresses.</source>
        <translation>假定：%1 中的列表不属于规划中的任何交换机，因为它们及其邻居均未被识别。若属于，请说明采集自哪台设备，或改用能显示机箱地址的命令采集。</translation>
    </message>
    <message>
        <source>The design has errors. “railyard-cli check” lists them.</source>
        <translation>设计中有错误。“railyard-cli check”会列出这些错误。</translation>
    </message>
    <message>
        <source>Speed: not checked on %1.</source>
        <translation>未检查速率：%1。</translation>
    </message>
    <message>
        <source>Speed only held against like links, as the plan gives none: %1.</source>
        <translation>规划未给出速率，仅与同类链路比较：%1。</translation>
    </message>
    <message>
        <source>--taken %1 names none of the captures. Write one as you gave it, then = and its time.</source>
        <translation>--taken %1 未指向任何采集结果。请按原样写出其中一个，后接 = 和时间。</translation>
    </message>
    <message>
        <source>When one of the captures was taken, if its own time is wrong</source>
        <translation>某个采集结果的采集时间（其自身时间有误时使用）</translation>
    </message>
    <message>
        <source>If that is wrong, set its time in the tab Captures, or with --taken.</source>
        <translation>如果不对，请在“采集结果”选项卡中或用 --taken 设置其时间。</translation>
    </message>
    <message>
        <source>It states %1, which is after its file was written, so its host is in another time zone. It counts as of %2.</source>
        <translation>其注明的时间为 %1，晚于文件的写入时间，可见其主机位于另一时区。按 %2 计。</translation>
    </message>
    <message>
        <source>Files that state no time, as this one, were written together with a capture of %1, and count as of then.</source>
        <translation>未注明时间的文件（如本文件）与 %1 的采集结果同时写入，因此按该时间计。</translation>
    </message>
    <message>
        <source>%1 run at %2, and others like them at %3. One of them is %4.</source>
        <translation>%1 的速率为 %2，而其他同类链路为 %3。其中之一是 %4。</translation>
    </message>
    <message>
        <source>If that is meant, give the plan its speeds. Otherwise check the port settings and the firmware.</source>
        <translation>如果这是有意的，请在规划中给出速率。否则请检查端口设置和固件。</translation>
    </message>
    <message>
        <source>A pathway joins the rooms of a rack list. Give one with --racks.</source>
        <translation>通道用于连接机柜列表中的房间。请用 --racks 指定列表。</translation>
    </message>
    <message>
        <source>A way between two rooms, with its metres</source>
        <translation>两个房间之间的通道及其米数</translation>
    </message>
    <message>
        <source>No device is called “%1”. Give a name, or a pattern with *.</source>
        <translation>没有名为“%1”的设备。请给出名称或带 * 的模式。</translation>
    </message>
    <message>
        <source>Optimising: %1 %</source>
        <translation>正在优化：%1 %</translation>
    </message>
    <message>
        <source>Place the switches for the least optics and cable</source>
        <translation>安排交换机位置，使光模块和线缆最少</translation>
    </message>
    <message>
        <source>Allow copper between switches</source>
        <translation>允许交换机之间使用铜缆</translation>
    </message>
    <message>
        <source>Put no switch into a rack of nodes</source>
        <translation>不把交换机放入节点机柜</translation>
    </message>
    <message>
        <source>Also move switches that were imported or placed by hand</source>
        <translation>同时移动导入的或手工放置的交换机</translation>
    </message>
    <message>
        <source>Keep the switches of this name or pattern in place</source>
        <translation>保持此名称或模式的交换机位置不变</translation>
    </message>
    <message>
        <source>The longest that the search may take</source>
        <translation>搜索的最长时间</translation>
    </message>
    <message>
        <source>In place of the template&apos;s number</source>
        <translation>代替模板中的数量</translation>
    </message>
    <message>
        <source>Join their rooms with a pathway or an opening, and lay trays again.</source>
        <translation>请用通道或墙洞连接它们的房间，然后重新铺设桥架。</translation>
    </message>
    <message>
        <source>Cables would run through a wall or a column: %1.</source>
        <translation>线缆将穿过墙或立柱：%1。</translation>
    </message>
    <message>
        <source>Lead the trays round it, or draw an opening where the wall has one.</source>
        <translation>请让桥架绕行，或在墙上确有开口处绘制墙洞。</translation>
    </message>
    <message>
        <source>Go round</source>
        <translation>绕行</translation>
    </message>
    <message>
        <source>Pin in place</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>no place for a %1</source>
        <translation>放不下 %1</translation>
    </message>
    <message>
        <source>Racks are short, so switches that back each other up may share one.</source>
        <translation>机柜不足，互为备份的交换机可能共用一个机柜。</translation>
    </message>
    <message>
        <source>That does not fit. At %1 to a rack, the nodes need %2, and the switches at least %3 more; %4 of them all must be built now. There are %5 free, of which %6 can take so many nodes and %7 are built now.</source>
        <translation>放不下。按每柜 %1 个计，节点需要 %2，交换机至少还需 %3 个；其中 %4 个必须现已建成。现有空闲机柜 %5 个，其中 %6 个能容纳这么多节点，%7 个现已建成。</translation>
    </message>
    <message>
        <source>What fits is %1 now and %2 later.</source>
        <translation>可容纳：现在 %1，以后 %2 个。</translation>
    </message>
    <message>
        <source>What fits is %1.</source>
        <translation>可容纳 %1。</translation>
    </message>
    <message>
        <source>Draw an opening</source>
        <translation>绘制墙洞</translation>
    </message>
    <message>
        <source>%1 could be ordered in %2 of its %3 lengths (%4), for %5 more cable.</source>
        <translation>%1 可只订购其 %3 种长度中的 %2 种（%4），线缆增加 %5。</translation>
    </message>
    <message>
        <source>Fibre made to the next half metre would save %1, or %2% of the fibre that is ordered.</source>
        <translation>按半米取整定制光纤可节省 %1，占所订光纤的 %2%。</translation>
    </message>
    <message>
        <source>A layout can be optimised in a hall of up to %1.</source>
        <translation>可优化布局的机房最多为 %1。</translation>
    </message>
    <message>
        <source>Some cables have no route, so their cost is not known. Lay trays, and join the rooms, first.</source>
        <translation>部分线缆没有路径，成本未知。请先铺设桥架并连接各房间。</translation>
    </message>
    <message>
        <source>No cable is known yet. Give the devices their parts and the racks their positions first.</source>
        <translation>尚无已知线缆。请先为设备指定部件，并为机柜指定位置。</translation>
    </message>
    <message>
        <source>The catalogue has copper for links between these switches. Allowing it may save modules.</source>
        <translation>目录中有适用于这些交换机之间链路的铜缆。允许使用可能节省光模块。</translation>
    </message>
    <message>
        <source>The price list lacks parts that a layout may need, so prices did not decide: %1.</source>
        <translation>价格表缺少布局可能用到的部件，因此未按价格决定：%1。</translation>
    </message>
    <message>
        <source>A cheaper layout was turned down. %1</source>
        <translation>一个更便宜的布局被否决。%1</translation>
    </message>
    <message>
        <source>Not used, since they are empty and so have no PDUs: %1. To offer one, set what it holds to Spines.</source>
        <translation>因空置而没有 PDU，未被使用：%1。如需使用，请将其“内容”设为 Spine。</translation>
    </message>
    <message>
        <source>The time limit cut the search short, so another run may give another result.</source>
        <translation>时间限制缩短了搜索，再次运行可能得到不同结果。</translation>
    </message>
    <message>
        <source>Links that had no cable now have one, which the figures before do not hold: %1.</source>
        <translation>原先没有线缆的链路现在有了线缆，之前的数字未包含它们：%1。</translation>
    </message>
    <message>
        <source>Kept in place because you pinned them: %1.</source>
        <translation>因已被您固定而保持原位：%1。</translation>
    </message>
    <message>
        <source>Kept in place because they were imported or placed by hand: %1. An option lets them move.</source>
        <translation>因是导入或手工放置的而保持原位：%1。可通过选项允许移动。</translation>
    </message>
    <message>
        <source>Kept in place because their network is set to top of rack: %1.</source>
        <translation>因其网络设为柜顶部署而保持原位：%1。</translation>
    </message>
    <message>
        <source>Kept in place because a part or a place is not known: %1.</source>
        <translation>因部件或位置未知而保持原位：%1。</translation>
    </message>
    <message>
        <source>Kept in place because moving them made something worse: %1.</source>
        <translation>因移动会使某些方面变差而保持原位：%1。</translation>
    </message>
    <message>
        <source>Losing a rack would do more harm to the network “%1”.</source>
        <translation>失去一个机柜对网络“%1”的损害将更大。</translation>
    </message>
    <message>
        <source>Something would change that must stay as it is.</source>
        <translation>某些必须保持不变的内容将被改变。</translation>
    </message>
    <message>
        <source>Rack %1 would have too many copper cables.</source>
        <translation>机柜 %1 的铜缆将过多。</translation>
    </message>
    <message>
        <source>There is no room “%1”. The design has: %2.</source>
        <translation>没有房间“%1”。设计中有：%2。</translation>
    </message>
    <message>
        <source>Draw a room</source>
        <translation>绘制房间</translation>
    </message>
    <message>
        <source>A design needs a room. Draw another before you delete this one.</source>
        <translation>设计需要一个房间。删除此房间前请先绘制另一个。</translation>
    </message>
    <message>
        <source>Draw a pathway</source>
        <translation>绘制通道</translation>
    </message>
    <message>
        <source>Give a pathway as two rooms and its metres, as in DH1:DH2=35.</source>
        <translation>请以两个房间及其米数给出通道，如 DH1:DH2=35。</translation>
    </message>
    <message>
        <source>Floor plan (DXF)</source>
        <translation>平面图 (DXF)</translation>
    </message>
    <message>
        <source>Left out, since they have no position: %1.</source>
        <translation>因没有位置而略去：%1。</translation>
    </message>
    <message>
        <source>The drawing has more than %1 points. Save only the hall&apos;s layers.</source>
        <translation>图纸超过 %1 个点。请只保存机房的图层。</translation>
    </message>
    <message>
        <source>The drawing has no lines in its model space. Save the model as DXF, or print the layout to a PDF.</source>
        <translation>图纸的模型空间中没有线条。请将模型另存为 DXF，或将布局打印为 PDF。</translation>
    </message>
    <message>
        <source>This is a DWG or a binary DXF. Save it as an ASCII DXF.</source>
        <translation>这是 DWG 或二进制 DXF。请另存为 ASCII DXF。</translation>
    </message>
    <message>
        <source>A DXF has a number here. Save the drawing again as an ASCII DXF.</source>
        <translation>DXF 在此处应为数字。请重新另存为 ASCII DXF。</translation>
    </message>
    <message>
        <source>The drawing has more than %1 objects. Save only the hall&apos;s layers.</source>
        <translation>图纸超过 %1 个对象。请只保存机房的图层。</translation>
    </message>
    <message>
        <source>The drawing ends before its EOF mark. Get the whole file again.</source>
        <translation>图纸在 EOF 标记之前就结束了。请重新获取完整文件。</translation>
    </message>
    <message>
        <source>The file has no page %1. Place the picture again.</source>
        <translation>文件没有第 %1 页。请重新放置图片。</translation>
    </message>
    <message>
        <source>Cannot read the picture: %1. Use a DXF, PDF, PNG, JPEG or SVG file of up to 30 megapixels.</source>
        <translation>无法读取图片：%1。请使用不超过 3000 万像素的 DXF、PDF、PNG、JPEG 或 SVG 文件。</translation>
    </message>
    <message>
        <source>The shown layers are %1 wide. Choose other layers, or another unit.</source>
        <translation>所显示的图层宽 %1。请选择其他图层或其他单位。</translation>
    </message>
    <message>
        <source>the name of the rack&apos;s room</source>
        <translation>机柜所在房间的名称</translation>
    </message>
    <message>
        <source>Racks in different rooms have the same names, so each is named after its room, as in %1.</source>
        <translation>不同房间的机柜重名，因此均冠以房间名，如 %1。</translation>
    </message>
    <message>
        <source>The list has rack %1 in %2, but its position lies in %3. Check the position, or move the rooms apart.</source>
        <translation>列表中机柜 %1 位于 %2，但其位置落在 %3 内。请检查位置，或将房间移开。</translation>
    </message>
    <message>
        <source>The aim was the least cost by the price list.</source>
        <translation>目标是按价格表成本最低。</translation>
    </message>
    <message>
        <source>The aim was the fewest modules, and then the least cable.</source>
        <translation>目标是光模块最少，其次是线缆最少。</translation>
    </message>
    <message>
        <source>No better layout was found.</source>
        <translation>未找到更好的布局。</translation>
    </message>
    <message>
        <source>Switches that move: %1, of which %2 to another rack. Cables that get other ports: %3.</source>
        <translation>移动的交换机：%1 台，其中 %2 台移至其他机柜。更换端口的线缆：%3 根。</translation>
    </message>
    <message>
        <source>The complete design, without spares</source>
        <translation>完整设计，不含备件</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>a difference</comment>
        <translation>变化</translation>
    </message>
    <message>
        <source>Ordered cable</source>
        <translation>订购的线缆</translation>
    </message>
    <message>
        <source>Cost of modules and cables, example</source>
        <translation>光模块和线缆成本（示例）</translation>
    </message>
    <message>
        <source>Cost of modules and cables</source>
        <translation>光模块和线缆成本</translation>
    </message>
    <message>
        <source>Power of the modules</source>
        <translation>光模块功率</translation>
    </message>
    <message>
        <source>Longest cable</source>
        <translation>最长线缆</translation>
    </message>
    <message>
        <source>Worst ratio after losing a rack</source>
        <translation>失去一个机柜后的最差收敛比</translation>
    </message>
    <message>
        <source>Most GPUs cut off by losing a rack</source>
        <translation>失去一个机柜时最多断开的 GPU</translation>
    </message>
    <message>
        <source>Most copper cables in a rack</source>
        <translation>单个机柜中最多的铜缆数</translation>
    </message>
    <message>
        <source>Open errors and warnings</source>
        <translation>未解决的错误和警告</translation>
    </message>
    <message>
        <source>What else would pay</source>
        <translation>其他可节省之处</translation>
    </message>
    <message>
        <source>Give either “room” or “rooms”.</source>
        <translation>请只给出“room”或“rooms”之一。</translation>
    </message>
    <message>
        <source>Give a room either its outline, or its width and depth.</source>
        <translation>请为房间给出轮廓，或给出宽度和深度，二者择一。</translation>
    </message>
    <message>
        <source>Give the left, the top and the width, or leave this out.</source>
        <translation>请给出左边、上边和宽度，或省略此项。</translation>
    </message>
    <message>
        <source>List at least one room.</source>
        <translation>请至少列出一个房间。</translation>
    </message>
    <message>
        <source>A design has at most %1 rooms. Split it into several.</source>
        <translation>一个设计最多有 %1 个房间。请拆分为多个设计。</translation>
    </message>
    <message>
        <source>Give a room from 3 to %1 corners.</source>
        <translation>房间应有 3 到 %1 个角。</translation>
    </message>
    <message>
        <source>Two walls of the room cross. Give its corners in order, going round.</source>
        <translation>房间的两面墙相交。请沿一个方向依次给出各角。</translation>
    </message>
    <message>
        <source>The room&apos;s corners lie on one line. Give it a floor.</source>
        <translation>房间各角在同一直线上。请使其围成一片区域。</translation>
    </message>
    <message>
        <source>Lead trays round obstacles</source>
        <translation>让桥架绕过障碍物</translation>
    </message>
    <message>
        <source>Rooms (%1)</source>
        <translation>房间 (%1)</translation>
    </message>
    <message>
        <source>First between switches</source>
        <translation>交换机之间优先</translation>
    </message>
    <message>
        <source>Write each corner as x and y, with semicolons between: 0 0; 20 0; 20 12.</source>
        <translation>每个角写作 x 和 y，之间用分号隔开：0 0; 20 0; 20 12。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>各角</translation>
    </message>
    <message>
        <source>As a pathway</source>
        <translation>作为通道</translation>
    </message>
    <message>
        <source>A pathway has this length however it is drawn, passes through walls, and joins trays only at its ends. Empty makes it a plain tray.</source>
        <translation>通道无论如何绘制都取此长度，可穿过墙，且只在两端连接桥架。留空则为普通桥架。</translation>
    </message>
    <message>
        <source>A rack list&apos;s positions in this room count from here. Changing it moves the room with all that is in it.</source>
        <translation>机柜列表中此房间的位置从这里算起。更改后房间及其中的一切随之移动。</translation>
    </message>
    <message>
        <source>Origin x</source>
        <translation>原点 x</translation>
    </message>
    <message>
        <source>Origin y</source>
        <translation>原点 y</translation>
    </message>
    <message>
        <source>Copper cables in a rack</source>
        <translation>单个机柜的铜缆数</translation>
    </message>
    <message>
        <source>The most that optimising the layout lets end in one rack.</source>
        <translation>优化布局时允许端接于一个机柜的最大数量。</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>in a wall</comment>
        <translation>墙洞</translation>
    </message>
    <message>
        <source>No trays join all these racks yet. Draw a pathway between their rooms, and choose Hall &gt; Lay trays over the rows.</source>
        <translation>尚无桥架连接所有这些机柜。请在其房间之间绘制通道，然后选择“机房 &gt; 在各排机柜上方铺设桥架”。</translation>
    </message>
    <message>
        <source>no known power limit</source>
        <translation>功率上限未知</translation>
    </message>
    <message>
        <source>New: %1 with %2, %3 to a rack.</source>
        <translation>新增：%1，共 %2，每柜 %3 个。</translation>
    </message>
    <message>
        <source>No room has racks enough, so these stand in several: %1.</source>
        <translation>没有一个房间的机柜足够，因此这些分布在多个房间：%1。</translation>
    </message>
    <message>
        <source>Still over the limit of %1 copper cables, as before: %2.</source>
        <translation>与之前一样，仍超过 %1 根铜缆的上限：%2。</translation>
    </message>
    <message>
        <source>Your limit of %1 copper cables in a rack came before the cost.</source>
        <translation>您设定的每柜 %1 根铜缆上限优先于成本。</translation>
    </message>
    <message>
        <source>Kept in place because they are installed, or their cables are on site: %1.</source>
        <translation>因已安装或其线缆已到场而保持原位：%1。</translation>
    </message>
    <message>
        <source>The hall now has %1 rooms. Cables between them need an opening or a pathway.</source>
        <translation>机房现有 %1 个房间。房间之间的线缆需要墙洞或通道。</translation>
    </message>
    <message>
        <source>If “%1” is each rack&apos;s power limit, name it “power (kW)” or “power (W)”. If not, remove it. The import dialog and --column can also say what it holds.</source>
        <translation>若“%1”是各机柜的功率上限，请将其命名为“power (kW)”或“power (W)”；否则请删除。也可在导入对话框中或用 --column 说明其内容。</translation>
    </message>
    <message>
        <source>Revision %1 is issued, and %2 would get another part or length. If those are on order, the saving holds only if the order can change.</source>
        <translation>版本 %1 已发布，而 %2 将改用其他部件或长度。若已订购，只有订单可更改时才能实现节省。</translation>
    </message>
    <message>
        <source>The results are not kept, since the field log has no revision yet.</source>
        <translation>现场日志中还没有修订版，因此未保存结果。</translation>
    </message>
    <message>
        <source>Kept in the field log: %1.</source>
        <translation>已保存到现场日志：%1。</translation>
    </message>
    <message>
        <source>Keep nothing in the field log</source>
        <translation>不写入现场日志</translation>
    </message>
    <message>
        <source>Print the bandwidth that training jobs get</source>
        <translation>输出训练作业可获得的带宽</translation>
    </message>
    <message>
        <source>Give --collective once, or once for each job. The number of jobs is %1.</source>
        <translation>--collective 只给一次，或每个作业各给一次。作业数为 %1。</translation>
    </message>
    <message>
        <source>--best-order writes the hosts of one job. Name only one.</source>
        <translation>--best-order 只写出一个作业的主机。请只指定一个作业。</translation>
    </message>
    <message>
        <source>--queue-pairs is for ECMP, and at most %1. Add --routing ecmp, or give fewer.</source>
        <translation>--queue-pairs 用于 ECMP，且最多为 %1。请加上 --routing ecmp，或减少数量。</translation>
    </message>
    <message>
        <source>The tables name their destinations by LID. Add --capture with a capture of the same moment.</source>
        <translation>转发表以 LID 标识目的地。请用 --capture 给出同一时刻的采集结果。</translation>
    </message>
    <message>
        <source>all-reduce (the default), all-gather or all-to-all</source>
        <translation>all-reduce（默认）、all-gather 或 all-to-all</translation>
    </message>
    <message>
        <source>A job on these hosts, one to a line, in ring order</source>
        <translation>在这些主机上运行一个作业，每行一台，按环的顺序</translation>
    </message>
    <message>
        <source>A job on each of these SUs</source>
        <translation>在这些 SU 上各运行一个作业</translation>
    </message>
    <message>
        <source>A job on each GPU network of this tenant</source>
        <translation>在该租户的每个 GPU 网络上各运行一个作业</translation>
    </message>
    <message>
        <source>static, ecmp or adaptive, in place of the design&apos;s</source>
        <translation>static、ecmp 或 adaptive，代替设计中的设置</translation>
    </message>
    <message>
        <source>With ECMP: the queue pairs of one connection</source>
        <translation>使用 ECMP 时：每个连接的队列对数</translation>
    </message>
    <message>
        <source>Whether all-to-all first crosses NVLink to the receiver&apos;s rail</source>
        <translation>all-to-all 是否先经 NVLink 转到接收方的轨道</translation>
    </message>
    <message>
        <source>Follow this dump of the forwarding tables</source>
        <translation>按此转发表转储计算</translation>
    </message>
    <message>
        <source>Also write the order that crosses the spines least to this host file</source>
        <translation>同时把经过 Spine 最少的顺序写入此主机文件</translation>
    </message>
    <message>
        <source>Predicting: %1 %</source>
        <translation>正在预测：%1 %</translation>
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
        <translation>所有主机</translation>
    </message>
    <message>
        <source>No tenant of this design has GPUs. Name the hosts in another way.</source>
        <translation>此设计中没有租户拥有 GPU。请用其他方式指定主机。</translation>
    </message>
    <message>
        <source>No tenant “%1” has GPUs. The nearest are: %2.</source>
        <translation>没有名为“%1”且拥有 GPU 的租户。最接近的是：%2。</translation>
    </message>
    <message>
        <source>“%1” has no installed node with a GPU on the compute fabric. Choose other hosts.</source>
        <translation>“%1”中没有 GPU 接入计算网络的已安装节点。请选择其他主机。</translation>
    </message>
    <message>
        <source>%1 is in both “%2” and “%3”. Jobs that run at once need GPUs of their own.</source>
        <translation>%1 同时属于“%2”和“%3”。同时运行的作业需要各自的 GPU。</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>ECMP</source>
        <translation>ECMP</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>%1 (LID %2)</source>
        <translation>%1（LID %2）</translation>
    </message>
    <message>
        <source>%1 has no table in the dump, but must forward to %2.</source>
        <translation>转储中没有 %1 的转发表，但它必须转发到 %2。</translation>
    </message>
    <message>
        <source>The capture gives no LID for %2, which is cabled to %1.</source>
        <translation>采集结果中没有 %2 的 LID，它连接到 %1。</translation>
    </message>
    <message>
        <source>Dead end: %1 has no route to %2.</source>
        <translation>路由中断：%1 没有通往 %2 的路由。</translation>
    </message>
    <message>
        <source>Dead end: %1 sends %2 to port %3, where no cable of the plan works.</source>
        <translation>路由中断：%1 把 %2 发往端口 %3，而该端口没有正常工作的规划线缆。</translation>
    </message>
    <message>
        <source>%1 sends %2 to port %3, where the capture shows another adapter.</source>
        <translation>%1 把 %2 发往端口 %3，而采集结果显示那里是另一块网卡。</translation>
    </message>
    <message>
        <source>Loop: what %1 sends to %2 on port %3 comes back to it.</source>
        <translation>环路：%1 经端口 %3 发往 %2 的流量又回到了它自己。</translation>
    </message>
    <message>
        <source>Other destinations with this fault: %1.</source>
        <translation>有此故障的其他目的地：%1。</translation>
    </message>
    <message>
        <source>This switch has several private tables, and the dump does not say which traffic takes which. Predict without the tables.</source>
        <translation>此交换机有多张私有转发表，转储未说明哪些流量使用哪张表。请不使用转发表进行预测。</translation>
    </message>
    <message>
        <source>The switch&apos;s GUID cannot be read. Dump the tables again.</source>
        <translation>无法读取交换机的 GUID。请重新转储转发表。</translation>
    </message>
    <message>
        <source>The dump has more than %1 switches. Dump one subnet.</source>
        <translation>转储中的交换机超过 %1 台。请只转储一个子网。</translation>
    </message>
    <message>
        <source>Switch %1 has a second table here. Keep only one dump in the file.</source>
        <translation>交换机 %1 在此处有第二张表。文件中请只保留一份转储。</translation>
    </message>
    <message>
        <source>This is not a unicast LID with a port. Give a dump of the unicast tables.</source>
        <translation>这不是带端口的单播 LID。请提供单播转发表的转储。</translation>
    </message>
    <message>
        <source>This entry has no line above it that names its switch. Dump the tables again.</source>
        <translation>此条目上方没有指明其交换机的行。请重新转储转发表。</translation>
    </message>
    <message>
        <source>This holds no forwarding table. Give opensm.fdbs, ibdiagnet2.fdbs, opensm-lfts.dump or the output of dump_fts.</source>
        <translation>其中没有转发表。请提供 opensm.fdbs、ibdiagnet2.fdbs、opensm-lfts.dump 或 dump_fts 的输出。</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>First check the wiring against the schedule: every link present, on its rail and at its speed, with clean error counters. Then run these tests. What counts is nccl-tests&apos; bus bandwidth at the largest message, the lesser of out-of-place and in-place, with no wrong values. A ceiling is the line rate of the NICs, or of the uplinks where these are the limit. No routing can pass it.</source>
        <translation>先对照线缆表检查接线：每条链路都存在、位于自己的轨道、速率正确且错误计数器干净。然后运行这些测试。以 nccl-tests 在最大消息下的总线带宽为准，取 out-of-place 与 in-place 中的较小者，且不得有错误值。理论上限是网卡的线速；上行链路构成瓶颈时则为上行链路的线速。任何路由都无法超过它。</translation>
    </message>
    <message>
        <source>Thresholds are a part of what a flow model predicts for the design&apos;s routing (%1), less the latency of the ring&apos;s steps. The model was not compared with real GPUs.</source>
        <translation>阈值是流量模型针对设计的路由（%1）所作预测值的一定比例，并扣除了环上各步的时延。该模型未与真实 GPU 对比。</translation>
    </message>
    <message>
        <source>For each of %1: %2</source>
        <translation>对 %1 中的每一项：%2</translation>
    </message>
    <message>
        <source>The plan has no host “%1”. Keep only hosts in the file, and begin other lines with #. The nearest are: %2.</source>
        <translation>规划中没有主机“%1”。文件中请只保留主机，其他行以 # 开头。最接近的是：%2。</translation>
    </message>
    <message>
        <source>%1 is already on line %2, so its place in the ring is unclear. List it once.</source>
        <translation>%1 已出现在第 %2 行，因此它在环中的位置不明确。请只列出一次。</translation>
    </message>
    <message>
        <source>%1 is not an installed node with a GPU on the compute fabric. Remove it.</source>
        <translation>%1 不是 GPU 接入计算网络的已安装节点。请将其删除。</translation>
    </message>
    <message>
        <source>The file names no host. List them one to a line, in ring order.</source>
        <translation>文件中没有主机。请按环的顺序每行列出一台。</translation>
    </message>
    <message>
        <source>Selected hosts</source>
        <translation>所选主机</translation>
    </message>
    <message>
        <source>Acceptance tests</source>
        <translation>验收测试</translation>
    </message>
    <message>
        <source>NVLink only</source>
        <translation>仅 NVLink</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>%1 × a link&apos;s speed</source>
        <translation>%1 × 单条链路速率</translation>
    </message>
    <message>
        <source>It cannot run: %1 has no working link.</source>
        <translation>无法运行：%1 没有可用的链路。</translation>
    </message>
    <message>
        <source>It cannot run: no path leads from %1 to %2.</source>
        <translation>无法运行：从 %1 到 %2 没有路径。</translation>
    </message>
    <message>
        <source>The forwarding tables lose some of its traffic, so it has no prediction.</source>
        <translation>转发表会丢失它的部分流量，因此没有预测值。</translation>
    </message>
    <message>
        <source>NVLink carries all of it, and the model does not judge NVLink.</source>
        <translation>全部流量由 NVLink 承载，而模型不评判 NVLink。</translation>
    </message>
    <message>
        <source>It is limited by the GPUs&apos; own links: %1.</source>
        <translation>瓶颈在 GPU 自身的链路：%1。</translation>
    </message>
    <message>
        <source>It is limited by links between switches: %1.</source>
        <translation>瓶颈在交换机之间的链路：%1。</translation>
    </message>
    <message>
        <source>Links between switches are full too: %1.</source>
        <translation>交换机之间的链路也已满载：%1。</translation>
    </message>
    <message>
        <source>Hops that leave their leaf: %1, and %2 in the best order of its hosts.</source>
        <translation>离开所在 Leaf 的跳数：%1；按最佳主机顺序为 %2。</translation>
    </message>
    <message>
        <source>Each ring leaves an NVLink domain through one NIC. NCCL can add rings through the domain&apos;s other NICs, which the job&apos;s figure does not count.</source>
        <translation>每个环经一块网卡离开 NVLink 域。NCCL 可经域内其他网卡增加更多的环，作业的数值未计入这些环。</translation>
    </message>
    <message>
        <source>Routing: the forwarding tables</source>
        <translation>路由：转发表</translation>
    </message>
    <message>
        <source>Routing: %1</source>
        <translation>路由：%1</translation>
    </message>
    <message>
        <source>Routing: ECMP, queue pairs: %1</source>
        <translation>路由：ECMP，队列对数：%1</translation>
    </message>
    <message>
        <source>%1, the mean of %2 hashings</source>
        <translation>%1，%2 次哈希的平均值</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1：%2，运行于 %3</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>%1, each node</source>
        <translation>%1，每个节点</translation>
    </message>
    <message>
        <source>Slowest rail</source>
        <translation>最慢的轨道</translation>
    </message>
    <message>
        <source>In the worst %1 % of hashings</source>
        <translation>在最差的 %1 % 哈希中</translation>
    </message>
    <message>
        <source>Hottest links</source>
        <translation>负载最高的链路</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流数</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>跳</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>途经</translation>
    </message>
    <message>
        <source>Tables fit only the state in which they were dumped. Take them and the capture together, and fail nothing more.</source>
        <translation>转发表只适用于转储时的状态。请与采集结果同时获取，且不要再设置其他故障。</translation>
    </message>
    <message>
        <source>The tables hold one path to each destination. Adaptive routing, where it is on, also uses others.</source>
        <translation>转发表对每个目的地只有一条路径。启用自适应路由时还会使用其他路径。</translation>
    </message>
    <message>
        <source>These static routes are a model. A real subnet manager may deal worse ones, so give its tables if you have them.</source>
        <translation>这些静态路由只是模型。真实的子网管理器可能分配更差的路由，如有其转发表请提供。</translation>
    </message>
    <message>
        <source>Taken as down, since addresses belong to the planned ports: %1.</source>
        <translation>视为中断，因为地址属于规划的端口：%1。</translation>
    </message>
    <message>
        <source>Not in the capture, and so taken to work as planned: %1.</source>
        <translation>不在采集结果中，因此假定按规划工作：%1。</translation>
    </message>
    <message>
        <source>This is a steady-state flow model of large messages at line rate. It leaves out latency, packet headers, congestion control, in-network reduction, storage traffic, and the speed of NVLink and PCIe. It was not compared with real GPUs.</source>
        <translation>这是大消息在线速下的稳态流量模型。它不考虑时延、报文头、拥塞控制、网内归约、存储流量以及 NVLink 和 PCIe 的速率，也未与真实 GPU 对比。</translation>
    </message>
    <message>
        <source>This network is set to ECMP, so expect that figure, or less from a few large flows.</source>
        <translation>此网络设置为 ECMP，因此以该数值为准；只有少数大流时会更低。</translation>
    </message>
    <message>
        <source>This network is set to static routes, which can give less than any of the three.</source>
        <translation>此网络设置为静态路由，结果可能低于这三个数值。</translation>
    </message>
    <message>
        <source>load of the fullest uplink</source>
        <translation>最满上行链路的负载</translation>
    </message>
    <message>
        <source>full</source>
        <translation>满载</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>繁忙</translation>
    </message>
    <message>
        <source>Queue pairs</source>
        <translation>队列对数</translation>
    </message>
    <message>
        <source>Without PXN</source>
        <translation>不使用 PXN</translation>
    </message>
    <message>
        <source>With PXN</source>
        <translation>使用 PXN</translation>
    </message>
    <message>
        <source>With PXN it first crosses NVLink to the receiver&apos;s rail.</source>
        <translation>使用 PXN 时先经 NVLink 转到接收方的轨道。</translation>
    </message>
    <message>
        <source>In no test, since they are in no GPU network and reach nothing: %1. Give them to a tenant to test them.</source>
        <translation>未纳入任何测试，因为它们不属于任何 GPU 网络，无法与外界通信：%1。如需测试，请把它们分配给租户。</translation>
    </message>
    <message>
        <source>%1: that takes more GPUs.</source>
        <translation>%1：需要更多 GPU。</translation>
    </message>
    <message>
        <source>A crossed rail fails the test of that rail, such as %1.</source>
        <translation>轨道交叉会使该轨道的测试不通过，例如 %1。</translation>
    </message>
    <message>
        <source>A crossed rail fails %1.</source>
        <translation>轨道交叉会使 %1 不通过。</translation>
    </message>
    <message>
        <source>No test here is sure to fail on a crossed rail, since the fabric still carries its traffic. Only the wiring check finds one.</source>
        <translation>这里没有哪项测试一定会因轨道交叉而不通过，因为网络仍能承载其流量。只有接线检查能发现它。</translation>
    </message>
    <message>
        <source>It can pass with a node&apos;s link at half speed. The wiring check finds those.</source>
        <translation>节点链路只有一半速率时它也可能通过。接线检查能发现此类链路。</translation>
    </message>
    <message>
        <source>It can pass with a link between switches at half speed. The wiring check finds those.</source>
        <translation>交换机之间的链路只有一半速率时它也可能通过。接线检查能发现此类链路。</translation>
    </message>
    <message>
        <source>A ring over all hosts cannot run.</source>
        <translation>覆盖所有主机的环无法运行。</translation>
    </message>
    <message>
        <source>All-to-all over all hosts cannot run.</source>
        <translation>覆盖所有主机的 all-to-all 无法运行。</translation>
    </message>
    <message>
        <source>A ring over all hosts loses %1 % of its bandwidth.</source>
        <translation>覆盖所有主机的环损失 %1 % 的带宽。</translation>
    </message>
    <message>
        <source>All-to-all over all hosts loses %1 % of its bandwidth.</source>
        <translation>覆盖所有主机的 all-to-all 损失 %1 % 的带宽。</translation>
    </message>
    <message>
        <source>What it costs a job was not worked out: predict one as captured.</source>
        <translation>未计算它对作业的影响：请按采集结果预测一个作业。</translation>
    </message>
    <message>
        <source>%1 has several chips, and the plan does not know the links between them. Predict without the tables.</source>
        <translation>%1 有多颗芯片，规划中没有它们之间的链路。请不使用转发表进行预测。</translation>
    </message>
    <message>
        <source>No switch of these tables, such as %1, is a compute switch of the plan in the capture. Give tables and an InfiniBand capture of the same fabric.</source>
        <translation>这些转发表中的交换机（如 %1）都不是采集结果里属于规划的计算交换机。请提供同一网络的转发表和 InfiniBand 采集结果。</translation>
    </message>
    <message>
        <source>The capture gives no LIDs of the plan&apos;s hosts. Take one with ibnetdiscover or iblinkinfo while the subnet manager runs.</source>
        <translation>采集结果中没有规划主机的 LID。请在子网管理器运行时用 ibnetdiscover 或 iblinkinfo 采集。</translation>
    </message>
    <message>
        <source>No acceptance test is recorded, so performance was not judged.</source>
        <translation>没有验收测试记录，因此未评判性能。</translation>
    </message>
    <message>
        <source>Acceptance tests passed: %1, failed: %2, not run: %3.</source>
        <translation>验收测试通过：%1，未通过：%2，未运行：%3。</translation>
    </message>
    <message>
        <source>What the jobs get</source>
        <translation>作业可获得的带宽</translation>
    </message>
    <message>
        <source>Healthy plan, static model</source>
        <translation>正常规划，静态模型</translation>
    </message>
    <message>
        <source>It cannot run: its GPUs are not all in one GPU network, and the tenants are isolated. Choose a tenant, or hosts of one.</source>
        <translation>无法运行：它的 GPU 不全在同一个 GPU 网络中，而租户之间是隔离的。请选择一个租户，或同一租户的主机。</translation>
    </message>
    <message>
        <source>Hosts with such a GPU: %1.</source>
        <translation>有此类 GPU 的主机：%1。</translation>
    </message>
    <message>
        <source>Where tables are missing, the dump may be cut short.</source>
        <translation>缺少转发表可能是因为转储被截断。</translation>
    </message>
    <message>
        <source>The thresholds are for the routing “%1”, which the switches must really use.</source>
        <translation>阈值针对“%1”路由，交换机必须实际使用这种路由。</translation>
    </message>
    <message>
        <source>All ranks are in one group, so the rails ran as one ring. Build nccl-tests from sources of February 2025 or later, and run the plan&apos;s command line.</source>
        <translation>所有 rank 都在同一组中，因此各轨道作为一个环运行。请用 2025 年 2 月或之后的源码构建 nccl-tests，并运行计划中的命令行。</translation>
    </message>
    <message>
        <source>In this order of the hosts, the ring hardly crosses the spines. Run it in the order of the plan&apos;s host list.</source>
        <translation>按这种主机顺序，环几乎不经过 Spine。请按计划中主机列表的顺序运行。</translation>
    </message>
    <message>
        <source>Failed before a threshold was lowered: %1.</source>
        <translation>降低阈值之前未通过：%1。</translation>
    </message>
    <message>
        <source>Newest runs that could not be judged: %1.</source>
        <translation>无法评判的最新运行：%1。</translation>
    </message>
    <message>
        <source>Passed outside today&apos;s plan: %1.</source>
        <translation>在当前计划之外通过：%1。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Failed before a threshold was lowered</source>
        <translation>降低阈值之前未通过</translation>
    </message>
    <message>
        <source>Newest runs that could not be judged</source>
        <translation>无法评判的最新运行</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Passed outside today&apos;s plan</source>
        <translation>在当前计划之外通过</translation>
    </message>
    <message>
        <source>The same run is given for several tests: %1. Give each test its own log.</source>
        <translation>同一次运行被用于多项测试：%1。请为每项测试提供各自的日志。</translation>
    </message>
</context>
<context>
    <name>TopologyToolText</name>
    <message>
        <source>Wrong rail or SU. %1</source>
        <translation>轨道或 SU 不对。%1</translation>
    </message>
    <message>
        <source>Rail %1 alone</source>
        <translation>仅轨道 %1</translation>
    </message>
    <message>
        <source>Rails %1 to %2 on one leaf</source>
        <translation>轨道 %1 到 %2 共用一台 Leaf</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click to select, drag to pan. Right-click a switch or a cable to fail it.</source>
        <translation>单击选择，拖动平移。右键单击交换机或线缆可模拟其故障。</translation>
    </message>
    <message>
        <source>Rail group</source>
        <translation>轨道组</translation>
    </message>
    <message>
        <source>Drag across leaves or ports to group rails in every SU; click to split.</source>
        <translation>拖过多台 Leaf 或多个端口，可在每个 SU 中将这些轨道编为一组；单击可拆分。</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Drag from a port to a switch or a port. Zoom in for switch ports.</source>
        <translation>从一个端口拖到交换机或另一个端口。放大后可看到交换机端口。</translation>
    </message>
</context>
<context>
    <name>railyard::AcceptanceDialog</name>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Acceptance tests</source>
        <translation>验收测试</translation>
    </message>
    <message>
        <source>On one node</source>
        <translation>单节点</translation>
    </message>
    <message>
        <source>On all nodes</source>
        <translation>全部节点</translation>
    </message>
    <message>
        <source>Pass thresholds</source>
        <translation>通过阈值</translation>
    </message>
    <message>
        <source>The application&apos;s throughput</source>
        <translation>应用的吞吐量</translation>
    </message>
    <message>
        <source>Bus bandwidth against message size</source>
        <translation>总线带宽随消息大小的变化</translation>
    </message>
    <message>
        <source>This log is of</source>
        <translation>此日志对应</translation>
    </message>
    <message>
        <source>Least bandwidth, GB/s</source>
        <translation>最低带宽（GB/s）</translation>
    </message>
    <message>
        <source>or passes from</source>
        <translation>或通过阈值为</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Export the plan…</source>
        <translation>导出计划…</translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation>添加日志…</translation>
    </message>
    <message>
        <source>Add logs of nccl-tests</source>
        <translation>添加 nccl-tests 的日志</translation>
    </message>
    <message>
        <source>Save the results…</source>
        <translation>保存结果…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reading logs</source>
        <translation>正在读取日志</translation>
    </message>
    <message>
        <source>Planning the tests</source>
        <translation>正在规划测试</translation>
    </message>
    <message>
        <source>no test of the plan</source>
        <translation>非计划内测试</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>acceptance-results.pdf</source>
        <translation>acceptance-results.pdf</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saving the results</source>
        <translation>正在保存结果</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Remove the log</source>
        <translation>移除日志</translation>
    </message>
    <message>
        <source>Of the predicted bandwidth, and for the application of perfect scaling. These are starting points, not a vendor&apos;s figures.</source>
        <translation>相对于预测带宽；对于应用则相对于理想扩展。这些只是起始值，不是厂商数据。</translation>
    </message>
    <message>
        <source>In the field log</source>
        <translation>现场日志中的记录</translation>
    </message>
</context>
<context>
    <name>railyard::AddressesDialog</name>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Each Ethernet link gets a /31, and each switch a loopback and an ASN. They are planned for the complete design, so installing more of it renumbers nothing.</source>
        <translation>每条以太网链路分配一个 /31，每台交换机分配一个环回地址和一个 ASN。它们按完整设计规划，因此后续安装不会导致重新编址。</translation>
    </message>
    <message>
        <source>The design has no Ethernet network, so nothing has an address.</source>
        <translation>设计中没有以太网网络，因此没有任何地址。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>railyard::AssignPartsDialog</name>
    <message>
        <source>Assign parts</source>
        <translation>指定部件</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Stated model</source>
        <translation>所述型号</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>A * in the names stands for any text. Parts that have the devices&apos; ports come first, and one is chosen already only where the plan leaves no doubt.</source>
        <translation>名称中的 * 代表任意文字。具有这些设备端口的部件排在前面；仅当计划没有歧义时才会预先选定。</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>保持不变</translation>
    </message>
</context>
<context>
    <name>railyard::BackgroundJob</name>
    <message>
        <source>“%1” stopped unexpectedly: %2. Your design is as it was; save it, and try again.</source>
        <translation>“%1”意外中止：%2。您的设计保持不变；请保存后重试。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>未知错误</translation>
    </message>
</context>
<context>
    <name>railyard::BillModel</name>
    <message>
        <source>no price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>⚠ Unverified: %1</source>
        <translation>⚠ 未核实：%1</translation>
    </message>
    <message>
        <source>◇ Generic: it stands for a product that you still have to choose.</source>
        <translation>◇ 通用：代表尚待您选定的产品。</translation>
    </message>
</context>
<context>
    <name>railyard::BoundaryTable</name>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下行</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上行</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>收敛比</translation>
    </message>
</context>
<context>
    <name>railyard::CageSplitDialog</name>
    <message>
        <source>Split cages</source>
        <translation>拆分笼口</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>%1 leaves: %2</source>
        <translation>%1 Leaf：%2</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>笼口</translation>
    </message>
    <message>
        <source>Ports in a cage</source>
        <translation>每个笼口的端口数</translation>
    </message>
    <message>
        <source>Port speed, Gb/s</source>
        <translation>端口速率，Gb/s</translation>
    </message>
    <message>
        <source>Port name</source>
        <translation>端口名称</translation>
    </message>
    <message>
        <source>From the first cage to the last. Each link takes a port of its own speed. The rails&apos; links take the first row&apos;s ports, and uplinks and peer links the last row&apos;s.</source>
        <translation>从第一个笼口到最后一个。每条链路占用速率相同的端口。Rail 的链路使用第一行的端口，上行链路和对等链路使用最后一行的端口。</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>移除行</translation>
    </message>
</context>
<context>
    <name>railyard::CanvasPage</name>
    <message>
        <source>Healthy plan</source>
        <translation>正常规划</translation>
    </message>
    <message>
        <source>This state</source>
        <translation>当前状态</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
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
        <translation>缩小</translation>
    </message>
    <message>
        <source>+</source>
        <translation>+</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Fit the whole drawing</source>
        <translation>显示完整图形</translation>
    </message>
</context>
<context>
    <name>railyard::CaptureList</name>
    <message>
        <source>Forget the chosen captures</source>
        <translation>清除所选采集结果</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>采集结果</translation>
    </message>
    <message>
        <source>What the captures gave</source>
        <translation>采集结果的内容</translation>
    </message>
    <message>
        <source>Set their time…</source>
        <translation>设置时间…</translation>
    </message>
    <message>
        <source>Set the time of captures</source>
        <translation>设置采集时间</translation>
    </message>
    <message>
        <source>When were they taken, by this computer&apos;s clock?</source>
        <translation>按本机时钟，它们是何时采集的？</translation>
    </message>
    <message>
        <source>The time cannot be used.</source>
        <translation>该时间无法使用。</translation>
    </message>
</context>
<context>
    <name>railyard::CapturesModel</name>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>采集时间</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>railyard::CatalogPanel</name>
    <message>
        <source>No source is given.</source>
        <translation>未给出来源。</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>部件库</translation>
    </message>
    <message>
        <source>⚠ Unverified: %1.</source>
        <translation>⚠ 未核实：%1。</translation>
    </message>
    <message>
        <source>%1.%2 Double-click for its sources; right-click to copy and change it.</source>
        <translation>%1。%2 双击查看其来源；右键单击可复制并更改。</translation>
    </message>
    <message>
        <source>Figures and their sources</source>
        <translation>参数及其来源</translation>
    </message>
    <message>
        <source>Copy and change…</source>
        <translation>复制并更改…</translation>
    </message>
    <message>
        <source>Figures and sources…</source>
        <translation>参数和来源…</translation>
    </message>
    <message>
        <source>Put in rack %1</source>
        <translation>放入机柜 %1</translation>
    </message>
    <message>
        <source>Use it in the network %1…</source>
        <translation>在网络 %1 中使用…</translation>
    </message>
    <message>
        <source>◇ Generic: it stands for a product that you still have to choose.</source>
        <translation>◇ 通用：代表尚待您选定的产品。</translation>
    </message>
</context>
<context>
    <name>railyard::ChangesPanel</name>
    <message>
        <source>Work order…</source>
        <translation>工单…</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>标签…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The labels of new cables, and those that read otherwise now</source>
        <translation>新线缆的标签，以及内容已变化的标签</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>The open design</source>
        <translation>当前打开的设计</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>Compare with a design or a cable plan</source>
        <translation>与设计或布线规划比较</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Choose two revisions or files to compare.</source>
        <translation>请选择两个修订版或文件进行比较。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Export the labels</source>
        <translation>导出标签</translation>
    </message>
    <message>
        <source>Labels (*.pdf *.csv *.zpl)</source>
        <translation>标签 (*.pdf *.csv *.zpl)</translation>
    </message>
    <message>
        <source>Export the work order</source>
        <translation>导出工单</translation>
    </message>
    <message>
        <source>Work orders (*.pdf *.xlsx *.csv)</source>
        <translation>工单 (*.pdf *.xlsx *.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>railyard::CheckKeeper</name>
    <message>
        <source>The wiring check will not be there after a restart. %1</source>
        <translation>重启后布线检查将不会保留。%1</translation>
    </message>
</context>
<context>
    <name>railyard::CloudDialog</name>
    <message>
        <source>Cloud cluster network</source>
        <translation>云集群网络</translation>
    </message>
    <message>
        <source>An isolated IPv4 space for GPU instances in IBM Cloud, split into subnets. It is kept in the design, and uses nothing of the design&apos;s own fabric.</source>
        <translation>IBM Cloud 中供 GPU 实例使用的隔离 IPv4 地址空间，划分为多个子网。它保存在设计中，但不使用设计自身网络的任何资源。</translation>
    </message>
    <message>
        <source>Subnets and totals</source>
        <translation>子网和总量</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Your account&apos;s quotas</source>
        <translation>您账户的配额</translation>
    </message>
    <message>
        <source>Plan one</source>
        <translation>规划一个</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>将其移除</translation>
    </message>
    <message>
        <source>Address table…</source>
        <translation>地址表…</translation>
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
        <translation>列</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>所有列</translation>
    </message>
    <message>
        <source>The main ones</source>
        <translation>主要列</translation>
    </message>
</context>
<context>
    <name>railyard::ColumnTable</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
</context>
<context>
    <name>railyard::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>输入命令名称的一部分</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>匹配的命令</translation>
    </message>
    <message>
        <source>No command that can be used now has these words.</source>
        <translation>当前可用的命令中没有包含这些词的。</translation>
    </message>
</context>
<context>
    <name>railyard::ComparisonDialog</name>
    <message>
        <source>Compare designs</source>
        <translation>比较设计</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source> : 1</source>
        <translation> : 1</translation>
    </message>
    <message>
        <source>Add the open design</source>
        <translation>添加当前打开的设计</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add the template</source>
        <translation>添加该模板</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>移除此列</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Add designs</source>
        <translation>添加设计</translation>
    </message>
    <message>
        <source>Designs (*.yaml *.yml)</source>
        <translation>设计 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Save the comparison</source>
        <translation>保存比较结果</translation>
    </message>
    <message>
        <source>comparison.csv</source>
        <translation>comparison.csv</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Comparing designs</source>
        <translation>正在比较设计</translation>
    </message>
    <message>
        <source>The same size on</source>
        <translation>相同规模，平台为</translation>
    </message>
</context>
<context>
    <name>railyard::DesignTree</name>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
</context>
<context>
    <name>railyard::DetailsDialog</name>
    <message>
        <source>Firmware and software</source>
        <translation>固件和软件</translation>
    </message>
    <message>
        <source>Firmware, monitoring and replacement</source>
        <translation>固件、监控和更换</translation>
    </message>
    <message>
        <source>Add the design&apos;s parts</source>
        <translation>添加设计中的部件</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>移除此行</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>What is watched, by which tool, and who is told.</source>
        <translation>监控什么、用什么工具，以及通知谁。</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>更换</translation>
    </message>
    <message>
        <source>Where spares are kept, who swaps a part, and how fast.</source>
        <translation>备件存放在哪里、由谁更换，以及多快完成。</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Part, or empty for the cluster</source>
        <translation>部件（留空表示整个集群）</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Change firmware, monitoring and replacement</source>
        <translation>更改固件、监控和更换方案</translation>
    </message>
</context>
<context>
    <name>railyard::DeviceImportDialog</name>
    <message>
        <source>Import a device from NetBox</source>
        <translation>从 NetBox 导入设备</translation>
    </message>
    <message>
        <source>NetBox device types (*.yaml *.yml)</source>
        <translation>NetBox 设备类型 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The device cannot be imported.</source>
        <translation>无法导入该设备。</translation>
    </message>
    <message>
        <source>Review the figures…</source>
        <translation>检查各项数据…</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPU 服务器</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Appliance</source>
        <translation>专用设备</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未给出</translation>
    </message>
    <message>
        <source>Those in the file</source>
        <translation>文件中的网卡</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Most power with optics, W</source>
        <translation>最大功耗（含光模块），W</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The GPUs&apos; adapters</source>
        <translation>GPU 的网卡</translation>
    </message>
    <message>
        <source>Ports in a cage</source>
        <translation>每个笼口的端口数</translation>
    </message>
    <message>
        <source>What the file does not state is marked as unverified.</source>
        <translation>文件未给出的内容会标为未核实。</translation>
    </message>
    <message>
        <source>Choose its module type…</source>
        <translation>选择其模块类型…</translation>
    </message>
    <message>
        <source>Line card</source>
        <translation>线卡</translation>
    </message>
    <message>
        <source>NetBox module types (*.yaml *.yml)</source>
        <translation>NetBox 模块类型 (*.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>railyard::Document</name>
    <message>
        <source>Computing</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>That rewired %1.</source>
        <translation>此操作重新连接了 %1。</translation>
    </message>
    <message>
        <source>The design has changed in the meantime. Make the change again.</source>
        <translation>设计在此期间已被修改。请重新进行此更改。</translation>
    </message>
</context>
<context>
    <name>railyard::DxfDialog</name>
    <message>
        <source>Layers of the drawing</source>
        <translation>图纸的图层</translation>
    </message>
    <message>
        <source>As it lies now</source>
        <translation>保持当前位置</translation>
    </message>
    <message>
        <source>Not stated in the file</source>
        <translation>文件中未注明</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The file does not say what its unit is. Choose one.</source>
        <translation>文件未注明单位。请选择一个。</translation>
    </message>
    <message>
        <source>The shown layers are %1 wide. If the hall is not, choose another unit.</source>
        <translation>所显示的图层宽 %1。若机房并非如此，请选择其他单位。</translation>
    </message>
    <message>
        <source>Not drawn: %1.</source>
        <translation>未绘制：%1。</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>As the file says: %1</source>
        <translation>按文件：%1</translation>
    </message>
</context>
<context>
    <name>railyard::EditActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;all racks</source>
        <translation>选择所有机柜(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation>旋转(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Ali&amp;gn racks</source>
        <translation>对齐机柜(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Left edges</source>
        <translation>左对齐(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right edges</source>
        <translation>右对齐(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Top edges</source>
        <translation>顶端对齐(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Bottom edges</source>
        <translation>底端对齐(&amp;B)</translation>
    </message>
    <message>
        <source>Centres, in a &amp;column</source>
        <translation>中心对齐成一列(&amp;C)</translation>
    </message>
    <message>
        <source>Centres, in a r&amp;ow</source>
        <translation>中心对齐成一排(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Distribute evenly</source>
        <translation>均匀分布(&amp;D)</translation>
    </message>
    <message>
        <source>Import racks</source>
        <translation>导入机柜</translation>
    </message>
    <message>
        <source>&amp;Fill racks with servers…</source>
        <translation>用服务器填充机柜(&amp;F)…</translation>
    </message>
    <message>
        <source>Lay &amp;trays over the rows</source>
        <translation>在各排机柜上方铺设桥架(&amp;T)</translation>
    </message>
    <message>
        <source>Place a &amp;picture of the hall…</source>
        <translation>放置机房图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Picture of the hall</source>
        <translation>机房图片</translation>
    </message>
    <message>
        <source>&amp;Remove the picture</source>
        <translation>移除图片(&amp;R)</translation>
    </message>
    <message>
        <source>Add an S&amp;U</source>
        <translation>添加 SU(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Make an SU of these racks</source>
        <translation>将这些机柜组成 SU(&amp;M)</translation>
    </message>
    <message>
        <source>Group SUs into a &amp;pod</source>
        <translation>将 SU 组成 Pod(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Add a &amp;node to the SU</source>
        <translation>向 SU 添加节点(&amp;N)</translation>
    </message>
    <message>
        <source>Add sp&amp;ines</source>
        <translation>添加 Spine(&amp;I)</translation>
    </message>
    <message>
        <source>Re&amp;vert overrides</source>
        <translation>还原覆盖项(&amp;V)</translation>
    </message>
    <message>
        <source>Merge rail &amp;groups</source>
        <translation>合并轨道组(&amp;G)</translation>
    </message>
    <message>
        <source>Merge rail groups</source>
        <translation>合并轨道组</translation>
    </message>
    <message>
        <source>Sp&amp;lit rail groups</source>
        <translation>拆分轨道组(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Paste here</source>
        <translation>粘贴到此处(&amp;P)</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>No rack was imported.</source>
        <translation>未导入任何机柜。</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>The picture was not placed.</source>
        <translation>图片未能放置。</translation>
    </message>
    <message>
        <source>Import &amp;device places from CSV…</source>
        <translation>从 CSV 导入设备位置(&amp;D)…</translation>
    </message>
    <message>
        <source>Import device places</source>
        <translation>导入设备位置</translation>
    </message>
    <message>
        <source>Device lists (*.csv *.tsv *.txt)</source>
        <translation>设备列表 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>&amp;Re-plan…</source>
        <translation>重新规划(&amp;R)…</translation>
    </message>
    <message>
        <source>No device was placed.</source>
        <translation>未放置任何设备。</translation>
    </message>
    <message>
        <source>Assign par&amp;ts…</source>
        <translation>指定部件(&amp;T)…</translation>
    </message>
    <message>
        <source>A&amp;dd a cable…</source>
        <translation>添加线缆(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Import racks…</source>
        <translation>导入机柜(&amp;I)…</translation>
    </message>
    <message>
        <source>Rack lists (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>机柜清单 (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>Drawings and pictures (*.dxf *.pdf *.png *.jpg *.jpeg *.svg)</source>
        <translation>图纸和图片 (*.dxf *.pdf *.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>&amp;Layers or page of the picture…</source>
        <translation>图片的图层或页面(&amp;L)…</translation>
    </message>
    <message>
        <source>Place a picture of the hall first.</source>
        <translation>请先放置机房图片。</translation>
    </message>
    <message>
        <source>Pin in pla&amp;ce</source>
        <translation>固定位置(&amp;C)</translation>
    </message>
    <message>
        <source>Which of the %1 pages shows the hall?</source>
        <translation>%1 页中的哪一页是机房？</translation>
    </message>
</context>
<context>
    <name>railyard::EditPreviewDialog</name>
    <message>
        <source>Working out what would change…</source>
        <translation>正在计算将发生的变化…</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>将发生的变更</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>正在计算</translation>
    </message>
</context>
<context>
    <name>railyard::EncodingDialog</name>
    <message>
        <source>Choose the encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Read the file</source>
        <translation>读取文件</translation>
    </message>
    <message>
        <source>Line %1 of %2 cannot be read as text. Choose the encoding in which the lines below read rightly, or check that it is the right file.</source>
        <translation>%2 的第 %1 行无法作为文本读取。请选择能正确显示下方各行的编码，或检查文件是否正确。</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
</context>
<context>
    <name>railyard::ExportDialog</name>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>On the command line: --format %1</source>
        <translation>在命令行中：--format %1</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>网络(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;SUs</source>
        <translation>SU(&amp;S)</translation>
    </message>
    <message>
        <source>All, or such as 1, 3..4</source>
        <translation>全部，或如 1, 3..4</translation>
    </message>
    <message>
        <source>&amp;Racks</source>
        <translation>机柜(&amp;R)</translation>
    </message>
    <message>
        <source>All, or such as A01..A08</source>
        <translation>全部，或如 A01..A08</translation>
    </message>
    <message>
        <source>&amp;Phase</source>
        <translation>建设期(&amp;P)</translation>
    </message>
    <message>
        <source>What is installed</source>
        <translation>已安装的部分</translation>
    </message>
    <message>
        <source>&amp;Cables</source>
        <translation>线缆(&amp;C)</translation>
    </message>
    <message>
        <source>All, or their ids</source>
        <translation>全部，或填写编号</translation>
    </message>
    <message>
        <source>Take the selection</source>
        <translation>使用所选内容</translation>
    </message>
    <message>
        <source>The cables of what is selected in the window, for example to reprint their labels.</source>
        <translation>窗口中所选对象的线缆，例如用于重新打印其标签。</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>取消导出</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Select cables, devices, racks or SUs in the window first.</source>
        <translation>请先在窗口中选择线缆、设备、机柜或 SU。</translation>
    </message>
    <message>
        <source>As the format has it</source>
        <translation>按格式的默认设置</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
    <message>
        <source>Making the preview</source>
        <translation>正在生成预览</translation>
    </message>
</context>
<context>
    <name>railyard::FactRow</name>
    <message>
        <source>What to keep</source>
        <translation>记录类型</translation>
    </message>
    <message>
        <source>Text to keep</source>
        <translation>要记录的文本</translation>
    </message>
    <message>
        <source>Type or scan</source>
        <translation>输入或扫描</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Note on the cable</source>
        <translation>线缆备注</translation>
    </message>
    <message>
        <source>%1, cable</source>
        <translation>%1，线缆</translation>
    </message>
    <message>
        <source>%1, this end</source>
        <translation>%1，本端</translation>
    </message>
    <message>
        <source>%1, far end</source>
        <translation>%1，对端</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>%1 的备注</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>railyard::FailuresPanel</name>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>This state</source>
        <translation>当前状态</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>As captured</source>
        <translation>按采集结果</translation>
    </message>
    <message>
        <source>Beside the healthy plan</source>
        <translation>与正常规划并排显示</translation>
    </message>
    <message>
        <source>From this leaf, SU or pod</source>
        <translation>起点 Leaf、SU 或 Pod</translation>
    </message>
    <message>
        <source>To this leaf, SU or pod</source>
        <translation>终点 Leaf、SU 或 Pod</translation>
    </message>
    <message>
        <source>Rail, also of the SU to SU view</source>
        <translation>轨道，同时用于“SU 到 SU”视图</translation>
    </message>
    <message>
        <source>Fail by name</source>
        <translation>按名称模拟故障</translation>
    </message>
    <message>
        <source>Down; untick to restore</source>
        <translation>已失效；取消勾选即可恢复</translation>
    </message>
    <message>
        <source>Untick to restore</source>
        <translation>取消勾选即可恢复</translation>
    </message>
    <message>
        <source>The fabric as the wiring check&apos;s captures found it</source>
        <translation>接线检查的采集结果所见的网络</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>无场景</translation>
    </message>
    <message>
        <source>From…</source>
        <translation>从…</translation>
    </message>
    <message>
        <source>To…</source>
        <translation>到…</translation>
    </message>
    <message>
        <source>All rails</source>
        <translation>所有轨道</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message>
        <source>%1, in maintenance</source>
        <translation>%1，维护中</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Nothing has failed. Fail something, and then save the scenario.</source>
        <translation>当前没有任何故障。请先模拟故障，再保存场景。</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Its name in the design. A scenario of that name is replaced.</source>
        <translation>它在设计中的名称。同名场景将被替换。</translation>
    </message>
    <message>
        <source>The network whose boundaries and flows are shown</source>
        <translation>显示其边界和流量的网络</translation>
    </message>
    <message>
        <source>Fail by name: device, cable id, rack, feed:A</source>
        <translation>按名称模拟故障：设备、线缆编号、机柜、feed:A</translation>
    </message>
    <message>
        <source>A device, a cable id (that one link), cable:ID, DEVICE:CAGE, DEVICE:cardN, box:SWITCH, a rack, tray:NAME, plane:N or feed:NAME</source>
        <translation>设备、线缆编号（仅该条链路）、cable:ID、DEVICE:CAGE、DEVICE:cardN、box:SWITCH、机柜、tray:NAME、plane:N 或 feed:NAME</translation>
    </message>
</context>
<context>
    <name>railyard::FileCommands</name>
    <message>
        <source>Railyard designs (*.yaml *.yml)</source>
        <translation>Railyard 设计 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Open a design</source>
        <translation>打开设计</translation>
    </message>
    <message>
        <source>Cable plans, captures and all other files (*)</source>
        <translation>布线规划、采集结果及所有其他文件 (*)</translation>
    </message>
    <message>
        <source>The design cannot be opened.</source>
        <translation>无法打开该设计。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and saving over it drops those changes.</source>
        <translation>%1 已被其他程序更改，覆盖保存会丢弃那些更改。</translation>
    </message>
    <message>
        <source>%1 has YAML comments, and saving over it drops them.</source>
        <translation>%1 含有 YAML 注释，覆盖保存会丢弃这些注释。</translation>
    </message>
    <message>
        <source>Save over it? Choose No to save under another name.</source>
        <translation>是否覆盖保存？选择“否”可另存为其他名称。</translation>
    </message>
    <message>
        <source>Save the design</source>
        <translation>保存设计</translation>
    </message>
    <message>
        <source>The design was not saved.</source>
        <translation>设计未保存。</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>A new folder (*)</source>
        <translation>新文件夹 (*)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Exported %1. The design has errors: mend them before you order.</source>
        <translation>已导出 %1。设计存在错误：请先修正再订货。</translation>
    </message>
    <message>
        <source>Formats that do not suit this design, as contents.txt says: %1</source>
        <translation>不适用于此设计的格式（见 contents.txt）：%1</translation>
    </message>
    <message>
        <source>This is no design, cable plan or capture that Railyard reads. Check that it is the right file.</source>
        <translation>这不是 Railyard 能读取的设计、布线规划或采集结果。请检查文件是否正确。</translation>
    </message>
    <message>
        <source>Import a cable plan</source>
        <translation>导入布线规划</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开该文件。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>This design has a field log, %1. What should the design use under its new name?</source>
        <translation>此设计有现场日志 %1。改名后应使用哪个日志？</translation>
    </message>
    <message>
        <source>That name already has the field log %1, with the history of another design.</source>
        <translation>该名称已有现场日志 %1，其中是另一个设计的历史。</translation>
    </message>
    <message>
        <source>The same log</source>
        <translation>同一个日志</translation>
    </message>
    <message>
        <source>A copy of the log</source>
        <translation>日志的副本</translation>
    </message>
    <message>
        <source>No log</source>
        <translation>不使用日志</translation>
    </message>
    <message>
        <source>The log that is there</source>
        <translation>已有的日志</translation>
    </message>
    <message>
        <source>Copying the field log</source>
        <translation>正在复制现场日志</translation>
    </message>
    <message>
        <source>The design was saved without its field log, which is still with the old name.</source>
        <translation>设计已保存，但未带上现场日志；日志仍属于原名称。</translation>
    </message>
    <message>
        <source>The design has a new VRF, VNI or key. It must be saved before an export, so that no other tenant is ever given the same. Save it now?</source>
        <translation>设计中有新的 VRF、VNI 或分区键。导出前必须先保存，以免日后再分配给其他租户。现在保存吗？</translation>
    </message>
    <message>
        <source>The earlier file is kept as %1.</source>
        <translation>原先的文件已保留为 %1。</translation>
    </message>
    <message>
        <source>Another program has changed the tenants in %1, and an export from here would undo that. Reload it, or save over it.</source>
        <translation>另一个程序已更改 %1 中的租户，从此处导出会撤销该更改。请重新加载，或覆盖保存。</translation>
    </message>
    <message>
        <source>Cable plans (*.csv *.tsv *.xlsx *.ndt *.dot *.gv *.topo *.json *.yaml *.yml)</source>
        <translation>布线规划 (*.csv *.tsv *.xlsx *.ndt *.dot *.gv *.topo *.json *.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>railyard::FileNotices</name>
    <message>
        <source>Railyard ended without saving your work on “%1”.</source>
        <translation>Railyard 退出时未保存您对“%1”所做的工作。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The design&apos;s file was changed or removed by another program.</source>
        <translation>设计文件已被其他程序更改或删除。</translation>
    </message>
    <message>
        <source>This design is also open in another Railyard window, on %1.</source>
        <translation>此设计也在 %1 上的另一个 Railyard 窗口中打开。</translation>
    </message>
    <message>
        <source>No recovery copy is being kept, so save often. %1</source>
        <translation>当前没有保留恢复副本，请经常保存。%1</translation>
    </message>
</context>
<context>
    <name>railyard::FillDialog</name>
    <message>
        <source>Storage, in-band and out-of-band networks too</source>
        <translation>同时包含存储、带内和带外网络</translation>
    </message>
    <message>
        <source>Fill racks with servers</source>
        <translation>用服务器填充机柜</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>不扩容</translation>
    </message>
    <message>
        <source>As many as fit, up to %1</source>
        <translation>尽量多放，最多 %1 个</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>New nodes of the type %1, in the hall&apos;s empty racks.</source>
        <translation>在机房的空机柜中新增 %1 型节点。</translation>
    </message>
    <message>
        <source>New nodes of the type %1, in the selected racks that are empty.</source>
        <translation>在所选的空机柜中新增 %1 型节点。</translation>
    </message>
    <message>
        <source>Nodes now</source>
        <translation>当前节点数</translation>
    </message>
    <message>
        <source>Planned nodes</source>
        <translation>规划节点数</translation>
    </message>
    <message>
        <source>Nodes per rack</source>
        <translation>每柜节点数</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>正在测算规模</translation>
    </message>
    <message>
        <source>In place of the SUs that the design has</source>
        <translation>替换设计中现有的 SU</translation>
    </message>
</context>
<context>
    <name>railyard::FindingsModel</name>
    <message>
        <source>✔ Waived</source>
        <translation>✔ 已豁免</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>What is wrong, and what to do</source>
        <translation>问题及解决办法</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>railyard::FindingsPanel</name>
    <message>
        <source>✔ No findings: the design passes every rule.</source>
        <translation>✔ 未发现问题：设计通过了所有规则。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation>移除豁免</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>豁免…</translation>
    </message>
    <message>
        <source>Waive a finding</source>
        <translation>豁免问题</translation>
    </message>
    <message>
        <source>The waiver lapses if the finding gets worse.
Why is it acceptable?</source>
        <translation>问题一旦加重，豁免即失效。
为什么可以接受？</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
</context>
<context>
    <name>railyard::FloorCanvas</name>
    <message>
        <source>Floor plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Tracing routes</source>
        <translation>正在计算走线</translation>
    </message>
</context>
<context>
    <name>railyard::GrowthDialog</name>
    <message>
        <source>Growth plan</source>
        <translation>扩容计划</translation>
    </message>
    <message>
        <source>Add a later design…</source>
        <translation>添加后续设计…</translation>
    </message>
    <message>
        <source>Add a later design</source>
        <translation>添加后续设计</translation>
    </message>
    <message>
        <source>Building each phase</source>
        <translation>正在生成各期</translation>
    </message>
    <message>
        <source>No growth is planned. Give racks a later phase or SUs more planned nodes, or add a later design.</source>
        <translation>未规划扩容。请为机柜指定更晚的建设期、为 SU 增加规划节点数，或添加后续设计。</translation>
    </message>
    <message>
        <source>Choose a step to see its cables and what to buy.</source>
        <translation>选择一个步骤可查看其线缆和需采购的物料。</translation>
    </message>
    <message>
        <source>UFM borrows a node&apos;s ports, so its cables move when the cluster grows.</source>
        <translation>UFM 借用了一个节点的端口，因此集群扩容时其线缆需要移动。</translation>
    </message>
</context>
<context>
    <name>railyard::GrowthPanel</name>
    <message>
        <source>Plot against GPUs</source>
        <translation>按 GPU 数量绘图</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Network cost</source>
        <translation>网络成本</translation>
    </message>
    <message>
        <source>Network cost per GPU</source>
        <translation>每 GPU 网络成本</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Most power, kW</source>
        <translation>最大功耗（kW）</translation>
    </message>
    <message>
        <source>Building each size: %1%. Choose Nothing to stop.</source>
        <translation>正在生成各种规模：%1%。选择“无”可停止。</translation>
    </message>
    <message>
        <source>Plotting</source>
        <translation>正在绘图</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
</context>
<context>
    <name>railyard::IdentifyDialog</name>
    <message>
        <source>Identify switches and adapters</source>
        <translation>识别交换机和网卡</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Choose a row, or scan the switch&apos;s GUID or MAC address</source>
        <translation>选择一行，或扫描交换机的 GUID 或 MAC 地址</translation>
    </message>
    <message>
        <source>Type or scan its name, or click it on the canvas</source>
        <translation>输入或扫描其名称，或在画布上单击它</translation>
    </message>
    <message>
        <source>This &amp;switch</source>
        <translation>此交换机(&amp;S)</translation>
    </message>
    <message>
        <source>is, in the &amp;plan</source>
        <translation>在规划中是(&amp;P)</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>撤销确认</translation>
    </message>
    <message>
        <source>Confirm all</source>
        <translation>全部确认</translation>
    </message>
    <message>
        <source>Export as an inventory…</source>
        <translation>导出为资产清单…</translation>
    </message>
    <message>
        <source>The wiring cannot show two switches that are exchanged whole, each with all of the other&apos;s cables. So hold the GUIDs against the labels in the racks. What you confirm is saved with the design.</source>
        <translation>布线无法显示两台交换机整体互换（各自接着对方的全部线缆）的情况。因此请将 GUID 与机柜中的标签核对。您确认的内容会随设计保存。</translation>
    </message>
    <message>
        <source>Confirm the names</source>
        <translation>确认名称</translation>
    </message>
    <message>
        <source>Forget the confirmed names</source>
        <translation>撤销已确认的名称</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>A majority cannot show a mistake that was made on every host. Check the cables of one host before you confirm.</source>
        <translation>多数推断无法发现每台主机都犯的错误。确认前请先检查一台主机的线缆。</translation>
    </message>
    <message>
        <source>✓ Confirmed: %1</source>
        <translation>✓ 已确认：%1</translation>
    </message>
</context>
<context>
    <name>railyard::IdentitiesModel</name>
    <message>
        <source>? Disputed</source>
        <translation>? 有争议</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>In the capture</source>
        <translation>采集结果中</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>规划中</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Known by</source>
        <translation>识别依据</translation>
    </message>
    <message>
        <source>Links for it</source>
        <translation>相符的链路</translation>
    </message>
</context>
<context>
    <name>railyard::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>略去的内容</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>railyard::Inspector</name>
    <message>
        <source>In maintenance</source>
        <translation>维护中</translation>
    </message>
    <message>
        <source>Down in this failure state</source>
        <translation>在此故障状态下失效</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Figures are of the first; changes apply to all of its kind.</source>
        <translation>显示的是第一个对象的数据；更改将应用于所有同类对象。</translation>
    </message>
    <message>
        <source>Ports of %1 (schematic)</source>
        <translation>%1 的端口（示意图）</translation>
    </message>
</context>
<context>
    <name>railyard::JobChooser</name>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Add a job that runs at the same time</source>
        <translation>添加一个同时运行的作业</translation>
    </message>
    <message>
        <source>Remove this job</source>
        <translation>删除此作业</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Job %1 of %2</source>
        <translation>作业 %1/%2</translation>
    </message>
    <message>
        <source>All hosts</source>
        <translation>所有主机</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>当前选择</translation>
    </message>
    <message>
        <source>A host file…</source>
        <translation>主机文件…</translation>
    </message>
    <message>
        <source>SU %1</source>
        <translation>SU %1</translation>
    </message>
    <message>
        <source>Tenant %1</source>
        <translation>租户 %1</translation>
    </message>
    <message>
        <source>Selected hosts</source>
        <translation>所选主机</translation>
    </message>
    <message>
        <source>Open a host file</source>
        <translation>打开主机文件</translation>
    </message>
    <message>
        <source>Select nodes, racks, SUs or leaves first.</source>
        <translation>请先选择节点、机柜、SU 或 Leaf。</translation>
    </message>
</context>
<context>
    <name>railyard::JobsPanel</name>
    <message>
        <source>The tables are not used, since the fabric is not shown as captured.</source>
        <translation>未使用转发表，因为网络未按采集结果显示。</translation>
    </message>
    <message>
        <source>Save the best host order…</source>
        <translation>保存最佳主机顺序…</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Hottest links</source>
        <translation>负载最高的链路</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>跳</translation>
    </message>
    <message>
        <source>The order of this job&apos;s hosts that crosses the spines least, as a host file</source>
        <translation>此作业经过 Spine 最少的主机顺序，保存为主机文件</translation>
    </message>
    <message>
        <source>What limits the jobs</source>
        <translation>作业的瓶颈</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>The tables name their destinations by LID. Add a capture of the same moment to the wiring check first.</source>
        <translation>转发表以 LID 标识目的地。请先向接线检查添加同一时刻的采集结果。</translation>
    </message>
    <message>
        <source>Open a dump of the forwarding tables</source>
        <translation>打开转发表转储</translation>
    </message>
    <message>
        <source>Reading the forwarding tables</source>
        <translation>正在读取转发表</translation>
    </message>
    <message>
        <source>Drop the forwarding tables</source>
        <translation>不再使用转发表</translation>
    </message>
    <message>
        <source>Use forwarding tables…</source>
        <translation>使用转发表…</translation>
    </message>
    <message>
        <source>Save the best host order</source>
        <translation>保存最佳主机顺序</translation>
    </message>
    <message>
        <source>Saving the host file</source>
        <translation>正在保存主机文件</translation>
    </message>
    <message>
        <source>Saved the hosts of “%1” as %2. Hops that leave their leaf: %3, and %4 before.</source>
        <translation>已将“%1”的主机保存为 %2。离开所在 Leaf 的跳数：%3，原为 %4。</translation>
    </message>
    <message>
        <source>Save the prediction…</source>
        <translation>保存预测…</translation>
    </message>
    <message>
        <source>Save the prediction</source>
        <translation>保存预测</translation>
    </message>
    <message>
        <source>prediction.pdf</source>
        <translation>预测.pdf</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saving the prediction</source>
        <translation>正在保存预测</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>railyard::LogActions</name>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Field log</source>
        <translation>现场日志</translation>
    </message>
    <message>
        <source>Field log (%1)</source>
        <translation>现场日志（%1）</translation>
    </message>
    <message>
        <source>Show the changes</source>
        <translation>显示变更</translation>
    </message>
    <message>
        <source>Undo the edit</source>
        <translation>撤销此编辑</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>The design now moves what is already installed: %1 (%2).</source>
        <translation>当前设计会改动已安装的线缆：%1（%2）。</translation>
    </message>
    <message>
        <source>The field log has a problem, so warnings of installed cables may be missing.</source>
        <translation>现场日志出现问题，因此可能缺少有关已安装线缆的警告。</translation>
    </message>
    <message>
        <source>&amp;Issue a revision…</source>
        <translation>发布修订版(&amp;I)…</translation>
    </message>
    <message>
        <source>Issue…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>C&amp;hanges and work order</source>
        <translation>变更和工单(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Growth plan…</source>
        <translation>扩容计划(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Tech mode</source>
        <translation>施工模式(&amp;T)</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Tech mode</source>
        <translation>施工模式</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>进度(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mark the selection</source>
        <translation>标记所选内容(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Accept a deviation…</source>
        <translation>接受偏差(&amp;A)…</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>接受…</translation>
    </message>
    <message>
        <source>&amp;Sign-off report…</source>
        <translation>签核报告(&amp;S)…</translation>
    </message>
    <message>
        <source>Sign-off…</source>
        <translation>签核…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Copy the log to a file…</source>
        <translation>将日志复制到文件(&amp;C)…</translation>
    </message>
    <message>
        <source>Merge an&amp;other log…</source>
        <translation>合并另一份日志(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Where the log is…</source>
        <translation>日志的位置(&amp;W)…</translation>
    </message>
    <message>
        <source>The field log is kept beside the design&apos;s file. Save the design first?</source>
        <translation>现场日志保存在设计文件旁。是否先保存设计？</translation>
    </message>
    <message>
        <source>The field log cannot be read.</source>
        <translation>无法读取现场日志。</translation>
    </message>
    <message>
        <source>The field log is still being read.</source>
        <translation>仍在读取现场日志。</translation>
    </message>
    <message>
        <source>The floor works to an issued revision, and there is none. Issue one now?</source>
        <translation>现场须按已发布的修订版施工，但目前还没有。是否立即发布？</translation>
    </message>
    <message>
        <source>Select cables, devices, racks or SUs of revision %1 first.</source>
        <translation>请先选择修订版 %1 中的线缆、设备、机柜或 SU。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Field logs (*.fieldlog)</source>
        <translation>现场日志 (*.fieldlog)</translation>
    </message>
    <message>
        <source>Merge another log</source>
        <translation>合并另一份日志</translation>
    </message>
    <message>
        <source>Copy the log; one that is there is added to</source>
        <translation>复制日志；若目标已存在则追加</translation>
    </message>
    <message>
        <source>Copying to or from %1</source>
        <translation>正在与 %1 之间复制</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>未复制任何内容。</translation>
    </message>
    <message>
        <source>If you accepted them as built, issue a revision and add the capture again.</source>
        <translation>如果您已按实际接线接受，请发布修订版并重新添加采集结果。</translation>
    </message>
    <message>
        <source>With&amp;draw a capture or a mark…</source>
        <translation>撤回采集结果或标记(&amp;D)…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>撤回…</translation>
    </message>
    <message>
        <source>Choose the capture or the mark in the field log first.</source>
        <translation>请先在现场日志中选择采集结果或标记。</translation>
    </message>
    <message>
        <source>Do witho&amp;ut the log</source>
        <translation>不使用日志(&amp;U)</translation>
    </message>
</context>
<context>
    <name>railyard::LogPanel</name>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>采集结果</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Kept captures</source>
        <translation>已保存的采集结果</translation>
    </message>
    <message>
        <source>Who did what</source>
        <translation>操作记录</translation>
    </message>
    <message>
        <source>Nothing has been issued. Issue a revision to start the log of the install.</source>
        <translation>尚未发布任何内容。发布修订版即可开始记录安装日志。</translation>
    </message>
    <message>
        <source>Revision %1: %2</source>
        <translation>修订版 %1：%2</translation>
    </message>
    <message>
        <source>To settle (%1)</source>
        <translation>待处理（%1）</translation>
    </message>
    <message>
        <source>Listing the history</source>
        <translation>正在列出历史记录</translation>
    </message>
</context>
<context>
    <name>railyard::LogSession</name>
    <message>
        <source>Entries kept on this computer until the log works again: %1.</source>
        <translation>暂存在本机、待日志恢复后写入的条目：%1。</translation>
    </message>
    <message>
        <source>Entries that are held only in this window, so leave it open: %1.</source>
        <translation>仅保存在此窗口中的条目（请勿关闭窗口）：%1。</translation>
    </message>
    <message>
        <source>Updating the field log</source>
        <translation>正在更新现场日志</translation>
    </message>
    <message>
        <source>It is still being read. Try again.</source>
        <translation>仍在读取中，请重试。</translation>
    </message>
    <message>
        <source>Mend the log, or choose Field log &gt; Do without the log. %1</source>
        <translation>请修复日志，或选择“现场日志 &gt; 不使用日志”。%1</translation>
    </message>
    <message>
        <source>The results are not kept. %1</source>
        <translation>未保存结果。%1</translation>
    </message>
    <message>
        <source>The results are kept in the field log.</source>
        <translation>结果已保存到现场日志。</translation>
    </message>
</context>
<context>
    <name>railyard::MainWindow</name>
    <message>
        <source>Designs and checks the network fabric of a GPU cluster.</source>
        <translation>设计并检查 GPU 集群的网络。</translation>
    </message>
    <message>
        <source>A design to open</source>
        <translation>要打开的设计</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Other formats</source>
        <translation>其他格式(&amp;O)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Firmware, monitoring and replacement…</source>
        <translation>固件、监控和更换(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;GPU-to-NIC map…</source>
        <translation>GPU 与网卡映射(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Acceptance tests…</source>
        <translation>验收测试(&amp;A)…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>H&amp;all</source>
        <translation>机房(&amp;A)</translation>
    </message>
    <message>
        <source>Field l&amp;og</source>
        <translation>现场日志(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Bill of materials</source>
        <translation>物料清单(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>C&amp;ompare designs…</source>
        <translation>比较设计(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Open &amp;example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Import a cable plan…</source>
        <translation>导入布线规划(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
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
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Re&amp;name or edit</source>
        <translation>重命名或编辑(&amp;N)</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation>查找命令(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the whole drawing</source>
        <translation>显示完整图形(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Floor plan in fee&amp;t</source>
        <translation>平面图以英尺为单位(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Net&amp;works…</source>
        <translation>网络(&amp;W)…</translation>
    </message>
    <message>
        <source>Re&amp;compute</source>
        <translation>重新计算(&amp;C)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Fai&amp;lures</source>
        <translation>故障(&amp;L)</translation>
    </message>
    <message>
        <source>Scenarios, figures and &amp;policies</source>
        <translation>场景、指标和策略(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Save the s&amp;cenario…</source>
        <translation>保存场景(&amp;C)…</translation>
    </message>
    <message>
        <source>Sweep &amp;single failures</source>
        <translation>遍历单一故障(&amp;S)</translation>
    </message>
    <message>
        <source>Sweep s&amp;witch pairs</source>
        <translation>遍历交换机对(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Fail or restore the selection</source>
        <translation>模拟所选对象故障或将其恢复(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Restore all</source>
        <translation>全部恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>&amp;Wiring check</source>
        <translation>接线检查(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>鼠标和按键(&amp;M)</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to pan. Turn the wheel or press + and − to zoom; Home fits the drawing.

Click to select, with Ctrl to add. Double-click to zoom to a thing.

Right-click a switch or a cable to fail it. Zoom in to see names, ports and single cables.

With a drawing tool, the arrow keys move the pointer, Space presses and releases, and Escape gives up.</source>
        <translation>拖动或使用方向键可平移。滚动滚轮或按 + 和 − 可缩放；按 Home 显示完整图形。

单击可选择，按住 Ctrl 可追加选择。双击可缩放到某个对象。

右键单击交换机或线缆可模拟其故障。放大后可看到名称、端口和单根线缆。

使用绘图工具时，方向键移动指针，空格键按下和松开，Escape 键放弃。</translation>
    </message>
    <message>
        <source>&amp;About Railyard</source>
        <translation>关于 Railyard(&amp;A)</translation>
    </message>
    <message>
        <source>Railyard %1 designs and checks the network fabric of a GPU cluster.

Vendor names and part numbers belong to their owners.</source>
        <translation>Railyard %1 用于设计和检查 GPU 集群的网络。

厂商名称和部件号归其各自所有者所有。</translation>
    </message>
    <message>
        <source>Te&amp;nants</source>
        <translation>租户(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tenants and GPU networks</source>
        <translation>租户和 GPU 网络(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>&amp;New GPU network…</source>
        <translation>新建 GPU 网络(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Colour by tenant</source>
        <translation>按租户着色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Addresses…</source>
        <translation>地址(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Switch and host configurations…</source>
        <translation>交换机和主机配置(&amp;S)…</translation>
    </message>
    <message>
        <source>Cl&amp;oud cluster network…</source>
        <translation>云集群网络(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>手册(&amp;N)</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated.</source>
        <translation>德语和中文由语言模型翻译。</translation>
    </message>
    <message>
        <source>The language changes when Railyard next starts. Start it again now? Captures that you added must then be added again.</source>
        <translation>语言将在 Railyard 下次启动时更改。现在重新启动吗？已添加的采集结果需要重新添加。</translation>
    </message>
    <message>
        <source>Update the p&amp;arts…</source>
        <translation>更新部件(&amp;A)…</translation>
    </message>
    <message>
        <source>Import a &amp;device from NetBox…</source>
        <translation>从 NetBox 导入设备(&amp;D)…</translation>
    </message>
    <message>
        <source>Switch between InfiniBand and &amp;Ethernet…</source>
        <translation>在 InfiniBand 与以太网之间切换(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Optimise the layout…</source>
        <translation>优化布局(&amp;O)…</translation>
    </message>
    <message>
        <source>Predict a training &amp;job</source>
        <translation>预测训练作业(&amp;J)</translation>
    </message>
</context>
<context>
    <name>railyard::ManualWindow</name>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>没有页面包含这些词。</translation>
    </message>
</context>
<context>
    <name>railyard::MaterialsPanel</name>
    <message>
        <source>Group the bill</source>
        <translation>物料清单分组</translation>
    </message>
    <message>
        <source>By network</source>
        <translation>按网络</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>按建设期</translation>
    </message>
    <message>
        <source>By rack</source>
        <translation>按机柜</translation>
    </message>
    <message>
        <source>By network and by rack list what is installed now; by phase lists the complete design</source>
        <translation>“按网络”和“按机柜”列出当前安装的部分；“按建设期”列出完整设计</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Spares…</source>
        <translation>备件…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Counting materials</source>
        <translation>正在统计物料</translation>
    </message>
    <message>
        <source>Errors on %1: mend them before you order.</source>
        <translation>%1存在错误：请先修正再订货。</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>合计：%1</translation>
    </message>
</context>
<context>
    <name>railyard::MatrixCanvas</name>
    <message>
        <source>SU to SU</source>
        <translation>SU 到 SU</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Max flow, one way, one pair at a time. Click a cell for its cut.</source>
        <translation>单向最大流，每次只计算一对。单击单元格可查看其割集。</translation>
    </message>
    <message>
        <source>Cancelled. Press F5 to compute it.</source>
        <translation>已取消。按 F5 进行计算。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This view needs two SUs.</source>
        <translation>此视图需要两个 SU。</translation>
    </message>
    <message>
        <source>Comparing SUs</source>
        <translation>正在比较 SU</translation>
    </message>
</context>
<context>
    <name>railyard::NetworksDialog</name>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>An SU&apos;s leaves stand in its leaf racks. The rest needs racks of its own: place them on the floor plan, and set them to hold “Storage and management”.</source>
        <translation>SU 的 Leaf 放在其 Leaf 机柜中。其余设备需要单独的机柜：请在平面图上放置机柜，并将其“内容”设为“存储和管理”。</translation>
    </message>
    <message>
        <source>Id of a further network</source>
        <translation>新增网络的 ID</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Add the network</source>
        <translation>添加该网络</translation>
    </message>
    <message>
        <source>Split cages…</source>
        <translation>拆分笼口…</translation>
    </message>
</context>
<context>
    <name>railyard::NetworksPicture</name>
    <message>
        <source>The plan&apos;s networks</source>
        <translation>规划中的网络</translation>
    </message>
    <message>
        <source>Protocol not known</source>
        <translation>协议未知</translation>
    </message>
    <message>
        <source>1 rail</source>
        <translation>1 条轨道</translation>
    </message>
    <message>
        <source>%1 rails</source>
        <translation>%1 条轨道</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 个平面</translation>
    </message>
    <message>
        <source>1 other device</source>
        <translation>1 台其他设备</translation>
    </message>
    <message>
        <source>%1 other devices</source>
        <translation>%1 台其他设备</translation>
    </message>
    <message>
        <source>The plan&apos;s networks show here once it has cables.</source>
        <translation>规划中有线缆后，其网络将显示在此处。</translation>
    </message>
</context>
<context>
    <name>railyard::NewCableDialog</name>
    <message>
        <source>Add a cable</source>
        <translation>添加线缆</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Add the cable</source>
        <translation>添加该线缆</translation>
    </message>
    <message>
        <source>A device&apos;s name</source>
        <translation>设备名称</translation>
    </message>
    <message>
        <source>Free port</source>
        <translation>空闲端口</translation>
    </message>
    <message>
        <source>Name two devices that have a free port.</source>
        <translation>请指定两台有空闲端口的设备。</translation>
    </message>
    <message>
        <source>%1 has no free port that suits %2.</source>
        <translation>%1 没有与 %2 匹配的空闲端口。</translation>
    </message>
</context>
<context>
    <name>railyard::NicMapDialog</name>
    <message>
        <source>The map</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Fill in the type</source>
        <translation>补全该类型</translation>
    </message>
    <message>
        <source>GPU-to-NIC map</source>
        <translation>GPU 与网卡映射</translation>
    </message>
    <message>
        <source>Node type</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>Paste what “nvidia-smi topo -m” and “ibdev2netdev -v” print on one server.</source>
        <translation>请粘贴一台服务器上“nvidia-smi topo -m”和“ibdev2netdev -v”的输出。</translation>
    </message>
    <message>
        <source>Keeps a copy of the type in the design. Which cage a NIC is in stays as it was, since neither tool tells.</source>
        <translation>在设计中保存该类型的副本。网卡所在的笼口保持不变，因为这两个工具都不提供此信息。</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Add a server&apos;s output</source>
        <translation>添加服务器的输出</translation>
    </message>
    <message>
        <source>This plan has no node type. Draw the hall as a design, with an SU.</source>
        <translation>此规划没有节点类型。请将机房绘制为设计，并包含一个 SU。</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>该文本</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>In the type</source>
        <translation>类型中</translation>
    </message>
    <message>
        <source>On the server</source>
        <translation>服务器上</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>railyard::ObjectMenu</name>
    <message>
        <source>Force medium or length…</source>
        <translation>强制指定介质或长度…</translation>
    </message>
    <message>
        <source>Rename or edit…</source>
        <translation>重命名或编辑…</translation>
    </message>
    <message>
        <source>Mark a port</source>
        <translation>标记端口</translation>
    </message>
    <message>
        <source>%1 is dead</source>
        <translation>%1 已损坏</translation>
    </message>
    <message>
        <source>%1 is reserved</source>
        <translation>%1 已预留</translation>
    </message>
    <message>
        <source>Copy name</source>
        <translation>复制名称</translation>
    </message>
    <message>
        <source>these %1</source>
        <translation>这 %1 个对象</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>模拟故障：%1</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Fail one of its cables</source>
        <translation>模拟其某根线缆故障</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Fail instead</source>
        <translation>改为模拟以下对象故障</translation>
    </message>
    <message>
        <source>Only this link of its cable</source>
        <translation>仅该线缆中的此条链路</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>平面 %1</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>光模块 %1</translation>
    </message>
    <message>
        <source>Feed %1, in all racks</source>
        <translation>所有机柜的供电回路 %1</translation>
    </message>
    <message>
        <source>Line card %1</source>
        <translation>线卡 %1</translation>
    </message>
    <message>
        <source>A module of line card %1</source>
        <translation>线卡 %1 的某个光模块</translation>
    </message>
    <message>
        <source>The whole box</source>
        <translation>整个机箱</translation>
    </message>
</context>
<context>
    <name>railyard::OptimiseDialog</name>
    <message>
        <source>Allow copper between switches</source>
        <translation>允许交换机之间使用铜缆</translation>
    </message>
    <message>
        <source>Use spare room in racks of nodes</source>
        <translation>使用节点机柜的空余空间</translation>
    </message>
    <message>
        <source>Move imported switches</source>
        <translation>移动导入的交换机</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>优化前后</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Optimise the layout</source>
        <translation>优化布局</translation>
    </message>
    <message>
        <source>This chooses each switch&apos;s rack and U. Nothing changes until you apply the result.</source>
        <translation>此功能为每台交换机选择机柜和 U 位。应用结果之前不会有任何更改。</translation>
    </message>
    <message>
        <source>Also where the network&apos;s media have none</source>
        <translation>即使网络的介质中没有铜缆</translation>
    </message>
    <message>
        <source>Also move switches that were imported or placed by hand</source>
        <translation>同时移动导入的或手工放置的交换机</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>不限时间</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Without the field log, what is installed is not known. %1</source>
        <translation>没有现场日志，无法得知哪些已安装。%1</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Optimising</source>
        <translation>正在优化</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>A rack&apos;s bar shows how many switches it holds. A line under it means that they change.</source>
        <translation>机柜中的条形表示其交换机数量。下方有线表示其交换机有变化。</translation>
    </message>
</context>
<context>
    <name>railyard::PartEditor</name>
    <message>
        <source>Change a part</source>
        <translation>更改部件</translation>
    </message>
    <message>
        <source>Copy a part</source>
        <translation>复制部件</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>移除行</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>制造商</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>订货号</translation>
    </message>
    <message>
        <source>Height, U</source>
        <translation>高度，U</translation>
    </message>
    <message>
        <source>Power, W</source>
        <translation>功率，W</translation>
    </message>
    <message>
        <source>Weight, kg</source>
        <translation>重量，kg</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Protocols</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>笼口</translation>
    </message>
    <message>
        <source>Plug</source>
        <translation>插头</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>封装</translation>
    </message>
    <message>
        <source>Port speed, Gb/s</source>
        <translation>端口速率，Gb/s</translation>
    </message>
    <message>
        <source>Lower speeds, Gb/s</source>
        <translation>较低速率，Gb/s</translation>
    </message>
    <message>
        <source>Port name</source>
        <translation>端口名称</translation>
    </message>
    <message>
        <source>Tool port name</source>
        <translation>工具中的端口名称</translation>
    </message>
    <message>
        <source>Management port</source>
        <translation>管理端口</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>介质</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>连接器</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>极性</translation>
    </message>
    <message>
        <source>Reach, m</source>
        <translation>传输距离（m）</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Diameter, mm</source>
        <translation>直径，mm</translation>
    </message>
    <message>
        <source>Weight, kg/m</source>
        <translation>重量，kg/m</translation>
    </message>
    <message>
        <source>Sold as</source>
        <translation>销售型号</translation>
    </message>
    <message>
        <source>Power supplies</source>
        <translation>电源数</translation>
    </message>
    <message>
        <source>Supplies needed</source>
        <translation>所需电源数</translation>
    </message>
    <message>
        <source>Heat to liquid, W</source>
        <translation>液冷散热量，W</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>封装</translation>
    </message>
    <message>
        <source>Port names</source>
        <translation>端口名称</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>上行链路</translation>
    </message>
    <message>
        <source>FNM port</source>
        <translation>FNM 端口</translation>
    </message>
    <message>
        <source>Line cards</source>
        <translation>线卡</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位数</translation>
    </message>
    <message>
        <source>First slot</source>
        <translation>起始槽位</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>The part is stored inside this design. A figure that you change is marked as unverified. To use a device, choose it for an SU or a network.</source>
        <translation>该部件保存在此设计中。更改过的数据会标为未核实。要使用设备，请为 SU 或网络选择它。</translation>
    </message>
    <message>
        <source>No network yet</source>
        <translation>暂不用于任何网络</translation>
    </message>
    <message>
        <source>Use it in</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Output, W</source>
        <translation>输出功率，W</translation>
    </message>
</context>
<context>
    <name>railyard::PartUpdateDialog</name>
    <message>
        <source>Corrected figures</source>
        <translation>已更正的数据</translation>
    </message>
    <message>
        <source>Cables that would change</source>
        <translation>将发生变化的线缆</translation>
    </message>
    <message>
        <source>Update the parts</source>
        <translation>更新部件</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>The built-in catalogue has corrected these figures. The design keeps its own until you update it.</source>
        <translation>内置部件库已更正这些数据。在您更新之前，设计会保留自己的数据。</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>正在计算将发生的变化…</translation>
    </message>
</context>
<context>
    <name>railyard::PlanColumnsPage</name>
    <message>
        <source>&amp;Sheet</source>
        <translation>工作表(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Headings in row</source>
        <translation>表头所在行(&amp;H)</translation>
    </message>
    <message>
        <source>Say what each column holds. Both ends of a cable need a device and a port.</source>
        <translation>请指明每一列的内容。线缆的两端都需要设备和端口。</translation>
    </message>
    <message>
        <source>As the plan or a capture shows</source>
        <translation>以规划或采集结果为准</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>In metres</source>
        <translation>以米计</translation>
    </message>
    <message>
        <source>In feet</source>
        <translation>以英尺计</translation>
    </message>
    <message>
        <source>&amp;Protocol</source>
        <translation>协议(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lengths without a unit</source>
        <translation>无单位的长度(&amp;L)</translation>
    </message>
    <message>
        <source>Take words such as SPARE and TBD as names</source>
        <translation>将 SPARE、TBD 等词视为名称</translation>
    </message>
    <message>
        <source>Take in hidden, struck-out and cancelled rows</source>
        <translation>纳入隐藏、带删除线及已取消的行</translation>
    </message>
</context>
<context>
    <name>railyard::PlanGuessesPage</name>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Correct what was guessed wrongly. Only the compute network has rails.</source>
        <translation>请更正推测有误之处。只有计算网络有轨道。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>railyard::PlanImportDialog</name>
    <message>
        <source>No cable yet.</source>
        <translation>暂无线缆。</translation>
    </message>
    <message>
        <source>%1. The first goes from %2, port %3, to %4, port %5.</source>
        <translation>%1。第一根从 %2 的端口 %3 接到 %4 的端口 %5。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Networks and roles</source>
        <translation>网络和角色</translation>
    </message>
    <message>
        <source>Undo all corrections</source>
        <translation>撤销所有更正</translation>
    </message>
    <message>
        <source>Planes and rails</source>
        <translation>平面和轨道</translation>
    </message>
</context>
<context>
    <name>railyard::PlanRailsPage</name>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>A rail is the ports of one GPU, on all planes. A plane is switches that no cable joins to the others, so the ports that lead to them change plane together.</source>
        <translation>一条轨道是同一个 GPU 在所有平面上的端口。一个平面是与其他交换机没有线缆相连的一组交换机，因此通往它们的端口会一起更换平面。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>None: front end</source>
        <translation>无：前端</translation>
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
        <translation>任一 %1 故障后</translation>
    </message>
    <message>
        <source>The most that any boundary of the network chosen above may reach. A breach is a finding.</source>
        <translation>上方所选网络中任一边界允许达到的最大值。超出即报告为问题。</translation>
    </message>
</context>
<context>
    <name>railyard::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>File or sheet</source>
        <translation>文件或工作表</translation>
    </message>
    <message>
        <source>There is nothing to show.</source>
        <translation>没有可显示的内容。</translation>
    </message>
</context>
<context>
    <name>railyard::PriceButton</name>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>My price list…</source>
        <translation>我的价格表…</translation>
    </message>
    <message>
        <source>Choose a price list</source>
        <translation>选择价格表</translation>
    </message>
    <message>
        <source>Price lists (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>价格表 (*.csv *.tsv *.txt *.xlsx);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Example prices</source>
        <translation>示例价格</translation>
    </message>
    <message>
        <source>No prices</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>Prices ▾</source>
        <translation>价格 ▾</translation>
    </message>
</context>
<context>
    <name>railyard::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>By SU</source>
        <translation>按 SU</translation>
    </message>
    <message>
        <source>By rack</source>
        <translation>按机柜</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>进度随时间的变化</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>时间点</translation>
    </message>
    <message>
        <source>Reading the history</source>
        <translation>正在读取历史记录</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>SU</source>
        <translation>SU</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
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
        <translation>切换到 %1</translation>
    </message>
    <message>
        <source>The hall, the SUs and the nodes keep their names and places. Switches that find no room get new racks. Save the design first to set the two side by side with Design &gt; Compare designs.</source>
        <translation>机房、SU 和节点保留其名称和位置。放不下的交换机会放入新机柜。请先保存设计，以便用“设计 &gt; 比较设计”并排比较两者。</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>预览…</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>%1 U</source>
        <translation>%1 U</translation>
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
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Rails per leaf</source>
        <translation>每台 Leaf 的轨道数</translation>
    </message>
    <message>
        <source>UFM</source>
        <translation>UFM</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>railyard::RackCanvas</name>
    <message>
        <source>Rack elevations</source>
        <translation>机柜立面图</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag devices, also from the catalogue. Double-click to zoom.</source>
        <translation>可拖动设备，也可从部件库拖入。双击可缩放。</translation>
    </message>
</context>
<context>
    <name>railyard::RackImportDialog</name>
    <message>
        <source>Say what each column holds. A rack needs a name, an x and a y.</source>
        <translation>请指明每一列的内容。机柜需要名称、x 和 y。</translation>
    </message>
    <message>
        <source>&amp;Headings in row</source>
        <translation>表头所在行(&amp;H)</translation>
    </message>
    <message>
        <source>Take in hidden and struck-out rows</source>
        <translation>纳入隐藏及带删除线的行</translation>
    </message>
    <message>
        <source>No rack yet.</source>
        <translation>暂无机柜。</translation>
    </message>
    <message>
        <source>%1. The first is %2, at x = %3 and y = %4.</source>
        <translation>%1。第一个是 %2，位于 x = %3、y = %4。</translation>
    </message>
</context>
<context>
    <name>railyard::Recovery</name>
    <message>
        <source>Keeping a recovery copy</source>
        <translation>正在保存恢复副本</translation>
    </message>
</context>
<context>
    <name>railyard::RepairList</name>
    <message>
        <source>Accept as built</source>
        <translation>按实际接线接受</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>There is nothing to repair in what was seen.</source>
        <translation>在观测到的范围内没有需要修复的内容。</translation>
    </message>
    <message>
        <source>Choose a fault to see its repair.</source>
        <translation>选择一处异常可查看其修复方法。</translation>
    </message>
    <message>
        <source>%1 (schematic)</source>
        <translation>%1（示意图）</translation>
    </message>
</context>
<context>
    <name>railyard::RepairsModel</name>
    <message>
        <source>%1 (new)</source>
        <translation>%1（新）</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>railyard::ScheduleModel</name>
    <message>
        <source>Filter on this column with %1:value</source>
        <translation>用 %1:值 按此列筛选</translation>
    </message>
</context>
<context>
    <name>railyard::SchedulePanel</name>
    <message>
        <source>Only the selection&apos;s cables</source>
        <translation>仅所选对象的线缆</translation>
    </message>
    <message>
        <source>Filter the schedule</source>
        <translation>筛选线缆表</translation>
    </message>
    <message>
        <source>Filter by any words, or by column as in rail:3 length_m:15</source>
        <translation>按任意词筛选，或按列筛选，如 rail:3 length_m:15</translation>
    </message>
    <message>
        <source>Cable schedule</source>
        <translation>线缆表</translation>
    </message>
    <message>
        <source>Sorting the schedule</source>
        <translation>正在对线缆表排序</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
</context>
<context>
    <name>railyard::SearchBox</name>
    <message>
        <source>Find a device, port or cable</source>
        <translation>查找设备、端口或线缆</translation>
    </message>
    <message>
        <source>Find device, port or cable   %1</source>
        <translation>查找设备、端口或线缆   %1</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
</context>
<context>
    <name>railyard::SettingsDialog</name>
    <message>
        <source>Design settings</source>
        <translation>设计设置</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>接线</translation>
    </message>
    <message>
        <source>These rewire the design. More switches may need more racks: place them on the floor plan, and set what they hold in the inspector.</source>
        <translation>这些设置会使设计重新接线。交换机增多时可能需要更多机柜：请在平面图上放置机柜，并在检查器中设置其内容。</translation>
    </message>
    <message>
        <source>Cables and routes</source>
        <translation>线缆和走线</translation>
    </message>
    <message>
        <source>No vendor publishes the allowances: set them to your installer&apos;s practice before you order.</source>
        <translation>没有厂商公布这些余量：订货前请按施工方的惯例设置。</translation>
    </message>
    <message>
        <source>Patching</source>
        <translation>配线</translation>
    </message>
    <message>
        <source>Panels hang at the tray above each rack. Copper, active optical and UFM&apos;s cables stay direct, as does a cable with a forced length.</source>
        <translation>配线架悬挂在每个机柜上方的桥架处。铜缆、有源光缆和 UFM 的线缆保持直连，强制指定了长度的线缆也是如此。</translation>
    </message>
    <message>
        <source>Spares and loads</source>
        <translation>备件和负载</translation>
    </message>
    <message>
        <source>No vendor publishes spare rates: set them to your own practice. An empty limit is not checked.</source>
        <translation>没有厂商公布备件比例：请按您自己的惯例设置。留空的限值不做检查。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Racks of later phases show as ghosts, and count in every check.</source>
        <translation>后期建设的机柜以虚影显示，并计入所有检查。</translation>
    </message>
    <message>
        <source>New things</source>
        <translation>新建对象</translation>
    </message>
    <message>
        <source>What the tools give new racks, trays and SUs.</source>
        <translation>各工具为新建的机柜、桥架和 SU 设置的默认值。</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>采集结果</translation>
    </message>
    <message>
        <source>The signal limits are starting points, not a vendor&apos;s figures: set them to your acceptance test.</source>
        <translation>信号限值只是初始参考值，并非厂商数据：请按您的验收测试设置。</translation>
    </message>
</context>
<context>
    <name>railyard::SizingAssistant</name>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>SUs</source>
        <translation>SU</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>With a spine lost</source>
        <translation>失去一台 Spine 时</translation>
    </message>
    <message>
        <source>Storage, in-band and out-of-band networks too</source>
        <translation>同时包含存储、带内和带外网络</translation>
    </message>
    <message>
        <source>Create the design</source>
        <translation>创建设计</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>不扩容</translation>
    </message>
    <message>
        <source>Find the least hardware that keeps this ratio after any one spine is lost</source>
        <translation>找出在失去任一 Spine 后仍能保持此收敛比的最少硬件</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Nodes now</source>
        <translation>当前节点数</translation>
    </message>
    <message>
        <source>Planned nodes</source>
        <translation>规划节点数</translation>
    </message>
    <message>
        <source>Nodes per SU</source>
        <translation>每个 SU 的节点数</translation>
    </message>
    <message>
        <source>Nodes per rack</source>
        <translation>每柜节点数</translation>
    </message>
    <message>
        <source>Start from a blank room</source>
        <translation>从空房间开始</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>正在测算规模</translation>
    </message>
    <message>
        <source>This is the least hardware for %1.</source>
        <translation>这是满足“%1”的最少硬件。</translation>
    </message>
    <message>
        <source>Full SUs leave UFM no port. Take one node fewer to give it one.</source>
        <translation>SU 满配时 UFM 没有可用端口。减少一个节点即可为其留出端口。</translation>
    </message>
    <message>
        <source>With this platform, and no racks yet. Hall &gt; Fill racks with servers takes these figures</source>
        <translation>使用此平台，尚无机柜。“机房 &gt; 用服务器填充机柜”会沿用这些数字</translation>
    </message>
    <message>
        <source>Start from a rack list…</source>
        <translation>从机柜列表开始…</translation>
    </message>
    <message>
        <source>Put this cluster into the racks of an existing hall</source>
        <translation>将此集群放入现有机房的机柜</translation>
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
        <translation>设计并检查 GPU 集群的网络。</translation>
    </message>
    <message>
        <source>Size a new cluster from a template</source>
        <translation>根据模板测算新集群的规模</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Back to “%1”</source>
        <translation>返回“%1”</translation>
    </message>
    <message>
        <source>Open a design…</source>
        <translation>打开设计…</translation>
    </message>
    <message>
        <source>Import a cable plan…</source>
        <translation>导入布线规划…</translation>
    </message>
    <message>
        <source>CSV, XLSX, DOT or .topo</source>
        <translation>CSV、XLSX、DOT 或 .topo</translation>
    </message>
    <message>
        <source>Audit a capture, with no plan…</source>
        <translation>审计采集结果（无需规划）…</translation>
    </message>
    <message>
        <source>ibnetdiscover, iblinkinfo, ibdiagnet or LLDP output</source>
        <translation>ibnetdiscover、iblinkinfo、ibdiagnet 或 LLDP 的输出</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
</context>
<context>
    <name>railyard::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Out of date: press F5</source>
        <translation>已过期：请按 F5</translation>
    </message>
    <message>
        <source>No file yet</source>
        <translation>尚无文件</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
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
        <translation>最差情况</translation>
    </message>
    <message>
        <source>Sweep switch pairs</source>
        <translation>遍历交换机对</translation>
    </message>
    <message>
        <source>Sweep single failures</source>
        <translation>遍历单一故障</translation>
    </message>
    <message>
        <source>The fabric has changed. Sweep again.</source>
        <translation>网络已更改。请重新遍历。</translation>
    </message>
    <message>
        <source>The design is not computed yet. Sweep when it is up to date.</source>
        <translation>设计尚未计算完毕。请在其更新后再遍历。</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>正在遍历…</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在遍历</translation>
    </message>
    <message>
        <source>the healthy plan</source>
        <translation>正常规划</translation>
    </message>
    <message>
        <source>%1 single point of failure</source>
        <translation>%1 单点故障</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>%1. Starting from: %2.</source>
        <translation>%1。起始状态：%2。</translation>
    </message>
    <message>
        <source>Every pair of switches of one network, which is also maintenance plus one failure</source>
        <translation>同一网络中的每一对交换机，也相当于一台维护再加一台故障</translation>
    </message>
    <message>
        <source>Every switch, link, module, card, rack, tray, appliance, feed and PDU of all networks</source>
        <translation>所有网络的每台交换机、每条链路、每个光模块、线卡、机柜、桥架、设备、供电回路和 PDU</translation>
    </message>
</context>
<context>
    <name>railyard::TechWindow</name>
    <message>
        <source>Cables of the rack</source>
        <translation>机柜的线缆</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Scan or type a label</source>
        <translation>扫描或输入标签</translation>
    </message>
    <message>
        <source>What a scan does</source>
        <translation>扫描后的操作</translation>
    </message>
    <message>
        <source>A scan only shows</source>
        <translation>扫描后仅显示</translation>
    </message>
    <message>
        <source>A scan marks %1</source>
        <translation>扫描后标记为“%1”</translation>
    </message>
    <message>
        <source>▲ Back</source>
        <translation>▲ 上一根</translation>
    </message>
    <message>
        <source>▼ Next</source>
        <translation>▼ 下一根</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Faceplate</source>
        <translation>面板图</translation>
    </message>
    <message>
        <source>%1 %2
%3</source>
        <translation>%1 %2
%3</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>▲ Not in the log yet</source>
        <translation>▲ 尚未写入日志</translation>
    </message>
    <message>
        <source>✔ All saved</source>
        <translation>✔ 已全部保存</translation>
    </message>
    <message>
        <source>Tech mode: %1, revision %2</source>
        <translation>施工模式：%1，修订版 %2</translation>
    </message>
    <message>
        <source>No rack</source>
        <translation>无机柜</translation>
    </message>
    <message>
        <source>Revision %1 now holds. Check this cable again.</source>
        <translation>现以修订版 %1 为准。请重新检查此线缆。</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>工序</translation>
    </message>
    <message>
        <source>, over %1</source>
        <translation>，经 %1</translation>
    </message>
    <message>
        <source>%1 here, %2 there</source>
        <translation>本端 %1，对端 %2</translation>
    </message>
    <message>
        <source>Here:  %1</source>
        <translation>本端：  %1</translation>
    </message>
    <message>
        <source>To:  %1</source>
        <translation>对端：  %1</translation>
    </message>
    <message>
        <source>Mark the whole bundle %1</source>
        <translation>标记整个线束 %1</translation>
    </message>
    <message>
        <source>“%1” was not kept. Press Return to keep a text before you go on.</source>
        <translation>“%1”未被记录。请先按回车键记录文本，再继续。</translation>
    </message>
    <message>
        <source>Reading a cable&apos;s history</source>
        <translation>正在读取线缆的历史记录</translation>
    </message>
    <message>
        <source>%1 is already %2.</source>
        <translation>%1 的工序已是“%2”。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Revision %1 has no cable “%2”.</source>
        <translation>修订版 %1 中没有线缆“%2”。</translation>
    </message>
    <message>
        <source>Looking for a label</source>
        <translation>正在查找标签</translation>
    </message>
    <message>
        <source>Scan or choose a cable first.</source>
        <translation>请先扫描或选择一根线缆。</translation>
    </message>
    <message>
        <source>Press again to mark bundle %1, %2, as %3.</source>
        <translation>再按一次，将线束 %1（%2）标记为“%3”。</translation>
    </message>
    <message>
        <source>Bundle %1, %2: %3</source>
        <translation>线束 %1（%2）：%3</translation>
    </message>
    <message>
        <source>Patch both ends at once</source>
        <translation>同时插接两端</translation>
    </message>
    <message>
        <source>Patched here</source>
        <translation>本端已插接</translation>
    </message>
    <message>
        <source>%1 is not marked, since it has no end in %2. Choose your rack, %3 or %4, and scan it again.</source>
        <translation>%1 在 %2 中没有任何一端，因此未标记。请选择您所在的机柜（%3 或 %4），然后重新扫描。</translation>
    </message>
    <message>
        <source>The far end is not patched yet</source>
        <translation>对端尚未插接</translation>
    </message>
    <message>
        <source>The far end is patched</source>
        <translation>对端已插接</translation>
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
        <translation>租户</translation>
    </message>
    <message>
        <source>Create…</source>
        <translation>创建…</translation>
    </message>
    <message>
        <source>A tenant, a project or a GPU network</source>
        <translation>租户、项目或 GPU 网络</translation>
    </message>
    <message>
        <source>Attach…</source>
        <translation>加入…</translation>
    </message>
    <message>
        <source>The selected GPUs, or a number of free ones</source>
        <translation>所选的 GPU，或一定数量的空闲 GPU</translation>
    </message>
    <message>
        <source>Select its GPUs</source>
        <translation>选择其 GPU</translation>
    </message>
    <message>
        <source>Or double-click the line</source>
        <translation>也可双击该行</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>The selected GPUs, from whichever network has them</source>
        <translation>将所选的 GPU 从其所在的网络中移出</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Its name, project and ids</source>
        <translation>其名称、项目和编号</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Its GPUs become free</source>
        <translation>其 GPU 将变为空闲</translation>
    </message>
    <message>
        <source>Colour by tenant</source>
        <translation>按租户着色</translation>
    </message>
    <message>
        <source>Checking the tenants</source>
        <translation>正在检查租户</translation>
    </message>
    <message>
        <source>No tenant yet. Choose Create… to give one a GPU network.</source>
        <translation>暂无租户。选择“创建…”可为租户创建 GPU 网络。</translation>
    </message>
    <message>
        <source>Attach %1 to</source>
        <translation>将 %1 加入</translation>
    </message>
    <message>
        <source>A new GPU network…</source>
        <translation>新的 GPU 网络…</translation>
    </message>
    <message>
        <source>Detach from its GPU network</source>
        <translation>从其 GPU 网络中移出</translation>
    </message>
    <message>
        <source>Open the ports</source>
        <translation>打开端口</translation>
    </message>
    <message>
        <source>Once no GPU network is left, let all GPUs reach one another again</source>
        <translation>在没有任何 GPU 网络后，让所有 GPU 重新互通</translation>
    </message>
</context>
<context>
    <name>railyard::TopologyCanvas</name>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>No SU yet. Draw one on the floor plan, or choose Design &gt; Add an SU.</source>
        <translation>暂无 SU。请在平面图上绘制一个，或选择“设计 &gt; 添加 SU”。</translation>
    </message>
</context>
<context>
    <name>railyard::UnjudgedList</name>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Choose a link to see what would settle it.</source>
        <translation>选择一条链路，查看如何才能判定。</translation>
    </message>
    <message>
        <source>No link is left out.</source>
        <translation>没有遗漏任何链路。</translation>
    </message>
    <message>
        <source>The capture shows: %1</source>
        <translation>采集结果显示：%1</translation>
    </message>
</context>
<context>
    <name>railyard::UnjudgedModel</name>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
</context>
<context>
    <name>railyard::WiringCommands</name>
    <message>
        <source>&amp;Add captures…</source>
        <translation>添加采集结果(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add a &amp;folder of captures…</source>
        <translation>添加采集结果文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add a folder of captures</source>
        <translation>添加采集结果文件夹</translation>
    </message>
    <message>
        <source>&amp;Paste a capture…</source>
        <translation>粘贴采集结果(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>粘贴…</translation>
    </message>
    <message>
        <source>F&amp;orget the captures</source>
        <translation>清除采集结果(&amp;O)</translation>
    </message>
    <message>
        <source>Accept all &amp;notes as built</source>
        <translation>按实际接线接受所有提示级异常(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Use this capture as the plan</source>
        <translation>将此采集结果用作规划(&amp;U)</translation>
    </message>
    <message>
        <source>Later captures are checked against this one.</source>
        <translation>之后的采集结果将对照这一份进行检查。</translation>
    </message>
    <message>
        <source>Aliases and &amp;limits…</source>
        <translation>别名和限值(&amp;L)…</translation>
    </message>
    <message>
        <source>Aliases…</source>
        <translation>别名…</translation>
    </message>
    <message>
        <source>Export repairs as &amp;CSV…</source>
        <translation>将修复清单导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Export repairs as P&amp;DF…</source>
        <translation>将修复清单导出为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>P&amp;rint repairs…</source>
        <translation>打印修复清单(&amp;R)…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Add captures</source>
        <translation>添加采集结果</translation>
    </message>
    <message>
        <source>Reading captures</source>
        <translation>正在读取采集结果</translation>
    </message>
    <message>
        <source>The capture cannot be used.</source>
        <translation>无法使用该采集结果。</translation>
    </message>
    <message>
        <source>Paste a capture</source>
        <translation>粘贴采集结果</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>采集结果</translation>
    </message>
    <message>
        <source>Only for LLDP output without a prompt</source>
        <translation>仅用于不含提示符的 LLDP 输出</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Taken on &amp;device</source>
        <translation>采集所在设备(&amp;D)</translation>
    </message>
    <message>
        <source>Export the repair list</source>
        <translation>导出修复清单</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>正在打印</translation>
    </message>
    <message>
        <source>Sent the repair list to the printer.</source>
        <translation>已将修复清单发送到打印机。</translation>
    </message>
    <message>
        <source>The printer did not take the repair list.</source>
        <translation>打印机未接收修复清单。</translation>
    </message>
    <message>
        <source>Export a collection &amp;script…</source>
        <translation>导出采集脚本(&amp;S)…</translation>
    </message>
    <message>
        <source>Open a design first: the script asks its devices.</source>
        <translation>请先打开设计：脚本会查询其中的设备。</translation>
    </message>
    <message>
        <source>&amp;Identify switches and adapters…</source>
        <translation>识别交换机和网卡(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export the links that were not judged…</source>
        <translation>导出未判定的链路(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the links that were not judged</source>
        <translation>导出未判定的链路</translation>
    </message>
    <message>
        <source>The kept captures cannot be used. %1</source>
        <translation>保留的采集结果无法使用。%1</translation>
    </message>
    <message>
        <source>Export the switches as an inventory</source>
        <translation>将交换机导出为资产清单</translation>
    </message>
    <message>
        <source>The other captures cannot be used alone.</source>
        <translation>其余采集结果无法单独使用。</translation>
    </message>
</context>
<context>
    <name>railyard::WiringPanel</name>
    <message>
        <source>Drop, add or paste what ibnetdiscover, iblinkinfo, ibdiagnet or an LLDP command printed. Several captures merge, and the newest sighting of a port wins.</source>
        <translation>请拖入、添加或粘贴 ibnetdiscover、iblinkinfo、ibdiagnet 或 LLDP 命令的输出。多份采集结果会合并，同一端口以最新的观测为准。</translation>
    </message>
    <message>
        <source>Audit without a plan:  %1</source>
        <translation>无规划审计：  %1</translation>
    </message>
    <message>
        <source>Since the check before: %1 fixed, %2 new.</source>
        <translation>与上次检查相比：已修复 %1 处，新增 %2 处。</translation>
    </message>
    <message>
        <source>A capture is incomplete or partly unread. See Captures.</source>
        <translation>有采集结果不完整或部分未能读取。请查看“采集结果”。</translation>
    </message>
    <message>
        <source>Repairs (%1)</source>
        <translation>修复（%1）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>SU or rack</source>
        <translation>SU 或机柜</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已匹配</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Powered</source>
        <translation>已上电</translation>
    </message>
    <message>
        <source>In a powered rack, a device that the capture lacks is missing, not just off.</source>
        <translation>在已上电的机柜中，采集结果里没有的设备视为缺失，而不只是关机。</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>采集结果</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Gone, but not confirmed by a capture: %1.</source>
        <translation>已消失但未经采集确认：%1。</translation>
    </message>
    <message>
        <source>Selection only</source>
        <translation>仅限所选</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>The headline is then of the selected SUs and racks.</source>
        <translation>此时结论仅针对所选的 SU 和机柜。</translation>
    </message>
    <message>
        <source>The captured networks</source>
        <translation>已采集的网络</translation>
    </message>
    <message>
        <source>Confirm which is which…</source>
        <translation>确认对应关系…</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>%1 with a fault, %2 not judged</source>
        <translation>%1 有故障，%2 未判定</translation>
    </message>
</context>
<context>
    <name>railyard::Workspace</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>部件库</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Wiring check</source>
        <translation>接线检查</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>无叠加层</translation>
    </message>
    <message>
        <source>Tray fill</source>
        <translation>桥架填充率</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>机柜功耗</translation>
    </message>
    <message>
        <source>Longest cable</source>
        <translation>最长线缆</translation>
    </message>
    <message>
        <source>Reach from a rack</source>
        <translation>从机柜起的传输距离</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>SU to SU</source>
        <translation>SU 到 SU</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>%1:  %2</source>
        <translation>%1：  %2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Cable schedule</source>
        <translation>线缆表</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>物料</translation>
    </message>
    <message>
        <source>Worst cases</source>
        <translation>最差情况</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Fit the whole drawing</source>
        <translation>显示完整图形</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
</context>
</TS>
