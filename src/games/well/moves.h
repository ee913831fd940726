/* Game.moves, for every well. A Move holds the x, y and turn of the piece as it locks. */
#pragma once

#include "well.h"

Move move_of_piece(const Piece *piece);
/* The piece in hand, where the move would lock it. */
Piece piece_of_move(const Well *well, Move move);
Label well_write_piece(const Well *well, const Piece *piece);

/* Those within reach of the piece at the strongest bot's pace, from left to right. */
int wells_list_moves(const void *state, int seat, Move moves[MOVES_MAX]);
bool wells_read_move(const void *state, int seat, const char *word, Move *move, Fault *fault);
Label wells_write_move(const void *state, int seat, Move move);
/* Earns no points for dropping. Afterwards the seat can act again, or the game is over. */
void wells_play_move(void *state, int seat, Move move);
bool wells_steer(const void *state, int seat, const Plan *plan, Action *action);
Move wells_made_move(const void *state, int seat, const Action *action);
