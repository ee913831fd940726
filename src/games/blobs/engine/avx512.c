/* Four fields at a time, with columns that each fall by their own distance. */
#include "engines.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL [[gnu::target("avx512bw,avx512vl,avx512bitalg,bmi,popcnt")]] ALWAYS_INLINE

enum { WIDE_PLANES = 4, SLICES_AT_ONCE = 1 };

#include "wide.h"

static bool is_supported()
{
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512bitalg");
}

KERNEL Wide wide_of(Plane plane)
{
    return (Wide)_mm512_zextsi128_si512((__m128i)plane);
}

KERNEL Wide wide_gather(const Field *const *fields, int plane)
{
    __m512i wide = (__m512i)wide_of(fields[0]->planes[plane]);
    wide = _mm512_inserti32x4(wide, (__m128i)fields[1]->planes[plane], 1);
    wide = _mm512_inserti32x4(wide, (__m128i)fields[2]->planes[plane], 2);
    return (Wide)_mm512_inserti32x4(wide, (__m128i)fields[3]->planes[plane], 3);
}

KERNEL void wide_scatter(Field *const *fields, int plane, Wide wide)
{
    fields[0]->planes[plane] = (Plane)_mm512_castsi512_si128((__m512i)wide);
    fields[1]->planes[plane] = (Plane)_mm512_extracti32x4_epi32((__m512i)wide, 1);
    fields[2]->planes[plane] = (Plane)_mm512_extracti32x4_epi32((__m512i)wide, 2);
    fields[3]->planes[plane] = (Plane)_mm512_extracti32x4_epi32((__m512i)wide, 3);
}

KERNEL Wide wide_from_left(Wide wide)
{
    return (Wide)_mm512_bslli_epi128((__m512i)wide, 2);
}

KERNEL Wide wide_from_right(Wide wide)
{
    return (Wide)_mm512_bsrli_epi128((__m512i)wide, 2);
}

KERNEL uint32_t wide_lanes(Wide wide)
{
    return _mm512_test_epi16_mask((__m512i)wide, (__m512i)wide);
}

/* Adding a run's lowest bit carries all the way through it. */
KERNEL Wide wide_slice(Wide cells)
{
    return cells & ~((cells | (cells - 1)) + 1);
}

KERNEL Wide wide_sink(Wide wide, Wide slice)
{
    return (Wide)_mm512_srlv_epi16((__m512i)wide, _mm512_popcnt_epi16((__m512i)slice));
}

#include "extractor.h"

const BlobsEngine ENGINE_AVX512 = {"avx512", is_supported, step,
                                   resolve,  count_joints, try_triggers};
#endif
