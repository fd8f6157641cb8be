# The rules of packaging/check-layers. The variable `src` is the folder that the files' names start with.

BEGIN {
    # What each part may include beside itself. "app" is the headers at the top of that folder, which the front
    # ends read, and "app's inside" is the rest of it.
    below_engine = "core,formats,workspace,monitor,data,nn,OpenCV,LibTorch"
    may["core"] = ""
    may["formats"] = "core,OpenCV"
    may["workspace"] = "core,formats,OpenCV,Qt Sql"
    may["monitor"] = "core"
    may["data"] = may["nn"] = "core,formats,OpenCV,LibTorch"
    may["engine"] = below_engine
    may["tasks"] = below_engine ",engine"
    may["app's inside"] = below_engine ",engine,tasks,app"
    may["app"] = "core"
    may["cli"] = "core,app"
    may["gui"] = "core,app,Qt Widgets"
    may["main.cpp"] = "core,app,cli,gui"

    widgets = "^(QtWidgets|qcustomplot|Q(Application|[A-Za-z]*(Widget|Dialog|Button|Layout|Box|Bar|Edit|Area)" \
              "|MainWindow|Label|Menu|Frame|Slider|Splitter|Style|(List|Table|Tree|Header)View)$)"
}

function part_of(path,    steps, count) {
    count = split(path, steps, "/")
    if (steps[1] == "app" && (count > 2 || path !~ /\.h$/))
        return "app's inside"
    return steps[1] == "tasks" && count > 2 ? "tasks/" steps[2] : steps[1]
}

function family_of(part) {
    return part ~ /^tasks\// ? "tasks" : part
}

function library_of(header) {
    if (header ~ /^(torch|ATen|c10)\//) return "LibTorch"
    if (header ~ /^opencv[24]\//) return "OpenCV"
    if (header ~ /^(QtSql|QSql)/) return "Qt Sql"
    if (header ~ widgets) return "Qt Widgets"
    return ""
}

function complain(text) {
    printf "%s:%d: %s\n", FILENAME, FNR, text
    failed = 1
}

FNR == 1 {
    part = part_of(substr(FILENAME, length(src) + 1))
    if (!(family_of(part) in may))
        complain(part " is not a known layer; add it to packaging/lib/layers.awk")
}

/^[ \t]*#[ \t]*include[ \t]*["<]/ && family_of(part) in may {
    split($0, pieces, /["<>]/)
    header = pieces[2]
    used = family_of(part_of(header)) in may ? part_of(header) : library_of(header)
    if (header ~ /(^|\/)\.\.\//)
        complain("include " header " by its path from the root of src")
    else if (used != "" && used != part && index("," may[family_of(part)] ",", "," family_of(used) ",") == 0)
        complain(part " may not include " used " (" header ")")
}

END { exit failed }
