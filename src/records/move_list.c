/* Moves as people paste them, such as `1. H8 I9` or `h8,i9`. Lines of `#` may give a setup. */
#include "move_formats.h"

#include "ochige/memory_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SEPARATORS SPACES ",;-"
#define DIGITS "0123456789"
#define SECOND_SEAT "p2:"

enum { MOVES_A_LINE = 20, LARGE_SIZE = 19 };

static const char *skip_line(const char *text)
{
    return text_skip_spaces(text + strcspn(text, "\r\n"));
}

/* A list that was copied from a web page may have no-break or full-width spaces. */
static size_t unusual_space_at(const char *text)
{
    static const char *const UNUSUAL[] = {"\u00A0", "\u3000"};
    for (int i = 0; i < COUNT_OF(UNUSUAL); i++)
        if (strncmp(text, UNUSUAL[i], strlen(UNUSUAL[i])) == 0)
            return strlen(UNUSUAL[i]);
    return 0;
}

/* Skips all that lies between moves: separators, remarks after `#`, and numbers such as `12.`. */
static const char *skip_to_move(const char *text, bool moves_are_points)
{
    for (;;) {
        text += strspn(text, SEPARATORS);
        const char *after = text + strspn(text, DIGITS);
        const size_t marks = after > text ? strspn(after, ".):") : 0;
        const bool is_bare_number =
            after > text && isalpha((unsigned char)*text_skip_spaces(after));
        if (*text == '#')
            text = skip_line(text);
        else if (unusual_space_at(text))
            text += unusual_space_at(text);
        else if (marks > 0 || (moves_are_points && is_bare_number))
            text = after + marks;
        else
            return text;
    }
}

/* `# game blobs 1` begins a setup, but `# Game 3 against bob` is only a remark. */
static bool has_setup(const char *text)
{
    text = text_skip_spaces(text);
    if (*text != '#')
        return false;
    Label line = label_of("%.*s", (int)strcspn(text + 1, "\r\n"), text + 1);
    char *rest = text_trim(line.text);
    return word_is(text_take_word(&rest), "game") &&
           game_named(text_take_word(&rest), &(Fault){""});
}

static bool recognises(const char *text)
{
    const char *first = skip_to_move(text, true);
    const bool is_pair = isdigit((unsigned char)*first) && first[strspn(first, DIGITS)] == ',';
    return has_setup(text) || is_pair || gomoku_read_point(&first, &(Point){});
}

static bool read_setup(Tree *tree, const char *text, Fault *fault)
{
    MemoryFile lines;
    memory_file_open(&lines);
    for (text = text_skip_spaces(text); *text == '#'; text = skip_line(text))
        fprintf(lines.stream, "%.*s\n", (int)strcspn(text + 1, "\r\n"), text + 1);
    memory_file_close(&lines);
    const bool is_read = setup_from_lines(tree, lines.bytes, fault);
    free(lines.bytes);
    return is_read;
}

/* A list does not say how large its board was, so the board grows to hold it. */
static void make_room(Setup *setup, Point point)
{
    const int needed = max(point.x, point.y) + 1;
    if (needed > gomoku_option(setup, "size") && needed <= BOARD_SIZE_MAX)
        gomoku_set_option(setup, "size", max(needed, LARGE_SIZE));
}

static bool read_moves(Tree *tree, const char *text, bool size_is_known, Fault *fault)
{
    const bool is_gomoku = setup_is_gomoku(&tree->setup);
    int node = TREE_ROOT;
    while (node != NO_NODE && *(text = skip_to_move(text, is_gomoku))) {
        const bool is_second =
            strncasecmp(text, SECOND_SEAT, strlen(SECOND_SEAT)) == 0 && !is_gomoku;
        const char *word = text + (is_second ? strlen(SECOND_SEAT) : 0);
        Point point = {};
        text = word;
        if (is_gomoku && isdigit((unsigned char)*word))
            return fault_set(fault,
                             "move %d: numbers such as '%s' may count from 0 or from 1, so "
                             "write points such as h8",
                             tree->nodes[node].depth + 1, label_cut(word, 5).text);
        if (!is_gomoku || !gomoku_read_point(&text, &point))
            text += strcspn(text, SEPARATORS);
        if (!size_is_known)
            make_room(&tree->setup, point);
        node = tree_add_word(tree, node, is_second, label_of("%.*s", (int)(text - word), word).text,
                             fault);
    }
    return node != NO_NODE;
}

static bool read_game(Recording *recording, const char *text, size_t, Fault *fault)
{
    Tree *tree = &recording->tree;
    *tree = gomoku_tree_new();
    if (has_setup(text))
        return read_setup(tree, text, fault) && read_moves(tree, text, true, fault) &&
               tree_check(tree, nullptr, fault);
    return read_moves(tree, text, false, fault) &&
           gomoku_check_record(recording, RULES_UNKNOWN, fault);
}

const RecordFormat MOVE_LIST_FORMAT = {recognises, read_game, nullptr};

static void write_setup(FILE *file, const Setup *setup)
{
    char *lines = setup_to_lines(setup);
    for (const char *line = lines; *line; line = skip_line(line))
        fprintf(file, "# %.*s\n", (int)strcspn(line, "\n"), line);
    free(lines);
}

/* Stones alone, run together as other programs take them, after a setup only if one is needed. */
static void write_stones(FILE *file, const Tree *tree)
{
    const Setup plain = gomoku_plain_setup(&tree->setup);
    const StoneList stones = gomoku_stones(tree);
    bool is_usual = stones.count > 0;
    for (int index = COMMON_COUNT; index < setup_option_count(plain.game); index++)
        is_usual &= setup_is_default(&plain, index);
    if (!is_usual)
        write_setup(file, &plain);
    for (int i = 0; i < stones.count; i++)
        fprintf(file, "%s%s", gomoku_point_name(stones.points[i]).text,
                i + 1 == stones.count ? "\n" : "");
}

bool move_list_write(FILE *file, const Tree *tree, Fault *)
{
    if (setup_is_gomoku(&tree->setup)) {
        write_stones(file, tree);
        return true;
    }
    write_setup(file, &tree->setup);
    for (int index = tree->nodes[TREE_ROOT].first_child; index != NO_NODE;) {
        const TreeNode *node = &tree->nodes[index];
        index = node->first_child;
        fprintf(file, "%s%s%c", node->seat ? SECOND_SEAT : "", node->word.text,
                index == NO_NODE || node->depth % MOVES_A_LINE == 0 ? '\n' : ' ');
    }
    return true;
}
