/* Asks a new guest of an arcade for a name. */
#pragma once

#include "../ui.h"

/* `name` is null if they would rather have none. If it is refused, they are asked again. */
typedef bool (*NameTaker)(void *context, const PlayerName *name, Fault *fault);

/* The screen closes once `take` agrees, or with no answer if the guest leaves. */
void welcome_open(Ui *ui, NameTaker take, void *context);
