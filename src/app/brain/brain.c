/* The gomoku engine on the Gomocup protocol. */
#include "../subcommands.h"

#include "budget.h"
#include "protocol.h"
#include "reader.h"

#include "ochige/clock.h"
#include "ochige/gomoku.h"
#include "ochige/text.h"

#include <stdlib.h>
#include <unistd.h>

enum { OWN_STONE = 1, THEIR_STONE = 2, ANSWER_BYTES = 128 };

/* Fouls on this board are for the referee to judge. */
typedef struct {
    GomokuBoard board; /* of size 0 until START */
    Side own;
} BrainGame;

typedef struct {
    BrainReader reader;
    int64_t nodes_most;
    RuleSet rules;
    bool knows_rule; /* the last one told */
    BrainGame game;
    BrainBudget budget;
    GomokuSearcher *searcher;
    Random random;
    Instant deadline;
} Brain;

/* One command as it is carried out. It works on a copy of the game, so an error changes nothing. */
typedef struct {
    BrainGame game;
    const char *argument;
    Text answer;
} BrainRequest;

static const char NOT_A_POINT[] = "a point is x,y";

/* ---- Points and lists of stones ---- */

static Point point_from(const int64_t *numbers)
{
    return (Point){clamp(numbers[0], -1, BOARD_SIZE_MAX), clamp(numbers[1], -1, BOARD_SIZE_MAX)};
}

static bool read_point(const char *text, Point *point)
{
    int64_t numbers[2];
    if (!brain_read_numbers(text, COUNT_OF(numbers), numbers))
        return false;
    *point = point_from(numbers);
    return true;
}

/* One line of a BOARD. The first stone is black. */
static const char *put_owned_stone(BrainGame *game, const char *line)
{
    int64_t numbers[3];
    if (!brain_read_numbers(line, COUNT_OF(numbers), numbers))
        return "a stone is x,y,1 or x,y,2";
    if (numbers[2] != OWN_STONE && numbers[2] != THEIR_STONE)
        return "a stone belongs to 1 or 2";
    const bool is_own = numbers[2] == OWN_STONE;
    if (game->board.count == 0)
        game->own = is_own ? BLACK : WHITE;
    return gomoku_board_put(&game->board, point_from(numbers),
                            is_own ? game->own : other_side(game->own));
}

/* One line of a SWAP2BOARD, whose colours alternate from black. */
static const char *put_alternate_stone(BrainGame *game, const char *line)
{
    Point point;
    if (!read_point(line, &point))
        return NOT_A_POINT;
    return gomoku_board_put(&game->board, point, game->board.count % 2 ? WHITE : BLACK);
}

typedef const char *StoneReader(BrainGame *game, const char *line);

/* Reads as far as DONE whatever goes wrong, so that one command gets one answer. */
static const char *read_board(Brain *brain, StoneReader *put_stone, BrainGame *game)
{
    const char *error = nullptr;
    game->board.count = 0;
    for (const char *line = brain_read_line(&brain->reader); line;
         line = brain_read_line(&brain->reader)) {
        if (word_is(line, "DONE"))
            return error;
        if (!error)
            error = put_stone(game, line);
    }
    return "the list of stones has no DONE";
}

/* ---- Searching ---- */

static bool is_late(const void *context)
{
    const Brain *brain = context;
    return clock_now() >= brain->deadline;
}

/* Starts the clock for a search. */
static GomokuSearch begin_search(Brain *brain, const GomokuBoard *board, Side turn)
{
    const BrainBudget *budget = &brain->budget;
    const int milliseconds = brain_budget_milliseconds(budget);
    GomokuSearch search = {.board = board,
                           .rules = brain->rules,
                           .turn = turn,
                           .nodes = budget->nodes,
                           .depth = budget->depth,
                           .table_bytes = brain_budget_table_bytes(budget),
                           .should_stop = milliseconds == NEVER ? nullptr : is_late,
                           .context = brain};
    if (brain->nodes_most > 0 && (search.nodes == 0 || search.nodes > brain->nodes_most))
        search.nodes = brain->nodes_most;
    brain->deadline = clock_now() + milliseconds * MILLISECOND;
    return search;
}

static void play(BrainRequest *request, Point point, Side side)
{
    gomoku_board_put(&request->game.board, point, side);
    text_add_item(&request->answer, " ", label_of("%d,%d", point.x, point.y).text);
}

/* ---- Commands: each writes its answer, or returns what is wrong ---- */

static const char *answer_about(Brain *, BrainRequest *request)
{
    text_add(&request->answer,
             "name=\"ochige\", version=\"" OCHIGE_VERSION "\", author=\"The ochige authors\"");
    return nullptr;
}

static const char *answer_restart(Brain *brain, BrainRequest *request)
{
    request->game.board.count = 0;
    brain_budget_start_game(&brain->budget);
    text_add(&request->answer, "OK");
    return nullptr;
}

static const char *answer_start(Brain *brain, BrainRequest *request)
{
    int64_t size = 0;
    if (!brain_read_numbers(request->argument, 1, &size) || size < BOARD_SIZE_MIN ||
        size > BOARD_SIZE_MAX)
        return "the size is a number from 5 to 22";
    request->game.board.size = (int)size;
    return answer_restart(brain, request);
}

static const char *answer_move(Brain *brain, BrainRequest *request)
{
    BrainGame *game = &request->game;
    if (gomoku_board_is_full(&game->board))
        return "the board is full";
    if (game->board.count == 0)
        game->own = BLACK;
    const GomokuSearch search = begin_search(brain, &game->board, game->own);
    play(request, gomoku_best_move(brain->searcher, &search).point, game->own);
    return nullptr;
}

static const char *answer_turn(Brain *brain, BrainRequest *request)
{
    BrainGame *game = &request->game;
    Point point;
    if (!read_point(request->argument, &point))
        return NOT_A_POINT;
    if (game->board.count == 0)
        game->own = WHITE;
    const char *refusal = gomoku_board_put(&game->board, point, other_side(game->own));
    return refusal ? refusal : answer_move(brain, request);
}

static const char *answer_takeback(Brain *, BrainRequest *request)
{
    Point point;
    if (!read_point(request->argument, &point))
        return NOT_A_POINT;
    if (!gomoku_board_remove(&request->game.board, point))
        return "there is no stone on that point";
    text_add(&request->answer, "OK");
    return nullptr;
}

static void propose_opening(Brain *brain, BrainRequest *request)
{
    const GomokuSearch search = begin_search(brain, &request->game.board, BLACK);
    GomokuStone stones[OPENING_STONES];
    gomoku_propose_opening(brain->searcher, &search, &brain->random, stones);
    for (int i = 0; i < OPENING_STONES; i++)
        play(request, stones[i].point, stones[i].side);
    request->game.own = BLACK;
}

static void choose_colour(Brain *brain, BrainRequest *request)
{
    const GomokuSearch search = begin_search(brain, &request->game.board, WHITE);
    const GomokuBestMove best = gomoku_best_move(brain->searcher, &search);
    request->game.own = best.score >= 0 ? WHITE : BLACK;
    if (request->game.own == WHITE)
        play(request, best.point, WHITE);
    else
        text_add(&request->answer, "SWAP");
}

static const char *answer_swap2(Brain *brain, BrainRequest *request)
{
    const int stones = request->game.board.count;
    if (stones == 0)
        propose_opening(brain, request);
    else if (stones == OPENING_STONES || stones == OPENING_STONES + ADDED_STONES)
        choose_colour(brain, request);
    else
        return "swap2 has 0, 3 or 5 stones";
    return nullptr;
}

typedef struct {
    const char *name;
    const char *(*answer)(Brain *brain, BrainRequest *request);
    StoneReader *put_stone; /* if a list of stones follows */
    bool takes_argument;
    bool needs_board;
    bool needs_rule;
} GomocupCommand;

static const GomocupCommand GOMOCUP_COMMANDS[] = {
    {"ABOUT", .answer = answer_about},
    {"START", answer_start, .takes_argument = true},
    {"RESTART", answer_restart, .needs_board = true},
    {"TAKEBACK", answer_takeback, .takes_argument = true, .needs_board = true},
    {"BEGIN", answer_move, .needs_board = true, .needs_rule = true},
    {"TURN", answer_turn, .takes_argument = true, .needs_board = true, .needs_rule = true},
    {"BOARD", answer_move, put_owned_stone, .needs_board = true, .needs_rule = true},
    {"SWAP2BOARD", answer_swap2, put_alternate_stone, .needs_board = true, .needs_rule = true},
};

static const GomocupCommand *gomocup_command_named(const char *word)
{
    for (int i = 0; i < COUNT_OF(GOMOCUP_COMMANDS); i++)
        if (word_is(word, GOMOCUP_COMMANDS[i].name))
            return &GOMOCUP_COMMANDS[i];
    return nullptr;
}

static const char *carry_out(Brain *brain, const GomocupCommand *command, BrainRequest *request)
{
    /* Checked first, since reading a list of stones overwrites the argument's line. */
    const bool has_stray_words = *request->argument && !command->takes_argument;
    const char *error = nullptr;
    if (command->put_stone)
        error = read_board(brain, command->put_stone, &request->game);
    if (has_stray_words)
        return "nothing may follow this command on its line";
    if (command->needs_board && request->game.board.size == 0)
        return "there is no board before START";
    if (command->needs_rule && !brain->knows_rule)
        return "the rules known are 0 (freestyle), 1 (standard), 4 (renju) and 8 (caro)";
    if (error)
        return error;
    const Instant start = clock_now();
    error = command->answer(brain, request);
    brain_budget_spend(&brain->budget, (clock_now() - start) / MILLISECOND);
    return error;
}

/* ---- The conversation ---- */

static bool find_rules(int64_t code, RuleSet *rules)
{
    for (RuleSet each = FREESTYLE; each <= CARO; each++) {
        *rules = each;
        if (gomocup_rule_code(each) == code)
            return true;
    }
    return false;
}

/* INFO has no answer, so an unknown rule is reported when a move is asked for. */
static void take_info(Brain *brain, char *rest)
{
    const char *key = text_take_word(&rest);
    int64_t value = 0;
    const bool is_number = brain_read_numbers(rest, 1, &value);
    if (word_is(key, "rule"))
        brain->knows_rule = is_number && find_rules(value, &brain->rules);
    else if (is_number)
        brain_budget_set(&brain->budget, key, value);
}

static void answer_command(Brain *brain, const GomocupCommand *command, const char *argument,
                           FILE *out)
{
    BrainRequest request = {brain->game, argument, TEXT_OF_SIZE(ANSWER_BYTES)};
    const char *error = carry_out(brain, command, &request);
    if (error) {
        fprintf(out, "ERROR %s\n", error);
        return;
    }
    brain->game = request.game;
    fprintf(out, "%s\n", request.answer.bytes);
}

static bool answer_line(Brain *brain, char *line, FILE *out)
{
    const char *word = text_take_word(&line);
    const GomocupCommand *command = gomocup_command_named(word);
    if (command)
        answer_command(brain, command, line, out);
    else if (word_is(word, "INFO"))
        take_info(brain, line);
    else
        fputs("UNKNOWN command\n", out);
    return fflush(out) == 0;
}

bool brain_converse(LineReader *in, FILE *out, int64_t nodes_most)
{
    Brain *brain = memory_zeroed(sizeof *brain);
    bool heard = true;
    brain->reader.in = in;
    brain->nodes_most = nodes_most;
    brain->rules = FREESTYLE;
    brain->knows_rule = true;
    brain->budget = BRAIN_BUDGET_UNTOLD;
    brain->searcher = gomoku_searcher_new();
    brain->random = random_stream(nodes_most ? 0 : clock_random_seed(), STREAM_BOTS);
    for (char *line = nullptr; heard && (line = brain_read_line(&brain->reader));)
        heard = answer_line(brain, line, out);
    gomoku_searcher_free(brain->searcher);
    free(brain);
    return heard;
}

ExitStatus brain_run(const Arguments *, Fault *)
{
    LineReader in;
    line_reader_open(&in, STDIN_FILENO, LINES_WAIT);
    in.unlimited = true;
    return brain_converse(&in, stdout, 0) ? EXIT_DONE : EXIT_FAILED;
}
