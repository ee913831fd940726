/* What a player can ask for, and the names under which keys are bound to it. */
#include "ochige/keymap.h"

#include "ochige/input.h"

#include <string.h>

const Verb CONTROLS[CONTROL_COUNT] = {
    [CONTROL_HINT] = {"hint", .keys = "Tab", .summary = N_("hint"), .reminder = N_("hint"),
                      .title = N_("hint")},
    [CONTROL_UNDO] = {"undo", .keys = "u", .summary = N_("undo"), .reminder = N_("undo"),
                      .title = N_("undo")},
    [CONTROL_REDO] = {"redo", .keys = "U", .summary = N_("redo"), .title = N_("redo")},
    [CONTROL_STEP_BACK] = {"step-back", .keys = ",", .summary = N_("step a chain"),
                           .title = N_("step back through a chain")},
    [CONTROL_STEP_ON] = {"step-on", .keys = ".", .summary = N_("step a chain"),
                         .title = N_("step on through a chain")},
    [CONTROL_ANALYSIS] = {"analysis", .keys = "i", .summary = N_("analysis"),
                          .reminder = N_("analysis"), .title = N_("show or hide the analysis")},
    [CONTROL_PAUSE] = {"pause", .keys = "p Escape", .summary = N_("pause"), .reminder = N_("pause"),
                       .title = N_("pause")},
    [CONTROL_HELP] = {"help", .keys = "?", .summary = N_("help"), .reminder = N_("help"),
                      .title = N_("help")},
    [CONTROL_QUIT] = {"quit", .keys = "q", .summary = N_("save, quit"),
                      .title = N_("save and quit")},
};

int control_named(const char *name)
{
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (word_is(name, CONTROLS[control].name))
            return control;
    return -1;
}

Command command_of_action(const Game *game, int seat, Action action)
{
    const bool toggles = game->verbs[action.verb].kind == VERB_TOGGLES_VIEW;
    return (Command){toggles ? COMMAND_TOGGLE : COMMAND_ACTION, seat, .action = action};
}

Command command_of_control(Control control)
{
    return (Command){COMMAND_CONTROL, ANY_SEAT, .control = control};
}

bool command_is(Command command, Control control)
{
    return command.kind == COMMAND_CONTROL && command.control == control;
}

bool command_needs_turn(Command command)
{
    if (command.kind != COMMAND_CONTROL)
        return command.kind == COMMAND_ACTION;
    return command.control != CONTROL_PAUSE && command.control != CONTROL_HELP &&
           command.control != CONTROL_QUIT;
}

Label bindable_name(Bindable bindable)
{
    if (bindable.seat == ANY_SEAT)
        return label_of("%s", bindable.verb->name);
    return label_of("p%d-%s", bindable.seat + 1, bindable.verb->name);
}

void bindable_title(Bindable bindable, Text *text)
{
    const char *title = bindable.verb->title ? _(bindable.verb->title) : bindable.verb->name;
    if (bindable.seat == ANY_SEAT)
        text_add(text, "%s", title);
    else
        text_add(text, _("player %d: %s"), bindable.seat + 1, title);
}

static int add_bindables(Bindable *bindables, int count, const Verb *verbs, int verb_count,
                         int seat)
{
    for (const Verb *verb = verbs; verb < verbs + verb_count && count < BINDINGS_MAX; verb++) {
        bool listed = !(seat == ANY_SEAT ? verb->keys : verb->duel_keys[seat]);
        for (int i = 0; i < count && !listed; i++)
            listed = bindables[i].seat == seat && strcmp(bindables[i].verb->name, verb->name) == 0;
        if (!listed)
            bindables[count++] = (Bindable){verb, seat};
    }
    return count;
}

int bindables_list(Bindable bindables[BINDINGS_MAX])
{
    int count = 0;
    for (int seat = ANY_SEAT; seat < SEATS_MAX; seat++) {
        for (int i = 0; i < game_count(); i++)
            count =
                add_bindables(bindables, count, game_at(i)->verbs, game_at(i)->verb_count, seat);
        count = add_bindables(bindables, count, CONTROLS, CONTROL_COUNT, seat);
    }
    return count;
}

static bool parse_action(const char *word, Label *name, Fault *fault)
{
    Bindable bindables[BINDINGS_MAX];
    const int count = bindables_list(bindables);
    Text valid = TEXT_OF_SIZE(sizeof fault->message);
    for (int i = 0; i < count; i++) {
        *name = bindable_name(bindables[i]);
        if (word_is(word, name->text))
            return true;
        text_add_item(&valid, " ", name->text);
    }
    return fault_set(fault, "'%s' is not an action; they are %s", label_quoted(word).text,
                     valid.bytes);
}

const BindingSyntax BINDING_SYNTAX = {parse_action, key_parse};
