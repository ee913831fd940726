/* The stones that large merges send to the other box. */
#pragma once

#include "pile.h"

enum { STONE_LANES = 8, STONES_AT_ONCE = 5 };

typedef struct {
    int incoming;
    int due;                    /* of those, the ones that fall after the fruit in hand */
    int outgoing;               /* in this tick */
    int sent;                   /* in the whole match */
    uint8_t lanes[STONE_LANES]; /* the first are those of the stones that are due */
} StoneTray;

/* For two of this kind, as merge number `chain` of its drop. */
int stones_for_merge(int kind, int chain);
/* Cancels as many incoming stones as it can, the due ones first, and sends the rest. */
void tray_earn(StoneTray *tray, int stones);
void tray_send(StoneTray *from, StoneTray *to);
/* Called as a fruit comes to hand, so that there is always one whole drop to answer with. */
void tray_make_due(StoneTray *tray, Random *random);
/* Where one of the stones that are due will start. */
Body tray_stone(const StoneTray *tray, const FruitSet *set, int index);
/* Lets the due stones fall, and returns how many there was room for. */
int tray_release(StoneTray *tray, Pile *pile);
void tray_digest(const StoneTray *tray, Digest *digest);
