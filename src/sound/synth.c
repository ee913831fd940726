#include "synth.h"

#include <ctype.h>
#include <string.h>

enum {
    REST = -1,
    OCTAVE = 12,
    FINE = 16, /* parts of a semitone */
    PITCH_BEND_MAX = 3 * FINE,
    CHAIN_RISE_MAX = 24,
    VOICE_LEVEL = 2600,
    EFFECT_LEVEL = 6000,
    FULL = 1024, /* a wave's height */
    GLIDE = 24,  /* samples over which the level follows its note */
};

static_assert(MUSIC_VOICES * VOICE_LEVEL + EFFECT_CHANNELS * EFFECT_LEVEL < INT16_MAX,
              "the mix cannot clip");

static const struct {
    Wave wave;
    int step_ticks;
    int channel; /* small sounds never cut off great ones */
    const char *notes;
} EFFECTS[EVENT_KIND_COUNT] = {
    [EVENT_MOVED] = {WAVE_TRIANGLE, 1, 0, "A5"},
    [EVENT_TURNED] = {WAVE_PULSE, 2, 0, "E5 A5"},
    [EVENT_RELEASED] = {WAVE_TRIANGLE, 2, 0, "G5 D5"},
    [EVENT_LANDED] = {WAVE_TRIANGLE, 2, 0, "G3 D3 A2"},
    [EVENT_CLEARED] = {WAVE_SQUARE, 3, 1, "C5 E5 G5 C6 -"},
    [EVENT_MERGED] = {WAVE_TRIANGLE, 2, 1, "G4 C5 G5 -"},
    [EVENT_BONUS] = {WAVE_PULSE, 4, 1, "G5 C6 E6 G6 E6 G6 - -"},
    [EVENT_LEVEL] = {WAVE_PULSE, 4, 1, "D5 G5 B5 D6 -"},
    [EVENT_GARBAGE] = {WAVE_NOISE, 4, 0, "C4 G3 C3 -"},
    [EVENT_WON] = {WAVE_SQUARE, 7, 1, "C5 E5 G5 E5 A5 B5 C6 - - -"},
    [EVENT_LOST] = {WAVE_TRIANGLE, 10, 1, "G4 Eb4 D4 B3 C4 - -"},
};

NoteStep notes_next(const char **cursor, int *pitch)
{
    static const char LETTERS[] = "C D EF G A B";
    const char *word = *cursor + strspn(*cursor, " |");
    *cursor = word + strcspn(word, " |");
    if (!*word)
        return STEP_END;
    if (*word == '-' || *word == '.') {
        *pitch = *word == '.' ? REST : *pitch;
        return *cursor == word + 1 ? STEP_HOLD : STEP_MISSPELT;
    }
    const char *letter = strchr(LETTERS, *word++);
    const int accidental = (*word == '#') - (*word == 'b');
    word += accidental != 0;
    if (!letter || !isdigit((unsigned char)*word) || word + 1 != *cursor)
        return STEP_MISSPELT;
    *pitch = (*word - '0') * OCTAVE + (int)(letter - LETTERS) + accidental;
    return STEP_NOTE;
}

static void start(Channel *channel, Wave wave, const char *notes, int step_ticks)
{
    *channel = (Channel){wave,
                         notes,
                         notes,
                         step_ticks,
                         .pitch = REST,
                         .level = channel->level,
                         .phase = channel->phase,
                         .noise = 1};
}

void synth_effect(Synth *synth, const Event *event)
{
    const bool chain = event->kind == EVENT_CLEARED || event->kind == EVENT_MERGED;
    Channel *channel = &synth->effects[EFFECTS[event->kind].channel];
    start(channel, EFFECTS[event->kind].wave, EFFECTS[event->kind].notes,
          EFFECTS[event->kind].step_ticks);
    channel->transposition = chain ? clamp(2 * (event->count - 1), 0, CHAIN_RISE_MAX) : 0;
}

/* How far the phase moves in a sample, for a pitch in sixteenths of a semitone from C0. */
static uint32_t phase_step(int fine_pitch)
{
    static const int MILLIHERTZ[OCTAVE + 1] = {16352, 17324, 18354, 19445, 20602, 21827, 23125,
                                               24500, 25957, 27500, 29135, 30868, 32703};
    const int semitones = max(fine_pitch, 0) / FINE;
    const int *note = &MILLIHERTZ[semitones % OCTAVE];
    const int64_t low = note[0] + (note[1] - note[0]) * wrap(fine_pitch, FINE) / FINE;
    return (uint32_t)((low << (32 + semitones / OCTAVE)) / (SAMPLE_RATE * 1000));
}

static void follow_notes(Channel *channel, bool loops, int pitch_bend)
{
    if (channel->notes && channel->ticks_left-- == 0) {
        NoteStep step = notes_next(&channel->next, &channel->pitch);
        if (step == STEP_END && loops) {
            channel->next = channel->notes;
            step = notes_next(&channel->next, &channel->pitch);
        }
        channel->ticks_left = channel->step_ticks - 1;
        channel->age = step == STEP_NOTE ? 0 : channel->age;
        if (step >= STEP_END)
            channel->notes = nullptr;
    }
    if (channel->notes && channel->pitch != REST)
        channel->step = phase_step((channel->pitch + channel->transposition) * FINE - pitch_bend);
}

static int wave_height(Channel *channel)
{
    const uint32_t before = channel->phase;
    channel->phase += channel->step;
    const int turn = (int)(channel->phase >> 20); /* 0 to 4 x FULL */
    switch (channel->wave) {
    case WAVE_SQUARE:
        return turn < 2 * FULL ? FULL * 2 / 3 : -FULL * 2 / 3;
    case WAVE_PULSE:
        return turn < FULL ? FULL : -FULL / 3;
    case WAVE_TRIANGLE:
        return turn < 2 * FULL ? turn - FULL : 3 * FULL - turn;
    default:
        if ((before ^ channel->phase) >> 28)
            channel->noise = channel->noise >> 1 ^ (channel->noise & 1 ? 0xB400U : 0);
        return channel->noise & 1 ? FULL / 2 : -FULL / 2;
    }
}

/* A note is struck and then fades: a drum to nothing, and the others to half. */
static int loudness(const Channel *channel, int peak)
{
    const bool drum = channel->wave == WAVE_NOISE;
    const int fading = drum ? SAMPLE_RATE / 14 : SAMPLE_RATE / 5;
    const int floor = drum ? 0 : peak / 2;
    if (!channel->notes || channel->pitch == REST)
        return 0;
    return peak - (peak - floor) * min(channel->age, fading) / fading;
}

static void mix(Channel *channel, int peak, int16_t samples[TICK_SAMPLES])
{
    for (int i = 0; i < TICK_SAMPLES; i++) {
        const int wanted = loudness(channel, peak);
        channel->level +=
            clamp(wanted - channel->level, -EFFECT_LEVEL / GLIDE, EFFECT_LEVEL / GLIDE);
        channel->age = min(channel->age + 1, SAMPLE_RATE);
        samples[i] = (int16_t)(samples[i] + wave_height(channel) * channel->level / FULL);
    }
}

static void change_tune(Synth *synth, const Music *music)
{
    synth->music = music;
    for (int i = 0; i < MUSIC_VOICES; i++) {
        if (music)
            start(&synth->voices[i], music->voices[i].wave, music->voices[i].notes,
                  music->step_ticks);
        else
            synth->voices[i].notes = nullptr;
    }
}

void synth_tick(Synth *synth, Mood mood, int16_t samples[TICK_SAMPLES])
{
    memset(samples, 0, TICK_SAMPLES * sizeof *samples);
    if (mood.music != synth->music)
        change_tune(synth, mood.music);
    synth->pitch_bend = clamp(synth->pitch_bend + (mood.danger ? 1 : -1), 0, PITCH_BEND_MAX);
    /* A voice keeps its place while it is silent, so that it joins in step. */
    for (int i = 0; i < MUSIC_VOICES; i++) {
        const bool heard = mood.music && mood.stage >= mood.music->voices[i].from_stage;
        follow_notes(&synth->voices[i], true, synth->pitch_bend);
        if (heard || synth->voices[i].level > 0)
            mix(&synth->voices[i], heard ? VOICE_LEVEL : 0, samples);
    }
    for (int i = 0; i < EFFECT_CHANNELS; i++) {
        follow_notes(&synth->effects[i], false, 0);
        mix(&synth->effects[i], EFFECT_LEVEL, samples);
    }
}
