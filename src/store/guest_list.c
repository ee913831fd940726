/* The text of the guests file: a signature, and a line for each key. */
#include "guest_list.h"

#include "disk.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { GUESTS_FORMAT = 1, PASSING_MASK = 0xFFFFFF };

static const char GUESTS_FILE[] = "arcade/guests";
static const char *const STANDINGS[] = {"admitted", "barred", nullptr};

void guests_add(GuestList *list, const PlayerName *name, bool barred, const SshKey *key)
{
    const GuestKey entry = {*name, barred, memory_copy_string(key->text)};
    list->keys = memory_grow(list->keys, list->count, &list->capacity, sizeof entry);
    list->keys[list->count++] = entry;
}

static bool read_line(GuestList *list, char *line, Fault *fault)
{
    static const Option STANDING = {
        .title = N_("the second word"), .kind = OPTION_CHOICE, .choices = STANDINGS};
    PlayerName name;
    SshKey key;
    int barred = false;
    if (!name_parse(text_take_word(&line), &name, fault) ||
        !option_parse(&STANDING, text_take_word(&line), &barred, fault) ||
        !ssh_key_take(&line, &key, fault))
        return false;
    guests_add(list, &name, barred, &key);
    return true;
}

/* A bad line fails the whole, since passing over it would free its name or lift its bar. */
bool guests_read(GuestList *list, LineReader *reader, Fault *fault)
{
    LineResult result;
    guests_free(list);
    for (bool first = true; (result = line_read(reader, fault)) == LINE_READY; first = false)
        if (first ? !signature_check(reader->line, "guests", GUESTS_FORMAT, fault)
                  : !read_line(list, reader->line, fault))
            return fault_prefix(fault, "line %d", reader->number);
    return result == LINE_NO_MORE;
}

static bool read_file(void *list, LineReader *reader, Fault *fault)
{
    return guests_read(list, reader, fault);
}

bool guests_load(GuestList *list, const Profile *account, Fault *fault)
{
    guests_free(list);
    return disk_read_lines(profile_data_path(account, GUESTS_FILE).text, MAY_BE_MISSING, read_file,
                           list, fault);
}

bool guests_store(const GuestList *list, const Profile *account, Fault *fault)
{
    MemoryFile text;
    memory_file_open(&text);
    fprintf(text.stream, "ochige guests %d\n", GUESTS_FORMAT);
    for (const GuestKey *entry = list->keys; entry < list->keys + list->count; entry++)
        fprintf(text.stream, "%s %s %s\n", entry->name.text, STANDINGS[entry->barred], entry->key);
    memory_file_close(&text);
    const bool stored =
        file_replace(profile_data_path(account, GUESTS_FILE).text, text.bytes, text.size, fault);
    free(text.bytes);
    return stored;
}

void guests_free(GuestList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->keys[i].key);
    free(list->keys);
    *list = (GuestList){};
}

const GuestKey *guests_find_key(const GuestList *list, const SshKey *key)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->keys[i].key, key->text) == 0)
            return &list->keys[i];
    return nullptr;
}

const GuestKey *guests_find_name(const GuestList *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (name_equals(list->keys[i].name.text, name))
            return &list->keys[i];
    return nullptr;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const PlayerName *)left)->text, ((const PlayerName *)right)->text);
}

int guests_count(const GuestList *list)
{
    PlayerName *names = memory_zeroed((size_t)(list->count + 1) * sizeof *names);
    for (int i = 0; i < list->count; i++)
        names[i] = name_folded(list->keys[i].name.text);
    qsort(names, (size_t)list->count, sizeof *names, compare_names);
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += compare_names(&names[i], &names[i + 1]) != 0;
    free(names);
    return count;
}

PlayerName guest_passing_name(const SshKey *key)
{
    Digest digest = 0;
    PlayerName name;
    digest_add_string(&digest, *key->text ? key->text : random_suffix().text);
    snprintf(name.text, sizeof name.text, PASSING_PREFIX "%06" PRIx64, digest & PASSING_MASK);
    return name;
}
