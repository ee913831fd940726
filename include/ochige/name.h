/* What a player is called. */
#pragma once

#include "ochige/text.h"

enum { PLAYER_NAME_COLUMNS = 12, PLAYER_NAME_BYTES = 64 };

/* It holds no space, slash, dot or control code, so it is safe in a line, a path or on a screen. */
typedef struct {
    char text[PLAYER_NAME_BYTES];
} PlayerName;

/* Accepts up to 12 columns of letters, digits, `-` and `_`, in any script. */
bool name_parse(const char *word, PlayerName *name, Fault *fault);
/* The nearest name to any text: cut short, with `_` for what a name cannot hold. */
PlayerName name_from_text(const char *text);
/* The name of the account that runs the program. */
PlayerName name_of_login();

/* `ann-2`: what tells a second terminal of one player's from the first. */
PlayerName name_of_namesake(const PlayerName *name);

/* The one spelling of all that differ only in case, for naming a file. */
PlayerName name_folded(const char *name);
/* Case makes no difference. */
bool name_equals(const char *name, const char *other);
/* Equal, or different only in marks that take no column, which a screen does not draw. */
bool name_resembles(const char *name, const char *other);
