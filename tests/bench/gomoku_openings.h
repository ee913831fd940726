/* Even openings on 15x15, the same for every bench. */
#pragma once

#include "games/gomoku/bot.h"

#include <stdlib.h>
#include <string.h>

enum { EVEN_NODES = 60000, EVEN_SCORE = 60, EVEN_MEMOS = 1 << 15, EVEN_SEED = 2718 };

/* Three to six stones, as text. */
static inline Label even_opening(int number)
{
    static Engine engine;
    static Memo memos[EVEN_MEMOS];
    Random random = random_branch(random_stream(EVEN_SEED, STREAM_BOTS), number);
    for (;;) {
        Label opening = {""};
        Text text = {opening.text, .capacity = sizeof opening.text};
        Position position = {.turn = BLACK};
        goban_clear(&position.goban, SIDE_USUAL, FREESTYLE);
        memset(memos, 0, sizeof memos);
        engine_reset(&engine, &GOMOKU_NETWORK, memos, EVEN_MEMOS);
        for (int left = 3 + number % 4; left > 0; left--) {
            position_play(&position,
                          left > 1 ? opening_scatter(&position, &random)
                                   : opening_balance(&engine, &position,
                                                     (Limits){.nodes = EVEN_NODES / 2}, &random)
                                         .spot);
            text_add(&text, "%s", gomoku_name_of(position.recent[0]).text);
        }
        if (abs(engine_search(&engine, &position, (Limits){.nodes = EVEN_NODES}).score) <=
            EVEN_SCORE)
            return opening;
    }
}
