/* A priority queue of indexes. The lowest key comes out first. */
#pragma once

#include <glib.h>

typedef struct {
    float key;
    guint32 index;
} SlipHeapItem;

/* Of SlipHeapItem. */
typedef GArray SlipHeap;

SlipHeap *slip_heap_new(void);
void slip_heap_push(SlipHeap *heap, float key, guint32 index);
SlipHeapItem slip_heap_pop(SlipHeap *heap); /* it must not be empty */
