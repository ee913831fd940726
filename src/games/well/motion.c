#include "motion.h"

enum { SQUASH_TICKS = 7 };

static bool shows_between_frames(const WellView *view)
{
    return canvas_has_pixels(view->canvas) && !view->canvas->style.slow_link;
}

/* Which of `steps` equal parts of `period` it is, with `left` ticks to go. */
static int step_of(Canvas *canvas, int period, int left, int steps)
{
    const int passed = clamp(period - left, 0, period - 1);
    const int step = passed * steps / period;
    canvas_changes_in(canvas, ((step + 1) * period + steps - 1) / steps - passed);
    return step;
}

/* Half a row is the least step that keeps a shape and its face together. */
static int fallen_by(const WellView *view, int period)
{
    if (!shows_between_frames(view) || well_view_is_smallest(view))
        return 0;
    return HALF_ROW * step_of(view->canvas, period, view->well->timer, view->tile.half_rows);
}

/* Each tile of a copy is given its row's number for a kind, to see where it goes. */
static Marks falling_tiles(const Well *well)
{
    Grid rows = well->grid;
    Marks falling = {};
    for (int y = 0; y < well->rules->rows; y++)
        for (int x = 0; x < well->rules->width; x++)
            rows.tiles[y][x].kind = rows.tiles[y][x].kind ? (uint8_t)(y + 1) : KIND_EMPTY;
    grid_fall(well->rules, &rows);
    for (int y = 1; y < well->rules->rows; y++)
        for (int x = 0; x < well->rules->width; x++)
            if (rows.tiles[y - 1][x].kind == y + 1)
                marks_add(&falling, x, y);
    return falling;
}

static Marks landed_tiles(const WellView *view, const Marks *falling)
{
    const Well *well = view->well;
    Marks landed = {};
    for (int x = 0; x < well->rules->width; x++) {
        const Arrival arrival = well->arrivals[x];
        const int left = arrival.tick + SQUASH_TICKS - well->ticks;
        if (arrival.tick == 0 || left <= 0)
            continue;
        canvas_changes_in(view->canvas, left);
        for (int y = arrival.row; y < well->rules->rows && !marks_hold(falling, x, y); y++)
            marks_add(&landed, x, y);
    }
    return landed;
}

TileMotion motion_of_tiles(const WellView *view)
{
    const Well *well = view->well;
    TileMotion motion = {};
    if (well->phase == PHASE_CONTROL || well->phase == PHASE_END || !shows_between_frames(view))
        return motion;
    if (well->phase != PHASE_FLASH)
        motion.falling = falling_tiles(well);
    if (well->phase == PHASE_FALL)
        motion.fallen = fallen_by(view, well->rules->timings.fall);
    if (view->look->squashes)
        motion.landed = landed_tiles(view, &motion.falling);
    return motion;
}

int motion_of_piece(const WellView *view)
{
    const Well *well = view->well;
    const int gravity = well_active_piece(well).gravity;
    if (gravity == 0 || !piece_fits_shifted(well->rules, &well->grid, &well->piece, 0, -1))
        return 0;
    return fallen_by(view, gravity);
}

int well_lit_ticks(const WellRules *rules)
{
    return rules->timings.flash * 3 / 5;
}

TileStyle motion_of_clear(const WellView *view, int *stage)
{
    const int lit = well_lit_ticks(view->well->rules);
    const int bursting = view->well->rules->timings.flash - lit;
    const int left = view->well->timer;
    const int stages = shows_between_frames(view) ? CLEAR_STAGES : 1;
    *stage = left > bursting ? step_of(view->canvas, lit, left - bursting, stages)
                             : step_of(view->canvas, bursting, left, stages);
    if (stages == 1)
        *stage = CLEAR_STAGES - 1;
    return left > bursting ? TILE_LIT : TILE_BURST;
}
