/* What a stone would make on one line and on all four, worked out when first met and then kept. */
#pragma once

#include "../goban.h"

/* An open shape can grow into the next open one; the wider, the more ways it has of doing so. */
typedef enum {
    SHAPE_NONE, /* the spot is not empty */
    SHAPE_FOUL,
    SHAPE_DEAD,
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_WIDE_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_WIDE_TWO,
    SHAPE_WIDEST_TWO,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_WIDE_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_FIVE,
    SHAPE_COUNT
} LineShape;

typedef enum {
    THREAT_UNKNOWN,
    THREAT_NONE,
    THREAT_SUSPECT, /* forbidden, unless one of its threes is not real */
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_PLUS, /* and something to go on with */
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, /* or two fours */
    THREAT_FIVE,
    THREAT_COUNT
} Threat;

/* A spot's shapes: a byte for each direction, with black's in the low half and white's above. */
typedef uint32_t Outlook;

enum { SHAPE_BITS = 4, PAIR_BITS = 8, PAIR_COUNT = 1 << PAIR_BITS, LOW_SHAPES = 0x0F0F0F0F };

/* Ready for freestyle when zeroed. */
typedef struct {
    RuleSet rules;
    uint8_t pairs[1 << 4 * REACH];
    uint8_t threats[2][1 << DIRECTIONS * SHAPE_BITS];
    uint8_t shapes[2][1 << 2 * (REACH + 1)];
} Lexicon;

void lexicon_use(Lexicon *lexicon, RuleSet rules);
uint8_t lexicon_learn_pair(Lexicon *lexicon, Window window);
uint8_t lexicon_learn_threat(const Lexicon *lexicon, Outlook outlook, Side side);

/* Only where six is not five does the fifth spot out matter. */
static inline int reach_of(RuleSet rules)
{
    return rules == FREESTYLE ? REACH - 1 : REACH;
}

/* Both sides' shapes in the middle of a window. `reach` is that of the lexicon's rules. */
static inline unsigned lexicon_pair(Lexicon *lexicon, Window window, int reach)
{
    const unsigned half = (1U << 2 * reach) - 1;
    const unsigned near = window >> 2 * (REACH - reach);
    uint8_t *pair = &lexicon->pairs[(near & half) | (near >> 2 & half << 2 * reach)];
    if (__builtin_expect(!*pair, false))
        *pair = lexicon_learn_pair(lexicon, window);
    return *pair;
}

static inline Threat lexicon_threat(Lexicon *lexicon, Outlook outlook, Side side)
{
    const unsigned spread = outlook >> SHAPE_BITS * side & LOW_SHAPES;
    uint8_t *threat = &lexicon->threats[side][(uint16_t)(spread | spread >> 3 * SHAPE_BITS)];
    if (__builtin_expect(!*threat, false))
        *threat = lexicon_learn_threat(lexicon, outlook, side);
    return (Threat)*threat;
}

static inline unsigned outlook_pair(Outlook outlook, int direction)
{
    return outlook >> PAIR_BITS * direction & (PAIR_COUNT - 1);
}

static inline Outlook outlook_with(Outlook outlook, int direction, unsigned pair)
{
    return outlook ^ (outlook_pair(outlook, direction) ^ pair) << PAIR_BITS * direction;
}

static inline LineShape outlook_shape(Outlook outlook, Side side, int direction)
{
    return (LineShape)(outlook_pair(outlook, direction) >> SHAPE_BITS * side & (SHAPE_COUNT - 1));
}

/* A bit for each of a side's shapes that is as good as `least`: adding the gap makes it carry. */
static inline unsigned outlook_reaching(Outlook outlook, Side side, LineShape least)
{
    const unsigned each = 0x01010101;
    const unsigned spread = outlook >> SHAPE_BITS * side & LOW_SHAPES;
    return (spread + each * (SHAPE_COUNT - least)) & each * SHAPE_COUNT;
}

/* With this side's shapes in the low halves. */
static inline Outlook outlook_for(Outlook outlook, Side side)
{
    const Outlook swapped =
        (outlook & LOW_SHAPES) << SHAPE_BITS | (outlook >> SHAPE_BITS & LOW_SHAPES);
    return side == BLACK ? outlook : swapped;
}
