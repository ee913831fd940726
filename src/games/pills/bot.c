/*
 * The search. Every place of the capsule in hand is judged; the best are tried with every place of
 * the previewed one; and the best of those with each capsule that could come after it.
 */
#include "bot.h"

enum {
    BEAM_MAX = 48,
    DAWDLING_ROOM = 5,
    ATTACK_TICKS = 120, /* what garbage costs the opponent, besides this for each piece: */
    GARBAGE_TICKS = 70,
    LOSS_SURCHARGE = 20000, /* so that no bottle, however bad, is worse than losing at once */
};

typedef struct {
    int blur;     /* the most ticks by which it misjudges a place */
    int dawdle;   /* rows that it lets a capsule fall before touching it, if there is room */
    bool tucks;   /* it slides capsules under others */
    bool attacks; /* it goes out of its way to make two lines */
    int beams[2]; /* how many futures it takes on to the second capsule, and to the third */
} Skill;

static const Skill SKILLS[BOT_STRONGEST + 1] = {
    [1] = {.blur = 420, .dawdle = 3},
    [2] = {.blur = 300, .dawdle = 1},
    [3] = {.blur = 150, .tucks = true, .attacks = true},
    [4] = {.blur = 50, .tucks = true, .attacks = true, .beams = {4}},
    [5] = {.blur = 1, .tucks = true, .attacks = true, .beams = {12, 12}},
};

typedef struct {
    Future future;
    int first; /* the place of the capsule in hand */
    int spent; /* in ticks, less what its attacks are worth */
    int cost;  /* that, and the ticks still needed */
} Line;

/* The cheapest first. */
typedef struct {
    int count, capacity;
    Line lines[BEAM_MAX];
} Beam;

typedef struct {
    const WellRules *rules;
    int gravity;
    bool attacks;
} Search;

static void keep(Beam *beam, const Line *line)
{
    int index = smaller(beam->count, beam->capacity - 1);
    if (index < beam->count && line->cost >= beam->lines[index].cost)
        return;
    beam->count = index + 1;
    for (; index > 0 && line->cost < beam->lines[index - 1].cost; index--)
        beam->lines[index] = beam->lines[index - 1];
    beam->lines[index] = *line;
}

static void extend(const Search *search, const Line *line, const Place *place, Line *longer)
{
    const Future *future = &longer->future;
    future_after(search->rules, &line->future, place, &longer->future);
    longer->first = line->first;
    longer->spent = line->spent + future->ticks;
    if (search->attacks && future->lines >= ATTACK_LEAST && !future->won)
        longer->spent -= ATTACK_TICKS + GARBAGE_TICKS * smaller(future->lines, ATTACK_MOST);
    longer->cost = longer->spent + judge_future(&PILLS_WEIGHTS, future);
    longer->cost += future->lost ? LOSS_SURCHARGE : 0;
}

static void try_pair(const Search *search, const Line *line, Pair pair, Beam *beam)
{
    Places places;
    if (line->future.won || line->future.lost) {
        keep(beam, line);
        return;
    }
    future_places(&line->future, pair, search->gravity, &places);
    for (int i = 0; i < places.count; i++) {
        Line longer;
        extend(search, line, &places.list[i], &longer);
        keep(beam, &longer);
    }
}

/* A capsule of two colours is dealt either way round, and so twice as often. */
static int mean_cost(const Search *search, const Line *line)
{
    int sum = 0;
    for (int left = PILL_YELLOW; left <= PILL_BLUE; left++) {
        for (int right = left; right <= PILL_BLUE; right++) {
            Beam best;
            best.count = 0;
            best.capacity = 1;
            try_pair(search, line, (Pair){{(uint8_t)left, (uint8_t)right}}, &best);
            sum += best.lines[0].cost * (left == right ? 1 : 2);
        }
    }
    return sum / (PILL_COLOURS * PILL_COLOURS);
}

static bool is_tuck(const Well *well, const Piece *piece)
{
    Piece raised = *piece;
    while (piece_shift(well->rules, &well->grid, &raised, 0, 1))
        continue;
    return raised.y < well->piece.y;
}

static void try_places(const Search *search, const Well *well, const Places *places,
                       const Thought *thought, Beam *beam)
{
    const Skill *skill = &SKILLS[thought->level];
    Random random = thought->random;
    Line start = {future_of(&well->grid), .spent = 0};
    for (start.first = 0; start.first < places->count; start.first++) {
        const Place *place = &places->list[start.first];
        if (!skill->tucks && beam->count > 0 && is_tuck(well, &place->piece))
            continue;
        Line line;
        const int error = random_below(&random, skill->blur);
        extend(search, &start, place, &line);
        line.spent += error;
        line.cost += error;
        keep(beam, &line);
    }
}

static int choose(const Well *well, const Places *places, const Thought *thought)
{
    const Skill *skill = &SKILLS[thought->level];
    const Search search = {well->rules, well_flight(well).gravity, well->versus && skill->attacks};
    Beam first = {.capacity = larger(skill->beams[0], 1)};
    try_places(&search, well, places, thought, &first);
    if (skill->beams[0] == 0 || !well->next[0].kinds[0])
        return first.lines[0].first;

    Beam second = {.capacity = larger(skill->beams[1], 1)};
    for (int i = 0; i < first.count; i++)
        try_pair(&search, &first.lines[i], well->next[0], &second);
    int choice = second.lines[0].first;
    int least = INT32_MAX;
    for (int i = 0; skill->beams[1] > 0 && i < second.count && !atomic_load(thought->stop); i++) {
        const int cost = mean_cost(&search, &second.lines[i]);
        if (cost < least) {
            least = cost;
            choice = second.lines[i].first;
        }
    }
    return choice;
}

static Pace pace_of(const Well *well, int level)
{
    const int landing = piece_dropped(well->rules, &well->grid, well->piece).y;
    const int rows = clamp(well->piece.y - landing - DAWDLING_ROOM, 0, SKILLS[level].dawdle);
    Pace pace = well_pace(level);
    pace.delay += rows * well_flight(well).gravity;
    return pace;
}

Plan pills_think(const void *sight, const Thought *thought)
{
    const Well *well = &((const Wells *)sight)->wells[thought->seat];
    const Pace pace = pace_of(well, thought->level);
    Piece move;
    if (well_solve(well, thought, &move))
        return well_plan(&move, pace);
    Places places;
    places_find(well, pace, &places);
    return well_plan(&places.list[choose(well, &places, thought)].piece, pace);
}
