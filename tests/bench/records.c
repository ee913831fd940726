/* Opening a large SGF, against one a tenth of its size: the ratio should be about 10. */
#include "support/measure.h"
#include "support/support.h"

#include "ochige/memory_file.h"
#include "ochige/record.h"

enum { NODES = 100000, LINE_MOVES = 20, RUNS = 3, SIDE = 15 };

/* The stones of each variation are spread out, so that none makes a five or a foul. */
static double open_milliseconds(int nodes)
{
    MemoryFile file;
    Random random = {1};
    memory_file_open(&file);
    fputs("(;GM[4]SZ[15]RU[renju]", file.stream);
    for (int node = 0; node < nodes; node++) {
        const int move = node % LINE_MOVES;
        const int row = move / (SIDE / 3) * 4 + random_below(&random, 2);
        fprintf(file.stream, "%s;%c[%c%c]C[note]%s", move == 0 ? "(" : "", "BW"[move % 2],
                'a' + move % (SIDE / 3) * 3, 'a' + row, move == LINE_MOVES - 1 ? ")\n" : "");
    }
    fputs(")", file.stream);
    memory_file_close(&file);
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        Recording recording;
        Fault fault;
        const Instant start = clock_now();
        if (!recording_read(&recording, file.bytes, file.size, 0, &fault))
            fail_msg("%s", fault.message);
        times[run] = milliseconds_since(start);
        recording_free(&recording);
    }
    free(file.bytes);
    return median_of(times, RUNS);
}

int main()
{
    support_begin();
    const double small = open_milliseconds(NODES / 10);
    const double large = open_milliseconds(NODES);
    printf("SGF of %d nodes: %.0f ms, %.1f times one of %d\n", NODES, large, large / small,
           NODES / 10);
    return EXIT_SUCCESS;
}
