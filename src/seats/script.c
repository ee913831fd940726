/* The script language, read a byte at a time so that a pipe can be followed as it fills. */
#include "ochige/script.h"

#include "ochige/sim.h"

#include <ctype.h>
#include <string.h>

enum { REPEATS_MAX = 100000, WHOLE_DIGITS_MAX = 9, MICRO = 1000000 };

static const char *const KEYWORDS[] = {
    [SCRIPT_INPUT] = "key", [SCRIPT_WAIT] = "wait",   [SCRIPT_PACE] = "pace",
    [SCRIPT_BOT] = "bot",   [SCRIPT_SAY] = "say",     [SCRIPT_SHOT] = "shot",
    [SCRIPT_MOVE] = "move", [SCRIPT_STATE] = "state", [SCRIPT_SEAT] = "seat",
    [SCRIPT_GAME] = "game", [SCRIPT_SPEED] = "speed"};

/* Reads a decimal number in millionths, and returns what follows it; null if there is none. */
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
    return word > start ? word : nullptr;
}

bool duration_parse(const char *word, bool bare_milliseconds, int *ticks, Fault *fault)
{
    int64_t amount = 0;
    const char *unit = read_millionths(word, &amount);
    const bool bare = unit && !*unit && (bare_milliseconds || amount == 0);
    if (!unit || !(bare || word_is(unit, "ms") || word_is(unit, "s")))
        return fault_set(fault, "'%s' is not a time such as 200ms or 1.5s",
                         label_quoted(word).text);
    const int64_t microseconds = word_is(unit, "s") ? amount : amount / MILLISECONDS_PER_SECOND;
    const int64_t rounded = (microseconds * TICKS_PER_SECOND + MICRO / 2) / MICRO;
    if (rounded > MATCH_TICKS_MAX)
        return fault_set(fault, "'%s' is longer than 24 hours", label_quoted(word).text);
    *ticks = (int)rounded;
    return true;
}

static bool word_to_command(const ScriptStep *step, const Game *game, Command *command)
{
    const char *word = step->word.text;
    const int control = control_named(word);
    if (control >= 0) {
        *command = command_of_control((Control)control);
        return true;
    }
    Action action = {game_verb_named(game, word), step->number};
    if (action.verb < 0 &&
        !(game->notation.word_to_action && game->notation.word_to_action(word, &action)))
        return false;
    *command = command_of_action(game, ANY_SEAT, action);
    return true;
}

static bool refuse_word(const char *word, const Game *game, Fault *fault)
{
    Text valid = TEXT_OF_SIZE(sizeof fault->message);
    for (int verb = 0; game && verb < game->verb_count; verb++)
        text_add_item(&valid, " ", game->verbs[verb].name);
    for (int control = 0; control < CONTROL_COUNT; control++)
        text_add_item(&valid, " ", CONTROLS[control].name);
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (KEYWORDS[i])
            text_add_item(&valid, " ", KEYWORDS[i]);
    if (game)
        return fault_set(fault, "unknown word '%s' in %s; the words are %s", word, game->name,
                         valid.bytes);
    return fault_set(fault, "unknown word '%s'; the words are a game's actions, and %s", word,
                     valid.bytes);
}

bool step_to_command(const ScriptStep *step, const Game *game, Command *command, Fault *fault)
{
    for (int i = 0; !game && i < game_count(); i++)
        if (word_to_command(step, game_at(i), command))
            return true;
    if (!game || !word_to_command(step, game, command))
        return refuse_word(step->word.text, game, fault);
    const Verb *verb =
        command->kind == COMMAND_ACTION ? &game->verbs[command->action.verb] : nullptr;
    if (verb && verb->kind == VERB_TAKES_NUMBER && command->action.argument > verb->most)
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
    const Option option = {name, nullptr, OPTION_NUMBER, least, .most = REPEATS_MAX};
    return option_parse(&option, word, count, fault);
}

static bool read_speed(const char *word, int *speed, Fault *fault)
{
    int64_t millionths = 0;
    const char *rest = read_millionths(word, &millionths);
    const int64_t hundredths = millionths / (MICRO / SPEED_NORMAL);
    if (!rest || *rest || hundredths < SPEED_LEAST || hundredths > SPEED_MOST)
        return fault_set(fault, "speed is a number from 0.1 to 100, not '%s'",
                         label_quoted(word).text);
    *speed = (int)hundredths;
    return true;
}

static bool read_argument(ScriptStep *step, const char *word, Fault *fault)
{
    static const Option SEAT = {"seat", nullptr, OPTION_NUMBER, .least = 1, .most = SEATS_MAX};
    switch (step->kind) {
    case SCRIPT_INPUT:
        return key_parse(word, &step->input.key) ||
               fault_set(fault, "'%s' is not a key, as x, Enter, Space, Left or S-Left are",
                         label_quoted(word).text);
    case SCRIPT_WAIT:
    case SCRIPT_PACE:
        return duration_parse(word, false, &step->number, fault);
    case SCRIPT_SPEED:
        return read_speed(word, &step->number, fault);
    case SCRIPT_SEAT:
        return option_parse(&SEAT, word, &step->number, fault);
    case SCRIPT_SAY:
    case SCRIPT_MOVE:
    case SCRIPT_GAME:
        step->text = word;
        return true;
    default:
        return read_count(step->word.text, word, step->kind == SCRIPT_BOT, &step->number, fault);
    }
}

static bool read_opening(ScriptStep *step, char *word, Fault *fault)
{
    char *star = strchr(word, '*');
    if (star)
        *star = '\0';
    step->kind = SCRIPT_WORD;
    step->word = label_of("%s", word);
    step->repeats = 1;
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (KEYWORDS[i] && word_is(word, KEYWORDS[i]))
            step->kind = (ScriptStepKind)i;
    if (star && step->kind != SCRIPT_WORD)
        return fault_set(fault, "only an action can be repeated with *, not '%s'", word);
    return !star || read_count(_("a repeat count"), star + 1, 1, &step->repeats, fault);
}

static bool finish_word(ScriptLexer *script, ScriptStep *step, Fault *fault)
{
    const bool may_be_empty = script->place == IN_QUOTES || script->place == IN_GAME_LINE;
    script->word[script->length] = '\0';
    script->length = 0;
    script->place = IN_SPACE;
    char *word = (char *)text_skip_mark(script->word);
    if (!*word && !may_be_empty)
        return true;
    ScriptStep *pending = &script->pending;
    if (pending->kind != SCRIPT_NONE) {
        *step = *pending;
        pending->kind = SCRIPT_NONE;
        return read_argument(step, word, fault);
    }
    *pending = (ScriptStep){.line = script->lines + 1};
    if (!read_opening(pending, word, fault))
        return false;
    if (pending->kind == SCRIPT_SHOT || pending->kind == SCRIPT_STATE ||
        (pending->kind == SCRIPT_WORD && !takes_number(word))) {
        *step = *pending;
        pending->kind = SCRIPT_NONE;
    }
    return true;
}

static bool read_quoted(ScriptLexer *script, int byte, ScriptStep *step, Fault *fault)
{
    if (byte == END_OF_SCRIPT || byte == '\n')
        return fault_set(fault, "the quotes are never closed");
    if (script->place == IN_QUOTES && byte == '"')
        return finish_word(script, step, fault);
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

/* The rest of the line is taken whole, since it is quoted as a command line is. */
static bool read_game_line(ScriptLexer *script, int byte, ScriptStep *step, Fault *fault)
{
    script->place = IN_GAME_LINE;
    if (byte == END_OF_SCRIPT || byte == '\n' || byte == '\r')
        return finish_word(script, step, fault);
    script->word[script->length++] = (char)byte;
    return true;
}

static bool read_unquoted(ScriptLexer *script, int byte, ScriptStep *step, Fault *fault)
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
    if (script->place == IN_WORD && !finish_word(script, step, fault))
        return false;
    if (script->pending.kind == SCRIPT_GAME)
        return read_game_line(script, byte, step, fault);
    if (byte == '#' || byte == '"')
        script->place = byte == '#' ? IN_COMMENT : IN_QUOTES;
    return true;
}

static bool read_byte(ScriptLexer *script, int byte, ScriptStep *step, Fault *fault)
{
    if (byte == '\0')
        return fault_set(fault, "this is not UTF-8 text");
    if (++script->column > LINE_BYTES_MAX && byte != END_OF_SCRIPT)
        return fault_set(fault, "the line is longer than 64 KiB");
    if (script->place == IN_GAME_LINE)
        return read_game_line(script, byte, step, fault);
    const bool quoted = script->place == IN_QUOTES || script->place == IN_ESCAPE;
    return (quoted ? read_quoted : read_unquoted)(script, byte, step, fault);
}

bool script_read(ScriptLexer *script, int byte, ScriptStep *step, Fault *fault)
{
    step->kind = SCRIPT_NONE;
    if (!read_byte(script, byte, step, fault))
        return fault_prefix(fault, "line %d", script->lines + 1);
    if (byte == END_OF_SCRIPT && script->pending.kind != SCRIPT_NONE)
        return fault_set(fault, "line %d: %s needs a value after it", script->pending.line,
                         script->pending.word.text);
    if (byte == '\n') {
        script->lines++;
        script->column = 0;
    }
    return true;
}
