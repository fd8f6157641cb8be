#include "data/SampleMaker.h"
#include "nn/Layers.h"
#include "support/TestSupport.h"
#include "tasks/Opened.h"
#include "tasks/segment/SegmentSettings.h"
#include "tasks/segment/SegmentTask.h"

#include <QBuffer>
#include <QDir>
#include <QImage>

#include <ATen/ATen.h>

using namespace stoker;

class TestMasks : public QObject {
    Q_OBJECT

    static constexpr int kSide = 48;
    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& relative) const { return m_folder->filePath(relative); }

    /// Upright stripes of equal width.
    static QImage stripes(const QList<QRgb>& colours, QImage::Format format = QImage::Format_RGB32)
    {
        QImage image(kSide, kSide, QImage::Format_Indexed8);
        image.setColorTable(colours);
        for (int y = 0; y < kSide; ++y) {
            for (int x = 0; x < kSide; ++x)
                image.setPixel(x, y, x * colours.size() / kSide);
        }
        return image.convertToFormat(format);
    }

    static QImage greyStripes(const QList<int>& values, bool isDeep = false)
    {
        QImage image(kSide, kSide, isDeep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8);
        for (int y = 0; y < kSide; ++y) {
            for (int x = 0; x < kSide; ++x) {
                const int value = values[x * values.size() / kSide];
                if (isDeep)
                    reinterpret_cast<quint16*>(image.scanLine(y))[x] = value;
                else
                    image.scanLine(y)[x] = value;
            }
        }
        return image;
    }

    [[nodiscard]] test::Opened open(Assignments more = {}) const
    {
        more.insert(more.begin(), {{"data.train", path("images")},
                                   {"data.masks", path("masks")},
                                   {"data.crop", "16"},
                                   {"model.width", "4"},
                                   {"model.depth", "2"}});
        return {*segment::makeTask(), more};
    }

    /// Those in the middle of each of `count` stripes.
    static QList<int> labelsIn(const test::Opened& opened, qsizetype count)
    {
        const at::Tensor labels = opened.data.training->load(0).at("labels");
        QList<int> found;
        for (qsizetype stripe = 0; stripe < count; ++stripe)
            found << labels[kSide / 2][(2 * stripe + 1) * kSide / (2 * count)].item<int>();
        return found;
    }

    static QImage predicted(engine::Model& model, const QString& file)
    {
        const engine::InferenceScope inference(&model);
        QBuffer output;
        output.open(QIODevice::WriteOnly);
        model.predict({{{}, file}}, output, {});
        return QImage::fromData(output.data());
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        test::writePhotos(path("images"), 1, {kSide, kSide});
    }

    void eachKindIsDetectedAndPredictedInKind_data()
    {
        QTest::addColumn<QImage>("mask");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QList<int>>("labels");
        using Labels = QList<int>;
        const QList<QRgb> colours{0xff000000, 0xff800000, 0xff008000};
        QTest::newRow("indices") << greyStripes({0, 2, 1}) << "indices" << Labels{0, 2, 1};
        QTest::newRow("indices as RGB") << greyStripes({0, 2, 1}).convertToFormat(QImage::Format_RGB32) << "indices"
                                        << Labels{0, 2, 1};
        QTest::newRow("indices from 1") << greyStripes({1, 2, 3}) << "indices" << Labels{0, 1, 2};
        QTest::newRow("indices with a gap") << greyStripes({0, 1, 3}) << "indices, for 4" << Labels{0, 1, 3};
        QTest::newRow("indices with 255")
            << greyStripes({0, 255, 1}) << "Ignored (data.ignore): 255" << Labels{0, 255, 1};
        QTest::newRow("16 bits") << greyStripes({0, 1000, 300}, true) << "grey levels" << Labels{0, 2, 1};
        QTest::newRow("0 and 255") << greyStripes({0, 255}) << "0 and 255" << Labels{0, 1};
        QTest::newRow("one bit") << stripes({0xff000000, 0xffffffff}, QImage::Format_Mono) << "0 and 255"
                                 << Labels{0, 1};
        QTest::newRow("transparent") << stripes({0x00ffffff, 0xff000000}, QImage::Format_ARGB32) << "0 and 255"
                                     << Labels{0, 1};
        QTest::newRow("a transparent margin")
            << stripes({0x00ffffff, 0xff000000, 0xffffffff}, QImage::Format_ARGB32) << "0 and 255" << Labels{0, 0, 1};
        QTest::newRow("index 257") << greyStripes({0, 1, 257}, true) << "for 3 classes" << Labels{0, 1, 2};
        QTest::newRow("8 bits in 16") << greyStripes({0, 65535}, true) << "0 and 255" << Labels{0, 1};
        QTest::newRow("a palette") << stripes(colours, QImage::Format_Indexed8) << "a palette" << Labels{0, 1, 2};
        QTest::newRow("colours") << stripes(colours) << "colours" << Labels{0, 2, 1};
    }

    void eachKindIsDetectedAndPredictedInKind()
    {
        QFETCH(const QImage, mask);
        QFETCH(const QString, kind);
        QFETCH(const QList<int>, labels);
        test::saveImage(mask, path("masks/0.png"));
        const test::Opened opened = open();
        STOKER_CONTAINS(opened.messages, kind);
        QCOMPARE(labelsIn(opened, labels.size()), labels);

        test::saveImage(
            predicted(*engine::buildSeededModel(*segment::makeTask(), opened.settings), path("images/0.png")),
            path("predicted/0.png"));
        Settings scoring = opened.settings;
        scoring.set(segment::kMasks, {path("predicted")});
        QCOMPARE_LT(segment::makeTask()->openTestSet(scoring, {}).dataset->load(0).at("labels").max().item<int>(),
                    opened.settings[segment::kClassNames].size());
    }

    void aBlurredMaskStillHasTwoClasses_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("JPEG") << "0.jpg";
        QTest::newRow("resized") << "0_mask.png";
    }

    void aBlurredMaskStillHasTwoClasses()
    {
        QFETCH(const QString, name);
        test::saveImage(greyStripes({0, 255})
                            .transformed(QTransform().rotate(7), Qt::SmoothTransformation)
                            .convertToFormat(QImage::Format_RGB32)
                            .copy(3, 3, kSide, kSide),
                        path("masks/" + name));
        const test::Opened opened = open();
        STOKER_CONTAINS(opened.messages, "for 2 classes");
        QCOMPARE(labelsIn(opened, 2), (QList<int>{0, 1}));
    }

    void closeLevelsSurviveResizing()
    {
        test::saveImage(greyStripes({0, 30, 60})
                            .transformed(QTransform().rotate(7), Qt::SmoothTransformation)
                            .convertToFormat(QImage::Format_RGB32)
                            .copy(3, 3, kSide, kSide),
                        path("masks/0.png"));
        QCOMPARE(labelsIn(open(), 3), (QList<int>{0, 1, 2}));
    }

    void aMaskUnlikeTheRestIsNamedAndSkipped_data()
    {
        QTest::addColumn<QImage>("usual");
        QTest::addColumn<QImage>("odd");
        QTest::addColumn<QString>("why");
        QImage photograph(kSide, kSide, QImage::Format_RGB32);
        for (int pixel = 0; pixel < kSide * kSide; ++pixel)
            photograph.setPixel(pixel % kSide, pixel / kSide, 0xff000000U + pixel * 97);
        QTest::newRow("0 and 1 among 0 and 255") << greyStripes({0, 255}) << greyStripes({0, 1}) << "it holds indices";
        QTest::newRow("0 and 255 among 0 and 1")
            << greyStripes({0, 1}) << greyStripes({0, 255}) << "it holds values like 255";
        QTest::newRow("colours among indices")
            << greyStripes({0, 1, 255}) << stripes({0xff000000, 0xff800000}) << "it holds colours";
        QTest::newRow("a photograph") << greyStripes({1, 2}) << photograph << "it looks like a photograph";
        QTest::newRow("only void is not odd") << greyStripes({0, 1, 255}) << greyStripes({0, 255}) << "";
    }

    void aMaskUnlikeTheRestIsNamedAndSkipped()
    {
        QFETCH(const QImage, usual);
        QFETCH(const QImage, odd);
        QFETCH(const QString, why);
        test::writePhotos(path("images"), 6, {kSide, kSide});
        for (int number = 0; number < 6; ++number)
            test::saveImage(number == 3 ? odd : usual, path(QString("masks/mask_%1.png").arg(number)));
        const test::Opened opened = open();
        STOKER_CONTAINS(opened.messages, "for 2 classes");
        QCOMPARE(opened.data.skipped, why.isEmpty() ? 0 : 1);
        QCOMPARE(opened.messages.contains("mask_3.png is skipped, since " + why), !why.isEmpty());
    }

    void settingsOverruleWhatIsDetected()
    {
        test::saveImage(greyStripes({0, 1, 2, 255}), path("masks/0.png"));
        QCOMPARE(labelsIn(open({{"data.ignore", "0, 255"}}), 4), (QList<int>{255, 0, 1, 255}));
        QCOMPARE(labelsIn(open({{"data.ignore", "none"}}), 4), (QList<int>{0, 1, 2, 3}));
        STOKER_CONTAINS(open().messages, "255, at 25%");
        STOKER_CONTAINS(open({{"data.ignore", "0"}}).messages, "255 counts as a class");
        STOKER_CONTAINS(open({{"data.ignore", "25"}}).messages, "No pixel of the masks holds 25");
        const test::Opened stated = open({{"data.mask_values", "2, 0"}, {"data.class_names", "road, sky"}});
        QCOMPARE(labelsIn(stated, 4), (QList<int>{1, 255, 0, 255}));
        STOKER_CONTAINS(stated.messages, "road (2): 25%");
        STOKER_CONTAINS(stated.messages, "25% of the masks' pixels hold none");
        STOKER_REFUSES(open({{"data.class_names", "a, b"}}), "has 2 names, and the masks have 3 classes");
        STOKER_REFUSES(open({{"data.ignore", "white"}}), "not “white”");
    }

    void mistakesAreExplained()
    {
        test::saveImage(greyStripes({0}), path("masks/0.png"));
        STOKER_REFUSES(open(), "only one class");
        STOKER_REFUSES(open({{"data.masks", ""}}), "Is it " + path("masks"));
        test::writePhotos(path("images"), 3, {kSide, kSide});
        test::saveImage(greyStripes({0, 1}), path("masks/0.png"));
        test::saveImage(greyStripes({0, 1}).copy(0, 0, 40, 20), path("masks/1.png"));
        test::saveImage(greyStripes({0, 1}), path("masks/lone.png"));
        const test::Opened opened = open();
        QCOMPARE(opened.data.training->size(), 1);
        for (const char* part : {"40×20", "2.png has no mask", "lone.png has no picture"})
            STOKER_CONTAINS(opened.messages, part);
    }

    void aSamplesLabelsStayOnTheirPixels()
    {
        test::writeSquares(path("images"), path("masks"), 3, {40, 20});
        data::SampleMaker maker(
            open({{"data.crop", "32"}, {"data.flips", "all"}, {"data.colour_jitter", "0"}}).data.training, 1);
        for (qint64 number = 0; number < 20; ++number) {
            const data::Tensors sample = maker.make(number);
            const at::Tensor labels = sample.at("labels").squeeze(-1);
            const at::Tensor agrees = (sample.at("image").sum(-1) > 3 * 127) == labels;
            QCOMPARE(labels.sizes().vec(), (std::vector<int64_t>{32, 32}));
            QCOMPARE_GT(agrees.masked_select(labels != 255).to(at::kFloat).mean().item<double>(), 0.95);
        }
    }

    void tilesGiveWhatTheWholePictureWould()
    {
        test::saveImage(greyStripes({0, 1, 2}), path("masks/0.png"));
        const auto model = engine::buildSeededModel(*segment::makeTask(), open().settings);
        const QString file = test::writePhotos(path("large"), 1, {1200, 600}) + "/0.png";
        const QImage photo = QImage(file).convertToFormat(QImage::Format_RGB888);
        const at::Tensor picture =
            at::from_blob(const_cast<uchar*>(photo.constBits()), {1, 600, 1200, 3}, at::kByte).permute({0, 3, 1, 2})
            / 255;
        const auto network = std::dynamic_pointer_cast<nn::Layer>(model->networks().front().module);
        const at::NoGradGuard noGrad;
        for (int pass = 0; pass < 30; ++pass) // Its statistics settle, so that every class occurs.
            static_cast<void>(network->forward(picture.slice(2, 0, 600, 15).slice(3, 0, 1200, 15)));
        network->eval();
        const at::Tensor whole = network->forward(picture).argmax(1)[0];

        QImage tiled = predicted(*model, file);
        QCOMPARE_GT(whole.to(at::kFloat).std().item<double>(), 0.1);
        QCOMPARE_LT((at::from_blob(tiled.bits(), {600, 1200}, at::kByte) != whole).sum().item<int>(), 10);
    }
};

STOKER_TEST(TestMasks)
#include "TestMasks.moc"
