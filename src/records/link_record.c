/* A blobs link as a record: its field and pairs are the setup, and its moves the main line. */
#include "move_formats.h"

#include "ochige/link.h"

#include <stdlib.h>
#include <string.h>

static bool read_game(Recording *recording, const char *text, size_t, Fault *fault)
{
    Link link;
    Label words[PIECES_MAX + 1];
    Text start = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    Setup setup = setup_initial(game_named("blobs", fault), 0);
    int count = 0;
    char *line = memory_copy_string(text_skip_spaces(text));
    line[strcspn(line, "\r\n")] = '\0';
    const bool is_read = link_parse(line, &link, fault);
    free(line);
    if (!is_read)
        return false;
    while (link_take_back(&link, &words[count]))
        count++;
    for (int i = 0; i < link.count; i++)
        link.steps[i].column = link.steps[i].kinds[0] ? UNPLACED : 0;
    setup.position = start.bytes;
    setup.practice = true;
    if (!link_print(&link, SITE_ISHIKAWA, &start, fault) || !link_adopt(&setup, fault))
        return false;
    recording->tree = tree_new(&setup);
    for (int node = TREE_ROOT; count > 0;)
        node = tree_add_word(&recording->tree, node, 0, words[--count].text, fault);
    return tree_check(&recording->tree, nullptr, fault);
}

/* A file may have a link on each line. */
static const char *next_game(const char *text, Text *title)
{
    text = text_skip_spaces(text);
    const size_t length = strcspn(text, "\r\n");
    if (title)
        text_add(title, "%.*s", (int)length, text);
    text = text_skip_spaces(text + length);
    return *text ? text : nullptr;
}

const RecordFormat LINK_FORMAT = {text_is_link, read_game, next_game};

/* Links know nothing of tucks, or of blobs that stay above the field, so the link is tried out. */
static bool ends_alike(const Link *link, const Sim *end, Fault *fault)
{
    Text text = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    Text wanted = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    Text reached = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    Setup setup = setup_initial(end->game, 0);
    Sim sim;
    setup.position = text.bytes;
    if (!link_print(link, SITE_ISHIKAWA, &text, fault) || !link_adopt(&setup, fault) ||
        !sim_start(&sim, &setup, fault))
        return false;
    sim_settle(&sim);
    end->game->notation.link(end->state, 0, &wanted);
    end->game->notation.link(sim.state, 0, &reached);
    sim_free(&sim);
    return strcmp(wanted.bytes, reached.bytes) == 0 ||
           fault_set(fault, "a link cannot hold this game, in which blobs stay above the field");
}

static bool write_link(FILE *file, const Tree *tree, LinkSite site, Fault *fault)
{
    Text text = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    Link link;
    Sim sim;
    if (!tree_sim(tree, TREE_ROOT, &sim, fault))
        return false;
    bool fits = link_of_start(&link, &tree->setup, sim.state, fault);
    for (int node = tree->nodes[TREE_ROOT].first_child; fits && node != NO_NODE;
         node = tree->nodes[node].first_child) {
        fits = link_add_move(&link, sim.state, tree->nodes[node].move, fault);
        sim_play(&sim, 0, tree->nodes[node].move);
    }
    fits = fits && ends_alike(&link, &sim, fault) && link_print(&link, site, &text, fault);
    sim_free(&sim);
    if (fits)
        fprintf(file, "%s\n", text.bytes);
    return fits;
}

bool puyop_write(FILE *file, const Tree *tree, Fault *fault)
{
    return write_link(file, tree, SITE_PUYOP, fault);
}

bool ishikawa_write(FILE *file, const Tree *tree, Fault *fault)
{
    return write_link(file, tree, SITE_ISHIKAWA, fault);
}
