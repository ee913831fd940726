/* Reads one game of an SGF file. Variations are kept on a list, so nothing recurses. */
#include "move_formats.h"
#include "sgf_syntax.h"

#include "ochige/memory_file.h"

#include <stdlib.h>
#include <string.h>

enum { NESTING_MAX = TREE_DEPTH_MAX + 1, PASS_SIZE_MAX = 19 };

const char *const SGF_TAG_NAMES[TAG_COUNT] = {
    [TAG_BLACK] = "PB", [TAG_WHITE] = "PW", [TAG_RESULT] = "RE",
    [TAG_TITLE] = "GN", [TAG_EVENT] = "EV", [TAG_DATE] = "DT",
};

/* Where a variation stands. */
typedef struct {
    int node;
    int stones;
} SgfPlace;

typedef struct {
    Tree *tree;
    bool is_ours; /* the file has our setup, which stands for its board and set stones */
    int rules;
    Label set_stones[2][STONES_MAX];
    int set_counts[2];
    Side player;    /* to move after the set stones, or NOBODY if the file has not said */
    bool has_begun; /* the set stones have become the position */
    SgfPlace place;
    SgfPlace forks[NESTING_MAX];
    int nesting;
    int commented; /* the node for which `comment` is open, or NO_NODE */
    MemoryFile comment;
} SgfReader;

/* ---- The root ---- */

static bool read_size(SgfReader *reader, Label size, Fault *fault)
{
    char *rows = strchr(size.text, ':');
    if (rows)
        *rows++ = '\0';
    if (rows && strcmp(rows, size.text) != 0)
        return fault_set(fault, "the board is %s by %s, and must be square", size.text, rows);
    return gomoku_set_size(&reader->tree->setup, size.text, fault);
}

/* Gomoku's number is 4, but real files say 1 and 5 as well. */
static bool read_setting(SgfReader *reader, const SgfProperty *property, Fault *fault)
{
    const Label word = sgf_word(property);
    if (sgf_is(property, "GM") && !(strlen(word.text) == 1 && strchr("145", *word.text)))
        return fault_set(fault, "GM[%s] is not a game of gomoku", word.text);
    if (sgf_is(property, "RU") && strcmp(word.text, "9") == 0)
        return fault_set(fault, "rule 9, Caro with exactly five, is not played here");
    if (sgf_is(property, "RU"))
        reader->rules = gomoku_rules_named(word.text);
    return !sgf_is(property, "SZ") || read_size(reader, word, fault);
}

static void read_tags(Tree *tree, const char *root)
{
    for (SgfProperty property = {.next = root}; sgf_next_value(&property);) {
        for (TreeTag tag = 0; tag < TAG_COUNT; tag++) {
            char *text = sgf_is(&property, SGF_TAG_NAMES[tag]) ? sgf_text(&property) : nullptr;
            if (text)
                tree_set_tag(tree, tag, text);
            free(text);
        }
    }
}

/* Properties come in any order, so those that the others depend on are read first. */
static bool read_root(SgfReader *reader, const char *root, Fault *fault)
{
    read_tags(reader->tree, root);
    for (SgfProperty property = {.next = root}; sgf_next_value(&property);) {
        if (!sgf_is(&property, SGF_SETUP))
            continue;
        char *lines = sgf_text(&property);
        Sim start = {};
        reader->is_ours = reader->has_begun = setup_from_lines(reader->tree, lines, fault) &&
                                              tree_sim(reader->tree, TREE_ROOT, &start, fault);
        sim_free(&start);
        free(lines);
        if (reader->is_ours && setup_is_gomoku(&reader->tree->setup))
            reader->place.stones = gomoku_stones(reader->tree).count;
        return reader->is_ours;
    }
    for (SgfProperty property = {.next = root}; sgf_next_value(&property);)
        if (!read_setting(reader, &property, fault))
            return false;
    return true;
}

/* ---- Stones ---- */

static bool read_point(const SgfReader *reader, const char *word, Point *point, Fault *fault)
{
    const int size = gomoku_option(&reader->tree->setup, "size");
    if (!*word || (strcmp(word, "tt") == 0 && size <= PASS_SIZE_MAX))
        return fault_set(fault, "a pass cannot be played here");
    *point = (Point){word[0] - 'a', size - 1 - (word[1] - 'a')};
    if (strlen(word) != 2 || !rect_holds((Rect){0, 0, size, size}, *point))
        return fault_set(fault, "[%s] is not a point of the board", word);
    return true;
}

/* `aa:cc` is a rectangle of them. */
static bool set_stones(SgfReader *reader, Side side, Label word, Fault *fault)
{
    char *last = strchr(word.text, ':');
    Point from = {};
    Point to = {};
    if (last)
        *last++ = '\0';
    if (!read_point(reader, word.text, &from, fault) ||
        !read_point(reader, last ? last : word.text, &to, fault))
        return fault_prefix(fault, "a set stone");
    if (reader->has_begun || reader->nesting > 1)
        return fault_set(fault, "after move %d: a stone is set on %s, which no move could do",
                         reader->tree->nodes[reader->place.node].depth,
                         gomoku_point_name(from).text);
    for (int y = max(from.y, to.y); y >= min(from.y, to.y); y--) {
        for (int x = min(from.x, to.x); x <= max(from.x, to.x); x++) {
            if (reader->set_counts[side] == STONES_MAX)
                return fault_set(fault, "more stones are set than a board holds");
            reader->set_stones[side][reader->set_counts[side]++] = gomoku_point_name((Point){x, y});
        }
    }
    return true;
}

/* A position is a list of moves, so the set stones are laid in turns, ending with `player`'s. */
static bool begin_play(SgfReader *reader, Side player, Fault *fault)
{
    const int *counts = reader->set_counts;
    const int stones = counts[BLACK] + counts[WHITE];
    Side first = counts[WHITE] > counts[BLACK] ? WHITE : BLACK;
    if (player != NOBODY)
        first = stones % 2 ? other_side(player) : player;
    if (abs(counts[BLACK] - counts[WHITE]) > 1)
        return fault_set(fault, "%d black and %d white stones are set, which turns could not give",
                         counts[BLACK], counts[WHITE]);
    if (counts[first] != (stones + 1) / 2)
        return fault_set(fault,
                         "%d black and %d white stones are set, which turns could not give with "
                         "this side to move",
                         counts[BLACK], counts[WHITE]);
    Text position = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    for (int i = 0; i < stones; i++)
        text_add(&position, "%s",
                 reader->set_stones[i % 2 ? other_side(first) : first][i / 2].text);
    reader->tree->setup.position = stones > 0 ? memory_copy_string(position.bytes) : nullptr;
    gomoku_set_option(&reader->tree->setup, "first", (int)first);
    reader->place.stones = stones;
    for (int i = 0; i < reader->nesting; i++)
        reader->forks[i].stones = stones;
    reader->has_begun = true;
    return true;
}

static bool add_move(SgfReader *reader, int seat, const char *word, Fault *fault)
{
    reader->place.node = tree_add_word(reader->tree, reader->place.node, seat, word, fault);
    return reader->place.node != NO_NODE;
}

static Side side_to_move(const SgfReader *reader)
{
    const Side first = (Side)gomoku_option(&reader->tree->setup, "first");
    return reader->place.stones % 2 ? other_side(first) : first;
}

static bool play_stone(SgfReader *reader, Side side, const char *word, Fault *fault)
{
    const int number = reader->tree->nodes[reader->place.node].depth + 1;
    Point point = {};
    if (!reader->has_begun && !begin_play(reader, side, fault))
        return false;
    if (!read_point(reader, word, &point, fault))
        return fault_prefix(fault, "move %d", number);
    if (side != NOBODY && side != side_to_move(reader))
        return fault_set(fault, "move %d: %s: %s", number, gomoku_point_name(point).text,
                         side == BLACK ? _("it is white's turn") : _("it is black's turn"));
    reader->place.stones++;
    return add_move(reader, 0, gomoku_point_name(point).text, fault);
}

/* Gomoku Quest keeps the first stones in properties of its own, as in QPR[hh,hg,jf]. */
static bool play_listed_stones(SgfReader *reader, Label list, Fault *fault)
{
    char *rest = nullptr;
    for (char *word = strtok_r(list.text, ", ", &rest); word; word = strtok_r(nullptr, ", ", &rest))
        if (!play_stone(reader, NOBODY, word, fault))
            return false;
    return true;
}

/* ---- Nodes ---- */

static bool read_play(SgfReader *reader, const SgfProperty *property, Fault *fault)
{
    const Label word = sgf_word(property);
    const Side side = sgf_is(property, "W") || sgf_is(property, "AW") ? WHITE : BLACK;
    const bool is_move = sgf_is(property, "B") || sgf_is(property, "W");
    if (!setup_is_gomoku(&reader->tree->setup))
        return !is_move || add_move(reader, side == WHITE, word.text, fault);
    if (is_move)
        return play_stone(reader, side, word.text, fault);
    if (sgf_is(property, SGF_CHOICE) && reader->is_ours)
        return add_move(reader, 0, word.text, fault);
    if (sgf_is(property, "QPR") || sgf_is(property, "QSLW"))
        return play_listed_stones(reader, word, fault);
    if (sgf_is(property, "PL"))
        reader->player = word_is(word.text, "W") || word_is(word.text, "2") ? WHITE : BLACK;
    if (sgf_is(property, "AE") && *word.text)
        return fault_set(fault, "after move %d: the stone on [%s] is taken off",
                         reader->tree->nodes[reader->place.node].depth, word.text);
    const bool sets = (sgf_is(property, "AB") || sgf_is(property, "AW")) && *word.text;
    const bool is_in_setup = reader->is_ours && reader->place.node == TREE_ROOT;
    return !sets || is_in_setup || set_stones(reader, side, word, fault);
}

static void close_comment(SgfReader *reader)
{
    if (reader->commented == NO_NODE)
        return;
    memory_file_close(&reader->comment);
    if (!reader->tree->nodes[reader->commented].comment)
        tree_set_comment(reader->tree, reader->commented, reader->comment.bytes);
    free(reader->comment.bytes);
    reader->commented = NO_NODE;
}

/* A node without a move adds its comment to the move before it. */
static void add_comment(SgfReader *reader, const SgfProperty *property)
{
    if (reader->commented != reader->place.node) {
        close_comment(reader);
        reader->commented = reader->place.node;
        memory_file_open(&reader->comment);
    }
    char *text = sgf_text(property);
    fprintf(reader->comment.stream, "%s\n", text);
    free(text);
}

static bool read_node(SgfReader *reader, const char **cursor, Fault *fault)
{
    SgfProperty property = {.next = *cursor};
    while (sgf_next_value(&property))
        if (!read_play(reader, &property, fault))
            return false;
    if (property.error)
        return fault_set(fault, "after move %d: %s, at '%s'",
                         reader->tree->nodes[reader->place.node].depth, property.error,
                         label_cut(property.next, 12).text);
    for (property = (SgfProperty){.next = *cursor}; sgf_next_value(&property);)
        if (sgf_is(&property, "C") || sgf_is(&property, "N") || sgf_is(&property, "GC"))
            add_comment(reader, &property);
    *cursor = property.next;
    return true;
}

static bool read_tree(SgfReader *reader, const char *text, Fault *fault)
{
    do {
        text = text_skip_spaces(text);
        const char mark = *text++;
        if (mark == '(' && reader->nesting == NESTING_MAX)
            return fault_set(fault, "variations are nested more than %d deep", TREE_DEPTH_MAX);
        if (mark == '(')
            reader->forks[reader->nesting++] = reader->place;
        else if (mark == ')')
            reader->place = reader->forks[--reader->nesting];
        else if (mark == '\0')
            return fault_set(fault, "the file is cut short: a ( has no closing )");
        else if (mark != ';')
            return fault_set(fault, "expected ; ( or ), not '%s'", label_cut(text - 1, 12).text);
        else if (!read_node(reader, &text, fault))
            return false;
    } while (reader->nesting > 0);
    return reader->has_begun || begin_play(reader, reader->player, fault);
}

/* ---- Games ---- */

/* The `(` of the next game, or null. Text between games is allowed. */
static const char *find_game(const char *text)
{
    while ((text = strchr(text, '(')) && *text_skip_spaces(text + 1) != ';')
        text++;
    return text;
}

static const char *root_of(const char *game)
{
    return text_skip_spaces(game + 1) + 1;
}

static bool recognises(const char *text)
{
    return find_game(text) != nullptr;
}

static bool read_game(Recording *recording, const char *text, size_t, Fault *fault)
{
    SgfReader *reader = memory_zeroed(sizeof *reader);
    recording->tree = gomoku_tree_new();
    reader->tree = &recording->tree;
    reader->rules = RULES_UNKNOWN;
    reader->player = NOBODY;
    reader->commented = NO_NODE;
    text = find_game(text);
    bool is_read = read_root(reader, root_of(text), fault) && read_tree(reader, text, fault);
    close_comment(reader);
    is_read = is_read && (reader->is_ours ? tree_check(reader->tree, nullptr, fault)
                                          : gomoku_check_record(recording, reader->rules, fault));
    free(reader);
    return is_read;
}

static const char *next_game(const char *text, Text *title)
{
    static const TreeTag SHOWN[] = {TAG_BLACK, TAG_WHITE, TAG_RESULT, TAG_TITLE, TAG_DATE};
    text = find_game(text);
    if (title) {
        Tree tags = gomoku_tree_new();
        read_tags(&tags, root_of(text));
        for (int i = 0; i < COUNT_OF(SHOWN); i++)
            if (tags.tags[SHOWN[i]])
                text_add_item(title, SHOWN[i] == TAG_WHITE ? " - " : ", ", tags.tags[SHOWN[i]]);
        tree_free(&tags);
    }
    return find_game(sgf_skip_game(text));
}

const RecordFormat SGF_FORMAT = {recognises, read_game, next_game};
