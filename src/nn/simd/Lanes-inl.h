// Vectors of float32, and how each type of element gets into and out of them.
#if defined(STOKER_SIMD_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef STOKER_SIMD_LANES
#undef STOKER_SIMD_LANES
#else
#define STOKER_SIMD_LANES
#endif

#include "nn/simd/Routines.h"

#include <hwy/highway.h>

#include <algorithm>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace stoker::nn::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, kMostLanes>;
using Floats = hn::Vec<FloatTag>;
inline constexpr FloatTag kFloats;
inline constexpr auto kLanes = static_cast<int64_t>(hn::MaxLanes(kFloats));

HWY_INLINE Floats loadFloats(const float* from)
{
    return hn::LoadU(kFloats, from);
}

HWY_INLINE void storeFloats(Floats values, float* to)
{
    hn::StoreU(values, kFloats, to);
}

// A type of element that can be multiplied also has "words": 32 bits that hold kPerWord terms of a dot product.
struct Float32 {
    using Stored = float;
    static constexpr int64_t kPerWord = 1;

    static HWY_INLINE float widen(float value) { return value; }
    static HWY_INLINE float narrow(float value) { return value; }
    static HWY_INLINE Floats load(const float* from) { return loadFloats(from); }
    static HWY_INLINE void store(Floats values, float* to) { storeFloats(values, to); }
    static HWY_INLINE Floats toWords(Floats first, Floats /*last*/) { return first; }
    static HWY_INLINE Floats addProducts(Floats left, Floats right, Floats sums)
    {
        return hn::MulAdd(left, right, sums);
    }
};

/// Rounds to the nearest even, which Highway 1.0 does not.
struct BFloat16 {
    using Stored = uint16_t;
    static constexpr uint32_t kNan = 0x7FC0;
    static constexpr uint32_t kBelowHalf = 0x7FFF;

    static HWY_INLINE float widen(uint16_t value) { return std::bit_cast<float>(uint32_t{value} << 16); }

    static HWY_INLINE uint16_t narrow(float value)
    {
        const auto bits = std::bit_cast<uint32_t>(value);
        return static_cast<uint16_t>(__builtin_isnan(value) ? kNan : (bits + kBelowHalf + (bits >> 16 & 1)) >> 16);
    }

    static HWY_INLINE Floats load(const uint16_t* from)
    {
        const auto halves = hn::LoadU(hn::Rebind<uint16_t, FloatTag>(), from);
        return hn::BitCast(kFloats, hn::ShiftLeft<16>(hn::PromoteTo(hn::RebindToUnsigned<FloatTag>(), halves)));
    }

    static HWY_INLINE void store(Floats values, uint16_t* to)
    {
        const hn::RebindToUnsigned<FloatTag> words;
        const hn::Rebind<uint16_t, FloatTag> halves;
        const auto bits = hn::BitCast(words, values);
        const auto odd = hn::And(hn::ShiftRight<16>(bits), hn::Set(words, 1));
        const auto rounded = hn::IfThenElse(hn::RebindMask(words, hn::IsNaN(values)), hn::Set(words, kNan),
                                            hn::ShiftRight<16>(bits + odd + hn::Set(words, kBelowHalf)));
        hn::StoreU(hn::DemoteTo(halves, hn::BitCast(hn::RebindToSigned<FloatTag>(), rounded)), halves, to);
    }
};

#if HWY_TARGET == HWY_AVX3
/// With the instructions of AVX512-BF16. Highway 1.0 has no target for them, and the compiler would not inline their
/// intrinsics into code of this one.
struct NativeBFloat16 : BFloat16 {
    static constexpr int64_t kPerWord = 2;

    static HWY_INLINE void store(Floats values, uint16_t* to)
    {
        __m256i halves;
        asm("vcvtneps2bf16 %1, %0" : "=v"(halves) : "v"(values.raw));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), halves);
    }

    static HWY_INLINE Floats toWords(Floats first, Floats last)
    {
        const __m512i inTurns = _mm512_set_epi16(31, 15, 30, 14, 29, 13, 28, 12, 27, 11, 26, 10, 25, 9, 24, 8, 23, 7,
                                                 22, 6, 21, 5, 20, 4, 19, 3, 18, 2, 17, 1, 16, 0);
        __m512i halves;
        asm("vcvtne2ps2bf16 %1, %2, %0" : "=v"(halves) : "v"(first.raw), "v"(last.raw));
        return {_mm512_castsi512_ps(_mm512_permutexvar_epi16(inTurns, halves))};
    }

    static HWY_INLINE Floats addProducts(Floats left, Floats right, Floats sums)
    {
        __m512 raw = sums.raw;
        asm("vdpbf16ps %1, %2, %0" : "+v"(raw) : "v"(left.raw), "v"(right.raw));
        return {raw};
    }
};
#endif

/// The elements from `first` that one vector covers: all its lanes, or fewer at the end of an array.
struct Stretch {
    int64_t first;
    int64_t count;

    /// Lanes past the end are zero.
    template <typename Type>
    HWY_INLINE Floats load(const void* array) const
    {
        const auto* from = static_cast<const typename Type::Stored*>(array) + first;
        if (count == kLanes)
            return Type::load(from);
        typename Type::Stored padded[kLanes] = {};
        std::copy_n(from, count, padded);
        return Type::load(padded);
    }

    template <typename Type>
    HWY_INLINE void store(Floats values, void* array) const
    {
        auto* to = static_cast<typename Type::Stored*>(array) + first;
        if (count == kLanes)
            return Type::store(values, to);
        typename Type::Stored padded[kLanes];
        Type::store(values, padded);
        std::copy_n(padded, count, to);
    }

    HWY_INLINE Floats zeroPastEnd(Floats values) const
    {
        return count == kLanes ? values : hn::IfThenElseZero(hn::FirstN(kFloats, count), values);
    }
};

template <typename Body>
HWY_INLINE void forEachStretch(Span elements, const Body& body)
{
    int64_t first = elements.first;
    for (; first + kLanes <= elements.last; first += kLanes)
        body(Stretch{first, kLanes});
    if (first < elements.last)
        body(Stretch{first, (elements.last - first) % kLanes});
}

} // namespace stoker::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
