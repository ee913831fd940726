/*
 * The substeps in four lanes of 64 bits. A Fixed is the low half of its lane, which is all that the
 * multiplier reads. The high half holds whatever is left there, and never reaches the low half.
 */
#include "../solver.h"

#ifdef __x86_64__

#include <immintrin.h>

#define KERNEL [[gnu::always_inline, gnu::target("avx2")]] static inline

enum { LANE_COUNT = 4, ODD_LANES = 0xCC };

#define FIXED_LANES uint64_t __attribute__((vector_size(32)))
#define WIDE_LANES FIXED_LANES
#include "lane_types.h"

KERNEL FixedLanes lanes_of(Fixed value)
{
    return (FixedLanes)_mm256_set1_epi32(value);
}

KERNEL FixedLanes lanes_from(const Fixed values[LANE_COUNT])
{
    return (FixedLanes){(uint32_t)values[0], (uint32_t)values[1], (uint32_t)values[2],
                        (uint32_t)values[3]};
}

KERNEL Fixed lane_at(FixedLanes lanes, int lane)
{
    return (Fixed)lanes[lane];
}

KERNEL WideLanes lanes_product(FixedLanes a, FixedLanes b)
{
    return (WideLanes)_mm256_mul_epi32((__m256i)a, (__m256i)b);
}

KERNEL FixedLanes lanes_narrow(WideLanes product)
{
    return product >> FIXED_BITS;
}

KERNEL FixedLanes lanes_quotient(WideLanes over, FixedLanes under)
{
    Fixed quotients[LANE_COUNT];
#pragma GCC unroll 4
    for (int lane = 0; lane < LANE_COUNT; lane++)
        quotients[lane] = (Fixed)((int64_t)over[lane] / lane_at(under, lane));
    return lanes_from(quotients);
}

KERNEL FixedLanes lanes_min(FixedLanes a, FixedLanes b)
{
    return (FixedLanes)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

KERNEL FixedLanes lanes_max(FixedLanes a, FixedLanes b)
{
    return (FixedLanes)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

KERNEL FixedLanes lanes_if_positive(FixedLanes test, FixedLanes then, FixedLanes otherwise)
{
    const FixedLanes mask = (FixedLanes)_mm256_cmpgt_epi32((__m256i)test, _mm256_setzero_si256());
    return (then & mask) | (otherwise & ~mask);
}

KERNEL __m128i *motion_at(SolverBody *body, size_t offset)
{
    return (__m128i *)((char *)body + offset);
}

KERNEL MotionLanes lanes_gather(SolverBody *const bodies[LANE_COUNT], size_t offset)
{
    const __m256i even =
        _mm256_set_m128i(*motion_at(bodies[2], offset), *motion_at(bodies[0], offset));
    const __m256i odd =
        _mm256_set_m128i(*motion_at(bodies[3], offset), *motion_at(bodies[1], offset));
    return (MotionLanes){
        (FixedLanes)_mm256_unpacklo_epi64(even, odd),
        (FixedLanes)_mm256_shuffle_ps((__m256)even, (__m256)odd, _MM_SHUFFLE(1, 1, 1, 1)),
        (FixedLanes)_mm256_unpackhi_epi64(even, odd)};
}

KERNEL void lanes_scatter(SolverBody *const bodies[LANE_COUNT], size_t offset,
                          const MotionLanes *motion)
{
    const __m256i x = (__m256i)motion->x;
    const __m256i y = (__m256i)motion->y;
    const __m256i angular = (__m256i)motion->angular;
    const __m256i even = _mm256_unpacklo_epi64(_mm256_unpacklo_epi32(x, y), angular);
    const __m256i odd = _mm256_blend_epi32(_mm256_unpackhi_epi32(x, y), angular, ODD_LANES);
    *motion_at(bodies[0], offset) = _mm256_castsi256_si128(even);
    *motion_at(bodies[1], offset) = _mm256_castsi256_si128(odd);
    *motion_at(bodies[2], offset) = _mm256_extracti128_si256(even, 1);
    *motion_at(bodies[3], offset) = _mm256_extracti128_si256(odd, 1);
}

#include "substeps.h"

[[gnu::target("avx2")]] void substeps_avx2(ContactSolver *solver, const StepConfig *config)
{
    run_substeps(solver, config);
}

#endif
