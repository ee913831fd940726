#include "print.h"

#include "ochige/ansi.h"
#include "ochige/mode.h"
#include "ochige/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <unistd.h>

enum { SIGNIFICANT_DIGITS = 10, PROGRESS_COLUMNS = 32 };

void print_screen(Ui *ui, PrintManner manner)
{
    const Theme theme = ui->canvas.style.theme;
    if (ui->top->kind->prints_at_rest)
        ui->top->kind->advance(ui->top, NEVER);
    ui->canvas.style.theme = manner == PRINT_PLAIN ? THEME_MONO : theme;
    ui_draw(ui);
    if (manner == PRINT_PLAIN)
        canvas_write_plain(&ui->canvas, stdout);
    else
        canvas_write_ansi(&ui->canvas,
                          manner == PRINT_IN_8_COLOURS ? ANSI_8_COLOURS : ANSI_256_COLOURS, stdout);
    ui->canvas.style.theme = theme;
}

json_t *json_of_text(const char *text)
{
    Text safe = TEXT_OF_SIZE(PATH_BYTES);
    text_add_safe(&safe, text);
    return json_string(safe.bytes);
}

void print_json(json_t *json)
{
    json_dumpf(json, stdout, JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    putchar('\n');
    json_decref(json);
}

void print_report(const Sim *sim)
{
    print_json(report_of(sim));
}

void print_warning(const char *message)
{
    if (message && *message)
        fprintf(stderr, "ochige: %s\n", message);
}

void print_progress(const char *progress)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%-*s\r", PROGRESS_COLUMNS, progress ? progress : "");
}

/* Quoted for a shell, on one line, and with no control codes. */
static void write_text_option(FILE *file, const char *name, const char *text)
{
    if (!text)
        return;
    fprintf(file, " --%s '", name);
    for (text = text_skip_mark(text); *text;) {
        const bool space = isspace((unsigned char)*text);
        const wchar_t glyph = text_next_glyph(&text);
        if (glyph == L'\'')
            fputs("'\\''", file);
        else
            fprintf(file, "%lc", (wint_t)(space ? L' ' : glyph));
    }
    fputc('\'', file);
}

static void write_command(FILE *file, const Setup *setup)
{
    const Game *game = setup->game;
    fprintf(file, "ochige %s", setup->series == SERIES_JOURNEY ? "journey" : game->name);
    if (setup->series == SERIES_JOURNEY)
        return;
    if (setup->puzzle) {
        fprintf(file, " --puzzle %d", setup->puzzle);
        return;
    }
    fprintf(file, " --seed %" PRIu32, setup->seed);
    for (int index = 0; index < setup_option_count(game); index++) {
        const Option *option = setup_option(game, index);
        if (setup_is_default(setup, index))
            continue;
        fprintf(file, " --%s", option->name);
        if (option->kind != OPTION_FLAG)
            fprintf(file, " %s", setup_label(setup, index).text);
        if (index <= COMMON_P2 && setup_get(setup, index) == PLAYER_ENGINE)
            fputs(":COMMAND", file);
    }
    write_text_option(file, "position", setup->position);
    write_text_option(file, "pieces", setup->pieces);
}

static void write_position(FILE *file, const Sim *sim)
{
    const Notation *notation = &sim->game->notation;
    const int seat = setup_seat_here(&sim->setup);
    Text text = TEXT_OF_SIZE(2 * POSITION_BYTES_MAX);
    text_add(&text, "\n%s: ", _("position"));
    notation->position(sim->state, seat, &text);
    if (notation->link) {
        text_add(&text, "\n%s: ", _("link"));
        notation->link(sim->state, seat, &text);
    }
    fputs(text.bytes, file);
}

char *farewell_of(const History *history)
{
    const Sim *sim = &history->sim;
    MemoryFile text;
    memory_file_open(&text);
    if (sim->game->scoreless)
        fprintf(text.stream, P_("%s, %d move: ", "%s, %d moves: ", sim_moves(sim)),
                game_title(sim->game), sim_moves(sim));
    else
        fprintf(text.stream, _("%s, score %s: "), game_title(sim->game),
                label_of_number(sim->status.seats[setup_seat_here(&sim->setup)].score).text);
    write_command(text.stream, &history->opening);
    if (mode_of(&sim->setup)->prints_position)
        write_position(text.stream, sim);
    memory_file_close(&text);
    return text.bytes;
}
