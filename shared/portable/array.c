#include "portable/array.h"

static void *require(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *slip_allocate(size_t count, size_t size)
{
    return require(calloc(count > 0 ? count : 1, size));
}

void *slip_reallocate(void *items, size_t count, size_t size)
{
    return require(count <= SIZE_MAX / size ? realloc(items, count > 0 ? count * size : 1) : NULL);
}

void *slip_array_grow(void *items, uint32_t *room, size_t wanted, size_t size)
{
    if (wanted > UINT32_MAX)
        abort();
    uint32_t doubled = *room <= UINT32_MAX / 2 ? 2 * *room : UINT32_MAX;
    *room = wanted > doubled ? (uint32_t)wanted : doubled;
    return slip_reallocate(items, *room, size);
}
