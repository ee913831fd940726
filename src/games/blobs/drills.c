#include "drills.h"

#include "view.h"

#include <ctype.h>

enum { LETTERS = 4, TRIGGER = '*', SPARE = '.' };

/* Each is a 4-chain, set off by its first colour on the star. */
static const Drill DRILLS[] = {
    {"stairs",
     N_("Stairs"),
     N_("Three of a colour in a column, and the fourth on the column before."),
     {".BCD..", ".ABCD.", ".ABCD.", "*ABCD."}},
    {"sandwich",
     N_("Sandwich"),
     N_("Each colour lies above and below the last, and meets when that pops."),
     {".BCD..", ".ABC..", "*ABCD.", "ABCDD."}},
    {"gtr",
     N_("GTR"),
     N_("Two bent groups fill the corner, and the chain runs on along the floor."),
     {"*.....", "ABCDD.", "AABCC.", "BBCDD."}},
};

/* What a stack has settled of the form's colours. */
typedef struct {
    int colours[LETTERS];     /* KIND_EMPTY while it is open */
    unsigned barred[LETTERS]; /* a bit for each colour that lies beside the letter */
    bool touch[LETTERS][LETTERS];
    DrillProgress progress;
} Colouring;

static char symbol_at(const Drill *drill, int x, int y)
{
    return (char)(y < DRILL_ROWS ? drill->rows[DRILL_ROWS - 1 - y][x] : SPARE);
}

static void note_fault(Colouring *colouring, DrillFit fit, char letter)
{
    if (colouring->progress.fit == FIT_GOOD) {
        colouring->progress.fit = fit;
        colouring->progress.letter = letter;
    }
}

static void note_neighbours(Colouring *colouring, const Drill *drill, const Grid *grid, Point cell)
{
    static const Point STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const char symbol = symbol_at(drill, cell.x, cell.y);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const Point next = {cell.x + STEPS[i].x, cell.y + STEPS[i].y};
        if (next.x < 0 || next.x >= DRILL_COLUMNS || next.y < 0)
            continue;
        const char other = symbol_at(drill, next.x, next.y);
        if (other == symbol)
            continue;
        colouring->barred[symbol - 'A'] |= 1U << grid->tiles[next.y][next.x].kind;
        if (isupper((unsigned char)other))
            colouring->touch[symbol - 'A'][other - 'A'] = true;
    }
}

static Colouring colouring_of(const Drill *drill, const Grid *grid)
{
    Colouring colouring = {};
    for (int y = 0; y < DRILL_ROWS; y++) {
        for (int x = 0; x < DRILL_COLUMNS; x++) {
            const char symbol = symbol_at(drill, x, y);
            const int kind = grid->tiles[y][x].kind;
            if (symbol == TRIGGER && kind)
                note_fault(&colouring, FIT_BLOCKED, symbol);
            if (!isupper((unsigned char)symbol))
                continue;
            int *colour = &colouring.colours[symbol - 'A'];
            if (kind && *colour && *colour != kind)
                note_fault(&colouring, FIT_UNLIKE, symbol);
            *colour = *colour ? *colour : kind;
            colouring.progress.cells++;
            colouring.progress.filled += kind != KIND_EMPTY;
            note_neighbours(&colouring, drill, grid, (Point){x, y});
        }
    }
    return colouring;
}

/* Whether the letters may have the colours that are the digits of `choice`. */
static bool allows(const Colouring *colouring, int choice, int colours)
{
    int chosen[LETTERS];
    for (int letter = 0; letter < LETTERS; letter++, choice /= colours) {
        const int colour = chosen[letter] = BLOB_RED + choice % colours;
        if (colouring->barred[letter] >> colour & 1 ||
            (colouring->colours[letter] && colouring->colours[letter] != colour))
            return false;
        for (int other = 0; other < letter; other++)
            if (colouring->touch[letter][other] && chosen[other] == colour)
                return false;
    }
    return true;
}

static DrillProgress judge(const Drill *drill, const void *state)
{
    const Well *well = &((const Wells *)state)->wells[0];
    const int colours = well->options[BLOBS_COLOURS];
    Colouring colouring = colouring_of(drill, &well->grid);
    int choices = 1;
    for (int letter = 0; letter < LETTERS; letter++) {
        const int colour = colouring.colours[letter];
        if (colour && colouring.barred[letter] >> colour & 1)
            note_fault(&colouring, FIT_ALIKE, (char)('A' + letter));
        choices *= colours;
    }
    while (choices > 0 && !allows(&colouring, choices - 1, colours))
        choices--;
    if (choices == 0)
        note_fault(&colouring, FIT_NO_COLOURS, 0);
    return colouring.progress;
}

const Coach BLOBS_COACH = {DRILLS, COUNT_OF(DRILLS), judge};

/* Letters that touch are next to each other in the alphabet, so two greys tell all groups apart. */
static Colour ground_of(const WellView *view, char symbol)
{
    if (!canvas_has_pixels(view->canvas) || !isupper((unsigned char)symbol))
        return COLOUR_NONE;
    return COLOUR(HUE_GREY, (symbol - 'A') % 2 ? SHADE_DEEP : SHADE_DARK);
}

void blobs_paint_form(const WellView *view, const Drill *drill)
{
    for (int y = 0; y < DRILL_ROWS; y++) {
        for (int x = 0; x < DRILL_COLUMNS; x++) {
            const Colour ground = ground_of(view, symbol_at(drill, x, y));
            if (ground != COLOUR_NONE && !view->well->grid.tiles[y][x].kind)
                paint_box(view->painting, well_view_box(view, (Point){x, y}), 0, ground);
        }
    }
}

/* A letter takes its colour once one of its blobs is down. */
void blobs_draw_guide(const WellView *view, const Drill *drill)
{
    const Grid *grid = &view->well->grid;
    const Colouring colouring = colouring_of(drill, grid);
    for (int y = 0; y < DRILL_ROWS; y++) {
        for (int x = 0; x < DRILL_COLUMNS; x++) {
            const char symbol = symbol_at(drill, x, y);
            if (symbol == SPARE || grid->tiles[y][x].kind)
                continue;
            const int colour = colouring.colours[symbol == TRIGGER ? 0 : symbol - 'A'];
            const Rect cells = well_view_cells(view, (Point){x, y});
            const Point at = {cells.x + (cells.width - 1) / 2,
                              face_row_of(well_view_box(view, (Point){x, y})) / FINE_ROW};
            const Colour ground = ground_of(view, symbol);
            const Hue hue = colour ? blobs_hue(colour) : HUE_GREY;
            canvas_put(
                view->canvas, at.x, at.y,
                symbol == TRIGGER ? L'★' : (wchar_t)tolower((unsigned char)symbol),
                PEN_ON(COLOUR(hue, ground == COLOUR_NONE ? SHADE_TEXT : SHADE_LIGHT), ground));
        }
    }
}
