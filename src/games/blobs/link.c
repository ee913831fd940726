/* The spelling of links: `https://www.puyop.com/s/pg0ra09i0`. link_play.c plays them. */
#include "link_goal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ALPHANUMERIC "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define OVERLINE "\u203E" /* what `~` becomes in some Japanese text */

enum {
    LINK_CELLS = LINK_WIDTH * LINK_ROWS,
    CELL_VALUES = 1 << KIND_BITS,
    FULL_ROW = (1 << LINK_WIDTH) - 1,
    LINK_PARTS = 4,
    PUYOP_COLUMN = 8,   /* a place is 8 x column + 2 x turn */
    PUYOP_FALL = 56,    /* in a place's stead */
    ISHIKAWA_BASE = 12, /* a pair is 2 x first + 12 x second, and a place likewise */
    ISHIKAWA_FALL = 10, /* in the first half's stead; the second is then the full rows */
    GOAL_DIGITS = 3,
};

static const struct {
    const char *prefix;
    const char *digits;
} SITES[] = {
    [SITE_PUYOP] = {"https://www.puyop.com/s/", ALPHANUMERIC "[]"},
    [SITE_ISHIKAWA] = {"https://ishikawapuyo.net/simu/", ALPHANUMERIC ".-"},
};

static bool skip(const char **cursor, const char *word)
{
    const char *rest = text_after_prefix(*cursor, word);
    if (rest)
        *cursor = rest;
    return rest;
}

bool text_is_link(const char *text)
{
    const char *cursor = text_skip_spaces(text_skip_mark(text));
    return skip(&cursor, "http") || skip(&cursor, "www.") || skip(&cursor, "puyop") ||
           skip(&cursor, "ishikawapuyo") || skip(&cursor, "ips.karou");
}

static int value_of(LinkSite site, char digit)
{
    const char *found = digit ? strchr(SITES[site].digits, digit) : nullptr;
    return found ? (int)(found - SITES[site].digits) : -1;
}

/* Ishikawa counts a fall's columns from the right. */
static unsigned mirrored(unsigned columns)
{
    unsigned mirror = 0;
    for (int x = 0; x < LINK_WIDTH; x++)
        mirror = mirror << 1 | (columns >> x & 1);
    return mirror;
}

/* ---- Reading ---- */

/* Copies what follows the site's own address, decoded, and without a query, a fragment or a `/`. */
static bool read_address(const char *text, LinkSite *site, Text *data, Fault *fault)
{
    text = text_skip_spaces(text_skip_mark(text));
    if (!skip(&text, "https://"))
        skip(&text, "http://");
    skip(&text, "www.");
    *site = skip(&text, "puyop.com/s/") ? SITE_PUYOP : SITE_ISHIKAWA;
    if (*site == SITE_ISHIKAWA) {
        if (!skip(&text, "ishikawapuyo.net/simu/") && !skip(&text, "ips.karou.jp/simu/"))
            return fault_set(fault, "a link starts with %s or %s", SITES[SITE_PUYOP].prefix,
                             SITES[SITE_ISHIKAWA].prefix);
        text += strcspn(text, "?#");
        text += *text == '?';
    }
    const char *end = text + strcspn(text, "?&#");
    while (end > text && strchr("/" SPACES, end[-1]))
        end--;
    if ((size_t)(end - text) >= data->capacity)
        return fault_set(fault, "the link is longer than %d bytes", POSITION_BYTES_MAX);
    for (; text < end; text++) {
        const bool coded = *text == '%' && isxdigit((unsigned char)text[1]) &&
                           isxdigit((unsigned char)text[2]) && (text[1] != '0' || text[2] != '0');
        text_add_char(data,
                      (char)(coded ? strtol(label_of("%.2s", text + 1).text, nullptr, 16) : *text));
        text += coded ? 2 : 0;
    }
    return true;
}

/* Reads the `cells` that one character stands for, the last of them `after` from the end. */
static bool read_digit(LinkSite site, const char *digit, int cells, int after, Link *link,
                       Fault *fault)
{
    int value = value_of(site, *digit);
    if (value < 0)
        return fault_set(fault, "'%s' has no place in a field", label_of_glyph(digit).text);
    for (int count = after; value > 0; count++) {
        const int kind = cells == 1 ? value : value % CELL_VALUES;
        const Point cell = {LINK_WIDTH - 1 - count % LINK_WIDTH, count / LINK_WIDTH};
        if (kind > BLOB_NUISANCE)
            return fault_set(fault, "'%c' holds a cell that is not a blob, in column %d of row %d",
                             *digit, cell.x + 1, cell.y + 1);
        if (count >= LINK_CELLS)
            return fault_set(fault, "'%c' lies above row %d", *digit, LINK_ROWS);
        link->cells[cell.y][cell.x] = (uint8_t)kind;
        value = cells == 1 ? 0 : value / CELL_VALUES;
    }
    return true;
}

/* A digit a cell, where `.` ends a short row. Gives whole rows. */
static void pad_rows(const char *field, Text *padded)
{
    for (size_t width = 0; *field || width % LINK_WIDTH; width++) {
        const bool has_ended = !*field || *field == '.';
        text_add_char(padded, (char)(has_ended ? '0' : *field++));
        if (width % LINK_WIDTH == LINK_WIDTH - 1 && has_ended && *field)
            field++;
    }
}

static bool read_field(LinkSite site, const char *field, Link *link, Fault *fault)
{
    Text padded = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    const bool has_rows = site == SITE_ISHIKAWA && (skip(&field, "~") || skip(&field, OVERLINE));
    const int cells = has_rows || (site == SITE_PUYOP && skip(&field, "=")) ? 1 : 2;
    if (has_rows) {
        pad_rows(field, &padded);
        field = padded.bytes;
    }
    if (padded.length + 1 == padded.capacity)
        return fault_set(fault, "the link's field has more than %d rows", LINK_ROWS);
    const int length = (int)strlen(field);
    for (int i = 0; i < length; i++)
        if (!read_digit(site, &field[i], cells, cells * (length - 1 - i), link, fault))
            return fault_prefix(fault, "character %d of the link's field", i + 1);
    return true;
}

static bool set_pair(LinkStep *step, int first, int second, int column, int turn)
{
    *step = (LinkStep){{(uint8_t)(first + 1), (uint8_t)(second + 1)}, column, turn, 0, 0};
    return first < COLOURS_MAX && second < COLOURS_MAX && column < LINK_WIDTH && turn < TURNS;
}

static bool read_puyop_step(int pair, int place, LinkStep *step)
{
    *step = (LinkStep){.extras = (unsigned)pair};
    return place == PUYOP_FALL || (set_pair(step, pair / COLOURS_MAX, pair % COLOURS_MAX,
                                            place / PUYOP_COLUMN - 1, place % PUYOP_COLUMN / 2) &&
                                   place % 2 == 0 && (place == 0 || place >= PUYOP_COLUMN));
}

static bool read_ishikawa_step(int pair, int place, LinkStep *step)
{
    *step = (LinkStep){.rows = pair / ISHIKAWA_BASE, .extras = mirrored((unsigned)place)};
    if (pair % ISHIKAWA_BASE == ISHIKAWA_FALL)
        return true;
    const bool is_placed = place % 2 == 0;
    return pair % 2 == 0 && set_pair(step, pair % ISHIKAWA_BASE / 2, pair / ISHIKAWA_BASE,
                                     is_placed ? place % ISHIKAWA_BASE / 2 : UNPLACED,
                                     is_placed ? place / ISHIKAWA_BASE : 0);
}

static bool read_steps(LinkSite site, const char *steps, Link *link, Fault *fault)
{
    for (int falls = 0; *steps; steps += 2) {
        const int pair = value_of(site, steps[0]);
        const int place = value_of(site, steps[1]);
        LinkStep step;
        if (pair < 0 || place < 0 ||
            !(site == SITE_PUYOP ? read_puyop_step : read_ishikawa_step)(pair, place, &step))
            return fault_set(fault, "step %d of the link, '%s', is not a pair or nuisance",
                             link->count + 1, label_cut(steps, 2).text);
        falls += !step.kinds[0];
        if (falls > LINK_FALLS_MAX || link->count + 1 - falls > PIECES_MAX)
            return fault_set(fault, "a link may have %d pairs and %d falls of nuisance", PIECES_MAX,
                             LINK_FALLS_MAX);
        link->steps[link->count++] = step;
    }
    return true;
}

/* Real links can have a stray character after the three. */
static bool read_goal(const char *digits, LinkGoal *goal, Fault *fault)
{
    if (!*digits)
        return true;
    if (strlen(digits) >= GOAL_DIGITS)
        *goal = (LinkGoal){value_of(SITE_ISHIKAWA, digits[0]), value_of(SITE_ISHIKAWA, digits[1]),
                           value_of(SITE_ISHIKAWA, digits[2])};
    return link_goal_is_known(*goal) ||
           fault_set(fault, "'%s' is not a goal that a puzzle can have", label_cut(digits, 8).text);
}

static bool parse(const char *text, bool field_only, Link *link, Fault *fault)
{
    Text data = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    LinkSite site = SITE_PUYOP;
    const char *parts[LINK_PARTS] = {data.bytes, "", "", ""};
    *link = (Link){};
    if (!read_address(text, &site, &data, fault))
        return false;
    char *cut = data.bytes;
    for (int part = 1; part < LINK_PARTS && (cut = strchr(cut, '_')); part++) {
        *cut++ = '\0';
        parts[part] = cut;
    }
    if (!read_field(site, text_trim(data.bytes), link, fault))
        return false;
    /* A puzzle without pairs is sometimes written with one `_` fewer. */
    return field_only ||
           (read_steps(site, parts[1], link, fault) &&
            (site == SITE_PUYOP || read_goal(*parts[3] ? parts[3] : parts[2], &link->goal, fault)));
}

bool link_parse(const char *text, Link *link, Fault *fault)
{
    return parse(text, false, link, fault);
}

bool link_read_field(const char *text, Grid *grid, Fault *fault)
{
    Link link;
    if (!parse(text, true, &link, fault))
        return false;
    *grid = (Grid){};
    for (int y = 0; y < LINK_ROWS; y++)
        for (int x = 0; x < LINK_WIDTH; x++)
            grid->tiles[y][x].kind = link.cells[y][x];
    return true;
}

/* ---- Writing ---- */

static void print_digits(LinkSite site, int first, int second, Text *text)
{
    text_add(text, "%c%c", SITES[site].digits[first], SITES[site].digits[second]);
}

static void print_step(LinkSite site, const LinkStep *step, Text *text)
{
    const int first = step->kinds[0] - 1;
    const int second = step->kinds[1] - 1;
    const bool is_placed = step->column != UNPLACED;
    if (step->kinds[0] && site == SITE_PUYOP) {
        print_digits(site, COLOURS_MAX * first + second,
                     is_placed ? PUYOP_COLUMN * (step->column + 1) + 2 * step->turn : 0, text);
    } else if (step->kinds[0]) {
        print_digits(site, 2 * first + ISHIKAWA_BASE * second,
                     is_placed ? 2 * step->column + ISHIKAWA_BASE * step->turn : 1, text);
    } else if (site == SITE_PUYOP) {
        for (int row = 0; row < step->rows; row++)
            print_digits(site, FULL_ROW, PUYOP_FALL, text);
        if (step->extras)
            print_digits(site, (int)step->extras, PUYOP_FALL, text);
    } else {
        print_digits(site, ISHIKAWA_FALL + ISHIKAWA_BASE * step->rows, (int)mirrored(step->extras),
                     text);
    }
}

bool link_print(const Link *link, LinkSite site, Text *text, Fault *fault)
{
    const char *digits = SITES[site].digits;
    const LinkGoal goal = link->goal;
    if (goal.kind && site == SITE_PUYOP)
        return fault_set(fault, "a puyop link cannot hold a puzzle's goal; an ishikawa link can");
    text_add(text, "%s", SITES[site].prefix);
    if (site == SITE_ISHIKAWA)
        text_add(text, "p%c.html?", goal.kind ? 'n' : 's');
    bool begun = false;
    for (int y = LINK_ROWS - 1; y >= 0; y--) {
        for (int x = 0; x < LINK_WIDTH; x += 2) {
            const int value = CELL_VALUES * link->cells[y][x] + link->cells[y][x + 1];
            begun |= value > 0;
            if (begun)
                text_add_char(text, digits[value]);
        }
    }
    if (link->count > 0 || goal.kind)
        text_add_char(text, '_');
    for (int i = 0; i < link->count; i++)
        print_step(site, &link->steps[i], text);
    if (goal.kind)
        text_add(text, "__%c%c%c", digits[goal.kind], digits[goal.colour], digits[goal.number]);
    return true;
}

void link_take_field(Link *link, const Grid *grid)
{
    for (int y = 0; y < LINK_ROWS; y++)
        for (int x = 0; x < LINK_WIDTH; x++)
            link->cells[y][x] = grid->tiles[y][x].kind;
}

void link_write_field(const void *state, int seat, Text *text)
{
    Link link = {};
    link_take_field(&link, &((const Wells *)state)->wells[seat].grid);
    link_print(&link, SITE_PUYOP, text, &(Fault){""});
}
