/* Plays replays with the rules alone, so that it can be built where the libraries are not. */
#include "ochige/replay.h"

int main(int count, char **paths)
{
    for (int i = 1; i < count; i++) {
        Recording recording;
        Match match;
        Fault fault;
        if (!recording_load(&recording, paths[i], READ_WHOLE, &fault) ||
            !recording_play(&recording, &match, &fault)) {
            fprintf(stderr, "%s: %s\n", paths[i], fault.message);
            return 1;
        }
        match_free(&match);
        recording_free(&recording);
    }
    return count < 2;
}
