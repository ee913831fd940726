#include "ochige/forfeit.h"

static const char *const NAMES[FORFEIT_REASON_COUNT + 1] = {
    [FORFEIT_RESIGNED] = "resigned", [FORFEIT_ABSENT] = "absent", [FORFEIT_TIME] = "time",
    [FORFEIT_ILLEGAL] = "illegal",   [FORFEIT_DIED] = "died",     [FORFEIT_SILENT] = "silent"};

const Option FORFEIT_REASON = {.title = N_("the reason"),
                               .kind = OPTION_CHOICE,
                               .least = FORFEIT_RESIGNED,
                               .choices = NAMES + FORFEIT_RESIGNED};

void forfeit_describe(Forfeit forfeit, const Setup *setup, Text *text)
{
    const Label name = player_name(setup, forfeit.seat);
    switch (forfeit.reason) {
    case FORFEIT_RESIGNED:
        text_add(text, _("%s resigned"), name.text);
        break;
    case FORFEIT_ABSENT:
        text_add(text, _("%s did not come back"), name.text);
        break;
    case FORFEIT_TIME:
        text_add(text, _("%s ran out of time"), name.text);
        break;
    case FORFEIT_ILLEGAL:
        text_add(text, _("%s made an illegal move"), name.text);
        break;
    case FORFEIT_DIED:
        text_add(text, _("%s stopped running"), name.text);
        break;
    case FORFEIT_SILENT:
        text_add(text, _("%s did not answer in time"), name.text);
        break;
    default:
        break;
    }
}
