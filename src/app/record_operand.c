#include "record_operand.h"

#include "print.h"

bool record_operand_load(const Arguments *arguments, Recording *recording, Fault *fault)
{
    if (!recording_load(recording, arguments->operand, fault))
        return false;
    print_warning(recording->note.message);
    return true;
}

bool record_operand_play(const Arguments *arguments, History *history, Fault *fault)
{
    Recording recording;
    return record_operand_load(arguments, &recording, fault) &&
           (recording_play(&recording, history, fault) ||
            fault_prefix(fault, "%s", arguments->operand));
}
