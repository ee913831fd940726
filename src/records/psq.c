/* Piskvork's and Gomocup's games: a line for the board, one for each stone, and a trailer. */
#include "move_formats.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "Piskvorky"

enum { FIELDS_MAX = 3, NAME_LINES = 2 };

typedef struct {
    Tree *tree;
    int node;
    int rules;
    bool is_timed;
    int trailer_lines;
    Label names[NAME_LINES];
} PsqReader;

static bool recognises(const char *text)
{
    return text_after_prefix(text_skip_spaces(text), SIGNATURE);
}

static bool read_board(Tree *tree, char *line, Fault *fault)
{
    char *width = text_trim(line + strlen(SIGNATURE));
    text_split(width, ',');
    char *height = strpbrk(width, "xX");
    if (!height)
        return fault_set(fault, "expected a size such as 15x15, not '%s'",
                         label_quoted(width).text);
    *height++ = '\0';
    if (strcmp(text_trim(width), text_trim(height)) != 0)
        return fault_set(fault, "the board is %s by %s, and must be square",
                         label_cut(width, 9).text, label_cut(height, 9).text);
    return gomoku_set_size(&tree->setup, width, fault);
}

/* Reads the numbers, parted by commas, that a line starts with, and says how many. */
static int read_numbers(const char **cursor, long numbers[FIELDS_MAX])
{
    int count = 0;
    while (count < FIELDS_MAX) {
        char *end = nullptr;
        numbers[count] = strtol(*cursor, &end, 10);
        const char *next = text_skip_spaces(end);
        if (end == *cursor || (*next && *next != ','))
            break;
        *cursor = next + (*next == ',');
        count++;
    }
    return count;
}

static bool read_stone(PsqReader *reader, const long *numbers, Fault *fault)
{
    const int size = gomoku_option(&reader->tree->setup, "size");
    const int number = reader->tree->nodes[reader->node].depth + 1;
    if (reader->trailer_lines > 0)
        return fault_set(fault, "move %d comes after a line that is not a move", number);
    if (numbers[0] < 1 || numbers[0] > size || numbers[1] < 1 || numbers[1] > size)
        return fault_set(fault, "move %d: %ld,%ld is not a point of the board", number, numbers[0],
                         numbers[1]);
    const Label word = gomoku_point_name((Point){(int)numbers[0] - 1, size - (int)numbers[1]});
    reader->node = tree_add_word(reader->tree, reader->node, 0, word.text, fault);
    return reader->node != NO_NODE;
}

/* After the stones come two names, a code, and `winner,league`, any of which may be missing. */
static bool read_line(PsqReader *reader, const char *line, Fault *fault)
{
    long numbers[FIELDS_MAX] = {};
    const char *rest = line;
    const int count = read_numbers(&rest, numbers);
    if (count >= 2) {
        reader->is_timed |= numbers[2] != 0;
        return read_stone(reader, numbers, fault);
    }
    if (count == 1 && strchr(line, ',') && !isalpha((unsigned char)*text_skip_spaces(rest)))
        return fault_set(fault, "expected a move such as 8,8,0, not '%s'", label_quoted(line).text);
    if (count == 1 && *rest)
        reader->rules = gomoku_rules_named(rest);
    if (count == 0 && reader->trailer_lines < NAME_LINES)
        reader->names[reader->trailer_lines] = label_of("%s", line);
    reader->trailer_lines++;
    return true;
}

/* A tournament names first whoever moved first after its set opening, whose length is not given. */
static void keep_names(const PsqReader *reader)
{
    Text both = TEXT_OF_SIZE(3 * sizeof(Label));
    for (int i = 0; i < NAME_LINES; i++) {
        const char *name = reader->names[i].text;
        if (!reader->is_timed && strcmp(name, "?") != 0)
            tree_set_tag(reader->tree, i ? TAG_WHITE : TAG_BLACK, name);
        else if (reader->is_timed && *name)
            text_add_item(&both, " - ", name);
    }
    tree_set_tag(reader->tree, TAG_TITLE, both.bytes);
}

static bool read_game(Recording *recording, const char *text, size_t size, Fault *fault)
{
    recording->tree = gomoku_tree_new();
    PsqReader reader = {&recording->tree, TREE_ROOT, .rules = RULES_UNKNOWN};
    LineReader lines;
    LineResult result = LINE_READY;
    line_reader_open_text(&lines, text, size);
    for (bool is_first = true; (result = line_read(&lines, fault)) == LINE_READY;
         is_first = false) {
        if (!is_first && recognises(lines.line))
            break;
        if (is_first ? !read_board(reader.tree, lines.line, fault)
                     : !read_line(&reader, lines.line, fault))
            return fault_prefix(fault, "line %d", lines.number);
    }
    keep_names(&reader);
    return result != LINE_FAULT && gomoku_check_record(recording, reader.rules, fault);
}

static const char *next_game(const char *text, Text *title)
{
    text = text_skip_spaces(text);
    if (title)
        text_add(title, "%s", SIGNATURE);
    do {
        text = text_skip_spaces(text + strcspn(text, "\r\n"));
    } while (*text && !recognises(text));
    return *text ? text : nullptr;
}

const RecordFormat PSQ_FORMAT = {recognises, read_game, next_game};

/* A name that began with a number could be taken for a move. */
static void write_name(FILE *file, const char *name)
{
    const char *rest = name ? name : "?";
    const bool is_numeric = read_numbers(&rest, (long[FIELDS_MAX]){}) > 0 || recognises(rest);
    fprintf(file, "%s%s\n", is_numeric ? "_" : "", name ? name : "?");
}

bool psq_write(FILE *file, const Tree *tree, Fault *fault)
{
    static const char *const LEAGUES[] = {
        [FREESTYLE] = "Freestyle", [STANDARD] = "Standard", [RENJU] = "Renju", [CARO] = "Caro"};
    const Setup *setup = &tree->setup;
    if (!setup_is_gomoku(setup))
        return fault_set(fault, "psq holds only gomoku, and this is %s", setup->game->name);
    const int size = gomoku_option(setup, "size");
    const int first = gomoku_option(setup, "first");
    const StoneList stones = gomoku_stones(tree);
    bool over = false;
    const Side winner = gomoku_winner(tree, &over);
    fprintf(file, SIGNATURE " %dx%d, 0:0, 0\n", size, size);
    for (int i = 0; i < stones.count; i++)
        fprintf(file, "%d,%d,0\n", stones.points[i].x + 1, size - stones.points[i].y);
    write_name(file, tree->tags[first == BLACK ? TAG_BLACK : TAG_WHITE]);
    write_name(file, tree->tags[first == BLACK ? TAG_WHITE : TAG_BLACK]);
    fprintf(file, "%d\n%d,%s\n", over ? 0 : -1, winner == NOBODY ? 0 : 1 + ((int)winner != first),
            LEAGUES[gomoku_option(setup, "rules")]);
    return true;
}
