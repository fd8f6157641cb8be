#pragma once

#include <QString>

namespace stoker::test {

/// Lines of a forward() that turn `x` from 8 channels into 8, with a sigmoid gate, batch normalisation and dropout.
extern const QString kUsualLayers;

/// Saves a seeded TorchScript network: a convolution to 8 channels, `layers`, a convolution to `outputs` channels, and
/// `result`, an expression of `x`. It has a buffer `level`, and plain attributes `calls` and `notes`. Returns `path`.
QString writeScript(const QString& path, qint64 outputs, const QString& result, const QString& layers = kUsualLayers);

} // namespace stoker::test
