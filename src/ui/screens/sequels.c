#include "sequels.h"

#include "../guest.h"

#include "ochige/mode.h"
#include "ochige/rival.h"

typedef enum { ALWAYS, IF_WON, IF_LOST, IF_PUZZLE, IF_MORE_PUZZLES, IF_MORE_RIVALS } Condition;

static const struct {
    Sequel sequel;
    Condition condition;
    PlayChoice choice;
    const char *label, *shortcut;
} CHOICES[] = {
    {SEQUEL_GAME, IF_MORE_RIVALS, CHOICE_NEXT_RIVAL, N_("Next rival"), nullptr},
    {SEQUEL_GAME, ALWAYS, CHOICE_NEW_SEED, N_("Play again"), nullptr},
    {SEQUEL_GAME, ALWAYS, CHOICE_SAME_SEED, N_("Same seed"), "r"},
    {SEQUEL_GAME, ALWAYS, CHOICE_REPLAY, N_("Watch replay"), "v"},
    {SEQUEL_GAME, ALWAYS, CHOICE_REVIEW, N_("Review"), "e"},
    {SEQUEL_GAME, ALWAYS, CHOICE_STUDY, N_("Study"), "y"},

    {SEQUEL_PUZZLE, IF_MORE_PUZZLES, CHOICE_NEXT_PUZZLE, N_("Next puzzle"), nullptr},
    {SEQUEL_PUZZLE, ALWAYS, CHOICE_SAME_SEED, N_("Try again"), "r"},
    {SEQUEL_PUZZLE, ALWAYS, CHOICE_SOLUTION, N_("Show solution"), "s"},
    {SEQUEL_PUZZLE, ALWAYS, CHOICE_STUDY, N_("Study"), "y"},
    {SEQUEL_PUZZLE, ALWAYS, CHOICE_PUZZLES, N_("Puzzles"), nullptr},

    {SEQUEL_STAGE, IF_WON, CHOICE_SERIES, N_("Travel on"), nullptr},
    {SEQUEL_STAGE, ALWAYS, CHOICE_SAME_SEED, N_("Try again"), "r"},
    {SEQUEL_STAGE, IF_PUZZLE, CHOICE_SOLUTION, N_("Show solution"), "s"},
    {SEQUEL_STAGE, ALWAYS, CHOICE_REPLAY, N_("Watch replay"), "v"},
    {SEQUEL_STAGE, ALWAYS, CHOICE_REVIEW, N_("Review"), "e"},
    {SEQUEL_STAGE, ALWAYS, CHOICE_STUDY, N_("Study"), "y"},
    {SEQUEL_STAGE, IF_LOST, CHOICE_SERIES, N_("Back to the map"), nullptr},

    {SEQUEL_DAILY, ALWAYS, CHOICE_SERIES, N_("The daily five"), nullptr},
    {SEQUEL_DAILY, ALWAYS, CHOICE_REPLAY, N_("Watch replay"), "v"},
    {SEQUEL_DAILY, ALWAYS, CHOICE_REVIEW, N_("Review"), "e"},
    {SEQUEL_DAILY, ALWAYS, CHOICE_STUDY, N_("Study"), "y"},

    {SEQUEL_MATCH, ALWAYS, CHOICE_NEW_SEED, N_("Rematch"), "r"},
    {SEQUEL_MATCH, ALWAYS, CHOICE_REPLAY, N_("Watch replay"), "v"},
    {SEQUEL_MATCH, ALWAYS, CHOICE_REVIEW, N_("Review"), "e"},
    {SEQUEL_MATCH, ALWAYS, CHOICE_STUDY, N_("Study"), "y"},
};

/* The one after the rival that the only person here has beaten, or null. */
static const Rival *next_rival(const Play *play)
{
    const Sim *sim = play_sim(play);
    const int seat = 1 - setup_seat_here(&sim->setup);
    if (play->keys.people != 1 || sim->setup.rush || !rival_in_seat(&sim->setup, seat) ||
        sim->status.seats[seat].result != RESULT_LOST ||
        sim->setup.players[seat] >= guest_strongest_bot(play->ui))
        return nullptr;
    return rival_of(sim->game, sim->setup.players[seat] + 1);
}

static bool holds(Condition condition, const Play *play, bool won)
{
    const Setup *setup = &play_sim(play)->setup;
    const bool facts[] = {[ALWAYS] = true,
                          [IF_WON] = won,
                          [IF_LOST] = !won,
                          [IF_PUZZLE] = setup->puzzle > 0,
                          [IF_MORE_PUZZLES] = won && setup->puzzle < setup->game->puzzle_count,
                          [IF_MORE_RIVALS] = next_rival(play) != nullptr};
    return facts[condition];
}

void sequels_list(const Play *play, bool won, List *list, void (*choose)(Screen *, int))
{
    const Sim *sim = play_sim(play);
    const Mode *mode = mode_of(&sim->setup);
    const Screen *base = ui_base(play->ui);
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        if (CHOICES[i].sequel != mode->sequel || !holds(CHOICES[i].condition, play, won))
            continue;
        Item *item = list_add_choice(list, _(CHOICES[i].label), choose, (int)CHOICES[i].choice);
        item->shortcut = CHOICES[i].shortcut;
        if (CHOICES[i].choice == CHOICE_NEXT_RIVAL)
            snprintf(item->label, sizeof item->label, _("Next: %s"), _(next_rival(play)->name));
    }
    if (mode->allows_undo && mode->sequel != SEQUEL_MATCH && sim->forfeit.reason == FORFEIT_NONE &&
        play->keys.people > 0)
        list_add_choice(list, _("Undo"), choose, CHOICE_UNDO)->shortcut = "u";
    if (base && base->is_hub && sim->setup.series != SERIES_NONE)
        return;
    if (!base)
        list_add_choice(list, _("Menu"), choose, CHOICE_MENU)->shortcut = "m";
    const char *leave = base && base->is_hub ? _("Back") : _("Menu");
    list_add_choice(list, base ? leave : _("Quit"), choose, CHOICE_QUIT)->shortcut = "q";
}
