/* `ochige daily`. */
#include "../player.h"
#include "../run.h"
#include "../subcommands.h"

#include "ochige/daily.h"

static void print_share(const Profile *profile, const Arguments *)
{
    puts(daily_share(&profile->scores, daily_today()).text);
}

ExitStatus daily_run(const Arguments *arguments, Fault *fault)
{
    return arguments->share ? player_print(arguments, print_share, fault)
                            : run_play(arguments, fault);
}
