/* Even openings on 15x15, the same for every bench. */
#pragma once

#include "games/gomoku/bot.h"

#include <stdlib.h>
#include <string.h>

enum { EVEN_NODES = 60000, EVEN_SCORE = 60, EVEN_TABLE_SIZE = 1 << 15, EVEN_SEED = 2718 };

/* Three to six stones, as text. */
static inline Label even_opening(int number, RuleSet rules)
{
    static GomokuEngine engine;
    static TranspositionEntry table[EVEN_TABLE_SIZE];
    Random random = random_branch(random_stream(EVEN_SEED, STREAM_BOTS), number);
    for (;;) {
        Label opening = {""};
        Text text = {opening.text, .capacity = sizeof opening.text};
        Position position = {.turn = BLACK};
        goban_clear(&position.goban, BOARD_SIZE_DEFAULT, rules);
        memset(table, 0, sizeof table);
        engine_reset(&engine, &GOMOKU_NETWORKS, table, EVEN_TABLE_SIZE);
        for (int left = 3 + number % 4; left > 0; left--) {
            position_play(&position,
                          left > 1 ? opening_random_move(&position, &random)
                                   : opening_balanced_move(&engine, &position,
                                                           (EngineLimits){.nodes = EVEN_NODES / 2},
                                                           &random)
                                         .spot);
            text_add(&text, "%s", gomoku_name_of(position.recent[0]).text);
        }
        if (abs(engine_search(&engine, &position, (EngineLimits){.nodes = EVEN_NODES}).score) <=
            EVEN_SCORE)
            return opening;
    }
}
