/* The text of the scores file: a signature, and a line for each finished game. */
#include "score_lines.h"

#include "profile.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SCORES_FORMAT = 1, BAD_LINES_NAMED = 8, LINE_SLACK_BYTES = 2 * PLAYER_NAME_BYTES };

static const char RENAMED[] = "renamed ";

static const char *const RESULT_NAMES[] = {[RESULT_NONE] = "left",
                                           [RESULT_WON] = "won",
                                           [RESULT_LOST] = "lost",
                                           [RESULT_DRAW] = "draw",
                                           nullptr};

/* The extension shows that the line was not torn within the name. */
static bool is_replay_name(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension && strcasecmp(extension, REPLAY_EXTENSION) == 0 && !strchr(name, '/');
}

static bool parse_score(Score *score, char *line, Fault *fault)
{
    static const Option RESULT = {
        .title = N_("the result"), .kind = OPTION_CHOICE, .choices = RESULT_NAMES};
    int result = RESULT_NONE;
    score->date = text_take_word(&line);
    score->game = text_take_word(&line);
    score->table = text_take_word(&line);
    if (!*line)
        return fault_set(fault, "this is not a whole score");
    if (!option_parse(&RESULT, text_take_word(&line), &result, fault))
        return false;
    score->result = (Result)result;
    if (!word_to_number(text_take_word(&line), 0, INT64_MAX, &score->score))
        return fault_set(fault, "the score is not a number");
    if (!seed_parse(text_take_word(&line), &score->seed, fault))
        return false;
    score->replay = text_take_word(&line);
    /* The name comes before the replay, so that a torn line is never taken for another's. */
    if (*line && name_parse(score->replay, &(PlayerName){""}, fault)) {
        score->player = score->replay;
        score->replay = text_take_word(&line);
    }
    if (*line || !is_replay_name(score->replay))
        return fault_set(fault, "the line should end with the name of a replay");
    return true;
}

static bool add_line(Scores *scores, const char *line, Fault *fault)
{
    Score score = {.line = memory_copy_string(line)};
    if (!parse_score(&score, score.line, fault)) {
        free(score.line);
        return false;
    }
    scores->entries = memory_grow(scores->entries, scores->count, &scores->capacity, sizeof score);
    scores->entries[scores->count++] = score;
    return true;
}

static void write_score(Text *line, const Score *score)
{
    text_add(line, "%s %s %s %s %" PRId64 " %" PRIu32, score->date, score->game, score->table,
             RESULT_NAMES[score->result], score->score, score->seed);
    if (score->player)
        text_add_item(line, " ", score->player);
    text_add_item(line, " ", score->replay);
}

static void rename_player(Scores *scores, const char *name, const char *new_name)
{
    for (int i = 0; i < scores->count; i++) {
        Score *score = &scores->entries[i];
        if (!score->player || !name_equals(score->player, name))
            continue;
        /* The line is written afresh, since it holds the name. Its last word is the replay. */
        const size_t room = (size_t)(strchr(score->replay, '\0') - score->line) + LINE_SLACK_BYTES;
        Text line = {memory_zeroed(room), .capacity = room};
        score->player = new_name;
        write_score(&line, score);
        free(score->line);
        *score = (Score){.line = line.bytes};
        parse_score(score, line.bytes, &(Fault){""});
    }
}

/* `renamed OLD NEW DATE`. The date shows that the line was not torn within a name. */
static bool read_renaming(Scores *scores, char *line, Fault *fault)
{
    PlayerName name;
    PlayerName new_name;
    text_take_word(&line);
    if (!name_parse(text_take_word(&line), &name, fault) ||
        !name_parse(text_take_word(&line), &new_name, fault) || !*line)
        return fault_set(fault, "this is not a whole change of name");
    rename_player(scores, name.text, new_name.text);
    return true;
}

/* The version in `ochige scores VERSION`, or 0 if the line is not that. */
static int64_t signed_version(const char *line)
{
    Label copy = label_of("%s", line);
    char *rest = copy.text;
    int64_t version = 0;
    if (word_is(text_take_word(&rest), "ochige") && word_is(text_take_word(&rest), "scores"))
        word_to_number(rest, 1, INT32_MAX, &version);
    return version;
}

/* A crash can leave zeros on either side of a sound line. */
static char *line_without_zeros(const LineReader *reader)
{
    for (size_t i = 0; i < reader->length; i++)
        if (reader->line[i] == '\0')
            reader->line[i] = ' ';
    return text_trim((char *)text_skip_mark(reader->line));
}

static void note_bad_line(Scores *scores, int number, const Fault *cause)
{
    const Fault earlier = scores->damage;
    scores->bad_lines++;
    if (scores->bad_lines == 1)
        fault_set(&scores->damage, "line %d: %s", number, cause->message);
    else if (scores->bad_lines == 2)
        fault_set(&scores->damage, "%s; also line %d", earlier.message, number);
    else if (scores->bad_lines <= BAD_LINES_NAMED)
        fault_set(&scores->damage, "%s, %d", earlier.message, number);
    else if (scores->bad_lines == BAD_LINES_NAMED + 1)
        fault_set(&scores->damage, "%s and more", earlier.message);
}

/* The signature may be missing, as after `echo > scores`, or repeated, as in two files joined. */
static bool read_line(Scores *scores, const LineReader *reader, Fault *fault)
{
    char *line = line_without_zeros(reader);
    Fault cause;
    if (signed_version(line) > 0) {
        scores->has_signature = true;
        return signature_check(line, "scores", SCORES_FORMAT, fault);
    }
    const bool renames = text_after_prefix(line, RENAMED);
    if (*line && !(renames ? read_renaming(scores, line, &cause) : add_line(scores, line, &cause)))
        note_bad_line(scores, reader->number, &cause);
    return true;
}

bool scores_read(Scores *scores, LineReader *reader, Fault *fault)
{
    scores_free(scores);
    while (line_read_raw(reader, fault) != LINE_NO_MORE && !reader->failed)
        if (!read_line(scores, reader, fault))
            return fault_prefix(fault, "line %d", reader->number);
    return !reader->failed;
}

void scores_free(Scores *scores)
{
    for (int i = 0; i < scores->count; i++)
        free(scores->entries[i].line);
    free(scores->entries);
    *scores = (Scores){};
}

static Label date_now()
{
    return date_label("%Y-%m-%dT%H:%M:%SZ", clock_date());
}

void scores_add(Scores *scores, const Score *score, FILE *out)
{
    if (!scores->has_signature && scores->count == 0)
        fprintf(out, "ochige scores %d\n", SCORES_FORMAT);
    const Label date = date_now();
    Score dated = *score;
    Text line = TEXT_OF_SIZE(1024);
    dated.date = date.text;
    write_score(&line, &dated);
    fprintf(out, "%s\n", line.bytes);
    Fault fault;
    [[maybe_unused]] const bool added = add_line(scores, line.bytes, &fault);
    assert(added);
}

void scores_rename(Scores *scores, const char *name, const char *new_name, FILE *out)
{
    fprintf(out, "%s%s %s %s\n", RENAMED, name, new_name, date_now().text);
    rename_player(scores, name, new_name);
}
