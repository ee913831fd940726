/* The WAV stream: what is to be heard is noted, and then rendered for the player. */
#include "player.h"
#include "synth.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLE_BYTES = 2, TICK_BYTES = TICK_SAMPLES * SAMPLE_BYTES, HEADER_BYTES = 44 };

/* The most that a header can promise, for a stream whose end is not known. */
constexpr int64_t TICKS_MAX = (UINT32_MAX - HEADER_BYTES) / TICK_BYTES;

/* An effect, or else so many ticks in one mood. */
typedef struct {
    Event event;
    Mood mood;
    int ticks;
} SoundSegment;

struct Sound {
    bool live;
    bool trouble_reported;
    SoundPlayer player;
    Synth synth;
    SoundSegment *segments;
    int count, capacity;
    int64_t ticks;
};

static void put_little(uint8_t *bytes, uint32_t value, int size)
{
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

static void write_header(Sound *sound, int64_t ticks)
{
    const uint32_t data = (uint32_t)(ticks * TICK_BYTES);
    /* 16-bit PCM in one channel; each run of ? is filled in below. */
    uint8_t header[HEADER_BYTES + 1] = "RIFF????WAVEfmt \20\0\0\0\1\0\1\0????????\2\0\20\0data????";
    put_little(&header[4], data + HEADER_BYTES - 8, 4);
    put_little(&header[24], SAMPLE_RATE, 4);
    put_little(&header[28], SAMPLE_RATE * SAMPLE_BYTES, 4);
    put_little(&header[40], data, 4);
    sound_player_write(&sound->player, header, HEADER_BYTES);
}

static void render_tick(Sound *sound, Mood mood)
{
    int16_t samples[TICK_SAMPLES];
    uint8_t bytes[TICK_BYTES];
    synth_tick(&sound->synth, mood, samples);
    for (int i = 0; i < TICK_SAMPLES; i++)
        put_little(&bytes[SAMPLE_BYTES * i], (uint16_t)samples[i], SAMPLE_BYTES);
    sound_player_write(&sound->player, bytes, sizeof bytes);
}

static void render(Sound *sound)
{
    for (int i = 0; i < sound->count; i++) {
        const SoundSegment *segment = &sound->segments[i];
        if (segment->ticks == 0)
            synth_effect(&sound->synth, &segment->event);
        for (int tick = 0; tick < segment->ticks && sound->player.fd >= 0; tick++)
            render_tick(sound, segment->mood);
    }
    sound->count = 0;
}

Sound *sound_open(const char *command, bool live)
{
    Sound *sound = memory_zeroed(sizeof *sound);
    sound->live = live;
    sound_player_start(&sound->player, command, live);
    if (live)
        write_header(sound, TICKS_MAX / 2);
    return sound;
}

static void add(Sound *sound, SoundSegment segment)
{
    sound->segments = memory_grow(sound->segments, sound->count, &sound->capacity, sizeof segment);
    sound->segments[sound->count++] = segment;
}

void sound_effect(Sound *sound, const Event *event)
{
    add(sound, (SoundSegment){.event = *event});
}

void sound_tick(Sound *sound, Mood mood)
{
    if (sound->ticks == TICKS_MAX)
        return;
    sound->ticks += !sound->live;
    SoundSegment *last = sound->count > 0 ? &sound->segments[sound->count - 1] : nullptr;
    if (last && last->ticks > 0 && last->mood.music == mood.music &&
        last->mood.stage == mood.stage && last->mood.danger == mood.danger)
        last->ticks++;
    else
        add(sound, (SoundSegment){.mood = mood, .ticks = 1});
    if (sound->live)
        render(sound);
}

const char *sound_trouble(Sound *sound)
{
    const char *trouble = sound->trouble_reported ? nullptr : sound->player.trouble;
    sound->trouble_reported |= trouble != nullptr;
    return trouble;
}

const char *sound_close(Sound *sound)
{
    if (!sound->live) {
        write_header(sound, sound->ticks);
        render(sound);
    }
    sound_player_stop(&sound->player);
    const char *trouble = sound_trouble(sound);
    free(sound->segments);
    free(sound);
    return trouble;
}
