#include "data/Bicubic.h"
#include "data/Images.h"
#include "formats/ImageFile.h"
#include "support/TestSupport.h"

#include <ATen/ATen.h>
#include <opencv2/core.hpp>

using namespace stoker;

class TestBicubic : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shrinksAsMatlabDid()
    {
        STOKER_REQUIRE_DATA(set5, "sr/Set5");
        for (const int scale : {2, 4}) {
            const auto inputs = data::listFiles({set5 + QString("/LR_x%1").arg(scale)}, data::imageFiles(), {}, {});
            const auto originals = data::listFiles({set5 + "/HR"}, data::imageFiles(), {}, {});
            QCOMPARE(inputs.size(), 5U);
            for (std::size_t index = 0; index < inputs.size(); ++index) {
                const cv::Mat ours = data::shrinkBicubic(formats::readImage(originals[index].path()), scale);
                const cv::Mat theirs = formats::readImage(inputs[index].path());
                QCOMPARE(ours.size(), theirs.size());
                QVERIFY2(cv::norm(ours, theirs, cv::NORM_INF) == 0, qPrintable(inputs[index].path()));
            }
        }
    }

    void keepsAFlatPictureFlatAndDropsTheOddRows()
    {
        const cv::Mat flat(14, 11, CV_8UC3, cv::Scalar(3, 128, 255));
        QCOMPARE(cv::norm(data::shrinkBicubic(flat, 3), flat({0, 0, 3, 4}), cv::NORM_INF), 0);
        QCOMPARE(cv::norm(data::enlargeBicubic(flat({0, 0, 2, 3}), 4), flat({0, 0, 8, 12}), cv::NORM_INF), 0);
    }

    void everyByteSurvivesTheUnitRange()
    {
        const at::Tensor pixels = at::arange(768).remainder(256).to(at::kByte).reshape({1, 16, 16, 3});
        const at::Tensor unit = data::toUnitRange(pixels);
        QVERIFY(unit.is_contiguous(at::MemoryFormat::ChannelsLast));
        QCOMPARE(unit.max().item<float>(), 1.0F);
        QVERIFY(at::equal((unit * 255).round().permute({0, 2, 3, 1}).to(at::kByte), pixels));
    }
};

STOKER_TEST(TestBicubic)
#include "TestBicubic.moc"
