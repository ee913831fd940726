#include "scenes.h"

#include "../ui/screens/game.h"
#include "presentation.h"

bool scene_parse(Arguments *scene, const char *line, Fault *fault)
{
    if (!arguments_parse_line(scene, line, fault))
        return false;
    if (scene->run != RUN_GAME)
        return fault_set(fault, "game needs the name of a game after it");
    if (scene->json || scene->help || scene->version)
        return fault_set(fault, "--json, --help and --version are for the command line");
    if (setup_is_match(&scene->setup))
        return fault_set(fault, "a script can seat only humans and bots");
    return sim_can_start(&scene->setup, fault);
}

bool scene_start(Ui *ui, const Arguments *scene, const Arguments *run, Fault *fault)
{
    const Seeds own = arguments_seeds(scene);
    Setup setup = scene->setup;
    setup.seed = seeds_next(own.choice == SEED_RANDOM ? &ui->seeds : &own);
    ui->move_limit = scene->moves ? scene->moves : run->moves;
    ui->finished = false;
    ui->home = nullptr;
    settings_overrule(&ui->profile->settings, scene);
    canvas_take_style(&ui->canvas, &ui->profile->settings, run);
    const bool started = game_screen_start(ui, &setup, fault);
    /* A puzzle's lesson would stand in the way of the script's captions. */
    ui_clear_notice(ui);
    ui_settle(ui);
    return started;
}
