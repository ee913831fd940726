#include "match_saves.h"

#include "ochige/netmatch.h"

/* Without its strings. `with_friend` is false unless the save can be read. */
static Setup setup_of_save(const Profile *profile, const SaveEntry *entry)
{
    Recording recording;
    if (!replay_load_torn(&recording, profile_save_path(profile, entry->name).text, &(Fault){""}))
        return (Setup){};
    Setup setup = recording.setup;
    setup.position = setup.pieces = nullptr;
    /* A match whose replay was taken over has gone on as practice. */
    for (int i = 0; i < recording.log.count; i++)
        setup.practice |= recording.log.entries[i].kind == ENTRY_PRACTICE;
    recording_free(&recording);
    return setup;
}

static bool fits(const Setup *setup, const char *opponent, const Card *card)
{
    const PlayerName name = name_from_text(opponent ? opponent : "");
    return setup_is_match(setup) &&
           (!opponent || netmatch_is_seat_of(setup, 1 - setup->own_seat, &name)) &&
           (!card || (card->match == netmatch_id(setup) && card->seat != setup->own_seat));
}

const SaveEntry *match_save_find(const Profile *profile, const char *opponent, const Card *card)
{
    const SaveEntry *in_use = nullptr;
    for (int i = 0; i < profile->saves.count; i++) {
        const SaveEntry *entry = &profile->saves.entries[i];
        const Setup setup = setup_of_save(profile, entry);
        if (!fits(&setup, opponent, card))
            continue;
        if (!entry->in_use)
            return entry;
        in_use = in_use ? in_use : entry;
    }
    return in_use;
}

bool match_save_is_other_side(const Profile *profile, const SaveEntry *entry)
{
    const Setup setup = entry->in_use ? setup_of_save(profile, entry) : (Setup){};
    if (!setup_is_match(&setup))
        return false;
    const Card card = {.match = netmatch_id(&setup), .seat = setup.own_seat};
    const SaveEntry *twin = match_save_find(profile, nullptr, &card);
    return twin && !twin->in_use;
}
