#include "statistics_panels.h"

#include "score_text.h"

#include "ochige/graph.h"
#include "ochige/rival.h"

enum {
    OPPONENTS_IN_PANEL = PANEL_HEIGHT_LEAST - 2,
    POINTS_MAX = 256,
    RECORD_COLUMNS = 11,
};

static int opponent_panels(const Statistics *statistics)
{
    return (statistics->opponent_count + OPPONENTS_IN_PANEL - 1) / OPPONENTS_IN_PANEL;
}

int statistics_panel_count(const Statistics *statistics)
{
    return statistics->trend_count + opponent_panels(statistics);
}

/* ---- Trends ---- */

static void write_title(const Game *game, const Trend *trend, Text *title)
{
    static const char *const TITLES[] = {[TREND_PACE] = N_("pieces a minute"),
                                         [TREND_CHAIN] = N_("best chain of each game"),
                                         [TREND_BALANCE] = N_("wins less losses")};
    if (trend->kind == TREND_SCORE)
        text_add(title, _("score: %s"), table_heading(game, trend->table).text);
    else
        text_add(title, "%s", _(TITLES[trend->kind]));
}

static int held_in_int(int64_t value)
{
    return (int)earlier(value, INT32_MAX);
}

/* With more games than there is room for, a point is the mean of several. Returns how many. */
static int plot(const Trend *trend, int room, Point points[POINTS_MAX])
{
    const int count = clamp(room, 1, min(trend->count, POINTS_MAX));
    for (int i = 0; i < count; i++) {
        const int first = (int)((int64_t)trend->count * i / count);
        const int end = (int)((int64_t)trend->count * (i + 1) / count);
        int64_t sum = 0;
        for (int reading = first; reading < end; reading++)
            sum += held_in_int(trend->readings[reading].value);
        points[i] = (Point){i, (int)(sum / (end - first))};
    }
    return count;
}

static Label signed_label(int number)
{
    return label_of("%s%s", number < 0 ? "-" : "", label_of_number(max(number, -number)).text);
}

static void draw_trend(Canvas *canvas, Rect panel, const Trend *trend, const Game *game)
{
    const Pen quiet = PEN(COLOUR_QUIET);
    Text title = TEXT_OF_SIZE(256);
    Text foot = TEXT_OF_SIZE(128);
    Point points[POINTS_MAX];
    write_title(game, trend, &title);
    const Rect room = canvas_panel(canvas, panel, label_fitted(title.bytes, panel.width - 6).text);
    const Curve curve = {points, plot(trend, room.width, points),
                         PEN(COLOUR(game->hue, SHADE_TEXT))};
    Graph graph = graph_around(room, &curve, 1);
    graph.least.y = min(graph.least.y, 0);
    graph.most.y = max(graph.most.y, graph.least.y + 1);
    const Label top = signed_label(graph.most.y);
    const Label bottom = signed_label(graph.least.y);
    const int axis = room.x + max(text_width(top.text), text_width(bottom.text));
    graph.area = (Rect){axis + 1, room.y, room.x + room.width - axis - 1, room.height - 1};
    const int dates = room.y + room.height - 1;
    canvas_text_right(canvas, axis, room.y, quiet, top.text);
    canvas_text_right(canvas, axis, dates - 1, quiet, bottom.text);
    canvas_fill(canvas, (Rect){axis, room.y, 1, graph.area.height}, L'│', PEN(COLOUR_FAINT));
    graph_draw(canvas, &graph, &curve, 1);
    const Point last = graph_cell(&graph, points[curve.count - 1]);
    canvas_put(canvas, last.x, last.y, L'●', curve.pen);
    canvas_text(canvas, axis, dates, quiet, score_day(trend->readings[0].score).text);
    canvas_text_right(canvas, room.x + room.width, dates, quiet,
                      score_day(trend->readings[trend->count - 1].score).text);
    if (trend->kind == TREND_BALANCE)
        text_add(&foot, P_(" %d game, now %s ", " %d games, now %s ", trend->count), trend->count,
                 signed_label(held_in_int(trend->readings[trend->count - 1].value)).text);
    else
        text_add(&foot, P_(" %d game, best %s ", " %d games, best %s ", trend->count), trend->count,
                 signed_label(held_in_int(trend->best)).text);
    canvas_text_right(canvas, panel.x + panel.width - 2, dates + 1, PEN_BOLD(COLOUR_NONE),
                      foot.bytes);
}

/* ---- Opponents ---- */

/* A bar, solid for the share of games that were won. */
static void draw_opponent(Canvas *canvas, Rect row, const Game *game, const Opponent *opponent)
{
    const Rival *rival = rival_of(game, opponent->level);
    const Tally tally = opponent->tally;
    const Rect bar = {row.x + PLAYER_NAME_COLUMNS + 1, row.y,
                      row.width - PLAYER_NAME_COLUMNS - 1 - RECORD_COLUMNS, 1};
    const int games = tally.won + tally.lost + tally.drawn;
    const int won = (int)(((int64_t)bar.width * tally.won + games / 2) / games);
    canvas_text(canvas, row.x, row.y, PEN(rival ? COLOUR(rival->hue, SHADE_TEXT) : COLOUR_NONE),
                rival ? _(rival->name) : name_from_text(opponent->name).text);
    canvas_fill(canvas, bar, L'·', PEN(COLOUR_ALARM));
    canvas_fill(canvas, (Rect){bar.x, bar.y, won, 1}, L'━',
                PEN_BOLD(COLOUR(HUE_GREEN, SHADE_TEXT)));
    canvas_text_right(canvas, row.x + row.width, row.y, PEN_BOLD(COLOUR_NONE),
                      label_of(_("%d of %d"), tally.won, games).text);
}

static void draw_opponents(Canvas *canvas, Rect panel, const Statistics *statistics, int first)
{
    const int count = min(statistics->opponent_count - first, OPPONENTS_IN_PANEL);
    const Rect inside = canvas_panel(canvas, panel, _("games won against"));
    Rect room = rect_centred(inside, inside.width, count);
    for (int i = first; i < first + count; i++)
        draw_opponent(canvas, rect_take_rows(&room, 1), statistics->game,
                      &statistics->opponents[i]);
}

/* ---- The grid ---- */

/* The table last played comes first, and the older ones after everything else. */
static void draw_panel(Canvas *canvas, Rect panel, const Statistics *statistics, int index)
{
    int tables = 0;
    while (tables < statistics->trend_count && statistics->trends[tables].kind == TREND_SCORE)
        tables++;
    const int older = max(tables - 1, 0);
    const int opponents_from = statistics->trend_count - older;
    const int older_from = opponents_from + opponent_panels(statistics);
    if (index >= opponents_from && index < older_from) {
        draw_opponents(canvas, panel, statistics, (index - opponents_from) * OPPONENTS_IN_PANEL);
        return;
    }
    const int trend = index >= older_from ? 1 + index - older_from : index + (index > 0) * older;
    draw_trend(canvas, panel, &statistics->trends[trend], statistics->game);
}

void statistics_draw(Canvas *canvas, Rect area, const Statistics *statistics, int first, Size grid)
{
    const Size size = {area.width / grid.width, area.height / grid.height};
    const int count = min(statistics_panel_count(statistics) - first, grid.width * grid.height);
    for (int i = 0; i < count; i++) {
        const Rect panel = {area.x + i % grid.width * size.width,
                            area.y + i / grid.width * size.height, size.width, size.height};
        draw_panel(canvas, panel, statistics, first + i);
    }
}
