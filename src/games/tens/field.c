#include "field.h"

/* A bit for each row and each column in which a new run may lie. */
typedef struct {
    unsigned rows, columns;
} Changes;

typedef struct {
    Marks marks;
    unsigned columns;
    int runs, worth;
} TensStep;

TensField field_of(const Grid *grid)
{
    TensField field = {.grid = *grid};
    for (int x = 0; x < TENS_WIDTH; x++)
        while (grid->tiles[field.heights[x]][x].kind)
            field.heights[x]++;
    return field;
}

static void stack(TensField *field, int x, int digit, Changes *changes)
{
    const int y = field->heights[x]++;
    field->grid.tiles[y][x].kind = (uint8_t)digit;
    changes->rows |= 1U << y;
    changes->columns |= 1U << x;
}

static inline void take_run(const Grid *grid, Point first, Point direction, TensStep *step)
{
    const DigitRun run = run_from(grid, first, direction);
    if (run.length == 0)
        return;
    run_mark(&run, &step->marks);
    step->columns |= (direction.x ? (1U << run.length) - 1 : 1) << first.x;
    step->runs++;
    step->worth += run_worth(run.length);
}

static TensStep find_step(const TensField *field, Changes changes)
{
    TensStep step = {};
    for (; changes.rows; changes.rows &= changes.rows - 1)
        for (int x = 0; x < TENS_WIDTH - 1; x++)
            take_run(&field->grid, (Point){x, __builtin_ctz(changes.rows)}, ACROSS, &step);
    for (; changes.columns; changes.columns &= changes.columns - 1) {
        const int x = __builtin_ctz(changes.columns);
        for (int y = 0; y < field->heights[x] - 1; y++)
            take_run(&field->grid, (Point){x, y}, UPWARD, &step);
    }
    return step;
}

static void collapse_column(TensField *field, int x, const Marks *marks, Changes *changes)
{
    const int height = field->heights[x];
    field->heights[x] = 0;
    while (!marks_hold(marks, x, field->heights[x]))
        field->heights[x]++;
    for (int y = field->heights[x]; y < height; y++) {
        const int digit = field->grid.tiles[y][x].kind;
        field->grid.tiles[y][x].kind = KIND_EMPTY;
        if (!marks_hold(marks, x, y))
            stack(field, x, digit, changes);
    }
}

static TensChain resolve(TensField *field, Changes changes)
{
    TensChain chain = {0, 0};
    for (TensStep step = find_step(field, changes); step.runs > 0;
         step = find_step(field, changes)) {
        chain.points += tens_step_points(step.worth, step.runs, ++chain.steps);
        changes = (Changes){0, 0};
        for (; step.columns; step.columns &= step.columns - 1)
            collapse_column(field, __builtin_ctz(step.columns), &step.marks, &changes);
    }
    return chain;
}

TensChain field_play(TensField *field, const Piece *piece)
{
    const Point cells[] = {piece_cell(&TENS_RULES, piece, 0), piece_cell(&TENS_RULES, piece, 1)};
    const int lower = cells[1].y < cells[0].y;
    Changes changes = {0, 0};
    stack(field, cells[lower].x, piece->pair.kinds[lower], &changes);
    stack(field, cells[1 - lower].x, piece->pair.kinds[1 - lower], &changes);
    return resolve(field, changes);
}

/* Grows a set of sums, a bit for each, by the tiles that lead away from a cell. */
static unsigned extend_sums(const Grid *grid, Point cell, Point direction, unsigned sums)
{
    unsigned all = sums;
    for (int total = 0; total < TARGET_SUM;) {
        cell = (Point){cell.x + direction.x, cell.y + direction.y};
        if (cell.x < 0 || cell.y < 0 || !grid->tiles[cell.y][cell.x].kind)
            break;
        total += grid->tiles[cell.y][cell.x].kind;
        all |= sums << total;
    }
    return all;
}

/* The sums of the tiles with which a digit on top of this column could make a run. */
static unsigned sums_touching(const TensField *field, int x)
{
    const Point top = {x, field->heights[x]};
    const unsigned left = extend_sums(&field->grid, top, (Point){-1, 0}, 1);
    return extend_sums(&field->grid, top, ACROSS, left) |
           extend_sums(&field->grid, top, (Point){0, -1}, 1);
}

void field_potentials(const TensField *field, int points[DIGITS])
{
    for (int digit = 1; digit <= DIGITS; digit++)
        points[digit - 1] = 0;
    for (int x = 0; x < TENS_WIDTH; x++) {
        const unsigned sums = field->heights[x] < TENS_HEIGHT ? sums_touching(field, x) : 0;
        for (int digit = 1; digit <= DIGITS; digit++) {
            if (!(sums >> (TARGET_SUM - digit) & 1))
                continue;
            TensField trial = *field;
            Changes changes = {0, 0};
            stack(&trial, x, digit, &changes);
            points[digit - 1] = max(points[digit - 1], resolve(&trial, changes).points);
        }
    }
}
