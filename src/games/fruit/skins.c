#include "skins.h"

#include <stdlib.h>

enum { HALF = FIXED_ONE / 2 };

/* How far `place` is from the nearest multiple of `pitch`. */
static Fixed off_line(Fixed place, Fixed pitch)
{
    return abs(wrap(place + pitch / 2, pitch) - pitch / 2);
}

static bool on_line(Fixed place, Fixed pitch)
{
    return off_line(place, pitch) < max(HALF, pitch / 10);
}

/* Whether the spot is within `radius` of a point on a grid like a brick wall's. */
static bool near_grid(const SkinPoint *spot, Fixed pitch, Fixed radius)
{
    const bool odd_row = wrap(spot->dots.y + pitch / 2, 2 * pitch) >= pitch;
    const Vector off = {off_line(spot->dots.x + (odd_row ? pitch / 2 : 0), pitch),
                        off_line(spot->dots.y, pitch)};
    return vector_is_within(off, radius);
}

/* From -1 at the left of a globe to 1 at its right, along lines that meet at the poles. */
static Fixed longitude(const SkinPoint *spot)
{
    const Fixed girth = FIXED_RATIO(9, 8) - fixed_times(spot->place.y, spot->place.y) * 3 / 5;
    return fixed_over(spot->place.x, max(girth, FIXED_ONE / 4));
}

static bool seeds(const SkinPoint *spot)
{
    return !near_grid(spot, spot->pitch, FIXED_RATIO(13, 20));
}

static bool speckles(const SkinPoint *spot)
{
    return !near_grid(spot, spot->pitch, HALF);
}

static bool rings(const SkinPoint *spot)
{
    return !on_line(spot->dots.x, spot->pitch);
}

static bool cleft(const SkinPoint *spot)
{
    return abs(longitude(spot) - FIXED_RATIO(13, 20)) > FIXED_ONE / 20 ||
           spot->place.y < -FIXED_RATIO(3, 5);
}

static bool ribs(const SkinPoint *spot)
{
    const Fixed pitch = FIXED_RATIO(2, 5);
    return off_line(longitude(spot) + pitch / 2, pitch) > pitch / 8;
}

static bool diamonds(const SkinPoint *spot)
{
    const Fixed pitch = 2 * spot->pitch;
    return !on_line(spot->dots.x + spot->dots.y, pitch) &&
           !on_line(spot->dots.x - spot->dots.y, pitch);
}

static bool net(const SkinPoint *spot)
{
    return off_line(spot->dots.x, spot->pitch) >= HALF &&
           off_line(spot->dots.y, spot->pitch) >= HALF;
}

static bool furrows(const SkinPoint *spot)
{
    return !on_line(spot->dots.y, spot->pitch * 5 / 4);
}

static bool veins(const SkinPoint *spot)
{
    const Vector from_stalk = {abs(spot->dots.x) + 4 * spot->pitch, spot->dots.y};
    return !on_line(vector_length(from_stalk), spot->pitch);
}

static bool stripes(const SkinPoint *spot)
{
    const Fixed pitch = FIXED_RATIO(2, 5);
    const Fixed zigzag = off_line(spot->place.y, FIXED_RATIO(2, 5)) / 2;
    return off_line(longitude(spot) + zigzag - pitch / 8, pitch) < pitch * 3 / 10;
}

static const Sprig STALK = {2, {{{0, 90, 8}, {20, 160, 8}}, {{20, 160, 8}, {65, 195, 8}}}};
static const Sprig LEAF = {
    3, {{{0, 88, 5}, {-6, 120, 5}}, {{4, 104, 4}, {30, 120, 14}}, {{30, 120, 14}, {60, 122, 3}}}};
static const Sprig CALYX = {
    3, {{{0, 90, 16}, {-52, 70, 6}}, {{0, 90, 16}, {52, 70, 6}}, {{0, 80, 14}, {0, 122, 6}}}};
static const Sprig CROWN = {5,
                            {{{0, 92, 13}, {0, 150, 2}},
                             {{-8, 92, 11}, {-34, 140, 2}},
                             {{8, 92, 11}, {34, 140, 2}},
                             {{-14, 92, 9}, {-58, 116, 2}},
                             {{14, 92, 9}, {58, 116, 2}}}};
static const Sprig HANDLE = {2, {{{0, 88, 5}, {0, 116, 4}}, {{-20, 116, 3}, {22, 119, 3}}}};
static const Sprig TOPS = {3,
                           {{{-115, 0, 10}, {-205, 0, 14}},
                            {{-115, 0, 10}, {-190, 48, 12}},
                            {{-115, 0, 10}, {-190, -48, 12}}}};
static const Sprig CAP = {
    3,
    {{{124, 40, 18}, {80, 52, 5}}, {{124, 40, 18}, {112, -6, 5}}, {{124, 40, 10}, {160, 64, 6}}}};
static const Sprig STUB = {1, {{{124, 0, 9}, {146, 4, 6}}}};

static const FruitSkin SKINS[SET_COUNT][KINDS_MAX] = {
    [SET_ROUND] = {{HUE_CRIMSON, 'o', nullptr, &STALK},
                   {HUE_RED, ':', seeds, &CALYX},
                   {HUE_PURPLE, '&', nullptr, nullptr},
                   {HUE_AMBER, '*', nullptr, &LEAF},
                   {HUE_ORANGE, '=', nullptr, &CALYX},
                   {HUE_SCARLET, '@', nullptr, &LEAF},
                   {HUE_PEAR, ':', speckles, &LEAF},
                   {HUE_PEACH, '%', cleft, &LEAF},
                   {HUE_YELLOW, 'X', diamonds, &CROWN},
                   {HUE_MINT, '+', net, &HANDLE},
                   {HUE_GREEN, '#', stripes, nullptr}},
    [SET_ODD] = {{HUE_GREEN, 'o', nullptr, nullptr},
                 {HUE_WOOD, ':', nullptr, nullptr},
                 {HUE_CRIMSON, '*', nullptr, &TOPS},
                 {HUE_CREAM, '|', ribs, &STALK},
                 {HUE_ORANGE, '=', rings, &TOPS},
                 {HUE_SCARLET, '@', nullptr, &CALYX},
                 {HUE_YELLOW, '%', nullptr, nullptr},
                 {HUE_LIME, ':', speckles, nullptr},
                 {HUE_PURPLE, 'H', nullptr, &CAP},
                 {HUE_TEAL, '&', veins, nullptr},
                 {HUE_GREEN, '~', furrows, &STUB},
                 {HUE_ORANGE, '#', ribs, &HANDLE}},
};

const FruitSkin *skin_of(const FruitSet *set, int kind)
{
    static const FruitSkin STONE = {HUE_GREY, 'x', nullptr, nullptr};
    return kind == KIND_STONE ? &STONE : &SKINS[set - FRUIT_SETS][kind];
}
