// Normalisation, a residual sum and an activation in one pass, and the distances that losses are made of.
#if defined(STOKER_SIMD_POINTWISE) == defined(HWY_TARGET_TOGGLE)
#ifdef STOKER_SIMD_POINTWISE
#undef STOKER_SIMD_POINTWISE
#else
#define STOKER_SIMD_POINTWISE
#endif

#include "nn/simd/Lanes-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace stoker::nn::simd::HWY_NAMESPACE {

/// Sums run in float32 for this many terms, and go on in float64.
inline constexpr int64_t kFloat32Terms = 64;

/// Gives `body` each stretch with its place in the period.
template <typename Body>
HWY_INLINE void forEachInPeriods(Span elements, int64_t period, const Body& body)
{
    int64_t place = 0;
    forEachStretch(elements, [&](Stretch stretch) STOKER_SIMD_LAMBDA {
        body(stretch, place);
        place = place + kLanes == period ? 0 : place + kLanes;
    });
}

/// `body` adds to the periods of `scratch`, which end up in those of `sums`.
template <typename Body>
HWY_INLINE void sumInPeriods(Span elements, int64_t period, int64_t periods, double* sums, float* scratch,
                             const Body& body)
{
    for (int64_t first = elements.first; first < elements.last; first += kFloat32Terms * period) {
        std::fill_n(scratch, periods * period, 0.0F);
        forEachInPeriods({first, std::min(first + kFloat32Terms * period, elements.last)}, period, body);
        for (int64_t place = 0; place < periods * period; ++place)
            sums[place] += scratch[place];
    }
}

HWY_INLINE void addTo(float* sums, Floats terms)
{
    storeFloats(loadFloats(sums) + terms, sums);
}

template <typename Type>
HWY_INLINE Floats centredInput(const Pointwise& pass, Stretch stretch, int64_t place)
{
    return stretch.load<Type>(pass.input) - loadFloats(pass.centre + place);
}

template <typename Type>
HWY_INLINE Floats beforeCurve(const Pointwise& pass, Stretch stretch, int64_t place, Floats centred)
{
    const Floats normalised = hn::MulAdd(centred, loadFloats(pass.scale + place), loadFloats(pass.shift + place));
    return pass.addend ? normalised + stretch.load<Type>(pass.addend) : normalised;
}

HWY_INLINE Floats sigmoid(Floats z)
{
    constexpr float kLargestExponent = 87;
    const Floats one = hn::Set(kFloats, 1);
    return one / (one + hn::Exp(kFloats, hn::Min(hn::Neg(z), hn::Set(kFloats, kLargestExponent))));
}

HWY_INLINE Floats curveAt(const Pointwise& pass, int64_t place, Floats z)
{
    if (pass.curve == Curve::Swish)
        return z * sigmoid(z);
    return hn::IfThenElse(z > hn::Zero(kFloats), z, z * loadFloats(pass.slope + place));
}

HWY_INLINE Floats steepnessAt(const Pointwise& pass, int64_t place, Floats z)
{
    if (pass.curve == Curve::Swish) {
        const Floats gate = sigmoid(z);
        return hn::MulAdd(z * gate, hn::Set(kFloats, 1) - gate, gate);
    }
    return hn::IfThenElse(z > hn::Zero(kFloats), hn::Set(kFloats, 1), loadFloats(pass.slope + place));
}

// Each routine copies its arguments, since the compiler must assume that a vector's store changes the originals.
template <typename Type>
void addMoments(const Pointwise& given, Span elements, double* sums, float* scratch)
{
    const Pointwise pass = given;
    sumInPeriods(elements, pass.period, 2, sums, scratch, [&](Stretch stretch, int64_t place) STOKER_SIMD_LAMBDA {
        const Floats centred = stretch.zeroPastEnd(centredInput<Type>(pass, stretch, place));
        addTo(scratch + place, centred);
        addTo(scratch + pass.period + place, centred * centred);
    });
}

template <typename Type>
void pointwise(const Pointwise& given, Span elements, void* output)
{
    const Pointwise pass = given;
    forEachInPeriods(elements, pass.period, [&](Stretch stretch, int64_t place) STOKER_SIMD_LAMBDA {
        const Floats z = beforeCurve<Type>(pass, stretch, place, centredInput<Type>(pass, stretch, place));
        stretch.store<Type>(curveAt(pass, place, z), output);
    });
}

template <typename Type>
void pointwiseBackward(const Pointwise& given, const PointwiseGradients& givenGradients, Span elements, double* sums,
                       float* scratch)
{
    const Pointwise pass = given;
    const PointwiseGradients gradients = givenGradients;
    const auto body = [&](Stretch stretch, int64_t place) STOKER_SIMD_LAMBDA {
        const Floats centred = centredInput<Type>(pass, stretch, place);
        const Floats z = beforeCurve<Type>(pass, stretch, place, centred);
        const Floats outer = stretch.load<Type>(gradients.ofOutput);
        const Floats dz = outer * steepnessAt(pass, place, z);
        if (sums) {
            addTo(scratch + place, dz);
            addTo(scratch + pass.period + place, dz * centred);
            addTo(scratch + 2 * pass.period + place, hn::IfThenZeroElse(z > hn::Zero(kFloats), outer * z));
        }
        if (!gradients.ofInput)
            return;
        const Floats own =
            hn::NegMulAdd(centred, loadFloats(gradients.tilt + place), dz - loadFloats(gradients.drift + place));
        stretch.store<Type>(own * loadFloats(pass.scale + place), gradients.ofInput);
        if (gradients.ofAddend)
            stretch.store<Type>(dz, gradients.ofAddend);
    };
    if (sums)
        sumInPeriods(elements, pass.period, 3, sums, scratch, body);
    else
        forEachInPeriods(elements, pass.period, body);
}

template <typename Type>
HWY_INLINE Floats differenceAt(const Comparison& comparison, Stretch stretch)
{
    return stretch.load<Type>(comparison.output) - stretch.load<Float32>(comparison.target);
}

HWY_INLINE Floats distanceOf(Distance distance, Floats difference)
{
    if (distance == Distance::Charbonnier)
        return hn::Sqrt(hn::MulAdd(difference, difference, hn::Set(kFloats, kCharbonnierEpsilon)));
    return distance == Distance::Squared ? difference * difference : hn::Abs(difference);
}

HWY_INLINE Floats derivativeOf(Distance distance, Floats difference)
{
    if (distance == Distance::Charbonnier)
        return difference / distanceOf(distance, difference);
    if (distance == Distance::Squared)
        return difference + difference;
    return hn::IfThenZeroElse(difference == hn::Zero(kFloats), hn::CopySign(hn::Set(kFloats, 1), difference));
}

template <typename Type>
double sumDistances(const Comparison& comparison, Span elements)
{
    double total = 0;
    for (int64_t first = elements.first; first < elements.last; first += kFloat32Terms * kLanes) {
        Floats sums = hn::Zero(kFloats);
        forEachStretch(
            {first, std::min(first + kFloat32Terms * kLanes, elements.last)}, [&](Stretch stretch) STOKER_SIMD_LAMBDA {
                sums += stretch.zeroPastEnd(distanceOf(comparison.distance, differenceAt<Type>(comparison, stretch)));
            });
        total += hn::GetLane(hn::SumOfLanes(kFloats, sums));
    }
    return total;
}

template <typename Type>
void distanceGradient(const Comparison& given, Span elements, float factor, void* gradient)
{
    const Comparison comparison = given;
    forEachStretch(elements, [&](Stretch stretch) STOKER_SIMD_LAMBDA {
        const Floats derivative = derivativeOf(comparison.distance, differenceAt<Type>(comparison, stretch));
        stretch.store<Type>(derivative * hn::Set(kFloats, factor), gradient);
    });
}

} // namespace stoker::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
