#include "potential.h"

#include "bot/evaluate.h"

static Field field_with_trigger(Field field, const BlobsPotential *trigger)
{
    for (int i = 0; i < trigger->blobs; i++)
        field_drop(&field, trigger->column, trigger->colour);
    return field;
}

static int kind_at(const Field *field, int x, int y)
{
    int kind = 0;
    for (int bit = 0; bit < KIND_BITS; bit++)
        kind |= (field->planes[bit][x] >> y & 1) << bit;
    return kind;
}

/* Each step is played on what is left of the first field, so every blob is known by its cell. */
static void number_steps(const Field *start, BlobsPotential *potential)
{
    for (int step = 1; step <= potential->steps; step++) {
        Field field = {};
        Plane gone;
        for (int x = 0; x < FIELD_WIDTH; x++)
            for (int y = 0; y < field_height(start, x); y++)
                if (!potential->step_of[y][x])
                    field_drop(&field, x, kind_at(start, x, y));
        engine_at(0)->step(&field, step, &gone);
        for (int x = 0; x < FIELD_WIDTH; x++)
            for (int y = 0, row = 0; y < field_height(start, x); y++)
                if (!potential->step_of[y][x] && gone[x] >> row++ & 1)
                    potential->step_of[y][x] = (uint8_t)step;
    }
}

BlobsPotential blobs_potential(const Grid *grid)
{
    const Field field = field_of_grid(grid);
    const Skyline skyline = skyline_of(&field);
    const BlobsEngine *engine = engine_at(0);
    BlobsPotential best = {};
    for (int blobs = 1; blobs <= TRIGGER_BLOBS_MAX; blobs++) {
        for (int x = skyline.first; x <= skyline.last; x++) {
            for (int colour = BLOB_RED; colour <= COLOURS_MAX; colour++) {
                BlobsPotential trial = {.column = x, .colour = colour, .blobs = blobs};
                Field fired = field_with_trigger(field, &trial);
                trial.steps = engine->resolve(&fired).steps;
                best = trial.steps > best.steps ? trial : best;
            }
        }
    }
    const Field start = field_with_trigger(field, &best);
    number_steps(&start, &best);
    return best;
}
