#include "app/completion.h"
#include "app/presentation.h"
#include "app/print.h"
#include "app/subcommands.h"

#include <errno.h>
#include <string.h>

static bool is_started_as_brain(const char *path)
{
    const char *slash = strrchr(path, '/');
    return strncmp(slash ? slash + 1 : path, "pbrain-", strlen("pbrain-")) == 0;
}

static ExitStatus run(char **words, Fault *fault)
{
    if (words[1] && strcmp(words[1], "--complete") == 0) {
        completion_print(words + 2);
        return EXIT_DONE;
    }
    Arguments arguments;
    if (!arguments_parse(&arguments, words + 1, fault)) {
        /* Only now is it known in what language to refuse. */
        language_follow_arguments(&arguments);
        arguments_parse(&arguments, words + 1, fault);
        return EXIT_MISUSED;
    }
    if (is_started_as_brain(words[0]))
        arguments.run = RUN_BRAIN;
    return subcommand_run(&arguments, fault);
}

int main(int count, char **words)
{
    if (count < 1)
        return EXIT_MISUSED;
    text_use_utf8();
    Fault fault = {""};
    ExitStatus status = run(words, &fault);
    if (status == EXIT_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        fault_set(&fault, "cannot write to stdout: %s", system_error(errno));
        status = EXIT_FAILED;
    }
    if (status != EXIT_DONE)
        print_warning(fault.message);
    return (int)status;
}
