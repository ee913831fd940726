#include "first_screen.h"

#include "../ui/screens/drill.h"
#include "../ui/screens/game.h"
#include "../ui/screens/menu.h"
#include "../ui/screens/record_games.h"
#include "../ui/screens/resume.h"
#include "../ui/screens/studies.h"
#include "../ui/screens/viewer.h"
#include "meeting.h"
#include "subcommands.h"

/* Most recordings load within this, and then a fault never touches the terminal. */
constexpr Instant QUIET_LOADING = 100 * MILLISECOND;

static void load_until(Ui *ui, Instant deadline)
{
    ui_settle(ui);
    while (ui_until_change(ui) == 0 && clock_now() < deadline)
        ui_poll(ui);
}

/* With neither a screen nor steps, it is sounded if there is sound, and left at its end. */
static bool open_replay(Ui *ui, const Arguments *arguments, bool takes_steps, Fault *fault)
{
    const char *path = arguments->operand;
    Recording recording;
    History history;
    if (!recording_load(&recording, path, fault))
        return false;
    if (*recording.note.message)
        ui->warning = recording.note;
    if (!recording_play(&recording, &history, fault))
        return fault_prefix(fault, "%s", path);
    if (arguments->moves)
        history_cut(&history, arguments->moves);
    if (ui->policy->has_screen || takes_steps) {
        viewer_open(ui, &history);
        return true;
    }
    audio_update(&ui->audio, &ui->profile->settings);
    if (ui->audio.sound)
        ui_advance(ui, viewer_open_copy(ui, &history));
    game_screen_play_on(ui, &history);
    return true;
}

ExitStatus first_screen_open(Ui *ui, const Arguments *arguments, Profile *stored, bool takes_steps,
                             Fault *fault)
{
    Setup setup = arguments->setup;
    bool opened = true;
    if (meeting_is_asked_for(arguments))
        return meeting_open_screen(ui, arguments, fault);
    if (arguments->run == RUN_MENU) {
        ui_go_home(ui, nullptr);
    } else if (SUBCOMMANDS[arguments->run].series != SERIES_NONE) {
        menu_open_series(ui, SUBCOMMANDS[arguments->run].series);
    } else if (arguments->run == RUN_GAME) {
        setup.seed = seeds_next(&ui->seeds);
        if (setup.players[0] == PLAYER_HUMAN)
            setup.names[0] = label_of("%s", arguments->player.text);
        if (!game_screen_start(ui, &setup, fault))
            return EXIT_MISUSED;
    } else if (arguments->run == RUN_STUDY && arguments->game) {
        setup.seed = seeds_next(&ui->seeds);
        if (!studies_open_setup(ui, &setup, fault))
            return EXIT_MISUSED;
    } else if (arguments->run == RUN_STUDY) {
        opened = studies_open_record(ui, arguments->operand, fault);
    } else if (arguments->run == RUN_DRILL) {
        if (!drill_open_named(ui, arguments->operand, fault))
            return EXIT_MISUSED;
    } else if (arguments->run == RUN_RESUME) {
        opened = resume_newest(ui, stored, arguments->game, fault);
    } else if (ui->policy->has_screen && !takes_steps && !arguments->moves) {
        opened = record_games_open(ui, arguments->operand, viewer_open_file, fault);
    } else {
        opened = open_replay(ui, arguments, takes_steps, fault);
    }
    if (opened)
        load_until(ui, ui->policy->waits_for_bots ? NO_DEADLINE : clock_now() + QUIET_LOADING);
    return opened && !ui->failed ? EXIT_DONE : EXIT_FAILED;
}
