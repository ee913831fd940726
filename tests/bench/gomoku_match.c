/*
 * `ochige brain` against any Gomocup engine, or another build: each even opening from both sides.
 *
 *   gomoku_match [-nr] [-f OPENING] [-s ELO] [COMMAND [GAMES [BUDGET [THEIR_BUDGET]]]]
 *
 *   -n  the budgets are nodes a move, not milliseconds, so that a busy machine does not matter
 *   -r  renju, not freestyle
 *   -f  the number of the first opening
 *   -s  stop as soon as a sequential test tells a gain of ELO from no gain
 *
 * With no command it plays itself, at a quarter of the time.
 */
#include "gomoku_openings.h"
#include "support/measure.h"
#include "support/support.h"

#include "ochige/terminal.h"

#include <math.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DRAWN_AFTER = 200, PAIRS_BEFORE_VERDICT = 10, GOMOCUP_RENJU = 4 };
enum { PATIENCE = 60 * MILLISECONDS_PER_SECOND }; /* for a search that is limited by nodes */

typedef struct {
    bool by_nodes;
    RuleSet rules;
    int first_opening;
    int elo; /* of the sequential test; 0 for none */
} MatchTerms;

/* The two games of an opening are alike, so a pair, scored from 0 to 1, is the sample. */
typedef struct {
    int count;
    double sum, squares;
} PairScores;

typedef struct {
    pid_t pid;
    FILE *to, *from;
    int budget;
    int wins;
    Times thinking;
} GomocupProcess;

static void give_up(const char *cause)
{
    fprintf(stderr, "gomoku_match: %s\n", cause);
    exit(1);
}

static GomocupProcess start_engine(const char *command, int budget)
{
    int to[2];
    int from[2];
    if (pipe(to) != 0 || pipe(from) != 0)
        give_up("cannot make a pipe");
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(to[0], STDIN_FILENO);
        dup2(from[1], STDOUT_FILENO);
        close(to[1]);
        close(from[0]);
        execl("/bin/sh", "sh", "-c", command, (char *)nullptr);
        _exit(1);
    }
    close(to[0]);
    close(from[1]);
    return (GomocupProcess){pid, fdopen(to[1], "w"), fdopen(from[0], "r"), .budget = budget};
}

/* The next line that is not chatter. */
static const char *read_answer(GomocupProcess *player)
{
    static char line[4096];
    fflush(player->to);
    while (fgets(line, sizeof line, player->from)) {
        const char *answer = text_trim(line);
        if (word_is(answer, "OK") || (*answer >= '0' && *answer <= '9'))
            return answer;
        if (strncmp(answer, "ERROR", strlen("ERROR")) == 0)
            give_up(answer);
    }
    give_up("an engine has gone");
    return nullptr;
}

static Point ask(GomocupProcess *player, const Gomoku *game, bool knows_board)
{
    const int stones = game->goban.stones;
    fprintf(player->to, "INFO time_left %d\n", INT32_MAX);
    if (knows_board) {
        const Point last = point_of(gomoku_recent(game, 0));
        fprintf(player->to, "TURN %d,%d\n", last.x, last.y);
    } else {
        fputs("BOARD\n", player->to);
        for (int move = 0; move < stones; move++)
            fprintf(player->to, "%d,%d,%d\n", point_of(game->spots[move]).x,
                    point_of(game->spots[move]).y, 1 + (stones - move) % 2);
        fputs("DONE\n", player->to);
    }
    const Instant start = clock_now();
    char *rest = nullptr;
    const int x = (int)strtol(read_answer(player), &rest, 10);
    times_add(&player->thinking, milliseconds_since(start));
    return (Point){x, *rest == ',' ? (int)strtol(rest + 1, nullptr, 10) : -1};
}

static void play(GomocupProcess *const seats[SEATS_MAX], const MatchTerms *terms,
                 const char *opening)
{
    const bool renju = terms->rules == RENJU;
    History match =
        match_of("gomoku", 1, renju ? "p2=human rules=renju" : "p2=human", opening, nullptr);
    const Gomoku *game = match.sim.state;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        fprintf(seats[seat]->to, "START %d\n", BOARD_SIZE_DEFAULT);
        read_answer(seats[seat]);
        fprintf(seats[seat]->to, "INFO rule %d\nINFO timeout_match %d\nINFO timeout_turn %d\n",
                renju ? GOMOCUP_RENJU : 0, INT32_MAX,
                terms->by_nodes ? PATIENCE : seats[seat]->budget);
        if (terms->by_nodes)
            fprintf(seats[seat]->to, "INFO max_node %d\n", seats[seat]->budget);
    }
    while (!match.sim.status.over && game->goban.stones < DRAWN_AFTER) {
        const int seat = gomoku_seat_to_act(game);
        const Point point = ask(seats[seat], game, game->moves[seat] > 0);
        if (goban_refusal(&game->goban, point, gomoku_turn(game)))
            give_up("an engine made an illegal move");
        history_enter(&match,
                      (Entry){.seat = seat, .action = gomoku_action_at(GOMOKU_PLAY, point)});
    }
    for (int seat = 0; seat < SEATS_MAX; seat++)
        seats[seat]->wins += match.sim.status.seats[seat].wins;
    history_free(&match);
}

static void stop_engine(GomocupProcess *player, const char *name)
{
    fputs("END\n", player->to);
    fclose(player->to);
    waitpid(player->pid, nullptr, 0);
    fclose(player->from);
    printf("  %s: %d wins, %.1f ms a move, %.0f at most\n", name, player->wins,
           times_mean(&player->thinking), player->thinking.longest);
}

static double mean_of(const PairScores *pairs)
{
    return pairs->sum / pairs->count;
}

static double variance_of(const PairScores *pairs)
{
    return pairs->squares / pairs->count - mean_of(pairs) * mean_of(pairs);
}

/* Wald's sequential probability ratio test, wrong 1 time in 20 either way; null until it knows. */
static const char *verdict_of(const PairScores *pairs, int elo)
{
    const double bound = log(19);
    const double gain = 1 / (1 + pow(10, -elo / 400.0)) - 0.5;
    if (elo == 0 || pairs->count < PAIRS_BEFORE_VERDICT)
        return nullptr;
    const double log_likelihood_ratio =
        pairs->count * gain * (mean_of(pairs) - 0.5 - gain / 2) / variance_of(pairs);
    if (fabs(log_likelihood_ratio) < bound)
        return nullptr;
    return log_likelihood_ratio > 0 ? "a gain" : "no gain";
}

static void play_pair(GomocupProcess *ours, GomocupProcess *theirs, const MatchTerms *terms,
                      PairScores *pairs)
{
    const Label opening = even_opening(terms->first_opening + pairs->count, terms->rules);
    const int lead = ours->wins - theirs->wins;
    play((GomocupProcess *const[]){ours, theirs}, terms, opening.text);
    play((GomocupProcess *const[]){theirs, ours}, terms, opening.text);
    const double score = 0.5 + (ours->wins - theirs->wins - lead) / 4.0;
    *pairs = (PairScores){pairs->count + 1, pairs->sum + score, pairs->squares + score * score};
}

static void give_usage()
{
    give_up("usage: gomoku_match [-nr] [-f OPENING] [-s ELO] "
            "[COMMAND [GAMES [BUDGET [THEIR_BUDGET]]]]");
}

static MatchTerms read_terms(int count, char **words)
{
    MatchTerms terms = {.rules = FREESTYLE};
    for (int option; (option = getopt(count, words, "nrf:s:")) != -1;) {
        if (option == 'n')
            terms.by_nodes = true;
        else if (option == 'r')
            terms.rules = RENJU;
        else if (option == 'f')
            terms.first_opening = number_argument(optarg, 1, INT32_MAX);
        else if (option == 's')
            terms.elo = number_argument(optarg, 1, INT32_MAX);
        else
            give_usage();
    }
    return terms;
}

int main(int count, char **words)
{
    enum { USUAL_GAMES = 6, USUAL_BUDGET = 40, OPERANDS_MAX = 4 };
    const MatchTerms terms = read_terms(count, words);
    char **operands = words + optind;
    const int given = count - optind;
    if (given > OPERANDS_MAX)
        give_usage();
    const int games = given > 1 ? number_argument(operands[1], 1, INT32_MAX) : USUAL_GAMES;
    const int budget = given > 2 ? number_argument(operands[2], 1, INT32_MAX) : USUAL_BUDGET;
    const int their_budget = given > 3 ? number_argument(operands[3], 1, INT32_MAX) : budget;
    signal(SIGPIPE, SIG_IGN);
    const char *own = formatted("'%s' brain", program_path());
    GomocupProcess ours = start_engine(own, budget);
    GomocupProcess theirs =
        given > 0 ? start_engine(operands[0], their_budget) : start_engine(own, budget / 4);
    PairScores pairs = {};
    while (2 * pairs.count < games && !verdict_of(&pairs, terms.elo))
        play_pair(&ours, &theirs, &terms, &pairs);
    printf("gomoku match: %.1f%% of %d games, with a standard error of %.1f\n",
           100 * mean_of(&pairs), 2 * pairs.count, 100 * sqrt(variance_of(&pairs) / pairs.count));
    if (verdict_of(&pairs, terms.elo))
        printf("  the sequential test finds %s\n", verdict_of(&pairs, terms.elo));
    stop_engine(&ours, "ochige");
    stop_engine(&theirs, "opponent");
    return 0;
}
