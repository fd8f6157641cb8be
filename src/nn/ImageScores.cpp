#include "nn/ImageScores.h"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace stoker::nn {

namespace {

constexpr double kPeak = 255;

cv::Mat1d windowMeans(const cv::Mat1d& plane)
{
    const cv::Mat window = cv::getGaussianKernel(kSsimWindow, 1.5, CV_64F);
    cv::Mat1d means;
    cv::sepFilter2D(plane, means, CV_64F, window, window);
    return means(
        cv::Rect(kSsimWindow / 2, kSsimWindow / 2, plane.cols - kSsimWindow + 1, plane.rows - kSsimWindow + 1));
}

double sumOfSimilarities(const cv::Mat1d& first, const cv::Mat1d& second)
{
    constexpr double kC1 = 0.01 * kPeak * 0.01 * kPeak;
    constexpr double kC2 = 0.03 * kPeak * 0.03 * kPeak;
    const cv::Mat1d meanFirst = windowMeans(first);
    const cv::Mat1d meanSecond = windowMeans(second);
    const cv::Mat1d meanSquares = windowMeans(first.mul(first) + second.mul(second));
    const cv::Mat1d meanProducts = windowMeans(first.mul(second));
    double sum = 0;
    for (int y = 0; y < meanFirst.rows; ++y) {
        for (int x = 0; x < meanFirst.cols; ++x) {
            const double product = meanFirst(y, x) * meanSecond(y, x);
            const double squares = meanFirst(y, x) * meanFirst(y, x) + meanSecond(y, x) * meanSecond(y, x);
            sum += (2 * product + kC1) * (2 * (meanProducts(y, x) - product) + kC2)
                   / ((squares + kC1) * (meanSquares(y, x) - squares + kC2));
        }
    }
    return sum;
}

} // namespace

cv::Mat1d luma(const cv::Mat& rgb)
{
    cv::Mat1d plane(rgb.size());
    for (int y = 0; y < rgb.rows; ++y) {
        const auto* pixels = rgb.ptr<cv::Vec3b>(y);
        for (int x = 0; x < rgb.cols; ++x)
            plane(y, x) = 16 + (65.481 * pixels[x][0] + 128.553 * pixels[x][1] + 24.966 * pixels[x][2]) / kPeak;
    }
    return plane;
}

double psnr(const cv::Mat1d& first, const cv::Mat1d& second)
{
    const double meanSquare = cv::norm(first, second, cv::NORM_L2SQR) / static_cast<double>(first.total());
    return std::min(10 * std::log10(kPeak * kPeak / meanSquare), kMaxPsnr);
}

double ssim(const cv::Mat1d& first, const cv::Mat1d& second)
{
    constexpr int kStripRows = 256; // Bounds the memory that a large image needs.
    const int rows = first.rows - kSsimWindow + 1;
    double sum = 0;
    for (int top = 0; top < rows; top += kStripRows) {
        const int bottom = std::min(top + kStripRows, rows) + kSsimWindow - 1;
        sum += sumOfSimilarities(first.rowRange(top, bottom), second.rowRange(top, bottom));
    }
    return sum / rows / (first.cols - kSsimWindow + 1);
}

} // namespace stoker::nn
