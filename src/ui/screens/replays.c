#include "replays.h"

#include "../browser.h"
#include "../score_text.h"

#include "viewer.h"

#include <string.h>

void replays_view(Screen *screen, const Score *score)
{
    const Path path = profile_replay_path(screen->ui->profile, score->replay);
    Fault fault;
    if (!viewer_open_file(screen->ui, path.text, &fault))
        ui_notify(screen->ui, "%s", fault.message);
}

static const Score *score_at(const Profile *profile, int index)
{
    return &profile->scores.entries[profile->scores.count - 1 - index];
}

static void view(Screen *screen, int index)
{
    replays_view(screen, score_at(screen->ui->profile, index));
}

static Label outcome_of(const Score *score)
{
    static const char *const RESULTS[] = {[RESULT_NONE] = N_("given up"),
                                          [RESULT_WON] = N_("won"),
                                          [RESULT_LOST] = N_("lost"),
                                          [RESULT_DRAW] = N_("drawn")};
    const bool contest =
        text_after_prefix(score->table, "against") || table_part(score->table, SERIES_JOURNEY);
    if (score->score == 0 || contest)
        return label_of("%s", _(RESULTS[score->result]));
    return label_of_number(score->score);
}

static int count(const Profile *profile)
{
    return profile->scores.count;
}

static const char *game_name(const Profile *profile, int index)
{
    return score_at(profile, index)->game;
}

/* A replay does not say which seat was here, but its table names the friend. */
static BrowserRow row_of(const Profile *profile, int index)
{
    const Score *score = score_at(profile, index);
    return (BrowserRow){
        profile_replay_path(profile, score->replay), score_day(score), .outcome = outcome_of(score),
        .opponent = table_friend(score->table) ? friend_of_table(score->table) : (PlayerName){""}};
}

void replays_open(Ui *ui)
{
    static const BrowserKind KIND = {
        .title = N_("replays"),
        .if_empty = N_("No game has been finished yet."),
        .choosing = N_("watch"),
        .count = count,
        .game_name = game_name,
        .row = row_of,
        .choose = view,
    };
    browser_open(ui, &KIND, 0);
}
