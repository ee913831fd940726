/* One field at a time, in whatever vectors the compiler has. */
#include "engines.h"

#define KERNEL ALWAYS_INLINE

#ifdef __clang__
#define SHUFFLE(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define SHUFFLE(first, second, ...) __builtin_shuffle(first, second, (Plane){__VA_ARGS__})
#endif

enum { WIDE_PLANES = 1, SLICES_AT_ONCE = 3 };

#include "wide.h"

static bool is_supported()
{
    return true;
}

KERNEL Wide wide_of(Plane plane)
{
    return plane;
}

KERNEL Wide wide_gather(const Field *const *fields, int plane)
{
    return fields[0]->planes[plane];
}

KERNEL void wide_scatter(Field *const *fields, int plane, Wide wide)
{
    fields[0]->planes[plane] = wide;
}

KERNEL Wide wide_from_left(Wide wide)
{
    return SHUFFLE((Plane){}, wide, 7, 8, 9, 10, 11, 12, 13, 14);
}

KERNEL Wide wide_from_right(Wide wide)
{
    return SHUFFLE(wide, (Plane){}, 1, 2, 3, 4, 5, 6, 7, 8);
}

/* Each lane gives its own bit, and a multiplication adds them up. */
KERNEL uint32_t wide_lanes(Wide wide)
{
    const Plane bits = {1, 2, 4, 8, 16, 32, 64, 128};
    const PlaneHalves halves = (PlaneHalves)((Plane)(wide != 0) & bits);
    return (uint32_t)((halves[0] | halves[1]) * 0x0001000100010001U >> 48);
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

const BlobsEngine ENGINE_PORTABLE = {"portable", is_supported, step,
                                     resolve,    count_joints, try_triggers};
