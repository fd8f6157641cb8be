#include "core/Random.h"
#include "data/DirectReader.h"
#include "support/TestSupport.h"

#include <fcntl.h>
#include <unistd.h>

#include <set>

using namespace stoker;

class TestDirectReader : public QObject {
    Q_OBJECT

private:
    using Place = std::pair<std::size_t, std::size_t>;

    /// Those that arrived, with the file's own bytes.
    [[nodiscard]] std::multiset<Place> rightOnesOf(const std::vector<data::DirectReader::File>& files)
    {
        std::multiset<Place> places;
        m_reader.read(QFile::encodeName(m_folder.path()), files,
                      [&](std::size_t file, std::size_t range, const char* bytes) {
                          const auto [offset, size] = files[file].ranges[range];
                          if (m_content.mid(offset, size) == QByteArray(bytes, size))
                              places.insert({file, range});
                          else
                              QTest::qFail("wrong bytes", __FILE__, __LINE__);
                      });
        return places;
    }

    QTemporaryDir m_folder;
    QByteArray m_content{3'000'001, '\0'};
    data::DirectReader m_reader;

private Q_SLOTS:
    void initTestCase()
    {
        Random random(1, RandomStream::Sample, 0);
        std::ranges::generate(m_content, [state = random.bits()]() mutable {
            return static_cast<char>((state = state * 6'364'136'223'846'793'005 + 1) >> 56);
        });
        const QByteArray path = QFile::encodeName(test::writeFile(m_folder.filePath("bytes"), m_content));
        const int descriptor = ::open(path.constData(), O_RDONLY | O_DIRECT | O_CLOEXEC);
        if (descriptor < 0)
            QSKIP("The temporary folder's file system has no direct reads.");
        ::close(descriptor);
    }

    void anyNumberOfRangesArrivesOnce_data()
    {
        QTest::addColumn<int>("fileCount");
        QTest::addColumn<int>("rangeCount");
        QTest::addColumn<int>("mostBytes");
        QTest::newRow("more files than are opened at once") << 70 << 1 << 100;
        QTest::newRow("more reads than are started at once") << 2 << 200 << 100;
        QTest::newRow("more bytes than land at once") << 3 << 5 << 1'000'000;
    }

    void anyNumberOfRangesArrivesOnce()
    {
        QFETCH(const int, fileCount);
        QFETCH(const int, rangeCount);
        QFETCH(const int, mostBytes);
        Random random(2, RandomStream::Sample, 0);
        std::vector<data::DirectReader::File> files(fileCount, {"bytes", {}});
        std::multiset<Place> all;
        for (int file = 0; file < fileCount; ++file) {
            for (int range = 0; range < rangeCount; ++range) {
                const qint64 size = 1 + random.below(mostBytes);
                files[file].ranges.push_back({random.below(m_content.size() - size), size});
                all.insert({file, range});
            }
        }
        QVERIFY(rightOnesOf(files) == all);
    }

    void whatCannotBeReadIsLeftOut()
    {
        const qint64 end = m_content.size();
        const std::multiset<Place> arrived = rightOnesOf(
            {{"gone", {{0, 10}}}, {"bytes", {{end - 10, 11}, {end - 10, 10}, {0, end}, {end + 9000, 1}, {0, 1}}}});
        QVERIFY(arrived == std::multiset<Place>({{1, 1}, {1, 4}}));
    }
};

STOKER_TEST(TestDirectReader)

#include "TestDirectReader.moc"
