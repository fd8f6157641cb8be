#include "tasks/fluids/Solver.h"

#include "tasks/fluids/CellGrid.h"
#include "tasks/fluids/MeshSampling.h"

#include <numbers>

namespace stoker::fluids {
namespace {

constexpr std::array kAxes{&Point::x, &Point::y, &Point::z};

/// Lengths are in units of the kernels' support, which is two diameters.
class Substep {
public:
    Substep(Points& places, const Bounds& box)
        : m_places(places)
        , m_box(box)
    {
        const CellGrid grid(places, {}, 1);
        for (int32_t first = 0; first < std::ssize(places); ++first) {
            grid.forEachNear(places[first], 0, [&](int32_t second, Point) {
                if (second > first)
                    m_pairs.push_back({first, second});
            });
        }
    }

    void relaxDensity()
    {
        constexpr float kRestDensity = 1.01F; // What the kernel gives on a cubic lattice.
        constexpr float kSoftness = 0.5F;
        std::vector<Pressure> pressures(m_places.size());
        for (Pair& pair : m_pairs) {
            const Point offset = m_places[pair.first] - m_places[pair.second];
            const float distance = std::clamp(offset.length(), 1e-6F, 1.F);
            pair.share = shareAt(distance);
            pair.slope =
                offset * (-45 * std::numbers::inv_pi_v<float> * kVolume * (1 - distance) * (1 - distance) / distance);
            for (const auto& [index, sign] : {std::pair{pair.first, 1.F}, {pair.second, -1.F}}) {
                pressures[index].density += pair.share;
                pressures[index].slope += pair.slope * sign;
                pressures[index].stiffness += pair.slope.dot(pair.slope);
            }
        }
        for (std::size_t index = 0; index < m_places.size(); ++index) {
            Pressure& own = pressures[index];
            const Point wallSlope = addWalls(m_places[index], own.density);
            own.slope += wallSlope;
            own.push = std::min(0.F, kRestDensity - own.density - shareAt(0))
                       / (own.stiffness + own.slope.dot(own.slope) + kSoftness);
            m_places[index] += wallSlope * own.push;
        }
        for (const Pair& pair : m_pairs) {
            const Point push = pair.slope * (pressures[pair.first].push + pressures[pair.second].push);
            m_places[pair.first] += push;
            m_places[pair.second] += push * -1;
        }
        constexpr float kNearestToWall = 0.1F;
        for (Point& place : m_places) {
            for (const auto axis : kAxes)
                place.*axis =
                    std::clamp(place.*axis, m_box.lowest.*axis + kNearestToWall, m_box.highest.*axis - kNearestToWall);
        }
    }

    /// Viscosity.
    void blend(Points& velocities) const
    {
        constexpr float kBlending = 0.3F;
        const Points before = velocities;
        for (const Pair& pair : m_pairs) {
            const Point pull = (before[pair.second] - before[pair.first]) * (kBlending * pair.share);
            velocities[pair.first] += pull;
            velocities[pair.second] += pull * -1;
        }
    }

private:
    static constexpr float kVolume = 0.125F; ///< Of a particle.

    struct Pair {
        int32_t first = 0;
        int32_t second = 0;
        float share = 0;
        Point slope = {}; ///< Of the first one's density by its place.
    };
    struct Pressure {
        float density = 0;
        Point slope;
        float stiffness = 0;
        float push = 0;
    };

    [[nodiscard]] static float shareAt(float distance)
    {
        const float closeness = 1 - distance * distance;
        return 315 / 64.F * std::numbers::inv_pi_v<float> * kVolume * closeness * closeness * closeness;
    }

    /// A wall counts as liquid at rest. Returns the slope of what the walls add.
    Point addWalls(Point place, float& density) const
    {
        constexpr float kPeak = 315 / 256.F;
        Point slope;
        for (const auto axis : kAxes) {
            for (const auto& [gap, sign] :
                 {std::pair{place.*axis - m_box.lowest.*axis, 1.F}, {m_box.highest.*axis - place.*axis, -1.F}}) {
                if (gap >= 1)
                    continue;
                const float square = std::max(gap, 0.F) * gap;
                density +=
                    0.5F
                    - kPeak * gap * (1 + square * (-4 / 3.F + square * (6 / 5.F + square * (-4 / 7.F + square / 9))));
                slope.*axis -= sign * kPeak * (1 - square) * (1 - square) * (1 - square) * (1 - square);
            }
        }
        return slope;
    }

    Points& m_places;
    Bounds m_box;
    std::vector<Pair> m_pairs;
};

std::vector<formats::Triangle> facesOf(const Bounds& box)
{
    std::vector<formats::Triangle> faces;
    for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
        Point first;
        Point second;
        first.*kAxes[(axis + 1) % 3] = box.size().*kAxes[(axis + 1) % 3];
        second.*kAxes[(axis + 2) % 3] = box.size().*kAxes[(axis + 2) % 3];
        const Point far = box.highest - first - second;
        faces.insert(faces.end(), {{box.lowest, box.lowest + second, box.lowest + first + second},
                                   {box.lowest, box.lowest + first + second, box.lowest + first},
                                   {far, far + first, box.highest},
                                   {far, box.highest, far + second}});
    }
    return faces;
}

} // namespace

void solveStep(formats::ParticleFrame& liquid, const Bounds& box, const Physics& physics)
{
    constexpr int kSubsteps = 4;
    constexpr int kIterations = 3;
    const float support = 4 * physics.radius;
    const auto seconds = static_cast<float>(physics.timeStep / kSubsteps);
    const Point fall{0, -static_cast<float>(physics.gravity) * seconds, 0};
    Points places(liquid.positions.size());
    for (int substep = 0; substep < kSubsteps; ++substep) {
        for (std::size_t index = 0; index < places.size(); ++index)
            places[index] = (liquid.positions[index] + (liquid.velocities[index] + fall) * seconds) * (1 / support);
        Substep constraints(places, {box.lowest * (1 / support), box.highest * (1 / support)});
        for (int iteration = 0; iteration < kIterations; ++iteration)
            constraints.relaxDensity();
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Point place = places[index] * support;
            liquid.velocities[index] = (place - std::exchange(liquid.positions[index], place)) * (1 / seconds);
        }
        constraints.blend(liquid.velocities);
    }
}

formats::Recording sampleRecording(quint64 number, qint64 particles, const Physics& physics)
{
    constexpr int kFrames = 50;
    Random random(0, RandomStream::SampleData, number);
    const auto between = [&](double low, double high) { return static_cast<float>(random.uniform(low, high)); };
    const float spacing = 2 * physics.radius;
    const float side = std::cbrt(static_cast<float>(particles));
    const qint64 columns = std::lround(side * between(0.8, 1.2));
    const qint64 rows = std::lround(side * between(0.8, 1.2));
    const auto placeOf = [&](qint64 x, qint64 y, qint64 z) {
        return Point{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)} * spacing;
    };
    const Point block = placeOf(columns, (particles - 1) / (columns * rows) + 1, rows);
    const Point room = Point{between(0.3, 0.9), between(1, 1.5), between(0.3, 0.9)} * (side * spacing);
    const Point corner{room.x * between(0, 1), room.y * between(0, 0.7), room.z * between(0, 1)};
    const Point velocity = Point{between(-0.6, 0.6), between(-0.3, 0.1), between(-0.6, 0.6)}
                           * (spacing / static_cast<float>(physics.timeStep));
    const Point margin{physics.radius, physics.radius, physics.radius};
    const Bounds box{{}, block + room};

    formats::ParticleFrame liquid{{}, Points(particles, velocity)};
    for (qint64 index = 0; index < particles; ++index) {
        const Point jitter = Point{between(-1, 1), between(-1, 1), between(-1, 1)} * (0.02F * spacing);
        liquid.positions.push_back(corner + margin + jitter
                                   + placeOf(index % columns, index / (columns * rows), index / columns % rows));
    }
    // The walls' points are particles too, so they lie a radius inside the solid.
    formats::Recording recording{
        sampleSurface(facesOf({box.lowest - margin, box.highest + margin}), physics.radius, random, {})};
    for (int frame = 0; frame < kFrames; ++frame) {
        solveStep(liquid, box, physics);
        recording.frames.push_back(liquid);
    }
    return recording;
}

} // namespace stoker::fluids
