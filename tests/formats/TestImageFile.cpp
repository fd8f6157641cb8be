#include "formats/ImageFile.h"
#include "formats/MadeImages.h"
#include "support/TestSupport.h"

#include <QTransform>

#include <opencv2/core.hpp>

using namespace stoker;
using namespace stoker::formats;
using namespace stoker::test;

namespace {

cv::Mat rowOf(const std::vector<cv::Vec3b>& pixels)
{
    return cv::Mat(pixels, true).t();
}

} // namespace

class TestImageFile : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void readsByContentNotByName_data()
    {
        QTest::addColumn<QString>("format");
        for (const QString& format : madeFormats())
            QTest::newRow(qPrintable(format)) << format;
    }

    void readsByContentNotByName()
    {
        QFETCH(QString, format);
        const QString path = writeFile(m_folder.filePath("größe 写真.gif"), slopesAs(format));
        QCOMPARE(probeImage(path).size, cv::Size(40, 24));
        QCOMPARE_LE(difference(readImage(path), slopes()), format.endsWith("JPEG") ? 8 : 0);
    }

    void turnsUpright_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("orientation");
        for (const char* format : {"PNG", "JPEG", "WebP", "TIFF"}) {
            for (int orientation = 1; orientation <= 8; ++orientation)
                QTest::addRow("%s %d", format, orientation) << format << orientation;
        }
    }

    void turnsUpright()
    {
        QFETCH(QString, format);
        QFETCH(int, orientation);
        // EXIF defines each as an optional mirroring and then a clockwise turn.
        const std::map<int, std::pair<bool, int>> definitions{{1, {false, 0}},  {2, {true, 0}},   {3, {false, 180}},
                                                              {4, {true, 180}}, {5, {true, 270}}, {6, {false, 90}},
                                                              {7, {true, 90}},  {8, {false, 270}}};
        const auto [mirrored, degrees] = definitions.at(orientation);
        const QImage stored = toQImage(decodeImage(slopesAs(format), "plain"));
        const cv::Mat expected = toMat(stored.mirrored(mirrored, false).transformed(QTransform().rotate(degrees)));

        const QString path =
            writeFile(m_folder.filePath("turned"), format == "TIFF" ? tiffOf(slopes(), orientation)
                                                                    : withOrientation(slopesAs(format), orientation));
        QCOMPARE(probeImage(path).size, expected.size());
        QCOMPARE(difference(readImage(path), expected), 0);
    }

    void laysTransparencyOverWhite_data()
    {
        QTest::addColumn<QByteArray>("file");
        const cv::Mat rgba =
            cv::Mat(std::vector<cv::Vec4b>{{10, 10, 10, 255}, {50, 50, 50, 51}, {9, 9, 9, 0}}, true).t();
        const QImage image(rgba.data, 3, 1, 12, QImage::Format_RGBA8888);
        QImage indexed(3, 1, QImage::Format_Indexed8);
        indexed.setColorTable({image.pixel(0, 0), image.pixel(1, 0), image.pixel(2, 0)});
        for (int x = 0; x < 3; ++x)
            indexed.setPixel(x, 0, x);
        QTest::newRow("PNG") << savedByQt(image, "PNG");
        QTest::newRow("16-bit PNG") << savedByQt(image.convertToFormat(QImage::Format_RGBA64), "PNG");
        QTest::newRow("palette PNG") << savedByQt(indexed, "PNG");
        QTest::newRow("WebP") << losslessWebp(rgba);
        QTest::newRow("TIFF") << tiffOf(rgba);
        QTest::newRow("grey TIFF") << tiffOf(cv::Mat(std::vector<cv::Vec2b>{{10, 255}, {50, 51}, {9, 0}}, true).t());
        QTest::newRow("BMP") << bmpOf({3, 1}, 32, 6, QByteArray::fromHex("0000ff00 00ff0000 ff000000 000000ff"),
                                      QByteArray::fromHex("0a0a0aff 32323233 09090900"));
    }

    void laysTransparencyOverWhite()
    {
        QFETCH(QByteArray, file);
        QCOMPARE(difference(decodeImage(file, "clear"), rowOf({{10, 10, 10}, {214, 214, 214}, {255, 255, 255}})), 0);
    }

    void roundsSixteenBitGrey()
    {
        const std::array<quint16, 4> levels{128, 129, 257 * 200, 65535};
        const QImage grey(reinterpret_cast<const uchar*>(levels.data()), 4, 1, 8, QImage::Format_Grayscale16);
        QCOMPARE(difference(decodeImage(savedByQt(grey, "PNG"), "grey"),
                            rowOf({{0, 0, 0}, {1, 1, 1}, {200, 200, 200}, {255, 255, 255}})),
                 0);
    }

    void repeatsGreyJpeg()
    {
        QImage grey(8, 8, QImage::Format_Grayscale8);
        grey.fill(QColor(90, 90, 90));
        QCOMPARE(difference(decodeImage(savedByQt(grey, "JPEG"), "grey"), toMat(grey)), 0);
    }

    void readsEveryKindOfBmp_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto hex = [](const char* digits) { return QByteArray::fromHex(digits); };
        const QByteArray palette = hex("0000ff00 ff000000");
        QTest::newRow("1 bit") << bmpOf({3, 2}, 1, 0, palette, hex("e0000000 40000000"));
        QTest::newRow("4 bits, top down") << bmpOf({3, -2}, 4, 0, palette, hex("01000000 11100000"));
        QTest::newRow("8 bits") << bmpOf({3, 2}, 8, 0, palette, hex("01010100 00010000"));
        QTest::newRow("runs of 8") << bmpOf({3, 2}, 8, 1, palette, hex("0301 0000 0003 00010000 0001"));
        QTest::newRow("runs of 4, with a move") << bmpOf({3, 2}, 4, 2, palette, hex("0311 0000 0002 0100 0210 0001"));
        QTest::newRow("5-6-5") << bmpOf({3, 2}, 16, 3, hex("00f80000 e0070000 1f000000"),
                                        hex("1f001f001f000000 00f81f0000f80000"));
        QTest::newRow("32 bits, the fourth byte unused")
            << bmpOf({3, 2}, 32, 0, {}, hex("ff000000 ff000000 ff000000 0000ff00 ff000000 0000ff00"));
    }

    void readsEveryKindOfBmp()
    {
        QFETCH(QByteArray, file);
        const cv::Vec3b red(255, 0, 0);
        const cv::Vec3b blue(0, 0, 255);
        QCOMPARE(difference(decodeImage(file, "made.bmp"), rowOf({red, blue, red, blue, blue, blue}).reshape(3, 2)), 0);
    }

    void acceptsHarmlessFlaws_data()
    {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("flawed");
        const QByteArray jpeg = slopesAs("JPEG");
        const QByteArray png = slopesAs("PNG");
        QTest::newRow("bytes between JPEG markers") << jpeg << QByteArray(jpeg).insert(jpeg.indexOf("\xFF\xDB"), "pad");
        QTest::newRow("JPEG without its end marker") << jpeg << jpeg.chopped(2);
        QTest::newRow("a video after a JPEG") << jpeg << jpeg + QByteArray(5000, 'v');
        QTest::newRow("an orientation of 0") << jpeg << withOrientation(jpeg, 0);
        QTest::newRow("PNG without its end chunk") << png << png.chopped(12);
        QTest::newRow("bytes after a PNG") << png << png + "trailer";
    }

    void acceptsHarmlessFlaws()
    {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, flawed);
        QCOMPARE(difference(decodeImage(flawed, "flawed"), decodeImage(clean, "clean")), 0);
    }

    void probesWithoutThePixels()
    {
        const QByteArray png = slopesAs("PNG");
        QCOMPARE(probeImage(writeFile(m_folder.filePath("start.png"), png.left(png.indexOf("IDAT") + 4))).size,
                 cv::Size(40, 24));
    }

    void knowsExtensionsInAnyCase()
    {
        for (const char* name : {"a.png", "a.JPG", "a.Jpeg", "a.b.webp", "a.TIF", "a.bmp", "IMG_1.HEIC", "a.gif"})
            QVERIFY2(hasImageExtension(name), name);
        for (const char* name : {"png", "Thumbs.db", "a.png.txt", ""})
            QVERIFY2(!hasImageExtension(name), name);
    }

    void encodesPartOfAPictureExactly()
    {
        const cv::Mat part = slopes()(cv::Rect(3, 5, 17, 9));
        QCOMPARE(difference(toMat(QImage::fromData(encodePng(part), "PNG")), part), 0);
    }

    void packsPictureRows()
    {
        const Picture picture = toPicture(slopes()(cv::Rect(1, 1, 1, 2)));
        QCOMPARE(QSize(picture.width, picture.height), QSize(1, 2));
        QCOMPARE(picture.rgb, QByteArray::fromHex("060af3 0614ef"));
    }

    void thumbnailShowsTheMiddle()
    {
        cv::Mat wide(20, 60, CV_8UC3, cv::Scalar(255, 0, 0));
        wide.colRange(20, 40).setTo(cv::Scalar(0, 200, 0));
        QCOMPARE(difference(decodeImage(thumbnailPng(toPicture(wide), 8), "thumbnail"),
                            cv::Mat(8, 8, CV_8UC3, cv::Scalar(0, 200, 0))),
                 0);
    }

    void readsHeicUprightAsPhonesStoreIt()
    {
        cv::Mat scene;
        cv::repeat(slopes(), 4, 2, scene);
        const QByteArray plain = heicOf(scene);
        QCOMPARE_LE(difference(decodeImage(plain, "a.heic"), scene), 2);
        QCOMPARE_LE(difference(decodeImage(slopesAs("HEIC"), "a.heic"), slopes()), 2);

        const QString path = writeFile(m_folder.filePath("IMG_1.jpg"), heicOf(scene, 6));
        cv::rotate(scene, scene, cv::ROTATE_90_CLOCKWISE);
        QCOMPARE(probeImage(path).size, scene.size());
        QCOMPARE_LE(difference(readImage(path), scene), 2);
        STOKER_REFUSES(decodeImage(plain.chopped(plain.size() / 4), "cut.heic"), "ends before the picture does");
    }

    void saysWhatDecodingWillConvert()
    {
        const auto kindOf = [](const cv::Mat& pixels) { return probeImage(tiffOf(pixels), "a.tif").kind; };
        const PixelKind deepGrey = kindOf(cv::Mat::zeros(4, 4, CV_16UC1));
        QVERIFY(deepGrey.isGrey && deepGrey.isDeep && !deepGrey.hasAlpha);
        QVERIFY(kindOf(cv::Mat::zeros(4, 4, CV_8UC4)).hasAlpha);
        const ImageFacts plain = probeImage(slopesAs("PNG"), "a.png");
        QVERIFY(!plain.kind.isGrey && !plain.kind.isDeep && !plain.kind.hasAlpha && !plain.kind.isCmyk
                && !plain.isTurned);
        QVERIFY(probeImage(withOrientation(slopesAs("JPEG"), 3), "a.jpg").isTurned);
    }
};

STOKER_TEST(TestImageFile)
#include "TestImageFile.moc"
