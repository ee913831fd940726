#include "selfplay.h"

#include <stdlib.h>
#include <string.h>

enum {
    TABLE_SIZE = 1 << 15,
    RANDOM_MOVES_MAX = 5,
    EXPLORE_ONE_IN = 14,
    ADJUDICATION_SCORE = SCORE_WIN - 5
};

static const PolicySampling EXPLORATION = {.temperature = 3 * POLICY_PER_LOGIT / 2};

static void take_turn(SelfplayRecord *record, Position *position, Spot played, EngineResult result)
{
    record->turns[record->count++] =
        (SelfplayTurn){(int16_t)played, (int16_t)result.spot, (int16_t)result.score};
    position_play(position, played);
}

void selfplay(const Networks *networks, RuleSet rules, int nodes, Random *random,
              SelfplayRecord *record)
{
    static GomokuEngine engine;
    static TranspositionEntry table[TABLE_SIZE];
    const EngineLimits limits = {.nodes = nodes};
    memset(table, 0, sizeof table);
    engine_reset(&engine, networks, table, TABLE_SIZE);
    *record = (SelfplayRecord){.rules = rules};
    Position position = record_position(record, 0);
    for (int left = 1 + random_below(random, RANDOM_MOVES_MAX); left > 0; left--)
        take_turn(record, &position, opening_random_move(&position, random), (EngineResult){});
    take_turn(record, &position, opening_balanced_move(&engine, &position, limits, random).spot,
              (EngineResult){});
    while (record->count < RECORD_MOVES_MAX) {
        const EngineResult result = engine_search(&engine, &position, limits);
        const bool explores = random_below(random, EXPLORE_ONE_IN) == 0;
        take_turn(record, &position,
                  explores ? engine_sample_policy(&engine, &position, EXPLORATION, random)
                           : result.spot,
                  result);
        if (result.score >= ADJUDICATION_SCORE)
            return;
    }
}

Position record_position(const SelfplayRecord *record, int turn)
{
    Position position = {.turn = BLACK};
    goban_clear(&position.goban, BOARD_SIZE_DEFAULT, record->rules);
    for (int i = 0; i < turn; i++)
        position_play(&position, record->turns[i].played);
    return position;
}
