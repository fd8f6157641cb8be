#include "tasks/upscale/SampleImages.h"

#include "core/Random.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <cmath>

namespace stoker::upscale {

namespace {

/// Each random number is drawn in a statement of its own, since C++ leaves the order of arguments open.
class Painter {
public:
    Painter(qint64 index, int side)
        : m_random(0, RandomStream::SampleData, index)
        , m_hue(m_random.uniform(0, 360))
        , m_canvas(side, side, CV_8UC3)
    {}

    cv::Mat paint()
    {
        constexpr int kShapes = 26;
        const cv::Scalar top = colour();
        const cv::Scalar bottom = colour();
        for (int y = 0; y < m_canvas.rows; ++y)
            m_canvas.row(y) = top + (bottom - top) * (static_cast<double>(y) / m_canvas.rows);

        constexpr std::array kKinds{&Painter::disc, &Painter::ring, &Painter::polygon, &Painter::stripes,
                                    &Painter::letter};
        for (int shape = 0; shape < kShapes; ++shape) {
            const double x = m_random.uniform(0, m_canvas.cols);
            m_centre = {x, m_random.uniform(0, m_canvas.rows)};
            m_radius = m_canvas.cols * (0.3 - 0.22 * shape / kShapes) * m_random.uniform(0.6, 1);
            m_angle = m_random.uniform(0, 2 * CV_PI);
            m_colour = colour();
            (this->*kKinds[m_random.below(kKinds.size())])();
        }
        return m_canvas;
    }

private:
    /// Near the picture's own hue, or near its opposite.
    cv::Scalar colour()
    {
        const double turn = m_random.chance(0.35) ? 180 : 0;
        const double hue = std::fmod(m_hue + turn + m_random.uniform(0, 50), 360);
        const double saturation = m_random.uniform(0.1, 0.85);
        const double value = m_random.uniform(0.15, 1);
        cv::Mat3f pixel(1, 1, cv::Vec3f(cv::Vec3d(hue, saturation, value)));
        cv::cvtColor(pixel, pixel, cv::COLOR_HSV2RGB);
        return cv::Scalar(cv::Vec3d(pixel(0, 0)) * 255);
    }

    [[nodiscard]] cv::Point2d towards(double angle) const
    {
        return {m_radius * std::cos(angle), m_radius * std::sin(angle)};
    }
    int stroke() { return cvRound(m_canvas.cols * m_random.uniform(0.012, 0.03)); }

    void disc() { cv::circle(m_canvas, m_centre, cvRound(m_radius), m_colour, cv::FILLED); }
    void ring() { cv::circle(m_canvas, m_centre, cvRound(m_radius), m_colour, stroke()); }

    void polygon()
    {
        std::vector<cv::Point> corners(3 + m_random.below(4));
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            corners[corner] =
                m_centre
                + towards(m_angle + 2 * CV_PI * static_cast<double>(corner) / static_cast<double>(corners.size()));
        cv::fillConvexPoly(m_canvas, corners, m_colour);
    }

    void stripes()
    {
        const int width = stroke();
        const cv::Point2d across = towards(m_angle + CV_PI / 2) * (2.6 * width / m_radius);
        for (int stripe = -1; stripe <= 1; ++stripe) {
            const cv::Point2d middle = m_centre + across * stripe;
            cv::line(m_canvas, middle - towards(m_angle), middle + towards(m_angle), m_colour, width);
        }
    }

    void letter()
    {
        constexpr double kFontHeight = 22;
        const std::string text(1, static_cast<char>('A' + m_random.below(26)));
        cv::putText(m_canvas, text, m_centre + cv::Point2d(-m_radius, m_radius) * 0.7, cv::FONT_HERSHEY_SIMPLEX,
                    1.6 * m_radius / kFontHeight, m_colour, stroke());
    }

    Random m_random;
    double m_hue;
    cv::Mat m_canvas;
    // The shape being drawn.
    cv::Point2d m_centre;
    double m_radius = 0;
    double m_angle = 0;
    cv::Scalar m_colour;
};

} // namespace

cv::Mat drawSampleImage(qint64 index, int side)
{
    constexpr int kOversampling = 3;
    cv::Mat image;
    cv::resize(Painter(index, side * kOversampling).paint(), image, {side, side}, 0, 0, cv::INTER_AREA);
    return image;
}

} // namespace stoker::upscale
