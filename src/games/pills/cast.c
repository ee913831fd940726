/* The characters beside the bottle. */
#include "view.h"

enum {
    WRIGGLE_TICKS = 30,
    THROW_FRAME_TICKS = 3,
    VIRUS_ROWS = 4,
    DOCTOR_COLUMNS = 12,
    DOCTOR_ROWS = 7,
    CAPSULE_ROOM = 1, /* rows above the doctor's hand */
};

typedef enum { POSE_LEFT, POSE_RIGHT, POSE_HIT, POSE_COUNT } Pose;

/* clang-format off */
static const char *const VIRUSES[PILL_COLOURS][POSE_COUNT][2 * VIRUS_ROWS + 1] = {
    {{"#..##..#", ".######.", "#WW##WW#", "#KW##KW#", "########", ".#=WW=#.", "..####..", ".-....--"},
     {"#..##..#", ".######.", "#WW##WW#", "#WK##WK#", "########", ".#=WW=#.", "..####..", "--....-."},
     {"........", "+.++++.+", ".++++++.", "+==++==+", "++++++++", ".+====+.", ".++++++.", "--....--"}},
    {{".#....#.", "..####..", ".######.", "#WW##WW#", "#KW##KW#", "########", "-#====#-", ".--...--"},
     {".#....#.", "..####..", ".######.", "#WW##WW#", "#WK##WK#", "########", "-#====#-", "--...--."},
     {"........", "++....++", ".++++++.", "+==++==+", "++++++++", "+++==+++", "-++==++-", "--....--"}},
    {{"..####..", ".######.", "#WW##WW#", "#KW##KW#", "########", "###==###", "-######-", "-.-.-.-."},
     {"..####..", ".######.", "#WW##WW#", "#WK##WK#", "########", "###==###", "-######-", ".-.-.-.-"},
     {"........", "..++++..", ".++++++.", "+==++==+", "++++++++", "++====++", "-++++++-", "-.-..-.-"}},
};

static const char *const DOCTOR_HOLDING[] = {
    "AA...TTTTT..",
    "AA..TTWWTTT.",
    "TT..ttWWttt.",
    "TT..AAAAAAd.",
    "TT..AKAAKAd.",
    "TT..AAAAAAd.",
    ".TT.AArrAA..",
    ".TTT.AAAA...",
    "..TTTWTTWTT.",
    "....TWTTWTTT",
    "....TTWWTTTT",
    "....TTTTTTAA",
    "....tt..tt..",
    "...eee.eee..",
    NULL};

static const char *const DOCTOR_THROWING[] = {
    ".....TTTTT..",
    "....TTWWTTT.",
    "....ttWWttt.",
    "....AAAAAAd.",
    "....KAAKAAd.",
    "....AAAAAAd.",
    "....ArrAAA..",
    "AA...AAAA...",
    "AATTTWTTWTT.",
    "..TTTWTTWTTT",
    "....TTWWTTTT",
    "....TTTTTTAA",
    "....tt..tt..",
    "...eee.eee..",
    NULL};
/* clang-format on */

static int zoom_of(const WellView *view)
{
    return view->scale > 1 ? 2 : 1;
}

static bool is_being_hit(const Well *well, int colour)
{
    Grid left = well->grid;
    grid_remove_marked(&left, &well->marks);
    return pills_viruses(&left, colour) < pills_viruses(&well->grid, colour);
}

/* The viruses take turns, which keeps each frame small. */
static Pose pose_of(const WellView *view, int colour)
{
    const Well *well = view->well;
    if (well->phase == PHASE_FLASH && is_being_hit(well, colour))
        return POSE_HIT;
    if (well->phase == PHASE_END || well->practice)
        return POSE_RIGHT;
    const int beat = canvas_frame_at(view->canvas, well->ticks, WRIGGLE_TICKS);
    return (beat + colour) / PILL_COLOURS % 2 ? POSE_LEFT : POSE_RIGHT;
}

void pills_draw_viruses(const WellView *view, Rect room)
{
    static const int ORDER[PILL_COLOURS] = {PILL_RED, PILL_YELLOW, PILL_BLUE};
    const int zoom = zoom_of(view);
    const int rows = VIRUS_ROWS * zoom;
    const Rect inside = canvas_panel(view->canvas, room, "viruses");
    const int pitch = (inside.height + 1) / PILL_COLOURS;
    for (int i = 0; i < PILL_COLOURS; i++) {
        const int colour = ORDER[i];
        const int count = pills_viruses(&view->well->grid, colour);
        const int top = inside.y + i * pitch + (pitch - rows) / 2;
        const Colour ink = count ? COLOUR(pills_hue(colour), SHADE_TEXT) : COLOUR_FAINT;
        if (count > 0)
            canvas_sprite(view->canvas, (Point){inside.x, top},
                          VIRUSES[colour - PILL_YELLOW][pose_of(view, colour)], pills_hue(colour),
                          zoom);
        canvas_text_right(view->canvas, inside.x + inside.width, top + rows / 2, PEN_BOLD(ink),
                          label_of("%s %2d", pills_virus_face(colour), count).text);
    }
}

/* The capsule tumbles over to the mouth of the bottle, and then drops down its neck. */
static void draw_flight(const WellView *view, Point hand)
{
    const int flown = THROW_TICKS - view->well->timer;
    const int frame = canvas_frame_at(view->canvas, flown, THROW_FRAME_TICKS);
    const int frames = THROW_TICKS / THROW_FRAME_TICKS;
    const int across = frames - 3;
    const Point entry = well_view_corner(view, view->well->rules->spawn);
    const int mouth = view->field.y - view->look->headroom;
    const int step = smaller(frame + 1, across + 1);
    Point at = {hand.x + (entry.x - hand.x) * step / (across + 1), mouth};
    if (frame >= across)
        at.y += (entry.y - mouth) * (frame - across + 1) / (frames - across + 1);
    pair_draw(view, at, view->scale, view->well->next[0], frame < across ? (frame + 1) % TURNS : 0);
}

int pills_draw_doctor(const WellView *view, Rect room)
{
    const Well *well = view->well;
    const int zoom = zoom_of(view);
    room.height = CAPSULE_ROOM * view->scale + DOCTOR_ROWS * zoom + 2;
    const Rect inside = canvas_panel(view->canvas, room, "next");
    const Point corner = {room.x + (room.width - DOCTOR_COLUMNS * zoom + 1) / 2,
                          inside.y + CAPSULE_ROOM * view->scale};
    const Point hand = {larger(corner.x + zoom - 2 * view->scale, room.x + 1), inside.y};
    const bool throwing = well->phase == PHASE_ENTRY && well->timer <= THROW_TICKS;
    canvas_sprite(view->canvas, corner, throwing ? DOCTOR_THROWING : DOCTOR_HOLDING, HUE_NONE,
                  zoom);
    if (throwing)
        draw_flight(view, hand);
    else
        pair_draw(view, hand, view->scale, well->next[0], 0);
    if (well->phase == PHASE_ENTRY && !throwing)
        canvas_changes_in(view->canvas, well->timer - THROW_TICKS);
    return room.height;
}
