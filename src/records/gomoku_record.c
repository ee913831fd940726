#include "move_formats.h"

#include <ctype.h>
#include <string.h>

static const Game *gomoku()
{
    return game_named("gomoku", &(Fault){""});
}

static Setup usual_setup()
{
    Setup setup = setup_initial(gomoku(), 0);
    setup.players[1] = PLAYER_HUMAN;
    return setup;
}

Tree gomoku_tree_new()
{
    const Setup setup = usual_setup();
    return tree_new(&setup);
}

bool setup_is_gomoku(const Setup *setup)
{
    return setup->game == gomoku();
}

int gomoku_option(const Setup *setup, const char *name)
{
    return setup_get(setup, setup_option_named(setup->game, name));
}

void gomoku_set_option(Setup *setup, const char *name, int value)
{
    setup_put(setup, setup_option_named(setup->game, name), value);
}

Setup gomoku_plain_setup(const Setup *setup)
{
    static const char *const KEPT[] = {"size", "rules", "first"};
    Setup plain = usual_setup();
    for (int i = 0; i < COUNT_OF(KEPT); i++)
        gomoku_set_option(&plain, KEPT[i], gomoku_option(setup, KEPT[i]));
    return plain;
}

bool gomoku_set_size(Setup *setup, const char *word, Fault *fault)
{
    return setup_parse(setup, setup_option_named(setup->game, "size"), word, fault);
}

int gomoku_rules_named(const char *words)
{
    /* The first that applies counts. A number must be the whole of the words. */
    static const struct {
        const char *name;
        RuleSet rules;
    } NAMES[] = {
        {"0", FREESTYLE},    {"1", STANDARD},     {"4", RENJU},           {"8", CARO},
        {"caro", CARO},      {"renju", RENJU},    {"rif", RENJU},         {"soos", RENJU},
        {"tarag", RENJU},    {"tarann", RENJU},   {"yamag", RENJU},       {"sakata", RENJU},
        {"free", FREESTYLE}, {"fast", FREESTYLE}, {"standard", STANDARD},
    };
    Label lower = label_of("%s", words);
    for (char *letter = lower.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    const char *text = text_trim(lower.text);
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (isdigit((unsigned char)*NAMES[i].name) ? strcmp(text, NAMES[i].name) == 0
                                                   : strstr(text, NAMES[i].name) != nullptr)
            return (int)NAMES[i].rules;
    return strcmp(text, "pro") == 0 ? RENJU : RULES_UNKNOWN;
}

bool gomoku_check_record(Recording *recording, int rules, Fault *fault)
{
    Setup *setup = &recording->tree.setup;
    if (rules != RULES_UNKNOWN) {
        gomoku_set_option(setup, "rules", rules);
        return tree_check(&recording->tree, nullptr, fault);
    }
    /* If none fits, the fault is that of the rules that got furthest. */
    int furthest = NO_NODE;
    for (rules = FREESTYLE; rules <= CARO; rules++) {
        Fault cause;
        int failed = NO_NODE;
        gomoku_set_option(setup, "rules", rules);
        if (tree_check(&recording->tree, &failed, &cause)) {
            const Option *option = setup_option(gomoku(), setup_option_named(gomoku(), "rules"));
            fault_set(&recording->note, "the record names no rules, so it is read as %s",
                      option_label(option, rules).text);
            return true;
        }
        if (rules == FREESTYLE || failed > furthest)
            *fault = cause;
        furthest = max(furthest, failed);
    }
    return false;
}

StoneList gomoku_stones(const Tree *tree)
{
    StoneList stones = {};
    const char *text = text_skip_mark(tree->setup.position ? tree->setup.position : "");
    Point point;
    for (text = text_skip_spaces(text); gomoku_read_point(&text, &point);) {
        stones.points[stones.count++] = point;
        text = text_skip_spaces(text);
    }
    stones.given = stones.count;
    for (int node = TREE_ROOT; node != NO_NODE; node = tree->nodes[node].first_child)
        if (gomoku_read_point(&(const char *){tree->nodes[node].word.text}, &point))
            stones.points[stones.count++] = point;
    return stones;
}

Side gomoku_winner(const Tree *tree, bool *over)
{
    const int end = tree_line_end(tree, TREE_ROOT);
    Sim sim;
    *over = false;
    if (!tree_sim(tree, end, &sim, &(Fault){""}))
        return NOBODY;
    const Side first = (Side)gomoku_option(&tree->setup, "first");
    const Side last = gomoku_stones(tree).count % 2 ? first : other_side(first);
    const Result result = sim.status.seats[tree->nodes[end].seat].result;
    const bool won = result == RESULT_WON || (end == TREE_ROOT && result == RESULT_LOST);
    *over = won || result == RESULT_DRAW;
    sim_free(&sim);
    return won ? last : NOBODY;
}
