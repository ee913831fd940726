#include "patch.h"

typedef struct {
    wchar_t glyph;
    Samples inked;
} Block;

#define LOWER(eighths) (ALL_SAMPLES << SAMPLES_ACROSS * (SAMPLES_DOWN - (eighths)))
#define LEFT(eighths) (LEFT_SAMPLES * ((1U << (eighths)) - 1))

/* Every font with block elements has these, and swapping the colours gives the rest. */
static const Block BLOCKS[] = {
    {L' ', 0},
    {L'▄', LOWER(4)},
    {L'▌', LEFT(4)},
    {L'▁', LOWER(1)},
    {L'▂', LOWER(2)},
    {L'▃', LOWER(3)},
    {L'▅', LOWER(5)},
    {L'▆', LOWER(6)},
    {L'▇', LOWER(7)},
    {L'▏', LEFT(1)},
    {L'▎', LEFT(2)},
    {L'▍', LEFT(3)},
    {L'▋', LEFT(5)},
    {L'▊', LEFT(6)},
    {L'▉', LEFT(7)},
    {L'▖', LOWER(4) & LEFT(4)},
    {L'▗', LOWER(4) & ~LEFT(4)},
    {L'▘', ~LOWER(4) & LEFT(4)},
    {L'▝', ~LOWER(4) & ~LEFT(4)},
    {L'▚', LOWER(4) ^ LEFT(4)},
};

/* Without an instruction for it, the compiler's own count is a call to a library. */
int samples_count(Samples samples)
{
    samples -= samples >> 1 & 0x55 * LEFT_SAMPLES;
    samples = (samples & 0x33 * LEFT_SAMPLES) + (samples >> 2 & 0x33 * LEFT_SAMPLES);
    return (int)(((samples + (samples >> 4)) & 0x0F * LEFT_SAMPLES) * LEFT_SAMPLES >> 56);
}

static int place_with_fewest(const CellPatch *patch)
{
    int fewest = 0;
    for (int i = 1; i < patch->count; i++)
        if (samples_count(patch->samples[i]) < samples_count(patch->samples[fewest]))
            fewest = i;
    return fewest;
}

/* When there is one colour too many, the new one takes over the samples of the rarest. */
static void add_samples(CellPatch *patch, Samples samples, Colour colour)
{
    int place = 0;
    while (place < patch->count && patch->colours[place] != colour)
        place++;
    if (place == PATCH_COLOURS_MAX)
        place = place_with_fewest(patch);
    patch->count = max(patch->count, place + 1);
    patch->colours[place] = colour;
    patch->samples[place] |= samples;
}

void patch_paint(CellPatch *patch, Samples samples, Colour colour)
{
    int kept = 0;
    for (int i = 0; i < patch->count; i++) {
        const Samples left = patch->samples[i] & ~samples;
        const Colour old = patch->colours[i];
        patch->samples[i] = 0;
        patch->colours[i] = COLOUR_NONE;
        if (left) {
            patch->samples[kept] = left;
            patch->colours[kept++] = old;
        }
    }
    patch->count = kept;
    if (samples && colour != COLOUR_NONE)
        add_samples(patch, samples, colour);
}

Colour patch_main_colour(const CellPatch *patch)
{
    int most = 0;
    for (int i = 1; i < patch->count; i++)
        if (samples_count(patch->samples[i]) > samples_count(patch->samples[most]))
            most = i;
    return patch->colours[most];
}

/* The outline matters most, then the hue, and the shade least. */
static int difference(Colour a, Colour b)
{
    enum { OTHER_SHADE = 1, OTHER_HUE = 4, BARE = 5 };
    if (a == b)
        return 0;
    if (a == COLOUR_NONE || b == COLOUR_NONE)
        return BARE;
    return a >= SHADE_COUNT && a / SHADE_COUNT == b / SHADE_COUNT ? OTHER_SHADE : OTHER_HUE;
}

/* A patch with its bare samples as one more colour. */
typedef struct {
    Samples samples[PATCH_COLOURS_MAX + 1];
    Colour colours[PATCH_COLOURS_MAX + 1];
    int differences[PATCH_COLOURS_MAX + 1][PATCH_COLOURS_MAX + 1];
    int count;
} PatchParts;

static PatchParts parts_of(const CellPatch *patch)
{
    PatchParts parts = {.count = patch->count + 1};
    parts.samples[patch->count] = ALL_SAMPLES;
    for (int i = 0; i < patch->count; i++) {
        parts.samples[i] = patch->samples[i];
        parts.colours[i] = patch->colours[i];
        parts.samples[patch->count] &= ~patch->samples[i];
    }
    for (int i = 0; i < parts.count; i++)
        for (int j = 0; j < parts.count; j++)
            parts.differences[i][j] = difference(parts.colours[i], parts.colours[j]);
    return parts;
}

/* Chooses one colour for all of `region`, and returns how wrong it is. */
static int choose_colour(const PatchParts *parts, Samples region, Colour *chosen)
{
    int counts[PATCH_COLOURS_MAX + 1];
    for (int i = 0; i < parts->count; i++)
        counts[i] = samples_count(parts->samples[i] & region);
    int least = INT32_MAX;
    for (int i = 0; i < parts->count; i++) {
        int error = 0;
        for (int j = 0; j < parts->count; j++)
            error += counts[j] * parts->differences[i][j];
        if (error < least) {
            least = error;
            *chosen = parts->colours[i];
        }
    }
    return least;
}

Cell patch_fit(const CellPatch *patch)
{
    const PatchParts parts = parts_of(patch);
    Cell best = {};
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(BLOCKS) && least > 0; i++) {
        Pen pen = {};
        int error = choose_colour(&parts, ~BLOCKS[i].inked, &pen.paper);
        if (error < least && BLOCKS[i].inked)
            error += choose_colour(&parts, BLOCKS[i].inked, &pen.ink);
        if (error < least) {
            least = error;
            best = (Cell){BLOCKS[i].glyph, pen};
        }
    }
    return best;
}
