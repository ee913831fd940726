#include "score_text.h"

#include <string.h>

Label score_day(const Score *score)
{
    return label_of("%.*s", (int)strspn(score->date, "0123456789-"), score->date);
}

Label tally_label(const Scores *scores, const Game *game, const char *table)
{
    const Tally tally = scores_tally(scores, game, table);
    if (tally.drawn > 0)
        return label_of(_("won %d, lost %d, drew %d"), tally.won, tally.lost, tally.drawn);
    return tally.won + tally.lost ? label_of(_("won %d, lost %d"), tally.won, tally.lost)
                                  : (Label){""};
}

int friend_tables(const Scores *scores, const Game *game, const char *tables[FRIENDS_MAX])
{
    int count = 0;
    for (int i = scores->count - 1; i >= 0 && count < FRIENDS_MAX; i--) {
        const Score *score = &scores->entries[i];
        bool is_new = table_friend(score->table) && word_is(score->game, game->name);
        for (int known = 0; known < count && is_new; known++)
            is_new = !word_is(tables[known], score->table);
        if (is_new)
            tables[count++] = score->table;
    }
    return count;
}

PlayerName friend_of_table(const char *table)
{
    return name_from_text(table_friend(table));
}

void add_name_column(Text *text, const char *name)
{
    text_add_padded(text, name, PLAYER_NAME_COLUMNS + 1);
}

int table_rows(const Profile *profile, const Game *game, const char *table,
               TableRow rows[TABLE_ROWS + 1])
{
    const Scores *all = &profile->all_scores;
    const Score *top[TABLE_ROWS];
    const Score *own = nullptr;
    int count = scores_top(all, game, table, top, TABLE_ROWS);
    for (int i = 0; i < count; i++)
        rows[i] = (TableRow){top[i], i + 1};
    if (count < TABLE_ROWS || scores_top(&profile->scores, game, table, &own, 1) == 0)
        return count;
    /* The player's scores are copies, which share their strings with the originals. */
    const Score *original = all->entries;
    while (original->replay != own->replay)
        original++;
    const int rank = scores_rank(all, original, &(int){});
    if (rank > TABLE_ROWS)
        rows[count++] = (TableRow){original, rank};
    return count;
}
