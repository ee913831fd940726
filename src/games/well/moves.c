/* Whole moves: `3U`, `1R`, `4D`, `6L`, and for a tuck `4R@2`. */
#include "moves.h"

#include "bot.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static_assert((int)PLACES_MAX <= MOVES_MAX, "every place can be listed");

enum { NO_ROW = -1, NUMBER_DIGITS_MAX = 4 };

/* Where the second half lies. */
typedef struct {
    char letter;
    Point offset;
} HalfSide;

static const HalfSide SIDES[TURNS] = {{'U', {0, 1}}, {'R', {1, 0}}, {'D', {0, -1}}, {'L', {-1, 0}}};

/* A move in the terms in which it is written, but counted from 0. */
typedef struct {
    Point first; /* the cell of the first half; y is NO_ROW if a word gives none */
    const HalfSide *side;
} MoveSpelling;

static const Well *acting_well(const void *state, int seat)
{
    const Wells *wells = state;
    assert(seat >= 0 && seat < wells->seats);
    assert(wells->wells[seat].phase == PHASE_CONTROL);
    return &wells->wells[seat];
}

Move move_of_piece(const Piece *piece)
{
    return (Move){{piece->x, piece->y}, piece->turn};
}

Piece piece_of_move(const Well *well, Move move)
{
    assert(move.turn >= 0 && move.turn < TURNS);
    return (Piece){.pair = well->piece.pair,
                   .x = (int8_t)move.place.x,
                   .y = (int8_t)move.place.y,
                   .turn = (int8_t)move.turn};
}

/* ---- Writing ---- */

static const HalfSide *side_between(Point first, Point second)
{
    const HalfSide *found = nullptr;
    for (const HalfSide *side = SIDES; side < SIDES + TURNS; side++)
        if (first.x + side->offset.x == second.x && first.y + side->offset.y == second.y)
            found = side;
    assert(found);
    return found;
}

/* Of two like halves, the left or lower one is written as the first. */
static MoveSpelling spelling_of(const WellRules *rules, const Piece *piece)
{
    const Point first = piece_cell(rules, piece, 0);
    const Point second = piece_cell(rules, piece, 1);
    if (pair_is_double(piece->pair) && (second.x < first.x || second.y < first.y))
        return (MoveSpelling){second, side_between(second, first)};
    return (MoveSpelling){first, side_between(first, second)};
}

/* Whether a tile lies over the piece. Those stuck above the falling rows are in no drop's way. */
static bool is_tuck(const Well *well, const Piece *piece)
{
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(well->rules, piece, half);
        for (int y = cell.y + 1; y < well->rules->falling_rows; y++)
            if (well->grid.tiles[y][cell.x].kind)
                return true;
    }
    return false;
}

/* Each move is written once for every turn of a program that plays, so this avoids printf. */
Label well_write_piece(const Well *well, const Piece *piece)
{
    static_assert(WELL_WIDTH_MAX <= 9, "a column is one digit");
    const MoveSpelling spelling = spelling_of(well->rules, piece);
    const Label drop = {{(char)('1' + spelling.first.x), spelling.side->letter}};
    return is_tuck(well, piece) ? label_of("%s@%d", drop.text, spelling.first.y + 1) : drop;
}

Label wells_write_move(const void *state, int seat, Move move)
{
    const Well *well = acting_well(state, seat);
    const Piece piece = piece_of_move(well, move);
    return well_write_piece(well, &piece);
}

/* ---- Listing ---- */

/* By column, then in the order of SIDES, then from the top down. */
static int listing_rank(const WellRules *rules, const Piece *piece)
{
    const MoveSpelling spelling = spelling_of(rules, piece);
    const int drop = spelling.first.x * TURNS + (int)(spelling.side - SIDES);
    return drop * WELL_HEIGHT_MAX - spelling.first.y;
}

typedef struct {
    int rank;
    Move move;
} RankedWellMove;

static int compare_ranks(const void *first, const void *second)
{
    return ((const RankedWellMove *)first)->rank - ((const RankedWellMove *)second)->rank;
}

int wells_list_moves(const void *state, int seat, Move moves[MOVES_MAX])
{
    const Well *well = acting_well(state, seat);
    Places places;
    RankedWellMove ranked[PLACES_MAX];
    places_find(well, well_pace(BOT_STRONGEST), &places);
    for (int i = 0; i < places.count; i++) {
        const Piece *piece = &places.list[i].piece;
        ranked[i] = (RankedWellMove){listing_rank(well->rules, piece), move_of_piece(piece)};
    }
    qsort(ranked, (size_t)places.count, sizeof ranked[0], compare_ranks);
    for (int i = 0; i < places.count; i++)
        moves[i] = ranked[i].move;
    return places.count;
}

/* ---- Reading ---- */

static bool take_number(const char **cursor, int *number)
{
    const size_t digits = strspn(*cursor, "0123456789");
    if (digits == 0 || digits > NUMBER_DIGITS_MAX)
        return false;
    *number = (int)strtol(*cursor, nullptr, 10);
    *cursor += digits;
    return true;
}

static const HalfSide *take_side(const char **cursor)
{
    for (const HalfSide *side = SIDES; side < SIDES + TURNS; side++) {
        if (side->letter == toupper((unsigned char)**cursor)) {
            ++*cursor;
            return side;
        }
    }
    return nullptr;
}

static bool read_spelling(const WellRules *rules, const char *word, MoveSpelling *spelling,
                          Fault *fault)
{
    int column = 0;
    int row = 0;
    const HalfSide *side = take_number(&word, &column) ? take_side(&word) : nullptr;
    const bool has_row = *word == '@';
    word += has_row;
    *spelling = (MoveSpelling){.side = SIDES};
    if (!side || (has_row && !take_number(&word, &row)) || *word)
        return fault_set(fault, "write a column and U, R, D or L, as in 3U, or 4R@2 for a tuck");
    if (column < 1 || column > rules->width)
        return fault_set(fault, "the columns are 1 to %d", rules->width);
    if (column + side->offset.x < 1 || column + side->offset.x > rules->width)
        return fault_set(fault, "the other half would be in the wall");
    if (has_row && (row < 1 || row > rules->ceiling))
        return fault_set(fault, "the rows are 1 to %d", rules->ceiling);
    *spelling = (MoveSpelling){{column - 1, has_row ? row - 1 : NO_ROW}, side};
    return true;
}

static int column_height(const Well *well, int x)
{
    int height = well->rules->falling_rows;
    while (height > 0 && !well->grid.tiles[height - 1][x].kind)
        height--;
    return height;
}

/* The row in which the first half comes to rest when the piece is dropped from above. */
static int dropped_row(const Well *well, MoveSpelling spelling)
{
    const Point offset = spelling.side->offset;
    return max(column_height(well, spelling.first.x),
               column_height(well, spelling.first.x + offset.x) - offset.y);
}

static Piece piece_of_spelling(const Well *well, MoveSpelling spelling)
{
    const Point(*shape)[2] = well->rules->shape;
    int turn = 0;
    while (turn < TURNS && side_between(shape[turn][0], shape[turn][1]) != spelling.side)
        turn++;
    assert(turn < TURNS);
    const int row = spelling.first.y == NO_ROW ? dropped_row(well, spelling) : spelling.first.y;
    const Point place = {spelling.first.x - shape[turn][0].x, row - shape[turn][0].y};
    return piece_of_move(well, (Move){place, turn});
}

static bool find_legal_move(const Well *well, MoveSpelling spelling, Move *move, Fault *fault)
{
    const WellRules *rules = well->rules;
    const Piece wanted = piece_of_spelling(well, spelling);
    if (!piece_fits(rules, &well->grid, &wanted))
        return fault_set(fault, "there is no room for the piece there");
    if (piece_dropped(rules, &well->grid, wanted).y != wanted.y)
        return fault_set(fault, "the piece would not rest in that row");
    const Landing nearest = places_find_nearest(well, well_pace(BOT_STRONGEST), &wanted);
    if (places_distance(rules, &wanted, &nearest.piece) != 0)
        return fault_set(fault, "the piece cannot get there from where it is");
    *move = move_of_piece(&nearest.piece);
    return true;
}

bool wells_read_move(const void *state, int seat, const char *word, Move *move, Fault *fault)
{
    const Well *well = acting_well(state, seat);
    MoveSpelling spelling;
    if (!read_spelling(well->rules, word, &spelling, fault))
        return fault_prefix(fault, "'%s' is not a move", label_quoted(word).text);
    if (!find_legal_move(well, spelling, move, fault))
        return fault_prefix(fault, "'%s' is not legal", label_quoted(word).text);
    return true;
}

/* ---- Playing ---- */

void wells_play_move(void *state, int seat, Move move)
{
    Wells *wells = state;
    const Piece piece = piece_of_move(acting_well(state, seat), move);
    Well *well = &wells->wells[seat];
    assert(piece_fits(well->rules, &well->grid, &piece));
    well->piece = piece;
    well_act(well, WELL_DROP, nullptr);
    wells_settle(wells);
}

/* The path is found afresh for each step, so a late bot still gets there, or as near as it can. */
bool wells_steer(const void *state, int seat, const Plan *plan, Action *action)
{
    const Well *well = acting_well(state, seat);
    const Piece target = piece_of_move(well, plan->move);
    const int step = places_find_nearest(well, (Pace){0, plan->interval}, &target).first_step;
    *action = (Action){step, 0};
    return step != STEP_WAIT;
}

Move wells_made_move(const void *state, int seat, const Action *)
{
    return move_of_piece(&((const Wells *)state)->wells[seat].piece);
}
