#include "outputs.h"

#include "ochige/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_record_read(const Arguments *arguments, const char *path)
{
    if ((arguments->run != RUN_REPLAY && arguments->run != RUN_STUDY) || !arguments->operand)
        return false;
    char *record = record_path(arguments->operand, &(int){});
    const bool is_same = file_is_same(path, record);
    free(record);
    return is_same;
}

static bool check_output(const Arguments *arguments, const Profile *profile, const char *option,
                         const char *path, Fault *fault)
{
    if ((arguments->script && file_is_same(path, arguments->script)) ||
        file_is_open_as(path, STDIN_FILENO))
        return fault_set(fault, "%s would overwrite the script, %s", option, path);
    if ((arguments->config && file_is_same(path, arguments->config)) ||
        file_is_same(path, profile_settings_path(profile).text))
        return fault_set(fault, "%s would overwrite the settings, %s", option, path);
    if (is_record_read(arguments, path))
        return fault_set(fault, "%s would overwrite the replay, %s", option, path);
    return file_check_writable(path, fault);
}

bool outputs_check(const Arguments *arguments, const Profile *profile, Fault *fault)
{
    const char *record = arguments->record;
    const char *cast = cast_goes_to_stdout(arguments) ? nullptr : arguments->cast;
    if (record && cast && (strcmp(record, cast) == 0 || file_is_same(record, cast)))
        return fault_set(fault, "--record and --cast cannot both write %s", cast);
    return (!record || check_output(arguments, profile, "--record", record, fault)) &&
           (!cast || check_output(arguments, profile, "--cast", cast, fault));
}
