#include "transfer.h"

#include <stdlib.h>
#include <string.h>

enum { TRANSFER_BYTES_MAX = 4 * 1024 * 1024 };

void transfer_begin(Transfer *transfer)
{
    transfer_cancel(transfer);
    memory_file_open(&transfer->text);
    transfer->under_way = true;
}

static void finish(Transfer *transfer)
{
    if (transfer->under_way)
        memory_file_close(&transfer->text);
    transfer->under_way = false;
}

void transfer_cancel(Transfer *transfer)
{
    finish(transfer);
    free(transfer->text.bytes);
    *transfer = (Transfer){};
}

static bool is_end(const char *line)
{
    const size_t digits = strspn(line, "0123456789");
    return digits > 0 && strncmp(line + digits, " end", strlen(" end")) == 0;
}

LoadResult transfer_take(Transfer *transfer, const char *line, Recording *recording, Fault *fault)
{
    fprintf(transfer->text.stream, "%s\n", line);
    transfer->size += strlen(line) + 1;
    const bool fits = transfer->size <= TRANSFER_BYTES_MAX;
    if (fits && !is_end(line))
        return LOAD_RUNNING;
    LineReader reader;
    finish(transfer);
    line_reader_open_text(&reader, transfer->text.bytes, transfer->text.size);
    const bool read = fits ? replay_read(recording, &reader, READ_WHOLE, fault)
                           : fault_set(fault, "the game is larger than 4 MiB");
    transfer_cancel(transfer);
    return read ? LOAD_DONE : LOAD_FAILED;
}
