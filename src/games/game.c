/* Questions that can be asked of any game. */
#include "ochige/rival.h"

const Game *game_named(const char *name, Fault *fault)
{
    Text names = TEXT_OF_SIZE(256);
    for (int i = 0; i < game_count(); i++) {
        if (word_is(name, game_at(i)->name))
            return game_at(i);
        text_add_item(&names, ", ", game_at(i)->name);
    }
    fault_set(fault, "no game is called '%s'; the games are %s", label_quoted(name).text,
              names.bytes);
    return nullptr;
}

const char *game_title(const Game *game)
{
    return _(game->name);
}

const char *game_title_of(const char *name)
{
    const Game *game = game_named(name, &(Fault){""});
    return game ? game_title(game) : name;
}

int game_title_columns()
{
    int columns = 0;
    for (int i = 0; i < game_count(); i++)
        columns = max(columns, text_width(game_title(game_at(i))));
    return columns;
}

int game_verb_named(const Game *game, const char *name)
{
    for (int verb = 0; verb < game->verb_count; verb++)
        if (word_is(name, game->verbs[verb].name))
            return verb;
    return -1;
}

int setup_seats(const Setup *setup)
{
    return setup->players[1] == PLAYER_NONE ? 1 : 2;
}

int setup_humans(const Setup *setup)
{
    return (setup->players[0] == PLAYER_HUMAN) + (setup->players[1] == PLAYER_HUMAN);
}

bool setup_is_match(const Setup *setup)
{
    return setup->with_friend && !setup->practice && setup_humans(setup) == SEATS_MAX;
}

int setup_seat_here(const Setup *setup)
{
    if (setup_is_match(setup))
        return setup->own_seat;
    return setup->players[0] != PLAYER_HUMAN && setup->players[1] == PLAYER_HUMAN;
}

void game_seat_options(const Setup *setup, int seat, int options[OPTIONS_MAX])
{
    const Game *game = setup->game;
    for (int i = 0; i < OPTIONS_MAX; i++)
        options[i] = setup->options[i];
    for (int i = 0; seat > 0 && i < game->option_count; i++)
        if (game->options[i].overrides && setup->options[i] != OPTION_SAME)
            options[game->options[i].overrides - game->options] = setup->options[i];
}

int game_until_change(const Game *game, const void *state)
{
    return game->rules.until_change ? game->rules.until_change(state) : NEVER;
}

Label player_name(const Setup *setup, int seat)
{
    if (*setup->names[seat].text)
        return setup->names[seat];
    if (setup->players[seat] == PLAYER_ENGINE)
        return setup->players[1 - seat] == PLAYER_ENGINE ? label_of(_("engine %d"), seat + 1)
                                                         : label_of("%s", _("engine"));
    if (rival_in_seat(setup, seat))
        return label_of("%s", _(rival_in_seat(setup, seat)->name));
    if (setup->players[1 - seat] == PLAYER_HUMAN)
        return label_of(_("player %d"), seat + 1);
    return label_of("%s", _("you"));
}
