/* Moving about in a study, and changing its trees. Where they come from is in study_sources.c. */
#include "ochige/study.h"

#include <stdlib.h>
#include <string.h>

static Tree *tree_to_change(Study *study)
{
    study->changed = true;
    return &study->trees[study->current];
}

const Tree *study_tree(const Study *study)
{
    return &study->trees[study->current];
}

int study_seat(const Study *study)
{
    const SeatStatus *seats = study->sim.status.seats;
    return seats[1].can_act && (!seats[0].can_act || seats[1].decisions < seats[0].decisions);
}

static void keep_steps(Study *study, int count)
{
    while (study->step_count > count)
        free(study->steps[--study->step_count].state);
}

static void add_step(Study *study, int node)
{
    study->steps =
        memory_grow(study->steps, study->step_count, &study->step_capacity, sizeof(StudyStep));
    study->steps[study->step_count++] =
        (StudyStep){node, memory_copy(study->sim.state, study->sim.game->state_size)};
}

void study_go(Study *study, int node)
{
    const Tree *tree = study_tree(study);
    const int depth = tree->nodes[node].depth;
    int *path = tree_path(tree, node);
    int known = min(depth, study->step_count - 1);
    while (known > 0 && study->steps[known].node != path[known - 1])
        known--;
    sim_set_state(&study->sim, study->steps[known].state);
    if (known < depth)
        keep_steps(study, known + 1);
    for (; known < depth; known++) {
        sim_play(&study->sim, tree->nodes[path[known]].seat, tree->nodes[path[known]].move);
        add_step(study, path[known]);
    }
    study->node = node;
    free(path);
}

static void start_at_root(Study *study, int index, Sim sim)
{
    sim_free(&study->sim);
    study->sim = sim;
    study->current = index;
    study->node = TREE_ROOT;
    keep_steps(study, 0);
    add_step(study, TREE_ROOT);
}

void study_show_tree(Study *study, int index)
{
    Sim sim;
    if (tree_sim(&study->trees[index], TREE_ROOT, &sim, &(Fault){""}))
        start_at_root(study, index, sim);
}

static bool has_room_for(const Study *study, const Game *game, Fault *fault)
{
    if (study->tree_count > 0 && study->sim.game != game)
        return fault_set(fault, "that is a game of %s, and this is a study of %s", game_title(game),
                         game_title(study->sim.game));
    return study->tree_count < STUDY_TREES_MAX ||
           fault_set(fault, "a study has room for %d positions", STUDY_TREES_MAX);
}

/* Whoever played the game, every move in a study is a person's, and earns nothing. */
static void make_plain(Setup *setup)
{
    for (int seat = 0; seat < setup_seats(setup); seat++)
        setup->players[seat] = PLAYER_HUMAN;
    setup->with_friend = false;
    setup->time = setup->rush = setup->puzzle = 0;
    setup->target = (Target){};
    setup->series = SERIES_NONE;
}

bool study_add_tree(Study *study, Tree *tree, Fault *fault)
{
    Sim sim;
    make_plain(&tree->setup);
    if (!has_room_for(study, tree->setup.game, fault) || !tree_sim(tree, TREE_ROOT, &sim, fault)) {
        tree_free(tree);
        return false;
    }
    study->trees =
        memory_grow(study->trees, study->tree_count, &study->tree_capacity, sizeof *tree);
    study->trees[study->tree_count] = *tree;
    *tree = (Tree){};
    study->changed |= study->tree_count > 0;
    start_at_root(study, study->tree_count++, sim);
    return true;
}

void study_free(Study *study)
{
    keep_steps(study, 0);
    for (int i = 0; i < study->tree_count; i++)
        tree_free(&study->trees[i]);
    sim_free(&study->sim);
    free(study->steps);
    free(study->trees);
    *study = (Study){};
}

int study_next(const Study *study)
{
    const TreeNode *node = &study_tree(study)->nodes[study->node];
    return node->depth + 1 < study->step_count ? study->steps[node->depth + 1].node
                                               : node->first_child;
}

int study_alternative(const Study *study, int step)
{
    const TreeNode *nodes = study_tree(study)->nodes;
    for (int node = study->node; node != TREE_ROOT; node = nodes[node].parent) {
        const TreeNode *parent = &nodes[nodes[node].parent];
        if (parent->first_child == parent->last_child)
            continue;
        if (step > 0)
            return node == parent->last_child ? parent->first_child : nodes[node].next_sibling;
        int before = parent->first_child;
        while (before != parent->last_child && nodes[before].next_sibling != node)
            before = nodes[before].next_sibling;
        return before;
    }
    return NO_NODE;
}

static bool read_move(const Study *study, const char *word, Move *move, Fault *fault)
{
    const Sim *sim = &study->sim;
    if (sim->status.over || !sim->status.seats[study_seat(study)].can_act)
        return fault_set(fault, "the game is over here; go back a little");
    return sim->game->moves.read(sim->state, study_seat(study), word, move, fault);
}

bool study_play(Study *study, const char *word, Fault *fault)
{
    Tree *tree = &study->trees[study->current];
    const int count = tree->count;
    Move move = {};
    if (!read_move(study, word, &move, fault))
        return false;
    const int node = tree_add(tree, study->node, &study->sim, study_seat(study), move);
    if (node == NO_NODE)
        return fault_set(fault, "this study has no room for more moves");
    study->changed |= tree->count > count;
    study_go(study, node);
    return true;
}

/* The next word of a list, without any number before it; "" at the end. */
static Label take_move_word(const char **cursor)
{
    for (;;) {
        const char *word = *cursor + strspn(*cursor, SPACES ",;");
        const size_t digits = strspn(word, "0123456789");
        if (digits > 0 && word[digits] == '.') {
            *cursor = word + digits + 1;
            continue;
        }
        *cursor = word + strcspn(word, SPACES ",;");
        return label_of("%.*s", (int)(*cursor - word), word);
    }
}

static bool check_list(const Study *study, const char *text, Fault *fault)
{
    Study trial = {.sim = sim_copy(&study->sim)};
    Label word = take_move_word(&text);
    Move move = {};
    for (; *word.text && read_move(&trial, word.text, &move, fault); word = take_move_word(&text))
        sim_play(&trial.sim, study_seat(&trial), move);
    study_free(&trial);
    return !*word.text;
}

bool study_play_list(Study *study, const char *text, Fault *fault)
{
    if (!check_list(study, text, fault))
        return false;
    for (Label word = take_move_word(&text); *word.text; word = take_move_word(&text))
        if (!study_play(study, word.text, fault))
            return false;
    return true;
}

void study_set_comment(Study *study, const char *text)
{
    tree_set_comment(tree_to_change(study), study->node, text);
}

void study_promote(Study *study)
{
    tree_promote(tree_to_change(study), study->node);
}

void study_remove(Study *study)
{
    const int node = study->node;
    const TreeNode *removed = &study_tree(study)->nodes[node];
    study_go(study, removed->parent);
    keep_steps(study, removed->depth);
    tree_remove(tree_to_change(study), node);
}
