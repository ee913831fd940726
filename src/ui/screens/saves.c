#include "saves.h"

#include "../browser.h"
#include "resume.h"

enum { SECONDS_PER_HOUR = 60 * SECONDS_PER_MINUTE };

int saves_first_free(const SaveList *saves)
{
    for (int i = 0; i < saves->count; i++)
        if (!saves->entries[i].in_use)
            return i;
    return -1;
}

static void go_on(Screen *screen, int index)
{
    resume_open(screen->ui, screen->ui->profile->saves.entries[index].name, CLAIM_TO_PLAY);
}

Label saves_age_of(const SaveEntry *entry)
{
    const int64_t seconds = clock_date() - entry->changed / SECOND;
    if (entry->in_use)
        return label_of("%s", _("in use"));
    if (entry->changed == 0)
        return label_of("%s", _("date unknown"));
    if (seconds < SECONDS_PER_MINUTE)
        return label_of("%s", _("just now"));
    if (seconds < 2 * SECONDS_PER_HOUR)
        return label_of(_("%d min ago"), (int)(seconds / SECONDS_PER_MINUTE));
    if (seconds < 2 * SECONDS_PER_DAY)
        return label_of(_("%d hours ago"), (int)(seconds / SECONDS_PER_HOUR));
    return label_of(_("%d days ago"), (int)(seconds / SECONDS_PER_DAY));
}

static int count(const Profile *profile)
{
    return profile->saves.count;
}

static const char *game_name(const Profile *profile, int index)
{
    return profile->saves.entries[index].game->name;
}

static BrowserRow row_of(const Profile *profile, int index)
{
    const SaveEntry *entry = &profile->saves.entries[index];
    return (BrowserRow){profile_save_path(profile, entry->name), saves_age_of(entry),
                        .note =
                            entry->in_use ? _("It is being played in another terminal.") : nullptr};
}

static void give_up(Screen *screen, int index)
{
    resume_open(screen->ui, screen->ui->profile->saves.entries[index].name, CLAIM_TO_GIVE_UP);
}

void saves_open(Ui *ui)
{
    static const BrowserKind KIND = {
        .title = N_("unfinished games"),
        .if_empty = N_("None is left."),
        .choosing = N_("go on"),
        .count = count,
        .game_name = game_name,
        .row = row_of,
        .choose = go_on,
        .refresh = profile_list_saves,
        .other_key = "g",
        .other_words = N_("give up"),
        .other = give_up,
    };
    profile_list_saves(ui->profile);
    browser_open(ui, &KIND, max(saves_first_free(&ui->profile->saves), 0));
}
