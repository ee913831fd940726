/* A draft is one well with no piece in hand. All that is to come is in its dealer's list. */
#include "game.h"

#include <ctype.h>
#include <string.h>

static const Well *well_of(const void *draft)
{
    return &((const Wells *)draft)->wells[0];
}

static void show_coming(Well *well)
{
    memcpy(well->next, well->dealer.given, (size_t)well->rules->previews * sizeof(Pair));
}

/* A draft has no goal, so its pairs never run out. */
static int list_coming(Well well, Pair pairs[PIECES_MAX])
{
    const int held = well.phase == PHASE_CONTROL;
    const int given = well.rules->previews + well.dealer.given_count - well.dealer.given_dealt;
    pairs[0] = well.piece.pair;
    well.goal.kind = GOAL_NONE;
    return held + well_list_coming(&well, pairs + held, clamp(given, PIECES_KEPT, PIECES_MAX - 1));
}

static void open_draft(void *draft, int seat)
{
    Wells *wells = draft;
    const Well source = wells->wells[seat];
    *wells = (Wells){.seats = 1};
    Well *well = &wells->wells[0];
    *well = (Well){source.rules, .practice = true, .level = source.level, .grid = source.grid};
    /* As if the last piece had landed a while ago, so that nothing is drawn on its way. */
    well->phase = PHASE_LAND;
    well->ticks = well->timer = TICKS_PER_SECOND;
    memcpy(well->options, source.options, sizeof well->options);
    well->dealer.given_count = list_coming(source, well->dealer.given);
    show_coming(well);
}

static Size extent(const void *draft)
{
    const WellRules *rules = well_of(draft)->rules;
    return (Size){rules->width, rules->falling_rows};
}

/* A letter means the same colour in every well. */
static Brush brush_of(char symbol, bool rooted)
{
    static const struct {
        char symbol;
        Hue hue;
        const char *loose, *rooted;
    } COLOURS[] = {
        {'R', HUE_RED, N_("red"), N_("red virus")},
        {'B', HUE_BLUE, N_("blue"), N_("blue virus")},
        {'Y', HUE_YELLOW, N_("yellow"), N_("yellow virus")},
        {'G', HUE_GREEN, N_("green"), nullptr},
        {'P', HUE_PURPLE, N_("purple"), nullptr},
        {'O', HUE_GREY, N_("nuisance"), nullptr},
        {'W', HUE_PINK, N_("rainbow"), nullptr},
    };
    for (int i = 0; i < COUNT_OF(COLOURS); i++)
        if (COLOURS[i].symbol == toupper((unsigned char)symbol))
            return (Brush){{symbol}, rooted ? COLOURS[i].rooted : COLOURS[i].loose, COLOURS[i].hue};
    return (Brush){{symbol}, nullptr, HUE_TEAL};
}

static int rooted_kinds(const WellRules *rules)
{
    return rules->rooted_symbols ? (int)strlen(rules->rooted_symbols) : 0;
}

static int list_brushes(const void *draft, Brush brushes[BRUSHES_MAX])
{
    const WellRules *rules = well_of(draft)->rules;
    int count = 0;
    for (; count < rooted_kinds(rules); count++)
        brushes[count] = brush_of(rules->rooted_symbols[count], true);
    for (const char *symbol = rules->symbols; *symbol; symbol++)
        brushes[count++] = brush_of(*symbol, false);
    return count;
}

static void paint(void *draft, Point place, int brush)
{
    Well *well = &((Wells *)draft)->wells[0];
    const int rooted = rooted_kinds(well->rules);
    const Tile tile = brush <= rooted ? (Tile){(uint8_t)brush, BOND_ROOTED}
                                      : (Tile){(uint8_t)(brush - rooted), BOND_NONE};
    const Tile old = well->grid.tiles[place.y][place.x];
    grid_remove(&well->grid, place);
    if (brush != ERASER && (old.kind != tile.kind || old.bond != tile.bond))
        well->grid.tiles[place.y][place.x] = tile;
}

static bool finish(const void *draft, Setup *setup, Text *position, Text *pieces, Fault *)
{
    const Well *well = well_of(draft);
    for (int i = 0; i < setup->game->option_count; i++)
        setup->options[i] = setup->game->options[i].overrides ? OPTION_SAME : well->options[i];
    setup->players[1] = PLAYER_NONE;
    grid_write(well->rules, &well->grid, position);
    for (int i = 0; i < well->dealer.given_count; i++)
        text_add_item(pieces, " ", pair_label(well->rules, well->dealer.given[i]).text);
    return true;
}

static int list_slots(const void *draft, Brush slots[SLOTS_MAX])
{
    const Well *well = well_of(draft);
    for (int slot = 0; slot < SLOTS_MAX; slot++) {
        const int kind = well->dealer.given[slot / 2].kinds[slot % 2];
        slots[slot] = brush_of(well->rules->piece_symbols[kind - 1], false);
    }
    return SLOTS_MAX;
}

static void step_slot(void *draft, int slot, int step)
{
    Well *well = &((Wells *)draft)->wells[0];
    uint8_t *kind = &well->dealer.given[slot / 2].kinds[slot % 2];
    *kind = (uint8_t)(1 + wrap(*kind - 1 + step, (int)strlen(well->rules->piece_symbols)));
    show_coming(well);
}

/* A click level with the piece turns it, and one below drops it. */
static WellVerb verb_of(Gesture gesture, const Piece *piece, Point place)
{
    if (gesture == GESTURE_WHEEL_DOWN)
        return WELL_DOWN;
    const bool is_below = place.y < piece->y - 1;
    return gesture == GESTURE_CLICK && is_below ? WELL_DROP : WELL_CW;
}

/* The piece first goes as near to the pointer's column as it can. */
static int reach(const void *state, int seat, Point place, Gesture gesture,
                 Action actions[POINTER_ACTIONS_MAX])
{
    static_assert((int)WELL_WIDTH_MAX <= (int)POINTER_ACTIONS_MAX);
    const Well *well = &((const Wells *)state)->wells[seat];
    Piece piece = well->piece;
    int count = 0;
    while (piece.x != place.x) {
        const int8_t from = piece.x;
        const WellVerb verb = place.x < from ? WELL_LEFT : WELL_RIGHT;
        piece_act(well->rules, &well->grid, &piece, verb);
        if (piece.x == from)
            break;
        actions[count++] = (Action){(int)verb, 0};
    }
    /* A wheel spins on after the hand has stopped, so it never locks a piece. */
    const bool rests = piece_dropped(well->rules, &well->grid, piece).y == piece.y;
    if (gesture != GESTURE_HOVER && !(gesture == GESTURE_WHEEL_DOWN && rests))
        actions[count++] = (Action){(int)verb_of(gesture, &piece, place), 0};
    return count;
}

const Editor WELLS_EDITOR = {
    .open = open_draft,
    .extent = extent,
    .brushes = list_brushes,
    .paint = paint,
    .finish = finish,
    .slots_a_piece = 2,
    .slots = list_slots,
    .step_slot = step_slot,
    .reach = reach,
};
