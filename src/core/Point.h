#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace stoker {

/// A place or a direction in space, laid out as three floats.
struct Point {
    float x = 0;
    float y = 0;
    float z = 0;

    [[nodiscard]] Point operator+(Point other) const { return {x + other.x, y + other.y, z + other.z}; }
    [[nodiscard]] Point operator-(Point other) const { return {x - other.x, y - other.y, z - other.z}; }
    [[nodiscard]] Point operator*(float factor) const { return {x * factor, y * factor, z * factor}; }
    Point& operator+=(Point other) { return *this = *this + other; }
    bool operator==(const Point&) const = default;

    [[nodiscard]] float dot(Point other) const { return x * other.x + y * other.y + z * other.z; }
    [[nodiscard]] Point cross(Point other) const
    {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    [[nodiscard]] float length() const { return std::sqrt(dot(*this)); }
    [[nodiscard]] bool isFinite() const { return std::isfinite(x) && std::isfinite(y) && std::isfinite(z); }
};

using Points = std::vector<Point>;

/// The smallest box along the axes around some points. It starts empty.
struct Bounds {
    Point lowest{INFINITY, INFINITY, INFINITY};
    Point highest{-INFINITY, -INFINITY, -INFINITY};

    Bounds& add(const Points& points)
    {
        for (const Point point : points) {
            lowest = {std::min(lowest.x, point.x), std::min(lowest.y, point.y), std::min(lowest.z, point.z)};
            highest = {std::max(highest.x, point.x), std::max(highest.y, point.y), std::max(highest.z, point.z)};
        }
        return *this;
    }
    [[nodiscard]] Point size() const { return highest - lowest; }
    [[nodiscard]] bool contains(Point point) const
    {
        return point.x >= lowest.x && point.y >= lowest.y && point.z >= lowest.z && point.x <= highest.x
               && point.y <= highest.y && point.z <= highest.z;
    }
};

/// Points on a surface, each with the unit vector that faces away from the solid.
struct Walls {
    Points points = {};
    Points normals = {};
};

} // namespace stoker
