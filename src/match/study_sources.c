/* From a setup, a draft or a game to a study, and from a study to a game. */
#include "ochige/analyser.h"
#include "ochige/editor.h"
#include "ochige/study.h"

#include <stdlib.h>

/* A setup that holds its own strings. It must not be copied. */
typedef struct {
    Setup setup;
    char position[POSITION_BYTES_MAX], pieces[POSITION_BYTES_MAX];
} DraftedSetup;

bool study_add_setup(Study *study, const Setup *setup, Fault *fault)
{
    Tree tree = tree_new(setup);
    if (!setup->game->takes_turns)
        tree.setup.practice = true;
    return study_add_tree(study, &tree, fault);
}

static bool finish_draft(DraftedSetup *drafted, const Setup *like, const void *draft, Fault *fault)
{
    Setup *setup = &drafted->setup;
    Text position = TEXT_IN(drafted->position);
    Text pieces = TEXT_IN(drafted->pieces);
    *drafted = (DraftedSetup){.setup = *like};
    setup->goal = (Goal){};
    setup->rounds = 0;
    if (!like->game->editor->finish(draft, setup, &position, &pieces, fault))
        return false;
    setup->position = drafted->position;
    setup->pieces = pieces.length > 0 ? drafted->pieces : nullptr;
    return true;
}

bool study_add_draft(Study *study, const Setup *like, const void *draft, Fault *fault)
{
    DraftedSetup drafted;
    return finish_draft(&drafted, like, draft, fault) &&
           study_add_setup(study, &drafted.setup, fault);
}

/* The caller frees it. */
static void *draft_of(const Sim *sim, int seat)
{
    Sim copy = sim_copy(sim);
    sim_settle(&copy);
    sim->game->editor->open(copy.state, seat);
    return copy.state;
}

static int decisions_of(const Sim *sim)
{
    return sim->status.seats[0].decisions + sim->status.seats[1].decisions;
}

static bool add_tree_at(Study *study, Tree *tree, const Sim *at, Fault *fault)
{
    if (!study_add_tree(study, tree, fault))
        return false;
    while (decisions_of(&study->sim) < decisions_of(at) && study_next(study) != NO_NODE)
        study_go(study, study_next(study));
    return true;
}

bool study_add_copy(Study *study, const Tree *tree, const Sim *at, Fault *fault)
{
    Tree copy = tree_copy(tree);
    return add_tree_at(study, &copy, at, fault);
}

bool study_add_history(Study *study, const History *history, const Sim *at, Fault *fault)
{
    const bool is_duel = setup_seats(&at->setup) > 1 && !at->game->takes_turns;
    Tree tree;
    if (is_duel || at->setup.rush || !tree_from_history(&tree, history, fault)) {
        void *draft = draft_of(at, analysis_seat(at));
        const bool added = study_add_draft(study, &at->setup, draft, fault);
        free(draft);
        return added;
    }
    return add_tree_at(study, &tree, at, fault);
}

/* The moves so far are played again, so that they can be taken back. */
static bool play_on_by_moves(const Study *study, int opponent, History *history, Fault *fault)
{
    Tree tree = *study_tree(study);
    tree.setup.practice = true;
    if (tree.setup.game->takes_turns && opponent != PLAYER_NONE)
        tree.setup.players[1 - study_seat(study)] = opponent;
    return tree_to_history(&tree, study->node, history, fault);
}

bool study_play_on(const Study *study, int opponent, History *history, Fault *fault)
{
    const Sim *sim = &study->sim;
    DraftedSetup drafted;
    if (sim->status.over)
        return fault_set(fault, "the game is over here; go back a little");
    if (sim->game->takes_turns || (opponent == PLAYER_NONE && sim->setup.practice))
        return play_on_by_moves(study, opponent, history, fault);
    void *draft = draft_of(sim, study_seat(study));
    const bool finished = finish_draft(&drafted, &sim->setup, draft, fault);
    free(draft);
    drafted.setup.players[1] = opponent;
    drafted.setup.practice = opponent == PLAYER_NONE;
    return finished && history_start(history, &drafted.setup, fault);
}
