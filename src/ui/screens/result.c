#include "result.h"

#include "../page.h"
#include "../result_review.h"
#include "sequels.h"

#include "ochige/daily.h"
#include "ochige/mode.h"
#include "ochige/rival.h"

#include <inttypes.h>

enum {
    WIDTH_LEAST = 22,
    WIDTH_MOST = 26,
    NARROW_COLUMNS = 60,
    FACTS_MAX = SUMMARY_FACTS_MAX + 2,
    KEY_GUARD_TICKS = 45, /* a drop meant for the game must not start the next one */
    ANIMATION_TICKS = 3 * TICKS_PER_SECOND,
};

typedef struct {
    PlayScreen base;
    ResultOf what;
    int age;       /* in ticks, up to ANIMATION_TICKS */
    bool in_foot;  /* as it was last drawn, for want of room beside the board */
    bool detailed; /* the panel has been asked for all the same */
    int item_count;
    ResultReview review;
    bool shows_review; /* as it was last drawn */
    Rect review_place; /* of its graph; with no size if there was no room */
} ResultScreen;

static void show_details(Screen *screen)
{
    ((ResultScreen *)screen)->detailed = true;
    ((ResultScreen *)screen)->in_foot = false;
    screen->selected = 0;
}

static void make_list(Screen *screen, List *list)
{
    ResultScreen *result = (ResultScreen *)screen;
    const bool won = play_sim(result->base.play)->status.seats[0].result == RESULT_WON;
    sequels_list(result->base.play, won && result->what == RESULT_OF_PLAY, list,
                 play_screen_choose);
    if (result->in_foot)
        list_add(list, _("Show the result"), show_details);
    result->item_count = list->count;
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    const ResultScreen *result = (ResultScreen *)screen;
    const Command command = event->command;
    const bool too_soon =
        (event->input.click || command.kind == COMMAND_ACTION) && result->age < KEY_GUARD_TICKS;
    if (event->input.click && rect_holds(result->review_place, event->input.cell)) {
        play_screen_choose(screen, CHOICE_REVIEW);
        return true;
    }
    if (screen->ui->policy->guards_player && (too_soon || event_is_key(event, "Space")))
        return true;
    const int step = result->in_foot ? page_foot_step(&screen->ui->canvas, event) : 0;
    if (step != 0) {
        screen->selected = wrap(screen->selected + step, result->item_count);
        return true;
    }
    const bool is_control = command.kind == COMMAND_CONTROL && command.control != CONTROL_PAUSE;
    if (!event->pressed || !(is_control || command.kind == COMMAND_TOGGLE))
        return false;
    result->base.owner.obey(result->base.owner.screen, command);
    return true;
}

/* One of the game's own, or one that came with a link. */
static bool is_puzzle(const Sim *sim)
{
    Text goal = TEXT_OF_SIZE(sizeof(Label));
    if (sim->game->notation.goal)
        sim->game->notation.goal(sim->state, &goal);
    return sim->setup.puzzle || goal.length > 0;
}

static Label verdict_of(const ResultScreen *screen)
{
    const Sim *sim = play_sim(screen->base.play);
    const Result result = sim->status.seats[0].result;
    if (screen->what == RESULT_OF_SOLUTION)
        return label_of("%s", _("the solution"));
    if (sim->cutoff == CUTOFF_TIME || sim->cutoff == CUTOFF_MISSES)
        return label_of("%s", sim->cutoff == CUTOFF_TIME ? _("time is up") : _("three misses"));
    if (is_puzzle(sim))
        return label_of("%s", result == RESULT_WON ? _("solved") : _("not solved"));
    if (setup_seats(&sim->setup) == 1)
        return label_of("%s", result == RESULT_WON ? _("you win") : _("game over"));
    if (result == RESULT_DRAW)
        return label_of("%s", _("a draw"));
    const int winner = result == RESULT_WON ? 0 : 1;
    const bool you = screen->base.play->keys.people == 1 && screen->base.play->keyboards[winner];
    return you ? label_of("%s", _("you win"))
               : label_of(_("%s wins"), player_name(&sim->setup, winner).text);
}

/* Empty unless the game is one that earns stars. */
static Label stars_of(const ResultScreen *result)
{
    const Play *play = result->base.play;
    const Sequel sequel = mode_of(&play_sim(play)->setup)->sequel;
    if (result->what == RESULT_OF_PLAY && sequel == SEQUEL_STAGE)
        return label_of_stars(stage_stars(session_history(play->session)));
    return sequel == SEQUEL_DAILY ? label_of_stars(daily_stars(play_sim(play))) : (Label){""};
}

/* A game knows only the endings of its own rules. Returns the number of facts. */
static int summarise(const Play *play, Text *headline, Fact *facts)
{
    const Sim *sim = play_sim(play);
    const int solved = sim->rush.solved;
    const int seat = setup_seat_here(&sim->setup);
    int count = sim->setup.rush ? 0 : sim->game->view.summary(sim->state, seat, headline, facts);
    if (sim->forfeit.reason != FORFEIT_NONE || sim->cutoff != CUTOFF_NONE)
        headline->bytes[headline->length = 0] = '\0';
    if (sim->forfeit.reason != FORFEIT_NONE)
        forfeit_describe(sim->forfeit, &sim->setup, headline);
    else if (sim->setup.rush)
        text_add(headline, P_("%d puzzle solved", "%d puzzles solved", solved), solved);
    if (play->standing.name)
        facts[count++] = play->standing;
    if (sim->setup.series == SERIES_NONE)
        facts[count++] = (Fact){_("seed"), label_of("%" PRIu32, sim->setup.seed)};
    else if (stage_of(&sim->setup))
        facts[count++] = (Fact){_("your moves"), label_of_number(sim->status.seats[0].moves)};
    return count;
}

/* A rival who has played against the person here has the last word. */
typedef struct {
    const Rival *rival; /* null if there is none */
    Feeling feeling;
    const char *words;
} Parting;

static Parting parting_by(const Rival *rival, bool has_won)
{
    return has_won ? (Parting){rival, FEELING_WON, _(rival->on_winning)}
                   : (Parting){rival, FEELING_LOST, _(rival->on_losing)};
}

static Parting parting_of(const Play *play)
{
    const Sim *sim = play_sim(play);
    const int seat = 1 - setup_seat_here(&sim->setup);
    const Rival *rival = rival_in_seat(&sim->setup, seat);
    const Result result = sim->status.seats[seat].result;
    const Stage *stage = stage_of(&sim->setup);
    if (stage && stage->rival)
        return parting_by(stage_rival(stage), sim->status.seats[0].result != RESULT_WON);
    if (!rival || play->keys.people != 1 || sim->setup.puzzle || sim->setup.rush ||
        result == RESULT_DRAW)
        return (Parting){.words = ""};
    return parting_by(rival, result == RESULT_WON);
}

/*
 * The item beside which a review's outcome is shown, or null. A scripted run must be repeatable,
 * and an arcade's host should not work for guests who have not asked it to.
 */
static const Item *reviewed_item(const Ui *ui, const List *list)
{
    for (const Item *item = list->items; item < list->items + list->count; item++)
        if (item->choose && item->argument == CHOICE_REVIEW)
            return ui->policy->waits_for_bots || ui->guest ? nullptr : item;
    return nullptr;
}

/* Of so many rows between the facts and the items. A puzzle's moves have no values to plot. */
static int graph_rows(const Sim *sim, int rows)
{
    if (is_puzzle(sim) || rows < REVIEW_BRIEF_ROWS_LEAST)
        return 0;
    return min(rows - (rows > REVIEW_BRIEF_ROWS_LEAST + 1), REVIEW_BRIEF_ROWS_MOST);
}

/* Between an item's label and its key. */
static Rect middle_of(const Item *item)
{
    enum { LEFT_MARGIN = 3, RIGHT_MARGIN = 2 };
    const int taken = LEFT_MARGIN + text_width(item->label);
    return (Rect){item->rect.x + taken, item->rect.y, item->rect.width - taken - RIGHT_MARGIN, 1};
}

static void draw_panel(ResultScreen *result, Canvas *canvas, List *list, Rect spare)
{
    const Play *play = result->base.play;
    const Parting parting = parting_of(play);
    Text headline = TEXT_OF_SIZE(128);
    Fact facts[FACTS_MAX];
    const int count = summarise(play, &headline, facts);
    if (*stars_of(result).text)
        text_add_item(&headline, "\n", stars_of(result).text);

    const int width = clamp(spare.width, WIDTH_LEAST, WIDTH_MOST);
    const int word_rows = wrapped_height(parting.words, width - 4);
    const int headline_rows = wrapped_height(headline.bytes, width - 4);
    const int above = word_rows + headline_rows + (word_rows + headline_rows > 0);
    const int rest = above + count + list->count + 2;
    const int face_rows =
        parting.rival ? clamp(page_area(canvas).height - rest - 1, 1, RIVAL_HEIGHT) : 1;
    const int free_rows = page_area(canvas).height - face_rows - rest;
    const Item *reviewed = reviewed_item(play->ui, list);
    const int graph = reviewed ? graph_rows(play_sim(play), free_rows) : 0;
    const int gap = graph == 0 || graph < free_rows;
    /* Where the panel fits beside the board, what it partly covers is cleared away. */
    if (spare.width < canvas->width * 2 / 3)
        canvas_fill(canvas, spare, L' ', PEN(COLOUR_NONE));
    Rect room = page_panel(canvas, spare, (Size){width, face_rows + rest + gap + graph + 1},
                           play_sim(play)->game->hue, verdict_of(result).text);
    const Rect face = rect_take_rows(&room, face_rows);
    if (parting.rival)
        rival_draw(canvas, face, parting.rival, parting.feeling);
    Rect said = rect_take_rows(&room, above);
    rect_take_rows(&said, canvas_wrap_centred(canvas, said, PEN(COLOUR_NONE), parting.words));
    canvas_wrap_centred(canvas, said, PEN_BOLD(COLOUR_ACCENT), headline.bytes);
    canvas_facts(canvas, rect_take_rows(&room, count), facts, count);
    rect_take_rows(&room, gap);
    result->review_place = rect_take_rows(&room, graph);
    result->shows_review = reviewed != nullptr;
    list_draw(list, canvas, rect_take_rows(&room, list->count));
    if (reviewed)
        result_review_draw(&result->review, canvas, result->review_place, middle_of(reviewed));
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    ResultScreen *result = (ResultScreen *)screen;
    const Rect spare = play_draw(result->base.play, canvas);
    const bool cramped =
        spare.width == 0 || (spare.width < WIDTH_LEAST && canvas->width < NARROW_COLUMNS);
    result->in_foot = cramped && !result->detailed;
    result->review_place = (Rect){};
    result->shows_review = false;
    list->count = 0;
    make_list(screen, list);
    list->selected = screen->selected = min(screen->selected, list->count - 1);
    if (result->in_foot)
        page_foot_menu(canvas, list,
                       (*stars_of(result).text ? stars_of(result) : verdict_of(result)).text);
    else
        draw_panel(result, canvas, list, cramped ? page_area(canvas) : spare);
}

static int advance(Screen *screen, int ticks)
{
    ResultScreen *result = (ResultScreen *)screen;
    const int step = min(ticks, ANIMATION_TICKS - result->age);
    result->age += step;
    session_animate(result->base.play->session, step);
    return ticks;
}

static bool is_animated(const Screen *screen)
{
    return ((const ResultScreen *)screen)->age < ANIMATION_TICKS;
}

static int until_change(const Screen *screen)
{
    return is_animated(screen) ? screen->ui->canvas.still_for : NEVER;
}

static Soundscape soundscape(const Screen *screen)
{
    return is_animated(screen) ? play_screen_soundscape(screen) : (Soundscape){};
}

/* The review starts only once the result has been sent, and rests while it is covered. */
static bool start_review(Screen *screen)
{
    ResultScreen *result = (ResultScreen *)screen;
    if (result->review.is_open || !result->shows_review)
        return false;
    result_review_open(&result->review, session_history(result->base.play->session));
    return true;
}

static void poll_review(Screen *screen)
{
    if (screen->ui->top == screen)
        result_review_poll(&((ResultScreen *)screen)->review);
}

static void watch_review(const Screen *screen, Watches *watches)
{
    if (screen->ui->top == screen)
        result_review_watch(&((const ResultScreen *)screen)->review, watches);
}

static void close_review(Screen *screen)
{
    result_review_close(&((ResultScreen *)screen)->review);
}

static void back(Screen *screen)
{
    play_screen_choose(screen, ui_base(screen->ui) ? CHOICE_QUIT : CHOICE_MENU);
}

void result_open(Play *play, PlayOwner owner, ResultOf what)
{
    static const ScreenKind KIND = {
        .least_size = play_screen_least_size,
        .list = make_list,
        .draw = draw,
        .input = take_input,
        .back = back,
        .advance = advance,
        .until_change = until_change,
        .soundscape = soundscape,
        .prints_at_rest = true,
        .poll = poll_review,
        .watch = watch_review,
        .persist = start_review,
        .close = close_review,
    };
    ResultScreen *result = ui_push(play->ui, &KIND, sizeof *result);
    result->base.screen.keymap = &play->keymap;
    result->base.play = play;
    result->base.owner = owner;
    result->what = what;
}
