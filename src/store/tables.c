/* Which table a game belongs in, and what the tables say. */
#include "ochige/scores.h"

#include "ochige/name.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char AGAINST[] = "against=";
static const char AGAINST_FRIEND[] = "against=friend:";
static const char PUZZLE[] = "puzzle=";

TableName table_against(int level)
{
    TableName name;
    snprintf(name.text, sizeof name.text, "%sbot:%d", AGAINST, level);
    return name;
}

const char *table_opponent(const char *table)
{
    return text_after_prefix(table, AGAINST);
}

TableName table_against_friend(const char *name)
{
    TableName table;
    snprintf(table.text, sizeof table.text, "%s%s", AGAINST_FRIEND,
             name_folded(name_from_text(name).text).text);
    return table;
}

const char *table_friend(const char *table)
{
    return text_after_prefix(table, AGAINST_FRIEND);
}

static TableName table_of_puzzle(int number)
{
    TableName name;
    snprintf(name.text, sizeof name.text, "%s%d", PUZZLE, number);
    return name;
}

static TableName table_of_series(Series series, const char *part)
{
    TableName name;
    snprintf(name.text, sizeof name.text, "%s=%s", SERIES_NAMES[series], part);
    return name;
}

const char *table_part(const char *table, Series series)
{
    const char *rest = text_after_prefix(table, SERIES_NAMES[series]);
    return rest && *rest == '=' ? rest + 1 : nullptr;
}

TableName table_of_setup(const Setup *setup)
{
    if (setup->series != SERIES_NONE && (setup->puzzle || !setup->practice))
        return table_of_series(setup->series, setup->part.text);
    if (setup_is_match(setup))
        return table_against_friend(setup->names[1 - setup->own_seat].text);
    if (setup->puzzle && setup->players[0] == PLAYER_HUMAN)
        return table_of_puzzle(setup->puzzle);
    if (setup->practice || setup->position || setup->pieces || setup_humans(setup) != 1 ||
        !setup_is_even(setup) || setup_has_engine(setup))
        return (TableName){TABLE_UNRANKED};
    if (setup->rush)
        return (TableName){TABLE_RUSH};
    if (setup_seats(setup) > 1)
        return table_against(max(setup->players[0], setup->players[1]));
    TableName name = {""};
    Text text = TEXT_IN(name.text);
    for (int index = 0; index < setup_option_count(setup->game); index++) {
        const Option *option = setup_option(setup->game, index);
        /* Release 1's common options choose the kind of table, and are not part of its name. */
        if (setup_records_option(setup, index) && (index >= COMMON_COUNT || !option->frozen))
            text_add(&text, "%s%s=%s", text.length ? "," : "", option->name,
                     option_label(option, setup_get(setup, index)).text);
    }
    if (setup->rounds > 0 || text.length == 0)
        text_add(&text, "%srounds=%d", text.length ? "," : "", setup->rounds);
    return name;
}

TableName table_title(const char *table)
{
    TableName title = {""};
    Text text = TEXT_IN(title.text);
    while (*table) {
        const wchar_t glyph = text_next_glyph(&table);
        text_add(&text, "%lc%s", (wint_t)(glyph == L'=' ? L' ' : glyph), glyph == L',' ? " " : "");
    }
    return title;
}

/* Adds the title of one `name=value`, if the game has such an option. */
static bool add_setting_title(Text *text, const Game *game, char *setting)
{
    const char *word = text_split(setting, '=');
    const int index = setup_option_named(game, setting);
    const Option *option = index >= 0 ? setup_option(game, index) : nullptr;
    int value = 0;
    if (!option || !option_parse(option, word, &value, &(Fault){""}))
        return false;
    text_add(text, "%s%s %s", text->length ? ", " : "", option_title(option),
             option_value_title(option, value).text);
    return true;
}

TableName table_heading(const Game *game, const char *table)
{
    TableName settings;
    TableName heading = {""};
    Text text = TEXT_IN(heading.text);
    char *rest = nullptr;
    if (word_is(table, TABLE_RUSH)) {
        text_add(&text, "%s", _("puzzle rush"));
        return heading;
    }
    snprintf(settings.text, sizeof settings.text, "%s", table);
    for (char *setting = strtok_r(settings.text, ",", &rest); setting;
         setting = strtok_r(nullptr, ",", &rest))
        if (!add_setting_title(&text, game, setting))
            return table_title(table);
    return heading;
}

bool table_ranks_by_score(const char *table)
{
    for (Series series = SERIES_NONE + 1; SERIES_NAMES[series]; series++)
        if (table_part(table, series))
            return false;
    return strcasecmp(table, TABLE_UNRANKED) != 0 && !table_opponent(table) &&
           !text_after_prefix(table, PUZZLE);
}

static bool is_in(const Score *score, const char *game, const char *table)
{
    return strcasecmp(score->game, game) == 0 &&
           (table ? strcasecmp(score->table, table) == 0 : table_ranks_by_score(score->table));
}

int scores_tables(const Scores *scores, const Game *game, const char **tables, int most)
{
    int count = 0;
    for (int i = scores->count - 1; i >= 0 && count < most; i--) {
        const Score *score = &scores->entries[i];
        bool listed = !is_in(score, game->name, nullptr);
        for (int known = 0; known < count && !listed; known++)
            listed = strcasecmp(tables[known], score->table) == 0;
        if (!listed)
            tables[count++] = score->table;
    }
    return count;
}

/* Of two equal scores, the earlier stays ahead. */
int scores_top(const Scores *scores, const Game *game, const char *table, const Score **top,
               int most)
{
    int count = 0;
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->entries[i];
        if ((count == most && score->score <= top[most - 1]->score) ||
            !is_in(score, game->name, table))
            continue;
        count = min(count + 1, most);
        int place = count - 1;
        for (; place > 0 && top[place - 1]->score < score->score; place--)
            top[place] = top[place - 1];
        top[place] = score;
    }
    return count;
}

int scores_rank(const Scores *scores, const Score *score, int *size)
{
    int rank = 1;
    *size = 0;
    for (int i = 0; i < scores->count; i++) {
        const Score *other = &scores->entries[i];
        if (!is_in(other, score->game, score->table))
            continue;
        ++*size;
        rank += other->score > score->score || (other->score == score->score && other < score);
    }
    return table_ranks_by_score(score->table) ? rank : 0;
}

void tally_add(Tally *tally, Result result)
{
    tally->won += result == RESULT_WON;
    tally->drawn += result == RESULT_DRAW;
    tally->lost += result == RESULT_LOST || result == RESULT_NONE;
}

Tally scores_tally(const Scores *scores, const Game *game, const char *table)
{
    Tally tally = {};
    for (int i = 0; i < scores->count; i++)
        if (is_in(&scores->entries[i], game->name, table))
            tally_add(&tally, scores->entries[i].result);
    return tally;
}

int scores_solved(const Scores *scores, const Game *game, bool solved[PUZZLES_MAX + 1])
{
    int count = 0;
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->entries[i];
        const char *puzzle = text_after_prefix(score->table, PUZZLE);
        int64_t number = 0;
        if (score->result != RESULT_WON || strcasecmp(score->game, game->name) != 0 || !puzzle ||
            !word_to_number(puzzle, 1, game->puzzle_count, &number))
            continue;
        count += !solved[number];
        solved[number] = true;
    }
    return count;
}
