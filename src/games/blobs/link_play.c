/* A link as a game: its pairs are dealt, its nuisance falls, and its moves are made. */
#include "../well/moves.h"
#include "link_goal.h"

#include <string.h>

static_assert((int)LINK_FALLS_MAX <= (int)FALLS_MAX, "a dealer holds all of a link's falls");

static bool follows_link(const Setup *setup)
{
    return setup->position && setup->pieces && strcmp(setup->pieces, PIECES_OF_LINK) == 0;
}

/* The step of the first pair that is not placed, or the link's count. */
static int first_unplaced(const Link *link)
{
    int index = 0;
    while (index < link->count && link->steps[index].column != UNPLACED)
        index++;
    return index;
}

static Label word_of(const LinkStep *step)
{
    return label_of("%d%c", step->column + 1, "URDL"[step->turn]);
}

bool link_take_back(Link *link, Label *word)
{
    int index = first_unplaced(link) - 1;
    while (index >= 0 && !link->steps[index].kinds[0])
        index--;
    if (index < 0)
        return false;
    *word = word_of(&link->steps[index]);
    link->steps[index].column = UNPLACED;
    return true;
}

bool link_step_back(const Setup *setup, Text *position)
{
    Link link;
    Fault fault;
    return follows_link(setup) && link_parse(setup->position, &link, &fault) &&
           link_take_back(&link, &(Label){""}) &&
           link_print(&link, SITE_ISHIKAWA, position, &fault);
}

bool link_adopt(Setup *setup, Fault *fault)
{
    Link link;
    if (!setup->position || setup->game->rules.start != blobs_start ||
        !text_is_link(setup->position))
        return true;
    if (!link_parse(setup->position, &link, fault))
        return fault_prefix(fault, "position");
    if (link.count == 0 && !link.goal.kind)
        return true;
    if (setup->pieces && !follows_link(setup))
        return fault_set(fault,
                         "the link has pairs of its own; cut it at the first _ to deal others");
    setup->pieces = PIECES_OF_LINK;
    setup->practice = true;
    return true;
}

/* ---- Starting ---- */

static void plan_falls(Well *well, const Link *link)
{
    Dealer *dealer = &well->dealer;
    int pairs = 0;
    for (const LinkStep *step = link->steps; step < link->steps + link->count; step++) {
        pairs += step->kinds[0] != 0;
        if (!step->kinds[0])
            dealer->falls[dealer->fall_count++] =
                (GivenFall){(uint16_t)pairs, (uint8_t)step->rows, (uint8_t)step->extras};
    }
    well->owes_garbage_turn = true;
}

static bool play_step(Wells *wells, const LinkStep *step, Fault *fault)
{
    for (int seat = 0; seat < wells->seats; seat++) {
        const Well *well = &wells->wells[seat];
        wells_settle(wells);
        if (wells->over || well->round > 0)
            return fault_set(fault, "the game is already over");
        const Piece above = piece_of_move(well, (Move){{step->column, BLOBS_ROWS}, step->turn});
        if (!piece_fits(well->rules, &well->grid, &above))
            return fault_set(fault, "the other half would be in the wall");
        const Piece landed = piece_dropped(well->rules, &well->grid, above);
        wells_play_move(wells, seat, move_of_piece(&landed));
    }
    return true;
}

/* As in any position, the moves that made it are not the player's. */
static bool play_moves(Wells *wells, const Link *link, Fault *fault)
{
    const LinkStep *end = link->steps + first_unplaced(link);
    int number = 0;
    for (const LinkStep *step = link->steps; step < end; step++) {
        number += step->kinds[0] != 0;
        if (step->kinds[0] && !play_step(wells, step, fault))
            return fault_prefix(fault, "position: move %d, %s", number, word_of(step).text);
    }
    for (int seat = 0; seat < wells->seats; seat++)
        wells->wells[seat].moves = wells->wells[seat].moves_judged = 0;
    return true;
}

bool link_start(Wells *wells, const Setup *setup, Fault *fault)
{
    Text rows = TEXT_OF_SIZE(BLOBS_ROWS * (FIELD_WIDTH + 1));
    Text pairs = TEXT_OF_SIZE(PIECES_MAX * sizeof "RG");
    Setup plain = *setup;
    Grid grid;
    Link link = {};
    if (!link_read_field(setup->position, &grid, fault) ||
        (follows_link(setup) && !link_parse(setup->position, &link, fault)))
        return fault_prefix(fault, "position");
    grid_write(&BLOBS_RULES, &grid, &rows);
    plain.position = rows.bytes;
    if (!follows_link(setup))
        return wells_start(wells, &BLOBS_RULES, &plain, fault);
    for (const LinkStep *step = link.steps; step < link.steps + link.count; step++)
        if (step->kinds[0])
            text_add_item(&pairs, " ",
                          pair_label(&BLOBS_RULES, (Pair){{step->kinds[0], step->kinds[1]}}).text);
    if (link.goal.kind && pairs.length == 0)
        return fault_set(fault, "position: the puzzle has no pairs to play");
    plain.pieces = pairs.bytes;
    plain.goal = link.goal.kind ? link_goal_pack(link.goal) : setup->goal;
    if (!wells_start(wells, &BLOBS_LINK_RULES, &plain, fault))
        return false;
    for (int seat = 0; seat < wells->seats; seat++)
        plan_falls(&wells->wells[seat], &link);
    return play_moves(wells, &link, fault);
}

/* ---- Making one ---- */

bool link_of_start(Link *link, const Setup *setup, const void *state, Fault *fault)
{
    const Wells *wells = state;
    if (setup->game->rules.start != blobs_start || wells->seats > 1)
        return fault_set(fault, "a link holds only a game of blobs for one");
    if (follows_link(setup))
        return link_parse(setup->position, link, fault);
    const Well *well = &wells->wells[0];
    for (int x = 0; x < FIELD_WIDTH; x++)
        if (well->grid.tiles[LINK_ROWS][x].kind)
            return fault_set(fault, "a link has no room for the blob on top of column %d", x + 1);
    *link = (Link){.count = well->dealer.given_count};
    link_take_field(link, &well->grid);
    for (int i = 0; i < link->count; i++) {
        const Pair pair = well->dealer.given[i];
        link->steps[i] = (LinkStep){{pair.kinds[0], pair.kinds[1]}, .column = UNPLACED};
    }
    if (setup->goal.kind != GOAL_NONE)
        link->goal = link_goal_of(setup->goal);
    return true;
}

bool link_add_move(Link *link, const void *state, Move move, Fault *fault)
{
    const Well *well = &((const Wells *)state)->wells[0];
    const Pair pair = well->piece.pair;
    const int index = first_unplaced(link);
    if (well->pieces > PIECES_MAX)
        return fault_set(fault, "a link may have %d pairs", PIECES_MAX);
    link->steps[index] = (LinkStep){{pair.kinds[0], pair.kinds[1]}, move.place.x, move.turn, 0, 0};
    link->count = max(link->count, index + 1);
    /* What the link had in mind for the pairs after this one no longer applies. */
    for (int later = index + 1; later < link->count; later++)
        if (link->steps[later].kinds[0])
            link->steps[later].column = UNPLACED;
    return true;
}
