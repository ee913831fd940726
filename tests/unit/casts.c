/* ANSI output and casts, read back by libvterm. */
#include "support/console.h"

#include "ochige/ansi.h"
#include "ochige/memory_file.h"

static const char TWO_SCENES[] = "game blobs --seed 5\nsay \"one\" move 1R wait 1s\n"
                                 "game gomoku --p2 human\nsay \"二つ\" move h8 wait 1s shot\n";

static VTerm *terminal_of(Size size)
{
    VTerm *vterm = vterm_new(size.height, size.width);
    vterm_set_utf8(vterm, true);
    vterm_screen_reset(vterm_obtain_screen(vterm), true);
    return vterm;
}

static VTermScreenCell cell_at(VTerm *vterm, int x, int y)
{
    VTermScreenCell cell = {};
    vterm_screen_get_cell(vterm_obtain_screen(vterm), (VTermPos){y, x}, &cell);
    cell.chars[0] = cell.chars[0] ? cell.chars[0] : ' ';
    return cell;
}

static int number_of(VTermColor colour)
{
    return VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx : TERMINAL_OWN_COLOUR;
}

static void assert_shows(VTerm *vterm, const Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Cell wanted = canvas->cells[i];
        const VTermScreenCell cell = cell_at(vterm, i % canvas->width, i / canvas->width);
        if (wanted.glyph == WIDE_TAIL)
            continue;
        assert_int_equal(cell.chars[0], wanted.glyph);
        assert_int_equal(number_of(cell.bg), colour_of_256(wanted.pen.paper, canvas->style.theme));
        assert_int_equal(cell.attrs.reverse, wanted.pen.reverse);
        assert_int_equal(cell.attrs.underline, wanted.pen.underline);
        if (wanted.glyph == L' ' && !wanted.pen.reverse)
            continue;
        assert_int_equal(number_of(cell.fg), colour_of_256(wanted.pen.ink, canvas->style.theme));
        assert_int_equal(cell.attrs.bold, wanted.pen.bold);
    }
}

/* Returns the bytes that it took. */
static size_t send_changes(VTerm *vterm, AnsiScreen *screen, const Canvas *canvas)
{
    MemoryFile output;
    memory_file_open(&output);
    ansi_screen_update(screen, canvas, output.stream);
    memory_file_close(&output);
    vterm_input_write(vterm, output.bytes, output.size);
    free(output.bytes);
    return output.size;
}

/* As a terminal's driver would, it gives each line feed a carriage return. The last is left out. */
static VTerm *terminal_of_lines(const char *text, Size size)
{
    VTerm *vterm = terminal_of(size);
    for (int row = 0; row < size.height; row++) {
        const size_t length = strcspn(text, "\n");
        assert_int_equal(text[length], '\n');
        vterm_input_write(vterm, "\r\n", row > 0 ? 2 : 0);
        vterm_input_write(vterm, text, length);
        text += length + 1;
    }
    return vterm;
}

static void scribble(Canvas *canvas, Random *random)
{
    static const char *const TEXTS[] = {"a", "  ", "▀█", "日本語", "x 字", "⣿"};
    const Pen pen = {(Colour)(random_below(random, 2) * random_below(random, COLOUR_COUNT)),
                     (Colour)(random_below(random, 2) * random_below(random, COLOUR_COUNT)),
                     random_below(random, 3) == 0, .reverse = random_below(random, 5) == 0,
                     .underline = random_below(random, 5) == 0};
    canvas_text(canvas, random_below(random, canvas->width), random_below(random, canvas->height),
                pen, TEXTS[random_below(random, COUNT_OF(TEXTS))]);
}

TEST(a_terminal_shows_what_the_canvas_holds_and_is_sent_only_changes)
{
    const Size size = {13, 4};
    Random random = {1};
    Canvas canvas = {};
    AnsiScreen screen = {};
    VTerm *vterm = terminal_of(size);
    canvas_resize(&canvas, size);
    for (int frame = 0; frame < 500; frame++) {
        MemoryFile lines;
        canvas.style.theme = frame < 400 ? THEME_DARK : THEME_LIGHT;
        for (int i = random_below(&random, 4); i > 0; i--)
            scribble(&canvas, &random);
        send_changes(vterm, &screen, &canvas);
        assert_shows(vterm, &canvas);
        assert_int_equal(send_changes(vterm, &screen, &canvas), 0);
        memory_file_open(&lines);
        canvas_write_ansi(&canvas, ANSI_256_COLOURS, lines.stream);
        memory_file_close(&lines);
        VTerm *printed = terminal_of_lines(lines.bytes, size);
        assert_shows(printed, &canvas);
        vterm_free(printed);
        free(lines.bytes);
    }
    vterm_free(vterm);
    canvas_free(&screen.shown);
    canvas_free(&canvas);
}

/* Plays the cast into the terminal unless that is null, and returns how many seconds it lasts. */
static double play_cast(const char *cast, VTerm *vterm)
{
    double time = 0;
    for (const char *line = strchr(cast, '\n') + 1; *line; line = strchr(line, '\n') + 1) {
        json_t *event = json_loadb(line, strcspn(line, "\n"), 0, nullptr);
        const char *bytes = json_string_value(json_array_get(event, 2));
        assert_string_equal(json_string_value(json_array_get(event, 1)), "o");
        assert_true(json_number_value(json_array_get(event, 0)) >= time);
        time = json_number_value(json_array_get(event, 0));
        if (vterm)
            vterm_input_write(vterm, bytes, strlen(bytes));
        json_decref(event);
    }
    return time;
}

TEST(a_cast_ends_on_the_screen_that_ansi_prints_and_is_always_the_same)
{
    const char *path = scratch_path("demo.cast");
    const Outcome outcome =
        run(TWO_SCENES, ARGS("--seed", "1", "--script", "-", "--ansi", "--cast", path));
    const char *cast = file_content(path);
    assert_string_equal(outcome.err, "");
    assert_holds(cast, "{\"version\": 2, \"width\": 80, \"height\": 24, ");
    assert_holds(cast, "二つ");
    VTerm *played = terminal_of(USUAL_SIZE);
    VTerm *printed = terminal_of_lines(outcome.out, USUAL_SIZE);
    play_cast(cast, played);
    int coloured = 0;
    for (int i = 0; i < USUAL_SIZE.width * USUAL_SIZE.height; i++) {
        const VTermScreenCell one = cell_at(played, i % USUAL_SIZE.width, i / USUAL_SIZE.width);
        const VTermScreenCell other = cell_at(printed, i % USUAL_SIZE.width, i / USUAL_SIZE.width);
        assert_int_equal(one.chars[0], other.chars[0]);
        coloured +=
            number_of(one.bg) != TERMINAL_OWN_COLOUR && number_of(one.bg) == number_of(other.bg);
    }
    assert_true(coloured > 200);
    vterm_free(played);
    vterm_free(printed);
    assert_string_equal(
        cast, shell_output(formatted("LC_ALL=C NO_COLOR=1 ochige --seed 1 --script %s --cast -",
                                     scratch_file("demo", TWO_SCENES))));
}

static int milliseconds_of(const char *script)
{
    const Outcome outcome =
        run(script, ARGS("pills", "--practice", "--script", "-", "--cast", "-"));
    assert_string_equal(outcome.err, "");
    return (int)(play_cast(outcome.out, nullptr) * 1000 + 0.5) - 2000;
}

TEST(speed_changes_how_long_a_cast_lasts_and_not_the_game)
{
    assert_int_equal(milliseconds_of("wait 4s"), 4000);
    assert_int_equal(milliseconds_of("wait 1s speed 4 wait 4s speed 0.5 wait 1s"), 4000);
    assert_string_equal(run_script("speed 7 wait 3s left", ARGS("pills", "--seed", "1")),
                        run_script("wait 3s left", ARGS("pills", "--seed", "1")));
}

TEST(a_cast_overwrites_nothing_that_the_run_needs_and_a_refused_script_writes_none)
{
    const char *script = scratch_file("mine", "drop");
    const char *old = scratch_file("old.cast", "old");
    assert_refused(run("", ARGS("pills", "--script", script, "--cast", script)), 1, "the script");
    assert_refused(run("", ARGS("pills", "--record", old, "--cast", old)), 1, "cannot both");
    assert_refused(run("", ARGS("pills", "--cast", scratch_path("no/such"))), 1, "cannot write");
    assert_refused(run("drop nonsense", ARGS("pills", "--script", "-", "--cast", old)), 2,
                   "nonsense");
    assert_string_equal(file_content(old), "old");

    const char *games = scratch_file("games.sgf", "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[ii])");
    assert_refused(run("", ARGS("replay", formatted("%s#2", games), "--cast", games)), 1,
                   "the replay");
}

TEST(a_replay_is_cast_with_its_captions_to_its_end)
{
    const char *cast = run_output("say \"early\" wait 1s say \"late\"",
                                  ARGS("replay", "tests/replays/gomoku.replay", "--moves", "3",
                                       "--script", "-", "--cast", "-"));
    assert_holds(cast, "early");
    assert_holds(cast, "late");
    assert_true(play_cast(cast, nullptr) > 4);
}

TEST(a_record_is_exported_as_the_cast_of_its_replay)
{
    const char *record = "tests/replays/blobs-puzzle.replay";
    const char *cast = run_output("", ARGS("export", record, "--as", "cast", "--screen", "100x30"));
    assert_holds(cast, "\"width\": 100");
    assert_string_equal(
        cast, run_output("", ARGS("replay", record, "--screen", "100x30", "--cast", "-")));
    assert_refused(run("", ARGS("export", "Makefile", "--as", "cast")), 1, "Makefile");
}

TEST(the_tour_lasts_half_a_minute)
{
    const double seconds =
        play_cast(shell_output("ochige --script src/demos/tour.script --cast -"), nullptr);
    assert_in_range((int)(seconds + 0.5), 29, 31);
}

TEST(the_tour_makes_its_chains_and_its_five)
{
    const char *scenes = shell_output(
        "sed '/^game pills/!s/^game/state game/' src/demos/tour.script | ochige --script - --json");
    assert_string_equal(json_field(strstr(scenes, "\"blobs\""), "best_chain"), "11");
    assert_string_equal(json_field(strstr(scenes, "\"tens\""), "best_chain"), "6");
    assert_string_equal(json_field(strstr(scenes, "\"fruit\""), "best_chain"), "10");
    assert_string_equal(json_field(strstr(scenes, "\"gomoku\""), "result"), "won");
}

TEST(a_demo_leaves_its_colours_in_the_scrollback)
{
    static const char *const TERMINALS[][2] = {{"xterm-256color", "38;5;"}, {"xterm", "\033[3"}};
    Pty ptys[COUNT_OF(TERMINALS)] = {};
    for (int i = 0; i < COUNT_OF(TERMINALS); i++)
        pty_start(&ptys[i], USUAL_SIZE,
                  formatted("echo drop | TERM=%s ochige blobs --script -", TERMINALS[i][0]));
    for (int i = 0; i < COUNT_OF(TERMINALS); i++) {
        assert_int_equal(pty_await_exit(&ptys[i]), 0);
        const char *after = ptys[i].transcript;
        while (strstr(after + 1, "\033[?1049l"))
            after = strstr(after + 1, "\033[?1049l");
        assert_holds(after, TERMINALS[i][1]);
        assert_int_equal(strstr(after, "38;5;") != nullptr, i == 0);
        pty_close(&ptys[i]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_shows_what_the_canvas_holds_and_is_sent_only_changes),
        cmocka_unit_test(a_cast_ends_on_the_screen_that_ansi_prints_and_is_always_the_same),
        cmocka_unit_test(speed_changes_how_long_a_cast_lasts_and_not_the_game),
        cmocka_unit_test(
            a_cast_overwrites_nothing_that_the_run_needs_and_a_refused_script_writes_none),
        cmocka_unit_test(a_replay_is_cast_with_its_captions_to_its_end),
        cmocka_unit_test(a_record_is_exported_as_the_cast_of_its_replay),
        cmocka_unit_test(the_tour_lasts_half_a_minute),
        cmocka_unit_test(the_tour_makes_its_chains_and_its_five),
        cmocka_unit_test(a_demo_leaves_its_colours_in_the_scrollback),
    };
    return RUN_TESTS(tests);
}
