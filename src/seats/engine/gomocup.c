/* The manager's side of the Gomocup protocol, whose rows count from the top. */
#include "protocol.h"

#include "ochige/gomoku.h"

#include <stdlib.h>
#include <string.h>

enum {
    TURN_MILLISECONDS = 1000,          /* about as long as the strongest bot thinks */
    CLOCKED_TURN_MILLISECONDS = 20000, /* well within the time that any engine has to answer */
    OWN_STONE = 1,
    THEIR_STONE = 2,
    DIGITS_MAX = 4,
};

typedef enum { AWAITING_OK, AWAITING_MOVE, AWAITING_SWAP2 } GomocupWait;

typedef struct {
    bool has_started;
    GomocupWait wait;
    GomokuBoard known; /* as the engine has it, with the stones that it has announced */
    Side side;
    bool follows;   /* it has been playing on that board, so TURN is enough */
    bool announced; /* the board holds stones of swap2 that are still to be played */
} GomocupMemory;

static bool begins_with(const GomokuBoard *board, const GomokuBoard *start)
{
    return start->count <= board->count &&
           memcmp(board->stones, start->stones, (size_t)start->count * sizeof(GomokuStone)) == 0;
}

static EngineReply play_point(EngineTurn *turn, Point point)
{
    return protocol_read_move(turn, gomoku_point_name(point).text);
}

/* ---- Asking ---- */

static void write_point(const GomokuBoard *board, int index, FILE *out)
{
    const Point point = board->stones[index].point;
    fprintf(out, "%d,%d", point.x, board->size - 1 - point.y);
}

static void write_board(const GomokuTurn *now, FILE *out)
{
    fputs(now->task == GOMOKU_TASK_SWAP2 ? "SWAP2BOARD\n" : "BOARD\n", out);
    for (int i = 0; i < now->board.count; i++) {
        write_point(&now->board, i, out);
        if (now->task != GOMOKU_TASK_SWAP2)
            fprintf(out, ",%d", now->board.stones[i].side == now->side ? OWN_STONE : THEIR_STONE);
        fputc('\n', out);
    }
    fputs("DONE\n", out);
}

static void write_question(GomocupMemory *memory, const GomokuTurn *now, FILE *out)
{
    const GomokuBoard *board = &now->board;
    const bool plays = now->task == GOMOKU_TASK_STONE;
    const bool follows = plays && memory->follows && begins_with(board, &memory->known) &&
                         (memory->known.count == 0 || memory->side == now->side);
    if (now->time_allowed > 0)
        fprintf(out, "INFO time_left %d\n", now->time_left);
    if (follows && board->count == 0) {
        fputs("BEGIN\n", out);
    } else if (follows && board->count == memory->known.count + 1 &&
               board->stones[board->count - 1].side != now->side) {
        fputs("TURN ", out);
        write_point(board, board->count - 1, out);
        fputc('\n', out);
    } else {
        write_board(now, out);
    }
    *memory = (GomocupMemory){true, plays ? AWAITING_MOVE : AWAITING_SWAP2, *board, now->side,
                              .follows = plays};
}

static EngineReply ask(EngineTurn *turn)
{
    GomocupMemory *memory = turn->memory;
    const GomokuTurn now = gomoku_turn_of(turn->sim->state);
    const bool has_announced = memory->announced && memory->known.count > now.board.count &&
                               begins_with(&memory->known, &now.board);
    if (has_announced && !now.is_choice)
        return play_point(turn, memory->known.stones[now.board.count].point);
    if (now.task == GOMOKU_TASK_OTHER)
        return REPLY_DECLINED;
    if (memory->has_started) {
        write_question(memory, &now, turn->to_engine);
    } else {
        fprintf(turn->to_engine, "START %d\n", now.board.size);
        memory->wait = AWAITING_OK;
    }
    return REPLY_AWAITED;
}

/* ---- Hearing ---- */

static EngineReply refuse(EngineTurn *turn, const char *wanted, const char *line)
{
    fault_set(&turn->fault, "expected %s, not '%s'", wanted, label_quoted(line).text);
    return REPLY_ILLEGAL;
}

static bool take_number(const char **cursor, int limit, int *number)
{
    const char *start = text_skip_spaces(*cursor);
    const size_t digits = strspn(start, "0123456789");
    if (digits == 0 || digits > DIGITS_MAX)
        return false;
    *number = (int)strtol(start, nullptr, 10);
    *cursor = text_skip_spaces(start + digits);
    return *number < limit;
}

/* Reads a whole line of points on the board, and returns how many; 0 if it is anything else. */
static int read_points(const char *line, int size, Point points[OPENING_STONES])
{
    int count = 0;
    for (; *line; count++) {
        Point point;
        if (count == OPENING_STONES || !take_number(&line, size, &point.x) || *line++ != ',' ||
            !take_number(&line, size, &point.y))
            return 0;
        points[count] = (Point){point.x, size - 1 - point.y};
    }
    return count;
}

static EngineReply hear_ok(EngineTurn *turn, const char *line)
{
    GomocupMemory *memory = turn->memory;
    if (!word_is(line, "OK"))
        return refuse(turn, "OK", line);
    const GomokuTurn now = gomoku_turn_of(turn->sim->state);
    fprintf(turn->to_engine, "INFO timeout_turn %d\nINFO timeout_match %d\nINFO rule %d\n",
            now.time_allowed > 0 ? min(now.time_allowed, CLOCKED_TURN_MILLISECONDS)
                                 : TURN_MILLISECONDS,
            now.time_allowed, gomocup_rule_code(now.rules));
    memory->has_started = memory->follows = true;
    return ask(turn);
}

static EngineReply hear_move(EngineTurn *turn, const char *line)
{
    GomocupMemory *memory = turn->memory;
    Point points[OPENING_STONES];
    if (read_points(line, memory->known.size, points) != 1)
        return refuse(turn, _("a point on the board, as x,y"), line);
    gomoku_board_put(&memory->known, points[0], memory->side);
    return play_point(turn, points[0]);
}

/* One answer may hold a choice and several stones, which are played one at a time. */
static EngineReply hear_swap2(EngineTurn *turn, const char *line)
{
    GomocupMemory *memory = turn->memory;
    GomokuBoard *known = &memory->known;
    const int stones = known->count;
    Point points[OPENING_STONES];
    if (stones > 0 && word_is(line, "SWAP"))
        return protocol_read_move(turn, "black");
    const int count = read_points(line, known->size, points);
    const bool adds = stones == OPENING_STONES && count == ADDED_STONES;
    if (!adds && count != (stones == 0 ? OPENING_STONES : 1))
        return refuse(turn, stones == 0 ? _("three points") : _("SWAP or a move"), line);
    for (int i = 0; i < count; i++) {
        const char *refusal = gomoku_board_put(known, points[i], known->count % 2 ? WHITE : BLACK);
        if (refusal) {
            fault_set(&turn->fault, "%s: %s", label_quoted(line).text, _(refusal));
            return REPLY_ILLEGAL;
        }
    }
    memory->announced = true;
    if (stones == 0)
        return play_point(turn, points[0]);
    return protocol_read_move(turn, adds ? "add" : "white");
}

static EngineReply hear(EngineTurn *turn, char *line)
{
    const GomocupMemory *memory = turn->memory;
    const Label first = label_of("%.*s", (int)strcspn(line, SPACES), line);
    if (word_is(first.text, "MESSAGE") || word_is(first.text, "DEBUG"))
        return REPLY_AWAITED;
    if (memory->wait == AWAITING_OK)
        return hear_ok(turn, line);
    if (memory->wait == AWAITING_SWAP2)
        return word_is(first.text, "UNKNOWN") ? REPLY_DECLINED : hear_swap2(turn, line);
    if (!word_is(first.text, "SUGGEST"))
        return hear_move(turn, line);
    /* It leaves the move to the manager, and will answer PLAY with the same point. */
    fprintf(turn->to_engine, "PLAY%.20s\n", line + strlen(first.text));
    return REPLY_AWAITED;
}

const EngineProtocol GOMOCUP_PROTOCOL = {sizeof(GomocupMemory), ask, hear, "END\n"};
