#pragma once

#include <QIODevice>

#include <opencv2/core/mat.hpp>

#include <memory>

struct spng_ctx;

namespace stoker::formats {

/// Writes a PNG file some rows at a time, so that the picture need never be in memory whole.
class PngWriter {
public:
    /// `type` is grey, RGB or RGBA, in 8 or 16 bits; with a `palette`, 8-bit grey stands for places in that. `target`
    /// must outlive this. Throws StorageError, as does write().
    PngWriter(QIODevice& target, cv::Size size, int type, QByteArray colourProfile = {},
              const std::vector<cv::Vec3b>& palette = {});

    /// The file is complete after its last row.
    void write(const cv::Mat& rows);

private:
    void check(int status) const;

    QIODevice& m_target;
    QByteArray m_colourProfile;
    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> m_context;
};

} // namespace stoker::formats
