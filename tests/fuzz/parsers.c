/* libFuzzer's way into every parser. FUZZ_TARGET names which. */
#include "app/brain/protocol.h"
#include "app/script_check.h"
#include "net/exchange.h"
#include "net/wire.h"
#include "ochige/arcade.h"
#include "ochige/daily.h"
#include "ochige/feed.h"
#include "ochige/keymap.h"
#include "ochige/netmatch.h"
#include "ochige/script.h"
#include "ochige/statistics.h"
#include "ochige/store.h"
#include "ochige/study_text.h"
#include "seats/engine/protocol.h"
#include "store/ini.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_MAX = 3000, NODES_MAX = 20, ENGINE_MOVES_MAX = 12 };

int LLVMFuzzerInitialize(int *count, char ***words);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static FILE *open_sink()
{
    FILE *sink = fopen("/dev/null", "w");
    if (!sink)
        abort();
    return sink;
}

static void fuzz_replay(char *text, size_t size)
{
    LineReader reader;
    line_reader_open_text(&reader, text, size);
    Recording recording;
    History match;
    Fault fault;
    if (replay_read(&recording, &reader, READ_TORN, &fault)) {
        if (history_start_at_checkpoint(&match, &recording.setup, &recording.log,
                                        recording.checkpoint))
            history_free(&match);
        while (recording.log.count > 0 &&
               recording.log.entries[recording.log.count - 1].tick > TICKS_MAX)
            recording.log.count--;
        if (recording_play(&recording, &match, &fault))
            history_free(&match);
    }
}

static Setup setup_chosen_by(int choice)
{
    const Game *game = game_at(choice % game_count());
    const int index = choice / game_count() % OPTIONS_MAX;
    Setup setup = setup_initial(game, 1);
    if (index < game->option_count)
        setup.options[index] =
            option_step(&game->options[index], setup.options[index], choice / 32);
    return setup;
}

static void fuzz_script(char *text, size_t size)
{
    static StepReader reader;
    bool has_scenes = false;
    Fault fault;
    steps_open_text(&reader, "");
    line_reader_open_text(&reader.input, text, size);
    script_check_all(&reader, (ScriptSubject){}, &has_scenes, &fault);
}

/* Plays on while the engine's lines are moves, and holds that each of those is legal. */
static void converse_with_engine(Sim *sim, char *lines, FILE *out)
{
    const EngineProtocol *protocol = protocol_of(sim->game);
    void *memories[SEATS_MAX] = {memory_zeroed(protocol->memory_size),
                                 memory_zeroed(protocol->memory_size)};
    for (int moves = 0; moves < ENGINE_MOVES_MAX && !sim->status.over; moves++) {
        const int seat = !sim->status.seats[0].can_act;
        EngineTurn turn = {memories[seat], sim, seat, .to_engine = out};
        EngineReply reply = protocol->ask(&turn);
        while (reply == REPLY_AWAITED && lines) {
            char *line = text_trim(strsep(&lines, "\n"));
            reply = *line ? protocol->hear(&turn, line) : reply;
        }
        if (reply != REPLY_MOVE)
            break;
        const Label word = sim->game->moves.write(sim->state, seat, turn.move);
        if (protocol_read_move(&turn, word.text) != REPLY_MOVE)
            abort();
        sim_play(sim, seat, turn.move);
    }
    free(memories[0]);
    free(memories[1]);
}

/* The first byte chooses the game, and one of its options to change. */
static void fuzz_engine(char *text, size_t)
{
    const Setup setup = setup_chosen_by((unsigned char)text[0]);
    Sim sim;
    if (!sim_start(&sim, &setup, &(Fault){""}))
        return;
    sim_settle(&sim);
    FILE *out = open_sink();
    converse_with_engine(&sim, text + 1, out);
    fclose(out);
    sim_free(&sim);
}

/* The first byte chooses the game and an option; a `|` starts the pieces. */
static void fuzz_position(char *text, size_t)
{
    Setup setup = setup_chosen_by((unsigned char)text[0]);
    const Game *game = setup.game;
    char *rest = text + 1;
    setup.position = strsep(&rest, "|");
    setup.pieces = rest;
    History match;
    Fault fault;
    if (!history_start(&match, &setup, &fault))
        return;
    while (match.sim.tick < TICKS_MAX / 10 && history_tick(&match))
        continue;
    Text position = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    game->notation.position(match.sim.state, 0, &position);
    history_free(&match);
}

static void fuzz_scores(char *text, size_t size)
{
    LineReader reader;
    line_reader_open_text(&reader, text, size);
    Scores scores = {};
    Fault fault;
    scores_read(&scores, &reader, &fault);
    for (int i = 0; i < scores.count; i++)
        table_title(scores.entries[i].table);
    scores_solved(&scores, game_at(0), (bool[PUZZLES_MAX + 1]){});
    journey_progress(&scores);
    daily_share(&scores, daily_today());
    scores_free(&scores);
}

static bool read_settings(Settings *settings, const char *text, size_t size)
{
    LineReader reader;
    Fault fault;
    settings_init(settings);
    line_reader_open_text(&reader, text, size);
    return settings_read(settings, &reader, &BINDING_SYNTAX, &fault);
}

/* Settings that can be read can be edited, and then differ only as the edit says. */
static void fuzz_settings(char *text, size_t size)
{
    static const IniEdit EDIT = {{SECTION_SETTINGS}, {"repeat-delay"}, .value = "7"};
    static Settings before;
    static Settings after;
    if (!read_settings(&before, text, size))
        return;
    LineReader reader;
    MemoryFile edited;
    Fault fault;
    line_reader_open_text(&reader, text, size);
    memory_file_open(&edited);
    const bool copied = ini_copy_edited(&reader, &EDIT, edited.stream, &fault);
    memory_file_close(&edited);
    before.values[SETTING_REPEAT_DELAY] = 7;
    if (!copied || !read_settings(&after, edited.bytes, edited.size) ||
        memcmp(before.values, after.values, sizeof before.values) != 0 ||
        before.binding_count != after.binding_count)
        abort();
    free(edited.bytes);
}

/* The host's settings, the list of guests, and a name, which must stay one in small letters. */
static void fuzz_arcade(char *text, size_t size)
{
    LineReader reader;
    ArcadeSettings settings;
    GuestList list = {};
    PlayerName name = name_from_text(text);
    Fault fault;
    line_reader_open_text(&reader, text, size);
    arcade_settings_read(&settings, &reader, &fault);
    line_reader_open_text(&reader, text, size);
    guests_read(&list, &reader, &fault);
    if (guests_count(&list) > list.count || !name_parse(name_folded(name.text).text, &name, &fault))
        abort();
    guests_free(&list);
}

static void fuzz_measures(char *text, size_t size)
{
    Score score = {.date = "2027", .game = "tens", .table = "against=ann", .replay = "a.replay"};
    const Profile profile = {.scores = {&score, .count = 1}};
    Measures measures = {&profile, .of = &(Measure){}};
    LineReader reader;
    line_reader_open_text(&reader, text, size);
    measures_read(&measures, &reader);
    Statistics statistics = statistics_of(&measures, game_named(score.game, &(Fault){""}));
    statistics_free(&statistics);
}

static void fuzz_protocol(char *text, size_t size)
{
    LineReader in;
    line_reader_open_text(&in, text, size);
    FILE *out = open_sink();
    brain_converse(&in, out, NODES_MAX);
    fclose(out);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it shares a table with those that write */
static void fuzz_keys(char *text, size_t size)
{
    Decoder decoder = {};
    Input input;
    for (const char *cursor = text; cursor < text + size;) {
        if (*cursor == '|')
            decoder_expire(&decoder, &input);
        decoder_next(&decoder, &cursor, cursor + 1, &input);
    }
}

/* SGF, psq, lists of moves and links. Whatever is read must come back from SGF. */
static void fuzz_record(char *text, size_t size)
{
    Recording recording;
    Recording again;
    MemoryFile sgf;
    Fault fault;
    if (REPLAY_FORMAT.recognises(text) || !recording_read(&recording, text, size, 0, &fault))
        return;
    if (recording.tree.count > 0) {
        memory_file_open(&sgf);
        sgf_write(sgf.stream, &recording.tree, &fault);
        memory_file_close(&sgf);
        if (!recording_read(&again, sgf.bytes, sgf.size, 0, &fault) ||
            again.tree.count != recording.tree.count)
            abort();
        recording_free(&again);
        free(sgf.bytes);
    }
    History history;
    if (recording_play(&recording, &history, &fault))
        history_free(&history);
}

/* Has the match read what it writes itself, as if from the other seat. */
static void meet_mirror(NetMatch *match)
{
    MemoryFile log;
    memory_file_open(&log);
    netmatch_connect(match, &(Peer){.name = {"bob"}, .knows_us_as = {"ann"}}, false);
    netmatch_write(match, log.stream);
    memory_file_close(&log);
    log.bytes[strlen("log ")] = '2';
    for (char *rest = log.bytes; *rest;)
        if (!netmatch_read(match, strsep(&rest, "\n"), &(Fault){""}))
            abort();
    free(log.bytes);
}

/* Whatever the lines were, the confirmed past must still be a replay that plays. */
static void check_replay_of(const History *history)
{
    MemoryFile text;
    LineReader reader;
    Recording recording;
    History again;
    memory_file_open(&text);
    replay_write(text.stream, history);
    memory_file_close(&text);
    line_reader_open_text(&reader, text.bytes, text.size);
    if (!replay_read(&recording, &reader, READ_WHOLE, &(Fault){""}) ||
        !recording_play(&recording, &again, &(Fault){""}))
        abort();
    history_free(&again);
    free(text.bytes);
}

static void fuzz_match(const Game *game, char *text)
{
    Setup setup = setup_initial(game, 1);
    History history;
    Fault fault;
    if (!setup_parse_list(game, &setup, "p2=friend", &fault) ||
        !history_start(&history, &setup, &fault))
        return;
    NetMatch *match = netmatch_resume(&history);
    Rollback *rollback = netmatch_rollback(match);
    FILE *out = open_sink();
    meet_mirror(match);
    for (Instant now = SECOND; text; now += SECOND / 4) {
        netmatch_set_time(match, now);
        if (!netmatch_read(match, strsep(&text, "\n"), &fault) || !netmatch_settle(match, &fault))
            break;
        for (int ticks = netmatch_spend(match, TICKS_PER_SECOND); ticks > 0; ticks--)
            rollback_tick(rollback);
        rollback_enter(rollback, (Entry){.kind = ENTRY_UNDO});
        netmatch_ask_rematch(match, 1);
        netmatch_write(match, out);
    }
    check_replay_of(&rollback->history);
    fclose(out);
    netmatch_close(match);
}

static void fuzz_feed(char *text)
{
    Feed *feed = feed_open();
    Fault fault;
    while (text && feed_read(feed, strsep(&text, "\n"), &fault) &&
           feed_advance(feed, TICKS_PER_SECOND, 0, &fault))
        continue;
    feed_close(feed);
}

/* An exchange with no folder opens no socket. */
static void fuzz_lobby(char *text)
{
    Exchange *exchange = exchange_open("", &(PlayerName){"ann"}, true);
    Peer peer;
    Fault fault;
    char *greeting = strsep(&text, "\n");
    if (greeting_read(&greeting, "lobby", &fault) && peer_read(&peer, &greeting, &fault))
        card_read(&peer.card, greeting, &fault);
    while (text && exchange_obey(exchange, strsep(&text, "\n"), &fault))
        continue;
    exchange_close(exchange);
}

/* The first byte chooses a game to play, or else a watcher's or a relay's lines. */
static void fuzz_wire(char *text, size_t)
{
    const int choice = (unsigned char)text[0] % (game_count() + 2);
    if (choice < game_count())
        fuzz_match(game_at(choice), text + 1);
    else
        (choice == game_count() ? fuzz_feed : fuzz_lobby)(text + 1);
}

static void fuzz_study(char *text, size_t size)
{
    const Setup setup = setup_initial(game_at((int)(size % (size_t)game_count())), 1);
    Study study = {};
    Fault fault;
    if (!study_add_setup(&study, &setup, &fault))
        abort();
    if (!study_take_text(&study, text, &fault) &&
        (study.tree_count != 1 || study_tree(&study)->count != 1))
        abort();
    study_free(&study);
}

/* The only list of the targets. */
static const struct {
    const char *name;
    void (*fuzz)(char *text, size_t size);
} TARGETS[] = {
    {"replay", fuzz_replay},     {"script", fuzz_script},     {"position", fuzz_position},
    {"scores", fuzz_scores},     {"measures", fuzz_measures}, {"settings", fuzz_settings},
    {"protocol", fuzz_protocol}, {"engine", fuzz_engine},     {"keys", fuzz_keys},
    {"sgf", fuzz_record},        {"psq", fuzz_record},        {"moves", fuzz_record},
    {"link", fuzz_record},       {"study", fuzz_study},       {"arcade", fuzz_arcade},
    {"wire", fuzz_wire}};

static void (*chosen)(char *text, size_t size);

/* Unless FUZZ_TARGET names a target, the program lists them all and ends. */
/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so */
int LLVMFuzzerInitialize(int *, char ***)
{
    const char *name = getenv("FUZZ_TARGET");
    text_use_utf8();
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        if (!name)
            puts(TARGETS[i].name);
        else if (strcmp(name, TARGETS[i].name) == 0)
            chosen = TARGETS[i].fuzz;
    }
    if (!chosen && name)
        fprintf(stderr, "no fuzz target is named '%s'\n", name);
    if (!chosen)
        exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    char *text = memcpy(memory_zeroed(size + 1), data, size);
    chosen(text, size);
    free(text);
    return 0;
}
