/*
 * How long each engine takes to resolve a field, with its score.
 *
 *   blobs_resolver [FILE...]     a position a line; without a file, fields of its own making
 */
#include "support/measure.h"
#include "support/support.h"

#include "games/blobs/rules.h"

#include <math.h>

enum { FIELDS_MAX = 10000, RESOLVES_A_LAP = 200000, LAPS = 15, COLOURS = 4 };

typedef struct {
    int count;
    Field fields[FIELDS_MAX];
} FieldSet;

static void time_set(const char *name, const FieldSet *set)
{
    const int passes = RESOLVES_A_LAP / max(set->count, 1);
    for (int index = 0; engine_at(index); index++) {
        const BlobsEngine *engine = engine_at(index);
        int64_t steps = 0;
        int64_t score = 0;
        double best = INFINITY;
        for (int lap = 0; lap < LAPS; lap++) {
            const double start = processor_milliseconds();
            for (int pass = 0; pass < passes; pass++) {
                for (int i = 0; i < set->count; i++) {
                    Field field = set->fields[i];
                    const Chain chain = engine->resolve(&field);
                    steps += chain.steps;
                    score += chain.score;
                }
            }
            best = fmin(best, (processor_milliseconds() - start) / passes / set->count);
        }
        printf("blobs resolver, %s, %s: %.1f ns (%d fields, %lld steps, %lld points)\n", name,
               engine->name, best * MILLISECOND, set->count, (long long)(steps / LAPS / passes),
               (long long)(score / LAPS / passes));
    }
}

/* Random blobs are dropped, and each field is kept if it pops, or always. */
static void make_set(FieldSet *set, bool only_popping)
{
    Random random = {1};
    Field field = {};
    for (set->count = 0; set->count < FIELDS_MAX;) {
        const int x = random_below(&random, FIELD_WIDTH);
        field_drop(&field, x, BLOB_RED + random_below(&random, COLOURS));
        set->fields[set->count] = field;
        set->count += engine_at(0)->resolve(&field).steps > 0 || !only_popping;
        if (field_height(&field, x) == FIELD_ROWS)
            field = (Field){};
    }
}

static bool read_set(FieldSet *set, const char *path, Fault *fault)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return fault_set(fault, "cannot be opened");
    char line[256];
    Grid grid;
    bool sound = true;
    for (set->count = 0; sound && set->count < FIELDS_MAX && fgets(line, sizeof line, file);) {
        sound = grid_read(&BLOBS_RULES, line, &grid, fault) ||
                fault_prefix(fault, "line %d", set->count + 1);
        if (sound)
            set->fields[set->count++] = field_of_grid(&grid);
    }
    (void)fclose(file);
    return sound && (set->count > 0 || fault_set(fault, "is empty"));
}

int main(int count, char **words)
{
    static FieldSet set = {.count = 1};
    Fault fault;
    Grid grid;
    link_read_field("puyop.com/s/23aj9x9AsaxpyxsyqxhqxpssczApspqs9yqqbji", &grid, &fault);
    set.fields[0] = field_of_grid(&grid);
    time_set("a 19-chain", &set);
    for (int popping = 0; count == 1 && popping < 2; popping++) {
        make_set(&set, popping);
        time_set(popping ? "random fields that pop" : "random fields", &set);
    }
    for (int i = 1; i < count; i++) {
        if (!read_set(&set, words[i], &fault)) {
            (void)fprintf(stderr, "%s: %s\n", words[i], fault.message);
            return EXIT_FAILURE;
        }
        time_set(words[i], &set);
    }
    return EXIT_SUCCESS;
}
