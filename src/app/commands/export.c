/* `ochige export`, and the only list of the formats that a record can be written in. */
#include "../record_operand.h"
#include "../run.h"
#include "../subcommands.h"

#include "ochige/replay.h"

/* It has one of the two writers, or is a run of its own. None writes anything if it refuses. */
typedef struct {
    const char *name;
    bool (*write_history)(FILE *file, const History *history, Fault *fault);
    bool (*write_tree)(FILE *file, const Tree *tree, Fault *fault);
    ExitStatus (*run)(const Arguments *arguments, Fault *fault);
} ExportFormat;

static bool write_replay(FILE *file, const History *history, Fault *)
{
    replay_write(file, history);
    return true;
}

/* A cast is the replay viewer's screen. */
static ExitStatus run_cast(const Arguments *arguments, Fault *fault)
{
    Arguments replay = *arguments;
    replay.run = RUN_REPLAY;
    replay.cast = "-";
    return run_play(&replay, fault);
}

static const ExportFormat FORMATS[] = {
    {"replay", .write_history = write_replay},
    {"sgf", .write_tree = sgf_write},
    {"psq", .write_tree = psq_write},
    {"moves", .write_tree = move_list_write},
    {"puyop", .write_tree = puyop_write},
    {"ishikawa", .write_tree = ishikawa_write},
    {"cast", .run = run_cast},
};

const char *export_format_at(int index)
{
    return index < COUNT_OF(FORMATS) ? FORMATS[index].name : nullptr;
}

static const ExportFormat *format_named(const char *name, Fault *fault)
{
    Text names = TEXT_OF_SIZE(128);
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        if (name && word_is(name, FORMATS[i].name))
            return &FORMATS[i];
        text_add_item(&names, ", ", FORMATS[i].name);
    }
    if (name)
        fault_set(fault, "--as is one of %s, not '%s'", names.bytes, label_quoted(name).text);
    else
        fault_set(fault, "export needs --as, with one of %s", names.bytes);
    return nullptr;
}

/* Takes the recording over. */
static bool write_recording(const ExportFormat *format, Recording *recording,
                            const Arguments *arguments, Fault *fault)
{
    History history = {};
    Tree tree = {};
    const bool written = format->write_tree ? recording_take_tree(recording, &tree, fault) &&
                                                  format->write_tree(stdout, &tree, fault)
                                            : recording_play(recording, &history, fault) &&
                                                  format->write_history(stdout, &history, fault);
    history_free(&history);
    tree_free(&tree);
    return written || fault_prefix(fault, "%s", arguments->operand);
}

ExitStatus export_run(const Arguments *arguments, Fault *fault)
{
    const ExportFormat *format = format_named(arguments->export_format, fault);
    Recording recording;
    if (!format)
        return EXIT_MISUSED;
    if (format->run)
        return format->run(arguments, fault);
    if (!record_operand_load(arguments, &recording, fault))
        return EXIT_FAILED;
    return write_recording(format, &recording, arguments, fault) ? EXIT_DONE : EXIT_FAILED;
}
