/* Two sides of a saved match that call one another at once, over real sockets. */
#include "support/support.h"

#include "ui/friend_link.h"

enum { ORDERS = 200, SHUFFLED_STEPS = 12, SETTLING_STEPS = 4 };

static const PlayerName NAMES[SEATS_MAX] = {{"ann"}, {"bob"}};

typedef struct {
    FriendLink link;
    int meetings;
    bool has_listed;
} LinkEnd;

static LinkEnd open_end(int seat)
{
    Setup setup = setup_initial(game_called("gomoku"), 1);
    History history;
    for (int each = 0; each < SEATS_MAX; each++)
        setup.names[each] = label_of("%s", NAMES[each].text);
    assert_true(setup_parse_list(setup.game, &setup, "p2=friend", &(Fault){""}));
    setup.own_seat = seat;
    assert_true(history_start(&history, &setup, &(Fault){""}));
    Lobby *lobby = lobby_open(scratch_path("lobby"), &NAMES[seat]);
    lobby_show_card(lobby, &(Card){CARD_MISSING,
                                   {"gomoku"},
                                   .opponent = NAMES[1 - seat],
                                   .match = netmatch_id(&history.opening),
                                   .seat = seat});
    lobby_flush(lobby);
    return (LinkEnd){.link = friend_link_open(lobby, netmatch_resume(&history))};
}

static void close_end(LinkEnd *end)
{
    friend_link_close(&end->link);
    lobby_close(end->link.lobby);
}

static bool has_met(const LinkEnd *end)
{
    return netmatch_standing(end->link.match).phase == PHASE_PLAYING;
}

/* The list is kept from the link, so that the test decides when it calls. */
static void hear(LinkEnd *end)
{
    LobbyEvent event;
    while (lobby_next(end->link.lobby, &event)) {
        const bool had_met = has_met(end);
        if (event.kind == LOBBY_LISTED)
            end->has_listed = true;
        else
            friend_link_hear(&end->link, &event);
        end->meetings += !had_met && has_met(end);
    }
}

static void speak(LinkEnd *end)
{
    friend_link_send(&end->link);
    lobby_flush(end->link.lobby);
}

static void settle(LinkEnd *one, LinkEnd *other)
{
    for (int step = 0; step < SEATS_MAX * SETTLING_STEPS; step++) {
        speak(step % 2 ? one : other);
        hear(step % 2 ? other : one);
    }
}

static void list_lobby(LinkEnd *end, LinkEnd *other)
{
    for (end->has_listed = false; !end->has_listed; settle(end, other))
        lobby_ask_who(end->link.lobby);
}

static void call(LinkEnd *end)
{
    friend_link_hear(&end->link, &(LobbyEvent){.kind = LOBBY_LISTED});
}

TEST(calls_that_cross_in_any_order_bring_the_link_up_once)
{
    for (uint32_t order = 0; order < ORDERS; order++) {
        Random random = random_stream(order, 0);
        LinkEnd ends[SEATS_MAX] = {open_end(0), open_end(1)};
        list_lobby(&ends[0], &ends[1]);
        list_lobby(&ends[1], &ends[0]);
        call(&ends[0]);
        call(&ends[1]);
        for (int step = 0; step < SHUFFLED_STEPS; step++) {
            LinkEnd *end = &ends[random_below(&random, SEATS_MAX)];
            (random_below(&random, 2) ? hear : speak)(end);
        }
        settle(&ends[0], &ends[1]);
        for (LinkEnd *end = ends; end < ends + SEATS_MAX; end++) {
            assert_true(has_met(end));
            assert_int_equal(end->meetings, 1);
            close_end(end);
        }
    }
}

TEST(a_call_that_nobody_takes_up_keeps_out_only_one_other)
{
    LinkEnd ann = open_end(0);
    LinkEnd stopped = open_end(1);
    list_lobby(&ann, &stopped);
    call(&ann);
    speak(&ann);
    lobby_show_card(stopped.link.lobby, nullptr);
    while (lobby_next(stopped.link.lobby, &(LobbyEvent){}))
        continue;
    lobby_flush(stopped.link.lobby);

    LinkEnd bob = open_end(1);
    list_lobby(&bob, &ann);
    for (int calls = 1; calls <= 2; calls++) {
        call(&bob);
        settle(&ann, &bob);
        assert_int_equal(has_met(&ann) && has_met(&bob), calls == 2);
    }
    close_end(&ann);
    close_end(&bob);
    close_end(&stopped);
}

TEST(a_call_that_was_given_up_is_not_announced)
{
    LinkEnd ann = open_end(0);
    LinkEnd bob = open_end(1);
    list_lobby(&bob, &ann);
    call(&bob);
    close_end(&bob);
    assert_false(lobby_next(ann.link.lobby, &(LobbyEvent){}));
    close_end(&ann);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calls_that_cross_in_any_order_bring_the_link_up_once),
        cmocka_unit_test(a_call_that_nobody_takes_up_keeps_out_only_one_other),
        cmocka_unit_test(a_call_that_was_given_up_is_not_announced),
    };
    return RUN_TESTS(tests);
}
