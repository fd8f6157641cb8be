#include "data/Dataset.h"

#include "core/Files.h"
#include "data/Retries.h"
#include "data/SampleOrder.h"

#include <QDir>

#include <cstring>

namespace stoker::data {

qint64 Dataset::itemOf(quint64 seed, qint64 sample) const
{
    return itemOfSample(seed, size(), sample);
}

Tensors Dataset::collate(const std::vector<Tensors>& samples) const
{
    // Not at::stack, which would start a team of OpenMP threads for each loader thread.
    Tensors batch;
    for (const auto& [key, first] : samples.front()) {
        const at::Tensor stacked = emptyStack(std::ssize(samples), first.sizes(), first.scalar_type());
        auto* next = static_cast<std::byte*>(stacked.data_ptr());
        for (const Tensors& sample : samples) {
            const at::Tensor part = sample.at(key).contiguous();
            TORCH_CHECK(part.sizes() == first.sizes() && part.dtype() == first.dtype(), "samples differ in ", key);
            std::memcpy(next, part.const_data_ptr(), part.nbytes());
            next += part.nbytes();
        }
        batch.emplace(key, stacked);
    }
    return batch;
}

Scrutiny Dataset::scrutinise(qint64 item) const
{
    QByteArray content;
    for (const auto& [key, tensor] : load(item)) {
        const at::Tensor packed = tensor.contiguous();
        content.append(static_cast<const char*>(packed.const_data_ptr()), static_cast<qsizetype>(packed.nbytes()));
    }
    return {glance(item), stableHash(content)};
}

std::vector<QByteArray> Dataset::read(qint64 item) const
{
    constexpr qint64 kMaxItemFileBytes = qint64{2} << 30;
    std::vector<QByteArray> contents;
    for (const QString& file : files(item)) {
        try {
            contents.push_back(withRetries([&] { return readFile(file, kMaxItemFileBytes); }));
        } catch (const StorageError&) {
            // Where a disk has gone, the file's neighbours have gone with it.
            if (const QFileInfo info(file); !info.exists() && !info.dir().isEmpty())
                throw Error(Message("%1 has been removed since the run began.", file), Problem::Unreadable, file);
            throw;
        }
    }
    return contents;
}

} // namespace stoker::data
