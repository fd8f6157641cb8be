#include "formats/Versions.h"

#include <opencv2/core/utility.hpp>
#include <webp/decode.h>

#include <libheif/heif.h>
#include <spng.h>
#include <tiffio.h>

#include <cstdio>

#include <jpeglib.h>

namespace stoker::formats {

QString decoderVersions()
{
    // libjpeg cannot be asked at run time.
    return QString("Stoker %1, OpenCV %2, spng %3, libjpeg-turbo %4, WebP %5, libheif %6, %7")
        .arg(STOKER_VERSION, cv::getVersionString().c_str(), spng_version_string(),
             QString::number(LIBJPEG_TURBO_VERSION_NUMBER), QString::number(WebPGetDecoderVersion(), 16),
             heif_get_version(), QString(TIFFGetVersion()).section(u'\n', 0, 0));
}

} // namespace stoker::formats
