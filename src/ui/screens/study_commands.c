#include "study_commands.h"

#include "../guest.h"
#include "../legends.h"
#include "../page.h"
#include "../study_sharing.h"
#include "board_editor.h"
#include "confirm.h"
#include "help.h"
#include "reader.h"

#include "ochige/study_text.h"

#include <stdlib.h>
#include <string.h>

enum { STUDY_MENU_WIDTH = 40 };

/* Stands for a line end while a comment is in the one-line editor. */
static const char LINE_END_MARK[] = "¶";

static Study *study_of(StudyScreen *self)
{
    return &self->base.board.study;
}

static const TreeNode *node_of(StudyScreen *self)
{
    return &study_tree(study_of(self))->nodes[study_of(self)->node];
}

static void say(StudyScreen *self, const char *words)
{
    ui_notify(self->base.screen.ui, "%s", words);
}

void study_screen_follow(StudyScreen *self)
{
    study_board_follow(&self->base.board);
    analyser_forget(&self->analyser);
}

/* ---- Going about ---- */

static void go_to(StudyScreen *self, int node)
{
    study_go(study_of(self), node);
    study_screen_follow(self);
}

static void step_move(StudyScreen *self, int step)
{
    if (study_board_step(&self->base.board, step))
        analyser_forget(&self->analyser);
}

static void go_to_end(StudyScreen *self, int step)
{
    const Study *study = study_of(self);
    const int last = study->steps[study->step_count - 1].node;
    go_to(self, step < 0 ? TREE_ROOT : tree_line_end(study_tree(study), last));
}

static void step_variation(StudyScreen *self, int step)
{
    const int node = study_alternative(study_of(self), step);
    if (node == NO_NODE)
        say(self, _("No move so far has a variation. Go back, and try another."));
    else
        go_to(self, node);
}

static void step_position(StudyScreen *self, int step)
{
    Study *study = study_of(self);
    study_show_tree(study, wrap(study->current + step, study->tree_count));
    study_screen_follow(self);
    ui_notify(self->base.screen.ui, _("position %d of %d"), study->current + 1, study->tree_count);
}

/* ---- Changing it ---- */

static void promote(StudyScreen *self, int)
{
    study_promote(study_of(self));
    say(self, _("This is the main line now."));
}

static void remove_move(Screen *screen)
{
    study_remove(study_of((StudyScreen *)screen));
    study_screen_follow((StudyScreen *)screen);
}

static void ask_to_remove(StudyScreen *self, int)
{
    Text question = TEXT_OF_SIZE(256);
    text_add(&question, _("Delete move %d, %s, with all that follows it?"), node_of(self)->depth,
             node_of(self)->word.text);
    confirm_open(&self->base.screen, question.bytes, _("Delete it"), remove_move);
}

static void add_replacing(Text *text, const char *source, const char *old, const char *new)
{
    for (const char *found; (found = strstr(source, old)); source = found + strlen(old))
        text_add(text, "%.*s%s", (int)(found - source), source, new);
    text_add(text, "%s", source);
}

static bool take_comment(StudyScreen *self, const char *line, Fault *)
{
    Text comment = TEXT_OF_SIZE(LINE_EDITOR_BYTES);
    add_replacing(&comment, line, LINE_END_MARK, "\n");
    study_set_comment(study_of(self), comment.bytes);
    return true;
}

static void type_comment(StudyScreen *self, int)
{
    Text line = TEXT_OF_SIZE(2 * LINE_EDITOR_BYTES);
    add_replacing(&line, node_of(self)->comment ? node_of(self)->comment : "", "\n", LINE_END_MARK);
    if (line.length >= LINE_EDITOR_BYTES) {
        say(self, _("This comment is too long to be changed here."));
        return;
    }
    self->take_line = take_comment;
    prompt_open(&self->prompt, &self->base.screen, _("comment:"), line.bytes);
}

static bool take_text(StudyScreen *self, const char *line, Fault *fault)
{
    const bool is_taken = study_take_text(study_of(self), line, fault);
    study_screen_follow(self);
    return is_taken;
}

static void type_text(StudyScreen *self, int)
{
    self->take_line = take_text;
    prompt_open(&self->prompt, &self->base.screen, _("move or position:"), "");
}

static void edit(StudyScreen *self, int)
{
    board_editor_open(&self->base.board);
}

/* ---- The rest ---- */

static void read_comment(StudyScreen *self, int)
{
    reader_open(self->base.screen.ui, _("comment"), node_of(self)->comment);
}

static void toggle_analysis(StudyScreen *self, int)
{
    self->shows_analysis = !self->shows_analysis;
    analyser_forget(&self->analyser);
}

static void play_on(StudyScreen *self, int with_bot)
{
    History history;
    Fault fault;
    if (study_play_on(study_of(self), with_bot ? self->bot : PLAYER_NONE, &history, &fault))
        self->base.screen.ui->play_on(self->base.screen.ui, &history);
    else
        say(self, fault.message);
}

static void share(StudyScreen *self, int)
{
    Ui *ui = self->base.screen.ui;
    const SaveEntry *entry = &self->saver.file.entry;
    /* A study that has not been changed has no file yet. */
    study_of(self)->changed |= !entry->game;
    study_saver_flush(&self->saver, ui, study_of(self));
    const Path path = entry->game && !ui->guest ? study_path(ui->profile, entry->name) : (Path){""};
    char *text = study_sharing_text(study_of(self), path.text);
    reader_open(ui, _("share this study"), text);
    free(text);
}

static void show_help(StudyScreen *self, int)
{
    const StudyBoard *board = &self->base.board;
    Legend legends[LEGENDS_MAX];
    int count = study_board_legends(board, true, legends);
    legends[count++] = (Legend){{", ."}, _("step a move")};
    legends[count++] = (Legend){{"[ ]"}, _("variation")};
    legends[count++] = (Legend){{"e"}, _("edit")};
    legends[count++] = (Legend){{"i"}, _("analysis")};
    legends[count++] = (Legend){{"m"}, _("menu")};
    legends[count++] = (Legend){{"q"}, _("back")};
    help_open_with(board->ui, &board->shown.setup, legends, count);
}

static void leave(StudyScreen *self, int)
{
    ui_pop(&self->base.screen);
}

typedef enum {
    ANYWHERE,
    AFTER_A_MOVE,
    AT_A_COMMENT,
    WITH_POSITIONS,
    WITH_TWO_SEATS,
    WITH_ONE_SEAT
} StudyCondition;

/* Those with no title are not in the menu. */
static const struct {
    const char *key;
    void (*run)(StudyScreen *self, int argument);
    int argument;
    StudyCondition condition;
    const char *title, *note;
} COMMANDS[] = {
    {",", step_move, -1, .title = nullptr},
    {".", step_move, 1, .title = nullptr},
    {"Home", go_to_end, -1, .title = nullptr},
    {"End", go_to_end, 1, .title = nullptr},
    {"[", step_variation, -1, .title = nullptr},
    {"{", step_position, -1, .title = nullptr},
    {"?", show_help, .title = nullptr},
    {"e", edit, 0, ANYWHERE, N_("Edit the board"),
     N_("It becomes a new position, and this one is kept.")},
    {":", type_text, 0, ANYWHERE, N_("Type or paste"),
     N_("A move, a list of moves, a position, pieces or a link.")},
    {"c", type_comment, 0, ANYWHERE, N_("Write a comment"), N_("A * marks a move that has one.")},
    {"v", read_comment, 0, AT_A_COMMENT, N_("Read the comment"), N_("All of it, however long.")},
    {"i", toggle_analysis, 0, ANYWHERE, N_("Analysis on or off"),
     N_("The best moves, and under × the one that was played.")},
    {"]", step_variation, 1, AFTER_A_MOVE, N_("Next variation"),
     N_("A + marks a move that has others beside it. [ goes the other way.")},
    {"!", promote, 0, AFTER_A_MOVE, N_("Make this the main line"),
     N_("The main line is the one that is watched and exported.")},
    {"d", ask_to_remove, 0, AFTER_A_MOVE, N_("Delete this move"), N_("All that follows goes too.")},
    {"}", step_position, 1, WITH_POSITIONS, N_("Next position"),
     N_("Each edit or paste adds one. { goes the other way.")},
    {"t", play_on, true, WITH_TWO_SEATS, N_("Play on against a bot"),
     N_("The game is unranked, and comes back here.")},
    {"s", play_on, false, WITH_ONE_SEAT, N_("Play on alone"), N_("As practice, with undo.")},
    {"y", share, 0, ANYWHERE, N_("Share or export"), N_("Its file, its position and any link.")},
    {"q", leave, 0, ANYWHERE, N_("Leave the study"), N_("Every change is saved as it is made.")},
};

static bool applies(StudyScreen *self, int index)
{
    const Study *study = study_of(self);
    const bool facts[] = {[ANYWHERE] = true,
                          [AFTER_A_MOVE] = study->node != TREE_ROOT,
                          [AT_A_COMMENT] = node_of(self)->comment != nullptr,
                          [WITH_POSITIONS] = study->tree_count > 1,
                          [WITH_TWO_SEATS] = study->sim.game->seats > 1,
                          [WITH_ONE_SEAT] = study->sim.game->opponent == PLAYER_NONE};
    return facts[COMMANDS[index].condition];
}

/* ---- The menu, which lies directly over the study ---- */

static void choose(Screen *menu, int index)
{
    StudyScreen *self = (StudyScreen *)menu->below;
    ui_pop(menu);
    COMMANDS[index].run(self, COMMANDS[index].argument);
}

static void adjust_bot(Screen *menu, int level, int step)
{
    ((StudyScreen *)menu->below)->bot =
        BOT_WEAKEST + wrap(level - BOT_WEAKEST + step, guest_strongest_bot(menu->ui));
}

static void adjust_previews(Screen *menu, int previews, int step)
{
    profile_set(menu->ui->profile, SETTING_PREVIEWS,
                option_step(&SETTINGS[SETTING_PREVIEWS], previews, step));
}

static void make_list(Screen *menu, List *list)
{
    StudyScreen *self = (StudyScreen *)menu->below;
    const Game *game = study_of(self)->sim.game;
    const int previews = menu->ui->profile->settings.values[SETTING_PREVIEWS];
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (!COMMANDS[i].title || !applies(self, i))
            continue;
        Item *item = list_add_choice(list, _(COMMANDS[i].title), choose, i);
        item->shortcut = COMMANDS[i].key;
        item->note = _(COMMANDS[i].note);
    }
    if (game->seats > 1)
        list_add_value(list, _("bot's level"), label_of("%d", self->bot), adjust_bot, self->bot)
            ->note = _("for playing on");
    if (game->view.chooses_previews)
        list_add_value(list, option_title(&SETTINGS[SETTING_PREVIEWS]), label_of("%d", previews),
                       adjust_previews, previews)
            ->note = _(SETTINGS[SETTING_PREVIEWS].summary);
    list_add(list, _("Back to the board"), ui_pop)->note =
        _(", and . step through the moves. Home and End go to the ends.");
}

static void draw_menu(Screen *, Canvas *canvas, List *list)
{
    page_menu(canvas, list, STUDY_MENU_WIDTH, _("study"));
}

bool study_obey_key(StudyScreen *self, const char *key)
{
    static const ScreenKind MENU = {.list = make_list, .draw = draw_menu};
    if (strcmp(key, "m") == 0) {
        ui_push(self->base.screen.ui, &MENU, sizeof(Screen));
        return true;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(key, COMMANDS[i].key) == 0 && applies(self, i)) {
            COMMANDS[i].run(self, COMMANDS[i].argument);
            return true;
        }
    }
    return false;
}
