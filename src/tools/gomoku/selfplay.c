#include "selfplay.h"

#include <stdlib.h>
#include <string.h>

enum { MEMO_COUNT = 1 << 15, SCATTERED_MOST = 5, TURNS_PER_WHIM = 14, PLAIN_WIN = SCORE_WIN - 5 };

static const Mood WHIM = {.temperature = 3 * APPEAL_PER_LOGIT / 2};

static void take_turn(Record *record, Position *position, Spot played, Choice choice)
{
    record->turns[record->count++] =
        (Turn){(int16_t)played, (int16_t)choice.spot, (int16_t)choice.score};
    position_play(position, played);
}

void selfplay(const Network *network, RuleSet rules, int nodes, Random *random, Record *record)
{
    static Engine engine;
    static Memo memos[MEMO_COUNT];
    const Limits limits = {.nodes = nodes};
    memset(memos, 0, sizeof memos);
    engine_reset(&engine, network, memos, MEMO_COUNT);
    *record = (Record){.rules = rules};
    Position position = record_position(record, 0);
    for (int left = 1 + random_below(random, SCATTERED_MOST); left > 0; left--)
        take_turn(record, &position, opening_scatter(&position, random), (Choice){0});
    take_turn(record, &position, opening_balance(&engine, &position, limits, random).spot,
              (Choice){0});
    while (record->count < RECORD_MOVES_MAX) {
        const Choice choice = engine_search(&engine, &position, limits);
        const bool whim = random_below(random, TURNS_PER_WHIM) == 0;
        take_turn(record, &position,
                  whim ? engine_guess(&engine, &position, WHIM, random) : choice.spot, choice);
        if (choice.score >= PLAIN_WIN)
            return;
    }
}

Position record_position(const Record *record, int turn)
{
    Position position = {.turn = BLACK};
    goban_clear(&position.goban, SIDE_USUAL, record->rules);
    for (int i = 0; i < turn; i++)
        position_play(&position, record->turns[i].played);
    return position;
}
