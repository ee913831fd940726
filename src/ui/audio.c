#include "audio.h"

/* An effect older than this belongs to a screen that was covered, and has been heard. */
enum { FRESH_TICKS = 2 };

Soundscape soundscape_of(const Sim *sim, const Effects *effects)
{
    const Status *status = &sim->status;
    const bool danger = status->seats[setup_seat_here(&sim->setup)].danger;
    return (Soundscape){
        effects, {status->over ? nullptr : sim->game->music, status->stage, danger}, &sim->setup};
}

const char *audio_close(Audio *audio)
{
    const char *trouble = audio->sound ? sound_close(audio->sound) : nullptr;
    audio->sound = nullptr;
    return trouble;
}

const char *audio_update(Audio *audio, const Settings *settings)
{
    const char *command = audio->command ? audio->command : settings->sound_command;
    if (!settings->values[SETTING_SOUND] || audio->forbidden)
        return audio_close(audio);
    if (!audio->sound)
        audio->sound = sound_open(*command ? command : SOUND_USUAL_COMMAND, audio->live);
    return nullptr;
}

/* Each seat has its own event at a round's end. Two people at one keyboard hear either win. */
static bool is_heard(const Event *event, const Setup *setup)
{
    const bool shares_keyboard = !setup_is_match(setup) && setup_humans(setup) == SEATS_MAX;
    const bool is_own = event->seat == setup_seat_here(setup);
    if (event->kind == EVENT_WON)
        return is_own || shares_keyboard;
    return is_own || event->kind != EVENT_LOST;
}

const char *audio_tick(Audio *audio, Soundscape soundscape)
{
    const Effects *effects = soundscape.effects;
    if (!effects)
        return nullptr;
    const bool continues = effects == audio->source && effects->total >= audio->heard;
    const int64_t unheard = effects->total - (continues ? audio->heard : 0);
    for (int back = clamp(unheard, 0, EFFECTS_MAX) - 1; back >= 0; back--) {
        const Effect *effect = effects_recent(effects, back, continues ? NEVER : FRESH_TICKS);
        if (effect && is_heard(&effect->event, soundscape.setup))
            sound_effect(audio->sound, &effect->event);
    }
    audio->source = effects;
    audio->heard = effects->total;
    sound_tick(audio->sound, soundscape.mood);
    return audio->live ? sound_trouble(audio->sound) : nullptr;
}
