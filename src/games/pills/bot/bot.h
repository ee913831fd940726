/* The bot looks for the move after which it expects to clear the bottle soonest. */
#pragma once

#include "../../well/bot.h"
#include "../rules.h"

Plan pills_think(const void *visible, const SearchRequest *request);

/* How far to search after a place of the capsule in hand. */
typedef struct {
    int width;  /* places of the previewed capsule that are followed */
    int unseen; /* capsules after that */
} PillsReach;

typedef struct {
    int ticks; /* until the bottle is clear, less what attacks are worth */
    bool loses;
    Piece next; /* the best place of the previewed capsule; its pair is empty if there is none */
} PillsForecast;

PillsForecast pills_forecast(const Well *well, const Landing *place, PillsReach reach,
                             const atomic_bool *stop);
