/* Feeds the sound with what the screen's game reports. */
#pragma once

#include "ochige/settings.h"
#include "ochige/sim.h"
#include "ochige/sound.h"

/* What a screen gives the sound to follow. */
typedef struct {
    const Effects *effects; /* null for silence */
    Mood mood;
    const Setup *setup; /* of the game, which says whose wins are good news */
} Soundscape;

typedef struct {
    const char *command; /* from the command line, or null */
    bool live;
    bool forbidden; /* whatever the settings say, since it would run a command for a guest */
    Sound *sound;   /* null while it is off */
    const Effects *source;
    int64_t heard; /* of the source's effects */
} Audio;

Soundscape soundscape_of(const Sim *sim, const Effects *effects);

/* Starts or stops the player, as the settings say. These return any trouble with it, or null. */
const char *audio_update(Audio *audio, const Settings *settings);
const char *audio_tick(Audio *audio, Soundscape soundscape);
const char *audio_close(Audio *audio);
