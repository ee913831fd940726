/* A tree's moves, played by the rules. */
#include "ochige/tree.h"

#include <stdlib.h>

static bool start_settled(const Tree *tree, Sim *sim, Fault *fault)
{
    if (!sim_start(sim, &tree->setup, fault))
        return false;
    sim_settle(sim);
    return true;
}

/* Where turns are taken, the rules know the seat better than a record does. */
static bool play_word(TreeNode *node, Sim *sim, Fault *fault)
{
    const Moves *moves = &sim->game->moves;
    if (sim->status.over)
        return fault_set(fault, "%s: the game is already over", label_quoted(node->word.text).text);
    if (sim->game->takes_turns)
        node->seat = !sim->status.seats[0].can_act;
    if (!sim->status.seats[node->seat].can_act)
        return fault_set(fault, "%s: it is not this player's move",
                         label_quoted(node->word.text).text);
    if (!moves->read(sim->state, node->seat, node->word.text, &node->move, fault))
        return false;
    node->word = moves->write(sim->state, node->seat, node->move);
    sim_play(sim, node->seat, node->move);
    return true;
}

bool tree_check(Tree *tree, int *failed, Fault *fault)
{
    Sim sim;
    if (failed)
        *failed = NO_NODE;
    if (!start_settled(tree, &sim, fault))
        return false;
    /* The state before each move on the way here that has alternatives, by its depth. */
    void **forks = memory_zeroed((TREE_DEPTH_MAX + 1) * sizeof *forks);
    int index = tree_next(tree, TREE_ROOT);
    for (; index != NO_NODE; index = tree_next(tree, index)) {
        TreeNode *node = &tree->nodes[index];
        if (tree->nodes[node->parent].first_child != index) {
            sim_set_state(&sim, forks[node->depth]);
        } else if (node->next_sibling != NO_NODE) {
            free(forks[node->depth]);
            forks[node->depth] = memory_copy(sim.state, sim.game->state_size);
        }
        if (!play_word(node, &sim, fault))
            break;
    }
    for (int depth = 0; depth <= TREE_DEPTH_MAX; depth++)
        free(forks[depth]);
    free((void *)forks);
    sim_free(&sim);
    if (failed)
        *failed = index;
    return index == NO_NODE || fault_prefix(fault, "move %d", tree->nodes[index].depth);
}

bool tree_sim(const Tree *tree, int node, Sim *sim, Fault *fault)
{
    if (!start_settled(tree, sim, fault))
        return false;
    int *path = tree_path(tree, node);
    for (int i = 0; i < tree->nodes[node].depth; i++)
        sim_play(sim, tree->nodes[path[i]].seat, tree->nodes[path[i]].move);
    free(path);
    return true;
}

/* Each word is read again, since steering takes time, in which a clock can change the game. */
static bool steer_word(const TreeNode *node, History *history, Fault *fault)
{
    const Sim *sim = &history->sim;
    Move move;
    if (sim->status.over || !sim->status.seats[node->seat].can_act)
        return fault_set(fault, "%s: it is not this player's move",
                         label_quoted(node->word.text).text);
    return sim->game->moves.read(sim->state, node->seat, node->word.text, &move, fault) &&
           history_play_move(history, node->seat, move, fault);
}

bool tree_to_history(const Tree *tree, int node, History *history, Fault *fault)
{
    if (!history_start(history, &tree->setup, fault))
        return false;
    history_settle(history);
    int *path = tree_path(tree, node);
    int made = 0;
    while (made < tree->nodes[node].depth && steer_word(&tree->nodes[path[made]], history, fault))
        made++;
    free(path);
    if (made == tree->nodes[node].depth)
        return true;
    history_free(history);
    return fault_prefix(fault, "move %d", made + 1);
}

static bool ends_alike(const Tree *tree, const History *history, Fault *fault)
{
    Sim by_moves;
    if (!tree_sim(tree, tree_line_end(tree, TREE_ROOT), &by_moves, fault))
        return false;
    Sim by_keys = sim_copy(&history->sim);
    sim_settle(&by_keys);
    bool alike = true;
    for (int seat = 0; seat < setup_seats(&tree->setup); seat++)
        alike &= sims_share_position(&by_moves, &by_keys, seat);
    sim_free(&by_moves);
    sim_free(&by_keys);
    return alike;
}

static bool plays_alike(Tree *tree, bool practice, const History *history, Fault *fault)
{
    tree->setup.practice = practice;
    return tree_check(tree, nullptr, fault) && ends_alike(tree, history, fault);
}

bool tree_from_history(Tree *tree, const History *history, Fault *fault)
{
    Line line = line_of_history(history);
    *tree = tree_new(&history->opening);
    for (int i = 0; i < line.taken_back; i++)
        setup_step_back(&tree->setup);
    int node = TREE_ROOT;
    for (int i = 0; i < line.count && node != NO_NODE; i++)
        node = tree_add_word(tree, node, line.moves[i].seat, line.moves[i].word.text, fault);
    line_free(&line);
    /* Practice puts every place in reach, but in some games it changes more than the clock. */
    const bool was_practice = history->opening.practice;
    if (node != NO_NODE &&
        (plays_alike(tree, was_practice || !tree->setup.game->takes_turns, history, fault) ||
         plays_alike(tree, was_practice, history, fault)))
        return true;
    tree_free(tree);
    if (node != NO_NODE)
        fault_set(fault,
                  "this game depends on when its moves were made, so only a replay holds it");
    return false;
}
