/* Files and strings that a test need not tidy away. */
#include "support.h"

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "/tmp/ochige-test-XXXXXX";
static pid_t owner;
static char **kept;
static int kept_count, kept_capacity;

static char *keep(size_t size)
{
    kept = memory_grow(kept, kept_count, &kept_capacity, sizeof *kept);
    return kept[kept_count++] = memory_zeroed(size + 1);
}

const char *formatted(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(nullptr, 0, format, arguments);
    va_end(arguments);
    char *string = keep(size);
    va_start(arguments, format);
    vsnprintf(string, size + 1, format, arguments);
    va_end(arguments);
    return string;
}

const char *repeated(const char *text, const char *between, int times)
{
    const size_t size = (strlen(text) + strlen(between)) * (size_t)times;
    Text whole = {.bytes = keep(size), .capacity = size + 1};
    for (int i = 0; i < times; i++)
        text_add_item(&whole, between, text);
    return whole.bytes;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

static void tidy()
{
    if (getpid() == owner)
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    return formatted("%s/%s", folder, name);
}

void fresh_home()
{
    static int homes;
    const char *home = scratch_path(label_of("home%d", homes++).text);
    mkdir(home, S_IRWXU);
    setenv("HOME", home, true);
}

void home_of_release_1()
{
    fresh_home();
    shell_output("cd tests/release1 && mkdir $HOME/.local && cp -R config $HOME/.config && "
                 "cp -R state $HOME/.local/state && cp -R data $HOME/.local/share && "
                 "chmod -R u+w $HOME");
}

void support_begin()
{
    static const char *const UNSET[] = {
        "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME",   "TMUX",
        "NO_COLOR",        "LC_ALL",         "LC_CTYPE",        "LC_MESSAGES",
        "SSH_CONNECTION",  "SSH_TTY",        "OCHIGE_HOLD_KEYS"};
    text_use_utf8();
    if (!mkdtemp(folder))
        abort();
    owner = getpid();
    atexit(tidy);
    for (int i = 0; i < COUNT_OF(UNSET); i++)
        unsetenv(UNSET[i]);
    setenv("LANG", "C.UTF-8", true);
    setenv("TERM", "xterm-256color", true);
    fresh_home();
}

FILE *opened(FILE *stream)
{
    if (!stream) {
        perror("cannot open a test's file");
        abort();
    }
    return stream;
}

const char *scratch_file(const char *name, const char *content)
{
    const char *path = scratch_path(name);
    FILE *file = opened(fopen(path, "w"));
    fputs(content, file);
    fclose(file);
    return path;
}

const char *file_content(const char *path)
{
    struct stat about = {};
    if (stat(path, &about) != 0)
        fail_msg("cannot read %s", path);
    FILE *file = opened(fopen(path, "r"));
    char *content = keep((size_t)about.st_size);
    content[fread(content, 1, (size_t)about.st_size, file)] = '\0';
    fclose(file);
    return content;
}
