#include "ochige/events.h"

void events_add(Events *events, Event event)
{
    if (events && events->count < EVENTS_MAX)
        events->list[events->count++] = event;
}

void effects_absorb(Effects *effects, Events *events)
{
    for (int i = 0; i < events->count; i++)
        effects->ring[effects->total++ % EFFECTS_MAX] = (Effect){events->list[i], effects->clock};
    events->count = 0;
}

void effects_clear(Effects *effects)
{
    effects->total = 0;
}

const Effect *effects_recent(const Effects *effects, int back, int lifetime)
{
    if (back >= EFFECTS_MAX || back >= effects->total)
        return nullptr;
    const Effect *effect = &effects->ring[(effects->total - 1 - back) % EFFECTS_MAX];
    return effects->clock - effect->born < lifetime ? effect : nullptr;
}

const Effect *effects_latest(const Effects *effects, EventKind kind, int seat, int lifetime)
{
    for (int back = 0;; back++) {
        const Effect *effect = effects_recent(effects, back, lifetime);
        if (!effect || (effect->event.kind == kind && effect->event.seat == seat))
            return effect;
    }
}

int effect_age(const Effects *effects, const Effect *effect)
{
    return (int)(effects->clock - effect->born);
}
