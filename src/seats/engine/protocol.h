/* What is said to an engine, and what its lines mean. A protocol knows no process and no clock. */
#pragma once

#include "ochige/sim.h"

typedef enum {
    REPLY_AWAITED,
    REPLY_MOVE,
    REPLY_ILLEGAL,  /* for the reason in the fault */
    REPLY_DECLINED, /* the protocol has no way to ask for this move, so a bot makes it */
} EngineReply;

/* One request for a move. */
typedef struct {
    void *memory;   /* zeroed whenever the engine is started */
    const Sim *sim; /* as it was when the engine was asked */
    int seat;
    FILE *to_engine;
    Move move;
    Fault fault;
} EngineTurn;

typedef struct {
    size_t memory_size;
    EngineReply (*ask)(EngineTurn *turn);
    /* Is given each line, trimmed and not blank, for as long as a reply is awaited. */
    EngineReply (*hear)(EngineTurn *turn, char *line);
    const char *farewell;
} EngineProtocol;

extern const EngineProtocol GOMOCUP_PROTOCOL;

const EngineProtocol *protocol_of(const Game *game);
/* Takes a move as scripts spell it. */
EngineReply protocol_read_move(EngineTurn *turn, const char *word);
