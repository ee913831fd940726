/* What the lines of arcade.ini mean. */
#include "disk.h"
#include "ini.h"

#include "ochige/arcade.h"

static const char GREETING[] = "greeting";

enum { MINUTES_A_WEEK = 7 * 24 * 60 };

static const Option ARCADE_LIMITS[LIMIT_COUNT] = {
    [LIMIT_IDLE_MINUTES] = {"idle-minutes", .most = MINUTES_A_WEEK, .initial = 30},
    [LIMIT_STRONGEST_BOT] = {"strongest-bot", .least = BOT_WEAKEST, .most = BOT_STRONGEST,
                             .initial = BOT_STRONGEST},
    [LIMIT_DISK_MEGABYTES] = {"disk-megabytes", .least = 1, .most = 100000, .initial = 10},
    [LIMIT_PROCESSOR_PERCENT] = {"processor-percent", .least = 1, .most = 1000, .initial = 50},
    [LIMIT_PROCESSOR_SECONDS] = {"processor-seconds", .least = 1, .most = SECONDS_PER_DAY,
                                 .initial = 120},
    [LIMIT_VISITS] = {"visits", .least = 1, .most = 10000, .initial = 256},
    [LIMIT_GUESTS] = {"guests", .most = 100000, .initial = 1000},
};

static bool read_pair(void *context, IniLine *line, Fault *fault)
{
    ArcadeSettings *settings = context;
    Text valid = TEXT_OF_SIZE(256);
    if (!word_is(line->section, SECTION_SETTINGS))
        return fault_set(fault, "[%s] is not [%s]", label_quoted(line->section).text,
                         SECTION_SETTINGS);
    for (int i = 0; i < LIMIT_COUNT; i++) {
        if (word_is(line->name, ARCADE_LIMITS[i].name))
            return option_parse(&ARCADE_LIMITS[i], line->value, &settings->limits[i], fault);
        text_add(&valid, ", %s", ARCADE_LIMITS[i].name);
    }
    if (!word_is(line->name, GREETING))
        return fault_set(fault, "'%s' is not a setting; they are %s%s",
                         label_quoted(line->name).text, GREETING, valid.bytes);
    snprintf(settings->greeting, sizeof settings->greeting, "%s", line->value);
    return true;
}

static void set_defaults(ArcadeSettings *settings)
{
    *settings = (ArcadeSettings){};
    for (int i = 0; i < LIMIT_COUNT; i++)
        settings->limits[i] = ARCADE_LIMITS[i].initial;
}

bool arcade_settings_read(ArcadeSettings *settings, LineReader *reader, Fault *fault)
{
    set_defaults(settings);
    return ini_read(reader, read_pair, settings, fault);
}

static bool read_file(void *settings, LineReader *reader, Fault *fault)
{
    return arcade_settings_read(settings, reader, fault);
}

bool arcade_settings_load(ArcadeSettings *settings, const Profile *account, Fault *fault)
{
    Path path;
    path_format(&path, "%sarcade.ini", path_folder(profile_settings_path(account).text).text);
    set_defaults(settings);
    return disk_read_lines(path.text, MAY_BE_MISSING, read_file, settings, fault);
}
