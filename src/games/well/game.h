/* The part of a Game that is the same for every well. */
#pragma once

#include "moves.h"

#include "ochige/editor.h"

extern const Editor WELLS_EDITOR;

/* A match in miniature, at a half-block pixel to a tile. */
void wells_draw_thumbnail(Hue (*hue_of)(int kind), const Wells *wells, Canvas *canvas, Rect room);

/* `start_function` hands the game's WellRules to wells_start. */
/* clang-format off */
#define WELLS_GAME(start_function)                          \
    .state_size = sizeof(Wells),                            \
    .seats = SEATS_MAX,                                     \
    .opponent = PLAYER_NONE,                                \
    .verbs = WELL_VERBS,                                    \
    .verb_count = WELL_VERB_COUNT,                          \
    .rules = {.start = (start_function),                    \
              .act = wells_act,                             \
              .tick = wells_tick,                           \
              .until_change = wells_until_change,           \
              .status = wells_status,                       \
              .digest = wells_digest,                       \
              .enter_practice = wells_enter_practice},      \
    .moves = {.list = wells_list_moves,                     \
              .read = wells_read_move,                      \
              .write = wells_write_move,                    \
              .play = wells_play_move,                      \
              .steer = wells_steer,                         \
              .made = wells_made_move},                     \
    .editor = &WELLS_EDITOR
/* clang-format on */
