#include "meeting.h"

#include "../ui/screens/friends.h"
#include "../ui/screens/table.h"
#include "../ui/together.h"
#include "arcade/visit_limits.h"
#include "print.h"
#include "subcommands.h"

#include <stdlib.h>
#include <unistd.h>

/* Past this, a lobby that never ends its list is given up. */
constexpr Instant LISTING_TIME = 30 * SECOND;

/* A game at rest sends nothing, so only ssh can notice that its link has silently died. */
static const char SSH_COMMAND[] = "ssh -o ServerAliveInterval=5";

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : nullptr;
}

/* A home may be shared by several machines, whose sockets would look dead to one another. */
static Path folder_of(const Arguments *arguments)
{
    const char *given = arguments->lobby ? arguments->lobby : variable("OCHIGE_LOBBY");
    Path path;
    Profile account;
    char machine[NAME_BYTES / 2] = "";
    if (given) {
        snprintf(path.text, sizeof path.text, "%s", given);
        return path;
    }
    gethostname(machine, sizeof machine - 1);
    profile_open(&account);
    path = profile_save_path(&account, label_of("lobby-%s", machine).text);
    profile_close(&account);
    return path;
}

Lobby *meeting_open_lobby(const Arguments *arguments, const PlayerName *name, Fault *fault)
{
    const char *ssh = variable("OCHIGE_SSH");
    if (arguments->host)
        return lobby_open_remote(ssh ? ssh : SSH_COMMAND, arguments->host, name, fault);
    return lobby_open(folder_of(arguments).text, name);
}

static bool list_lobby(Lobby *lobby, Fault *fault)
{
    const Instant deadline = clock_now() + LISTING_TIME;
    Watches watches = {};
    LobbyEvent event;
    bool is_listed = false;
    lobby_ask_who(lobby);
    while (!is_listed && !lobby_failure(lobby) && clock_now() < deadline) {
        lobby_flush(lobby);
        watches_clear(&watches);
        lobby_watch(lobby, &watches);
        watches_wait(&watches, earlier(lobby_deadline(lobby), deadline));
        while (lobby_next(lobby, &event))
            is_listed |= event.kind == LOBBY_LISTED;
    }
    watches_free(&watches);
    return is_listed ||
           fault_set(fault, "%s",
                     lobby_failure(lobby) ? lobby_failure(lobby) : _("the lobby does not answer"));
}

bool meeting_is_asked_for(const Arguments *arguments)
{
    return arguments->run == RUN_JOIN || arguments->run == RUN_WATCH ||
           (arguments->run == RUN_GAME && arguments->setup.with_friend);
}

ExitStatus meeting_open_screen(Ui *ui, const Arguments *arguments, Fault *fault)
{
    Setup setup = arguments->setup;
    if (arguments->run == RUN_GAME) {
        setup.seed = seeds_next(&ui->seeds);
        if (!table_open(ui, &setup, fault))
            return EXIT_MISUSED;
        /* A lobby that cannot be used is found out before the screen opens. */
        together_flush(ui);
        together_poll(ui);
        return ui->failed ? EXIT_FAILED : EXIT_DONE;
    }
    if (!ui->together) {
        fault_set(fault, "%s needs a terminal", SUBCOMMANDS[arguments->run].name);
        return EXIT_MISUSED;
    }
    const bool opened =
        list_lobby(ui->together->lobby, fault) &&
        (arguments->run == RUN_JOIN ? friends_join : friends_watch)(ui, arguments->operand, fault);
    ui_settle(ui);
    return opened && !ui->failed ? EXIT_DONE : EXIT_FAILED;
}

static json_t *report_of_peer(const Peer *peer)
{
    const Card *card = &peer->card;
    return json_pack("{s:s, s:s?, s:b, s:s?, s:b, s:b}", "name", peer->name.text, "game",
                     *card->game.text ? card->game.text : nullptr, "waiting",
                     card->state == CARD_WAITING, "opponent",
                     *card->opponent.text ? card->opponent.text : nullptr, "watchable",
                     card->watchable, "remote", peer->relayed);
}

static void print_peers(const Lobby *lobby, bool as_json)
{
    int count = 0;
    const Peer *peers = lobby_peers(lobby, &count);
    if (as_json) {
        json_t *players = json_array();
        for (int i = 0; i < count; i++)
            json_array_append_new(players, report_of_peer(&peers[i]));
        print_json(json_pack("{s:o}", "players", players));
        return;
    }
    for (int i = 0; i < count; i++) {
        Text line = TEXT_OF_SIZE(4 * sizeof(Label));
        text_add_padded(&line, peers[i].name.text, PLAYER_NAME_COLUMNS + 2);
        printf("%s%s\n", line.bytes, friends_describe(&peers[i].card).text);
    }
    if (count == 0)
        puts(_("Nobody is here."));
}

static PlayerName given_name(const Arguments *arguments)
{
    return arguments->guest ? arguments->guest->name : arguments->player;
}

ExitStatus meeting_run_who(const Arguments *arguments, Fault *fault)
{
    const PlayerName name = *given_name(arguments).text ? given_name(arguments) : name_of_login();
    Lobby *lobby = meeting_open_lobby(arguments, &name, fault);
    if (!lobby)
        return EXIT_FAILED;
    const bool is_listed = list_lobby(lobby, fault);
    if (is_listed) {
        print_peers(lobby, arguments->json);
        print_warning(lobby_why_unlisted(lobby));
    }
    lobby_close(lobby);
    return is_listed ? EXIT_DONE : EXIT_FAILED;
}

ExitStatus meeting_run_relay(const Arguments *arguments, Fault *fault)
{
    const PlayerName name = given_name(arguments);
    if (isatty(STDIN_FILENO)) {
        fault_set(fault, "relay is run by --host, and not on a terminal");
        return EXIT_MISUSED;
    }
    return relay_run(folder_of(arguments).text, *name.text ? &name : nullptr, limits_note_input,
                     fault)
               ? EXIT_DONE
               : EXIT_FAILED;
}
