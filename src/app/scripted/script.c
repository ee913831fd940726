#include "script.h"

#include "ochige/match.h"

#include <ctype.h>
#include <string.h>

enum { REPEATS_MAX = 100000, WHOLE_DIGITS_MAX = 9, MICRO = 1000000 };

static const char *const KEYWORDS[] = {
    [CUE_INPUT] = "key", [CUE_WAIT] = "wait", [CUE_PACE] = "pace",
    [CUE_BOT] = "bot",   [CUE_SAY] = "say",   [CUE_SHOT] = "shot"};

/* Reads a decimal number in millionths, and returns what follows it; NULL if there is none. */
static const char *read_millionths(const char *word, int64_t *millionths)
{
    const char *start = word;
    *millionths = 0;
    for (; isdigit((unsigned char)*word); word++)
        if (word - start <= WHOLE_DIGITS_MAX)
            *millionths = *millionths * 10 + (*word - '0') * (int64_t)MICRO;
    if (*word == '.' && isdigit((unsigned char)word[1])) {
        int weight = MICRO;
        for (word++; isdigit((unsigned char)*word); word++) {
            weight /= 10;
            *millionths += (*word - '0') * weight;
        }
    }
    return word > start ? word : NULL;
}

bool duration_parse(const char *word, bool bare_milliseconds, int *ticks, Fault *fault)
{
    int64_t amount = 0;
    const char *unit = read_millionths(word, &amount);
    const bool bare = unit && !*unit && (bare_milliseconds || amount == 0);
    if (!unit || !(bare || word_is(unit, "ms") || word_is(unit, "s")))
        return fault_set(fault, "'%.40s' is not a time such as 200ms or 1.5s", word);
    const int64_t microseconds = word_is(unit, "s") ? amount : amount / MILLISECONDS_PER_SECOND;
    const int64_t rounded = (microseconds * TICKS_PER_SECOND + MICRO / 2) / MICRO;
    if (rounded > MATCH_TICKS_MAX)
        return fault_set(fault, "'%.40s' is longer than 24 hours", word);
    *ticks = (int)rounded;
    return true;
}

static bool word_to_deed(const Cue *cue, const Game *game, Deed *deed)
{
    const char *word = cue->word.text;
    const int command = command_named(word);
    if (command >= 0) {
        *deed = (Deed){DEED_COMMAND, ANY_SEAT, .command = (Command)command};
        return true;
    }
    *deed = (Deed){DEED_ACTION, ANY_SEAT, .action = {game_verb_named(game, word), cue->number}};
    return deed->action.verb >= 0 ||
           (game->notation.word_to_action && game->notation.word_to_action(word, &deed->action));
}

static bool refuse_word(const char *word, const Game *game, Fault *fault)
{
    Text valid = TEXT_OF_SIZE(sizeof fault->message);
    for (int verb = 0; game && verb < game->verb_count; verb++)
        text_add_item(&valid, " ", game->verbs[verb].name);
    if (!game)
        text_add(&valid, "a game's actions, and");
    for (int command = 0; command < COMMAND_COUNT; command++)
        text_add_item(&valid, " ", COMMANDS[command].name);
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (KEYWORDS[i])
            text_add_item(&valid, " ", KEYWORDS[i]);
    return fault_set(fault, "unknown word '%s'%s%s; the words are %s", word, game ? " in " : "",
                     game ? game->name : "", valid.bytes);
}

bool cue_to_deed(const Cue *cue, const Game *game, Deed *deed, Fault *fault)
{
    for (int i = 0; !game && i < game_count(); i++)
        if (word_to_deed(cue, game_at(i), deed))
            return true;
    if (!game || !word_to_deed(cue, game, deed))
        return refuse_word(cue->word.text, game, fault);
    const Verb *verb = deed->kind == DEED_ACTION ? &game->verbs[deed->action.verb] : NULL;
    if (verb && verb->kind == VERB_TAKES_NUMBER && deed->action.argument > verb->most)
        return fault_set(fault, "%s takes a number from 0 to %d", verb->name, verb->most);
    return true;
}

static bool takes_number(const char *word)
{
    for (int i = 0; i < game_count(); i++) {
        const int verb = game_verb_named(game_at(i), word);
        if (verb >= 0 && game_at(i)->verbs[verb].kind == VERB_TAKES_NUMBER)
            return true;
    }
    return false;
}

static bool read_count(const char *name, const char *word, int least, int *count, Fault *fault)
{
    const Option option = {name, NULL, OPTION_NUMBER, least, .most = REPEATS_MAX};
    return option_parse(&option, word, count, fault);
}

static bool read_argument(Cue *cue, const char *word, Fault *fault)
{
    switch (cue->kind) {
    case CUE_INPUT:
        return key_parse(word, &cue->input.key) ||
               fault_set(fault, "'%.40s' is not a key, as x, Enter, Space, Left or S-Left are",
                         word);
    case CUE_WAIT:
    case CUE_PACE:
        return duration_parse(word, false, &cue->number, fault);
    case CUE_SAY:
        cue->text = word;
        return true;
    default:
        return read_count(cue->word.text, word, cue->kind == CUE_BOT, &cue->number, fault);
    }
}

static bool read_opening(Cue *cue, char *word, Fault *fault)
{
    char *star = strchr(word, '*');
    if (star)
        *star = '\0';
    cue->kind = CUE_WORD;
    cue->word = label_of("%s", word);
    cue->repeats = 1;
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (KEYWORDS[i] && word_is(word, KEYWORDS[i]))
            cue->kind = (CueKind)i;
    if (star && cue->kind != CUE_WORD)
        return fault_set(fault, "only an action can be repeated with *, not '%s'", word);
    return !star || read_count("a repeat count", star + 1, 1, &cue->repeats, fault);
}

static bool finish_word(Script *script, Cue *cue, Fault *fault)
{
    const bool quoted = script->place == IN_QUOTES;
    script->word[script->length] = '\0';
    script->length = 0;
    script->place = IN_SPACE;
    char *word = (char *)text_skip_mark(script->word);
    if (!*word && !quoted)
        return true;
    Cue *pending = &script->pending;
    if (pending->kind != CUE_NONE) {
        *cue = *pending;
        pending->kind = CUE_NONE;
        return read_argument(cue, word, fault);
    }
    *pending = (Cue){.line = script->lines + 1};
    if (!read_opening(pending, word, fault))
        return false;
    if (pending->kind == CUE_SHOT || (pending->kind == CUE_WORD && !takes_number(word))) {
        *cue = *pending;
        pending->kind = CUE_NONE;
    }
    return true;
}

static bool read_quoted(Script *script, int byte, Cue *cue, Fault *fault)
{
    if (byte == END_OF_SCRIPT || byte == '\n')
        return fault_set(fault, "the quotes are never closed");
    if (script->place == IN_QUOTES && byte == '"')
        return finish_word(script, cue, fault);
    if (script->place == IN_QUOTES && byte == '\\') {
        script->place = IN_ESCAPE;
        return true;
    }
    /* A backslash that escapes nothing is only a backslash. */
    if (script->place == IN_ESCAPE && byte != '"' && byte != '\\')
        script->word[script->length++] = '\\';
    script->word[script->length++] = (char)byte;
    script->place = IN_QUOTES;
    return true;
}

static bool read_unquoted(Script *script, int byte, Cue *cue, Fault *fault)
{
    if (script->place == IN_COMMENT) {
        script->place = byte == '\n' || byte == '\r' ? IN_SPACE : IN_COMMENT;
        return true;
    }
    if (byte != END_OF_SCRIPT && !isspace(byte) && byte != '#' && byte != '"') {
        script->word[script->length++] = (char)byte;
        script->place = IN_WORD;
        return true;
    }
    if (script->place == IN_WORD && !finish_word(script, cue, fault))
        return false;
    if (byte == '#' || byte == '"')
        script->place = byte == '#' ? IN_COMMENT : IN_QUOTES;
    return true;
}

static bool read_byte(Script *script, int byte, Cue *cue, Fault *fault)
{
    if (byte == '\0')
        return fault_set(fault, "this is not UTF-8 text");
    if (++script->column > LINE_BYTES_MAX && byte != END_OF_SCRIPT)
        return fault_set(fault, "the line is longer than 64 KiB");
    const bool quoted = script->place == IN_QUOTES || script->place == IN_ESCAPE;
    return (quoted ? read_quoted : read_unquoted)(script, byte, cue, fault);
}

bool script_read(Script *script, int byte, Cue *cue, Fault *fault)
{
    cue->kind = CUE_NONE;
    if (!read_byte(script, byte, cue, fault))
        return fault_prefix(fault, "line %d", script->lines + 1);
    if (byte == END_OF_SCRIPT && script->pending.kind != CUE_NONE)
        return fault_set(fault, "line %d: %s needs a value after it", script->pending.line,
                         script->pending.word.text);
    if (byte == '\n') {
        script->lines++;
        script->column = 0;
    }
    return true;
}
