#include "rules.h"

#include "goal.h"
#include "notation.h"

enum {
    DROPPER_NUDGE = 2,
    JITTER_MIN = FIXED_ONE / 8,
    JITTER_SPAN = FIXED_ONE / 4,
    PAUSE_TICKS = 30, /* from a landing or a merge until stones fall */
};

static int deal(Fruit *fruit)
{
    FruitDealer *dealer = &fruit->dealer;
    if (dealer->given_used < dealer->given_count)
        return dealer->given[dealer->given_used++];
    return fruit_is_puzzle(fruit) ? NO_KIND : random_below(&dealer->kinds, KINDS_DEALT);
}

static void move_dropper(Fruit *fruit, int x)
{
    fruit->dropper = place_in_hand(fruit->pile.set, fruit->held, x);
}

static void fill_hand(Fruit *fruit)
{
    fruit->hand = HAND_FULL;
    fruit->held = fruit->next;
    fruit->next = deal(fruit);
    fruit->held_ticks = 0;
    move_dropper(fruit, fruit->dropper);
    tray_make_due(&fruit->tray, &fruit->dealer.stones);
}

static Random stream_of(uint32_t seed, Stream stream, int round)
{
    const Random first = random_stream(seed, stream);
    return round == 0 ? first : random_branch(first, round);
}

static void begin_dealing(Fruit *fruit, uint32_t seed, int round)
{
    fruit->dealer.kinds = stream_of(seed, STREAM_PIECES, round);
    fruit->dealer.jitter = stream_of(seed, STREAM_NUDGES, round);
    fruit->dealer.stones = stream_of(seed, STREAM_GARBAGE, round);
    fruit->dropper = BOX_WIDTH / 2;
    fruit->next = deal(fruit);
    if (fruit->pile.asleep)
        fill_hand(fruit);
}

bool fruit_start(Fruit *fruit, const Setup *setup, Fault *fault)
{
    Pile *pile = &fruit->pile;
    pile->set = &FRUIT_SETS[setup->options[FRUIT_SET]];
    pile->asleep = true;
    if (setup->position && !pile_read(pile, setup->position, fault))
        return fault_prefix(fault, "position");
    if (setup->pieces && !dealer_read(&fruit->dealer, pile->set, setup->pieces, fault))
        return fault_prefix(fault, "pieces");
    fruit->overflow = (Overflow)setup->options[FRUIT_OVERFLOW];
    fruit->goal = setup->goal;
    if (!fruit_check_goal(fruit, fault))
        return false;
    fruit->largest = NO_KIND;
    for (int i = 0; i < pile->count; i++)
        if (pile->bodies[i].kind != KIND_STONE)
            fruit->largest = max(fruit->largest, pile->bodies[i].kind);
    /* A puzzle's drops swerve alike whatever the seed, so that its solution always holds. */
    begin_dealing(fruit, fruit_is_puzzle(fruit) ? 0 : setup->seed, 0);
    return true;
}

void fruit_begin_round(Fruit *fruit, uint32_t seed, int round)
{
    fruit->pile = (Pile){fruit->pile.set, .asleep = true};
    fruit->dealer = (FruitDealer){};
    fruit->tray = (StoneTray){.sent = fruit->tray.sent};
    fruit->gauge = fruit->chain = fruit->chain_score = 0;
    fruit->result = RESULT_NONE;
    begin_dealing(fruit, seed, round);
}

static Event event_at(const Fruit *fruit, EventKind kind, Vector place, int detail)
{
    return (Event){kind, fruit->seat, .x = fixed_round(place.x), .y = fixed_round(place.y),
                   .detail = detail};
}

/* A small random jitter keeps fruit from stacking in towers. At a wall it is always inward. */
static void release_fruit(Fruit *fruit, Events *events)
{
    const FruitSet *set = fruit->pile.set;
    const Fixed jitter = JITTER_MIN + random_below(&fruit->dealer.jitter, JITTER_SPAN);
    const int side = random_below(&fruit->dealer.jitter, 2) ? 1 : -1;
    Body body = fruit_in_hand(fruit);
    const Body beside = body_in_hand(set, fruit->held, fruit->dropper + side);
    body.centre.x += (beside.centre.x == body.centre.x ? -side : side) * jitter;
    pile_add(&fruit->pile, body);
    fruit->hand = HAND_EMPTY;
    fruit->moves++;
    fruit->chain = fruit->chain_score = 0;
    fruit->largest = max(fruit->largest, fruit->held);
    events_add(events, event_at(fruit, EVENT_RELEASED, body.centre, fruit->held));
}

void fruit_act(Fruit *fruit, Action action, Events *events)
{
    static const int STEPS[FRUIT_VERB_COUNT] = {[FRUIT_LEFT] = -DROPPER_STEP,
                                                [FRUIT_RIGHT] = DROPPER_STEP,
                                                [FRUIT_NUDGE_LEFT] = -DROPPER_NUDGE,
                                                [FRUIT_NUDGE_RIGHT] = DROPPER_NUDGE};
    if (action.verb == FRUIT_DROP)
        release_fruit(fruit, events);
    else if (action.verb == FRUIT_AT)
        move_dropper(fruit, action.argument);
    else
        move_dropper(fruit, fruit->dropper + STEPS[action.verb]);
}

static void score_merge(Fruit *fruit, const Merge *merge, Events *events)
{
    Event event = event_at(fruit, EVENT_MERGED, merge->place, merge->kind);
    event.count = ++fruit->chain;
    event.points = kind_points(merge->kind);
    fruit->score += event.points;
    fruit->chain_score += event.points;
    fruit->best_chain = max(fruit->best_chain, fruit->chain);
    fruit->best_chain_score = max(fruit->best_chain_score, fruit->chain_score);
    fruit->largest = clamp(merge->kind + 1, fruit->largest, fruit->pile.set->kinds - 1);
    fruit->made |= 1U << (merge->kind + 1);
    if (fruit->versus)
        tray_earn(&fruit->tray, stones_for_merge(merge->kind, fruit->chain));
    events_add(events, event);
}

/* The dropped fruit or a stone, or null once all have landed or merged. */
static const Body *still_falling(const Pile *pile)
{
    for (int i = pile->count - 1; i >= 0; i--)
        if (!pile->bodies[i].landed)
            return &pile->bodies[i];
    return nullptr;
}

static void drop_stones(Fruit *fruit, Events *events)
{
    const int count = tray_release(&fruit->tray, &fruit->pile);
    if (count == 0) {
        fill_hand(fruit);
        return;
    }
    fruit->hand = HAND_WAITING;
    events_add(events, (Event){EVENT_GARBAGE, fruit->seat, .count = count});
}

/* Stones that are due come between one fruit and the next, once the merging has stopped. */
static void continue_turn(Fruit *fruit, bool merged, Events *events)
{
    if (fruit->tray.due == 0) {
        fill_hand(fruit);
        return;
    }
    if (fruit->hand != HAND_PAUSED || merged)
        fruit->pause_ticks = PAUSE_TICKS;
    fruit->hand = HAND_PAUSED;
    if (--fruit->pause_ticks == 0 || fruit->pile.asleep)
        drop_stones(fruit, events);
}

static bool has_finished_falling(const Fruit *fruit)
{
    const bool is_given_position = fruit->hand == HAND_WAITING && fruit->moves == 0;
    return fruit->pile.asleep || (!is_given_position && !still_falling(&fruit->pile));
}

/* A puzzle is judged only at rest, so that the pace of play makes no difference to it. */
static void continue_puzzle(Fruit *fruit)
{
    if (fruit->moves > 0 && fruit_has_met_goal(fruit))
        fruit->result = RESULT_WON;
    else if (fruit->next == NO_KIND)
        fruit->result = RESULT_LOST;
    else
        fill_hand(fruit);
}

static void step_pile(Fruit *fruit, Events *events)
{
    Pile *pile = &fruit->pile;
    const Body *falling = still_falling(pile);
    const Vector last_seen = falling ? falling->centre : (Vector){};
    Merges merges;
    pile_step(pile, &FRUIT_PHYSICS.step, &merges);
    if (falling && fruit->hand == HAND_EMPTY && !still_falling(pile))
        events_add(events, event_at(fruit, EVENT_LANDED, last_seen, fruit->held));
    for (int i = 0; i < merges.count; i++)
        score_merge(fruit, &merges.list[i], events);
    for (int i = 0; i < merges.broken_count; i++)
        events_add(events, event_at(fruit, EVENT_CLEARED, merges.broken[i], KIND_STONE));
    if (fruit_is_puzzle(fruit)) {
        if (pile->asleep)
            continue_puzzle(fruit);
    } else if (fruit->hand != HAND_FULL && has_finished_falling(fruit)) {
        continue_turn(fruit, merges.count > 0, events);
    }
}

void fruit_tick(Fruit *fruit, Events *events)
{
    if (!fruit->pile.asleep)
        step_pile(fruit, events);
    const int rise = fruit->overflow == OVERFLOW_SUDDEN ? GAUGE_TICKS : 1;
    fruit->gauge = max(fruit->gauge + (pile_is_overflowing(&fruit->pile) ? rise : -1), 0);
    if (fruit->gauge >= GAUGE_TICKS ||
        (fruit->hand == HAND_FULL && fruit->pile.count > PILE_CAPACITY))
        fruit->result = RESULT_LOST;
    if (fruit->pile.asleep || fruit_is_over(fruit))
        fruit->moves_judged = fruit->moves;
}

void fruit_settle(Fruit *fruit)
{
    while (!fruit->pile.asleep && !fruit_is_over(fruit))
        fruit_tick(fruit, nullptr);
}

int fruit_until_change(const Fruit *fruit)
{
    if (!fruit->pile.asleep)
        return FRAME_TICKS;
    if (pile_is_overflowing(&fruit->pile))
        return GAUGE_FRAME_TICKS - fruit->gauge % GAUGE_FRAME_TICKS;
    return fruit->gauge > 0 ? (fruit->gauge - 1) % GAUGE_FRAME_TICKS + 1 : NEVER;
}

static void digest_versus(const Fruit *fruit, Digest *digest)
{
    const int64_t fields[] = {fruit->result, fruit->held_ticks, fruit->pause_ticks,
                              (int64_t)fruit->dealer.stones.state};
    digest_add_all(digest, fields, COUNT_OF(fields));
    tray_digest(&fruit->tray, digest);
}

Digest fruit_digest(const Fruit *fruit)
{
    const FruitDealer *dealer = &fruit->dealer;
    const int64_t fields[] = {fruit->overflow,
                              fruit->hand,
                              fruit->held,
                              fruit->next,
                              fruit->dropper,
                              fruit->gauge,
                              fruit_is_over(fruit),
                              fruit->score,
                              fruit->moves,
                              fruit->moves_judged,
                              fruit->chain,
                              fruit->chain_score,
                              fruit->best_chain,
                              fruit->best_chain_score,
                              fruit->largest,
                              (int64_t)dealer->kinds.state,
                              (int64_t)dealer->jitter.state};
    Digest digest = 0;
    digest_add_all(&digest, fields, COUNT_OF(fields));
    for (int i = dealer->given_used; i < dealer->given_count; i++)
        digest_add(&digest, dealer->given[i]);
    pile_digest(&fruit->pile, &digest);
    if (fruit_is_puzzle(fruit))
        digest_add(&digest, fruit->made);
    if (fruit->versus)
        digest_versus(fruit, &digest);
    return digest;
}
