// The product of two small matrices that lie in the cache.
#if defined(STOKER_SIMD_PRODUCT) == defined(HWY_TARGET_TOGGLE)
#ifdef STOKER_SIMD_PRODUCT
#undef STOKER_SIMD_PRODUCT
#else
#define STOKER_SIMD_PRODUCT
#endif

#include "nn/simd/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stoker::nn::simd::HWY_NAMESPACE {

/// result[row][column] is the sum over the terms of left(row, term) × right[term][column], both of them words.
/// The rows are even in number, and the columns fill whole vectors.
struct Product {
    int64_t rows;
    int64_t columns;
    int64_t terms;
    const float* left;
    int64_t leftPerRow;
    int64_t leftPerTerm;
    const float* right;
    float* result;
    bool addsToResult;
};

/// With so many rows and vectors of columns, the sums fill three quarters of the registers.
inline constexpr int kProductRows = 6;
inline constexpr int kProductVectors = kLanes == kMostLanes ? 4 : 2;

template <typename Type, int kRows, int kVectors>
HWY_INLINE void multiplyPatch(const Product& product, int64_t firstRow, int64_t firstColumn)
{
    const int64_t columns = product.columns;
    const int64_t perRow = product.leftPerRow;
    const int64_t perTerm = product.leftPerTerm;
    const float* left = product.left + firstRow * perRow;
    const float* right = product.right + firstColumn;
    float* const result = product.result + firstRow * columns + firstColumn;

    Floats sums[kRows * kVectors];
    STOKER_SIMD_UNROLL
    for (int index = 0; index < kRows * kVectors; ++index)
        sums[index] = hn::Zero(kFloats);
    int64_t terms = product.terms;
    do {
        Floats words[kVectors];
        STOKER_SIMD_UNROLL
        for (int vector = 0; vector < kVectors; ++vector)
            words[vector] = loadFloats(right + vector * kLanes);
        STOKER_SIMD_UNROLL
        for (int row = 0; row < kRows; ++row) {
            const Floats word = hn::Set(kFloats, left[row * perRow]);
            STOKER_SIMD_UNROLL
            for (int vector = 0; vector < kVectors; ++vector)
                sums[row * kVectors + vector] = Type::addProducts(word, words[vector], sums[row * kVectors + vector]);
        }
        left += perTerm;
        right += columns;
    } while (--terms > 0);

    const bool adds = product.addsToResult;
    STOKER_SIMD_UNROLL
    for (int index = 0; index < kRows * kVectors; ++index) {
        float* const place = result + index / kVectors * columns + index % kVectors * kLanes;
        storeFloats(adds ? sums[index] + loadFloats(place) : sums[index], place);
    }
}

template <typename Type, int kVectors = kProductVectors>
HWY_NOINLINE void multiply(const Product& product, int64_t column = 0)
{
    for (; column + kVectors * kLanes <= product.columns; column += kVectors * kLanes) {
        int64_t row = 0;
        // Two patches of four rows keep the multipliers busier than one of six and one of two.
        for (; row + kProductRows <= product.rows && row + 8 != product.rows; row += kProductRows)
            multiplyPatch<Type, kProductRows, kVectors>(product, row, column);
        for (; row + 4 <= product.rows; row += 4)
            multiplyPatch<Type, 4, kVectors>(product, row, column);
        if (row < product.rows)
            multiplyPatch<Type, 2, kVectors>(product, row, column);
    }
    if constexpr (kVectors > 1) {
        if (column < product.columns)
            multiply<Type, kVectors - 1>(product, column);
    }
}

} // namespace stoker::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
