/* The characters beside the bottle. */
#include "sprites.h"
#include "view.h"

#include "../well/panels.h"

enum {
    WRIGGLE_TICKS = 30,
    WINCE_TICKS = 48,
    WINCE_FRAME_TICKS = 24,
    THROW_FRAME_TICKS = 3,
    TALLY_WIDTH = 6,
    VIRUS_ROWS_MOST = 9,
    DOCTOR_ROWS_MOST = 13,
    HELD_HALF_ROWS_MOST = 4,
};

static void draw_letters(Canvas *canvas, Point corner, const char *const *rows, Hue hue)
{
    for (int row = 0; rows[row]; row++)
        canvas_text(canvas, corner.x, corner.y + row, PEN_BOLD(COLOUR(hue, SHADE_TEXT)), rows[row]);
}

/* The frame of its wince that a virus is in, from 0; or -1. */
static int wince_frame(const WellView *view, int colour)
{
    const Effects *effects = view->scene->effects;
    const Effect *effect;
    for (int back = 0; (effect = effects_recent(effects, back, WINCE_TICKS)); back++)
        if (effect->event.kind == EVENT_CLEARED && effect->event.seat == view->well->seat &&
            effect->event.detail >> colour & 1)
            return canvas_frame_at(view->canvas, effect_age(effects, effect), WINCE_FRAME_TICKS);
    return -1;
}

/* The viruses take turns to look about, which keeps each frame small. */
static VirusPose resting_pose(const WellView *view, int colour)
{
    const Well *well = view->well;
    if (well->phase == PHASE_END || well->practice)
        return VIRUS_RIGHT;
    const int beat = canvas_frame_at(view->canvas, well->ticks, WRIGGLE_TICKS);
    return (beat + colour) / PILL_COLOURS % 2 ? VIRUS_LEFT : VIRUS_RIGHT;
}

/* It winces when one of its kind is hit, and goes up in a puff with the last. */
static void draw_virus(const WellView *view, Rect cells, int colour)
{
    const bool alive = pills_viruses(&view->well->grid, colour) > 0;
    const int wince = wince_frame(view, colour);
    const bool puff = !alive && wince > 0;
    if (!alive && wince < 0)
        return;
    const VirusPose pose = wince >= 0 ? VIRUS_HIT : resting_pose(view, colour);
    if (!canvas_has_pixels(view->canvas)) {
        const Rect at = rect_centred(cells, VIRUS_COLUMNS, VIRUS_ROWS);
        draw_letters(view->canvas, (Point){at.x, at.y},
                     puff ? PUFF_LETTERS : VIRUS_LETTERS[colour][pose], pills_hue(colour));
        return;
    }
    Painting *painting = painting_begin(view->canvas, cells);
    if (puff)
        paint_burst(painting, &(ShownTile){.box = fine_of_cells(cells)}, pills_hue(colour));
    else
        pills_paint_virus(painting, fine_of_cells(cells), colour,
                          pose == VIRUS_HIT ? TILE_LIT : TILE_SOLID, pose == VIRUS_LEFT ? -1 : 1);
    painting_finish(painting);
}

/* How many are left. Letters do not look like the viruses in the bottle, so one goes with it. */
static void draw_tally(const WellView *view, Point end, int colour)
{
    const int count = pills_viruses(&view->well->grid, colour);
    const Colour ink = count ? COLOUR(pills_hue(colour), SHADE_TEXT) : COLOUR_FAINT;
    const bool painted = canvas_has_pixels(view->canvas);
    const int taken = canvas_text_right(view->canvas, end.x, end.y, PEN_BOLD(ink),
                                        label_of(painted ? "× %d" : "%3d", count).text);
    if (count > 0 && !painted)
        tile_draw(view, (Point){end.x - taken - 2, end.y}, SMALLEST_TILE,
                  (Tile){(uint8_t)colour, BOND_ROOTED});
}

void pills_draw_viruses(const WellView *view, Rect room)
{
    static const int ORDER[PILL_COLOURS] = {PILL_RED, PILL_YELLOW, PILL_BLUE};
    const Rect inside = canvas_panel(view->canvas, room, _("viruses left"));
    const int pitch = (inside.height + 1) / PILL_COLOURS;
    const int rows =
        clamp(min(pitch - 1, (inside.width - TALLY_WIDTH) / 2), VIRUS_ROWS, VIRUS_ROWS_MOST);
    const Rect all = rect_centred(inside, min(2 * rows + TALLY_WIDTH + 1, inside.width),
                                  (PILL_COLOURS - 1) * pitch + rows);
    for (int i = 0; i < PILL_COLOURS; i++) {
        const int top = all.y + i * pitch;
        draw_virus(view, (Rect){all.x, top, 2 * rows, rows}, ORDER[i]);
        draw_tally(view, (Point){all.x + all.width, top + rows / 2}, ORDER[i]);
    }
}

static int commonest_colour(const Grid *grid)
{
    int commonest = PILL_YELLOW;
    for (int colour = PILL_RED; colour <= PILL_BLUE; colour++)
        if (pills_viruses(grid, colour) > pills_viruses(grid, commonest))
            commonest = colour;
    return commonest;
}

/* The race at a glance: the commonest virus, over the number that are left. */
void pills_draw_portrait(const WellView *view, Rect room)
{
    const int colour = commonest_colour(&view->well->grid);
    const int count = pills_viruses(&view->well->grid, KIND_EMPTY);
    const Size number = canvas_has_pixels(view->canvas) ? numeral_size(count, 1) : (Size){0, 0};
    const int rows = min(min(room.height - 2 - number.height, room.width / 2 - 1), VIRUS_ROWS_MOST);
    const int above = rows < VIRUS_ROWS ? 0 : rows + 1;
    rect_take_rows(&room, 1);
    const Rect all = rect_centred(room, 2 * rows, above + number.height);
    if (all.height > room.height)
        return;
    if (above > 0)
        draw_virus(view, (Rect){all.x, all.y, all.width, rows}, colour);
    if (number.height > 0)
        numeral_draw(view->canvas, (Point){room.x + (room.width - number.width) / 2, all.y + above},
                     count, pills_hue(colour), 1);
}

/* The capsule tumbles over to the mouth of the bottle, and then drops down its neck. */
static void draw_throw(const WellView *view, Point hand, TileSize size)
{
    const int flown = THROW_TICKS - view->well->timer;
    const int frame = canvas_frame_at(view->canvas, flown, THROW_FRAME_TICKS);
    const int frames = THROW_TICKS / THROW_FRAME_TICKS;
    const int across = frames - 3;
    const Rect entry = well_view_cells(view, view->well->rules->spawn);
    const int mouth = view->field.y - view->headroom;
    const int step = min(frame + 1, across + 1);
    Point at = {hand.x + (entry.x - hand.x) * step / (across + 1), mouth};
    if (frame >= across)
        at.y += (entry.y - mouth) * (frame - across + 1) / (frames - across + 1);
    pair_draw(view, at, size, view->well->next[0], frame < across ? (frame + 1) % TURNS : 0);
}

static DoctorPose doctor_pose(const Well *well, bool throwing)
{
    if (well->phase == PHASE_END)
        return well->result == RESULT_WON ? DOCTOR_CHEERS : DOCTOR_GRIEVES;
    return throwing ? DOCTOR_THROWS : DOCTOR_HOLDS;
}

/* Places on the doctor are in 32nds of a square. */
static Rect part_of(Rect doctor, Rect part)
{
    return (Rect){doctor.x + part.x * doctor.width / 32, doctor.y + part.y * doctor.height / 32,
                  part.width * doctor.width / 32, part.height * doctor.height / 32};
}

static void paint_arm(Painting *painting, Rect doctor, Point shoulder, Point hand)
{
    const Rect palm = part_of(doctor, (Rect){hand.x - 3, hand.y - 3, 6, 6});
    const Rect top = part_of(doctor, (Rect){shoulder.x, shoulder.y, 0, 0});
    const Rect elbow = part_of(doctor, (Rect){hand.x, shoulder.y - 4, 0, 0});
    const Colour sleeve = COLOUR(HUE_TEAL, SHADE_BASE);
    paint_line(painting, rect_middle(top), rect_middle(elbow), doctor.width / 8, sleeve);
    paint_line(painting, rect_middle(elbow), rect_middle(palm), doctor.width / 8, sleeve);
    paint_oval(painting, palm, COLOUR(HUE_PEACH, SHADE_BASE));
}

/* Head and shoulders, with a mirror on the cap. */
static void paint_doctor(Canvas *canvas, Rect cells, DoctorPose pose)
{
    static const struct {
        CreatureFace face;
        Point hand;
    } POSES[DOCTOR_POSES] = {
        [DOCTOR_HOLDS] = {{{"••", "•◡•", "•‿‿•"}, EYES_OPEN, MOUTH_SMILE}, {3, 3}},
        [DOCTOR_THROWS] = {{{"••", "•o•", "•..•"}, EYES_OPEN, MOUTH_ROUND}, {3, 18}},
        [DOCTOR_CHEERS] = {{{"^^", "^◡^", "^‿‿^"}, EYES_GLAD, MOUTH_GRIN}, {3, 3}},
        [DOCTOR_GRIEVES] = {{{";;", ";_;", ";__;"}, EYES_SAD, MOUTH_FLAT}, {4, 28}},
    };
    const Rect doctor = fine_of_cells(cells);
    const TileColours skin = tile_colours(HUE_PEACH, TILE_SOLID);
    const TileColours cloth = tile_colours(HUE_TEAL, TILE_SOLID);
    const Rect head = fine_of_cells(cells_of_fine(part_of(doctor, (Rect){9, 5, 21, 19})));
    Painting *painting = painting_begin(canvas, cells);
    paint_oval(painting, part_of(doctor, (Rect){8, 24, 23, 22}), cloth.body);
    paint_arm(painting, doctor, (Point){12, 28}, POSES[pose].hand);
    paint_oval(painting, part_of(doctor, (Rect){16, 21, 7, 9}), cloth.shade);
    paint_box(painting, head, head.width * 2 / 5, skin.body);
    painting_clip(painting, (Rect){doctor.x, doctor.y, doctor.width,
                                   face_row_of(head) - doctor.y - HALF_ROW * (cells.height / 4)});
    paint_box(painting, (Rect){head.x, doctor.y + HALF_ROW, head.width, head.height},
              head.width / 3, cloth.body);
    painting_unclip(painting);
    paint_oval(painting, part_of(doctor, (Rect){17, 2, 6, 6}), COLOUR(HUE_GREY, SHADE_LIGHT));
    paint_face(painting, (Rect){head.x, head.y + HALF_ROW, head.width, head.height},
               &POSES[pose].face, skin, -1);
    painting_finish(painting);
}

static Rect doctor_cells(const WellView *view, Rect room)
{
    const int rows = clamp(min(room.height / 3, room.width / 2 - 3), DOCTOR_ROWS, DOCTOR_ROWS_MOST);
    if (!canvas_has_pixels(view->canvas))
        return rect_centred(room, DOCTOR_COLUMNS, DOCTOR_ROWS);
    return rect_centred(room, 2 * rows, rows);
}

int pills_draw_doctor(const WellView *view, Rect room)
{
    const Well *well = view->well;
    const TileSize size =
        coming_size(view, min(view->tile.half_rows + 1, HELD_HALF_ROWS_MOST), room);
    const Size capsule = pair_size(well->rules, size, 0);
    Rect doctor = doctor_cells(view, room);
    room.height = capsule.height + doctor.height + 2;
    const Rect inside = canvas_panel(view->canvas, room, _("next"));
    const Point hand = {max(doctor.x + 1 - size.columns, inside.x), inside.y};
    const bool throwing = well->phase == PHASE_ENTRY && well->timer <= THROW_TICKS;
    const DoctorPose pose = doctor_pose(well, throwing);
    doctor.y = inside.y + capsule.height;
    if (canvas_has_pixels(view->canvas))
        paint_doctor(view->canvas, doctor, pose);
    else
        draw_letters(view->canvas, (Point){doctor.x, doctor.y}, DOCTOR_LETTERS[pose], HUE_TEAL);
    if (throwing)
        draw_throw(view, hand, size);
    else if (well->phase != PHASE_END)
        pair_draw(view, hand, size, well->next[0], 0);
    if (well->phase == PHASE_ENTRY && !throwing)
        canvas_changes_in(view->canvas, well->timer - THROW_TICKS);
    return room.height;
}
