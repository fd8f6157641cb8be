#include "data/DirectReader.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <linux/aio_abi.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace stoker::data {
namespace {

/// They bound the memory and the open files, however many threads read.
constexpr int kChannels = 8;
constexpr std::size_t kMostOpenFiles = 32;
constexpr std::size_t kMostPendingReads = 128;
/// One huge page, which the system locks and describes to the disk in one piece.
constexpr qint64 kLandingBytes = 2 << 20;
/// No disk asks for a coarser alignment.
constexpr qint64 kSectorBytes = 4096;

ByteRange inWholeSectors(const ByteRange& range)
{
    const qint64 first = range.offset / kSectorBytes * kSectorBytes;
    return {first, (range.offset + range.size - first + kSectorBytes - 1) / kSectorBytes * kSectorBytes};
}

} // namespace

/// Gathers reads until its room is taken, and then has them all done at once. It takes nothing until its first use.
class DirectReader::Channel {
public:
    Channel() = default;
    ~Channel() { dismantle(); }
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    void read(const QByteArray& folder, std::span<const File> files, const Receiver& receive)
    {
        if (m_context == 0 && !setUp())
            return;
        // The way to it is then walked only once.
        const int base = ::open(folder.constData(), O_PATH | O_DIRECTORY | O_CLOEXEC);
        if (base < 0)
            return;
        const auto tidy = qScopeGuard([&] {
            ::close(base);
            forgetReads();
            closeFiles();
        });
        for (std::size_t file = 0; file < files.size(); ++file) {
            if (m_descriptors.size() == kMostOpenFiles) {
                complete(receive);
                closeFiles();
            }
            const int descriptor = ::openat(base, files[file].name.constData(), O_RDONLY | O_DIRECT | O_CLOEXEC);
            if (descriptor < 0)
                continue;
            m_descriptors.push_back(descriptor);
            for (std::size_t range = 0; range < files[file].ranges.size(); ++range)
                add(descriptor, {file, range, files[file].ranges[range]}, receive);
        }
        complete(receive);
    }

private:
    struct Wish {
        std::size_t file = 0;
        std::size_t range = 0;
        ByteRange bytes;
        const char* landed = nullptr; ///< Where the first sector will be.
    };

    bool setUp()
    {
        if (!m_landing)
            m_landing.reset(static_cast<char*>(std::aligned_alloc(kLandingBytes, kLandingBytes)));
        if (!m_landing)
            return false;
        ::madvise(m_landing.get(), kLandingBytes, MADV_HUGEPAGE);
        return ::syscall(SYS_io_setup, kMostPendingReads, &m_context) == 0;
    }

    /// Returns when the system has ended every read.
    void dismantle()
    {
        if (m_context != 0)
            ::syscall(SYS_io_destroy, std::exchange(m_context, 0));
    }

    void add(int descriptor, Wish wish, const Receiver& receive)
    {
        const ByteRange sectors = inWholeSectors(wish.bytes);
        if (sectors.size > kLandingBytes)
            return;
        if (m_wishes.size() == kMostPendingReads || m_takenBytes + sectors.size > kLandingBytes)
            complete(receive);
        wish.landed = m_landing.get() + std::exchange(m_takenBytes, m_takenBytes + sectors.size);
        iocb& request = m_requests.at(m_wishes.size()) = {};
        request.aio_data = m_wishes.size();
        request.aio_lio_opcode = IOCB_CMD_PREAD;
        request.aio_fildes = descriptor;
        request.aio_buf = reinterpret_cast<std::uintptr_t>(wish.landed);
        request.aio_nbytes = sectors.size;
        request.aio_offset = sectors.offset;
        m_wishes.push_back(wish);
    }

    void complete(const Receiver& receive)
    {
        for (const io_event& event : await(start())) {
            const Wish& wish = m_wishes[event.data];
            const qint64 lead = wish.bytes.offset % kSectorBytes;
            if (event.res >= lead + wish.bytes.size)
                receive(wish.file, wish.range, wish.landed + lead);
        }
        forgetReads();
    }

    /// How many the system has taken on.
    long start()
    {
        std::array<iocb*, kMostPendingReads> addresses{};
        for (std::size_t index = 0; index < m_wishes.size(); ++index)
            addresses.at(index) = &m_requests.at(index);
        return m_wishes.empty() || m_context == 0
                   ? 0
                   : ::syscall(SYS_io_submit, m_context, m_wishes.size(), addresses.data());
    }

    std::span<const io_event> await(long count)
    {
        long ended = 0;
        while (ended < count) {
            const long more =
                ::syscall(SYS_io_getevents, m_context, count - ended, count - ended, &m_events.at(ended), nullptr);
            if (more < 0 && errno != EINTR) {
                dismantle();
                return {};
            }
            ended += std::max(more, 0L);
        }
        return std::span(m_events).first(ended);
    }

    void forgetReads()
    {
        m_wishes.clear();
        m_takenBytes = 0;
    }

    void closeFiles()
    {
        std::ranges::for_each(m_descriptors, ::close);
        m_descriptors.clear();
    }

    aio_context_t m_context = 0;
    std::unique_ptr<char, decltype(&std::free)> m_landing{nullptr, &std::free};
    qint64 m_takenBytes = 0;
    std::vector<int> m_descriptors;
    std::vector<Wish> m_wishes;
    std::array<iocb, kMostPendingReads> m_requests{};
    std::array<io_event, kMostPendingReads> m_events{};
};

DirectReader::DirectReader()
{
    for (int channel = 0; channel < kChannels; ++channel)
        m_idle.push_back(std::make_unique<Channel>());
}

DirectReader::~DirectReader() = default;

void DirectReader::read(const QByteArray& folder, std::span<const File> files, const Receiver& receive)
{
    std::unique_ptr<Channel> channel = borrow();
    if (!channel)
        return;
    const auto guard = qScopeGuard([&] { giveBack(std::move(channel)); });
    channel->read(folder, files, receive);
}

std::unique_ptr<DirectReader::Channel> DirectReader::borrow()
{
    const std::scoped_lock lock(m_mutex);
    if (m_idle.empty())
        return nullptr;
    std::unique_ptr<Channel> channel = std::move(m_idle.back());
    m_idle.pop_back();
    return channel;
}

void DirectReader::giveBack(std::unique_ptr<Channel> channel)
{
    const std::scoped_lock lock(m_mutex);
    m_idle.push_back(std::move(channel));
}

} // namespace stoker::data
