#include "banner.h"

enum { BANNER_WIDTH = 64, HURRY_TICKS = 10 * TICKS_PER_SECOND, BAR_MARGIN = 2, BAR_LEAST = 4 };

bool banner_is_wanted(const Setup *setup)
{
    return setup_time_limit(setup) != NEVER ||
           (setup->target.kind != TARGET_NONE && !setup->practice);
}

/* Rounded up, so that it shows 0:00 only when the time is over. */
static Label clock_label(const Sim *sim)
{
    return label_of_ticks(sim_time_left(sim) + TICKS_PER_SECOND - 1);
}

static Label misses_label(const Rush *rush)
{
    Label label = {""};
    Text text = TEXT_IN(label.text);
    for (int miss = 0; miss < RUSH_MISSES; miss++)
        text_add(&text, "%s", miss < rush->misses ? "×" : "·");
    return label;
}

static void describe_progress(const Sim *sim, Text *text)
{
    const Target target = sim->setup.target;
    if (sim->setup.rush)
        text_add(text, _("%d solved, misses %s"), sim->rush.solved, misses_label(&sim->rush).text);
    else if (target.kind == TARGET_CHAIN)
        text_add(text, _("best chain %d of %d"), (int)sim_progress(sim), target.amount);
    else if (target.kind == TARGET_SCORE)
        text_add(text, _("%s of %s points"), label_of_number(sim_progress(sim)).text,
                 label_of_number(target.amount).text);
}

Label banner_brief(const Sim *sim)
{
    if (sim->setup.rush)
        return label_of("%s %d★ %s", clock_label(sim).text, sim->rush.solved,
                        misses_label(&sim->rush).text);
    if (sim_time_left(sim) != NEVER)
        return label_of(_("%s left"), clock_label(sim).text);
    return label_of(sim->setup.target.kind == TARGET_CHAIN ? _("goal: chain of %s") : _("goal: %s"),
                    label_of_number(sim->setup.target.amount).text);
}

static Colour colour_of_bar(const Sim *sim)
{
    if (sim->rush.verdict != RESULT_NONE)
        return sim->rush.verdict == RESULT_WON ? COLOUR(HUE_GREEN, SHADE_TEXT) : COLOUR_ALARM;
    return sim_time_left(sim) <= HURRY_TICKS ? COLOUR_ALARM : COLOUR_ACCENT;
}

/* The bar drains with the clock, or where there is none fills towards the target. */
void banner_draw(Canvas *canvas, Rect row, const Sim *sim)
{
    const int left = sim_time_left(sim);
    const Colour colour = colour_of_bar(sim);
    Text progress = TEXT_OF_SIZE(128);
    describe_progress(sim, &progress);
    row = rect_centred(row, min(row.width - 2, BANNER_WIDTH), 1);
    int start = row.x;
    int end = row.x + row.width;
    if (left != NEVER)
        start += BAR_MARGIN + canvas_text(canvas, start, row.y, PEN_BOLD(colour),
                                          label_of(_("%s left"), clock_label(sim).text).text);
    if (progress.length > 0)
        end -= BAR_MARGIN +
               canvas_text_right(canvas, end, row.y, PEN_BOLD(COLOUR_NONE), progress.bytes);
    const int whole =
        left != NEVER ? setup_time_limit(&sim->setup) / TICKS_PER_SECOND : sim->setup.target.amount;
    const int64_t part =
        left != NEVER ? (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND : sim_progress(sim);
    if (end - start >= BAR_LEAST)
        canvas_bar(canvas, (Rect){start, row.y, end - start, 1}, clamp(part, 0, whole), whole,
                   colour);
}
