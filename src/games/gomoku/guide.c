#include "guide.h"

#include "moves.h"
#include "opening.h"

enum { BUTTON_WIDTH = 7, NUMBER_WIDTH = 2 };

static const char *ending_status(const Gomoku *game)
{
    if (game->ending == ENDING_FIVE)
        return gomoku_turn(game) == WHITE ? _("black wins") : _("white wins");
    if (game->ending == ENDING_FLAG)
        return _("out of time");
    return game->ending == ENDING_NO_ROOM ? _("a draw") : _("out of moves");
}

Label guide_status(const Gomoku *game)
{
    const bool black = gomoku_turn(game) == BLACK;
    if (game->ending)
        return label_of("%s", ending_status(game));
    if (game->phase == PHASE_NAMING)
        return label_of("%s", _("how many offers?"));
    if (game->phase == PHASE_OFFERING)
        return label_of(_("offer %d of %d"), game->offer_count + 1, game->offers_due);
    if (game->phase == PHASE_PICKING)
        return label_of("%s", _("pick an offer"));
    if (gomoku_is_choosing(game))
        return label_of("%s", _("choose a colour"));
    if (game->phase != PHASE_PLAY)
        return label_of("%s", black ? _("place a black stone") : _("place a white stone"));
    if (game->goal)
        return label_of(game->first == BLACK ? _("black to win in %d") : _("white to win in %d"),
                        game->goal - game->moves[0]);
    return label_of("%s", black ? _("black to move") : _("white to move"));
}

static void explain_stone(const Gomoku *game, const OpeningStep *step, Text *text)
{
    const int number = game->goban.stones + 1;
    if (step->within == 1)
        text_add(text, "%s", _("Stone 1 goes on the centre."));
    else if (step->within)
        text_add(text, _("Stone %d goes in the central %d×%d."), number, step->within,
                 step->within);
    else if (step->outside)
        text_add(text, _("Stone %d goes outside the central %d×%d."), number, step->outside,
                 step->outside);
    else
        text_add(text, _("Stone %d goes anywhere."), number);
    if (number > 1 && (step[1].phase == PHASE_SWAPPING || step[1].phase == PHASE_NAMING))
        text_add_item(text, " ", _("The other may swap, so keep it even."));
}

static void explain_swap(const Gomoku *game, const OpeningStep *step, Text *text)
{
    const int due = game->offers_due;
    if (step && step->step_after_ten)
        text_add(text, "%s", _("Take a colour for now, or keep black and offer ten fifth stones."));
    else if (due > 0)
        text_add(text,
                 P_("Take a colour for good. Black then offers %d fifth stone.",
                    "Take a colour for good. Black then offers %d fifth stones.", due),
                 due);
    else if (opening_swaps_left(game) > 1)
        text_add(text, "%s",
                 gomoku_turn(game) == BLACK ? _("Take a colour for now. Black moves next.")
                                            : _("Take a colour for now. White moves next."));
    else
        text_add(text, "%s", _("Take a colour for good. White moves next."));
}

void guide_explain(const Gomoku *game, Text *text)
{
    static const char *const SENTENCES[] = {
        [PHASE_OPENING] = N_("Place three stones. The other picks a colour, so keep it even."),
        [PHASE_FIRST_CHOICE] = N_("Take a colour, or add two stones and let the other choose."),
        [PHASE_ADDING] = N_("Add two stones. The other picks a colour, so keep it even."),
        [PHASE_NAMING] =
            N_("Name how many fifth stones black must offer. The other may then swap."),
        [PHASE_OFFERING] = N_("Offer points for stone 5, no two symmetrical. White keeps one."),
        [PHASE_PICKING] = N_("Keep one of the offers as black's stone 5, then play stone 6."),
    };
    if (game->phase == PHASE_PLACING)
        explain_stone(game, opening_step(game), text);
    else if (game->phase == PHASE_SWAPPING || game->phase == PHASE_SECOND_CHOICE)
        explain_swap(game, opening_step(game), text);
    else
        text_add(text, "%s", _(SENTENCES[game->phase]));
}

/* ---- Buttons ---- */

static Rect button_place(const Gomoku *game, Point corner, int index)
{
    if (game->phase == PHASE_NAMING)
        return (Rect){corner.x + 2 + index * NUMBER_WIDTH, corner.y, NUMBER_WIDTH, 1};
    return (Rect){corner.x + index * BUTTON_WIDTH, corner.y, BUTTON_WIDTH, 1};
}

static void draw_choice(Canvas *canvas, Rect place, int verb, bool hinted)
{
    /* Translators: at most 7 columns, in which the key comes straight after the bracket. */
    static const char *const TITLES[GOMOKU_VERB_COUNT] = {[GOMOKU_BLACK] = N_("[black]"),
                                                          [GOMOKU_WHITE] = N_("[white]"),
                                                          [GOMOKU_ADD] = N_("[add 2]"),
                                                          [GOMOKU_TEN] = N_("[ten]")};
    const Pen pen = {.reverse = hinted};
    canvas_text(canvas, place.x, place.y, pen, _(TITLES[verb]));
    canvas_put(canvas, place.x + 1, place.y, TITLES[verb][1],
               (Pen){COLOUR_ACCENT, .bold = true, .reverse = hinted});
    if (hinted)
        canvas_put(canvas, place.x, place.y, L'★', pen);
}

static void draw_number(Canvas *canvas, Rect place, int number, bool selected, bool hinted)
{
    canvas_put(canvas, place.x + 1, place.y, (wchar_t)('0' + number),
               (Pen){COLOUR_ACCENT, .bold = true, .reverse = hinted});
    if (selected) {
        canvas_put(canvas, place.x, place.y, L'[', PEN_BOLD(COLOUR_NONE));
        canvas_put(canvas, place.x + NUMBER_WIDTH, place.y, L']', PEN_BOLD(COLOUR_NONE));
    }
}

void guide_draw_buttons(const Gomoku *game, const Scene *scene, Canvas *canvas, Point corner)
{
    Move choices[GOMOKU_CHOICES_MAX];
    const int count = gomoku_list_choices(game, choices);
    for (int i = 0; i < count; i++) {
        const Rect place = button_place(game, corner, i);
        const bool hinted = scene->hint && scene->hint->turn == choices[i].turn &&
                            scene->hint->place.x == choices[i].place.x;
        if (choices[i].turn == GOMOKU_OFFER)
            draw_number(canvas, place, choices[i].place.x, i == scene->view.choice, hinted);
        else
            draw_choice(canvas, place, choices[i].turn, hinted);
    }
}

bool guide_button_at(const Gomoku *game, Point corner, Point cell, Action *action)
{
    Move choices[GOMOKU_CHOICES_MAX];
    const int count = gomoku_list_choices(game, choices);
    for (int i = 0; i < count; i++) {
        if (rect_holds(button_place(game, corner, i), cell)) {
            *action = gomoku_action_of(choices[i]);
            return true;
        }
    }
    return false;
}
