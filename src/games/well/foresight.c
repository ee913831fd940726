/* How a chain that is running will end, as a player who watches it could work out. */
#include "well.h"

typedef struct {
    Grid grid; /* at its end, before any garbage comes in */
    int steps; /* of the whole chain; 0 if none is running */
    int ticks; /* left */
    int sends; /* garbage that has still to reach the other well */
} Foresight;

static bool is_resolving(const Well *well)
{
    return well->phase == PHASE_LAND || well->phase == PHASE_FALL || well->phase == PHASE_FLASH;
}

static Foresight well_foresee(const Well *well)
{
    Foresight foresight = {};
    Well later = *well;
    WellRules rules = *well->rules;
    /* How garbage will come in is hidden from the players. */
    rules.receive = nullptr;
    later.rules = &rules;
    for (; is_resolving(&later); foresight.ticks++) {
        foresight.steps = max(foresight.steps, later.chain);
        well_tick(&later, nullptr);
    }
    foresight.grid = later.grid;
    foresight.sends = well->versus ? later.outgoing : 0;
    return foresight;
}

void well_report_foresight(const Well *well, json_t *json)
{
    if (!is_resolving(well))
        return;
    const Foresight foresight = well_foresee(well);
    if (foresight.steps == 0)
        return;
    Text position = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    grid_write(well->rules, &foresight.grid, &position);
    json_object_set_new(json, "foreseen",
                        json_pack("{ss si si si}", "position", position.bytes, "steps",
                                  foresight.steps, "ticks", foresight.ticks, "sends",
                                  foresight.sends));
}
