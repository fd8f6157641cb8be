#include "core/Error.h"
#include "formats/ImageFile.h"
#include "formats/MadeImages.h"
#include "support/TestSupport.h"

#include <QTemporaryFile>

#include <sys/stat.h>
#include <unistd.h>

using namespace stoker;
using namespace stoker::formats;
using namespace stoker::test;

namespace {

QByteArray standardErrorOf(const std::function<void()>& work)
{
    QTemporaryFile capture;
    capture.open();
    {
        const int original = dup(STDERR_FILENO);
        const auto restore = qScopeGuard([original] {
            dup2(original, STDERR_FILENO);
            close(original);
        });
        dup2(capture.handle(), STDERR_FILENO);
        work();
    }
    return readFile(capture.fileName());
}

} // namespace

class TestBadImages : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void addFormatRows()
    {
        QTest::addColumn<QByteArray>("file");
        for (const QString& format : madeFormats())
            QTest::newRow(qPrintable(format)) << slopesAs(format);
    }

private Q_SLOTS:
    void namesFileAndCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("a web page") << QByteArray("<html>404</html>") << "not a PNG, JPEG";
        QTest::newRow("text that starts like a BMP") << QByteArray("BMW and other makes of car") << "not a PNG, JPEG";
        QTest::newRow("GIF") << QByteArray("GIF89a....") << "does not read GIF";
        QTest::newRow("half a HEIC") << slopesAs("HEIC").chopped(slopesAs("HEIC").size() / 2)
                                     << "Cannot read the picture";
        QTest::newRow("32-bit TIFF") << tiffOf(cv::Mat::zeros(4, 4, CV_32FC1)) << "32-bit";
        QTest::newRow("at the limit of size") << bmpOf({25000, 10000}, 24, 0, {}, {}) << "250 megapixels";
        QTest::newRow("no width") << bmpOf({0, 10}, 24, 0, {}, {}) << "damaged";
    }

    void namesFileAndCause()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const QString path = writeFile(m_folder.filePath("100% %2.png"), file);
        const QString refusal = test::errorOf([&] { std::ignore = probeImage(path); });
        QVERIFY2(refusal.contains(path) && refusal.contains(cause), qPrintable(refusal));
        QCOMPARE(test::errorOf([&] { std::ignore = readImage(path); }), refusal);
    }

    void unreadableFileIsAStorageError()
    {
        const QString pipe = m_folder.filePath("pipe.png");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        for (const QString& path : {m_folder.filePath("missing.png"), m_folder.path(), pipe}) {
            QVERIFY_THROWS_EXCEPTION(StorageError, std::ignore = probeImage(path));
            QVERIFY_THROWS_EXCEPTION(StorageError, std::ignore = readImage(path));
        }
    }

    void cutFileNeverGivesAnotherPicture_data() { addFormatRows(); }

    void cutFileNeverGivesAnotherPicture()
    {
        QFETCH(QByteArray, file);
        const cv::Mat whole = decodeImage(file, "whole");
        for (qsizetype length = 0; length < file.size(); ++length) {
            cv::Mat picture;
            if (test::errorOf([&] { picture = decodeImage(file.left(length), "cut"); }).isEmpty())
                QVERIFY2(difference(picture, whole) == 0, qPrintable(QString::number(length)));
        }
        const QString refusal =
            test::errorOf([&] { std::ignore = decodeImage(file.left(file.size() * 3 / 4), "cut"); });
        QVERIFY2(refusal.contains("ends before the picture does"), qPrintable(refusal));
    }

    void changedPngPixelIsRefused()
    {
        QByteArray png = slopesAs("PNG");
        png[png.size() - 100] = static_cast<char>(png.at(png.size() - 100) ^ 1);
        QVERIFY(test::errorOf([&] { std::ignore = decodeImage(png, "changed"); }).contains("damaged"));
    }

    void jpegWithAHoleIsRefused()
    {
        QByteArray jpeg = slopesAs("JPEG");
        jpeg.remove(jpeg.size() - 202, 200);
        QVERIFY(test::errorOf([&] { std::ignore = decodeImage(jpeg, "holed"); }).contains("damaged"));
    }

    void mutatedFileIsReadOrRefusedInSilence_data()
    {
        addFormatRows();
        QTest::newRow("JPEG with EXIF") << withOrientation(slopesAs("JPEG"), 6);
        QTest::newRow("WebP with EXIF") << withOrientation(slopesAs("WebP"), 6);
        QTest::newRow("BMP with runs") << bmpOf({3, 2}, 4, 2, QByteArray(64, 'c'),
                                                QByteArray::fromHex("0311 0000 0002 0100 0003 1010 0001"));
    }

    void mutatedFileIsReadOrRefusedInSilence()
    {
        QFETCH(QByteArray, file);
        constexpr int kMostPixelsWorthDecoding = 1'000'000;
        int refused = 0;
        const QByteArray printed = standardErrorOf([&] {
            for (quint32 seed = 0; seed < 500; ++seed) {
                const QString path = writeFile(m_folder.filePath("mutated"), mutated(file, seed));
                const QString refusal = test::errorOf([&] {
                    if (const cv::Size size = probeImage(path).size; size.area() <= kMostPixelsWorthDecoding) {
                        const cv::Mat picture = readImage(path);
                        QCOMPARE(picture.size(), size);
                        QCOMPARE(picture.type(), CV_8UC3);
                    }
                });
                refused += refusal.isEmpty() ? 0 : 1;
            }
        });
        QCOMPARE(printed, "");
        QCOMPARE_GT(refused, 50);
    }
};

STOKER_TEST(TestBadImages)
#include "TestBadImages.moc"
