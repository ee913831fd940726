#include "replay_format.h"

#include <inttypes.h>

const char *const ENTRY_NAMES[ENTRY_KIND_COUNT] = {
    [ENTRY_ACTION] = "",           [ENTRY_UNDO] = "undo",       [ENTRY_REDO] = "redo",
    [ENTRY_HINT] = "hint",         [ENTRY_CHECK] = "check",     [ENTRY_END] = "end",
    [ENTRY_PRACTICE] = "practice", [ENTRY_FORFEIT] = "forfeit",
};

const char *const GOAL_NAMES[] = {"none", "clear", "chain", "win", "make", "break", nullptr};
const char *const TARGET_NAMES[] = {"none", "score", "chain", nullptr};

/* On one line, however it was typed. */
static void write_text(FILE *file, const char *name, const char *text)
{
    if (!text)
        return;
    fputs(name, file);
    bool gap = true;
    for (text = text_skip_mark(text); *text; text++) {
        const bool space = byte_is_space(*text);
        if (!space)
            fprintf(file, "%s%c", gap ? " " : "", *text);
        gap = space;
    }
    fputc('\n', file);
}

void replay_write_setup(FILE *file, const Setup *setup)
{
    const Game *game = setup->game;
    fprintf(file, "game %s %d\n", game->name, setup->rules_version);
    fprintf(file, "seed %" PRIu32 "\n", setup->seed);
    for (int index = 0; index < setup_option_count(game); index++) {
        const Option *option = setup_option(game, index);
        if (setup_records_option(setup, index))
            fprintf(file, "%s %s\n", option->name, setup_label(setup, index).text);
    }
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (*setup->names[seat].text)
            fprintf(file, "name p%d %s\n", seat + 1, setup->names[seat].text);
    if (setup->goal.kind != GOAL_NONE)
        fprintf(file, "goal %s %d\n", GOAL_NAMES[setup->goal.kind], setup->goal.count);
    if (setup->target.kind != TARGET_NONE)
        fprintf(file, "target %s %d\n", TARGET_NAMES[setup->target.kind], setup->target.amount);
    if (setup->series != SERIES_NONE)
        fprintf(file, "%s %s\n", SERIES_NAMES[setup->series], setup->part.text);
    write_text(file, "position", setup->position);
    write_text(file, "pieces", setup->pieces);
}

static void replay_write_header(FILE *file, const History *history)
{
    fprintf(file, "ochige replay %d\n", REPLAY_VERSION);
    replay_write_setup(file, &history->opening);
}

void replay_write_save_header(FILE *file, const History *history)
{
    replay_write_header(file, history);
    if (history->opening.with_friend)
        fprintf(file, "seat p%d\n", history->opening.own_seat + 1);
}

void replay_write_entry(FILE *file, const Game *game, const Entry *entry)
{
    fprintf(file, "%d %s", entry->tick, ENTRY_NAMES[entry->kind]);
    if (entry->kind == ENTRY_ACTION) {
        const Verb *verb = &game->verbs[entry->action.verb];
        fprintf(file, "p%d %s", entry->seat + 1, verb->name);
        if (verb->kind == VERB_TAKES_NUMBER)
            fprintf(file, " %d", entry->action.argument);
    } else if (entry->kind == ENTRY_FORFEIT) {
        fprintf(file, " p%d %s", entry->seat + 1,
                option_label(&FORFEIT_REASON, entry->action.argument).text);
    } else if (entry_is_check(entry)) {
        fprintf(file, " %0*" PRIx64, CHECKSUM_DIGITS, entry->checksum);
    }
    fputc('\n', file);
}

void replay_write_entries(FILE *file, const History *history, int first, int end)
{
    for (int i = first; i < end; i++)
        replay_write_entry(file, history->sim.game, &history->log.entries[i]);
}

void replay_write_end(FILE *file, const History *history)
{
    const Entry end = sim_end_entry(&history->sim);
    replay_write_entry(file, history->sim.game, &end);
}

void replay_write(FILE *file, const History *history)
{
    replay_write_header(file, history);
    replay_write_entries(file, history, 0, history->log.count);
    replay_write_end(file, history);
}
