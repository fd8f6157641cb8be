#include "data/Loader.h"
#include "data/SampleOrder.h"
#include "support/TestSupport.h"

#include <QRandomGenerator>

#include <ATen/ATen.h>

#include <numeric>
#include <ranges>
#include <set>

using namespace stoker;

namespace {

/// A sample is its item's number and one random draw.
class Numbers : public data::Dataset {
public:
    std::set<qint64> broken;
    QStringList needed;
    mutable std::atomic<int> decodes = 0;
    mutable std::atomic<int> samples = 0;

    [[nodiscard]] qint64 size() const override { return 10; }
    [[nodiscard]] QString name(qint64 item) const override { return QString::number(item); }
    [[nodiscard]] QStringList files(qint64 /*item*/) const override { return needed; }

    [[nodiscard]] data::Tensors decode(qint64 item, const std::vector<QByteArray>& /*contents*/) const override
    {
        if (broken.contains(item))
            throw Error(Message("Item %1 is broken.", item));
        ++decodes;
        return {{"item", at::full({}, static_cast<int64_t>(item), at::kLong)}};
    }

    [[nodiscard]] data::Tensors augment(const data::Tensors& item, Random& random) const override
    {
        ++samples;
        return {{"item", item.at("item")}, {"draw", at::full({}, random.uniform(), at::kDouble)}};
    }
};

/// Each sample as its item plus its draw.
at::Tensor drawSamples(const std::shared_ptr<data::SampleMaker>& maker, const data::LoaderOptions& options, int count)
{
    data::Loader loader(maker, options);
    std::vector<at::Tensor> parts;
    for (int drawn = 0; drawn < count; drawn += options.batchSize) {
        const data::Tensors batch = loader.next({});
        parts.push_back(batch.at("item") + batch.at("draw"));
    }
    return at::cat(parts);
}

} // namespace

class TestLoader : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPassIsAFreshPermutation()
    {
        for (const qint64 items : {1, 2, 3, 16, 17, 91, 1000}) {
            std::array<std::vector<qint64>, 2> passes;
            for (qint64 sample = 0; sample < 2 * items; ++sample)
                passes.at(sample / items).push_back(data::itemOfSample(7, items, sample));
            QVERIFY(items < 16 || passes[0] != passes[1]);
            for (std::vector<qint64>& pass : passes) {
                std::ranges::sort(pass);
                QVERIFY(std::ranges::equal(pass, std::views::iota(qint64{0}, items)));
            }
        }
    }

    void sortingByLengthKeepsPassesAndSparesPadding()
    {
        std::vector<qint64> lengths(1001);
        std::iota(lengths.begin(), lengths.end(), 200);
        std::array<std::vector<qint64>, 2> passes;
        double padded = 0;
        double used = 0;
        qint64 longest = 0;
        for (qint64 sample = 0; sample < 2002; ++sample) {
            const qint64 item =
                passes.at(sample / 1001).emplace_back(data::itemOfSampleByLength(7, lengths, 400, sample));
            used += static_cast<double>(lengths[item]);
            longest = std::max(longest, lengths[item]);
            padded += sample % 22 == 21 ? 22.0 * static_cast<double>(std::exchange(longest, 0)) : 0;
            QCOMPARE(data::itemOfSampleByLength(7, lengths, 1, sample), data::itemOfSample(7, 1001, sample));
        }
        QVERIFY(padded < 1.1 * used && passes[0] != passes[1]);
        for (std::vector<qint64>& pass : passes) {
            std::ranges::sort(pass);
            QVERIFY(std::ranges::equal(pass, std::views::iota(qint64{0}, qint64{1001})));
        }
    }

    void samplesDependOnTheSeedAndTheirNumberAlone()
    {
        const auto numbers = std::make_shared<Numbers>();
        numbers->broken = {3};
        const auto draw = [&](quint64 seed, qint64 cacheBytes, const data::LoaderOptions& options, int count) {
            const auto maker = std::make_shared<data::SampleMaker>(numbers, seed, data::CacheOptions{cacheBytes});
            return drawSamples(maker, options, count);
        };
        const at::Tensor plain = draw(1, 0, {.batchSize = 4, .size = {1}}, 120);
        QVERIFY(at::equal(plain, draw(1, 100'000, {.batchSize = 6, .size = {7, 2}}, 120)));
        QVERIFY(at::equal(plain.slice(0, 37), draw(1, 3500, {.firstSample = 37, .batchSize = 1, .size = {3}}, 83)));
        QVERIFY(!at::equal(plain, draw(2, 0, {.batchSize = 4}, 120)));
    }

    void decodesEachItemOnceWithinItsBudget()
    {
        const auto roomy = std::make_shared<Numbers>();
        const auto all = std::make_shared<data::SampleMaker>(roomy, 1, data::CacheOptions{100'000});
        drawSamples(all, {.batchSize = 8, .size = {6}}, 200);
        QCOMPARE(roomy->decodes, 10);

        const auto tight = std::make_shared<Numbers>();
        const auto some = std::make_shared<data::SampleMaker>(tight, 1, data::CacheOptions{3500});
        drawSamples(some, {.batchSize = 8, .size = {6}}, 200);
        QCOMPARE(some->status().cache.items, 3);
        QCOMPARE_LE(some->status().cache.memoryBytes, 3500);
        some->setMemoryBudget(1500);
        QCOMPARE(some->status().cache.items, 1);
    }

    void theQueueIsBounded()
    {
        const auto numbers = std::make_shared<Numbers>();
        const auto maker = std::make_shared<data::SampleMaker>(numbers, 1);
        {
            const data::Loader loader(maker, {.batchSize = 4, .size = {5, 3}});
            QTRY_COMPARE(loader.status().ready, 3);
        }
        QCOMPARE(numbers->samples, 12);
    }

    void aBrokenItemIsNamedOnceAndReplaced()
    {
        const auto numbers = std::make_shared<Numbers>();
        numbers->broken = {3};
        const auto maker = std::make_shared<data::SampleMaker>(numbers, 1, data::CacheOptions{100'000});
        const at::Tensor items = drawSamples(maker, {.batchSize = 5, .size = {4}}, 100).floor();
        QVERIFY(!(items == 3).any().item<bool>());
        const Findings findings = maker->takeFindings();
        QCOMPARE(findings.size(), 1U);
        STOKER_CONTAINS(findings[0].message.text(), "Item 3 is broken.");
    }

    void failsIfNothingCanBeDecodedOrAFileCannotBeRead()
    {
        const auto numbers = std::make_shared<Numbers>();
        numbers->broken = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        const auto hopeless = std::make_shared<data::SampleMaker>(numbers, 1);
        STOKER_REFUSES(drawSamples(hopeless, {}, 1), "None of the training files");

        numbers->needed = QStringList{"/unplugged/a.png"};
        const auto unplugged = std::make_shared<data::SampleMaker>(numbers, 1);
        QVERIFY_THROWS_EXCEPTION(StorageError, static_cast<void>(unplugged->make(0)));
    }

    void aFileThatWasDeletedIsNotWaitedFor()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("neighbour.png"), "x");
        Numbers numbers;
        numbers.needed = QStringList{folder.filePath("gone.png")};
        STOKER_REFUSES(numbers.read(0), "gone.png has been removed");
    }

    void resizingAndHoldingChangeNoSample()
    {
        const auto maker = std::make_shared<data::SampleMaker>(std::make_shared<Numbers>(), 1);
        data::Loader loader(maker, {.batchSize = 3});
        QRandomGenerator random(1);
        std::vector<at::Tensor> parts;
        for (int drawn = 0; drawn < 200; ++drawn) {
            loader.resize({random.bounded(1, 9), random.bounded(1, 12)});
            loader.setHeld(true);
            loader.setHeld(false);
            const data::Tensors batch = loader.next({});
            parts.push_back(batch.at("item") + batch.at("draw"));
        }
        QVERIFY(at::equal(at::cat(parts), drawSamples(maker, {.batchSize = 3}, 600)));
    }
};

STOKER_TEST(TestLoader)
#include "TestLoader.moc"
