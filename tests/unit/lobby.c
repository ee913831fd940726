/* Lobbies in a scratch folder: who is let in, what is refused, and what watchers are sent. */
#include "support/support.h"

#include "net/folder.h"
#include "ochige/feed.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TURNS_MAX = 20000, OTHER_ACCOUNT = 65534, CALLER_SECONDS = 60 };

static const Card WAITING = {CARD_WAITING, {"tens"}, .watchable = true};

static Lobby *open_waiting(const char *folder, const char *name)
{
    const PlayerName player = name_from_text(name);
    Lobby *lobby = lobby_open(folder, &player);
    lobby_show_card(lobby, &WAITING);
    lobby_flush(lobby);
    return lobby;
}

/* Runs both, until the first has an event of the kind. The other's events are dropped. */
static LobbyEvent await_event(Lobby *lobby, Lobby *other, LobbyEventKind kind)
{
    LobbyEvent event;
    for (int turn = 0; turn < TURNS_MAX; turn++) {
        Watches watches = {};
        lobby_flush(lobby);
        while (other && lobby_next(other, &event))
            continue;
        if (other)
            lobby_flush(other);
        lobby_watch(lobby, &watches);
        watches_wait(&watches, earlier(lobby_deadline(lobby), clock_now() + MILLISECOND));
        watches_free(&watches);
        while (lobby_next(lobby, &event))
            if (event.kind == kind)
                return event;
    }
    fail_msg("no event of kind %d came", kind);
    return event;
}

static int count_peers(Lobby *lobby, Lobby *other)
{
    int count = 0;
    lobby_ask_who(lobby);
    await_event(lobby, other, LOBBY_LISTED);
    lobby_peers(lobby, &count);
    return count;
}

/* A bare socket to the only player in the folder. */
static int connect_bare(const char *path)
{
    Folder folder = {.path = memory_copy_string(path)};
    assert_true(folder_open(&folder, &(Fault){""}));
    const int fd = folder_connect(&folder, folder_next_address(&folder));
    folder_close(&folder);
    return fd;
}

static bool say(int fd, const char *text)
{
    return write(fd, text, strlen(text)) == (ssize_t)strlen(text);
}

static const char *hear_until_closed(int fd, Lobby *lobby)
{
    Text heard = TEXT_OF_SIZE(4096);
    for (ssize_t count = -1; count != 0;) {
        char bytes[1024] = "";
        while (lobby_next(lobby, &(LobbyEvent){}))
            continue;
        lobby_flush(lobby);
        count = read(fd, bytes, sizeof bytes - 1);
        text_add(&heard, "%s", bytes);
    }
    close(fd);
    return formatted("%s", heard.bytes);
}

TEST(a_deep_folder_works_and_is_private)
{
    const char *folder = scratch_path(formatted("%0150d/lobby", 0));
    Lobby *ann = open_waiting(folder, "ann");
    Lobby *bob = open_waiting(folder, "bob");
    struct stat about;
    int count = count_peers(bob, ann);
    assert_int_equal(count, 1);
    assert_string_equal(lobby_peers(bob, &count)->name.text, "ann");
    assert_int_equal(stat(folder, &about), 0);
    assert_int_equal(about.st_mode & (S_IRWXG | S_IRWXO), 0);
    lobby_close(ann);
    lobby_close(bob);
    assert_int_equal(rmdir(folder), 0);
}

TEST(a_dead_socket_is_removed_and_a_link_is_not_followed)
{
    Folder folder = {.path = memory_copy_string(scratch_path("stale"))};
    Label dead;
    Lobby *ann = open_waiting(scratch_path("elsewhere"), "ann");
    assert_true(folder_open(&folder, &(Fault){""}));
    close(folder_listen(&folder, &dead, &(Fault){""}));
    shell_output(formatted("ln -s %s/* %s/0000abcd", scratch_path("elsewhere"), folder.path));
    Lobby *bob = lobby_open(folder.path, &(PlayerName){"bob"});
    assert_int_equal(count_peers(bob, ann), 0);
    assert_string_equal(shell_output(formatted("ls %s", folder.path)), "0000abcd\n");
    folder_close(&folder);
    lobby_close(ann);
    lobby_close(bob);
}

TEST(garbage_and_other_versions_are_refused_by_name)
{
    static const char *const CASES[][2] = {
        {"GET / HTTP/1.1\r\n", "bye the other end does not greet as ochige does"},
        {"ochige lobby 2 bob near join\n", "speaks version 2 of the protocol; upgrade"},
        {"ochige lobby 1 \033[31m near join\n", "bye a name holds only"},
    };
    Lobby *ann = open_waiting(scratch_path("garbage"), "ann");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const int fd = connect_bare(scratch_path("garbage"));
        assert_true(say(fd, CASES[i][0]));
        assert_holds(hear_until_closed(fd, ann), CASES[i][1]);
    }
    lobby_close(ann);
}

TEST(a_line_too_long_to_relay_ends_only_its_own_call)
{
    Lobby *ann = open_waiting(scratch_path("long"), "ann");
    const int fd = connect_bare(scratch_path("long"));
    assert_true(say(fd, "ochige lobby 1 bob near watch\n"));
    await_event(ann, nullptr, LOBBY_CALLED);
    for (int part = 0; part < 16; part++) {
        assert_true(say(fd, formatted("%04095d%s", 0, part == 15 ? "\n" : "0")));
        assert_true(part == 15 || !lobby_next(ann, &(LobbyEvent){}));
    }
    assert_holds(await_event(ann, nullptr, LOBBY_CLOSED).text, "too long");
    close(fd);
    lobby_close(ann);
}

TEST(a_peer_that_stops_reading_is_dropped)
{
    Lobby *ann = open_waiting(scratch_path("slow"), "ann");
    const int fd = connect_bare(scratch_path("slow"));
    const char *line = formatted("%060000d\n", 0);
    assert_true(say(fd, "ochige lobby 1 bob near watch\n"));
    const int channel = await_event(ann, nullptr, LOBBY_CALLED).channel;
    for (int i = 0; i < 200; i++) {
        lobby_send(ann, channel, line);
        lobby_flush(ann);
    }
    assert_holds(await_event(ann, nullptr, LOBBY_CLOSED).text, "stopped reading");
    close(fd);
    lobby_close(ann);
}

/* Only root can be another account. */
TEST(another_account_goes_by_the_name_that_the_kernel_gives)
{
    const char *folder = scratch_path("shared");
    if (geteuid() != 0)
        skip();
    shell_output(formatted("mkdir -m 1777 %s && chmod 711 %s/..", folder, folder));
    Lobby *ann = open_waiting(folder, "ann");
    const pid_t child = fork();
    if (child == 0)
        _exit(setuid(OTHER_ACCOUNT) != 0 ||
              !say(connect_bare(folder), "ochige lobby 1 bob near join\n") ||
              sleep(CALLER_SECONDS));
    const Peer peer = await_event(ann, nullptr, LOBBY_CALLED).peer;
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    assert_string_equal(formatted("%s\n", peer.name.text), shell_output("id -nu 65534"));
    assert_string_equal(peer.knows_us_as.text, name_of_login().text);
    lobby_close(ann);
}

TEST(a_relay_stamps_its_name_and_names_what_it_refuses)
{
    const char *const *relay = ARGS("relay", "--player", "bob", "--lobby", scratch_path("relay"));
    assert_holds(run_output("ochige client 1 ann\n", relay), "ochige relay 1\nyou bob\n");
    const Outcome newer = run("ochige client 7 ann\n", relay);
    assert_holds(newer.out, "broken the other end speaks version 7");
    assert_int_equal(newer.status, 1);
    assert_holds(run("ochige client 1 ann\ncall 2 ../x\nrm -rf\n", relay).err, "makes no sense");
}

TEST(a_host_is_never_an_option_or_a_command)
{
    assert_refused(run("", ARGS("who", "--host=-oProxyCommand=x")), 2, "not the name of a host");
    const char *ssh = scratch_file("ssh", "#!/bin/sh\necho >&2 \"$@\"\n");
    assert_refused(
        run_shell(formatted(
            "chmod +x %s; PATH=$(dirname %s):$PATH OCHIGE_SSH= ochige who --host far", ssh, ssh)),
        1, "-o ServerAliveInterval=5 far ochige relay");
    assert_refused(run_shell("OCHIGE_SSH='echo >&2 tried' ochige who --host '$(exit); x'"), 1,
                   "tried $(exit); x ochige relay");
}

static void pass_on(Lobby *watcher, Lobby *player, Feed *feed)
{
    LobbyEvent event;
    Fault fault = {""};
    lobby_flush(player);
    while (lobby_next(watcher, &event))
        if (event.kind == LOBBY_LINE)
            feed_read(feed, event.text, &fault);
    feed_advance(feed, TICKS_PER_SECOND, NO_DEADLINE, &fault);
    assert_string_equal(fault.message, "");
}

TEST(a_watcher_joins_half_way_and_follows_each_game_through_a_rewind)
{
    Lobby *ann = open_waiting(scratch_path("watched"), "ann");
    Lobby *bob = open_waiting(scratch_path("watched"), "bob");
    Audience audience = {};
    Feed *feed = feed_open();
    int count = count_peers(bob, ann);
    lobby_call(bob, lobby_peers(bob, &count), "watch");
    audience_add(&audience, await_event(ann, bob, LOBBY_CALLED).channel);
    for (int index = 0; index < game_count(); index++) {
        History match = match_of(game_at(index)->name, 1, "", nullptr, nullptr);
        Random random = {1};
        Moment early = {};
        for (int step = 0; step < 400; step++) {
            match_step_randomly(&match, &random);
            if (step == 20)
                early = sim_moment(&match.sim);
            if (step == 200)
                history_rewind(&match, early);
            if (step < 100)
                continue;
            audience_update(&audience, ann, &match);
            pass_on(bob, ann, feed);
        }
        assert_true(match.log.count > 0);
        assert_int_equal(feed_history(feed)->log.count, match.log.count);
        assert_true(feed_history(feed)->sim.running_hash == match.sim.running_hash);
        history_free(&match);
    }
    feed_close(feed);
    lobby_close(ann);
    lobby_close(bob);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deep_folder_works_and_is_private),
        cmocka_unit_test(a_dead_socket_is_removed_and_a_link_is_not_followed),
        cmocka_unit_test(garbage_and_other_versions_are_refused_by_name),
        cmocka_unit_test(a_line_too_long_to_relay_ends_only_its_own_call),
        cmocka_unit_test(a_peer_that_stops_reading_is_dropped),
        cmocka_unit_test(another_account_goes_by_the_name_that_the_kernel_gives),
        cmocka_unit_test(a_relay_stamps_its_name_and_names_what_it_refuses),
        cmocka_unit_test(a_host_is_never_an_option_or_a_command),
        cmocka_unit_test(a_watcher_joins_half_way_and_follows_each_game_through_a_rewind),
    };
    return RUN_TESTS(tests);
}
