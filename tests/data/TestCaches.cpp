#include "core/Error.h"
#include "data/DeviceSet.h"
#include "data/Images.h"
#include "data/Loader.h"
#include "formats/ImageFile.h"
#include "support/TestSupport.h"

#include <QDirIterator>
#include <QImage>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace stoker;

namespace {

/// Pictures from files, each with a float map of another size. A sample is a turned square of both.
class CutPictures : public data::Dataset {
public:
    CutPictures(QString folder, qint64 count)
        : m_folder(std::move(folder))
        , m_count(count)
    {}

    mutable std::atomic<int> decodes = 0;

    [[nodiscard]] qint64 size() const override { return m_count; }
    [[nodiscard]] QString name(qint64 item) const override { return QString("%1.png").arg(item); }
    [[nodiscard]] QStringList files(qint64 item) const override { return {m_folder + u'/' + name(item)}; }
    [[nodiscard]] QByteArray signature() const override { return "cut pictures"; }
    [[nodiscard]] bool isOnlyCut() const override { return true; }

    [[nodiscard]] data::Tensors decode(qint64 item, const std::vector<QByteArray>& contents) const override
    {
        ++decodes;
        const at::Tensor picture = data::toTensor(formats::decodeImage(contents[0], name(item)));
        return {{"picture", picture}, {"map", picture.slice(0, 1).select(2, 0).to(at::kFloat).contiguous()}};
    }

    [[nodiscard]] data::Cuts chooseCuts(const data::Shapes& item, Random& random) const override
    {
        const auto& shape = item.at("map");
        const data::Cut cut{{random.below(shape[0] - 39), random.below(shape[1] - 39), 40, 40},
                            {random.chance(0.5), random.chance(0.5), random.chance(0.5)}};
        return {{"picture", cut}, {"map", cut}};
    }

private:
    QString m_folder;
    qint64 m_count;
};

bool areSame(const data::Tensors& first, const data::Tensors& second)
{
    return std::ranges::equal(first, second, [](const auto& one, const auto& other) {
        return one.first == other.first && one.second.dtype() == other.second.dtype()
               && at::equal(one.second, other.second);
    });
}

struct CacheScene {
    static constexpr int kCount = 6;
    static constexpr qint64 kFileBytes = 94'208; ///< Of each item's tiles, in whole blocks.

    QTemporaryDir folder;
    std::shared_ptr<CutPictures> set = setIn("photos");

    [[nodiscard]] std::shared_ptr<CutPictures> setIn(const QString& name) const
    {
        test::writePhotos(folder.filePath(name), kCount, {131, 101});
        QTest::qSleep(60); // A file that may still change within its time stamp is not cached.
        return std::make_shared<CutPictures>(folder.filePath(name), kCount);
    }

    [[nodiscard]] data::CacheOptions onDisk(qint64 limit = 0) const { return {0, folder.filePath("cache"), limit}; }

    [[nodiscard]] QFileInfoList tiles() const
    {
        QFileInfoList found;
        for (QDirIterator entry(folder.filePath("cache"), {"*.tiles", "*.tmp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             entry.hasNext();)
            found << entry.nextFileInfo();
        return found;
    }
};

void evict(const QFileInfo& info)
{
    QFile file(info.filePath());
    QVERIFY(file.open(QIODevice::ReadOnly) && ::fdatasync(file.handle()) == 0);
    ::posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED);
}

bool isInPageCache(const QFileInfo& info)
{
    QFile file(info.filePath());
    std::vector<unsigned char> pages(info.size() / ::getpagesize() + 1);
    return file.open(QIODevice::ReadOnly) && ::mincore(file.map(0, info.size()), info.size(), pages.data()) == 0
           && std::ranges::count(pages, 1) > 0;
}

/// The decodes that `maker` needs for three passes, or -1 if a sample is not what it would be without a cache.
int decodesFor(data::SampleMaker& maker, const std::shared_ptr<CutPictures>& set)
{
    data::SampleMaker plain(set, 1);
    int decodes = 0;
    for (qint64 sample = 0; sample < 3 * set->size(); ++sample) {
        const int before = set->decodes;
        const data::Tensors made = maker.make(sample);
        decodes += set->decodes - before;
        if (!areSame(made, plain.make(sample)))
            return -1;
    }
    return decodes;
}

int decodesWith(const data::CacheOptions& options, const std::shared_ptr<CutPictures>& set)
{
    data::SampleMaker maker(set, 1, options);
    return decodesFor(maker, set);
}

} // namespace

class TestCaches : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCutIsWhatSlicingAndFlippingGive()
    {
        const at::Tensor source = at::arange(7 * 9 * 2, at::kShort).view({7, 9, 2});
        for (int way = 0; way < 8; ++way) {
            const data::Turn turn{(way & 1) != 0, (way & 2) != 0, (way & 4) != 0};
            at::Tensor expected = source.slice(0, 1, 5).slice(1, 3, 9);
            expected = turn.transposes ? expected.transpose(0, 1) : expected;
            expected = turn.flipsRows ? expected.flip(0) : expected;
            expected = turn.flipsColumns ? expected.flip(1) : expected;
            QVERIFY(at::equal(data::cutFrom(source, {{1, 3, 4, 6}, turn}), expected));
        }
        QVERIFY_THROWS_EXCEPTION(c10::Error, std::ignore = data::cutFrom(source, {{4, 0, 4, 1}}));
    }

    void tilesGiveAnyCutOfAnyTensor()
    {
        const QTemporaryDir folder;
        Random random(1, RandomStream::Sample, 0);
        for (int trial = 0; trial < 60; ++trial) {
            const qint64 rows = 1 + random.below(300);
            const qint64 columns = 1 + random.below(200);
            const data::Tensors item{{"a", at::randint(256, {rows, columns, 1 + random.below(4)}, at::kByte)},
                                     {"b", at::randn({rows, columns}, at::kDouble)},
                                     {"empty", at::zeros({0, 3})},
                                     {"line", at::randn({rows})},
                                     {"scalar", at::full({}, trial, at::kLong)}};
            QFile file(folder.filePath(QString::number(trial)));
            QVERIFY(file.open(QIODevice::ReadWrite) && data::TileLayout(item).write(file, 5, item));
            QVERIFY(!data::TileLayout::readFrom(file, 6));

            data::Window window{random.below(rows), random.below(columns)};
            window.height = 1 + random.below(rows - window.top);
            window.width = 1 + random.below(columns - window.left);
            const data::Cuts cuts{{"a", {window, {random.chance(0.5), true, random.chance(0.5)}}}, {"b", {window}}};
            const data::TileLayout layout = data::TileLayout::readFrom(file, 5).value();
            const data::Tensors room = layout.roomFor(cuts);
            data::TileReading reading(layout, 5, cuts, room, 0);
            QVERIFY(!reading.isComplete());
            reading.readRest(file.handle());
            QVERIFY(reading.isComplete());
            reading.turn();
            for (const auto& [name, part] : data::cutFrom(item, cuts))
                QVERIFY(room.at(name).dtype() == part.dtype() && at::equal(room.at(name)[0], part));
        }
    }

    void whatMemoryCannotHoldIsDecodedOnceForAllRuns()
    {
        const CacheScene scene;
        QCOMPARE(decodesWith({1'000'000, scene.folder.filePath("cache")}, scene.set), 6);
        QVERIFY(!QFileInfo::exists(scene.folder.filePath("cache")));

        data::SampleMaker first(scene.set, 1, {200'000, scene.folder.filePath("cache")});
        QCOMPARE(decodesFor(first, scene.set), 6);
        QCOMPARE(scene.tiles().size(), 4);
        QVERIFY(first.status().cache.isComplete());
        QCOMPARE(decodesWith(scene.onDisk(), scene.set), 2);

        data::SampleMaker last(scene.set, 1, scene.onDisk());
        QCOMPARE(decodesFor(last, scene.set), 0);
        QCOMPARE_LT(last.status().work.readBytes / 18, 0.6 * CacheScene::kFileBytes);
    }

    void aChangedFileIsDecodedAgainEvenWithItsOldSizeAndTime()
    {
        const CacheScene scene;
        const QString path = scene.set->files(2).first();
        const auto writeFlat = [&](int level) {
            QImage image(131, 101, QImage::Format_RGB888);
            image.fill(QColor(level, level, level));
            const std::array<timespec, 2> longAgo{{{1'000'000'000, 0}, {1'000'000'000, 0}}};
            QVERIFY(image.save(path, "BMP") && ::utimensat(AT_FDCWD, QFile::encodeName(path), longAgo.data(), 0) == 0);
            QTest::qSleep(60);
        };
        writeFlat(10);
        QCOMPARE(decodesWith(scene.onDisk(), scene.set), 6);
        writeFlat(200);
        QCOMPARE(decodesWith(scene.onDisk(), scene.set), 1);
    }

    void aBatchIsCutWholeWhereverItsItemsLie_data()
    {
        QTest::addColumn<qint64>("memoryBytes");
        QTest::addColumn<qint64>("pageCacheBytes");
        QTest::newRow("in memory") << qint64{1'000'000} << qint64{0};
        QTest::newRow("buffered") << qint64{200'000} << qint64{1'000'000};
        QTest::newRow("direct") << qint64{0} << qint64{0};
        QTest::newRow("some of each") << qint64{100'000} << qint64{200'000};
    }

    void aBatchIsCutWholeWhereverItsItemsLie()
    {
        QFETCH(const qint64, memoryBytes);
        QFETCH(const qint64, pageCacheBytes);
        constexpr int kBatch = 50;
        constexpr qint64 kGap = 3;
        const CacheScene scene;
        test::writeFile(scene.set->files(4).first(), "broken");
        const auto maker = std::make_shared<data::SampleMaker>(
            scene.set, 1, data::CacheOptions{memoryBytes, scene.folder.filePath("cache")});
        QVERIFY(!maker->cutsBatches());
        data::SampleMaker plain(scene.set, 1, {1'000'000});
        data::Loader loader(maker,
                            {7, kBatch, {.workers = 12, .capacity = 12, .refill = 6}, kGap, /*areCoresTaken=*/true});
        for (qint64 batch = 0; batch < 50; ++batch) {
            if (const QFileInfoList tiles = batch == 20 ? scene.tiles() : QFileInfoList(); !tiles.isEmpty())
                QVERIFY(QFile::resize(tiles.first().filePath(), 300) && QFile::remove(tiles.last().filePath()));
            std::vector<data::Tensors> samples(kBatch);
            std::ranges::generate(samples,
                                  [&, sample = 7 + batch * (kBatch + kGap)]() mutable { return plain.make(sample++); });
            QVERIFY(areSame(loader.next({}), scene.set->collate(samples)));
            maker->setPageCacheBytes(pageCacheBytes);
        }
        QVERIFY(maker->cutsBatches());
    }

    void aDeletedCacheEndsTheCuttingOfWholeBatches()
    {
        const CacheScene scene;
        data::SampleMaker maker(scene.set, 1, scene.onDisk());
        for (qint64 sample = 0; sample < 80; ++sample)
            static_cast<void>(maker.make(sample));
        static_cast<void>(maker.cutBatch(0, 6, {}));
        QVERIFY(maker.cutsBatches());

        QVERIFY(QDir(scene.folder.filePath("cache")).removeRecursively());
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = maker.cutBatch(0, 6, stop.get_token()));
        QCOMPARE(scene.set->decodes, 6);
        static_cast<void>(maker.cutBatch(0, 6, {}));
        QVERIFY(!maker.cutsBatches());
    }

    void onlyWhatThePageCacheCanKeepEntersIt()
    {
        const CacheScene scene;
        data::SampleMaker maker(scene.set, 1, scene.onDisk());
        QCOMPARE(decodesFor(maker, scene.set), 6);
        static_cast<void>(maker.cutBatch(0, 6, {}));
        const auto filesEntering = [&](qint64 pageCacheBytes) {
            std::ranges::for_each(scene.tiles(), evict);
            maker.setPageCacheBytes(pageCacheBytes);
            static_cast<void>(maker.cutBatch(0, 6, {}));
            return std::ranges::count_if(scene.tiles(), isInPageCache);
        };
        std::ranges::for_each(scene.tiles(), evict);
        if (std::ranges::any_of(scene.tiles(), isInPageCache))
            QSKIP("The temporary folder is in memory.");
        QCOMPARE(filesEntering(6 * CacheScene::kFileBytes), 6);
        QCOMPARE(filesEntering(0), 0);
    }

    void damagedOrDeletedTilesAreMadeAgain()
    {
        const CacheScene scene;
        data::SampleMaker maker(scene.set, 1, scene.onDisk());
        QCOMPARE(decodesFor(maker, scene.set), 6);

        const QFileInfoList tiles = scene.tiles();
        const QByteArray whole = test::readFile(tiles[0].filePath());
        test::writeFile(tiles[0].filePath(), whole.left(200) + QByteArray(whole.size() - 200, '\0'));
        test::writeFile(tiles[1].filePath(), "");
        test::writeFile(tiles[2].filePath(), whole);
        QCOMPARE(decodesFor(maker, scene.set), 3);

        QVERIFY(QDir(scene.folder.filePath("cache")).removeRecursively());
        QCOMPARE(decodesFor(maker, scene.set), 6);
        QCOMPARE(decodesFor(maker, scene.set), 0);
        QVERIFY(maker.takeFindings().empty());
    }

    void theFolderKeepsItsLimitAndTakesNothingFromALivingRun()
    {
        const CacheScene scene;
        const data::CacheOptions forFour = scene.onDisk(4 * CacheScene::kFileBytes + 1000);
        const QString stranger = test::writeFile(scene.folder.filePath("cache/tiles-1/ab/mine.txt"), "keep");
        auto first = std::make_unique<data::SampleMaker>(scene.set, 1, forFour);
        QCOMPARE(decodesFor(*first, scene.set), 4 + 2 * 3);
        QCOMPARE(scene.tiles().size(), 4);
        QVERIFY(first->status().cache.isDiskFull);
        STOKER_CONTAINS(first->takeFindings().at(0).message.text(), "has reached its limit");

        const std::shared_ptr<CutPictures> other = scene.setIn("other");
        QCOMPARE(decodesWith(forFour, other), 18);
        QCOMPARE(decodesFor(*first, scene.set), 2 * 3);

        first.reset();
        QCOMPARE(decodesWith(forFour, other), 4 + 2 * 3);
        QCOMPARE(scene.tiles().size(), 4);
        QVERIFY(QFileInfo::exists(stranger));
    }

    void aFolderThatAnotherProcessIsCountingIsNotWaitedFor()
    {
        const CacheScene scene;
        QFile ledger(test::writeFile(scene.folder.filePath("cache/tiles-1/bytes"), "0"));
        QVERIFY(ledger.open(QIODevice::ReadOnly) && ::flock(ledger.handle(), LOCK_EX) == 0);
        data::SampleMaker maker(scene.set, 1, scene.onDisk());
        QCOMPARE(decodesFor(maker, scene.set), 18);
        QVERIFY(maker.takeFindings().empty());
    }

    void decodedItemsPassOnlyToTheSameFiles()
    {
        const CacheScene scene;
        data::SampleMaker first(scene.set, 1, {1'000'000});
        QCOMPARE(decodesFor(first, scene.set), 6);
        data::SampleMaker second(scene.set, 1, {1'000'000});
        second.adopt(first.takeDecoded());
        QVERIFY(second.status().cache.isComplete());
        QCOMPARE(decodesFor(second, scene.set), 0);

        const std::shared_ptr<CutPictures> other = scene.setIn("other");
        data::SampleMaker third(other, 1, {1'000'000});
        third.adopt(second.takeDecoded());
        QCOMPARE(decodesFor(third, other), 6);
    }

    void aFolderThatCannotBeMadeCostsOnlySpeed()
    {
        const CacheScene scene;
        test::writeFile(scene.folder.filePath("cache"), "a file");
        data::SampleMaker maker(scene.set, 1, scene.onDisk());
        QCOMPARE(decodesFor(maker, scene.set), 18);
        const Findings findings = maker.takeFindings();
        QCOMPARE(findings.size(), 1U);
        STOKER_CONTAINS(findings[0].message.text(), scene.folder.filePath("cache"));
    }

    void aSetOnTheDeviceGivesTheLoadersBatches()
    {
        const CacheScene scene;
        test::writePhotos(scene.folder.filePath("photos"), 2, {57, 88});
        test::writeFile(scene.set->files(4).first(), "broken");
        data::DeviceSet resident(std::make_shared<data::SampleMaker>(scene.set, 1), 1'000'000, at::kCPU);
        QVERIFY(!resident.fill(1, {}));
        QVERIFY(resident.fill(1'000'000, {}));

        data::SampleMaker plain(scene.set, 1);
        std::vector<data::Tensors> samples;
        for (qint64 sample = 7; sample < 7 + 50; ++sample)
            samples.push_back(plain.make(sample));
        QVERIFY(areSame(resident.batch(7, 50), scene.set->collate(samples)));
    }
};

STOKER_TEST(TestCaches)

#include "TestCaches.moc"
