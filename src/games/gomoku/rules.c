#include "rules.h"

#include "opening.h"

enum { STONES_PER_STAGE = 10 };

const char *const GOMOKU_RULE_NAMES[] = {"freestyle", "standard", "renju", "caro", nullptr};
const char *const GOMOKU_RULE_TITLES[] = {N_("freestyle"), N_("standard"), N_("renju"), N_("caro"),
                                          nullptr};
const char *const GOMOKU_OPENING_NAMES[] = {"free",      "pro",          "swap2",
                                            "soosyrv-8", "taraguchi-10", nullptr};
const char *const GOMOKU_OPENING_TITLES[] = {N_("free"),      N_("Pro"),          N_("Swap2"),
                                             N_("Soosyrv-8"), N_("Taraguchi-10"), nullptr};
const char *const GOMOKU_SIDE_NAMES[] = {"black", "white", nullptr};

/* ---- Sides, seats and stones ---- */

Side gomoku_turn(const Gomoku *game)
{
    return game->goban.stones % 2 ? other_side(game->first) : game->first;
}

Side gomoku_side_of_seat(const Gomoku *game, int seat)
{
    if (opening_step(game) ? opening_swaps_left(game) > 0 : game->phase != PHASE_PLAY)
        return NOBODY;
    return seat == game->black_seat ? BLACK : WHITE;
}

int gomoku_seat_to_act(const Gomoku *game)
{
    const OpeningStep *step = opening_step(game);
    if (step)
        return step->actor == BLACK ? game->black_seat : 1 - game->black_seat;
    if (game->phase == PHASE_PLAY)
        return gomoku_side_of_seat(game, 0) != gomoku_turn(game);
    return game->phase == PHASE_FIRST_CHOICE || game->phase == PHASE_ADDING;
}

bool gomoku_is_choosing(const Gomoku *game)
{
    return game->phase == PHASE_FIRST_CHOICE || game->phase == PHASE_SECOND_CHOICE ||
           game->phase == PHASE_SWAPPING || game->phase == PHASE_NAMING;
}

Spot gomoku_recent(const Gomoku *game, int back)
{
    return back < game->goban.stones ? game->spots[game->goban.stones - 1 - back] : NO_SPOT;
}

int gomoku_winning_stones(const Gomoku *game, Spot spots[DIRECTIONS * BOARD_SIZE_MAX])
{
    if (game->ending != ENDING_FIVE)
        return 0;
    const Spot last = gomoku_recent(game, 0);
    const Side side = goban_stone(&game->goban, last);
    int count = 0;
    spots[count++] = last;
    for (int ray = 0; ray < 2 * DIRECTIONS; ray++) {
        const int step = ray % 2 ? -STEPS[ray / 2] : STEPS[ray / 2];
        if (!goban_five_along(&game->goban, last, side, ray / 2))
            continue;
        for (Spot spot = last + step;
             goban_holds(&game->goban, point_of(spot)) && goban_stone(&game->goban, spot) == side;
             spot += step)
            spots[count++] = spot;
    }
    return count;
}

/* ---- Acting ---- */

Action gomoku_action_at(GomokuVerb verb, Point point)
{
    return (Action){(int)verb, point.y * BOARD_SIZE_MAX + point.x};
}

Point gomoku_target(const Gomoku *game, Point cursor, Action action)
{
    static const Point STEPS_BY_VERB[GOMOKU_VERB_COUNT] = {[GOMOKU_LEFT] = {-1, 0},
                                                           [GOMOKU_RIGHT] = {1, 0},
                                                           [GOMOKU_UP] = {0, 1},
                                                           [GOMOKU_DOWN] = {0, -1}};
    if (action.verb == GOMOKU_AIM || action.verb == GOMOKU_PLAY)
        return (Point){action.argument % BOARD_SIZE_MAX, action.argument / BOARD_SIZE_MAX};
    const Point step = STEPS_BY_VERB[action.verb];
    const Point next = {cursor.x + step.x, cursor.y + step.y};
    return goban_holds(&game->goban, next) ? next : cursor;
}

bool gomoku_moves_cursor(Action action)
{
    const int verb = action.verb;
    return verb == GOMOKU_LEFT || verb == GOMOKU_RIGHT || verb == GOMOKU_UP ||
           verb == GOMOKU_DOWN || verb == GOMOKU_AIM;
}

static const char OFF_THE_BOARD[] = N_("that point is off the board");

const char *goban_refusal(const Goban *goban, Point point, Side side)
{
    static const char *const FOULS[] = {
        [FOUL_OVERLINE] = N_("forbidden to black: six in a row"),
        [FOUL_DOUBLE_FOUR] = N_("forbidden to black: two fours"),
        [FOUL_DOUBLE_THREE] = N_("forbidden to black: two threes"),
    };
    if (!goban_holds(goban, point))
        return OFF_THE_BOARD;
    if (goban_stone(goban, spot_at(point)) != NOBODY)
        return N_("that point is taken");
    return FOULS[goban_foul(goban, spot_at(point), side)];
}

const char *gomoku_point_refusal(const Gomoku *game, Point point)
{
    const char *refusal = goban_refusal(&game->goban, point, gomoku_turn(game));
    return refusal ? refusal : opening_refusal(game, point);
}

const char *gomoku_refusal(const void *state, int, Action action)
{
    const Gomoku *game = state;
    switch (action.verb) {
    case GOMOKU_DROP:
    case GOMOKU_PLAY:
        if (game->phase == PHASE_NAMING)
            return N_("name the number of offers first");
        if (gomoku_is_choosing(game))
            return N_("choose a colour first");
        return gomoku_point_refusal(game, gomoku_target(game, game->anchor, action));
    case GOMOKU_AIM:
        return goban_holds(&game->goban, gomoku_target(game, game->anchor, action)) ? nullptr
                                                                                    : OFF_THE_BOARD;
    case GOMOKU_BLACK:
    case GOMOKU_WHITE:
        return gomoku_is_choosing(game) && game->phase != PHASE_NAMING
                   ? nullptr
                   : N_("there is no colour to choose now");
    case GOMOKU_ADD:
        return game->phase == PHASE_FIRST_CHOICE ? nullptr
                                                 : N_("adding is the answer to a swap2 opening");
    case GOMOKU_TEN:
        return opening_step(game) && opening_step(game)->step_after_ten
                   ? nullptr
                   : N_("ten offers follow Taraguchi's stone 4");
    case GOMOKU_OFFER:
        if (game->phase != PHASE_NAMING)
            return N_("there is no number to name now");
        return action.argument >= 1 && action.argument <= OFFERS_NAMED_MAX
                   ? nullptr
                   : N_("the number of offers is from 1 to 8");
    default:
        return nullptr;
    }
}

static void put_stone(Gomoku *game, Spot spot)
{
    Goban *goban = &game->goban;
    const Side side = gomoku_turn(game);
    game->spots[goban->stones] = (int16_t)spot;
    goban_put(goban, spot, side);
    if (goban_makes_five(goban, spot, side))
        game->ending = ENDING_FIVE;
    else if (!goban_first_legal(goban, other_side(side)))
        game->ending = ENDING_NO_ROOM;
    if (opening_step(game))
        opening_advance(game);
    else if (game->phase == PHASE_OPENING && goban->stones == OPENING_STONES)
        game->phase = PHASE_FIRST_CHOICE;
    else if (game->phase == PHASE_ADDING && goban->stones == OPENING_STONES + ADDED_STONES)
        game->phase = PHASE_SECOND_CHOICE;
}

static Result result_of(const Gomoku *game, int seat)
{
    if (game->ending == ENDING_NONE)
        return RESULT_NONE;
    if (game->ending == ENDING_NO_ROOM)
        return RESULT_DRAW;
    /* The next to move loses after a five or on time, and wins when a puzzle's moves run out. */
    const bool next = seat == gomoku_seat_to_act(game);
    return next == (game->ending == ENDING_TOO_SLOW) ? RESULT_WON : RESULT_LOST;
}

static void announce_end(const Gomoku *game, Events *events)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const bool won = result_of(game, seat) == RESULT_WON;
        events_add(events, (Event){won ? EVENT_WON : EVENT_LOST, .seat = seat});
    }
}

static void play_stone(Gomoku *game, int seat, Point point, Events *events)
{
    put_stone(game, spot_at(point));
    game->moves[seat]++;
    if (game->human[seat])
        game->anchor = point;
    if (game->ending == ENDING_NONE && game->goal > 0 && game->moves[0] == game->goal)
        game->ending = ENDING_TOO_SLOW;
    events_add(events, (Event){EVENT_LANDED, seat, .x = point.x, .y = point.y});
    if (game->ending != ENDING_NONE)
        announce_end(game, events);
}

static void choose_in_swap2(Gomoku *game, int seat, int verb)
{
    game->phase = verb == GOMOKU_ADD ? PHASE_ADDING : PHASE_PLAY;
    if (verb != GOMOKU_ADD)
        game->black_seat = verb == GOMOKU_BLACK ? seat : 1 - seat;
}

/* Any decision that puts down no stone. */
static void choose(Gomoku *game, int seat, Action action, Events *events)
{
    game->choices[seat]++;
    if (game->phase == PHASE_OFFERING)
        opening_offer(game, spot_at(gomoku_target(game, game->anchor, action)));
    else if (opening_step(game))
        opening_choose(game, seat, action);
    else
        choose_in_swap2(game, seat, action.verb);
    events_add(events, (Event){EVENT_TURNED, .seat = seat});
}

void gomoku_act(void *state, int seat, Action action, Events *events)
{
    Gomoku *game = state;
    const bool places = action.verb == GOMOKU_DROP || action.verb == GOMOKU_PLAY;
    if (gomoku_moves_cursor(action))
        game->anchor = gomoku_target(game, game->anchor, action);
    else if (places && game->phase != PHASE_OFFERING)
        play_stone(game, seat, gomoku_target(game, game->anchor, action), events);
    else if (action.verb != GOMOKU_NUMBERS)
        choose(game, seat, action, events);
    if (gomoku_seat_to_act(game) != seat)
        game->clock.left[seat] += game->clock.increment;
}

/* ---- Time ---- */

void gomoku_tick(void *state, Events *events)
{
    Gomoku *game = state;
    if (--game->clock.left[gomoku_seat_to_act(game)] > 0)
        return;
    game->ending = ENDING_FLAG;
    announce_end(game, events);
}

int gomoku_until_change(const void *state)
{
    const Gomoku *game = state;
    return game->ending ? NEVER : gomoku_clock_until_change(&game->clock, gomoku_seat_to_act(game));
}

void gomoku_enter_practice(void *state)
{
    ((Gomoku *)state)->clock = (GomokuClock){};
}

/* ---- Starting ---- */

/* A position tells nothing of swap2's choices: a fourth stone is added, and a sixth is played. */
static bool take_position(Gomoku *game, const char *text, Fault *fault)
{
    for (text = text_skip_spaces(text_skip_mark(text)); *text; text = text_skip_spaces(text)) {
        const char *name = text;
        const int number = game->goban.stones + 1;
        Point point;
        if (!gomoku_read_point(&text, &point))
            return fault_set(fault, "move %d: expected a point such as h8, not '%s'", number,
                             label_cut(name, 8).text);
        if (opening_step(game))
            opening_skip_choices(game);
        const char *refusal =
            game->ending ? N_("the game is already over") : gomoku_point_refusal(game, point);
        if (refusal)
            return fault_set(fault, "move %d, %.*s: %s", number, min((int)(text - name), 8), name,
                             _(refusal));
        if (gomoku_is_choosing(game))
            game->phase = game->phase == PHASE_FIRST_CHOICE ? PHASE_ADDING : PHASE_PLAY;
        put_stone(game, spot_at(point));
        game->anchor = point;
    }
    return true;
}

static GomokuOpening opening_of(const Setup *setup)
{
    return setup->options[GOMOKU_SWAP2] ? OPENING_SWAP2
                                        : (GomokuOpening)setup->options[GOMOKU_OPENING];
}

static bool check_setup(const Setup *setup, Fault *fault)
{
    const int *options = setup->options;
    const GomokuOpening opening = opening_of(setup);
    const int size = options[GOMOKU_SIZE];
    if (options[GOMOKU_FIRST] == WHITE &&
        (options[GOMOKU_RULES] == RENJU || opening != OPENING_FREE))
        return fault_set(fault, "black moves first in %s",
                         opening != OPENING_FREE ? GOMOKU_OPENING_NAMES[opening] : "renju");
    if (opening != OPENING_FREE && opening != OPENING_SWAP2 &&
        (size < STEPPED_SIZE_MIN || size % 2 == 0))
        return fault_set(fault, "%s needs a board of odd size, from %d",
                         GOMOKU_OPENING_NAMES[opening], STEPPED_SIZE_MIN);
    if (setup->rounds > 1)
        return fault_set(fault, "gomoku is one game at a time, so --rounds can only be 1");
    if (setup->pieces && *text_skip_spaces(setup->pieces))
        return fault_set(fault, "gomoku deals no pieces; give moves with --position");
    return true;
}

bool gomoku_start(void *state, const Setup *setup, Fault *fault)
{
    Gomoku *game = state;
    const int size = setup->options[GOMOKU_SIZE];
    if (!check_setup(setup, fault))
        return false;
    goban_clear(&game->goban, size, (RuleSet)setup->options[GOMOKU_RULES]);
    game->first = (Side)setup->options[GOMOKU_FIRST];
    game->black_seat = game->first == WHITE;
    game->opening = opening_of(setup);
    opening_begin(game);
    if (!setup->practice)
        game->clock = gomoku_clock_new(setup->options[GOMOKU_CLOCK]);
    game->goal = setup->goal.kind == GOAL_WIN ? setup->goal.count : 0;
    game->anchor = (Point){size / 2, size / 2};
    for (int seat = 0; seat < SEATS_MAX; seat++)
        game->human[seat] = setup->players[seat] == PLAYER_HUMAN;
    if (setup->position && !take_position(game, setup->position, fault))
        return fault_prefix(fault, "position");
    return true;
}

/* ---- Status ---- */

static bool last_stone_made_four(const Gomoku *game)
{
    const Spot last = gomoku_recent(game, 0);
    const Side side = other_side(gomoku_turn(game));
    for (int direction = 0; last && direction < DIRECTIONS; direction++)
        if (line_five_places(line_of(goban_window(&game->goban, last, direction), side),
                             five_rule_of(game->goban.rules, side)))
            return true;
    return false;
}

Status gomoku_status(const void *state)
{
    const Gomoku *game = state;
    Status status = {.over = game->ending != ENDING_NONE,
                     .stage = game->goban.stones / STONES_PER_STAGE};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const bool can_act = !status.over && seat == gomoku_seat_to_act(game);
        status.seats[seat] = (SeatStatus){
            .result = result_of(game, seat),
            .moves = game->moves[seat],
            .moves_judged = game->moves[seat],
            .decisions = game->moves[seat] + game->choices[seat],
            .wins = result_of(game, seat) == RESULT_WON,
            .can_act = can_act,
            .calm = true,
            .danger = can_act && last_stone_made_four(game),
        };
    }
    return status;
}

static void digest_opening(const Gomoku *game, Digest *digest)
{
    const int64_t fields[] = {game->opening, game->step, game->offers_due, game->offer_count};
    digest_add_all(digest, fields, COUNT_OF(fields));
    for (int i = 0; i < game->offer_count; i++)
        digest_add(digest, gomoku_action_at(GOMOKU_PLAY, point_of(game->offers[i])).argument);
}

Digest gomoku_digest(const void *state)
{
    const Gomoku *game = state;
    const int64_t fields[] = {game->goban.size, game->goban.rules, game->first,       game->phase,
                              game->black_seat, game->ending,      game->goban.stones};
    Digest digest = 0;
    digest_add_all(&digest, fields, COUNT_OF(fields));
    for (int move = 0; move < game->goban.stones; move++)
        digest_add(&digest, gomoku_action_at(GOMOKU_PLAY, point_of(game->spots[move])).argument);
    if (opening_step(game))
        digest_opening(game, &digest);
    for (int seat = 0; game->clock.allowed && seat < SEATS_MAX; seat++)
        digest_add(&digest, game->clock.left[seat]);
    return digest;
}
