#include "replay_format.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool read_game(Recording *recording, char *line, Fault *fault)
{
    if (!word_is(text_take_word(&line), "game"))
        return fault_set(fault, "the game should be named here");
    const Game *game = game_named(text_take_word(&line), fault);
    int64_t version = 0;
    if (!game || !version_check(line, game->rules_version, _("rules"), fault))
        return false;
    recording->setup = setup_initial(game, 0);
    word_to_number(line, 1, game->rules_version, &version);
    recording->setup.rules_version = (int)version;
    return true;
}

static bool read_goal(Goal *goal, char *line, Fault *fault)
{
    static const Option KIND = {"goal", nullptr, OPTION_CHOICE, .choices = GOAL_NAMES};
    static const Option COUNT = {
        .title = N_("a goal's count"), .kind = OPTION_NUMBER, .most = PIECES_MAX};
    int kind = GOAL_NONE;
    if (!option_parse(&KIND, text_take_word(&line), &kind, fault))
        return false;
    goal->kind = (GoalKind)kind;
    return option_parse(&COUNT, line, &goal->count, fault);
}

static bool read_target(Target *target, char *line, Fault *fault)
{
    static const Option KIND = {"target", nullptr, OPTION_CHOICE, .choices = TARGET_NAMES};
    static const Option AMOUNT = {
        .title = N_("a target's amount"), .kind = OPTION_NUMBER, .most = INT32_MAX};
    int kind = TARGET_NONE;
    if (!option_parse(&KIND, text_take_word(&line), &kind, fault))
        return false;
    target->kind = (TargetKind)kind;
    return option_parse(&AMOUNT, line, &target->amount, fault);
}

/* The part goes into the name of a score table, so it is one plain word. */
static bool read_series(Setup *setup, Series series, char *line, Fault *fault)
{
    for (char *letter = line; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    const size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || line[length] || length >= sizeof(Label))
        return fault_set(fault, "%s takes a short word of letters, digits and dashes",
                         SERIES_NAMES[series]);
    setup->series = series;
    setup->part = label_of("%s", line);
    return true;
}

static bool keep_text(const char **field, const char *text)
{
    free((char *)*field);
    *field = memory_copy_string(text);
    return true;
}

static bool read_seat(const char *word, int *seat, Fault *fault)
{
    static const char *const NAMES[] = {"p1", "p2", nullptr};
    static const Option SEAT = {.title = N_("the seat"), .kind = OPTION_CHOICE, .choices = NAMES};
    return option_parse(&SEAT, word, seat, fault);
}

static bool read_name(Setup *setup, char *line, Fault *fault)
{
    int seat = 0;
    if (!read_seat(text_take_word(&line), &seat, fault))
        return false;
    if (strlen(line) >= sizeof(Label))
        return fault_set(fault, "the name is too long");
    for (const char *rest = line; *rest;) {
        const bool is_question_mark = *rest == '?';
        if (text_next_glyph(&rest) == L'?' && !is_question_mark)
            return fault_set(fault, "the name is not plain text");
    }
    setup->names[seat] = label_of("%s", line);
    return true;
}

static bool read_setting(Recording *recording, char *line, Fault *fault)
{
    Setup *setup = &recording->setup;
    const char *name = text_take_word(&line);
    if (word_is(name, "seed"))
        return seed_parse(line, &setup->seed, fault);
    if (word_is(name, "name"))
        return read_name(setup, line, fault);
    if (word_is(name, "seat"))
        return read_seat(line, &setup->own_seat, fault);
    if (word_is(name, "goal"))
        return read_goal(&setup->goal, line, fault);
    if (word_is(name, "target"))
        return read_target(&setup->target, line, fault);
    for (Series series = SERIES_NONE + 1; SERIES_NAMES[series]; series++)
        if (word_is(name, SERIES_NAMES[series]))
            return read_series(setup, series, line, fault);
    if (word_is(name, "position"))
        return keep_text(&setup->position, line);
    if (word_is(name, "pieces"))
        return keep_text(&setup->pieces, line);
    const int index = setup_option_named(recording->setup.game, name);
    if (index < 0)
        return fault_set(fault, "%s has no option '%s'", recording->setup.game->name,
                         label_quoted(name).text);
    return setup_parse(setup, index, line, fault);
}

static bool read_action(const Game *game, char **line, Action *action, Fault *fault)
{
    const char *name = text_take_word(line);
    action->verb = game_verb_named(game, name);
    if (action->verb < 0 || game->verbs[action->verb].kind == VERB_TOGGLES_VIEW)
        return fault_set(fault, "%s has no action '%s'", game->name, label_quoted(name).text);
    const Verb *verb = &game->verbs[action->verb];
    const Option argument = {verb->name, nullptr, OPTION_NUMBER, .most = verb->most};
    return verb->kind != VERB_TAKES_NUMBER ||
           option_parse(&argument, text_take_word(line), &action->argument, fault);
}

bool replay_read_digest(const char *word, Digest *digest, Fault *fault)
{
    if (strlen(word) != CHECKSUM_DIGITS ||
        strspn(word, "0123456789abcdefABCDEF") != CHECKSUM_DIGITS)
        return fault_set(fault, "'%s' is not a digest", label_quoted(word).text);
    *digest = strtoull(word, nullptr, 16);
    return true;
}

static bool read_happening(const Game *game, char **line, Entry *entry, Fault *fault)
{
    const char *word = text_take_word(line);
    if (word_is(word, "p1") || word_is(word, "p2")) {
        entry->seat = word[1] - '1';
        return read_action(game, line, &entry->action, fault);
    }
    if (word_is(word, ENTRY_NAMES[ENTRY_FORFEIT])) {
        entry->kind = ENTRY_FORFEIT;
        return read_seat(text_take_word(line), &entry->seat, fault) &&
               option_parse(&FORFEIT_REASON, text_take_word(line), &entry->action.argument, fault);
    }
    for (entry->kind = 0; entry->kind < ENTRY_KIND_COUNT; entry->kind++)
        if (*word && word_is(word, ENTRY_NAMES[entry->kind]))
            return !entry_is_check(entry) ||
                   replay_read_digest(text_take_word(line), &entry->checksum, fault);
    return fault_set(fault, "'%s' is not something that happens in a game",
                     label_quoted(word).text);
}

bool replay_read_entry(const Game *game, char *line, Entry *entry, Fault *fault)
{
    static const Option TICK = {
        .title = N_("the tick"), .kind = OPTION_NUMBER, .most = MATCH_TICKS_MAX};
    *entry = (Entry){};
    return option_parse(&TICK, text_take_word(&line), &entry->tick, fault) &&
           read_happening(game, &line, entry, fault) &&
           (!*line || fault_set(fault, "'%s' is left over", label_quoted(line).text));
}

static bool read_entry(Recording *recording, char *line, int number, Fault *fault)
{
    Entry entry;
    if (!replay_read_entry(recording->setup.game, line, &entry, fault))
        return false;
    Log *log = &recording->log;
    recording->lines =
        memory_grow(recording->lines, log->count, &recording->line_capacity, sizeof number);
    recording->lines[log->count] = number;
    log_add(log, entry);
    return true;
}

static bool has_ended(const Recording *recording)
{
    const Log *log = &recording->log;
    return log->count > 0 && log->entries[log->count - 1].kind == ENTRY_END;
}

static bool read_body_line(Recording *recording, const LineReader *reader, Fault *fault)
{
    if (!recording->setup.game)
        return read_game(recording, reader->line, fault);
    if (has_ended(recording))
        return replay_read_checkpoint(&recording->checkpoint, reader->line) ||
               fault_set(fault, "the replay goes on after its end");
    if (recording->log.count == 0 && !isdigit((unsigned char)*reader->line))
        return read_setting(recording, reader->line, fault);
    return read_entry(recording, reader->line, reader->number, fault);
}

static bool read_lines(Recording *recording, LineReader *reader, ReadMode mode, Fault *fault)
{
    LineResult result = line_read(reader, fault);
    if (result == LINE_NO_MORE)
        return fault_set(fault, "the file is empty");
    if (result == LINE_FAULT)
        return false;
    if (!signature_check(reader->line, "replay", REPLAY_VERSION, fault))
        return fault_prefix(fault, "line %d", reader->number);
    while ((result = line_read(reader, fault)) == LINE_READY) {
        const int entries = recording->log.count;
        const bool torn = mode == READ_TORN && !*reader->line_end &&
                          (isdigit((unsigned char)*reader->line) || has_ended(recording));
        if (!read_body_line(recording, reader, fault) && !torn)
            return fault_prefix(fault, "line %d", reader->number);
        /* `at 22` may be what is left of `at 224`. */
        if (torn && !has_ended(recording))
            recording->log.count = entries;
        if (!torn && !has_ended(recording))
            recording->open_bytes = reader->bytes;
    }
    if (result == LINE_FAULT)
        return false;
    if (!recording->setup.game || (mode == READ_WHOLE && !has_ended(recording)))
        return fault_set(fault, "line %d: the replay is cut short", reader->number);
    return true;
}

bool replay_read(Recording *recording, LineReader *reader, ReadMode mode, Fault *fault)
{
    *recording = (Recording){};
    if (read_lines(recording, reader, mode, fault))
        return true;
    recording_free(recording);
    return false;
}

static bool recognises(const char *text)
{
    return text_after_prefix(text_skip_spaces(text_skip_mark(text)), "ochige");
}

static bool read_whole(Recording *recording, const char *text, size_t size, Fault *fault)
{
    LineReader reader;
    line_reader_open_text(&reader, text, size);
    return replay_read(recording, &reader, READ_WHOLE, fault);
}

const RecordFormat REPLAY_FORMAT = {recognises, read_whole, nullptr};
