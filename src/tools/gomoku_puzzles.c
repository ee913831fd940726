/* Finds gomoku puzzles in self-play, and proves them: `gomoku_puzzles FOLDER`. */
#include "../games/gomoku/engine/proof.h"
#include "../games/gomoku/rules.h"
#include "gomoku/selfplay.h"
#include "puzzles/puzzle_set.h"

#include <stdlib.h>
#include <string.h>

enum {
    SELFPLAY_NODES = 150,
    PROOF_NODES = 250000,
    CHECK_NODES = 100000,
    TABLE_SIZE = 1 << 16,
    STONES_TO_THIN = 12,
};

/* What a puzzle may be asked to show. */
typedef enum {
    MOTIF_ANY,
    MOTIF_RACE, /* white is threatening too */
    MOTIF_OPEN_FOUR,
    MOTIF_TWO_FOURS,
    MOTIF_FOUR_THREE,
    MOTIF_TWO_THREES,
    MOTIF_FOUR_FIRST,
    MOTIF_THREE_FIRST,
} GomokuMotif;

typedef struct {
    int count, length;
    int stones; /* it is thinned to this many */
    GomokuMotif motif;
    const char *lesson;
} GomokuChapter;

static const GomokuChapter CHAPTERS[] = {
    {1, 1, 8, MOTIF_ANY, "Five in a row wins. Find the point that makes it."},
    {1, 1, 20, MOTIF_ANY, "Look along every line: across, down and both diagonals."},
    {1, 2, 8, MOTIF_OPEN_FOUR, "A four with room at both ends cannot be blocked."},
    {1, 2, 14, MOTIF_TWO_FOURS, "One stone can make two fours. White blocks only one."},
    {1, 3, 10, MOTIF_TWO_THREES, "Two open threes at once: one of them will become an open four."},
    {1, 3, 12, MOTIF_FOUR_THREE, "Make a four and an open three with one stone."},
    {1, 4, 14, MOTIF_FOUR_FIRST, "A four forces the reply, so it gives you a stone for nothing."},
    {1, 4, 12, MOTIF_THREE_FIRST, "An open three is forcing too. Use one to prepare a fork."},
    {1, 4, 18, MOTIF_RACE, "White has a three, so only fours are fast enough."},
    {6, 3, 20, MOTIF_ANY, nullptr},
    {12, 4, 22, MOTIF_ANY, nullptr},
    {13, 5, 26, MOTIF_ANY, nullptr},
    {12, 6, 32, MOTIF_ANY, nullptr},
};

typedef struct {
    const GomokuChapter *chapter;
    SelfplayRecord record; /* black is to move after it */
    int64_t proof_nodes;
} GomokuDraft;

static GomokuEngine engine;
static TranspositionEntry table[TABLE_SIZE];

static Proof proof_of(const SelfplayRecord *record)
{
    const Position position = record_position(record, record->count);
    board_load(&engine.board, &position, &GOMOKU_NETWORKS);
    return (Proof){&engine.board, .nodes = PROOF_NODES};
}

static bool shows(const IncrementalBoard *board, Spot key, GomokuMotif motif)
{
    const GomokuThreat threat = board->threats[key][BLACK];
    const bool open = patterns_at_least(board->patterns[key], BLACK, SHAPE_OPEN_FOUR);
    const bool shown[] = {
        [MOTIF_ANY] = true,
        [MOTIF_RACE] = board_has_threat(board, WHITE, THREAT_OPEN_FOUR),
        [MOTIF_OPEN_FOUR] = open,
        [MOTIF_TWO_FOURS] = threat == THREAT_OPEN_FOUR && !open,
        [MOTIF_FOUR_THREE] = threat == THREAT_FOUR_THREE,
        [MOTIF_TWO_THREES] = threat == THREAT_DOUBLE_THREE,
        [MOTIF_FOUR_FIRST] = threat >= THREAT_FOUR,
        [MOTIF_THREE_FIRST] = threat < THREAT_FOUR,
    };
    return shown[motif] && !board_has_threat(board, WHITE, THREAT_FIVE);
}

/* Whether just one move wins in the chapter's length, and none in less. Sets `proof_nodes`. */
static bool is_sound(GomokuDraft *draft)
{
    const GomokuChapter *chapter = draft->chapter;
    Proof proof = proof_of(&draft->record);
    Spot key = NO_SPOT;
    SpotList winners;
    if (proof_length(&proof, chapter->length, &key) != chapter->length ||
        !shows(proof.board, key, chapter->motif))
        return false;
    proof_winners(&proof, chapter->length, &winners);
    draft->proof_nodes = PROOF_NODES - proof.nodes;
    return winners.count == 1 && proof.nodes > 0;
}

/* The proof knows only threats; the engine also tries quiet moves. */
static bool has_quicker_win(const GomokuDraft *draft)
{
    const Position position = record_position(&draft->record, draft->record.count);
    memset(table, 0, sizeof table);
    engine_reset(&engine, &GOMOKU_NETWORKS, table, TABLE_SIZE);
    return SCORE_WIN -
               engine_search(&engine, &position, (EngineLimits){.nodes = CHECK_NODES}).score <
           2 * draft->chapter->length - 1;
}

/* Takes away a stone of each colour, keeping the colours alternating. */
static void remove_pair(SelfplayRecord *record, Random *random)
{
    for (Side side = BLACK; side < NOBODY; side++)
        for (int i = 2 * random_below(random, record->count / 2) + (int)side; i + 2 < record->count;
             i += 2)
            record->turns[i] = record->turns[i + 2];
    record->count -= 2;
}

static bool thin(GomokuDraft *draft, Random *random)
{
    for (int tries = 2 * draft->record.count;
         tries > 0 && draft->record.count > draft->chapter->stones; tries--) {
        GomokuDraft thinner = *draft;
        remove_pair(&thinner.record, random);
        if (is_sound(&thinner))
            *draft = thinner;
    }
    return draft->record.count <= draft->chapter->stones;
}

static bool is_clear_of_edges(const SelfplayRecord *record)
{
    const Rect inside = rect_inset((Rect){0, 0, BOARD_SIZE_DEFAULT, BOARD_SIZE_DEFAULT}, 1, 1);
    for (int i = 0; i < record->count; i++)
        if (!rect_holds(inside, point_of(record->turns[i].played)))
            return false;
    return true;
}

/* Plays the best line on, as the bots would, while there is a win left to put off. */
static void play_best_line(const GomokuDraft *draft, int moves, SelfplayRecord *record,
                           Text *solution)
{
    *record = draft->record;
    for (int left = draft->chapter->length; moves > 0; moves--) {
        Proof proof = proof_of(record);
        Spot spot = NO_SPOT;
        proof_length(&proof, left--, &spot);
        text_add_item(solution, " ", gomoku_name_of(spot).text);
        if (left == 0)
            return;
        board_play(proof.board, spot);
        proof.nodes = INT64_MAX;
        record->turns[record->count++].played = (int16_t)spot;
        record->turns[record->count++].played = (int16_t)proof_defence(&proof, left);
    }
}

/* Self-play stops at a proven win, so the shortest puzzles are the ends of longer ones. */
static bool take_from(GomokuDraft *draft, SelfplayRecord game, Random *random)
{
    const GomokuChapter *chapter = draft->chapter;
    for (game.count = (game.count - 1) / 2 * 2; game.count > 0 && game.turns[game.count].best &&
                                                game.turns[game.count].score >= SCORE_PROVEN;
         game.count -= 2) {
        if (game.count > chapter->stones + STONES_TO_THIN || !is_clear_of_edges(&game))
            continue;
        Proof proof = proof_of(&game);
        Spot key = NO_SPOT;
        const GomokuChapter whole = {.length = proof_length(&proof, max(chapter->length, 3), &key)};
        if (whole.length == 0)
            return false;
        if (whole.length < chapter->length)
            continue;
        play_best_line(&(GomokuDraft){&whole, .record = game}, whole.length - chapter->length,
                       &draft->record, &TEXT_OF_SIZE(64));
        if (is_sound(draft) && thin(draft, random) && !has_quicker_win(draft))
            return true;
    }
    return false;
}

static int by_proof_nodes(const void *first, const void *second)
{
    return (int)(((const GomokuDraft *)first)->proof_nodes -
                 ((const GomokuDraft *)second)->proof_nodes);
}

static void add_puzzle(PuzzleSet *set, const GomokuDraft *draft)
{
    const GomokuChapter *chapter = draft->chapter;
    PuzzleText *puzzle = &set->puzzles[set->count++];
    *puzzle = (PuzzleText){chapter->lesson, .goal = {GOAL_WIN, chapter->length}};
    Text position = TEXT_IN(puzzle->position);
    Text solution = TEXT_IN(puzzle->solution);
    SelfplayRecord played;
    for (int i = 0; i < draft->record.count; i++)
        text_add(&position, "%s", gomoku_name_of(draft->record.turns[i].played).text);
    play_best_line(draft, chapter->length, &played, &solution);
}

/* The easiest to prove come first. */
static void add_chapter(PuzzleSet *set, const GomokuChapter *chapter, Random *random)
{
    static GomokuDraft drafts[PUZZLES_MAX];
    for (int found = 0; found < chapter->count;) {
        SelfplayRecord game;
        selfplay(&GOMOKU_NETWORKS, FREESTYLE, SELFPLAY_NODES, random, &game);
        drafts[found].chapter = chapter;
        found += take_from(&drafts[found], game, random);
    }
    qsort(drafts, (size_t)chapter->count, sizeof(GomokuDraft), by_proof_nodes);
    for (int i = 0; i < chapter->count; i++)
        add_puzzle(set, &drafts[i]);
    (void)fprintf(stderr, "%d puzzles\n", set->count);
}

int main(int count, char **words)
{
    static PuzzleSet set = {.tool = "gomoku_puzzles"};
    Fault fault = {"usage: gomoku_puzzles FOLDER"};
    Random random = random_stream(1, STREAM_PIECES);
    set.game = game_named("gomoku", &fault);
    for (int i = 0; count == 2 && i < COUNT_OF(CHAPTERS); i++)
        add_chapter(&set, &CHAPTERS[i], &random);
    if (count == 2 && puzzle_set_write(&set, words[1], &fault))
        return EXIT_SUCCESS;
    (void)fprintf(stderr, "%s\n", fault.message);
    return EXIT_FAILURE;
}
