/*
 * Each engine defines the following, and then includes extractor.h, and through it resolver.h.
 *
 *   KERNEL            what every function is declared with
 *   WIDE_PLANES       how many planes, from as many fields, are in a Wide (wide.h)
 *   wide_of           one plane, followed by empty ones
 *   wide_gather       the same plane of several fields; wide_scatter puts it back
 *   wide_from_left    each column takes the cells of its left neighbour; wide_from_right likewise
 *   wide_lanes        a bit for each column that is not empty
 *   wide_slice        the lowest cell of each column, or all of the lowest run
 *   wide_sink         moves each column down by the length of its slice
 *   SLICES_AT_ONCE    how many slices to remove before asking whether any are left
 */
#pragma once

#include "../field.h"

#define ALWAYS_INLINE [[gnu::always_inline]] static inline

extern const BlobsEngine ENGINE_PORTABLE;
extern const BlobsEngine ENGINE_AVX2;
extern const BlobsEngine ENGINE_AVX512;
