/*
 * Simulated annealing: change a tile, a piece or a move at random, play the line, and keep the
 * change unless it raises the cost, the distance from the recipe, by much. Only WellRules knows
 * what clears.
 */
#include "anneal.h"

#include "../../games/well/bot.h"

#include <stdlib.h>
#include <string.h>

enum {
    MUTATIONS_MAX = 60000,
    HEADROOM = 4,    /* rows left free under the entry */
    STEP_HEIGHT = 2, /* between neighbouring columns, beyond which a surface looks made up */
    CLUSTER_MAX = 4,
    COST_OF_TILE = 2, /* one too many or too few */
    COST_OF_LEFTOVER = 2,
    COST_OF_STEP = 6,
    COST_OF_IDLE_PIECE = 6,
    COST_INFEASIBLE = 1000,
};

typedef struct {
    const Recipe *recipe;
    const Well *model;
    const WellRules *rules;
    Random *random;
} Annealer;

typedef struct {
    int loose, rooted, inert;
    int joined;  /* of the loose */
    int repeats; /* rooted tiles two cells from their like, which no dealt bottle has */
    int heights[WELL_WIDTH_MAX];
} TileCounts;

static int inert_kind(const WellRules *rules)
{
    const size_t kinds = strlen(rules->symbols);
    return kinds > strlen(rules->piece_symbols) ? (int)kinds : KIND_EMPTY;
}

static bool is_repeat(Tile tile, Tile other)
{
    return tile.bond == BOND_ROOTED && other.bond == BOND_ROOTED && tile.kind == other.kind;
}

static TileCounts count_tiles(const WellRules *rules, const Grid *grid)
{
    const int inert = inert_kind(rules);
    TileCounts counts = {};
    for (int y = 0; y < rules->rows; y++) {
        for (int x = 0; x < rules->width; x++) {
            const Tile tile = grid->tiles[y][x];
            if (!tile.kind)
                continue;
            counts.heights[x] = y + 1;
            counts.rooted += tile.bond == BOND_ROOTED;
            counts.inert += tile.kind == inert;
            counts.loose += tile.bond != BOND_ROOTED && tile.kind != inert;
            counts.joined += tile.bond != BOND_ROOTED && tile.bond != BOND_NONE;
            counts.repeats += x >= 2 && is_repeat(tile, grid->tiles[y][x - 2]);
            counts.repeats += y >= 2 && is_repeat(tile, grid->tiles[y - 2][x]);
        }
    }
    return counts;
}

/* ---- Cost ---- */

static int cost_of_position(const Annealer *annealer, const Grid *grid)
{
    const Recipe *recipe = annealer->recipe;
    const TileCounts counts = count_tiles(annealer->rules, grid);
    int cost =
        COST_OF_TILE * (abs(counts.loose - recipe->tiles) + abs(counts.rooted - recipe->rooted) +
                        abs(counts.inert - recipe->inert));
    cost += COST_OF_TILE * counts.repeats;
    if (annealer->rules->jointed)
        cost += max(recipe->tiles / 2 - counts.joined, 0);
    for (int x = 0; x < annealer->rules->width; x++) {
        if (counts.heights[x] > annealer->rules->spawn.y + 1 - HEADROOM)
            return COST_INFEASIBLE;
        /* Rooted tiles are scattered, and make no surface. */
        if (x > 0 && recipe->rooted == 0)
            cost += max(abs(counts.heights[x] - counts.heights[x - 1]) - STEP_HEIGHT, 0);
    }
    Marks marks;
    return annealer->rules->mark(grid, &marks) ? COST_INFEASIBLE : cost;
}

static int cost_of_line(const Annealer *annealer, const PuzzleCandidate *candidate)
{
    const Recipe *recipe = annealer->recipe;
    Well well = *annealer->model;
    well.grid = candidate->grid;
    int played = 0;
    while (played < recipe->pieces && well.result == RESULT_NONE)
        well_play(&well, &candidate->line.moves[played++]);
    int cost = COST_OF_STEP * max(recipe->chain - well.best_chain, 0) +
               COST_OF_IDLE_PIECE * (recipe->pieces - played);
    for (const Piece *move = candidate->line.moves + 1; move < candidate->line.moves + played;
         move++)
        cost += memcmp(&move->pair, &move[-1].pair, sizeof(Pair)) == 0;
    if (recipe->goal == GOAL_CHAIN)
        return cost + (well.best_chain > recipe->chain);
    const TileCounts left = count_tiles(annealer->rules, &well.grid);
    return cost + COST_OF_LEFTOVER * (recipe->rooted > 0 ? left.rooted : left.loose + left.inert);
}

/* ---- Mutation ---- */

static uint8_t random_kind(const Annealer *annealer)
{
    return (uint8_t)(1 + random_below(annealer->random, annealer->recipe->kinds));
}

static Tile random_tile(const Annealer *annealer)
{
    const Recipe *recipe = annealer->recipe;
    const uint8_t kind = random_kind(annealer);
    const int lot = random_below(annealer->random, recipe->tiles + recipe->rooted + recipe->inert);
    if (lot < recipe->inert)
        return (Tile){(uint8_t)inert_kind(annealer->rules), BOND_NONE};
    return (Tile){kind, lot < recipe->inert + recipe->rooted ? BOND_ROOTED : BOND_NONE};
}

/* On or in a stack; or, where tiles can be rooted, up to two rows above it. */
static Point random_cell(const Annealer *annealer, const Grid *grid)
{
    const int x = random_below(annealer->random, annealer->rules->width);
    const int reach =
        count_tiles(annealer->rules, grid).heights[x] + (annealer->recipe->rooted ? 3 : 1);
    return (Point){x, random_below(annealer->random, min(reach, annealer->rules->spawn.y))};
}

/* Stands a piece somewhere along the row under the entry. */
static void aim(const Annealer *annealer, Piece *piece)
{
    piece->y = (int8_t)(annealer->rules->spawn.y - 1);
    do {
        piece->x = (int8_t)random_below(annealer->random, annealer->rules->width);
        piece->turn = (int8_t)random_below(annealer->random, TURNS);
    } while (!piece_fits(annealer->rules, &(Grid){}, piece));
}

static Piece random_move(const Annealer *annealer)
{
    Piece piece = {};
    piece.pair.kinds[0] = random_kind(annealer);
    piece.pair.kinds[1] = random_kind(annealer);
    aim(annealer, &piece);
    return piece;
}

static void replace_tile(Grid *grid, Point cell, Tile tile)
{
    grid_remove(grid, cell);
    grid->tiles[cell.y][cell.x] = tile;
}

/* Pushes the column up to make room, unless that would tear joints. */
static void insert_tile(const Annealer *annealer, Grid *grid, Point cell, Tile tile)
{
    for (int y = annealer->rules->spawn.y; y > cell.y && !annealer->rules->jointed; y--)
        grid->tiles[y][cell.x] = grid->tiles[y - 1][cell.x];
    replace_tile(grid, cell, tile);
}

static void insert_cluster(const Annealer *annealer, Grid *grid, Point cell)
{
    const Tile tile = random_tile(annealer);
    for (int count = 1 + random_below(annealer->random, CLUSTER_MAX); count > 0; count--) {
        insert_tile(annealer, grid, cell, tile);
        cell.x =
            clamp(cell.x + random_below(annealer->random, 3) - 1, 0, annealer->rules->width - 1);
    }
}

static void drop_piece(const Annealer *annealer, Grid *grid)
{
    const Piece landed = piece_dropped(annealer->rules, grid, random_move(annealer));
    piece_lock(annealer->rules, grid, &landed);
}

/* Makes one piece of a single tile and its neighbour, above it or to its right. */
static void join_tiles(const Annealer *annealer, Grid *grid, Point cell, bool upright)
{
    if (!annealer->rules->jointed || (!upright && cell.x + 1 == annealer->rules->width))
        return;
    Tile *first = &grid->tiles[cell.y][cell.x];
    Tile *second = &grid->tiles[cell.y + upright][cell.x + !upright];
    if (first->kind && second->kind && first->bond == BOND_NONE && second->bond == BOND_NONE) {
        first->bond = upright ? BOND_UP : BOND_RIGHT;
        second->bond = upright ? BOND_DOWN : BOND_LEFT;
    }
}

typedef enum {
    MUTATE_HALF,
    MUTATE_AIM,
    MUTATE_KIND,
    MUTATE_TILE,
    MUTATE_REMOVE,
    MUTATE_MOVE_TILE,
    MUTATE_INSERT,
    MUTATE_CLUSTER,
    MUTATE_JOIN,
    MUTATE_DROP,
    MUTATION_COUNT
} Mutation;

static void mutate(const Annealer *annealer, PuzzleCandidate *candidate)
{
    Grid *grid = &candidate->grid;
    const Point cell = random_cell(annealer, grid);
    Tile *tile = &grid->tiles[cell.y][cell.x];
    const Tile moved = {tile->kind, tile->bond == BOND_ROOTED ? BOND_ROOTED : BOND_NONE};
    Piece *move = &candidate->line.moves[random_below(annealer->random, candidate->line.length)];
    const int half = random_below(annealer->random, 2);
    switch ((Mutation)random_below(annealer->random, MUTATION_COUNT)) {
    case MUTATE_HALF:
        move->pair.kinds[half] = random_kind(annealer);
        break;
    case MUTATE_AIM:
        aim(annealer, move);
        break;
    case MUTATE_KIND:
        tile->kind = random_kind(annealer);
        break;
    case MUTATE_TILE:
        replace_tile(grid, cell, random_tile(annealer));
        break;
    case MUTATE_REMOVE:
        grid_remove(grid, cell);
        break;
    case MUTATE_MOVE_TILE:
        grid_remove(grid, cell);
        insert_tile(annealer, grid, random_cell(annealer, grid), moved);
        break;
    case MUTATE_INSERT:
        insert_tile(annealer, grid, cell, random_tile(annealer));
        break;
    case MUTATE_CLUSTER:
        insert_cluster(annealer, grid, cell);
        break;
    case MUTATE_JOIN:
        join_tiles(annealer, grid, cell, half);
        break;
    default:
        drop_piece(annealer, grid);
    }
    while (grid_fall(annealer->rules, grid))
        continue;
}

/* The most cost that the next mutation may add: each unit is a quarter as likely. */
static int random_tolerance(Random *random)
{
    return __builtin_ctzll(random_next(random) | 1ULL << 20) / 2;
}

bool anneal(PuzzleCandidate *candidate, const Recipe *recipe, const Well *model, Random *random)
{
    const Annealer annealer = {recipe, model, model->rules, random};
    *candidate = (PuzzleCandidate){.line.length = recipe->pieces};
    for (int i = 0; i < recipe->pieces; i++)
        candidate->line.moves[i] = random_move(&annealer);
    int cost = COST_INFEASIBLE - 1;
    for (int mutations = 0; mutations < MUTATIONS_MAX && cost > 0; mutations++) {
        PuzzleCandidate trial = *candidate;
        mutate(&annealer, &trial);
        const int allowed = min(cost + random_tolerance(random), COST_INFEASIBLE - 1);
        int trial_cost = cost_of_position(&annealer, &trial.grid);
        if (trial_cost <= allowed)
            trial_cost += cost_of_line(&annealer, &trial);
        if (trial_cost <= allowed) {
            *candidate = trial;
            cost = trial_cost;
        }
    }
    return cost == 0;
}
