/* A profile's settings: loading them, and queuing changes until they can be written. */
#include "disk.h"
#include "profile.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

bool profile_load_settings(Profile *profile, const char *path, const BindingSyntax *syntax,
                           Fault *fault)
{
    if (path && profile->files)
        path_format(&profile->files->settings, "%s", path);
    const Path own = profile_settings_path(profile);
    const char *source = path ? path : own.text;
    const int fd = open(source, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        const bool absent = errno == ENOENT || errno == ENOTDIR || errno == EACCES;
        return (absent && !path) || fault_of_file(fault, FILE_READ, source);
    }
    LineReader reader;
    line_reader_open(&reader, fd, LINES_WAIT);
    const bool read = settings_read(&profile->settings, &reader, syntax, fault);
    close(fd);
    return read || fault_prefix(fault, "%s", source);
}

static void queue_edit(Profile *profile, const char *section, const char *name, const char *value)
{
    ProfileFiles *files = profile->files;
    if (!files)
        return;
    IniEdit edit = {label_of("%s", section), label_of("%s", name), .removes = !value};
    snprintf(edit.value, sizeof edit.value, "%s", value ? value : "");
    files->edits = memory_grow(files->edits, files->edit_count, &files->edit_capacity, sizeof edit);
    files->edits[files->edit_count++] = edit;
}

void profile_set(Profile *profile, Setting setting, int value)
{
    const Option *option = &SETTINGS[setting];
    profile->settings.values[setting] = value;
    profile->settings.given[setting] = true;
    queue_edit(profile, SECTION_SETTINGS, option->name, option_label(option, value).text);
}

void profile_bind(Profile *profile, const char *name, const char *keys)
{
    Text words = TEXT_OF_SIZE(VALUE_BYTES);
    Text spelt = TEXT_OF_SIZE(VALUE_BYTES);
    text_add(&words, "%s", keys ? keys : "");
    for (char *rest = words.bytes; *rest;)
        text_add_item(&spelt, " ", ini_spell_key(text_take_word(&rest)));
    queue_edit(profile, SECTION_KEYS, name, keys ? spelt.bytes : nullptr);
    settings_bind(&profile->settings, name, keys);
}

void profile_set_last(Profile *profile, int game_index, const Setup *setup)
{
    const Game *game = game_at(game_index);
    Setup *last = &profile->settings.last[game_index];
    const Setup before = *last; /* since putting one option can change another */
    for (int index = 0; index < setup_option_count(game); index++) {
        const Option *option = setup_option(game, index);
        const int value = setup_get(setup, index);
        if (!ini_holds_option(index) || value == setup_get(&before, index))
            continue;
        setup_put(last, index, value);
        queue_edit(profile, game->name, option->name, option_label(option, value).text);
    }
}

/* Changes that cannot be written are dropped, so that the failure is reported once. */
bool profile_flush(Profile *profile, Fault *fault)
{
    ProfileFiles *files = profile->files;
    if (!files || files->edit_count == 0)
        return true;
    const int count = files->edit_count;
    files->edit_count = 0;
    return profile_check_path(profile, &files->settings, fault) &&
           ini_edit_file(files->settings.text, files->edits, count, fault);
}
