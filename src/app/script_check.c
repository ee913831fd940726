#include "script_check.h"

#include "scenes.h"

#include "ochige/mode.h"

static bool is_for_replays(ScriptStepKind kind)
{
    return kind == SCRIPT_SAY || kind == SCRIPT_WAIT || kind == SCRIPT_SPEED ||
           kind == SCRIPT_SHOT || kind == SCRIPT_STATE;
}

bool script_check_step(const ScriptStep *step, ScriptSubject subject, Command *command,
                       Fault *fault)
{
    const Setup *setup = subject.setup;
    *command = (Command){.kind = COMMAND_NONE};
    if (subject.is_replay)
        return is_for_replays(step->kind) ||
               fault_set(fault, "a replay takes only say, wait, speed, shot and state, not '%s'",
                         step->word.text);
    if (step->kind == SCRIPT_WORD &&
        !step_to_command(step, setup ? setup->game : nullptr, command, fault))
        return false;
    if (setup && step->kind == SCRIPT_SEAT && setup->players[step->number - 1] != PLAYER_HUMAN)
        return fault_set(fault, "no human has seat %d: add --p%d human", step->number,
                         step->number);
    const bool needs_turn =
        step->kind == SCRIPT_BOT || step->kind == SCRIPT_MOVE || command_needs_turn(*command);
    if (!setup || !needs_turn)
        return true;
    if (setup_humans(setup) == 0)
        return fault_set(fault, "'%s' needs a human in a seat", step->word.text);
    if (command->kind == COMMAND_CONTROL && command->control != CONTROL_HINT &&
        !mode_of(setup)->allows_undo)
        return fault_set(fault, "'%s' needs --practice", step->word.text);
    return true;
}

bool script_check_all(StepReader *reader, ScriptSubject subject, bool *has_scenes, Fault *fault)
{
    Arguments scene = {};
    ScriptStep step;
    Command command;
    StepsResult result = STEPS_READY;
    bool sound = true;
    while (sound && (result = steps_next(reader, &step, fault)) == STEPS_READY) {
        sound = script_check_step(&step, subject, &command, fault);
        if (sound && step.kind == SCRIPT_GAME) {
            arguments_free(&scene);
            sound = scene_parse(&scene, step.text, fault);
            subject.setup = &scene.setup;
            *has_scenes = true;
        }
    }
    arguments_free(&scene);
    return sound ? result == STEPS_ENDED : fault_prefix(fault, "line %d", step.line);
}
