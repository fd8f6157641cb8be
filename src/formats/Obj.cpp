#include "formats/Obj.h"

#include "core/Error.h"
#include "core/Files.h"

#include <QStringList>

#include <tiny_obj_loader.h>

namespace stoker::formats {
namespace {

/// The vertices and faces alone. The library would take a number that it cannot read for 0, and drop a bad face.
std::string checkedGeometry(const QString& path)
{
    constexpr qsizetype kMostCorners = 255;
    const QByteArray bytes = readFile(path, kMaxObjBytes);
    // Names and comments come in any code page.
    const bool hasMark =
        bytes.startsWith("\xff\xfe") || bytes.startsWith("\xfe\xff") || bytes.startsWith("\xef\xbb\xbf");
    const QString text =
        hasMark ? decodeText(bytes, path) : QString::fromLatin1(bytes).replace("\r\n", "\n").replace(u'\r', u'\n');
    std::string geometry;
    qint64 vertices = 0;
    qint64 number = 0;
    QString line;
    for (const QStringView part : QStringView(text).tokenize(u'\n')) {
        ++number;
        if ((line += part).endsWith(u'\\')) {
            line.back() = u' ';
            continue;
        }
        QStringList words = std::exchange(line, {}).section(u'#', 0, 0).simplified().split(u' ');
        const bool isVertex = words.front() == "v";
        if (!isVertex && words.front() != "f")
            continue;
        bool isSound = words.size() > 3 && words.size() <= kMostCorners + 1;
        for (qsizetype index = 1; isSound && index < words.size(); ++index) {
            words[index] = words[index].section(u'/', 0, 0);
            const double value = words[index].toDouble(&isSound);
            isSound = isSound
                      && (isVertex ? std::isfinite(static_cast<float>(value))
                                   : words[index].toInt() != 0 && std::abs(value) <= static_cast<double>(vertices));
        }
        if (!isSound)
            throw Error(isVertex
                            ? Message("%1, line %2: a vertex needs three numbers, with a point for decimals.", path,
                                      QString::number(number))
                            : Message("%1, line %2: a face needs 3 to %3 of the vertices above it. Export it again.",
                                      path, QString::number(number), kMostCorners),
                        Problem::Unreadable, path);
        vertices += isVertex ? 1 : 0;
        geometry += words.join(u' ').toStdString() + '\n';
    }
    return geometry;
}

} // namespace

std::vector<Triangle> readObj(const QString& path)
{
    tinyobj::ObjReader reader;
    reader.ParseFromString(checkedGeometry(path), {});
    const std::vector<tinyobj::real_t>& vertices = reader.GetAttrib().vertices;
    std::vector<Triangle> triangles;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        for (std::size_t corner = 0; corner < shape.mesh.indices.size(); ++corner) {
            if (corner % 3 == 0)
                triangles.emplace_back();
            const std::size_t first = 3 * static_cast<std::size_t>(shape.mesh.indices[corner].vertex_index);
            triangles.back()[corner % 3] = {vertices.at(first), vertices.at(first + 1), vertices.at(first + 2)};
        }
    }
    if (triangles.empty())
        throw Error(Message("%1 has no faces. Export the mesh as a Wavefront OBJ file.", path), Problem::Unreadable,
                    path);
    return triangles;
}

} // namespace stoker::formats
