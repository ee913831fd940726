#include "ochige/study_text.h"

#include "ochige/link.h"
#include "ochige/record.h"

#include <string.h>

/* A mistyped move must not pass for a position, of which even one row is longer. */
enum { MOVE_BYTES_MAX = 5 };

static bool take_record(Study *study, const char *text, Fault *fault)
{
    Recording recording;
    Tree tree;
    if (!recording_read(&recording, text, strlen(text), 0, fault) ||
        !recording_take_tree(&recording, &tree, fault) || !study_add_tree(study, &tree, fault))
        return false;
    study_go(study, tree_line_end(study_tree(study), TREE_ROOT));
    return true;
}

static bool take_moves(Study *study, const char *text, Fault *fault)
{
    const int node = study->node;
    if (strncmp(text, "1.", 2) == 0)
        study_go(study, TREE_ROOT);
    if (study_play_list(study, text, fault))
        return true;
    study_go(study, node);
    return false;
}

static Setup setup_with(const Study *study, const char *position, const char *pieces)
{
    Setup setup = study->sim.setup;
    setup.goal = (Goal){};
    setup.position = position;
    setup.pieces = pieces;
    return setup;
}

static bool take_pieces(Study *study, const char *text, Fault *fault)
{
    Text position = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    study->sim.game->notation.position(study->sim.state, study_seat(study), &position);
    const Setup setup = setup_with(study, position.bytes, text);
    return study_add_setup(study, &setup, fault);
}

bool study_take_text(Study *study, const char *text, Fault *fault)
{
    Fault as_position;
    text = text_skip_spaces(text_skip_mark(text));
    if (text_is_link(text) || *text == '(')
        return take_record(study, text, fault);
    if (take_moves(study, text, fault))
        return true;
    if (strlen(text) <= MOVE_BYTES_MAX)
        return false;
    const Setup setup = setup_with(study, text, nullptr);
    if (study_add_setup(study, &setup, &as_position) || take_pieces(study, text, &(Fault){""}))
        return true;
    if (strchr(text, '/') || *text == '.')
        *fault = as_position;
    return false;
}
