/* For the small networks: plain loops of fixed length, which compilers make vector code of. */
#pragma once

#include "ochige/base.h"

#define INLINE [[gnu::always_inline]] static inline

INLINE int32_t lanes_dot(const int16_t *first, const int16_t *second, int length)
{
    int32_t sum = 0;
#pragma GCC unroll 8
    for (int i = 0; i < length; i++)
        sum += first[i] * second[i];
    return sum;
}

/* Defines `name` to run `body`, compiled a second time for wider vectors where there are any. */
#ifdef __x86_64__
#define WIDEST(name, body, parameters, arguments)              \
    [[gnu::target("avx2")]] static void body##_wide parameters \
    {                                                          \
        body arguments;                                        \
    }                                                          \
    void name parameters                                       \
    {                                                          \
        if (__builtin_cpu_supports("avx2"))                    \
            body##_wide arguments;                             \
        else                                                   \
            body arguments;                                    \
    }
#else
#define WIDEST(name, body, parameters, arguments) \
    void name parameters                          \
    {                                             \
        body arguments;                           \
    }
#endif
