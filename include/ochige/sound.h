/* Effects and music, synthesised as a WAV stream for a player command. */
#pragma once

#include "ochige/game.h"

#define SOUND_USUAL_COMMAND "aplay -q"

typedef struct Sound Sound;

/* What the music follows. */
typedef struct {
    const Music *music; /* null for none */
    int stage;
    bool danger;
} Mood;

/*
 * A `live` stream is written as it goes, and what the player cannot take is dropped. Otherwise it
 * is written whole at the close, so that its header can give its length.
 */
Sound *sound_open(const char *command, bool live);
void sound_effect(Sound *sound, const Event *event);
void sound_tick(Sound *sound, Mood mood);
/* What has gone wrong with the player, the first time it is asked; else null. */
const char *sound_trouble(Sound *sound);
/* Returns any trouble that has not been told yet. */
const char *sound_close(Sound *sound);
