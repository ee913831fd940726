#include "puzzle_set.h"

#include "../../records/replay_format.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

static Label capitals(const char *name)
{
    Label label = label_of("%s", name);
    for (char *letter = label.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return label;
}

static void write_header(FILE *file, const PuzzleSet *set, const char *name)
{
    (void)fprintf(
        file,
        "#pragma once\n\n#include \"ochige/game.h\"\n\n"
        "enum { %s_PUZZLE_COUNT = %d };\n\nextern const Puzzle %s_PUZZLES[%s_PUZZLE_COUNT];\n",
        name, set->count, name, name);
}

static void write_table(FILE *file, const PuzzleSet *set, const char *name)
{
    (void)fprintf(file, "#include \"puzzles.h\"\n\nconst Puzzle %s_PUZZLES[%s_PUZZLE_COUNT] = {\n",
                  name, name);
    for (const PuzzleText *puzzle = set->puzzles; puzzle < set->puzzles + set->count; puzzle++) {
        if (puzzle->lesson)
            (void)fprintf(file, "{N_(\"%s\"), ", puzzle->lesson);
        else
            (void)fputs("{nullptr, ", file);
        (void)fprintf(file, "{GOAL_%s, %d}, \"%s\", ", capitals(GOAL_NAMES[puzzle->goal.kind]).text,
                      puzzle->goal.count, puzzle->position);
        if (*puzzle->pieces)
            (void)fprintf(file, "\"%s\", ", puzzle->pieces);
        else
            (void)fputs("nullptr, ", file);
        (void)fprintf(file, "\"%s\"},\n", puzzle->solution);
    }
    (void)fprintf(file, "};\n");
}

static bool write_file(const PuzzleSet *set, const char *folder, const char *name,
                       void (*write)(FILE *, const PuzzleSet *, const char *), Fault *fault)
{
    Text path = TEXT_OF_SIZE(4096);
    text_add(&path, "%s/%s", folder, name);
    FILE *file = fopen(path.bytes, "w");
    if (!file)
        return fault_set(fault, "%s: %s", path.bytes, strerror(errno));
    (void)fprintf(file, "/* Made by src/tools/%s.c; change that, not this. */\n", set->tool);
    write(file, set, capitals(set->game->name).text);
    return fclose(file) == 0 || fault_set(fault, "%s: %s", path.bytes, strerror(errno));
}

bool puzzle_set_write(const PuzzleSet *set, const char *folder, Fault *fault)
{
    return write_file(set, folder, "puzzles.h", write_header, fault) &&
           write_file(set, folder, "puzzles.c", write_table, fault);
}
