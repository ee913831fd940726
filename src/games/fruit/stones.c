#include "stones.h"

enum {
    LANE_WIDTH = BOX_WIDTH / STONE_LANES,
    LONG_CHAIN = 3, /* from this merge on, each sends one more */
};

int stones_for_merge(int kind, int chain)
{
    static const int STONES[KINDS_MAX] = {0, 0, 0, 0, 1, 2, 3, 5, 7, 10, 15, 0};
    return STONES[kind] + (chain >= LONG_CHAIN);
}

void tray_earn(StoneTray *tray, int stones)
{
    const int cancelled = min(stones, tray->incoming);
    tray->incoming -= cancelled;
    tray->due = max(tray->due - cancelled, 0);
    tray->outgoing += stones - cancelled;
}

void tray_send(StoneTray *from, StoneTray *to)
{
    to->incoming += from->outgoing;
    from->sent += from->outgoing;
    from->outgoing = 0;
}

void tray_make_due(StoneTray *tray, Random *random)
{
    tray->due = min(tray->incoming, STONES_AT_ONCE);
    for (int i = 0; i < STONE_LANES && tray->due > 0; i++) {
        const int other = random_below(random, i + 1);
        tray->lanes[i] = tray->lanes[other];
        tray->lanes[other] = (uint8_t)i;
    }
}

Body tray_stone(const StoneTray *tray, const FruitSet *set, int index)
{
    return body_in_hand(set, KIND_STONE, tray->lanes[index] * LANE_WIDTH + LANE_WIDTH / 2);
}

int tray_release(StoneTray *tray, Pile *pile)
{
    const int count = clamp(PILE_CAPACITY - pile->count, 0, tray->due);
    for (int i = 0; i < count; i++)
        pile_add(pile, tray_stone(tray, pile->set, i));
    tray->incoming -= count;
    tray->due = 0;
    return count;
}

void tray_digest(const StoneTray *tray, Digest *digest)
{
    const int64_t fields[] = {tray->incoming, tray->due, tray->sent};
    digest_add_all(digest, fields, COUNT_OF(fields));
    for (int i = 0; i < tray->due; i++)
        digest_add(digest, tray->lanes[i]);
}
