#pragma once

#include "data/ByteRange.h"

#include <QByteArray>

#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace stoker::data {

/// Reads many ranges of many files past the system's cache, a few dozen with each call to the system. For bytes that
/// the system could not keep anyway, that spares the processor. Thread-safe.
///
/// It uses Linux's AIO, since containers commonly forbid io_uring.
class DirectReader {
public:
    struct File {
        QByteArray name; ///< Within the folder.
        std::vector<ByteRange> ranges;
    };
    /// `bytes` lives until it returns.
    using Receiver = std::function<void(std::size_t file, std::size_t range, const char* bytes)>;

    DirectReader();
    ~DirectReader();
    DirectReader(const DirectReader&) = delete;
    DirectReader& operator=(const DirectReader&) = delete;

    /// Leaves out what it cannot read, as on a file system without direct reads, any range of over 2 MB, and all if too
    /// many threads are reading.
    void read(const QByteArray& folder, std::span<const File> files, const Receiver& receive);

private:
    class Channel;

    [[nodiscard]] std::unique_ptr<Channel> borrow();
    void giveBack(std::unique_ptr<Channel> channel);

    std::mutex m_mutex;
    std::vector<std::unique_ptr<Channel>> m_idle;
};

} // namespace stoker::data
