/* Points, positions and reports as text. */
#include "rules.h"

enum { ROW_READ_MAX = 999 };

Label gomoku_point_name(Point point)
{
    return label_of("%c%d", 'a' + point.x, point.y + 1);
}

Label gomoku_name_of(Spot spot)
{
    return gomoku_point_name(point_of(spot));
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

bool gomoku_read_point(const char **cursor, Point *point)
{
    const char *text = *cursor;
    const int letter = *text | ('a' - 'A');
    if (letter < 'a' || letter > 'z' || !is_digit(text[1]))
        return false;
    int row = 0;
    for (text++; is_digit(*text); text++)
        row = min(10 * row + *text - '0', ROW_READ_MAX);
    *point = (Point){letter - 'a', row - 1};
    *cursor = text;
    return true;
}

bool gomoku_word_to_action(const char *word, Action *action)
{
    Point point;
    const char *offered = text_after_prefix(word, OFFER_WORD);
    if (offered && is_digit(*offered) && !offered[1]) {
        *action = (Action){GOMOKU_OFFER, *offered - '0'};
        return true;
    }
    if (offered && *offered == '-')
        word = offered + 1;
    if (!gomoku_read_point(&word, &point) || *word)
        return false;
    /* A point off every board is still a point, so that the rules can say what is wrong with it. */
    if (!rect_holds((Rect){0, 0, BOARD_SIZE_MAX, BOARD_SIZE_MAX}, point))
        point = (Point){0, BOARD_SIZE_MAX};
    *action = gomoku_action_at(GOMOKU_PLAY, point);
    return true;
}

void gomoku_position(const void *state, int, Text *text)
{
    const Gomoku *game = state;
    for (int move = 0; move < game->goban.stones; move++)
        text_add(text, "%s", gomoku_name_of(game->spots[move]).text);
}

static void report_forbidden(const Goban *goban, json_t *json)
{
    json_t *forbidden = json_array();
    for (int x = 0; x < goban->size; x++) {
        for (int y = 0; y < goban->size; y++) {
            const Spot spot = spot_at((Point){x, y});
            if (goban_forbids(goban, spot))
                json_array_append_new(forbidden, json_string(gomoku_name_of(spot).text));
        }
    }
    json_object_set_new(json, "forbidden", forbidden);
}

static void report_offers(const Gomoku *game, json_t *json)
{
    json_t *offers = json_array();
    for (int i = 0; i < game->offer_count; i++)
        json_array_append_new(offers, json_string(gomoku_name_of(game->offers[i]).text));
    json_object_set_new(json, "offers", offers);
    json_object_set_new(json, "offers_due", json_integer(game->offers_due));
}

static void report_game(const Gomoku *game, json_t *json)
{
    Spot five[DIRECTIONS * BOARD_SIZE_MAX];
    const int count = gomoku_winning_stones(game, five);
    json_object_set_new(json, "turn", json_integer(gomoku_seat_to_act(game) + 1));
    json_object_set_new(json, "choosing", json_boolean(gomoku_is_choosing(game)));
    json_t *names = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(names, json_string(gomoku_name_of(five[i]).text));
    json_object_set_new(json, "five", names);
    if (game->offers_due > 0)
        report_offers(game, json);
    if (game->ending == ENDING_FLAG)
        json_object_set_new(json, "out_of_time", json_integer(gomoku_seat_to_act(game) + 1));
}

void gomoku_report(const void *state, int seat, json_t *json)
{
    const Gomoku *game = state;
    if (seat == WHOLE_GAME) {
        report_game(game, json);
        return;
    }
    const Side side = gomoku_side_of_seat(game, seat);
    const char *colour = GOMOKU_SIDE_NAMES[side];
    json_object_set_new(json, "colour", colour ? json_string(colour) : json_null());
    if (game->clock.allowed)
        json_object_set_new(json, "clock", json_integer(game->clock.left[seat]));
    if (can_foul(game->goban.rules, side))
        report_forbidden(&game->goban, json);
}

bool gomoku_step_back(const Setup *setup, Text *position)
{
    const char *text = setup->position && setup->goal.kind == GOAL_NONE ? setup->position : "";
    Point point;
    int count = 0;
    text = text_skip_spaces(text_skip_mark(text));
    for (; gomoku_read_point(&text, &point); count++) {
        text = text_skip_spaces(text);
        if (*text)
            text_add(position, "%s", gomoku_point_name(point).text);
    }
    return count > 0;
}
