/* Grids and pairs as text: `...r-b.../..RYB...` and `RB YY`. */
#include "well.h"

#include <ctype.h>
#include <string.h>

static int kind_in(const char *symbols, int symbol)
{
    const char *found = symbols && symbol ? strchr(symbols, symbol) : nullptr;
    return found ? (int)(found - symbols) + 1 : KIND_EMPTY;
}

static bool read_tile(const WellRules *rules, const char **cursor, Tile *tile, Fault *fault)
{
    const int symbol = (unsigned char)**cursor;
    const int rooted = kind_in(rules->rooted_symbols, symbol);
    const int loose = kind_in(rules->symbols, rules->rooted_symbols ? symbol : toupper(symbol));
    if (!rooted && !loose && symbol != '.')
        return fault_set(fault, "'%s' is not a tile; use . or one of %s%s",
                         label_of_glyph(*cursor).text,
                         rules->rooted_symbols ? rules->rooted_symbols : "", rules->symbols);
    *tile = rooted ? (Tile){(uint8_t)rooted, BOND_ROOTED} : (Tile){(uint8_t)loose, BOND_NONE};
    ++*cursor;
    if (loose && rules->jointed && (**cursor == '-' || **cursor == ':'))
        tile->bond = *(*cursor)++ == '-' ? BOND_RIGHT : BOND_DOWN;
    return true;
}

static bool read_row(const WellRules *rules, const char **cursor, Tile *row, Fault *fault)
{
    int width = 0;
    for (; !strchr("/" SPACES, **cursor); width++) {
        Tile tile;
        if (!read_tile(rules, cursor, &tile, fault))
            return false;
        if (width < rules->width)
            row[width] = tile;
    }
    if (width != rules->width)
        return fault_set(fault, "%d cells wide, not %d", width, rules->width);
    *cursor = text_skip_spaces(*cursor);
    *cursor += **cursor == '/';
    *cursor = text_skip_spaces(*cursor);
    return true;
}

/* The text marks one half of each joint; this marks the other. */
static bool close_joint(const WellRules *rules, Grid *grid, Point cell)
{
    const TileBond bond = grid->tiles[cell.y][cell.x].bond;
    if (bond != BOND_RIGHT && bond != BOND_DOWN)
        return true;
    const Point partner = grid_partner(grid, cell);
    if (partner.x >= rules->width || partner.y < 0)
        return false;
    Tile *other = &grid->tiles[partner.y][partner.x];
    if (!other->kind || other->bond != BOND_NONE)
        return false;
    other->bond = bond == BOND_RIGHT ? BOND_LEFT : BOND_UP;
    return true;
}

bool grid_read(const WellRules *rules, const char *text, Grid *grid, Fault *fault)
{
    Grid top_first = {};
    int rows = 0;
    text = text_skip_mark(text);
    for (text = text_skip_spaces(text); *text; rows++) {
        if (rows == rules->rows)
            return fault_set(fault, "row %d: there is room for %d rows", rows + 1, rules->rows);
        if (!read_row(rules, &text, top_first.tiles[rows], fault))
            return fault_prefix(fault, "row %d", rows + 1);
    }
    *grid = (Grid){};
    for (int y = 0; y < rows; y++)
        memcpy(grid->tiles[y], top_first.tiles[rows - 1 - y], sizeof grid->tiles[y]);
    for (int y = rows - 1; y >= 0; y--)
        for (int x = 0; x < rules->width; x++)
            if (!close_joint(rules, grid, (Point){x, y}))
                return fault_set(fault, "row %d: cell %d has no free half to be joined to",
                                 rows - y, x + 1);
    return true;
}

static void write_tile(const WellRules *rules, Tile tile, Text *text)
{
    const char *symbols = tile.bond == BOND_ROOTED ? rules->rooted_symbols : rules->symbols;
    text_add_char(text, (char)(tile.kind ? symbols[tile.kind - 1] : '.'));
    if (tile.bond == BOND_RIGHT || tile.bond == BOND_DOWN)
        text_add_char(text, tile.bond == BOND_RIGHT ? '-' : ':');
}

void grid_write(const WellRules *rules, const Grid *grid, Text *text)
{
    static const Tile EMPTY_ROW[WELL_WIDTH_MAX];
    int y = rules->rows - 1;
    while (y >= 0 && memcmp(grid->tiles[y], EMPTY_ROW, sizeof EMPTY_ROW) == 0)
        y--;
    for (; y >= 0; y--) {
        for (int x = 0; x < rules->width; x++)
            write_tile(rules, grid->tiles[y][x], text);
        if (y > 0)
            text_add_char(text, '/');
    }
}

static bool read_pair(const WellRules *rules, const char *word, size_t length, Pair *pair)
{
    if (length != 2)
        return false;
    for (int half = 0; half < 2; half++)
        pair->kinds[half] =
            (uint8_t)kind_in(rules->piece_symbols, toupper((unsigned char)word[half]));
    return pair->kinds[0] && pair->kinds[1];
}

bool pairs_read(const WellRules *rules, const char *text, Dealer *dealer, Fault *fault)
{
    text = text_skip_mark(text);
    for (text = text_skip_spaces(text); *text; text = text_skip_spaces(text)) {
        const size_t length = strcspn(text, SPACES);
        if (dealer->given_count == PIECES_MAX)
            return fault_set(fault, "there are more than %d", PIECES_MAX);
        if (!read_pair(rules, text, length, &dealer->given[dealer->given_count++]))
            return fault_set(fault, "piece %d, '%s', is not two of %s", dealer->given_count,
                             label_quoted(label_of("%.*s", (int)length, text).text).text,
                             rules->piece_symbols);
        text += length;
    }
    return true;
}

Label pair_label(const WellRules *rules, Pair pair)
{
    if (!pair.kinds[0])
        return (Label){""};
    return label_of("%c%c", rules->piece_symbols[pair.kinds[0] - 1],
                    rules->piece_symbols[pair.kinds[1] - 1]);
}
