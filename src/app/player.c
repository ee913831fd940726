#include "player.h"

#include "print.h"

void player_open_profile(Profile *profile, const Arguments *arguments)
{
    if (arguments->guest)
        profile_open_guest(profile, arguments->guest);
    else
        profile_open_as(profile, &arguments->player);
}

ExitStatus player_print(const Arguments *arguments,
                        void (*print)(const Profile *profile, const Arguments *arguments),
                        Fault *fault)
{
    Profile profile;
    player_open_profile(&profile, arguments);
    const bool loaded = profile_load_scores(&profile, fault);
    Fault warning;
    if (profile_take_warning(&profile, &warning))
        print_warning(warning.message);
    if (loaded)
        print(&profile, arguments);
    profile_close(&profile);
    return loaded ? EXIT_DONE : EXIT_FAILED;
}
