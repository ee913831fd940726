/* The usual protocol: a line of JSON out, and a move back. */
#include "protocol.h"

#include "ochige/report.h"

#include <string.h>

EngineReply protocol_read_move(EngineTurn *turn, const char *word)
{
    const Sim *sim = turn->sim;
    const bool legal =
        sim->game->moves.read(sim->state, turn->seat, word, &turn->move, &turn->fault);
    return legal ? REPLY_MOVE : REPLY_ILLEGAL;
}

static EngineReply ask(EngineTurn *turn)
{
    /* Each of these would tell what is to come, which no player can see. */
    static const char *const HIDDEN[] = {"seed", "digest", "solution"};
    json_t *json = json_pack("{si}", "seat", turn->seat + 1);
    json_object_update_new(json, report_of(turn->sim));
    for (int i = 0; i < COUNT_OF(HIDDEN); i++)
        json_object_del(json, HIDDEN[i]);
    json_dumpf(json, turn->to_engine, JSON_COMPACT);
    fputc('\n', turn->to_engine);
    json_decref(json);
    return REPLY_AWAITED;
}

/* A program that writes JSON for everything will put its move in quotes. */
static EngineReply hear(EngineTurn *turn, char *line)
{
    const size_t last = strlen(line) - 1;
    if (last > 0 && line[0] == '"' && line[last] == '"') {
        line[last] = '\0';
        line++;
    }
    return protocol_read_move(turn, line);
}

const EngineProtocol *protocol_of(const Game *game)
{
    static const EngineProtocol JSON_PROTOCOL = {.ask = ask, .hear = hear, .farewell = ""};
    return strcmp(game->name, "gomoku") == 0 ? &GOMOCUP_PROTOCOL : &JSON_PROTOCOL;
}
