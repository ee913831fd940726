#include "link_goal.h"

/* From 10 up, a kind means exactly its number, and the kind after it means at least. */
typedef enum {
    WANTS_CLEAR = 2,
    WANTS_COLOURS_IN_ALL = 10,
    WANTS_BLOBS_IN_ALL = 12,
    WANTS_CHAIN = 30,
    WANTS_CHAIN_AND_CLEAR = 32,
    WANTS_COLOURS_AT_ONCE = 40,
    WANTS_BLOBS_AT_ONCE = 42,
    WANTS_GROUPS_AT_ONCE = 44,
    WANTS_GROUP_SIZE = 52,
} LinkGoalKind;

enum { AT_LEAST = 1, ANY_BLOB = 0, ANY_COLOUR = 7, DIGIT_VALUES = 64 };

/* {n} stands for the number, and {blobs} for the blobs that are meant. */
typedef struct {
    LinkGoalKind kind;
    const char *title, *exactly, *at_least;
} GoalWording;

static const GoalWording WORDINGS[] = {
    {WANTS_CLEAR, N_("clear it"), N_("Leave no {blobs}."), nullptr},
    {WANTS_COLOURS_IN_ALL, N_("{n} colours"), N_("Pop exactly {n} colours in all."),
     N_("Pop {n} or more colours in all.")},
    {WANTS_BLOBS_IN_ALL, N_("{n} in all"), N_("Pop exactly {n} {blobs} in all."),
     N_("Pop {n} or more {blobs} in all.")},
    {WANTS_CHAIN, N_("{n}-chain"), N_("Make a chain of exactly {n}."),
     N_("Make a chain of {n} or more.")},
    {WANTS_CHAIN_AND_CLEAR, N_("{n}, clear"), N_("Leave no {blobs}, with a chain of exactly {n}."),
     N_("Leave no {blobs}, with a chain of {n} or more.")},
    {WANTS_COLOURS_AT_ONCE, N_("{n} colours"), N_("Pop exactly {n} colours at once."),
     N_("Pop {n} or more colours at once.")},
    {WANTS_BLOBS_AT_ONCE, N_("{n} at once"), N_("Pop exactly {n} {blobs} at once."),
     N_("Pop {n} or more {blobs} at once.")},
    {WANTS_GROUPS_AT_ONCE, N_("{n} groups"), N_("Pop exactly {n} groups of {blobs} at once."),
     N_("Pop {n} or more groups of {blobs} at once.")},
    {WANTS_GROUP_SIZE, N_("{n} joined"), N_("Pop a group of exactly {n} {blobs}."),
     N_("Pop a group of {n} or more {blobs}.")},
};

static const char *const BLOB_NAMES[] = {
    N_("blobs"),        N_("red blobs"),    N_("green blobs"),    N_("blue blobs"),
    N_("yellow blobs"), N_("purple blobs"), N_("nuisance blobs"), N_("coloured blobs")};

static LinkGoalKind kind_of(LinkGoal goal)
{
    return (LinkGoalKind)(goal.kind - goal.kind % 2);
}

static const GoalWording *wording_of(LinkGoal goal)
{
    for (int i = 0; i < COUNT_OF(WORDINGS); i++)
        if (WORDINGS[i].kind == kind_of(goal) && (goal.kind % 2 == 0 || WORDINGS[i].at_least))
            return &WORDINGS[i];
    return nullptr;
}

bool link_goal_is_known(LinkGoal goal)
{
    return wording_of(goal) && goal.colour >= 0 && goal.colour <= ANY_COLOUR && goal.number >= 0;
}

Goal link_goal_pack(LinkGoal goal)
{
    return (Goal){GOAL_OWN, (goal.kind * DIGIT_VALUES + goal.colour) * DIGIT_VALUES + goal.number};
}

LinkGoal link_goal_of(Goal goal)
{
    if (goal.kind == GOAL_CLEAR)
        return (LinkGoal){WANTS_CLEAR, ANY_BLOB, 0};
    return (LinkGoal){WANTS_CHAIN + AT_LEAST, ANY_BLOB, min(goal.count, LINK_ROWS * 2)};
}

static LinkGoal goal_of(const Well *well)
{
    const int code = well->goal.count;
    return (LinkGoal){code / DIGIT_VALUES / DIGIT_VALUES, code / DIGIT_VALUES % DIGIT_VALUES,
                      code % DIGIT_VALUES};
}

/* ---- Judging ---- */

static bool is_meant(LinkGoal goal, int kind)
{
    return kind && (goal.colour == ANY_BLOB || goal.colour == kind ||
                    (goal.colour == ANY_COLOUR && kind != BLOB_NUISANCE));
}

static bool suffices(LinkGoal goal, int amount)
{
    return goal.kind % 2 ? amount >= goal.number : amount == goal.number;
}

/* Takes the group that holds `start` off the grid, and says how large it was. */
static int take_group(Grid *grid, Point start)
{
    static const Point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const int kind = grid->tiles[start.y][start.x].kind;
    Point group[FIELD_WIDTH * ROWS_IN_PLAY] = {start};
    int size = 1;
    grid->tiles[start.y][start.x].kind = KIND_EMPTY;
    for (int next = 0; next < size; next++) {
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            const Point cell = {group[next].x + SIDES[side].x, group[next].y + SIDES[side].y};
            if (rect_holds((Rect){0, 0, FIELD_WIDTH, ROWS_IN_PLAY}, cell) &&
                grid->tiles[cell.y][cell.x].kind == kind) {
                grid->tiles[cell.y][cell.x].kind = KIND_EMPTY;
                group[size++] = cell;
            }
        }
    }
    return size;
}

void link_goal_note_step(Well *well)
{
    const LinkGoal goal = goal_of(well);
    const LinkGoalKind wanted = kind_of(goal);
    Grid rest = well->grid;
    int blobs = 0;
    int groups = 0;
    unsigned colours = 0;
    bool met = false;
    for (int cell = 0; cell < FIELD_WIDTH * FIELD_ROWS; cell++) {
        const Point at = {cell % FIELD_WIDTH, cell / FIELD_WIDTH};
        const int kind = well->grid.tiles[at.y][at.x].kind;
        if (!marks_hold(&well->marks, at.x, at.y))
            continue;
        blobs += is_meant(goal, kind);
        colours |= kind == BLOB_NUISANCE ? 0 : 1U << kind;
        if (kind != BLOB_NUISANCE && is_meant(goal, rest.tiles[at.y][at.x].kind)) {
            met |= suffices(goal, take_group(&rest, at)) && wanted == WANTS_GROUP_SIZE;
            groups++;
        }
    }
    met |= wanted == WANTS_COLOURS_AT_ONCE && suffices(goal, __builtin_popcount(colours));
    met |= wanted == WANTS_BLOBS_AT_ONCE && suffices(goal, blobs);
    met |= wanted == WANTS_GROUPS_AT_ONCE && suffices(goal, groups);
    well->own[BLOBS_GOAL_MET] |= met;
    well->own[BLOBS_GOAL_BLOBS] += blobs;
    well->own[BLOBS_GOAL_COLOURS] |= (int)colours;
}

static bool is_clear(const Well *well, LinkGoal goal)
{
    for (int y = 0; y < FIELD_ROWS; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (is_meant(goal, well->grid.tiles[y][x].kind))
                return false;
    return true;
}

static bool is_met_at_rest(const Well *well, LinkGoal goal)
{
    switch (kind_of(goal)) {
    case WANTS_CLEAR:
        return is_clear(well, goal);
    case WANTS_COLOURS_IN_ALL:
        return suffices(goal, __builtin_popcount((unsigned)well->own[BLOBS_GOAL_COLOURS]));
    case WANTS_BLOBS_IN_ALL:
        return suffices(goal, well->own[BLOBS_GOAL_BLOBS]);
    case WANTS_CHAIN:
        return suffices(goal, well->chain);
    case WANTS_CHAIN_AND_CLEAR:
        return suffices(goal, well->chain) && is_clear(well, goal);
    default:
        return false;
    }
}

void link_goal_judge(Well *well)
{
    well->own[BLOBS_GOAL_MET] |= well->pieces > 0 && is_met_at_rest(well, goal_of(well));
}

/* ---- Words ---- */

static void fill_in(const char *wording, LinkGoal goal, Text *text)
{
    for (const char *rest = _(wording); *rest; rest++) {
        if (*rest != '{') {
            text_add_char(text, *rest);
            continue;
        }
        text_add(text, "%s",
                 rest[1] == 'n' ? label_of("%d", goal.number).text : _(BLOB_NAMES[goal.colour]));
        while (rest[1] && *rest != '}')
            rest++;
    }
}

Label link_goal_title(const Well *well)
{
    Label title = {""};
    fill_in(wording_of(goal_of(well))->title, goal_of(well), &TEXT_IN(title.text));
    return title;
}

void link_goal_describe(const void *state, Text *text)
{
    const Well *well = &((const Wells *)state)->wells[0];
    if (well->goal.kind != GOAL_OWN)
        return;
    const LinkGoal goal = goal_of(well);
    fill_in(goal.kind % 2 ? wording_of(goal)->at_least : wording_of(goal)->exactly, goal, text);
}
