#include "ochige/daily.h"

#include <stdlib.h>
#include <string.h>

#define DAY_FORMAT "%Y-%m-%d"

enum { THOUSAND = 1000, COUNTED_MAX = INT32_MAX / THOUSAND };

/* The marks come from bots' play, which tests/bench/journey_curve prints. */
static const struct {
    const char *game, *settings;
    int marks[STARS_MAX];
} GAMES[DAILY_GAMES] = {
    {"pills", "level=5 speed=med time=120", {600, 2500, 6000}},
    {"blobs", "time=120", {1500, 6000, 20000}},
    {"tens", "level=2 time=120", {700, 1500, 3000}},
    {"fruit", "time=120", {200, 400, 700}},
    {"gomoku", "p2=bot:2", {INT32_MAX, 20, 12}},
};

int daily_today()
{
    return (int)(clock_date() / SECONDS_PER_DAY);
}

Label daily_date(int day)
{
    return date_label(DAY_FORMAT, (int64_t)day * SECONDS_PER_DAY);
}

static const Game *game_of(int index)
{
    return game_named(GAMES[index].game, &(Fault){""});
}

/* The seed is not that of --daily, with which the day's game could be rehearsed. */
Setup daily_setup(int day, int index)
{
    Digest seed = 0;
    digest_add(&seed, day);
    digest_add_string(&seed, GAMES[index].game);
    Setup setup = setup_initial(game_of(index), (uint32_t)seed);
    setup_parse_list(setup.game, &setup, GAMES[index].settings, &(Fault){""});
    setup.series = SERIES_DAILY;
    setup.part = daily_date(day);
    return setup;
}

const int *daily_marks(int index)
{
    return GAMES[index].marks;
}

/* DAILY_GAMES if the game is not among them. */
static int index_of(const char *game)
{
    int index = 0;
    while (index < DAILY_GAMES && !word_is(game, GAMES[index].game))
        index++;
    return index;
}

static int stars_of(int index, Result result, int64_t score)
{
    const bool by_moves = game_of(index)->scoreless;
    int stars = 0;
    for (const int *mark = GAMES[index].marks; mark < GAMES[index].marks + STARS_MAX; mark++)
        stars += by_moves ? result == RESULT_WON && score <= *mark : score >= *mark;
    return stars;
}

int64_t daily_score(const Sim *sim)
{
    return sim->game->scoreless ? sim->status.seats[0].moves : sim->status.seats[0].score;
}

int daily_stars(const Sim *sim)
{
    const int index = index_of(sim->game->name);
    return index < DAILY_GAMES ? stars_of(index, sim->status.seats[0].result, daily_score(sim)) : 0;
}

static int merit_of(int index, const Score *score)
{
    const int best_mark = GAMES[index].marks[STARS_MAX - 1];
    const int amount = clamp(score->score, 0, COUNTED_MAX);
    if (!game_of(index)->scoreless)
        return THOUSAND * amount / best_mark;
    return score->result == RESULT_WON ? THOUSAND * best_mark / max(amount, 1) : 0;
}

static void add_try(DailyCard *card, const Score *score)
{
    const int index = index_of(score->game);
    if (index == DAILY_GAMES || card->tries[index])
        return;
    card->tries[index] = score;
    card->played++;
    card->stars[index] = stars_of(index, score->result, score->score);
    card->total += card->stars[index];
    card->merit += merit_of(index, score);
}

static bool is_of_date(const Score *score, const char *date)
{
    const char *part = table_part(score->table, SERIES_DAILY);
    return part && strcmp(part, date) == 0;
}

DailyCard daily_card(const Scores *scores, int day)
{
    const Label date = daily_date(day);
    DailyCard card = {day, .player = ""};
    for (int i = 0; i < scores->count; i++)
        if (is_of_date(&scores->entries[i], date.text))
            add_try(&card, &scores->entries[i]);
    return card;
}

/* A day's game may be finished on any later day, so the scores are not in the order of days. */
int daily_streak(const Scores *scores, int today)
{
    const int most = scores->count / DAILY_GAMES + 1;
    DailyCard *cards = memory_zeroed((size_t)(most + 1) * sizeof *cards);
    for (int i = 0; i < scores->count; i++) {
        const char *date = table_part(scores->entries[i].table, SERIES_DAILY);
        int64_t start = 0;
        if (!date || !date_parse(date, DAY_FORMAT, &start))
            continue;
        const int64_t ago = today - start / SECONDS_PER_DAY;
        if (ago >= 0 && ago < most)
            add_try(&cards[ago], &scores->entries[i]);
    }
    const int first = cards[0].played < DAILY_GAMES;
    int end = first;
    while (cards[end].played == DAILY_GAMES)
        end++;
    free(cards);
    return end - first;
}

static int compare_cards(const void *left, const void *right)
{
    const DailyCard *a = left;
    const DailyCard *b = right;
    if (a->total != b->total)
        return b->total - a->total;
    return a->merit != b->merit ? b->merit - a->merit : strcmp(a->player, b->player);
}

int daily_table(const Profile *profile, int day, DailyCard *cards, int most)
{
    const Scores *scores = &profile->all_scores;
    const Label date = daily_date(day);
    DailyCard *all = nullptr;
    int count = 0;
    int capacity = 0;
    for (int entry = 0; entry < scores->count; entry++) {
        const Score *score = &scores->entries[entry];
        if (!is_of_date(score, date.text))
            continue;
        const char *player = profile_player_of(profile, score);
        int place = 0;
        while (place < count && !name_equals(all[place].player, player))
            place++;
        if (place == count) {
            all = memory_grow(all, count, &capacity, sizeof *all);
            all[count++] = (DailyCard){day, .player = player};
        }
        add_try(&all[place], score);
    }
    if (count == 0)
        return 0;
    qsort(all, (size_t)count, sizeof *all, compare_cards);
    memcpy(cards, all, (size_t)min(count, most) * sizeof *all);
    free(all);
    return min(count, most);
}

Label daily_result(const DailyCard *card, int index)
{
    const Score *score = card->tries[index];
    if (!score)
        return label_of("-");
    if (!game_of(index)->scoreless)
        return label_of_number(score->score);
    if (score->result == RESULT_WON)
        return label_of(_("won in %s"), label_of_number(score->score).text);
    return label_of("%s", score->result == RESULT_DRAW ? _("drawn") : _("lost"));
}

DailyShare daily_share(const Scores *scores, int day)
{
    DailyShare share;
    Text *text = &TEXT_IN(share.text);
    const DailyCard card = daily_card(scores, day);
    const int streak = daily_streak(scores, day);
    text_add(text, _("ochige daily five, %s"), daily_date(day).text);
    for (int index = 0; index < DAILY_GAMES; index++) {
        text_add(text, "\n%s ", label_of_stars(card.stars[index]).text);
        text_add_padded(text, game_title_of(GAMES[index].game), game_title_columns());
        text_add(text, " %s", daily_result(&card, index).text);
    }
    text_add_char(text, '\n');
    text_add(text,
             P_("%d of %d stars, %d day in a row", "%d of %d stars, %d days in a row", streak),
             card.total, DAILY_GAMES * STARS_MAX, streak);
    return share;
}
