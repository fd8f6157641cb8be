#include "tasks/handwriting/LineFiles.h"

#include "core/Error.h"
#include "core/Files.h"
#include "formats/NpyFile.h"
#include "tasks/handwriting/Alphabet.h"

#include <QDir>
#include <QRegularExpression>

namespace stoker::handwriting {
namespace {

const QString kStrokesEnding = "strokes.npy";
const QString kCharactersEnding = "chars.npy";

bool hasEnding(const QString& path, const QString& ending)
{
    return path.endsWith(ending, Qt::CaseInsensitive);
}

QString firstExisting(const QStringList& paths)
{
    const auto found = std::ranges::find_if(paths, [](const QString& path) { return QFileInfo::exists(path); });
    return found == paths.end() ? QString() : *found;
}

/// Line NN of a form is in the form's text file, below “CSR:”. Absent if the name is not FORM-NN, or there is none.
std::optional<QString> textFromForm(const QString& path)
{
    static const QRegularExpression numbered(R"(^(.*)-(\d{1,3})\.xml$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression nearestFolder("/lineStrokes/(?!.*/lineStrokes/)");
    static const QRegularExpression lineBreak("%{11}");
    const QRegularExpressionMatch name = numbered.match(path);
    const QString beside = name.captured(1) + ".txt";
    const QString form = firstExisting(
        {QString(beside).replace(nearestFolder, "/ascii/"), QString(beside).replace("lineStrokes", "ascii"), beside});
    if (!name.hasMatch() || form.isEmpty())
        return std::nullopt;
    if (form.endsWith("/z01-000z.txt"))
        throw Error(Message("%1 is of a form whose text is only a placeholder.", path), Problem::Unlabelled, path);
    const QStringList all = readTextLines(form);
    const QStringList lines =
        all.mid(all.indexOf("CSR:") + 1).join(u'\n').replace(lineBreak, "\n").split(u'\n', Qt::SkipEmptyParts);
    const int number = name.captured(2).toInt();
    if (number < 1 || number > lines.size())
        throw Error(Message("%1 is line %2 of its form, but %3 has %4 lines. Add the line there.", path, number, form,
                            lines.size()),
                    Problem::Unlabelled, path);
    return tidyText(lines[number - 1]);
}

/// Without its moves.
PenLine transcriptOf(const QString& path, const QString& title)
{
    const QString stem = path.left(path.lastIndexOf(u'.'));
    if (hasEnding(path, kStrokesEnding)) {
        const QString characters = path.chopped(kStrokesEnding.size()) + kCharactersEnding;
        if (QFileInfo::exists(characters))
            return {tidyText(formats::decodeNpyText(readFile(characters, kMaxTextBytes), characters))};
    }
    if (const QString own = firstExisting({stem + ".txt", stem + ".TXT", path + ".txt"}); !own.isEmpty()) {
        QStringList lines = readTextLines(own);
        lines.removeAll(QString());
        if (lines.size() > 1)
            throw Error(
                Message("%1 has %2 lines of text. Save each written line in a file of its own.", own, lines.size()),
                Problem::Unlabelled, path);
        return {lines.value(0)};
    }
    if (const std::optional<QString> text = textFromForm(path))
        return {*text};
    if (!tidyText(title).isEmpty())
        return {.text = tidyText(title), .isTitle = true};
    const Message where =
        hasEnding(path, ".xml") ? Message("Keep the folder ascii beside lineStrokes, or write") : Message("Write");
    throw Error(Message("%1 has no transcript. %2 its text into %3.", path, where, stem + ".txt"), Problem::Unlabelled,
                path);
}

formats::InkFile inkOf(const QByteArray& bytes, const QString& path)
{
    return hasEnding(path, ".svg") ? formats::decodeSvg(bytes, path) : formats::decodeStrokeXml(bytes, path);
}

/// A drawing may have any number of points, and the network counts on about as many as a pen gives.
Moves movesOfInk(const formats::InkFile& file, const QString& path, const QString& text)
{
    constexpr qsizetype kUsualPerCharacter = 24;
    const qsizetype usual = kUsualPerCharacter * std::clamp<qsizetype>(text.size(), 1, kMostTranscriptCharacters);
    const qsizetype points = pointsIn(file.ink);
    const bool isAsSampled = !file.hasCurves && points >= usual / 2 && points <= usual * 2;
    return toMoves(hasEnding(path, ".svg") && !isAsSampled ? resampled(file.ink, usual) : file.ink);
}

Moves movesOfRows(std::span<const float> rows)
{
    Moves moves;
    for (std::size_t first = 0; first < rows.size(); first += 3)
        moves.push_back({rows[first], rows[first + 1], rows[first + 2]});
    return moves;
}

Error wrongArray(const QString& path, const Message& wanted)
{
    return {Message("%1 has the wrong shape or values. It must hold %2.", path, wanted), Problem::WrongSize, path};
}

} // namespace

bool isLineFile(const QString& path)
{
    return hasEnding(path, ".xml") || hasEnding(path, ".svg") || hasEnding(path, kStrokesEnding);
}

bool isPreparedArray(const QString& path)
{
    return QFileInfo(path).fileName() == "x.npy";
}

QStringList readTextLines(const QString& path)
{
    QStringList lines = decodeTypedText(readFile(path, kMaxTextBytes), path).text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), tidyText);
    return lines;
}

Moves decodeMoves(const QByteArray& bytes, const QString& path, const QString& text)
{
    if (!hasEnding(path, ".npy"))
        return movesOfInk(inkOf(bytes, path), path, text);
    const formats::NpyArray array = formats::decodeNpyNumbers(bytes, path);
    if (array.shape.size() != 2 || array.shape[1] != 3)
        throw wrongArray(path, Message("a row of dx, dy and end of stroke for each point"));
    return movesOfRows(array.values);
}

PenLine readLine(const QString& path)
{
    if (hasEnding(path, kCharactersEnding))
        return readLine(path.chopped(kCharactersEnding.size()) + kStrokesEnding);
    if (!isLineFile(path))
        throw Error(Message("%1 is no line of handwriting. Choose an SVG, an XML or a …strokes.npy file.", path),
                    Problem::Unreadable, path);
    const QByteArray bytes = readFile(path, formats::kMaxInkBytes);
    const std::optional<formats::InkFile> ink =
        hasEnding(path, ".npy") ? std::nullopt : std::optional(inkOf(bytes, path));
    PenLine line = transcriptOf(path, ink ? ink->title : QString());
    line.moves = ink ? movesOfInk(*ink, path, line.text) : decodeMoves(bytes, path, line.text);
    requireUsable(line, path);
    return line;
}

void requireUsable(const PenLine& line, const QString& name)
{
    if (line.text.isEmpty())
        throw Error(Message("The transcript of %1 is empty. Write its text there.", name), Problem::Unlabelled, name);
    if (line.text.size() > kMostTranscriptCharacters)
        throw Error(
            Message("The transcript of %1 has over %2 characters. Split the line.", name, kMostTranscriptCharacters),
            Problem::TooLarge, name);
    const auto isSound = [](const Move& move) {
        return std::isfinite(move.dx + move.dy) && (move.lift == 0 || move.lift == 1);
    };
    if (line.moves.size() < 3 || !std::ranges::all_of(line.moves, isSound))
        throw Error(Message("In %1 the pen hardly moves, or a value is not valid. Record the line again.", name),
                    Problem::TooSmall, name);
    if (std::ranges::any_of(line.moves, [](const Move& move) { return std::hypot(move.dx, move.dy) > kLongestMove; }))
        throw Error(
            Message("In %1 the pen jumps over %2 times as far as usual. Look for a stray stroke, a second line, "
                    "or moves that are not scaled to a median of 1.",
                    name, double{kLongestMove}),
            Problem::WrongScale, name);
}

QStringList preparedArraysAt(const QString& path)
{
    const QDir folder = QFileInfo(path).dir();
    return {path, folder.filePath("x_len.npy"), folder.filePath("c.npy"), folder.filePath("c_len.npy")};
}

std::vector<PenLine> readPreparedLines(const QString& path)
{
    static const QString symbols = "  !\"#'(),-.0123456789:;?ABCDEFGHIJKLMNOPRSTUVWYabcdefghijklmnopqrstuvwxyz";
    const QStringList paths = preparedArraysAt(path);
    std::vector<formats::NpyArray> arrays;
    for (const QString& each : paths) {
        if (!QFileInfo::exists(each))
            throw Error(Message("%1 is missing. The prepared arrays are x, x_len, c and c_len, in one folder.", each),
                        Problem::Unpaired, path);
        arrays.push_back(formats::decodeNpyNumbers(readFile(each, formats::kMaxNpyBytes), each));
    }
    const formats::NpyArray& moves = arrays[0];
    const formats::NpyArray& codes = arrays[2];
    const auto areWithin = [](const formats::NpyArray& array, qint64 most) {
        return std::ranges::all_of(array.values,
                                   [most](double value) { return value >= 0 && value <= static_cast<double>(most); });
    };
    if (moves.shape.size() != 3 || moves.shape[2] != 3 || moves.values.empty())
        throw wrongArray(path, Message("lines × points × 3 numbers"));
    if (codes.shape.size() != 2 || codes.shape[0] != moves.shape[0] || !areWithin(codes, symbols.size() - 1))
        throw wrongArray(paths[2], Message("a row of codes from 0 to %1 for each line", symbols.size() - 1));
    for (const int lengths : {1, 3}) {
        const qint64 longest = arrays[lengths - 1].shape[1];
        if (arrays[lengths].shape != std::vector{moves.shape[0]} || !areWithin(arrays[lengths], longest))
            throw wrongArray(paths[lengths], Message("a length of at most %1 for each line", longest));
    }

    std::vector<PenLine> lines;
    for (qint64 row = 0; row < moves.shape[0]; ++row) {
        QString text;
        for (const float code :
             std::span(codes.values).subspan(row * codes.shape[1], std::lround(arrays[3].values[row])))
            text += code > 0 ? symbols.sliced(std::lround(code), 1) : QString();
        lines.push_back(
            {text.simplified(),
             movesOfRows(
                 std::span(moves.values).subspan(row * moves.shape[1] * 3, 3 * std::lround(arrays[1].values[row])))});
    }
    return lines;
}

QString writeLine(const PenLine& line, const QString& pathStem)
{
    formats::NpyArray rows{{std::ssize(line.moves), 3}};
    for (const Move& move : line.moves)
        rows.values.insert(rows.values.end(), {move.dx, move.dy, move.lift});
    writeDurably(pathStem + u'-' + kCharactersEnding, {formats::encodeNpy(line.text)}, IfExists::Replace);
    QString path = pathStem + u'-' + kStrokesEnding;
    writeDurably(path, {formats::encodeNpy(rows)}, IfExists::Replace);
    return path;
}

} // namespace stoker::handwriting
