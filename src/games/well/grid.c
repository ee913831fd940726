/* Tiles at rest, and how they fall. */
#include "well.h"

int marks_count(const Marks *marks)
{
    int count = 0;
    for (int y = 0; y < WELL_HEIGHT_MAX; y++)
        count += __builtin_popcount(marks->rows[y]);
    return count;
}

bool grid_is_empty(const Grid *grid)
{
    for (int y = 0; y < WELL_HEIGHT_MAX; y++)
        for (int x = 0; x < WELL_WIDTH_MAX; x++)
            if (grid->tiles[y][x].kind)
                return false;
    return true;
}

Point grid_partner(const Grid *grid, Point cell)
{
    static const Point STEPS[BOND_ROOTED + 1] = {
        [BOND_LEFT] = {-1, 0}, [BOND_RIGHT] = {1, 0}, [BOND_DOWN] = {0, -1}, [BOND_UP] = {0, 1}};
    const Point step = STEPS[grid->tiles[cell.y][cell.x].bond];
    return (Point){cell.x + step.x, cell.y + step.y};
}

void grid_remove(Grid *grid, Point cell)
{
    const Point partner = grid_partner(grid, cell);
    grid->tiles[partner.y][partner.x].bond = BOND_NONE;
    grid->tiles[cell.y][cell.x] = (Tile){};
}

void grid_remove_marked(Grid *grid, const Marks *marks)
{
    for (int y = 0; y < WELL_HEIGHT_MAX; y++)
        for (int x = 0; marks->rows[y] >> x; x++)
            if (marks_hold(marks, x, y))
                grid_remove(grid, (Point){x, y});
}

/* How many tiles, starting at this one, drop a row together. */
static int falling_span(const Grid *grid, int x, int y)
{
    const Tile tile = grid->tiles[y][x];
    const Tile *below = &grid->tiles[y - 1][x];
    if (!tile.kind || below[0].kind || tile.bond == BOND_ROOTED || tile.bond == BOND_LEFT)
        return 0;
    if (tile.bond == BOND_RIGHT)
        return below[1].kind ? 0 : 2;
    return 1;
}

/* From the floor up, so that a whole stack moves in one step. */
bool grid_fall(const WellRules *rules, Grid *grid)
{
    bool fell = false;
    for (int y = 1; y < rules->falling_rows; y++) {
        for (int x = 0; x < rules->width; x++) {
            for (int i = falling_span(grid, x, y) - 1; i >= 0; i--) {
                grid->tiles[y - 1][x + i] = grid->tiles[y][x + i];
                grid->tiles[y][x + i] = (Tile){};
                fell = true;
            }
        }
    }
    return fell;
}
