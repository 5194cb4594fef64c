#include "solver/guide/heap.h"

SlipHeap *slip_heap_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(SlipHeapItem));
}

void slip_heap_push(SlipHeap *heap, float key, guint32 index)
{
    SlipHeapItem item = {key, index};
    g_array_append_val(heap, item);

    SlipHeapItem *items = &g_array_index(heap, SlipHeapItem, 0);
    guint hole = heap->len - 1;
    for (; hole > 0 && items[(hole - 1) / 2].key > key; hole = (hole - 1) / 2)
        items[hole] = items[(hole - 1) / 2];
    items[hole] = item;
}

SlipHeapItem slip_heap_pop(SlipHeap *heap)
{
    SlipHeapItem *items = &g_array_index(heap, SlipHeapItem, 0);
    SlipHeapItem lowest = items[0];
    guint count = heap->len - 1;
    SlipHeapItem last = items[count];

    guint hole = 0;
    for (guint child = 1; child < count; child = 2 * hole + 1) {
        if (child + 1 < count && items[child + 1].key < items[child].key)
            child++;
        if (items[child].key >= last.key)
            break;
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    g_array_set_size(heap, count);
    return lowest;
}
