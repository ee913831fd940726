/* The only list of the record formats, and the loading of a record of any of them. */
#include "move_formats.h"

#include "ochige/link.h"
#include "ochige/memory_file.h"
#include "ochige/replay.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The first that recognises a text reads it. */
static const RecordFormat *const FORMATS[] = {&REPLAY_FORMAT, &LINK_FORMAT, &PSQ_FORMAT,
                                              &SGF_FORMAT, &MOVE_LIST_FORMAT};

/* A file's text, cut to the game that was asked for. */
typedef struct {
    const RecordFormat *format;
    char *bytes;
    const char *game;
    size_t size; /* from there to the end */
    int games;
} RecordText;

static const RecordFormat *format_of(const char *text)
{
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (FORMATS[i]->recognises(text_skip_mark(text)))
            return FORMATS[i];
    return nullptr;
}

static const char *next_game(const RecordText *text, const char *game, Text *title)
{
    return text->format->next_game ? text->format->next_game(game, title) : nullptr;
}

/* A replay is taken byte for byte. The caller frees `text->bytes`, whatever comes of it. */
static bool find_game(RecordText *text, const char *bytes, size_t size, int number, Fault *fault)
{
    const bool is_replay = REPLAY_FORMAT.recognises(bytes);
    *text = (RecordText){.bytes = is_replay ? memory_copy(bytes, size + 1)
                                            : charset_decode(bytes, size, fault)};
    if (!text->bytes)
        return false;
    text->format = format_of(text->bytes);
    if (!*text_skip_spaces(text_skip_mark(text->bytes)))
        return fault_set(fault, "the file is empty");
    if (!text->format)
        return fault_set(fault,
                         "line 1: this is not an ochige replay, a psq or SGF file, a list of "
                         "moves or a link");
    const char *game = is_replay ? text->bytes : text_skip_mark(text->bytes);
    for (; game; game = next_game(text, game, nullptr))
        if (++text->games == max(number, 1))
            text->game = game;
    if (!text->game)
        return fault_set(fault, "there is no game %d, only %d", number, text->games);
    text->size = is_replay ? size : strlen(text->game);
    return true;
}

bool recording_read(Recording *recording, const char *bytes, size_t size, int number, Fault *fault)
{
    RecordText text;
    *recording = (Recording){};
    const bool is_read = find_game(&text, bytes, size, number, fault) &&
                         text.format->read(recording, text.game, text.size, fault);
    free(text.bytes);
    if (!is_read) {
        recording_free(recording);
        return text.games > 1 && text.game ? fault_prefix(fault, "game %d", max(number, 1)) : false;
    }
    if (recording->tree.count > 0)
        recording->setup = setup_copy(&recording->tree.setup);
    if (text.games > 1 && number == 0)
        fault_set(&recording->note,
                  "this is the first of %d games; put #2 after the name for "
                  "the second",
                  text.games);
    return true;
}

/* ---- Files ---- */

static bool copy_file(const char *path, FILE *copy, Fault *fault)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return fault_set(fault, "%s", system_error(errno));
    LineReader reader;
    const char *bytes = nullptr;
    size_t count = 0;
    LineResult result = LINE_READY;
    line_reader_open(&reader, fd, LINES_WAIT);
    while ((result = line_read_bytes(&reader, &bytes, &count, fault)) == LINE_READY)
        fwrite(bytes, 1, count, copy);
    close(fd);
    return result == LINE_NO_MORE;
}

char *record_path(const char *name, int *number)
{
    char *path = memory_copy_string(name);
    char *mark = strrchr(path, '#');
    int64_t chosen = 0;
    if (mark && access(name, F_OK) != 0 && word_to_number(mark + 1, 1, INT32_MAX, &chosen))
        *mark = '\0';
    *number = (int)chosen;
    return path;
}

/* The caller frees `text->bytes`, whatever comes of it. */
static bool copy_record(const char *name, MemoryFile *text, int *number, Fault *fault)
{
    char *path = record_path(name, number);
    memory_file_open(text);
    const bool is_link =
        LINK_FORMAT.recognises(name) && strchr(name, '/') && access(path, F_OK) != 0;
    if (is_link) {
        fputs(name, text->stream);
        *number = 0;
    }
    const bool copied = is_link || copy_file(path, text->stream, fault);
    memory_file_close(text);
    free(path);
    return copied;
}

bool recording_load(Recording *recording, const char *name, Fault *fault)
{
    MemoryFile text;
    int number = 0;
    const bool loaded = copy_record(name, &text, &number, fault) &&
                        recording_read(recording, text.bytes, text.size, number, fault);
    free(text.bytes);
    return loaded || fault_prefix(fault, "%s", text_is_link(name) ? label_quoted(name).text : name);
}

bool replay_load_torn(Recording *recording, const char *path, Fault *fault)
{
    MemoryFile text;
    LineReader reader;
    memory_file_open(&text);
    const bool copied = copy_file(path, text.stream, fault);
    memory_file_close(&text);
    line_reader_open_text(&reader, text.bytes, text.size);
    const bool loaded = copied && replay_read(recording, &reader, READ_TORN, fault);
    free(text.bytes);
    return loaded || fault_prefix(fault, "%s", path);
}

static void list_titles(const RecordText *text, GameTitles *titles)
{
    titles->list = memory_zeroed((size_t)text->games * sizeof *titles->list);
    for (const char *game = text->game; game; titles->count++) {
        GameTitle *title = &titles->list[titles->count];
        game = next_game(text, game, &TEXT_IN(title->text));
    }
}

GameTitles record_titles(const char *name)
{
    GameTitles titles = {};
    struct stat status;
    /* What is not a regular file may be readable only once. */
    if (stat(name, &status) != 0 || !S_ISREG(status.st_mode))
        return titles;
    MemoryFile file;
    RecordText text = {};
    Fault fault;
    int number = 0;
    if (copy_record(name, &file, &number, &fault) &&
        find_game(&text, file.bytes, file.size, 0, &fault) && text.games > 1)
        list_titles(&text, &titles);
    free(text.bytes);
    free(file.bytes);
    return titles;
}

bool recording_take_tree(Recording *recording, Tree *tree, Fault *fault)
{
    if (recording->tree.count > 0) {
        *tree = recording->tree;
        recording->tree = (Tree){};
        recording_free(recording);
        return true;
    }
    History history;
    if (!recording_play(recording, &history, fault))
        return false;
    const bool made = tree_from_history(tree, &history, fault);
    history_free(&history);
    return made;
}
