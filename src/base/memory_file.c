#include "ochige/memory_file.h"

#include "ochige/base.h"

void memory_file_open(MemoryFile *file)
{
    *file = (MemoryFile){};
    file->stream = open_memstream(&file->bytes, &file->size);
    if (!file->stream)
        memory_exhausted();
}

void memory_file_close(MemoryFile *file)
{
    const bool failed = ferror(file->stream);
    if (fclose(file->stream) != 0 || failed)
        memory_exhausted();
    file->stream = nullptr;
}
