#include "engine/engines.h"

const BlobsEngine *engine_at(int index)
{
    static const BlobsEngine *const ENGINES[] = {
#ifdef __x86_64__
        &ENGINE_AVX512, &ENGINE_AVX2,
#endif
        &ENGINE_PORTABLE, nullptr};
    for (const BlobsEngine *const *engine = ENGINES; *engine; engine++)
        if ((*engine)->is_supported() && index-- == 0)
            return *engine;
    return nullptr;
}

Field field_of_grid(const Grid *grid)
{
    Field field = {};
    for (int y = 0; y < FIELD_ROWS; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (grid->tiles[y][x].kind)
                field_add(&field, plane_column(x) & (uint16_t)(1U << y), grid->tiles[y][x].kind);
    return field;
}
