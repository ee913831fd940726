#include "screen.h"

#include "family.h"

#include "ochige/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

enum { DIRECT_COLOURS = 1 << 24, PALETTE_COLOURS = 256, BASIC_COLOURS = 8 };
enum { CURSOR_MOVE_BYTES = 7, COLOUR_BYTES = 11, GLYPH_BYTES = 3 };
enum { BRIDGED_COLUMNS_MAX = 6 };

static_assert(sizeof(Cell) == sizeof(wchar_t) + 2 * sizeof(Colour) + 2 * sizeof(bool),
              "cells are compared as bytes, so they have no padding");

/* No canvas holds this, so a cell that is given it will be staged again. */
static const wchar_t FORGOTTEN = L'\n';

static Canvas shown;
static bool is_blank;
static Family family;

bool screen_takes_modes()
{
    return family != FAMILY_DEC;
}

bool screen_has_palette()
{
    return COLORS >= PALETTE_COLOURS;
}

static bool can_move_cursor()
{
    return tigetstr("cup") != nullptr;
}

/*
 * Coming back from endwin, ncurses sends `oc`, which resets the player's own palette. No colour
 * is redefined here, so that is never wanted, and emptying the string is the only way to say so.
 */
static void keep_palette()
{
    char *reset = tigetstr("oc");
    if (reset)
        *reset = '\0';
}

static void choose_modes()
{
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    curs_set(0);
    if (has_colors()) {
        start_color();
        use_default_colors();
    }
    /* Ctrl-S would freeze the screen while the game ran on. */
    struct termios modes;
    if (tcgetattr(STDOUT_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)(IXON | IXOFF);
        modes.c_lflag &= ~(tcflag_t)IEXTEN;
        /* Ctrl-C and Ctrl-Z would throw away half a frame, or an answer that is waited for. */
        modes.c_lflag |= NOFLSH;
        tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    }
    def_prog_mode();
}

/* Asked first, because a newterm that fails leaks. */
static bool is_known(const char *name)
{
    TERMINAL *const earlier = cur_term; /* an arcade opens the screen twice */
    int cause = 0;
    if (!name || !*name || setupterm(name, STDOUT_FILENO, &cause) != OK)
        return false;
    del_curterm(set_curterm(earlier));
    return true;
}

bool screen_open(Fault *fault)
{
    unsetenv("LINES");
    unsetenv("COLUMNS");
    const char *name = getenv("TERM");
    family = family_of(name);
    const char *fallback = family_fallback(family);
    if (!newterm(is_known(name) ? name : fallback, stdout, stdin))
        return fault_set(fault, "terminfo knows neither this terminal nor %s", fallback);
    if (!can_move_cursor())
        return fault_set(fault, "the terminal '%s' cannot move its cursor; set TERM",
                         label_quoted(name).text);
    keep_palette();
    choose_modes();
    /* Until its first return from endwin, ncurses writes after every move of the cursor. */
    endwin();
    screen_enter();
    return true;
}

void screen_leave()
{
    endwin();
}

bool screen_has_left()
{
    return isendwin();
}

void screen_close()
{
    canvas_free(&shown);
}

void screen_resize()
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(min(size.ws_row, CANVAS_SIDE_MAX), min(size.ws_col, CANVAS_SIDE_MAX));
    screen_repaint();
}

void screen_repaint()
{
    canvas_resize(&shown, screen_size());
    is_blank = true;
    erase();
    clearok(curscr, TRUE);
}

void screen_enter()
{
    reset_prog_mode();
    screen_resize();
    refresh();
}

Size screen_size()
{
    return (Size){COLS, LINES};
}

Style screen_style(Style wanted)
{
    if (!has_colors() || COLORS < BASIC_COLOURS)
        wanted.theme = THEME_MONO;
    /* The console's fonts have no braille and few blocks. */
    wanted.ascii |= family != FAMILY_XTERM;
    return wanted;
}

static int colour_number(Colour colour, Theme theme)
{
    if (COLORS >= DIRECT_COLOURS)
        return colour_direct(colour, theme);
    return screen_has_palette() ? colour_of_256(colour, theme) : colour_of_8(colour);
}

static bool is_block(wchar_t glyph)
{
    return glyph >= L'▀' && glyph <= L'▟' && glyph != L'░';
}

/* Half blocks, braille, and the ASCII stand-in for a half block. */
static bool is_shading(wchar_t glyph)
{
    return is_block(glyph) || glyph == L'░' || (glyph >= L'⠀' && glyph <= L'⣿') || glyph == L'"';
}

/* Two shades of a hue may merge in a picture, but a line or a letter must stay visible. */
static int ink_number(Cell cell, Theme theme)
{
    if (screen_has_palette() || cell.glyph == L' ' || is_shading(cell.glyph))
        return colour_number(cell.pen.ink, theme);
    return colour_of_8_on(cell.pen.ink, cell.pen.paper);
}

static void stage_cell(int x, int y, Cell cell, Theme theme)
{
    const Pen pen = cell.pen;
    const int ink = ink_number(cell, theme);
    const bool plain = pen.ink == COLOUR_NONE && pen.paper == COLOUR_NONE;
    int pair = plain ? 0 : max(alloc_pair(ink, colour_number(pen.paper, theme)), 0);
    const bool turns_grey = !screen_has_palette() && ink == COLOR_BLACK;
    const attr_t attributes = (pen.bold && !turns_grey ? A_BOLD : 0) |
                              (pen.reverse ? A_REVERSE : 0) | (pen.underline ? A_UNDERLINE : 0);
    cchar_t character;
    setcchar(&character, (wchar_t[]){cell.glyph, L'\0'}, attributes, 0, &pair);
    mvadd_wch(y, x, &character);
}

static int cost_of(Cell cell, Pen before, bool follows)
{
    return (follows ? 0 : CURSOR_MOVE_BYTES) + (cell.glyph > L'~' ? GLYPH_BYTES : 1) +
           COLOUR_BYTES * ((cell.pen.ink != before.ink) + (cell.pen.paper != before.paper));
}

static bool shows_only_ink(Pen pen)
{
    return pen.paper == COLOUR_NONE && !pen.reverse && !pen.underline;
}

static bool is_bare(Cell cell)
{
    return cell.glyph == L' ' && shows_only_ink(cell.pen);
}

/*
 * A font's blocks reach a little past their cells, so as to leave no seams. xterm does not clip
 * them, and a block that has gone leaves a hairline in the blanks beside it until those are
 * written again. ncurses does that only if it believes that they hold something else.
 */
static void forget_blanks_beside_lost_blocks(const Canvas *canvas, int y)
{
    Cell *old = &shown.cells[y * canvas->width];
    const Cell *cells = &canvas->cells[y * canvas->width];
    for (int x = 0; x < canvas->width; x++) {
        if (!is_block(old[x].glyph) || cells[x].glyph == old[x].glyph)
            continue;
        for (int side = x - 1; side <= x + 1; side += 2) {
            if (side >= 0 && side < canvas->width && is_bare(old[side]) && is_bare(cells[side])) {
                old[side].glyph = FORGOTTEN;
                mvwaddch(curscr, y, side, '?');
            }
        }
    }
}

/*
 * ncurses crosses a short gap by writing its blanks, and would put the pen down and take it up
 * again to do so. On a whole screen of panels that is a tenth of the bytes.
 */
static void bridge_gap(const Canvas *canvas, int y, int start, int end, Pen pen)
{
    const Cell *cells = &canvas->cells[y * canvas->width];
    if (start < 0 || end - start > BRIDGED_COLUMNS_MAX || !shows_only_ink(pen))
        return;
    for (int x = start; x < end; x++)
        if (is_bare(cells[x]))
            stage_cell(x, y, (Cell){L' ', pen}, canvas->style.theme);
}

static int stage_row(const Canvas *canvas, int y, Rect part, Pen *pen)
{
    int bytes = 0;
    int cursor = -1;
    forget_blanks_beside_lost_blocks(canvas, y);
    for (int x = max(part.x, 0); x < min(part.x + part.width, canvas->width); x++) {
        const Cell *cell = &canvas->cells[y * canvas->width + x];
        Cell *old = &shown.cells[y * canvas->width + x];
        if (memcmp(cell, old, sizeof *cell) == 0)
            continue;
        *old = *cell;
        bridge_gap(canvas, y, cursor, x, *pen);
        /* A blank looks the same in any ink, so it keeps the current pen. */
        const bool bare = is_bare(*cell) && shows_only_ink(*pen);
        const Cell staged = {cell->glyph, bare ? *pen : cell->pen};
        if (staged.glyph)
            stage_cell(x, y, staged, canvas->style.theme);
        bytes += cost_of(staged, *pen, cursor == x);
        *pen = staged.pen;
        cursor = x + 1;
    }
    return bytes;
}

static bool differs_in(Colour colour, Theme theme)
{
    return colour_number(colour, theme) != colour_number(colour, shown.style.theme);
}

/* Forgets the cells that the new theme colours differently, so that they are drawn again. */
static void change_theme(Theme theme)
{
    for (Cell *cell = shown.cells; cell < shown.cells + shown.width * shown.height; cell++)
        if (differs_in(cell->pen.ink, theme) || differs_in(cell->pen.paper, theme))
            cell->glyph = FORGOTTEN;
    shown.style.theme = theme;
}

bool screen_is_blank()
{
    return is_blank;
}

int screen_stage(const Canvas *canvas, Rect part)
{
    if (canvas->width != shown.width || canvas->height != shown.height)
        return 0;
    if (canvas->style.theme != shown.style.theme)
        change_theme(canvas->style.theme);
    const size_t row_size = (size_t)canvas->width * sizeof(Cell);
    Pen pen = PEN(COLOUR_NONE);
    int bytes = 0;
    is_blank = false;
    for (int y = max(part.y, 0); y < min(part.y + part.height, canvas->height); y++)
        if (memcmp(&canvas->cells[y * canvas->width], &shown.cells[y * canvas->width], row_size) !=
            0)
            bytes += stage_row(canvas, y, part, &pen);
    return bytes;
}

void screen_flush()
{
    refresh();
}
