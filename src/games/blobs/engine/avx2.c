/* Two fields at a time. */
#include "engines.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL [[gnu::target("avx2,bmi,popcnt")]] ALWAYS_INLINE

enum { WIDE_PLANES = 2, SLICES_AT_ONCE = 3 };

#include "wide.h"

static bool is_supported()
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
}

KERNEL Wide wide_of(Plane plane)
{
    return (Wide)_mm256_zextsi128_si256((__m128i)plane);
}

KERNEL Wide wide_gather(const Field *const *fields, int plane)
{
    return (Wide)_mm256_set_m128i((__m128i)fields[1]->planes[plane],
                                  (__m128i)fields[0]->planes[plane]);
}

KERNEL void wide_scatter(Field *const *fields, int plane, Wide wide)
{
    fields[0]->planes[plane] = (Plane)_mm256_castsi256_si128((__m256i)wide);
    fields[1]->planes[plane] = (Plane)_mm256_extracti128_si256((__m256i)wide, 1);
}

KERNEL Wide wide_from_left(Wide wide)
{
    return (Wide)_mm256_bslli_epi128((__m256i)wide, 2);
}

KERNEL Wide wide_from_right(Wide wide)
{
    return (Wide)_mm256_bsrli_epi128((__m256i)wide, 2);
}

KERNEL uint32_t wide_lanes(Wide wide)
{
    const __m256i filled = (__m256i)(wide != 0);
    return (uint32_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(filled), _mm256_extracti128_si256(filled, 1)));
}

KERNEL Wide wide_slice(Wide cells)
{
    return cells & -cells;
}

KERNEL Wide wide_sink(Wide wide, Wide)
{
    return wide >> 1;
}

#include "extractor.h"

const BlobsEngine ENGINE_AVX2 = {"avx2", is_supported, step, resolve, count_joints, try_triggers};
#endif
