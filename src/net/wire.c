#include "wire.h"

#include "ochige/replay.h"

#include <inttypes.h>
#include <string.h>

static const char *const STATES[] = {[CARD_IDLE] = "idle",
                                     [CARD_PLAYING] = "playing",
                                     [CARD_WAITING] = "waiting",
                                     [CARD_MISSING] = "missing",
                                     nullptr};
static const char *const WATCHABILITY[] = {"shut", "open", nullptr};
static const char *const PLACES[] = {"near", "far", nullptr};

bool wire_refuse(const char *word, Fault *fault)
{
    return fault_set(fault, "'%s' makes no sense here", label_quoted(word).text);
}

bool wire_take_number(char **line, int least, int most, int *number, Fault *fault)
{
    const char *word = text_take_word(line);
    int64_t value = 0;
    if (!word_to_number(word, least, most, &value))
        return wire_refuse(word, fault);
    *number = (int)value;
    return true;
}

bool wire_take_digest(char **line, Digest *digest, Fault *fault)
{
    return replay_read_digest(text_take_word(line), digest, fault);
}

static bool take_choice(char **line, const char *const *choices, int *choice, Fault *fault)
{
    const char *word = text_take_word(line);
    for (*choice = 0; choices[*choice]; ++*choice)
        if (strcmp(word, choices[*choice]) == 0)
            return true;
    return wire_refuse(word, fault);
}

void card_write(const Card *card, Text *text)
{
    text_add(text, "%s %s", STATES[card->state], WATCHABILITY[card->watchable]);
    if (card->state != CARD_IDLE)
        text_add(text, " %s", card->game.text);
    if (card->state != CARD_IDLE && *card->opponent.text)
        text_add(text, " %s %d %016" PRIx64, card->opponent.text, card->seat + 1, card->match);
}

bool card_read(Card *card, char *line, Fault *fault)
{
    int state = CARD_IDLE;
    int watchable = false;
    PlayerName game;
    if (!take_choice(&line, STATES, &state, fault) ||
        !take_choice(&line, WATCHABILITY, &watchable, fault))
        return false;
    *card = (Card){(CardState)state, .watchable = watchable};
    if (state == CARD_IDLE)
        return true;
    if (!name_parse(text_take_word(&line), &game, fault))
        return false;
    card->game = label_of("%s", game.text);
    if (!*line)
        return true;
    if (!name_parse(text_take_word(&line), &card->opponent, fault) ||
        !wire_take_number(&line, 1, SEATS_MAX, &card->seat, fault))
        return false;
    card->seat--;
    return wire_take_digest(&line, &card->match, fault);
}

void peer_write(const Peer *peer, Text *text)
{
    text_add(text, "%s %s %s", peer->name.text, peer->knows_us_as.text, PLACES[peer->relayed]);
}

bool peer_read(Peer *peer, char **line, Fault *fault)
{
    int relayed = false;
    const bool read = name_parse(text_take_word(line), &peer->name, fault) &&
                      name_parse(text_take_word(line), &peer->knows_us_as, fault) &&
                      take_choice(line, PLACES, &relayed, fault);
    peer->relayed = relayed;
    return read;
}

bool greeting_read(char **line, const char *kind, Fault *fault)
{
    int version = 0;
    if (strcmp(text_take_word(line), "ochige") != 0 || strcmp(text_take_word(line), kind) != 0 ||
        !wire_take_number(line, 0, INT32_MAX, &version, fault))
        return fault_set(fault, "the other end does not greet as ochige does");
    if (version > WIRE_VERSION)
        return fault_set(fault,
                         "the other end speaks version %d of the protocol; upgrade this "
                         "ochige, which speaks %d",
                         version, WIRE_VERSION);
    if (version < WIRE_VERSION)
        return fault_set(fault,
                         "the other end speaks version %d of the protocol, and must be "
                         "upgraded to speak %d",
                         version, WIRE_VERSION);
    return true;
}

bool rate_allows(RateLimit *limit, Instant now, Instant interval, int burst)
{
    limit->spent_until = later(limit->spent_until, now) + interval;
    return limit->spent_until - now <= burst * interval;
}
