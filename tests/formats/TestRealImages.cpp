#include "formats/ImageFile.h"
#include "formats/MadeImages.h"
#include "support/TestSupport.h"

#include <QDir>
#include <QImageReader>

#include <opencv2/core.hpp>

using namespace stoker::formats;
using namespace stoker::test;

namespace {

/// Through Qt's own handling of colour types, transparency and orientation.
cv::Mat readByQt(const QString& path)
{
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (!image.hasAlphaChannel())
        return toMat(image);
    cv::Mat_<cv::Vec3b> rgb(image.height(), image.width());
    for (int y = 0; y < rgb.rows; ++y) {
        for (int x = 0; x < rgb.cols; ++x) {
            const QColor colour = image.pixelColor(x, y);
            const cv::Vec3f own(colour.redF(), colour.greenF(), colour.blueF());
            rgb(y, x) = 255 * (own * colour.alphaF() + cv::Vec3f::all(1 - colour.alphaF()));
        }
    }
    return rgb;
}

} // namespace

class TestRealImages : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithQt_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("every type of PNG") << "formats/pngsuite" << 161 << 1.0;
        QTest::newRow("every orientation") << "formats/exif_orientation" << 8 << 0.0;
        QTest::newRow("CMYK and progressive") << "formats" << 2 << 1.0;
    }

    void agreesWithQt()
    {
        QFETCH(QString, folder);
        QFETCH(int, count);
        QFETCH(double, tolerance);
        STOKER_REQUIRE_DATA(root, folder);
        const QFileInfoList files = QDir(root).entryInfoList({"*.png", "*.jpg"});
        QCOMPARE(files.size(), count);
        for (const QFileInfo& file : files) {
            const cv::Mat picture = readImage(file.filePath());
            QCOMPARE(probeImage(file.filePath()).size, picture.size());
            // Qt 6.4 misreads 16-bit RGB with a transparent colour. The suite has the same picture in 8 bits.
            const bool hasWideKey = file.baseName().startsWith("tb") && file.baseName().endsWith("2c16");
            const double largest = difference(picture, readByQt(hasWideKey ? root + "/tbrn2c08.png" : file.filePath()));
            QVERIFY2(largest <= tolerance, qPrintable(QString("%1: %2").arg(file.fileName()).arg(largest)));
        }
    }

    void agreesWithPillow_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QList<double>>("means");
        QTest::newRow("cmyk.jpg") << "cmyk.jpg" << QSize(100, 100) << QList{30.23, 5.44, 7.39};
        QTest::newRow("gray16.tif") << "gray16.tif" << QSize(64, 64) << QList{1.01, 1.01, 1.01};
        QTest::newRow("rgb16.tiff") << "rgb16.tiff" << QSize(100, 40) << QList{41.77, 28.78, 21.65};
        QTest::newRow("alpha.webp") << "alpha.webp" << QSize(200, 150) << QList{210.93, 202.69, 204.21};
    }

    void agreesWithPillow()
    {
        QFETCH(QString, name);
        QFETCH(QSize, size);
        QFETCH(QList<double>, means);
        STOKER_REQUIRE_DATA(path, "formats/" + name);
        QCOMPARE(probeImage(path).size, cv::Size(size.width(), size.height()));
        const cv::Scalar found = cv::mean(readImage(path));
        // Pillow drops the low byte of a 16-bit value where Stoker rounds.
        for (int channel = 0; channel < 3; ++channel)
            QCOMPARE_LT(std::abs(found[channel] - means[channel]), 0.6);
    }
};

STOKER_TEST(TestRealImages)
#include "TestRealImages.moc"
