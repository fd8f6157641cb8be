#pragma once

#include "core/Error.h"

#include <QByteArray>
#include <QObject>
#include <QSize>
#include <QString>
#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <memory>

class QImage;

namespace stoker::test {

/// The path of the built `stoker` program.
[[nodiscard]] QString stokerProgram();

/// Writes a file and any folders that lead to it, and returns `path`. Throws std::runtime_error on failure.
QString writeFile(const QString& path, const QByteArray& contents);

/// Throws std::runtime_error on failure.
[[nodiscard]] QByteArray readFile(const QString& path);

/// Like writeFile(), in the format that the extension names.
QString saveImage(const QImage& image, const QString& path);

/// Writes `count` seeded pictures, 0.png and so on, and returns the folder. Another size shows the same scenes.
QString writePhotos(const QString& folder, int count, QSize size);

/// Writes `count` seeded pictures into each of the folders `classes`, which differ in their colour. Returns `folder`.
QString writeClasses(const QString& folder, const QStringList& classes, int count, int seed = 0);

/// Writes `count` seeded pictures of a light square into `folder`, and their masks of 0 and 255 into `masks`.
void writeSquares(const QString& folder, const QString& masks, int count, QSize size, int seed = 0);

/// Writes the ASCII mesh of a cube around the origin, and returns `path`.
QString writeCube(const QString& path, double side);

/// Writes a scene in the BOP layout: `count` seeded pictures of 64 by 48 pixels, in which the face of a cube of 100 mm,
/// object 1, is light. Returns `folder`.
QString writeScene(const QString& folder, int count, int seed = 0);

/// The text of the `Expected` that `work` throws, or an empty string if it throws nothing.
template <typename Expected = Error>
QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Expected& error) {
        return error.message().text();
    }
    return {};
}

/// Where `relative` lies in the real data: under STOKER_TEST_DATA, by default ../shared/data beside the sources.
[[nodiscard]] QString dataPath(const QString& relative);

/// Whether `path` exists. If not, the current test is marked as skipped, or as failed when CI=true.
[[nodiscard]] bool requireData(const QString& path, const char* file, int line);

/// Points HOME, the XDG folders and with them QSettings at a temporary folder, for this process and its children.
class IsolatedHome {
public:
    IsolatedHome();

private:
    QTemporaryDir m_folder;
};

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* className, TestFactory factory) noexcept;

/// Runs the registered classes and returns the exit status. Arguments: [Class [function...]] [Qt Test options].
/// In the place of a class, all-but=Class,Class runs the others.
[[nodiscard]] int runTests(QStringList arguments);

} // namespace stoker::test

/// Adds a Qt Test class to its folder's test program.
#define STOKER_TEST(Class)                                                                                             \
    [[maybe_unused]] static const bool kRegistered##Class =                                                            \
        ::stoker::test::registerTest(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Declares the QString `name` as the path of real data, or leaves the test: STOKER_REQUIRE_DATA(set5, "sr/Set5/HR");
#define STOKER_REQUIRE_DATA(name, relative)                                                                            \
    const QString name = ::stoker::test::dataPath(relative);                                                           \
    if (!::stoker::test::requireData(name, __FILE__, __LINE__))                                                        \
    return

#define STOKER_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& searched = (text);                                                                              \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                                       \
    } while (false)

/// Fails the test unless `statement` throws an Error whose text contains `part`.
#define STOKER_REFUSES(statement, part)                                                                                \
    STOKER_CONTAINS(::stoker::test::errorOf([&] { static_cast<void>(statement); }), part)
