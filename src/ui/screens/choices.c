#include "choices.h"

#include "puzzles.h"
#include "study.h"
#include "viewer.h"

static void play_again(Ui *ui, Setup setup, PlayChoice choice)
{
    if (choice != CHOICE_SAME_SEED)
        setup.seed = seeds_next(&ui->seeds);
    if (choice == CHOICE_NEXT_RIVAL)
        setup.players[1 - setup_seat_here(&setup)]++;
    /* A replay that was taken over goes on as plain practice. */
    if (setup.practice && !setup.puzzle) {
        setup.time = setup.rush = 0;
        setup.series = SERIES_NONE;
    }
    /* A rush seats its own opponent. */
    if (setup.rush)
        setup.players[1] = setup.game->opponent;
    setup.rules_version = setup.game->rules_version;
    ui->play(ui, &setup);
}

/* A game that was resumed from the menu has no hub under it yet. */
static void go_to_hub(Ui *ui, Series series)
{
    Screen *base = ui_base(ui);
    ui_pop_to(ui, base);
    if (!base || !base->is_hub)
        ui->open_series(ui, series);
}

void choice_follow(const Play *play, PlayChoice choice)
{
    Ui *ui = play->ui;
    const History *history = session_history(play->session);
    const Setup *setup = &history->sim.setup;
    switch (choice) {
    case CHOICE_NEW_SEED:
    case CHOICE_SAME_SEED:
    case CHOICE_NEXT_RIVAL:
        play_again(ui, *setup, choice);
        break;
    case CHOICE_SERIES:
        go_to_hub(ui, setup->series);
        break;
    case CHOICE_NEXT_PUZZLE:
        puzzle_play(ui, setup->game, setup->puzzle + 1);
        break;
    case CHOICE_PUZZLES:
        puzzles_open(ui, setup->game, setup->puzzle);
        break;
    case CHOICE_REPLAY:
    case CHOICE_REVIEW:
        viewer_open_copy(ui, history);
        if (choice == CHOICE_REVIEW)
            viewer_begin_review(ui);
        break;
    case CHOICE_STUDY:
        study_screen_open_history(ui, history, nullptr, &history->sim);
        break;
    case CHOICE_MENU:
        ui_go_home(ui, setup->game);
        break;
    default:
        ui_quit(ui);
        break;
    }
}
