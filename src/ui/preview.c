#include "preview.h"

#include "ochige/replay.h"
#include "ochige/setup.h"

/* Whoever did not sit at this keyboard; of two people or two bots, the second. */
static Label opponent_of(const Setup *setup)
{
    if (setup_seats(setup) == 1 || setup->puzzle || setup->rush)
        return (Label){""};
    return player_name(setup, 1 - setup_seat_here(setup));
}

/* The first of the game's own options that is not as usual; empty if all are. */
static Label variant_of(const Setup *setup)
{
    for (int index = COMMON_COUNT; index < setup_option_count(setup->game); index++) {
        const Option *option = setup_option(setup->game, index);
        const Label value = option_value_title(option, setup_get(setup, index));
        if (setup_is_default(setup, index))
            continue;
        if (option->kind == OPTION_FLAG)
            return label_of("%s", option_title(option));
        return label_of("%s %s", option_title(option), value.text);
    }
    return (Label){""};
}

static Label mode_title(const Setup *setup)
{
    if (setup->series != SERIES_NONE)
        return label_of("%s", setup->series == SERIES_DAILY ? _("daily") : _("journey"));
    if (setup->rush)
        return label_of("%s", _("puzzle rush"));
    if (setup->puzzle)
        return label_of(_("puzzle %d"), setup->puzzle);
    if (setup->time)
        return label_of(_("score attack, %s"), label_of_ticks(setup_time_limit(setup)).text);
    if (setup->practice)
        return label_of("%s", _("practice"));
    const Label variant = variant_of(setup);
    return *variant.text ? variant
                         : label_of("%s", setup_seats(setup) > 1 ? _("match") : _("solo"));
}

void preview_read(Preview *preview, const char *path)
{
    Recording recording;
    Fault fault;
    preview->stage = PREVIEW_FAILED;
    /* A save may be torn, and a study is not a replay. */
    if (!replay_load_torn(&recording, path, &fault) && !recording_load(&recording, path, &fault))
        return;
    preview->opponent = opponent_of(&recording.setup);
    preview->mode = mode_title(&recording.setup);
    preview->variant = variant_of(&recording.setup);
    if (loader_open(&preview->loader, &recording, &fault))
        preview->stage = PREVIEW_PLAYING;
}

void preview_play(Preview *preview, Instant deadline)
{
    const LoadResult result =
        loader_run(&preview->loader, deadline, &preview->history, &(Fault){""});
    if (result == LOAD_RUNNING)
        return;
    preview->stage = result == LOAD_DONE ? PREVIEW_READY : PREVIEW_FAILED;
    loader_close(&preview->loader);
    /* A replay that was taken over is no longer what it began as. */
    if (result == LOAD_DONE && preview->history.sim.setup.practice &&
        !preview->history.opening.practice)
        preview->mode = label_of("%s", _("practice"));
}

void preview_close(Preview *preview)
{
    loader_close(&preview->loader);
    history_free(&preview->history);
    *preview = (Preview){};
}
