#include "review_panel.h"

#include "legends.h"

#include <stdlib.h>

enum {
    GRAPH_ROWS_LEAST = 4,
    GRAPH_ROWS_MOST = 12,
    ROWS_BESIDES_GRAPH = 19,
    JUDGEMENT_ROWS = 7,
    TALLY_COLUMNS = 7,
    MARK_COLUMNS = 2,
    OVERLAY_WIDTH_MOST = 64,
    OVERLAY_HEIGHT = 17,
    OVERLAY_GRAPH_ROWS = 7,
    DIGIT_MOST = 9,
    CERTAIN = 100 * ANALYSIS_ONE,
};

static const struct {
    const char *mark, *plural;
    Colour colour;
} VERDICT_LOOKS[VERDICT_COUNT] = {
    [VERDICT_BEST] = {.colour = COLOUR(HUE_GREEN, SHADE_TEXT)},
    [VERDICT_GOOD] = {.colour = COLOUR(HUE_GREEN, SHADE_TEXT)},
    [VERDICT_INACCURACY] = {"", N_("inaccuracies"), COLOUR_ACCENT},
    [VERDICT_MISTAKE] = {"?", N_("mistakes"), COLOUR(HUE_ORANGE, SHADE_TEXT)},
    [VERDICT_BLUNDER] = {"!", N_("blunders"), COLOUR_ALARM},
};

static const Colour SEAT_COLOURS[SEATS_MAX] = {COLOUR(HUE_TEAL, SHADE_TEXT),
                                               COLOUR(HUE_PINK, SHADE_TEXT)};

static const Setup *setup_of(const Review *review)
{
    return &review->history->opening;
}

bool review_marks_seat(const Review *review, int seat)
{
    return setup_humans(setup_of(review)) == 0 || setup_of(review)->players[seat] == PLAYER_HUMAN;
}

static int first_marked_seat(const Review *review)
{
    return !review_marks_seat(review, 0);
}

/* ---- Marks ---- */

static int column_of(Rect row, const Playback *playback, Moment moment)
{
    const Graph axis = {row, .most.x = playback->length};
    return graph_cell(&axis, (Point){playback_time_of(playback, moment), 0}).x;
}

/* Only the longer chains of a game are worth a mark, and in a crowd the longest is drawn last. */
static void draw_landmarks(Canvas *canvas, Rect row, const ReviewScene *scene)
{
    const Landmark *first = scene->review->landmarks;
    const int count = scene->review->landmark_count;
    int longest = 0;
    for (int i = 0; i < count; i++) {
        if (first[i].kind == LANDMARK_CHAIN)
            longest = max(longest, first[i].size);
        else if (review_marks_seat(scene->review, first[i].seat))
            canvas_put(canvas, column_of(row, scene->playback, first[i].moment), row.y, L'▾',
                       PEN(COLOUR_QUIET));
    }
    for (int size = longest / 2 + 1; size <= longest; size++)
        for (int i = 0; i < count; i++)
            if (first[i].kind == LANDMARK_CHAIN && first[i].size == size)
                canvas_put(canvas, column_of(row, scene->playback, first[i].moment), row.y,
                           size > DIGIT_MOST ? L'+' : (wchar_t)('0' + size),
                           PEN(SEAT_COLOURS[first[i].seat]));
}

void review_draw_marks(Canvas *canvas, Rect row, const ReviewScene *scene)
{
    const Review *review = scene->review;
    draw_landmarks(canvas, row, scene);
    for (Verdict verdict = VERDICT_MISTAKE; verdict < VERDICT_COUNT; verdict++) {
        const char *mark = VERDICT_LOOKS[verdict].mark;
        for (int i = 0; i < review->count; i++) {
            const PlayedMove *played = &review->moves[i].played;
            if (review->moves[i].verdict == verdict && review_marks_seat(review, played->seat))
                canvas_text(canvas, column_of(row, scene->playback, played->before), row.y,
                            PEN_BOLD(VERDICT_LOOKS[verdict].colour), mark);
        }
    }
}

/* ---- The graph ---- */

/* What a seat's moves were worth. Where one's gain is the other's loss, one curve tells all. */
static Curve curve_of(const ReviewScene *scene, int seat, Point *points)
{
    const Review *review = scene->review;
    const bool zero_sum = setup_of(review)->game->analyst->zero_sum;
    Curve curve = {points, .pen = PEN(SEAT_COLOURS[seat])};
    for (int i = 0; i < review->count; i++) {
        const JudgedMove *move = &review->moves[i];
        const bool is_own = move->played.seat == seat;
        if (zero_sum || (is_own && move->given.result != RESULT_LOST))
            points[curve.count++] =
                (Point){playback_time_of(scene->playback, move->played.before),
                        is_own ? move->given.value : CERTAIN - move->given.value};
    }
    return curve;
}

/* The highest and the lowest value are written beside it. */
static Graph draw_curves(Canvas *canvas, Rect rect, const ReviewScene *scene, int first_seat)
{
    const Review *review = scene->review;
    const Game *game = setup_of(review)->game;
    const int count = game->analyst->zero_sum ? 1 : setup_seats(setup_of(review));
    Point *points = memory_zeroed((size_t)(review->count + 1) * sizeof(Point));
    Curve curves[SEATS_MAX] = {curve_of(scene, first_seat, points)};
    if (count > 1)
        curves[1] = curve_of(scene, 1 - first_seat, points + curves[0].count);
    Graph graph = graph_around(rect, curves, count);
    if (game->analyst->zero_sum)
        graph = (Graph){rect, .most.y = CERTAIN};
    const Label most = label_of_number(analysis_amount(game, graph.most.y) / ANALYSIS_ONE);
    const Label least = label_of_number(analysis_amount(game, graph.least.y) / ANALYSIS_ONE);
    const int margin = max(text_width(most.text), text_width(least.text));
    canvas_text_right(canvas, rect.x + margin, rect.y, PEN(COLOUR_QUIET), most.text);
    canvas_text_right(canvas, rect.x + margin, rect.y + rect.height - 1, PEN(COLOUR_QUIET),
                      least.text);
    graph.area = (Rect){rect.x + margin + 1, rect.y, rect.width - margin - 1, rect.height};
    graph.least.x = 0;
    graph.most.x = scene->playback->length;
    const int now = graph_cell(&graph, (Point){scene->playback->time, 0}).x;
    canvas_fill(canvas, (Rect){now, rect.y, 1, rect.height}, L'│', PEN(COLOUR_FAINT));
    graph_draw(canvas, &graph, curves, count);
    free(points);
    return graph;
}

static void draw_tallies(Canvas *canvas, Rect *column, const Review *review)
{
    const Setup *setup = setup_of(review);
    const int seats = setup_seats(setup);
    const Rect names = rect_take_rows(column, seats > 1);
    const Rect rows = rect_take_rows(column, VERDICT_COUNT - VERDICT_INACCURACY);
    for (int seat = 0; seat < min(seats, SEATS_MAX); seat++) {
        const int end = rows.x + rows.width - (seats - 1 - seat) * (TALLY_COLUMNS + 2);
        if (seats > 1)
            canvas_text_right(canvas, end, names.y, PEN_BOLD(SEAT_COLOURS[seat]),
                              player_name(setup, seat).text);
        for (int row = 0; row < rows.height; row++)
            canvas_text_right(canvas, end, rows.y + row, PEN_BOLD(COLOUR_NONE),
                              label_of("%d", review->tallies[seat][VERDICT_INACCURACY + row]).text);
    }
    for (int row = 0; row < rows.height; row++) {
        const Verdict verdict = (Verdict)(VERDICT_INACCURACY + row);
        canvas_text(canvas, rows.x, rows.y + row, PEN_BOLD(VERDICT_LOOKS[verdict].colour),
                    VERDICT_LOOKS[verdict].mark);
        canvas_text(canvas, rows.x + MARK_COLUMNS, rows.y + row, PEN(COLOUR_QUIET),
                    _(VERDICT_LOOKS[verdict].plural));
    }
}

/* The marks take the last row. */
static Graph draw_marked_graph(Canvas *canvas, Rect rect, const ReviewScene *scene)
{
    const Graph graph = draw_curves(canvas, rect_take_rows(&rect, rect.height - 1), scene,
                                    first_marked_seat(scene->review));
    const Rect marks = {graph.area.x, rect.y, graph.area.width, 1};
    canvas_fill(canvas, marks, L'─', PEN(COLOUR_FAINT));
    review_draw_marks(canvas, marks, scene);
    return graph;
}

static void draw_unit(Canvas *canvas, Rect row, const Review *review)
{
    canvas_text(canvas, row.x, row.y, PEN(SEAT_COLOURS[first_marked_seat(review)]),
                label_fitted(_(setup_of(review)->game->analyst->unit), row.width).text);
}

void review_draw_brief(Canvas *canvas, Rect room, const ReviewScene *scene)
{
    draw_unit(canvas, rect_take_rows(&room, 1), scene->review);
    draw_marked_graph(canvas, room, scene);
}

static int marked_tally(const Review *review, Verdict verdict)
{
    int count = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        count += review_marks_seat(review, seat) ? review->tallies[seat][verdict] : 0;
    return count;
}

void review_draw_outcome(Canvas *canvas, Rect row, const Review *review)
{
    const int end = row.x + row.width;
    if (!review->done) {
        canvas_text_right(canvas, end, row.y, PEN(COLOUR_QUIET),
                          label_of("%d%%", review_percent(review)).text);
        return;
    }
    const Verdict worst = marked_tally(review, VERDICT_BLUNDER) ? VERDICT_BLUNDER : VERDICT_MISTAKE;
    const int count = marked_tally(review, worst);
    Label words = label_of(worst == VERDICT_BLUNDER ? P_("%d blunder", "%d blunders", count)
                                                    : P_("%d mistake", "%d mistakes", count),
                           count);
    if (text_width(words.text) > row.width)
        words = label_of("%s %d", VERDICT_LOOKS[worst].mark, count);
    canvas_text_right(canvas, end, row.y, PEN(VERDICT_LOOKS[count ? worst : VERDICT_GOOD].colour),
                      words.text);
}

static Graph draw_overview(Canvas *canvas, Rect *column, int graph_rows, const ReviewScene *scene)
{
    const Review *review = scene->review;
    const Setup *setup = setup_of(review);
    draw_unit(canvas, rect_take_rows(column, 1), review);
    const Graph graph = draw_marked_graph(canvas, rect_take_rows(column, graph_rows + 1), scene);
    draw_tallies(canvas, column, review);
    if (review->landmark_count > 0)
        canvas_text(canvas, column->x, rect_take_rows(column, 1).y, PEN(COLOUR_QUIET),
                    setup_seats(setup) > 1 ? _("2-9 + chains, ▾ garbage") : _("2-9 + chains"));
    return graph;
}

/* ---- One move ---- */

static void add_heading(const ReviewScene *scene, Text *text)
{
    const JudgedMove *move = scene->move;
    text_add(text, _("move %d: %s"), (int)(move - scene->review->moves) + 1,
             verdict_title(move->verdict));
}

static void draw_judgement(Canvas *canvas, Rect column, const ReviewScene *scene)
{
    const JudgedMove *move = scene->move;
    const Game *game = setup_of(scene->review)->game;
    Text heading = TEXT_OF_SIZE(REASON_BYTES);
    add_heading(scene, &heading);
    canvas_text(canvas, column.x, rect_take_rows(&column, 1).y,
                PEN_BOLD(VERDICT_LOOKS[move->verdict].colour), heading.bytes);
    rated_move_draw(canvas, &column, game, "×", &move->given);
    if (move->verdict != VERDICT_BEST)
        rated_move_draw(canvas, &column, game, "1", &move->best);
}

static ReviewTargets draw_box(Canvas *canvas, Rect rect, int graph_rows, const ReviewScene *scene)
{
    const Review *review = scene->review;
    const Label title = review->done ? label_of("%s", _("review"))
                                     : label_of(_("review: %d%%"), review_percent(review));
    Rect column = canvas_panel(canvas, rect, title.text);
    const Point foot = {column.x, column.y + --column.height};
    ReviewTargets targets = {draw_overview(canvas, &column, graph_rows, scene),
                             .next = legend_draw_at(canvas, foot, "m", _("next mistake"))};
    if (!scene->move)
        return targets;
    rect_take_rows(&column, column.height > JUDGEMENT_ROWS);
    draw_judgement(canvas, column, scene);
    targets.try = legend_draw_at(canvas, (Point){foot.x + targets.next.width + 2, foot.y}, "t",
                                 _("try again"));
    return targets;
}

static void draw_line(Canvas *canvas, Rect rect, const ReviewScene *scene)
{
    const JudgedMove *move = scene->move;
    Text line = TEXT_OF_SIZE(3 * REASON_BYTES);
    add_heading(scene, &line);
    text_add(&line, _("; %s was better"), move->best.line[0].text);
    const size_t without_reason = line.length;
    text_add(&line, ": %s", move->best.reason);
    if (wrapped_height(line.bytes, rect.width) > rect.height)
        line.bytes[without_reason] = '\0';
    canvas_caption(canvas, rect, PEN_BOLD(VERDICT_LOOKS[move->verdict].colour), line.bytes);
}

ReviewTargets review_panel_draw(Canvas *canvas, PanelPlace place, const ReviewScene *scene)
{
    const Rect over = {0, 0, canvas->width, place.rect.y + place.rect.height};
    if (place.beside)
        return draw_box(
            canvas, place.rect,
            clamp(place.rect.height - ROWS_BESIDES_GRAPH, GRAPH_ROWS_LEAST, GRAPH_ROWS_MOST),
            scene);
    if (scene->playback->time == scene->playback->length)
        return draw_box(canvas,
                        rect_centred(over, min(over.width, OVERLAY_WIDTH_MOST), OVERLAY_HEIGHT),
                        OVERLAY_GRAPH_ROWS, scene);
    if (!scene->move || scene->move->verdict < VERDICT_INACCURACY)
        return (ReviewTargets){};
    draw_line(canvas, place.rect, scene);
    return (ReviewTargets){.try = place.rect};
}
