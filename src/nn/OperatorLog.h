#pragma once

#include <QStringList>

#include <ATen/record_function.h>

#include <map>

namespace stoker::nn {

/// Counts the operators that this thread runs on the CPU while it lives, to tell how they would fare in training. A
/// thread has one at a time.
class OperatorLog {
public:
    OperatorLog();
    ~OperatorLog();
    Q_DISABLE_COPY_MOVE(OperatorLog)

    /// Those that make the host wait for a tensor's value, which a CUDA graph cannot capture.
    [[nodiscard]] int hostReads() const;
    /// oneDNN 3.7 leaves garbage in the weight gradient of a strided convolution whose input is one pixel wide.
    [[nodiscard]] bool failsInBFloat16OnCpu() const;
    /// Those that PyTorch documents as not deterministic with CUDA.
    [[nodiscard]] QStringList unrepeatableOnGpu() const;

private:
    std::map<QString, int> m_counts;
    at::CallbackHandle m_handle;
};

} // namespace stoker::nn
