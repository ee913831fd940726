#include "play_text.h"

#include "banner.h"
#include "stage_text.h"

#include "ochige/mode.h"

/* What is said until the first key, or null. */
static const char *lesson_of(const Setup *setup)
{
    const Stage *stage = stage_of(setup);
    if (stage)
        return stage->kind == STAGE_LESSON ? stage_advice(stage) : nullptr;
    return mode_of(setup)->is_puzzle ? _(setup->game->puzzles[setup->puzzle - 1].lesson) : nullptr;
}

void play_announce(const Play *play)
{
    const Sim *sim = play_sim(play);
    Text goal = TEXT_OF_SIZE(NOTICE_BYTES);
    if (sim->game->notation.goal)
        sim->game->notation.goal(sim->state, &goal);
    const char *words = goal.length > 0 ? goal.bytes : lesson_of(&sim->setup);
    if (words)
        ui_pin_notice(play->ui, words);
}

static void draw_chain_step(const Play *play, Canvas *canvas)
{
    const LastChain *chain = session_last_chain(play->session);
    const Label points =
        label_of("+%s", label_of_number(chain->steps[play->chain_step - 1].points).text);
    const Legend legends[] = {
        {label_of(_("step %d of %d"), play->chain_step, chain->count), points.text},
        {{", ."}, _("back, on")}};
    legends_draw(canvas, legends, COUNT_OF(legends));
}

static void draw_reminders(const Play *play, bool cannot_save, Canvas *canvas)
{
    const Sim *sim = play_sim(play);
    Legend legends[LEGENDS_MAX + 4];
    int count = 0;
    if (play_lacks_banner(play))
        legends[count++] = (Legend){banner_brief(sim), ""};
    if (session_awaits_advice(play->session))
        legends[count++] = (Legend){label_of("%s", _("thinking of a hint…")), ""};
    if (cannot_save)
        legends[count++] = (Legend){label_of("%s", _("cannot save")), ""};
    if (stage_of(&sim->setup) && !sim->setup.puzzle)
        legends[count++] = (Legend){stage_pace(sim), ""};
    else if (sim->setup.puzzle && !stage_of(&sim->setup))
        legends[count++] = (Legend){label_of(_("puzzle %d"), sim->setup.puzzle), ""};
    else if (sim->assisted && play->ranks && !sim->setup.puzzle)
        legends[count++] = (Legend){{""}, _("unranked")};
    count += legends_of_game(&play->keys, false, &legends[count]);
    legends_draw(canvas, legends, count);
}

void play_draw_reminders(const Play *play, bool cannot_save, Canvas *canvas)
{
    if (play->chain_step > 0)
        draw_chain_step(play, canvas);
    else
        draw_reminders(play, cannot_save, canvas);
}
