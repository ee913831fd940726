/* Positions as puyop.com links: `https://www.puyop.com/s/pg0ra09i0`. Nothing is ever fetched. */
#include "rules.h"

#include <string.h>
#include <strings.h>

#define SITE "puyop.com/s/"
#define PREFIX "https://www." SITE

/* Each stands for two cells, as 8 x left + right; after `=`, for one. */
static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";

enum { LINK_CELLS = FIELD_WIDTH * FIELD_ROWS, CELL_VALUES = 1 << KIND_BITS };

static bool skip(const char **cursor, const char *word)
{
    const bool found = strncasecmp(*cursor, word, strlen(word)) == 0;
    if (found)
        *cursor += strlen(word);
    return found;
}

bool link_is_meant(const char *position)
{
    const char *cursor = text_skip_spaces(text_skip_mark(position));
    return skip(&cursor, "http") || skip(&cursor, "www.") || skip(&cursor, "puyop");
}

/* Cells are counted from the end of the link, which is the bottom right. */
static Point cell_from_end(int count)
{
    return (Point){FIELD_WIDTH - 1 - count % FIELD_WIDTH, count / FIELD_WIDTH};
}

/* Reads the `cells` that one character stands for, with `after` more to follow. */
static bool read_digit(const char *digit, int cells, int after, Grid *grid, Fault *fault)
{
    const char *found = strchr(DIGITS, *digit);
    if (!found || found - DIGITS >= 1 << KIND_BITS * cells)
        return fault_set(fault, "'%s' has no place in a field", label_of_glyph(digit).text);
    int value = (int)(found - DIGITS);
    for (int count = after; value > 0; count++, value /= CELL_VALUES) {
        if (value % CELL_VALUES > BLOB_NUISANCE)
            return fault_set(fault, "'%c' holds a cell that is not a blob", *digit);
        if (count >= LINK_CELLS)
            return fault_set(fault, "'%c' lies above row %d", *digit, FIELD_ROWS);
        const Point cell = cell_from_end(count);
        grid->tiles[cell.y][cell.x].kind = (uint8_t)(value % CELL_VALUES);
    }
    return true;
}

bool link_read(const char *link, Grid *grid, Fault *fault)
{
    const char *cursor = text_skip_spaces(text_skip_mark(link));
    if (!skip(&cursor, "https://"))
        skip(&cursor, "http://");
    skip(&cursor, "www.");
    if (!skip(&cursor, SITE))
        return fault_set(fault, "a link starts with %s", PREFIX);
    const int cells = skip(&cursor, "=") ? 1 : 2;
    int length = (int)strcspn(cursor, "_");
    while (length > 0 && strchr(SPACES, cursor[length - 1]))
        length--;
    *grid = (Grid){0};
    for (int i = 0; i < length; i++)
        if (!read_digit(&cursor[i], cells, cells * (length - 1 - i), grid, fault))
            return fault_prefix(fault, "character %d of the link's field", i + 1);
    return true;
}

void link_write(const void *state, int seat, Text *text)
{
    const Grid *grid = &((const Wells *)state)->wells[seat].grid;
    bool begun = false;
    text_add(text, "%s", PREFIX);
    for (int count = LINK_CELLS - 1; count > 0; count -= 2) {
        const Point left = cell_from_end(count);
        const Tile *tiles = &grid->tiles[left.y][left.x];
        const int value = CELL_VALUES * tiles[0].kind + tiles[1].kind;
        begun |= value > 0;
        if (begun)
            text_add_char(text, DIGITS[value]);
    }
}
